/* Standard output or the file of -o, and the end of a run. */
#include "cli/cli.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static void report_failed_write(struct cli *cli)
{
    cli->failed = true;
    /* Whoever pipes into `head` wants no complaint that it stopped reading. */
    if (cli->output_path || !system_found_pipe_closed())
        cli_error(cli, cli->output_path ? cli->output_path : "<stdout>", "cannot write: %s",
                  strerror(errno));
}

_Noreturn static void stop_writing(struct cli *cli)
{
    report_failed_write(cli);
    exit(cli_finish(cli));
}

FILE *cli_output(struct cli *cli)
{
    if (cli->output)
        return cli->output;
    if (cli->output_path)
        cli_protect_wrapper(cli);
    cli->output = cli->output_path ? system_open_output(cli->output_path) : stdout;
    if (!cli->output)
        stop_writing(cli);
    return cli->output;
}

void cli_write(struct cli *cli, const void *data, size_t size)
{
    if (!system_write(cli_output(cli), data, size))
        stop_writing(cli);
}

void cli_print(struct cli *cli, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vfprintf(cli_output(cli), format, arguments);
    va_end(arguments);
    if (length < 0)
        stop_writing(cli);
}

/* As cli_put_safely(), but it keeps tabs and line ends. A NUL follows the text. */
static void echo_safely(struct cli *cli, const char *text, size_t size)
{
    for (size_t at = 0, length = 0; at < size; at += length) {
        length = dxcy_printable_length(text + at);
        if (text[at] == '\t' || text[at] == '\n' || (text[at] == '\r' && text[at + 1] == '\n'))
            length = 1;
        if (length > 0)
            cli_write(cli, text + at, length);
        else
            cli_print(cli, "\\x%02X", (unsigned char)text[at++]);
    }
}

bool cli_deliver(struct cli *cli, dxcy_status status, enum cli_content content)
{
    if (!cli_check(cli, status))
        return false;
    if (content == CLI_BINARY && system_is_terminal(cli_output(cli))) {
        cli_error(cli, NULL, "binary output is not written to a terminal; use -o FILE or a pipe");
        return false;
    }
    size_t size;
    const void *result = dxcy_result(cli->context, &size);
    if (content == CLI_ECHOED_TEXT && system_is_terminal(cli_output(cli)))
        echo_safely(cli, result, size);
    else
        cli_write(cli, result, size);
    return true;
}

void cli_replace_file(struct cli *cli, const char *path, const void *data, size_t size)
{
    FILE *const stream = system_open_output(path);
    const bool is_written = stream && fwrite(data, 1, size, stream) == size;
    if (!stream || !system_close_output(stream, is_written) || !is_written)
        cli_error(cli, path, "cannot write: %s", strerror(errno));
}

int cli_finish(struct cli *cli)
{
    /* A run that succeeds with nothing to say still replaces its output. */
    if (!cli->failed && (fflush(cli_output(cli)) != 0 || ferror(cli->output)))
        report_failed_write(cli);
    if (cli->output && !system_close_output(cli->output, !cli->failed) && !cli->failed)
        report_failed_write(cli);
    dxcy_free(cli->context);

    if (cli->failed)
        return cli->program->failure_status;
    return cli->found ? EXIT_FOUND : EXIT_SUCCESS;
}
