#include "rootsig/hlsl/preprocessor.h"

#include "rootsig/hlsl/attributes.h"
#include "text/text.h"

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

static void predefine(struct macro_table *table, const struct macro *given)
{
    /* Without the space, a value in brackets would pass for parameters. */
    struct buffer text = { .arena = table->index.arena };
    buffer_byte(&text, ' ');
    buffer_append(&text, given->value);
    struct hlsl_macro *const macro = macro_table_intern(table, given->name);
    macro->definition.text = buffer_span(&text);
    macro->definition.places = NEW_ARRAY(text.arena, struct place, text.size + 1);
    macro->is_defined = true;
    struct lexer lexer = lexer_over(table->diagnostics, macro->definition);
    for (struct token token; (token = lexer_next(&lexer)).kind != TOKEN_END;)
        table->names_attribute |= token_is_attribute(&token);
}

static void preundefine(struct macro_table *table, struct span name)
{
    struct hlsl_macro *const macro = macro_table_intern(table, name);
    macro->is_defined = false;
    macro->is_known_undefined = true;
}

/* What holds for every shader that has a root signature, whatever its stage and model. */
static void predefine_as_compiler(struct macro_table *table, enum compiler compiler)
{
    predefine(table, &(struct macro){ span_of("__HLSL_VERSION"), span_of("2021") });
    predefine(table, &(struct macro){ span_of("__has_include"), span_of("__has_include") });
    if (compiler != COMPILER_CLANG)
        predefine(table, &(struct macro){ span_of("__hlsl_dx_compiler"), span_of("1") });
    preundefine(table, span_of("__cplusplus"));
    preundefine(table, span_of("__spirv__"));
}

/* The doubt on which the present line rests, if any. */
static struct doubt *present_doubt(const struct preprocessor *preprocessor)
{
    const struct if_group *const group = preprocessor->file.group;
    if (!group || !group->is_active)
        return group ? group->doubt : preprocessor->file.doubt;
    return group->doubt && !group->is_guard ? group->doubt : group->outer_doubt;
}

static void open_file(struct preprocessor *preprocessor, struct lexer lexer, const char *path,
                      size_t identity)
{
    *APPEND(preprocessor->table.index.arena, preprocessor->paths) = path;
    preprocessor->file =
        (struct open_file){ lexer, .identity = identity, .doubt = present_doubt(preprocessor) };
    preprocessor->file.next = lexer_next(&preprocessor->file.lexer);
}

void preprocessor_start(struct preprocessor *preprocessor, struct lexer lexer,
                        const struct hlsl_options *options)
{
    struct diagnostics *const diagnostics = lexer.scanner.diagnostics;
    *preprocessor = (struct preprocessor){
        .table = { .diagnostics = diagnostics,
                   .index.arena = diagnostics->arena,
                   .searched_names.arena = diagnostics->arena,
                   .changes = 1 },
        .options = options,
        .includes =
            options->includes ? options->includes : NEW(diagnostics->arena, struct includes),
    };
    predefine_as_compiler(&preprocessor->table, options->compiler);
    for (size_t i = 0; i < options->undefined_count; i++)
        preundefine(&preprocessor->table, options->undefined[i]);
    for (size_t i = 0; i < options->predefined_count; i++)
        predefine(&preprocessor->table, &options->predefined[i]);
    open_file(preprocessor, lexer, diagnostics->file ? diagnostics->file : "", SIZE_MAX);
}

const char *preprocessor_advice(const struct preprocessor *preprocessor)
{
    return advice(preprocessor->table.diagnostics,
                  "; {dxcy_define_macro} sets the macros that conditions test");
}

void preprocessor_refuse(struct preprocessor *preprocessor, struct place place, const char *message)
{
    if (preprocessor->options->is_in_document)
        report_warning(preprocessor->table.diagnostics, place, "%s", message);
    else
        macro_table_fail(&preprocessor->table, place, message);
}

