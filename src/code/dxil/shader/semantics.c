#include "code/dxil/shader/semantics.h"

#include "text/spelling.h"

/* Each signature of each stage, as a bit. */
enum {
    VS_IN = 1 << 0,
    VS_OUT = 1 << 1,
    HS_IN = 1 << 2,
    HS_OUT = 1 << 3,
    HS_PATCH = 1 << 4,
    DS_IN = 1 << 5,
    DS_OUT = 1 << 6,
    DS_PATCH = 1 << 7,
    GS_IN = 1 << 8,
    GS_OUT = 1 << 9,
    PS_IN = 1 << 10,
    PS_OUT = 1 << 11,
    CS_IN = 1 << 12,
    MS_IN = 1 << 13,
    MS_OUT = 1 << 14,
    MS_PRIMITIVE = 1 << 15,
    AS_IN = 1 << 16,

    /* The vertices that pass from stage to stage, from the vertex shader to the pixel shader. */
    VERTICES = VS_OUT | HS_IN | HS_OUT | DS_IN | DS_OUT | GS_IN | GS_OUT | PS_IN,
    PATCH_CONSTANTS = HS_PATCH | DS_PATCH,
    THREAD_INPUTS = CS_IN | MS_IN | AS_IN,
    /* Where the rasterizer's system values are plain data. */
    BEFORE_RASTERIZER = VS_IN | PATCH_CONSTANTS,
};

static const uint32_t signature_bits[SHADER_INVALID + 1][DXIL_SIGNATURE_KINDS] = {
    [SHADER_VERTEX] = { VS_IN, VS_OUT },
    [SHADER_HULL] = { HS_IN, HS_OUT, HS_PATCH },
    [SHADER_DOMAIN] = { DS_IN, DS_OUT, DS_PATCH },
    [SHADER_GEOMETRY] = { GS_IN, GS_OUT },
    [SHADER_PIXEL] = { PS_IN, PS_OUT },
    [SHADER_COMPUTE] = { CS_IN },
    [SHADER_MESH] = { MS_IN, MS_OUT, MS_PRIMITIVE },
    [SHADER_AMPLIFICATION] = { AS_IN },
};

