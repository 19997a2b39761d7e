/* The directives of an HLSL file: conditions, definitions and includes. */
#include "rootsig/hlsl/preprocessor.h"

struct if_group {
    struct if_group *outer;
    struct place place;
    size_t depth;
    bool is_active;
    /* No later branch can be taken. */
    bool is_settled;
    /* The doubts, if any, about which branch is taken, and about whether the #if is reached. */
    struct doubt *doubt;
    struct doubt *outer_doubt;
    /* The active branch has defined the name that it found undefined, as an include guard does. */
    bool is_guard;
};

void preprocessor_fail(struct preprocessor *preprocessor, struct place place, const char *format,
                       ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!preprocessor->failed)
        report_error(preprocessor->diagnostics, place, "%s",
                     arena_vprintf(preprocessor->arena, format, arguments));
    va_end(arguments);
    preprocessor->failed = true;
}

void preprocessor_refuse(struct preprocessor *preprocessor, struct place place, const char *message)
{
    if (preprocessor->options->is_in_document)
        report_warning(preprocessor->diagnostics, place, "%s", message);
    else
        preprocessor_fail(preprocessor, place, "%s", message);
}

const char *preprocessor_advice(const struct preprocessor *preprocessor)
{
    return advice(preprocessor->diagnostics,
                  "; {dxcy_define_macro} sets the macros that conditions test");
}

static struct token advance(struct preprocessor *preprocessor)
{
    const struct token token = preprocessor->file->next;
    preprocessor->file->next = lexer_next(&preprocessor->file->lexer);
    return token;
}

static void open_file(struct preprocessor *preprocessor, struct open_file file)
{
    preprocessor->file = memcpy(NEW(preprocessor->arena, struct open_file), &file, sizeof file);
    advance(preprocessor);
}

static bool is_active(const struct preprocessor *preprocessor)
{
    return !preprocessor->file->group || preprocessor->file->group->is_active;
}

/* The doubt on which the present line rests, if any. */
static struct doubt *present_doubt(const struct preprocessor *preprocessor)
{
    const struct if_group *const group = preprocessor->file->group;
    if (!group || !group->is_active)
        return group ? group->doubt : preprocessor->file->doubt;
    return group->doubt && !group->is_guard ? group->doubt : group->outer_doubt;
}

static struct token_list rest_of_line(struct preprocessor *preprocessor)
{
    struct token_list line = { 0 };
    for (; !preprocessor->file->next.starts_line; advance(preprocessor))
        token_list_add(preprocessor, &line, &preprocessor->file->next);
    return line;
}

/* The text from a directive's '#' to the end of its last token. */
static struct span line_text(const struct token *hash, const struct token *last)
{
    return (struct span){ hash->text.data,
                          (size_t)(last->text.data + last->text.size - hash->text.data) };
}

/* Marks a macro and all that lead to it, which may have been defined before it. */
static void mark_attribute(struct arena *arena, struct hlsl_macro *first)
{
    LIST_OF(struct hlsl_macro *) found = { &first, 1 };
    while (found.count > 0) {
        struct hlsl_macro *const macro = found.items[--found.count];
        macro->yields_attribute = true;
        while (macro->users.count > 0)
            *APPEND(arena, found) = macro->users.items[--macro->users.count];
    }
}

static void set_tokens(struct preprocessor *preprocessor, struct hlsl_macro *macro,
                       const struct token *tokens)
{
    macro->definition.exists = true;
    macro->definition.tokens = tokens;
    for (const struct token *token = tokens; token; token = token->next) {
        if (token->kind != TOKEN_NAME)
            continue;
        struct hlsl_macro *const used = macro_named(preprocessor, token->text);
        if (used->yields_attribute || token_is_attribute(token))
            mark_attribute(preprocessor->arena, macro);
        else
            *APPEND(preprocessor->arena, used->users) = macro;
    }
}

static void predefine(struct preprocessor *preprocessor, struct span name, struct span value)
{
    const struct placed_text text = { value, NEW_ARRAY(preprocessor->arena, struct place,
                                                       value.size + 1) };
    struct lexer lexer = lexer_over(preprocessor->diagnostics, text);
    struct token_list list = { 0 };
    for (struct token token; (token = lexer_next(&lexer)).kind != TOKEN_END;)
        token_list_add(preprocessor, &list, &token);
    /* Without the space, a value in brackets would pass for parameters. */
    if (list.first)
        list.first->follows_space = true;
    set_tokens(preprocessor, macro_named(preprocessor, name), list.first);
}

