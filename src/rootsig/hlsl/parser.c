/* Parses a root signature's string, such as "CBV(b0), StaticSampler(s0)". */
#include "rootsig/hlsl/hlsl.h"

#include "rootsig/elements.h"
#include "text/number.h"
#include "text/spelling.h"

#include <float.h>
#include <inttypes.h>

struct parser {
    struct arena *arena;
    struct assembly assembly;
    enum compiler compiler;
    struct lexer lexer;
    struct token token;
    /* How many brackets are open. */
    size_t depth;
    /* The present element has had an error, so no more are reported for it. */
    bool failed;
};

/* An element whose arguments are being read. */
struct draft {
    const struct element *element;
    union element_model model;
    /* A bit for each argument. */
    uint32_t given;
};

static void parse_element(struct parser *parser, const struct element *element,
                          struct descriptor_table *parent);
static void fail(struct parser *parser, struct place place, const char *format, ...) PRINTF_LIKE(3);

static void fail(struct parser *parser, struct place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!parser->failed)
        report_error(parser->assembly.diagnostics, place, "%s",
                     arena_vprintf(parser->arena, format, arguments));
    va_end(arguments);
    parser->failed = true;
}

static void fail_expecting(struct parser *parser, const char *wanted, const char *hint)
{
    fail(parser, parser->token.places[0], "expected %s, but found %s%s", wanted,
         token_shown(parser->arena, &parser->token), hint);
}

static struct token advance(struct parser *parser)
{
    const struct token token = parser->token;
    parser->depth += token_is(&token, "(");
    parser->depth -= parser->depth > 0 && token_is(&token, ")");
    parser->token = lexer_next(&parser->lexer);
    return token;
}

static bool accept(struct parser *parser, const char *symbol)
{
    if (parser->failed || !token_is(&parser->token, symbol))
        return false;
    advance(parser);
    return true;
}

static const struct element *element_named(const struct token *token, bool is_range)
{
    for (const struct element *element = elements; element->hlsl_name; element++)
        if ((element->kind == ELEMENT_RANGE) == is_range &&
            same_but_for_case(token->text, element->hlsl_name))
            return element;
    return NULL;
}

bool hlsl_names_element(const struct token *token)
{
    return element_named(token, false) || element_named(token, true);
}

/* Takes the present token, whose digits have been found to be decimal ones. */
static uint32_t take_digits(struct parser *parser, struct span digits)
{
    const struct token token = advance(parser);
    uint64_t decimal = 0;
    uint64_t octal = 0;
    const bool fits = parse_digits(digits, 10, &decimal) == NUMBER_OK && decimal <= UINT32_MAX;
    const bool is_octal = span_starts_with(digits, "0") &&
                          parse_digits(digits, 8, &octal) == NUMBER_OK && octal <= UINT32_MAX;
    if (!fits && !is_octal)
        fail(parser, token.places[0], "%s is too large; the most is %" PRIu32,
             token_shown(parser->arena, &token), UINT32_MAX);
    if (!is_octal || octal == decimal)
        return (uint32_t)decimal;

    const bool as_dxc = fits && parser->compiler != COMPILER_CLANG;
    report_warning(parser->assembly.diagnostics, token.places[0],
                   "%s is %" PRIu64 " to DXC but %" PRIu64 ", in octal, to clang; it counts as "
                   "%" PRIu64 " here, but drop the leading zero",
                   token_shown(parser->arena, &token), decimal, octal, as_dxc ? decimal : octal);
    return (uint32_t)(as_dxc ? decimal : octal);
}

static bool is_decimal(struct span text)
{
    uint64_t value = 0;
    return parse_digits(text, 10, &value) != NUMBER_MALFORMED;
}

static uint32_t parse_number(struct parser *parser, const struct argument *argument)
{
    if (argument->all_ones && same_but_for_case(parser->token.text, argument->all_ones)) {
        advance(parser);
        return UINT32_MAX;
    }
    accept(parser, "+");
    if (is_decimal(parser->token.text))
        return take_digits(parser, parser->token.text);
    fail_expecting(parser,
                   arena_printf(parser->arena, "a whole decimal number%s%s for %s",
                                argument->all_ones ? " or " : "",
                                argument->all_ones ? argument->all_ones : "", argument->name),
                   "");
    return 0;
}

/* Both compilers parse a double, and test it against FLT_MAX before they round it to a float. */
static uint32_t parse_lod(struct parser *parser, const struct argument *argument)
{
    const bool negative = !accept(parser, "+") && accept(parser, "-");
    const struct token token = parser->token;
    double value = 0;
    if (is_decimal(token.text)) {
        const int64_t whole = take_digits(parser, token.text);
        return float_to_bits((float)(negative ? -whole : whole));
    }
    struct span text = token.text;
    text.size -= token.kind == TOKEN_NUMBER && to_lower(text.data[text.size - 1]) == 'f';
    if (span_has(text, 'x') || span_has(text, 'X') ||
        parse_double(parser->arena, text, &value) != NUMBER_OK) {
        fail_expecting(parser,
                       arena_printf(parser->arena, "a decimal number for %s", argument->name),
                       token.kind == TOKEN_NAME ? "; the largest is " HLSL_FLOAT_MAX : "");
        return 0;
    }
    advance(parser);
    if (value <= FLT_MAX)
        return float_to_bits((float)(negative ? -value : value));
    fail(parser, token.places[0], "%s is too large for a float; the largest is " HLSL_FLOAT_MAX,
         token_shown(parser->arena, &token));
    return 0;
}

