#include "base/diagnostics.h"

#include "base/buffer.h"
#include "base/limits.h"

static bool comes_before(const struct diagnostic *a, const struct diagnostic *b)
{
    if (a->file != b->file || a->place.line == 0 || b->place.line == 0)
        return false;
    return a->place.line != b->place.line ? a->place.line < b->place.line
                                          : a->place.column < b->place.column;
}

/* A wrong value that several aliases refer to is reported only once. */
static bool is_known(const struct diagnostics *diagnostics, const struct diagnostic *new)
{
    for (size_t i = 0; i < diagnostics->list.count; i++) {
        const struct diagnostic *const old = &diagnostics->list.items[i];
        if (old->file == new->file && old->place.line == new->place.line &&
            old->place.column == new->place.column &&strcmp(old->message, new->message) == 0)
            return true;
    }
    return false;
}

void report(struct diagnostics *diagnostics, enum severity severity, struct place place,
            const char *format, ...)
{
    if (diagnostics->strict)
        severity = SEVERITY_ERROR;
    const bool is_error = severity == SEVERITY_ERROR;
    const size_t count = ++*(is_error ? &diagnostics->errors : &diagnostics->warnings);
    if (count > LIMIT_DIAGNOSTICS + 1)
        return;

    struct diagnostic new = { severity, diagnostics->file, NOWHERE,
                              is_error ? "further errors are not shown"
                                       : "further warnings are not shown" };
    if (count <= LIMIT_DIAGNOSTICS) {
        va_list arguments;
        va_start(arguments, format);
        new.message = arena_vprintf(diagnostics->arena, format, arguments);
        va_end(arguments);
        new.place = place;
    }
    if (is_known(diagnostics, &new))
        return;

    /* Keys are checked in their field table's order, but messages should follow the file's. */
    struct diagnostic *slot = APPEND(diagnostics->arena, diagnostics->list);
    for (; slot > diagnostics->list.items && comes_before(&new, slot - 1); slot--)
        *slot = slot[-1];
    *slot = new;
}

const char *advice(const struct diagnostics *diagnostics, const char *words)
{
    struct buffer out = { .arena = diagnostics->arena };
    struct span rest = span_of(words);
    for (size_t open; (open = span_find(rest, 0, '{')) < rest.size;) {
        const size_t close = span_find(rest, open, '}');
        const struct named_list *const names = diagnostics->option_names;
        const struct span setting = span_slice(rest, open + 1, close - open - 1);
        const struct named_bytes *const option = names ? named_find(names, setting) : NULL;
        if (names && !option)
            return "";
        buffer_append(&out, span_slice(rest, 0, open));
        buffer_append(&out, option ? option->bytes : setting);
        rest = span_from(rest, close + 1);
    }
    buffer_append(&out, rest);
    return buffer_string(&out);
}

bool diagnostics_full(const struct diagnostics *diagnostics)
{
    return diagnostics->errors > LIMIT_DIAGNOSTICS;
}
