/* What the IR parser says of mistakes. Each case must give exactly one message. */
#include "support/ir.h"

struct mistake {
    const char *text;
    const char *message;
};

/* These are lines of @main, from line 2 on. */
static const struct mistake in_a_function[] = {
    { "%radius = add i8 1, 2\n%b = add i8 %raduis, %raduis",
      "3:13: error: '%raduis' is not defined; did you mean '%radius'?" },
    { "%b = add i8 %7, 1", "2:13: error: '%7' is not defined; no instruction or parameter" },
    { "br label %nowhere\nb:", "2:10: error: '%nowhere' is not defined; no block" },
    { "%a = add i8 1, 2\n%a = add i8 1, 2", "3:1: error: '%a' is already defined on line 2" },
    { "%4 = add i8 1, 2\n%4 = add i8 1, 2", "give this one another number, in any order" },
    { "a:\n%x = add i8 1, 1\nbr label %a\na:", "5:1: error: 'a:' is already defined on line 2" },
    { "%4294967296 = add i8 1, 2", "needs more than 32 bits" },
    { "%\"a\\00\" = add i8 1, 2", "a name cannot be empty or hold \\00" },
    { "%n = add i32 1, 2\n%f = fmul float %n, 2.0\n%g = fmul float %f, %f",
      "3:17: error: '%n' has type i32, but is used as float; correct the type, or convert it with "
      "uitofp" },
    { "%f = add i8 %n, 2\n%n = alloca i8",
      "2:13: error: '%n' has type i8*, but is used as i8; correct the type, or load" },
    { "%n = add i8 1, 1\nbr label %n\nb:", "'%n' has type i8, but is used as label" },
    { "%n = add i8 1, 1\n%m = add %n, 1",
      "3:10: error: '%n' needs its type before it, which is i8" },
    { "%n = add 1, 1", "expected a type, such as i32 or float, but found '1'" },
    { "%n = add flaot 1, 1", "but found 'flaot'; did you mean 'float'?" },
    { "%n = add i8 1,",
      "2:15: error: expected a value, such as %x, 7 or undef, but the line ends" },
    { "%n = add i8 1, i8 2", "found the type i8; it is already given, so remove it" },
    { "br label %next\nnext\n%n = add i8 1, 1",
      "3:1: error: expected an instruction, but found 'next'" },
    { "call void @llvm.dbg.declare()", "takes 3 arguments, not 0" },
    { "call void @dx.op.getDimensions(i32 72)", "returns %dx.types.Dimensions, not void" },
    { "%n = add i8 1 2", "2:15: error: expected ',', but found '2'" },
    { "%n add i8 1, 2", "expected '=', but found 'add'" },
    { "%n = add i8 1, undfe", "did you mean 'undef'?" },
    { "%n = fmull float 1.0, 2.0",
      "2:6: error: expected an instruction, but found 'fmull'; did you mean 'fmul'?" },
    { "%n = add float 1.0, 2.0", "add works on integers, but the type is float; floats have fadd" },
    { "%n = fcmp oeq i8 1, 2", "fcmp works on half, float and double, but the type is i8" },
    { "%n = icmp lt i8 1, 2",
      "expected a predicate (eq, ne, ugt, uge, ult, ule, sgt, sge, slt, sle)" },
    { "%n = add void 1, 2", "no value here can have the type void" },
    { "%n = store i8 1, i8* null", "has no result to name; remove '%n ='" },
    { "%n = add i8 1, 1\nb:", "3:1: error: the block before this has no terminator" },
    { "%n = add i8 1, 1\n; <label>:5", "3:11: error: the block before this has no terminator" },
    { "%n = trunc i8 1 to i32", "trunc cannot turn i8 into i32; did you mean 'zext'?" },
    { "%n = bitcast i8* null to i8 addrspace(3)*", "did you mean 'addrspacecast'?" },
    { "%n = bitcast {} undef to {}", "bitcast cannot turn {} into {}\n" },
    { "%n = select i8 1, i8 2, i8 3", "expected the condition of select" },
    { "%n = select i1 1, i8 2, i16 3", "2:25: error: expected i8 here, but the type is i16" },
    { "%n = extractelement i8 1, i8 0", "expected a vector here" },
    { "%n = extractelement <2 x i8> undef, float 0.0", "expected an integer index here" },
    { "%n = shufflevector <1 x i8> undef, <1 x i8> undef, <1 x i32> <i32 2>",
      "has 2, but the two vectors have the elements 0 to 1" },
    { "%n = shufflevector <1 x i8> undef, <1 x i8> undef, <1 x i8> undef",
      "a constant vector of i32" },
    { "%n = extractvalue { i8 } undef, 1", "extractvalue index 1 is out of range: { i8 } has 1" },
    { "%n = extractvalue <2 x i8> undef, 1", "use extractelement" },
    { "%n = insertvalue { i8 } undef, i1 true, 0", "expected i8 here, but the type is i1" },
    { "%n = getelementptr i8, i8* null, i32 0, i32 0",
      "is one too many: those before it reach i8" },
    { "%n = getelementptr { i8 }, { i8 }* null, i32 0, i64 0", "needs a constant i32" },
    { "%n = getelementptr { i8 }, { i8 }* null, i32 0, i32 1", "index 1 is out of range" },
    { "%n = load i8* null", "load needs the type that is pointed to first: write 'i8, i8* ...'" },
    { "%n = load i8, i16* null", "this load needs a pointer to i8, but the type is i16*" },
    { "%n = load i8, i8* null, align 3", "align 3 is no power of two; write one, such as align 4" },
    { "%n = load i8, i8* null, align 1073741824", "can be at most 536870912" },
    { "%n = load atomic i8, i8* null release, align 1", "load cannot be release" },
    { "store atomic i8 1, i8* null seq_cst", "needs an alignment" },
    { "%n = atomicrmw add float* null, float 1.0 seq_cst", "atomicrmw works on integers" },
    { "%n = atomicrmw add i8* null, i8 1 seq_cst, align 4",
      "atomicrmw is always aligned to the size of its value" },
    { "%n = phi i8 [ 1, %0 ], 2", "expected '[', but found '2'" },
    { "%n = phi i8 [ 1, 0 ]", "expected the name of a block" },
    { "ret i8 1", "this ret gives i8, but the function returns void" },
    { "br %b\nb:", "expected 'label' or 'i1', but found '%b'" },
    { "%n = add i8 1, 1\nbr i8 %n, label %b, label %b\nb:", "but '%n' has type i8" },
    { "%n = phi i8 1, 2", "expected '[', but found '1'" },
    { "br i8 1, label %b, label %b\nb:", "2:4: error: expected i1 here, but the type is i8" },
    { "switch i8 1, label %b [\ni8 -1, label %b\ni8 255, label %b\n]\nb:",
      "4:4: error: duplicate case 255: this switch already has it on line 3" },
    { "switch i8 1, label %b [\ni8 undef, label %b\ni8 2, label %b\n]\nb:",
      "3:1: error: a case of switch must be a constant number" },
    { "tail add i8 1, 1", "expected 'call'" },
    { "call void main()", "expected a function, such as @dx.op.unary.f32, but found 'main'" },
    { "call void @mian()", "2:11: error: '@mian' is not defined; did you mean '@main'?" },
    { "call void @other()", "add a 'declare' or a 'define' for it" },
    { "call void @main(i8 1)", "'@main' takes 0 arguments, not 1; its type is void ()" },
    { "call i8 @main()", "'@main' returns void, not i8" },
    { "call void (i8) @main()", "the arguments of this call do not fit its type, void (i8)" },
    { "call label @main()", "a function cannot return label" },
    { "call float @dx.op.unary.f32(i32 6, half 1.0)",
      "takes float as argument 2, not half; its type is float (i32, float)" },
    { "call float @dx.op.unary(i32 6, float 1.0)", "dx.op.unary needs a type at its end" },
    { "call void @dx.op.barrier.i32(i32 80, i32 1)", "dx.op.barrier has no type at its end" },
    { "call float @dx.op.sqrt.f32(float 1.0)", "Sqrt is a call of @dx.op.unary.TYPE with i32 24" },
    { "call i32 @dx.op.thredId.i32(i32 93, i32 0)", "did you mean 'threadId'?" },
    { "call void @dx.op.xxxxxxxxxx()", "no operations of the class 'xxxxxxxxxx'; add a 'declare'" },
    { "call void @llvm.dbg.value(i8 1)", "'@llvm.dbg.value' takes 4 arguments, not 1" },
    { "%a = add i8 1, 1\n%n = add <1 x i8> <i8 %a>, undef", "only a constant can stand here" },
    { "%n = add i8 1, 1, !dbg !{}", "the node after !dbg must be a !DILocation" },
    { "%n = add i8 1, 1, !a !{}, !a !{}", "!a is attached twice" },
    { "%n = add i8 1, 1, 2", "expected an attachment, such as !dbg !7, but found '2'" },
    { "%n = add i8 1, 1, !a !77",
      "2:22: error: '!77' is not defined; add a line '!77 = !{ ... }'" },
    { "store i8 1, ptr null",
      "2:13: error: 'ptr' is from a later LLVM than DXIL's 3.7; write what it points to" },
    { "%n = add i8 poison, 1", "'poison' is from a later LLVM than DXIL's 3.7; write undef" },
    { "%n = fneg float 1.0", "subtract from -0.0" },
    { "call fast void @main()", "'fast' belongs right after fadd" },
    { "call void @main() #0\n#dbg_value(i8 1)", "call @llvm.dbg.value" },
    { "invoke void @main()", "'invoke' is LLVM, but no part of DXIL" },
    { "// note", "in IR a comment starts with ';'" },
    { "%n = add i8 \xE2\x88\x92"
      "1, 1",
      "is not ASCII" },
    { "%\"n = add i8 1, 1", "has no closing quote" },
    { "uselistorder i8 1, { 1, 0 }", "2:1: warning: uselistorder has no effect" },
    { "add i8 1, 2, !dx.precse !{}\nadd i8 1, 2, !dx.precse !{}",
      "2:14: warning: '!dx.precse' means nothing" },
    { "switch i8 1, label %a [ i8 1, label %a, i8 2, label %a ]\na:",
      "2:39: error: no comma goes between" },
    { "call void @main() #4", "2:19: warning: '#4' is not defined, so it adds no attributes" },
};

