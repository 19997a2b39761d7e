/*
 * Fails each allocation of each public call in turn. The linker's --wrap sends the allocators here:
 * ours, which serve zlib too, and libyaml's where the system has it as an archive.
 */
#include "support/support.h"

void *real_malloc(size_t size) __asm__("__real_malloc");
void *real_realloc(void *memory, size_t size) __asm__("__real_realloc");
void real_free(void *memory) __asm__("__real_free");
char *real_strdup(const char *text) __asm__("__real_strdup");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");

void *watched_malloc(size_t size) __asm__("__wrap_malloc");
void *watched_realloc(void *memory, size_t size) __asm__("__wrap_realloc");
void watched_free(void *memory) __asm__("__wrap_free");
char *watched_strdup(const char *text) __asm__("__wrap_strdup");
void *watched_calloc(size_t count, size_t size) __asm__("__wrap_calloc");

enum {
#ifdef DXCY_ARENA_SEPARATE
    /* Each object is an allocation then, and the time grows with the square of their number. */
    TRIES_EVERY_ONE = false,
#else
    TRIES_EVERY_ONE = true,
#endif
    SAMPLE_SIZE = 100,
};

static struct heap {
    /* The requests numbered from `first_refused` to `last_refused` fail. They count from 1. */
    size_t first_refused;
    size_t last_refused;
    size_t requests;
    long live;
} heap;

static bool is_refused(void)
{
    heap.requests++;
    return heap.first_refused <= heap.requests && heap.requests <= heap.last_refused;
}

static void *counted(void *memory)
{
    heap.live += memory != NULL;
    return memory;
}

void *watched_malloc(size_t size)
{
    return is_refused() ? NULL : counted(real_malloc(size));
}

void *watched_calloc(size_t count, size_t size)
{
    return is_refused() ? NULL : counted(real_calloc(count, size));
}

char *watched_strdup(const char *text)
{
    return is_refused() ? NULL : counted(real_strdup(text));
}

void *watched_realloc(void *memory, size_t size)
{
    if (!memory)
        return watched_malloc(size);
    return is_refused() ? NULL : real_realloc(memory, size);
}

void watched_free(void *memory)
{
    heap.live -= memory != NULL;
    real_free(memory);
}

/* Some public calls, the last of which gives the status. */
struct job {
    dxcy_status (*call)(dxcy_context *context, const struct job *job);
    struct span input;
    struct span other;
    unsigned flags;
    dxcy_form to;
};

/* How a job ended, noted with no allocation, so that the counts are the library's alone. */
struct ending {
    dxcy_status status;
    bool has_result;
    size_t requests;
    long leaked;
};

static struct ending run_refusing(const struct job *job, size_t first, size_t last)
{
    heap = (struct heap){ .first_refused = first, .last_refused = last };
    struct ending ending = { .status = DXCY_NO_MEMORY };
    dxcy_context *const context = dxcy_new();
    if (context) {
        ending.status = job->call(context, job);
        ending.has_result = dxcy_result(context, NULL) != NULL;
        dxcy_free(context);
    }
    ending.requests = heap.requests;
    ending.leaked = heap.live;
    heap = (struct heap){ 0 };
    return ending;
}

static void assert_fails_cleanly(const struct job *job, size_t first, size_t last)
{
    const struct ending ending = run_refusing(job, first, last);
    ck_assert_msg(ending.status == DXCY_NO_MEMORY && !ending.has_result && !ending.leaked,
                  "without allocations %zu to %zu: status %d, %s result, %ld blocks leaked", first,
                  last, ending.status, ending.has_result ? "a" : "no", ending.leaked);
}

