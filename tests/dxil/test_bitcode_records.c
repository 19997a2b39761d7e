/* The reader, on modules that are spelled record by record: rare forms, damage and limits. */
#include "support/bitcode.h"
#include "support/support.h"

#include "code/dxil/bitcode/bitcode.h"

/*
 *  0 void    1 i32   2 float   3 i1   4 void ()   5 i32*   6 <2 x i32>   7 { i32, float }
 *  8 [2 x i32]   9 metadata   10 void (i32, float, i32*, <2 x i32>, { i32, float }, i1)
 * 11 void (metadata)   12 void ()*   13 [2 x i32]*   14 i128   15 i5000
 */
#define TYPES                                                                                      \
    "17{ (1 16) (2) (7 32) (3) (7 1) (21 0 0) (8 1 0) (12 2 1) (18 0 1 2) (11 2 1) (16) "          \
    "(21 0 0 1 2 5 6 7 3) (21 0 0 9) (8 4) (8 8 0) (7 128) (7 5000) } "

/*
 * Value 0 is a declaration of type 11, 1 is the function, and 2 to 7 are its arguments. So the
 * first instruction finds them at 8 and 7, and then i32 6, float 5, pointer 4, vector 3, struct 2,
 * i1 1.
 */
#define FUNCTIONS TYPES "(8 11 0 1 0 0 0) (8 10 0 0 0 0 0) "
#define NODES "15{ (3) (1 \"s\") (6 0 \"dbg\") (6 1 \"k\") } "
#define BODY(records) FUNCTIONS NODES "12{ (1 1) " records " (10) }"
#define AFTER_BODY(blocks) FUNCTIONS NODES "12{ (1 1) (10) " blocks " }"
#define CONSTANTS(records) TYPES "11{ " records " }"
#define METADATA(records) TYPES "15{ " records " }"

struct example {
    const char *script;
    const char *wanted;
};

/* What LLVM 3.7 reads, though DXC does not write it. */
static const struct example foreign[] = {
    /* Mesa's cmpxchg gives the old value alone, and its `fast` is one bit. */
    { BODY("(37 4 6 6 0 5 1) (2 1 1 0)"), "  %7 = cmpxchg i32* %2, i32 %0, i32 %0 acq_rel acquire\n"
                                          "  %8 = extractvalue { i32, i1 } %7, 0\n"
                                          "  %9 = add i32 %8, %8\n" },
    { BODY("(2 5 5 0 1)"), "fadd fast float %1, %1  ;! fast=1\n" },
    { BODY("(2 6 6 10 3)"), "and i32 %0, %0\n" },
    /* Types that an older record leaves to the pointer. */
    { BODY("(20 4 3 0)"), "load i32, i32* %2, align 4\n" },
    { BODY("(19 5 1 2 3)"), "alloca i32, i32 %0, align 4\n" },
    { BODY("(34 0 0 8 8)"), "call void @0(metadata !0)\n" },
    { TYPES "(7 5 1 0 0 0 0)", "@0 = external constant i32\n" },
    { TYPES "(8 12 0 1 0 0 0)", "declare void @0()\n" },
    { TYPES "(7 8 2 0 0 0 0) (7 5 2 4 0 0 0) 11{ (2) (1 5) (20 13 0 1 2 1 2) }",
      "@1 = global i32* getelementptr inbounds ([2 x i32], [2 x i32]* @0, i32 0, i32 0)\n" },
    /* Equal constants become one, and an aggregate of plain numbers becomes data. */
    { TYPES "(7 8 2 2 0 0 0) 11{ (1 8) (7 2 3) (1 1) (4 6) (4 6) }", "[2 x i32] [i32 3, i32 3]\n" },
    { TYPES "(7 8 2 2 0 0 0) 11{ (1 8) (22 0 0) }", "[2 x i32] zeroinitializer\n" },
    /* Attributes in any order, twice over, and one set in two slots. */
    { "10{ (3 1 0xFFFFFFFF 0 20 0 18 0 20) (3 2 2 0 5) (3 3 1 0 5) } 9{ (2 1 2 3) (2 3 2 1) "
      "} " TYPES "(8 10 0 1 0 2 0)",
      "; Function Attrs: nounwind readnone\ndeclare void @0(i32 inreg, float inreg, i32*, " },
    /* clang keeps the metadata that only one function uses in that function's block. */
    { BODY("15{ (1 \"own\") (3 3) } (34 0 0x8000 11 8 5)"), "\n!0 = !{!\"own\"}\n" },
    { "(16 \"file.hlsl\") 21{ (1 \"deopt\") } 17{ 40{ } } (2 \"dxil\")",
      "target triple = \"dxil\"\n" },
    { METADATA("(1) (16 0 1 0) (4 \"n\") (10 1)"), "!DIFile(filename: \"\", directory: \"\")" },
};

