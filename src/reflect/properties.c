/* The limits and modes that only some stages have, such as a hull shader's domain. */
#include "d3d/shader_kind.h"
#include "parts/rdat/nodes.h"
#include "reflect/view.h"
#include "tree/scalar.h"

#define IN(stage) (UINT32_C(1) << SHADER_##stage)

static const struct names partitioning_names =
    NAMES({ "Integer", 1 }, { "Pow2", 2 }, { "FractionalOdd", 3 }, { "FractionalEven", 4 });

static const struct {
    const char *key;
    /* A bit for each stage that has it. */
    uint32_t stages;
    /* NULL for a number. */
    const struct names *names;
} properties[PROPERTY_COUNT] = {
    [PROPERTY_INPUT_PRIMITIVE] = { "InputPrimitive", IN(GEOMETRY), &input_primitive_names },
    [PROPERTY_DOMAIN] = { "Domain", IN(HULL) | IN(DOMAIN), &tessellator_domain_names },
    [PROPERTY_PARTITIONING] = { "Partitioning", IN(HULL), &partitioning_names },
    [PROPERTY_GEOMETRY_TOPOLOGY] = { "OutputTopology", IN(GEOMETRY), &topology_names },
    [PROPERTY_HULL_TOPOLOGY] = { "OutputTopology", IN(HULL), &tessellator_output_names },
    [PROPERTY_MESH_TOPOLOGY] = { "OutputTopology", IN(MESH), &mesh_topology_names },
    [PROPERTY_INPUT_CONTROL_POINTS] = { "InputControlPoints", IN(HULL) | IN(DOMAIN) },
    [PROPERTY_OUTPUT_CONTROL_POINTS] = { "OutputControlPoints", IN(HULL) },
    [PROPERTY_MAX_TESS_FACTOR] = { "MaxTessFactor", IN(HULL) },
    [PROPERTY_MAX_VERTICES] = { "MaxVertices", IN(GEOMETRY) | IN(MESH) },
    [PROPERTY_MAX_PRIMITIVES] = { "MaxPrimitives", IN(MESH) },
    [PROPERTY_INSTANCES] = { "Instances", IN(GEOMETRY) },
    [PROPERTY_PAYLOAD_SIZE] = { "PayloadSize", IN(AMPLIFICATION) | IN(MESH) | IN(ANY_HIT) |
                                                   IN(CLOSEST_HIT) | IN(MISS) | IN(CALLABLE) },
    [PROPERTY_ATTRIBUTE_SIZE] = { "AttributeSize", IN(ANY_HIT) | IN(CLOSEST_HIT) },
    [PROPERTY_LAUNCH_MODE] = { "LaunchMode", IN(NODE), &node_launch_names },
    [PROPERTY_MIN_WAVE_SIZE] = { "MinWaveSize", IN(COMPUTE) | IN(NODE) },
    [PROPERTY_MAX_WAVE_SIZE] = { "MaxWaveSize", IN(COMPUTE) | IN(NODE) },
};

const char *property_key(enum view_property property)
{
    return properties[property].key;
}

bool stage_has_property(enum shader_kind stage, enum view_property property)
{
    return (properties[property].stages >> stage & 1) != 0;
}

void view_set_property(struct shader_view *view, enum view_property property, uint32_t value)
{
    if (stage_has_property(view->stage, property))
        view->properties[property] = (struct view_number){ true, value };
}

struct node *property_node(struct arena *arena, const struct shader_view *view,
                           enum view_property property)
{
    const struct view_number number = view->properties[property];
    if (!number.is_known)
        return NULL;
    struct node *const node = node_number(arena, number.value);
    node->name = names_text(properties[property].names, number.value);
    if (property == PROPERTY_MAX_TESS_FACTOR)
        node->kind = NODE_FLOAT;
    return node;
}

const char *property_text(struct arena *arena, const struct shader_view *view,
                          enum view_property property)
{
    const struct node *const node = property_node(arena, view, property);
    if (!node)
        return NULL;
    struct buffer text = { .arena = arena };
    scalar_append_bare(&text, node);
    return buffer_string(&text);
}
