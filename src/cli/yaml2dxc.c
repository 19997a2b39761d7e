#include "cli/cli.h"

#include <stdlib.h>
#include <string.h>

enum {
    DEFINE = 1,
    DOCUMENT,
    MAX_SIZE,
    C_ARRAY,
    INTO,
    AT,
    SCHEMA
};

static const struct cli_option options[] = {
    { NULL, "NAME=VALUE", "replace [[NAME]] and [[NAME=default]] with VALUE", 'D', .id = DEFINE,
      .library_name = "dxcy_define_macro" },
    { NULL, NULL, "only replace the macros, and print the text", 'E', CLI_FLAG(DXCY_EXPAND_ONLY) },
    { "ir", NULL, "build a whole shader from a DXIL listing or bitcode", CLI_FLAG(DXCY_IR) },
    { "docnum", "N", "build document N of the file, counted from 1", .id = DOCUMENT,
      .library_name = "dxcy_set_document" },
    { "max-size", "N", "refuse to build more than N bytes", .id = MAX_SIZE,
      .library_name = "dxcy_set_max_size" },
    { "c-array", "NAME", "write C source for an array called NAME", CLI_SETTING(dxcy_set_c_array),
      .id = C_ARRAY },
    { "words", NULL, "with --c-array: write 32-bit words, not bytes", CLI_FLAG(DXCY_C_WORDS) },
    { "into", "WRAPPER", "write WRAPPER with its containers replaced", .id = INTO,
      .library_name = "dxcy_set_wrapper" },
    { "at", "NAME|N", "with --into: only array NAME, or container N",
      CLI_SETTING(dxcy_choose_container), .id = AT },
    { "scan", NULL, "with --into: look inside the effects in C arrays", CLI_FLAG(DXCY_SCAN) },
    { "no-validate", NULL, "build a shader even if it is invalid", CLI_FLAG(DXCY_NO_VALIDATE) },
    { "allow", "RULE", "pass over this rule of dxclint; may be repeated",
      CLI_SETTING(dxcy_allow_rule) },
    { "schema", NULL, "print the language's JSON Schema, for editors", .id = SCHEMA },
    { "strict", NULL, "make warnings errors", CLI_FLAG(DXCY_STRICT) },
    { 0 },
};

static const struct cli_program program = {
    .name = "yaml2dxc",
    .operands = "[FILE]",
    .summary = "Build a DirectX shader container from YAML or JSON, and sign it.\n"
               "With no FILE, or for -, read standard input.",
    .notes = "  yaml2dxc blur.yaml -o blur.cso\n"
             "  yaml2dxc blur.yaml --into shaders.h --at g_blur -o shaders.h\n"
             "\n"
             "Exit status: 0 on success, 1 if the document is wrong, 2 for bad usage.\n"
             "See yaml2dxc(1), and dxcyaml(5) for the language.",
    .options = options,
    .failure_status = EXIT_FAILURE,
};

/* False after an error. `*content` is set to what the wrapper is, and so the result. */
static bool set_wrapper(struct cli *cli, const char *path, enum cli_content *content)
{
    struct cli_input wrapper;
    cli->replaceable = path;
    cli->flags |= DXCY_KEEP_WRAPPER;
    if (!cli_read(cli, path, CLI_EITHER, &wrapper))
        return false;
    *content = memchr(wrapper.data, '\0', wrapper.size) ? CLI_BINARY : CLI_ECHOED_TEXT;
    const dxcy_status status =
        dxcy_set_wrapper(cli->context, wrapper.name, wrapper.data, wrapper.size);
    cli_close(&wrapper);
    cli->flags &= ~(unsigned)DXCY_KEEP_WRAPPER;
    return cli_check(cli, status);
}

/* `given` says for each id whether its option was given. */
static void check_options(struct cli *cli, const bool given[SCHEMA + 1])
{
    const bool expand_only = cli->flags & DXCY_EXPAND_ONLY;
    if (expand_only && (given[C_ARRAY] || given[INTO]))
        cli_usage_error(cli, "-E builds nothing for %s to write",
                        given[INTO] ? "--into" : "--c-array");
    if (given[SCHEMA] && (expand_only || given[C_ARRAY] || given[INTO] || cli->operand_count > 0))
        cli_usage_error(cli, "--schema reads no document; -o names the output");
    if (cli->flags & DXCY_IR && (expand_only || given[SCHEMA] || given[DOCUMENT]))
        cli_usage_error(cli, "--ir reads no YAML, so it does not go with -E, --schema or --docnum");
    if (cli->flags & DXCY_C_WORDS && !given[C_ARRAY])
        cli_usage_error(cli, "--words needs --c-array NAME");
    if ((given[AT] || cli->flags & DXCY_SCAN) && !given[INTO])
        cli_usage_error(cli, "--at and --scan need --into WRAPPER; --docnum chooses a document");
}

int main(int argc, char **argv)
{
    struct cli cli;
    bool given[SCHEMA + 1] = { false };
    const char *wrapper = NULL;
    cli_start(&cli, &program, argc, argv);
    for (int id; (id = cli_next_option(&cli));) {
        if (id == DEFINE)
            cli_check(&cli, cli_define_macro(&cli));
        else if (id == DOCUMENT)
            cli_check(&cli, dxcy_set_document(cli.context, cli_number(&cli, 1)));
        else if (id == MAX_SIZE)
            cli_check(&cli, dxcy_set_max_size(cli.context, cli_number(&cli, 0)));
        else if (id == INTO && wrapper)
            cli_usage_error(&cli, "--into can be given only once");
        else if (id == INTO)
            wrapper = cli.value;
        given[id] = true;
    }
    check_options(&cli, given);
    if (given[SCHEMA]) {
        cli_deliver(&cli, dxcy_schema(cli.context), CLI_TEXT);
        return cli_finish(&cli);
    }
    const char *const path = cli_only_operand(&cli);
    enum cli_content result = given[C_ARRAY] ? CLI_TEXT : CLI_BINARY;
    if (wrapper && !set_wrapper(&cli, wrapper, &result))
        return cli_finish(&cli);
    cli.replaceable = given[DOCUMENT] || wrapper ? NULL : path;
    struct cli_input input;
    if (cli_read(&cli, path, CLI_TEXT, &input)) {
        const dxcy_status status =
            dxcy_build(cli.context, input.name, input.data, input.size, cli.flags);
        cli_close(&input);
        cli_deliver(&cli, status, cli.flags & DXCY_EXPAND_ONLY ? CLI_ECHOED_TEXT : result);
    }
    return cli_finish(&cli);
}
