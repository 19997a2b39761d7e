/*
 * The base of every lexer: a position in a text, and messages that point into the user's file.
 *
 * Lexers remember byte offsets only. An offset becomes a line and a column when a message needs
 * them, so scanning costs the same whether the text is a file or a value inside a YAML file.
 */
#ifndef DXCY_TEXT_SCANNER_H
#define DXCY_TEXT_SCANNER_H

#include "text/text.h"

/* A text that knows where each of its bytes stands in the file that the user wrote. */
struct located_text {
    struct span text;
    /* `offset` may be the text's size, for its end. The function may keep an index in `origin`. */
    struct place (*locate)(void *origin, size_t offset);
    void *origin;
};

/* A text that is a whole file. For a YAML value, see node_located_text(). */
struct located_text located_file(struct arena *arena, struct span text);
/* A text whose first byte stands at `start`. If that is NOWHERE, so are all its places. */
struct located_text located_at(struct arena *arena, struct span text, struct place start);

static inline struct place located_place(const struct located_text *text, size_t offset)
{
    return text->locate(text->origin, offset);
}

/* Start one with `{ diagnostics, source }`. A copy is a bookmark. */
struct scanner {
    struct diagnostics *diagnostics;
    struct located_text source;
    size_t at;
};

static inline bool scanner_at_end(const struct scanner *scanner)
{
    return scanner->at >= scanner->source.text.size;
}

/* The byte that lies `ahead` of the position, or 0 past the end. */
static inline uint8_t scanner_peek(const struct scanner *scanner, size_t ahead)
{
    const struct span text = scanner->source.text;
    return scanner->at + ahead < text.size ? text.data[scanner->at + ahead] : 0;
}

static inline struct span scanner_rest(const struct scanner *scanner)
{
    return span_from(scanner->source.text, scanner->at);
}

/* The text from offset `start` up to the position. */
static inline struct span scanner_since(const struct scanner *scanner, size_t start)
{
    return span_slice(scanner->source.text, start, scanner->at - start);
}

/* Passes over `text` if it comes next. */
static inline bool scanner_accept(struct scanner *scanner, const char *text)
{
    const bool is_next = span_starts_with(scanner_rest(scanner), text);
    scanner->at += is_next ? strlen(text) : 0;
    return is_next;
}

/* Passes over all the bytes that `belongs` holds of, such as is_digit(), and returns them. */
static inline struct span scanner_take_while(struct scanner *scanner, bool (*belongs)(uint32_t c))
{
    const struct span text = scanner->source.text;
    const size_t start = scanner->at;
    size_t end = start;
    while (end < text.size && belongs(text.data[end]))
        end++;
    scanner->at = end;
    return scanner_since(scanner, start);
}

/* Passes over the rest of the line and returns it. The line end, LF or CR, stays ahead. */
struct span scanner_take_line(struct scanner *scanner);
/* Passes over one UTF-8 character, or one byte that is none, and returns it. */
struct span scanner_take_character(struct scanner *scanner);

/* These report at the byte `offset` of the scanner's text. */
void scanner_report(const struct scanner *scanner, enum severity severity, size_t offset,
                    const char *format, ...) PRINTF_LIKE(4);

#define scanner_error(scanner, ...) scanner_report(scanner, SEVERITY_ERROR, __VA_ARGS__)
#define scanner_warning(scanner, ...) scanner_report(scanner, SEVERITY_WARNING, __VA_ARGS__)

#endif
