/* What a container's shader binds, and whether a root signature covers it. */
#include "code/dxil/analysis/analysis.h"
#include "code/dxil/parse/places.h"
#include "lint/agreement.h"
#include "lint/rootsig/rules.h"
#include "parts/features.h"
#include "parts/program.h"

void note_constant_read(struct dictionary *reads, uint64_t space, uint64_t register_number,
                        uint64_t end)
{
    size_t *const known = numbers_intern(
        reads, (struct numbers){ { (uint32_t)space, (uint32_t)register_number } }, 0);
    if (end > *known)
        *known = end < UINT32_MAX ? (size_t)end : UINT32_MAX;
}

/* The code loads a whole register, and then extracts the components that it needs. */
static void note_extraction(const struct dxil_analysis *analysis, uint32_t function,
                            const dxil_value *operands, struct dictionary *reads)
{
    const struct dxil_module *const module = analysis->module;
    const struct dxil_body *const body = module->globals.items[function].body;
    const struct dxil_call load = dxil_call_giving(module, body, operands[0]);
    if (load.opcode != DX_CBUFFER_LOAD_LEGACY)
        return;
    const struct dxil_handle handle = dxil_handle_of(analysis, function, load.arguments[1]);
    const size_t index = handle.maker.opcode == DX_CREATE_HANDLE ? 3 : 2;
    uint64_t register_number = 0;
    uint64_t row = 0;
    if (!handle.record.resource || handle.maker.count <= index ||
        !dxil_integer_value(module, handle.maker.arguments[index], &register_number))
        return;
    const uint64_t components =
        dxil_part_count(dxil_type(module, dxil_type_of(module, body, operands[0])));
    if (!dxil_integer_value(module, load.arguments[2], &row))
        row = 0;
    note_constant_read(reads, handle.record.resource->space, register_number,
                       ((uint64_t)(uint32_t)row * components + dxil_index_of(operands[1]) + 1) *
                           REGISTER_BYTES / components);
}

static void dxil_constant_reads(const struct container *container, struct dictionary *reads)
{
    const struct program_code *const code = container_code(reads->arena, container, "DXIL");
    if (!code || !code->module || code->shader->problem.message)
        return;
    const struct dxil_analysis *const analysis = dxil_analyze(reads->arena, code->shader);
    for (uint32_t i = 1; i < code->module->globals.count; i++) {
        const struct dxil_body *const body = code->module->globals.items[i].body;
        for (size_t j = 0; body && j < body->instructions.count; j++) {
            const struct dxil_instruction *const instruction = &body->instructions.items[j];
            if (instruction->opcode == DXIL_OP_EXTRACTVALUE && instruction->operand_count == 2)
                note_extraction(analysis, i, dxil_operands(body, instruction), reads);
        }
    }
}

/* The name of the buffer's member that has this byte. Empty if that is not known. */
static struct span member_at(const struct view_buffer *buffer, uint64_t byte)
{
    for (size_t i = 0; i < buffer->members.list.count; i++) {
        const struct view_member *const member = &buffer->members.list.items[i];
        if (byte >= member->offset && byte - member->offset < member->size)
            return member->name;
    }
    return (struct span){ NULL, 0 };
}

static struct binding binding_to_cover(struct findings *findings,
                                       const struct lint_subject *subject,
                                       const struct view_binding *source, struct dictionary *reads)
{
    struct binding binding = {
        .registers = binding_registers(source),
        .need = source->is_typed ? NEEDS_FORMAT : NEEDS_NOTHING,
        .name = source->name,
        .path = lint_turn_to_binding(findings, subject, source),
    };
    if (source->has_counter)
        binding.need = NEEDS_COUNTER;
    size_t *const end =
        numbers_find(reads, (struct numbers){ { source->space, source->first_register } });
    if (source->binding_class == CLASS_CBV && end && *end > 0) {
        binding.bytes_read = *end;
        binding.last_member_read = member_at(source->buffer, *end - 1);
        /* A damaged list may have the same buffer many times. */
        *end = 0;
    }
    return binding;
}

