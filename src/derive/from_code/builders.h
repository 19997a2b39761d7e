/* The models of the parts, from a shader whose metadata was read without a problem. */
#ifndef DXCY_DERIVE_FROM_CODE_BUILDERS_H
#define DXCY_DERIVE_FROM_CODE_BUILDERS_H

#include "derive/from_code/from_code.h"
#include "parts/psv/pipeline_state.h"

struct tuple_reader;

/* The order of the resources in PSV0 and in RDAT. */
extern const enum resource_class resource_class_order[CLASS_COUNT];

static inline uint32_t upper_bound_of(const struct dxil_resource *resource)
{
    return resource->count == UINT32_MAX ? UINT32_MAX
                                         : resource->first_register + resource->count - 1;
}

/*
 * Rows can tie, as TEXCOORD0 and TEXCOORD1 do when they share a register. DXC sorts with std::sort,
 * so the order of ties depends on its C++ library. Microsoft's keeps them as declared in up to 32
 * rows, and GNU's in up to 16. D3D12 takes any order, but the validator compares bytes.
 * The rows' `name_slot` stands for the name offset.
 */
void sort_rows(struct arena *arena, struct io_signature *signature, bool imitates_gnu);

/* The first thing about a signature that ISG1 and PSV0 have no room or no value for. */
struct dxil_problem signature_problem(struct arena *arena, const struct dxil_entry *entry,
                                      enum dxil_signature_kind kind);
/* The enum component_type that both of those give an element. */
uint8_t signature_component_type(const struct dxil_target *target,
                                 const struct dxil_element *element);

/* NULL after a problem, which the signatures must not have. */
struct pipeline_state *pipeline_state_from_code(struct arena *arena,
                                                const struct dxil_shader *shader,
                                                struct expected_part *part);
/* Sets what the system values in an entry point's signatures say of its stage. */
void note_signatures(const struct dxil_entry *entry, struct stage_info *info);

/* `subobjects` count unless the module has its own. NULL after a problem. */
struct runtime_data *runtime_data_from_code(struct arena *arena, const struct dxil_shader *shader,
                                            subobject_list subobjects,
                                            struct dxil_problem *problem);
subobject_list subobjects_from_code(struct tuple_reader *reader);
/* Give the function its `node`, or its row of the experimental tables, with their flags. */
void node_from_code(struct tuple_reader *reader, const struct dxil_entry *entry,
                    struct library_function *function);
void stage_from_code(struct arena *arena, const struct dxil_entry *entry,
                     uint32_t group_shared_size, struct library_function *function);

#endif
