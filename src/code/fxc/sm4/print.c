#include "code/fxc/sm4/assembly.h"

#include "code/fxc/common/print.h"
#include "code/fxc/sm4/declarations.h"
#include "text/number.h"

#include <inttypes.h>

static void print_literals(struct buffer *out, const struct sm4_operand *literal,
                           enum sm4_literal_type type)
{
    const bool is_double = literal->type == SM4_DOUBLE_LITERAL;
    const uint32_t *const values = literal->values;
    buffer_text(out, is_double ? "d(" : "l(");
    for (unsigned i = 0; i < sm4_value_count(literal); i += is_double ? 2 : 1) {
        if (i > 0)
            buffer_text(out, type == SM4_UNTYPED && !is_double ? "," : ", ");
        if (is_double)
            sm4_print_double(out, (uint64_t)values[i + 1] << 32 | values[i]);
        else
            sm4_print_literal(out, values[i], type);
    }
    buffer_byte(out, ')');
}

static void print_register_name(struct buffer *out, const struct sm4_operand *operand)
{
    const struct sm4_register_info *const info = &sm4_registers[operand->type];
    const bool is_range = info->range_name && operand->index_count >= info->most_indices;
    buffer_text(out, is_range ? info->range_name : info->name);
}

/* Whether the first index is joined to the name, as in r0 but not in icb[0] or v[0][1]. */
static bool is_numbered(const struct sm4_operand *operand)
{
    const enum sm4_register_type type = operand->type;
    const bool has_vertex =
        operand->index_count > 1 &&
        (type == SM4_INPUT || type == SM4_INPUT_CONTROL_POINT || type == SM4_OUTPUT_CONTROL_POINT);
    return !operand->indices[0].is_relative && !has_vertex && type != SM4_IMMEDIATE_BUFFER &&
           type != SM4_THIS;
}

static void print_register(struct buffer *out, const struct sm4_instruction *instruction,
                           const struct sm4_operand *operand)
{
    print_register_name(out, operand);
    for (unsigned i = 0; i < operand->index_count; i++) {
        const struct sm4_index *const index = &operand->indices[i];
        if (i == 0 && is_numbered(operand)) {
            append_decimal(out, index->offset);
            continue;
        }
        buffer_byte(out, '[');
        if (index->is_relative) {
            sm4_print_operand(out, instruction,
                              &instruction->index_registers.items[index->relative_to]);
            buffer_text(out, " + ");
        }
        if (index->is_relative && index->offset > INT32_MAX)
            buffer_printf(out, "-%" PRIu32, 0 - (uint32_t)index->offset);
        else
            append_decimal(out, index->offset);
        buffer_byte(out, ']');
    }
    if (operand->selection == SM4_MASK && operand->components != 0) {
        buffer_byte(out, '.');
        append_mask(out, operand->components);
    } else if (operand->selection == SM4_SWIZZLE || operand->selection == SM4_SELECT) {
        append_swizzle(out, operand->components, operand->selection == SM4_SWIZZLE ? 4 : 1);
    }
}

/* The instruction converts the operand to the precision of `result`, which may be the same. */
static void print_operand(struct buffer *out, const struct sm4_instruction *instruction,
                          const struct sm4_operand *operand, const struct sm4_operand *result)
{
    const uint32_t precision = bits_get(operand->modifiers, SM4_PRECISION_BITS);
    const uint32_t read_as = bits_get(result->modifiers, SM4_PRECISION_BITS);
    if (operand->modifiers & SM4_NEGATED)
        buffer_byte(out, '-');
    if (operand->modifiers & SM4_ABSOLUTE)
        buffer_byte(out, '|');
    if (sm4_is_literal(operand))
        print_literals(out, operand, sm4_opcode_info(instruction->opcode)->literals);
    else
        print_register(out, instruction, operand);
    if (operand->modifiers & SM4_ABSOLUTE)
        buffer_byte(out, '|');
    if (precision != 0 || read_as != 0) {
        buffer_text(out, " {");
        append_name(out, &sm4_precision_names, precision);
        if (read_as != precision) {
            buffer_text(out, " as ");
            append_name(out, &sm4_precision_names, read_as);
        }
        buffer_byte(out, '}');
    }
    if (operand->modifiers & SM4_NONUNIFORM)
        buffer_text(out, " { nonuniform }");
}

void sm4_print_operand(struct buffer *out, const struct sm4_instruction *instruction,
                       const struct sm4_operand *operand)
{
    print_operand(out, instruction, operand, operand);
}

static void print_return_types(struct buffer *out, uint32_t types)
{
    for (unsigned i = 0; i < 4; i++) {
        buffer_byte(out, i == 0 ? '(' : ',');
        append_name(out, &sm4_return_type_names, bits_get(types, BITS(4 * i, 4)));
    }
    buffer_byte(out, ')');
}

