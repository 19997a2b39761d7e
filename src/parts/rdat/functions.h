/* The functions of an RDAT, and the resources that they use. */
#ifndef DXCY_PARTS_RDAT_FUNCTIONS_H
#define DXCY_PARTS_RDAT_FUNCTIONS_H

#include "parts/rdat/tables.h"

enum {
    RESOURCE_SIZE = 32,
    FUNCTION_SIZE = 52,
    /* The size of a function's row before validator 1.8. */
    OLD_FUNCTION_SIZE = 44,
};

extern const struct record library_resource_record;
extern const struct record library_function_record;

/* Functions refer to resources, so decode and encode the resources first. */
void resources_decode(struct table_reader *reader, struct runtime_data *library);
void functions_decode(struct table_reader *reader, struct runtime_data *library);
void resources_encode(struct table_writer *writer, struct runtime_data *library);
void functions_encode(struct table_writer *writer, struct runtime_data *library);

#endif
