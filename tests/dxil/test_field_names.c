/* The comments that name the fields of resource, signature and entry metadata. */
#include "support/ir.h"

#define VIEW "!{i32 0, i8* undef, !\"\", "
#define ENTRY(signatures, resources, tags)                                                         \
    "!dx.entryPoints = !{!{null, !\"\", " signatures ", " resources ", " tags "}}\n"
#define SRV(fields) ENTRY("null", "!{!{" VIEW fields "}}, null, null, null}", "null")
#define UAV(fields) ENTRY("null", "!{null, !{" VIEW fields "}}, null, null}", "null")
#define CBV(fields) ENTRY("null", "!{null, null, !{" VIEW fields "}}, null}", "null")
#define SAMPLER(fields) ENTRY("null", "!{null, null, null, !{" VIEW fields "}}}", "null")
#define INPUT(fields) ENTRY("!{!{!{" fields "}}, null, null}", "null", "null")
#define PROPERTIES(tags) ENTRY("null", "null", tags)

/* The numbers are those of DXC's DXIL.rst and DxilConstants.h. */
static const struct {
    const char *text;
    const char *comment;
} cases[] = {
    { SRV("i32 0, i32 3, i32 1, i32 2, i32 0, !{i32 0, i32 9}"),
      "SRV t3, space 0, Texture2D<float>" },
    { SRV("i32 2, i32 4, i32 4, i32 10, i32 0, !{i32 0, i32 14}"),
      "SRV t4..t7, space 2, Buffer<unorm float>" },
    { SRV("i32 0, i32 0, i32 1, i32 2, i32 0, !{i32 0, i32 14}"), "element type unorm float" },
    { SRV("i32 0, i32 8, i32 -1, i32 3, i32 4, null"),
      "SRV t8..unbounded, space 0, Texture2DMS, samples 4" },
    { SRV("i32 -1, i32 -1, i32 1, i32 11, i32 0, null"),
      "SRV without a register, ByteAddressBuffer" },
    { UAV("i32 0, i32 1, i32 1, i32 12, i1 true, i1 true, i1 false, !{i32 1, i32 16}"),
      "UAV u1, space 0, globallycoherent RWStructuredBuffer, stride 16, counter" },
    { UAV("i32 0, i32 1, i32 1, i32 2, i1 false, i1 false, i1 true, !{i32 3, i32 1, i32 0, i32 5}"),
      "UAV u1, space 0, RasterizerOrderedTexture2D<uint>" },
    { CBV("i32 1, i32 2, i32 1, i32 48, null"), "CBV b2, space 1, 48 bytes" },
    { SAMPLER("i32 0, i32 5, i32 1, i32 1, null"), "Sampler s5, space 0, comparison" },
    { INPUT("i32 1, !\"UV\", i8 9, i8 0, !{i32 2, i32 3}, i8 3, i32 2, i8 2, i32 1, i8 2, null"),
      "UV2, float2[2], register 1.zw, centroid" },
    { INPUT("i32 0, !\"a\\0A!9 = \\1B\", i8 5, i8 0, !{i32 0}, i8 0, i32 1, i8 1, i32 -1, i8 -1, "
            "null"),
      "a\\0A!9 = \\1B0, uint" },
    { PROPERTIES("!{i32 0, i64 16, i32 8, i32 7, i32 99, i32 1, i32 6, i32 12}"),
      "shader flags 0x10, stage RayGeneration, payload bytes 12" },
    { PROPERTIES("!{i32 4, !{i32 8, i32 4, i32 1}}"), "threads 8x4x1" },
    { PROPERTIES("!{i32 1, !{i32 3, i32 6, i32 1, i32 5, i32 2}}"),
      "input Triangle, max vertices 6, stream mask 0x1, output TriangleStrip, instances 2" },
    { "!dx.valver = !{!0}\n!0 = !{i32 1, i32 8}\n" SRV("i32 0, i32 0, i32 1, i32 12, i32 0, !0"),
      "validator 1.8; also stride 8" },
    /* Malformed, and leading back to itself. */
    { "!dx.entryPoints = !{!0}\n!0 = !{null, !\"\", !0, !0, !0}\n",
      "entry function, name, signatures, resources, properties" },
};

START_TEST(a_comment_says_what_the_numbers_mean)
{
    assert_has(
        reassembled(format(
            "!dx.version = !{!{i32 1, i32 5}}\n!dx.shaderModel = !{!{!\"gs\", i32 6, i32 5}}\n%s",
            cases[_i].text)),
        format("}  ; %s\n", cases[_i].comment));
}
END_TEST

START_TEST(other_metadata_has_no_comment)
{
    assert_lacks(reassembled("!llvm.ident = !{!{i32 0, i32 9}}\n"), ";");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_comment_says_what_the_numbers_mean, 0, COUNT_OF(cases));
    tcase_add_test(tests, other_metadata_has_no_comment);
}
