/*
 * The comments that start with ";!" and say what bitcode holds beyond the code. An edit can leave a
 * hint stale, and then it is dropped without a word. A misspelt one is an error.
 */
#include "code/dxil/parse/parser.h"
#include "text/number.h"

#define LABEL_COMMENT "; <label>:"

static const struct names hint_names =
    NAMES({ "kinds" }, { "fast" }, { "constants" }, { "uses" }, { "symbols" });

/* `first-last`, up or down. */
struct run {
    uint64_t first;
    uint64_t last;
};

/* ";!7 = !{}" and ";!dx.valver = ..." are lines that were commented out, and no hints. */
static bool is_hint(struct scanner comment)
{
    if (!scanner_accept(&comment, ";!"))
        return false;
    if (scanner_peek(&comment, 0) == ' ' || scanner_peek(&comment, 0) == '\t')
        return true;
    static const struct names *const tables[] = { &hint_names, NULL };
    const struct span word = scanner_take_while(&comment, ir_is_name_byte);
    return !span_has(word, '.') && ir_nearest_word(word, tables) != NULL;
}

/* A hint ends at the next semicolon outside quotes, where another may start. */
static void note_hints(struct ir_parser *parser, struct scanner comment, bool starts_line)
{
    while (is_hint(comment)) {
        const size_t start = comment.at += strlen(";!");
        for (bool is_quoted = false;
             !scanner_at_end(&comment) && (is_quoted || scanner_peek(&comment, 0) != ';');
             comment.at++)
            is_quoted ^= scanner_peek(&comment, 0) == '"';
        *APPEND(parser->arena, parser->remarks) =
            (struct ir_remark){ (uint32_t)start, (uint32_t)comment.at, false, starts_line };
    }
}

void ir_note_remarks(struct ir_parser *parser)
{
    struct scanner gap = parser->lexer.scanner;
    gap.at = parser->last_end;
    for (;;) {
        const struct span blanks = scanner_take_while(&gap, is_space);
        const bool starts_line = span_has(blanks, '\n') || span_has(blanks, '\r');
        if (scanner_peek(&gap, 0) != ';')
            return;
        struct scanner comment = gap;
        scanner_take_line(&gap);
        comment.source.text.size = gap.at;
        if (!starts_line || !scanner_accept(&comment, LABEL_COMMENT)) {
            note_hints(parser, comment, starts_line);
            continue;
        }
        const size_t start = comment.at;
        if (scanner_take_while(&comment, is_digit).size > 0)
            *APPEND(parser->arena, parser->remarks) =
                (struct ir_remark){ (uint32_t)start, (uint32_t)comment.at, true, true };
    }
}

/* Makes the parser read the hint, and gives what leave_hint() needs to come back. */
static struct ir_lexer enter_hint(struct ir_parser *parser, struct ir_remark hint)
{
    const struct ir_lexer outer = parser->lexer;
    parser->lexer.scanner.source.text.size = hint.end;
    parser->lexer.scanner.at = hint.start;
    ir_advance(parser);
    return outer;
}

static void leave_hint(struct ir_parser *parser, const struct ir_lexer *outer)
{
    if (!ir_at_kind(parser, IR_END))
        ir_expected(parser, "the end of the hint", NULL);
    parser->lexer = *outer;
    parser->failed = false;
}

/* Kinds are spelt as attachments are, without the !. */
static void read_kinds(struct ir_parser *parser)
{
    struct scanner *const scanner = &parser->lexer.scanner;
    for (; !ir_at_kind(parser, IR_END); ir_advance(parser)) {
        scanner->at = ir_here(parser);
        const struct ir_token kind = { .name = scanner_take_while(scanner, ir_is_metadata_byte) };
        if (kind.name.size == 0)
            ir_expected(parser, "the name of an attachment, such as dx.precise", NULL);
        else
            dxil_attachment_kind(parser->module, ir_token_name(parser->arena, &kind));
    }
}

