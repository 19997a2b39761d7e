/* The module's block, and the abbreviations that its blocks share. */
#include "code/dxil/bitcode/bitcode.h"

#include "code/dxil/write/writer.h"

static void define_for_symbols(struct bit_output *output, struct blockinfo_ids *ids)
{
    output_setbid(output, BLOCK_SYMBOLS);
    ids->value_symbol[FITS_8_BITS] = ids->block_symbol[FITS_8_BITS] =
        ids->block_symbol[FITS_7_BITS] = ABBREVIATE(output, FIXED(3), VBR(8), ARRAY_OF(FIXED(8)));
    ids->value_symbol[FITS_7_BITS] =
        ABBREVIATE(output, LITERAL(ENTRY_FOR_VALUE), VBR(8), ARRAY_OF(FIXED(7)));
    ids->value_symbol[FITS_CHAR6] =
        ABBREVIATE(output, LITERAL(ENTRY_FOR_VALUE), VBR(8), ARRAY_OF(CHAR6));
    ids->block_symbol[FITS_CHAR6] =
        ABBREVIATE(output, LITERAL(ENTRY_FOR_BLOCK), VBR(8), ARRAY_OF(CHAR6));
}

static void define_for_constants(struct bit_output *output, struct blockinfo_ids *ids,
                                 unsigned type_width)
{
    output_setbid(output, BLOCK_CONSTANTS);
    ids->constant_type = ABBREVIATE(output, LITERAL(CONSTANT_TYPE), FIXED(type_width));
    ids->integer = ABBREVIATE(output, LITERAL(CONSTANT_INTEGER), VBR(8));
    ids->constant_cast =
        ABBREVIATE(output, LITERAL(CONSTANT_CAST), FIXED(4), FIXED(type_width), VBR(8));
    /* DXC defines this one and never uses it. */
    ABBREVIATE(output, LITERAL(CONSTANT_ZERO));
}

static void define_for_functions(struct bit_output *output, struct blockinfo_ids *ids,
                                 unsigned type_width)
{
    output_setbid(output, BLOCK_FUNCTION);
    ids->load =
        ABBREVIATE(output, LITERAL(FUNCTION_LOAD), VBR(6), FIXED(type_width), VBR(4), FIXED(1));
    ids->binary = ABBREVIATE(output, LITERAL(FUNCTION_BINARY), VBR(6), VBR(6), FIXED(4));
    ids->binary_with_flags =
        ABBREVIATE(output, LITERAL(FUNCTION_BINARY), VBR(6), VBR(6), FIXED(4), FIXED(7));
    ids->cast = ABBREVIATE(output, LITERAL(FUNCTION_CAST), VBR(6), FIXED(type_width), FIXED(4));
    ids->ret_void = ABBREVIATE(output, LITERAL(FUNCTION_RET));
    ids->ret_value = ABBREVIATE(output, LITERAL(FUNCTION_RET), VBR(6));
    ids->unreachable = ABBREVIATE(output, LITERAL(FUNCTION_UNREACHABLE));
    ids->getelementptr = ABBREVIATE(output, LITERAL(FUNCTION_GETELEMENTPTR), FIXED(1),
                                    FIXED(type_width), ARRAY_OF(VBR(6)));
}

static void write_blockinfo(struct writer *writer)
{
    output_enter(&writer->output, BLOCK_BLOCKINFO, 2);
    define_for_symbols(&writer->output, &writer->blockinfo);
    define_for_constants(&writer->output, &writer->blockinfo, writer->type_width);
    define_for_functions(&writer->output, &writer->blockinfo, writer->type_width);
    output_leave(&writer->output);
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
    write_blockinfo(writer);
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