static void refuse_each_allocation(struct job job, dxcy_status with_enough_memory)
{
    const struct ending whole = run_refusing(&job, 0, 0);
    ck_assert_int_eq(whole.status, with_enough_memory);
    ck_assert_int_eq(whole.leaked, 0);
    ck_assert_uint_gt(whole.requests, 1);
    const size_t stride = whole.requests / SAMPLE_SIZE + 1;
    /* One failure must not be passed over. */
    for (size_t n = 1; n <= whole.requests; n += TRIES_EVERY_ONE ? 1 : stride)
        assert_fails_cleanly(&job, n, n);
    /* Lasting failure must not stop the report. */
    for (size_t n = 1; n <= whole.requests; n += stride)
        assert_fails_cleanly(&job, n, SIZE_MAX);
}

static dxcy_status call_dump(dxcy_context *context, const struct job *job)
{
    return dxcy_dump(context, "in", job->input.data, job->input.size, job->flags);
}

static dxcy_status call_build(dxcy_context *context, const struct job *job)
{
    return dxcy_build(context, "in", job->input.data, job->input.size, job->flags);
}

static dxcy_status call_extract(dxcy_context *context, const struct job *job)
{
    const dxcy_status status = dxcy_select_part(context, "DXIL");
    return status ? status
                  : dxcy_extract(context, "in", job->input.data, job->input.size, job->flags);
}

static dxcy_status call_diff(dxcy_context *context, const struct job *job)
{
    return dxcy_diff(context, "old", job->input.data, job->input.size, "new", job->other.data,
                     job->other.size, job->flags);
}

static dxcy_status call_lint(dxcy_context *context, const struct job *job)
{
    const dxcy_status status = dxcy_set_root_signature(context, job->other.data ? "other" : NULL,
                                                       job->other.data, job->other.size);
    return status ? status : dxcy_lint(context, "in", job->input.data, job->input.size, job->flags);
}

static dxcy_status call_convert(dxcy_context *context, const struct job *job)
{
    const dxcy_status status = dxcy_set_shader(context, job->other.data ? "other" : NULL,
                                               job->other.data, job->other.size);
    return status ? status
                  : dxcy_convert(context, "in", job->input.data, job->input.size, DXCY_FORM_ANY,
                                 job->to, job->flags);
}

static dxcy_status call_listing(dxcy_context *context, const struct job *job)
{
    return dxcy_listing(context, "in", job->input.data, job->input.size, job->flags);
}

static dxcy_status call_reflect(dxcy_context *context, const struct job *job)
{
    return dxcy_reflect(context, "in", job->input.data, job->input.size, job->flags);
}

static dxcy_status call_edit(dxcy_context *context, const struct job *job)
{
    dxcy_status status = dxcy_remove_part(context, "HASH");
    status = status ? status : dxcy_add_part(context, "PRIV", "data", 4);
    return status ? status : dxcy_edit(context, "in", job->input.data, job->input.size, job->flags);
}

static dxcy_status call_rebind(dxcy_context *context, const struct job *job)
{
    const dxcy_status status = dxcy_rebind(context, (const char *)job->other.data);
    return status ? status : dxcy_edit(context, "in", job->input.data, job->input.size, job->flags);
}

static dxcy_status call_build_into(dxcy_context *context, const struct job *job)
{
    dxcy_status status = dxcy_set_wrapper(context, "other", job->other.data, job->other.size);
    status = status ? status : dxcy_choose_container(context, "b");
    return status ? status : call_build(context, job);
}

static dxcy_status call_textconv(dxcy_context *context, const struct job *job)
{
    return dxcy_textconv(context, "in", job->input.data, job->input.size, job->flags);
}

static dxcy_status call_find_extras(dxcy_context *context, const struct job *job)
{
    return dxcy_find_extras(context, job->input.data, job->input.size);
}

/* With a form to convert to, it generates a root signature. */
static dxcy_status call_pipeline(dxcy_context *context, const struct job *job)
{
    dxcy_status status = dxcy_add_stage(context, "first", job->input.data, job->input.size);
    status = status ? status : dxcy_add_stage(context, "second", job->other.data, job->other.size);
    status = status ? status : dxcy_allow_rule(context, "absent-root-signature");
    if (status)
        return status;
    return job->to ? dxcy_generate_signature(context, job->to, job->flags)
                   : dxcy_lint_pipeline(context, job->flags);
}

