/* Reads moves, and finds the one that concerns a register. */
#include "derive/rebind/rebind.h"

#include "text/number.h"
#include "text/scanner.h"
#include "text/text.h"

/* D3D12 reserves the spaces from this one on. */
#define FIRST_RESERVED_SPACE UINT32_C(0xFFFFFFF0)

static bool is_blank(uint32_t c)
{
    return c == ' ';
}

/* Passes over a word in either case, with the spaces around it, if it comes next. */
static bool accept_word(struct scanner *scanner, const char *word)
{
    scanner_take_while(scanner, is_blank);
    for (size_t i = 0; word[i]; i++)
        if (to_lower(scanner_peek(scanner, i)) != (uint8_t)word[i])
            return false;
    scanner->at += strlen(word);
    scanner_take_while(scanner, is_blank);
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
        if (slots_equal(moves->list.items[i].from, move.from))
            return "moves a resource that another move takes already";
    *APPEND(arena, moves->list) = move;
    return NULL;
}

const struct move *move_of(const struct moves *moves, struct slot slot)
{
    /* All ones is no register: a library's resource has that until it is linked. */
    for (size_t i = 0; i < moves->list.count && slot.number != UINT32_MAX; i++) {
        const struct move *const move = &moves->list.items[i];
        if (slot.resource_class == move->from.resource_class && slot.space == move->from.space &&
            slot.number >= move->from.number && slot.number - move->from.number < move->count)
            return move;
    }
    return NULL;
}
