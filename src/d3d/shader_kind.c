#include "d3d/shader_kind.h"

static const struct name shader_kinds[] = {
    { "Pixel", SHADER_PIXEL },
    { "Vertex", SHADER_VERTEX },
    { "Geometry", SHADER_GEOMETRY },
    { "Hull", SHADER_HULL },
    { "Domain", SHADER_DOMAIN },
    { "Compute", SHADER_COMPUTE },
    { "Library", SHADER_LIBRARY },
    { "RayGeneration", SHADER_RAY_GENERATION },
    { "Intersection", SHADER_INTERSECTION },
    { "AnyHit", SHADER_ANY_HIT },
    { "ClosestHit", SHADER_CLOSEST_HIT },
    { "Miss", SHADER_MISS },
    { "Callable", SHADER_CALLABLE },
    { "Mesh", SHADER_MESH },
    { "Amplification", SHADER_AMPLIFICATION },
    { "Node", SHADER_NODE },
    { "Invalid", SHADER_INVALID },
};
const struct names shader_kind_names = { NAMES_OF(shader_kinds) };
