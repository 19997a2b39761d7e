#include "parts/shader_code.h"

#include "code/sm4/listing.h"
#include "d3d/profile.h"
#include "parts/program.h"
#include "schema/read_value.h"
#include "text/number.h"
#include "text/text.h"

#include <inttypes.h>

enum {
    HEADER_TOKENS = 2,
    TOKEN_DIGITS = 8,
    LIBRARY_FUNCTION = 0xFFF0,
    /* The most that fits in an instruction's first token. */
    LONGEST_INSTRUCTION = (1 << LENGTH_BITS) - 1,
};

struct shader_code {
    uint32_t profile;
    struct derived length;
    /* The bytes of all instructions. */
    struct span tokens;
};

static const struct name profiles[] = {
    PROFILE_NAMES("ps", SHADER_PIXEL, 4),      PROFILE_NAMES("vs", SHADER_VERTEX, 4),
    PROFILE_NAMES("gs", SHADER_GEOMETRY, 4),   PROFILE_NAMES("hs", SHADER_HULL, 4),
    PROFILE_NAMES("ds", SHADER_DOMAIN, 4),     PROFILE_NAMES("cs", SHADER_COMPUTE, 4),
    PROFILE_NAMES("lib", LIBRARY_FUNCTION, 4),
};
static const struct names profile_names = { NAMES_OF(profiles) };

/* How many tokens the first instruction says that it has; 0 if it does not say. */
static uint32_t stated_length(struct span tokens)
{
    const uint32_t first = load_u32(tokens.data);
    if (!has_length_token(first))
        return token_bits(first, LENGTH_AT, LENGTH_BITS);
    const uint32_t length = tokens.size > TOKEN_SIZE ? load_u32(tokens.data + TOKEN_SIZE) : 0;
    return length >= 2 ? length : 0;
}

static bool is_separator(uint8_t c)
{
    return is_space(c) || c == ',';
}

static bool read_token(struct span word, struct buffer *tokens)
{
    const bool has_prefix = span_starts_with(word, "0x") || span_starts_with(word, "0X");
    const struct span digits = span_from(word, has_prefix ? 2 : 0);
    uint64_t token = 0;
    if (digits.size > TOKEN_DIGITS || parse_digits(digits, 16, &token) != NUMBER_OK)
        return false;
    buffer_u32(tokens, (uint32_t)token);
    return true;
}

/* False after an error. */
static bool read_line(struct mapper *mapper, const struct node *node, struct buffer *tokens)
{
    const struct span text = node->kind == NODE_TEXT ? node->text : span_of("");
    const size_t size = tokens->size;
    for (size_t start = 0, end = 0; start < text.size; start = ++end) {
        while (end < text.size && !is_separator(text.data[end]))
            end++;
        const struct span word = span_slice(text, start, end - start);
        if (word.size > 0 && !read_token(word, tokens)) {
            report_error(mapper->diagnostics, node->place,
                         "'%s' is no token of up to 8 hex digits; an instruction is given as its "
                         "tokens, as in '0100003e' for ret, and is never assembled from text",
                         text_excerpt(mapper->arena, word));
            return false;
        }
    }
    if (tokens->size == size)
        report_mismatch(mapper, "an instruction", node,
                        "its tokens in hex, as in '02000068 00000001'");
    return tokens->size > size;
}

static const char *length_advice(struct arena *arena, uint32_t first, size_t count)
{
    if (has_length_token(first))
        return count < 2 ? "add the token that holds its length"
                         : arena_printf(arena, "change its second token to %08zx", count);
    if (count > LONGEST_INSTRUCTION)
        return "give each instruction a line of its own";
    const uint32_t others = first & ~((uint32_t)LONGEST_INSTRUCTION << LENGTH_AT);
    return arena_printf(arena, "if it is one instruction, change its first token to %08" PRIx32,
                        others | (uint32_t)count << LENGTH_AT);
}

/* A wrong length is kept, since the tokens are the truth; but it derails all that follows. */
static void check_length(struct mapper *mapper, struct place place, struct span instruction)
{
    const size_t count = instruction.size / TOKEN_SIZE;
    if (count > 0 && stated_length(instruction) != count)
        report_warning(mapper->diagnostics, place,
                       "this instruction gives its length as %" PRIu32 ", but has %zu tokens; %s",
                       stated_length(instruction), count,
                       length_advice(mapper->arena, load_u32(instruction.data), count));
}

/* Whether what was read from `row_at` on is a row that the table at `start` still lacks. */
static bool is_next_row(const struct buffer *tokens, size_t start, size_t row_at)
{
    const struct span table = span_slice(buffer_span(tokens), start, row_at - start);
    return tokens->size - row_at == TABLE_ROW_SIZE && table.size > 0 &&
           table_row_count(table) > 0 && table.size / TOKEN_SIZE < stated_length(table);
}

