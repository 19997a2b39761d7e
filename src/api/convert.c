/* A root signature from one form to another, alone or inside a shader. */
#include "api/document.h"
#include "api/root_signature.h"
#include "lint/lint.h"
#include "lint/rootsig/rules.h"
#include "parts/opaque.h"
#include "rootsig/hlsl/hlsl.h"
#include "rootsig/metadata/metadata.h"
#include "rootsig/versions.h"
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
        context_misuse(context, "--into gives a whole shader, so --to must be container or yaml");
    return context->status == DXCY_OK;
}

static enum compiler compiler_named(unsigned flags)
{
    if (flags & DXCY_CLANG_DEFAULTS)
        return COMPILER_CLANG;
    return flags & DXCY_DXC_DEFAULTS ? COMPILER_DXC : COMPILER_EITHER;
}

/* Leaves out the counts and offsets that it may have been decoded with. */
static struct part part_holding(struct root_signature *signature)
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
    return (struct part){ .name = span_of("RTS0"),
                          .body = { &root_signature_part.body, signature } };
}

/* Where DXC and fxc put one: after PSV0, or last. But PRIV stays last. */
static size_t index_for_signature(const struct container *shader)
{
    const struct part *const old = container_part(shader, span_of("RTS0"));
    if (old)
        return (size_t)(old - shader->parts.items);
    for (size_t i = 0; i < shader->parts.count; i++) {
        const struct part *const part = &shader->parts.items[i];
        if (span_is(part->name, "PSV0"))
            return i + 1;
        if (span_is(part->name, "PRIV"))
            return i;
    }
    return shader->parts.count;
}

/* The parts of a container that has flaws but no damage can be taken if each has its own bytes. */
static bool check_shader(struct diagnostics *diagnostics, const struct container *shader)
{
    static const char *const states[] = {
        [HASH_ZERO] = "was not signed",
        [HASH_BYPASS] = "had the bypass hash",
        [HASH_PREVIEW] = "had the preview hash",
        [HASH_LITERAL] = "had a hash that did not match its bytes",
    };
    const size_t errors = diagnostics->errors;
    if (!root_signature_host_is_whole(diagnostics, shader))
        return false;
    bool overlaps = false;
    for (size_t i = 0; i < shader->parts.count; i++) {
        const struct part *const part = &shader->parts.items[i];
        overlaps |= part->is_lone_offset || part->data.size != part->size.value;
    }
    for (size_t i = 0; i < shader->flaws.count; i++)
        report(diagnostics, overlaps ? SEVERITY_ERROR : SEVERITY_WARNING, NOWHERE, "%s%s",
               shader->flaws.items[i].message, overlaps ? "" : "; the result is laid out afresh");
    if (states[shader->header.hash.kind] && !overlaps)
        report_warning(diagnostics, NOWHERE,
                       "the shader %s; the result is signed, but its code has not been validated",
                       states[shader->header.hash.kind]);
    return diagnostics->errors == errors;
}

/* Only warnings: a shader that its signature does not cover is a fixture that people need. */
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

/* The other parts go along as bytes, so that nothing in them can change. */
static bool put_into_shader(dxcy_context *context, struct part signature, struct container *result)
{
    const struct input *const input = &context->settings.shader;
    struct container shader;
    context_turn_to(context, input);
    if (!document_fits(context, input->bytes))
        return false;
    document_salvage(context, input->bytes, &shader);
    if (!check_shader(&context->diagnostics, &shader))
        return false;
    check_coverage(&context->diagnostics, &shader, signature.body.value);

    const size_t index = index_for_signature(&shader);
    for (size_t i = 0; i <= shader.parts.count; i++) {
        if (i == index)
            *APPEND(&context->arena, result->parts) = signature;
        if (i == shader.parts.count)
            break;
        struct part *const part = &shader.parts.items[i];
        if (!span_is(part->name, "RTS0"))
            *APPEND(&context->arena, result->parts) =
                (struct part){ .name = part->name, .body = { &data_part.body, &part->data } };
        else if (i != index)
            report_warning(&context->diagnostics, NOWHERE, "%s is a further RTS0, and is removed",
                           part_title(&context->arena, &shader, i));
    }
    result->header.version = shader.header.version;
    result->header.hash.kind = shader.header.hash.kind == HASH_DEBUG ? HASH_DEBUG : HASH_RETAIL;
    result->tail = shader.tail;
    return true;
}

static bool write_container(dxcy_context *context, struct root_signature *signature,
                            struct buffer *out)
{
    struct container container = { .header.version = { 1, 0 } };
    struct file_context *const file_context = document_file_context(context);
    if (!context->settings.shader.name)
        *APPEND(&context->arena, container.parts) = part_holding(signature);
    else if (!put_into_shader(context, part_holding(signature), &container))
        return false;
    return container_encode(file_context, &container, out);
}

/* By way of the bytes, so that the text is what dxc2yaml prints for them. */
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
        report_warning(&context->diagnostics, NOWHERE,
                       "HLSL does not hold the version, and compilers assume 1.1; compile this as "
                       "rootsig_1_%" PRIu32 ", or read it with --rs-version 1.%" PRIu32,
                       minor, minor);
    hlsl_write(&context->diagnostics, signature, &options, &context->result);
}

static void convert(dxcy_context *context, const void *arguments)
{
    const struct conversion *const conversion = arguments;
    const struct settings *const settings = &context->settings;
    const enum compiler compiler = compiler_named(context->flags);
    if (!check_usage(context, conversion))
        return;
    if (compiler == COMPILER_EITHER && conversion->to == DXCY_FORM_METADATA)
        context->flags |= DXCY_CLANG_DEFAULTS;

    struct loaded_root_signature loaded;
    struct root_signature *const signature = &loaded.model;
    if (!root_signature_load(context, &conversion->input, conversion->from, &loaded) ||
        !rules_enforce(&context->diagnostics, signature))
        return;
    if (settings->signature_version != 0 &&
        !version_convert(&context->diagnostics, signature, settings->signature_version))
        return;

    if (conversion->to == DXCY_FORM_YAML)
        write_yaml(context, signature);
    else if (conversion->to == DXCY_FORM_CONTAINER)
        write_container(context, signature, &context->result);
    else if (conversion->to == DXCY_FORM_HLSL)
        write_hlsl(context, signature, compiler);
    else
        metadata_write(signature,
                       settings->signature_function ? span_of(settings->signature_function)
                                                    : loaded.function,
                       &context->result);
}

dxcy_status dxcy_convert(dxcy_context *context, const char *name, const void *data, size_t size,
                         dxcy_form from, dxcy_form to, unsigned flags)
{
    const struct conversion conversion = { input_of(name, data, size), from, to };
    return context_run(context, flags, convert, &conversion);
}
