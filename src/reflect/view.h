/*
 * What an application needs to know about a shader, in the same terms whichever compiler made it
 * and whichever parts were stripped. The reflection report, the lint and the diff all use it.
 */
#ifndef DXCY_REFLECT_VIEW_H
#define DXCY_REFLECT_VIEW_H

#include "base/dictionary.h"
#include "container/container.h"
#include "d3d/resource_names.h"
#include "d3d/shader_kind.h"

/* A uint64_t that the container does not tell. Text that it does not tell is empty, or NULL. */
#define VIEW_UNKNOWN UINT64_MAX
/* The `count` of a resource array that has no bound. */
#define VIEW_UNBOUNDED UINT32_MAX
/* The register or space of a library's resource that gets them only when it is linked. */
#define VIEW_UNASSIGNED UINT32_MAX

enum view_answer {
    ANSWER_UNKNOWN,
    ANSWER_NO,
    ANSWER_YES,
};

static inline enum view_answer answer_of(bool is_true)
{
    return is_true ? ANSWER_YES : ANSWER_NO;
}

/* One row of an input, output or patch constant signature. */
struct view_element {
    /* The semantic: TEXCOORD3 has the name TEXCOORD and the index 3. */
    struct span name;
    uint32_t index;
    /* As in "Position". NULL for a semantic of the user's own. */
    const char *system_value;
    /* The HLSL type, as in "float3", and that of its components, as in "float". */
    const char *type;
    const char *scalar;
    /* VIEW_UNKNOWN for a value that has no register, such as SV_Depth. */
    uint64_t register_number;
    /* Bit 0 is x, and bit 3 is w. */
    uint8_t components;
    /* Those of an input that the shader always reads; those of an output that it never writes. */
    uint8_t exclusive_mask;
    uint32_t stream;
};

enum signature_role {
    ROLE_INPUTS,
    ROLE_OUTPUTS,
    /* A hull shader's patch constant outputs, a domain shader's inputs, or a mesh's primitives. */
    ROLE_PATCH_CONSTANTS,
    ROLE_COUNT,
};

/* "Inputs", "Outputs" and "PatchConstants". */
extern const char *const signature_keys[ROLE_COUNT];

struct view_signature {
    bool is_known;
    /* The part whose Parameters these are, in order. NULL if they come from a module. */
    const struct part *part;
    LIST_OF(struct view_element) list;
};

/* Where a dump shows a binding: item `index` of the list `key` in the body of `part`. */
struct view_origin {
    const struct part *part;
    /* NULL for a module's binding, which is in its metadata. */
    const char *key;
    size_t index;
};

struct view_members {
    LIST_OF(struct view_member) list;
};

struct view_binding {
    struct span name;
    enum resource_class binding_class;
    /* As in "Texture2D" or "StructuredBuffer": one of resource_kind_names. */
    const char *kind;
    uint32_t first_register;
    uint32_t space;
    uint32_t count;
    /* A texture or a typed buffer, whose descriptor holds a format. */
    bool is_typed;
    bool has_counter;
    /* Whether a sampler is a SamplerComparisonState. */
    enum view_answer is_comparison;
    /* A structured buffer's, in bytes. Otherwise 0. */
    uint32_t stride;
    /* Of a texture or typed buffer, as in "unorm float". Stripped code still tells it. */
    const char *component_type;
    /* The T of Texture2D<T> or StructuredBuffer<T>, and its members if it is a structure. */
    struct span element_type;
    struct view_members members;
    /* Reflection lists it, but the code does not use it. */
    bool is_unused;
    /* For a constant buffer in fxc's code, the bytes that its dcl_ instruction covers. Else 0. */
    uint64_t declared_bytes;
    /* Its contents, if it is a constant buffer or a texture buffer. */
    const struct view_buffer *buffer;
    struct view_origin origin;
};

struct view_member {
    struct span name;
    /* The HLSL type, as in "float4", "row_major float3x4" or "Light[8]". */
    struct span type;
    /*
     * From the start of the buffer, or of a structured buffer's element. The members of an array of
     * structures are those of its first.
     */
    uint64_t offset;
    uint64_t size;
    /* In a structured buffer, its offset is a multiple of this. */
    uint32_t alignment;
    enum view_answer is_used;
    /* A list with a number for each 32-bit word, or NULL if the source gave no default. */
    struct node *default_value;
    struct view_members members;
};

struct view_buffer {
    /* In bytes, a multiple of 16. */
    uint64_t size;
    /* Empty if reflection was stripped. */
    struct view_members members;
};

