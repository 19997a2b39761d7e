/* Reads and writes of inputs and outputs, against the signatures of the entry point. */
#include "code/dxil/shader/semantics.h"
#include "lint/dxil/code/code.h"

#include <inttypes.h>

/* The arguments of an operation on an element. */
enum {
    ELEMENT = 1,
    ROW,
    COLUMN,
    VERTEX,
};

enum {
    NO_INTERPOLATION = 1,
    LAST_INTERPOLATION = 7,
    QUAD_DOMAIN = 3,
    STREAMS = 4,
};

/* The signature whose system values the function must write. */
static const struct dxil_signature *written_signature(const struct code_check *check)
{
    return &check->facts->entry
                ->signatures[check->facts->is_patch_function ? DXIL_PATCH : DXIL_OUTPUTS];
}

void start_outputs(struct code_check *check)
{
    check->coverage_opcode = 0;
    check->written_columns = NEW_ARRAY(
        check->arena, uint32_t, check->facts->entry ? written_signature(check)->elements.count : 0);
}

static const char *element_text(const struct code_check *check, const struct dxil_element *element)
{
    return arena_printf(check->arena, "%s (%s)", text_excerpt(check->arena, element->name),
                        spelled(check, at_node(element->node).subject));
}

/* Whether the row or column is computed, or else is one that the element has. */
static bool check_axis(struct code_check *check, const struct dxil_element *element, uint32_t axis)
{
    const char *const noun = axis == ROW ? "row" : "column";
    const uint32_t count = axis == ROW ? element->rows : element->columns;
    uint64_t index = 0;
    if (!dxil_integer_value(check->module, check->operands[axis], &index) || index < count)
        return true;
    blame(check->lint, once_for(at_node(element->node).subject, argument_here(check, axis)),
          RULE_UNDECLARED_REGISTER,
          "this uses %s %" PRIu64 " of %s, which has only %" PRIu32
          " %s%s; make the same edit in the call and in the metadata",
          noun, index, element_text(check, element), count, noun, plural(count));
    return false;
}

/* NULL unless the call names an element, and a row and column of it. */
static const struct dxil_element *check_element(struct code_check *check,
                                                enum dxil_signature_kind kind)
{
    const struct dxil_signature *const signature = &check->facts->entry->signatures[kind];
    uint64_t id = 0;
    uint64_t column = 0;
    if (check->call.opcode == DX_LOAD_PATCH_CONSTANT
            ? !dxil_integer_value(check->module, check->operands[ELEMENT], &id)
            : !require_literal(check, ELEMENT, &id) || !require_literal(check, COLUMN, &column))
        return NULL;
    if (id >= signature->elements.count) {
        blame(
            check->lint,
            once_for(((uint64_t)kind + CLASS_COUNT + 1) << 32 | id, argument_here(check, ELEMENT)),
            RULE_UNDECLARED_REGISTER,
            "this uses element %" PRIu64 ", but the %s signature in !dx.entryPoints has only "
            "%zu; make the same edit in the call and in the metadata",
            id, dxil_signature_noun(kind), signature->elements.count);
        return NULL;
    }
    const struct dxil_element *const element = &signature->elements.items[id];
    if (!check_axis(check, element, ROW) || !check_axis(check, element, COLUMN))
        return NULL;
    if (signature == written_signature(check) && check->instruction->type == DXIL_VOID)
        check->written_columns[id] |= UINT32_C(1) << (column & 31);
    return element;
}

static uint32_t input_vertices(const struct dxil_entry *entry)
{
    /* By D3D_PRIMITIVE. The patches of 1 to 32 control points follow. */
    static const uint8_t vertices[] = { 0, 1, 2, 3, 0, 0, 4, 6 };
    if (entry->stage != SHADER_GEOMETRY)
        return entry->input_control_points;
    return entry->input_primitive < COUNT_OF(vertices) ? vertices[entry->input_primitive]
                                                       : entry->input_primitive - 7;
}

