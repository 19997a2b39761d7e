/* A model and its nodes. Reading reports every error that it can find, and goes on. */
#ifndef DXCY_SCHEMA_MAPPER_H
#define DXCY_SCHEMA_MAPPER_H

#include "schema/field.h"

struct mapper {
    struct arena *arena;
    /* Writing needs none. */
    struct diagnostics *diagnostics;
    /* Set by a field with `sets_version`. */
    uint32_t version;
    /* Reading only warns of a flag that the version has no room for. */
    bool drops_flags;
    /* Writing prints every derived value. */
    bool shows_derived;
    /* Writing prints `quiet` fields too. */
    bool shows_defaults;
    /* Scratch space for writing. */
    struct entry_stack pending;
};

/* `model` must be zeroed. */
void record_read(struct mapper *mapper, const struct record *record, const struct node *node,
                 void *model);
struct node *record_write(struct mapper *mapper, const struct record *record, const void *model);

/* One value, of any kind but flags, choice and place. `key` is what messages call it. */
void field_read(struct mapper *mapper, const struct field *field, const char *key,
                const struct node *node, void *value);
/* NULL for what a dump leaves out. */
struct node *field_write(struct mapper *mapper, const struct field *field, const void *value);

/* What `{ force: VALUE }` holds, or NULL for any other node. */
const struct node *forced_value(const struct node *node);

#endif
