#include "parts/debug_name.h"

static const struct field debug_name_fields[] = {
    { "Flags", AS_NUMBER(struct debug_name, flags), WIRE(0, 2), .quiet = true },
    { "NameLength", AS_DERIVED(struct debug_name, length), WIRE(2, 2) },
    { "DebugName", AS_STRING(struct debug_name, name), .required = true, .allows_nul = true },
    { "DebugName", AS_PLACE(struct debug_name, name_place) },
};

static const struct record debug_name_record = { "a debug name",
                                                 RECORD_OF(struct debug_name, debug_name_fields) };

static void decode(struct part_context *context, struct cursor *data, void *body)
{
    (void)context;
    struct debug_name *const debug = body;
    record_decode(data, &debug_name_record, 0, debug);
    debug->name = cursor_bytes(data, debug->length.value, "the name");
    if (!span_is_all(cursor_bytes(data, 1, "the name's terminator"), 0))
        cursor_fail(data, "the name does not end in a NUL");
}

static void encode(struct part_context *context, void *body, struct buffer *out)
{
    struct debug_name *const debug = body;
    if (debug->name.size > UINT16_MAX) {
        report_error(context->diagnostics, debug->name_place,
                     "DebugName has %zu bytes, but the part has room for only %d; shorten it",
                     debug->name.size, UINT16_MAX);
        return;
    }
    derive(context->diagnostics, &debug->length, debug->name.size, WRITE_COMPUTED);
    record_encode(out, &debug_name_record, 0, debug);
    buffer_append(out, debug->name);
    buffer_byte(out, 0);
}

const struct part_kind debug_name_part = {
    BODY("DebugName", struct debug_name, debug_name_record),
    .names = "ILDN",
    .decode = decode,
    .encode = encode,
    .padded = true,
};