/* A PSV0 that is made from the code has no lines, so its bindings take those of their records. */
static void place_bindings(struct arena *arena, const struct container *container,
                           struct shader_bindings *shader)
{
    const struct program_code *const code = container_code(arena, container, "DXIL");
    if (!code || !code->module || code->module->source.text.size == 0)
        return;
    struct dictionary starts = { .arena = arena };
    for (uint32_t type = 0; type < CLASS_COUNT; type++)
        for (size_t i = 0; i < code->shader->resources[type].list.count; i++) {
            const struct dxil_resource *const own = &code->shader->resources[type].list.items[i];
            numbers_intern(&starts, (struct numbers){ { type, own->space, own->first_register } },
                           dxil_metadata(code->module, own->node)->source_at);
        }
    for (size_t i = 0; i < shader->list.count; i++) {
        struct binding *const binding = &shader->list.items[i];
        const struct registers own = binding->registers;
        const size_t *const at =
            numbers_find(&starts, (struct numbers){ { own.type, own.space, own.first } });
        if (!at)
            continue;
        struct path *const path = NEW(arena, struct path);
        *path = *binding->path;
        path->place = dxil_place(code->module, (uint32_t)*at);
        binding->path = path;
    }
}

static const char no_shader[] = "the container holds no shader";

/* Fills the view in, or says why its bindings cannot be checked. */
static const char *take_view(struct arena *arena, const struct container *container,
                             struct shader_view *view)
{
    if (!runtime_view_of(arena, container, view))
        return no_shader;
    if (view->stage == SHADER_LIBRARY)
        return "a library's functions get their root signatures at run time";
    if (!view->has_bindings)
        return "neither the code nor a part that lists them can be read";
    return view->stage == SHADER_INVALID ? "the shader's stage is not known" : NULL;
}

static void check_heaps(struct findings *findings, const struct lint_subject *subject,
                        const struct root_signature *signature)
{
    const struct names heaps = NAMES({ "ResourceDescriptorHeap", RESOURCE_HEAP_INDEXED },
                                     { "SamplerDescriptorHeap", SAMPLER_HEAP_INDEXED });
    const uint64_t *const features = container_find(subject->container, "SFI0", &features_part);
    if (!features)
        return;
    const struct path *const body =
        lint_turn_to(findings, subject, container_part(subject->container, span_of("SFI0")));
    for (const struct name *heap = heaps.items; heap < heaps.items + heaps.count; heap++) {
        const char *const feature = arena_join(findings->arena, heap->text, "Indexing");
        if (*features & names_find(&feature_names, span_of(feature))->value &&
            !(signature->flags & heap->value))
            findings_add(findings, RULE_HEAP_INDEXING, PATH_KEY(body, feature), "true",
                         "the shader indexes %s, so the root signature should have %s", heap->text,
                         names_text(&root_flag_names, heap->value));
    }
}

size_t lint_shader(struct findings *findings, const struct container *container,
                   const struct root_signature *signature)
{
    const struct lint_subject subject = { container };
    const bool is_given = signature != NULL;
    if (!is_given)
        signature = container_find(container, "RTS0", &root_signature_part);
    if (!signature)
        return UNCHECKED;
    struct shader_view view;
    const char *const obstacle = take_view(findings->arena, container, &view);
    if (obstacle) {
        /* A root signature may well be all that a container holds. */
        findings->part = NO_PART;
        if (obstacle != no_shader || is_given)
            findings_add(findings, RULE_COVERAGE_UNCHECKED, PATH_KEY(NULL, "Parts"), NULL,
                         "no bindings were checked against the root signature: %s", obstacle);
        return UNCHECKED;
    }

    if (!is_given)
        rules_check_use(
            findings, lint_turn_to(findings, &subject, container_part(container, span_of("RTS0"))),
            signature, false);
    struct dictionary reads = { .arena = findings->arena };
    dxil_constant_reads(container, &reads);
    fxc_constant_reads(container, &reads);
    struct shader_bindings shader = { view.stage };
    for (size_t i = 0; i < view.bindings.count; i++)
        if (!view.bindings.items[i].is_unused)
            *APPEND(findings->arena, shader.list) =
                binding_to_cover(findings, &subject, &view.bindings.items[i], &reads);
    place_bindings(findings->arena, container, &shader);
    coverage_check(findings, &shader, signature);
    check_heaps(findings, &subject, signature);
    return shader.list.count;
}
