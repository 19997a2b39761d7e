/* D3D12's root signature enums and flags, under LLVM's names. */
#ifndef DXCY_ROOTSIG_NAMES_H
#define DXCY_ROOTSIG_NAMES_H

#include "d3d/resource_names.h"

#define RANGE_UNBOUNDED UINT32_MAX
#define RANGE_APPEND UINT32_MAX

enum root_signature_version {
    ROOT_SIGNATURE_1_0 = 1,
    ROOT_SIGNATURE_1_1,
    ROOT_SIGNATURE_1_2,
};

enum parameter_type {
    PARAMETER_TABLE,
    PARAMETER_CONSTANTS,
    PARAMETER_CBV,
    PARAMETER_SRV,
    PARAMETER_UAV,
};

enum visibility {
    VISIBLE_TO_ALL,
    VISIBLE_TO_VERTEX,
    VISIBLE_TO_HULL,
    VISIBLE_TO_DOMAIN,
    VISIBLE_TO_GEOMETRY,
    VISIBLE_TO_PIXEL,
    VISIBLE_TO_AMPLIFICATION,
    VISIBLE_TO_MESH,
};

enum root_flag {
    ALLOW_INPUT_LAYOUT = 0x1,
    DENY_VERTEX = 0x2,
    DENY_HULL = 0x4,
    DENY_DOMAIN = 0x8,
    DENY_GEOMETRY = 0x10,
    DENY_PIXEL = 0x20,
    ALLOW_STREAM_OUTPUT = 0x40,
    LOCAL_ROOT_SIGNATURE = 0x80,
    DENY_AMPLIFICATION = 0x100,
    DENY_MESH = 0x200,
    RESOURCE_HEAP_INDEXED = 0x400,
    SAMPLER_HEAP_INDEXED = 0x800,
};

/* Only DXC knows this flag. It is a macro because it does not fit an enum's int. */
#define ALLOW_LOW_TIER_CB_LIMIT UINT32_C(0x80000000)

/* Root descriptors have only the three DATA flags. */
enum range_flag {
    DESCRIPTORS_VOLATILE = 0x1,
    DATA_VOLATILE = 0x2,
    DATA_STATIC_WHILE_SET_AT_EXECUTE = 0x4,
    DATA_STATIC = 0x8,
    DESCRIPTORS_STATIC_KEEPING_BOUNDS_CHECKS = 0x10000,
};

enum sampler_flag {
    SAMPLER_UINT_BORDER_COLOR = 0x1,
    SAMPLER_NON_NORMALIZED_COORDINATES = 0x2,
};

/* A filter's value is a way of sampling, plus one of the reductions, such as comparison. */
enum filter {
    FILTER_MIN_MAG_MIP_POINT = 0x00,
    FILTER_MIN_MAG_LINEAR_MIP_POINT = 0x14,
    FILTER_MIN_MAG_ANISOTROPIC_MIP_POINT = 0x54,
    FILTER_ANISOTROPIC = 0x55,
    FILTER_COMPARISON = 0x80,
    FILTER_MINIMUM = 0x100,
    FILTER_MAXIMUM = 0x180,
    FILTER_REDUCTION_MASK = 0x180,
};

static inline uint32_t filter_base(uint32_t filter)
{
    return filter & ~(uint32_t)FILTER_REDUCTION_MASK;
}

enum address_mode {
    ADDRESS_WRAP = 1,
    ADDRESS_MIRROR,
    ADDRESS_CLAMP,
    ADDRESS_BORDER,
    ADDRESS_MIRROR_ONCE,
};

enum comparison_function {
    COMPARISON_NONE = 0,
    COMPARISON_NEVER = 1,
    COMPARISON_LESS_EQUAL = 4,
    COMPARISON_ALWAYS = 8,
};

enum border_color {
    BORDER_TRANSPARENT_BLACK,
    BORDER_OPAQUE_BLACK,
    BORDER_OPAQUE_WHITE,
    BORDER_OPAQUE_BLACK_UINT,
    BORDER_OPAQUE_WHITE_UINT,
};

extern const struct names parameter_type_names;
extern const struct names range_type_names;
extern const struct names visibility_names;
extern const struct names root_flag_names;
extern const struct names descriptor_flag_names;
extern const struct names range_flag_names;
extern const struct names sampler_flag_names;
extern const struct names filter_names;
extern const struct names address_mode_names;
extern const struct names comparison_names;
extern const struct names border_color_names;

#endif
