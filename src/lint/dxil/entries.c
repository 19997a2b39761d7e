/* The rules on an entry point's properties: the state of its stage, and D3D12's limits. */
#include "lint/dxil/metadata.h"
#include "text/number.h"
#include "text/text.h"

enum {
    MOST_GEOMETRY_SCALARS = 1024,
    MOST_MESH_OUTPUT_BYTES = 32768,
    MOST_MESH_BYTES = 48128,
};

#define IS_OUTSIDE(value, least, most) ((value) < (least) || (value) > (most))

static void check_threads(struct module_lint *lint, const struct dxil_entry *entry)
{
    const bool is_compute = entry->stage == SHADER_COMPUTE || entry->stage == SHADER_NODE;
    const uint32_t most = is_compute ? 1024 : 128;
    const uint32_t *const threads = entry->threads;
    for (uint32_t i = 0; i < COUNT_OF(entry->threads); i++) {
        const uint32_t limit = is_compute && i == 2 ? 64 : most;
        if (IS_OUTSIDE(threads[i], 1, limit))
            blame(lint, at_field(entry->threads_node, i), RULE_OVER_LIMIT,
                  "the thread count in %c is %" PRIu32 ", but must be from 1 to %" PRIu32, "XYZ"[i],
                  threads[i], limit);
    }
    const uint64_t product = (uint64_t)threads[0] * threads[1] * threads[2];
    if (product > most)
        blame(lint, at_node(entry->threads_node), RULE_OVER_LIMIT,
              "the thread counts %" PRIu32 ", %" PRIu32 ", %" PRIu32 " make a group of %" PRIu64
              " threads, but the limit is %" PRIu32,
              threads[0], threads[1], threads[2], product, most);
}

static void check_wave_size(struct module_lint *lint, const struct dxil_entry *entry)
{
    const uint32_t sizes[] = { entry->least_wave_size, entry->greatest_wave_size,
                               entry->preferred_wave_size };
    const dxil_metadata_id node = entry->wave_size_node;
    const uint32_t model = lint->shader->target.shader_model.minor;
    const bool is_range = dxil_metadata(lint->module, node)->count > 1;
    if (entry->stage != SHADER_COMPUTE && entry->stage != SHADER_NODE && sizes[0] != 0)
        blame(lint, at_node(node), RULE_WRONG_STAGE,
              "only a compute shader can ask for a wave size; remove the property");
    else if (model < (is_range ? 8U : 6U))
        blame(lint, at_node(node), RULE_SHADER_MODEL,
              "%s needs shader model 6.%d, but the module has 6.%" PRIu32,
              is_range ? "a range of wave sizes (tag 23)" : "a wave size (tag 11)",
              is_range ? 8 : 6, model);
    else if (model >= 8 && !is_range)
        blame(lint, at_node(node), RULE_SHADER_MODEL,
              "from shader model 6.8, a wave size has the tag 23; write 'i32 23, !{i32 %" PRIu32
              ", i32 0, i32 0}'",
              sizes[0]);
    else if (at_tagged(lint, entry->properties, is_range ? DXIL_TAG_WAVE_SIZE : DXIL_TAG_WAVE_RANGE)
                 .subject)
        blame(lint, at_node(entry->properties), RULE_STAGE_PROPERTY,
              "there are two wave sizes, under the tags 11 and 23; remove one");
    /* If the least is the greatest, DXC's validator does not look at the preferred one. */
    const uint32_t count = sizes[0] != 0 && sizes[0] == sizes[1] ? 2 : 3;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t size = sizes[i];
        if (size != 0 && (size < 4 || size > 128 || (size & (size - 1)) != 0))
            blame(lint, at_field(node, i), RULE_STAGE_PROPERTY,
                  "a wave size cannot be %" PRIu32 "; write 4, 8, 16, 32, 64 or 128", size);
        else if (size != 0 && i > 0 && (sizes[0] == 0 || size < sizes[0] || size > sizes[1]))
            blame(lint, at_field(node, i), RULE_STAGE_PROPERTY,
                  "the least, greatest and preferred wave sizes %" PRIu32 ", %" PRIu32 ", %" PRIu32
                  " make no range; for one size, write it first and then 0 twice",
                  sizes[0], sizes[1], sizes[2]);
    }
}

