#include "cli/includes.h"

#include <stdlib.h>
#include <string.h>

enum {
    FROM = 1,
    TO,
    RS_VERSION,
    DEFAULTS,
    INTO,
    GENERATE
};

static const struct cli_option options[] = {
    { "from", "FORM", "read this form, and do not work out which it is", .id = FROM },
    { "generate", NULL, "make a signature that covers the shaders in the FILEs", .id = GENERATE },
    { "to", "FORM", "write this form; by default, yaml", .id = TO },
    { "rs-version", "VERSION", "compile for, or convert to, 1.0, 1.1 or 1.2", .id = RS_VERSION,
      .library_name = "dxcy_set_signature_version" },
    { "defaults", "COMPILER", "dxc or clang: whose way to read and write HLSL", .id = DEFAULTS },
    { "define", "NAME", "read the macro or subobject NAME; write HLSL as it",
      CLI_SETTING(dxcy_set_signature_macro) },
    { "function", "NAME", "read and write the signature of this function",
      CLI_SETTING(dxcy_set_signature_function) },
    CLI_PREPROCESSOR_OPTIONS,
    { "into", "SHADER", "write SHADER with the signature in it", .id = INTO },
    CLI_AT_OPTION,
    CLI_SCAN_OPTION,
    { "strict", NULL, "make warnings errors", CLI_FLAG(DXCY_STRICT) },
    { 0 },
};

static const struct cli_program program = {
    .name = "dxcrootsig",
    .operands = "[FILE | --generate FILE|FOLDER...]",
    .summary = "Check a D3D12 root signature and convert it from one form to another, or\n"
               "generate one for some shaders. With no FILE, or for -, read standard input.",
    .notes = "A FORM is yaml, container, hlsl, or metadata (LLVM's !dx.rootsignatures).\n"
             "\n"
             "  dxcrootsig shader.cso --to hlsl\n"
             "  dxcrootsig common.hlsli --define MAIN_RS --to container -o main.rs\n"
             "  dxcrootsig main.rs --into shader.cso -o shader.cso\n"
             "  dxcrootsig --generate vs.cso ps.cso --to hlsl --define MAIN_RS\n"
             "\n"
             "Exit status: 0 on success, 1 if the signature is wrong, 2 for bad usage.\n"
             "See dxcrootsig(1).",
    .options = options,
    .failure_status = EXIT_FAILURE,
};

/* In the order of dxcy_form. */
static const char *const forms[] = { "yaml", "container", "hlsl", "metadata", NULL };
static const char *const compilers[] = { "dxc", "clang", NULL };

struct request {
    dxcy_form from;
    dxcy_form to;
    unsigned defaults;
    const char *shader;
    bool generates;
};

static void take_option(struct cli *cli, int id, struct request *request)
{
    switch (id) {
    case FROM:
        request->from = (dxcy_form)(DXCY_FORM_YAML + cli_choice(cli, forms));
        break;
    case TO:
        request->to = (dxcy_form)(DXCY_FORM_YAML + cli_choice(cli, forms));
        break;
    case RS_VERSION:
        cli_check(cli, cli_set_signature_version(cli));
        break;
    case DEFAULTS:
        request->defaults = cli_choice(cli, compilers) ? DXCY_CLANG_DEFAULTS : DXCY_DXC_DEFAULTS;
        break;
    case GENERATE:
        request->generates = true;
        break;
    default:
        request->shader = cli->value;
    }
}

static bool set_shader(struct cli *cli, const char *path)
{
    struct cli_input shader;
    if (!cli_read(cli, path, CLI_BINARY, &shader))
        return false;
    const dxcy_status status = dxcy_set_shader(cli->context, shader.name, shader.data, shader.size);
    cli_close(&shader);
    return cli_check(cli, status);
}

/* Converts the file or, if `path` is NULL, generates a signature for the operands. */
static void run(struct cli *cli, const char *path, const struct request *request)
{
    const unsigned flags = cli->flags | request->defaults;
    struct cli_input input = { NULL };
    /* The shader of --into may be among those of --generate, and may still be replaced. */
    for (size_t i = 0; !path && request->shader && i < cli->operand_count; i++)
        if (strcmp(cli->operands[i], request->shader) == 0)
            cli->replaceable = cli->operands[i];
    if (path ? !cli_read(cli, path, CLI_EITHER, &input) : !cli_add_stages(cli))
        return;
    const dxcy_status status = path ? dxcy_convert(cli->context, input.name, input.data, input.size,
                                                   request->from, request->to, flags)
                                    : dxcy_generate_signature(cli->context, request->to, flags);
    cli_close(&input);
    cli_deliver(cli, status, request->to == DXCY_FORM_CONTAINER ? CLI_BINARY : CLI_TEXT);
}

/* Whether it has only an RTS0 part. Converting any other file in place would lose the rest. */
static bool is_signature_alone(struct cli *cli, const char *path)
{
    struct cli_input input = { NULL };
    enum file_kind kind = FILE_OTHER;
    const bool is_alone =
        system_kind_of(path, &kind) && kind == FILE_REGULAR && cli_peek(cli, path, &input) &&
        dxcy_list_parts(cli->context, path, input.data, input.size, 0) == DXCY_OK &&
        dxcy_item_count(cli->context) == 1 && strcmp(dxcy_item_name(cli->context, 0), "RTS0") == 0;
    cli_close(&input);
    return is_alone;
}

int main(int argc, char **argv)
{
    struct cli cli;
    struct request request = { DXCY_FORM_ANY, DXCY_FORM_ANY };
    cli_start(&cli, &program, argc, argv);
    struct cli_includes includes;
    cli_start_includes(&cli, &includes);
    cli_check(&cli, dxcy_name_option(cli.context, "DXCY_CLANG_DEFAULTS", "--defaults clang"));
    for (int id; (id = cli_next_option(&cli));)
        take_option(&cli, id, &request);
    if (request.to == DXCY_FORM_ANY)
        request.to = request.shader ? DXCY_FORM_CONTAINER : DXCY_FORM_YAML;

    if (request.generates && request.from != DXCY_FORM_ANY)
        cli_usage_error(&cli, "--generate reads shaders, so it takes no --from");

    const char *const path = request.generates ? NULL : cli_only_operand(&cli);
    cli.replaceable = request.shader;
    if (path && cli.output_path && !request.shader && is_signature_alone(&cli, path))
        cli.replaceable = path;
    if (!request.shader || set_shader(&cli, request.shader))
        run(&cli, path, &request);
    cli_stop_includes(&includes);
    return cli_finish(&cli);
}
