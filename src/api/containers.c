/* From a file to the containers in it, and a call's work on each of them. */
#include "api/document.h"

#include "text/text.h"
#include "wrappers/describe.h"

bool document_open(dxcy_context *context, const struct input *input, struct input_file *file)
{
    struct diagnostics *const diagnostics = &context->diagnostics;
    const size_t errors = diagnostics->errors;
    const size_t number = context->settings.document;
    context_turn_to(context, input);
    *file = input_examine(&context->arena, input->bytes, context->flags & DXCY_SCAN);
    const size_t count = file->containers.count;
    if (file->kind == INPUT_CONTAINER || count == 0)
        return true;
    if (file->damage)
        report_warning(diagnostics, NOWHERE, "%s, and is passed over", file->damage);
    if (number > count) {
        report_error(diagnostics, NOWHERE, "there is no container %zu: the file holds %zu", number,
                     count);
    } else if (number > 0) {
        file->containers.items[0] = file->containers.items[number - 1];
        file->containers.count = 1;
    }
    return diagnostics->errors == errors;
}

bool document_has_containers(dxcy_context *context, const struct input_file *file)
{
    if (file->containers.count == 0)
        report_error(&context->diagnostics, NOWHERE, "%s",
                     describe_lack_of_containers(&context->diagnostics, file));
    return file->containers.count > 0;
}

bool document_has_one(dxcy_context *context, const struct input_file *file)
{
    const size_t count = file->containers.count;
    if (count > 1)
        report_error(&context->diagnostics, NOWHERE,
                     "the file holds %zu containers (%s; %s%s), but only one can be taken%s", count,
                     file->containers.items[0].origin, file->containers.items[1].origin,
                     count > 2 ? "; ..." : "",
                     advice(&context->diagnostics, "; choose with {dxcy_set_document}"));
    return document_has_containers(context, file) && count == 1;
}

/* The work on one container of a wrapper. Its own context frees its memory before the next. */
struct job {
    dxcy_context context;
    struct subject subject;
    container_work *work;
    const void *arguments;
};

static void run_job(dxcy_context *context, const void *arguments)
{
    const struct job *const job = arguments;
    context_turn_to(context, &job->subject.input);
    if (document_fits(context, job->subject.input.bytes))
        job->work(context, &job->subject, job->arguments);
}

static void free_job(void *job)
{
    arena_free(&((struct job *)job)->context.arena);
}

/* False if the job failed over something else than its container, such as lint's root signature. */
static bool adopt_diagnostics(dxcy_context *context, const struct job *job)
{
    const struct input *const input = &job->subject.input;
    bool is_own = true;
    for (size_t i = 0; i < job->context.diagnostics.list.count; i++) {
        const struct diagnostic *const item = &job->context.diagnostics.list.items[i];
        is_own = item->file && strcmp(item->file, input->name) == 0;
        if (!is_own)
            context->diagnostics.file =
                item->file ? arena_printf(&context->arena, "%s", item->file) : NULL;
        report(&context->diagnostics, item->severity, item->place, "%s%s%s",
               is_own ? job->subject.origin : "", is_own ? ": " : "", item->message);
        context_turn_to(context, input);
    }
    return is_own || job->context.status <= DXCY_FOUND;
}

static void adopt_result(dxcy_context *context, const dxcy_context *job)
{
    buffer_append(&context->result, buffer_span(&job->result));
    for (size_t i = 0; i < job->items.count; i++) {
        const struct item item = job->items.items[i];
        document_add_item(context, span_of(item.name), item.data, item.offset);
    }
}

static void run_jobs(dxcy_context *context, const struct input *input,
                     const struct input_file *file, struct job *job)
{
    bool has_result = false;
    arena_defer(&context->arena, free_job, job);
    for (size_t i = 0; i < file->containers.count; i++) {
        const struct found_container *const found = &file->containers.items[i];
        job->subject = (struct subject){
            .input = { input->name, found->bytes },
            .origin = found->origin,
            .label = arena_printf(&context->arena, "%s (%s)", input->name, found->origin),
            .is_one_of_several = file->containers.count > 1,
        };
        const dxcy_status status = context_run(&job->context, context->flags, run_job, job);
        if (status == DXCY_NO_MEMORY)
            arena_give_up(&context->arena);
        if (!adopt_diagnostics(context, job)) {
            context->status = status;
            return;
        }
        if (status <= DXCY_FOUND)
            adopt_result(context, &job->context);
        has_result |= status <= DXCY_FOUND;
        if (status != DXCY_OK)
            context->status = DXCY_FOUND;
    }
    free_job(job);
    /* The errors stay listed, but one bad container does not cost the result of the others. */
    if (has_result)
        context->diagnostics.errors = 0;
}

void for_each_container(dxcy_context *context, const struct input *input, enum takes takes,
                        container_work *work, const void *arguments)
{
    const bool salvages = takes != TAKES_YAML_TOO && (context->flags & DXCY_SALVAGE);
    struct input_file file = { .bytes = input->bytes };
    context_turn_to(context, input);
    if ((!salvages || (context->flags & DXCY_SCAN)) && !document_open(context, input, &file))
        return;
    if (file.containers.count == 0 && takes != TAKES_YAML_TOO && !salvages) {
        document_has_containers(context, &file);
    } else if (file.kind == INPUT_CONTAINER || file.containers.count == 0) {
        if ((takes == TAKES_YAML_TOO && input_is_text(&file)) ||
            document_fits(context, input->bytes))
            work(context, &(struct subject){ *input, .label = input->name }, arguments);
    } else if (takes != TAKES_ONE_CONTAINER || document_has_one(context, &file)) {
        struct job *const job = NEW(&context->arena, struct job);
        *job = (struct job){ .context.settings = context->settings,
                             .work = work,
                             .arguments = arguments };
        run_jobs(context, input, &file, job);
    }
}

const char *document_heading(dxcy_context *context, const struct subject *subject)
{
    const char *const source = context->flags & DXCY_NAME_INPUT ? subject->label : subject->origin;
    return source ? arena_printf(&context->arena, "From %s",
                                 text_safe(&context->arena, span_of(source)))
                  : NULL;
}

void document_add_item(dxcy_context *context, struct span name, struct span data, size_t offset)
{
    /* Copies, because the input may be the last result, which this call frees. */
    char *const text = NEW_ARRAY(&context->arena, char, name.size + 1);
    if (name.size > 0)
        memcpy(text, name.data, name.size);
    const struct item item = { text, arena_copy(&context->arena, data), offset };
    *APPEND(&context->arena, context->items) = item;
}
