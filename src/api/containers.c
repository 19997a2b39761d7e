/* From a file to the containers in it, and a call's work on each of them. */
#include "api/document.h"

#include "api/build.h"
#include "text/text.h"

static struct input_file examine(dxcy_context *context, const struct input *input, bool scans)
{
    context_turn_to(context, input);
    const struct input_file file = input_examine(&context->arena, input->bytes, scans);
    if (file.damage && file.containers.count > 0)
        report_warning(&context->diagnostics, NOWHERE, "%s, and is passed over", file.damage);
    return file;
}

/* Leaves only the container that `which` names, unless that is NULL. False after an error. */
static bool narrow(dxcy_context *context, const char *which, struct input_file *file)
{
    if (!which || file->containers.count == 0)
        return true;
    const size_t index = input_choose(&context->diagnostics, file, which);
    if (index == file->containers.count)
        return false;
    file->containers.items += index;
    file->containers.count = 1;
    file->containers.capacity = 0;
    return true;
}

/* A document's number also chooses among the containers of a wrapper. */
static const char *choice_in(dxcy_context *context, const struct input_file *file)
{
    const struct settings *const settings = &context->settings;
    if (settings->chosen_container || settings->document == 0 || file->kind == INPUT_CONTAINER)
        return settings->chosen_container;
    return arena_printf(&context->arena, "%zu", settings->document);
}

/* Reports the containers that C source does not give in full. False if that was an error. */
static bool are_readable(dxcy_context *context, const struct found_container *found, size_t count)
{
    const size_t errors = context->diagnostics.errors;
    for (size_t i = 0; i < count; i++)
        if (found[i].problem)
            report(&context->diagnostics,
                   context->flags & DXCY_SALVAGE ? SEVERITY_WARNING : SEVERITY_ERROR,
                   found[i].problem_place, "%s: %s", found[i].origin, found[i].problem);
    return context->diagnostics.errors == errors;
}

bool document_open_whole(dxcy_context *context, const struct input *input, struct input_file *file)
{
    const size_t errors = context->diagnostics.errors;
    *file = examine(context, input, context->flags & DXCY_SCAN);
    are_readable(context, file->containers.items, file->containers.count);
    return context->diagnostics.errors == errors;
}

bool document_open(dxcy_context *context, const struct input *input, struct input_file *file)
{
    const size_t errors = context->diagnostics.errors;
    *file = examine(context, input, context->flags & DXCY_SCAN);
    /* A call's other input may be the wrapper, as when a diff compares an array with a file. */
    if (file->kind != INPUT_CONTAINER && narrow(context, choice_in(context, file), file))
        are_readable(context, file->containers.items, file->containers.count);
    return context->diagnostics.errors == errors;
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
    if (file->containers.count > 1)
        report_error(&context->diagnostics, NOWHERE,
                     "the file holds %s, but only one can be taken%s",
                     input_inventory(&context->arena, file),
                     advice(&context->diagnostics, "; choose with {dxcy_choose_container}"));
    return document_has_containers(context, file) && file->containers.count == 1;
}

