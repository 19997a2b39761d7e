/* The facts of code/dxil/analysis, and the places that a parsed module remembers. */
#include "code/dxil/analysis/analysis.h"
#include "code/dxil/analysis/flow.h"
#include "code/dxil/analysis/sizes.h"
#include "code/dxil/analysis/uses.h"
#include "code/dxil/bitcode/bitcode.h"
#include "code/dxil/parse/parse.h"
#include "code/dxil/parse/places.h"
#include "support/support.h"

#define HANDLE "%dx.types.Handle"

static const char library[] =
    "target datalayout = \"e-p:32:32-f16:32-i64:64\"\n"
    "%buffer = type { i32 }\n"
    "%self = type { %self, i32 }\n"
    "@one = external constant %buffer\n"
    "@many = external constant [2 x %buffer]\n"
    "@shared = addrspace(3) global { half, i64, [3 x i32] } undef\n"
    "@endless = external addrspace(3) global %self\n"
    "define void @main() {\n"
    "start:\n"
    "  %loaded = load %buffer, %buffer* @one\n"
    "  %made = call " HANDLE " @dx.op.createHandleForLib.buffer(i32 160, %buffer %loaded)\n"
    "  %element = load %buffer, %buffer* getelementptr ([2 x %buffer], [2 x %buffer]* @many, i32 "
    "0, i32 1)\n"
    "  %other = call " HANDLE " @dx.op.createHandleForLib.buffer(i32 160, %buffer %element)\n"
    "  br i1 true, label %then, label %end\n"
    "then:\n"
    "  %chosen = select i1 true, " HANDLE " %made, " HANDLE " %other\n"
    "  br label %end\n"
    "end:\n"
    "  %merged = phi " HANDLE " [ %chosen, %then ], [ %other, %start ]\n"
    "  %typed = call " HANDLE " @dx.op.annotateHandle(i32 216, " HANDLE
    " %merged, %dx.types.ResourceProperties { i32 4107, i32 0 })\n"
    "  %old = call i64 @dx.op.atomicBinOp.i64(i32 78, " HANDLE
    " %typed, i32 0, i32 0, i32 undef, i32 undef, i64 1)\n"
    "  call void @middle()\n"
    "  ret void\n"
    "dead:\n"
    "  %ring = select i1 true, " HANDLE " %ring, " HANDLE " %made\n"
    "  ret void\n"
    "}\n"
    "define void @middle() {\n  call void @leaf()\n  call void @leaf()\n  ret void\n}\n"
    "define void @leaf() {\n  call i1 @dx.op.waveIsFirstLane(i32 110)\n  ret void\n}\n"
    "define void @apart() {\n  fadd double 1.0, 1.0\n  ret void\n}\n"
    "!dx.version = !{!{i32 1, i32 6}}\n!dx.valver = !{!{i32 1, i32 8}}\n"
    "!dx.shaderModel = !{!{!\"lib\", i32 6, i32 6}}\n!dx.resources = !{!0}\n"
    "!dx.entryPoints = !{!{null, !\"\", null, !0, null}, !1}\n"
    "!0 = !{null, !{!2, !3}, null, null}\n"
    "!1 = !{void ()* @main, !\"main\", null, null, !{i32 8, i32 5, i32 4, !{i32 1, i32 1, i32 "
    "1}}}\n"
    "!2 = !{i32 0, %buffer* @one, !\"\", i32 0, i32 0, i32 1, i32 11, i1 0, i1 0, i1 0, null}\n"
    "!3 = !{i32 1, [2 x %buffer]* @many, !\"\", i32 0, i32 1, i32 2, i32 12, i1 0, i1 1, i1 0, "
    "null}\n";

static const struct dxil_analysis *analysis;
static const struct dxil_module *module;

static void analyze_library(void)
{
    struct diagnostics diagnostics = { .arena = test_arena() };
    module = dxil_parse(&diagnostics, located_file(test_arena(), span_of(library)));
    ck_assert_ptr_nonnull(module);
    analysis = dxil_analyze(test_arena(), dxil_read_shader(test_arena(), module));
    ck_assert_ptr_null(analysis->shader->problem.message);
}

static uint32_t global(const char *name)
{
    uint32_t index = 1;
    while (!span_is(module->globals.items[index].name, name))
        index++;
    return index;
}

static const struct dxil_body *main_body(void)
{
    return module->globals.items[global("main")].body;
}

static uint32_t position(const char *name)
{
    uint32_t index = 0;
    while (!span_is(module->names.items[main_body()->instructions.items[index].name], name))
        index++;
    return index;
}

static dxil_value local(const char *name)
{
    return dxil_value_of(DXIL_VALUE_INSTRUCTION, position(name));
}

START_TEST(uses_are_counted_through_constants_but_not_metadata)
{
    analyze_library();
    const uint32_t *const uses = dxil_count_uses(module).globals;
    ck_assert_uint_eq(uses[global("leaf")], 2);
    ck_assert_uint_eq(uses[global("many")], 1);
    ck_assert_uint_eq(uses[global("main")], 0);
    const uint32_t *const locals = dxil_count_local_uses(test_arena(), main_body());
    ck_assert_uint_eq(locals[dxil_local_position(main_body(), local("other"))], 2);
    ck_assert_uint_eq(locals[dxil_local_position(main_body(), dxil_value_of(DXIL_VALUE_BLOCK, 1))],
                      1);
}
END_TEST

