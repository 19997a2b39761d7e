/* RDAT, against DXC's libraries and against tables that are worked out by hand. */
#include "support/support.h"

#define RAYTRACING "tests/bin/dxc/raytracing-lib_6_6.dxbc"
#define WORK_GRAPH "tests/bin/dxc/workgraph-lib_6_8.dxbc"
#define NONE UINT32_MAX

enum {
    STRINGS = 1,
    ARRAYS,
    RESOURCES,
    FUNCTIONS,
    BYTES,
    SUBOBJECTS,
    NODE_IDS,
    IO_ATTRIBUTES,
    NODE_ATTRIBUTES,
    NODE_IOS,
    NODE_SHADERS,
    COMPUTE_SHADERS = 19,
};

struct table {
    uint32_t type;
    struct span data;
};

/* The tables end with one of type 0. */
static struct span pack(const struct table *tables)
{
    uint32_t count = 0;
    while (tables[count].type != 0)
        count++;
    struct buffer out = { .arena = test_arena() };
    buffer_append(&out, WORDS(0x10, count));
    buffer_fill(&out, 0, 4 * (size_t)count);
    for (size_t i = 0; i < count; i++) {
        buffer_set_u32(&out, 8 + 4 * i, (uint32_t)out.size);
        buffer_append(&out, WORDS(tables[i].type, (uint32_t)align4(tables[i].data.size)));
        buffer_append(&out, tables[i].data);
        buffer_align(&out, 0);
    }
    return buffer_span(&out);
}

#define RDAT(...) pack((const struct table[]){ __VA_ARGS__, { 0 } })
#define POOL(text)                                                                                 \
    {                                                                                              \
        STRINGS,                                                                                   \
        {                                                                                          \
            (const uint8_t *)(text), sizeof(text)                                                  \
        }                                                                                          \
    }
/* A compute shader for model 6.0, up to the end of the short row. */
#define COMPUTE(name, resources, dependencies)                                                     \
    name, name, resources, dependencies, 5, 0, 0, 0, 0, 0x20, 0x50060
#define NODE(name, row) name, name, NONE, NONE, 15, 0, 0, 0, 0, 0x8000, 0xF0060, 0, row
#define EMPTY_SIGNATURE 2, 0, 24, 0, 24, 0

static const char *document(const char *keys)
{
    return format("Parts: [ { Name: RDAT, RuntimeData: { %s } } ]", keys);
}

static const char *function(const char *keys)
{
    return format("Functions: [ { Name: f, ShaderKind: Compute, %s } ]", keys);
}

static const char *dumped(struct span data)
{
    const struct outcome outcome = assert_round_trip(container_of("RDAT", data), 0);
    ck_assert_str_eq(outcome.messages, "");
    return outcome.text;
}

/* Both directions, with nothing kept as bytes. Returns the dump. */
static const char *assert_builds(const char *keys, struct span expected)
{
    assert_same_bytes(part_of(build(document(keys)), "RDAT"), expected);
    const char *const text = dumped(expected);
    assert_lacks(text, "Tables:");
    return text;
}

static void assert_falls_back(struct span data, const char *cause)
{
    const struct outcome outcome = assert_round_trip(container_of("RDAT", data), 0);
    assert_lacks(outcome.text, "RuntimeData");
    assert_has(outcome.messages, cause);
}

START_TEST(dxcs_libraries_need_no_bytes)
{
    for (const char *const *path = files_matching("tests/bin/dxc/*-lib_*"); *path; path++) {
        const char *const text = dumped(part_of(read_file(*path), "RDAT"));
        assert_lacks(text, " Data:");
        assert_lacks(text, "Stride:");
        assert_lacks(text, " Layout:");
    }
    const char *const old = dump(read_file("tests/bin/dxc/raytracing-val14.dxbc"));
    assert_has(old, "RDAT\n    RuntimeData:\n");
    assert_has(old, "FunctionStride:  44\n");
    assert_has(old, "Stages:          AllBeforeMesh\n");
}
END_TEST

START_TEST(dxcs_libraries_show_their_source)
{
    const char *const rays = dump(read_file(RAYTRACING));
    assert_has(rays, "{ Name: Draw, Class: CBV, Kind: CBuffer, ID: 1, Space: 2, LowerBound: 1,");
    assert_has(rays, "Resources:       [ linearWrap, albedo ]\n");
    assert_has(rays, "Exports:         [ opaque, missed ]\n");
    assert_has(rays, "  LocalRootSignature: true\n");
    const char *const graph = dump(read_file(WORK_GRAPH));
    assert_has(graph, "MaxDispatchGrid: [ 16, 2, 1 ]\n");
    assert_has(graph, "OutputID:        { Name: gather, Index: 0 }\n");
}
END_TEST

