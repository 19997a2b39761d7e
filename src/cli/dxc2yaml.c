#include "cli/cli.h"

#include <stdlib.h>
#include <string.h>

/* The options up to SOURCES choose what is written in place of a dump. */
enum option_id {
    DUMP,
    RAW,
    BITCODE,
    LISTING,
    REFLECT,
    TEXTCONV,
    SOURCES,
    PART,
    DOCUMENT
};

static const struct cli_option options[] = {
    { "disassemble", NULL, "show shader code as text, which yaml2dxc assembles", 'd',
      CLI_FLAG(DXCY_DISASSEMBLE) },
    { "layout", NULL, "show derived values too: sizes, offsets, hashes", CLI_FLAG(DXCY_LAYOUT) },
    { "json", NULL, "write JSON, one value for each container", CLI_FLAG(DXCY_JSON) },
    { "llvm", NULL, "write obj2yaml's text, which loses data", CLI_FLAG(DXCY_LLVM) },
    { "part", "NAME", "only the parts of this name; may be repeated", .id = PART,
      .library_name = "dxcy_select_part" },
    { "listing", NULL, "write only the shader's code, as text", .id = LISTING,
      .library_name = "dxcy_listing" },
    { "reflect", NULL, "write the shader's inputs, outputs and bindings", .id = REFLECT,
      .library_name = "dxcy_reflect" },
    { "textconv", NULL, "write any file as text for git's diff", .id = TEXTCONV },
    { "sources", "DIR", "save a PDB's or debug shader's HLSL files in DIR", .id = SOURCES,
      .library_name = "dxcy_list_sources" },
    { "raw", NULL, "with --part: write the parts' bytes", .id = RAW,
      .library_name = "dxcy_extract" },
    { "bitcode", NULL, "write the LLVM bitcode of the DXIL part", CLI_FLAG(DXCY_BITCODE),
      .id = BITCODE },
    CLI_SCAN_OPTION,
    CLI_AT_OPTION,
    { "docnum", "N", "the same as --at N", .id = DOCUMENT, .library_name = "dxcy_set_document" },
    { "salvage", NULL, "take any bytes, and decode as much as can be", CLI_FLAG(DXCY_SALVAGE) },
    { "verify", NULL, "build the text again, and compare the bytes", CLI_FLAG(DXCY_VERIFY) },
    { "strict", NULL, "make warnings errors", CLI_FLAG(DXCY_STRICT) },
    { 0 },
};

static const struct cli_program program = {
    .name = "dxc2yaml",
    .operands = "[FILE|FOLDER]...",
    .summary = "Dump DirectX shader containers as YAML, from which yaml2dxc builds the same\n"
               "bytes. A FILE is a container, C source with containers as arrays, or DXC's PDB\n"
               "or reflection file. A FOLDER stands for all such files in it. With no FILE, or\n"
               "for -, read standard input.",
    .notes = "Exit status: 0 on success, 1 if an input is damaged or no container, 2 for bad\n"
             "usage. See dxc2yaml(1), and dxcyaml(5) for the language.",
    .options = options,
    .failure_status = EXIT_FAILURE,
};

enum {
    DUMP_FLAGS = DXCY_DISASSEMBLE | DXCY_LAYOUT | DXCY_JSON | DXCY_LLVM | DXCY_VERIFY
};

static const struct mode {
    const char *option;
    dxcy_status (*call)(dxcy_context *context, const char *name, const void *data, size_t size,
                        unsigned flags);
    enum cli_content result;
    /* Which of DUMP_FLAGS go with it. */
    unsigned flags;
    bool takes_part;
} modes[] = {
    [DUMP] = { NULL, dxcy_dump, CLI_TEXT, DUMP_FLAGS, .takes_part = true },
    [RAW] = { "--raw", dxcy_extract, CLI_BINARY, .takes_part = true },
    [BITCODE] = { "--bitcode", dxcy_extract, CLI_BINARY, .takes_part = true },
    [LISTING] = { "--listing", dxcy_listing, CLI_TEXT, DXCY_DISASSEMBLE, .takes_part = true },
    [REFLECT] = { "--reflect", dxcy_reflect, CLI_TEXT, DXCY_JSON },
    [TEXTCONV] = { "--textconv", dxcy_textconv, CLI_ECHOED_TEXT, DXCY_DISASSEMBLE },
    [SOURCES] = { "--sources", dxcy_list_sources, CLI_TEXT },
};

struct request {
    const struct mode *mode;
    bool has_part;
    /* Of --sources. */
    const char *folder;
    /* The operand that is being converted, and its subfolder there if it has one. */
    const char *operand;
    char *subfolder;
};

