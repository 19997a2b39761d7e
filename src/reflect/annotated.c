/* What a buffer or texture holds, from a DXIL module's types and their annotations. */
#include "reflect/readers.h"

#include <inttypes.h>

uint32_t plain_component(uint32_t component)
{
    const bool is_normalized =
        component >= DXIL_COMPONENT_SNORM_F16 && component <= DXIL_COMPONENT_UNORM_F64;
    return is_normalized ? DXIL_COMPONENT_F16 + (component - DXIL_COMPONENT_SNORM_F16) / 2
                         : component;
}

static struct numeric_type scalar_type(const struct annotated_types *types, uint32_t component)
{
    /* Without -enable-16bit-types, a 16-bit component is a min16 type, and takes 4 bytes. */
    static const struct {
        const char *name;
        uint32_t bytes;
        const char *least_name;
    } scalars[] = {
        [DXIL_COMPONENT_BOOL] = { "bool", 4 },
        [DXIL_COMPONENT_I16] = { "int16_t", 2, "min16int" },
        [DXIL_COMPONENT_U16] = { "uint16_t", 2, "min16uint" },
        [DXIL_COMPONENT_I32] = { "int", 4 },
        [DXIL_COMPONENT_U32] = { "uint", 4 },
        [DXIL_COMPONENT_I64] = { "int64_t", 8 },
        [DXIL_COMPONENT_U64] = { "uint64_t", 8 },
        [DXIL_COMPONENT_F16] = { "float16_t", 2, "min16float" },
        [DXIL_COMPONENT_F32] = { "float", 4 },
        [DXIL_COMPONENT_F64] = { "double", 8 },
        [DXIL_COMPONENT_PACKED_I8] = { "int8_t4_packed", 4 },
        [DXIL_COMPONENT_PACKED_U8] = { "uint8_t4_packed", 4 },
    };
    const size_t known = component < COUNT_OF(scalars) ? plain_component(component) : 0;
    if (scalars[known].least_name && !(types->shader->main.flags & DXIL_FLAG_NATIVE_16_BITS))
        return (struct numeric_type){ scalars[known].least_name, 4 };
    return (struct numeric_type){ scalars[known].name, scalars[known].bytes };
}

static const struct dxil_type *type_of(const struct annotated_types *types, dxil_type_id id)
{
    return dxil_type(types->shader->module, id);
}

static dxil_type_id without_arrays(const struct annotated_types *types, dxil_type_id id)
{
    while (type_of(types, id)->kind == DXIL_TYPE_ARRAY)
        id = type_of(types, id)->element;
    return id;
}

static struct numeric_type numeric_type_of(const struct annotated_types *types,
                                           const struct dxil_member *member)
{
    const struct dxil_type *const inner = type_of(types, without_arrays(types, member->type));
    struct numeric_type type = scalar_type(types, member->component);
    type.rows = member->matrix_rows;
    type.is_row_major = member->is_row_major;
    type.columns = type.rows > 0 ? member->matrix_columns : member->vector_size;
    if (type.columns == 0 && inner->kind == DXIL_TYPE_VECTOR)
        type.columns = (uint32_t)inner->size;
    return type;
}

/* DXC writes a vector as an LLVM vector or array, and a matrix as one or two levels of either. */
static bool is_one_value(const struct annotated_types *types, const struct dxil_type *type,
                         struct numeric_type value)
{
    const uint32_t rows = value.rows > 0 ? value.rows : 1;
    const uint32_t vectors = value.rows > 0 && !value.is_row_major ? value.columns : rows;
    uint64_t scalars = 1;
    for (unsigned levels = vectors > 1 ? 2 : 1;
         levels > 0 && (type->kind == DXIL_TYPE_ARRAY || type->kind == DXIL_TYPE_VECTOR);
         levels--) {
        scalars *= type->size;
        type = type_of(types, type->element);
    }
    return value.columns > 0 && scalars == (uint64_t)rows * value.columns &&
           (type->kind == DXIL_TYPE_INTEGER || dxil_is_floating(type));
}

/* Like fxc, this counts an array of several dimensions as one long array. 0 if it is no array. */
static uint32_t element_count(const struct annotated_types *types, const struct dxil_type *type,
                              struct numeric_type value)
{
    uint64_t count = 0;
    for (; type->kind == DXIL_TYPE_ARRAY && !is_one_value(types, type, value);
         type = type_of(types, type->element)) {
        count = (count > 0 ? count : 1) * (type->size < UINT32_MAX ? type->size : UINT32_MAX);
        count = count < UINT32_MAX ? count : UINT32_MAX;
    }
    return (uint32_t)count;
}