static const struct semantic {
    const char *name;
    uint32_t system_value;
    /* The signatures in which it is a system value, plain data, and read through its own call. */
    uint32_t listed_in;
    uint32_t arbitrary_in;
    uint32_t unlisted_in;
} semantics[SEMANTIC_INVALID] = {
    [SEMANTIC_ARBITRARY] = { .arbitrary_in =
                                 VS_IN | VERTICES | PATCH_CONSTANTS | MS_OUT | MS_PRIMITIVE },
    [SEMANTIC_VERTEX_ID] = { "SV_VertexID", 6, VS_IN },
    [SEMANTIC_INSTANCE_ID] = { "SV_InstanceID", 8, VS_IN, VERTICES },
    [SEMANTIC_POSITION] = { "SV_Position", 1, VERTICES | MS_OUT, BEFORE_RASTERIZER },
    [SEMANTIC_RENDER_TARGET_INDEX] = { "SV_RenderTargetArrayIndex", 4, VERTICES | MS_PRIMITIVE,
                                       BEFORE_RASTERIZER },
    [SEMANTIC_VIEWPORT_INDEX] = { "SV_ViewportArrayIndex", 5, VERTICES | MS_PRIMITIVE,
                                  BEFORE_RASTERIZER },
    [SEMANTIC_CLIP_DISTANCE] = { "SV_ClipDistance", 2, VERTICES | MS_OUT, BEFORE_RASTERIZER },
    [SEMANTIC_CULL_DISTANCE] = { "SV_CullDistance", 3, VERTICES | MS_OUT, BEFORE_RASTERIZER },
    [SEMANTIC_DOMAIN_LOCATION] = { "SV_DomainLocation", .unlisted_in = DS_PATCH },
    [SEMANTIC_PRIMITIVE_ID] = { "SV_PrimitiveID", 7, GS_IN | GS_OUT | PS_IN | MS_PRIMITIVE,
                                .unlisted_in = DS_PATCH },
    [SEMANTIC_SAMPLE_INDEX] = { "SV_SampleIndex", 10, PS_IN },
    [SEMANTIC_IS_FRONT_FACE] = { "SV_IsFrontFace", 9, GS_OUT | PS_IN },
    [SEMANTIC_COVERAGE] = { "SV_Coverage", 66, PS_OUT, .unlisted_in = PS_IN },
    [SEMANTIC_INNER_COVERAGE] = { "SV_InnerCoverage", 70, .unlisted_in = PS_IN },
    [SEMANTIC_TARGET] = { "SV_Target", 64, PS_OUT },
    [SEMANTIC_DEPTH] = { "SV_Depth", 65, PS_OUT },
    [SEMANTIC_DEPTH_LESS_EQUAL] = { "SV_DepthLessEqual", 68, PS_OUT },
    [SEMANTIC_DEPTH_GREATER_EQUAL] = { "SV_DepthGreaterEqual", 67, PS_OUT },
    [SEMANTIC_STENCIL_REF] = { "SV_StencilRef", 69, PS_OUT },
    [SEMANTIC_DISPATCH_THREAD_ID] = { "SV_DispatchThreadID", .unlisted_in = THREAD_INPUTS },
    [SEMANTIC_GROUP_ID] = { "SV_GroupID", .unlisted_in = THREAD_INPUTS },
    [SEMANTIC_GROUP_INDEX] = { "SV_GroupIndex", .unlisted_in = THREAD_INPUTS },
    [SEMANTIC_GROUP_THREAD_ID] = { "SV_GroupThreadID", .unlisted_in = THREAD_INPUTS },
    [SEMANTIC_TESS_FACTOR] = { "SV_TessFactor", 0, PATCH_CONSTANTS },
    [SEMANTIC_INSIDE_TESS_FACTOR] = { "SV_InsideTessFactor", 0, PATCH_CONSTANTS },
    [SEMANTIC_VIEW_ID] = { "SV_ViewID", .unlisted_in = VS_IN | DS_PATCH | PS_IN | MS_IN },
    [SEMANTIC_BARYCENTRICS] = { "SV_Barycentrics", 23, PS_IN },
    [SEMANTIC_SHADING_RATE] = { "SV_ShadingRate", 24, VERTICES | MS_PRIMITIVE },
    [SEMANTIC_CULL_PRIMITIVE] = { "SV_CullPrimitive", 25, MS_PRIMITIVE, .unlisted_in = PS_IN },
    [SEMANTIC_START_VERTEX] = { "SV_StartVertexLocation", .unlisted_in = VS_IN },
    [SEMANTIC_START_INSTANCE] = { "SV_StartInstanceLocation", .unlisted_in = VS_IN },
};

struct dxil_meaning dxil_meaning_of(uint32_t semantic, enum shader_kind stage,
                                    enum dxil_signature_kind signature)
{
    const uint32_t here = signature_bits[stage][signature];
    if (semantic < SEMANTIC_INVALID) {
        const struct semantic *const row = &semantics[semantic];
        if (row->arbitrary_in & here)
            return (struct dxil_meaning){ SEMANTIC_ARBITRARY, NULL, 0, true };
        if ((row->listed_in | row->unlisted_in) & here)
            return (struct dxil_meaning){ (enum dxil_semantic)semantic, row->name,
                                          row->system_value, (row->listed_in & here) != 0 };
    }
    return (struct dxil_meaning){ SEMANTIC_INVALID, NULL, 0, false };
}

struct dxil_meaning dxil_meaning_of_name(struct span name)
{
    for (enum dxil_semantic each = SEMANTIC_ARBITRARY; each < SEMANTIC_INVALID; each++) {
        const struct semantic *const row = &semantics[each];
        if (row->name && strlen(row->name) == name.size && spelled_like(name, row->name))
            return (struct dxil_meaning){ each, row->name, row->system_value, row->listed_in != 0 };
    }
    return (struct dxil_meaning){ SEMANTIC_ARBITRARY, NULL, 0, true };
}
