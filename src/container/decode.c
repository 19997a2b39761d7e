/* Reads the header and the part table of any bytes into a model that encodes to the same bytes. */
#include "container/kinds.h"

#include "base/limits.h"
#include "text/text.h"

#include <inttypes.h>

struct decoder {
    struct arena *arena;
    struct span file;
    struct container *container;
    bool is_damaged;
};

/* An entry of the part table. */
struct slot {
    uint32_t offset;
    uint32_t index;
};

static void add_flaw(struct decoder *decoder, enum flaw_site site, size_t part, bool is_damage,
                     const char *format, ...) PRINTF_LIKE(5);

static void add_flaw(struct decoder *decoder, enum flaw_site site, size_t part, bool is_damage,
                     const char *format, ...)
{
    struct container *const container = decoder->container;
    /* Past the limit, one damage is still let in, since that decides the outcome. */
    if (container->flaws.count > LIMIT_DIAGNOSTICS && (!is_damage || decoder->is_damaged))
        return;
    decoder->is_damaged |= is_damage;
    va_list arguments;
    va_start(arguments, format);
    const char *const message = arena_vprintf(decoder->arena, format, arguments);
    va_end(arguments);
    *APPEND(decoder->arena, container->flaws) = (struct flaw){ site, part, is_damage, message };
}

static bool header_fits(struct span file, uint32_t offset)
{
    return offset <= file.size - PART_HEADER_SIZE;
}

/* Where a part whose header fits claims to end. */
static uint64_t claimed_end(struct span file, uint32_t offset)
{
    return (uint64_t)offset + PART_HEADER_SIZE + load_u32(file.data + offset + NAME_SIZE);
}

static uint32_t table_entry(struct span file, size_t index)
{
    return load_u32(file.data + CONTAINER_HEADER_SIZE + 4 * index);
}

/*
 * How many entries the part table really has. If the stated count is too large, the table ends
 * where the first whole part starts or, if even the file is too short for it, at the first entry
 * that points outside.
 */
static size_t count_entries(struct decoder *decoder)
{
    const struct span file = decoder->file;
    const uint32_t stated = decoder->container->header.part_count.value;
    const size_t most = (file.size - CONTAINER_HEADER_SIZE) / 4;
    size_t first_part = file.size;
    size_t count = 0;
    for (size_t end = CONTAINER_HEADER_SIZE + 4; count < stated && end <= first_part; end += 4) {
        const uint32_t offset = table_entry(file, count);
        const bool is_inside = offset >= end && header_fits(file, offset);
        if (!is_inside && stated > most)
            break;
        if (is_inside && offset < first_part && claimed_end(file, offset) <= file.size)
            first_part = offset;
        count++;
    }
    if (stated > most)
        add_flaw(decoder, FLAW_PART_COUNT, 0, true,
                 "the part count at offset 0x%x claims %" PRIu32
                 " parts, whose table takes %" PRIu64 " bytes, but %zu remain",
                 PART_COUNT_AT, stated, (uint64_t)stated * 4, file.size - CONTAINER_HEADER_SIZE);
    else if (count < stated)
        add_flaw(decoder, FLAW_PART_COUNT, 0, true,
                 "the part count at offset 0x%x claims %" PRIu32
                 " parts, but the part at offset 0x%zx leaves room for a table of %zu",
                 PART_COUNT_AT, stated, first_part, count);
    return count;
}

static int by_offset(const void *left, const void *right)
{
    const struct slot *const a = left;
    const struct slot *const b = right;
    return a->offset != b->offset ? compare_numbers(a->offset, b->offset)
                                  : compare_numbers(a->index, b->index);
}

static void make_lone(struct decoder *decoder, struct slot slot)
{
    struct part *const part = &decoder->container->parts.items[slot.index];
    part->is_lone_offset = true;
    part->lone_offset = slot.offset;
    part->offset = slot.offset;
    const bool fits = header_fits(decoder->file, slot.offset);
    add_flaw(decoder, FLAW_PART_OFFSET, slot.index,
             !fits || claimed_end(decoder->file, slot.offset) > decoder->file.size,
             "part %" PRIu32 " is said to be at offset 0x%" PRIx32 ", %s", slot.index, slot.offset,
             fits ? "which lies in the header, the part table or another part"
                  : arena_printf(decoder->arena,
                                 "but its header would end past the file's %zu bytes",
                                 decoder->file.size));
}

