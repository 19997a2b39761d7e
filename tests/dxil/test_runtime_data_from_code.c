/*
 * RDAT from a library's module. test_build_ir.c compares whole parts with DXC's; the values here
 * are worked out by hand from the format.
 */
#include "support/modules.h"

#include "container/container.h"
#include "parts/rdat/tables.h"

#define STAGE(kind) (UINT32_C(1) << SHADER_##kind)
#define GROUP_STAGES (STAGE(COMPUTE) | STAGE(MESH) | STAGE(AMPLIFICATION) | STAGE(NODE))
#define THREADS "!{i32 8, i32 4, i32 2}"
#define ELEMENT(name, kind, interpolation, start)                                                  \
    "!{i32 0, !\"" name "\", i8 9, i8 " #kind ", !{i32 0}, i8 " #interpolation                     \
    ", i32 1, i8 4, " start ", !{i32 3, i32 5}}"
#define POSITION ELEMENT("SV_Position", 3, 4, "i32 0, i8 0")

#define VALIDATOR(minor) "i32 1, i32 " #minor
#define NO_VALIDATOR "i32 0, i32 0"

/* A library with the function @f. `entry` is its signatures, resources and properties, or NULL. */
static const char *library(const char *validator, const char *body, const char *entry,
                           const char *rest)
{
    return format("define void @f() {\n%s\nret void\n}\n!dx.version = !{!{i32 1, i32 8}}\n"
                  "!dx.valver = !{!{%s}}\n!dx.shaderModel = !{!{!\"lib\", i32 6, i32 9}}\n"
                  "!dx.entryPoints = !{!{null, !\"\", null, null, null}%s}\n%s\n",
                  body, validator, entry ? format(", !{void ()* @f, !\"f\", %s}", entry) : "",
                  rest);
}

static const char *document(const char *listing)
{
    return program_document("  - { Name: RDAT, FromCode: true }\n", listing);
}

static const struct runtime_data *decoded(struct span file)
{
    struct diagnostics *const diagnostics = NEW(test_arena(), struct diagnostics);
    struct file_context *const context = NEW(test_arena(), struct file_context);
    struct container container;
    diagnostics->arena = test_arena();
    *context = (struct file_context){ diagnostics, .room = UINT32_MAX };
    container_examine(context, file, &container);
    const struct runtime_data *const data = container_find(&container, "RDAT", &runtime_data_part);
    ck_assert_ptr_nonnull(data);
    return data;
}

static const struct library_function *first_function(const char *listing)
{
    return &decoded(build(document(listing)))->functions.items[0];
}

#define DERIVATIVE "call float @dx.op.unary.f32(i32 83, float 1.0)"
#define WAVE "call i32 @dx.op.waveGetLaneIndex(i32 111)"
#define BARRIER(memory, semantics)                                                                 \
    "call void @dx.op.barrierByMemoryType(i32 244, i32 " #memory ", i32 " #semantics ")"
#define HANDLE                                                                                     \
    "call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle undef, "                \
    "%dx.types.ResourceProperties { i32 11, i32 0 })"
#define CALL "call void @g()"

static const struct {
    const char *validator;
    const char *body;
    uint32_t model;
    uint32_t stages;
    uint64_t features;
} needs[] = {
    { VALIDATOR(4), "", 0, 0x1FFF, 0 },
    { VALIDATOR(7), "", 0, 0x7FFF, 0 },
    { VALIDATOR(8), "", 0, 0xFFFF, 0 },
    { VALIDATOR(4), WAVE, 0, 0x1FFF, 0x4000 },
    { VALIDATOR(7), DERIVATIVE, 0, STAGE(PIXEL) | STAGE(LIBRARY), 0 },
    { VALIDATOR(8), DERIVATIVE, 0, STAGE(PIXEL) | STAGE(LIBRARY) | GROUP_STAGES,
      UINT64_C(1) << 40 },
    { VALIDATOR(6), HANDLE, 6, 0x7FFF, 0 },
    { VALIDATOR(7), HANDLE, 0, 0x7FFF, 0 },
    { VALIDATOR(8), BARRIER(1, 4), 0, 0xFFFF, 0 },
    { VALIDATOR(8), BARRIER(1, 0), 8, 0xFFFF, 0 },
    { VALIDATOR(8), BARRIER(15, 1), 0, STAGE(LIBRARY) | GROUP_STAGES, UINT64_C(1) << 41 },
    { VALIDATOR(8), BARRIER(4, 4), 8, STAGE(LIBRARY) | STAGE(NODE), 0 },
    { VALIDATOR(9), BARRIER(1, 8), 9, STAGE(LIBRARY) | STAGE(RAY_GENERATION), 0 },
    /* @g allocates a ray query. */
    { VALIDATOR(7), CALL, 0, 0x7FFF, 0 },
    { VALIDATOR(8), CALL, 5, 0xFFFF, 0x100000 },
};

