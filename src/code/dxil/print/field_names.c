/*
 * The comments that say what the numbers of resource, signature and entry metadata mean:
 *
 *     !4 = !{i32 0, %T* undef, !"", i32 0, i32 3, i32 1, i32 2, i32 0, !5}  ; SRV t3, space 0, ...
 *
 * Equal nodes are shared, so one may have several roles. Its comment then gives each.
 */
#include "code/dxil/print/printer.h"

#include "code/dxil/shader/shader.h"

static const struct names components =
    NAMES({ "bool", 1 }, { "int16_t", 2 }, { "uint16_t", 3 }, { "int", 4 }, { "uint", 5 },
          { "int64_t", 6 }, { "uint64_t", 7 }, { "half", 8 }, { "float", 9 }, { "double", 10 },
          { "snorm half", 11 }, { "unorm half", 12 }, { "snorm float", 13 }, { "unorm float", 14 },
          { "snorm double", 15 }, { "unorm double", 16 }, { "int8_t4_packed", 17 },
          { "uint8_t4_packed", 18 });
static const struct names interpolations =
    NAMES({ "nointerpolation", 1 }, { "linear", 2 }, { "centroid", 3 }, { "noperspective", 4 },
          { "noperspective centroid", 5 }, { "sample", 6 }, { "noperspective sample", 7 });
static const struct names partitionings =
    NAMES({ "Integer", 1 }, { "Pow2", 2 }, { "FractionalOdd", 3 }, { "FractionalEven", 4 });
static const struct names launches =
    NAMES({ "Broadcasting", 1 }, { "Coalescing", 2 }, { "Thread", 3 });

/* An operand of a node. The comment gives its label, and its value if that is an integer. */
struct operand {
    const char *label;
    const struct names *names;
    bool is_hex;
    /* The label only joins the value to the one before, as in "8x8" and "1.4". */
    bool joins;
};

static const struct operand view_tags[] = { { "element type", &components },
                                            { "stride" },
                                            { "feedback type" },
                                            { "64-bit atomics" },
                                            { "reordercoherent" } };
static const struct operand element_tags[] = {
    { "stream" }, { "symbol" }, { "indexed mask", .is_hex = true }, { "used mask", .is_hex = true }
};
static const struct operand entry_operands[] = {
    { "entry function" }, { "name" }, { "signatures" }, { "resources" }, { "properties" }
};
static const struct operand entry_tags[] = { { "shader flags", .is_hex = true },
                                             { "geometry state" },
                                             { "domain state" },
                                             { "hull state" },
                                             { "threads" },
                                             { "auto binding space" },
                                             { "payload bytes" },
                                             { "attribute bytes" },
                                             { "stage", &shader_kind_names },
                                             { "mesh state" },
                                             { "amplification state" },
                                             { "wave size" },
                                             { "root signature" },
                                             { "launch", &launches },
                                             { "program entry" },
                                             { "node ID" },
                                             { "local root table" },
                                             { "shares input of" },
                                             { "dispatch grid" },
                                             { "max recursion" },
                                             { "node inputs" },
                                             { "node outputs" },
                                             { "max dispatch grid" },
                                             { "wave sizes" } };
static const struct operand geometry[] = { { "input", &input_primitive_names },
                                           { "max vertices" },
                                           { "stream mask", .is_hex = true },
                                           { "output", &topology_names },
                                           { "instances" } };
static const struct operand domain[] = { { "domain", &tessellator_domain_names },
                                         { "input control points" } };
static const struct operand hull[] = { { "patch constant function" },
                                       { "input control points" },
                                       { "output control points" },
                                       { "domain", &tessellator_domain_names },
                                       { "partitioning", &partitionings },
                                       { "output", &tessellator_output_names },
                                       { "max factor" } };
static const struct operand mesh[] = { { "threads" },
                                       { "max vertices" },
                                       { "max primitives" },
                                       { "output", &mesh_topology_names },
                                       { "payload bytes" } };
static const struct operand amplification[] = { { "threads" }, { "payload bytes" } };
static const struct operand threads[] = { { "threads" },
                                          { "x", .joins = true },
                                          { "x", .joins = true } };
