/* A root signature from one form to another, alone or inside a shader. */
#include "api/document.h"
#include "api/root_signature.h"
#include "lint/rootsig/rules.h"
#include "rootsig/hlsl/hlsl.h"
#include "rootsig/metadata/metadata.h"
#include "tree/write.h"

#include <inttypes.h>

struct conversion {
    struct input input;
    dxcy_form from;
    dxcy_form to;
};

/* False after bad usage. Sets the flag for clang's defaults if the result is for clang. */
static bool start(dxcy_context *context, const struct conversion *conversion)
{
    const dxcy_form to = conversion->to;
    if ((unsigned)conversion->from > DXCY_FORM_METADATA || (unsigned)to > DXCY_FORM_METADATA ||
        to == DXCY_FORM_ANY)
        context_misuse(context, "a root signature's forms are YAML, container, HLSL and metadata");
    else if ((context->flags & DXCY_DXC_DEFAULTS) && (context->flags & DXCY_CLANG_DEFAULTS))
        context_misuse(context, "the defaults are either DXC's or clang's, not both");
    else if (context->settings.shader.name && to != DXCY_FORM_CONTAINER && to != DXCY_FORM_YAML)
        context_misuse(context, "a signature that is put into a shader gives a whole shader, so "
                                "the result must be a container or YAML");
    if (to == DXCY_FORM_METADATA && !(context->flags & DXCY_DXC_DEFAULTS))
        context->flags |= DXCY_CLANG_DEFAULTS;
    return context->status == DXCY_OK;
}

static bool write_container(dxcy_context *context, dxcy_form form, struct root_signature *signature,
                            struct buffer *out)
{
    const struct input *const input = &context->settings.shader;
    struct container_edit edit = { .arena = &context->arena };
    struct container shader;
    if (input->name) {
        struct input_file file;
        if (!document_open(context, input, &file) || !document_has_one(context, &file))
            return false;
        /* A bare container could be written over the file that it came from. */
        if (file.kind != INPUT_CONTAINER && form == DXCY_FORM_CONTAINER) {
            report_error(&context->diagnostics, NOWHERE,
                         "the shader is inside this file; write the result as YAML, and put that "
                         "back with yaml2dxc --into");
            return false;
        }
        const struct span bytes =
            file.kind == INPUT_CONTAINER ? input->bytes : file.containers.items[0].bytes;
        if (!document_fits(context, bytes))
            return false;
        document_salvage(context, bytes, &shader);
        edit = edit_start(&context->arena, bytes, &shader);
    }
    return signature_put_in(document_file_context(context), &edit, signature, out);
}

/* Encodes and decodes first, so that the text is exactly what dxc2yaml prints for those bytes. */
static void write_yaml(dxcy_context *context, struct root_signature *signature)
{
    struct buffer bytes = { .arena = &context->arena };
    struct container container;
    if (!write_container(context, DXCY_FORM_YAML, signature, &bytes))
        return;
    document_salvage(context, buffer_span(&bytes), &container);
    yaml_write(&context->result, document_tree(&context->arena, &container, false), DOCUMENT_TAG,
               NULL);
}

static void write_hlsl(dxcy_context *context, const struct root_signature *signature)
{
    struct hlsl_options options = { COMPILER_EITHER, context->settings.signature_macro };
    if (context->flags & (DXCY_CLANG_DEFAULTS | DXCY_DXC_DEFAULTS))
        options.compiler = context->flags & DXCY_CLANG_DEFAULTS ? COMPILER_CLANG : COMPILER_DXC;
    const uint32_t minor = signature->version - ROOT_SIGNATURE_1_0;
    const char *const hint = arena_printf(
        &context->arena, ", or read it with {dxcy_set_signature_version} 1.%" PRIu32, minor);
    if (signature->version != ROOT_SIGNATURE_1_1 && context->settings.signature_version == 0)
        report_warning(&context->diagnostics, NOWHERE,
                       "HLSL does not hold the version, and compilers assume 1.1; compile this as "
                       "rootsig_1_%" PRIu32 "%s",
                       minor, advice(&context->diagnostics, hint));
    hlsl_write(&context->diagnostics, signature, &options, &context->result);
}

/* `function` is the one that has the signature in metadata, unless the caller has named another. */
static void write_as(dxcy_context *context, dxcy_form form, struct root_signature *signature,
                     struct span function)
{
    const char *const named = context->settings.signature_function;
    if (form == DXCY_FORM_YAML)
        write_yaml(context, signature);
    else if (form == DXCY_FORM_CONTAINER)
        write_container(context, form, signature, &context->result);
    else if (form == DXCY_FORM_HLSL)
        write_hlsl(context, signature);
    else
        metadata_write(signature, named ? span_of(named) : function, &context->result);
}

static void convert(dxcy_context *context, const void *arguments)
{
    const struct conversion *const conversion = arguments;
    const uint32_t version = context->settings.signature_version;
    struct loaded_root_signature loaded;
    if (start(context, conversion) &&
        root_signature_load(context, &conversion->input, conversion->from, &loaded) &&
        rules_enforce(&context->diagnostics, &loaded.model) &&
        (version == 0 || version_convert(&context->diagnostics, &loaded.model, version)))
        write_as(context, conversion->to, &loaded.model, loaded.function);
}

dxcy_status dxcy_convert(dxcy_context *context, const char *name, const void *data, size_t size,
                         dxcy_form from, dxcy_form to, unsigned flags)
{
    const struct conversion conversion = { input_of(name, data, size), from, to };
    return context_run(context, flags, convert, &conversion);
}

static void generate(dxcy_context *context, const void *arguments)
{
    const struct conversion *const conversion = arguments;
    const uint32_t version = context->settings.signature_version;
    struct root_signature signature = { .version = version != 0 ? version : ROOT_SIGNATURE_1_1 };
    struct pipeline pipeline;
    if (start(context, conversion) && stages_load(context, &pipeline) &&
        pipeline_generate_signature(&context->diagnostics, &pipeline, &signature))
        write_as(context, conversion->to, &signature, pipeline.stages.items[0].view.entry);
}

dxcy_status dxcy_generate_signature(dxcy_context *context, dxcy_form to, unsigned flags)
{
    const struct conversion conversion = { .to = to };
    return context_run(context, flags | DXCY_SCAN, generate, &conversion);
}
