#include "ir.h"

#include "code/dxil/bitcode/bitcode.h"
#include "code/dxil/parse/parse.h"
#include "code/dxil/print/print.h"
#include "text/text.h"

const char *ir_main(const char *lines)
{
    return format("define void @main() {\n%s\nret void\n}\n", lines);
}

const char *ir_document(const char *text)
{
    struct buffer out = { .arena = test_arena() };
    buffer_text(&out, "Parts:\n- Name: DXIL\n  Program:\n    IR: |\n");
    for (struct span rest = span_of(text); rest.size > 0;) {
        buffer_text(&out, "      ");
        buffer_append(&out, text_take_line(&rest));
    }
    return buffer_string(&out);
}

struct outcome try_assemble(const char *text)
{
    struct arena *const arena = test_arena();
    struct diagnostics diagnostics = { .arena = arena };
    struct buffer bitcode = { .arena = arena };
    struct buffer messages = { .arena = arena };
    const struct dxil_module *const module =
        dxil_parse(&diagnostics, located_file(arena, span_of(text)));
    if (module)
        dxil_write(module, &bitcode);
    for (size_t i = 0; i < diagnostics.list.count; i++) {
        const struct diagnostic *const item = &diagnostics.list.items[i];
        buffer_printf(&messages, "%u:%u: %s: %s\n", (unsigned)item->place.line,
                      (unsigned)item->place.column,
                      item->severity == SEVERITY_ERROR ? "error" : "warning", item->message);
    }
    ck_assert((module == NULL) == (diagnostics.errors > 0));
    return (struct outcome){ module ? DXCY_OK : DXCY_BAD_INPUT, buffer_span(&bitcode), "",
                             buffer_string(&messages) };
}

struct span assemble(const char *text)
{
    const struct outcome outcome = try_assemble(text);
    ck_assert_str_eq(outcome.messages, "");
    return outcome.bytes;
}

const char *reassembled(const char *text)
{
    const struct span bitcode = assemble(text);
    const char *problem = NULL;
    const struct dxil_module *const module = dxil_read(test_arena(), bitcode, &problem);
    ck_assert_msg(module != NULL, "%s", problem);
    struct buffer listing = { .arena = test_arena() };
    ck_assert_ptr_null(dxil_print(module, &listing));
    assert_same_bytes(assemble(buffer_string(&listing)), bitcode);
    return buffer_string(&listing);
}
