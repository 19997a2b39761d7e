#include "container/kinds.h"

#include "container/container.h"
#include "container/nested.h"
#include "parts/compiler_version.h"
#include "parts/debug_name.h"
#include "parts/features.h"
#include "parts/fxc/level9.h"
#include "parts/fxc/library.h"
#include "parts/io_signature.h"
#include "parts/opaque.h"
#include "parts/program.h"
#include "parts/psv/pipeline_state.h"
#include "parts/rdat/runtime_data.h"
#include "parts/rdef/reflection.h"
#include "parts/root_signature.h"
#include "parts/shader_code.h"
#include "parts/shader_hash.h"
#include "parts/source_info.h"
#include "parts/statistics.h"

const struct part_kind from_code_part = {
    .body = { "FromCode", .kind = FIELD_BOOL, .size = sizeof(bool) },
    .names = "SFI0 ISG1 OSG1 PSG1 PSV0 RDAT",
    /* A dump's `Layout` line may stay. The validator version says which of the two is written. */
    .layouts = { LAYOUT_DXC, LAYOUT_OLD_DXC },
};

/* A part is decoded as the first kind that has its name and accepts its data. */
const struct field *const part_bodies[] = {
    &statistics_part.body,
    &shader_code_part.body,
    &program_part.body,
    &features_part.body,
    &shader_hash_part.body,
    &pipeline_state_part.body,
    &fxc_io_signature_part.body,
    &io_signature_part.body,
    &root_signature_part.body,
    &reflection_part.body,
    &debug_name_part.body,
    &compiler_version_part.body,
    &source_info_part.body,
    &runtime_data_part.body,
    &nested_container_part.body,
    &level9_part.body,
    &class_linkage_part.body,
    &library_header_part.body,
    &function_signature_part.body,
    &private_data_part.body,
    &from_code_part.body,
    &data_part.body,
    NULL,
};

bool kind_has_name(const struct part_kind *kind, struct span name)
{
    if (!kind->names)
        return true;
    for (struct span rest = span_of(kind->names); rest.size > 0;
         rest = span_from(rest, NAME_SIZE + 1))
        if (span_equal(span_slice(rest, 0, NAME_SIZE), name))
            return true;
    return false;
}

const struct part_kind *kind_of_part(struct span name, struct span data)
{
    for (const struct field *const *body = part_bodies;; body++) {
        const struct part_kind *const kind = kind_of_body(*body);
        if (kind_has_name(kind, name) && (!kind->accepts || kind->accepts(data)))
            return kind;
    }
}

enum compiler_layout kind_layout(const struct part_kind *kind, enum compiler_layout stated)
{
    for (size_t i = 0; i < LAYOUT_COUNT; i++)
        if (stated == LAYOUT_UNSTATED || kind->layouts[i] == stated)
            return kind->layouts[i];
    return LAYOUT_UNSTATED;
}
