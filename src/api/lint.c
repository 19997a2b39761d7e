#include "lint/lint.h"

#include "api/document.h"
#include "api/root_signature.h"
#include "lint/rootsig/rules.h"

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

/* Moves the warnings from reading the inputs into the report, where a script sees them. */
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

static void check_input(struct verdict *verdict, const struct loaded *loaded,
                        const struct root_signature *given)
{
    struct findings *const findings = &verdict->findings;
    const struct lint_subject subject = { &loaded->container, loaded->bytes };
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

static void lint_one(dxcy_context *context, const struct subject *subject, const void *arguments)
{
    (void)arguments;
    const struct input *const input = &subject->input;
    const struct input *const signature = &context->settings.root_signature;
    struct verdict verdict = { input->name,
                               subject->origin,
                               { .arena = &context->arena,
                                 .strict = context->diagnostics.strict } };
    struct findings *const findings = &verdict.findings;
    struct loaded_root_signature given = { .source = NULL };
    struct loaded loaded;
    /* Even when strict, a warning must not stop the reading. It becomes an error as a finding. */
    context->diagnostics.strict = false;
    if ((signature->name && !root_signature_load(context, signature, DXCY_FORM_ANY, &given)) ||
        !document_load(context, input, &loaded))
        return;

    check_input(&verdict, &loaded, signature->name ? &given.model : NULL);
    if (signature->name)
        check_given(&verdict, signature->name, &given);
    adopt_warnings(findings, &context->diagnostics);
    for (size_t i = 0; i < findings->list.count; i++)
        includes_locate(&context->includes, &findings->list.items[i].file,
                        &findings->list.items[i].place);

    if (context->flags & DXCY_JSON)
        lint_write_json(&context->result, &verdict);
    else
        lint_write_text(&context->result, &verdict, !(context->flags & DXCY_BRIEF));
    context->status = findings->errors > 0 ? DXCY_FOUND : DXCY_OK;
}

static void lint(dxcy_context *context, const void *input)
{
    for_each_container(context, input, TAKES_YAML_TOO, lint_one, NULL);
}

dxcy_status dxcy_lint(dxcy_context *context, const char *name, const void *data, size_t size,
                      unsigned flags)
{
    const struct input input = input_of(name, data, size);
    return context_run(context, flags, lint, &input);
}
