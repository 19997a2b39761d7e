#include "cli/cli.h"

#include <stdlib.h>

enum {
    PART = 1,
    RAW
};

static const struct cli_option options[] = {
    { "disassemble", NULL, "show shader code as text, which yaml2dxc assembles", 'd',
      CLI_FLAG(DXCY_DISASSEMBLE), .is_newer = true },
    { "layout", NULL, "show derived values too: sizes, offsets, hashes", CLI_FLAG(DXCY_LAYOUT) },
    { "json", NULL, "write JSON, one value for each FILE", CLI_FLAG(DXCY_JSON) },
    { "llvm", NULL, "write obj2yaml's text, which loses data", CLI_FLAG(DXCY_LLVM) },
    { "part", "NAME", "only the parts of this name; may be repeated", .id = PART,
      .library_name = "dxcy_select_part" },
    { "raw", NULL, "with --part: write the parts' bytes", .id = RAW,
      .library_name = "dxcy_extract" },
    { "bitcode", NULL, "write the LLVM bitcode of the DXIL part", CLI_FLAG(DXCY_BITCODE) },
    { "scan", NULL, "look for containers anywhere inside a binary file", CLI_FLAG(DXCY_SCAN),
      .is_newer = true },
    { "salvage", NULL, "take any bytes, and decode as much as can be", CLI_FLAG(DXCY_SALVAGE) },
    { "verify", NULL, "build the text again, and compare the bytes", CLI_FLAG(DXCY_VERIFY) },
    { "strict", NULL, "make warnings errors", CLI_FLAG(DXCY_STRICT) },
    { 0 },
};

static const struct cli_program program = {
    .name = "dxc2yaml",
    .operands = "[FILE]...",
    .summary = "Dump DirectX shader containers as YAML, from which yaml2dxc builds the same\n"
               "bytes. With no FILE, or for -, read standard input.",
    .notes = "Exit status: 0 on success, 1 if an input is damaged or no container, 2 for bad\n"
             "usage. See dxc2yaml(1), and dxcyaml(5) for the language.",
    .options = options,
    .failure_status = EXIT_FAILURE,
};

/* The options that write bytes rather than text. */
static void check_extraction(struct cli *cli, bool raw, bool has_part)
{
    const char *option = raw ? "--raw" : "--bitcode";
    if (raw && cli->flags & DXCY_BITCODE)
        cli_usage_error(cli, "--raw and --bitcode cannot be used together");
    if (raw && !has_part)
        cli_usage_error(cli, "--raw needs --part NAME, to say whose bytes to write");
    for (const struct cli_option *other = options; other->help; other++)
        if (other->flag & cli->flags &
            (DXCY_DISASSEMBLE | DXCY_LAYOUT | DXCY_JSON | DXCY_LLVM | DXCY_VERIFY))
            cli_usage_error(cli, "--%s is for text, but %s writes bytes", other->name, option);
    if (cli->operand_count > 1)
        cli_usage_error(cli, "%s takes one file, not %zu", option, cli->operand_count);
}

static void convert(struct cli *cli, const char *path, enum cli_content result)
{
    struct cli_input input;
    if (!cli_read(cli, path, CLI_BINARY, &input))
        return;
    dxcy_status status = (result == CLI_BINARY ? dxcy_extract : dxcy_dump)(
        cli->context, input.name, input.data, input.size, cli->flags);
    cli_close(&input);
    cli_deliver(cli, status, result);
}

int main(int argc, char **argv)
{
    struct cli cli;
    bool raw = false;
    bool has_part = false;
    cli_start(&cli, &program, argc, argv);
    for (int id; (id = cli_next_option(&cli));) {
        if (id == PART)
            has_part = cli_check(&cli, dxcy_select_part(cli.context, cli.value));
        else
            raw = true;
    }
    cli_default_to_standard_input(&cli);

    enum cli_content result = raw || cli.flags & DXCY_BITCODE ? CLI_BINARY : CLI_TEXT;
    if (result == CLI_BINARY)
        check_extraction(&cli, raw, has_part);
    if (cli.operand_count > 1)
        cli.flags |= DXCY_NAME_INPUT;
    for (size_t i = 0; i < cli.operand_count; i++)
        convert(&cli, cli.operands[i], result);
    return cli_finish(&cli);
}
