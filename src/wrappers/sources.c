#include "wrappers/sources.h"

#include "code/dxil/shader/tuples.h"
#include "parts/program.h"
#include "parts/source_info.h"
#include "text/text.h"
#include "wrappers/wrappers.h"

struct sources {
    struct source_files files;
    /* The command line. */
    struct buffer arguments;
    /* Why a part that may hold the sources cannot be read. */
    const char *problem;
};

static void add_file(struct sources *sources, struct span name, struct span text)
{
    *APPEND(sources->arguments.arena, sources->files.names) = name;
    *APPEND(sources->arguments.arena, sources->files.texts) = text;
}

/* Quoted as on Windows: backslashes are doubled only where a quote follows them. */
static void add_argument(struct sources *sources, struct span word)
{
    struct buffer *const out = &sources->arguments;
    const char *quote = word.size == 0 ? "\"" : "";
    for (size_t i = 0; i < word.size; i++)
        quote = is_space(word.data[i]) || word.data[i] == '"' ? "\"" : quote;
    size_t backslashes = 0;
    buffer_printf(out, "%s%s", out->size > 0 ? " " : "", quote);
    for (size_t i = 0; i < word.size; i++) {
        if (word.data[i] == '"')
            buffer_fill(out, '\\', backslashes + 1);
        backslashes = word.data[i] == '\\' ? backslashes + 1 : 0;
        buffer_byte(out, word.data[i]);
    }
    if (*quote)
        buffer_fill(out, '\\', backslashes);
    buffer_text(out, quote);
}

static void take_source_info(struct arena *arena, const struct container *container,
                             struct sources *sources)
{
    const struct part *const part = container_part(container, span_of("SRCI"));
    const struct source_info *const info = container_find(container, "SRCI", &source_info_part);
    if (part && !info)
        sources->problem = arena_printf(arena, "SRCI cannot be read: %s", part->problem);
    struct named_text item;
    for (size_t i = 0; info && source_info_file(info, i, &item); i++)
        add_file(sources, item.name, item.text);
    if (sources->files.names.count == 0)
        return;
    bool names_input = false;
    for (size_t i = 0; source_info_argument(info, i, &item); i++) {
        names_input |= item.name.size == 0;
        if (item.name.size > 0)
            add_argument(sources, span_of(arena_printf(arena, "-%.*s", (int)item.name.size,
                                                       item.name.data)));
        if (item.text.size > 0)
            add_argument(sources, item.text);
    }
    /* The main file comes first. */
    if (!names_input)
        add_argument(sources, sources->files.names.items[0]);
}

typedef LIST_OF(struct span) string_list;

/* The strings in the tuples of !dx.source.NAME, which DXC called !llvm.dbg.NAME until 2018. */
static string_list embedded_strings(struct tuple_reader *reader, const char *name, uint32_t count)
{
    const struct dxil_named_metadata *root =
        tuple_find_root(reader, arena_join(reader->arena, "dx.source.", name));
    root = root ? root : tuple_find_root(reader, arena_join(reader->arena, "llvm.dbg.", name));
    string_list strings = { NULL };
    for (size_t i = 0; root && i < root->operands.count; i++) {
        const struct tuple tuple =
            tuple_open(reader, root->operands.items[i], &(struct tuple_shape){ "the list", count });
        for (size_t j = 0; j < tuple.count; j++)
            *APPEND(reader->arena, strings) = tuple_string(tuple, j, "an item");
    }
    return strings;
}

/* Returns why the metadata cannot be read, or NULL. */
static const char *take_metadata(struct arena *arena, const struct dxil_module *module,
                                 struct sources *sources)
{
    struct dxil_problem problem = { 0 };
    struct tuple_reader reader = tuple_reader_over(arena, module, &problem);
    const string_list contents = embedded_strings(&reader, "contents", 2);
    const string_list arguments = embedded_strings(&reader, "args", 0);
    const string_list main_files = embedded_strings(&reader, "mainFileName", 0);
    /* Where DXC takes the sources out, it leaves one nameless, empty file. */
    for (size_t i = 0; !problem.message && i + 1 < contents.count; i += 2)
        if (contents.items[i].size > 0 || contents.items[i + 1].size > 0)
            add_file(sources, contents.items[i], contents.items[i + 1]);
    if (sources->files.names.count == 0)
        return problem.message;
    for (size_t i = 0; i < arguments.count; i++)
        add_argument(sources, arguments.items[i]);
    if (main_files.count > 0 && main_files.items[0].size > 0)
        add_argument(sources, main_files.items[0]);
    return NULL;
}

static void take_module(struct arena *arena, const struct container *container, const char *name,
                        struct sources *sources)
{
    const struct part *const part = container_part(container, span_of(name));
    if (!part || sources->files.names.count > 0)
        return;
    const struct program_code *const code = container_code(arena, container, name);
    const char *problem = code ? code->problem : part->problem;
    if (code && code->shader)
        problem = take_metadata(arena, code->shader->module, sources);
    if (problem)
        sources->problem = arena_printf(arena, "%s cannot be read: %s", name, problem);
}

static void take_sources(struct arena *arena, const struct container *container,
                         struct sources *sources)
{
    take_source_info(arena, container, sources);
    take_module(arena, container, "ILDB", sources);
    take_module(arena, container, "DXIL", sources);
}

static const char *where_else(const struct container *container)
{
    if (container_part(container, span_of("SPDB")) || container_part(container, span_of("SDBG")))
        return "fxc's debug parts, SPDB and SDBG, are not read";
    if (container_part(container, span_of("ILDN")) && !container_part(container, span_of("ILDB")))
        return "they are in the PDB file that its ILDN part names";
    return "DXC embeds them with -Zi -Qembed_debug, or writes a PDB with -Zi or -Zs and -Fd";
}

struct source_files sources_of(struct file_context *file_context, const struct container *container)
{
    struct diagnostics *const diagnostics = file_context->diagnostics;
    struct arena *const arena = diagnostics->arena;
    struct sources sources = { .arguments.arena = arena };
    take_sources(arena, container, &sources);
    /* dxc -Qpdb_in_private puts the whole PDB file into the shader's PRIV part. */
    const struct part *const part = container_part(container, span_of("PRIV"));
    struct input_file pdb = { .bytes = part ? part->data : span_of("") };
    if (sources.files.names.count == 0 && unwrap_pdb(arena, &pdb) && pdb.containers.count > 0) {
        struct container inner;
        container_examine(file_context, pdb.containers.items[0].bytes, &inner);
        take_sources(arena, &inner, &sources);
    }
    const bool has_files = sources.files.names.count > 0;
    if (sources.problem)
        report(diagnostics, has_files ? SEVERITY_WARNING : SEVERITY_ERROR, NOWHERE, "%s",
               sources.problem);
    else if (!has_files)
        report_error(diagnostics, NOWHERE, "the container holds no sources; %s",
                     where_else(container));

    buffer_byte(&sources.arguments, '\n');
    add_file(&sources, span_of("compiler-arguments.txt"), buffer_span(&sources.arguments));
    file_names_make_safe(arena, sources.files.names.items, sources.files.names.count);
    return sources.files;
}
