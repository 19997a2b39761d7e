/* The rules on an entry point's properties: the state of its stage, and D3D12's limits. */
#include "d3d/shader_kind.h"
#include "lint/dxil/metadata.h"
#include "text/number.h"

#include <inttypes.h>

enum {
    MOST_GEOMETRY_SCALARS = 1024,
    MOST_MESH_OUTPUT_BYTES = 32768,
    MOST_MESH_BYTES = 48128,
    MOST_TESSELLATION = 64,
};

enum {
    DOMAIN_ISOLINE = 1,
    OUTPUT_LINE = 2,
    TOPOLOGY_POINTS = 1,
};

/* The operands of a stage's state that are counts. */
static const struct count_rule {
    enum shader_kind stage;
    uint32_t field;
    const char *noun;
    uint32_t least;
    uint32_t most;
} counts[] = {
    { SHADER_GEOMETRY, 1, "the greatest vertex count", 0, 1024 },
    { SHADER_GEOMETRY, 4, "the instance count", 1, 32 },
    { SHADER_HULL, 1, "the count of input control points", 0, 32 },
    { SHADER_HULL, 2, "the count of output control points", 1, 32 },
    { SHADER_DOMAIN, 1, "the count of input control points", 0, 32 },
    { SHADER_MESH, 1, "the greatest vertex count", 0, 256 },
    { SHADER_MESH, 2, "the greatest primitive count", 0, 256 },
};

#define DOMAINS "the domain", "1 (isoline), 2 (tri) or 3 (quad)", 0xE

/* Those that are enums. The sets have a bit for each value, and the last for all from 63 on. */
static const struct choice_rule {
    enum shader_kind stage;
    uint32_t field;
    const char *noun;
    const char *choices;
    uint64_t valid;
    /* The other values that DXC's validator lets pass. */
    uint64_t missed;
} choices[] = {
    { SHADER_GEOMETRY, 0, "the input primitive",
      "1 (point), 2 (line), 3 (triangle), 6 or 7 (with adjacency), or 8 to 39 (a patch)",
      0xFFFFFFFFCE, 1 },
    { SHADER_GEOMETRY, 2, "the mask of streams", "1, or up to 15 for several", 0xFFFE,
      ~UINT64_C(0x1000100010001) },
    { SHADER_GEOMETRY, 3, "the output topology", "1 (points), 3 (line strip) or 5 (triangle strip)",
      0x2A },
    { SHADER_HULL, 3, DOMAINS },
    { SHADER_HULL, 4, "the partitioning",
      "1 (integer), 2 (pow2), 3 (fractional_odd) or 4 (fractional_even)", 0x1E, ~UINT64_C(1) },
    { SHADER_HULL, 5, "the output primitive",
      "1 (point), 2 (line), 3 (triangle_cw) or 4 (triangle_ccw)", 0x1E, ~UINT64_C(0x21) },
    { SHADER_DOMAIN, 0, DOMAINS },
    { SHADER_MESH, 3, "the output topology", "1 (line) or 2 (triangle)", 0x6, UINT64_MAX },
};

/* A library's entry may lack the node, and then has zeros. */
static struct site in_property(const struct dxil_entry *entry, dxil_metadata_id node,
                               uint32_t field)
{
    return node ? at_field(node, field) : at_node(entry->node);
}

static void check_range(struct module_lint *lint, struct site site, const char *noun,
                        uint32_t value, uint32_t least, uint32_t most)
{
    if (value < least || value > most)
        blame(lint, site, RULE_OVER_LIMIT,
              "%s is %" PRIu32 ", but must be from %" PRIu32 " to %" PRIu32, noun, value, least,
              most);
}

static void check_state(struct module_lint *lint, const struct dxil_entry *entry)
{
    for (const struct count_rule *rule = counts; rule < counts + COUNT_OF(counts); rule++)
        if (rule->stage == entry->stage)
            check_range(lint, in_property(entry, entry->state, rule->field), rule->noun,
                        number_in(lint, entry->state, rule->field), rule->least, rule->most);
    for (const struct choice_rule *rule = choices; rule < choices + COUNT_OF(choices); rule++) {
        const uint32_t value = number_in(lint, entry->state, rule->field);
        const uint64_t bit = UINT64_C(1) << (value < 63 ? value : 63);
        if (rule->stage == entry->stage && !(rule->valid & bit))
            blame(lint, in_property(entry, entry->state, rule->field),
                  rule->missed & bit ? RULE_SUSPECT_CODE : RULE_STAGE_PROPERTY,
                  "%s cannot be %" PRIu32 "; write %s", rule->noun, value, rule->choices);
    }
}

