/* UTF-8, and untrusted text made safe to show. Nothing here depends on the locale. */
#ifndef DXCY_TEXT_TEXT_H
#define DXCY_TEXT_TEXT_H

#include "base/buffer.h"
#include "base/diagnostics.h"

static inline bool is_digit(uint32_t c)
{
    return c >= '0' && c <= '9';
}

static inline uint32_t to_lower(uint32_t c)
{
    return c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c;
}

static inline bool is_letter(uint32_t c)
{
    return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}

/* Whether the two are the same but for letter case. */
static inline bool same_but_for_case(struct span word, const char *name)
{
    for (size_t i = 0; i < word.size; i++)
        if (name[i] == '\0' || to_lower(word.data[i]) != to_lower((uint8_t)name[i]))
            return false;
    return name[word.size] == '\0';
}

/* A character of a name in C, HLSL or fxc's assembly. */
static inline bool is_identifier_character(uint32_t c)
{
    return is_letter(c) || is_digit(c) || c == '_';
}

static inline bool is_space(uint32_t c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline bool is_space_or_tab(uint32_t c)
{
    return c == ' ' || c == '\t';
}

static inline bool utf8_continues(uint8_t byte)
{
    return (byte & 0xC0) == 0x80;
}

/* The offset of the first byte of the character that covers offset `at`. */
size_t utf8_start(struct span text, size_t at);
/* The length of the character at `at`, or 0 where the bytes are not UTF-8. */
size_t utf8_decode(struct span text, size_t at, uint32_t *code);
bool text_is_utf8(struct span text);
/* How many bytes at the start are printable ASCII or LF, as nearly all text is. */
size_t text_ascii_lines(struct span text);
/* Whether the text is UTF-8, and `allows` holds of each character but printable ASCII and LF. */
bool text_lines_hold_only(struct span text, bool (*allows)(uint32_t code));
/* Whether the text starts with `{` and a double quote, as a JSON object does. */
bool text_is_json(struct span text);
/* False for control characters, line ends, lookalikes of the space, and invisible characters. */
bool is_printable(uint32_t code);

/* Appends `text` with an escape for each byte of whatever is not printable. */
void text_append_safely(struct buffer *out, struct span text);
/* The same as a string. */
const char *text_safe(struct arena *arena, struct span text);
/* The same, cut short for a message. */
const char *text_excerpt(struct arena *arena, struct span text);

/* Names for a message, as in "a, b, c". After the first dozen it says only "...". */
struct enumeration {
    struct buffer text;
    size_t count;
};

/* Start one with `{ .text.arena = arena }`. The name may be any text from the input. */
void enumeration_add(struct enumeration *names, struct span name);

/* The end of a noun, as in "%zu part%s". */
static inline const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

/* The text without the white space at either end. */
struct span text_trim(struct span text);

/* Takes the first line, with its line end, off `*text`. */
static inline struct span text_take_line(struct span *text)
{
    const struct span line = span_slice(*text, 0, span_find(*text, 0, '\n') + 1);
    *text = span_from(*text, line.size);
    return line;
}

/* The place that is reached from `start` by reading `text`. */
struct place text_advance(struct place start, struct span text);

/* A text file's contents as UTF-8 with no byte order mark. False after an error. */
bool text_from_file(struct diagnostics *diagnostics, struct span file, struct span *text);

#endif
