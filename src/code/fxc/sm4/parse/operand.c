/* Registers and literals. */
#include "code/fxc/sm4/parse/parser.h"

#include "text/number.h"
#include "text/spelling.h"

#include <inttypes.h>
#include <math.h>

enum {
    DOUBLE_HEX_DIGITS = 16,
};

static bool is_decimal_integer(struct span numeral)
{
    for (size_t i = 0; i < numeral.size; i++)
        if (!is_digit(numeral.data[i]) && (i > 0 || !strchr("+-", numeral.data[i])))
            return false;
    return true;
}

/* Warns of a value that is unlikely to have the bits that were meant. */
static void check_value(struct sm4_parser *parser, size_t at, struct span numeral, uint32_t bits)
{
    struct assembler *const text = &parser->text;
    const char *const opcode = parser->info->name;
    const enum sm4_literal_type wanted = parser->info->literals;
    /* Zero has the same bits in both types, but -0 does not. */
    const bool is_zero = bits == 0 && !span_starts_with(numeral, "-");
    if (wanted == SM4_FLOATS && is_decimal_integer(numeral) && !is_zero)
        assembler_warn(text, at,
                       "%s takes floats, but %s is an integer, whose bits are used as they are; "
                       "write %s.0 for the float, or hex if these bits are meant",
                       opcode, text_excerpt(text->arena, numeral),
                       text_excerpt(text->arena, numeral));
    else if (wanted == SM4_INTEGERS && !is_decimal_integer(numeral) && !is_zero)
        assembler_warn(text, at,
                       "%s takes integers, but %s is a float, whose bits are used as they are; "
                       "write an integer, or 0x%08" PRIx32 " if these bits are meant",
                       opcode, text_excerpt(text->arena, numeral), bits);
    else if (wanted == SM4_UNTYPED && span_is(numeral, "0.000000"))
        assembler_warn(text, at,
                       "fxc lists a true zero as 0 in %s, so 0.000000 stands for bits that its "
                       "listing has lost; take the value from the compiled shader, or write 0",
                       opcode);
}

/* The spelling alone decides between an integer and a float, whatever the opcode. */
uint32_t sm4_parse_value(struct sm4_parser *parser)
{
    struct assembler *const text = &parser->text;
    const size_t at = assembler_here(text);
    const struct span numeral = assembler_numeral(text);
    if (numeral_is_hex(numeral))
        return assembler_integer(text, numeral);
    const uint32_t bits = is_decimal_integer(numeral) ? assembler_integer(text, numeral)
                                                      : assembler_float(text, numeral);
    if (assembler_reports(text))
        check_value(parser, at, numeral, bits);
    return bits;
}

