/* A root signature as HLSL's string. Nothing here applies D3D12's rules. */
#ifndef DXCY_ROOTSIG_HLSL_HLSL_H
#define DXCY_ROOTSIG_HLSL_HLSL_H

#include "rootsig/model.h"
#include "tree/macros.h"

/* Whose way counts where the two differ. */
enum compiler {
    /* None was named: DXC's. */
    COMPILER_EITHER,
    COMPILER_DXC,
    COMPILER_CLANG,
};

struct hlsl_options {
    enum compiler compiler;
    /* The macro that holds the string, or NULL. */
    const char *macro;
    /* Reading: the function whose attribute holds it, or NULL. */
    const char *function;
    /* Reading: what is defined before the file starts. */
    const struct macro *predefined;
    size_t predefined_count;
    /* Reading: the place of each byte and of the end, or NULL if the text is a file of its own. */
    const struct place *places;
};

/*
 * Fills in a signature that has only its version, from a bare string, quoted pieces or a source
 * file. False after an error.
 */
bool hlsl_read(struct diagnostics *diagnostics, struct span text,
               const struct hlsl_options *options, struct root_signature *signature);

/* The signature must keep the rules. What HLSL has no words for is an error. */
void hlsl_write(struct diagnostics *diagnostics, const struct root_signature *signature,
                const struct hlsl_options *options, struct buffer *out);

#endif
