/* From one element of a C array to the next. */
#include "wrappers/c_source.h"

bool c_opens_cast(struct c_lexer lexer)
{
    return c_next_token(&lexer).kind == C_INTEGER && c_next_is(lexer, '}');
}

/* After the brace that closes a row: passes over `, {` if another row follows. */
static bool enter_next_row(struct c_lexer *lexer)
{
    return c_token_is(c_next_token(lexer), ',') && c_token_is(c_next_token(lexer), '{');
}

/* From `token` on: the casts and signs that lead to an integer, and that. False if none follows. */
static bool take_integer(struct c_lexer *lexer, struct c_token token, struct c_element *element,
                         bool *in_braces)
{
    /* A cast ends in a bracket. Anything else before the integer, as in `BASE + 2`, is no cast. */
    bool is_cast_complete = true;
    struct c_token last = { C_END };
    for (; token.kind != C_INTEGER; last = token, token = c_next_token(lexer)) {
        if (!c_token_is_any(token, "-+"))
            is_cast_complete = c_token_is_any(token, "(){");
        if (c_token_is(token, '-'))
            element->is_negative = !element->is_negative;
        else if (last.kind == C_NAME && c_token_is(token, '{') && c_opens_cast(*lexer))
            *in_braces = true;
        else if (token.kind != C_NAME && !c_token_is_any(token, "()<>:+"))
            return false;
    }
    element->start = c_token_is(last, '-') ? last.start : token.start;
    element->end = token.end;
    element->value = token.value;
    return is_cast_complete;
}

static bool next_integer(struct c_run *run)
{
    struct c_lexer lexer = run->lexer;
    struct c_element element = { .index = run->element.index + 1 };
    bool in_braces = run->in_braces;
    struct c_token token = c_next_token(&lexer);
    for (; c_token_is(token, ')') || (in_braces && c_token_is(token, '}'));
         token = c_next_token(&lexer))
        in_braces &= !c_token_is(token, '}');
    run->has_comma = c_token_is(token, ',');
    if (run->has_comma)
        token = c_next_token(&lexer);
    if (run->row_length > 0 && c_token_is(token, '}') && enter_next_row(&lexer)) {
        element.index += (run->row_length - element.index % run->row_length) % run->row_length;
        run->has_comma = true;
        token = c_next_token(&lexer);
    }
    run->stop = token;
    if (!run->has_comma || !take_integer(&lexer, token, &element, &in_braces))
        return false;
    run->element = element;
    run->lexer = lexer;
    run->in_braces = in_braces;
    return true;
}

static bool next_string_byte(struct c_run *run)
{
    struct c_lexer lexer = run->lexer;
    struct scanner inside = { .at = run->element.end };
    for (;;) {
        inside.source.text = scanner_since(&lexer.scanner, 0);
        while (scanner_accept(&inside, "\\\n") || scanner_accept(&inside, "\\\r\n"))
            continue;
        if (!scanner_at_end(&inside) && scanner_peek(&inside, 0) != '"')
            break;
        run->stop = c_next_token(&lexer);
        if (run->stop.kind != C_STRING)
            return false;
        inside.at = run->stop.start + 1;
        run->lexer = lexer;
    }
    run->element = (struct c_element){ inside.at, .index = run->element.index + 1 };
    run->element.value = c_take_quoted_byte(&inside);
    run->element.end = inside.at;
    return true;
}

bool c_run_next(struct c_run *run)
{
    return run->is_string ? next_string_byte(run) : next_integer(run);
}
