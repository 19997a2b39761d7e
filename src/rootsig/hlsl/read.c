/* Finds the root signature's string in whatever HLSL was given, and has it parsed. */
#include "rootsig/hlsl/preprocessor.h"

#include "text/spelling.h"

#include <inttypes.h>

struct search {
    struct arena *arena;
    struct diagnostics *diagnostics;
    const struct hlsl_options *options;
    struct preprocessor source;
    /* What is left of a macro that may yield the attribute, and the doubt on which that rests. */
    const struct token *pending;
    const struct doubt *pending_doubt;
    /* The main file's signature is preferred, so the first pass leaves those of included files. */
    bool takes_included;
    bool saw_included;
    /* The root signature's string. Its `places` are NULL until it is found. */
    struct placed_text string;
    bool is_local;
    /* Where something looks like a signature but is in no attribute, macro or declaration. */
    struct place stray;
};

/* The next token, where it is expected to be a piece of the root signature's string. */
static struct token next_piece(struct search *search)
{
    const struct token *const pending = search->source.failed ? NULL : search->pending;
    search->pending = pending ? pending->next : NULL;
    search->source.is_in_signature = true;
    const struct token token = pending ? *pending : preprocessor_next(&search->source);
    search->source.is_in_signature = false;
    return token;
}

/* After a '(': adds the tokens before the matching ')', and returns that or the end. */
static struct token take_arguments(struct search *search, struct token_list *list)
{
    for (size_t depth = 1;;) {
        const struct token token = next_piece(search);
        depth += token_is(&token, "(");
        depth -= token_is(&token, ")");
        if (depth == 0 || token.kind == TOKEN_END)
            return token;
        token_list_add(&search->source, list, &token);
    }
}

/*
 * The next token of the code. Only a macro that may yield the attribute is expanded, as BLUR_RS in
 * `BLUR_RS void main() {}`. The rest of a shader may use whatever its compiler understands.
 */
static struct token next_token(struct search *search)
{
    struct preprocessor *const source = &search->source;
    while (!search->pending) {
        search->pending_doubt = NULL;
        struct token token = preprocessor_next(source);
        const struct hlsl_macro *const macro = macro_find(source, token.text);
        if (!macro || !macro->yields_attribute || !macro->definition.exists)
            return token;
        struct token_list use = { 0 };
        if (macro_has_parameters(macro)) {
            token_list_add(source, &use, &token);
            token = preprocessor_next(source);
        }
        if (token_is(&token, "(")) {
            token_list_add(source, &use, &token);
            token = take_arguments(search, &use);
        }
        token_list_add(source, &use, &token);
        source->doubt = NULL;
        search->pending = tokens_expand(source, use.first).first;
        search->pending_doubt = source->doubt;
    }
    return next_piece(search);
}

/* The end of a message, which names the first included file that was not found. May be empty. */
static const char *missing_include(const struct search *search)
{
    const char *const name = text_excerpt(search->arena, search->source.missing_include);
    if (!*name)
        return "";
    if (!search->source.includes->read)
        return arena_printf(search->arena, "; the included file '%s' was not read", name);
    return arena_printf(
        search->arena, "; the included file '%s' was not found%s", name,
        advice(search->diagnostics, ", and {dxcy_add_include_folder} names a folder to look in"));
}

/* The end of a message, which says why `what` may be absent. `skipped` may be NOWHERE. */
static const char *why_absent(const struct search *search, const char *what, struct place skipped)
{
    const char *file = NULL;
    includes_locate(search->source.includes, &file, &skipped);
    if (skipped.line == 0)
        return missing_include(search);
    return arena_printf(
        search->arena, "; a condition turns off %s on line %" PRIu32 "%s%s", what, skipped.line,
        file ? arena_printf(search->arena, " of '%s'", text_excerpt(search->arena, span_of(file)))
             : "",
        preprocessor_advice(&search->source));
}

