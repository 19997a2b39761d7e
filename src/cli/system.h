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

/* Makes the standard streams binary, and every failed write an error that can be reported. */
bool system_start(void);

bool system_is_terminal(FILE *stream);
bool system_shows_color(FILE *stream);
/* fwrite(), for anything that may be more than ASCII. A character is never split between calls. */
bool system_write(FILE *stream, const void *data, size_t size);
/* Whether a write to standard output just failed because nothing reads the pipe any more. */
bool system_found_pipe_closed(void);

bool system_is_separator(char c);
/* It follows links, and opens nothing. False if there is nothing at that path. */
bool system_kind_of(const char *path, enum file_kind *kind);

static inline bool system_is_folder(const char *path)
{
    enum file_kind kind;
    return system_kind_of(path, &kind) && kind == FILE_FOLDER;
}

typedef void system_visitor(void *state, const char *name, enum file_kind kind);
/* Visits every entry, "." and ".." too, in any order. */
bool system_visit_folder(const char *path, system_visitor *visit, void *state);

/* It also succeeds if there is a folder already, but not a link to one. */
bool system_make_folder(const char *path);
/* Writes all of a file, or leaves none. It fails if anything has that name, even a broken link. */
bool system_write_new_file(const char *path, const void *data, size_t size);

FILE *system_open_input(const char *path);
/* How many bytes are left in a stream that has not been read from, or 0 if that is not known. */
uint64_t system_size_left(FILE *stream);
/* Whether the stream reads the regular file that `path` leads to. */
bool system_is_same_file(FILE *stream, const char *path);

/*
 * A whole file of this size as read-only memory, or NULL if it has to be read. Should the file be
 * cut short while it is mapped, the program ends with a message and `failure_status`.
 */
void *system_map(FILE *stream, size_t size, int failure_status);
void system_unmap(void *data, size_t size);
/* For dxcy_on_bytes_passed(). Pages of the last mapped file leave memory until they are needed. */
void system_drop_pages(void *unused, const void *data, size_t size);

/*
 * A device or pipe is opened in place. For a file, the stream leads to a temporary one beside it,
 * which is removed if the program is interrupted. Only one output can be open.
 */
FILE *system_open_output(const char *path);
/*
 * If `keep` is true, the temporary file is flushed to the disk and takes the place of the output,
 * with the old file's access rights. Otherwise it is removed.
 */
bool system_close_output(FILE *stream, bool keep);

#endif