static void remove_definition(struct preprocessor *preprocessor, struct span name)
{
    struct definition *const definition = &macro_named(preprocessor, name)->definition;
    definition->exists = false;
    definition->tokens = NULL;
    definition->is_known_absent = true;
}

void preprocessor_start(struct preprocessor *preprocessor, struct lexer lexer,
                        const struct hlsl_options *options)
{
    struct diagnostics *const diagnostics = lexer.scanner.diagnostics;
    struct arena *const arena = diagnostics->arena;
    *preprocessor = (struct preprocessor){ arena, diagnostics, options, .once.arena = arena,
                                           .macro_index.arena = arena };
    preprocessor->includes = options->includes ? options->includes : NEW(arena, struct includes);
    /* What holds for every shader that has a root signature, whatever its stage and model. */
    predefine(preprocessor, span_of("__HLSL_VERSION"), span_of("2021"));
    predefine(preprocessor, span_of("__has_include"), span_of("__has_include"));
    if (options->compiler != COMPILER_CLANG)
        predefine(preprocessor, span_of("__hlsl_dx_compiler"), span_of("1"));
    remove_definition(preprocessor, span_of("__cplusplus"));
    remove_definition(preprocessor, span_of("__spirv__"));

    for (size_t i = 0; i < options->undefined.list.count; i++)
        remove_definition(preprocessor, span_of(options->undefined.list.items[i].name));
    for (size_t i = 0; i < options->predefined.list.count; i++)
        predefine(preprocessor, span_of(options->predefined.list.items[i].name),
                  options->predefined.list.items[i].bytes);
    open_file(preprocessor,
              (struct open_file){ lexer, diagnostics->file ? diagnostics->file : "", "" });
}

static void skip_definition(struct preprocessor *preprocessor, const struct token *name)
{
    struct hlsl_macro *const macro = macro_named(preprocessor, name->text);
    struct doubt *const doubt = present_doubt(preprocessor);
    macro->skipped_at = name->places[0];
    if (doubt)
        macro->definition.value_doubt = doubt;
    if (doubt && !macro->definition.exists)
        macro->definition.existence_doubt = doubt;
    for (const struct token *next = &preprocessor->file->next; !next->starts_line;
         advance(preprocessor))
        if (preprocessor->skipped_macro.line == 0 && hlsl_starts_signature(next))
            preprocessor->skipped_macro = next->places[0];
}

static void define(struct preprocessor *preprocessor, const struct token *name)
{
    struct hlsl_macro *const macro = macro_named(preprocessor, name->text);
    struct definition *const definition = &macro->definition;
    struct if_group *const group = preprocessor->file->group;
    struct doubt *const doubt = present_doubt(preprocessor);
    /* After `#ifndef X` and `#define X`, X is defined either way, but perhaps as something else. */
    const bool is_fallback = group && group->doubt && span_equal(group->doubt->name, name->text);
    const bool has_other = definition->exists || definition->existence_doubt;
    if (is_fallback)
        group->is_guard = true;
    definition->value_doubt = is_fallback || has_other ? doubt : NULL;
    if (!definition->exists || !doubt)
        definition->existence_doubt = is_fallback ? group->outer_doubt : doubt;

    set_tokens(preprocessor, macro, rest_of_line(preprocessor).first);
    const struct token *const next = &preprocessor->file->next;
    definition->stray_piece = next->kind == TOKEN_STRING ? next->places[0] : NOWHERE;
}

static void undefine(struct preprocessor *preprocessor, const struct token *name)
{
    struct definition *const definition = &macro_named(preprocessor, name->text)->definition;
    struct doubt *const doubt = present_doubt(preprocessor);
    if (doubt && definition->exists)
        definition->existence_doubt = doubt;
    if (!is_active(preprocessor))
        return;
    if (!doubt)
        definition->existence_doubt = definition->value_doubt = NULL;
    remove_definition(preprocessor, name->text);
}

