/* What a kind of part provides, and what it is given. */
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

struct code_source;
struct root_signature;
struct yaml_text;

/* One decoding or encoding of a whole file, with the containers nested in it. */
struct file_context {
    struct diagnostics *diagnostics;
    /* Decoding keeps damaged files too. */
    bool salvage;
    /* Decoding gives code as text: DXCY_DISASSEMBLE. */
    bool disassembles;
    unsigned depth;
    /* What is left of LIMIT_INFLATED_BYTES. */
    uint64_t inflate_left;
    /* How large a container that is encoded now may be. */
    uint64_t room;
    /* Fills a signature in from its `hlsl`, or reports why not. The parser is in a later layer. */
    void (*compile_hlsl)(struct diagnostics *diagnostics, struct yaml_text *yaml,
                         struct root_signature *signature);
    /* The text that such a signature was read from. */
    struct yaml_text *yaml;
};

/* A part that others describe: the first DXIL, or the first ILDB, of a container. */
struct described_part {
    /* Empty if there is none. */
    struct span data;
    /* Of its bitcode. Worked out once, however many HASH parts ask. */
    struct digest digest;
    bool has_digest;
    /* Its module, read once however many FromCode parts ask. NULL until then. */
    struct code_source *code;
};

struct part_context {
    struct arena *arena;
    /* While a dump encodes only to compare, these are thrown away, and an error means `Data`. */
    struct diagnostics *diagnostics;
    struct file_context *file;
    struct span name;
    enum compiler_layout layout;
    /* A decoder sets this if the layout needed extra keys to fit, so that others are tried. */
    bool needs_extra_keys;
    /* A decoder may set this, to follow the part's name in a warning: "is kept as hex: ...". */
    const char *warning;
    /* Of the body, for errors that have no better place. */
    struct place place;
    /* Known when decoding, and when encoding a kind that `describes_others`. */
    struct described_part *shader;
    struct described_part *debug_shader;
};

struct part_kind {
    /* The body's key and type, from BODY(). First, so that a struct choice leads to its kind. */
    struct field body;
    /* The part names that may have this body, with a space between them. NULL for any. */
    const char *names;
    /* The layouts that it has, if several; the first needs no key. */
    enum compiler_layout layouts[LAYOUT_COUNT];
    /* Where a name has several kinds: whether the data is of this one. */
    bool (*accepts)(struct span data);

    /*
     * Fills a zeroed body in, or fails the cursor with the cause. It need not notice padding or
     * order: the dump encodes the body again and compares, and keeps any bytes that follow.
     */
    void (*decode)(struct part_context *context, struct cursor *data, void *body);
    /* Appends to an empty buffer. It changes nothing in the body but what it works out. */
    void (*encode)(struct part_context *context, void *body, struct buffer *out);

    /* Its bytes follow from other parts, as HASH's do, so it is encoded after all others. */
    bool describes_others;
    /* It is decoded only if the file context `disassembles`. Otherwise a dump prints `Data`. */
    bool needs_disassembly;
    /* A part with no body at all gets an empty one, not zeros. */
    bool implied;
    /* With no `Size`, zeros follow the body up to a multiple of 4. */
    bool padded;
};

#define BODY(body_key, type, table)                                                                \
    .body = { .key = (body_key), .kind = FIELD_RECORD, .size = sizeof(type), .record = &(table) }

#endif
