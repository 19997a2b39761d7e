/* Tuples, debug nodes, named metadata and attachments. */
#include "code/dxil/model/nodes.h"
#include "code/dxil/parse/parser.h"
#include "text/number.h"
#include "text/spelling.h"

static const struct names booleans = NAMES({ "false", 0 }, { "true", 1 });

static uint64_t parse_named_number(struct ir_parser *parser, const struct names *words)
{
    const struct name *const word = words ? ir_accept_word(parser, words) : NULL;
    if (word)
        return word->value;
    if (words && ir_at_kind(parser, IR_WORD))
        ir_expected(
            parser,
            arena_printf(parser->arena, "a number, or a name such as %s", words->items[0].text),
            words);
    return ir_take_count(parser, "a number", UINT64_MAX);
}

static uint64_t parse_signed(struct ir_parser *parser)
{
    const struct span text = parser->lexer.token.text;
    const bool negative = span_starts_with(text, "-");
    uint64_t size = 0;
    if (parse_digits(span_from(text, negative), 10, &size) != NUMBER_OK ||
        size > (uint64_t)INT64_MAX + negative)
        ir_expected(parser, "a signed number of 64 bits", NULL);
    ir_advance(parser);
    return negative ? 0 - size : size;
}

static uint64_t parse_field(struct ir_parser *parser, const struct dxil_node_field *field)
{
    uint64_t flags = 0;
    struct span string = { NULL, 0 };
    switch (field->form) {
    case DXIL_FIELD_NUMBER:
        return parse_named_number(parser, field->words);
    case DXIL_FIELD_SIGNED:
        return parse_signed(parser);
    case DXIL_FIELD_BOOLEAN:
        return ir_take_word(parser, "a boolean", &booleans);
    case DXIL_FIELD_FLAGS:
        do
            flags |= parse_named_number(parser, field->words);
        while (ir_accept(parser, "|"));
        return flags;
    case DXIL_FIELD_STRING:
        string = ir_take_text(parser);
        return string.size > 0 ? dxil_metadata_string(parser->module, string) : 0;
    default:
        return ir_parse_metadata(parser);
    }
}

/* After the opening brace. */
static void push_operands(struct ir_parser *parser)
{
    for (bool is_first = true; ir_next_item(parser, &is_first, "}");)
        ir_push_number(parser, ir_parse_metadata(parser));
}

/* The index of the field that the label names. `operands:` has the one after the last. */
static size_t find_field(struct ir_parser *parser, const struct dxil_node_layout *layout,
                         const struct ir_token *label)
{
    for (size_t i = 0; i < layout->field_count; i++)
        if (span_is(label->name, layout->fields[i].name))
            return i;
    if (parser->failed || (layout->rest == DXIL_REST_METADATA && span_is(label->name, "operands")))
        return layout->field_count;
    struct suggestion suggestion = { .typed = label->name };
    for (size_t i = 0; i < layout->field_count; i++)
        suggestion_consider(&suggestion, layout->fields[i].name);
    ir_fail(parser, label->at, "in DXIL's LLVM 3.7, !%s has no field '%s'%s", layout->name,
            text_excerpt(parser->arena, label->name), did_you_mean(parser->arena, suggestion.best));
    return 0;
}

/* After the opening parenthesis. */
static void push_fields(struct ir_parser *parser, const struct dxil_node_layout *layout, size_t at)
{
    const size_t first = parser->numbers.count;
    for (size_t i = 0; i < layout->field_count; i++)
        ir_push_number(parser, layout->fields[i].fallback);
    uint32_t given = 0;
    for (bool is_first = true; ir_next_item(parser, &is_first, ")");) {
        const struct ir_token label = ir_take(parser, IR_LABEL, "a field, such as 'line:'");
        const size_t index = find_field(parser, layout, &label);
        if (given >> index & 1)
            ir_fail(parser, label.at, "this node has '%s' twice; remove one",
                    ir_spelling(parser, label.at));
        given |= UINT32_C(1) << index;
        if (index < layout->field_count) {
            const uint64_t value = parse_field(parser, &layout->fields[index]);
            parser->numbers.items[first + index] = value;
        } else {
            ir_expect(parser, "{");
            push_operands(parser);
        }
    }
    for (size_t i = 0; i < layout->field_count; i++)
        if (layout->fields[i].required && !(given >> i & 1))
            ir_fail(parser, at, "!%s needs the field '%s'", layout->name, layout->fields[i].name);
}

