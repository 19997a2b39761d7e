/*
 * LLVM 3.7's bitcode, for its reader and its writer.
 *
 * A bitstream is a tree of blocks that hold records, and a record is a code and a list of numbers.
 * An abbreviation is a layout, defined in the stream, that packs such a record into fewer bits.
 */
#ifndef DXCY_CODE_DXIL_BITCODE_CODES_H
#define DXCY_CODE_DXIL_BITCODE_CODES_H

#include "code/dxil/model/body.h"

/* The bytes 'B', 'C', 0xC0 and 0xDE. */
#define BITCODE_MAGIC UINT32_C(0xDEC04342)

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
    /* By id, from FIRST_ABBREVIATION on. It borrows BLOCKINFO's list until it adds to that. */
    struct abbreviations known;
};

enum block_id {
    BLOCK_BLOCKINFO = 0,
    BLOCK_MODULE = 8,
    BLOCK_ATTRIBUTE_LISTS = 9,
    BLOCK_ATTRIBUTE_GROUPS = 10,
    BLOCK_CONSTANTS = 11,
    BLOCK_FUNCTION = 12,
    BLOCK_SYMBOLS = 14,
    BLOCK_METADATA = 15,
    BLOCK_ATTACHMENTS = 16,
    BLOCK_TYPES = 17,
    BLOCK_USE_LISTS = 18,
    BLOCK_IDS
};

enum module_record {
    MODULE_VERSION = 1,
    MODULE_TRIPLE = 2,
    MODULE_DATA_LAYOUT = 3,
    MODULE_ASSEMBLY = 4,
    MODULE_SECTION = 5,
    MODULE_VARIABLE = 7,
    MODULE_FUNCTION = 8,
    MODULE_OLD_ALIAS = 9,
    MODULE_COMDAT = 12,
    MODULE_ALIAS = 14,
};

/* These three lack the records that only the tables of layouts.c need. */
enum type_record {
    TYPE_COUNT = 1,
    TYPE_OPAQUE = 6,
    TYPE_POINTER = 8,
    TYPE_ARRAY = 11,
    TYPE_LITERAL_STRUCT = 18,
    TYPE_STRUCT_NAME = 19,
    TYPE_IDENTIFIED_STRUCT = 20,
    TYPE_FUNCTION = 21,
};
enum constant_record {
    CONSTANT_TYPE = 1,
    CONSTANT_ZERO = 2,
    CONSTANT_UNDEF = 3,
    CONSTANT_INTEGER = 4,
    CONSTANT_WIDE_INTEGER = 5,
    CONSTANT_FLOAT = 6,
    CONSTANT_AGGREGATE = 7,
    CONSTANT_STRING = 8,
    CONSTANT_C_STRING = 9,
    CONSTANT_CAST = 11,
    CONSTANT_DATA = 22,
};

enum function_record {
    FUNCTION_BLOCK_COUNT = 1,
    FUNCTION_BINARY = 2,
    FUNCTION_CAST = 3,
    FUNCTION_RET = 10,
    FUNCTION_UNREACHABLE = 15,
    FUNCTION_LOAD = 20,
    FUNCTION_SAME_LOCATION = 33,
    FUNCTION_LOCATION = 35,
    FUNCTION_GETELEMENTPTR = 43,
};

/* The others are an enum dxil_metadata_kind. */
enum metadata_record {
    METADATA_NAME = 4,
    METADATA_DISTINCT_TUPLE = 5,
    METADATA_KIND = 6,
    METADATA_NAMED = 10,
    METADATA_ATTACHMENT = 11,
};

enum other_record {
    BLOCKINFO_SETBID = 1,
    ATTRIBUTE_LIST = 2,
    ATTRIBUTE_GROUP = 3,
    /* In a symbol table and in a block of use lists. */
    ENTRY_FOR_VALUE = 1,
    ENTRY_FOR_BLOCK = 2,
};

/* What starts each attribute of a group. */
enum attribute_form {
    ATTRIBUTE_PLAIN = 0,
    ATTRIBUTE_WITH_NUMBER = 1,
    ATTRIBUTE_KEY = 3,
    ATTRIBUTE_KEY_AND_VALUE = 4,
};

/* Bits that share an operand with an address space, a calling convention or an alignment. */
enum {
    VARIABLE_IS_CONSTANT = 1 << 0,
    VARIABLE_STATES_TYPE = 1 << 1,
    CALL_IS_TAIL = 1 << 0,
    CALL_IS_MUSTTAIL = 1 << 14,
    CALL_STATES_TYPE = 1 << 15,
    ALLOCA_IS_INALLOCA = 1 << 5,
    ALLOCA_STATES_TYPE = 1 << 6,
};

/*
 * The record of an instruction or a compound constant, with a letter for each of its fields. The
 * lower-case ones are its operands:
 *
 *   v  a value, counted back from the instruction    a  a value by its own number    b  a block
 *   t  v, and its type if it is defined later        s  v as a signed number         p  a position
 *
 *   Y  the type of the next operand      R  the result's type     P  the pointee of operand 0
 *   O  the operation                     F  its flags, if any     I  inbounds
 *   A  the alignment                     V  volatile              M  the ordering, and S its scope
 *   C  all of a call                     L  all of an alloca      X  the end of a cmpxchg
 */
struct record_layout {
    uint8_t code;
    /* An enum dxil_opcode, or DXIL_OP_NONE for an aggregate. */
    uint8_t opcode;
    char fields[8];
    /* These follow for as long as there are operands. */
    char repeated[4];
    /* The first operand of the text is the record's last. */
    bool is_rotated;
    /* An atomic load or store, an inbounds constant, or a shuffle that changes the length. */
    bool is_variant;
};

/* Each ends with the code 0. A reader or writer takes the first row that fits. */
extern const struct record_layout instruction_layouts[];
extern const struct record_layout constant_layouts[];

/* By kind. The fields are `n` the size, `e` the element, `m` all members, `p` packed, `v` variadic.
 */
extern const struct type_layout {
    uint8_t code;
    char fields[4];
} type_layouts[DXIL_TYPE_FUNCTION + 1];

#endif
