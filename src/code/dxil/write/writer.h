/* What the writers of the blocks share. They make every choice as DXC's writer does. */
#ifndef DXCY_CODE_DXIL_WRITE_WRITER_H
#define DXCY_CODE_DXIL_WRITE_WRITER_H

#include "code/dxil/analysis/uses.h"
#include "code/dxil/bitcode/bitcode.h"
#include "code/dxil/bitcode/output.h"
#include "code/dxil/model/nodes.h"
#include "code/dxil/model/order.h"

struct numbering {
    const struct dxil_module *module;
    struct dxil_order types;
    struct dxil_order metadata;
    struct dxil_order attribute_lists;
    /* Like `ordinals`. */
    uint32_t *global_ordinals;
    uint32_t *constant_ordinals;
    /* The globals and the module's constants. A body's values are numbered from here. */
    uint32_t module_value_count;
    /* The module's constants in the order of their numbers, until a body's replace them. */
    LIST_OF(dxil_value) constants;
    uint32_t first_constant;

    /* For the walk alone. */
    uint32_t *parts_done;
    uint32_t *use_counts;
    bool *has_typed_operands;
    LIST_OF(dxil_type_id) type_stack;
    LIST_OF(struct dxil_node_step) node_stack;
};

void number_module(struct numbering *numbering, const struct dxil_module *module);
/* Numbers the constants that only instructions use, after forgetting those of the last body. */
void number_body_constants(struct numbering *numbering, const struct dxil_body *body);

/* The number plus 1 of a global or a constant, or 0 if it has none at present. */
static inline uint32_t ordinal_of(const struct numbering *numbering, dxil_value value)
{
    return dxil_kind_of(value) == DXIL_VALUE_GLOBAL
               ? numbering->global_ordinals[dxil_index_of(value)]
               : numbering->constant_ordinals[dxil_index_of(value)];
}

struct writer {
    struct bit_output output;
    const struct dxil_module *module;
    struct numbering numbering;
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
void write_numbered_metadata(struct writer *writer, dxil_metadata_id id);
void write_kinds(struct writer *writer);
void write_body(struct writer *writer, const struct dxil_body *body);
/* Writes an instruction or a compound constant, by its row of this table. */
void write_layout(struct writer *writer, const struct record_layout *layout,
                  const struct dxil_instruction *form, const dxil_value *operands, bool is_variant);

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
