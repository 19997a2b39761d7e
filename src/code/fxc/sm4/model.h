/*
 * The code of shader models 4 and 5, which SHDR and SHEX parts hold.
 *
 * A program stays in its tokens, and is decoded one instruction at a time (read.h). The printer,
 * the parser and the writer also work on one instruction at a time, since none depends on another.
 */
#ifndef DXCY_CODE_FXC_SM4_MODEL_H
#define DXCY_CODE_FXC_SM4_MODEL_H

#include "base/list.h"
#include "d3d/shader_kind.h"

struct sm4_program {
    /* The first token, such as 0x00000050 for ps_5_0. */
    uint32_t version;
    /* The instructions, without the version and length tokens. */
    struct span tokens;
};

enum {
    /* The stage of a library's function. All other stages are an enum shader_kind. */
    SM4_STAGE_LIBRARY = 0xFFF0,
};

static inline uint32_t sm4_stage(uint32_t version)
{
    return version >> 16;
}

static inline uint32_t sm4_major(uint32_t version)
{
    return version >> 4 & 0xF;
}

static inline uint32_t sm4_minor(uint32_t version)
{
    return version & 0xF;
}

/* Sets of stages. Where a table has such a set, 0 stands for all stages. */
enum {
    SM4_IN_PS = 1 << SHADER_PIXEL,
    SM4_IN_GS = 1 << SHADER_GEOMETRY,
    SM4_IN_HS = 1 << SHADER_HULL,
    SM4_IN_DS = 1 << SHADER_DOMAIN,
    SM4_IN_CS = 1 << SHADER_COMPUTE,
};

/* The bits of SFI0 that an opcode or a register can need. */
enum {
    SM4_DOUBLES = 1 << 0,
    SM4_RAW_BUFFERS_IN_MODEL_4 = 1 << 1,
    SM4_UAVS_AT_EVERY_STAGE = 1 << 2,
    SM4_64_UAVS = 1 << 3,
    SM4_MINIMUM_PRECISION = 1 << 4,
    SM4_DOUBLE_EXTENSIONS = 1 << 5,
    SM4_SHADER_EXTENSIONS = 1 << 6,
    SM4_TILED_RESOURCES = 1 << 8,
    SM4_STENCIL_REFERENCE = 1 << 9,
    SM4_INNER_COVERAGE = 1 << 10,
    SM4_ORDERED_VIEWS = 1 << 12,
};

/* The opcodes that code refers to by name. opcodes.c and declarations.c list all of them. */
enum sm4_opcode {
    SM4_BREAK = 2,
    SM4_BREAKC = 3,
    SM4_CASE = 6,
    SM4_CONTINUE = 7,
    SM4_CONTINUEC = 8,
    SM4_DEFAULT = 10,
    SM4_ELSE = 18,
    SM4_ENDIF = 21,
    SM4_ENDLOOP = 22,
    SM4_ENDSWITCH = 23,
    SM4_IF = 31,
    SM4_LABEL = 44,
    SM4_LOOP = 48,
    SM4_CUSTOM_DATA = 53,
    SM4_MOV = 54,
    SM4_MOVC = 55,
    SM4_RET = 62,
    SM4_SWITCH = 76,
    SM4_DCL_RESOURCE = 88,
    SM4_DCL_CONSTANT_BUFFER = 89,
    SM4_DCL_SAMPLER = 90,
    SM4_DCL_INDEX_RANGE = 91,
    SM4_DCL_OUTPUT_TOPOLOGY = 92,
    SM4_DCL_INPUT_PRIMITIVE = 93,
    SM4_DCL_MAX_OUTPUT_VERTICES = 94,
    SM4_DCL_INPUT = 95,
    SM4_DCL_INPUT_SGV = 96,
    SM4_DCL_INPUT_SIV = 97,
    SM4_DCL_INPUT_PS = 98,
    SM4_DCL_INPUT_PS_SGV = 99,
    SM4_DCL_INPUT_PS_SIV = 100,
    SM4_DCL_OUTPUT = 101,
    SM4_DCL_OUTPUT_SGV = 102,
    SM4_DCL_OUTPUT_SIV = 103,
    SM4_DCL_TEMPS = 104,
    SM4_DCL_INDEXABLE_TEMP = 105,
    SM4_DCL_GLOBAL_FLAGS = 106,
    SM4_FIRST_OF_MODEL_4_1 = 108,
    SM4_SAMPLE_POSITION = 110,
    SM4_HS_DECLS = 113,
    SM4_HS_CONTROL_POINT_PHASE = 114,
    SM4_HS_FORK_PHASE = 115,
    SM4_HS_JOIN_PHASE = 116,
    SM4_FCALL = 120,
    SM4_DCL_STREAM = 143,
    SM4_DCL_FUNCTION_BODY = 144,
    SM4_DCL_FUNCTION_TABLE = 145,
    SM4_DCL_INTERFACE = 146,
    SM4_DCL_INPUT_CONTROL_POINTS = 147,
    SM4_DCL_OUTPUT_CONTROL_POINTS = 148,
    SM4_DCL_TESS_DOMAIN = 149,
    SM4_DCL_TESS_PARTITIONING = 150,
    SM4_DCL_TESS_OUTPUT_PRIMITIVE = 151,
    SM4_DCL_MAX_TESS_FACTOR = 152,
    SM4_DCL_FORK_INSTANCES = 153,
    SM4_DCL_JOIN_INSTANCES = 154,
    SM4_DCL_THREAD_GROUP = 155,
    SM4_DCL_UAV_TYPED = 156,
    SM4_DCL_UAV_RAW = 157,
    SM4_DCL_UAV_STRUCTURED = 158,
    SM4_DCL_TGSM_RAW = 159,
    SM4_DCL_TGSM_STRUCTURED = 160,
    SM4_DCL_RESOURCE_RAW = 161,
    SM4_DCL_RESOURCE_STRUCTURED = 162,
    SM4_FIRST_ATOMIC = 169,
    SM4_LAST_ATOMIC = 189,
    SM4_SYNC = 190,
    SM4_DCL_GS_INSTANCES = 206,
    SM4_SAMPLE_L_S = 228,
    SM4_SAMPLE_D_CL_S = 232,
    SM4_SAMPLE_C_CL_S = 233,

