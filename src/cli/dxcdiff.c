#include "cli/cli.h"

#include <stdlib.h>
#include <string.h>

enum {
    COLOR = 1,
    CONTEXT_LINES,
    DEFINE,
    DOCUMENT
};

enum color_choice {
    COLOR_AUTO,
    COLOR_ALWAYS,
    COLOR_NEVER
};

/* The operands that git gives an external diff. The last two come only with a rename or copy. */
enum git_operand {
    GIT_PATH,
    GIT_OLD_FILE,
    GIT_OLD_ID,
    GIT_OLD_MODE,
    GIT_NEW_FILE,
    GIT_NEW_ID,
    GIT_NEW_MODE,
    GIT_NEW_PATH,
    GIT_HEADER
};

static const struct cli_option options[] = {
    { "brief", NULL, "say only which files differ", 'q', CLI_FLAG(DXCY_BRIEF) },
    { "stat", NULL, "sum up sizes, instruction counts and shared changes", CLI_FLAG(DXCY_STAT) },
    { "unified", "N", "show N unchanged lines around changed code (default 3)", 'U',
      .id = CONTEXT_LINES, .library_name = "dxcy_set_context_lines" },
    { "ignore", "PART", "pass over the parts of this name", CLI_SETTING(dxcy_ignore_part) },
    { "ignore-debug", NULL, "pass over what only describes the build",
      CLI_FLAG(DXCY_IGNORE_DEBUG) },
    { "scan", NULL, "no effect: every binary file is searched", CLI_FLAG(DXCY_SCAN) },
    CLI_AT_OPTION,
    { "salvage", NULL, "compare any other file as plain text or bytes", CLI_FLAG(DXCY_SALVAGE) },
    { "json", NULL, "write JSON", CLI_FLAG(DXCY_JSON) },
    { "markdown", NULL, "write a comment for a pull request", CLI_FLAG(DXCY_MARKDOWN) },
    { "color", "WHEN", "auto, always or never", .id = COLOR },
    { NULL, "NAME=VALUE", "in YAML, replace [[NAME]] with VALUE", 'D', .id = DEFINE,
      .library_name = "dxcy_define_macro" },
    { "docnum", "N", "compare only document or container N of each file", .id = DOCUMENT,
      .library_name = "dxcy_set_document" },
    { 0 },
};

static const struct cli_program program = {
    .name = "dxcdiff",
    .operands = "OLD NEW",
    .summary = "Show what changed between two DirectX shaders: bindings, code and fields.\n"
               "Each is a container, a file that holds some, a YAML document or - for standard\n"
               "input; or both are folders.",
    .notes = "Exit status: 0 if they are the same, 1 if they differ, 2 for trouble.\n"
             "See dxcdiff(1), also for its use with git.",
    .options = options,
    .failure_status = EXIT_USAGE,
};

/* The comparison of two folders. */
struct walk {
    struct cli *cli;
    dxcy_report *report;
    /* Files that hold no shader on either side. */
    size_t skipped;
};

/* Two versions of a file. The one that does not exist is all zeros. */
struct pair {
    struct cli_input old;
    struct cli_input new;
};

/* A NULL path is a file that does not exist. Close the pair even if this fails. */
static bool read_pair(struct cli *cli, const char *old, const char *new, struct pair *pair)
{
    *pair = (struct pair){ 0 };
    const bool has_old = !old || cli_read(cli, old, CLI_EITHER, &pair->old);
    const bool has_new = !new || cli_read(cli, new, CLI_EITHER, &pair->new);
    return has_old && has_new;
}

static void close_pair(struct pair *pair)
{
    cli_close(&pair->old);
    cli_close(&pair->new);
}

static dxcy_status compare(struct cli *cli, const struct pair *pair, unsigned flags)
{
    return dxcy_diff(cli->context, pair->old.name, pair->old.data, pair->old.size, pair->new.name,
                     pair->new.data, pair->new.size, cli->flags | flags);
}

/* A difftool is given this name for the side that has no file. */
static const char *unless_null_device(const char *path)
{
    return strcmp(path, "/dev/null") == 0 ? NULL : path;
}

