/* The expression of an #if. */
#include "rootsig/hlsl/macros.h"

#include "text/number.h"
#include "text/text.h"

/* As in C, a value is signed unless a literal with the suffix u went into it. */
struct value {
    uint64_t bits;
    bool is_unsigned;
    bool is_doubtful;
};

struct evaluator {
    struct macro_table *table;
    struct doubt *own;
    const struct token_link *next;
    unsigned depth;
    /* The last doubt about a name. */
    struct doubt *doubt;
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

struct condition condition_defined(const struct macro_table *table, struct span name,
                                   struct doubt *own)
{
    const struct hlsl_macro *const macro = macro_table_find(table, name);
    if (macro && (macro->is_defined || macro->is_known_undefined || macro->defined_doubt))
        return (struct condition){ macro->is_defined, macro->defined_doubt };
    /* Compilers define names such as __SHADER_TARGET_MAJOR themselves. */
    if (!table->lacks_file && !span_starts_with(name, "__"))
        return (struct condition){ false };
    own->name = name;
    return (struct condition){ false, own };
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
        macro_table_fail(evaluator->table, evaluator->own->place,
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

/* Takes the next token, which must be there. */
static const struct token *take(struct evaluator *evaluator)
{
    static const struct token end = { .kind = TOKEN_END };
    const struct token_link *const link = evaluator->next;
    evaluator->is_broken |= !link;
    evaluator->next = link ? link->next : NULL;
    return link ? &link->token : &end;
}

static struct value look_up(struct evaluator *evaluator, struct span name)
{
    const struct condition found = condition_defined(evaluator->table, name, evaluator->own);
    evaluator->doubt = found.doubt ? found.doubt : evaluator->doubt;
    return (struct value){ found.holds, false, found.doubt != NULL };
}

static struct value defined_operand(struct evaluator *evaluator)
{
    const bool has_brackets = accept(evaluator, "(");
    const struct token *const name = take(evaluator);
    evaluator->is_broken |= name->kind != TOKEN_NAME;
    if (has_brackets)
        expect(evaluator, ")");
    return look_up(evaluator, name->text);
}

static struct value atom(struct evaluator *evaluator)
{
    struct value value = truth(false);
    const struct token *const token = take(evaluator);
    if (token_is(token, "true") || token_is(token, "false"))
        return truth(token_is(token, "true"));
    if (token_is(token, "defined"))
        return defined_operand(evaluator);
    if (token->kind == TOKEN_NAME)
        return (struct value){ 0, false, look_up(evaluator, token->text).is_doubtful };
    struct span digits = token->text;
    while (digits.size > 0 && span_has(span_of("uUlL"), digits.data[digits.size - 1]))
        value.is_unsigned |= to_lower(digits.data[--digits.size]) == 'u';
    evaluator->is_broken |= parse_unsigned(digits, &value.bits) != NUMBER_OK;
    value.is_unsigned |= value.bits > INT64_MAX;
    return value;
}

static struct value unary(struct evaluator *evaluator)
{
    if (accept(evaluator, "!")) {
        const struct value operand = nested(evaluator, unary);
        return (struct value){ operand.bits == 0, false, operand.is_doubtful };
    }
    const bool inverts = accept(evaluator, "~");
    if (inverts || accept(evaluator, "-")) {
        struct value value = nested(evaluator, unary);
        value.bits = inverts ? ~value.bits : 0 - value.bits;
        return value;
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

/* Whether this operand decides the result alone, as the 0 of `0 && X` does. */
static bool settles(enum operator_kind kind, struct value operand)
{
    return !operand.is_doubtful && (operand.bits ? kind == OR : kind == AND);
}

static struct value combine(enum operator_kind kind, struct value left, struct value right)
{
    struct value value = apply(kind, left, right);
    if (!settles(kind, left) && !settles(kind, right))
        value.is_doubtful = left.is_doubtful || right.is_doubtful;
    return value;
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
            value = combine(kind, value, binary(evaluator, operators[kind].precedence));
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
    const struct value chosen = value.bits ? if_true : if_false;
    return (struct value){ chosen.bits, if_true.is_unsigned || if_false.is_unsigned,
                           value.is_doubtful || chosen.is_doubtful };
}

struct condition condition_evaluate(struct macro_table *table, struct token_list line,
                                    struct doubt *own)
{
    table->doubt = NULL;
    table->is_in_condition = true;
    struct evaluator evaluator = { table, own, token_list_expand(table, line).first };
    table->is_in_condition = false;
    const struct value value = expression(&evaluator);
    if (evaluator.is_broken || evaluator.next)
        return (struct condition){ false, own };
    return (struct condition){ value.bits != 0,
                               value.is_doubtful ? evaluator.doubt : table->doubt };
}