static void take_option(struct cli *cli, int id, struct request *request)
{
    if (id == PART)
        request->has_part = cli_check(cli, dxcy_select_part(cli->context, cli->value));
    else if (id == DOCUMENT)
        cli_check(cli, dxcy_set_document(cli->context, cli_number(cli, 1)));
    else if (request->mode != &modes[DUMP] && request->mode != &modes[id])
        cli_usage_error(cli, "%s and %s cannot be used together", request->mode->option,
                        modes[id].option);
    else
        request->mode = &modes[id];
    if (id == SOURCES)
        request->folder = cli->value;
}

static void check_request(struct cli *cli, const struct request *request)
{
    const struct mode *const mode = request->mode;
    const bool writes_bytes = mode->result == CLI_BINARY;
    if (mode == &modes[RAW] && !request->has_part)
        cli_usage_error(cli, "--raw needs --part NAME, to say whose bytes to write");
    if (request->has_part && !mode->takes_part)
        cli_usage_error(cli, "%s reads the whole container, so it does not go with --part",
                        mode->option);
    for (const struct cli_option *other = options; other->help; other++)
        if (other->flag & cli->flags & DUMP_FLAGS & ~mode->flags)
            cli_usage_error(cli,
                            writes_bytes ? "--%s is for text, but %s writes bytes"
                                         : "--%s is for a dump, so it does not go with %s",
                            other->name, mode->option);
    if (writes_bytes && cli->operand_count > 1)
        cli_usage_error(cli, "%s takes one file, not %zu", mode->option, cli->operand_count);
    if (writes_bytes && system_is_folder(cli->operands[0]))
        cli_usage_error(cli, "%s takes one file, not a folder", mode->option);
    if (request->folder && !*request->folder)
        cli_usage_error(cli, "the name of the folder for --sources is empty");
}

/*
 * For --sources with several operands: the last name in the path, to be freed. If that is taken,
 * the operand's number is added.
 */
static char *subfolder_for(struct cli *cli, const char *folder, size_t operand)
{
    const char *name = strcmp(cli->operands[operand], "-") == 0 ? "stdin" : cli->operands[operand];
    for (const char *c = name; *c; c++)
        if (system_is_separator(*c) && c[1] != '\0' && !system_is_separator(c[1]))
            name = c + 1;
    size_t length = 0;
    while (name[length] && !system_is_separator(name[length]))
        length++;
    const size_t size = length + sizeof "folder-18446744073709551615";
    char *const subfolder = cli_resize(cli, NULL, size);
    /* A name such as ".." would lead out of the folder. */
    if (strspn(name, ".") == length) {
        name = "folder";
        length = strlen(name);
    }
    snprintf(subfolder, length + 1, "%s", name);
    char *const path = cli_join(cli, folder, subfolder);
    if (system_is_folder(path))
        snprintf(subfolder + length, size - length, "-%zu", operand + 1);
    free(path);
    return subfolder;
}

static void save_sources(struct cli *cli, const struct request *request, const char *path)
{
    /* A file that was found in a folder keeps its path below that. */
    const char *const below = path + strlen(request->operand);
    char *const subfolder =
        cli_join(cli, request->subfolder ? request->subfolder : "", below + (*below == '/'));
    for (size_t i = 0; i < dxcy_item_count(cli->context); i++) {
        size_t size;
        const void *const data = dxcy_item_data(cli->context, i, &size);
        char *const name = cli_join(cli, subfolder, dxcy_item_name(cli->context, i));
        cli_create_file(cli, request->folder, name, data, size);
        free(name);
    }
    free(subfolder);
}

static bool convert(struct cli *cli, const char *path, void *state)
{
    const struct request *const request = state;
    struct cli_input input;
    if (!cli_read(cli, path, CLI_BINARY, &input))
        return true;
    const unsigned flags = cli->flags | (path != request->operand ? DXCY_NAME_INPUT : 0U);
    const dxcy_status status =
        request->mode->call(cli->context, input.name, input.data, input.size, flags);
    cli_close(&input);
    if (!request->folder)
        cli_deliver(cli, status, request->mode->result);
    else if (cli_check(cli, status))
        save_sources(cli, request, path);
    /* Some of the file's containers failed. */
    cli->failed |= status == DXCY_FOUND;
    return true;
}

int main(int argc, char **argv)
{
    struct cli cli;
    struct request request = { &modes[DUMP] };
    cli_start(&cli, &program, argc, argv);
    for (int id; (id = cli_next_option(&cli));)
        take_option(&cli, id, &request);
    cli_default_to_standard_input(&cli);
    check_request(&cli, &request);

    if (cli.operand_count > 1)
        cli.flags |= DXCY_NAME_INPUT;
    else if (request.mode == &modes[DUMP] && !request.has_part && !(cli.flags & DXCY_LLVM))
        cli.replaceable = cli.operands[0];
    for (size_t i = 0; i < cli.operand_count; i++) {
        request.operand = cli.operands[i];
        if (request.folder && cli.operand_count > 1)
            request.subfolder = subfolder_for(&cli, request.folder, i);
        cli_walk_operand(&cli, request.operand, false, convert, &request);
        free(request.subfolder);
    }
    return cli_finish(&cli);
}
