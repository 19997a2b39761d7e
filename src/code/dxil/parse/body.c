/* The blocks and statements of a function, and its names. */
#include "code/dxil/parse/parser.h"
#include "text/number.h"

/* What the statement loop knows of the block that it is in. */
struct block_state {
    /* It has begun, and has no terminator yet. */
    bool is_open;
    /* A statement of it had a mistake, which may have been its terminator. */
    bool is_damaged;
};

/*
 * An unnamed value gets the next number, but that number is not marked as defined, so a later line
 * may still define it. That lets an instruction without `%N =` be added between %5 and %6.
 */
uint32_t ir_define_local(struct ir_parser *parser, const struct ir_token *name, dxil_value value)
{
    if (!name) {
        const uint32_t id = ir_symbol_numbered(parser, &parser->locals, parser->next_number++);
        struct ir_symbol *const implied = &parser->locals.list.items[id];
        if (!implied->is_defined && !implied->meaning)
            implied->meaning = value;
        return 0;
    }
    struct ir_symbol *const symbol = ir_define(parser, &parser->locals, name);
    symbol->meaning = value;
    if (symbol->is_number)
        parser->next_number = symbol->key + 1;
    return symbol->is_number ? 0 : symbol->key;
}

static void require_terminator(struct ir_parser *parser, struct block_state *block, size_t at)
{
    if (block->is_open && !block->is_damaged)
        scanner_error(&parser->lexer.scanner, at,
                      "the block before this has no terminator; end it with ret, br, switch or "
                      "unreachable");
    *block = (struct block_state){ 0 };
}

static void start_block(struct ir_parser *parser, struct block_state *block,
                        const struct ir_token *label)
{
    struct dxil_body *const body = parser->body;
    if (label)
        require_terminator(parser, block, label->at);
    const uint32_t name =
        ir_define_local(parser, label, dxil_value_of(DXIL_VALUE_BLOCK, body->blocks.count));
    *APPEND(parser->arena, body->blocks) =
        (struct dxil_block){ (uint32_t)body->instructions.count, name,
                             label ? (uint32_t)label->at + 1 : 0 };
    block->is_open = true;
}

static void read_remarks(struct ir_parser *parser, struct block_state *block)
{
    for (size_t i = 0; i < parser->remarks.count; i++) {
        const struct ir_remark remark = parser->remarks.items[i];
        const struct span number =
            span_slice(parser->lexer.scanner.source.text, remark.start, remark.end - remark.start);
        if (remark.is_label)
            start_block(parser, block,
                        &(struct ir_token){ IR_LABEL, .at = remark.start, number, number });
        else
            ir_read_hint(parser, remark);
    }
    parser->remarks.count = 0;
}

/* A result that has a mistake is defined as nothing, so that its uses cause no more errors. */
static void define_as_broken(struct ir_parser *parser, const struct ir_token *name)
{
    const uint32_t id = ir_symbol_of(parser, &parser->locals, name);
    if (!parser->locals.list.items[id].is_defined)
        ir_define_local(parser, name, 0);
}

/* `name` is a copy of the statement's first token. */
static void parse_statement(struct ir_parser *parser, struct block_state *block,
                            const struct ir_token *name)
{
    const bool is_named = name->kind == IR_LOCAL;
    if (!block->is_open)
        start_block(parser, block, NULL);
    if (is_named) {
        ir_advance(parser);
        ir_expect(parser, "=");
    }
    const size_t first = parser->operands.count;
    struct dxil_instruction instruction = { .source_at = (uint32_t)name->at + 1 };
    ir_parse_instruction(parser, &instruction);
    if (parser->passed_comma || ir_accept(parser, ","))
        instruction.attachments = ir_parse_attachments(parser, &instruction.location);
    parser->passed_comma = false;
    if (is_named && instruction.type == DXIL_VOID)
        ir_fail(parser, name->at,
                "this instruction is void, so it has no result to name; remove '%s ='",
                ir_spelling(parser, name->at));

    if (!parser->failed && instruction.type != DXIL_VOID)
        instruction.name = ir_define_local(
            parser, is_named ? name : NULL,
            dxil_value_of(DXIL_VALUE_INSTRUCTION, parser->body->instructions.count));
    if (!parser->failed)
        dxil_add_instruction(parser->arena, parser->body, &instruction,
                             parser->operands.items + first);
    parser->operands.count = first;
    block->is_open = !dxil_is_terminator(&instruction);
}

bool ir_skip_use_list_order(struct ir_parser *parser)
{
    if (!ir_at(parser, "uselistorder") && !ir_at(parser, "uselistorder_bb"))
        return false;
    scanner_warning(&parser->lexer.scanner, ir_here(parser),
                    "%s has no effect on the bytes; the hint ';! uses' records an order of uses",
                    ir_spelling(parser, ir_here(parser)));
    ir_lexer_next_line(&parser->lexer);
    return true;
}

/*
 * In DXC, the label `7:` gives a block the name "7", and only %"7" refers to it. Here the label is
 * the number 7, and becomes a name too if the function uses %"7".
 */
