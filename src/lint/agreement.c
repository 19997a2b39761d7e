#include "lint/agreement.h"

#include "text/text.h"

#include <inttypes.h>

const struct path *lint_turn_to(struct findings *findings, const struct lint_subject *subject,
                                const struct part *part)
{
    struct path *const steps = NEW_ARRAY(findings->arena, struct path, 2);
    findings->part = part->name;
    steps[0] =
        (struct path){ subject->path, "Parts", (size_t)(part - subject->container->parts.items) };
    if (!part->decoded.field)
        return &steps[0];
    steps[1] = (struct path){ &steps[0], part->decoded.field->key, NO_INDEX };
    return &steps[1];
}

const struct path *lint_turn_to_binding(struct findings *findings,
                                        const struct lint_subject *subject,
                                        const struct view_binding *binding)
{
    const struct path *const body = lint_turn_to(findings, subject, binding->origin.part);
    if (!binding->origin.key || !binding->origin.part->decoded.field)
        return body;
    struct path *const item = NEW(findings->arena, struct path);
    *item = (struct path){ body, binding->origin.key, binding->origin.index };
    return item;
}

struct registers binding_registers(const struct view_binding *binding)
{
    return (struct registers){ (enum resource_class)binding->binding_class, binding->space,
                               binding->first_register,
                               last_register(binding->first_register, binding->count) };
}

const char *named_registers_text(struct arena *arena, struct registers registers, struct span name)
{
    const char *const text = registers_text(arena, registers);
    return name.size > 0 ? arena_printf(arena, "%s ('%s')", text, text_excerpt(arena, name)) : text;
}

const char *binding_text(struct arena *arena, const struct view_binding *binding)
{
    return named_registers_text(arena, binding_registers(binding), binding->name);
}

/* `listed` or `declared` is NULL if that side has nothing to set against the other. */
static void blame_registers(struct findings *findings, const struct lint_subject *subject,
                            const struct description *description,
                            const struct view_binding *listed, const struct view_binding *declared)
{
    struct arena *const arena = findings->arena;
    const char *const part = text_safe(arena, description->part->name);
    const char *const remedy = description->remedy;
    if (!listed)
        findings_add(findings, description->rule,
                     lint_turn_to(findings, subject, description->part), NULL,
                     "%s does not list %s, which the code declares; %s", part,
                     binding_text(arena, declared), remedy);
    else
        findings_add(findings, description->rule, lint_turn_to_binding(findings, subject, listed),
                     registers_text(arena, binding_registers(listed)),
                     "%s lists %s, but the code declares %s; %s", part, binding_text(arena, listed),
                     declared ? binding_text(arena, declared) : "nothing there", remedy);
}

static void check_pair(struct findings *findings, const struct lint_subject *subject,
                       const struct description *description, const struct view_binding *listed,
                       const struct view_binding *declared)
{
    /* Before shader model 5.1, the code declares only those elements of an array that it uses. */
    const bool may_be_part = description->declared.major * 10 + description->declared.minor < 51;
    if (!may_be_part &&
        (listed->first_register != declared->first_register || listed->count != declared->count))
        blame_registers(findings, subject, description, listed, declared);
    else if (listed->kind && declared->kind && strcmp(listed->kind, declared->kind) != 0)
        findings_add(findings, description->rule, lint_turn_to_binding(findings, subject, listed),
                     listed->kind, "%s lists %s as a %s, but the code declares a %s; %s",
                     text_safe(findings->arena, description->part->name),
                     binding_text(findings->arena, listed), listed->kind, declared->kind,
                     description->remedy);
    else if (listed->buffer && listed->buffer->size < declared->declared_bytes)
        findings_add(findings, description->rule, lint_turn_to_binding(findings, subject, listed),
                     findings_number(findings, listed->buffer->size),
                     "%s gives %s %" PRIu64 " bytes, but the code declares %" PRIu64 "; %s",
                     text_safe(findings->arena, description->part->name),
                     binding_text(findings->arena, listed), listed->buffer->size,
                     declared->declared_bytes, description->remedy);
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

void check_bindings_agree(struct findings *findings, const struct lint_subject *subject,
                          struct description *description)
{
    const struct shader_view *const described = &description->described;
    const struct shader_view *const declared = &description->declared;
    bool *const is_declared = NEW_ARRAY(findings->arena, bool, described->bindings.count);
    bool *const is_listed = NEW_ARRAY(findings->arena, bool, declared->bindings.count);
    view_sort_bindings(&description->described);
    view_sort_bindings(&description->declared);
    for (size_t i = 0; i < declared->bindings.count; i++) {
        const struct view_binding *const binding = &declared->bindings.items[i];
        const struct view_binding *const listed = view_binding_at(described, binding);
        if (!listed || binding->first_register == VIEW_UNASSIGNED)
            continue;
        is_listed[i] = is_declared[listed - described->bindings.items] = true;
        check_pair(findings, subject, description, listed, binding);
    }

    /* What is left on both sides has most likely moved, so one finding names both registers. */
    for (enum resource_class each = CLASS_SRV; each < CLASS_COUNT; each++) {
        for (size_t i = 0, j = 0;;) {
            const struct view_binding *const listed =
                next_unpaired(described, is_declared, each, &i);
            const struct view_binding *const binding = next_unpaired(declared, is_listed, each, &j);
            if (!listed && !binding)
                break;
            blame_registers(findings, subject, description, listed, binding);
        }
    }
}

static struct span numbers_span(const struct numbers *key)
{
    return (struct span){ (const uint8_t *)key->values, sizeof key->values };
}

size_t *numbers_find(const struct dictionary *dictionary, struct numbers key)
{
    return dictionary_find(dictionary, numbers_span(&key));
}

size_t *numbers_intern(struct dictionary *dictionary, struct numbers key, size_t value)
{
    size_t *const found = numbers_find(dictionary, key);
    return found ? found
                 : dictionary_intern(dictionary, arena_copy(dictionary->arena, numbers_span(&key)),
                                     value);
}
