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
    return true;
}

static bool read_stream(struct cli *cli, FILE *stream, struct cli_input *input)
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
    bool may_be_larger = !dxcy_is_container(input->data, input->size) || cli->flags & DXCY_SCAN;
    size_t limit = may_be_larger && expected > 0 ? dxcy_input_limit() : dxcy_container_limit();
    if (expected >= LEAST_MAPPED && expected <= limit &&
        map(cli, stream, (size_t)expected, input)) {
        dxcy_on_bytes_passed(cli->context, system_drop_pages, NULL);
        return true;
    }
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

/* What the file holds besides one container, in words that last until the next call. Or NULL. */
static const char *extras_of(dxcy_context *context, const struct cli_input *input)
{
    const dxcy_status status = dxcy_find_extras(context, input->data, input->size);
    if (status == DXCY_NO_MEMORY)
        return "more than there is memory to look at";
    return status == DXCY_FOUND ? dxcy_result(context, NULL) : NULL;
}

static bool is_wrapper(dxcy_context *context, const struct cli_input *input, unsigned flags)
{
    dxcy_content content;
    return dxcy_identify(context, input->data, input->size, flags, &content) != DXCY_OK ||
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
    bool complete = read_stream(cli, stream, input);
    bool is_output = complete && cli->output_path && system_is_same_file(stream, cli->output_path);
    if (!is_standard)
        fclose(stream);
    const bool is_replaced =
        is_output && !(path == cli->replaceable && cli->flags & DXCY_KEEP_WRAPPER);
    const bool is_lost =
        is_replaced && (path != cli->replaceable || is_wrapper(cli->context, input, cli->flags));
    const char *const extras = is_replaced && !is_lost ? extras_of(cli->context, input) : NULL;
    if (!complete || is_lost || extras)
        cli_close(input);
    if (is_lost || extras)
        cli_usage_error(cli,
                        "the output '%s' is also the input '%s', which would be lost%s%s; name "
                        "another file",
                        cli->output_path, input->name, extras ? ": it holds " : "",
                        extras ? extras : "");
    return complete;
}

bool cli_peek(struct cli *cli, const char *path, struct cli_input *input)
{
    *input = (struct cli_input){ .name = path };
    FILE *const stream = system_open_input(path);
    if (!stream)
        return false;
    const uint64_t size = system_size_left(stream);
    if (size >= LEAST_MAPPED && size == (size_t)size && map(cli, stream, (size_t)size, input)) {
        fclose(stream);
        return true;
    }
    input->data = size <= dxcy_input_limit() ? malloc((size_t)size + 1) : NULL;
    input->size = input->data ? fread(input->data, 1, (size_t)size, stream) : 0;
    const bool is_read = input->data && !ferror(stream);
    fclose(stream);
    return is_read;
}

/* Whether the last result is that wrapper again, as far as the names of its containers tell. */
static bool is_written_again(struct cli *cli, dxcy_context *old, const struct cli_input *wrapper)
{
    size_t size;
    const void *const result = dxcy_result(cli->context, &size);
    dxcy_context *const new = dxcy_new();
    const unsigned flags = DXCY_SCAN | DXCY_SALVAGE;
    bool is_alike =
        new &&dxcy_find_extras(new, result, size) ==
        DXCY_FOUND &&dxcy_list_containers(new, NULL, result, size, flags) ==
        DXCY_OK &&dxcy_list_containers(old, NULL, wrapper->data, wrapper->size, flags) ==
        DXCY_OK &&dxcy_item_count(new) == dxcy_item_count(old);
    for (size_t i = 0; is_alike && i < dxcy_item_count(old); i++)
        is_alike = strcmp(dxcy_item_name(old, i), dxcy_item_name(new, i)) == 0;
    dxcy_free(new);
    return is_alike;
}

void cli_protect_wrapper(struct cli *cli)
{
    enum file_kind kind;
    if (!system_kind_of(cli->output_path, &kind) || kind != FILE_REGULAR)
        return;
    /* The program's own context holds the result that is about to be written. */
    dxcy_context *const context = dxcy_new();
    struct cli_input old = { 0 };
    char extras[64] = "";
    if (context && cli_peek(cli, cli->output_path, &old) && is_wrapper(context, &old, DXCY_SCAN)) {
        const char *const found = extras_of(context, &old);
        snprintf(extras, sizeof extras, "%s", found ? found : "");
    }
    const bool is_lost = *extras && !is_written_again(cli, context, &old);
    cli_close(&old);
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
