/*
 * What a module's dx.* metadata says about the shader: its target, entry points, signatures and
 * resources. It needs no function bodies, so it reads STAT's module too.
 *
 * Metadata is untrusted. Each reader here records the first thing that is missing or malformed as
 * a problem, leaves zeros in its place, and goes on with the rest. Values are not checked against
 * D3D12's rules, so an enum member may hold any number.
 */
#ifndef DXCY_CODE_DXIL_SHADER_SHADER_H
#define DXCY_CODE_DXIL_SHADER_SHADER_H

#include "code/dxil/model/module.h"
#include "d3d/resource_names.h"
#include "d3d/shader_kind.h"

struct dxil_problem {
    /* NULL if there is none. As in "the stage in !dx.shaderModel is an integer, not a string". */
    const char *message;
    /* The node that is wrong. If that is 0, `root` may name the named metadata that is. */
    dxil_metadata_id node;
    const char *root;
};

struct dxil_version {
    uint32_t major;
    uint32_t minor;
};

/* dx.shaderModel, dx.version and dx.valver. */
struct dxil_target {
    /* SHADER_INVALID after a problem with dx.shaderModel. */
    enum shader_kind stage;
    /* The minor version of lib_6_x is 15. */
    struct dxil_version shader_model;
    struct dxil_version dxil;
    /* 1.0 if the module names none. 0.0 means "not to be validated", and has the newest formats. */
    struct dxil_version validator;
    bool names_validator;
    /* That of dx.shaderModel. */
    dxil_metadata_id node;
};

/* Whether the module is for a validator older than 1.`minor`. */
static inline bool dxil_validator_before(const struct dxil_target *target, uint32_t minor)
{
    return target->validator.major == 1 && target->validator.minor < minor;
}

/* The scalar types of signature elements and constant buffer members. */
enum dxil_component {
    DXIL_COMPONENT_INVALID,
    DXIL_COMPONENT_BOOL,
    DXIL_COMPONENT_I16,
    DXIL_COMPONENT_U16,
    DXIL_COMPONENT_I32,
    DXIL_COMPONENT_U32,
    DXIL_COMPONENT_I64,
    DXIL_COMPONENT_U64,
    DXIL_COMPONENT_F16,
    DXIL_COMPONENT_F32,
    DXIL_COMPONENT_F64,
    DXIL_COMPONENT_SNORM_F16,
    DXIL_COMPONENT_UNORM_F16,
    DXIL_COMPONENT_SNORM_F32,
    DXIL_COMPONENT_UNORM_F32,
    DXIL_COMPONENT_SNORM_F64,
    DXIL_COMPONENT_UNORM_F64,
    DXIL_COMPONENT_PACKED_I8,
    DXIL_COMPONENT_PACKED_U8,
};

/* Entry points, signature elements and resources end in a list of tags, each with its value. */
enum dxil_entry_tag {
    DXIL_TAG_FLAGS = 0,
    DXIL_TAG_GEOMETRY = 1,
    DXIL_TAG_DOMAIN = 2,
    DXIL_TAG_HULL = 3,
    DXIL_TAG_THREADS = 4,
    DXIL_TAG_PAYLOAD = 6,
    DXIL_TAG_ATTRIBUTES = 7,
    DXIL_TAG_STAGE = 8,
    DXIL_TAG_MESH = 9,
    DXIL_TAG_AMPLIFICATION = 10,
    DXIL_TAG_WAVE_SIZE = 11,
    DXIL_TAG_ROOT_SIGNATURE = 12,
    DXIL_TAG_LAUNCH = 13,
    DXIL_TAG_WAVE_RANGE = 23,
    DXIL_TAG_SHARED_LIMIT = 24,
};

enum dxil_element_tag {
    DXIL_TAG_STREAM = 0,
    DXIL_TAG_DYNAMIC_MASK = 2,
    DXIL_TAG_USAGE_MASK = 3,
};

enum dxil_resource_tag {
    DXIL_TAG_TBUFFER = 0,
    DXIL_TAG_ELEMENT_TYPE = 0,
    DXIL_TAG_STRIDE = 1,
    DXIL_TAG_FEEDBACK = 2,
    DXIL_TAG_ATOMIC64 = 3,
    DXIL_TAG_REORDER = 4,
};

/* A scalar, vector, array or matrix in a signature. */
struct dxil_element {
    /* The semantic without its index, as in "TEXCOORD". */
    struct span name;
    /* The semantic index of each row. */
    LIST_OF(uint32_t) indices;
    /* An enum dxil_semantic: see semantics.h. */
    uint32_t semantic;
    /* An enum dxil_component. */
    uint32_t component;
    /* A D3D_INTERPOLATION_MODE. */
    uint32_t interpolation;
    uint32_t rows;
    uint32_t columns;
    /* False for a value with no register, such as SV_Depth. Its start is then meaningless. */
    bool is_allocated;
    uint32_t start_row;
    uint32_t start_column;
    uint32_t stream;
    /* The components that the code indexes dynamically, and uses at all. Bit 0 is start_column. */
    uint32_t dynamic_mask;
    uint32_t usage_mask;
    /* For messages. */
    dxil_metadata_id node;
};

enum dxil_signature_kind {
    DXIL_INPUTS,
    DXIL_OUTPUTS,
    /* The patch constants of a hull or domain shader, or a mesh shader's per-primitive outputs. */
    DXIL_PATCH,
    DXIL_SIGNATURE_KINDS,
};