START_TEST(what_other_writers_write_is_read)
{
    const struct span bitcode = bitcode_from(foreign[_i].script);
    assert_has(bitcode_text(bitcode), foreign[_i].wanted);
    assert_has(bitcode_text(rewritten(bitcode)), foreign[_i].wanted);
}
END_TEST

static const struct example damaged[] = {
    { "17{ (1 1) (13) }", "in the type table: DXIL has no record with the code 13" },
    { "17{ (1 1) (8 99) }", "there is no type 99" },
    { "17{ (1 1) (7) }", "a record has too few operands" },
    { "17{ (1 1) (7 0) }", "the width of an integer is 0" },
    { "17{ (1 2) (3) (12 0 0) }", "the length of a vector is 0" },
    { "17{ (1 2) (3) (8 0 0x1000000) }", "an address space is 16777216" },
    { "17{ (1 2) (2) (8 0) }", "a type has void as a part" },
    { "17{ (1 2) (8 1) (3) }", "type 1 is used before its definition, but is no named struct" },
    { "17{ (1 1) (2) (3) }", "more than the 1 types that it claims" },
    { "17{ (1 2) (2) }", "the type table claims 2 types, but has 1" },
    { "17{ (1 1) (2) (1 1) }", "the number of types is stated twice" },
    { "17{ (1 4000000000) }", "it claims 4000000000 types, which do not fit" },

    { "10{ (4) }", "in the attribute groups: DXIL has no record with the code 4" },
    { "10{ (3 2 0 0 18) }", "group 2 is out of order" },
    { "10{ (3 1 0 0 46) }", "there is no attribute 46" },
    { "10{ (3 1 0 0 1) }", "attribute 1 cannot have the form 0" },
    { "10{ (3 1 0 3 \"key\") }", "too few operands" },
    { "9{ (1) }", "in the attribute lists: DXIL has no record with the code 1" },
    { "9{ (2 0) }", "there is no attribute group 0" },
    { "10{ (3 1 1 0 18) (3 2 1 0 20) } 9{ (2 1 2) }", "a list has two groups for slot 1" },

    { "(14 0 0 0)", "it has an alias or inline assembly" },
    { "(12 9 0)", "there is no kind of comdat 9" },
    { "(12 1 5 \"abc\")", "a text of 5 bytes is longer than its record" },
    { TYPES "(7 0 2 0 0 0 0)", "the type void stands where the type of a value is needed" },
    { TYPES "(7 12 0 0 0 0 0)", "the type void () stands where the type of a value is needed" },
    { TYPES "(7 1 2 0 1 0 0)", "there is no linkage 1" },
    { TYPES "(7 1 2 0 0 31 0)", "an alignment is 2 to the power of 30" },
    { TYPES "(7 1 2 0 0 0 1)", "there is no section 1" },
    { TYPES "(7 1 2 9 0 0 0)", "there is no initializer 8" },
    { TYPES "(7 1 2 1 0 0 0)", "the type i32* stands where i32 is needed" },
    { TYPES "(8 1 0 1 0 0 0)", "the type i32 stands where the type of a function is needed" },
    { TYPES "(8 4 0 1 0 1 0)", "there is no attribute list 1" },
    { TYPES "(8 4 0 1 0 0 0 0 0 1)", "a function has a garbage collector" },
    { TYPES "(8 4 0 0 0 0 0)", "a function that is defined has no body" },
    { TYPES "12{ }", "there are more bodies than functions" },
    { TYPES "(8 11 0 0 0 0 0) 12{ }", "a function that takes metadata has a body" },

    { CONSTANTS("(21)"), "in the constants: DXIL has no record with the code 21" },
    { CONSTANTS("(1 2) (4 2)"), "the type float stands where an integer is needed" },
    { CONSTANTS("(6 1)"), "the type i32 stands where float is needed" },
    { CONSTANTS("(1 15) (5 2)"), "an integer has more than 4096 bits" },
    { CONSTANTS("(1 7) (22 1 2)"), "a list of 2 plain numbers, but its type is not" },
    { CONSTANTS("(1 8) (22 1)"), "a list of 1 plain numbers, but its type is not" },
    { CONSTANTS("(1 8) (7 5 5)"), "there is no value 5" },
    { CONSTANTS("(1 8) (7 1 1) (1 2) (2)"), "expected i32 here, but the type is float" },
    { CONSTANTS("(10 0 0 0)"), "a constant holds itself" },
    { TYPES "(7 8 2 0 0 0 0) 11{ (1 5) (20 13 0) }",
      "the type [2 x i32]* stands where i32* is needed" },
    { BODY("11{ (10 0 2 2) }"), "a constant holds a value that is local to a function" },

    { METADATA("(40)"), "in the metadata: DXIL has no record with the code 40" },
    { METADATA("(3 9)"), "there is no metadata 8" },
    { METADATA("(2 1 0)"), "there is no value 0" },
    { METADATA("(16 0 0)"), "a DIFile has 2 operands, but should have 3" },
    { METADATA("(16 0 1 0)"), "the filename of a debug node is no string" },
    { METADATA("(1) (7 0 1 1 0 0)"), "metadata that must be a node is a string" },
    { METADATA("(4 \"n\") (3)"), "named metadata lacks its name or its operands" },
    { METADATA("(6 1 \"k\")"), "attachment kind 1 is out of order" },
    { BODY("15{ (2 1 2) (3 3) }"), "a node holds a value that is local to a function" },
    { BODY("(35 1 1 1 0)"), "a source location comes before any instruction" },
    { AFTER_BODY("16{ (12) }"), "in the metadata attachments: DXIL has no record" },
    { AFTER_BODY("16{ (11 1 1 0) }"), "there is no instruction 1" },
    { AFTER_BODY("16{ (11 0 2 0) }"), "there is no attachment kind 2" },
    { AFTER_BODY("16{ (11 0 0 0) }"), "!dbg is an attachment and not a location" },
    { AFTER_BODY("16{ (11 0 1 0 1 0) }"), "two attachments have the same kind" },
    { AFTER_BODY("16{ (11 1 0) (11 1 0) }"), "two records attach metadata to the same place" },

    { AFTER_BODY("14{ (3 0 \"a\") }"), "in the symbol table: DXIL has no record" },
    { AFTER_BODY("14{ (2 1 \"a\") }"), "there is no block 1" },
    { AFTER_BODY("14{ (1 2 \"a\") (1 2 \"b\") }"), "names a value for the second time" },
    { AFTER_BODY("14{ (1 0 \"a\") }"), "a value that cannot have a name here" },
    { AFTER_BODY("18{ (1 1 1 2) }"), "in the use lists: a use list is no permutation of 0 to 1" },

    { BODY("(1 1)"), "in a function's body: the number of blocks is stated twice" },
    { BODY("(10)"), "a function claims 1 blocks, but has 2" },
    { AFTER_BODY("(2 6 6 0)"), "a function's last block has no terminator" },
    { BODY("(13)"), "DXIL has no record with the code 13" },
    { BODY("(15 1)"), "a record has too many operands" },
    { BODY("(2 6 5 0)"), "expected i32 here, but the type is float" },
    { BODY("(2 4 4 0)"), "add works on integers, but the type is i32*" },
    { BODY("(2 5 5 3)"), "there is no operation 3" },
    { BODY("(2 6 0xFFFFFFFF 0)"), "there is no value 9" },
    { BODY("(3 0 2 1 4)"), "the type i32 stands where float is needed" },
    { BODY("(28 2 2 32)"), "icmp works on integers, but the type is { i32, float }" },
    { BODY("(28 6 6 1)"), "there is no operation 1" },
    { BODY("(29 6 6 6)"), "expected the condition of select" },
    { BODY("(34 0 0x8000 4 8)"),
      "call needs a pointer to void (), but the type is void (metadata)*" },
    { BODY("(34 0 0 4)"), "the type i32 stands where a function is needed" },
    { BODY("(34 0 0 8 1)"), "there is no metadata 7" },
    { BODY("(26 2 2)"), "extractvalue index 2 is out of range" },
    { BODY("(26 3 0)"), "extractvalue works on a struct or an array" },
    { BODY("(6 6 6)"), "expected a vector here, but the type is i32" },
    { BODY("(43 0 1 4 6 6)"), "this index of getelementptr is one too many" },
    { BODY("(43 0 1 6)"), "this getelementptr needs a pointer to i32" },
    { BODY("(20 7 0 0)"), "this load needs a pointer to data" },
    { BODY("(36 0 1)"), "there is no atomic ordering 0" },
    { BODY("(10 6)"), "this ret gives i32, but the function returns void" },
    { BODY("(3 6 2 0)"), "trunc cannot turn i32 into float" },
    { BODY("(10 6 6)"), "a record has too many operands" },
    { BODY("(2 6 0xFFFFFFFF 0) (2 6 6 0)"), "the type float stands where i32 is needed" },
    { BODY("(11 1)"), "there is no block 1" },
    { BODY("(12 1 6 0 2 0)"), "a case of switch must be a constant number" },
};

