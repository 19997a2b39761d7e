/* The system values of DXIL, and the signatures that each may appear in. */
#ifndef DXCY_CODE_DXIL_SHADER_SEMANTICS_H
#define DXCY_CODE_DXIL_SHADER_SEMANTICS_H

#include "code/dxil/shader/shader.h"

/* Numbered as in the metadata and in PSV0. The signature parts use D3D_NAME instead. */
enum dxil_semantic {
    SEMANTIC_ARBITRARY,
    SEMANTIC_VERTEX_ID,
    SEMANTIC_INSTANCE_ID,
    SEMANTIC_POSITION,
    SEMANTIC_RENDER_TARGET_INDEX,
    SEMANTIC_VIEWPORT_INDEX,
    SEMANTIC_CLIP_DISTANCE,
    SEMANTIC_CULL_DISTANCE,
    SEMANTIC_CONTROL_POINT_ID,
    SEMANTIC_DOMAIN_LOCATION,
    SEMANTIC_PRIMITIVE_ID,
    SEMANTIC_GS_INSTANCE_ID,
    SEMANTIC_SAMPLE_INDEX,
    SEMANTIC_IS_FRONT_FACE,
    SEMANTIC_COVERAGE,
    SEMANTIC_INNER_COVERAGE,
    SEMANTIC_TARGET,
    SEMANTIC_DEPTH,
    SEMANTIC_DEPTH_LESS_EQUAL,
    SEMANTIC_DEPTH_GREATER_EQUAL,
    SEMANTIC_STENCIL_REF,
    SEMANTIC_DISPATCH_THREAD_ID,
    SEMANTIC_GROUP_ID,
    SEMANTIC_GROUP_INDEX,
    SEMANTIC_GROUP_THREAD_ID,
    SEMANTIC_TESS_FACTOR,
    SEMANTIC_INSIDE_TESS_FACTOR,
    SEMANTIC_VIEW_ID,
    SEMANTIC_BARYCENTRICS,
    SEMANTIC_SHADING_RATE,
    SEMANTIC_CULL_PRIMITIVE,
    SEMANTIC_START_VERTEX,
    SEMANTIC_START_INSTANCE,
    SEMANTIC_INVALID,
};

/* What a semantic means in one signature of one stage. */
struct dxil_meaning {
    /*
     * SEMANTIC_ARBITRARY where a system value is plain data, as SV_Position is in a vertex
     * shader's input. SEMANTIC_INVALID where the semantic may not appear.
     */
    enum dxil_semantic semantic;
    /* DXC's spelling of a system value, as in "SV_Position". NULL for the two above. */
    const char *name;
    /* A D3D_NAME. For the tessellation factors it depends on the domain, and is 0 here. */
    uint32_t system_value;
    /* False if it is invalid, or is read through a dx.op call of its own, as SV_ViewID is. */
    bool belongs_in_signature;
};

struct dxil_meaning dxil_meaning_of(uint32_t semantic, enum shader_kind stage,
                                    enum dxil_signature_kind signature);
/* The system value that has this name in any letter case, or else SEMANTIC_ARBITRARY. */
struct dxil_meaning dxil_meaning_of_name(struct span name);

#endif
