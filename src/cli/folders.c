/* Folders: the shader files that are in one, and new files for one. */
#include "cli/cli.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

char *cli_join(struct cli *cli, const char *folder, const char *name)
{
    const size_t length = strlen(folder);
    const char *const slash = length == 0 || folder[length - 1] == '/' ? "" : "/";
    const size_t size = length + strlen(slash) + strlen(name) + 1;
    char *const path = cli_resize(cli, NULL, size);
    snprintf(path, size, "%s%s%s", folder, slash, name);
    return path;
}

/* The name tells containers that have lost their first bytes. */
static bool has_container_extension(const char *path)
{
    static const char *const extensions[] = { ".dxbc", ".dxil", ".dxo", ".cso" };
    const char *const extension = strrchr(path, '.');
    for (size_t i = 0; extension && i < sizeof extensions / sizeof *extensions; i++)
        if (strcasecmp(extension, extensions[i]) == 0)
            return true;
    return false;
}

/* Reads on until `start` has `size` bytes, and says what they are. A failure gives a container. */
static dxcy_content identify_start(struct cli *cli, FILE *stream, struct cli_input *start,
                                   size_t size)
{
    dxcy_content content;
    start->data = cli_resize(cli, start->data, size);
    start->size += fread(start->data + start->size, 1, size - start->size, stream);
    if (ferror(stream) ||
        dxcy_identify(cli->context, start->data, start->size, cli->flags, &content) != DXCY_OK)
        return DXCY_CONTENT_CONTAINER;
    return content;
}

/* Other files may be of any size, so no more is read of them than it takes to tell. */
bool cli_is_shader_file(struct cli *cli, const char *path)
{
    FILE *const stream = has_container_extension(path) ? NULL : system_open_input(path);
    if (!stream)
        return true;
    const uint64_t size = system_size_left(stream);
    struct cli_input start = { 0 };
    dxcy_content content = identify_start(cli, stream, &start, CLI_FIRST_READ);
    const bool is_open =
        content == DXCY_CONTENT_OTHER || (content == DXCY_CONTENT_BINARY && cli->flags & DXCY_SCAN);
    if (is_open && size > start.size && size <= dxcy_container_limit())
        content = identify_start(cli, stream, &start, (size_t)size);
    free(start.data);
    fclose(stream);
    return content != DXCY_CONTENT_OTHER && content != DXCY_CONTENT_BINARY;
}

struct growing_listing {
    struct cli *cli;
    struct cli_listing *listing;
    size_t capacity;
};

static void add_entry(void *state, const char *name, enum file_kind kind)
{
    struct growing_listing *growing = state;
    struct cli_listing *listing = growing->listing;
    if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0)
        return;
    if (listing->count == growing->capacity) {
        growing->capacity = 2 * growing->capacity + 1;
        listing->entries = cli_resize(growing->cli, listing->entries,
                                      growing->capacity * sizeof *listing->entries);
    }
    size_t size = strlen(name) + 1;
    char *copy = memcpy(cli_resize(growing->cli, NULL, size), name, size);
    listing->entries[listing->count++] = (struct cli_entry){ copy, kind };
}

static int compare_entries(const void *left, const void *right)
{
    return strcmp(((const struct cli_entry *)left)->name, ((const struct cli_entry *)right)->name);
}

bool cli_list_folder(struct cli *cli, const char *path, struct cli_listing *listing)
{
    *listing = (struct cli_listing){ 0 };
    if (!system_visit_folder(path, add_entry, &(struct growing_listing){ cli, listing })) {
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

bool cli_walk(struct cli *cli, const char *folder,
              bool (*visit)(struct cli *cli, const char *path, void *state), void *state)
{
    struct cli_listing listing;
    bool goes_on = true;
    cli_list_folder(cli, folder, &listing);
    for (size_t i = 0; goes_on && i < listing.count; i++) {
        char *const path = cli_join(cli, folder, listing.entries[i].name);
        if (listing.entries[i].kind == FILE_FOLDER)
            goes_on = cli_walk(cli, path, visit, state);
        else if (listing.entries[i].kind == FILE_REGULAR && cli_is_shader_file(cli, path))
            goes_on = visit(cli, path, state);
        free(path);
    }
    cli_free_listing(&listing);
    return goes_on;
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
        FILE *const stream = system_create_file(path);
        const bool is_written = stream && fwrite(data, 1, size, stream) == size;
        if (stream && fclose(stream) == 0 && is_written) {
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
