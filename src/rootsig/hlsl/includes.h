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
    /* The path of the first file that is the same one, since many paths may lead to a file. */
    const char *identity;
};

/* Start one with the first four members. It outlives the reading, for includes_locate(). */
struct includes {
    /* Opens a file. The bytes need to last only until its next call. NULL reads none. */
    enum read_result (*read)(void *state, const char *path, struct span *bytes);
    void *state;
    struct named_list folders;

    LIST_OF(struct included_file *) files;
    /* To the index in `files`, or SIZE_MAX for a path at which there is no file. */
    struct dictionary by_path;
    /* The same, by a path in which "." and ".." are resolved and letter case is dropped. */
    struct dictionary by_plain_path;
};

bool place_is_included(struct place place);
/*
 * A place in an included file says which file that is. This makes it a plain line and column, and
 * sets `*file` to the path. Any other place stays as it is.
 */
void includes_locate(const struct includes *includes, const char **file, struct place *place);

#endif
