#include "code/fxc/sm4/declarations.h"

const struct names sm4_global_flag_names =
    NAMES({ "refactoringAllowed", 1 << 0 }, { "enableDoublePrecisionFloatOps", 1 << 1 },
          { "forceEarlyDepthStencil", 1 << 2 }, { "enableRawAndStructuredBuffers", 1 << 3 },
          { "skipOptimization", 1 << 4 }, { "enableMinimumPrecision", 1 << 5 },
          { "enable11_1DoubleExtensions", 1 << 6 }, { "enable11_1ShaderExtensions", 1 << 7 },
          { "allResourcesBound", 1 << 8 });

static const struct names system_values = NAMES(
    { "position", 1 }, { "clip_distance", 2 }, { "cull_distance", 3 },
    { "rendertarget_array_index", 4 }, { "viewport_array_index", 5 }, { "vertex_id", 6 },
    { "primitive_id", 7 }, { "instance_id", 8 }, { "is_front_face", 9 }, { "sampleIndex", 10 },
    { "finalQuadUeq0EdgeTessFactor", 11 }, { "finalQuadVeq0EdgeTessFactor", 12 },
    { "finalQuadUeq1EdgeTessFactor", 13 }, { "finalQuadVeq1EdgeTessFactor", 14 },
    { "finalQuadUInsideTessFactor", 15 }, { "finalQuadVInsideTessFactor", 16 },
    { "finalTriUeq0EdgeTessFactor", 17 }, { "finalTriVeq0EdgeTessFactor", 18 },
    { "finalTriWeq0EdgeTessFactor", 19 }, { "finalTriInsideTessFactor", 20 },
    { "finalLineDetailTessFactor", 21 }, { "finalLineDensityTessFactor", 22 }, { "undefined", 0 });

static const struct names interpolations =
    NAMES({ "constant", 1 }, { "linear", 2 }, { "linear centroid", 3 },
          { "linear noperspective", 4 }, { "linear noperspective centroid", 5 },
          { "linear sample", 6 }, { "linear noperspective sample", 7 }, { "undefined", 0 });

#define PATCH(points)                                                                              \
    {                                                                                              \
        "patch" #points, 7 + (points)                                                              \
    }
static const struct names primitives =
    NAMES({ "point", 1 }, { "line", 2 }, { "triangle", 3 }, { "lineadj", 6 }, { "triangleadj", 7 },
          PATCH(1), PATCH(2), PATCH(3), PATCH(4), PATCH(5), PATCH(6), PATCH(7), PATCH(8), PATCH(9),
          PATCH(10), PATCH(11), PATCH(12), PATCH(13), PATCH(14), PATCH(15), PATCH(16), PATCH(17),
          PATCH(18), PATCH(19), PATCH(20), PATCH(21), PATCH(22), PATCH(23), PATCH(24), PATCH(25),
          PATCH(26), PATCH(27), PATCH(28), PATCH(29), PATCH(30), PATCH(31), PATCH(32));

static const struct names topologies =
    NAMES({ "pointlist", 1 }, { "linelist", 2 }, { "linestrip", 3 }, { "trianglelist", 4 },
          { "trianglestrip", 5 });

static const struct names domains =
    NAMES({ "domain_isoline", 1 }, { "domain_tri", 2 }, { "domain_quad", 3 });

static const struct names partitionings =
    NAMES({ "partitioning_integer", 1 }, { "partitioning_pow2", 2 },
          { "partitioning_fractional_odd", 3 }, { "partitioning_fractional_even", 4 });

static const struct names output_primitives =
    NAMES({ "output_point", 1 }, { "output_line", 2 }, { "output_triangle_cw", 3 },
          { "output_triangle_ccw", 4 });

enum {
    MODE_COMPARISON = 1,
};
static const struct names sampler_modes =
    NAMES({ "mode_default", 0 }, { "mode_comparison", MODE_COMPARISON }, { "mode_mono", 2 });

static const struct names access_patterns =
    NAMES({ "immediateIndexed", 0 }, { "dynamicIndexed", 1 });

static const struct sm4_field dimension = { .bits = { 11, 5 },
                                            .names = &sm4_dimension_names,
                                            .is_required = true };