static void check_input(struct code_check *check)
{
    const struct dxil_entry *const entry = check->facts->entry;
    const dxil_value value = check->operands[VERTEX];
    uint64_t vertex = 0;
    if (!check_element(check, DXIL_INPUTS))
        return;
    if ((entry->stage == SHADER_VERTEX || entry->stage == SHADER_PIXEL) && !is_undef(check, value))
        blame(check->lint, once_for(0, argument_here(check, VERTEX)), RULE_SIGNATURE_ACCESS,
              "the inputs of a %s shader have no vertex to choose; write 'i32 undef'",
              stages_text(check, DXIL_STAGE(entry->stage)));
    else if (dxil_integer_value(check->module, value, &vertex) && vertex >= input_vertices(entry))
        blame(check->lint, once_for(0, argument_here(check, VERTEX)), RULE_SIGNATURE_ACCESS,
              "this reads vertex %s, but the input has only %" PRIu32 ", counted from 0",
              spelled(check, value), input_vertices(entry));
}

static void check_interpolation(struct code_check *check)
{
    const struct dxil_element *const element = check_element(check, DXIL_INPUTS);
    if (!element)
        return;
    const bool is_at_vertex = check->call.opcode == DX_ATTRIBUTE_AT_VERTEX;
    const uint32_t mode = element->interpolation;
    if (is_at_vertex ? mode != NO_INTERPOLATION
                     : mode <= NO_INTERPOLATION || mode > LAST_INTERPOLATION)
        blame(check->lint, once_for(element->node, argument_here(check, ELEMENT)),
              RULE_SIGNATURE_ACCESS,
              "%s needs an input with the interpolation mode %s, but %s has %" PRIu32,
              call_name(check), is_at_vertex ? "1 (constant)" : "2 to 7 (linear)",
              element_text(check, element), mode);
    else if (!is_at_vertex && element->semantic == SEMANTIC_POSITION)
        blame(check->lint, once_for(element->node, argument_here(check, ELEMENT)),
              RULE_SIGNATURE_ACCESS,
              "%s cannot evaluate SV_Position; pass a copy of it under another semantic",
              call_name(check));
}

static void check_stream(struct code_check *check)
{
    const uint32_t mask = check->facts->entry->stream_mask;
    uint64_t stream = 0;
    if (require_literal(check, 1, &stream) && (stream >= STREAMS || !(mask >> stream & 1)))
        blame(check->lint, once_for((uint64_t)1 << 32 | stream, argument_here(check, 1)),
              RULE_SIGNATURE_ACCESS,
              "this uses stream %" PRIu64 ", but the geometry shader's mask of streams is %" PRIu32
              "; use a stream whose bit is set, from 0 to 3",
              stream, mask);
}

static void check_domain_location(struct code_check *check)
{
    /* DXC passes a third component for an isoline. */
    const uint32_t count = check->facts->entry->domain == QUAD_DOMAIN ? 2 : 3;
    uint64_t component = 0;
    if (require_literal(check, 1, &component) && component >= count)
        blame(check->lint, argument_here(check, 1), RULE_SIGNATURE_ACCESS,
              "SV_DomainLocation has no component %" PRIu64
              " in this domain; it must be below %" PRIu32,
              component, count);
}

static void check_coverage(struct code_check *check)
{
    if (check->coverage_opcode && check->coverage_opcode != check->call.opcode)
        blame(check->lint, here(check), RULE_SIGNATURE_ACCESS,
              "a shader may read SV_Coverage or SV_InnerCoverage, but not both");
    check->coverage_opcode = check->call.opcode;
}

static void check_output(struct code_check *check)
{
    check_element(check, DXIL_OUTPUTS);
}

static void check_patch(struct code_check *check)
{
    check_element(check, DXIL_PATCH);
}

enum caller {
    ANY_FUNCTION,
    /* An entry point's own function, or its patch constant function. */
    ENTRY,
    PATCH_FUNCTION,
    CONTROL_POINT_FUNCTION,
};

