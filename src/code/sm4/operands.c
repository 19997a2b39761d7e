#include "code/sm4/operands.h"

#include "text/number.h"

#include <inttypes.h>
#include <math.h>

enum operand_type {
    OPERAND_INPUT = 1,
    OPERAND_LITERAL = 4,
    OPERAND_DOUBLE_LITERAL = 5,
    OPERAND_SAMPLER = 6,
    OPERAND_RESOURCE = 7,
    OPERAND_CONSTANT_BUFFER = 8,
    OPERAND_IMMEDIATE_BUFFER = 9,
    OPERAND_INPUT_CONTROL_POINT = 25,
    OPERAND_OUTPUT_CONTROL_POINT = 26,
    OPERAND_THIS = 29,
    OPERAND_UAV = 30,
};

enum component_count {
    NO_COMPONENTS,
    ONE_COMPONENT,
    FOUR_COMPONENTS,
};

enum selection {
    SELECT_MASK,
    SELECT_SWIZZLE,
    SELECT_ONE,
};

enum index_form {
    INDEX_32,
    INDEX_64,
    INDEX_REGISTER,
    INDEX_32_AND_REGISTER,
    INDEX_64_AND_REGISTER,
};

/* The bits of an operand's second token. */
enum {
    NEGATED = 1 << 6,
    ABSOLUTE = 1 << 7,
    PRECISION_AT = 14,
    NONUNIFORM = 1 << 17,
};

enum {
    /* Of registers in the indices of registers. fxc writes at most 2. */
    INDEX_DEPTH_LIMIT = 8,
    /* fxc writes any integer that is further from 0 in hex. */
    LARGEST_DECIMAL = 10000,
    MILLION = 1000000,
};

static const char *const register_names[] = {
    "r",
    "v",
    "o",
    "x",
    "l",
    "d",
    "s",
    "t",
    "cb",
    "icb",
    "l",
    "vPrim",
    "oDepth",
    "null",
    "rasterizer",
    "oMask",
    "m",
    "fb",
    "ft",
    "fp",
    "fi",
    "fo",
    "vOutputControlPointID",
    "vForkInstanceID",
    "vJoinInstanceID",
    "vicp",
    "vocp",
    "vpc",
    "vDomain",
    "this",
    "u",
    "g",
    "vThreadID",
    "vThreadGroupID",
    "vThreadIDInGroup",
    "vCoverage",
    "vThreadIDInGroupFlattened",
    "vGSInstanceID",
    "oDepthGE",
    "oDepthLE",
    "vCycleCounter",
    "oStencilRef",
    "vInnerCoverage",
};

static const char component_names[] = "xyzw";

uint32_t listing_take(struct listing *listing)
{
    if (listing->rest.size < TOKEN_SIZE) {
        listing->is_malformed = true;
        return 0;
    }
    const uint32_t token = load_u32(listing->rest.data);
    listing->rest = span_from(listing->rest, TOKEN_SIZE);
    return token;
}

void append_word(struct buffer *out, const char *const *words, size_t count, uint32_t value)
{
    if (value < count && words[value])
        buffer_text(out, words[value]);
    else
        append_decimal(out, value);
}

void append_mask(struct buffer *out, uint32_t mask)
{
    for (unsigned i = 0; i < 4; i++)
        if (token_bits(mask, i, 1))
            buffer_byte(out, (uint8_t)component_names[i]);
}

void append_dimension(struct buffer *out, uint32_t dimension)
{
    static const char *const dimensions[] = {
        "unknown",           "buffer",           "texture1d",        "texture2d",
        "texture2dms",       "texture3d",        "texturecube",      "texture1darray",
        "texture2darray",    "texture2dmsarray", "texturecubearray", "raw_buffer",
        "structured_buffer",
    };
    APPEND_WORD(out, dimensions, dimension);
}

void append_return_types(struct buffer *out, uint32_t types)
{
    static const char *const names[] = {
        NULL,    "unorm", "snorm",  "sint",        "uint",
        "float", "mixed", "double", "<continued>", "<unused>",
    };
    for (unsigned i = 0; i < 4; i++) {
        buffer_byte(out, i == 0 ? '(' : ',');
        APPEND_WORD(out, names, token_bits(types, 4 * i, 4));
    }
    buffer_byte(out, ')');
}

