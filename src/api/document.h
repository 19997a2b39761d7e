/* The steps between text, model and bytes that the public calls share. All report their errors. */
#ifndef DXCY_API_DOCUMENT_H
#define DXCY_API_DOCUMENT_H

#include "api/context.h"
#include "container/container.h"
#include "wrappers/input.h"

/* containers.c: from a file to the containers in it. */

/*
 * Turns the diagnostics to `input`, and finds what it is by the context's DXCY_SCAN. If a container
 * of a wrapper has been chosen, only that one is left. False after an error.
 */
bool document_open(dxcy_context *context, const struct input *input, struct input_file *file);
/* The same, but all of a wrapper's containers stay, whichever was chosen. */
bool document_open_whole(dxcy_context *context, const struct input *input, struct input_file *file);
/* These two report, if the answer is no, what the file is and how to go on. */
bool document_has_containers(dxcy_context *context, const struct input_file *file);
bool document_has_one(dxcy_context *context, const struct input_file *file);

/* One container that a call works on. */
struct subject {
    /* The file's name, and the container's bytes. */
    struct input input;
    /* Where it is in its wrapper, as in "array g_blur". NULL if it is the whole file. */
    const char *origin;
    /* What a report calls it: "blur.cso", or "shaders.h (array g_blur)". */
    const char *label;
    bool is_one_of_several;
    /* The file is bitcode or a DXIL part alone, and the container was made up around it. */
    bool is_bare_module;
};

enum takes {
    /* With DXCY_SALVAGE, these two take any file's own bytes, unless DXCY_SCAN finds containers. */
    TAKES_CONTAINERS,
    TAKES_ONE_CONTAINER,
    /* A file without containers is the subject itself, for document_load(). */
    TAKES_YAML_TOO,
};

typedef void container_work(dxcy_context *context, const struct subject *subject,
                            const void *arguments);

/*
 * Runs `work` for each container of a file, or reports why there is none. Each run is like a call
 * of its own, with an empty result and no diagnostics. The results are joined, and messages name
 * the origin. If only some runs fail, the call ends as DXCY_FOUND with the results of the others.
 */
void for_each_container(dxcy_context *context, const struct input *input, enum takes takes,
                        container_work *work, const void *arguments);
/*
 * The same for a `work` whose result is a new container. The call's result is the whole file, with
 * those in place of the old ones. If any run fails, the call does.
 */
void rewrite_each_container(dxcy_context *context, const struct input *input, container_work *work,
                            const void *arguments);
/* The result is the file of dxcy_set_wrapper(), with the containers that `input` builds in it. */
void build_into_wrapper(dxcy_context *context, const struct input *input);
/* The text of a comment that says where the subject is from. NULL if none is called for. */
const char *document_heading(dxcy_context *context, const struct subject *subject);
/* Adds a copy to the context's items. */
void document_add_item(dxcy_context *context, struct span name, struct span data, size_t offset);

/* document.c and build.c */

/* One for each container. */
struct file_context *document_file_context(dxcy_context *context);

/* Reads a container's header and part table, and reports their flaws. False after an error. */
bool document_examine(dxcy_context *context, const struct subject *subject,
                      struct container *container);

/* Reports each of these parts that the container lacks. False if there is any. */
bool document_has_parts(dxcy_context *context, const struct named_list *names,
                        const struct container *container);
/* Reports a container that is over the size limit, and returns false for it. */
bool document_fits(dxcy_context *context, struct span bytes);

/* A container that was given either as bytes or as YAML. */
struct loaded {
    struct span bytes;
    /* Always decoded from `bytes`, as a salvage, so that it holds whatever is wrong with them. */
    struct container container;
    /* The YAML's tree, with its lines; NULL if bytes were given. */
    const struct node *source;
};

/*
 * Takes the one container that the input is or holds, or else builds it as YAML. Decoding reports
 * nothing: see the container's flaws and its parts' problems. False after an error.
 */
bool document_load(dxcy_context *context, const struct input *input, struct loaded *loaded);
/* The same for bytes that are not YAML, whatever they start with. */
void document_salvage(dxcy_context *context, struct span bytes, struct container *container);

/* The tree that a dump prints for a decoded container. `shows_derived` adds derived values. */
struct node *document_tree(struct arena *arena, const struct container *container,
                           bool shows_derived);

#endif
