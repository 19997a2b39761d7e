/* The assembler's first half: the text that dxcyaml-dxil(5) describes, as a module. */
#ifndef DXCY_CODE_DXIL_PARSE_PARSE_H
#define DXCY_CODE_DXIL_PARSE_PARSE_H

#include "code/dxil/model/module.h"
#include "text/scanner.h"

/*
 * Checks names and types, and gives a module that dxil_write() takes, or NULL after errors. The
 * module lives in the arena of `diagnostics`, and borrows its names from the text.
 */
struct dxil_module *dxil_parse(struct diagnostics *diagnostics, struct located_text text);

#endif
