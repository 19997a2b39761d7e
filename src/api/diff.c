/* dxcy_diff(), and the report on many pairs of files. */
#include "api/document.h"
#include "diff/output/output.h"
#include "diff/output/report.h"
#include "tree/write.h"
#include "wrappers/describe.h"

#include <stdlib.h>

struct dxcy_report {
    /* It outlives the calls that add to the report. */
    struct arena arena;
    struct report report;
};

static void add_container(dxcy_context *context, struct diff_input *input, struct span bytes)
{
    *APPEND(&context->arena, input->file.containers) = (struct found_container){ bytes };
    input->is_shader = true;
}

/*
 * Builds a YAML document. With DXCY_SALVAGE a mistake in it is no error: it is a warning if `warns`
 * is set, and is otherwise not reported.
 */
static void build(dxcy_context *context, struct diff_input *input, bool warns)
{
    struct diagnostics *const diagnostics = &context->diagnostics;
    const struct diagnostics before = *diagnostics;
    const bool salvages = context->flags & DXCY_SALVAGE;
    if (salvages)
        *diagnostics = (struct diagnostics){ before.arena, .option_names = before.option_names };
    struct buffer built = { .arena = &context->arena };
    const bool is_built =
        document_build(context, &(struct input){ input->name, input->file.bytes }, &built);
    if (is_built)
        add_container(context, input, buffer_span(&built));
    if (!salvages)
        return;

    const struct diagnostics found = *diagnostics;
    *diagnostics = before;
    for (size_t i = 0; i < found.list.count && (is_built || warns); i++) {
        const struct diagnostic *const item = &found.list.items[i];
        const bool is_error = item->severity == SEVERITY_ERROR;
        report_warning(diagnostics, item->place, "%s%s",
                       is_error ? "compared as text, because: " : "", item->message);
        if (is_error)
            break;
    }
}

/* Decides how to compare a file in which no container was found. That depends on the other. */
static void resolve(dxcy_context *context, struct diff_input *input, const struct diff_input *other)
{
    struct diagnostics *const diagnostics = &context->diagnostics;
    const struct input_file *const file = &input->file;
    const bool salvages = context->flags & DXCY_SALVAGE;
    const bool expects_shader = other->is_shader && other->file.kind != INPUT_C_SOURCE;
    diagnostics->file = input->name;
    if (file->bytes.size == 0) {
        /* Compared with a container, an empty file is one that was cut to nothing. */
        if (expects_shader)
            add_container(context, input, file->bytes);
    } else if (input_is_text(file)) {
        if (input->is_shader || salvages || other->file.kind != INPUT_C_SOURCE)
            build(context, input, input->is_shader || expects_shader);
    } else {
        report(diagnostics, salvages ? SEVERITY_WARNING : SEVERITY_ERROR, NOWHERE, "%s%s",
               salvages ? "compared as bytes, because: " : "",
               describe_lack_of_containers(diagnostics, file));
    }
}

/* False after an error. */
static bool load(dxcy_context *context, const struct input inputs[SIDE_COUNT],
                 struct diff_input files[SIDE_COUNT])
{
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        struct diff_input *const own = &files[side];
        *own = (struct diff_input){ inputs[side].name, { INPUT_EMPTY } };
        if (!own->name || !document_open(context, &inputs[side], &own->file))
            continue;
        own->is_shader = own->file.containers.count > 0 || input_is_document(&own->file);
        for (size_t i = 0; i < own->file.containers.count; i++)
            document_fits(context, own->file.containers.items[i].bytes);
    }
    if (context->diagnostics.errors > 0)
        return false;
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++)
        if (files[side].name && files[side].file.containers.count == 0)
            resolve(context, &files[side], &files[other_side(side)]);
    return context->diagnostics.errors == 0;
}

static struct diff_options options_of(dxcy_context *context)
{
    struct diff_options options = {
        .decoding = *document_file_context(context),
        .ignored_parts = { context->settings.ignored_parts.list.items,
                           context->settings.ignored_parts.list.count },
        .ignores_debug = context->flags & DXCY_IGNORE_DEBUG,
        .is_brief = (context->flags & (DXCY_BRIEF | DXCY_STAT)) == DXCY_BRIEF,
        .measures = context->flags & DXCY_STAT,
        .has_chosen_containers = context->settings.document > 0,
        .folds = !(context->flags & (DXCY_JSON | DXCY_STAT)),
        .context_lines = context->settings.context_lines,
    };
    options.decoding.disassembles = false;
    /* Scripts read the JSON's `changes`, so those keep the keys of a plain dump. */
    options.decoding.decodes_all_kinds = !(context->flags & DXCY_JSON) || options.measures;
    return options;
}

