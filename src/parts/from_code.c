#include "parts/from_code.h"

#include "derive/from_code/from_code.h"
#include "derive/from_code/problem.h"
#include "parts/program.h"
#include "schema/read_value.h"
#include "text/text.h"

/* What the FromCode parts of one container share, so that each thing is done and said once. */
struct code_source {
    struct module_origin origin;
    /* NULL after an error. */
    const struct dxil_shader *shader;
    struct made_part {
        struct span name;
        struct span data;
    } made[FROM_CODE_PARTS];
    size_t made_count;
};

/* Its module is NULL after an error. */
static struct module_origin find_module(const struct part_context *context)
{
    const struct described_part *const dxil = context->shader;
    const struct program *const program =
        dxil->body.field == &program_part.body ? dxil->body.value : NULL;
    if (program && program->module)
        return (struct module_origin){ program->module, program->ir, context->place };
    const char *problem = NULL;
    const struct dxil_module *const module = program_module(context->arena, dxil->data, &problem);
    if (dxil->data.size == 0)
        report_error(context->diagnostics, context->place,
                     "FromCode makes this part from the container's DXIL part, which is missing or "
                     "empty; add it, or give this part's own body");
    else if (!module)
        report_error(context->diagnostics, context->place, "FromCode cannot read the DXIL part: %s",
                     problem);
    return (struct module_origin){ module, .place = context->place };
}

static struct code_source *open_source(const struct part_context *context)
{
    struct code_source *const source = NEW(context->arena, struct code_source);
    source->origin = find_module(context);
    if (!source->origin.module)
        return source;
    const struct dxil_shader *const shader =
        dxil_read_shader(context->arena, source->origin.module);
    if (shader->problem.message)
        report_problem(context->diagnostics, SEVERITY_ERROR, &source->origin, shader->problem);
    else
        source->shader = shader;
    return source;
}

/* Empty after an error. */
static struct span make(const struct part_context *context, struct code_source *source)
{
    const struct expected_part part =
        from_code_expect(context->arena, source->shader, context->name);
    source->origin.place = context->place;
    if (!part.kind)
        report_error(context->diagnostics, context->place,
                     "the DXIL part is a library, and a library has no %s: RDAT describes its "
                     "functions, which FromCode cannot make; remove this part",
                     text_safe(context->arena, context->name));
    /* After an error no more parts are made, because PSV0 would repeat a signature's error. */
    if (!report_expected(context->diagnostics, &source->origin, &part))
        source->shader = NULL;
    return part.data;
}

static void encode(struct part_context *context, void *body, struct buffer *out)
{
    (void)body;
    if (!context->shader->code)
        context->shader->code = open_source(context);
    struct code_source *const source = context->shader->code;
    if (!source->shader)
        return;
    size_t i = 0;
    while (i < source->made_count && !span_equal(source->made[i].name, context->name))
        i++;
    if (i == source->made_count)
        source->made[source->made_count++] =
            (struct made_part){ context->name, make(context, source) };
    buffer_append(out, source->made[i].data);
}

static void read_true(struct mapper *mapper, const struct field *field, const struct node *node,
                      void *value)
{
    (void)value;
    const size_t errors = mapper->diagnostics->errors;
    if (!read_bool(mapper, field->key, node) && mapper->diagnostics->errors == errors)
        report_error(mapper->diagnostics, node->place,
                     "FromCode can only be true; to write the part yourself, replace the key with "
                     "the part's body");
}

static const struct field boolean_form = { .kind = FIELD_BOOL, .size = sizeof(bool) };
static const struct custom only_true = { read_true, NULL, &boolean_form, 1 };

const struct part_kind from_code_part = {
    .body = { "FromCode", .kind = FIELD_CUSTOM, .size = sizeof(bool), .custom = &only_true },
    .names = "SFI0 ISG1 OSG1 PSG1 PSV0",
    /* A dump's `Layout` line may stay. The validator version says which of the two is written. */
    .layouts = { LAYOUT_DXC, LAYOUT_OLD_DXC },
    .encode = encode,
    .describes_others = true,
};