/* Keeps, in the order of the file, the entries that have bytes of their own. Returns how many. */
static size_t sort_entries(struct decoder *decoder, struct slot *slots, size_t count)
{
    const struct span file = decoder->file;
    for (size_t i = 0; i < count; i++)
        slots[i] = (struct slot){ table_entry(file, i), (uint32_t)i };
    qsort(slots, count, sizeof *slots, by_offset);

    size_t kept = 0;
    uint64_t headers_end = CONTAINER_HEADER_SIZE + 4 * (uint64_t)count;
    uint64_t whole_end = 0;
    for (size_t i = 0; i < count; i++) {
        const uint32_t offset = slots[i].offset;
        const bool is_free = offset >= headers_end && header_fits(file, offset);
        const bool is_whole = is_free && claimed_end(file, offset) <= file.size;
        /* A part that runs past the file's end must not cut short a whole one that it is in. */
        if (!is_free || (!is_whole && offset < whole_end)) {
            make_lone(decoder, slots[i]);
            continue;
        }
        headers_end = (uint64_t)offset + PART_HEADER_SIZE;
        whole_end = is_whole ? claimed_end(file, offset) : 0;
        slots[kept++] = slots[i];
    }
    return kept;
}

/* Takes the part at `offset`, with as much of its data as lies before `limit`. */
static void take_part(struct decoder *decoder, size_t index, uint32_t offset, size_t limit)
{
    const struct span file = decoder->file;
    struct part *const part = &decoder->container->parts.items[index];
    const size_t start = (size_t)offset + PART_HEADER_SIZE;
    part->offset = offset;
    part->name = span_slice(file, offset, NAME_SIZE);
    part->size = derived_from_bytes(load_u32(file.data + offset + NAME_SIZE));
    part->data = span_slice(span_slice(file, 0, limit), start, part->size.value);
    if (part->data.size == part->size.value)
        return;
    const bool is_cut = claimed_end(file, offset) > file.size;
    add_flaw(decoder, FLAW_PART_SIZE, index, is_cut,
             "%s at offset 0x%" PRIx32 " claims %" PRIu32 " bytes, but %zu remain%s",
             part_title(decoder->arena, decoder->container, index), offset, part->size.value,
             part->data.size, limit < file.size ? " before the next part" : "");
}

/*
 * The previous part ends at `end`. A gap of zeros after it becomes a stated offset, and any other
 * gap becomes the Gap key.
 */
static void place_part(struct decoder *decoder, size_t index, size_t end)
{
    struct part *const part = &decoder->container->parts.items[index];
    struct derived *const entry = &decoder->container->header.part_offsets.items[index];
    const struct span gap = span_slice(decoder->file, end, part->offset - end);
    if (entry->value == part->offset)
        entry->state = gap.size > 0 && span_is_all(gap, 0) ? DERIVED_STATED : DERIVED_ABSENT;
    if (entry->state != DERIVED_STATED)
        part->gap = gap;
    if (gap.size > 0)
        add_flaw(decoder, FLAW_PART_OFFSET, index, false,
                 "%zu bytes at offset 0x%zx, before %s, belong to no part", gap.size, end,
                 part_title(decoder->arena, decoder->container, index));
}

/* Returns where the last part ends. */
static size_t decode_parts(struct decoder *decoder, size_t count)
{
    struct container *const container = decoder->container;
    ALLOCATE(decoder->arena, container->parts, count);
    ALLOCATE(decoder->arena, container->header.part_offsets, count);
    struct slot *const slots = NEW_ARRAY(decoder->arena, struct slot, count);
    const size_t kept = sort_entries(decoder, slots, count);

    size_t end = CONTAINER_HEADER_SIZE + 4 * count;
    size_t first_moved = count;
    for (size_t i = 0, next = 0; i < count; i++) {
        struct derived *const entry = &container->header.part_offsets.items[i];
        const struct part *const part = &container->parts.items[i];
        *entry = derived_from_bytes(table_entry(decoder->file, i));
        if (part->is_lone_offset) {
            entry->state = DERIVED_ABSENT;
            continue;
        }
        const uint32_t offset = slots[next++].offset;
        take_part(decoder, i, offset, next < kept ? slots[next].offset : decoder->file.size);
        place_part(decoder, i, end);
        if (entry->value != offset && i < first_moved)
            first_moved = i;
        end = part->offset + PART_HEADER_SIZE + part->data.size;
    }
    if (first_moved < count)
        add_flaw(decoder, FLAW_PART_OFFSET, first_moved, false,
                 "the part table at offset 0x%x is not in the order of the file",
                 CONTAINER_HEADER_SIZE);
    return end;
}

