/* The rules for a container with DXIL: which parts it has, its program header, and its module. */
#include "container/traits.h"
#include "derive/from_code/from_code.h"
#include "lint/code.h"
#include "lint/dxil/code/code.h"
#include "lint/dxil/metadata.h"
#include "lint/signatures.h"
#include "parts/program.h"
#include "parts/psv/pipeline_state.h"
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
                            uint32_t stage, const struct dxil_shader *shader)
{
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

/* Without a module to compare both with, PSV0 and the program header can still disagree. */
static void check_pipeline_stage(struct findings *findings, const struct lint_subject *subject,
                                 const struct program *program)
{
    const struct pipeline_state *const pipeline =
        container_find(subject->container, "PSV0", &pipeline_state_part);
    if (!pipeline || pipeline->stage == program->shader_kind)
        return;
    const struct path *const body =
        lint_turn_to(findings, subject, container_part(subject->container, span_of("PSV0")));
    const char *const stage = stage_text(findings, pipeline->stage);
    findings_add(findings, RULE_STALE_PART, PATH_KEY(body, "ShaderStage"), stage,
                 "PSV0 has %s, but the program header has %s; correct one of them", stage,
                 stage_text(findings, program->shader_kind));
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

static void check_module(struct module_lint *lint)
{
    const struct dxil_problem problem = lint->shader->problem;
    if (problem.message) {
        blame(lint, at_problem(lint, problem), RULE_MALFORMED_METADATA, "%s", problem.message);
        return;
    }
    check_target(lint);
    check_resources(lint);
    check_entries(lint);
    lint_dxil_code(lint, dxil_analyze(lint->findings->arena, lint->shader));
}

/* Compilers that add parts or data of their own, as for Xbox, have rules of their own too. */
static bool is_vendors(const struct container *container, const struct program *program)
{
    for (size_t i = 0; i < container->parts.count; i++)
        if (!part_is_known(container->parts.items[i].name))
            return true;
    return program->bitcode_offset.value != USUAL_BITCODE_OFFSET;
}

/* Compilers that do not sign, such as clang, have their own idea of the parts beside the module. */
static bool is_signed(const struct container *container)
{
    const enum hash_kind hash = container->header.hash.kind;
    return hash == HASH_RETAIL || hash == HASH_DEBUG || hash == HASH_LITERAL;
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
    findings->lenient |= is_vendors(container, program);
    const struct dxil_shader *const read = read_shader(findings, body, program);
    const struct dxil_shader *const shader = read && !read->problem.message ? read : NULL;
    struct module_lint lint = { NULL };
    if (read) {
        lint = module_lint_for(findings, body, read);
        findings->lenient |= !check_validator(&lint);
        check_module(&lint);
    }
    /* What follows from a wrong module is best looked at once that is mended. */
    const bool must_mend = lint.faults > 0 && !findings->lenient;
    if (shader && !must_mend)
        check_copies(&lint, subject);

    findings->lenient |= !is_signed(container);
    findings->part = part->name;
    const uint32_t stage = shader ? shader->target.stage : program->shader_kind;
    if (shader && !must_mend) {
        check_header(findings, body, program, &shader->target);
        check_derived_parts(&lint, subject);
    } else if (!must_mend) {
        check_pipeline_stage(findings, subject, program);
    }
    check_part_list(findings, subject, stage, shader);
    if (!must_mend)
        check_overlapping_rows(findings, subject, stage == SHADER_MESH);
    findings->lenient = was_lenient;
}
