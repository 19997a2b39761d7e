/* dxcy_diff(), and the report on many pairs of files. */
#include "api/build.h"
#include "diff/output/report.h"

#include <stdlib.h>

struct dxcy_report {
    /* It outlives the calls that add to the report. */
    struct arena arena;
    struct report report;
};

static bool open_file(void *context, struct diff_input *input)
{
    if (!document_open(context, &(struct input){ input->name, input->file.bytes }, &input->file))
        return false;
    for (size_t i = 0; i < input->file.containers.count; i++)
        if (!document_fits(context, input->file.containers.items[i].bytes))
            return false;
    return true;
}

static bool build_documents(void *user, struct diff_input *input)
{
    dxcy_context *const context = user;
    struct built_containers built = { { 0 } };
    if (!document_load_all(context, &(struct input){ input->name, input->file.bytes }, &built))
        return false;
    for (size_t i = 0; i < built.list.count; i++)
        *APPEND(&context->arena, input->file.containers) = (struct found_container){
            built.list.items[i].bytes,
            .origin =
                built.list.count > 1 ? arena_printf(&context->arena, "document %zu", i + 1) : NULL,
        };
    return true;
}

static struct diff_options options_of(dxcy_context *context)
{
    const struct settings *const settings = &context->settings;
    struct diff_options options = {
        .reader = { open_file, build_documents, context },
        .salvages = context->flags & DXCY_SALVAGE,
        .decoding = *document_file_context(context),
        .ignored_parts = { settings->ignored_parts.list.items, settings->ignored_parts.list.count },
        .ignores_debug = context->flags & DXCY_IGNORE_DEBUG,
        .is_brief = (context->flags & (DXCY_BRIEF | DXCY_STAT)) == DXCY_BRIEF,
        .measures = context->flags & DXCY_STAT,
        .has_chosen_containers = settings->document > 0 || settings->chosen_container,
        .folds = !(context->flags & (DXCY_JSON | DXCY_STAT)),
        .drops_repeats = (context->flags & (DXCY_JSON | DXCY_STAT)) != DXCY_JSON,
        .context_lines = settings->context_lines,
    };
    options.decoding.disassembles = false;
    return options;
}

/* False after an error. */
static bool choose_style(dxcy_context *context, struct report_style *style)
{
    const unsigned flags = context->flags;
    *style = (struct report_style){ flags & DXCY_JSON, flags & DXCY_BRIEF, flags & DXCY_STAT,
                                    flags & DXCY_MARKDOWN,
                                    flags & DXCY_COLOR && !(flags & DXCY_MARKDOWN) };
    const bool clashes =
        style->is_markdown && (style->is_json || style->is_brief || style->is_summary);
    if (clashes)
        context_misuse(context,
                       "Markdown is a form of its own: it cannot also be JSON, brief or a summary");
    return !clashes;
}

struct request {
    /* NULL for a single pair. */
    dxcy_report *report;
    const char *path;
    struct diff_input inputs[SIDE_COUNT];
};

static void compare(dxcy_context *context, const void *arguments)
{
    struct request request = *(const struct request *)arguments;
    struct report_style style;
    if (!choose_style(context, &style))
        return;
    const struct diff_options options = options_of(context);
    struct file_report file;
    if (!report_compare(&options, request.inputs, style, &file))
        return;
    context->status = file.diff.differs ? DXCY_FOUND : DXCY_OK;
    if (!request.report) {
        report_write_alone(&file, &context->result);
        return;
    }
    /* If the report's memory runs out, this call fails just as if its own had. */
    request.report->arena.escape = context->arena.escape;
    report_add(&request.report->arena, &request.report->report, request.path, &file,
               &context->result);
}

static struct diff_input side_of(const char *name, const void *data, size_t size)
{
    const struct input input = name || data ? input_of(name, data, size) : (struct input){ NULL };
    return (struct diff_input){ input.name, { INPUT_EMPTY, input.bytes } };
}

dxcy_status dxcy_diff(dxcy_context *context, const char *old_name, const void *old_data,
                      size_t old_size, const char *new_name, const void *new_data, size_t new_size,
                      unsigned flags)
{
    const struct request request = {
        .inputs = { side_of(old_name, old_data, old_size), side_of(new_name, new_data, new_size) },
    };
    return context_run(context, flags | DXCY_SCAN, compare, &request);
}

dxcy_report *dxcy_report_new(void)
{
    return calloc(1, sizeof(dxcy_report));
}

void dxcy_report_free(dxcy_report *report)
{
    if (report)
        arena_free(&report->arena);
    free(report);
}

dxcy_status dxcy_report_add(dxcy_context *context, dxcy_report *report, const char *path,
                            const char *old_name, const void *old_data, size_t old_size,
                            const char *new_name, const void *new_data, size_t new_size,
                            unsigned flags)
{
    const struct request request = {
        report,
        path ? path : "",
        { side_of(old_name, old_data, old_size), side_of(new_name, new_data, new_size) },
    };
    return context_run(context, flags | DXCY_SCAN, compare, &request);
}

struct ending {
    const struct report *report;
    size_t skipped;
};

static void finish(dxcy_context *context, const void *arguments)
{
    const struct ending *const ending = arguments;
    const size_t *const totals = ending->report->totals;
    struct report_style style;
    if (!choose_style(context, &style))
        return;
    report_finish(ending->report, style, ending->skipped, &context->result);
    if (totals[VERDICT_CHANGED] + totals[VERDICT_ADDED] + totals[VERDICT_REMOVED] > 0)
        context->status = DXCY_FOUND;
}

dxcy_status dxcy_report_finish(dxcy_context *context, const dxcy_report *report, size_t skipped,
                               unsigned flags)
{
    return context_run(context, flags, finish, &(struct ending){ &report->report, skipped });
}
