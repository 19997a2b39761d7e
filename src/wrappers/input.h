/* The one place that says what a file is, and finds the containers in it. It reports nothing. */
#ifndef DXCY_WRAPPERS_INPUT_H
#define DXCY_WRAPPERS_INPUT_H

#include "base/list.h"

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

    INPUT_BITCODE,
    INPUT_OTHER_BINARY,

    /* Texts without containers. No bytes at all, or only white space: */
    INPUT_EMPTY,
    /* It starts as YAML or JSON does. */
    INPUT_YAML,
    /* LLVM assembly, or only its metadata. */
    INPUT_IR,
    /* HLSL, a header without shaders, YAML whose first line is wrong, or anything else. */
    INPUT_OTHER_TEXT,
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
};

struct input_file {
    enum input_kind kind;
    struct span bytes;
    /* Of a text or C source: as UTF-8, without a byte order mark. */
    struct span text;
    /* In the order of the file. Empty for a bundle, unless scanning was asked for. */
    LIST_OF(struct found_container) containers;
    /* Of a bundle: the offset of its first container. */
    size_t first_offset;
    /* Of a wrapper: what is damaged in it and was passed over. Otherwise NULL. */
    const char *damage;
};

/* `scans` opens bundles, and splits containers that follow each other in one file. */
struct input_file input_examine(struct arena *arena, struct span bytes, bool scans);

static inline bool input_is_text(const struct input_file *file)
{
    return file->kind >= INPUT_EMPTY;
}

#endif
