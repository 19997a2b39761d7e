#include "code/sm4/listing.h"

#include "code/sm4/declarations.h"
#include "text/number.h"
#include "text/text.h"

#include <inttypes.h>

enum extension_type {
    EXTENSION_OFFSETS = 1,
    EXTENSION_DIMENSION,
    EXTENSION_RETURN_TYPES,
    EXTENSION_TYPE_COUNT,
};

enum data_class {
    DATA_TABLE = 3,
    DATA_MESSAGE = 4,
};

enum {
    SATURATE = 1 << 13,
    IF_NOT_ZERO = 1 << 18,
    PRECISE_AT = 19,
    ALL_COMPONENTS = 0xF,
    ERROR_MESSAGE_ID = 0x200103,
};

static void append_offsets(struct buffer *out, uint32_t token)
{
    for (unsigned i = 0; i < 3; i++) {
        const uint32_t offset = token_bits(token, 9 + 4 * i, 4);
        buffer_byte(out, i == 0 ? '(' : ',');
        append_literal(out, offset < 8 ? offset : offset - 16, LITERAL_INTEGER);
    }
    buffer_byte(out, ')');
}

static void append_resource(struct buffer *out, uint32_t token)
{
    const uint32_t stride = token_bits(token, 11, 12);
    buffer_byte(out, '(');
    append_dimension(out, token_bits(token, 6, 5));
    if (stride != 0) {
        buffer_text(out, ", stride=");
        append_decimal(out, stride);
    }
    buffer_byte(out, ')');
}

static void list_extensions(struct listing *listing)
{
    uint32_t of_type[EXTENSION_TYPE_COUNT] = { 0 };
    for (uint32_t token = listing->first; is_extended(token);) {
        token = listing_take(listing);
        if (token_bits(token, 0, 6) < EXTENSION_TYPE_COUNT)
            of_type[token_bits(token, 0, 6)] = token;
        else
            listing->is_malformed = true;
    }
    if (of_type[EXTENSION_OFFSETS])
        buffer_text(listing->out, "_aoffimmi");
    if (of_type[EXTENSION_DIMENSION])
        buffer_text(listing->out, "_indexable");
    if (of_type[EXTENSION_OFFSETS])
        append_offsets(listing->out, of_type[EXTENSION_OFFSETS]);
    if (of_type[EXTENSION_DIMENSION])
        append_resource(listing->out, of_type[EXTENSION_DIMENSION]);
    if (of_type[EXTENSION_RETURN_TYPES])
        append_return_types(listing->out, of_type[EXTENSION_RETURN_TYPES] >> 6);
}

static void list_sync(struct listing *listing)
{
    static const char *const scopes[] = { "_t", "_g", "_ugroup", "_uglobal" };
    for (unsigned bit = COUNT_OF(scopes); bit-- > 0;)
        if (token_bits(listing->first, CONTROLS_AT + bit, 1))
            buffer_text(listing->out, scopes[bit]);
}

static void list_modifiers(struct listing *listing)
{
    static const char *const size_types[] = { "", "_rcpFloat", "_uint" };
    struct buffer *const out = listing->out;
    const enum opcode_form form = listing->opcode->form;
    if (form == FORM_RESINFO)
        APPEND_WORD(out, size_types, listing_controls(listing, 2));
    else if (form == FORM_SAMPLE_INFO && listing_controls(listing, 1))
        buffer_text(out, "_uint");
    else if (form == FORM_CONDITIONAL)
        buffer_text(out, listing->first & IF_NOT_ZERO ? "_nz" : "_z");
    if (listing->first & SATURATE)
        buffer_text(out, "_sat");

    const uint32_t precise = token_bits(listing->first, PRECISE_AT, 4);
    if (precise == ALL_COMPONENTS) {
        buffer_text(out, " [precise]");
    } else if (precise != 0) {
        buffer_text(out, " [precise(");
        append_mask(out, precise);
        buffer_text(out, ")]");
    }
}

/* fxc gives samplepos and sample_d_cl_s one token too many, and does not list it. */
static bool has_operand(const struct listing *listing)
{
    if (listing->rest.size == TOKEN_SIZE && is_stray_token(load_u32(listing->rest.data)))
        return false;
    return listing_has_more(listing);
}

static void list_operands(struct listing *listing)
{
    const enum opcode_form form = listing->opcode->form;
    uint32_t result = OWN_PRECISION;
    for (unsigned i = 0; has_operand(listing); i++) {
        const bool is_converted = form == FORM_ARITHMETIC || (form == FORM_SELECT && i > 1);
        buffer_text(listing->out, i == 0 ? " " : ", ");
        const uint32_t precision = list_operand(listing, is_converted ? result : OWN_PRECISION);
        if (i == 0)
            result = precision;
    }
    listing->rest.size = 0;
}

