#include "parts/shader_code.h"

#include "code/fxc/common/print.h"
#include "code/fxc/sm4/assembly.h"
#include "code/fxc/sm4/read.h"

#include <inttypes.h>

static void read_line(struct mapper *mapper, const struct node *node, struct buffer *tokens)
{
    const struct span text = node->kind == NODE_TEXT ? node->text : span_of("");
    const size_t size = tokens->size;
    for (size_t start = 0, end = 0; start < text.size; start = ++end) {
        while (end < text.size && !is_space(text.data[end]) && text.data[end] != ',')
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
            return;
        }
    }
    if (tokens->size == size)
        report_mismatch(mapper, "an instruction", node,
                        "its tokens in hex, as in '02000068 00000001'");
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
    struct assembled *const lines = value;
    const size_t errors = mapper->diagnostics->errors;
    for (size_t i = 0; i < node->list.count && !diagnostics_full(mapper->diagnostics); i++) {
        *APPEND(mapper->arena, lines->statements) =
            (struct statement_start){ tokens.size, node->list.items[i]->place };
        read_line(mapper, node->list.items[i], &tokens);
    }
    lines->tokens = buffer_span(&tokens);
    if (mapper->diagnostics->errors == errors)
        check_lengths(mapper->diagnostics, &sm4_language, lines);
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
        const size_t end = 2 * TOKEN_SIZE + (row + 1) * TABLE_ROW_SIZE;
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
    for (struct sm4_reader reader = { mapper->arena, ((const struct assembled *)value)->tokens };
         sm4_next(&reader);) {
        if (reader.instruction.opcode == SM4_DCL_IMMEDIATE_BUFFER) {
            add_table(lines, &reader, &scratch);
        } else {
            sm4_print_instruction(&scratch, &reader.instruction);
            add_line(lines, reader.tokens, &scratch);
        }
    }
    return lines;
}

static const struct field line_form = { .kind = FIELD_STRING };
static const struct field instructions_form = { .kind = FIELD_LIST, .item = &line_form };
static const struct custom instructions_custom = { read_instructions, write_instructions,
                                                   &instructions_form, 1 };

bool needs_profile_key(const void *model)
{
    return !((const struct fxc_code *)model)->has_profile_line;
}

/* A dump leaves out Instructions where it has Assembly. A document may have both, for an error. */
static bool is_not_disassembled(const void *model)
{
    const struct fxc_code *const code = model;
    return !code->assembly.text.data || code->assembly.locate;
}

void settle_profile(struct diagnostics *diagnostics, struct fxc_code *code,
                    const struct names *profiles)
{
    const struct name *const line = code->assembled.profile;
    const char *const stated = names_text(profiles, code->version);
    if (line && code->profile_place.line > 0 && line->value != code->version)
        report_error(diagnostics, code->assembled.profile_place,
                     "the assembly is for %s, but Profile on line %" PRIu32
                     " says %s; remove one of the two",
                     line->text, code->profile_place.line,
                     stated ? stated
                            : arena_printf(diagnostics->arena, "0x%" PRIX32, code->version));
    else if (line)
        code->version = (uint32_t)line->value;
    else if (code->profile_place.line == 0)
        report_error(diagnostics, code->place,
                     "this code has no profile; add the key Profile, or start Assembly with a line "
                     "such as '%s'",
                     profiles->items[0].text);
}

static void check_code(struct mapper *mapper, void *model)
{
    struct shader_code *const body = model;
    const size_t errors = mapper->diagnostics->errors;
    if (body->code.assembly.locate && body->instructions_place.line > 0)
        report_error(mapper->diagnostics, body->instructions_place,
                     "Instructions and Assembly both give the code; keep one of them (Assembly "
                     "takes lines of raw tokens too)");
    else if (body->code.assembly.locate)
        body->code.assembled = sm4_assemble(mapper->diagnostics, body->code.assembly);
    if (mapper->diagnostics->errors == errors)
        settle_profile(mapper->diagnostics, &body->code, &sm4_profile_names);
}

static const struct field code_fields[] = {
    { "Profile", AS_ENUM(struct shader_code, code.version, sm4_profile_names), .hex = true,
      .when = needs_profile_key },
    { "Length", AS_DERIVED(struct shader_code, length) },
    { "Instructions", AS_CUSTOM(struct shader_code, code.assembled, instructions_custom),
      .when = is_not_disassembled },
    { "Assembly", AS_TEXT(struct shader_code, code.assembly) },
    { NULL, AS_PLACE(struct shader_code, code.place) },
    { "Profile", AS_PLACE(struct shader_code, code.profile_place) },
    { "Instructions", AS_PLACE(struct shader_code, instructions_place) },
};
static const struct record code_record = { "a shader's code",
                                           RECORD_OF(struct shader_code, code_fields),
                                           .check = check_code };

static void decode(struct part_context *context, struct cursor *data, void *model)
{
    struct shader_code *const body = model;
    struct sm4_program program;
    if (!sm4_read_program(data, &program))
        return;
    body->code = (struct fxc_code){ program.version, .assembled.tokens = program.tokens };
    body->length = derived_from_bytes((uint32_t)(data->at / TOKEN_SIZE));
    if (context->file->disassembles) {
        struct buffer text = { .arena = context->arena };
        sm4_print_listing(&text, &program);
        body->code.assembly.text = buffer_span(&text);
        body->code.has_profile_line = names_text(&sm4_profile_names, program.version) != NULL;
    }
}

static void encode(struct part_context *context, void *model, struct buffer *out)
{
    struct shader_code *const body = model;
    const size_t length = SM4_HEADER_TOKENS + body->code.assembled.tokens.size / TOKEN_SIZE;
    buffer_u32(out, body->code.version);
    buffer_u32(out, derive(context->diagnostics, &body->length, length, WRITE_COMPUTED));
    buffer_append(out, body->code.assembled.tokens);
}

static bool list(struct cursor *data, struct buffer *out)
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
    .list = list,
};