static dxcy_status call_lists(dxcy_context *context, const struct job *job)
{
    const struct span input = job->input;
    dxcy_content content = DXCY_CONTENT_BINARY;
    dxcy_status status = dxcy_identify(context, input.data, input.size, 0, &content);
    status = status ? status : dxcy_list_parts(context, "in", input.data, input.size, 0);
    status = status ? status : dxcy_list_containers(context, "in", input.data, input.size, 0);
    return status ? status : dxcy_list_sources(context, "in", input.data, input.size, 0);
}

static dxcy_status call_report(dxcy_context *context, const struct job *job)
{
    dxcy_report *const report = dxcy_report_new();
    dxcy_status status = DXCY_NO_MEMORY;
    if (report)
        status = dxcy_report_add(context, report, "path", "old", job->input.data, job->input.size,
                                 "new", job->other.data, job->other.size, job->flags);
    if (status == DXCY_FOUND)
        status = dxcy_report_finish(context, report, 0, job->flags);
    dxcy_report_free(report);
    return status;
}

static dxcy_read_result read_include(void *user, const char *path, const void **data, size_t *size)
{
    (void)user;
    *data = "#pragma once\n#define RS \"CBV(b0)\"";
    *size = strlen(*data);
    return strcmp(path, "sdk/a.h") == 0 ? DXCY_READ_OK : DXCY_READ_ABSENT;
}

static dxcy_status call_convert_with_includes(dxcy_context *context, const struct job *job)
{
    dxcy_status status = dxcy_set_include_reader(context, read_include, NULL);
    status = status ? status : dxcy_add_include_folder(context, "sdk");
    status = status ? status : dxcy_undefine_macro(context, "CONSOLE");
    return status ? status : call_convert(context, job);
}

static dxcy_status call_schema(dxcy_context *context, const struct job *job)
{
    (void)job;
    return dxcy_schema(context);
}

static dxcy_status call_setters(dxcy_context *context, const struct job *job)
{
    (void)job;
    dxcy_status status = dxcy_ignore_part(context, "STAT");
    status = status ? status : dxcy_define_macro(context, "NAME", "value");
    status = status ? status : dxcy_name_option(context, "DXCY_SALVAGE", "--salvage");
    status = status ? status : dxcy_set_document(context, 2);
    status = status ? status : dxcy_set_max_size(context, 1000);
    status = status ? status : dxcy_set_c_array(context, "shader");
    status = status ? status : dxcy_set_signature_version(context, 2);
    status = status ? status : dxcy_set_signature_macro(context, "RS");
    return status ? status : dxcy_set_signature_function(context, "main");
}

static struct span shader(const char *name)
{
    return read_file(format("tests/bin/dxc/%s.dxbc", name));
}

/* Between them, these have every part that DXC writes. The last has compressed sources. */
static const char *const shaders[] = { "pixel-ps_6_0", "raytracing-lib_6_3", "pixel-slim-pdb" };

START_TEST(dumping)
{
    refuse_each_allocation((struct job){ call_dump, shader(shaders[_i]) }, DXCY_OK);
}
END_TEST

START_TEST(building_a_dump)
{
    refuse_each_allocation((struct job){ call_build, span_of(dump(shader(shaders[_i]))) }, DXCY_OK);
}
END_TEST

START_TEST(compressing_an_edited_source)
{
    const char *const edited = replaced(dump(shader("pixel-slim-pdb")), "discard;", "return 0;");
    refuse_each_allocation((struct job){ call_build, span_of(edited) }, DXCY_OK);
}
END_TEST

