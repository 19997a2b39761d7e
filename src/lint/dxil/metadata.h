/* The rules on a module's dx.* metadata. Each pass takes a shader that was read without a problem.
 */
#ifndef DXCY_LINT_DXIL_METADATA_H
#define DXCY_LINT_DXIL_METADATA_H

#include "code/dxil/shader/semantics.h"
#include "lint/agreement.h"
#include "lint/dxil/blame.h"

/* The operands of an entry point. */
enum {
    ENTRY_FUNCTION,
    ENTRY_SIGNATURES = 2,
    ENTRY_RESOURCES,
};

/* The operands of a signature element. */
enum {
    ELEMENT_NAME = 1,
    ELEMENT_TYPE,
    ELEMENT_KIND,
    ELEMENT_INDICES,
    ELEMENT_INTERPOLATION,
    ELEMENT_ROWS,
    ELEMENT_COLUMNS,
    ELEMENT_ROW,
    ELEMENT_COLUMN,
    ELEMENT_TAGS,
};

enum {
    SIGNATURE_ROWS = 32,
    SIGNATURE_COLUMNS = 4,
    SIGNATURE_STREAMS = 4,
};

/* target.c: the triple, the versions, and which metadata there is. */
void check_target(struct module_lint *lint);
/* An operand of a tuple as an integer. 0 if it is missing, or is none. */
uint32_t number_in(const struct module_lint *lint, dxil_metadata_id tuple, uint32_t index);
/* Reports a tag from `known` on in a list of tags and values. `owner` is as in "an SRV". */
void check_tags(struct module_lint *lint, dxil_metadata_id list, uint32_t known, const char *owner);
/* The value under a tag of such a list, or else the tag's `owner`. */
struct site at_tagged(const struct module_lint *lint, dxil_metadata_id list, uint32_t tag,
                      dxil_metadata_id owner);

/* resources.c */
void check_resources(struct module_lint *lint);

/* elements.c: each element of a signature, by itself and against the others' semantics. */
void check_signature_elements(struct module_lint *lint, const struct dxil_entry *entry,
                              enum dxil_signature_kind kind);
/* As in "TEXCOORD3". */
const char *element_text(struct arena *arena, const struct dxil_element *element);
/* Of an enum dxil_component. 0 if a signature cannot have that type. */
unsigned component_bits(uint32_t component);

/* packing.c: how the elements that are sound by themselves share rows. */
void check_packing(struct module_lint *lint, const struct dxil_entry *entry,
                   enum dxil_signature_kind kind);

/* entries.c: each entry point's properties, and its signatures. */
void check_entries(struct module_lint *lint);

/* copies.c: whether the module in STAT or ILDB still agrees with the one that runs. */
void check_copy(struct module_lint *lint, const struct lint_subject *subject, const char *name);
/* stale.c: the same for SFI0, the signatures, PSV0 and RDAT. */
void check_derived_parts(struct module_lint *lint, const struct lint_subject *subject);

#endif
