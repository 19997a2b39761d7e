/* Whether a root signature covers a shader, and whether its entries overlap. */
#include "support/lint.h"

#include "lint/rootsig/rules.h"

static const char *against(const char *signature, const char *shader)
{
    give_signature(span_of(signature));
    return lint(format("Parts:\n%s", shader));
}

static const struct {
    const char *stage;
    const char *profile;
} stages[] = {
    { "VERTEX", "vs_5_1" },
    { "HULL", "hs_5_0" },
    { "DOMAIN", "ds_5_0" },
    { "GEOMETRY", "gs_4_0" },
    { "PIXEL", "ps_5_1" },
    { "AMPLIFICATION" },
    { "MESH" },
    { "COMPUTE", "cs_5_1" },
};

static void assert_sees_only(const char *shader, size_t own)
{
    ck_assert_str_eq(against("StaticSampler(s0)", shader), "");
    /* Compute, the last, has neither a visibility nor a flag. */
    for (size_t i = 0; i + 1 < COUNT_OF(stages); i++) {
        const char *const stage = stages[i].stage;
        const char *const visible =
            format("StaticSampler(s0, visibility=SHADER_VISIBILITY_%s)", stage);
        const char *const denied =
            format("StaticSampler(s0), RootFlags(DENY_%s_SHADER_ROOT_ACCESS)", stage);
        ck_assert_str_eq(rules_of(against(visible, shader)), i == own ? "" : "invisible-binding ");
        ck_assert_str_eq(rules_of(against(denied, shader)), i == own ? "denied-stage " : "");
    }
}

START_TEST(a_stage_sees_its_own_entries_and_has_its_own_flag)
{
    assert_sees_only(
        format(DXIL_SHADER("%s", RESOURCE("Sampler", "0", "0", "0")), stages[_i].stage),
        (size_t)_i);
    if (stages[_i].profile)
        assert_sees_only(
            format(FXC_SHADER("%s", "{ Name: s, Type: Sampler, Register: 0 }"), stages[_i].profile),
            (size_t)_i);
}
END_TEST

START_TEST(a_denied_stage_may_bind_nothing)
{
    ck_assert_str_eq(against("RootFlags(DENY_PIXEL_SHADER_ROOT_ACCESS)", DXIL_SHADER("Pixel", "")),
                     "");
}
END_TEST

/* For each type by its number: its register's letter, in upper case if it needs a table. */
static void assert_classes(const char *shader, const char *letters)
{
    for (size_t type = 0; letters[type]; type++) {
        const char *const one = replaced(shader, "@", format("%zu", type));
        const bool is_skipped = letters[type] == '-';
        const bool needs_table = letters[type] == 'T' || letters[type] == 'U';
        const char *const missing = against("RootFlags(0)", one);
        ck_assert_str_eq(rules_of(missing), is_skipped ? "" : "missing-binding ");
        if (!is_skipped)
            assert_has(missing, format(" %c5 in space 0", letters[type] | ('a' - 'A')));
        ck_assert_str_eq(rules_of(against("CBV(b5), SRV(t5), UAV(u5), StaticSampler(s5)", one)),
                         needs_table ? "root-descriptor-type " : "");
    }
}

START_TEST(each_type_has_its_class)
{
    assert_classes(DXIL_SHADER("Pixel", RESOURCE("@", "0", "5", "5")), "-sbTttUuuU-");
    assert_classes(FXC_SHADER("ps_5_0", "{ Name: x, Type: @, Register: 5 }"), "bTTsUtutuUUU-");
}
END_TEST

#define PIXEL(type, first, last) DXIL_SHADER("Pixel", RESOURCE(type, "0", first, last))
#define ARRAY(type, more) FXC_SHADER("ps_5_1", "{ Name: a, Type: " type ", Register: 2, " more " }")

