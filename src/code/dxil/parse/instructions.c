/*
 * Instructions, and the constant expressions that share their syntax. An expression has its
 * operands in parentheses, and repeats the type before the second of a pair: `add (i32 1, i32 2)`.
 */
#include "code/dxil/parse/parser.h"

/* Sets of the codes of dxil_orderings. */
enum {
    UNORDERED = 1 << 1,
    MONOTONIC = 1 << 2,
    ACQUIRING = 1 << 3,
    RELEASING = 1 << 4,
    ACQ_REL = 1 << 5,
};

/* Operands with their types, and commas between them. */
static void push_typed(struct ir_parser *parser, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (i > 0)
            ir_expect(parser, ",");
        ir_push_operand(parser, ir_parse_operand(parser));
    }
}

static void push_value(struct ir_parser *parser, dxil_type_id type)
{
    const uint32_t at = ir_here(parser);
    ir_push_operand(parser, (struct dxil_operand){ type, ir_parse_value(parser, type), at, at });
}

static struct dxil_operand last_operand(const struct ir_parser *parser)
{
    return parser->operands.items[parser->operands.count - 1];
}

static void push_block(struct ir_parser *parser)
{
    ir_expect(parser, ",");
    ir_expect(parser, "label");
    push_value(parser, DXIL_LABEL);
}

/* The `float,` of `load float, float* %p`, or the same in a getelementptr. */
static dxil_type_id parse_pointee(struct ir_parser *parser, const char *instruction)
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

/* The two operands of a binary operator or a comparison. */
static void parse_pair(struct ir_parser *parser)
{
    push_typed(parser, 1);
    ir_expect(parser, ",");
    if (parser->depth > 0)
        push_typed(parser, 1);
    else
        push_value(parser, last_operand(parser).type);
}

static void parse_phi(struct ir_parser *parser, struct dxil_instruction *instruction)
{
    instruction->type = ir_parse_data_type(parser);
    /* In a block that nothing branches to, a phi has no edges. */
    if (ir_at(parser, ",") || (!ir_at(parser, "[") && ir_at_statement(parser)))
        return;
    do {
        ir_expect(parser, "[");
        push_value(parser, instruction->type);
        ir_expect(parser, ",");
        push_value(parser, DXIL_LABEL);
        ir_expect(parser, "]");
    } while (ir_another_operand(parser));
}

