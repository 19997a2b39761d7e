/* The command line, and --help. */
#include "cli/cli.h"

#include <assert.h>
#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

enum {
    OUTPUT = -1,
    HELP = -2,
    VERSION = -3
};

enum {
    /* What getopt_long() returns for an operand, and for the first long option. */
    OPERAND = 1,
    FIRST_LONG = 256,
    HELP_COLUMN = 28,
    SPELLING_SIZE = 48
};

static const struct cli_option shared_options[] = {
    { "output", "FILE", "write to FILE, which is replaced only on success", 'o', .id = OUTPUT },
    { "no-warnings", NULL, "print no warnings", 'w', .flag = DXCY_NO_WARNINGS },
    { "help", NULL, "print this text", 'h', .id = HELP },
    { "version", NULL, "print the version", .id = VERSION },
    { 0 },
};

/* A program's options and the shared ones, also in the two forms that getopt_long() takes. */
struct option_tables {
    const struct cli_option *all[MOST_OPTIONS];
    int count;
    char letters[sizeof "-:" + sizeof "o:" * MOST_OPTIONS];
    struct option names[MOST_OPTIONS + 1];
    int name_count;
};

static void add_options(struct option_tables *tables, const struct cli_option *option)
{
    for (; option->help; option++) {
        assert(tables->count < MOST_OPTIONS);
        if (option->letter) {
            char *end = strchr(tables->letters, '\0');
            end[0] = option->letter;
            end[1] = option->value ? ':' : '\0';
        }
        const struct option entry = { option->name, option->value ? required_argument : no_argument,
                                      NULL, FIRST_LONG + tables->count };
        if (option->name)
            tables->names[tables->name_count++] = entry;
        tables->all[tables->count++] = option;
    }
}

static const struct cli_option *find_option(const struct option_tables *tables, int code)
{
    for (int i = 0; i < tables->count; i++)
        if (code && (code == FIRST_LONG + i || code == tables->all[i]->letter))
            return tables->all[i];
    return NULL;
}

struct spelling {
    char text[SPELLING_SIZE];
};

static struct spelling spelling_of(const struct cli_option *option)
{
    struct spelling spelling = { { '-', option->letter } };
    if (option->name) {
        spelling.text[1] = '-';
        strncat(spelling.text, option->name, sizeof spelling.text - sizeof "--");
    }
    return spelling;
}

static void print_help(const struct cli_program *program, const struct option_tables *tables)
{
    printf("Usage: %s [OPTION]... %s\n%s\n\n", program->name, program->operands, program->summary);
    for (int i = 0; i < tables->count; i++) {
        const struct cli_option *const option = tables->all[i];
        int width = printf("  ");
        if (option->name)
            width += option->letter ? printf("-%c, ", option->letter) : printf("    ");
        width += printf("%s", spelling_of(option).text);
        if (option->value)
            width += printf(" %s", option->value);
        printf("%*s  %s\n", width < HELP_COLUMN ? HELP_COLUMN - width - 1 : 0, "", option->help);
    }
    printf("\n%s\n", program->notes);
}

/* `word` is the whole argument in which getopt_long() found a fault. */
_Noreturn static void refuse_option(struct cli *cli, const struct option_tables *tables,
                                    const char *word, bool lacks_value)
{
    const struct cli_option *option = find_option(tables, optopt);
    if (option && lacks_value)
        cli_usage_error(cli, "%s needs a value: %s", spelling_of(option).text, option->value);
    if (option)
        cli_usage_error(cli, "%s takes no value", spelling_of(option).text);

    /* Suggests the first two long options that the word spells or abbreviates. */
    const char *const name = word + strspn(word, "-");
    const size_t length = strcspn(name, "=");
    const char *matches[2] = { NULL, NULL };
    for (const struct option *known = tables->names; length && known->name && !matches[1]; known++)
        if (strncmp(known->name, name, length) == 0)
            matches[matches[0] != NULL] = known->name;
    if (!matches[0])
        cli_usage_error(cli, "unknown option '%s'", word);
    cli_usage_error(cli, "unknown option '%s'; did you mean '--%s%s%s'?", word, matches[0],
                    matches[1] ? "' or '--" : "", matches[1] ? matches[1] : "");
}

static void take_option(struct cli *cli, const struct option_tables *tables)
{
    const struct cli_option *option = cli->option;
    if (option->setting == dxcy_choose_container) {
        if (cli->has_chosen)
            cli_usage_error(cli, "--at is given twice; only --pipeline and --generate take several "
                                 "containers, as in --at g_vs,g_ps");
        cli->has_chosen = true;
    }
    cli->flags |= option->flag;
    if (option->setting && !cli_check(cli, option->setting(cli->context, cli->value)))
        exit(cli_finish(cli));

    if (option->id == OUTPUT) {
        if (!*cli->value)
            cli_usage_error(cli, "the name of the output file is empty");
        cli->output_path = strcmp(cli->value, "-") == 0 ? NULL : cli->value;
    } else if (option->id == HELP || option->id == VERSION) {
        cli->output_path = NULL;
        if (option->id == HELP)
            print_help(cli->program, tables);
        else
            printf("%s (dxcyaml) %s\n", cli->program->name, dxcy_version());
        exit(cli_finish(cli));
    }
}

