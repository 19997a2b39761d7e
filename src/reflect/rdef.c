/* A view from fxc's reflection part. */
#include "parts/rdef/wire.h"
#include "reflect/readers.h"
#include "text/text.h"

enum {
    /* D3D_SIF_COMPARISON_SAMPLER, D3D_SIF_UNUSED and D3D_SVF_USED. */
    BINDING_COMPARES = 0x2,
    BINDING_IS_UNUSED = 0x10,
    VARIABLE_IS_USED = 0x2,
    /* D3D_CT_TBUFFER, which follows D3D_CT_CBUFFER. */
    LAST_CONSTANTS_KIND = 1,
};

static struct numeric_type numeric_type_of(struct arena *arena, struct type_shape shape)
{
    const struct span scalar =
        name_of_shape(arena, (struct type_shape){ TYPE_SCALAR, shape.base_type, 1, 1 });
    return (struct numeric_type){
        .scalar = scalar.size > 0 ? text_safe(arena, scalar) : NULL,
        .scalar_bytes = span_is(scalar, "double") ? 8 : 4,
        .columns = shape.type_class > TYPE_SCALAR ? shape.columns : 0,
        .rows = shape.type_class > TYPE_VECTOR ? shape.rows : 0,
        .is_row_major = shape.type_class == TYPE_MATRIX_ROWS,
    };
}

/* Textures and interfaces inside a structure take no room in the buffer, and are left out. */
static void add_member(struct view_builder *builder, struct view_members *members,
                       struct view_member member, const struct reflection_type *type)
{
    const enum type_class type_class = type ? type->shape.type_class : TYPE_OBJECT;
    if ((type_class > TYPE_MATRIX_COLUMNS && type_class != TYPE_STRUCT) ||
        !view_spend(builder, member.name.size + type->name.size))
        return;
    /* In an effect, the members of a class instance count from the buffer's start already. */
    const bool is_absolute = type->interfaces.count > 0 && type->members.count > 0 &&
                             type->members.items[0].offset == member.offset;
    for (size_t i = 0; i < type->members.count; i++) {
        const struct reflection_member *const inner = &type->members.items[i];
        /* DXC names a base class's member after the class. */
        const bool is_base =
            i == 0 && type_inherits(type) && inner->type && inner->type->name.size > 0;
        add_member(
            builder, &member.members,
            (struct view_member){ .name = is_base ? inner->type->name : inner->name,
                                  .offset = (is_absolute ? 0 : member.offset) + inner->offset },
            inner->type);
    }
    if (type_class == TYPE_STRUCT)
        member_set_structure(builder, &member, type->name, type->elements);
    else
        member_set_numeric(builder, &member, numeric_type_of(builder->arena, type->shape),
                           type->elements);
    *APPEND(builder->arena, members->list) = member;
}

static const struct view_buffer *buffer_of(struct view_builder *builder,
                                           const struct reflection_buffer *source, bool is_array)
{
    struct view_buffer *const buffer = NEW(builder->arena, struct view_buffer);
    buffer->size = rounded_up(source->size.value, REGISTER_BYTES);
    for (size_t i = 0; i < source->variables.count && !builder->is_brief; i++) {
        const struct reflection_variable *const variable = &source->variables.items[i];
        if (!variable->type)
            continue;
        /* In an array of ConstantBuffer<T>, fxc gives each buffer's only variable the type T[1]. */
        struct reflection_type type = *variable->type;
        if (is_array && type.elements == 1)
            type.elements = 0;
        struct view_member member = { variable->name, .offset = variable->offset,
                                      .is_used =
                                          answer_of((variable->flags & VARIABLE_IS_USED) != 0) };
        const size_t words = variable->default_words.count;
        if (words > 0 && view_spend(builder, words * sizeof "-1.2345678e-10, "))
            member.default_value = default_node(&(struct mapper){ builder->arena }, variable);
        for (size_t j = 0; member.default_value && j < words; j++) {
            struct node *const word = member.default_value->list.items[j];
            if (word->kind == NODE_NUMBER && word->name)
                *word = (struct node){ NODE_NUMBER, .negative = true,
                                       .number = 0 - (uint32_t)word->number };
        }
        add_member(builder, &buffer->members, member, &type);
    }
    return buffer;
}

/* fxc describes a structured buffer's element as the only variable of a buffer. */
static void take_element(struct view_builder *builder, const struct reflection_buffer *source,
                         struct view_binding *binding)
{
    struct view_members holder = { .list = { NULL } };
    if (!source || source->variables.count != 1 || builder->is_brief)
        return;
    builder->is_tight = true;
    add_member(builder, &holder, (struct view_member){ .offset = 0 },
               source->variables.items[0].type);
    builder->is_tight = false;
    if (holder.list.count > 0) {
        binding->element_type = holder.list.items[0].type;
        binding->members = holder.list.items[0].members;
    }
}

/* Finds a binding's buffer by its name. Two cbuffers may share a name, and then pair in order. */
struct buffer_index {
    /* For each name, the first buffer that is not taken yet; for each buffer, the next. */
    struct dictionary first;
    size_t *next;
};

static struct buffer_index index_buffers(struct arena *arena, const struct reflection *reflection,
                                         bool of_elements)
{
    struct buffer_index index = { { .arena = arena },
                                  NEW_ARRAY(arena, size_t, reflection->buffers.count) };
    for (size_t i = reflection->buffers.count; i-- > 0;) {
        const struct reflection_buffer *const buffer = &reflection->buffers.items[i];
        if (of_elements ? buffer->kind != BUFFER_OF_ELEMENT : buffer->kind > LAST_CONSTANTS_KIND)
            continue;
        size_t *const first = dictionary_intern(&index.first, buffer->name, SIZE_MAX);
        index.next[i] = *first;
        *first = i;
    }
    return index;
}

