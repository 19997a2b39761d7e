#include "code/fxc/sm4/parse/parser.h"

#include "code/fxc/sm4/tokens.h"

static void parse_operands(struct sm4_parser *parser)
{
    const struct sm4_opcode_info *const info = parser->info;
    const struct operand_list list = { info->name, info->operand_count, info->usage };
    for (unsigned i = 0; assembler_next_operand(&parser->text, &list, i); i++)
        sm4_parse_operand(parser, i < info->destination_count ? ROLE_DESTINATION : ROLE_SOURCE);
}

/* A driver reads a binding in the form of the shader's model, so the other form derails it. */
static void check_binding_form(struct sm4_parser *parser, size_t at)
{
    const struct name *const profile = parser->text.profile;
    const struct sm4_opcode_info *const info = parser->info;
    if (!profile || parser->text.has_failed || !info->range_usage)
        return;
    const uint32_t version = (uint32_t)profile->value;
    const bool needs_range = sm4_major(version) == 5 && sm4_minor(version) == 1;
    if (needs_range != sm4_declares_range(&parser->instruction))
        scanner_warning(&parser->text.scanner, at, "%s binds %s; write it as in '%s%s'",
                        profile->text,
                        needs_range ? "ranges of registers" : "single registers, not ranges",
                        info->name, needs_range ? info->range_usage : info->usage);
}

static void assemble_instruction(struct assembler *text, void *state)
{
    struct sm4_parser *const parser = state;
    struct sm4_instruction *const instruction = &parser->instruction;
    const size_t at = assembler_here(text);
    sm4_clear(instruction);
    parser->data.size = 0;
    parser->has_warned = false;
    sm4_parse_opcode(parser);
    if (text->has_failed)
        return;
    if (instruction->opcode == SM4_DCL_IMMEDIATE_BUFFER)
        sm4_parse_table(parser);
    else if (instruction->opcode == SM4_PRINTF || instruction->opcode == SM4_ERRORF)
        sm4_parse_message(parser);
    else if (parser->info->pieces)
        sm4_parse_declaration(parser);
    else
        parse_operands(parser);
    check_binding_form(parser, at);
    instruction->data = buffer_span(&parser->data);
    if (!text->has_failed && !sm4_write_instruction(&text->tokens, instruction))
        assembler_fail(text, at,
                       "this instruction would take more than %d tokens, which is the most that "
                       "its length can say; nest fewer registers in its indices",
                       SM4_LONGEST_INSTRUCTION);
}

bool sm4_assembles_to(struct sm4_parser *parser, struct span text, struct span tokens)
{
    parser->text.scanner = (struct scanner){ .source = { text } };
    parser->text.has_failed = false;
    parser->text.tokens.size = 0;
    assemble_instruction(&parser->text, parser);
    return assembler_gave(&parser->text, tokens);
}

static void assemble_raw_line(struct assembler *text, void *state)
{
    struct sm4_parser *const parser = state;
    const size_t start = text->tokens.size;
    const struct place place = located_place(&text->scanner.source, assembler_here(text));
    assembler_tokens(text);
    if (!text->has_failed)
        sm4_add_raw_line(&parser->raw, start, place);
}

struct sm4_parser sm4_parser_over(struct arena *arena, struct diagnostics *diagnostics,
                                  struct located_text text)
{
    return (struct sm4_parser){ assembler_over(arena, diagnostics, text), .data.arena = arena };
}

struct assembled sm4_assemble(struct diagnostics *diagnostics, struct located_text text)
{
    static const struct assembly_language language = {
        &sm4_profile_names,
        &d3d9_profile_names,
        "is a profile of Direct3D 9, whose code belongs in an Aon9 part; this part takes shader "
        "models 4 and 5, such as ps_5_0",
        assemble_instruction,
        assemble_raw_line,
    };
    struct sm4_parser parser = sm4_parser_over(diagnostics->arena, diagnostics, text);
    parser.raw = (struct sm4_raw_lines){ diagnostics, &parser.text.tokens };
    const struct assembled result = assemble_text(&parser.text, &language, &parser);
    sm4_end_raw_lines(&parser.raw);
    return result;
}
