/*
 * In a root signature of version 1.0, descriptors and data are always volatile. From 1.1 on they
 * are static unless a flag says otherwise. So a change of version alone can break an application,
 * and no changed field shows that.
 */
#include "diff/steps.h"

#include "rootsig/model.h"
#include "text/text.h"

#include <inttypes.h>

/* How much of a root signature, of version 1.1 or later, the driver may take to be static. */
struct promises {
    size_t ranges;
    size_t static_ranges;
    /* Ranges and root descriptors whose data may not change at will. */
    size_t static_data;
};

/* Without a flag, only a UAV's data is volatile. */
static bool has_static_data(uint32_t flags, bool is_uav)
{
    return flags & (DATA_STATIC | DATA_STATIC_WHILE_SET_AT_EXECUTE) ||
           !(is_uav || flags & DATA_VOLATILE);
}

static struct promises promises_of(const struct root_signature *signature)
{
    struct promises promises = { 0 };
    for (size_t i = 0; i < signature->parameters.count; i++) {
        const struct root_parameter *const parameter = &signature->parameters.items[i];
        if (parameter->type >= PARAMETER_CBV && parameter->type <= PARAMETER_UAV)
            promises.static_data +=
                has_static_data(parameter->descriptor.flags, parameter->type == PARAMETER_UAV);
        for (size_t j = 0; j < parameter->table.ranges.count; j++) {
            const struct descriptor_range *const range = &parameter->table.ranges.items[j];
            promises.ranges++;
            promises.static_ranges += !(range->flags & DESCRIPTORS_VOLATILE);
            promises.static_data += range->type != CLASS_SAMPLER &&
                                    has_static_data(range->flags, range->type == CLASS_UAV);
        }
    }
    return promises;
}

static const char *volatility_note(struct arena *arena, const struct root_signature *later,
                                   bool is_upgrade)
{
    const struct promises promises = promises_of(later);
    const char *const verb = is_upgrade ? "no longer" : "now";
    struct buffer note = { .arena = arena };
    if (promises.static_ranges > 0)
        buffer_printf(&note, "descriptors are %s volatile in %zu of %zu range%s", verb,
                      promises.static_ranges, promises.ranges, plural(promises.ranges));
    if (promises.static_data > 0)
        buffer_printf(&note, "%sdata is %s volatile in %zu %s", note.size > 0 ? "; " : "", verb,
                      promises.static_data,
                      promises.static_data == 1 ? "range or root descriptor"
                                                : "ranges or root descriptors");
    return note.size > 0 ? buffer_string(&note) : "descriptors and data stay volatile";
}

void diff_volatility(struct arena *arena, const struct container *old_container,
                     const struct container *new_container, struct interface_changes *changes)
{
    const struct root_signature *const old =
        container_find(old_container, "RTS0", &root_signature_part);
    const struct root_signature *const new =
        container_find(new_container, "RTS0", &root_signature_part);
    if (!old || !new ||
        (old->version == ROOT_SIGNATURE_1_0) == (new->version == ROOT_SIGNATURE_1_0))
        return;
    const bool is_upgrade = old->version == ROOT_SIGNATURE_1_0;
    *APPEND(arena, *changes) = (struct interface_change){
        "RootSignature",
        { arena_printf(arena, "version 1.%" PRIu32, old->version - ROOT_SIGNATURE_1_0),
          arena_printf(arena, "version 1.%" PRIu32, new->version - ROOT_SIGNATURE_1_0) },
        volatility_note(arena, is_upgrade ? new : old, is_upgrade),
    };
}
