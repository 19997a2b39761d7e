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

void hex_append_block(struct buffer *out, struct span bytes, size_t indent)
{
    const size_t lines = (bytes.size + HEX_LINE_BYTES - 1) / HEX_LINE_BYTES;
    const size_t groups = (bytes.size + GROUP_BYTES - 1) / GROUP_BYTES;
    const uint64_t size = (uint64_t)lines * indent + 2 * (uint64_t)bytes.size + groups;
    uint8_t *text = buffer_extend(out, size < SIZE_MAX ? (size_t)size : SIZE_MAX);
    for (size_t start = 0; start < bytes.size; start += HEX_LINE_BYTES) {
        const struct span line = span_slice(bytes, start, HEX_LINE_BYTES);
        memset(text, ' ', indent);
        text += indent;
        size_t at = 0;
        for (; line.size - at > GROUP_BYTES; at += GROUP_BYTES) {
            text = put_digits(text, line.data + at, GROUP_BYTES);
            *text++ = ' ';
        }
        text = put_digits(text, line.data + at, line.size - at);
        *text++ = '\n';
    }
}

/* False if any of the digits is not one in lower case. */
static bool get_digits(uint8_t *bytes, const uint8_t *text, size_t size)
{
    enum {
        VALID = 0x10
    };
    static const uint8_t values[256] = {
        ['0'] = 0x10, 0x11, 0x12,         0x13, 0x14, 0x15, 0x16, 0x17,
        0x18,         0x19, ['a'] = 0x1A, 0x1B, 0x1C, 0x1D, 0x1E, 0x1F,
    };
    unsigned valid = VALID;
    for (size_t i = 0; i < size; i++) {
        const unsigned high = values[text[2 * i]];
        const unsigned low = values[text[2 * i + 1]];
        valid &= high & low;
        bytes[i] = (uint8_t)(high << 4 | (low & 15));
    }
    return valid != 0;
}

/* A line without its indent, up to and with its end. */
static bool read_line(struct buffer *out, struct span line)
{
    const size_t groups = (line.size + GROUP_TEXT - 1) / GROUP_TEXT;
    const size_t last_text = line.size + GROUP_TEXT - groups * GROUP_TEXT;
    if (groups == 0 || last_text < 3 || last_text % 2 == 0 || line.data[line.size - 1] != '\n')
        return false;
    uint8_t bytes[HEX_LINE_BYTES];
    size_t size = 0;
    const uint8_t *digits = line.data;
    for (size_t i = 1; i < groups; i++, size += GROUP_BYTES, digits += GROUP_TEXT)
        if (!get_digits(bytes + size, digits, GROUP_BYTES) || digits[GROUP_TEXT - 1] != ' ')
            return false;
    if (!get_digits(bytes + size, digits, last_text / 2))
        return false;
    buffer_append(out, (struct span){ bytes, size + last_text / 2 });
    return true;
}

size_t hex_read_block(struct buffer *out, struct span text, size_t indent)
{
    size_t at = 0;
    for (size_t length = LINE_TEXT; length == LINE_TEXT; at += indent + length) {
        const struct span line = span_slice(text, at + indent, LINE_TEXT);
        length = span_find(line, 0, '\n') + 1;
        if (!span_is_all(span_slice(text, at, indent), ' ') ||
            !read_line(out, span_slice(line, 0, length)))
            break;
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
