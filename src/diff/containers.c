/*
 * Containers are first compared in outline, with each part as its bytes, so that no difference can
 * get lost. Only the parts that differ are then written as fields.
 */
#include "diff/containers.h"

#include "container/kinds.h"
#include "container/nested.h"
#include "container/traits.h"
#include "diff/changes.h"
#include "parts/opaque.h"

/* Two outlines, or two parts, that are being compared. */
struct scope {
    dxcy_context *context;
    struct changes *changes;
    /* How many changes there were before. */
    size_t earlier;
    const struct step *path;
    /* For a part, a container that holds only that. */
    struct container model[SIDE_COUNT];
    bool is_part;
    /* For an outline, its parts as they were decoded. */
    const struct part **parts[SIDE_COUNT];
    /* The model with all that a dump leaves out; NULL until it is needed. */
    const struct node *complete[SIDE_COUNT];
};

static bool intercept(struct tree_comparison *comparison, struct step *step);

static bool is_among(struct span name, const char *const *names)
{
    while (*names && !span_is(name, *names))
        names++;
    return *names != NULL;
}

static bool is_ignored_part(const dxcy_context *context, struct span name)
{
    return part_names_has(&context->settings.ignored_parts, name) ||
           ((context->flags & DXCY_IGNORE_DEBUG) && part_has_trait(name, TRAIT_VARIES_BY_BUILD));
}

/* Of a step inside a part. */
static bool is_hidden(const struct scope *scope, const struct step *step)
{
    static const char *const debug_keys[] = { "CompileFlags", "Creator", NULL };
    /* These bytes follow from the texts before them. */
    if (span_is(step->key, "Compressed"))
        return scope->changes->count > scope->earlier;
    if (!(scope->context->flags & DXCY_IGNORE_DEBUG))
        return false;
    if (step->parent == scope->path)
        return span_is(step->key, "Layout");
    return step->parent->parent == scope->path && is_among(step->key, debug_keys);
}

static const struct node *write_side(const struct scope *scope, enum side side, bool complete)
{
    struct mapper mapper = { &scope->context->arena, .shows_derived = complete,
                             .shows_defaults = complete };
    const struct node *const root = record_write(&mapper, &container_record, &scope->model[side]);
    return scope->is_part ? node_get(root, PARTS_KEY)->list.items[0] : root;
}

static void compare_scope(struct scope *scope)
{
    struct tree_comparison comparison = { &scope->context->arena, scope->changes, intercept,
                                          scope };
    scope->earlier = scope->changes->count;
    compare_values(&comparison, scope->path, write_side(scope, SIDE_OLD, false),
                   write_side(scope, SIDE_NEW, false));
}

/* The value of a key that this side's dump leaves out, or NULL if it has none. */
static const struct node *left_out(struct scope *scope, const struct step *step, enum side side)
{
    if (!scope->complete[side])
        scope->complete[side] = write_side(scope, side, true);
    const struct node *const value = path_follow(step, side, scope->path, scope->complete[side]);
    const bool is_flag = !value && step->value[other_side(side)]->kind == NODE_BOOL;
    return is_flag ? node_bool(&scope->context->arena, false) : value;
}

/* Leaves out the keys that only say how a body is fitted into the part's bytes. */
static void drop_fitting(struct part *part)
{
    part->layout = LAYOUT_UNSTATED;
    part->trailing.size = 0;
    if (part->size.state == DERIVED_STATED)
        part->size.state = DERIVED_ABSENT;
}

