/* The report of dxcy_lint() on whole files, and the program dxclint. */
#include "support/lint.h"

#include "lint/rootsig/rules.h"

#define PIXEL_SHADER "tests/bin/dxc/pixel-ps_6_0.dxbc"

static const char two_faults[] = "Parts:\n"
                                 "  - Name: RTS0\n"
                                 "    root_signature:\n"
                                 "      Parameters:\n"
                                 "        - &first\n"
                                 "          ParameterType: CBV\n"
                                 "          Descriptor: { ShaderRegister: 1 }\n"
                                 "        - <<: *first\n"
                                 "      Samplers:\n"
                                 "        - ShaderRegister: 0\n"
                                 "          maxanisotropy: 17\n";

START_TEST(what_dxc_wrote_is_clean)
{
    for (const char *const *file = files_matching("tests/bin/dxc/*.dxbc"); *file; file++) {
        const struct span bytes = read_file(*file);
        const char *const expected = strstr(*file, "unsigned") ? "unsigned " : "";
        ck_assert_str_eq(rules_of(try_lint(bytes, DXCY_BRIEF).text), expected);
        ck_assert_str_eq(rules_of(lint(dump(bytes))), expected);
    }
}
END_TEST

START_TEST(every_finding_has_its_line_and_path)
{
    const struct outcome outcome = try_lint(span_of(two_faults), 0);
    ck_assert_int_eq(outcome.status, DXCY_FOUND);
    ck_assert_str_eq(
        outcome.text,
        "in:11:26: error: Parts[0].RootSignature.Samplers[0].MaxAnisotropy: the anisotropy is 17, "
        "but must be at most 16 [max-anisotropy]\n"
        "in:8:11: error: Parts[0].RootSignature.Parameters[1]: CBV b1 in space 0, visible to All, "
        "overlaps Parameters[0] (line 5), which binds CBV b1 in space 0 for All "
        "[register-overlap]\n"
        "in: 2 errors, 0 warnings; signed with the retail hash\n");
    assert_has(try_lint(build(two_faults), 0).text, "\nin: error: Parts[0].RootSignature.Param");
}
END_TEST

START_TEST(a_field_that_is_left_out_has_the_line_of_its_map)
{
    assert_has(lint("Parts:\n"
                    "  - Name: RTS0\n"
                    "    RootSignature:\n"
                    "      Version: 3\n"
                    "      Samplers:\n"
                    "        - { ShaderRegister: 0, UINT_BORDER_COLOR: true }\n"),
               "in:6:11: warning: Parts[0].RootSignature.Samplers[0].BorderColor: ");
}
END_TEST

START_TEST(findings_in_a_given_signature_name_its_file)
{
    const char *const shader = "Parts:\n" DXIL_SHADER("Pixel", "");
    give_signature(span_of(two_faults));
    assert_has(lint(shader), "rs:11:26: error: Samplers[0].MaxAnisotropy: ");
    give_signature(span_of("CBV(b0),\n  StaticSampler(s0, maxAnisotropy=17)"));
    assert_has(lint(shader), "rs:2:3: error: Samplers[0].MaxAnisotropy: ");
    give_signature(build(two_faults));
    assert_has(lint(shader), "rs: error: Samplers[0].MaxAnisotropy: ");
    give_signature(span_of("CBV(b010)"));
    assert_has(lint(shader), "rs:1:5: warning: ");
}
END_TEST

