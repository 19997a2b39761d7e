#include "code/dxil/shader/shader.h"

#include "code/dxil/shader/tuples.h"
#include "text/text.h"

#include <inttypes.h>

enum {
    /* The program header has four bits for each half of the shader model, and a byte for DXIL's. */
    LARGEST_SHADER_MODEL = 15,
    LARGEST_DXIL_VERSION = 255,
};

/* The tags of an entry point's properties that this model keeps. */
enum property_tag {
    TAG_FLAGS = 0,
    TAG_GEOMETRY = 1,
    TAG_DOMAIN = 2,
    TAG_HULL = 3,
    TAG_THREADS = 4,
    TAG_PAYLOAD = 6,
    TAG_ATTRIBUTES = 7,
    TAG_STAGE = 8,
    TAG_MESH = 9,
    TAG_AMPLIFICATION = 10,
    TAG_WAVE_SIZE = 11,
    TAG_ROOT_SIGNATURE = 12,
    TAG_LAUNCH = 13,
    TAG_WAVE_SIZE_RANGE = 23,
    TAG_GROUP_SHARED_LIMIT = 24,
};

enum element_tag {
    TAG_STREAM = 0,
    TAG_DYNAMIC_MASK = 2,
    TAG_USAGE_MASK = 3,
};

enum resource_tag {
    TAG_TEXTURE_BUFFER = 0,
    TAG_ELEMENT_TYPE = 0,
    TAG_STRIDE = 1,
    TAG_FEEDBACK_TYPE = 2,
    TAG_ATOMIC64 = 3,
    TAG_REORDER_COHERENT = 4,
};

