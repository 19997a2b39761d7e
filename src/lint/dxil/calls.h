/* The dx.op calls of a module. */
#ifndef DXCY_LINT_DXIL_CALLS_H
#define DXCY_LINT_DXIL_CALLS_H

#include "code/dxil/shader/shader.h"
#include "lint/agreement.h"

enum {
    CREATE_HANDLE = 57,
    CREATE_HANDLE_FROM_BINDING = 217,
};

/* The members of a %dx.types.ResBind. */
enum {
    BOUND_FIRST,
    BOUND_LAST,
    BOUND_SPACE,
    BOUND_CLASS,
    BOUND_MEMBERS,
};

struct operation_call {
    uint64_t opcode;
    /* The opcode is the first of them. */
    const dxil_value *arguments;
    /* 0 if the instruction calls no dx.op function. */
    size_t count;
};

struct operation_call operation_call_of(const struct dxil_module *module,
                                        const struct dxil_body *body,
                                        const struct dxil_instruction *instruction);

/* Reports each call that names a resource, an input or an output which the metadata lacks. */
void check_calls(struct findings *findings, const struct path *path,
                 const struct dxil_shader *shader);

#endif
