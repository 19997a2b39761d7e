/* dxcy_convert() and dxcrootsig: forms, versions, and putting a signature into a shader. */
#include "support/conversion.h"

#define PIXEL_SHADER "tests/bin/dxc/pixel-ps_6_0.dxbc"

enum {
    HASH_AT = 4,
    FILE_SIZE_AT = 24,
};

static const dxcy_form forms[] = { DXCY_FORM_YAML, DXCY_FORM_CONTAINER, DXCY_FORM_HLSL,
                                   DXCY_FORM_METADATA };

static struct span strictly(struct span input, dxcy_form to, unsigned flags)
{
    const struct outcome outcome = try_convert(input, DXCY_FORM_ANY, to, flags | DXCY_STRICT);
    ck_assert_msg(outcome.status == DXCY_OK, "%.1000s", outcome.messages);
    return outcome.bytes;
}

START_TEST(every_form_leads_to_every_other)
{
    uint64_t state = 1;
    for (unsigned round = 0; round < 150; round++) {
        const unsigned version = 1 + round % 3;
        dxcy_set_signature_version(test_context(), version);
        const struct span first =
            strictly(span_of(random_signature(&state, version)), DXCY_FORM_CONTAINER, 0);
        for (size_t i = 0; i < COUNT_OF(forms) * COUNT_OF(forms); i++) {
            const struct span from = strictly(first, forms[i / COUNT_OF(forms)], 0);
            const struct span to = strictly(from, forms[i % COUNT_OF(forms)], 0);
            assert_same_bytes(
                strictly(to, DXCY_FORM_CONTAINER, round % 2 ? DXCY_CLANG_DEFAULTS : 0), first);
        }
    }
}
END_TEST

START_TEST(the_yaml_is_the_dump_of_the_container)
{
    ck_assert_str_eq(converted("CBV(b0)", DXCY_FORM_YAML, 0).text,
                     dump(converted("CBV(b0)", DXCY_FORM_CONTAINER, 0).bytes));
}
END_TEST

START_TEST(a_bare_part_is_read_and_laid_out_afresh)
{
    const struct span loose = WORDS(2, 1, 36, 0, 0, 0, 7, 8, 2, 3, 0, 24);
    assert_same_bytes(part_of(strictly(loose, DXCY_FORM_CONTAINER, 0), "RTS0"),
                      WORDS(2, 1, 24, 0, 48, 0, 3, 0, 36, 7, 8, 2));
    assert_has(try_convert(span_slice(loose, 0, 40), DXCY_FORM_ANY, DXCY_FORM_HLSL, 0).messages,
               "in: error: RTS0 data, at offset 0x24");
}
END_TEST

static const char *refusal_of(struct span input)
{
    const struct outcome outcome = try_convert(input, DXCY_FORM_ANY, DXCY_FORM_HLSL, 0);
    ck_assert_int_eq(outcome.status, DXCY_BAD_INPUT);
    return outcome.messages;
}

START_TEST(an_input_with_no_signature_is_told_why)
{
    assert_has(refusal_of(span_of(" \r\n")), "the input is empty");
    assert_has(refusal_of(WORDS(0x07230203, 0x10000, 0, 0, 0)), "SPIR-V");
    assert_has(refusal_of((struct span){ (const uint8_t *)"CBV(b0)", 8 }),
               "1:8: error: expected ',' between elements, but found '\\x00'");
    assert_has(refusal_of(from_hex("fffe 00d8")), "half a character");
    assert_has(refusal_of(read_file("tests/bin/dxc/workgraph-lib_6_8.dxbc")),
               "none of the library's subobjects is one");
    assert_has(refusal_of(container_of("PRIV", WORDS(0))), "no part is named RTS0");
    assert_has(refusal_of(span_slice(read_file(PIXEL_SHADER), 0, 500)),
               "past the file's 500 bytes");
    assert_has(refusal_of(container_of("RTS0", WORDS(9, 0, 0, 0, 0, 0))),
               "part 0 (RTS0) cannot be read");
    assert_has(refusal_of(span_of("# CBV(b0)\nParts: [ { Nmae: RTS0 } ]")),
               "in:2:12: error: unknown key");
}
END_TEST

