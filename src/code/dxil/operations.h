/*
 * DXIL's operations. A shader performs one by calling the function dx.op.CLASS.OVERLOAD with the
 * opcode as the first argument, as in `call float @dx.op.unary.f32(i32 13, float %x)` for Sin.
 */
#ifndef DXCY_CODE_DXIL_OPERATIONS_H
#define DXCY_CODE_DXIL_OPERATIONS_H

#include "base/span.h"

#define DXIL_OPERATION_PREFIX "dx.op."

/* The attribute that DXC gives an operation's function, besides nounwind. */
enum dxil_effect {
    DXIL_ANY_EFFECT,
    DXIL_READ_NONE,
    DXIL_READ_ONLY,
    DXIL_NO_DUPLICATE,
    DXIL_NO_RETURN,
    DXIL_ARG_MEM_ONLY,
};

/* The texts are arrays, because a table without pointers costs nothing when a program starts. */
struct dxil_operation {
    /* "LoadInput". */
    char name[56];
    /* "loadInput". Operations of one class, such as "unary", share their functions. */
    char class_name[48];
    /* The names of the parameters after the opcode, with commas between them. */
    char parameters[232];
    /*
     * A letter for the result's type, and one for each of those parameters:
     *
     *   v void   b i1   c i8   s i16   i i32   h half   f float   d double   p float*
     *   T  the overload        E  its element        B, I  as many i1 or i32 as it has elements
     *   R  ResRet of it        C  CBufRet of it      *     any type
     *
     * Other letters are structs: H Handle, N NodeHandle, M NodeRecordHandle, O HitObject,
     * P ResourceProperties, G ResBind, K NodeInfo, L NodeRecordInfo, D Dimensions, S SamplePos,
     * A i32c, 2 twoi32, 4 fouri32 and X splitdouble.
     */
    char signature[20];
    enum dxil_effect effect;
};

/* NULL for an unknown opcode. Experimental ones count from 0x80000000. */
const struct dxil_operation *dxil_operation(uint64_t opcode);
/* For a walk over all operations: NULL after the last. */
const struct dxil_operation *dxil_operation_at(size_t index);
uint32_t dxil_opcode_of(const struct dxil_operation *operation);

#endif