static void list_interface_call(struct listing *listing)
{
    const uint32_t call_site = listing_take(listing);
    list_operands(listing);
    buffer_printf(listing->out, "[%" PRIu32 "]", call_site);
}

static void append_quoted(struct buffer *out, struct span text)
{
    static const char special[] = "\\\n\r\t\b";
    static const char letters[] = "\\nrtb";
    buffer_byte(out, '"');
    size_t done = 0;
    for (size_t at = 0; at < text.size; at++) {
        const char *const found = memchr(special, text.data[at], sizeof special - 1);
        if (found) {
            text_append_safely(out, span_slice(text, done, at - done));
            buffer_byte(out, '\\');
            buffer_byte(out, (uint8_t)letters[found - special]);
            done = at + 1;
        }
    }
    text_append_safely(out, span_from(text, done));
    buffer_byte(out, '"');
}

/* HLSL's printf and errorf. Their text comes after their operands in the tokens. */
static void list_message(struct listing *listing)
{
    buffer_text(listing->out, listing_take(listing) == ERROR_MESSAGE_ID ? "errorf " : "printf ");
    listing_take(listing);
    const uint32_t text_size = listing_take(listing);
    listing_take(listing);
    const uint64_t operands_size = (uint64_t)listing_take(listing) * TOKEN_SIZE;
    if (operands_size + text_size > listing->rest.size) {
        listing->is_malformed = true;
        return;
    }
    append_quoted(listing->out, span_slice(listing->rest, (size_t)operands_size, text_size));
    listing->rest.size = (size_t)operands_size;
    while (listing_has_more(listing)) {
        buffer_text(listing->out, ", ");
        list_operand(listing, OWN_PRECISION);
    }
}

static void list_custom_data(struct listing *listing)
{
    static const char *const classes[] = {
        "comment", "debugInfo", "opaque", "immediateConstantBuffer", NULL, "clipPlaneMappings",
    };
    const uint32_t data_class = listing->first >> CONTROLS_AT;
    if (data_class == DATA_MESSAGE) {
        list_message(listing);
        return;
    }
    buffer_printf(listing->out, "%s ", listing->opcode->name);
    APPEND_WORD(listing->out, classes, data_class);
    listing->rest.size = 0;
}

static void list_operation(struct listing *listing)
{
    list_extensions(listing);
    if (listing->opcode->form == FORM_SYNC) {
        list_sync(listing);
    } else if (listing->opcode->form == FORM_INTERFACE_CALL) {
        list_interface_call(listing);
    } else {
        list_modifiers(listing);
        list_operands(listing);
    }
}

void list_instruction(struct buffer *out, struct span instruction)
{
    struct listing listing = { .out = out, .rest = instruction };
    listing.first = listing_take(&listing);
    listing.opcode = opcode_of(listing.first);
    if (has_length_token(listing.first))
        listing_take(&listing);

    const enum opcode_form form = listing.opcode->form;
    if (form == FORM_UNKNOWN) {
        buffer_printf(out, "unknown opcode %" PRIu32, token_bits(listing.first, 0, OPCODE_BITS));
        return;
    }
    if (form == FORM_CUSTOM_DATA) {
        list_custom_data(&listing);
    } else {
        buffer_text(out, listing.opcode->name);
        if (form > FORM_UNKNOWN)
            list_declaration(&listing);
        else
            list_operation(&listing);
    }
    if (listing.is_malformed || listing.rest.size > 0)
        buffer_text(out, " (malformed)");
    while (out->data[out->size - 1] == ' ')
        out->size--;
}

size_t table_row_count(struct span instruction)
{
    const uint32_t first = load_u32(instruction.data);
    const size_t size = span_from(instruction, TABLE_HEAD_SIZE).size;
    const bool is_table =
        opcode_of(first)->form == FORM_CUSTOM_DATA && first >> CONTROLS_AT == DATA_TABLE;
    return is_table && size % TABLE_ROW_SIZE == 0 ? size / TABLE_ROW_SIZE : 0;
}

void list_table_row(struct buffer *out, struct span instruction, size_t row)
{
    const uint8_t *const tokens = instruction.data + TABLE_HEAD_SIZE + row * TABLE_ROW_SIZE;
    buffer_text(out, row == 0 ? "dcl_immediateConstantBuffer { { " : "{ ");
    for (size_t at = 0; at < TABLE_ROW_SIZE; at += TOKEN_SIZE) {
        buffer_text(out, at > 0 ? ", " : "");
        append_literal(out, load_u32(tokens + at), LITERAL_UNTYPED);
    }
    buffer_text(out, row + 1 < table_row_count(instruction) ? "}," : "} }");
}
