#include "lint/moves.h"

#include "lint/agreement.h"
#include "parts/rdat/runtime_data.h"
#include "text/text.h"

#include <inttypes.h>

static const uint32_t d3d11_slots[CLASS_COUNT] = {
    [CLASS_SRV] = 128, [CLASS_UAV] = 64, [CLASS_CBV] = 14, [CLASS_SAMPLER] = 16
};

static struct registers registers_from(struct slot first, uint32_t count)
{
    return (struct registers){ first.resource_class, first.space, first.number,
                               last_register(first.number, count) };
}

static bool overlap(struct registers a, struct registers b)
{
    return a.type == b.type && a.space == b.space && a.first <= b.last && b.first <= a.last;
}

static void add_unknown(struct arena *arena, const struct shader_view *view,
                        const struct shader_view *known, struct shader_view *all)
{
    for (size_t i = 0; i < view->bindings.count; i++)
        if (view->bindings.items[i].first_register != VIEW_UNASSIGNED &&
            !view_binding_at(known, &view->bindings.items[i]))
            *APPEND(arena, all->bindings) = view->bindings.items[i];
}

/* A root signature that has these registers. Of an unbounded array, the first is enough. */
static const struct subobject *binder_of(struct arena *arena, const struct runtime_data *library,
                                         struct slot first, uint32_t count)
{
    const struct registers needed = registers_from(first, count == VIEW_UNBOUNDED ? 1 : count);
    for (size_t i = 0; library && i < library->subobjects.count; i++) {
        const struct subobject *const subobject = &library->subobjects.items[i];
        if (!subobject->root_signature)
            continue;
        const struct claims claims = claims_of(arena, subobject->root_signature);
        for (size_t j = 0; j < claims.list.count; j++) {
            const struct registers bound = claims.list.items[j].registers;
            if (overlap(bound, needed) && bound.first <= needed.first && bound.last >= needed.last)
                return subobject;
        }
    }
    return NULL;
}

/* This and the next return NULL, or why the move cannot be made. */
static const char *check_source(struct arena *arena, const struct shader_view *shader,
                                struct move *move, bool may_be_absent)
{
    const struct view_binding *const bindings = shader->bindings.items;
    struct enumeration others = { .text.arena = arena };
    move->count = 0;
    for (size_t i = 0; i < shader->bindings.count; i++) {
        const struct registers registers = binding_registers(&bindings[i]);
        if (registers.type == move->from.resource_class)
            enumeration_add(&others, span_of(registers_text(arena, registers)));
        if (!overlap(registers_from(move->from, move->count > 0 ? move->count : 1), registers))
            continue;
        if (registers.first != move->from.number)
            return arena_printf(arena,
                                "that would split %s; an array moves whole, by its first register",
                                binding_text(arena, &bindings[i]));
        if (bindings[i].count > move->count)
            move->count = bindings[i].count;
    }
    if (move->count > 0 || may_be_absent)
        return NULL;
    return arena_printf(arena, "the shader has no resource there; it has %s",
                        others.count > 0 ? buffer_string(&others.text) : "none of that class");
}

static const char *check_target(struct arena *arena, const struct shader_view *shader,
                                const struct runtime_data *library, const struct moves *moves,
                                const struct move *move)
{
    const struct registers target = registers_from(move->to, move->count);
    const bool is_before_5_1 = shader->major == 4 || (shader->major == 5 && shader->minor == 0);
    const char letter = resource_class_letter(target.type);
    if (is_before_5_1 && (target.space != 0 || target.last >= d3d11_slots[target.type]))
        return arena_printf(arena,
                            "before shader model 5.1 there are no spaces, and only the registers "
                            "%c0 to %c%" PRIu32,
                            letter, letter, d3d11_slots[target.type] - 1);
    if (move->count != VIEW_UNBOUNDED && target.last == LAST_REGISTER)
        return "the array would pass the last register";
    for (size_t i = 0; i < shader->bindings.count; i++) {
        struct registers other = binding_registers(&shader->bindings.items[i]);
        const struct move *const its_move =
            move_range(moves, other.type, &other.space, &other.first, &other.last);
        if (its_move != move && overlap(target, other))
            return arena_printf(arena, "the resource would overlap %s%s",
                                binding_text(arena, &shader->bindings.items[i]),
                                its_move ? ", which moves there too" : "; move that one too");
    }
    /* An application may add root signatures, so the lint cannot ask that a library's cover it. */
    const struct subobject *const binder = binder_of(arena, library, move->from, move->count);
    if (binder && !binder_of(arena, library, move->to, move->count))
        return arena_printf(arena,
                            "the library's root signature '%s' would no longer bind the resource; "
                            "add the new register to it first",
                            text_excerpt(arena, binder->name));
    return NULL;
}

static bool report_move(struct diagnostics *diagnostics, const struct move *move,
                        const char *problem)
{
    if (problem)
        report_error(diagnostics, NOWHERE, "cannot move %s: %s", move->text, problem);
    return !problem;
}

bool moves_match(struct diagnostics *diagnostics, const struct container *shader,
                 const struct moves *moves, bool may_be_absent, bool validates)
{
    struct arena *const arena = diagnostics->arena;
    struct move *const items = moves->list.items;
    struct shader_view named;
    struct shader_view used;
    if (shader_view_of(arena, shader, &named) && !named.has_bindings)
        return report_move(diagnostics, items, "no part that lists the resources can be read");
    /* The bindings that dxcy_reflect() shows, and any more that only the code has. */
    struct shader_view all = { .major = named.major, .minor = named.minor };
    runtime_view_of(arena, shader, &used);
    add_unknown(arena, &named, &(struct shader_view){ 0 }, &all);
    add_unknown(arena, &used, &named, &all);

    const struct runtime_data *const library =
        validates ? container_find(shader, "RDAT", &runtime_data_part) : NULL;
    bool is_sound = true;
    for (struct move *move = items; move < items + moves->list.count; move++)
        is_sound &= report_move(diagnostics, move, check_source(arena, &all, move, may_be_absent));
    for (struct move *move = items; move < items + moves->list.count && is_sound; move++)
        if (move->count > 0)
            is_sound =
                report_move(diagnostics, move, check_target(arena, &all, library, moves, move));
    return is_sound;
}
