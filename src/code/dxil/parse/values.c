/* Operands: names, and constants of all forms. */
#include "code/dxil/parse/parser.h"

#include <inttypes.h>

static const struct names simple_constants =
    NAMES({ "undef" }, { "zeroinitializer" }, { "null" }, { "false" }, { "true" });

/* NULL unless the type is a pointer to a function. */
static const struct dxil_type *function_behind(const struct dxil_module *module, dxil_type_id type)
{
    const struct dxil_type *const pointee = dxil_type(module, dxil_type(module, type)->element);
    return pointee->kind == DXIL_TYPE_FUNCTION ? pointee : NULL;
}

/* How a call differs from its callee. NULL if the types differ in nothing that a call shows. */
static const char *describe_call(const struct ir_parser *parser, const struct dxil_type *own,
                                 const struct dxil_type *used)
{
    if (own->variadic)
        return NULL;
    if (own->element != used->element)
        return arena_printf(parser->arena, "returns %s, not %s", ir_type_text(parser, own->element),
                            ir_type_text(parser, used->element));
    if (own->member_count != used->member_count)
        return arena_printf(parser->arena, "takes %" PRIu32 " argument%s, not %" PRIu32,
                            own->member_count, plural(own->member_count), used->member_count);
    for (size_t i = 0; i < own->member_count; i++)
        if (own->members[i] != used->members[i])
            return arena_printf(parser->arena, "takes %s as argument %zu, not %s",
                                ir_type_text(parser, own->members[i]), i + 1,
                                ir_type_text(parser, used->members[i]));
    return NULL;
}

const char *ir_describe_mismatch(const struct ir_parser *parser, size_t at, dxil_type_id own,
                                 dxil_type_id used)
{
    const struct dxil_module *const module = parser->module;
    const char *const name = ir_spelling(parser, at);
    const struct dxil_type *const function = function_behind(module, own);
    const char *const call = function && function_behind(module, used)
                                 ? describe_call(parser, function, function_behind(module, used))
                                 : NULL;
    if (call)
        return arena_printf(parser->arena, "'%s' %s; its type is %s", name, call,
                            ir_type_text(parser, dxil_type(module, own)->element));
    const char *const cast = dxil_fitting_cast(module, own, used);
    const bool needs_load = dxil_type(module, own)->kind == DXIL_TYPE_POINTER &&
                            dxil_type(module, own)->element == used;
    return arena_printf(parser->arena, "'%s' has type %s, but is used as %s; correct the type%s%s",
                        name, ir_type_text(parser, own), ir_type_text(parser, used),
                        needs_load ? ", or load from it"
                        : cast     ? ", or convert it with "
                                   : "",
                        cast && !needs_load ? cast : "");
}

/* Until the end of the function, a value that is not yet defined is the index of its symbol. */
static dxil_value use_local(struct ir_parser *parser, const struct ir_token *name,
                            dxil_type_id type)
{
    if (!parser->body || parser->depth > 0)
        ir_fail(
            parser, name->at, "'%s' is a value of a function, but only a constant can stand here%s",
            ir_spelling(parser, name->at), parser->body ? "; build this with instructions" : "");
    const uint32_t id = ir_symbol_of(parser, &parser->locals, name);
    const struct ir_symbol *const symbol = &parser->locals.list.items[id];
    if (parser->failed)
        return 0;
    if (!symbol->is_defined) {
        ir_note_use(parser, &parser->locals, id, name->at, type);
        return dxil_value_of(DXIL_VALUE_NONE, id);
    }
    const dxil_type_id own = dxil_type_of(parser->module, parser->body, symbol->meaning);
    if (!symbol->meaning)
        ir_give_up(parser);
    else if (own != type)
        ir_fail(parser, name->at, "%s", ir_describe_mismatch(parser, name->at, own, type));
    return symbol->meaning;
}

