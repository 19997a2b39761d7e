#include "schema/names.h"

#include "text/spelling.h"
#include "text/text.h"

const char *names_text(const struct names *names, uint64_t value)
{
    for (size_t i = 0; names && i < names->count; i++)
        if (names->items[i].value == value)
            return names->items[i].text;
    return NULL;
}

const struct name *names_find_exactly(const struct names *names, struct span typed)
{
    for (size_t i = 0; typed.size > 0 && i < names->count; i++)
        if ((uint8_t)names->items[i].text[0] == typed.data[0] &&
            span_is(typed, names->items[i].text))
            return &names->items[i];
    return NULL;
}

static const struct name *find_whole(const struct names *names, struct span typed)
{
    for (size_t i = 0; i < names->count; i++)
        if (spelled_like(typed, names->items[i].text))
            return &names->items[i];
    return NULL;
}

static struct span without_api(struct span typed)
{
    return without_prefix(without_prefix(typed, "D3D12"), "D3D");
}

const struct name *names_find(const struct names *names, struct span typed)
{
    const struct name *found = find_whole(names, typed);
    const struct span rest = without_api(typed);
    if (!found && rest.size < typed.size)
        found = find_whole(names, rest);
    for (size_t i = 0; !found && i < COUNT_OF(names->prefixes) && names->prefixes[i]; i++) {
        const struct span bare = without_prefix(rest, names->prefixes[i]);
        found = bare.size < rest.size ? find_whole(names, bare) : NULL;
    }
    return found;
}

/* A code for the digits in a name, such as the 2 of Texture2D. It is 0 if there are none. */
static uint64_t digits_in(struct span name)
{
    uint64_t digits = 0;
    for (size_t i = 0; i < name.size; i++)
        if (is_digit(name.data[i]))
            digits = digits * 11 + (name.data[i] - '0' + 1U);
    return digits;
}

const char *names_nearest(const struct names *names, struct span typed)
{
    struct suggestion suggestion = { .typed = without_api(typed) };
    for (size_t i = 0; i < COUNT_OF(names->prefixes) && names->prefixes[i]; i++)
        suggestion.typed = without_prefix(suggestion.typed, names->prefixes[i]);
    /* Other digits make another value, and no misspelling: whoever types 1.3 does not mean 1.0. */
    const uint64_t digits = digits_in(suggestion.typed);
    for (size_t i = 0; i < names->count; i++)
        if (digits == 0 || digits == digits_in(span_of(names->items[i].text)))
            suggestion_consider(&suggestion, names->items[i].text);
    return suggestion.best;
}
