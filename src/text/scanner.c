#include "text/scanner.h"

#include "base/limits.h"

enum {
    MARK_SPACING = 256,
};

/* The place of every 256th byte, as far as places have been asked for. */
struct file_index {
    struct arena *arena;
    struct span text;
    struct place start;
    LIST_OF(struct place) marks;
};

/* The place of `end`, given that of `start`. */
static struct place advance(struct span text, struct place place, size_t start, size_t end)
{
    /* Without the LF that follows it, the CR of a CR LF would count as a line end of its own. */
    const bool splits_line_end = end > start && span_starts_with(span_from(text, end - 1), "\r\n");
    return text_advance(place, span_slice(text, start, end - start - splits_line_end));
}

static struct place locate_in_file(void *origin, size_t offset)
{
    struct file_index *const index = origin;
    if (index->start.line == 0)
        return NOWHERE;
    const size_t mark = offset / MARK_SPACING;
    for (size_t i = index->marks.count; i <= mark; i++) {
        const struct place place = i == 0 ? index->start
                                          : advance(index->text, index->marks.items[i - 1],
                                                    (i - 1) * MARK_SPACING, i * MARK_SPACING);
        *APPEND(index->arena, index->marks) = place;
    }
    return advance(index->text, index->marks.items[mark], mark * MARK_SPACING, offset);
}

struct located_text located_at(struct arena *arena, struct span text, struct place start)
{
    struct file_index *const index = NEW(arena, struct file_index);
    *index = (struct file_index){ arena, text, start };
    return (struct located_text){ text, locate_in_file, index };
}

struct located_text located_file(struct arena *arena, struct span text)
{
    return located_at(arena, text, (struct place){ 1, 1 });
}

static bool is_within_line(uint32_t c)
{
    return c != '\n' && c != '\r';
}

struct span scanner_take_line(struct scanner *scanner)
{
    return scanner_take_while(scanner, is_within_line);
}

struct span scanner_take_character(struct scanner *scanner)
{
    const size_t start = scanner->at;
    uint32_t code = 0;
    if (!scanner_at_end(scanner)) {
        const size_t length = utf8_decode(scanner->source.text, start, &code);
        scanner->at += length > 0 ? length : 1;
    }
    return scanner_since(scanner, start);
}

void scanner_report(const struct scanner *scanner, enum severity severity, size_t offset,
                    const char *format, ...)
{
    struct diagnostics *const diagnostics = scanner->diagnostics;
    const size_t earlier = severity == SEVERITY_ERROR ? diagnostics->errors : diagnostics->warnings;
    /* One that is only counted needs neither its words nor its place. */
    if (earlier >= LIMIT_DIAGNOSTICS) {
        report(diagnostics, severity, NOWHERE, "%s", "");
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    const char *const message = arena_vprintf(diagnostics->arena, format, arguments);
    va_end(arguments);
    report(diagnostics, severity, located_place(&scanner->source, offset), "%s", message);
}
