#include "checks.h"

#include <stdio.h>
#include <stdlib.h>

void require(const dxcy_context *context, bool holds, const char *promise)
{
    if (holds)
        return;
    fprintf(stderr, "broken promise: %s\n", promise);
    for (size_t i = 0; i < dxcy_diagnostic_count(context); i++)
        fprintf(stderr, "%s\n", dxcy_diagnostic_text(context, i));
    abort();
}

static bool has_control_character(const char *text)
{
    for (; *text; text++)
        if ((unsigned char)*text < ' ' || *text == '\x7F')
            return true;
    return false;
}

bool has_result(const dxcy_context *context, dxcy_status status)
{
    bool has_error = false;
    for (size_t i = 0; i < dxcy_diagnostic_count(context); i++) {
        has_error |= dxcy_diagnostic_severity(context, i) == DXCY_ERROR;
        require(context, !has_control_character(dxcy_diagnostic_text(context, i)),
                "a message is safe for a terminal");
    }
    const bool succeeded = status == DXCY_OK || status == DXCY_FOUND;
    require(context, succeeded || status == DXCY_BAD_INPUT, "only the input can be at fault");
    require(context, succeeded == (dxcy_result(context, NULL) != NULL), "success has a result");
    require(context, status == DXCY_FOUND || succeeded != has_error,
            "failure, and only failure, has an error");
    return succeeded;
}

struct span result_of(const dxcy_context *context)
{
    struct span result = { 0 };
    result.data = dxcy_result(context, &result.size);
    return result;
}

void check_round_trip(struct span container, unsigned flags)
{
    /* Otherwise a wrapper gives the containers inside, and not its own bytes. */
    if (!dxcy_is_container(container.data, container.size))
        flags |= DXCY_SALVAGE;
    dxcy_context *const dumper = dxcy_new();
    dxcy_context *const builder = dxcy_new();
    if (has_result(dumper, dxcy_dump(dumper, "in", container.data, container.size, flags))) {
        const struct span text = result_of(dumper);
        require(builder, has_result(builder, dxcy_build(builder, "dump", text.data, text.size, 0)),
                "a dump builds");
        require(builder, span_equal(result_of(builder), container), "a dump builds the same bytes");
    } else {
        require(dumper, !(flags & DXCY_SALVAGE), "any bytes can be salvaged");
    }
    dxcy_free(builder);
    dxcy_free(dumper);
}

static bool convert(dxcy_context *context, struct span input, dxcy_form from, dxcy_form to,
                    unsigned flags)
{
    return has_result(context,
                      dxcy_convert(context, "in", input.data, input.size, from, to, flags));
}

static void check_form(struct span container, dxcy_form form)
{
    dxcy_context *const writer = dxcy_new();
    dxcy_context *const reader = dxcy_new();
    /* What a form cannot hold is refused, or lost with a warning. */
    if (convert(writer, container, DXCY_FORM_CONTAINER, form, DXCY_STRICT)) {
        require(reader, convert(reader, result_of(writer), form, DXCY_FORM_CONTAINER, 0),
                "a written signature can be read");
        require(reader, span_equal(result_of(reader), container),
                "a written signature gives the same bytes");
    }
    dxcy_free(reader);
    dxcy_free(writer);
}

void check_signature(dxcy_context *context, struct span text, dxcy_form form, unsigned flags)
{
    if (!convert(context, text, form, DXCY_FORM_CONTAINER, flags))
        return;
    check_form(result_of(context), DXCY_FORM_YAML);
    check_form(result_of(context), DXCY_FORM_HLSL);
    check_form(result_of(context), DXCY_FORM_METADATA);
}