/* The rules on a signature as a whole wait until there is no other error. */
static uint64_t scalars_in(const struct dxil_signature *signature)
{
    uint64_t scalars = 0;
    for (size_t i = 0; i < signature->elements.count; i++)
        scalars +=
            (uint64_t)signature->elements.items[i].rows * signature->elements.items[i].columns;
    return scalars;
}

/* DXC's validator lets many values pass that D3D12 does not know. */
static enum rule refused_if(bool is_refused)
{
    return is_refused ? RULE_STAGE_PROPERTY : RULE_SUSPECT_CODE;
}

static void check_geometry(struct module_lint *lint, const struct dxil_entry *entry)
{
    const struct dxil_signature *const outputs = &entry->signatures[DXIL_OUTPUTS];
    const uint64_t scalars = lint->faults == 0 ? scalars_in(outputs) : 0;
    const uint32_t most_vertices = (uint32_t)(MOST_GEOMETRY_SCALARS / (scalars > 0 ? scalars : 1));
    const uint32_t input = entry->input_primitive;
    const uint32_t topology = entry->output_topology;
    bool has_streams = false;
    for (size_t i = 0; lint->faults == 0 && i < outputs->elements.count; i++)
        has_streams |= outputs->elements.items[i].stream != 0;
    const struct field_rule rules[] = {
        { IS_OUTSIDE(input, 1, 39) || input == 4 || input == 5, 0, refused_if(input != 0),
          "its input primitive; write 1 (point), 2 (line), 3 (triangle), 6 or 7 (with adjacency), "
          "or 8 to 39 (a patch)" },
        { entry->max_vertices > most_vertices, 1, RULE_OVER_LIMIT,
          "its greatest vertex count, since it may output 1024 scalars in all", &most_vertices },
        { IS_OUTSIDE(entry->stream_mask, 1, 15), 2, refused_if(entry->stream_mask % 16 == 0),
          "its mask of streams; write 1, or up to 15 for several" },
        { topology != 1 && topology != 3 && topology != 5, 3, RULE_STAGE_PROPERTY,
          "its output topology; write 1 (points), 3 (line strip) or 5 (triangle strip)" },
        { has_streams && topology != 1, 3, RULE_STAGE_PROPERTY,
          "its output topology, since outputs in streams above 0 need points; write 'i32 1'" },
        { IS_OUTSIDE(entry->instance_count, 1, 32), 4, RULE_OVER_LIMIT,
          "its instance count; write 1 to 32" },
    };
    check_fields(lint, entry->state, "the shader", rules, COUNT_OF(rules));
}

static void check_factors(struct module_lint *lint, const struct dxil_entry *entry,
                          enum dxil_semantic semantic, uint32_t rows)
{
    const struct dxil_signature *const constants = &entry->signatures[DXIL_PATCH];
    const bool is_hull = entry->stage == SHADER_HULL;
    const struct dxil_element *factor = NULL;
    for (size_t i = 0; i < constants->elements.count; i++)
        if (constants->elements.items[i].semantic == semantic)
            factor = &constants->elements.items[i];
    if (factor ? factor->rows != rows : rows != 0 && is_hull)
        blame(lint, at_field(entry->state, is_hull ? 3 : 0), RULE_STAGE_PROPERTY,
              "the domain %s needs %" PRIu32 " row%s of %s, but %s",
              names_text(&tessellator_domain_names, entry->domain), rows, plural(rows),
              dxil_meaning_of(semantic, SHADER_HULL, DXIL_PATCH).name,
              factor ? arena_printf(lint->arena,
                                    "that element (%s) has %" PRIu32 "; change one of the two",
                                    site_text(lint, at_node(factor->node)), factor->rows)
                     : "the patch constants lack that element");
}

