/* The rules on dx.* metadata. Each is fired by one value, and just passed by another. */
#include "support/lint.h"

#include "text/text.h"

#include <stdlib.h>

struct slip {
    /* As in "ps 6". */
    const char *profile;
    /* The entry point's signatures, resources and properties. The ~ stands for the next two. */
    const char *entry;
    const char *passing;
    const char *failing;
    const char *rule;
    /* What the text has at the finding's column, and words of the message. */
    const char *at;
    const char *words;
};

#define PROPERTIES(list) "null, null, !{" list "}"
#define THREADS(counts) "i32 4, !{" counts "}"
#define ONE_THREAD THREADS("i32 1, i32 1, i32 1")
#define WAVE(rest) PROPERTIES(ONE_THREAD ", i32 " rest)
#define RANGE(least, greatest, preferred)                                                          \
    WAVE("23, !{i32 " least ", i32 " greatest ", i32 " preferred "}")

/* `shape` is its rows and columns, and `start` its first row and column. */
#define ELEMENT(name, type, kind, indices, mode, shape, start, tags)                               \
    "!{i32 0, !\"" name "\", i8 " type ", i8 " kind ", !{i32 " indices "}, i8 " mode               \
    ", i32 " shape ", i32 " start ", " tags "}"
#define DATA(name, mode, shape, start) ELEMENT(name, "9", "0", "0", mode, shape, start, "null")
#define ARRAY(name, start) ELEMENT(name, "9", "0", "0, i32 1", "1", "2, i8 1", start, "null")
#define SYSTEM(name, type, kind, mode, start)                                                      \
    ELEMENT(name, type, kind, "0", mode, "1, i8 1", start, "null")
#define TARGET(type, index, start)                                                                 \
    ELEMENT("SV_Target", type, "16", index, "0", "1, i8 1", start, "null")
#define CLIP(index, start)                                                                         \
    ELEMENT("SV_ClipDistance", "9", "6", index, "2", "1, i8 1", start, "null")
#define BARYCENTRICS(index, mode)                                                                  \
    ELEMENT("SV_Barycentrics", "9", "28", index, mode, "1, i8 3", NO_REGISTER, "null")
#define NO_REGISTER "-1, i8 -1"
#define INPUTS(list) "!{!{" list "}, null, null}, null, null"
#define OUTPUTS(list) "!{null, !{" list "}, null}, null, null"

#define GEOMETRY(outputs, state) "!{null, " outputs ", null}, null, !{i32 1, !{" state "}}"
#define STREAM(number)                                                                             \
    "!{" ELEMENT("A", "9", "0", "0", "2", "1, i8 4", "0, i8 0", "!{i32 0, i32 " number "}") "}"
#define EDGES                                                                                      \
    ELEMENT("SV_TessFactor", "9", "25", "0, i32 1, i32 2", "0", "3, i8 1", "0, i8 3", "null")
#define INSIDE SYSTEM("SV_InsideTessFactor", "9", "26", "0", "3, i8 0")
#define ISOLINE ELEMENT("SV_TessFactor", "9", "25", "0, i32 1", "0", "2, i8 1", "0, i8 3", "null")
#define HULL_WITH(inputs, constants, state)                                                        \
    "!{" inputs ", null, !{" constants "}}, null, !{i32 3, !{" state "}}"
#define HULL(state) HULL_WITH("null", EDGES ", " INSIDE, "void ()* @patch, " state)
#define TRIANGLES "void ()* @patch, i32 3, i32 3, i32 2, i32 1, i32 3, float 64.0"
#define MESH(vertices, primitives, state)                                                          \
    "!{null, " vertices ", " primitives "}, null, !{i32 9, !{!{i32 1, i32 1, i32 1}, " state "}}"
#define FOUR_ROWS(name, row)                                                                       \
    ELEMENT(name, "9", "0", "0, i32 1, i32 2, i32 3", "1", "4, i8 4", row ", i8 0", "null")
#define ALL_BUT_ONE_ROW                                                                            \
    FOUR_ROWS("A", "0")                                                                            \
    ", " FOUR_ROWS("B", "4") ", " FOUR_ROWS("C", "8") ", " FOUR_ROWS("D", "12") ", " FOUR_ROWS(    \
        "E",                                                                                       \
        "16") ", " FOUR_ROWS("F",                                                                  \
                             "20") ", " FOUR_ROWS("G",                                             \
                                                  "24") ", " ARRAY("H",                            \
                                                                   "28, i8 0") ", " DATA("I", "1", \
                                                                                         "1, i8 "  \
                                                                                         "1",      \
                                                                                         "30, i8 " \
                                                                                         "0")
#define EIGHT_ROWS "!{" FOUR_ROWS("A", "0") ", " FOUR_ROWS("B", "4") "}"

#define RECORD(id, type, slot, rest) "!{i32 " id ", " type "* undef, !\"\", i32 " slot ", " rest "}"
#define FIRST "0, i32 0, i32 1"
#define FLOATS "!{i32 0, i32 9}"
#define SRVS(list) "null, !{!{" list "}, null, null, null}, null"
#define SRV(rest) SRVS(RECORD("0", "%T", FIRST, rest))
#define RAW(id, slot) RECORD(id, "%T", slot, "i32 11, i32 0, null")
#define UAVS(rest) "null, !{null, !{" RECORD("0", "%T", FIRST, rest) "}, null, null}, "
#define UAV(rest) UAVS(rest) "null"
#define PLAIN "i1 false, i1 false, i1 false"
#define CBV(type, slot, rest)                                                                      \
    "null, !{null, null, !{" RECORD("0", type, slot, rest) "}, null}, null"