START_TEST(json_has_every_key)
{
    const char *const shader =
        "Parts:\n" FXC_SHADER("ps_5_0", "{ Name: \"\\e\\\"\", Type: Sampler, Register: 3 }")
            HLSL_SIGNATURE("");
    const struct span bytes = build(shader);
    dxcy_context *const context = test_context();
    const struct outcome outcome =
        outcome_of(context, dxcy_lint(context, "\xFF\n", bytes.data, bytes.size, DXCY_JSON));
    ck_assert_str_eq(outcome.text,
                     "{\n"
                     "  \"file\": \"\\\\xFF\\\\x0A\",\n"
                     "  \"origin\": null,\n"
                     "  \"hash\": \"retail\",\n"
                     "  \"bindings\": 1,\n"
                     "  \"errors\": 1,\n"
                     "  \"warnings\": 0,\n"
                     "  \"findings\": [\n"
                     "    {\n"
                     "      \"rule\": \"missing-binding\",\n"
                     "      \"severity\": \"error\",\n"
                     "      \"file\": \"\\\\xFF\\\\x0A\",\n"
                     "      \"line\": null,\n"
                     "      \"column\": null,\n"
                     "      \"part\": \"RDEF\",\n"
                     "      \"path\": \"Parts[0].Reflection.Bindings[0]\",\n"
                     "      \"value\": \"sampler s3 in space 0\",\n"
                     "      \"message\": \"sampler s3 in space 0 ('\\\\x1B\\\"') is not in the "
                     "root signature\"\n"
                     "    }\n"
                     "  ]\n"
                     "}\n");
}
END_TEST

static const struct {
    const char *document;
    const char *name;
    const char *summary;
} states[] = {
    { "Parts: []", "retail", "ok; signed with the retail hash" },
    { "Parts: []\nHeader: { Hash: debug }", "debug", "ok; signed with the debug hash" },
    { "Parts: []\nHeader: { Hash: zero }", "zero", "0 errors, 1 warning; not signed" },
    { "Parts: []\nHeader: { Hash: bypass }", "bypass",
      "0 errors, 1 warning; not signed, but marked to bypass the check" },
    { "Parts: []\nHeader: { Hash: preview }", "preview",
      "0 errors, 1 warning; not signed, but marked as a preview" },
    { "Parts: []\nHeader: { Hash: 0123456789abcdef0123456789abcdef }", "stale",
      "1 error, 0 warnings; changed since it was signed" },
    { "Parts: [{ Name: PDBI, Data: '' }]\nHeader: { Hash: zero }", "pdb",
      "ok; the container of a PDB, which needs no signing" },
    { "Data: '00'", "none", "1 error, 0 warnings; no container, so no hash" },
};

START_TEST(the_hash_is_described)
{
    const struct span document = span_of(states[_i].document);
    assert_has(try_lint(document, 0).text, format("in: %s\n", states[_i].summary));
    assert_has(try_lint(document, DXCY_JSON).text, format("\"hash\": \"%s\"", states[_i].name));
}
END_TEST

START_TEST(a_pdb_is_not_blamed_for_its_shaders_hash)
{
    const struct span pdb = with_word(read_file("tests/bin/dxc/pixel-slim-pdb.dxbc"), 4, 0x1234);
    ck_assert_str_eq(try_lint(pdb, DXCY_BRIEF).text, "");
    /* A shader with debug parts is no PDB, even once its code is gone. */
    const struct span debug = read_file("tests/bin/dxc/pixel-debug.dxbc");
    const size_t name_at = (size_t)(part_of(debug, "DXIL").data - debug.data) - 8;
    assert_has(try_lint(with_word(debug, name_at, 0), 0).text, "[stale-hash]");
}
END_TEST

static const char *c_array(const char *name, const char *yaml)
{
    const struct span bytes = try_build(yaml, 0).bytes;
    struct buffer text = { .arena = test_arena() };
    buffer_printf(&text, "const unsigned char %s[] = {", name);
    for (size_t i = 0; i < bytes.size; i++)
        buffer_printf(&text, "%d,", bytes.data[i]);
    buffer_text(&text, "};\n");
    return buffer_string(&text);
}

