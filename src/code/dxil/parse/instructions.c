/* The instructions that only a function can hold: calls, memory, aggregates and terminators. */
#include "code/dxil/parse/parser.h"

#include <inttypes.h>
#include <stdlib.h>

/* Sets of the codes of dxil_orderings. */
enum {
    UNORDERED = 1 << 1,
    MONOTONIC = 1 << 2,
    ACQUIRING = 1 << 3,
    RELEASING = 1 << 4,
    ACQ_REL = 1 << 5,
};

static void push_block(struct ir_parser *parser)
{
    ir_expect(parser, "label");
    ir_push_value(parser, ir_parse_value(parser, DXIL_LABEL));
}

static void parse_phi(struct ir_parser *parser, struct dxil_instruction *instruction)
{
    instruction->type = ir_parse_data_type(parser);
    /* In a block that nothing branches to, a phi has no edges. */
    if (ir_at(parser, ",") || (!ir_at(parser, "[") && ir_at_statement(parser)))
        return;
    do {
        ir_expect(parser, "[");
        ir_push_value(parser, ir_parse_value(parser, instruction->type));
        ir_expect(parser, ",");
        ir_push_value(parser, ir_parse_value(parser, DXIL_LABEL));
        ir_expect(parser, "]");
    } while (ir_another_operand(parser));
}

/* Pushes the arguments on `values`, their types on `members` and their attributes on `slots`. */
static void parse_arguments(struct ir_parser *parser)
{
    ir_expect(parser, "(");
    uint32_t slot = 1;
    for (bool is_first = true; ir_next_item(parser, &is_first, ")"); slot++) {
        const size_t at = ir_here(parser);
        const dxil_type_id type = ir_parse_type(parser);
        ir_check_part(parser, at, DXIL_TYPE_FUNCTION, type);
        ir_push_member(parser, type);
        ir_parse_slot(parser, slot);
        ir_push_value(parser, type == DXIL_METADATA
                                  ? dxil_value_of(DXIL_VALUE_METADATA, ir_parse_metadata(parser))
                                  : ir_parse_value(parser, type));
    }
}

/* A call states its result's type or the callee's whole type. This pops the arguments' types. */
static dxil_type_id callee_type(struct ir_parser *parser, size_t at, dxil_type_id stated,
                                size_t first)
{
    const struct dxil_type function = *dxil_type(parser->module, stated);
    if (function.kind != DXIL_TYPE_FUNCTION)
        return ir_function_type(parser, at, stated, first, false);
    const size_t count = parser->members.count - first;
    const bool fits =
        (count == function.member_count || (count > function.member_count && function.variadic)) &&
        span_equal(DXIL_BYTES(parser->members.items + first, function.member_count),
                   DXIL_BYTES(function.members, function.member_count));
    if (!fits)
        ir_fail(parser, at, "the arguments of this call do not fit its type, %s",
                ir_type_text(parser, stated));
    for (size_t i = function.member_count; i < count; i++)
        ir_check_part(parser, at, DXIL_TYPE_ARRAY, parser->members.items[first + i]);
    parser->members.count = first;
    return stated;
}

static void parse_call(struct ir_parser *parser, struct dxil_instruction *instruction)
{
    const size_t first_slot = parser->slots.count;
    const size_t first_member = parser->members.count;
    instruction->convention = ir_parse_convention(parser);
    ir_parse_slot(parser, DXIL_SLOT_RESULT);
    const size_t at = ir_here(parser);
    const dxil_type_id stated = ir_parse_type(parser);

    const struct ir_token name = parser->lexer.token;
    const bool is_named = name.kind == IR_GLOBAL || name.kind == IR_LOCAL;
    const bool is_undef = ir_at(parser, "undef");
    struct ir_operand callee = { 0 };
    if (is_named || is_undef || ir_at(parser, "null"))
        ir_advance(parser);
    else if (ir_at(parser, "bitcast") || ir_at(parser, "inttoptr"))
        callee = ir_parse_expression(parser);
    else
        ir_expected(parser, "a function, such as @dx.op.unary.f32", NULL);
    parse_arguments(parser);

    const dxil_type_id function = callee_type(parser, at, stated, first_member);
    const dxil_type_id pointer = ir_pointer_type(parser, at, function, 0);
    if (is_named)
        callee.value = ir_use_name(parser, &name, pointer);
    else if (!callee.value)
        callee.value = (is_undef ? dxil_undef : dxil_zero)(parser->module, pointer);
    else
        ir_require_pointer(parser, callee, function, "call");
    ir_push_value(parser, callee.value);
    instruction->type = dxil_type(parser->module, function)->element;
    const struct ir_group_user user = { parser->body, (uint32_t)parser->body->instructions.count };
    instruction->attributes = ir_parse_function_attributes(parser, first_slot, user);
}