    /* Any number that Direct3D does not define. */
    SM4_UNKNOWN = 235,
    /* The kinds of SM4_CUSTOM_DATA that have a text form. */
    SM4_DCL_IMMEDIATE_BUFFER,
    SM4_PRINTF,
    SM4_ERRORF,
    SM4_OPCODE_COUNT,
};

/* D3D10_SB_OPERAND_TYPE, in part. names.c lists all types. */
enum sm4_register_type {
    SM4_TEMP = 0,
    SM4_INPUT = 1,
    SM4_OUTPUT = 2,
    SM4_INDEXABLE_TEMP = 3,
    SM4_LITERAL = 4,
    SM4_DOUBLE_LITERAL = 5,
    SM4_SAMPLER = 6,
    SM4_RESOURCE = 7,
    SM4_CONSTANT_BUFFER = 8,
    SM4_IMMEDIATE_BUFFER = 9,
    SM4_LABEL_REGISTER = 10,
    SM4_NULL = 13,
    SM4_RASTERIZER = 14,
    SM4_STREAM = 16,
    SM4_FUNCTION_BODY = 17,
    SM4_INTERFACE = 19,
    SM4_FUNCTION_INPUT = 20,
    SM4_FUNCTION_OUTPUT = 21,
    SM4_INPUT_CONTROL_POINT = 25,
    SM4_OUTPUT_CONTROL_POINT = 26,
    SM4_PATCH_CONSTANT = 27,
    SM4_THIS = 29,
    SM4_UAV = 30,
    SM4_SHARED_MEMORY = 31,
    SM4_REGISTER_TYPE_COUNT = 43,
};

/* D3D10_SB_RESOURCE_DIMENSION. */
enum sm4_dimension {
    SM4_DIMENSION_UNKNOWN,
    SM4_BUFFER,
    SM4_TEXTURE_1D,
    SM4_TEXTURE_2D,
    SM4_TEXTURE_2D_MS,
    SM4_TEXTURE_3D,
    SM4_TEXTURE_CUBE,
    SM4_TEXTURE_1D_ARRAY,
    SM4_TEXTURE_2D_ARRAY,
    SM4_TEXTURE_2D_MS_ARRAY,
    SM4_TEXTURE_CUBE_ARRAY,
    SM4_RAW_BUFFER,
    SM4_STRUCTURED_BUFFER,
};

/* How an operand picks its components. */
enum sm4_selection {
    /* A register of four components, of which `components` has a bit for each that is written. */
    SM4_MASK,
    /* `components` has two bits for each of the four that are read. */
    SM4_SWIZZLE,
    /* `components` is the one that is read, 0 to 3. */
    SM4_SELECT,
    /* A register without components, such as a sampler. */
    SM4_NO_COMPONENTS,
    /* A register of one component, such as oDepth. */
    SM4_SCALAR,
};

