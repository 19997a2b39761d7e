/* Moves resources to other registers, in a shader's code and in every part that lists them. */
#ifndef DXCY_DERIVE_REBIND_REBIND_H
#define DXCY_DERIVE_REBIND_REBIND_H

#include "container/edit.h"
#include "d3d/resource_names.h"

/* One register, such as t3 in space 1. */
struct slot {
    enum resource_class resource_class;
    uint32_t space;
    uint32_t number;
};

struct move {
    /* As the user wrote it, in printable characters. */
    const char *text;
    struct slot from;
    struct slot to;
    /* How many registers the shader's resource at `from` has, or 0. See lint/moves.h. */
    uint32_t count;
    /* Whether any shader so far has had that resource. */
    bool is_made;
};

struct moves {
    LIST_OF(struct move) list;
};

/* Adds a move such as "t3,space1=t11,space0", or returns what is wrong with it. */
const char *moves_add(struct arena *arena, struct moves *moves, const char *text);
/*
 * If a move takes the register `*first` along, changes the range and returns that move. `last` may
 * be NULL, and a range that has no bound keeps none.
 */
const struct move *move_range(const struct moves *moves, enum resource_class resource_class,
                              uint32_t *space, uint32_t *first, uint32_t *last);
/* Makes the matched moves in a container whose parts are all unedited. False after an error. */
bool rebind_container(struct file_context *file_context, struct container_edit *edit,
                      const struct moves *moves);

/* These two append the new code to `out`, or return why they cannot. */
const char *rebind_dxil(const struct moves *moves, struct span bitcode, struct buffer *out);
const char *rebind_sm4(const struct moves *moves, struct span part, struct buffer *out);
/* Makes SFI0 follow fxc's code, in which UAVs have moved. */
void rebind_sm4_features(struct container_edit *edit);

#endif