void sm4_print_brackets(struct buffer *out, const uint32_t extensions[SM4_EXTENSION_COUNT])
{
    const uint32_t offsets = bits_get(extensions[SM4_EXTENSION_OFFSETS], SM4_OFFSETS_BITS);
    const uint32_t shape = extensions[SM4_EXTENSION_DIMENSION];
    for (unsigned i = 0; i < 3 && extensions[SM4_EXTENSION_OFFSETS]; i++) {
        const uint32_t offset = bits_get(offsets, BITS(4 * i, 4));
        buffer_printf(out, "%s%d%s", i == 0 ? "(" : ",", (int)offset - (offset < 8 ? 0 : 16),
                      i == 2 ? ")" : "");
    }
    if (shape) {
        buffer_byte(out, '(');
        append_name(out, &sm4_dimension_names, bits_get(shape, SM4_DIMENSION_BITS));
        if (bits_get(shape, SM4_STRIDE_BITS) != 0)
            buffer_printf(out, ", stride=%" PRIu32, bits_get(shape, SM4_STRIDE_BITS));
        buffer_byte(out, ')');
    }
    if (extensions[SM4_EXTENSION_RETURN_TYPES])
        print_return_types(out,
                           bits_get(extensions[SM4_EXTENSION_RETURN_TYPES], SM4_RETURN_TYPES_BITS));
}

static void print_suffixes(struct buffer *out, const struct sm4_instruction *instruction,
                           const struct sm4_opcode_info *info, bool are_last)
{
    for (size_t i = 0; sm4_suffix(info, i); i++) {
        const struct sm4_field *const suffix = sm4_suffix(info, i);
        const uint32_t value = sm4_field_get(instruction, suffix);
        if ((value != 0 || suffix->is_required) && suffix->is_last == are_last) {
            buffer_byte(out, '_');
            append_name(out, suffix->names, value);
        }
    }
}

static void print_operation(struct buffer *out, const struct sm4_instruction *instruction,
                            const struct sm4_opcode_info *info)
{
    print_suffixes(out, instruction, info, false);
    const uint32_t precise = bits_get(instruction->controls, SM4_PRECISE_BITS);
    if (precise == ALL_COMPONENTS) {
        buffer_text(out, " [precise]");
    } else if (precise != 0) {
        buffer_text(out, " [precise(");
        append_mask(out, precise);
        buffer_text(out, ")]");
    }
    sm4_print_brackets(out, instruction->extensions);
    print_suffixes(out, instruction, info, true);
    const struct sm4_operand *const operands = instruction->operands.items;
    for (size_t i = 0; i < instruction->operands.count; i++) {
        const bool is_converted = info->first_converted > 0 && i >= info->first_converted;
        if (i > 0)
            buffer_byte(out, ',');
        buffer_byte(out, ' ');
        print_operand(out, instruction, &operands[i], &operands[is_converted ? 0 : i]);
    }
    if (instruction->opcode == SM4_FCALL)
        buffer_printf(out, "[%" PRIu32 "]", instruction->numbers[0]);
}

static void print_binding(struct buffer *out, const struct sm4_operand *binding)
{
    const struct sm4_index *const indices = binding->indices;
    print_register_name(out, binding);
    append_decimal(out, indices[0].offset);
    if (binding->index_count == 2)
        buffer_printf(out, "[%" PRIu64 "]", indices[1].offset);
    else if (binding->index_count == 3 && indices[2].offset == UINT32_MAX)
        buffer_printf(out, "[%" PRIu64 ":*]", indices[1].offset);
    else if (binding->index_count == 3)
        buffer_printf(out, "[%" PRIu64 ":%" PRIu64 "]", indices[1].offset, indices[2].offset);
}

static void print_set(struct buffer *out, const char *prefix, struct span words)
{
    buffer_byte(out, '{');
    for (size_t at = 0; at < words.size; at += TOKEN_SIZE) {
        buffer_text(out, at > 0 ? ", " : "");
        buffer_text(out, prefix);
        append_decimal(out, load_u32(words.data + at));
    }
    buffer_byte(out, '}');
}

