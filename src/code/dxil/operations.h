/*
 * DXIL's operations. A shader performs one by calling the function dx.op.CLASS.OVERLOAD with the
 * opcode as the first argument, as in `call float @dx.op.unary.f32(i32 13, float %x)` for Sin.
 */
#ifndef DXCY_CODE_DXIL_OPERATIONS_H
#define DXCY_CODE_DXIL_OPERATIONS_H
#include "code/dxil/model/vocabulary.h"
#include "d3d/shader_kind.h"

#define DXIL_OPERATION_PREFIX "dx.op."

#define DXIL_FIRST_EXPERIMENTAL UINT32_C(0x80000000)

/* The opcodes that some rule singles out. */
enum {
    DX_LOAD_INPUT = 4,
    DX_STORE_OUTPUT,
    DX_IS_NAN = 8,
    DX_IS_NORMAL = 11,
    DX_ACOS = 15,
    DX_ASIN,
    DX_LOG = 23,
    DX_CREATE_HANDLE = 57,
    DX_CBUFFER_LOAD,
    DX_CBUFFER_LOAD_LEGACY,
    DX_SAMPLE,
    DX_SAMPLE_BIAS,
    DX_SAMPLE_LEVEL,
    DX_SAMPLE_GRAD,
    DX_SAMPLE_CMP,
    DX_SAMPLE_CMP_LEVEL_ZERO,
    DX_TEXTURE_LOAD,
    DX_TEXTURE_STORE,
    DX_BUFFER_LOAD,
    DX_BUFFER_STORE,
    DX_BUFFER_UPDATE_COUNTER,
    DX_CHECK_ACCESS_FULLY_MAPPED,
    DX_GET_DIMENSIONS,
    DX_TEXTURE_GATHER,
    DX_TEXTURE_GATHER_CMP,
    DX_ATOMIC_BIN_OP = 78,
    DX_ATOMIC_COMPARE_EXCHANGE,
    DX_BARRIER,
    DX_CALCULATE_LOD,
    DX_DERIV_COARSE_X = 83,
    DX_DERIV_FINE_Y = 86,
    DX_EVAL_SNAPPED,
    DX_EVAL_SAMPLE_INDEX,
    DX_EVAL_CENTROID,
    DX_COVERAGE = 91,
    DX_INNER_COVERAGE,
    DX_THREAD_ID,
    DX_THREAD_ID_IN_GROUP = 95,
    DX_EMIT_STREAM = 97,
    DX_CUT_STREAM,
    DX_EMIT_THEN_CUT_STREAM,
    DX_LOAD_OUTPUT_CONTROL_POINT = 103,
    DX_LOAD_PATCH_CONSTANT,
    DX_DOMAIN_LOCATION,
    DX_STORE_PATCH_CONSTANT,
    DX_OUTPUT_CONTROL_POINT_ID,
    DX_WAVE_ACTIVE_OP = 119,
    DX_WAVE_ACTIVE_BIT,
    DX_WAVE_PREFIX_OP,
    DX_QUAD_OP = 123,
    DX_ATTRIBUTE_AT_VERTEX = 137,
    DX_VIEW_ID,
    DX_RAW_BUFFER_LOAD,
    DX_RAW_BUFFER_STORE,
    DX_CREATE_HANDLE_FOR_LIB = 160,
    DX_SET_MESH_OUTPUT_COUNTS = 168,
    DX_EMIT_INDICES,
    DX_GET_MESH_PAYLOAD,
    DX_STORE_VERTEX_OUTPUT,
    DX_STORE_PRIMITIVE_OUTPUT,
    DX_DISPATCH_MESH,
    DX_ALLOCATE_RAY_QUERY = 178,
    DX_ANNOTATE_HANDLE = 216,
    DX_CREATE_HANDLE_FROM_BINDING,
    DX_CREATE_HANDLE_FROM_HEAP,
    DX_QUAD_VOTE = 222,
    DX_SAMPLE_CMP_LEVEL = 224,
    DX_BARRIER_BY_MEMORY_TYPE = 244,
    DX_BARRIER_BY_NODE_RECORD_HANDLE = 246,
    DX_SAMPLE_CMP_GRAD = 254,
    DX_SAMPLE_CMP_BIAS,
    DX_ALLOCATE_RAY_QUERY2 = 258,
    DX_RAW_BUFFER_VECTOR_LOAD = 303,
    DX_RAW_BUFFER_VECTOR_STORE,
};

