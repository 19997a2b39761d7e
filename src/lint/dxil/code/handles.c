/* How handles are made, and that an operation's handles come straight from there. */
#include "lint/dxil/code/code.h"
#include "lint/rootsig/claims.h"

#include <inttypes.h>

#define SAME_EDIT "; make the same edit in the call and in the metadata"

const char *view_text(const struct code_check *check, struct dxil_view view)
{
    if (view.resource_class == CLASS_SAMPLER)
        return view.compares ? "SamplerComparisonState" : "SamplerState";
    return arena_join(check->arena, view.resource_class == CLASS_UAV ? "RW" : "",
                      findings_name(check->lint->findings, &resource_kind_names, view.kind));
}

/* The index of a handle is a register, and not a position in its resource's range. */
static void check_register(struct code_check *check, uint32_t argument, struct registers range,
                           uint64_t cause, const char *source)
{
    uint64_t index = 0;
    if (!dxil_integer_value(check->module, check->operands[argument], &index) ||
        (index >= range.first && index <= range.last))
        return;
    const struct registers used = { range.type, range.space, (uint32_t)index, (uint32_t)index };
    blame(check->lint, once_for(cause, argument_here(check, argument)), RULE_UNDECLARED_REGISTER,
          "this handle is for %s, but %s gives that resource as %s; write 'i32 %" PRIu32
          "', or move the resource",
          registers_text(check->arena, used), source, registers_text(check->arena, range),
          range.first);
}

static bool require_class(struct code_check *check, uint32_t argument, uint64_t resource_class)
{
    if (resource_class >= CLASS_COUNT)
        blame(check->lint, argument_here(check, argument), RULE_CONSTANT_ARGUMENT,
              "%" PRIu64 " is no class of resource; write 'i8 0' for an SRV, 1 for a UAV, 2 for a "
              "CBV or 3 for a sampler",
              resource_class);
    return resource_class < CLASS_COUNT;
}

/* Up to shader model 6.5, a handle names a resource by its class and ID, and then a register. */
static void check_created(struct code_check *check, struct dxil_record record)
{
    uint64_t resource_class = 0;
    uint64_t id = 0;
    if (!require_literal(check, 1, &resource_class) || !require_literal(check, 2, &id) ||
        !require_class(check, 1, resource_class))
        return;
    const struct dxil_resource *const resource = record.resource;
    if (!resource) {
        blame(check->lint, once_for((resource_class + 1) << 32 | id, argument_here(check, 2)),
              RULE_UNDECLARED_REGISTER,
              "this handle is for the %s with ID %" PRIu64
              ", but !dx.resources has only %zu of that class" SAME_EDIT,
              resource_class_name((enum resource_class)resource_class), id,
              check->shader->resources[resource_class].list.count);
        return;
    }
    const dxil_value node = at_node(resource->node).subject;
    const struct registers range = { record.resource_class, resource->space,
                                     resource->first_register,
                                     last_register(resource->first_register, resource->count) };
    uint64_t index = 0;
    if (dxil_integer_value(check->module, check->operands[3], &index))
        check_register(check, 3, range, node, "!dx.resources");
    else if (dxil_type(check->module, resource->type)->kind != DXIL_TYPE_ARRAY)
        blame(check->lint, once_for(node, argument_here(check, 3)), RULE_CONSTANT_ARGUMENT,
              "the register of this handle is '%s', but the resource of %s is no array; write "
              "'i32 %" PRIu32 "'",
              spelled(check, check->operands[3]), spelled(check, node), range.first);
}

/* From shader model 6.6, a handle repeats the resource's whole range of registers. */
static void check_bound(struct code_check *check, struct dxil_record record)
{
    const dxil_value binding = check->operands[1];
    uint64_t bound[DXIL_BOUND_MEMBERS];
    for (uint32_t i = 0; i < DXIL_BOUND_MEMBERS; i++) {
        if (dxil_integer_part(check->module, binding, i, &bound[i]))
            continue;
        blame(check->lint, argument_here(check, 1), RULE_CONSTANT_ARGUMENT,
              "a binding must be a literal { i32 FIRST, i32 LAST, i32 SPACE, i8 CLASS }, not '%s'",
              spelled(check, binding));
        return;
    }
    if (!require_class(check, 1, bound[DXIL_BOUND_CLASS]))
        return;
    const struct registers range = { (enum resource_class)bound[DXIL_BOUND_CLASS],
                                     (uint32_t)bound[DXIL_BOUND_SPACE],
                                     (uint32_t)bound[DXIL_BOUND_FIRST],
                                     (uint32_t)bound[DXIL_BOUND_LAST] };
    if (record.resource)
        check_register(check, 2, range, binding, "its binding");
    else
        blame(check->lint, once_for(binding, argument_here(check, 1)), RULE_UNDECLARED_REGISTER,
              "this handle is for %s, but !dx.resources has no resource with just those "
              "registers" SAME_EDIT,
              registers_text(check->arena, range));
}

/* As in "a Texture2D" and "a Texture3D". Both are NULL if an annotation agrees with its record. */
struct contrast {
    const char *annotated;
    const char *declared;
};

