/* The names that debug info takes from DWARF, and LLVM's own debug flags. */
#ifndef DXCY_CODE_DXIL_MODEL_DWARF_H
#define DXCY_CODE_DXIL_MODEL_DWARF_H

#include "code/dxil/model/nodes.h"

#endif
