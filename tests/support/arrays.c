#include "support/arrays.h"

struct span sample_container(uint8_t mark)
{
    return container_of("PRIV", from_hex(format("%02x 80 ff 22 5c 0a 27 7f", mark)));
}

struct span joined_bytes(struct span first, struct span second)
{
    struct buffer both = { .arena = test_arena() };
    buffer_append(&both, first);
    buffer_append(&both, second);
    return buffer_span(&both);
}

const char *spelled_bytes(struct span bytes, size_t width, char style, const char *element,
                          const char *between)
{
    struct buffer text = { .arena = test_arena() };
    for (size_t at = 0; at < bytes.size; at += width) {
        const unsigned long long value = load_le(bytes.data + at, width);
        const unsigned long long sign = 1ULL << (8 * width - 1);
        const char *number = format("%llu", value);
        if (style == 'x' || style == 'o')
            number = style == 'x' ? format("%02llx", value) : format("%03llo", value);
        else if (style == '-' && value >= sign)
            number = format("-%llu", 2 * sign - value);
        buffer_printf(&text, "%s%s", at > 0 ? between : "", replaced(element, "@", number));
    }
    return buffer_string(&text);
}

const char *hex_list(struct span bytes)
{
    return spelled_bytes(bytes, 1, 'x', "0x@", ", ");
}

const char *array_of(const char *name, struct span bytes)
{
    return format("const BYTE %s[] = { %s };\n", name, hex_list(bytes));
}

const char *list_containers(struct span file, unsigned flags, size_t count)
{
    dxcy_context *const context = test_context();
    const dxcy_status status = dxcy_list_containers(context, "in", file.data, file.size, flags);
    ck_assert_int_eq(status, count > 0 ? DXCY_OK : DXCY_BAD_INPUT);
    ck_assert_uint_eq(dxcy_item_count(context), count);
    return outcome_of(context, status).messages;
}

struct span listed_container(size_t index)
{
    struct span data;
    data.data = dxcy_item_data(test_context(), index, &data.size);
    return data;
}
