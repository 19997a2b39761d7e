/*
 * Types. A struct's members must be known wherever an instruction or constant uses it, but its
 * definition may come later. So the first such use makes the parser read all definitions ahead.
 * That never happens in a listing, whose definitions come first.
 */
#include "code/dxil/parse/parser.h"
#include "text/number.h"

const struct names ir_usual_types =
    NAMES({ "float", DXIL_FLOAT }, { "i32", DXIL_I32 }, { "i8", DXIL_I8 }, { "i1", DXIL_I1 },
          { "void", DXIL_VOID }, { "label", DXIL_LABEL }, { "metadata", DXIL_METADATA },
          { "half", DXIL_HALF }, { "double", DXIL_DOUBLE });

void ir_check_part(struct ir_parser *parser, size_t at, enum dxil_type_kind kind, dxil_type_id part)
{
    static const char *const roles[] = {
        [DXIL_TYPE_POINTER] = "what a pointer points to",
        [DXIL_TYPE_ARRAY] = "the element of an array",
        [DXIL_TYPE_VECTOR] = "the element of a vector",
        [DXIL_TYPE_STRUCT] = "the member of a struct",
        [DXIL_TYPE_FUNCTION] = "the type of a parameter",
    };
    if (!dxil_type_may_hold(parser->module, kind, part))
        ir_fail(parser, at, "%s cannot be %s%s", ir_type_text(parser, part), roles[kind],
                kind == DXIL_TYPE_POINTER ? "; write i8* for a pointer to anything" : "");
}

static dxil_type_id within_depth(struct ir_parser *parser, size_t at, dxil_type_id type)
{
    if (dxil_type(parser->module, type)->depth > DXIL_LIMIT_DEPTH)
        ir_fail(parser, at,
                "this type is nested more than %d deep; define a struct for a part of it",
                DXIL_LIMIT_DEPTH);
    return parser->failed ? 0 : type;
}

dxil_type_id ir_pointer_type(struct ir_parser *parser, size_t at, dxil_type_id pointee,
                             uint32_t space)
{
    ir_check_part(parser, at, DXIL_TYPE_POINTER, pointee);
    return within_depth(parser, at, dxil_pointer_type(parser->module, pointee, space));
}

dxil_type_id ir_function_type(struct ir_parser *parser, size_t at, dxil_type_id result,
                              size_t first, bool variadic)
{
    if (result != DXIL_VOID && !dxil_is_data_type(parser->module, result))
        ir_fail(parser, at, "a function cannot return %s", ir_type_text(parser, result));
    const struct dxil_type type = { DXIL_TYPE_FUNCTION,
                                    result,
                                    0,
                                    parser->members.items + first,
                                    (uint32_t)(parser->members.count - first),
                                    .variadic = variadic };
    parser->members.count = first;
    return within_depth(parser, at, dxil_make_type(parser->module, type));
}

dxil_type_id ir_parse_part(struct ir_parser *parser, enum dxil_type_kind kind)
{
    const size_t at = ir_here(parser);
    const dxil_type_id part = ir_parse_type(parser);
    ir_check_part(parser, at, kind, part);
    return part;
}

/* After the opening brace. The members go to `identified`, or with 0 to a literal struct. */
static dxil_type_id parse_struct(struct ir_parser *parser, dxil_type_id identified, bool packed)
{
    const size_t first = parser->members.count;
    for (bool is_first = true; ir_next_item(parser, &is_first, "}");)
        ir_push_member(parser, ir_parse_part(parser, DXIL_TYPE_STRUCT));
    if (packed)
        ir_expect(parser, ">");
    const dxil_type_id *const members = parser->members.items + first;
    const size_t count = parser->members.count - first;
    parser->members.count = first;
    if (!identified)
        return dxil_make_type(parser->module,
                              (struct dxil_type){ DXIL_TYPE_STRUCT, .members = members,
                                                  (uint32_t)count, .packed = packed });
    if (!parser->failed)
        dxil_set_members(parser->module, identified, members, count, packed);
    return identified;
}

/* After the opening bracket. */
static dxil_type_id parse_sequence(struct ir_parser *parser, enum dxil_type_kind kind)
{
    const bool is_vector = kind == DXIL_TYPE_VECTOR;
    const size_t at = ir_here(parser);
    const uint64_t length =
        ir_take_count(parser, "the number of elements", is_vector ? UINT32_MAX : UINT64_MAX);
    if (is_vector && length == 0)
        ir_fail(parser, at, "a vector needs at least 1 element");
    ir_expect(parser, "x");
    const dxil_type_id element = ir_parse_part(parser, kind);
    ir_expect(parser, is_vector ? ">" : "]");
    return dxil_make_type(parser->module, (struct dxil_type){ kind, element, length });
}