static void check_threads(struct module_lint *lint, const struct dxil_entry *entry)
{
    static const char *const nouns[] = { "the thread count in X", "the thread count in Y",
                                         "the thread count in Z" };
    const bool is_compute = entry->stage == SHADER_COMPUTE;
    const uint32_t most = is_compute ? 1024 : 128;
    const uint32_t *const threads = entry->threads;
    for (uint32_t i = 0; i < COUNT_OF(nouns); i++)
        check_range(lint, in_property(entry, entry->threads_node, i), nouns[i], threads[i], 1,
                    is_compute && i == 2 ? 64 : most);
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
    else if (at_tagged(lint, entry->properties, is_range ? 11 : 23, 0).subject)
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

/* The rest takes signatures that are sound, so that no sum overflows. */
static uint64_t scalars_in(const struct dxil_signature *signature)
{
    uint64_t scalars = 0;
    for (size_t i = 0; i < signature->elements.count; i++)
        scalars +=
            (uint64_t)signature->elements.items[i].rows * signature->elements.items[i].columns;
    return scalars;
}

static void check_geometry(struct module_lint *lint, const struct dxil_entry *entry)
{
    const struct dxil_signature *const outputs = &entry->signatures[DXIL_OUTPUTS];
    const uint64_t scalars = scalars_in(outputs);
    if (scalars * entry->max_vertices > MOST_GEOMETRY_SCALARS)
        blame(lint, at_field(entry->state, 1), RULE_OVER_LIMIT,
              "%" PRIu32 " vertices of %" PRIu64 " scalars pass the limit of %d scalars; write at "
              "most 'i32 %" PRIu64 "'",
              entry->max_vertices, scalars, MOST_GEOMETRY_SCALARS, MOST_GEOMETRY_SCALARS / scalars);
    for (size_t i = 0; i < outputs->elements.count; i++) {
        const struct dxil_element *const output = &outputs->elements.items[i];
        if (output->stream != 0 && entry->output_topology != TOPOLOGY_POINTS)
            blame(lint, at_field(entry->state, 3), RULE_STAGE_PROPERTY,
                  "%s (%s) is in stream %" PRIu32 ", and streams above 0 need points as the output "
                  "topology; write 'i32 1'",
                  element_text(lint->findings->arena, output),
                  site_text(lint, at_node(output->node)), output->stream);
    }
}

static void check_factors(struct module_lint *lint, const struct dxil_entry *entry,
                          enum dxil_semantic semantic, uint32_t rows)
{
    const struct dxil_signature *const constants = &entry->signatures[DXIL_PATCH];
    const struct site domain = at_field(entry->state, entry->stage == SHADER_HULL ? 3 : 0);
    const char *const domain_name = names_text(&tessellator_domain_names, entry->domain);
    const char *const name = dxil_meaning_of(semantic, SHADER_HULL, DXIL_PATCH).name;
    const struct dxil_element *factor = NULL;
    for (size_t i = 0; i < constants->elements.count; i++)
        if (constants->elements.items[i].semantic == semantic)
            factor = &constants->elements.items[i];
    if (factor ? factor->rows == rows : rows == 0 || entry->stage != SHADER_HULL)
        return;
    blame(lint, domain, RULE_STAGE_PROPERTY, "the domain %s needs %" PRIu32 " row%s of %s, but %s",
          domain_name, rows, rows == 1 ? "" : "s", name,
          factor ? arena_printf(lint->findings->arena,
                                "that element (%s) has %" PRIu32 "; change one of the two",
                                site_text(lint, at_node(factor->node)), factor->rows)
                 : "the patch constants lack that element");
}

static void check_hull(struct module_lint *lint, const struct dxil_entry *entry)
{
    const float factor = float_from_bits(entry->max_tess_factor);
    const bool is_isoline = entry->domain == DOMAIN_ISOLINE;
    if (!entry->patch_function)
        blame(lint, at_field(entry->state, 0), RULE_STAGE_PROPERTY,
              "a hull shader needs a patch constant function, as in 'void ()* @patch'");
    if (entry->input_control_points == 0 && entry->signatures[DXIL_INPUTS].elements.count > 0)
        blame(lint, at_field(entry->state, 1), RULE_STAGE_PROPERTY,
              "the shader has inputs, so it needs 1 to 32 input control points");
    if (is_isoline ? entry->tessellator_output == 3 || entry->tessellator_output == 4
                   : entry->tessellator_output == OUTPUT_LINE)
        blame(lint, at_field(entry->state, 5), RULE_STAGE_PROPERTY,
              "the domain %s cannot output %s; write %s",
              names_text(&tessellator_domain_names, entry->domain),
              is_isoline ? "triangles" : "lines",
              is_isoline ? "2 (line) or 1 (point)"
                         : "3 (triangle_cw), 4 (triangle_ccw) or 1 (point)");
    if (factor < 1 || factor > MOST_TESSELLATION)
        blame(lint, at_field(entry->state, 6), RULE_OVER_LIMIT,
              "the greatest tessellation factor must be from 1.0 to %d.0", MOST_TESSELLATION);
}

static void check_mesh(struct module_lint *lint, const struct dxil_entry *entry)
{
    const uint32_t counts_of[] = { entry->max_vertices, entry->max_primitives };
    uint64_t bytes = 0;
    uint64_t rows = 0;
    for (size_t i = 0; i < COUNT_OF(counts_of); i++) {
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

static void check_properties(struct module_lint *lint, const struct dxil_entry *entry)
{
    const enum shader_kind stage = entry->stage;
    const struct dxil_global *const function = dxil_as_global(lint->module, entry->function);
    if (!function && stage != SHADER_HULL && stage != SHADER_LIBRARY)
        blame(lint, at_field(entry->node, ENTRY_FUNCTION), RULE_MALFORMED_METADATA,
              "the entry point has no function; give it here, as in 'void ()* @main'");
    else if (function && !function->body)
        blame(lint, at_global(dxil_index_of(entry->function)), RULE_FUNCTION_SIGNATURE,
              "the entry point is declared but has no body, as in the module of a STAT part");
    check_tags(lint, entry->properties, 25, "an entry point");
    const struct site limit = at_tagged(lint, entry->properties, 24, 0);
    if (limit.subject && lint->shader->target.shader_model.minor < 10)
        blame(lint, limit, RULE_SHADER_MODEL,
              "a limit for groupshared memory (tag 24) needs shader model 6.10");
    if (entry->wave_size_node)
        check_wave_size(lint, entry);
    if (stage == SHADER_COMPUTE || stage == SHADER_MESH || stage == SHADER_AMPLIFICATION)
        check_threads(lint, entry);
    check_state(lint, entry);
}

static void check_entry(struct module_lint *lint, const struct dxil_entry *entry)
{
    const size_t faults = lint->faults;
    check_properties(lint, entry);
    for (enum dxil_signature_kind kind = DXIL_INPUTS; kind < DXIL_SIGNATURE_KINDS; kind++) {
        check_signature_elements(lint, entry, kind);
        check_packing(lint, entry, kind);
    }
    if (lint->faults > faults)
        return;
    if (entry->stage == SHADER_GEOMETRY)
        check_geometry(lint, entry);
    if (entry->stage == SHADER_MESH)
        check_mesh(lint, entry);
    if ((entry->stage != SHADER_HULL && entry->stage != SHADER_DOMAIN) || entry->domain - 1 > 2)
        return;
    check_factors(lint, entry, SEMANTIC_TESS_FACTOR, entry->domain + 1);
    check_factors(lint, entry, SEMANTIC_INSIDE_TESS_FACTOR, entry->domain - 1);
    if (entry->stage == SHADER_HULL)
        check_hull(lint, entry);
}

void check_entries(struct module_lint *lint)
{
    check_entry(lint, &lint->shader->main);
    for (size_t i = 0; i < lint->shader->library_entries.count; i++)
        check_entry(lint, &lint->shader->library_entries.items[i]);
}
