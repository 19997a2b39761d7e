/* Converts between a model and a tree, by field tables. Reading goes on after an error. */
#ifndef DXCY_SCHEMA_MAPPER_H
#define DXCY_SCHEMA_MAPPER_H

#include "schema/field.h"

struct mapper {
    struct arena *arena;
    /* May be NULL for writing. */
    struct diagnostics *diagnostics;
    /* Set by a field with `sets_version`. */
    uint32_t version;
    /* As in yaml2obj, a flag that the version lacks is dropped. It gets a warning, not an error. */
    bool drops_flags;
    /* Writing prints every derived value. */
    bool shows_derived;
    /* Writing prints `quiet` fields too. */
    bool shows_defaults;
    /* The open records that have `most_nested`. */
    unsigned nesting;
    /* Working space for reading a field of flags. */
    LIST_OF(struct flag_claim) claims;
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

/* For code that reads a node by itself. */

/* Nothing, `null` or `~`. */
bool is_null(const struct node *node);
/* Reports that `key` takes `wanted`, as in "a list", and not what the node holds. */
void report_mismatch(struct mapper *mapper, const char *key, const struct node *node,
                     const char *wanted);
/* False after an error, too. */
bool read_bool(struct mapper *mapper, const char *key, const struct node *node);

#endif
