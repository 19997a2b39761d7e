#include "code/dxil/shader/semantics.h"

#include "text/spelling.h"

/* Each signature of each stage, as a bit. */
#define SIGNATURE(stage, kind) (UINT64_C(1) << ((unsigned)DXIL_SIGNATURE_KINDS * (stage) + (kind)))
#define IN(stage) SIGNATURE(SHADER_##stage, DXIL_INPUTS)
#define OUT(stage) SIGNATURE(SHADER_##stage, DXIL_OUTPUTS)
#define PATCH(stage) SIGNATURE(SHADER_##stage, DXIL_PATCH)

/* The vertices that pass from stage to stage, from the vertex shader to the pixel shader. */
#define VERTICES                                                                                   \
    (OUT(VERTEX) | IN(HULL) | OUT(HULL) | IN(DOMAIN) | OUT(DOMAIN) | IN(GEOMETRY) |                \
     OUT(GEOMETRY) | IN(PIXEL))
#define PATCHES (PATCH(HULL) | PATCH(DOMAIN))
#define THREAD_INPUTS (IN(COMPUTE) | IN(MESH) | IN(AMPLIFICATION))
/* Where the rasterizer's system values are plain data. */
#define NOT_RASTERIZED (IN(VERTEX) | PATCHES)

static const struct semantic {
    const char *name;
    uint32_t system_value;
    /* The signatures in which it is a system value, plain data, and read through its own call. */
    uint64_t listed_in;
    uint64_t arbitrary_in;
    uint64_t unlisted_in;
} semantics[SEMANTIC_INVALID] = {
    [SEMANTIC_ARBITRARY] = { .arbitrary_in =
                                 IN(VERTEX) | VERTICES | PATCHES | OUT(MESH) | PATCH(MESH) },
    [SEMANTIC_VERTEX_ID] = { "SV_VertexID", 6, IN(VERTEX) },
    [SEMANTIC_INSTANCE_ID] = { "SV_InstanceID", 8, IN(VERTEX), VERTICES },
    [SEMANTIC_POSITION] = { "SV_Position", 1, VERTICES | OUT(MESH), NOT_RASTERIZED },
    [SEMANTIC_RENDER_TARGET_INDEX] = { "SV_RenderTargetArrayIndex", 4, VERTICES | PATCH(MESH),
                                       NOT_RASTERIZED },
    [SEMANTIC_VIEWPORT_INDEX] = { "SV_ViewportArrayIndex", 5, VERTICES | PATCH(MESH),
                                  NOT_RASTERIZED },
    [SEMANTIC_CLIP_DISTANCE] = { "SV_ClipDistance", 2, VERTICES | OUT(MESH), NOT_RASTERIZED },
    [SEMANTIC_CULL_DISTANCE] = { "SV_CullDistance", 3, VERTICES | OUT(MESH), NOT_RASTERIZED },
    [SEMANTIC_DOMAIN_LOCATION] = { "SV_DomainLocation", .unlisted_in = PATCH(DOMAIN) },
    [SEMANTIC_PRIMITIVE_ID] = { "SV_PrimitiveID", 7,
                                IN(GEOMETRY) | OUT(GEOMETRY) | IN(PIXEL) | PATCH(MESH),
                                .unlisted_in = PATCH(DOMAIN) },
    [SEMANTIC_SAMPLE_INDEX] = { "SV_SampleIndex", 10, IN(PIXEL) },
    [SEMANTIC_IS_FRONT_FACE] = { "SV_IsFrontFace", 9, OUT(GEOMETRY) | IN(PIXEL) },
    [SEMANTIC_COVERAGE] = { "SV_Coverage", 66, OUT(PIXEL), .unlisted_in = IN(PIXEL) },
    [SEMANTIC_INNER_COVERAGE] = { "SV_InnerCoverage", 70, .unlisted_in = IN(PIXEL) },
    [SEMANTIC_TARGET] = { "SV_Target", 64, OUT(PIXEL) },
    [SEMANTIC_DEPTH] = { "SV_Depth", 65, OUT(PIXEL) },
    [SEMANTIC_DEPTH_LESS_EQUAL] = { "SV_DepthLessEqual", 68, OUT(PIXEL) },
    [SEMANTIC_DEPTH_GREATER_EQUAL] = { "SV_DepthGreaterEqual", 67, OUT(PIXEL) },
    [SEMANTIC_STENCIL_REF] = { "SV_StencilRef", 69, OUT(PIXEL) },
    [SEMANTIC_DISPATCH_THREAD_ID] = { "SV_DispatchThreadID", .unlisted_in = THREAD_INPUTS },
    [SEMANTIC_GROUP_ID] = { "SV_GroupID", .unlisted_in = THREAD_INPUTS },
    [SEMANTIC_GROUP_INDEX] = { "SV_GroupIndex", .unlisted_in = THREAD_INPUTS },
    [SEMANTIC_GROUP_THREAD_ID] = { "SV_GroupThreadID", .unlisted_in = THREAD_INPUTS },
    [SEMANTIC_TESS_FACTOR] = { "SV_TessFactor", 0, PATCHES },
    [SEMANTIC_INSIDE_TESS_FACTOR] = { "SV_InsideTessFactor", 0, PATCHES },
    [SEMANTIC_VIEW_ID] = { "SV_ViewID",
                           .unlisted_in = IN(VERTEX) | PATCH(DOMAIN) | IN(PIXEL) | IN(MESH) },
    [SEMANTIC_BARYCENTRICS] = { "SV_Barycentrics", 23, IN(PIXEL) },
    [SEMANTIC_SHADING_RATE] = { "SV_ShadingRate", 24, VERTICES | PATCH(MESH) },
    [SEMANTIC_CULL_PRIMITIVE] = { "SV_CullPrimitive", 25, PATCH(MESH), .unlisted_in = IN(PIXEL) },
    [SEMANTIC_START_VERTEX] = { "SV_StartVertexLocation", .unlisted_in = IN(VERTEX) },
    [SEMANTIC_START_INSTANCE] = { "SV_StartInstanceLocation", .unlisted_in = IN(VERTEX) },
};

struct dxil_meaning dxil_meaning_of(uint32_t semantic, enum shader_kind stage,
                                    enum dxil_signature_kind signature)
{
    const uint64_t here = SIGNATURE(stage, signature);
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
