/* A view in words, and as a tree. dxcyaml-reflect(5) describes its keys. */
#include "parts/features.h"
#include "parts/rdat/runtime_data.h"
#include "reflect/view.h"
#include "text/hex.h"
#include "text/text.h"
#include "tree/scalar.h"

#include <inttypes.h>

/* The minor version of lib_6_x, a library that is only for linking. */
#define OFFLINE_MINOR 15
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

static bool stage_has_property(enum shader_kind stage, enum view_property property)
{
    return (properties[property].stages >> stage & 1) != 0;
}

void view_set_property(struct shader_view *view, enum view_property property, uint32_t value)
{
    if (stage_has_property(view->stage, property))
        view->properties[property] = (struct view_number){ true, value };
}

/* NULL if it is not known. */
static struct node *property_node(struct arena *arena, const struct shader_view *view,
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

static struct node *null_node(struct arena *arena)
{
    struct node *const node = node_new(arena, NODE_EMPTY);
    node->name = "null";
    return node;
}

/* Always a string or null, also for a name that is not UTF-8. */
struct node *text_or_null(struct arena *arena, struct span text)
{
    if (text.size == 0)
        return null_node(arena);
    return node_text(arena, text_is_utf8(text) ? text : span_of(text_safe(arena, text)));
}

struct node *string_or_null(struct arena *arena, const char *text)
{
    return text_or_null(arena, span_of(text ? text : ""));
}

struct node *number_or_null(struct arena *arena, uint64_t number)
{
    return number == VIEW_UNKNOWN ? null_node(arena) : node_number(arena, number);
}

static struct node *number_unless(struct arena *arena, uint32_t number, uint32_t unknown)
{
    return number == unknown ? null_node(arena) : node_number(arena, number);
}

static struct node *add_row(struct arena *arena, struct node *list, struct span name)
{
    struct node *const row = node_wrap(arena, "Name", text_or_null(arena, name));
    node_push(arena, list, row);
    return row;
}

static struct node *signature_node(struct arena *arena, const struct view_signature *signature)
{
    if (!signature->is_known)
        return null_node(arena);
    struct node *const list = node_new(arena, NODE_LIST);
    for (size_t i = 0; i < signature->list.count; i++) {
        const struct view_element *const element = &signature->list.items[i];
        struct node *const row = add_row(arena, list, element->name);
        node_add(arena, row, "Index", node_number(arena, element->index));
        node_add(arena, row, "SystemValue", string_or_null(arena, element->system_value));
        node_add(arena, row, "Type", string_or_null(arena, element->type));
        node_add(arena, row, "Register", number_or_null(arena, element->register_number));
        node_add(arena, row, "Components",
                 string_or_null(arena, components_text(arena, element->components)));
        node_add(arena, row, "Stream", node_number(arena, element->stream));
    }
    return list;
}

static struct node *answer_node(struct arena *arena, enum view_answer answer)
{
    return answer == ANSWER_UNKNOWN ? null_node(arena) : node_bool(arena, answer == ANSWER_YES);
}

/* A member of a structure is unused if the structure is, which `outer` says. */
static struct node *members_node(struct arena *arena, const struct view_members *members,
                                 enum view_answer outer)
{
    struct node *const list = node_new(arena, NODE_LIST);
    for (size_t i = 0; i < members->list.count; i++) {
        const struct view_member *const member = &members->list.items[i];
        const enum view_answer is_used = outer == ANSWER_NO ? outer : member->is_used;
        struct node *const row = add_row(arena, list, member->name);
        node_add(arena, row, "Type", text_or_null(arena, member->type));
        node_add(arena, row, "Offset", number_or_null(arena, member->offset));
        node_add(arena, row, "Size", number_or_null(arena, member->size));
        node_add(arena, row, "Used", answer_node(arena, is_used));
        if (member->default_value)
            node_add(arena, row, "Default", member->default_value);
        row->flow = member->members.list.count == 0;
        if (!row->flow)
            node_add(arena, row, "Members", members_node(arena, &member->members, is_used));
    }
    return list;
}

static void add_binding(struct arena *arena, const struct view_binding *binding, struct node *list)
{
    struct node *const row = add_row(arena, list, binding->name);
    node_add(arena, row, "Class",
             string_or_null(arena, resource_class_name(binding->binding_class)));
    node_add(arena, row, "Kind", string_or_null(arena, binding->kind));
    node_add(arena, row, "Register",
             number_unless(arena, binding->first_register, VIEW_UNASSIGNED));
    node_add(arena, row, "Space", number_unless(arena, binding->space, VIEW_UNASSIGNED));
    node_add(arena, row, "Count",
             binding->count == VIEW_UNBOUNDED ? string_or_null(arena, "unbounded")
                                              : node_number(arena, binding->count));
    node_add(arena, row, "Stride", number_unless(arena, binding->stride, 0));

    const bool is_structured = view_is_kind(binding, KIND_STRUCTURED_BUFFER);
    const bool has_texels = binding->is_typed && !binding->buffer;
    if (binding->binding_class == CLASS_SAMPLER)
        node_add(arena, row, "Comparison", answer_node(arena, binding->is_comparison));
    if (is_structured && binding->binding_class == CLASS_UAV)
        node_add(arena, row, "Counter", node_bool(arena, binding->has_counter));
    if (has_texels)
        node_add(arena, row, "ComponentType", string_or_null(arena, binding->component_type));
    if (has_texels || is_structured)
        node_add(arena, row, "ElementType", text_or_null(arena, binding->element_type));
    row->flow = binding->members.list.count == 0;
    if (is_structured)
        node_add(arena, row, "Members", members_node(arena, &binding->members, ANSWER_UNKNOWN));
}

static void add_bindings(struct arena *arena, const struct shader_view *view, struct node *map)
{
    struct node *const bindings = node_new(arena, NODE_LIST);
    struct node *const buffers = node_new(arena, NODE_LIST);
    for (size_t i = 0; i < view->bindings.count; i++) {
        const struct view_binding *const binding = &view->bindings.items[i];
        add_binding(arena, binding, bindings);
        if (!binding->buffer)
            continue;
        struct node *const row = add_row(arena, buffers, binding->name);
        row->flow = false;
        node_add(arena, row, "Size", number_or_null(arena, binding->buffer->size));
        node_add(arena, row, "Members",
                 members_node(arena, &binding->buffer->members, ANSWER_UNKNOWN));
    }
    node_add(arena, map, "Bindings", view->has_bindings ? bindings : null_node(arena));
    node_add(arena, map, "ConstantBuffers", view->has_bindings ? buffers : null_node(arena));
}

static struct node *threads_node(struct arena *arena, const struct shader_view *view)
{
    if ((view->threads[0] | view->threads[1] | view->threads[2]) == 0)
        return null_node(arena);
    struct node *const list = node_new(arena, NODE_LIST);
    list->flow = true;
    for (size_t i = 0; i < COUNT_OF(view->threads); i++)
        node_push(arena, list, node_number(arena, view->threads[i]));
    return list;
}

const char *feature_text(struct arena *arena, uint64_t bit)
{
    const char *const name = names_text(&feature_names, bit);
    return name ? name : arena_printf(arena, "0x%" PRIX64, bit);
}

static struct node *features_node(struct arena *arena, struct view_number features)
{
    if (!features.is_known)
        return null_node(arena);
    struct node *const list = node_new(arena, NODE_LIST);
    list->flow = features.value != 0;
    for (uint64_t bit = 1; bit != 0; bit <<= 1)
        if (features.value & bit)
            node_push(arena, list, string_or_null(arena, feature_text(arena, bit)));
    return list;
}

const char *view_stage_text(const struct shader_view *view)
{
    return view->stage == SHADER_INVALID ? NULL : names_text(&shader_kind_names, view->stage);
}

const char *view_model_text(struct arena *arena, const struct shader_view *view)
{
    if (view->major == 0)
        return NULL;
    return view->minor == OFFLINE_MINOR ? arena_printf(arena, "%d.x", view->major)
                                        : arena_printf(arena, "%d.%d", view->major, view->minor);
}

static void describe_function(struct arena *arena, const struct shader_view *view, struct node *map)
{
    node_add(arena, map, "Stage", string_or_null(arena, view_stage_text(view)));
    node_add(arena, map, "ShaderModel", string_or_null(arena, view_model_text(arena, view)));
    node_add(arena, map, "EntryPoint", text_or_null(arena, view->entry));
    node_add(arena, map, "Threads", threads_node(arena, view));
    for (enum view_property each = 0; each < PROPERTY_COUNT; each++) {
        struct node *const value = property_node(arena, view, each);
        if (stage_has_property(view->stage, each))
            node_add(arena, map, property_key(each), value ? value : null_node(arena));
    }
    node_add(arena, map, "Features", features_node(arena, view->features));
    for (enum signature_role role = ROLE_INPUTS; role < ROLE_COUNT; role++)
        node_add(arena, map, signature_keys[role], signature_node(arena, &view->signatures[role]));
    add_bindings(arena, view, map);
}

void view_describe(struct arena *arena, const struct shader_view *view, struct node *map)
{
    struct node *const exports = node_new(arena, NODE_LIST);
    for (size_t i = 0; i < view->exports.count; i++) {
        struct node *const item = node_new(arena, NODE_MAP);
        describe_function(arena, &view->exports.items[i], item);
        node_push(arena, exports, item);
    }
    node_add(arena, map, "Hash", string_or_null(arena, hex_string(arena, view->hash)));
    describe_function(arena, view, map);
    node_add(arena, map, "Exports", exports);
}
