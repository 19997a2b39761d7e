#include "code/fxc/d3d9/model.h"

#include "code/fxc/common/print.h"
#include "text/number.h"

#include <inttypes.h>

enum {
    /* The upper half of a version token. */
    VERTEX_SHADER = 0xFFFE,
    VERTEX_FUNCTION = 0x4C56,
    /* Enough to tell any two floats apart. */
    FLOAT_DIGITS = 9,
};

static void print_register(struct buffer *out, uint32_t token, bool is_vertex_code)
{
    const uint32_t type = token & D3D9_TYPE_MASK;
    const uint32_t number = bits_get(token, D3D9_NUMBER_BITS);
    const char *const name =
        type == D3D9_ADDRESS && is_vertex_code ? "a" : names_text(&d3d9_register_types, type);
    const char *const single = names_text(&d3d9_single_registers, type | number);
    if (name)
        buffer_printf(out, "%s%" PRIu32, name, number);
    else
        buffer_text(out, single ? single : "(unknown register)");
}

static void print_swizzle(struct buffer *out, uint32_t token)
{
    const uint32_t swizzle = bits_get(token, D3D9_SWIZZLE_BITS);
    if (swizzle != SWIZZLE_XYZW)
        append_swizzle(out, swizzle, swizzle == (swizzle & 3) * 0x55 ? 1 : 4);
}

static void print_operand(struct buffer *out, struct cursor *data, bool is_source,
                          bool is_vertex_code)
{
    const uint32_t token = cursor_u32(data, "an operand");
    const uint32_t modifier = is_source ? bits_get(token, D3D9_SOURCE_MODIFIER_BITS) : D3D9_PLAIN;
    buffer_text(out, modifier == D3D9_NEGATED || modifier == D3D9_NEGATED_ABSOLUTE ? "-" : "");
    buffer_text(out, modifier == D3D9_NOT ? "!" : "");
    print_register(out, token, is_vertex_code);
    buffer_text(out, modifier == D3D9_ABSOLUTE || modifier == D3D9_NEGATED_ABSOLUTE ? "_abs" : "");
    if (is_source && token & D3D9_RELATIVE) {
        const uint32_t index = cursor_u32(data, "an index");
        buffer_byte(out, '[');
        print_register(out, index, is_vertex_code);
        print_swizzle(out, index);
        buffer_byte(out, ']');
    }
    if (is_source) {
        print_swizzle(out, token);
    } else if (bits_get(token, D3D9_MASK_BITS) != ALL_COMPONENTS) {
        buffer_byte(out, '.');
        append_mask(out, bits_get(token, D3D9_MASK_BITS));
    }
    if (bits_get(token, D3D9_PRECISION_BITS) != 0) {
        buffer_text(out, " {");
        append_name(out, &d3d9_precisions, bits_get(token, D3D9_PRECISION_BITS));
        buffer_byte(out, '}');
    }
}

/* Microsoft's %.9g, whose exponent has three digits. */
static void print_float(struct buffer *out, uint32_t bits)
{
    const size_t start = out->size;
    append_float_rounded(out, bits, FLOAT_DIGITS);
    if (span_has(span_from(buffer_span(out), start), 'e'))
        buffer_insert(out, out->size - 2, span_of("0"));
}

static void print_value(struct buffer *out, enum d3d9_form form, uint32_t value)
{
    if (form == D3D9_BOOLEAN)
        buffer_text(out, value ? "true" : "false");
    else if (form == D3D9_INTEGERS)
        buffer_printf(out, "%s%" PRIu32, value >> 31 ? "-" : "", value >> 31 ? 0 - value : value);
    else if (float_is_finite(value))
        print_float(out, value);
    else
        buffer_printf(out, "0x%08" PRIx32, value);
}

static void print_suffix(struct buffer *out, const struct names *names, uint32_t value)
{
    buffer_byte(out, '_');
    append_name(out, names, value);
}

/* Pixel code declares its inputs with no usage, which has the same bits as `position`. */
static void print_usage(struct buffer *out, uint32_t token, bool is_vertex_code)
{
    const uint32_t index = bits_get(token, D3D9_USAGE_INDEX_BITS);
    if (bits_get(token, D3D9_SAMPLER_KIND_BITS) != 0) {
        print_suffix(out, &d3d9_sampler_kinds, bits_get(token, D3D9_SAMPLER_KIND_BITS));
    } else if (is_vertex_code || token != D3D9_PARAMETER) {
        print_suffix(out, &d3d9_usages, bits_get(token, D3D9_USAGE_BITS));
        if (index != 0)
            append_decimal(out, index);
    }
}

static void print_instruction(struct buffer *out, const struct d3d9_opcode *opcode,
                              struct cursor *data, bool is_vertex_code)
{
    buffer_text(out, opcode->name);
    if (opcode->form == D3D9_DECLARATION)
        print_usage(out, cursor_u32(data, "a usage"), is_vertex_code);
    if (opcode->form != D3D9_SOURCES && cursor_left(data) > 0)
        for (uint32_t bit = 1; bit <= bits_maximum(D3D9_RESULT_MODIFIER_BITS); bit <<= 1)
            if (bits_get(load_u32(data->bytes.data + data->at), D3D9_RESULT_MODIFIER_BITS) & bit)
                print_suffix(out, &d3d9_result_modifiers, bit);
    for (unsigned i = 0; i < opcode->operand_count; i++) {
        buffer_text(out, i == 0 ? " " : ", ");
        if (i > 0 && opcode->form >= D3D9_FLOATS)
            print_value(out, opcode->form, cursor_u32(data, "a value"));
        else
            print_operand(out, data, i > 0 || opcode->form == D3D9_SOURCES, is_vertex_code);
    }
}

static void print_line(struct buffer *line, struct span tokens, void *is_vertex_code)
{
    struct cursor data = cursor_over(line->arena, tokens);
    const uint32_t first = cursor_u32(&data, "an opcode");
    const struct d3d9_opcode *const opcode = d3d9_opcode_of(first);
    if (opcode)
        print_instruction(line, opcode, &data, *(const bool *)is_vertex_code);
    if (!opcode || !cursor_ok(&data)) {
        line->size = 0;
        buffer_text(line, (uint16_t)first == D3D9_COMMENT ? "a comment" : "unknown or malformed");
    }
}

void d3d9_print_listing(struct buffer *out, const struct d3d9_program *program)
{
    const uint32_t kind = program->version >> 16;
    bool is_vertex_code = kind == VERTEX_SHADER || kind == VERTEX_FUNCTION;
    print_listing(out, program->version, program->tokens,
                  &(struct assembler){ out->arena, &d3d9_language }, print_line, &is_vertex_code);
}
