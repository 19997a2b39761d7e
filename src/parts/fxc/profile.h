/* A part's code may name its profile twice: with the Profile key, and in its assembly. */
#ifndef DXCY_PARTS_FXC_PROFILE_H
#define DXCY_PARTS_FXC_PROFILE_H

#include "code/fxc/common/assembler.h"

struct profile_key {
    /* The version token. */
    uint32_t value;
    /* NOWHERE if the key is absent. */
    struct place place;
    /* In a dump: the assembly names the profile, so that the key is left out. */
    bool is_in_assembly;
};

/* The key for a dump whose assembly was printed from code of that version. */
struct profile_key profile_of_listing(const struct names *profiles, uint32_t version);

/*
 * Gives the key the profile of the assembly, or reports that the two differ or that neither is
 * there. `place` is that of the record.
 */
void settle_profile(struct diagnostics *diagnostics, struct place place, struct profile_key *key,
                    const struct assembled *assembly, const struct names *profiles);

#endif
