/* The rules on a signature element's semantic, type and interpolation. */
#include "lint/dxil/metadata.h"
#include "text/spelling.h"

#include <inttypes.h>

enum {
    LONGEST_NAME = 64,
    LAST_TARGET = 7,
};

/* D3D_INTERPOLATION_MODE. */
enum {
    MODE_NONE,
    MODE_CONSTANT,
    MODE_LINEAR,
    MODE_NO_PERSPECTIVE = 4,
    MODE_NO_PERSPECTIVE_CENTROID,
    MODE_SAMPLE,
    MODE_NO_PERSPECTIVE_SAMPLE,
};

/* Sets of component types. A signature takes the two packed types as uint. */
#define TYPE(name) (1U << DXIL_COMPONENT_##name)
#define UINTS (TYPE(U32) | TYPE(PACKED_I8) | TYPE(PACKED_U8))
#define FLOATS                                                                                     \
    (TYPE(F16) | TYPE(F32) | TYPE(SNORM_F16) | TYPE(UNORM_F16) | TYPE(SNORM_F32) | TYPE(UNORM_F32))
#define SHORT_TYPES (TYPE(I16) | TYPE(U16) | TYPE(F16) | TYPE(SNORM_F16) | TYPE(UNORM_F16))
#define LONG_TYPES (TYPE(I64) | TYPE(U64) | TYPE(F64) | TYPE(SNORM_F64) | TYPE(UNORM_F64))
#define INTEGERS (TYPE(BOOL) | TYPE(I16) | TYPE(U16) | TYPE(I32) | UINTS | TYPE(I64) | TYPE(U64))

#define A_FLOAT FLOATS, "float ('i8 9')"
#define A_UINT UINTS | TYPE(U16), "uint ('i8 5')"

/* What a system value must look like. Unless stated, it has one row, and the index 0. */
static const struct shape {
    uint32_t types;
    const char *type_words;
    /* 0 for any number. */
    uint8_t columns;
    uint32_t last_index;
    bool may_have_rows;
    bool has_no_register;
} shapes[SEMANTIC_INVALID] = {
    [SEMANTIC_ARBITRARY] = { UINT32_MAX, .last_index = UINT32_MAX, .may_have_rows = true },
    [SEMANTIC_VERTEX_ID] = { A_UINT, 1 },
    [SEMANTIC_INSTANCE_ID] = { A_UINT, 1 },
    [SEMANTIC_POSITION] = { A_FLOAT, 4 },
    [SEMANTIC_RENDER_TARGET_INDEX] = { A_UINT, 1 },
    [SEMANTIC_VIEWPORT_INDEX] = { A_UINT, 1 },
    [SEMANTIC_CLIP_DISTANCE] = { A_FLOAT, 0, UINT32_MAX, .may_have_rows = true },
    [SEMANTIC_CULL_DISTANCE] = { A_FLOAT, 0, UINT32_MAX, .may_have_rows = true },
    [SEMANTIC_PRIMITIVE_ID] = { A_UINT, 1 },
    [SEMANTIC_SAMPLE_INDEX] = { A_UINT, 1, .has_no_register = true },
    [SEMANTIC_IS_FRONT_FACE] = { UINTS | TYPE(I32), "uint ('i8 5')", 1 },
    [SEMANTIC_COVERAGE] = { UINTS, "uint ('i8 5')", 1, .has_no_register = true },
    [SEMANTIC_TARGET] = { ~LONG_TYPES, "of 32 bits or fewer, such as float ('i8 9')", 0,
                          LAST_TARGET },
    [SEMANTIC_DEPTH] = { A_FLOAT, 1, .has_no_register = true },
    [SEMANTIC_DEPTH_LESS_EQUAL] = { A_FLOAT, 1, .has_no_register = true },
    [SEMANTIC_DEPTH_GREATER_EQUAL] = { A_FLOAT, 1, .has_no_register = true },
    [SEMANTIC_STENCIL_REF] = { A_UINT, 1, .has_no_register = true },
    [SEMANTIC_TESS_FACTOR] = { A_FLOAT, 1, .may_have_rows = true },
    [SEMANTIC_INSIDE_TESS_FACTOR] = { A_FLOAT, 1, .may_have_rows = true },
    [SEMANTIC_BARYCENTRICS] = { A_FLOAT, 3, 1, .has_no_register = true },
    [SEMANTIC_SHADING_RATE] = { A_UINT, 1 },
    [SEMANTIC_CULL_PRIMITIVE] = { TYPE(BOOL), "bool ('i8 1')", 1, .has_no_register = true },
};