dxil_type_id ir_parse_parameters(struct ir_parser *parser, size_t at, dxil_type_id result,
                                 struct dxil_global *function)
{
    const size_t first = parser->members.count;
    bool variadic = false;
    for (bool is_first = true; !variadic && ir_next_item(parser, &is_first, ")");) {
        variadic = ir_accept(parser, "...");
        if (variadic)
            ir_expect(parser, ")");
        else if (function)
            ir_parse_parameter(parser, (uint32_t)(parser->members.count - first), function->body);
        else
            ir_push_member(parser, ir_parse_part(parser, DXIL_TYPE_FUNCTION));
    }
    return ir_function_type(parser, at, result, first, variadic);
}

static dxil_type_id parse_word(struct ir_parser *parser)
{
    const struct name *const usual = ir_accept_word(parser, &ir_usual_types);
    if (usual)
        return (dxil_type_id)usual->value;
    const struct span text = parser->lexer.token.text;
    uint64_t bits = 0;
    if (!span_starts_with(text, "i") || parse_digits(span_from(text, 1), 10, &bits) != NUMBER_OK)
        ir_expected(parser, "a type, such as i32 or float", &dxil_simple_types);
    else if (bits == 0 || bits > DXIL_WIDEST_INTEGER)
        ir_fail(parser, ir_here(parser), "there is no type %s; an integer has 1 to %d bits",
                text_excerpt(parser->arena, text), DXIL_WIDEST_INTEGER);
    ir_advance(parser);
    return parser->failed ? 0
                          : dxil_make_type(parser->module,
                                           (struct dxil_type){ DXIL_TYPE_INTEGER, .size = bits });
}

/*
 * Reads the type definitions further down the text, silently: their errors come when the parser
 * gets there.
 */
static void read_definitions_ahead(struct ir_parser *parser)
{
    const struct ir_lexer start = parser->lexer;
    const size_t remarks = parser->remarks.count;
    struct diagnostics unheard = { .arena = parser->arena };
    struct ir_lexer ahead = start;
    ahead.scanner.diagnostics = &unheard;
    for (; ahead.token.kind != IR_END && !diagnostics_full(&unheard); ir_lexer_advance(&ahead)) {
        if (ahead.token.kind != IR_LOCAL || !ir_starts_definition(&ahead))
            continue;
        parser->lexer = ahead;
        ir_parse_type_definition(parser);
        parser->failed = false;
    }
    parser->lexer = start;
    parser->remarks.count = remarks;
    parser->knows_all_types = true;
}

bool ir_settle_structs(struct ir_parser *parser)
{
    struct ir_symbols *const types = &parser->types;
    bool is_settled = true;
    for (size_t i = 0; i < types->uses.count; i++) {
        const struct ir_use use = types->uses.items[i];
        if (!types->list.items[use.symbol].is_defined && !parser->knows_all_types)
            read_definitions_ahead(parser);
        const struct ir_symbol symbol = types->list.items[use.symbol];
        if (symbol.is_defined || ir_define_known_struct(parser, symbol.meaning))
            continue;
        ir_report_undefined(parser, types, use, "define it with 'type { ... }'");
        is_settled = false;
    }
    types->uses.count = 0;
    return is_settled;
}

static dxil_type_id parse_name(struct ir_parser *parser)
{
    const uint32_t id = ir_symbol_of(parser, &parser->types, &parser->lexer.token);
    struct ir_symbol *const symbol = &parser->types.list.items[id];
    if (parser->failed)
        return 0;
    if (!symbol->meaning) {
        symbol->meaning = dxil_add_struct(parser->module, ir_symbol_name(parser, symbol));
        ir_note_use(parser, &parser->types, id, ir_here(parser), 0);
    }
    if (parser->types.uses.count > 0 && !parser->is_defining_type && !ir_settle_structs(parser))
        ir_give_up(parser);
    ir_advance(parser);
    return parser->types.list.items[id].meaning;
}

/* A %value where its type belongs is a slip that would otherwise read as an undefined struct. */
static bool names_a_value(struct ir_parser *parser)
{
    const struct ir_token *const token = &parser->lexer.token;
    const uint32_t type = ir_symbol_of(parser, &parser->types, token);
    if (!parser->body || parser->is_defining_type || parser->types.list.items[type].meaning)
        return false;
    const uint32_t local = ir_symbol_of(parser, &parser->locals, token);
    const dxil_value value = parser->locals.list.items[local].meaning;
    if (value)
        ir_fail(parser, token->at, "'%s' needs its type before it, which is %s",
                ir_spelling(parser, token->at),
                ir_type_text(parser, dxil_type_of(parser->module, parser->body, value)));
    return value != 0;
}

