#include "lint/dxil/calls.h"

#include "code/dxil/operations.h"
#include "text/text.h"

#include <inttypes.h>

struct operation_call operation_call_of(const struct dxil_module *module,
                                        const struct dxil_body *body,
                                        const struct dxil_instruction *instruction)
{
    struct operation_call call = { 0 };
    if (instruction->opcode != DXIL_OP_CALL || instruction->operand_count < 2)
        return call;
    const struct dxil_global *const callee = dxil_as_global(module, dxil_callee(body, instruction));
    call.arguments = dxil_operands(body, instruction);
    if (callee && span_starts_with(callee->name, DXIL_OPERATION_PREFIX) &&
        dxil_integer_value(module, call.arguments[0], &call.opcode))
        call.count = instruction->operand_count - 1;
    return call;
}

struct checker {
    struct findings *findings;
    const struct path *path;
    const struct dxil_shader *shader;
    /* The declared resources, under the numbers { class, space, first register, last register }. */
    struct dictionary ranges;
    /* The messages so far. Many calls may have the same mistake, which is reported once. */
    struct dictionary reported;
};

static void blame(struct checker *checker, const struct operation_call *call, const char *used,
                  const char *declared)
{
    const char *const message =
        arena_printf(checker->findings->arena,
                     "a call of dx.op.%s uses %s, but %s; make the same edit in the call and in "
                     "the metadata",
                     dxil_operation(call->opcode)->class_name, used, declared);
    if ((*dictionary_intern(&checker->reported, span_of(message), 0))++ == 0)
        findings_add(checker->findings, RULE_UNDECLARED_REGISTER, checker->path, used, "%s",
                     message);
}

static struct registers registers_of(uint64_t resource_class, const struct dxil_resource *resource)
{
    return (struct registers){ (enum resource_class)resource_class, resource->space,
                               resource->first_register,
                               last_register(resource->first_register, resource->count) };
}

static struct numbers range_key(struct registers range)
{
    return (struct numbers){ { range.type, range.space, range.first, range.last } };
}

/* Up to shader model 6.5, a handle names a resource by its class and position, and a register. */
static void check_handle(struct checker *checker, const struct operation_call *call)
{
    struct arena *const arena = checker->findings->arena;
    const struct dxil_module *const module = checker->shader->module;
    uint64_t resource_class = 0;
    uint64_t id = 0;
    uint64_t index = 0;
    if (!dxil_integer_value(module, call->arguments[1], &resource_class) ||
        resource_class >= CLASS_COUNT || !dxil_integer_value(module, call->arguments[2], &id))
        return;
    const struct dxil_resources *const resources = &checker->shader->resources[resource_class];
    if (id >= resources->list.count) {
        blame(
            checker, call,
            arena_printf(arena, "the %s with ID %" PRIu64,
                         names_text(&range_type_names, resource_class), id),
            arena_printf(arena, "!dx.resources has only %zu of that class", resources->list.count));
        return;
    }
    const struct registers declared = registers_of(resource_class, &resources->list.items[id]);
    if (!dxil_integer_value(module, call->arguments[3], &index))
        return;
    const struct registers used = { declared.type, declared.space, (uint32_t)index,
                                    (uint32_t)index };
    if (used.first < declared.first || used.first > declared.last)
        blame(checker, call, registers_text(arena, used),
              arena_printf(arena, "!dx.resources gives that resource as %s",
                           registers_text(arena, declared)));
}

/* From shader model 6.6, a handle repeats the resource's whole range of registers. */
static void check_bound_handle(struct checker *checker, const struct operation_call *call)
{
    uint64_t bound[BOUND_MEMBERS];
    for (uint32_t i = 0; i < BOUND_MEMBERS; i++)
        if (!dxil_integer_part(checker->shader->module, call->arguments[1], i, &bound[i]))
            return;
    if (bound[BOUND_CLASS] >= CLASS_COUNT)
        return;
    const struct registers used = { (enum resource_class)bound[BOUND_CLASS],
                                    (uint32_t)bound[BOUND_SPACE], (uint32_t)bound[BOUND_FIRST],
                                    (uint32_t)bound[BOUND_LAST] };
    if (!numbers_find(&checker->ranges, range_key(used)))
        blame(checker, call, registers_text(checker->findings->arena, used),
              "!dx.resources has no resource with just those registers");
}