START_TEST(a_function_needs_what_its_validator_counts)
{
    const struct library_function *const function = first_function(
        library(needs[_i].validator, needs[_i].body, NULL,
                "define void @g() { call i32 @dx.op.allocateRayQuery(i32 178, i32 0) ret void }"));
    ck_assert_uint_eq(function->kind, SHADER_LIBRARY);
    ck_assert_uint_eq(function->target.minor, needs[_i].model);
    ck_assert_uint_eq(function->stages.bits, needs[_i].stages);
    ck_assert_uint_eq(function->features, needs[_i].features);
}
END_TEST

START_TEST(an_entry_point_needs_the_model_of_its_stage)
{
    static const struct {
        const char *body;
        const char *properties;
        uint32_t model, least_wave, greatest_wave, payload;
    } cases[] = {
        { "", "i32 8, i32 5", 0 },
        { DERIVATIVE, "i32 8, i32 5", 6 },
        { "", "i32 8, i32 5, i32 11, !{i32 32}", 6, 32, 32 },
        { "", "i32 8, i32 5, i32 23, !{i32 16, i32 64, i32 0}", 8, 16, 64 },
        { "", "i32 8, i32 12, i32 6, i32 20", 3, 0, 0, 20 },
        { "", "i32 8, i32 14, i32 10, !{" THREADS ", i32 20}", 5 },
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct library_function *const function = first_function(library(
            VALIDATOR(8), cases[i].body, format("null, null, !{%s}", cases[i].properties), ""));
        ck_assert_uint_eq(function->target.minor, cases[i].model);
        ck_assert_uint_eq(function->min_wave_size, cases[i].least_wave);
        ck_assert_uint_eq(function->max_wave_size, cases[i].greatest_wave);
        ck_assert_uint_eq(function->payload_size, cases[i].payload);
    }
    const char *const mesh = library(VALIDATOR(8), DERIVATIVE, "null, null, !{i32 8, i32 13}", "");
    ck_assert_uint_eq(first_function(mesh)->features, UINT64_C(1) << 40 | UINT64_C(1) << 24);
}
END_TEST

START_TEST(imports_are_listed_in_the_order_of_their_declarations)
{
    const struct library_function *const function =
        first_function(library(VALIDATOR(8), "call void @b() call void @a() call void @b() " WAVE,
                               NULL, "declare void @unused() declare void @a() declare void @b()"));
    ck_assert_uint_eq(function->dependencies.count, 2);
    ck_assert_str_eq(text_of(function->dependencies.items[0]), "a");
    ck_assert_str_eq(text_of(function->dependencies.items[1]), "b");
}
END_TEST

#define NODE(properties) "null, null, !{i32 8, i32 15, i32 13, i32 1, " properties "}"
#define SHARED_MEMORY(type)                                                                        \
    "@tile = external addrspace(3) global " type " @idle = external addrspace(3) global i32\n"     \
    "define void @g() { bitcast " type " addrspace(3)* @tile to i8 addrspace(3)* ret void }"

START_TEST(a_node_has_its_attributes_and_the_memory_of_its_callees)
{
    const struct node_shader *const node =
        first_function(
            library(VALIDATOR(8), CALL,
                    NODE("i32 16, i32 3, i32 17, !{!\"other\", i32 2}, i32 19, i32 4, i32 21, "
                         "!{!{i32 1, i32 10, i32 4, i32 0, i32 6, i1 true, i32 0, !{!\"next\", i32 "
                         "1}}}"),
                    SHARED_MEMORY("[5 x float]")))
            ->node;
    ck_assert_uint_eq(node->group_shared_size, 20);
    ck_assert_uint_eq(node->root_table_index, 3);
    ck_assert_uint_eq(node->max_recursion_depth, 4);
    ck_assert_str_eq(text_of(node->shares_input_of->name), "other");
    ck_assert(!node->id && node->threads.count == 0 && node->outputs.count == 1);
    const struct node_io *const output = &node->outputs.items[0];
    ck_assert(output->kind == 10 && output->shared_with == 0 && output->allows_sparse);
    ck_assert_uint_eq(output->output->index, 1);

    assert_refused(document(library(VALIDATOR(8), "", NODE("i32 18, !{i32 1}"), "")),
                   "a dispatch grid");
    assert_refused(document(library(VALIDATOR(8), CALL, NODE("i32 19, i32 0"),
                                    SHARED_MEMORY("[4000000000 x float]"))),
                   "have no size, or take 4 GiB or more");
}
END_TEST