/* Microsoft's %f, which rounds a half away from 0. Unlike printf, this ignores the locale. */
static void append_fixed(struct buffer *out, double value)
{
    if (signbit(value)) {
        buffer_byte(out, '-');
        value = -value;
    }
    if (!isfinite(value)) {
        buffer_text(out, isnan(value) ? "1.#QNAN0" : "1.#INF00");
    } else if (value >= 0x1p63) {
        buffer_printf(out, "%.0f.000000", value);
    } else {
        const uint64_t whole = (uint64_t)value;
        const uint32_t half_millionths = (uint32_t)((value - (double)whole) * (2 * MILLION));
        const uint32_t millionths = (half_millionths + 1) / 2;
        append_decimal(out, whole + millionths / MILLION);
        /* The leading 1 keeps the zeros, and then gives way to the point. */
        const size_t point = out->size;
        append_decimal(out, MILLION + millionths % MILLION);
        out->data[point] = '.';
    }
}

/* Small integers would be denormal floats, or NaNs if they are negative. */
static bool looks_like_float(uint32_t bits)
{
    return bits == FLOAT_SIGN_BIT || (float_is_finite(bits) && (bits & FLOAT_INFINITY_BITS) != 0);
}

void append_literal(struct buffer *out, uint32_t bits, enum literal_type type)
{
    if (type == LITERAL_FLOAT || (type == LITERAL_UNTYPED && looks_like_float(bits))) {
        append_fixed(out, (double)float_from_bits(bits));
    } else if (bits <= LARGEST_DECIMAL) {
        append_decimal(out, bits);
    } else if (0 - bits <= LARGEST_DECIMAL) {
        buffer_byte(out, '-');
        append_decimal(out, 0 - bits);
    } else {
        buffer_printf(out, "0x%08" PRIx32, bits);
    }
}

static enum operand_type type_of(uint32_t token)
{
    return (enum operand_type)token_bits(token, 12, 8);
}

static uint32_t index_count(uint32_t token)
{
    return token_bits(token, 20, 2);
}

static uint32_t form_of_index(uint32_t token, unsigned index)
{
    return token_bits(token, 22 + 3 * index, 3);
}

bool is_stray_token(uint32_t token)
{
    return type_of(token) < OPERAND_LITERAL && index_count(token) == 0;
}

static void list_literals(struct listing *listing, uint32_t token)
{
    const enum literal_type type = listing->opcode->literals;
    const unsigned count = token_bits(token, 0, 2) == FOUR_COMPONENTS ? 4 : 1;
    buffer_text(listing->out, "l(");
    for (unsigned i = 0; i < count; i++) {
        if (i > 0)
            buffer_text(listing->out, type == LITERAL_UNTYPED ? "," : ", ");
        append_literal(listing->out, listing_take(listing), type);
    }
    buffer_byte(listing->out, ')');
}

static void list_doubles(struct listing *listing, uint32_t token)
{
    const unsigned count = token_bits(token, 0, 2) == FOUR_COMPONENTS ? 2 : 1;
    for (unsigned i = 0; i < count; i++) {
        const uint64_t low = listing_take(listing);
        const uint64_t bits = (uint64_t)listing_take(listing) << 32 | low;
        double value = 0;
        memcpy(&value, &bits, sizeof value);
        buffer_text(listing->out, i == 0 ? "d(" : ", ");
        append_fixed(listing->out, value);
        buffer_byte(listing->out, 'l');
    }
    buffer_byte(listing->out, ')');
}

/* From shader model 5.1, a range's name is in capitals, and one more index selects from it. */
static const char *range_name(uint32_t token)
{
    if (index_count(token) < 2)
        return NULL;
    switch (type_of(token)) {
    case OPERAND_SAMPLER:
        return "S";
    case OPERAND_RESOURCE:
        return "T";
    case OPERAND_UAV:
        return "U";
    case OPERAND_CONSTANT_BUFFER:
        return index_count(token) == 3 ? "CB" : NULL;
    default:
        return NULL;
    }
}

static void list_register_name(struct listing *listing, uint32_t token)
{
    const char *const range = range_name(token);
    if (range)
        buffer_text(listing->out, range);
    else if (type_of(token) < COUNT_OF(register_names))
        buffer_text(listing->out, register_names[type_of(token)]);
    else
        listing->is_malformed = true;
}

/* Whether the first index is part of the name, as in r0 but not in icb[0] or v[0][1]. */
static bool is_numbered(uint32_t token)
{
    if (form_of_index(token, 0) != INDEX_32)
        return false;
    switch (type_of(token)) {
    case OPERAND_IMMEDIATE_BUFFER:
    case OPERAND_THIS:
        return false;
    case OPERAND_INPUT:
    case OPERAND_INPUT_CONTROL_POINT:
    case OPERAND_OUTPUT_CONTROL_POINT:
        return index_count(token) == 1;
    default:
        return true;
    }
}

