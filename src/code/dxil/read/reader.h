/* What the readers of the blocks share. After a failure, each lookup gives 0. */
#ifndef DXCY_CODE_DXIL_READ_READER_H
#define DXCY_CODE_DXIL_READ_READER_H

#include "code/dxil/bitcode/input.h"
#include "code/dxil/model/vocabulary.h"
#include "code/dxil/typing.h"

/*
 * An operand that is used before it is defined. Until then, the instruction holds a
 * DXIL_VALUE_NONE with this entry's index in `forward`, plus 1.
 */
struct forward_value {
    uint64_t number;
    dxil_type_id type;
    /* It is passed as metadata. */
    bool wrapped;
};

/* What a metadata number stands for. A local value has no `id` until its function has been read. */
struct numbered_metadata {
    dxil_metadata_id id;
    struct forward_value local;
};

struct reader {
    struct bit_input input;
    struct arena *arena;
    struct dxil_module *module;
    bool skips_bodies;

    /* From the numbers of the bitcode to the module's own. */
    LIST_OF(dxil_type_id) types;
    LIST_OF(dxil_value) values;
    LIST_OF(struct numbered_metadata) metadata;
    LIST_OF(struct dxil_attribute_group) attribute_groups;
    LIST_OF(dxil_attribute_list_id) attribute_lists;
    LIST_OF(uint32_t) kinds;
    LIST_OF(struct span) sections;

    /* The module's constants and then each body's, in the order of the file. */
    LIST_OF(dxil_value) constant_order;
    /* Of the current instruction, or of the current block's compound constants. It is never NULL.
     */
    LIST_OF(struct dxil_operand) operands;
    LIST_OF(struct forward_value) forward;

    /* The rest is of the body being read, which is NULL outside one. */
    struct dxil_body *body;
    dxil_type_id result_type;
    uint64_t block_count;
    /* The current record is a cmpxchg whose result is no pair. */
    bool gives_old_value;
    /* For each record of an instruction, the index of the last instruction that it made. */
    LIST_OF(uint32_t) recorded;
    dxil_metadata_id last_location;
};

typedef void block_reader(struct reader *reader);

/* Reads the block that has been found, or skips it if its id has no reader. */
void read_block(struct reader *reader, block_reader *const readers[BLOCK_IDS + 1]);

/* Each reads the block that has just been entered. */
void read_types(struct reader *reader);
void read_attribute_groups(struct reader *reader);
void read_attribute_lists(struct reader *reader);
void read_constants(struct reader *reader);
void read_metadata(struct reader *reader);
void read_attachments(struct reader *reader);
void read_symbols(struct reader *reader);
void read_use_lists(struct reader *reader);
/* Enters or skips the block that has been found. */
void read_body(struct reader *reader, uint32_t function);

/* Each reads the current record. */
void read_variable(struct reader *reader);
void read_function(struct reader *reader);
void read_instruction(struct reader *reader);
void read_location(struct reader *reader);
/* By its row of this table. The instruction's operands are then a stretch of the reader's. */
void read_layout(struct reader *reader, const struct record_layout *layout,
                 struct dxil_instruction *instruction);
/* dxil_apply_types() for what read_layout() has given. False after any failure. */
bool apply_types(struct reader *reader, struct dxil_instruction *instruction);

/* Reports that the current record's code is unknown. */
void refuse_record(struct reader *reader);
/* Whether `number` is below `count`. If not, reports that there is no such `what`. */
bool check_number(struct reader *reader, uint64_t number, uint64_t count, const char *what);
/* Reports unless `found` is `wanted`. */
void check_type(struct reader *reader, dxil_type_id found, dxil_type_id wanted);
/* Reports unless the type is of that kind, which `what` names, as in "a vector". */
const struct dxil_type *check_kind(struct reader *reader, dxil_type_id type,
                                   enum dxil_type_kind kind, const char *what);
dxil_type_id check_data_type(struct reader *reader, dxil_type_id type);
void check_depth(struct reader *reader, dxil_type_id type);
uint8_t check_alignment(struct reader *reader, uint64_t alignment);

/* These take one operand of the current record. */
/* A number that check_number() passes, or else 0. */
uint32_t take_below(struct reader *reader, uint64_t count, const char *what);
dxil_type_id take_type(struct reader *reader);
dxil_type_id take_data_type(struct reader *reader);
dxil_attribute_list_id take_attribute_list(struct reader *reader);
/* One of the codes of `words`, which `what` names. */
uint8_t take_code(struct reader *reader, const struct names *words, const char *what);

static inline struct forward_value *forward_of(const struct reader *reader, dxil_value operand)
{
    return &reader->forward.items[dxil_index_of(operand) - 1];
}

/* Bitcode holds a signed number as twice its magnitude, plus 1 if it is negative. */
static inline uint64_t decode_signed(uint64_t stored)
{
    if (stored == 1)
        return UINT64_C(1) << 63;
    return stored & 1 ? 0 - (stored >> 1) : stored >> 1;
}

#endif