static void find_quoted_label(struct ir_parser *parser, uint32_t id)
{
    struct ir_symbols *const locals = &parser->locals;
    const struct ir_symbol quoted = locals->list.items[id];
    uint64_t number = 0;
    if (quoted.meaning || parse_digits(ir_symbol_name(parser, &quoted), 10, &number) != NUMBER_OK ||
        number > UINT32_MAX)
        return;
    const uint32_t found = ir_symbol_numbered(parser, locals, (uint32_t)number);
    const struct ir_symbol label = locals->list.items[found];
    if (label.is_defined && dxil_kind_of(label.meaning) == DXIL_VALUE_BLOCK) {
        locals->list.items[id].meaning = label.meaning;
        parser->body->blocks.items[dxil_index_of(label.meaning)].name = quoted.key;
    }
}

/* After a mistake in a statement, a label that seems to be missing may have been passed over. */
static void check_forward_uses(struct ir_parser *parser, bool has_all_labels)
{
    const struct scanner *const scanner = &parser->lexer.scanner;
    struct ir_symbols *const locals = &parser->locals;
    for (size_t i = 0; i < locals->uses.count && !diagnostics_full(scanner->diagnostics); i++) {
        const struct ir_use use = locals->uses.items[i];
        find_quoted_label(parser, use.symbol);
        struct ir_symbol *const symbol = &locals->list.items[use.symbol];
        const dxil_type_id own = dxil_type_of(parser->module, parser->body, symbol->meaning);
        if (symbol->meaning && own != use.wanted) {
            scanner_error(scanner, use.at, "%s",
                          ir_describe_mismatch(parser, use.at, own, use.wanted));
        } else if (!symbol->meaning && !symbol->is_defined &&
                   (has_all_labels || use.wanted != DXIL_LABEL)) {
            ir_report_undefined(parser, locals, use,
                                use.wanted == DXIL_LABEL
                                    ? "no block of this function has that label"
                                    : "no instruction or parameter of this function has that name");
            /* Its other uses need no error of their own. */
            symbol->is_defined = true;
        }
    }
}

static dxil_value resolved(const struct ir_parser *parser, dxil_value value)
{
    return dxil_kind_of(value) == DXIL_VALUE_NONE
               ? parser->locals.list.items[dxil_index_of(value)].meaning
               : value;
}

static void resolve_forward_uses(struct ir_parser *parser)
{
    struct dxil_module *const module = parser->module;
    for (size_t i = 0; i < parser->body->operands.count; i++) {
        dxil_value *const operand = &parser->body->operands.items[i];
        *operand = resolved(parser, *operand);
        if (dxil_kind_of(*operand) != DXIL_VALUE_METADATA)
            continue;
        const struct dxil_metadata wrapper = *dxil_metadata(module, dxil_index_of(*operand));
        if (wrapper.kind == DXIL_METADATA_VALUE && dxil_kind_of(wrapper.value) == DXIL_VALUE_NONE)
            *operand = dxil_value_of(DXIL_VALUE_METADATA,
                                     dxil_metadata_value(module, resolved(parser, wrapper.value)));
    }
}

static bool has_left_function(const struct ir_parser *parser)
{
    return !ir_at_kind(parser, IR_LOCAL) &&
           (ir_at_kind(parser, IR_END) || ir_starts_definition(&parser->lexer));
}

/* Reads statements up to the closing brace, and says whether that is there. */
static bool parse_statements(struct ir_parser *parser, struct block_state *block)
{
    for (;;) {
        read_remarks(parser, block);
        const struct ir_token first = parser->lexer.token;
        if (ir_at(parser, "}"))
            return true;
        if (has_left_function(parser))
            return false;
        if (first.kind == IR_LABEL) {
            ir_advance(parser);
            start_block(parser, block, &first);
        } else if (!ir_skip_use_list_order(parser)) {
            parse_statement(parser, block, &first);
        }
        if (!parser->failed)
            continue;
        block->is_damaged = true;
        ir_recover(parser, first.at);
        if (first.kind == IR_LOCAL)
            define_as_broken(parser, &first);
    }
}

void ir_parse_body(struct ir_parser *parser)
{
    const struct scanner *const scanner = &parser->lexer.scanner;
    const size_t open = ir_here(parser);
    const size_t errors = scanner->diagnostics->errors;
    const size_t first_symbol_hint = parser->symbol_hints.count;
    const size_t first_use_hint = parser->use_hints.count;
    ir_expect(parser, "{");
    if (parser->failed)
        return;
    struct block_state block = { 0 };
    if (!parse_statements(parser, &block)) {
        /* The brace may have been on the line of a mistake. */
        if (block.is_damaged)
            ir_give_up(parser);
        ir_fail(parser, ir_here(parser), "the function that starts on line %u has no closing '}'",
                ir_line(parser, open));
        return;
    }
    block.is_open |= parser->body->blocks.count == 0;
    require_terminator(parser, &block, ir_here(parser));
    check_forward_uses(parser, scanner->diagnostics->errors == errors);
    if (parser->locals.uses.count > 0 && scanner->diagnostics->errors == parser->earlier_errors)
        resolve_forward_uses(parser);
    ir_finish_hints(parser, first_symbol_hint, first_use_hint);
    ir_advance(parser);
}
