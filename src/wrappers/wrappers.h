/* A reader for each kind of wrapper. They add to the file's `containers`, or set its `damage`. */
#ifndef DXCY_WRAPPERS_WRAPPERS_H
#define DXCY_WRAPPERS_WRAPPERS_H

#include "base/limits.h"
#include "wrappers/input.h"

/* A text longer than the first is read on as C only if a container starts within the second. */
#define LIMIT_SOURCE_SEARCHED (64 * MIB)
#define LIMIT_SOURCE_LEAD (8 * MIB)

/* Where a container starts that `bytes` end in the middle of, or else their size. */
size_t scan_find_unfinished(struct span bytes);
/* Whether the bytes are a container whose magic is wrong, or has been left off. */
bool scan_lacks_magic(struct span bytes);

bool is_pdb(struct span bytes);
/* Whether the bytes are packed in a format that has checksums, such as ZIP. */
bool is_archive(struct span bytes);

/* Each of these returns whether the file is of its kind. */
bool unwrap_pdb(struct arena *arena, struct input_file *file);
bool unwrap_reflection(struct arena *arena, struct input_file *file);
bool unwrap_bitcode(struct arena *arena, struct input_file *file);
bool unwrap_program(struct arena *arena, struct input_file *file);
bool unwrap_root_signature(struct arena *arena, struct input_file *file);

#endif