static void decode_ending(struct decoder *decoder, size_t end)
{
    struct container *const container = decoder->container;
    const uint32_t stated = container->header.file_size.value;
    container->trailer = span_slice(decoder->file, end, stated > end ? stated - end : 0);
    container->tail = span_from(decoder->file, end + container->trailer.size);
    derive(NULL, &container->header.file_size, end + container->trailer.size, WARN_OF_LARGER);
    derive(NULL, &container->header.part_count, container->parts.count, WRITE_COMPUTED);

    if (decoder->is_damaged)
        return;
    if (stated > decoder->file.size || stated < end)
        add_flaw(decoder, FLAW_FILE_SIZE, 0, false,
                 "the size at offset 0x%x claims %" PRIu32 " bytes, but the %s %zu", FILE_SIZE_AT,
                 stated, stated < end ? "parts end at" : "file has",
                 stated < end ? end : decoder->file.size);
    else if (stated > end)
        add_flaw(decoder, FLAW_FILE_SIZE, 0, false,
                 "%zu bytes at offset 0x%zx, after the last part, belong to no part",
                 container->trailer.size, end);
}

bool container_has_header(struct span file)
{
    return file.size >= CONTAINER_HEADER_SIZE &&
           (span_starts_with(file, CONTAINER_MAGIC) ||
            (load_u32(file.data + VERSION_AT) == 1 &&
             load_u32(file.data + FILE_SIZE_AT) == file.size));
}

void container_examine(struct file_context *file_context, struct span file,
                       struct container *container)
{
    struct decoder decoder = { file_context->diagnostics->arena, file, container };
    *container = (struct container){ .is_raw = true, .raw = file, .inside = "" };
    if (!container_has_header(file)) {
        add_flaw(&decoder, FLAW_MAGIC, 0, true,
                 "not a container: it has no header that starts with '" CONTAINER_MAGIC "'");
        return;
    }
    if (!span_starts_with(file, CONTAINER_MAGIC)) {
        container->header.magic = span_slice(file, 0, NAME_SIZE);
        add_flaw(&decoder, FLAW_MAGIC, 0, true,
                 "the file starts with '%s' where '" CONTAINER_MAGIC "' belongs",
                 text_safe(decoder.arena, container->header.magic));
    }
    record_load(&container_header_record, 0, file, &container->header);
    const size_t count = count_entries(&decoder);
    if (count > LIMIT_PARTS - file_context->parts_read) {
        add_flaw(&decoder, FLAW_PART_COUNT, 0, true,
                 "the part table at offset 0x%x lists %zu parts, but the limit for a file is %d",
                 CONTAINER_HEADER_SIZE, count, LIMIT_PARTS);
        return;
    }
    file_context->parts_read += count;
    container->is_raw = false;
    container->header.hash = hash_decode(file);
    decode_ending(&decoder, decode_parts(&decoder, count));
    body_prepare_all(file_context, container);
}

bool container_report_flaws(struct file_context *file_context, const struct container *container)
{
    struct diagnostics *const diagnostics = file_context->diagnostics;
    const size_t errors = diagnostics->errors;
    for (size_t i = 0; i < container->flaws.count; i++) {
        const struct flaw *const flaw = &container->flaws.items[i];
        if (flaw->is_damage && !file_context->salvage) {
            /* Later flaws mostly follow from the first damage. */
            report_error(diagnostics, NOWHERE, "%s%s", flaw->message,
                         container->is_raw && flaw->site == FLAW_MAGIC
                             ? ""
                             : advice(diagnostics, "; {DXCY_SALVAGE} dumps what is there"));
            break;
        }
        report_warning(diagnostics, NOWHERE, "%s%s", container->inside, flaw->message);
    }
    return diagnostics->errors == errors;
}

void container_report_part(struct file_context *file_context, const struct container *container,
                           size_t index)
{
    struct diagnostics *const diagnostics = file_context->diagnostics;
    const struct part *const part = part_decode(&container->parts.items[index]);
    const char *const title = part_title(diagnostics->arena, container, index);
    if (part->problem) {
        report_warning(diagnostics, NOWHERE, "%s%s is kept as Data: %s", container->inside, title,
                       part->problem);
    } else if (part->warning) {
        report_warning(diagnostics, NOWHERE, "%s%s %s", container->inside, title, part->warning);
    } else if (part->body.field == &nested_container_part.body) {
        struct container *const nested = part->body.value;
        nested->inside =
            arena_printf(diagnostics->arena, "%sinside %s, ", container->inside, title);
        container_report_flaws(file_context, nested);
        for (size_t i = 0; i < nested->parts.count; i++)
            container_report_part(file_context, nested, i);
    }
}
