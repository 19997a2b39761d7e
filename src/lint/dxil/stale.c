/* Whether the parts that DXC's validator makes again from the module are what it would make. */
#include "compare/compare.h"
#include "container/traits.h"
#include "derive/from_code/from_code.h"
#include "lint/dxil/metadata.h"
#include "parts/psv/pipeline_state.h"
#include "parts/rdat/runtime_data.h"
#include "text/text.h"
#include "tree/write.h"

#define MAKE_AGAIN "to make the part again, replace its body with 'FromCode: true'"

enum {
    /* How much of a list's item a message shows. */
    LONGEST_ITEM = 240
};

struct derived_check {
    const struct dxil_shader *shader;
    /* NULL unless the part is PSV0. */
    const struct pipeline_state *pipeline;
};

static bool is_layout_key(struct span key)
{
    static const char *const keys[] = { "NameSlot",        "NameOffset",     "ParametersOffset",
                                        "EntryNameOffset", "StringTable",    "IndexTable",
                                        "RuntimeInfoSize", "ResourceStride", "Tables",
                                        "DependencyOrder", "KeptOffset",     "InfoRow" };
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (span_is(key, keys[i]))
            return true;
    return false;
}

/* A dump leaves out flags that are not set. NULL for a key of any other kind. */
static const struct node *unset_flag(struct arena *arena, const struct node *other)
{
    if (other->kind == NODE_BOOL)
        return node_bool(arena, false);
    return other->kind == NODE_NUMBER && other->hex ? node_number(arena, 0) : NULL;
}

static bool passes_over(struct tree_comparison *comparison, struct step *step)
{
    const struct derived_check *const check = comparison->state;
    const struct dxil_version validator = check->shader->target.validator;
    if (step->key.size == 0)
        return false;
    const enum side lacking = step->value[SIDE_OLD] ? SIDE_NEW : SIDE_OLD;
    if (!step->value[lacking])
        step->value[lacking] = unset_flag(comparison->arena, step->value[other_side(lacking)]);
    /* Outside RDAT, a key that one side lacks is a derived count, or is of another version. */
    if (is_layout_key(step->key) ||
        (!step->value[lacking] && check->shader->target.stage != SHADER_LIBRARY))
        return true;
    if (!check->pipeline)
        return false;
    /* Before 1.7.2308, DXC wrote the tables of all of a geometry shader's streams over the last. */
    if ((span_is(step->key, "InputOutputMap") || span_is(step->key, "OutputVectorMasks")) &&
        check->shader->main.stream_mask > 1 && validator.minor < 8)
        return true;
    /* Previews of validator 1.8 still had version 2, and validator 0.0 has had every version. */
    return span_is(step->key, "Version") &&
           (validator.major == 0 || (validator.minor == 8 && check->pipeline->version == 2));
}

static const char *node_words(struct arena *arena, const struct node *node)
{
    struct buffer text = { .arena = arena };
    struct node *const shown = node_new(arena, NODE_MAP);
    for (size_t i = 0; node->kind == NODE_MAP && i < node->entries.count; i++)
        if (!is_layout_key(node->entries.items[i].key))
            *APPEND(arena, shown->entries) = node->entries.items[i];
    yaml_write_inline(&text, node->kind == NODE_MAP ? shown : node);
    return text_safe(arena, span_slice(buffer_span(&text), 0, LONGEST_ITEM));
}

/* In the part as it is stated. An item that it lacks has the path of its list. */
static const struct path *path_to(struct arena *arena, const struct path *body,
                                  const struct step *step)
{
    if (!step)
        return body;
    const struct path *const parent = path_to(arena, body, step->parent);
    if (step->key.size == 0 && (!step->value[SIDE_OLD] || parent->index != NO_INDEX))
        return parent;
    struct path *const path = NEW(arena, struct path);
    *path = step->key.size > 0
                ? (struct path){ parent, text_safe(arena, step->key), NO_INDEX }
                : (struct path){ parent->parent, parent->key, step->index[SIDE_OLD] };
    return path;
}

