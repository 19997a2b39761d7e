/* The rules for a container with fxc's code: the order of the checks, and how they report. */
#include "container/traits.h"
#include "lint/fxc/checker.h"
#include "lint/signatures.h"
#include "parts/shader_code.h"
#include "reflect/readers.h"

struct place fxc_place(const struct fxc_checker *checker, struct fxc_site site)
{
    return checker->text ? assembled_place(checker->text, site.offset) : NOWHERE;
}

const char *fxc_quote(const struct fxc_checker *checker, struct fxc_site site)
{
    struct buffer text = { .arena = checker->arena };
    struct sm4_reader reader = { checker->arena, span_from(checker->program.tokens, site.offset) };
    /* A table may be long and quoted often, and only its start would be shown. */
    if (sm4_next(&reader) && reader.instruction.data.size == 0)
        sm4_print_instruction(&text, &reader.instruction);
    else
        buffer_text(&text, sm4_opcode_info(reader.instruction.opcode)->name);
    const uint32_t line = fxc_place(checker, site).line;
    return arena_printf(checker->arena, line ? "'%s' on line %" PRIu32 : "'%s'",
                        text_excerpt(checker->arena, buffer_span(&text)), line);
}

static struct path path_here(const struct fxc_checker *checker)
{
    return (struct path){ lint_turn_to(checker->findings, checker->subject, checker->part),
                          "Instructions", checker->here.index, fxc_place(checker, checker->here) };
}

void fxc_blame(struct fxc_checker *checker, enum rule rule, const char *format, ...)
{
    struct findings *const findings = checker->findings;
    if (checker->is_blamed || findings_only_count(findings, rule))
        return;
    checker->is_blamed = true;
    checker->has_error |= rule_traits[rule].level == LEVEL_ERROR;
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vprintf(checker->arena, format, arguments);
    va_end(arguments);
    const struct path path = path_here(checker);
    if (path.place.line == 0)
        message =
            arena_printf(checker->arena, "%s: %s", fxc_quote(checker, checker->here), message);
    const char *const operand = checker->operand ? fxc_operand_text(checker) : NULL;
    const char *const value = operand && strstr(message, operand) ? operand : NULL;
    findings_add(findings, rule, &path, value, "%s", message)->is_in_code = path.place.line != 0;
}

const char *fxc_operand_text(const struct fxc_checker *checker)
{
    struct buffer text = { .arena = checker->arena };
    sm4_print_operand(&text, checker->code, checker->operand);
    return text_excerpt(checker->arena, buffer_span(&text));
}

void fxc_walk(struct fxc_checker *checker, void (*visit)(struct fxc_checker *checker))
{
    struct sm4_reader *const reader = &checker->reader;
    checker->phase = checker->stream = 0;
    checker->code = &reader->instruction;
    checker->has_begun = checker->writes_patch_constants = false;
    reader->rest = checker->program.tokens;
    for (size_t index = 0; sm4_next(reader); index++) {
        const enum sm4_opcode opcode = checker->code->opcode;
        checker->here = (struct fxc_site){ index, (size_t)(reader->tokens.data -
                                                           checker->program.tokens.data) };
        checker->operand = NULL;
        checker->is_blamed = false;
        if (fxc_starts_phase(opcode) && checker->stage == SHADER_HULL) {
            checker->phase++;
            checker->has_begun = false;
            checker->writes_patch_constants = opcode >= SM4_HS_FORK_PHASE;
        }
        if (opcode == SM4_DCL_STREAM && checker->code->operands.count > 0)
            checker->stream = fxc_register_number(&checker->code->operands.items[0]);
        visit(checker);
    }
}

static void check_foreign_parts(struct findings *findings, const struct lint_subject *subject,
                                const struct part *code)
{
    for (size_t i = 0; i < subject->container->parts.count; i++) {
        const struct part *const part = &subject->container->parts.items[i];
        if (!part_has_trait(part->name, TRAIT_DESCRIBES_DXIL))
            continue;
        const char *const name = text_safe(findings->arena, part->name);
        findings->part = part->name;
        findings_add(findings, RULE_FOREIGN_PART,
                     PATH_KEY(PATH_ITEM(subject->path, "Parts", i), "Name"), name,
                     "%s describes DXIL, but the code is fxc's %s; remove it", name,
                     text_safe(findings->arena, code->name));
    }
}

