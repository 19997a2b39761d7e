/*
 * The instructions that can be constant expressions too. An expression has its operands in
 * parentheses, and repeats the type before the second of a pair: `add (i32 1, i32 2)`.
 */
#include "code/dxil/parse/parser.h"
#include "text/spelling.h"

#include <inttypes.h>

enum number_class {
    OTHER,
    INTEGER,
    FLOATING,
    POINTER,
};

/* How the width of a cast's result must compare with that of its operand. */
enum width_rule {
    ANY_WIDTH,
    NARROWER,
    WIDER,
};

/* By enum dxil_cast. bitcast has rules of its own. */
static const struct {
    enum number_class from;
    enum number_class to;
    enum width_rule width;
} cast_rules[] = {
    [DXIL_TRUNC] = { INTEGER, INTEGER, NARROWER },
    [DXIL_ZEXT] = { INTEGER, INTEGER, WIDER },
    [DXIL_SEXT] = { INTEGER, INTEGER, WIDER },
    [DXIL_FPTOUI] = { FLOATING, INTEGER },
    [DXIL_FPTOSI] = { FLOATING, INTEGER },
    [DXIL_UITOFP] = { INTEGER, FLOATING },
    [DXIL_SITOFP] = { INTEGER, FLOATING },
    [DXIL_FPTRUNC] = { FLOATING, FLOATING, NARROWER },
    [DXIL_FPEXT] = { FLOATING, FLOATING, WIDER },
    [DXIL_PTRTOINT] = { POINTER, INTEGER },
    [DXIL_INTTOPTR] = { INTEGER, POINTER },
    [DXIL_ADDRSPACECAST] = { POINTER, POINTER },
};

/* Of a scalar, or of a vector's elements. */
static enum number_class class_of(const struct dxil_module *module, dxil_type_id type)
{
    const struct dxil_type *const scalar = dxil_scalar_type(module, type);
    if (scalar->kind == DXIL_TYPE_INTEGER)
        return INTEGER;
    if (scalar->kind == DXIL_TYPE_POINTER)
        return POINTER;
    return dxil_is_floating(scalar) ? FLOATING : OTHER;
}

/* 0 for what is no vector. */
static uint64_t lanes_of(const struct dxil_module *module, dxil_type_id type)
{
    return dxil_type(module, type)->kind == DXIL_TYPE_VECTOR ? dxil_type(module, type)->size : 0;
}

/* 0 for what is no number or vector of numbers. */
static uint64_t bits_of(const struct dxil_module *module, dxil_type_id type)
{
    const enum number_class class = class_of(module, type);
    const uint64_t lanes = lanes_of(module, type);
    return class == INTEGER || class == FLOATING
               ? dxil_scalar_type(module, type)->size * (lanes > 0 ? lanes : 1)
               : 0;
}

static bool can_cast(const struct dxil_module *module, enum dxil_cast cast, dxil_type_id from,
                     dxil_type_id to)
{
    /* For a pointer, this is its address space. */
    const uint64_t from_size = dxil_scalar_type(module, from)->size;
    const uint64_t to_size = dxil_scalar_type(module, to)->size;
    const bool has_same_lanes = lanes_of(module, from) == lanes_of(module, to);
    if (cast == DXIL_BITCAST && class_of(module, from) == POINTER)
        return class_of(module, to) == POINTER && has_same_lanes && from_size == to_size;
    if (cast == DXIL_BITCAST)
        return bits_of(module, from) > 0 && bits_of(module, from) == bits_of(module, to);
    if (cast == DXIL_ADDRSPACECAST && from_size == to_size)
        return false;
    const enum width_rule width = cast_rules[cast].width;
    return has_same_lanes && class_of(module, from) == cast_rules[cast].from &&
           class_of(module, to) == cast_rules[cast].to &&
           (width == ANY_WIDTH || (width == WIDER ? to_size > from_size : to_size < from_size));
}

