/*
 * A record and its fixed bytes. Only fields with a `wire` take part: numbers, bools, flags, floats,
 * derived values, and records, whose own fields then count from that `wire.at`.
 */
#ifndef DXCY_SCHEMA_WIRE_H
#define DXCY_SCHEMA_WIRE_H

#include "base/buffer.h"
#include "base/cursor.h"
#include "schema/field.h"

/* The record's size in that version: up to the end of its last field. */
size_t record_wire_size(const struct record *record, uint32_t version);

/* Both skip any field that lies beyond the bytes. Storing keeps the bits that no field covers. */
void record_load(const struct record *record, uint32_t version, struct span bytes, void *model);
void record_store(const struct record *record, uint32_t version, const void *model, uint8_t *bytes,
                  size_t size);

/* Reads one record at the cursor. */
void record_decode(struct cursor *cursor, const struct record *record, uint32_t version,
                   void *model);
/* Reads `count` of them into a LIST_OF. A count beyond the data fails before allocating. */
void record_decode_list(struct cursor *cursor, const struct record *record, uint32_t version,
                        uint64_t count, void *list);

/* Appends one record, and returns where it starts. */
size_t record_encode(struct buffer *out, const struct record *record, uint32_t version,
                     const void *model);
/* Writes a record over the one at `start`, for example once its offsets are known. */
void record_rewrite(struct buffer *out, size_t start, const struct record *record, uint32_t version,
                    const void *model);

struct word_list {
    uint32_t *items;
    size_t count;
    size_t capacity;
};

/* Reads as many little-endian 32-bit words as the bytes hold. */
void load_words(struct arena *arena, struct span bytes, struct word_list *words);

#endif
