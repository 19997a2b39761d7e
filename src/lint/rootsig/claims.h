/*
 * A claim is the range of registers that one entry of a root signature binds: a descriptor range, a
 * root descriptor, root constants or a static sampler. An index finds claims by register.
 */
#ifndef DXCY_LINT_ROOTSIG_CLAIMS_H
#define DXCY_LINT_ROOTSIG_CLAIMS_H

#include "lint/findings.h"
#include "rootsig/model.h"

#define LAST_REGISTER UINT32_MAX
/* From here on, spaces are reserved. */
#define FIRST_DRIVER_SPACE UINT32_C(0xFFFFFFF0)
#define VISIBILITY_COUNT (VISIBLE_TO_MESH + 1)

struct registers {
    enum resource_class type;
    uint32_t space;
    uint32_t first;
    /* Inclusive. */
    uint32_t last;
};

/* The last of `count` registers from `first`. LAST_REGISTER if they have no bound, or overflow. */
uint32_t last_register(uint32_t first, uint32_t count);
/* As in "SRV t0-t3 in space 1". */
const char *registers_text(struct arena *arena, struct registers registers);

enum claim_kind {
    CLAIM_RANGE,
    CLAIM_CONSTANTS,
    CLAIM_DESCRIPTOR,
    CLAIM_SAMPLER,
};

struct claim {
    struct registers registers;
    enum visibility visibility;
    enum claim_kind kind;
    /* The index of the parameter or static sampler, and for a range its index in the table. */
    size_t index;
    size_t range;
    struct place place;
};

/* In the signature's order. Empty ranges and entries of an unknown type or visibility have none. */
struct claims {
    LIST_OF(struct claim) list;
};

struct claims claims_of(struct arena *arena, const struct root_signature *signature);

/* The path to its entry, from that to the signature. */
const struct path *claim_path(struct arena *arena, const struct claim *claim,
                              const struct path *signature);
/* As in "Parameters[1].Table.Ranges[0]", with the line if there is one. */
const char *claim_name(struct arena *arena, const struct claim *claim);

struct claim_index {
    bool by_space;
    LIST_OF(struct indexed_claim) sorted;
};

/* Unless `by_space`, a search finds claims of any space. */
struct claim_index claim_index_of(struct arena *arena, const struct claims *claims, bool by_space);

/*
 * A claim of exactly that visibility that has all of the registers, or NULL. It takes O(log n).
 * With `first` and `last` swapped, it finds one that has any of them. Of the claims that start at
 * `first`, only those that come before `limit` count, unless that is NULL.
 */
const struct claim *claim_holding(const struct claim_index *index, struct registers registers,
                                  enum visibility visibility, const struct claim *limit);

#endif