static const struct mistake in_a_module[] = {
    { "define void @f() {\n%a = add i8 1, 2\n}",
      "3:1: error: the block before this has no terminator" },
    { "define void @f() {\n}", "has no terminator" },
    { "define void @f() {\nret void\n\n!0 = !{}",
      "the function that starts on line 1 has no closing '}'" },
    { "define void @f() nounwnd {\nret void\n}", "did you mean 'nounwind'?" },
    { "define void @f(metadata) {\nret void\n}", "only a declared function can take metadata" },
    { "define void @f(i8 noundef %x) {\n%y = add i8 1, 1\nret void\n}",
      "'noundef' is from a later" },
    { "defne void @f()", "did you mean 'define'?" },
    { "ret void", "'ret' is outside any function" },
    { "%x = add i8 1, 1", "an instruction belongs inside 'define ... { }'" },
    { "declare void @f()\ndeclare void @f()", "2:14: error: '@f' is already defined on line 1" },
    { "declare void @f(void)", "void cannot be the type of a parameter" },
    { "target triple = \"a\"\ntarget triple = \"b\"", "already given, with another value" },
    { "source_filename = a.hlsl", "expected a string in quotes" },
    { "attributes #0 = { memory(none) }", "write readnone, readonly or argmemonly" },
    { "attributes #0 = { \"a\\00\" }", "an attribute cannot hold \\00" },
    { "@g = i8 1", "expected 'global' or 'constant', but found 'i8'" },
    { "@g = global i8, align 1", "'@g' needs an initial value" },
    { "@g = global i8 1, algin 1", "expected 'align', 'section' or 'comdat'" },
    { "@g = global i8 1, !dbg !0", "'!dbg' on a variable is from a later LLVM" },
    { "@g = global i8 1, comdat($c)", "the comdat of '$c' is not defined" },
    { "@g = global i8* @h", "'@h' is not defined; add a line that defines the variable" },
    { "@g = global i8* @h\n@h = addrspace(3) global i8 1",
      "1:17: error: '@h' has type i8 addrspace(3)*, but is used as i8*" },
    { "@g = global void* null", "write i8* for a pointer to anything" },
    { "@g = global void () null", "a function is a pointer, so add a *" },
    { "@g = global <0 x i8> undef", "a vector needs at least 1 element" },
    { "@g = global i0 0", "there is no type i0" },
    { "%struct.Light = type {}\n@g = external global %struct.Ligth",
      "2:22: error: '%struct.Ligth' is not defined; did you mean '%struct.Light'?" },
    { "%a = type { %dx.types.ResRet.x }", "'%dx.types.ResRet.x' is not defined; define it" },
    { "@g = external global %a\n%a = type { i8 i8 }", "2:16: error: expected ',' or '}'" },
    { "%a = type { %v }\n%v = type i8", "'%v' is no struct, so it must be defined before" },
    { "@g = global i32 0xFF", "0xFF is a floating-point number in LLVM; for an i32, write u0xFF" },
    { "@g = global i32 1.5", "1.5 is no integer, but its type is i32" },
    { "@g = global i64 18446744073709551616", "is too large for i64" },
    { "@g = global i65 36893488147419103232", "is too large for i65" },
    { "@g = global i4097 1", "has at most 4096 bits" },
    { "@g = global i8 300", "1:16: error: 300 does not fit in i8, which holds -128 to 255" },
    { "@g = global i32 s0x7F", "1:17: warning: s0x7F is -1, since LLVM takes the highest set bit" },
    { "@g = global i32 s0x0080", "s0x0080 is -128" },
    { "@g = global float 0x3FC00000", "for the float with these bits, write 0x3FF8000000000000" },
    { "@g = global float -inf", "is no constant in LLVM; infinity is 0x7FF0000000000000" },
    { "@g = global float nan", "and NaN 0x7FF8000000000000" },
    { "@g = external global i32 5", "1:26: error: an external variable has no initial value" },
    { "!n = !{!0}\n!0 = !{}\n!1 = !{!0}", "3:1: warning: nothing uses '!1', so it is not stored" },
    { "attributes #3 = { \"fp32-denorm-mode\"=\"ftz\" }", "1:12: warning: nothing uses '#3'" },
    { "!dx.resorces = !{}",
      "1:1: warning: '!dx.resorces' means nothing in DXIL; did you mean '!dx.resources'?" },
    { "!dx.entrypoints = !{}", "did you mean '!dx.entryPoints'?" },
    { "!dx.valver = !{}\n!dx.valver = !{}", "2:1: warning: '!dx.valver' is also on line 1" },
    { "@g = global i8 -129", "for its low bits write 127" },
    { "@g = global i8 s0x800", "s0x800 does not fit in i8" },
    { "@g = global i1 2", "2 does not fit in i1" },
    { "!n = !{!{i32 4294967296}}", "4294967296 does not fit in i32" },
    { "@g = global i65 -18446744073709551617", "is too large for i65" },
    { "@g = global float 2", "2 is no float constant; write it with a point, as in 2.0" },
    { "@g = global float 1.0f", "with no suffix" },
    { "@g = global float 0x3F800000", "gives the bits of a double that no float equals" },
    { "@g = global float 0xH3C00", "0xH3C00 is no float" },
    { "@g = global half 65520.0", "65520.0 is too large for half" },
    { "@g = global float 1.0e39", "is too large for float" },
    { "@g = global double 1.0e309", "is too large for double" },
    { "@g = global float 1.0e-46", "warning: 1.0e-46 is too small for float, and becomes 0" },
    { "@g = global i8* 0", "0 is a number, but its type is i8*" },
    { "@g = global i8 true", "true is an i1, but its type is i8" },
    { "@g = global i8 null", "null is a pointer, but its type is i8" },
    { "@g = global [2 x i8] c\"abc\"", "this string is a [3 x i8], but its type is [2 x i8]" },
    { "@g = global [2 x i8] [i8 1]", "this constant has 1 element, but its type [2 x i8] has 2" },
    { "@g = global [2 x i8] {i8 1, i8 2}", "a constant of type [2 x i8] cannot start with '{'" },
    { "@g = global i8 zext (i8 1 to i16)", "this zext gives i16, but its type is written as i8" },
    { "!0 = !{\"a\"}", "a string in metadata starts with a !, as in !\"a\"" },
    { "!0 = !{i8 1\n!1 = !{}", "1:12: error: expected ',' or '}', but the line ends here" },
    { "!n = !{i8 1}", "named metadata holds nothing else" },
    { "!0 = !DIFiel()", "did you mean 'DIFile'?" },
    { "!0 = !DIFile(filename: \"a\")", "!DIFile needs the field 'directory'" },
    { "!0 = !DIFile(filname: \"a\")", "has no field 'filname'; did you mean 'filename'?" },
    { "!0 = !DISubrange(count: 1, count: 2)", "has 'count:' twice" },
    { "!0 = !DISubrange(count: 9223372036854775808)", "expected a signed number of 64 bits" },
    { "!0 = !DIBasicType(encoding: DW_ATE_flaot)", "did you mean 'DW_ATE_float'?" },
    { "!0 = !DILocation(scope: null)", "must be nodes" },
    { "define void @f() { ret void, !dbg !0, !dbg !0 }\n!0 = !DILocation(scope: !0)",
      "!dbg is attached twice" },
    { ";! kind dx.temp", "1:4: error: expected a hint after ';!'" },
    { ";!symbol @f", "did you mean 'symbols'?" },
    { ";! kinds a, b", "expected the name of an attachment" },
    { ";! constants sorted", "expected 'unsorted'" },
    { ";! constants unsorted too", "expected the end of the hint" },
    { ";! fast=30", "are an odd number" },
    { ";! fast=33", "can be at most 31" },
    { ";! uses = 1 0", "expected a value" },
    { ";! uses i8 1 = 1 x", "expected a number, or a run such as 4-13" },
    { ";! uses i8 1 = 0-1 1", "must hold each number from 0 to 2 once" },
    { ";! uses flaot 1.0 = 1 0", "did you mean 'float'?" },
    { ";! symbols main", "expected the end of the hint, but found 'main'" },
};

