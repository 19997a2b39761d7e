/* The subobjects of an RDAT: the pieces of a ray tracing pipeline that a library declares. */
#ifndef DXCY_PARTS_RDAT_SUBOBJECTS_H
#define DXCY_PARTS_RDAT_SUBOBJECTS_H

#include "parts/rdat/tables.h"

enum {
    SUBOBJECT_SIZE = 24,
};

extern const struct record subobject_record;

void subobjects_decode(struct part_context *context, struct table_reader *reader,
                       struct runtime_data *library);
void subobjects_encode(struct table_writer *writer, struct runtime_data *library);

#endif