/* The positions that end extractvalue and insertvalue. Gives the type that they select. */
static dxil_type_id parse_positions(struct ir_parser *parser, dxil_type_id type, const char *name)
{
    ir_expect(parser, ",");
    do {
        const size_t at = ir_here(parser);
        const uint64_t position = ir_take_count(parser, "an index", DXIL_LARGEST_INDEX);
        const struct dxil_type *const whole = dxil_type(parser->module, type);
        if (whole->kind != DXIL_TYPE_STRUCT && whole->kind != DXIL_TYPE_ARRAY)
            ir_fail(parser, at, "%s works on a struct or an array, but here the type is %s%s", name,
                    ir_type_text(parser, type),
                    whole->kind == DXIL_TYPE_VECTOR ? "; use extractelement or insertelement" : "");
        else if (position >= dxil_part_count(whole))
            ir_fail(parser, at,
                    "%s index %" PRIu64 " is out of range: %s has %" PRIu64
                    " members, counted from 0",
                    name, position, ir_type_text(parser, type), dxil_part_count(whole));
        type = dxil_part_type(whole, position);
        ir_push_value(parser, dxil_value_of(DXIL_VALUE_POSITION, (size_t)position));
    } while (ir_another_operand(parser));
    return type;
}

static void parse_extractvalue(struct ir_parser *parser, struct dxil_instruction *instruction)
{
    instruction->type = parse_positions(parser, ir_push_operand(parser, 0).type, "extractvalue");
}

static void parse_insertvalue(struct ir_parser *parser, struct dxil_instruction *instruction)
{
    instruction->type = ir_push_operand(parser, 0).type;
    ir_expect(parser, ",");
    const struct ir_operand part = ir_push_operand(parser, 0);
    const dxil_type_id wanted = parse_positions(parser, instruction->type, "insertvalue");
    if (part.type != wanted)
        ir_require(parser, part, false, ir_type_text(parser, wanted));
}

static void parse_alloca(struct ir_parser *parser, struct dxil_instruction *instruction)
{
    instruction->flags = ir_accept(parser, "inalloca") ? DXIL_INALLOCA : 0;
    const size_t at = ir_here(parser);
    instruction->type = ir_pointer_type(parser, at, ir_parse_data_type(parser), 0);
    bool more = ir_another_operand(parser);
    if (more && !ir_at(parser, "align")) {
        const struct ir_operand count = ir_push_operand(parser, 0);
        ir_require(parser, count, dxil_type(parser->module, count.type)->kind == DXIL_TYPE_INTEGER,
                   "an integer count");
        more = ir_another_operand(parser);
    } else {
        ir_push_value(parser, dxil_number(parser->module, DXIL_I32, 1));
    }
    if (more) {
        ir_expect(parser, "align");
        instruction->alignment = ir_take_alignment(parser);
    }
}

static uint8_t parse_ordering(struct ir_parser *parser, const struct dxil_instruction *instruction,
                              unsigned refused)
{
    const size_t at = ir_here(parser);
    const uint32_t ordering = ir_take_word(parser, "an ordering", &dxil_orderings);
    if (refused >> ordering & 1)
        ir_fail(parser, at, "%s cannot be %s here; seq_cst is the usual ordering",
                names_text(&dxil_opcodes, instruction->opcode), ir_spelling(parser, at));
    return (uint8_t)ordering;
}

static void parse_scope_and_ordering(struct ir_parser *parser, struct dxil_instruction *instruction,
                                     unsigned refused)
{
    instruction->flags |= ir_accept(parser, "singlethread") ? DXIL_SINGLETHREAD : 0;
    instruction->ordering = parse_ordering(parser, instruction, refused);
}

static void parse_volatile(struct ir_parser *parser, struct dxil_instruction *instruction)
{
    instruction->flags |= ir_accept(parser, "volatile") ? DXIL_VOLATILE : 0;
}

