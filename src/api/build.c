#include "api/build.h"

#include "api/validation.h"
#include "derive/from_code/from_code.h"
#include "derive/from_module.h"
#include "obj2yaml/obj2yaml.h"
#include "text/spelling.h"
#include "text/text.h"

/* Errors about keys and syntax only mislead if the file is of another kind altogether. */
static void explain_failure(dxcy_context *context, const struct input *input,
                            struct diagnostics before)
{
    const struct input_file file = input_examine(&context->arena, input->bytes, false);
    const char *const verdict = describe_lack_of_yaml(&context->diagnostics, &file);
    if (!verdict)
        return;
    context->diagnostics.errors = before.errors;
    context->diagnostics.warnings = before.warnings;
    context->diagnostics.list.count = before.list.count;
    report_error(&context->diagnostics, NOWHERE, "%s", verdict);
}

/* A YAML file as UTF-8, with the context's macros expanded. False after an error. */
static bool document_expand(dxcy_context *context, const struct input *input, struct source *source)
{
    context_turn_to(context, input);
    if (dxcy_is_container(input->bytes.data, input->bytes.size)) {
        explain_failure(context, input, context->diagnostics);
        return false;
    }
    struct span text = { NULL, 0 };
    return text_from_file(&context->diagnostics, input->bytes, &text) &&
           macros_expand(&context->diagnostics, text, &context->settings.macros, source);
}

static bool read_model(dxcy_context *context, const struct input *input,
                       const struct document *document, struct container *model)
{
    struct diagnostics *const diagnostics = &context->diagnostics;
    const struct diagnostics before = *diagnostics;
    if (document->tag.size > 0 && !spelled_like(document->tag, DOCUMENT_TAG)) {
        report_error(diagnostics, document->root->place,
                     "the document is tagged '%s'; only '" DOCUMENT_TAG "' describes a container",
                     text_excerpt(&context->arena, document->tag));
        return false;
    }
    const bool is_llvms = llvm_could_read(document);
    struct mapper mapper = { .arena = &context->arena,
                             .diagnostics = diagnostics,
                             .drops_flags = is_llvms };
    *model = (struct container){ .is_raw = false };
    record_read(&mapper, &container_record, document->root, model);
    if (is_llvms)
        llvm_adjust_model(model);
    if (diagnostics->errors > before.errors && !node_get(document->root, "Parts"))
        explain_failure(context, input, before);
    return diagnostics->errors == before.errors;
}

/* Encodes a model that is complete. `loaded` has its `source`, and is otherwise zero. */
static bool encode_model(dxcy_context *context, struct container *model, enum purpose purpose,
                         struct loaded *loaded)
{
    struct file_context *const file_context = document_file_context(context);
    if (context->settings.max_size > 0 && context->settings.max_size < file_context->room)
        file_context->room = context->settings.max_size;
    struct buffer bytes = { .arena = &context->arena };
    if (!container_encode(file_context, model, &bytes))
        return false;
    loaded->bytes = buffer_span(&bytes);
    if (purpose == TO_WRITE && (!model->validates || (context->flags & DXCY_NO_VALIDATE)))
        return true;
    document_salvage(context, loaded->bytes, &loaded->container);
    container_recall(&loaded->container, model);
    return purpose == TO_EXAMINE ||
           validation_passes(context, loaded,
                             context->flags & DXCY_IR ? VALIDATE_AS_LINT : VALIDATE_FOR_KEY);
}

/* Builds the document that was chosen, or else the first or, with `takes_all`, each in order. */
static bool load_documents(dxcy_context *context, const struct input *input, enum purpose purpose,
                           bool takes_all, struct built_containers *built)
{
    struct diagnostics *const diagnostics = &context->diagnostics;
    const struct diagnostics before = *diagnostics;
    const size_t chosen = context->settings.document;
    struct source source;
    struct documents documents = { { NULL } };
    bool is_sound = document_expand(context, input, &source);
    if (is_sound && takes_all && chosen == 0)
        is_sound = yaml_read_all(diagnostics, &source, &documents);
    else if (is_sound)
        is_sound = yaml_read(diagnostics, &source, chosen > 0 ? chosen : 1,
                             APPEND(&context->arena, documents.list));
    if (!is_sound)
        explain_failure(context, input, before);
    else if (!takes_all && chosen == 0 && documents.list.items[0].next.line != 0)
        report_warning(diagnostics, documents.list.items[0].next,
                       "another document starts here, and only the first is used%s",
                       advice(diagnostics, "; choose with {dxcy_set_document}"));
    for (size_t i = 0; is_sound && i < documents.list.count; i++) {
        struct container model;
        struct loaded *const loaded = APPEND(&context->arena, built->list);
        loaded->source = documents.list.items[i].root;
        is_sound = read_model(context, input, &documents.list.items[i], &model) &&
                   from_code_fill(diagnostics, &model) &&
                   encode_model(context, &model, purpose, loaded);
    }
    return is_sound && diagnostics->errors == before.errors;
}