/* A name that the options give has no place, and may be that of a subobject. */
static void report_undefined(struct search *search, struct span name, struct place place)
{
    struct preprocessor *const source = &search->source;
    const struct place skipped = macro_named(source, name)->skipped_at;
    struct suggestion suggestion = { .typed = name };
    for (size_t i = 0; skipped.line == 0 && i < source->macros.count; i++)
        if (source->macros.items[i]->definition.exists)
            suggestion_consider(&suggestion,
                                text_excerpt(search->arena, source->macros.items[i]->name));
    preprocessor_fail(source, place, "there is no macro '%s'%s%s",
                      text_excerpt(search->arena, name),
                      skipped.line != 0 || place.line != 0
                          ? why_absent(search, "its definition", skipped)
                          : why_absent(search, "a root signature", source->skipped_signature),
                      did_you_mean(search->arena, suggestion.best));
}

static void report_not_string(struct search *search, const struct token *token)
{
    struct preprocessor *const source = &search->source;
    const char *const shown = token_shown(search->arena, token);
    const struct place place = token->places[0];
    if (token->kind == TOKEN_OPEN_STRING)
        preprocessor_fail(source, place, "this piece has no closing quote");
    else if (token_is(token, "\\"))
        preprocessor_fail(
            source, place,
            "a backslash must be the last thing on its line, with no comment after it");
    else if (macro_named(source, token->text)->definition.exists)
        preprocessor_fail(source, place, "macro %s is used inside itself, or without its arguments",
                          shown);
    else if (token->kind == TOKEN_NAME && !hlsl_names_element(token))
        report_undefined(search, token->text, place);
    else
        preprocessor_fail(source, place, "expected a piece in double quotes, but found %s", shown);
}

/* Only the escapes for white space can be part of a signature; the parser refuses the others. */
static void append_piece(struct placed_buffer *out, const struct token *piece)
{
    const struct placed_text inside = token_contents(piece);
    for (size_t i = 0; i < inside.text.size; i++) {
        if (inside.text.data[i] == '\\' && span_has(span_of("fnrtv"), inside.text.data[i + 1]))
            placed_add(out, ' ', inside.places[i++]);
        else
            placed_add(out, inside.text.data[i], inside.places[i]);
    }
}

/* `doubt` may be NULL. */
static void refuse_doubt(struct search *search, const struct doubt *doubt)
{
    if (!doubt)
        return;
    struct arena *const arena = search->arena;
    const char *const why =
        doubt->name.size == 0
            ? "it is no condition that can be computed here"
            : arena_printf(arena, "the compiler or a file that was not read may define '%s'%s",
                           text_excerpt(arena, doubt->name),
                           advice(search->diagnostics, ", so settle that with {dxcy_define_macro} "
                                                       "or {dxcy_undefine_macro}"));
    preprocessor_refuse(&search->source, doubt->place,
                        arena_printf(arena,
                                     "the root signature depends on '%s', which cannot be "
                                     "decided: %s%s",
                                     text_excerpt(arena, doubt->directive), why,
                                     missing_include(search)));
}

/* Expands the tokens, and joins the pieces that they, or an attribute among them, must come to. */
static void join(struct search *search, struct token *tokens, struct place place)
{
    struct preprocessor *const source = &search->source;
    source->doubt = NULL;
    const struct token *const all = tokens_expand(source, tokens).first;
    refuse_doubt(search, source->doubt);
    const struct token *attribute = all;
    while (attribute && !(token_is_attribute(attribute) && token_is(attribute->next, "(")))
        attribute = attribute->next;

    struct placed_buffer out = { .text.arena = search->arena };
    const struct token *const first = attribute ? attribute->next->next : all;
    const struct token *token = first;
    for (; token && token->kind == TOKEN_STRING; token = token->next) {
        append_piece(&out, token);
        place = token->places[token->text.size - 1];
    }
    if (token && !(attribute && token_is(token, ")")))
        report_not_string(search, token);
    else if (token == first)
        preprocessor_fail(source, place, "expected a string, but this comes to nothing");
    else if (!search->string.places)
        search->string = placed_finish(&out, place);
    else if (!span_equal(buffer_span(&out.text), search->string.text))
        preprocessor_fail(
            source, first->places[0], "this is a second root signature%s",
            advice(search->diagnostics,
                   "; pick one with {dxcy_set_signature_function} or {dxcy_set_signature_macro}"));
}

