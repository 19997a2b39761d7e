#include "code/dxil/bitcode/input.h"

#include "base/buffer.h"
#include "base/limits.h"

#include <inttypes.h>

enum {
    WIDEST_FIELD = 32,
    /* A stream may give an operand for each of its bits, and this many more. */
    SPARE_ALLOWANCE = 1 << 20,
};

_Static_assert((int)LIMIT_BITCODE_VALUES < DXIL_LARGEST_INDEX - 64,
               "each thing that is read can have an index in a dxil_value");

static const char *block_name(unsigned block)
{
    static const char *const names[BLOCK_IDS] = {
        [BLOCK_BLOCKINFO] = "the BLOCKINFO block",
        [BLOCK_MODULE] = "the module's own records",
        [BLOCK_ATTRIBUTE_LISTS] = "the attribute lists",
        [BLOCK_ATTRIBUTE_GROUPS] = "the attribute groups",
        [BLOCK_CONSTANTS] = "the constants",
        [BLOCK_FUNCTION] = "a function's body",
        [BLOCK_SYMBOLS] = "the symbol table",
        [BLOCK_METADATA] = "the metadata",
        [BLOCK_ATTACHMENTS] = "the metadata attachments",
        [BLOCK_TYPES] = "the type table",
        [BLOCK_USE_LISTS] = "the use lists",
    };
    return block < BLOCK_IDS && names[block] ? names[block] : "a block that DXIL does not have";
}

void input_fail(struct bit_input *input, const char *format, ...)
{
    input->count = input->taken = 0;
    if (input->problem)
        return;
    struct buffer text = { .arena = input->arena };
    buffer_printf(&text, "the bitcode is damaged at byte 0x%" PRIx64, input->item_at / 8);
    if (input->depth > 0)
        buffer_printf(&text, ", in %s", block_name(input->levels[input->depth].block));
    buffer_text(&text, ": ");
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    input->problem = buffer_string(&text);
}

static uint64_t allowance_for(struct span bytes)
{
    const uint64_t allowance = 8 * (uint64_t)bytes.size + SPARE_ALLOWANCE;
    return allowance < LIMIT_BITCODE_VALUES ? allowance : LIMIT_BITCODE_VALUES;
}

bool input_charge(struct bit_input *input, uint64_t count)
{
    if (count <= input->allowance) {
        input->allowance -= count;
        return true;
    }
    if (!input->problem && allowance_for(input->bytes) == LIMIT_BITCODE_VALUES)
        input->problem = arena_printf(input->arena,
                                      "the bitcode passes the limit of %d records and operands at "
                                      "byte 0x%" PRIx64,
                                      LIMIT_BITCODE_VALUES, input->item_at / 8);
    input_fail(input, "it claims more contents than its size can hold");
    return false;
}

/* The next 57 bits or more. Zeros follow the last byte, so the end is tested once a record. */
static inline uint64_t peek(const struct bit_input *input)
{
    const size_t start = (size_t)(input->at / 8);
    if (start + 8 > input->bytes.size)
        return load_le(span_from(input->bytes, start).data, span_from(input->bytes, start).size) >>
               input->at % 8;
    const uint8_t *const bytes = input->bytes.data + start;
    return (load_u32(bytes) | (uint64_t)load_u32(bytes + 4) << 32) >> input->at % 8;
}

static inline uint64_t read_fixed(struct bit_input *input, unsigned width)
{
    const uint64_t value = peek(input) & ((UINT64_C(1) << width) - 1);
    input->at += width;
    return value;
}

static inline uint64_t read_vbr(struct bit_input *input, unsigned width)
{
    const uint64_t more = UINT64_C(1) << (width - 1);
    uint64_t value = 0;
    for (unsigned shift = 0; shift < 64; shift += width - 1) {
        const uint64_t chunk = read_fixed(input, width);
        value |= (chunk & (more - 1)) << shift;
        if (chunk < more)
            return value;
    }
    input_fail(input, "a number has more than 64 bits");
    return 0;
}

static void align(struct bit_input *input)
{
    input->at = (input->at + 31) & ~(uint64_t)31;
}

static inline uint64_t read_field(struct bit_input *input, struct bit_field field)
{
    switch (field.encoding) {
    case BITS_FIXED:
        return read_fixed(input, (unsigned)field.value);
    case BITS_VBR:
        return read_vbr(input, (unsigned)field.value);
    case BITS_CHAR6:
        return (uint8_t)CHAR6_ALPHABET[read_fixed(input, 6)];
    default:
        return field.value;
    }
}