#define SAMPLER(mode)                                                                              \
    "null, !{null, null, null, !{" RECORD("0", "%T", FIRST, "i32 " mode ", null") "}}, null"

/* clang-format off */
static const struct slip slips[] = {
    { "cs 0", PROPERTIES(THREADS("i32 ~, i32 1, i32 1")), "1024", "1025", "over-limit", "i32 1025", "in X is 1025, but must be from 1 to 1024" },
    { "cs 0", PROPERTIES(THREADS("i32 1, i32 ~, i32 1")), "1", "0", "over-limit", "i32 0", "in Y is 0" },
    { "cs 0", PROPERTIES(THREADS("i32 1, i32 1, i32 ~")), "64", "65", "over-limit", "i32 65", "from 1 to 64" },
    { "cs 0", PROPERTIES(THREADS("i32 32, i32 ~, i32 1")), "32", "33", "over-limit", "!{i32 32", "a group of 1056 threads, but the limit is 1024" },
    { "as 5", PROPERTIES("i32 10, !{!{i32 1, i32 1, i32 ~}, i32 4}"), "128", "129", "over-limit", "i32 129", "from 1 to 128" },
    { "cs 0", PROPERTIES(ONE_THREAD ", i32 ~, !{i32 0}"), "5", "25", "malformed-metadata", "i32 25", "an entry point has no property with the tag 25" },
    { "cs 0", PROPERTIES(THREADS("i32 1, i32 1~")), ", i32 1", "", "malformed-metadata", "!{i32 1, i32 1}", "must have 3 operands, but has 2" },
    { "cs 9", PROPERTIES(ONE_THREAD ", i32 ~, i32 64"), "6", "24", "shader-model", "i32 64", "needs shader model 6.10" },

    { "cs 6", WAVE("11, !{i32 ~}"), "4", "2", "stage-property", "i32 2", "a wave size cannot be 2" },
    { "cs 6", WAVE("11, !{i32 ~}"), "128", "256", "stage-property", "i32 256", "cannot be 256" },
    { "cs 7", WAVE("11, !{i32 ~}"), "32", "48", "stage-property", "i32 48", "cannot be 48" },
    { "cs 5", WAVE("~, !{i32 32}"), "5", "11", "shader-model", "!{i32 32}", "needs shader model 6.6, but the module has 6.5" },
    { "cs 7", WAVE("~}"), "11, !{i32 8", "23, !{i32 8, i32 0, i32 0", "shader-model", "!{i32 8", "needs shader model 6.8" },
    { "cs 8", WAVE("~}"), "23, !{i32 8, i32 0, i32 0", "11, !{i32 8", "shader-model", "!{i32 8", "write 'i32 23, !{i32 8, i32 0, i32 0}'" },
    { "cs 8", WAVE("~, !{i32 8}, i32 23, !{i32 8, i32 0, i32 0}"), "5", "11", "stage-property", "!{i32 4", "two wave sizes" },
    { "cs 6", WAVE("~, !{i32 8}, i32 11, !{i32 16}"), "5", "11", "stage-property", "i32 11, !{i32 16", "an entry point has the tag 11 twice" },
    { "cs 0", PROPERTIES("i32 ~, !{i32 2000, i32 1, i32 1}, " ONE_THREAD), "5", "4", "suspect-code", "i32 4, !{i32 1", "the tag 4 twice, and only the last value counts" },
    { "ps 1", "!{!{" ALL_BUT_ONE_ROW ", " DATA("Z", "1", "1, i8 1", "~") "}, null, null}, null, !{i32 0, i64 2097152}", "30, i8 1", "31, i8 0", "signature-packing", "!{!{!{", "SV_ViewID needs one" },
    { "ps 6", PROPERTIES("i32 ~, !{i32 32}"), "5", "11", "wrong-stage", "!{i32 32}", "only a compute shader" },
    { "cs 8", RANGE("16", "~", "0"), "16", "8", "stage-property", "i32 8", "16, 8, 0 make no range" },
    { "cs 8", RANGE("~", "32", "0"), "4", "0", "stage-property", "i32 32", "0, 32, 0 make no range" },
    { "cs 8", RANGE("32", "~", "32"), "64", "0", "stage-property", "i32 32}", "32, 0, 32 make no range" },
    { "cs 8", RANGE("16", "32", "~"), "32", "64", "stage-property", "i32 64", "16, 32, 64 make no range" },

    { "gs 0", GEOMETRY("null", "i32 ~, i32 3, i32 1, i32 5, i32 1"), "3", "4", "stage-property", "i32 4", "'i32 4' as its input primitive" },
    { "gs 0", GEOMETRY("null", "i32 ~, i32 3, i32 1, i32 5, i32 1"), "39", "40", "stage-property", "i32 40", "or 8 to 39 (a patch)" },
    { "gs 0", GEOMETRY("null", "i32 1, i32 ~, i32 1, i32 5, i32 1"), "1024", "1025", "over-limit", "i32 1025", "'i32 1025' as its greatest vertex count" },
    { "gs 0", GEOMETRY("null", "i32 1, i32 3, i32 ~, i32 5, i32 1"), "1", "0", "stage-property", "i32 0", "'i32 0' as its mask of streams" },
    { "gs 0", GEOMETRY("null", "i32 1, i32 3, i32 1, i32 ~, i32 1"), "3", "4", "stage-property", "i32 4", "3 (line strip)" },
    { "gs 0", GEOMETRY("null", "i32 1, i32 3, i32 1, i32 5, i32 ~"), "32", "33", "over-limit", "i32 33", "'i32 33' as its instance count" },
    { "gs 0", GEOMETRY(STREAM("0"), "i32 1, i32 ~, i32 1, i32 5, i32 1"), "256", "257", "over-limit", "i32 257", "1024 scalars in all; write 'i32 256'" },
    { "gs 0", GEOMETRY(STREAM("1"), "i32 1, i32 4, i32 3, i32 ~, i32 1"), "1", "5", "stage-property", "i32 5", "streams above 0 need points" },
    { "gs 0", GEOMETRY(STREAM("~"), "i32 1, i32 4, i32 15, i32 1, i32 1"), "3", "4", "signature-packing", "i32 4}", "have streams 0 to 3" },

    { "hs 0", HULL("i32 ~, i32 3, i32 2, i32 1, i32 3, float 64.0"), "32", "33", "over-limit", "i32 33", "'i32 33' as its count of input control points" },
    { "hs 0", HULL("i32 3, i32 ~, i32 2, i32 1, i32 3, float 64.0"), "1", "0", "over-limit", "i32 0", "'i32 0' as its count of output control points" },
    { "hs 0", HULL("i32 3, i32 3, i32 ~, i32 1, i32 3, float 64.0"), "2", "4", "stage-property", "i32 4", "'i32 4' as its domain" },
    { "hs 0", HULL("i32 3, i32 3, i32 ~, i32 4, i32 4, float 64.0"), "2", "1", "stage-property", "i32 1", "Isoline needs 2 rows of SV_TessFactor, but that element" },
    { "hs 0", HULL("i32 3, i32 3, i32 2, i32 ~, i32 3, float 64.0"), "4", "0", "stage-property", "i32 0", "'i32 0' as its partitioning" },
    { "hs 0", HULL("i32 3, i32 3, i32 2, i32 ~, i32 3, float 64.0"), "4", "5", "suspect-code", "i32 5", "'i32 5' as its partitioning" },
    { "hs 0", HULL("i32 3, i32 3, i32 2, i32 1, i32 ~, float 64.0"), "4", "5", "stage-property", "i32 5", "'i32 5' as the output primitive" },
    { "hs 0", HULL("i32 3, i32 3, i32 2, i32 1, i32 ~, float 64.0"), "1", "2", "stage-property", "i32 2, float", "'i32 2' as the output primitive of a tri" },
    { "hs 0", HULL("i32 3, i32 3, i32 2, i32 1, i32 3, float ~"), "64.0", "64.5", "over-limit", "float 64.5", "write 1.0 to 64.0" },
    { "hs 0", HULL("i32 3, i32 3, i32 2, i32 1, i32 3, float ~"), "1.0", "0.5", "over-limit", "float 0.5", "write 1.0 to 64.0" },
    { "hs 0", HULL("i32 3, i32 3, i32 2, i32 1, i32 3, ~"), "float 1.0", "i32 1", "malformed-metadata", "!{void", "is an integer, but must be a float" },
    { "hs 0", HULL_WITH("null", ISOLINE, "void ()* @patch, i32 3, i32 3, i32 1, i32 1, i32 ~, float 1.0"), "2", "3", "stage-property", "i32 3, float", "'i32 3' as the output primitive of an isoline" },
    { "hs 0", HULL_WITH("null", EDGES "~", TRIANGLES), ", " INSIDE, "", "stage-property", "i32 2", "needs 1 row of SV_InsideTessFactor, but the patch constants lack" },
    { "hs 0", HULL_WITH("null", EDGES ", " INSIDE, "~, i32 3, i32 3, i32 2, i32 1, i32 3, float 1.0"), "void ()* @patch", "null", "stage-property", "null", "'null' as its patch constant function" },
    { "hs 0", HULL_WITH("!{" DATA("A", "2", "1, i8 1", "0, i8 0") "}", EDGES ", " INSIDE, "void ()* @patch, i32 ~, i32 3, i32 2, i32 1, i32 3, float 1.0"), "1", "0", "stage-property", "i32 0", "since it has inputs" },
    { "hs 0", HULL_WITH("null", EDGES ", " INSIDE ", " ELEMENT("A", "9", "0", "0, i32 1", "0", "2, i8 1", "~, i8 1", "null"), TRIANGLES), "1", "3", "signature-packing", "i32 3, i8 1", "an array cannot lie beside a system value" },
    { "ds 0", "!{null, null, !{" EDGES "}}, null, !{i32 2, !{i32 ~, i32 3}}", "2", "3", "stage-property", "i32 3", "Quad needs 4 rows" },
    { "ds 0", PROPERTIES("i32 2, !{i32 2, i32 ~}"), "32", "33", "over-limit", "i32 33", "'i32 33' as its count of input control points" },

    { "ms 5", MESH("null", "null", "i32 ~, i32 1, i32 2, i32 0"), "256", "257", "over-limit", "i32 257", "'i32 257' as its vertex count" },
    { "ms 5", MESH("null", "null", "i32 3, i32 ~, i32 2, i32 0"), "256", "257", "over-limit", "i32 257", "'i32 257' as its primitive count" },
    { "ms 5", MESH("null", "null", "i32 3, i32 1, i32 ~, i32 0"), "2", "3", "suspect-code", "i32 3, i32 0", "1 (line) or 2 (triangle)" },
    { "ms 5", MESH(EIGHT_ROWS, EIGHT_ROWS, "i32 ~, i32 1, i32 2, i32 0"), "224", "225", "over-limit", "i32 225", "take 36864 bytes, but the limit is 32768" },
    { "ms 5", MESH(EIGHT_ROWS, "null", "i32 256, i32 1, i32 2, i32 ~"), "15360", "15364", "over-limit", "i32 15364", "pass the limit of 48128" },
    { "ms 5", MESH(EIGHT_ROWS, "!{" FOUR_ROWS("C", "~") "}", "i32 3, i32 1, i32 2, i32 0"), "20", "21", "over-limit", "!{null", "take 33 rows together" },
    { "ms 5", MESH("null", "!{" DATA("A", "~", "1, i8 1", "0, i8 0") "}", "i32 3, i32 1, i32 2, i32 0"), "1", "2", "interpolation", "i8 2", "write 'i8 1'" },

    { "ps 0", INPUTS(DATA("~", "2", "1, i8 1", "0, i8 0")), "A", "", "semantic", "!\"\"", "1 to 64 characters, but this one has 0" },
    { "ps 0", INPUTS(DATA("~BCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyzABCDEFGHIJKL", "2", "1, i8 1", "0, i8 0")), "A", "AA", "semantic", "!\"AA", "this one has 65" },
    { "ps 0", INPUTS(SYSTEM("SV_PrimitiveID", "5", "~", "1", "0, i8 0")), "10", "1", "semantic", "i8 1", "which the input signature of the stage Pixel cannot have" },
    { "ps 0", INPUTS(SYSTEM("SV_PrimitiveID", "5", "~", "1", "0, i8 0")), "10", "14", "semantic", "i8 14", "a dx.op call of its own" },
    { "ps 0", INPUTS(SYSTEM("A", "~", "0", "1", "0, i8 0")), "18", "19", "semantic", "i8 19", "'i8 19' as its type; write 1 to 16" },
    { "ps 0", INPUTS(SYSTEM("SV_PrimitiveID", "~", "10", "1", "0, i8 0")), "3", "4", "semantic", "i8 4", "write 'i8 5' (uint)" },
    { "ps 0", INPUTS(ELEMENT("SV_Position", "9", "3", "0", "4", "1, i8 ~", "0, i8 0", "null")), "4", "3", "semantic", "i8 3, i32 0", "write 'i8 4'" },
    { "ps 0", INPUTS(ELEMENT("SV_Position", "9", "3", "0", "4", "~, i8 4", "0, i8 0", "null")), "1", "2", "semantic", "i32 2", "cannot be an array" },
    { "ps 0", INPUTS(ELEMENT("SV_Position", "9", "3", "~", "4", "1, i8 4", "0, i8 0", "null")), "0", "1", "semantic", "!{i32 1}", "the highest for SV_Position is 0" },
    { "ps 0", INPUTS(ELEMENT("A", "9", "0", "0", "2", "1, i8 1", "0, i8 0", "!{i32 ~, i32 1}")), "3", "4", "malformed-metadata", "i32 4", "a signature element has no property with the tag 4" },
    { "ps 0", INPUTS(ELEMENT("A", "9", "0", "0", "2", "1, i8 1", "0, i8 0", "!{i32 0, i32 ~}")), "0", "1", "signature-packing", "i32 1}", "and all else has 0" },
    { "ps 0", INPUTS(ARRAY("uv", "0, i8 0") ", " ELEMENT("UV", "9", "0", "~", "2", "1, i8 1", "2, i8 0", "null")), "2", "1", "semantic", "!{i32 1}", "UV1 has the semantic index 1, which is taken" },
    { "ps 0", OUTPUTS(TARGET("~", "0", "0, i8 0")), "9", "10", "semantic", "i8 10", "32 bits or fewer" },
    { "ps 0", OUTPUTS(TARGET("9", "~", "~, i8 0")), "7", "8", "semantic", "!{i32 8}", "the highest for SV_Target is 7" },
    { "ps 0", OUTPUTS(TARGET("9", "2", "~, i8 0")), "2", "0", "signature-packing", "i32 0, i8 0", "write 'i32 2'" },
    { "ps 0", OUTPUTS(TARGET("9", "0", "0, i8 ~")), "0", "1", "signature-packing", "i8 1, null", "its first column; write 'i8 0'" },
    { "ps 0", OUTPUTS(SYSTEM("SV_Depth", "9", "17", "0", "~")), NO_REGISTER, "1, i8 0", "signature-packing", "i32 1, i8 0", "write 'i32 -1, i8 -1'" },
    { "ps 0", OUTPUTS(SYSTEM("SV_Depth", "9", "17", "0", NO_REGISTER) ", ~"), TARGET("9", "0", "0, i8 0"), SYSTEM("SV_DepthLessEqual", "9", "18", "0", NO_REGISTER), "semantic", "i8 18", "a second depth output" },
    { "gs 0", "!{!{" SYSTEM("SV_PrimitiveID", "5", "10", "0", "~") "}, null, null}, null, !{i32 1, !{i32 1, i32 3, i32 1, i32 5, i32 1}}", NO_REGISTER, "2, i8 0", "signature-packing", "i32 2", "has no register" },

    { "vs 0", INPUTS(DATA("A", "~", "1, i8 1", "0, i8 0")), "0", "2", "interpolation", "i8 2", "write 'i8 0'" },
    { "ps 0", INPUTS(DATA("A", "~", "1, i8 1", "0, i8 0")), "7", "8", "interpolation", "i8 8", "or another up to 7" },
    { "ps 0", INPUTS(SYSTEM("A", "4", "0", "~", "0, i8 0")), "1", "2", "interpolation", "i8 2", "since it is an integer" },
    { "ps 1", INPUTS(BARYCENTRICS("0", "~")), "2", "1", "interpolation", "i8 1", "write 'i8 2' (linear)" },
    { "ps 1", INPUTS(BARYCENTRICS("0", "2") ", " BARYCENTRICS("1", "~")), "4", "6", "interpolation", "i8 6", "just one of the two is noperspective" },
    { "ps 0", "!{!{" ELEMENT("SV_Position", "9", "3", "0", "~", "1, i8 4", "0, i8 0", "null") "}, !{" SYSTEM("SV_DepthLessEqual", "9", "18", "0", NO_REGISTER) "}, null}, null, null", "5", "4", "interpolation", "i8 4", "must be noperspective centroid" },
    { "ps 0", "!{!{" ELEMENT("SV_Position", "9", "3", "0", "4", "1, i8 4", "0, i8 0", "null") ", " DATA("A", "~", "1, i8 1", "1, i8 0") "}, !{" SYSTEM("SV_DepthLessEqual", "9", "18", "0", NO_REGISTER) "}, null}, null, null", "6", "2", "interpolation", "i8 4", "write 'i8 5'" },

    { "ps 0", INPUTS(DATA("A", "2", "1, i8 1", "~, i8 0")), "0", "-1", "signature-packing", "i32 -1", "needs a register" },
    { "ps 0", INPUTS(ARRAY("A", "~, i8 0")), "30", "31", "signature-packing", "i32 31", "reaches row 32, but the rows are 0 to 31; there is room at row 0" },
    { "ps 0", INPUTS(DATA("A", "2", "1, i8 2", "0, i8 ~")), "2", "3", "signature-packing", "i8 3", "would reach past column 3" },
    { "ps 0", INPUTS(DATA("A", "2", "1, i8 ~", "0, i8 0") ", " DATA("B", "2", "1, i8 1", "0, i8 2") ", " DATA("C", "2", "1, i8 1", "0, i8 3")), "2", "4", "signature-packing", "i32 0, i8 2", "both take column 2; there is room at row 1" },
    { "ps 0", INPUTS(DATA("A", "2", "1, i8 1", "0, i8 0") ", " DATA("B", "~", "1, i8 1", "0, i8 1")), "2", "3", "interpolation", "i32 0, i8 1", "modes 3 and 2 differ" },
    { "ps 2", "!{!{" DATA("A", "2", "1, i8 1", "0, i8 0") ", " SYSTEM("B", "8", "0", "2", "0, i8 1") "}, null, null}, null, !{i32 0, i64 ~}", "0", "8388608", "signature-packing", "i32 0, i8 1", "differ in size" },
    { "ps 0", INPUTS(ARRAY("A", "0, i8 0") ", " SYSTEM("SV_PrimitiveID", "5", "10", "1", "~, i8 1")), "2", "1", "signature-packing", "i32 1, i8 1, null", "an array cannot lie beside" },
    { "ps 0", INPUTS(CLIP("0", "0, i8 1") ", " DATA("A", "2", "1, i8 1", "0, i8 ~")), "0", "2", "signature-packing", "i32 0, i8 2", "plain data must come first" },
    { "ps 4", INPUTS(SYSTEM("SV_PrimitiveID", "5", "10", "1", "0, i8 1") ", " SYSTEM("SV_ViewportArrayIndex", "5", "5", "1", "0, i8 ~")), "0", "2", "signature-packing", "i32 0, i8 2", "and last SV_PrimitiveID" },
    { "ps 0", INPUTS(CLIP("0", "0, i8 0") ", " CLIP("1", "1, i8 0") ", " CLIP("2", "~, i8 1")), "1", "2", "signature-packing", "i32 2, i8 1", "over more than 2 rows" },

    { "ps 0", SRVS(RAW("0", FIRST) ", " RAW("~", "0, i32 1, i32 1")), "1", "2", "resource-record", "i32 2", "write 'i32 1'" },
    { "ps 0", SRVS("~" RAW("1", "0, i32 1, i32 1") ", " RAW("2", "0, i32 2, i32 1")), RAW("0", FIRST) ", ", "", "resource-record", "i32 1, %T", "write 'i32 0'" },
    { "ps 0", SRVS(RAW("0", "0, i32 0, i32 ~") ", " RAW("1", "0, i32 2, i32 1") ", " RAW("2", "0, i32 3, i32 1")), "2", "-1", "resource-overlap", "i32 -1", "SRV t0 and up in space 0 overlaps SRV t2 in space 0 (" },
    { "ps 0", SRVS(RAW("0", "~, i32 4, i32 1") ", " RAW("1", "1, i32 4, i32 1")), "2", "1", "resource-overlap", "i32 4", "to a free register" },
    { "ps 0", SRVS(RAW("0", "0, i32 0, i32 ~")), "1", "0", "suspect-code", "i32 0, i32 11", "'i32 0' as its count" },
    { "ps 0", SRV("i32 ~, i32 0, " FLOATS), "15", "14", "resource-record", "i32 14", "'i32 14' as its kind" },
    { "ps 0", SRV("i32 ~, i32 0, null"), "11", "19", "resource-record", "i32 19", "'i32 19' as its kind" },
    { "ps 0", SRV("i32 ~, i32 0, null"), "11", "10", "resource-record", "i32 10", "'i32 10' as its kind without an element type" },
    { "ps 0", SRV("i32 2, i32 0, !{i32 0, i32 ~}"), "14", "15", "resource-record", "i32 15", "'i32 15' as its element type" },
    { "ps 0", SRV("i32 ~, i32 4, " FLOATS), "3", "2", "resource-record", "i32 4", "no multisampled texture" },
    { "ps 0", SRV("i32 12, i32 0, !{i32 1, i32 ~}"), "2048", "2052", "over-limit", "i32 2052", "the limit is 2048" },
    { "ps 0", SRV("i32 12, i32 0, !{i32 1, i32 ~}"), "8", "6", "resource-record", "i32 6", "multiple of 4; write 'i32 8'" },
    { "ps 0", SRV("i32 11, i32 0, !{i32 ~, i32 0}"), "1", "2", "malformed-metadata", "i32 2", "an SRV has no property with the tag 2" },
    { "ps 0", SRVS(RECORD("0", "~", FIRST, "i32 2, i32 0, " FLOATS)), "%T", "[2 x { <3 x double> }]", "resource-record", "[2 x", "have at most 16 bytes" },
    { "ps 0", UAV("i32 ~, " PLAIN ", " FLOATS), "7", "5", "resource-record", "i32 5", "only an SRV can be" },
    { "ps 0", UAV("i32 ~, i1 false, i1 true, i1 false, null"), "12", "11", "resource-record", "i1 true", "since it is no StructuredBuffer" },
    { "ps 0", UAV("i32 12, i1 ~, i1 true, i1 false, null"), "false", "true", "resource-record", "i1 true, i1 false", "while it is coherent" },
    { "vs 0", UAV("i32 11, i1 false, i1 false, i1 ~, null"), "false", "true", "wrong-stage", "i1 true", "outside a pixel shader" },
    { "ps 8", UAV("i32 11, " PLAIN ", !{i32 4, i1 ~}"), "false", "true", "shader-model", "i1 true", "needs shader model 6.9" },
    { "ps 5", UAV("i32 17, " PLAIN ", !{i32 2, i32 ~}"), "1", "2", "resource-record", "i32 2}", "'i32 2' as its feedback type" },
    { "ps 0", CBV("%T", FIRST, "i32 ~, null"), "65536", "65537", "over-limit", "i32 65537", "the limit is 65536" },
    { "ps 0", CBV("~", FIRST, "i32 16, null"), "[1 x %T]", "float", "resource-record", "float*", "write a pointer to a struct" },
    { "ps 0", CBV("%T", "0, i32 0, i32 ~", "i32 16, null"), "1", "2", "resource-record", "i32 2", "its symbol is one struct" },
    { "ps 0", SAMPLER("~"), "2", "3", "resource-record", "i32 3", "'i32 3' as its mode" },
    { "ps 0", SAMPLER("~"), "2", "4", "suspect-code", "i32 4", "'i32 4' as its mode" },
};
/* clang-format on */

