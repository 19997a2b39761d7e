/* Tokens as the grammar takes them, and the messages for those that do not fit. */
#include "code/dxil/parse/parser.h"

#include "code/dxil/print/print.h"
#include "text/number.h"
#include "text/spelling.h"

#include <inttypes.h>

enum {
    /* A constant that is as deep as a module allows, with such a type at its bottom. */
    DEEPEST_NESTING = 2 * DXIL_LIMIT_DEPTH + 4,
};

#define LATER "is from a later LLVM than DXIL's 3.7; "
#define NOT_DXIL "is LLVM, but no part of DXIL; "

/* What people bring along from other LLVM text, or from C. Each word has a space on both sides. */
static const struct {
    const char *words;
    const char *explanation;
} foreign_words[] = {
    { " ptr ", LATER "write what it points to, as in i32* or float addrspace(3)*" },
    { " poison ", LATER "write undef" },
    { " fneg ", LATER "subtract from -0.0, as in 'fsub float -0.0, %x'" },
    { " freeze ", LATER "use its operand directly" },
    { " splat ", LATER "write each element, as in <i32 1, i32 1>" },
    { " memory ", LATER "write readnone, readonly or argmemonly" },
    { " captures ", LATER "write nocapture" },
    { " syncscope ", LATER "write singlethread, or nothing" },

    { " #dbg_value #dbg_declare ", LATER "call @llvm.dbg.value or @llvm.dbg.declare" },
    { " local_unnamed_addr dso_local dso_preemptable noundef writeonly norecurse mustprogress "
      "inaccessiblememonly nofpclass range notail reassoc contract afn disjoint nneg samesign "
      "nusw ",
      LATER "remove it" },
    { " fast nnan ninf nsz arcp ",
      "belongs right after fadd, fsub, fmul, fdiv, frem or fcmp; in DXIL nothing else takes it" },
    { " inf -inf nan INF -INF NaN ",
      "is no constant in LLVM; infinity is 0x7FF0000000000000, its negative 0xFFF0000000000000, "
      "and NaN 0x7FF8000000000000" },
    { " bfloat fp128 x86_fp80 ppc_fp128 x86_mmx token ", NOT_DXIL "use half, float or double" },
    { " invoke landingpad resume indirectbr blockaddress va_arg asm module alias gc prefix "
      "prologue personality ",
      NOT_DXIL "remove it" },
};

const char *ir_spelling(const struct ir_parser *parser, size_t at)
{
    struct scanner scanner = parser->lexer.scanner;
    scanner.at = at;
    return text_excerpt(parser->arena, ir_lexer_at(scanner).token.text);
}

unsigned ir_line(const struct ir_parser *parser, size_t at)
{
    return located_place(&parser->lexer.scanner.source, at).line;
}

const char *ir_type_text(const struct ir_parser *parser, dxil_type_id type)
{
    return parser->failed ? "" : dxil_type_text(parser->module, type);
}

const char *ir_nearest_word(struct span typed, const struct names *const *tables)
{
    struct suggestion suggestion = { .typed = typed };
    for (; *tables; tables++)
        for (size_t i = 0; i < (*tables)->count; i++)
            suggestion_consider(&suggestion, (*tables)->items[i].text);
    return suggestion.best;
}

void ir_give_up(struct ir_parser *parser)
{
    if (parser->failed)
        return;
    parser->failed = true;
    parser->failure = parser->lexer;
    parser->lexer.scanner.at = parser->lexer.scanner.source.text.size;
    ir_lexer_advance(&parser->lexer);
}

void ir_fail(struct ir_parser *parser, size_t at, const char *format, ...)
{
    if (parser->failed)
        return;
    va_list arguments;
    va_start(arguments, format);
    const char *const message = arena_vprintf(parser->arena, format, arguments);
    va_end(arguments);
    scanner_error(&parser->lexer.scanner, at, "%s", message);
    ir_give_up(parser);
}

/* Fails with the cause, if the token would be wrong wherever it stood. */
static void explain_foreign_token(struct ir_parser *parser)
{
    const struct ir_token token = parser->lexer.token;
    const char *const text = text_excerpt(parser->arena, token.text);
    if (token.kind == IR_OPEN_STRING)
        ir_fail(parser, token.at,
                "this string has no closing quote on its line; inside one, write a quote as \\22 "
                "and a line end as \\0A");
    if (token.kind == IR_MARK && token.text.data[0] >= 0x80)
        ir_fail(parser, token.at, "'%s' is not ASCII, so it can stand only in quotes or a comment",
                text);
    if (span_is(token.text, "/") || span_is(token.text, "#"))
        ir_fail(parser, token.at, "unexpected '%s'; in IR a comment starts with ';'", text);
    const char *const spaced = arena_printf(parser->arena, " %s ", text);
    for (size_t i = 0; i < COUNT_OF(foreign_words); i++)
        if (strstr(foreign_words[i].words, spaced))
            ir_fail(parser, token.at, "'%s' %s", text, foreign_words[i].explanation);
}

static bool starts_line(const struct ir_lexer *lexer)
{
    const struct span text = lexer->scanner.source.text;
    size_t at = lexer->token.at;
    while (at > 0 && (text.data[at - 1] == ' ' || text.data[at - 1] == '\t'))
        at--;
    return at == 0 || text.data[at - 1] == '\n' || text.data[at - 1] == '\r';
}