bool document_load_all(dxcy_context *context, const struct input *input,
                       struct built_containers *built)
{
    return load_documents(context, input, TO_EXAMINE, true, built);
}

bool document_load(dxcy_context *context, const struct input *input, struct loaded *loaded)
{
    struct input_file file;
    if (!document_open(context, input, &file) ||
        (file.containers.count > 0 && !document_has_one(context, &file)))
        return false;
    if (file.containers.count == 0) {
        /* A list whose one place is `loaded`. */
        struct built_containers built = { { loaded, .capacity = 1 } };
        return load_documents(context, input, TO_EXAMINE, false, &built);
    }
    *loaded = (struct loaded){ .bytes = file.containers.items[0].bytes };
    if (!document_fits(context, loaded->bytes))
        return false;
    document_salvage(context, loaded->bytes, &loaded->container);
    return true;
}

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

bool build_from_module(dxcy_context *context, const struct input *input, enum purpose purpose,
                       struct loaded *loaded)
{
    struct diagnostics *const diagnostics = &context->diagnostics;
    struct input_file file;
    if (!document_open(context, input, &file))
        return false;
    const char *const problem = wrong_kind(diagnostics, &file);
    if (problem) {
        report_error(diagnostics, NOWHERE, "%s", problem);
        return false;
    }
    struct container model;
    *loaded = (struct loaded){ .source = NULL };
    return container_from_module(diagnostics, file.bitcode, file.text, &model, &loaded->source) &&
           encode_model(context, &model, purpose, loaded);
}

static bool build_to_write(dxcy_context *context, const struct input *input, bool takes_all,
                           struct built_containers *built)
{
    if (!(context->flags & DXCY_IR))
        return load_documents(context, input, TO_WRITE, takes_all, built);
    if (context->settings.macros.list.count == 0 && context->settings.document <= 1 &&
        !(context->flags & DXCY_EXPAND_ONLY))
        return build_from_module(context, input, TO_WRITE, APPEND(&context->arena, built->list));
    context_misuse(context, "a DXIL listing has no macros and is one document%s",
                   advice(&context->diagnostics,
                          ", so {DXCY_IR} cannot go with {dxcy_define_macro}, "
                          "{DXCY_EXPAND_ONLY} or {dxcy_set_document}"));
    return false;
}

bool build_all(dxcy_context *context, const struct input *input, struct built_containers *built)
{
    return build_to_write(context, input, true, built);
}

static void build(dxcy_context *context, const void *input)
{
    struct source source;
    struct built_containers built = { { NULL } };
    if ((context->flags & DXCY_EXPAND_ONLY) && !(context->flags & DXCY_IR)) {
        if (document_expand(context, input, &source))
            buffer_append(&context->result, source.text);
    } else if (context->settings.wrapper.name) {
        build_into_wrapper(context, input);
    } else if (build_to_write(context, input, false, &built) && built.list.count > 0) {
        const struct span bytes = built.list.items[0].bytes;
        if (context->settings.c_array)
            c_array_write(&context->diagnostics, context->settings.c_array,
                          context->flags & DXCY_C_WORDS ? sizeof(uint32_t) : 1, bytes,
                          &context->result);
        else
            buffer_append(&context->result, bytes);
    }
}

dxcy_status dxcy_build(dxcy_context *context, const char *name, const void *data, size_t size,
                       unsigned flags)
{
    const struct input input = input_of(name, data, size);
    return context_run(context, flags, build, &input);
}
