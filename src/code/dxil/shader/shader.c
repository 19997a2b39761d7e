#include "code/dxil/shader/shader.h"

#include "code/dxil/shader/tuples.h"
#include "text/text.h"

#include <inttypes.h>
#include <stddef.h>

enum {
    /* The program header has four bits for each half of the shader model, and a byte for DXIL's. */
    LARGEST_SHADER_MODEL = 15,
    LARGEST_DXIL_VERSION = 255,
};

static const struct tuple_shape property_list = { "the list of properties", .has_pairs = true,
                                                  .is_optional = true };

static struct dxil_version read_version(struct tuple tuple, size_t first, uint32_t largest)
{
    const uint32_t major = tuple_u32(tuple, first, "the major version");
    const uint32_t minor = tuple_u32(tuple, first + 1, "the minor version");
    if (major <= largest && minor <= largest)
        return (struct dxil_version){ major, minor };
    tuple_fail(tuple.reader, tuple.id,
               "%s in !%s is %" PRIu32 ".%" PRIu32
               ", but the program header has no room for numbers above %" PRIu32,
               tuple.noun, tuple.reader->root, major, minor, largest);
    return (struct dxil_version){ 0, 0 };
}

static enum shader_kind read_stage(struct tuple model)
{
    const struct names stages =
        NAMES({ "ps", SHADER_PIXEL }, { "vs", SHADER_VERTEX }, { "gs", SHADER_GEOMETRY },
              { "hs", SHADER_HULL }, { "ds", SHADER_DOMAIN }, { "cs", SHADER_COMPUTE },
              { "lib", SHADER_LIBRARY }, { "ms", SHADER_MESH }, { "as", SHADER_AMPLIFICATION });
    const struct span name = tuple_string(model, 0, "the stage");
    const struct name *const stage = names_find_exactly(&stages, name);
    if (stage)
        return (enum shader_kind)stage->value;
    tuple_fail(model.reader, model.id,
               "unknown stage '%s' in !dx.shaderModel; give vs, hs, ds, gs, ps, cs, as, ms or lib",
               text_excerpt(model.reader->arena, name));
    return SHADER_INVALID;
}

static struct dxil_target read_target(struct tuple_reader *reader)
{
    static const struct tuple_shape model_shape = { "the shader model", 3 };
    static const struct tuple_shape dxil_shape = { "the DXIL version", 2 };
    static const struct tuple_shape validator_shape = { "the validator version", 2,
                                                        .is_optional = true };
    struct dxil_target target = { .validator = { 1, 0 } };
    const struct tuple model = tuple_open_root(reader, "dx.shaderModel", &model_shape);
    target.node = model.id;
    target.stage = read_stage(model);
    target.shader_model = read_version(model, 1, LARGEST_SHADER_MODEL);
    target.dxil =
        read_version(tuple_open_root(reader, "dx.version", &dxil_shape), 0, LARGEST_DXIL_VERSION);
    const struct tuple validator = tuple_open_root(reader, "dx.valver", &validator_shape);
    target.names_validator = validator.id != 0;
    if (target.names_validator)
        target.validator = read_version(validator, 0, UINT32_MAX);
    return target;
}

struct dxil_target dxil_read_target(struct arena *arena, const struct dxil_module *module,
                                    struct dxil_problem *problem)
{
    struct tuple_reader reader = tuple_reader_over(arena, module, problem);
    return read_target(&reader);
}

