/* Whether the parts that DXC's validator makes again from the module are what it would make. */
#include "compare/compare.h"
#include "derive/from_code/from_code.h"
#include "lint/dxil/metadata.h"
#include "parts/psv/pipeline_state.h"
#include "text/text.h"
#include "tree/write.h"

enum {
    /* How much of a list's item a message shows. */
    LONGEST_ITEM = 240
};

struct derived_check {
    const struct dxil_shader *shader;
    /* Set once a difference was accepted that shows in the part's bytes. */
    bool is_from_preview;
};

static bool is_layout_key(struct span key)
{
    const struct names keys =
        NAMES({ "NameSlot" }, { "NameOffset" }, { "ParametersOffset" }, { "EntryNameOffset" },
              { "StringTable" }, { "IndexTable" }, { "RuntimeInfoSize" }, { "ResourceStride" },
              { "Tables" }, { "DependencyOrder" }, { "KeptOffset" }, { "InfoRow" });
    return names_find_exactly(&keys, key) != NULL;
}

/*
 * DXC's release v1.8.2306-preview calls itself validator 1.8 too. It writes and accepts version 2
 * of PSV0, and in RDAT the MinShaderModel 6.0 where later releases count the stage's own model.
 */
static bool is_as_in_preview(const struct step *step)
{
    const struct node *const stated = step->value[SIDE_OLD];
    if (span_is(step->key, "Minor") && step->parent && span_is(step->parent->key, "MinShaderModel"))
        return stated->number == 0;
    return span_is(step->key, "Version") && stated->number == 2;
}

static bool passes_over(struct tree_comparison *comparison, struct step *step)
{
    struct derived_check *const check = comparison->state;
    const struct dxil_version validator = check->shader->target.validator;
    if (step->key.size == 0 || is_layout_key(step->key))
        return step->key.size > 0;
    const enum side lacking = step->value[SIDE_OLD] ? SIDE_NEW : SIDE_OLD;
    const struct node *const other = step->value[other_side(lacking)];
    /* A dump leaves out flags that are not set. */
    if (!step->value[lacking] && other->kind == NODE_BOOL)
        step->value[lacking] = node_bool(comparison->arena, false);
    else if (!step->value[lacking] && other->kind == NODE_NUMBER && other->hex)
        step->value[lacking] = node_number(comparison->arena, 0);
    /* Outside RDAT, any other key that one side lacks is a derived count, or of another version. */
    if (!step->value[lacking])
        return check->shader->target.stage != SHADER_LIBRARY;
    /* Before 1.7.2308, DXC wrote the tables of all of a geometry shader's streams over the last. */
    if (span_is(step->key, "InputOutputMap") || span_is(step->key, "OutputVectorMasks"))
        return check->shader->main.stream_mask > 1 && validator.minor < 8;
    if (validator.minor == 8 && is_as_in_preview(step)) {
        check->is_from_preview |= step->value[SIDE_OLD]->number != step->value[SIDE_NEW]->number;
        return true;
    }
    /* Validator 0.0 has had every version of PSV0. */
    return validator.major == 0 && span_is(step->key, "Version");
}

static const char *node_words(struct arena *arena, const struct node *node)
{
    struct buffer text = { .arena = arena };
    if (!node)
        return "nothing";
    yaml_write_inline(&text, node);
    return text_safe(arena, span_slice(buffer_span(&text), 0, LONGEST_ITEM));
}

/* In the part as it is stated. An item that it lacks has the path of its list. */
static const struct path *path_to(struct arena *arena, const struct path *body,
                                  const struct step *step)
{
    if (!step)
        return body;
    const struct path *const parent = path_to(arena, body, step->parent);
    if (step->key.size > 0)
        return path_new(arena, parent, text_safe(arena, step->key), NO_INDEX);
    return step->value[SIDE_OLD] && parent->index == NO_INDEX
               ? path_new(arena, parent->parent, parent->key, step->index[SIDE_OLD])
               : parent;
}