START_TEST(an_edit_leaves_the_other_parts_alone)
{
    const struct span original = read_file(RAYTRACING);
    const char *text = replaced(dump(original), "?missed@", "?missed_by_far@");
    text = replaced(text, "      Subobjects:",
                    "        - { Name: extra, ShaderKind: Miss, Resources: [ scene ] }\n"
                    "      Subobjects:");
    const struct span edited = build(text);
    /* A longer name twice, "missed" for the export alone, a name, a list of one, and a row. */
    const size_t growth = part_of(edited, "RDAT").size - part_of(original, "RDAT").size;
    ck_assert_uint_le(growth - (2 * 7 + 7 + 6 + 8 + 52 - 3), 6);
    assert_has(dump(edited), "?missed_by_far@");
    assert_lacks(dump(edited), "Tables:");
    assert_same_bytes(part_of(edited, "DXIL"), part_of(original, "DXIL"));
}
END_TEST

START_TEST(every_field_of_a_function_has_its_place)
{
    assert_builds(
        "Resources: [ { Name: r, Class: UAV, Kind: RawBuffer, ID: 3, Space: 4, LowerBound: 5, "
        "UpperBound: unbounded, HasCounter: true } ], "
        "Functions: [ { Name: \"\\x01?f@@Z\", ShaderKind: Library, Resources: [ r ], "
        "Dependencies: [ g ], PayloadSizeInBytes: 12, AttributeSizeInBytes: 8, "
        "Features: { Doubles: true, RequiresGroup: true }, Stages: [ Vertex, Mesh ], "
        "MinShaderModel: { Minor: 5 }, MinimumWaveLaneCount: 16, MaximumWaveLaneCount: 64, "
        "UsesViewID: true } ]",
        RDAT(POOL("\0r\0g\0\1?f@@Z\0f"), { RESOURCES, WORDS(1, 32, 1, 11, 3, 4, 5, NONE, 1, 2) },
             { FUNCTIONS,
               WORDS(1, 52, 5, 12, 0, 2, 6, 12, 8, 1, 0x200, 0x2002, 0x60065, 0x104010, NONE) },
             { ARRAYS, WORDS(1, 0, 1, 3) }));
}
END_TEST

START_TEST(what_usually_follows_can_be_stated)
{
    assert_builds(
        format("FunctionStride: 44, %s", function("UnmangledName: g, Stages: [], "
                                                  "MinShaderModel: { ShaderKind: Hull }")),
        RDAT(POOL("\0f\0g"),
             { FUNCTIONS, WORDS(1, 44, 1, 3, NONE, NONE, 5, 0, 0, 0, 0, 0, 0x30060) }));
}
END_TEST

START_TEST(dependencies_keep_the_order_of_their_declarations)
{
    const char *const functions = "FunctionStride: 44, Functions: [ "
                                  "{ Name: f, ShaderKind: Compute, Dependencies: [ b ] }, "
                                  "{ Name: g, ShaderKind: Compute, Dependencies: [ a, b ] } ]";
    assert_builds(format("%s, DependencyOrder: [ a, b ]", functions),
                  RDAT(POOL("\0a\0b\0f\0g"),
                       { FUNCTIONS, WORDS(2, 44, COMPUTE(5, NONE, 0), COMPUTE(7, NONE, 2)) },
                       { ARRAYS, WORDS(1, 3, 2, 1, 3) }));
    assert_lacks(dump(build(document(functions))), "DependencyOrder");
}
END_TEST

#define TWINS                                                                                      \
    "Resources: [ &twin { Name: twin, Class: SRV, Kind: 0, LowerBound: 0, UpperBound: 0 }, *twin " \
    "]"

START_TEST(rows_stand_in_where_names_would_not_tell)
{
    const char *const keys =
        format(TWINS ", FunctionStride: 44, %s", function("ResourceRows: [1]"));
    const struct span bytes =
        RDAT(POOL("\0twin\0f"),
             { RESOURCES, WORDS(2, 32, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0) },
             { FUNCTIONS, WORDS(1, 44, COMPUTE(6, 0, NONE)) }, { ARRAYS, WORDS(1, 1) });
    assert_has(assert_builds(keys, bytes), "ResourceRows:    [ 1 ]\n");
    assert_has(dumped(with_word(bytes, bytes.size - 4, 2)), "ResourceRows:    [ 2 ]\n");
}
END_TEST

