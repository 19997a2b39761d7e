/* How many bytes a type takes in memory, by the module's `target datalayout`. */
#ifndef DXCY_CODE_DXIL_ANALYSIS_SIZES_H
#define DXCY_CODE_DXIL_ANALYSIS_SIZES_H

#include "code/dxil/model/module.h"

/* For a type that is opaque, holds itself, nests too deeply, or takes 4 GiB or more. */
#define DXIL_NO_SIZE (UINT64_C(1) << 32)

/* It keeps each size that it has worked out. */
struct dxil_layout;

struct dxil_layout *dxil_layout_of(struct arena *arena, const struct dxil_module *module);

/* The size includes the padding up to the next element of an array. */
uint64_t dxil_size_of(struct dxil_layout *layout, dxil_type_id type);

/* The size of a groupshared variable, or 0 for any other global. */
uint64_t dxil_group_shared_size(struct dxil_layout *layout, const struct dxil_global *global);

#endif