bool ir_at_statement(const struct ir_parser *parser)
{
    const struct ir_lexer *const lexer = &parser->lexer;
    return lexer->token.kind == IR_END ||
           (starts_line(lexer) &&
            (ir_starts_definition(lexer) || (parser->body && ir_starts_instruction(parser))));
}

void ir_unknown_statement(struct ir_parser *parser, const char *what, const char *meant)
{
    explain_foreign_token(parser);
    ir_fail(parser, ir_here(parser), "expected %s, but found '%s'%s", what,
            text_excerpt(parser->arena, parser->lexer.token.text),
            did_you_mean(parser->arena, meant));
}

void ir_expected(struct ir_parser *parser, const char *what, const struct names *words)
{
    if (parser->failed)
        return;
    if (ir_at_statement(parser))
        ir_fail(parser, parser->last_end, "expected %s, but the line ends here", what);
    const struct names *const tables[] = { ir_at_kind(parser, IR_WORD) ? words : NULL, NULL };
    ir_unknown_statement(parser, what, ir_nearest_word(parser->lexer.token.text, tables));
}

void ir_expected_token(struct ir_parser *parser, const char *text)
{
    if (!parser->failed)
        ir_expected(parser, arena_printf(parser->arena, "'%s'", text), NULL);
}

void ir_recover(struct ir_parser *parser, size_t start)
{
    parser->passed_comma = false;
    if (diagnostics_full(parser->lexer.scanner.diagnostics))
        return;
    parser->failed = false;
    parser->lexer = parser->failure;
    while (!ir_at_kind(parser, IR_END) && (ir_here(parser) <= start || !ir_at_statement(parser)))
        ir_advance(parser);
}

struct ir_token ir_take(struct ir_parser *parser, enum ir_token_kind kind, const char *what)
{
    if (!ir_at_kind(parser, kind))
        ir_expected(parser, what, NULL);
    const struct ir_token token = parser->lexer.token;
    ir_advance(parser);
    return token;
}

struct span ir_take_text(struct ir_parser *parser)
{
    const struct ir_token token = ir_take(parser, IR_STRING, "a string in quotes");
    return ir_token_name(parser->arena, &token);
}

uint64_t ir_take_count(struct ir_parser *parser, const char *what, uint64_t most)
{
    uint64_t count = 0;
    const enum number_status status = parse_digits(parser->lexer.token.text, 10, &count);
    if (status == NUMBER_MALFORMED)
        ir_expected(parser, what, NULL);
    else if (status == NUMBER_TOO_LARGE || count > most)
        ir_fail(parser, ir_here(parser), "%s is too large for %s, which can be at most %" PRIu64,
                ir_spelling(parser, ir_here(parser)), what, most);
    ir_advance(parser);
    return parser->failed ? 0 : count;
}

uint8_t ir_take_alignment(struct ir_parser *parser)
{
    const size_t at = ir_here(parser);
    const uint64_t bytes =
        ir_take_count(parser, "an alignment", dxil_alignment_bytes(DXIL_LARGEST_ALIGNMENT));
    uint8_t alignment = 1;
    while (dxil_alignment_bytes(alignment) < bytes)
        alignment++;
    if (dxil_alignment_bytes(alignment) != bytes)
        ir_fail(parser, at,
                "align %" PRIu64 " is no power of two; write one, such as align %" PRIu32, bytes,
                dxil_alignment_bytes(alignment));
    return alignment;
}

const struct name *ir_find_word(const struct ir_parser *parser, const struct names *words)
{
    return ir_at_kind(parser, IR_WORD) ? names_find_exactly(words, parser->lexer.token.text) : NULL;
}

const struct name *ir_accept_word(struct ir_parser *parser, const struct names *words)
{
    const struct name *const word = ir_find_word(parser, words);
    if (word)
        ir_advance(parser);
    return word;
}

uint32_t ir_optional_word(struct ir_parser *parser, const struct names *words)
{
    const struct name *const word = ir_accept_word(parser, words);
    return word ? (uint32_t)word->value : 0;
}

uint32_t ir_take_word(struct ir_parser *parser, const char *what, const struct names *words)
{
    const struct name *const word = ir_accept_word(parser, words);
    if (word || parser->failed)
        return word ? (uint32_t)word->value : 0;
    struct buffer choices = { .arena = parser->arena };
    for (size_t i = 0; i < words->count; i++)
        buffer_printf(&choices, "%s%s", i > 0 ? ", " : "", words->items[i].text);
    ir_expected(parser, arena_printf(parser->arena, "%s (%s)", what, buffer_string(&choices)),
                NULL);
    return 0;
}

bool ir_next_item(struct ir_parser *parser, bool *first, const char *close)
{
    if (parser->failed || (!*first && ir_accept(parser, ",")))
        return !parser->failed;
    if (ir_accept(parser, close))
        return false;
    if (!*first)
        ir_expected(parser, arena_printf(parser->arena, "',' or '%s'", close), NULL);
    *first = false;
    return !parser->failed;
}

bool ir_another_operand(struct ir_parser *parser)
{
    if (parser->passed_comma || !ir_accept(parser, ","))
        return false;
    parser->passed_comma = ir_at_kind(parser, IR_METADATA);
    return !parser->passed_comma;
}

bool ir_enter(struct ir_parser *parser)
{
    if (parser->depth == DEEPEST_NESTING)
        ir_fail(
            parser, ir_here(parser),
            "this is nested more than %d deep; give the inner types or nodes names of their own",
            DEEPEST_NESTING);
    parser->depth += !parser->failed;
    return !parser->failed;
}
