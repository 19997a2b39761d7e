#include "container/edit.h"

#include "container/kinds.h"
#include "container/traits.h"

struct container_edit edit_start(struct arena *arena, struct span bytes,
                                 const struct container *original)
{
    struct container_edit edit = { arena, .original = original, .original_bytes = bytes };
    ALLOCATE(arena, edit.parts, original->parts.count);
    for (size_t i = 0; i < edit.parts.count; i++) {
        struct part *const part = &original->parts.items[i];
        edit.parts.items[i] = (struct edited_part){ part->name, part->data, part };
    }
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

size_t edit_add(struct container_edit *edit, struct span name, struct span data)
{
    /* DXC wants PRIV last, since that alone may have any size. */
    size_t index = edit->parts.count;
    if (index > 0 && !span_is(name, "PRIV")) {
        const struct edited_part last = edit->parts.items[index - 1];
        index -= span_is(last.name, "PRIV") || last.data.size % 4 != 0;
    }
    return edit_put(edit, name, data, index);
}

void edit_replace(struct container_edit *edit, struct edited_part *part, struct span data)
{
    *part = (struct edited_part){ part->name, data };
    edit->is_changed = true;
}

void edit_replace_body(struct file_context *file_context, struct container_edit *edit,
                       struct edited_part *part)
{
    struct part *const original = part->original;
    const struct part_kind *const kind = kind_of_body(original->body.field);
    struct part_context context = { .arena = edit->arena,
                                    .diagnostics = file_context->diagnostics,
                                    .file = file_context,
                                    .name = part->name,
                                    .layout = kind_layout(kind, original->layout) };
    struct buffer data = { .arena = edit->arena };
    kind->encode(&context, original->body.value, &data);
    buffer_append(&data, original->trailing);
    buffer_fill(&data, 0, body_derive_size(context.diagnostics, original, data.size) - data.size);
    edit_replace(edit, part, buffer_span(&data));
}

void edit_replace_bitcode(struct file_context *file_context, struct container_edit *edit,
                          struct edited_part *part, struct span bitcode)
{
    struct program *const program = part->original->body.value;
    program->bitcode = bitcode;
    program->words = program->bitcode_size = part->original->size =
        (struct derived){ DERIVED_ABSENT };
    edit_replace_body(file_context, edit, part);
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
    bool is_stuck = false;
    for (size_t i = 0; i < original->parts.count; i++)
        is_stuck |= original->parts.items[i].is_lone_offset ||
                    original->parts.items[i].data.size != original->parts.items[i].size.value;
    for (size_t i = 0; i < original->flaws.count; i++)
        report(diagnostics, is_stuck ? SEVERITY_ERROR : SEVERITY_WARNING, NOWHERE, "%s%s",
               original->flaws.items[i].message,
               edit->is_changed && !is_stuck ? "; the result is laid out afresh" : "");
    return diagnostics->errors == errors;
}

/* An edit must not turn a damaged, unsigned or experimental shader into one that D3D12 takes. */
static bool choose_hash(struct diagnostics *diagnostics, const struct container_edit *edit,
                        struct container_hash *hash)
{
    const uint8_t kind = edit->original->header.hash.kind;
    hash->kind = edit->signs && kind != HASH_DEBUG ? HASH_RETAIL : kind;
    if (hash->kind == HASH_LITERAL)
        report_error(diagnostics, NOWHERE,
                     "the container's hash does not match its bytes, so it may be damaged; if it "
                     "was changed on purpose, sign it first by running dxcedit with no edit");
    return hash->kind != HASH_LITERAL;
}

/* Whether the edit gave the first part of this name other bytes. */
static bool is_rewritten(const struct container_edit *edit, const char *name)
{
    const size_t index = edit_find(edit, span_of(name));
    const struct part *const old = container_part(edit->original, span_of(name));
    return index < edit->parts.count &&
           !(old && span_equal(old->data, edit->parts.items[index].data));
}

/*
 * Debuggers find a PDB by the digest in HASH, so new code needs a new one. A digest that includes
 * the source is that of ILDB, and stays so only if ILDB changed along with the code.
 */
static void renew_digest(const struct container_edit *edit, const struct edited_part *old,
                         struct part *part)
{
    if (!span_is(old->name, "HASH") || !old->original || old->data.size < sizeof(uint32_t) ||
        !is_rewritten(edit, "DXIL"))
        return;
    struct shader_hash *const hash = NEW(edit->arena, struct shader_hash);
    hash->flags = load_u32(old->data.data);
    if (!is_rewritten(edit, "ILDB"))
        hash->flags &= ~(uint32_t)HASH_INCLUDES_SOURCE;
    part->body = (struct choice){ &shader_hash_part.body, hash };
}

/* DXC refuses a container with a gap, so the zeros count as bytes of the part before them. */
static void keep_aligned(struct diagnostics *diagnostics, const struct container_edit *edit,
                         const struct container *result)
{
    /* Before validator 1.7, DXC left parts at any offset. */
    for (size_t i = 0; i < edit->original->parts.count; i++)
        if (edit->original->parts.items[i].offset % 4 != 0)
            return;
    for (size_t i = 0; i + 1 < edit->parts.count; i++) {
        const size_t size = edit->parts.items[i].data.size;
        if (edit->parts.items[i].original || size % 4 == 0)
            continue;
        result->parts.items[i].size = (struct derived){ DERIVED_STATED, (uint32_t)align4(size) };
        report_warning(diagnostics, NOWHERE,
                       "%s has %zu bytes; zeros fill it up to %zu, so that the parts after it "
                       "start at a multiple of 4",
                       part_title(edit->arena, result, i), size, align4(size));
    }
}

bool edit_finish(struct file_context *file_context, const struct container_edit *edit,
                 struct buffer *out)
{
    struct diagnostics *const diagnostics = file_context->diagnostics;
    const struct container *const original = edit->original;
    struct container result = { .header.version = { 1, 0 } };
    if (original &&
        (!report_flaws(diagnostics, edit) || !choose_hash(diagnostics, edit, &result.header.hash)))
        return false;
    if (original && !edit->is_changed) {
        buffer_append(out, edit->original_bytes);
        hash_encode(diagnostics, &result.header.hash, out);
        return true;
    }
    ALLOCATE(edit->arena, result.parts, edit->parts.count);
    for (size_t i = 0; i < edit->parts.count; i++) {
        struct edited_part *const part = &edit->parts.items[i];
        result.parts.items[i] =
            (struct part){ .name = part->name, .body = { &data_part.body, &part->data } };
        renew_digest(edit, part, &result.parts.items[i]);
    }
    if (original) {
        result.header.version = original->header.version;
        result.tail = original->tail;
        keep_aligned(diagnostics, edit, &result);
    }
    return container_encode(file_context, &result, out);
}
