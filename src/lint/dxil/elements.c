/* The rules on a signature element's semantic, type and interpolation. */
#include "lint/dxil/metadata.h"
#include "text/text.h"

enum {
    LONGEST_NAME = 64,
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

#define A_FLOAT FLOATS, "its type; write 'i8 9' (float)"
#define A_UINT(others) UINTS | (others), "its type; write 'i8 5' (uint)"

/* What a system value must look like. Unless stated, it has one row, and the index 0. */
static const struct shape {
    uint32_t types;
    const char *type_words;
    /* 0 for any number. */
    uint32_t columns;
    uint32_t last_index;
    bool may_have_rows;
    bool has_no_register;
} shapes[SEMANTIC_INVALID] = {
    [SEMANTIC_ARBITRARY] = { ~TYPE(INVALID), "its type; write 1 to 16, such as 'i8 9' (float)", 0,
                             UINT32_MAX, .may_have_rows = true },
    [SEMANTIC_VERTEX_ID] = { A_UINT(TYPE(U16)), 1 },
    [SEMANTIC_INSTANCE_ID] = { A_UINT(TYPE(U16)), 1 },
    [SEMANTIC_POSITION] = { A_FLOAT, 4 },
    [SEMANTIC_RENDER_TARGET_INDEX] = { A_UINT(TYPE(U16)), 1 },
    [SEMANTIC_VIEWPORT_INDEX] = { A_UINT(TYPE(U16)), 1 },
    [SEMANTIC_CLIP_DISTANCE] = { A_FLOAT, 0, UINT32_MAX, .may_have_rows = true },
    [SEMANTIC_CULL_DISTANCE] = { A_FLOAT, 0, UINT32_MAX, .may_have_rows = true },
    [SEMANTIC_PRIMITIVE_ID] = { A_UINT(TYPE(U16)), 1 },
    [SEMANTIC_SAMPLE_INDEX] = { A_UINT(TYPE(U16)), 1, .has_no_register = true },
    [SEMANTIC_IS_FRONT_FACE] = { A_UINT(TYPE(I32)), 1 },
    [SEMANTIC_COVERAGE] = { A_UINT(0), 1, .has_no_register = true },
    [SEMANTIC_TARGET] = { ~(LONG_TYPES | TYPE(INVALID)),
                          "its type; write one of 32 bits or fewer, such as 'i8 9' (float)", 0, 7 },
    [SEMANTIC_DEPTH] = { A_FLOAT, 1, .has_no_register = true },
    [SEMANTIC_DEPTH_LESS_EQUAL] = { A_FLOAT, 1, .has_no_register = true },
    [SEMANTIC_DEPTH_GREATER_EQUAL] = { A_FLOAT, 1, .has_no_register = true },
    [SEMANTIC_STENCIL_REF] = { A_UINT(TYPE(U16)), 1, .has_no_register = true },
    [SEMANTIC_TESS_FACTOR] = { A_FLOAT, 1, .may_have_rows = true },
    [SEMANTIC_INSIDE_TESS_FACTOR] = { A_FLOAT, 1, .may_have_rows = true },
    [SEMANTIC_BARYCENTRICS] = { A_FLOAT, 3, 1, .has_no_register = true },
    [SEMANTIC_SHADING_RATE] = { A_UINT(TYPE(U16)), 1 },
    [SEMANTIC_CULL_PRIMITIVE] = { TYPE(BOOL), "its type; write 'i8 1' (bool)", 1,
                                  .has_no_register = true },
};

static bool is_among(uint32_t types, uint32_t component)
{
    return component <= DXIL_COMPONENT_PACKED_U8 && types >> component & 1;
}

unsigned component_bits(uint32_t component)
{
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
    enum shader_kind stage;
    enum dxil_signature_kind kind;
    const struct dxil_element *elements;
    /* The position of the element that has each stream, index and name. */
    struct dictionary owners;
    /* The first of each system value, where all three kinds of depth count as SEMANTIC_DEPTH. */
    const struct dxil_element *first[SEMANTIC_INVALID];
};

static void check_shape(const struct signature_lint *check, const struct dxil_element *element,
                        enum dxil_semantic semantic)
{
    const struct shape *const shape = &shapes[semantic];
    const uint32_t index = first_index(element);
    const uint32_t mode = element->interpolation;
    const bool has_streams = check->stage == SHADER_GEOMETRY && check->kind == DXIL_OUTPUTS;
    const bool has_no_register =
        shape->has_no_register ||
        (semantic == SEMANTIC_PRIMITIVE_ID && check->stage == SHADER_GEOMETRY && !has_streams);
    const bool is_primitive = check->stage == SHADER_MESH && check->kind == DXIL_PATCH;
    const bool has_mode =
        check->kind != DXIL_PATCH &&
        check->stage != (check->kind == DXIL_INPUTS ? SHADER_VERTEX : SHADER_PIXEL);
    const uint32_t fixed_mode = is_primitive ? MODE_CONSTANT : MODE_NONE;
    const struct field_rule rules[] = {
        { !is_among(shape->types, element->component), ELEMENT_TYPE, RULE_SEMANTIC,
          shape->type_words },
        { shape->columns != 0 && element->columns != shape->columns, ELEMENT_COLUMNS, RULE_SEMANTIC,
          "its width", &shape->columns },
        { element->rows > 1 && !shape->may_have_rows, ELEMENT_ROWS, RULE_SEMANTIC,
          "its row count, since it cannot be an array; write 'i32 1'" },
        { has_no_register && element->is_allocated, ELEMENT_ROW, RULE_SIGNATURE_PACKING,
          "its row, since it has no register; write 'i32 -1, i8 -1'" },
        { semantic == SEMANTIC_TARGET && element->start_row != index, ELEMENT_ROW,
          RULE_SIGNATURE_PACKING, "its row, which must be its semantic index", &index },
        { semantic == SEMANTIC_TARGET && element->start_column != 0, ELEMENT_COLUMN,
          RULE_SIGNATURE_PACKING, "its first column; write 'i8 0'" },
        { element->columns > SIGNATURE_COLUMNS, ELEMENT_COLUMNS, RULE_SIGNATURE_PACKING,
          "its width, since a row has only 4 columns" },
        { element->is_allocated && element->start_column + element->columns > SIGNATURE_COLUMNS,
          ELEMENT_COLUMN, RULE_SIGNATURE_PACKING,
          "its first column, since it would reach past column 3" },
        { !has_no_register && !element->is_allocated,
          element->start_row == UINT32_MAX ? ELEMENT_ROW : ELEMENT_COLUMN, RULE_SIGNATURE_PACKING,
          "its place, since it needs a register; write a row of 0 to 31 and a column of 0 to 3" },
        { element->stream >= (has_streams ? SIGNATURE_STREAMS : 1), TAGGED + DXIL_TAG_STREAM,
          RULE_SIGNATURE_PACKING,
          "its stream; a geometry shader's outputs have streams 0 to 3, and all else has 0" },
        { !has_mode && mode != fixed_mode, ELEMENT_INTERPOLATION, RULE_INTERPOLATION,
          "its interpolation mode, since nothing in this signature is interpolated", &fixed_mode },
        { mode > MODE_NO_PERSPECTIVE_SAMPLE, ELEMENT_INTERPOLATION, RULE_INTERPOLATION,
          "its interpolation mode; write 2 (linear), 1 (nointerpolation), or another up to 7" },
        { mode >= MODE_LINEAR && is_among(INTEGERS, element->component), ELEMENT_INTERPOLATION,
          RULE_INTERPOLATION, "its interpolation mode, since it is an integer; write 'i8 1'" },
        { mode < MODE_LINEAR && semantic == SEMANTIC_BARYCENTRICS, ELEMENT_INTERPOLATION,
          RULE_INTERPOLATION, "its interpolation mode; write 'i8 2' (linear)" },
    };
    check_fields(check->lint, element->node, element_text(check->lint->arena, element), rules,
                 COUNT_OF(rules));
}

static bool has_perspective(const struct dxil_element *element)
{
    return element->interpolation < MODE_NO_PERSPECTIVE || element->interpolation == MODE_SAMPLE;
}

/* The element that had this semantic already, in any letter case. NULL if it is new. */
static const struct dxil_element *claim_semantic(struct signature_lint *check,
                                                 const struct dxil_element *element,
                                                 struct span name, uint32_t index)
{
    struct buffer key = { .arena = check->lint->arena };
    buffer_u32(&key, element->stream);
    buffer_u32(&key, index);
    for (size_t i = 0; i < name.size && i <= LONGEST_NAME; i++)
        buffer_byte(&key, (uint8_t)to_lower(name.data[i]));
    const size_t count = check->owners.count;
    const size_t owner =
        *dictionary_intern(&check->owners, buffer_span(&key), (size_t)(element - check->elements));
    return check->owners.count == count ? &check->elements[owner] : NULL;
}

static void check_repeats(struct signature_lint *check, const struct dxil_element *element,
                          struct dxil_meaning meaning)
{
    struct module_lint *const lint = check->lint;
    const struct span name = meaning.name ? span_of(meaning.name) : element->name;
    for (size_t i = 0; i < element->indices.count; i++) {
        const uint32_t index = element->indices.items[i];
        const struct dxil_element *const owner = claim_semantic(check, element, name, index);
        if (owner) {
            blame(lint, at_field(element->node, ELEMENT_INDICES), RULE_SEMANTIC,
                  "%s has the semantic index %" PRIu32
                  ", which is taken (%s); give it another index or name",
                  element_text(lint->arena, element), index, site_text(lint, at_node(owner->node)));
            return;
        }
    }
    const enum dxil_semantic semantic = meaning.semantic;
    const bool is_depth = semantic >= SEMANTIC_DEPTH && semantic <= SEMANTIC_DEPTH_GREATER_EQUAL;
    const struct dxil_element **const first = &check->first[is_depth ? SEMANTIC_DEPTH : semantic];
    if (!*first)
        *first = element;
    else if (is_depth)
        blame(lint, at_field(element->node, ELEMENT_KIND), RULE_SEMANTIC,
              "%s is a second depth output, after %s; remove one", meaning.name,
              site_text(lint, at_node((*first)->node)));
    else if (semantic == SEMANTIC_BARYCENTRICS &&
             has_perspective(*first) == has_perspective(element))
        blame(lint, at_field(element->node, ELEMENT_INTERPOLATION), RULE_INTERPOLATION,
              "%s must differ from the other (%s): just one of the two is noperspective",
              meaning.name, site_text(lint, at_node((*first)->node)));
}

static void check_element(struct signature_lint *check, const struct dxil_element *element)
{
    struct module_lint *const lint = check->lint;
    const struct dxil_meaning meaning =
        dxil_meaning_of(element->semantic, check->stage, check->kind);
    if (!meaning.belongs_in_signature) {
        blame(lint, at_field(element->node, ELEMENT_KIND), RULE_SEMANTIC,
              "%s has the semantic kind %" PRIu32
              ", which the %s signature of the stage %s cannot have%s",
              element_text(lint->arena, element), element->semantic,
              dxil_signature_noun(check->kind), stage_text(lint->findings, check->stage),
              meaning.name ? "; a dx.op call of its own reads it" : "");
        return;
    }
    /* A system value goes by its kind, whatever its name. */
    if (!meaning.name && (element->name.size == 0 || element->name.size > LONGEST_NAME))
        blame(lint, at_field(element->node, ELEMENT_NAME), RULE_SEMANTIC,
              "a semantic has 1 to %d characters, but this one has %zu", LONGEST_NAME,
              element->name.size);
    if (first_index(element) > shapes[meaning.semantic].last_index)
        blame(lint, at_field(element->node, ELEMENT_INDICES), RULE_SEMANTIC,
              "the semantic index is %" PRIu32 ", but the highest for %s is %" PRIu32,
              first_index(element), meaning.name, shapes[meaning.semantic].last_index);
    check_shape(check, element, meaning.semantic);
    if (!is_blamed(lint, at_node(element->node)))
        check_repeats(check, element, meaning);
    check_tags(lint, field_of(lint, element->node, ELEMENT_TAGS), DXIL_TAG_USAGE_MASK,
               "a signature element");
}

void check_signature_elements(struct module_lint *lint, const struct dxil_entry *entry,
                              enum dxil_signature_kind kind)
{
    const struct dxil_signature *const signature = &entry->signatures[kind];
    const struct dxil_signature *const outputs = &entry->signatures[DXIL_OUTPUTS];
    struct signature_lint check = { lint, entry->stage, kind, signature->elements.items,
                                    .owners.arena = lint->arena };
    bool is_per_sample = false;
    for (size_t i = 0; i < signature->elements.count; i++) {
        check_element(&check, &check.elements[i]);
        is_per_sample |= check.elements[i].interpolation >= MODE_SAMPLE;
    }

    /* A bounded depth is compared with the position, which must then lie in the primitive. */
    const struct dxil_element *const position = check.first[SEMANTIC_POSITION];
    if (entry->stage != SHADER_PIXEL || !position || position->interpolation == MODE_NONE ||
        position->interpolation == MODE_NO_PERSPECTIVE_CENTROID || is_per_sample ||
        check.first[SEMANTIC_SAMPLE_INDEX])
        return;
    for (size_t i = 0; i < outputs->elements.count; i++) {
        const struct dxil_element *const output = &outputs->elements.items[i];
        if (output->semantic == SEMANTIC_DEPTH_LESS_EQUAL ||
            output->semantic == SEMANTIC_DEPTH_GREATER_EQUAL)
            blame(lint, at_field(position->node, ELEMENT_INTERPOLATION), RULE_INTERPOLATION,
                  "SV_Position must be noperspective centroid in a shader that outputs %s (%s); "
                  "write 'i8 5'",
                  element_text(lint->arena, output), site_text(lint, at_node(output->node)));
    }
}