static void draw_outline(struct scope *scope, enum side side, const struct container *container)
{
    struct arena *const arena = &scope->context->arena;
    struct container *const outline = &scope->model[side];
    *outline = *container;
    ALLOCATE(arena, outline->parts, container->parts.count);
    ALLOCATE(arena, outline->header.part_offsets, container->parts.count);
    scope->parts[side] = NEW_ARRAY(arena, const struct part *, container->parts.count);
    size_t kept = 0;
    for (size_t i = 0; i < container->parts.count; i++) {
        if (is_ignored_part(scope->context, container->parts.items[i].name))
            continue;
        struct part *const part = &outline->parts.items[kept];
        scope->parts[side][kept] = part_decode(&container->parts.items[i]);
        *part = container->parts.items[i];
        part->body = (struct choice){ &data_part.body, &part->data, NOWHERE };
        part->problem = NULL;
        drop_fitting(part);
        outline->header.part_offsets.items[kept++] = container->header.part_offsets.items[i];
    }
    outline->parts.count = kept;
    outline->header.part_offsets.count = kept;
}

static void compare_outlines(const struct scope *outer, const struct step *path,
                             const struct container *old, const struct container *new)
{
    /* The changes point into its models. */
    struct scope *const scope = NEW(&outer->context->arena, struct scope);
    *scope = (struct scope){ outer->context, outer->changes, .path = path };
    draw_outline(scope, SIDE_OLD, old);
    draw_outline(scope, SIDE_NEW, new);
    compare_scope(scope);
}

/* False if that may have missed the difference, so that the bytes must show it. */
static bool compare_fields(const struct scope *outer, const struct step *path,
                           const struct part *old, const struct part *new)
{
    struct part parts[SIDE_COUNT] = { *old, *new };
    const bool is_exact =
        old->body.field == old->decoded.field && new->body.field == new->decoded.field;
    const bool is_nested = old->decoded.field == &nested_container_part.body;
    struct scope scope = { outer->context, outer->changes, .path = path, .is_part = true };
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        struct part *const part = &parts[side];
        part->body = is_nested ? (struct choice){ NULL } : part->decoded;
        part->layout = (uint8_t)kind_layout(kind_of_body(part->decoded.field), part->layout);
        if (!is_exact)
            drop_fitting(part);
        scope.model[side].parts.items = part;
        scope.model[side].parts.count = 1;
    }
    compare_scope(&scope);
    if (is_nested) {
        const struct step body = { path, span_of(nested_container_part.body.key) };
        compare_outlines(outer, step_copy(&outer->context->arena, &body), old->decoded.value,
                         new->decoded.value);
    }
    return is_exact || scope.changes->count > scope.earlier;
}

static bool intercept_part(struct tree_comparison *comparison, struct step *step)
{
    const struct scope *const scope = comparison->state;
    if (!step->value[SIDE_OLD] || !step->value[SIDE_NEW]) {
        for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++)
            step->value[side] = node_get(step->value[side], data_part.body.key);
        return false;
    }
    const struct part *const old = scope->parts[SIDE_OLD][step->index[SIDE_OLD]];
    const struct part *const new = scope->parts[SIDE_NEW][step->index[SIDE_NEW]];
    if (!old->decoded.field || old->decoded.field != new->decoded.field)
        return false;
    /* A part that describes others can have become wrong without changing. */
    if (span_equal(old->data, new->data) && !kind_of_body(old->decoded.field)->describes_others)
        return false;
    return compare_fields(scope, step_copy(comparison->arena, step), old, new);
}

static bool intercept(struct tree_comparison *comparison, struct step *step)
{
    struct scope *const scope = comparison->state;
    if (!scope->is_part && step_is_part(step))
        return intercept_part(comparison, step);
    if (scope->is_part && is_hidden(scope, step))
        return true;
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++)
        if (!step->value[side] && step->key.size > 0)
            step->value[side] = left_out(scope, step, side);
    return false;
}

struct changes diff_containers(dxcy_context *context, const struct container *old,
                               const struct container *new)
{
    struct container empty = { .header = (old ? old : new)->header };
    empty.header.part_offsets.count = 0;
    struct changes changes = { 0 };
    compare_outlines(&(struct scope){ context, &changes }, NULL, old ? old : &empty,
                     new ? new : &empty);
    return changes;
}
