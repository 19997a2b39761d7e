#include "api/context.h"

#include "base/limits.h"
#include "container/container.h"
#include "text/text.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    USUAL_CONTEXT_LINES = 3,
};

const char *dxcy_version(void)
{
    return DXCY_VERSION;
}

size_t dxcy_input_limit(void)
{
    return (size_t)LIMIT_TEXT_BYTES;
}

size_t dxcy_container_limit(void)
{
    return (size_t)LIMIT_CONTAINER_BYTES;
}

size_t dxcy_printable_length(const char *text)
{
    const struct span whole = span_of(text);
    size_t at = 0;
    for (uint32_t code = 0; at < whole.size;) {
        const size_t length = utf8_decode(whole, at, &code);
        if (length == 0 || !is_printable(code))
            break;
        at += length;
    }
    return at;
}

int dxcy_is_container(const void *data, size_t size)
{
    return span_starts_with((struct span){ data, size }, CONTAINER_MAGIC);
}

dxcy_context *dxcy_new(void)
{
    dxcy_context *const context = calloc(1, sizeof *context);
    if (context)
        context->settings.context_lines = USUAL_CONTEXT_LINES;
    return context;
}

void dxcy_free(dxcy_context *context)
{
    if (!context)
        return;
    arena_free(&context->arena);
    arena_free(&context->settings.arena);
    free(context);
}

static const char *whole_line(struct arena *arena, const struct diagnostic *diagnostic)
{
    struct buffer line = { .arena = arena };
    if (diagnostic->file) {
        text_append_safely(&line, span_of(diagnostic->file));
        if (diagnostic->place.line != 0)
            buffer_printf(&line, ":%" PRIu32 ":%" PRIu32, diagnostic->place.line,
                          diagnostic->place.column);
        buffer_text(&line, ": ");
    }
    buffer_printf(&line, "%s: %s", diagnostic->severity == SEVERITY_ERROR ? "error" : "warning",
                  diagnostic->message);
    return buffer_string(&line);
}

static void drop_warnings(struct diagnostics *diagnostics)
{
    size_t kept = 0;
    for (size_t i = 0; i < diagnostics->list.count; i++)
        if (diagnostics->list.items[i].severity == SEVERITY_ERROR)
            diagnostics->list.items[kept++] = diagnostics->list.items[i];
    diagnostics->list.count = kept;
}

struct call {
    dxcy_context *context;
    void (*work)(dxcy_context *context, const void *arguments);
    const void *arguments;
};

static void run_call(void *data)
{
    const struct call *const call = data;
    dxcy_context *const context = call->context;
    call->work(context, call->arguments);
    if (context->diagnostics.errors > 0 && context->status <= DXCY_FOUND)
        context->status = DXCY_BAD_INPUT;
    if (context->status <= DXCY_FOUND)
        buffer_string(&context->result);
    if (context->flags & DXCY_NO_WARNINGS)
        drop_warnings(&context->diagnostics);
    for (size_t i = 0; i < context->diagnostics.list.count; i++) {
        struct diagnostic *const diagnostic = &context->diagnostics.list.items[i];
        includes_locate(&context->includes, &diagnostic->file, &diagnostic->place);
        /* The caller's own string need not outlive the call. */
        if (diagnostic->file)
            diagnostic->file = arena_printf(&context->arena, "%s", diagnostic->file);
        const char *const line = whole_line(&context->arena, diagnostic);
        *APPEND(&context->arena, context->lines) = line;
    }
}

/* Returns the last call's memory, for the caller to free. */
static struct arena forget_call(dxcy_context *context, unsigned flags)
{
    const struct arena earlier = context->arena;
    const struct named_list *const names = &context->settings.option_names;
    *context = (dxcy_context){
        .settings = context->settings,
        .arena.reader = context->settings.reader,
        .diagnostics = { .arena = &context->arena,
                         .strict = flags & DXCY_STRICT,
                         .option_names = names->list.count > 0 ? names : NULL },
        .flags = flags,
        .result = { .arena = &context->arena },
    };
    return earlier;
}