static void read_pieces(struct search *search)
{
    struct token_list pieces = { 0 };
    struct token token = next_token(search);
    for (; token.kind != TOKEN_END; token = next_piece(search))
        /* People copy these along with the quoted pieces of a macro or of a C++ declaration. */
        if (!token_is(&token, "\\") && !token_is(&token, ";"))
            token_list_add(&search->source, &pieces, &token);
    join(search, pieces.first, token.places[0]);
}

static void read_macro(struct search *search, struct span name)
{
    const struct token *const value = macro_named(&search->source, name)->definition.tokens;
    const struct place nowhere = NOWHERE;
    struct token token = { name, value ? value->places : &nowhere, TOKEN_NAME };
    join(search, &token, token.places[0]);
}

/* What has been seen of the present statement. */
struct statement {
    /* Its last two names outside square brackets, as in `GlobalRootSignature global`. */
    struct token type;
    struct token name;
    size_t brackets;
    /* The argument of its [RootSignature] attribute. It has one if `attribute_place` has a line. */
    struct token_list attribute;
    struct place attribute_place;
    const struct doubt *attribute_doubt;
};

/* Whether a signature in the file that is being read counts in the present pass. */
static bool counts(struct search *search)
{
    const bool is_included = search->source.file->outer != NULL;
    search->saw_included |= is_included;
    return search->takes_included || !is_included;
}

/*
 * Called after an '='. If the declaration is the wanted ray tracing subobject or C++ string, this
 * takes its string. Returns the first token that it has no use for.
 */
static struct token read_declaration(struct search *search, const struct statement *statement)
{
    const struct hlsl_options *const options = search->options;
    struct token token = next_token(search);
    if (token_is(&token, "{"))
        token = next_token(search);
    const bool is_signature = token_is_subobject(&statement->type) || hlsl_starts_signature(&token);
    const bool is_wanted = options->macro ? token_is(&statement->name, options->macro)
                                          : is_signature && !options->function;
    if (!is_wanted || !counts(search))
        return token;

    struct token_list pieces = { 0 };
    for (; token.kind != TOKEN_END && !token_is(&token, ";") && !token_is(&token, "}");
         token = next_piece(search))
        token_list_add(&search->source, &pieces, &token);
    search->is_local |= token_is(&statement->type, "LocalRootSignature");
    join(search, pieces.first, statement->name.places[0]);
    return token;
}

