#include "cli/cli.h"

#include <stdlib.h>

enum {
    DEFINE = 1,
    DOCUMENT,
    MAX_SIZE,
    C_ARRAY,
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
    { "c-array", "NAME", "write C source for an array called NAME", .id = C_ARRAY,
      .library_name = "dxcy_set_c_array" },
    { "schema", NULL, "print the language's JSON Schema, for editors", .id = SCHEMA },
    { "strict", NULL, "make warnings errors", CLI_FLAG(DXCY_STRICT) },
    { 0 },
};

static const struct cli_program program = {
    .name = "yaml2dxc",
    .operands = "[FILE]",
    .summary = "Build a DirectX shader container from YAML or JSON, and sign it.\n"
               "With no FILE, or for -, read standard input.",
    .notes = "Exit status: 0 on success, 1 if the document is wrong, 2 for bad usage.\n"
             "See yaml2dxc(1), and dxcyaml(5) for the language.",
    .options = options,
    .failure_status = EXIT_FAILURE,
};

static dxcy_status apply_setting(struct cli *cli, int id)
{
    switch (id) {
    case DEFINE:
        return cli_define_macro(cli);
    case DOCUMENT:
        return dxcy_set_document(cli->context, cli_number(cli, 1));
    case MAX_SIZE:
        return dxcy_set_max_size(cli->context, cli_number(cli, 0));
    case C_ARRAY:
        return dxcy_set_c_array(cli->context, cli->value);
    default:
        return DXCY_OK;
    }
}

static void build(struct cli *cli, const char *path, enum cli_content result)
{
    struct cli_input input;
    if (!cli_read(cli, path, CLI_TEXT, &input))
        return;
    dxcy_status status = dxcy_build(cli->context, input.name, input.data, input.size, cli->flags);
    cli_close(&input);
    cli_deliver(cli, status, result);
}

int main(int argc, char **argv)
{
    struct cli cli;
    bool as_c = false;
    bool wants_schema = false;
    bool picks_document = false;
    cli_start(&cli, &program, argc, argv);
    for (int id; (id = cli_next_option(&cli));) {
        as_c |= id == C_ARRAY;
        picks_document |= id == DOCUMENT;
        wants_schema |= id == SCHEMA;
        cli_check(&cli, apply_setting(&cli, id));
    }

    bool expand_only = cli.flags & DXCY_EXPAND_ONLY;
    if (expand_only && as_c)
        cli_usage_error(&cli, "-E builds nothing for --c-array to write");
    if (wants_schema && (expand_only || as_c || cli.operand_count > 0))
        cli_usage_error(&cli, "--schema reads no document; -o names the output");
    if (cli.flags & DXCY_IR && (expand_only || wants_schema || picks_document))
        cli_usage_error(&cli,
                        "--ir reads no YAML, so it does not go with -E, --schema or --docnum");
    if (wants_schema) {
        cli_deliver(&cli, dxcy_schema(cli.context), CLI_TEXT);
        return cli_finish(&cli);
    }
    const char *const path = cli_only_operand(&cli);
    const enum cli_content result = as_c ? CLI_TEXT : CLI_BINARY;
    cli.replaceable = picks_document ? NULL : path;
    build(&cli, path, expand_only ? CLI_ECHOED_TEXT : result);
    return cli_finish(&cli);
}
