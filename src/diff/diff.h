/* What changed between two files that hold shaders. The writers in output/ print it. */
#ifndef DXCY_DIFF_DIFF_H
#define DXCY_DIFF_DIFF_H

#include "base/dictionary.h"
#include "compare/compare.h"
#include "container/container.h"
#include "wrappers/input.h"

struct diff_input {
    /* NULL if the file does not exist. */
    const char *name;
    /* For YAML, its containers are what its documents build. */
    struct input_file file;
    /* It was meant to be a container or a document, even if it is too damaged to hold one. */
    bool is_shader;
};

struct diff_options {
    /* Fills in a `file` of which only the bytes are set. Like `build`, it reports its errors. */
    bool (*open)(void *user, struct diff_input *input);
    /* Adds the container of each YAML document to the `file`. */
    bool (*build)(void *user, struct diff_input *input);
    void *user;
    /* Each container is decoded with a copy of this. Warnings go to its diagnostics. */
    struct file_context decoding;
    /* A file without containers is compared as text or bytes, and is no error. */
    bool salvages;
    struct named_list ignored_parts;
    /* Passes over what a rebuild changes without changing what the shader does. */
    bool ignores_debug;
    /* The caller has picked one container of each file, so the rest of the files does not count. */
    bool has_chosen_containers;

    /* The form of the report. A brief one says only which files differ, unless it is a summary. */
    bool is_brief;
    /* Gives sizes and shared changes in place of each file's changes. */
    bool is_summary;
    bool is_json;
    bool is_markdown;
    bool has_color;
    size_t context_lines;
};

static inline struct arena *diff_arena(const struct diff_options *options)
{
    return options->decoding.diagnostics->arena;
}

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

/* As in "RTS0" and "Parameters[2].Table", of which either may be empty, and the two together. */
struct location {
    const char *part;
    const char *path;
    const char *text;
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

static inline bool code_change_has_lines(const struct code_change *change)
{
    return change->kind <= CODE_DECLARATIONS;
}

/* Two versions of a part whose bytes differ, in the container or in one nested in it. */
struct part_pair {
    const struct step *path;
    /* One is NULL if the part was added or removed. */
    struct part *part[SIDE_COUNT];
    /* In an fxc library, the name of the function that it belongs to. Otherwise empty. */
    struct span function;
    /* Its changed fields are those from this index up to, and without, `end_change`. */
    size_t first_change;
    size_t end_change;
};

/* What changed between two containers, from the most general to the most exact. */
struct shader_diff {
    /* As in "array g_blur" or "offset 0x26". NULL if each file has just this one container. */
    const char *name;
    struct container *containers[SIDE_COUNT];
    /* If one of those is NULL, a hash of the other's bytes. Otherwise 0. */
    uint64_t lone_hash;
    struct interface_changes interface;
    /* The names that those changes are about, unless a report may repeat them: see told_of(). */
    struct dictionary told;
    LIST_OF(struct code_change) code;
    /* Any that are about the file or container as a whole have no path, and come first. */
    struct changes fields;
    LIST_OF(struct part_pair) parts;
};

struct file_diff {
    /* NULL for a file that does not exist. */
    const char *name[SIDE_COUNT];
    bool differs;
    /* A sentence on what changed apart from the containers, or NULL. */
    const char *surroundings;
    /*
     * All the lines of those surroundings; in a binary file they are hex, with the number 0.
     * Without surroundings: the lines of two texts that have nothing to do with shaders.
     */
    struct rows text;
    /* For a summary: of all the containers on each side. */
    uint64_t bytes[SIDE_COUNT];
    uint64_t instructions[SIDE_COUNT];
    /* What is kept of each struct shader_diff: its changes in words, or else lists for JSON. */
    struct pieces *pieces;
    struct node *json;
};

/* Each input needs only its name and its file's bytes. False after an error. */
bool diff_files(const struct diff_options *options, struct diff_input inputs[SIDE_COUNT],
                struct file_diff *diff);

/* Appends the text of a container, which `textconv_write_tree()` makes of its dump. */
typedef void container_converter(void *user, struct span container, struct buffer *out);

/* Any file as text for git's own diff: each container as its dump, and other text as it is. */
void textconv_write(struct buffer *out, struct span bytes, container_converter *convert,
                    void *user);
void textconv_write_tree(struct buffer *out, const struct node *dump);

#endif
