/* Files and standard input. */
#include "cli/cli.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* Enough for most shaders. */
    FIRST_READ = 64 * 1024,
    /* From this size on, mapping a file is faster than copying it. */
    LEAST_MAPPED = 1024 * 1024,
    /* Room for the phrase of dxcy_find_extras(). */
    EXTRAS_SIZE = 4096
};

/* Maps or reads a stream. Returns NULL, or else why that failed. */
static const char *load(struct cli *cli, FILE *stream, struct cli_input *input)
{
    /* Without a buffer in between, a small file is not copied twice. */
    setvbuf(stream, NULL, _IONBF, 0);
    const uint64_t expected = system_size_left(stream);
    /* Standard input may have started in the middle of its file. */
    if (expected >= LEAST_MAPPED && expected == (size_t)expected && ftell(stream) == 0)
        input->data = system_map(stream, (size_t)expected, cli->program->failure_status);
    if (input->data) {
        input->size = (size_t)expected;
        input->is_mapped = true;
        return NULL;
    }
    /* A text or a bundle may be larger, but a pipe's size is known only after holding all of it. */
    const size_t limit = expected > 0 ? dxcy_input_limit() : dxcy_container_limit();
    for (uint64_t wanted = expected > 0 ? expected : FIRST_READ; !feof(stream); wanted *= 2) {
        if (input->size > limit || expected > limit)
            return expected > 0
                       ? strerror(EFBIG)
                       : "it is larger than the limit of 1 GiB for a pipe; save it as a file first";
        /* One byte more shows whether the input ends there. */
        const size_t capacity = (wanted < limit ? (size_t)wanted : limit) + 1;
        unsigned char *const data = realloc(input->data, capacity);
        if (!data)
            return strerror(errno);
        input->data = data;
        input->size += fread(data + input->size, 1, capacity - input->size, stream);
        if (ferror(stream))
            return strerror(errno);
    }
    return NULL;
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

/* What a file holds besides one container, in words that last until the next call. Or "". */
static const char *extras_of(dxcy_context *context, const void *data, size_t size)
{
    if (dxcy_find_extras(context, data, size) == DXCY_NO_MEMORY)
        return "more than there is memory to look at";
    return dxcy_result(context, NULL);
}

static bool is_wrapper(dxcy_context *context, const struct cli_input *input)
{
    dxcy_content content;
    return dxcy_identify(context, input->data, input->size, DXCY_SCAN, &content) != DXCY_OK ||
           content == DXCY_CONTENT_WRAPPER;
}

/* For an input that -o names too: exits unless the output can stand in for it. */
static void protect_input(struct cli *cli, const char *path, struct cli_input *input)
{
    cli->replaces_input = true;
    if (path == cli->replaceable && cli->flags & DXCY_KEEP_WRAPPER)
        return;
    const bool is_lost = path != cli->replaceable || is_wrapper(cli->context, input);
    const char *const extras = extras_of(cli->context, input->data, input->size);
    if (!is_lost && !*extras)
        return;
    cli_close(input);
    cli_usage_error(
        cli, "the output '%s' is also the input '%s', which would be lost%s%s; name another file",
        cli->output_path, input->name, *extras ? ": it holds " : "", extras);
}

bool cli_read(struct cli *cli, const char *path, enum cli_content content, struct cli_input *input)
{
    const bool is_standard = strcmp(path, "-") == 0;
    *input = (struct cli_input){ .name = is_standard ? "<stdin>" : path };
    FILE *const stream = is_standard ? standard_input(cli, content) : system_open_input(path);
    if (!stream) {
        cli_error(cli, *path ? path : "''", "cannot open: %s", strerror(errno));
        return false;
    }
    const bool is_output = cli->output_path && system_is_same_file(stream, cli->output_path);
    const char *const problem = system_size_left(stream) > dxcy_input_limit()
                                    ? "it is larger than the limit of 3 GiB"
                                    : load(cli, stream, input);
    if (input->is_mapped)
        dxcy_on_bytes_passed(cli->context, system_drop_pages, NULL);
    if (!is_standard)
        fclose(stream);
    if (problem) {
        cli_error(cli, input->name, "cannot read: %s", problem);
        cli_close(input);
    } else if (is_output) {
        protect_input(cli, path, input);
    }
    return !problem;
}

bool cli_peek(struct cli *cli, const char *path, struct cli_input *input)
{
    *input = (struct cli_input){ .name = path };
    enum file_kind kind;
    FILE *const stream =
        system_kind_of(path, &kind) && kind == FILE_REGULAR ? system_open_input(path) : NULL;
    const bool is_read = stream && !load(cli, stream, input);
    if (stream)
        fclose(stream);
    return is_read;
}

void cli_protect_wrapper(struct cli *cli)
{
    /* The program's own context holds the result that is about to be written. */
    dxcy_context *const context = dxcy_new();
    struct cli_input old = { 0 };
    char extras[EXTRAS_SIZE] = "";
    if (context && !cli->replaces_input && cli_peek(cli, cli->output_path, &old) &&
        is_wrapper(context, &old))
        snprintf(extras, sizeof extras, "%s", extras_of(context, old.data, old.size));
    cli_close(&old);
    /* A wrapper with containers of the same names is taken for the output of an earlier run. */
    size_t size;
    const void *const result = dxcy_result(cli->context, &size);
    const bool is_lost = *extras && strcmp(extras, extras_of(context, result, size)) != 0;
    dxcy_free(context);
    if (is_lost)
        cli_usage_error(
            cli,
            "the output '%s' holds %s, which would be lost; name another file, or put a "
            "shader into this one with yaml2dxc --into",
            cli->output_path, extras);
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
