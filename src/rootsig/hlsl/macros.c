/* C's macros: with and without parameters, with # and ##. */
#include "rootsig/hlsl/preprocessor.h"

#include <inttypes.h>

struct argument {
    struct span parameter;
    struct token_list tokens;
    bool is_expanded;
    const struct token *expanded;
};

/* One use of a macro. */
struct call {
    struct preprocessor *preprocessor;
    const struct hlsl_macro *macro;
    struct place place;
    /* What is left of the definition. */
    const struct token *next;
    LIST_OF(struct argument) arguments;
    /* The last parameter takes all further arguments. */
    bool is_variadic;
    /* There are none of those, not even an empty one. */
    bool omits_variadic;
};

struct hlsl_macro *macro_named(struct preprocessor *preprocessor, struct span name)
{
    const size_t index =
        *dictionary_intern(&preprocessor->macro_index, name, preprocessor->macros.count);
    if (index == preprocessor->macros.count) {
        struct hlsl_macro *const macro = NEW(preprocessor->arena, struct hlsl_macro);
        macro->name = name;
        *APPEND(preprocessor->arena, preprocessor->macros) = macro;
    }
    return preprocessor->macros.items[index];
}

struct hlsl_macro *macro_find(const struct preprocessor *preprocessor, struct span name)
{
    const size_t *const index = dictionary_find(&preprocessor->macro_index, name);
    return index ? preprocessor->macros.items[*index] : NULL;
}

bool macro_has_parameters(const struct hlsl_macro *macro)
{
    return token_is(macro->definition.tokens, "(") && !macro->definition.tokens->follows_space;
}

static void fail_call(const struct call *call, struct place place, const char *problem)
{
    preprocessor_fail(call->preprocessor, place, "macro '%s' %s",
                      text_excerpt(call->preprocessor->arena, call->macro->name), problem);
}

/* Counts memory or work. */
static void charge(struct preprocessor *preprocessor, struct place place, uint64_t size)
{
    preprocessor->growth += size;
    if (preprocessor->growth > LIMIT_GROWTH_BYTES)
        preprocessor_fail(preprocessor, place,
                          "the macros and quoted pieces grow past the limit of %" PRIu64 " MiB",
                          LIMIT_GROWTH_BYTES / MIB);
}

static void concatenate(struct token_list *list, struct token_list more)
{
    if (!more.first)
        return;
    *(list->last ? &list->last->next : &list->first) = more.first;
    list->last = more.last;
}

static void push(struct token_list *list, struct token *token)
{
    token->next = NULL;
    concatenate(list, (struct token_list){ token, token });
}

void token_list_add(struct preprocessor *preprocessor, struct token_list *list,
                    const struct token *token)
{
    charge(preprocessor, token->places[0], sizeof *token + token->text.size);
    if (!preprocessor->failed)
        push(list, memcpy(NEW(preprocessor->arena, struct token), token, sizeof *token));
}

static struct token_list copy(struct preprocessor *preprocessor, const struct token *token)
{
    struct token_list list = { 0 };
    for (; token; token = token->next)
        token_list_add(preprocessor, &list, token);
    return list;
}

/* The first token of `*rest`, or NULL. A macro whose expansion ends before it is free again. */
static struct token *upcoming(struct token **rest)
{
    for (; *rest && (*rest)->leaves; *rest = (*rest)->next)
        (*rest)->leaves->is_busy = false;
    return *rest;
}

static struct token *take(struct token **rest)
{
    struct token *const token = upcoming(rest);
    if (token)
        *rest = token->next;
    return token;
}

/* Reads "(a, b, ...)" or "(a, more...)" off the definition. */
static void read_parameters(struct call *call)
{
    token_accept(&call->next, "(");
    while (!token_accept(&call->next, ")") && !call->preprocessor->failed) {
        const struct token *const name = call->next;
        const bool is_named = name && name->kind == TOKEN_NAME;
        call->next = is_named ? name->next : name;
        call->is_variadic = token_accept(&call->next, "...");
        if (!is_named && !call->is_variadic)
            fail_call(call, name ? name->places[0] : call->place,
                      "needs a parameter's name or ')' here");
        charge(call->preprocessor, call->place, sizeof(struct argument));
        APPEND(call->preprocessor->arena, call->arguments)->parameter =
            is_named ? name->text : span_of("__VA_ARGS__");
        token_accept(&call->next, ",");
    }
}

