#include "rootsig/hlsl/condition.h"

#include "text/number.h"
#include "text/text.h"

/* As in C, a value is signed unless a literal with the suffix u went into it. */
struct value {
    uint64_t bits;
    bool is_unsigned;
};

struct evaluator {
    struct macro_table *table;
    struct place place;
    const struct token_link *next;
    unsigned depth;
    bool is_doubtful;
    struct span doubted_name;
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

static struct value expression(struct evaluator *evaluator);

struct condition condition_defined(const struct macro_table *table, struct span name)
{
    const struct hlsl_macro *const macro = macro_table_find(table, name);
    if (macro && macro->is_known_undefined && !macro->is_doubtful)
        return (struct condition){ false, false };
    if (macro && (macro->is_defined || macro->is_doubtful))
        return (struct condition){ macro->is_defined, !macro->is_defined };
    /* Compilers define names such as __SHADER_TARGET_MAJOR themselves. */
    const bool is_doubtful = table->missing_include.size > 0 || span_starts_with(name, "__");
    return (struct condition){ false, is_doubtful, is_doubtful ? name : (struct span){ NULL, 0 } };
}

static bool look_up(struct evaluator *evaluator, struct span name)
{
    const struct condition defined = condition_defined(evaluator->table, name);
    evaluator->is_doubtful |= defined.is_doubtful;
    if (defined.doubted_name.size > 0)
        evaluator->doubted_name = defined.doubted_name;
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

static struct value truth(bool holds)
{
    return (struct value){ holds, false };
}

/* Goes one level deeper, unless the condition is broken or too deep. The caller comes back up. */
static bool descend(struct evaluator *evaluator)
{
    if (++evaluator->depth > LIMIT_HLSL_DEPTH) {
        macro_table_fail(evaluator->table, evaluator->place,
                         arena_printf(evaluator->table->index.arena,
                                      "this condition is nested deeper than the limit of %d",
                                      LIMIT_HLSL_DEPTH));
        evaluator->is_broken = true;
    }
    return !evaluator->is_broken;
}

static struct value nested(struct evaluator *evaluator, struct value (*parse)(struct evaluator *))
{
    const struct value value = descend(evaluator) ? parse(evaluator) : truth(false);
    evaluator->depth--;
    return value;
}

static struct value atom(struct evaluator *evaluator)
{
    struct value value = truth(false);
    if (!evaluator->next) {
        evaluator->is_broken = true;
        return value;
    }
    const struct token *const token = &evaluator->next->token;
    evaluator->next = evaluator->next->next;
    if (token_is(token, "true") || token_is(token, "false"))
        return truth(token_is(token, "true"));
    if (token->kind == TOKEN_NAME) {
        look_up(evaluator, token->text);
        return value;
    }
    struct span digits = token->text;
    while (digits.size > 0 && span_has(span_of("uUlL"), digits.data[digits.size - 1]))
        value.is_unsigned |= to_lower(digits.data[--digits.size]) == 'u';
    evaluator->is_broken |= parse_unsigned(digits, &value.bits) != NUMBER_OK;
    value.is_unsigned |= value.bits > INT64_MAX;
    return value;
}

static struct value unary(struct evaluator *evaluator)
{
    if (accept(evaluator, "!"))
        return truth(nested(evaluator, unary).bits == 0);
    const bool inverts = accept(evaluator, "~");
    if (inverts || accept(evaluator, "-")) {
        const struct value operand = nested(evaluator, unary);
        return (struct value){ inverts ? ~operand.bits : 0 - operand.bits, operand.is_unsigned };
    }
    if (accept(evaluator, "+"))
        return nested(evaluator, unary);
    if (!accept(evaluator, "("))
        return atom(evaluator);
    const struct value value = nested(evaluator, expression);
    expect(evaluator, ")");
    return value;
}

/*
 * Division by zero gives 0. A file that compiles has it only where it is unused, as in 1 || 1 / 0.
 */
static uint64_t quotient(uint64_t a, uint64_t b, bool is_unsigned)
{
    if (b == 0 || is_unsigned)
        return b == 0 ? 0 : a / b;
    return b == UINT64_MAX ? 0 - a : (uint64_t)((int64_t)a / (int64_t)b);
}

static bool is_less(uint64_t a, uint64_t b, bool is_unsigned)
{
    return is_unsigned ? a < b : (int64_t)a < (int64_t)b;
}

static struct value apply(enum operator_kind kind, struct value left, struct value right)
{
    const bool is_unsigned = left.is_unsigned || right.is_unsigned;
    const uint64_t a = left.bits;
    const uint64_t b = right.bits;
    switch (kind) {
    case OR:
        return truth(a || b);
    case AND:
        return truth(a && b);
    case BIT_OR:
        return (struct value){ a | b, is_unsigned };
    case BIT_XOR:
        return (struct value){ a ^ b, is_unsigned };
    case BIT_AND:
        return (struct value){ a & b, is_unsigned };
    case EQUAL:
        return truth(a == b);
    case UNEQUAL:
        return truth(a != b);
    case LESS:
        return truth(is_less(a, b, is_unsigned));
    case GREATER:
        return truth(is_less(b, a, is_unsigned));
    case AT_MOST:
        return truth(!is_less(b, a, is_unsigned));
    case AT_LEAST:
        return truth(!is_less(a, b, is_unsigned));
    case SHIFT_LEFT:
        return (struct value){ a << (b % 64), left.is_unsigned };
    case SHIFT_RIGHT:
        return (struct value){ is_less(a, 0, left.is_unsigned) ? ~(~a >> (b % 64)) : a >> (b % 64),
                               left.is_unsigned };
    case PLUS:
        return (struct value){ a + b, is_unsigned };
    case MINUS:
        return (struct value){ a - b, is_unsigned };
    case TIMES:
        return (struct value){ a * b, is_unsigned };
    case DIVIDED:
        return (struct value){ quotient(a, b, is_unsigned), is_unsigned };
    default:
        return (struct value){ a - quotient(a, b, is_unsigned) * b, is_unsigned };
    }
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

static struct value binary(struct evaluator *evaluator, unsigned precedence)
{
    struct value value = unary(evaluator);
    for (enum operator_kind kind; (kind = accept_operator(evaluator, precedence)) != NO_OPERATOR;) {
        if (descend(evaluator))
            value = apply(kind, value, binary(evaluator, operators[kind].precedence));
        evaluator->depth--;
    }
    return value;
}

static struct value expression(struct evaluator *evaluator)
{
    const struct value value = binary(evaluator, 0);
    if (!accept(evaluator, "?"))
        return value;
    const struct value if_true = nested(evaluator, expression);
    expect(evaluator, ":");
    const struct value if_false = nested(evaluator, expression);
    return (struct value){ value.bits ? if_true.bits : if_false.bits,
                           if_true.is_unsigned || if_false.is_unsigned };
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
                                    struct place place)
{
    struct evaluator evaluator = { table, place, line.first };
    table->doubted = NULL;
    evaluator.next = token_list_expand(table, without_defined(&evaluator)).first;
    const struct value value = expression(&evaluator);
    if (evaluator.is_broken || evaluator.next)
        return (struct condition){ .is_doubtful = true };
    return (struct condition){ value.bits != 0, evaluator.is_doubtful || table->doubted,
                               evaluator.doubted_name };
}
