/* The words of fxc's assembly, other than the opcodes. */
#include "code/fxc/sm4/opcodes.h"

const struct names sm4_profile_names =
    NAMES(PROFILE_NAMES("ps", SHADER_PIXEL, 4), PROFILE_NAMES("vs", SHADER_VERTEX, 4),
          PROFILE_NAMES("gs", SHADER_GEOMETRY, 4), PROFILE_NAMES("hs", SHADER_HULL, 4),
          PROFILE_NAMES("ds", SHADER_DOMAIN, 4), PROFILE_NAMES("cs", SHADER_COMPUTE, 4),
          PROFILE_NAMES("lib", SM4_STAGE_LIBRARY, 4));

const struct names sm4_dimension_names = NAMES(
    { "texture2d", SM4_TEXTURE_2D }, { "buffer", SM4_BUFFER }, { "texture1d", SM4_TEXTURE_1D },
    { "texture2dms", SM4_TEXTURE_2D_MS }, { "texture3d", SM4_TEXTURE_3D },
    { "texturecube", SM4_TEXTURE_CUBE }, { "texture1darray", SM4_TEXTURE_1D_ARRAY },
    { "texture2darray", SM4_TEXTURE_2D_ARRAY }, { "texture2dmsarray", SM4_TEXTURE_2D_MS_ARRAY },
    { "texturecubearray", SM4_TEXTURE_CUBE_ARRAY }, { "raw_buffer", SM4_RAW_BUFFER },
    { "structured_buffer", SM4_STRUCTURED_BUFFER }, { "unknown", SM4_DIMENSION_UNKNOWN });

const struct names sm4_return_type_names =
    NAMES({ "float", 5 }, { "unorm", 1 }, { "snorm", 2 }, { "sint", 3 }, { "uint", 4 },
          { "mixed", 6 }, { "double", 7 }, { "<continued>", 8 }, { "<unused>", 9 });

const struct names sm4_precision_names =
    NAMES({ "def32", 0 }, { "min16f", 1 }, { "min2_8f", 2 }, { "min16i", 4 }, { "min16u", 5 });

#define READ .is_readable = true
#define WRITE .is_writable = true
#define ONLY(set, since) .stages = (set), .model = (since)