START_TEST(damage_is_explained)
{
    const char *const listing = bitcode_text(bitcode_from(damaged[_i].script));
    assert_has(listing, "problem: the bitcode is damaged at byte 0x");
    assert_has(listing, damaged[_i].wanted);
}
END_TEST

START_TEST(declarations_can_be_read_without_the_bodies)
{
    const char *problem = NULL;
    const struct dxil_module *const module =
        dxil_read_declarations(test_arena(), bitcode_from(BODY("(13)")), &problem);
    ck_assert_pstr_eq(problem, NULL);
    ck_assert_uint_eq(module->functions.count, 2);
    ck_assert_ptr_null(dxil_function(module, 0)->body);
    ck_assert_uint_eq(dxil_function(module, 1)->body->instructions.count, 0);
}
END_TEST

/* A record for each number from `first` to `last`, with that number in place of each #. */
static const char *chain(const char *record, int first, int last)
{
    struct buffer script = { .arena = test_arena() };
    for (int i = first; i <= last; i++) {
        for (const char *c = record; *c; c++) {
            if (*c == '#')
                buffer_printf(&script, "%d", i);
            else
                buffer_byte(&script, (uint8_t)*c);
        }
    }
    return buffer_string(&script);
}

/* A variable whose type is i32 inside `depth` such records. */
static struct span nested_type(const char *record, int depth)
{
    return bitcode_from(format("17{ (1 %d) (7 32) %s } (7 %d 2 0 0 0 0)", depth + 1,
                               chain(record, 0, depth - 1), depth));
}