/* load and store. */
static void parse_access(struct ir_parser *parser, struct dxil_instruction *instruction)
{
    const bool loads = instruction->opcode == DXIL_OP_LOAD;
    const size_t at = ir_here(parser);
    const bool is_atomic = ir_accept(parser, "atomic");
    parse_volatile(parser, instruction);
    const dxil_type_id type =
        loads ? ir_parse_pointee(parser, "load") : ir_push_operand(parser, 0).type;
    if (!loads)
        ir_expect(parser, ",");
    ir_require_pointer(parser, ir_push_operand(parser, 0), type, loads ? "load" : "store");
    if (is_atomic)
        parse_scope_and_ordering(parser, instruction, ACQ_REL | (loads ? RELEASING : ACQUIRING));
    if (ir_another_operand(parser)) {
        ir_expect(parser, "align");
        instruction->alignment = ir_take_alignment(parser);
    }
    if (is_atomic && instruction->alignment == 0)
        ir_fail(parser, at, "an atomic load or store needs an alignment; add ', align 4'");
    instruction->type = loads ? type : DXIL_VOID;
}

/* atomicrmw and cmpxchg. */
static void parse_atomic(struct ir_parser *parser, struct dxil_instruction *instruction)
{
    const bool compares = instruction->opcode == DXIL_OP_CMPXCHG;
    const char *const name = compares ? "cmpxchg" : "atomicrmw";
    instruction->flags = compares && ir_accept(parser, "weak") ? DXIL_WEAK : 0;
    parse_volatile(parser, instruction);
    if (!compares)
        instruction->operation =
            (uint8_t)ir_take_word(parser, "an operation", &dxil_atomic_operations);
    const struct ir_operand pointer = ir_push_operand(parser, 0);
    ir_expect(parser, ",");
    const struct ir_operand value = ir_push_operand(parser, 0);
    ir_require_pointer(parser, pointer, value.type, name);
    if (dxil_type(parser->module, value.type)->kind != DXIL_TYPE_INTEGER)
        ir_fail(parser, value.at, "%s works on integers, but %s", name,
                ir_describe_operand(parser, value));
    instruction->type = value.type;
    if (compares) {
        ir_expect(parser, ",");
        ir_push_operand(parser, value.type);
        const dxil_type_id pair[] = { value.type, DXIL_I1 };
        instruction->type = dxil_struct_type(parser->module, pair, COUNT_OF(pair), false);
    }
    parse_scope_and_ordering(parser, instruction, UNORDERED);
    if (compares)
        instruction->failure_ordering =
            parse_ordering(parser, instruction, UNORDERED | RELEASING | ACQ_REL);
    if (!ir_another_operand(parser))
        return;
    /* A later llvm-dis prints the alignment that LLVM 3.7 implies. */
    const size_t at = ir_here(parser);
    ir_expect(parser, "align");
    if (8 * (uint64_t)dxil_alignment_bytes(ir_take_alignment(parser)) !=
        dxil_type(parser->module, value.type)->size)
        ir_fail(parser, at,
                "in DXIL's LLVM 3.7, %s is always aligned to the size of its value; remove this "
                "'align'",
                name);
}

static void parse_fence(struct ir_parser *parser, struct dxil_instruction *instruction)
{
    parse_scope_and_ordering(parser, instruction, UNORDERED | MONOTONIC);
}

static void parse_ret(struct ir_parser *parser, struct dxil_instruction *instruction)
{
    (void)instruction;
    const size_t at = ir_here(parser);
    const dxil_type_id type = ir_parse_type(parser);
    if (type != parser->result_type)
        ir_fail(parser, at, "this ret gives %s, but the function returns %s",
                ir_type_text(parser, type), ir_type_text(parser, parser->result_type));
    if (type != DXIL_VOID)
        ir_push_value(parser, ir_parse_value(parser, type));
}

static void parse_br(struct ir_parser *parser, struct dxil_instruction *instruction)
{
    (void)instruction;
    if (!ir_at(parser, "label")) {
        if (ir_at_kind(parser, IR_LOCAL))
            ir_expected(parser, "'label' or 'i1'", NULL);
        const struct ir_operand condition = ir_push_operand(parser, 0);
        ir_require(parser, condition, condition.type == DXIL_I1, "the condition of br, an i1,");
        ir_expect(parser, ",");
        push_block(parser);
        ir_expect(parser, ",");
    }
    push_block(parser);
}