START_TEST(dumping_in_other_ways)
{
    const struct span signature = read_file("tests/bin/minimal.dxbc");
    const struct span cut = span_slice(signature, 0, 100);
    refuse_each_allocation((struct job){ call_dump, signature, .flags = DXCY_LLVM }, DXCY_OK);
    refuse_each_allocation((struct job){ call_dump, signature, .flags = DXCY_JSON | DXCY_VERIFY },
                           DXCY_OK);
    refuse_each_allocation((struct job){ call_dump, cut, .flags = DXCY_SALVAGE }, DXCY_OK);
    refuse_each_allocation((struct job){ call_dump, cut }, DXCY_BAD_INPUT);
    refuse_each_allocation((struct job){ call_extract, shader(shaders[0]), .flags = DXCY_BITCODE },
                           DXCY_OK);
}
END_TEST

START_TEST(building_by_hand)
{
    const struct span macros = span_of("Parts: [ { Name: '[[NAME=PRIV]]', Data: '00' } ]\n---\n");
    const struct span hlsl = span_of("Parts: [ { Name: RTS0, RootSignature: { HLSL: CBV(b0) } } ]");
    refuse_each_allocation((struct job){ call_build, read_file("tests/yaml/anchors.yaml") },
                           DXCY_OK);
    refuse_each_allocation((struct job){ call_build, macros }, DXCY_OK);
    refuse_each_allocation((struct job){ call_build, hlsl }, DXCY_OK);
    for (const char *const *file = files_matching("tests/yaml/mistakes/*.yaml"); *file; file++)
        refuse_each_allocation((struct job){ call_build, read_file(*file) }, DXCY_BAD_INPUT);
}
END_TEST

START_TEST(comparing)
{
    const struct job job = { call_diff, read_file("tests/bin/minimal.dxbc"),
                             read_file("tests/yaml/anchors.yaml"), _i ? DXCY_JSON : 0 };
    refuse_each_allocation(job, DXCY_FOUND);
}
END_TEST

START_TEST(linting)
{
    refuse_each_allocation((struct job){ call_lint, shader(shaders[0]), span_of("CBV(b9)") },
                           DXCY_FOUND);
    refuse_each_allocation(
        (struct job){ call_lint, read_file("tests/yaml/minimal.yaml"), .flags = DXCY_JSON },
        DXCY_OK);
}
END_TEST

START_TEST(converting)
{
    static const char *const sources[] = {
        "DescriptorTable(SRV(t0, numDescriptors = 4)), StaticSampler(s0)",
        "!dx.rootsignatures = !{!0}\n!0 = !{ptr @main, !1, i32 2}\n!1 = !{!2}\n"
        "!2 = !{!\"RootFlags\", i32 1}\n",
    };
    const struct span source = span_of(sources[_i]);
    for (int to = DXCY_FORM_YAML; to <= DXCY_FORM_METADATA; to++)
        refuse_each_allocation((struct job){ call_convert, source, .to = (dxcy_form)to }, DXCY_OK);
    const struct span target = read_file("tests/bin/minimal.dxbc");
    refuse_each_allocation((struct job){ call_convert, source, target, .to = DXCY_FORM_CONTAINER },
                           DXCY_OK);
}
END_TEST

static struct span assembled(const char *lines)
{
    return build(format(
        "Parts: [ { Name: SHEX, Code: { Assembly: \"ps_5_0\\ndcl_output o0.xyzw\\n%s\\nret\" } } ]",
        lines));
}

/* A shader of DXC's or of fxc's. */
static struct span code_sample(int index)
{
    return index ? shader("vertex-stripped") : assembled("mov o0.x, l(1.0)");
}

static struct span changed_code_sample(int index)
{
    const char *const text = try_dump(code_sample(index), DXCY_DISASSEMBLE).text;
    return build(index ? replaced(text, "= fadd", "= fsub") : replaced(text, "o0.x,", "o0.y,"));
}

