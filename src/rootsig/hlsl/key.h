/* The `HLSL` key of a document, whose elements and errors get their places in the YAML file. */
#ifndef DXCY_ROOTSIG_HLSL_KEY_H
#define DXCY_ROOTSIG_HLSL_KEY_H

#include "rootsig/model.h"
#include "tree/macros.h"

/* Start one with `source`. */
struct yaml_text {
    struct source source;
    /* The places of evenly spaced bytes of its text, noted when the first key is read. */
    LIST_OF(struct place) marks;
};

/* Fills a signature in from its `hlsl`, which is in `yaml`. This is a file_context's
 * `compile_hlsl`. */
void hlsl_key_compile(struct diagnostics *diagnostics, struct yaml_text *yaml,
                      struct root_signature *signature);

#endif