START_TEST(an_empty_string_is_an_empty_signature)
{
    assert_same_bytes(
        part_of(try_convert(span_of(""), DXCY_FORM_HLSL, DXCY_FORM_CONTAINER, 0).bytes, "RTS0"),
        WORDS(2, 0, 24, 0, 24, 0));
}
END_TEST

static const char two_signatures[] = "Parts:\n"
                                     "- { Name: RTS0, RootSignature: { HLSL: CBV(b1) } }\n"
                                     "- { Name: RTS0, RootSignature: { HLSL: CBV(b2) } }\n";

START_TEST(the_first_of_several_signatures_is_used)
{
    const struct outcome outcome =
        try_convert(span_of(two_signatures), DXCY_FORM_ANY, DXCY_FORM_HLSL, 0);
    ck_assert_str_eq(outcome.text, "CBV(b1, flags=0)\n");
    assert_has(outcome.messages, "warning: there are several RTS0 parts");
}
END_TEST

START_TEST(a_broken_rule_is_placed_in_yaml_and_named_in_bytes)
{
    const char *const yaml =
        "Parts:\n"
        "- Name: RTS0\n"
        "  RootSignature:\n"
        "    Parameters:\n"
        "    - ParameterType: DescriptorTable\n"
        "      Table:\n"
        "        Ranges:\n"
        "        - { RangeType: SRV, BaseShaderRegister: 0, NumDescriptors: 0 }\n"
        "    Samplers:\n"
        "    - { ShaderRegister: 0, MaxAnisotropy: 17 }\n";
    assert_not_converted(yaml, "in:8:11: error:");
    assert_not_converted(yaml, "in:10:7: error:");
    assert_has(refusal_of(build(yaml)), "in: error: Parameters[0].Table.Ranges[0].NumDescriptors");
}
END_TEST

START_TEST(misuse_is_refused)
{
    const struct span text = span_of("CBV(b0)");
    ck_assert_int_eq(try_convert(text, DXCY_FORM_ANY, DXCY_FORM_ANY, 0).status, DXCY_BAD_USAGE);
    ck_assert_int_eq(
        try_convert(text, DXCY_FORM_ANY, DXCY_FORM_YAML, DXCY_DXC_DEFAULTS | DXCY_CLANG_DEFAULTS)
            .status,
        DXCY_BAD_USAGE);
    dxcy_set_shader(test_context(), "shader", "", 0);
    ck_assert_int_eq(try_convert(text, DXCY_FORM_ANY, DXCY_FORM_HLSL, 0).status, DXCY_BAD_USAGE);
}
END_TEST

static struct outcome in_version(const char *hlsl, unsigned from, unsigned to)
{
    dxcy_set_signature_version(test_context(), from);
    const struct span container = converted(hlsl, DXCY_FORM_CONTAINER, 0).bytes;
    dxcy_set_signature_version(test_context(), to);
    return try_convert(container, DXCY_FORM_ANY, DXCY_FORM_HLSL, 0);
}

START_TEST(a_later_version_spells_out_what_1_0_implies)
{
    const struct outcome outcome =
        in_version("UAV(u0), RootConstants(b0, num32BitConstants=1), DescriptorTable(SRV(t0)), "
                   "DescriptorTable(Sampler(s0))",
                   1, 2);
    ck_assert_str_eq(outcome.text,
                     "UAV(u0, flags=DATA_VOLATILE),\n"
                     "RootConstants(b0, num32BitConstants=1),\n"
                     "DescriptorTable(SRV(t0, flags=DESCRIPTORS_VOLATILE | DATA_VOLATILE)),\n"
                     "DescriptorTable(Sampler(s0, flags=DESCRIPTORS_VOLATILE))\n");
    ck_assert_str_eq(outcome.messages, "");
}
END_TEST

START_TEST(version_1_0_names_the_flags_that_it_loses)
{
    const struct outcome outcome = in_version(
        "CBV(b0, flags=DATA_VOLATILE), SRV(t0, flags=DATA_STATIC), DescriptorTable(Sampler(s0))", 2,
        1);
    ck_assert_str_eq(outcome.text, "CBV(b0),\nSRV(t0),\nDescriptorTable(Sampler(s0))\n");
    ck_assert_str_eq(outcome.messages,
                     "in: warning: Parameters[1]: version 1.0 cannot keep flags=DATA_STATIC, and "
                     "always means DATA_VOLATILE\n"
                     "in: warning: Parameters[2].Table.Ranges[0]: version 1.0 cannot keep flags=0, "
                     "and always means DESCRIPTORS_VOLATILE\n");
}
END_TEST

