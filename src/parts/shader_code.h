/* SHDR and SHEX: the code of shader models 4 and 5, as tokens or as assembly. */
#ifndef DXCY_PARTS_SHADER_CODE_H
#define DXCY_PARTS_SHADER_CODE_H

#include "code/fxc/common/assembler.h"
#include "parts/part.h"

/* What these parts and Aon9 have in common. It is the first member of both bodies. */
struct fxc_code {
    uint32_t version;
    /* In a dump: the assembly names the version, so that the key Profile is left out. */
    bool has_profile_line;
    struct located_text assembly;
    /* Its `tokens` are the instructions, however they were given. */
    struct assembled assembled;
    struct place place;
    struct place profile_place;
};

struct shader_code {
    struct fxc_code code;
    struct derived length;
    struct place instructions_place;
};

/* The `when` of the key Profile. */
bool needs_profile_key(const void *model);
/* Takes the version from the assembly, or reports that Profile differs or that neither is there. */
void settle_profile(struct diagnostics *diagnostics, struct fxc_code *code,
                    const struct names *profiles);

extern const struct part_kind shader_code_part;

#endif
