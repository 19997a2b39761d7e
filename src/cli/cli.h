/* What the programs share: options, messages, input and output. */
#ifndef DXCY_CLI_CLI_H
#define DXCY_CLI_CLI_H

#include "cli/system.h"

#include <dxcyaml.h>

#if defined(__MINGW32__)
#define CLI_PRINTF(at) __attribute__((format(__MINGW_PRINTF_FORMAT, (at), (at) + 1)))
#elif defined(__GNUC__)
#define CLI_PRINTF(at) __attribute__((format(printf, (at), (at) + 1)))
#else
#define CLI_PRINTF(at)
#endif

enum {
    /* Besides a program's own failure status. */
    EXIT_FOUND = 1,
    EXIT_USAGE = 2,
    /* For one program, the shared ones included. */
    MOST_OPTIONS = 32
};

/* The parser and --help both follow a table of these. */
struct cli_option {
    /* NULL if it has only a letter. */
    const char *name;
    /* What --help calls its value, or NULL if it takes none. */
    const char *value;
    const char *help;
    char letter;

    /* It does one of three things: adds to `flags`, */
    unsigned flag;
    /* hands its value to the library, */
    dxcy_status (*setting)(dxcy_context *context, const char *value);
    /* or is returned by cli_next_option() as this positive number. */
    int id;

    /* The flag or function of dxcyaml.h that it stands for, so that messages can advise it. */
    const char *library_name;
};

/* For a row of such a table. These set `library_name` too. */
#define CLI_FLAG(bit) .flag = (bit), .library_name = #bit
#define CLI_SETTING(function) .setting = (function), .library_name = #function

/* Rows that every program which reads containers has. */
#define CLI_SCAN_OPTION                                                                            \
    {                                                                                              \
        "scan", NULL, "look for containers anywhere inside a binary file", CLI_FLAG(DXCY_SCAN)     \
    }

#define CLI_AT_OPTION                                                                              \
    {                                                                                              \
        "at", "NAME|N", "only the container in array NAME, or container N",                        \
            CLI_SETTING(dxcy_choose_container)                                                     \
    }

struct cli_program {
    const char *name;
    /* The parts of --help: the end of the usage line, and the text before and after the options. */
    const char *operands;
    const char *summary;
    const char *notes;
    /* Without -o, --help and --version, which every program has. Ends with { 0 }. */
    const struct cli_option *options;
    /* The exit status after an error other than bad usage. */
    int failure_status;
};

/* One run of a program. */
struct cli {
    const struct cli_program *program;
    dxcy_context *context;
    unsigned flags;
    /* The value of the option that cli_next_option() returned. */
    char *value;
    /* Complete once cli_next_option() has returned 0. */
    char **operands;
    size_t operand_count;
    /* Whether to exit with EXIT_FOUND, if nothing fails. */
    bool found;
    /*
     * -o may not name an input, since a report or a listing cannot stand in for it. The exception
     * is the input that is read through this very pointer, if it holds nothing but one container,
     * or if `flags` has DXCY_KEEP_WRAPPER.
     */
    const char *replaceable;
    /* After any error. */
    bool failed;
    /* Of -o. NULL for standard output. */
    const char *output_path;

    /* The rest is not for the programs. */
    bool read_standard_input;
    bool replaces_input;
    bool has_chosen;
    int argc;
    char **argv;
    const struct cli_option *option;
    /* NULL until it is needed. */
    FILE *output;
};

/* options.c */

void cli_start(struct cli *cli, const struct cli_program *program, int argc, char **argv);
/* The `id` of the next option that has one, or 0 when all arguments have been taken. */
int cli_next_option(struct cli *cli);
/* That option's value as a number, which must be at least `least`. */
size_t cli_number(struct cli *cli, size_t least);
/* The index of that option's value in `choices`, which end with NULL. It must be there. */
size_t cli_choice(struct cli *cli, const char *const *choices);
/* Hands that option's value, which must be NAME=VALUE, to the library. */
dxcy_status cli_define_macro(struct cli *cli);
/* The same for a root signature's version, such as 1.1. */
dxcy_status cli_set_signature_version(struct cli *cli);
/* Makes the operands "-" if there are none. */
void cli_default_to_standard_input(struct cli *cli);
/* The only operand, or "-" if there is none. */
const char *cli_only_operand(struct cli *cli);

/* messages.c. Whatever is formatted is made safe for a terminal. */