static const struct {
    enum caller caller;
    void (*check)(struct code_check *);
} accesses[] = {
    [DX_LOAD_INPUT] = { ENTRY, check_input },
    [DX_STORE_OUTPUT] = { ENTRY, check_output },
    [DX_EVAL_SNAPPED] = { ENTRY, check_interpolation },
    [DX_EVAL_SAMPLE_INDEX] = { ENTRY, check_interpolation },
    [DX_EVAL_CENTROID] = { ENTRY, check_interpolation },
    [DX_COVERAGE] = { ENTRY, check_coverage },
    [DX_INNER_COVERAGE] = { ENTRY, check_coverage },
    [DX_EMIT_STREAM] = { ENTRY, check_stream },
    [DX_CUT_STREAM] = { ENTRY, check_stream },
    [DX_EMIT_THEN_CUT_STREAM] = { ENTRY, check_stream },
    [DX_LOAD_OUTPUT_CONTROL_POINT] = { PATCH_FUNCTION, check_output },
    [DX_LOAD_PATCH_CONSTANT] = { ANY_FUNCTION, check_patch },
    [DX_DOMAIN_LOCATION] = { ENTRY, check_domain_location },
    [DX_STORE_PATCH_CONSTANT] = { PATCH_FUNCTION, check_patch },
    [DX_OUTPUT_CONTROL_POINT_ID] = { CONTROL_POINT_FUNCTION },
    [DX_ATTRIBUTE_AT_VERTEX] = { ENTRY, check_interpolation },
    [DX_VIEW_ID] = { ENTRY },
    [DX_STORE_VERTEX_OUTPUT] = { ENTRY, check_output },
    [DX_STORE_PRIMITIVE_OUTPUT] = { ENTRY, check_patch },
};

void check_signature_access(struct code_check *check)
{
    static const char *const callers[] = {
        [ENTRY] = "the entry point's own function",
        [PATCH_FUNCTION] = "a hull shader's patch constant function",
        [CONTROL_POINT_FUNCTION] = "a hull shader's control point function",
    };
    const uint32_t opcode = check->call.opcode;
    if (opcode >= COUNT_OF(accesses))
        return;
    const enum caller caller = accesses[opcode].caller;
    const enum caller excluded =
        check->facts->is_patch_function ? CONTROL_POINT_FUNCTION : PATCH_FUNCTION;
    if (caller != ANY_FUNCTION && (!check->facts->entry || caller == excluded))
        blame(check->lint, once_for((uint64_t)check->function << 32, here(check)), RULE_WRONG_STAGE,
              "only %s may call %s; move the call there", callers[caller], call_name(check));
    else if (check->facts->entry && accesses[opcode].check)
        accesses[opcode].check(check);
}

void check_outputs_written(struct code_check *check)
{
    const struct dxil_signature *const signature = written_signature(check);
    const bool is_control_point =
        check->facts->entry->stage == SHADER_HULL && !check->facts->is_patch_function;
    for (size_t i = 0; i < signature->elements.count; i++) {
        const struct dxil_element *const element = &signature->elements.items[i];
        const uint32_t written = check->written_columns[i];
        uint32_t column = 0;
        while (column < element->columns && column < 32 && written >> column & 1)
            column++;
        const bool is_required = element->semantic != SEMANTIC_ARBITRARY &&
                                 element->semantic != SEMANTIC_TARGET && !is_control_point;
        /* Where the compiler left an output unwritten, its usage mask says so. */
        if (column < element->columns && (is_required || (written == 0 && element->usage_mask)))
            blame(check->lint, at_node(element->node),
                  is_required ? RULE_UNWRITTEN_OUTPUT : RULE_SUSPECT_CODE,
                  "'%s' never stores column %" PRIu32
                  " of %s, which is element %zu; add a store, or "
                  "remove the element",
                  spelled(check, at_global(check->function).subject), column,
                  text_excerpt(check->arena, element->name), i);
    }
}
