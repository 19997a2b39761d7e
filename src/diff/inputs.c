/* Decides what to compare each file as: its containers, what its YAML builds, text or bytes. */
#include "diff/steps.h"

#include "wrappers/input.h"

/* In a salvage, a mistake in the YAML is no error. It is a warning if `warns` is set. */
static void build(const struct diff_options *options, struct diff_input *input, bool warns)
{
    struct diagnostics *const diagnostics = options->decoding.diagnostics;
    const struct diagnostics before = *diagnostics;
    if (options->salvages)
        *diagnostics = (struct diagnostics){ before.arena, .option_names = before.option_names };
    const bool is_built = options->build(options->user, input);
    input->is_shader |= is_built;
    if (!options->salvages)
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

/* How to compare a file in which no container was found depends on the other. */
static void resolve(const struct diff_options *options, struct diff_input *input,
                    const struct diff_input *other)
{
    struct diagnostics *const diagnostics = options->decoding.diagnostics;
    struct input_file *const file = &input->file;
    const bool expects_shader = other->is_shader && other->file.kind != INPUT_C_SOURCE;
    diagnostics->file = input->name;
    if (file->bytes.size == 0) {
        /* Compared with a container, an empty file is one that was cut to nothing. */
        if (expects_shader)
            APPEND(diagnostics->arena, file->containers)->bytes = file->bytes;
        input->is_shader = expects_shader;
    } else if (input_is_text(file)) {
        if (input->is_shader || options->salvages || other->file.kind != INPUT_C_SOURCE)
            build(options, input, input->is_shader || expects_shader);
    } else {
        report(diagnostics, options->salvages ? SEVERITY_WARNING : SEVERITY_ERROR, NOWHERE, "%s%s",
               options->salvages ? "compared as bytes, because: " : "",
               describe_lack_of_containers(diagnostics, file));
    }
}

bool diff_load(const struct diff_options *options, struct diff_input inputs[SIDE_COUNT])
{
    const struct diagnostics *const diagnostics = options->decoding.diagnostics;
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        struct diff_input *const own = &inputs[side];
        if (own->name && options->open(options->user, own))
            own->is_shader = own->file.containers.count > 0 || input_is_document(&own->file);
    }
    if (diagnostics->errors > 0)
        return false;
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++)
        if (inputs[side].name && inputs[side].file.containers.count == 0)
            resolve(options, &inputs[side], &inputs[other_side(side)]);
    return diagnostics->errors == 0;
}
