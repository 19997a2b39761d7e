/*
 * When an array changes its size, the numbers that state it must follow: `code[92]`, xxd's
 * `code_len = 92`, sokol's `bytecode.size = 92`. A number that may or may not be one is an error.
 */
#include "wrappers/c_source.h"

#include "base/dictionary.h"
#include "text/spelling.h"

struct search {
    struct source_change *change;
    struct c_lexer lexer;
    /* From the arrays' names to their indices. */
    struct dictionary names;
    /* For each place at which a declaration's length is written: how many arrays have it. */
    struct dictionary declared;
    /* The index of the first array that has not been passed. */
    size_t next;
    /* The array that this statement named last, and the last number in it that was no length. */
    const struct array_change *owner;
    struct c_token loose_number;
    /* The array of the last `ptr = code`, until the statement after that one has ended. */
    const struct array_change *pointee;
};

static struct span place_key(const struct span *token)
{
    return (struct span){ (const uint8_t *)&token->data, sizeof token->data };
}

static bool is_resized(const struct array_change *changed)
{
    return changed->bytes.size != changed->array->bytes.size;
}

static void replace_number(struct source_change *change, struct span number, uint64_t value)
{
    struct arena *const arena = change->diagnostics->arena;
    *APPEND(arena, change->edits) =
        (struct text_edit){ number, c_spell_like(arena, number, value) };
}

static void refuse(struct source_change *change, const struct array_change *changed, size_t at,
                   const char *reason)
{
    report_error(change->diagnostics, located_place(&change->source, at),
                 "%s would go from %zu to %zu bytes, but %s", changed->origin,
                 changed->array->bytes.size, changed->bytes.size, reason);
}

static void follow_declaration(const struct search *search, const struct array_change *changed)
{
    struct source_change *const change = search->change;
    const struct c_array *const array = changed->array;
    const struct c_length length = array->length;
    const size_t start = array->elements[0].start;
    const size_t terminator = array->is_string && length.value > array->bytes.size;
    const size_t old_count = array->bytes.size / array->width + terminator;
    const size_t new_count = changed->bytes.size / array->width + terminator;
    if (changed->bytes.size % array->width != 0)
        refuse(change, changed, start, "that is no whole number of its elements");
    else if (array->has_rows)
        refuse(change, changed, start, "the rows of an array of arrays have a fixed size");
    else if (array->directives.size > 0)
        refuse(change, changed, start, "there are directives among its elements");
    else if (length.value == old_count &&
             *dictionary_find(&search->declared, place_key(&length.text)) == 1)
        replace_number(change, length.text, new_count);
    else if (length.text.size > 0 && (length.value <= old_count || length.value < new_count))
        refuse(change, changed, offset_in(change->source.text, length.text),
               "this length is not that of its elements alone; leave the brackets empty");
}

/* `code` for `code_len` or `codeSize`. For a name that is no length, the name itself. */
static struct span without_length_word(struct span name)
{
    static const char *const words[] = { "len", "length", "size", "sz", "SizeInBytes", "bytes" };
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        const struct span stem = span_slice(name, 0, name.size - strlen(words[i]));
        if (spelled_like(span_from(name, stem.size), words[i]))
            return span_slice(stem, 0, stem.size - span_ends_with(stem, "_"));
    }
    return name;
}

/* As in `cbCode`, `kNumWords` and `SIZE_OF_VS`. */
static bool may_name_length(struct span name)
{
    static const char *const words[] = {
        "len", "size", "sz", "byte", "word", "count", "num", "cb"
    };
    for (size_t at = 0; at < name.size; at++)
        for (size_t i = 0; i < COUNT_OF(words); i++)
            if (spelled_like(span_slice(name, at, strlen(words[i])), words[i]))
                return true;
    return false;
}

static void doubt(struct search *search, const struct array_change *changed, struct c_token number)
{
    const size_t size = changed->array->bytes.size;
    if (is_resized(changed) &&
        (number.value == size || number.value == size / changed->array->width))
        refuse(search->change, changed, offset_in(search->change->source.text, number.text),
               "this number may be its size too; if it is, write sizeof in its place");
}

