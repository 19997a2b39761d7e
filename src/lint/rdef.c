/* Whether RDEF, which only reflection reads, still says what fxc's code declares. */
#include "lint/fxc/checker.h"

#define WAY_OUT "make the same edit in both, or remove the part RDEF"

/* A binding of RDEF and one of the code. Either is NULL if that side has none to set against it. */
struct mismatch {
    const struct view_binding *listed;
    const struct view_binding *declared;
};

static bool lacks_bytes(struct mismatch pair)
{
    return pair.declared && pair.listed->buffer &&
           pair.listed->buffer->size < pair.declared->declared_bytes;
}

static bool names_differ(const char *one, const char *other)
{
    return one && other && strcmp(one, other) != 0;
}

/* What `one` is, as far as that contradicts `other`, as in "Texture2D of uint". Else NULL. */
static const char *contrast(struct arena *arena, const struct view_binding *one,
                            const struct view_binding *other)
{
    if (!one || !other || !one->kind)
        return NULL;
    if (names_differ(one->kind, other->kind))
        return one->kind;
    if (names_differ(one->component_type, other->component_type))
        return arena_printf(arena, "%s of %s", one->kind, one->component_type);
    if (one->stride != other->stride && one->stride != 0 && other->stride != 0)
        return arena_printf(arena, "%s with stride %" PRIu32, one->kind, one->stride);
    if (one->is_comparison != other->is_comparison)
        return one->is_comparison == answer_of(true) ? "comparison sampler" : "plain sampler";
    return NULL;
}

/* The first one, since to remove the part mends them all. Both views are sorted. */
static struct mismatch find_mismatch(const struct fxc_checker *checker,
                                     const struct shader_view *listed,
                                     const struct shader_view *declared)
{
    bool *const is_declared = NEW_ARRAY(checker->arena, bool, listed->bindings.count);
    const struct view_binding *unlisted = NULL;
    for (size_t i = 0; i < declared->bindings.count; i++) {
        const struct view_binding *const own = &declared->bindings.items[i];
        const struct mismatch pair = { view_binding_at(listed, own), own };
        if (own->first_register == VIEW_UNASSIGNED)
            continue;
        if (!pair.listed) {
            unlisted = unlisted ? unlisted : own;
            continue;
        }
        /* Before shader model 5.1, the code declares only the elements of an array that it uses. */
        const bool is_same_range =
            pair.listed->first_register == own->first_register && pair.listed->count == own->count;
        if ((checker->model >= 51 && !is_same_range) ||
            contrast(checker->arena, pair.listed, own) || lacks_bytes(pair))
            return pair;
        is_declared[pair.listed - listed->bindings.items] = true;
    }
    /* What is left on both sides has most likely moved, so one finding names both registers. */
    for (size_t i = 0; i < listed->bindings.count; i++) {
        const struct view_binding *const left = &listed->bindings.items[i];
        if (!is_declared[i] && !left->is_unused && left->first_register != VIEW_UNASSIGNED &&
            (!unlisted || unlisted->binding_class == left->binding_class))
            return (struct mismatch){ left, unlisted };
    }
    return (struct mismatch){ NULL, unlisted };
}

/* As in " (line 61)". Empty for bytes. */
static const char *line_of(const struct fxc_checker *checker, size_t instruction)
{
    struct sm4_reader reader = { checker->arena, checker->program.tokens };
    for (size_t i = 0; i <= instruction; i++)
        sm4_next(&reader);
    const size_t offset = (size_t)(reader.tokens.data - checker->program.tokens.data);
    const uint32_t line = fxc_place(checker, (struct fxc_site){ instruction, offset }).line;
    return line != 0 ? arena_printf(checker->arena, " (line %" PRIu32 ")", line) : "";
}

static void blame_mismatch(const struct fxc_checker *checker, const struct path *body,
                           struct mismatch pair)
{
    struct findings *const findings = checker->findings;
    struct arena *const arena = checker->arena;
    const char *const line = pair.declared ? line_of(checker, pair.declared->origin.index) : "";
    const char *declared = pair.declared ? binding_text(arena, pair.declared) : "nothing there";
    if (!pair.listed) {
        findings_add(findings, RULE_STALE_REFLECTION, body, NULL,
                     "RDEF does not list %s%s, which the code declares; " WAY_OUT, declared, line);
        return;
    }
    const char *const name = binding_text(arena, pair.listed);
    const char *listed = arena_printf(arena, "lists %s", name);
    const char *value = registers_text(arena, binding_registers(pair.listed));
    const char *const listed_as = contrast(arena, pair.listed, pair.declared);
    const char *const declared_as = contrast(arena, pair.declared, pair.listed);
    if (listed_as && declared_as) {
        value = listed_as;
        listed = arena_printf(arena, "lists %s as a %s", name, value);
        declared = arena_printf(arena, "a %s", declared_as);
    } else if (lacks_bytes(pair)) {
        value = findings_number(findings, pair.listed->buffer->size);
        listed = arena_printf(arena, "gives %s %s bytes", name, value);
        declared = findings_number(findings, pair.declared->declared_bytes);
    }
    findings_add(findings, RULE_STALE_REFLECTION,
                 lint_turn_to_binding(findings, checker->subject, pair.listed), value,
                 "RDEF %s, but the code declares %s%s; " WAY_OUT, listed, declared, line);
}

void lint_rdef(struct fxc_checker *checker)
{
    struct findings *const findings = checker->findings;
    const struct container *const container = checker->subject->container;
    struct view_builder builder = view_builder_for(checker->arena, container);
    struct shader_view listed = { 0 };
    struct shader_view declared = { 0 };
    builder.is_brief = true;
    if (!view_take_rdef(&builder, container, &listed))
        return;
    view_take_declarations(&builder, container, &declared);
    const struct path *const body =
        lint_turn_to(findings, checker->subject, container_part(container, span_of("RDEF")));
    if (listed.stage != declared.stage || listed.major != declared.major ||
        listed.minor != declared.minor) {
        const char *const profile =
            arena_printf(checker->arena, "%s %d.%d", stage_text(findings, listed.stage),
                         listed.major, listed.minor);
        findings_add(findings, RULE_STALE_REFLECTION, PATH_KEY(body, "Profile"), profile,
                     "RDEF is for %s, but the code is for %s %d.%d; " WAY_OUT, profile,
                     stage_text(findings, declared.stage), declared.major, declared.minor);
    }
    view_sort_bindings(&listed);
    view_sort_bindings(&declared);
    const struct mismatch mismatch = find_mismatch(checker, &listed, &declared);
    if (mismatch.listed || mismatch.declared)
        blame_mismatch(checker, body, mismatch);
}
