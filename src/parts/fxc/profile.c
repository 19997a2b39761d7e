#include "parts/fxc/profile.h"

#include <inttypes.h>

struct profile_key profile_of_listing(const struct names *profiles, uint32_t version)
{
    return (struct profile_key){ version, NOWHERE, names_text(profiles, version) != NULL };
}

void settle_profile(struct diagnostics *diagnostics, struct place place, struct profile_key *key,
                    const struct assembled *assembly, const struct names *profiles)
{
    const struct name *const line = assembly->profile;
    const bool has_key = key->place.line > 0;
    if (line && has_key && line->value != key->value) {
        const char *const stated = names_text(profiles, key->value);
        report_error(diagnostics, assembly->profile_place,
                     "the assembly is for %s, but Profile on line %" PRIu32
                     " says %s; remove one of the two",
                     line->text, key->place.line,
                     stated ? stated : arena_printf(diagnostics->arena, "0x%" PRIX32, key->value));
    } else if (line) {
        key->value = (uint32_t)line->value;
    } else if (!has_key) {
        report_error(diagnostics, place,
                     "this code has no profile; add the key Profile, or start Assembly with a line "
                     "such as '%s'",
                     profiles->items[0].text);
    }
}