static void read_element(struct tuple tuple, struct dxil_element *element)
{
    static const struct tuple_shape index_list = { "the list of semantic indices" };
    element->node = tuple.id;
    tuple_u32(tuple, 0, "the ID");
    element->name = tuple_string(tuple, 1, "the semantic name");
    element->component = tuple_u8(tuple, 2, "the component type");
    element->semantic = tuple_u8(tuple, 3, "the semantic kind");
    const struct tuple indices = tuple_child(tuple, 4, &index_list);
    /* DXC gives a system value without an index the index 0. */
    ALLOCATE(tuple.reader->arena, element->indices,
             indices.count == 0 && element->semantic != 0 ? 1 : indices.count);
    for (size_t i = 0; i < indices.count; i++)
        element->indices.items[i] = tuple_u32(indices, i, "a semantic index");
    element->interpolation = tuple_u8(tuple, 5, "the interpolation mode");
    element->rows = tuple_u32(tuple, 6, "the row count");
    element->columns = tuple_u8(tuple, 7, "the column count");
    element->start_row = tuple_u32(tuple, 8, "the start row");
    element->start_column = tuple_u8(tuple, 9, "the start column");
    element->is_allocated = element->start_row != UINT32_MAX && element->start_column != UINT8_MAX;
    const struct tuple properties = tuple_child(tuple, 10, &property_list);
    element->stream = tuple_tagged_u32(properties, DXIL_TAG_STREAM, "the stream");
    element->dynamic_mask = tuple_tagged_u32(properties, DXIL_TAG_DYNAMIC_MASK, "the index mask");
    element->usage_mask = tuple_tagged_u32(properties, DXIL_TAG_USAGE_MASK, "the usage mask");
}

static void read_signatures(struct tuple signatures, struct dxil_entry *entry)
{
    static const struct tuple_shape shapes[DXIL_SIGNATURE_KINDS] = {
        { "the input signature", .is_optional = true },
        { "the output signature", .is_optional = true },
        { "the patch constant or primitive signature", .is_optional = true },
    };
    static const struct tuple_shape element_shape = { "a signature element", 11 };
    for (size_t kind = 0; kind < DXIL_SIGNATURE_KINDS; kind++) {
        const struct tuple list = tuple_child(signatures, kind, &shapes[kind]);
        for (size_t i = 0; i < list.count; i++) {
            const struct tuple element = tuple_child(list, i, &element_shape);
            if (element.id != 0)
                read_element(element, APPEND(list.reader->arena, entry->signatures[kind].elements));
        }
    }
}

static struct span read_root_signature(struct tuple holder)
{
    const struct dxil_constant *const array = tuple_array(holder, 0, "the data", DXIL_I8);
    if (!array) {
        if (holder.id != 0)
            tuple_fail(holder.reader, holder.id, "the root signature in !%s is all zeros",
                       holder.reader->root);
        return (struct span){ NULL, 0 };
    }
    uint8_t *const bytes = NEW_ARRAY(holder.reader->arena, uint8_t, array->count);
    for (size_t i = 0; i < array->count; i++)
        bytes[i] = (uint8_t)array->numbers[i];
    return (struct span){ bytes, array->count };
}

/* The properties whose value is a tuple, with the stage that cannot do without it. */
static const struct tuple_property {
    enum dxil_entry_tag tag;
    enum shader_kind needed_by;
    struct tuple_shape shape;
} tuple_properties[] = {
    { DXIL_TAG_THREADS, SHADER_COMPUTE, { "the thread group size", 3 } },
    { DXIL_TAG_GEOMETRY, SHADER_GEOMETRY, { "the geometry shader state", 5 } },
    { DXIL_TAG_DOMAIN, SHADER_DOMAIN, { "the domain shader state", 2 } },
    { DXIL_TAG_HULL, SHADER_HULL, { "the hull shader state", 7 } },
    { DXIL_TAG_MESH, SHADER_MESH, { "the mesh shader state", 5 } },
    { DXIL_TAG_AMPLIFICATION, SHADER_AMPLIFICATION, { "the amplification shader state", 2 } },
    { DXIL_TAG_WAVE_SIZE, SHADER_INVALID, { "the wave size", 1 } },
    { DXIL_TAG_WAVE_RANGE, SHADER_INVALID, { "the range of wave sizes", 3 } },
    { DXIL_TAG_ROOT_SIGNATURE, SHADER_INVALID, { "the root signature", 1 } },
};

#define IN_ENTRY(member) offsetof(struct dxil_entry, member)

