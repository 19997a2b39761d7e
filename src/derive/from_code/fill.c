#include "container/kinds.h"
#include "derive/from_code/from_code.h"
#include "text/text.h"

/* NULL after an error. `place` is that of the first FromCode key. */
static const struct dxil_shader *find_shader(struct diagnostics *diagnostics,
                                             const struct container *model, struct place place)
{
    const struct part *const part = container_part(model, span_of("DXIL"));
    if (!part || !part->body.field) {
        report_error(diagnostics, place,
                     "FromCode makes this part from the container's DXIL part, which is missing or "
                     "empty; add it, or give this part's own body");
        return NULL;
    }
    struct program given_as_data;
    struct program *program = part->body.field == &program_part.body ? part->body.value : NULL;
    if (part->body.field == &data_part.body &&
        program_of(diagnostics->arena, *(const struct span *)part->body.value, &given_as_data))
        program = &given_as_data;
    const struct program_code *const code =
        program ? program_code(diagnostics->arena, program) : NULL;
    if (!code || !code->shader)
        report_error(diagnostics, place, "FromCode cannot read the DXIL part: %s",
                     code ? code->problem : "its Data has no whole program header and bitcode");
    else if (code->shader->problem.message)
        report_problem(diagnostics, SEVERITY_ERROR, code->shader->module, place,
                       code->shader->problem);
    else
        return code->shader;
    return NULL;
}

void from_code_set(struct arena *arena, struct part *part, struct span data)
{
    struct span *const body = NEW(arena, struct span);
    *body = part->data = data;
    part->body = (struct choice){ &data_part.body, body, part->body.place };
    part->is_from_code = true;
}

static void make_part(struct diagnostics *diagnostics, const struct dxil_shader *shader,
                      struct part *part)
{
    const struct expected_part made = from_code_expect(diagnostics->arena, shader, part->name);
    from_code_set(diagnostics->arena, part, made.data);
    if (!made.kind)
        report_error(diagnostics, part->body.place,
                     "the DXIL part is %s has no %s; remove this part",
                     shader->target.stage == SHADER_LIBRARY ? "a library, and a library"
                                                            : "no library, and a single shader",
                     text_safe(diagnostics->arena, part->name));
    report_expected(diagnostics, shader->module, part->body.place, &made);
}

bool from_code_fill(struct diagnostics *diagnostics, struct container *model)
{
    const size_t errors = diagnostics->errors;
    const struct dxil_shader *shader = NULL;
    /* The index of the first FromCode part of each name, so that each is made and blamed once. */
    struct dictionary firsts = { .arena = diagnostics->arena };
    /* After an error no more parts are made, because PSV0 would repeat a signature's error. */
    for (size_t i = 0; i < model->parts.count && diagnostics->errors == errors; i++) {
        struct part *const part = &model->parts.items[i];
        if (part->body.field == &nested_container_part.body)
            from_code_fill(diagnostics, part->body.value);
        if (part->body.field != &from_code_part.body)
            continue;
        if (!*(const bool *)part->body.value) {
            report_error(diagnostics, part->body.place,
                         "FromCode can only be true; to write the part yourself, replace the key "
                         "with the part's body");
            break;
        }
        shader = shader ? shader : find_shader(diagnostics, model, part->body.place);
        const size_t first = *dictionary_intern(&firsts, part->name, i);
        if (first != i)
            from_code_set(diagnostics->arena, part, model->parts.items[first].data);
        else if (shader)
            make_part(diagnostics, shader, part);
    }
    return diagnostics->errors == errors;
}

void from_code_recognize(struct arena *arena, struct container *container)
{
    for (size_t i = 0; i < FROM_CODE_PARTS; i++) {
        const struct part *const part = container_part(container, span_of(from_code_names[i]));
        const struct program_code *const code =
            part ? container_code(arena, container, "DXIL") : NULL;
        if (!code || !code->shader || part->data.size != part->size.value)
            continue;
        const struct expected_part made = from_code_expect(arena, code->shader, part->name);
        container->parts.items[part - container->parts.items].is_from_code =
            made.body && !made.warning.message && span_equal(made.data, part->data);
    }
}

void from_code_abbreviate(struct container *container)
{
    for (size_t i = 0; i < container->parts.count; i++) {
        struct part *const part = &container->parts.items[i];
        if (!part->is_from_code)
            continue;
        part->body = (struct choice){ &from_code_part.body, &part->is_from_code, NOWHERE };
        part->layout = LAYOUT_UNSTATED;
        part->size.state = DERIVED_ABSENT;
        part->trailing.size = 0;
    }
}
