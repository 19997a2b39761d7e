/* Documents that were written for yaml2obj. */
#include "obj2yaml/obj2yaml.h"
#include "parts/psv/pipeline_state.h"

bool llvm_could_read(const struct document *document)
{
    const struct node *const header = node_get(document->root, "Header");
    const struct node *const hash = node_get(header, "Hash");
    const struct node *const parts = node_get(document->root, "Parts");
    if (document->tag.size == 0 || !hash || hash->kind != NODE_LIST ||
        !node_get(header, "PartCount") || !parts || parts->kind != NODE_LIST)
        return false;
    for (size_t i = 0; i < parts->list.count; i++)
        if (!node_get(parts->list.items[i], "Size"))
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