/* Their integer operands, and the uint32_t that keeps each. */
static const struct property_number {
    enum dxil_entry_tag tag;
    uint32_t operand;
    const char *noun;
    size_t offset;
} property_numbers[] = {
    { DXIL_TAG_THREADS, 0, "a thread count", IN_ENTRY(threads[0]) },
    { DXIL_TAG_THREADS, 1, "a thread count", IN_ENTRY(threads[1]) },
    { DXIL_TAG_THREADS, 2, "a thread count", IN_ENTRY(threads[2]) },
    { DXIL_TAG_GEOMETRY, 0, "the input primitive", IN_ENTRY(input_primitive) },
    { DXIL_TAG_GEOMETRY, 1, "the maximum vertex count", IN_ENTRY(max_vertices) },
    { DXIL_TAG_GEOMETRY, 2, "the stream mask", IN_ENTRY(stream_mask) },
    { DXIL_TAG_GEOMETRY, 3, "the output topology", IN_ENTRY(output_topology) },
    { DXIL_TAG_GEOMETRY, 4, "the instance count", IN_ENTRY(instance_count) },
    { DXIL_TAG_DOMAIN, 0, "the domain", IN_ENTRY(domain) },
    { DXIL_TAG_DOMAIN, 1, "the input control point count", IN_ENTRY(input_control_points) },
    { DXIL_TAG_HULL, 1, "the input control point count", IN_ENTRY(input_control_points) },
    { DXIL_TAG_HULL, 2, "the output control point count", IN_ENTRY(output_control_points) },
    { DXIL_TAG_HULL, 3, "the domain", IN_ENTRY(domain) },
    { DXIL_TAG_HULL, 4, "the partitioning", IN_ENTRY(partitioning) },
    { DXIL_TAG_HULL, 5, "the output primitive", IN_ENTRY(tessellator_output) },
    { DXIL_TAG_MESH, 1, "the maximum vertex count", IN_ENTRY(max_vertices) },
    { DXIL_TAG_MESH, 2, "the maximum primitive count", IN_ENTRY(max_primitives) },
    { DXIL_TAG_MESH, 3, "the output topology", IN_ENTRY(output_topology) },
    { DXIL_TAG_MESH, 4, "the payload size", IN_ENTRY(payload_bytes) },
    { DXIL_TAG_AMPLIFICATION, 1, "the payload size", IN_ENTRY(payload_bytes) },
    { DXIL_TAG_WAVE_SIZE, 0, "the wave size", IN_ENTRY(least_wave_size) },
    { DXIL_TAG_WAVE_RANGE, 0, "the least wave size", IN_ENTRY(least_wave_size) },
    { DXIL_TAG_WAVE_RANGE, 1, "the greatest wave size", IN_ENTRY(greatest_wave_size) },
    { DXIL_TAG_WAVE_RANGE, 2, "the preferred wave size", IN_ENTRY(preferred_wave_size) },
};

static void read_property(struct tuple value, enum dxil_entry_tag tag, struct dxil_entry *entry)
{
    for (size_t i = 0; i < COUNT_OF(property_numbers); i++) {
        const struct property_number *const row = &property_numbers[i];
        if (row->tag == tag)
            *(uint32_t *)((char *)entry + row->offset) = tuple_u32(value, row->operand, row->noun);
    }
    if (tag == DXIL_TAG_THREADS) {
        entry->threads_node = value.id;
    } else if (tag == DXIL_TAG_MESH || tag == DXIL_TAG_AMPLIFICATION) {
        read_property(tuple_child(value, 0, &tuple_properties[0].shape), DXIL_TAG_THREADS, entry);
    } else if (tag == DXIL_TAG_HULL) {
        entry->patch_function = tuple_function(value, 0, "the patch constant function");
        entry->max_tess_factor = tuple_float(value, 6, "the greatest tessellation factor");
    } else if (tag == DXIL_TAG_WAVE_SIZE || tag == DXIL_TAG_WAVE_RANGE) {
        entry->wave_size_node = value.id;
    } else if (tag == DXIL_TAG_ROOT_SIGNATURE) {
        entry->root_signature = read_root_signature(value);
    }
}

