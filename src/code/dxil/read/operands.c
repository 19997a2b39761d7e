/* The operands that many kinds of record have, and their checks. */
#include "code/dxil/read/reader.h"

#include "code/dxil/print/print.h"

#include <inttypes.h>

void refuse_record(struct reader *reader)
{
    input_fail(&reader->input, "DXIL has no record with the code %" PRIu64, reader->input.code);
}

bool check_number(struct reader *reader, uint64_t number, uint64_t count, const char *what)
{
    if (number >= count)
        input_fail(&reader->input, "there is no %s %" PRIu64, what, number);
    return input_ok(&reader->input);
}

static void refuse_type(struct reader *reader, dxil_type_id found, const char *wanted)
{
    if (input_ok(&reader->input))
        input_fail(&reader->input, "the type %s stands where %s is needed",
                   dxil_type_text(reader->module, found), wanted);
}

void check_type(struct reader *reader, dxil_type_id found, dxil_type_id wanted)
{
    if (found != wanted && input_ok(&reader->input))
        refuse_type(reader, found, dxil_type_text(reader->module, wanted));
}

const struct dxil_type *check_kind(struct reader *reader, dxil_type_id type,
                                   enum dxil_type_kind kind, const char *what)
{
    if (dxil_type(reader->module, type)->kind == kind)
        return dxil_type(reader->module, type);
    refuse_type(reader, type, what);
    return dxil_type(reader->module, 0);
}

void check_depth(struct reader *reader, dxil_type_id type)
{
    if (dxil_type(reader->module, type)->depth > DXIL_LIMIT_DEPTH)
        input_fail(&reader->input, "types nest more than %d deep", DXIL_LIMIT_DEPTH);
}

uint8_t check_alignment(struct reader *reader, uint64_t alignment)
{
    if (alignment <= DXIL_LARGEST_ALIGNMENT)
        return (uint8_t)alignment;
    input_fail(&reader->input, "an alignment is 2 to the power of %" PRIu64, alignment - 1);
    return 0;
}

uint32_t take_below(struct reader *reader, uint64_t count, const char *what)
{
    const uint64_t number = input_take(&reader->input);
    return check_number(reader, number, count, what) ? (uint32_t)number : 0;
}

dxil_type_id take_type(struct reader *reader)
{
    const uint64_t number = input_take(&reader->input);
    return check_number(reader, number, reader->types.count, "type") ? reader->types.items[number]
                                                                     : 0;
}

dxil_type_id check_data_type(struct reader *reader, dxil_type_id type)
{
    if (!dxil_is_data_type(reader->module, type))
        refuse_type(reader, type, "the type of a value");
    return type;
}

dxil_type_id take_data_type(struct reader *reader)
{
    return check_data_type(reader, take_type(reader));
}

dxil_attribute_list_id take_attribute_list(struct reader *reader)
{
    const uint32_t number = take_below(reader, reader->attribute_lists.count + 1, "attribute list");
    return number > 0 ? reader->attribute_lists.items[number - 1] : 0;
}

uint8_t take_code(struct reader *reader, const struct names *words, const char *what)
{
    const uint64_t code = input_take(&reader->input);
    if (names_text(words, code))
        return (uint8_t)code;
    input_fail(&reader->input, "there is no %s %" PRIu64, what, code);
    return 0;
}
