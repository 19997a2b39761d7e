/* dxcy_edit() and dxcedit. */
#include "support/support.h"

#define BIN "tests/bin/dxc/"

static struct outcome edited(struct span container, unsigned flags)
{
    dxcy_context *const context = test_context();
    return outcome_of(context, dxcy_edit(context, "in", container.data, container.size, flags));
}

static const char *part_names(struct span container)
{
    struct buffer names = { .arena = test_arena() };
    for (size_t i = 0; i < load_u32(container.data + 28); i++)
        buffer_printf(&names, "%s%.4s", i > 0 ? " " : "",
                      container.data + load_u32(container.data + 32 + 4 * i));
    return buffer_string(&names);
}

static void add(const char *name, struct span data)
{
    ck_assert_int_eq(dxcy_add_part(test_context(), name, data.data, data.size), DXCY_OK);
}

/* DXC compiled these from one source, with and without the part. */
START_TEST(an_edit_gives_what_the_compiler_would)
{
    const struct span plain = read_file(BIN "pixel-ps_6_0.dxbc");
    const struct span with_private = read_file(BIN "pixel-private.dxbc");
    assert_same_bytes(edited(with_private, DXCY_STRIP_PRIVATE | DXCY_STRICT).bytes, plain);
    add("PRIV", part_of(with_private, "PRIV"));
    assert_same_bytes(edited(plain, DXCY_STRICT).bytes, with_private);
}
END_TEST

START_TEST(no_edit_only_signs)
{
    const struct span shader = read_file(BIN "pixel-ps_6_0.dxbc");
    assert_same_bytes(edited(with_word(shader, 4, 0), DXCY_STRICT).bytes, shader);
    const struct span odd = build("Header: { PartOffsets: [ 44 ] }\nParts: [ { Name: AAAA } ]");
    assert_same_bytes(span_from(edited(odd, 0).bytes, 20), span_from(odd, 20));
}
END_TEST

static const struct {
    unsigned flags;
    const char *left;
} strips[] = {
    { DXCY_STRIP_DEBUG, "RDEF RTS0 STAT PRIV HASH" },
    { DXCY_STRIP_REFLECTION | DXCY_STRIP_DEBUG, "RTS0 PRIV HASH" },
    { DXCY_STRIP_ROOT_SIGNATURE | DXCY_STRIP_PRIVATE,
      "RDEF ILDB ILDN STAT SRCI PDBI SDBG SPDB HASH" },
};

static struct span container_with(const char *header, const char *names)
{
    struct buffer text = { .arena = test_arena() };
    buffer_printf(&text, "Header: { %s }\nParts:\n", header);
    for (size_t at = 0; at < strlen(names); at += 5)
        buffer_printf(&text, "- { Name: %.4s, Data: '%08zx' }\n", names + at, at);
    return build(buffer_string(&text));
}

START_TEST(each_kind_is_stripped)
{
    const struct span all =
        container_with("", "RDEF ILDB RTS0 ILDN STAT SRCI PRIV PDBI SDBG SPDB HASH");
    const struct span result = edited(all, strips[_i].flags | DXCY_STRICT).bytes;
    ck_assert_str_eq(part_names(result), strips[_i].left);
    assert_same_bytes(part_of(result, "HASH"), part_of(all, "HASH"));
}
END_TEST

START_TEST(parts_are_replaced_in_place_or_added_at_the_end)
{
    dxcy_remove_part(test_context(), "AAAA");
    dxcy_remove_part(test_context(), "NONE");
    add("AAAA", span_of("last"));
    add("BBBB", span_of("odd"));
    const struct outcome done = edited(container_with("", "AAAA BBBB CCCC BBBB AAAA"), 0);
    ck_assert_str_eq(part_names(done.bytes), "BBBB CCCC AAAA");
    assert_same_bytes(part_of(done.bytes, "BBBB"), from_hex("6f646400"));
    assert_same_bytes(part_of(done.bytes, "AAAA"), span_of("last"));
    ck_assert_str_eq(
        done.messages,
        "in: warning: there is no part NONE to remove\n"
        "in: warning: 2 parts are named BBBB; the first is replaced, and the rest are removed\n"
        "in: warning: part 0 (BBBB) has 3 bytes; zeros fill it up to 4, so that the parts after it "
        "start at a multiple of 4\n");
}
END_TEST