static void compare_files(struct cli *cli, const char *old, const char *new)
{
    struct pair pair;
    if (read_pair(cli, unless_null_device(old), unless_null_device(new), &pair))
        cli_deliver(cli, compare(cli, &pair, 0), CLI_TEXT);
    close_pair(&pair);
}

/* A document with a mistake may be known only by its name. */
static bool is_named_as_yaml(const char *path)
{
    return cli_has_extension(path, ".yaml") || cli_has_extension(path, ".yml");
}

static bool is_worth_comparing(struct cli *cli, const char *path)
{
    return path && (is_named_as_yaml(path) || cli_is_shader_file(cli, path));
}

static void compare_in_folder(struct walk *walk, const char *old, const char *new, const char *path)
{
    struct cli *const cli = walk->cli;
    if (!is_worth_comparing(cli, old) && !is_worth_comparing(cli, new)) {
        walk->skipped++;
        return;
    }
    struct pair pair;
    if (read_pair(cli, old, new, &pair))
        cli_deliver(cli,
                    dxcy_report_add(cli->context, walk->report, path, pair.old.name, pair.old.data,
                                    pair.old.size, pair.new.name, pair.new.data, pair.new.size,
                                    cli->flags | DXCY_SALVAGE),
                    CLI_TEXT);
    close_pair(&pair);
}

static void walk_folders(struct walk *walk, const char *old, const char *new, const char *path);

/* Either entry may be NULL, and one may be a file where the other is a folder. */
static void visit(struct walk *walk, const struct cli_entry *old_entry,
                  const struct cli_entry *new_entry, const char *path)
{
    char *const old = cli_join(walk->cli, walk->cli->operands[0], path);
    char *const new = cli_join(walk->cli, walk->cli->operands[1], path);
    static const enum file_kind kinds[] = { FILE_REGULAR, FILE_FOLDER, FILE_OTHER };
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        const char *const in_old = old_entry && old_entry->kind == kinds[i] ? old : NULL;
        const char *const in_new = new_entry && new_entry->kind == kinds[i] ? new : NULL;
        if (!in_old && !in_new)
            continue;
        if (kinds[i] == FILE_REGULAR)
            compare_in_folder(walk, in_old, in_new, path);
        else if (kinds[i] == FILE_FOLDER)
            walk_folders(walk, in_old, in_new, path);
        else
            walk->skipped++;
    }
    free(old);
    free(new);
}

/* `path` is where the two folders lie below the operands. One of them may be NULL. */
static void walk_folders(struct walk *walk, const char *old, const char *new, const char *path)
{
    struct cli *const cli = walk->cli;
    struct cli_listing olds = { 0 };
    struct cli_listing news = { 0 };
    const bool listed =
        (!old || cli_list_folder(cli, old, &olds)) && (!new || cli_list_folder(cli, new, &news));
    for (size_t i = 0, j = 0; listed && (i < olds.count || j < news.count);) {
        int order = i == olds.count ? 1 : -1;
        if (i < olds.count && j < news.count)
            order = strcmp(olds.entries[i].name, news.entries[j].name);
        char *const inner =
            cli_join(cli, path, order <= 0 ? olds.entries[i].name : news.entries[j].name);
        const struct cli_entry *const old_entry = order <= 0 ? &olds.entries[i++] : NULL;
        const struct cli_entry *const new_entry = order >= 0 ? &news.entries[j++] : NULL;
        visit(walk, old_entry, new_entry, inner);
        free(inner);
    }
    cli_free_listing(&olds);
    cli_free_listing(&news);
}

static void compare_folders(struct cli *cli, const char *old, const char *new)
{
    struct walk walk = { cli, dxcy_report_new() };
    if (!walk.report) {
        cli_error(cli, NULL, "out of memory");
        return;
    }
    walk_folders(&walk, old, new, "");
    cli_deliver(cli, dxcy_report_finish(cli->context, walk.report, walk.skipped, cli->flags),
                CLI_TEXT);
    dxcy_report_free(walk.report);
}

/* Six octal digits, or "." on the side that has no file. */
static bool is_git_mode(const char *text)
{
    return strcmp(text, ".") == 0 || (strlen(text) == 6 && strspn(text, "01234567") == 6);
}