/* Whether comparing the bytes is enough, as it is for most pairs of two folders. */
static bool needs_no_decoding(const dxcy_context *context, const struct diff_options *options,
                              const struct input inputs[SIDE_COUNT], bool is_same)
{
    bool are_containers = true;
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++)
        are_containers &= dxcy_is_container(inputs[side].bytes.data, inputs[side].bytes.size) != 0;
    if (is_same)
        return !options->measures && (are_containers || (context->flags & DXCY_SALVAGE));
    return are_containers && options->is_brief && !diff_ignores_parts(options) &&
           !options->has_chosen_containers;
}

/* Sets the context's status. False after an error. */
static bool compare(dxcy_context *context, const struct input inputs[SIDE_COUNT],
                    struct file_diff *diff)
{
    const struct diff_options options = options_of(context);
    const struct input *const old = &inputs[SIDE_OLD];
    const struct input *const new = &inputs[SIDE_NEW];
    const bool is_same = span_equal(old->bytes, new->bytes) && !old->name == !new->name;
    struct diff_input files[SIDE_COUNT];
    if (needs_no_decoding(context, &options, inputs, is_same))
        *diff = (struct file_diff){ { old->name, new->name }, !is_same };
    else if (load(context, inputs, files))
        *diff = diff_files(&options, files);
    else
        return false;
    context->status = diff->differs ? DXCY_FOUND : DXCY_OK;
    return context->diagnostics.errors == 0;
}

static struct report_style style_of(const dxcy_context *context)
{
    return (struct report_style){ context->flags & DXCY_JSON, context->flags & DXCY_BRIEF,
                                  context->flags & DXCY_STAT, context->flags & DXCY_COLOR };
}

static void diff_pair(dxcy_context *context, const void *arguments)
{
    const struct report_style style = style_of(context);
    struct file_diff diff;
    if (!compare(context, arguments, &diff))
        return;
    if (style.is_summary) {
        struct report report = { { 0 } };
        const char *const path = diff.name[diff.name[SIDE_NEW] ? SIDE_NEW : SIDE_OLD];
        report_add(&context->arena, &report, style, path, &diff, &context->result);
        report_finish(&report, style, 0, &context->result);
    } else if (style.is_json) {
        json_write(&context->result, diff_as_json(&context->arena, &diff, style.is_brief));
    } else if (style.is_brief) {
        diff_write_verdict(&context->result, &diff);
    } else {
        diff_write_text(&context->result, &diff, style.has_color);
    }
}

static struct input side_of(const char *name, const void *data, size_t size)
{
    return name || data ? input_of(name, data, size) : (struct input){ NULL };
}

dxcy_status dxcy_diff(dxcy_context *context, const char *old_name, const void *old_data,
                      size_t old_size, const char *new_name, const void *new_data, size_t new_size,
                      unsigned flags)
{
    const struct input inputs[SIDE_COUNT] = { side_of(old_name, old_data, old_size),
                                              side_of(new_name, new_data, new_size) };
    return context_run(context, flags, diff_pair, inputs);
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

struct addition {
    dxcy_report *report;
    const char *path;
    struct input inputs[SIDE_COUNT];
};

static void add_pair(dxcy_context *context, const void *arguments)
{
    const struct addition *const addition = arguments;
    dxcy_report *const report = addition->report;
    struct file_diff diff;
    if (!compare(context, addition->inputs, &diff))
        return;
    /* If the report's memory runs out, this call fails just as if its own had. */
    report->arena.escape = context->arena.escape;
    report_add(&report->arena, &report->report, style_of(context), addition->path, &diff,
               &context->result);
}

dxcy_status dxcy_report_add(dxcy_context *context, dxcy_report *report, const char *path,
                            const char *old_name, const void *old_data, size_t old_size,
                            const char *new_name, const void *new_data, size_t new_size,
                            unsigned flags)
{
    const struct addition addition = {
        report,
        path ? path : "",
        { side_of(old_name, old_data, old_size), side_of(new_name, new_data, new_size) },
    };
    return context_run(context, flags, add_pair, &addition);
}

struct ending {
    const struct report *report;
    size_t skipped;
};

static void finish(dxcy_context *context, const void *arguments)
{
    const struct ending *const ending = arguments;
    const size_t *const totals = ending->report->totals;
    report_finish(ending->report, style_of(context), ending->skipped, &context->result);
    if (totals[VERDICT_CHANGED] + totals[VERDICT_ADDED] + totals[VERDICT_REMOVED] > 0)
        context->status = DXCY_FOUND;
}

dxcy_status dxcy_report_finish(dxcy_context *context, const dxcy_report *report, size_t skipped,
                               unsigned flags)
{
    return context_run(context, flags, finish, &(struct ending){ &report->report, skipped });
}
