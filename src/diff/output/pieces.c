/* Changes in words, each once, with the containers or files that have it. */
#include "diff/output/output.h"

#include <inttypes.h>

enum {
    WIDEST_LINE = 100,
};

size_t pieces_add_owner(struct pieces *pieces, const char *name)
{
    struct arena *const arena = pieces->indexes.arena;
    *APPEND(arena, pieces->owners) = name ? arena_join(arena, name, "") : NULL;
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

void end_piece(const struct wording *wording, struct piece piece)
{
    struct arena *const arena = wording->printer.arena;
    piece.text = arena_join(arena, buffer_string(wording->printer.out), "");
    wording->printer.out->size = 0;
    const size_t copy =
        wording->copies ? (*dictionary_intern(wording->copies, span_of(piece.text), 0))++ : 0;
    if (wording->lone_hash != 0 && piece.kind == PIECE_APPLICATION)
        piece.kind = PIECE_OTHER;
    const char *const variant = arena_printf(arena, "%zu %" PRIx64 ":", copy, wording->lone_hash);
    pieces_add(wording->pieces, arena, piece, variant, wording->owner);
}

struct piece_groups pieces_grouped(struct arena *arena, const struct pieces *pieces, unsigned kinds)
{
    struct piece_groups groups = { 0 };
    struct dictionary indexes = { .arena = arena };
    for (size_t i = 0; i < pieces->list.count; i++) {
        const struct piece *const piece = &pieces->list.items[i];
        if (!(kinds >> piece->kind & 1))
            continue;
        const struct span key = { (const uint8_t *)piece->owners.items,
                                  piece->owners.count * sizeof(size_t) };
        const size_t index = *dictionary_intern(&indexes, key, groups.count);
        struct piece_group *const group =
            index < groups.count ? &groups.items[index] : APPEND(arena, groups);
        group->owners = piece->owners;
        *APPEND(arena, group->pieces) = piece;
    }
    return groups;
}

const char *owners_text(struct arena *arena, const struct pieces *pieces, struct owners owners,
                        size_t most)
{
    struct buffer text = { .arena = arena };
    size_t line = 0;
    for (size_t i = 0; i < owners.count && i < most; i++) {
        const char *const name = pieces->owners.items[owners.items[i]];
        const bool is_full = text.size - line + strlen(name) > WIDEST_LINE;
        if (i > 0)
            buffer_text(&text, is_full ? ",\n" : ", ");
        if (is_full)
            line = text.size;
        buffer_text(&text, name);
    }
    if (owners.count > most)
        buffer_printf(&text, " and %zu more", owners.count - most);
    return buffer_string(&text);
}
