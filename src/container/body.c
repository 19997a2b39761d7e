#include "container/body.h"

#include "base/limits.h"
#include "container/kinds.h"
#include "parts/opaque.h"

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
    /* How many bytes the decoder read, with each repetition of shared ones. */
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

static void compare(struct attempt *attempt, const struct part_kind *kind, struct span data,
                    struct span encoded)
{
    attempt->size = span_common_prefix(data, encoded);
    if (attempt->size < encoded.size) {
        attempt->problem = "from here on it is not laid out as any known compiler would write it";
        attempt->problem_at = attempt->size;
    } else if (padded_size(kind, encoded.size) != data.size ||
               !span_is_all(span_from(data, encoded.size), 0)) {
        attempt->fit = FIT_WITH_REST;
    } else {
        attempt->fit = FIT_EXACT;
    }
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
    attempt.bytes_read = cursor_charged(&cursor);
    attempt.warning = context.warning;
    attempt.problem = cursor.problem;
    attempt.problem_at = cursor.problem_at;
    if (!cursor_ok(&cursor))
        return attempt;

    attempt.fit = FIT_OTHER_BYTES;
    struct buffer encoded = { .arena = context.arena };
    kind->encode(&context, attempt.body, &encoded);
    if (scratch.errors == 0)
        compare(&attempt, kind, data, buffer_span(&encoded));
    for (size_t i = 0; i < scratch.list.count && !attempt.problem; i++)
        if (scratch.list.items[i].severity == SEVERITY_ERROR)
            attempt.problem = scratch.list.items[i].message;
    if (attempt.fit == FIT_EXACT && context.needs_extra_keys)
        attempt.fit = FIT_WITH_EXTRA_KEYS;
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

/* A record takes up to a hundred times its bytes in a diff, so only so many are decoded. */
static struct attempt attempt_within_limit(const struct part_context *context,
                                           const struct part_kind *kind, struct span data,
                                           enum compiler_layout producer)
{
    uint64_t *const decoded = &context->file->bytes_decoded;
    if (!kind->is_bulk && *decoded + data.size > LIMIT_DECODED_BYTES)
        return (struct attempt){ .problem =
                                     arena_printf(context->arena,
                                                  "its %zu bytes would pass the limit of %" PRIu64
                                                  " MiB for the parts that are decoded",
                                                  data.size, LIMIT_DECODED_BYTES / MIB) };
    const struct attempt best = best_attempt(context, kind, data, producer);
    if (!kind->is_bulk)
        *decoded += best.bytes_read > data.size ? best.bytes_read : data.size;
    return best;
}

/*
 * Keeps the bytes after the body as Trailing, unless a stated Size can supply them as zeros. In a
 * part that was cut short, Size is forced and supplies nothing. False if the padding cannot be
 * kept.
 */
static bool keep_rest(struct part *part, const struct part_kind *kind, size_t body_size)
{
    const bool is_whole = part->size.value == part->data.size;
    const struct span rest = span_from(part->data, body_size);
    if (!is_whole && padded_size(kind, part->data.size) != part->data.size)
        return false;
    if (!is_whole || !span_is_all(rest, 0))
        part->trailing = rest;
    return true;
}

static void settle_size(struct part *part, size_t content_size)
{
    const bool is_whole = part->size.value == part->data.size;
    part->size = derived_from_bytes(part->size.value);
    part->size.from_bytes = is_whole;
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
    const struct attempt best = attempt_within_limit(&context, kind, part->data, shared->producer);
    if (best.fit > FIT_UNREADABLE)
        part->decoded = (struct choice){ &kind->body, best.body, NOWHERE };
    if (best.fit > FIT_OTHER_BYTES && keep_rest(part, kind, best.size)) {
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

static const struct part *find_part(const struct container *container, const char *name)
{
    return container_part(container, span_of(name));
}

static struct described_part describe(const struct container *container, const char *name)
{
    const struct part *const part = find_part(container, name);
    return (struct described_part){ .data = part ? part->data : (struct span){ NULL, 0 } };
}

/*
 * Which compiler wrote the container. The guess only chooses among layouts that give the same
 * bytes.
 */
static enum compiler_layout guess_producer(const struct container *container)
{
    enum {
        PSV_VERSION_2_SIZE = 48
    };
    if (find_part(container, "SHDR") || find_part(container, "SHEX") ||
        find_part(container, "RDEF"))
        return LAYOUT_FXC;
    const struct part *const pipeline = find_part(container, "PSV0");
    if (!pipeline && !find_part(container, "DXIL") && !find_part(container, "ILDB"))
        return LAYOUT_UNSTATED;
    bool is_old =
        pipeline && pipeline->data.size >= 4 && load_u32(pipeline->data.data) < PSV_VERSION_2_SIZE;
    for (size_t i = 0; i + 1 < container->parts.count; i++)
        is_old |= container->parts.items[i].data.size % 4 != 0;
    return is_old ? LAYOUT_OLD_DXC : LAYOUT_DXC;
}

void body_prepare_all(struct file_context *file_context, struct container *container)
{
    struct arena *const arena = file_context->diagnostics->arena;
    struct body_context *const shared = NEW(arena, struct body_context);
    *shared = (struct body_context){ file_context, describe(container, "DXIL"),
                                     describe(container, "ILDB"), guess_producer(container) };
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