/* Makes room for `count` operands after the first `filled`. */
static inline bool reserve(struct bit_input *input, size_t filled, uint64_t count)
{
    if (!input_charge(input, count))
        return false;
    if (filled + count > input->capacity) {
        input->capacity = 2 * filled + (size_t)count + 64;
        if (input->capacity > SIZE_MAX / sizeof *input->operands)
            arena_give_up(input->arena);
        input->operands =
            arena_resize(input->arena, input->operands, input->capacity * sizeof *input->operands);
    }
    return true;
}

/* Reads a count and makes room for that many operands, each of which takes `least_bits`. */
static inline size_t read_count(struct bit_input *input, size_t filled, unsigned least_bits)
{
    const uint64_t count = read_vbr(input, 6);
    if (count > UINT32_MAX || count * least_bits > input_bits_left(input)) {
        input_fail(input, "a record claims %" PRIu64 " operands, but only %" PRIu64 " bits remain",
                   count, input_bits_left(input));
        return 0;
    }
    return reserve(input, filled, count) ? (size_t)count : 0;
}

static size_t read_plain(struct bit_input *input)
{
    input->code = read_vbr(input, 6);
    const size_t count = read_count(input, 0, 6);
    for (size_t i = 0; i < count; i++)
        input->operands[i] = read_vbr(input, 6);
    return count;
}

/* Reads the array or blob that ends a record, and gives its length. */
static size_t read_sequence(struct bit_input *input, size_t filled, const struct bit_field *field)
{
    const bool is_blob = field->encoding == BITS_BLOB;
    const struct bit_field element = is_blob ? (struct bit_field){ BITS_FIXED, 8 } : field[1];
    const size_t count = read_count(input, filled, element.encoding != BITS_LITERAL);
    if (is_blob)
        align(input);
    for (size_t i = 0; i < count; i++)
        input->operands[filled + i] = read_field(input, element);
    if (is_blob)
        align(input);
    return count;
}

static bool is_sequence(struct bit_field field)
{
    return field.encoding == BITS_ARRAY || field.encoding == BITS_BLOB;
}

static size_t read_abbreviated(struct bit_input *input, uint64_t id)
{
    const struct abbreviations *const known = &input->levels[input->depth].known;
    if (id - FIRST_ABBREVIATION >= known->list.count) {
        input_fail(input, "a record uses abbreviation %" PRIu64 ", which is not defined", id);
        return 0;
    }
    const struct abbreviation *const layout = &known->list.items[id - FIRST_ABBREVIATION];
    if (!reserve(input, 0, layout->count - 1))
        return 0;
    input->code = read_field(input, layout->fields[0]);
    size_t filled = 0;
    for (size_t i = 1; i < layout->count; i++) {
        if (is_sequence(layout->fields[i]))
            return filled + read_sequence(input, filled, &layout->fields[i]);
        input->operands[filled++] = read_field(input, layout->fields[i]);
    }
    return filled;
}

static struct bit_field read_field_definition(struct bit_input *input)
{
    if (read_fixed(input, 1))
        return (struct bit_field){ BITS_LITERAL, read_vbr(input, 8) };
    const uint64_t encoding = read_fixed(input, 3);
    if (encoding >= BITS_ARRAY && encoding <= BITS_BLOB)
        return (struct bit_field){ (enum bit_encoding)encoding, 0 };
    const uint64_t width = read_vbr(input, 5);
    if (encoding != BITS_FIXED && encoding != BITS_VBR)
        input_fail(input, "an abbreviation has a field of the unknown kind %" PRIu64, encoding);
    else if (width > WIDEST_FIELD || (width == 1 && encoding == BITS_VBR))
        input_fail(input, "an abbreviation has a field of width %" PRIu64, width);
    else if (width > 0)
        return (struct bit_field){ (enum bit_encoding)encoding, width };
    return (struct bit_field){ BITS_LITERAL, 0 };
}

static void read_definition(struct bit_input *input, struct abbreviations *into)
{
    const uint64_t count = read_vbr(input, 5);
    /* The shortest field takes four bits. */
    if (count == 0 || count > input_bits_left(input) / 4) {
        input_fail(input, "an abbreviation claims %" PRIu64 " fields", count);
        return;
    }
    struct bit_field *const fields = NEW_ARRAY(input->arena, struct bit_field, (size_t)count);
    for (size_t i = 0; i < count; i++) {
        fields[i] = read_field_definition(input);
        const size_t ends_after = i + (fields[i].encoding == BITS_ARRAY ? 2 : 1);
        if (is_sequence(fields[i]) && (i == 0 || ends_after != count || is_sequence(fields[i - 1])))
            input_fail(input, "an abbreviation has an array that is not its last operand");
    }
    /* A list that is still borrowed is copied now. */
    if (input_charge(input, into->list.capacity ? 0 : into->list.count))
        *APPEND(input->arena, into->list) = (struct abbreviation){ fields, (size_t)count };
}