START_TEST(an_unreadable_part_is_not_added_in_silence)
{
    add("RTS0", read_file("tests/bin/minimal.dxbc"));
    assert_has(edited(container_with("", "AAAA"), 0).messages,
               "error: the added part 1 (RTS0) is a whole container");
    assert_has(edited(container_with("", "AAAA"), DXCY_NO_VALIDATE).messages,
               "warning: the added part 1 (RTS0) cannot be read");
    add("RTS0", WORDS(9, 0, 0, 0, 0, 0));
    ck_assert_int_eq(edited(container_with("", "AAAA"), DXCY_STRICT).status, DXCY_BAD_INPUT);
}
END_TEST

START_TEST(the_debug_hash_the_version_and_the_tail_stay)
{
    const char *const rest = "Header: { Hash: debug, Version: { Major: 2, Minor: 3 } }\nTail: abcd";
    assert_same_bytes(
        edited(build(format("%s\nParts: [ { Name: PRIV } ]", rest)), DXCY_STRIP_PRIVATE).bytes,
        build(format("%s\nParts: []", rest)));
}
END_TEST

static const char *const hashes[] = { "retail", "debug", "zero", "bypass", "preview" };

START_TEST(an_edit_keeps_the_state_of_the_hash)
{
    const char *const header = format("Hash: %s", hashes[_i]);
    const struct span plain = container_with(header, "AAAA");
    const unsigned flags = DXCY_STRIP_PRIVATE | DXCY_STRICT;
    assert_same_bytes(edited(container_with(header, "AAAA PRIV"), flags).bytes, plain);
    assert_same_bytes(edited(plain, flags).bytes, plain);
    assert_same_bytes(edited(plain, 0).bytes, container_with(_i == 1 ? header : "", "AAAA"));
}
END_TEST

START_TEST(a_damaged_container_is_not_edited)
{
    const struct span damaged = with_word(container_with("", "AAAA"), 44, 1);
    const struct outcome done = edited(damaged, DXCY_STRIP_DEBUG);
    ck_assert_int_eq(done.status, DXCY_BAD_INPUT);
    assert_has(done.messages, "error: the container's hash does not match its bytes");
}
END_TEST

START_TEST(an_invalid_shader_is_not_signed)
{
    const struct span shader = read_file("tests/bin/edits/binding-old.dxbc");
    const struct span stale = part_of(read_file("tests/bin/edits/binding-new.dxbc"), "PSV0");
    add("PSV0", stale);
    const struct span broken = edited(shader, 0).bytes;
    dxcy_clear_parts(test_context());
    const struct outcome refused = edited(with_word(broken, 4, 0), 0);
    ck_assert_int_eq(refused.status, DXCY_BAD_INPUT);
    assert_has(refused.messages, "DXCY_NO_VALIDATE");
    assert_same_bytes(edited(with_word(broken, 4, 0), DXCY_NO_VALIDATE).bytes, broken);
    assert_same_bytes(edited(broken, 0).bytes, broken);
}
END_TEST

START_TEST(new_code_is_validated_and_gets_its_digest)
{
    const struct span old = read_file("tests/bin/edits/binding-old.dxbc");
    const struct span new = read_file("tests/bin/edits/binding-new.dxbc");
    add("DXIL", part_of(new, "DXIL"));
    ck_assert_int_eq(edited(old, 0).status, DXCY_BAD_INPUT);
    add("PSV0", part_of(new, "PSV0"));
    assert_same_bytes(part_of(edited(old, DXCY_STRIP_REFLECTION).bytes, "HASH"),
                      part_of(new, "HASH"));

    /* The old digest was that of an ILDB part, which says nothing of the new code. */
    assert_same_bytes(
        part_of(edited(read_file(BIN "pixel-debug.dxbc"), DXCY_NO_VALIDATE).bytes, "HASH"),
        part_of(new, "HASH"));
    add("HASH", part_of(old, "HASH"));
    assert_same_bytes(part_of(edited(new, DXCY_NO_VALIDATE).bytes, "HASH"), part_of(old, "HASH"));
}
END_TEST

