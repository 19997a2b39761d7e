/* The work graph nodes of an RDAT: five tables in the bytes, one tree in the model. */
#ifndef DXCY_PARTS_RDAT_NODES_H
#define DXCY_PARTS_RDAT_NODES_H

#include "parts/rdat/runtime_data.h"

struct node_id {
    struct span name;
    uint32_t index;
};

/* Where a node's input record holds its SV_DispatchGrid. */
struct record_grid {
    uint16_t offset;
    uint8_t components;
    uint16_t type;
};

struct node_io {
    uint8_t kind;
    uint32_t flags;
    struct node_id *output;
    uint32_t array_size;
    uint32_t max_records;
    uint32_t shared_with;
    bool allows_sparse;
    uint32_t record_size;
    struct record_grid *grid;
    uint32_t record_alignment;
};

typedef LIST_OF(struct node_io) io_list;

struct node_shader {
    uint32_t launch;
    uint32_t group_shared_size;
    struct node_id *id;
    number_list threads;
    uint32_t root_table_index;
    struct node_id *shares_input_of;
    number_list grid;
    uint32_t max_recursion_depth;
    number_list max_grid;
    io_list inputs;
    io_list outputs;
};

extern const struct names node_launch_names;

#endif
