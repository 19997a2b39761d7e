/* Each input of a stage against the outputs of the stage before: D3D12's SHADER_LINKAGE errors. */
#include "lint/agreement.h"
#include "lint/pipeline/pipeline.h"
#include "text/spelling.h"
#include "text/text.h"

#include <inttypes.h>

enum {
    /* 32 registers of four components. A longer signature is invalid, and gets no suggestions. */
    MOST_ROWS = 128,
    STREAMS = 4,
    /* Of D3D_TESSELLATOR_OUTPUT_PRIMITIVE. */
    TRIANGLE_CW = 3,
    TRIANGLE_CCW = 4,
};

struct link {
    struct pipeline_stage *reader;
    enum shader_kind writer;
    /* As in "the vertex shader in vs.cso". */
    const char *writer_title;
    struct arena *arena;
    const struct view_signature *outputs;
    const struct view_signature *inputs;
    struct dictionary output_index;
    struct dictionary input_index;
};

static bool is_value(const struct view_element *element, const char *system_value)
{
    return element->system_value && strcmp(element->system_value, system_value) == 0;
}

/* Whether the hardware provides this input if the stage before does not. */
static bool is_generated(const struct view_element *input, enum shader_kind writer)
{
    if (is_value(input, "PrimitiveID"))
        return writer != SHADER_GEOMETRY && writer != SHADER_MESH;
    return is_value(input, "IsFrontFace") || is_value(input, "SampleIndex") ||
           is_value(input, "Coverage") || is_value(input, "InnerCoverage") ||
           is_value(input, "Barycentrics") || is_value(input, "ShadingRate");
}

bool needs_input_layout(const struct shader_view *view)
{
    for (size_t i = 0; view->stage == SHADER_VERTEX && i < view->signatures[ROLE_INPUTS].list.count;
         i++)
        if (!view->signatures[ROLE_INPUTS].list.items[i].system_value)
            return true;
    return false;
}

/* As in "TEXCOORD0" and "SV_Position". */
static const char *semantic_of(struct arena *arena, const struct view_element *element)
{
    const char *const name = text_excerpt(arena, element->name);
    return element->system_value && element->index == 0
               ? name
               : arena_printf(arena, "%s%" PRIu32, name, element->index);
}

/* As in "float2 in register 1.zw". */
static const char *form_of(struct arena *arena, const struct view_element *element)
{
    const char *const type = element->type ? element->type : "a value";
    const char *const place = element_place(arena, element);
    return place ? arena_printf(arena, "%s in %s", type, place) : type;
}

/* Its lowest bit, which dividing by it moves to x. */
static unsigned first_component(const struct view_element *element)
{
    return element->components != 0 ? element->components & (0U - element->components) : 1;
}

/* `input` is NULL for a finding on all the inputs. The formatted words follow "the pixel shader".
 */
PRINTF_LIKE(5)
static void blame(const struct link *link, enum rule rule, const struct view_element *input,
                  const char *value, const char *format, ...)
{
    struct findings *const findings = findings_of(link->reader);
    const struct part *const part = link->inputs->part;
    const struct path *const body =
        part ? lint_turn_to(findings, &link->reader->subject, part) : NULL;
    const struct path row = { body, "Parameters",
                              input ? (size_t)(input - link->inputs->list.items) : NO_INDEX };
    va_list arguments;
    va_start(arguments, format);
    findings_add(findings, rule, part && input ? &row : body, value, "the %s shader %s",
                 stage_word(link->reader->view.stage),
                 arena_vprintf(link->arena, format, arguments));
    va_end(arguments);
}

/* The end of a message: the likeliest of the outputs that no other input takes, or all of those. */
static const char *alternatives(const struct link *link, const char *semantic)
{
    struct arena *const arena = link->arena;
    struct suggestion suggestion = { .typed = span_of(semantic) };
    struct buffer spare = { .arena = arena };
    if (link->outputs->list.count > MOST_ROWS || link->inputs->list.count > MOST_ROWS)
        return "";
    for (size_t i = 0; i < link->outputs->list.count; i++) {
        const struct view_element *const output = &link->outputs->list.items[i];
        if (output->stream != 0 || signature_find(link->inputs, &link->input_index, output))
            continue;
        const char *const name = semantic_of(arena, output);
        suggestion_consider(&suggestion, name);
        if (!output->system_value)
            buffer_printf(&spare, "%s%s", spare.size > 0 ? ", " : "; no input takes its ", name);
    }
    return suggestion.best ? did_you_mean(arena, suggestion.best) : buffer_string(&spare);
}

