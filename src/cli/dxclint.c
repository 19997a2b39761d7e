#include "cli/includes.h"

#include <string.h>

enum {
    ROOT_SIGNATURE = 1,
    DOCUMENT,
    PIPELINE,
    /* These say how to read the root signature. */
    DEFINE,
    FUNCTION,
    RS_VERSION
};

static const struct cli_option options[] = {
    { "pipeline", NULL, "the shaders are the stages of one pipeline", .id = PIPELINE },
    { "root-signature", "FILE", "check shaders against this, not their own", .id = ROOT_SIGNATURE,
      .library_name = "dxcy_set_root_signature" },
    { "define", "NAME", "the signature is the HLSL macro NAME", .id = DEFINE,
      .library_name = "dxcy_set_signature_macro" },
    { "function", "NAME", "the signature is that of the function NAME", .id = FUNCTION,
      .library_name = "dxcy_set_signature_function" },
    { "rs-version", "VERSION", "compile the signature's HLSL as 1.0, 1.1 or 1.2", .id = RS_VERSION,
      .library_name = "dxcy_set_signature_version" },
    CLI_PREPROCESSOR_OPTIONS,
    { "docnum", "N", "check document or container N of each file", .id = DOCUMENT,
      .library_name = "dxcy_set_document" },
    CLI_AT_OPTION,
    { "scan", NULL, "no effect: every binary file is searched", CLI_FLAG(DXCY_SCAN) },
    { "allow", "RULE", "pass over this rule; may be repeated", CLI_SETTING(dxcy_allow_rule) },
    { "json", NULL, "write JSON, one value for each container", CLI_FLAG(DXCY_JSON) },
    { "quiet", NULL, "write only the findings, and no summary", 'q', CLI_FLAG(DXCY_BRIEF) },
    { "strict", NULL, "make warnings errors", CLI_FLAG(DXCY_STRICT) },
    { 0 },
};

static const struct cli_program program = {
    .name = "dxclint",
    .operands = "[FILE|FOLDER]...",
    .summary = "Check shaders, given as containers, YAML or DXIL listings: their code and\n"
               "metadata, their structure, hash and root signatures, parts that disagree with\n"
               "the code, and bindings that the root signature lacks. With no FILE, or for -,\n"
               "read standard input.",
    .notes = "Exit status: 0 if no error was found, 1 if one was, 2 for trouble such as an\n"
             "unreadable input or bad usage. See dxclint(1) for the rules.",
    .options = options,
    /* Status 1 is for findings, so trouble shares that of bad usage. */
    .failure_status = EXIT_USAGE,
};

/* Returns what messages call it, or NULL after an error. */
static const char *set_signature(struct cli *cli, const char *path)
{
    struct cli_input input;
    if (!cli_read(cli, path, CLI_EITHER, &input))
        return NULL;
    const dxcy_status status =
        dxcy_set_root_signature(cli->context, input.name, input.data, input.size);
    cli_close(&input);
    return cli_check(cli, status) ? input.name : NULL;
}

/*
 * `state` points at what messages call the root signature, which is NULL if none was given. False
 * after an error in that, which every other file would only repeat.
 */
static bool check_file(struct cli *cli, const char *path, void *state)
{
    const char *const signature = *(const char **)state;
    struct cli_input input;
    if (!cli_read(cli, path, CLI_EITHER, &input))
        return true;
    const dxcy_status status =
        dxcy_lint(cli->context, input.name, input.data, input.size, cli->flags);
    cli_close(&input);
    if (cli_deliver(cli, status, CLI_TEXT) || !signature)
        return true;
    const char *const culprit =
        dxcy_diagnostic_file(cli->context, dxcy_diagnostic_count(cli->context) - 1);
    return !culprit || (strcmp(culprit, input.name) == 0 && strcmp(culprit, signature) != 0);
}

/* A pattern such as *.h also matches headers that have nothing to do with shaders. */
static bool is_other_source(struct cli *cli, const char *path)
{
    static const char *const extensions[] = { ".h",   ".hh", ".hpp", ".hxx", ".inc",
                                              ".inl", ".c",  ".cc",  ".cpp", ".cxx" };
    for (size_t i = 0; i < sizeof extensions / sizeof *extensions; i++)
        if (cli_has_extension(path, extensions[i]))
            return !system_is_folder(path) && !cli_is_shader_file(cli, path);
    return false;
}

static void check_operands(struct cli *cli, const char *signature)
{
    size_t passed_over = 0;
    for (size_t i = 0; i < cli->operand_count; i++) {
        if (cli->operand_count > 1 && is_other_source(cli, cli->operands[i]))
            passed_over++;
        else if (!cli_walk_operand(cli, cli->operands[i], true, check_file, (void *)&signature))
            return;
    }
    if (passed_over == cli->operand_count)
        cli_error(cli, NULL, "none of the %zu files holds a shader", passed_over);
}

int main(int argc, char **argv)
{
    struct cli cli;
    const char *signature = NULL;
    bool needs_signature = false;
    bool is_pipeline = false;
    cli_start(&cli, &program, argc, argv);
    for (int id; (id = cli_next_option(&cli));) {
        needs_signature |= id >= DEFINE;
        if (id == PIPELINE)
            is_pipeline = true;
        else if (id == DOCUMENT)
            cli_check(&cli, dxcy_set_document(cli.context, cli_number(&cli, 1)));
        else if (id == DEFINE)
            cli_check(&cli, dxcy_set_signature_macro(cli.context, cli.value));
        else if (id == FUNCTION)
            cli_check(&cli, dxcy_set_signature_function(cli.context, cli.value));
        else if (id == RS_VERSION)
            cli_check(&cli, cli_set_signature_version(&cli));
        else if (signature)
            cli_usage_error(&cli, "--root-signature can be given only once");
        else
            signature = cli.value;
    }
    if (needs_signature && !signature)
        cli_usage_error(&cli, "--define, --function and --rs-version need --root-signature FILE");
    cli_default_to_standard_input(&cli);

    struct cli_includes includes;
    cli_start_includes(&cli, &includes);
    const char *const name = signature ? set_signature(&cli, signature) : NULL;
    const bool is_ready = name || !signature;
    if (is_ready && !is_pipeline)
        check_operands(&cli, name);
    else if (is_ready && cli_add_stages(&cli))
        cli_deliver(&cli, dxcy_lint_pipeline(cli.context, cli.flags), CLI_TEXT);
    cli_stop_includes(&includes);
    return cli_finish(&cli);
}
