#include "wrappers/sources.h"

#include "base/dictionary.h"
#include "text/scanner.h"

enum {
    /* File systems take 255 bytes, and a number may have to be added. */
    LONGEST_NAME = 200,
    /* Of a longer path only the end is kept. macOS takes 1024 bytes, with the user's own folder. */
    LONGEST_PATH = 700,
};

static struct span in_lower_case(struct arena *arena, struct span text)
{
    uint8_t *const lower = NEW_ARRAY(arena, uint8_t, text.size);
    for (size_t i = 0; i < text.size; i++)
        lower[i] = (uint8_t)to_lower(text.data[i]);
    return (struct span){ lower, text.size };
}

/* Windows' devices, with any extension; and .git, whose files would make git run commands. */
static bool is_reserved(struct arena *arena, struct span name)
{
    static const char *const whole[] = { "con", "prn", "aux", "nul", "conin$", "conout$", "git~1" };
    name = in_lower_case(arena, name);
    const struct span stem = text_trim(span_slice(name, 0, span_find(name, 0, '.')));
    for (size_t i = 0; i < COUNT_OF(whole); i++)
        if (span_is(stem, whole[i]))
            return true;
    /* After COM and LPT, superscript digits count too. */
    const bool is_port =
        (span_starts_with(stem, "com") || span_starts_with(stem, "lpt")) &&
        ((stem.size == 4 && is_digit(stem.data[3])) || (stem.size == 5 && stem.data[3] == 0xC2));
    return is_port || span_is(name, ".git");
}

/* One name of a path. Of a long one the end is kept, which has the extension. */
static struct span safe_name(struct arena *arena, struct span name)
{
    if (span_is(name, ".."))
        return span_of("__");
    name = span_from(name, name.size > LONGEST_NAME ? name.size - LONGEST_NAME : 0);
    uint8_t *const safe = NEW_ARRAY(arena, uint8_t, 1 + name.size);
    memset(safe, '_', 1 + name.size);
    for (size_t at = 0, length = 0; at < name.size; at += length + (length == 0)) {
        uint32_t code = 0;
        length = utf8_decode(name, at, &code);
        /* Windows drops a dot or space at the end. */
        const char *const refused = at + 1 == name.size ? "<>:\"|?*. " : "<>:\"|?*";
        if (length > 0 && is_printable(code) && !span_has(span_of(refused), name.data[at]))
            memcpy(safe + 1 + at, name.data + at, length);
    }
    const struct span prefixed = { safe, 1 + name.size };
    return span_from(prefixed, is_reserved(arena, span_from(prefixed, 1)) ? 0 : 1);
}

static bool is_within_name(uint32_t c)
{
    return c != '/' && c != '\\';
}

static struct span safe_path(struct arena *arena, struct span path)
{
    LIST_OF(struct span) names = { 0 };
    struct scanner scanner = { .source.text = span_from(
                                   path, path.size > LONGEST_PATH ? path.size - LONGEST_PATH : 0) };
    for (; !scanner_at_end(&scanner); scanner.at++) {
        struct span name = scanner_take_while(&scanner, is_within_name);
        if (names.count == 0 && name.size == 2 && is_letter(name.data[0]) && name.data[1] == ':')
            name.size = 1;
        if (span_is(name, "..") && names.count > 0 && !span_is(names.items[names.count - 1], ".."))
            names.count--;
        else if (name.size > 0 && !span_is(name, "."))
            *APPEND(arena, names) = name;
    }
    struct buffer safe = { .arena = arena };
    for (size_t i = 0; i < names.count; i++) {
        buffer_text(&safe, i > 0 ? "/" : "");
        buffer_append(&safe, safe_name(arena, names.items[i]));
    }
    return safe.size > 0 ? buffer_span(&safe) : span_of("unnamed");
}

/* "lib/a.hlsl" becomes "lib/a-2.hlsl". */
static struct span numbered(struct arena *arena, struct span path, size_t number)
{
    size_t dot = path.size;
    for (size_t i = path.size; i-- > 1 && path.data[i] != '/' && dot == path.size;)
        dot = path.data[i] == '.' ? i : dot;
    const char *const text = (const char *)path.data;
    return span_of(arena_printf(arena, "%.*s-%zu%.*s", (int)dot, text, number,
                                (int)(path.size - dot), text + dot));
}

void file_names_make_safe(struct arena *arena, struct span *paths, size_t count)
{
    /* For each path that is taken, the last number that was tried for another like it. */
    struct dictionary taken = { .arena = arena };
    for (size_t i = 0; i < count; i++) {
        paths[i] = safe_path(arena, paths[i]);
        const struct span key = in_lower_case(arena, paths[i]);
        for (size_t end = 0; (end = span_find(key, end + 1, '/')) < key.size;)
            dictionary_intern(&taken, span_slice(key, 0, end), 1);
    }
    for (size_t i = 0; i < count; i++) {
        const struct span wanted = paths[i];
        const struct span key = in_lower_case(arena, wanted);
        while (dictionary_find(&taken, in_lower_case(arena, paths[i])))
            paths[i] = numbered(arena, wanted, ++*dictionary_find(&taken, key));
        dictionary_intern(&taken, in_lower_case(arena, paths[i]), 1);
    }
}