START_TEST(sampler_flags_need_version_1_2)
{
    const struct outcome dropped =
        in_version("StaticSampler(s0, borderColor=STATIC_BORDER_COLOR_TRANSPARENT_BLACK, "
                   "flags=UINT_BORDER_COLOR)",
                   3, 2);
    ck_assert_str_eq(dropped.text,
                     "StaticSampler(s0, borderColor=STATIC_BORDER_COLOR_TRANSPARENT_BLACK)\n");
    assert_has(dropped.messages, "warning: Samplers[0]: version 1.1 cannot keep UINT_BORDER_COLOR");
    assert_has(in_version("StaticSampler(s0, filter=FILTER_MIN_MAG_MIP_POINT, maxLOD=0, "
                          "addressU=TEXTURE_ADDRESS_CLAMP, addressV=TEXTURE_ADDRESS_CLAMP, "
                          "flags=NON_NORMALIZED_COORDINATES)",
                          3, 1)
                   .messages,
               "error: Samplers[0]: version 1.0 cannot keep NON_NORMALIZED_COORDINATES");
}
END_TEST

static struct outcome put_into(struct span shader, struct span signature)
{
    dxcy_set_shader(test_context(), "shader", shader.data, shader.size);
    return try_convert(signature, DXCY_FORM_ANY, DXCY_FORM_CONTAINER, 0);
}

static struct span without_signature(struct span shader)
{
    const char *const yaml = dump(shader);
    const char *const start = strstr(yaml, "  - Name:            RTS0\n");
    ck_assert_ptr_nonnull(start);
    return build(format("%.*s%s", (int)(start - yaml), yaml, strstr(start, "\n  - Name:") + 1));
}

static const char *const shaders[] = { "compute-rs10", "hull-hs_6_0", "pixel-debug",
                                       "pixel-private", "vertex-vs_6_0" };

START_TEST(a_signature_goes_where_dxc_puts_it)
{
    const struct span shader = read_file(format("tests/bin/dxc/%s.dxbc", shaders[_i]));
    const struct outcome added = put_into(without_signature(shader), shader);
    assert_same_bytes(added.bytes, shader);
    ck_assert_str_eq(added.messages, "");

    const struct outcome emptied = put_into(shader, span_of("RootFlags(0)"));
    assert_same_bytes(part_of(emptied.bytes, "RTS0"), WORDS(2, 0, 24, 0, 24, 0));
    assert_same_bytes(put_into(emptied.bytes, shader).bytes, shader);
}
END_TEST

START_TEST(without_psv0_a_signature_goes_last_but_before_priv)
{
    static const char first[] =
        "Header: { Hash: debug }\nParts:\n- { Name: ABCD, Data: '01020304' }\n";
    static const char signature[] = "- { Name: RTS0, RootSignature: { HLSL: CBV(b0) } }\n";
    static const char *const last[] = { "", "- { Name: PRIV, Data: '05' }\n" };
    for (size_t i = 0; i < COUNT_OF(last); i++)
        assert_same_bytes(put_into(build(format("%s%s", first, last[i])), span_of("CBV(b0)")).bytes,
                          build(format("%s%s%s", first, signature, last[i])));
}
END_TEST

START_TEST(what_is_amiss_in_a_shader_is_reported)
{
    const struct span shader = read_file(PIXEL_SHADER);
    const struct outcome stale = put_into(with_word(shader, HASH_AT, 1), shader);
    ck_assert_int_eq(stale.status, DXCY_BAD_INPUT);
    assert_has(stale.messages, "shader: error: the container's hash does not match its bytes");
    const struct span preview_shader = build("Header: { Hash: preview }\nParts: []");
    assert_same_bytes(span_slice(put_into(preview_shader, span_of("CBV(b0)")).bytes, HASH_AT, 16),
                      span_slice(preview_shader, HASH_AT, 16));

    const struct outcome overstated =
        put_into(build("Header: { FileSize: { force: 100000 } }\nParts: []"), shader);
    assert_same_bytes(overstated.bytes, put_into(build("Parts: []"), shader).bytes);
    assert_has(overstated.messages, "the result is laid out afresh");

    const struct outcome uncovered = put_into(shader, span_of("RootFlags(LOCAL_ROOT_SIGNATURE)"));
    ck_assert_int_eq(uncovered.status, DXCY_OK);
    assert_has(uncovered.messages, "[missing-binding]");
    assert_has(uncovered.messages, "[local-flag]");

    assert_has(put_into(build(two_signatures), shader).messages,
               "several RTS0 parts; the first is replaced");
}
END_TEST

