/* The rules on a module's dx.* metadata. Each pass takes a shader that has no `problem`. */
#ifndef DXCY_LINT_DXIL_METADATA_H
#define DXCY_LINT_DXIL_METADATA_H

#include "code/dxil/analysis/sizes.h"
#include "code/dxil/shader/semantics.h"
#include "lint/agreement.h"
#include "lint/dxil/blame.h"

#include <inttypes.h>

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
    /* This plus a tag stands for the value under that tag, in the list that ends a node. */
    TAGGED = 100,
};

/* One rule on one operand of a node. Its finding reads "NAME cannot have 'VALUE' as WORDS". */
struct field_rule {
    bool is_broken;
    uint32_t field;
    enum rule rule;
    const char *words;
    /* If it is not NULL, the finding ends with the advice to write this. */
    const uint32_t *right;
};

/* metadata.c */

/* After an error, the node gets no further finding. */
void check_fields(struct module_lint *lint, dxil_metadata_id node, const char *name,
                  const struct field_rule *rules, size_t count);
struct site at_problem(const struct module_lint *lint, struct dxil_problem problem);
/* The value under a tag in a list of tags and values. All zeros if there is none. */
struct site at_tagged(const struct module_lint *lint, dxil_metadata_id list, uint32_t tag);
/* Reports a repeated tag, or one above `last`, which is below 32. `owner` is as in "an SRV". */
void check_tags(struct module_lint *lint, dxil_metadata_id list, uint32_t last, const char *owner);
/* Checks all the metadata, or reports the shader's `problem`. It may make the findings lenient. */
void check_metadata(struct module_lint *lint);

/* resources.c and entries.c */
void check_resources(struct module_lint *lint, struct dxil_layout *layout);
void check_entry(struct module_lint *lint, struct dxil_layout *layout,
                 const struct dxil_entry *entry);

/* elements.c: each element of a signature, by itself and against the others' semantics. */
void check_signature_elements(struct module_lint *lint, const struct dxil_entry *entry,
                              enum dxil_signature_kind kind);
/* As in "TEXCOORD3". */
const char *element_text(struct arena *arena, const struct dxil_element *element);
/* Of an enum dxil_component. */
unsigned component_bits(uint32_t component);

/* packing.c: how the elements that are sound by themselves share rows. */
void check_packing(struct module_lint *lint, const struct dxil_entry *entry,
                   enum dxil_signature_kind kind);

/* copies.c: whether the module in STAT or ILDB still agrees with the one that runs. */
void check_copy(struct module_lint *lint, const struct lint_subject *subject, const char *name);
/* stale.c: the same for SFI0, the signatures, PSV0 and RDAT. */
void check_derived_parts(struct module_lint *lint, const struct lint_subject *subject);

#endif