const struct sm4_register_info sm4_registers[SM4_REGISTER_TYPE_COUNT] = {
    [SM4_TEMP] = { "r", SM4_BARE_VECTOR, 1, 1, "r0", READ, WRITE },
    [SM4_INPUT] = { "v", SM4_BARE_VECTOR, 1, 2, "v0 or v[2][0]", READ },
    [SM4_OUTPUT] = { "o", SM4_BARE_VECTOR, 1, 1, "o0", WRITE },
    [SM4_INDEXABLE_TEMP] = { "x", SM4_BARE_VECTOR, 2, 2, "x0[3]", READ, WRITE },
    [SM4_LITERAL] = { READ },
    [SM4_DOUBLE_LITERAL] = { READ },
    [SM4_SAMPLER] = { "s", SM4_BARE_EMPTY, 1, 2, "s0 or S0[3]", "S" },
    [SM4_RESOURCE] = { "t", SM4_BARE_MEMORY, 1, 2, "t0 or T0[3]", "T" },
    [SM4_CONSTANT_BUFFER] = { "cb", SM4_BARE_VECTOR, 2, 3, "cb0[3] or CB0[1][3]", "CB", READ },
    [SM4_IMMEDIATE_BUFFER] = { "icb", SM4_BARE_VECTOR, 1, 1, "icb[r0.x + 3]", READ },
    [SM4_LABEL_REGISTER] = { "l", SM4_BARE_EMPTY, 1, 1, "the label l0; a literal is written l(0)" },
    [11] = { "vPrim", SM4_BARE_SCALAR_IN_USE, READ, ONLY(SM4_IN_GS | SM4_IN_HS | SM4_IN_DS, 40) },
    [12] = { "oDepth", SM4_BARE_SCALAR, WRITE, ONLY(SM4_IN_PS, 40) },
    [SM4_NULL] = { "null", WRITE },
    [SM4_RASTERIZER] = { "rasterizer", ONLY(SM4_IN_PS, 41) },
    [15] = { "oMask", SM4_BARE_SCALAR_IN_USE, WRITE, ONLY(SM4_IN_PS, 41) },
    [SM4_STREAM] = { "m", SM4_BARE_EMPTY, 1, 1, "m0" },
    [SM4_FUNCTION_BODY] = { "fb", SM4_BARE_EMPTY, 1, 1, "fb0" },
    [18] = { "ft", SM4_BARE_EMPTY, 1, 1, "ft0" },
    [SM4_INTERFACE] = { "fp", SM4_BARE_EMPTY, 1, 2, "fp0[3]" },
    [SM4_FUNCTION_INPUT] = { "fi", SM4_BARE_VECTOR, 1, 1, "fi0", READ },
    [SM4_FUNCTION_OUTPUT] = { "fo", SM4_BARE_VECTOR, 1, 1, "fo0", WRITE },
    [22] = { "vOutputControlPointID", SM4_BARE_SCALAR_IN_USE, READ, ONLY(SM4_IN_HS, 50) },
    [23] = { "vForkInstanceID", READ, ONLY(SM4_IN_HS, 50) },
    [24] = { "vJoinInstanceID", READ, ONLY(SM4_IN_HS, 50) },
    [SM4_INPUT_CONTROL_POINT] = { "vicp", SM4_BARE_VECTOR, 1, 2, "vicp[2][0]", READ,
                                  ONLY(SM4_IN_HS | SM4_IN_DS, 50) },
    [SM4_OUTPUT_CONTROL_POINT] = { "vocp", SM4_BARE_VECTOR, 1, 2, "vocp[2][0]", READ,
                                   ONLY(SM4_IN_HS, 50) },
    [SM4_PATCH_CONSTANT] = { "vpc", SM4_BARE_VECTOR, 1, 1, "vpc0", READ,
                             ONLY(SM4_IN_HS | SM4_IN_DS, 50) },
    [28] = { "vDomain", SM4_BARE_VECTOR, READ, ONLY(SM4_IN_DS, 50) },
    [SM4_THIS] = { "this", SM4_BARE_VECTOR, 1, 1, "this[0]", READ },
    [SM4_UAV] = { "u", SM4_BARE_MEMORY, 1, 2, "u0 or U0[3]", "U" },
    [SM4_SHARED_MEMORY] = { "g", SM4_BARE_MEMORY, 1, 1, "g0" },
    [32] = { "vThreadID", SM4_BARE_VECTOR, READ, ONLY(SM4_IN_CS, 40) },
    [33] = { "vThreadGroupID", SM4_BARE_VECTOR, READ, ONLY(SM4_IN_CS, 40) },
    [34] = { "vThreadIDInGroup", SM4_BARE_VECTOR, READ, ONLY(SM4_IN_CS, 40) },
    [35] = { "vCoverage", SM4_BARE_SCALAR, READ, ONLY(SM4_IN_PS, 40) },
    [36] = { "vThreadIDInGroupFlattened", READ, ONLY(SM4_IN_CS, 40) },
    [37] = { "vGSInstanceID", READ, ONLY(SM4_IN_GS, 40) },
    [38] = { "oDepthGE", SM4_BARE_SCALAR, WRITE, ONLY(SM4_IN_PS, 40) },
    [39] = { "oDepthLE", SM4_BARE_SCALAR, WRITE, ONLY(SM4_IN_PS, 40) },
    [40] = { "vCycleCounter", READ },
    [41] = { "oStencilRef", SM4_BARE_SCALAR, WRITE, ONLY(SM4_IN_PS, 40),
             .features = SM4_STENCIL_REFERENCE },
    [42] = { "vInnerCoverage", SM4_BARE_SCALAR, READ, ONLY(SM4_IN_PS, 40),
             .features = SM4_INNER_COVERAGE },
};
