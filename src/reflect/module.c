/* A view from the metadata of a DXIL module. */
#include "code/dxil/bitcode/bitcode.h"
#include "d3d/resource_names.h"
#include "derive/from_code/from_code.h"
#include "parts/program.h"
#include "reflect/annotated.h"

static void take_entry(struct view_builder *builder, const struct dxil_shader *shader,
                       const struct dxil_entry *entry, struct shader_view *view)
{
    view->major = (uint8_t)shader->target.shader_model.major;
    view->minor = (uint8_t)shader->target.shader_model.minor;
    memcpy(view->threads, entry->threads, sizeof view->threads);
    for (enum signature_role role = ROLE_INPUTS; role < ROLE_COUNT; role++) {
        struct view_signature *const signature = view_signature_for(view, role);
        struct io_signature made = { .parameters = { NULL } };
        if (signature->is_known || builder->is_cut_short || builder->is_brief)
            continue;
        io_signature_from_code(builder->arena, shader, entry, (enum dxil_signature_kind)role,
                               &made);
        view_take_signature(builder, &made, signature);
    }
}

static void take_resources(const struct annotated_types *types, const struct part *part,
                           enum resource_class binding_class, struct shader_view *view)
{
    const struct dxil_resources *const resources = &types->shader->resources[binding_class];
    for (size_t i = 0; i < resources->list.count; i++) {
        const struct dxil_resource *const resource = &resources->list.items[i];
        struct view_binding binding = {
            .name = resource->name,
            .binding_class = binding_class,
            .first_register = resource->first_register,
            .space = resource->space,
            .count = resource->count,
            .has_counter = resource->has_counter,
            .origin = { part, NULL, i },
        };
        view_set_kind(&binding, resource->kind);
        if (binding_class == CLASS_CBV || resource->kind == KIND_TBUFFER)
            binding.buffer = annotated_buffer(types, resource);
        view_add_binding(types->builder, view, binding);
    }
}

void view_take_dxil(struct view_builder *builder, const struct part *part,
                    const struct dxil_shader *shader, struct shader_view *view)
{
    const struct annotated_types types = { builder, shader,
                                           dxil_read_annotations(builder->arena, shader->module) };
    if (types.annotations->problem.message) {
        view->problem = types.annotations->problem.message;
        view->problem_part = part;
    }
    view->stage = shader->target.stage;
    view->entry = shader->main.name;
    take_entry(builder, shader, &shader->main, view);
    view->has_bindings = true;
    for (enum resource_class each = CLASS_SRV; each < CLASS_COUNT; each++)
        take_resources(&types, part, each, view);

    /* Their names stay mangled for now, because RDAT knows them by those. */
    for (size_t i = 0; i < shader->library_entries.count && !builder->is_brief; i++) {
        const struct dxil_entry *const entry = &shader->library_entries.items[i];
        const struct span name =
            entry->function ? dxil_name_of(shader->module, NULL, entry->function) : entry->name;
        if (!view_spend(builder, name.size))
            return;
        struct shader_view function = {
            .stage = entry->stage < SHADER_INVALID ? entry->stage : SHADER_INVALID,
            .entry = name,
        };
        take_entry(builder, shader, entry, &function);
        *APPEND(builder->arena, view->exports) = function;
    }
}

bool view_take_module(struct view_builder *builder, const struct container *container,
                      const char *name, struct shader_view *view)
{
    const struct program *const program = container_find(container, name, &program_part);
    if (!program)
        return false;
    const struct part *const part = container_part(container, span_of(name));
    const char *problem = NULL;
    const struct dxil_module *const module =
        dxil_read_declarations(builder->arena, program->bitcode, &problem);
    const struct dxil_shader *const shader =
        module ? dxil_read_shader(builder->arena, module) : NULL;
    if (shader && !shader->problem.message) {
        view_take_dxil(builder, part, shader, view);
        return true;
    }
    if (!view->problem) {
        view->problem = shader ? shader->problem.message : problem;
        view->problem_part = part;
    }
    return false;
}