static struct token advance(struct preprocessor *preprocessor)
{
    const struct token token = preprocessor->file.next;
    preprocessor->file.next = lexer_next(&preprocessor->file.lexer);
    return token;
}

static bool is_active(const struct preprocessor *preprocessor)
{
    return !preprocessor->file.group || preprocessor->file.group->is_active;
}

static struct token_list rest_of_line(struct preprocessor *preprocessor)
{
    struct token_list line = { 0 };
    while (!preprocessor->file.next.starts_line)
        token_list_add(&preprocessor->table, &line, advance(preprocessor));
    return line;
}

/* The text from the start of one token to the end of a later one. */
static struct span text_through(const struct token *first, const struct token *last)
{
    return (struct span){ first->text.data,
                          (size_t)(last->text.data + last->text.size - first->text.data) };
}

static void note_change(struct macro_table *table, const struct hlsl_macro *macro)
{
    table->changes += dictionary_find(&table->searched_names, macro->name) != NULL;
}

/* Called before the macro gets the definition that the present line gives it. */
static void doubt_definition(struct preprocessor *preprocessor, struct hlsl_macro *macro)
{
    struct if_group *const group = preprocessor->file.group;
    struct doubt *const doubt = present_doubt(preprocessor);
    /* After `#ifndef X` and `#define X`, X is defined either way, but perhaps as something else. */
    const bool is_fallback = group && group->doubt && span_equal(group->doubt->name, macro->name);
    const bool has_other = macro->is_defined || macro->defined_doubt;
    if (is_fallback)
        group->is_guard = true;
    macro->value_doubt = is_fallback || has_other ? doubt : NULL;
    if (!macro->is_defined || !doubt)
        macro->defined_doubt = is_fallback ? group->outer_doubt : doubt;
}

static void define(struct preprocessor *preprocessor)
{
    const struct token name = advance(preprocessor);
    struct token last = name;
    while (!preprocessor->file.next.starts_line) {
        last = advance(preprocessor);
        preprocessor->table.names_attribute |= token_is_attribute(&last);
        if (!is_active(preprocessor) && preprocessor->skipped_macro.line == 0 &&
            hlsl_starts_signature(preprocessor->table.diagnostics, &last))
            preprocessor->skipped_macro = last.places[0];
    }
    struct hlsl_macro *const macro = macro_table_intern(&preprocessor->table, name.text);
    if (!is_active(preprocessor)) {
        struct doubt *const doubt = present_doubt(preprocessor);
        macro->skipped_at = name.places[0];
        macro->value_doubt = doubt ? doubt : macro->value_doubt;
        macro->defined_doubt = doubt && !macro->is_defined ? doubt : macro->defined_doubt;
        return;
    }
    doubt_definition(preprocessor, macro);
    macro->definition.text = span_from(text_through(&name, &last), name.text.size);
    macro->definition.places = name.places + name.text.size;
    macro->is_defined = true;
    note_change(&preprocessor->table, macro);
    const struct token *const next = &preprocessor->file.next;
    macro->stray_piece = next->kind == TOKEN_STRING ? next->places[0] : NOWHERE;
}

static void undefine(struct preprocessor *preprocessor)
{
    struct hlsl_macro *const macro =
        macro_table_intern(&preprocessor->table, advance(preprocessor).text);
    struct doubt *const doubt = present_doubt(preprocessor);
    if (doubt && macro->is_defined)
        macro->defined_doubt = doubt;
    if (!is_active(preprocessor))
        return;
    if (!doubt)
        macro->defined_doubt = macro->value_doubt = NULL;
    macro->is_defined = false;
    macro->is_known_undefined = true;
    note_change(&preprocessor->table, macro);
}

