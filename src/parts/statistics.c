#include "parts/statistics.h"

#include <inttypes.h>

/* The sizes that compilers write. */
enum {
    OLDEST_WORDS = 28,
    SM4_WORDS = 29,
    SM5_WORDS = 37,
};

struct statistics {
    struct place place;
    uint32_t word_count;
    uint32_t words[SM5_WORDS];
};

#define PATCH(points)                                                                              \
    {                                                                                              \
        "Patch" #points, 7 + (points)                                                              \
    }

static const struct name primitives[] = {
    { "Undefined", 0 }, { "Point", 1 },   { "Line", 2 },
    { "Triangle", 3 },  { "LineAdj", 6 }, { "TriangleAdj", 7 },
    PATCH(1),           PATCH(2),         PATCH(3),
    PATCH(4),           PATCH(5),         PATCH(6),
    PATCH(7),           PATCH(8),         PATCH(9),
    PATCH(10),          PATCH(11),        PATCH(12),
    PATCH(13),          PATCH(14),        PATCH(15),
    PATCH(16),          PATCH(17),        PATCH(18),
    PATCH(19),          PATCH(20),        PATCH(21),
    PATCH(22),          PATCH(23),        PATCH(24),
    PATCH(25),          PATCH(26),        PATCH(27),
    PATCH(28),          PATCH(29),        PATCH(30),
    PATCH(31),          PATCH(32),
};
static const struct names primitive_names = { NAMES_OF(primitives), .prefixes = { "PRIMITIVE" } };

static const struct name topologies[] = {
    { "Undefined", 0 },        { "PointList", 1 },         { "LineList", 2 },
    { "LineStrip", 3 },        { "TriangleList", 4 },      { "TriangleStrip", 5 },
    { "TriangleFan", 6 },      { "LineListAdj", 10 },      { "LineStripAdj", 11 },
    { "TriangleListAdj", 12 }, { "TriangleStripAdj", 13 },
};
static const struct names topology_names = { NAMES_OF(topologies),
                                             .prefixes = { "PRIMITIVE_TOPOLOGY" } };

static const struct name output_primitives[] = {
    { "Undefined", 0 }, { "Point", 1 }, { "Line", 2 }, { "TriangleCW", 3 }, { "TriangleCCW", 4 },
};
static const struct names output_primitive_names = { NAMES_OF(output_primitives),
                                                     .prefixes = { "TESSELLATOR_OUTPUT" } };

static const struct name partitionings[] = {
    { "Undefined", 0 },     { "Integer", 1 },        { "Pow2", 2 },
    { "FractionalOdd", 3 }, { "FractionalEven", 4 },
};
static const struct names partitioning_names = { NAMES_OF(partitionings),
                                                 .prefixes = { "TESSELLATOR_PARTITIONING" } };

static const struct name domains[] = {
    { "Undefined", 0 }, { "Isoline", 1 }, { "Tri", 2 }, { "Quad", 3 }
};
static const struct names domain_names = { NAMES_OF(domains),
                                           .prefixes = { "TESSELLATOR_DOMAIN" } };

static bool has_sm4_words(const void *model)
{
    return ((const struct statistics *)model)->word_count >= SM4_WORDS;
}

static bool has_sm5_words(const void *model)
{
    return ((const struct statistics *)model)->word_count >= SM5_WORDS;
}

/* Most are 0 in any one shader. */
#define WORD(index) AS_NUMBER(struct statistics, words[index]), WIRE(4 * (index), 4), .quiet = true
#define SM5_WORD(index) WORD(index), .when = has_sm5_words, .only_for = "statistics of 37 Words"

static const struct field statistics_fields[] = {
    { "Words", AS_NUMBER(struct statistics, word_count), .default_value = SM5_WORDS,
      .quiet = true },
    { "Words", AS_PLACE(struct statistics, place) },
    { "Instructions", WORD(0) },
    { "TempRegisters", WORD(1) },
    { "Defines", WORD(2) },
    { "Declarations", WORD(3) },
    { "FloatInstructions", WORD(4) },
    { "IntInstructions", WORD(5) },
    { "UIntInstructions", WORD(6) },
    { "StaticFlowControl", WORD(7) },
    { "DynamicFlowControl", WORD(8) },
    { "MacroInstructions", WORD(9) },
    { "TempArrays", WORD(10) },
    { "ArrayInstructions", WORD(11) },
    { "CutInstructions", WORD(12) },
    { "EmitInstructions", WORD(13) },
    { "TextureSamples", WORD(14) },
    { "TextureLoads", WORD(15) },
    { "TextureComparisons", WORD(16) },
    { "TextureBiases", WORD(17) },
    { "TextureGradients", WORD(18) },
    { "MovInstructions", WORD(19) },
    { "MovcInstructions", WORD(20) },
    { "Conversions", WORD(21) },
    { "BitwiseInstructions", WORD(22) },
    { "InputPrimitive", WORD(23), .names = &primitive_names },
    { "OutputTopology", WORD(24), .names = &topology_names },
    { "MaxOutputVertices", WORD(25) },
    { "TextureGathers", WORD(26) },
    { "LODInstructions", WORD(27) },
    { "SampleFrequency", WORD(28), .when = has_sm4_words,
      .only_for = "statistics of 29 or 37 Words" },
    { "GeometryInstances", SM5_WORD(29) },
    { "ControlPoints", SM5_WORD(30) },
    { "OutputPrimitive", SM5_WORD(31), .names = &output_primitive_names },
    { "Partitioning", SM5_WORD(32), .names = &partitioning_names },
    { "Domain", SM5_WORD(33), .names = &domain_names },
    { "Barriers", SM5_WORD(34) },
    { "Atomics", SM5_WORD(35) },
    { "Stores", SM5_WORD(36) },
};

static void check_statistics(struct mapper *mapper, void *model)
{
    const struct statistics *const statistics = model;
    const uint32_t count = statistics->word_count;
    if (count != OLDEST_WORDS && count != SM4_WORDS && count != SM5_WORDS)
        report_error(mapper->diagnostics, statistics->place,
                     "Words is %" PRIu32 ", but must be 28 or 29 for shader model 4, or 37 for 5",
                     count);
}

static const struct record statistics_record = { "a shader's statistics",
                                                 RECORD_OF(struct statistics, statistics_fields),
                                                 .check = check_statistics };

static bool is_no_program(struct span data)
{
    return !span_starts_with(span_from(data, 8), "DXIL");
}

static void decode(struct part_context *context, struct cursor *data, void *body)
{
    (void)context;
    struct statistics *const statistics = body;
    const size_t room = cursor_left(data) / 4;
    statistics->word_count = room >= SM4_WORDS ? SM4_WORDS : OLDEST_WORDS;
    if (room >= SM5_WORDS)
        statistics->word_count = SM5_WORDS;
    record_load(&statistics_record, 0,
                cursor_bytes(data, 4 * statistics->word_count, "the statistics"), statistics);
}

static void encode(struct part_context *context, void *body, struct buffer *out)
{
    (void)context;
    const struct statistics *const statistics = body;
    buffer_fill(out, 0, 4 * statistics->word_count);
    record_rewrite(out, 0, &statistics_record, 0, statistics);
}

const struct part_kind statistics_part = {
    BODY("Statistics", struct statistics, statistics_record),
    .names = "STAT",
    .accepts = is_no_program,
    .decode = decode,
    .encode = encode,
};