static void blame_missing(const struct link *link, const struct view_element *input)
{
    const char *const semantic = semantic_of(link->arena, input);
    struct view_element elsewhere = *input;
    elsewhere.stream = 1;
    while (elsewhere.stream < STREAMS &&
           !signature_find(link->outputs, &link->output_index, &elsewhere))
        elsewhere.stream++;
    if (elsewhere.stream < STREAMS)
        blame(link, RULE_DOUBTFUL_LINK, input, semantic,
              "takes %s, which %s outputs in stream %" PRIu32
              " but not in stream 0; that stream must be the one that is rasterized",
              semantic, link->writer_title, elsewhere.stream);
    else
        blame(link, RULE_MISSING_OUTPUT, input, semantic, "takes %s, but %s does not output it%s",
              semantic, link->writer_title, alternatives(link, semantic));
}

/* The first rule that the pair breaks, or RULE_COUNT. */
static enum rule broken_rule(const struct link *link, const struct view_element *output,
                             const struct view_element *input)
{
    if (input->scalar && output->scalar && strcmp(input->scalar, output->scalar) != 0)
        return RULE_LINK_TYPE;
    const size_t taken = strlen(components_text(link->arena, input->components));
    const size_t given = strlen(components_text(link->arena, output->components));
    if (taken > given)
        return RULE_LINK_COMPONENTS;
    /* A mesh shader's outputs are found by semantic, wherever they are packed. */
    if (link->writer == SHADER_MESH)
        return taken < given ? RULE_DOUBTFUL_LINK : RULE_COUNT;
    if (input->register_number != output->register_number ||
        first_component(input) != first_component(output))
        return RULE_LINK_REGISTER;
    const bool must_be_equal = link->reader->view.stage == SHADER_DOMAIN;
    const unsigned wrong = must_be_equal ? input->components ^ output->components
                                         : input->components & ~(unsigned)output->components;
    return wrong != 0 ? RULE_LINK_COMPONENTS : RULE_COUNT;
}

/* Compilers disagree on whether the two IDs are still system values once they are passed on. */
static const char *meaning_of(const struct view_element *element)
{
    const bool is_plain =
        !element->system_value || is_value(element, "InstanceID") || is_value(element, "VertexID");
    return is_plain ? "plain data" : element->system_value;
}

static void check_pair(const struct link *link, const struct view_element *output,
                       const struct view_element *input)
{
    struct arena *const arena = link->arena;
    const enum rule rule = broken_rule(link, output, input);
    const char *const semantic = semantic_of(arena, input);
    const unsigned unwritten = output->exclusive_mask / first_component(output) &
                               input->exclusive_mask / first_component(input);
    if (rule != RULE_COUNT)
        blame(link, rule, input, semantic, "takes %s as %s, but %s outputs it as %s; %s", semantic,
              form_of(arena, input), link->writer_title, form_of(arena, output),
              rule == RULE_LINK_REGISTER ? "declare the same members in the same order in both"
                                         : "give it the same type in both");
    else if (strcmp(meaning_of(input), meaning_of(output)) != 0)
        blame(link, RULE_LINK_SYSTEM_VALUE, input, semantic,
              "takes %s as %s, but %s outputs it as %s", semantic, meaning_of(input),
              link->writer_title, meaning_of(output));
    else if (unwritten != 0)
        blame(link, RULE_UNWRITTEN_INPUT, input, semantic,
              "reads %s.%s, which %s declares but never writes", semantic,
              components_text(arena, (uint8_t)unwritten), link->writer_title);
}

/* A domain shader must declare all that the hull shader outputs, even what it does not read. */
static void check_all_declared(const struct link *link)
{
    for (size_t i = 0; i < link->outputs->list.count; i++) {
        const struct view_element *const output = &link->outputs->list.items[i];
        const char *const semantic = semantic_of(link->arena, output);
        if (!signature_find(link->inputs, &link->input_index, output))
            blame(link, RULE_UNDECLARED_HULL_OUTPUT, NULL, semantic,
                  "does not declare %s, which %s outputs; use one structure in both", semantic,
                  link->writer_title);
    }
}

