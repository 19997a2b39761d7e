#include "rootsig/names.h"

static const struct name parameter_types[] = {
    { "DescriptorTable", PARAMETER_TABLE },
    { "Constants32Bit", PARAMETER_CONSTANTS },
    { "CBV", PARAMETER_CBV },
    { "SRV", PARAMETER_SRV },
    { "UAV", PARAMETER_UAV },
    { "32BitConstants", PARAMETER_CONSTANTS },
    { "RootConstants", PARAMETER_CONSTANTS },
};
const struct names parameter_type_names = { NAMES_OF(parameter_types), { "ROOT_PARAMETER_TYPE" } };

static const struct name range_types[] = {
    { "SRV", CLASS_SRV },         { "UAV", CLASS_UAV }, { "CBuffer", CLASS_CBV },
    { "Sampler", CLASS_SAMPLER }, { "CBV", CLASS_CBV },
};
const struct names range_type_names = { NAMES_OF(range_types), { "DESCRIPTOR_RANGE_TYPE" } };

static const struct name visibilities[] = {
    { "All", VISIBLE_TO_ALL },
    { "Vertex", VISIBLE_TO_VERTEX },
    { "Hull", VISIBLE_TO_HULL },
    { "Domain", VISIBLE_TO_DOMAIN },
    { "Geometry", VISIBLE_TO_GEOMETRY },
    { "Pixel", VISIBLE_TO_PIXEL },
    { "Amplification", VISIBLE_TO_AMPLIFICATION },
    { "Mesh", VISIBLE_TO_MESH },
};
const struct names visibility_names = { NAMES_OF(visibilities), { "SHADER_VISIBILITY" } };

static const struct name root_flags[] = {
    { "None", 0 },
    { "AllowInputAssemblerInputLayout", ALLOW_INPUT_LAYOUT },
    { "DenyVertexShaderRootAccess", DENY_VERTEX },
    { "DenyHullShaderRootAccess", DENY_HULL },
    { "DenyDomainShaderRootAccess", DENY_DOMAIN },
    { "DenyGeometryShaderRootAccess", DENY_GEOMETRY },
    { "DenyPixelShaderRootAccess", DENY_PIXEL },
    { "AllowStreamOutput", ALLOW_STREAM_OUTPUT },
    { "LocalRootSignature", LOCAL_ROOT_SIGNATURE },
    { "DenyAmplificationShaderRootAccess", DENY_AMPLIFICATION },
    { "DenyMeshShaderRootAccess", DENY_MESH },
    { "CBVSRVUAVHeapDirectlyIndexed", RESOURCE_HEAP_INDEXED },
    { "SamplerHeapDirectlyIndexed", SAMPLER_HEAP_INDEXED },
    { "AllowLowTierReservedHwCbLimit", ALLOW_LOW_TIER_CB_LIMIT },
};
const struct names root_flag_names = { NAMES_OF(root_flags), { "ROOT_SIGNATURE_FLAG" } };

static const struct name descriptor_flags[] = {
    { "NONE", 0 },
    { "DATA_VOLATILE", DATA_VOLATILE },
    { "DATA_STATIC_WHILE_SET_AT_EXECUTE", DATA_STATIC_WHILE_SET_AT_EXECUTE },
    { "DATA_STATIC", DATA_STATIC },
};
const struct names descriptor_flag_names = { NAMES_OF(descriptor_flags),
                                             { "ROOT_DESCRIPTOR_FLAG" } };

static const struct name range_flags[] = {
    { "NONE", 0 },
    { "DESCRIPTORS_VOLATILE", DESCRIPTORS_VOLATILE },
    { "DATA_VOLATILE", DATA_VOLATILE },
    { "DATA_STATIC_WHILE_SET_AT_EXECUTE", DATA_STATIC_WHILE_SET_AT_EXECUTE },
    { "DATA_STATIC", DATA_STATIC },
    { "DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS", DESCRIPTORS_STATIC_KEEPING_BOUNDS_CHECKS },
};
const struct names range_flag_names = { NAMES_OF(range_flags), { "DESCRIPTOR_RANGE_FLAG" } };

