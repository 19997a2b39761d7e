#include "parts/source_info.h"

#include "base/limits.h"
#include "text/text.h"

#include <inttypes.h>
#include <zlib.h>

enum section_type {
    SECTION_CONTENTS,
    SECTION_NAMES,
    SECTION_ARGUMENTS,
    SECTION_COUNT,
};

enum compression {
    COMPRESSION_NONE,
    COMPRESSION_ZLIB,
};

/* The fields of all the format's headers. Each header's table picks those that it has. */
struct header {
    struct derived size;
    uint32_t flags;
    uint16_t type;
    struct derived count;
    struct derived entries_size;
    struct derived inflated_size;
};

/* A file's name, or its content. */
struct file_entry {
    struct derived size;
    uint32_t flags;
    struct derived text_size;
    /* A name's entry repeats the size of the content. */
    struct derived content_size;
    struct span text;
};

/* Any of the three sections: names, contents or arguments. Each uses only some members. */
struct section {
    struct header section_header;
    struct header header;
    LIST_OF(struct file_entry) entries;
    /* zlib compresses differently from DXC, so this is reused while it matches the entries. */
    struct span compressed;
    LIST_OF(struct named_text) arguments;
};

struct source_info {
    struct header header;
    struct section names;
    struct section contents;
    struct section arguments;
};

static const struct names section_type_names =
    NAMES({ "SourceContents", SECTION_CONTENTS }, { "SourceNames", SECTION_NAMES },
          { "Args", SECTION_ARGUMENTS });

static const struct names compression_names =
    NAMES({ "None", COMPRESSION_NONE }, { "Zlib", COMPRESSION_ZLIB });

