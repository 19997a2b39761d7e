/* Whether each operand of fxc's code is of the class that its instruction takes there. */
#include "lint/fxc/checker.h"

#define TYPE(type) (UINT64_C(1) << (type))

/* The roles in the table of opcodes that take something other than a value. */
static const struct role {
    const char *name;
    uint64_t types;
    const char *wanted;
} roles[] = {
    { "resource", TYPE(SM4_RESOURCE) | TYPE(SM4_UAV) | TYPE(SM4_RASTERIZER),
      "a resource, such as t0," },
    { "sampler", TYPE(SM4_SAMPLER), "a sampler, such as s0," },
    { "uav", TYPE(SM4_UAV), "a UAV, such as u0," },
    { "memory", TYPE(SM4_UAV) | TYPE(SM4_SHARED_MEMORY), "a UAV or shared memory" },
    { "buffer", TYPE(SM4_RESOURCE) | TYPE(SM4_UAV) | TYPE(SM4_SHARED_MEMORY),
      "a buffer or shared memory" },
    { "label", TYPE(SM4_LABEL_REGISTER) | TYPE(SM4_FUNCTION_BODY), "a label, such as l0," },
    { "stream", TYPE(SM4_STREAM), "a stream, such as m0," },
    { "interface", TYPE(SM4_INTERFACE), "an interface, such as fp0[0][0]," },
    { "input", TYPE(SM4_INPUT), "an input, such as v0," },
    { "literal", TYPE(SM4_LITERAL), "a literal, such as l(0)," },
};

/* Takes the next role from a list such as "dest, address, resource". NULL if it is a value's. */
static const struct role *take_role(const char **list)
{
    const struct span name = { (const uint8_t *)*list, strcspn(*list, ",[") };
    *list += name.size + strspn(*list + name.size, ", ");
    for (size_t i = 0; i < COUNT_OF(roles); i++)
        if (span_is(name, roles[i].name))
            return &roles[i];
    return NULL;
}

static void check_role(struct fxc_checker *checker, const struct role *role, size_t position)
{
    const struct sm4_opcode_info *const info = sm4_opcode_info(checker->code->opcode);
    const enum sm4_register_type type = checker->operand->type;
    /* Only the instructions that ask for a size take a UAV as their resource. */
    const bool is_read_only =
        strstr(info->usage, "address, ") && span_is(span_of(role->name), "resource");
    if (!(role->types & TYPE(type)) || (is_read_only && type != SM4_RESOURCE))
        fxc_blame(checker, RULE_OPERAND_CLASS,
                  "%s takes %s as operand %zu, but has %s; its operands are: %s", info->name,
                  role->wanted, position + 1, fxc_operand_text(checker), info->usage);
}

static void check_value(struct fxc_checker *checker, bool is_written)
{
    const struct sm4_register_info *const type = &sm4_registers[checker->operand->type];
    if (is_written && !type->is_writable)
        fxc_blame(checker, RULE_OPERAND_CLASS,
                  "%s cannot be written; put the result into a temporary, such as r0",
                  fxc_operand_text(checker));
    else if (!is_written && !type->is_readable)
        fxc_blame(checker, RULE_OPERAND_CLASS, "%s cannot be read%s", fxc_operand_text(checker),
                  type->is_writable ? "; keep the value in a temporary, and write the output last"
                                    : " as a value; only a load or a sample takes a resource");
}

/* What _indexable must say, which repeats the declaration. */
static void check_indexable(struct fxc_checker *checker, const struct fxc_facts *facts)
{
    const uint32_t *const stated = checker->code->extensions;
    const struct sm4_binding *const binding = &facts->binding;
    uint32_t right[SM4_EXTENSION_COUNT] = { 0 };
    right[SM4_EXTENSION_DIMENSION] = SM4_EXTENSION_DIMENSION |
                                     bits_put(binding->dimension, SM4_DIMENSION_BITS) |
                                     bits_put(binding->size, SM4_STRIDE_BITS);
    const uint32_t types =
        SM4_EXTENSION_RETURN_TYPES | bits_put(binding->return_types, SM4_RETURN_TYPES_BITS);
    const bool has_types =
        binding->dimension < SM4_RAW_BUFFER && stated[SM4_EXTENSION_RETURN_TYPES];
    right[SM4_EXTENSION_RETURN_TYPES] = has_types ? types : 0;
    if (stated[SM4_EXTENSION_DIMENSION] == right[SM4_EXTENSION_DIMENSION] &&
        (!has_types || stated[SM4_EXTENSION_RETURN_TYPES] == types))
        return;
    struct buffer wanted = { .arena = checker->arena };
    sm4_print_brackets(&wanted, right);
    fxc_blame(checker, RULE_OPERAND_CLASS, "_indexable contradicts %s; write _indexable%s",
              fxc_quote(checker, facts->site), buffer_string(&wanted));
}