/* The name in "quotes" or <angle brackets> that starts at `link`. Empty if there is none. */
static struct include_request request_at(const struct preprocessor *preprocessor,
                                         const struct token_link *link, struct place place)
{
    struct include_request request = { .place = place,
                                       .includers = preprocessor->paths.items,
                                       .includer_count = preprocessor->paths.count };
    if (link && link->token.kind == TOKEN_STRING)
        request.name = token_contents(&link->token).text;
    request.is_system = link && token_is(&link->token, "<");
    if (!request.is_system)
        return request;
    struct buffer name = { .arena = preprocessor->table.index.arena };
    for (link = link->next; link && !token_is(&link->token, ">") && !token_is(&link->token, ")");
         link = link->next) {
        buffer_text(&name, link->token.follows_space && name.size > 0 ? " " : "");
        buffer_append(&name, link->token.text);
    }
    request.name = buffer_span(&name);
    return request;
}

/* The index of the file, or SIZE_MAX. */
static size_t find_file(struct preprocessor *preprocessor, const struct include_request *request)
{
    struct macro_table *const table = &preprocessor->table;
    const size_t errors = table->diagnostics->errors;
    const size_t index = includes_find(preprocessor->includes, table->diagnostics, request);
    table->failed |= table->diagnostics->errors > errors;
    return index;
}

/* Puts 1 or 0 in place of each __has_include("file"), before a macro can change the file's name. */
static void settle_has_include(struct preprocessor *preprocessor, struct token_list line)
{
    for (struct token_link *link = line.first; link && link->next; link = link->next) {
        if (!token_is(&link->token, "__has_include") || !token_is(&link->next->token, "("))
            continue;
        const struct include_request request =
            request_at(preprocessor, link->next->next, link->token.places[0]);
        struct token_link *end = link->next;
        while (end && !token_is(&end->token, ")"))
            end = end->next;
        if (!end || request.name.size == 0 || !preprocessor->includes->read)
            return;
        link->token.text = span_of(find_file(preprocessor, &request) == SIZE_MAX ? "0" : "1");
        link->token.kind = TOKEN_NUMBER;
        link->next = end->next;
    }
}

static struct condition read_condition(struct preprocessor *preprocessor, const struct token *hash,
                                       const struct token *directive)
{
    struct macro_table *const table = &preprocessor->table;
    if (token_is(directive, "else"))
        return (struct condition){ .holds = true };
    const struct token_list line = rest_of_line(preprocessor);
    struct doubt *const own = NEW(table->index.arena, struct doubt);
    *own = (struct doubt){ text_through(hash, line.last ? &line.last->token : directive),
                           hash->places[0] };
    if (token_is(directive, "if") || token_is(directive, "elif") || !line.first) {
        settle_has_include(preprocessor, line);
        return condition_evaluate(table, line, own);
    }
    struct condition condition = condition_defined(table, line.first->token.text, own);
    condition.holds ^= token_is(directive, "ifndef") || token_is(directive, "elifndef");
    return condition;
}

static void enter_branch(struct preprocessor *preprocessor, const struct token *hash,
                         const struct token *directive)
{
    struct if_group *const group = preprocessor->file.group;
    group->is_active = false;
    if (group->is_settled)
        return;
    const struct condition condition = read_condition(preprocessor, hash, directive);
    group->is_active = group->is_settled = condition.holds;
    group->doubt = group->doubt ? group->doubt : condition.doubt;
}

static void open_group(struct preprocessor *preprocessor, struct place place)
{
    struct if_group *const group = NEW(preprocessor->table.index.arena, struct if_group);
    const bool is_off = !is_active(preprocessor);
    *group = (struct if_group){
        .outer = preprocessor->file.group,
        .place = place,
        .depth = preprocessor->file.group ? preprocessor->file.group->depth + 1 : 1,
        .is_settled = is_off,
        .doubt = is_off ? present_doubt(preprocessor) : NULL,
        .outer_doubt = present_doubt(preprocessor),
    };
    preprocessor->file.group = group;
    if (group->depth > LIMIT_HLSL_DEPTH)
        macro_table_fail(&preprocessor->table, place,
                         arena_printf(preprocessor->table.index.arena,
                                      "this #if is nested deeper than the limit of %d",
                                      LIMIT_HLSL_DEPTH));
}