static void run_pragma(struct preprocessor *preprocessor, const struct token *name)
{
    if (token_is(name, "once"))
        dictionary_intern(&preprocessor->once, span_of(preprocessor->file->identity), 0);
    const struct token *argument = rest_of_line(preprocessor).first;
    if (!token_accept(&argument, "(") || !argument || argument->kind != TOKEN_STRING)
        return;
    struct definition *const definition =
        &macro_named(preprocessor, token_contents(argument).text)->definition;
    if (token_is(name, "push_macro"))
        definition->pushed =
            memcpy(NEW(preprocessor->arena, struct definition), definition, sizeof *definition);
    else if (token_is(name, "pop_macro") && definition->pushed)
        *definition = *definition->pushed;
}

/* Puts 1 or 0 in place of each __has_include("file"), before a macro can change the file's name. */
static void settle_has_include(struct preprocessor *preprocessor, struct token *token)
{
    for (; token && preprocessor->includes->read; token = token->next) {
        if (!token_is(token, "__has_include") || !token_is(token->next, "("))
            continue;
        struct span name;
        const bool is_found = include_find(preprocessor, token->next->next, &name) != NULL;
        struct token *end = token->next;
        while (end && !token_is(end, ")"))
            end = end->next;
        if (!end || name.size == 0)
            return;
        *token = (struct token){ span_of(is_found ? "1" : "0"), token->places, TOKEN_NUMBER,
                                 .next = end->next };
    }
}

static struct condition read_condition(struct preprocessor *preprocessor, const struct token *hash,
                                       const struct token *directive)
{
    if (token_is(directive, "else"))
        return (struct condition){ .holds = true };
    const struct token_list line = rest_of_line(preprocessor);
    struct doubt *const own = NEW(preprocessor->arena, struct doubt);
    *own = (struct doubt){ line_text(hash, line.last ? line.last : directive), hash->places[0] };
    if (!span_ends_with(directive->text, "def") || !line.first) {
        settle_has_include(preprocessor, line.first);
        return condition_evaluate(preprocessor, line.first, own);
    }
    struct condition condition = condition_defined(preprocessor, line.first->text, own);
    condition.holds ^= span_ends_with(directive->text, "ndef");
    return condition;
}

static void open_group(struct preprocessor *preprocessor, struct place place)
{
    struct if_group *const outer = preprocessor->file->group;
    struct if_group *const group = NEW(preprocessor->arena, struct if_group);
    *group = (struct if_group){ outer, place, outer ? outer->depth + 1 : 1 };
    group->is_settled = !is_active(preprocessor);
    group->outer_doubt = present_doubt(preprocessor);
    group->doubt = group->is_settled ? group->outer_doubt : NULL;
    preprocessor->file->group = group;
    if (group->depth > LIMIT_HLSL_DEPTH)
        preprocessor_fail(preprocessor, place, "this #if is nested deeper than the limit of %d",
                          LIMIT_HLSL_DEPTH);
}

static const struct names conditionals =
    NAMES({ "if" }, { "ifdef" }, { "ifndef" }, { "elif" }, { "elifdef" }, { "elifndef" },
          { "else" }, { "endif" });

static void run_conditional(struct preprocessor *preprocessor, const struct token *hash,
                            const struct token *directive)
{
    if (span_starts_with(directive->text, "if"))
        open_group(preprocessor, hash->places[0]);
    struct if_group *const group = preprocessor->file->group;
    if (!group) {
        report_error(preprocessor->diagnostics, hash->places[0], "there is no #if for this %s",
                     token_shown(preprocessor->arena, directive));
    } else if (token_is(directive, "endif")) {
        preprocessor->file->group = group->outer;
    } else if (group->is_settled) {
        group->is_active = false;
    } else {
        const struct condition condition = read_condition(preprocessor, hash, directive);
        group->is_active = group->is_settled = condition.holds;
        group->doubt = group->doubt ? group->doubt : condition.doubt;
    }
}

