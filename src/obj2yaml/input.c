/* Documents that were written for yaml2obj. */
#include "obj2yaml/obj2yaml.h"
#include "parts/psv/pipeline_state.h"
#include "tree/lazy_list.h"

static bool is_number_list(const struct node *node)
{
    return node && (node_is_list(node) || (node->kind == NODE_BYTES && node->flow));
}

bool llvm_could_read(struct arena *arena, const struct document *document)
{
    const struct node *const header = node_get(document->root, "Header");
    const struct node *const parts = node_get(document->root, "Parts");
    if (document->tag.size == 0 || !header || !is_number_list(node_get(header, "Hash")) ||
        !node_get(header, "PartCount") || !parts || !node_is_list(parts))
        return false;
    for (struct item_walk walk = item_walk_start(arena, parts); walk.left > 0;)
        if (!node_get(item_walk_next(&walk), "Size"))
            return false;
    return true;
}

void llvm_adjust_model(struct container *container)
{
    for (size_t i = 0; i < container->parts.count; i++) {
        const struct choice *const body = &container->parts.items[i].body;
        struct pipeline_state *const state =
            body->field == &pipeline_state_part.body ? body->value : NULL;
        /* The releases that print StringTable also point an empty EntryName at the first NUL. */
        if (state && state->listed_strings_place.line != 0 && state->entry_name.size == 0 &&
            state->entry_name_offset.state == DERIVED_ABSENT)
            state->entry_name_offset.state = DERIVED_STATED;
    }
}
