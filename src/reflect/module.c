/* A view from the metadata of a DXIL module. */
#include "derive/from_code/from_code.h"
#include "reflect/readers.h"

enum {
    COMPARISON_SAMPLER = 1,
};

static void take_properties(const struct dxil_entry *entry, struct shader_view *view)
{
    const uint32_t values[PROPERTY_COUNT] = {
        [PROPERTY_INPUT_PRIMITIVE] = entry->input_primitive,
        [PROPERTY_DOMAIN] = entry->domain,
        [PROPERTY_PARTITIONING] = entry->partitioning,
        [PROPERTY_GEOMETRY_TOPOLOGY] = entry->output_topology,
        [PROPERTY_HULL_TOPOLOGY] = entry->tessellator_output,
        [PROPERTY_MESH_TOPOLOGY] = entry->output_topology,
        [PROPERTY_INPUT_CONTROL_POINTS] = entry->input_control_points,
        [PROPERTY_OUTPUT_CONTROL_POINTS] = entry->output_control_points,
        [PROPERTY_MAX_TESS_FACTOR] = entry->max_tess_factor,
        [PROPERTY_MAX_VERTICES] = entry->max_vertices,
        [PROPERTY_MAX_PRIMITIVES] = entry->max_primitives,
        [PROPERTY_INSTANCES] = entry->instance_count,
        [PROPERTY_PAYLOAD_SIZE] = entry->payload_bytes,
        [PROPERTY_ATTRIBUTE_SIZE] = entry->attribute_bytes,
        [PROPERTY_LAUNCH_MODE] = entry->launch,
        [PROPERTY_MIN_WAVE_SIZE] = entry->least_wave_size,
        [PROPERTY_MAX_WAVE_SIZE] =
            entry->greatest_wave_size ? entry->greatest_wave_size : entry->least_wave_size,
    };
    memcpy(view->threads, entry->threads, sizeof view->threads);
    for (enum view_property each = 0; each < PROPERTY_COUNT; each++)
        view_set_property(view, each, values[each]);
}

static struct view_signature signature_of(struct view_builder *builder,
                                          const struct dxil_shader *shader,
                                          const struct dxil_entry *entry, enum signature_role role)
{
    const struct dxil_signature *const source = &entry->signatures[role];
    struct dxil_entry plain = *entry;
    /* A library has this flag only in its first entry, for all the others. */
    plain.flags |= shader->main.flags & DXIL_FLAG_NATIVE_16_BITS;
    ALLOCATE(builder->arena, plain.signatures[role].elements, source->elements.count);
    for (size_t i = 0; i < source->elements.count; i++) {
        struct dxil_element *const element = &plain.signatures[role].elements.items[i];
        *element = source->elements.items[i];
        /* A signature part has no number for snorm and unorm, and an old one none for bool. */
        element->component = element->component == DXIL_COMPONENT_BOOL
                                 ? DXIL_COMPONENT_U32
                                 : plain_component(element->component);
    }
    struct io_signature rows = { .parameters = { NULL } };
    io_signature_from_code(builder->arena, shader, &plain, (enum dxil_signature_kind)role, &rows);
    return view_signature_of(builder, &rows);
}

/* A signature part wins over the module, but for the types that only the module tells. */
static void take_signature(struct view_builder *builder, const struct view_signature *declared,
                           struct view_signature *signature)
{
    if (!signature->is_known)
        *signature = *declared;
    const struct dictionary rows = signature_index(builder->arena, declared);
    for (size_t i = 0; i < signature->list.count; i++) {
        struct view_element *const element = &signature->list.items[i];
        const struct view_element *const same =
            element->type ? NULL : signature_find(declared, &rows, element);
        if (same && same->components == element->components) {
            element->type = same->type;
            element->scalar = same->scalar;
        }
    }
}

static void take_entry(struct view_builder *builder, const struct dxil_shader *shader,
                       const struct dxil_entry *entry, struct shader_view *view)
{
    view->major = (uint8_t)shader->target.shader_model.major;
    view->minor = (uint8_t)shader->target.shader_model.minor;
    take_properties(entry, view);
    for (enum signature_role role = ROLE_INPUTS;
         role < ROLE_COUNT && !builder->is_cut_short && !builder->is_brief; role++) {
        const struct view_signature declared = signature_of(builder, shader, entry, role);
        take_signature(builder, &declared, &view->signatures[role]);
    }
}

static struct view_binding binding_of(const struct annotated_types *types,
                                      enum resource_class binding_class,
                                      const struct dxil_resource *resource)
{
    struct view_binding binding = { resource->name,
                                    binding_class,
                                    .first_register = resource->first_register,
                                    .space = resource->space,
                                    .count = resource->count,
                                    .has_counter = resource->has_counter };
    view_set_kind(&binding, resource->kind);
    if (binding_class == CLASS_SAMPLER)
        binding.is_comparison = answer_of(resource->sampler_mode == COMPARISON_SAMPLER);
    take_contents(types, resource, &binding);
    return binding;
}

static void take_shader(struct view_builder *builder, const struct part *part,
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
    view->features = (struct view_number){ true, features_from_flags(shader->main.flags) };
    take_entry(builder, shader, &shader->main, view);
    view->has_bindings = true;
    for (enum resource_class each = CLASS_SRV; each < CLASS_COUNT; each++)
        for (size_t i = 0; i < shader->resources[each].list.count; i++)
            view_add_binding(builder, view,
                             binding_of(&types, each, &shader->resources[each].list.items[i]),
                             (struct view_origin){ part, NULL, i });

    /* Their names stay mangled for now, because RDAT knows them by those. */
    for (size_t i = 0; i < shader->library_entries.count && !builder->is_brief; i++) {
        const struct dxil_entry *const entry = &shader->library_entries.items[i];
        const struct span name =
            entry->function ? dxil_name_of(shader->module, NULL, entry->function) : entry->name;
        if (!view_spend(builder, name.size))
            return;
        struct shader_view function = { .stage = known_stage(entry->stage), .entry = name };
        take_entry(builder, shader, entry, &function);
        *APPEND(builder->arena, view->exports) = function;
    }
}

bool view_take_module(struct view_builder *builder, const struct container *container,
                      const char *name, struct shader_view *view)
{
    const struct program_code *const code = container_code(builder->arena, container, name);
    if (!code)
        return false;
    const struct part *const part = container_part(container, span_of(name));
    const struct dxil_shader *const shader = code->shader;
    if (shader && !shader->problem.message) {
        take_shader(builder, part, shader, view);
        return true;
    }
    if (!view->problem) {
        view->problem = shader ? shader->problem.message : code->problem;
        view->problem_part = part;
    }
    return false;
}
