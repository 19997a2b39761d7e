/* A root signature from an input in any of its forms, and the shaders that one has to cover. */
#ifndef DXCY_API_ROOT_SIGNATURE_H
#define DXCY_API_ROOT_SIGNATURE_H

#include "api/context.h"
#include "lint/pipeline/pipeline.h"

struct loaded_root_signature {
    /* If the input was text, each element has the line and column at which it was written. */
    struct root_signature model;
    /* If the input was LLVM metadata, the function that has this signature. Otherwise empty. */
    struct span function;
    /* If the input was YAML, the RootSignature map, or else the part. Otherwise NULL. */
    const struct node *source;
};

/*
 * Reads `input` by the context's settings, and makes later diagnostics name it. HLSL gets clang's
 * defaults under DXCY_CLANG_DEFAULTS, and otherwise DXC's. D3D12's rules are not applied. False
 * after an error.
 */
bool root_signature_load(dxcy_context *context, const struct input *input, dxcy_form form,
                         struct loaded_root_signature *loaded);

/* stages.c: the containers in the files of dxcy_add_stage(), in order. False after an error. */
bool stages_load(dxcy_context *context, struct pipeline *pipeline);

#endif
