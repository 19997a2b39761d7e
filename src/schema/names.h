/* The names of an enum's values, or of the bits of some flags. */
#ifndef DXCY_SCHEMA_NAMES_H
#define DXCY_SCHEMA_NAMES_H

#include "base/span.h"

struct name {
    const char *text;
    uint64_t value;
};

struct names {
    /* The first name of a value is the one that is printed. */
    const struct name *items;
    size_t count;
    /* Optional prefixes, such as SHADER_VISIBILITY. D3D12_ or D3D_ may come before them. */
    const char *prefixes[2];
};

#define NAMES_OF(table) .items = (table), .count = COUNT_OF(table)
/* A table that is given in place, as in NAMES({ "z", 0 }, { "nz", 1 }). */
#define NAMES(...)                                                                                 \
    {                                                                                              \
        NAMES_OF(((const struct name[]){ __VA_ARGS__ }))                                           \
    }
/* The same for names that may be typed with a prefix. */
#define PREFIXED_NAMES(prefix, ...)                                                                \
    {                                                                                              \
        NAMES_OF(((const struct name[]){ __VA_ARGS__ })), .prefixes = { prefix }                   \
    }

/* The value's name, or NULL if it has none or `names` is NULL. */
const char *names_text(const struct names *names, uint64_t value);
/* Finds a keyword, which has only one spelling. NULL if there is none. */
const struct name *names_find_exactly(const struct names *names, struct span typed);
/* Finds a name in any letter case, with any underscores and with or without its prefixes. */
const struct name *names_find(const struct names *names, struct span typed);
/* The name of which `typed` may be a misspelling, or NULL. */
const char *names_nearest(const struct names *names, struct span typed);

#endif
