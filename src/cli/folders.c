/* Folders: the shader files that are in one, and new files for one. */
#include "cli/cli.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

char *cli_join(struct cli *cli, const char *folder, const char *name)
{
    const size_t length = strlen(folder);
    const char *const slash = length == 0 || folder[length - 1] == '/' ? "" : "/";
    const size_t size = length + strlen(slash) + strlen(name) + 1;
    char *const path = cli_resize(cli, NULL, size);
    snprintf(path, size, "%s%s%s", folder, slash, name);
    return path;
}

bool cli_has_extension(const char *path, const char *extension)
{
    const char *const dot = strrchr(path, '.');
    size_t same = 0;
    while (dot && dot[same] &&
           tolower((unsigned char)dot[same]) == tolower((unsigned char)extension[same]))
        same++;
    return dot && !dot[same] && !extension[same];
}

static bool is_shader_file(struct cli *cli, const char *path, bool takes_documents)
{
    /* The name tells containers that have lost their first bytes. */
    static const char *const extensions[] = { ".dxbc", ".dxil", ".dxo", ".cso" };
    for (size_t i = 0; i < sizeof extensions / sizeof *extensions; i++)
        if (cli_has_extension(path, extensions[i]))
            return true;
    struct cli_input file;
    dxcy_content content;
    if (!cli_peek(cli, path, &file) ||
        dxcy_identify(cli->context, file.data, file.size, DXCY_SCAN, &content) != DXCY_OK)
        content = DXCY_CONTENT_CONTAINER;
    cli_close(&file);
    return content == DXCY_CONTENT_CONTAINER || content == DXCY_CONTENT_WRAPPER ||
           (content == DXCY_CONTENT_DOCUMENT && takes_documents);
}

bool cli_is_shader_file(struct cli *cli, const char *path)
{
    return is_shader_file(cli, path, true);
}

static void add_entry(void *state, const char *name, enum file_kind kind)
{
    struct cli_listing *const listing = state;
    if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0)
        return;
    /* The room is doubled at each power of two. */
    if ((listing->count & (listing->count - 1)) == 0)
        listing->entries = cli_resize(listing->cli, listing->entries,
                                      (2 * listing->count + 1) * sizeof *listing->entries);
    listing->entries[listing->count++] =
        (struct cli_entry){ cli_join(listing->cli, "", name), kind };
}

static int compare_entries(const void *left, const void *right)
{
    return strcmp(((const struct cli_entry *)left)->name, ((const struct cli_entry *)right)->name);
}

bool cli_list_folder(struct cli *cli, const char *path, struct cli_listing *listing)
{
    *listing = (struct cli_listing){ .cli = cli };
    if (!system_visit_folder(path, add_entry, listing)) {
        cli_error(cli, path, "cannot list: %s", strerror(errno));
        cli_free_listing(listing);
        return false;
    }
    if (listing->count > 1)
        qsort(listing->entries, listing->count, sizeof *listing->entries, compare_entries);
    return true;
}

void cli_free_listing(struct cli_listing *listing)
{
    for (size_t i = 0; i < listing->count; i++)
        free(listing->entries[i].name);
    free(listing->entries);
    *listing = (struct cli_listing){ 0 };
}

struct walk {
    bool takes_documents;
    cli_visitor *visit;
    void *state;
    bool has_visited;
};

static bool walk_folder(struct cli *cli, const char *folder, struct walk *walk)
{
    struct cli_listing listing;
    bool goes_on = true;
    cli_list_folder(cli, folder, &listing);
    for (size_t i = 0; goes_on && i < listing.count; i++) {
        char *const path = cli_join(cli, folder, listing.entries[i].name);
        if (listing.entries[i].kind == FILE_FOLDER) {
            goes_on = walk_folder(cli, path, walk);
        } else if (listing.entries[i].kind == FILE_REGULAR &&
                   is_shader_file(cli, path, walk->takes_documents)) {
            walk->has_visited = true;
            goes_on = walk->visit(cli, path, walk->state);
        }
        free(path);
    }
    cli_free_listing(&listing);
    return goes_on;
}

bool cli_walk_operand(struct cli *cli, const char *path, bool takes_documents, cli_visitor *visit,
                      void *state)
{
    if (strcmp(path, "-") == 0 || !system_is_folder(path))
        return visit(cli, path, state);
    struct walk walk = { takes_documents, visit, state };
    const bool goes_on = walk_folder(cli, path, &walk);
    if (!walk.has_visited)
        cli_error(cli, path, "there is no shader in this folder");
    return goes_on;
}

static bool add_stage(struct cli *cli, const char *path, void *state)
{
    (void)state;
    struct cli_input input;
    if (!cli_read(cli, path, CLI_EITHER, &input))
        return true;
    const dxcy_status status = dxcy_add_stage(cli->context, input.name, input.data, input.size);
    cli_close(&input);
    return cli_check(cli, status);
}

bool cli_add_stages(struct cli *cli)
{
    cli_default_to_standard_input(cli);
    for (size_t i = 0; i < cli->operand_count; i++)
        cli_walk_operand(cli, cli->operands[i], true, add_stage, NULL);
    return !cli->failed;
}

/* Makes each folder on the way to `path`. Only in its first `trusted` bytes may one be a link. */
static bool make_folders(struct cli *cli, char *path, size_t trusted)
{
    bool is_made = true;
    for (size_t at = 1; is_made && path[at]; at++) {
        const char separator = path[at];
        if (!system_is_separator(separator))
            continue;
        path[at] = '\0';
        /* A prefix such as a server's name is no folder, and what follows it fails if need be. */
        is_made = system_make_folder(path) || at < trusted - 1 ||
                  (at < trusted && system_is_folder(path));
        if (!is_made)
            cli_error(cli, path, "cannot make this folder: %s",
                      errno == EEXIST ? "a file or a link has its name" : strerror(errno));
        path[at] = separator;
    }
    return is_made;
}

void cli_create_file(struct cli *cli, const char *folder, const char *name, const void *data,
                     size_t size)
{
    char *const path = cli_join(cli, folder, name);
    if (make_folders(cli, path, strlen(path) - strlen(name))) {
        if (system_write_new_file(path, data, size)) {
            cli_put_safely(cli_output(cli), path);
            cli_print(cli, "\n");
        } else {
            cli_error(cli, path, "cannot write: %s",
                      errno == EEXIST ? "it exists already, and is not overwritten"
                                      : strerror(errno));
        }
    }
    free(path);
}