static struct span after(struct span name, const char *prefix)
{
    return span_starts_with(name, prefix) ? span_from(name, strlen(prefix)) : name;
}

/* "Light" for %hostlayout.struct.Light.3. */
static struct span source_name(const struct dxil_type *type)
{
    const struct span tagged = after(after(type->name, "dx.alignment.legacy."), "hostlayout.");
    const struct span name = after(after(tagged, "struct."), "class.");
    return span_slice(name, 0, span_find(name, 0, '.'));
}

/* HLSL's resource types. The first kind may have the prefix RW or RasterizerOrdered. */
static const struct names writable =
    NAMES({ "Buffer<" }, { "StructuredBuffer<" }, { "ByteAddressBuffer" }, { "Texture1D<" },
          { "Texture1DArray<" }, { "Texture2D<" }, { "Texture2DArray<" }, { "Texture3D<" });
static const struct names others =
    NAMES({ "AppendStructuredBuffer<" }, { "ConsumeStructuredBuffer<" }, { "FeedbackTexture2D<" },
          { "FeedbackTexture2DArray<" }, { "Texture2DMS<" }, { "Texture2DMSArray<" },
          { "RWTexture2DMS<" }, { "RWTexture2DMSArray<" }, { "TextureCube<" },
          { "TextureCubeArray<" }, { "ConstantBuffer<" }, { "TextureBuffer<" }, { "SamplerState" },
          { "SamplerComparisonState" }, { "RaytracingAccelerationStructure" });

/* In a constant buffer, a texture or its like takes no room. AppendBuffer<T> is a user's type. */
static bool is_resource(const struct dxil_type *type)
{
    const struct span name = source_name(type);
    const struct span head = span_slice(name, 0, span_find(name, 0, '<') + 1);
    const struct span plain =
        after(head, span_starts_with(head, "RW") ? "RW" : "RasterizerOrdered");
    return names_find_exactly(&writable, plain) || names_find_exactly(&others, head) ||
           span_is(type->name, "dx.types.Handle");
}

/* Each bit field is listed with the offset and size of the integer that holds it. */
static void add_bit_fields(const struct annotated_types *types, const struct dxil_member *source,
                           struct view_member storage, struct view_members *members)
{
    struct arena *const arena = types->builder->arena;
    for (size_t i = 0; i < source->bit_fields.count; i++) {
        const struct dxil_member *const field = &source->bit_fields.items[i];
        const char *const scalar = scalar_type(types, field->component).scalar;
        if (!view_spend(types->builder, field->name.size))
            return;
        storage.name = field->name;
        storage.type =
            span_of(arena_printf(arena, "%s : %" PRIu32, scalar ? scalar : "uint", field->width));
        *APPEND(arena, members->list) = storage;
    }
}

/* DXC marks the use of a buffer's own members only, and not of those in a structure. */
static enum view_answer use_of(const struct annotated_types *types,
                               const struct dxil_struct *buffer, const struct dxil_member *member)
{
    /* Nor does it mark a buffer's only member, since it drops a buffer that is not read. */
    if (buffer->members.count == 1)
        return ANSWER_YES;
    return dxil_validator_before(&types->shader->target, 5) ? ANSWER_UNKNOWN
                                                            : answer_of(member->is_used);
}

static void shift(struct view_member *member, uint64_t distance)
{
    member->offset += distance;
    for (size_t i = 0; i < member->members.list.count; i++)
        shift(&member->members.list.items[i], distance);
}