/* The work on one container of a wrapper. Its own context frees its memory before the next. */
struct job {
    dxcy_context context;
    struct subject subject;
    container_work *work;
    const void *arguments;
    /* Each result becomes its container's `replacement`, and the call's own result gets none. */
    bool replaces;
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

static void adopt_result(dxcy_context *context, const struct job *job,
                         struct found_container *found)
{
    const struct span result = buffer_span(&job->context.result);
    if (job->replaces)
        found->replacement = arena_copy(&context->arena, result);
    else
        buffer_append(&context->result, result);
    for (size_t i = 0; i < job->context.items.count; i++) {
        const struct item item = job->context.items.items[i];
        document_add_item(context, span_of(item.name), item.data, item.offset);
    }
}

/* Returns how many of the file's containers gave a result. */
static size_t run_jobs(dxcy_context *context, const struct input *input,
                       const struct input_file *file, struct job plan)
{
    struct job *const job = NEW(&context->arena, struct job);
    size_t done = 0;
    *job = plan;
    job->context.settings = context->settings;
    /* The choice has been made, and is not about the container's own bytes. */
    job->context.settings.chosen_container = NULL;
    arena_defer(&context->arena, free_job, job);
    for (size_t i = 0; i < file->containers.count; i++) {
        struct found_container *const found = &file->containers.items[i];
        if (!are_readable(context, found, 1)) {
            context->status = DXCY_FOUND;
            continue;
        }
        job->subject = (struct subject){
            .input = { input->name, found->bytes },
            .origin = found->origin,
            .label = arena_printf(&context->arena, "%s (%s)", input->name, found->origin),
            .is_one_of_several = file->containers.count > 1,
            .is_bare_module = file->bitcode.size > 0,
        };
        const dxcy_status status =
            context_run(&job->context, context->flags & ~(unsigned)DXCY_SCAN, run_job, job);
        if (status == DXCY_NO_MEMORY)
            arena_give_up(&context->arena);
        if (!adopt_diagnostics(context, job)) {
            context->status = status;
            return 0;
        }
        if (status <= DXCY_FOUND)
            adopt_result(context, job, found);
        done += status <= DXCY_FOUND;
        if (status != DXCY_OK)
            context->status = DXCY_FOUND;
    }
    free_job(job);
    return done;
}

void for_each_container(dxcy_context *context, const struct input *input, enum takes takes,
                        container_work *work, const void *arguments)
{
    const bool salvages = takes != TAKES_YAML_TOO && (context->flags & DXCY_SALVAGE);
    const bool scans = context->flags & DXCY_SCAN;
    const size_t errors = context->diagnostics.errors;
    context_turn_to(context, input);
    struct input_file file = !salvages || scans || context->settings.chosen_container
                                 ? examine(context, input, scans)
                                 : (struct input_file){ 0 };
    if (!narrow(context, choice_in(context, &file), &file) || context->diagnostics.errors > errors)
        return;
    if (takes == TAKES_YAML_TOO && !choice_in(context, &file))
        input_add_effects(&context->arena, &file);
    if (file.containers.count == 0 && takes != TAKES_YAML_TOO && !salvages) {
        document_has_containers(context, &file);
    } else if (file.kind == INPUT_CONTAINER || file.containers.count == 0) {
        if ((takes == TAKES_YAML_TOO && input_is_text(&file)) ||
            document_fits(context, input->bytes))
            work(context, &(struct subject){ *input, .label = input->name }, arguments);
    } else if (takes != TAKES_ONE_CONTAINER || document_has_one(context, &file)) {
        /* The errors stay listed, but one bad container does not cost the result of the others. */
        if (run_jobs(context, input, &file, (struct job){ .work = work, .arguments = arguments }))
            context->diagnostics.errors = 0;
    }
}

/* Leaves in `chosen`, a copy of the file, the containers to be replaced. False after an error. */
static bool start_rewrite(dxcy_context *context, const char *which, struct input_file *chosen)
{
    for (size_t i = 0; i < chosen->containers.count; i++)
        chosen->containers.items[i].replacement = chosen->containers.items[i].bytes;
    return document_has_containers(context, chosen) &&
           wrapper_is_writable(&context->diagnostics, chosen) && narrow(context, which, chosen) &&
           are_readable(context, chosen->containers.items, chosen->containers.count) &&
           context->diagnostics.errors == 0;
}

void rewrite_each_container(dxcy_context *context, const struct input *input, container_work *work,
                            const void *arguments)
{
    struct input_file file = examine(context, input, context->flags & DXCY_SCAN);
    struct input_file chosen = file;
    const struct job plan = { .work = work, .arguments = arguments, .replaces = true };
    if (!start_rewrite(context, choice_in(context, &file), &chosen))
        return;
    if (file.kind == INPUT_CONTAINER) {
        if (document_fits(context, input->bytes))
            work(context, &(struct subject){ *input, .label = input->name }, arguments);
    } else if (run_jobs(context, input, &chosen, plan) == chosen.containers.count) {
        wrapper_rewrite(&context->diagnostics, &file, &context->result);
    }
}

void build_into_wrapper(dxcy_context *context, const struct input *input)
{
    const struct input *const wrapper = &context->settings.wrapper;
    const bool scans = context->flags & DXCY_SCAN;
    struct built_containers built = { 0 };
    if (context->settings.c_array) {
        context_misuse(context, "a new array is not written into a wrapper%s",
                       advice(&context->diagnostics,
                              ", so {dxcy_set_c_array} cannot go with {dxcy_set_wrapper}"));
        return;
    }
    context->flags &= ~(unsigned)(DXCY_SCAN | DXCY_SALVAGE);
    if (!build_all(context, input, &built))
        return;
    /* The containers must be those that a dump gave. For a binary file, that took a scan. */
    struct input_file file = examine(context, wrapper, scans);
    if (!scans && file.kind != INPUT_C_SOURCE)
        file = examine(context, wrapper, true);
    struct input_file chosen = file;
    if (!start_rewrite(context, context->settings.chosen_container, &chosen))
        return;
    const size_t count = chosen.containers.count;
    if (built.list.count != count) {
        report_error(&context->diagnostics, NOWHERE,
                     "%zu container%s to be replaced, but %s gives %zu%s", count,
                     count == 1 ? " is" : "s are", text_safe(&context->arena, span_of(input->name)),
                     built.list.count,
                     advice(&context->diagnostics,
                            count > 1 ? "; {dxcy_choose_container} picks one container"
                                      : "; {dxcy_set_document} picks one document"));
        return;
    }
    for (size_t i = 0; i < count; i++)
        chosen.containers.items[i].replacement = built.list.items[i].bytes;
    wrapper_rewrite(&context->diagnostics, &file, &context->result);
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
