/* RTS0: a serialized root signature. */
#include "parts/part.h"
#include "rootsig/model.h"

static void decode(struct part_context *context, struct cursor *data, void *body)
{
    (void)context;
    root_signature_decode(data, body);
}

static void encode(struct part_context *context, void *body, struct buffer *out)
{
    root_signature_encode(context->diagnostics, body, out);
}

const struct part_kind root_signature_part = {
    BODY("RootSignature", struct root_signature, root_signature_record),
    .names = "RTS0",
    .decode = decode,
    .encode = encode,
};
