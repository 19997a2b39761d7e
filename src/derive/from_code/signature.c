/* ISG1, OSG1 and PSG1. */
#include "base/dictionary.h"
#include "code/dxil/shader/semantics.h"
#include "derive/from_code/builders.h"
#include "text/text.h"

#include <inttypes.h>

enum {
    COMPONENTS = 4,
    ALL_COMPONENTS = 0xF,
    /* PSV0 counts elements, rows and registers in bytes. */
    LARGEST_COUNT = UINT8_MAX,
    /* The validator allows 64. The limit is here because each element gets a copy of its name. */
    LONGEST_NAME = 4096,
};

/* The values of D3D_NAME for tessellation factors. */
enum {
    QUAD_EDGE = 11,
    QUAD_INSIDE,
    TRIANGLE_EDGE,
    TRIANGLE_INSIDE,
    LINE_DETAIL,
    LINE_DENSITY,
};

/* A phrase that follows the element's name, or NULL. */
static const char *element_problem(struct arena *arena, const struct dxil_element *element,
                                   enum shader_kind stage, enum dxil_signature_kind kind)
{
    const struct dxil_meaning meaning = dxil_meaning_of(element->semantic, stage, kind);
    const uint64_t start_row = element->is_allocated ? element->start_row : 0;
    const uint32_t start_column = element->is_allocated ? element->start_column : 0;
    if (!meaning.belongs_in_signature)
        return arena_printf(arena, "has the semantic kind %" PRIu32 ", which %s", element->semantic,
                            meaning.name
                                ? "is read by a dx.op call of its own and is no signature element"
                                : arena_printf(arena, "that signature of a %s shader cannot have",
                                               names_text(&shader_kind_names, stage)));
    const enum dxil_semantic named = dxil_meaning_of_name(element->name).semantic;
    if (dxil_meaning_of(named, stage, kind).semantic != meaning.semantic)
        return arena_printf(arena,
                            "has the semantic kind %" PRIu32
                            ", but its name is of kind %d; change both together",
                            element->semantic, (int)named);
    if (element->name.size > LONGEST_NAME || span_has(element->name, 0))
        return arena_printf(arena, "needs a name of at most %d bytes, with no NUL", LONGEST_NAME);
    if (element->rows == 0 || start_row + element->rows > LARGEST_COUNT)
        return arena_printf(arena,
                            "has %" PRIu32 " rows from row %" PRIu64
                            ", but needs at least one, within rows 0 to %d",
                            element->rows, start_row, LARGEST_COUNT - 1);
    if (element->indices.count < element->rows)
        return arena_printf(arena, "has %" PRIu32 " rows, but semantic indices for only %zu",
                            element->rows, element->indices.count);
    if (element->columns == 0 || start_column + element->columns > COMPONENTS)
        return arena_printf(arena,
                            "has %" PRIu32 " columns from column %" PRIu32
                            ", but needs at least one, within columns 0 to 3",
                            element->columns, start_column);
    if (element->stream >= PIPELINE_STREAMS)
        return arena_printf(arena, "is in stream %" PRIu32 ", but the streams are 0 to 3",
                            element->stream);
    return NULL;
}

struct dxil_problem signature_problem(struct arena *arena, const struct dxil_entry *entry,
                                      enum dxil_signature_kind kind)
{
    const struct dxil_signature *const signature = &entry->signatures[kind];
    size_t indices = 0;
    for (size_t i = 0; i < signature->elements.count; i++) {
        const struct dxil_element *const element = &signature->elements.items[i];
        const char *problem = element_problem(arena, element, entry->stage, kind);
        indices += element->indices.count;
        if (!problem &&
            (i == LARGEST_COUNT || indices > PIPELINE_MOST_INDICES / DXIL_SIGNATURE_KINDS))
            problem = arena_printf(
                arena, "passes a signature's limit of %d elements or of %d semantic indices",
                LARGEST_COUNT, PIPELINE_MOST_INDICES / DXIL_SIGNATURE_KINDS);
        if (problem)
            return (struct dxil_problem){
                arena_printf(arena, "element %zu (%s) of the %s signature in !dx.entryPoints %s", i,
                             text_excerpt(arena, element->name), dxil_signature_noun(kind),
                             problem),
                element->node
            };
    }
    return (struct dxil_problem){ NULL };
}

uint8_t signature_component_type(const struct dxil_target *target,
                                 const struct dxil_element *element)
{
    /* The snorm and unorm types have no counterpart, and stay COMPONENT_UNKNOWN. */
    static const uint8_t types[] = {
        [DXIL_COMPONENT_BOOL] = COMPONENT_UINT32,
        [DXIL_COMPONENT_I16] = COMPONENT_SINT16,
        [DXIL_COMPONENT_U16] = COMPONENT_UINT16,
        [DXIL_COMPONENT_I32] = COMPONENT_SINT32,
        [DXIL_COMPONENT_U32] = COMPONENT_UINT32,
        [DXIL_COMPONENT_I64] = COMPONENT_SINT64,
        [DXIL_COMPONENT_U64] = COMPONENT_UINT64,
        [DXIL_COMPONENT_F16] = COMPONENT_FLOAT16,
        [DXIL_COMPONENT_F32] = COMPONENT_FLOAT32,
        [DXIL_COMPONENT_F64] = COMPONENT_FLOAT64,
        [DXIL_COMPONENT_PACKED_I8] = COMPONENT_UINT32,
        [DXIL_COMPONENT_PACKED_U8] = COMPONENT_UINT32,
    };
    if (element->component == DXIL_COMPONENT_BOOL && dxil_validator_before(target, 5))
        return COMPONENT_UNKNOWN;
    return element->component < COUNT_OF(types) ? types[element->component] : COMPONENT_UNKNOWN;
}

