/* Numbers, names and strings as text. */
#include "code/dxil/print/printer.h"

#include "text/number.h"
#include "text/text.h"

bool make_room(struct printer *printer, size_t size)
{
    struct buffer *const out = printer->out;
    if (printer->full || size > printer->limit - out->size) {
        printer->full = true;
        printer->room = out->size;
        return false;
    }
    buffer_extend(out, size);
    out->size -= size;
    printer->room = out->capacity < printer->limit ? out->capacity : printer->limit;
    return true;
}

struct printed remember(const struct printer *printer, size_t start)
{
    return (struct printed){ (uint32_t)(start - printer->start),
                             (uint32_t)(printer->out->size - start) };
}

struct dxil_stretch stretch_from(const struct printer *printer, size_t start)
{
    return (struct dxil_stretch){ (uint32_t)(start - printer->start),
                                  (uint32_t)(printer->out->size - printer->start) };
}

void put_word(struct printer *printer, const char *before, const struct names *words, uint64_t code,
              const char *after)
{
    const char *const word = names_text(words, code);
    if (word) {
        put(printer, before);
        put(printer, word);
        put(printer, after);
    }
}

void put_word_or_number(struct printer *printer, const struct names *words, uint64_t code)
{
    const char *const word = words ? names_text(words, code) : NULL;
    if (word)
        put(printer, word);
    else
        put_unsigned(printer, code);
}

void put_unsigned(struct printer *printer, uint64_t value)
{
    enum {
        MOST_DIGITS = 20
    };
    if (has_room(printer, MOST_DIGITS))
        append_decimal(printer->out, value);
}

void put_signed(struct printer *printer, uint64_t value)
{
    const bool negative = value >> 63;
    if (negative)
        put(printer, "-");
    put_unsigned(printer, negative ? 0 - value : value);
}

void put_hex(struct printer *printer, uint64_t value, unsigned digits)
{
    uint8_t text[16];
    size_t start = sizeof text;
    for (; value > 0 || sizeof text - start < digits; value >>= 4)
        text[--start] = (uint8_t) "0123456789ABCDEF"[value & 15];
    put_span(printer, (struct span){ text + start, sizeof text - start });
}

/* `kept` gives the length of the character at `at` if that needs no escape, and else 0. */
static inline void put_with_escapes(struct printer *printer, struct span text,
                                    size_t (*kept)(struct span text, size_t at))
{
    for (size_t at = 0; at < text.size && !printer->full;) {
        const size_t start = at;
        for (size_t length = 1; at < text.size && length > 0; at += length)
            length = kept(text, at);
        put_span(printer, span_slice(text, start, at - start));
        if (at < text.size) {
            put(printer, "\\");
            put_hex(printer, text.data[at++], 2);
        }
    }
}

static size_t kept_in_ascii(struct span text, size_t at)
{
    const uint8_t c = text.data[at];
    return c >= ' ' && c <= '~' && c != '"' && c != '\\';
}

static size_t kept_in_utf8(struct span text, size_t at)
{
    if (text.data[at] < 0x80)
        return kept_in_ascii(text, at);
    uint32_t code = 0;
    const size_t length = utf8_decode(text, at, &code);
    return length > 0 && is_printable(code) ? length : 0;
}

static size_t kept_in_name(struct span name, size_t at)
{
    const uint8_t c = name.data[at];
    return is_letter(c) || c == '.' || c == '_' || c == '-' || (at > 0 && is_digit(c));
}

static size_t kept_in_metadata_name(struct span name, size_t at)
{
    return kept_in_name(name, at) || name.data[at] == '$';
}

void put_escaped(struct printer *printer, struct span text)
{
    put_with_escapes(printer, text, kept_in_ascii);
}

void put_quoted(struct printer *printer, struct span text)
{
    put(printer, "\"");
    put_escaped(printer, text);
    put(printer, "\"");
}

void put_quoted_utf8(struct printer *printer, struct span text)
{
    put(printer, "\"");
    put_with_escapes(printer, text, kept_in_utf8);
    put(printer, "\"");
}

void put_name(struct printer *printer, struct span name)
{
    size_t bare = 0;
    while (bare < name.size && !printer->full && kept_in_name(name, bare))
        bare++;
    if (bare > 0 && bare == name.size)
        put_span(printer, name);
    else
        put_quoted(printer, name);
}

void put_metadata_name(struct printer *printer, struct span name)
{
    put_with_escapes(printer, name, kept_in_metadata_name);
}