static struct span library_with(const char *subobjects)
{
    return span_of(
        format("Parts: [ { Name: RDAT, RuntimeData: { Subobjects: [\n%s ] } } ]", subobjects));
}

#define SUBOBJECT(name, kind, hlsl)                                                                \
    "{ Name: " name ", Kind: " kind "RootSignature, RootSignature: { HLSL: '" hlsl "' } },\n"

START_TEST(a_library_gives_its_subobjects_signature)
{
    const struct span mixed =
        library_with(SUBOBJECT("a", "Global", "SRV(t6)") SUBOBJECT("b", "Local", "CBV(b1)"));
    const struct span two = library_with(SUBOBJECT("a", "Global", "SRV(t6)")
                                             SUBOBJECT("b", "Global", "CBV(b1), CBV(b1)"));
    ck_assert_str_eq(text_of(strictly(mixed, DXCY_FORM_HLSL, 0)), "SRV(t6, flags=0)\n");
    assert_has(refusal_of(two),
               "several root signatures, so name one with dxcy_set_signature_macro: a, b");
    assert_has(refusal_of(library_with("{ Name: a, Kind: GlobalRootSignature, Data: '09' }")),
               "in:2:1: error: the subobject 'a' cannot be read");
    dxcy_set_signature_macro(test_context(), "b");
    assert_same_bytes(part_of(strictly(mixed, DXCY_FORM_CONTAINER, 0), "RTS0"),
                      WORDS(2, 1, 24, 0, 48, 0x80, 2, 0, 36, 1, 0, 0));
    assert_has(refusal_of(two), "in:3:72: error: ");
    dxcy_set_signature_macro(test_context(), "c");
    assert_has(refusal_of(two), "no root signature named 'c'; it has a, b");
}
END_TEST

START_TEST(a_library_takes_no_signature)
{
    const struct outcome outcome =
        put_into(read_file("tests/bin/dxc/raytracing-lib_6_3.dxbc"), span_of("CBV(b0)"));
    ck_assert_int_eq(outcome.status, DXCY_BAD_INPUT);
    assert_has(outcome.messages, "shader: error: this is a library");
}
END_TEST

START_TEST(a_damaged_shader_is_refused)
{
    const struct span shader = read_file(PIXEL_SHADER);
    assert_has(put_into(span_slice(shader, 0, 500), shader).messages, "shader: error:");
    assert_has(put_into(span_of("float4 main();"), shader).messages,
               "shader: error: not a container");
    const struct span overlapping = with_word(shader, 36, load_u32(shader.data + 32));
    ck_assert_int_eq(put_into(overlapping, span_of("RootFlags(0)")).status, DXCY_BAD_INPUT);
}
END_TEST

START_TEST(the_program_takes_each_option)
{
    save("caf\xC3\xA9 1.hlsli",
         span_of("#if MODE == 2\n#define RS \"UAV(u0)\"\n#endif\n#define OTHER \"\"\n"));
    const struct outcome outcome =
        run("dxcrootsig 'caf\xC3\xA9 1.hlsli' --from hlsl --define RS -D MODE=2 --defaults clang "
            "--rs-version 1.2 --strict --to container -o rs && dxcrootsig --to metadata --function "
            "f <rs");
    ck_assert_str_eq(outcome.messages, "");
    assert_has(outcome.text, "!{ptr @f, !1, i32 3}");
    assert_has(outcome.text, "!\"RootUAV\", i32 0, i32 0, i32 0, i32 2}");
    assert_has(run("dxcrootsig rs").text, "--- !dxcontainer");
}
END_TEST

