#include "code/sm4/declarations.h"

#include "text/number.h"

enum {
    DIMENSION_2D_MS = 4,
    DIMENSION_2D_MS_ARRAY = 9,
    /* A patch of n control points is this primitive plus n. */
    LAST_FIXED_PRIMITIVE = 7,
};

static const char *const global_flags[] = {
    "refactoringAllowed",         "enableDoublePrecisionFloatOps",
    "forceEarlyDepthStencil",     "enableRawAndStructuredBuffers",
    "skipOptimization",           "enableMinimumPrecision",
    "enable11_1DoubleExtensions", "enable11_1ShaderExtensions",
    "allResourcesBound",
};

static const char *const system_values[] = {
    "undefined",
    "position",
    "clip_distance",
    "cull_distance",
    "rendertarget_array_index",
    "viewport_array_index",
    "vertex_id",
    "primitive_id",
    "instance_id",
    "is_front_face",
    "sampleIndex",
    "finalQuadUeq0EdgeTessFactor",
    "finalQuadVeq0EdgeTessFactor",
    "finalQuadUeq1EdgeTessFactor",
    "finalQuadVeq1EdgeTessFactor",
    "finalQuadUInsideTessFactor",
    "finalQuadVInsideTessFactor",
    "finalTriUeq0EdgeTessFactor",
    "finalTriVeq0EdgeTessFactor",
    "finalTriWeq0EdgeTessFactor",
    "finalTriInsideTessFactor",
    "finalLineDetailTessFactor",
    "finalLineDensityTessFactor",
};

static const char *const interpolations[] = {
    NULL,
    "constant",
    "linear",
    "linear centroid",
    "linear noperspective",
    "linear noperspective centroid",
    "linear sample",
    "linear noperspective sample",
};

static const char *const sampler_modes[] = { "mode_default", "mode_comparison", "mode_mono" };
static const char *const primitives[] = { NULL, "point", "line",    "triangle",
                                          NULL, NULL,    "lineadj", "triangleadj" };
static const char *const topologies[] = { NULL,        "pointlist",    "linelist",
                                          "linestrip", "trianglelist", "trianglestrip" };
static const char *const domains[] = { NULL, "domain_isoline", "domain_tri", "domain_quad" };
static const char *const partitionings[] = { NULL, "partitioning_integer", "partitioning_pow2",
                                             "partitioning_fractional_odd",
                                             "partitioning_fractional_even" };
static const char *const output_primitives[] = { NULL, "output_point", "output_line",
                                                 "output_triangle_cw", "output_triangle_ccw" };

/* Lists the next token, after some text. */
static void list_number(struct listing *listing, const char *before)
{
    buffer_text(listing->out, before);
    append_decimal(listing->out, listing_take(listing));
}

static void list_global_flags(struct listing *listing)
{
    const char *separator = "";
    for (unsigned bit = 0; CONTROLS_AT + bit < LENGTH_AT; bit++) {
        if (token_bits(listing->first, CONTROLS_AT + bit, 1)) {
            buffer_text(listing->out, separator);
            APPEND_WORD(listing->out, global_flags, bit);
            separator = " | ";
        }
    }
}

static void list_counts(struct listing *listing)
{
    list_number(listing, "");
    while (listing_has_more(listing))
        list_number(listing, ", ");
}

static void list_signature_register(struct listing *listing)
{
    if (listing->opcode->form == FORM_PIXEL_INPUT && listing_controls(listing, 4) != 0) {
        APPEND_WORD(listing->out, interpolations, listing_controls(listing, 4));
        buffer_byte(listing->out, ' ');
    }
    list_operand(listing, OWN_PRECISION);
    if (listing_has_more(listing)) {
        buffer_text(listing->out, ", ");
        APPEND_WORD(listing->out, system_values, listing_take(listing));
    }
}

static void list_space(struct listing *listing, bool is_range)
{
    if (is_range)
        list_number(listing, ", space=");
}

static void list_constant_buffer(struct listing *listing)
{
    const bool is_range = list_binding(listing);
    if (is_range) {
        list_number(listing, "[");
        buffer_byte(listing->out, ']');
    }
    buffer_text(listing->out,
                listing_controls(listing, 1) ? ", dynamicIndexed" : ", immediateIndexed");
    list_space(listing, is_range);
}

static void list_sampler(struct listing *listing)
{
    const bool is_range = list_binding(listing);
    buffer_text(listing->out, ", ");
    APPEND_WORD(listing->out, sampler_modes, listing_controls(listing, 4));
    list_space(listing, is_range);
}

/* The return types come after the register in the tokens, and before it in the text. */
static void list_typed(struct listing *listing)
{
    struct listing ahead = *listing;
    const size_t start = listing->out->size;
    list_binding(&ahead);
    listing->out->size = start;
    append_return_types(listing->out, listing_take(&ahead));
    buffer_byte(listing->out, ' ');
    const bool is_range = list_binding(listing);
    listing_take(listing);
    list_space(listing, is_range);
}

