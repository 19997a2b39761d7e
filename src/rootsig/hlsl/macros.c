#include "rootsig/hlsl/macros.h"

#include "base/limits.h"
#include "text/text.h"

#include <inttypes.h>

struct argument {
    struct token parameter;
    struct token_list tokens;
    /* The definition uses it without # or ##, and then its own macros are expanded first. */
    bool needs_expanding;
    struct token_list expanded;
};

/* One use of a macro. */
struct call {
    struct macro_table *table;
    struct hlsl_macro *macro;
    struct place place;
    struct lexer definition;
    /* The next token of the definition. */
    struct token token;
    LIST_OF(struct argument) arguments;
    /* The last parameter takes all further arguments. */
    bool is_variadic;
    /* There are none of those, not even an empty one. */
    bool omits_variadic;
};

struct hlsl_macro *macro_table_intern(struct macro_table *table, struct span name)
{
    const size_t index = *dictionary_intern(&table->index, name, table->macros.count);
    if (index == table->macros.count)
        APPEND(table->index.arena, table->macros)->name = name;
    return &table->macros.items[index];
}

struct hlsl_macro *macro_table_find(const struct macro_table *table, struct span name)
{
    const size_t *const index = dictionary_find(&table->index, name);
    return index ? &table->macros.items[*index] : NULL;
}

bool macro_has_parameters(const struct hlsl_macro *macro)
{
    return span_starts_with(macro->definition.text, "(");
}

void macro_table_fail(struct macro_table *table, struct place place, const char *message)
{
    if (!table->failed)
        report_error(table->diagnostics, place, "%s", message);
    table->failed = true;
}

static void fail_call(const struct call *call, struct place place, const char *problem)
{
    struct arena *const arena = call->table->index.arena;
    macro_table_fail(
        call->table, place,
        arena_printf(arena, "macro '%s' %s", text_excerpt(arena, call->macro->name), problem));
}

void macro_table_charge(struct macro_table *table, struct place place, uint64_t size)
{
    table->growth += size;
    if (table->growth > LIMIT_GROWTH_BYTES && !table->failed)
        macro_table_fail(table, place,
                         arena_printf(table->index.arena,
                                      "the macros and quoted pieces grow past the limit of %" PRIu64
                                      " MiB",
                                      LIMIT_GROWTH_BYTES / MIB));
}

static void push(struct token_list *list, struct token_link *link)
{
    *(list->last ? &list->last->next : &list->first) = link;
    list->last = link;
    link->next = NULL;
}

void token_list_add(struct macro_table *table, struct token_list *list, struct token token)
{
    macro_table_charge(table, token.places[0], sizeof(struct token_link) + token.text.size);
    if (table->failed)
        return;
    push(list, NEW(table->index.arena, struct token_link));
    list->last->token = token;
}

static struct token_list copy(struct macro_table *table, struct token_list original)
{
    struct token_list list = { 0 };
    for (const struct token_link *link = original.first; link; link = link->next) {
        token_list_add(table, &list, link->token);
        if (table->failed)
            break;
        list.last->is_spent = link->is_spent;
    }
    return list;
}

static void concatenate(struct token_list *list, struct token_list more)
{
    if (!more.first)
        return;
    *(list->last ? &list->last->next : &list->first) = more.first;
    list->last = more.last;
}

/*
 * The next token of `*rest`, or NULL. A macro whose expansion ends before it may be expanded again.
 */
static struct token_link *upcoming(struct token_link **rest)
{
    for (; *rest && (*rest)->leaves; *rest = (*rest)->next)
        (*rest)->leaves->is_busy = false;
    return *rest;
}

static struct token_link *take(struct token_link **rest)
{
    struct token_link *const link = upcoming(rest);
    if (link)
        *rest = link->next;
    return link;
}

static void read_parameters(struct call *call)
{
    lexer_next(&call->definition);
    struct token token = lexer_next(&call->definition);
    while (!token_is(&token, ")") && !call->table->failed) {
        call->is_variadic = token_is(&token, "...");
        if (call->is_variadic)
            token.text = span_of("__VA_ARGS__");
        else if (token.kind != TOKEN_NAME)
            fail_call(call, token.places[0], "needs a parameter's name or ')' here");
        macro_table_charge(call->table, call->place, sizeof(struct argument));
        APPEND(call->table->index.arena, call->arguments)->parameter = token;
        token = lexer_next(&call->definition);
        /* As in `args...`, which names the further arguments. */
        if (token_is(&token, "...")) {
            call->is_variadic = true;
            token = lexer_next(&call->definition);
        }
        if (token_is(&token, ","))
            token = lexer_next(&call->definition);
    }
}