static struct contrast contrast_of(const struct code_check *check, const struct dxil_handle *handle)
{
    const struct dxil_view own = handle->view;
    const struct dxil_view declared = dxil_view_of(check->module, handle->record);
    if (declared.kind != own.kind || declared.resource_class != own.resource_class ||
        declared.compares != own.compares)
        return (struct contrast){ arena_join(check->arena, "as a ", view_text(check, own)),
                                  arena_join(check->arena, "a ", view_text(check, declared)) };
    const struct {
        bool applies;
        uint32_t annotated;
        uint32_t declared;
        const char *words;
    } fields[] = {
        { own.kind <= KIND_TYPED_BUFFER, own.component, declared.component,
          "element type (the second number's lowest byte)" },
        { own.kind == KIND_STRUCTURED_BUFFER, own.stride, declared.stride,
          "stride (the second number)" },
        { own.kind == KIND_CBUFFER, own.size, declared.size, "size (the second number)" },
        /* HLSL may cast a resource to a coherent one. */
        { declared.is_globally_coherent, own.is_globally_coherent, 1,
          "coherence flag (0x4000 in the first number)" },
    };
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        if (fields[i].applies && fields[i].annotated != fields[i].declared)
            return (struct contrast){ arena_printf(check->arena, "with %" PRIu32 " as its %s",
                                                   fields[i].annotated, fields[i].words),
                                      findings_number(check->lint->findings, fields[i].declared) };
    return (struct contrast){ NULL };
}

static void check_annotation(struct code_check *check, const struct dxil_handle *handle)
{
    if (handle->view.kind == KIND_INVALID)
        blame(check->lint, argument_here(check, 2), RULE_INVALID_HANDLE,
              "the properties must be a literal whose lowest byte is a kind of resource, such as 2 "
              "for Texture2D, but are '%s'",
              spelled(check, check->operands[2]));
    else if (handle->record.resource && contrast_of(check, handle).annotated)
        *APPEND(check->arena, check->odd_annotations) =
            (struct dxil_site){ check->function, (uint32_t)check->index };
    else if (dxil_as_constant(check->module, check->operands[1]))
        blame(check->lint, argument_here(check, 1), RULE_SUSPECT_CODE,
              "'%s' is no handle; make one with CreateHandleFromBinding",
              spelled(check, check->operands[1]));
}

/* These wait until the code is known to have no error, which such an annotation mostly causes. */
void check_annotations(struct code_check *check)
{
    for (size_t i = 0; i < check->odd_annotations.count; i++) {
        const struct dxil_site site = check->odd_annotations.items[i];
        const struct dxil_handle handle =
            dxil_handle_of(check->analysis, site.function,
                           dxil_value_of(DXIL_VALUE_INSTRUCTION, site.instruction));
        const dxil_value node = at_node(handle.record.resource->node).subject;
        const struct contrast contrast = contrast_of(check, &handle);
        blame(check->lint, once_for(node, at_argument(site.function, site.instruction, 2)),
              RULE_SUSPECT_CODE, "this handle is annotated %s, but %s declares %s" SAME_EDIT,
              contrast.annotated, spelled(check, node), contrast.declared);
    }
}

static bool check_handle_argument(struct code_check *check, uint32_t argument)
{
    const dxil_value value = check->operands[argument];
    const uint32_t maker = dxil_call_giving(check->module, check->body, value).opcode;
    const struct dxil_handle handle = dxil_handle_of(check->analysis, check->function, value);
    const struct site site = argument_here(check, argument);
    const uint64_t cause = (uint64_t)check->function << 32 | value;
    /* What is wrong with one of these two is reported at its own line. */
    if (maker == DX_CREATE_HANDLE || maker == DX_ANNOTATE_HANDLE ||
        (maker == DX_CREATE_HANDLE_FOR_LIB && handle.record.resource))
        return handle.view.kind != KIND_INVALID &&
               !is_blamed(check->lint, at_instruction(check->function, dxil_index_of(value))) &&
               (!handle.view.is_reorder_coherent ||
                require_model(check, site, 9, "a reordercoherent resource"));
    if (maker == DX_CREATE_HANDLE_FROM_BINDING || maker == DX_CREATE_HANDLE_FROM_HEAP)
        blame(check->lint, once_for(cause, site), RULE_INVALID_HANDLE,
              "'%s' does not say what kind of resource it is; pass it through AnnotateHandle "
              "(216), and use the result",
              spelled(check, value));
    else if (dxil_kind_of(value) != DXIL_VALUE_INSTRUCTION ||
             !is_blamed(check->lint, at_instruction(check->function, dxil_index_of(value))))
        blame(check->lint, once_for(cause, site), RULE_INVALID_HANDLE,
              "the %s of %s must be the direct result of %s, but '%s' is not; choose between "
              "indices, not between handles",
              parameter_name(check, argument), call_name(check),
              check->model >= 6 ? "AnnotateHandle" : "CreateHandle", spelled(check, value));
    return false;
}

bool check_handles(struct code_check *check)
{
    const char *const letters = check->call.operation->signature;
    if (letters[0] == 'H') {
        const struct dxil_handle handle = dxil_handle_of(
            check->analysis, check->function, dxil_value_of(DXIL_VALUE_INSTRUCTION, check->index));
        if (check->call.opcode == DX_CREATE_HANDLE)
            check_created(check, handle.record);
        else if (check->call.opcode == DX_CREATE_HANDLE_FROM_BINDING)
            check_bound(check, handle.record);
        else if (check->call.opcode == DX_ANNOTATE_HANDLE)
            check_annotation(check, &handle);
        return true;
    }
    for (uint32_t i = 1; letters[i]; i++)
        if (letters[i] == 'H' && !check_handle_argument(check, i))
            return false;
    return true;
}
