#include "code/dxil/model/attributes.h"

#include "code/dxil/model/module.h"
#include "code/dxil/model/vocabulary.h"

#include <stdlib.h>

static int compare_numbers(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

/* Plain attributes come first, then those with a number, then strings. */
static unsigned class_of(const struct dxil_attribute *attribute)
{
    return attribute->code == 0 ? 2 : dxil_attribute_has_number(attribute->code);
}

static size_t rank_of(const struct dxil_attribute *attribute)
{
    size_t rank = 0;
    while (rank < dxil_attribute_words.count &&
           dxil_attribute_words.items[rank].value != attribute->code)
        rank++;
    return rank;
}

static int compare_attributes(const void *left, const void *right)
{
    const struct dxil_attribute *const a = left;
    const struct dxil_attribute *const b = right;
    if (class_of(a) != class_of(b))
        return compare_numbers(class_of(a), class_of(b));
    if (a->number != b->number)
        return compare_numbers(a->number, b->number);
    if (a->code != b->code)
        return compare_numbers(rank_of(a), rank_of(b));
    const int keys = dxil_compare_names(a->key, b->key);
    return keys != 0 ? keys : dxil_compare_names(a->value, b->value);
}

static bool same_set(const struct dxil_module *module, uint32_t id, const void *wanted)
{
    const struct dxil_attribute_set *const a = &module->attribute_sets.items[id];
    const struct dxil_attribute_set *const b = wanted;
    size_t same = 0;
    while (same < a->count && same < b->count &&
           compare_attributes(&a->items[same], &b->items[same]) == 0)
        same++;
    return same == a->count && same == b->count;
}

dxil_attribute_set_id dxil_attribute_set(struct dxil_module *module,
                                         struct dxil_attribute *attributes, size_t count)
{
    if (count == 0)
        return 0;
    qsort(attributes, count, sizeof *attributes, compare_attributes);
    struct dxil_attribute_set set = { attributes, 0 };
    uint64_t hash = dxil_hash_start(module, 0);
    for (size_t i = 0; i < count; i++) {
        const struct dxil_attribute next = attributes[i];
        if (set.count > 0 && compare_attributes(&attributes[set.count - 1], &next) == 0)
            continue;
        attributes[set.count++] = next;
        hash = dxil_hash(dxil_hash(hash, next.code), next.number);
        hash = dxil_hash_bytes(dxil_hash_bytes(hash, next.key), next.value);
    }
    const uint32_t id = dxil_index_intern(module, &module->attribute_set_index,
                                          (struct dxil_query){ hash, &set, same_set },
                                          module->attribute_sets.count);
    if (id == module->attribute_sets.count) {
        set.items = dxil_keep(module, DXIL_BYTES(attributes, set.count));
        *APPEND(module->arena, module->attribute_sets) = set;
    }
    return id;
}

static int compare_slots(const void *left, const void *right)
{
    const struct dxil_attribute_group *const a = left;
    const struct dxil_attribute_group *const b = right;
    return compare_numbers(a->slot, b->slot);
}

static bool same_list(const struct dxil_module *module, uint32_t id, const void *wanted)
{
    const struct dxil_attribute_list *const known = &module->attribute_lists.items[id];
    return span_equal(DXIL_BYTES(known->groups, known->count), *(const struct span *)wanted);
}

dxil_attribute_list_id dxil_attribute_list(struct dxil_module *module,
                                           struct dxil_attribute_group *groups, size_t count)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (groups[i].set != 0)
            groups[kept++] = groups[i];
    if (kept == 0)
        return 0;
    qsort(groups, kept, sizeof *groups, compare_slots);
    const struct span bytes = DXIL_BYTES(groups, kept);
    const struct dxil_query query = { dxil_hash_bytes(dxil_hash_start(module, 0), bytes), &bytes,
                                      same_list };
    const uint32_t id = dxil_index_intern(module, &module->attribute_list_index, query,
                                          module->attribute_lists.count);
    if (id == module->attribute_lists.count)
        *APPEND(module->arena, module->attribute_lists) =
            (struct dxil_attribute_list){ dxil_keep(module, bytes), kept };
    return id;
}

dxil_attribute_set_id dxil_attributes_at(const struct dxil_module *module,
                                         dxil_attribute_list_id list, uint32_t slot)
{
    const struct dxil_attribute_list *const all = &module->attribute_lists.items[list];
    if (all->count == 0)
        return 0;
    /* Most lists hold nothing but the function's own attributes. */
    if (slot <= all->groups[0].slot)
        return slot == all->groups[0].slot ? all->groups[0].set : 0;
    const struct dxil_attribute_group wanted = { slot, 0 };
    const struct dxil_attribute_group *const found =
        bsearch(&wanted, all->groups, all->count, sizeof wanted, compare_slots);
    return found ? found->set : 0;
}