static const struct operand wave_size[] = { { "wave size" }, { "up to" }, { "preferred" } };
static const struct operand dxil_version[] = { { "DXIL" }, { ".", .joins = true } };
static const struct operand validator_version[] = { { "validator" }, { ".", .joins = true } };

struct node_role {
    /* By their positions, or with `has_tags` by the tag before each. */
    const struct operand *operands;
    size_t count;
    bool has_tags;
    /* In place of those, the node may be one of these two. */
    const struct dxil_element *element;
    const struct dxil_resource *resource;
    enum resource_class resource_class;
    struct node_role *next;
};

#define BY_POSITION(table) ((struct node_role){ (table), COUNT_OF(table) })
#define BY_TAG(table) ((struct node_role){ (table), COUNT_OF(table), true })

/* A node keeps one role of each kind. */
static void add_role(struct printer *printer, dxil_metadata_id id, struct node_role role)
{
    struct node_role **last = &printer->roles[id];
    for (; *last; last = &(*last)->next)
        if ((*last)->operands == role.operands)
            return;
    if (dxil_metadata(printer->module, id)->kind != DXIL_METADATA_TUPLE)
        return;
    *last = NEW(printer->module->arena, struct node_role);
    **last = role;
}

static void add_entry(struct printer *printer, const struct dxil_entry *entry)
{
    const struct node_role states[SHADER_INVALID + 1] = {
        [SHADER_GEOMETRY] = BY_POSITION(geometry),
        [SHADER_DOMAIN] = BY_POSITION(domain),
        [SHADER_HULL] = BY_POSITION(hull),
        [SHADER_MESH] = BY_POSITION(mesh),
        [SHADER_AMPLIFICATION] = BY_POSITION(amplification),
    };
    add_role(printer, entry->node, BY_POSITION(entry_operands));
    add_role(printer, entry->properties, BY_TAG(entry_tags));
    add_role(printer, entry->state, states[entry->stage]);
    add_role(printer, entry->threads_node, BY_POSITION(threads));
    add_role(printer, entry->wave_size_node, BY_POSITION(wave_size));
    for (size_t kind = 0; kind < DXIL_SIGNATURE_KINDS; kind++) {
        for (size_t i = 0; i < entry->signatures[kind].elements.count; i++) {
            const struct dxil_element *const element = &entry->signatures[kind].elements.items[i];
            const struct dxil_metadata *const node = dxil_metadata(printer->module, element->node);
            add_role(printer, element->node, (struct node_role){ .element = element });
            add_role(printer, (dxil_metadata_id)node->fields[node->count - 1],
                     BY_TAG(element_tags));
        }
    }
}

static void add_version(struct printer *printer, const char *name, struct node_role role)
{
    const struct dxil_named_metadata *const named = dxil_find_named(printer->module, name);
    if (named && named->operands.count > 0)
        add_role(printer, named->operands.items[0], role);
}

void find_roles(struct printer *printer)
{
    struct arena *const arena = printer->module->arena;
    const struct dxil_shader *const shader = dxil_read_shader(arena, printer->module);
    printer->roles = NEW_ARRAY(arena, struct node_role *, printer->module->metadata.count);
    add_version(printer, "dx.version", BY_POSITION(dxil_version));
    add_version(printer, "dx.valver", BY_POSITION(validator_version));
    for (enum resource_class kind = 0; kind < CLASS_COUNT; kind++) {
        for (size_t i = 0; i < shader->resources[kind].list.count; i++) {
            const struct dxil_resource *const resource = &shader->resources[kind].list.items[i];
            add_role(printer, resource->node,
                     (struct node_role){ .resource = resource, .resource_class = kind });
            if (kind == CLASS_SRV || kind == CLASS_UAV)
                add_role(printer, resource->properties, BY_TAG(view_tags));
        }
    }
    add_entry(printer, &shader->main);
    for (size_t i = 0; i < shader->library_entries.count; i++)
        add_entry(printer, &shader->library_entries.items[i]);
}

