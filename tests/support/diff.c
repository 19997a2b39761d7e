#include "diff.h"

struct outcome try_diff(struct span old, struct span new, unsigned flags)
{
    return outcome_of(test_context(), dxcy_diff(test_context(), "a", old.data, old.size, "b",
                                                new.data, new.size, flags));
}

const char *changes(struct span old, struct span new, unsigned flags)
{
    const struct outcome outcome = try_diff(old, new, flags);
    ck_assert_msg(outcome.status == DXCY_FOUND, "status %d: %s", outcome.status, outcome.messages);
    return outcome.text;
}

const char *changes_by(const char *document, const char *piece, const char *replacement)
{
    return changes(span_of(document), span_of(replaced(document, piece, replacement)), 0);
}

void assert_same(struct span old, struct span new, unsigned flags)
{
    const struct outcome outcome = try_diff(old, new, flags);
    ck_assert_str_eq(outcome.text, "");
    ck_assert_int_eq(outcome.status, DXCY_OK);
}

struct span dxc_shader(const char *name)
{
    return read_file(format("tests/bin/dxc/%s.dxbc", name));
}

struct span packed(const char *before, struct span container, const char *after)
{
    struct buffer bytes = { .arena = test_arena() };
    buffer_u32(&bytes, 1);
    buffer_text(&bytes, before);
    buffer_append(&bytes, container);
    buffer_text(&bytes, after);
    return buffer_span(&bytes);
}

const char *as_array(const char *name, struct span bytes)
{
    struct buffer text = { .arena = test_arena() };
    buffer_printf(&text, "const BYTE %s[] = {", name);
    for (size_t i = 0; i < bytes.size; i++)
        buffer_printf(&text, "%s%u,", i % 16 == 0 ? "\n" : " ", bytes.data[i]);
    buffer_text(&text, "\n};\n");
    return buffer_string(&text);
}
