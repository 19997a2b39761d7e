/* A container as obj2yaml 22 prints it, and as yaml2obj reads it. */
#include "container/kinds.h"
#include "container/traits.h"
#include "obj2yaml/obj2yaml.h"
#include "parts/psv/pipeline_state.h"
#include "tree/write.h"
#include "wrappers/input.h"

/* As in obj2yaml, a size that runs past the end of the file is no error. False after an error. */
static bool report_flaws(struct diagnostics *diagnostics, const struct container *container)
{
    for (size_t i = 0; i < container->flaws.count; i++) {
        const struct flaw *const flaw = &container->flaws.items[i];
        const bool is_size = flaw->site == FLAW_FILE_SIZE || flaw->site == FLAW_PART_SIZE;
        if (flaw->is_damage && !is_size) {
            report_error(diagnostics, NOWHERE, "%s", flaw->message);
            return false;
        }
        if (is_size)
            report_warning(diagnostics, NOWHERE, "%s", flaw->message);
    }
    return true;
}

static struct node *header_tree(struct arena *arena, const struct container *container,
                                struct span file)
{
    struct node *const version = node_new(arena, NODE_MAP);
    node_add(arena, version, "Major", node_number(arena, container->header.version.major));
    node_add(arena, version, "Minor", node_number(arena, container->header.version.minor));
    struct node *const offsets = node_new(arena, NODE_LIST);
    offsets->flow = true;
    for (size_t i = 0; i < container->parts.count; i++)
        node_push(arena, offsets, node_number(arena, container->parts.items[i].offset));

    struct node *const header = node_new(arena, NODE_MAP);
    node_add(arena, header, "Hash", node_bytes(arena, span_slice(file, HASH_AT, DIGEST_SIZE)));
    node_add(arena, header, "Version", version);
    node_add(arena, header, "FileSize", node_number(arena, container->header.file_size.value));
    node_add(arena, header, "PartCount", node_number(arena, container->parts.count));
    node_add(arena, header, "PartOffsets", offsets);
    return header;
}

/* Whether yaml2obj would build the part's bytes again: LLVM's layout, then zeros up to the size. */
static bool keeps_layout(struct file_context *file_context, const struct part *part)
{
    if (part->problem || part->trailing.size > 0)
        return false;
    if (part->layout == LAYOUT_UNSTATED)
        return true;
    struct diagnostics ignored = { .arena = file_context->diagnostics->arena };
    struct part_context context = { .arena = ignored.arena,
                                    .diagnostics = &ignored,
                                    .file = file_context,
                                    .name = part->name,
                                    .layout = LAYOUT_LLVM };
    struct buffer encoded = { .arena = ignored.arena };
    kind_of_body(part->decoded.field)->encode(&context, part->decoded.value, &encoded);
    return span_common_prefix(buffer_span(&encoded), part->data) == encoded.size &&
           span_is_all(span_from(part->data, encoded.size), 0);
}

/* The part's body, or NULL if obj2yaml prints none for it. */
static struct node *body_tree(struct file_context *file_context, struct part *part,
                              struct buffer *lost)
{
    const bool is_known = part_has_trait(part->name, TRAIT_KNOWN_TO_LLVM);
    const bool is_blank = span_is_all(part->data, 0);
    if (!is_known || !part_decode(part)->decoded.field) {
        if (!is_blank)
            buffer_printf(lost, "all %zu bytes", part->data.size);
        if (!is_blank && is_known)
            buffer_printf(lost, ", which cannot be read: %s", part->problem);
        return NULL;
    }
    if (is_blank && part_has_trait(part->name, TRAIT_LLVM_OMITS_ZEROS))
        return NULL;
    struct node *const body = llvm_body(part, lost);
    if (!keeps_layout(file_context, part))
        buffer_printf(lost, "%sthe order or padding of its bytes", lost->size > 0 ? ", " : "");
    return body;
}

static struct node *part_tree(struct file_context *file_context, const struct container *container,
                              size_t index)
{
    struct diagnostics *const diagnostics = file_context->diagnostics;
    struct arena *const arena = diagnostics->arena;
    struct part *const part = &container->parts.items[index];
    if (part->is_lone_offset)
        report_error(
            diagnostics, NOWHERE,
            "part %zu at offset 0x%zx overlaps another, which obj2yaml's text cannot say%s", index,
            part->offset, advice(diagnostics, "; dump it without {DXCY_LLVM}"));

    struct buffer lost = { .arena = arena };
    struct node *const map = node_new(arena, NODE_MAP);
    struct node *const body = part->is_lone_offset ? NULL : body_tree(file_context, part, &lost);
    node_add(arena, map, "Name", node_text(arena, part->name));
    node_add(arena, map, "Size", node_number(arena, part->size.value));
    if (body)
        node_add(arena, map, part->decoded.field->key, body);
    if (!span_is_all(part->gap, 0))
        buffer_printf(&lost, "%sthe %zu bytes before it", lost.size > 0 ? ", " : "",
                      part->gap.size);
    if (lost.size > 0 && diagnostics->errors == 0)
        report_warning(diagnostics, NOWHERE, "of %s, obj2yaml's text loses %s",
                       part_title(arena, container, index), buffer_string(&lost));
    return map;
}

void llvm_dump(struct file_context *file_context, struct span file, struct buffer *out)
{
    static const struct yaml_style style = { .append_text = llvm_append_text,
                                             .space_before_wrap = true,
                                             .bytes_as_list = true };
    struct arena *const arena = out->arena;
    struct container container;
    container_examine(file_context, file, &container);
    if (!report_flaws(file_context->diagnostics, &container))
        return;
    struct node *const parts = node_new(arena, NODE_LIST);
    for (size_t i = 0; i < container.parts.count; i++)
        node_push(arena, parts, part_tree(file_context, &container, i));
    if (container.trailer.size + container.tail.size > 0)
        report_warning(file_context->diagnostics, NOWHERE,
                       "obj2yaml's text loses the %zu bytes after the last part",
                       container.trailer.size + container.tail.size);

    struct node *const root = node_new(arena, NODE_MAP);
    node_add(arena, root, "Header", header_tree(arena, &container, file));
    node_add(arena, root, "Parts", parts);
    yaml_write(out, root, DOCUMENT_TAG, &style);
}

bool llvm_could_read(const struct document *document)
{
    const struct node *const header = node_get(document->root, "Header");
    const struct node *const hash = node_get(header, "Hash");
    const struct node *const parts = node_get(document->root, "Parts");
    if (document->tag.size == 0 || !hash || hash->kind != NODE_LIST ||
        !node_get(header, "PartCount") || !parts || parts->kind != NODE_LIST)
        return false;
    for (size_t i = 0; i < parts->list.count; i++)
        if (!node_get(parts->list.items[i], "Size"))
            return false;
    return true;
}

void llvm_adjust_model(struct container *container)
{
    for (size_t i = 0; i < container->parts.count; i++) {
        const struct choice *const body = &container->parts.items[i].body;
        struct pipeline_state *const state =
            body->field == &pipeline_state_part.body ? body->value : NULL;
        /* The releases that print StringTable also point an empty EntryName at the first NUL. */
        if (state && state->listed_strings_place.line != 0 && state->entry_name.size == 0 &&
            state->entry_name_offset.state == DERIVED_ABSENT)
            state->entry_name_offset.state = DERIVED_STATED;
    }
}