START_TEST(shared_values_do_not_multiply)
{
    const char *const name = repeated("long", 1000);
    const char *const keys =
        format("Resources: [ { Name: %s, Class: SRV, Kind: 0, LowerBound: 0, UpperBound: 0 } ], %s",
               name, function(format("ResourceRows: [ %s ]", repeated("0, ", 100))));
    assert_has(dump(build(document(keys))), "ResourceRows:");
    const char *const calls =
        function(format("Dependencies: [ &name %s, %s ]", name, repeated("*name, ", 100)));
    assert_falls_back(part_of(build(document(calls)), "RDAT"), "more than 32 times over");
}
END_TEST

START_TEST(every_kind_of_subobject_has_its_fields)
{
    assert_builds(
        "Subobjects: ["
        "{ Name: a, Kind: StateObjectConfig, AllowStateObjectAdditions: true },"
        "{ Name: a, Kind: GlobalRootSignature, RootSignature: {} },"
        "{ Name: a, Kind: LocalRootSignature, RootSignature: { HLSL: 'RootFlags(0)' } },"
        "{ Name: a, Kind: SubobjectToExportsAssociation, Subobject: b },"
        "{ Name: a, Kind: RaytracingShaderConfig, MaxPayloadSizeInBytes: 4,"
        "  MaxAttributeSizeInBytes: 8 },"
        "{ Name: a, Kind: RaytracingPipelineConfig, MaxTraceRecursionDepth: 3 },"
        "{ Name: a, Kind: HitGroup, Type: ProceduralPrimitive, AnyHit: b, Intersection: c },"
        "{ Name: a, Kind: RaytracingPipelineConfig1, MaxTraceRecursionDepth: 2,"
        "  SkipTriangles: true } ]",
        RDAT(POOL("\0a\0b\0c"), { ARRAYS, WORDS(0) }, { BYTES, WORDS(EMPTY_SIGNATURE) },
             { SUBOBJECTS, WORDS(8, 24, 0, 1, 4, 0, 0, 0, 1, 1, 0, 24, 0, 0, 2, 1, 0, 24, 0, 0, 8,
                                 1, 3, 0, 0, 0, 9, 1, 4, 8, 0, 0, 10, 1, 3, 0, 0, 0, 11, 1, 1, 3, 0,
                                 5, 12, 1, 2, 0x100, 0, 0) }));
}
END_TEST

START_TEST(old_compilers_repeat_a_root_signature)
{
    const char *const text =
        dumped(RDAT(POOL("\0a\0b"), { BYTES, WORDS(EMPTY_SIGNATURE, EMPTY_SIGNATURE) },
                    { SUBOBJECTS, WORDS(2, 24, 1, 1, 0, 24, 0, 0, 1, 3, 24, 24, 0, 0) }));
    assert_has(text, "Layout:          old_dxc\n");
    assert_lacks(text, "Tables:");
}
END_TEST

static struct span with_signature(struct span signature)
{
    return RDAT(POOL("\0a"), { BYTES, signature },
                { SUBOBJECTS, WORDS(1, 24, 1, 1, 0, (uint32_t)signature.size, 0, 0) });
}

START_TEST(an_odd_root_signature_costs_only_its_own_fields)
{
    assert_has(dumped(with_signature(WORDS(9, 0, 24, 0, 24, 0))), "# its version is 9");
    assert_has(dumped(with_signature(WORDS(EMPTY_SIGNATURE, 7))),
               "would not give these bytes back");
}
END_TEST

