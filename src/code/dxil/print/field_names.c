/*
 * The comments that say what the numbers of resource, signature and entry metadata mean:
 *
 *     !4 = !{i32 0, %T* undef, !"", i32 0, i32 3, i32 1, i32 2, i32 0, !5}  ; SRV t3, space 0, ...
 *
 * A node gets its role from the field that refers to it. Equal nodes are shared, so one may have
 * several roles, and its comment then gives each. Whatever is malformed is passed over.
 */
#include "code/dxil/print/printer.h"

#include "d3d/resource_names.h"
#include "d3d/shader_kind.h"

enum role {
    NO_ROLE,
    DXIL_VERSION,
    VALIDATOR_VERSION,
    RESOURCES,
    SRVS,
    UAVS,
    CBVS,
    SAMPLERS,
    /* These four are in the order of enum resource_class. */
    SRV,
    UAV,
    CBV,
    SAMPLER,
    VIEW_TAGS,
    CBV_TAGS,
    ENTRY,
    ENTRY_TAGS,
    SIGNATURES,
    INPUTS,
    OUTPUTS,
    PATCH_CONSTANTS,
    ELEMENT,
    ELEMENT_TAGS,
    THREADS,
    GEOMETRY,
    DOMAIN_STATE,
    HULL,
    MESH,
    AMPLIFICATION,
    WAVE_SIZE,
    ROLE_COUNT
};

enum {
    /* No list of tags is as long, and each resource that shares a list reads it again. */
    MOST_TAG_OPERANDS = 64,
    TAG_ELEMENT_TYPE = 0,
    TAG_STRIDE = 1,
};

static const struct name component_table[] = {
    { "bool", 1 },
    { "int16_t", 2 },
    { "uint16_t", 3 },
    { "int", 4 },
    { "uint", 5 },
    { "int64_t", 6 },
    { "uint64_t", 7 },
    { "half", 8 },
    { "float", 9 },
    { "double", 10 },
    { "snorm half", 11 },
    { "unorm half", 12 },
    { "snorm float", 13 },
    { "unorm float", 14 },
    { "snorm double", 15 },
    { "unorm double", 16 },
    { "int8_t4_packed", 17 },
    { "uint8_t4_packed", 18 },
};
static const struct name interpolation_table[] = {
    { "nointerpolation", 1 },
    { "linear", 2 },
    { "centroid", 3 },
    { "noperspective", 4 },
    { "noperspective centroid", 5 },
    { "sample", 6 },
    { "noperspective sample", 7 },
};
static const struct name partitioning_table[] = {
    { "Integer", 1 }, { "Pow2", 2 }, { "FractionalOdd", 3 }, { "FractionalEven", 4 }
};
static const struct name launch_table[] = { { "Broadcasting", 1 },
                                            { "Coalescing", 2 },
                                            { "Thread", 3 } };
static const struct names components = { NAMES_OF(component_table) };
static const struct names interpolations = { NAMES_OF(interpolation_table) };
static const struct names partitionings = { NAMES_OF(partitioning_table) };
static const struct names launches = { NAMES_OF(launch_table) };

/* An operand, by its position or by the tag before it. */
struct operand {
    /* Without one, the comment leaves the operand out. */
    const char *label;
    /* Of the node that it refers to. */
    enum role role;
    const struct names *names;
    bool is_hex;
};

static const struct operand resources[] = {
    { "SRVs", SRVS }, { "UAVs", UAVS }, { "CBVs", CBVS }, { "samplers", SAMPLERS }
};
static const struct operand srv[] = { [8] = { NULL, VIEW_TAGS } };
static const struct operand uav[] = { [10] = { NULL, VIEW_TAGS } };
static const struct operand cbv[] = { [7] = { NULL, CBV_TAGS } };
static const struct operand view_tags[] = {
    { "element type", .names = &components },
    { "stride" },
    { "feedback type" },
    { "64-bit atomics" },
    { "reordercoherent" },
};
static const struct operand cbv_tags[] = { { "tbuffer" } };
static const struct operand entry[] = {
    { "entry function" },         { "name" },
    { "signatures", SIGNATURES }, { "resources", RESOURCES },
    { "properties", ENTRY_TAGS },
};
static const struct operand entry_tags[] = {
    { "shader flags", .is_hex = true },
    { "geometry state", GEOMETRY },
    { "domain state", DOMAIN_STATE },
    { "hull state", HULL },
    { "threads", THREADS },
    { "auto binding space" },
    { "payload bytes" },
    { "attribute bytes" },
    { "stage", .names = &shader_kind_names },
    { "mesh state", MESH },
    { "amplification state", AMPLIFICATION },
    { "wave size", WAVE_SIZE },
    { "root signature" },
    { "launch", .names = &launches },
    { "program entry" },
    { "node ID" },
    { "local root table" },
    { "shares input of" },
    { "dispatch grid" },
    { "max recursion" },
    { "node inputs" },
    { "node outputs" },
    { "max dispatch grid" },
    { "wave sizes", WAVE_SIZE },
};
static const struct operand signatures[] = { { "inputs", INPUTS },
                                             { "outputs", OUTPUTS },
                                             { "patch constants or primitives", PATCH_CONSTANTS } };
