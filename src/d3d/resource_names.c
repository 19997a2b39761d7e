#include "d3d/resource_names.h"

static const struct name resource_types[] = {
    { "Invalid", RESOURCE_INVALID },
    { "Sampler", RESOURCE_SAMPLER },
    { "CBV", RESOURCE_CBV },
    { "SRVTyped", RESOURCE_SRV_TYPED },
    { "SRVRaw", RESOURCE_SRV_RAW },
    { "SRVStructured", RESOURCE_SRV_STRUCTURED },
    { "UAVTyped", RESOURCE_UAV_TYPED },
    { "UAVRaw", RESOURCE_UAV_RAW },
    { "UAVStructured", RESOURCE_UAV_STRUCTURED },
    { "UAVStructuredWithCounter", RESOURCE_UAV_WITH_COUNTER },
};
const struct names resource_type_names = { NAMES_OF(resource_types) };

static const struct name resource_kinds[] = {
    { "Invalid", 0 },
    { "Texture1D", 1 },
    { "Texture2D", 2 },
    { "Texture2DMS", 3 },
    { "Texture3D", 4 },
    { "TextureCube", 5 },
    { "Texture1DArray", 6 },
    { "Texture2DArray", 7 },
    { "Texture2DMSArray", 8 },
    { "TextureCubeArray", 9 },
    { "TypedBuffer", 10 },
    { "RawBuffer", 11 },
    { "StructuredBuffer", 12 },
    { "CBuffer", 13 },
    { "Sampler", 14 },
    { "TBuffer", 15 },
    { "RTAccelerationStructure", 16 },
    { "FeedbackTexture2D", 17 },
    { "FeedbackTexture2DArray", 18 },
};
const struct names resource_kind_names = { NAMES_OF(resource_kinds) };
