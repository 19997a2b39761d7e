/* The shaders of dxcy_add_stage(), for the calls that take several at once. */
#include "api/root_signature.h"
#include "api/validation.h"
#include "text/number.h"
#include "text/text.h"

/* The arrays' names or containers' numbers that the caller chose, with commas between them. */
struct choices {
    LIST_OF(struct span) list;
    bool *is_met;
};

static struct choices choices_of(dxcy_context *context)
{
    const struct settings *const settings = &context->settings;
    const char *text = settings->chosen_container ? settings->chosen_container : "";
    if (!settings->chosen_container && settings->document > 0)
        text = arena_printf(&context->arena, "%zu", settings->document);
    struct choices choices = { .is_met = NULL };
    for (struct span rest = span_of(text); rest.size > 0;) {
        const struct span choice = span_slice(rest, 0, span_find(rest, 0, ','));
        *APPEND(&context->arena, choices.list) = choice;
        rest = span_from(rest, choice.size + 1);
    }
    choices.is_met = NEW_ARRAY(&context->arena, bool, choices.list.count);
    return choices;
}

/* A file with one container is taken whatever was chosen. */
static bool is_chosen(struct choices *choices, const struct input_file *file, size_t index)
{
    bool is_taken = choices->list.count == 0 || file->containers.count == 1;
    for (size_t i = 0; i < choices->list.count; i++) {
        uint64_t number = 0;
        const bool matches =
            parse_digits(choices->list.items[i], 10, &number) == NUMBER_OK
                ? number == index + 1
                : span_equal(choices->list.items[i], file->containers.items[index].name);
        choices->is_met[i] |= matches;
        is_taken |= matches;
    }
    return is_taken;
}

/* A container, or else a whole file: a listing, or YAML with a stage in each document. */
static bool add_subject(dxcy_context *context, const struct subject *subject,
                        struct pipeline *pipeline)
{
    struct arena *const arena = &context->arena;
    const char *const file = subject->input.name;
    struct built_containers built = { .list = { NULL } };
    bool is_module = false;
    if (!load_subject(context, subject, &built, &is_module))
        return false;
    for (size_t i = 0; i < built.list.count; i++) {
        const struct loaded *const loaded = &built.list.items[i];
        const char *const origin =
            built.list.count > 1 ? arena_printf(arena, "document %zu", i + 1) : subject->origin;
        struct pipeline_stage *const stage = APPEND(arena, pipeline->stages);
        stage->verdict = (struct verdict){ file, origin, .findings.source = loaded->source,
                                           .bindings = UNCHECKED };
        stage->verdict.hash = is_module ? STATE_NO_CONTAINER : STATE_NOT_READ;
        stage->subject = (struct lint_subject){ &loaded->container, loaded->bytes };
        stage->label =
            text_safe(arena, span_of(origin ? arena_printf(arena, "%s (%s)", file, origin) : file));
        stage->is_shader = runtime_view_of(arena, &loaded->container, &stage->view);
    }
    return true;
}

static bool add_file(dxcy_context *context, const struct input *input, struct choices *choices,
                     struct pipeline *pipeline)
{
    struct input_file file;
    if (!document_open_whole(context, input, &file))
        return false;
    if (file.containers.count == 0)
        return add_subject(context, &(struct subject){ .input = *input }, pipeline);
    const size_t earlier = pipeline->stages.count;
    for (size_t i = 0; i < file.containers.count; i++) {
        const struct found_container *const found = &file.containers.items[i];
        const struct subject subject = { { input->name, found->bytes },
                                         found->origin,
                                         .is_bare_module = file.kind == INPUT_BITCODE ||
                                                           file.kind == INPUT_PROGRAM };
        if (is_chosen(choices, &file, i) &&
            !(document_fits(context, found->bytes) && add_subject(context, &subject, pipeline)))
            return false;
    }
    if (pipeline->stages.count == earlier)
        report_error(&context->diagnostics, NOWHERE,
                     "the file holds %zu containers (%s; ...), and none of them was chosen",
                     file.containers.count, file.containers.items[0].origin);
    return pipeline->stages.count > earlier;
}

bool stages_load(dxcy_context *context, struct pipeline *pipeline)
{
    const struct settings *const settings = &context->settings;
    struct choices choices = choices_of(context);
    *pipeline = (struct pipeline){ .arena = &context->arena };
    if (settings->stages.count == 0) {
        context_misuse(context, "no shaders were given%s",
                       advice(&context->diagnostics, "; add them with {dxcy_add_stage}"));
        return false;
    }
    for (size_t i = 0; i < settings->stages.count; i++)
        if (!add_file(context, &settings->stages.items[i], &choices, pipeline))
            return false;
    for (size_t i = 0; settings->chosen_container && i < choices.list.count; i++)
        if (!choices.is_met[i])
            report_error(&context->diagnostics, NOWHERE,
                         "'%s' was chosen, but no file has an array of that name or a container of "
                         "that number",
                         text_excerpt(&context->arena, choices.list.items[i]));
    return context->diagnostics.errors == 0;
}
