/* The rules on what a module is for and which metadata it may have, and what the passes share. */
#include "lint/dxil/metadata.h"

#include "code/dxil/shader/annotations.h"
#include "derive/from_code/from_code.h"
#include "text/spelling.h"

#define TRIPLE "dxil-ms-dx"

enum {
    NEWEST_MODEL = 10,
    /* The minor version of lib_6_x, which is only for linking. */
    OFFLINE_MODEL = 15,
};

static struct site at_named(const struct module_lint *lint, const char *name)
{
    const struct dxil_named_metadata *const named = dxil_find_named(lint->module, name);
    return (struct site){ .source_at = named ? named->source_at : 0 };
}

struct site at_problem(const struct module_lint *lint, struct dxil_problem problem)
{
    return problem.node || !problem.root ? at_node(problem.node) : at_named(lint, problem.root);
}

static uint32_t tag_at(const struct module_lint *lint, dxil_metadata_id list, uint32_t index)
{
    uint64_t tag = 0;
    dxil_integer_operand(lint->module, dxil_metadata(lint->module, list), index, &tag);
    return (uint32_t)tag;
}

struct site at_tagged(const struct module_lint *lint, dxil_metadata_id list, uint32_t tag)
{
    struct site site = { 0 };
    for (uint32_t i = 0; i < dxil_metadata(lint->module, list)->count; i += 2)
        site = tag_at(lint, list, i) == tag ? at_field(list, i + 1) : site;
    return site;
}

void check_tags(struct module_lint *lint, dxil_metadata_id list, uint32_t last, const char *owner)
{
    uint32_t seen = 0;
    for (uint32_t i = 0; i < dxil_metadata(lint->module, list)->count; i += 2) {
        const uint32_t tag = tag_at(lint, list, i);
        /* DXC's validator minds only a second wave size. */
        const bool is_wave = tag == DXIL_TAG_WAVE_SIZE || tag == DXIL_TAG_WAVE_RANGE;
        if (tag > last)
            blame(lint, at_field(list, i), RULE_MALFORMED_METADATA,
                  "%s has no property with the tag %" PRIu32 "; its tags are 0 to %" PRIu32
                  ", and each is followed by its value",
                  owner, tag, last);
        else if (seen >> tag & 1)
            blame(lint, once_for(list, at_field(list, i)),
                  is_wave ? RULE_STAGE_PROPERTY : RULE_SUSPECT_CODE,
                  "%s has the tag %" PRIu32 " twice, and only the last value counts; remove one",
                  owner, tag);
        else
            seen |= UINT32_C(1) << tag;
    }
}

void check_fields(struct module_lint *lint, dxil_metadata_id node, const char *name,
                  const struct field_rule *rules, size_t count)
{
    const dxil_metadata_id tags =
        field_of(lint, node, dxil_metadata(lint->module, node)->count - 1);
    for (const struct field_rule *rule = rules; rule < rules + count; rule++) {
        if (!rule->is_broken || is_blamed(lint, at_node(node)))
            continue;
        const struct site site = rule->field < TAGGED ? at_field(node, rule->field)
                                                      : at_tagged(lint, tags, rule->field - TAGGED);
        const dxil_metadata_id field = field_of(lint, dxil_index_of(site.subject), site.item - 1);
        const char *const value = value_text(lint, 0, dxil_value_of(DXIL_VALUE_METADATA, field));
        const char *const advice = rule->right
                                       ? arena_printf(lint->arena, "; write '%.*s %" PRIu32 "'",
                                                      (int)strcspn(value, " "), value, *rule->right)
                                       : "";
        blame(lint, site, rule->rule, "%s cannot have '%s' as %s%s", name, value, rule->words,
              advice);
    }
}

static void check_validator(struct module_lint *lint)
{
    const struct dxil_version version = lint->shader->target.validator;
    const char *const malformed = lint->shader->problem.root;
    const bool is_newer = version.major == 1 && version.minor > NEWEST_VALIDATOR_MINOR;
    /* Version 0.0 asks for no validation. It is also what a malformed version is read as. */
    if (version.major == 0 && version.minor == 0)
        lint->findings->lenient |= !malformed || strcmp(malformed, "dx.valver") != 0;
    else if (is_newer || version.major != 1)
        blame(lint, at_named(lint, "dx.valver"),
              is_newer ? RULE_UNREADABLE_CODE : RULE_MODULE_TARGET,
              "the validator version is %" PRIu32 ".%" PRIu32 ", but only 1.0 to 1.%d are known%s",
              version.major, version.minor, NEWEST_VALIDATOR_MINOR,
              is_newer ? ", so the module's errors are only warnings" : "");
    lint->findings->lenient |= is_newer;
}

