/* What changed between two files that hold shaders. The writers in output/ print it. */
#ifndef DXCY_DIFF_DIFF_H
#define DXCY_DIFF_DIFF_H

#include "container/container.h"
#include "diff/changes.h"
#include "diff/hunks.h"
#include "wrappers/input.h"

struct diff_input {
    /* NULL if the file does not exist. */
    const char *name;
    /* For YAML, its containers are what its documents build. */
    struct input_file file;
    /* It was meant to be a container or a document, even if it is too damaged to hold one. */
    bool is_shader;
};

/* How the caller's settings apply to a file. Both report to the diagnostics, and may fail. */
struct diff_reader {
    /* Fills in `file`, of which only the bytes are set. */
    bool (*open)(void *user, struct diff_input *input);
    /* Adds the container of each YAML document to `file`. */
    bool (*build)(void *user, struct diff_input *input);
    void *user;
};

struct diff_options {
    struct diff_reader reader;
    /* A file without containers is compared as text or bytes, and is no error. */
    bool salvages;
    /* Each container is decoded with a copy of this. Warnings go to its diagnostics. */
    struct file_context decoding;
    LIST_OF(const struct span) ignored_parts;
    /* Passes over what a rebuild changes without changing what the shader does. */
    bool ignores_debug;
    /* Finds only whether the files differ, so that their code need not be read. */
    bool is_brief;
    /* Fills in the `bytes` and `instructions` of a struct file_diff. */
    bool measures;
    /* The caller has picked one container of each file, so the rest of the files does not count. */
    bool has_chosen_containers;
    /* Sums up repeated changes of DXIL in notes, for people: see ir_rows_of_function(). */
    bool folds;
    /* Leaves out the fields and annotations that only repeat another change. */
    bool drops_repeats;
    size_t context_lines;
};

/* A change that the application has to follow. All its texts are safe for a terminal. */
struct interface_change {
    /* As in "Bindings[albedo]". */
    const char *path;
    /* As in "t3". NULL on the side that lacks the item. */
    const char *value[SIDE_COUNT];
    /* What the change means for the application, or NULL. */
    const char *note;
    /*
     * The innermost item's name as the shader has it, and not safe to show: "albedo", or "TEXCOORD"
     * without its index. Empty for a property such as Threads, and on a side that lacks the item.
     */
    struct span name[SIDE_COUNT];
};

struct interface_changes {
    struct interface_change *items;
    size_t count;
    size_t capacity;
};

enum code_change_kind {
    /* Lines of a function, or of an embedded source file. */
    CODE_FUNCTION,
    CODE_SOURCE,
    /* All of a part that was added or removed: its code, or a root signature's fields. */
    CODE_WHOLE,
    /* Types, globals, attributes or metadata. These have no context lines. */
    CODE_DECLARATIONS,
    /* The other kinds have no lines. This part has changes that were shown for another part. */
    CODE_REPEATED,
    /* The bytes differ, but they are the same code. */
    CODE_ENCODING,
    CODE_UNREADABLE,
};

struct code_change {
    enum code_change_kind kind;
    /* Of the part. */
    struct location location;
    /*
     * With lines: where they are, as in "@main" or "!dx.resources"; it may be empty. Otherwise a
     * sentence about the part. It is safe for a terminal.
     */
    const char *text;
    struct hunks hunks;
};

struct code_changes {
    struct code_change *items;
    size_t count;
    size_t capacity;
};

static inline bool code_change_has_lines(const struct code_change *change)
{
    return change->kind <= CODE_DECLARATIONS;
}

/* What changed between two containers, from the most general to the most exact. */
struct shader_diff {
    /* As in "array g_blur" or "offset 0x26". NULL if each file has just this one container. */
    const char *name;
    /* Only one of the files has this container. */
    bool is_lone;
    /* Of such a container: a hash of its bytes. Otherwise 0. */
    uint64_t lone_hash;
    struct interface_changes interface;
    struct code_changes code;
    struct changes fields;
};

/* The changed lines of a text file. The rows are all its lines, which name the hunks' functions. */
struct text_hunks {
    struct rows rows;
    struct hunks hunks;
};

/* What changed in a C source apart from its arrays, or in a binary apart from its containers. */
struct surroundings {
    /* A sentence, or NULL if nothing changed. */
    const char *summary;
    /* The lines of a binary file, which are its bytes in hex, all have the number 0. */
    struct text_hunks text;
};

struct file_diff {
    /* NULL for a file that does not exist. */
    const char *name[SIDE_COUNT];
    bool differs;
    struct surroundings surroundings;
    /* If both files are text that has nothing to do with shaders: their lines, to show instead. */
    struct text_hunks plain_text;
    /* Of all the containers on each side. */
    uint64_t bytes[SIDE_COUNT];
    uint64_t instructions[SIDE_COUNT];
};

/* Hears of each pair of containers that differ. `shader` lives in `scratch`, until this returns. */
typedef void diff_listener(void *user, struct arena *scratch, const struct shader_diff *shader);

/* Each input needs only its name and its file's bytes. False after an error. */
bool diff_files(const struct diff_options *options, struct diff_input inputs[SIDE_COUNT],
                diff_listener *listener, void *user, struct file_diff *diff);

/* Appends the text of a container, which `textconv_write_tree()` makes of its dump. */
typedef void container_converter(void *user, struct span container, struct buffer *out);

/* Any file as text for git's own diff: each container as its dump, and other text as it is. */
void textconv_write(struct buffer *out, struct span bytes, container_converter *convert,
                    void *user);
void textconv_write_tree(struct buffer *out, const struct node *dump);

static inline struct arena *diff_arena(const struct diff_options *options)
{
    return options->decoding.diagnostics->arena;
}

#endif
