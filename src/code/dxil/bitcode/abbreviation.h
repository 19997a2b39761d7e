/*
 * What the reader and the writer of LLVM's bitstream share.
 *
 * A bitstream is a tree of blocks that hold records, and a record is a code and a list of numbers.
 * An abbreviation is a layout, defined in the stream, that packs such a record into fewer bits.
 */
#ifndef DXCY_CODE_DXIL_BITCODE_ABBREVIATION_H
#define DXCY_CODE_DXIL_BITCODE_ABBREVIATION_H

#include "base/list.h"

/* The abbreviation id with which each item of a block starts. */
enum item_id {
    END_BLOCK,
    ENTER_SUBBLOCK,
    DEFINE_ABBREV,
    UNABBREV_RECORD,
    /* Those that BLOCKINFO gives all blocks of a kind come first, and then the block's own. */
    FIRST_ABBREVIATION,
};

enum bit_encoding {
    BITS_LITERAL,
    BITS_FIXED,
    /* Variable bit rate: in chunks, each with a top bit that says whether more follow. */
    BITS_VBR,
    /* A count, and that many of the next field. */
    BITS_ARRAY,
    BITS_CHAR6,
    BITS_BLOB,
};

struct bit_field {
    enum bit_encoding encoding;
    /* The literal, or the width. */
    uint64_t value;
};

/* Its first field is the record's code. */
struct abbreviation {
    const struct bit_field *fields;
    size_t count;
};

struct abbreviations {
    LIST_OF(struct abbreviation) list;
};

#define CHAR6_ALPHABET "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._"

enum {
    /* Outside any block, the module, a function, and a block in that. */
    BLOCK_LEVELS = 4,
    OUTERMOST_ID_WIDTH = 2,
};

/* An open block. */
struct bit_level {
    unsigned block;
    unsigned id_width;
    /* For a reader, the bit at which it ends. For a writer, the byte where its contents start. */
    uint64_t bound;
    struct abbreviations own;
};

/* `blockinfo` is by block id. NULL if the block has no abbreviation with that id. */
static inline const struct abbreviation *
find_abbreviation(const struct abbreviations *blockinfo, const struct bit_level *level, uint64_t id)
{
    const struct abbreviations *const inherited = &blockinfo[level->block];
    const uint64_t index = id - FIRST_ABBREVIATION;
    if (index < inherited->list.count)
        return &inherited->list.items[index];
    const uint64_t own = index - inherited->list.count;
    return own < level->own.list.count ? &level->own.list.items[own] : NULL;
}

#endif
