/*
 * Containers are first compared in outline: the header, and each part as plain bytes. No difference
 * can get lost that way. Only the parts that differ are then decoded and compared as fields.
 */
#include "diff/steps.h"

#include "container/kinds.h"
#include "container/traits.h"
#include "parts/fxc/library.h"
#include "parts/rdef/reflection.h"
#include "text/text.h"

/* Two outlines, or two parts, that are being compared. */
struct scope {
    const struct diff_options *options;
    struct shader_diff *result;
    /* How many changes had been found before this scope. */
    size_t earlier;
    const struct step *path;
    /* For a part, this is a container that holds only that part. */
    struct container model[SIDE_COUNT];
    bool is_part;
    /* For an outline: the real part behind each of the model's parts. */
    struct part **parts[SIDE_COUNT];
    /* For the outline of a function in an fxc library: its name. */
    struct span function;
    /* The model's tree with every value that a dump leaves out; NULL until it is needed. */
    const struct node *complete[SIDE_COUNT];
};

static bool intercept(struct tree_comparison *comparison, struct step *step);

bool part_is_ignored_by_name(const struct diff_options *options, struct span name)
{
    return named_find(&options->ignored_parts, name) != NULL;
}

static bool has_found_changes(const struct scope *scope)
{
    return scope->result->fields.count > scope->earlier;
}

/* Whether a key inside a part is left out of the comparison. */
static bool is_hidden(const struct scope *scope, const struct step *step)
{
    /* Compressed bytes change whenever the text before them does. */
    if (span_is(step->key, "Compressed"))
        return has_found_changes(scope);
    if (!scope->options->ignores_debug)
        return false;
    if (step->parent == scope->path)
        return span_is(step->key, "Layout");
    return step->parent->parent == scope->path &&
           scope->model[SIDE_NEW].parts.items->decoded.field == &reflection_part.body &&
           (span_is(step->key, "CompileFlags") || span_is(step->key, "Creator"));
}

static const struct node *write_side(const struct scope *scope, enum side side, bool complete)
{
    struct mapper mapper = { diff_arena(scope->options), .shows_derived = complete,
                             .shows_defaults = complete };
    const struct node *const root = record_write(&mapper, &container_record, &scope->model[side]);
    return scope->is_part ? node_get(root, PARTS_KEY)->list.items[0] : root;
}

struct span function_name(struct arena *arena, const struct container *container)
{
    const struct part *const parameters = container_part(container, span_of("LFS0"));
    return parameters ? library_function_name(arena, parameters->data) : (struct span){ NULL, 0 };
}

const struct container *container_in_part(struct part *part)
{
    const bool is_container = !part_has_trait(part->name, TRAIT_PRIVATE) &&
                              kind_of_part(part->name, part->data) == &nested_container_part &&
                              part_decode(part)->decoded.field == &nested_container_part.body;
    return is_container ? part->decoded.value : NULL;
}

static void compare_scope(struct scope *scope)
{
    struct tree_comparison comparison = { diff_arena(scope->options), &scope->result->fields,
                                          intercept, scope };
    scope->earlier = scope->result->fields.count;
    compare_values(&comparison, scope->path, write_side(scope, SIDE_OLD, false),
                   write_side(scope, SIDE_NEW, false));
}

/* The value of a key that this side's dump leaves out, or NULL if it has none. */
static const struct node *left_out(struct scope *scope, const struct step *step, enum side side)
{
    if (!scope->complete[side]) {
        /* The model has no magic where it is the usual one. */
        if (scope->model[side].header.magic.size == 0)
            scope->model[side].header.magic = span_of(CONTAINER_MAGIC);
        scope->complete[side] = write_side(scope, side, true);
    }
    const struct node *const value = path_follow(step, side, scope->path, scope->complete[side]);
    const struct node *const other = step->value[other_side(side)];
    /* No dump has a flag that is not set, or a key such as OtherFlags that has no bits. */
    if (value ||
        (other->kind != NODE_BOOL && !(other->hex && span_starts_with(step->key, "Other"))))
        return value;
    struct node *const unset = node_new(diff_arena(scope->options), other->kind);
    unset->hex = other->hex;
    return unset;
}

/* Leaves out Layout, Size and the trailing bytes, which only say how a body is stored. */
static void drop_storage_keys(struct part *part)
{
    part->layout = LAYOUT_UNSTATED;
    part->trailing.size = 0;
    if (part->size.state == DERIVED_STATED)
        part->size.state = DERIVED_ABSENT;
}

