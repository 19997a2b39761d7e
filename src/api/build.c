#include "api/build.h"

#include "derive/from_module.h"
#include "wrappers/input.h"

/* NULL if the file may be a listing or bitcode. */
static const char *wrong_kind(const struct diagnostics *diagnostics, const struct input_file *file)
{
    if (file->kind == INPUT_YAML)
        return advice(diagnostics, "this is YAML, not a DXIL listing; build it without {DXCY_IR}");
    if (file->kind == INPUT_EMPTY)
        return "the file is empty; it should be a DXIL listing or bitcode";
    if (file->kind == INPUT_OTHER_BINARY)
        return "this is neither text nor LLVM bitcode, which starts with the bytes 42 43 C0 DE";
    if (file->kind == INPUT_FXC_LISTING)
        return describe_lack_of_yaml(diagnostics, file);
    if (file->bitcode.size == 0 && !input_is_text(file))
        return "this is, or holds, a whole container and not a bare DXIL module; dxc2yaml prints "
               "its listing";
    return NULL;
}

static bool check_settings(dxcy_context *context)
{
    const bool is_for_yaml = context->settings.macros.count > 0 || context->settings.document > 1 ||
                             (context->flags & DXCY_EXPAND_ONLY);
    if (is_for_yaml)
        context_misuse(context, "a DXIL listing has no macros and is one document%s",
                       advice(&context->diagnostics,
                              ", so {DXCY_IR} cannot go with {dxcy_define_macro}, "
                              "{DXCY_EXPAND_ONLY} or {dxcy_set_document}"));
    return !is_for_yaml;
}

bool build_from_module(dxcy_context *context, const struct input *input, enum purpose purpose,
                       struct loaded *loaded)
{
    struct diagnostics *const diagnostics = &context->diagnostics;
    struct input_file file;
    if ((purpose == TO_WRITE && !check_settings(context)) || !document_open(context, input, &file))
        return false;
    const char *const problem = wrong_kind(diagnostics, &file);
    if (problem) {
        report_error(diagnostics, NOWHERE, "%s", problem);
        return false;
    }
    struct container model;
    *loaded = (struct loaded){ .source = NULL };
    if (!container_from_module(diagnostics, file.bitcode, file.text, &model, &loaded->source) ||
        !document_encode(context, document_file_context(context), &model, purpose, loaded))
        return false;
    const size_t limit = context->settings.max_size;
    const bool fits = limit == 0 || loaded->bytes.size <= limit;
    if (!fits)
        report_error(diagnostics, NOWHERE, "the container would be %zu bytes, but the limit is %zu",
                     loaded->bytes.size, limit);
    return fits;
}

bool build_all(dxcy_context *context, const struct input *input, struct built_containers *built)
{
    return context->flags & DXCY_IR
               ? build_from_module(context, input, TO_WRITE, APPEND(&context->arena, built->list))
               : document_load_each(context, input, TO_WRITE, built);
}

static void build_one(dxcy_context *context, const struct input *input)
{
    struct loaded loaded;
    const bool is_built = context->flags & DXCY_IR
                              ? build_from_module(context, input, TO_WRITE, &loaded)
                              : document_load_first(context, input, TO_WRITE, &loaded);
    if (is_built && context->settings.c_array)
        c_array_write(&context->diagnostics, context->settings.c_array,
                      context->flags & DXCY_C_WORDS ? sizeof(uint32_t) : 1, loaded.bytes,
                      &context->result);
    else if (is_built)
        buffer_append(&context->result, loaded.bytes);
}

static void build(dxcy_context *context, const void *input)
{
    struct source source;
    if ((context->flags & DXCY_EXPAND_ONLY) && !(context->flags & DXCY_IR)) {
        if (document_expand(context, input, &source))
            buffer_append(&context->result, source.text);
    } else if (context->settings.wrapper.name) {
        build_into_wrapper(context, input);
    } else {
        build_one(context, input);
    }
}

dxcy_status dxcy_build(dxcy_context *context, const char *name, const void *data, size_t size,
                       unsigned flags)
{
    const struct input input = input_of(name, data, size);
    return context_run(context, flags, build, &input);
}
