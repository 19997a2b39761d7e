/*
 * A hash table that finds an item of a list by its contents. It holds only the items' indexes, and
 * so takes a quarter of the memory of a dictionary and needs no copy of a key.
 */
#ifndef DXCY_CODE_DXIL_MODEL_INDEX_H
#define DXCY_CODE_DXIL_MODEL_INDEX_H

#include "base/arena.h"

/* All zeros is an empty index. */
struct dxil_index {
    struct dxil_index_slot *slots;
    size_t count;
    size_t capacity;
};

struct dxil_module;

/* What to look for. `matches` says whether the item at `id` equals `wanted`. */
struct dxil_query {
    uint64_t hash;
    const void *wanted;
    bool (*matches)(const struct dxil_module *module, uint32_t id, const void *wanted);
};

/* The index of the matching item. If there is none it is `next`, and the caller adds that item. */
uint32_t dxil_index_intern(const struct dxil_module *module, struct dxil_index *index,
                           struct dxil_query query, size_t next);

static inline uint64_t dxil_hash(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 32;
}

/* An address differs from run to run, so no input can be prepared to collide. */
static inline uint64_t dxil_hash_start(const struct dxil_module *module, uint64_t word)
{
    return dxil_hash(dxil_hash(0, (uintptr_t)module), word);
}

uint64_t dxil_hash_bytes(uint64_t hash, struct span bytes);

/* The bytes of an array, to hash, compare or copy. */
#define DXIL_BYTES(items, count)                                                                   \
    ((struct span){ (const uint8_t *)(items), (count) * sizeof *(items) })

/* A copy of an array in the module's arena. */
const void *dxil_keep(const struct dxil_module *module, struct span bytes);

#endif