static void read_instructions(struct mapper *mapper, const struct field *field,
                              const struct node *node, void *value)
{
    if (node->kind != NODE_LIST) {
        if (!is_null(node))
            report_mismatch(mapper, field->key, node, "a list, with '- ' before each instruction");
        return;
    }
    struct buffer tokens = { .arena = mapper->arena };
    /* Of the instruction that the lines before have begun. */
    size_t start = 0;
    struct place place = NOWHERE;
    /* After a wrong line, lengths would be blamed for nothing. */
    bool is_sound = true;
    for (size_t i = 0; i < node->list.count && !diagnostics_full(mapper->diagnostics); i++) {
        const size_t end = tokens.size;
        is_sound &= read_line(mapper, node->list.items[i], &tokens);
        if (is_sound && !is_next_row(&tokens, start, end)) {
            check_length(mapper, place, span_slice(buffer_span(&tokens), start, end - start));
            start = end;
            place = node->list.items[i]->place;
        }
    }
    if (is_sound)
        check_length(mapper, place, span_from(buffer_span(&tokens), start));
    *(struct span *)value = buffer_span(&tokens);
}

/* The tokens in hex, with what `comment` holds, which it empties. */
static void add_line(struct node *lines, struct span tokens, struct buffer *comment)
{
    static const char digits[] = "0123456789abcdef";
    const size_t size = tokens.size / TOKEN_SIZE * (TOKEN_DIGITS + 1);
    uint8_t *const text = NEW_ARRAY(comment->arena, uint8_t, size + comment->size + 1);
    uint8_t *next = text;
    for (size_t at = 0; at < tokens.size; at += TOKEN_SIZE) {
        for (size_t i = TOKEN_SIZE; i-- > 0;) {
            *next++ = (uint8_t)digits[tokens.data[at + i] >> 4];
            *next++ = (uint8_t)digits[tokens.data[at + i] & 0xF];
        }
        *next++ = ' ';
    }
    struct node *const line = node_text(comment->arena, (struct span){ text, size - 1 });
    line->comment = memcpy(next, comment->data, comment->size);
    comment->size = 0;
    node_push(comment->arena, lines, line);
}

/* A table of constants has a line for each row, so that a diff shows the row that changed. */
static void write_instruction(struct node *lines, struct span instruction, struct buffer *comment)
{
    const size_t rows = table_row_count(instruction);
    if (rows == 0) {
        list_instruction(comment, instruction);
        add_line(lines, instruction, comment);
    }
    for (size_t row = 0, start = 0; row < rows; row++) {
        const size_t end = TABLE_HEAD_SIZE + (row + 1) * TABLE_ROW_SIZE;
        list_table_row(comment, instruction, row);
        add_line(lines, span_slice(instruction, start, end - start), comment);
        start = end;
    }
}

/* Only a decoded body is written, and decode() has checked its lengths. */
static struct node *write_instructions(struct mapper *mapper, const struct field *field,
                                       const void *value)
{
    (void)field;
    struct node *const list = node_new(mapper->arena, NODE_LIST);
    struct buffer comment = { .arena = mapper->arena };
    for (struct span rest = *(const struct span *)value; rest.size > 0;) {
        const size_t size = (size_t)stated_length(rest) * TOKEN_SIZE;
        write_instruction(list, span_slice(rest, 0, size), &comment);
        rest = span_from(rest, size);
    }
    buffer_release(&comment);
    return list;
}

static const struct field line_form = { .kind = FIELD_STRING };
static const struct field instructions_form = { .kind = FIELD_LIST, .item = &line_form };
static const struct custom instructions_custom = { read_instructions, write_instructions,
                                                   &instructions_form, 1 };

static const struct field code_fields[] = {
    { "Profile", AS_ENUM(struct shader_code, profile, profile_names), WIRE(0, 4), .hex = true,
      .required = true },
    { "Length", AS_DERIVED(struct shader_code, length), WIRE(4, 4) },
    { "Instructions", AS_CUSTOM(struct shader_code, tokens, instructions_custom) },
};
static const struct record code_record = { "a shader's code",
                                           RECORD_OF(struct shader_code, code_fields) };

static void decode(struct part_context *context, struct cursor *data, void *body)
{
    (void)context;
    struct shader_code *const code = body;
    record_decode(data, &code_record, 0, code);
    if (code->length.value < HEADER_TOKENS) {
        cursor_fail(data,
                    "the code gives its length as %" PRIu32 ", but its header alone has %d tokens",
                    code->length.value, HEADER_TOKENS);
        return;
    }
    code->tokens = cursor_bytes(data, (uint64_t)(code->length.value - HEADER_TOKENS) * TOKEN_SIZE,
                                "the instructions");
    for (struct span rest = code->tokens; rest.size > 0;) {
        const uint32_t length = stated_length(rest);
        if (length == 0 || length > rest.size / TOKEN_SIZE) {
            data->at -= rest.size;
            cursor_fail(data,
                        "an instruction gives its length as %" PRIu32 ", with %zu tokens left",
                        length, rest.size / TOKEN_SIZE);
            return;
        }
        rest = span_from(rest, (size_t)length * TOKEN_SIZE);
    }
}

static void encode(struct part_context *context, void *body, struct buffer *out)
{
    struct shader_code *const code = body;
    derive(context->diagnostics, &code->length, HEADER_TOKENS + code->tokens.size / TOKEN_SIZE,
           WRITE_COMPUTED);
    record_encode(out, &code_record, 0, code);
    buffer_append(out, code->tokens);
}

const struct part_kind shader_code_part = {
    BODY("Code", struct shader_code, code_record),
    .names = "SHDR SHEX",
    .decode = decode,
    .encode = encode,
};
