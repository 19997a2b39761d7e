/* A root signature from one form to another, alone or inside a shader. */
#include "api/document.h"
#include "api/root_signature.h"
#include "container/edit.h"
#include "lint/lint.h"
#include "lint/rootsig/rules.h"
#include "reflect/view.h"
#include "rootsig/hlsl/hlsl.h"
#include "rootsig/metadata/metadata.h"
#include "rootsig/model.h"
#include "tree/write.h"

#include <inttypes.h>

struct conversion {
    struct input input;
    dxcy_form from;
    dxcy_form to;
};

static bool check_usage(dxcy_context *context, const struct conversion *conversion)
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
    return context->status == DXCY_OK;
}

static enum compiler compiler_named(unsigned flags)
{
    if (flags & DXCY_CLANG_DEFAULTS)
        return COMPILER_CLANG;
    return flags & DXCY_DXC_DEFAULTS ? COMPILER_DXC : COMPILER_EITHER;
}

/* The data of an RTS0 part, without any counts and offsets that the signature was decoded with. */
static struct span encode_afresh(struct diagnostics *diagnostics, struct root_signature *signature)
{
    *signature = (struct root_signature){ .version = signature->version,
                                          .flags = signature->flags,
                                          .parameters = signature->parameters,
                                          .samplers = signature->samplers };
    for (size_t i = 0; i < signature->parameters.count; i++) {
        struct root_parameter *const parameter = &signature->parameters.items[i];
        parameter->payload_offset = (struct derived){ DERIVED_ABSENT };
        parameter->table = (struct descriptor_table){ .ranges = parameter->table.ranges };
    }
    struct buffer data = { .arena = diagnostics->arena };
    root_signature_encode(diagnostics, signature, &data);
    return buffer_span(&data);
}

/* Where DXC and fxc put a root signature: after PSV0, or last. But PRIV stays last. */
static size_t index_for_signature(const struct container_edit *shader)
{
    const size_t pipeline_state = edit_find(shader, span_of("PSV0"));
    const size_t private_data = edit_find(shader, span_of("PRIV"));
    return pipeline_state < private_data ? pipeline_state + 1 : private_data;
}

/* DXC's validator refuses RTS0 in a library, and D3D12 would not look at it. */
static bool refuse_library(struct diagnostics *diagnostics, const struct container *shader)
{
    struct shader_view view;
    const bool is_library =
        runtime_view_of(diagnostics->arena, shader, &view) && view.stage == SHADER_LIBRARY;
    if (is_library)
        report_error(
            diagnostics, NOWHERE,
            "this is a library, which cannot have an RTS0 part; a DXIL library's root signatures "
            "are the GlobalRootSignature and LocalRootSignature subobjects of its RDAT part");
    return is_library;
}

/* An uncovered binding is only a warning here, because people need such shaders as fixtures. */
static void check_coverage(struct diagnostics *diagnostics, const struct container *shader,
                           const struct root_signature *signature)
{
    struct findings findings = { .arena = diagnostics->arena };
    rules_check_use(&findings, NULL, signature, false);
    lint_shader(&findings, shader, signature);
    for (size_t i = 0; i < findings.list.count; i++) {
        const struct finding *const finding = &findings.list.items[i];
        if (finding->rule != RULE_COVERAGE_UNCHECKED)
            report_warning(diagnostics, NOWHERE, "%s [%s]", finding->message,
                           rule_traits[finding->rule].name);
    }
}

static bool open_shader(dxcy_context *context, struct container *shader)
{
    const struct input *const input = &context->settings.shader;
    struct input_file file;
    if (!document_open(context, input, &file) || !document_has_containers(context, &file))
        return false;
    if (file.kind != INPUT_CONTAINER) {
        report_error(&context->diagnostics, NOWHERE,
                     "the shader is inside this file, and such a file is never written to; take "
                     "the container out first, by dumping and building it");
        return false;
    }
    if (!document_fits(context, input->bytes))
        return false;
    document_salvage(context, input->bytes, shader);
    return !refuse_library(&context->diagnostics, shader);
}

static bool write_container(dxcy_context *context, struct root_signature *signature,
                            struct buffer *out)
{
    struct diagnostics *const diagnostics = &context->diagnostics;
    const struct span data = encode_afresh(diagnostics, signature);
    struct container_edit edit = { .arena = &context->arena };
    struct container shader = { .is_raw = false };
    if (context->settings.shader.name) {
        if (!open_shader(context, &shader))
            return false;
        edit = edit_start(&context->arena, context->settings.shader.bytes, &shader);
    }
    if (edit_put(&edit, span_of("RTS0"), data, index_for_signature(&edit)) > 0)
        report_warning(
            diagnostics, NOWHERE,
            "there are several RTS0 parts; the first is replaced, and the others are removed");
    if (!edit_finish(document_file_context(context), &edit, out))
        return false;
    if (edit.original)
        check_coverage(diagnostics, &shader, signature);
    return true;
}

/* Encodes and decodes first, so that the text is exactly what dxc2yaml prints for those bytes. */
static void write_yaml(dxcy_context *context, struct root_signature *signature)
{
    struct buffer bytes = { .arena = &context->arena };
    struct container container;
    if (!write_container(context, signature, &bytes))
        return;
    document_salvage(context, buffer_span(&bytes), &container);
    yaml_write(&context->result, document_tree(&context->arena, &container, false), DOCUMENT_TAG,
               NULL);
}

static void write_hlsl(dxcy_context *context, const struct root_signature *signature,
                       enum compiler compiler)
{
    const struct hlsl_options options = { compiler, context->settings.signature_macro };
    const uint32_t minor = signature->version - ROOT_SIGNATURE_1_0;
    if (signature->version != ROOT_SIGNATURE_1_1 && context->settings.signature_version == 0)
        report_warning(
            &context->diagnostics, NOWHERE,
            "HLSL does not hold the version, and compilers assume 1.1; compile this as "
            "rootsig_1_%" PRIu32 "%s",
            minor,
            advice(&context->diagnostics,
                   arena_printf(&context->arena,
                                ", or read it with {dxcy_set_signature_version} 1.%" PRIu32,
                                minor)));
    hlsl_write(&context->diagnostics, signature, &options, &context->result);
}

/* False after bad usage. Sets the flag for clang's defaults if the result is for clang. */
static bool start(dxcy_context *context, const struct conversion *conversion)
{
    if (compiler_named(context->flags) == COMPILER_EITHER && conversion->to == DXCY_FORM_METADATA)
        context->flags |= DXCY_CLANG_DEFAULTS;
    return check_usage(context, conversion);
}

/* `function` is the one that has the signature in metadata, unless the caller has named another. */
static void write_as(dxcy_context *context, dxcy_form form, struct root_signature *signature,
                     struct span function)
{
    const char *const named = context->settings.signature_function;
    if (form == DXCY_FORM_YAML)
        write_yaml(context, signature);
    else if (form == DXCY_FORM_CONTAINER)
        write_container(context, signature, &context->result);
    else if (form == DXCY_FORM_HLSL)
        write_hlsl(context, signature, compiler_named(context->flags));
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
