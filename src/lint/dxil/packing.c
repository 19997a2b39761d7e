/* The rules on how the elements of a signature share its rows. */
#include "lint/dxil/metadata.h"

/* Their order in a row, except that distances and other system values may come in any order. */
enum role {
    ROLE_DATA,
    ROLE_DISTANCE,
    ROLE_SYSTEM,
    /* The rasterizer makes it up if the stage before does not output it. */
    ROLE_GENERATED,
};

struct placed {
    const struct dxil_element *element;
    /* A bit for each. */
    uint32_t rows;
    enum role role;
    /* The bits of a component. 0 goes with any that is placed later. */
    unsigned bits;
};

static enum role role_of(enum dxil_semantic semantic, enum shader_kind stage)
{
    if (semantic == SEMANTIC_CLIP_DISTANCE || semantic == SEMANTIC_CULL_DISTANCE)
        return ROLE_DISTANCE;
    if (semantic == SEMANTIC_IS_FRONT_FACE ||
        (semantic == SEMANTIC_PRIMITIVE_ID && stage != SHADER_MESH))
        return ROLE_GENERATED;
    return semantic == SEMANTIC_ARBITRARY ? ROLE_DATA : ROLE_SYSTEM;
}

/* A bit for each of these rows. 0 if they do not fit. */
static uint32_t rows_from(uint32_t first, uint32_t count)
{
    return (uint64_t)first + count <= SIGNATURE_ROWS
               ? (uint32_t)(((UINT64_C(1) << count) - 1) << first)
               : 0;
}

/* Whether `array` reaches above or below an element whose rows cannot be indexed with others. */
static bool reaches_past(const struct placed *array, const struct placed *fixed)
{
    return fixed->role >= ROLE_SYSTEM && array->rows & ~fixed->rows;
}

static bool is_out_of_order(const struct placed *left, const struct placed *right)
{
    return left->element->start_column < right->element->start_column && left->role > right->role &&
           (right->role == ROLE_DATA || left->role == ROLE_GENERATED);
}

/* Why two elements cannot be in one row, to follow their names. NULL if they can. May set `rule`.
 */
static const char *conflict(struct arena *arena, const struct placed *new, const struct placed *old,
                            enum rule *rule)
{
    const struct dxil_element *const a = new->element;
    const struct dxil_element *const b = old->element;
    if (a->start_column < b->start_column + b->columns &&
        b->start_column < a->start_column + a->columns)
        return arena_printf(arena, "both take column %" PRIu32,
                            a->start_column > b->start_column ? a->start_column : b->start_column);
    if (reaches_past(new, old) || reaches_past(old, new))
        return "an array cannot lie beside a system value and reach past it";
    if (old->bits != 0 && old->bits != new->bits)
        return "their components differ in size";
    if (is_out_of_order(new, old) || is_out_of_order(old, new))
        return "plain data must come first, then system values, and last SV_PrimitiveID and "
               "SV_IsFrontFace";
    *rule = RULE_INTERPOLATION;
    if (b->interpolation != 0 && b->interpolation != a->interpolation)
        return arena_printf(arena, "their interpolation modes %" PRIu32 " and %" PRIu32 " differ",
                            a->interpolation, b->interpolation);
    return NULL;
}

/* One stream of a signature. Each placed element has cells of its own, so they are few. */
struct stream {
    LIST_OF(struct placed) placed;
    uint32_t distance_rows;
    /* The rows that any element claims, placed or not. */
    uint32_t claimed_rows;
};

static const char *room_text(struct arena *arena, const struct stream *stream, uint32_t rows)
{
    for (uint32_t row = 0; rows_from(row, rows) != 0; row++)
        if (!(stream->claimed_rows & rows_from(row, rows)))
            return arena_printf(arena, "; there is room at row %" PRIu32, row);
    return "";
}

static void place(struct module_lint *lint, struct stream *stream, struct placed new)
{
    struct arena *const arena = lint->arena;
    const struct dxil_element *const element = new.element;
    const struct site site = at_field(element->node, ELEMENT_ROW);
    if (new.rows == 0) {
        blame(lint, site, RULE_SIGNATURE_PACKING,
              "%s reaches row %" PRIu64 ", but the rows are 0 to 31%s",
              element_text(arena, element), (uint64_t)element->start_row + element->rows - 1,
              room_text(arena, stream, element->rows));
        return;
    }
    for (size_t i = 0; i < stream->placed.count; i++) {
        struct placed *const old = &stream->placed.items[i];
        enum rule rule = RULE_SIGNATURE_PACKING;
        const char *const reason = old->rows & new.rows ? conflict(arena, &new, old, &rule) : NULL;
        if (!reason)
            continue;
        blame(lint, site, rule, "%s shares a row with %s (%s), but %s%s",
              element_text(arena, element), element_text(arena, old->element),
              site_text(lint, at_node(old->element->node)), reason,
              room_text(arena, stream, element->rows));
        /* Either may be the one that was edited, so neither is held against a third. */
        *old = stream->placed.items[--stream->placed.count];
        return;
    }
    *APPEND(arena, stream->placed) = new;
    const uint32_t distances = stream->distance_rows | (new.role == ROLE_DISTANCE ? new.rows : 0);
    const uint32_t after_first = distances & (distances - 1);
    if (after_first & (after_first - 1))
        blame(lint, site, RULE_SIGNATURE_PACKING,
              "%s spreads the clip and cull distances over more than 2 rows",
              element_text(arena, element));
    else
        stream->distance_rows = distances;
}

void check_packing(struct module_lint *lint, const struct dxil_entry *entry,
                   enum dxil_signature_kind kind)
{
    const struct dxil_element *const elements = entry->signatures[kind].elements.items;
    const size_t count = entry->signatures[kind].elements.count;
    const bool has_16_bits = lint->shader->main.flags & DXIL_FLAG_NATIVE_16_BITS;
    struct stream streams[SIGNATURE_STREAMS] = { 0 };
    for (size_t i = 0; i < count; i++)
        streams[elements[i].stream % SIGNATURE_STREAMS].claimed_rows |=
            rows_from(elements[i].start_row, elements[i].rows);
    for (size_t i = 0; i < count; i++) {
        const struct dxil_element *const element = &elements[i];
        const enum dxil_semantic semantic =
            dxil_meaning_of(element->semantic, entry->stage, kind).semantic;
        const unsigned bits = component_bits(element->component);
        /* An element of the wrong shape has no finding if its rule is allowed. */
        if (element->is_allocated && element->rows > 0 && element->columns > 0 &&
            semantic != SEMANTIC_TARGET &&
            element->start_column + element->columns <= SIGNATURE_COLUMNS &&
            element->stream < SIGNATURE_STREAMS && !is_blamed(lint, at_node(element->node)))
            place(lint, &streams[element->stream],
                  (struct placed){ element, rows_from(element->start_row, element->rows),
                                   role_of(semantic, entry->stage),
                                   bits == 16 && !has_16_bits ? 32 : bits % 64 });
    }
    if (entry->stage == SHADER_PIXEL && kind == DXIL_INPUTS && entry->flags & DXIL_FLAG_VIEW_ID &&
        streams[0].claimed_rows == UINT32_MAX)
        blame(lint, at_field(entry->node, ENTRY_SIGNATURES), RULE_SIGNATURE_PACKING,
              "the inputs take all 32 rows, but SV_ViewID needs one; pack them into 31");
}