static bool is_among(uint32_t types, uint32_t component)
{
    return component <= DXIL_COMPONENT_PACKED_U8 && types >> component & 1;
}

unsigned component_bits(uint32_t component)
{
    if (!is_among(~TYPE(INVALID), component))
        return 0;
    if (is_among(SHORT_TYPES, component))
        return 16;
    return is_among(LONG_TYPES, component) ? 64 : 32;
}

static uint32_t first_index(const struct dxil_element *element)
{
    return element->indices.count > 0 ? element->indices.items[0] : 0;
}

const char *element_text(struct arena *arena, const struct dxil_element *element)
{
    const char *const name = text_excerpt(arena, element->name);
    return first_index(element) > 0 ? arena_printf(arena, "%s%" PRIu32, name, first_index(element))
                                    : name;
}

struct signature_lint {
    struct module_lint *lint;
    const struct dxil_entry *entry;
    enum dxil_signature_kind kind;
    const struct dxil_signature *signature;
    /* The position of the element that has each stream, index and name. */
    struct dictionary owners;
    /* The first of each system value, where all three kinds of depth count as SEMANTIC_DEPTH. */
    const struct dxil_element *first[SEMANTIC_INVALID];
    /* The one that is being checked. */
    const struct dxil_element *element;
    struct dxil_meaning meaning;
};

/* The message goes on from the element's name. */
static PRINTF_LIKE(4) void refuse(const struct signature_lint *check, uint32_t field,
                                  enum rule rule, const char *format, ...)
{
    struct arena *const arena = check->lint->findings->arena;
    va_list arguments;
    va_start(arguments, format);
    blame(check->lint, at_field(check->element->node, field), rule, "%s %s",
          element_text(arena, check->element), arena_vprintf(arena, format, arguments));
    va_end(arguments);
}

/* A system value goes by its kind, whatever its name. */
static void check_name(const struct signature_lint *check)
{
    const struct dxil_element *const element = check->element;
    if (!check->meaning.name && (element->name.size == 0 || element->name.size > LONGEST_NAME))
        blame(check->lint, at_field(element->node, ELEMENT_NAME), RULE_SEMANTIC,
              "a semantic has 1 to %d characters, but this one has %zu", LONGEST_NAME,
              element->name.size);
}

static void check_shape(const struct signature_lint *check)
{
    const struct dxil_element *const element = check->element;
    const struct shape *const shape = &shapes[check->meaning.semantic];
    if (component_bits(element->component) == 0)
        refuse(check, ELEMENT_TYPE, RULE_SEMANTIC,
               "has the unknown type %" PRIu32 "; write 9 (float), 4 (int), 5 (uint), or another "
               "from 1 to 16",
               element->component);
    else if (!is_among(shape->types, element->component))
        refuse(check, ELEMENT_TYPE, RULE_SEMANTIC, "has the type %" PRIu32 ", but must be %s",
               element->component, shape->type_words);
    else if (shape->columns != 0 && element->columns != shape->columns)
        refuse(check, ELEMENT_COLUMNS, RULE_SEMANTIC,
               "cannot have a width of %" PRIu32 "; write 'i8 %d'", element->columns,
               shape->columns);
    else if (element->rows > 1 && !shape->may_have_rows)
        refuse(check, ELEMENT_ROWS, RULE_SEMANTIC,
               "has %" PRIu32 " rows, but cannot be an array; write 'i32 1'", element->rows);
    else if (first_index(element) > shape->last_index)
        refuse(check, ELEMENT_INDICES, RULE_SEMANTIC,
               "has the semantic index %" PRIu32 ", but the highest for %s is %" PRIu32,
               first_index(element), check->meaning.name, shape->last_index);
}

