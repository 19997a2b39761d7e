#include "code/fxc/sm4/names.h"

static const struct name dimensions[] = {
    { "texture2d", SM4_TEXTURE_2D },
    { "buffer", SM4_BUFFER },
    { "texture1d", SM4_TEXTURE_1D },
    { "texture2dms", SM4_TEXTURE_2D_MS },
    { "texture3d", SM4_TEXTURE_3D },
    { "texturecube", SM4_TEXTURE_CUBE },
    { "texture1darray", SM4_TEXTURE_1D_ARRAY },
    { "texture2darray", SM4_TEXTURE_2D_ARRAY },
    { "texture2dmsarray", SM4_TEXTURE_2D_MS_ARRAY },
    { "texturecubearray", SM4_TEXTURE_CUBE_ARRAY },
    { "raw_buffer", SM4_RAW_BUFFER },
    { "structured_buffer", SM4_STRUCTURED_BUFFER },
    { "unknown", SM4_DIMENSION_UNKNOWN },
};
const struct names sm4_dimension_names = { NAMES_OF(dimensions) };

static const struct name return_types[] = {
    { "float", 5 }, { "unorm", 1 },  { "snorm", 2 },       { "sint", 3 },     { "uint", 4 },
    { "mixed", 6 }, { "double", 7 }, { "<continued>", 8 }, { "<unused>", 9 },
};
const struct names sm4_return_type_names = { NAMES_OF(return_types) };

static const struct name precisions[] = {
    { "def32", 0 }, { "min16f", 1 }, { "min2_8f", 2 }, { "min16i", 4 }, { "min16u", 5 },
};
const struct names sm4_precision_names = { NAMES_OF(precisions) };

const struct sm4_register_info sm4_registers[SM4_REGISTER_TYPE_COUNT] = {
    [SM4_TEMP] = { "r", SM4_BARE_VECTOR, 1, 1, "r0" },
    [SM4_INPUT] = { "v", SM4_BARE_VECTOR, 1, 2, "v0 or v[2][0]" },
    [SM4_OUTPUT] = { "o", SM4_BARE_VECTOR, 1, 1, "o0" },
    [SM4_INDEXABLE_TEMP] = { "x", SM4_BARE_VECTOR, 2, 2, "x0[3]" },
    [SM4_SAMPLER] = { "s", SM4_BARE_EMPTY, 1, 2, "s0 or S0[3]", "S" },
    [SM4_RESOURCE] = { "t", SM4_BARE_MEMORY, 1, 2, "t0 or T0[3]", "T" },
    [SM4_CONSTANT_BUFFER] = { "cb", SM4_BARE_VECTOR, 2, 3, "cb0[3] or CB0[1][3]", "CB" },
    [SM4_IMMEDIATE_BUFFER] = { "icb", SM4_BARE_VECTOR, 1, 1, "icb[r0.x + 3]" },
    [10] = { "l", SM4_BARE_EMPTY, 1, 1, "the label l0; a literal is written l(0)" },
    [11] = { "vPrim", SM4_BARE_SCALAR_IN_USE },
    [12] = { "oDepth", SM4_BARE_SCALAR },
    [13] = { "null" },
    [SM4_RASTERIZER] = { "rasterizer" },
    [15] = { "oMask", SM4_BARE_SCALAR_IN_USE },
    [16] = { "m", SM4_BARE_EMPTY, 1, 1, "m0" },
    [17] = { "fb", SM4_BARE_EMPTY, 1, 1, "fb0" },
    [18] = { "ft", SM4_BARE_EMPTY, 1, 1, "ft0" },
    [19] = { "fp", SM4_BARE_EMPTY, 1, 2, "fp0[3]" },
    [20] = { "fi", SM4_BARE_VECTOR, 1, 1, "fi0" },
    [21] = { "fo", SM4_BARE_VECTOR, 1, 1, "fo0" },
    [22] = { "vOutputControlPointID", SM4_BARE_SCALAR_IN_USE },
    [23] = { "vForkInstanceID" },
    [24] = { "vJoinInstanceID" },
    [SM4_INPUT_CONTROL_POINT] = { "vicp", SM4_BARE_VECTOR, 1, 2, "vicp[2][0]" },
    [SM4_OUTPUT_CONTROL_POINT] = { "vocp", SM4_BARE_VECTOR, 1, 2, "vocp[2][0]" },
    [SM4_PATCH_CONSTANT] = { "vpc", SM4_BARE_VECTOR, 1, 1, "vpc0" },
    [28] = { "vDomain", SM4_BARE_VECTOR },
    [SM4_THIS] = { "this", SM4_BARE_VECTOR, 1, 1, "this[0]" },
    [SM4_UAV] = { "u", SM4_BARE_MEMORY, 1, 2, "u0 or U0[3]", "U" },
    [SM4_SHARED_MEMORY] = { "g", SM4_BARE_MEMORY, 1, 1, "g0" },
    [32] = { "vThreadID", SM4_BARE_VECTOR },
    [33] = { "vThreadGroupID", SM4_BARE_VECTOR },
    [34] = { "vThreadIDInGroup", SM4_BARE_VECTOR },
    [35] = { "vCoverage", SM4_BARE_SCALAR },
    [36] = { "vThreadIDInGroupFlattened" },
    [37] = { "vGSInstanceID" },
    [38] = { "oDepthGE", SM4_BARE_SCALAR },
    [39] = { "oDepthLE", SM4_BARE_SCALAR },
    [40] = { "vCycleCounter" },
    [41] = { "oStencilRef", SM4_BARE_SCALAR },
    [42] = { "vInnerCoverage", SM4_BARE_SCALAR },
};