/* A set of overloads has the bit 1 << DXIL_FLOAT and so on for each scalar type, and these. */
enum {
    DXIL_VECTOR_OVERLOADS = 1 << 12,
    DXIL_NO_SCALAR_OVERLOADS = 1 << 13,
};

/* The texts are arrays, because a table without pointers costs nothing when a program starts. */
struct dxil_operation {
    /* "LoadInput"; or "IMax IMin UMax UMin" for opcodes in a row that differ in nothing else. */
    char names[160];
    /* Operations of one class share their functions. Empty if it is the name, as in "loadInput". */
    char class_name[32];
    /* The names of the parameters after the opcode, with commas between them. */
    char parameters[232];
    /*
     * A letter for the result's type, and one for each of those parameters:
     *
     *   v void   b i1   c i8   s i16   i i32   l i64   h half   f float   d double   p float*
     *   T  the overload        E  its element        B, I  as many i1 or i32 as it has elements
     *   R  ResRet of it        C  CBufRet of it      *     any type
     *
     * Other letters are structs: H Handle, N NodeHandle, M NodeRecordHandle, O HitObject,
     * P ResourceProperties, G ResBind, K NodeInfo, L NodeRecordInfo, D Dimensions, S SamplePos,
     * A i32c, 2 twoi32, 4 fouri32 and X splitdouble.
     */
    char signature[20];
    /* The attribute that DXC gives its function besides nounwind, or 0. */
    uint8_t effect;
    /* 0 if it has no overload, or if that is a struct or a matrix. */
    uint16_t overloads;
    /* As in struct dxil_limits, but 0 stands for all stages. */
    uint32_t stages;
    uint64_t flags;
};

/* NULL for an unknown opcode. Experimental ones count from 0x80000000. */
const struct dxil_operation *dxil_operation(uint64_t opcode);
/* As in "LoadInput". The opcode must be known. */
struct span dxil_operation_name(uint32_t opcode);
/* For a walk over all operations, from opcode 0 until dxil_operation() gives NULL. */
uint32_t dxil_next_opcode(uint32_t opcode);
bool dxil_has_class(uint32_t opcode, struct span name);
/* As in "dx.op.unary", without an overload. */
const char *dxil_function_name(struct arena *arena, uint32_t opcode);
/* Splits dx.op.CLASS.OVERLOAD. The class is empty for any other name. */
struct span dxil_operation_class(struct span name, struct span *overload);

/* A type as a signature gives it. All zeros stand for any type. */
struct dxil_shape {
    dxil_type_id scalar;
    /* 0 if it is no vector. */
    uint32_t lanes;
    bool is_pointer;
    /* In place of the rest: a struct, such as "dx.types.ResRet.f32". */
    const char *struct_name;
};

/* From the end of a function's name, such as "f32" or "v4i16". */
struct dxil_shape dxil_overload_named(struct span name);
/* What a letter of a signature stands for, if the function's name ends with `suffix`. */
struct dxil_shape dxil_shape_of(struct arena *arena, char letter, struct span suffix);
/* A letter for each member of one of DXC's structs, or NULL. Sets the suffix for its `T`. */
const char *dxil_struct_members(struct span name, struct span *suffix);

/* A set of stages has a bit for each enum shader_kind. */
#define DXIL_STAGE(kind) (UINT32_C(1) << (kind))

enum {
    DXIL_ALL_STAGES = DXIL_STAGE(SHADER_INVALID) - 1,
    /* The stages that run in thread groups. */
    DXIL_GROUP_STAGES = DXIL_STAGE(SHADER_COMPUTE) | DXIL_STAGE(SHADER_MESH) |
                        DXIL_STAGE(SHADER_AMPLIFICATION) | DXIL_STAGE(SHADER_NODE),
};

/* Where an operation may be used, and what using it entails. */
struct dxil_limits {
    /* It exists from shader model 6.`model` on. */
    uint8_t model;
    /* SHADER_LIBRARY stands for a library's function that is no entry point. */
    uint32_t stages;
    /* The shader flags that any call of it needs: see analysis/flags.h. */
    uint64_t flags;
};

/* The opcode must be known. */
struct dxil_limits dxil_limits_of(uint32_t opcode);

#endif
