/* Broken rules, each with the path of the field that breaks it. */
#ifndef DXCY_LINT_FINDINGS_H
#define DXCY_LINT_FINDINGS_H

#include "base/buffer.h"
#include "lint/rules.h"
#include "schema/names.h"
#include "tree/node.h"

/* How many findings of each severity one report lists. Any more are only counted. */
#define LIMIT_FINDINGS 100000

#define NO_INDEX SIZE_MAX

/* A path to a field, by the keys of a dump, linked from its last step. NULL is the document. */
struct path {
    const struct path *parent;
    const char *key;
    /* If the key holds a list, the index of an item; otherwise NO_INDEX. */
    size_t index;
    /* The field's line and column in HLSL or metadata, which have no YAML tree to look it up in. */
    struct place place;
};

/* These last until the end of the block. */
#define PATH_KEY(parent, key) (&(const struct path){ parent, key, NO_INDEX, { 0, 0 } })
#define PATH_ITEM(parent, key, index) (&(const struct path){ parent, key, index, { 0, 0 } })

/* The same, but it lasts as long as the arena. */
const struct path *path_new(struct arena *arena, const struct path *parent, const char *key,
                            size_t index);

/* As in "Parameters[2].Table". */
void path_append(struct buffer *out, const struct path *path);
const char *path_text(struct arena *arena, const struct path *path);
/* What a YAML document has at the end of the path; NULL if it has nothing, or `root` is NULL. */
const struct node *path_node(const struct path *path, const struct node *root);

struct finding {
    enum rule rule;
    enum severity severity;
    const char *file;
    struct span part;
    const struct path *path;
    /* The field's line and column, or those of the nearest map around it that has some. */
    struct place place;
    /* The wrong value, which the message names too. NULL if no single value is at fault. */
    const char *value;
    const char *message;
    /* The place or the message says where in the code it is, which the path cannot. */
    bool is_in_code;
};

#define NO_PART ((struct span){ NULL, 0 })

struct findings {
    struct arena *arena;
    /* The input that new findings are about, and the name of the part, if they are about one. */
    const char *file;
    struct span part;
    /* The YAML that their paths start from, or NULL. */
    const struct node *source;
    /* Makes errors warnings, where it is not certain that D3D12 would refuse the container. */
    bool lenient;
    /* Makes every finding an error, even a lenient one. */
    bool strict;
    bool drops_warnings;
    /* Judges as a build with `Validate: true` does: see enum rule_level. */
    bool for_validate_key;
    /* For each rule, whether to pass over it. NULL for none. */
    const bool *is_allowed;
    size_t errors;
    size_t warnings;
    LIST_OF(struct finding) list;
};

/*
 * True if a finding would not be listed, so the caller need not word it: it is turned off, or the
 * list is full. In the second case this counts it.
 */
bool findings_only_count(struct findings *findings, enum rule rule);
/* Copies the path, and borrows the value. Returns the new finding, or NULL if it is not listed. */
struct finding *findings_add(struct findings *findings, enum rule rule, const struct path *path,
                             const char *value, const char *format, ...) PRINTF_LIKE(5);

/* These format a value for findings_add(). */
const char *findings_number(const struct findings *findings, uint64_t number);
const char *findings_hex(const struct findings *findings, uint32_t number);
/* The name of an enum's value, or its number if it has no name. */
const char *findings_name(const struct findings *findings, const struct names *names,
                          uint64_t number);
const char *stage_text(const struct findings *findings, uint64_t stage);

#endif