static void print_piece(struct buffer *out, const struct sm4_instruction *declaration,
                        const struct sm4_piece *piece)
{
    const uint32_t value = sm4_field_get(declaration, &piece->field);
    switch (piece->kind) {
    case SM4_PIECE_END:
    case SM4_PIECE_TEXT:
        buffer_text(out, piece->text);
        break;
    case SM4_PIECE_FIELD:
        append_name(out, piece->field.names, value);
        break;
    case SM4_PIECE_OPTIONAL:
        if (value != 0 || piece->field.default_value != 0) {
            append_name(out, piece->field.names, value);
            buffer_byte(out, ' ');
        }
        break;
    case SM4_PIECE_FLAGS:
        for (uint32_t rest = value; rest != 0; rest &= rest - 1) {
            buffer_text(out, rest == value ? " " : " | ");
            append_name(out, piece->field.names, rest & (0 - rest));
        }
        break;
    case SM4_PIECE_FLOAT:
        sm4_print_literal(out, value, SM4_FLOATS);
        break;
    case SM4_PIECE_RETURN_TYPES:
        print_return_types(out, value);
        break;
    case SM4_PIECE_SAMPLE_COUNT:
        buffer_printf(out, "(%" PRIu32 ")", value);
        break;
    case SM4_PIECE_REGISTER:
        sm4_print_operand(out, declaration, &declaration->operands.items[0]);
        break;
    case SM4_PIECE_BINDING:
        print_binding(out, &declaration->operands.items[0]);
        break;
    case SM4_PIECE_SET:
        print_set(out, piece->text, declaration->data);
        break;
    }
}

static void print_declaration(struct buffer *out, const struct sm4_instruction *declaration,
                              const struct sm4_opcode_info *info)
{
    print_suffixes(out, declaration, info, false);
    for (const struct sm4_piece *piece = info->pieces; piece->kind != SM4_PIECE_END; piece++)
        if (sm4_has_piece(declaration, piece))
            print_piece(out, declaration, piece);
}

/* As in fxc's listings, a quotation mark in the text is not escaped. */
static void print_message(struct buffer *out, const struct sm4_instruction *message)
{
    const struct span text = message->data;
    buffer_text(out, " \"");
    size_t done = 0;
    for (size_t at = 0; at < text.size; at++) {
        const size_t escape = span_find(span_of(SM4_ESCAPED_BYTES), 0, text.data[at]);
        if (SM4_ESCAPED_BYTES[escape] != '\0') {
            text_append_safely(out, span_slice(text, done, at - done));
            buffer_printf(out, "\\%c", SM4_ESCAPE_LETTERS[escape]);
            done = at + 1;
        }
    }
    text_append_safely(out, span_from(text, done));
    buffer_byte(out, '"');
    for (size_t i = 0; i < message->operands.count; i++) {
        buffer_text(out, ", ");
        sm4_print_operand(out, message, &message->operands.items[i]);
    }
}

void sm4_print_table_row(struct buffer *out, const struct sm4_instruction *table, size_t row)
{
    const size_t start = row * TABLE_ROW_SIZE;
    buffer_text(out, row == 0 ? "dcl_immediateConstantBuffer { { " : "{ ");
    for (size_t at = 0; at < TABLE_ROW_SIZE; at += TOKEN_SIZE) {
        buffer_text(out, at > 0 ? ", " : "");
        sm4_print_literal(out, load_u32(table->data.data + start + at), SM4_UNTYPED);
    }
    buffer_text(out, start + TABLE_ROW_SIZE < table->data.size ? "}," : "} }");
}

static void print_table(struct buffer *out, const struct sm4_instruction *table)
{
    for (size_t row = 0; row < table->data.size / TABLE_ROW_SIZE; row++) {
        if (row > 0)
            buffer_printf(out, "\n%*s", (int)strlen("dcl_immediateConstantBuffer { "), "");
        sm4_print_table_row(out, table, row);
    }
}

/* This has no text that assembles, so the class alone says what the tokens are. */
static void print_custom_data(struct buffer *out, const struct sm4_instruction *instruction)
{
    buffer_byte(out, ' ');
    append_name(out,
                SM4_NAMES({ "comment", 0 }, { "debugInfo", 1 }, { "opaque", 2 },
                          { "immediateConstantBuffer", SM4_DATA_TABLE },
                          { "clipPlaneMappings", 5 }),
                bits_get(instruction->controls, SM4_DATA_CLASS_BITS));
}

void sm4_print_instruction(struct buffer *out, const struct sm4_instruction *instruction)
{
    const enum sm4_opcode opcode = instruction->opcode;
    const struct sm4_opcode_info *const info = sm4_opcode_info(opcode);
    if (opcode == SM4_UNKNOWN) {
        buffer_printf(out, "unknown opcode %" PRIu32, instruction->numbers[0]);
        return;
    }
    if (opcode == SM4_DCL_IMMEDIATE_BUFFER) {
        print_table(out, instruction);
        return;
    }
    buffer_text(out, info->name);
    if (instruction->is_malformed)
        buffer_text(out, " (malformed)");
    else if (opcode == SM4_PRINTF || opcode == SM4_ERRORF)
        print_message(out, instruction);
    else if (opcode == SM4_CUSTOM_DATA)
        print_custom_data(out, instruction);
    else if (info->pieces)
        print_declaration(out, instruction, info);
    else
        print_operation(out, instruction, info);
    if (instruction->has_extra_tokens)
        buffer_text(out, " (and extra tokens)");
}
