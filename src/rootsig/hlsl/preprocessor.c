#include "rootsig/hlsl/preprocessor.h"

#include "rootsig/hlsl/attributes.h"
#include "rootsig/hlsl/condition.h"

struct if_group {
    struct if_group *outer;
    struct place place;
    size_t depth;
    bool is_active;
    /* No later branch can be taken. */
    bool is_settled;
    bool is_doubtful;
    /* The name that makes the latest condition doubtful. */
    struct span doubted_name;
    /* A branch that is turned off has an #include. */
    bool skips_include;
    /* The indices of the macros that the active branch defines. */
    LIST_OF(size_t) defined;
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

static void open_file(struct preprocessor *preprocessor, struct lexer lexer, const char *path,
                      size_t identity)
{
    *APPEND(preprocessor->table.index.arena, preprocessor->paths) = path;
    preprocessor->file = (struct open_file){ lexer, .identity = identity };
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
        .includes =
            options->includes ? options->includes : NEW(diagnostics->arena, struct includes),
    };
    for (size_t i = 0; i < options->predefined_count; i++)
        predefine(&preprocessor->table, &options->predefined[i]);
    for (size_t i = 0; i < options->undefined_count; i++)
        macro_table_intern(&preprocessor->table, options->undefined[i])->is_known_undefined = true;
    open_file(preprocessor, lexer, diagnostics->file ? diagnostics->file : "", SIZE_MAX);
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

static void note_change(struct macro_table *table, const struct hlsl_macro *macro)
{
    table->changes += dictionary_find(&table->searched_names, macro->name) != NULL;
}

static void mark_as_fallback(struct hlsl_macro *macro)
{
    macro->is_fallback = macro->is_fallback || !macro->is_doubtful;
    macro->is_doubtful = true;
}

static void define(struct preprocessor *preprocessor)
{
    const struct token name = advance(preprocessor);
    struct token last = name;
    while (!preprocessor->file.next.starts_line) {
        last = advance(preprocessor);
        preprocessor->table.names_attribute |= token_is_attribute(&last);
    }
    struct hlsl_macro *const macro = macro_table_intern(&preprocessor->table, name.text);
    if (!is_active(preprocessor)) {
        if (!macro->is_doubtful)
            macro->skipped_at = name.places[0];
        macro->is_doubtful |= preprocessor->file.group->is_doubtful;
        return;
    }
    const uint8_t *const start = name.text.data + name.text.size;
    macro->definition.text =
        (struct span){ start, (size_t)(last.text.data + last.text.size - start) };
    macro->definition.places = name.places + name.text.size;
    macro->is_defined = true;
    macro->is_known_undefined = false;
    note_change(&preprocessor->table, macro);
    struct if_group *const group = preprocessor->file.group;
    if (group && group->is_doubtful) {
        *APPEND(preprocessor->table.index.arena, group->defined) =
            (size_t)(macro - preprocessor->table.macros.items);
        if (span_equal(group->doubted_name, name.text))
            mark_as_fallback(macro);
    }
    const struct token *const next = &preprocessor->file.next;
    macro->stray_piece = next->kind == TOKEN_STRING ? next->places[0] : NOWHERE;
}

static void undefine(struct preprocessor *preprocessor)
{
    struct hlsl_macro *const macro =
        macro_table_intern(&preprocessor->table, advance(preprocessor).text);
    macro->is_defined = false;
    macro->is_known_undefined = true;
    note_change(&preprocessor->table, macro);
}

static struct condition read_condition(struct preprocessor *preprocessor,
                                       const struct token *directive)
{
    struct macro_table *const table = &preprocessor->table;
    if (token_is(directive, "else"))
        return (struct condition){ .holds = true };
    if (token_is(directive, "if") || token_is(directive, "elif"))
        return condition_evaluate(table, rest_of_line(preprocessor), directive->places[0]);
    struct condition condition = condition_defined(table, preprocessor->file.next.text);
    condition.holds ^= token_is(directive, "ifndef") || token_is(directive, "elifndef");
    return condition;
}

static void enter_branch(struct preprocessor *preprocessor, const struct token *directive)
{
    struct if_group *const group = preprocessor->file.group;
    group->is_active = false;
    if (group->is_settled)
        return;
    const struct condition condition = read_condition(preprocessor, directive);
    group->is_active = group->is_settled = condition.holds;
    group->is_doubtful |= condition.is_doubtful;
    group->doubted_name = condition.doubted_name;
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
        .is_doubtful = is_off && preprocessor->file.group->is_doubtful,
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

/* The name in "quotes" or <angle brackets>, which a macro may give. Empty if there is none. */
static struct include_request read_include(struct preprocessor *preprocessor, struct place place)
{
    struct token_list line = rest_of_line(preprocessor);
    if (line.first && line.first->token.kind == TOKEN_NAME)
        line = token_list_expand(&preprocessor->table, line);
    struct include_request request = { .place = place,
                                       .includers = preprocessor->paths.items,
                                       .includer_count = preprocessor->paths.count };
    if (!line.first)
        return request;
    if (line.first->token.kind == TOKEN_STRING)
        request.name = token_contents(&line.first->token).text;
    request.is_system = token_is(&line.first->token, "<");
    if (!request.is_system)
        return request;
    struct buffer name = { .arena = preprocessor->table.index.arena };
    for (const struct token_link *link = line.first->next; link && !token_is(&link->token, ">");
         link = link->next) {
        buffer_text(&name, link->token.follows_space && name.size > 0 ? " " : "");
        buffer_append(&name, link->token.text);
    }
    request.name = buffer_span(&name);
    return request;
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
    const size_t errors = table->diagnostics->errors;
    const struct include_request request = read_include(preprocessor, place);
    const size_t index = includes_find(includes, table->diagnostics, &request);
    table->failed |= table->diagnostics->errors > errors;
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

static void close_group(struct preprocessor *preprocessor)
{
    const struct if_group *const group = preprocessor->file.group;
    for (size_t i = 0; group->skips_include && i < group->defined.count; i++)
        mark_as_fallback(&preprocessor->table.macros.items[group->defined.items[i]]);
    preprocessor->file.group = group->outer;
}

static void run_conditional(struct preprocessor *preprocessor, const struct token *directive,
                            struct place place)
{
    struct diagnostics *const diagnostics = preprocessor->table.diagnostics;
    if (!preprocessor->file.group)
        report_error(diagnostics, place, "there is no #if for this %s",
                     token_shown(diagnostics->arena, directive));
    else if (is_branch(directive))
        enter_branch(preprocessor, directive);
    else
        close_group(preprocessor);
}

static void run_directive(struct preprocessor *preprocessor, struct place place)
{
    struct open_file *const file = &preprocessor->file;
    const struct token directive = advance(preprocessor);
    const bool has_name = file->next.kind == TOKEN_NAME && !file->next.starts_line;
    if (token_is(&directive, "if") || token_is(&directive, "ifdef") ||
        token_is(&directive, "ifndef")) {
        open_group(preprocessor, place);
        enter_branch(preprocessor, &directive);
    } else if (is_branch(&directive) || token_is(&directive, "endif")) {
        run_conditional(preprocessor, &directive, place);
    } else if (token_is(&directive, "define") && has_name) {
        define(preprocessor);
    } else if (token_is(&directive, "undef") && has_name && is_active(preprocessor)) {
        undefine(preprocessor);
    } else if (token_is(&directive, "pragma") && has_name && token_is(&file->next, "once") &&
               is_active(preprocessor) && file->identity != SIZE_MAX) {
        *once_mark(preprocessor, file->identity) = true;
    } else if (token_is(&directive, "include")) {
        if (is_active(preprocessor))
            include(preprocessor, place);
        else
            file->group->skips_include = true;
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
    const bool is_attribute = token_is_attribute(token) ? token_is(&preprocessor->file.next, "(")
                                                        : macro_yields_attribute(table, token);
    if (is_attribute && preprocessor->skipped_attribute.line == 0)
        preprocessor->skipped_attribute = token->places[0];
    if ((is_attribute || preprocessor->is_in_signature) && preprocessor->file.group->is_doubtful &&
        preprocessor->doubted_code.line == 0)
        preprocessor->doubted_code = token->places[0];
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
                run_directive(preprocessor, token.places[0]);
        } else if (is_active(preprocessor)) {
            return token;
        } else {
            note_skipped(preprocessor, &token);
        }
    }
}