START_TEST(a_new_part_goes_before_one_of_any_size)
{
    add("BBBB", span_of("four"));
    ck_assert_str_eq(part_names(edited(container_with("", "AAAA PRIV"), DXCY_STRICT).bytes),
                     "AAAA BBBB PRIV");
    add("PRIV", span_of("odd"));
    const struct span odd = build("Parts: [ { Name: AAAA, Data: '01' } ]");
    ck_assert_str_eq(part_names(edited(odd, DXCY_STRICT).bytes), "BBBB AAAA PRIV");
}
END_TEST

START_TEST(gaps_are_closed_but_no_parts_bytes_are_guessed)
{
    const struct outcome closed =
        edited(container_with("PartOffsets: [ 48, 64 ]", "AAAA PRIV"), DXCY_STRIP_PRIVATE);
    assert_has(closed.messages, "belong to no part; the result is laid out afresh");
    assert_same_bytes(closed.bytes, container_with("", "AAAA"));

    const struct span whole = container_with("", "AAAA PRIV");
    ck_assert_int_eq(edited(with_word(whole, 44, 8), DXCY_STRIP_PRIVATE).status, DXCY_BAD_INPUT);
    assert_has(edited(span_slice(whole, 0, whole.size - 1), 0).messages, "error: part 1 (PRIV)");
    /* Signing would change the size of a part that starts at offset 0. */
    assert_has(edited(with_word(whole, 32, 0), 0).messages, "error: part 0 is said to be at");
    assert_has(edited(span_of("DXBC"), 0).messages, "header takes 32 bytes");
    assert_has(edited(span_of("Parts: []"), DXCY_SALVAGE).messages, "which yaml2dxc builds");
}
END_TEST

static void save_files(void)
{
    save("plain", read_file(BIN "pixel-ps_6_0.dxbc"));
    save("private", read_file(BIN "pixel-private.dxbc"));
    save("data", part_of(read_file(BIN "pixel-private.dxbc"), "PRIV"));
    save("cut", span_slice(read_file(BIN "pixel-private.dxbc"), 0, 500));
    save("unsigned", with_word(read_file(BIN "pixel-ps_6_0.dxbc"), 4, 0));
    run("h() { for name in a b; do dxc2yaml $1 | yaml2dxc --c-array $name; done; }; "
        "h private >two.h; h plain >stripped.h");
    save("header.h", read_file("tests/wrapped/dxc-header.inc"));
}

static const char *const successes[] = {
    "dxcedit --strip private <private | cmp - plain",
    "dxcedit --add PRIV=data --remove PRIV --strip 'debug, private' private | cmp - private",
    "dxcedit --add PRIV=- plain -o plain <data && cmp plain private",
    "cp plain a; cp plain b; dxcedit -i --add=PRIV=data a b && cmp a private && cmp b private",
    "ln -s private link; dxcedit --remove PRIV -i link && test -L link && cmp private plain",
    "ln plain same; dxcedit -i plain && test plain -ef same",
    "dxcedit --docnum 1 header.h -o out && dxc2yaml header.h | yaml2dxc | cmp - out",
    "cat data plain | dxcedit --scan | cmp - plain",
    /* Wrappers. */
    "dxcedit header.h -o out.cso && dxc2yaml header.h | yaml2dxc | cmp - out.cso",
    "dxcedit --docnum 1 header.h -o out.h && dxc2yaml header.h | yaml2dxc | cmp - out.h",
    "dxcedit --strip private two.h -o out.h && cmp out.h stripped.h",
    "dxcedit --strip private two.h -o two.h && cmp two.h stripped.h",
    "mkdir d; mv two.h d; dxcedit --strip private -i d && cmp d/two.h stripped.h",
    "mkdir -p d/e; mv private d/e; dxcedit --strip private -i d && cmp d/e/private plain",
    "dxcedit --strip private --at b -i two.h && dxcedit --at a two.h | cmp - private",
    "dxcedit --strip private --at b -i two.h && dxcedit --at 2 two.h | cmp - plain",
    "cat data unsigned data >pack; dxcedit --scan -i pack && cat data plain data | cmp - pack",
};

