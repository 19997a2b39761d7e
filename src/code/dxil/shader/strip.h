/* Removes from a module what DXC keeps in other parts than DXIL. */
#ifndef DXCY_CODE_DXIL_SHADER_STRIP_H
#define DXCY_CODE_DXIL_SHADER_STRIP_H

#include "code/dxil/model/module.h"

/* Returns whether the module had named metadata of that name. */
bool dxil_remove_named(struct dxil_module *module, const char *name);

/* Whether it has a compile unit, or the "Debug Info Version" flag that line numbers need. */
bool dxil_has_debug_info(const struct dxil_module *module);
/* Whether anything in it tells of the source, even without those two. */
bool dxil_has_traces_of_source(const struct dxil_module *module);
/*
 * Removes the llvm.dbg.* functions and their calls, the source locations, the debug metadata and
 * the embedded sources, as DXC does when it makes the DXIL part from ILDB's module.
 */
void dxil_strip_debug_info(struct dxil_module *module);

/* Leaves a body with the instructions that have these indexes, in this order. Blocks must stay. */
void dxil_reorder(struct dxil_module *module, struct dxil_body *body, const uint32_t *order,
                  size_t count);

#endif
