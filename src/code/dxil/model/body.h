/* The body of a function: its arguments, blocks and instructions. */
#ifndef DXCY_CODE_DXIL_MODEL_BODY_H
#define DXCY_CODE_DXIL_MODEL_BODY_H

#include "code/dxil/model/types.h"

/* Operands are stored in the order of the text, but where a comment here says more. */
enum dxil_opcode {
    DXIL_OP_NONE,
    /* `operation` is a code of dxil_integer_operators or dxil_floating_operators. */
    DXIL_OP_BINARY,
    DXIL_OP_FLOATING_BINARY,
    /* `operation` is a code of dxil_casts. */
    DXIL_OP_CAST,
    /* `operation` is a code of dxil_integer_predicates or dxil_floating_predicates. */
    DXIL_OP_ICMP,
    DXIL_OP_FCMP,
    DXIL_OP_SELECT,
    /* A value and a block for each edge. */
    DXIL_OP_PHI,
    /* The arguments, and last the callee. */
    DXIL_OP_CALL,
    /* The aggregate, the new part for insertvalue, and then DXIL_VALUE_POSITIONs. */
    DXIL_OP_EXTRACTVALUE,
    DXIL_OP_INSERTVALUE,
    DXIL_OP_EXTRACTELEMENT,
    DXIL_OP_INSERTELEMENT,
    DXIL_OP_SHUFFLEVECTOR,
    DXIL_OP_GETELEMENTPTR,
    /* The count, also where it is the `i32 1` that the text leaves out. */
    DXIL_OP_ALLOCA,
    DXIL_OP_LOAD,
    DXIL_OP_STORE,
    /* `operation` is a code of dxil_atomic_operations. */
    DXIL_OP_ATOMICRMW,
    DXIL_OP_CMPXCHG,
    DXIL_OP_FENCE,
    /* The rest end a block. */
    DXIL_OP_RET,
    DXIL_OP_BR,
    DXIL_OP_SWITCH,
    DXIL_OP_UNREACHABLE,
};

/* The bits of `flags`. Those of operators are as in bitcode; dxil_flag_words() names them. */
enum {
    DXIL_NUW = 1,
    DXIL_NSW = 2,
    DXIL_EXACT = 1,
    /* `fast` is printed if this bit is set, and assembles to all five unless a hint says else. */
    DXIL_FAST = 1,
    DXIL_ALL_FAST = 31,
    DXIL_INBOUNDS = 1,
    DXIL_TAIL = 1,
    DXIL_MUSTTAIL = 2,
    DXIL_INALLOCA = 1,
    DXIL_VOLATILE = 1,
    DXIL_WEAK = 2,
    DXIL_SINGLETHREAD = 4,
};

/* A type that the text repeats, such as the callee's or the one allocated, is a pointee here. */
struct dxil_instruction {
    /* An enum dxil_opcode. */
    uint8_t opcode;
    uint8_t operation;
    uint8_t flags;
    /* See dxil_alignment_bytes(). */
    uint8_t alignment;
    /* Codes of dxil_orderings. A load or store is atomic if it has one; cmpxchg has both. */
    uint8_t ordering;
    uint8_t failure_ordering;
    /* Of a call. */
    uint16_t convention;
    dxil_attribute_list_id attributes;
    /* Of the result, or DXIL_VOID. */
    dxil_type_id type;
    /* A stretch of the body's `operands`. */
    uint32_t first_operand;
    uint32_t operand_count;
    /* An index of the module's `names`, as for arguments and blocks. */
    uint32_t name;
    /* The DILocation that is attached as !dbg, and the other attachments. */
    dxil_metadata_id location;
    dxil_attachments_id attachments;
    /* 1 more than its offset in the module's `source`, or 0. See parse/places.h. */
    uint32_t source_at;
};

struct dxil_argument {
    dxil_type_id type;
    uint32_t name;
};

/* Its instructions run up to the next block's first. The last of them alone is a terminator. */
struct dxil_block {
    uint32_t first_instruction;
    uint32_t name;
    /* Of its label, as for an instruction. */
    uint32_t source_at;
};

/* The `uses` hint: an order of a value's uses, as a permutation of 0 to count - 1. */
struct dxil_use_list {
    dxil_value value;
    uint32_t count;
    const uint32_t *order;
};

/* Orders that bitcode records and that the text holds only as hints, for a module or a body. */
struct dxil_orders {
    /* The writer leaves out a list whose count is not the value's number of uses. */
    LIST_OF(struct dxil_use_list) use_lists;
    /* The `symbols` hint. Named values that it lacks follow in the order of their names. */
    LIST_OF(dxil_value) symbols;
};

/* These lists are in the order of the text, and have no blank item. */
struct dxil_body {
    LIST_OF(struct dxil_argument) arguments;
    LIST_OF(struct dxil_block) blocks;
    LIST_OF(struct dxil_instruction) instructions;
    LIST_OF(dxil_value) operands;
    /* The function's own. */
    dxil_attachments_id attachments;
    struct dxil_orders orders;
};

static inline const dxil_value *dxil_operands(const struct dxil_body *body,
                                              const struct dxil_instruction *instruction)
{
    return body->operands.items ? body->operands.items + instruction->first_operand : NULL;
}

static inline dxil_value dxil_callee(const struct dxil_body *body,
                                     const struct dxil_instruction *call)
{
    return body->operands.items[call->first_operand + call->operand_count - 1];
}

/* The index of the first instruction after a block. */
static inline size_t dxil_block_end(const struct dxil_body *body, size_t block)
{
    return block + 1 < body->blocks.count ? body->blocks.items[block + 1].first_instruction
                                          : body->instructions.count;
}

/* For a table with an entry for each argument, then each block, then each instruction. */
static inline size_t dxil_local_count(const struct dxil_body *body)
{
    return body->arguments.count + body->blocks.count + body->instructions.count;
}

static inline size_t dxil_local_position(const struct dxil_body *body, dxil_value local)
{
    const enum dxil_value_kind kind = dxil_kind_of(local);
    return dxil_index_of(local) + (kind != DXIL_VALUE_ARGUMENT ? body->arguments.count : 0) +
           (kind == DXIL_VALUE_INSTRUCTION ? body->blocks.count : 0);
}

static inline bool dxil_is_terminator(const struct dxil_instruction *instruction)
{
    return instruction->opcode >= DXIL_OP_RET;
}

#endif
