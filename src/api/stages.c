/* The shaders of dxcy_add_stage(), for the calls that take several at once. */
#include "api/root_signature.h"
#include "api/validation.h"
#include "text/number.h"
#include "text/text.h"

/* An array's name or a container's number. The caller may give several, with commas. */
struct pick {
    struct span text;
    bool is_met;
};

typedef LIST_OF(struct pick) pick_list;

/* A file with one container is taken whatever was chosen. */
static bool is_chosen(pick_list picks, const struct input_file *file, size_t index)
{
    bool is_taken = picks.count == 0 || file->containers.count == 1;
    for (size_t i = 0; i < picks.count; i++) {
        uint64_t number = 0;
        const bool matches =
            parse_digits(picks.items[i].text, 10, &number) == NUMBER_OK
                ? number == index + 1
                : span_equal(picks.items[i].text, file->containers.items[index].name);
        picks.items[i].is_met |= matches;
        is_taken |= matches;
    }
    return is_taken;
}

static bool add_file(dxcy_context *context, const struct input *input, pick_list picks,
                     struct pipeline *pipeline)
{
    struct input_file file;
    if (!document_open_whole(context, input, &file))
        return false;
    if (file.containers.count == 0)
        return load_stages(context, &(struct subject){ .input = *input }, pipeline);
    const size_t earlier = pipeline->stages.count;
    for (size_t i = 0; i < file.containers.count; i++) {
        const struct found_container *const found = &file.containers.items[i];
        const struct subject subject = { { input->name, found->bytes },
                                         found->origin,
                                         .is_bare_module = file.kind == INPUT_BITCODE ||
                                                           file.kind == INPUT_PROGRAM };
        if (is_chosen(picks, &file, i) &&
            !(document_fits(context, found->bytes) && load_stages(context, &subject, pipeline)))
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
    struct arena *const arena = &context->arena;
    const struct settings *const settings = &context->settings;
    const char *chosen =
        settings->document > 0 ? arena_printf(arena, "%zu", settings->document) : "";
    chosen = settings->chosen_container ? settings->chosen_container : chosen;
    pick_list picks = { NULL };
    for (struct span rest = span_of(chosen); rest.size > 0;
         rest = span_from(rest, span_find(rest, 0, ',') + 1))
        APPEND(arena, picks)->text = span_slice(rest, 0, span_find(rest, 0, ','));

    *pipeline = (struct pipeline){ .arena = arena };
    pipeline->how_to_choose =
        advice(&context->diagnostics,
               "; name the stages with {dxcy_choose_container}, with commas between them");
    if (settings->stages.list.count == 0)
        context_misuse(context, "no shaders were given%s",
                       advice(&context->diagnostics, "; add them with {dxcy_add_stage}"));
    for (size_t i = 0; i < settings->stages.list.count; i++) {
        const struct named_bytes *const file = &settings->stages.list.items[i];
        if (!add_file(context, &(struct input){ file->name, file->bytes }, picks, pipeline))
            return false;
    }
    for (size_t i = 0; settings->chosen_container && i < picks.count; i++)
        if (!picks.items[i].is_met)
            report_error(&context->diagnostics, NOWHERE,
                         "'%s' was chosen, but no file has an array of that name or a container of "
                         "that number",
                         text_excerpt(arena, picks.items[i].text));
    for (size_t i = 0; i < pipeline->stages.count; i++) {
        struct pipeline_stage *const stage = &pipeline->stages.items[i];
        const char *const file = stage->verdict.file;
        const char *const origin = stage->verdict.origin;
        stage->label =
            text_safe(arena, span_of(origin ? arena_printf(arena, "%s (%s)", file, origin) : file));
        stage->is_shader = runtime_view_of(arena, stage->subject.container, &stage->view);
    }
    return pipeline->stages.count > 0 && context->diagnostics.errors == 0;
}