static const struct operand element[] = { [10] = { NULL, ELEMENT_TAGS } };
static const struct operand element_tags[] = {
    { "stream" }, { "symbol" }, { "indexed mask", .is_hex = true }, { "used mask", .is_hex = true }
};
static const struct operand geometry[] = {
    { "input", .names = &input_primitive_names },
    { "max vertices" },
    { "stream mask", .is_hex = true },
    { "output", .names = &topology_names },
    { "instances" },
};
static const struct operand domain[] = { { "domain", .names = &tessellator_domain_names },
                                         { "input control points" } };
static const struct operand hull[] = {
    { "patch constant function" },
    { "input control points" },
    { "output control points" },
    { "domain", .names = &tessellator_domain_names },
    { "partitioning", .names = &partitionings },
    { "output", .names = &tessellator_output_names },
    { "max factor" },
};
static const struct operand mesh[] = {
    { "threads", THREADS }, { "max vertices" },
    { "max primitives" },   { "output", .names = &mesh_topology_names },
    { "payload bytes" },
};
static const struct operand amplification[] = { { "threads", THREADS }, { "payload bytes" } };
static const struct operand wave_size[] = { { "wave size" }, { "up to" }, { "preferred" } };

#define OPERANDS(table) .operands = (table), .count = COUNT_OF(table)

static const struct meaning {
    /* The comment of a list. With a `separator`, the list's numbers follow. */
    const char *title;
    const char *separator;
    enum role item;
    const struct operand *operands;
    size_t count;
    bool has_tags;
} meanings[ROLE_COUNT] = {
    [DXIL_VERSION] = { "DXIL ", "." },
    [VALIDATOR_VERSION] = { "validator ", "." },
    [THREADS] = { "threads ", "x" },
    [SRVS] = { "the SRVs", .item = SRV },
    [UAVS] = { "the UAVs", .item = UAV },
    [CBVS] = { "the CBVs", .item = CBV },
    [SAMPLERS] = { "the samplers", .item = SAMPLER },
    [INPUTS] = { "the inputs", .item = ELEMENT },
    [OUTPUTS] = { "the outputs", .item = ELEMENT },
    [PATCH_CONSTANTS] = { "the patch constants or primitives", .item = ELEMENT },
    [RESOURCES] = { OPERANDS(resources) },
    [SRV] = { OPERANDS(srv) },
    [UAV] = { OPERANDS(uav) },
    [CBV] = { OPERANDS(cbv) },
    [VIEW_TAGS] = { OPERANDS(view_tags), .has_tags = true },
    [CBV_TAGS] = { OPERANDS(cbv_tags), .has_tags = true },
    [ENTRY] = { OPERANDS(entry) },
    [ENTRY_TAGS] = { OPERANDS(entry_tags), .has_tags = true },
    [SIGNATURES] = { OPERANDS(signatures) },
    [ELEMENT] = { OPERANDS(element) },
    [ELEMENT_TAGS] = { OPERANDS(element_tags), .has_tags = true },
    [GEOMETRY] = { OPERANDS(geometry) },
    [DOMAIN_STATE] = { OPERANDS(domain) },
    [HULL] = { OPERANDS(hull) },
    [MESH] = { OPERANDS(mesh) },
    [AMPLIFICATION] = { OPERANDS(amplification) },
    [WAVE_SIZE] = { OPERANDS(wave_size) },
};

/* The null metadata if `node` is no tuple, or has no such operand. */
static const struct dxil_metadata *operand_at(const struct dxil_module *module,
                                              const struct dxil_metadata *node, size_t index)
{
    const bool exists = node->kind == DXIL_METADATA_TUPLE && index < node->count;
    return dxil_metadata(module, exists ? (dxil_metadata_id)node->fields[index] : 0);
}