static const char *module_of(const char *profile, const char *entry)
{
    return format("Parts:\n- Name: DXIL\n  Program:\n    IR: |\n"
                  "      target triple = \"dxil-ms-dx\"\n"
                  "      %%T = type { <4 x float> }\n"
                  "      define void @main() { ret void }\n"
                  "      define void @patch() { ret void }\n"
                  "      !dx.version = !{!{i32 1, i32 %s}}\n"
                  "      !dx.valver = !{!{i32 1, i32 10}}\n"
                  "      !dx.shaderModel = !{!{!\"%.2s\", i32 6, i32 %s}}\n"
                  "      !dx.entryPoints = !{!{void ()* @main, !\"main\", %s}}\n",
                  profile + 3, profile, profile + 3, entry);
}

/* These modules have no code and no other parts. */
static const char *findings_in(struct span input)
{
    static const char *const allowed[] = { "missing-part", "document-warning", "shader-flags",
                                           "unwritten-output", "mesh-calls" };
    for (size_t i = 0; i < COUNT_OF(allowed); i++)
        dxcy_allow_rule(test_context(), allowed[i]);
    const struct outcome outcome = try_lint(input, DXCY_BRIEF);
    ck_assert_str_eq(outcome.messages, "");
    return outcome.text;
}

static const char *with_value(const struct slip *slip, const char *value)
{
    const char *entry = slip->entry;
    while (strchr(entry, '~'))
        entry = replaced(entry, "~", value);
    return module_of(slip->profile, entry);
}

