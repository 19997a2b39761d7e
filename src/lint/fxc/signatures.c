/* Whether the signatures have the inputs and outputs that fxc's code declares. */
#include "lint/fxc/checker.h"

enum {
    /* Up to SV_SampleIndex, declarations and signatures number the system values alike. */
    LAST_SHARED_SYSTEM_VALUE = 10,
};

static enum signature_role role_of(const struct fxc_checker *checker, enum sm4_register_type type)
{
    if (type == SM4_PATCH_CONSTANT || (type == SM4_OUTPUT && checker->writes_patch_constants))
        return ROLE_PATCH_CONSTANTS;
    return type == SM4_OUTPUT || type == SM4_OUTPUT_CONTROL_POINT ? ROLE_OUTPUTS : ROLE_INPUTS;
}

const struct io_parameter *fxc_row_of(const struct fxc_checker *checker,
                                      const struct sm4_operand *operand, uint32_t component)
{
    const enum signature_role role = role_of(checker, operand->type);
    return checker->signatures[role] && fxc_is_in_signature(operand->type)
               ? occupant(&checker->occupancies[role],
                          operand->type == SM4_OUTPUT ? checker->stream : 0,
                          fxc_register_number(operand), component)
               : NULL;
}

static void blame_missing(struct fxc_checker *checker, enum signature_role role)
{
    static const char *const names[ROLE_COUNT] = { "ISGN", "OSGN", "PCSG" };
    if (checker->lacks_signature[role])
        return;
    checker->lacks_signature[role] = true;
    checker->findings->part = NO_PART;
    findings_add(checker->findings, RULE_MISSING_PART, PATH_KEY(checker->subject->path, "Parts"),
                 names[role],
                 "there is no readable %s part, but the code has %s; add that signature",
                 names[role], fxc_quote(checker, checker->here));
}

static void blame_row(struct fxc_checker *checker, enum signature_role role,
                      const struct io_parameter *row, const char *key, const char *value,
                      const char *wanted)
{
    const struct path *const body =
        lint_turn_to(checker->findings, checker->subject, checker->signatures[role]);
    const size_t index = (size_t)(row - checker->occupancies[role].signature->parameters.items);
    findings_add(checker->findings, RULE_SIGNATURE_MISMATCH,
                 PATH_KEY(PATH_ITEM(body, "Parameters", index), key), value,
                 "the %s of %s is %s, but the code has %s; make it %s", key,
                 semantic_text(checker->arena, row), value, fxc_quote(checker, checker->here),
                 wanted);
}

static void check_row(struct fxc_checker *checker, enum signature_role role,
                      const struct io_parameter *row)
{
    const struct findings *const findings = checker->findings;
    const struct sm4_operand *const operand = checker->operand;
    const uint32_t declared = checker->code->numbers[0];
    if (declared != 0 && declared <= LAST_SHARED_SYSTEM_VALUE && declared != row->system_value)
        blame_row(checker, role, row, "SystemValue",
                  findings_name(findings, &system_value_names, row->system_value),
                  names_text(&system_value_names, declared));
    /* For an output, this mask has the components that are never written. */
    else if (operand->type == SM4_OUTPUT && row->exclusive_mask & row->mask & operand->components)
        blame_row(checker, role, row, "ExclusiveMask",
                  findings_number(findings, row->exclusive_mask),
                  findings_number(findings, (uint8_t)(row->exclusive_mask & ~operand->components)));
}

/* Outputs such as oDepth have no register number, so their rows are found by name. */
static void check_named_output(struct fxc_checker *checker)
{
    static const char *const semantics[][2] = {
        { "oDepth", "SV_Depth" },
        { "oDepthGE", "SV_DepthGreaterEqual" },
        { "oDepthLE", "SV_DepthLessEqual" },
        { "oMask", "SV_Coverage" },
        { "oStencilRef", "SV_StencilRef" },
    };
    const struct io_signature *const outputs = checker->occupancies[ROLE_OUTPUTS].signature;
    for (size_t i = 0; i < COUNT_OF(semantics); i++) {
        bool is_missing = strcmp(semantics[i][0], sm4_registers[checker->operand->type].name) == 0;
        /* With Direct3D 9's semantics, SV_Depth is called DEPTH. */
        for (size_t j = 0; is_missing && outputs && j < outputs->parameters.count; j++)
            is_missing = !same_but_for_case(outputs->parameters.items[j].name, semantics[i][1]) &&
                         !same_but_for_case(outputs->parameters.items[j].name, semantics[i][1] + 3);
        if (is_missing)
            fxc_blame(
                checker, RULE_SIGNATURE_MISMATCH,
                "the output signature lacks this; add the parameter '{ Name: %s, CompType: %s, "
                "Register: 0xFFFFFFFF, Mask: x }'",
                semantics[i][1], i < 3 ? "Float32" : "UInt32");
    }
}