/* After the '(' that follows a name. */
static void read_call(struct search *search, struct statement *statement, const struct token *name)
{
    const char *const function = search->options->function;
    if (statement->brackets > 0 && token_is_attribute(name)) {
        struct token_list *const pieces = &statement->attribute;
        *pieces = (struct token_list){ 0 };
        statement->attribute_doubt = search->pending_doubt;
        /* A quote that is missing is the better thing to report. */
        if (take_arguments(search, pieces).kind == TOKEN_END &&
            !(pieces->last && pieces->last->kind == TOKEN_OPEN_STRING))
            preprocessor_fail(&search->source, name->places[0],
                              "this attribute has no closing ')'");
        statement->attribute_place = counts(search) ? name->places[0] : NOWHERE;
    }
    if (statement->attribute_place.line != 0 && (!function || token_is(name, function))) {
        refuse_doubt(search, statement->attribute_doubt);
        join(search, statement->attribute.first, statement->attribute_place);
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

        if (search->stray.line == 0 && hlsl_starts_signature(&token))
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

/* In the main file, any string may be the signature. An included one must look like it. */
static bool holds_candidate(const struct token *token)
{
    for (; token; token = token->next)
        if (place_is_included(token->places[0]) ? hlsl_starts_signature(token)
                                                : span_has(token->text, '"'))
            return true;
    return false;
}

/* For a file with no attribute or declaration: its one macro that is not empty, if it has one. */
static void read_sole_macro(struct search *search)
{
    struct preprocessor *const source = &search->source;
    struct enumeration candidates = { .text.arena = search->arena };
    const struct hlsl_macro *own = NULL;
    size_t own_count = 0;
    for (size_t i = 0; i < source->macros.count; i++) {
        const struct definition *const definition = &source->macros.items[i]->definition;
        if (!definition->tokens || definition->tokens->places[0].line == 0)
            continue;
        if (holds_candidate(definition->tokens))
            enumeration_add(&candidates, source->macros.items[i]->name);
        if (!place_is_included(definition->tokens->places[0])) {
            own = source->macros.items[i];
            own_count++;
        }
    }
    const struct place hidden = source->skipped_signature.line != 0 || candidates.count > 0
                                    ? source->skipped_signature
                                    : source->skipped_macro;
    if (own_count == 1 && holds_candidate(own->definition.tokens))
        read_macro(search, own->name);
    else if (hidden.line != 0)
        preprocessor_fail(source, hidden,
                          "a condition turns off this root signature, and there is no other%s%s",
                          missing_include(search), preprocessor_advice(source));
    else if (candidates.count > 0)
        preprocessor_fail(
            source, NOWHERE,
            "no attribute says which macro is the root signature%s; these hold strings: %s",
            advice(search->diagnostics, ", so name it with {dxcy_set_signature_macro}"),
            buffer_string(&candidates.text));
    else if (search->stray.line != 0)
        preprocessor_fail(
            source, search->stray,
            "this looks like a root signature, but is not that of an attribute, a macro "
            "or a declaration; give it with nothing but // comments around it");
    else
        preprocessor_fail(
            source, NOWHERE,
            "this HLSL has no [RootSignature] attribute, and no macro with a string%s",
            missing_include(search));
}

static void read_source(struct search *search, struct lexer start)
{
    const struct hlsl_options *const options = search->options;
    struct preprocessor *const source = &search->source;
    read_statements(search);
    if (!search->string.places && !source->failed && search->saw_included) {
        search->takes_included = true;
        preprocessor_start(source, start, options);
        read_statements(search);
    }
    if (search->string.places || source->failed)
        return;
    if (options->macro) {
        read_macro(search, span_of(options->macro));
        /* The macro's value does not depend on any attribute. */
        source->code_doubt = NULL;
    } else if (options->function) {
        preprocessor_fail(source, NOWHERE, "no function '%s' has a [RootSignature] attribute%s",
                          text_excerpt(search->arena, span_of(options->function)),
                          why_absent(search, "one", source->skipped_signature));
    } else {
        read_sole_macro(search);
    }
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
    const struct token first = lexer_next(&lexer);
    if (first.kind == TOKEN_STRING || first.kind == TOKEN_OPEN_STRING)
        return SHAPE_PIECES;
    if (first.kind == TOKEN_END)
        return lexer.scanner.source.text.size == 0 ? SHAPE_BARE : SHAPE_SOURCE;
    struct lexer rest = lexer;
    const struct token second = lexer_next(&rest);
    if (hlsl_names_element(&first) && token_is(&second, "("))
        return SHAPE_BARE;
    /* With no sign of code it is a bare string, so that the parser explains a misspelt element. */
    for (struct token token = first; token.kind != TOKEN_END; token = lexer_next(&lexer))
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
    struct search search = { diagnostics->arena, diagnostics, options };
    struct lexer lexer = lexer_over(diagnostics, lexer_prepare(diagnostics->arena, text));
    const enum shape shape = shape_of(lexer);
    if (shape != SHAPE_BARE) {
        /* With only one pair of quotes, there is no doubt where the string ends. */
        lexer.has_long_strings = shape == SHAPE_PIECES && has_two_quotes(lexer.scanner.source.text);
        preprocessor_start(&search.source, lexer, options);
        if (shape == SHAPE_PIECES)
            read_pieces(&search);
        else
            read_source(&search, lexer);
        refuse_doubt(&search, search.source.code_doubt);
        lexer = lexer_over(NULL, search.string);
    }
    if (diagnostics->errors == errors)
        hlsl_parse(diagnostics, lexer, options->compiler, signature);
    signature->flags |= search.is_local ? LOCAL_ROOT_SIGNATURE : 0;
    return diagnostics->errors == errors;
}
