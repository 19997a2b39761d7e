#include "lint/moves.h"

#include "lint/agreement.h"
#include "parts/rdat/runtime_data.h"
#include "text/text.h"

enum {
    MOST_LISTED = 12,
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

static struct slot slot_of(const struct view_binding *binding)
{
    return (struct slot){ binding->binding_class, binding->space, binding->first_register };
}

static void add_unknown(struct arena *arena, const struct shader_view *view,
                        const struct shader_view *known, struct shader_view *all)
{
    for (size_t i = 0; i < view->bindings.count; i++)
        if (view->bindings.items[i].first_register != VIEW_UNASSIGNED &&
            !view_binding_at(known, &view->bindings.items[i]))
            *APPEND(arena, all->bindings) = view->bindings.items[i];
}

/* The bindings that dxcy_reflect() shows, and any more that only the code has. */
static bool list_bindings(struct arena *arena, const struct container *container,
                          struct shader_view *all)
{
    struct shader_view named;
    struct shader_view used;
    const bool is_shader = shader_view_of(arena, container, &named);
    runtime_view_of(arena, container, &used);
    add_unknown(arena, &named, &(struct shader_view){ 0 }, all);
    add_unknown(arena, &used, &named, all);
    for (size_t i = 0; i < named.exports.count; i++)
        add_unknown(arena, &named.exports.items[i], &named, all);
    return !is_shader || named.has_bindings || named.exports.count > 0;
}

static const char *explain_absence(struct arena *arena, const struct shader_view *shader,
                                   enum resource_class wanted)
{
    struct buffer others = { .arena = arena };
    for (size_t i = 0, listed = 0; i < shader->bindings.count && listed <= MOST_LISTED; i++)
        if (shader->bindings.items[i].binding_class == wanted)
            buffer_printf(&others, "%s%s", others.size > 0 ? ", " : "",
                          listed++ < MOST_LISTED ? binding_text(arena, &shader->bindings.items[i])
                                                 : "...");
    return arena_printf(arena, "the shader has no resource there; it has %s",
                        others.size > 0 ? buffer_string(&others) : "none of that class");
}

/* Sets the move's `count`. This and the next return NULL, or why the move cannot be made. */
static const char *find_source(struct arena *arena, const struct shader_view *shader,
                               struct move *move, bool may_be_absent)
{
    const struct view_binding *const bindings = shader->bindings.items;
    move->count = 0;
    for (size_t i = 0; i < shader->bindings.count; i++)
        if (slots_equal(slot_of(&bindings[i]), move->from) && bindings[i].count > move->count)
            move->count = bindings[i].count;
    const struct registers source = registers_from(move->from, move->count > 0 ? move->count : 1);
    for (size_t i = 0; i < shader->bindings.count; i++)
        if (bindings[i].first_register != source.first &&
            overlap(source, binding_registers(&bindings[i])))
            return arena_printf(arena,
                                move->count > 0 ? "its resource shares registers with %s"
                                                : "that register is inside the array %s, which "
                                                  "moves only as a whole, by its first register",
                                binding_text(arena, &bindings[i]));
    return move->count > 0 || may_be_absent
               ? NULL
               : explain_absence(arena, shader, move->from.resource_class);
}

static const char *check_target(struct arena *arena, const struct shader_view *shader,
                                const struct moves *moves, const struct move *move)
{
    const struct registers target = registers_from(move->to, move->count);
    if (move->count != VIEW_UNBOUNDED && target.last == LAST_REGISTER)
        return "the array would pass the last register";
    for (size_t i = 0; i < shader->bindings.count; i++) {
        const struct view_binding *const other = &shader->bindings.items[i];
        const struct move *const its_move = move_of(moves, slot_of(other));
        if (!its_move && overlap(target, binding_registers(other)))
            return arena_printf(arena, "the resource would overlap %s; move that one too",
                                binding_text(arena, other));
        if (its_move && its_move != move &&
            overlap(target, registers_from(its_move->to, other->count)))
            return arena_printf(arena, "the resource would overlap that of the move %s",
                                its_move->text);
    }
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
                 const struct moves *moves, bool may_be_absent)
{
    struct arena *const arena = diagnostics->arena;
    struct move *const items = moves->list.items;
    struct shader_view view = { .stage = SHADER_INVALID };
    if (!list_bindings(arena, shader, &view))
        return report_move(diagnostics, items, "no part that lists the resources can be read");
    bool is_sound = true;
    for (size_t i = 0; i < moves->list.count; i++)
        is_sound &= report_move(diagnostics, &items[i],
                                find_source(arena, &view, &items[i], may_be_absent));
    for (size_t i = 0; i < moves->list.count && is_sound; i++)
        if (items[i].count > 0)
            is_sound =
                report_move(diagnostics, &items[i], check_target(arena, &view, moves, &items[i]));
    return is_sound;
}

/* A root signature that has these registers. Of an unbounded array, the first is enough. */
static const struct subobject *binder_of(struct arena *arena, const struct runtime_data *library,
                                         struct slot first, uint32_t count)
{
    const struct registers needed = registers_from(first, count == VIEW_UNBOUNDED ? 1 : count);
    for (size_t i = 0; i < library->subobjects.count; i++) {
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

bool moves_stay_bound(struct diagnostics *diagnostics, const struct container *library,
                      const struct moves *moves)
{
    struct arena *const arena = diagnostics->arena;
    const struct runtime_data *const data = container_find(library, "RDAT", &runtime_data_part);
    for (size_t i = 0; data && i < moves->list.count; i++) {
        const struct move *const move = &moves->list.items[i];
        const struct subobject *const binder =
            move->count > 0 ? binder_of(arena, data, move->from, move->count) : NULL;
        if (binder && !binder_of(arena, data, move->to, move->count))
            return report_move(diagnostics, move,
                               arena_printf(arena,
                                            "the library's root signature '%s' would no longer "
                                            "bind the resource; add the new register to it first",
                                            text_excerpt(arena, binder->name)));
    }
    return true;
}
