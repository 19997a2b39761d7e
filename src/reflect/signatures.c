/* A view's inputs and outputs, from the signature parts of either compiler. */
#include "code/dxil/shader/semantics.h"
#include "reflect/readers.h"
#include "text/text.h"

#include <inttypes.h>

enum {
    /* The D3D_NAME of SV_Target. Those of a pixel shader's other outputs follow it. */
    FIRST_PIXEL_OUTPUT = 64,
};

const char *const signature_keys[ROLE_COUNT] = { "Inputs", "Outputs", "PatchConstants" };

const char *components_text(struct arena *arena, uint8_t components)
{
    char *const text = NEW_ARRAY(arena, char, sizeof "xyzw");
    for (size_t i = 0, size = 0; i < 4; i++)
        if (components >> i & 1)
            text[size++] = "xyzw"[i];
    return text;
}

const char *element_place(struct arena *arena, const struct view_element *element)
{
    if (element->register_number == VIEW_UNKNOWN)
        return NULL;
    return arena_printf(arena, "register %" PRIu64 ".%s", element->register_number,
                        components_text(arena, element->components));
}

static const char *scalar_of(const struct io_parameter *parameter)
{
    static const char *const scalars[] = {
        [COMPONENT_UINT32] = "uint",     [COMPONENT_SINT32] = "int",
        [COMPONENT_FLOAT32] = "float",   [COMPONENT_UINT16] = "uint16_t",
        [COMPONENT_SINT16] = "int16_t",  [COMPONENT_FLOAT16] = "float16_t",
        [COMPONENT_UINT64] = "uint64_t", [COMPONENT_SINT64] = "int64_t",
        [COMPONENT_FLOAT64] = "double",
    };
    /* By D3D_MIN_PRECISION. */
    static const char *const least[] = { NULL, "min16float", "min10float",
                                         NULL, "min16int",   "min16uint" };
    if (parameter->precision < COUNT_OF(least) && least[parameter->precision])
        return least[parameter->precision];
    return parameter->component_type < COUNT_OF(scalars) ? scalars[parameter->component_type]
                                                         : NULL;
}

static struct view_element element_of(struct arena *arena, const struct io_parameter *parameter)
{
    const uint8_t components = parameter->mask & 0xF;
    const char *const scalar = scalar_of(parameter);
    struct view_element element = {
        .name = parameter->name,
        .index = parameter->index,
        .type = vector_name(arena, scalar, (uint32_t)strlen(components_text(arena, components))),
        .scalar = scalar,
        .register_number =
            parameter->first_register == UINT32_MAX ? VIEW_UNKNOWN : parameter->first_register,
        .components = components,
        .exclusive_mask = parameter->exclusive_mask & components,
        .stream = parameter->stream,
    };
    uint32_t value = parameter->system_value;
    /* fxc keeps the source's spelling of a system value, and no D3D_NAME for a pixel's outputs. */
    const struct dxil_meaning usual = dxil_meaning_of_name(parameter->name);
    if (usual.name)
        element.name = span_of(usual.name);
    if (value == 0 && usual.system_value >= FIRST_PIXEL_OUTPUT)
        value = usual.system_value;
    element.system_value = value != 0 ? names_text(&system_value_names, value) : NULL;
    return element;
}

struct view_signature view_signature_of(struct view_builder *builder,
                                        const struct io_signature *source)
{
    const struct io_parameter *const rows = source->parameters.items;
    struct view_signature signature = { .is_known = true };
    for (size_t i = 0; i < source->parameters.count && view_spend(builder, rows[i].name.size); i++)
        *APPEND(builder->arena, signature.list) = element_of(builder->arena, &rows[i]);
    return signature;
}

static struct span key_of(struct arena *arena, const struct view_element *element)
{
    struct buffer key = { .arena = arena };
    buffer_u32(&key, element->stream);
    buffer_u32(&key, element->index);
    for (size_t i = 0; i < element->name.size; i++)
        buffer_byte(&key, (uint8_t)to_lower(element->name.data[i]));
    return buffer_span(&key);
}

struct dictionary signature_index(struct arena *arena, const struct view_signature *signature)
{
    struct dictionary index = { .arena = arena };
    for (size_t i = 0; i < signature->list.count; i++)
        dictionary_intern(&index, key_of(arena, &signature->list.items[i]), i);
    return index;
}

const struct view_element *signature_find(const struct view_signature *signature,
                                          const struct dictionary *index,
                                          const struct view_element *wanted)
{
    const size_t *const row = dictionary_find(index, key_of(index->arena, wanted));
    return row ? &signature->list.items[*row] : NULL;
}

const struct part *signature_part(const struct container *container, enum signature_role role)
{
    /* The newest form, which both compilers write, comes first. */
    static const char *const forms[ROLE_COUNT][3] = { { "ISG1", "ISGN" },
                                                      { "OSG1", "OSG5", "OSGN" },
                                                      { "PSG1", "PCSG" } };
    for (size_t i = 0; i < COUNT_OF(forms[role]) && forms[role][i]; i++)
        if (container_find(container, forms[role][i],
                           i == 0 ? &io_signature_part : &fxc_io_signature_part))
            return container_part(container, span_of(forms[role][i]));
    return NULL;
}
