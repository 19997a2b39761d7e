#include "derive/strip.h"

#include "base/limits.h"
#include "code/dxil/bitcode/bitcode.h"
#include "code/dxil/shader/strip.h"
#include "container/kinds.h"
#include "container/traits.h"
#include "parts/fxc/level9.h"
#include "text/text.h"
#include "wrappers/wrappers.h"

#define PDB_MAGIC "Microsoft C/C++ MSF 7.00\r\n"
#define BITCODE_MAGIC "BC\xC0\xDE"
/* A comment in Direct3D 9's code that starts with this holds the names of the source files. */
#define LEVEL9_DEBUG_TAG "DBUG"

/*
 * The functions below return NULL, or why debug information may remain. That is a phrase to follow
 * the name of a part, as in "holds a PDB file".
 */
static const char *strip_container(struct file_context *file, struct container_edit *edit);

/* The data from the first such mark on. Empty if there is none. */
static struct span from_mark(struct span data, const char *mark)
{
    while (data.size > 0 && !span_starts_with(data, mark))
        data = span_from(data, span_find(data, 1, (uint8_t)mark[0]));
    return data;
}

/* `stripped` gets the module without its debug information, and stays empty if there is none. */
static const char *strip_bitcode(struct span bitcode, struct buffer *stripped)
{
    const char *problem = NULL;
    struct dxil_module *module = dxil_read_declarations(stripped->arena, bitcode, &problem);
    if (module && !dxil_has_traces_of_source(module))
        return NULL;
    module = module ? dxil_read(stripped->arena, bitcode, &problem) : NULL;
    if (!module)
        return arena_printf(stripped->arena, "cannot be searched for debug information: %s",
                            problem);
    dxil_strip_debug_info(module);
    dxil_write(module, stripped);
    return NULL;
}

/* The same for a container inside another. */
static const char *strip_inner(struct file_context *file, struct span bytes,
                               struct buffer *stripped)
{
    struct container inner;
    container_examine(file, bytes, &inner);
    if (inner.is_raw || file->depth == LIMIT_CONTAINER_DEPTH)
        return "holds containers that are too many, or too deeply nested, to be searched";
    struct container_edit edit = edit_start(stripped->arena, bytes, &inner);
    file->depth++;
    const char *const problem = strip_container(file, &edit);
    file->depth--;
    if (problem)
        return arena_printf(edit.arena, "holds a container in which %s", problem);
    if (edit.is_changed && !edit_finish(file, &edit, stripped))
        return "holds a container that cannot be edited";
    return NULL;
}

/* Bytes of an unknown layout may have offsets into them, so nothing can be taken out. */
static const char *search_bytes(struct file_context *file, struct span data)
{
    struct buffer stripped = { .arena = file->diagnostics->arena };
    struct input_file found = { .bytes = data };
    if (from_mark(data, PDB_MAGIC).size > 0)
        return "holds a PDB file";
    scan_for_containers(stripped.arena, data, &found);
    if (found.damage)
        return "holds a damaged container, which cannot be searched for debug information";
    const struct span bitcode = from_mark(data, BITCODE_MAGIC);
    const char *problem = NULL;
    if (found.containers.count == 0 && bitcode.size > 0)
        problem = strip_bitcode(bitcode, &stripped);
    for (size_t i = 0; !problem && stripped.size == 0 && i < found.containers.count; i++)
        problem = strip_inner(file, found.containers.items[i].bytes, &stripped);
    return stripped.size > 0 ? "holds a shader with debug information, among other bytes" : problem;
}

static const char *strip_part(struct file_context *file, struct container_edit *edit,
                              struct edited_part *part)
{
    struct buffer stripped = { .arena = edit->arena };
    const struct part_kind *const kind = kind_of_part(part->name, part->data);
    const struct choice *const body = &part->original->body;
    if (nested_container_part.accepts(part->data)) {
        const char *const problem = strip_inner(file, part->data, &stripped);
        if (stripped.size > 0)
            edit_replace(edit, part, buffer_span(&stripped));
        return problem;
    }
    if (kind == &level9_part) {
        struct level9 *const shader = part_decode(part->original)->body.value;
        if (body->field == &kind->body && span_starts_with(shader->comment, LEVEL9_DEBUG_TAG)) {
            shader->comment = (struct span){ NULL, 0 };
            shader->size = part->original->size = (struct derived){ DERIVED_ABSENT };
            edit_replace_body(file, edit, part);
        }
        return from_mark(part->data, LEVEL9_DEBUG_TAG).size > 0
                   ? "has debug information, but is not laid out as fxc writes it"
                   : NULL;
    }
    const struct program *const program =
        kind == &program_part ? part_decode(part->original)->body.value : NULL;
    if (!program || body->field != &kind->body || program->bitcode.size == 0)
        return search_bytes(file, part->data);
    const size_t end = (size_t)(program->bitcode.data - part->data.data) + program->bitcode.size;
    const struct span rest = span_from(part->data, end);
    const char *const problem = strip_bitcode(program->bitcode, &stripped);
    if (stripped.size > 0)
        edit_replace_bitcode(file, edit, part, buffer_span(&stripped));
    return problem ? problem : search_bytes(file, rest);
}

static const char *strip_container(struct file_context *file, struct container_edit *edit)
{
    edit_strip(edit, TRAIT_DEBUG);
    /* An earlier tool may have left anything between the parts, and a new layout drops that. */
    edit->is_changed |= edit->original->flaws.count > 0;
    const size_t count = edit->parts.count;
    edit->parts.count = 0;
    for (size_t i = 0; i < count; i++) {
        struct edited_part part = edit->parts.items[i];
        /* `dxc -Qpdb_in_private` makes a whole PDB file the PRIV part. */
        if (is_pdb(part.data)) {
            edit->is_changed = true;
            continue;
        }
        const char *const problem = strip_part(file, edit, &part);
        if (problem)
            return arena_printf(edit->arena, "the %s part %s", text_safe(edit->arena, part.name),
                                problem);
        edit->parts.items[edit->parts.count++] = part;
    }
    const char *const problem = search_bytes(file, edit->original->tail);
    return problem ? arena_printf(edit->arena, "what follows the container %s", problem) : NULL;
}

bool strip_debug_info(struct file_context *file_context, struct container_edit *edit)
{
    const char *const problem = strip_container(file_context, edit);
    if (problem)
        report_error(
            file_context->diagnostics, NOWHERE,
            "the debug information cannot all be stripped: %s%s", problem,
            advice(file_context->diagnostics, "; {dxcy_remove_part} removes a whole part"));
    return !problem;
}
