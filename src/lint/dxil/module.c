/* The rules for a container with DXIL: which parts it has, its program header, and its module. */
#include "container/traits.h"
#include "lint/dxil/code/code.h"
#include "lint/dxil/metadata.h"
#include "parts/program.h"
#include "text/text.h"

enum {
    HASH_PART_SIZE = 20,
    USUAL_BITCODE_OFFSET = 16,
};

static void check_foreign_parts(struct findings *findings, const struct lint_subject *subject,
                                uint32_t stage)
{
    const unsigned trait = stage == SHADER_LIBRARY ? TRAIT_IN_DXIL_LIBRARY : TRAIT_IN_DXIL_SHADER;
    for (size_t i = 0; i < subject->container->parts.count; i++) {
        const struct part *const part = &subject->container->parts.items[i];
        const struct path *const path = PATH_ITEM(subject->path, "Parts", i);
        const char *const name = text_safe(findings->arena, part->name);
        const bool belongs = part_has_trait(part->name, trait) &&
                             (!span_is(part->name, "PSG1") || has_patch_signature(stage));
        findings->part = part->name;
        if (!belongs && part_is_known(part->name))
            findings_add(findings, RULE_FOREIGN_PART, PATH_KEY(path, "Name"), name,
                         "%s does not belong beside DXIL of the kind %s; remove it before the "
                         "container goes to DXC's validator",
                         name, stage_text(findings, stage));
        else if (span_is(part->name, "HASH") && part->data.size > HASH_PART_SIZE)
            findings_add(
                findings, RULE_PART_LAYOUT, PATH_KEY(path, "Size"),
                findings_number(findings, part->data.size),
                "HASH has %zu bytes, but DXC's validator expects %d; leave out its Size and "
                "Trailing",
                part->data.size, HASH_PART_SIZE);
    }
}

static void require_part(struct findings *findings, const struct lint_subject *subject,
                         const char *name, uint32_t stage)
{
    findings->part = NO_PART;
    if (!container_part(subject->container, span_of(name)))
        findings_add(
            findings, RULE_MISSING_PART, PATH_KEY(subject->path, "Parts"), name,
            "there is no %s part, which DXIL of the kind %s needs; add '{ Name: %s, FromCode: "
            "true }'",
            name, stage_text(findings, stage), name);
}

/* `shader` is NULL unless its metadata could be read. */
static void check_part_list(struct findings *findings, const struct lint_subject *subject,
                            const struct program *program, const struct dxil_shader *shader)
{
    const uint32_t stage = shader ? shader->target.stage : program->shader_kind;
    const unsigned needed =
        stage == SHADER_LIBRARY ? TRAIT_NEEDED_BY_DXIL_LIBRARY : TRAIT_NEEDED_BY_DXIL_SHADER;
    size_t position = 0;
    for (const char *name; (name = part_with_trait(needed, &position));)
        require_part(findings, subject, name, stage);
    if (shader && has_patch_signature(stage) &&
        shader->main.signatures[DXIL_PATCH].elements.count > 0)
        require_part(findings, subject, "PSG1", stage);
    check_foreign_parts(findings, subject, stage);
}

/* `names` may be NULL. */
static void check_header_field(struct module_lint *lint, const char *key, const struct names *names,
                               uint32_t stated, uint32_t given)
{
    struct findings *const findings = lint->findings;
    if (stated != given)
        findings_add(findings, RULE_STALE_HEADER, PATH_KEY(lint->path, key),
                     findings_name(findings, names, stated),
                     "the program header has %s, but the module gives %s; correct %s, or leave it "
                     "out if the module is given as IR",
                     findings_name(findings, names, stated), findings_name(findings, names, given),
                     key);
}

/* NULL, after a finding, if the program has no module that can be read. */
static const struct dxil_shader *read_shader(struct findings *findings, const struct path *body,
                                             struct program *program)
{
    if (!span_starts_with(program->bitcode, "BC\xC0\xDE")) {
        findings_add(findings, RULE_MISSING_BITCODE, body, NULL,
                     "the program has no bitcode: %s; give it a module under the key IR or DXIL",
                     program->bitcode.size == 0
                         ? "nothing follows its header"
                         : "what follows its header does not start with the bytes 4243c0de");
        return NULL;
    }
    const struct program_code *const code = program_code(findings->arena, program);
    if (!code->module)
        findings_add(findings, RULE_UNREADABLE_CODE, body, NULL,
                     "the module cannot be read, so it was not validated, and no part was compared "
                     "with it: %s",
                     code->problem);
    return code->module ? code->shader : NULL;
}

/*
 * Compilers that do not sign, such as clang, and those that add parts of their own, have their own
 * idea of the parts beside the module.
 */
static bool claims_usual_parts(const struct container *container)
{
    for (size_t i = 0; i < container->parts.count; i++)
        if (!part_is_known(container->parts.items[i].name))
            return false;
    const enum hash_kind hash = container->header.hash.kind;
    return hash == HASH_RETAIL || hash == HASH_DEBUG || hash == HASH_LITERAL;
}

/* Checks the module, and then what follows from it, which is best looked at once it is right. */
static void check_shader(struct module_lint *lint, const struct lint_subject *subject,
                         const struct program *program)
{
    const struct dxil_target *const target = &lint->shader->target;
    check_metadata(lint);
    if (lint->shader->problem.message)
        return;
    lint_dxil_code(lint, dxil_analyze(lint->arena, lint->shader));
    if (lint->faults > 0 && !lint->findings->lenient)
        return;
    check_copy(lint, subject, "ILDB");
    check_copy(lint, subject, "STAT");
    lint->findings->lenient |= !claims_usual_parts(subject->container);
    lint->findings->part = span_of("DXIL");
    check_header_field(lint, "ShaderKind", &shader_kind_names, program->shader_kind, target->stage);
    check_header_field(lint, "MajorVersion", NULL, program->major, target->shader_model.major);
    check_header_field(lint, "MinorVersion", NULL, program->minor, target->shader_model.minor);
    check_derived_parts(lint, subject);
}

void lint_dxil(struct findings *findings, const struct lint_subject *subject)
{
    const struct container *const container = subject->container;
    const struct part *const part = container_part(container, span_of("DXIL"));
    struct program *const program = container_find(container, "DXIL", &program_part);
    if (!program || part->data.size != part->size.value)
        return;
    const bool was_lenient = findings->lenient;
    const struct path *const body = lint_turn_to(findings, subject, part);
    /* The compilers for Xbox have rules of their own. */
    findings->lenient |= program->bitcode_offset.value != USUAL_BITCODE_OFFSET ||
                         container_part(container, span_of("XHSH"));
    const struct dxil_shader *const shader = read_shader(findings, body, program);
    if (shader)
        check_shader(&(struct module_lint){ findings->arena, findings, body, shader, shader->module,
                                            .blamed.arena = findings->arena },
                     subject, program);
    findings->lenient |= !claims_usual_parts(container);
    check_part_list(findings, subject, program, shader && !shader->problem.message ? shader : NULL);
    findings->lenient = was_lenient;
}
