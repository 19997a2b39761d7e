/* From a part's bytes to its body, the typed model that a dump prints. */
#include "container/kinds.h"

#include "base/limits.h"

#include <inttypes.h>

/* How closely a decoded body, once encoded again, matches the part's bytes; from worst to best. */
enum fit {
    FIT_UNREADABLE,
    FIT_OTHER_BYTES,
    FIT_WITH_REST,
    FIT_WITH_EXTRA_KEYS,
    FIT_EXACT,
};

/* What all parts of one container need to be decoded. */
struct body_context {
    struct file_context *file;
    struct described_part shader;
    struct described_part debug_shader;
    enum compiler_layout producer;
};

struct attempt {
    enum fit fit;
    enum compiler_layout layout;
    void *body;
    /* How much of the data the body encodes to. */
    size_t size;
    /* The size of the data, or more if the decoder read shared bytes again and again. */
    uint64_t bytes_read;
    const char *problem;
    size_t problem_at;
    const char *warning;
};

static size_t padded_size(const struct part_kind *kind, size_t size)
{
    return kind && kind->padded ? align4(size) : size;
}

size_t body_derive_size(struct diagnostics *diagnostics, struct part *part, size_t content_size)
{
    const size_t usual = padded_size(kind_of_body(part->body.field), content_size);
    struct derived *const size = &part->size;
    const bool is_unpadded = size->value >= content_size && size->value < usual;
    const bool is_short = size->state == DERIVED_STATED && size->value < content_size;
    derive(diagnostics, size, is_short ? content_size : usual,
           is_unpadded ? KEEP_STATED : KEEP_LARGER);
    return size->state == DERIVED_STATED ? size->written : usual;
}

static struct attempt try_layout(struct part_context context, const struct part_kind *kind,
                                 struct span data, enum compiler_layout layout)
{
    struct diagnostics scratch = { .arena = context.arena };
    context.diagnostics = &scratch;
    context.layout = layout;
    struct attempt attempt = { FIT_UNREADABLE, layout,
                               arena_array(context.arena, 1, kind->body.size) };
    struct cursor cursor = cursor_over(context.arena, data);
    kind->decode(&context, &cursor, attempt.body);
    attempt.bytes_read = cursor_charged(&cursor) > data.size ? cursor_charged(&cursor) : data.size;
    attempt.warning = context.warning;
    attempt.problem = cursor.problem;
    attempt.problem_at = cursor.problem_at;
    if (!cursor_ok(&cursor))
        return attempt;

    attempt.fit = FIT_OTHER_BYTES;
    struct buffer encoded = { .arena = context.arena };
    kind->encode(&context, attempt.body, &encoded);
    attempt.size = span_common_prefix(data, buffer_span(&encoded));
    if (scratch.errors > 0) {
        for (size_t i = scratch.list.count; i-- > 0;)
            if (scratch.list.items[i].severity == SEVERITY_ERROR)
                attempt.problem = scratch.list.items[i].message;
    } else if (attempt.size < encoded.size) {
        attempt.problem = "from here on it is not laid out as any known compiler would write it";
        attempt.problem_at = attempt.size;
    } else if (padded_size(kind, encoded.size) != data.size ||
               !span_is_all(span_from(data, encoded.size), 0)) {
        attempt.fit = FIT_WITH_REST;
    } else {
        attempt.fit = context.needs_extra_keys ? FIT_WITH_EXTRA_KEYS : FIT_EXACT;
    }
    buffer_release(&encoded);
    return attempt;
}

/*
 * Tries the layout of the compiler that probably wrote the container first. Another layout may give
 * the same bytes by chance, but would differ from that compiler's once the part is edited.
 */
static struct attempt best_attempt(const struct part_context *context, const struct part_kind *kind,
                                   struct span data, enum compiler_layout producer)
{
    enum compiler_layout first = kind_layout(kind, producer);
    if (first == LAYOUT_UNSTATED)
        first = kind_layout(kind, producer == LAYOUT_OLD_DXC && kind_layout(kind, LAYOUT_DXC)
                                      ? LAYOUT_DXC
                                      : LAYOUT_UNSTATED);
    struct attempt best = try_layout(*context, kind, data, first);
    for (const enum compiler_layout *layout = kind->layouts; *layout != LAYOUT_UNSTATED; layout++) {
        if (*layout == first || best.fit == FIT_EXACT || best.fit == FIT_UNREADABLE)
            continue;
        const struct attempt attempt = try_layout(*context, kind, data, *layout);
        if (attempt.fit > best.fit)
            best = attempt;
    }
    return best;
}

