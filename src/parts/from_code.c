#include "parts/from_code.h"

#include "schema/mapper.h"

static void encode(struct part_context *context, void *body, struct buffer *out)
{
    (void)context;
    buffer_append(out, *(const struct span *)body);
}

static void read_true(struct mapper *mapper, const struct field *field, const struct node *node,
                      void *value)
{
    (void)value;
    const size_t errors = mapper->diagnostics->errors;
    if (!read_bool(mapper, field->key, node) && mapper->diagnostics->errors == errors)
        report_error(mapper->diagnostics, node->place,
                     "FromCode can only be true; to write the part yourself, replace the key with "
                     "the part's body");
}

static struct node *write_true(struct mapper *mapper, const struct field *field, const void *value)
{
    (void)field;
    (void)value;
    return node_bool(mapper->arena, true);
}

static const struct field boolean_form = { .kind = FIELD_BOOL, .size = sizeof(bool) };
static const struct custom only_true = { read_true, write_true, &boolean_form, 1 };

const struct part_kind from_code_part = {
    .body = { "FromCode", .kind = FIELD_CUSTOM, .size = sizeof(struct span), .custom = &only_true },
    .names = "SFI0 ISG1 OSG1 PSG1 PSV0 RDAT",
    /* A dump's `Layout` line may stay. The validator version says which of the two is written. */
    .layouts = { LAYOUT_DXC, LAYOUT_OLD_DXC },
    .encode = encode,
};
