/* The elements of one C array. */
#include "wrappers/c_source.h"

#include "text/spelling.h"

bool c_opens_cast(struct c_lexer lexer)
{
    return lexer.previous.kind == C_NAME && c_token_is(lexer.token, "{") &&
           c_next_token(&lexer).kind == C_INTEGER && c_next_is(lexer, "}");
}

/* Whether `name(1)` is surely 1, as `uint8_t(1)` and `UINT32_C(1)` are, and `SLOT(1)` is not. */
static bool is_type_name(struct span name)
{
    static const char *const types[] = { "char", "short", "int",   "long", "unsigned", "byte",
                                         "uint", "word",  "dword", "u8",   "u32" };
    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (spelled_like(name, types[i]))
            return true;
    return span_ends_with(name, "_t") || span_ends_with(name, "_C");
}

/*
 * Passes over the casts and the sign that lead to an integer. False if none follows. `first_cast`
 * is the name around the run's first element, which is harmless if that starts a container.
 */
static bool reach_integer(struct c_lexer *lexer, struct span first_cast)
{
    /* A cast ends in a bracket. Anything else before the integer, as in `BASE + 2`, is no cast. */
    bool is_cast_complete = true;
    for (; lexer->token.kind == C_NAME || c_token_is(lexer->token, "()<>:") || c_opens_cast(*lexer);
         c_next_token(lexer)) {
        if (c_token_is(lexer->token, "(") && lexer->previous.kind == C_NAME &&
            !span_equal(lexer->previous.text, first_cast) && !is_type_name(lexer->previous.text))
            return false;
        is_cast_complete = c_token_is(lexer->token, "(){");
    }
    if (c_token_is(lexer->token, "+-"))
        c_next_token(lexer);
    return is_cast_complete && lexer->token.kind == C_INTEGER;
}

/* Moves from an integer to the token after the brackets that close its casts. */
static void leave_integer(struct c_lexer *lexer)
{
    const bool is_in_cast =
        lexer->before_previous.kind == C_NAME && c_token_is(lexer->previous, "{");
    if (c_token_is(c_next_token(lexer), "}") && is_in_cast)
        c_next_token(lexer);
    while (c_token_is(lexer->token, ")"))
        c_next_token(lexer);
}

/* At the brace that closes a row: if another follows, fills this one with zeros and enters that. */
static bool enter_next_row(struct arena *arena, struct c_lexer *lexer, size_t row_length,
                           struct c_run *run)
{
    struct c_lexer ahead = *lexer;
    const size_t zeros = (row_length - run->elements.count % row_length) % row_length;
    if (!c_token_is(c_next_token(&ahead), ",") || !c_token_is(c_next_token(&ahead), "{") ||
        zeros > run->spare_zeros)
        return false;
    run->spare_zeros -= zeros;
    const uint32_t end = run->elements.items[run->elements.count - 1].end;
    for (size_t i = 0; i < zeros; i++)
        *APPEND(arena, run->elements) = (struct c_element){ end, end };
    c_next_token(&ahead);
    *lexer = ahead;
    return true;
}

static void read_integers(struct arena *arena, struct c_lexer *lexer, size_t row_length,
                          struct c_run *run)
{
    struct c_lexer ahead = *lexer;
    const struct span first_cast = lexer->before_previous.text;
    bool goes_on = true;
    do {
        *lexer = ahead;
        const bool is_negative = c_token_is(ahead.previous, "-");
        const struct c_token first = is_negative ? ahead.previous : ahead.token;
        *APPEND(arena, run->elements) =
            (struct c_element){ (uint32_t)offset_in(ahead.scanner.source.text, first.text),
                                (uint32_t)ahead.scanner.at,
                                is_negative ? 0 - ahead.token.value : ahead.token.value };
        leave_integer(&ahead);
        /* In `4 + 1`, the 4 is no element. */
        run->elements.count -= c_token_is(ahead.token, C_OPERATORS);
        goes_on = c_token_is(ahead.token, ",");
        if (goes_on)
            c_next_token(&ahead);
        if (row_length > 0 && c_token_is(ahead.token, "}"))
            goes_on = enter_next_row(arena, &ahead, row_length, run);
        run->stop = ahead.token;
    } while (goes_on && reach_integer(&ahead, first_cast));
}

static void read_strings(struct arena *arena, struct c_lexer *lexer, struct c_run *run)
{
    for (struct c_lexer ahead = *lexer; ahead.token.kind == C_STRING;
         run->stop = c_next_token(&ahead)) {
        *lexer = ahead;
        struct scanner inside = { .source.text = scanner_since(&ahead.scanner, 0),
                                  .at = ahead.scanner.at - ahead.token.text.size + 1 };
        while (!scanner_at_end(&inside) && scanner_peek(&inside, 0) != '"') {
            if (scanner_accept(&inside, "\\\n") || scanner_accept(&inside, "\\\r\n"))
                continue;
            struct c_element *const element = APPEND(arena, run->elements);
            element->start = (uint32_t)inside.at;
            element->value = c_take_quoted_byte(&inside);
            element->end = (uint32_t)inside.at;
        }
    }
}

void c_read_run(struct arena *arena, struct c_lexer *lexer, size_t row_length, struct c_run *run)
{
    run->elements.count = 0;
    if (lexer->token.kind == C_STRING)
        read_strings(arena, lexer, run);
    else
        read_integers(arena, lexer, row_length, run);
}
