#include "lint/fxc/registers.h"

#include "code/fxc/sm4/declarations.h"
#include "code/fxc/sm4/print.h"
#include "code/fxc/sm4/read.h"
#include "lint/signatures.h"
#include "parts/shader_code.h"
#include "text/text.h"

#include <inttypes.h>

enum {
    /* Operand types that need no dcl_ instruction, or that one declares by a plain number. */
    LABEL = 10,
    NULL_REGISTER = 13,
    FUNCTION_BODY = 17,
    LAST_FUNCTION_REGISTER = 21,
    /* Up to SV_SampleIndex, declarations and signatures number the system values alike. */
    LAST_SHARED_SYSTEM_VALUE = 10,
};

static const char *instruction_text(struct arena *arena, const struct sm4_instruction *instruction)
{
    struct buffer text = { .arena = arena };
    sm4_print_instruction(&text, instruction);
    return text_excerpt(arena, buffer_span(&text));
}

const struct sm4_operand *any_operand(const struct sm4_instruction *instruction, size_t position)
{
    if (position < instruction->operands.count)
        return &instruction->operands.items[position];
    position -= instruction->operands.count;
    return position < instruction->index_registers.count
               ? &instruction->index_registers.items[position]
               : NULL;
}

static bool is_in_signature(enum sm4_register_type type)
{
    return type == SM4_INPUT || type == SM4_OUTPUT ||
           (type >= SM4_INPUT_CONTROL_POINT && type <= SM4_PATCH_CONSTANT);
}

/* The index that says which register an operand is. In v[2][1], the 2 is a vertex. May be NULL. */
static const struct sm4_index *register_index(const struct sm4_operand *operand)
{
    if (operand->index_count == 0)
        return NULL;
    return &operand->indices[is_in_signature(operand->type) ? operand->index_count - 1 : 0];
}

unsigned operand_components(const struct sm4_operand *operand)
{
    if (operand->selection == SM4_MASK)
        return operand->components;
    if (operand->selection != SM4_SWIZZLE)
        return 1U << (operand->selection == SM4_SELECT ? operand->components & 3 : 0);
    unsigned mask = 0;
    for (unsigned i = 0; i < 4; i++)
        mask |= 1U << (operand->components >> 2 * i & 3);
    return mask;
}

static struct numbers register_key(const struct sm4_operand *operand)
{
    const struct sm4_index *const index = register_index(operand);
    return (struct numbers){ { operand->type, index ? (uint32_t)index->offset : 0 } };
}

struct declarations {
    struct findings *findings;
    /* For each register: an array's number of rows, an input's or output's components, or 0. */
    struct dictionary registers;
    /* Each register is reported once. */
    struct dictionary reported;
    /* The count of dcl_temps. Each phase of a hull shader declares its own. */
    uint64_t temps;
    /* The tokens from the current instruction on. */
    struct span rest;
};

static void declare(struct declarations *declarations, const struct sm4_instruction *instruction)
{
    struct dictionary *const registers = &declarations->registers;
    const uint32_t *const numbers = instruction->numbers;
    if (instruction->opcode == SM4_DCL_TEMPS) {
        /* Only a phase lowers the count, so that raise_temps() reads each phase once. */
        declarations->temps = numbers[0] > declarations->temps ? numbers[0] : declarations->temps;
    } else if (instruction->opcode == SM4_DCL_INDEXABLE_TEMP) {
        *numbers_intern(registers, (struct numbers){ { SM4_INDEXABLE_TEMP, numbers[0] } }, 0) =
            numbers[1];
    } else if (instruction->opcode == SM4_DCL_IMMEDIATE_BUFFER) {
        numbers_intern(registers, (struct numbers){ { SM4_IMMEDIATE_BUFFER } }, 0);
    } else if (instruction->operands.count > 0 && instruction->opcode != SM4_DCL_INDEX_RANGE) {
        const struct sm4_operand *const operand = &instruction->operands.items[0];
        struct sm4_binding binding;
        const bool has_rows =
            sm4_binding_of(instruction, &binding) && binding.type == SM4_CONSTANT_BUFFER;
        size_t *const extent =
            numbers_intern(registers, register_key(operand), has_rows ? binding.size : 0);
        if (is_in_signature(operand->type))
            *extent |= operand_components(operand);
    }
}

static bool needs_declaration(enum sm4_register_type type)
{
    const unsigned number = type;
    return type != SM4_LITERAL && type != SM4_DOUBLE_LITERAL && type != SM4_RASTERIZER &&
           type != SM4_THIS && number != LABEL && number != NULL_REGISTER &&
           (number < FUNCTION_BODY || number > LAST_FUNCTION_REGISTER);
}

static bool starts_phase(const struct sm4_instruction *instruction)
{
    return instruction->opcode == SM4_HS_FORK_PHASE || instruction->opcode == SM4_HS_JOIN_PHASE;
}

