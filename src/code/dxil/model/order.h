/* The numbers that bitcode or text gives to things of one kind, each when it is first met. */
#ifndef DXCY_CODE_DXIL_MODEL_ORDER_H
#define DXCY_CODE_DXIL_MODEL_ORDER_H

#include "base/list.h"

struct dxil_order {
    /* The module's own indexes, by number. */
    LIST_OF(uint32_t) ids;
    /* By the module's own index: the number plus 1, or 0 for a thing that has none. */
    uint32_t *ordinals;
};

static inline void dxil_order_append(struct arena *arena, struct dxil_order *order, uint32_t id)
{
    *APPEND(arena, order->ids) = id;
    order->ordinals[id] = (uint32_t)order->ids.count;
}

/* Gives a thing the next number, unless it has one. False then. */
static inline bool dxil_order_add(struct arena *arena, struct dxil_order *order, uint32_t id)
{
    if (order->ordinals[id] != 0)
        return false;
    dxil_order_append(arena, order, id);
    return true;
}

#endif