START_TEST(types_nest_to_a_limit)
{
    assert_has(bitcode_text(nested_type("(8 #)", 63)), format("global i32%s\n", repeated("*", 63)));
    /* The variable itself is one more pointer. */
    assert_has(bitcode_text(nested_type("(8 #)", 64)), "types nest more than 64 deep");
    assert_has(bitcode_text(nested_type("(8 #)", 100000)), "types nest more than 64 deep");
}
END_TEST

START_TEST(constants_nest_to_a_limit)
{
    const int depth = 64 + _i % 2;
    const char *const sums = _i < 2 ? format("(4 2) %s", chain("(10 0 # 0)", 0, depth - 1))
                                    : format("%s (4 2)", chain("(10 0 # #)", 1, depth));
    const char *const listing = bitcode_text(bitcode_from(format(CONSTANTS("%s"), sums)));
    if (depth == 64)
        ck_assert_str_eq(listing, "");
    else
        assert_has(listing, "constants nest more than 64 deep");
}
END_TEST

START_TEST(a_text_that_doubles_with_each_record_is_refused)
{
    const struct span types = nested_type("(18 0 # #)", 60);
    assert_has(bitcode_text(types),
               format("problem: the text of %zu bytes of bitcode would be longer "
                      "than 64 MiB",
                      types.size));
    const struct span sums =
        bitcode_from(format(TYPES "(7 1 2 62 0 0 0) 11{ (4 2) %s }", chain("(10 0 # #)", 1, 60)));
    assert_has(bitcode_text(sums), "would be longer than 64 MiB");
    ck_assert_uint_lt(rewritten(sums).size, 1000);
}
END_TEST

