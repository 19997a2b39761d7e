#include "lint/dxil/code/code.h"

#include <inttypes.h>

bool require_model(struct code_check *check, struct site site, uint32_t model, const char *what)
{
    if (model > check->model && model > check->newest.model && check->trusts_metadata)
        check->newest = (struct model_need){ site, model, what };
    return model <= check->model;
}

static bool is_sound(const struct code_check *check)
{
    return check->lint->faults == 0 && check->newest.model == 0;
}

static void check_function(struct code_check *check, uint32_t function)
{
    const struct dxil_body *const body = check->module->globals.items[function].body;
    check->function = function;
    check->body = body;
    check->facts = &check->analysis->functions[function];
    check->flow = dxil_flow_of(check->arena, body);
    const bool has_order = check_control_flow(check);
    start_outputs(check);
    for (check->index = 0; check->index < body->instructions.count; check->index++) {
        check->instruction = &body->instructions.items[check->index];
        check->operands = dxil_operands(body, check->instruction);
        check->call = dxil_call_at(check->module, body, check->index);
        if (has_order)
            check_order(check);
        if (check->instruction->attachments)
            check_attachments(check);
        check_instruction(check);
        if (check_operation(check) && check_handles(check)) {
            check_resource_access(check);
            check_signature_access(check);
        }
    }
    /* A wrong call does not count as a call, so these would only repeat its finding. */
    if (is_sound(check) && check->facts->entry) {
        check_mesh_calls(check);
        check_outputs_written(check);
    }
}

void lint_dxil_code(struct module_lint *lint, const struct dxil_analysis *analysis)
{
    struct arena *const arena = lint->findings->arena;
    const struct dxil_module *const module = lint->module;
    const struct dxil_shader *const shader = lint->shader;
    struct code_check check = {
        .lint = lint,
        .arena = arena,
        .analysis = analysis,
        .module = module,
        .shader = shader,
        .layout = dxil_layout_of(arena, module),
        .model = shader->target.shader_model.minor,
        .is_library = shader->target.stage == SHADER_LIBRARY,
        .trusts_metadata = lint->faults == 0,
        .callees = NEW_ARRAY(arena, struct callee, module->globals.count),
        .struct_faults = NEW_ARRAY(arena, const char *, module->types.count),
    };
    check.counter_calls =
        arena_array(arena, shader->resources[CLASS_UAV].list.count, sizeof *check.counter_calls);
    check_globals(&check);
    for (size_t i = 0; i < module->functions.count; i++)
        if (dxil_function(module, i)->body)
            check_function(&check, module->functions.items[i]);
    /* What wrong code needs and uses may well change when it is mended. */
    if (is_sound(&check)) {
        check_annotations(&check);
        check_group_shared_sizes(&check);
        check_features(&check);
        check_unused(&check);
    }
    if (check.newest.model != 0)
        blame(check.lint, check.newest.site, RULE_SHADER_MODEL,
              "%s needs shader model 6.%" PRIu32 ", but the shader has 6.%" PRIu32
              "; do without it, or raise the version in !dx.shaderModel and !dx.version",
              check.newest.what, check.newest.model, check.model);
}
