/* DXIL, ILDB and DXC's STAT: a header, then LLVM bitcode. */
#ifndef DXCY_PARTS_PROGRAM_H
#define DXCY_PARTS_PROGRAM_H

#include "d3d/shader_kind.h"
#include "parts/part.h"

struct program {
    uint8_t major;
    uint8_t minor;
    uint16_t shader_kind;
    struct derived words;
    uint32_t magic;
    uint8_t dxil_major;
    uint8_t dxil_minor;
    struct derived bitcode_offset;
    struct derived bitcode_size;
    struct span bitcode;
};

extern const struct part_kind program_part;

/* Decodes a part's data. False if it is no program. */
bool program_of(struct arena *arena, struct span data, struct program *program);

#endif
