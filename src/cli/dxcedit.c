#include "cli/cli.h"

#include <stdlib.h>
#include <string.h>

enum {
    STRIP = 1,
    ADD,
    REBIND,
    IN_PLACE,
    DOCUMENT
};

static const struct cli_option options[] = {
    { "strip", "KINDS", "remove these kinds of information", .id = STRIP },
    { "remove", "NAME", "remove the parts of this name", CLI_SETTING(dxcy_remove_part) },
    { "add", "NAME=FILE", "add FILE's bytes as a part, or replace that part", .id = ADD },
    { "rebind", "OLD=NEW", "move a resource, as in t3=t11 or t3,space1=t11,space0", .id = REBIND },
    { "in-place", NULL, "edit each FILE, or each shader in a folder, where it is", 'i',
      .id = IN_PLACE },
    CLI_SCAN_OPTION,
    CLI_AT_OPTION,
    { "docnum", "N", "take container N of a file that holds several", .id = DOCUMENT,
      .library_name = "dxcy_set_document" },
    { "no-validate", NULL, "write a shader even if it is invalid", CLI_FLAG(DXCY_NO_VALIDATE) },
    { "allow", "RULE", "validate without this rule of dxclint", CLI_SETTING(dxcy_allow_rule) },
    { "strict", NULL, "make warnings errors", CLI_FLAG(DXCY_STRICT) },
    { 0 },
};

static const struct cli_program program = {
    .name = "dxcedit",
    .operands = "[FILE]...",
    .summary =
        "Strip, remove and add parts of DirectX shader containers, and move their resources,\n"
        "in that order. With no edit, validate and sign them. With no FILE, or for -, read\n"
        "standard input.",
    .notes = "KINDS is any of debug, reflection, private and rootsig, with commas between.\n"
             "\n"
             "  dxcedit --strip debug,reflection -i shaders\n"
             "  dxcedit --rebind t0=t1 --rebind t1=t0 -i shaders.h\n"
             "  dxcedit --add PRIV=notes.txt shader.cso -o tagged.cso\n"
             "\n"
             "Exit status: 0 on success, 1 if any FILE failed, 2 for bad usage. See dxcedit(1).",
    .options = options,
    .failure_status = EXIT_FAILURE,
};

/* An edited file that is still to be written. */
struct result {
    struct result *next;
    size_t size;
    /* The file's bytes, and then the path. */
    char data[];
};

