/* What the writers of the blocks share. They make every choice as DXC's writer does. */
#ifndef DXCY_CODE_DXIL_WRITE_WRITER_H
#define DXCY_CODE_DXIL_WRITE_WRITER_H

#include "code/dxil/analysis/uses.h"
#include "code/dxil/bitcode/output.h"
#include "code/dxil/model/vocabulary.h"
#include "code/dxil/write/numbering.h"

/* The ids of the abbreviations that all blocks of a kind share. */
struct blockinfo_ids {
    /* By enum character_width. */
    unsigned value_symbol[3];
    unsigned block_symbol[3];

    unsigned constant_type;
    unsigned integer;
    unsigned constant_cast;

    unsigned load;
    unsigned binary;
    unsigned binary_with_flags;
    unsigned cast;
    unsigned ret_void;
    unsigned ret_value;
    unsigned unreachable;
    unsigned getelementptr;
};

struct writer {
    struct bit_output output;
    const struct dxil_module *module;
    struct numbering numbering;
    struct blockinfo_ids blockinfo;
    /* Of the field that holds a type's number. */
    unsigned type_width;
    /* How often the module uses each global and constant. NULL until a use list needs that. */
    struct dxil_uses uses;

    /* The body being written, or NULL, and the value number of each of its instructions. */
    const struct dxil_body *body;
    uint32_t *instruction_numbers;
    /* The number that the instruction being written has, or would have if it gave a value. */
    uint32_t next_number;
};

void write_attributes(struct writer *writer);
void write_types(struct writer *writer);
/* The comdats, the target, the sections, the variables and the functions. */
void write_globals(struct writer *writer);
/* These three write the block of the current body, or else of the module. */
void write_constants(struct writer *writer);
void write_symbols(struct writer *writer);
void write_use_lists(struct writer *writer);
void write_metadata(struct writer *writer);
void write_numbered_metadata(struct writer *writer, dxil_metadata_id id, unsigned abbreviation);
void write_kinds(struct writer *writer);
void write_body(struct writer *writer, const struct dxil_body *body);
void write_instruction(struct writer *writer, const struct dxil_instruction *instruction);

/* The number of a value or block. Metadata has a numbering of its own. */
static inline uint32_t number_of(const struct writer *writer, dxil_value value)
{
    const uint32_t index = dxil_index_of(value);
    switch (dxil_kind_of(value)) {
    case DXIL_VALUE_INSTRUCTION:
        return writer->instruction_numbers[index];
    case DXIL_VALUE_GLOBAL:
    case DXIL_VALUE_CONSTANT:
        return ordinal_of(&writer->numbering, value) - 1;
    case DXIL_VALUE_ARGUMENT:
        return writer->numbering.module_value_count + index;
    case DXIL_VALUE_METADATA:
        return writer->numbering.metadata.ordinals[index] - 1;
    default:
        return index;
    }
}

/* These add an operand to the next record. */

static inline void add_number(struct writer *writer, uint64_t number)
{
    output_operand(&writer->output, number);
}

/* As twice its magnitude, plus 1 if it is negative. */
static inline void add_signed(struct writer *writer, uint64_t number)
{
    add_number(writer, number >> 63 ? (0 - number) << 1 | 1 : number << 1);
}

static inline void add_type(struct writer *writer, dxil_type_id type)
{
    add_number(writer, writer->numbering.types.ordinals[type] - 1);
}

static inline void add_type_of(struct writer *writer, dxil_value value)
{
    add_type(writer, dxil_type_of(writer->module, writer->body, value));
}

/* The type that a pointer, or a vector of pointers, points at. */
static inline void add_pointee_of(struct writer *writer, dxil_value pointer)
{
    add_type(writer, dxil_pointee_of(writer->module, writer->body, pointer));
}

static inline void add_absolute(struct writer *writer, dxil_value value)
{
    add_number(writer, number_of(writer, value));
}

/* The number plus 1, or 0 for none. */
static inline void add_reference(struct writer *writer, uint64_t metadata)
{
    add_number(writer, writer->numbering.metadata.ordinals[metadata]);
}

#endif