/* For messages, as in "the input signature". */
static inline const char *dxil_signature_noun(enum dxil_signature_kind kind)
{
    if (kind == DXIL_PATCH)
        return "patch constant or primitive";
    return kind == DXIL_INPUTS ? "input" : "output";
}

struct dxil_signature {
    LIST_OF(struct dxil_element) elements;
};

/* The bits of dxil_entry.flags that are not just a feature of SFI0. */
#define DXIL_FLAG_LOW_PRECISION (UINT64_C(1) << 5)
#define DXIL_FLAG_VIEW_ID (UINT64_C(1) << 21)
/* 16-bit types are half and int16_t, not min16float and min16int. */
#define DXIL_FLAG_NATIVE_16_BITS (UINT64_C(1) << 23)

struct dxil_entry {
    dxil_metadata_id node;
    /* As in HLSL. The function's own name is mangled in a library. */
    struct span name;
    /* 0 in a library's first entry, and in a hull shader that passes its control points through. */
    dxil_value function;
    enum shader_kind stage;
    uint64_t flags;
    /* The list of tags and values, or 0. `flags` is its operand `flags_index`, unless that is 0. */
    dxil_metadata_id properties;
    uint32_t flags_index;
    /* For messages: the properties that are nodes. `state` is that of the stage. Each may be 0. */
    dxil_metadata_id state;
    dxil_metadata_id threads_node;
    dxil_metadata_id wave_size_node;
    struct dxil_signature signatures[DXIL_SIGNATURE_KINDS];

    /* The rest is zero where the stage has no such property. */
    uint32_t threads[3];
    /* The greatest is 0 unless the shader takes a range of wave sizes. */
    uint32_t least_wave_size;
    uint32_t greatest_wave_size;
    uint32_t preferred_wave_size;
    uint32_t input_primitive;
    /* A geometry shader's D3D_PRIMITIVE_TOPOLOGY; a mesh shader's 1 for lines, 2 for triangles. */
    uint32_t output_topology;
    uint32_t stream_mask;
    uint32_t max_vertices;
    uint32_t max_primitives;
    uint32_t input_control_points;
    uint32_t output_control_points;
    uint32_t domain;
    uint32_t tessellator_output;
    uint32_t instance_count;
    uint32_t partitioning;
    /* The bits of a float. */
    uint32_t max_tess_factor;
    /* Of a mesh or amplification shader, or of a ray. */
    uint32_t payload_bytes;
    uint32_t attribute_bytes;
    /* How a node is launched: 1 broadcasting, 2 coalescing, 3 thread. */
    uint32_t launch;
    /* A hull shader's patch constant function. */
    dxil_value patch_function;
    /* How many bytes of groupshared memory it may use. 0 unless it states that. */
    uint32_t group_shared_limit;
    /* The data of an RTS0 part, if an entry of a library has a root signature. */
    struct span root_signature;
};

struct dxil_resource {
    dxil_metadata_id node;
    uint32_t id;
    /* Its variable in a library. Elsewhere mostly `undef`. */
    dxil_value symbol;
    /* Empty if reflection was stripped from the module. */
    struct span name;
    /* What its symbol points at, such as a constant buffer's struct or an array. 0 if none. */
    dxil_type_id type;
    uint32_t space;
    /* All ones in a library's resource that has no register yet. */
    uint32_t first_register;
    /* All ones for an unbounded array. */
    uint32_t count;
    /* One of resource_kind_names. */
    uint32_t kind;
    /* A constant buffer's size in bytes. */
    uint32_t size;
    /* An enum dxil_component, for the elements of a texture or a typed buffer. */
    uint32_t component;
    /* A structured buffer's, in bytes. */
    uint32_t stride;
    uint32_t sample_count;
    /* 0 by default, 1 for a comparison sampler, 2 for a mono one. */
    uint32_t sampler_mode;
    /* A feedback texture's: 0 for MinMip, 1 for MipRegionUsed. */
    uint32_t feedback_type;
    /* The list of tags and values, or 0. */
    dxil_metadata_id properties;
    bool is_globally_coherent;
    bool is_reorder_coherent;
    bool is_rasterizer_ordered;
    bool has_counter;
    bool is_used_by_atomic64;
};

struct dxil_resources {
    LIST_OF(struct dxil_resource) list;
};

struct dxil_shader {
    const struct dxil_module *module;
    struct dxil_target target;
    /* The first of dx.entryPoints. In a library it has no function, and only its flags count. */
    struct dxil_entry main;
    /* The others: a library's shaders. Its plain exported functions are not entry points. */
    LIST_OF(struct dxil_entry) library_entries;
    struct dxil_resources resources[CLASS_COUNT];
    /* dx.viewIdState: which outputs depend on which inputs, and on SV_ViewID. */
    LIST_OF(uint32_t) view_id_state;
    dxil_metadata_id view_id_node;
    /* dx.rootSignature, as the data of an RTS0 part. A finished shader has moved it there. */
    struct span root_signature;
    struct dxil_problem problem;
};

/* The results borrow from the module. */
struct dxil_target dxil_read_target(struct arena *arena, const struct dxil_module *module,
                                    struct dxil_problem *problem);
const struct dxil_shader *dxil_read_shader(struct arena *arena, const struct dxil_module *module);

#endif
