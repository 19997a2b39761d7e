/* A module as the text that `dxc -dumpbin` prints from `target datalayout` on, and its hints. */
#ifndef DXCY_CODE_DXIL_PRINT_PRINT_H
#define DXCY_CODE_DXIL_PRINT_PRINT_H

#include "base/buffer.h"
#include "code/dxil/model/module.h"

/*
 * Appends the text, which is printable UTF-8 and line ends, and returns NULL.
 *
 * Bitcode spells a type, constant or name once and the text at each use, so a small module can have
 * a vast text. At a limit this gives up, appends nothing, and returns a phrase that says so.
 */
const char *dxil_print(const struct dxil_module *module, struct buffer *out);

/* For messages: "<4 x float>*". A very long one is cut short. */
const char *dxil_type_text(const struct dxil_module *module, dxil_type_id type);
/* For messages: 1 more than the N of a node's !N, or 0 if the text does not list the node. */
uint32_t dxil_node_ordinal(const struct dxil_module *module, dxil_metadata_id node);

#endif
