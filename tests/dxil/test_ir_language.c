/* What the IR parser accepts. tests/ir has hand-written modules, and what DXC's dxa made of each.
 */
#include "code/dxil/operations.h"
#include "code/dxil/parse/lexer.h"
#include "support/ir.h"
#include "text/text.h"

static struct span bitcode_in(struct span container, const char *name)
{
    return span_from(part_of(container, name), 24);
}

START_TEST(hand_written_modules_give_the_bytes_of_dxa)
{
    for (const char *const *path = files_matching("tests/ir/*.ll"); *path; path++) {
        const char *const text = text_of(read_file(*path));
        const struct span container = read_file(replaced(*path, ".ll", ".dxbc"));
        const char *const part = strstr(text, "!llvm.dbg.cu") ? "ILDB" : "DXIL";
        ck_assert_msg(span_equal(assemble(text), bitcode_in(container, part)), "%s", *path);
    }
}
END_TEST

/* Lines of @main that a listing prints just as they are written. */
static const char *const instructions[] = {
    "%a = add nuw nsw i64 1, -2",
    "%a = ashr exact <2 x i16> <i16 1, i16 undef>, zeroinitializer",
    "%a = frem nnan ninf nsz arcp double 1.000000e-01, 0x7FF0000000000001",
    "%a = fcmp fast uno half 0xH3C00, undef",
    "%a = icmp ule i8* null, undef",
    "%a = select <2 x i1> <i1 true, i1 false>, <2 x i8> undef, <2 x i8> zeroinitializer",
    "%a = bitcast <2 x i32> undef to double",
    "%a = addrspacecast i8* null to i8 addrspace(3)*",
    "%a = ptrtoint void ()* @main to i32",
    "%a = insertvalue { i8, [2 x float] } undef, float 1.000000e+00, 1, 1",
    "%a = extractvalue <{ i8, {} }> <{ i8 1, {} undef }>, 0",
    "%a = shufflevector <2 x i32> undef, <2 x i32> undef, <3 x i32> <i32 3, i32 undef, i32 0>",
    "%a = getelementptr i32, <2 x i32*> undef, <2 x i32> zeroinitializer",
    "%a = alloca inalloca i32, i64 7, align 536870912",
    "%a = load atomic volatile i32, i32* undef singlethread acquire, align 4",
    "store atomic i32 1, i32* undef release, align 4",
    "%a = cmpxchg weak volatile i32* undef, i32 1, i32 2 acq_rel monotonic",
    "%a = atomicrmw volatile nand i64* undef, i64 1 singlethread seq_cst",
    "fence singlethread acq_rel",
    "musttail call fastcc void @main()",
    "call void undef()",
    "call void null(i8 1)",
    "%a = phi i8",
    "%a = tail call cc99 zeroext i8 (i32, ...) undef(i32 1, i8 2)",
    "call void bitcast (void ()* @main to void (i8)*)(i8 2)",
    "%a = add i128 -170141183460469231731687303715884105728, 18446744073709551616",
    "%a = add i32 add nsw (i32 ptrtoint (void ()* @main to i32), i32 1), 0",
    "%a = xor i1 icmp eq (void ()* @main, void ()* null), true",
    "%\"a b\\22\" = extractvalue [3 x i8] c\"a\\5C\\00\", 2",
};

START_TEST(every_form_of_instruction_survives)
{
    assert_has(reassembled(ir_main(instructions[_i])), format("  %s\n", instructions[_i]));
}
END_TEST

static const char *const definitions[] = {
    "@g = extern_weak hidden thread_local(initialexec) addrspace(2) global i8, section \"s\"",
    "@g = weak_odr dllexport thread_local unnamed_addr externally_initialized constant i8 1",
    "$c = comdat largest\n\n@g = global i8 0, comdat($c), align 1",
    "$g = comdat any\n\n@g = global i8* @h, comdat\n@h = global i8 1",
    "%0 = type opaque\n%list = type { %list*, %0* }\n\n@0 = external global %list",
    "declare coldcc nonnull i8* @f(i8* align 8 dereferenceable(16), ...) unnamed_addr align 4",
    "define internal void @f(i8, i8 \"a\"=\"b\" %x) section \"s\" !prof !0 !dx.x !0 {",
    "!n = !{!0}\n\n!0 = !GenericDINode(tag: DW_TAG_member, header: \"h\", operands: {null})",
    "!n = !{!0}\n\n!0 = !DISubrange(count: -1, lowerBound: -9223372036854775808)",
    "!n = !{!0}\n\n!0 = !DISubroutineType(flags: DIFlagPublic | DIFlagVector, types: null)",
    "!\\31\\20x = !{}",
};

