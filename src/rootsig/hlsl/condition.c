/* The expression of an #if. */
#include "rootsig/hlsl/preprocessor.h"

#include "text/number.h"

/* As in C, a value is signed unless a literal with the suffix u went into it. */
struct value {
    uint64_t bits;
    bool is_unsigned;
    bool is_doubtful;
};

struct evaluator {
    struct preprocessor *preprocessor;
    struct doubt *own;
    const struct token *next;
    unsigned depth;
    /* The last doubt about a name. */
    struct doubt *doubt;
    bool is_broken;
};

/* How tightly an operator binds. */
enum precedence {
    CHOICE,
    OR,
    AND,
    BIT_OR,
    BIT_XOR,
    BIT_AND,
    EQUALITY,
    ORDER,
    SHIFT,
    SUM,
    PRODUCT,
    PREFIX,
};

static const struct names operators =
    NAMES({ "||", OR }, { "&&", AND }, { "|", BIT_OR }, { "^", BIT_XOR }, { "&", BIT_AND },
          { "==", EQUALITY }, { "!=", EQUALITY }, { "<", ORDER }, { ">", ORDER }, { "<=", ORDER },
          { ">=", ORDER }, { "<<", SHIFT }, { ">>", SHIFT }, { "+", SUM }, { "-", SUM },
          { "*", PRODUCT }, { "/", PRODUCT }, { "%", PRODUCT });

static struct value expression(struct evaluator *evaluator, uint64_t loosest);

struct condition condition_defined(const struct preprocessor *preprocessor, struct span name,
                                   struct doubt *own)
{
    const struct hlsl_macro *const macro = macro_find(preprocessor, name);
    const struct definition *const known = macro ? &macro->definition : NULL;
    if (known && (known->exists || known->is_known_absent || known->existence_doubt))
        return (struct condition){ known->exists, known->existence_doubt };
    /* Compilers define names such as __SHADER_TARGET_MAJOR themselves. */
    if (!preprocessor->lacks_file && !span_starts_with(name, "__"))
        return (struct condition){ false };
    own->name = name;
    return (struct condition){ false, own };
}

static void expect(struct evaluator *evaluator, const char *symbol)
{
    evaluator->is_broken |= !token_accept(&evaluator->next, symbol);
}

static struct value number(struct evaluator *evaluator, struct span digits)
{
    struct value value = { 0 };
    while (digits.size > 0 && span_has(span_of("uUlL"), digits.data[digits.size - 1]))
        value.is_unsigned |= to_lower(digits.data[--digits.size]) == 'u';
    evaluator->is_broken |= parse_unsigned(digits, &value.bits) != NUMBER_OK;
    value.is_unsigned |= value.bits > INT64_MAX;
    return value;
}

/* A number, a name, or `defined` and a name. A name that is left after expansion counts as 0. */
NOT_INLINED static struct value atom(struct evaluator *evaluator)
{
    const bool is_test = token_accept(&evaluator->next, "defined");
    const bool has_brackets = is_test && token_accept(&evaluator->next, "(");
    const struct token *const token = evaluator->next;
    if (!token || (is_test && token->kind != TOKEN_NAME)) {
        evaluator->is_broken = true;
        return (struct value){ 0 };
    }
    evaluator->next = token->next;
    if (has_brackets)
        expect(evaluator, ")");
    if (token->kind != TOKEN_NAME)
        return number(evaluator, token->text);
    if (!is_test && (token_is(token, "true") || token_is(token, "false")))
        return (struct value){ token_is(token, "true") };
    const struct condition found =
        condition_defined(evaluator->preprocessor, token->text, evaluator->own);
    evaluator->doubt = found.doubt ? found.doubt : evaluator->doubt;
    return (struct value){ is_test && found.holds, false, found.doubt != NULL };
}

static struct value unary(struct evaluator *evaluator)
{
    const struct token *const token = evaluator->next;
    if (!token || token->text.size != 1 || !span_has(span_of("(!~+-"), token->text.data[0]))
        return atom(evaluator);
    evaluator->next = token->next;
    struct value value = expression(evaluator, token_is(token, "(") ? CHOICE : PREFIX);
    if (token_is(token, "("))
        expect(evaluator, ")");
    else if (token_is(token, "!"))
        value = (struct value){ value.bits == 0, false, value.is_doubtful };
    else if (!token_is(token, "+"))
        value.bits = token_is(token, "~") ? ~value.bits : 0 - value.bits;
    return value;
}