static bool is_called_by_git(const struct cli *cli)
{
    /* An unmerged path comes alone. */
    if (cli->operand_count == 1)
        return getenv("GIT_DIFF_PATH_COUNTER") != NULL;
    return cli->operand_count > GIT_NEW_MODE && cli->operand_count <= GIT_HEADER + 1 &&
           is_git_mode(cli->operands[GIT_OLD_MODE]) && is_git_mode(cli->operands[GIT_NEW_MODE]);
}

static const char *git_file(const char *file, const char *mode)
{
    if (strcmp(mode, ".") == 0)
        return NULL;
    return strcmp(file, "-") == 0 ? "./-" : file;
}

/* Prints `start`, the path and, if there is a second path, `between` and that. */
static void print_heading(struct cli *cli, const char *start, const char *path, const char *between,
                          const char *second_path)
{
    const bool color = cli->flags & DXCY_COLOR;
    cli_print(cli, "%s%s", color ? "\033[1;33m" : "", start);
    cli_put_safely(cli_output(cli), path);
    if (second_path) {
        cli_print(cli, "%s", between);
        cli_put_safely(cli_output(cli), second_path);
    }
    cli_print(cli, "%s\n", color ? "\033[m" : "");
}

static bool is_copy(const struct cli *cli)
{
    return cli->operand_count > GIT_HEADER && strstr(cli->operands[GIT_HEADER], "\ncopy from ");
}

static bool has_new_mode(const struct cli *cli, const struct pair *pair)
{
    return strcmp(cli->operands[GIT_OLD_MODE], cli->operands[GIT_NEW_MODE]) != 0 &&
           pair->old.name && pair->new.name;
}

static void print_shader_heading(struct cli *cli, const struct pair *pair, const char *new_path,
                                 bool is_same)
{
    const char *verdict = is_same ? "same: " : "changed: ";
    if (new_path)
        verdict = is_copy(cli) ? "copied: " : "renamed: ";
    else if (!pair->old.name || !pair->new.name)
        verdict = pair->new.name ? "added: " : "removed: ";
    print_heading(cli, verdict, cli->operands[GIT_PATH], " -> ", new_path);
    if (has_new_mode(cli, pair))
        cli_print(cli, "  File mode: %s -> %s\n", cli->operands[GIT_OLD_MODE],
                  cli->operands[GIT_NEW_MODE]);
}

/* The lines that git itself would print before a unified diff. */
static void print_patch_heading(struct cli *cli, const struct pair *pair, const char *new_path)
{
    char *const *const operands = cli->operands;
    print_heading(cli, "diff --git a/", operands[GIT_PATH], " b/",
                  new_path ? new_path : operands[GIT_PATH]);
    if (!pair->old.name)
        cli_print(cli, "new file mode %s\n", operands[GIT_NEW_MODE]);
    else if (!pair->new.name)
        cli_print(cli, "deleted file mode %s\n", operands[GIT_OLD_MODE]);
    else if (has_new_mode(cli, pair))
        cli_print(cli, "old mode %s\nnew mode %s\n", operands[GIT_OLD_MODE],
                  operands[GIT_NEW_MODE]);
    if (new_path) {
        print_heading(cli, is_copy(cli) ? "copy from " : "rename from ", operands[GIT_PATH], NULL,
                      NULL);
        print_heading(cli, is_copy(cli) ? "copy to " : "rename to ", new_path, NULL, NULL);
    }
}

static bool is_plain_text(struct cli *cli, const struct cli_input *file)
{
    dxcy_content content = DXCY_CONTENT_OTHER;
    if (file->size > 0)
        cli_check(cli, dxcy_identify(cli->context, file->data, file->size, cli->flags | DXCY_SCAN,
                                     &content));
    return content == DXCY_CONTENT_OTHER;
}

static void print_result(struct cli *cli, const char *indent)
{
    for (const char *line = dxcy_result(cli->context, NULL); *line;) {
        const size_t length = strcspn(line, "\n") + 1;
        cli_print(cli, "%s", indent);
        cli_write(cli, line, length);
        line += length;
    }
}