static bool is_branch(const struct token *directive)
{
    return token_is(directive, "elif") || token_is(directive, "elifdef") ||
           token_is(directive, "elifndef") || token_is(directive, "else");
}

static bool *once_mark(struct preprocessor *preprocessor, size_t identity)
{
    while (preprocessor->is_once.count <= identity)
        *APPEND(preprocessor->table.index.arena, preprocessor->is_once) = false;
    return &preprocessor->is_once.items[identity];
}

/* A file that is not found is no error: a root signature seldom needs all of a shader's headers. */
static void include(struct preprocessor *preprocessor, struct place place)
{
    struct macro_table *const table = &preprocessor->table;
    struct includes *const includes = preprocessor->includes;
    struct token_list line = rest_of_line(preprocessor);
    if (line.first && line.first->token.kind == TOKEN_NAME)
        line = token_list_expand(table, line);
    const struct include_request request = request_at(preprocessor, line.first, place);
    const size_t index = find_file(preprocessor, &request);
    table->lacks_file |= index == SIZE_MAX;
    if (index == SIZE_MAX && table->missing_include.size == 0)
        table->missing_include = request.name.size > 0 ? request.name : span_of("?");
    if (index == SIZE_MAX || *once_mark(preprocessor, includes->files.items[index].original))
        return;
    if (preprocessor->includers.count == LIMIT_INCLUDE_DEPTH)
        macro_table_fail(table, place,
                         arena_printf(table->index.arena,
                                      "'%s' is included deeper than the limit of %d; files that "
                                      "include each other need #pragma once",
                                      text_excerpt(table->index.arena, request.name),
                                      LIMIT_INCLUDE_DEPTH));
    if (table->failed || !includes_charge(includes, table->diagnostics, &request, index)) {
        table->failed = true;
        return;
    }
    const struct included_file *const file = &includes->files.items[index];
    struct lexer lexer = lexer_over(table->diagnostics, file->text);
    lexer.has_comments = true;
    *APPEND(table->index.arena, preprocessor->includers) = preprocessor->file;
    open_file(preprocessor, lexer, file->path, file->original);
}

static void skip_include(struct preprocessor *preprocessor)
{
    struct doubt *const doubt = present_doubt(preprocessor);
    if (doubt)
        doubt->skips_include = preprocessor->table.lacks_file = true;
}

static void run_pragma(struct preprocessor *preprocessor)
{
    struct macro_table *const table = &preprocessor->table;
    const struct token pragma = advance(preprocessor);
    if (token_is(&pragma, "once") && preprocessor->file.identity != SIZE_MAX)
        *once_mark(preprocessor, preprocessor->file.identity) = true;
    if (!token_is(&pragma, "push_macro") && !token_is(&pragma, "pop_macro"))
        return;
    const struct token_link *const bracket = rest_of_line(preprocessor).first;
    if (!bracket || !bracket->next || bracket->next->token.kind != TOKEN_STRING)
        return;
    struct hlsl_macro *const macro =
        macro_table_intern(table, token_contents(&bracket->next->token).text);
    if (token_is(&pragma, "push_macro")) {
        struct hlsl_macro *const saved = NEW(table->index.arena, struct hlsl_macro);
        *saved = *macro;
        macro->pushed = saved;
    } else if (macro->pushed) {
        *macro = *macro->pushed;
        note_change(table, macro);
    }
}

/* An #error that rests on a doubt is passed over, since a shader that compiles avoids it. */
static void run_error(struct preprocessor *preprocessor, const struct token *hash,
                      const struct token *directive)
{
    struct arena *const arena = preprocessor->table.index.arena;
    const struct token_link *const last = rest_of_line(preprocessor).last;
    if (present_doubt(preprocessor))
        return;
    preprocessor_refuse(
        preprocessor, hash->places[0],
        arena_printf(arena, "a compiler would stop at '%s'%s",
                     text_excerpt(arena, text_through(hash, last ? &last->token : directive)),
                     preprocessor_advice(preprocessor)));
}

