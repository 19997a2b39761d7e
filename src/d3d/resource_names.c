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
    { "Invalid", KIND_INVALID },
    { "Texture1D", KIND_TEXTURE_1D },
    { "Texture2D", KIND_TEXTURE_2D },
    { "Texture2DMS", KIND_TEXTURE_2D_MS },
    { "Texture3D", KIND_TEXTURE_3D },
    { "TextureCube", KIND_TEXTURE_CUBE },
    { "Texture1DArray", KIND_TEXTURE_1D_ARRAY },
    { "Texture2DArray", KIND_TEXTURE_2D_ARRAY },
    { "Texture2DMSArray", KIND_TEXTURE_2D_MS_ARRAY },
    { "TextureCubeArray", KIND_TEXTURE_CUBE_ARRAY },
    { "TypedBuffer", KIND_TYPED_BUFFER },
    { "RawBuffer", KIND_RAW_BUFFER },
    { "StructuredBuffer", KIND_STRUCTURED_BUFFER },
    { "CBuffer", KIND_CBUFFER },
    { "Sampler", KIND_SAMPLER },
    { "TBuffer", KIND_TBUFFER },
    { "RTAccelerationStructure", KIND_ACCELERATION_STRUCTURE },
    { "FeedbackTexture2D", KIND_FEEDBACK_TEXTURE_2D },
    { "FeedbackTexture2DArray", KIND_FEEDBACK_TEXTURE_2D_ARRAY },
};
const struct names resource_kind_names = { NAMES_OF(resource_kinds) };

const char *resource_class_name(enum resource_class resource_class)
{
    static const char *const names[CLASS_COUNT] = { "SRV", "UAV", "CBV", "Sampler" };
    return names[resource_class];
}

char resource_class_letter(enum resource_class resource_class)
{
    return "tubs"[resource_class];
}