static void check_location(const struct signature_lint *check)
{
    const struct dxil_element *const element = check->element;
    const enum dxil_semantic semantic = check->meaning.semantic;
    const bool is_geometry = check->entry->stage == SHADER_GEOMETRY;
    const bool has_streams = is_geometry && check->kind == DXIL_OUTPUTS;
    const bool has_no_register = shapes[semantic].has_no_register ||
                                 (semantic == SEMANTIC_PRIMITIVE_ID && is_geometry && !has_streams);
    if (has_no_register && element->is_allocated)
        refuse(check, ELEMENT_ROW, RULE_SIGNATURE_PACKING,
               "has no register; write 'i32 -1, i8 -1' as its row and column");
    else if (semantic == SEMANTIC_TARGET && element->start_row != first_index(element))
        refuse(check, ELEMENT_ROW, RULE_SIGNATURE_PACKING,
               "must be in the row of its semantic index; write 'i32 %" PRIu32
               "', or change the index",
               first_index(element));
    else if (semantic == SEMANTIC_TARGET && element->start_column != 0)
        refuse(check, ELEMENT_COLUMN, RULE_SIGNATURE_PACKING,
               "must start in column 0; write 'i8 0'");
    else if (element->columns + (element->is_allocated ? element->start_column : 0) >
             SIGNATURE_COLUMNS)
        refuse(check, element->columns > SIGNATURE_COLUMNS ? ELEMENT_COLUMNS : ELEMENT_COLUMN,
               RULE_SIGNATURE_PACKING,
               "has %" PRIu32 " columns from column %" PRIu32 ", but a row has only columns 0 to 3",
               element->columns, element->is_allocated ? element->start_column : 0);
    else if (!has_no_register && !element->is_allocated)
        refuse(check, element->start_row == UINT32_MAX ? ELEMENT_ROW : ELEMENT_COLUMN,
               RULE_SIGNATURE_PACKING,
               "needs a register; give it a row from 0 to 31 and a column from 0 to 3");
    else if (element->stream >= (has_streams ? SIGNATURE_STREAMS : 1))
        refuse(check, ELEMENT_TAGS, RULE_SIGNATURE_PACKING, "is in stream %" PRIu32 ", but %s",
               element->stream,
               has_streams ? "the streams are 0 to 3"
                           : "only a geometry shader's outputs have streams; remove the tag 0");
}

static void check_interpolation(const struct signature_lint *check)
{
    const enum shader_kind stage = check->entry->stage;
    const uint32_t mode = check->element->interpolation;
    const bool is_primitive = stage == SHADER_MESH && check->kind == DXIL_PATCH;
    const bool has_none = check->kind == DXIL_PATCH ||
                          stage == (check->kind == DXIL_INPUTS ? SHADER_VERTEX : SHADER_PIXEL);
    const char *advice = NULL;
    if (is_primitive)
        advice = mode == MODE_CONSTANT ? NULL : "a primitive's value is constant; write 'i8 1'";
    else if (has_none)
        advice =
            mode == MODE_NONE ? NULL : "nothing in this signature is interpolated; write 'i8 0'";
    else if (mode > MODE_NO_PERSPECTIVE_SAMPLE)
        advice = "the modes end at 7; write 'i8 2' (linear) or 'i8 1' (nointerpolation)";
    else if (mode >= MODE_LINEAR && is_among(INTEGERS, check->element->component))
        advice = "an integer cannot be interpolated; write 'i8 1' (nointerpolation)";
    else if (mode < MODE_LINEAR && check->meaning.semantic == SEMANTIC_BARYCENTRICS)
        advice = "it must be interpolated; write 'i8 2' (linear)";
    if (advice)
        refuse(check, ELEMENT_INTERPOLATION, RULE_INTERPOLATION,
               "has the interpolation mode %" PRIu32 ", but %s", mode, advice);
}

static bool has_perspective(const struct dxil_element *element)
{
    return element->interpolation < MODE_NO_PERSPECTIVE || element->interpolation == MODE_SAMPLE;
}

/* The element that had this semantic first. Letter case makes no difference. */
static const struct dxil_element *claim_semantic(struct signature_lint *check, uint32_t index)
{
    const struct dxil_element *const element = check->element;
    const struct span name = check->meaning.name ? span_of(check->meaning.name) : element->name;
    struct buffer key = { .arena = check->owners.arena };
    buffer_byte(&key, (uint8_t)element->stream);
    buffer_append(&key, (struct span){ (const uint8_t *)&index, sizeof index });
    for (size_t i = 0; i < name.size && i <= LONGEST_NAME; i++)
        buffer_byte(&key, is_letter(name.data[i]) ? name.data[i] | 0x20 : name.data[i]);
    const struct dxil_element *const elements = check->signature->elements.items;
    const size_t count = check->owners.count;
    const size_t owner =
        *dictionary_intern(&check->owners, buffer_span(&key), (size_t)(element - elements));
    return check->owners.count == count ? &elements[owner] : NULL;
}