static void run_conditional(struct preprocessor *preprocessor, const struct token *hash,
                            const struct token *directive)
{
    struct diagnostics *const diagnostics = preprocessor->table.diagnostics;
    if (!preprocessor->file.group)
        report_error(diagnostics, hash->places[0], "there is no #if for this %s",
                     token_shown(diagnostics->arena, directive));
    else if (is_branch(directive))
        enter_branch(preprocessor, hash, directive);
    else
        preprocessor->file.group = preprocessor->file.group->outer;
}

static void run_directive(struct preprocessor *preprocessor, const struct token *hash)
{
    struct open_file *const file = &preprocessor->file;
    const struct token directive = advance(preprocessor);
    const bool has_name = file->next.kind == TOKEN_NAME && !file->next.starts_line;
    if (token_is(&directive, "if") || token_is(&directive, "ifdef") ||
        token_is(&directive, "ifndef")) {
        open_group(preprocessor, hash->places[0]);
        enter_branch(preprocessor, hash, &directive);
    } else if (is_branch(&directive) || token_is(&directive, "endif")) {
        run_conditional(preprocessor, hash, &directive);
    } else if (token_is(&directive, "define") && has_name) {
        define(preprocessor);
    } else if (token_is(&directive, "undef") && has_name) {
        undefine(preprocessor);
    } else if (token_is(&directive, "pragma") && has_name && is_active(preprocessor)) {
        run_pragma(preprocessor);
    } else if (token_is(&directive, "error") && is_active(preprocessor)) {
        run_error(preprocessor, hash, &directive);
    } else if (token_is(&directive, "include")) {
        if (is_active(preprocessor))
            include(preprocessor, hash->places[0]);
        else
            skip_include(preprocessor);
    }
    while (!file->next.starts_line)
        advance(preprocessor);
}

/* At the end of a file: goes back to the one that included it. False if there is none. */
static bool close_file(struct preprocessor *preprocessor)
{
    if (preprocessor->file.group)
        report_error(preprocessor->table.diagnostics, preprocessor->file.group->place,
                     "this #if has no #endif");
    preprocessor->file.group = NULL;
    if (preprocessor->includers.count == 0)
        return false;
    preprocessor->file = preprocessor->includers.items[--preprocessor->includers.count];
    preprocessor->paths.count--;
    return true;
}

/* Remembers a token that a condition turns off, if it bears on the root signature. */
static void note_skipped(struct preprocessor *preprocessor, const struct token *token)
{
    struct macro_table *const table = &preprocessor->table;
    const struct token *const next = &preprocessor->file.next;
    const bool is_signature = token_is_attribute(token)
                                  ? token_is(next, "(")
                                  : (token_is_subobject(token) && next->kind == TOKEN_NAME) ||
                                        hlsl_starts_signature(table->diagnostics, token) ||
                                        macro_yields_attribute(table, token);
    if (is_signature && preprocessor->skipped_signature.line == 0)
        preprocessor->skipped_signature = token->places[0];
    if ((is_signature || preprocessor->is_in_signature) && !preprocessor->code_doubt)
        preprocessor->code_doubt = present_doubt(preprocessor);
}

struct token preprocessor_next(struct preprocessor *preprocessor)
{
    for (;;) {
        const struct token token = advance(preprocessor);
        const struct token *const next = &preprocessor->file.next;
        if (preprocessor->table.failed)
            return (struct token){ .places = token.places, .kind = TOKEN_END };
        if (token.kind == TOKEN_END) {
            if (!close_file(preprocessor))
                return token;
        } else if (token.starts_line && token_is(&token, "#")) {
            if (!next->starts_line)
                run_directive(preprocessor, &token);
        } else if (is_active(preprocessor)) {
            return token;
        } else {
            note_skipped(preprocessor, &token);
        }
    }
}