/* The text from the place of the first finding on. */
static const char *text_at(const char *text, const char *findings)
{
    char *rest = NULL;
    for (long line = strtol(findings + strlen("in:"), &rest, 10); line > 1; line--)
        text = strchr(text, '\n') + 1;
    return text + strtol(rest + 1, NULL, 10) - 1;
}

START_TEST(one_value_just_passes)
{
    const char *const findings = findings_in(span_of(with_value(&slips[_i], slips[_i].passing)));
    assert_lacks(findings, ": error: ");
    assert_lacks(findings, slips[_i].words);
}
END_TEST

START_TEST(the_next_gives_one_finding_at_its_place)
{
    const struct slip *const slip = &slips[_i];
    const char *const text = with_value(slip, slip->failing);
    const char *const findings = findings_in(span_of(text));
    ck_assert_str_eq(rules_of(findings), format("%s ", slip->rule));
    assert_has(findings, slip->words);
    ck_assert_str_eq(format("%.*s", (int)strlen(slip->at), text_at(text, findings)), slip->at);

    const char *const in_bytes = findings_in(try_build(text, 0).bytes);
    ck_assert_str_eq(rules_of(in_bytes), rules_of(findings));
    assert_has(in_bytes, slip->words);
    assert_has(in_bytes, " = !{");
}
END_TEST