static dxil_type_id parse_bracketed(struct ir_parser *parser)
{
    const size_t at = ir_here(parser);
    dxil_type_id type = 0;
    if (ir_accept(parser, "{"))
        type = parse_struct(parser, 0, false);
    else if (ir_accept(parser, "["))
        type = parse_sequence(parser, DXIL_TYPE_ARRAY);
    else if (!ir_accept(parser, "<"))
        ir_expected(parser, "a type, such as i32 or float", NULL);
    else if (ir_accept(parser, "{"))
        type = parse_struct(parser, 0, true);
    else
        type = parse_sequence(parser, DXIL_TYPE_VECTOR);
    return within_depth(parser, at, type);
}

uint32_t ir_parse_address_space(struct ir_parser *parser)
{
    if (!ir_accept(parser, "addrspace"))
        return 0;
    ir_expect(parser, "(");
    const uint64_t space = ir_take_count(parser, "an address space", DXIL_LARGEST_ADDRESS_SPACE);
    ir_expect(parser, ")");
    return (uint32_t)space;
}

dxil_type_id ir_parse_type(struct ir_parser *parser)
{
    const size_t at = ir_here(parser);
    if (!ir_enter(parser))
        return 0;
    dxil_type_id type = 0;
    if (ir_at_kind(parser, IR_WORD))
        type = parse_word(parser);
    else if (!ir_at_kind(parser, IR_LOCAL))
        type = parse_bracketed(parser);
    else if (!names_a_value(parser))
        type = parse_name(parser);
    while (ir_at(parser, "*") || ir_at(parser, "(") || ir_at(parser, "addrspace")) {
        if (ir_accept(parser, "(")) {
            type = ir_parse_parameters(parser, at, type, NULL);
            continue;
        }
        const uint32_t space = ir_parse_address_space(parser);
        ir_expect(parser, "*");
        type = ir_pointer_type(parser, at, type, space);
    }
    parser->depth--;
    return parser->failed ? 0 : type;
}

dxil_type_id ir_parse_data_type(struct ir_parser *parser)
{
    const size_t at = ir_here(parser);
    const dxil_type_id type = ir_parse_type(parser);
    if (!dxil_is_data_type(parser->module, type))
        ir_fail(parser, at, "no value here can have the type %s%s", ir_type_text(parser, type),
                dxil_type(parser->module, type)->kind == DXIL_TYPE_FUNCTION
                    ? "; a function is a pointer, so add a *"
                    : "");
    return parser->failed ? 0 : type;
}

/* `%v = type <4 x float>` is only another name for that type. */
static void parse_alias(struct ir_parser *parser, const struct ir_token *name, uint32_t id)
{
    const dxil_type_id type = ir_parse_type(parser);
    struct ir_symbol *const symbol = &parser->types.list.items[id];
    if (symbol->meaning && dxil_type(parser->module, symbol->meaning)->opaque &&
        symbol->meaning != type)
        ir_fail(parser, name->at, "'%s' is no struct, so it must be defined before it is used",
                ir_spelling(parser, name->at));
    if (!parser->failed)
        symbol->meaning = type;
}

void ir_parse_type_definition(struct ir_parser *parser)
{
    const struct ir_token name = ir_take(parser, IR_LOCAL, "a name");
    ir_expect(parser, "=");
    if (!ir_accept(parser, "type"))
        ir_fail(parser, name.at,
                "expected 'type' after '%s ='; an instruction belongs inside 'define ... { }'",
                ir_spelling(parser, name.at));
    struct ir_symbol *const symbol = ir_define(parser, &parser->types, &name);
    struct ir_lexer ahead = parser->lexer;
    const bool packed = ir_lexer_accept(&ahead, "<");
    const bool has_members = span_is(ahead.token.text, "{");

    parser->is_defining_type = true;
    if (!has_members && !ir_accept(parser, "opaque"))
        parse_alias(parser, &name, (uint32_t)(symbol - parser->types.list.items));
    else if (!symbol->meaning)
        symbol->meaning = dxil_add_struct(parser->module, ir_symbol_name(parser, symbol));
    if (has_members) {
        ir_accept(parser, "<");
        ir_expect(parser, "{");
        parse_struct(parser, symbol->meaning, packed);
    }
    parser->is_defining_type = false;
}
