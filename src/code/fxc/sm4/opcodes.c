/* The table of all opcodes but the declarations. */
#include "code/fxc/sm4/declarations.h"

static const struct sm4_field saturate = SM4_FLAG_SUFFIX("sat", 13);
static const struct sm4_field sync_threads = SM4_FLAG_SUFFIX("t", 11);
static const struct sm4_field sync_shared = SM4_FLAG_SUFFIX("g", 12);
/* This bit saturates in other instructions, so fxc lists it as sync_sat_ugroup. */
static const struct sm4_field sync_ugroup = { .bits = { 13, 1 },
                                              .names = SM4_NAMES({ "ugroup", 1 }, { "sat", 1 }) };
static const struct sm4_field sync_uglobal = SM4_FLAG_SUFFIX("uglobal", 14);
static const struct sm4_field count_type = { .bits = { 11, 1 },
                                             .names = SM4_NAMES({ "uint", 1 }),
                                             .is_last = true };
static const struct sm4_field size_type = { .bits = { 11, 2 },
                                            .names = SM4_NAMES({ "rcpFloat", 1 }, { "uint", 2 }),
                                            .is_last = true };
static const struct sm4_field test = { .bits = { 18, 1 },
                                       .names = SM4_NAMES({ "z", 0 }, { "nz", 1 }),
                                       .is_required = true };

/* fxc extends only opcodes that read a resource, but any with a result may be extended. */
#define EXTENSION(text, kind)                                                                      \
    {                                                                                              \
        NULL, SM4_FIRST_EXTENSION_WORD + (kind), { 0, 6 }, SM4_NAMES({ text, kind })               \
    }
static const struct sm4_field offsets = EXTENSION("aoffimmi", SM4_EXTENSION_OFFSETS);
static const struct sm4_field indexable = EXTENSION("indexable", SM4_EXTENSION_DIMENSION);
static const struct sm4_field *const result_suffixes[] = { &offsets, &indexable, &saturate, NULL };

#define READS(count, roles) .operand_count = (count), .usage = (roles)
#define RESULTS(results, count, roles) READS(count, roles), .destination_count = (results)
#define WRITES(count, roles) RESULTS(1, count, roles), .suffixes = result_suffixes
#define WRITES_TWO(count, roles) RESULTS(2, count, roles), .suffixes = result_suffixes

#define INTEGERS .literals = SM4_INTEGERS
#define FLOATS .literals = SM4_FLOATS
#define UNTYPED .literals = SM4_UNTYPED
#define CONVERTS .first_converted = 1

#define PIXEL .stages = SM4_IN_PS
#define GEOMETRY .stages = SM4_IN_GS
#define HULL .stages = SM4_IN_HS
#define MODEL_4 .is_in_model_4 = true
#define DOUBLES .features = SM4_DOUBLES
#define MORE_DOUBLES .features = SM4_DOUBLES | SM4_DOUBLE_EXTENSIONS
#define TILED .features = SM4_TILED_RESOURCES

/* The resources that an opcode takes. */
enum {
    RAW = 1 << SM4_RAW_BUFFER,
    STRUCTURED = 1 << SM4_STRUCTURED_BUFFER,
    BUFFERS = 1 << SM4_BUFFER | RAW | STRUCTURED,
    MULTISAMPLED = 1 << SM4_TEXTURE_2D_MS | 1 << SM4_TEXTURE_2D_MS_ARRAY,
    CUBES = 1 << SM4_TEXTURE_CUBE | 1 << SM4_TEXTURE_CUBE_ARRAY,
    GATHERED = 1 << SM4_TEXTURE_2D | 1 << SM4_TEXTURE_2D_ARRAY | CUBES,
    FILTERED = GATHERED | 1 << SM4_TEXTURE_1D | 1 << SM4_TEXTURE_1D_ARRAY | 1 << SM4_TEXTURE_3D,
    TYPED = (FILTERED & ~CUBES) | 1 << SM4_BUFFER,
};
#define OF(set) .dimensions = (set)

#define UNARY WRITES(2, "dest, source")
#define BINARY WRITES(3, "dest, a, b")
#define TERNARY WRITES(4, "dest, a, b, c")
#define CONDITIONAL READS(1, "condition"), SM4_SUFFIXES(&test)
#define ATOMIC WRITES(3, "memory, address, value")
#define ATOMIC_RETURNING WRITES(4, "dest, memory, address, value")
#define SAMPLES(more, roles) WRITES(4 + (more), "dest, address, resource, sampler" roles), FLOATS
#define SAMPLES_WITH_STATUS(more, roles)                                                           \
    WRITES_TWO(5 + (more), "dest, status, address, resource, sampler" roles), FLOATS