/* Asks for as many temporaries as the rest of the phase uses, so that one finding is enough. */
static const char *raise_temps(struct declarations *declarations)
{
    struct sm4_reader reader = { declarations->findings->arena, declarations->rest };
    const uint64_t declared = declarations->temps;
    while (sm4_next(&reader) && !starts_phase(&reader.instruction)) {
        const struct sm4_operand *operand = NULL;
        for (size_t i = 0; (operand = any_operand(&reader.instruction, i)); i++)
            if (operand->type == SM4_TEMP && register_key(operand).values[1] >= declarations->temps)
                declarations->temps = (uint64_t)register_key(operand).values[1] + 1;
    }
    if (declared == 0)
        return arena_printf(reader.arena,
                            "no temporaries are declared; add 'dcl_temps %" PRIu64 "'",
                            declarations->temps);
    return arena_printf(reader.arena, "dcl_temps is %" PRIu64 "; raise it to %" PRIu64, declared,
                        declarations->temps);
}

/* What the declarations lack for this operand, to follow "but". NULL if they have it. */
static const char *find_lack(struct declarations *declarations, const struct sm4_operand *operand)
{
    struct arena *const arena = declarations->findings->arena;
    const struct numbers key = operand->type == SM4_IMMEDIATE_BUFFER
                                   ? (struct numbers){ { SM4_IMMEDIATE_BUFFER } }
                                   : register_key(operand);
    if (operand->type == SM4_TEMP)
        return key.values[1] < declarations->temps ? NULL : raise_temps(declarations);
    const size_t *const rows = numbers_find(&declarations->registers, key);
    if (!rows)
        return "nothing declares that register; add its dcl_ instruction";
    if (is_in_signature(operand->type))
        return operand_components(operand) & ~*rows
                   ? arena_printf(arena, "only .%s of that register is declared; declare the rest",
                                  components_text(arena, (uint8_t)*rows))
                   : NULL;
    if (*rows == 0 || operand->index_count < 2)
        return NULL;
    const struct sm4_index *const row = &operand->indices[operand->index_count - 1];
    return row->is_relative || row->offset < *rows
               ? NULL
               : arena_printf(arena, "it is declared with a size of %zu; raise that to %" PRIu64,
                              *rows, row->offset + 1);
}

static void check_operand(struct declarations *declarations, const struct path *path,
                          const struct sm4_instruction *instruction,
                          const struct sm4_operand *operand)
{
    if (!needs_declaration(operand->type))
        return;
    /* With class linkage or an index range, which register is meant is known only at run time. */
    const struct sm4_index *const index = register_index(operand);
    if ((index && index->is_relative && operand->type != SM4_IMMEDIATE_BUFFER) ||
        numbers_find(&declarations->reported, register_key(operand)))
        return;
    const char *const lack = find_lack(declarations, operand);
    if (!lack)
        return;
    struct findings *const findings = declarations->findings;
    struct buffer text = { .arena = findings->arena };
    if (operand->type != SM4_TEMP)
        numbers_intern(&declarations->reported, register_key(operand), 0);
    sm4_print_operand(&text, instruction, operand);
    const char *const name = text_excerpt(findings->arena, buffer_span(&text));
    findings_add(findings, RULE_UNDECLARED_REGISTER, path, name, "'%s' uses %s, but %s",
                 instruction_text(findings->arena, instruction), name, lack);
}

void check_undeclared(struct findings *findings, const struct lint_subject *subject,
                      const struct part *part, const struct sm4_program *program)
{
    const struct path *const body = lint_turn_to(findings, subject, part);
    const struct dictionary empty = { .arena = findings->arena };
    struct declarations declarations = { findings, empty, empty };
    const struct shader_code *const written =
        part->written.field == &shader_code_part.body ? part->written.value : NULL;
    struct sm4_reader reader = { findings->arena, program->tokens };
    for (size_t i = 0; sm4_next(&reader); i++) {
        const struct sm4_instruction *const instruction = &reader.instruction;
        const size_t offset = (size_t)(reader.tokens.data - program->tokens.data);
        const struct path path = { body, "Instructions", i,
                                   written ? assembled_place(&written->assembled, offset)
                                           : NOWHERE };
        declarations.rest =
            (struct span){ reader.tokens.data, reader.tokens.size + reader.rest.size };
        if (starts_phase(instruction))
            declarations.temps = 0;
        if (instruction->opcode == SM4_DCL_IMMEDIATE_BUFFER ||
            sm4_opcode_info(instruction->opcode)->pieces) {
            declare(&declarations, instruction);
            continue;
        }
        const struct sm4_operand *operand = NULL;
        for (size_t j = 0; (operand = any_operand(instruction, j)); j++)
            check_operand(&declarations, &path, instruction, operand);
    }
}

struct signatures {
    struct findings *findings;
    const struct lint_subject *subject;
    const struct part *parts[ROLE_COUNT];
    struct occupancy occupancies[ROLE_COUNT];
    bool is_missed[ROLE_COUNT];
    /* What the instructions so far say of the next output. */
    bool writes_patch_constants;
    uint32_t stream;
};

