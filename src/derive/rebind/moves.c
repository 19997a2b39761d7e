/* Reads moves, and checks them against a shader's resources. */
#include "derive/rebind/rebind.h"

#include "text/number.h"
#include "text/scanner.h"
#include "text/text.h"

#include <inttypes.h>

enum {
    MOST_LISTED = 12,
};

/* D3D12 reserves the spaces from this one on. */
#define FIRST_RESERVED_SPACE UINT32_C(0xFFFFFFF0)

/* Passes over a word in either case, with the spaces around it, if it comes next. */
static bool accept_word(struct scanner *scanner, const char *word)
{
    scanner_take_while(scanner, is_space);
    for (size_t i = 0; word[i]; i++)
        if (to_lower(scanner_peek(scanner, i)) != (uint8_t)word[i])
            return false;
    scanner->at += strlen(word);
    scanner_take_while(scanner, is_space);
    return true;
}

static bool read_number(struct scanner *scanner, uint32_t limit, uint32_t *number)
{
    uint64_t value = 0;
    const bool is_read =
        parse_digits(scanner_take_while(scanner, is_digit), 10, &value) == NUMBER_OK;
    *number = (uint32_t)value;
    return is_read && value < limit;
}

/* As in HLSL's register(t3, space1). fxc's assembly calls b0 cb0. */
static bool read_slot(struct scanner *scanner, struct slot *slot)
{
    slot->resource_class = accept_word(scanner, "cb") ? CLASS_CBV : CLASS_COUNT;
    for (enum resource_class i = 0; i < CLASS_COUNT && slot->resource_class == CLASS_COUNT; i++)
        if (accept_word(scanner, (const char[]){ resource_class_letter(i), '\0' }))
            slot->resource_class = i;
    return slot->resource_class != CLASS_COUNT && read_number(scanner, UINT32_MAX, &slot->number) &&
           (!accept_word(scanner, ",") ||
            (accept_word(scanner, "space") &&
             read_number(scanner, FIRST_RESERVED_SPACE, &slot->space)));
}

static bool is_beside(struct slot a, struct slot b)
{
    return a.resource_class == b.resource_class && a.space == b.space;
}

static bool is_same(struct slot a, struct slot b)
{
    return is_beside(a, b) && a.number == b.number;
}

const char *moves_add(struct arena *arena, struct moves *moves, const char *text)
{
    struct scanner scanner = { .source.text = span_of(text) };
    struct move move = { text };
    if (!read_slot(&scanner, &move.from) || !accept_word(&scanner, "=") ||
        !read_slot(&scanner, &move.to) || !accept_word(&scanner, "") || !scanner_at_end(&scanner))
        return "is not one move from a register to another, such as t3=t11 or t3,space1=t11,space0";
    if (move.from.resource_class != move.to.resource_class)
        return "changes the register's letter, but a resource keeps its class";
    for (size_t i = 0; i < moves->list.count; i++)
        if (is_same(moves->list.items[i].from, move.from))
            return "moves a resource that another move takes already";
    *APPEND(arena, moves->list) = move;
    return NULL;
}

/* One past the last register. */
static uint64_t end_of(const struct bound_resource *resource)
{
    return resource->count == UINT32_MAX ? UINT64_C(1) << 32
                                         : (uint64_t)resource->first.number + resource->count;
}

static bool overlap(const struct bound_resource *a, const struct bound_resource *b)
{
    return is_beside(a->first, b->first) && a->first.number < end_of(b) &&
           b->first.number < end_of(a);
}

const struct move *move_of(const struct moves *moves, struct slot slot)
{
    const struct bound_resource one = { .first = slot, .count = 1 };
    for (size_t i = 0; i < moves->list.count; i++) {
        const struct move *const move = &moves->list.items[i];
        /* All ones is no register: a library's resource has that until it is linked. */
        if (move->count > 0 && slot.number != UINT32_MAX &&
            overlap(&one, &(struct bound_resource){ .first = move->from, .count = move->count }))
            return move;
    }
    return NULL;
}

