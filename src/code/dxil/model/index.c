#include "code/dxil/model/index.h"

#include "code/dxil/model/module.h"

struct dxil_index_slot {
    uint32_t hash;
    /* Zero in a free slot. */
    uint32_t id;
};

static void grow(struct arena *arena, struct dxil_index *index)
{
    const struct dxil_index old = *index;
    index->capacity = old.capacity > 0 ? 2 * old.capacity : 64;
    index->slots = arena_array(arena, index->capacity, sizeof *index->slots);
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.slots[i].id == 0)
            continue;
        size_t at = old.slots[i].hash & (index->capacity - 1);
        while (index->slots[at].id != 0)
            at = (at + 1) & (index->capacity - 1);
        index->slots[at] = old.slots[i];
    }
}

uint32_t dxil_index_intern(const struct dxil_module *module, struct dxil_index *index,
                           struct dxil_query query, size_t next)
{
    if (2 * index->count >= index->capacity)
        grow(module->arena, index);
    const uint32_t hash = (uint32_t)dxil_hash(query.hash, 0);
    for (size_t i = hash;; i++) {
        struct dxil_index_slot *const slot = &index->slots[i & (index->capacity - 1)];
        if (slot->id == 0) {
            *slot = (struct dxil_index_slot){ hash, (uint32_t)next };
            index->count++;
            return slot->id;
        }
        if (slot->hash == hash && query.matches(module, slot->id, query.wanted))
            return slot->id;
    }
}

uint64_t dxil_hash_bytes(uint64_t hash, struct span bytes)
{
    size_t at = 0;
    for (uint64_t word = 0; bytes.size - at >= sizeof word; at += sizeof word) {
        memcpy(&word, bytes.data + at, sizeof word);
        hash = dxil_hash(hash, word);
    }
    if (at < bytes.size)
        hash = dxil_hash(hash, load_le(bytes.data + at, bytes.size - at));
    return hash + bytes.size;
}

const void *dxil_keep(const struct dxil_module *module, struct span bytes)
{
    return bytes.size > 0 ? arena_copy(module->arena, bytes).data : NULL;
}