static enum signature_role role_of(const struct signatures *signatures, enum sm4_register_type type)
{
    if (type == SM4_PATCH_CONSTANT || (type == SM4_OUTPUT && signatures->writes_patch_constants))
        return ROLE_PATCH_CONSTANTS;
    return type == SM4_OUTPUT || type == SM4_OUTPUT_CONTROL_POINT ? ROLE_OUTPUTS : ROLE_INPUTS;
}

static void blame_missing(struct signatures *signatures, enum signature_role role,
                          const struct sm4_instruction *declaration)
{
    static const char *const names[ROLE_COUNT] = { "ISGN", "OSGN", "PCSG" };
    struct findings *const findings = signatures->findings;
    if (signatures->is_missed[role])
        return;
    signatures->is_missed[role] = true;
    findings->part = NO_PART;
    findings_add(findings, RULE_MISSING_PART, PATH_KEY(signatures->subject->path, "Parts"),
                 names[role],
                 "there is no readable %s part, but the code has '%s'; add that signature",
                 names[role], instruction_text(findings->arena, declaration));
}

static void check_system_value(struct signatures *signatures, enum signature_role role,
                               const struct sm4_instruction *declaration,
                               const struct io_parameter *row)
{
    struct findings *const findings = signatures->findings;
    const uint32_t declared = declaration->numbers[0];
    if (declared == 0 || declared > LAST_SHARED_SYSTEM_VALUE || declared == row->system_value)
        return;
    const struct path *const body =
        lint_turn_to(findings, signatures->subject, signatures->parts[role]);
    const size_t index = (size_t)(row - signatures->occupancies[role].signature->parameters.items);
    const char *const value = findings_name(findings, &system_value_names, row->system_value);
    findings_add(findings, RULE_SIGNATURE_MISMATCH,
                 PATH_KEY(PATH_ITEM(body, "Parameters", index), "SystemValue"), value,
                 "%s is %s, but the code has '%s'; make it %s", semantic_text(findings->arena, row),
                 value, instruction_text(findings->arena, declaration),
                 names_text(&system_value_names, declared));
}

static void check_declaration(struct signatures *signatures,
                              const struct sm4_instruction *declaration)
{
    struct findings *const findings = signatures->findings;
    const struct sm4_operand *const operand = &declaration->operands.items[0];
    if (!is_in_signature(operand->type) || operand->index_count == 0 ||
        operand->selection != SM4_MASK)
        return;
    const enum signature_role role = role_of(signatures, operand->type);
    if (!signatures->parts[role]) {
        blame_missing(signatures, role, declaration);
        return;
    }
    const uint32_t number = register_key(operand).values[1];
    const uint32_t stream = operand->type == SM4_OUTPUT ? signatures->stream : 0;
    const struct io_parameter *row = NULL;
    uint8_t occupied = 0;
    for (uint32_t component = 0; component < 4; component++) {
        const struct io_parameter *const found =
            occupant(&signatures->occupancies[role], stream, number, component);
        occupied |= (uint8_t)((found != NULL) << component);
        row = row || !(operand->components >> component & 1) ? row : found;
    }
    if (!(operand->components & ~occupied)) {
        if (row)
            check_system_value(signatures, role, declaration, row);
        return;
    }
    struct arena *const arena = findings->arena;
    const struct path *const body =
        lint_turn_to(findings, signatures->subject, signatures->parts[role]);
    const char *const has = components_text(arena, occupied);
    findings_add(findings, RULE_SIGNATURE_MISMATCH, PATH_KEY(body, "Parameters"), has,
                 "%s has %s%s in register %" PRIu32
                 ", but the code has '%s'; correct the Register or "
                 "Mask of a parameter, or add one",
                 text_safe(arena, findings->part), occupied ? "only ." : "nothing", has, number,
                 instruction_text(arena, declaration));
}

void check_declared_signatures(struct findings *findings, const struct lint_subject *subject,
                               const struct sm4_program *program)
{
    struct signatures signatures = { findings, subject };
    for (enum signature_role role = ROLE_INPUTS; role < ROLE_COUNT; role++) {
        signatures.parts[role] = signature_part(subject->container, role);
        if (signatures.parts[role])
            signatures.occupancies[role] =
                occupancy_of(findings->arena, signatures.parts[role]->decoded.value);
    }
    for (struct sm4_reader reader = { findings->arena, program->tokens }; sm4_next(&reader);) {
        const struct sm4_instruction *const instruction = &reader.instruction;
        const enum sm4_opcode opcode = instruction->opcode;
        if (opcode >= SM4_HS_CONTROL_POINT_PHASE && opcode <= SM4_HS_JOIN_PHASE)
            signatures.writes_patch_constants = opcode != SM4_HS_CONTROL_POINT_PHASE;
        if (instruction->operands.count == 0)
            continue;
        if (opcode == SM4_DCL_STREAM)
            signatures.stream = register_key(&instruction->operands.items[0]).values[1];
        else if (opcode >= SM4_DCL_INPUT && opcode <= SM4_DCL_OUTPUT_SIV)
            check_declaration(&signatures, instruction);
    }
}
