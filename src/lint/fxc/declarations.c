/* The declarations of fxc's code: their order, and Direct3D's limits. */
#include "lint/fxc/checker.h"

enum {
    MOST_REGISTERS = 4096,
    LARGEST_STRIDE = 2048,
    RENDER_TARGETS = 8,
    INTERPOLATION_CONSTANT = 1,
};

static void check_range(struct fxc_checker *checker, const char *what, uint64_t value,
                        uint32_t least, uint32_t most)
{
    if (value < least || value > most)
        fxc_blame(checker, RULE_OVER_LIMIT,
                  "%s is %" PRIu64 ", but must be from %" PRIu32 " to %" PRIu32, what, value, least,
                  most);
}

static void check_bytes(struct fxc_checker *checker, const char *what, uint32_t bytes,
                        uint32_t most)
{
    check_range(checker, what, bytes, 4, most);
    if (bytes % 4 != 0)
        fxc_blame(checker, RULE_OVER_LIMIT, "%s is %" PRIu32 ", but must be a multiple of 4", what,
                  bytes);
}

/* Only the declaration that passes the limit is blamed. */
static void check_shared_memory(struct fxc_checker *checker, uint32_t stride, uint32_t count)
{
    const uint32_t most = checker->model < 50 ? 16384 : 32768;
    check_bytes(checker, "the size in bytes", stride, most);
    if (checker->shared_bytes > most)
        return;
    checker->shared_bytes += (uint64_t)stride * count;
    check_range(checker, "the total of shared memory in bytes", checker->shared_bytes, 4, most);
}

static void check_threads(struct fxc_checker *checker, const uint32_t *sizes)
{
    const uint32_t most = checker->model < 50 ? 768 : 1024;
    check_range(checker, "the group's size in x", sizes[0], 1, most);
    check_range(checker, "the group's size in y", sizes[1], 1, most);
    check_range(checker, "the group's size in z", sizes[2], 1, checker->model < 50 ? 1 : 64);
    check_range(checker, "the number of threads in a group",
                (uint64_t)sizes[0] * sizes[1] * sizes[2], 1, most);
}

/* With several streams, the registers no longer tell the size of one vertex. */
static void check_vertex_count(struct fxc_checker *checker, uint32_t vertices)
{
    uint32_t scalars = 0;
    for (uint32_t i = 0; i < 32 * 4 && checker->stream == 0; i++)
        scalars += fxc_register(checker, SM4_OUTPUT, i / 4)->declared >> i % 4 & 1U;
    if (scalars > 0)
        check_range(checker,
                    arena_printf(checker->arena,
                                 "the number of vertices with %" PRIu32 " components each",
                                 scalars),
                    vertices, 0, 1024 / scalars);
}

static void check_numbers(struct fxc_checker *checker)
{
    static const struct {
        enum sm4_opcode opcode;
        struct sm4_field field;
        uint32_t least;
        uint32_t most;
    } limits[] = {
        { SM4_DCL_TEMPS, { "the number of temporaries", 1, { 0, 32 } }, 0, MOST_REGISTERS },
        { SM4_DCL_INDEXABLE_TEMP, { "the number of components", 3, { 0, 32 } }, 1, 4 },
        { SM4_DCL_MAX_OUTPUT_VERTICES, { "the number of vertices", 1, { 0, 32 } }, 0, 1024 },
        { SM4_DCL_GS_INSTANCES, { "the number of instances", 1, { 0, 32 } }, 1, 32 },
        { SM4_DCL_INPUT_CONTROL_POINTS, { "the number of points", 0, { 11, 6 } }, 0, 32 },
        { SM4_DCL_OUTPUT_CONTROL_POINTS, { "the number of points", 0, { 11, 6 } }, 0, 32 },
    };
    const enum sm4_opcode opcode = checker->code->opcode;
    const uint32_t *const numbers = checker->code->numbers;
    const struct sm4_binding *const binding = &fxc_declared(checker)->binding;
    for (size_t i = 0; i < COUNT_OF(limits); i++)
        if (limits[i].opcode == opcode)
            check_range(checker, limits[i].field.noun,
                        sm4_field_get(checker->code, &limits[i].field), limits[i].least,
                        limits[i].most);
    if (opcode == SM4_DCL_THREAD_GROUP)
        check_threads(checker, numbers);
    else if (opcode == SM4_DCL_MAX_OUTPUT_VERTICES && !checker->is_blamed)
        check_vertex_count(checker, numbers[0]);
    else if (opcode == SM4_DCL_TGSM_RAW || opcode == SM4_DCL_TGSM_STRUCTURED)
        check_shared_memory(checker, numbers[0], opcode == SM4_DCL_TGSM_RAW ? 1 : numbers[1]);
    else if (binding->dimension == SM4_STRUCTURED_BUFFER)
        check_bytes(checker, "the stride", binding->size, LARGEST_STRIDE);
    else
        check_range(checker, "the number of registers", binding->size, 0, MOST_REGISTERS);
}