/* "SUBJECT: error: ...", about a file or, if `subject` is NULL, the program. The run will fail. */
void cli_error(struct cli *cli, const char *subject, const char *format, ...) CLI_PRINTF(3);
_Noreturn void cli_usage_error(struct cli *cli, const char *format, ...) CLI_PRINTF(2);
/*
 * Prints the diagnostics of the call or setting that returned `status`, and notes the outcome for
 * cli_finish(). True if it succeeded. Exits after bad usage.
 */
bool cli_check(struct cli *cli, dxcy_status status);
/* realloc() that exits rather than fail. */
void *cli_resize(struct cli *cli, void *memory, size_t size);
void cli_put_safely(FILE *stream, const char *text);
/* Unless the user has set NO_COLOR. */
bool cli_allows_color(void);
/* The same, for a terminal that shows colours. */
bool cli_wants_color(FILE *stream);

/* input.c */

enum cli_content {
    CLI_TEXT,
    CLI_BINARY,
    /* Only for output: the user's own text, whose control characters a terminal must not obey. */
    CLI_ECHOED_TEXT,
    /* Only for input. */
    CLI_EITHER
};

struct cli_input {
    /* For messages: the path, or "<stdin>". */
    const char *name;
    unsigned char *data;
    size_t size;
    bool is_mapped;
};

/* Reads a file, or standard input for "-". False after an error; otherwise, close it. */
bool cli_read(struct cli *cli, const char *path, enum cli_content content, struct cli_input *input);

/* The same for a regular file that is only looked at. It reports nothing; close it in any case. */
bool cli_peek(struct cli *cli, const char *path, struct cli_input *input);

/* Ends the life of `data`. An input that is all zeros may be closed too. */
void cli_close(struct cli_input *input);
/* Before -o is opened: exits if that would destroy a file that holds more than a container. */
void cli_protect_wrapper(struct cli *cli);

/* folders.c */

/* The two with a slash between them, to be freed. */
char *cli_join(struct cli *cli, const char *folder, const char *name);
/* Whether the path ends in an extension such as ".cso", in small letters or capitals. */
bool cli_has_extension(const char *path, const char *extension);
/*
 * Whether a file that was met in a folder is, holds or describes a container, by its contents or an
 * extension such as .cso. Also true if it cannot be read, so that cli_read() reports why.
 */
bool cli_is_shader_file(struct cli *cli, const char *path);

typedef bool cli_visitor(struct cli *cli, const char *path, void *state);

/*
 * Calls `visit` for a file, or for each shader file in a folder and those inside it, in the order
 * of their names, until it returns false. Returns whether it never did. A folder must hold a
 * shader, and `takes_documents` says whether YAML counts as one.
 */
bool cli_walk_operand(struct cli *cli, const char *path, bool takes_documents, cli_visitor *visit,
                      void *state);
/* Gives the library each shader file among the operands as a stage. False after an error. */
bool cli_add_stages(struct cli *cli);
/*
 * Writes a new file at the safe relative path `name` in `folder`, and prints its path. It makes
 * folders as needed, but below `folder` it follows no link and replaces nothing.
 */
void cli_create_file(struct cli *cli, const char *folder, const char *name, const void *data,
                     size_t size);

struct cli_entry {
    char *name;
    enum file_kind kind;
};

struct cli_listing {
    struct cli_entry *entries;
    size_t count;
    struct cli *cli;
};

/* Without "." and "..", in the order of strcmp(). False, and empty, after an error. */
bool cli_list_folder(struct cli *cli, const char *path, struct cli_listing *listing);
void cli_free_listing(struct cli_listing *listing);

/* output.c. An error in writing ends the program. */

/* The stream, for cli_put_safely() and cli_wants_color(). */
FILE *cli_output(struct cli *cli);
void cli_write(struct cli *cli, const void *data, size_t size);
void cli_print(struct cli *cli, const char *format, ...) CLI_PRINTF(2);
/* cli_check(), and then writes the call's result if there is one. */
bool cli_deliver(struct cli *cli, dxcy_status status, enum cli_content content);
/* For a run without -o. Replaces a file in one step, or reports why not and leaves it alone. */
void cli_replace_file(struct cli *cli, const char *path, const void *data, size_t size);
/* Puts the output in place unless something failed, and returns the exit status. */
int cli_finish(struct cli *cli);

#endif
