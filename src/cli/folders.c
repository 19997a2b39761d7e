/* The files in a folder, and which of them are shaders. */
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
