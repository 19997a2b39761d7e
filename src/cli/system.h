/*
 * What differs between POSIX and Windows. Paths and arguments are UTF-8 on Windows, and any bytes
 * elsewhere. A function that fails sets errno.
 */
#ifndef DXCY_CLI_SYSTEM_H
#define DXCY_CLI_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum file_kind {
    /* A regular file, or a link to one. */
    FILE_REGULAR,
    /* Among a folder's entries never a link, so a walk through folders ends. */
    FILE_FOLDER,
    FILE_OTHER
};

struct arguments {
    int count;
    char **words;
};

/*
 * Makes the standard streams binary, and every failed write an error that can be reported. It may
 * replace the arguments that main() was given.
 */
bool system_start(struct arguments *arguments);

bool system_is_terminal(FILE *stream);
bool system_shows_color(FILE *stream);

/* It follows links, and opens nothing. False if there is nothing at that path. */
bool system_kind_of(const char *path, enum file_kind *kind);

static inline bool system_is_folder(const char *path)
{
    enum file_kind kind;
    return system_kind_of(path, &kind) && kind == FILE_FOLDER;
}

/* Visits every entry, "." and ".." too, in any order. */
bool system_visit_folder(const char *path,
                         void (*visit)(void *state, const char *name, enum file_kind kind),
                         void *state);

FILE *system_open_input(const char *path);
/* How many bytes are left in a stream that has not been read from, or 0 if that is not known. */
uint64_t system_size_left(FILE *stream);

/*
 * A device or pipe is opened in place. For a file, the stream leads to a temporary one beside it,
 * which is removed if the program is interrupted. Only one output can be open.
 */
FILE *system_open_output(const char *path);
/* The temporary file takes the place of the output if `keep` is true, and is otherwise removed. */
bool system_close_output(FILE *stream, bool keep);

#endif
