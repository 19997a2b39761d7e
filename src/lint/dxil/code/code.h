/*
 * The rules of DXC's validator for a module's functions, variables and instructions. One walk hands
 * each instruction to a few small passes, which ask code/dxil/analysis for their facts.
 */
#ifndef DXCY_LINT_DXIL_CODE_CODE_H
#define DXCY_LINT_DXIL_CODE_CODE_H

#include "code/dxil/analysis/analysis.h"
#include "code/dxil/analysis/flow.h"
#include "code/dxil/analysis/sizes.h"
#include "code/dxil/print/print.h"
#include "lint/dxil/blame.h"
#include "text/text.h"

/* If `lint` has found faults in the metadata already, the rules that depend on it are left out. */
void lint_dxil_code(struct module_lint *lint, const struct dxil_analysis *analysis);

/* The rest is what the passes share. */

/* `what` needs shader model 6.`model`. */
struct model_need {
    struct site site;
    uint32_t model;
    const char *what;
};

/* What its first call has shown of a dx.op function. */
struct callee {
    /* Empty until then. */
    struct span class_name;
    struct dxil_shape overload;
    bool is_sound;
};

struct code_check {
    struct module_lint *lint;
    struct arena *arena;
    const struct dxil_analysis *analysis;
    const struct dxil_module *module;
    const struct dxil_shader *shader;
    struct dxil_layout *layout;
    /* The N of shader model 6.N. */
    uint32_t model;
    bool is_library;
    bool trusts_metadata;

    /* The function that is being checked. `function` is an index of the module's `globals`. */
    uint32_t function;
    const struct dxil_body *body;
    const struct dxil_function_facts *facts;
    struct dxil_flow flow;
    /* The instruction that is being checked. */
    size_t index;
    const struct dxil_instruction *instruction;
    const dxil_value *operands;
    struct dxil_call call;

    /* Of all that needs a later model, only the first thing that needs the latest is reported. */
    struct model_need newest;
    /* By global. */
    struct callee *callees;
    /* By type: why memory cannot hold a struct, "" if it can, or NULL if nobody has asked. */
    const char **struct_faults;
    /* By UAV: the first call that moves its counter up, and the first that moves it down. */
    struct dxil_site (*counter_calls)[2];
    /* The calls of AnnotateHandle that contradict their resource's record. */
    LIST_OF(struct dxil_site) odd_annotations;
    /* By element of the signature that this function must write: the columns that it has stored. */
    uint32_t *written_columns;
    /* The operation, Coverage or InnerCoverage, that this function has called. Else 0. */
    uint32_t coverage_opcode;
};

static inline struct site here(const struct code_check *check)
{
    return at_instruction(check->function, check->index);
}

static inline struct site argument_here(const struct code_check *check, uint32_t argument)
{
    return at_argument(check->function, check->index, argument);
}

static inline struct site operand_here(const struct code_check *check, dxil_value operand)
{
    return at_operand(check->function, check->index, operand);
}

static inline const char *spelled(const struct code_check *check, dxil_value value)
{
    return value_text(check->lint, check->function, value);
}

static inline const char *opcode_name(const struct code_check *check, uint32_t opcode)
{
    return text_safe(check->arena, dxil_operation_name(opcode));
}

static inline const char *call_name(const struct code_check *check)
{
    return opcode_name(check, check->call.opcode);
}

static inline dxil_type_id type_of(const struct code_check *check, dxil_value value)
{
    return dxil_type_of(check->module, check->body, value);
}

static inline const char *type_text(const struct code_check *check, dxil_type_id type)
{
    return dxil_type_text(check->module, type);
}

static inline bool is_undef(const struct code_check *check, dxil_value value)
{
    const struct dxil_constant *const constant = dxil_as_constant(check->module, value);
    return constant && constant->kind == DXIL_CONSTANT_UNDEF;
}

/* Whether the shader has model 6.`model`. If not, this notes that `what` needs it. */
bool require_model(struct code_check *check, struct site site, uint32_t model, const char *what);

/* structure.c. False if the branches are wrong, which makes the order of values meaningless. */
bool check_control_flow(struct code_check *check);
void check_order(struct code_check *check);

/* declarations.c */
void check_globals(struct code_check *check);
void check_group_shared_sizes(struct code_check *check);
void check_unused(struct code_check *check);

/* instructions.c and attachments.c */
void check_instruction(struct code_check *check);
void check_memory_type(struct code_check *check, struct site site, dxil_type_id id);
void check_attachments(struct code_check *check);

/* operations.c. False unless the instruction is a dx.op call that the other passes can look at. */
bool check_operation(struct code_check *check);
/* The name of a parameter of the call's operation, as in "colIndex". The opcode is number 0. */
const char *parameter_name(const struct code_check *check, uint32_t argument);
/* As in "Hull or Domain", for a set of DXIL_STAGE(). */
const char *stages_text(const struct code_check *check, uint32_t stages);
/* Reads an argument of the call, or reports that it is no literal. */
bool require_literal(struct code_check *check, uint32_t argument, uint64_t *value);

/* handles.c. False unless the call's handles are all known. */
bool check_handles(struct code_check *check);
void check_annotations(struct code_check *check);
/* As in "RWTexture2D". */
const char *view_text(const struct code_check *check, struct dxil_view view);

/* resources.c */
void check_resource_access(struct code_check *check);
void check_dimension(struct code_check *check);

/* signatures.c and mesh.c */
void start_outputs(struct code_check *check);
void check_signature_access(struct code_check *check);
void check_outputs_written(struct code_check *check);
void check_mesh_calls(struct code_check *check);

/* features.c */
void check_features(struct code_check *check);

#endif
