#include "rootsig/hlsl/preprocessor.h"

#include "rootsig/hlsl/condition.h"

struct if_group {
    struct if_group *outer;
    struct place place;
    size_t depth;
    bool is_active;
    /* No later branch can be taken. */
    bool is_settled;
    bool is_doubtful;
};

void preprocessor_start(struct preprocessor *preprocessor, struct lexer lexer,
                        const struct macro *predefined, size_t count)
{
    struct arena *const arena = lexer.diagnostics->arena;
    *preprocessor = (struct preprocessor){
        .table = { .diagnostics = lexer.diagnostics, .index.arena = arena },
        .lexer = lexer,
    };
    for (size_t i = 0; i < count; i++) {
        /* Without the space, a value in brackets would pass for parameters. */
        struct buffer text = { .arena = arena };
        buffer_byte(&text, ' ');
        buffer_append(&text, predefined[i].value);
        struct hlsl_macro *const macro =
            macro_table_intern(&preprocessor->table, predefined[i].name);
        macro->definition.text = buffer_span(&text);
        macro->definition.places = NEW_ARRAY(arena, struct place, text.size + 1);
        macro->is_defined = true;
    }
    preprocessor->next = lexer_next(&preprocessor->lexer);
}

static struct token advance(struct preprocessor *preprocessor)
{
    const struct token token = preprocessor->next;
    preprocessor->next = lexer_next(&preprocessor->lexer);
    return token;
}

static bool is_active(const struct preprocessor *preprocessor)
{
    return !preprocessor->group || preprocessor->group->is_active;
}

/* Returns its last token, or `last` if there is no more. */
static struct token skip_line(struct preprocessor *preprocessor, struct token last)
{
    while (!preprocessor->next.starts_line)
        last = advance(preprocessor);
    return last;
}

static void define(struct preprocessor *preprocessor)
{
    const struct token name = advance(preprocessor);
    const struct token last = skip_line(preprocessor, name);
    struct hlsl_macro *const macro = macro_table_intern(&preprocessor->table, name.text);
    if (!is_active(preprocessor)) {
        if (!macro->is_doubtful)
            macro->skipped_at = name.places[0];
        macro->is_doubtful |= preprocessor->group->is_doubtful;
        return;
    }
    const uint8_t *const start = name.text.data + name.text.size;
    macro->definition.text =
        (struct span){ start, (size_t)(last.text.data + last.text.size - start) };
    macro->definition.places = name.places + name.text.size;
    macro->is_defined = true;
    const struct token *const next = &preprocessor->next;
    macro->stray_piece = next->kind == TOKEN_STRING ? next->places[0] : NOWHERE;
}

static struct condition read_condition(struct preprocessor *preprocessor,
                                       const struct token *directive)
{
    struct macro_table *const table = &preprocessor->table;
    if (token_is(directive, "else"))
        return (struct condition){ .holds = true };
    if (token_is(directive, "if") || token_is(directive, "elif")) {
        struct token_list line = { 0 };
        while (!preprocessor->next.starts_line)
            token_list_add(table, &line, advance(preprocessor));
        return condition_evaluate(table, line, directive->places[0], preprocessor->has_included);
    }
    struct condition condition =
        condition_defined(table, preprocessor->next.text, preprocessor->has_included);
    condition.holds ^= token_is(directive, "ifndef") || token_is(directive, "elifndef");
    return condition;
}

static void enter_branch(struct preprocessor *preprocessor, const struct token *directive)
{
    struct if_group *const group = preprocessor->group;
    group->is_active = false;
    if (group->is_settled)
        return;
    const struct condition condition = read_condition(preprocessor, directive);
    group->is_active = group->is_settled = condition.holds;
    group->is_doubtful |= condition.is_doubtful;
}

static void open_group(struct preprocessor *preprocessor, struct place place)
{
    struct if_group *const group = NEW(preprocessor->table.index.arena, struct if_group);
    const bool is_off = !is_active(preprocessor);
    *group = (struct if_group){
        .outer = preprocessor->group,
        .place = place,
        .depth = preprocessor->group ? preprocessor->group->depth + 1 : 1,
        .is_settled = is_off,
        .is_doubtful = is_off && preprocessor->group->is_doubtful,
    };
    preprocessor->group = group;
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

static void run_directive(struct preprocessor *preprocessor, struct place place)
{
    struct diagnostics *const diagnostics = preprocessor->table.diagnostics;
    const struct token directive = advance(preprocessor);
    const bool has_name = preprocessor->next.kind == TOKEN_NAME && !preprocessor->next.starts_line;
    if (token_is(&directive, "if") || token_is(&directive, "ifdef") ||
        token_is(&directive, "ifndef")) {
        open_group(preprocessor, place);
        enter_branch(preprocessor, &directive);
    } else if ((is_branch(&directive) || token_is(&directive, "endif")) && !preprocessor->group) {
        report_error(diagnostics, place, "there is no #if for this %s",
                     token_shown(diagnostics->arena, &directive));
    } else if (is_branch(&directive)) {
        enter_branch(preprocessor, &directive);
    } else if (token_is(&directive, "endif")) {
        preprocessor->group = preprocessor->group->outer;
    } else if (token_is(&directive, "define") && has_name) {
        define(preprocessor);
    } else if (token_is(&directive, "undef") && has_name && is_active(preprocessor)) {
        macro_table_intern(&preprocessor->table, preprocessor->next.text)->is_defined = false;
    } else if (token_is(&directive, "include") && is_active(preprocessor)) {
        preprocessor->has_included = true;
    }
    skip_line(preprocessor, directive);
}

struct token preprocessor_next(struct preprocessor *preprocessor)
{
    for (;;) {
        const struct token token = advance(preprocessor);
        if (preprocessor->table.failed)
            return (struct token){ .places = token.places, .kind = TOKEN_END };
        if (token.kind == TOKEN_END && preprocessor->group) {
            report_error(preprocessor->table.diagnostics, preprocessor->group->place,
                         "this #if has no #endif");
            preprocessor->group = NULL;
        }
        if (!token.starts_line || !token_is(&token, "#")) {
            if (is_active(preprocessor))
                return token;
        } else if (!preprocessor->next.starts_line) {
            run_directive(preprocessor, token.places[0]);
        }
    }
}
