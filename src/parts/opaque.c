/* Parts that are only bytes. */
#include "parts/part.h"

static void decode(struct part_context *context, struct cursor *data, void *body)
{
    (void)context;
    *(struct span *)body = data->bytes;
}

static void encode(struct part_context *context, void *body, struct buffer *out)
{
    (void)context;
    buffer_append(out, *(const struct span *)body);
}

const struct part_kind data_part = {
    .body = { "Data", .kind = FIELD_BYTES, .size = sizeof(struct span) },
    .decode = decode,
    .encode = encode,
};

const struct part_kind private_data_part = {
    .body = { "PrivateData", .kind = FIELD_BYTES, .size = sizeof(struct span) },
    .names = "PRIV",
    .decode = decode,
    .encode = encode,
    .is_bulk = true,
};
