#include "lint/lint.h"

#include "api/document.h"
#include "api/root_signature.h"
#include "lint/rootsig/rules.h"

/* Building warns of a wrong hash too, at the same place. */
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

/* What reading the inputs warned of belongs in the report, where a script sees it. */
static void adopt_warnings(struct findings *findings, struct diagnostics *diagnostics)
{
    findings->source = NULL;
    for (size_t i = 0; i < diagnostics->list.count; i++) {
        const struct diagnostic *const warning = &diagnostics->list.items[i];
        const struct path top = { NULL, "", NO_INDEX, warning->place };
        findings->file = warning->file;
        if (!is_found(findings, warning))
            findings_add(findings, RULE_DOCUMENT_WARNING, &top, NULL, "%s", warning->message);
    }
    *diagnostics = (struct diagnostics){ .arena = diagnostics->arena };
}

/* A container whose magic alone is wrong is damage to report, and no YAML. */
static bool load(dxcy_context *context, const struct input *input, struct loaded *loaded)
{
    *loaded = (struct loaded){ .bytes = input->bytes };
    if (!dxcy_is_container(input->bytes.data, input->bytes.size) &&
        input->bytes.size <= dxcy_container_limit()) {
        document_salvage(context, input->bytes, &loaded->container);
        if (!loaded->container.is_raw)
            return true;
    }
    return document_load(context, input, loaded);
}

static void check_input(dxcy_context *context, struct verdict *verdict, const struct loaded *loaded,
                        const struct root_signature *given)
{
    struct findings *const findings = &verdict->findings;
    const struct lint_subject subject = { context, &loaded->container, loaded->bytes };
    findings->file = verdict->file;
    findings->source = loaded->source;
    verdict->hash = lint_container(findings, &subject);
    verdict->bindings = lint_shader(findings, &loaded->container, given);
    findings->part = NO_PART;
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

static void lint(dxcy_context *context, const void *arguments)
{
    const struct input *const input = arguments;
    const struct input *const signature = &context->settings.root_signature;
    struct verdict verdict = {
        input->name, { .arena = &context->arena, .strict = context->diagnostics.strict }
    };
    struct findings *const findings = &verdict.findings;
    struct loaded_root_signature given = { .source = NULL };
    struct loaded loaded;
    /* A warning must not end the reading: it is made an error as a finding. */
    context->diagnostics.strict = false;
    if ((signature->name && !root_signature_load(context, signature, DXCY_FORM_ANY, &given)) ||
        !load(context, input, &loaded))
        return;

    check_input(context, &verdict, &loaded, signature->name ? &given.model : NULL);
    if (signature->name)
        check_given(&verdict, signature->name, &given);
    adopt_warnings(findings, &context->diagnostics);

    if (context->flags & DXCY_JSON)
        lint_write_json(&context->result, &verdict);
    else
        lint_write_text(&context->result, &verdict, !(context->flags & DXCY_BRIEF));
    context->status = findings->errors > 0 ? DXCY_FOUND : DXCY_OK;
}

dxcy_status dxcy_lint(dxcy_context *context, const char *name, const void *data, size_t size,
                      unsigned flags)
{
    const struct input input = input_of(name, data, size);
    return context_run(context, flags, lint, &input);
}
