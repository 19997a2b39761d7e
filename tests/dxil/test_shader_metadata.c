/* The dx.* metadata as a typed model. */
#include "support/modules.h"

#include "code/dxil/bitcode/bitcode.h"
#include "code/dxil/parse/parse.h"
#include "code/dxil/shader/annotations.h"
#include "derive/from_code/from_code.h"
#include "parts/program.h"
#include "parts/psv/pipeline_state.h"

static struct dxil_module *parsed(const char *listing)
{
    struct diagnostics diagnostics = { .arena = test_arena() };
    struct dxil_module *const module =
        dxil_parse(&diagnostics, located_file(test_arena(), span_of(listing)));
    ck_assert_msg(module, "%s", diagnostics.list.items[0].message);
    return module;
}

static struct dxil_module *module_in(const char *stem, const char *part)
{
    const struct span data = part_of(read_file(format("tests/bin/dxc/%s.dxbc", stem)), part);
    struct program program;
    ck_assert(program_of(test_arena(), data, &program));
    const char *problem = NULL;
    struct dxil_module *const module = dxil_read(test_arena(), program.bitcode, &problem);
    ck_assert_msg(module, "%s", problem);
    return module;
}

static const struct dxil_shader *shader_of(const char *listing)
{
    return dxil_read_shader(test_arena(), parsed(listing));
}

static void assert_problem(struct dxil_problem problem, const char *wanted)
{
    ck_assert_msg(problem.message, "no problem such as '%s'", wanted);
    assert_has(problem.message, wanted);
}

START_TEST(a_shader_has_its_target_and_resources)
{
    const struct dxil_shader *const shader = shader_of(pixel_listing);
    ck_assert_ptr_null(shader->problem.message);
    ck_assert_int_eq(shader->target.stage, SHADER_PIXEL);
    ck_assert_uint_eq(shader->target.shader_model.minor, 5);
    ck_assert_uint_eq(shader->target.validator.minor, 8);
    const struct dxil_resource *const maps = shader->resources[CLASS_SRV].list.items;
    ck_assert_str_eq(text_of(maps->name), "maps");
    ck_assert_uint_eq(maps->count, UINT32_MAX);
    ck_assert_str_eq(text_of(dxil_type(shader->module, maps->type)->name), "T");
    ck_assert(shader->resources[CLASS_UAV].list.items->has_counter);
    ck_assert_uint_eq(shader->resources[CLASS_CBV].list.items->size, 80);
    ck_assert_uint_eq(
        shader_of(replaced(pixel_listing, "i32 80, null", "i32 80, !{i32 0, i1 true}"))
            ->resources[CLASS_CBV]
            .list.items->kind,
        KIND_TBUFFER);
}
END_TEST

START_TEST(a_library_has_an_entry_for_each_shader)
{
    const struct dxil_shader *const rays =
        dxil_read_shader(test_arena(), module_in("raytracing-lib_6_6", "DXIL"));
    ck_assert_ptr_null(rays->problem.message);
    unsigned stages = 0;
    for (size_t i = 0; i < rays->library_entries.count; i++)
        stages |= 1U << rays->library_entries.items[i].stage;
    ck_assert(stages & 1U << SHADER_RAY_GENERATION);
    ck_assert(stages & 1U << SHADER_MISS);
    const struct dxil_resource *const texture = rays->resources[CLASS_SRV].list.items;
    ck_assert_str_eq(text_of(dxil_type(rays->module, texture->type)->name),
                     "class.Texture2D<vector<float, 4> >");

    const struct dxil_shader *const nodes =
        dxil_read_shader(test_arena(), module_in("workgraph-lib_6_8", "DXIL"));
    ck_assert_int_eq(nodes->library_entries.items[1].stage, SHADER_NODE);
    ck_assert_uint_gt(nodes->library_entries.items[1].threads[0], 0);
}
END_TEST

