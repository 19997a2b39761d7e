#include "lint/lint.h"

#include "api/build.h"
#include "api/root_signature.h"
#include "api/validation.h"
#include "lint/rootsig/rules.h"
#include "text/spelling.h"

const bool *allowed_rules(dxcy_context *context)
{
    bool *const is_allowed = NEW_ARRAY(&context->arena, bool, RULE_COUNT);
    const struct named_list *const names = &context->settings.allowed_rules;
    for (size_t i = 0; i < names->list.count; i++) {
        struct suggestion suggestion = { .typed = span_of(names->list.items[i].name) };
        size_t rule = 0;
        while (rule < RULE_COUNT && !span_is(suggestion.typed, rule_traits[rule].name))
            suggestion_consider(&suggestion, rule_traits[rule++].name);
        if (rule == RULE_COUNT) {
            context_misuse(context, "there is no rule '%s'%s",
                           text_excerpt(&context->arena, suggestion.typed),
                           suggestion.best ? did_you_mean(&context->arena, suggestion.best)
                                           : "; dxclint(1) lists the rules");
            return NULL;
        }
        is_allowed[rule] = true;
    }
    return is_allowed;
}

static void find_all(struct findings *findings, const struct loaded *built)
{
    findings->source = built->source;
    lint_container(findings, &(struct lint_subject){ &built->container, built->bytes });
    lint_shader(findings, &built->container, NULL);
}

bool validation_passes(dxcy_context *context, const struct loaded *built, enum validation cause)
{
    if (context->flags & DXCY_NO_VALIDATE)
        return true;
    struct findings findings = { .arena = &context->arena,
                                 .for_validate_key = cause == VALIDATE_FOR_KEY,
                                 .is_allowed = allowed_rules(context) };
    if (!findings.is_allowed)
        return false;
    find_all(&findings, built);
    const size_t errors = context->diagnostics.errors;
    lint_enforce(&context->diagnostics, &findings,
                 advice(&context->diagnostics, " ({DXCY_NO_VALIDATE} writes the shader as it is)"));
    return context->diagnostics.errors == errors;
}

bool validation_would_pass(struct arena *arena, const struct loaded *loaded)
{
    struct findings findings = { .arena = arena, .for_validate_key = true };
    find_all(&findings, loaded);
    return findings.errors == 0;
}

/* Building a document warns of a wrong hash, and the lint finds it too. One report is enough. */
static bool is_found(const struct findings *findings, const struct diagnostic *warning)
{
    for (size_t i = 0; i < findings->list.count; i++) {
        const struct finding *const finding = &findings->list.items[i];
        if ((finding->rule == RULE_STALE_HASH || finding->rule == RULE_WRONG_DIGEST) &&
            finding->file == warning->file && finding->place.line == warning->place.line &&
            finding->place.column == warning->place.column)
            return true;
    }
    return false;
}

/*
 * Moves the warnings from reading the inputs into the report, where a script sees them. Those from
 * line `end` of the linted file on are left for a later document.
 */
static void adopt_warnings(struct verdict *verdict, struct diagnostics *diagnostics, uint32_t end)
{
    struct findings *const findings = &verdict->findings;
    size_t left = 0;
    findings->source = NULL;
    for (size_t i = 0; i < diagnostics->list.count; i++) {
        const struct diagnostic warning = diagnostics->list.items[i];
        findings->file = warning.file;
        if (warning.file == verdict->file && warning.place.line >= end)
            diagnostics->list.items[left++] = warning;
        else if (!is_found(findings, &warning))
            findings_add(findings, RULE_DOCUMENT_WARNING,
                         &(struct path){ NULL, "", NO_INDEX, warning.place }, NULL, "%s",
                         warning.message);
    }
    diagnostics->list.count = diagnostics->warnings = left;
}

static void write_verdict(dxcy_context *context, struct verdict *verdict)
{
    struct findings *const findings = &verdict->findings;
    for (size_t i = 0; i < findings->list.count; i++)
        includes_locate(&context->includes, &findings->list.items[i].file,
                        &findings->list.items[i].place);
    if (context->flags & DXCY_JSON)
        lint_write_json(&context->result, verdict);
    else
        lint_write_text(&context->result, verdict, !(context->flags & DXCY_BRIEF));
    if (findings->errors > 0)
        context->status = DXCY_FOUND;
}

/* A container, each document of YAML, or the shader of a bare module. False after an error. */
static bool load_subject(dxcy_context *context, const struct subject *subject,
                         struct built_containers *built, bool *is_module)
{
    struct input input = subject->input;
    struct input_file file = { INPUT_CONTAINER };
    if (!subject->origin && !subject->is_bare_module)
        file = input_examine(&context->arena, input.bytes, false);
    context_turn_to(context, &input);
    if (input_is_text(&file) && file.kind != INPUT_IR)
        return document_load_all(context, &input, built);
    if (file.kind != INPUT_CONTAINER && file.kind != INPUT_IR)
        return document_has_containers(context, &file);
    struct loaded *const loaded = APPEND(&context->arena, built->list);
    *is_module = file.kind == INPUT_IR || subject->is_bare_module;
    if (file.kind == INPUT_CONTAINER) {
        loaded->bytes = input.bytes;
        document_salvage(context, loaded->bytes, &loaded->container);
    }
    if (subject->is_bare_module)
        input.bytes = loaded->container.parts.items[0].data;
    return !*is_module || build_from_module(context, &input, TO_EXAMINE, loaded);
}