START_TEST(a_chain_of_entry_points_meets_the_limit_of_references)
{
    struct buffer rest = { .arena = test_arena() };
    buffer_text(&rest, "define void @f0() { ret void }\n!0 = !{i32 8, i32 15}\n");
    for (int i = 1; i < 6000; i++)
        buffer_printf(&rest, "define void @f%d() { call void @f%d() ret void }\n", i, i - 1);
    buffer_text(&rest, "!dx.entryPoints = !{!{void ()* @f, !\"f\", null, null, !0}");
    for (int i = 0; i < 6000; i++)
        buffer_printf(&rest, ",\n!{void ()* @f%d, !\"f\", null, null, !0}", i);
    buffer_text(&rest, "}");
    assert_has(
        try_build(document(library(VALIDATOR(8), "", NULL, buffer_string(&rest))), 0).messages,
        "more often than the limit of 16777216");
}
END_TEST

/* The count, the stride and the rows of a table. */
static struct span table_of(const struct runtime_data *data, uint32_t type)
{
    for (size_t i = 0; i < data->tables.count; i++)
        if (data->tables.items[i].type == type)
            return data->tables.items[i].data;
    return (struct span){ NULL, 0 };
}

/*
 * The pool of arrays is in words, each array after its length. With one element as the input and as
 * the output, [ 0 ] is its list of indices, and also each list of rows. An empty array follows
 * at 2.
 */
#define BOTH "!{!{" POSITION "}, !{" POSITION "}, null}, null, "
#define NO_MASK 0, 0

START_TEST(experimental_tables_describe_graphics_and_compute_stages)
{
    const struct {
        const char *entry;
        uint32_t table;
        struct span rows;
        uint16_t flags;
    } cases[] = {
        { "!{null, !{" POSITION "}, null}, null, !{i32 8, i32 1}", 14, WORDS(1, 16, 0, 1, NO_MASK),
          2 },
        { "!{!{" ELEMENT("A", 0, 6, "i32 0, i8 0") "}, !{" ELEMENT(
              "SV_Depth", 17, 0, "i32 -1, i8 -1") "}, null}, null, !{i32 8, i32 0}",
          15, WORDS(1, 8, 0, 2), 0xC },
        { BOTH "!{i32 8, i32 3, i32 3, !{null, i32 3, i32 4, i32 2, i32 1, i32 3, float 1.0}}", 16,
          WORDS(1, 48, 0, 0, 2, NO_MASK, NO_MASK, NO_MASK, NO_MASK, 0x03020403), 0 },
        { BOTH "!{i32 8, i32 4, i32 2, !{i32 2, i32 4}}", 17,
          WORDS(1, 40, 0, 0, 2, NO_MASK, NO_MASK, NO_MASK, 0x0204), 2 },
        { BOTH "!{i32 8, i32 2, i32 1, !{i32 3, i32 9, i32 1, i32 5, i32 1}}", 18,
          WORDS(1, 28, 0, 0, NO_MASK, NO_MASK, 0x01090503), 2 },
        { "null, null, !{i32 8, i32 5, i32 4, " THREADS "}", 19, WORDS(1, 8, 0, 20), 0 },
        { "!{null, !{" POSITION "}, null}, null, !{i32 8, i32 13, i32 9, !{" THREADS
          ", i32 6, i32 7, i32 2, i32 16}}",
          20, WORDS(1, 48, 0, 2, NO_MASK, NO_MASK, 3, 20, 0, 16, 0x70006, 2), 2 },
        { "null, null, !{i32 8, i32 14, i32 10, !{" THREADS ", i32 16}}", 21,
          WORDS(1, 12, 0, 20, 16), 0 },
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *const listing =
            library(NO_VALIDATOR, CALL, cases[i].entry, SHARED_MEMORY("[5 x float]"));
        const struct runtime_data *const data = decoded(build(document(listing)));
        assert_same_bytes(table_of(data, cases[i].table), cases[i].rows);
        ck_assert_uint_eq(data->functions.items[0].info_row, 0);
        ck_assert_uint_eq(data->functions.items[0].flags, cases[i].flags);
    }
    /* The name follows "" and "f". Then: Position, float, no perspective, row 0; xyzw; x and z. */
    const char *const vertex = library(NO_VALIDATOR, "", cases[0].entry, "");
    assert_same_bytes(table_of(decoded(build(document(vertex))), 13),
                      WORDS(1, 16, 3, 1, 0x00040903, 0x0503));
    ck_assert_uint_eq(first_function(library(VALIDATOR(10), "", cases[0].entry, ""))->info_row,
                      NULL_REF);
    ck_assert_uint_eq(
        first_function(library(NO_VALIDATOR, "", "null, null, !{i32 8, i32 7}", ""))->info_row,
        NULL_REF);
}
END_TEST