/* The arguments are an element's position in the signature, a row and a column. */
static void check_element(struct checker *checker, const struct operation_call *call,
                          enum dxil_signature_kind kind)
{
    struct arena *const arena = checker->findings->arena;
    const struct dxil_module *const module = checker->shader->module;
    const struct dxil_signature *const signature = &checker->shader->main.signatures[kind];
    uint64_t id = 0;
    if (!dxil_integer_value(module, call->arguments[1], &id))
        return;
    if (id >= signature->elements.count) {
        blame(checker, call, arena_printf(arena, "element %" PRIu64, id),
              arena_printf(arena, "the %s signature in !dx.entryPoints has only %zu",
                           dxil_signature_noun(kind), signature->elements.count));
        return;
    }
    const struct dxil_element *const element = &signature->elements.items[id];
    const struct {
        const char *noun;
        uint32_t count;
    } axes[] = { { "row", element->rows }, { "column", element->columns } };
    for (size_t i = 0; i < COUNT_OF(axes); i++) {
        uint64_t index = 0;
        if (dxil_integer_value(module, call->arguments[2 + i], &index) && index >= axes[i].count)
            blame(checker, call,
                  arena_printf(arena, "%s %" PRIu64 " of element %" PRIu64 " (%s)", axes[i].noun,
                               index, id, text_excerpt(arena, element->name)),
                  arena_printf(arena, "!dx.entryPoints gives it only %" PRIu32 " %s%s",
                               axes[i].count, axes[i].noun, axes[i].count == 1 ? "" : "s"));
    }
}

static void check_call(struct checker *checker, const struct operation_call *call)
{
    static const struct {
        uint8_t opcode;
        enum dxil_signature_kind signature;
    } accesses[] = {
        { 4, DXIL_INPUTS },    /* LoadInput */
        { 5, DXIL_OUTPUTS },   /* StoreOutput */
        { 87, DXIL_INPUTS },   /* EvalSnapped */
        { 88, DXIL_INPUTS },   /* EvalSampleIndex */
        { 89, DXIL_INPUTS },   /* EvalCentroid */
        { 103, DXIL_OUTPUTS }, /* LoadOutputControlPoint */
        { 104, DXIL_PATCH },   /* LoadPatchConstant */
        { 106, DXIL_PATCH },   /* StorePatchConstant */
        { 137, DXIL_INPUTS },  /* AttributeAtVertex */
        { 171, DXIL_OUTPUTS }, /* StoreVertexOutput */
        { 172, DXIL_PATCH },   /* StorePrimitiveOutput */
    };
    /* Each of these operations has at least three arguments after its opcode. */
    if (call->count < 4)
        return;
    if (call->opcode == CREATE_HANDLE)
        check_handle(checker, call);
    else if (call->opcode == CREATE_HANDLE_FROM_BINDING)
        check_bound_handle(checker, call);
    for (size_t i = 0; i < COUNT_OF(accesses); i++)
        if (call->opcode == accesses[i].opcode)
            check_element(checker, call, accesses[i].signature);
}

void check_calls(struct findings *findings, const struct path *path,
                 const struct dxil_shader *shader)
{
    /* A library's handles come from its global variables, and each function has its own inputs. */
    if (shader->target.stage == SHADER_LIBRARY)
        return;
    const struct dictionary empty = { .arena = findings->arena };
    struct checker checker = { findings, path, shader, empty, empty };
    for (size_t each = 0; each < CLASS_COUNT; each++)
        for (size_t i = 0; i < shader->resources[each].list.count; i++)
            numbers_intern(&checker.ranges,
                           range_key(registers_of(each, &shader->resources[each].list.items[i])),
                           0);
    const struct dxil_module *const module = shader->module;
    for (size_t i = 1; i < module->globals.count; i++) {
        const struct dxil_body *const body = module->globals.items[i].body;
        for (size_t j = 0; body && j < body->instructions.count; j++) {
            const struct operation_call call =
                operation_call_of(module, body, &body->instructions.items[j]);
            check_call(&checker, &call);
        }
    }
}
