#include "text/hex.h"

#include "text/number.h"
#include "text/text.h"

enum {
    GROUP_BYTES = 4,
    /* A group's digits and the space or line end after them. */
    GROUP_TEXT = 2 * GROUP_BYTES + 1,
    LINE_TEXT = HEX_LINE_BYTES / GROUP_BYTES * GROUP_TEXT,
};

static uint8_t *put_digits(uint8_t *text, const uint8_t *bytes, size_t size)
{
    static const char digits[] = "0123456789abcdef";
    for (size_t i = 0; i < size; i++) {
        const uint8_t byte = bytes[i];
        *text++ = (uint8_t)digits[byte >> 4];
        *text++ = (uint8_t)digits[byte & 15];
    }
    return text;
}

void hex_append(struct buffer *out, struct span bytes)
{
    put_digits(buffer_extend(out, 2 * bytes.size), bytes.data, bytes.size);
}

const char *hex_string(struct arena *arena, struct span bytes)
{
    struct buffer out = { .arena = arena };
    hex_append(&out, bytes);
    return buffer_string(&out);
}

#define EACH_BYTE(value) (UINT64_MAX / 0xFF * (value))

/* store_le() without a loop, which compilers turn into one instruction. */
static inline void store_word(uint8_t *bytes, uint64_t word, size_t size)
{
    const uint8_t all[] = { (uint8_t)word,         (uint8_t)(word >> 8),  (uint8_t)(word >> 16),
                            (uint8_t)(word >> 24), (uint8_t)(word >> 32), (uint8_t)(word >> 40),
                            (uint8_t)(word >> 48), (uint8_t)(word >> 56) };
    memcpy(bytes, all, size);
}

/* The digits of a group are worked on together, as the eight bytes of a little-endian word. */
static void put_group(uint8_t *text, const uint8_t *bytes)
{
    uint64_t word = load_u32(bytes);
    word = (word | word << 16) & UINT64_C(0x0000FFFF0000FFFF);
    word = (word | word << 8) & UINT64_C(0x00FF00FF00FF00FF);
    word = (word >> 4 | word << 8) & EACH_BYTE(0x0F);
    const uint64_t letters = (word + EACH_BYTE(6)) >> 4 & EACH_BYTE(1);
    store_word(text, word + EACH_BYTE('0') + letters * ('a' - '0' - 10), sizeof word);
}

static uint8_t *put_line(uint8_t *text, struct span line, size_t indent)
{
    memset(text, ' ', indent);
    text += indent;
    size_t at = 0;
    for (; line.size - at >= GROUP_BYTES; at += GROUP_BYTES, text += GROUP_TEXT) {
        put_group(text, line.data + at);
        text[GROUP_TEXT - 1] = ' ';
    }
    if (at < line.size)
        text = put_digits(text, line.data + at, line.size - at) + 1;
    text[-1] = '\n';
    return text;
}

void hex_append_block(struct buffer *out, struct span bytes, size_t indent)
{
    const size_t lines = (bytes.size + HEX_LINE_BYTES - 1) / HEX_LINE_BYTES;
    const size_t groups = (bytes.size + GROUP_BYTES - 1) / GROUP_BYTES;
    const uint64_t size = (uint64_t)lines * indent + 2 * (uint64_t)bytes.size + groups;
    uint8_t *text = buffer_extend(out, size < SIZE_MAX ? (size_t)size : SIZE_MAX);
    struct passage passage = { out->arena, bytes.data };
    for (size_t start = 0; start < bytes.size; start += HEX_LINE_BYTES) {
        text = put_line(text, span_slice(bytes, start, HEX_LINE_BYTES), indent);
        passage_reach(&passage, bytes.data + start);
    }
}

/* Takes any characters for digits. */
static void get_group(uint8_t *bytes, const uint8_t *text)
{
    uint64_t word = load_u32(text) | (uint64_t)load_u32(text + 4) << 32;
    word = ((word & EACH_BYTE(0x0F)) + (word >> 6 & EACH_BYTE(1)) * 9) & EACH_BYTE(0x0F);
    word = (word << 4 | word >> 8) & UINT64_C(0x00FF00FF00FF00FF);
    word = (word | word >> 8) & UINT64_C(0x0000FFFF0000FFFF);
    store_word(bytes, word | word >> 16, GROUP_BYTES);
}

/*
 * Reads a line without its indent, and returns the number of its bytes. That is 0 unless writing
 * those bytes gives the same line.
 */
static size_t get_line(uint8_t bytes[HEX_LINE_BYTES], struct span line)
{
    const size_t groups = (line.size + GROUP_TEXT - 1) / GROUP_TEXT;
    const struct span read = { bytes, (line.size - groups) / 2 };
    if (read.size == 0)
        return 0;
    uint8_t text[LINE_TEXT] = { 0 };
    const uint8_t *const whole =
        line.size < LINE_TEXT ? memcpy(text, line.data, line.size) : line.data;
    for (size_t i = 0; i < groups; i++)
        get_group(bytes + i * GROUP_BYTES, whole + i * GROUP_TEXT);
    const struct span written = { text, (size_t)(put_line(text, read, 0) - text) };
    return span_equal(written, line) ? read.size : 0;
}

size_t hex_read_block(struct buffer *out, struct span text, size_t indent)
{
    struct passage passage = { out->arena, text.data };
    size_t at = 0;
    for (size_t size = HEX_LINE_BYTES; size == HEX_LINE_BYTES;) {
        struct span line = span_slice(text, at + indent, LINE_TEXT);
        line = text_take_line(&line);
        uint8_t bytes[HEX_LINE_BYTES];
        size = get_line(bytes, line);
        if (size == 0 || !span_is_all(span_slice(text, at, indent), ' '))
            break;
        buffer_append(out, (struct span){ bytes, size });
        at += indent + line.size;
        passage_reach(&passage, text.data + at);
    }
    return at;
}

bool hex_read(struct arena *arena, struct span text, struct span *bytes, size_t *stop)
{
    uint8_t *const data = NEW_ARRAY(arena, uint8_t, (text.size + 1) / 2);
    size_t digits = 0;
    for (*stop = 0; *stop < text.size; ++*stop) {
        const unsigned digit = hex_digit_value(text.data[*stop]);
        if (digit < 16) {
            data[digits / 2] = (uint8_t)((unsigned)data[digits / 2] << 4 | digit);
            digits++;
        } else if (!is_space(text.data[*stop])) {
            return false;
        }
    }
    *bytes = (struct span){ data, digits / 2 };
    return digits % 2 == 0;
}
