/*
 * When an array changes its size, the numbers that state it must follow: `code[92]`, xxd's
 * `code_len = 92`, sokol's `bytecode.size = 92`. A number that may or may not be one is an error.
 */
#include "wrappers/write.h"

#include "base/dictionary.h"
#include "wrappers/c_source.h"

struct search {
    struct source_change *change;
    struct c_lexer lexer;
    /* To an index of the arrays: from their names, and from the old sizes of those that change. */
    struct dictionary names;
    struct dictionary sizes;
    /* For each offset at which a declaration's length is written: how many arrays have it. */
    struct dictionary declared;

    /* The two tokens before the current one. */
    struct c_token last;
    struct c_token before_last;
    /* The array that this statement named last. */
    const struct array_change *owner;
    bool is_extern;
    /* The statement's start up to its last dot before an `=`, as in `desc.bytecode.ptr =`. */
    struct span path;
    bool has_equals;
    /* The same of the statement before. */
    const struct array_change *last_owner;
    struct span last_path;
};

static struct span key_of(const size_t *number)
{
    return (struct span){ (const uint8_t *)number, sizeof *number };
}

static bool is_resized(const struct array_change *changed)
{
    return changed->bytes.size != changed->array->bytes.size;
}

static void replace_number(struct search *search, size_t at, uint64_t value)
{
    struct arena *const arena = search->change->diagnostics->arena;
    struct c_lexer lexer = { .scanner = { .source = search->change->source, .at = at } };
    const struct c_token token = c_next_token(&lexer);
    *APPEND(arena, search->change->edits) =
        (struct text_edit){ token.start, token.end,
                            c_spell_like(arena, c_token_text(&lexer, token), value) };
}

static void refuse(struct search *search, const struct array_change *changed, size_t at,
                   const char *reason)
{
    report_error(search->change->diagnostics, located_place(&search->change->source, at),
                 "%s would go from %zu to %zu bytes, but %s", changed->origin,
                 changed->array->bytes.size, changed->bytes.size, reason);
}

static void follow_declaration(struct search *search, const struct array_change *changed)
{
    const struct c_array *const array = changed->array;
    const struct c_length length = array->length;
    const size_t old_count = array->bytes.size / array->width;
    const size_t new_count = changed->bytes.size / array->width;
    const size_t terminator = array->first->is_string && length.value > old_count;
    if (changed->bytes.size % array->width != 0)
        refuse(search, changed, array->start, "that is no whole number of its elements");
    else if (array->has_rows)
        refuse(search, changed, array->start, "the rows of an array of arrays have a fixed size");
    else if (array->directives.size > 0)
        refuse(search, changed, array->start, "there are directives among its elements");
    else if (!length.is_stated ||
             (length.value > old_count + terminator && length.value >= new_count + terminator))
        return;
    else if (length.value != old_count + terminator ||
             *dictionary_find(&search->declared, key_of(&array->length.at)) > 1)
        refuse(search, changed, length.at,
               "this length is not that of its elements alone; leave the brackets empty");
    else
        replace_number(search, length.at, new_count + terminator);
}

/* `code` for `code_len` or `codeSize`. For a name that is no length, the name itself. */
static struct span without_length_word(struct span name)
{
    static const char *const words[] = { "len", "length", "size" };
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        size_t end = name.size;
        size_t left = strlen(words[i]);
        for (; left > 0 && end > 0 && to_lower(name.data[end - 1]) == (uint8_t)words[i][left - 1];
             left--)
            end--;
        if (left == 0)
            return span_slice(name, 0, end - (end > 0 && name.data[end - 1] == '_'));
    }
    return name;
}

/* Whether the number that comes now is given to a name such as `code_len`. */
static bool is_given_to_length(const struct search *search)
{
    const bool is_macro = search->before_last.kind == C_DEFINE;
    const struct c_token name = is_macro ? search->last : search->before_last;
    const struct span text = c_token_text(&search->lexer, name);
    return name.kind == C_NAME && (is_macro || c_token_is_any(search->last, "=({")) &&
           without_length_word(text).size < text.size;
}

