/* Sets and lists of attributes, each made once. */
#include "code/dxil/model/module.h"
#include "code/dxil/model/vocabulary.h"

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

dxil_attribute_set_id dxil_attribute_set(struct dxil_module *module,
                                         struct dxil_attribute *attributes, size_t count)
{
    if (count == 0)
        return 0;
    qsort(attributes, count, sizeof *attributes, compare_attributes);
    struct dxil_attribute_set set = { attributes, 0 };
    struct buffer contents = { .arena = module->arena };
    for (size_t i = 0; i < count; i++) {
        const struct dxil_attribute next = attributes[i];
        if (set.count > 0 && compare_attributes(&attributes[set.count - 1], &next) == 0)
            continue;
        attributes[set.count++] = next;
        const uint64_t numbers[] = { next.code, next.number, next.key.size, next.value.size };
        buffer_append(&contents, DXIL_BYTES(numbers, COUNT_OF(numbers)));
        buffer_append(&contents, next.key);
        buffer_append(&contents, next.value);
    }
    struct span bytes = buffer_span(&contents);
    const uint32_t id = dxil_intern(module, DXIL_ATTRIBUTE_SETS, (uint64_t[2]){ 0 }, &bytes,
                                    module->attribute_sets.count);
    if (id == module->attribute_sets.count) {
        set.items = (const void *)arena_copy(module->arena, DXIL_BYTES(attributes, set.count)).data;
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
    struct span bytes = DXIL_BYTES(groups, kept);
    const uint32_t id = dxil_intern(module, DXIL_ATTRIBUTE_LISTS, (uint64_t[2]){ 0 }, &bytes,
                                    module->attribute_lists.count);
    if (id == module->attribute_lists.count)
        *APPEND(module->arena, module->attribute_lists) =
            (struct dxil_attribute_list){ (const void *)bytes.data, kept };
    return id;
}

dxil_attribute_set_id dxil_attributes_at(const struct dxil_module *module,
                                         dxil_attribute_list_id list, uint32_t slot)
{
    const struct dxil_attribute_list *const all = &module->attribute_lists.items[list];
    if (all->count == 0)
        return 0;
    const struct dxil_attribute_group wanted = { slot, 0 };
    const struct dxil_attribute_group *const found =
        bsearch(&wanted, all->groups, all->count, sizeof wanted, compare_slots);
    return found ? found->set : 0;
}
