/* Any bytes as the bitcode of a DXIL part: listed or refused with a reason, and never lost. */
#include "checks.h"

#include <stdlib.h>

enum {
    PART_AT = 36,
    PROGRAM_AT = PART_AT + 8,
    BITCODE_AT = PROGRAM_AT + 24,
};

/* An unsigned container with the bitcode as a compute shader's. The caller frees it. */
static uint8_t *container_with(struct span bitcode, size_t size)
{
    uint8_t *const container = calloc(size, 1);
    if (!container)
        abort();
    const size_t words[BITCODE_AT / 4] = {
        0x43425844,
        0,
        0,
        0,
        0,
        1,
        size,
        1,
        PART_AT,
        0x4C495844,
        size - PROGRAM_AT,
        0x50060,
        (size - PROGRAM_AT) / 4,
        0x4C495844,
        0x100,
        16,
        bitcode.size,
    };
    for (size_t i = 0; i < COUNT_OF(words); i++)
        store_le(container + 4 * i, 4, words[i]);
    if (bitcode.size > 0)
        memcpy(container + BITCODE_AT, bitcode.data, bitcode.size);
    return container;
}

static bool has_control_character(struct span text)
{
    for (size_t i = 0; i < text.size; i++)
        if (text.data[i] == 0x7F || (text.data[i] < ' ' && text.data[i] != '\n'))
            return true;
    return false;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const size_t total = BITCODE_AT + align4(size);
    uint8_t *const container = container_with((struct span){ data, size }, total);
    dxcy_context *const context = dxcy_new();
    if (has_result(context, dxcy_listing(context, "in", container, total, 0))) {
        require(context, !has_control_character(result_of(context)), "a listing is plain text");
        check_round_trip((struct span){ container, total }, DXCY_DISASSEMBLE);
        has_result(context, dxcy_reflect(context, "in", container, total, 0));
    }
    dxcy_free(context);
    free(container);
    return 0;
}