static void draw_outline(struct scope *scope, enum side side, const struct container *container)
{
    struct arena *const arena = diff_arena(scope->options);
    struct container *const outline = &scope->model[side];
    *outline = *container;
    ALLOCATE(arena, outline->parts, container->parts.count);
    ALLOCATE(arena, outline->header.part_offsets, container->parts.count);
    scope->parts[side] = NEW_ARRAY(arena, struct part *, container->parts.count);
    size_t kept = 0;
    for (size_t i = 0; i < container->parts.count; i++) {
        const struct span name = container->parts.items[i].name;
        if (part_is_ignored_by_name(scope->options, name) ||
            (scope->options->ignores_debug && part_has_trait(name, TRAIT_VARIES_BY_BUILD)))
            continue;
        struct part *const part = &outline->parts.items[kept];
        scope->parts[side][kept] = &container->parts.items[i];
        *part = container->parts.items[i];
        part->body = (struct choice){ &data_part.body, &part->data, NOWHERE };
        part->problem = NULL;
        drop_storage_keys(part);
        outline->header.part_offsets.items[kept++] = container->header.part_offsets.items[i];
    }
    outline->parts.count = kept;
    outline->header.part_offsets.count = kept;
}

static void compare_outlines(const struct scope *outer, const struct step *path,
                             const struct container *old, const struct container *new)
{
    /* The scope must outlive this call, because the changes point into its models. */
    struct scope *const scope = NEW(diff_arena(outer->options), struct scope);
    *scope = (struct scope){ outer->options, outer->result, .path = path };
    scope->function = function_name(diff_arena(outer->options), new);
    draw_outline(scope, SIDE_OLD, old);
    draw_outline(scope, SIDE_NEW, new);
    compare_scope(scope);
}

/* False if the fields are the same but do not cover every byte, so that bytes must be compared. */
static bool compare_fields(const struct scope *outer, const struct step *path,
                           const struct part *old, const struct part *new)
{
    struct part parts[SIDE_COUNT] = { *old, *new };
    const bool is_exact =
        old->body.field == old->decoded.field && new->body.field == new->decoded.field;
    const bool is_nested = old->decoded.field == &nested_container_part.body;
    struct scope scope = { outer->options, outer->result, .path = path, .is_part = true };
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        struct part *const part = &parts[side];
        part->body = is_nested ? (struct choice){ NULL } : part->decoded;
        part->layout = (uint8_t)kind_layout(kind_of_body(part->decoded.field), part->layout);
        if (!is_exact)
            drop_storage_keys(part);
        /* Tools find a shader's PDB by its hash, so a new one is shown although it is derived. */
        struct shader_hash *const hash =
            part->decoded.field == &shader_hash_part.body ? part->decoded.value : NULL;
        if (hash && hash->digest.state == DERIVED_ABSENT && !span_equal(old->data, new->data))
            hash->digest.state = DERIVED_STATED;
        scope.model[side].parts.items = part;
        scope.model[side].parts.count = 1;
    }
    compare_scope(&scope);
    if (is_nested) {
        const struct step body = { path, span_of(nested_container_part.body.key) };
        compare_outlines(outer, step_copy(diff_arena(outer->options), &body), old->decoded.value,
                         new->decoded.value);
    }
    return is_exact || has_found_changes(&scope);
}

static bool intercept_part(struct tree_comparison *comparison, struct step *step)
{
    const struct scope *const scope = comparison->state;
    struct part_pair pair = { step_copy(comparison->arena, step), .function = scope->function };
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++)
        pair.part[side] = step->value[side] ? scope->parts[side][step->index[side]] : NULL;
    struct part *const old = pair.part[SIDE_OLD];
    struct part *const new = pair.part[SIDE_NEW];
    if (!old || !new) {
        for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++)
            step->value[side] = node_get(step->value[side], data_part.body.key);
        if (old ? step->value[SIDE_OLD] : step->value[SIDE_NEW])
            *APPEND(comparison->arena, scope->result->parts) = pair;
        return false;
    }
    const bool differs = !span_equal(old->data, new->data);
    /* A part such as HASH describes others, so it can have become wrong without changing. */
    if (!differs && !kind_of_part(old->name, old->data)->describes_others)
        return false;
    pair.first_change = scope->result->fields.count;
    part_decode(old);
    part_decode(new);
    const bool is_one_kind = old->decoded.field && old->decoded.field == new->decoded.field;
    const bool is_done = is_one_kind && compare_fields(scope, pair.path, old, new);
    pair.end_change = scope->result->fields.count;
    if (differs)
        *APPEND(comparison->arena, scope->result->parts) = pair;
    return is_done;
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

void diff_fields(const struct diff_options *options, struct shader_diff *diff)
{
    const struct container *const old = diff->containers[SIDE_OLD];
    const struct container *const new = diff->containers[SIDE_NEW];
    struct container empty = { .header = (old ? old : new)->header };
    empty.header.part_offsets.count = 0;
    compare_outlines(&(struct scope){ options, diff }, NULL, old ? old : &empty,
                     new ? new : &empty);
}
