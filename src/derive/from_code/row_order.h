/* The order of a signature's rows, which DXC sorts by stream, register and name offset. */
#ifndef DXCY_DERIVE_FROM_CODE_ROW_ORDER_H
#define DXCY_DERIVE_FROM_CODE_ROW_ORDER_H

#include "parts/io_signature.h"

/*
 * Rows can tie, as TEXCOORD0 and TEXCOORD1 do when they share a register. DXC sorts with std::sort,
 * so the order of ties depends on its C++ library. Microsoft's keeps them as declared in up to 32
 * rows, and GNU's in up to 16. D3D12 takes any order, but the validator compares bytes.
 */
enum tie_order {
    TIES_AS_DECLARED,
    TIES_AS_GNU_SORTS,
};

/* The rows' `name_slot` stands for the name offset. */
void sort_rows(struct arena *arena, struct io_signature *signature, enum tie_order ties);

#endif