/* Whether a declared resource or sampler is of a kind that the instruction can use. */
static void check_binding(struct fxc_checker *checker)
{
    const struct sm4_operand *const operand = checker->operand;
    const struct sm4_opcode_info *const info = sm4_opcode_info(checker->code->opcode);
    struct fxc_facts *const facts =
        fxc_register(checker, operand->type, fxc_register_number(operand));
    const struct sm4_binding *const binding = &facts->binding;
    if (!facts->is_declared || facts->is_reported || checker->is_blamed ||
        operand->indices[0].is_relative)
        return;
    if (operand->type == SM4_SAMPLER) {
        const bool compares = strstr(info->usage, "reference") != NULL;
        if (compares != binding->is_comparison_sampler)
            fxc_blame(checker, RULE_OPERAND_CLASS, "%s takes a sampler of %s, but there is %s",
                      info->name, compares ? "mode_comparison" : "mode_default",
                      fxc_quote(checker, facts->site));
    } else if (info->dimensions && !((uint32_t)info->dimensions >> binding->dimension & 1)) {
        fxc_blame(checker, RULE_OPERAND_CLASS, "%s cannot use a %s, which %s declares", info->name,
                  findings_name(checker->findings, &sm4_dimension_names, binding->dimension),
                  fxc_quote(checker, facts->site));
    } else if (checker->code->extensions[SM4_EXTENSION_DIMENSION]) {
        check_indexable(checker, facts);
    }
    facts->is_reported = checker->is_blamed;
}

/* A small integer, read as a float, is a denormal that the GPU flushes to 0, or else a NaN. */
static void check_float_output(struct fxc_checker *checker)
{
    const struct sm4_operand *const output = &checker->code->operands.items[0];
    const struct sm4_operand *const literal = checker->operand;
    for (uint32_t component = 0; component < 4; component++) {
        const struct io_parameter *const row = fxc_row_of(checker, output, component);
        const int32_t value = (int32_t)literal->values[component % sm4_value_count(literal)];
        if (output->components >> component & 1 && row &&
            row->component_type == COMPONENT_FLOAT32 && value != 0 && value >= -UINT16_MAX &&
            value <= UINT16_MAX)
            fxc_blame(checker, RULE_INTEGER_AS_FLOAT,
                      "%s is a float, but gets the bits of the integer %" PRId32 "; write %" PRId32
                      ".0",
                      semantic_text(checker->arena, row), value, value);
    }
}

void fxc_check_operands(struct fxc_checker *checker)
{
    const struct sm4_instruction *const code = checker->code;
    const struct sm4_opcode_info *const info = sm4_opcode_info(code->opcode);
    const char *list = info->usage;
    for (size_t i = 0; (checker->operand = sm4_any_operand(code, i)); i++) {
        const struct sm4_operand *const operand = checker->operand;
        const struct role *const role = i < info->operand_count ? take_role(&list) : NULL;
        const bool is_written = i < info->destination_count;
        if (role)
            check_role(checker, role, i);
        else
            check_value(checker, is_written);
        /* An instruction without a result takes a condition, if it takes a value. */
        if (!role && i < info->operand_count && info->destination_count == 0 &&
            operand->selection < SM4_SELECT)
            fxc_blame(checker, RULE_OPERAND_CLASS, "%s tests one component, as in r0.x, but has %s",
                      info->name, fxc_operand_text(checker));
        if (operand->type != SM4_FUNCTION_BODY)
            fxc_check_register(checker, is_written);
        if (role && (sm4_registers[operand->type].range_name || operand->type == SM4_SHARED_MEMORY))
            check_binding(checker);
        if (operand->type == SM4_LITERAL && i >= info->first_converted && i < info->operand_count &&
            (code->opcode == SM4_MOV || code->opcode == SM4_MOVC))
            check_float_output(checker);
    }
}
