#include "code/dxil/bitcode/codes.h"
#include "code/dxil/model/body.h"

/* The most frequent come first. */
const struct record_layout instruction_layouts[] = {
    { 34, DXIL_OP_CALL, "C" },
    { FUNCTION_BINARY, DXIL_OP_BINARY, "tvOF" },
    { FUNCTION_BINARY, DXIL_OP_FLOATING_BINARY, "tvOF" },
    { 26, DXIL_OP_EXTRACTVALUE, "tp", "p" },
    { FUNCTION_CAST, DXIL_OP_CAST, "tRO" },
    { 11, DXIL_OP_BR, "b", "bv", .is_rotated = true },
    { 16, DXIL_OP_PHI, "R", "sb" },
    { 28, DXIL_OP_ICMP, "tvOF" },
    { 28, DXIL_OP_FCMP, "tvOF" },
    { 29, DXIL_OP_SELECT, "tvt", .is_rotated = true },
    { FUNCTION_GETELEMENTPTR, DXIL_OP_GETELEMENTPTR, "IPt", "t" },
    { FUNCTION_LOAD, DXIL_OP_LOAD, "tPAV" },
    { 41, DXIL_OP_LOAD, "tPAVMS", .is_variant = true },
    { 44, DXIL_OP_STORE, "ttAV", .is_rotated = true },
    { 45, DXIL_OP_STORE, "ttAVMS", .is_rotated = true, .is_variant = true },
    { FUNCTION_RET, DXIL_OP_RET, "", "t" },
    { 12, DXIL_OP_SWITCH, "Yvb", "ab" },
    { 19, DXIL_OP_ALLOCA, "L" },
    { 6, DXIL_OP_EXTRACTELEMENT, "tt" },
    { 7, DXIL_OP_INSERTELEMENT, "tvt" },
    { 8, DXIL_OP_SHUFFLEVECTOR, "tvv" },
    { 27, DXIL_OP_INSERTVALUE, "ttp", "p" },
    { 38, DXIL_OP_ATOMICRMW, "tvOVMS" },
    { 46, DXIL_OP_CMPXCHG, "ttvVMSX" },
    /* DXC does not write this older form. */
    { 37, DXIL_OP_CMPXCHG, "tvvVMSX" },
    { 36, DXIL_OP_FENCE, "MS" },
    { FUNCTION_UNREACHABLE, DXIL_OP_UNREACHABLE },
    { 0 },
};

const struct record_layout constant_layouts[] = {
    { CONSTANT_AGGREGATE, DXIL_OP_NONE, "a", "a" },
    { 12, DXIL_OP_GETELEMENTPTR, "PYa", "Ya" },
    { 20, DXIL_OP_GETELEMENTPTR, "PYa", "Ya", .is_variant = true },
    { CONSTANT_CAST, DXIL_OP_CAST, "OYa" },
    { 10, DXIL_OP_BINARY, "OaaF" },
    { 10, DXIL_OP_FLOATING_BINARY, "OaaF" },
    { 17, DXIL_OP_ICMP, "YaaO" },
    { 17, DXIL_OP_FCMP, "YaaO" },
    { 13, DXIL_OP_SELECT, "aaa" },
    { 14, DXIL_OP_EXTRACTELEMENT, "YaYa" },
    { 15, DXIL_OP_INSERTELEMENT, "aaYa" },
    { 16, DXIL_OP_SHUFFLEVECTOR, "aaa" },
    { 19, DXIL_OP_SHUFFLEVECTOR, "Yaaa", .is_variant = true },
    { 0 },
};