const char *ir_fitting_cast(const struct dxil_module *module, dxil_type_id from, dxil_type_id to)
{
    for (size_t i = 0; i < dxil_casts.count && from != to; i++)
        if (can_cast(module, (enum dxil_cast)dxil_casts.items[i].value, from, to))
            return dxil_casts.items[i].text;
    return NULL;
}

bool ir_find_instruction(const struct ir_parser *parser, struct dxil_instruction *instruction)
{
    static const enum dxil_opcode families[] = { DXIL_OP_FLOATING_BINARY, DXIL_OP_NONE,
                                                 DXIL_OP_BINARY, DXIL_OP_CAST };
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        const bool is_family = families[i] != DXIL_OP_NONE;
        const struct name *const found =
            ir_find_word(parser, is_family ? dxil_operation_words(families[i]) : &dxil_opcodes);
        if (!found)
            continue;
        instruction->opcode = (uint8_t)(is_family ? families[i] : found->value);
        instruction->operation = (uint8_t)(is_family ? found->value : 0);
        return true;
    }
    return false;
}

const char *ir_describe_operand(const struct ir_parser *parser, struct ir_operand operand)
{
    const char *const value = ir_spelling(parser, operand.value_at);
    const char *const type = ir_type_text(parser, operand.type);
    return value[0] == '%' || value[0] == '@'
               ? arena_printf(parser->arena, "'%s' has type %s", value, type)
               : arena_printf(parser->arena, "the type is %s", type);
}

void ir_require(struct ir_parser *parser, struct ir_operand operand, bool fits, const char *wanted)
{
    if (!fits)
        ir_fail(parser, operand.at, "expected %s here, but %s", wanted,
                ir_describe_operand(parser, operand));
}

struct ir_operand ir_push_operand(struct ir_parser *parser, dxil_type_id type)
{
    const struct ir_operand operand = ir_parse_operand(parser, type);
    ir_push_value(parser, operand.value);
    return operand;
}

static struct ir_operand push_next_operand(struct ir_parser *parser, dxil_type_id type)
{
    ir_expect(parser, ",");
    return ir_push_operand(parser, type);
}

/* The two operands of a binary operator or a comparison. */
static void parse_pair(struct ir_parser *parser, struct dxil_instruction *instruction)
{
    const enum dxil_opcode opcode = instruction->opcode;
    const bool compares = opcode == DXIL_OP_ICMP || opcode == DXIL_OP_FCMP;
    const bool is_floating = opcode == DXIL_OP_FLOATING_BINARY || opcode == DXIL_OP_FCMP;
    const struct ir_operand left = ir_push_operand(parser, 0);
    const enum number_class class = class_of(parser->module, left.type);
    if (class != (is_floating ? FLOATING : INTEGER) && (class != POINTER || opcode != DXIL_OP_ICMP))
        ir_fail(parser, left.at, "%s works on %s, but %s%s",
                compares ? names_text(&dxil_opcodes, opcode)
                         : names_text(dxil_operation_words(opcode), instruction->operation),
                is_floating ? "half, float and double" : "integers",
                ir_describe_operand(parser, left),
                class == INTEGER    ? "; integers have add, sub, mul, sdiv, udiv and icmp"
                : class == FLOATING ? "; floats have fadd, fsub, fmul, fdiv and fcmp"
                                    : "");
    ir_expect(parser, ",");
    if (parser->depth > 0)
        ir_push_operand(parser, left.type);
    else
        ir_push_value(parser, ir_parse_value(parser, left.type));
    instruction->type = compares ? dxil_comparison_type(parser->module, left.type) : left.type;
}

static void parse_cast(struct ir_parser *parser, struct dxil_instruction *instruction)
{
    const struct ir_operand from = ir_push_operand(parser, 0);
    ir_expect(parser, "to");
    instruction->type = ir_parse_data_type(parser);
    if (!can_cast(parser->module, instruction->operation, from.type, instruction->type))
        ir_fail(parser, from.at, "%s cannot turn %s into %s%s",
                names_text(&dxil_casts, instruction->operation), ir_type_text(parser, from.type),
                ir_type_text(parser, instruction->type),
                did_you_mean(parser->arena,
                             ir_fitting_cast(parser->module, from.type, instruction->type)));
}

