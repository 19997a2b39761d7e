#include "api/root_signature.h"

#include "api/document.h"
#include "parts/rdat/runtime_data.h"
#include "rootsig/hlsl/hlsl.h"
#include "rootsig/metadata/metadata.h"
#include "rootsig/model.h"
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

/* `holder` is the YAML map that has the RootSignature key, or NULL. */
static void take_model(dxcy_context *context, const struct root_signature *model,
                       const struct node *holder, struct loaded_root_signature *signature)
{
    signature->model = *model;
    if (!holder)
        return;
    const struct node *const body = node_get(holder, "RootSignature");
    signature->source = body ? body : holder;
    root_signature_locate(&context->arena, &signature->model, holder);
}

/* The one that the caller names; else the only global one; else the only one. SIZE_MAX after an
 * error. */
static size_t pick_subobject(dxcy_context *context, const struct runtime_data *library)
{
    enum {
        MOST_LISTED = 8
    };
    const char *const wanted = context->settings.signature_macro;
    struct buffer names = { .arena = &context->arena };
    size_t count = 0;
    size_t globals = 0;
    size_t picked = SIZE_MAX;
    for (size_t i = 0; i < library->subobjects.count; i++) {
        const struct subobject *const subobject = &library->subobjects.items[i];
        const bool is_global = subobject->kind == SUBOBJECT_GLOBAL_ROOT_SIGNATURE;
        if (!is_global && subobject->kind != SUBOBJECT_LOCAL_ROOT_SIGNATURE)
            continue;
        if (wanted && span_is(subobject->name, wanted))
            return i;
        picked = is_global || globals == 0 ? i : picked;
        globals += is_global;
        if (++count <= MOST_LISTED)
            buffer_printf(&names, "%s%s", count > 1 ? ", " : "",
                          text_excerpt(&context->arena, subobject->name));
    }
    if (!wanted && (globals == 1 || count == 1))
        return picked;

    struct diagnostics *const diagnostics = &context->diagnostics;
    buffer_text(&names, count > MOST_LISTED ? ", ..." : "");
    if (count == 0)
        report_error(diagnostics, NOWHERE,
                     "there is no root signature: no part is named RTS0, and none of the library's "
                     "subobjects is one");
    else if (wanted)
        report_error(diagnostics, NOWHERE,
                     "the library has no root signature named '%s'; it has %s",
                     text_excerpt(&context->arena, span_of(wanted)), buffer_string(&names));
    else
        report_error(diagnostics, NOWHERE, "the library has several root signatures%s: %s",
                     advice(diagnostics, ", so name one with {dxcy_set_signature_macro}"),
                     buffer_string(&names));
    return SIZE_MAX;
}

static bool take_from_library(dxcy_context *context, const struct runtime_data *library,
                              const struct node *part, struct loaded_root_signature *signature)
{
    const size_t index = pick_subobject(context, library);
    if (index == SIZE_MAX)
        return false;
    const struct subobject *const subobject = &library->subobjects.items[index];
    const struct node *const source = document_item(
        part ? node_get(part, runtime_data_part.body.key) : NULL, "Subobjects", index);
    if (!subobject->root_signature) {
        report_error(&context->diagnostics, source ? source->place : NOWHERE,
                     "the subobject '%s' cannot be read: %s",
                     text_excerpt(&context->arena, subobject->name), subobject->problem);
        return false;
    }
    take_model(context, subobject->root_signature, source, signature);
    /* Outside its subobject, only this flag says that a signature is a local one. */
    if (subobject->kind == SUBOBJECT_LOCAL_ROOT_SIGNATURE)
        signature->model.flags |= LOCAL_ROOT_SIGNATURE;
    return true;
}

static bool take_from_container(dxcy_context *context, const struct loaded *loaded,
                                struct loaded_root_signature *signature)
{
    struct diagnostics *const diagnostics = &context->diagnostics;
    const struct container *const container = &loaded->container;
    const struct part *const own = container_part(container, span_of("RTS0"));
    const struct part *const part = own ? own : container_part(container, span_of("RDAT"));
    if (!part) {
        report_error(diagnostics, NOWHERE, "there is no root signature: no part is named RTS0");
        return false;
    }
    const size_t index = (size_t)(part - container->parts.items);
    for (size_t i = index + 1; i < container->parts.count; i++)
        if (span_equal(container->parts.items[i].name, part->name))
            report_warning(diagnostics, NOWHERE, "there are several %s parts; the first is used",
                           own ? "RTS0" : "RDAT");

    const struct node *const source = document_item(loaded->source, "Parts", index);
    const void *const body = part_decode(&container->parts.items[index])->decoded.value;
    if (!body) {
        report_error(diagnostics, source ? source->place : NOWHERE, "%s cannot be read: %s",
                     part_title(diagnostics->arena, container, index), part->problem);
        return false;
    }
    if (!own)
        return take_from_library(context, body, source, signature);
    take_model(context, body, source, signature);
    return true;
}

static bool report_damage(struct diagnostics *diagnostics, const struct container *container)
{
    for (size_t i = 0; i < container->flaws.count; i++) {
        if (container->flaws.items[i].is_damage) {
            report_error(diagnostics, NOWHERE, "%s", container->flaws.items[i].message);
            return true;
        }
    }
    return false;
}

static bool load_container(dxcy_context *context, const struct input *input,
                           const struct input_file *file, struct loaded_root_signature *signature)
{
    struct loaded loaded = { 0 };
    if (file->kind == INPUT_ROOT_SIGNATURE)
        return load_bare_part(context, input->bytes, &signature->model);
    if (signature->form == DXCY_FORM_CONTAINER && !document_has_one(context, file))
        return false;
    return document_load(context, input, &loaded) &&
           !report_damage(&context->diagnostics, &loaded.container) &&
           take_from_container(context, &loaded, signature);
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
                                           settings->include_folders.list.items,
                                           settings->include_folders.list.count };
    const struct hlsl_options options = {
        .compiler = context->flags & DXCY_CLANG_DEFAULTS ? COMPILER_CLANG : COMPILER_DXC,
        .macro = settings->signature_macro,
        .function = settings->signature_function,
        .predefined = settings->macros.items,
        .predefined_count = settings->macros.count,
        .undefined = settings->undefined_macros.items,
        .undefined_count = settings->undefined_macros.count,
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
    *loaded = (struct loaded_root_signature){ .form = form_of(context, &file, form) };
    if (loaded->form == DXCY_FORM_CONTAINER || loaded->form == DXCY_FORM_YAML)
        return load_container(context, input, &file, loaded);

    struct span text = { 0 };
    if (!text_from_file(diagnostics, input->bytes, &text))
        return false;
    /* Empty input usually means that an earlier command of a pipeline failed. */
    if (form == DXCY_FORM_ANY && file.kind == INPUT_EMPTY) {
        report_error(diagnostics, NOWHERE,
                     "the input is empty; for an empty root signature, write RootFlags(0)");
        return false;
    }
    if (loaded->form == DXCY_FORM_HLSL)
        return load_hlsl(context, text, &loaded->model);
    if (context->settings.signature_function)
        loaded->function = span_of(context->settings.signature_function);
    return metadata_read(diagnostics, text, &loaded->function, &loaded->model);
}
