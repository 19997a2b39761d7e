/* The files that HLSL includes: where they are looked for, and how messages name them. */
#ifndef DXCY_ROOTSIG_HLSL_INCLUDES_H
#define DXCY_ROOTSIG_HLSL_INCLUDES_H

#include "base/dictionary.h"
#include "rootsig/hlsl/lexer.h"

enum {
    LIMIT_INCLUDE_DEPTH = 200,
    /* Files that exist. Paths that were tried in vain do not count. */
    LIMIT_INCLUDED_FILES = 4096,
};

enum read_result {
    READ_OK,
    READ_ABSENT,
    READ_FAILED,
};

struct included_file {
    const char *path;
    struct placed_text text;
    /* The index of the first file that is the same one, since a file may be reached by many paths.
     */
    size_t original;
};

/* Start one with the first four members. It outlives the reading, for includes_locate(). */
struct includes {
    /* Opens a file. The bytes need to last only until its next call. NULL reads none. */
    enum read_result (*read)(void *state, const char *path, struct span *bytes);
    void *state;
    const char *const *folders;
    size_t folder_count;

    LIST_OF(struct included_file) files;
    /* To the index in `files`, or SIZE_MAX for a path at which there is no file. */
    struct dictionary by_path;
    /* The same, by a path in which "." and ".." are resolved and letter case is dropped. */
    struct dictionary by_plain_path;
    /* The bytes of all files, as often as they were included, and of all paths that were tried. */
    uint64_t work;
};

/* One #include. */
struct include_request {
    struct span name;
    struct place place;
    /* The name was in <angle brackets>, so the folders come before the including files' own. */
    bool is_system;
    /* The paths of the files that lead to it, the outermost first. */
    const char *const *includers;
    size_t includer_count;
};

/* The index of the file in `files`. SIZE_MAX if there is none, or after an error. */
size_t includes_find(struct includes *includes, struct diagnostics *diagnostics,
                     const struct include_request *request);

/* Counts one more pass over a file that was found. False, after an error, at LIMIT_HLSL_BYTES. */
bool includes_charge(struct includes *includes, struct diagnostics *diagnostics,
                     const struct include_request *request, size_t index);

bool place_is_included(struct place place);
/*
 * A place in an included file says which file that is. This makes it a plain line and column, and
 * sets `*file` to the path. Any other place stays as it is.
 */
void includes_locate(const struct includes *includes, const char **file, struct place *place);

#endif