START_TEST(the_program_edits)
{
    save_files();
    const struct outcome done = run("%s", successes[_i]);
    ck_assert_str_eq(done.messages, "");
    ck_assert_int_eq(done.status, 0);
}
END_TEST

START_TEST(a_file_that_fails_stays_and_the_others_go_on)
{
    save_files();
    const struct outcome done =
        run("mkfifo pipe; dxcedit -i --strip private cut absent pipe data private");
    ck_assert_int_eq(done.status, 1);
    assert_has(done.messages, "cut: error: ");
    assert_has(done.messages, "absent: error: cannot open");
    assert_has(done.messages, "pipe: error: only a regular file");
    assert_has(done.messages, "data: error: ");
    ck_assert_str_eq(run("cmp private plain; wc -c <cut | tr -d ' '; cmp header.h "
                         "\"$TOP/tests/wrapped/dxc-header.inc\"; ls -A | grep dxcyaml")
                         .text,
                     "500\n");
}
END_TEST

static const struct {
    const char *command;
    int status;
    const char *message;
} refusals[] = {
    { "dxcedit plain private", 2, "2 files cannot share one output; -i edits each" },
    { "dxcedit -i private -o out", 2, "-i and -o cannot be used together" },
    { "dxcedit -i <private", 2, "-i needs the names of files" },
    { "dxcedit --strip private,debgu -i private", 2,
      "debug, reflection, private or rootsig, not 'debgu'" },
    { "dxcedit --add PRIV -i private", 2, "--add needs NAME=FILE, not 'PRIV'" },
    { "dxcedit --add PRIVATE=data -i private", 2, "a name is exactly 4 bytes" },
    { "dxcedit --add PRIV=private plain -o private", 2, "would be lost" },
    { "cat data private >two; dxcedit --scan --strip private -i two", 1, "size" },
    { "dxcedit plain -o header.h", 2, "would be lost" },
    { "dxcedit two.h -o out.cso", 1, "the file holds 2 containers" },
    { "dxcedit --strip private --add AAAA=absent -i private", 1, "absent: error: cannot open" },
    { "dxcedit --strip private --remove NONE --strict -i private", 1, "no part NONE" },
    { "(ulimit -f 1; dxcedit --strip private -i private)", 1, "private: error: cannot write" },
};

START_TEST(the_program_refuses_and_changes_nothing)
{
    save_files();
    const struct outcome done = run("%s", refusals[_i].command);
    assert_has(done.messages, refusals[_i].message);
    ck_assert_int_eq(done.status, refusals[_i].status);
    assert_same_bytes(run("cat private; ls -A | grep dxcyaml").bytes,
                      read_file(BIN "pixel-private.dxbc"));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, an_edit_gives_what_the_compiler_would);
    tcase_add_test(tests, no_edit_only_signs);
    tcase_add_loop_test(tests, each_kind_is_stripped, 0, COUNT_OF(strips));
    tcase_add_test(tests, parts_are_replaced_in_place_or_added_at_the_end);
    tcase_add_test(tests, an_unreadable_part_is_not_added_in_silence);
    tcase_add_test(tests, the_debug_hash_the_version_and_the_tail_stay);
    tcase_add_loop_test(tests, an_edit_keeps_the_state_of_the_hash, 0, COUNT_OF(hashes));
    tcase_add_test(tests, a_damaged_container_is_not_edited);
    tcase_add_test(tests, an_invalid_shader_is_not_signed);
    tcase_add_test(tests, new_code_is_validated_and_gets_its_digest);
    tcase_add_test(tests, a_new_part_goes_before_one_of_any_size);
    tcase_add_test(tests, gaps_are_closed_but_no_parts_bytes_are_guessed);
    tcase_add_loop_test(tests, the_program_edits, 0, COUNT_OF(successes));
    tcase_add_test(tests, a_file_that_fails_stays_and_the_others_go_on);
    tcase_add_loop_test(tests, the_program_refuses_and_changes_nothing, 0, COUNT_OF(refusals));
}