/* How many registers of this type the shader has. From model 5.1, bindings have no limit. */
static uint64_t slot_count(const struct fxc_checker *checker, enum sm4_register_type type)
{
    const bool is_narrow =
        checker->model == 40 && (checker->stage == SHADER_VERTEX ||
                                 (checker->stage == SHADER_GEOMETRY && type == SM4_INPUT));
    if (checker->stage == SM4_STAGE_LIBRARY ||
        (checker->model > 50 && sm4_registers[type].range_name))
        return UINT64_MAX;
    if (fxc_is_in_signature(type) && checker->stage == SHADER_COMPUTE)
        return 0;
    if (type == SM4_OUTPUT && checker->stage == SHADER_PIXEL)
        return RENDER_TARGETS;
    if (fxc_is_in_signature(type))
        return is_narrow ? 16 : 32;
    static const uint8_t counts[SM4_REGISTER_TYPE_COUNT] = {
        [SM4_SAMPLER] = 16, [SM4_RESOURCE] = 128, [SM4_CONSTANT_BUFFER] = 14,
        [SM4_UAV] = 64,     [SM4_STREAM] = 4,
    };
    if (type == SM4_UAV && checker->model < 50)
        return 1;
    return counts[type] ? counts[type] : UINT64_MAX;
}

static void check_slot(struct fxc_checker *checker, const struct sm4_operand *operand)
{
    const char *const name = sm4_registers[operand->type].name;
    const uint32_t number = fxc_register_number(operand);
    const uint64_t count = slot_count(checker, operand->type);
    if (count == 0)
        fxc_blame(checker, RULE_WRONG_STAGE, "a compute shader has no %s registers", name);
    else if (number >= count)
        fxc_blame(checker, RULE_OVER_LIMIT, "%s has no %s%" PRIu32 "; its last is %s%" PRIu64,
                  checker->profile, name, number, name, count - 1);
    else if (operand->type == SM4_UAV && checker->stage == SHADER_PIXEL && checker->model == 50 &&
             fxc_register(checker, SM4_OUTPUT, number)->is_declared)
        fxc_blame(checker, RULE_BAD_DECLARATION,
                  "u%" PRIu32 " has the slot of render target o%" PRIu32
                  "; a pixel shader's UAVs come after its render targets",
                  number, number);
}

/* For dcl_input, dcl_output and their like. */
static void check_varying(struct fxc_checker *checker, const struct sm4_operand *operand)
{
    const enum sm4_opcode opcode = checker->code->opcode;
    const struct sm4_register_info *const type = &sm4_registers[operand->type];
    const bool is_output = opcode >= SM4_DCL_OUTPUT;
    const uint32_t mode = bits_get(checker->code->controls, BITS(11, 4));
    if (type->is_writable != is_output || type->is_readable == is_output ||
        (!fxc_is_in_signature(operand->type) && type->most_indices > 0))
        fxc_blame(checker, RULE_OPERAND_CLASS, "%s is no %s register", fxc_operand_text(checker),
                  is_output ? "output" : "input");
    else if (checker->stage == SHADER_PIXEL && operand->type == SM4_INPUT && mode == 0)
        fxc_blame(checker, RULE_BAD_DECLARATION,
                  "a pixel shader's input needs an interpolation mode, as in 'dcl_input_ps linear "
                  "v1.xy' or 'dcl_input_ps constant v1.x'");
    for (uint32_t component = 0; component < 4 && mode > INTERPOLATION_CONSTANT; component++) {
        const struct io_parameter *const row = fxc_row_of(checker, operand, component);
        if (operand->components >> component & 1 && row &&
            (row->component_type == COMPONENT_UINT32 || row->component_type == COMPONENT_SINT32))
            fxc_blame(checker, RULE_BAD_DECLARATION,
                      "%s is an integer, which cannot be interpolated; make the mode constant",
                      semantic_text(checker->arena, row));
    }
}

/* An input or output may be declared in pieces, and each stream declares its own outputs. */
static bool is_repeated(const struct fxc_checker *checker, struct fxc_facts *facts)
{
    const struct sm4_instruction *const code = checker->code;
    if (code->opcode == SM4_DCL_INDEX_RANGE ||
        (checker->stage == SHADER_GEOMETRY &&
         (code->opcode == SM4_DCL_OUTPUT_TOPOLOGY ||
          (code->opcode >= SM4_DCL_OUTPUT && code->opcode <= SM4_DCL_OUTPUT_SIV))))
        return false;
    if (!checker->operand || !fxc_is_in_signature(checker->operand->type))
        return facts->site.index != checker->here.index;
    const bool overlaps = facts->passed & checker->operand->components;
    facts->passed |= checker->operand->components;
    return overlaps;
}

