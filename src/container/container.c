/* The keys of a container, of its header and of its parts. */
#include "container/container.h"

#include "base/limits.h"
#include "container/kinds.h"
#include "container/traits.h"
#include "text/text.h"

const char *part_title(struct arena *arena, const struct container *container, size_t index)
{
    const struct span name = container->parts.items[index].name;
    return name.size == 0 ? arena_printf(arena, "part %zu", index)
                          : arena_printf(arena, "part %zu (%s)", index, text_safe(arena, name));
}

const struct part *container_part(const struct container *container, struct span name)
{
    for (size_t i = 0; i < container->parts.count; i++)
        if (span_equal(container->parts.items[i].name, name))
            return &container->parts.items[i];
    return NULL;
}

void *container_find(const struct container *container, const char *name,
                     const struct part_kind *kind)
{
    const struct part *part = container_part(container, span_of(name));
    if (part)
        part = part_decode(&container->parts.items[part - container->parts.items]);
    return part && part->decoded.field == &kind->body ? part->decoded.value : NULL;
}

const struct program_code *container_code(struct arena *arena, const struct container *container,
                                          const char *name)
{
    struct program *const program = container_find(container, name, &program_part);
    return program ? program_code(arena, program) : NULL;
}

void container_recall(struct container *decoded, const struct container *model)
{
    for (size_t i = 0; i < decoded->parts.count && i < model->parts.count; i++) {
        struct part *const part = &decoded->parts.items[i];
        const struct part *const original = &model->parts.items[i];
        /* Forced offsets and sizes can make other bytes of a part than its body gave. */
        if (!span_equal(part->name, original->name) || original->size.state == DERIVED_FORCED)
            continue;
        part->written = original->body;
        part->is_from_code = original->is_from_code && span_equal(part->data, original->data);
        if (original->body.field != &program_part.body ||
            part_decode(part)->decoded.field != &program_part.body)
            continue;
        struct program *const program = part->decoded.value;
        const struct program *const written = original->body.value;
        if (span_equal(program->bitcode, written->bitcode))
            program->code = written->code;
    }
}

static const struct field version_fields[] = {
    { "Major", AS_NUMBER(struct container_version, major), WIRE(0, 2), .default_value = 1 },
    { "Minor", AS_NUMBER(struct container_version, minor), WIRE(2, 2) },
};
static const struct record version_record = { "a container's version",
                                              RECORD_OF(struct container_version, version_fields) };

static void check_name_size(struct mapper *mapper, const char *what, struct span name,
                            struct place place)
{
    if (name.size != NAME_SIZE)
        report_error(mapper->diagnostics, place, "%s is exactly 4 bytes, but '%s' has %zu", what,
                     text_excerpt(mapper->arena, name), name.size);
}

static void check_header(struct mapper *mapper, void *model)
{
    const struct container_header *const header = model;
    if (header->magic_place.line != 0)
        check_name_size(mapper, "Magic", header->magic, header->magic_place);
}

static const struct field header_fields[] = {
    { "Magic", AS_STRING(struct container_header, magic), .quiet = true, .allows_nul = true },
    { "Magic", AS_PLACE(struct container_header, magic_place) },
    { "Hash", AS_CUSTOM(struct container_header, hash, container_hash_custom) },
    { "Version", AS_RECORD(struct container_header, version, version_record), WIRE(VERSION_AT, 4) },
    { "FileSize", AS_DERIVED(struct container_header, file_size), WIRE(FILE_SIZE_AT, 4) },
    { "PartCount", AS_DERIVED(struct container_header, part_count), WIRE(PART_COUNT_AT, 4) },
    { "PartOffsets", AS_LIST(struct container_header, part_offsets, .kind = FIELD_DERIVED),
      .flow = true },
    { "PartOffsets", AS_PLACE(struct container_header, part_offsets_place) },
};
const struct record container_header_record = { "the header",
                                                RECORD_OF(struct container_header, header_fields),
                                                .check = check_header };

static const struct names layout_names =
    NAMES({ "llvm", LAYOUT_LLVM }, { "fxc", LAYOUT_FXC }, { "dxc", LAYOUT_DXC },
          { "old_dxc", LAYOUT_OLD_DXC });

/* While a document is read, only the key's place is known yet. */
static bool is_lone(const void *model)
{
    const struct part *const part = model;
    return part->is_lone_offset || part->lone_offset_place.line != 0;
}

static bool has_bytes(const void *part)
{
    return !is_lone(part);
}

#define WITH_BYTES .when = has_bytes, .only_for = "a part that has no OffsetOnly key"

static const struct field part_fields[] = {
    { NULL, AS_PLACE(struct part, place) },
    { "OffsetOnly", AS_PLACE(struct part, lone_offset_place) },
    { "OffsetOnly", AS_NUMBER(struct part, lone_offset), .when = is_lone, .only_for = "a number" },
    { "Name", AS_STRING(struct part, name), .required = true, .allows_nul = true,
      .identifies = true, WITH_BYTES },
    { "Name", AS_PLACE(struct part, name_place) },
    { "Size", AS_DERIVED(struct part, size), WITH_BYTES },
    { "Gap", AS_BYTES(struct part, gap), .quiet = true, WITH_BYTES },
    { "Layout", AS_ENUM(struct part, layout, layout_names), .quiet = true, WITH_BYTES },
    { "Layout", AS_PLACE(struct part, layout_place) },
    { NULL, MEMBER(struct part, body, FIELD_CHOICE), .choices = part_bodies, WITH_BYTES },
    { "Trailing", AS_BYTES(struct part, trailing), .quiet = true, WITH_BYTES },
};