/* One mend serves all of a part's differences, so only the first is named. */
static void blame_change(struct findings *findings, const struct path *body,
                         const struct change *change, size_t others, const char *way_out)
{
    struct arena *const arena = findings->arena;
    const char *const stated =
        change->value[SIDE_OLD] ? node_words(arena, change->value[SIDE_OLD]) : NULL;
    const char *const given =
        change->value[SIDE_NEW] ? node_words(arena, change->value[SIDE_NEW]) : NULL;
    const char *words = NULL;
    if (change->kind == CHANGE_MOVE)
        words = arena_printf(arena, "has this as item %zu, but the module gives it as item %zu",
                             change->start[SIDE_OLD], change->start[SIDE_NEW]);
    else if (stated && given)
        words = arena_printf(arena, "has %s, but the module gives %s", stated, given);
    else
        words = arena_printf(arena, "%s %s, which the module %s", stated ? "has" : "lacks",
                             stated ? stated : given, stated ? "does not give" : "gives");
    findings_add(findings, RULE_STALE_PART, path_to(arena, body, change->path), stated,
                 "%s %s%s; %s", text_safe(arena, findings->part), words,
                 others > 0 ? arena_printf(arena, ", and differs in %zu more place%s", others,
                                           others > 1 ? "s" : "")
                            : "",
                 way_out);
}

static bool is_of_item(const struct change *change)
{
    return change->kind == CHANGE_VALUE && (!change->value[SIDE_OLD] || !change->value[SIDE_NEW]);
}

static void check_part(struct findings *findings, const struct lint_subject *subject,
                       const struct dxil_shader *shader, const struct part *part,
                       const struct expected_part *expected, const char *way_out)
{
    const struct part_kind *const kind = expected->kind;
    struct mapper mapper = { .arena = findings->arena, .shows_defaults = true };
    struct derived_check check = { shader,
                                   kind == &pipeline_state_part ? part->decoded.value : NULL };
    struct changes changes = { NULL };
    compare_values(&(struct tree_comparison){ findings->arena, &changes, passes_over, &check },
                   NULL, record_write(&mapper, kind->body.record, part->decoded.value),
                   record_write(&mapper, kind->body.record, expected->body));

    /* An item that came or went explains the counts and offsets before it. */
    const struct change *first = NULL;
    size_t count = 0;
    for (size_t i = 0; i < changes.count; i++) {
        const struct change *const change = &changes.items[i];
        /* The order of rows depends on the C++ library that DXC was built with. */
        if (change->kind == CHANGE_MOVE && kind == &io_signature_part)
            continue;
        count++;
        if (!first ||
            (is_of_item(change) && !is_of_item(first) && !span_is(first->path->key, "ShaderStage")))
            first = change;
    }
    const struct path *const body = lint_turn_to(findings, subject, part);
    if (first)
        blame_change(findings, body, first, count - 1, way_out);

    /* The validator compares PSV0 by its fields, and the others by their bytes. */
    if (first || check.pipeline || findings->lenient ||
        (kind == &io_signature_part && part->data.size == expected->data.size))
        return;
    const char *const size = findings_number(findings, part->data.size);
    findings_add(
        findings, RULE_PART_LAYOUT, PATH_KEY(body->parent, "Size"), size,
        "%s has the right values in %s bytes, but DXC's validator lays them out %sin %zu; %s",
        text_safe(findings->arena, part->name), size,
        part->data.size == expected->data.size ? "differently " : "", expected->data.size, way_out);
}

/* False if the metadata gives no such part. */
static bool check_derived_part(struct module_lint *lint, const struct lint_subject *subject,
                               const struct part *part)
{
    struct arena *const arena = lint->findings->arena;
    const struct runtime_data *const library =
        part->decoded.field == &runtime_data_part.body ? part->decoded.value : NULL;
    const struct expected_part expected =
        library ? from_code_expect_library(arena, lint->shader, library->subobjects)
                : from_code_expect(arena, lint->shader, part->name);
    if (expected.kind && expected.problem.message) {
        lint->findings->part = span_of("DXIL");
        blame(lint, at_problem(lint, expected.problem), RULE_UNREADABLE_CODE,
              "%s, so %s was not compared with the module", expected.problem.message,
              text_safe(arena, part->name));
        return false;
    }
    if (expected.kind && part->decoded.field == &expected.kind->body &&
        !span_equal(part->data, expected.data))
        check_part(lint->findings, subject, lint->shader, part, &expected,
                   library && library->subobjects.count > 0 ? "make the same edit here"
                                                            : MAKE_AGAIN);
    return true;
}

void check_derived_parts(struct module_lint *lint, const struct lint_subject *subject)
{
    const unsigned trait =
        lint->shader->target.stage == SHADER_LIBRARY ? TRAIT_IN_DXIL_LIBRARY : TRAIT_IN_DXIL_SHADER;
    size_t position = 0;
    for (const char *name; (name = part_with_trait(trait, &position));) {
        const struct part *const part = container_part(subject->container, span_of(name));
        if (part && !part->is_from_code && !check_derived_part(lint, subject, part))
            return;
    }
}
