/*
 * Linked into the tests with --wrap, this saves the inputs that they give the library, as seeds in
 * the folder $DXCY_SEEDS. So whatever has a test is also fuzzed.
 */
#include "base/md5.h"
#include "code/dxil/parse/parse.h"
#include "code/fxc/d3d9/model.h"
#include "code/fxc/sm4/assembly.h"
#include "rootsig/hlsl/hlsl.h"
#include "rootsig/metadata/metadata.h"

#include <dxcyaml.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    LARGEST_SEED = 16 * 1024,
    /* Property tests make thousands that are alike, which would use up a short run. */
    SEEDS_PER_TEST = 12,
};

#define WRAP(name)                                                                                 \
    __typeof__(name) real_##name __asm__("__real_" #name), record_##name __asm__("__wrap_" #name)

WRAP(dxcy_dump);
WRAP(dxcy_build);
WRAP(dxcy_lint);
WRAP(dxcy_set_wrapper);
WRAP(dxcy_list_containers);
WRAP(hlsl_read);
WRAP(metadata_read);
WRAP(dxil_parse);
WRAP(sm4_assemble);
WRAP(d3d9_assemble);

static void record(const char *fuzzer, const void *data, size_t size)
{
    /* Check runs each test in a process of its own. */
    static unsigned recorded;
    if (size == 0 || size > LARGEST_SEED || recorded++ >= SEEDS_PER_TEST)
        return;
    const struct digest digest = md5_of((struct span){ data, size });
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/%s/%016" PRIx64, getenv("DXCY_SEEDS"), fuzzer,
             load_le(digest.bytes, 8));
    FILE *const file = fopen(path, "wb");
    if (!file || fwrite(data, 1, size, file) != size || fclose(file) != 0) {
        perror(path);
        abort();
    }
}

dxcy_status record_dxcy_dump(dxcy_context *context, const char *name, const void *data, size_t size,
                             unsigned flags)
{
    record("container", data, size);
    return real_dxcy_dump(context, name, data, size, flags);
}

dxcy_status record_dxcy_build(dxcy_context *context, const char *name, const void *data,
                              size_t size, unsigned flags)
{
    record("yaml", data, size);
    return real_dxcy_build(context, name, data, size, flags);
}

dxcy_status record_dxcy_lint(dxcy_context *context, const char *name, const void *data, size_t size,
                             unsigned flags)
{
    record(dxcy_is_container(data, size) ? "container" : "yaml", data, size);
    return real_dxcy_lint(context, name, data, size, flags);
}

bool record_hlsl_read(struct diagnostics *diagnostics, struct located_text text,
                      const struct hlsl_options *options, struct root_signature *signature)
{
    record("hlsl", text.text.data, text.text.size);
    return real_hlsl_read(diagnostics, text, options, signature);
}

bool record_metadata_read(struct diagnostics *diagnostics, struct span text, struct span *function,
                          struct root_signature *signature)
{
    record("metadata", text.data, text.size);
    return real_metadata_read(diagnostics, text, function, signature);
}

struct dxil_module *record_dxil_parse(struct diagnostics *diagnostics, struct located_text text)
{
    record("ir", text.text.data, text.text.size);
    return real_dxil_parse(diagnostics, text);
}

struct assembled record_sm4_assemble(struct diagnostics *diagnostics, struct located_text text)
{
    record("sm4", text.text.data, text.text.size);
    return real_sm4_assemble(diagnostics, text);
}

struct assembled record_d3d9_assemble(struct diagnostics *diagnostics, struct located_text text)
{
    record("d3d9", text.text.data, text.text.size);
    return real_d3d9_assemble(diagnostics, text);
}

dxcy_status record_dxcy_set_wrapper(dxcy_context *context, const char *name, const void *data,
                                    size_t size)
{
    record("wrapper", data, size);
    return real_dxcy_set_wrapper(context, name, data, size);
}

dxcy_status record_dxcy_list_containers(dxcy_context *context, const char *name, const void *data,
                                        size_t size, unsigned flags)
{
    record("wrapper", data, size);
    return real_dxcy_list_containers(context, name, data, size, flags);
}