static void read_arguments(struct call *call, struct token_link **rest)
{
    const size_t wanted = call->arguments.count;
    size_t given = 0;
    size_t depth = 0;
    take(rest);
    struct token_link *link = take(rest);
    for (; link && (depth > 0 || !token_is(&link->token, ")")); link = take(rest)) {
        depth += token_is(&link->token, "(");
        depth -= token_is(&link->token, ")");
        given = given > 0 ? given : 1;
        if (depth == 0 && token_is(&link->token, ",") && !(call->is_variadic && given == wanted))
            given++;
        else if (given <= wanted)
            push(&call->arguments.items[given - 1].tokens, link);
    }
    call->omits_variadic = given < wanted;
    /* F() suits a macro with no parameter, and also one with a single parameter. */
    if (!link)
        fail_call(call, call->place, "has no ')' after its arguments");
    else if (given > wanted || (given > 0 ? given : 1) + call->is_variadic < wanted)
        fail_call(call, call->place,
                  arena_printf(call->table->index.arena, "takes %zu argument%s, but is given %zu",
                               wanted, wanted == 1 ? "" : "s", given));
}

static struct argument *argument_named(const struct call *call, const struct token *token)
{
    macro_table_charge(call->table, call->place, call->arguments.count);
    for (size_t i = 0; i < call->arguments.count; i++)
        if (span_equal(call->arguments.items[i].parameter.text, token->text))
            return &call->arguments.items[i];
    return NULL;
}

/* Lexes the result of # or ##, which must be exactly one token. */
static struct token token_of(const struct call *call, struct placed_buffer *text)
{
    macro_table_charge(call->table, call->place, text->text.capacity + text->places.capacity);
    struct lexer lexer = lexer_over(call->table->diagnostics, placed_finish(text, call->place));
    const struct token token = lexer_next(&lexer);
    if (token.text.size != text->text.size && !call->table->failed)
        fail_call(call, call->place,
                  arena_printf(text->text.arena, "makes '%s', which is not one token",
                               text_excerpt(text->text.arena, buffer_span(&text->text))));
    return token;
}

static struct token stringize(const struct call *call, struct token_list tokens)
{
    struct placed_buffer text = placed_buffer_new(call->table->index.arena);
    placed_append_at(&text, "\"", call->place);
    for (const struct token_link *link = tokens.first; link; link = link->next) {
        const struct token *const token = &link->token;
        if (token->follows_space && link != tokens.first)
            placed_append_at(&text, " ", token->places[0]);
        for (size_t i = 0; i < token->text.size; i++) {
            if (token->text.data[i] == '"' || token->text.data[i] == '\\')
                placed_append_at(&text, "\\", token->places[i]);
            placed_append(&text, span_slice(token->text, i, 1), token->places + i);
        }
    }
    placed_append_at(&text, "\"", call->place);
    return token_of(call, &text);
}

/* Joins the two lists, making one token of the two that meet. */
static void paste(const struct call *call, struct token_list *left, struct token_list right)
{
    if (left->last && right.first) {
        struct token *const joint = &left->last->token;
        const bool follows_space = joint->follows_space;
        struct placed_buffer text = placed_buffer_new(call->table->index.arena);
        placed_append(&text, joint->text, joint->places);
        placed_append(&text, right.first->token.text, right.first->token.places);
        *joint = token_of(call, &text);
        joint->follows_space = follows_space;
        left->last->is_spent = false;
        right.first = right.first->next;
    }
    concatenate(left, right);
}

/* What the definition's next token stands for. */
static struct token_list operand(struct call *call, bool follows_paste)
{
    const struct token first = call->token;
    call->token = lexer_next(&call->definition);
    const struct argument *const argument = argument_named(call, &first);
    const struct argument *const quoted =
        token_is(&first, "#") ? argument_named(call, &call->token) : NULL;
    struct token_list list = { 0 };
    if (quoted) {
        token_list_add(call->table, &list, stringize(call, quoted->tokens));
        call->token = lexer_next(&call->definition);
    } else if (argument) {
        const bool is_pasted = follows_paste || token_is(&call->token, "##");
        list = copy(call->table, is_pasted ? argument->tokens : argument->expanded);
    } else if (first.kind != TOKEN_END) {
        token_list_add(call->table, &list, first);
    }
    if (list.first)
        list.first->token.follows_space = first.follows_space;
    return list;
}

/* In `, ##__VA_ARGS__` nothing is pasted: the comma is dropped if there are no such arguments. */
static bool is_comma_before_variadic(const struct call *call, struct token_list left)
{
    return call->is_variadic && left.last && token_is(&left.last->token, ",") &&
           argument_named(call, &call->token) == &call->arguments.items[call->arguments.count - 1];
}

