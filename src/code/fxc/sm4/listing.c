#include "code/fxc/sm4/print.h"

#include "code/fxc/common/print.h"
#include "code/fxc/sm4/parse/parse.h"
#include "code/fxc/sm4/read.h"

static enum nesting nesting_of(enum sm4_opcode opcode)
{
    switch (opcode) {
    case SM4_IF:
    case SM4_LOOP:
    case SM4_SWITCH:
        return NESTING_OPENS;
    case SM4_ELSE:
        return NESTING_DIVIDES;
    case SM4_ENDIF:
    case SM4_ENDLOOP:
    case SM4_ENDSWITCH:
        return NESTING_CLOSES;
    default:
        return NESTING_NONE;
    }
}

void sm4_print_listing(struct buffer *out, const struct sm4_program *program)
{
    struct sm4_parser parser = sm4_parser_over(out->arena, NULL, (struct located_text){ 0 });
    append_profile_line(out, &sm4_profile_names, program->version);
    size_t depth = 0;
    for (struct sm4_reader reader = { out->arena, program->tokens }; sm4_next(&reader);) {
        append_indentation(out, &depth, nesting_of(reader.instruction.opcode));
        const size_t start = out->size;
        sm4_print_instruction(out, &reader.instruction);
        if (!sm4_assembles_to(&parser, span_from(buffer_span(out), start), reader.tokens))
            replace_with_tokens(out, start, reader.tokens);
        buffer_byte(out, '\n');
    }
}