/* As in "RWTexture2D<unorm float>". */
static void put_view_type(struct printer *printer, const struct dxil_resource *view, bool is_uav)
{
    put(printer, view->is_globally_coherent ? ", globallycoherent " : ", ");
    if (is_uav && view->kind <= KIND_STRUCTURED_BUFFER)
        put(printer, view->is_rasterizer_ordered ? "RasterizerOrdered" : "RW");
    if (view->kind == KIND_TYPED_BUFFER || view->kind == KIND_RAW_BUFFER)
        put(printer, view->kind == KIND_RAW_BUFFER ? "ByteAddressBuffer" : "Buffer");
    else
        put_word_or_number(printer, &resource_kind_names, view->kind);
    put_word(printer, "<", &components, view->component, ">");
    if (view->stride > 0)
        put_number(printer, ", stride ", view->stride);
    if (view->has_counter)
        put(printer, ", counter");
    if (view->sample_count > 0)
        put_number(printer, ", samples ", view->sample_count);
}

static void put_resource(struct printer *printer, const struct dxil_resource *resource,
                         enum resource_class resource_class)
{
    const char letter[] = { resource_class_letter(resource_class), '\0' };
    put(printer, resource_class_name(resource_class));
    put(printer, " ");
    if (resource->first_register == UINT32_MAX) {
        put(printer, "without a register");
    } else {
        put_number(printer, letter, resource->first_register);
        put(printer, resource->count > 1 ? ".." : "");
        if (resource->count == UINT32_MAX)
            put(printer, "unbounded");
        else if (resource->count > 1)
            put_number(printer, letter, (uint64_t)resource->first_register + resource->count - 1);
        put_number(printer, ", space ", resource->space);
    }
    if (resource_class == CLASS_CBV) {
        put_number(printer, ", ", resource->size);
        put(printer, " bytes");
    } else if (resource_class == CLASS_SAMPLER) {
        put(printer, resource->sampler_mode == 1 ? ", comparison" : "");
    } else {
        put_view_type(printer, resource, resource_class == CLASS_UAV);
    }
}

/* As in "TEXCOORD0, float2, register 1.xy, linear". */
static void put_element(struct printer *printer, const struct dxil_element *element)
{
    put_escaped(printer, element->name);
    if (element->indices.count > 0)
        put_number(printer, "", element->indices.items[0]);
    put_word(printer, ", ", &components, element->component, "");
    if (element->columns > 1)
        put_number(printer, "", element->columns);
    if (element->rows > 1) {
        put_number(printer, "[", element->rows);
        put(printer, "]");
    }
    if (element->is_allocated) {
        put_number(printer, ", register ", element->start_row);
        put(printer, ".");
        put_span(printer, span_slice(span_of("xyzw"), element->start_column, element->columns));
    }
    put_word(printer, ", ", &interpolations, element->interpolation, "");
}

static void put_operands(struct printer *printer, const struct node_role *role,
                         const struct dxil_metadata *node, const char *before)
{
    for (size_t i = role->has_tags; i < node->count; i += role->has_tags ? 2 : 1) {
        uint64_t key = i;
        uint64_t value = 0;
        if ((role->has_tags && !dxil_integer_operand(printer->module, node, i - 1, &key)) ||
            key >= role->count)
            continue;
        const struct operand *const operand = &role->operands[key];
        put(printer, operand->joins ? "" : before);
        put(printer, operand->label);
        before = ", ";
        if (!dxil_integer_operand(printer->module, node, i, &value))
            continue;
        if (!operand->joins)
            put(printer, operand->is_hex ? " 0x" : " ");
        if (operand->is_hex)
            put_hex(printer, value, 1);
        else
            put_word_or_number(printer, operand->names, value);
    }
}

void put_node_comment(struct printer *printer, dxil_metadata_id id)
{
    const size_t start = printer->out->size;
    for (const struct node_role *role = printer->roles[id]; role; role = role->next) {
        const char *const before = printer->out->size == start ? "  ; " : "; also ";
        if (role->element || role->resource)
            put(printer, before);
        if (role->element)
            put_element(printer, role->element);
        else if (role->resource)
            put_resource(printer, role->resource, role->resource_class);
        else
            put_operands(printer, role, dxil_metadata(printer->module, id), before);
    }
}