static void parse_select(struct ir_parser *parser, struct dxil_instruction *instruction)
{
    const struct ir_operand condition = ir_push_operand(parser, 0);
    instruction->type = push_next_operand(parser, 0).type;
    push_next_operand(parser, instruction->type);
    ir_require(parser, condition,
               condition.type == DXIL_I1 ||
                   condition.type == dxil_comparison_type(parser->module, instruction->type),
               "the condition of select, an i1 or one for each element,");
}

static struct ir_operand push_vector(struct ir_parser *parser)
{
    const struct ir_operand vector = ir_push_operand(parser, 0);
    ir_require(parser, vector, lanes_of(parser->module, vector.type) > 0, "a vector");
    return vector;
}

/* extractelement and insertelement. */
static void parse_element(struct ir_parser *parser, struct dxil_instruction *instruction)
{
    const dxil_type_id vector = push_vector(parser).type;
    const dxil_type_id element = dxil_type(parser->module, vector)->element;
    const bool inserts = instruction->opcode == DXIL_OP_INSERTELEMENT;
    if (inserts)
        push_next_operand(parser, element);
    const struct ir_operand index = push_next_operand(parser, 0);
    ir_require(parser, index, dxil_type(parser->module, index.type)->kind == DXIL_TYPE_INTEGER,
               "an integer index");
    instruction->type = inserts ? vector : element;
}

static void check_mask(struct ir_parser *parser, struct ir_operand mask, uint64_t choices)
{
    const struct dxil_constant *const constant = dxil_as_constant(parser->module, mask.value);
    ir_require(parser, mask, constant && dxil_type(parser->module, mask.type)->element == DXIL_I32,
               "the mask of shufflevector, a constant vector of i32,");
    for (size_t i = 0; constant && i < constant->count; i++) {
        uint64_t lane = 0;
        if (dxil_integer_part(parser->module, mask.value, i, &lane) && lane >= choices)
            ir_fail(parser, mask.at,
                    "the mask of shufflevector has %" PRIu64
                    ", but the two vectors have the elements 0 to %" PRIu64,
                    lane, choices - 1);
    }
}

static void parse_shuffle(struct ir_parser *parser, struct dxil_instruction *instruction)
{
    struct dxil_module *const module = parser->module;
    const dxil_type_id vector = push_vector(parser).type;
    push_next_operand(parser, vector);
    ir_expect(parser, ",");
    const struct ir_operand mask = push_vector(parser);
    check_mask(parser, mask, 2 * lanes_of(module, vector));
    instruction->type = dxil_vector_type(module, dxil_type(module, vector)->element,
                                         (uint32_t)lanes_of(module, mask.type));
}

/* What an index of getelementptr, other than the first, selects from `whole`. */
static dxil_type_id step_into(struct ir_parser *parser, dxil_type_id whole, struct ir_operand index)
{
    const struct dxil_type *const type = dxil_type(parser->module, whole);
    uint64_t position = 0;
    if (type->kind == DXIL_TYPE_ARRAY || type->kind == DXIL_TYPE_VECTOR)
        return type->element;
    if (type->kind != DXIL_TYPE_STRUCT)
        ir_fail(parser, index.at,
                "this index of getelementptr is one too many: those before it reach %s",
                ir_type_text(parser, whole));
    else if (index.type != DXIL_I32 || !dxil_integer_value(parser->module, index.value, &position))
        ir_fail(parser, index.at, "getelementptr needs a constant i32 to select a member of %s",
                ir_type_text(parser, whole));
    else if (position >= type->member_count)
        ir_fail(parser, index.at,
                "getelementptr index %" PRIu64 " is out of range: %s has %" PRIu32
                " members, counted from 0",
                position, ir_type_text(parser, whole), type->member_count);
    return dxil_part_type(type, position);
}