void cli_start(struct cli *cli, const struct cli_program *program, int argc, char **argv)
{
    /* One write for each line, so that the messages of parallel runs do not mix. */
    setvbuf(stderr, NULL, _IOFBF, BUFSIZ);
    *cli = (struct cli){ .program = program, .argc = argc, .argv = argv };
    if (!system_start() || !(cli->context = dxcy_new())) {
        cli_error(cli, NULL, "cannot start: %s", strerror(errno));
        exit(program->failure_status);
    }
    /* Each operand is moved to a slot of argv that has been read already. */
    cli->operands = argv;
    opterr = 0;
    /* The library's messages then advise only options that this program has. */
    for (const struct cli_option *option = program->options; option->help; option++)
        if (option->library_name &&
            !cli_check(cli, dxcy_name_option(cli->context, option->library_name,
                                             spelling_of(option).text)))
            exit(cli_finish(cli));
}

int cli_next_option(struct cli *cli)
{
    /* "-" leaves the arguments in order, and ":" tells a missing value from other faults. */
    struct option_tables tables = { .letters = "-:" };
    add_options(&tables, cli->program->options);
    add_options(&tables, shared_options);

    int argc = cli->argc;
    char **argv = cli->argv;
    for (;;) {
        const char *word = argv[optind];
        int code = getopt_long(argc, argv, tables.letters, tables.names, NULL);
        if (code == -1)
            break;
        if (code == OPERAND) {
            cli->operands[cli->operand_count++] = optarg;
            continue;
        }
        cli->option = find_option(&tables, code);
        if (!cli->option)
            refuse_option(cli, &tables, word, code == ':');
        cli->value = optarg ? optarg : "";
        /* LLVM's tools take -o=FILE. */
        if (cli->value == word + 2 && *cli->value == '=')
            cli->value++;
        take_option(cli, &tables);
        if (cli->option->id > 0)
            return cli->option->id;
    }
    while (optind < argc)
        cli->operands[cli->operand_count++] = argv[optind++];
    return 0;
}

size_t cli_number(struct cli *cli, size_t least)
{
    const char *text = cli->value;
    bool is_hex = text[0] == '0' && (text[1] == 'x' || text[1] == 'X');
    char *end;
    errno = 0;
    unsigned long long number = strtoull(text, &end, is_hex ? 16 : 10);
    /* strtoull() alone would take a sign. */
    if (*text < '0' || *text > '9' || *end || errno || number < least || number != (size_t)number)
        cli_usage_error(cli, "%s needs a number from %zu to %zu, not '%s'",
                        spelling_of(cli->option).text, least, SIZE_MAX, text);
    return (size_t)number;
}

size_t cli_choice(struct cli *cli, const char *const *choices)
{
    char list[4 * SPELLING_SIZE] = "";
    for (size_t i = 0; choices[i]; i++) {
        if (strcmp(choices[i], cli->value) == 0)
            return i;
        size_t used = strlen(list);
        const char *separator = choices[i + 1] ? ", " : " or ";
        snprintf(list + used, sizeof list - used, "%s%s", i ? separator : "", choices[i]);
    }
    cli_usage_error(cli, "%s needs %s, not '%s'", spelling_of(cli->option).text, list, cli->value);
}

dxcy_status cli_define_macro(struct cli *cli)
{
    char *equals = strchr(cli->value, '=');
    if (!equals || equals == cli->value)
        cli_usage_error(cli, "%s needs NAME=VALUE, not '%s'", spelling_of(cli->option).text,
                        cli->value);
    *equals = '\0';
    return dxcy_define_macro(cli->context, cli->value, equals + 1);
}

dxcy_status cli_set_signature_version(struct cli *cli)
{
    static const char *const versions[] = { "1.0", "1.1", "1.2", NULL };
    return dxcy_set_signature_version(cli->context, 1 + (unsigned)cli_choice(cli, versions));
}

void cli_default_to_standard_input(struct cli *cli)
{
    if (cli->operand_count == 0)
        cli->operands[cli->operand_count++] = "-";
}

const char *cli_only_operand(struct cli *cli)
{
    cli_default_to_standard_input(cli);
    if (cli->operand_count > 1)
        cli_usage_error(cli, "'%s' is a second input, but only one is taken; -o names the output",
                        cli->operands[1]);
    return cli->operands[0];
}