START_TEST(every_form_of_definition_survives)
{
    const char *const text = definitions[_i];
    const char *const rest = strstr(text, "define") ? " ret void } !0 = !{}" : "";
    assert_has(reassembled(format("%s%s", text, rest)), text);
}
END_TEST

/* The bits on the right were worked out from IEEE 754. */
static const char *const spellings[][2] = {
    { "float 0.1", "float 0x3FB99999A0000000" },
    { "float 16777217.0", "float 0x4170000000000000" },
    { "float 1.00000005960464477539062500001", "float 0x3FF0000020000000" },
    { "float 0x7FF0000020000000", "float 0x7FF0000020000000" },
    { "half 0.1", "half 0xH2E66" },
    { "half 2049.0", "half 0xH6800" },
    { "half 2051.0", "half 0xH6802" },
    { "half -65519.0", "half 0xHFBFF" },
    { "half 6.1e-5", "half 0xH03FF" },
    { "half 3.0e-8", "half 0xH0001" },
    { "half 0xFFF0000000000000", "half 0xHFC00" },
    { "i8 255", "i8 -1" },
    { "i8 -128", "i8 -128" },
    { "i1 -1", "i1 true" },
    { "i32 u0xFF", "i32 255" },
    { "i32 s0x80", "i32 -128" },
    { "i64 18446744073709551615", "i64 -1" },
    { "i96 u0x10000000000000000", "i96 18446744073709551616" },
    { "i65 -1", "i65 -1" },
    { "i32 zeroinitializer", "i32 0" },
    { "[0 x i8] c\"\"", "[0 x i8] zeroinitializer" },
    { "[3 x i8] c\"\\\\\\q\"", "[3 x i8] c\"\\5C\\5Cq\"" },
};

START_TEST(constants_have_several_spellings)
{
    assert_has(reassembled(format("@g = global %s", spellings[_i][0])),
               format("@g = global %s\n", spellings[_i][1]));
}
END_TEST

/* Pairs of texts that must give the same bytes. */
static const char *const synonyms[][2] = {
    { "define i8 @f(i8 %9) { %4000000000 = add i8 %9, 1 br label %2\n 2: ret i8 %4000000000 }",
      "define i8 @f(i8) { add i8 %0, 1 br label %3 ret i8 %2 }" },
    { "define void @f() { br label %70\n; <label>:70 ; preds = %0\n br label %70 }",
      "define void @f() { br label %1 br label %1 }" },
    { "define void @f() { br label %\"7\"\n7: ret void }",
      "define void @f() { br label %\"7\"\n\"7\": ret void }" },
    /* The result without a name does not take the number of the line after it. */
    { "define i8 @f() { %1 = add i8 1, 1 add i8 2, 2 %2 = add i8 3, 3 ret i8 %2 }",
      "define i8 @f() { %1 = add i8 1, 1 %2 = add i8 2, 2 %3 = add i8 3, 3 ret i8 %3 }" },
    { "@g = global %a { %b { i8 1 } } %a = type { %b } %b = type { i8 }",
      "%b = type { i8 } %a = type { %b } @g = global %a { %b { i8 1 } }" },
    { "%v = type <2 x i8> @g = external global %v", "@g = external global <2 x i8>" },
    { "define void @f() { call cc 0 void () @f() ret void }",
      "define void @f() { call void @f() ret void }" },
    { "declare void @f(i8 signext %x) #9 cold #3 attributes #3 = { alignstack=8 } "
      "attributes #9 = { nounwind }",
      "declare void @f(i8 signext) nounwind alignstack(8) cold" },
    { "!n = !{!1, !2} !1 = !{!3} !2 = !{!4} !3 = !{} !4 = !{}", "!n = !{!1, !1} !1 = !{!{}}" },
    { "!n = !{!1, !2} !1 = !{!2} !2 = !{!1, !3} !3 = !{!2}",
      "!n = !{!1, !2} !1 = !{!2} !2 = !{!1, !1}" },
    { "!n = !{!1} !1 = !{!1}", "!n = !{!1} !1 = distinct !{!1}" },
    { "\t;!7 = !{}\r\n;!dx.valver = !{!7}\r;!!! note\n; <label>:3\n@g = global i8 1 \r\n",
      "@g = global i8 1" },
};

START_TEST(texts_that_mean_the_same_give_the_same_bytes)
{
    assert_same_bytes(assemble(synonyms[_i][0]), assemble(synonyms[_i][1]));
}
END_TEST