/* A file that is not found is no error: a root signature seldom needs all of a shader's headers. */
static void include(struct preprocessor *preprocessor, struct place place)
{
    struct open_file *const outer = preprocessor->file;
    struct token *line = rest_of_line(preprocessor).first;
    if (line && line->kind == TOKEN_NAME)
        line = tokens_expand(preprocessor, line).first;
    struct span name;
    const struct included_file *const file = include_find(preprocessor, line, &name);
    preprocessor->lacks_file |= !file;
    if (!file && preprocessor->missing_include.size == 0)
        preprocessor->missing_include = name.size > 0 ? name : span_of("?");
    if (!file || dictionary_find(&preprocessor->once, span_of(file->identity)))
        return;
    if (outer->depth == LIMIT_INCLUDE_DEPTH)
        preprocessor_fail(preprocessor, place,
                          "'%s' is included deeper than the limit of %d; files that include each "
                          "other need #pragma once",
                          text_excerpt(preprocessor->arena, name), LIMIT_INCLUDE_DEPTH);
    if (include_charge(preprocessor, place, file->text.text.size))
        open_file(preprocessor,
                  (struct open_file){ lexer_over(preprocessor->diagnostics, file->text), file->path,
                                      file->identity, outer, outer->depth + 1,
                                      present_doubt(preprocessor) });
}

static void run_directive(struct preprocessor *preprocessor, const struct token *hash)
{
    const struct token *const next = &preprocessor->file->next;
    const struct token directive = advance(preprocessor);
    const bool is_on = is_active(preprocessor);
    struct doubt *const doubt = present_doubt(preprocessor);
    if (names_find_exactly(&conditionals, directive.text)) {
        run_conditional(preprocessor, hash, &directive);
    } else if (token_is(&directive, "include")) {
        if (is_on)
            include(preprocessor, hash->places[0]);
        else if (doubt)
            doubt->skips_include = preprocessor->lacks_file = true;
    } else if (token_is(&directive, "error") && is_on && !doubt) {
        /* One that rests on a doubt is passed over, since a shader that compiles avoids it. */
        const struct token *const last = rest_of_line(preprocessor).last;
        const char *const line =
            text_excerpt(preprocessor->arena, line_text(hash, last ? last : &directive));
        preprocessor_refuse(preprocessor, hash->places[0],
                            arena_printf(preprocessor->arena, "a compiler would stop at '%s'%s",
                                         line, preprocessor_advice(preprocessor)));
    } else if (next->kind == TOKEN_NAME && !next->starts_line) {
        const struct token name = advance(preprocessor);
        if (token_is(&directive, "define"))
            (is_on ? define : skip_definition)(preprocessor, &name);
        else if (token_is(&directive, "undef"))
            undefine(preprocessor, &name);
        else if (token_is(&directive, "pragma") && is_on)
            run_pragma(preprocessor, &name);
    }
    while (!preprocessor->file->next.starts_line)
        advance(preprocessor);
}

/* Remembers a token that a condition turns off, if it bears on the root signature. */
static void note_skipped(struct preprocessor *preprocessor, const struct token *token)
{
    const struct token *const next = &preprocessor->file->next;
    const struct hlsl_macro *const macro = macro_find(preprocessor, token->text);
    const bool is_signature = (token_is_attribute(token) && token_is(next, "(")) ||
                              (token_is_subobject(token) && next->kind == TOKEN_NAME) ||
                              hlsl_starts_signature(token) || (macro && macro->yields_attribute);
    if (is_signature && preprocessor->skipped_signature.line == 0)
        preprocessor->skipped_signature = token->places[0];
    if ((is_signature || preprocessor->is_in_signature) && !preprocessor->code_doubt)
        preprocessor->code_doubt = present_doubt(preprocessor);
}

struct token preprocessor_next(struct preprocessor *preprocessor)
{
    for (;;) {
        struct open_file *const file = preprocessor->file;
        const struct token token = advance(preprocessor);
        if (token.kind == TOKEN_END && file->group)
            preprocessor_fail(preprocessor, file->group->place, "this #if has no #endif");
        if (preprocessor->failed || (token.kind == TOKEN_END && !file->outer))
            return (struct token){ .places = token.places, .kind = TOKEN_END };
        if (token.kind == TOKEN_END) {
            preprocessor->file = file->outer;
        } else if (token.starts_line && token_is(&token, "#")) {
            if (!file->next.starts_line)
                run_directive(preprocessor, &token);
        } else if (is_active(preprocessor)) {
            return token;
        } else {
            note_skipped(preprocessor, &token);
        }
    }
}