static bool is_integer(const struct dxil_module *module, const struct dxil_metadata *operand,
                       uint64_t *value)
{
    return operand->kind == DXIL_METADATA_VALUE &&
           dxil_integer_value(module, operand->value, value);
}

/* Zero if the operand is no integer. */
static uint64_t number_at(const struct dxil_module *module, const struct dxil_metadata *node,
                          size_t index)
{
    uint64_t value = 0;
    return is_integer(module, operand_at(module, node, index), &value) ? value : 0;
}

/* NULL for a tag itself, and for an operand that the meaning does not describe. */
static const struct operand *describe(const struct dxil_module *module,
                                      const struct meaning *meaning,
                                      const struct dxil_metadata *node, size_t index)
{
    uint64_t key = index;
    if (meaning->has_tags &&
        (index % 2 == 0 || !is_integer(module, operand_at(module, node, index - 1), &key)))
        return NULL;
    return key < meaning->count ? &meaning->operands[key] : NULL;
}

/* No role leads back to itself, so this recursion is a few calls deep. */
static void assign(struct printer *printer, dxil_metadata_id id, enum role role)
{
    const struct dxil_metadata *const node = dxil_metadata(printer->module, id);
    if (role == NO_ROLE || node->kind != DXIL_METADATA_TUPLE || printer->roles[id] >> role & 1)
        return;
    printer->roles[id] |= UINT32_C(1) << role;
    for (size_t i = 0; i < node->count; i++) {
        const struct operand *const operand = describe(printer->module, &meanings[role], node, i);
        assign(printer, (dxil_metadata_id)node->fields[i],
               operand ? operand->role : meanings[role].item);
    }
}

void find_roles(struct printer *printer)
{
    static const struct name roots[] = {
        { "dx.version", DXIL_VERSION },
        { "dx.valver", VALIDATOR_VERSION },
        { "dx.resources", RESOURCES },
        { "dx.entryPoints", ENTRY },
    };
    _Static_assert(ROLE_COUNT <= 32, "a node has a bit for each role");
    printer->roles = NEW_ARRAY(printer->module->arena, uint32_t, printer->module->metadata.count);
    for (size_t i = 0; i < COUNT_OF(roots); i++) {
        const struct dxil_named_metadata *const root =
            dxil_find_named(printer->module, roots[i].text);
        for (size_t k = 0; root && k < root->operands.count; k++)
            assign(printer, root->operands.items[k], (enum role)roots[i].value);
    }
}

static void put_labelled(struct printer *printer, const char *label, uint64_t value)
{
    put(printer, label);
    put_unsigned(printer, value);
}

static bool find_tag(const struct dxil_module *module, const struct dxil_metadata *tags,
                     uint64_t tag, uint64_t *value)
{
    for (size_t i = 0; i < tags->count && i < MOST_TAG_OPERANDS; i += 2)
        if (number_at(module, tags, i) == tag &&
            is_integer(module, operand_at(module, tags, i + 1), value))
            return true;
    return false;
}

/* As in "RWTexture2D<unorm float>". */
static void put_view_type(struct printer *printer, const struct dxil_metadata *view, bool is_uav)
{
    const struct dxil_module *const module = printer->module;
    const uint64_t kind = number_at(module, view, 6);
    const struct dxil_metadata *const tags = operand_at(module, view, is_uav ? 10 : 8);
    uint64_t value = 0;
    put(printer, is_uav && number_at(module, view, 7) ? ", globallycoherent " : ", ");
    if (is_uav && kind <= KIND_STRUCTURED_BUFFER)
        put(printer, number_at(module, view, 9) ? "RasterizerOrdered" : "RW");
    if (kind == KIND_TYPED_BUFFER || kind == KIND_RAW_BUFFER)
        put(printer, kind == KIND_RAW_BUFFER ? "ByteAddressBuffer" : "Buffer");
    else
        put_word_or_number(printer, &resource_kind_names, kind);
    if (find_tag(module, tags, TAG_ELEMENT_TYPE, &value))
        put_word(printer, "<", &components, value, ">");
    if (find_tag(module, tags, TAG_STRIDE, &value))
        put_labelled(printer, ", stride ", value);
    if (is_uav && number_at(module, view, 8))
        put(printer, ", counter");
    if (!is_uav && number_at(module, view, 7))
        put_labelled(printer, ", samples ", number_at(module, view, 7));
}

