/* What each part name means to diff, lint, strip and obj2yaml's text, which keep no lists. */
#ifndef DXCY_CONTAINER_TRAITS_H
#define DXCY_CONTAINER_TRAITS_H

#include "base/span.h"

enum part_trait {
    /* D3D12 or the driver reads it, so damage in it makes the shader useless. */
    TRAIT_READ_BY_RUNTIME = 1 << 0,
    /* It holds the shader's code: a DXIL module, or fxc's instructions. */
    TRAIT_CODE = 1 << 1,
    /* Debug information, which stripping "debug" removes. */
    TRAIT_DEBUG = 1 << 2,
    /* Names and statistics for reflection, which stripping "reflection" removes. */
    TRAIT_REFLECTION = 1 << 3,
    TRAIT_PRIVATE = 1 << 4,
    TRAIT_ROOT_SIGNATURE = 1 << 5,
    /* A rebuild can change it without changing what the shader does. */
    TRAIT_VARIES_BY_BUILD = 1 << 6,
    /* The container of a PDB file may have it. With TRAIT_DEBUG too, it marks such a container. */
    TRAIT_IN_PDB = 1 << 7,
    /* A container may have several of this name. */
    TRAIT_MAY_REPEAT = 1 << 8,
    /* obj2yaml 22 prints its fields. */
    TRAIT_KNOWN_TO_LLVM = 1 << 9,
    /* obj2yaml 22 prints no fields if all its bytes are zero. */
    TRAIT_LLVM_OMITS_ZEROS = 1 << 10,
    /* DXC's validator allows it beside the DXIL of a shader, and of a library. */
    TRAIT_IN_DXIL_SHADER = 1 << 11,
    TRAIT_IN_DXIL_LIBRARY = 1 << 12,
    /* DXC's validator requires it there. */
    TRAIT_NEEDED_BY_DXIL_SHADER = 1 << 13,
    TRAIT_NEEDED_BY_DXIL_LIBRARY = 1 << 14,
    /* It is about a DXIL module, and so means nothing beside fxc's code. */
    TRAIT_DESCRIBES_DXIL = 1 << 15,
};

/* Whether any compiler writes parts of this name. */
bool part_is_known(struct span name);
/* Whether a part of this name has any of the traits. An unknown name has none. */
bool part_has_trait(struct span name, unsigned traits);
/* The next name that has any of the traits, or NULL after the last. `position` starts at 0. */
const char *part_with_trait(unsigned traits, size_t *position);
/* What the part is, as in "a compiled effect", for those that a dump shows as bytes. Else NULL. */
const char *part_purpose(struct span name);

#endif
