/* The rules for a container with fxc's code. */
#include "code/fxc/sm4/declarations.h"
#include "code/fxc/sm4/read.h"
#include "container/traits.h"
#include "lint/code.h"
#include "lint/fxc/registers.h"
#include "lint/signatures.h"
#include "reflect/types.h"
#include "text/text.h"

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

static const char *profile_text(struct findings *findings, const struct shader_view *view)
{
    return arena_printf(findings->arena, "%s %d.%d", stage_text(findings, view->stage), view->major,
                        view->minor);
}

static void check_rdef(struct findings *findings, const struct lint_subject *subject)
{
    const struct container *const container = subject->container;
    struct view_builder builder = view_builder_for(findings->arena, container);
    builder.is_brief = true;
    struct description rdef = {
        .part = container_part(container, span_of("RDEF")),
        .rule = RULE_STALE_REFLECTION,
        .remedy = "correct RDEF, or strip it",
    };
    if (!view_take_rdef(&builder, container, &rdef.described))
        return;
    view_take_declarations(&builder, container, &rdef.declared);
    const char *const described = profile_text(findings, &rdef.described);
    const char *const declared = profile_text(findings, &rdef.declared);
    if (strcmp(described, declared) != 0)
        findings_add(findings, rdef.rule,
                     PATH_KEY(lint_turn_to(findings, subject, rdef.part), "Profile"), described,
                     "RDEF is for %s, but the code is for %s; %s", described, declared,
                     rdef.remedy);
    check_bindings_agree(findings, subject, &rdef);
}

/* An instruction that is not understood, as in code for Xbox, may declare anything. */
static bool is_understood(struct findings *findings, const struct path *body,
                          const struct sm4_program *program)
{
    struct sm4_reader reader = { findings->arena, program->tokens };
    for (size_t i = 0; sm4_next(&reader); i++) {
        if (reader.instruction.opcode != SM4_UNKNOWN && !reader.instruction.is_malformed)
            continue;
        const char *const token = findings_hex(findings, load_u32(reader.tokens.data));
        findings_add(findings, RULE_UNREADABLE_CODE, PATH_ITEM(body, "Instructions", i), token,
                     "the instruction that starts with %s cannot be read, so no part was compared "
                     "with the code",
                     token);
        return false;
    }
    return true;
}

void lint_fxc(struct findings *findings, const struct lint_subject *subject)
{
    struct sm4_program program;
    const struct part *const code = fxc_code_of(findings->arena, subject->container, &program);
    if (!code)
        return;
    check_foreign_parts(findings, subject, code);
    if (!is_understood(findings, lint_turn_to(findings, subject, code), &program))
        return;
    check_undeclared(findings, subject, code, &program);
    check_rdef(findings, subject);
    /* A library's function has parameters in place of signatures. */
    if (sm4_stage(program.version) != SM4_STAGE_LIBRARY)
        check_declared_signatures(findings, subject, &program);
    check_overlapping_rows(findings, subject, false);
}

/* The highest component that a source operand reads, which is 0 for x. */
static unsigned last_component(const struct sm4_operand *operand)
{
    unsigned last = 0;
    for (unsigned rest = operand_components(operand); rest > 1; rest >>= 1)
        last++;
    return last;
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
    if (space && !buffer->is_relative)
        note_constant_read(reads, *space, buffer->offset,
                           (uint64_t)(uint32_t)row->offset * REGISTER_BYTES +
                               sizeof(uint32_t) * (last_component(operand) + 1));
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
        for (size_t i = 0; (operand = any_operand(instruction, i)); i++)
            note_operand(operand, &spaces, reads);
    }
}