static const struct {
    const char *old;
    const char *new;
    const char *finding;
} edits[] = {
    { "dxil-ms-dx", "x86_64", "in:5:23: error: the target triple is 'x86_64'; write" },
    { "triple = \"dxil-ms-dx\"", "datalayout = \"e\"", "error: the target triple is ''; write" },
    { "i32 6, i32 5", "i32 6, i32 11",
      "in:11:43: error: the shader model is 6.11, but the stage Pixel has models 6.0 to 6.10" },
    { "i32 6, i32 5", "i32 5, i32 1",
      "in:11:36: error: the shader model is 5.1, but the stage Pixel has models 6.0 to 6.10 "
      "[module-target]" },
    { "\"ps\", i32 6, i32 5", "\"lib\", i32 6, i32 0", "the stage Library has models 6.1 to 6.10" },
    { "i32 6, i32 5", "i32 6, i32 6",
      "in:9:7: error: the DXIL version is 1.5, but the shader model (line 11) is 6.6; write "
      "'!dx.version = !{!{i32 1, i32 6}}'" },
    { "i32 1, i32 10", "i32 2, i32 0",
      "in:10:7: error: the validator version is 2.0, but only 1.0 to 1.10 are known [" },
    { "i32 1, i32 10", "i32 1, i32 11", "in:10:7: warning: the validator version is 1.11" },
    { "i32 1, i32 10", "i32 1", "error: the validator version in !dx.valver must have 2 operands" },
    { "!dx.valver", "!dx.valvr",
      "in:10:7: error: a finished shader cannot have the metadata !dx.valvr; did you mean "
      "'dx.valver'?" },
    { "!dx.valver", "!notes", "!notes; delete its line [malformed-metadata]" },
    { "!dx.valver", "!dx.typeAnnotations = !{!{i32 0, i32 5, i32 6}}\n      !dx.valver",
      "in !dx.typeAnnotations" },
    { "!dx.valver", "!dx.resources = !{!{null, null, null, null}}\n      !dx.valver",
      "in:10:7: warning: these resources are not those of the entry point (line 13)" },
    { "void ()* @main", "null", "in:12:29: error: the entry point has no function" },
    { "define void @main() { ret void }", "declare void @main()",
      "the entry point is declared but has no body" },
};

