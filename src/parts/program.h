/* DXIL, ILDB and DXC's STAT: a header, then LLVM bitcode, which a document may give as IR text. */
#ifndef DXCY_PARTS_PROGRAM_H
#define DXCY_PARTS_PROGRAM_H

#include "d3d/shader_kind.h"
#include "parts/part.h"

struct dxil_module;

/* The fields of the header that repeat !dx.shaderModel and !dx.version. */
enum program_target {
    PROGRAM_MAJOR,
    PROGRAM_MINOR,
    PROGRAM_KIND,
    PROGRAM_DXIL_MAJOR,
    PROGRAM_DXIL_MINOR,
    PROGRAM_TARGETS
};

struct program {
    /* As a document gives them: with IR, they may be absent. */
    struct derived targets[PROGRAM_TARGETS];
    /* Their values, however they were given. */
    uint8_t major;
    uint8_t minor;
    uint16_t shader_kind;
    uint8_t dxil_major;
    uint8_t dxil_minor;

    struct derived words;
    uint32_t magic;
    struct derived bitcode_offset;
    struct derived bitcode_size;
    /* Always set: IR is assembled as soon as it has been read. */
    struct span bitcode;
    /* The Xbox compilers put data of their own around the bitcode, and count it in `words`. */
    struct span before_bitcode;
    struct span after_bitcode;

    /* Its text has no data if the program is given as bytes. */
    struct located_text ir;
    /* What `ir` of a document was parsed to. NULL in a decoded program. */
    const struct dxil_module *module;
    /* For a dump with IR: what becomes of an edit of this part. */
    const char *comment;
    struct place place;
    struct place bitcode_place;
};

extern const struct part_kind program_part;

/* Decodes a part's data, but not its bitcode. False if it is no program. */
bool program_of(struct arena *arena, struct span data, struct program *program);

/* Appends the IR of a part's data, or fails the cursor with the cause. */
bool program_listing(struct cursor *data, struct buffer *out);

/*
 * The module in a part's data, as dxil_read_declarations() gives it. If there is none, the result
 * is NULL and `problem` is a phrase that says why.
 */
struct dxil_module *program_module(struct arena *arena, struct span data, const char **problem);

#endif
