/* Broken rules, each with the path of the field that breaks it. */
#ifndef DXCY_LINT_FINDINGS_H
#define DXCY_LINT_FINDINGS_H

#include "base/buffer.h"
#include "schema/names.h"
#include "tree/node.h"

/* How many findings of each severity one report lists. Any more are only counted. */
#define LIMIT_FINDINGS 100000

enum rule {
    RULE_DOCUMENT_WARNING,
    RULE_DAMAGED_CONTAINER,
    RULE_CONTAINER_VERSION,
    RULE_PART_PLACEMENT,
    RULE_EXTRA_BYTES,
    RULE_DAMAGED_PART,
    RULE_UNREADABLE_PART,
    RULE_REPEATED_PART,
    RULE_UNKNOWN_PART,
    RULE_STALE_HASH,
    RULE_UNSIGNED,
    RULE_BYPASS_HASH,
    RULE_PREVIEW_HASH,
    RULE_WRONG_DIGEST,

    RULE_MISSING_PART,
    RULE_FOREIGN_PART,
    RULE_MISSING_BITCODE,
    RULE_UNREADABLE_CODE,
    RULE_STALE_HEADER,
    RULE_DXIL_VERSION,
    RULE_STALE_PART,
    RULE_PART_LAYOUT,
    RULE_STALE_REFLECTION,
    RULE_UNUSED_DECLARATION,
    RULE_UNDECLARED_REGISTER,
    RULE_SIGNATURE_MISMATCH,
    RULE_SIGNATURE_OVERLAP,

    RULE_SIGNATURE_VERSION,
    RULE_DAMAGED_SIGNATURE,
    RULE_EMPTY_LIST_OFFSET,
    RULE_ROOT_FLAGS,
    RULE_PARAMETER_TYPE,
    RULE_RANGE_TYPE,
    RULE_VISIBILITY,
    RULE_RESERVED_SPACE,
    RULE_RESERVED_REGISTER,
    RULE_DESCRIPTOR_FLAGS,
    RULE_RANGE_FLAGS,
    RULE_SWAPPED_RANGE_FIELDS,
    RULE_SAMPLER_DATA_FLAG,
    RULE_VOLATILE_STATIC_DATA,
    RULE_VOLATILE_BOUNDS_CHECKS,
    RULE_EMPTY_RANGE,
    RULE_MIXED_TABLE,
    RULE_REGISTER_OVERFLOW,
    RULE_OFFSET_OVERFLOW,
    RULE_APPEND_AFTER_UNBOUNDED,
    RULE_APPEND_OVERFLOW,
    RULE_REGISTER_OVERLAP,
    RULE_FILTER,
    RULE_RECENT_FILTER,
    RULE_ADDRESS_MODE,
    RULE_LOD_BIAS,
    RULE_MAX_ANISOTROPY,
    RULE_COMPARISON,
    RULE_UNUSED_COMPARISON,
    RULE_BORDER_COLOR,
    RULE_LOD_CLAMP,
    RULE_SAMPLER_FLAGS,
    RULE_UINT_BORDER_COLOR,
    RULE_NON_NORMALIZED_COORDINATES,
    RULE_SIGNATURE_SIZE,
    RULE_LOCAL_FLAG,

    RULE_INVISIBLE_BINDING,
    RULE_MISSING_BINDING,
    RULE_PARTIAL_BINDING,
    RULE_ROOT_DESCRIPTOR_TYPE,
    RULE_SHORT_ROOT_CONSTANTS,
    RULE_DENIED_STAGE,
    RULE_HEAP_INDEXING,
    RULE_COVERAGE_UNCHECKED,
    RULE_COUNT,
};

struct rule_traits {
    const char *name;
    enum severity severity;
};

extern const struct rule_traits rule_traits[RULE_COUNT];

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
    size_t errors;
    size_t warnings;
    LIST_OF(struct finding) list;
};

/* If the list is full, counts a finding and returns true, so the caller need not word it. */
bool findings_only_count(struct findings *findings, enum rule rule);
/* Copies the path, and borrows the value. */
void findings_add(struct findings *findings, enum rule rule, const struct path *path,
                  const char *value, const char *format, ...) PRINTF_LIKE(5);

/* These format a value for findings_add(). */
const char *findings_number(const struct findings *findings, uint64_t number);
const char *findings_hex(const struct findings *findings, uint32_t number);
/* The name of an enum's value, or its number if it has no name. */
const char *findings_name(const struct findings *findings, const struct names *names,
                          uint64_t number);
const char *stage_text(const struct findings *findings, uint64_t stage);

#endif
