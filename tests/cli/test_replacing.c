/* What becomes of a file that a program replaces or creates. */
#define _DEFAULT_SOURCE

#include "support/support.h"

#ifdef __linux__
#include <sys/xattr.h>
#include <unistd.h>

#define ACCESS_LIST "system.posix_acl_access"

/* Read and write for the owner and for the user 12345, as Linux stores that. */
static struct span access_list(void)
{
    return WORDS(2, 0x60001, UINT32_MAX, 0x60002, 12345, 0x4, UINT32_MAX, 0x60010, UINT32_MAX, 0x20,
                 UINT32_MAX);
}

/* Empty if the file has none. */
static struct span attribute(const char *path, const char *name)
{
    uint8_t *const value = NEW_ARRAY(test_arena(), uint8_t, 100);
    const ssize_t size = getxattr(path, name, value, 100);
    return (struct span){ value, size < 0 ? 0 : (size_t)size };
}

/* Where the file system has no such attributes, both sides of these comparisons are empty. */
START_TEST(the_access_list_and_other_attributes_stay)
{
    const char *const path = save("a.cso", build("Parts: [ { Name: PRIV } ]"));
    setxattr(path, ACCESS_LIST, access_list().data, access_list().size, 0);
    setxattr(path, "user.origin", "build 77", 8, 0);
    const struct span list = attribute(path, ACCESS_LIST);
    const struct span origin = attribute(path, "user.origin");
    ck_assert_int_eq(run("dxcedit --strip private -i a.cso").status, 0);
    assert_same_bytes(read_file(path), build("Parts: []"));
    assert_same_bytes(attribute(path, ACCESS_LIST), list);
    assert_same_bytes(attribute(path, "user.origin"), origin);
}
END_TEST

START_TEST(only_a_new_file_gets_its_folders_list)
{
    const char *const old = save("old", span_of("Parts: []"));
    const char *const folder = replaced(old, "/old", "");
    setxattr(folder, "system.posix_acl_default", access_list().data, access_list().size, 0);
    ck_assert_int_eq(run(": >plain; yaml2dxc old -o new && yaml2dxc old -o old").status, 0);
    assert_same_bytes(attribute(format("%s/new", folder), ACCESS_LIST),
                      attribute(format("%s/plain", folder), ACCESS_LIST));
    ck_assert_uint_eq(attribute(old, ACCESS_LIST).size, 0);
}
END_TEST

static const char *const paths[] = {
    "yaml2dxc a.yaml -o /proc/self/cwd/out",
    "yaml2dxc a.yaml -o /proc/self/root$PWD/out",
    "yaml2dxc a.yaml -o /dev/fd/3/out 3<.",
    "mv out 3; yaml2dxc a.yaml -o /proc/self/cwd/3 && mv 3 out",
    /* These do stand for open files, which are not replaced. */
    "ln out same; yaml2dxc a.yaml -o //dev/./fd/3 3>same",
    "ln out same; sh -c 'yaml2dxc a.yaml -o /proc/$$/fd/3; :' 3>same",
};

START_TEST(only_a_descriptors_own_name_is_special)
{
    save("a.yaml", span_of("Parts: []"));
    const char *const out = save("out", span_of("old contents"));
    ck_assert_str_eq(run("%s", paths[_i]).messages, "");
    assert_same_bytes(read_file(out), build("Parts: []"));
}
END_TEST
#endif

START_TEST(a_source_that_cannot_be_written_whole_leaves_no_file)
{
    save("a.cso", read_file("tests/bin/dxc/pixel-debug.dxbc"));
    const struct outcome cut = run("(ulimit -f 0; dxc2yaml --sources out a.cso) 2>&1 | cat");
    assert_has(cut.text, "cannot write");
    ck_assert_str_eq(run("find out -type f").text, "");
    ck_assert_int_eq(run("dxc2yaml --sources out a.cso").status, 0);
}
END_TEST

void add_tests(TCase *tests)
{
#ifdef __linux__
    tcase_add_test(tests, the_access_list_and_other_attributes_stay);
    tcase_add_test(tests, only_a_new_file_gets_its_folders_list);
    tcase_add_loop_test(tests, only_a_descriptors_own_name_is_special, 0, COUNT_OF(paths));
#endif
    tcase_add_test(tests, a_source_that_cannot_be_written_whole_leaves_no_file);
}
