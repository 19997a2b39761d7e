/*
 * Facts about a shader's code: its dx.op calls, what each handle is, which function calls which,
 * and the shader flags that all this needs. dxil_analyze() finds them once, in linear time.
 *
 * The module may break any rule of DXIL. Where a fact cannot be told, the answer is "none".
 */
#ifndef DXCY_CODE_DXIL_ANALYSIS_ANALYSIS_H
#define DXCY_CODE_DXIL_ANALYSIS_ANALYSIS_H

#include "code/dxil/analysis/flags.h"
#include "code/dxil/analysis/graph.h"
#include "code/dxil/operations.h"
#include "d3d/resource_names.h"

/* An instruction of the module. */
struct dxil_site {
    /* An index of the module's `globals`, or 0 for no instruction. */
    uint32_t function;
    uint32_t instruction;
};

struct dxil_function_facts {
    /* NULL unless it is the function of an entry point, or the patch constant function of one. */
    const struct dxil_entry *entry;
    bool is_patch_function;
    /* The stages of the entry points that reach it, as a set of DXIL_STAGE(). */
    uint32_t stages;
    /*
     * The shader flags that its own code needs, and its signatures if it is an entry point, as the
     * module's validator version counts them. `flags` adds those of all that it calls.
     */
    uint64_t own_flags;
    uint64_t flags;
    /* For dxil_origin_of(). */
    dxil_value *origins;
};

struct dxil_analysis {
    const struct dxil_shader *shader;
    const struct dxil_module *module;
    /* By the index of each global. Only those of functions with a body are filled in. */
    struct dxil_function_facts *functions;

    /*
     * What each function calls, and which variables it names. The first nodes are the globals, by
     * index. The rest are the constants, since a constant expression may stand between the two.
     */
    struct graph references;
    /* Its `order` has callees before their callers. */
    struct graph_components components;

    /* The value that the entry point's flags must have. Its free bits are the stated ones. */
    uint64_t flags;
    /* By bit: the first instruction that needs the flag. None if only the metadata does. */
    struct dxil_site first_needs[DXIL_FLAG_COUNT];
    /* By the position of each UAV: whether a 64-bit atomic operation is known to act on it. */
    bool *is_used_by_atomic64;

    /* For dxil_handle_of(): the records by their symbols' indexes, and by their registers. */
    struct dxil_record *records_by_symbol;
    struct dictionary records_by_binding;
};

const struct dxil_analysis *dxil_analyze(struct arena *arena, const struct dxil_shader *shader);

/*
 * Where a value comes from. For a pointer, that is what its getelementptrs and bitcasts start at.
 * For a struct, such as a handle, it is the first choice of its phis and selects. Any other value
 * is its own origin. 0 if the chain is a cycle. `function` is an index of the module's `globals`.
 */
dxil_value dxil_origin_of(const struct dxil_analysis *analysis, uint32_t function,
                          dxil_value value);

/* calls.c */

struct dxil_call {
    /* NULL unless a dx.op function is called with a known opcode and all its arguments. */
    const struct dxil_operation *operation;
    /* UINT32_MAX without an `operation`. */
    uint32_t opcode;
    /* The opcode is argument 0. */
    const dxil_value *arguments;
    size_t count;
};

struct dxil_call dxil_call_at(const struct dxil_module *module, const struct dxil_body *body,
                              size_t instruction);
/* The call whose result the value is. */
struct dxil_call dxil_call_giving(const struct dxil_module *module, const struct dxil_body *body,
                                  dxil_value value);

/*
 * The limits of the call's operation, narrowed by its arguments: a barrier that syncs a group needs
 * a stage with groups, and a 64-bit atomic needs model 6.6. The call must have an `operation`.
 */
struct dxil_limits dxil_call_limits(const struct dxil_module *module, const struct dxil_body *body,
                                    const struct dxil_call *call);

/* handles.c */

/* A resource of dx.resources. */
struct dxil_record {
    /* NULL for none. */
    const struct dxil_resource *resource;
    enum resource_class resource_class;
};

/* What an operation sees of a resource. */
struct dxil_view {
    enum resource_class resource_class;
    /* An enum resource_kind. KIND_INVALID if nothing is known, and then the rest means nothing. */
    uint32_t kind;
    /* Of a texture or typed buffer: an enum dxil_component, and whether an element has several. */
    uint32_t component;
    bool has_several_components;
    /* Of a constant buffer, and of a structured buffer's element, in bytes. */
    uint32_t size;
    uint32_t stride;
    bool has_counter;
    bool compares;
    bool is_globally_coherent;
    bool is_reorder_coherent;
};

/* The members of a %dx.types.ResBind. */
enum {
    DXIL_BOUND_FIRST,
    DXIL_BOUND_LAST,
    DXIL_BOUND_SPACE,
    DXIL_BOUND_CLASS,
    DXIL_BOUND_MEMBERS,
};

struct dxil_handle {
    /*
     * The call of CreateHandle, or of its kin ForLib, FromBinding or FromHeap. It has no
     * `operation` if the handle comes from anywhere else.
     */
    struct dxil_call maker;
    /* The call of AnnotateHandle that stands between, if any. */
    struct dxil_call annotation;
    /* The resource that `maker` names. FromBinding names one if it has just the same registers. */
    struct dxil_record record;
    /* CreateHandleForLib picks an element of an array of resources. */
    bool is_element;
    /* From the annotation, or else from the record if the maker is CreateHandle or ForLib. */
    struct dxil_view view;
};

/* A phi or select of handles counts as its first choice, as it does for DXC. */
struct dxil_handle dxil_handle_of(const struct dxil_analysis *analysis, uint32_t function,
                                  dxil_value value);
struct dxil_view dxil_view_of(const struct dxil_module *module, struct dxil_record record);

/* The steps of dxil_analyze(), in handles.c, calls.c and flags.c. */

void dxil_index_records(struct arena *arena, struct dxil_analysis *analysis);
struct graph dxil_find_references(struct arena *arena, const struct dxil_module *module);
void dxil_find_flags(struct arena *arena, struct dxil_analysis *analysis);

#endif
