/*
 * What the checks of fxc's code share. The rules are those of Microsoft's assembly reference.
 *
 * A first walk over the program notes what is declared and written anywhere. A second one checks
 * each instruction, so that a declaration in the wrong place is one finding, and its uses are none.
 */
#ifndef DXCY_LINT_FXC_CHECKER_H
#define DXCY_LINT_FXC_CHECKER_H

#include "code/fxc/sm4/assembly.h"
#include "code/fxc/sm4/declarations.h"
#include "code/fxc/sm4/read.h"
#include "lint/signatures.h"

#include <inttypes.h>

/* An instruction's position among the instructions, and among the bytes. */
struct fxc_site {
    size_t index;
    size_t offset;
};

/* What the whole program says of a register, or of a declaration that has none. */
struct fxc_facts {
    bool is_declared;
    /* It has had its finding. */
    bool is_reported;
    /* Masks of components. `passed` has those whose declarations the second walk has seen. */
    uint8_t declared;
    uint8_t passed;
    uint8_t written;
    /* Its first declaration. */
    struct fxc_site site;
    /* `size` is also that of an array or of shared memory's stride, or dcl_temps's count. */
    struct sm4_binding binding;
    /* From model 5.1: another range that has one of its registers. */
    const struct fxc_facts *overlapped;
    /* For dcl_temps: how many temporaries the code uses. */
    uint64_t used;
};

/* An if, loop or switch that has not ended. */
struct fxc_block {
    enum sm4_opcode opcode;
    struct fxc_site site;
    /* It has had its else, or its default. */
    bool is_divided;
};

struct fxc_checker {
    struct arena *arena;
    struct findings *findings;
    const struct lint_subject *subject;
    const struct part *part;
    struct sm4_program program;
    /* NULL unless the container was built from a document. */
    const struct assembled *text;
    /* NULL for an unknown version. Its code is checked as a library's, which any stage may run. */
    const char *profile;
    uint32_t stage;
    /* 40, 41, 50 or 51. */
    uint32_t model;
    const struct part *signatures[ROLE_COUNT];
    struct occupancy occupancies[ROLE_COUNT];

    /* Where the walk is. `operand` is NULL unless one operand is being checked. */
    struct sm4_reader reader;
    const struct sm4_instruction *code;
    const struct sm4_operand *operand;
    struct fxc_site here;
    bool is_blamed;
    /* Each phase of a hull shader has its own inputs, outputs and temporaries. */
    uint32_t phase;
    bool writes_patch_constants;
    /* The phase has had an instruction that is no declaration. */
    bool has_begun;
    uint32_t stream;

    struct dictionary index;
    LIST_OF(struct fxc_facts *) facts;
    /* Those of constant buffers, samplers, resources and UAVs. */
    LIST_OF(struct fxc_facts *) ranges;
    uint32_t global_flags;
    uint64_t shared_bytes;
    bool has_subroutines;
    LIST_OF(struct fxc_block) blocks;
    /* The first block that was ended by a line with less indentation than its own. */
    struct fxc_block outdented;
    bool has_returned;

    /* Each of these keeps one slip from giving several findings. */
    bool is_unreadable;
    bool has_error;
    bool has_wrong_flow;
    bool has_wrong_profile;
    bool lacks_signature[ROLE_COUNT];
    uint32_t reported_features;
};

/* In program.c. */
void fxc_walk(struct fxc_checker *checker, void (*visit)(struct fxc_checker *checker));
/* Adds a finding about the present instruction, unless that has one. */
void fxc_blame(struct fxc_checker *checker, enum rule rule, const char *format, ...) PRINTF_LIKE(3);
/* NOWHERE unless the code came from text. */
struct place fxc_place(const struct fxc_checker *checker, struct fxc_site site);
/* The instruction in quotes, with its line if it has one. */
const char *fxc_quote(const struct fxc_checker *checker, struct fxc_site site);
const char *fxc_operand_text(const struct fxc_checker *checker);

/* In registers.c. All are in the present phase, and start as zeros. */
struct fxc_facts *fxc_register(struct fxc_checker *checker, enum sm4_register_type type,
                               uint32_t number);
struct fxc_facts *fxc_declaration(struct fxc_checker *checker, enum sm4_opcode opcode,
                                  uint32_t number);
/* The facts that the present instruction declares. */
struct fxc_facts *fxc_declared(struct fxc_checker *checker);
uint32_t fxc_register_number(const struct sm4_operand *operand);
void fxc_note_registers(struct fxc_checker *checker);
/* Checks `operand` against its declaration. */
void fxc_check_register(struct fxc_checker *checker, bool is_written);

/* In availability.c, declarations.c, flow.c, operands.c, signatures.c and level9.c. */
void fxc_check_availability(struct fxc_checker *checker);
void fxc_find_overlaps(struct fxc_checker *checker);
void fxc_check_declaration(struct fxc_checker *checker);
void fxc_check_required_declarations(struct fxc_checker *checker);
void fxc_check_flow(struct fxc_checker *checker);
void fxc_end_flow(struct fxc_checker *checker);
void fxc_check_operands(struct fxc_checker *checker);
void fxc_check_signatures(struct fxc_checker *checker);
/* The row that has this component of a register that the present phase names. May be NULL. */
const struct io_parameter *fxc_row_of(const struct fxc_checker *checker,
                                      const struct sm4_operand *operand, uint32_t component);
void fxc_check_level9(struct fxc_checker *checker);

static inline bool fxc_starts_phase(enum sm4_opcode opcode)
{
    return opcode >= SM4_HS_DECLS && opcode <= SM4_HS_JOIN_PHASE;
}

static inline bool fxc_is_declaration(enum sm4_opcode opcode)
{
    return opcode == SM4_DCL_IMMEDIATE_BUFFER || sm4_opcode_info(opcode)->pieces;
}

static inline bool fxc_is_in_signature(enum sm4_register_type type)
{
    return type == SM4_INPUT || type == SM4_OUTPUT ||
           (type >= SM4_INPUT_CONTROL_POINT && type <= SM4_PATCH_CONSTANT);
}

#endif