/* For a hull or a domain shader. */
static void check_tessellation(struct module_lint *lint, const struct dxil_entry *entry)
{
    const bool is_hull = entry->stage == SHADER_HULL;
    const bool has_inputs = entry->signatures[DXIL_INPUTS].elements.count > 0;
    const bool is_isoline = entry->domain == 1;
    const uint32_t output = entry->tessellator_output;
    const struct field_rule rules[] = {
        { IS_OUTSIDE(entry->domain, 1, 3), is_hull ? 3 : 0, RULE_STAGE_PROPERTY,
          "its domain; write 1 (isoline), 2 (tri) or 3 (quad)" },
        { entry->input_control_points > 32, 1, RULE_OVER_LIMIT,
          "its count of input control points; the limit is 32" },
        /* The rest is only for a hull shader. */
        { !entry->patch_function, 0, RULE_STAGE_PROPERTY,
          "its patch constant function; name one, as in 'void ()* @patch'" },
        { entry->input_control_points == 0 && has_inputs, 1, RULE_STAGE_PROPERTY,
          "its count of input control points, since it has inputs; write 1 to 32" },
        { IS_OUTSIDE(entry->output_control_points, 1, 32), 2, RULE_OVER_LIMIT,
          "its count of output control points; write 1 to 32" },
        { IS_OUTSIDE(entry->partitioning, 1, 4), 4, refused_if(entry->partitioning == 0),
          "its partitioning; write 1 (integer), 2 (pow2), 3 (fractional_odd) or 4 "
          "(fractional_even)" },
        { is_isoline && output != 1 && output != 2, 5, refused_if(output <= 5),
          "the output primitive of an isoline; write 2 (line) or 1 (point)" },
        { !is_isoline && output != 1 && output != 3 && output != 4, 5, refused_if(output <= 5),
          "the output primitive of a tri or quad; write 3 (cw), 4 (ccw) or 1 (point)" },
        { IS_OUTSIDE(float_from_bits(entry->max_tess_factor), 1, 64), 6, RULE_OVER_LIMIT,
          "its greatest tessellation factor; write 1.0 to 64.0" },
    };
    /* A changed domain is better told by its factors than by its output primitive. */
    if (lint->faults == 0 && !rules[0].is_broken) {
        check_factors(lint, entry, SEMANTIC_TESS_FACTOR, entry->domain + 1);
        check_factors(lint, entry, SEMANTIC_INSIDE_TESS_FACTOR, entry->domain - 1);
    }
    check_fields(lint, entry->state, "the shader", rules, is_hull ? COUNT_OF(rules) : 2);
}

static void check_mesh(struct module_lint *lint, const struct dxil_entry *entry)
{
    const struct field_rule rules[] = {
        { entry->max_vertices > 256, 1, RULE_OVER_LIMIT, "its vertex count; the limit is 256" },
        { entry->max_primitives > 256, 2, RULE_OVER_LIMIT,
          "its primitive count; the limit is 256" },
        { IS_OUTSIDE(entry->output_topology, 1, 2), 3, RULE_SUSPECT_CODE,
          "its output topology; write 1 (line) or 2 (triangle)" },
    };
    check_fields(lint, entry->state, "the shader", rules, COUNT_OF(rules));
    const uint32_t counts_of[] = { entry->max_vertices, entry->max_primitives };
    uint64_t bytes = 0;
    uint64_t rows = 0;
    for (size_t i = 0; lint->faults == 0 && i < COUNT_OF(counts_of); i++) {
        const struct dxil_signature *const signature = &entry->signatures[DXIL_OUTPUTS + i];
        uint32_t end = 0;
        for (size_t j = 0; j < signature->elements.count; j++) {
            const struct dxil_element *const element = &signature->elements.items[j];
            if (element->is_allocated && element->start_row + element->rows > end)
                end = element->start_row + element->rows;
        }
        rows += end;
        bytes +=
            scalars_in(signature) * sizeof(uint32_t) * ((counts_of[i] + 31) / 32 * UINT64_C(32));
    }
    if (rows > SIGNATURE_ROWS)
        blame(lint, at_field(entry->node, ENTRY_SIGNATURES), RULE_OVER_LIMIT,
              "the outputs of vertices and primitives take %" PRIu64
              " rows together, but the limit is %d",
              rows, SIGNATURE_ROWS);
    else if (bytes > MOST_MESH_OUTPUT_BYTES)
        blame(lint, at_field(entry->state, 1), RULE_OVER_LIMIT,
              "the vertices and primitives, each counted in groups of 32, take %" PRIu64
              " bytes, but the limit is %d",
              bytes, MOST_MESH_OUTPUT_BYTES);
    else if (bytes + entry->payload_bytes > MOST_MESH_BYTES)
        blame(lint, at_field(entry->state, 4), RULE_OVER_LIMIT,
              "a payload of %" PRIu32 " bytes and outputs of %" PRIu64
              " pass the limit of %d together",
              entry->payload_bytes, bytes, MOST_MESH_BYTES);
}

