/* SHDR and SHEX: the code of shader models 4 and 5, as tokens or as assembly. */
#ifndef DXCY_PARTS_SHADER_CODE_H
#define DXCY_PARTS_SHADER_CODE_H

#include "parts/fxc/profile.h"
#include "parts/part.h"

struct shader_code {
    struct profile_key profile;
    struct derived length;
    /* The instructions, whether the document gives them as Instructions or as Assembly. */
    struct span tokens;
    struct located_text assembly;
    /* What `assembly` gave, if a document has it. */
    struct assembled assembled;
    struct place place;
    struct place instructions_place;
};

extern const struct part_kind shader_code_part;

/* Appends the assembly of such a part's data. If that is damaged, fails the cursor instead. */
bool shader_code_listing(struct cursor *data, struct buffer *out);

#endif
