/*
 * The numbers that DXC gives to a module's types, values, metadata and attributes. They all follow
 * from one walk of the module, in which each thing is numbered when it is first met.
 */
#ifndef DXCY_CODE_DXIL_WRITE_NUMBERING_H
#define DXCY_CODE_DXIL_WRITE_NUMBERING_H

#include "code/dxil/model/module.h"
#include "code/dxil/model/nodes.h"
#include "code/dxil/model/order.h"

struct numbering {
    const struct dxil_module *module;
    struct dxil_order types;
    struct dxil_order metadata;
    struct dxil_order attribute_lists;
    /* Like `ordinals`. */
    uint32_t *global_ordinals;
    uint32_t *constant_ordinals;
    /* The globals and the module's constants. A body's values are numbered from here. */
    uint32_t module_value_count;
    /* The module's constants in the order of their numbers, until a body's replace them. */
    LIST_OF(dxil_value) constants;
    uint32_t first_constant;

    /* For the walk alone. */
    uint32_t *parts_done;
    uint32_t *use_counts;
    bool *has_typed_operands;
    LIST_OF(dxil_type_id) type_stack;
    LIST_OF(struct dxil_node_step) node_stack;
};

void number_module(struct numbering *numbering, const struct dxil_module *module);
/* Numbers the constants that only instructions use, after forgetting those of the last body. */
void number_body_constants(struct numbering *numbering, const struct dxil_body *body);

/* The number plus 1 of a global or a constant, or 0 if it has none at present. */
static inline uint32_t ordinal_of(const struct numbering *numbering, dxil_value value)
{
    return dxil_kind_of(value) == DXIL_VALUE_GLOBAL
               ? numbering->global_ordinals[dxil_index_of(value)]
               : numbering->constant_ordinals[dxil_index_of(value)];
}

#endif