START_TEST(working_with_code)
{
    const struct span sample = code_sample(_i);
    const struct span text = try_dump(sample, DXCY_DISASSEMBLE).bytes;
    refuse_each_allocation((struct job){ call_dump, sample, .flags = DXCY_DISASSEMBLE }, DXCY_OK);
    refuse_each_allocation((struct job){ call_build, text }, DXCY_OK);
    refuse_each_allocation((struct job){ call_listing, sample }, DXCY_OK);
    refuse_each_allocation((struct job){ call_reflect, sample }, DXCY_OK);
}
END_TEST

START_TEST(reviewing_code)
{
    const struct span old = code_sample(_i);
    const struct span new = changed_code_sample(_i);
    refuse_each_allocation((struct job){ call_diff, old, new }, DXCY_FOUND);
    refuse_each_allocation((struct job){ call_report, old, new, _i ? DXCY_STAT : DXCY_JSON },
                           DXCY_FOUND);
}
END_TEST

START_TEST(building_from_a_listing)
{
    refuse_each_allocation(
        (struct job){ call_build, read_file("tests/ir/debug-info.ll"), .flags = DXCY_IR }, DXCY_OK);
    refuse_each_allocation(
        (struct job){ call_build, span_of("define void @f() { ret i32 }"), .flags = DXCY_IR },
        DXCY_BAD_INPUT);
}
END_TEST

START_TEST(opening_and_editing_files)
{
    const char *const small = "Parts: [ { Name: PRIV, Data: '00000000' } ]";
    const char *const bytes = text_of(run("echo \"%s\" | yaml2dxc --c-array a", small).bytes);
    const struct span header = span_of(format("%s%s", bytes, replaced(bytes, " a[", " b[")));
    refuse_each_allocation((struct job){ call_dump, header, .flags = DXCY_VERIFY }, DXCY_OK);
    refuse_each_allocation((struct job){ call_lists, shader("pixel-slim-pdb") }, DXCY_OK);
    refuse_each_allocation(
        (struct job){ call_edit, shader(shaders[0]), .flags = DXCY_STRIP_REFLECTION }, DXCY_OK);
    refuse_each_allocation((struct job){ call_convert_with_includes,
                                         span_of("#include <a.h>\n[RootSignature(RS)]"),
                                         .to = DXCY_FORM_HLSL },
                           DXCY_OK);
}
END_TEST

START_TEST(refusing_an_invalid_edit)
{
    const char *const text = try_dump(code_sample(_i), DXCY_DISASSEMBLE).text;
    const char *const broken =
        _i ? replaced(text, "float %11, %6", "float %11, %19")
           : format("Validate: true\n%s", strstr(replaced(text, "ret\n", "endif\n"), "Parts:"));
    refuse_each_allocation((struct job){ call_build, span_of(broken) }, DXCY_BAD_INPUT);
    const struct span forced = try_build(broken, DXCY_NO_VALIDATE).bytes;
    refuse_each_allocation((struct job){ call_lint, forced }, DXCY_FOUND);
}
END_TEST

START_TEST(building_a_library)
{
    const struct span library = shader("raytracing-lib_6_3");
    const dxcy_status status = dxcy_listing(test_context(), "in", library.data, library.size, 0);
    const struct span listing = outcome_of(test_context(), status).bytes;
    refuse_each_allocation((struct job){ call_build, listing, .flags = DXCY_IR }, DXCY_OK);
}
END_TEST

START_TEST(rebinding_and_stripping)
{
    const struct span code = assembled("dcl_resource_texture2d (float,float,float,float) t2\\n"
                                       "ld o0.xyzw, l(0, 0, 0, 0), t2.xyzw");
    refuse_each_allocation((struct job){ call_rebind, code, span_of("t2=t7"), DXCY_NO_VALIDATE },
                           DXCY_OK);
    refuse_each_allocation((struct job){ call_rebind, shader("vertex-vs_6_0"), span_of("t2=t7") },
                           DXCY_OK);
    refuse_each_allocation(
        (struct job){ call_edit, shader("pixel-debug"), .flags = DXCY_STRIP_DEBUG }, DXCY_OK);
}
END_TEST