/* What only some stages have. describe.c says which, and gives the keys. */
enum view_property {
    PROPERTY_INPUT_PRIMITIVE,
    PROPERTY_DOMAIN,
    PROPERTY_PARTITIONING,
    PROPERTY_GEOMETRY_TOPOLOGY,
    PROPERTY_HULL_TOPOLOGY,
    PROPERTY_MESH_TOPOLOGY,
    PROPERTY_INPUT_CONTROL_POINTS,
    PROPERTY_OUTPUT_CONTROL_POINTS,
    /* The bits of a float. */
    PROPERTY_MAX_TESS_FACTOR,
    PROPERTY_MAX_VERTICES,
    PROPERTY_MAX_PRIMITIVES,
    PROPERTY_INSTANCES,
    PROPERTY_PAYLOAD_SIZE,
    PROPERTY_ATTRIBUTE_SIZE,
    PROPERTY_LAUNCH_MODE,
    /* Both are 0 if the shader takes any wave size. */
    PROPERTY_MIN_WAVE_SIZE,
    PROPERTY_MAX_WAVE_SIZE,
    PROPERTY_COUNT,
};

struct view_number {
    bool is_known;
    uint64_t value;
};

struct shader_view {
    /* SHADER_INVALID if it is not known. An export that is a plain function has SHADER_LIBRARY. */
    enum shader_kind stage;
    /* The shader model. Both are 0 if it is not known. */
    uint8_t major;
    uint8_t minor;
    /* The entry point's name; for an export, the function's name as the source has it. */
    struct span entry;
    /* All 0 for a stage that has no thread groups. */
    uint32_t threads[3];
    struct view_number properties[PROPERTY_COUNT];
    /* The bits of SFI0. */
    struct view_number features;
    /* The digest in HASH, or else the container's own hash. Empty if it is not signed either. */
    struct span hash;
    struct view_signature signatures[ROLE_COUNT];
    /* False if no readable part lists the bindings. */
    bool has_bindings;
    /* Constant buffers, samplers, SRVs, then UAVs; each class by space and register. */
    LIST_OF(struct view_binding) bindings;
    /* A library's functions. Each has the bindings that it uses, and no exports. */
    LIST_OF(struct shader_view) exports;
    /* Types that nest too deeply, or are repeated too often, left the view incomplete. */
    bool is_cut_short;
    /* Why the code told less than it should, and the part that holds it. Otherwise NULL. */
    const char *problem;
    const struct part *problem_part;
};

/*
 * Describes the shader in a container that was examined, and decodes the parts that it needs. It
 * reports nothing: what a missing or damaged part would have told stays unknown. False if the
 * container holds no shader at all. The view borrows from the container.
 */
bool shader_view_of(struct arena *arena, const struct container *container,
                    struct shader_view *view);

/*
 * The same, but the stage and the bindings are those that D3D12 checks against a root signature.
 * PSV0 wins over a module, fxc's code wins over an RDEF that lacks some of its bindings, and
 * `tex[0]` and `tex[1]` stay two bindings.
 */
bool runtime_view_of(struct arena *arena, const struct container *container,
                     struct shader_view *view);

/* Only what the code declares, without the copies for reflection. False if it cannot be read. */
bool code_view_of(struct arena *arena, const struct container *container, struct shader_view *view);

/* Whether the code has a binding that the container's view lacks, or other strides or limits. */
bool view_is_stale(struct arena *arena, const struct container *container,
                   const struct shader_view *view);

/* The view as the tree that the reflection report prints, added to the entries of `map`. */
void view_describe(struct arena *arena, const struct shader_view *view, struct node *map);

/* In sorted bindings, the one that has the first register of `wanted`, or NULL. */
const struct view_binding *view_binding_at(const struct shader_view *view,
                                           const struct view_binding *wanted);
bool view_is_kind(const struct view_binding *binding, enum resource_kind kind);

/* For signature_find(). */
struct dictionary signature_index(struct arena *arena, const struct view_signature *signature);
/* The first row with that semantic, in any letter case, and that stream. NULL if there is none. */
const struct view_element *signature_find(const struct view_signature *signature,
                                          const struct dictionary *index,
                                          const struct view_element *wanted);

const char *property_key(enum view_property property);
/* Does nothing unless the view's stage has that property. */
void view_set_property(struct shader_view *view, enum view_property property, uint32_t value);
/* Its number or name. NULL if it is not known. */
const char *property_text(struct arena *arena, const struct shader_view *view,
                          enum view_property property);
/* As in "WaveOps", or "0x400000000" for a bit that has no name. */
const char *feature_text(struct arena *arena, uint64_t bit);

/* A report's values: null for empty text, for NULL and for VIEW_UNKNOWN. */
struct node *text_or_null(struct arena *arena, struct span text);
struct node *string_or_null(struct arena *arena, const char *text);
struct node *number_or_null(struct arena *arena, uint64_t number);

/* As in "Pixel" and "6.0". NULL if they are not known. */
const char *view_stage_text(const struct shader_view *view);
const char *view_model_text(struct arena *arena, const struct shader_view *view);
/* As in "register 1.zw". NULL if it has none. */
const char *element_place(struct arena *arena, const struct view_element *element);
/* As in "xyz". */
const char *components_text(struct arena *arena, uint8_t components);

#endif
