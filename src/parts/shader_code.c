#include "parts/shader_code.h"

#include "code/fxc/common/print.h"
#include "code/fxc/sm4/parse/parse.h"
#include "code/fxc/sm4/print.h"
#include "code/fxc/sm4/read.h"
#include "code/fxc/sm4/tokens.h"
#include "schema/mapper.h"

static bool is_separator(uint8_t c)
{
    return is_space(c) || c == ',';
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
        uint32_t token = 0;
        if (parse_token(word, &token)) {
            buffer_u32(tokens, token);
        } else if (word.size > 0) {
            report_error(mapper->diagnostics, node->place,
                         "'%s' is no token of up to 8 hex digits; Instructions takes tokens, as in "
                         "'0100003e' for ret, and Assembly takes text",
                         text_excerpt(mapper->arena, word));
            return false;
        }
    }
    if (tokens->size == size)
        report_mismatch(mapper, "an instruction", node,
                        "its tokens in hex, as in '02000068 00000001'");
    return tokens->size > size;
}

static void read_instructions(struct mapper *mapper, const struct field *field,
                              const struct node *node, void *value)
{
    if (node->kind != NODE_LIST) {
        if (!is_null(node))
            report_mismatch(mapper, field->key, node,
                            "a list, with '- ' before each instruction's tokens (text goes under "
                            "Assembly)");
        return;
    }
    struct buffer tokens = { .arena = mapper->arena };
    struct sm4_raw_lines raw = { mapper->diagnostics, &tokens };
    /* After a wrong line, a warning about lengths would only mislead. */
    bool is_sound = true;
    for (size_t i = 0; i < node->list.count && !diagnostics_full(mapper->diagnostics); i++) {
        const size_t start = tokens.size;
        is_sound &= read_line(mapper, node->list.items[i], &tokens);
        if (is_sound)
            sm4_add_raw_line(&raw, start, node->list.items[i]->place);
    }
    if (is_sound)
        sm4_end_raw_lines(&raw);
    *(struct span *)value = buffer_span(&tokens);
}

/* Adds a line of tokens. `scratch` holds the line's comment, and is left empty. */
static void add_line(struct node *lines, struct span tokens, struct buffer *scratch)
{
    buffer_byte(scratch, '\0');
    const size_t comment_size = scratch->size;
    append_tokens(scratch, tokens);
    const struct span both = arena_copy(scratch->arena, buffer_span(scratch));
    struct node *const line = node_text(scratch->arena, span_from(both, comment_size));
    line->comment = (const char *)both.data;
    node_push(scratch->arena, lines, line);
    scratch->size = 0;
}

/* A table of constants has a line for each row, so that a diff shows the row that changed. */
static void add_table(struct node *lines, const struct sm4_reader *reader, struct buffer *scratch)
{
    for (size_t row = 0, start = 0; start < reader->tokens.size; row++) {
        const size_t end = SM4_TABLE_HEAD_SIZE + (row + 1) * SM4_TABLE_ROW_SIZE;
        sm4_print_table_row(scratch, &reader->instruction, row);
        add_line(lines, span_slice(reader->tokens, start, end - start), scratch);
        start = end;
    }
}

static struct node *write_instructions(struct mapper *mapper, const struct field *field,
                                       const void *value)
{
    (void)field;
    struct node *const lines = node_new(mapper->arena, NODE_LIST);
    struct buffer scratch = { .arena = mapper->arena };
    for (struct sm4_reader reader = { mapper->arena, *(const struct span *)value };
         sm4_next(&reader);) {
        if (reader.instruction.opcode == SM4_DCL_IMMEDIATE_BUFFER) {
            add_table(lines, &reader, &scratch);
        } else {
            sm4_print_instruction(&scratch, &reader.instruction);
            add_line(lines, reader.tokens, &scratch);
        }
    }
    buffer_release(&scratch);
    return lines;
}

static const struct field line_form = { .kind = FIELD_STRING };
static const struct field instructions_form = { .kind = FIELD_LIST, .item = &line_form };
static const struct custom instructions_custom = { read_instructions, write_instructions,
                                                   &instructions_form, 1 };

/* A dump leaves out Profile and Instructions where Assembly says the same. A document may have
 * them. */
static bool needs_profile_key(const void *model)
{
    return !((const struct shader_code *)model)->profile.is_in_assembly;
}

static bool is_not_disassembled(const void *model)
{
    const struct shader_code *const code = model;
    return !code->assembly.text.data || code->assembly.locate;
}

static void check_code(struct mapper *mapper, void *model)
{
    struct shader_code *const code = model;
    const size_t errors = mapper->diagnostics->errors;
    if (code->assembly.locate && code->instructions_place.line > 0) {
        report_error(mapper->diagnostics, code->instructions_place,
                     "Instructions and Assembly both give the code; keep one of them (Assembly "
                     "takes lines of raw tokens too)");
    } else if (code->assembly.locate) {
        code->assembled = sm4_assemble(mapper->diagnostics, code->assembly);
        code->tokens = code->assembled.tokens;
    }
    if (mapper->diagnostics->errors == errors)
        settle_profile(mapper->diagnostics, code->place, &code->profile, &code->assembled,
                       &sm4_profile_names);
}

static const struct field code_fields[] = {
    { "Profile", AS_ENUM(struct shader_code, profile.value, sm4_profile_names), .hex = true,
      .when = needs_profile_key },
    { "Length", AS_DERIVED(struct shader_code, length) },
    { "Instructions", AS_CUSTOM(struct shader_code, tokens, instructions_custom),
      .when = is_not_disassembled },
    { "Assembly", AS_TEXT(struct shader_code, assembly) },
    { NULL, AS_PLACE(struct shader_code, place) },
    { "Profile", AS_PLACE(struct shader_code, profile.place) },
    { "Instructions", AS_PLACE(struct shader_code, instructions_place) },
};
static const struct record code_record = { "a shader's code",
                                           RECORD_OF(struct shader_code, code_fields),
                                           .check = check_code };

static size_t token_count(const struct shader_code *code)
{
    return SM4_HEADER_TOKENS + code->tokens.size / TOKEN_SIZE;
}

static void decode(struct part_context *context, struct cursor *data, void *body)
{
    struct shader_code *const code = body;
    struct sm4_program program;
    if (!sm4_read_program(data, &program))
        return;
    code->profile.value = program.version;
    code->tokens = program.tokens;
    code->length = derived_from_bytes((uint32_t)token_count(code));
    if (context->file->disassembles) {
        struct buffer text = { .arena = context->arena };
        sm4_print_listing(&text, &program);
        code->assembly.text = buffer_span(&text);
        code->profile = profile_of_listing(&sm4_profile_names, program.version);
    }
}

static void encode(struct part_context *context, void *body, struct buffer *out)
{
    struct shader_code *const code = body;
    buffer_u32(out, code->profile.value);
    buffer_u32(out, derive(context->diagnostics, &code->length, token_count(code), WRITE_COMPUTED));
    buffer_append(out, code->tokens);
}

bool shader_code_listing(struct cursor *data, struct buffer *out)
{
    struct sm4_program program;
    if (sm4_read_program(data, &program))
        sm4_print_listing(out, &program);
    return cursor_ok(data);
}

const struct part_kind shader_code_part = {
    BODY("Code", struct shader_code, code_record),
    .names = "SHDR SHEX",
    .decode = decode,
    .encode = encode,
};
