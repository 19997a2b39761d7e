/* The statements of a module, and the checks that wait for its end. */
#include "code/dxil/parse/parse.h"

#include "base/limits.h"
#include "code/dxil/parse/parser.h"

static const struct names keywords =
    NAMES({ "define" }, { "declare" }, { "attributes" }, { "target" }, { "source_filename" });

static const struct names targets = NAMES({ "datalayout", 0 }, { "triple", 1 });

bool ir_starts_definition(const struct ir_lexer *lexer)
{
    const enum ir_token_kind kind = lexer->token.kind;
    if (kind == IR_WORD)
        return names_find_exactly(&keywords, lexer->token.text) != NULL;
    struct ir_lexer next = *lexer;
    ir_lexer_advance(&next);
    if (!ir_lexer_accept(&next, "="))
        return false;
    return kind == IR_LOCAL ? span_is(next.token.text, "type")
                            : kind == IR_GLOBAL || kind == IR_METADATA || kind == IR_COMDAT;
}

static void parse_target(struct ir_parser *parser)
{
    const size_t at = ir_here(parser);
    ir_advance(parser);
    struct span *const target = ir_take_word(parser, "a target", &targets)
                                    ? &parser->module->triple
                                    : &parser->module->data_layout;
    ir_expect(parser, "=");
    if (target == &parser->module->triple)
        parser->module->triple_at = ir_here(parser) + 1;
    const struct span text = ir_take_text(parser);
    if (target->size > 0 && !span_equal(*target, text))
        ir_fail(parser, at, "this target is already given, with another value; remove one");
    *target = text;
}

/* llvm-dis starts every listing with this line. DXIL's bitcode has no place for it. */
static void skip_source_filename(struct ir_parser *parser)
{
    ir_advance(parser);
    ir_expect(parser, "=");
    ir_take_text(parser);
}

static void parse_definition(struct ir_parser *parser)
{
    static const struct names *const tables[] = { &keywords, &dxil_attribute_words, NULL };
    const struct span text = parser->lexer.token.text;
    if (ir_at_kind(parser, IR_METADATA))
        ir_parse_metadata_definition(parser);
    else if (ir_at_kind(parser, IR_LOCAL))
        ir_parse_type_definition(parser);
    else if (ir_at_kind(parser, IR_GLOBAL))
        ir_parse_variable(parser);
    else if (ir_at_kind(parser, IR_COMDAT))
        ir_parse_comdat_definition(parser);
    else if (ir_at(parser, "define") || ir_at(parser, "declare"))
        ir_parse_function(parser);
    else if (ir_at(parser, "attributes"))
        ir_parse_group_definition(parser);
    else if (ir_at(parser, "target"))
        parse_target(parser);
    else if (ir_at(parser, "source_filename"))
        skip_source_filename(parser);
    else if (ir_starts_instruction(parser))
        ir_fail(parser, ir_here(parser),
                "'%s' is outside any function; check the braces of 'define'",
                text_excerpt(parser->arena, text));
    else if (!ir_skip_use_list_order(parser))
        ir_unknown_statement(parser, "a definition, such as 'define', '@name =' or '!7 ='",
                             ir_at_kind(parser, IR_WORD) ? ir_nearest_word(text, tables) : NULL);
}

/* False if a definition had an error. Its name may then seem undefined, so names go unchecked. */
static bool parse_definitions(struct ir_parser *parser)
{
    bool is_whole = true;
    for (ir_advance(parser);;) {
        for (size_t i = 0; i < parser->remarks.count; i++)
            if (!parser->remarks.items[i].is_label)
                ir_read_hint(parser, parser->remarks.items[i]);
        parser->remarks.count = 0;
        if (ir_at_kind(parser, IR_END))
            return is_whole;
        const size_t start = ir_here(parser);
        parse_definition(parser);
        is_whole &= !parser->failed;
        if (parser->failed)
            ir_recover(parser, start);
    }
}

static bool has_errors(const struct ir_parser *parser)
{
    return parser->lexer.scanner.diagnostics->errors > parser->earlier_errors;
}

static void parse_module(struct ir_parser *parser)
{
    if (!parse_definitions(parser))
        return;
    parser->knows_all_types = true;
    ir_settle_structs(parser);
    ir_finish_globals(parser);
    ir_finish_metadata(parser);
    if (has_errors(parser))
        return;
    ir_finish_groups(parser);
    ir_check_unused(parser);
    ir_finish_intrinsics(parser);
    ir_finish_hints(parser, 0, 0);
    ir_merge_nodes(parser->module);
}

struct dxil_module *dxil_parse(struct diagnostics *diagnostics, struct located_text text)
{
    struct arena *const arena = diagnostics->arena;
    struct ir_parser parser = { .lexer.scanner = { diagnostics, text },
                                .arena = arena,
                                .module = dxil_module_new(arena),
                                .earlier_errors = diagnostics->errors,
                                .unhinted_uses = text.text.size };
    /* Each item takes at least two bytes of text, so this keeps indices within their range. */
    if (text.text.size >= GIB) {
        scanner_error(&parser.lexer.scanner, 0, "the IR has 1 GiB or more, which is too much");
        return NULL;
    }
    parser.module->source = text;
    struct ir_symbols *const tables[] = { &parser.locals,     &parser.globals, &parser.types,
                                          &parser.nodes,      &parser.groups,  &parser.comdats,
                                          &parser.named_nodes };
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        ir_start_symbols(&parser, tables[i]);
    for (size_t i = 0; i < COUNT_OF(parser.literals); i++)
        parser.literals[i].arena = arena;
    ALLOCATE(arena, parser.operands, 1);
    ALLOCATE(arena, parser.members, 1);
    ALLOCATE(arena, parser.numbers, 1);
    ALLOCATE(arena, parser.attributes, 1);
    ALLOCATE(arena, parser.slots, 1);
    ALLOCATE(arena, parser.attachments, 1);

    parse_module(&parser);
    return has_errors(&parser) ? NULL : parser.module;
}