#define SUBOBJECTS                                                                                 \
    "!dx.subobjects = !{!{!\"config\", i32 0, i32 1}, !{!\"local\", i32 2, !{[24 x i8] "           \
    "c\"\\02\\00\\00\\00\\00\\00\\00\\00"                                                          \
    "\\18\\00\\00\\00\\00\\00\\00\\00\\18\\00\\00\\00\\80\\00\\00\\00\"}, !\"\"},\n"               \
    "!{!\"link\", i32 8, !\"local\", !{!\"f\", !\"hit\"}}, !{!\"sizes\", i32 9, i32 16, i32 8},\n" \
    "!{!\"depth\", i32 10, i32 2}, !{!\"hit\", i32 11, i32 1, !\"i\", !\"a\", !\"c\"},\n"          \
    "!{!\"newer\", i32 12, i32 3, i32 256}}"

static struct outcome try_ir(const char *listing)
{
    return outcome_of(test_context(), dxcy_build(test_context(), "in.ll", listing, strlen(listing),
                                                 DXCY_IR | DXCY_NO_VALIDATE));
}

START_TEST(subobjects_move_from_the_metadata_to_the_part)
{
    const struct span ours = try_ir(library(VALIDATOR(8), "", NULL, SUBOBJECTS)).bytes;
    const struct span stated =
        build("Parts:\n- Name: RDAT\n  RuntimeData:\n    Functions: [ { Name: f, ShaderKind: "
              "Library } ]\n    Subobjects:\n"
              "    - { Name: config, Kind: StateObjectConfig, "
              "AllowLocalDependenciesOnExternalDefinitions: true }\n"
              "    - { Name: local, Kind: LocalRootSignature, RootSignature: { LocalRootSignature: "
              "true } }\n"
              "    - { Name: link, Kind: SubobjectToExportsAssociation, Subobject: local, Exports: "
              "[ f, hit ] }\n"
              "    - { Name: sizes, Kind: RaytracingShaderConfig, MaxPayloadSizeInBytes: 16, "
              "MaxAttributeSizeInBytes: 8 }\n"
              "    - { Name: depth, Kind: RaytracingPipelineConfig, MaxTraceRecursionDepth: 2 }\n"
              "    - { Name: hit, Kind: HitGroup, Type: ProceduralPrimitive, Intersection: i, "
              "AnyHit: a, ClosestHit: c }\n"
              "    - { Name: newer, Kind: RaytracingPipelineConfig1, MaxTraceRecursionDepth: 3, "
              "SkipTriangles: true }\n");
    assert_same_bytes(part_of(ours, "RDAT"), part_of(stated, "RDAT"));
    assert_lacks(try_dump(ours, DXCY_DISASSEMBLE).text, "dx.subobjects");
    /* Validators 1.5 to 1.7 give every function the tier that a subobject needs. */
    ck_assert_uint_eq(first_function(library(VALIDATOR(7), "", NULL, SUBOBJECTS))->features,
                      0x100000);
}
END_TEST

START_TEST(wrong_subobjects_are_refused)
{
    assert_refused(document(library(VALIDATOR(3), "", NULL, SUBOBJECTS)),
                   "subobjects need 1.4 or later");
    assert_refused(
        document(library(VALIDATOR(8), "", NULL, "!dx.subobjects = !{!{!\"a\", i32 5}}")),
        "has the kind 5");
    assert_refused(
        document(library(VALIDATOR(8), "", NULL, "!dx.subobjects = !{!{!\"a\", i32 9, i32 1}}")),
        "the attribute size");
    assert_has(
        try_ir(library(VALIDATOR(8), "", NULL,
                       SUBOBJECTS "\n; dxcyaml: Subobjects: [ { Name: a, Kind: HitGroup } ]"))
            .messages,
        "as well as in these comments; remove one");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_function_needs_what_its_validator_counts, 0, (int)COUNT_OF(needs));
    tcase_add_test(tests, an_entry_point_needs_the_model_of_its_stage);
    tcase_add_test(tests, imports_are_listed_in_the_order_of_their_declarations);
    tcase_add_test(tests, a_node_has_its_attributes_and_the_memory_of_its_callees);
    tcase_add_test(tests, a_chain_of_entry_points_meets_the_limit_of_references);
    tcase_add_test(tests, experimental_tables_describe_graphics_and_compute_stages);
    tcase_add_test(tests, subobjects_move_from_the_metadata_to_the_part);
    tcase_add_test(tests, wrong_subobjects_are_refused);
}
