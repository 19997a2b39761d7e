#include "container/edit.h"

#include "container/traits.h"
#include "parts/opaque.h"

struct container_edit edit_start(struct arena *arena, struct span bytes,
                                 const struct container *original)
{
    struct container_edit edit = { arena, .original = original, .original_bytes = bytes };
    ALLOCATE(arena, edit.parts, original->parts.count);
    for (size_t i = 0; i < edit.parts.count; i++)
        edit.parts.items[i] =
            (struct edited_part){ original->parts.items[i].name, original->parts.items[i].data };
    return edit;
}

size_t edit_find(const struct container_edit *edit, struct span name)
{
    size_t index = 0;
    while (index < edit->parts.count && !span_equal(edit->parts.items[index].name, name))
        index++;
    return index;
}

/* From index `first` on, removes the parts that have the name or one of the traits. */
static size_t remove_parts(struct container_edit *edit, size_t first, const struct span *name,
                           unsigned traits)
{
    size_t kept = first;
    for (size_t i = first; i < edit->parts.count; i++) {
        const struct edited_part part = edit->parts.items[i];
        if (name ? !span_equal(part.name, *name) : !part_has_trait(part.name, traits))
            edit->parts.items[kept++] = part;
    }
    const size_t removed = edit->parts.count - kept;
    edit->parts.count = kept;
    edit->is_changed |= removed > 0;
    return removed;
}

void edit_strip(struct container_edit *edit, unsigned traits)
{
    remove_parts(edit, 0, NULL, traits);
}

size_t edit_remove(struct container_edit *edit, struct span name)
{
    return remove_parts(edit, 0, &name, 0);
}

size_t edit_put(struct container_edit *edit, struct span name, struct span data, size_t index)
{
    const size_t count = edit->parts.count;
    const size_t old = edit_find(edit, name);
    if (old < count) {
        index = old;
    } else {
        *APPEND(edit->arena, edit->parts) = (struct edited_part){ 0 };
        struct edited_part *const slot = &edit->parts.items[index];
        memmove(slot + 1, slot, (count - index) * sizeof *slot);
    }
    edit->parts.items[index] = (struct edited_part){ name, data };
    edit->is_changed = true;
    return remove_parts(edit, index + 1, &name, 0);
}

static bool has_overlapping_parts(const struct container *container)
{
    for (size_t i = 0; i < container->parts.count; i++) {
        const struct part *const part = &container->parts.items[i];
        if (part->is_lone_offset || part->data.size != part->size.value)
            return true;
    }
    return false;
}

/* Gaps and wrong sizes vanish in a new layout, but a part that shares bytes could change. */
static bool report_flaws(struct diagnostics *diagnostics, const struct container_edit *edit)
{
    const struct container *const original = edit->original;
    for (size_t i = 0; i < original->flaws.count; i++) {
        if (original->flaws.items[i].is_damage) {
            report_error(diagnostics, NOWHERE, "%s", original->flaws.items[i].message);
            return false;
        }
    }
    const size_t errors = diagnostics->errors;
    const bool is_stuck = has_overlapping_parts(original);
    for (size_t i = 0; i < original->flaws.count; i++)
        report(diagnostics, is_stuck ? SEVERITY_ERROR : SEVERITY_WARNING, NOWHERE, "%s%s",
               original->flaws.items[i].message,
               edit->is_changed && !is_stuck ? "; the result is laid out afresh" : "");
    return diagnostics->errors == errors;
}

bool edit_finish(struct file_context *file_context, const struct container_edit *edit,
                 struct buffer *out)
{
    const struct container *const original = edit->original;
    struct container result = { .header.version = { 1, 0 } };
    if (original) {
        if (!report_flaws(file_context->diagnostics, edit))
            return false;
        result.header.version = original->header.version;
        result.header.hash.kind =
            original->header.hash.kind == HASH_DEBUG ? HASH_DEBUG : HASH_RETAIL;
        result.tail = original->tail;
    }
    if (original && !edit->is_changed) {
        buffer_append(out, edit->original_bytes);
        hash_encode(file_context->diagnostics, &result.header.hash, out);
        return true;
    }
    ALLOCATE(edit->arena, result.parts, edit->parts.count);
    for (size_t i = 0; i < edit->parts.count; i++) {
        struct edited_part *const part = &edit->parts.items[i];
        result.parts.items[i] =
            (struct part){ .name = part->name, .body = { &data_part.body, &part->data } };
    }
    return container_encode(file_context, &result, out);
}