static void add_members(const struct annotated_types *types, dxil_type_id structure,
                        uint64_t offset, unsigned depth, struct view_members *members)
{
    struct view_builder *const builder = types->builder;
    const struct dxil_struct *const annotation = dxil_find_struct(types->annotations, structure);
    if (depth > LIMIT_MEMBER_DEPTH) {
        builder->is_cut_short = true;
        return;
    }
    uint64_t end = 0;
    for (size_t i = 0; annotation && !builder->is_brief && i < annotation->members.count; i++) {
        const struct dxil_member *const source = &annotation->members.items[i];
        const dxil_type_id inner_id = without_arrays(types, source->type);
        const struct dxil_type *const inner = type_of(types, inner_id);
        const struct numeric_type numeric = numeric_type_of(types, source);
        const uint32_t elements = element_count(types, type_of(types, source->type), numeric);
        struct view_member member = { .name = source->name,
                                      .offset = builder->is_tight ? 0 : offset + source->offset };
        if (depth == 0 && !builder->is_tight)
            member.is_used = use_of(types, annotation, source);
        if (!view_spend(builder, source->name.size + inner->name.size))
            return;
        if (inner->kind != DXIL_TYPE_STRUCT || numeric.columns > 0) {
            member_set_numeric(builder, &member, numeric, elements);
        } else if (is_resource(inner)) {
            continue;
        } else {
            add_members(types, inner_id, member.offset, depth + 1, &member.members);
            member_set_structure(builder, &member, source_name(inner), elements);
        }
        /* The annotations have only a constant buffer's offsets, also for a structured buffer. */
        if (builder->is_tight) {
            shift(&member, rounded_up(end, member.alignment));
            end = member.offset + (member.size != VIEW_UNKNOWN ? member.size : 0);
        }
        if (source->bit_fields.count > 0)
            add_bit_fields(types, source, member, members);
        else
            *APPEND(builder->arena, members->list) = member;
    }
}

static const struct view_buffer *buffer_of(const struct annotated_types *types,
                                           const struct dxil_resource *resource)
{
    struct view_buffer *const buffer = NEW(types->builder->arena, struct view_buffer);
    if (resource->type)
        add_members(types, without_arrays(types, resource->type), 0, 0, &buffer->members);
    /* The metadata has no size for a texture buffer. */
    const uint64_t size = resource->size > 0 ? resource->size : members_end(&buffer->members, 0);
    buffer->size = size > 0 ? rounded_up(size, REGISTER_BYTES) : VIEW_UNKNOWN;
    return buffer;
}

/* A structured buffer's type is a structure whose only member is the element. */
static void take_structure(const struct annotated_types *types, dxil_type_id type,
                           struct view_binding *binding)
{
    struct view_members holder = { .list = { NULL } };
    types->builder->is_tight = true;
    add_members(types, type, 0, 0, &holder);
    types->builder->is_tight = false;
    if (holder.list.count == 1) {
        binding->element_type = holder.list.items[0].type;
        binding->members = holder.list.items[0].members;
    }
}

/* A texture's type starts with its texel, also in a module that was stripped of annotations. */
static void take_texel(const struct annotated_types *types, dxil_type_id type, uint32_t component,
                       struct view_binding *binding)
{
    struct arena *const arena = types->builder->arena;
    const char *scalar = scalar_type(types, component).scalar;
    if (plain_component(component) != component)
        scalar = arena_join(arena, (component - DXIL_COMPONENT_SNORM_F16) % 2 ? "unorm " : "snorm ",
                            scalar);
    binding->component_type = scalar;
    const dxil_type_id texel = dxil_part_type(type_of(types, type), 0);
    const struct dxil_type *const each = dxil_scalar_type(types->shader->module, texel);
    if (!dxil_is_floating(each) && each->kind != DXIL_TYPE_INTEGER)
        return;
    /* A 64-bit value is stored as two 32-bit components. */
    const bool is_signed = component == DXIL_COMPONENT_I32;
    if (each->size == 64 && (is_signed || component == DXIL_COMPONENT_U32))
        scalar =
            dxil_is_floating(each) ? "double" : arena_join(arena, is_signed ? "" : "u", "int64_t");
    if (scalar)
        binding->element_type =
            span_of(vector_name(arena, scalar, (uint32_t)dxil_part_count(type_of(types, texel))));
}

void take_contents(const struct annotated_types *types, const struct dxil_resource *resource,
                   struct view_binding *binding)
{
    const dxil_type_id type = without_arrays(types, resource->type);
    if (binding->binding_class == CLASS_CBV || resource->kind == KIND_TBUFFER) {
        binding->buffer = buffer_of(types, resource);
    } else if (resource->kind == KIND_STRUCTURED_BUFFER) {
        binding->stride = resource->stride;
        take_structure(types, type, binding);
    } else if (resource->kind >= KIND_TEXTURE_1D && resource->kind <= KIND_TYPED_BUFFER) {
        take_texel(types, type, resource->component, binding);
    }
}