START_TEST(every_attribute_of_a_node_has_its_row)
{
    assert_builds(
        "Functions: [ { Name: f, ShaderKind: Node, Node: { LaunchType: Coalescing, "
        "GroupSharedBytesUsed: 64, ID: { Name: f, Index: 1 }, NumThreads: [ 4, 1, 1 ], "
        "LocalRootArgumentsTableIndex: 0, ShareInputOf: { Name: g }, DispatchGrid: [ 4, 1, 1 ], "
        "MaxRecursionDepth: 3, MaxDispatchGrid: [ 9, 1, 1 ], "
        "Inputs: [ { Kind: RWDispatchNodeInputRecord, GloballyCoherent: true, MaxRecords: 2, "
        "RecordSizeInBytes: 12, RecordAlignmentInBytes: 4, "
        "RecordDispatchGrid: { ByteOffset: 4, NumComponents: 2, ComponentType: UInt16 } } ], "
        "Outputs: [ { Kind: EmptyNodeOutputArray, OutputID: { Name: g }, OutputArraySize: 5, "
        "MaxRecordsSharedWith: 0, AllowSparseNodes: true } ] } } ]",
        RDAT(POOL("\0f\0g"), { FUNCTIONS, WORDS(1, 52, NODE(1, 0)) },
             { ARRAYS, WORDS(3, 4, 1, 1, 3, 9, 1, 1, 7, 0, 1, 2, 3, 4, 5, 6, 4, 0, 1, 2, 3, 1, 0, 4,
                             4, 5, 6, 7, 1, 1) },
             { NODE_IDS, WORDS(2, 8, 1, 1, 3, 0) },
             { NODE_ATTRIBUTES, WORDS(7, 8, 1, 0, 2, 0, 6, 0, 3, 1, 4, 0, 5, 3, 7, 4) },
             { IO_ATTRIBUTES, WORDS(8, 8, 2, 2, 4, 12, 5, 0xE0004, 8, 4, 1, 1, 6, 5, 3, 0, 7, 1) },
             { NODE_IOS, WORDS(2, 8, 0x265, 16, 0x1A, 23) },
             { NODE_SHADERS, WORDS(1, 20, 2, 64, 8, 28, 21) }));
}
END_TEST

START_TEST(an_unknown_attribute_keeps_the_nodes_as_bytes)
{
    const char *const text = dumped(RDAT(
        POOL("\0f"), { FUNCTIONS, WORDS(1, 52, NODE(1, 0)) }, { ARRAYS, WORDS(1, 0, 0) },
        { NODE_ATTRIBUTES, WORDS(1, 8, 99, 0) }, { NODE_SHADERS, WORDS(1, 20, 4, 0, 0, 2, 2) }));
    assert_has(text, "InfoRow:         0\n");
    assert_has(text, "NodeShaderAttributes\n          Data:");
    assert_refused(replaced(text, "InfoRow:         0", "Node: { LaunchType: Thread }"),
                   "NodeShaders has both Data and rows");
}
END_TEST

static struct span with_unknown_table(struct span strings, uint32_t name)
{
    return RDAT({ STRINGS, strings }, { FUNCTIONS, WORDS(1, 52, COMPUTE(name, NONE, NONE), 0, 0) },
                { ARRAYS, WORDS(3, 8, 1, 1) }, { BYTES, WORDS(7, EMPTY_SIGNATURE) },
                { SUBOBJECTS, WORDS(1, 24, 1, 1, 4, 24, 0, 0) },
                { COMPUTE_SHADERS, WORDS(1, 8, 0, 0) });
}

START_TEST(an_edit_moves_nothing_that_an_unknown_table_may_point_at)
{
    const char *const text = dumped(with_unknown_table(from_hex("00 7300 6600"), 3));
    assert_has(text, "ComputeShaders\n          Data:");
    assert_same_bytes(part_of(build(replaced(text, "Name:            f", "Name: fff")), "RDAT"),
                      with_unknown_table(from_hex("00 7300 6600 000000 66666600"), 8));
}
END_TEST

START_TEST(a_longer_row_keeps_its_tail)
{
    const char *const text = dumped(
        RDAT(POOL("\0f"), { FUNCTIONS, WORDS(1, 60, COMPUTE(1, NONE, NONE), 0, NONE, 0xBBAA, 0) }));
    assert_has(text, "FunctionStride:  60\n");
    assert_has(text, "aabb");
    assert_has(text, "Strings\n          Data:");
}
END_TEST

START_TEST(damage_is_named)
{
    const struct table rows = { FUNCTIONS, WORDS(1, 44, COMPUTE(1, NONE, NONE)) };
    assert_falls_back(with_word(RDAT(POOL("\0f"), rows), 0, 0x11), "its version is 0x11");
    assert_falls_back(RDAT(POOL("\0f"), rows, rows), "a second table of Functions");
    assert_falls_back(RDAT(POOL(""), { FUNCTIONS, WORDS(1, 4, 0) }), "stride of Functions is 4");
    assert_falls_back(RDAT(POOL(""), { FUNCTIONS, WORDS(NONE, 44) }), "the rows would take bytes");
    assert_falls_back(RDAT(rows), "the offset of Name is 1");
    assert_falls_back(
        RDAT(POOL("\0f"), { FUNCTIONS, WORDS(1, 52, NODE(1, 1)) }, { NODE_SHADERS, WORDS(0, 20) }),
        "NodeShaders has no row 1");
}
END_TEST

