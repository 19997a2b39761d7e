/* The rules on what a module is for, and on which metadata it may have. */
#include "code/dxil/shader/annotations.h"
#include "derive/from_code/from_code.h"
#include "lint/dxil/metadata.h"
#include "text/spelling.h"

#include <inttypes.h>

#define TRIPLE "dxil-ms-dx"

enum {
    NEWEST_MODEL = 10,
    /* The minor version of lib_6_x, which is only for linking. */
    OFFLINE_MODEL = 15,
};

static void check_versions(struct module_lint *lint)
{
    static const uint8_t first_models[SHADER_INVALID + 1] = {
        [SHADER_LIBRARY] = 1, [SHADER_MESH] = 5, [SHADER_AMPLIFICATION] = 5
    };
    const struct dxil_target *const target = &lint->shader->target;
    const struct dxil_version model = target->shader_model;
    const bool is_offline = target->stage == SHADER_LIBRARY && model.minor == OFFLINE_MODEL;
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

static void check_names(struct module_lint *lint)
{
    const struct names known = NAMES(
        { "llvm.ident" }, { "llvm.module.flags" }, { "dx.version" }, { "dx.valver" },
        { "dx.shaderModel" }, { "dx.resources" }, { "dx.entryPoints" }, { "dx.typeAnnotations" },
        { "dx.viewIdState" }, { "dx.dxrPayloadAnnotations" }, { "dx.targetTypes" });
    for (size_t i = 0; i < lint->module->named_metadata.count; i++) {
        const struct dxil_named_metadata *const named = &lint->module->named_metadata.items[i];
        if (names_find_exactly(&known, named->name))
            continue;
        const char *const near = names_nearest(&known, named->name);
        blame(lint, (struct site){ .named = named }, RULE_MALFORMED_METADATA,
              "a finished shader cannot have the metadata !%s%s",
              text_excerpt(lint->findings->arena, named->name),
              near ? did_you_mean(lint->findings->arena, near) : "; delete its line");
    }
}

void check_target(struct module_lint *lint)
{
    struct arena *const arena = lint->findings->arena;
    const struct dxil_module *const module = lint->module;
    /* A fixture that is written by hand may leave out both `target` lines. */
    if (!span_is(module->triple, TRIPLE) &&
        (module->triple.size > 0 || module->data_layout.size > 0))
        blame(lint, (struct site){ .source_at = module->triple_at }, RULE_MODULE_TARGET,
              "%s; write 'target triple = \"" TRIPLE "\"'",
              module->triple.size > 0 ? arena_printf(arena, "the target triple is '%s'",
                                                     text_excerpt(arena, module->triple))
                                      : "the module has no target triple");
    check_versions(lint);
    check_names(lint);
    const struct dxil_problem problem = dxil_read_annotations(arena, module)->problem;
    if (problem.message)
        blame(lint, at_problem(lint, problem), RULE_MALFORMED_METADATA, "%s", problem.message);
}

uint32_t number_in(const struct module_lint *lint, dxil_metadata_id tuple, uint32_t index)
{
    const struct dxil_metadata *const field =
        dxil_metadata(lint->module, field_of(lint, tuple, index));
    uint64_t number = 0;
    if (field->kind == DXIL_METADATA_VALUE)
        dxil_integer_value(lint->module, field->value, &number);
    return (uint32_t)number;
}

void check_tags(struct module_lint *lint, dxil_metadata_id list, uint32_t known, const char *owner)
{
    for (uint32_t i = 0; i < dxil_metadata(lint->module, list)->count; i += 2)
        if (number_in(lint, list, i) >= known)
            blame(lint, at_field(list, i), RULE_MALFORMED_METADATA,
                  "%s has no property with the tag %" PRIu32 "; its tags are 0 to %" PRIu32
                  ", and each is followed by its value",
                  owner, number_in(lint, list, i), known - 1);
}

struct site at_tagged(const struct module_lint *lint, dxil_metadata_id list, uint32_t tag,
                      dxil_metadata_id owner)
{
    struct site site = at_node(owner);
    for (uint32_t i = 0; i < dxil_metadata(lint->module, list)->count; i += 2)
        if (number_in(lint, list, i) == tag)
            site = at_field(list, i + 1);
    return site;
}