static void follow_number(struct search *search, struct c_token number)
{
    const bool is_length = is_given_to_length(search);
    const struct array_change *owner = search->owner;
    if (!owner && is_length && search->path.size > 0 && span_equal(search->path, search->last_path))
        owner = search->last_owner;
    const size_t value = number.value <= UINT32_MAX ? (size_t)number.value : 0;
    const size_t *const same_size = dictionary_find(&search->sizes, key_of(&value));
    const struct array_change *const changed = owner ? owner
                                               : is_length && same_size
                                                   ? &search->change->arrays.items[*same_size]
                                                   : NULL;
    if (!changed || !is_resized(changed))
        return;
    const size_t size = changed->array->bytes.size;
    const size_t unit = value == size ? 1 : changed->array->width;
    struct c_lexer after = search->lexer;
    const bool is_whole = !c_token_is_any(c_next_token(&after), "+-*/%&|^<>?");
    const bool is_sure =
        owner && is_whole && (is_length || (search->is_extern && c_token_is(search->last, '[')));
    if (is_sure && value == size / unit)
        replace_number(search, number.start, changed->bytes.size / unit);
    else if (value == size)
        refuse(search, changed, number.start,
               "this number may be its size too; if it is, write sizeof in its place");
}

static void follow_token(struct search *search, struct c_token token)
{
    const struct span text = c_token_text(&search->lexer, token);
    if (!search->path.data)
        search->path = span_slice(text, 0, 0);
    if (token.kind == C_NAME) {
        const size_t *index = dictionary_find(&search->names, text);
        if (!index && without_length_word(text).size < text.size)
            index = dictionary_find(&search->names, without_length_word(text));
        search->owner = index ? &search->change->arrays.items[*index] : search->owner;
        search->is_extern |= span_is(text, "extern");
    } else if (token.kind == C_INTEGER) {
        if (!dictionary_find(&search->declared, key_of(&token.start)))
            follow_number(search, token);
    } else if (token.kind == C_DEFINE || c_token_is(token, ';') ||
               (c_token_is(token, '{') && !search->has_equals && !search->owner)) {
        search->last_owner = search->owner;
        search->last_path = search->path;
        search->owner = NULL;
        search->path = (struct span){ NULL, 0 };
        search->is_extern = search->has_equals = false;
    } else if (c_token_is_any(token, ".>") && !search->has_equals) {
        search->path.size = (size_t)(text.data - search->path.data);
    }
    search->has_equals |= c_token_is(token, '=');
}

static void index_arrays(struct search *search)
{
    const struct array_change *const arrays = search->change->arrays.items;
    const size_t count = search->change->arrays.count;
    for (size_t i = 0; i < count; i++) {
        const struct c_array *const array = arrays[i].array;
        if (array->name.size > 0)
            dictionary_intern(&search->names, array->name, i);
        if (is_resized(&arrays[i]))
            dictionary_intern(&search->sizes, key_of(&array->bytes.size), i);
        if (array->length.is_stated)
            ++*dictionary_intern(&search->declared, key_of(&array->length.at), 0);
    }
    /* FidelityFX has `blur_size` beside `blur_data`. */
    for (size_t i = 0; i < count; i++) {
        const struct span name = arrays[i].array->name;
        if (name.size > strlen("_data") &&
            span_is(span_from(name, name.size - strlen("_data")), "_data"))
            dictionary_intern(&search->names, span_slice(name, 0, name.size - strlen("_data")), i);
    }
}

void c_rewrite_lengths(struct source_change *change)
{
    struct arena *const arena = change->diagnostics->arena;
    const struct array_change *const arrays = change->arrays.items;
    struct search search = {
        change, { .scanner.source = change->source }, { arena }, { arena }, { arena }
    };
    index_arrays(&search);
    for (size_t i = 0; i < change->arrays.count; i++)
        if (is_resized(&arrays[i]))
            follow_declaration(&search, &arrays[i]);

    size_t next = 0;
    for (struct c_token token;
         search.sizes.count > 0 && (token = c_next_token(&search.lexer)).kind != C_END;) {
        /* Where arrays share a name, it means the one that was declared last. */
        for (; next < change->arrays.count && arrays[next].array->end <= token.start; next++)
            *dictionary_intern(&search.names, arrays[next].array->name, 0) = next;
        if (next < change->arrays.count && token.start >= arrays[next].array->start)
            continue;
        follow_token(&search, token);
        search.before_last = search.last;
        search.last = token;
    }
}