struct run {
    /* The values of --rebind. Each becomes NULL once a file has had its resource. */
    const char **moves;
    size_t move_count;
    struct result *results;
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

static void add_part(struct cli *cli, char *argument)
{
    char *const equals = strchr(argument, '=');
    if (!equals || equals[1] == '\0')
        cli_usage_error(cli, "--add needs NAME=FILE, not '%s'", argument);
    *equals = '\0';
    struct cli_input data;
    if (!cli_read(cli, equals + 1, CLI_EITHER, &data))
        return;
    const dxcy_status status = dxcy_add_part(cli->context, argument, data.data, data.size);
    cli_close(&data);
    cli_check(cli, status);
}

static void check_operands(struct cli *cli, bool in_place)
{
    if (in_place && cli->output_path)
        cli_usage_error(cli, "-i and -o cannot be used together");
    if (!in_place && cli->operand_count > 1)
        cli_usage_error(cli, "%zu files cannot share one output; -i edits each in place",
                        cli->operand_count);
    if (!in_place && system_is_folder(cli->operands[0]))
        cli_usage_error(cli, "'%s' is a folder; -i edits each of its shaders in place",
                        cli->operands[0]);
    for (size_t i = 0; in_place && i < cli->operand_count; i++)
        if (strcmp(cli->operands[i], "-") == 0)
            cli_usage_error(cli, "-i needs the names of files, and cannot edit standard input");
}

static dxcy_status edit(struct cli *cli, const struct cli_input *input)
{
    return dxcy_edit(cli->context, input->name, input->data, input->size, cli->flags);
}

/* shaders.h -o new.h asks for a header, and shaders.h -o blur.cso for a container. */
static bool is_named_alike(const char *path, const char *output)
{
    const char *const extension = strrchr(path, '.');
    return strcmp(path, output) == 0 || (extension && cli_has_extension(output, extension));
}

static void edit_to_output(struct cli *cli, const char *path, bool takes_one_out)
{
    if (!takes_one_out && cli->output_path && is_named_alike(path, cli->output_path))
        cli->flags |= DXCY_KEEP_WRAPPER;
    struct cli_input input;
    cli->replaceable = path;
    if (cli_read(cli, path, CLI_BINARY, &input))
        cli_deliver(cli, edit(cli, &input), CLI_BINARY);
    cli_close(&input);
}

static void keep_result(struct cli *cli, struct run *run, const char *path,
                        const struct cli_input *input)
{
    for (size_t i = 0; i < dxcy_item_count(cli->context); i++)
        for (size_t j = 0; j < run->move_count; j++)
            if (run->moves[j] && strcmp(run->moves[j], dxcy_item_name(cli->context, i)) == 0)
                run->moves[j] = NULL;
    size_t size;
    const void *const data = dxcy_result(cli->context, &size);
    /* An unchanged file keeps its time, so that a build does not take it for new. */
    if (size == input->size && memcmp(data, input->data, size) == 0)
        return;
    if (run->move_count == 0) {
        cli_replace_file(cli, path, data, size);
        return;
    }
    struct result *const result = cli_resize(cli, NULL, sizeof *result + size + strlen(path) + 1);
    *result = (struct result){ run->results, size };
    memcpy(result->data, data, size);
    memcpy(result->data + size, path, strlen(path) + 1);
    run->results = result;
}

static bool edit_in_place(struct cli *cli, const char *path, void *run)
{
    enum file_kind kind;
    struct cli_input input = { 0 };
    if (system_kind_of(path, &kind) && kind != FILE_REGULAR)
        cli_error(cli, path, "only a regular file can be edited in place");
    else if (cli_read(cli, path, CLI_BINARY, &input) && cli_check(cli, edit(cli, &input)))
        keep_result(cli, run, path, &input);
    cli_close(&input);
    return true;
}

/* A build leaves its PDB files beside its shaders, and they are never written. */
static bool edit_in_folder(struct cli *cli, const char *path, void *state)
{
    return cli_has_extension(path, ".pdb") || edit_in_place(cli, path, state);
}

/*
 * Not every shader of a project uses every resource, so a move needs to fit only one file. Moves
 * are made in all files or in none: a second run after a failure would swap some resources back.
 */
static void edit_all_in_place(struct cli *cli, struct run *run)
{
    const bool are_several = cli->operand_count > 1 || system_is_folder(cli->operands[0]);
    cli->flags |= DXCY_KEEP_WRAPPER | (are_several ? DXCY_REBIND_IF_BOUND : 0U);
    for (size_t i = 0; i < cli->operand_count; i++)
        cli_walk_operand(cli, cli->operands[i], false,
                         system_is_folder(cli->operands[i]) ? edit_in_folder : edit_in_place, run);
    for (size_t i = 0; i < run->move_count && !cli->failed; i++)
        if (run->moves[i])
            cli_error(cli, NULL, "cannot move %s: no shader in these files has a resource there",
                      run->moves[i]);
    if (cli->failed && run->results)
        cli_error(cli, NULL, "no file was changed, because resources move in all files or in none");
    for (const bool writes = !cli->failed; run->results;) {
        struct result *const result = run->results;
        run->results = result->next;
        if (writes)
            cli_replace_file(cli, result->data + result->size, result->data, result->size);
        free(result);
    }
}

int main(int argc, char **argv)
{
    struct cli cli;
    bool in_place = false;
    bool takes_one_out = false;
    size_t added_count = 0;
    cli_start(&cli, &program, argc, argv);
    /* Their files are read once -o is known, since it may not name one. */
    char **const added = cli_resize(&cli, NULL, (size_t)argc * sizeof *added);
    struct run run = { cli_resize(&cli, NULL, (size_t)argc * sizeof *run.moves) };
    for (int id; (id = cli_next_option(&cli));) {
        in_place |= id == IN_PLACE;
        takes_one_out |= id == DOCUMENT;
        if (id == STRIP)
            take_kinds(&cli);
        else if (id == ADD)
            added[added_count++] = cli.value;
        else if (id == DOCUMENT)
            cli_check(&cli, dxcy_set_document(cli.context, cli_number(&cli, 1)));
        else if (id == REBIND && cli_check(&cli, dxcy_rebind(cli.context, cli.value)))
            run.moves[run.move_count++] = cli.value;
    }
    cli_default_to_standard_input(&cli);
    check_operands(&cli, in_place);

    for (size_t i = 0; i < added_count; i++)
        add_part(&cli, added[i]);
    free(added);
    if (!cli.failed && in_place)
        edit_all_in_place(&cli, &run);
    else if (!cli.failed)
        edit_to_output(&cli, cli.operands[0], takes_one_out);
    free(run.moves);
    return cli_finish(&cli);
}
