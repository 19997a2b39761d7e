/* Gives up on a long list early, if the rest of it cannot fit the memory budget. */
#ifndef DXCY_TREE_FORECAST_H
#define DXCY_TREE_FORECAST_H

#include "base/arena.h"

enum {
    /* The forecast is made after this many items. */
    FORECAST_SAMPLE = 1024,
};

struct forecast {
    struct arena *arena;
    uint64_t used;
    /* The least memory that an item has taken so far, so that the forecast is seldom too high. */
    uint64_t least;
    size_t done;
};

/* `used` is any count of bytes that grows with each item, such as the size of the output. */
static inline struct forecast forecast_start(struct arena *arena, uint64_t used)
{
    return (struct forecast){ arena, used, UINT64_MAX, 0 };
}

/* Call this after each item, with the number of items that are left. */
static inline void forecast_check(struct forecast *forecast, uint64_t used, size_t left)
{
    if (used - forecast->used < forecast->least)
        forecast->least = used - forecast->used;
    forecast->used = used;
    if (++forecast->done == FORECAST_SAMPLE)
        arena_expect(forecast->arena, forecast->least * left);
}

#endif