NOT_INLINED static void read_arguments(struct call *call, struct token **rest)
{
    read_parameters(call);
    const size_t wanted = call->arguments.count;
    size_t given = 0;
    size_t depth = 0;
    take(rest);
    struct token *token = take(rest);
    for (; token && (depth > 0 || !token_is(token, ")")); token = take(rest)) {
        depth += token_is(token, "(");
        depth -= token_is(token, ")");
        given = given > 0 ? given : 1;
        if (depth == 0 && token_is(token, ",") && !(call->is_variadic && given == wanted))
            given++;
        else if (given <= wanted)
            push(&call->arguments.items[given - 1].tokens, token);
    }
    call->omits_variadic = given < wanted;
    /* F() suits a macro with no parameter, and also one with a single parameter. */
    if (!token)
        fail_call(call, call->place, "has no ')' after its arguments");
    else if (given > wanted || (given > 0 ? given : 1) + call->is_variadic < wanted)
        fail_call(call, call->place,
                  arena_printf(call->preprocessor->arena, "takes %zu argument%s, but is given %zu",
                               wanted, plural(wanted), given));
}

static struct argument *argument_named(const struct call *call, const struct token *token)
{
    charge(call->preprocessor, call->place, 1 + call->arguments.count);
    for (size_t i = 0; token && i < call->arguments.count; i++)
        if (span_equal(call->arguments.items[i].parameter, token->text))
            return &call->arguments.items[i];
    return NULL;
}

/* Makes `*token` the result of # or ##, which must be exactly one token. */
static void lex_result(const struct call *call, struct placed_buffer *text, struct token *token)
{
    charge(call->preprocessor, call->place, text->places.capacity * sizeof(struct place));
    struct lexer lexer = lexer_over(NULL, placed_finish(text, call->place));
    const bool follows_space = token->follows_space;
    *token = lexer_next(&lexer);
    token->follows_space = follows_space;
    if (token->text.size != text->text.size)
        fail_call(call, call->place,
                  arena_printf(text->text.arena, "makes '%s', which is not one token",
                               text_excerpt(text->text.arena, buffer_span(&text->text))));
}

NOT_INLINED static void stringize(const struct call *call, const struct token *first,
                                  struct token *result)
{
    struct placed_buffer text = { .text.arena = call->preprocessor->arena };
    placed_add(&text, '"', call->place);
    for (const struct token *token = first; token; token = token->next) {
        if (token->follows_space && token != first)
            placed_add(&text, ' ', token->places[0]);
        for (size_t i = 0; i < token->text.size; i++) {
            if (token->text.data[i] == '"' || token->text.data[i] == '\\')
                placed_add(&text, '\\', token->places[i]);
            placed_add(&text, token->text.data[i], token->places[i]);
        }
    }
    placed_add(&text, '"', call->place);
    lex_result(call, &text, result);
}

/* Joins the two lists, making one token of the two that meet. */
NOT_INLINED static void paste(const struct call *call, struct token_list *left,
                              struct token_list right)
{
    if (left->last && right.first) {
        const struct token *const halves[] = { left->last, right.first };
        struct placed_buffer text = { .text.arena = call->preprocessor->arena };
        for (size_t half = 0; half < COUNT_OF(halves); half++)
            for (size_t i = 0; i < halves[half]->text.size; i++)
                placed_add(&text, halves[half]->text.data[i], halves[half]->places[i]);
        lex_result(call, &text, left->last);
        right.first = right.first->next;
    }
    concatenate(left, right);
}

/* What the definition's next token stands for. Beside # and ##, an argument is not expanded. */
static struct token_list operand(struct call *call, bool follows_paste)
{
    struct preprocessor *const preprocessor = call->preprocessor;
    const struct token *const first = call->next;
    struct argument *const argument = argument_named(call, first);
    const bool is_pasted = follows_paste || token_is(first->next, "##");
    if (argument && !is_pasted && !argument->is_expanded) {
        argument->is_expanded = true;
        preprocessor->depth++;
        argument->expanded =
            tokens_expand(preprocessor, copy(preprocessor, argument->tokens.first).first).first;
        preprocessor->depth--;
    }
    struct token_list list = { 0 };
    call->next = first->next;
    if (argument)
        list = copy(preprocessor, is_pasted ? argument->tokens.first : argument->expanded);
    else
        token_list_add(preprocessor, &list, first);
    if (!list.first)
        return list;
    list.first->follows_space = first->follows_space;
    if (token_is(first, "#") && argument_named(call, call->next)) {
        stringize(call, argument_named(call, call->next)->tokens.first, list.first);
        call->next = call->next->next;
    }
    return list;
}