/* Pushes the arguments on `operands`, their types on `members` and their attributes on `slots`. */
static void parse_arguments(struct ir_parser *parser)
{
    ir_expect(parser, "(");
    uint32_t slot = 1;
    for (bool is_first = true; ir_next_item(parser, &is_first, ")"); slot++) {
        const dxil_type_id type = ir_parse_part(parser, DXIL_TYPE_FUNCTION);
        ir_push_member(parser, type);
        ir_parse_slot(parser, slot);
        if (type == DXIL_METADATA)
            ir_push_operand(
                parser, (struct dxil_operand){
                            type, dxil_value_of(DXIL_VALUE_METADATA, ir_parse_metadata(parser)) });
        else
            push_value(parser, type);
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
    /* Most calls start with their type, and then two long lists of keywords need no search. */
    if (!ir_find_word(parser, &ir_usual_types)) {
        instruction->convention = ir_parse_convention(parser);
        ir_parse_slot(parser, DXIL_SLOT_RESULT);
    }
    const size_t at = ir_here(parser);
    const dxil_type_id stated = ir_parse_type(parser);

    const struct ir_token name = parser->lexer.token;
    const bool is_named = name.kind == IR_GLOBAL || name.kind == IR_LOCAL;
    const bool is_undef = ir_at(parser, "undef");
    struct dxil_operand callee = { 0 };
    if (is_named || is_undef || ir_at(parser, "null"))
        ir_advance(parser);
    else if (ir_at(parser, "bitcast") || ir_at(parser, "inttoptr"))
        callee = ir_parse_expression(parser);
    else
        ir_expected(parser, "a function, such as @dx.op.unary.f32", NULL);
    parse_arguments(parser);

    instruction->type = callee_type(parser, at, stated, first_member);
    const dxil_type_id pointer = ir_pointer_type(parser, at, instruction->type, 0);
    if (is_named)
        callee = (struct dxil_operand){ pointer, ir_use_name(parser, &name, pointer) };
    else if (!callee.value)
        callee = (struct dxil_operand){ pointer, (is_undef ? dxil_undef : dxil_zero)(parser->module,
                                                                                     pointer) };
    ir_push_operand(parser, callee);
    const struct ir_group_user user = { parser->body, (uint32_t)parser->body->instructions.count };
    instruction->attributes = ir_parse_function_attributes(parser, first_slot, user);
}

/* The operands of extractvalue or insertvalue, and the positions after them. */
static void parse_positions(struct ir_parser *parser, size_t count)
{
    push_typed(parser, count);
    ir_expect(parser, ",");
    do {
        const uint32_t at = ir_here(parser);
        const size_t position = (size_t)ir_take_count(parser, "an index", DXIL_LARGEST_INDEX);
        ir_push_operand(
            parser, (struct dxil_operand){ 0, dxil_value_of(DXIL_VALUE_POSITION, position), at });
    } while (ir_another_operand(parser));
}

static uint8_t parse_alignment(struct ir_parser *parser)
{
    ir_expect(parser, "align");
    return ir_take_alignment(parser);
}

static void parse_alloca(struct ir_parser *parser, struct dxil_instruction *instruction)
{
    instruction->flags = ir_accept(parser, "inalloca") ? DXIL_INALLOCA : 0;
    const size_t at = ir_here(parser);
    instruction->type = ir_parse_data_type(parser);
    ir_pointer_type(parser, at, instruction->type, 0);
    bool more = ir_another_operand(parser);
    if (more && !ir_at(parser, "align")) {
        push_typed(parser, 1);
        more = ir_another_operand(parser);
    } else {
        ir_push_operand(
            parser, (struct dxil_operand){ DXIL_I32, dxil_number(parser->module, DXIL_I32, 1) });
    }
    instruction->alignment = more ? parse_alignment(parser) : 0;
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
    instruction->type = loads ? parse_pointee(parser, "load") : 0;
    push_typed(parser, loads ? 1 : 2);
    if (is_atomic)
        parse_scope_and_ordering(parser, instruction, ACQ_REL | (loads ? RELEASING : ACQUIRING));
    instruction->alignment = ir_another_operand(parser) ? parse_alignment(parser) : 0;
    if (is_atomic && instruction->alignment == 0)
        ir_fail(parser, at, "an atomic load or store needs an alignment; add ', align 4'");
}

/* atomicrmw and cmpxchg. */
static void parse_atomic(struct ir_parser *parser, struct dxil_instruction *instruction)
{
    const bool compares = instruction->opcode == DXIL_OP_CMPXCHG;
    instruction->flags = compares && ir_accept(parser, "weak") ? DXIL_WEAK : 0;
    parse_volatile(parser, instruction);
    if (!compares)
        instruction->operation =
            (uint8_t)ir_take_word(parser, "an operation", &dxil_atomic_operations);
    push_typed(parser, compares ? 3 : 2);
    parse_scope_and_ordering(parser, instruction, UNORDERED);
    if (compares)
        instruction->failure_ordering =
            parse_ordering(parser, instruction, UNORDERED | RELEASING | ACQ_REL);
    /* A later llvm-dis prints the alignment that LLVM 3.7 implies. */
    const size_t at = ir_here(parser);
    if (ir_another_operand(parser) &&
        8 * (uint64_t)dxil_alignment_bytes(parse_alignment(parser)) !=
            dxil_type(parser->module, last_operand(parser).type)->size)
        ir_fail(parser, at,
                "in DXIL's LLVM 3.7, %s is always aligned to the size of its value; remove this "
                "'align'",
                names_text(&dxil_opcodes, instruction->opcode));
}

static void parse_ret(struct ir_parser *parser)
{
    const dxil_type_id type = ir_parse_type(parser);
    if (type != DXIL_VOID)
        push_value(parser, type);
}

static void parse_br(struct ir_parser *parser)
{
    if (ir_accept(parser, "label")) {
        push_value(parser, DXIL_LABEL);
        return;
    }
    if (ir_at_kind(parser, IR_LOCAL))
        ir_expected(parser, "'label' or 'i1'", NULL);
    push_typed(parser, 1);
    push_block(parser);
    push_block(parser);
}

static void parse_switch(struct ir_parser *parser)
{
    struct dictionary cases = { .arena = parser->arena };
    push_typed(parser, 1);
    push_block(parser);
    ir_expect(parser, "[");
    while (!parser->failed && !ir_accept(parser, "]")) {
        push_typed(parser, 1);
        const struct dxil_operand label = last_operand(parser);
        const size_t first = *dictionary_intern(
            &cases, arena_copy(parser->arena, DXIL_BYTES(&label.value, 1)), label.value_at);
        if (first != label.value_at)
            ir_fail(parser, label.value_at,
                    "duplicate case %s: this switch already has it on line %u; remove one",
                    ir_spelling(parser, label.value_at), ir_line(parser, first));
        push_block(parser);
        if (ir_at(parser, ","))
            ir_fail(parser, ir_here(parser),
                    "no comma goes between the cases of switch; remove it");
    }
}

static void parse_operands(struct ir_parser *parser, struct dxil_instruction *instruction)
{
    switch (instruction->opcode) {
    case DXIL_OP_CAST:
        push_typed(parser, 1);
        ir_expect(parser, "to");
        instruction->type = ir_parse_data_type(parser);
        break;
    case DXIL_OP_SELECT:
    case DXIL_OP_EXTRACTELEMENT:
    case DXIL_OP_INSERTELEMENT:
    case DXIL_OP_SHUFFLEVECTOR:
        push_typed(parser, instruction->opcode == DXIL_OP_EXTRACTELEMENT ? 2 : 3);
        break;
    case DXIL_OP_PHI:
        parse_phi(parser, instruction);
        break;
    case DXIL_OP_CALL:
        parse_call(parser, instruction);
        break;
    case DXIL_OP_EXTRACTVALUE:
    case DXIL_OP_INSERTVALUE:
        parse_positions(parser, instruction->opcode == DXIL_OP_EXTRACTVALUE ? 1 : 2);
        break;
    case DXIL_OP_GETELEMENTPTR:
        instruction->type = parse_pointee(parser, "getelementptr");
        do
            push_typed(parser, 1);
        while (ir_another_operand(parser));
        break;
    case DXIL_OP_ALLOCA:
        parse_alloca(parser, instruction);
        break;
    case DXIL_OP_LOAD:
    case DXIL_OP_STORE:
        parse_access(parser, instruction);
        break;
    case DXIL_OP_ATOMICRMW:
    case DXIL_OP_CMPXCHG:
        parse_atomic(parser, instruction);
        break;
    case DXIL_OP_FENCE:
        parse_scope_and_ordering(parser, instruction, UNORDERED | MONOTONIC);
        break;
    case DXIL_OP_RET:
        instruction->type = parser->result_type;
        parse_ret(parser);
        break;
    case DXIL_OP_BR:
        parse_br(parser);
        break;
    case DXIL_OP_SWITCH:
        parse_switch(parser);
        break;
    case DXIL_OP_UNREACHABLE:
        break;
    default:
        parse_pair(parser);
    }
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

void ir_apply_types(struct ir_parser *parser, struct dxil_instruction *instruction, size_t first,
                    size_t at)
{
    instruction->operand_count = (uint32_t)(parser->operands.count - first);
    if (parser->failed)
        return;
    const struct dxil_misfit misfit =
        dxil_apply_types(parser->module, instruction, parser->operands.items + first);
    if (misfit.message)
        ir_fail(parser, misfit.at ? misfit.at : at, "%s", misfit.message);
}

/* The flags and the predicate after an instruction's name. */
static void parse_modifiers(struct ir_parser *parser, struct dxil_instruction *instruction)
{
    const enum dxil_opcode opcode = instruction->opcode;
    const struct names *const flags = dxil_flag_words(opcode, instruction->operation);
    /* Bitcode has no room for the fast-math flags of a constant. */
    const bool has_flags =
        parser->depth == 0 || (opcode != DXIL_OP_FLOATING_BINARY && opcode != DXIL_OP_FCMP);
    for (uint32_t flag; has_flags && (flag = ir_optional_word(parser, flags));)
        instruction->flags |= (uint8_t)flag;
    if (opcode == DXIL_OP_ICMP || opcode == DXIL_OP_FCMP)
        instruction->operation =
            (uint8_t)ir_take_word(parser, "a predicate", dxil_operation_words(opcode));
}

void ir_parse_instruction(struct ir_parser *parser, struct dxil_instruction *instruction)
{
    static const struct names *const names[] = { &dxil_opcodes, &dxil_integer_operators,
                                                 &dxil_floating_operators, &dxil_casts, NULL };
    const size_t first = parser->operands.count;
    const size_t at = ir_here(parser);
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
    parse_modifiers(parser, instruction);
    if (parser->depth > 0)
        ir_expect(parser, "(");
    parse_operands(parser, instruction);
    if (parser->depth > 0)
        ir_expect(parser, ")");
    ir_apply_types(parser, instruction, first, at);
}
