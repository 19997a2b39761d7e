/* Two files to the changes between them. */
#include "api/document.h"
#include "diff/changes.h"
#include "diff/containers.h"
#include "text/text.h"
#include "tree/write.h"

struct file {
    /* Its name is NULL if the file does not exist. */
    struct input input;
    /* What it is or builds, unless it is neither a container nor a valid document. */
    struct span bytes;
    struct container container;
    bool is_container;
};

static bool is_text(struct span bytes)
{
    return !span_has(bytes, 0) || span_starts_with(bytes, "\xFF\xFE") ||
           span_starts_with(bytes, "\xFE\xFF");
}

/* Also what is left of one after the shortest cuts, which is nothing to YAML either. */
static bool starts_as_container(struct span bytes)
{
    const struct span start = span_slice(bytes, 0, NAME_SIZE);
    return span_common_prefix(start, span_of(CONTAINER_MAGIC)) == start.size;
}

/* In a salvage, the first error becomes a warning, and the others are dropped. */
static bool build(dxcy_context *context, struct file *file)
{
    struct diagnostics *const diagnostics = &context->diagnostics;
    const struct diagnostics before = *diagnostics;
    const bool salvage = context->flags & DXCY_SALVAGE;
    if (salvage)
        *diagnostics = (struct diagnostics){ .arena = before.arena };
    struct buffer built = { .arena = &context->arena };
    const bool is_built = document_build(context, &file->input, &built) != NULL;
    file->bytes = buffer_span(&built);
    if (!salvage)
        return is_built;

    const struct diagnostics found = *diagnostics;
    *diagnostics = before;
    for (size_t i = 0; i < found.list.count; i++) {
        const struct diagnostic *const item = &found.list.items[i];
        const bool is_error = item->severity == SEVERITY_ERROR;
        report_warning(diagnostics, item->place, "%s%s",
                       is_error ? "compared as text, because: " : "", item->message);
        if (is_error)
            break;
    }
    return is_built;
}

static void load(dxcy_context *context, struct file *file)
{
    if (!file->input.name)
        return;
    context_turn_to(context, &file->input);
    file->bytes = file->input.bytes;
    const bool is_document = !starts_as_container(file->bytes) && is_text(file->bytes);
    if ((is_document && !build(context, file)) || !document_fits(context, file->bytes))
        return;
    struct file_context *const file_context = document_file_context(context);
    file_context->salvage |= is_document || starts_as_container(file->bytes);
    /* With another magic, it is either damaged or was not meant to be compared. */
    if (!file_context->salvage) {
        document_salvage(context, file->bytes, &file->container);
        file_context->salvage = !file->container.is_raw;
    }
    file->is_container = container_decode(file_context, file->bytes, &file->container);
}

static bool has_parts(const struct file *file)
{
    return !file->input.name || (file->is_container && !file->container.is_raw);
}

/* As bytes or, if a document is wrong, as the files were written. */
static void compare_whole(struct arena *arena, const struct file files[SIDE_COUNT],
                          struct changes *changes)
{
    bool as_written = false;
    bool as_text = true;
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        as_written |= files[side].input.name && !files[side].is_container;
        as_text &= !span_has(files[side].input.bytes, 0);
    }
    const struct node *nodes[SIDE_COUNT];
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        const struct span bytes = as_written ? files[side].input.bytes : files[side].bytes;
        nodes[side] = (as_written && as_text ? node_text : node_bytes)(arena, bytes);
        if (!files[side].input.name)
            nodes[side] = NULL;
    }
    compare_values(&(struct tree_comparison){ arena, changes }, NULL, nodes[SIDE_OLD],
                   nodes[SIDE_NEW]);
}

static bool ignores_some(const dxcy_context *context)
{
    return context->settings.ignored_parts.list.count > 0 || (context->flags & DXCY_IGNORE_DEBUG);
}

static struct changes compare_files(dxcy_context *context, const struct file files[SIDE_COUNT])
{
    const struct file *const old = &files[SIDE_OLD];
    const struct file *const new = &files[SIDE_NEW];
    const bool has_both = old->input.name && new->input.name;
    struct changes changes = { 0 };
    if (has_parts(old) && has_parts(new)) {
        changes = diff_containers(context, old->input.name ? &old->container : NULL,
                                  new->input.name ? &new->container : NULL);
        if (has_both && ignores_some(context))
            return changes;
    }
    if (changes.count == 0)
        compare_whole(&context->arena, files, &changes);
    return changes;
}

static struct node *name_node(struct arena *arena, const char *name)
{
    if (!name)
        return node_new(arena, NODE_EMPTY);
    return node_text(arena,
                     span_of(text_is_utf8(span_of(name)) ? name : text_safe(arena, span_of(name))));
}

static const char *shown_name(struct arena *arena, const char *name)
{
    return name ? text_safe(arena, span_of(name)) : "(none)";
}

static void write_result(dxcy_context *context, const struct file files[SIDE_COUNT],
                         struct changes changes)
{
    struct arena *const arena = &context->arena;
    const char *const old = files[SIDE_OLD].input.name;
    const char *const new = files[SIDE_NEW].input.name;
    if (context->flags & DXCY_JSON) {
        struct node *const root = node_new(arena, NODE_MAP);
        node_add(arena, root, "old", name_node(arena, old));
        node_add(arena, root, "new", name_node(arena, new));
        node_add(arena, root, "same", node_bool(arena, context->status == DXCY_OK));
        if (!(context->flags & DXCY_BRIEF))
            node_add(arena, root, "changes", changes_as_json(arena, changes));
        json_write(&context->result, root);
    } else if (!(context->flags & DXCY_BRIEF)) {
        changes_write_text(&context->result, changes, context->flags & DXCY_COLOR);
    } else if (context->status == DXCY_FOUND) {
        buffer_printf(&context->result, "Files %s and %s differ\n", shown_name(arena, old),
                      shown_name(arena, new));
    }
}

static void diff(dxcy_context *context, const void *arguments)
{
    const struct input *const inputs = arguments;
    const struct input *const old = &inputs[SIDE_OLD];
    const struct input *const new = &inputs[SIDE_NEW];
    struct file files[SIDE_COUNT] = { { *old }, { *new } };
    struct changes changes = { 0 };
    const bool is_same = !old->name == !new->name &&span_equal(old->bytes, new->bytes);
    const bool are_containers = starts_as_container(old->bytes) && starts_as_container(new->bytes);
    /* Most pairs of two folders need no decoding. */
    if (is_same ? are_containers || (context->flags & DXCY_SALVAGE)
                : are_containers && (context->flags & DXCY_BRIEF) && !ignores_some(context)) {
        context->status = is_same ? DXCY_OK : DXCY_FOUND;
    } else {
        load(context, &files[SIDE_OLD]);
        load(context, &files[SIDE_NEW]);
        if (context->diagnostics.errors > 0)
            return;
        changes = compare_files(context, files);
        context->status = changes.count > 0 ? DXCY_FOUND : DXCY_OK;
    }
    write_result(context, files, changes);
}

static struct input side_of(const char *name, const void *data, size_t size)
{
    return name || data ? input_of(name, data, size) : (struct input){ NULL };
}

dxcy_status dxcy_diff(dxcy_context *context, const char *old_name, const void *old_data,
                      size_t old_size, const char *new_name, const void *new_data, size_t new_size,
                      unsigned flags)
{
    const struct input inputs[SIDE_COUNT] = { side_of(old_name, old_data, old_size),
                                              side_of(new_name, new_data, new_size) };
    return context_run(context, flags, diff, inputs);
}