START_TEST(each_container_of_a_header_has_a_verdict_that_names_its_array)
{
    const struct span header = span_of(
        format("%s%s", c_array("good", "Parts:\n" HLSL_SIGNATURE("")), c_array("bad", two_faults)));
    const struct outcome outcome = try_lint(header, 0);
    ck_assert_int_eq(outcome.status, DXCY_FOUND);
    assert_has(outcome.text, "in (array good): ok; signed with the retail hash\n"
                             "in (array bad): error: Parts[0]");
    assert_has(outcome.text, "\nin (array bad): 2 errors, 0 warnings");
    assert_has(try_lint(header, DXCY_JSON).text, "\"file\": \"in\",\n  \"origin\": \"array bad\"");
}
END_TEST

START_TEST(the_bytes_of_a_root_signature_alone_are_checked)
{
    const struct outcome outcome = try_lint(part_of(build(two_faults), "RTS0"), DXCY_BRIEF);
    ck_assert_str_eq(rules_of(outcome.text), "max-anisotropy register-overlap ");
}
END_TEST

START_TEST(each_truncation_is_an_error)
{
    const struct span whole = read_file("tests/bin/dxc/vertex-rs10.dxbc");
    for (size_t size = 4; size < whole.size; size += size < 128 ? 1 : 37) {
        const struct outcome outcome = try_lint(span_slice(whole, 0, size), 0);
        ck_assert_int_eq(outcome.status, DXCY_FOUND);
        assert_has(outcome.text, "[damaged-container]");
        assert_lacks(outcome.text, "-part]");
    }
}
END_TEST

START_TEST(random_damage_is_always_found)
{
    const struct span whole =
        read_file(_i ? PIXEL_SHADER : "tests/bin/dxc/raytracing-lib_6_3.dxbc");
    uint64_t seed = 5;
    for (size_t at = 0; at < 1400; at += 4) {
        const uint32_t word = load_u32(whole.data + at) ^ 1U << next_random(&seed) % 32;
        ck_assert_int_eq(try_lint(with_word(whole, at, word), DXCY_JSON).status, DXCY_FOUND);
    }
}
END_TEST

static const char *rules_of_range(uint32_t flags, uint32_t offset)
{
    const struct span part = WORDS(2, 1, 24, 0, 68, 0, 0, 0, 36, 1, 44, 0, 1, 0, 0, flags, offset);
    const char *const rules = rules_of(try_lint(container_of("RTS0", part), DXCY_BRIEF).text);
    return replaced(rules, "unsigned ", "");
}

START_TEST(swapped_words_get_a_hint)
{
    ck_assert_str_eq(rules_of_range(UINT32_MAX, 0), "range-flags swapped-range-fields ");
    ck_assert_str_eq(rules_of_range(UINT32_MAX, 0x10000), "range-flags swapped-range-fields ");
    ck_assert_str_eq(rules_of_range(32, 4), "range-flags swapped-range-fields ");
    ck_assert_str_eq(rules_of_range(9, 2), "volatile-static-data swapped-range-fields ");
    ck_assert_str_eq(rules_of_range(32, UINT32_MAX), "range-flags ");
    ck_assert_str_eq(rules_of_range(6, 0), "range-flags ");
    ck_assert_str_eq(rules_of_range(4, 8), "");
}
END_TEST

#define LIBRARY(kind, fields)                                                                      \
    "Parts:\n"                                                                                     \
    "- Name: RDAT\n"                                                                               \
    "  RuntimeData:\n"                                                                             \
    "    Subobjects:\n"                                                                            \
    "    - { Name: a, Kind: StateObjectConfig }\n"                                                 \
    "    - { Name: b, Kind: " kind "RootSignature, " fields " }\n"

