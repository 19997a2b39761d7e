#include "container/kinds.h"

#include "base/limits.h"
#include "parts/debug_name.h"
#include "parts/features.h"
#include "parts/fxc/level9.h"
#include "parts/fxc/library.h"
#include "parts/io_signature.h"
#include "parts/psv/pipeline_state.h"
#include "parts/rdat/runtime_data.h"
#include "parts/rdef/reflection.h"
#include "parts/shader_code.h"
#include "parts/source_info.h"

static bool is_container(struct span data)
{
    return data.size >= CONTAINER_HEADER_SIZE && span_starts_with(data, CONTAINER_MAGIC) &&
           load_u32(data.data + FILE_SIZE_AT) == data.size;
}

static void decode_nested(struct part_context *context, struct cursor *data, void *body)
{
    struct container *const container = body;
    if (context->file->depth == LIMIT_CONTAINER_DEPTH) {
        cursor_fail(data, "containers are nested deeper than the limit of %d",
                    LIMIT_CONTAINER_DEPTH);
        return;
    }
    context->file->depth++;
    container_examine(context->file, data->bytes, container);
    /* The inner parts cannot wait until they are asked for, because the depth is known only now. */
    container_decode_parts(container);
    context->file->depth--;
    for (size_t i = 0; i < container->flaws.count; i++)
        if (container->flaws.items[i].is_damage)
            cursor_fail(data, "in the container that it holds, %s",
                        container->flaws.items[i].message);
}

static void encode_nested(struct part_context *context, void *body, struct buffer *out)
{
    struct file_context inner = *context->file;
    inner.diagnostics = context->diagnostics;
    inner.depth++;
    container_encode(&inner, body, out);
    context->file->inflate_left = inner.inflate_left;
}

const struct part_kind nested_container_part = {
    BODY("Container", struct container, container_record),
    .names = "LIBF PRIV",
    .accepts = is_container,
    .decode = decode_nested,
    .encode = encode_nested,
};

const struct part_kind from_code_part = {
    .body = { "FromCode", .kind = FIELD_BOOL, .size = sizeof(bool) },
    .names = "SFI0 ISG1 OSG1 PSG1 PSV0 RDAT",
    /* A dump's `Layout` line may stay. The validator version says which of the two is written. */
    .layouts = { LAYOUT_DXC, LAYOUT_OLD_DXC },
};

/* A part is decoded as the first kind that has its name and accepts its data. */
const struct field *const part_bodies[] = {
    &statistics_part.body,
    &shader_code_part.body,
    &program_part.body,
    &features_part.body,
    &shader_hash_part.body,
    &pipeline_state_part.body,
    &fxc_io_signature_part.body,
    &io_signature_part.body,
    &root_signature_part.body,
    &reflection_part.body,
    &debug_name_part.body,
    &compiler_version_part.body,
    &source_info_part.body,
    &runtime_data_part.body,
    &nested_container_part.body,
    &level9_part.body,
    &class_linkage_part.body,
    &library_header_part.body,
    &function_signature_part.body,
    &private_data_part.body,
    &from_code_part.body,
    &data_part.body,
    NULL,
};

bool kind_has_name(const struct part_kind *kind, struct span name)
{
    if (!kind->names)
        return true;
    for (struct span rest = span_of(kind->names); rest.size > 0;
         rest = span_from(rest, NAME_SIZE + 1))
        if (span_equal(span_slice(rest, 0, NAME_SIZE), name))
            return true;
    return false;
}

const struct part_kind *kind_of_part(struct span name, struct span data)
{
    for (const struct field *const *body = part_bodies;; body++) {
        const struct part_kind *const kind = kind_of_body(*body);
        if (kind_has_name(kind, name) && (!kind->accepts || kind->accepts(data)))
            return kind;
    }
}

enum compiler_layout kind_layout(const struct part_kind *kind, enum compiler_layout stated)
{
    for (size_t i = 0; i < LAYOUT_COUNT; i++)
        if (stated == LAYOUT_UNSTATED || kind->layouts[i] == stated)
            return kind->layouts[i];
    return LAYOUT_UNSTATED;
}

bool part_has_code(const struct part *part)
{
    return kind_of_part(part->name, part->data)->list != NULL;
}

const char *part_comment_mark(const struct part *part)
{
    return kind_of_part(part->name, part->data) == &program_part ? ";" : "//";
}

const char *part_listing(const struct part *part, struct buffer *out)
{
    struct cursor data = cursor_over(out->arena, part->data);
    return kind_of_part(part->name, part->data)->list(&data, out) ? NULL : data.problem;
}
