/* The rules for a container with DXIL: which parts it has, its program header, and its module. */
#include "container/traits.h"
#include "derive/from_code/from_code.h"
#include "lint/code.h"
#include "lint/dxil/calls.h"
#include "lint/dxil/stale.h"
#include "lint/signatures.h"
#include "parts/program.h"
#include "parts/psv/pipeline_state.h"
#include "text/text.h"

enum {
    HASH_PART_SIZE = 20,
    USUAL_BITCODE_OFFSET = 16,
    INTERNAL_LINKAGE = 3,
    GROUP_SHARED_SPACE = 3,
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
    findings_add(findings, RULE_MISSING_PART, PATH_KEY(subject->path, "Parts"), name,
                 "there is no %s part, which DXIL of the kind %s needs; %s", name,
                 stage_text(findings, stage),
                 stage == SHADER_LIBRARY
                     ? "compile the library again"
                     : arena_printf(findings->arena, "add '{ Name: %s, FromCode: true }'", name));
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

static void mark_used(bool *is_used, const dxil_value *values, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (dxil_kind_of(values[i]) == DXIL_VALUE_GLOBAL)
            is_used[dxil_index_of(values[i])] = true;
}

/* For each global, whether an instruction or a constant refers to it. Metadata does not count. */
static const bool *find_uses(struct arena *arena, const struct dxil_module *module)
{
    bool *const is_used = NEW_ARRAY(arena, bool, module->globals.count);
    for (size_t i = 1; i < module->globals.count; i++) {
        const struct dxil_global *const global = &module->globals.items[i];
        mark_used(is_used, &global->initializer, 1);
        if (global->body)
            mark_used(is_used, global->body->operands.items, global->body->operands.count);
    }
    for (size_t i = 1; i < module->constants.count; i++) {
        const struct dxil_constant *const constant = &module->constants.items[i];
        if (dxil_has_operands(constant))
            mark_used(is_used, constant->operands, constant->count);
    }
    return is_used;
}

static void check_unused(struct findings *findings, const struct path *body,
                         const struct dxil_shader *shader)
{
    const struct dxil_module *const module = shader->module;
    const bool *const is_used = find_uses(findings->arena, module);
    for (size_t i = 1; i < module->globals.count; i++) {
        const struct dxil_global *const global = &module->globals.items[i];
        const struct dxil_type *const pointer = dxil_type(module, global->type);
        const bool is_function = dxil_type(module, pointer->element)->kind == DXIL_TYPE_FUNCTION;
        const bool needs_use =
            is_function
                ? !global->body && !span_starts_with(global->name, "llvm.lifetime.")
                : shader->target.stage != SHADER_LIBRARY &&
                      (global->linkage == INTERNAL_LINKAGE || pointer->size == GROUP_SHARED_SPACE);
        if (!needs_use || is_used[i])
            continue;
        const char *const name = text_excerpt(findings->arena, global->name);
        findings_add(
            findings, RULE_UNUSED_DECLARATION, body, name,
            "the %s @%s is declared but never used; delete its line before the module goes "
            "to DXC's validator",
            is_function ? "function" : "variable", name);
    }
}

/* NULL, after a finding, if the program has no module whose metadata can be read. */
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
    if (code->module && !code->shader->problem.message)
        return code->shader;
    findings_add(findings, RULE_UNREADABLE_CODE, body, NULL,
                 "the module cannot be read, so no part was compared with it: %s",
                 code->module ? code->shader->problem.message : code->problem);
    return NULL;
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
    const size_t errors = findings->errors;
    const struct path *const body = lint_turn_to(findings, subject, part);
    findings->lenient |= is_vendors(container, program);
    const struct dxil_shader *const shader = read_shader(findings, body, program);
    if (shader) {
        /* Version 0.0 asks for no validation, and the rules of later versions are not known. */
        const struct dxil_version validator = shader->target.validator;
        findings->lenient |= validator.major != 1 || validator.minor > NEWEST_VALIDATOR_MINOR;
        check_unused(findings, body, shader);
        check_calls(findings, body, shader);
    }
    /* What follows from a wrong module is best looked at once that is mended. */
    const bool is_sound = shader && (findings->strict || findings->errors == errors);
    if (is_sound)
        check_reflection(findings, subject, shader);
    findings->lenient |= !is_signed(container);
    if (is_sound) {
        check_header(findings, lint_turn_to(findings, subject, part), program, &shader->target);
        check_derived_parts(findings, subject, shader);
    } else if (!shader) {
        check_pipeline_stage(findings, subject, program);
    }
    const uint32_t stage = shader ? shader->target.stage : program->shader_kind;
    check_part_list(findings, subject, stage, shader);
    check_overlapping_rows(findings, subject, stage == SHADER_MESH);
    findings->lenient = was_lenient;
}
