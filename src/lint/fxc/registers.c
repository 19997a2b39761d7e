/* Whether fxc's code uses its registers as it declares them. */
#include "lint/fxc/checker.h"

static struct fxc_facts *facts_at(struct fxc_checker *checker, struct numbers key)
{
    const size_t index = *numbers_intern(&checker->index, key, checker->facts.count);
    if (index == checker->facts.count)
        *APPEND(checker->arena, checker->facts) = NEW(checker->arena, struct fxc_facts);
    return checker->facts.items[index];
}

struct fxc_facts *fxc_register(struct fxc_checker *checker, enum sm4_register_type type,
                               uint32_t number)
{
    const bool is_local = type <= SM4_INDEXABLE_TEMP || sm4_registers[type].stages != 0;
    return facts_at(checker, (struct numbers){ { type, number, is_local ? checker->phase : 0 } });
}

struct fxc_facts *fxc_declaration(struct fxc_checker *checker, enum sm4_opcode opcode,
                                  uint32_t number)
{
    const bool is_local = opcode == SM4_DCL_TEMPS || opcode == SM4_DCL_INDEX_RANGE ||
                          opcode == SM4_DCL_FORK_INSTANCES || opcode == SM4_DCL_JOIN_INSTANCES;
    return facts_at(checker,
                    (struct numbers){ { opcode, number, is_local ? checker->phase : 0, true } });
}

/* The index that says which register an operand is. In v[2][1], the 2 is a vertex. May be NULL. */
static const struct sm4_index *register_index(const struct sm4_operand *operand)
{
    if (operand->index_count == 0 || operand->type == SM4_IMMEDIATE_BUFFER)
        return NULL;
    return &operand->indices[fxc_is_in_signature(operand->type) ? operand->index_count - 1 : 0];
}

uint32_t fxc_register_number(const struct sm4_operand *operand)
{
    return register_index(operand) ? (uint32_t)register_index(operand)->offset : 0;
}

struct fxc_facts *fxc_declared(struct fxc_checker *checker)
{
    const struct sm4_instruction *const code = checker->code;
    const struct sm4_operand *const operand = code->operands.items;
    switch (code->opcode) {
    case SM4_DCL_INDEXABLE_TEMP:
        return fxc_register(checker, SM4_INDEXABLE_TEMP, code->numbers[0]);
    case SM4_DCL_IMMEDIATE_BUFFER:
        return fxc_register(checker, SM4_IMMEDIATE_BUFFER, 0);
    case SM4_DCL_INTERFACE:
        return fxc_register(checker, SM4_INTERFACE, code->numbers[0]);
    case SM4_DCL_FUNCTION_BODY:
    case SM4_DCL_FUNCTION_TABLE:
        return fxc_declaration(checker, code->opcode, code->numbers[0]);
    case SM4_DCL_INDEX_RANGE:
        return fxc_declaration(checker, code->opcode, operand->type);
    default:
        return code->operands.count > 0
                   ? fxc_register(checker, operand->type, fxc_register_number(operand))
                   : fxc_declaration(checker, code->opcode, 0);
    }
}

static void note_declaration(struct fxc_checker *checker)
{
    const struct sm4_instruction *const code = checker->code;
    struct fxc_facts *const facts = fxc_declared(checker);
    if (code->operands.count > 0)
        facts->declared |= sm4_components(&code->operands.items[0]);
    if (code->opcode == SM4_DCL_GLOBAL_FLAGS)
        checker->global_flags |= bits_get(code->controls, BITS(11, 13));
    if (facts->is_declared)
        return;
    facts->is_declared = true;
    facts->site = checker->here;
    if (sm4_binding_of(code, &facts->binding))
        *APPEND(checker->arena, checker->ranges) = facts;
    else if (code->opcode == SM4_DCL_TEMPS || code->opcode == SM4_DCL_TGSM_STRUCTURED)
        facts->binding.size = code->numbers[0];
    else if (code->opcode == SM4_DCL_INDEXABLE_TEMP)
        facts->binding.size = code->numbers[1];
    else if (code->opcode == SM4_DCL_IMMEDIATE_BUFFER)
        facts->binding.size = (uint32_t)(code->data.size / TABLE_ROW_SIZE);
    if (code->opcode == SM4_DCL_TGSM_RAW || code->opcode == SM4_DCL_TGSM_STRUCTURED)
        facts->binding.dimension =
            code->opcode == SM4_DCL_TGSM_RAW ? SM4_RAW_BUFFER : SM4_STRUCTURED_BUFFER;
}

void fxc_note_registers(struct fxc_checker *checker)
{
    const struct sm4_instruction *const code = checker->code;
    checker->has_subroutines |= code->opcode == SM4_LABEL;
    if (fxc_is_declaration(code->opcode) || code->opcode == SM4_LABEL) {
        note_declaration(checker);
        return;
    }
    const struct sm4_operand *operand = NULL;
    for (size_t i = 0; (operand = sm4_any_operand(code, i)); i++) {
        const uint32_t number = fxc_register_number(operand);
        if (operand->type == SM4_TEMP) {
            struct fxc_facts *const temps = fxc_declaration(checker, SM4_DCL_TEMPS, 0);
            temps->used = number < temps->used ? temps->used : (uint64_t)number + 1;
        }
        if (i < sm4_opcode_info(code->opcode)->destination_count)
            fxc_register(checker, operand->type, number)->written |= sm4_components(operand);
    }
}