/* The function's parameters point at the payload and, in a hit shader, at the attributes. */
static void check_ray_sizes(struct module_lint *lint, struct dxil_layout *layout,
                            const struct dxil_entry *entry, dxil_type_id pointer)
{
    const struct dxil_module *const module = lint->module;
    const struct dxil_type *const type = dxil_type(module, dxil_type(module, pointer)->element);
    const uint32_t declared[] = { entry->payload_bytes, entry->attribute_bytes };
    for (uint32_t i = 0; i < type->member_count && i < COUNT_OF(declared); i++) {
        const uint64_t size = dxil_size_of(layout, dxil_type(module, type->members[i])->element);
        const struct site site = at_tagged(lint, entry->properties, DXIL_TAG_PAYLOAD + i);
        if (size > declared[i])
            blame(lint, site.subject ? site : at_node(entry->node), RULE_STAGE_PROPERTY,
                  "the %s struct has %" PRIu64 " bytes, but the entry point declares %" PRIu32
                  "; write 'i32 %" PRIu64 "' after the tag %" PRIu32,
                  i == 0 ? "payload" : "attribute", size, declared[i], size, DXIL_TAG_PAYLOAD + i);
    }
}

void check_entry(struct module_lint *lint, struct dxil_layout *layout,
                 const struct dxil_entry *entry)
{
    const enum shader_kind stage = entry->stage;
    const struct dxil_global *const function = dxil_as_global(lint->module, entry->function);
    if (!function && stage != SHADER_HULL && stage != SHADER_LIBRARY)
        blame(lint, at_field(entry->node, ENTRY_FUNCTION), RULE_MALFORMED_METADATA,
              "the entry point has no function; give it here, as in 'void ()* @main'");
    else if (function && !function->body)
        blame(lint, at_global(dxil_index_of(entry->function)), RULE_FUNCTION_SIGNATURE,
              "the entry point is declared but has no body, as in the module of a STAT part");
    else if (function && stage >= SHADER_ANY_HIT && stage <= SHADER_CALLABLE)
        check_ray_sizes(lint, layout, entry, function->type);
    check_tags(lint, entry->properties, DXIL_TAG_SHARED_LIMIT, "an entry point");
    const struct site limit = at_tagged(lint, entry->properties, DXIL_TAG_SHARED_LIMIT);
    if (limit.subject && lint->shader->target.shader_model.minor < 10)
        blame(lint, limit, RULE_SHADER_MODEL,
              "a limit for groupshared memory (tag 24) needs shader model 6.10");
    if (entry->wave_size_node)
        check_wave_size(lint, entry);

    for (enum dxil_signature_kind kind = DXIL_INPUTS; kind < DXIL_SIGNATURE_KINDS; kind++) {
        check_signature_elements(lint, entry, kind);
        check_packing(lint, entry, kind);
    }
    const bool has_threads =
        stage == SHADER_COMPUTE || stage == SHADER_MESH || stage == SHADER_AMPLIFICATION;
    const bool is_tessellation = stage == SHADER_HULL || stage == SHADER_DOMAIN;
    /* Outside a library, a missing state is a problem in reading the shader. */
    if (!entry->state && (has_threads || is_tessellation || stage == SHADER_GEOMETRY)) {
        blame(lint, at_node(entry->node), RULE_STAGE_PROPERTY,
              "the entry point lacks the property with the state of its stage, %s",
              stage_text(lint->findings, stage));
        return;
    }
    if (has_threads || (stage == SHADER_NODE && entry->threads_node))
        check_threads(lint, entry);
    if (stage == SHADER_MESH)
        check_mesh(lint, entry);
    else if (stage == SHADER_GEOMETRY)
        check_geometry(lint, entry);
    else if (is_tessellation)
        check_tessellation(lint, entry);
}