START_TEST(the_target_and_the_named_metadata_are_checked)
{
    const char *const text = module_of("ps 5", "null, null, null");
    const char *const findings = findings_in(span_of(replaced(text, edits[_i].old, edits[_i].new)));
    assert_has(findings, edits[_i].finding);
    ck_assert_str_eq(strchr(findings, '\n'), "\n");
}
END_TEST

static const char *library_with(const char *entry)
{
    return replaced(module_of("cs 8", entry), "\"cs\"", "\"lib\"");
}

START_TEST(of_two_stages_the_last_counts)
{
    const char *const vertex =
        findings_in(span_of(library_with(PROPERTIES("i32 8, i32 2, i32 8, i32 1"))));
    ck_assert_str_eq(rules_of(vertex), "suspect-code ");
    assert_has(vertex, "an entry point has the tag 8 twice");
    assert_has(findings_in(span_of(library_with(PROPERTIES("i32 8, i32 1, i32 8, i32 2")))),
               "lacks the property with the state of its stage, Geometry [stage-property]");
}
END_TEST

START_TEST(a_nodes_threads_have_the_limits_of_a_compute_shader)
{
    const char *const text = library_with(
        PROPERTIES("i32 8, i32 15, i32 13, i32 1, " THREADS("i32 1024, i32 1, i32 1")));
    ck_assert_str_eq(findings_in(span_of(text)), "");
    assert_has(findings_in(span_of(replaced(text, "1024", "1025"))), "in X is 1025");
}
END_TEST