bool load_stages(dxcy_context *context, const struct subject *subject, struct pipeline *pipeline)
{
    struct built_containers built = { { NULL } };
    bool is_module = false;
    if (!load_subject(context, subject, &built, &is_module))
        return false;
    for (size_t i = 0; i < built.list.count; i++) {
        const struct loaded *const loaded = &built.list.items[i];
        const char *const origin = built.list.count > 1
                                       ? arena_printf(&context->arena, "document %zu", i + 1)
                                       : subject->origin;
        *APPEND(&context->arena, pipeline->stages) =
            (struct pipeline_stage){ { subject->input.name,
                                       origin,
                                       { .source = loaded->source },
                                       is_module ? STATE_NO_CONTAINER : STATE_NOT_READ,
                                       UNCHECKED },
                                     { &loaded->container, loaded->bytes } };
    }
    return true;
}

static void check_stage(dxcy_context *context, struct pipeline_stage *stage, const bool *is_allowed)
{
    struct verdict *const verdict = &stage->verdict;
    verdict->findings = (struct findings){ &context->arena,
                                           verdict->file,
                                           .source = verdict->findings.source,
                                           .strict = context->flags & DXCY_STRICT,
                                           .drops_warnings = context->flags & DXCY_NO_WARNINGS,
                                           .is_allowed = is_allowed };
    const enum hash_state hash = lint_container(&verdict->findings, &stage->subject);
    if (verdict->hash != STATE_NO_CONTAINER)
        verdict->hash = hash;
}

static void check_given(struct verdict *verdict, const char *file,
                        const struct loaded_root_signature *given)
{
    struct findings *const findings = &verdict->findings;
    findings->file = file;
    findings->source = given->source;
    rules_check(findings, NULL, &given->model);
    if (verdict->bindings != UNCHECKED)
        rules_check_use(findings, NULL, &given->model, false);
}

/* Checks each document of `subject` by itself or, if that is NULL, all stages as one pipeline. */
static void lint_shaders(dxcy_context *context, const struct subject *subject,
                         const void *is_allowed)
{
    const struct input *const file = &context->settings.root_signature;
    struct loaded_root_signature given = { .source = NULL };
    const struct root_signature *const signature = file->name ? &given.model : NULL;
    struct pipeline pipeline = { &context->arena };
    /* Even when strict, a warning must not stop the reading. It becomes an error as a finding. */
    context->diagnostics.strict = false;
    if ((signature && !root_signature_load(context, file, DXCY_FORM_ANY, &given)) ||
        !(subject ? load_stages(context, subject, &pipeline) : stages_load(context, &pipeline)))
        return;

    struct pipeline_stage *const stages = pipeline.stages.items;
    for (size_t i = 0; i < pipeline.stages.count; i++)
        check_stage(context, &stages[i], is_allowed);
    if (!subject)
        lint_pipeline(&pipeline, signature);
    for (size_t i = 0; i < pipeline.stages.count; i++) {
        struct verdict *const verdict = &stages[i].verdict;
        const bool has_next = subject && i + 1 < pipeline.stages.count;
        if (subject)
            verdict->bindings =
                lint_shader(&verdict->findings, stages[i].subject.container, signature);
        verdict->findings.part = NO_PART;
        /* In a pipeline, what is about no stage in particular is said once, with the first. */
        if (signature && (subject || i == 0))
            check_given(verdict, file->name, &given);
        adopt_warnings(verdict, &context->diagnostics,
                       has_next ? stages[i + 1].verdict.findings.source->place.line : UINT32_MAX);
        write_verdict(context, verdict);
    }
}

/* Without an input, it takes the stages. */
static void lint(dxcy_context *context, const void *input)
{
    const bool *const is_allowed = allowed_rules(context);
    if (is_allowed && input)
        for_each_container(context, input, TAKES_YAML_TOO, lint_shaders, is_allowed);
    else if (is_allowed)
        lint_shaders(context, NULL, is_allowed);
}

dxcy_status dxcy_lint(dxcy_context *context, const char *name, const void *data, size_t size,
                      unsigned flags)
{
    const struct input input = input_of(name, data, size);
    return context_run(context, flags | DXCY_SCAN, lint, &input);
}

dxcy_status dxcy_lint_pipeline(dxcy_context *context, unsigned flags)
{
    return context_run(context, flags | DXCY_SCAN, lint, NULL);
}