static void report_to_git(struct cli *cli, const struct pair *pair, const char *new_path)
{
    /* A header without shaders is shown as git would show it. */
    const bool is_patch = !(cli->flags & (DXCY_BRIEF | DXCY_STAT)) &&
                          pair->old.size + pair->new.size > 0 && is_plain_text(cli, &pair->old) &&
                          is_plain_text(cli, &pair->new);
    const dxcy_status status = compare(cli, pair, DXCY_SALVAGE);
    if (cli->flags & (DXCY_JSON | DXCY_MARKDOWN)) {
        cli_deliver(cli, status, CLI_TEXT);
        return;
    }
    if (is_patch)
        print_patch_heading(cli, pair, new_path);
    else
        print_shader_heading(cli, pair, new_path, status == DXCY_OK);
    /* Git's pager gets the warnings too, and they belong under the heading. */
    fflush(cli_output(cli));
    if (cli_check(cli, status) && status == DXCY_FOUND && !(cli->flags & DXCY_BRIEF))
        print_result(cli, is_patch ? "" : "  ");
}

static void compare_for_git(struct cli *cli)
{
    char *const *const operands = cli->operands;
    if (cli->operand_count == 1) {
        if (!(cli->flags & (DXCY_JSON | DXCY_MARKDOWN)))
            print_heading(cli, "unmerged: ", operands[GIT_PATH], NULL, NULL);
        return;
    }
    const char *const new_path = cli->operand_count > GIT_NEW_PATH ? operands[GIT_NEW_PATH] : NULL;
    /* Git's temporary files have names that mean nothing to the reader. */
    char *const old_name = cli_join(cli, "a", operands[GIT_PATH]);
    char *const new_name = cli_join(cli, "b", new_path ? new_path : operands[GIT_PATH]);
    struct pair pair;
    if (read_pair(cli, git_file(operands[GIT_OLD_FILE], operands[GIT_OLD_MODE]),
                  git_file(operands[GIT_NEW_FILE], operands[GIT_NEW_MODE]), &pair)) {
        pair.old.name = pair.old.name ? old_name : NULL;
        pair.new.name = pair.new.name ? new_name : NULL;
        report_to_git(cli, &pair, new_path);
    }
    close_pair(&pair);
    free(old_name);
    free(new_name);
    /* Git gives up on the remaining files if the exit status is not 0. */
    cli->found = false;
}

static void compare_operands(struct cli *cli)
{
    if (cli->operand_count != 2)
        cli_usage_error(cli, "two files or two folders are needed, but %zu %s given",
                        cli->operand_count, cli->operand_count == 1 ? "was" : "were");
    const char *const old = cli->operands[0];
    const char *const new = cli->operands[1];
    const bool is_folder = system_is_folder(old);
    if (is_folder != system_is_folder(new))
        cli_usage_error(cli, "'%s' is a folder, but '%s' is not", is_folder ? old : new,
                        is_folder ? new : old);
    if (is_folder)
        compare_folders(cli, old, new);
    else
        compare_files(cli, old, new);
}

static bool wants_color(struct cli *cli)
{
    /* Git's pager stands between the program and the terminal, and passes colours on. */
    if (is_called_by_git(cli) && getenv("GIT_PAGER_IN_USE"))
        return cli_allows_color() && cli_output(cli) == stdout;
    return cli_wants_color(cli_output(cli));
}

int main(int argc, char **argv)
{
    static const char *const choices[] = { "auto", "always", "never", NULL };
    struct cli cli;
    size_t color = COLOR_AUTO;
    cli_start(&cli, &program, argc, argv);
    for (int id; (id = cli_next_option(&cli));) {
        if (id == COLOR)
            color = cli_choice(&cli, choices);
        else if (id == CONTEXT_LINES)
            cli_check(&cli, dxcy_set_context_lines(cli.context, cli_number(&cli, 0)));
        else if (id == DEFINE)
            cli_check(&cli, cli_define_macro(&cli));
        else
            cli_check(&cli, dxcy_set_document(cli.context, cli_number(&cli, 1)));
    }
    if (color == COLOR_ALWAYS || (color == COLOR_AUTO && wants_color(&cli)))
        cli.flags |= DXCY_COLOR;

    if (is_called_by_git(&cli))
        compare_for_git(&cli);
    else
        compare_operands(&cli);
    return cli_finish(&cli);
}