START_TEST(a_hit_shader_declares_room_for_its_structs)
{
    const char *text = library_with(PROPERTIES("i32 8, i32 10, i32 6, i32 16, i32 7, i32 8"));
    text = replaced(text, "void @main()", "void @main(%T* %payload, { float, float }* %hit)");
    text = replaced(text, "void ()* @main", "void (%T*, { float, float }*)* @main");
    ck_assert_str_eq(findings_in(span_of(text)), "");
    assert_has(findings_in(span_of(replaced(text, "i32 16", "i32 12"))),
               "the payload struct has 16 bytes, but the entry point declares 12; write 'i32 16'");
    assert_has(findings_in(span_of(replaced(text, ", i32 7, i32 8", ""))),
               "attribute struct has 8 bytes, but the entry point declares 0; write 'i32 8' after "
               "the tag 7");
}
END_TEST

START_TEST(a_resource_without_a_register_goes_by_its_name)
{
    const char *const text =
        library_with(SRVS(RECORD("1", "%T", "-1, i32 -1, i32 1", "i32 11, i32 0, null")));
    assert_has(findings_in(span_of(replaced(text, "!\"\"", "!\"lights\""))),
               "error: SRV 'lights' cannot have 'i32 1' as its ID");
}
END_TEST

START_TEST(validator_version_zero_asks_for_warnings_only)
{
    const char *const text = with_value(&slips[0], slips[0].failing);
    assert_has(findings_in(span_of(replaced(text, "i32 1, i32 10}", "i32 0, i32 0}"))),
               "warning: the thread count in X is 1025");
    assert_has(findings_in(span_of(format("%sHeader: { Hash: zero }\n", text))),
               "error: the thread count in X is 1025");
}
END_TEST

