/* A root signature as HLSL's string. Nothing here applies D3D12's rules. */
#ifndef DXCY_ROOTSIG_HLSL_HLSL_H
#define DXCY_ROOTSIG_HLSL_HLSL_H

#include "rootsig/hlsl/includes.h"
#include "rootsig/model.h"
#include "tree/macros.h"

/* Whom to follow where DXC and clang differ: in omitted flags, and in leading zeros. */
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
    struct named_list predefined;
    /* Reading: the macros that are known not to be defined, even by a file that is missing. */
    struct named_list undefined;
    /* Reading: NULL reads no included file. */
    struct includes *includes;
    /*
     * Reading: the text is a YAML document's, which must go on building as it always has. So #error
     * and a condition that cannot be decided are only warnings.
     */
    bool is_in_document;
};

/*
 * Fills in a signature that has only its version, from a bare string, quoted pieces or a source
 * file. False after an error.
 */
bool hlsl_read(struct diagnostics *diagnostics, struct located_text text,
               const struct hlsl_options *options, struct root_signature *signature);

/* Parses the string alone. Reports the first error of each element, and goes on to the next. */
void hlsl_parse(struct diagnostics *diagnostics, struct lexer lexer, enum compiler compiler,
                struct root_signature *signature);
/* Whether the token is a word such as CBV, and whether it is a string that starts like "CBV(". */
bool hlsl_names_element(const struct token *token);
bool hlsl_starts_signature(const struct token *token);

/* The signature must obey D3D12's rules. A value that HLSL cannot express is an error. */
void hlsl_write(struct diagnostics *diagnostics, const struct root_signature *signature,
                const struct hlsl_options *options, struct buffer *out);

#endif