static void check_declaration(struct fxc_checker *checker)
{
    if (checker->code->opcode < SM4_DCL_INPUT || checker->code->opcode > SM4_DCL_OUTPUT_SIV)
        return;
    const struct sm4_operand *const operand = checker->operand = &checker->code->operands.items[0];
    if (checker->code->opcode >= SM4_DCL_OUTPUT && !fxc_is_in_signature(operand->type))
        check_named_output(checker);
    if (!fxc_is_in_signature(operand->type) || operand->selection != SM4_MASK)
        return;
    const enum signature_role role = role_of(checker, operand->type);
    if (!checker->signatures[role]) {
        blame_missing(checker, role);
        return;
    }
    const struct io_parameter *row = NULL;
    uint8_t occupied = 0;
    for (uint32_t component = 0; component < 4; component++) {
        const struct io_parameter *const found = fxc_row_of(checker, operand, component);
        occupied |= (uint8_t)((found != NULL) << component);
        row = row || !(operand->components >> component & 1) ? row : found;
    }
    const uint32_t number = fxc_register_number(operand);
    struct arena *const arena = checker->arena;
    if (operand->components & ~occupied) {
        const struct path *const body =
            lint_turn_to(checker->findings, checker->subject, checker->signatures[role]);
        const char *const has = components_text(arena, occupied);
        findings_add(
            checker->findings, RULE_SIGNATURE_MISMATCH, PATH_KEY(body, "Parameters"), has,
            "%s has %s%s in register %" PRIu32 ", but the code has %s; correct a parameter, "
            "or add one such as '{ Name: %s, Index: %" PRIu32
            ", CompType: Float32, Register: %" PRIu32 ", Mask: %s }'",
            text_safe(arena, checker->findings->part), occupied ? "only ." : "nothing", has, number,
            fxc_quote(checker, checker->here),
            checker->stage == SHADER_PIXEL && role == ROLE_OUTPUTS ? "SV_Target" : "TEXCOORD",
            number, number, components_text(arena, (uint8_t)(operand->components & ~occupied)));
    } else if (row) {
        check_row(checker, role, row);
    }
    const uint8_t unwritten =
        operand->components & ~fxc_register(checker, operand->type, number)->written;
    if (operand->type == SM4_OUTPUT && unwritten && !(operand->components & ~occupied) &&
        !(checker->stage == SHADER_HULL && checker->has_subroutines) &&
        !fxc_declaration(checker, SM4_DCL_INDEX_RANGE, SM4_OUTPUT)->is_declared)
        fxc_blame(checker, RULE_UNWRITTEN_REGISTER,
                  "no instruction writes o%" PRIu32 ".%s, so that output is undefined", number,
                  components_text(arena, unwritten));
}

/* The next stage would read such an output. A hull shader may pass its inputs through instead. */
static void check_dropped_outputs(struct fxc_checker *checker)
{
    const struct io_signature *const outputs = checker->occupancies[ROLE_OUTPUTS].signature;
    if (!outputs || checker->stage == SHADER_HULL ||
        !fxc_register(checker, SM4_OUTPUT, 0)->is_declared)
        return;
    for (size_t i = 0; i < outputs->parameters.count; i++) {
        const struct io_parameter *const row = &outputs->parameters.items[i];
        const uint8_t lacking = row->mask & ~row->exclusive_mask & ALL_COMPONENTS &
                                ~fxc_register(checker, SM4_OUTPUT, row->first_register)->declared;
        if (!lacking || row->first_register == UINT32_MAX)
            continue;
        const struct path *const body =
            lint_turn_to(checker->findings, checker->subject, checker->signatures[ROLE_OUTPUTS]);
        findings_add(checker->findings, RULE_UNWRITTEN_REGISTER, PATH_ITEM(body, "Parameters", i),
                     NULL,
                     "%s is an output, but the code does not declare o%" PRIu32
                     ".%s; declare and write that, or remove the parameter",
                     semantic_text(checker->arena, row), row->first_register,
                     components_text(checker->arena, lacking));
    }
}

void fxc_check_signatures(struct fxc_checker *checker)
{
    const size_t errors = checker->findings->errors;
    fxc_walk(checker, check_declaration);
    if (checker->findings->errors == errors)
        check_dropped_outputs(checker);
}