START_TEST(a_librarys_signatures_are_checked)
{
    ck_assert_str_eq(lint(LIBRARY("Global", "RootSignature: { HLSL: 'CBV(b0)' }")), "");
    const char *const twice = lint(LIBRARY("Global", "RootSignature: { HLSL: 'CBV(b0),CBV(b0)' }"));
    assert_has(twice, "in:6:");
    assert_has(twice, "error: Parts[0].RuntimeData.Subobjects[1].RootSignature.Parameters[1]: ");
    ck_assert_str_eq(rules_of(twice), "register-overlap ");
    ck_assert_str_eq(rules_of(lint(LIBRARY("Global", "Data: '02000000'"))), "damaged-signature ");
    ck_assert_str_eq(rules_of(lint(LIBRARY("Global", "Data: '09000000'"))), "signature-version ");
    ck_assert_str_eq(lint(LIBRARY("Local", "RootSignature: { LocalRootSignature: true }")), "");
    assert_has(lint(LIBRARY("Local", "RootSignature: {}")), "should be set [local-flag]");
}
END_TEST

START_TEST(errors_in_a_nested_container_are_warnings)
{
    const char *const findings = lint("Parts:\n"
                                      "- Name: PRIV\n"
                                      "  Container:\n"
                                      "    Header: { Version: { Major: 2 } }\n"
                                      "    Parts: []\n"
                                      "- { Name: SFI0, Data: '' }\n");
    assert_has(findings, "in:4:24: warning: Parts[0].Container.Header.Version: ");
    assert_has(findings, "in:6:3: error: Parts[1]: SFI0 cannot be read: ");
}
END_TEST

START_TEST(strict_makes_every_warning_an_error)
{
    const struct outcome outcome =
        try_lint(span_of("Header: { Hash: zero, PartCount: 1 }\nParts: []"), DXCY_STRICT);
    ck_assert_int_eq(outcome.status, DXCY_FOUND);
    assert_has(outcome.text, "in: 2 errors, 0 warnings");
}
END_TEST

START_TEST(findings_past_the_limit_are_counted)
{
    enum {
        COUNT = LIMIT_FINDINGS + 5
    };
    struct buffer part = { .arena = test_arena() };
    buffer_append(&part, WORDS(1, 1, 24, 0, 0, 0, 0, 0, 36, COUNT, 44));
    for (size_t i = 0; i < COUNT; i++)
        buffer_append(&part, WORDS(0, 1, 0, 0, 0));
    const struct outcome outcome = try_lint(container_of("RTS0", buffer_span(&part)), DXCY_BRIEF);
    assert_has(outcome.text, "\nin: 100004 errors, 1 warning (4 not shown); not signed\n");
}
END_TEST

START_TEST(enforcing_reports_a_place_or_else_a_path)
{
    struct static_sampler samplers[] = { { .place = { 3, 4 } }, { .shader_register = 1 } };
    const struct root_signature signature = { .version = 1, .samplers = { samplers, 2 } };
    struct diagnostics diagnostics = { .arena = test_arena() };
    ck_assert(!rules_enforce(&diagnostics, &signature));
    ck_assert_uint_eq(diagnostics.errors, 6);
    ck_assert_uint_eq(diagnostics.list.items[0].place.line, 3);
    assert_has(diagnostics.list.items[diagnostics.list.count - 1].message,
               "Samplers[1].ComparisonFunc: ");
}
END_TEST

