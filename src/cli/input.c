/* Files and standard input. */
#include "cli/cli.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* Reads until the input has `capacity` bytes or ends. */
static bool fill(struct cli *cli, FILE *stream, struct cli_input *input, size_t capacity)
{
    unsigned char *data = realloc(input->data, capacity);
    if (data) {
        input->data = data;
        input->size += fread(data + input->size, 1, capacity - input->size, stream);
        if (!ferror(stream))
            return true;
    }
    cli_error(cli, input->name, "cannot read: %s", strerror(errno));
    return false;
}

static bool read_stream(struct cli *cli, FILE *stream, enum cli_content content,
                        struct cli_input *input)
{
    uint64_t expected = system_size_left(stream);
    if (!fill(cli, stream, input, CLI_FIRST_READ))
        return false;

    /* A text may be larger, but a pipe's end would be found only after holding all of it. */
    bool is_text = content != CLI_BINARY && !dxcy_is_container(input->data, input->size);
    size_t limit = is_text && expected > 0 ? dxcy_input_limit() : dxcy_container_limit();
    while (expected <= limit && input->size <= limit) {
        if (feof(stream))
            return true;
        uint64_t wanted = expected >= input->size ? expected : (uint64_t)input->size * 2;
        /* One byte more shows whether the input ends there. */
        if (!fill(cli, stream, input, (wanted < limit ? (size_t)wanted : limit) + 1))
            return false;
    }
    cli_error(cli, input->name, "the input is larger than the limit of %zu GiB%s", limit >> 30,
              is_text && expected == 0 ? " for a pipe; save it as a file first" : "");
    return false;
}

static FILE *standard_input(struct cli *cli, enum cli_content content)
{
    if (content == CLI_BINARY && system_is_terminal(stdin))
        cli_usage_error(cli, "a container cannot be typed; name a file, or pipe one in");
    if (cli->read_standard_input)
        cli_usage_error(cli, "standard input can be read only once");
    cli->read_standard_input = true;
    return stdin;
}

bool cli_read(struct cli *cli, const char *path, enum cli_content content, struct cli_input *input)
{
    bool is_standard = strcmp(path, "-") == 0;
    *input = (struct cli_input){ .name = is_standard ? "<stdin>" : path };
    FILE *stream = is_standard ? standard_input(cli, content) : system_open_input(path);
    if (!stream) {
        cli_error(cli, *path ? path : "''", "cannot open: %s", strerror(errno));
        return false;
    }
    bool complete = read_stream(cli, stream, content, input);
    if (!is_standard)
        fclose(stream);
    if (!complete) {
        free(input->data);
        input->data = NULL;
    }
    return complete;
}

void cli_close(struct cli_input *input)
{
    free(input->data);
    input->data = NULL;
}
