/*
 * A second thread for a long list of files. Each thread takes the next file that is free, and a
 * text that is ready early waits for its turn. Working ahead prints nothing: a file that needs any
 * message, or is large, is converted in its turn. So the output is the same as without the thread.
 */
#ifndef DXCY_CLI_AHEAD_H
#define DXCY_CLI_AHEAD_H

#include "cli/cli.h"

typedef dxcy_status cli_call(dxcy_context *context, const char *name, const void *data, size_t size,
                             unsigned flags);

typedef void cli_converter(struct cli *cli, const char *path, const void *request);

/*
 * Writes the text that `call` gives for each operand, in order. The call must need no setting of
 * the context. `convert` does the same for one file in the usual way, with its messages.
 */
void cli_convert_ahead(struct cli *cli, cli_call *call, cli_converter *convert,
                       const void *request);

#endif
