/* The names that debug info takes from DWARF, and LLVM's own debug flags. */
#ifndef DXCY_CODE_DXIL_MODEL_DWARF_H
#define DXCY_CODE_DXIL_MODEL_DWARF_H

#include "code/dxil/model/vocabulary.h"

extern const struct names dxil_dwarf_tags;
extern const struct names dxil_dwarf_encodings;
extern const struct names dxil_dwarf_languages;
extern const struct names dxil_dwarf_virtualities;
/* Those that a DIExpression may hold. */
extern const struct names dxil_dwarf_operations;
/* In the printed order. DIFlagPublic has the bits of the two after it. */
extern const struct names dxil_debug_flags;

enum {
    DXIL_DW_TAG_AUTO_VARIABLE = 0x100,
    DXIL_DW_OP_DEREF = 0x06,
    DXIL_DW_OP_PLUS = 0x22,
    DXIL_DW_OP_BIT_PIECE = 0x9D,
};

#endif
