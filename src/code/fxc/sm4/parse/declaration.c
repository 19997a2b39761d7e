/* Declarations, constant tables and messages. */
#include "code/fxc/sm4/parse/parser.h"

#include "text/number.h"

#include <inttypes.h>

static void parse_field(struct sm4_parser *parser, const struct sm4_field *field)
{
    sm4_set_field(
        parser, field,
        assembler_named_value(&parser->text, field->noun, field->names, bits_maximum(field->bits)));
}

/* Whether two words come next, so that the first is not the declared register. */
static bool is_word_before_register(const struct assembler *text)
{
    struct assembler ahead = *text;
    return assembler_word(&ahead).size > 0 && is_letter(assembler_peek(&ahead));
}

static void parse_optional(struct sm4_parser *parser, const struct sm4_field *field)
{
    struct assembler *const text = &parser->text;
    const size_t at = assembler_here(text);
    if (is_word_before_register(text))
        parse_field(parser, field);
    else
        sm4_set_field(parser, field, field->default_value);
    if (is_word_before_register(text))
        assembler_fail(text, at,
                       "these words are not %s; the longest is 'linear noperspective "
                       "centroid', or the same with 'sample'",
                       field->noun);
}

static void parse_flags(struct sm4_parser *parser, const struct sm4_field *field)
{
    if (assembler_at_line_end(&parser->text))
        return;
    do
        parse_field(parser, field);
    while (assembler_accept_byte(&parser->text, '|'));
    if (assembler_peek(&parser->text) == ',')
        assembler_fail(&parser->text, parser->text.scanner.at,
                       "flags have '|' between them; RenderDoc's disassembly has commas, but it "
                       "leaves out too much to be assembled");
}

/* Hand-written code often leaves the count out, and fxc prints 0 if the HLSL does. */
static void parse_sample_count(struct sm4_parser *parser, const struct sm4_field *field)
{
    struct assembler ahead = parser->text;
    if (assembler_accept_byte(&ahead, '(') && is_digit(assembler_peek(&ahead))) {
        parser->text = ahead;
        parse_field(parser, field);
        assembler_expect(&parser->text, ")");
    }
}

static void add_index(struct sm4_operand *binding, uint32_t value)
{
    binding->indices[binding->index_count++].offset = value;
}

/* "t5", "cb2[8]", or from shader model 5.1 "T0[3:9]". */
static void parse_binding(struct sm4_parser *parser)
{
    struct assembler *const text = &parser->text;
    const struct sm4_register_info *const info = &sm4_registers[parser->info->binds];
    struct sm4_operand *const binding = APPEND(text->arena, parser->instruction.operands);
    binding->type = parser->info->binds;
    binding->selection = SM4_NO_COMPONENTS;
    assembler_expect(text, info->name);
    add_index(binding, assembler_number(text, "a register number", UINT32_MAX));
    if (binding->type != SM4_CONSTANT_BUFFER && (!info->range_name || assembler_peek(text) != '['))
        return;

    binding->selection = SM4_SWIZZLE;
    binding->components = SWIZZLE_XYZW;
    assembler_expect(text, "[");
    add_index(binding, assembler_number(text, "a number", UINT32_MAX));
    if (binding->type != SM4_CONSTANT_BUFFER || assembler_peek(text) == ':') {
        text->example_rest = parser->info->range_usage;
        assembler_expect(text, ":");
        add_index(binding, assembler_accept_byte(text, '*')
                               ? UINT32_MAX
                               : assembler_number(text, "the last register, or '*'", UINT32_MAX));
    }
    assembler_expect(text, "]");
}

static void parse_set(struct sm4_parser *parser, const struct sm4_piece *piece)
{
    struct assembler *const text = &parser->text;
    const size_t at = assembler_here(text);
    assembler_expect(text, "{");
    if (assembler_peek(text) != '}') {
        do {
            assembler_expect(text, piece->text);
            buffer_u32(&parser->data, assembler_number(text, piece->field.noun, UINT32_MAX));
        } while (assembler_accept_byte(text, ','));
    }
    assembler_expect(text, "}");
    const size_t count = parser->data.size / TOKEN_SIZE;
    if (count > bits_maximum(piece->field.bits))
        assembler_fail(text, at, "this set has %zu members, but can have at most %" PRIu32, count,
                       bits_maximum(piece->field.bits));
    sm4_set_field(parser, &piece->field, (uint32_t)count);
}

static void parse_piece(struct sm4_parser *parser, const struct sm4_piece *piece)
{
    switch (piece->kind) {
    case SM4_PIECE_END:
    case SM4_PIECE_TEXT:
        assembler_expect(&parser->text, piece->text);
        break;
    case SM4_PIECE_FIELD:
        parse_field(parser, &piece->field);
        break;
    case SM4_PIECE_OPTIONAL:
        parse_optional(parser, &piece->field);
        break;
    case SM4_PIECE_FLAGS:
        parse_flags(parser, &piece->field);
        break;
    case SM4_PIECE_FLOAT:
        sm4_set_field(parser, &piece->field, sm4_parse_value(parser));
        break;
    case SM4_PIECE_RETURN_TYPES:
        sm4_set_field(parser, &piece->field, sm4_parse_return_types(&parser->text));
        break;
    case SM4_PIECE_SAMPLE_COUNT:
        parse_sample_count(parser, &piece->field);
        break;
    case SM4_PIECE_REGISTER:
        sm4_parse_operand(parser, ROLE_DECLARED);
        break;
    case SM4_PIECE_BINDING:
        parse_binding(parser);
        break;
    case SM4_PIECE_SET:
        parse_set(parser, piece);
        break;
    }
}