static const struct {
    const char *signature;
    const char *shader;
    /* The end of the only finding, if there is one. */
    const char *words;
} pairs[] = {
    { "RootConstants(b0, num32BitConstants=1)", PIXEL("CBV", "0", "0") },
    { "DescriptorTable(SRV(t2))", PIXEL("SRVTyped", "2", "unbounded") },
    { "DescriptorTable(SRV(t1, numDescriptors=unbounded))", PIXEL("SRVTyped", "7", "4000000000") },
    { "DescriptorTable(SRV(t2, space=3))", ARRAY("Texture", "Count: 0, Space: 3") },
    { "CBV(b2)", ARRAY("CBuffer", "Count: -1") },
    { "RootFlags(0)", ARRAY("Texture", "Unused: true") },
    { "DescriptorTable(SRV(t2, numDescriptors=3))", ARRAY("Texture", "Count: 3") },
    { "DescriptorTable(SRV(t2, numDescriptors=3))", ARRAY("Texture", "Count: 4"),
      "Parts[0].Reflection.Bindings[0]: SRV t2-t5 in space 0 ('a') must lie inside one entry, but "
      "Parameters[0].Table.Ranges[0] (line 1) binds only SRV t2-t4 in space 0 [partial-binding]" },
    { "DescriptorTable(SRV(t0, numDescriptors=2), SRV(t2, numDescriptors=2))",
      PIXEL("SRVTyped", "0", "3"), "binds only SRV t2-t3 in space 0 [partial-binding]" },
    { "DescriptorTable(SRV(t1, numDescriptors=unbounded))", PIXEL("SRVTyped", "0", "unbounded"),
      "binds only SRV t1 and up in space 0 [partial-binding]" },
    { "UAV(u0),\nCBV(b0, visibility=SHADER_VISIBILITY_VERTEX)", PIXEL("CBV", "0", "0"),
      "CBV b0 in space 0 is bound, but visible to Vertex only, in Parameters[1] (line 2); this "
      "shader needs Pixel or All [invisible-binding]" },
    { "CBV(b0, visibility=SHADER_VISIBILITY_PIXEL)",
      DXIL_SHADER("Compute", RESOURCE("CBV", "0", "0", "0")),
      "this shader needs All [invisible-binding]" },
    { "UAV(u1, space=9)", PIXEL("UAVRaw", "1", "1"),
      "UAV u1 in space 0 is not in the root signature; Parameters[0] (line 1) has it, but in space "
      "9 [missing-binding]" },
    { "DescriptorTable(SRV(t0, numDescriptors=4))", PIXEL("SRVRaw", "4", "4"),
      "just misses it, with SRV t0-t3 in space 0 [missing-binding]" },
    { "SRV(t1)", PIXEL("SRVRaw", "0", "0"), "with SRV t1 in space 0 [missing-binding]" },
    { "SRV(t2), UAV(u0)", PIXEL("SRVRaw", "0", "0"), "in the root signature [missing-binding]" },
    { "UAV(u2)", ARRAY("AppendStructured", ""),
      "has a counter, so it needs a descriptor table, but Parameters[0] (line 1) is a root "
      "descriptor [root-descriptor-type]" },
    { "RootFlags(LOCAL_ROOT_SIGNATURE)", DXIL_SHADER("Pixel", ""),
      "LocalRootSignature should be left out [local-flag]" },
    { "CBV(b0)", FXC_SHADER("lib_5_0", ""), "at run time [coverage-unchecked]" },
    { "CBV(b0)",
      "- { Name: LIBF, Container: { Parts: [{ Name: SHEX, Code: { Assembly: lib_5_0 } }] } }",
      "at run time [coverage-unchecked]" },
    { "CBV(b0)", IO_SIGNATURE("ISGN", ""), "that lists them can be read [coverage-unchecked]" },
    { "UAV(u2)", ASSEMBLY("cs_5_0\\ndcl_thread_group 1, 1, 1\\ndcl_uav_structured u2, 4") },
    { "UAV(u2)",
      ASSEMBLY("cs_5_0\\ndcl_thread_group 1, 1, 1\\ndcl_uav_structured u2, 4\\nimm_atomic_alloc "
               "null, u2"),
      "Parts[0].Code.Instructions[1]: UAV u2 in space 0 has a counter" },
    { "SRV(t2)",
      ASSEMBLY(
          "cs_5_0\\ndcl_thread_group 1, 1, 1\\ndcl_resource_buffer (float,float,float,float) t2"),
      "is a texture or typed buffer" },
    { "RootConstants(b3, space=7, num32BitConstants=3)",
      ASSEMBLY("cs_5_1\\ndcl_thread_group 1, 1, 1\\ndcl_constantbuffer CB0[3:3][1], "
               "immediateIndexed, space=7\\n"
               "mov null, CB0[3][0].zxyx") },
    { "RootConstants(b3, space=7, num32BitConstants=1)",
      ASSEMBLY("cs_5_1\\ndcl_thread_group 1, 1, 1\\ndcl_constantbuffer CB0[3:3][1], "
               "immediateIndexed, space=7\\n"
               "mov null, CB0[3][0].zxyx"),
      "CBV b3 in space 7 is read up to byte 12, but Parameters[0] (line 1) has only 1 root "
      "constant "
      "of 4 bytes; make Num32BitValues 3 [short-root-constants]" },
    { "CBV(b0)", DXIL_SHADER("Invalid", ""), "stage is not known [coverage-unchecked]" },
    { "CBV(b0)", HLSL_SIGNATURE(""), "holds no shader [coverage-unchecked]" },
};

