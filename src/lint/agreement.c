#include "lint/agreement.h"

#include "text/text.h"

const struct path *lint_turn_to(struct findings *findings, const struct lint_subject *subject,
                                const struct part *part)
{
    const size_t index = (size_t)(part - subject->container->parts.items);
    const struct path *const item = path_new(findings->arena, subject->path, "Parts", index);
    findings->part = part->name;
    return part->decoded.field ? path_new(findings->arena, item, part->decoded.field->key, NO_INDEX)
                               : item;
}

const struct path *lint_turn_to_binding(struct findings *findings,
                                        const struct lint_subject *subject,
                                        const struct view_binding *binding)
{
    const struct view_origin origin = binding->origin;
    const struct path *const body = lint_turn_to(findings, subject, origin.part);
    return origin.key && origin.part->decoded.field
               ? path_new(findings->arena, body, origin.key, origin.index)
               : body;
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