static void put_resource(struct printer *printer, const struct dxil_metadata *resource,
                         enum resource_class resource_class)
{
    const struct dxil_module *const module = printer->module;
    const char letter[] = { resource_class_letter(resource_class), '\0' };
    const uint32_t first = (uint32_t)number_at(module, resource, 4);
    const uint32_t count = (uint32_t)number_at(module, resource, 5);
    put(printer, resource_class_name(resource_class));
    put(printer, " ");
    if (first == UINT32_MAX) {
        put(printer, "without a register");
    } else {
        put_labelled(printer, letter, first);
        put(printer, count == UINT32_MAX ? "..unbounded" : count > 1 ? ".." : "");
        if (count > 1 && count < UINT32_MAX)
            put_labelled(printer, letter, (uint64_t)first + count - 1);
        put_labelled(printer, ", space ", number_at(module, resource, 3));
    }
    if (resource_class == CLASS_CBV) {
        put_labelled(printer, ", ", number_at(module, resource, 6));
        put(printer, " bytes");
    } else if (resource_class == CLASS_SAMPLER) {
        put(printer, number_at(module, resource, 6) == 1 ? ", comparison" : "");
    } else {
        put_view_type(printer, resource, resource_class == CLASS_UAV);
    }
}

/* As in "element 1: TEXCOORD0, float2, register 1.xy, linear". The code uses that first number. */
static void put_element(struct printer *printer, const struct dxil_metadata *node)
{
    const struct dxil_module *const module = printer->module;
    const struct dxil_metadata *const name = operand_at(module, node, 1);
    const uint64_t rows = number_at(module, node, 6);
    const uint8_t columns = (uint8_t)number_at(module, node, 7);
    const uint32_t first_row = (uint32_t)number_at(module, node, 8);
    put_labelled(printer, "element ", number_at(module, node, 0));
    put(printer, ": ");
    if (name->kind == DXIL_METADATA_STRING)
        put_escaped(printer, name->string);
    put_unsigned(printer, number_at(module, operand_at(module, node, 4), 0));
    put_word(printer, ", ", &components, number_at(module, node, 2), "");
    if (columns > 1)
        put_unsigned(printer, columns);
    if (rows > 1) {
        put_labelled(printer, "[", rows);
        put(printer, "]");
    }
    if (first_row != UINT32_MAX) {
        put_labelled(printer, ", register ", first_row);
        put(printer, ".");
        put_span(printer,
                 span_slice(span_of("xyzw"), (uint8_t)number_at(module, node, 9), columns));
    }
    put_word(printer, ", ", &interpolations, number_at(module, node, 5), "");
}

/* Each operand's label, and its value if that is an integer. */
static void put_described(struct printer *printer, const struct meaning *meaning,
                          const struct dxil_metadata *node, const char *before)
{
    for (size_t i = 0; i < node->count; i++) {
        const struct operand *const operand = describe(printer->module, meaning, node, i);
        if (!operand)
            continue;
        put(printer, before);
        put(printer, operand->label);
        before = ", ";
        uint64_t value = 0;
        if (!is_integer(printer->module, operand_at(printer->module, node, i), &value))
            continue;
        put(printer, operand->is_hex ? " 0x" : " ");
        if (operand->is_hex)
            put_hex(printer, value, 1);
        else
            put_word_or_number(printer, operand->names, value);
    }
}

static void put_role(struct printer *printer, const struct dxil_metadata *node, enum role role,
                     const char *before)
{
    const struct meaning *const meaning = &meanings[role];
    const bool is_resource = role >= SRV && role <= SAMPLER;
    if (!is_resource && role != ELEMENT && !meaning->title) {
        put_described(printer, meaning, node, before);
        return;
    }
    put(printer, before);
    if (is_resource)
        put_resource(printer, node, (enum resource_class)(role - SRV));
    else if (role == ELEMENT)
        put_element(printer, node);
    else
        put(printer, meaning->title);
    for (size_t i = 0; meaning->separator && i < node->count; i++)
        put_labelled(printer, i > 0 ? meaning->separator : "", number_at(printer->module, node, i));
}

void put_node_comment(struct printer *printer, dxil_metadata_id id)
{
    const size_t start = printer->out->size;
    for (enum role role = NO_ROLE; printer->roles[id] >> role != 0; role++)
        if (printer->roles[id] >> role & 1)
            put_role(printer, dxil_metadata(printer->module, id), role,
                     printer->out->size == start ? "  ; " : "; also ");
}
