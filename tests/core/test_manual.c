/* The section 5 pages against the field tables, and their examples against the library. */
#include "support/support.h"

#include "base/dictionary.h"
#include "container/container.h"
#include "container/kinds.h"
#include "text/text.h"

#include <stdio.h>

/* The words of one .Sh or .Ss that are marked up as keys (Ic) or as values (Cm). */
struct section {
    struct dictionary keys;
    struct dictionary values;
};

struct manual {
    LIST_OF(struct section) sections;
    /* The addresses of the records and enums that have been looked for. */
    struct dictionary seen;
    size_t checked;
    size_t missing;
};

struct words {
    LIST_OF(const char *) list;
};

static void read_markup(struct section *section, struct span line)
{
    struct dictionary *marked = NULL;
    for (struct span rest = span_slice(line, 1, line.size - 2); rest.size > 0;) {
        struct span word = span_slice(rest, 0, span_find(rest, 0, ' '));
        rest = span_from(rest, word.size + 1);
        if (span_is(word, "Ic") || span_is(word, "Cm"))
            marked = span_is(word, "Ic") ? &section->keys : &section->values;
        else if (span_is(word, "No") || span_is(word, "Ta") || span_is(word, "Li"))
            marked = NULL;
        else if (marked)
            dictionary_intern(marked, span_from(word, span_starts_with(word, "\\&") ? 2 : 0), 0);
    }
}

static struct manual read_manual(void)
{
    struct arena *const arena = test_arena();
    struct manual manual = { .seen.arena = arena };
    for (const char *const *path = files_matching("man/*.5"); *path; path++) {
        for (struct span rest = read_file(*path); rest.size > 0;) {
            const struct span line = text_take_line(&rest);
            if (span_starts_with(line, ".Dd") || span_starts_with(line, ".Sh") ||
                span_starts_with(line, ".Ss"))
                *APPEND(arena, manual.sections) = (struct section){ { arena }, { arena } };
            else if (span_starts_with(line, ".") && manual.sections.count > 0)
                read_markup(&manual.sections.items[manual.sections.count - 1], line);
        }
    }
    return manual;
}

/* A filter such as ComparisonAnisotropic is listed as its two halves. */
static bool has_word(const struct dictionary *marked, struct span word, bool may_be_joined)
{
    for (size_t at = 1; may_be_joined && at < word.size; at++)
        if (dictionary_find(marked, span_slice(word, 0, at)) &&
            dictionary_find(marked, span_from(word, at)))
            return true;
    return dictionary_find(marked, word);
}

/* The words must all be in one section, so that a key is not taken for another of the same name. */
static void look_for(struct manual *manual, struct words words, bool are_keys, const char *owner)
{
    const char *fewest = NULL;
    for (size_t i = 0; i < manual->sections.count; i++) {
        const struct section *const section = &manual->sections.items[i];
        const char *lacking = "";
        for (size_t j = 0; j < words.list.count; j++)
            if (!has_word(are_keys ? &section->keys : &section->values,
                          span_of(words.list.items[j]), !are_keys))
                lacking = format("%s %s", lacking, words.list.items[j]);
        fewest = !fewest || strlen(lacking) < strlen(fewest) ? lacking : fewest;
    }
    manual->checked += words.list.count;
    if (fewest && *fewest) {
        fprintf(stderr, "of %s, the nearest section lacks:%s\n", owner, fewest);
        manual->missing++;
    }
}

static bool is_new(struct manual *manual, const void *table)
{
    const size_t count = manual->seen.count;
    dictionary_intern(&manual->seen, span_of(format("%p", table)), 0);
    return manual->seen.count > count;
}

/* The manual gives a rule for profiles such as ps_5_0, for Patch1 to Patch32, and for masks. */
static bool follows_a_rule(const char *name)
{
    return strstr(name, "_2_") || strstr(name, "_4_") || strstr(name, "_5_") ||
           span_starts_with(span_of(name), "Patch") || strspn(name, "xyzw") == strlen(name) ||
           !is_letter((uint8_t)name[0]);
}

static void check_names(struct manual *manual, const struct field *field)
{
    const bool are_keys = field->kind == FIELD_FLAGS;
    struct words words = { 0 };
    for (size_t i = 0; i < field->names->count; i++) {
        const struct name *const name = &field->names->items[i];
        const bool is_printed = names_text(field->names, name->value) == name->text;
        if (are_keys || (is_printed && !follows_a_rule(name->text)))
            *APPEND(test_arena(), words.list) = name->text;
    }
    look_for(manual, words, are_keys, field->key ? field->key : "a list");
}

static void check_field(struct manual *manual, const struct field *field);

static void check_record(struct manual *manual, const struct record *record)
{
    struct words keys = { 0 };
    for (size_t i = 0; i < record->field_count; i++) {
        const char *const key = record->fields[i].key;
        /* These are described once, for all records that have them. */
        if (key && strcmp(key, "OtherFlags") != 0 && strcmp(key, "Extra") != 0 &&
            strcmp(key, "force") != 0)
            *APPEND(test_arena(), keys.list) = key;
        check_field(manual, &record->fields[i]);
    }
    look_for(manual, keys, true, record->noun);
}

static void check_field(struct manual *manual, const struct field *field)
{
    if (field->names && is_new(manual, field->names))
        check_names(manual, field);
    if (field_record(field) && is_new(manual, field->record))
        check_record(manual, field->record);
    if (field->kind == FIELD_LIST)
        check_field(manual, field->item);
    for (size_t i = 0; field->kind == FIELD_CUSTOM && i < field->custom->form_count; i++)
        check_field(manual, &field->custom->forms[i]);
    for (size_t i = 0; field_option(field, i); i++) {
        const char *key = field_option(field, i)->key;
        look_for(manual, (struct words){ { &key, 1 } }, true, "the bodies");
        check_field(manual, field_option(field, i));
    }
}

START_TEST(every_key_and_every_enum_is_described)
{
    struct manual manual = read_manual();
    check_field(&manual, &(struct field){ .kind = FIELD_RECORD, .record = &container_record });
    ck_assert_uint_gt(manual.checked, 900);
    ck_assert_uint_eq(manual.missing, 0);
}
END_TEST

/* A literal block of a page, up to its .Ed, with the escapes of roff undone. */
static const char *take_example(struct span *rest)
{
    const char *text = "";
    for (struct span line; !span_starts_with(line = text_take_line(rest), ".Ed");)
        text = format("%s%s", text, text_of(line));
    while (strstr(text, "\\&"))
        text = replaced(text, "\\&", "");
    while (strstr(text, "\\e"))
        text = replaced(text, "\\e", "\\");
    return text;
}

START_TEST(every_example_builds_and_every_body_has_one)
{
    const char *all = "";
    for (const char *const *path = files_matching("man/*.5"); *path; path++) {
        for (struct span rest = read_file(*path); rest.size > 0;) {
            if (!span_starts_with(text_take_line(&rest), ".Bd -literal") ||
                !(span_starts_with(rest, "Parts:") || span_starts_with(rest, "--- !dxcontainer")))
                continue;
            const char *const example = take_example(&rest);
            const struct outcome built = try_build(example, 0);
            ck_assert_msg(built.status == DXCY_OK && !*built.messages, "%s:\n%s%s", *path, example,
                          built.messages);
            all = format("%s%s", all, example);
        }
    }
    for (const struct field *const *body = part_bodies; *body; body++)
        ck_assert_msg(strstr(all, format(" %s:", (*body)->key)), "no example has %s", (*body)->key);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_key_and_every_enum_is_described);
    tcase_add_test(tests, every_example_builds_and_every_body_has_one);
}
