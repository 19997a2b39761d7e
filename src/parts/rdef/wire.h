/* What RDEF's tables, decoder and encoder share. */
#ifndef DXCY_PARTS_RDEF_WIRE_H
#define DXCY_PARTS_RDEF_WIRE_H

#include "parts/rdef/reflection.h"

enum reflection_format {
    /* The one that fxc writes for the profile. */
    FORMAT_USUAL,
    FORMAT_SM4,
    FORMAT_SM5,
    FORMAT_SM5_1,
    FORMAT_COUNT,
};

/* What follows the last string, up to a multiple of 4 bytes. Other tools differ from fxc here. */
enum reflection_ending {
    /* The same byte as between the records. */
    ENDING_USUAL,
    ENDING_ZEROS,
    ENDING_NONE,
};

/* In the order in which a header lists their sizes. */
enum reflection_record {
    RECORD_HEADER,
    RECORD_BUFFER,
    RECORD_BINDING,
    RECORD_VARIABLE,
    RECORD_TYPE,
    RECORD_MEMBER,
    RECORD_COUNT,
};

enum {
    /* Shader model 4's header ends here. Later ones go on with a tag and the records' sizes. */
    REFLECTION_TAG_AT = 28,
    /* Two bits of a binding's flags hold its number of components, less one. */
    COMPONENTS_SHIFT = 2,
    COMPONENTS_MASK = 3,
    /* The kind of buffer that describes the element of a structured one. */
    BUFFER_OF_ELEMENT = 3,
};

/* A later format only adds fields at the end of its records, so their sizes describe it. */
struct record_sizes {
    /* NULL for the format that has none. */
    const char *tag;
    uint32_t of[RECORD_COUNT];
};

extern const struct record_sizes reflection_sizes[FORMAT_COUNT];
extern const struct record *const reflection_records[RECORD_COUNT];

enum reflection_format reflection_usual_format(const struct reflection *reflection);

void reflection_decode(struct part_context *context, struct cursor *data, void *body);
void reflection_encode(struct part_context *context, void *body, struct buffer *out);

#endif
