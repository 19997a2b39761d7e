/* SFI0, the signatures, PSV0 and RDAT made from a DXIL module, as DXC's validator expects them. */
#ifndef DXCY_DERIVE_FROM_CODE_FROM_CODE_H
#define DXCY_DERIVE_FROM_CODE_FROM_CODE_H

#include "code/dxil/shader/shader.h"
#include "container/container.h"
#include "parts/io_signature.h"
#include "parts/rdat/runtime_data.h"

/* The named metadata that has a library's subobjects until DXC moves them to RDAT. */
#define SUBOBJECTS_ROOT "dx.subobjects"

enum {
    /* The formats are known up to validator 1.10. A newer module gets those of 1.10. */
    NEWEST_VALIDATOR_MINOR = 10,
    FROM_CODE_PARTS = 6,
};

/* In the order in which DXC writes them. */
extern const char *const from_code_names[FROM_CODE_PARTS];

struct expected_part {
    /* NULL unless the module has such a part: a library SFI0 and RDAT, a shader all but RDAT. */
    const struct part_kind *kind;
    /* False for the PSG1 of a shader with no patch constants or per-primitive outputs. */
    bool is_required;
    struct span data;
    /* `data` as `kind` decodes it. */
    void *body;
    /* If the metadata does not give the part, this says why, and `data` and `body` are empty. */
    struct dxil_problem problem;
    /* Set if the part was made from metadata that looks out of date. */
    struct dxil_problem warning;
};

/*
 * One of from_code_names for a shader. Compare a real part's fields with it, not its bytes: LLVM
 * shares PSV0's strings, and signature rows with the same stream, register and name come in an
 * order that depends on the C++ library that DXC was built with.
 */
struct expected_part from_code_expect(struct arena *arena, const struct dxil_shader *shader,
                                      struct span name);

/* A library's RDAT, with subobjects from elsewhere. They count unless the module has its own. */
struct expected_part from_code_expect_library(struct arena *arena, const struct dxil_shader *shader,
                                              subobject_list subobjects);

/*
 * The message starts with the node's number, as in "!21: ", which for bitcode is a listing's. What
 * has no line in a text is reported at `place`.
 */
void report_problem(struct diagnostics *diagnostics, enum severity severity,
                    const struct dxil_module *module, struct place place,
                    struct dxil_problem problem);
/* Reports the part's warning and its problem, if it has them. False if it has a problem. */
bool report_expected(struct diagnostics *diagnostics, const struct dxil_module *module,
                     struct place place, const struct expected_part *part);

/* SFI0's bits for the shader flags of an entry point or a function. */
uint64_t features_from_flags(uint64_t flags);

/*
 * Fills a zeroed model with the rows of a signature of any entry point, also of a library's. It
 * refuses nothing, so malformed elements give meaningless rows.
 */
void io_signature_from_code(struct arena *arena, const struct dxil_shader *shader,
                            const struct dxil_entry *entry, enum dxil_signature_kind kind,
                            struct io_signature *signature);

/* fill.c: `FromCode: true` in documents. */

/* Gives each FromCode part its bytes, also in nested containers. False after an error. */
bool from_code_fill(struct diagnostics *diagnostics, struct container *model);

/* Makes a part of a model `Data`, with bytes that were made from the code. */
void from_code_set(struct arena *arena, struct part *part, struct span data);

/* Sets `is_from_code` of each decoded part that FromCode gives back byte for byte, in silence. */
void from_code_recognize(struct arena *arena, struct container *container);
/* Replaces the bodies of those parts with FromCode. */
void from_code_abbreviate(struct container *container);

#endif
