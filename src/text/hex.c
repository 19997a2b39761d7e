/*
 * Megabytes of hex pass through here. The work is done a whole line at a time, in loops of a fixed
 * length with no branches, which compilers turn into vector instructions.
 */
#include "text/hex.h"

#include "text/number.h"
#include "text/text.h"

enum {
    LINE_DIGITS = 2 * HEX_LINE_BYTES,
    GROUP_DIGITS = 8,
    LINE_GROUPS = LINE_DIGITS / GROUP_DIGITS,
    /* A group's digits and the space or line end after them. */
    GROUP_TEXT = GROUP_DIGITS + 1,
    LINE_TEXT = LINE_GROUPS * GROUP_TEXT,
};

static inline uint8_t digit_for(uint8_t nibble)
{
    return (uint8_t)(nibble + '0' + (nibble > 9 ? 'a' - '0' - 10 : 0));
}

static inline uint8_t nibble_of(uint8_t digit)
{
    return (uint8_t)(digit - '0' - (digit > '9' ? 'a' - '0' - 10 : 0)) & 15;
}

/* The digits of up to a line of bytes. Any others are zeros. */
static inline void encode_line(uint8_t *restrict digits, struct span line)
{
    uint8_t padded[HEX_LINE_BYTES] = { 0 };
    const uint8_t *const bytes =
        line.size < HEX_LINE_BYTES ? memcpy(padded, line.data, line.size) : line.data;
    for (size_t i = 0; i < HEX_LINE_BYTES; i++) {
        digits[2 * i] = digit_for(bytes[i] >> 4);
        digits[2 * i + 1] = digit_for(bytes[i] & 15);
    }
}

void hex_append(struct buffer *out, struct span bytes)
{
    uint8_t *const text = buffer_extend(out, 2 * bytes.size);
    for (size_t start = 0; start < bytes.size; start += HEX_LINE_BYTES) {
        const struct span line = span_slice(bytes, start, HEX_LINE_BYTES);
        uint8_t digits[LINE_DIGITS];
        encode_line(digits, line);
        memcpy(text + 2 * start, digits, 2 * line.size);
    }
}

const char *hex_string(struct arena *arena, struct span bytes)
{
    struct buffer out = { .arena = arena };
    hex_append(&out, bytes);
    return buffer_string(&out);
}

/* The size of the lines for that many bytes, without their indent. */
static uint64_t text_size(uint64_t byte_count)
{
    return 2 * byte_count + (2 * byte_count + GROUP_DIGITS - 1) / GROUP_DIGITS;
}

/* Writes LINE_TEXT bytes, of which the line is the first text_size(). */
static inline void put_line(uint8_t *restrict text, struct span line)
{
    uint8_t digits[LINE_DIGITS];
    encode_line(digits, line);
    for (size_t i = 0; i < LINE_GROUPS; i++) {
        memcpy(text + i * GROUP_TEXT, digits + i * GROUP_DIGITS, GROUP_DIGITS);
        text[i * GROUP_TEXT + GROUP_DIGITS] = ' ';
    }
    text[text_size(line.size) - 1] = '\n';
}

void hex_append_block(struct buffer *out, struct span bytes, size_t indent)
{
    const uint64_t lines = ((uint64_t)bytes.size + HEX_LINE_BYTES - 1) / HEX_LINE_BYTES;
    const uint64_t room = lines * indent + text_size(bytes.size) + LINE_TEXT;
    uint8_t *text = buffer_extend(out, room < SIZE_MAX ? (size_t)room : SIZE_MAX);
    out->size -= LINE_TEXT;
    struct passage passage = { out->arena, bytes.data };
    for (size_t start = 0; start < bytes.size; start += HEX_LINE_BYTES) {
        memset(text, ' ', indent);
        put_line(text + indent, span_slice(bytes, start, HEX_LINE_BYTES));
        text += indent + LINE_TEXT;
        passage_reach(&passage, bytes.data + start);
    }
}

/* False unless the text is a whole line as put_line() writes it. */
static bool get_line(uint8_t *restrict bytes, const uint8_t *restrict text)
{
    uint8_t digits[LINE_DIGITS];
    uint8_t wrong = 0;
    for (size_t i = 0; i < LINE_GROUPS; i++) {
        memcpy(digits + i * GROUP_DIGITS, text + i * GROUP_TEXT, GROUP_DIGITS);
        wrong |= text[i * GROUP_TEXT + GROUP_DIGITS] ^ (i + 1 < LINE_GROUPS ? ' ' : '\n');
    }
    for (size_t i = 0; i < LINE_DIGITS; i++)
        wrong |= digits[i] ^ digit_for(nibble_of(digits[i]));
    for (size_t i = 0; i < HEX_LINE_BYTES; i++)
        bytes[i] = (uint8_t)(nibble_of(digits[2 * i]) << 4 | nibble_of(digits[2 * i + 1]));
    return wrong == 0;
}

/* Reads a block's last line, which may be short, and returns its size or 0. */
static size_t read_last_line(struct buffer *out, struct span text)
{
    const size_t size = span_find(span_slice(text, 0, LINE_TEXT), 0, '\n') + 1;
    const size_t byte_count = (size - (size + GROUP_TEXT - 1) / GROUP_TEXT) / 2;
    if (size > text.size || size != text_size(byte_count) || size > LINE_TEXT)
        return 0;
    /* It is laid over a whole line of zeros. */
    uint8_t bytes[HEX_LINE_BYTES] = { 0 };
    uint8_t line[LINE_TEXT];
    put_line(line, (struct span){ bytes, HEX_LINE_BYTES });
    memcpy(line, text.data, size - 1);
    if (!get_line(bytes, line))
        return 0;
    buffer_append(out, (struct span){ bytes, byte_count });
    return size;
}

size_t hex_read_block(struct buffer *out, struct span text, size_t indent)
{
    const size_t start = out->size;
    uint8_t *const bytes = buffer_extend(out, text.size / (indent + LINE_TEXT) * HEX_LINE_BYTES);
    struct passage passage = { out->arena, text.data };
    size_t at = 0;
    size_t size = 0;
    for (; text.size - at >= indent + LINE_TEXT; at += indent + LINE_TEXT, size += HEX_LINE_BYTES) {
        if (!span_is_all(span_slice(text, at, indent), ' ') ||
            !get_line(bytes + size, text.data + at + indent))
            break;
        passage_reach(&passage, text.data + at);
    }
    out->size = start + size;
    const size_t last = span_is_all(span_slice(text, at, indent), ' ')
                            ? read_last_line(out, span_from(text, at + indent))
                            : 0;
    return last > 0 ? at + indent + last : at;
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
