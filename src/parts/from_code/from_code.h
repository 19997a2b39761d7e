/* SFI0, ISG1, OSG1, PSG1 and PSV0 made from a DXIL module, as DXC's validator expects them. */
#ifndef DXCY_PARTS_FROM_CODE_FROM_CODE_H
#define DXCY_PARTS_FROM_CODE_FROM_CODE_H

#include "code/dxil/shader/shader.h"
#include "parts/part.h"

/* The body `FromCode: true`. Its `names` are those five, in the order that DXC writes them. */
extern const struct part_kind from_code_part;

struct expected_part {
    /* NULL if the name is not one of the five, or if the module is a library and it is not SFI0. */
    const struct part_kind *kind;
    /* False for the PSG1 of a shader with no patch constants or per-primitive outputs. */
    bool is_required;
    struct span data;
    /* `data` as `kind` decodes it: a uint64_t, a struct io_signature or a struct pipeline_state. */
    void *body;
    /* If the metadata does not give the part, this says why, and `data` and `body` are empty. */
    struct dxil_problem problem;
};

/*
 * The part of that name for a shader. Compare a real part's fields with it, not its bytes: LLVM
 * shares PSV0's strings, and signature rows with the same stream, register and name come in an order
 * that depends on the C++ library that DXC was built with.
 */
struct expected_part from_code_expect(struct arena *arena, const struct dxil_shader *shader,
                                      struct span name);

#endif