static const struct sm4_field coherent = SM4_FLAG_SUFFIX("glc", 16);
static const struct sm4_field ordered = SM4_FLAG_SUFFIX("rov", 17);
static const struct sm4_field counter = SM4_FLAG_SUFFIX("opc", 23);
static const struct sm4_field dynamic = SM4_FLAG_SUFFIX("dynamicindexed", 11);

/* clang-format off */
#define PIECES(...) .pieces = (const struct sm4_piece[]){ __VA_ARGS__, { SM4_PIECE_END } }
#define WHOLE(noun, word) .field = { noun, word, { 0, 32 } }

#define TEXT(text) { SM4_PIECE_TEXT, text }
#define SPACE TEXT(" ")
#define COMMA TEXT(", ")
#define NUMBER(noun, word) { SM4_PIECE_FIELD, WHOLE(noun, word) }
#define CONTROL(noun, count, names) { SM4_PIECE_FIELD, .field = { noun, 0, { 11, count }, names } }
#define REGISTER { SM4_PIECE_REGISTER }
#define BINDING { SM4_PIECE_BINDING }
#define RETURN_TYPES { SM4_PIECE_RETURN_TYPES, .field = { NULL, 1, { 0, 16 } } }
#define SYSTEM_VALUE \
    { SM4_PIECE_FIELD, .field = { "a system value", 1, { 0, 32 }, &system_values } }
#define INTERPOLATION(absent) \
    { SM4_PIECE_OPTIONAL, .field = { "an interpolation mode", 0, { 11, 4 }, &interpolations, \
                                     .default_value = (absent) } }
#define RANGE_TEXT(text) { SM4_PIECE_TEXT, text, .is_for_range = true }
#define RANGE_NUMBER(noun, word) { SM4_PIECE_FIELD, WHOLE(noun, word), .is_for_range = true }
#define REGISTER_SPACE(word) RANGE_TEXT(", space="), RANGE_NUMBER("a register space", word)

#define DECLARES_REGISTER(...) .operand_count = 1, PIECES(SPACE, __VA_ARGS__)
#define BINDS(type, ...) .operand_count = 1, .binds = (type), PIECES(__VA_ARGS__)
#define IN(stage) .stages = SM4_IN_##stage
#define MODEL_4 .is_in_model_4 = true
#define RAW_IN_MODEL_4 MODEL_4, .features = SM4_RAW_BUFFERS_IN_MODEL_4
#define UAV_SUFFIXES &coherent, &ordered, &counter

