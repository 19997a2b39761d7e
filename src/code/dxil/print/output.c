/* Numbers, names and strings as text. */
#include "code/dxil/print/printer.h"

#include "text/text.h"

void put_span(struct printer *printer, struct span text)
{
    if (!is_full(printer))
        buffer_append(printer->out, span_slice(text, 0, printer->limit - printer->out->size + 1));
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
    const char *const word = names_text(words, code);
    if (word)
        put(printer, word);
    else
        put_number(printer, "", code);
}

void put_signed(struct printer *printer, uint64_t value)
{
    const bool negative = value >> 63;
    put_number(printer, negative ? "-" : "", negative ? 0 - value : value);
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
    for (size_t at = 0; at < text.size && !is_full(printer);) {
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

static inline size_t kept_in_ascii(struct span text, size_t at)
{
    const uint8_t c = text.data[at];
    return c >= ' ' && c <= '~' && c != '"' && c != '\\';
}

static inline size_t kept_in_utf8(struct span text, size_t at)
{
    if (text.data[at] < 0x80)
        return kept_in_ascii(text, at);
    uint32_t code = 0;
    const size_t length = utf8_decode(text, at, &code);
    return length > 0 && is_printable(code) ? length : 0;
}

static inline size_t kept_in_name(struct span name, size_t at)
{
    const uint8_t c = name.data[at];
    return is_letter(c) || c == '.' || c == '_' || c == '-' || (at > 0 && is_digit(c));
}

static inline size_t kept_in_metadata_name(struct span name, size_t at)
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
    while (bare < name.size && !is_full(printer) && kept_in_name(name, bare))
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