static void read_block_header(struct bit_input *input)
{
    const uint64_t block = read_vbr(input, 8);
    const uint64_t id_width = read_vbr(input, 4);
    align(input);
    const uint64_t bytes = 4 * read_fixed(input, 32);
    input->found = (struct bit_level){ block < BLOCK_IDS ? (unsigned)block : BLOCK_IDS,
                                       (unsigned)id_width, input->at + 8 * bytes };
    if (id_width < 2 || id_width > WIDEST_FIELD)
        input_fail(input, "a block's items start with %" PRIu64 " bits", id_width);
    else if (bytes > input_bits_left(input) / 8)
        input_fail(input, "a block claims %" PRIu64 " bytes, but %" PRIu64 " remain", bytes,
                   input_bits_left(input) / 8);
}

static void read_end(struct bit_input *input)
{
    align(input);
    if (input->depth == 0)
        input_fail(input, "it has no module");
    else if (input->at != input->levels[input->depth].bound)
        input_fail(input, "a block does not end where its length says");
    else
        input->depth--;
}

static enum input_item read_item(struct bit_input *input, uint64_t id)
{
    if (id == END_BLOCK) {
        read_end(input);
        return INPUT_END;
    }
    size_t count = 0;
    if (id == ENTER_SUBBLOCK)
        read_block_header(input);
    else
        count = id == UNABBREV_RECORD ? read_plain(input) : read_abbreviated(input, id);
    if (input_bits_left(input) == 0)
        input_fail(input, "the data ends before its block does");
    if (!input_ok(input) || !input_charge(input, 1))
        return INPUT_END;
    input->count = count;
    input->taken = 0;
    return id == ENTER_SUBBLOCK ? INPUT_BLOCK : INPUT_RECORD;
}

/* The next item, after definitions of abbreviations, which go to `definitions`. */
static enum input_item next_item(struct bit_input *input, struct abbreviations *definitions)
{
    while (input_ok(input)) {
        input->item_at = input->at;
        const uint64_t id = read_fixed(input, input->levels[input->depth].id_width);
        if (id != DEFINE_ABBREV)
            return read_item(input, id);
        read_definition(input, definitions);
    }
    return INPUT_END;
}

enum input_item input_next(struct bit_input *input)
{
    return next_item(input, &input->levels[input->depth].known);
}

bool input_next_record(struct bit_input *input)
{
    enum input_item item = input_next(input);
    for (; item == INPUT_BLOCK; item = input_next(input))
        input_skip(input);
    return item == INPUT_RECORD;
}

void input_enter(struct bit_input *input)
{
    struct bit_level *const level = &input->levels[++input->depth];
    *level = input->found;
    level->known = input->blockinfo[level->block];
    level->known.list.capacity = 0;
}

void input_read_blockinfo(struct bit_input *input)
{
    /* For blocks that DXIL does not have, which are skipped. */
    struct abbreviations unused = { 0 };
    struct abbreviations *definitions = &unused;
    for (enum input_item item; (item = next_item(input, definitions)) != INPUT_END;) {
        if (item == INPUT_BLOCK) {
            input_skip(input);
        } else if (input->code == BLOCKINFO_SETBID) {
            const uint64_t block = input_take(input);
            definitions =
                block > BLOCK_BLOCKINFO && block < BLOCK_IDS ? &input->blockinfo[block] : &unused;
        }
    }
}

void input_open(struct bit_input *input, struct arena *arena, struct span bytes)
{
    const uint64_t bits = 8 * (uint64_t)bytes.size;
    *input = (struct bit_input){
        .arena = arena,
        .bytes = bytes,
        .allowance = allowance_for(bytes),
        .levels[0] = { .id_width = OUTERMOST_ID_WIDTH, .bound = bits },
    };
    if (read_fixed(input, 32) != BITCODE_MAGIC)
        input_fail(input, "it does not start with the bytes 42 43 C0 DE");
    for (enum input_item item; (item = input_next(input)) != INPUT_END;) {
        if (item == INPUT_RECORD) {
            input_fail(input, "a record stands outside the module");
        } else if (input->found.block != BLOCK_MODULE) {
            input_skip(input);
        } else {
            input_enter(input);
            return;
        }
    }
}

struct span input_take_text(struct bit_input *input, uint64_t count)
{
    if (count > input_left(input)) {
        input_fail(input, "a text of %" PRIu64 " bytes is longer than its record", count);
        count = 0;
    }
    uint8_t *const text = NEW_ARRAY(input->arena, uint8_t, (size_t)count);
    for (size_t i = 0; i < count; i++)
        text[i] = (uint8_t)input->operands[input->taken++];
    return (struct span){ text, (size_t)count };
}