START_TEST(a_long_type_is_cut_short_in_a_message)
{
    const char *const listing = bitcode_text(bitcode_from(
        format("17{ (1 61) (7 32) %s } 11{ (1 60) (4 2) }", chain("(18 0 # #)", 0, 59))));
    assert_has(listing, "... stands where an integer is needed");
    ck_assert_uint_lt(strlen(listing), 400);
    assert_has(bitcode_text(bitcode_from("17{ (1 1) (6 0) } 11{ (1 0) (4 2) }")),
               "type %(unnamed) ");
}
END_TEST

START_TEST(parameters_count_against_the_size)
{
    const char *const script =
        format("17{ (1 3) (2) (3) (21 0 0 %s) } %s %s", repeated("1 ", 2000),
               repeated("(8 2 0 0 0 0 0) ", 1000), repeated("12{ (1 1) (10) } ", 1000));
    assert_has(bitcode_text(bitcode_from(script)), "more contents than its size can hold");
}
END_TEST

/* Far longer than any recursion could follow. */
START_TEST(structs_and_nodes_chain_to_any_length)
{
    enum {
        LENGTH = 100000
    };
    const struct span structs = nested_type("(20 0 #)", LENGTH);
    assert_has(bitcode_text(rewritten(structs)), "\n%99999 = type { i32 }\n");
    const struct span nodes =
        bitcode_from(format("15{ %s (4 \"n\") (10 %d) }", chain("(3 #)", 0, LENGTH), LENGTH));
    assert_has(bitcode_text(rewritten(nodes)), "\n!100000 = !{null}\n");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, what_other_writers_write_is_read, 0, COUNT_OF(foreign));
    tcase_add_loop_test(tests, damage_is_explained, 0, COUNT_OF(damaged));
    tcase_add_test(tests, declarations_can_be_read_without_the_bodies);
    tcase_add_test(tests, types_nest_to_a_limit);
    tcase_add_loop_test(tests, constants_nest_to_a_limit, 0, 4);
    tcase_add_test(tests, a_text_that_doubles_with_each_record_is_refused);
    tcase_add_test(tests, a_long_type_is_cut_short_in_a_message);
    tcase_add_test(tests, parameters_count_against_the_size);
    tcase_add_test(tests, structs_and_nodes_chain_to_any_length);
}
