/* Whether the tables of an Aon9 part agree with its Direct3D 9 code, and with the model 4 code. */
#include "parts/fxc/level9.h"
#include "code/fxc/d3d9/model.h"
#include "lint/fxc/checker.h"

/* The Direct3D 9 registers that the code can only read, and what may fill each. */
enum filled_type {
    CONSTANTS,
    INTEGERS,
    SAMPLERS,
    FILLED_TYPE_COUNT
};

static const struct {
    uint32_t type;
    const char *filler;
} filled_types[FILLED_TYPE_COUNT] = {
    { D3D9_CONSTANT, "a def, or a row of Constants" },
    { D3D9_INTEGER, "a defi, or a row of Loops" },
    { D3D9_SAMPLER, "a row of Samplers" },
};

struct tables {
    struct fxc_checker *checker;
    const struct level9 *shader;
    const struct path *body;
    bool is_filled[FILLED_TYPE_COUNT][D3D9_LARGEST_REGISTER + 1];
};

/* `path` is that of the field which names a register of the model 4 code. */
static void check_source(const struct tables *tables, const struct path *path,
                         enum sm4_register_type type, uint32_t number)
{
    struct fxc_checker *const checker = tables->checker;
    struct fxc_facts *const facts = fxc_register(checker, type, number);
    if (!facts->is_declared && !facts->is_reported)
        findings_add(checker->findings, RULE_STALE_LEVEL9, path,
                     findings_number(checker->findings, number),
                     "feature level 9 uses %s%" PRIu32 ", which the model 4 code does not declare; "
                     "correct this row, or delete the part to give up that level",
                     sm4_registers[type].name, number);
    facts->is_reported = true;
}

static void fill(bool *registers, uint32_t first, uint32_t count)
{
    for (uint32_t i = first; i - first < count && i <= D3D9_LARGEST_REGISTER; i++)
        registers[i] = true;
}

static void check_rows(struct tables *tables)
{
    const struct level9 *const shader = tables->shader;
    for (size_t i = 0; i < shader->samplers.count; i++) {
        const struct sampler_mapping *const row = &shader->samplers.items[i];
        const struct path *const path = PATH_ITEM(tables->body, "Samplers", i);
        check_source(tables, PATH_KEY(path, "Texture"), SM4_RESOURCE, row->texture);
        check_source(tables, PATH_KEY(path, "Sampler"), SM4_SAMPLER, row->sampler);
        fill(tables->is_filled[SAMPLERS], row->target, 1);
    }
    for (size_t i = 0; i < shader->constants.count; i++) {
        const struct constant_mapping *const row = &shader->constants.items[i];
        check_source(tables, PATH_KEY(PATH_ITEM(tables->body, "Constants", i), "Buffer"),
                     SM4_CONSTANT_BUFFER, row->buffer);
        fill(tables->is_filled[CONSTANTS], row->target, row->count);
    }
    for (size_t i = 0; i < shader->loops.count; i++) {
        const struct loop_mapping *const row = &shader->loops.items[i];
        check_source(tables, PATH_KEY(PATH_ITEM(tables->body, "Loops", i), "Buffer"),
                     SM4_CONSTANT_BUFFER, row->buffer);
        fill(tables->is_filled[INTEGERS], row->target, 1);
    }
    for (size_t i = 0; i < shader->runtime_constants.count; i++)
        fill(tables->is_filled[CONSTANTS], shader->runtime_constants.items[i].target, 1);
}

static void check_operand(struct tables *tables, const struct d3d9_opcode *opcode, uint32_t token,
                          struct place place)
{
    const uint32_t number = bits_get(token, D3D9_NUMBER_BITS);
    size_t i = 0;
    while (i < FILLED_TYPE_COUNT && filled_types[i].type != (token & D3D9_TYPE_MASK))
        i++;
    if (i == FILLED_TYPE_COUNT || token & D3D9_RELATIVE || tables->is_filled[i][number])
        return;
    tables->is_filled[i][number] = true;
    if (opcode->form >= D3D9_FLOATS)
        return;
    struct findings *const findings = tables->checker->findings;
    const char *const name =
        arena_printf(findings->arena, "%s%" PRIu32,
                     names_text(&d3d9_register_types, filled_types[i].type), number);
    findings_add(findings, RULE_STALE_LEVEL9,
                 place.line ? &(struct path){ tables->body, "Instructions", NO_INDEX, place }
                            : PATH_KEY(tables->body, "Assembly"),
                 name, "%s uses %s, which nothing fills; add %s with 'Target: %" PRIu32 "'",
                 opcode->name, name, filled_types[i].filler, number);
}

static void check_code(struct tables *tables, const struct fxc_code *written)
{
    const struct span tokens = tables->shader->code.assembled.tokens;
    for (size_t at = 0, end = 0; at < tokens.size; at = end) {
        const struct d3d9_opcode *const opcode = d3d9_opcode_of(load_u32(tokens.data + at));
        const struct place place = written ? assembled_place(&written->assembled, at) : NOWHERE;
        end = at + (size_t)d3d9_stated_size(span_from(tokens, at));
        /* A dcl has its usage before its register, and a def has values after it. */
        at += opcode && opcode->form == D3D9_DECLARATION ? 2 * TOKEN_SIZE : TOKEN_SIZE;
        for (; opcode && at < end; at = opcode->form >= D3D9_FLOATS ? end : at + TOKEN_SIZE)
            check_operand(tables, opcode, load_u32(tokens.data + at), place);
    }
}

/* check_source() has marked the registers that the tables name. */
static void check_binding(struct fxc_checker *checker)
{
    struct sm4_binding binding;
    if (sm4_binding_of(checker->code, &binding) && !fxc_declared(checker)->is_reported)
        fxc_blame(checker, RULE_STALE_LEVEL9,
                  "the program for feature level 9 does not have this register; edit the Aon9 part "
                  "too, or delete it to give up that level");
}

void fxc_check_level9(struct fxc_checker *checker)
{
    const struct container *const container = checker->subject->container;
    const size_t errors = checker->findings->errors;
    bool has_tables = false;
    for (size_t i = 0; i < container->parts.count; i++) {
        struct part *const part = &container->parts.items[i];
        if (!span_is(part->name, "Aon9"))
            continue;
        part_decode(part);
        if (part->decoded.field != &level9_part.body)
            continue;
        struct tables tables = { checker, part->decoded.value,
                                 lint_turn_to(checker->findings, checker->subject, part) };
        has_tables = true;
        check_rows(&tables);
        check_code(&tables, part->written.field == &level9_part.body ? part->written.value : NULL);
    }
    if (has_tables && checker->findings->errors == errors)
        fxc_walk(checker, check_binding);
}
