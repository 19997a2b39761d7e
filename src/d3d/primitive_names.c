#include "d3d/shader_kind.h"

#define PATCH_NAME(text, points)                                                                   \
    {                                                                                              \
        text, 7 + (points)                                                                         \
    }
/* The name that a dump prints for a patch of so many control points, then DXIL's and D3D12's. */
#define PATCH(points)                                                                              \
    PATCH_NAME("Patch" #points, points), PATCH_NAME("ControlPointPatch" #points, points),          \
        PATCH_NAME(#points "_CONTROL_POINT_PATCH", points)

static const struct name input_primitives[] = {
    { "Undefined", 0 },
    { "Point", 1 },
    { "Line", 2 },
    { "Triangle", 3 },
    { "LineAdj", 6 },
    { "TriangleAdj", 7 },
    /* DXIL's names for the last two. */
    { "LineWithAdjacency", 6 },
    { "TriangleWithAdjacency", 7 },
    PATCH(1),
    PATCH(2),
    PATCH(3),
    PATCH(4),
    PATCH(5),
    PATCH(6),
    PATCH(7),
    PATCH(8),
    PATCH(9),
    PATCH(10),
    PATCH(11),
    PATCH(12),
    PATCH(13),
    PATCH(14),
    PATCH(15),
    PATCH(16),
    PATCH(17),
    PATCH(18),
    PATCH(19),
    PATCH(20),
    PATCH(21),
    PATCH(22),
    PATCH(23),
    PATCH(24),
    PATCH(25),
    PATCH(26),
    PATCH(27),
    PATCH(28),
    PATCH(29),
    PATCH(30),
    PATCH(31),
    PATCH(32),
};
const struct names input_primitive_names = { NAMES_OF(input_primitives), { "PRIMITIVE_" } };

static const struct name topologies[] = {
    { "Undefined", 0 }, { "PointList", 1 },    { "LineList", 2 },
    { "LineStrip", 3 }, { "TriangleList", 4 }, { "TriangleStrip", 5 },
};
const struct names topology_names = { NAMES_OF(topologies), { "PRIMITIVE_TOPOLOGY_" } };

static const struct name domains[] = {
    { "Undefined", 0 },
    { "Isoline", 1 },
    { "Tri", 2 },
    { "Quad", 3 },
};
const struct names tessellator_domain_names = { NAMES_OF(domains), { "TESSELLATOR_DOMAIN_" } };

static const struct name tessellator_outputs[] = {
    { "Undefined", 0 }, { "Point", 1 }, { "Line", 2 }, { "TriangleCW", 3 }, { "TriangleCCW", 4 },
};
const struct names tessellator_output_names = { NAMES_OF(tessellator_outputs),
                                                { "TESSELLATOR_OUTPUT_" } };

static const struct name mesh_topologies[] = { { "Undefined", 0 },
                                               { "Line", 1 },
                                               { "Triangle", 2 } };
const struct names mesh_topology_names = { NAMES_OF(mesh_topologies) };
