/* DXIL, ILDB and DXC's STAT: a header, then LLVM bitcode, which a document may give as IR text. */
#ifndef DXCY_PARTS_PROGRAM_H
#define DXCY_PARTS_PROGRAM_H

#include "d3d/shader_kind.h"
#include "parts/part.h"

struct dxil_module;
struct dxil_shader;

/* What a program's bitcode or text holds. */
struct program_code {
    /*
     * NULL if it cannot be read, and `problem` is then a phrase that says why. If the program was
     * built from text, this is the module that was parsed, which knows its lines.
     */
    const struct dxil_module *module;
    const char *problem;
    /*
     * Its dx.* metadata, which may have a problem of its own. If only the bodies of functions are
     * unreadable, this is still set, from a module whose bodies are empty. Otherwise NULL.
     */
    const struct dxil_shader *shader;
};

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
    /* The shader model and the stage, however they were given. */
    uint8_t major;
    uint8_t minor;
    uint16_t shader_kind;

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
    /* Beside `ir`, the bitcode of a writer other than DXC, which no text assembles to. */
    struct span original;
    struct place original_place;
    /* As much as has been read so far: use program_code(). */
    struct program_code code;
    /* For a dump with IR: what becomes of an edit of this part. */
    const char *comment;
    struct place place;
};

extern const struct part_kind program_part;

/* Decodes a part's data, but not its bitcode. False if it is no program. */
bool program_of(struct arena *arena, struct span data, struct program *program);

/* Reads the module when it is first asked for, and keeps it with the program. */
const struct program_code *program_code(struct arena *arena, struct program *program);

#endif