static const char *list_keywords(struct arena *arena, const struct vocabulary *vocabulary)
{
    const struct names *const names = vocabulary->names;
    struct enumeration list = { .text.arena = arena };
    for (size_t i = 0; i < names->count; i++) {
        const struct keyword keyword = keyword_of(vocabulary, (uint32_t)names->items[i].value);
        if (*keyword.text && names_text(names, names->items[i].value) == names->items[i].text)
            enumeration_add(&list, span_of(keyword.text));
    }
    return arena_join(arena, "; there are ", buffer_string(&list.text));
}

static uint32_t parse_keyword(struct parser *parser, const struct vocabulary *vocabulary)
{
    /* This finds YAML's names too, which are spelled more loosely than HLSL's. */
    const struct span typed = parser->token.text;
    const struct name *const name = names_find(vocabulary->names, typed);
    const char *const nearest = name ? NULL : names_nearest(vocabulary->names, typed);
    const struct name *const meant =
        nearest ? names_find(vocabulary->names, span_of(nearest)) : name;
    const uint32_t value = meant ? (uint32_t)meant->value : 0;
    const struct keyword keyword = meant ? keyword_of(vocabulary, value) : (struct keyword){ "" };
    if (name &&
        (same_but_for_case(typed, keyword.text) || same_but_for_case(typed, CLANG_MIRROR_ONCE)))
        advance(parser);
    else if (name && !*keyword.text)
        fail(parser, parser->token.places[0],
             "neither DXC nor clang knows %s; such a signature can be written in YAML",
             token_shown(parser->arena, &parser->token));
    else
        fail_expecting(parser, vocabulary->noun,
                       *keyword.text ? did_you_mean(parser->arena, keyword.text)
                                     : list_keywords(parser->arena, vocabulary));
    return value;
}

static uint32_t parse_flags(struct parser *parser, const struct vocabulary *vocabulary)
{
    if (parser->token.kind == TOKEN_NUMBER && span_is_all(parser->token.text, '0')) {
        advance(parser);
        if (token_is(&parser->token, "|"))
            fail(parser, parser->token.places[0], "0 cannot be joined to flags; leave it out");
        return 0;
    }
    uint32_t flags = 0;
    do
        flags |= parse_keyword(parser, vocabulary);
    while (accept(parser, "|"));
    return flags;
}

static bool is_register(const struct token *token)
{
    return token->kind == TOKEN_NAME && is_decimal(span_from(token->text, 1));
}

static uint32_t parse_register(struct parser *parser, const struct element *element)
{
    const struct span digits = span_from(parser->token.text, 1);
    if (parser->token.text.data[0] != (uint8_t)element->register_letter)
        fail(parser, parser->token.places[0], "%s takes a register such as %c%s, not %s",
             element->hlsl_name, element->register_letter, text_excerpt(parser->arena, digits),
             token_shown(parser->arena, &parser->token));
    return take_digits(parser, digits);
}

static uint32_t parse_value(struct parser *parser, const struct draft *draft,
                            const struct argument *argument)
{
    if (argument->kind == ARGUMENT_REGISTER)
        return parse_register(parser, draft->element);
    advance(parser);
    if (!accept(parser, "="))
        fail_expecting(parser, arena_printf(parser->arena, "'=' after %s", argument->name), "");
    switch (argument->kind) {
    case ARGUMENT_FLOAT:
        return parse_lod(parser, argument);
    case ARGUMENT_ENUM:
        return parse_keyword(parser, argument->vocabulary);
    case ARGUMENT_FLAGS:
        return parse_flags(parser, argument->vocabulary);
    default:
        return parse_number(parser, argument);
    }
}

static void fail_argument(struct parser *parser, const struct element *element)
{
    struct suggestion suggestion = { .typed = parser->token.text };
    struct buffer list = { .arena = parser->arena };
    if (element_is_table(element))
        buffer_text(&list, "; it takes CBV, SRV, UAV and Sampler ranges");
    else
        buffer_printf(&list, "; it takes a register such as %c0", element->register_letter);
    for (size_t i = 0; i < element->argument_count; i++) {
        if (element->arguments[i].kind == ARGUMENT_REGISTER)
            continue;
        suggestion_consider(&suggestion, element->arguments[i].name);
        buffer_printf(&list, ", %s", element->arguments[i].name);
    }
    const char *hint = buffer_string(&list);
    if (hlsl_names_element(&parser->token))
        hint = "; is a ')' missing before it?";
    else if (suggestion.best)
        hint = did_you_mean(parser->arena, suggestion.best);
    fail_expecting(parser,
                   arena_printf(parser->arena, "an argument of %s%s", element->hlsl_name,
                                element->kind == ELEMENT_RANGE ? " in a table" : ""),
                   hint);
}