static void read_entry(struct tuple tuple, enum shader_kind stage, struct dxil_entry *entry)
{
    static const struct tuple_shape signature_list = { "the list of signatures",
                                                       DXIL_SIGNATURE_KINDS, .is_optional = true };
    entry->node = tuple.id;
    entry->stage = stage;
    entry->function = tuple_function(tuple, 0, "the function");
    entry->name = tuple_string(tuple, 1, "the name");
    read_signatures(tuple_child(tuple, 2, &signature_list), entry);
    const struct tuple properties = tuple_child(tuple, 4, &property_list);
    entry->properties = properties.id;
    entry->flags_index = (uint32_t)tuple_tagged(properties, DXIL_TAG_FLAGS);
    if (entry->flags_index != 0)
        entry->flags = tuple_u64(properties, entry->flags_index, "the shader flags");
    if (stage == SHADER_LIBRARY && tuple_tagged(properties, DXIL_TAG_STAGE)) {
        const uint32_t own = tuple_tagged_u32(properties, DXIL_TAG_STAGE, "the stage");
        entry->stage = own < SHADER_INVALID ? (enum shader_kind)own : SHADER_INVALID;
    }
    entry->payload_bytes = tuple_tagged_u32(properties, DXIL_TAG_PAYLOAD, "the payload size");
    entry->attribute_bytes = tuple_tagged_u32(properties, DXIL_TAG_ATTRIBUTES, "the size");
    entry->launch = tuple_tagged_u32(properties, DXIL_TAG_LAUNCH, "the launch mode");
    entry->group_shared_limit = tuple_tagged_u32(properties, DXIL_TAG_SHARED_LIMIT, "the limit");

    for (size_t i = 0; i < COUNT_OF(tuple_properties); i++) {
        const struct tuple_property *const property = &tuple_properties[i];
        for (size_t j = 0; j < properties.count; j += 2) {
            if (tuple_tag(properties, j) != property->tag)
                continue;
            const struct tuple value = tuple_child(properties, j + 1, &property->shape);
            read_property(value, property->tag, entry);
            entry->state = property->needed_by == entry->stage ? value.id : entry->state;
        }
        if (property->needed_by == stage && stage != SHADER_INVALID && !entry->state)
            tuple_fail(tuple.reader, properties.id ? properties.id : tuple.id,
                       "the entry point in !dx.entryPoints lacks %s, which is the property with "
                       "tag %d",
                       property->shape.noun, (int)property->tag);
    }
}

static void read_resource(struct tuple tuple, enum resource_class kind,
                          struct dxil_resource *resource)
{
    const struct dxil_module *const module = tuple.reader->module;
    resource->node = tuple.id;
    resource->id = tuple_u32(tuple, 0, "the ID");
    resource->symbol = tuple_value(tuple, 1, "the symbol");
    /* From shader model 6.6 a library's variable is a handle, cast to a pointer to its HLSL type.
     */
    const struct dxil_type *const pointer =
        dxil_type(module, dxil_type_of(module, NULL, resource->symbol));
    resource->type = pointer->kind == DXIL_TYPE_POINTER ? pointer->element : 0;
    resource->name = tuple_string(tuple, 2, "the name");
    resource->space = tuple_u32(tuple, 3, "the register space");
    resource->first_register = tuple_u32(tuple, 4, "the first register");
    resource->count = tuple_u32(tuple, 5, "the register count");
    const struct tuple tags = tuple_child(tuple, tuple.count - 1, &property_list);
    resource->properties = tags.id;
    if (kind == CLASS_SAMPLER) {
        resource->sampler_mode = tuple_u32(tuple, 6, "the sampler type");
        resource->kind = KIND_SAMPLER;
    } else if (kind == CLASS_CBV) {
        resource->size = tuple_u32(tuple, 6, "the size");
        resource->kind = tuple_tagged_u32(tags, DXIL_TAG_TBUFFER, "the tbuffer flag")
                             ? KIND_TBUFFER
                             : KIND_CBUFFER;
    } else {
        resource->kind = tuple_u32(tuple, 6, "the shape");
        resource->component = tuple_tagged_u32(tags, DXIL_TAG_ELEMENT_TYPE, "the element type");
        resource->stride = tuple_tagged_u32(tags, DXIL_TAG_STRIDE, "the stride");
    }
    if (kind == CLASS_SRV)
        resource->sample_count = tuple_u32(tuple, 7, "the sample count");
    if (kind == CLASS_UAV) {
        resource->is_globally_coherent = tuple_u64(tuple, 7, "the coherence flag") != 0;
        resource->has_counter = tuple_u64(tuple, 8, "the counter flag") != 0;
        resource->is_rasterizer_ordered = tuple_u64(tuple, 9, "the ROV flag") != 0;
        resource->feedback_type = tuple_tagged_u32(tags, DXIL_TAG_FEEDBACK, "the feedback type");
        resource->is_reorder_coherent =
            tuple_tagged_u32(tags, DXIL_TAG_REORDER, "the reorder flag");
        resource->is_used_by_atomic64 =
            tuple_tagged_u32(tags, DXIL_TAG_ATOMIC64, "the atomics flag");
    }
}

