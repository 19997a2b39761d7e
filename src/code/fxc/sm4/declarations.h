/* The dcl_ instructions: their rows in the table of opcodes, and what they declare. */
#ifndef DXCY_CODE_FXC_SM4_DECLARATIONS_H
#define DXCY_CODE_FXC_SM4_DECLARATIONS_H

#include "code/fxc/sm4/opcodes.h"

/* A constant buffer, sampler, resource or UAV, however its shader model declares it. */
struct sm4_binding {
    /* SM4_CONSTANT_BUFFER, SM4_SAMPLER, SM4_RESOURCE or SM4_UAV. */
    enum sm4_register_type type;
    /* The first index of the operands that refer to it. Before model 5.1, that is `first`. */
    uint32_t id;
    uint32_t first;
    /* UINT32_MAX for an unbounded range. */
    uint32_t last;
    uint32_t space;
    /* Of a resource or UAV. */
    enum sm4_dimension dimension;
    /* A constant buffer's size in registers of 16 bytes, or a structure's stride in bytes. */
    uint32_t size;
    /* Of a texture or a typed buffer: four bits for each component. */
    uint16_t return_types;
    bool is_dynamically_indexed;
    bool is_comparison_sampler;
    bool has_counter;
    bool is_rasterizer_ordered;
};

/* The bits of dcl_globalFlags, counted from its first. */
extern const struct names sm4_global_flag_names;

/* False if the instruction declares no binding, or is malformed. */
bool sm4_binding_of(const struct sm4_instruction *instruction, struct sm4_binding *binding);

/* The half of the table that sm4_opcode_info() does not hold itself. */
const struct sm4_opcode_info *sm4_declaration_info(enum sm4_opcode opcode);

/* Whether this declaration has the piece. */
bool sm4_has_piece(const struct sm4_instruction *declaration, const struct sm4_piece *piece);
/* How many of its `numbers` a declaration has, once its register is known. */
size_t sm4_number_count(const struct sm4_instruction *declaration);

#endif
