/* RTS0: a serialized root signature. Nothing here applies D3D12's rules. */
#ifndef DXCY_PARTS_ROOT_SIGNATURE_H
#define DXCY_PARTS_ROOT_SIGNATURE_H

#include "parts/part.h"
#include "rootsig/names.h"

/* Each `place` is where a text has the element, and NOWHERE in what was decoded. */

struct root_constants {
    uint32_t shader_register;
    uint32_t space;
    uint32_t count;
};

struct root_descriptor {
    uint32_t shader_register;
    uint32_t space;
    uint32_t flags;
};

struct descriptor_range {
    struct place place;
    uint32_t type;
    uint32_t count;
    uint32_t base_register;
    uint32_t space;
    uint32_t flags;
    uint32_t offset;
};

struct descriptor_table {
    struct derived range_count;
    struct derived ranges_offset;
    LIST_OF(struct descriptor_range) ranges;
};

struct root_parameter {
    struct place place;
    uint32_t type;
    uint32_t visibility;
    struct derived payload_offset;
    /* The type says which of these counts. An unknown type has none. */
    struct root_constants constants;
    struct root_descriptor descriptor;
    struct descriptor_table table;
};

/* The three LOD values are the bits of floats. */
struct static_sampler {
    struct place place;
    uint32_t filter;
    uint32_t address_u;
    uint32_t address_v;
    uint32_t address_w;
    uint32_t lod_bias;
    uint32_t max_anisotropy;
    uint32_t comparison;
    uint32_t border_color;
    uint32_t min_lod;
    uint32_t max_lod;
    uint32_t shader_register;
    uint32_t space;
    uint32_t visibility;
    uint32_t flags;
};

struct root_signature {
    struct place place;
    uint32_t version;
    uint32_t flags;
    struct derived parameter_count;
    struct derived parameters_offset;
    struct derived sampler_count;
    struct derived samplers_offset;
    LIST_OF(struct root_parameter) parameters;
    LIST_OF(struct static_sampler) samplers;
    /* The `HLSL` key, if `hlsl_place` has a line. Encoding first compiles it into the above. */
    struct span hlsl;
    struct place hlsl_place;
};

/* Their fallbacks are HLSL's defaults: see record_set_defaults(). */
extern const struct record descriptor_range_record;
extern const struct record static_sampler_record;
extern const struct record root_signature_record;

/* Its decode and encode also serve the bare signatures inside other parts. */
extern const struct part_kind root_signature_part;

#endif
