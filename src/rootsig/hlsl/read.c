/* Finds the root signature's string in whatever HLSL was given, and has it parsed. */
#include "rootsig/hlsl/attributes.h"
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
    struct code_reader code;
    /* A signature of the main file is preferred, so the first pass leaves those of included files.
     */
    bool takes_included;
    bool saw_included;
    /* The doubt on which the macro that produced the present attribute rests, if any. */
    const struct doubt *doubt;
    /* The root signature's string. Its `places` are NULL until it is found. */
    struct placed_text string;
    bool is_local;
    /* It is the value of the macro that the options name, so the attributes do not matter. */
    bool is_from_macro;
    /* Where something looks like a signature but is in no attribute, macro or declaration. */
    struct place stray;
};

static struct token next_token(struct search *search)
{
    return code_reader_next(&search->code);
}

/* The same, where the token is expected to be a piece of the root signature's string. */
static struct token next_piece(struct search *search)
{
    search->code.preprocessor.is_in_signature = true;
    const struct token token = next_token(search);
    search->code.preprocessor.is_in_signature = false;
    return token;
}

/* As in "line 3", or "line 3 of 'common.hlsli'". */
static const char *line_of(const struct search *search, struct place place)
{
    struct arena *const arena = search->diagnostics->arena;
    const char *file = NULL;
    includes_locate(search->code.preprocessor.includes, &file, &place);
    return file ? arena_printf(arena, "line %" PRIu32 " of '%s'", place.line,
                               text_excerpt(arena, span_of(file)))
                : arena_printf(arena, "line %" PRIu32, place.line);
}

/* Names the first included file that was not found, or is empty. */
static const char *missing_include(const struct search *search)
{
    struct arena *const arena = search->diagnostics->arena;
    const struct span name = search->code.preprocessor.table.missing_include;
    if (name.size == 0)
        return "";
    const bool reads_files = search->code.preprocessor.includes->read;
    return arena_printf(arena, "; the included file '%s' was not %s%s", text_excerpt(arena, name),
                        reads_files ? "found" : "read",
                        reads_files
                            ? advice(search->diagnostics,
                                     ", and {dxcy_add_include_folder} names a folder to look in")
                            : "");
}

static void report_undefined(const struct search *search, const struct token *name)
{
    struct arena *const arena = search->diagnostics->arena;
    const struct macro_table *const table = &search->code.preprocessor.table;
    const struct hlsl_macro *const macro = macro_table_find(table, name->text);
    const bool is_skipped = macro && macro->skipped_at.line != 0;
    /* The name that the options give may be that of a subobject. */
    const struct place hidden =
        name->places[0].line == 0 ? search->code.preprocessor.skipped_signature : NOWHERE;
    struct suggestion suggestion = { .typed = name->text };
    for (size_t i = 0; !is_skipped && i < table->macros.count; i++)
        if (table->macros.items[i].is_defined)
            suggestion_consider(&suggestion, text_excerpt(arena, table->macros.items[i].name));

    const char *const why =
        is_skipped || hidden.line != 0
            ? arena_printf(arena, "; a condition turns off %s on %s%s",
                           is_skipped ? "its definition" : "a root signature",
                           line_of(search, is_skipped ? macro->skipped_at : hidden),
                           preprocessor_advice(&search->code.preprocessor))
            : missing_include(search);
    report_error(search->diagnostics, name->places[0], "there is no macro %s%s%s",
                 token_shown(arena, name), why, did_you_mean(arena, suggestion.best));
}

