/* Any listing or bitcode as a whole shader: it is refused, or its parts decode and build again. */
#include "checks.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    dxcy_context *const context = dxcy_new();
    if (has_result(context, dxcy_build(context, "in", data, size, DXCY_IR)))
        check_round_trip(result_of(context), 0);
    dxcy_free(context);
    return 0;
}