static void check_position(const struct link *link)
{
    const struct view_element position = { .name = span_of("SV_Position") };
    bool is_there = signature_find(link->inputs, &link->input_index, &position) != NULL;
    for (size_t i = 0; i < link->outputs->list.count; i++)
        is_there |= is_value(&link->outputs->list.items[i], "Position");
    /* If the pixel shader takes it too, the lack has been reported. */
    if (!is_there)
        blame(link, RULE_MISSING_OUTPUT, NULL, "SV_Position",
              "runs after the rasterizer, which needs SV_Position, but %s does not output it",
              link->writer_title);
}

static void check_signatures(const struct pipeline_stage *writer,
                             const struct view_signature *outputs, struct pipeline_stage *reader,
                             const struct view_signature *inputs)
{
    struct arena *const arena = reader->verdict.findings.arena;
    struct link link = { reader, writer->view.stage, stage_title(arena, writer), arena, outputs,
                         inputs };
    link.output_index = signature_index(arena, outputs);
    link.input_index = signature_index(arena, inputs);
    if (!outputs->is_known || !inputs->is_known) {
        blame(&link, RULE_DOUBTFUL_LINK, NULL, NULL,
              "was not checked against %s: the %s signature cannot be read", link.writer_title,
              inputs->is_known ? "output" : "input");
        return;
    }
    bool has_all = true;
    for (size_t i = 0; i < inputs->list.count; i++) {
        const struct view_element *const input = &inputs->list.items[i];
        const struct view_element *const output =
            signature_find(outputs, &link.output_index, input);
        if (output) {
            check_pair(&link, output, input);
        } else if (!is_generated(input, link.writer)) {
            blame_missing(&link, input);
            has_all = false;
        }
    }
    /* A misspelt input leaves an output over too, which is no second mistake. */
    if (reader->view.stage == SHADER_DOMAIN && has_all)
        check_all_declared(&link);
    if (reader->view.stage == SHADER_PIXEL)
        check_position(&link);
}

bool check_agreement(const struct pipeline_stage *writer, enum view_property written,
                     struct pipeline_stage *reader, enum view_property read)
{
    struct arena *const arena = reader->verdict.findings.arena;
    const char *const given = property_text(arena, &writer->view, written);
    const char *const taken = property_text(arena, &reader->view, read);
    uint64_t value = writer->view.properties[written].value;
    /* Both number points, lines and triangles alike, but the tessellator has two windings. */
    if (written == PROPERTY_HULL_TOPOLOGY && value == TRIANGLE_CCW)
        value = TRIANGLE_CW;
    if (!given || !taken || value == reader->view.properties[read].value)
        return true;
    findings_add(findings_of(reader), RULE_STAGE_MISMATCH, NULL, taken,
                 "the %s shader has %s %s, but %s has %s %s", stage_word(reader->view.stage),
                 property_key(read), taken, stage_title(arena, writer), property_key(written),
                 given);
    return false;
}

void check_linkage(const struct pipeline_stage *writer, struct pipeline_stage *reader)
{
    const struct shader_view *const before = &writer->view;
    if (before->stage == SHADER_AMPLIFICATION) {
        check_agreement(writer, PROPERTY_PAYLOAD_SIZE, reader, PROPERTY_PAYLOAD_SIZE);
        return;
    }
    struct view_signature outputs = before->signatures[ROLE_OUTPUTS];
    const struct view_signature *const patch = &before->signatures[ROLE_PATCH_CONSTANTS];
    /* To a pixel shader, a mesh shader's per-primitive outputs are outputs like the others. */
    outputs.list.capacity = 0;
    for (size_t i = 0; before->stage == SHADER_MESH && i < patch->list.count; i++)
        *APPEND(reader->verdict.findings.arena, outputs.list) = patch->list.items[i];
    check_signatures(writer, &outputs, reader, &reader->view.signatures[ROLE_INPUTS]);
    if (before->stage != SHADER_HULL)
        return;
    check_agreement(writer, PROPERTY_OUTPUT_CONTROL_POINTS, reader, PROPERTY_INPUT_CONTROL_POINTS);
    /* Each domain has other tessellation factors, so these would only repeat the mistake. */
    if (check_agreement(writer, PROPERTY_DOMAIN, reader, PROPERTY_DOMAIN))
        check_signatures(writer, patch, reader, &reader->view.signatures[ROLE_PATCH_CONSTANTS]);
}