static int compare_items(const void *left, const void *right)
{
    const uint64_t a = *(const uint64_t *)left;
    const uint64_t b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

/* Each case is its constant in the upper half of a number, and its offset in the lower. */
static void check_cases_differ(struct ir_parser *parser, uint64_t *cases, size_t count)
{
    qsort(cases, count, sizeof *cases, compare_items);
    for (size_t i = 1; i < count && !parser->failed; i++)
        if (cases[i] >> 32 == cases[i - 1] >> 32)
            ir_fail(parser, (uint32_t)cases[i],
                    "duplicate case %s: this switch already has it on line %u; remove one",
                    ir_spelling(parser, (uint32_t)cases[i]),
                    ir_line(parser, (uint32_t)cases[i - 1]));
}

static void parse_switch(struct ir_parser *parser, struct dxil_instruction *instruction)
{
    (void)instruction;
    const struct ir_operand selector = ir_push_operand(parser, 0);
    ir_require(parser, selector,
               dxil_type(parser->module, selector.type)->kind == DXIL_TYPE_INTEGER,
               "the integer that switch selects by");
    ir_expect(parser, ",");
    push_block(parser);
    ir_expect(parser, "[");
    const size_t first = parser->numbers.count;
    while (!parser->failed && !ir_accept(parser, "]")) {
        const struct ir_operand label = ir_push_operand(parser, selector.type);
        const struct dxil_constant *const constant = dxil_as_constant(parser->module, label.value);
        if (!constant || constant->kind == DXIL_CONSTANT_UNDEF || dxil_has_operands(constant))
            ir_fail(parser, label.at, "a case of switch must be a constant number, not '%s'",
                    ir_spelling(parser, label.value_at));
        ir_push_number(parser, (uint64_t)label.value << 32 | label.value_at);
        ir_expect(parser, ",");
        push_block(parser);
        if (ir_at(parser, ","))
            ir_fail(parser, ir_here(parser),
                    "no comma goes between the cases of switch; remove it");
    }
    check_cases_differ(parser, parser->numbers.items + first, parser->numbers.count - first);
    parser->numbers.count = first;
}

static void (*const operand_readers[DXIL_OP_UNREACHABLE + 1])(struct ir_parser *,
                                                              struct dxil_instruction *) = {
    [DXIL_OP_PHI] = parse_phi,
    [DXIL_OP_CALL] = parse_call,
    [DXIL_OP_EXTRACTVALUE] = parse_extractvalue,
    [DXIL_OP_INSERTVALUE] = parse_insertvalue,
    [DXIL_OP_ALLOCA] = parse_alloca,
    [DXIL_OP_LOAD] = parse_access,
    [DXIL_OP_STORE] = parse_access,
    [DXIL_OP_ATOMICRMW] = parse_atomic,
    [DXIL_OP_CMPXCHG] = parse_atomic,
    [DXIL_OP_FENCE] = parse_fence,
    [DXIL_OP_RET] = parse_ret,
    [DXIL_OP_BR] = parse_br,
    [DXIL_OP_SWITCH] = parse_switch,
};

static bool at_call_prefix(const struct ir_parser *parser)
{
    return ir_at(parser, "tail") || ir_at(parser, "musttail");
}

bool ir_starts_instruction(const struct ir_parser *parser)
{
    const struct ir_lexer *const lexer = &parser->lexer;
    struct ir_lexer next = *lexer;
    ir_lexer_advance(&next);
    struct dxil_instruction ignored;
    if (lexer->token.kind == IR_LOCAL)
        return span_is(next.token.text, "=");
    return lexer->token.kind == IR_LABEL || span_is(lexer->token.text, "}") ||
           at_call_prefix(parser) || ir_find_instruction(parser, &ignored);
}

void ir_parse_instruction(struct ir_parser *parser, struct dxil_instruction *instruction)
{
    static const struct names *const names[] = { &dxil_opcodes, &dxil_integer_operators,
                                                 &dxil_floating_operators, &dxil_casts, NULL };
    instruction->type = DXIL_VOID;
    if (at_call_prefix(parser)) {
        instruction->flags = ir_at(parser, "tail") ? DXIL_TAIL : DXIL_MUSTTAIL;
        ir_advance(parser);
        if (!ir_at(parser, "call"))
            ir_expected_token(parser, "call");
    }
    const struct span name = parser->lexer.token.text;
    if (!ir_find_instruction(parser, instruction)) {
        ir_unknown_statement(parser, "an instruction",
                             ir_at_kind(parser, IR_WORD) ? ir_nearest_word(name, names) : NULL);
        return;
    }
    ir_advance(parser);
    if (ir_is_operator(instruction->opcode))
        ir_parse_operator(parser, instruction);
    else if (operand_readers[instruction->opcode])
        operand_readers[instruction->opcode](parser, instruction);
}
