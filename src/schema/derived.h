/* Sizes, counts and offsets: numbers that an encoder works out, and a document may overrule. */
#ifndef DXCY_SCHEMA_DERIVED_H
#define DXCY_SCHEMA_DERIVED_H

#include "base/diagnostics.h"

enum derived_state {
    DERIVED_ABSENT,
    DERIVED_STATED,
    DERIVED_FORCED,
};

/* A zeroed struct is a value that the document leaves out. */
struct derived {
    enum derived_state state;
    /* What the document or the bytes say. */
    uint32_t value;
    /* The result of derive(), which goes into the bytes and into a dump. */
    uint32_t written;
    /* The value was decoded. derive() then picks the state in which a dump builds it again. */
    bool from_bytes;
    const char *key;
    struct place place;
};

/* What becomes of a stated value that is not the computed one. */
enum derived_policy {
    /* A warning, and the computed value is written. */
    WRITE_COMPUTED,
    /* The stated value is written silently. The offset of an empty list is an example. */
    KEEP_STATED,
    /* The stated value is written, with a warning. */
    KEEP_AND_WARN,
    /* A larger value is written silently, and a smaller one is an error. */
    KEEP_LARGER,
    /* The same, with a warning for a larger value. */
    WARN_OF_LARGER,
};

static inline struct derived derived_from_bytes(uint32_t value)
{
    return (struct derived){
        .state = DERIVED_FORCED, .value = value, .written = value, .from_bytes = true
    };
}

/* Settles `written`, and returns it. An encoder calls it for every derived field. */
uint32_t derive(struct diagnostics *diagnostics, struct derived *derived, uint64_t computed,
                enum derived_policy policy);
/* Settles the count and the offset of a list that starts at `start`. */
void derive_list(struct diagnostics *diagnostics, struct derived *count, struct derived *offset,
                 size_t length, size_t start);

#endif