/* Until it is defined, a global has the type of its latest use. */
static dxil_value use_global(struct ir_parser *parser, const struct ir_token *name,
                             dxil_type_id type)
{
    const uint32_t id = ir_symbol_of(parser, &parser->globals, name);
    struct ir_symbol *const symbol = &parser->globals.list.items[id];
    if (parser->failed)
        return 0;
    if (!symbol->meaning)
        symbol->meaning = dxil_add_global(parser->module);
    struct dxil_global *const global = &parser->module->globals.items[symbol->meaning];
    if (global->type != type) {
        ir_note_use(parser, &parser->globals, id, name->at, type);
        global->type = symbol->is_defined ? global->type : type;
    }
    return dxil_value_of(DXIL_VALUE_GLOBAL, symbol->meaning);
}

dxil_value ir_use_name(struct ir_parser *parser, const struct ir_token *name, dxil_type_id type)
{
    return name->kind == IR_LOCAL ? use_local(parser, name, type) : use_global(parser, name, type);
}

static dxil_value parse_simple_constant(struct ir_parser *parser, size_t at, dxil_type_id type)
{
    if ((ir_at(parser, "true") || ir_at(parser, "false")) && type != DXIL_I1)
        ir_fail(parser, at, "%s is an i1, but its type is %s; write a number",
                ir_spelling(parser, at), ir_type_text(parser, type));
    if (ir_at(parser, "null") && dxil_type(parser->module, type)->kind != DXIL_TYPE_POINTER)
        ir_fail(parser, at, "null is a pointer, but its type is %s; write zeroinitializer",
                ir_type_text(parser, type));
    if (ir_accept(parser, "true"))
        return dxil_number(parser->module, DXIL_I1, 1);
    ir_advance(parser);
    return dxil_zero(parser->module, type);
}

/* After the c of c"text". */
static dxil_value parse_bytes(struct ir_parser *parser, size_t at, dxil_type_id type)
{
    const struct span bytes = ir_take_text(parser);
    const dxil_type_id own =
        dxil_make_type(parser->module, (struct dxil_type){ DXIL_TYPE_ARRAY, DXIL_I8, bytes.size });
    if (own != type)
        ir_fail(parser, at, "this string is a %s, but its type is %s", ir_type_text(parser, own),
                ir_type_text(parser, type));
    const size_t first = parser->numbers.count;
    for (size_t i = 0; i < bytes.size; i++)
        ir_push_number(parser, bytes.data[i]);
    parser->numbers.count = first;
    return dxil_data(parser->module, own, parser->numbers.items + first, bytes.size);
}

/* Passes the marks that open a constant of this type, and gives the one that ends its list. */
static const char *open_aggregate(struct ir_parser *parser, dxil_type_id type)
{
    const struct dxil_type whole = *dxil_type(parser->module, type);
    const size_t at = ir_here(parser);
    if (whole.kind == DXIL_TYPE_ARRAY && ir_accept(parser, "["))
        return "]";
    if (whole.kind == DXIL_TYPE_VECTOR && ir_accept(parser, "<"))
        return ">";
    if (whole.kind == DXIL_TYPE_STRUCT && !whole.opaque &&
        (!whole.packed || ir_accept(parser, "<")) && ir_accept(parser, "{"))
        return "}";
    ir_fail(parser, at,
            "a constant of type %s cannot start with '%s'; an array is [ ], a vector < >, a struct "
            "{ } and a packed one <{ }>",
            ir_type_text(parser, type), ir_spelling(parser, at));
    return "";
}

/* Makes an aggregate or expression of the operands from `first` on. This undoes ir_enter(). */
static dxil_value pop_constant(struct ir_parser *parser, const struct dxil_instruction *form,
                               size_t first, size_t at)
{
    const dxil_value value =
        parser->failed
            ? 0
            : dxil_compound_constant(parser->module, form, parser->operands.items + first);
    parser->operands.count = first;
    parser->depth--;
    if (parser->module->constants.items[dxil_index_of(value)].depth > DXIL_LIMIT_DEPTH)
        ir_fail(parser, at, "this constant is nested more than %d deep; build it with instructions",
                DXIL_LIMIT_DEPTH);
    return parser->failed ? 0 : value;
}

