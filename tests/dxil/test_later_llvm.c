/* What llvm-dis 14 adds when it prints DXIL does not change the bitcode. */
#include "support/ir.h"

#define MARKED(name) "define void @f(i8* %p) {\ncall void @" name "(i64 4, i8* %p)\nret void\n}\n"
#define ATOMICS(end)                                                                               \
    "define void @f(i64* %p) {\natomicrmw add i64* %p, i64 1 seq_cst" end "\n"                     \
    "cmpxchg i64* %p, i64 0, i64 1 seq_cst seq_cst" end ", !range !{}\nret void\n}\n"

static const struct {
    const char *later;
    const char *own;
} pairs[] = {
    { "; ModuleID = 'a.bc'\nsource_filename = \"a.bc\"\n@g = global i32 0", "@g = global i32 0" },
    { ATOMICS(", align 8"), ATOMICS("") },
    { "%s = type { i32 }\ndeclare void @f(%s* noalias sret(%s), %s* byval(%s))",
      "%s = type { i32 }\ndeclare void @f(%s* noalias sret, %s* byval)" },
    { MARKED("llvm.lifetime.end.p0i8") "declare void @llvm.lifetime.end.p0i8(i64 immarg, i8* "
                                       "nocapture) #0\n"
                                       "attributes #0 = { argmemonly nofree nosync nounwind "
                                       "willreturn }",
      MARKED("llvm.lifetime.end") "declare void @llvm.lifetime.end(i64, i8* nocapture) nounwind" },
};

START_TEST(it_gives_the_bytes_of_the_plain_text)
{
    assert_same_bytes(assemble(pairs[_i].later), assemble(pairs[_i].own));
}
END_TEST

START_TEST(a_name_that_dxcs_syntax_declares_is_kept)
{
    assert_has(reassembled("declare void @llvm.lifetime.end.p0i8(i64, i8*)"),
               "@llvm.lifetime.end.p0i8(");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, it_gives_the_bytes_of_the_plain_text, 0, COUNT_OF(pairs));
    tcase_add_test(tests, a_name_that_dxcs_syntax_declares_is_kept);
}
