/* What reading and writing YAML may take of the stack and of memory. No test uses a timer. */
#include "support/support.h"

#include "base/limits.h"
#include "schema/mapper.h"
#include "tree/read.h"

static const char *in_containers(size_t depth, const char *inside)
{
    return format("%s%s%s", repeated("{Parts: [{Name: LIBF, Container: ", depth), inside,
                  repeated("}]}", depth));
}

static const char *nested_types(size_t depth)
{
    return format("{Parts: [{Name: RDEF, Reflection: {Profile: ps_5_0, Buffers: [{Name: B, "
                  "Variables: [{Name: v, Offset: 0, Size: 4, Type: %sfloat%s}]}]}}]}",
                  repeated("{Name: S, Members: [{Name: m, Offset: 0, Type: ", depth),
                  repeated("}]}", depth));
}

static struct outcome build_on_a_small_stack(const char *yaml)
{
    /* With sanitizers or without optimisation, stack frames are several times as large. */
#if defined(DXCY_ARENA_SEPARATE) || !defined(__OPTIMIZE__)
    const int kibibytes = 2048;
#else
    const int kibibytes = 128;
#endif
    save("in.yaml", span_of(yaml));
    return run("ulimit -s %d && yaml2dxc in.yaml -o out && dxc2yaml out | yaml2dxc | cmp - out",
               kibibytes);
}

START_TEST(the_deepest_documents_fit_a_small_stack)
{
    const char *const merges =
        format("%s{Parts: []}%s", repeated("{<<: ", 254), repeated("}", 254));
    ck_assert_int_eq(build_on_a_small_stack(merges).status, 0);
    ck_assert_int_eq(build_on_a_small_stack(nested_types(82)).status, 0);
    ck_assert_int_eq(build_on_a_small_stack(in_containers(8, nested_types(46))).status, 0);
    assert_has(build_on_a_small_stack(in_containers(84, "{Parts: []}")).messages, "the limit of 8");
}
END_TEST

struct box {
    struct box *inner;
};

static const struct record box_record;
static const struct field box_fields[] = { { "In", AS_POINTER(struct box, inner, box_record) } };
static const struct record box_record = { "a box", RECORD_OF(struct box, box_fields),
                                          .most_nested = 2 };

static struct diagnostics read_boxes(const char *yaml)
{
    struct diagnostics found = { .arena = test_arena() };
    struct document document;
    ck_assert(yaml_read(&found, &(struct source){ span_of(yaml) }, 1, &document));
    struct mapper mapper = { .arena = test_arena(), .diagnostics = &found };
    record_read(&mapper, &box_record, document.root, &(struct box){ NULL });
    return found;
}

START_TEST(a_record_can_limit_its_own_nesting)
{
    ck_assert_uint_eq(read_boxes("In: { In: {} }").errors, 0);
    assert_has(read_boxes("In: { In: { In: {} } }").list.items[0].message,
               "a box is nested in others deeper than the limit of 2");
}
END_TEST

struct watch {
    struct span input;
    size_t passed;
};

/* Counts only short stretches: one report at the end of a long block would not lower the peak. */
static void count_passed(void *user, const void *data, size_t size)
{
    struct watch *const watch = user;
    if (size < 2 * MIB && (uintptr_t)data - (uintptr_t)watch->input.data < watch->input.size)
        watch->passed += size;
}

START_TEST(large_inputs_are_reported_as_passed)
{
    const struct span container = container_of("TEST", span_of(repeated("abcd", MIB)));
    struct watch watch = { container };
    dxcy_on_bytes_passed(test_context(), count_passed, &watch);
    const char *const yaml = dump(container);
    ck_assert_uint_ge(watch.passed, 3 * MIB);

    watch = (struct watch){ span_of(yaml) };
    assert_same_bytes(build(yaml), container);
    ck_assert_uint_ge(watch.passed, watch.input.size - 2 * MIB);
}
END_TEST

START_TEST(many_short_blocks_are_reported_as_passed)
{
    const char *const line =
        "    00000000 11111111 22222222 33333333 44444444 55555555 66666666 77777777\n";
    const char *const part = format("- Name: TEST\n  Data: |\n%s", repeated(line, 100));
    const char *const yaml = format("Parts:\n%s", repeated(part, 600));
    struct watch watch = { span_of(yaml) };
    dxcy_on_bytes_passed(test_context(), count_passed, &watch);
    ck_assert_uint_eq(build(yaml).size, 32 + 600 * (4 + 8 + 3200));
    ck_assert_uint_ge(watch.passed, watch.input.size - MIB);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_deepest_documents_fit_a_small_stack);
    tcase_add_test(tests, a_record_can_limit_its_own_nesting);
    tcase_add_test(tests, large_inputs_are_reported_as_passed);
    tcase_add_test(tests, many_short_blocks_are_reported_as_passed);
}
