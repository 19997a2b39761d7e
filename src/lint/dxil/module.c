/* The rules for a container with DXIL: which parts it has, its program header, and its module. */
#include "container/traits.h"
#include "derive/from_code/from_code.h"
#include "lint/dxil/code/code.h"
#include "lint/dxil/metadata.h"
#include "parts/program.h"
#include "text/text.h"

#include <inttypes.h>

enum {
    HASH_PART_SIZE = 20,
    USUAL_BITCODE_OFFSET = 16,
};

static void check_foreign_parts(struct findings *findings, const struct lint_subject *subject,
                                uint32_t stage)
{
    const bool is_library = stage == SHADER_LIBRARY;
    for (size_t i = 0; i < subject->container->parts.count; i++) {
        const struct part *const part = &subject->container->parts.items[i];
        const struct path *const path = PATH_ITEM(subject->path, "Parts", i);
        const bool belongs =
            part_has_trait(part->name, is_library ? TRAIT_IN_DXIL_LIBRARY : TRAIT_IN_DXIL_SHADER) &&
            (!span_is(part->name, "PSG1") || has_patch_signature(stage));
        findings->part = part->name;
        if (!belongs && part_is_known(part->name)) {
            const char *const name = text_safe(findings->arena, part->name);
            findings_add(findings, RULE_FOREIGN_PART, PATH_KEY(path, "Name"), name,
                         "%s does not belong beside DXIL of the kind %s; remove it before the "
                         "container goes to DXC's validator",
                         name, stage_text(findings, stage));
        } else if (span_is(part->name, "HASH") && part->data.size > HASH_PART_SIZE) {
            const char *const size = findings_number(findings, part->data.size);
            findings_add(
                findings, RULE_PART_LAYOUT, PATH_KEY(path, "Size"), size,
                "HASH has %s bytes, but DXC's validator expects %d; leave out its Size and "
                "Trailing",
                size, HASH_PART_SIZE);
        }
    }
}

static void require_part(struct findings *findings, const struct lint_subject *subject,
                         const char *name, uint32_t stage)
{
    findings->part = NO_PART;
    if (container_part(subject->container, span_of(name)))
        return;
    findings_add(
        findings, RULE_MISSING_PART, PATH_KEY(subject->path, "Parts"), name,
        "there is no %s part, which DXIL of the kind %s needs; add '{ Name: %s, FromCode: true }'",
        name, stage_text(findings, stage), name);
}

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

static void check_header_field(struct findings *findings, const struct path *path,
                               const char *stated, const char *given)
{
    if (strcmp(stated, given) != 0)
        findings_add(findings, RULE_STALE_HEADER, path, stated,
                     "the program header has %s, but the module gives %s; correct %s, or leave it "
                     "out if the module is given as IR",
                     stated, given, path->key);
}

static void check_header(struct findings *findings, const struct path *body,
                         const struct program *program, const struct dxil_target *target)
{
    check_header_field(findings, PATH_KEY(body, "ShaderKind"),
                       stage_text(findings, program->shader_kind),
                       stage_text(findings, target->stage));
    check_header_field(findings, PATH_KEY(body, "MajorVersion"),
                       findings_number(findings, program->major),
                       findings_number(findings, target->shader_model.major));
    check_header_field(findings, PATH_KEY(body, "MinorVersion"),
                       findings_number(findings, program->minor),
                       findings_number(findings, target->shader_model.minor));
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

/* False if the module's errors are to be warnings. */
static bool check_validator(struct module_lint *lint)
{
    const struct dxil_version version = lint->shader->target.validator;
    const bool is_newer = version.major == 1 && version.minor > NEWEST_VALIDATOR_MINOR;
    /* Version 0.0 asks for no validation. It is also what a malformed version is read as. */
    if (version.major == 0 && version.minor == 0)
        return lint->shader->problem.root && strcmp(lint->shader->problem.root, "dx.valver") == 0;
    if (is_newer || version.major != 1)
        blame(lint, at_named(lint, "dx.valver"),
              is_newer ? RULE_UNREADABLE_CODE : RULE_MODULE_TARGET,
              "the validator version is %" PRIu32 ".%" PRIu32 ", but only 1.0 to 1.%d are known%s",
              version.major, version.minor, NEWEST_VALIDATOR_MINOR,
              is_newer ? ", so the module's errors are only warnings" : "");
    return !is_newer;
}

/* The compilers for Xbox have rules of their own. */
static bool is_for_xbox(const struct container *container, const struct program *program)
{
    return program->bitcode_offset.value != USUAL_BITCODE_OFFSET ||
           container_part(container, span_of("XHSH"));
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
    struct findings *const findings = lint->findings;
    const struct dxil_problem problem = lint->shader->problem;
    findings->lenient |= !check_validator(lint);
    if (problem.message) {
        blame(lint, at_problem(lint, problem), RULE_MALFORMED_METADATA, "%s", problem.message);
        return;
    }
    check_target(lint);
    check_resources(lint);
    check_entries(lint);
    lint_dxil_code(lint, dxil_analyze(findings->arena, lint->shader));
    if (lint->faults > 0 && !findings->lenient)
        return;
    check_copy(lint, subject, "ILDB");
    check_copy(lint, subject, "STAT");
    findings->lenient |= !claims_usual_parts(subject->container);
    findings->part = span_of("DXIL");
    check_header(findings, lint->path, program, &lint->shader->target);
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
    findings->lenient |= is_for_xbox(container, program);
    const struct dxil_shader *const shader = read_shader(findings, body, program);
    if (shader) {
        struct module_lint lint = module_lint_for(findings, body, shader);
        check_shader(&lint, subject, program);
    }
    findings->lenient |= !claims_usual_parts(container);
    check_part_list(findings, subject, program, shader && !shader->problem.message ? shader : NULL);
    findings->lenient = was_lenient;
}
