#include "code/fxc/sm4/parse/parser.h"

#include "code/fxc/sm4/tokens.h"

/* The latest raw instruction. Its length is checked once all its lines have been read. */
struct raw_instruction {
    size_t start;
    size_t size;
    /* Where its text starts. */
    size_t at;
};

static void parse_operands(struct sm4_parser *parser)
{
    const struct sm4_opcode_info *const info = parser->info;
    const struct operand_list list = { info->name, info->operand_count, info->usage };
    for (unsigned i = 0; assembler_next_operand(&parser->text, &list, i); i++)
        sm4_parse_operand(parser, i < info->destination_count ? ROLE_DESTINATION : ROLE_SOURCE);
}

/* A driver reads a binding in the form of the shader's model, so the other form derails it. */
static void check_binding_form(struct sm4_parser *parser, size_t at, const struct name *profile)
{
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

/* `profile` is NULL if the text has none. */
static void assemble_instruction(struct sm4_parser *parser, const struct name *profile)
{
    struct assembler *const text = &parser->text;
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
    check_binding_form(parser, at, profile);
    instruction->data = buffer_span(&parser->data);
    if (!text->has_failed && !sm4_write_instruction(&parser->tokens, instruction))
        assembler_fail(text, at,
                       "this instruction would take more than %d tokens, which is the most that "
                       "its length can say; nest fewer registers in its indices",
                       SM4_LONGEST_INSTRUCTION);
}

bool sm4_assembles_to(struct sm4_parser *parser, struct span text, struct span tokens)
{
    parser->text = (struct assembler){ parser->text.arena, { .source = { text } } };
    parser->tokens.size = 0;
    assemble_instruction(parser, NULL);
    return assembler_gave(&parser->text, buffer_span(&parser->tokens), tokens);
}

static struct span tokens_of(const struct sm4_parser *parser, const struct raw_instruction *raw)
{
    return span_slice(buffer_span(&parser->tokens), raw->start, raw->size);
}

static void check_length(struct sm4_parser *parser, const struct raw_instruction *raw)
{
    const char *const warning = sm4_length_warning(parser->text.arena, tokens_of(parser, raw));
    if (warning)
        scanner_warning(&parser->text.scanner, raw->at, "%s", warning);
}

static void assemble_raw_line(struct sm4_parser *parser, struct raw_instruction *raw)
{
    const size_t start = parser->tokens.size;
    const size_t at = assembler_here(&parser->text);
    assembler_tokens(&parser->text, &parser->tokens);
    const size_t size = parser->text.has_failed ? 0 : parser->tokens.size - start;
    if (raw->start + raw->size == start && sm4_is_next_row(tokens_of(parser, raw), size)) {
        raw->size += size;
    } else {
        check_length(parser, raw);
        *raw = (struct raw_instruction){ start, size, at };
    }
}

/*
 * A listing for feature level 9 starts with the Direct3D 9 code of other parts. Passes over that,
 * and returns the profile that follows it.
 */
static const struct name *skip_d3d9_code(struct assembler *text)
{
    const size_t at = assembler_here(text);
    const struct name *const first = assembler_accept_profile(text, &d3d9_profile_names);
    if (!first)
        return NULL;
    const struct name *const profile = assembler_skip_to_profile(text, &sm4_profile_names);
    if (!profile)
        assembler_fail(
            text, at,
            "%s is a profile of Direct3D 9, whose code belongs in an Aon9 part; this part "
            "takes shader models 4 and 5, such as ps_5_0",
            first->text);
    return profile;
}

struct assembled sm4_assemble(struct diagnostics *diagnostics, struct located_text text)
{
    struct sm4_parser parser;
    sm4_parser_start(&parser, diagnostics->arena);
    parser.text.scanner = (struct scanner){ diagnostics, text };
    struct assembled result = { .text = text };
    struct raw_instruction raw = { 0 };
    while (assembler_next_statement(&parser.text)) {
        const struct name *profile = assembler_accept_profile(&parser.text, &sm4_profile_names);
        if (!profile)
            profile = skip_d3d9_code(&parser.text);
        if (!profile)
            *APPEND(diagnostics->arena, result.statements) =
                (struct statement_start){ parser.tokens.size, assembler_here(&parser.text) };
        if (profile)
            assembler_set_profile(&parser.text, profile, buffer_span(&parser.tokens), &result);
        else if (assembler_at_tokens(&parser.text))
            assemble_raw_line(&parser, &raw);
        else
            assemble_instruction(&parser, result.profile);
        assembler_end_statement(&parser.text);
    }
    check_length(&parser, &raw);
    result.tokens = buffer_span(&parser.tokens);
    return result;
}
