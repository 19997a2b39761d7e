#include "parts/rdat/runtime_data.h"

#include "parts/rdat/tables.h"

static const struct field library_fields[] = {
    { "ResourceStride", AS_NUMBER(struct runtime_data, resource_stride),
      .default_value = RESOURCE_SIZE, .quiet = true },
    { "Resources", AS_ROWS(struct runtime_data, resources, library_resource_record),
      .quiet = true },
    { "FunctionStride", AS_NUMBER(struct runtime_data, function_stride),
      .default_value = FUNCTION_SIZE, .quiet = true },
    { "Functions", AS_RECORDS(struct runtime_data, functions, library_function_record) },
    { "DependencyOrder", AS_LIST(struct runtime_data, dependency_order, .kind = FIELD_STRING),
      .quiet = true },
    { "SubobjectStride", AS_NUMBER(struct runtime_data, subobject_stride),
      .default_value = SUBOBJECT_SIZE, .quiet = true },
    { "Subobjects", AS_RECORDS(struct runtime_data, subobjects, subobject_record), .quiet = true },
    { "Tables", AS_RECORDS(struct runtime_data, tables, kept_table_record), .quiet = true },
};
static const struct record library_record = { "a library's runtime data",
                                              RECORD_OF(struct runtime_data, library_fields) };

/* Decodes at one level of keeping. False if the part calls for a higher one. */
static bool decode_keeping(struct part_context *context, struct cursor *data, enum keeping keeping,
                           struct runtime_data *library)
{
    *data = cursor_over(data->arena, data->bytes);
    *library = (struct runtime_data){ 0 };
    record_set_defaults(&library_record, library);
    struct table_reader reader = { .data = data, .keeping = keeping };
    tables_open(&reader, library);
    ALLOCATE(data->arena, library->resources,
             count_rows(&reader, TABLE_RESOURCES, &library->resource_stride));
    for (uint32_t i = 0; i < library->resources.count; i++) {
        struct library_resource *const resource = &library->resources.items[i];
        resource->extra = row_decode(&reader, TABLE_RESOURCES, i, resource);
    }
    functions_decode(&reader, library);
    subobjects_decode(context, &reader, library);
    return !cursor_ok(data) || keeping == KEEP_NODES ||
           (reader.needed <= keeping &&
            encodes_to(*context, &runtime_data_part, library, data->bytes, true));
}

/* Keeps as few tables as bytes as it can, while the model still encodes to the same part. */
static void decode(struct part_context *context, struct cursor *data, void *body)
{
    enum keeping keeping = KEEP_NOTHING;
    while (!decode_keeping(context, data, keeping, body))
        keeping++;
    /*
     * The layouts give different bytes only if a root signature occurs twice. Where the usual one
     * fits too, the dump should have no Layout key.
     */
    struct part_context usual = *context;
    usual.layout = LAYOUT_DXC;
    context->needs_extra_keys =
        context->layout == LAYOUT_DXC
            ? keeping != KEEP_NOTHING
            : encodes_to(usual, &runtime_data_part, body, data->bytes, true);
}

static void encode(struct part_context *context, void *body, struct buffer *out)
{
    const struct runtime_data *const library = body;
    struct table_writer writer = { .context = context, .library = library };
    tables_start(&writer);
    const bool fits =
        plan_rows(&writer, TABLE_RESOURCES, library->resources.count, library->resource_stride);
    for (size_t i = 0; fits && i < library->resources.count; i++) {
        const struct library_resource *const resource = &library->resources.items[i];
        write_row(&writer, TABLE_RESOURCES, resource, resource->extra, resource->place);
    }
    functions_encode(&writer, body);
    subobjects_encode(&writer, body);
    tables_finish(&writer, out);
}

const struct part_kind runtime_data_part = {
    BODY("RuntimeData", struct runtime_data, library_record),
    .names = "RDAT",
    .layouts = { LAYOUT_DXC, LAYOUT_OLD_DXC },
    .decode = decode,
    .encode = encode,
};