static void read_fast(struct ir_parser *parser, struct ir_remark hint)
{
    ir_expect(parser, "=");
    const size_t at = ir_here(parser);
    const uint64_t flags = ir_take_count(parser, "the flags of 'fast'", DXIL_ALL_FAST);
    if (!(flags & DXIL_FAST))
        ir_fail(parser, at,
                "the flags of 'fast' are an odd number, such as 29, since bit 0 is fast");
    const struct dxil_body *const body = parser->body;
    if (hint.starts_line || !body || body->instructions.count == 0)
        return;
    struct dxil_instruction *const last = &body->instructions.items[body->instructions.count - 1];
    const bool is_floating =
        last->opcode == DXIL_OP_FLOATING_BINARY || last->opcode == DXIL_OP_FCMP;
    if (is_floating && (last->flags & DXIL_FAST))
        last->flags = (uint8_t)flags;
}

static struct run take_run(struct ir_parser *parser)
{
    const struct span text = parser->lexer.token.text;
    const size_t dash = span_find(text, 0, '-');
    struct run run = { 0 };
    if (parse_digits(span_slice(text, 0, dash), 10, &run.first) != NUMBER_OK ||
        parse_digits(span_from(text, dash < text.size ? dash + 1 : 0), 10, &run.last) !=
            NUMBER_OK ||
        run.first > UINT32_MAX || run.last > UINT32_MAX)
        ir_expected(parser, "a number, or a run such as 4-13", NULL);
    ir_advance(parser);
    return parser->failed ? (struct run){ 0 } : run;
}

static uint64_t length_of(struct run run)
{
    return (run.first < run.last ? run.last - run.first : run.first - run.last) + 1;
}

/* A hint that lists more uses than the text has bytes must be stale, and gives an empty list. */
static struct dxil_use_list read_order(struct ir_parser *parser)
{
    const struct ir_lexer start = parser->lexer;
    uint64_t count = 0;
    do
        count += length_of(take_run(parser));
    while (!ir_at_kind(parser, IR_END));
    if (parser->failed || count > parser->unhinted_uses)
        return (struct dxil_use_list){ 0 };
    parser->unhinted_uses -= (size_t)count;

    uint32_t *const order = NEW_ARRAY(parser->arena, uint32_t, (size_t)count);
    bool *const is_taken = NEW_ARRAY(parser->arena, bool, (size_t)count);
    parser->lexer = start;
    for (size_t filled = 0; !ir_at_kind(parser, IR_END);) {
        const size_t at = ir_here(parser);
        const struct run run = take_run(parser);
        for (uint64_t i = 0; i < length_of(run) && !parser->failed; i++) {
            const uint64_t key = run.first < run.last ? run.first + i : run.first - i;
            if (key >= count || is_taken[key])
                ir_fail(parser, at,
                        "the hint 'uses' must hold each number from 0 to %lu once; correct it, or "
                        "remove the line",
                        (unsigned long)count - 1);
            else
                is_taken[key] = true;
            order[filled++] = (uint32_t)key;
        }
    }
    return (struct dxil_use_list){ 0, (uint32_t)count, order };
}

static void read_uses(struct ir_parser *parser)
{
    struct ir_use_hint hint = { parser->body ? &parser->body->orders : &parser->module->orders };
    hint.subject.start = ir_here(parser);
    if (ir_at(parser, "="))
        ir_expected(parser, "a value", NULL);
    while (!ir_at(parser, "=") && !ir_at_kind(parser, IR_END))
        ir_advance(parser);
    hint.subject.end = ir_here(parser);
    ir_expect(parser, "=");
    hint.list = read_order(parser);
    if (hint.list.count > 0 && !parser->failed)
        *APPEND(parser->arena, parser->use_hints) = hint;
}

