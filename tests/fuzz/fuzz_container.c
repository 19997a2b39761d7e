/* Any bytes as a container: they survive the trip through text, and every other reader of them. */
#include "checks.h"

#include <stdlib.h>

enum {
    /* The hash's bytes steer nothing in a reader, so they choose what is done with an input. */
    FLAGS_AT = 4,
    JOB_AT = 5,
    FILE_SIZE_AT = 24,
    PART_COUNT_AT = 28,
    ONLY_PART_SIZE_AT = 40,
    ONLY_PART_DATA_AT = 44,
};

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);

/* A part that grows or shrinks reaches its decoder only if the sizes around it follow. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed)
{
    size = LLVMFuzzerMutate(data, size, most);
    if (seed % 8 != 0 && size >= ONLY_PART_DATA_AT && load_u32(data + PART_COUNT_AT) == 1) {
        store_le(data + FILE_SIZE_AT, 4, size);
        store_le(data + ONLY_PART_SIZE_AT, 4, size - ONLY_PART_DATA_AT);
    }
    return size;
}

static void view_as_llvm(dxcy_context *context, struct span input, unsigned flags)
{
    (void)flags;
    has_result(context, dxcy_dump(context, "in", input.data, input.size, DXCY_LLVM));
}

static void lint(dxcy_context *context, struct span input, unsigned flags)
{
    has_result(context, dxcy_lint(context, "in", input.data, input.size, flags));
}

static void lint_coverage(dxcy_context *context, struct span input, unsigned flags)
{
    /* Root constants make the lint search the code for what it reads. */
    static const char signature[] = "RootConstants(b0, num32BitConstants=2), SRV(t0), UAV(u0)";
    dxcy_set_root_signature(context, "rs", signature, sizeof signature - 1);
    lint(context, input, flags);
}

static void reflect(dxcy_context *context, struct span input, unsigned flags)
{
    has_result(context, dxcy_reflect(context, "in", input.data, input.size, flags));
}

static void list_code(dxcy_context *context, struct span input, unsigned flags)
{
    has_result(context, dxcy_listing(context, "in", input.data, input.size, flags));
}

static void disassemble(dxcy_context *context, struct span input, unsigned flags)
{
    (void)context;
    check_round_trip(input, flags | DXCY_DISASSEMBLE);
}

static void edit(dxcy_context *context, struct span input, unsigned flags)
{
    dxcy_add_part(context, "PRIV", "note", 4);
    has_result(context, dxcy_edit(context, "in", input.data, input.size,
                                  flags | DXCY_STRIP_DEBUG | DXCY_STRIP_REFLECTION));
}

static void rebind(dxcy_context *context, struct span input, unsigned flags)
{
    static const char *const moves[] = { "t0=t100", "u0=u9", "b0=b1", "b1=b0", "s0=s15" };
    for (size_t i = 0; i < COUNT_OF(moves); i++)
        dxcy_rebind(context, moves[i]);
    has_result(context,
               dxcy_edit(context, "in", input.data, input.size, flags | DXCY_REBIND_IF_BOUND));
}

static void diff(dxcy_context *context, struct span input, unsigned flags)
{
    if (!dxcy_is_container(input.data, input.size) || input.size <= PART_COUNT_AT)
        return;
    uint8_t *const other = memcpy(malloc(input.size), input.data, input.size);
    other[FLAGS_AT + load_u32(input.data + JOB_AT + 1) % (input.size - FLAGS_AT)] ^= 1;
    const dxcy_status status =
        dxcy_diff(context, "old", input.data, input.size, "new", other, input.size, flags);
    require(context, has_result(context, status) && status == DXCY_FOUND, "one bit is noticed");
    free(other);
}

static void extract(dxcy_context *context, struct span input, unsigned flags)
{
    has_result(context, dxcy_extract(context, "in", input.data, input.size, flags | DXCY_BITCODE));
}

static void convert(dxcy_context *context, struct span input, unsigned flags)
{
    const dxcy_form to = flags & DXCY_JSON ? DXCY_FORM_METADATA : DXCY_FORM_HLSL;
    has_result(context,
               dxcy_convert(context, "in", input.data, input.size, DXCY_FORM_CONTAINER, to, 0));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static void (*const jobs[])(dxcy_context *, struct span, unsigned) = {
        lint,    diff,      view_as_llvm, extract, convert, lint_coverage,
        reflect, list_code, disassemble,  edit,    rebind,
    };
    const struct span input = { data, size };
    const unsigned choice = size > JOB_AT ? data[FLAGS_AT] : DXCY_SALVAGE;
    const unsigned flags = choice & (DXCY_JSON | DXCY_LAYOUT | DXCY_SALVAGE);
    check_round_trip(input, flags);

    dxcy_context *const context = dxcy_new();
    jobs[size > JOB_AT ? data[JOB_AT] % COUNT_OF(jobs) : 0](context, input, flags);
    dxcy_free(context);
    return 0;
}