/* The first walk. An unknown instruction, as in code for Xbox, may declare anything. */
static void survey(struct fxc_checker *checker)
{
    if (checker->is_unreadable)
        return;
    checker->is_unreadable = checker->code->opcode == SM4_UNKNOWN || checker->code->is_malformed;
    if (!checker->is_unreadable) {
        fxc_note_registers(checker);
        return;
    }
    struct findings *const findings = checker->findings;
    const char *const token = findings_hex(findings, load_u32(checker->reader.tokens.data));
    const struct path path = path_here(checker);
    findings_add(findings, RULE_UNREADABLE_CODE, &path, token,
                 "the instruction that starts with %s cannot be read, so the code was not checked, "
                 "and no part was compared with it",
                 token);
}

static void check_instruction(struct fxc_checker *checker)
{
    fxc_check_availability(checker);
    if (fxc_is_declaration(checker->code->opcode)) {
        fxc_check_declaration(checker);
    } else if (checker->code->opcode != SM4_CUSTOM_DATA) {
        checker->has_begun = !fxc_starts_phase(checker->code->opcode);
        fxc_check_flow(checker);
        fxc_check_operands(checker);
    }
}

void lint_fxc(struct findings *findings, const struct lint_subject *subject)
{
    struct arena *const arena = findings->arena;
    struct fxc_checker checker = { arena, findings, subject, .reader.arena = arena,
                                   .index.arena = arena };
    checker.part = fxc_code_of(arena, subject->container, &checker.program);
    if (!checker.part)
        return;
    const struct fxc_code *const written = checker.part->written.value;
    if (checker.part->written.field == &shader_code_part.body && written->assembly.locate)
        checker.text = &written->assembled;
    const uint32_t version = checker.program.version;
    checker.profile = names_text(&sm4_profile_names, version);
    checker.stage = checker.profile ? sm4_stage(version) : SM4_STAGE_LIBRARY;
    checker.model = sm4_major(version) * 10 + sm4_minor(version);
    check_foreign_parts(findings, subject, checker.part);
    fxc_walk(&checker, survey);
    if (checker.is_unreadable)
        return;
    for (enum signature_role role = ROLE_INPUTS; role < ROLE_COUNT; role++)
        if ((checker.signatures[role] = signature_part(subject->container, role)))
            checker.occupancies[role] =
                occupancy_of(arena, checker.signatures[role]->decoded.value);
    fxc_find_overlaps(&checker);
    fxc_walk(&checker, check_instruction);
    fxc_end_flow(&checker);
    fxc_check_required_declarations(&checker);
    check_row_overlaps(findings, subject);
    /* Until the code is right, it is not known what the other parts should say. */
    if (checker.has_error)
        return;
    lint_rdef(&checker);
    fxc_check_level9(&checker);
    /* A library's function has parameters in place of signatures. */
    if (checker.stage != SM4_STAGE_LIBRARY)
        fxc_check_signatures(&checker);
}

/* The operand is cb3[row] or, from shader model 5.1, CB0[3][row], where 0 is a declared range. */
static void note_operand(const struct sm4_operand *operand, const struct dictionary *spaces,
                         struct dictionary *reads)
{
    if (operand->type != SM4_CONSTANT_BUFFER || operand->index_count < 2)
        return;
    const struct sm4_index *const buffer = &operand->indices[operand->index_count - 2];
    const struct sm4_index *const row = &operand->indices[operand->index_count - 1];
    const size_t *const space =
        numbers_find(spaces, (struct numbers){ { (uint32_t)operand->indices[0].offset } });
    uint64_t end = (uint64_t)(uint32_t)row->offset * REGISTER_BYTES;
    for (unsigned components = sm4_components(operand); components > 0; components >>= 1)
        end += sizeof(uint32_t);
    if (space && !buffer->is_relative)
        note_constant_read(reads, *space, buffer->offset, end);
}

void fxc_constant_reads(const struct container *container, struct dictionary *reads)
{
    struct sm4_program program;
    struct dictionary spaces = { .arena = reads->arena };
    if (!fxc_code_of(reads->arena, container, &program))
        return;
    for (struct sm4_reader reader = { reads->arena, program.tokens }; sm4_next(&reader);) {
        const struct sm4_instruction *const instruction = &reader.instruction;
        struct sm4_binding binding;
        if (sm4_binding_of(instruction, &binding) && binding.type == SM4_CONSTANT_BUFFER) {
            numbers_intern(&spaces, (struct numbers){ { binding.id } }, binding.space);
            continue;
        }
        const struct sm4_operand *operand = NULL;
        for (size_t i = 0; (operand = sm4_any_operand(instruction, i)); i++)
            note_operand(operand, &spaces, reads);
    }
}