static const struct sm4_opcode_info declarations[] = {
    [SM4_DCL_GLOBAL_FLAGS] = { "dcl_globalFlags", " refactoringAllowed | skipOptimization",
        PIECES({ SM4_PIECE_FLAGS, .field = { "a global flag", 0, { 11, 13 }, &sm4_global_flag_names } }) },
    [SM4_DCL_TEMPS] = { "dcl_temps", " 2", PIECES(SPACE, NUMBER("a number of registers", 1)) },
    [SM4_DCL_INDEXABLE_TEMP] = { "dcl_indexableTemp", " x0[8], 4",
        PIECES(TEXT(" x"), NUMBER("a register number", 1),
               TEXT("["), NUMBER("a number of registers", 2),
               TEXT("], "), NUMBER("a number of components", 3)) },

    [SM4_DCL_CONSTANT_BUFFER] = { "dcl_constantbuffer", " cb0[4], immediateIndexed",
        .range_usage = " CB0[2:2][4], immediateIndexed, space=0",
        BINDS(SM4_CONSTANT_BUFFER, SPACE, BINDING,
              RANGE_TEXT("["), RANGE_NUMBER("a size in registers", 1), RANGE_TEXT("]"),
              COMMA, CONTROL("an access pattern", 1, &access_patterns), REGISTER_SPACE(2)) },
    [SM4_DCL_SAMPLER] = { "dcl_sampler", " s0, mode_default",
        .range_usage = " S0[2:5], mode_default, space=0",
        BINDS(SM4_SAMPLER, SPACE, BINDING, COMMA, CONTROL("a sampler mode", 4, &sampler_modes),
              REGISTER_SPACE(1)) },
    [SM4_DCL_RESOURCE] = { "dcl_resource", "_texture2d (float,float,float,float) t0",
        .range_usage = "_texture2d (float,float,float,float) T0[2:5], space=0",
        SM4_SUFFIXES(&dimension),
        BINDS(SM4_RESOURCE, { SM4_PIECE_SAMPLE_COUNT, .field = { "a sample count", 0, { 16, 7 } } },
              SPACE, RETURN_TYPES, SPACE, BINDING, REGISTER_SPACE(2)) },
    [SM4_DCL_RESOURCE_RAW] = { "dcl_resource_raw", " t0",
        .range_usage = " T0[2:5], space=0",
        BINDS(SM4_RESOURCE, SPACE, BINDING, REGISTER_SPACE(1)), RAW_IN_MODEL_4 },
    [SM4_DCL_RESOURCE_STRUCTURED] = { "dcl_resource_structured", " t0, 16",
        .range_usage = " T0[2:5], 16, space=0",
        BINDS(SM4_RESOURCE, SPACE, BINDING, COMMA, NUMBER("a stride", 1), REGISTER_SPACE(2)),
        RAW_IN_MODEL_4 },
    [SM4_DCL_UAV_TYPED] = { "dcl_uav_typed", "_texture2d (float,float,float,float) u0",
        .range_usage = "_texture2d (float,float,float,float) U0[2:5], space=0",
        SM4_SUFFIXES(&dimension, UAV_SUFFIXES),
        BINDS(SM4_UAV, SPACE, RETURN_TYPES, SPACE, BINDING, REGISTER_SPACE(2)) },
    [SM4_DCL_UAV_RAW] = { "dcl_uav_raw", " u0",
        .range_usage = " U0[2:5], space=0", SM4_SUFFIXES(UAV_SUFFIXES),
        BINDS(SM4_UAV, SPACE, BINDING, REGISTER_SPACE(1)), RAW_IN_MODEL_4 },
    [SM4_DCL_UAV_STRUCTURED] = { "dcl_uav_structured", " u0, 16",
        .range_usage = " U0[2:5], 16, space=0", SM4_SUFFIXES(UAV_SUFFIXES),
        BINDS(SM4_UAV, SPACE, BINDING, COMMA, NUMBER("a stride", 1), REGISTER_SPACE(2)),
        RAW_IN_MODEL_4 },
    [SM4_DCL_TGSM_RAW] = { "dcl_tgsm_raw", " g0, 1024",
        BINDS(SM4_SHARED_MEMORY, SPACE, BINDING, COMMA, NUMBER("a size in bytes", 1)), IN(CS) },
    [SM4_DCL_TGSM_STRUCTURED] = { "dcl_tgsm_structured", " g0, 16, 64",
        BINDS(SM4_SHARED_MEMORY, SPACE, BINDING, COMMA, NUMBER("a stride", 1),
              COMMA, NUMBER("a number of elements", 2)), IN(CS), MODEL_4 },

    [SM4_DCL_INPUT] = { "dcl_input", " v0.xyz", DECLARES_REGISTER(REGISTER) },
    [SM4_DCL_INPUT_SGV] = { "dcl_input_sgv", " v0.x, vertex_id",
        DECLARES_REGISTER(REGISTER, COMMA, SYSTEM_VALUE) },
    [SM4_DCL_INPUT_SIV] = { "dcl_input_siv", " v[3][0].xyzw, position",
        DECLARES_REGISTER(REGISTER, COMMA, SYSTEM_VALUE) },
    [SM4_DCL_INPUT_PS] = { "dcl_input_ps", " linear v1.xy",
        DECLARES_REGISTER(INTERPOLATION(0), REGISTER), IN(PS) },
    /* Older builds of fxc do not print this one's mode, which is always `constant`. */
    [SM4_DCL_INPUT_PS_SGV] = { "dcl_input_ps_sgv", " constant v1.x, is_front_face",
        DECLARES_REGISTER(INTERPOLATION(1), REGISTER, COMMA, SYSTEM_VALUE), IN(PS) },
    [SM4_DCL_INPUT_PS_SIV] = { "dcl_input_ps_siv", " linear noperspective v0.xy, position",
        DECLARES_REGISTER(INTERPOLATION(0), REGISTER, COMMA, SYSTEM_VALUE), IN(PS) },
    [SM4_DCL_OUTPUT] = { "dcl_output", " o0.xyzw", DECLARES_REGISTER(REGISTER) },
    [SM4_DCL_OUTPUT_SGV] = { "dcl_output_sgv", " o1.x, primitive_id",
        DECLARES_REGISTER(REGISTER, COMMA, SYSTEM_VALUE) },
    [SM4_DCL_OUTPUT_SIV] = { "dcl_output_siv", " o0.xyzw, position",
        DECLARES_REGISTER(REGISTER, COMMA, SYSTEM_VALUE) },
    [SM4_DCL_INDEX_RANGE] = { "dcl_indexrange", " o0.xyzw 4",
        DECLARES_REGISTER(REGISTER, SPACE, NUMBER("a number of registers", 1)) },

    [SM4_DCL_STREAM] = { "dcl_stream", " m0", DECLARES_REGISTER(REGISTER), IN(GS) },
    [SM4_DCL_INPUT_PRIMITIVE] = { "dcl_inputprimitive", " triangle",
        PIECES(SPACE, CONTROL("a primitive", 6, &primitives)), IN(GS) },
    [SM4_DCL_OUTPUT_TOPOLOGY] = { "dcl_outputtopology", " trianglestrip",
        PIECES(SPACE, CONTROL("a topology", 6, &topologies)), IN(GS) },
    [SM4_DCL_MAX_OUTPUT_VERTICES] = { "dcl_maxout", " 3",
        PIECES(SPACE, NUMBER("a number of vertices", 1)), IN(GS) },
    [SM4_DCL_GS_INSTANCES] = { "dcl_gsinstances", " 2",
        PIECES(SPACE, NUMBER("a number of instances", 1)), IN(GS) },

    [SM4_DCL_INPUT_CONTROL_POINTS] = { "dcl_input_control_point_count", " 3",
        PIECES(SPACE, CONTROL("a number of control points", 6, NULL)), IN(HS) | SM4_IN_DS },
    [SM4_DCL_OUTPUT_CONTROL_POINTS] = { "dcl_output_control_point_count", " 3",
        PIECES(SPACE, CONTROL("a number of control points", 6, NULL)), IN(HS) },
    [SM4_DCL_TESS_DOMAIN] = { "dcl_tessellator_domain", " domain_tri",
        PIECES(SPACE, CONTROL("a domain", 2, &domains)), IN(HS) | SM4_IN_DS },
    [SM4_DCL_TESS_PARTITIONING] = { "dcl_tessellator_partitioning", " partitioning_integer",
        PIECES(SPACE, CONTROL("a partitioning", 3, &partitionings)), IN(HS) },
    [SM4_DCL_TESS_OUTPUT_PRIMITIVE] = { "dcl_tessellator_output_primitive", " output_triangle_cw",
        PIECES(SPACE, CONTROL("an output primitive", 3, &output_primitives)), IN(HS) },
    [SM4_DCL_MAX_TESS_FACTOR] = { "dcl_hs_max_tessfactor", " l(64.0)", .literals = SM4_FLOATS,
        PIECES(TEXT(" l("), { SM4_PIECE_FLOAT, WHOLE(NULL, 1) }, TEXT(")")), IN(HS) },
    [SM4_DCL_FORK_INSTANCES] = { "dcl_hs_fork_phase_instance_count", " 3",
        PIECES(SPACE, NUMBER("a number of instances", 1)), IN(HS) },
    [SM4_DCL_JOIN_INSTANCES] = { "dcl_hs_join_phase_instance_count", " 3",
        PIECES(SPACE, NUMBER("a number of instances", 1)), IN(HS) },

    [SM4_DCL_THREAD_GROUP] = { "dcl_thread_group", " 8, 8, 1",
        PIECES(SPACE, NUMBER("a number of threads", 1), COMMA, NUMBER("a number of threads", 2),
               COMMA, NUMBER("a number of threads", 3)), IN(CS), MODEL_4 },

    [SM4_DCL_FUNCTION_BODY] = { "dcl_function_body", " fb0",
        PIECES(TEXT(" fb"), NUMBER("a function's number", 1)) },
    [SM4_DCL_FUNCTION_TABLE] = { "dcl_function_table", " ft0 = {fb0, fb1}",
        PIECES(TEXT(" ft"), NUMBER("a table's number", 1),
               TEXT(" = "), { SM4_PIECE_SET, "fb", WHOLE("a function's number", 2) }) },
    [SM4_DCL_INTERFACE] = { "dcl_interface", " fp0[1][2] = {ft0, ft1}", SM4_SUFFIXES(&dynamic),
        PIECES(TEXT(" fp"), NUMBER("an interface's number", 1),
               TEXT("["), { SM4_PIECE_FIELD, .field = { "an array length", 3, { 16, 16 } } },
               TEXT("]["), NUMBER("a number of call sites", 2),
               TEXT("] = "), { SM4_PIECE_SET, "ft", { "a table's number", 3, { 0, 16 } } }) },
};
/* clang-format on */