/* The three section headers differ only in the default of their Type. */
#define SECTION_HEADER(name, usual_type)                                                           \
    static const struct field name##_fields[] = {                                                  \
        { "AlignedSizeInBytes", AS_DERIVED(struct header, size), WIRE(0, 4) },                     \
        { "Flags", AS_NUMBER(struct header, flags), WIRE(4, 2), .quiet = true },                   \
        { "Type", AS_ENUM(struct header, type, section_type_names), WIRE(6, 2),                    \
          .default_value = (usual_type), .quiet = true },                                          \
    };                                                                                             \
    static const struct record name = { "a section header",                                        \
                                        RECORD_OF(struct header, name##_fields) }

SECTION_HEADER(names_section_header, SECTION_NAMES);
SECTION_HEADER(contents_section_header, SECTION_CONTENTS);
SECTION_HEADER(arguments_section_header, SECTION_ARGUMENTS);

static const struct field names_header_fields[] = {
    { "Flags", AS_NUMBER(struct header, flags), WIRE(0, 4), .quiet = true },
    { "Count", AS_DERIVED(struct header, count), WIRE(4, 4) },
    { "EntriesSizeInBytes", AS_DERIVED(struct header, entries_size), WIRE(8, 2) },
};
static const struct record names_header = { "the header of the names",
                                            RECORD_OF(struct header, names_header_fields) };

static const struct field name_fields[] = {
    { "AlignedSizeInBytes", AS_DERIVED(struct file_entry, size), WIRE(0, 4) },
    { "Flags", AS_NUMBER(struct file_entry, flags), WIRE(4, 4), .quiet = true },
    { "NameSizeInBytes", AS_DERIVED(struct file_entry, text_size), WIRE(8, 4) },
    { "ContentSizeInBytes", AS_DERIVED(struct file_entry, content_size), WIRE(12, 4) },
    { "FileName", AS_STRING(struct file_entry, text), .required = true, .allows_nul = true,
      .identifies = true },
};
static const struct record name_record = { "a file's name",
                                           RECORD_OF(struct file_entry, name_fields) };

static const struct field names_fields[] = {
    { "SectionHeader", AS_RECORD(struct section, section_header, names_section_header),
      .quiet = true },
    { "Header", AS_RECORD(struct section, header, names_header), .quiet = true },
    { "Entries", AS_RECORDS(struct section, entries, name_record) },
};
static const struct record names_record = { "the section of names",
                                            RECORD_OF(struct section, names_fields) };

static const struct field contents_header_fields[] = {
    { "AlignedSizeInBytes", AS_DERIVED(struct header, size), WIRE(0, 4) },
    { "Flags", AS_NUMBER(struct header, flags), WIRE(4, 2), .quiet = true },
    { "Type", AS_ENUM(struct header, type, compression_names), WIRE(6, 2) },
    { "EntriesSizeInBytes", AS_DERIVED(struct header, entries_size), WIRE(8, 4) },
    { "UncompressedEntriesSizeInBytes", AS_DERIVED(struct header, inflated_size), WIRE(12, 4) },
    { "Count", AS_DERIVED(struct header, count), WIRE(16, 4) },
};
static const struct record contents_header = { "the header of the contents",
                                               RECORD_OF(struct header, contents_header_fields) };

static const struct field content_fields[] = {
    { "AlignedSizeInBytes", AS_DERIVED(struct file_entry, size), WIRE(0, 4) },
    { "Flags", AS_NUMBER(struct file_entry, flags), WIRE(4, 4), .quiet = true },
    { "ContentSizeInBytes", AS_DERIVED(struct file_entry, text_size), WIRE(8, 4) },
    { "FileContent", AS_STRING(struct file_entry, text), .required = true, .allows_nul = true },
};
static const struct record content_record = { "a file's content",
                                              RECORD_OF(struct file_entry, content_fields) };

static const struct field contents_fields[] = {
    { "SectionHeader", AS_RECORD(struct section, section_header, contents_section_header),
      .quiet = true },
    { "Header", AS_RECORD(struct section, header, contents_header) },
    { "Entries", AS_RECORDS(struct section, entries, content_record) },
    { "Compressed", AS_BYTES(struct section, compressed), .quiet = true },
};
static const struct record contents_record = { "the section of contents",
                                               RECORD_OF(struct section, contents_fields) };

static const struct field arguments_header_fields[] = {
    { "Flags", AS_NUMBER(struct header, flags), WIRE(0, 4), .quiet = true },
    { "SizeInBytes", AS_DERIVED(struct header, entries_size), WIRE(4, 4) },
    { "Count", AS_DERIVED(struct header, count), WIRE(8, 4) },
};
static const struct record arguments_header = { "the header of the arguments",
                                                RECORD_OF(struct header, arguments_header_fields) };

static const struct field argument_fields[] = {
    { "Arg", AS_STRING(struct named_text, name), .identifies = true },
    { "Value", AS_STRING(struct named_text, text) },
};
static const struct record argument_record = { "an argument",
                                               RECORD_OF(struct named_text, argument_fields) };

static const struct field arguments_fields[] = {
    { "SectionHeader", AS_RECORD(struct section, section_header, arguments_section_header),
      .quiet = true },
    { "Header", AS_RECORD(struct section, header, arguments_header), .quiet = true },
    { "Args", AS_ROWS(struct section, arguments, argument_record) },
};
static const struct record arguments_record = { "the section of arguments",
                                                RECORD_OF(struct section, arguments_fields) };

static const struct field part_header_fields[] = {
    { "AlignedSizeInBytes", AS_DERIVED(struct header, size), WIRE(0, 4) },
    { "Flags", AS_NUMBER(struct header, flags), WIRE(4, 2), .quiet = true },
    { "SectionCount", AS_DERIVED(struct header, count), WIRE(6, 2) },
};
static const struct record part_header = { "the header of the source information",
                                           RECORD_OF(struct header, part_header_fields) };

/* The names are in another section, so a comment repeats each beside its file's content. */
static void name_the_contents(struct mapper *mapper, const void *model, struct node *map)
{
    const struct source_info *const info = model;
    struct node *const contents = node_get(node_get(map, "Contents"), "Entries");
    for (size_t i = 0; i < contents->list.count && i < info->names.entries.count; i++)
        node_get(contents->list.items[i], "FileContent")->comment =
            text_safe(mapper->arena, info->names.entries.items[i].text);
}

static const struct field source_info_fields[] = {
    { "Header", AS_RECORD(struct source_info, header, part_header), .quiet = true },
    { "Names", AS_RECORD(struct source_info, names, names_record) },
    { "Contents", AS_RECORD(struct source_info, contents, contents_record) },
    { "Args", AS_RECORD(struct source_info, arguments, arguments_record) },
};
static const struct record source_info_record = { "the source information",
                                                  RECORD_OF(struct source_info, source_info_fields),
                                                  .annotate = name_the_contents };

/* Reads the two headers with which `record` starts, and returns where the next section starts. */
static uint64_t decode_headers(struct cursor *data, uint64_t start, const struct record *record,
                               enum section_type type, struct section *section)
{
    cursor_seek(data, start, "a section");
    record_decode(data, record->fields[0].record, 0, &section->section_header);
    if (section->section_header.type != type)
        cursor_fail(data, "a section of type %u stands where %s should",
                    section->section_header.type, names_text(&section_type_names, type));
    record_decode(data, record->fields[1].record, 0, &section->header);
    return start + section->section_header.size.value;
}

static void decode_entries(struct cursor *data, const struct record *record,
                           struct section *section)
{
    const uint32_t count = section->header.count.value;
    if (cursor_fits(data, count, record_wire_size(record, 0), "the entries"))
        ALLOCATE(data->arena, section->entries, count);
    for (size_t i = 0; i < section->entries.count && cursor_ok(data); i++) {
        struct file_entry *const entry = &section->entries.items[i];
        const uint64_t start = data->at;
        record_decode(data, record, 0, entry);
        const struct span text = cursor_bytes(data, entry->text_size.value, record->noun);
        if (text.size == 0 || text.data[text.size - 1] != 0)
            cursor_fail(data, "%s does not end in a NUL", record->noun);
        entry->text = span_slice(text, 0, text.size - 1);
        cursor_seek(data, start + entry->size.value, "the next entry");
    }
}

/* Returns NULL if the stream is exactly `size` bytes, and otherwise what is wrong. */
static const char *inflate_exactly(struct arena *arena, struct span stream, size_t size,
                                   struct span *plain)
{
    /* Deflate's longest match, of 258 bytes, costs at least two bits. */
    if (size / (4 * 258) > stream.size)
        return "the stream is too short for that";
    /* One byte of extra room shows whether the stream inflates to more. */
    uLongf length = (uLongf)size + 1;
    uint8_t *const bytes = arena_take(arena, length);
    const int status = uncompress(bytes, &length, stream.data, (uLong)stream.size);
    if (status == Z_MEM_ERROR)
        arena_give_up(arena);
    *plain = (struct span){ bytes, length };
    if (length > size)
        return "the stream holds more";
    if (status != Z_OK)
        return "the stream does not end, or is damaged";
    return length < size ? "the stream holds fewer" : NULL;
}

static void decode_compressed(struct file_context *file_context, struct cursor *data,
                              struct section *contents)
{
    const uint32_t size = contents->header.inflated_size.value;
    if (size > file_context->inflate_left)
        cursor_fail(data,
                    "the sources claim %" PRIu32 " bytes, and the limit for a file is %" PRIu64
                    " MiB",
                    size, LIMIT_INFLATED_BYTES / MIB);
    const size_t start = data->at;
    contents->compressed =
        cursor_bytes(data, contents->header.entries_size.value, "the compressed sources");
    if (!cursor_ok(data))
        return;
    data->at = start;
    file_context->inflate_left -= size;
    struct span plain = { NULL, 0 };
    const char *const problem = inflate_exactly(data->arena, contents->compressed, size, &plain);
    if (problem) {
        cursor_fail(data, "the sources do not inflate to %" PRIu32 " bytes: %s", size, problem);
        return;
    }
    struct cursor entries = cursor_over(data->arena, plain);
    /* Each inflated byte may be read only once, or overlapping entries could fill the memory. */
    entries.allowance = size;
    decode_entries(&entries, &content_record, contents);
    if (!cursor_ok(&entries))
        cursor_fail(data, "at byte %zu of the inflated sources, %s", entries.problem_at,
                    entries.problem);
}

static struct span take_string(struct cursor *data, const char *what)
{
    const struct span text = cursor_string(data, data->bytes, data->at, what);
    cursor_bytes(data, text.size + 1, what);
    return text;
}

static void decode_arguments(struct cursor *data, struct section *section)
{
    if (cursor_fits(data, section->header.count.value, 2, "the arguments"))
        ALLOCATE(data->arena, section->arguments, section->header.count.value);
    for (size_t i = 0; i < section->arguments.count && cursor_ok(data); i++) {
        section->arguments.items[i].name = take_string(data, "an argument's name");
        section->arguments.items[i].text = take_string(data, "an argument's value");
    }
}

static void decode(struct part_context *context, struct cursor *data, void *body)
{
    struct source_info *const info = body;
    record_decode(data, &part_header, 0, &info->header);
    uint64_t next = decode_headers(data, data->at, &names_record, SECTION_NAMES, &info->names);
    decode_entries(data, &name_record, &info->names);

    next = decode_headers(data, next, &contents_record, SECTION_CONTENTS, &info->contents);
    const struct header *const header = &info->contents.header;
    if (header->count.value != info->names.entries.count)
        cursor_fail(data, "there are %zu file names, but %" PRIu32 " contents",
                    info->names.entries.count, header->count.value);
    else if (header->type == COMPRESSION_NONE)
        decode_entries(data, &content_record, &info->contents);
    else if (header->type == COMPRESSION_ZLIB)
        decode_compressed(context->file, data, &info->contents);
    else
        cursor_fail(data, "the sources have the unknown compression type %u", header->type);

    decode_headers(data, next, &arguments_record, SECTION_ARGUMENTS, &info->arguments);
    decode_arguments(data, &info->arguments);
}

static void encode_section(struct diagnostics *diagnostics, const struct record *record,
                           struct section *section, size_t count, struct span entries,
                           struct buffer *out)
{
    const struct record *const section_header = record->fields[0].record;
    const struct record *const header = record->fields[1].record;
    const size_t headers_size = record_wire_size(section_header, 0) + record_wire_size(header, 0);
    derive(diagnostics, &section->section_header.size, align4(headers_size + entries.size),
           WRITE_COMPUTED);
    derive(diagnostics, &section->header.count, count, WRITE_COMPUTED);
    derive(diagnostics, &section->header.entries_size, entries.size, WRITE_COMPUTED);
    record_encode(out, section_header, 0, &section->section_header);
    record_encode(out, header, 0, &section->header);
    buffer_append(out, entries);
    buffer_align(out, 0);
}

static struct buffer encode_entries(struct part_context *context, const struct record *record,
                                    struct section *section)
{
    struct buffer out = { .arena = context->arena };
    for (size_t i = 0; i < section->entries.count; i++) {
        struct file_entry *const entry = &section->entries.items[i];
        const size_t text_size = entry->text.size + 1;
        derive(context->diagnostics, &entry->size, align4(record_wire_size(record, 0) + text_size),
               WRITE_COMPUTED);
        derive(context->diagnostics, &entry->text_size, text_size, WRITE_COMPUTED);
        record_encode(&out, record, 0, entry);
        buffer_append(&out, entry->text);
        buffer_byte(&out, 0);
        buffer_align(&out, 0);
    }
    return out;
}

static void encode_names(struct part_context *context, struct source_info *info, struct buffer *out)
{
    struct section *const names = &info->names;
    for (size_t i = 0; i < names->entries.count; i++)
        derive(context->diagnostics, &names->entries.items[i].content_size,
               info->contents.entries.items[i].text.size + 1, WRITE_COMPUTED);
    const struct buffer entries = encode_entries(context, &name_record, names);
    encode_section(context->diagnostics, &names_record, names, names->entries.count,
                   buffer_span(&entries), out);
    /* DXC lets this 16-bit size wrap around. A dump of such a part has a forced value. */
    if (names->header.entries_size.written > UINT16_MAX)
        report_error(context->diagnostics, context->place,
                     "the file names take %zu bytes, but their EntriesSizeInBytes holds only %d; "
                     "shorten them, or force a value",
                     entries.size, UINT16_MAX);
}

/* The kept stream if it still holds these bytes, or else a new one. */
static struct span compressed(struct arena *arena, struct span kept, struct span plain)
{
    struct span inflated = { NULL, 0 };
    if (kept.size > 0 && !inflate_exactly(arena, kept, plain.size, &inflated) &&
        span_equal(inflated, plain))
        return kept;
    uLongf length = compressBound((uLong)plain.size);
    uint8_t *const stream = arena_take(arena, length);
    /* The best level is LLVM's choice too. With that much room, only memory can run out. */
    if (compress2(stream, &length, plain.data, (uLong)plain.size, Z_BEST_COMPRESSION) != Z_OK)
        arena_give_up(arena);
    return (struct span){ stream, length };
}

static void encode_contents(struct part_context *context, struct section *contents,
                            struct buffer *out)
{
    struct header *const header = &contents->header;
    struct buffer plain = encode_entries(context, &content_record, contents);
    derive(context->diagnostics, &header->inflated_size, plain.size, WRITE_COMPUTED);
    struct span stored = buffer_span(&plain);
    if (header->type == COMPRESSION_ZLIB)
        stored = compressed(context->arena, contents->compressed, stored);
    /* LLVM fills this size in, and DXC leaves it 0. */
    derive(context->diagnostics, &header->size,
           align4(record_wire_size(&contents_header, 0) + stored.size),
           header->size.value == 0 ? KEEP_STATED : WRITE_COMPUTED);
    encode_section(context->diagnostics, &contents_record, contents, contents->entries.count,
                   stored, out);
}

static void encode_arguments(struct part_context *context, struct section *section,
                             struct buffer *out)
{
    struct buffer pairs = { .arena = context->arena };
    for (size_t i = 0; i < section->arguments.count; i++) {
        buffer_append(&pairs, section->arguments.items[i].name);
        buffer_byte(&pairs, 0);
        buffer_append(&pairs, section->arguments.items[i].text);
        buffer_byte(&pairs, 0);
    }
    encode_section(context->diagnostics, &arguments_record, section, section->arguments.count,
                   buffer_span(&pairs), out);
}

static void encode(struct part_context *context, void *body, struct buffer *out)
{
    struct source_info *const info = body;
    if (info->names.entries.count != info->contents.entries.count) {
        report_error(context->diagnostics, context->place,
                     "Names has %zu entries, but Contents has %zu; each file needs one in both",
                     info->names.entries.count, info->contents.entries.count);
        return;
    }
    const size_t start = record_encode(out, &part_header, 0, &info->header);
    encode_names(context, info, out);
    encode_contents(context, &info->contents, out);
    encode_arguments(context, &info->arguments, out);
    derive(context->diagnostics, &info->header.size, out->size, WRITE_COMPUTED);
    derive(context->diagnostics, &info->header.count, SECTION_COUNT, WRITE_COMPUTED);
    record_rewrite(out, start, &part_header, 0, &info->header);
}

const struct part_kind source_info_part = {
    BODY("SourceInfo", struct source_info, source_info_record),
    .names = "SRCI",
    .decode = decode,
    .encode = encode,
};

bool source_info_file(const struct source_info *info, size_t index, struct named_text *file)
{
    if (index >= info->names.entries.count)
        return false;
    *file = (struct named_text){ info->names.entries.items[index].text,
                                 info->contents.entries.items[index].text };
    return true;
}

bool source_info_argument(const struct source_info *info, size_t index, struct named_text *argument)
{
    if (index >= info->arguments.arguments.count)
        return false;
    *argument = info->arguments.arguments.items[index];
    return true;
}