START_TEST(a_later_value_may_be_passed_as_metadata)
{
    const char *const listing = reassembled(
        ir_main("call void @llvm.dbg.value(metadata i8 %x, i64 0, metadata !{}, metadata !\"s\")\n"
                "%x = add i8 1, 2\n"
                "call void @llvm.lifetime.end(i64 4, i8* undef)"));
    assert_has(listing, "(metadata i8 %x, i64 0, metadata !0, metadata !\"s\")");
    assert_has(listing, "declare void @llvm.dbg.value(metadata, i64, metadata, metadata) #0\n");
    assert_has(listing, "declare void @llvm.lifetime.end(i64, i8* nocapture) #1\n");
    assert_has(listing, "#0 = { nounwind readnone }\nattributes #1 = { nounwind }\n");
}
END_TEST

/* Removes the lines that start so, and gives them in `removed`. */
static const char *without_lines(const char *text, const char *start, const char *piece,
                                 struct buffer *removed)
{
    struct buffer kept = { .arena = test_arena() };
    for (struct span rest = span_of(text); rest.size > 0;) {
        const size_t size = span_find(rest, 0, '\n') + 1;
        const struct span line = span_slice(rest, 0, size);
        const bool goes = span_starts_with(line, start) && strstr(text_of(line), piece);
        buffer_append(goes ? removed : &kept, line);
        rest = span_from(rest, size);
    }
    return buffer_string(&kept);
}

/* A declaration without its group's number, which depends on the order of the functions. */
static const char *declaration_in(const char *listing, struct span line)
{
    const char *const head = text_of(span_slice(line, 0, span_find(line, 0, '#')));
    assert_has(listing, head);
    const char *const group = strchr(strstr(listing, head), '#');
    const char *const set =
        strstr(listing, format("attributes %.*s =", (int)strcspn(group, "\n"), group));
    return format("%s%.*s", head, (int)strcspn(strchr(set, '{'), "\n"), strchr(set, '{'));
}

START_TEST(what_needs_no_definition_gets_the_one_of_dxc)
{
    size_t compared = 0;
    for (const char *const *path = files_matching("tests/bin/dxc/*_6_*.dxbc"); *path; path++) {
        const struct span file = read_file(*path);
        const char *const original =
            outcome_of(test_context(), dxcy_listing(test_context(), "in", file.data, file.size, 0))
                .text;
        struct buffer declarations = { .arena = test_arena() };
        struct buffer structs = { .arena = test_arena() };
        const char *const bare =
            without_lines(without_lines(original, "declare", "@dx.op.", &declarations),
                          "%dx.types.", "", &structs);
        const char *const listing = reassembled(bare);
        for (struct span rest = buffer_span(&structs); rest.size > 0;)
            assert_has(listing, text_of(text_take_line(&rest)));
        for (struct span rest = buffer_span(&declarations); rest.size > 0; compared++) {
            const struct span line = text_take_line(&rest);
            ck_assert_str_eq(declaration_in(listing, line), declaration_in(original, line));
        }
    }
    ck_assert_uint_gt(compared, 100);
}
END_TEST

static const char *const operations[][2] = {
    { "call <3 x i1> @dx.op.isSpecialFloat.v3f16(i32 8, <3 x half> undef)", "<3 x half>) #0" },
    { "call <2 x i32> @dx.op.unaryBits.v2i64(i32 31, <2 x i64> undef)", "<2 x i64>) #0" },
    { "call float @dx.op.dot.v5f32(i32 311, <5 x float> undef, <5 x float> undef)", "readnone" },
    { "call i32 @dx.op.wavePrefixOp(i32 136, i1 true)", "{ nounwind }" },
    { "call void @dx.op.ignoreHit(i32 155)", "{ noreturn nounwind }" },
    { "call half @dx.op.minPrecXRegLoad.f16(i32 2, float* null, i32 0, i8 0)", "readonly" },
    { "call %dx.types.CBufRet.f16.8 @dx.op.cbufferLoadLegacy.f16(i32 59, %dx.types.Handle undef, "
      "i32 0)",
      "type { half, half, half, half, half, half, half, half }" },
    { "call %dx.types.CBufRet.i64 @dx.op.cbufferLoadLegacy.i64(i32 59, %dx.types.Handle undef, "
      "i32 0)",
      "type { i64, i64 }" },
    { "call %dx.types.ResRet.v8i16 @dx.op.rawBufferVectorLoad.v8i16(i32 303, %dx.types.Handle "
      "undef, i32 0, i32 0, i32 2)",
      "type { <8 x i16>, i32 }" },
};

START_TEST(operations_have_vector_and_16_bit_overloads)
{
    assert_has(reassembled(ir_main(operations[_i][0])), operations[_i][1]);
}
END_TEST