static int by_first_register(const void *one, const void *other)
{
    const struct fxc_facts *const a = *(const struct fxc_facts *const *)one;
    const struct fxc_facts *const b = *(const struct fxc_facts *const *)other;
    const uint64_t left[] = { a->binding.type, a->binding.space, a->binding.first, a->site.index };
    const uint64_t right[] = { b->binding.type, b->binding.space, b->binding.first, b->site.index };
    size_t i = 0;
    while (i + 1 < COUNT_OF(left) && left[i] == right[i])
        i++;
    return compare_numbers(left[i], right[i]);
}

void fxc_find_overlaps(struct fxc_checker *checker)
{
    if (checker->model != 51 || checker->stage == SM4_STAGE_LIBRARY)
        return;
    struct fxc_facts **const ranges = checker->ranges.items;
    SORT(checker->ranges, by_first_register);
    for (size_t i = 1; i < checker->ranges.count; i++) {
        const struct sm4_binding *const before = &ranges[i - 1]->binding;
        const struct sm4_binding *const range = &ranges[i]->binding;
        if (range->type == before->type && range->space == before->space &&
            range->first <= before->last)
            ranges[i]->overlapped = ranges[i - 1];
    }
}

void fxc_check_declaration(struct fxc_checker *checker)
{
    const struct sm4_instruction *const code = checker->code;
    const struct sm4_opcode_info *const info = sm4_opcode_info(code->opcode);
    struct fxc_facts *const facts = fxc_declared(checker);
    checker->operand = sm4_any_operand(code, 0);
    if (is_repeated(checker, facts))
        fxc_blame(checker, RULE_BAD_DECLARATION, "this repeats %s; keep one of the two",
                  fxc_quote(checker, facts->site));
    if (checker->has_begun)
        fxc_blame(checker, RULE_BAD_DECLARATION,
                  "this declaration comes after an instruction; move it up to the others");
    /* Declarations that follow a late one are part of the same slip. */
    checker->has_begun = false;
    if (info->range_usage && checker->profile && sm4_declares_range(code) != (checker->model == 51))
        fxc_blame(checker, RULE_SHADER_MODEL, "%s declares this as in '%s%s'", checker->profile,
                  info->name, checker->model == 51 ? info->range_usage : info->usage);
    if (facts->overlapped)
        fxc_blame(checker, RULE_RESOURCE_OVERLAP,
                  "this range overlaps that of %s; move one of the two",
                  fxc_quote(checker, facts->overlapped->site));
    if (code->opcode >= SM4_DCL_INPUT && code->opcode <= SM4_DCL_OUTPUT_SIV)
        check_varying(checker, &code->operands.items[0]);
    if (checker->operand)
        check_slot(checker, checker->operand);
    check_numbers(checker);
    /* The uses of a register that is wrongly declared are not to blame. */
    facts->is_reported |= checker->is_blamed && checker->operand;
}

void fxc_check_required_declarations(struct fxc_checker *checker)
{
    static const enum sm4_opcode required[] = {
        SM4_DCL_THREAD_GROUP,         SM4_DCL_INPUT_PRIMITIVE,       SM4_DCL_MAX_OUTPUT_VERTICES,
        SM4_DCL_INPUT_CONTROL_POINTS, SM4_DCL_OUTPUT_CONTROL_POINTS, SM4_DCL_TESS_DOMAIN,
        SM4_DCL_TESS_PARTITIONING,    SM4_DCL_TESS_OUTPUT_PRIMITIVE, SM4_DCL_OUTPUT_TOPOLOGY,
    };
    struct findings *const findings = checker->findings;
    for (size_t i = 0; i < COUNT_OF(required) && !checker->has_wrong_profile; i++) {
        const struct sm4_opcode_info *const info = sm4_opcode_info(required[i]);
        if (checker->stage == SM4_STAGE_LIBRARY || !(info->stages >> checker->stage & 1) ||
            fxc_declaration(checker, required[i], 0)->is_declared)
            continue;
        /* This one comes last. A geometry shader without outputs does not need it. */
        if (required[i] == SM4_DCL_OUTPUT_TOPOLOGY &&
            !fxc_register(checker, SM4_OUTPUT, 0)->is_declared)
            return;
        const struct path path = { lint_turn_to(findings, checker->subject, checker->part),
                                   "Profile", NO_INDEX,
                                   checker->text ? checker->text->profile_place : NOWHERE };
        findings_add(findings, RULE_BAD_DECLARATION, &path, checker->profile,
                     "%s needs a declaration such as '%s%s'; add it", checker->profile, info->name,
                     info->usage);
        return;
    }
}
