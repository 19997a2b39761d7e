#include "api/root_signature.h"

#include "api/document.h"
#include "lint/rootsig/rules.h"
#include "rootsig/hlsl/hlsl.h"
#include "rootsig/metadata/metadata.h"
#include "text/text.h"

/* Text is read as the form that the caller gave, if any. A binary file can only be a container. */
static dxcy_form form_of(const dxcy_context *context, const struct input_file *file,
                         dxcy_form given)
{
    const bool is_source = file->kind == INPUT_C_SOURCE;
    if (!input_is_text(file) && !is_source)
        return DXCY_FORM_CONTAINER;
    if (given != DXCY_FORM_ANY)
        return given;
    /* A header may define a root signature's macro beside its compiled shaders. */
    if (is_source && !context->settings.signature_macro)
        return DXCY_FORM_CONTAINER;
    if (file->kind == INPUT_YAML)
        return DXCY_FORM_YAML;
    return file->kind == INPUT_IR ? DXCY_FORM_METADATA : DXCY_FORM_HLSL;
}

/* Read directly, so that a message gives offsets in the user's file. */
static bool load_bare_part(dxcy_context *context, struct span bytes, struct root_signature *model)
{
    struct cursor cursor = cursor_over(&context->arena, bytes);
    root_signature_decode(&cursor, model);
    if (!cursor_ok(&cursor))
        report_error(&context->diagnostics, NOWHERE, "RTS0 data, at offset 0x%zx: %s",
                     cursor.problem_at, cursor.problem);
    return cursor_ok(&cursor);
}

static bool load_container(dxcy_context *context, const struct input *input,
                           const struct input_file *file, dxcy_form form,
                           struct loaded_root_signature *signature)
{
    struct loaded loaded = { 0 };
    if (file->kind == INPUT_ROOT_SIGNATURE)
        return load_bare_part(context, input->bytes, &signature->model);
    if ((form == DXCY_FORM_CONTAINER && !document_has_one(context, file)) ||
        !document_load(context, input, &loaded) ||
        !signature_take_out(&context->diagnostics, &loaded.container,
                            context->settings.signature_macro, &loaded.source, &signature->model))
        return false;
    if (loaded.source) {
        const struct node *const body = node_get(loaded.source, "RootSignature");
        signature->source = body ? body : loaded.source;
        root_signature_locate(&context->arena, &signature->model, loaded.source);
    }
    return true;
}

static enum read_result read_include(void *state, const char *path, struct span *bytes)
{
    const struct settings *const settings = state;
    const void *data = NULL;
    const dxcy_read_result result =
        settings->include_reader(settings->include_reader_user, path, &data, &bytes->size);
    bytes->data = data;
    if (result == DXCY_READ_OK)
        return READ_OK;
    return result == DXCY_READ_ABSENT ? READ_ABSENT : READ_FAILED;
}

static bool load_hlsl(dxcy_context *context, struct span text, struct root_signature *model)
{
    struct settings *const settings = &context->settings;
    context->includes = (struct includes){ settings->include_reader ? read_include : NULL, settings,
                                           settings->include_folders };
    const struct hlsl_options options = {
        .compiler = context->flags & DXCY_CLANG_DEFAULTS ? COMPILER_CLANG : COMPILER_DXC,
        .macro = settings->signature_macro,
        .function = settings->signature_function,
        .predefined = settings->macros,
        .undefined = settings->undefined_macros,
        .includes = &context->includes,
    };
    model->version = settings->signature_version ? settings->signature_version : ROOT_SIGNATURE_1_1;
    return hlsl_read(&context->diagnostics, located_file(&context->arena, text), &options, model);
}

bool root_signature_load(dxcy_context *context, const struct input *input, dxcy_form form,
                         struct loaded_root_signature *loaded)
{
    struct diagnostics *const diagnostics = &context->diagnostics;
    struct input_file file;
    if (!document_open(context, input, &file))
        return false;
    const dxcy_form found = form_of(context, &file, form);
    *loaded = (struct loaded_root_signature){ .source = NULL };
    if (found == DXCY_FORM_CONTAINER || found == DXCY_FORM_YAML)
        return load_container(context, input, &file, found, loaded);

    struct span text = { 0 };
    if (!text_from_file(diagnostics, input->bytes, &text))
        return false;
    /* Empty input usually means that an earlier command of a pipeline failed. */
    if (form == DXCY_FORM_ANY && file.kind == INPUT_EMPTY) {
        report_error(diagnostics, NOWHERE,
                     "the input is empty; for an empty root signature, write RootFlags(0)");
        return false;
    }
    if (found == DXCY_FORM_HLSL)
        return load_hlsl(context, text, &loaded->model);
    if (context->settings.signature_function)
        loaded->function = span_of(context->settings.signature_function);
    return metadata_read(diagnostics, text, &loaded->function, &loaded->model);
}
