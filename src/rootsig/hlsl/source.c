#include "rootsig/hlsl/source.h"

#include "rootsig/hlsl/parser.h"
#include "rootsig/hlsl/preprocessor.h"
#include "text/spelling.h"
#include "text/text.h"

#include <inttypes.h>

enum {
    /* How many names a message offers. */
    MOST_LISTED = 8,
};

struct search {
    struct diagnostics *diagnostics;
    const struct hlsl_options *options;
    struct preprocessor preprocessor;
    /* It has no places until it is found. */
    struct placed_text string;
    bool is_local;
    /* Of the first thing elsewhere that looks like a signature. */
    struct place stray;
};

static struct token next_token(struct search *search)
{
    return preprocessor_next(&search->preprocessor);
}

static void report_undefined(const struct search *search, const struct token *name)
{
    struct arena *const arena = search->diagnostics->arena;
    const struct macro_table *const table = &search->preprocessor.table;
    const struct hlsl_macro *const macro = macro_table_find(table, name->text);
    const bool is_skipped = macro && macro->skipped_at.line != 0;
    struct suggestion suggestion = { .typed = name->text };
    for (size_t i = 0; !is_skipped && i < table->macros.count; i++)
        if (table->macros.items[i].is_defined)
            suggestion_consider(&suggestion, text_excerpt(arena, table->macros.items[i].name));

    const char *why = "";
    if (is_skipped)
        why = arena_printf(arena,
                           "; a condition turns off its definition on line %" PRIu32
                           ", and -D NAME=VALUE sets what conditions test",
                           macro->skipped_at.line);
    else if (search->preprocessor.has_included)
        why = "; included files are not read, so give it with -D, or run 'clang -E -dD' first";
    report_error(
        search->diagnostics, name->places[0], "there is no macro %s%s%s", token_shown(arena, name),
        why, suggestion.best ? arena_printf(arena, "; did you mean '%s'?", suggestion.best) : "");
}

static void report_not_string(const struct search *search, const struct token *token)
{
    const struct hlsl_macro *const macro =
        macro_table_find(&search->preprocessor.table, token->text);
    const char *const shown = token_shown(search->diagnostics->arena, token);
    const struct place place = token->places[0];
    if (token->kind == TOKEN_OPEN_STRING)
        report_error(search->diagnostics, place, "this piece has no closing quote");
    else if (token_is(token, "\\"))
        report_error(search->diagnostics, place,
                     "a backslash must be the last thing on its line, with no comment after it");
    else if (macro && macro->is_defined)
        report_error(search->diagnostics, place,
                     "macro %s is used inside itself, or without its arguments", shown);
    else if (token->kind == TOKEN_NAME && !hlsl_names_element(token))
        report_undefined(search, token);
    else
        report_error(search->diagnostics, place, "expected a piece in double quotes, but found %s",
                     shown);
}

/* Only the escapes for white space can be part of a signature; the parser refuses the others. */
static void append_piece(struct placed_buffer *out, const struct token *piece)
{
    const struct placed_text inside = token_contents(piece);
    for (size_t i = 0; i < inside.text.size; i++) {
        if (inside.text.data[i] == '\\' && span_has(span_of("fnrtv"), inside.text.data[i + 1]))
            placed_append_at(out, " ", inside.places[i++]);
        else
            placed_append(out, span_slice(inside.text, i, 1), inside.places + i);
    }
}

/* Expands the tokens, and joins the pieces that they must come to. */
static void join(struct search *search, struct token_list tokens, struct place place)
{
    struct macro_table *const table = &search->preprocessor.table;
    struct arena *const arena = search->diagnostics->arena;
    table->doubted = NULL;
    tokens = token_list_expand(table, tokens);
    if (table->failed)
        return;
    if (table->doubted)
        report_warning(search->diagnostics, table->doubted->skipped_at,
                       "this definition of '%s' is not used, but its condition rests on what a "
                       "compiler or an included file may define; -D NAME=VALUE settles that",
                       text_excerpt(arena, table->doubted->name));
    if (!tokens.first)
        report_error(search->diagnostics, place, "expected a string, but this comes to nothing");

    struct placed_buffer out = placed_buffer_new(arena);
    for (const struct token_link *link = tokens.first; link; link = link->next) {
        if (link->token.kind != TOKEN_STRING) {
            report_not_string(search, &link->token);
            table->failed = true;
            return;
        }
        append_piece(&out, &link->token);
        place = link->token.places[link->token.text.size - 1];
    }
    const struct placed_text string = placed_finish(&out, place);
    if (!search->string.places) {
        search->string = string;
    } else if (!span_equal(string.text, search->string.text)) {
        report_error(search->diagnostics, tokens.first ? tokens.first->token.places[0] : place,
                     "this is a second root signature; pick one with --function or --define");
        table->failed = true;
    }
}