static void report_not_string(const struct search *search, const struct token *token)
{
    const struct hlsl_macro *const macro =
        macro_table_find(&search->code.preprocessor.table, token->text);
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

static void refuse_doubt(struct search *search, const struct doubt *doubt)
{
    struct arena *const arena = search->diagnostics->arena;
    const char *const why =
        doubt->name.size == 0
            ? "it is no condition that can be computed here"
            : arena_printf(arena, "the compiler or a file that was not read may define '%s'%s",
                           text_excerpt(arena, doubt->name),
                           advice(search->diagnostics, ", so settle that with {dxcy_define_macro} "
                                                       "or {dxcy_undefine_macro}"));
    preprocessor_refuse(&search->code.preprocessor, doubt->place,
                        arena_printf(arena,
                                     "the root signature depends on '%s', which cannot be "
                                     "decided: %s%s",
                                     text_excerpt(arena, doubt->directive), why,
                                     missing_include(search)));
}

/* Expands the tokens, and joins the pieces that they must come to. */
static void join(struct search *search, struct token_list tokens, struct place place)
{
    struct macro_table *const table = &search->code.preprocessor.table;
    struct arena *const arena = search->diagnostics->arena;
    table->doubt = NULL;
    tokens = attribute_argument(token_list_expand(table, tokens));
    if (table->doubt || search->doubt)
        refuse_doubt(search, table->doubt ? table->doubt : search->doubt);
    if (table->failed)
        return;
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
        report_error(
            search->diagnostics, tokens.first ? tokens.first->token.places[0] : place,
            "this is a second root signature%s",
            advice(search->diagnostics,
                   "; pick one with {dxcy_set_signature_function} or {dxcy_set_signature_macro}"));
        table->failed = true;
    }
}

static void read_pieces(struct search *search)
{
    struct token_list pieces = { 0 };
    struct token token = next_token(search);
    for (; token.kind != TOKEN_END; token = next_piece(search))
        /* People copy these along with the quoted pieces of a macro or of a C++ declaration. */
        if (!token_is(&token, "\\") && !token_is(&token, ";"))
            token_list_add(&search->code.preprocessor.table, &pieces, token);
    join(search, pieces, token.places[0]);
}

static void read_macro(struct search *search, struct span name)
{
    struct macro_table *const table = &search->code.preprocessor.table;
    const struct hlsl_macro *const macro = macro_table_find(table, name);
    const struct place nowhere = NOWHERE;
    const struct token token = {
        .kind = TOKEN_NAME,
        .text = name,
        .places = macro && macro->is_defined ? macro->definition.places : &nowhere,
    };
    struct token_list tokens = { 0 };
    token_list_add(table, &tokens, token);
    search->is_from_macro = search->options->macro != NULL;
    if (macro && macro->is_defined)
        join(search, tokens, token.places[0]);
    else
        report_undefined(search, &token);
}

/* Called after the attribute's '('. Returns the tokens up to the matching ')'. */
static struct token_list read_attribute(struct search *search, struct place place)
{
    struct token_list tokens = { 0 };
    for (size_t depth = 1;;) {
        const struct token token = next_piece(search);
        depth += token_is(&token, "(");
        depth -= token_is(&token, ")");
        if (token.kind == TOKEN_END &&
            !(tokens.last && tokens.last->token.kind == TOKEN_OPEN_STRING))
            macro_table_fail(&search->code.preprocessor.table, place,
                             "this attribute has no closing ')'");
        if (depth == 0 || token.kind == TOKEN_END)
            return tokens;
        token_list_add(&search->code.preprocessor.table, &tokens, token);
    }
}

/* What has been seen of the present statement. */
struct statement {
    /*
     * The statement's last two names outside square brackets, as in `GlobalRootSignature global`.
     */
    struct token type;
    struct token name;
    size_t brackets;
    /* The argument of its [RootSignature] attribute. It has one if `attribute_place` has a line. */
    struct token_list attribute;
    struct place attribute_place;
    bool is_counted;
};

/* Whether a signature in the file that is being read counts in the present pass. */
static bool counts(struct search *search)
{
    const bool is_included = search->code.preprocessor.includers.count > 0;
    search->saw_included |= is_included;
    return search->takes_included || !is_included;
}

/*
 * Called after an '='. If the declaration is the wanted ray tracing subobject or C++ string, this
 * takes its string. Returns the first token that it has no use for.
 */
static struct token read_declaration(struct search *search, const struct statement *statement)
{
    const char *const wanted = search->options->macro;
    const bool is_subobject = token_is_subobject(&statement->type);
    struct token token = next_token(search);
    if (token_is(&token, "{"))
        token = next_token(search);
    if (wanted ? !token_is(&statement->name, wanted)
               : search->options->function ||
                     !(is_subobject || hlsl_starts_signature(search->diagnostics, &token)))
        return token;
    if (!counts(search))
        return token;

