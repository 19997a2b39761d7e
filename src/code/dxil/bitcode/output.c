#include "code/dxil/bitcode/output.h"

/* Takes up to 32 bits. */
static inline void write_fixed(struct bit_output *output, uint64_t value, unsigned width)
{
    output->pending |= value << output->pending_count;
    output->pending_count += width;
    if (output->pending_count >= 32) {
        store_le(buffer_extend(output->out, 4), 4, output->pending);
        output->pending >>= 32;
        output->pending_count -= 32;
    }
}

static inline void write_vbr(struct bit_output *output, uint64_t value, unsigned width)
{
    const uint64_t more = UINT64_C(1) << (width - 1);
    for (; value >= more; value >>= width - 1)
        write_fixed(output, (value & (more - 1)) | more, width);
    write_fixed(output, value, width);
}

static void align(struct bit_output *output)
{
    write_fixed(output, 0, (32 - output->pending_count) % 32);
}

static void write_id(struct bit_output *output, unsigned id)
{
    write_fixed(output, id, output->levels[output->depth].id_width);
}

void output_open(struct bit_output *output, struct buffer *out)
{
    *output = (struct bit_output){ out, .levels[0].id_width = OUTERMOST_ID_WIDTH };
    write_fixed(output, BITCODE_MAGIC, 32);
}

void output_enter(struct bit_output *output, enum block_id block, unsigned id_width)
{
    write_id(output, ENTER_SUBBLOCK);
    write_vbr(output, block, 8);
    write_vbr(output, id_width, 4);
    align(output);
    /* The block's length, which is filled in at its end. */
    write_fixed(output, 0, 32);
    struct bit_level *const level = &output->levels[++output->depth];
    *level = (struct bit_level){ block, id_width, output->out->size, output->blockinfo[block] };
    level->known.list.capacity = 0;
}

void output_leave(struct bit_output *output)
{
    write_id(output, END_BLOCK);
    align(output);
    const size_t start = (size_t)output->levels[output->depth--].bound;
    buffer_set_u32(output->out, start - 4, (uint32_t)((output->out->size - start) / 4));
}

void output_setbid(struct bit_output *output, enum block_id block)
{
    output_operand(output, block);
    output_record(output, BLOCKINFO_SETBID);
    output->defined_for = block;
}

void output_define(struct bit_output *output, const struct bit_field *fields, size_t count)
{
    write_id(output, DEFINE_ABBREV);
    write_vbr(output, count, 5);
    for (size_t i = 0; i < count; i++) {
        const enum bit_encoding encoding = fields[i].encoding;
        write_fixed(output, encoding == BITS_LITERAL, 1);
        if (encoding == BITS_LITERAL)
            write_vbr(output, fields[i].value, 8);
        else
            write_fixed(output, encoding, 3);
        if (encoding == BITS_FIXED || encoding == BITS_VBR)
            write_vbr(output, fields[i].value, 5);
    }
    struct arena *const arena = output->out->arena;
    struct bit_field *const kept = NEW_ARRAY(arena, struct bit_field, count);
    memcpy(kept, fields, count * sizeof *kept);
    struct bit_level *const level = &output->levels[output->depth];
    const bool is_blockinfo = level->block == BLOCK_BLOCKINFO;
    struct abbreviations *const into =
        is_blockinfo ? &output->blockinfo[output->defined_for] : &level->known;
    *APPEND(arena, into->list) = (struct abbreviation){ kept, count };
}

void output_signed_text(struct bit_output *output, struct span text, unsigned width)
{
    const uint64_t extension = UINT64_MAX >> (64 - width) & ~UINT64_C(0xFF);
    RESERVE(output->out->arena, output->operands, output->operands.count + text.size);
    uint64_t *const operands = output->operands.items;
    for (size_t i = 0, at = output->operands.count; i < text.size; i++)
        operands[at + i] = text.data[i] < 0x80 ? text.data[i] : text.data[i] | extension;
    output->operands.count += text.size;
}

/* The position in CHAR6_ALPHABET, or 64 for a character that is not in it. */
static inline unsigned char6_of(uint64_t c)
{
    if (c >= 'a' && c <= 'z')
        return (unsigned)(c - 'a');
    if (c >= 'A' && c <= 'Z')
        return (unsigned)(c - 'A' + 26);
    if (c >= '0' && c <= '9')
        return (unsigned)(c - '0' + 52);
    if (c == '.')
        return 62;
    return c == '_' ? 63 : 64;
}

static inline void write_field(struct bit_output *output, struct bit_field field, uint64_t value)
{
    if (field.encoding == BITS_FIXED)
        write_fixed(output, value, (unsigned)field.value);
    else if (field.encoding == BITS_VBR)
        write_vbr(output, value, (unsigned)field.value);
    else if (field.encoding == BITS_CHAR6)
        write_fixed(output, char6_of(value), 6);
}

/* Writes the operands from `first` on, after their count. */
static inline void write_array(struct bit_output *output, struct bit_field element, size_t first)
{
    write_vbr(output, output->operands.count - first, 6);
    for (size_t i = first; i < output->operands.count; i++)
        write_field(output, element, output->operands.items[i]);
}

void output_unabbreviated(struct bit_output *output, unsigned code)
{
    write_id(output, UNABBREV_RECORD);
    write_vbr(output, code, 6);
    write_array(output, (struct bit_field)VBR(6), 0);
    output->operands.count = 0;
}

static inline bool holds(struct bit_field field, uint64_t value)
{
    if (field.encoding == BITS_FIXED)
        return value >> field.value == 0;
    if (field.encoding == BITS_LITERAL)
        return value == field.value;
    return field.encoding == BITS_VBR || char6_of(value) < 64;
}

/* False, with nothing written, if the record does not fit. */
static bool write_abbreviated(struct bit_output *output, unsigned code, unsigned id,
                              struct abbreviation layout)
{
    const uint64_t *const operands = output->operands.items;
    const bool has_array =
        layout.count > 2 && layout.fields[layout.count - 2].encoding == BITS_ARRAY;
    const size_t scalars = layout.count - (has_array ? 3 : 1);
    if (has_array ? output->operands.count < scalars : output->operands.count != scalars)
        return false;
    const struct bit_field element = layout.fields[layout.count - 1];
    for (size_t i = 0; i < scalars; i++)
        if (!holds(layout.fields[i + 1], operands[i]))
            return false;
    for (size_t i = scalars; i < output->operands.count; i++)
        if (!holds(element, operands[i]))
            return false;
    write_id(output, id);
    write_field(output, layout.fields[0], code);
    for (size_t i = 0; i < scalars; i++)
        write_field(output, layout.fields[i + 1], operands[i]);
    if (has_array)
        write_array(output, element, scalars);
    output->operands.count = 0;
    return true;
}

void output_record(struct bit_output *output, unsigned code)
{
    const struct abbreviations *const known = &output->levels[output->depth].known;
    for (unsigned i = (unsigned)known->list.count; i-- > 0;)
        if (holds(known->list.items[i].fields[0], code) &&
            write_abbreviated(output, code, FIRST_ABBREVIATION + i, known->list.items[i]))
            return;
    output_unabbreviated(output, code);
}

unsigned bits_needed(uint64_t number)
{
    unsigned bits = 0;
    for (; number > 0; number >>= 1)
        bits++;
    return bits;
}
