/* The steps of diff_files(), from whole files down to a part's fields and code. */
#ifndef DXCY_DIFF_STEPS_H
#define DXCY_DIFF_STEPS_H

#include "base/dictionary.h"
#include "diff/diff.h"

static inline bool diff_ignores_parts(const struct diff_options *options)
{
    return options->ignored_parts.count > 0 || options->ignores_debug;
}

/* A header may gain its first array or lose its last, and is then a source with no containers. */
static inline bool input_is_source(const struct input_file *file)
{
    return file->kind == INPUT_C_SOURCE || (input_is_text(file) && file->containers.count == 0);
}

/* inputs.c */

/* Finds the containers of both files, or builds them. False after an error. */
bool diff_load(const struct diff_options *options, struct diff_input inputs[SIDE_COUNT]);

/* segments.c */

enum segment_kind {
    SEGMENT_CONTAINER,
    /* The rest of a binary file, or of a C array's elements. */
    SEGMENT_BYTES,
    /* C source outside the arrays. */
    SEGMENT_TEXT,
    /* The `#if 0` block in which a compiler lists the code of the next array. */
    SEGMENT_LISTING,
    /* Those that stand between an array's elements. */
    SEGMENT_DIRECTIVES,
};

struct segment {
    enum segment_kind kind;
    struct span bytes;
    /* In C source, the line on which it starts, or else its array does. Otherwise 0. */
    uint32_t line;
};

struct segments {
    struct segment *items;
    size_t count;
    size_t capacity;
};

/* A file in order. Of a PDB or any other kind that is taken apart, only the containers are left. */
struct segments segments_of(struct arena *arena, const struct input_file *file);
/* Lines of 16 bytes, each in hex and as characters. */
void append_byte_lines(struct buffer *out, struct span bytes);

/* surroundings.c */

/*
 * What changed in a file apart from its containers. Files of different kinds have only the order of
 * their containers in common, so that a header can be compared with a .cso file. The spelling of an
 * array's numbers, the encoding and the line ends make no difference.
 */
struct surroundings diff_surroundings(const struct diff_options *options,
                                      const struct input_file *old, const struct input_file *new,
                                      bool shaders_differ);

/* shaders.c */

/* A container and the file that it is from. */
struct shader_input {
    const char *file_name;
    /* NULL if this side has no such container. */
    const struct found_container *found;
};

/* The two differ if the result has any `fields` or `interface`. Damage is reported as warnings. */
struct shader_diff diff_shaders(const struct diff_options *options,
                                const struct shader_input inputs[SIDE_COUNT]);
/* One change that replaces all of `old` with all of `new`, or their lines. Either may be NULL. */
struct changes diff_wholes(struct arena *arena, const struct node *old, const struct node *new);
uint64_t shader_instructions(const struct diff_options *options, struct span bytes);

/* fields.c */

/* Two versions of a part whose bytes differ, in the container or in one nested in it. */
struct part_pair {
    const struct step *path;
    /* One is NULL if the part was added or removed. */
    struct part *part[SIDE_COUNT];
    /* In an fxc library, the name of the function that it belongs to. Otherwise empty. */
    struct span function;
    /* Its changes are those from this index up to, and without, `end_change`. */
    size_t first_change;
    size_t end_change;
};

struct field_diff {
    /* One may be NULL. */
    struct container *containers[SIDE_COUNT];
    struct changes changes;
    LIST_OF(struct part_pair) parts;
};

/*
 * Compares the containers field by field, with the keys that a dump prints, and fills in the rest.
 * Both have been examined, and neither is raw. Only the parts whose bytes differ are decoded.
 */
void diff_fields(const struct diff_options *options, struct field_diff *fields);
/* Whether the options name the part. `ignores_debug` does not count. */
bool part_is_ignored_by_name(const struct diff_options *options, struct span name);
/* The container inside a part, such as a function of an fxc library; or NULL. */
const struct container *container_in_part(struct part *part);
/* Empty unless the container is a function of an fxc library. */
struct span function_name(struct arena *arena, const struct container *container);

/* interface.c and volatility.c */

/*
 * Nothing is said of what either container does not tell, as when its reflection was stripped. If
 * one is NULL, all of the other is added or removed.
 */
struct interface_changes diff_interfaces(struct arena *arena, const struct container *old,
                                         const struct container *new);
/* Adds a change if exactly one of the two containers has a root signature of version 1.0. */
void diff_volatility(struct arena *arena, const struct container *old_container,
                     const struct container *new_container, struct interface_changes *changes);

/* repeats.c */

#define FOLLOWS_THE_CHANGES "follows the changes above"

/* The names of the items and properties that the interface's changes are about. */
struct dictionary told_names(struct arena *arena, struct interface_changes changes);
/* 0 if no change is about that name. */
unsigned told_of(const struct dictionary *told, struct span name);
/* Sets `is_explained` in the fields that only repeat a change of the interface or of the module. */
void drop_repeats(struct arena *arena, const struct dictionary *told, struct field_diff *fields,
                  struct code_changes *code);

/* code/code.c */

/*
 * What changed in the code, as lines of DXIL or of fxc's assembly. It sets `is_explained` in the
 * fields that only say the same as bytes or as tokens.
 */
struct code_changes diff_code(const struct diff_options *options, const struct dictionary *told,
                              struct field_diff *fields);
/* Declarations and debug information do not count. Code that cannot be read counts as none. */
uint64_t count_instructions(struct arena *arena, const struct container *container);

#endif