/* In `, ##__VA_ARGS__` nothing is pasted: the comma is dropped if there are no such arguments. */
static bool is_comma_before_variadic(const struct call *call, struct token_list left)
{
    return call->is_variadic && token_is(left.last, ",") &&
           argument_named(call, call->next) == &call->arguments.items[call->arguments.count - 1];
}

static struct token_list substitute(struct call *call)
{
    struct token_list list = { 0 };
    while (call->next && !call->preprocessor->failed) {
        struct token_list piece = operand(call, false);
        while (token_accept(&call->next, "##") && call->next && !call->preprocessor->failed) {
            if (!is_comma_before_variadic(call, piece)) {
                paste(call, &piece, operand(call, true));
                continue;
            }
            concatenate(&piece, operand(call, true));
            if (call->omits_variadic)
                piece = (struct token_list){ 0 };
        }
        concatenate(&list, piece);
    }
    return list;
}

/* Puts what the macro stands for in front of `*rest`. False if it lacks the '(' that it needs. */
static bool call_macro(struct preprocessor *preprocessor, struct hlsl_macro *macro,
                       const struct token *name, struct token **rest)
{
    if (macro_has_parameters(macro) && !token_is(upcoming(rest), "("))
        return false;
    /* The call is in the arena, since calls nest and stacks may be small. */
    struct call *const call = NEW(preprocessor->arena, struct call);
    *call = (struct call){ preprocessor, macro, name->places[0], macro->definition.tokens };
    if (macro_has_parameters(macro))
        read_arguments(call, rest);
    if (preprocessor->depth > LIMIT_HLSL_DEPTH)
        fail_call(call, call->place,
                  arena_printf(preprocessor->arena,
                               "is nested in arguments deeper than the limit of %d",
                               LIMIT_HLSL_DEPTH));
    if (macro->definition.stray_piece.line != 0)
        fail_call(call, macro->definition.stray_piece,
                  "has ended before this piece; the line above needs a backslash at its very end");
    charge(preprocessor, call->place, sizeof *call + sizeof(struct token));
    struct token_list list = substitute(call);
    push(&list, NEW(preprocessor->arena, struct token));
    list.first->follows_space = name->follows_space;
    list.last->leaves = macro;
    list.last->next = *rest;
    *rest = list.first;
    macro->is_busy = true;
    return true;
}

/*
 * A macro that has only one definition is no doubt to a string, since the file would not compile
 * without it. A condition is different, because it takes an undefined name for 0.
 */
static void note_doubt(struct preprocessor *preprocessor, const struct definition *definition)
{
    if (definition->value_doubt)
        preprocessor->doubt = definition->value_doubt;
    else if (definition->existence_doubt &&
             (preprocessor->is_in_condition || definition->existence_doubt->skips_include))
        preprocessor->doubt = definition->existence_doubt;
}

struct token_list tokens_expand(struct preprocessor *preprocessor, struct token *rest)
{
    struct token_list done = { 0 };
    /* The name after `defined` stays as it is, even if a macro has produced that word. */
    bool is_kept = false;
    for (struct token *token; !preprocessor->failed && (token = take(&rest));) {
        struct hlsl_macro *const macro = is_kept ? NULL : macro_find(preprocessor, token->text);
        token->is_spent |= macro && macro->is_busy;
        if (macro)
            note_doubt(preprocessor, &macro->definition);
        if (!macro || !macro->definition.exists || token->is_spent ||
            !call_macro(preprocessor, macro, token, &rest))
            push(&done, token);
        is_kept = is_kept ? token_is(token, "(")
                          : preprocessor->is_in_condition && preprocessor->depth == 0 &&
                                token_is(token, "defined");
    }
    return done;
}
