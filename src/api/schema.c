#include "api/context.h"
#include "container/container.h"
#include "schema/json_schema.h"
#include "tree/write.h"

static void write_schema(dxcy_context *context, const void *arguments)
{
    (void)arguments;
    json_write(&context->result,
               json_schema_of(&context->arena, "A DirectX shader container: see dxcyaml(5)",
                              &container_record));
}

dxcy_status dxcy_schema(dxcy_context *context)
{
    return context_run(context, 0, write_schema, NULL);
}