void sm4_parse_declaration(struct sm4_parser *parser)
{
    struct assembler *const text = &parser->text;
    for (const struct sm4_piece *piece = parser->info->pieces; piece->kind != SM4_PIECE_END;
         piece++)
        if (sm4_has_piece(&parser->instruction, piece))
            parse_piece(parser, piece);
    const size_t at = assembler_here(text);
    if (parser->info->range_usage && !sm4_declares_range(&parser->instruction) &&
        assembler_accept(text, ", space"))
        assembler_fail(text, at, "only a range has a register space; write it as in '%s%s'",
                       parser->info->name, parser->info->range_usage);
    const enum sm4_opcode opcode = parser->instruction.opcode;
    if ((opcode == SM4_DCL_INPUT || opcode == SM4_DCL_INPUT_PS || opcode == SM4_DCL_OUTPUT) &&
        assembler_peek(text) == ',')
        assembler_fail(text, at, "%s takes no system value; %s_siv and %s_sgv do",
                       parser->info->name, parser->info->name, parser->info->name);
}

/* Passes over line ends and comments, which only a constant table may have inside. */
static void skip_lines(struct assembler *text)
{
    while (!scanner_at_end(&text->scanner) && assembler_at_line_end(text)) {
        scanner_take_line(&text->scanner);
        scanner_take_while(&text->scanner, is_space);
    }
}

static bool accept_in_table(struct assembler *text, uint8_t byte)
{
    skip_lines(text);
    return assembler_accept_byte(text, byte);
}

static void parse_row(struct sm4_parser *parser)
{
    struct assembler *const text = &parser->text;
    if (!accept_in_table(text, '{'))
        assembler_expected(text, "'{' before a row of the table");
    const size_t at = text->scanner.at - 1;
    size_t count = 0;
    do {
        skip_lines(text);
        buffer_u32(&parser->data, sm4_parse_value(parser));
        count++;
    } while (accept_in_table(text, ','));
    assembler_expect(text, "}");
    if (count != 4)
        assembler_fail(text, at, "a row of the table takes 4 values, but this one has %zu", count);
}

/* After an error, the table's further rows would each be taken for a wrong instruction. */
static void skip_rows(struct assembler *text)
{
    for (struct scanner ahead = text->scanner;; text->scanner = ahead) {
        scanner_take_line(&ahead);
        scanner_take_while(&ahead, is_space);
        if (scanner_peek(&ahead, 0) != '{' && scanner_peek(&ahead, 0) != '}')
            return;
    }
}

void sm4_parse_table(struct sm4_parser *parser)
{
    struct assembler *const text = &parser->text;
    if (!accept_in_table(text, '{'))
        assembler_expected(text, "'{'");
    bool has_comma = true;
    do {
        if (!has_comma)
            assembler_expected(text, "',' before another row, or '}' after the last");
        parse_row(parser);
        has_comma = accept_in_table(text, ',');
    } while (!text->has_failed && !accept_in_table(text, '}'));
    if (text->has_failed)
        skip_rows(text);
}

/* The position is after a backslash, and the text ends at `end`. */
static uint8_t parse_escape(struct assembler *text, size_t end)
{
    struct scanner *const scanner = &text->scanner;
    const struct span rest = span_slice(scanner_rest(scanner), 0, end - scanner->at);
    const size_t escape = span_find(span_of(SM4_ESCAPE_LETTERS), 0, rest.size ? rest.data[0] : 0);
    uint64_t byte = (uint8_t)SM4_ESCAPED_BYTES[escape];
    if (byte != 0)
        scanner->at++;
    else if (rest.size >= 3 && rest.data[0] == 'x' &&
             parse_digits(span_slice(rest, 1, 2), 16, &byte) == NUMBER_OK)
        scanner->at += 3;
    else
        assembler_fail(
            text, scanner->at - 1,
            "unknown escape; a message has \\\\, \\n, \\r, \\t, \\b and \\x with two hex "
            "digits, and a quotation mark needs none");
    return (uint8_t)byte;
}

/* fxc does not escape a quotation mark in the text, so the last one on the line closes it. */
void sm4_parse_message(struct sm4_parser *parser)
{
    struct assembler *const text = &parser->text;
    assembler_expect(text, "\"");
    struct scanner ahead = text->scanner;
    struct span line = scanner_take_line(&ahead);
    while (line.size > 0 && line.data[line.size - 1] != '"')
        line.size--;
    if (line.size == 0) {
        assembler_fail(text, text->scanner.at - 1, "this text has no closing quotation mark");
        return;
    }
    const size_t end = text->scanner.at + line.size - 1;
    while (!text->has_failed && text->scanner.at < end) {
        const uint8_t byte = scanner_peek(&text->scanner, 0);
        text->scanner.at++;
        buffer_byte(&parser->data, byte == '\\' ? parse_escape(text, end) : byte);
    }
    text->scanner.at = end + 1;
    while (assembler_accept_byte(text, ','))
        sm4_parse_operand(parser, ROLE_SOURCE);
}