static void check_repeats(struct signature_lint *check)
{
    struct module_lint *const lint = check->lint;
    const struct dxil_element *const element = check->element;
    for (size_t i = 0; i < element->indices.count; i++) {
        const struct dxil_element *const owner = claim_semantic(check, element->indices.items[i]);
        if (!owner)
            continue;
        refuse(check, ELEMENT_INDICES, RULE_SEMANTIC,
               "has the semantic index %" PRIu32
               ", which is taken (%s); give it another index or name",
               element->indices.items[i], site_text(lint, at_node(owner->node)));
        return;
    }
    const enum dxil_semantic semantic = check->meaning.semantic;
    const bool is_depth = semantic >= SEMANTIC_DEPTH && semantic <= SEMANTIC_DEPTH_GREATER_EQUAL;
    const struct dxil_element **const first = &check->first[is_depth ? SEMANTIC_DEPTH : semantic];
    if (!*first)
        *first = element;
    else if (is_depth)
        refuse(check, ELEMENT_KIND, RULE_SEMANTIC, "is a second depth output, after %s; remove one",
               site_text(lint, at_node((*first)->node)));
    else if (semantic == SEMANTIC_BARYCENTRICS &&
             has_perspective(*first) == has_perspective(element))
        refuse(check, ELEMENT_INTERPOLATION, RULE_INTERPOLATION,
               "must differ from the other (%s): just one of the two is noperspective",
               site_text(lint, at_node((*first)->node)));
}

/* A depth that is only bounded is compared with the position, which must lie in the primitive. */
static void check_position_for_depth(struct signature_lint *inputs)
{
    const struct dxil_signature *const outputs = &inputs->entry->signatures[DXIL_OUTPUTS];
    inputs->element = inputs->first[SEMANTIC_POSITION];
    if (!inputs->element || inputs->element->interpolation == MODE_NONE ||
        inputs->element->interpolation == MODE_NO_PERSPECTIVE_CENTROID ||
        inputs->first[SEMANTIC_SAMPLE_INDEX])
        return;
    for (size_t i = 0; i < inputs->signature->elements.count; i++)
        if (inputs->signature->elements.items[i].interpolation >= MODE_SAMPLE)
            return;
    for (size_t i = 0; i < outputs->elements.count; i++) {
        const struct dxil_element *const output = &outputs->elements.items[i];
        if (output->semantic == SEMANTIC_DEPTH_LESS_EQUAL ||
            output->semantic == SEMANTIC_DEPTH_GREATER_EQUAL)
            refuse(inputs, ELEMENT_INTERPOLATION, RULE_INTERPOLATION,
                   "must be noperspective centroid in a shader that outputs %s (%s); write 'i8 %d'",
                   element_text(inputs->owners.arena, output),
                   site_text(inputs->lint, at_node(output->node)), MODE_NO_PERSPECTIVE_CENTROID);
    }
}

void check_signature_elements(struct module_lint *lint, const struct dxil_entry *entry,
                              enum dxil_signature_kind kind)
{
    static void (*const steps[])(const struct signature_lint *) = { check_name, check_shape,
                                                                    check_location,
                                                                    check_interpolation };
    struct signature_lint check = { lint, entry, kind, &entry->signatures[kind],
                                    .owners.arena = lint->findings->arena };
    for (size_t i = 0; i < check.signature->elements.count; i++) {
        const struct dxil_element *const element = check.element =
            &check.signature->elements.items[i];
        const size_t faults = lint->faults;
        check.meaning = dxil_meaning_of(element->semantic, entry->stage, kind);
        if (!check.meaning.belongs_in_signature) {
            refuse(&check, ELEMENT_KIND, RULE_SEMANTIC,
                   "has the semantic kind %" PRIu32
                   ", which the %s signature of the stage %s cannot have%s",
                   element->semantic, dxil_signature_noun(kind),
                   stage_text(lint->findings, entry->stage),
                   check.meaning.name ? "; a dx.op call of its own reads it" : "");
            continue;
        }
        for (size_t step = 0; step < COUNT_OF(steps) && lint->faults == faults; step++)
            steps[step](&check);
        if (lint->faults == faults)
            check_repeats(&check);
        check_tags(lint, field_of(lint, element->node, ELEMENT_TAGS), 4, "a signature element");
    }
    if (entry->stage == SHADER_PIXEL && kind == DXIL_INPUTS)
        check_position_for_depth(&check);
}
