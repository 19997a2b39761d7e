#include "container/listing.h"

#include "container/kinds.h"
#include "parts/fxc/level9.h"
#include "parts/program.h"
#include "parts/shader_code.h"

static const struct language {
    const struct part_kind *kind;
    bool (*list)(struct cursor *data, struct buffer *out);
    const char *comment_mark;
} languages[] = {
    { &program_part, program_listing, ";" },
    { &shader_code_part, shader_code_listing, "//" },
    { &level9_part, level9_listing, "//" },
};

static const struct language *language_of(const struct part *part)
{
    const struct part_kind *const kind = kind_of_part(part->name, part->data);
    for (size_t i = 0; i < COUNT_OF(languages); i++)
        if (languages[i].kind == kind)
            return &languages[i];
    return NULL;
}

bool part_has_code(const struct part *part)
{
    return language_of(part) != NULL;
}

const char *part_comment_mark(const struct part *part)
{
    return language_of(part)->comment_mark;
}

const char *part_listing(const struct part *part, struct buffer *out)
{
    struct cursor data = cursor_over(out->arena, part->data);
    return language_of(part)->list(&data, out) ? NULL : data.problem;
}
