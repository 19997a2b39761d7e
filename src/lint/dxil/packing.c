/* The rules on how the elements of a signature share its rows. */
#include "lint/dxil/metadata.h"

enum {
    MOST_DISTANCE_ROWS = 2
};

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
    enum role role;
    /* The bits of a component. 0 goes with any that is placed later. */
    unsigned bits;
};

/* One stream. */
struct grid {
    struct placed cells[SIGNATURE_ROWS][SIGNATURE_COLUMNS];
    uint32_t distance_rows;
    /* A bit for each row that any element claims, placed or not. */
    uint32_t claimed_rows;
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

static uint64_t end_row(const struct dxil_element *element)
{
    return (uint64_t)element->start_row + element->rows;
}

/* A bit for each of its rows. 0 if it does not fit. */
static uint32_t row_mask(const struct dxil_element *element)
{
    return end_row(element) <= SIGNATURE_ROWS
               ? (uint32_t)(((UINT64_C(1) << element->rows) - 1) << element->start_row)
               : 0;
}

/* Whether `array` reaches above or below an element whose rows cannot be indexed with others. */
static bool reaches_past(const struct placed *array, const struct placed *fixed)
{
    return fixed->role >= ROLE_SYSTEM && row_mask(array->element) & ~row_mask(fixed->element);
}

static bool is_out_of_order(const struct placed *left, const struct placed *right)
{
    return left->element->start_column < right->element->start_column && left->role > right->role &&
           (right->role == ROLE_DATA || left->role == ROLE_GENERATED);
}

/* Why two elements cannot be in one row, to follow their names. NULL if they can. */
static const char *conflict(struct arena *arena, const struct placed *new, const struct placed *old,
                            enum rule *rule)
{
    const struct dxil_element *const a = new->element;
    const struct dxil_element *const b = old->element;
    *rule = RULE_SIGNATURE_PACKING;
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

static const char *free_rows_text(struct arena *arena, const struct grid *grid, uint32_t rows)
{
    for (uint32_t row = 0; rows <= SIGNATURE_ROWS - row; row++)
        if (!(grid->claimed_rows &
              row_mask(&(struct dxil_element){ .start_row = row, .rows = rows })))
            return arena_printf(arena, "; there is room at row %" PRIu32, row);
    return "";
}

static void fill(struct grid *grid, const struct dxil_element *element, struct placed content)
{
    for (uint32_t row = element->start_row; row < end_row(element); row++)
        for (uint32_t i = 0; i < element->columns; i++)
            grid->cells[row][element->start_column + i] = content;
}

static void place(struct module_lint *lint, struct grid *grid, struct placed new)
{
    struct arena *const arena = lint->arena;
    const struct dxil_element *const element = new.element;
    const struct site site = at_field(element->node, ELEMENT_ROW);
    if (row_mask(element) == 0) {
        blame(lint, site, RULE_SIGNATURE_PACKING,
              "%s reaches row %" PRIu64 ", but the rows are 0 to 31%s",
              element_text(arena, element), end_row(element) - 1,
              free_rows_text(arena, grid, element->rows));
        return;
    }
    for (uint32_t row = element->start_row; row < end_row(element); row++) {
        /* Its own columns come first, since an overlap explains all else. */
        for (uint32_t i = 0; i < SIGNATURE_COLUMNS; i++) {
            const struct placed old =
                grid->cells[row][(element->start_column + i) % SIGNATURE_COLUMNS];
            enum rule rule = RULE_SIGNATURE_PACKING;
            const char *const reason = old.element ? conflict(arena, &new, &old, &rule) : NULL;
            if (!reason)
                continue;
            blame(lint, site, rule, "%s shares row %" PRIu32 " with %s (%s), but %s%s",
                  element_text(arena, element), row, element_text(arena, old.element),
                  site_text(lint, at_node(old.element->node)), reason,
                  free_rows_text(arena, grid, element->rows));
            /* Either may be the one that was edited, so neither is held against a third. */
            fill(grid, old.element, (struct placed){ NULL });
            return;
        }
    }
    fill(grid, element, new);
    if (new.role != ROLE_DISTANCE)
        return;
    unsigned rows = 0;
    for (uint32_t rest = grid->distance_rows | row_mask(element); rest != 0; rest &= rest - 1)
        rows++;
    if (rows > MOST_DISTANCE_ROWS)
        blame(lint, site, RULE_SIGNATURE_PACKING,
              "%s spreads the clip and cull distances over %u rows, but they must fit in %d",
              element_text(arena, element), rows, MOST_DISTANCE_ROWS);
    else
        grid->distance_rows |= row_mask(element);
}

void check_packing(struct module_lint *lint, const struct dxil_entry *entry,
                   enum dxil_signature_kind kind)
{
    const struct dxil_signature *const signature = &entry->signatures[kind];
    const bool has_16_bits = lint->shader->main.flags & DXIL_FLAG_NATIVE_16_BITS;
    struct grid grids[SIGNATURE_STREAMS] = { 0 };
    for (size_t i = 0; i < signature->elements.count; i++)
        grids[signature->elements.items[i].stream % SIGNATURE_STREAMS].claimed_rows |=
            row_mask(&signature->elements.items[i]);
    for (size_t i = 0; i < signature->elements.count; i++) {
        const struct dxil_element *const element = &signature->elements.items[i];
        const enum dxil_semantic semantic =
            dxil_meaning_of(element->semantic, entry->stage, kind).semantic;
        const unsigned bits = component_bits(element->component);
        /* An element of the wrong shape has no finding if its rule is allowed. */
        if (!element->is_allocated || element->rows == 0 || semantic == SEMANTIC_TARGET ||
            element->start_column + element->columns > SIGNATURE_COLUMNS ||
            element->stream >= SIGNATURE_STREAMS || is_blamed(lint, at_node(element->node)))
            continue;
        place(lint, &grids[element->stream],
              (struct placed){ element, role_of(semantic, entry->stage),
                               bits == 16 && !has_16_bits ? 32 : bits % 64 });
    }
}
