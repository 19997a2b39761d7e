/* MD5 (RFC 1321), with the block function exposed: the container hash pads its last block
 * differently. */
#ifndef DXCY_BASE_MD5_H
#define DXCY_BASE_MD5_H

#include "base/span.h"

enum {
    MD5_BLOCK_SIZE = 64,
    DIGEST_SIZE = 16,
};

struct md5 {
    uint32_t words[4];
};

struct digest {
    uint8_t bytes[DIGEST_SIZE];
};

static inline struct span digest_span(const struct digest *digest)
{
    return (struct span){ digest->bytes, DIGEST_SIZE };
}

struct md5 md5_start(void);
/* Takes in the whole blocks of `message`, and returns what is left over. */
struct span md5_blocks(struct md5 *state, struct span message);
struct digest md5_digest(const struct md5 *state);

struct digest md5_of(struct span message);

#endif
