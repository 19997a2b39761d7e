/* The metadata that is attached to an instruction. */
#include "lint/dxil/code/code.h"

enum {
    /* A control flow hint names itself and its kind first. */
    FIRST_HINT = 2,
    HINT_BRANCH = 1,
    HINT_FLATTEN = 2,
    HINT_FORCE_CASE = 5,
};

static size_t length_of(const struct code_check *check, dxil_metadata_id node)
{
    const struct dxil_metadata *const tuple = dxil_metadata(check->module, node);
    return tuple->kind == DXIL_METADATA_TUPLE ? tuple->count : 0;
}

/* UINT64_MAX if the operand is no integer. */
static uint64_t number_of(const struct code_check *check, dxil_metadata_id node, size_t index)
{
    uint64_t number = UINT64_MAX;
    dxil_integer_operand(check->module, dxil_metadata(check->module, node), index, &number);
    return number;
}

/* Each of these gives what is wrong with the node, or NULL. */

static const char *hint_fault(struct code_check *check, dxil_metadata_id node)
{
    if (!dxil_is_terminator(check->instruction))
        return "belongs on br or switch";
    uint32_t hints = 0;
    /* There are only three hints, so a longer list than this says nothing new. */
    for (size_t i = FIRST_HINT; i < length_of(check, node) && i < DXIL_LIMIT_DEPTH; i++) {
        const uint64_t hint = number_of(check, node, i);
        if (hint != HINT_BRANCH && hint != HINT_FLATTEN && hint != HINT_FORCE_CASE)
            return "may only list i32 1 (branch), i32 2 (flatten) and i32 5 (forcecase)";
        hints |= UINT32_C(1) << hint;
    }
    if (hints >> HINT_BRANCH & hints >> HINT_FLATTEN & 1)
        return "lists both 1 (branch) and 2 (flatten); keep one";
    return hints >> HINT_FORCE_CASE && check->instruction->opcode != DXIL_OP_SWITCH
               ? "lists 5 (forcecase), which is only for a switch"
               : NULL;
}

static const char *loop_fault(struct code_check *check, dxil_metadata_id node)
{
    if (field_of(check->lint, node, 0) != node || length_of(check, node) > 2)
        return "must name itself first, and then at most one option";
    const dxil_metadata_id option = field_of(check->lint, node, 1);
    const struct span name = dxil_string_of(check->module, field_of(check->lint, option, 0));
    /* Inlining can leave one loop's node as the option of another's. */
    const bool is_known =
        span_is(name, "llvm.loop.unroll.full") || span_is(name, "llvm.loop.unroll.disable") ||
        (span_is(name, "llvm.loop.unroll.count") && number_of(check, option, 1) != UINT64_MAX) ||
        (option && field_of(check->lint, option, 0) == option);
    return length_of(check, node) == 1 || (is_known && length_of(check, option) <= 2)
               ? NULL
               : "has an unknown option; DXIL has llvm.loop.unroll.full, .disable, and .count with "
                 "a number";
}

static const char *precise_fault(struct code_check *check, dxil_metadata_id node)
{
    const uint64_t precision = DXIL_FLAG_LOW_PRECISION | DXIL_FLAG_NATIVE_16_BITS;
    if ((check->shader->main.flags & precision) != DXIL_FLAG_LOW_PRECISION)
        return NULL;
    if (length_of(check, node) != 1 || number_of(check, node, 0) > 1)
        return "must be !{i32 1}";
    for (size_t i = 0; i < check->instruction->operand_count && number_of(check, node, 0); i++)
        if (type_of(check, check->operands[i]) == DXIL_HALF ||
            type_of(check, check->operands[i]) == DXIL_I16)
            return "cannot go with an operand of minimum precision; remove it, or use 32 bits";
    return NULL;
}

static const char *nonuniform_fault(struct code_check *check, dxil_metadata_id node)
{
    if (!check->is_library || check->instruction->opcode != DXIL_OP_GETELEMENTPTR)
        return "is only for getelementptr in a library; a handle's last argument says this";
    return length_of(check, node) == 1 && number_of(check, node, 0) == 1 ? NULL
                                                                         : "must be !{i32 1}";
}

static const char *alias_type_fault(struct code_check *check, dxil_metadata_id node)
{
    const size_t length = length_of(check, node);
    const struct dxil_metadata *const last =
        dxil_metadata(check->module, field_of(check->lint, node, length > 1));
    const bool is_sound = length == 1 ? last->kind == DXIL_METADATA_STRING
                                      : dxil_is_node(last) && length <= 3 &&
                                            (length == 2 || number_of(check, node, 2) <= 1);
    return is_sound ? NULL : "is no type or tag of LLVM's alias analysis; remove it";
}

static const struct {
    const char *name;
    const char *(*fault)(struct code_check *, dxil_metadata_id);
} kinds[] = {
    { "dx.controlflow.hints", hint_fault },
    { "llvm.loop", loop_fault },
    { "dx.precise", precise_fault },
    { "dx.nonuniform", nonuniform_fault },
    { "tbaa", alias_type_fault },
    { "range" },
    { "noalias" },
    { "alias.scope" },
};

void check_attachments(struct code_check *check)
{
    const struct dxil_module *const module = check->module;
    for (const struct dxil_attachment *each =
             dxil_attached(module, check->instruction->attachments);
         each->node; each++) {
        const struct span name = module->kinds.items[each->kind];
        const char *fault = "is not metadata that DXIL knows; remove it";
        for (size_t i = 0; i < COUNT_OF(kinds); i++)
            if (span_is(name, kinds[i].name))
                fault = kinds[i].fault ? kinds[i].fault(check, each->node) : NULL;
        const dxil_value node = dxil_value_of(DXIL_VALUE_METADATA, each->node);
        if (fault)
            blame(check->lint, once_for(node, operand_here(check, node)), RULE_INSTRUCTION_METADATA,
                  "'!%s %s' %s", text_excerpt(check->arena, name), spelled(check, node), fault);
    }
}