START_TEST(a_finding_names_the_near_miss)
{
    const char *const findings = against(pairs[_i].signature, pairs[_i].shader);
    if (!pairs[_i].words) {
        ck_assert_str_eq(findings, "");
        return;
    }
    assert_has(findings, pairs[_i].words);
    ck_assert_str_eq(strchr(findings, '\n'), "\n");
}
END_TEST

START_TEST(a_given_signature_replaces_the_shaders_own)
{
    /* Its PSV0 is of the oldest form, which has no stage. */
    const struct span shader = read_file("tests/bin/dxc/compute-val10.dxbc");
    assert_has(try_lint(shader, 0).text, "in: ok; signed with the retail hash; 4 bindings checked");
    give_signature(span_of("RootFlags(0)"));
    ck_assert_str_eq(rules_of(try_lint(shader, DXCY_BRIEF).text),
                     "missing-binding missing-binding missing-binding missing-binding ");
}
END_TEST

START_TEST(a_stripped_shader_is_checked_without_its_psv0)
{
    const char *const yaml = dump(read_file("tests/bin/dxc/vertex-stripped.dxbc"));
    give_signature(span_of("CBV(b0), CBV(b1, space=2), SRV(t2)"));
    const char *const findings = lint(yaml);
    assert_has(findings, "PSVInfo.Resources[3]: SRV t3 in space 0 is not in the root signature");

    dxcy_context *const context = test_context();
    const struct span whole = build(yaml);
    dxcy_remove_part(context, "PSV0");
    const struct span bare =
        outcome_of(context, dxcy_edit(context, "in", whole.data, whole.size, 0)).bytes;
    assert_has(try_lint(bare, 0).text, ".Program: SRV t3 in space 0 is not in the root signature");
}
END_TEST

/* Shader models 6.0 and 6.6 make a buffer's handle in different ways. */
static const struct {
    const char *file;
    const char *slot;
    int constants;
    const char *words;
} reads[] = {
    { "tests/bin/dxc/compute-cs_6_0.dxbc", "b0", 31,
      "('Frame') is read up to byte 124, in 'time'," },
    { "tests/bin/dxc/vertex-vs_6_8.dxbc", "b1, space=2", 4, "is read up to byte 16, in 'origin'," },
};

START_TEST(root_constants_must_reach_the_last_member_that_dxil_reads)
{
    static const char signature[] = "RootConstants(%s, num32BitConstants=%d)";
    const struct span shader = read_file(reads[_i].file);
    give_signature(span_of(format(signature, reads[_i].slot, reads[_i].constants)));
    assert_lacks(try_lint(shader, 0).text, "short-root-constants");
    give_signature(span_of(format(signature, reads[_i].slot, reads[_i].constants - 1)));
    assert_has(try_lint(shader, 0).text, reads[_i].words);
}
END_TEST

START_TEST(the_code_is_believed_over_a_stale_rdef)
{
    static const char shader[] = FXC_SHADER("ps_5_0", "{ Name: s, Type: Sampler, Register: 5 }")
        ASSEMBLY("ps_5_0\\ndcl_sampler s0, mode_default");
    ck_assert_str_eq(rules_of(against("StaticSampler(s0)", shader)), "stale-reflection ");
    ck_assert_str_eq(rules_of(against("StaticSampler(s5)", shader)),
                     "stale-reflection missing-binding ");
}
END_TEST

START_TEST(a_given_signature_may_have_any_form)
{
    const struct span source = read_file("tests/bin/dxc/pixel-ps_6_0.dxbc");
    dxcy_context *const context = test_context();
    give_signature(outcome_of(context, dxcy_convert(context, "in", source.data, source.size,
                                                    DXCY_FORM_ANY, (dxcy_form)_i, 0))
                       .bytes);
    assert_has(try_lint(source, 0).text, "in: ok; signed with the retail hash; 5 bindings checked");
    ck_assert_str_eq(rules_of(lint("Parts:\n" PIXEL("SRVTyped", "15", "16"))), "partial-binding ");
}
END_TEST

enum {
    ENTRIES = 7,
    ROUNDS = 3000,
};

/* Small numbers, so that entries often meet. */
static struct registers random_registers(uint64_t *seed)
{
    struct registers registers = { .type = (enum resource_class)(next_random(seed) % 2) };
    registers.space = next_random(seed) % 2;
    registers.first = next_random(seed) % 12;
    registers.last = next_random(seed) % 8 ? registers.first + next_random(seed) % 4 : UINT32_MAX;
    return registers;
}

struct sample {
    struct registers registers[ENTRIES];
    struct root_parameter parameters[ENTRIES];
    struct descriptor_range ranges[ENTRIES];
    struct root_signature signature;
};