NOT_INLINED static struct token_list substitute(struct call *call)
{
    struct token_list list = { 0 };
    call->token = lexer_next(&call->definition);
    while (call->token.kind != TOKEN_END && !call->table->failed) {
        struct token_list piece = operand(call, false);
        while (token_is(&call->token, "##") && !call->table->failed) {
            call->token = lexer_next(&call->definition);
            if (!is_comma_before_variadic(call, piece)) {
                paste(call, &piece, operand(call, true));
                continue;
            }
            concatenate(&piece, copy(call->table, argument_named(call, &call->token)->tokens));
            call->token = lexer_next(&call->definition);
            if (call->omits_variadic)
                piece = (struct token_list){ 0 };
        }
        concatenate(&list, piece);
    }
    return list;
}

static void mark_arguments_to_expand(const struct call *call)
{
    struct lexer definition = call->definition;
    struct token previous = { .kind = TOKEN_END };
    for (struct token token = lexer_next(&definition);
         token.kind != TOKEN_END && !call->table->failed;) {
        const struct token next = lexer_next(&definition);
        struct argument *const argument = argument_named(call, &token);
        if (argument && !token_is(&previous, "#") && !token_is(&previous, "##") &&
            !token_is(&next, "##"))
            argument->needs_expanding = true;
        previous = token;
        token = next;
    }
}

/* Takes the macro's arguments. The call is in the arena, since calls nest and stacks may be small.
 */
NOT_INLINED static struct call *begin_call(struct macro_table *table, struct hlsl_macro *macro,
                                           struct place place, struct token_link **rest)
{
    struct call *const call = NEW(table->index.arena, struct call);
    *call = (struct call){ table, macro, place, lexer_over(table->diagnostics, macro->definition) };
    call->definition.has_comments = true;
    if (macro_has_parameters(macro)) {
        read_parameters(call);
        read_arguments(call, rest);
        mark_arguments_to_expand(call);
    }
    if (table->depth > LIMIT_HLSL_DEPTH)
        fail_call(call, call->place,
                  arena_printf(table->index.arena,
                               "is nested in arguments deeper than the limit of %d",
                               LIMIT_HLSL_DEPTH));
    if (macro->stray_piece.line != 0)
        fail_call(call, macro->stray_piece,
                  "has ended before this piece; the line above needs a backslash at its very end");
    macro_table_charge(table, call->place,
                       sizeof *call + sizeof(struct token_link) + macro->definition.text.size);
    return call;
}

/* Puts what the macro stands for in front of `*rest`. False if it lacks the '(' that it needs. */
static bool call_macro(struct macro_table *table, struct hlsl_macro *macro,
                       const struct token *name, struct token_link **rest)
{
    if (macro_has_parameters(macro) && (!upcoming(rest) || !token_is(&(*rest)->token, "(")))
        return false;
    struct call *const call = begin_call(table, macro, name->places[0], rest);
    table->depth++;
    for (size_t i = 0; i < call->arguments.count; i++) {
        struct argument *const argument = &call->arguments.items[i];
        if (argument->needs_expanding)
            argument->expanded = token_list_expand(table, copy(table, argument->tokens));
    }
    table->depth--;
    struct token_list list = substitute(call);
    if (list.first)
        list.first->token.follows_space = name->follows_space;
    struct token_link *const end = NEW(table->index.arena, struct token_link);
    push(&list, end);
    *end = (struct token_link){ .next = *rest, .leaves = macro };
    *rest = list.first;
    macro->is_busy = true;
    return true;
}

/*
 * A macro that has only one definition is no doubt to a string, since the file would not compile
 * without it. A condition is different, because it takes an undefined name for 0.
 */
static void note_doubt(struct macro_table *table, const struct hlsl_macro *macro)
{
    if (macro->value_doubt)
        table->doubt = macro->value_doubt;
    else if (macro->defined_doubt &&
             (table->is_in_condition || macro->defined_doubt->skips_include))
        table->doubt = macro->defined_doubt;
}

struct token_list token_list_expand(struct macro_table *table, struct token_list list)
{
    struct token_list done = { 0 };
    /* The name after `defined` stays as it is, even if a macro has produced that word. */
    bool is_kept = false;
    for (struct token_link *link, *rest = list.first; !table->failed && (link = take(&rest));) {
        struct hlsl_macro *const macro = is_kept ? NULL : macro_table_find(table, link->token.text);
        link->is_spent |= macro && macro->is_busy;
        if (macro)
            note_doubt(table, macro);
        if (!macro || !macro->is_defined || link->is_spent ||
            !call_macro(table, macro, &link->token, &rest))
            push(&done, link);
        is_kept = is_kept ? token_is(&link->token, "(")
                          : table->is_in_condition && table->depth == 0 &&
                                token_is(&link->token, "defined");
    }
    return done;
}