/* As DXC does, this reads the first entry point's resources. !dx.resources lists the same node. */
static void read_resources(struct tuple entry, struct dxil_shader *shader)
{
    static const struct tuple_shape all_shape = { "the list of resource classes", CLASS_COUNT,
                                                  .is_optional = true };
    static const struct tuple_shape shapes[CLASS_COUNT][2] = {
        { { "the list of SRVs", .is_optional = true }, { "an SRV", 9 } },
        { { "the list of UAVs", .is_optional = true }, { "a UAV", 11 } },
        { { "the list of constant buffers", .is_optional = true }, { "a constant buffer", 8 } },
        { { "the list of samplers", .is_optional = true }, { "a sampler", 8 } },
    };
    const struct tuple all = tuple_child(entry, 3, &all_shape);
    entry.reader->root = "dx.resources";
    for (enum resource_class kind = 0; kind < CLASS_COUNT; kind++) {
        const struct tuple list = tuple_child(all, kind, &shapes[kind][0]);
        for (size_t i = 0; i < list.count; i++) {
            const struct tuple resource = tuple_child(list, i, &shapes[kind][1]);
            if (resource.id != 0)
                read_resource(resource, kind,
                              APPEND(list.reader->arena, shader->resources[kind].list));
        }
    }
}

static void read_entries(struct tuple_reader *reader, struct dxil_shader *shader)
{
    static const struct tuple_shape shape = { "an entry point", 5 };
    const enum shader_kind stage = shader->target.stage;
    shader->main.stage = stage;
    const struct dxil_named_metadata *const root = tuple_find_root(reader, "dx.entryPoints");
    if (!root || root->operands.count == 0) {
        tuple_fail(reader, 0, "the module has no !dx.entryPoints, which gives the entry point");
        return;
    }
    if (root->operands.count > 1 && stage != SHADER_LIBRARY)
        tuple_fail(reader, 0,
                   "!dx.entryPoints lists %zu nodes, but only a library has more than one",
                   root->operands.count);
    const struct tuple first = tuple_open(reader, root->operands.items[0], &shape);
    read_entry(first, stage, &shader->main);
    for (size_t i = 1; i < root->operands.count && stage == SHADER_LIBRARY; i++) {
        const struct tuple entry = tuple_open(reader, root->operands.items[i], &shape);
        if (entry.id != 0)
            read_entry(entry, stage, APPEND(reader->arena, shader->library_entries));
    }
    read_resources(first, shader);
}

static void read_view_id_state(struct tuple_reader *reader, struct dxil_shader *shader)
{
    static const struct tuple_shape shape = { "the state", 1, .is_optional = true };
    const struct tuple holder = tuple_open_root(reader, "dx.viewIdState", &shape);
    const struct dxil_constant *const array = tuple_array(holder, 0, "the data", DXIL_I32);
    shader->view_id_node = holder.id;
    ALLOCATE(reader->arena, shader->view_id_state, array ? array->count : 0);
    for (size_t i = 0; array && i < array->count; i++)
        shader->view_id_state.items[i] = (uint32_t)array->numbers[i];
}

const struct dxil_shader *dxil_read_shader(struct arena *arena, const struct dxil_module *module)
{
    static const struct tuple_shape root_signature = { "the root signature", 1,
                                                       .is_optional = true };
    struct dxil_shader *const shader = NEW(arena, struct dxil_shader);
    struct tuple_reader reader = tuple_reader_over(arena, module, &shader->problem);
    shader->module = module;
    shader->target = read_target(&reader);
    read_entries(&reader, shader);
    read_view_id_state(&reader, shader);
    shader->root_signature =
        read_root_signature(tuple_open_root(&reader, "dx.rootSignature", &root_signature));
    return shader;
}
