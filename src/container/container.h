/* A container, as it is read from a document or decoded from any bytes, even damaged ones. */
#ifndef DXCY_CONTAINER_CONTAINER_H
#define DXCY_CONTAINER_CONTAINER_H

#include "parts/program.h"
#include "parts/shader_hash.h"

#define CONTAINER_MAGIC "DXBC"

enum {
    NAME_SIZE = 4,
    HASH_AT = 4,
    VERSION_AT = 20,
    FILE_SIZE_AT = 24,
    PART_COUNT_AT = 28,
    CONTAINER_HEADER_SIZE = 32,
    PART_HEADER_SIZE = 8,
};

enum hash_kind {
    HASH_RETAIL,
    HASH_DEBUG,
    /* Never signed. */
    HASH_ZERO,
    HASH_BYPASS,
    HASH_PREVIEW,
    /* 16 bytes that a document spells out. In a decoded file, a stale hash. */
    HASH_LITERAL,
};

/* A zeroed struct means the retail hash. */
struct container_hash {
    /* An enum hash_kind. */
    uint8_t kind;
    /* After decoding, the stored bytes of any kind. */
    struct derived_digest digest;
};

struct container_version {
    uint16_t major;
    uint16_t minor;
};

struct container_header {
    /* Empty for CONTAINER_MAGIC. */
    struct span magic;
    struct place magic_place;
    struct container_hash hash;
    struct container_version version;
    struct derived file_size;
    struct derived part_count;
    /* One for each part, or none. */
    LIST_OF(struct derived) part_offsets;
    struct place part_offsets_place;
};

struct part {
    struct place place;
    /* Empty in an entry that is only an offset. */
    struct span name;
    struct place name_place;
    /* OffsetOnly: an entry of the part table that points into another part, or past the end. */
    uint32_t lone_offset;
    struct place lone_offset_place;
    bool is_lone_offset;
    /* An enum compiler_layout. */
    uint8_t layout;
    struct place layout_place;
    struct derived size;
    /* The bytes between the part before and this one, unless they are all zero. */
    struct span gap;
    struct choice body;
    /* The bytes after the body, unless they are all zero. */
    struct span trailing;

    /* Set by decoding: the offset of the part's header, and as much of its data as there is. */
    size_t offset;
    struct span data;
    /* Until part_decode() is called, `body` is `Data`, and this is what decoding will need. */
    struct body_context *undecoded;
    /* The decoded body, also where `body` stays `Data` because this encodes to other bytes. */
    struct choice decoded;
    /* Why a part of a known kind is `Data`, with the offset; otherwise NULL. */
    const char *problem;
    /* The decoder's `warning`: see struct part_context. */
    const char *warning;
    /* The body as a document gave it. Its field is NULL unless the container was just built. */
    struct choice written;
    /* The part is known to be what FromCode makes, so nothing needs to compare it again. */
    bool is_from_code;
};

/* The field that a flaw is about. */
enum flaw_site {
    FLAW_MAGIC,
    FLAW_FILE_SIZE,
    FLAW_PART_COUNT,
    FLAW_PART_OFFSET,
    FLAW_PART_SIZE,
};

/* Something wrong with the header or the part table. */
struct flaw {
    enum flaw_site site;
    /* For a flaw in an offset or a size, the index of that part. */
    size_t part;
    /* The file lacks bytes that its header or table promises. Only a salvage accepts that. */
    bool is_damage;
    const char *message;
};

struct container {
    struct place place;
    /* The Validate key: a build refuses this document if the lint finds an error. */
    bool validates;
    /* The keys File and Origin, which say what a JSON dump was made from. A build ignores them. */
    struct span file_name;
    struct span origin;
    struct container_header header;
    LIST_OF(struct part) parts;
    /* The bytes after the last part: those that FileSize counts, and those that it does not. */
    struct span trailer;
    struct span tail;
    /* A file with no header, or too many parts: `raw` is all of it, and nothing else counts. */
    struct span raw;
    struct place raw_place;
    bool is_raw;

    /* Set by decoding. */
    LIST_OF(struct flaw) flaws;
    /* The start of a message about it: empty, or as in "inside part 1 (LIBF), ". */
    const char *inside;
};

extern const struct custom container_hash_custom;
extern const struct record container_header_record;
extern const struct record container_record;
/* LIBF, and a PRIV that is exactly a container. The body is a struct container. */
extern const struct part_kind nested_container_part;

/* The hash of this kind for a file, which must have a whole header. Not for HASH_LITERAL. */
struct digest hash_compute(struct span file, enum hash_kind kind);
/* The hash that is stored in a file's header, and which kind it is. */
struct container_hash hash_decode(struct span file);
/* Writes the hash into a file that is otherwise complete. */
void hash_encode(struct diagnostics *diagnostics, const struct container_hash *hash,
                 struct buffer *file);

/* As in "part 3 (SHEX)". */
const char *part_title(struct arena *arena, const struct container *container, size_t index);

/* Whether it starts with DXBC. With another magic, version 1.0 and the right size give it away. */
bool container_has_header(struct span file);
/*
 * Reads the header and the part table of any bytes at all, and reports nothing. No part is decoded
 * yet. The model borrows `file` and `file_context`.
 */
void container_examine(struct file_context *file_context, struct span file,
                       struct container *container);
/* Gives a part its body, unless it has it already, and returns the part. It reports nothing. */
struct part *part_decode(struct part *part);
void container_decode_parts(const struct container *container);

/* Reports what is wrong with the header or the table. False for damage, except in a salvage. */
bool container_report_flaws(struct file_context *file_context, const struct container *container);
/* Decodes one part, and warns if it, or one inside it, is kept as bytes. */
void container_report_part(struct file_context *file_context, const struct container *container,
                           size_t index);

/* Appends to an empty buffer. False after an error. */
bool container_encode(struct file_context *file_context, struct container *container,
                      struct buffer *out);

/* The first part of that name, or NULL. */
const struct part *container_part(const struct container *container, struct span name);
/* Decodes the first part of that name. Returns its body if that is of this kind, or else NULL. */
void *container_find(const struct container *container, const char *name,
                     const struct part_kind *kind);
/*
 * The module of a decoded container's first part of that name, which is read only once. NULL if
 * there is no such part, or it is no DXIL program.
 */
const struct program_code *container_code(struct arena *arena, const struct container *container,
                                          const char *name);
/*
 * Tells a container that was decoded from a build's bytes which model they were built from. Its
 * programs then have the modules that were parsed, which know their lines.
 */
void container_recall(struct container *decoded, const struct container *model);

/* Whether the part is of a kind that holds code. It may be damaged all the same. */
bool part_has_code(const struct part *part);
/* What starts a comment in the code of such a part. */
const char *part_comment_mark(const struct part *part);
/* Appends the code of such a part as text, and returns NULL or else why it cannot be read. */
const char *part_listing(const struct part *part, struct buffer *out);

#endif
