#include "code/dxil/shader/embedded_hlsl.h"

#include "code/dxil/shader/tuples.h"

static const struct dxil_named_metadata *find_either(struct tuple_reader *reader, const char *name,
                                                     const char *old_name)
{
    const struct dxil_named_metadata *const root = tuple_find_root(reader, name);
    return root ? root : tuple_find_root(reader, old_name);
}

static struct dxil_strings read_strings(struct tuple_reader *reader, const char *name,
                                        const char *old_name)
{
    static const struct tuple_shape shape = { "the list" };
    struct dxil_strings strings = { { NULL } };
    const struct dxil_named_metadata *const root = find_either(reader, name, old_name);
    for (size_t i = 0; root && i < root->operands.count; i++) {
        const struct tuple list = tuple_open(reader, root->operands.items[i], &shape);
        for (size_t j = 0; j < list.count; j++)
            *APPEND(reader->arena, strings.list) = tuple_string(list, j, "an item");
    }
    return strings;
}

const struct dxil_sources *dxil_read_sources(struct arena *arena, const struct dxil_module *module)
{
    static const struct tuple_shape file_shape = { "a source file", 2 };
    struct dxil_sources *const sources = NEW(arena, struct dxil_sources);
    struct tuple_reader reader = tuple_reader_over(arena, module, &sources->problem);
    const struct dxil_named_metadata *const root =
        find_either(&reader, "dx.source.contents", "llvm.dbg.contents");
    for (size_t i = 0; root && i < root->operands.count; i++) {
        const struct tuple tuple = tuple_open(&reader, root->operands.items[i], &file_shape);
        const struct span name = tuple_string(tuple, 0, "the name");
        const struct span text = tuple_string(tuple, 1, "the text");
        if (name.size > 0 || text.size > 0)
            *APPEND(arena, sources->files) = (struct dxil_source_file){ name, text };
    }
    const struct dxil_strings main_names =
        read_strings(&reader, "dx.source.mainFileName", "llvm.dbg.mainFileName");
    if (main_names.list.count > 0)
        sources->main_file_name = main_names.list.items[0];
    sources->defines = read_strings(&reader, "dx.source.defines", "llvm.dbg.defines");
    sources->arguments = read_strings(&reader, "dx.source.args", "llvm.dbg.args");
    return sources;
}
