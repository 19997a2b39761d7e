#include "base/dictionary.h"

#include "base/list.h"

struct dictionary_slot {
    struct span key;
    size_t value;
    /* Zero in a free slot. */
    uint64_t hash;
};

static uint64_t hash_of(const struct dictionary *dictionary, struct span key)
{
    /* An address differs from run to run, so no input can be prepared to collide. */
    uint64_t hash = (uint64_t)(uintptr_t)dictionary->arena + ((uint64_t)key.size << 32);
    for (size_t at = 0; at < key.size; at += sizeof(uint32_t)) {
        const size_t left = key.size - at;
        hash ^= load_le(key.data + at, left < sizeof(uint32_t) ? left : sizeof(uint32_t));
        hash *= UINT64_C(0x9E3779B97F4A7C15);
        hash ^= hash >> 29;
    }
    return hash | UINT64_C(1) << 63;
}

static struct dictionary_slot *slot_for(const struct dictionary *dictionary, struct span key,
                                        uint64_t hash)
{
    for (size_t i = (size_t)hash;; i++) {
        struct dictionary_slot *const slot = &dictionary->slots[i & (dictionary->capacity - 1)];
        if (slot->hash == 0 || (slot->hash == hash && span_equal(slot->key, key)))
            return slot;
    }
}

static void grow(struct dictionary *dictionary)
{
    const struct dictionary old = *dictionary;
    dictionary->capacity = old.capacity > 0 ? 2 * old.capacity : 16;
    dictionary->slots = NEW_ARRAY(old.arena, struct dictionary_slot, dictionary->capacity);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].hash != 0)
            *slot_for(dictionary, old.slots[i].key, old.slots[i].hash) = old.slots[i];
}

size_t *dictionary_find(const struct dictionary *dictionary, struct span key)
{
    if (dictionary->count == 0)
        return NULL;
    struct dictionary_slot *const slot = slot_for(dictionary, key, hash_of(dictionary, key));
    return slot->hash != 0 ? &slot->value : NULL;
}

size_t *dictionary_intern(struct dictionary *dictionary, struct span key, size_t value)
{
    if (2 * dictionary->count >= dictionary->capacity)
        grow(dictionary);
    const uint64_t hash = hash_of(dictionary, key);
    struct dictionary_slot *const slot = slot_for(dictionary, key, hash);
    if (slot->hash == 0) {
        *slot = (struct dictionary_slot){ key, value, hash };
        dictionary->count++;
    }
    return &slot->value;
}
