/* Names for files that are taken out of a container, such as the sources in a PDB. */
#ifndef DXCY_WRAPPERS_FILE_NAMES_H
#define DXCY_WRAPPERS_FILE_NAMES_H

#include "base/arena.h"

/*
 * Replaces each untrusted path with a relative one, parted by '/', that stays inside any folder and
 * can be created on POSIX, macOS and Windows. No two are equal, even where case is ignored.
 * "C:\src\..\lib\a.hlsl" becomes "C/lib/a.hlsl", and "../a.hlsl" becomes "__/a.hlsl".
 */
void file_names_make_safe(struct arena *arena, struct span *paths, size_t count);

#endif