/* NULL if no buffer of that name is left. */
static const struct reflection_buffer *take_buffer(const struct reflection *reflection,
                                                   struct buffer_index *index, struct span name)
{
    size_t *const first = dictionary_find(&index->first, name);
    if (!first || *first == SIZE_MAX)
        return NULL;
    const struct reflection_buffer *const buffer = &reflection->buffers.items[*first];
    *first = index->next[*first];
    return buffer;
}

static struct view_binding binding_of(struct arena *arena, const struct reflection_binding *source)
{
    /* With KIND_INVALID, the dimension gives the kind. */
    static const struct {
        enum resource_class binding_class;
        enum resource_kind kind;
        bool has_counter;
    } types[] = {
        [INPUT_CBUFFER] = { CLASS_CBV, KIND_CBUFFER },
        [INPUT_TBUFFER] = { CLASS_SRV, KIND_TBUFFER },
        [INPUT_TEXTURE] = { CLASS_SRV, KIND_INVALID },
        [INPUT_SAMPLER] = { CLASS_SAMPLER, KIND_SAMPLER },
        [INPUT_RW_TYPED] = { CLASS_UAV, KIND_INVALID },
        [INPUT_STRUCTURED] = { CLASS_SRV, KIND_STRUCTURED_BUFFER },
        [INPUT_RW_STRUCTURED] = { CLASS_UAV, KIND_STRUCTURED_BUFFER },
        [INPUT_BYTE_ADDRESS] = { CLASS_SRV, KIND_RAW_BUFFER },
        [INPUT_RW_BYTE_ADDRESS] = { CLASS_UAV, KIND_RAW_BUFFER },
        [INPUT_APPEND_STRUCTURED] = { CLASS_UAV, KIND_STRUCTURED_BUFFER, true },
        [INPUT_CONSUME_STRUCTURED] = { CLASS_UAV, KIND_STRUCTURED_BUFFER, true },
        [INPUT_RW_STRUCTURED_WITH_COUNTER] = { CLASS_UAV, KIND_STRUCTURED_BUFFER, true },
    };
    /* By D3D_SRV_DIMENSION. */
    static const enum resource_kind dimensions[] = {
        KIND_INVALID,    KIND_TYPED_BUFFER,     KIND_TEXTURE_1D,         KIND_TEXTURE_1D_ARRAY,
        KIND_TEXTURE_2D, KIND_TEXTURE_2D_ARRAY, KIND_TEXTURE_2D_MS,      KIND_TEXTURE_2D_MS_ARRAY,
        KIND_TEXTURE_3D, KIND_TEXTURE_CUBE,     KIND_TEXTURE_CUBE_ARRAY,
    };
    struct view_binding binding = {
        .name = source->name,
        .binding_class = types[source->type].binding_class,
        .first_register = source->first_register,
        .space = source->space,
        .count = source->count > 0 ? source->count : VIEW_UNBOUNDED,
        .has_counter = types[source->type].has_counter,
        .is_unused = (source->flags & BINDING_IS_UNUSED) != 0,
    };
    const bool by_dimension = types[source->type].kind == KIND_INVALID;
    view_set_kind(&binding, by_dimension && source->dimension < COUNT_OF(dimensions)
                                ? dimensions[source->dimension]
                                : types[source->type].kind);
    binding.is_typed |= by_dimension;
    if (by_dimension) {
        view_set_return_type(&binding, source->return_type);
        if (binding.component_type)
            binding.element_type =
                span_of(vector_name(arena, binding.component_type, source->components));
    } else if (source->type == INPUT_SAMPLER) {
        binding.is_comparison = answer_of((source->flags & BINDING_COMPARES) != 0);
    } else if (types[source->type].kind == KIND_STRUCTURED_BUFFER) {
        binding.stride = source->stride;
    }
    return binding;
}

bool view_take_rdef(struct view_builder *builder, const struct container *container,
                    struct shader_view *view)
{
    const struct reflection *const reflection = container_find(container, "RDEF", &reflection_part);
    if (!reflection)
        return false;
    view->stage = reflection_stage(reflection);
    view->major = (uint8_t)(reflection->profile >> 8);
    view->minor = (uint8_t)reflection->profile;
    view->has_bindings = true;

    const struct part *const part = container_part(container, span_of("RDEF"));
    struct buffer_index index = index_buffers(builder->arena, reflection, false);
    struct buffer_index elements = index_buffers(builder->arena, reflection, true);
    for (size_t i = 0; i < reflection->bindings.count; i++) {
        const struct reflection_binding *const source = &reflection->bindings.items[i];
        if (source->type > INPUT_RW_STRUCTURED_WITH_COUNTER)
            continue;
        struct view_binding binding = binding_of(builder->arena, source);
        const struct reflection_buffer *const contents =
            source->type <= INPUT_TBUFFER ? take_buffer(reflection, &index, source->name) : NULL;
        if (contents)
            binding.buffer = buffer_of(builder, contents, binding.count != 1);
        if (binding.stride > 0)
            take_element(builder, take_buffer(reflection, &elements, source->name), &binding);
        view_add_binding(builder, view, binding, (struct view_origin){ part, "Bindings", i });
    }
    return true;
}