static const struct name profiles[] = {
    { "ps", SHADER_PIXEL },    { "vs", SHADER_VERTEX }, { "gs", SHADER_GEOMETRY },
    { "hs", SHADER_HULL },     { "ds", SHADER_DOMAIN }, { "cs", SHADER_COMPUTE },
    { "lib", SHADER_LIBRARY }, { "ms", SHADER_MESH },   { "as", SHADER_AMPLIFICATION },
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
    const struct span name = tuple_string(model, 0, "the stage");
    for (size_t i = 0; i < COUNT_OF(profiles); i++)
        if (span_is(name, profiles[i].text))
            return (enum shader_kind)profiles[i].value;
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

static void read_element_properties(struct tuple properties, struct dxil_element *element)
{
    for (size_t i = 0; i < properties.count; i += 2) {
        const uint32_t tag = tuple_tag(properties, i);
        if (tag == TAG_STREAM)
            element->stream = tuple_u32(properties, i + 1, "the stream");
        else if (tag == TAG_DYNAMIC_MASK)
            element->dynamic_mask = tuple_u32(properties, i + 1, "the dynamic index mask");
        else if (tag == TAG_USAGE_MASK)
            element->usage_mask = tuple_u32(properties, i + 1, "the usage mask");
    }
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
    read_element_properties(tuple_child(tuple, 10, &property_list), element);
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

static const struct tuple_shape threads_shape = { "the thread group size", 3 };

static void read_threads(struct tuple threads, struct dxil_entry *entry)
{
    entry->threads_node = threads.id;
    for (size_t i = 0; i < COUNT_OF(entry->threads); i++)
        entry->threads[i] = tuple_u32(threads, i, "a thread count");
}

static void read_geometry(struct tuple state, struct dxil_entry *entry)
{
    entry->input_primitive = tuple_u32(state, 0, "the input primitive");
    entry->max_vertices = tuple_u32(state, 1, "the maximum vertex count");
    entry->stream_mask = tuple_u32(state, 2, "the stream mask");
    entry->output_topology = tuple_u32(state, 3, "the output topology");
    entry->instance_count = tuple_u32(state, 4, "the instance count");
}

static void read_domain(struct tuple state, struct dxil_entry *entry)
{
    entry->domain = tuple_u32(state, 0, "the domain");
    entry->input_control_points = tuple_u32(state, 1, "the input control point count");
}

static void read_hull(struct tuple state, struct dxil_entry *entry)
{
    entry->patch_function = tuple_function(state, 0, "the patch constant function");
    entry->input_control_points = tuple_u32(state, 1, "the input control point count");
    entry->output_control_points = tuple_u32(state, 2, "the output control point count");
    entry->domain = tuple_u32(state, 3, "the domain");
    entry->partitioning = tuple_u32(state, 4, "the partitioning");
    entry->tessellator_output = tuple_u32(state, 5, "the output primitive");
    entry->max_tess_factor = tuple_float(state, 6, "the greatest tessellation factor");
}

static void read_mesh(struct tuple state, struct dxil_entry *entry)
{
    read_threads(tuple_child(state, 0, &threads_shape), entry);
    entry->max_vertices = tuple_u32(state, 1, "the maximum vertex count");
    entry->max_primitives = tuple_u32(state, 2, "the maximum primitive count");
    entry->output_topology = tuple_u32(state, 3, "the output topology");
    entry->payload_bytes = tuple_u32(state, 4, "the payload size");
}

static void read_amplification(struct tuple state, struct dxil_entry *entry)
{
    read_threads(tuple_child(state, 0, &threads_shape), entry);
    entry->payload_bytes = tuple_u32(state, 1, "the payload size");
}

static void read_wave_size(struct tuple sizes, struct dxil_entry *entry)
{
    entry->wave_size_node = sizes.id;
    entry->least_wave_size = tuple_u32(sizes, 0, "the wave size");
    if (sizes.count == 1)
        return;
    entry->greatest_wave_size = tuple_u32(sizes, 1, "the greatest wave size");
    entry->preferred_wave_size = tuple_u32(sizes, 2, "the preferred wave size");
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

static void read_entry_root_signature(struct tuple holder, struct dxil_entry *entry)
{
    entry->root_signature = read_root_signature(holder);
}

/* The properties whose value is a tuple of its own. */
static const struct tuple_property {
    enum property_tag tag;
    /* The stage that cannot do without it, if any. */
    enum shader_kind needed_by;
    struct tuple_shape shape;
    void (*read)(struct tuple value, struct dxil_entry *entry);
} tuple_properties[] = {
    { TAG_GEOMETRY, SHADER_GEOMETRY, { "the geometry shader state", 5 }, read_geometry },
    { TAG_DOMAIN, SHADER_DOMAIN, { "the domain shader state", 2 }, read_domain },
    { TAG_HULL, SHADER_HULL, { "the hull shader state", 7 }, read_hull },
    { TAG_THREADS, SHADER_COMPUTE, { "the thread group size", 3 }, read_threads },
    { TAG_MESH, SHADER_MESH, { "the mesh shader state", 5 }, read_mesh },
    { TAG_AMPLIFICATION,
      SHADER_AMPLIFICATION,
      { "the amplification shader state", 2 },
      read_amplification },
    { TAG_WAVE_SIZE, SHADER_INVALID, { "the wave size", 1 }, read_wave_size },
    { TAG_WAVE_SIZE_RANGE, SHADER_INVALID, { "the range of wave sizes", 3 }, read_wave_size },
    { TAG_ROOT_SIGNATURE, SHADER_INVALID, { "the root signature", 1 }, read_entry_root_signature },
};

static void read_property(struct tuple properties, size_t index, struct dxil_entry *entry)
{
    const uint32_t tag = tuple_tag(properties, index);
    if (tag == TAG_FLAGS) {
        entry->flags = tuple_u64(properties, index + 1, "the shader flags");
        entry->flags_index = (uint32_t)index + 1;
    } else if (tag == TAG_PAYLOAD) {
        entry->payload_bytes = tuple_u32(properties, index + 1, "the payload size");
    } else if (tag == TAG_ATTRIBUTES) {
        entry->attribute_bytes = tuple_u32(properties, index + 1, "the attribute size");
    } else if (tag == TAG_LAUNCH) {
        entry->launch = tuple_u32(properties, index + 1, "the launch mode");
    } else if (tag == TAG_GROUP_SHARED_LIMIT) {
        entry->group_shared_limit = tuple_u32(properties, index + 1, "the groupshared limit");
    } else if (tag == TAG_STAGE && entry->stage == SHADER_LIBRARY) {
        const uint32_t stage = tuple_u32(properties, index + 1, "the stage");
        entry->stage = stage < SHADER_INVALID ? (enum shader_kind)stage : SHADER_INVALID;
    }
    for (size_t i = 0; i < COUNT_OF(tuple_properties); i++) {
        const struct tuple_property *const property = &tuple_properties[i];
        if (property->tag != tag)
            continue;
        const struct tuple value = tuple_child(properties, index + 1, &property->shape);
        property->read(value, entry);
        if (property->needed_by == entry->stage)
            entry->state = value.id;
    }
}

static bool has_tag(struct tuple properties, uint32_t tag)
{
    for (size_t i = 0; i < properties.count; i += 2)
        if (tuple_tag(properties, i) == tag)
            return true;
    return false;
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
    for (size_t i = 0; i < properties.count; i += 2)
        read_property(properties, i, entry);

    for (size_t i = 0; i < COUNT_OF(tuple_properties) && stage != SHADER_INVALID; i++) {
        const struct tuple_property *const property = &tuple_properties[i];
        if (property->needed_by == stage && !has_tag(properties, property->tag))
            tuple_fail(tuple.reader, properties.id ? properties.id : tuple.id,
                       "the entry point in !dx.entryPoints lacks %s, which is the property with "
                       "tag %d",
                       property->shape.noun, (int)property->tag);
    }
}

/* From shader model 6.6 a library's variable is a handle, cast to a pointer to its HLSL type. */
static dxil_type_id pointee_of(const struct dxil_module *module, dxil_value symbol)
{
    const struct dxil_type *const pointer = dxil_type(module, dxil_type_of(module, NULL, symbol));
    return pointer->kind == DXIL_TYPE_POINTER ? pointer->element : 0;
}

/* The number under a tag, or 0 if the list lacks the tag. */
static uint32_t tagged_number(struct tuple properties, enum resource_tag tag, const char *what)
{
    uint32_t number = 0;
    for (size_t i = 0; i < properties.count; i += 2)
        if (tuple_tag(properties, i) == tag)
            number = tuple_u32(properties, i + 1, what);
    return number;
}

static void read_resource(struct tuple tuple, enum resource_class kind,
                          struct dxil_resource *resource)
{
    resource->node = tuple.id;
    resource->id = tuple_u32(tuple, 0, "the ID");
    resource->symbol = tuple_value(tuple, 1, "the symbol");
    resource->type = pointee_of(tuple.reader->module, resource->symbol);
    resource->name = tuple_string(tuple, 2, "the name");
    resource->space = tuple_u32(tuple, 3, "the register space");
    resource->first_register = tuple_u32(tuple, 4, "the first register");
    resource->count = tuple_u32(tuple, 5, "the register count");
    const struct tuple properties = tuple_child(tuple, tuple.count - 1, &property_list);
    resource->properties = properties.id;
    if (kind == CLASS_SAMPLER) {
        resource->sampler_mode = tuple_u32(tuple, 6, "the sampler type");
        resource->kind = KIND_SAMPLER;
    } else if (kind == CLASS_CBV) {
        resource->size = tuple_u32(tuple, 6, "the size");
        resource->kind = tagged_number(properties, TAG_TEXTURE_BUFFER, "the tbuffer flag")
                             ? KIND_TBUFFER
                             : KIND_CBUFFER;
    } else {
        resource->kind = tuple_u32(tuple, 6, "the shape");
        resource->component = tagged_number(properties, TAG_ELEMENT_TYPE, "the element type");
        resource->stride = tagged_number(properties, TAG_STRIDE, "the stride");
    }
    if (kind == CLASS_SRV)
        resource->sample_count = tuple_u32(tuple, 7, "the sample count");
    if (kind == CLASS_UAV) {
        resource->is_globally_coherent = tuple_u64(tuple, 7, "the coherence flag") != 0;
        resource->has_counter = tuple_u64(tuple, 8, "the counter flag") != 0;
        resource->is_rasterizer_ordered = tuple_u64(tuple, 9, "the ROV flag") != 0;
        resource->feedback_type = tagged_number(properties, TAG_FEEDBACK_TYPE, "the feedback type");
        resource->is_reorder_coherent =
            tagged_number(properties, TAG_REORDER_COHERENT, "the reorder flag");
        resource->is_used_by_atomic64 = tagged_number(properties, TAG_ATOMIC64, "the atomics flag");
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
