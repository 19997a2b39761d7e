/* Whether RDEF, which only reflection reads, still says what fxc's code declares. */
#include "lint/fxc/checker.h"

#define WAY_OUT "make the same edit in both, or remove the part RDEF"

struct rdef_check {
    struct fxc_checker *checker;
    const struct part *part;
    struct shader_view listed;
    struct shader_view declared;
    /* Of each instruction, if the code came from text. */
    LIST_OF(size_t) offsets;
};

/* As in " (line 61)". Empty for bytes. */
static const char *line_of(struct rdef_check *check, const struct view_binding *declared)
{
    const struct fxc_checker *const checker = check->checker;
    if (!checker->text)
        return "";
    struct sm4_reader reader = { checker->arena, checker->program.tokens };
    for (const bool is_first = check->offsets.count == 0; is_first && sm4_next(&reader);)
        *APPEND(checker->arena, check->offsets) =
            (size_t)(reader.tokens.data - checker->program.tokens.data);
    const size_t index = declared->origin.index;
    const uint32_t line =
        fxc_place(checker, (struct fxc_site){ index, check->offsets.items[index] }).line;
    return line != 0 ? arena_printf(checker->arena, " (line %" PRIu32 ")", line) : "";
}

/* `listed` or `declared` is NULL if that side has nothing to set against the other. */
static void blame_registers(struct rdef_check *check, const struct view_binding *listed,
                            const struct view_binding *declared)
{
    struct findings *const findings = check->checker->findings;
    const struct lint_subject *const subject = check->checker->subject;
    struct arena *const arena = findings->arena;
    const char *const in_code =
        declared
            ? arena_printf(arena, "%s%s", binding_text(arena, declared), line_of(check, declared))
            : "nothing there";
    if (listed)
        findings_add(findings, RULE_STALE_REFLECTION,
                     lint_turn_to_binding(findings, subject, listed),
                     registers_text(arena, binding_registers(listed)),
                     "RDEF lists %s, but the code declares %s; " WAY_OUT,
                     binding_text(arena, listed), in_code);
    else
        findings_add(findings, RULE_STALE_REFLECTION, lint_turn_to(findings, subject, check->part),
                     NULL, "RDEF does not list %s, which the code declares; " WAY_OUT, in_code);
}

static void check_pair(struct rdef_check *check, const struct view_binding *listed,
                       const struct view_binding *declared)
{
    struct findings *const findings = check->checker->findings;
    const struct path *const path = lint_turn_to_binding(findings, check->checker->subject, listed);
    /* Before shader model 5.1, the code declares only those elements of an array that it uses. */
    if (check->checker->model >= 51 &&
        (listed->first_register != declared->first_register || listed->count != declared->count))
        blame_registers(check, listed, declared);
    else if (listed->kind && declared->kind && strcmp(listed->kind, declared->kind) != 0)
        findings_add(findings, RULE_STALE_REFLECTION, path, listed->kind,
                     "RDEF lists %s as a %s, but the code declares a %s%s; " WAY_OUT,
                     binding_text(findings->arena, listed), listed->kind, declared->kind,
                     line_of(check, declared));
    else if (listed->buffer && listed->buffer->size < declared->declared_bytes)
        findings_add(
            findings, RULE_STALE_REFLECTION, path, findings_number(findings, listed->buffer->size),
            "RDEF gives %s %" PRIu64 " bytes, but the code declares %" PRIu64 "%s; " WAY_OUT,
            binding_text(findings->arena, listed), listed->buffer->size, declared->declared_bytes,
            line_of(check, declared));
}

/* The first binding from `*position` on that is of the class and has no partner, or NULL. */
static const struct view_binding *next_unpaired(const struct shader_view *view, const bool *paired,
                                                enum resource_class binding_class, size_t *position)
{
    while (*position < view->bindings.count) {
        const size_t index = (*position)++;
        const struct view_binding *const binding = &view->bindings.items[index];
        if (!paired[index] && binding->binding_class == binding_class && !binding->is_unused &&
            binding->first_register != VIEW_UNASSIGNED)
            return binding;
    }
    return NULL;
}

static void check_bindings(struct rdef_check *check)
{
    struct shader_view *const listed = &check->listed;
    struct shader_view *const declared = &check->declared;
    bool *const is_declared = NEW_ARRAY(check->checker->arena, bool, listed->bindings.count);
    bool *const is_listed = NEW_ARRAY(check->checker->arena, bool, declared->bindings.count);
    view_sort_bindings(listed);
    view_sort_bindings(declared);
    for (size_t i = 0; i < declared->bindings.count; i++) {
        const struct view_binding *const binding = &declared->bindings.items[i];
        const struct view_binding *const partner = view_binding_at(listed, binding);
        if (!partner || binding->first_register == VIEW_UNASSIGNED)
            continue;
        is_listed[i] = is_declared[partner - listed->bindings.items] = true;
        check_pair(check, partner, binding);
    }

    /* What is left on both sides has most likely moved, so one finding names both registers. */
    for (enum resource_class each = CLASS_SRV; each < CLASS_COUNT; each++) {
        for (size_t i = 0, j = 0;;) {
            const struct view_binding *const old = next_unpaired(listed, is_declared, each, &i);
            const struct view_binding *const new = next_unpaired(declared, is_listed, each, &j);
            if (!old && !new)
                break;
            blame_registers(check, old, new);
        }
    }
}

static const char *profile_text(struct findings *findings, const struct shader_view *view)
{
    return arena_printf(findings->arena, "%s %d.%d", stage_text(findings, view->stage), view->major,
                        view->minor);
}

void lint_rdef(struct fxc_checker *checker)
{
    struct findings *const findings = checker->findings;
    const struct container *const container = checker->subject->container;
    struct view_builder builder = view_builder_for(findings->arena, container);
    struct rdef_check check = { checker, container_part(container, span_of("RDEF")) };
    builder.is_brief = true;
    if (!view_take_rdef(&builder, container, &check.listed))
        return;
    view_take_declarations(&builder, container, &check.declared);
    const char *const listed = profile_text(findings, &check.listed);
    const char *const declared = profile_text(findings, &check.declared);
    if (strcmp(listed, declared) != 0)
        findings_add(findings, RULE_STALE_REFLECTION,
                     PATH_KEY(lint_turn_to(findings, checker->subject, check.part), "Profile"),
                     listed, "RDEF is for %s, but the code is for %s; " WAY_OUT, listed, declared);
    check_bindings(&check);
}