static void assert_one_message(const char *text, const char *message)
{
    const char *const messages = try_assemble(text).messages;
    assert_has(messages, message);
    ck_assert_str_eq(strchr(messages, '\n'), "\n");
}

START_TEST(a_mistake_in_a_function_is_explained)
{
    assert_one_message(ir_main(in_a_function[_i].text), in_a_function[_i].message);
}
END_TEST

START_TEST(a_mistake_in_a_module_is_explained)
{
    assert_one_message(in_a_module[_i].text, in_a_module[_i].message);
}
END_TEST

START_TEST(what_may_be_meant_gets_no_warning)
{
    const char *const body = ir_main("call float @dx.op.unary.f32(i32 9999, float 1.0)\n"
                                     "call void @dx.op.older(i32 35), !dx.novelty !{}");
    const char *const rest =
        "declare void @dx.op.older(i32)\n!n = !{}\n!n = !{}\n"
        "!7 = !DIExpression()\n@g = global i32 s0x80\nattributes #1 = { cold }";
    ck_assert_str_eq(try_assemble(format("%s%s", body, rest)).messages, "");
}
END_TEST

START_TEST(an_unused_node_changes_no_byte)
{
    assert_same_bytes(try_assemble(IR_TARGET "!9 = !{!\"lost\", i64 7}").bytes,
                      assemble(IR_TARGET));
}
END_TEST