/* An index is a number, or a register plus a number, as in cb0[r1.x + 4]. */
struct sm4_index {
    uint64_t offset;
    bool is_relative;
    /* If it is relative: the position of the register in the instruction's `index_registers`. */
    uint32_t relative_to;
};

enum {
    SM4_MOST_INDICES = 3,
    /* How deep registers may nest in the indices of registers. fxc nests at most two. */
    SM4_INDEX_DEPTH_LIMIT = 8,
    SM4_MOST_NUMBERS = 3,
};

struct sm4_operand {
    enum sm4_register_type type;
    enum sm4_selection selection;
    uint8_t components;
    /* The fields of its second token, such as SM4_NEGATED. */
    uint32_t modifiers;
    /* A register's number is its first index: r3 has one index, cb0[3] two. A literal has none. */
    uint8_t index_count;
    union {
        struct sm4_index indices[SM4_MOST_INDICES];
        /* A literal's words, of which a double takes two, the low one first. */
        uint32_t values[4];
    };
};

/* The kinds of extended opcode token, which describe an access to a resource. */
enum sm4_extension {
    /* Direct3D defines one that says nothing. */
    SM4_EXTENSION_EMPTY,
    SM4_EXTENSION_OFFSETS,
    SM4_EXTENSION_DIMENSION,
    SM4_EXTENSION_RETURN_TYPES,
    SM4_EXTENSION_COUNT,
};

struct sm4_instruction {
    /* The lists come first, because sm4_clear() keeps their memory and zeroes what follows. */

    /* Destinations, then sources. A declaration's register is its only operand. */
    LIST_OF(struct sm4_operand) operands;
    /* The registers that stand inside the indices of the operands. */
    LIST_OF(struct sm4_operand) index_registers;

    enum sm4_opcode opcode;
    /* The bits of the first token that depend on the opcode (11 and up), in their places. */
    uint32_t controls;
    /* The token of each kind without SM4_EXTENDED, or 0. */
    uint32_t extensions[SM4_EXTENSION_COUNT];
    /*
     * A declaration's plain words, in the order of the tokens: the count of dcl_temps, the three
     * sizes of dcl_thread_group, a system value, a stride. For fcall, the call site.
     */
    uint32_t numbers[SM4_MOST_NUMBERS];
    /* The words of a constant table, a function table or an interface; the text of a message. */
    struct span data;

    /* Tokens are missing or make no sense, so that only `opcode` can be trusted. */
    bool is_malformed;
    /* The instruction is complete, and its length covers further tokens. */
    bool has_extra_tokens;
};

/* Empties an instruction for its next use. */
static inline void sm4_clear(struct sm4_instruction *instruction)
{
    const size_t kept = offsetof(struct sm4_instruction, opcode);
    memset((char *)instruction + kept, 0, sizeof *instruction - kept);
    instruction->operands.count = 0;
    instruction->index_registers.count = 0;
}

static inline bool sm4_is_literal(const struct sm4_operand *operand)
{
    return operand->type == SM4_LITERAL || operand->type == SM4_DOUBLE_LITERAL;
}

/* How many of a literal's `values` are used. */
static inline unsigned sm4_value_count(const struct sm4_operand *literal)
{
    if (literal->selection < SM4_NO_COMPONENTS)
        return 4;
    return literal->type == SM4_DOUBLE_LITERAL ? 2 : 1;
}

/* An instruction's operands, and then the registers inside their indices. NULL after the last. */
static inline const struct sm4_operand *sm4_any_operand(const struct sm4_instruction *instruction,
                                                        size_t position)
{
    if (position < instruction->operands.count)
        return &instruction->operands.items[position];
    position -= instruction->operands.count;
    return position < instruction->index_registers.count
               ? &instruction->index_registers.items[position]
               : NULL;
}

/* The components that an operand names, as a mask in which x is bit 0. */
static inline uint8_t sm4_components(const struct sm4_operand *operand)
{
    if (operand->selection == SM4_MASK)
        return operand->components;
    if (operand->selection != SM4_SWIZZLE)
        return (uint8_t)(1U << (operand->selection == SM4_SELECT ? operand->components & 3 : 0));
    unsigned mask = 0;
    for (unsigned i = 0; i < 4; i++)
        mask |= 1U << (operand->components >> 2 * i & 3);
    return (uint8_t)mask;
}

/* Whether a declaration binds a range of registers in a space, as from shader model 5.1. */
static inline bool sm4_declares_range(const struct sm4_instruction *declaration)
{
    return declaration->operands.count > 0 && declaration->operands.items[0].index_count == 3;
}

#endif
