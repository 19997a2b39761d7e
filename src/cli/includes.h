/* HLSL's -I, -D and -U, and the reading of included files, for dxcrootsig and dxclint. */
#ifndef DXCY_CLI_INCLUDES_H
#define DXCY_CLI_INCLUDES_H

#include "cli/cli.h"

/* Three rows of a program's table of options. */
#define CLI_PREPROCESSOR_OPTIONS                                                                   \
    { NULL,                                                                                        \
      "NAME[=VALUE]",                                                                              \
      "define a macro for HLSL or YAML; 1 by default",                                             \
      'D',                                                                                         \
      .setting = cli_define_hlsl_macro,                                                            \
      .library_name = "dxcy_define_macro" },                                                       \
        { NULL, "NAME", "undefine a macro", 'U', CLI_SETTING(dxcy_undefine_macro) },               \
    {                                                                                              \
        NULL, "FOLDER", "look for HLSL's included files here too", 'I',                            \
            CLI_SETTING(dxcy_add_include_folder)                                                   \
    }

/* As a compiler's -D: NAME alone means NAME=1, and a later definition replaces an earlier one. */
dxcy_status cli_define_hlsl_macro(dxcy_context *context, const char *definition);

struct cli_includes {
    struct cli *cli;
    /* The file that was included last, or NULL. */
    void *data;
};

/* Lets the library read included files, until cli_stop_includes(). */
void cli_start_includes(struct cli *cli, struct cli_includes *includes);
void cli_stop_includes(struct cli_includes *includes);

#endif
