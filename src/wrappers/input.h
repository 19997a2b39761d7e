/* What a file is, which containers it holds, and how they are put back into it. */
#ifndef DXCY_WRAPPERS_INPUT_H
#define DXCY_WRAPPERS_INPUT_H

#include "base/buffer.h"
#include "base/diagnostics.h"

#define DOCUMENT_TAG "!dxcontainer"

enum input_kind {
    /* The file is one container: whole, cut short, or with a wrong magic. */
    INPUT_CONTAINER,

    /* Wrappers. Only a PDB and root signature data may turn out to hold no container. */
    INPUT_C_SOURCE,
    INPUT_PDB,
    /* What dxc -Fre writes. Its container is made up around its parts. */
    INPUT_REFLECTION,
    /* The bytes of an RTS0 part alone. Its container is made up too. */
    INPUT_ROOT_SIGNATURE,
    /* Any other file in which scanning found containers. */
    INPUT_BUNDLE,

    /* A bare module: bitcode, or the bytes of a DXIL part. Scanning makes up its container. */
    INPUT_BITCODE,
    INPUT_PROGRAM,
    INPUT_OTHER_BINARY,

    /* Texts without containers. No bytes at all, or only white space: */
    INPUT_EMPTY,
    /* It starts as YAML or JSON does. */
    INPUT_YAML,
    /* LLVM assembly, or only its metadata. */
    INPUT_IR,
    /* fxc's assembly, as /Fc writes it. */
    INPUT_FXC_LISTING,
    /* HLSL, a header without shaders, YAML whose first line is wrong, or anything else. */
    INPUT_OTHER_TEXT,
};

/* The length of a C array, as its declaration gives it. */
struct c_length {
    /* Its first token, or the number that a named constant is given. Empty if none is stated. */
    struct span text;
    /* In elements. 0 if it cannot be worked out. */
    size_t value;
};

/* A C array that holds containers. */
struct c_array {
    /* Empty if it has none. */
    struct span name;
    /* All its elements, with as many of the zeros that C adds as its containers need. */
    struct span bytes;
    /* The directives and `#if 0` blocks between its elements. */
    struct span directives;
    /* An `#if 0` block before its declaration, where compilers put a listing. It may be empty. */
    struct span dead_block;
    /* Up to the last that is written. */
    const struct c_element *elements;
    size_t count;
    /* The bytes in an element. */
    size_t width;
    struct c_length length;
    bool is_string;
    bool has_rows;
    /* Of an array with rows. 0 if it cannot be worked out. */
    size_t row_length;
};

struct found_container {
    struct span bytes;
    /* Of its C array. Empty if there is no array, or the array has no name. */
    struct span name;
    /* As in "array g_blur" or "offset 0x26". NULL for the file itself. */
    const char *origin;
    /* What it takes up of the file. In C source, the array's elements as offsets into `text`. */
    size_t start;
    size_t end;
    /* Only in C source. Several containers may share one. */
    const struct c_array *array;
    /* Where it starts in the array's bytes, or else in the file. */
    size_t offset;
    /* Of a shader in an effect: the container around it. Otherwise empty. */
    struct span effect;
    /* What wrapper_rewrite() puts in its place. */
    struct span replacement;
    /* In C source: why only the first of its bytes could be read, and where. Otherwise NULL. */
    const char *problem;
    struct place problem_place;
};

struct input_file {
    enum input_kind kind;
    struct span bytes;
    /* Of a text or C source: as UTF-8, without a byte order mark. */
    struct span text;
    /* Of a bare module. */
    struct span bitcode;
    /* What input_examine() was given. */
    bool scans;
    /* In the order of the file. Empty for a bundle, unless scanning was asked for. */
    LIST_OF(struct found_container) containers;
    /* Of a bundle: the offset of its first container. */
    size_t first_offset;
    /* Of a wrapper: what is damaged in it and was passed over. Otherwise NULL. */
    const char *damage;
};

/* input.c */

/* `scans` opens bundles, effects and bare modules, and splits containers that follow each other. */
struct input_file input_examine(struct arena *arena, struct span bytes, bool scans);

/*
 * The index of the container that `which` names, by its array or by its number from 1. It reports
 * if there is not exactly one, and then returns the number of containers.
 */
size_t input_choose(struct diagnostics *diagnostics, const struct input_file *file,
                    const char *which);
/* As in "2 containers (array vs, array ps)". */
const char *input_inventory(struct arena *arena, const struct input_file *file);
/* Lists the container of each effect too, before its shaders, so that its header is looked at. */
void input_add_effects(struct arena *arena, struct input_file *file);
/* A phrase for what a wrapper holds besides one container, or NULL if that is all. */
const char *input_extras(struct arena *arena, const struct input_file *file);

static inline bool input_is_text(const struct input_file *file)
{
    return file->kind >= INPUT_EMPTY;
}

/*
 * scan.c. Finds containers at any offset of `bytes`, and sets their bytes and offsets. If `bytes`
 * starts with a container and has no other, that one takes in all that follows it.
 */
void scan_for_containers(struct arena *arena, struct span bytes, struct input_file *file);

/* describe.c: what a file seems to be that is not what a call needs, and what to do with it. */

/* For a file in which no container was found, or none was opened. */
const char *describe_lack_of_containers(const struct diagnostics *diagnostics,
                                        const struct input_file *file);
/* For a file that is taken as it is, but is too short for a container's header or has none. */
const char *describe_lack_of_header(const struct diagnostics *diagnostics,
                                    const struct input_file *file);
/* For a file that failed as YAML. NULL if it may be YAML all the same, with a mistake in it. */
const char *describe_lack_of_yaml(const struct diagnostics *diagnostics,
                                  const struct input_file *file);
/* Whether a text is plainly meant as a document of ours, even one with mistakes. */
bool input_is_document(const struct input_file *file);

/* write.c and c_write_elements.c */

/* Reports, and returns false for, a kind of file that is never written, such as a PDB. */
bool wrapper_is_writable(struct diagnostics *diagnostics, const struct input_file *file);
/*
 * Appends such a file, with each container's `replacement`, to an empty buffer. It reads the result
 * back to check it, and reports whatever makes the change unsafe.
 */
void wrapper_rewrite(struct diagnostics *diagnostics, struct input_file *file, struct buffer *out);
/* Appends the definition of a new array, whose elements are 1 or 4 bytes wide. */
void c_array_write(struct diagnostics *diagnostics, const char *name, size_t width,
                   struct span bytes, struct buffer *out);
/* Whether an `#if 0` block holds a compiler's listing of a shader. */
bool c_block_is_listing(struct span block);

#endif
