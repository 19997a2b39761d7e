/* The keywords of LLVM's text, each with its number in bitcode and in a module. */
#ifndef DXCY_CODE_DXIL_MODEL_VOCABULARY_H
#define DXCY_CODE_DXIL_MODEL_VOCABULARY_H

#include "code/dxil/model/body.h"
#include "schema/names.h"

/* `void` to `double`, by the index of the type. */
extern const struct names dxil_simple_types;

/* The instructions that are named after their enum dxil_opcode, which is all but the next three. */
extern const struct names dxil_opcodes;
extern const struct names dxil_integer_operators;
extern const struct names dxil_floating_operators;
extern const struct names dxil_casts;

extern const struct names dxil_atomic_operations;
extern const struct names dxil_orderings;

/* Two codes of dxil_integer_operators. fdiv has that of sdiv. */
enum {
    DXIL_UDIV = 3,
    DXIL_SDIV = 4,
};

/* The codes of dxil_casts. */
enum dxil_cast {
    DXIL_TRUNC,
    DXIL_ZEXT,
    DXIL_SEXT,
    DXIL_FPTOUI,
    DXIL_FPTOSI,
    DXIL_UITOFP,
    DXIL_SITOFP,
    DXIL_FPTRUNC,
    DXIL_FPEXT,
    DXIL_PTRTOINT,
    DXIL_INTTOPTR,
    DXIL_BITCAST,
    DXIL_ADDRSPACECAST,
};

/* The words for the `operation` of such an instruction. Empty if it has none. */
const struct names *dxil_operation_words(enum dxil_opcode opcode);
/*
 * The flags that follow the name of an operator, fcmp or getelementptr, in the printed order, each
 * with its bits. Empty for other instructions.
 */
const struct names *dxil_flag_words(enum dxil_opcode opcode, unsigned operation);

/* Code 0 is what a global has if it states nothing. It is not printed, even if it has a word. */
extern const struct names dxil_linkages;
extern const struct names dxil_visibilities;
extern const struct names dxil_dll_storages;
/* Code 1 is plain `thread_local`. These words stand in parentheses after it. */
extern const struct names dxil_thread_local_modes;
/* A convention without a word is `cc` and its number. */
extern const struct names dxil_conventions;
extern const struct names dxil_comdat_selections;

enum {
    DXIL_LARGEST_CONVENTION = 1023
};

/* In the printed order. */
extern const struct names dxil_attribute_words;

enum {
    DXIL_ATTRIBUTE_ALIGN = 1,
    DXIL_ATTRIBUTE_NOCAPTURE = 11,
    DXIL_ATTRIBUTE_NODUPLICATE = 12,
    DXIL_ATTRIBUTE_NORETURN = 17,
    DXIL_ATTRIBUTE_NOUNWIND = 18,
    DXIL_ATTRIBUTE_READNONE = 20,
    DXIL_ATTRIBUTE_READONLY = 21,
    DXIL_ATTRIBUTE_ALIGNSTACK = 25,
    DXIL_ATTRIBUTE_DEREFERENCEABLE = 41,
    DXIL_ATTRIBUTE_DEREFERENCEABLE_OR_NULL = 42,
    DXIL_ATTRIBUTE_ARGMEMONLY = 45,
};

bool dxil_attribute_has_number(uint64_t code);

#endif
