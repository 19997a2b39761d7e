/* The hash in a container's header. */
#ifndef DXCY_CONTAINER_HASH_H
#define DXCY_CONTAINER_HASH_H

#include "parts/shader_hash.h"

enum hash_kind {
    HASH_RETAIL,
    HASH_DEBUG,
    /* Never signed. */
    HASH_ZERO,
    HASH_BYPASS,
    HASH_PREVIEW,
    /*
     * 16 bytes that a document spells out. In a decoded file, a stale hash: none of the kinds
     * above.
     */
    HASH_LITERAL,
};

/* A zeroed struct means the retail hash. */
struct container_hash {
    /* An enum hash_kind. */
    uint8_t kind;
    /* After decoding, the stored bytes of any kind. */
    struct derived_digest digest;
};

extern const struct custom container_hash_custom;

/* The hash of this kind for a file, which must have a whole header. Not for HASH_LITERAL. */
struct digest hash_compute(struct span file, enum hash_kind kind);
/* The hash that is stored in a file's header, and which kind it is. */
struct container_hash hash_decode(struct span file);
/* Writes the hash into a file that is otherwise complete. */
void hash_encode(struct diagnostics *diagnostics, const struct container_hash *hash,
                 struct buffer *file);

#endif