START_TEST(an_instruction_comes_before_another_only_on_every_path)
{
    analyze_library();
    const struct dxil_flow flow = dxil_flow_of(test_arena(), main_body());
    ck_assert(dxil_comes_before(&flow, position("made"), position("typed")));
    ck_assert(!dxil_comes_before(&flow, position("chosen"), position("typed")));
    ck_assert(!dxil_comes_before(&flow, position("made"), position("loaded")));
    ck_assert(dxil_comes_before(&flow, position("ring"), position("ring")));
}
END_TEST

START_TEST(a_handle_is_traced_to_its_record)
{
    analyze_library();
    const struct dxil_handle typed = dxil_handle_of(analysis, global("main"), local("typed"));
    ck_assert_uint_eq(typed.maker.opcode, DX_CREATE_HANDLE_FOR_LIB);
    ck_assert_uint_eq(typed.annotation.opcode, DX_ANNOTATE_HANDLE);
    ck_assert_uint_eq(typed.record.resource->id, 0);
    ck_assert(typed.view.kind == KIND_RAW_BUFFER && !typed.is_element);
    const struct dxil_handle other = dxil_handle_of(analysis, global("main"), local("other"));
    ck_assert(other.record.resource->id == 1 && other.is_element && other.view.has_counter);
    const struct dxil_handle ring = dxil_handle_of(analysis, global("main"), local("ring"));
    ck_assert(!ring.maker.operation && !ring.record.resource && ring.view.kind == KIND_INVALID);
    ck_assert(analysis->is_used_by_atomic64[0] && !analysis->is_used_by_atomic64[1]);
}
END_TEST

START_TEST(flags_pass_to_callers_and_stages_to_callees)
{
    analyze_library();
    const struct dxil_function_facts *const functions = analysis->functions;
    ck_assert_uint_eq(functions[global("main")].own_flags, 1 << 20);
    ck_assert_uint_eq(functions[global("main")].flags, 1 << 20 | 1 << 19);
    ck_assert_uint_eq(functions[global("middle")].own_flags, 0);
    ck_assert_uint_eq(analysis->flags, 1 << 20 | 1 << 19 | 1 << 4 | 1 << 2);
    ck_assert_uint_eq(analysis->first_needs[19].function, global("leaf"));
    ck_assert_uint_eq(functions[global("leaf")].stages, 1 << SHADER_COMPUTE);
    ck_assert_uint_eq(functions[global("apart")].stages, 0);
}
END_TEST

START_TEST(the_flags_of_compiled_shaders_are_those_that_dxc_wrote)
{
    for (const char *const *path = files_matching("tests/bin/dxc/*-?s_6_*.dxbc"); *path; path++) {
        const struct span bitcode = run("dxc2yaml --bitcode $TOP/%s", *path).bytes;
        const char *problem = NULL;
        const struct dxil_shader *const shader =
            dxil_read_shader(test_arena(), dxil_read(test_arena(), bitcode, &problem));
        ck_assert_uint_eq(dxil_analyze(test_arena(), shader)->flags, shader->main.flags);
    }
}
END_TEST

START_TEST(sizes_follow_the_data_layout)
{
    analyze_library();
    struct dxil_layout *const layout = dxil_layout_of(test_arena(), module);
    ck_assert_uint_eq(dxil_size_of(layout, DXIL_HALF), 4);
    ck_assert_uint_eq(dxil_group_shared_size(layout, &module->globals.items[global("shared")]), 32);
    ck_assert_uint_eq(dxil_group_shared_size(layout, &module->globals.items[global("one")]), 0);
    ck_assert_uint_eq(dxil_group_shared_size(layout, &module->globals.items[global("endless")]),
                      DXIL_NO_SIZE);
}
END_TEST

START_TEST(operands_are_found_in_the_text)
{
    analyze_library();
    const uint32_t call = main_body()->instructions.items[position("typed")].source_at;
    ck_assert_uint_eq(dxil_place(module, call).line, 20);
    ck_assert_str_eq(text_of(dxil_token_at(module, call)), "%typed");
    ck_assert_str_eq(text_of(dxil_token_at(module, dxil_item_at(module, call, 2))),
                     "%dx.types.ResourceProperties");
    ck_assert_uint_eq(dxil_item_at(module, call, 3), call);
    ck_assert_uint_eq(dxil_place(module, dxil_mention_at(module, call, span_of("%merged"))).column,
                      82);
    ck_assert_uint_eq(dxil_mention_at(module, call, span_of("%old")), call);
    ck_assert_uint_eq(dxil_place(module, 0).line, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, uses_are_counted_through_constants_but_not_metadata);
    tcase_add_test(tests, an_instruction_comes_before_another_only_on_every_path);
    tcase_add_test(tests, a_handle_is_traced_to_its_record);
    tcase_add_test(tests, flags_pass_to_callers_and_stages_to_callees);
    tcase_add_test(tests, the_flags_of_compiled_shaders_are_those_that_dxc_wrote);
    tcase_add_test(tests, sizes_follow_the_data_layout);
    tcase_add_test(tests, operands_are_found_in_the_text);
}
