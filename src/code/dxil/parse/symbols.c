/* The tables of names. */
#include "code/dxil/parse/parser.h"
#include "text/number.h"
#include "text/spelling.h"

enum {
    /* No listing uses up its numbers faster, so a table of them stays smaller than the text. */
    BYTES_PER_NUMBER = 8,
    /* The search for a name that was meant stays quick, however many errors and names there are. */
    MOST_SEARCHES = 10,
    MOST_COMPARED = 10000,
    LONGEST_COMPARED = 64,
};

static uint32_t add(struct ir_parser *parser, struct ir_symbols *symbols, struct ir_symbol symbol)
{
    *APPEND(parser->arena, symbols->list) = symbol;
    return (uint32_t)symbols->list.count - 1;
}

uint32_t ir_symbol_named(struct ir_parser *parser, struct ir_symbols *symbols, struct span name)
{
    const size_t id = *dictionary_intern(&symbols->by_name, name, symbols->list.count);
    return id < symbols->list.count
               ? (uint32_t)id
               : add(parser, symbols,
                     (struct ir_symbol){ .key = dxil_add_name(parser->module, name) });
}

uint32_t ir_symbol_numbered(struct ir_parser *parser, struct ir_symbols *symbols, uint32_t number)
{
    const struct ir_symbol symbol = { .key = number, .is_number = true };
    if (number >= symbols->small_numbers) {
        const uint32_t key[] = { 0, number };
        const size_t id = *dictionary_intern(
            &symbols->by_name, arena_copy(parser->arena, DXIL_BYTES(key, 2)), symbols->list.count);
        return id < symbols->list.count ? (uint32_t)id : add(parser, symbols, symbol);
    }
    while (symbols->by_number.count <= number)
        (void)APPEND(parser->arena, symbols->by_number);
    if (symbols->by_number.items[number] == 0)
        symbols->by_number.items[number] = add(parser, symbols, symbol);
    return symbols->by_number.items[number];
}

bool ir_is_number(const struct ir_token *token)
{
    for (size_t i = 0; i < token->name.size; i++)
        if (!is_digit(token->name.data[i]))
            return false;
    return !token->is_quoted;
}

uint32_t ir_symbol_of(struct ir_parser *parser, struct ir_symbols *symbols,
                      const struct ir_token *token)
{
    if (parser->failed)
        return 0;
    uint64_t number = 0;
    size_t digits = 0;
    for (; digits < token->name.size && is_digit(token->name.data[digits]); digits++)
        number = number > UINT32_MAX ? number : 10 * number + (token->name.data[digits] - '0');
    if (digits == token->name.size && !token->is_quoted) {
        if (number <= UINT32_MAX)
            return ir_symbol_numbered(parser, symbols, (uint32_t)number);
        ir_fail(parser, token->at, "the number of '%s' needs more than 32 bits; use a smaller one",
                ir_spelling(parser, token->at));
        return 0;
    }
    const struct span name = ir_token_name(parser->arena, token);
    if (!token->is_quoted || (name.size > 0 && !span_has(name, 0)))
        return ir_symbol_named(parser, symbols, name);
    ir_fail(parser, token->at, "'%s' is no name: a name cannot be empty or hold \\00",
            ir_spelling(parser, token->at));
    return 0;
}

struct span ir_symbol_name(const struct ir_parser *parser, const struct ir_symbol *symbol)
{
    return parser->module->names.items[symbol->is_number ? 0 : symbol->key];
}

struct ir_symbol *ir_define(struct ir_parser *parser, struct ir_symbols *symbols,
                            const struct ir_token *token)
{
    const uint32_t id = ir_symbol_of(parser, symbols, token);
    struct ir_symbol *const symbol = &symbols->list.items[id];
    /* A type definition that was read ahead is read again in its turn. */
    if (symbol->is_defined && symbol->at != token->at)
        ir_fail(parser, token->at, "'%s' is already defined on line %u; give this one another %s",
                text_excerpt(parser->arena, token->text), ir_line(parser, symbol->at),
                symbol->is_number ? "number, in any order" : "name");
    if (parser->failed) {
        symbols->list.items[0] = (struct ir_symbol){ 0 };
        return &symbols->list.items[0];
    }
    symbol->is_defined = true;
    symbol->at = (uint32_t)token->at;
    return symbol;
}

void ir_note_use(struct ir_parser *parser, struct ir_symbols *symbols, uint32_t symbol, size_t at,
                 uint32_t wanted)
{
    *APPEND(parser->arena, symbols->uses) = (struct ir_use){ symbol, (uint32_t)at, wanted };
}

/* The defined name that is most like `typed`, or NULL. */
static const char *nearest_name(const struct ir_parser *parser, const struct ir_symbols *symbols,
                                struct span typed)
{
    struct suggestion suggestion = { .typed = typed };
    for (size_t i = 1; i < symbols->list.count && i < MOST_COMPARED && typed.size > 0; i++) {
        const struct span name = ir_symbol_name(parser, &symbols->list.items[i]);
        if (symbols->list.items[i].is_defined && name.size >= 2 && name.size <= LONGEST_COMPARED)
            suggestion_consider(&suggestion, text_safe(parser->arena, name));
    }
    return suggestion.best;
}

void ir_report_undefined(struct ir_parser *parser, const struct ir_symbols *symbols,
                         struct ir_use use, const char *advice)
{
    const struct scanner *const scanner = &parser->lexer.scanner;
    if (diagnostics_full(scanner->diagnostics))
        return;
    const char *const spelling = ir_spelling(parser, use.at);
    const struct span typed = ir_symbol_name(parser, &symbols->list.items[use.symbol]);
    const bool searches = scanner->diagnostics->errors - parser->earlier_errors < MOST_SEARCHES;
    const char *const meant = searches ? nearest_name(parser, symbols, typed) : NULL;
    if (meant)
        advice = arena_printf(parser->arena, "did you mean '%c%s'?", spelling[0], meant);
    scanner_error(scanner, use.at, "'%s' is not defined; %s", spelling, advice);
}

void ir_start_symbols(struct ir_parser *parser, struct ir_symbols *symbols)
{
    ALLOCATE(parser->arena, symbols->list, 1);
    symbols->by_name.arena = parser->arena;
    symbols->small_numbers = parser->lexer.scanner.source.text.size / BYTES_PER_NUMBER;
}

void ir_clear_symbols(struct ir_symbols *symbols)
{
    for (size_t i = 1; i < symbols->list.count; i++) {
        const struct ir_symbol *const symbol = &symbols->list.items[i];
        if (symbol->is_number && symbol->key < symbols->by_number.count)
            symbols->by_number.items[symbol->key] = 0;
    }
    symbols->list.count = 1;
    symbols->uses.count = 0;
    symbols->by_name = (struct dictionary){ .arena = symbols->by_name.arena };
}
