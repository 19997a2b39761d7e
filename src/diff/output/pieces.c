/* Changes in words, each once, with the containers or files that have it. */
#include "diff/output/output.h"

enum {
    WIDEST_LINE = 100,
};

size_t pieces_add_owner(struct pieces *pieces, const char *name, const char *path)
{
    struct arena *const arena = pieces->indexes.arena;
    *APPEND(arena, pieces->owners) =
        (struct owner){ name ? arena_join(arena, name, "") : NULL, path };
    return pieces->owners.count - 1;
}

struct piece *pieces_add(struct pieces *pieces, struct arena *scratch, struct piece piece,
                         const char *variant, size_t owner)
{
    struct arena *const arena = pieces->indexes.arena;
    const size_t *index =
        dictionary_find(&pieces->indexes, span_of(arena_join(scratch, variant, piece.text)));
    if (!index) {
        const char *const key = arena_join(arena, variant, piece.text);
        index = dictionary_intern(&pieces->indexes, span_of(key), pieces->list.count);
        *APPEND(arena, pieces->list) =
            (struct piece){ piece.kind, key + strlen(variant), piece.title_size,
                            piece.field ? arena_join(arena, piece.field, "") : NULL };
    }
    struct piece *const kept = &pieces->list.items[*index];
    if (kept->owners.count == 0 || kept->owners.items[kept->owners.count - 1] != owner)
        *APPEND(arena, kept->owners) = owner;
    return kept;
}

struct piece_list pieces_grouped(struct arena *arena, const struct pieces *pieces, unsigned kinds)
{
    struct piece_list firsts = { { 0 } };
    /* From a list of owners to the last piece that had it. */
    struct dictionary lasts = { .arena = arena };
    for (size_t i = 0; i < pieces->list.count; i++) {
        struct piece *const piece = &pieces->list.items[i];
        if (!(kinds & piece->kind))
            continue;
        const struct span key = { (const uint8_t *)piece->owners.items,
                                  piece->owners.count * sizeof(size_t) };
        size_t *const last = dictionary_intern(&lasts, key, i);
        if (*last == i)
            *APPEND(arena, firsts.list) = piece;
        pieces->list.items[*last].next = piece;
        piece->next = NULL;
        *last = i;
    }
    return firsts;
}

const char *owners_text(struct arena *arena, const struct pieces *pieces, const struct piece *piece,
                        size_t most)
{
    struct buffer text = { .arena = arena };
    size_t line = 0;
    for (size_t i = 0; i < piece->owners.count && i < most; i++) {
        const char *const name = pieces->owners.items[piece->owners.items[i]].name;
        if (!name)
            return NULL;
        const bool is_full = text.size - line + strlen(name) > WIDEST_LINE;
        if (i > 0)
            buffer_text(&text, is_full ? ",\n" : ", ");
        if (is_full)
            line = text.size;
        buffer_text(&text, name);
    }
    if (piece->owners.count > most)
        buffer_printf(&text, " and %zu more", piece->owners.count - most);
    return buffer_string(&text);
}
