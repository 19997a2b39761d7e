/* Any listing or bitcode is validated. A module that passes as text passes as bytes too. */
#include "checks.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    dxcy_context *const builder = dxcy_new();
    dxcy_context *const linter = dxcy_new();
    const bool is_valid = has_result(builder, dxcy_build(builder, "in", data, size, DXCY_IR));
    if (is_valid ||
        has_result(builder, dxcy_build(builder, "in", data, size, DXCY_IR | DXCY_NO_VALIDATE))) {
        const struct span bytes = result_of(builder);
        const dxcy_status status = dxcy_lint(linter, "in", bytes.data, bytes.size, 0);
        require(linter, has_result(linter, status),
                "the lint reports on any container that was built");
        require(linter, !is_valid || status == DXCY_OK,
                "what a build lets pass, the lint lets pass");
    }
    dxcy_free(linter);
    dxcy_free(builder);
    return 0;
}