START_TEST(the_program_replaces_a_shader_only_on_success)
{
    const struct span shader = read_file(PIXEL_SHADER);
    const char *const path = save("s.cso", shader);
    ck_assert_int_eq(run("echo 'CBV(b0), CBV(b0)' | dxcrootsig --into s.cso -o s.cso").status, 1);
    assert_same_bytes(read_file(path), shader);
    assert_has(run("echo 'CBV(b0)' | dxcrootsig --into s.cso --to yaml").text,
               "Name:            DXIL");
    ck_assert_int_eq(run("echo 'RootFlags(0)' | dxcrootsig --into s.cso -o s.cso").status, 0);
    assert_same_bytes(part_of(read_file(path), "RTS0"), WORDS(2, 0, 24, 0, 24, 0));
}
END_TEST

START_TEST(the_program_converts_in_place_only_a_lone_signature)
{
    const struct span shader = read_file(PIXEL_SHADER);
    const char *const path = save("s.cso", shader);
    ck_assert_int_ne(run("dxcrootsig s.cso --to container -o s.cso").status, 0);
    assert_same_bytes(read_file(path), shader);
    const char *const lone = save("lone.rs", container_of("RTS0", WORDS(2, 0, 24, 0, 24, 0)));
    ck_assert_int_eq(run("dxcrootsig lone.rs --to container --rs-version 1.0 -o lone.rs").status,
                     0);
    assert_same_bytes(part_of(read_file(lone), "RTS0"), WORDS(1, 0, 24, 0, 24, 0));
}
END_TEST

START_TEST(a_header_gives_its_shaders_signature_but_takes_none)
{
    const struct span shader = read_file(PIXEL_SHADER);
    save("s.cso", shader);
    run("dxc2yaml s.cso | yaml2dxc --c-array g_ps -o s.h");
    assert_same_bytes(part_of(run("dxcrootsig s.h --to container").bytes, "RTS0"),
                      part_of(shader, "RTS0"));
    assert_has(run("dxcrootsig s.cso --into s.h").messages,
               "s.h: error: the shader is inside this file");
}
END_TEST

START_TEST(the_program_tells_bad_usage_from_bad_input)
{
    ck_assert_int_eq(run("dxcrootsig missing").status, 1);
    ck_assert_int_eq(run("echo 'CBV(b0)' | dxcrootsig --into missing").status, 1);
    ck_assert_int_eq(run("dxcrootsig --to xml </dev/null").status, 2);
    ck_assert_int_eq(run("dxcrootsig --rs-version 2 </dev/null").status, 2);
    ck_assert_int_eq(run("dxcrootsig --define 'a b' </dev/null").status, 2);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_form_leads_to_every_other);
    tcase_add_test(tests, the_yaml_is_the_dump_of_the_container);
    tcase_add_test(tests, a_bare_part_is_read_and_laid_out_afresh);
    tcase_add_test(tests, an_input_with_no_signature_is_told_why);
    tcase_add_test(tests, an_empty_string_is_an_empty_signature);
    tcase_add_test(tests, the_first_of_several_signatures_is_used);
    tcase_add_test(tests, a_broken_rule_is_placed_in_yaml_and_named_in_bytes);
    tcase_add_test(tests, misuse_is_refused);
    tcase_add_test(tests, a_later_version_spells_out_what_1_0_implies);
    tcase_add_test(tests, version_1_0_names_the_flags_that_it_loses);
    tcase_add_test(tests, sampler_flags_need_version_1_2);
    tcase_add_loop_test(tests, a_signature_goes_where_dxc_puts_it, 0, COUNT_OF(shaders));
    tcase_add_test(tests, without_psv0_a_signature_goes_last_but_before_priv);
    tcase_add_test(tests, what_is_amiss_in_a_shader_is_reported);
    tcase_add_test(tests, a_library_gives_its_subobjects_signature);
    tcase_add_test(tests, a_library_takes_no_signature);
    tcase_add_test(tests, a_damaged_shader_is_refused);
    tcase_add_test(tests, the_program_takes_each_option);
    tcase_add_test(tests, the_program_replaces_a_shader_only_on_success);
    tcase_add_test(tests, the_program_converts_in_place_only_a_lone_signature);
    tcase_add_test(tests, a_header_gives_its_shaders_signature_but_takes_none);
    tcase_add_test(tests, the_program_tells_bad_usage_from_bad_input);
}