static enum dxil_metadata_kind parse_node_name(struct ir_parser *parser)
{
    const struct ir_token name = ir_take(parser, IR_METADATA, "a node, such as !7 or !{ ... }");
    for (unsigned kind = DXIL_DI_LOCATION; kind < DXIL_METADATA_KINDS; kind++)
        if (dxil_node_layouts[kind].name && span_is(name.name, dxil_node_layouts[kind].name))
            return (enum dxil_metadata_kind)kind;
    struct suggestion suggestion = { .typed = name.name };
    for (unsigned kind = DXIL_DI_LOCATION; kind < DXIL_METADATA_KINDS; kind++)
        if (dxil_node_layouts[kind].name)
            suggestion_consider(&suggestion, dxil_node_layouts[kind].name);
    ir_fail(parser, name.at, "expected !{ ... } or a debug node of LLVM 3.7, but found '%s'%s",
            ir_spelling(parser, name.at), did_you_mean(parser->arena, suggestion.best));
    return DXIL_DI_EXPRESSION;
}

/* Bitcode has no way to say that a location's scope is null, a string or a value. */
static void check_location(struct ir_parser *parser, const uint64_t *fields, size_t at)
{
    const dxil_metadata_id scope = (dxil_metadata_id)fields[DXIL_LOCATION_SCOPE];
    const dxil_metadata_id inlined_at = (dxil_metadata_id)fields[DXIL_LOCATION_INLINED_AT];
    if (!dxil_is_node(dxil_metadata(parser->module, scope)) ||
        (inlined_at && !dxil_is_node(dxil_metadata(parser->module, inlined_at))))
        ir_fail(parser, at, "the scope and inlinedAt of a !DILocation must be nodes, such as !7");
}

/* Reads `!{ ... }` or `!DIName( ... )` into a node. */
static void parse_contents(struct ir_parser *parser, dxil_metadata_id node, size_t at)
{
    const bool distinct = ir_accept(parser, "distinct");
    if (!ir_enter(parser))
        return;
    const size_t first = parser->numbers.count;
    const enum dxil_metadata_kind kind =
        ir_accept(parser, "!") ? DXIL_METADATA_TUPLE : parse_node_name(parser);
    ir_expect(parser, kind == DXIL_METADATA_TUPLE ? "{" : "(");
    if (kind == DXIL_METADATA_TUPLE)
        push_operands(parser);
    else if (kind != DXIL_DI_EXPRESSION)
        push_fields(parser, &dxil_node_layouts[kind], at);
    else
        for (bool is_first = true; ir_next_item(parser, &is_first, ")");)
            ir_push_number(parser, parse_named_number(parser, &dxil_dwarf_operations));
    if (kind == DXIL_DI_LOCATION)
        check_location(parser, parser->numbers.items + first, at);
    if (!parser->failed) {
        dxil_set_node(parser->module, node, kind, distinct, parser->numbers.items + first,
                      parser->numbers.count - first);
        parser->module->metadata.items[node].source_at = (uint32_t)at + 1;
    }
    parser->numbers.count = first;
    parser->depth--;
}

static dxil_metadata_id node_of(struct ir_parser *parser, struct ir_symbol *symbol)
{
    if (!symbol->meaning && !parser->failed)
        symbol->meaning = dxil_add_node(parser->module);
    return symbol->meaning;
}

static void check_kind(struct ir_parser *parser, dxil_metadata_id node, uint32_t wanted, size_t at)
{
    if (wanted && dxil_metadata(parser->module, node)->kind != wanted && !parser->failed)
        scanner_error(&parser->lexer.scanner, at, "the node after !dbg must be a !%s",
                      dxil_node_layouts[wanted].name);
}

/* `!7`, or a node in line. If `wanted` is not 0, it must be of that kind. */
static dxil_metadata_id parse_node(struct ir_parser *parser, enum dxil_metadata_kind wanted)
{
    const size_t at = ir_here(parser);
    if (!ir_at_kind(parser, IR_METADATA) || !ir_is_number(&parser->lexer.token)) {
        const dxil_metadata_id node = dxil_add_node(parser->module);
        parse_contents(parser, node, at);
        check_kind(parser, node, wanted, at);
        return node;
    }
    const uint32_t id = ir_symbol_of(parser, &parser->nodes, &parser->lexer.token);
    struct ir_symbol *const symbol = &parser->nodes.list.items[id];
    symbol->is_used = true;
    if (!symbol->meaning || wanted)
        ir_note_use(parser, &parser->nodes, id, at, wanted);
    ir_advance(parser);
    return node_of(parser, symbol);
}

dxil_metadata_id ir_parse_metadata(struct ir_parser *parser)
{
    const struct ir_token *const token = &parser->lexer.token;
    if (token->kind == IR_METADATA || ir_at(parser, "!") || ir_at(parser, "distinct"))
        return parse_node(parser, DXIL_METADATA_NULL);
    if (token->kind == IR_METADATA_STRING) {
        const struct span string = ir_token_name(parser->arena, token);
        ir_advance(parser);
        return dxil_metadata_string(parser->module, string);
    }
    if (token->kind == IR_STRING)
        ir_fail(parser, token->at, "a string in metadata starts with a !, as in !%s",
                ir_spelling(parser, token->at));
    if (parser->depth > 0 && ir_accept(parser, "null"))
        return 0;
    const dxil_value value = ir_parse_operand(parser).value;
    return parser->failed ? 0 : dxil_metadata_value(parser->module, value);
}