static void read_pieces(struct search *search)
{
    struct token_list pieces = { 0 };
    struct token token = next_token(search);
    for (; token.kind != TOKEN_END; token = next_token(search))
        /* These come along when pieces are copied out of a macro or a C++ declaration. */
        if (!token_is(&token, "\\") && !token_is(&token, ";"))
            token_list_add(&search->preprocessor.table, &pieces, token);
    join(search, pieces, token.places[0]);
}

static void read_macro(struct search *search, struct span name)
{
    struct macro_table *const table = &search->preprocessor.table;
    const struct hlsl_macro *const macro = macro_table_find(table, name);
    const struct place nowhere = NOWHERE;
    const struct token token = {
        .kind = TOKEN_NAME,
        .text = name,
        .places = macro && macro->is_defined ? macro->definition.places : &nowhere,
    };
    struct token_list tokens = { 0 };
    token_list_add(table, &tokens, token);
    if (macro && macro->is_defined)
        join(search, tokens, token.places[0]);
    else
        report_undefined(search, &token);
}

/* After its '(': the tokens up to the matching one. */
static struct token_list read_attribute(struct search *search, struct place place)
{
    struct token_list tokens = { 0 };
    for (size_t depth = 1;;) {
        const struct token token = next_token(search);
        depth += token_is(&token, "(");
        depth -= token_is(&token, ")");
        if (token.kind == TOKEN_END &&
            !(tokens.last && tokens.last->token.kind == TOKEN_OPEN_STRING))
            macro_table_fail(&search->preprocessor.table, place,
                             "this attribute has no closing ')'");
        if (depth == 0 || token.kind == TOKEN_END)
            return tokens;
        token_list_add(&search->preprocessor.table, &tokens, token);
    }
}

/* What has been seen of the present statement. */
struct statement {
    /* Its last two names outside square brackets. */
    struct token type;
    struct token name;
    size_t brackets;
    /* Its [RootSignature], if the place has a line. */
    struct token_list attribute;
    struct place attribute_place;
};

static bool starts_with_element(const struct search *search, const struct token *token)
{
    if (token->kind != TOKEN_STRING)
        return false;
    struct lexer inside = { search->diagnostics, token_contents(token) };
    const struct token first = lexer_next(&inside);
    const struct token second = lexer_next(&inside);
    return hlsl_names_element(&first) && token_is(&second, "(");
}

/*
 * After the '=' of what may be a ray tracing subobject, or a string in C++, that is wanted. Returns
 * the first token that it has no use for.
 */
static struct token read_declaration(struct search *search, const struct statement *statement)
{
    const char *const wanted = search->options->macro;
    const bool is_local = token_is(&statement->type, "LocalRootSignature");
    const bool is_subobject = is_local || token_is(&statement->type, "GlobalRootSignature");
    struct token token = next_token(search);
    if (token_is(&token, "{"))
        token = next_token(search);
    if (wanted
            ? !token_is(&statement->name, wanted)
            : search->options->function || !(is_subobject || starts_with_element(search, &token)))
        return token;

    struct token_list pieces = { 0 };
    for (; token.kind != TOKEN_END && !token_is(&token, ";") && !token_is(&token, "}");
         token = next_token(search))
        token_list_add(&search->preprocessor.table, &pieces, token);
    search->is_local |= is_local;
    join(search, pieces, statement->name.places[0]);
    return token;
}

/* After the '(' that follows a name. */
static void read_call(struct search *search, struct statement *statement, const struct token *name)
{
    const char *const function = search->options->function;
    if (statement->brackets > 0 && token_is_keyword(name, "RootSignature")) {
        statement->attribute_place = name->places[0];
        statement->attribute = read_attribute(search, name->places[0]);
    }
    if (statement->attribute_place.line != 0 && (!function || token_is(name, function))) {
        join(search, statement->attribute, statement->attribute_place);
        statement->attribute_place = NOWHERE;
    }
}

/* Joins the string of each attribute and declaration that the options leave in question. */
static void read_statements(struct search *search)
{
    struct statement statement = { .brackets = 0 };
    struct token token = next_token(search);
    for (struct token previous = token; token.kind != TOKEN_END; token = next_token(search)) {
        if (token_is(&token, "=") && statement.name.kind == TOKEN_NAME)
            token = read_declaration(search, &statement);
        else if (token_is(&token, "(") && !search->options->macro)
            read_call(search, &statement, &previous);

        if (search->stray.line == 0 && starts_with_element(search, &token))
            search->stray = token.places[0];
        if (search->stray.line == 0 && token_is(&token, "(") && hlsl_names_element(&previous))
            search->stray = previous.places[0];
        statement.brackets += token_is(&token, "[");
        statement.brackets -= statement.brackets > 0 && token_is(&token, "]");
        if (token_is(&token, ";") || token_is(&token, "{")) {
            statement = (struct statement){ .brackets = 0 };
        } else if (token.kind == TOKEN_NAME && statement.brackets == 0) {
            statement.type = statement.name;
            statement.name = token;
        }
        previous = token;
    }
}

