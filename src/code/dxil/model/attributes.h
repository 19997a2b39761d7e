/* Attributes of functions, calls, parameters and results, such as `nounwind readnone`. */
#ifndef DXCY_CODE_DXIL_MODEL_ATTRIBUTES_H
#define DXCY_CODE_DXIL_MODEL_ATTRIBUTES_H

#include "code/dxil/model/value.h"

struct dxil_attribute {
    /* A code of dxil_attribute_words, or 0 for a string attribute: "key" or "key"="value". */
    uint32_t code;
    /* If dxil_attribute_has_number(). An alignment is in bytes here. */
    uint64_t number;
    struct span key;
    struct span value;
};

/* The attributes of one function, parameter or result, in the order that they are printed in. */
struct dxil_attribute_set {
    const struct dxil_attribute *items;
    size_t count;
};

/* Parameters have the slots from 1 on. */
#define DXIL_SLOT_RESULT UINT32_C(0)
#define DXIL_SLOT_FUNCTION UINT32_MAX

struct dxil_attribute_group {
    uint32_t slot;
    dxil_attribute_set_id set;
};

/* All attributes of a function or call, by rising slot. No set in it is empty. */
struct dxil_attribute_list {
    const struct dxil_attribute_group *groups;
    size_t count;
};

/* Sorts the attributes in place, drops repeated ones and copies the rest. No attributes give 0. */
dxil_attribute_set_id dxil_attribute_set(struct dxil_module *module,
                                         struct dxil_attribute *attributes, size_t count);
/* The same for groups, whose slots must differ. It drops those whose set is 0. */
dxil_attribute_list_id dxil_attribute_list(struct dxil_module *module,
                                           struct dxil_attribute_group *groups, size_t count);

dxil_attribute_set_id dxil_attributes_at(const struct dxil_module *module,
                                         dxil_attribute_list_id list, uint32_t slot);

#endif