/* A stride or a size, or both, follow the register. */
static void list_memory(struct listing *listing)
{
    const bool is_range = list_binding(listing);
    while (listing->rest.size > (is_range ? TOKEN_SIZE : 0))
        list_number(listing, ", ");
    list_space(listing, is_range);
}

static void list_primitive(struct listing *listing)
{
    const uint32_t primitive = listing_controls(listing, 6);
    if (primitive <= LAST_FIXED_PRIMITIVE) {
        APPEND_WORD(listing->out, primitives, primitive);
    } else {
        buffer_text(listing->out, "patch");
        append_decimal(listing->out, primitive - LAST_FIXED_PRIMITIVE);
    }
}

static void list_set(struct listing *listing, const char *prefix, uint32_t count)
{
    buffer_text(listing->out, " = {");
    for (uint32_t i = 0; i < count && !listing->is_malformed; i++) {
        buffer_text(listing->out, i > 0 ? ", " : "");
        list_number(listing, prefix);
    }
    buffer_byte(listing->out, '}');
}

static void list_interface(struct listing *listing)
{
    list_number(listing, "fp");
    const uint32_t call_sites = listing_take(listing);
    const uint32_t counts = listing_take(listing);
    buffer_byte(listing->out, '[');
    append_decimal(listing->out, token_bits(counts, 16, 16));
    buffer_text(listing->out, "][");
    append_decimal(listing->out, call_sites);
    buffer_byte(listing->out, ']');
    list_set(listing, "ft", token_bits(counts, 0, 16));
}

/* What is joined to the opcode's name. */
static void list_suffixes(struct listing *listing)
{
    struct buffer *const out = listing->out;
    const enum opcode_form form = listing->opcode->form;
    const uint32_t dimension = listing_controls(listing, 5);
    if (form == FORM_TYPED_RESOURCE || form == FORM_TYPED_UAV) {
        buffer_byte(out, '_');
        append_dimension(out, dimension);
    }
    if (form == FORM_TYPED_RESOURCE &&
        (dimension == DIMENSION_2D_MS || dimension == DIMENSION_2D_MS_ARRAY)) {
        buffer_byte(out, '(');
        append_decimal(out, token_bits(listing->first, 16, 7));
        buffer_byte(out, ')');
    }
    if (form == FORM_TYPED_UAV || form == FORM_MEMORY) {
        buffer_text(out, token_bits(listing->first, 16, 1) ? "_glc" : "");
        buffer_text(out, token_bits(listing->first, 17, 1) ? "_rov" : "");
        buffer_text(out, token_bits(listing->first, 23, 1) ? "_opc" : "");
    }
    if (form == FORM_INTERFACE && listing_controls(listing, 1))
        buffer_text(out, "_dynamicindexed");
}

void list_declaration(struct listing *listing)
{
    struct buffer *const out = listing->out;
    list_suffixes(listing);
    buffer_byte(out, ' ');
    switch (listing->opcode->form) {
    case FORM_GLOBAL_FLAGS:
        list_global_flags(listing);
        break;
    case FORM_REGISTER:
    case FORM_PIXEL_INPUT:
        list_signature_register(listing);
        break;
    case FORM_INDEX_RANGE:
        list_operand(listing, OWN_PRECISION);
        list_number(listing, " ");
        break;
    case FORM_INDEXABLE_TEMP:
        list_number(listing, "x");
        list_number(listing, "[");
        list_number(listing, "], ");
        break;
    case FORM_CONSTANT_BUFFER:
        list_constant_buffer(listing);
        break;
    case FORM_SAMPLER:
        list_sampler(listing);
        break;
    case FORM_TYPED_RESOURCE:
    case FORM_TYPED_UAV:
        list_typed(listing);
        break;
    case FORM_MEMORY:
        list_memory(listing);
        break;
    case FORM_PRIMITIVE:
        list_primitive(listing);
        break;
    case FORM_TOPOLOGY:
        APPEND_WORD(out, topologies, listing_controls(listing, 6));
        break;
    case FORM_CONTROL_POINTS:
        append_decimal(out, listing_controls(listing, 6));
        break;
    case FORM_DOMAIN:
        APPEND_WORD(out, domains, listing_controls(listing, 2));
        break;
    case FORM_PARTITIONING:
        APPEND_WORD(out, partitionings, listing_controls(listing, 3));
        break;
    case FORM_OUTPUT_PRIMITIVE:
        APPEND_WORD(out, output_primitives, listing_controls(listing, 3));
        break;
    case FORM_TESS_FACTOR:
        buffer_text(out, "l(");
        append_literal(out, listing_take(listing), LITERAL_FLOAT);
        buffer_byte(out, ')');
        break;
    case FORM_FUNCTION_BODY:
        list_number(listing, "fb");
        break;
    case FORM_FUNCTION_TABLE:
        list_number(listing, "ft");
        list_set(listing, "fb", listing_take(listing));
        break;
    case FORM_INTERFACE:
        list_interface(listing);
        break;
    default:
        list_counts(listing);
        break;
    }
}
