#include "cli/cli.h"

#include <stdlib.h>
#include <string.h>

enum {
    STRIP = 1,
    ADD,
    IN_PLACE,
    DOCUMENT
};

static const struct cli_option options[] = {
    { "strip", "KINDS", "remove the parts of these kinds", .id = STRIP },
    { "remove", "NAME", "remove the parts of this name", CLI_SETTING(dxcy_remove_part) },
    { "add", "NAME=FILE", "add FILE's bytes as a part, or replace that part", .id = ADD },
    { "in-place", NULL, "replace each FILE with its result", 'i', .id = IN_PLACE },
    CLI_SCAN_OPTION,
    { "docnum", "N", "take container N of a file that holds several", .id = DOCUMENT,
      .library_name = "dxcy_set_document" },
    { "strict", NULL, "make warnings errors", CLI_FLAG(DXCY_STRICT) },
    { 0 },
};

static const struct cli_program program = {
    .name = "dxcedit",
    .operands = "[FILE]...",
    .summary = "Strip, remove and add parts of DirectX shader containers, in that order, and sign\n"
               "them. With no edit, only sign. With no FILE, or for -, read standard input.",
    .notes = "KINDS is any of debug, reflection, private and rootsig, with commas between.\n"
             "\n"
             "  dxcedit --strip debug,reflection -i shaders/*.cso\n"
             "  dxcedit --add PRIV=notes.txt shader.cso -o tagged.cso\n"
             "\n"
             "Exit status: 0 on success, 1 if any FILE failed, 2 for bad usage. See dxcedit(1).",
    .options = options,
    .failure_status = EXIT_FAILURE,
};

static void take_kinds(struct cli *cli)
{
    static const char *const kinds[] = { "debug", "reflection", "private", "rootsig", NULL };
    static const unsigned flags[] = { DXCY_STRIP_DEBUG, DXCY_STRIP_REFLECTION, DXCY_STRIP_PRIVATE,
                                      DXCY_STRIP_ROOT_SIGNATURE };
    for (char *next = cli->value; next;) {
        cli->value = next + strspn(next, " ");
        next = strchr(next, ',');
        if (next)
            *next++ = '\0';
        cli->flags |= flags[cli_choice(cli, kinds)];
    }
}

static bool add_part(struct cli *cli, char *argument)
{
    char *const equals = strchr(argument, '=');
    if (!equals || equals[1] == '\0')
        cli_usage_error(cli, "--add needs NAME=FILE, not '%s'", argument);
    *equals = '\0';
    struct cli_input data;
    if (!cli_read(cli, equals + 1, CLI_EITHER, &data))
        return false;
    const dxcy_status status = dxcy_add_part(cli->context, argument, data.data, data.size);
    cli_close(&data);
    return cli_check(cli, status);
}

static void check_operands(struct cli *cli, bool in_place)
{
    if (in_place && cli->output_path)
        cli_usage_error(cli, "-i and -o cannot be used together");
    if (!in_place && cli->operand_count > 1)
        cli_usage_error(cli, "%zu files cannot share one output; -i edits each in place",
                        cli->operand_count);
    for (size_t i = 0; in_place && i < cli->operand_count; i++)
        if (strcmp(cli->operands[i], "-") == 0)
            cli_usage_error(cli, "-i needs the names of files, and cannot edit standard input");
}

static dxcy_status edit(struct cli *cli, const struct cli_input *input)
{
    return dxcy_edit(cli->context, input->name, input->data, input->size, cli->flags);
}

static void edit_to_output(struct cli *cli, const char *path)
{
    struct cli_input input;
    cli->replaceable = path;
    if (cli_read(cli, path, CLI_BINARY, &input))
        cli_deliver(cli, edit(cli, &input), CLI_BINARY);
    cli_close(&input);
}

/* Whether the file holds containers, rather than being one. */
static bool is_wrapper(struct cli *cli, const struct cli_input *input)
{
    size_t size = 0;
    if (dxcy_list_containers(cli->context, input->name, input->data, input->size, cli->flags) !=
        DXCY_OK)
        return false;
    dxcy_item_data(cli->context, 0, &size);
    return size != input->size || !dxcy_is_container(input->data, input->size);
}

static void write_back(struct cli *cli, const char *path, const struct cli_input *input)
{
    if (is_wrapper(cli, input)) {
        cli_error(cli, path,
                  "the file only wraps containers, and cannot be edited in place; "
                  "-o saves an edited container as a file of its own");
        return;
    }
    if (!cli_check(cli, edit(cli, input)))
        return;
    size_t size;
    const void *const result = dxcy_result(cli->context, &size);
    /* An unchanged file keeps its time, so that a build does not take it for new. */
    if (size != input->size || memcmp(result, input->data, size) != 0)
        cli_replace_file(cli, path, result, size);
}

static void edit_in_place(struct cli *cli, const char *path)
{
    enum file_kind kind;
    struct cli_input input = { 0 };
    if (system_kind_of(path, &kind) && kind != FILE_REGULAR)
        cli_error(cli, path, "only a regular file can be edited in place");
    else if (cli_read(cli, path, CLI_BINARY, &input))
        write_back(cli, path, &input);
    cli_close(&input);
}

int main(int argc, char **argv)
{
    struct cli cli;
    bool in_place = false;
    size_t added_count = 0;
    cli_start(&cli, &program, argc, argv);
    /* Their files are read once -o is known, since it may not name one. */
    char **const added = cli_resize(&cli, NULL, (size_t)cli.arguments.count * sizeof *added);
    for (int id; (id = cli_next_option(&cli));) {
        in_place |= id == IN_PLACE;
        if (id == STRIP)
            take_kinds(&cli);
        else if (id == ADD)
            added[added_count++] = cli.value;
        else if (id == DOCUMENT)
            cli_check(&cli, dxcy_set_document(cli.context, cli_number(&cli, 1)));
    }
    cli_default_to_standard_input(&cli);
    check_operands(&cli, in_place);

    bool has_parts = true;
    for (size_t i = 0; i < added_count; i++)
        has_parts &= add_part(&cli, added[i]);
    free(added);
    for (size_t i = 0; has_parts && i < cli.operand_count; i++)
        (in_place ? edit_in_place : edit_to_output)(&cli, cli.operands[i]);
    return cli_finish(&cli);
}
