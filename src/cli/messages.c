/* Standard error. */
#include "cli/cli.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* Room for the longest path that most systems take, and some words about it. */
enum {
    MESSAGE_SIZE = 8192
};

static const struct {
    const char *label;
    const char *color;
} severities[] = {
    [DXCY_WARNING] = { "warning: ", "\033[1;35m" },
    [DXCY_ERROR] = { "error: ", "\033[1;31m" },
};

bool cli_allows_color(void)
{
    const char *refusal = getenv("NO_COLOR");
    return !(refusal && *refusal);
}

bool cli_wants_color(FILE *stream)
{
    return cli_allows_color() && system_shows_color(stream);
}

void cli_put_safely(FILE *stream, const char *text)
{
    while (*text) {
        size_t length = dxcy_printable_length(text);
        system_write(stream, text, length);
        text += length;
        if (*text)
            fprintf(stream, "\\x%02X", (unsigned char)*text++);
    }
}

/* Follows the place, and ends the line. */
static void put_message(dxcy_severity severity, const char *message)
{
    if (cli_wants_color(stderr))
        fprintf(stderr, "%s%s\033[m", severities[severity].color, severities[severity].label);
    else
        fputs(severities[severity].label, stderr);
    cli_put_safely(stderr, message);
    fputc('\n', stderr);
    fflush(stderr);
}

static void put_error(struct cli *cli, const char *subject, const char *message)
{
    cli->failed = true;
    cli_put_safely(stderr, subject ? subject : cli->program->name);
    fputs(": ", stderr);
    put_message(DXCY_ERROR, message);
}

void cli_error(struct cli *cli, const char *subject, const char *format, ...)
{
    char message[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    put_error(cli, subject, message);
}

void cli_usage_error(struct cli *cli, const char *format, ...)
{
    char message[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    put_error(cli, NULL, message);
    fprintf(stderr, "Try '%s --help'.\n", cli->program->name);
    cli_finish(cli);
    exit(EXIT_USAGE);
}

static void put_diagnostic(const struct cli *cli, size_t index)
{
    const dxcy_context *context = cli->context;
    dxcy_severity severity = dxcy_diagnostic_severity(context, index);
    const char *line = dxcy_diagnostic_text(context, index);
    const char *message = dxcy_diagnostic_message(context, index);
    size_t place_length = strlen(line) - strlen(message) - strlen(severities[severity].label);
    if (place_length == 0)
        fprintf(stderr, "%s: ", cli->program->name);
    system_write(stderr, line, place_length);
    put_message(severity, message);
}

bool cli_check(struct cli *cli, dxcy_status status)
{
    size_t count = dxcy_diagnostic_count(cli->context);
    if (status == DXCY_BAD_USAGE)
        cli_usage_error(cli, "%s", dxcy_diagnostic_message(cli->context, count - 1));
    for (size_t i = 0; i < count; i++)
        put_diagnostic(cli, i);

    bool succeeded = status == DXCY_OK || status == DXCY_FOUND;
    cli->found |= status == DXCY_FOUND;
    cli->failed |= !succeeded;
    return succeeded;
}

void *cli_resize(struct cli *cli, void *memory, size_t size)
{
    void *resized = realloc(memory, size);
    if (!resized) {
        put_error(cli, NULL, "out of memory");
        exit(cli_finish(cli));
    }
    return resized;
}
