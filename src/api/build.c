#include "api/build_ir.h"
#include "api/document.h"

enum {
    BYTES_IN_A_LINE = 12,
};

static void write_c_array(dxcy_context *context, struct span bytes)
{
    static const char digits[] = "0123456789abcdef";
    struct buffer *const out = &context->result;
    if (bytes.size == 0) {
        report_error(&context->diagnostics, NOWHERE,
                     "the document has no bytes, and C has no empty array");
        return;
    }
    buffer_printf(out, "static const unsigned char %s[%zu] = {", context->settings.c_array,
                  bytes.size);
    for (size_t i = 0; i < bytes.size; i++) {
        const char item[] = { '0', 'x', digits[bytes.data[i] >> 4], digits[bytes.data[i] & 0xF],
                              ',', '\0' };
        buffer_text(out, i % BYTES_IN_A_LINE == 0 ? "\n    " : " ");
        buffer_text(out, item);
    }
    buffer_text(out, "\n};\n");
}

/* Appends to an empty buffer. False after an error. */
static bool build_bytes(dxcy_context *context, const struct input *input, struct buffer *out)
{
    return context->flags & DXCY_IR ? build_from_ir(context, input, out)
                                    : document_build(context, input, out);
}

static void build(dxcy_context *context, const void *input)
{
    struct buffer bytes = { .arena = &context->arena };
    struct source source;
    if ((context->flags & DXCY_EXPAND_ONLY) && !(context->flags & DXCY_IR)) {
        if (document_expand(context, input, &source))
            buffer_append(&context->result, source.text);
    } else if (!context->settings.c_array) {
        build_bytes(context, input, &context->result);
    } else if (build_bytes(context, input, &bytes)) {
        write_c_array(context, buffer_span(&bytes));
    }
}

dxcy_status dxcy_build(dxcy_context *context, const char *name, const void *data, size_t size,
                       unsigned flags)
{
    const struct input input = input_of(name, data, size);
    return context_run(context, flags, build, &input);
}
