/* What a buffer or texture holds, from a DXIL module's types and their annotations. */
#ifndef DXCY_REFLECT_ANNOTATED_H
#define DXCY_REFLECT_ANNOTATED_H

#include "code/dxil/shader/annotations.h"
#include "reflect/readers.h"

struct annotated_types {
    struct view_builder *builder;
    const struct dxil_shader *shader;
    const struct dxil_annotations *annotations;
};

/* The contents of a constant buffer or texture buffer. */
const struct view_buffer *annotated_buffer(const struct annotated_types *types,
                                           const struct dxil_resource *resource);
/* Sets what the binding says of one element of a texture, typed buffer or structured buffer. */
void annotated_element(const struct annotated_types *types, const struct dxil_resource *resource,
                       struct view_binding *binding);

#endif
