/* Inflates and deflates whole zlib streams. If zlib runs out of memory, the arena gives up. */
#ifndef DXCY_PARTS_COMPRESSION_H
#define DXCY_PARTS_COMPRESSION_H

#include "base/buffer.h"

/* Appends `size` bytes. Returns NULL if the stream is exactly those, and otherwise what is wrong.
 */
const char *inflate_exactly(struct buffer *out, struct span stream, uint32_t size);
/* Appends a stream at zlib's best level, which is LLVM's choice too. */
void deflate_all(struct buffer *out, struct span plain);

#endif
