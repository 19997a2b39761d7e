#include "rootsig/hlsl/condition.h"

#include "text/number.h"
#include "text/text.h"

/* Values are signed, but travel unsigned so that they wrap. */
struct evaluator {
    struct macro_table *table;
    struct place place;
    bool after_include;
    const struct token_link *next;
    unsigned depth;
    bool is_doubtful;
    bool is_broken;
};

enum operator_kind {
    OR,
    AND,
    BIT_OR,
    BIT_XOR,
    BIT_AND,
    EQUAL,
    UNEQUAL,
    LESS,
    GREATER,
    AT_MOST,
    AT_LEAST,
    SHIFT_LEFT,
    SHIFT_RIGHT,
    PLUS,
    MINUS,
    TIMES,
    DIVIDED,
    MODULO,
    NO_OPERATOR,
};

static const struct {
    const char *symbol;
    unsigned precedence;
} operators[] = {
    [OR] = { "||", 1 },          [AND] = { "&&", 2 },      [BIT_OR] = { "|", 3 },
    [BIT_XOR] = { "^", 4 },      [BIT_AND] = { "&", 5 },   [EQUAL] = { "==", 6 },
    [UNEQUAL] = { "!=", 6 },     [LESS] = { "<", 7 },      [GREATER] = { ">", 7 },
    [AT_MOST] = { "<=", 7 },     [AT_LEAST] = { ">=", 7 }, [SHIFT_LEFT] = { "<<", 8 },
    [SHIFT_RIGHT] = { ">>", 8 }, [PLUS] = { "+", 9 },      [MINUS] = { "-", 9 },
    [TIMES] = { "*", 10 },       [DIVIDED] = { "/", 10 },  [MODULO] = { "%", 10 },
};

static uint64_t expression(struct evaluator *evaluator);

struct condition condition_defined(const struct macro_table *table, struct span name,
                                   bool after_include)
{
    const struct hlsl_macro *const macro = macro_table_find(table, name);
    if (macro && (macro->is_defined || macro->is_doubtful))
        return (struct condition){ macro->is_defined, !macro->is_defined };
    /* Compilers define names such as __SHADER_TARGET_MAJOR themselves. */
    return (struct condition){ false, after_include || span_starts_with(name, "__") };
}

static bool look_up(struct evaluator *evaluator, struct span name)
{
    const struct condition defined =
        condition_defined(evaluator->table, name, evaluator->after_include);
    evaluator->is_doubtful |= defined.is_doubtful;
    return defined.holds;
}

static bool accept(struct evaluator *evaluator, const char *symbol)
{
    if (evaluator->is_broken || !evaluator->next || !token_is(&evaluator->next->token, symbol))
        return false;
    evaluator->next = evaluator->next->next;
    return true;
}

static void expect(struct evaluator *evaluator, const char *symbol)
{
    if (!accept(evaluator, symbol))
        evaluator->is_broken = true;
}

static uint64_t nested(struct evaluator *evaluator, uint64_t (*parse)(struct evaluator *))
{
    if (++evaluator->depth > LIMIT_HLSL_DEPTH) {
        macro_table_fail(evaluator->table, evaluator->place,
                         arena_printf(evaluator->table->index.arena,
                                      "this condition is nested deeper than the limit of %d",
                                      LIMIT_HLSL_DEPTH));
        evaluator->is_broken = true;
    }
    const uint64_t value = evaluator->is_broken ? 0 : parse(evaluator);
    evaluator->depth--;
    return value;
}

static uint64_t atom(struct evaluator *evaluator)
{
    if (!evaluator->next) {
        evaluator->is_broken = true;
        return 0;
    }
    const struct token *const token = &evaluator->next->token;
    evaluator->next = evaluator->next->next;
    if (token_is(token, "true") || token_is(token, "false"))
        return token_is(token, "true");
    if (token->kind == TOKEN_NAME) {
        look_up(evaluator, token->text);
        return 0;
    }
    struct span digits = token->text;
    while (digits.size > 0 && span_has(span_of("uUlL"), digits.data[digits.size - 1]))
        digits.size--;
    uint64_t value = 0;
    evaluator->is_broken |= parse_unsigned(digits, &value) != NUMBER_OK;
    return value;
}

