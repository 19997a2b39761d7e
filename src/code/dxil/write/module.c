/* The module's block, and the abbreviations that its blocks share. */
#include "code/dxil/write/writer.h"

/* A record takes the last that it fits, so the tighter ones come later. */
static void write_blockinfo(struct bit_output *output, unsigned type_width)
{
    output_enter(output, BLOCK_BLOCKINFO, 2);
    output_setbid(output, BLOCK_SYMBOLS);
    ABBREVIATE(output, FIXED(3), VBR(8), ARRAY_OF(FIXED(8)));
    ABBREVIATE(output, LITERAL(ENTRY_FOR_VALUE), VBR(8), ARRAY_OF(FIXED(7)));
    ABBREVIATE(output, LITERAL(ENTRY_FOR_VALUE), VBR(8), ARRAY_OF(CHAR6));
    ABBREVIATE(output, LITERAL(ENTRY_FOR_BLOCK), VBR(8), ARRAY_OF(CHAR6));

    output_setbid(output, BLOCK_CONSTANTS);
    ABBREVIATE(output, LITERAL(CONSTANT_TYPE), FIXED(type_width));
    ABBREVIATE(output, LITERAL(CONSTANT_INTEGER), VBR(8));
    ABBREVIATE(output, LITERAL(CONSTANT_CAST), FIXED(4), FIXED(type_width), VBR(8));
    ABBREVIATE(output, LITERAL(CONSTANT_ZERO));

    output_setbid(output, BLOCK_FUNCTION);
    ABBREVIATE(output, LITERAL(FUNCTION_LOAD), VBR(6), FIXED(type_width), VBR(4), FIXED(1));
    ABBREVIATE(output, LITERAL(FUNCTION_BINARY), VBR(6), VBR(6), FIXED(4));
    ABBREVIATE(output, LITERAL(FUNCTION_BINARY), VBR(6), VBR(6), FIXED(4), FIXED(7));
    ABBREVIATE(output, LITERAL(FUNCTION_CAST), VBR(6), FIXED(type_width), FIXED(4));
    ABBREVIATE(output, LITERAL(FUNCTION_RET));
    ABBREVIATE(output, LITERAL(FUNCTION_RET), VBR(6));
    ABBREVIATE(output, LITERAL(FUNCTION_UNREACHABLE));
    ABBREVIATE(output, LITERAL(FUNCTION_GETELEMENTPTR), FIXED(1), FIXED(type_width),
               ARRAY_OF(VBR(6)));
    output_leave(output);
}

void dxil_write(const struct dxil_module *module, struct buffer *out)
{
    struct writer *const writer = NEW(module->arena, struct writer);
    writer->module = module;
    number_module(&writer->numbering, module);
    writer->type_width = bits_needed(writer->numbering.types.ids.count);

    output_open(&writer->output, out);
    output_enter(&writer->output, BLOCK_MODULE, 3);
    add_number(writer, 1);
    output_record(&writer->output, MODULE_VERSION);
    write_blockinfo(&writer->output, writer->type_width);
    write_attributes(writer);
    write_types(writer);
    write_globals(writer);
    write_constants(writer);
    write_metadata(writer);
    write_kinds(writer);
    write_symbols(writer);
    write_use_lists(writer);
    for (size_t i = 0; i < module->functions.count; i++)
        if (dxil_function(module, i)->body)
            write_body(writer, dxil_function(module, i)->body);
    output_leave(&writer->output);
}