/* With every rule allowed in turn, the later passes meet values that an earlier one would stop. */
START_TEST(an_allowed_rule_leaves_no_finding_of_its_own)
{
    dxcy_allow_rule(test_context(), slips[_i].rule);
    assert_lacks(findings_in(span_of(with_value(&slips[_i], slips[_i].failing))),
                 format("[%s]", slips[_i].rule));
}
END_TEST

/* Replaces one integer of a listing's metadata with a value at some limit. */
static const char *with_odd_number(const char *text, uint64_t *state)
{
    static const int numbers[] = { -1, 0, 1, 2, 3, 4, 5, 8, 16, 19, 25, 31, 32, 33, 64, 127 };
    const char *at = strstr(text, "\n!0 = ");
    at += next_random(state) % strlen(at);
    const char *const type = strstr(at, next_random(state) % 2 ? " i32 " : " i8 ");
    if (!type)
        return text;
    char *rest = NULL;
    const char *const number = strchr(type + 1, ' ') + 1;
    strtol(number, &rest, 10);
    return format("%.*s%d%s", (int)(number - text), text,
                  numbers[next_random(state) % COUNT_OF(numbers)], rest);
}

/* `-d` judges the bytes and a build the text, so the two must agree, whatever rules are allowed. */
START_TEST(text_and_bytes_get_the_same_verdict)
{
    static const char *const names[] = { "vertex-vs_6_0", "pixel-ps_6_0",  "geometry-gs_6_0",
                                         "hull-hs_6_0",   "domain-ds_6_0", "mesh-ms_6_5",
                                         "compute-cs_6_0" };
    static const char *const rules[] = { "unsigned", "semantic", "signature-packing",
                                         "resource-record", "stage-property" };
    dxcy_context *const context = test_context();
    uint64_t state = 1 + (uint64_t)_i;
    const struct span shader = read_file(format("tests/bin/dxc/%s.dxbc", names[_i]));
    const char *const listing =
        outcome_of(context, dxcy_listing(context, "in", shader.data, shader.size, 0)).text;
    size_t refused = 0;
    for (size_t round = 0; round < 60; round++) {
        const char *const text = with_odd_number(with_odd_number(listing, &state), &state);
        dxcy_allow_rule(context, NULL);
        dxcy_allow_rule(context, rules[round % COUNT_OF(rules)]);
        const struct span bytes = try_build(text, DXCY_IR | DXCY_NO_VALIDATE).bytes;
        if (bytes.size == 0)
            continue;
        const int status = try_lint(span_of(text), 0).status;
        ck_assert_int_eq(try_lint(bytes, 0).status, status);
        refused += status == DXCY_FOUND;
    }
    ck_assert_uint_gt(refused, 5);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, text_and_bytes_get_the_same_verdict, 0, 7);
    tcase_add_loop_test(tests, one_value_just_passes, 0, COUNT_OF(slips));
    tcase_add_loop_test(tests, the_next_gives_one_finding_at_its_place, 0, COUNT_OF(slips));
    tcase_add_loop_test(tests, an_allowed_rule_leaves_no_finding_of_its_own, 0, COUNT_OF(slips));
    tcase_add_loop_test(tests, the_target_and_the_named_metadata_are_checked, 0, COUNT_OF(edits));
    tcase_add_test(tests, of_two_stages_the_last_counts);
    tcase_add_test(tests, a_nodes_threads_have_the_limits_of_a_compute_shader);
    tcase_add_test(tests, a_hit_shader_declares_room_for_its_structs);
    tcase_add_test(tests, a_resource_without_a_register_goes_by_its_name);
    tcase_add_test(tests, validator_version_zero_asks_for_warnings_only);
}
