/* The HLSL files and compiler arguments that a PDB or a debug shader holds. */
#ifndef DXCY_WRAPPERS_SOURCES_H
#define DXCY_WRAPPERS_SOURCES_H

#include "container/container.h"

struct source_files {
    /* Safe paths, one for each text. */
    LIST_OF(struct span) names;
    LIST_OF(struct span) texts;
};

/* The last file is the compiler's command line. It reports if the container has no sources. */
struct source_files sources_of(struct file_context *file_context,
                               const struct container *container);

/*
 * Replaces each untrusted path with a relative one, parted by '/', that stays inside any folder and
 * can be created on POSIX, macOS and Windows. No two are equal, even where case is ignored.
 * "C:\src\..\lib\a.hlsl" becomes "C/lib/a.hlsl", and "../a.hlsl" becomes "__/a.hlsl".
 */
void file_names_make_safe(struct arena *arena, struct span *paths, size_t count);

#endif