dxcy_status context_run(dxcy_context *context, unsigned flags,
                        void (*work)(dxcy_context *context, const void *arguments),
                        const void *arguments)
{
    /* The input may be the last call's result, so that memory is kept until this call is done. */
    struct arena earlier = forget_call(context, flags);
    struct call call = { context, work, arguments };
    const bool had_memory = arena_guard(&context->arena, run_call, &call);
    arena_free(&earlier);
    if (!had_memory) {
        earlier = forget_call(context, flags);
        context->is_over_budget = earlier.is_over_budget;
        arena_free(&earlier);
        context->status = DXCY_NO_MEMORY;
    }
    return context->status;
}

void context_turn_to(dxcy_context *context, const struct input *input)
{
    context->diagnostics.file = input->name;
}

void context_misuse(dxcy_context *context, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *const message = arena_vprintf(&context->arena, format, arguments);
    va_end(arguments);
    context->diagnostics.file = NULL;
    report_error(&context->diagnostics, NOWHERE, "%s", message);
    context->status = DXCY_BAD_USAGE;
}

const void *dxcy_result(const dxcy_context *context, size_t *size)
{
    const bool has_result = context->status <= DXCY_FOUND;
    if (size)
        *size = has_result ? context->result.size : 0;
    return has_result ? context->result.data : NULL;
}

size_t dxcy_item_count(const dxcy_context *context)
{
    return context->status <= DXCY_FOUND ? context->items.count : 0;
}

/* Past the end, an item is empty. */
static struct item item_at(const dxcy_context *context, size_t index)
{
    return index < dxcy_item_count(context) ? context->items.items[index] : (struct item){ "" };
}

const char *dxcy_item_name(const dxcy_context *context, size_t index)
{
    return item_at(context, index).name;
}

const void *dxcy_item_data(const dxcy_context *context, size_t index, size_t *size)
{
    const struct span data = item_at(context, index).data;
    if (size)
        *size = data.size;
    return data.data;
}

size_t dxcy_item_offset(const dxcy_context *context, size_t index)
{
    return item_at(context, index).offset;
}

size_t dxcy_diagnostic_count(const dxcy_context *context)
{
    return context->status == DXCY_NO_MEMORY ? 1 : context->lines.count;
}

#define ERROR_PREFIX "error: "

/* A constant, since no memory is left to store a line in. Empty unless the call ran out of it. */
static const char *memory_error(const dxcy_context *context, size_t index)
{
    if (context->status != DXCY_NO_MEMORY || index > 0)
        return "";
    return context->is_over_budget ? ERROR_PREFIX
               "out of memory: this input needs more than the limit of 16 GiB"
                                   : ERROR_PREFIX "out of memory";
}

/* Past the end, the message is empty. */
static struct diagnostic diagnostic_at(const dxcy_context *context, size_t index)
{
    if (index < context->lines.count)
        return context->diagnostics.list.items[index];
    const char *const line = memory_error(context, index);
    return (struct diagnostic){ .severity = SEVERITY_ERROR,
                                .message = *line ? line + strlen(ERROR_PREFIX) : "" };
}

const char *dxcy_diagnostic_text(const dxcy_context *context, size_t index)
{
    return index < context->lines.count ? context->lines.items[index]
                                        : memory_error(context, index);
}

dxcy_severity dxcy_diagnostic_severity(const dxcy_context *context, size_t index)
{
    return diagnostic_at(context, index).severity == SEVERITY_ERROR ? DXCY_ERROR : DXCY_WARNING;
}

const char *dxcy_diagnostic_file(const dxcy_context *context, size_t index)
{
    return diagnostic_at(context, index).file;
}

size_t dxcy_diagnostic_line(const dxcy_context *context, size_t index)
{
    return diagnostic_at(context, index).place.line;
}

size_t dxcy_diagnostic_column(const dxcy_context *context, size_t index)
{
    return diagnostic_at(context, index).place.column;
}

const char *dxcy_diagnostic_message(const dxcy_context *context, size_t index)
{
    return diagnostic_at(context, index).message;
}