static uint64_t unary(struct evaluator *evaluator)
{
    if (accept(evaluator, "!"))
        return !nested(evaluator, unary);
    if (accept(evaluator, "~"))
        return ~nested(evaluator, unary);
    if (accept(evaluator, "-"))
        return 0 - nested(evaluator, unary);
    if (accept(evaluator, "+"))
        return nested(evaluator, unary);
    if (!accept(evaluator, "("))
        return atom(evaluator);
    const uint64_t value = nested(evaluator, expression);
    expect(evaluator, ")");
    return value;
}

/* A file that compiles divides by zero only where the result does not count. */
static int64_t quotient(int64_t x, int64_t y)
{
    return y == 0 || (x == INT64_MIN && y == -1) ? 0 : x / y;
}

static uint64_t apply(enum operator_kind kind, uint64_t a, uint64_t b)
{
    const int64_t x = (int64_t)a;
    const int64_t y = (int64_t)b;
    const uint64_t results[] = {
        [OR] = a || b,
        [AND] = a && b,
        [BIT_OR] = a | b,
        [BIT_XOR] = a ^ b,
        [BIT_AND] = a & b,
        [EQUAL] = a == b,
        [UNEQUAL] = a != b,
        [LESS] = (x < y),
        [GREATER] = (x > y),
        [AT_MOST] = x <= y,
        [AT_LEAST] = x >= y,
        [SHIFT_LEFT] = a << (b % 64),
        [SHIFT_RIGHT] = (uint64_t)(x >> (b % 64)),
        [PLUS] = a + b,
        [MINUS] = a - b,
        [TIMES] = a * b,
        [DIVIDED] = (uint64_t)quotient(x, y),
        [MODULO] = a - (uint64_t)quotient(x, y) * b,
    };
    return results[kind];
}

/* Takes the next token if it is an operator that binds more tightly than `precedence`. */
static enum operator_kind accept_operator(struct evaluator *evaluator, unsigned precedence)
{
    enum operator_kind kind = OR;
    while (kind < NO_OPERATOR &&
           !(operators[kind].precedence > precedence && accept(evaluator, operators[kind].symbol)))
        kind++;
    return kind;
}

static uint64_t binary(struct evaluator *evaluator, unsigned precedence)
{
    uint64_t value = unary(evaluator);
    for (;;) {
        const enum operator_kind kind = accept_operator(evaluator, precedence);
        if (kind == NO_OPERATOR)
            return value;
        value = apply(kind, value, binary(evaluator, operators[kind].precedence));
    }
}

static uint64_t expression(struct evaluator *evaluator)
{
    const uint64_t value = binary(evaluator, 0);
    if (!accept(evaluator, "?"))
        return value;
    const uint64_t if_true = nested(evaluator, expression);
    expect(evaluator, ":");
    const uint64_t if_false = nested(evaluator, expression);
    return value ? if_true : if_false;
}

/* The rest of the line with 1 or 0 for each `defined`, whose operand must not expand. */
static struct token_list without_defined(struct evaluator *evaluator)
{
    struct token_list line = { 0 };
    while (evaluator->next && !evaluator->is_broken) {
        struct token token = evaluator->next->token;
        evaluator->next = evaluator->next->next;
        if (token_is(&token, "defined")) {
            const bool has_brackets = accept(evaluator, "(");
            if (!evaluator->next)
                return (struct token_list){ 0 };
            token.text = span_of(look_up(evaluator, evaluator->next->token.text) ? "1" : "0");
            token.kind = TOKEN_NUMBER;
            evaluator->next = evaluator->next->next;
            if (has_brackets)
                expect(evaluator, ")");
        }
        token_list_add(evaluator->table, &line, token);
    }
    return line;
}

struct condition condition_evaluate(struct macro_table *table, struct token_list line,
                                    struct place place, bool after_include)
{
    struct evaluator evaluator = { table, place, after_include, line.first };
    table->doubted = NULL;
    evaluator.next = token_list_expand(table, without_defined(&evaluator)).first;
    const uint64_t value = expression(&evaluator);
    if (evaluator.is_broken || evaluator.next)
        return (struct condition){ .is_doubtful = true };
    return (struct condition){ value != 0, evaluator.is_doubtful || table->doubted };
}
