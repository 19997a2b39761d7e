#include "cli/includes.h"

#include <stdlib.h>
#include <string.h>

/* The library takes no more HLSL than this, so a larger file is not worth reading. */
#define LARGEST_INCLUDE (UINT64_C(64) << 20)

dxcy_status cli_define_hlsl_macro(dxcy_context *context, const char *definition)
{
    const size_t length = strcspn(definition, "=");
    char *const name = calloc(length + 1, 1);
    if (!name)
        return DXCY_NO_MEMORY;
    memcpy(name, definition, length);
    dxcy_status status = dxcy_undefine_macro(context, name);
    if (status == DXCY_OK)
        status =
            dxcy_define_macro(context, name, definition[length] ? definition + length + 1 : "1");
    free(name);
    return status;
}

/* The path comes from the HLSL. Only a regular file is opened: a pipe or a device may never end. */
static dxcy_read_result read_include(void *user, const char *path, const void **data, size_t *size)
{
    struct cli_includes *const includes = user;
    enum file_kind kind = FILE_OTHER;
    if (!system_kind_of(path, &kind))
        return DXCY_READ_ABSENT;
    FILE *const stream = kind == FILE_REGULAR ? system_open_input(path) : NULL;
    if (!stream)
        return DXCY_READ_FAILED;
    if (includes->cli->output_path && system_is_same_file(stream, includes->cli->output_path))
        cli_usage_error(includes->cli,
                        "-o would replace '%s', which the HLSL includes; name another file", path);
    const uint64_t expected = system_size_left(stream);
    free(includes->data);
    *data = includes->data = expected <= LARGEST_INCLUDE ? malloc((size_t)expected + 1) : NULL;
    *size = includes->data ? fread(includes->data, 1, (size_t)expected, stream) : 0;
    fclose(stream);
    return includes->data && *size == expected ? DXCY_READ_OK : DXCY_READ_FAILED;
}

void cli_start_includes(struct cli *cli, struct cli_includes *includes)
{
    *includes = (struct cli_includes){ cli };
    cli_check(cli, dxcy_set_include_reader(cli->context, read_include, includes));
}

void cli_stop_includes(struct cli_includes *includes)
{
    free(includes->data);
    includes->data = NULL;
}
