/*
 * Findings inside a DXIL module. If the module came from text, each has its own line and column,
 * and names things as that text does. Otherwise it quotes what a listing would show.
 */
#ifndef DXCY_LINT_DXIL_BLAME_H
#define DXCY_LINT_DXIL_BLAME_H

#include "base/dictionary.h"
#include "code/dxil/shader/shader.h"
#include "lint/findings.h"

struct module_lint {
    struct arena *arena;
    struct findings *findings;
    /* To the part's program. */
    const struct path *path;
    const struct dxil_shader *shader;
    const struct dxil_module *module;
    /* How many findings so far broke a rule that is an error, even if they were made warnings. */
    size_t faults;
    /* The sites of those findings, and the causes of once_for(). */
    struct dictionary blamed;
    /* Made when the first message needs it. */
    struct dxil_quoter *quoter;
};

/* What a finding is about. Making one costs nothing. All zeros stand for the whole module. */
struct site {
    /* A global, an instruction, a block or a metadata node. */
    dxil_value subject;
    /* For an instruction or a block: its function, as an index of the module's globals. */
    uint32_t function;
    /* 1 more than the position of a call's argument, or of a tuple's operand. 0 for all of it. */
    uint32_t item;
    /* In place of `item`: an operand of any instruction, which is found by its name. */
    dxil_value operand;
    /* In place of all those: a line of the text, such as that of named metadata. */
    uint32_t source_at;
    /* Set by once_for(). */
    uint64_t cause;
};

/*
 * Only the first finding of a rule that has this cause is reported. One wrong record or stage would
 * otherwise show at every instruction that it affects.
 */
static inline struct site once_for(uint64_t cause, struct site site)
{
    site.cause = cause + 1;
    return site;
}

static inline struct site at_global(uint32_t global)
{
    return (struct site){ dxil_value_of(DXIL_VALUE_GLOBAL, global) };
}

static inline struct site at_instruction(uint32_t function, size_t instruction)
{
    return (struct site){ dxil_value_of(DXIL_VALUE_INSTRUCTION, instruction), function };
}

/* The opcode of a dx.op call is its argument 0. */
static inline struct site at_argument(uint32_t function, size_t call, uint32_t argument)
{
    return (struct site){ dxil_value_of(DXIL_VALUE_INSTRUCTION, call), function, argument + 1 };
}

static inline struct site at_operand(uint32_t function, size_t instruction, dxil_value operand)
{
    return (struct site){ dxil_value_of(DXIL_VALUE_INSTRUCTION, instruction), function, 0,
                          operand };
}

static inline struct site at_node(dxil_metadata_id node)
{
    return (struct site){ node ? dxil_value_of(DXIL_VALUE_METADATA, node) : 0 };
}

static inline struct site at_field(dxil_metadata_id tuple, uint32_t field)
{
    return (struct site){ at_node(tuple).subject, 0, field + 1 };
}

/* An instruction, a global or a node that has an error gets no second finding. */
void blame(struct module_lint *lint, struct site site, enum rule rule, const char *format, ...)
    PRINTF_LIKE(4);
bool is_blamed(const struct module_lint *lint, struct site site);

/* An operand of a tuple. 0 if it has no such operand. */
dxil_metadata_id field_of(const struct module_lint *lint, dxil_metadata_id tuple, uint32_t index);

/* For a message that names a second place: "line 64", or else "'%9 = fadd float %7, %8'". */
const char *site_text(struct module_lint *lint, struct site site);
/* As in "%twice", "@main", "!7" or "3.000000e+00". `function` matters for a local value. */
const char *value_text(struct module_lint *lint, uint32_t function, dxil_value value);

#endif