static void fill_randomly(struct sample *sample, uint64_t *seed)
{
    for (size_t i = 0; i < ENTRIES; i++) {
        const struct registers registers = sample->registers[i] = random_registers(seed);
        sample->ranges[i] = (struct descriptor_range){
            .type = registers.type,
            .count = registers.last == UINT32_MAX ? RANGE_UNBOUNDED
                                                  : registers.last - registers.first + 1,
            .base_register = registers.first,
            .space = registers.space,
        };
        sample->parameters[i] =
            (struct root_parameter){ .visibility = next_random(seed) % 3,
                                     .table.ranges = { &sample->ranges[i], 1 } };
    }
    sample->signature = (struct root_signature){ .version = ROOT_SIGNATURE_1_1,
                                                 .parameters = { sample->parameters, ENTRIES } };
}

static bool entry_holds(const struct sample *sample, size_t entry, struct registers wanted,
                        uint32_t visibility)
{
    const struct registers has = sample->registers[entry];
    const uint32_t own = sample->parameters[entry].visibility;
    return has.type == wanted.type && has.space == wanted.space && has.first <= wanted.first &&
           has.last >= wanted.last && (own == visibility || own == VISIBLE_TO_ALL);
}

static bool starts_inside_another(const struct sample *sample, size_t entry)
{
    struct registers start = sample->registers[entry];
    start.last = start.first;
    const uint32_t own = sample->parameters[entry].visibility;
    for (size_t other = 0; other < ENTRIES; other++) {
        const uint32_t seen_by = own == VISIBLE_TO_ALL ? sample->parameters[other].visibility : own;
        if (entry_holds(sample, other, start, seen_by) &&
            (other < entry || sample->registers[other].first < start.first))
            return true;
    }
    return false;
}

START_TEST(overlaps_are_those_of_a_search_through_all_pairs)
{
    uint64_t seed = 20;
    size_t total = 0;
    for (int round = 0; round < ROUNDS; round++) {
        struct sample sample;
        struct findings findings = { .arena = test_arena() };
        fill_randomly(&sample, &seed);
        rules_check(&findings, NULL, &sample.signature);
        unsigned found = 0;
        unsigned expected = 0;
        for (size_t i = 0; i < findings.list.count; i++)
            found |= 1U << findings.list.items[i].path->parent->parent->index;
        for (size_t i = 0; i < ENTRIES; i++)
            expected |= (unsigned)starts_inside_another(&sample, i) << i;
        ck_assert_uint_eq(found, expected);
        total += found != 0;
    }
    ck_assert(total > ROUNDS / 10 && total < ROUNDS - ROUNDS / 10);
}
END_TEST

START_TEST(coverage_is_that_of_a_search_through_all_entries)
{
    uint64_t seed = 33;
    size_t total = 0;
    for (int round = 0; round < ROUNDS; round++) {
        struct sample sample;
        struct findings findings = { .arena = test_arena() };
        fill_randomly(&sample, &seed);
        struct binding binding = { random_registers(&seed) };
        const struct shader_bindings shader = { SHADER_VERTEX, { &binding, 1 } };
        coverage_check(&findings, &shader, &sample.signature);
        if (binding.registers.last == UINT32_MAX)
            binding.registers.last = binding.registers.first;
        bool is_covered = false;
        for (size_t i = 0; i < ENTRIES; i++)
            is_covered |= entry_holds(&sample, i, binding.registers, VISIBLE_TO_VERTEX);
        ck_assert_uint_eq(findings.errors, !is_covered);
        total += is_covered;
    }
    ck_assert(total > ROUNDS / 10 && total < ROUNDS - ROUNDS / 10);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_stage_sees_its_own_entries_and_has_its_own_flag, 0,
                        COUNT_OF(stages));
    tcase_add_test(tests, a_denied_stage_may_bind_nothing);
    tcase_add_test(tests, each_type_has_its_class);
    tcase_add_loop_test(tests, a_finding_names_the_near_miss, 0, COUNT_OF(pairs));
    tcase_add_test(tests, a_given_signature_replaces_the_shaders_own);
    tcase_add_test(tests, a_stripped_shader_is_checked_without_its_psv0);
    tcase_add_test(tests, the_code_is_believed_over_a_stale_rdef);
    tcase_add_loop_test(tests, root_constants_must_reach_the_last_member_that_dxil_reads, 0,
                        COUNT_OF(reads));
    tcase_add_loop_test(tests, a_given_signature_may_have_any_form, DXCY_FORM_YAML,
                        DXCY_FORM_METADATA + 1);
    tcase_add_test(tests, overlaps_are_those_of_a_search_through_all_pairs);
    tcase_add_test(tests, coverage_is_that_of_a_search_through_all_entries);
}
