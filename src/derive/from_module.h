/* A whole shader or library from a bare DXIL module, as DXC's assembler would make it. */
#ifndef DXCY_DERIVE_FROM_MODULE_H
#define DXCY_DERIVE_FROM_MODULE_H

#include "container/container.h"

/*
 * These make a model that is ready to be encoded: the module, the parts that follow from it, its
 * root signature and its debug information. False after an error.
 */
bool container_from_listing(struct diagnostics *diagnostics, struct span listing,
                            struct container *model);
bool container_from_bitcode(struct diagnostics *diagnostics, struct span bitcode,
                            struct container *model);

#endif