static const struct sm4_opcode_info operations[SM4_OPCODE_COUNT] = {
    [0] = { "add", BINARY, FLOATS, CONVERTS },
    [1] = { "and", BINARY, CONVERTS },
    [2] = { "break" },
    [3] = { "breakc", CONDITIONAL },
    [4] = { "call", READS(1, "label") },
    [5] = { "callc", READS(2, "condition, label"), SM4_SUFFIXES(&test) },
    [6] = { "case", READS(1, "literal"), INTEGERS },
    [7] = { "continue" },
    [8] = { "continuec", CONDITIONAL },
    [9] = { "cut", GEOMETRY },
    [10] = { "default" },
    [11] = { "deriv_rtx", UNARY, FLOATS, CONVERTS, PIXEL },
    [12] = { "deriv_rty", UNARY, FLOATS, CONVERTS, PIXEL },
    [13] = { "discard", CONDITIONAL, PIXEL },
    [14] = { "div", BINARY, FLOATS, CONVERTS },
    [15] = { "dp2", BINARY, FLOATS, CONVERTS },
    [16] = { "dp3", BINARY, FLOATS, CONVERTS },
    [17] = { "dp4", BINARY, FLOATS, CONVERTS },
    [18] = { "else" },
    [19] = { "emit", GEOMETRY },
    [20] = { "emit_then_cut", GEOMETRY },
    [21] = { "endif" },
    [22] = { "endloop" },
    [23] = { "endswitch" },
    [24] = { "eq", BINARY, FLOATS },
    [25] = { "exp", UNARY, FLOATS, CONVERTS },
    [26] = { "frc", UNARY, FLOATS, CONVERTS },
    [27] = { "ftoi", UNARY, FLOATS },
    [28] = { "ftou", UNARY, FLOATS },
    [29] = { "ge", BINARY, FLOATS },
    [30] = { "iadd", BINARY, INTEGERS, CONVERTS },
    [31] = { "if", CONDITIONAL },
    [32] = { "ieq", BINARY },
    [33] = { "ige", BINARY, INTEGERS },
    [34] = { "ilt", BINARY, INTEGERS },
    [35] = { "imad", TERNARY, INTEGERS, CONVERTS },
    [36] = { "imax", BINARY, INTEGERS, CONVERTS },
    [37] = { "imin", BINARY, INTEGERS, CONVERTS },
    [38] = { "imul", WRITES_TWO(4, "high, low, a, b"), INTEGERS },
    [39] = { "ine", BINARY },
    [40] = { "ineg", UNARY, INTEGERS, CONVERTS },
    [41] = { "ishl", BINARY, INTEGERS },
    [42] = { "ishr", BINARY, INTEGERS },
    [43] = { "itof", UNARY, INTEGERS },
    [44] = { "label", READS(1, "label") },
    [45] = { "ld", WRITES(3, "dest, address, resource"), INTEGERS, OF(TYPED) },
    [46] = { "ldms", WRITES(4, "dest, address, resource, sample"), INTEGERS, OF(MULTISAMPLED) },
    [47] = { "log", UNARY, FLOATS, CONVERTS },
    [48] = { "loop" },
    [49] = { "lt", BINARY, FLOATS },
    [50] = { "mad", TERNARY, FLOATS, CONVERTS },
    [51] = { "min", BINARY, FLOATS, CONVERTS },
    [52] = { "max", BINARY, FLOATS, CONVERTS },
    [53] = { "customdata" },
    [54] = { "mov", UNARY, UNTYPED, CONVERTS },
    [55] = { "movc", WRITES(4, "dest, condition, a, b"), UNTYPED, .first_converted = 2 },
    [56] = { "mul", BINARY, FLOATS, CONVERTS },
    [57] = { "ne", BINARY, FLOATS },
    [58] = { "nop" },
    [59] = { "not", UNARY, CONVERTS },
    [60] = { "or", BINARY, CONVERTS },
    [61] = { "resinfo", RESULTS(1, 3, "dest, mip, resource"), INTEGERS,
             SM4_SUFFIXES(&offsets, &indexable, &size_type, &saturate) },
    [62] = { "ret" },
    [63] = { "retc", CONDITIONAL },
    [64] = { "round_ne", UNARY, FLOATS, CONVERTS },
    [65] = { "round_ni", UNARY, FLOATS, CONVERTS },
    [66] = { "round_pi", UNARY, FLOATS, CONVERTS },
    [67] = { "round_z", UNARY, FLOATS, CONVERTS },
    [68] = { "rsq", UNARY, FLOATS, CONVERTS },
    [69] = { "sample", SAMPLES(0, ""), PIXEL, OF(FILTERED) },
    [70] = { "sample_c", SAMPLES(1, ", reference"), PIXEL, OF(FILTERED) },
    [71] = { "sample_c_lz", SAMPLES(1, ", reference"), OF(FILTERED) },
    [72] = { "sample_l", SAMPLES(1, ", lod"), OF(FILTERED) },
    [73] = { "sample_d", SAMPLES(2, ", ddx, ddy"), OF(FILTERED) },
    [74] = { "sample_b", SAMPLES(1, ", bias"), PIXEL, OF(FILTERED) },
    [75] = { "sqrt", UNARY, FLOATS, CONVERTS },
    [76] = { "switch", READS(1, "value") },
    [77] = { "sincos", WRITES_TWO(3, "sine, cosine, angle"), FLOATS },
    [78] = { "udiv", WRITES_TWO(4, "quotient, remainder, a, b"), INTEGERS },
    [79] = { "ult", BINARY, INTEGERS },
    [80] = { "uge", BINARY, INTEGERS },
    [81] = { "umul", WRITES_TWO(4, "high, low, a, b"), INTEGERS },
    [82] = { "umad", TERNARY, INTEGERS, CONVERTS },
    [83] = { "umax", BINARY, INTEGERS, CONVERTS },
    [84] = { "umin", BINARY, INTEGERS, CONVERTS },
    [85] = { "ushr", BINARY, INTEGERS },
    [86] = { "utof", UNARY, INTEGERS },
    [87] = { "xor", BINARY, CONVERTS },
    [108] = { "lod", SAMPLES(0, ""), PIXEL, OF(FILTERED) },
    [109] = { "gather4", SAMPLES(0, ""), OF(GATHERED) },
    [110] = { "samplepos", WRITES(3, "dest, resource, sample"), OF(MULTISAMPLED) },
    [111] = { "sampleinfo", RESULTS(1, 2, "dest, resource"),
              SM4_SUFFIXES(&offsets, &indexable, &count_type, &saturate), OF(MULTISAMPLED) },
    [113] = { "hs_decls", HULL },
    [114] = { "hs_control_point_phase", HULL },
    [115] = { "hs_fork_phase", HULL },
    [116] = { "hs_join_phase", HULL },
    [117] = { "emit_stream", READS(1, "stream"), GEOMETRY },
    [118] = { "cut_stream", READS(1, "stream"), GEOMETRY },
    [119] = { "emit_then_cut_stream", READS(1, "stream"), GEOMETRY },
    [120] = { "fcall", READS(1, "interface[element][call site]") },
    [121] = { "bufinfo", WRITES(2, "dest, resource"), MODEL_4, OF(BUFFERS) },
    [122] = { "deriv_rtx_coarse", UNARY, FLOATS, CONVERTS, PIXEL },
    [123] = { "deriv_rtx_fine", UNARY, FLOATS, CONVERTS, PIXEL },
    [124] = { "deriv_rty_coarse", UNARY, FLOATS, CONVERTS, PIXEL },
    [125] = { "deriv_rty_fine", UNARY, FLOATS, CONVERTS, PIXEL },
    [126] = { "gather4_c", SAMPLES(1, ", reference"), OF(GATHERED) },
    [127] = { "gather4_po", WRITES(5, "dest, address, offset, resource, sampler"), OF(GATHERED) },
    [128] = { "gather4_po_c", WRITES(6, "dest, address, offset, resource, sampler, reference"),
              OF(GATHERED) },
    [129] = { "rcp", UNARY, FLOATS, CONVERTS },
    [130] = { "f32tof16", UNARY, FLOATS },
    [131] = { "f16tof32", UNARY },
    [132] = { "uaddc", WRITES_TWO(4, "sum, carry, a, b"), INTEGERS },
    [133] = { "usubb", WRITES_TWO(4, "difference, borrow, a, b"), INTEGERS },
    [134] = { "countbits", UNARY },
    [135] = { "firstbit_hi", UNARY },
    [136] = { "firstbit_lo", UNARY },
    [137] = { "firstbit_shi", UNARY },
    [138] = { "ubfe", WRITES(4, "dest, width, offset, source") },
    [139] = { "ibfe", WRITES(4, "dest, width, offset, source") },
    [140] = { "bfi", WRITES(5, "dest, width, offset, insert, base") },
    [141] = { "bfrev", UNARY },
    [142] = { "swapc", WRITES_TWO(5, "dest0, dest1, condition, a, b"), UNTYPED },
    [163] = { "ld_uav_typed", WRITES(3, "dest, address, uav"), INTEGERS, OF(TYPED) },
    [164] = { "store_uav_typed", WRITES(3, "uav, address, value"), UNTYPED, OF(TYPED) },
    [165] = { "ld_raw", WRITES(3, "dest, offset, buffer"), INTEGERS, MODEL_4, OF(RAW) },
    [166] = { "store_raw", WRITES(3, "memory, offset, value"), UNTYPED, MODEL_4, OF(RAW) },
    [167] = { "ld_structured", WRITES(4, "dest, element, offset, buffer"), INTEGERS, MODEL_4,
              OF(STRUCTURED) },
    [168] = { "store_structured", WRITES(4, "memory, element, offset, value"), UNTYPED, MODEL_4,
              OF(STRUCTURED) },
    [169] = { "atomic_and", ATOMIC },
    [170] = { "atomic_or", ATOMIC },
    [171] = { "atomic_xor", ATOMIC },
    [172] = { "atomic_cmp_store", WRITES(4, "memory, address, compare, value") },
    [173] = { "atomic_iadd", ATOMIC, INTEGERS },
    [174] = { "atomic_imax", ATOMIC },
    [175] = { "atomic_imin", ATOMIC },
    [176] = { "atomic_umax", ATOMIC },
    [177] = { "atomic_umin", ATOMIC },
    [178] = { "imm_atomic_alloc", WRITES(2, "dest, uav"), OF(STRUCTURED) },
    [179] = { "imm_atomic_consume", WRITES(2, "dest, uav"), OF(STRUCTURED) },
    [180] = { "imm_atomic_iadd", ATOMIC_RETURNING, INTEGERS },
    [181] = { "imm_atomic_and", ATOMIC_RETURNING },
    [182] = { "imm_atomic_or", ATOMIC_RETURNING },
    [183] = { "imm_atomic_xor", ATOMIC_RETURNING },
    [184] = { "imm_atomic_exch", ATOMIC_RETURNING },
    [185] = { "imm_atomic_cmp_exch", WRITES(5, "dest, memory, address, compare, value") },
    [186] = { "imm_atomic_imax", ATOMIC_RETURNING },
    [187] = { "imm_atomic_imin", ATOMIC_RETURNING },
    [188] = { "imm_atomic_umax", ATOMIC_RETURNING },
    [189] = { "imm_atomic_umin", ATOMIC_RETURNING },
    [190] = { "sync", SM4_SUFFIXES(&sync_uglobal, &sync_ugroup, &sync_shared, &sync_threads),
              MODEL_4 },
    [191] = { "dadd", BINARY, DOUBLES },
    [192] = { "dmax", BINARY, DOUBLES },
    [193] = { "dmin", BINARY, DOUBLES },
    [194] = { "dmul", BINARY, DOUBLES },
    [195] = { "deq", BINARY, DOUBLES },
    [196] = { "dge", BINARY, DOUBLES },
    [197] = { "dlt", BINARY, DOUBLES },
    [198] = { "dne", BINARY, DOUBLES },
    [199] = { "dmov", UNARY, DOUBLES },
    [200] = { "dmovc", WRITES(4, "dest, condition, a, b"), DOUBLES },
    [201] = { "dtof", UNARY, DOUBLES },
    [202] = { "ftod", UNARY, FLOATS, DOUBLES },
    [203] = { "eval_snapped", WRITES(3, "dest, input, offset"), PIXEL },
    [204] = { "eval_sample_index", WRITES(3, "dest, input, sample"), PIXEL },
    [205] = { "eval_centroid", WRITES(2, "dest, input"), PIXEL },
    [207] = { "abort", MODEL_4 },
    [208] = { "debug_break", MODEL_4 },
    [210] = { "ddiv", BINARY, MORE_DOUBLES },
    [211] = { "dfma", TERNARY, MORE_DOUBLES },
    [212] = { "drcp", UNARY, MORE_DOUBLES },
    [213] = { "msad", WRITES(4, "dest, reference, source, sum"),
              .features = SM4_SHADER_EXTENSIONS },
    [214] = { "dtoi", UNARY, MORE_DOUBLES },
    [215] = { "dtou", UNARY, MORE_DOUBLES },
    [216] = { "itod", UNARY, INTEGERS, MORE_DOUBLES },
    [217] = { "utod", UNARY, INTEGERS, MORE_DOUBLES },
    [219] = { "gather4_s", SAMPLES_WITH_STATUS(0, ""), OF(GATHERED) },
    [220] = { "gather4_c_s", SAMPLES_WITH_STATUS(1, ", reference"), OF(GATHERED) },
    [221] = { "gather4_po_s", WRITES_TWO(6, "dest, status, address, offset, resource, sampler"),
              OF(GATHERED) },
    [222] = { "gather4_po_c_s",
              WRITES_TWO(7, "dest, status, address, offset, resource, sampler, reference"),
              OF(GATHERED) },
    [223] = { "ld_s", WRITES_TWO(4, "dest, status, address, resource"), INTEGERS, OF(TYPED) },
    [224] = { "ldms_s", WRITES_TWO(5, "dest, status, address, resource, sample"), INTEGERS,
              OF(MULTISAMPLED) },
    [225] = { "ld_uav_typed_s", WRITES_TWO(4, "dest, status, address, uav"), INTEGERS, OF(TYPED) },
    [226] = { "ld_raw_s", WRITES_TWO(4, "dest, status, offset, buffer"), INTEGERS, OF(RAW) },
    [227] = { "ld_structured_s", WRITES_TWO(5, "dest, status, element, offset, buffer"), INTEGERS,
              OF(STRUCTURED) },
    [228] = { "sample_l_s", SAMPLES_WITH_STATUS(1, ", lod"), OF(FILTERED) },
    [229] = { "sample_c_lz_s", SAMPLES_WITH_STATUS(1, ", reference"), OF(FILTERED) },
    [230] = { "sample_cl_s", SAMPLES_WITH_STATUS(1, ", clamp"), PIXEL, OF(FILTERED) },
    [231] = { "sample_b_cl_s", SAMPLES_WITH_STATUS(2, ", bias, clamp"), PIXEL, OF(FILTERED) },
    [232] = { "sample_d_cl_s", SAMPLES_WITH_STATUS(3, ", ddx, ddy, clamp"), OF(FILTERED) },
    [233] = { "sample_c_cl_s", SAMPLES_WITH_STATUS(2, ", reference, clamp"), PIXEL, OF(FILTERED) },
    [234] = { "check_access_fully_mapped", WRITES(2, "dest, status"), TILED },
    [SM4_DCL_IMMEDIATE_BUFFER] = { "dcl_immediateConstantBuffer", UNTYPED,
                                   .usage = " { { 1.0, 0, 0, 0 }, { 0, 1.0, 0, 0 } }" },
    [SM4_PRINTF] = { "printf", UNTYPED, .usage = " \"x is %f\", r0.x" },
    [SM4_ERRORF] = { "errorf", UNTYPED, .usage = " \"x is %f\", r0.x" },
};

const struct sm4_opcode_info *sm4_opcode_info(enum sm4_opcode opcode)
{
    return operations[opcode].name ? &operations[opcode] : sm4_declaration_info(opcode);
}

bool sm4_stray_token(const struct sm4_instruction *instruction, uint32_t *token)
{
    const enum sm4_opcode opcode = instruction->opcode;
    const uint32_t shape = instruction->extensions[SM4_EXTENSION_DIMENSION];
    *token = opcode == SM4_SAMPLE_D_CL_S ? 0x2000 : 0;
    if (opcode == SM4_SAMPLE_POSITION)
        return instruction->operands.count > 1 &&
               instruction->operands.items[1].type != SM4_RASTERIZER;
    /* These are left over from an offset of zero, which has no extended token. Cubes take none. */
    return opcode >= SM4_SAMPLE_L_S && opcode <= SM4_SAMPLE_C_CL_S && shape != 0 &&
           !instruction->extensions[SM4_EXTENSION_OFFSETS] &&
           !((uint32_t)CUBES >> bits_get(shape, SM4_DIMENSION_BITS) & 1);
}
