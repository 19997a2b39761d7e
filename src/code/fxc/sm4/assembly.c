#include "code/fxc/sm4/parse/parser.h"

#include "code/fxc/common/print.h"
#include "code/fxc/sm4/read.h"

/* A driver reads a binding in the form of the shader's model, so the other form derails it. */
static void check_binding_form(struct sm4_parser *parser, size_t at)
{
    const struct name *const profile = parser->text.profile;
    const struct sm4_opcode_info *const info = parser->info;
    if (!profile || !info->range_usage)
        return;
    const uint32_t version = (uint32_t)profile->value;
    const bool needs_range = sm4_major(version) == 5 && sm4_minor(version) == 1;
    if (needs_range != sm4_declares_range(&parser->instruction))
        assembler_warn(&parser->text, at, "%s binds %s; write it as in '%s%s'", profile->text,
                       needs_range ? "ranges of registers" : "single registers, not ranges",
                       info->name, needs_range ? info->range_usage : info->usage);
}

static void assemble_instruction(struct assembler *text)
{
    struct sm4_parser *const parser = (struct sm4_parser *)text;
    struct sm4_instruction *const instruction = &parser->instruction;
    const size_t at = assembler_here(text);
    sm4_clear(instruction);
    parser->data.size = 0;
    sm4_parse_opcode(parser);
    if (text->has_failed)
        return;
    const struct sm4_opcode_info *const info = parser->info;
    if (info->pieces || instruction->opcode > SM4_UNKNOWN) {
        text->example_name = info->name;
        text->example_rest = info->usage;
    }
    if (instruction->opcode == SM4_DCL_IMMEDIATE_BUFFER)
        sm4_parse_table(parser);
    else if (instruction->opcode == SM4_PRINTF || instruction->opcode == SM4_ERRORF)
        sm4_parse_message(parser);
    else if (info->pieces)
        sm4_parse_declaration(parser);
    else
        for (unsigned i = 0;
             assembler_next_operand(text, i, info->name, info->operand_count, info->usage); i++)
            sm4_parse_operand(parser, i < info->destination_count ? ROLE_DESTINATION : ROLE_SOURCE);
    check_binding_form(parser, at);
    instruction->data = buffer_span(&parser->data);
    if (!text->has_failed && !sm4_write_instruction(&text->tokens, instruction))
        assembler_fail(text, at,
                       "this instruction would take more than %d tokens, which is the most that "
                       "its length can say; nest fewer registers in its indices",
                       SM4_LONGEST_INSTRUCTION);
}

const struct assembly_language sm4_language = {
    .profiles = &sm4_profile_names,
    .other = &d3d9_language,
    .parts = "a SHDR or SHEX part",
    .profile_forms = "ps, vs, gs, hs, ds, cs or lib, and then _4_0, _4_1, _5_0 or _5_1",
    .instruction = assemble_instruction,
    .stated_size = sm4_stated_size,
};

struct assembled sm4_assemble(struct diagnostics *diagnostics, struct located_text text)
{
    struct sm4_parser parser = { { diagnostics->arena, &sm4_language, { diagnostics, text } },
                                 .data.arena = diagnostics->arena };
    return assemble_text(&parser.text);
}

static void print_line(struct buffer *line, struct span tokens, void *state)
{
    struct sm4_reader *const reader = state;
    reader->rest = tokens;
    sm4_next(reader);
    sm4_print_instruction(line, &reader->instruction);
}

void sm4_print_listing(struct buffer *out, const struct sm4_program *program)
{
    struct sm4_parser checker = { { out->arena, &sm4_language }, .data.arena = out->arena };
    print_listing(out, program->version, program->tokens, &checker.text, print_line,
                  &(struct sm4_reader){ out->arena });
}