static void check_target(struct module_lint *lint)
{
    static const uint8_t first_models[SHADER_INVALID + 1] = {
        [SHADER_LIBRARY] = 1, [SHADER_MESH] = 5, [SHADER_AMPLIFICATION] = 5
    };
    const struct dxil_module *const module = lint->module;
    const struct dxil_target *const target = &lint->shader->target;
    const struct dxil_version model = target->shader_model;
    const bool is_offline = target->stage == SHADER_LIBRARY && model.minor == OFFLINE_MODEL;
    /* A fixture that is written by hand may leave out both `target` lines. */
    if (!span_is(module->triple, TRIPLE) && module->triple.size + module->data_layout.size > 0)
        blame(lint, (struct site){ .source_at = module->triple_at }, RULE_MODULE_TARGET,
              "the target triple is '%s'; write 'target triple = \"" TRIPLE "\"'",
              text_excerpt(lint->arena, module->triple));
    if (model.major != 6 || model.minor < first_models[target->stage] ||
        (model.minor > NEWEST_MODEL && !is_offline))
        blame(lint, at_field(target->node, model.major != 6 ? 1 : 2), RULE_MODULE_TARGET,
              "the shader model is %" PRIu32 ".%" PRIu32
              ", but the stage %s has models 6.%d to 6.%d",
              model.major, model.minor, stage_text(lint->findings, target->stage),
              first_models[target->stage], NEWEST_MODEL);
    else if (!is_offline && (target->dxil.major != 1 || target->dxil.minor != model.minor))
        /* Its node may be that of !dx.valver too, so the advice is for a new one. */
        blame(lint, at_named(lint, "dx.version"), RULE_MODULE_TARGET,
              "the DXIL version is %" PRIu32 ".%" PRIu32 ", but the shader model (%s) is 6.%" PRIu32
              "; write '!dx.version = !{!{i32 1, i32 %" PRIu32 "}}'",
              target->dxil.major, target->dxil.minor, site_text(lint, at_node(target->node)),
              model.minor, model.minor);
}

static void check_name(struct module_lint *lint, const struct dxil_named_metadata *named)
{
    const struct names known = NAMES(
        { "llvm.ident" }, { "llvm.module.flags" }, { "dx.version" }, { "dx.valver" },
        { "dx.shaderModel" }, { "dx.resources" }, { "dx.entryPoints" }, { "dx.typeAnnotations" },
        { "dx.viewIdState" }, { "dx.dxrPayloadAnnotations" }, { "dx.targetTypes" });
    if (names_find_exactly(&known, named->name))
        return;
    const char *const near = names_nearest(&known, named->name);
    blame(lint, (struct site){ .source_at = named->source_at }, RULE_MALFORMED_METADATA,
          "a finished shader cannot have the metadata !%s%s",
          text_excerpt(lint->arena, named->name),
          near ? did_you_mean(lint->arena, near) : "; delete its line");
}

static bool blame_problem(struct module_lint *lint, struct dxil_problem problem)
{
    if (problem.message)
        blame(lint, at_problem(lint, problem), RULE_MALFORMED_METADATA, "%s", problem.message);
    return problem.message != NULL;
}

void check_metadata(struct module_lint *lint)
{
    check_validator(lint);
    if (blame_problem(lint, lint->shader->problem))
        return;
    check_target(lint);
    for (size_t i = 0; i < lint->module->named_metadata.count; i++)
        check_name(lint, &lint->module->named_metadata.items[i]);
    blame_problem(lint, dxil_read_annotations(lint->arena, lint->module)->problem);
    const struct dxil_named_metadata *const resources =
        dxil_find_named(lint->module, "dx.resources");
    const dxil_metadata_id entry = lint->shader->main.node;
    if (resources && resources->operands.count > 0 &&
        resources->operands.items[0] != field_of(lint, entry, ENTRY_RESOURCES))
        blame(lint, at_named(lint, "dx.resources"), RULE_SUSPECT_CODE,
              "these resources are not those of the entry point (%s), which are the ones that "
              "count; name the same node in both",
              site_text(lint, at_node(entry)));
    struct dxil_layout *const layout = dxil_layout_of(lint->arena, lint->module);
    check_resources(lint, layout);
    check_entry(lint, layout, &lint->shader->main);
    for (size_t i = 0; i < lint->shader->library_entries.count; i++)
        check_entry(lint, layout, &lint->shader->library_entries.items[i]);
}
