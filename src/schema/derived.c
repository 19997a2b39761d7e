#include "schema/derived.h"

#include <inttypes.h>

static bool is_kept_silently(uint32_t value, uint64_t computed, enum derived_policy policy)
{
    return policy == KEEP_STATED || (policy == KEEP_LARGER && value > computed);
}

static void report_difference(struct diagnostics *diagnostics, const struct derived *derived,
                              uint64_t computed, enum derived_policy policy)
{
    if (policy == KEEP_LARGER)
        report_error(diagnostics, derived->place,
                     "%s is %" PRIu32 ", but must be at least %" PRIu64
                     "; leave it out to have it computed, or write { force: %" PRIu32 " }",
                     derived->key, derived->value, computed, derived->value);
    else if (policy == KEEP_AND_WARN)
        report_warning(diagnostics, derived->place,
                       "%s is %" PRIu32 ", but should be %" PRIu64
                       "; it is written as stated, which { force: %" PRIu32 " } does silently",
                       derived->key, derived->value, computed, derived->value);
    else
        report_warning(diagnostics, derived->place,
                       "%s is %" PRIu32 ", but the true value is %" PRIu64
                       ", which is written; { force: %" PRIu32 " } would keep it",
                       derived->key, derived->value, computed, derived->value);
}

uint32_t derive(struct diagnostics *diagnostics, struct derived *derived, uint64_t computed,
                enum derived_policy policy)
{
    const bool differs = derived->value != computed;
    const bool is_silent = !differs || is_kept_silently(derived->value, computed, policy);
    if (derived->from_bytes)
        derived->state = !differs ? DERIVED_ABSENT : is_silent ? DERIVED_STATED : DERIVED_FORCED;

    derived->written = derived->state == DERIVED_ABSENT ? (uint32_t)computed : derived->value;
    if (derived->state == DERIVED_STATED && !is_silent) {
        if (policy == WARN_OF_LARGER)
            policy = derived->value > computed ? KEEP_AND_WARN : KEEP_LARGER;
        report_difference(diagnostics, derived, computed, policy);
        if (policy != KEEP_AND_WARN)
            derived->written = (uint32_t)computed;
    }
    return derived->written;
}

void derive_list(struct diagnostics *diagnostics, struct derived *count, struct derived *offset,
                 size_t length, size_t start)
{
    derive(diagnostics, count, length, WRITE_COMPUTED);
    derive(diagnostics, offset, start, length == 0 ? KEEP_STATED : WRITE_COMPUTED);
}