static enum min_precision precision_of(const struct dxil_entry *entry, uint32_t component)
{
    static const uint8_t precisions[] = { [DXIL_COMPONENT_I16] = PRECISION_SINT16,
                                          [DXIL_COMPONENT_U16] = PRECISION_UINT16,
                                          [DXIL_COMPONENT_F16] = PRECISION_FLOAT16 };
    const bool is_native = entry->flags & DXIL_FLAG_NATIVE_16_BITS;
    return is_native || component >= COUNT_OF(precisions) ? PRECISION_DEFAULT
                                                          : precisions[component];
}

static uint32_t system_value_of(struct dxil_meaning meaning, uint32_t domain, size_t row)
{
    /* By D3D_TESSELLATOR_DOMAIN: none, isolines, triangles and quads. */
    static const uint8_t edges[] = { 0, LINE_DENSITY, TRIANGLE_EDGE, QUAD_EDGE };
    static const uint8_t insides[] = { 0, 0, TRIANGLE_INSIDE, QUAD_INSIDE };
    if (meaning.semantic == SEMANTIC_TESS_FACTOR && domain < COUNT_OF(edges))
        return edges[domain] == LINE_DENSITY && row > 0 ? LINE_DETAIL : edges[domain];
    if (meaning.semantic == SEMANTIC_INSIDE_TESS_FACTOR && domain < COUNT_OF(insides))
        return insides[domain];
    return meaning.system_value;
}

/* The fields that all rows of an element have in common. */
static struct io_parameter common_fields(const struct dxil_target *target,
                                         const struct dxil_entry *entry, bool is_input,
                                         const struct dxil_element *element)
{
    const uint32_t start_column = element->is_allocated ? element->start_column % COMPONENTS : 0;
    const uint32_t columns = element->columns < COMPONENTS ? element->columns : COMPONENTS;
    const uint32_t mask = ((UINT32_C(1) << columns) - 1) << start_column & ALL_COMPONENTS;
    const uint32_t used = element->usage_mask << start_column;
    uint32_t exclusive_mask = is_input ? used : ~used & ALL_COMPONENTS;
    /* These validators know of no usage masks, and set the upper four bits of an output's too. */
    if (dxil_validator_before(target, 5))
        exclusive_mask = is_input ? 0 : ~mask;
    return (struct io_parameter){
        .stream = element->stream,
        .component_type = signature_component_type(target, element),
        .first_register = element->start_row,
        .mask = (uint8_t)mask,
        .exclusive_mask = (uint8_t)exclusive_mask,
        .precision = precision_of(entry, element->component),
    };
}

void io_signature_from_code(struct arena *arena, const struct dxil_shader *shader,
                            const struct dxil_entry *entry, enum dxil_signature_kind kind,
                            struct io_signature *signature)
{
    const struct dxil_target *const target = &shader->target;
    const bool is_input =
        kind == DXIL_INPUTS || (kind == DXIL_PATCH && entry->stage == SHADER_DOMAIN);
    struct dictionary slots = { .arena = arena };
    for (size_t i = 0; i < entry->signatures[kind].elements.count; i++) {
        const struct dxil_element *const element = &entry->signatures[kind].elements.items[i];
        const struct dxil_meaning meaning = dxil_meaning_of(element->semantic, entry->stage, kind);
        struct io_parameter row = common_fields(target, entry, is_input, element);
        row.name = meaning.name ? span_of(meaning.name) : element->name;
        /* Before validator 1.7, only the elements of a system value share their name. */
        const bool is_shared =
            meaning.name || (!dxil_validator_before(target, 7) && row.name.size <= LONGEST_NAME);
        row.name_slot = (uint32_t)(is_shared ? *dictionary_intern(&slots, row.name, i) : i) + 1;
        /*
         * Until 2024, DXC gave a mesh shader's `out vertices float4 v[N] : X` one row but N
         * semantic indices. Each of them is listed, all in the same register.
         */
        const bool advances = element->is_allocated && element->indices.count == element->rows;
        for (size_t j = 0; j < element->indices.count; j++) {
            row.index = element->indices.items[j];
            row.system_value = system_value_of(meaning, entry->domain, j);
            *APPEND(arena, signature->parameters) = row;
            row.first_register += advances;
        }
    }
    /* Older validators were nearly always Windows builds. Newer ones are built everywhere. */
    sort_rows(arena, signature, !dxil_validator_before(target, 8));
}
