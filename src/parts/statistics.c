/* fxc's STAT: counts of a shader's instructions, and copies of some of its declarations. */
#include "d3d/shader_kind.h"
#include "parts/part.h"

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

static const struct names partitioning_names =
    PREFIXED_NAMES("TESSELLATOR_PARTITIONING", { "Undefined", 0 }, { "Integer", 1 }, { "Pow2", 2 },
                   { "FractionalOdd", 3 }, { "FractionalEven", 4 });

static bool has_sm4_words(const void *model)
{
    return ((const struct statistics *)model)->word_count >= SM4_WORDS;
}

static bool has_sm5_words(const void *model)
{
    return ((const struct statistics *)model)->word_count >= SM5_WORDS;
}

/* In any one shader most of these words are 0, so a dump leaves those out. */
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
    { "InputPrimitive", WORD(23), .names = &input_primitive_names },
    { "OutputTopology", WORD(24), .names = &topology_names },
    { "MaxOutputVertices", WORD(25) },
    { "TextureGathers", WORD(26) },
    { "LODInstructions", WORD(27) },
    { "SampleFrequency", WORD(28), .when = has_sm4_words,
      .only_for = "statistics of 29 or 37 Words" },
    { "GeometryInstances", SM5_WORD(29) },
    { "ControlPoints", SM5_WORD(30) },
    { "OutputPrimitive", SM5_WORD(31), .names = &tessellator_output_names },
    { "Partitioning", SM5_WORD(32), .names = &partitioning_names },
    { "Domain", SM5_WORD(33), .names = &tessellator_domain_names },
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
