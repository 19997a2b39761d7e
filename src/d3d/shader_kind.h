/* The shader stages, numbered as in a DXIL program header and, up to compute, in fxc's code. */
#ifndef DXCY_D3D_SHADER_KIND_H
#define DXCY_D3D_SHADER_KIND_H

#include "schema/names.h"

enum shader_kind {
    SHADER_PIXEL,
    SHADER_VERTEX,
    SHADER_GEOMETRY,
    SHADER_HULL,
    SHADER_DOMAIN,
    SHADER_COMPUTE,
    SHADER_LIBRARY,
    SHADER_RAY_GENERATION,
    SHADER_INTERSECTION,
    SHADER_ANY_HIT,
    SHADER_CLOSEST_HIT,
    SHADER_MISS,
    SHADER_CALLABLE,
    SHADER_MESH,
    SHADER_AMPLIFICATION,
    SHADER_NODE,
    SHADER_INVALID,
};

extern const struct names shader_kind_names;

/* The primitives that geometry, hull, domain and mesh shaders read and write. */

/* D3D_PRIMITIVE. */
extern const struct names input_primitive_names;
/* The values of D3D_PRIMITIVE_TOPOLOGY that a geometry shader can write. */
extern const struct names topology_names;
extern const struct names tessellator_domain_names;
extern const struct names tessellator_output_names;
extern const struct names mesh_topology_names;

/* The targets of fxc, such as ps_5_0. Its parts number the stages and shader models differently. */

#define PROFILE_NAME(stage, code, major_shift, major, minor)                                       \
    {                                                                                              \
        stage "_" #major "_" #minor, (uint32_t)(code) << 16 | (major) << (major_shift) | (minor)   \
    }

/* The struct names of one stage, whose `code` fills the upper half of the word. */
#define PROFILE_NAMES(stage, code, major_shift)                                                    \
    PROFILE_NAME(stage, code, major_shift, 4, 0), PROFILE_NAME(stage, code, major_shift, 4, 1),    \
        PROFILE_NAME(stage, code, major_shift, 5, 0), PROFILE_NAME(stage, code, major_shift, 5, 1)

#endif