/* Division by zero gives 0. A file that compiles has it only where it is unused: 1 || 1 / 0. */
static uint64_t quotient(uint64_t a, uint64_t b, bool is_unsigned)
{
    if (b == 0 || is_unsigned)
        return b == 0 ? 0 : a / b;
    return b == UINT64_MAX ? 0 - a : (uint64_t)((int64_t)a / (int64_t)b);
}

static uint64_t compute(const struct name *symbol, uint64_t a, uint64_t b, bool is_unsigned)
{
    const char sign = symbol->text[0];
    const bool is_less = is_unsigned ? a < b : (int64_t)a < (int64_t)b;
    switch (symbol->value) {
    case OR:
        return a || b;
    case AND:
        return a && b;
    case BIT_OR:
        return a | b;
    case BIT_XOR:
        return a ^ b;
    case BIT_AND:
        return a & b;
    case EQUALITY:
        return (a == b) == (sign == '=');
    case ORDER:
        return a == b ? symbol->text[1] == '=' : is_less == (sign == '<');
    case SHIFT:
        if (sign == '<')
            return a << (b % 64);
        return is_unsigned || a <= INT64_MAX ? a >> (b % 64) : ~(~a >> (b % 64));
    case SUM:
        return sign == '+' ? a + b : a - b;
    default:
        if (sign == '*')
            return a * b;
        return sign == '/' ? quotient(a, b, is_unsigned) : a - quotient(a, b, is_unsigned) * b;
    }
}

/* Whether this operand decides the result alone, as the 0 of `0 && X` does. */
static bool settles(uint64_t kind, struct value operand)
{
    return !operand.is_doubtful && kind == (operand.bits ? OR : AND);
}

NOT_INLINED static struct value apply(const struct name *symbol, struct value left,
                                      struct value right)
{
    const uint64_t kind = symbol->value;
    const bool is_unsigned = left.is_unsigned || (right.is_unsigned && kind != SHIFT);
    const bool is_truth = kind <= AND || kind == EQUALITY || kind == ORDER;
    const bool is_settled = settles(kind, left) || settles(kind, right);
    return (struct value){ compute(symbol, left.bits, right.bits, is_unsigned),
                           is_unsigned && !is_truth,
                           (left.is_doubtful || right.is_doubtful) && !is_settled };
}

/* After the '?'. */
static struct value choose(struct evaluator *evaluator, struct value test)
{
    const struct value if_true = expression(evaluator, CHOICE);
    expect(evaluator, ":");
    const struct value if_false = expression(evaluator, CHOICE);
    const struct value chosen = test.bits ? if_true : if_false;
    return (struct value){ chosen.bits, if_true.is_unsigned || if_false.is_unsigned,
                           test.is_doubtful || chosen.is_doubtful };
}

/* Stops at an operator that binds less tightly than `loosest`. */
static struct value expression(struct evaluator *evaluator, uint64_t loosest)
{
    if (evaluator->depth > LIMIT_HLSL_DEPTH) {
        preprocessor_fail(evaluator->preprocessor, evaluator->own->place,
                          "this condition is nested deeper than the limit of %d", LIMIT_HLSL_DEPTH);
        return (struct value){ 0 };
    }
    evaluator->depth++;
    struct value value = unary(evaluator);
    for (const struct name *symbol;
         evaluator->next && (symbol = names_find_exactly(&operators, evaluator->next->text)) &&
         symbol->value >= loosest;) {
        evaluator->next = evaluator->next->next;
        value = apply(symbol, value, expression(evaluator, symbol->value + 1));
    }
    if (loosest == CHOICE && token_accept(&evaluator->next, "?"))
        value = choose(evaluator, value);
    evaluator->depth--;
    return value;
}

struct condition condition_evaluate(struct preprocessor *preprocessor, struct token *line,
                                    struct doubt *own)
{
    preprocessor->doubt = NULL;
    preprocessor->is_in_condition = true;
    struct evaluator evaluator = { preprocessor, own, tokens_expand(preprocessor, line).first };
    preprocessor->is_in_condition = false;
    const struct value value = expression(&evaluator, CHOICE);
    if (evaluator.is_broken || evaluator.next)
        return (struct condition){ false, own };
    return (struct condition){ value.bits != 0,
                               value.is_doubtful ? evaluator.doubt : preprocessor->doubt };
}