static void refuse_repeated_kind(struct ir_parser *parser, uint32_t kind, size_t at)
{
    ir_fail(parser, at, "!%s is attached twice here; remove one",
            text_excerpt(parser->arena, parser->module->kinds.items[kind]));
}

static uint32_t parse_kind(struct ir_parser *parser)
{
    if (ir_accept(parser, "!dbg"))
        return DXIL_KIND_DBG;
    const struct ir_token name = parser->lexer.token;
    if (name.kind != IR_METADATA || ir_is_number(&name))
        ir_expected(parser, "an attachment, such as !dbg !7", NULL);
    const size_t known = parser->module->kinds.count;
    const uint32_t kind = dxil_attachment_kind(parser->module, ir_token_name(parser->arena, &name));
    if (kind == known)
        ir_check_metadata_name(parser, &name);
    ir_advance(parser);
    return kind;
}

dxil_attachments_id ir_parse_attachments(struct ir_parser *parser, dxil_metadata_id *location)
{
    const size_t at = ir_here(parser);
    do {
        const uint32_t kind = parse_kind(parser);
        const bool is_location = location && kind == DXIL_KIND_DBG;
        const dxil_metadata_id node =
            parse_node(parser, is_location ? DXIL_DI_LOCATION : DXIL_METADATA_NULL);
        if (is_location && *location)
            refuse_repeated_kind(parser, kind, at);
        if (is_location)
            *location = node;
        else
            *APPEND(parser->arena, parser->attachments) = (struct dxil_attachment){ kind, node };
    } while (location ? ir_accept(parser, ",") : ir_at_kind(parser, IR_METADATA));

    struct dxil_attachment *const sorted = parser->attachments.items + 1;
    const size_t count = parser->attachments.count - 1;
    const dxil_attachments_id id = dxil_add_attachments(parser->module, sorted, count);
    for (size_t i = 1; i < count && !parser->failed; i++)
        if (sorted[i].kind == sorted[i - 1].kind)
            refuse_repeated_kind(parser, sorted[i].kind, at);
    parser->attachments.count = 1;
    return id;
}

/* A name that is given twice gets the nodes of both lines. */
static void parse_named(struct ir_parser *parser, const struct ir_token *name)
{
    struct dxil_module *const module = parser->module;
    const uint32_t id = ir_symbol_of(parser, &parser->named_nodes, name);
    ir_expect(parser, "!");
    ir_expect(parser, "{");
    if (id > module->named_metadata.count) {
        ir_check_metadata_name(parser, name);
        *APPEND(parser->arena, module->named_metadata) = (struct dxil_named_metadata){
            .name = ir_symbol_name(parser, &parser->named_nodes.list.items[id]),
            .source_at = (uint32_t)name->at + 1,
        };
    } else if (!parser->failed) {
        ir_check_joined_name(parser, name, module->named_metadata.items[id - 1].source_at - 1);
    }
    for (bool is_first = true; ir_next_item(parser, &is_first, "}");) {
        if (!ir_at_kind(parser, IR_METADATA) && !ir_at(parser, "!"))
            ir_expected(parser, "a node, such as !7, since named metadata holds nothing else",
                        NULL);
        const dxil_metadata_id node = parse_node(parser, DXIL_METADATA_NULL);
        *APPEND(parser->arena, module->named_metadata.items[id - 1].operands) = node;
    }
}

void ir_parse_metadata_definition(struct ir_parser *parser)
{
    const struct ir_token name = ir_take(parser, IR_METADATA, "a name");
    ir_expect(parser, "=");
    if (ir_is_number(&name))
        parse_contents(parser, node_of(parser, ir_define(parser, &parser->nodes, &name)), name.at);
    else
        parse_named(parser, &name);
}

void ir_finish_metadata(struct ir_parser *parser)
{
    const struct diagnostics *const diagnostics = parser->lexer.scanner.diagnostics;
    for (size_t i = 0; i < parser->nodes.uses.count && !diagnostics_full(diagnostics); i++) {
        const struct ir_use use = parser->nodes.uses.items[i];
        const struct ir_symbol *const symbol = &parser->nodes.list.items[use.symbol];
        if (symbol->is_defined)
            check_kind(parser, symbol->meaning, use.wanted, use.at);
        else
            ir_report_undefined(parser, &parser->nodes, use,
                                arena_printf(parser->arena, "add a line '%s = !{ ... }'",
                                             ir_spelling(parser, use.at)));
    }
}
