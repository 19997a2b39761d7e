/* LLVM 3.7 bitcode, as a DXIL, ILDB or STAT part holds it after the program header. */
#ifndef DXCY_CODE_DXIL_BITCODE_BITCODE_H
#define DXCY_CODE_DXIL_BITCODE_BITCODE_H

#include "base/buffer.h"
#include "code/dxil/model/module.h"

/*
 * Reads a module from any writer, with the hints that lead DXC's writer back to the same bytes.
 * The module borrows nothing from `bitcode`. Every index in it is in range, every instruction has
 * the operands that it needs, and every block has its terminator; DXIL's own rules, such as the
 * shape of the dx.* metadata, are not checked.
 *
 * On failure the result is NULL, and `problem` is a phrase such as "the bitcode is damaged at byte
 * 0x1a4, in the type table: there is no type 99".
 */
struct dxil_module *dxil_read(struct arena *arena, struct span bitcode, const char **problem);
/* The same, but it skips the bodies, which stay empty. Such a module is not to print or write. */
struct dxil_module *dxil_read_declarations(struct arena *arena, struct span bitcode,
                                           const char **problem);

/* Appends the bytes that DXC writes for this module. */
void dxil_write(const struct dxil_module *module, struct buffer *out);
/* Whether that puts the constants in this order of dxil_values: the module's, then each body's. */
bool dxil_writes_constants_as(const struct dxil_module *module, struct span order);

#endif
