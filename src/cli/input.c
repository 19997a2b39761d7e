/* Files and standard input. */
#include "cli/cli.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* From this size on, mapping a file is faster than copying it. */
    LEAST_MAPPED = 1024 * 1024
};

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

/* Replaces what has been read so far with the whole file, if that can be mapped. */
static bool map(struct cli *cli, FILE *stream, size_t size, struct cli_input *input)
{
    /* Standard input may have started in the middle of its file. */
    if (ftell(stream) != (long)input->size)
        return false;
    unsigned char *data = system_map(stream, size, cli->program->failure_status);
    if (!data)
        return false;
    free(input->data);
    input->data = data;
    input->size = size;
    input->is_mapped = true;
    dxcy_on_bytes_passed(cli->context, system_drop_pages, NULL);
    return true;
}

static bool read_stream(struct cli *cli, FILE *stream, enum cli_content content,
                        struct cli_input *input)
{
    /* Without a buffer in between, a small file takes a single read. */
    setvbuf(stream, NULL, _IONBF, 0);
    uint64_t expected = system_size_left(stream);
    bool is_small = expected > 0 && expected < CLI_FIRST_READ;
    if (!fill(cli, stream, input, is_small ? (size_t)expected : CLI_FIRST_READ))
        return false;
    if (is_small)
        return true;

    /* A text or a bundle may be larger, but a pipe's size is known only after holding all of it. */
    bool is_text = content != CLI_BINARY && !dxcy_is_container(input->data, input->size);
    bool may_be_larger = is_text || cli->flags & DXCY_SCAN;
    size_t limit = may_be_larger && expected > 0 ? dxcy_input_limit() : dxcy_container_limit();
    if (expected >= LEAST_MAPPED && expected <= limit && map(cli, stream, (size_t)expected, input))
        return true;
    while (expected <= limit && input->size <= limit) {
        if (feof(stream))
            return true;
        uint64_t wanted = expected >= input->size ? expected : (uint64_t)input->size * 2;
        /* One byte more shows whether the input ends there. */
        if (!fill(cli, stream, input, (wanted < limit ? (size_t)wanted : limit) + 1))
            return false;
    }
    cli_error(cli, input->name, "the input is larger than the limit of %zu GiB%s", limit >> 30,
              may_be_larger && expected == 0 ? " for a pipe; save it as a file first" : "");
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

static bool is_wrapper(struct cli *cli, const struct cli_input *input)
{
    dxcy_content content;
    return dxcy_identify(cli->context, input->data, input->size, cli->flags, &content) != DXCY_OK ||
           content == DXCY_CONTENT_WRAPPER;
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
    bool is_output = complete && cli->output_path && system_is_same_file(stream, cli->output_path);
    if (!is_standard)
        fclose(stream);
    bool would_be_lost = is_output && (path != cli->replaceable || is_wrapper(cli, input));
    if (!complete || would_be_lost)
        cli_close(input);
    if (would_be_lost)
        cli_usage_error(
            cli, "the output '%s' is also the input '%s', which would be lost; name another file",
            cli->output_path, input->name);
    return complete;
}

void cli_close(struct cli_input *input)
{
    if (input->is_mapped)
        system_unmap(input->data, input->size);
    else
        free(input->data);
    input->data = NULL;
    input->is_mapped = false;
}