static void check_temporary(struct fxc_checker *checker, struct fxc_facts *facts, bool is_written)
{
    struct fxc_facts *const temps = fxc_declaration(checker, SM4_DCL_TEMPS, 0);
    if (fxc_register_number(checker->operand) >= temps->binding.size && !temps->is_reported) {
        temps->is_reported = true;
        if (temps->is_declared)
            fxc_blame(checker, RULE_UNDECLARED_REGISTER,
                      "%s is used, but dcl_temps is %" PRIu32 "; raise it to %" PRIu64,
                      fxc_operand_text(checker), temps->binding.size, temps->used);
        else
            fxc_blame(checker, RULE_UNDECLARED_REGISTER,
                      "%s is used, but no temporaries are declared; add 'dcl_temps %" PRIu64 "'",
                      fxc_operand_text(checker), temps->used);
    } else if (!is_written && !(facts->written & sm4_components(checker->operand)) &&
               !checker->has_error) {
        facts->is_reported = true;
        fxc_blame(checker, RULE_UNWRITTEN_REGISTER,
                  "%s is read, but no instruction writes it, so its value is undefined",
                  fxc_operand_text(checker));
    }
}

/* The same as find_lack(), for the numbers in the brackets of T0[5], cb0[3], x0[3] and icb[3]. */
static const char *find_index_lack(struct fxc_checker *checker, const struct fxc_facts *facts)
{
    const struct sm4_operand *const operand = checker->operand;
    const struct sm4_binding *const binding = &facts->binding;
    const struct sm4_register_info *const info = &sm4_registers[operand->type];
    const struct sm4_index *const slot = &operand->indices[1];
    const bool names_range = info->range_name && operand->index_count == info->most_indices;
    if (info->range_name && checker->profile && names_range != (checker->model == 51))
        return arena_printf(checker->arena, "%s takes the %s of the forms %s", checker->profile,
                            names_range ? "first" : "second", info->example);
    /* This is only a warning, since fxc itself compiles an index past the end of an array. */
    if (names_range && !slot->is_relative &&
        (slot->offset < binding->first || slot->offset > binding->last))
        fxc_blame(checker, RULE_SUSPECT_CODE, "%s lies outside the range of %s",
                  fxc_operand_text(checker), fxc_quote(checker, facts->site));
    if (!info->is_readable || info->fewest_indices == 0 || operand->index_count == 0)
        return NULL;
    const struct sm4_index *const row = &operand->indices[operand->index_count - 1];
    if (row->is_relative)
        return operand->type == SM4_CONSTANT_BUFFER && !binding->is_dynamically_indexed
                   ? arena_printf(checker->arena,
                                  "%s allows no register in the index; make it dynamicIndexed",
                                  fxc_quote(checker, facts->site))
                   : NULL;
    /* A constant buffer of size 0 has a size that is not known. */
    return row->offset < binding->size || binding->size == 0
               ? NULL
               : arena_printf(checker->arena,
                              "it is declared with a size of %" PRIu32 "; raise that to %" PRIu64,
                              binding->size, row->offset + 1);
}

/* What the declarations lack for the operand, to follow "but". NULL if they have it. */
static const char *find_lack(struct fxc_checker *checker, const struct fxc_facts *facts)
{
    const struct sm4_operand *const operand = checker->operand;
    const struct sm4_index *const index = register_index(operand);
    /* With class linkage or an index range, which register is meant is known only at run time. */
    if (index && index->is_relative)
        return !fxc_is_in_signature(operand->type) ||
                       fxc_declaration(checker, SM4_DCL_INDEX_RANGE, operand->type)->is_declared
                   ? NULL
                   : "no dcl_indexrange lets a register choose among these; add one";
    if (!facts->is_declared)
        return operand->type == SM4_LABEL_REGISTER
                   ? "no subroutine starts with that label"
                   : "nothing declares that register; add its dcl_ instruction";
    if (fxc_is_in_signature(operand->type) && sm4_components(operand) & ~facts->declared)
        return arena_printf(checker->arena,
                            "only .%s of that register is declared; declare the rest",
                            components_text(checker->arena, facts->declared));
    return fxc_is_in_signature(operand->type) ? NULL : find_index_lack(checker, facts);
}

void fxc_check_register(struct fxc_checker *checker, bool is_written)
{
    const struct sm4_operand *const operand = checker->operand;
    const enum sm4_register_type type = operand->type;
    /* A hull shader's subroutines use the registers of whichever phase calls them. */
    if (sm4_is_literal(operand) || type == SM4_NULL || type == SM4_RASTERIZER || type == SM4_THIS ||
        type == SM4_FUNCTION_INPUT || type == SM4_FUNCTION_OUTPUT ||
        (checker->stage == SHADER_HULL && checker->has_subroutines))
        return;
    struct fxc_facts *const facts = fxc_register(checker, type, fxc_register_number(operand));
    if (facts->is_reported || checker->is_blamed)
        return;
    if (type == SM4_TEMP) {
        check_temporary(checker, facts, is_written);
        return;
    }
    const char *const lack = find_lack(checker, facts);
    facts->is_reported = lack != NULL;
    if (lack)
        fxc_blame(checker,
                  type == SM4_LABEL_REGISTER ? RULE_CONTROL_FLOW : RULE_UNDECLARED_REGISTER,
                  "%s is used, but %s", fxc_operand_text(checker), lack);
}