/* As in "t3,space1 ('lights', 4 registers)". */
static const char *resource_text(struct arena *arena, const struct bound_resource *resource)
{
    struct buffer text = { .arena = arena };
    buffer_printf(&text, "%c%" PRIu32, resource_class_letter(resource->first.resource_class),
                  resource->first.number);
    if (resource->first.space != 0)
        buffer_printf(&text, ",space%" PRIu32, resource->first.space);
    if (resource->count == UINT32_MAX)
        buffer_text(&text, " and up");
    else if (resource->count > 1)
        buffer_printf(&text, " with %" PRIu32 " registers", resource->count);
    if (resource->name.size > 0)
        buffer_printf(&text, " ('%s')", text_excerpt(arena, resource->name));
    return buffer_string(&text);
}

static const char *explain_absence(struct arena *arena, const struct move *move,
                                   const struct bound_resources *resources)
{
    struct buffer others = { .arena = arena };
    for (size_t i = 0, listed = 0; i < resources->list.count && listed <= MOST_LISTED; i++) {
        const struct bound_resource *const other = &resources->list.items[i];
        if (other->first.resource_class == move->from.resource_class)
            buffer_printf(&others, "%s%s", others.size > 0 ? "; " : "",
                          listed++ < MOST_LISTED ? resource_text(arena, other) : "...");
    }
    return arena_printf(arena, "the shader has no resource there; its %ss are: %s",
                        resource_class_name(move->from.resource_class),
                        others.size > 0 ? buffer_string(&others) : "none");
}

/* Sets the move's `count`, or says why its resource cannot be moved. */
static const char *find_source(struct arena *arena, struct move *move,
                               const struct bound_resources *resources, bool may_be_absent)
{
    move->count = 0;
    for (size_t i = 0; i < resources->list.count; i++)
        if (is_same(resources->list.items[i].first, move->from) &&
            resources->list.items[i].count > move->count)
            move->count = resources->list.items[i].count;
    const struct bound_resource source = { .first = move->from,
                                           .count = move->count > 0 ? move->count : 1 };
    for (size_t i = 0; i < resources->list.count; i++) {
        const struct bound_resource *const other = &resources->list.items[i];
        if (!is_same(other->first, move->from) && overlap(&source, other))
            return arena_printf(arena,
                                move->count > 0 ? "its resource shares registers with %s"
                                                : "that register is inside the array %s, which "
                                                  "moves only as a whole, by its first register",
                                resource_text(arena, other));
    }
    return move->count > 0 || may_be_absent ? NULL : explain_absence(arena, move, resources);
}

static const char *check_target(struct arena *arena, const struct moves *moves,
                                const struct move *move, const struct bound_resources *resources)
{
    const struct bound_resource target = { .first = move->to, .count = move->count };
    if (move->count != UINT32_MAX && end_of(&target) > UINT32_MAX)
        return "the array would pass the last register";
    for (size_t i = 0; i < resources->list.count && move->count > 0; i++) {
        struct bound_resource other = resources->list.items[i];
        if (!overlap(&target, &other) || move_of(moves, other.first))
            continue;
        return arena_printf(arena, "the resource would overlap %s; move that one too",
                            resource_text(arena, &other));
    }
    for (const struct move *other = moves->list.items; other < move && move->count > 0; other++)
        if (other->count > 0 &&
            overlap(&target, &(struct bound_resource){ .first = other->to, .count = other->count }))
            return arena_printf(arena, "the resource would overlap that of the move %s",
                                text_safe(arena, span_of(other->text)));
    return NULL;
}

static bool report_move(struct diagnostics *diagnostics, const struct move *move,
                        const char *problem)
{
    if (problem)
        report_error(diagnostics, NOWHERE, "cannot move %s: %s",
                     text_safe(diagnostics->arena, span_of(move->text)), problem);
    return !problem;
}

bool moves_match(struct diagnostics *diagnostics, const struct moves *moves,
                 const struct bound_resources *resources, bool may_be_absent)
{
    struct arena *const arena = diagnostics->arena;
    struct move *const items = moves->list.items;
    bool is_sound = true;
    for (size_t i = 0; i < moves->list.count; i++)
        is_sound &= report_move(diagnostics, &items[i],
                                find_source(arena, &items[i], resources, may_be_absent));
    for (size_t i = 0; i < moves->list.count && is_sound; i++)
        is_sound =
            report_move(diagnostics, &items[i], check_target(arena, moves, &items[i], resources));
    return is_sound;
}