static void follow_number(struct search *search, struct c_token number)
{
    const struct c_lexer *const lexer = &search->lexer;
    const struct span name = c_name_given(lexer);
    const bool is_length = without_length_word(name).size < name.size;
    const struct array_change *owner = search->owner;
    if (!owner && span_is(name, "size"))
        owner = search->pointee;
    if (!owner) {
        /* `#define SHADER_SIZE 92` may be about the array before or after it, but no other. */
        const size_t first = search->next - (search->next > 0);
        const bool may_be_length = may_name_length(name) || span_is(lexer->previous.text, "return");
        for (size_t i = first;
             may_be_length && i <= search->next && i < search->change->arrays.count; i++)
            doubt(search, &search->change->arrays.items[i], number);
        if (lexer->before_previous.kind != C_DEFINE)
            search->loose_number = number;
        return;
    }
    const struct c_array *const array = owner->array;
    const size_t unit = number.value == array->bytes.size ? 1 : array->width;
    const bool is_bound =
        c_token_is(lexer->previous, "[") && span_equal(lexer->before_previous.text, array->name);
    if (!(is_length || is_bound) || number.value != array->bytes.size / unit ||
        c_next_is(*lexer, C_OPERATORS)) {
        doubt(search, owner, number);
        search->loose_number = number;
    } else if (is_resized(owner)) {
        replace_number(search->change, number.text, owner->bytes.size / unit);
    }
}

static void follow_name(struct search *search, struct span name)
{
    const size_t *index = dictionary_find(&search->names, name);
    if (!index)
        index = dictionary_find(&search->names, without_length_word(name));
    if (!index)
        return;
    search->owner = &search->change->arrays.items[*index];
    /* A size may come before the pointer. */
    doubt(search, search->owner, search->loose_number);
    search->loose_number.value = 0;
    if (span_is(c_name_given(&search->lexer), "ptr"))
        search->pointee = search->owner;
}

/*
 * A name means the array that was last declared with it. FidelityFX has `blur_size` beside
 * `blur_data`, and a macro for the size of `blur` would be `BLUR_SIZE`.
 */
static void declare_name(struct search *search, size_t index)
{
    const struct span name = search->change->arrays.items[index].array->name;
    const size_t stem = name.size - (span_ends_with(name, "_data") ? strlen("_data") : 0);
    if (stem == 0)
        return;
    struct buffer capitals = { .arena = search->names.arena };
    for (const uint8_t *c = name.data; c < name.data + stem; c++)
        buffer_byte(&capitals, *c >= 'a' && *c <= 'z' ? (uint8_t)(*c - 'a' + 'A') : *c);
    *dictionary_intern(&search->names, name, index) = index;
    dictionary_intern(&search->names, span_slice(name, 0, stem), index);
    dictionary_intern(&search->names, buffer_span(&capitals), index);
}

void c_rewrite_lengths(struct source_change *change)
{
    struct arena *const arena = change->diagnostics->arena;
    const struct array_change *const arrays = change->arrays.items;
    const size_t count = change->arrays.count;
    struct search search = { change, { .scanner.source = change->source }, { arena }, { arena } };
    for (size_t i = count; i-- > 0;) {
        declare_name(&search, i);
        ++*dictionary_intern(&search.declared, place_key(&arrays[i].array->length.text), 0);
    }
    for (size_t i = 0; i < count; i++)
        if (is_resized(&arrays[i]))
            follow_declaration(&search, &arrays[i]);

    for (struct c_token token; (token = c_next_token(&search.lexer)).kind != C_END;) {
        const struct c_array *const array = search.next < count ? arrays[search.next].array : NULL;
        if (array && search.lexer.scanner.at > array->elements[0].start) {
            /* An array's own elements are no lengths. */
            while (search.lexer.scanner.at < array->elements[array->count - 1].end)
                c_next_token(&search.lexer);
            declare_name(&search, search.next);
            search.owner = &arrays[search.next++];
        } else if (token.kind == C_NAME) {
            follow_name(&search, token.text);
        } else if (token.kind == C_INTEGER) {
            if (!dictionary_find(&search.declared, place_key(&token.text)))
                follow_number(&search, token);
        } else if (token.kind == C_DEFINE || c_token_is(token, ";")) {
            search.pointee = search.pointee == search.owner ? search.pointee : NULL;
            search.owner = NULL;
            search.loose_number.value = 0;
        }
    }
}
