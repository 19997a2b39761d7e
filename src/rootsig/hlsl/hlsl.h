/* A root signature as HLSL's string. Nothing here applies D3D12's rules. */
#ifndef DXCY_ROOTSIG_HLSL_HLSL_H
#define DXCY_ROOTSIG_HLSL_HLSL_H

#include "rootsig/hlsl/includes.h"
#include "rootsig/model.h"
#include "tree/macros.h"

/* DXC and clang give omitted flags and leading zeros different meanings. This says which to follow.
 */
enum compiler {
    /* The caller named neither. DXC is followed, with a warning for what clang could not read. */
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
    /* Reading: the macros that are known not to be defined, even by a file that is missing. */
    const struct span *undefined;
    size_t undefined_count;
    /* Reading: NULL reads no included file. */
    struct includes *includes;
};

/*
 * Fills in a signature that has only its version, from a bare string, quoted pieces or a source
 * file. False after an error.
 */
bool hlsl_read(struct diagnostics *diagnostics, struct located_text text,
               const struct hlsl_options *options, struct root_signature *signature);

/* The signature must obey D3D12's rules. A value that HLSL cannot express is an error. */
void hlsl_write(struct diagnostics *diagnostics, const struct root_signature *signature,
                const struct hlsl_options *options, struct buffer *out);

#endif
