/* dxcy_diff(), and the report on many pairs of files. */
#include "api/build.h"
#include "diff/output/output.h"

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

/* False after an error. */
static bool choose_options(dxcy_context *context, struct diff_options *options)
{
    const struct settings *const settings = &context->settings;
    const unsigned flags = context->flags;
    *options = (struct diff_options){
        open_file,
        build_documents,
        context,
        *document_file_context(context),
        .salvages = flags & DXCY_SALVAGE,
        .ignored_parts = settings->ignored_parts,
        .ignores_debug = flags & DXCY_IGNORE_DEBUG,
        .has_chosen_containers = settings->document > 0 || settings->chosen_container,
        .is_brief = flags & DXCY_BRIEF,
        .is_summary = flags & DXCY_STAT,
        .is_json = flags & DXCY_JSON,
        .is_markdown = flags & DXCY_MARKDOWN,
        .has_color = flags & DXCY_COLOR && !(flags & DXCY_MARKDOWN),
        .context_lines = settings->context_lines,
    };
    options->decoding.disassembles = false;
    const bool clashes = options->is_markdown && flags & (DXCY_JSON | DXCY_BRIEF | DXCY_STAT);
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
    dxcy_report *const report = request.report;
    struct diff_options options;
    struct file_diff diff;
    if (!choose_options(context, &options) || !diff_files(&options, request.inputs, &diff))
        return;
    context->status = diff.differs ? DXCY_FOUND : DXCY_OK;
    if (!report) {
        report_write_alone(&options, &diff, &context->result);
        return;
    }
    /* If the report's memory runs out, this call fails just as if its own had. */
    report->arena.escape = context->arena.escape;
    report->report.changes.indexes.arena = &report->arena;
    report_add(&options, &report->report, request.path, &diff, &context->result);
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
    return dxcy_report_add(context, NULL, NULL, old_name, old_data, old_size, new_name, new_data,
                           new_size, flags);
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
    const struct request request = { report,
                                     path,
                                     { side_of(old_name, old_data, old_size),
                                       side_of(new_name, new_data, new_size) } };
    return context_run(context, flags | DXCY_SCAN, compare, &request);
}

struct ending {
    const struct report *report;
    size_t skipped;
};

static void finish(dxcy_context *context, const void *arguments)
{
    const struct ending *const ending = arguments;
    struct diff_options options;
    if (!choose_options(context, &options))
        return;
    report_finish(&options, ending->report, ending->skipped, &context->result);
    if (ending->report->files.count > 0)
        context->status = DXCY_FOUND;
}

dxcy_status dxcy_report_finish(dxcy_context *context, const dxcy_report *report, size_t skipped,
                               unsigned flags)
{
    return context_run(context, flags, finish, &(struct ending){ &report->report, skipped });
}