static const char *const mistakes[][2] = {
    { TWINS ", Functions: [ { Name: f, ShaderKind: Miss, Resources: [ twim ] } ]",
      "no resource 'twim'; did you mean 'twin'?" },
    { TWINS ", Functions: [ { Name: f, ShaderKind: Miss, Resources: [ twin ] } ]",
      "several resources called 'twin'" },
    { "Functions: [ { Name: f, ShaderKind: Miss, Resources: [ r ] } ]", "add it to the library's" },
    { "Functions: [ { Name: f, ShaderKind: Miss, Stages: [ 32 ] } ]", "Stages lists 32" },
    { "Functions: [ { Name: f, ShaderKind: Miss, Node: {} } ]", "only for ShaderKind Node" },
    { "Functions: [ { Name: f, ShaderKind: Miss, Extra: '01' } ]", "this row takes 53 bytes" },
    { "FunctionStride: 44, Functions: [ { Name: f, ShaderKind: Miss, UsesViewID: true } ]",
      "need a FunctionStride of 52, but it is 44" },
    { "FunctionStride: 40", "must be at least 44" },
    { "ResourceStride: 0", "must be at least 32" },
    { "SubobjectStride: 8", "must be at least 24" },
    { "Subobjects: [ { Name: s, Kind: LocalRootSignature } ]", "needs a RootSignature" },
    { "Subobjects: [ { Name: s, Kind: HitGroup, Exports: [] } ]", "'Exports' is only for" },
    { "Tables: [ { Type: Strings }, { Type: Strings } ]", "Tables lists Strings twice" },
};

START_TEST(a_mistake_is_explained)
{
    assert_refused(document(mistakes[_i][0]), mistakes[_i][1]);
}
END_TEST

START_TEST(wide_rows_are_refused_before_they_are_written)
{
    assert_refused(document(format("SubobjectStride: 65535, Subobjects: [ &s { Name: s, Kind: 0 }, "
                                   "%s ]",
                                   repeated("*s, ", 20000))),
                   "Subobjects would take 20001 x 65535 bytes");
}
END_TEST

START_TEST(any_changed_word_comes_back)
{
    const struct span data = part_of(read_file(_i == 0 ? RAYTRACING : WORK_GRAPH), "RDAT");
    uint64_t seed = 1;
    for (size_t at = 0; at < data.size; at += 4) {
        const uint32_t word = load_u32(data.data + at);
        const uint32_t words[] = { 0, NONE, word + 1, word ^ 1U << next_random(&seed) % 32 };
        const uint32_t changed = words[next_random(&seed) % COUNT_OF(words)];
        assert_round_trip(container_of("RDAT", with_word(data, at, changed)), 0);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, dxcs_libraries_need_no_bytes);
    tcase_add_test(tests, dxcs_libraries_show_their_source);
    tcase_add_test(tests, an_edit_leaves_the_other_parts_alone);
    tcase_add_test(tests, every_field_of_a_function_has_its_place);
    tcase_add_test(tests, what_usually_follows_can_be_stated);
    tcase_add_test(tests, dependencies_keep_the_order_of_their_declarations);
    tcase_add_test(tests, rows_stand_in_where_names_would_not_tell);
    tcase_add_test(tests, shared_values_do_not_multiply);
    tcase_add_test(tests, every_kind_of_subobject_has_its_fields);
    tcase_add_test(tests, old_compilers_repeat_a_root_signature);
    tcase_add_test(tests, an_odd_root_signature_costs_only_its_own_fields);
    tcase_add_test(tests, every_attribute_of_a_node_has_its_row);
    tcase_add_test(tests, an_unknown_attribute_keeps_the_nodes_as_bytes);
    tcase_add_test(tests, an_edit_moves_nothing_that_an_unknown_table_may_point_at);
    tcase_add_test(tests, a_longer_row_keeps_its_tail);
    tcase_add_test(tests, damage_is_named);
    tcase_add_loop_test(tests, a_mistake_is_explained, 0, COUNT_OF(mistakes));
    tcase_add_test(tests, wide_rows_are_refused_before_they_are_written);
    tcase_add_loop_test(tests, any_changed_word_comes_back, 0, 2);
}
