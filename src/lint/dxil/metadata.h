/* The rules on a module's dx.* metadata. Each pass takes a shader that was read without a problem.
 */
#ifndef DXCY_LINT_DXIL_METADATA_H
#define DXCY_LINT_DXIL_METADATA_H

#include "code/dxil/shader/semantics.h"
#include "lint/dxil/blame.h"
#include "lint/lint.h"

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

/* The operands of a resource's record. From RECORD_KIND on, they depend on its class. */
enum {
    RECORD_ID,
    RECORD_SYMBOL,
    RECORD_SPACE = 3,
    RECORD_REGISTER,
    RECORD_COUNT,
    RECORD_KIND,
    RECORD_SIZE = RECORD_KIND,
    RECORD_SAMPLER_MODE = RECORD_KIND,
    RECORD_SAMPLE_COUNT,
    RECORD_COUNTER,
    RECORD_ROV,
};

enum {
    SIGNATURE_ROWS = 32,
    SIGNATURE_COLUMNS = 4,
    SIGNATURE_STREAMS = 4,
};

/* For tables that name a uint32_t of the shader's model by its offset. */
static inline uint32_t member_at(const void *model, size_t offset)
{
    uint32_t value = 0;
    memcpy(&value, (const char *)model + offset, sizeof value);
    return value;
}

#define OF_ENTRY(name) offsetof(struct dxil_entry, name)

static inline uint32_t first_index(const struct dxil_element *element)
{
    return element->indices.count > 0 ? element->indices.items[0] : 0;
}

/* target.c: the triple, the versions, and which metadata there is. */
void check_target(struct module_lint *lint);
/* Reports a tag from `known` on in a list of tags and values. `owner` is as in "an SRV". */
void check_tags(struct module_lint *lint, dxil_metadata_id list, uint32_t known, const char *owner);
/* The value under a tag of such a list, or else the tag's `owner`. */
struct site at_tagged(const struct module_lint *lint, dxil_metadata_id list, uint32_t tag,
                      dxil_metadata_id owner);

/* resources.c */
void check_resources(struct module_lint *lint);
/* As in "SRV t0 in space 0 ('albedo')". */
const char *resource_text(struct arena *arena, enum resource_class resource_class,
                          const struct dxil_resource *resource);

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

/* copies.c: whether the modules in STAT and ILDB still agree with the one that runs. */
void check_copies(struct module_lint *lint, const struct lint_subject *subject);
/* stale.c: the same for SFI0, the signatures, PSV0 and RDAT. */
void check_derived_parts(struct module_lint *lint, const struct lint_subject *subject);

#endif