static void settle_size(struct part *part, size_t content_size)
{
    part->size = derived_from_bytes(part->size.value);
    part->size.from_bytes = part->size.value == part->data.size;
    body_derive_size(NULL, part, content_size);
}

struct part *part_decode(struct part *part)
{
    struct body_context *const shared = part->undecoded;
    if (!shared)
        return part;
    part->undecoded = NULL;
    const struct part_kind *const kind = kind_of_part(part->name, part->data);
    if (kind == &data_part)
        return part;

    const struct part_context context = { .arena = shared->file->diagnostics->arena,
                                          .file = shared->file,
                                          .name = part->name,
                                          .shader = &shared->shader,
                                          .debug_shader = &shared->debug_shader };
    /* A record takes up to a hundred times its bytes in a diff, so only so many are decoded. */
    uint64_t *const decoded = &shared->file->bytes_decoded;
    struct attempt best = { FIT_UNREADABLE };
    if (kind->is_bulk || *decoded + part->data.size <= LIMIT_DECODED_BYTES)
        best = best_attempt(&context, kind, part->data, shared->producer);
    else
        best.problem = arena_printf(context.arena,
                                    "its %zu bytes would pass the limit of %" PRIu64
                                    " MiB for the parts that are decoded",
                                    part->data.size, LIMIT_DECODED_BYTES / MIB);
    *decoded += kind->is_bulk ? 0 : best.bytes_read;
    if (best.fit > FIT_UNREADABLE)
        part->decoded = (struct choice){ &kind->body, best.body, NOWHERE };

    /* A stated Size supplies zeros after the body. That of a cut part is forced, and supplies none.
     */
    const bool is_whole = part->size.value == part->data.size;
    if (best.fit > FIT_OTHER_BYTES &&
        (is_whole || padded_size(kind, part->data.size) == part->data.size)) {
        if (!is_whole || !span_is_all(span_from(part->data, best.size), 0))
            part->trailing = span_from(part->data, best.size);
        part->body = part->decoded;
        part->layout = (uint8_t)(best.layout == kind->layouts[0] ? LAYOUT_UNSTATED : best.layout);
        part->warning = best.warning;
        settle_size(part, best.size + part->trailing.size);
    } else if (best.problem) {
        part->problem =
            arena_printf(context.arena, "at offset 0x%zx, %s",
                         part->offset + PART_HEADER_SIZE + best.problem_at, best.problem);
    }
    return part;
}

void container_decode_parts(const struct container *container)
{
    for (size_t i = 0; i < container->parts.count; i++)
        part_decode(&container->parts.items[i]);
}

static struct span data_of(const struct container *container, const char *name)
{
    const struct part *const part = container_part(container, span_of(name));
    return part ? part->data : (struct span){ NULL, 0 };
}

/* Which compiler wrote the container. This only chooses among layouts that give the same bytes. */
static enum compiler_layout guess_producer(const struct container *container)
{
    const uint32_t version_2_size = 48;
    if (data_of(container, "SHDR").size || data_of(container, "SHEX").size ||
        data_of(container, "RDEF").size)
        return LAYOUT_FXC;
    const struct span pipeline = data_of(container, "PSV0");
    if (!pipeline.size && !data_of(container, "DXIL").size && !data_of(container, "ILDB").size)
        return LAYOUT_UNSTATED;
    bool is_old = pipeline.size >= 4 && load_u32(pipeline.data) < version_2_size;
    for (size_t i = 0; i + 1 < container->parts.count; i++)
        is_old |= container->parts.items[i].data.size % 4 != 0;
    return is_old ? LAYOUT_OLD_DXC : LAYOUT_DXC;
}

void body_prepare_all(struct file_context *file_context, struct container *container)
{
    struct arena *const arena = file_context->diagnostics->arena;
    struct body_context *const shared = NEW(arena, struct body_context);
    *shared = (struct body_context){ file_context,
                                     { data_of(container, "DXIL") },
                                     { data_of(container, "ILDB") },
                                     guess_producer(container) };
    for (size_t i = 0; i < container->parts.count; i++) {
        struct part *const part = &container->parts.items[i];
        if (part->is_lone_offset)
            continue;
        struct span *const bytes = NEW(arena, struct span);
        *bytes = part->data;
        part->body = (struct choice){ &data_part.body, bytes, NOWHERE };
        part->undecoded = shared;
        settle_size(part, part->data.size);
    }
}