START_TEST(malformed_metadata_is_named)
{
    static const char *const cases[][3] = {
        { "!dx.shaderModel", "!other", "the module has no !dx.shaderModel" },
        { "!dx.version", "!other", "the module has no !dx.version" },
        { "!dx.entryPoints", "!other", "the module has no !dx.entryPoints" },
        { "valver = !{!1}", "valver = !{!1, !0}", "!dx.valver must list one node, but lists 2" },
        { "Points = !{!3}", "Points = !{!3, !3}", "only a library has more than one" },
        { "!0 = !{i32 1, i32 5}", "!0 = !DIExpression()", "!dx.version is a debug node" },
        { "!\"ps\"", "!\"pixel\"", "unknown stage 'pixel'" },
        { "!\"ps\"", "i32 0",
          "the stage (operand 0 of the shader model in !dx.shaderModel) is an integer, but must be "
          "a string" },
        { "!\"ps\", i32 6", "!\"ps\", i32 16", "is 16.5, but the program header has no room" },
        { "!\"ps\"", "!\"cs\"", "lacks the thread group size, which is the property with tag 4" },
        { "void ()* @main, !", "float 1.0, !",
          "is another kind of constant, but must be a function" },
        { "!{!5, !6, null}", "!{!5, !6}", "must have 3 operands, but has 2" },
        { "!{!7, !8}", "!{!7, null}", "is null, but must be a tuple" },
        { "!{!5, !6, null}", "!{!5, !6, void ()* @main}",
          "is a global, but must be a tuple or null" },
        { "i8 6, i32 1,", "i8 6, !{},",
          "the row count (operand 6 of a signature element in !dx.entryPoints) is a tuple" },
        { "!{i32 0, i64 36}", "!{i32 0}", "an odd number of operands, 1" },
        { "%T* undef, !\"wrap\"", "null, !\"wrap\"",
          "(operand 1 of a sampler in !dx.resources) is null" },
        { "!17 = !{", "!17 = !{!\"x\"}\n!18 = !{", "is a string, but must be an array of i32" },
        { "!11 = ", "!dx.rootSignature = !{!17}\n!11 = ", "must be an array of i8" },
        { "!11 = ", "!dx.rootSignature = !{!18}\n!18 = !{[4 x i8] zeroinitializer}\n!11 = ",
          "is all zeros" },
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_problem(shader_of(replaced(pixel_listing, cases[i][0], cases[i][1]))->problem,
                       cases[i][2]);
}
END_TEST

START_TEST(the_rest_is_read_after_a_problem)
{
    const struct dxil_shader *const shader =
        shader_of(replaced(pixel_listing, "!{!7, !8}", "!{!11, !8}"));
    assert_problem(shader->problem, "a signature element in !dx.entryPoints must have 11 operands");
    ck_assert_uint_eq(shader->main.signatures[DXIL_INPUTS].elements.count, 1);
    ck_assert_uint_eq(shader->main.signatures[DXIL_OUTPUTS].elements.count, 2);
    ck_assert_uint_eq(shader->resources[CLASS_SAMPLER].list.count, 1);
}
END_TEST

START_TEST(shared_nodes_cannot_make_reading_quadratic)
{
    const char *listing =
        replaced(pixel_listing, "!{!7, !8}", format("!{%s!8}", repeated("!8, ", 2000)));
    listing = replaced(listing, "!11 = !{", format("!11 = !{%s", repeated("i32 0, ", 2000)));
    assert_problem(shader_of(listing)->problem, "uses the same nodes so often");
}
END_TEST

#define ANNOTATIONS                                                                                \
    "!dx.typeAnnotations = !{!20, !24}\n"                                                          \
    "!20 = !{i32 0, %T undef, !{i32 84, !21, !22, !23}, { i8 } undef, !{i32 0}}\n"                 \
    "!21 = !{i32 6, !\"scale\", i32 3, i32 0, i32 7, i32 9, i32 13, i32 1, i32 9, i1 true}\n"      \
    "!22 = !{i32 6, !\"world\", i32 2, !{i32 4, i32 3, i32 1}, i32 3, i32 16, i32 7, i32 9}\n"     \
    "!23 = !{i32 3, i32 80, i32 11, !{!{i32 6, !\"low\", i32 7, i32 5, i32 12, i32 3}}}\n"         \
    "!24 = !{i32 1, void ()* @main, !{}}\n"

START_TEST(annotations_give_a_buffers_members)
{
    const char *const listing = format("%s%s", pixel_listing, ANNOTATIONS);
    const struct dxil_shader *const shader = shader_of(listing);
    const struct dxil_annotations *const annotations =
        dxil_read_annotations(test_arena(), shader->module);
    ck_assert_ptr_null(annotations->problem.message);
    ck_assert_ptr_null(dxil_find_struct(annotations, DXIL_FLOAT));
    const struct dxil_struct *const frame =
        dxil_find_struct(annotations, shader->resources[CLASS_CBV].list.items->type);
    ck_assert_uint_eq(frame->size, 84);
    const struct dxil_member *const members = frame->members.items;
    ck_assert_str_eq(text_of(members[0].name), "scale");
    ck_assert_uint_eq(members[0].type, DXIL_FLOAT);
    ck_assert_uint_eq(members[1].offset, 16);
    ck_assert(members[1].matrix_rows == 4 && members[1].matrix_columns == 3 &&
              members[1].is_row_major);
    ck_assert_str_eq(text_of(members[2].bit_fields.items[0].name), "low");
    ck_assert_uint_eq(members[2].bit_fields.items[0].width, 3);

    assert_problem(
        dxil_read_annotations(test_arena(), parsed(replaced(listing, ", !22, !23}", "}")))->problem,
        "one for each of the type's 3 members");
    assert_problem(
        dxil_read_annotations(test_arena(), parsed(replaced(listing, "%T undef", "i32 0")))
            ->problem,
        "is not of a struct type");
}
END_TEST

#define SMALL_TYPES "e-p:32:32-i1:32-i8:8-i16:16-i64:64-f16:16"
#define WIDENED_TYPES "e-p:32:32-i1:32-i8:32-i16:32-i64:64-f16:32"

static uint32_t group_shared(const char *layout, const char *type, struct dxil_problem *problem)
{
    const char *const listing =
        format("target datalayout = \"%s\"\n%%Opaque = type opaque\n%%Loop = type { %%Loop }\n"
               "@a = external addrspace(3) global %s\n@b = external addrspace(3) global i32\n"
               "@private = external global i32\n%s",
               layout, type,
               strstr(listing_of("cs", "null", "!{i32 4, !{i32 1, i32 1, i32 1}}"), "define"));
    const struct expected_part part = from_code_expect(
        test_arena(), shader_of(with_validator(listing, "i32 1, i32 10")), span_of("PSV0"));
    *problem = part.problem;
    return part.body ? ((const struct pipeline_state *)part.body)->group_shared_bytes : 0;
}

START_TEST(groupshared_sizes_follow_the_data_layout)
{
    static const struct {
        const char *layout, *type;
        uint32_t size;
    } cases[] = {
        { SMALL_TYPES, "[3 x half]", 6 },          { WIDENED_TYPES, "[3 x half]", 12 },
        { SMALL_TYPES, "[2 x <3 x float>]", 24 },  { SMALL_TYPES, "<3 x i1>", 12 },
        { SMALL_TYPES, "{ i16, i64, i8 }", 24 },   { "e", "{ i16, i64, i8 }", 16 },
        { SMALL_TYPES, "<{ i16, i64, i8 }>", 11 }, { SMALL_TYPES, "{ i24, i8* }", 8 },
        { "a:64-i999:8-:", "{ i8 }", 8 },
    };
    struct dxil_problem problem = { NULL };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        ck_assert_uint_eq(group_shared(cases[i].layout, cases[i].type, &problem),
                          cases[i].size + 4);
    ck_assert_ptr_null(problem.message);
    group_shared("e", "[4294967296 x [4294967296 x i32]]", &problem);
    assert_problem(problem, "@a has no size, or brings the shader's groupshared memory to 4 GiB");
    group_shared("e", "%Opaque", &problem);
    assert_problem(problem, "@a has no size");
    problem.message = NULL;
    group_shared("e", "%Loop", &problem);
    assert_problem(problem, "@a has no size");
}
END_TEST

/* Points one operand of a tuple at other metadata or at an awkward number, or cuts the tuple. */
static void damage(struct dxil_module *module, uint64_t *state)
{
    static const uint32_t numbers[] = { 0,         1,  2,   3,   4,   5,       9,
                                        25,        32, 254, 255, 256, 1 << 21, UINT32_MAX - 1,
                                        UINT32_MAX };
    const dxil_metadata_id other =
        next_random(state) % 4 == 0
            ? next_random(state) % (uint32_t)module->metadata.count
            : dxil_metadata_value(
                  module,
                  dxil_number(module, DXIL_I32, numbers[next_random(state) % COUNT_OF(numbers)]));
    struct dxil_metadata *const node =
        &module->metadata.items[next_random(state) % module->metadata.count];
    if (node->kind != DXIL_METADATA_TUPLE || node->count == 0)
        return;
    if (next_random(state) % 16 == 0)
        node->count--;
    else
        node->fields[next_random(state) % node->count] = other;
}

START_TEST(damaged_metadata_gives_a_part_or_a_problem)
{
    static const char *const stems[] = { "geometry-gs_6_0",   "hull-hs_6_0",
                                         "domain-ds_6_0",     "mesh-ms_6_5",
                                         "multiview-vs_6_1",  "workgraph-lib_6_8",
                                         "raytracing-lib_6_6" };
    uint64_t state = 1;
    size_t refused = 0;
    const size_t rounds = 300;
    for (size_t round = 0; round < rounds; round++) {
        struct dxil_module *const module = module_in(stems[round % COUNT_OF(stems)], "DXIL");
        for (size_t i = 0; i < 4; i++)
            damage(module, &state);
        const struct dxil_shader *const shader = dxil_read_shader(test_arena(), module);
        dxil_read_annotations(test_arena(), module);
        for (size_t i = 0; i < FROM_CODE_PARTS; i++) {
            const struct expected_part part =
                from_code_expect(test_arena(), shader, span_of(from_code_names[i]));
            ck_assert(!part.kind || (part.data.size > 0) != (part.problem.message != NULL));
            refused += part.problem.message != NULL;
        }
    }
    ck_assert(refused > 0 && refused < rounds * FROM_CODE_PARTS);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_shader_has_its_target_and_resources);
    tcase_add_test(tests, a_library_has_an_entry_for_each_shader);
    tcase_add_test(tests, malformed_metadata_is_named);
    tcase_add_test(tests, the_rest_is_read_after_a_problem);
    tcase_add_test(tests, shared_nodes_cannot_make_reading_quadratic);
    tcase_add_test(tests, annotations_give_a_buffers_members);
    tcase_add_test(tests, groupshared_sizes_follow_the_data_layout);
    tcase_add_test(tests, damaged_metadata_gives_a_part_or_a_problem);
}