dxil_type_id ir_parse_pointee(struct ir_parser *parser, const char *instruction)
{
    const size_t at = ir_here(parser);
    const dxil_type_id type = ir_parse_data_type(parser);
    const struct dxil_type *const pointer = dxil_type(parser->module, type);
    if (!ir_at(parser, ",") && pointer->kind == DXIL_TYPE_POINTER)
        ir_fail(parser, at, "%s needs the type that is pointed to first: write '%s, %s ...'",
                instruction, ir_type_text(parser, pointer->element), ir_type_text(parser, type));
    ir_expect(parser, ",");
    return type;
}

void ir_require_pointer(struct ir_parser *parser, struct ir_operand operand, dxil_type_id pointee,
                        const char *instruction)
{
    const struct dxil_type *const pointer = dxil_type(parser->module, operand.type);
    if (pointer->kind != DXIL_TYPE_POINTER || pointer->element != pointee)
        ir_fail(parser, operand.at, "this %s needs a pointer to %s, but %s", instruction,
                ir_type_text(parser, pointee), ir_describe_operand(parser, operand));
}

static void parse_address(struct ir_parser *parser, struct dxil_instruction *instruction)
{
    struct dxil_module *const module = parser->module;
    dxil_type_id reached = ir_parse_pointee(parser, "getelementptr");
    const struct ir_operand base = ir_push_operand(parser, 0);
    const uint64_t lanes = lanes_of(module, base.type);
    struct ir_operand pointer = base;
    pointer.type = lanes > 0 ? dxil_type(module, base.type)->element : base.type;
    ir_require_pointer(parser, pointer, reached, "getelementptr");
    const size_t first = parser->values.count;
    while (ir_another_operand(parser)) {
        const struct ir_operand index = ir_push_operand(parser, 0);
        ir_require(parser, index,
                   class_of(module, index.type) == INTEGER && lanes_of(module, index.type) == lanes,
                   "an integer index");
        if (parser->values.count > first + 1)
            reached = step_into(parser, reached, index);
    }
    if (!parser->failed)
        instruction->type = dxil_address_type(module, base.type, parser->values.items + first,
                                              parser->values.count - first);
}

static void (*const operand_readers[DXIL_OP_UNREACHABLE + 1])(struct ir_parser *,
                                                              struct dxil_instruction *) = {
    [DXIL_OP_BINARY] = parse_pair,
    [DXIL_OP_FLOATING_BINARY] = parse_pair,
    [DXIL_OP_ICMP] = parse_pair,
    [DXIL_OP_FCMP] = parse_pair,
    [DXIL_OP_CAST] = parse_cast,
    [DXIL_OP_SELECT] = parse_select,
    [DXIL_OP_EXTRACTELEMENT] = parse_element,
    [DXIL_OP_INSERTELEMENT] = parse_element,
    [DXIL_OP_SHUFFLEVECTOR] = parse_shuffle,
    [DXIL_OP_GETELEMENTPTR] = parse_address,
};

bool ir_is_operator(enum dxil_opcode opcode)
{
    return operand_readers[opcode] != NULL;
}

void ir_parse_operator(struct ir_parser *parser, struct dxil_instruction *instruction)
{
    const enum dxil_opcode opcode = instruction->opcode;
    const bool is_constant = parser->depth > 0;
    const bool is_floating = opcode == DXIL_OP_FLOATING_BINARY || opcode == DXIL_OP_FCMP;
    const struct names *const flags = dxil_flag_words(opcode, instruction->operation);
    /* Bitcode has no room for the fast-math flags of a constant. */
    for (uint32_t flag; !(is_constant && is_floating) && (flag = ir_optional_word(parser, flags));)
        instruction->flags |= (uint8_t)flag;
    if (opcode == DXIL_OP_ICMP || opcode == DXIL_OP_FCMP)
        instruction->operation =
            (uint8_t)ir_take_word(parser, "a predicate", dxil_operation_words(opcode));
    if (is_constant)
        ir_expect(parser, "(");
    operand_readers[opcode](parser, instruction);
    if (is_constant)
        ir_expect(parser, ")");
}