static const struct {
    const char *arguments;
    int status;
    /* What standard output and standard error hold; NULL if nothing. */
    const char *output;
    const char *message;
} commands[] = {
    { "ps", 0, "ps: ok; signed with the retail hash; 5 bindings checked" },
    { "-q <ps", 0 },
    { "bad.yaml ps", 1, "2 errors, 0 warnings; signed with the retail hash\nps: ok" },
    { "--json ps - <bad.yaml", 1, "}\n{\n  \"file\": \"<stdin>\"," },
    { "bad.yaml -o out; test $? = 1 && cat out", 0, "[max-anisotropy]" },
    { "-D HASH=zero two.yaml --docnum 2", 0, "[unsigned]" },
    { "-D HASH=zero two.yaml --docnum 2 --strict", 1, "error: Header.Hash" },
    { "--root-signature rs.hlsl --define A ps", 1, "[missing-binding]" },
    { "--root-signature rs.hlsl --function main ps", 1, "[missing-binding]" },
    { "--root-signature rs.hlsl --define B --rs-version 1.2 ps", 1, "[uint-border-color]" },
    { "--root-signature - ps <ps", 0, "ps: ok" },
    { "nothing ps", 2, "ps: ok", "nothing: error: cannot open" },
    { "--root-signature ps rs.hlsl bad.yaml", 2, "[max-anisotropy]", "seems to be HLSL" },
    { "</dev/null", 2, NULL, "<stdin>: error: " },
    { "--root-signature nothing ps", 2, NULL, "nothing: error: cannot open" },
    { "--define A ps", 2, NULL, "need --root-signature" },
    { "--root-signature ps --root-signature ps ps", 2, NULL, "only once" },
    { "--help", 0, "their code and" },
};

static void save_inputs(void)
{
    save("ps", read_file(PIXEL_SHADER));
    save("bad.yaml", span_of(two_faults));
    save("two.yaml", span_of("---\nParts: []\n---\nParts: []\nHeader: { Hash: [[HASH]] }\n"));
    save("rs.hlsl", span_of("#define A \"CBV(b0)\"\n"
                            "#define B \"StaticSampler(s0, flags=UINT_BORDER_COLOR)\"\n"
                            "[RootSignature(A)] float4 main() : SV_Target { return 0; }\n"));
}

static void assert_holds(const char *text, const char *piece)
{
    if (piece)
        assert_has(text, piece);
    else
        ck_assert_str_eq(text, "");
}

START_TEST(the_program_reports_and_exits)
{
    save_inputs();
    const struct outcome outcome = run("dxclint %s", commands[_i].arguments);
    assert_holds(outcome.messages, commands[_i].message);
    assert_holds(outcome.text, commands[_i].output);
    ck_assert_int_eq(outcome.status, commands[_i].status);
}
END_TEST

START_TEST(an_unreadable_signature_is_reported_once)
{
    save_inputs();
    save("typo", span_of("CBV(t0)"));
    const struct outcome outcome = run("dxclint --root-signature typo ps ps ps");
    ck_assert_int_eq(outcome.status, 2);
    assert_has(outcome.messages, "typo:1:5: error: ");
    ck_assert_str_eq(strchr(outcome.messages, '\n'), "\n");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, what_dxc_wrote_is_clean);
    tcase_add_test(tests, each_container_of_a_header_has_a_verdict_that_names_its_array);
    tcase_add_test(tests, the_bytes_of_a_root_signature_alone_are_checked);
    tcase_add_test(tests, every_finding_has_its_line_and_path);
    tcase_add_test(tests, a_field_that_is_left_out_has_the_line_of_its_map);
    tcase_add_test(tests, findings_in_a_given_signature_name_its_file);
    tcase_add_test(tests, json_has_every_key);
    tcase_add_loop_test(tests, the_hash_is_described, 0, COUNT_OF(states));
    tcase_add_test(tests, a_pdb_is_not_blamed_for_its_shaders_hash);
    tcase_add_test(tests, each_truncation_is_an_error);
    tcase_add_loop_test(tests, random_damage_is_always_found, 0, 2);
    tcase_add_test(tests, swapped_words_get_a_hint);
    tcase_add_test(tests, a_librarys_signatures_are_checked);
    tcase_add_test(tests, errors_in_a_nested_container_are_warnings);
    tcase_add_test(tests, strict_makes_every_warning_an_error);
    tcase_add_test(tests, findings_past_the_limit_are_counted);
    tcase_add_test(tests, enforcing_reports_a_place_or_else_a_path);
    tcase_add_loop_test(tests, the_program_reports_and_exits, 0, COUNT_OF(commands));
    tcase_add_test(tests, an_unreadable_signature_is_reported_once);
}
