/* The steps of diff_files(), from whole files down to a part's fields and code. */
#ifndef DXCY_DIFF_STEPS_H
#define DXCY_DIFF_STEPS_H

#include "diff/diff.h"

#define PARTS_KEY "Parts"
#define FOLLOWS_THE_CHANGES "follows the changes above"

static inline bool diff_ignores_parts(const struct diff_options *options)
{
    return options->ignored_parts.list.count > 0 || options->ignores_debug;
}

/* Whether it is enough to find that the files differ, so that their code need not be read. */
static inline bool diff_is_only_verdict(const struct diff_options *options)
{
    return options->is_brief && !options->is_summary;
}

/* diff.c. An arena that is freed with its parent at the latest, and can be emptied before that. */
struct arena *scratch_new(struct arena *parent);
void scratch_clear(struct arena *scratch);

/* inputs.c. Finds the containers of both files, or builds them. False after an error. */
bool diff_load(const struct diff_options *options, struct diff_input inputs[SIDE_COUNT]);

/*
 * surroundings.c. Fills in what changed in a file apart from its containers, once those have been
 * compared. Files of different kinds have only the order of their containers in common, so that a
 * header can be compared with a .cso file. The spelling of an array's numbers, the encoding and the
 * line ends make no difference.
 */
void diff_surroundings(const struct diff_options *options, const struct input_file *old,
                       const struct input_file *new, struct file_diff *diff);

/* shaders.c */

/* One of `found` may be NULL. Damage is reported as warnings. */
void diff_shaders(const struct diff_options *options, const struct diff_input inputs[SIDE_COUNT],
                  const struct found_container *const found[SIDE_COUNT], struct shader_diff *diff);
/* A damaged container is read as far as it goes. */
struct container *diff_examine(const struct diff_options *options, struct span bytes);

/* fields.c */

/*
 * Compares the containers, of which neither is raw, with the keys that a dump prints. It fills in
 * the `fields` and `parts`. Only the parts whose bytes differ are decoded.
 */
void diff_fields(const struct diff_options *options, struct shader_diff *diff);
/* Whether the options name the part. `ignores_debug` does not count. */
bool part_is_ignored_by_name(const struct diff_options *options, struct span name);
/* The container inside a part other than PRIV, such as a function of an fxc library; or NULL. */
const struct container *container_in_part(struct part *part);
/* Empty unless the container is a function of an fxc library. */
struct span function_name(struct arena *arena, const struct container *container);

/* changes.c: how changed fields are described */

/* Whether the step leads to a part, of the container or of one inside it. */
bool step_is_part(const struct step *step);
struct location step_location(struct arena *arena, const struct step *step);
/* The move of a nameless item is located at its list. */
struct location change_location(struct arena *arena, const struct change *change);
/* A name made safe. Many lines may repeat it, so a very long one ends early, in "...". */
const char *shown_name(struct arena *arena, struct span name);
/* Whether a whole part or file was added or removed. The value is its bytes. */
bool change_is_whole(const struct change *change);
/* Whether both values are bytes or text, and too long to show. */
bool change_is_opaque(const struct change *change);
/* A text to stand in a value's place, or NULL to keep the value. */
typedef const char *node_summary(struct arena *arena, const struct node *node);
/* Gives the size of long bytes, texts and rows of values. */
node_summary size_if_long;
/* A copy that borrows nothing. `summary_of` may be NULL. */
struct node *copy_tree(struct arena *arena, const struct node *node, node_summary *summary_of);
/* A map as YAML, without the markers of a document. */
struct span yaml_lines(struct arena *arena, const struct node *map);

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

/* Fills in `told` from the changes of the interface. */
void note_told_names(struct shader_diff *diff);
/* 0 if no change is about that name. */
unsigned told_of(const struct dictionary *told, struct span name);
/* Sets `is_explained` in the fields that only repeat a change of the interface or of the module. */
void drop_repeats(struct arena *arena, struct shader_diff *diff);

/* code/code.c */

/*
 * Fills in `code`, with lines of DXIL or of fxc's assembly. It sets `is_explained` in the fields
 * that only say the same as bytes or as tokens.
 */
void diff_code(const struct diff_options *options, struct shader_diff *diff);
/* Declarations and debug information do not count. Code that cannot be read counts as none. */
uint64_t count_instructions(struct arena *arena, const struct container *container);

#endif
