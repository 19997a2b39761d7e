#include "code/fxc/d3d9/text.h"

#include "code/fxc/common/print.h"
#include "code/fxc/d3d9/tokens.h"
#include "text/number.h"

#include <inttypes.h>

enum {
    /* The upper half of a version token. */
    VERTEX_SHADER = 0xFFFE,
    VERTEX_FUNCTION = 0x4C56,
    /* Enough to tell any two floats apart. */
    FLOAT_DIGITS = 9,
};

struct printer {
    struct buffer *out;
    bool is_vertex_code;
};

static void print_register(const struct printer *printer, struct d3d9_register base)
{
    const struct d3d9_register_name *row = d3d9_register_names;
    while (row->name && (row->type != base.type || (row->is_single && row->number != base.number)))
        row++;
    if (!row->name) {
        buffer_printf(printer->out, "(register %u of type %u)", base.number, base.type);
        return;
    }
    buffer_text(printer->out,
                base.type == D3D9_ADDRESS && printer->is_vertex_code ? "a" : row->name);
    if (!row->is_single)
        append_decimal(printer->out, base.number);
}

static void print_swizzle(struct buffer *out, uint8_t swizzle)
{
    if (swizzle != SWIZZLE_XYZW)
        append_swizzle(out, swizzle, swizzle == (swizzle & 3) * 0x55 ? 1 : 4);
}

static void print_source(const struct printer *printer, const struct d3d9_operand *source)
{
    struct buffer *const out = printer->out;
    if (source->modifier == D3D9_NEGATED || source->modifier == D3D9_NEGATED_ABSOLUTE)
        buffer_byte(out, '-');
    else if (source->modifier == D3D9_NOT)
        buffer_byte(out, '!');
    print_register(printer, source->base);
    if (source->modifier == D3D9_ABSOLUTE || source->modifier == D3D9_NEGATED_ABSOLUTE)
        buffer_text(out, "_abs");
    if (source->is_relative) {
        buffer_byte(out, '[');
        print_register(printer, source->index);
        print_swizzle(out, source->index.components);
        buffer_byte(out, ']');
    }
    print_swizzle(out, source->base.components);
}

static void print_destination(const struct printer *printer, struct d3d9_register destination)
{
    print_register(printer, destination);
    if (destination.components != ALL_COMPONENTS) {
        buffer_byte(printer->out, '.');
        append_mask(printer->out, destination.components);
    }
}

/* Microsoft's %.9g, whose exponent has three digits. */
static void print_float(struct buffer *out, uint32_t bits)
{
    const size_t start = out->size;
    append_float_rounded(out, bits, FLOAT_DIGITS);
    if (span_has(span_from(buffer_span(out), start), 'e')) {
        uint8_t *const digits = buffer_extend(out, 1) - 2;
        memmove(digits + 1, digits, 2);
        digits[0] = '0';
    }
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
static void print_usage(const struct printer *printer, const struct d3d9_instruction *declaration)
{
    if (declaration->sampler_kind != 0) {
        print_suffix(printer->out, &d3d9_sampler_kinds, declaration->sampler_kind);
    } else if (printer->is_vertex_code || declaration->usage || declaration->usage_index) {
        print_suffix(printer->out, &d3d9_usages, declaration->usage);
        if (declaration->usage_index != 0)
            append_decimal(printer->out, declaration->usage_index);
    }
}

static void print_instruction(const struct printer *printer,
                              const struct d3d9_instruction *instruction)
{
    struct buffer *const out = printer->out;
    const struct d3d9_opcode *const opcode = instruction->opcode;
    buffer_text(out, opcode->name);
    if (opcode->form == D3D9_DECLARATION)
        print_usage(printer, instruction);
    for (uint32_t bit = 1; bit <= instruction->result_modifiers; bit <<= 1)
        if (instruction->result_modifiers & bit)
            print_suffix(out, &d3d9_result_modifiers, bit);
    for (unsigned i = 0; i < opcode->operand_count; i++) {
        buffer_text(out, i == 0 ? " " : ", ");
        if (d3d9_is_value(opcode, i))
            print_value(out, opcode->form, instruction->values[i]);
        else if (d3d9_is_destination(opcode, i))
            print_destination(printer, instruction->registers[i].base);
        else
            print_source(printer, &instruction->registers[i]);
        if (instruction->registers[i].precision != 0) {
            buffer_text(out, " {");
            append_name(out, &d3d9_precisions, instruction->registers[i].precision);
            buffer_byte(out, '}');
        }
    }
}

static enum nesting nesting_of(const struct d3d9_opcode *opcode)
{
    const struct span name = span_of(opcode->name);
    if (span_starts_with(name, "if") || span_is(name, "loop") || span_is(name, "rep"))
        return NESTING_OPENS;
    if (span_starts_with(name, "end"))
        return NESTING_CLOSES;
    return span_is(name, "else") ? NESTING_DIVIDES : NESTING_NONE;
}

void d3d9_print_listing(struct buffer *out, const struct d3d9_program *program)
{
    const uint32_t kind = program->version >> 16;
    const struct printer printer = { out, kind == VERTEX_SHADER || kind == VERTEX_FUNCTION };
    size_t depth = 0;
    append_profile_line(out, &d3d9_profile_names, program->version);
    for (struct span rest = program->tokens; rest.size > 0;) {
        const struct span tokens = span_slice(rest, 0, d3d9_stated_size(load_u32(rest.data)));
        rest = span_from(rest, tokens.size);
        struct d3d9_instruction instruction;
        const bool is_known = d3d9_read_instruction(out->arena, tokens, &instruction);
        append_indentation(out, &depth, is_known ? nesting_of(instruction.opcode) : NESTING_NONE);
        const size_t start = out->size;
        if (is_known)
            print_instruction(&printer, &instruction);
        else
            buffer_text(out, d3d9_is_comment(load_u32(tokens.data)) ? "a comment"
                                                                    : "unknown or malformed");
        if (!is_known || !d3d9_assembles_to(out->arena, span_from(buffer_span(out), start), tokens))
            replace_with_tokens(out, start, tokens);
        buffer_byte(out, '\n');
    }
}