void ir_read_hint(struct ir_parser *parser, struct ir_remark hint)
{
    if (parser->failed)
        return;
    const struct ir_lexer outer = enter_hint(parser, hint);
    if (ir_accept(parser, "kinds")) {
        read_kinds(parser);
    } else if (ir_accept(parser, "fast")) {
        read_fast(parser, hint);
    } else if (ir_accept(parser, "constants")) {
        ir_expect(parser, "unsorted");
        parser->module->constants_unsorted = true;
    } else if (ir_accept(parser, "uses")) {
        read_uses(parser);
    } else if (ir_accept(parser, "symbols")) {
        hint.start = ir_here(parser);
        *APPEND(parser->arena, parser->symbol_hints) = hint;
        while (ir_at_kind(parser, IR_LOCAL) || ir_at_kind(parser, IR_GLOBAL))
            ir_advance(parser);
    } else {
        ir_expected(parser,
                    "a hint after ';!' (kinds, fast, constants, uses or symbols; a plain comment "
                    "starts with '; ')",
                    &hint_names);
    }
    leave_hint(parser, &outer);
}

/* What the current token names in the function or module that has just ended, or 0. */
static dxil_value named_value(struct ir_parser *parser)
{
    if (!ir_at_kind(parser, parser->body ? IR_LOCAL : IR_GLOBAL))
        return 0;
    struct ir_symbols *const symbols = parser->body ? &parser->locals : &parser->globals;
    const uint32_t id = ir_symbol_of(parser, symbols, &parser->lexer.token);
    const struct ir_symbol *const symbol = &symbols->list.items[id];
    if (parser->body)
        return symbol->meaning;
    return symbol->is_defined ? dxil_value_of(DXIL_VALUE_GLOBAL, symbol->meaning) : 0;
}

static void finish_symbols(struct ir_parser *parser, struct ir_remark hint)
{
    struct dxil_orders *const orders =
        parser->body ? &parser->body->orders : &parser->module->orders;
    const struct ir_lexer outer = enter_hint(parser, hint);
    for (; ir_at_kind(parser, IR_LOCAL) || ir_at_kind(parser, IR_GLOBAL); ir_advance(parser)) {
        const dxil_value value = named_value(parser);
        if (dxil_name_of(parser->module, parser->body, value).size > 0)
            *APPEND(parser->arena, orders->symbols) = value;
    }
    leave_hint(parser, &outer);
}

/* An edit may have removed a struct or global that the constant names, so that is no error. */
static dxil_value read_constant(struct ir_parser *parser)
{
    struct scanner *const scanner = &parser->lexer.scanner;
    struct diagnostics *const diagnostics = scanner->diagnostics;
    struct diagnostics unheard = { .arena = parser->arena };
    const struct span text = span_from(scanner->source.text, ir_here(parser));
    if (span_has(text, '%') || span_has(text, '@'))
        scanner->diagnostics = &unheard;
    parser->globals.uses.count = 0;
    const dxil_value value = ir_parse_operand(parser).value;
    scanner->diagnostics = diagnostics;
    return parser->globals.uses.count == 0 ? value : 0;
}

static void finish_uses(struct ir_parser *parser, struct ir_use_hint *hint)
{
    const struct ir_lexer outer = enter_hint(parser, hint->subject);
    struct ir_lexer next = parser->lexer;
    ir_lexer_advance(&next);
    const bool is_name = next.token.kind == IR_END &&
                         (ir_at_kind(parser, IR_LOCAL) || ir_at_kind(parser, IR_GLOBAL));
    if (!hint->list.value && is_name)
        hint->list.value = named_value(parser);
    if (!is_name && !parser->body)
        hint->list.value = read_constant(parser);
    else
        ir_give_up(parser);
    if (hint->list.value && !parser->body)
        *APPEND(parser->arena, hint->orders->use_lists) = hint->list;
    leave_hint(parser, &outer);
}

void ir_finish_hints(struct ir_parser *parser, size_t first_symbol_hint, size_t first_use_hint)
{
    for (size_t i = first_symbol_hint; i < parser->symbol_hints.count; i++)
        finish_symbols(parser, parser->symbol_hints.items[i]);
    parser->symbol_hints.count = first_symbol_hint;
    for (size_t i = first_use_hint; i < parser->use_hints.count; i++)
        finish_uses(parser, &parser->use_hints.items[i]);
}
