#include "wrappers/sources.h"

#include "code/dxil/shader/embedded_hlsl.h"
#include "code/dxil/shader/shader.h"
#include "parts/program.h"
#include "parts/source_info.h"
#include "text/text.h"
#include "wrappers/input.h"

#define ARGUMENTS_FILE "compiler-arguments.txt"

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

static bool needs_quotes(struct span word)
{
    for (size_t i = 0; i < word.size; i++)
        if (is_space(word.data[i]) || word.data[i] == '"')
            return true;
    return word.size == 0;
}

/* Quoted as on Windows: backslashes are doubled only where a quote follows them. */
static void add_argument(struct sources *sources, struct span word)
{
    struct buffer *const out = &sources->arguments;
    const char *const quote = needs_quotes(word) ? "\"" : "";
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

static void take_module(struct arena *arena, const struct container *container, const char *name,
                        struct sources *sources)
{
    if (!container_part(container, span_of(name)) || sources->files.names.count > 0)
        return;
    const struct program_code *const code = container_code(arena, container, name);
    const char *const problem =
        code ? code->problem : container_part(container, span_of(name))->problem;
    const struct dxil_sources *const found =
        code && code->shader ? dxil_read_sources(arena, code->shader->module) : NULL;
    if (!found || found->problem.message) {
        sources->problem = arena_printf(arena, "%s cannot be read: %s", name,
                                        found ? found->problem.message : problem);
        return;
    }
    if (found->files.count == 0)
        return;
    for (size_t i = 0; i < found->files.count; i++)
        add_file(sources, found->files.items[i].name, found->files.items[i].text);
    for (size_t i = 0; i < found->arguments.list.count; i++)
        add_argument(sources, found->arguments.list.items[i]);
    if (found->main_file_name.size > 0)
        add_argument(sources, found->main_file_name);
}

static void take_sources(struct arena *arena, const struct container *container,
                         struct sources *sources)
{
    take_source_info(arena, container, sources);
    take_module(arena, container, "ILDB", sources);
    take_module(arena, container, "DXIL", sources);
}

/* dxc -Qpdb_in_private puts the whole PDB file into the shader's PRIV part. */
static void take_private_pdb(struct file_context *file_context, const struct container *shader,
                             struct sources *sources)
{
    struct arena *const arena = file_context->diagnostics->arena;
    const struct part *const part = container_part(shader, span_of("PRIV"));
    if (!part || sources->files.names.count > 0)
        return;
    const struct input_file file = input_examine(arena, part->data, false);
    if (file.kind == INPUT_PDB && file.containers.count > 0) {
        struct container container;
        container_examine(file_context, file.containers.items[0].bytes, &container);
        take_sources(arena, &container, sources);
    }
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
    take_private_pdb(file_context, container, &sources);
    const bool has_files = sources.files.names.count > 0;
    if (sources.problem)
        report(diagnostics, has_files ? SEVERITY_WARNING : SEVERITY_ERROR, NOWHERE, "%s",
               sources.problem);
    else if (!has_files)
        report_error(diagnostics, NOWHERE, "the container holds no sources; %s",
                     where_else(container));

    buffer_byte(&sources.arguments, '\n');
    add_file(&sources, span_of(ARGUMENTS_FILE), buffer_span(&sources.arguments));
    file_names_make_safe(arena, sources.files.names.items, sources.files.names.count);
    return sources.files;
}