static dxil_value parse_aggregate(struct ir_parser *parser, size_t at, dxil_type_id type)
{
    const size_t first = parser->operands.count;
    const char *const close = open_aggregate(parser, type);
    for (bool is_first = true; ir_next_item(parser, &is_first, close);)
        ir_push_operand(parser, ir_parse_operand(parser));
    if (dxil_type(parser->module, type)->packed)
        ir_expect(parser, ">");
    struct dxil_instruction form = { .type = type };
    ir_apply_types(parser, &form, first, at);
    return pop_constant(parser, &form, first, at);
}

static bool may_be_constant(enum dxil_opcode opcode)
{
    return opcode <= DXIL_OP_SELECT ||
           (opcode >= DXIL_OP_EXTRACTELEMENT && opcode <= DXIL_OP_GETELEMENTPTR);
}

struct dxil_operand ir_parse_expression(struct ir_parser *parser)
{
    const uint32_t at = ir_here(parser);
    struct dxil_instruction form = { 0 };
    if (ir_find_word(parser, &ir_usual_types))
        ir_fail(parser, at,
                "expected a value, but found the type %s; it is already given, so remove it",
                ir_spelling(parser, at));
    if (!ir_find_instruction(parser, &form) || !may_be_constant(form.opcode))
        ir_expected(parser, "a value, such as %x, 7 or undef", &simple_constants);
    if (!ir_enter(parser))
        return (struct dxil_operand){ 0 };
    const size_t first = parser->operands.count;
    ir_parse_instruction(parser, &form);
    return (struct dxil_operand){ form.type, pop_constant(parser, &form, first, at), at, at };
}

static dxil_value parse_constant(struct ir_parser *parser, dxil_type_id type)
{
    const size_t at = ir_here(parser);
    const struct span text = parser->lexer.token.text;
    if (ir_accept(parser, "undef"))
        return dxil_undef(parser->module, type);
    if (ir_find_word(parser, &simple_constants))
        return parse_simple_constant(parser, at, type);
    if (span_starts_with(text, "u0x") || span_starts_with(text, "s0x"))
        return ir_parse_literal(parser, type);
    if (ir_accept(parser, "c"))
        return parse_bytes(parser, at, type);
    if ((ir_at(parser, "[") || ir_at(parser, "<") || ir_at(parser, "{")) && ir_enter(parser))
        return parse_aggregate(parser, at, type);
    const struct dxil_operand expression = ir_parse_expression(parser);
    if (expression.type != type)
        ir_fail(parser, at, "this %s gives %s, but its type is written as %s",
                ir_spelling(parser, at), ir_type_text(parser, expression.type),
                ir_type_text(parser, type));
    return expression.value;
}

dxil_value ir_parse_value(struct ir_parser *parser, dxil_type_id type)
{
    dxil_value value = 0;
    if (ir_at_kind(parser, IR_LOCAL) || ir_at_kind(parser, IR_GLOBAL)) {
        value = ir_use_name(parser, &parser->lexer.token, type);
        ir_advance(parser);
    } else if (type == DXIL_LABEL) {
        ir_expected(parser, "the name of a block, such as %exit", NULL);
    } else if (ir_at_kind(parser, IR_NUMBER)) {
        value = ir_parse_literal(parser, type);
    } else if (!parser->failed) {
        value = parse_constant(parser, type);
    }
    return parser->failed ? 0 : value;
}

struct dxil_operand ir_parse_operand(struct ir_parser *parser)
{
    struct dxil_operand operand = { .at = ir_here(parser) };
    operand.type = ir_parse_data_type(parser);
    operand.value_at = ir_here(parser);
    operand.value = ir_parse_value(parser, operand.type);
    return operand;
}