static uint64_t parse_double_value(struct assembler *text)
{
    const size_t at = assembler_here(text);
    struct span numeral = assembler_numeral(text);
    const struct span typed = numeral;
    uint64_t bits = 0;
    if (numeral_is_hex(numeral)) {
        if (numeral.size != 2 + DOUBLE_HEX_DIGITS ||
            parse_digits(span_from(numeral, 2), 16, &bits) != NUMBER_OK)
            assembler_fail(text, at, "the bits of a double are 0x and 16 hex digits, not '%s'",
                           text_excerpt(text->arena, typed));
        return bits;
    }
    numeral.size -= numeral.size > 0 && to_lower(numeral.data[numeral.size - 1]) == 'l';
    double value = 0;
    if (span_has(numeral, '#'))
        value = (double)float_from_bits(assembler_float(text, typed));
    else if (parse_double(text->arena, numeral, &value) != NUMBER_OK || !isfinite(value))
        assembler_fail(text, at,
                       "'%s' is no finite double; write it as in 1.5l, or as bits, as in "
                       "0x7ff0000000000000",
                       text_excerpt(text->arena, typed));
    else if (value == 0)
        assembler_check_zero(text, typed, "double");
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

/* The position is after "l(" or "d(", which starts `at`. */
static void parse_literal(struct sm4_parser *parser, struct sm4_operand *literal, size_t at)
{
    struct assembler *const text = &parser->text;
    const bool is_double = literal->type == SM4_DOUBLE_LITERAL;
    const size_t most = is_double ? 2 : 4;
    size_t count = 0;
    do {
        const size_t slot = count++ % most;
        if (is_double) {
            const uint64_t bits = parse_double_value(text);
            literal->values[2 * slot] = (uint32_t)bits;
            literal->values[2 * slot + 1] = (uint32_t)(bits >> 32);
        } else {
            literal->values[slot] = sm4_parse_value(parser);
        }
    } while (assembler_accept_byte(text, ','));
    if (!assembler_accept_byte(text, ')'))
        assembler_expected(text, "',' or ')'");
    if (count != 1 && count != most)
        assembler_fail(text, at, "%s takes 1 value or %zu, but has %zu%s",
                       is_double ? "d()" : "l()", most, count,
                       count < most ? "; fill it up with zeros" : "");
    literal->selection = count == 1 ? SM4_SCALAR : SM4_MASK;
}

static void refuse_register(struct assembler *text, size_t at, struct span name)
{
    const uint8_t next = assembler_peek(text);
    if (name.size == 0) {
        assembler_expected(text, is_digit(next) || next == '.' || next == '('
                                     ? "a register, or a literal in the form l(1.0)"
                                     : "an operand");
        return;
    }
    struct suggestion suggestion = { name };
    for (size_t type = 0; type < SM4_REGISTER_TYPE_COUNT && name.size > 1; type++)
        if (sm4_registers[type].name)
            suggestion_consider(&suggestion, sm4_registers[type].name);
    assembler_fail(text, at, "unknown register '%s'%s", text_excerpt(text->arena, name),
                   suggestion.best
                       ? did_you_mean(text->arena, suggestion.best)
                       : "; the usual ones are r0, v0, o0, x0[0], cb0[0], t0, s0 and u0");
}

static void parse_nested_operand(struct sm4_parser *parser, struct sm4_operand *operand,
                                 enum operand_role role, unsigned depth);

/* The position is after the '['. */
static struct sm4_index parse_index(struct sm4_parser *parser, unsigned depth)
{
    struct assembler *const text = &parser->text;
    struct sm4_index index = { .is_relative = !is_digit(assembler_peek(text)) };
    if (!index.is_relative) {
        index.offset = assembler_number(text, "an index", UINT32_MAX);
        if (assembler_peek(text) == '+')
            assembler_fail(text, text->scanner.at,
                           "an index has its register first, as in [r0.x + 4]");
    } else if (depth == SM4_INDEX_DEPTH_LIMIT) {
        assembler_fail(text, text->scanner.at, "registers nest more than %d deep in this index",
                       SM4_INDEX_DEPTH_LIMIT);
    } else {
        struct sm4_operand inner = { 0 };
        parse_nested_operand(parser, &inner, ROLE_INDEX, depth + 1);
        index.relative_to = (uint32_t)parser->instruction.index_registers.count;
        *APPEND(text->arena, parser->instruction.index_registers) = inner;
        const bool is_added = assembler_accept_byte(text, '+');
        if (assembler_accept_byte(text, '-'))
            index.offset = (uint32_t)(0 - assembler_number(text, "an offset", UINT32_C(1) << 31));
        else if (is_added)
            index.offset = assembler_number(text, "an offset", UINT32_MAX);
    }
    if (!assembler_accept_byte(text, ']'))
        assembler_expected(text, "']'");
    return index;
}

/* fcall lists its call site as if it were the last index of its operand. */
static void take_call_site(struct sm4_parser *parser, struct sm4_operand *operand, size_t at)
{
    if (operand->index_count < 2 || operand->indices[operand->index_count - 1].is_relative)
        assembler_fail(&parser->text, at,
                       "fcall needs an interface, an element and the number of the call site, as "
                       "in 'fcall fp0[0][2]'");
    else
        parser->instruction.numbers[0] = (uint32_t)operand->indices[--operand->index_count].offset;
}

static void parse_indices(struct sm4_parser *parser, struct sm4_operand *operand, size_t at,
                          unsigned depth)
{
    struct assembler *const text = &parser->text;
    if (is_digit(scanner_peek(&text->scanner, 0)))
        operand->indices[operand->index_count++].offset =
            assembler_digits(text, "a register number", UINT32_MAX);
    while (operand->index_count < SM4_MOST_INDICES && assembler_accept_byte(text, '['))
        operand->indices[operand->index_count++] = parse_index(parser, depth);
    if (parser->instruction.opcode == SM4_FCALL && depth == 0)
        take_call_site(parser, operand, at);

    const struct sm4_register_info *const info = &sm4_registers[operand->type];
    const bool has_too_few = operand->index_count < info->fewest_indices;
    if (!has_too_few && operand->index_count <= info->most_indices && assembler_peek(text) != '[')
        return;
    if (info->example)
        assembler_fail(text, at, "this register has too %s indices; write it as in %s",
                       has_too_few ? "few" : "many", info->example);
    else
        assembler_fail(text, at, "%s takes no number and no index", info->name);
}

/* How a register without component letters is encoded. SM4_SWIZZLE stands for all four. */
static enum sm4_selection bare_selection(const struct sm4_parser *parser,
                                         enum sm4_register_type type, enum operand_role role)
{
    const enum sm4_opcode opcode = parser->instruction.opcode;
    switch (sm4_registers[type].bare_form) {
    case SM4_BARE_SCALAR:
        return SM4_SCALAR;
    case SM4_BARE_SCALAR_IN_USE:
        return role == ROLE_DECLARED ? SM4_NO_COMPONENTS : SM4_SCALAR;
    case SM4_BARE_VECTOR:
        /* A system value such as vDomain can be declared without any of its components. */
        return role == ROLE_DECLARED && sm4_registers[type].most_indices == 0 ? SM4_NO_COMPONENTS
                                                                              : SM4_SWIZZLE;
    case SM4_BARE_MEMORY:
        return opcode >= SM4_FIRST_ATOMIC && opcode <= SM4_LAST_ATOMIC ? SM4_NO_COMPONENTS
                                                                       : SM4_SWIZZLE;
    default:
        return SM4_NO_COMPONENTS;
    }
}

/* Whether each component of a result reads the letter in the same position of this source. */
static bool follows_mask(const struct sm4_opcode_info *info, const struct sm4_operand *source)
{
    if (source->type == SM4_RESOURCE || source->type == SM4_UAV)
        return true;
    /* Dot products and addresses read from the first letter on, whatever the mask. */
    return !span_starts_with(span_of(info->name), "dp") && !strstr(info->usage, "address");
}

/* In 'mov r0.zw, r1.xy', z and w both get y, which is hardly what was meant. */
static void check_short_swizzle(struct sm4_parser *parser, const struct sm4_operand *source,
                                struct components components)
{
    unsigned written = 0;
    for (size_t i = 0; i < parser->info->destination_count; i++)
        written |= parser->instruction.operands.items[i].components;
    if (written != ALL_COMPONENTS && written >> components.count != 0 &&
        follows_mask(parser->info, source))
        assembler_warn(&parser->text, components.at,
                       "a swizzle of %u letters repeats its last, and each component of the "
                       "destination reads the letter in its own position, not the next one; "
                       "write all four letters",
                       components.count);
}

static void parse_components(struct sm4_parser *parser, struct sm4_operand *operand,
                             enum operand_role role)
{
    struct assembler *const text = &parser->text;
    struct components components = assembler_components(text);
    if (components.count == 0) {
        operand->selection = bare_selection(parser, operand->type, role);
        if (operand->selection != SM4_SWIZZLE)
            return;
        if (role == ROLE_INDEX)
            assembler_expected(text, "the component to index with, as in [r0.x + 4]");
        components.count = 4;
    }
    if (role == ROLE_DESTINATION || role == ROLE_DECLARED) {
        operand->selection = SM4_MASK;
        operand->components = assembler_mask(text, components);
    } else if (components.count == 1) {
        operand->selection = SM4_SELECT;
        operand->components = components.swizzle & 3;
    } else {
        operand->selection = SM4_SWIZZLE;
        operand->components = components.swizzle;
        if (components.count < 4 && role == ROLE_INDEX)
            assembler_fail(text, components.at, "an index is one component, as in [r0.x + 4]");
        else if (components.count < 4)
            check_short_swizzle(parser, operand, components);
    }
}

static void parse_register_or_literal(struct sm4_parser *parser, struct sm4_operand *operand,
                                      enum operand_role role, unsigned depth)
{
    struct assembler *const text = &parser->text;
    const size_t at = assembler_here(text);
    const struct span name = scanner_take_while(&text->scanner, is_letter);
    const bool is_single = same_but_for_case(name, "l");
    if ((is_single || same_but_for_case(name, "d")) && assembler_accept_byte(text, '(')) {
        operand->type = is_single ? SM4_LITERAL : SM4_DOUBLE_LITERAL;
        parse_literal(parser, operand, at);
        return;
    }
    for (size_t type = 0; type < SM4_REGISTER_TYPE_COUNT; type++) {
        if (sm4_registers[type].name && same_but_for_case(name, sm4_registers[type].name)) {
            operand->type = (enum sm4_register_type)type;
            parse_indices(parser, operand, at, depth);
            parse_components(parser, operand, role);
            return;
        }
    }
    refuse_register(text, at, name);
}

/* "{min16f}", "{def32 as min16f}" or "{ nonuniform }". The position is after the '{'. */
static void parse_remark(struct assembler *text, struct sm4_operand *operand)
{
    const uint32_t maximum = bits_maximum(SM4_PRECISION_BITS);
    if (assembler_accept(text, "nonuniform")) {
        operand->modifiers |= SM4_NONUNIFORM;
    } else {
        operand->modifiers &= ~bits_put(maximum, SM4_PRECISION_BITS);
        operand->modifiers |=
            bits_put(assembler_named_value(text, "a precision", &sm4_precision_names, maximum),
                     SM4_PRECISION_BITS);
        /* What follows only repeats the destination's precision, and is not stored. */
        if (assembler_accept(text, "as"))
            assembler_named_value(text, "a precision", &sm4_precision_names, maximum);
    }
    assembler_expect(text, "}");
}

static void parse_nested_operand(struct sm4_parser *parser, struct sm4_operand *operand,
                                 enum operand_role role, unsigned depth)
{
    struct assembler *const text = &parser->text;
    const size_t at = assembler_here(text);
    operand->modifiers = assembler_accept_byte(text, '-') ? SM4_NEGATED : 0;
    operand->modifiers |= assembler_accept_byte(text, '|') ? SM4_ABSOLUTE : 0;
    parse_register_or_literal(parser, operand, role, depth);
    if (operand->modifiers & SM4_ABSOLUTE)
        assembler_expect(text, "|");
    while (assembler_accept_byte(text, '{'))
        parse_remark(text, operand);

    if (role == ROLE_SOURCE || role == ROLE_INDEX)
        return;
    const char *const what = role == ROLE_DECLARED ? "what is declared" : "a destination";
    if (sm4_is_literal(operand))
        assembler_fail(text, at, "%s must be a register, not a literal", what);
    else if (operand->modifiers & (SM4_NEGATED | SM4_ABSOLUTE))
        assembler_fail(text, at, "%s cannot have '-' or '|'; only a source can", what);
}

void sm4_parse_operand(struct sm4_parser *parser, enum operand_role role)
{
    parse_nested_operand(parser, APPEND(parser->text.arena, parser->instruction.operands), role, 0);
}