    struct token_list pieces = { 0 };
    for (; token.kind != TOKEN_END && !token_is(&token, ";") && !token_is(&token, "}");
         token = next_piece(search))
        token_list_add(&search->code.preprocessor.table, &pieces, token);
    search->is_local |= token_is(&statement->type, "LocalRootSignature");
    join(search, pieces, statement->name.places[0]);
    return token;
}

/* After the '(' that follows a name. */
static void read_call(struct search *search, struct statement *statement, const struct token *name)
{
    const char *const function = search->options->function;
    if (statement->brackets > 0 && token_is_attribute(name)) {
        search->doubt = search->code.doubt;
        statement->attribute_place = name->places[0];
        statement->attribute = read_attribute(search, name->places[0]);
        statement->is_counted = counts(search);
    }
    if (statement->attribute_place.line != 0 && (!function || token_is(name, function))) {
        if (statement->is_counted)
            join(search, statement->attribute, statement->attribute_place);
        statement->attribute_place = NOWHERE;
    }
}

/* Takes the string of each attribute and declaration, or only of the one that the options name. */
static void read_statements(struct search *search)
{
    struct statement statement = { .brackets = 0 };
    struct token token = next_token(search);
    for (struct token previous = token; token.kind != TOKEN_END; token = next_token(search)) {
        if (token_is(&token, "=") && statement.name.kind == TOKEN_NAME)
            token = read_declaration(search, &statement);
        else if (token_is(&token, "(") && !search->options->macro)
            read_call(search, &statement, &previous);

        if (search->stray.line == 0 && hlsl_starts_signature(search->diagnostics, &token))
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

/* The macros that might be the root signature. */
struct candidates {
    /* Of the main file's macros that are not empty. */
    size_t count;
    /* Of those among them that hold a string, and of included ones that hold a signature. */
    size_t strings;
    struct span last;
    struct buffer names;
};

static bool looks_like_signature(const struct search *search, const struct hlsl_macro *macro)
{
    struct lexer lexer = lexer_over(search->diagnostics, macro->definition);
    lexer.has_comments = true;
    struct token token = lexer_next(&lexer);
    while (token.kind != TOKEN_END && !hlsl_starts_signature(search->diagnostics, &token))
        token = lexer_next(&lexer);
    return token.kind != TOKEN_END;
}

static struct candidates list_candidates(const struct search *search, bool included)
{
    const struct macro_table *const table = &search->code.preprocessor.table;
    struct candidates found = { .names.arena = search->diagnostics->arena };
    for (size_t i = 0; i < table->macros.count; i++) {
        const struct hlsl_macro *const macro = &table->macros.items[i];
        if (!macro->is_defined || macro->definition.text.size == 0 ||
            macro->definition.places[0].line == 0 ||
            place_is_included(macro->definition.places[0]) != included)
            continue;
        found.count++;
        if (included ? !looks_like_signature(search, macro)
                     : !span_has(macro->definition.text, '"'))
            continue;
        found.last = macro->name;
        if (++found.strings <= MOST_LISTED)
            buffer_printf(&found.names, "%s%s", found.strings > 1 ? ", " : "",
                          text_excerpt(found.names.arena, macro->name));
    }
    buffer_text(&found.names, found.strings > MOST_LISTED ? ", ..." : "");
    return found;
}

/* For a file with no attribute or declaration: its one macro, if it has only one. */
static void read_sole_macro(struct search *search)
{
    struct diagnostics *const diagnostics = search->diagnostics;
    struct place hidden = search->code.preprocessor.skipped_signature;
    struct candidates found = list_candidates(search, false);
    if (found.count == 1 && found.strings == 1) {
        read_macro(search, found.last);
        return;
    }
    if (found.strings == 0)
        found = list_candidates(search, true);
    if (hidden.line == 0 && found.strings == 0)
        hidden = search->code.preprocessor.skipped_macro;
    if (hidden.line != 0)
        report_error(diagnostics, hidden,
                     "a condition turns off this root signature, and there is no other%s%s",
                     missing_include(search), preprocessor_advice(&search->code.preprocessor));
    else if (found.strings > 0)
        report_error(
            diagnostics, NOWHERE,
            "no attribute says which macro is the root signature%s; these hold strings: %s",
            advice(diagnostics, ", so name it with {dxcy_set_signature_macro}"),
            buffer_string(&found.names));
    else if (search->stray.line != 0)
        report_error(diagnostics, search->stray,
                     "this looks like a root signature, but is not that of an attribute, a macro "
                     "or a declaration; give it with nothing but // comments around it");
    else
        report_error(diagnostics, NOWHERE,
                     "this HLSL has no [RootSignature] attribute, and no macro with a string%s",
                     missing_include(search));
}

static bool is_over(const struct search *search)
{
    return search->string.places || search->code.preprocessor.table.failed;
}

static void read_source(struct search *search, const struct lexer *start)
{
    const struct hlsl_options *const options = search->options;
    read_statements(search);
    if (!is_over(search) && search->saw_included) {
        *search = (struct search){ search->diagnostics, options, .takes_included = true };
        preprocessor_start(&search->code.preprocessor, *start, options);
        read_statements(search);
    }
    const struct place hidden = search->code.preprocessor.skipped_signature;
    if (is_over(search))
        return;
    if (options->macro)
        read_macro(search, span_of(options->macro));
    else if (options->function)
        report_error(search->diagnostics, NOWHERE,
                     "no function '%s' has a [RootSignature] attribute%s%s%s%s",
                     text_excerpt(search->diagnostics->arena, span_of(options->function)),
                     hidden.line ? "; a condition turns off one on " : "",
                     hidden.line ? line_of(search, hidden) : "",
                     hidden.line ? preprocessor_advice(&search->code.preprocessor) : "",
                     missing_include(search));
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
    struct diagnostics ignored = { .arena = lexer.scanner.diagnostics->arena };
    lexer.scanner.diagnostics = &ignored;
    struct token token = lexer_next(&lexer);
    if (token.kind == TOKEN_STRING || token.kind == TOKEN_OPEN_STRING)
        return SHAPE_PIECES;
    if (token.kind == TOKEN_END)
        return lexer.scanner.source.text.size == 0 ? SHAPE_BARE : SHAPE_SOURCE;
    struct lexer rest = lexer;
    const struct token second = lexer_next(&rest);
    if (hlsl_names_element(&token) && token_is(&second, "("))
        return SHAPE_BARE;
    /*
     * Text with no sign of being code counts as a bare string, so that the parser explains a
     * misspelt element.
     */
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

/*
 * Turns a lexer at the start of a file into one at the start of the string, and says whether that
 * is a LocalRootSignature subobject's. False after an error.
 */
static bool find_string(struct lexer *lexer, const struct hlsl_options *options, bool *is_local)
{
    const enum shape shape = shape_of(*lexer);
    if (shape == SHAPE_BARE)
        return true;

    const size_t errors = lexer->scanner.diagnostics->errors;
    struct search search = { lexer->scanner.diagnostics, options };
    /* With only one pair of quotes, there is no doubt where the string ends. */
    lexer->has_long_strings = shape == SHAPE_PIECES && has_two_quotes(lexer->scanner.source.text);
    preprocessor_start(&search.code.preprocessor, *lexer, options);
    if (shape == SHAPE_PIECES)
        read_pieces(&search);
    else
        read_source(&search, lexer);
    if (search.code.preprocessor.code_doubt && search.string.places && !search.is_from_macro)
        refuse_doubt(&search, search.code.preprocessor.code_doubt);
    *lexer = lexer_over(search.diagnostics, search.string);
    *is_local = search.is_local;
    return search.diagnostics->errors == errors;
}

bool hlsl_read(struct diagnostics *diagnostics, struct located_text text,
               const struct hlsl_options *options, struct root_signature *signature)
{
    if (text.text.size > LIMIT_HLSL_BYTES) {
        report_error(diagnostics, NOWHERE,
                     "the HLSL has %zu bytes, but the limit is %" PRIu64 " MiB", text.text.size,
                     LIMIT_HLSL_BYTES / MIB);
        return false;
    }
    const size_t errors = diagnostics->errors;
    struct lexer lexer = lexer_over(diagnostics, lexer_prepare(diagnostics->arena, text));
    lexer.has_comments = true;
    bool is_local = false;
    if (find_string(&lexer, options, &is_local))
        hlsl_parse(lexer, options->compiler, signature);
    signature->flags |= is_local ? LOCAL_ROOT_SIGNATURE : 0;
    return diagnostics->errors == errors;
}