/* Kinds may share a key: ISGN's and ISG1's Signature differ in their default layout. */
static const struct part_kind *kind_for_key(struct mapper *mapper, const struct part *part)
{
    const char *const key = part->body.field->key;
    struct buffer names = { .arena = mapper->arena };
    for (const struct field *const *body = part_bodies; *body; body++) {
        const struct part_kind *const kind = kind_of_body(*body);
        if (strcmp((*body)->key, key) != 0)
            continue;
        if (kind_has_name(kind, part->name))
            return kind;
        for (size_t at = 0; at < strlen(kind->names); at += NAME_SIZE + 1)
            buffer_printf(&names, "%s%.4s", names.size > 0 ? " or " : "", kind->names + at);
    }
    report_error(mapper->diagnostics, part->body.place,
                 "'%s' belongs in a part named %s, not '%s'; change the Name, or give Data", key,
                 buffer_string(&names), text_excerpt(mapper->arena, part->name));
    return NULL;
}

static void check_layout(struct mapper *mapper, const struct part *part,
                         const struct part_kind *kind)
{
    if (part->layout_place.line == 0 ||
        (kind && part->layout != LAYOUT_UNSTATED && kind_layout(kind, part->layout)))
        return;
    struct buffer known = { .arena = mapper->arena };
    for (size_t i = 0; kind && kind->layouts[i] != LAYOUT_UNSTATED; i++)
        buffer_printf(&known, "%s%s", i > 0 ? " or " : "",
                      names_text(&layout_names, kind->layouts[i]));
    if (known.size > 0)
        report_error(mapper->diagnostics, part->layout_place, "'%s' has no such Layout; give %s",
                     kind->body.key, buffer_string(&known));
    else
        report_error(mapper->diagnostics, part->layout_place,
                     "this part has only one Layout; remove the key");
}

static void check_part(struct mapper *mapper, void *model)
{
    struct part *const part = model;
    part->is_lone_offset = is_lone(part);
    if (part->is_lone_offset)
        return;
    check_name_size(mapper, "a part's name", part->name, part->name_place);
    const struct part_kind *const kind = part->body.field ? kind_for_key(mapper, part) : NULL;
    if (part->body.field && !kind)
        return;
    part->body.field = kind ? &kind->body : NULL;
    check_layout(mapper, part, kind);
}

static void annotate_part(struct mapper *mapper, const void *model, struct node *map)
{
    (void)mapper;
    const struct part *const part = model;
    if (part->body.field == &data_part.body && !is_lone(part))
        node_get(map, data_part.body.key)->comment =
            part->problem ? part->problem : part_purpose(part->name);
    map->flow = part->body.field == &from_code_part.body && part->gap.size == 0;
}

static const struct record part_record = { "a part", RECORD_OF(struct part, part_fields),
                                           .check = check_part, .annotate = annotate_part };

static bool is_raw(const void *model)
{
    const struct container *const container = model;
    return container->is_raw || container->raw_place.line != 0;
}

static bool has_parts(const void *container)
{
    return !is_raw(container);
}

#define WITH_PARTS .when = has_parts, .only_for = "a document that is not just Data"

static const struct field container_fields[] = {
    { NULL, AS_PLACE(struct container, place) },
    { "File", AS_STRING(struct container, file_name), .quiet = true },
    { "Origin", AS_STRING(struct container, origin), .quiet = true },
    { "Validate", AS_BOOL(struct container, validates), .quiet = true },
    { "Data", AS_PLACE(struct container, raw_place) },
    { "Data", AS_BYTES(struct container, raw), .when = is_raw, .only_for = "bytes" },
    { "Header", AS_RECORD(struct container, header, container_header_record), WITH_PARTS },
    { "Parts", AS_RECORDS(struct container, parts, part_record), .required = true, WITH_PARTS },
    { "Trailer", AS_BYTES(struct container, trailer), .quiet = true, WITH_PARTS },
    { "Tail", AS_BYTES(struct container, tail), .quiet = true, WITH_PARTS },
};

static void check_container(struct mapper *mapper, void *model)
{
    struct container *const container = model;
    container->is_raw = is_raw(container);
    if (container->validates && mapper->nesting > 1)
        report_error(mapper->diagnostics, container->place,
                     "Validate is only for a whole document, and not for a container inside a "
                     "part; remove it here");
}

static void annotate_container(struct mapper *mapper, const void *model, struct node *map)
{
    (void)mapper;
    if (((const struct container *)model)->validates)
        node_get(map, "Validate")->comment =
            "A build refuses an invalid shader. Delete this line to make a broken fixture.";
}

const struct record container_record = { "a container",
                                         RECORD_OF(struct container, container_fields),
                                         .check = check_container, .annotate = annotate_container,
                                         .most_nested = LIMIT_CONTAINER_DEPTH };