START_TEST(each_operation_has_a_type_for_each_parameter)
{
    const struct dxil_operation *operation = NULL;
    size_t count = 0;
    for (uint32_t opcode = 0; (operation = dxil_operation(opcode));
         opcode = dxil_next_opcode(opcode), count++) {
        /* C lets a text fill its array with no room for the NUL. */
        ck_assert(!operation->names[sizeof operation->names - 1] &&
                  !operation->class_name[sizeof operation->class_name - 1] &&
                  !operation->parameters[sizeof operation->parameters - 1] &&
                  !operation->signature[sizeof operation->signature - 1]);
        size_t parameters = operation->parameters[0] != '\0';
        for (const char *c = operation->parameters; *c; c++)
            parameters += *c == ',';
        ck_assert_uint_eq(strlen(operation->signature), parameters + 1);
        ck_assert_uint_gt(dxil_operation_name(opcode).size, 0);
    }
    ck_assert_uint_eq(count, 347);
    ck_assert(span_is(dxil_operation_name(0x80000001), "GetGroupWaveIndex"));
    ck_assert(span_is(dxil_operation_name(29), "Round_z"));
    ck_assert(!dxil_operation(312) && !dxil_operation(0x80000023));
}
END_TEST

START_TEST(long_chains_of_nodes_and_structs_need_no_deep_stack)
{
    struct buffer text = { .arena = test_arena() };
    buffer_text(&text, "@g = external global %s0\n!n = !{!0}\n");
    for (unsigned i = 0; i < 20000; i++)
        buffer_printf(&text, "%%s%u = type { %%s%u* }\n!%u = !{!%u}\n", i, i + 1, i, i + 1);
    buffer_text(&text, "%s20000 = type opaque\n!20000 = !{}\n");
    assert_has(reassembled(buffer_string(&text)), "!19999 = !{!20000}\n");
}
END_TEST

/* The text with one token replaced by another of its tokens, or by nothing. */
static const char *mutated(const char *text, uint64_t *state)
{
    LIST_OF(struct ir_token) tokens = { 0 };
    struct ir_lexer lexer = ir_lexer_at((struct scanner){ .source.text = span_of(text) });
    for (; lexer.token.kind != IR_END; ir_lexer_advance(&lexer))
        *APPEND(test_arena(), tokens) = lexer.token;
    ck_assert_uint_gt(tokens.count, 0);
    const struct ir_token old = tokens.items[next_random(state) % tokens.count];
    struct ir_token other = tokens.items[next_random(state) % tokens.count];
    /* One of the same kind has a better chance to make sense. */
    for (unsigned i = 0; i < 20 && other.kind != old.kind; i++)
        other = tokens.items[next_random(state) % tokens.count];
    return format("%.*s %s %s", (int)old.at, text,
                  next_random(state) % 8 ? text_of(other.text) : "", text + old.at + old.text.size);
}

START_TEST(whatever_assembles_can_be_read_and_listed)
{
    uint64_t state = (uint64_t)_i + 1;
    size_t accepted = 0;
    for (const char *const *path = files_matching("tests/ir/*.ll"); *path; path++) {
        const char *text = text_of(read_file(*path));
        for (unsigned i = 0; i < 60; i++) {
            const char *const changed = mutated(text, &state);
            if (try_assemble(changed).messages[0] != '\0')
                continue;
            reassembled(text = changed);
            accepted++;
        }
    }
    ck_assert_uint_gt(accepted, 50);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, hand_written_modules_give_the_bytes_of_dxa);
    tcase_add_loop_test(tests, every_form_of_instruction_survives, 0, COUNT_OF(instructions));
    tcase_add_loop_test(tests, every_form_of_definition_survives, 0, COUNT_OF(definitions));
    tcase_add_loop_test(tests, constants_have_several_spellings, 0, COUNT_OF(spellings));
    tcase_add_loop_test(tests, texts_that_mean_the_same_give_the_same_bytes, 0, COUNT_OF(synonyms));
    tcase_add_test(tests, a_later_value_may_be_passed_as_metadata);
    tcase_add_test(tests, what_needs_no_definition_gets_the_one_of_dxc);
    tcase_add_loop_test(tests, operations_have_vector_and_16_bit_overloads, 0,
                        COUNT_OF(operations));
    tcase_add_test(tests, each_operation_has_a_type_for_each_parameter);
    tcase_add_loop_test(tests, whatever_assembles_can_be_read_and_listed, 0, 2);
    tcase_add_test(tests, long_chains_of_nodes_and_structs_need_no_deep_stack);
}
