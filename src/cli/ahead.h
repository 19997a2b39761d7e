/*
 * A second thread for a long list of files. It converts a batch from its end while the program
 * works from its start, until the two meet. The thread prints nothing: a file that needs any
 * message, or is large, is left for the program. So the output is the same as without the thread.
 */
#ifndef DXCY_CLI_AHEAD_H
#define DXCY_CLI_AHEAD_H

#include "cli/cli.h"

typedef dxcy_status cli_call(dxcy_context *context, const char *name, const void *data, size_t size,
                             unsigned flags);

/*
 * Writes the text that `call` gives for each operand, in order. The call must need no setting of
 * the context. `convert` does the same for one file in the usual way, with its messages.
 */
void cli_convert_ahead(struct cli *cli, cli_call *call,
                       void (*convert)(struct cli *cli, const char *path, const void *request),
                       const void *request);

#endif