static void parse_argument(struct parser *parser, struct draft *draft)
{
    const struct element *const element = draft->element;
    const struct element *const range = element_named(&parser->token, true);
    if (range && element_is_table(element)) {
        parse_element(parser, range, &draft->model.parameter.table);
        return;
    }
    for (size_t i = 0; i < element->argument_count; i++) {
        const struct argument *const argument = &element->arguments[i];
        if (argument->kind == ARGUMENT_REGISTER
                ? !is_register(&parser->token)
                : !same_but_for_case(parser->token.text, argument->name))
            continue;
        if (draft->given >> i & 1)
            fail(parser, parser->token.places[0], "this %s has its %s already", element->hlsl_name,
                 argument->name);
        draft->given |= UINT32_C(1) << i;
        argument_set(argument, &draft->model, parse_value(parser, draft, argument));
        return;
    }
    fail_argument(parser, element);
}

static void parse_arguments(struct parser *parser, struct draft *draft)
{
    const bool is_root_flags = draft->element->kind == ELEMENT_ROOT_FLAGS;
    if (!accept(parser, "("))
        fail_expecting(parser,
                       arena_printf(parser->arena, "'(' after %s", draft->element->hlsl_name), "");
    while (!parser->failed && !token_is(&parser->token, ")")) {
        if (is_root_flags)
            draft->model.root_flags = parse_flags(parser, &root_flag_words);
        else
            parse_argument(parser, draft);
        if (is_root_flags || !accept(parser, ","))
            break;
    }
    if (!accept(parser, ")"))
        fail_expecting(parser,
                       arena_printf(parser->arena, "'%c' or the ')' of %s",
                                    is_root_flags ? '|' : ',', draft->element->hlsl_name),
                       "");
}

static uint32_t omitted_flags(const struct parser *parser, const struct element *element)
{
    const uint32_t implied = element_implied_flags(element);
    if (parser->assembly.signature->version == ROOT_SIGNATURE_1_0)
        return implied;
    if (parser->compiler != COMPILER_CLANG || (implied & DATA_VOLATILE) == 0)
        return 0;
    /* clang writes out the flags that D3D12 assumes when they are 0. */
    return element->register_letter == 'u' ? DATA_VOLATILE : DATA_STATIC_WHILE_SET_AT_EXECUTE;
}

static void parse_element(struct parser *parser, const struct element *element,
                          struct descriptor_table *parent)
{
    const struct place place = advance(parser).places[0];
    struct draft draft = { element, element_new(element, place) };
    if (element_flags(element))
        argument_set(element_flags(element), &draft.model, omitted_flags(parser, element));
    parse_arguments(parser, &draft);

    for (size_t i = 0; i < element->argument_count; i++) {
        const struct argument *const argument = &element->arguments[i];
        if (!argument->required || (draft.given >> i & 1))
            continue;
        if (argument->kind == ARGUMENT_REGISTER)
            fail(parser, place, "%s needs a register, such as %c0", element->hlsl_name,
                 element->register_letter);
        else
            fail(parser, place, "%s needs %s=N", element->hlsl_name, argument->name);
    }
    if (!parser->failed)
        assembly_add(&parser->assembly, element, &draft.model, place, parent);
}

static void fail_element(struct parser *parser)
{
    struct suggestion suggestion = { .typed = parser->token.text };
    for (const struct element *element = elements; element->kind != ELEMENT_RANGE; element++)
        suggestion_consider(&suggestion, element->hlsl_name);
    if (element_named(&parser->token, true))
        fail(parser, parser->token.places[0],
             "a Sampler range belongs inside a DescriptorTable; or did you mean 'StaticSampler'?");
    else
        fail_expecting(parser, "an element",
                       suggestion.best ? did_you_mean(parser->arena, suggestion.best)
                                       : "; there are RootFlags, RootConstants, CBV, SRV, UAV, "
                                         "DescriptorTable, StaticSampler");
}

bool hlsl_starts_signature(const struct token *token)
{
    if (token->kind != TOKEN_STRING)
        return false;
    struct lexer inside = lexer_over(NULL, token_contents(token));
    const struct token first = lexer_next(&inside);
    const struct token second = lexer_next(&inside);
    return hlsl_names_element(&first) && token_is(&second, "(");
}

void hlsl_parse(struct diagnostics *diagnostics, struct lexer lexer, enum compiler compiler,
                struct root_signature *signature)
{
    struct parser parser = { diagnostics->arena, { diagnostics, signature }, compiler, lexer };
    advance(&parser);
    signature->place = parser.token.places[0];
    while (parser.token.kind != TOKEN_END && !diagnostics_full(diagnostics)) {
        const struct element *const element = element_named(&parser.token, false);
        if (element)
            parse_element(&parser, element, NULL);
        else
            fail_element(&parser);
        if (parser.token.kind != TOKEN_END && !token_is(&parser.token, ","))
            fail_expecting(&parser, "',' between elements", "");

        while (parser.token.kind != TOKEN_END &&
               (parser.depth > 0 || !token_is(&parser.token, ",")))
            advance(&parser);
        advance(&parser);
        parser.failed = false;
    }
}