/* One mend serves all of a part's differences, so only the first is named. */
static void blame_change(struct findings *findings, const struct path *body,
                         const struct change *change, size_t others, const char *way_out)
{
    struct arena *const arena = findings->arena;
    const char *stated = node_words(arena, change->value[SIDE_OLD]);
    const char *given = node_words(arena, change->value[SIDE_NEW]);
    if (change->kind == CHANGE_MOVE) {
        stated = arena_printf(arena, "this as item %zu", change->start[SIDE_OLD]);
        given = arena_printf(arena, "it as item %zu", change->start[SIDE_NEW]);
    }
    const char *const more =
        arena_printf(arena, ", and differs in %zu more place%s", others, plural(others));
    findings_add(findings, RULE_STALE_PART, path_to(arena, body, change->path),
                 change->value[SIDE_OLD] ? stated : NULL,
                 "%s has %s, but the module gives %s%s; %s", text_safe(arena, findings->part),
                 stated, given, others > 0 ? more : "", way_out);
}

static void check_part(struct module_lint *lint, const struct path *body, const struct part *part,
                       const struct expected_part *expected, const char *way_out)
{
    struct findings *const findings = lint->findings;
    const struct part_kind *const kind = expected->kind;
    struct mapper mapper = { .arena = lint->arena, .shows_defaults = true };
    struct derived_check check = { lint->shader };
    struct changes changes = { NULL };
    compare_values(&(struct tree_comparison){ lint->arena, &changes, passes_over, &check }, NULL,
                   record_write(&mapper, kind->body.record, part->decoded.value),
                   record_write(&mapper, kind->body.record, expected->body));
    /* The order of a signature's rows depends on the C++ library that DXC was built with. */
    const bool has_any_order = kind == &io_signature_part;
    size_t count = 0;
    for (size_t i = 0; i < changes.count; i++)
        if (changes.items[i].kind != CHANGE_MOVE || !has_any_order)
            changes.items[count++] = changes.items[i];

    /* The validator compares PSV0 by its fields, and the others by their bytes. */
    const bool may_differ = kind == &pipeline_state_part || check.is_from_preview ||
                            (has_any_order && part->data.size == expected->data.size);
    const char *const size = findings_number(findings, part->data.size);
    if (count > 0)
        blame_change(findings, body, changes.items, count - 1, way_out);
    else if (!may_differ && !findings->lenient)
        findings_add(findings, RULE_PART_LAYOUT, PATH_KEY(body->parent, "Size"), size,
                     "%s has the right values in %s bytes, but DXC's validator lays them out "
                     "differently, in %zu; %s",
                     text_safe(lint->arena, part->name), size, expected->data.size, way_out);
}

void check_derived_parts(struct module_lint *lint, const struct lint_subject *subject)
{
    for (size_t i = 0; i < FROM_CODE_PARTS; i++) {
        const struct part *const part =
            container_part(subject->container, span_of(from_code_names[i]));
        if (!part || part->is_from_code)
            continue;
        const struct runtime_data *const library =
            part->decoded.field == &runtime_data_part.body ? part->decoded.value : NULL;
        const bool has_subobjects = library && library->subobjects.count > 0;
        const struct expected_part expected =
            has_subobjects && lint->shader->target.stage == SHADER_LIBRARY
                ? from_code_expect_library(lint->arena, lint->shader, library->subobjects)
                : from_code_expect(lint->arena, lint->shader, part->name);
        if (expected.kind && expected.problem.message) {
            lint->findings->part = span_of("DXIL");
            blame(lint, at_problem(lint, expected.problem), RULE_UNREADABLE_CODE,
                  "%s, so %s was not compared with the module", expected.problem.message,
                  from_code_names[i]);
            return;
        }
        if (expected.kind && part->decoded.field == &expected.kind->body &&
            !span_equal(part->data, expected.data))
            check_part(lint, lint_turn_to(lint->findings, subject, part), part, &expected,
                       has_subobjects
                           ? "make the same edit here"
                           : "to make the part again, replace its body with 'FromCode: true'");
    }
}
