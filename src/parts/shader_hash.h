/* HASH: the MD5 of a shader's bitcode, which names its debug information. */
#ifndef DXCY_PARTS_SHADER_HASH_H
#define DXCY_PARTS_SHADER_HASH_H

#include "parts/part.h"

enum {
    HASH_INCLUDES_SOURCE = 0x1,
};

/* Like a struct derived, a digest is computed unless the document states or forces it. */
struct derived_digest {
    enum derived_state state;
    bool from_bytes;
    struct digest value;
    struct place place;
};

/* A decoded digest is DERIVED_FORCED exactly when it is known to be wrong. dxclint reports that. */
struct shader_hash {
    uint32_t flags;
    struct derived_digest digest;
};

extern const struct part_kind shader_hash_part;

/* Reads 16 bytes, with or without `{ force: ... }` around them. */
void digest_read(struct mapper *mapper, const char *key, const struct node *node,
                 struct derived_digest *digest);
struct node *digest_write(struct arena *arena, const struct derived_digest *digest);
/* `{ force: DIGEST }`, as a form for the JSON Schema. */
extern const struct record forced_digest_record;

#endif
