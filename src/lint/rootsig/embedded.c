/* The root signature in a container: taking it out, and putting one in. */
#include "lint/lint.h"
#include "lint/rootsig/rules.h"
#include "parts/rdat/runtime_data.h"
#include "reflect/view.h"
#include "text/text.h"

/* The one that is `wanted`; else the only global one; else the only one. NULL after an error. */
static const struct subobject *pick_subobject(struct diagnostics *diagnostics,
                                              const struct runtime_data *library,
                                              const char *wanted)
{
    struct enumeration names = { .text.arena = diagnostics->arena };
    const struct subobject *picked = NULL;
    size_t globals = 0;
    for (size_t i = 0; i < library->subobjects.count; i++) {
        const struct subobject *const subobject = &library->subobjects.items[i];
        const bool is_global = subobject->kind == SUBOBJECT_GLOBAL_ROOT_SIGNATURE;
        if (!is_global && subobject->kind != SUBOBJECT_LOCAL_ROOT_SIGNATURE)
            continue;
        if (wanted && span_is(subobject->name, wanted))
            return subobject;
        picked = is_global || globals == 0 ? subobject : picked;
        globals += is_global;
        enumeration_add(&names, subobject->name);
    }
    if (!wanted && (globals == 1 || names.count == 1))
        return picked;
    if (names.count == 0)
        report_error(diagnostics, NOWHERE,
                     "there is no root signature: no part is named RTS0, and none of the library's "
                     "subobjects is one");
    else if (wanted)
        report_error(diagnostics, NOWHERE,
                     "the library has no root signature named '%s'; it has %s",
                     text_excerpt(diagnostics->arena, span_of(wanted)), buffer_string(&names.text));
    else
        report_error(diagnostics, NOWHERE, "the library has several root signatures%s: %s",
                     advice(diagnostics, ", so name one with {dxcy_set_signature_macro}"),
                     buffer_string(&names.text));
    return NULL;
}

/* `*source` goes from the RDAT part to the subobject. */
static bool take_subobject(struct diagnostics *diagnostics, const struct runtime_data *library,
                           const char *wanted, const struct node **source,
                           struct root_signature *signature)
{
    const struct subobject *const subobject = pick_subobject(diagnostics, library, wanted);
    if (!subobject)
        return false;
    const size_t index = (size_t)(subobject - library->subobjects.items);
    *source = path_node(PATH_ITEM(PATH_KEY(NULL, runtime_data_part.body.key), "Subobjects", index),
                        *source);
    if (!subobject->root_signature) {
        report_error(diagnostics, *source ? (*source)->place : NOWHERE,
                     "the subobject '%s' cannot be read: %s",
                     text_excerpt(diagnostics->arena, subobject->name), subobject->problem);
        return false;
    }
    *signature = *subobject->root_signature;
    /* Outside its subobject, only this flag says that a signature is a local one. */
    if (subobject->kind == SUBOBJECT_LOCAL_ROOT_SIGNATURE)
        signature->flags |= LOCAL_ROOT_SIGNATURE;
    return true;
}

bool signature_take_out(struct diagnostics *diagnostics, const struct container *container,
                        const char *wanted, const struct node **source,
                        struct root_signature *signature)
{
    for (size_t i = 0; i < container->flaws.count; i++) {
        if (container->flaws.items[i].is_damage) {
            report_error(diagnostics, NOWHERE, "%s", container->flaws.items[i].message);
            return false;
        }
    }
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

    *source = path_node(PATH_ITEM(NULL, "Parts", index), *source);
    const void *const body = part_decode(&container->parts.items[index])->decoded.value;
    if (!body)
        report_error(diagnostics, *source ? (*source)->place : NOWHERE, "%s cannot be read: %s",
                     part_title(diagnostics->arena, container, index), part->problem);
    else if (own)
        *signature = *(const struct root_signature *)body;
    return body && (own || take_subobject(diagnostics, body, wanted, source, signature));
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

bool signature_put_in(struct file_context *file, struct container_edit *shader,
                      struct root_signature *signature, struct buffer *out)
{
    struct diagnostics *const diagnostics = file->diagnostics;
    struct shader_view view;
    /* DXC's validator refuses RTS0 in a library, and D3D12 would not look at it. */
    if (shader->original && runtime_view_of(out->arena, shader->original, &view) &&
        view.stage == SHADER_LIBRARY) {
        report_error(
            diagnostics, NOWHERE,
            "this is a library, which cannot have an RTS0 part; a DXIL library's root signatures "
            "are the GlobalRootSignature and LocalRootSignature subobjects of its RDAT part");
        return false;
    }
    /* DXC and fxc put it after PSV0, or last. But PRIV stays last. */
    const size_t after_psv = edit_find(shader, span_of("PSV0")) + 1;
    const size_t private_data = edit_find(shader, span_of("PRIV"));
    if (edit_put(shader, span_of("RTS0"), encode_afresh(diagnostics, signature),
                 after_psv < private_data ? after_psv : private_data) > 0)
        report_warning(
            diagnostics, NOWHERE,
            "there are several RTS0 parts; the first is replaced, and the others are removed");
    if (!edit_finish(file, shader, out))
        return false;

    /* An uncovered binding is only a warning here, because people need such shaders as fixtures. */
    struct findings findings = { .arena = out->arena };
    if (shader->original) {
        rules_check_use(&findings, NULL, signature, false);
        lint_shader(&findings, shader->original, signature);
    }
    for (size_t i = 0; i < findings.list.count; i++) {
        const struct finding *const finding = &findings.list.items[i];
        if (finding->rule != RULE_COVERAGE_UNCHECKED)
            report_warning(diagnostics, NOWHERE, "%s [%s]", finding->message,
                           rule_traits[finding->rule].name);
    }
    return true;
}
