#include "rootsig/names.h"

const struct names parameter_type_names = PREFIXED_NAMES(
    "ROOT_PARAMETER_TYPE", { "DescriptorTable", PARAMETER_TABLE },
    { "Constants32Bit", PARAMETER_CONSTANTS }, { "CBV", PARAMETER_CBV }, { "SRV", PARAMETER_SRV },
    { "UAV", PARAMETER_UAV }, { "32BitConstants", PARAMETER_CONSTANTS },
    { "RootConstants", PARAMETER_CONSTANTS });

const struct names range_type_names =
    PREFIXED_NAMES("DESCRIPTOR_RANGE_TYPE", { "SRV", CLASS_SRV }, { "UAV", CLASS_UAV },
                   { "CBuffer", CLASS_CBV }, { "Sampler", CLASS_SAMPLER }, { "CBV", CLASS_CBV });

const struct names visibility_names =
    PREFIXED_NAMES("SHADER_VISIBILITY", { "All", VISIBLE_TO_ALL }, { "Vertex", VISIBLE_TO_VERTEX },
                   { "Hull", VISIBLE_TO_HULL }, { "Domain", VISIBLE_TO_DOMAIN },
                   { "Geometry", VISIBLE_TO_GEOMETRY }, { "Pixel", VISIBLE_TO_PIXEL },
                   { "Amplification", VISIBLE_TO_AMPLIFICATION }, { "Mesh", VISIBLE_TO_MESH });

const struct names root_flag_names = PREFIXED_NAMES(
    "ROOT_SIGNATURE_FLAG", { "None", 0 }, { "AllowInputAssemblerInputLayout", ALLOW_INPUT_LAYOUT },
    { "DenyVertexShaderRootAccess", DENY_VERTEX }, { "DenyHullShaderRootAccess", DENY_HULL },
    { "DenyDomainShaderRootAccess", DENY_DOMAIN },
    { "DenyGeometryShaderRootAccess", DENY_GEOMETRY }, { "DenyPixelShaderRootAccess", DENY_PIXEL },
    { "AllowStreamOutput", ALLOW_STREAM_OUTPUT }, { "LocalRootSignature", LOCAL_ROOT_SIGNATURE },
    { "DenyAmplificationShaderRootAccess", DENY_AMPLIFICATION },
    { "DenyMeshShaderRootAccess", DENY_MESH },
    { "CBVSRVUAVHeapDirectlyIndexed", RESOURCE_HEAP_INDEXED },
    { "SamplerHeapDirectlyIndexed", SAMPLER_HEAP_INDEXED },
    { "AllowLowTierReservedHwCbLimit", ALLOW_LOW_TIER_CB_LIMIT });

const struct names descriptor_flag_names =
    PREFIXED_NAMES("ROOT_DESCRIPTOR_FLAG", { "NONE", 0 }, { "DATA_VOLATILE", DATA_VOLATILE },
                   { "DATA_STATIC_WHILE_SET_AT_EXECUTE", DATA_STATIC_WHILE_SET_AT_EXECUTE },
                   { "DATA_STATIC", DATA_STATIC });

const struct names range_flag_names = PREFIXED_NAMES(
    "DESCRIPTOR_RANGE_FLAG", { "NONE", 0 }, { "DESCRIPTORS_VOLATILE", DESCRIPTORS_VOLATILE },
    { "DATA_VOLATILE", DATA_VOLATILE },
    { "DATA_STATIC_WHILE_SET_AT_EXECUTE", DATA_STATIC_WHILE_SET_AT_EXECUTE },
    { "DATA_STATIC", DATA_STATIC },
    { "DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS",
      DESCRIPTORS_STATIC_KEEPING_BOUNDS_CHECKS });

const struct names sampler_flag_names = NAMES(
    { "SAMPLER_FLAG_NONE", 0 }, { "SAMPLER_FLAG_UINT_BORDER_COLOR", SAMPLER_UINT_BORDER_COLOR },
    { "SAMPLER_FLAG_NON_NORMALIZED_COORDINATES", SAMPLER_NON_NORMALIZED_COORDINATES },
    { "UINT_BORDER_COLOR", SAMPLER_UINT_BORDER_COLOR },
    { "NON_NORMALIZED_COORDINATES", SAMPLER_NON_NORMALIZED_COORDINATES });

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

const struct names filter_names =
    PREFIXED_NAMES("FILTER", FILTERS("", 0), FILTERS("Comparison", FILTER_COMPARISON),
                   FILTERS("Minimum", FILTER_MINIMUM), FILTERS("Maximum", FILTER_MAXIMUM));

#define ADDRESS_PREFIXES "TEXTURE_ADDRESS_MODE", "TEXTURE_ADDRESS"
const struct names address_mode_names =
    PREFIXED_NAMES(ADDRESS_PREFIXES, { "Wrap", ADDRESS_WRAP }, { "Mirror", ADDRESS_MIRROR },
                   { "Clamp", ADDRESS_CLAMP }, { "Border", ADDRESS_BORDER },
                   { "MirrorOnce", ADDRESS_MIRROR_ONCE });

#define COMPARISON_PREFIXES "COMPARISON_FUNC", "COMPARISON"
const struct names comparison_names = PREFIXED_NAMES(
    COMPARISON_PREFIXES, { "None", COMPARISON_NONE }, { "Never", COMPARISON_NEVER }, { "Less", 2 },
    { "Equal", 3 }, { "LessEqual", COMPARISON_LESS_EQUAL }, { "Greater", 5 }, { "NotEqual", 6 },
    { "GreaterEqual", 7 }, { "Always", COMPARISON_ALWAYS });

const struct names border_color_names =
    PREFIXED_NAMES("STATIC_BORDER_COLOR", { "TransparentBlack", BORDER_TRANSPARENT_BLACK },
                   { "OpaqueBlack", BORDER_OPAQUE_BLACK }, { "OpaqueWhite", BORDER_OPAQUE_WHITE },
                   { "OpaqueBlackUint", BORDER_OPAQUE_BLACK_UINT },
                   { "OpaqueWhiteUint", BORDER_OPAQUE_WHITE_UINT });