START_TEST(each_use_of_a_doubtful_number_is_reported)
{
    const char *const messages =
        try_assemble(ir_main("fadd half 1.0e-9, 1.0e-9\nfadd float 1.0e-9, 1.0")).messages;
    ck_assert_str_eq(messages, "2:11: warning: 1.0e-9 is too small for half, and becomes 0\n"
                               "2:19: warning: 1.0e-9 is too small for half, and becomes 0\n");
}
END_TEST

START_TEST(one_run_reports_several_mistakes)
{
    const char *const body = ir_main("%a = add i8 1 1\n%b = add i8 %a, 1\n%c = fad i8 %b, %b");
    const char *const messages = try_assemble(format("%s!0 = {}", body)).messages;
    assert_has(messages, "2:15: error: expected ',', but found '1'\n4:6: error: ");
    assert_has(messages, "\n7:6: error: ");
    assert_has(try_assemble(ir_main(repeated("add i8 1 1\n", 500))).messages, "further errors");
}
END_TEST

START_TEST(only_the_wrong_call_of_a_later_function_is_blamed)
{
    const char *const calls = ir_main("call void @f(i1 1)\ncall void @f(i8 1)\ncall void @f(i8 2)");
    assert_one_message(format("%sdeclare void @f(i8)", calls), "2:11: error: '@f' takes i8");
}
END_TEST