const struct sm4_opcode_info *sm4_declaration_info(enum sm4_opcode opcode)
{
    static const struct sm4_opcode_info none = { NULL };
    return opcode < COUNT_OF(declarations) ? &declarations[opcode] : &none;
}

bool sm4_has_piece(const struct sm4_instruction *declaration, const struct sm4_piece *piece)
{
    if (piece->kind == SM4_PIECE_SAMPLE_COUNT) {
        const uint32_t shape = sm4_field_get(declaration, &dimension);
        return shape == SM4_TEXTURE_2D_MS || shape == SM4_TEXTURE_2D_MS_ARRAY;
    }
    return !piece->is_for_range || sm4_declares_range(declaration);
}

size_t sm4_number_count(const struct sm4_instruction *declaration)
{
    size_t count = 0;
    for (const struct sm4_piece *piece = declarations[declaration->opcode].pieces;
         piece->kind != SM4_PIECE_END; piece++)
        if (piece->field.word > count && sm4_has_piece(declaration, piece))
            count = piece->field.word;
    return count;
}

static void describe_contents(const struct sm4_instruction *declaration,
                              struct sm4_binding *binding)
{
    switch (declaration->opcode) {
    case SM4_DCL_CONSTANT_BUFFER:
        binding->is_dynamically_indexed = bits_get(declaration->controls, BITS(11, 1));
        binding->size = sm4_declares_range(declaration)
                            ? declaration->numbers[0]
                            : (uint32_t)declaration->operands.items[0].indices[1].offset;
        break;
    case SM4_DCL_SAMPLER:
        binding->is_comparison_sampler =
            bits_get(declaration->controls, BITS(11, 4)) == MODE_COMPARISON;
        break;
    case SM4_DCL_RESOURCE_RAW:
    case SM4_DCL_UAV_RAW:
        binding->dimension = SM4_RAW_BUFFER;
        break;
    case SM4_DCL_RESOURCE_STRUCTURED:
    case SM4_DCL_UAV_STRUCTURED:
        binding->dimension = SM4_STRUCTURED_BUFFER;
        binding->size = declaration->numbers[0];
        break;
    default:
        binding->dimension = (enum sm4_dimension)sm4_field_get(declaration, &dimension);
        binding->return_types = (uint16_t)declaration->numbers[0];
        break;
    }
}

bool sm4_binding_of(const struct sm4_instruction *instruction, struct sm4_binding *binding)
{
    const struct sm4_opcode_info *const info = sm4_declaration_info(instruction->opcode);
    if (!info->range_usage || instruction->is_malformed)
        return false;
    const enum sm4_register_type type = info->binds;
    const struct sm4_index *const indices = instruction->operands.items[0].indices;
    const bool is_range = sm4_declares_range(instruction);
    *binding = (struct sm4_binding){
        .type = type,
        .id = (uint32_t)indices[0].offset,
        .first = (uint32_t)indices[is_range ? 1 : 0].offset,
        .last = (uint32_t)indices[is_range ? 2 : 0].offset,
        .space = is_range ? instruction->numbers[sm4_number_count(instruction) - 1] : 0,
        .has_counter = type == SM4_UAV && sm4_field_get(instruction, &counter),
        .is_rasterizer_ordered = type == SM4_UAV && sm4_field_get(instruction, &ordered),
    };
    describe_contents(instruction, binding);
    return true;
}