static uint32_t list_nested_operand(struct listing *listing, uint32_t read_as, unsigned depth);

static void list_index(struct listing *listing, uint32_t form, unsigned depth)
{
    if (form > INDEX_64_AND_REGISTER || depth == INDEX_DEPTH_LIMIT) {
        listing->is_malformed = true;
        return;
    }
    uint64_t number = form == INDEX_REGISTER ? 0 : listing_take(listing);
    if (form == INDEX_64 || form == INDEX_64_AND_REGISTER)
        number = number << 32 | listing_take(listing);
    if (form >= INDEX_REGISTER) {
        list_nested_operand(listing, OWN_PRECISION, depth + 1);
        buffer_text(listing->out, " + ");
    }
    append_decimal(listing->out, number);
}

static void list_components(struct listing *listing, uint32_t token)
{
    const uint32_t selection = token_bits(token, 2, 2);
    if (token_bits(token, 0, 2) != FOUR_COMPONENTS ||
        (selection == SELECT_MASK && token_bits(token, 4, 4) == 0))
        return;
    buffer_byte(listing->out, '.');
    if (selection == SELECT_MASK) {
        append_mask(listing->out, token_bits(token, 4, 4));
        return;
    }
    listing->is_malformed |= selection > SELECT_ONE;
    const unsigned count = selection == SELECT_SWIZZLE ? 4 : 1;
    uint8_t *const letters = buffer_extend(listing->out, count);
    for (unsigned i = 0; i < count; i++)
        letters[i] = (uint8_t)component_names[token_bits(token, 4 + 2 * i, 2)];
}

static void list_register(struct listing *listing, uint32_t token, unsigned depth)
{
    list_register_name(listing, token);
    for (unsigned i = 0; i < index_count(token) && !listing->is_malformed; i++) {
        const bool has_brackets = i > 0 || !is_numbered(token);
        if (has_brackets)
            buffer_byte(listing->out, '[');
        list_index(listing, form_of_index(token, i), depth);
        if (has_brackets)
            buffer_byte(listing->out, ']');
    }
    list_components(listing, token);
}

static void append_precision(struct buffer *out, uint32_t own, uint32_t read_as)
{
    static const char *const names[] = { "def32", "min16f", "min2_8f", NULL, "min16i", "min16u" };
    const bool is_converted = read_as != OWN_PRECISION && read_as != own;
    if (own == 0 && !is_converted)
        return;
    buffer_text(out, " {");
    APPEND_WORD(out, names, own);
    if (is_converted) {
        buffer_text(out, " as ");
        APPEND_WORD(out, names, read_as);
    }
    buffer_byte(out, '}');
}

static uint32_t list_nested_operand(struct listing *listing, uint32_t read_as, unsigned depth)
{
    struct buffer *const out = listing->out;
    const uint32_t token = listing_take(listing);
    const uint32_t modifiers = is_extended(token) ? listing_take(listing) : 0;
    listing->is_malformed |= is_extended(modifiers);
    if (modifiers & NEGATED)
        buffer_byte(out, '-');
    if (modifiers & ABSOLUTE)
        buffer_byte(out, '|');
    if (type_of(token) == OPERAND_LITERAL)
        list_literals(listing, token);
    else if (type_of(token) == OPERAND_DOUBLE_LITERAL)
        list_doubles(listing, token);
    else
        list_register(listing, token, depth);
    if (modifiers & ABSOLUTE)
        buffer_byte(out, '|');
    const uint32_t precision = token_bits(modifiers, PRECISION_AT, 3);
    append_precision(out, precision, read_as);
    if (modifiers & NONUNIFORM)
        buffer_text(out, " { nonuniform }");
    return precision;
}

uint32_t list_operand(struct listing *listing, uint32_t read_as)
{
    return list_nested_operand(listing, read_as, 0);
}

bool list_binding(struct listing *listing)
{
    const uint32_t token = listing_take(listing);
    list_register_name(listing, token);
    append_decimal(listing->out, listing_take(listing));
    if (index_count(token) < 2)
        return false;
    buffer_byte(listing->out, '[');
    append_decimal(listing->out, listing_take(listing));
    if (index_count(token) == 3) {
        const uint32_t last = listing_take(listing);
        buffer_byte(listing->out, ':');
        if (last == UINT32_MAX)
            buffer_byte(listing->out, '*');
        else
            append_decimal(listing->out, last);
    }
    buffer_byte(listing->out, ']');
    return index_count(token) == 3;
}
