/* The interface between the container and the module of each kind of part. */
#ifndef DXCY_PARTS_PART_H
#define DXCY_PARTS_PART_H

#include "base/md5.h"
#include "schema/mapper.h"
#include "schema/wire.h"

/*
 * Compilers order, share and pad a part's strings differently. The `Layout` key says which compiler
 * to imitate.
 */
enum compiler_layout {
    /* No `Layout` key: the first of the kind's `layouts`. No decoder or encoder sees this. */
    LAYOUT_UNSTATED,
    LAYOUT_LLVM,
    LAYOUT_FXC,
    LAYOUT_DXC,
    /* Before validator 1.7. */
    LAYOUT_OLD_DXC,
    LAYOUT_COUNT,
};

/* One decoding or encoding of a whole file, with the containers nested in it. */
struct file_context {
    struct diagnostics *diagnostics;
    /* A damaged file gets warnings in place of an error: DXCY_SALVAGE. */
    bool salvage;
    /* Decoding gives code as text: DXCY_DISASSEMBLE. */
    bool disassembles;
    unsigned depth;
    /* What is left of LIMIT_INFLATED_BYTES. */
    uint64_t inflate_left;
    /* What has been counted against LIMIT_PARTS, LIMIT_DECODED_BYTES and LIMIT_LISTED_BYTES. */
    size_t parts_read;
    uint64_t bytes_decoded;
    uint64_t bytes_listed;
    /* How large a container that is encoded now may be. */
    uint64_t room;
};

/* The first DXIL or the first ILDB part of a container, from which HASH is computed. */
struct described_part {
    /* Empty if the container has no such part. */
    struct span data;
    /* The MD5 of its bitcode. It is computed once, however many HASH parts ask. */
    struct digest digest;
    bool has_digest;
};

struct part_context {
    struct arena *arena;
    /*
     * When a dump encodes a body only to compare the bytes, these are not shown, and an error makes
     * the part `Data`.
     */
    struct diagnostics *diagnostics;
    struct file_context *file;
    struct span name;
    enum compiler_layout layout;
    /*
     * A decoder sets this if the bytes fit this layout only with keys such as NameSlot. The other
     * layouts are then tried, for a cleaner dump.
     */
    bool needs_extra_keys;
    /* A decoder may set this, to follow the part's name in a warning: "is kept as hex: ...". */
    const char *warning;
    /* Where the body is in the document, for errors that have no better place. */
    struct place place;
    /* These are set when decoding, and when encoding a kind that `describes_others`. */
    struct described_part *shader;
    struct described_part *debug_shader;
};

struct part_kind {
    /* The body's key and type, from BODY(). It comes first, so that kind_of_body() can cast. */
    struct field body;
    /* The part names that may have this body, with a space between them. NULL for any. */
    const char *names;
    /* Its layouts, if it has several. The first is the default, which needs no Layout key. */
    enum compiler_layout layouts[LAYOUT_COUNT];
    /* For a name that several kinds share, such as STAT: whether the data is of this kind. */
    bool (*accepts)(struct span data);

    /*
     * Fills a zeroed body in, or fails the cursor with the cause. It need not notice padding or
     * order: the dump encodes the body again and compares, and keeps any bytes that follow.
     */
    void (*decode)(struct part_context *context, struct cursor *data, void *body);
    /* Appends the bytes to an empty buffer. Of the body it may change only derived values. */
    void (*encode)(struct part_context *context, void *body, struct buffer *out);
    /* For a kind that holds code: appends that as text, or fails the cursor with the cause. */
    bool (*list)(struct cursor *data, struct buffer *out);

    /* Its bytes follow from other parts, as HASH's do, so it is encoded after all others. */
    bool describes_others;
    /* Its body only points at its bytes, so these do not count against LIMIT_DECODED_BYTES. */
    bool is_bulk;
    /* A part with no body at all gets an empty one, not zeros. */
    bool implied;
    /* With no `Size`, zeros follow the body up to a multiple of 4. */
    bool padded;
};

#define BODY(body_key, type, table)                                                                \
    .body = { .key = (body_key), .kind = FIELD_RECORD, .size = sizeof(type), .record = &(table) }

/* The kinds that need no header of their own. */

/* `Data`, which any part may have, and PRIV's `PrivateData`. Each body is a struct span. */
extern const struct part_kind data_part;
extern const struct part_kind private_data_part;
/* RTS0. The body is a struct root_signature. */
extern const struct part_kind root_signature_part;
extern const struct part_kind compiler_version_part;
/* fxc's STAT. DXC's is a program, which this kind does not accept. */
extern const struct part_kind statistics_part;

#endif
