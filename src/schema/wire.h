/*
 * A record and its fixed bytes. Only fields with a `wire` take part: numbers, bools, flags, floats,
 * derived values, and records, whose own fields then count from that `wire.at`.
 */
#ifndef DXCY_SCHEMA_WIRE_H
#define DXCY_SCHEMA_WIRE_H

#include "base/buffer.h"
#include "base/cursor.h"
#include "schema/field.h"

/* Up to the end of the last field of that version. */
size_t record_wire_size(const struct record *record, uint32_t version);

/* Both pass over any field that does not lie within the bytes. Storing keeps the other bits. */
void record_load(const struct record *record, uint32_t version, struct span bytes, void *model);
void record_store(const struct record *record, uint32_t version, const void *model, uint8_t *bytes,
                  size_t size);

/* Reads one record at the cursor. */
void record_decode(struct cursor *cursor, const struct record *record, uint32_t version,
                   void *model);
/* Reads `count` of them into a LIST_OF. A false count fails, and allocates nothing. */
void record_decode_list(struct cursor *cursor, const struct record *record, uint32_t version,
                        uint64_t count, void *list);

/* Appends one record, and returns where it starts. */
size_t record_encode(struct buffer *out, const struct record *record, uint32_t version,
                     const void *model);
/* Writes it there once more, when its offsets have become known. */
void record_rewrite(struct buffer *out, size_t start, const struct record *record, uint32_t version,
                    const void *model);

struct word_list {
    uint32_t *items;
    size_t count;
    size_t capacity;
};

/* As many whole words as the bytes hold. */
void load_words(struct arena *arena, struct span bytes, struct word_list *words);

#endif
