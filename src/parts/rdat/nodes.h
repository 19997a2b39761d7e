/* The work graph nodes of an RDAT: five tables in the bytes, one tree in the model. */
#ifndef DXCY_PARTS_RDAT_NODES_H
#define DXCY_PARTS_RDAT_NODES_H

#include "parts/rdat/tables.h"

extern const struct record node_shader_record;

/* An unknown attribute raises the reader's `needed`, so that the node tables are kept as bytes. */
struct node_shader *node_shader_decode(struct table_reader *reader, uint32_t row);
/* Returns the number of the node's row. */
uint32_t node_shader_encode(struct table_writer *writer, struct node_shader *node);

#endif