/* For a file with no attribute or declaration: its one macro, if it has only one. */
static void read_sole_macro(struct search *search)
{
    struct arena *const arena = search->diagnostics->arena;
    const struct macro_table *const table = &search->preprocessor.table;
    const struct hlsl_macro *sole = NULL;
    size_t count = 0;
    size_t strings = 0;
    struct buffer names = { .arena = arena };
    for (size_t i = 0; i < table->macros.count; i++) {
        const struct hlsl_macro *const macro = &table->macros.items[i];
        if (!macro->is_defined || macro->definition.text.size == 0 ||
            macro->definition.places[0].line == 0)
            continue;
        sole = macro;
        count++;
        if (span_has(macro->definition.text, '"') && ++strings <= MOST_LISTED)
            buffer_printf(&names, "%s%s", strings > 1 ? ", " : "",
                          text_excerpt(arena, macro->name));
    }
    if (count == 1 && strings == 1)
        read_macro(search, sole->name);
    else if (strings > 0)
        report_error(
            search->diagnostics, NOWHERE,
            "say with --define which macro is the root signature; these hold strings: %s%s",
            buffer_string(&names), strings > MOST_LISTED ? ", ..." : "");
    else if (search->stray.line != 0)
        report_error(search->diagnostics, search->stray,
                     "this looks like a root signature, but is not that of an attribute, a macro "
                     "or a declaration; give it with nothing but // comments around it");
    else
        report_error(search->diagnostics, NOWHERE,
                     "this HLSL has no [RootSignature] attribute, and no macro with a string");
}

static void read_source(struct search *search)
{
    const struct hlsl_options *const options = search->options;
    read_statements(search);
    if (search->string.places || search->preprocessor.table.failed)
        return;
    if (options->macro)
        read_macro(search, span_of(options->macro));
    else if (options->function)
        report_error(search->diagnostics, NOWHERE,
                     "no function '%s' has a [RootSignature] attribute",
                     text_excerpt(search->diagnostics->arena, span_of(options->function)));
    else
        read_sole_macro(search);
}

enum shape {
    SHAPE_BARE,
    SHAPE_PIECES,
    SHAPE_SOURCE,
};

static enum shape shape_of(struct lexer lexer)
{
    struct diagnostics ignored = { .arena = lexer.diagnostics->arena };
    lexer.diagnostics = &ignored;
    struct token token = lexer_next(&lexer);
    if (token.kind == TOKEN_STRING || token.kind == TOKEN_OPEN_STRING)
        return SHAPE_PIECES;
    if (token.kind == TOKEN_END)
        return lexer.source.text.size == 0 ? SHAPE_BARE : SHAPE_SOURCE;
    struct lexer rest = lexer;
    const struct token second = lexer_next(&rest);
    if (hlsl_names_element(&token) && token_is(&second, "("))
        return SHAPE_BARE;
    /* A misspelt element gets the parser's message, unless the text shows itself to be code. */
    for (; token.kind != TOKEN_END; token = lexer_next(&lexer))
        if (token_is(&token, "#") || token_is(&token, "[") || token_is(&token, "{") ||
            token.kind == TOKEN_STRING)
            return SHAPE_SOURCE;
    return SHAPE_BARE;
}

static bool has_two_quotes(struct span text)
{
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++)
        count += text.data[i] == '"';
    return count == 2;
}

bool hlsl_find_string(struct lexer *lexer, const struct hlsl_options *options, bool *is_local)
{
    const enum shape shape = shape_of(*lexer);
    if (shape == SHAPE_BARE)
        return true;

    const size_t errors = lexer->diagnostics->errors;
    struct search search = { lexer->diagnostics, options };
    /* With only one pair of quotes, there is no doubt where the string ends. */
    lexer->has_long_strings = shape == SHAPE_PIECES && has_two_quotes(lexer->source.text);
    preprocessor_start(&search.preprocessor, *lexer, options->predefined,
                       options->predefined_count);
    if (shape == SHAPE_PIECES)
        read_pieces(&search);
    else
        read_source(&search);
    *lexer = (struct lexer){ search.diagnostics, search.string };
    *is_local = search.is_local;
    return search.diagnostics->errors == errors;
}