static const struct name sampler_flags[] = {
    { "SAMPLER_FLAG_NONE", 0 },
    { "SAMPLER_FLAG_UINT_BORDER_COLOR", SAMPLER_UINT_BORDER_COLOR },
    { "SAMPLER_FLAG_NON_NORMALIZED_COORDINATES", SAMPLER_NON_NORMALIZED_COORDINATES },
    { "UINT_BORDER_COLOR", SAMPLER_UINT_BORDER_COLOR },
    { "NON_NORMALIZED_COORDINATES", SAMPLER_NON_NORMALIZED_COORDINATES },
};
const struct names sampler_flag_names = { NAMES_OF(sampler_flags) };

/* clang-format off */
#define FILTERS(word, reduction)                                                    \
    { word "MinMagMipPoint", (reduction) | FILTER_MIN_MAG_MIP_POINT },              \
    { word "MinMagPointMipLinear", (reduction) | 0x01 },                            \
    { word "MinPointMagLinearMipPoint", (reduction) | 0x04 },                       \
    { word "MinPointMagMipLinear", (reduction) | 0x05 },                            \
    { word "MinLinearMagMipPoint", (reduction) | 0x10 },                            \
    { word "MinLinearMagPointMipLinear", (reduction) | 0x11 },                      \
    { word "MinMagLinearMipPoint", (reduction) | FILTER_MIN_MAG_LINEAR_MIP_POINT }, \
    { word "MinMagMipLinear", (reduction) | 0x15 },                                 \
    { word "MinMagAnisotropicMipPoint", (reduction) | FILTER_MIN_MAG_ANISOTROPIC_MIP_POINT }, \
    { word "Anisotropic", (reduction) | FILTER_ANISOTROPIC }
/* clang-format on */

static const struct name filters[] = {
    FILTERS("", 0),
    FILTERS("Comparison", FILTER_COMPARISON),
    FILTERS("Minimum", FILTER_MINIMUM),
    FILTERS("Maximum", FILTER_MAXIMUM),
};
const struct names filter_names = { NAMES_OF(filters), { "FILTER" } };

static const struct name address_modes[] = {
    { "Wrap", ADDRESS_WRAP },     { "Mirror", ADDRESS_MIRROR },          { "Clamp", ADDRESS_CLAMP },
    { "Border", ADDRESS_BORDER }, { "MirrorOnce", ADDRESS_MIRROR_ONCE },
};
const struct names address_mode_names = { NAMES_OF(address_modes),
                                          { "TEXTURE_ADDRESS_MODE", "TEXTURE_ADDRESS" } };

static const struct name comparisons[] = {
    { "None", COMPARISON_NONE },
    { "Never", 1 },
    { "Less", 2 },
    { "Equal", 3 },
    { "LessEqual", COMPARISON_LESS_EQUAL },
    { "Greater", 5 },
    { "NotEqual", 6 },
    { "GreaterEqual", 7 },
    { "Always", 8 },
};
const struct names comparison_names = { NAMES_OF(comparisons),
                                        { "COMPARISON_FUNC", "COMPARISON" } };

static const struct name border_colors[] = {
    { "TransparentBlack", BORDER_TRANSPARENT_BLACK },
    { "OpaqueBlack", BORDER_OPAQUE_BLACK },
    { "OpaqueWhite", BORDER_OPAQUE_WHITE },
    { "OpaqueBlackUint", BORDER_OPAQUE_BLACK_UINT },
    { "OpaqueWhiteUint", BORDER_OPAQUE_WHITE_UINT },
};
const struct names border_color_names = { NAMES_OF(border_colors), { "STATIC_BORDER_COLOR" } };
