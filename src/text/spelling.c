#include "text/spelling.h"

#include "text/text.h"

enum {
    LONGEST_NAME = 80,
};

/* Whether `typed` starts with `name`; if so, `*end` is where the rest starts. */
static bool starts_like(struct span typed, const char *name, size_t *end)
{
    size_t at = 0;
    /* Most names are typed exactly. */
    for (; at < typed.size && *name != '\0' && typed.data[at] == (uint8_t)*name; at++)
        name++;
    for (;; name++) {
        while (at < typed.size && typed.data[at] == '_')
            at++;
        while (*name == '_')
            name++;
        if (*name == '\0')
            break;
        if (at == typed.size || to_lower(typed.data[at++]) != to_lower((uint8_t)*name))
            return false;
    }
    *end = at;
    return true;
}

bool spelled_like_throughout(struct span typed, const char *name)
{
    size_t end = 0;
    return starts_like(typed, name, &end) && end == typed.size;
}

struct span without_prefix(struct span typed, const char *prefix)
{
    size_t end = 0;
    return starts_like(typed, prefix, &end) ? span_from(typed, end) : typed;
}

static size_t fold(struct span text, char folded[LONGEST_NAME + 1])
{
    size_t size = 0;
    for (size_t i = 0; i < text.size && size < LONGEST_NAME; i++)
        if (text.data[i] != '_')
            folded[size++] = (char)to_lower(text.data[i]);
    folded[size] = '\0';
    return size;
}

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* The edits between the two, where swapping two neighbours is one edit. */
static size_t edit_distance(const char *a, size_t a_size, const char *b, size_t b_size)
{
    size_t rows[3][LONGEST_NAME + 1] = { { 0 } };
    for (size_t j = 0; j <= b_size; j++)
        rows[0][j] = j;
    for (size_t i = 1; i <= a_size; i++) {
        size_t *const row = rows[i % 3];
        const size_t *const above = rows[(i + 2) % 3];
        row[0] = i;
        for (size_t j = 1; j <= b_size; j++) {
            row[j] = least(least(above[j], row[j - 1]) + 1, above[j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = least(row[j], rows[(i + 1) % 3][j - 2] + 1);
        }
    }
    return rows[a_size % 3][b_size];
}

void suggestion_consider(struct suggestion *suggestion, const char *name)
{
    char typed[LONGEST_NAME + 1];
    char known[LONGEST_NAME + 1];
    const size_t typed_size = fold(suggestion->typed, typed);
    const size_t known_size = fold(span_of(name), known);
    const size_t distance = edit_distance(typed, typed_size, known, known_size);
    /* "Visibility" is many edits from "ShaderVisibility", but there is no doubt about it. */
    const bool is_piece = least(typed_size, known_size) >= 4 &&
                          (strstr(known, typed) != NULL || strstr(typed, known) != NULL);
    const bool is_near = distance <= (known_size + 2) / 3 && distance < known_size;
    /* "zx" is one edit from both "zw" and "xz", but only the second has all its letters. */
    const bool wins_tie = distance == 1 && suggestion->distance == 1 && typed_size == known_size &&
                          strspn(typed, known) == typed_size;
    if ((is_piece || is_near) &&
        (!suggestion->best || distance < suggestion->distance || wins_tie)) {
        suggestion->best = name;
        suggestion->distance = distance;
    }
}

const char *did_you_mean(struct arena *arena, const char *name)
{
    return name ? arena_printf(arena, "; did you mean '%s'?", name) : "";
}