START_TEST(putting_a_container_back)
{
    const char *const small = "Parts: [ { Name: PRIV, Data: '00000000' } ]";
    const char *const array = run("echo \"%s\" | yaml2dxc --c-array a", small).text;
    const struct span header = span_of(format("%s%s", array, replaced(array, " a[", " b[")));
    const struct span larger = span_of(replaced(small, "00000000", "0102030405060708"));
    refuse_each_allocation((struct job){ call_build_into, larger, header }, DXCY_OK);
    refuse_each_allocation(
        (struct job){ call_edit, header, .flags = DXCY_KEEP_WRAPPER | DXCY_STRIP_PRIVATE },
        DXCY_OK);
    refuse_each_allocation((struct job){ call_find_extras, header }, DXCY_FOUND);
    refuse_each_allocation((struct job){ call_textconv, header }, DXCY_OK);
}
END_TEST

START_TEST(reviewing_for_a_pull_request)
{
    refuse_each_allocation(
        (struct job){ call_report, code_sample(0), code_sample(1), DXCY_MARKDOWN }, DXCY_FOUND);
}
END_TEST

START_TEST(checking_a_pipeline)
{
    struct job job = { call_pipeline, shader("vertex-stripped"), code_sample(0) };
    refuse_each_allocation(job, DXCY_FOUND);
    job.to = DXCY_FORM_HLSL;
    refuse_each_allocation(job, DXCY_OK);
}
END_TEST

START_TEST(writing_the_schema)
{
    refuse_each_allocation((struct job){ call_schema }, DXCY_OK);
}
END_TEST

START_TEST(changing_settings)
{
    refuse_each_allocation((struct job){ call_setters }, DXCY_OK);
}
END_TEST

START_TEST(a_context_works_again_after_a_failure)
{
    const struct job job = { call_build, read_file("tests/yaml/minimal.yaml") };
    dxcy_context *const context = test_context();
    dxcy_status status = DXCY_NO_MEMORY;
    for (size_t n = 1; status == DXCY_NO_MEMORY; n++) {
        heap = (struct heap){ .first_refused = n, .last_refused = n };
        status = job.call(context, &job);
    }
    heap = (struct heap){ 0 };
    assert_same_bytes(outcome_of(context, status).bytes, read_file("tests/bin/minimal.dxbc"));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, dumping, 0, COUNT_OF(shaders));
    tcase_add_loop_test(tests, building_a_dump, 0, COUNT_OF(shaders));
    tcase_add_test(tests, compressing_an_edited_source);
    tcase_add_test(tests, dumping_in_other_ways);
    tcase_add_test(tests, building_by_hand);
    tcase_add_loop_test(tests, comparing, 0, 2);
    tcase_add_test(tests, linting);
    tcase_add_loop_test(tests, converting, 0, 2);
    tcase_add_loop_test(tests, working_with_code, 0, 2);
    tcase_add_loop_test(tests, reviewing_code, 0, 2);
    tcase_add_test(tests, building_from_a_listing);
    tcase_add_test(tests, opening_and_editing_files);
    tcase_add_loop_test(tests, refusing_an_invalid_edit, 0, 2);
    tcase_add_test(tests, building_a_library);
    tcase_add_test(tests, rebinding_and_stripping);
    tcase_add_test(tests, putting_a_container_back);
    tcase_add_test(tests, reviewing_for_a_pull_request);
    tcase_add_test(tests, checking_a_pipeline);
    tcase_add_test(tests, writing_the_schema);
    tcase_add_test(tests, changing_settings);
    tcase_add_test(tests, a_context_works_again_after_a_failure);
}
