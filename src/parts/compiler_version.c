/* VERS: the build of the compiler that wrote a library or a PDB. */
#include "parts/part.h"

#include <inttypes.h>

struct compiler_version {
    uint16_t major;
    uint16_t minor;
    uint32_t flags;
    uint32_t commit_count;
    struct derived strings_size;
    struct span commit;
    struct span version;
};

static const struct names flag_names = NAMES({ "IsDebugBuild", 0x1 }, { "IsValidated", 0x2 });

static const struct field version_fields[] = {
    { "Major", AS_NUMBER(struct compiler_version, major), WIRE(0, 2), .default_value = 1 },
    { "Minor", AS_NUMBER(struct compiler_version, minor), WIRE(2, 2) },
    { "OtherFlags", AS_FLAGS(struct compiler_version, flags, flag_names), WIRE(4, 4) },
    { "CommitCount", AS_NUMBER(struct compiler_version, commit_count), WIRE(8, 4) },
    { "ContentSizeInBytes", AS_DERIVED(struct compiler_version, strings_size), WIRE(12, 4) },
    { "CommitSha", AS_STRING(struct compiler_version, commit) },
    { "CustomVersionString", AS_STRING(struct compiler_version, version) },
};

static const struct record version_record = { "a compiler version",
                                              RECORD_OF(struct compiler_version, version_fields) };

static void decode(struct part_context *context, struct cursor *data, void *body)
{
    (void)context;
    struct compiler_version *const compiler = body;
    record_decode(data, &version_record, 0, compiler);
    const struct span strings = cursor_bytes(data, compiler->strings_size.value, "the strings");
    if (strings.size > 0)
        compiler->commit = cursor_string(data, strings, 0, "the commit hash");
    const size_t next = compiler->commit.size + 1;
    if (strings.size > next)
        compiler->version = cursor_string(data, strings, next, "the version string");
}

/*
 * The least size of the two strings. Empty ones at the end may be left out: DXC 1.6 did that, and
 * DXC's validator accepts it.
 */
static size_t least_size(const struct compiler_version *compiler)
{
    if (compiler->version.size > 0)
        return compiler->commit.size + compiler->version.size + 2;
    return compiler->commit.size > 0 ? compiler->commit.size + 1 : 0;
}

static void encode(struct part_context *context, void *body, struct buffer *out)
{
    struct compiler_version *const compiler = body;
    struct derived *const stated = &compiler->strings_size;
    size_t size = compiler->commit.size + compiler->version.size + 2;
    derive(context->diagnostics, stated, size,
           stated->value >= least_size(compiler) ? KEEP_STATED : KEEP_LARGER);
    if (stated->state == DERIVED_STATED)
        size = stated->written;
    if (size > context->file->room) {
        report_error(context->diagnostics, context->place,
                     "the strings would take %zu bytes, but the container has room for %" PRIu64,
                     size, context->file->room);
        return;
    }
    record_encode(out, &version_record, 0, compiler);
    const size_t end = out->size + size;
    buffer_append(out, compiler->commit);
    if (compiler->version.size > 0) {
        buffer_byte(out, 0);
        buffer_append(out, compiler->version);
    }
    buffer_fill(out, 0, end - out->size);
}

const struct part_kind compiler_version_part = {
    BODY("CompilerVersion", struct compiler_version, version_record),
    .names = "VERS",
    .decode = decode,
    .encode = encode,
    .padded = true,
};
