/* The module's block, and the reader's entry points. */
#include "code/dxil/bitcode/bitcode.h"

#include "code/dxil/read/reader.h"

#include <inttypes.h>

static void read_version(struct bit_input *input)
{
    const uint64_t version = input_take(input);
    if (version != 1 && input_ok(input))
        input->problem = arena_printf(input->arena,
                                      "the bitcode has version %" PRIu64 " of LLVM's format, but "
                                      "DXIL has version 1, which LLVM 3.7 wrote",
                                      version);
}

static void read_comdat(struct reader *reader)
{
    struct dxil_comdat comdat = { 0 };
    comdat.selection = take_code(reader, &dxil_comdat_selections, "kind of comdat");
    comdat.name = input_take_text(&reader->input, input_take(&reader->input));
    *APPEND(reader->arena, reader->module->comdats) = comdat;
}

static void read_module_record(struct reader *reader)
{
    struct bit_input *const input = &reader->input;
    switch (input->code) {
    case MODULE_VERSION:
        read_version(input);
        break;
    case MODULE_TRIPLE:
        reader->module->triple = input_take_text(input, input_left(input));
        break;
    case MODULE_DATA_LAYOUT:
        reader->module->data_layout = input_take_text(input, input_left(input));
        break;
    case MODULE_SECTION:
        *APPEND(reader->arena, reader->sections) = input_take_text(input, input_left(input));
        break;
    case MODULE_COMDAT:
        read_comdat(reader);
        break;
    case MODULE_VARIABLE:
        read_variable(reader);
        break;
    case MODULE_FUNCTION:
        read_function(reader);
        break;
    case MODULE_ASSEMBLY:
    case MODULE_OLD_ALIAS:
    case MODULE_ALIAS:
        input_fail(input, "it has an alias or inline assembly, which DXIL does not allow");
        break;
    default:
        /* Later writers add notes such as the source file's name, which LLVM 3.7 skips too. */
        break;
    }
}

/* The position in `functions`, from `start` on, of the next one that is defined. */
static size_t next_definition(const struct dxil_module *module, size_t start)
{
    while (start < module->functions.count && !dxil_function(module, start)->body)
        start++;
    return start;
}

void read_block(struct reader *reader, block_reader *const readers[BLOCK_IDS + 1])
{
    block_reader *const read = readers[reader->input.found.block];
    if (read) {
        input_enter(&reader->input);
        read(reader);
    } else {
        input_skip(&reader->input);
    }
}

static void read_blockinfo(struct reader *reader)
{
    input_read_blockinfo(&reader->input);
}

static block_reader *const module_blocks[BLOCK_IDS + 1] = {
    [BLOCK_BLOCKINFO] = read_blockinfo,
    [BLOCK_ATTRIBUTE_LISTS] = read_attribute_lists,
    [BLOCK_ATTRIBUTE_GROUPS] = read_attribute_groups,
    [BLOCK_CONSTANTS] = read_constants,
    [BLOCK_SYMBOLS] = read_symbols,
    [BLOCK_METADATA] = read_metadata,
    [BLOCK_TYPES] = read_types,
    [BLOCK_USE_LISTS] = read_use_lists,
};

static void resolve_initializers(struct reader *reader)
{
    struct dxil_module *const module = reader->module;
    for (size_t i = 0; i < module->variables.count; i++) {
        struct dxil_global *const variable = &module->globals.items[module->variables.items[i]];
        if (variable->initializer == 0 ||
            !check_number(reader, variable->initializer - 1, reader->values.count, "initializer"))
            continue;
        variable->initializer = reader->values.items[variable->initializer - 1];
        check_type(reader, dxil_type_of(module, NULL, variable->initializer),
                   dxil_type(module, variable->type)->element);
    }
}

static void read_items(struct reader *reader)
{
    struct bit_input *const input = &reader->input;
    const struct dxil_module *const module = reader->module;
    size_t next = 0;
    for (enum input_item item; (item = input_next(input)) != INPUT_END;) {
        next = next_definition(module, next);
        if (item == INPUT_RECORD)
            read_module_record(reader);
        else if (input->found.block != BLOCK_FUNCTION)
            read_block(reader, module_blocks);
        else if (next == module->functions.count)
            input_fail(input, "there are more bodies than functions");
        else
            read_body(reader, module->functions.items[next++]);
    }
    if (next_definition(module, next) < module->functions.count)
        input_fail(input, "a function that is defined has no body");
    resolve_initializers(reader);
    /* Some types are not in the table, such as the pointer that a variable is. */
    for (dxil_type_id type = 0; type < reader->module->types.count; type++)
        check_depth(reader, type);
}

static void find_constant_order(struct reader *reader)
{
    const struct span order =
        DXIL_BYTES(reader->constant_order.items, reader->constant_order.count);
    if (dxil_writes_constants_as(reader->module, order))
        return;
    reader->module->constants_unsorted = true;
    /* If the unsorted order does not match either, another compiler wrote it: give no hint. */
    reader->module->constants_unsorted = dxil_writes_constants_as(reader->module, order);
}

static struct dxil_module *read_module(struct arena *arena, struct span bitcode, bool with_bodies,
                                       const char **problem)
{
    struct reader *const reader = NEW(arena, struct reader);
    reader->arena = arena;
    RESERVE(arena, reader->operands, 1);
    reader->module = dxil_module_new(arena);
    reader->module->bitcode_size = bitcode.size;
    input_open(&reader->input, arena, bitcode);
    reader->skips_bodies = !with_bodies;
    read_items(reader);
    *problem = reader->input.problem;
    if (with_bodies && !*problem)
        find_constant_order(reader);
    return *problem ? NULL : reader->module;
}

struct dxil_module *dxil_read(struct arena *arena, struct span bitcode, const char **problem)
{
    return read_module(arena, bitcode, true, problem);
}

struct dxil_module *dxil_read_declarations(struct arena *arena, struct span bitcode,
                                           const char **problem)
{
    return read_module(arena, bitcode, false, problem);
}
