/*
 * Aon9, XNAS and XNAP: a shader's Direct3D 9 code for feature level 9, with the tables that map its
 * constant buffers, textures and samplers to Direct3D 9's registers.
 */
#ifndef DXCY_PARTS_FXC_LEVEL9_H
#define DXCY_PARTS_FXC_LEVEL9_H

#include "parts/shader_code.h"

struct sampler_mapping {
    uint8_t texture;
    uint8_t sampler;
    uint8_t target;
    uint8_t padding;
};

struct constant_mapping {
    uint16_t buffer;
    uint16_t first;
    uint16_t count;
    uint16_t target;
    uint8_t conversions[4];
};

struct loop_mapping {
    uint16_t buffer;
    uint16_t source;
    uint16_t component;
    uint16_t target;
};

struct runtime_constant {
    uint16_t meaning;
    uint16_t target;
};

struct table_head {
    uint16_t count;
    uint16_t at;
};

struct level9 {
    struct fxc_code code;
    struct derived size;
    struct derived header_version;
    uint32_t code_size;
    uint32_t code_at;
    struct table_head sampler_table;
    struct table_head constant_table;
    struct table_head loop_table;
    /* No part is known that has a row in this one, so the layout of a row is not known either. */
    struct table_head unknown_table;
    struct table_head runtime_table;
    LIST_OF(struct sampler_mapping) samplers;
    LIST_OF(struct constant_mapping) constants;
    LIST_OF(struct loop_mapping) loops;
    LIST_OF(struct runtime_constant) runtime_constants;
    /* The empty third table is stored before the loops, as fxc stores it. */
    bool has_loops_last;
    struct span comment;
    struct place comment_place;
};

extern const struct part_kind level9_part;

#endif
