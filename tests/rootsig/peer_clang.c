/* clang 22 compiles the HLSL that dxcrootsig reads and writes, and its metadata agrees. */
#include "support/conversion.h"

static const unsigned versions[] = { 1, 2, 3 };

static const char *clangs_module(const char *definition, unsigned version)
{
    save("s.hlsl", span_of(format("%s\n[RootSignature(RS)] [numthreads(1, 1, 1)] void main() {}\n",
                                  definition)));
    const struct outcome outcome =
        run("clang-22 -cc1 -triple dxil-pc-shadermodel6.0-compute -emit-llvm -disable-llvm-passes "
            "-fdx-rootsignature-version=rootsig_1_%u -x hlsl s.hlsl -o -",
            version - 1);
    ck_assert_msg(outcome.status == 0, "%.2000s", outcome.messages);
    return outcome.text;
}

START_TEST(clang_reads_a_string_as_we_do)
{
    const unsigned version = versions[_i];
    uint64_t state = version;
    dxcy_set_signature_version(test_context(), version);
    dxcy_set_signature_macro(test_context(), "RS");
    for (int round = 0; round < 10; round++) {
        const char *const typed = format("#define RS \"%s\"", random_signature(&state, version));
        assert_same_bytes(converted(typed, DXCY_FORM_CONTAINER, DXCY_CLANG_DEFAULTS).bytes,
                          converted(clangs_module(typed, version), DXCY_FORM_CONTAINER, 0).bytes);

        /* This has DXC's flags, and is in the order in which our metadata is. */
        const char *const written = converted(typed, DXCY_FORM_HLSL, 0).text;
        const char *const module = clangs_module(written, version);
        assert_same_bytes(compiled(module), compiled(typed));
        if (!strstr(written, "RootFlags(0)"))
            assert_has(module, strstr(converted(written, DXCY_FORM_METADATA, 0).text, "!0 = "));
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, clang_reads_a_string_as_we_do, 0, COUNT_OF(versions));
}