static const char *nested(const char *start, const char *open, const char *middle,
                          const char *close, size_t depth)
{
    return format("%s%s%s%s", start, repeated(open, depth), middle, repeated(close, depth));
}

START_TEST(depth_has_a_limit)
{
    assert_has(reassembled(nested("@g = external global ", "[1 x ", "i8", "]", 63)), "i8]]]");
    assert_one_message(nested("@g = external global ", "[1 x ", "i8", "]", 65), "more than 64");
    assert_one_message(nested("@g = external global ", "", "i8", "*", 9000), "more than 64");
    assert_one_message(nested("@g = global ", "i8 add (i8 1, ", "i8 1", ")", 65), "more than 64");
    assert_one_message(nested("@g = global ", "i8 add (i8 1, ", "", "", 9000), "more than 132");
    assert_one_message(nested("!0 = ", "!{", "", "}", 9000), "more than 132");
}
END_TEST

START_TEST(joined_attribute_groups_have_a_limit)
{
    struct buffer text = { .arena = test_arena() };
    buffer_text(&text, "declare void @f() cold #0 attributes #0 = {");
    for (unsigned i = 0; i < 128; i++)
        buffer_printf(&text, " \"%u\"", i);
    assert_one_message(format("%s }", buffer_string(&text)), "joins more than 128 attributes");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_mistake_in_a_function_is_explained, 0, COUNT_OF(in_a_function));
    tcase_add_loop_test(tests, a_mistake_in_a_module_is_explained, 0, COUNT_OF(in_a_module));
    tcase_add_test(tests, what_may_be_meant_gets_no_warning);
    tcase_add_test(tests, an_unused_node_changes_no_byte);
    tcase_add_test(tests, each_use_of_a_doubtful_number_is_reported);
    tcase_add_test(tests, one_run_reports_several_mistakes);
    tcase_add_test(tests, only_the_wrong_call_of_a_later_function_is_blamed);
    tcase_add_test(tests, depth_has_a_limit);
    tcase_add_test(tests, joined_attribute_groups_have_a_limit);
}
