#include "container/listing.h"

#include "container/kinds.h"
#include "parts/shader_code.h"

bool part_has_code(const struct part *part)
{
    return kind_of_part(part->name, part->data) == &shader_code_part;
}

const char *part_listing(const struct part *part, struct buffer *out)
{
    struct cursor data = cursor_over(out->arena, part->data);
    return shader_code_listing(&data, out) ? NULL : data.problem;
}
