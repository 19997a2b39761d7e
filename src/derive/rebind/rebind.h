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

static inline bool slots_equal(struct slot a, struct slot b)
{
    return a.resource_class == b.resource_class && a.space == b.space && a.number == b.number;
}

struct move {
    /* As the user wrote it, in printable characters. */
    const char *text;
    struct slot from;
    struct slot to;
    /* How many registers the shader's resource at `from` has, or 0. See lint/moves.h. */
    uint32_t count;
};

struct moves {
    LIST_OF(struct move) list;
};

/* moves.c */

/* Adds a move such as "t3,space1=t11,space0", or returns what is wrong with it. */
const char *moves_add(struct arena *arena, struct moves *moves, const char *text);
/* The move that takes this register along, or NULL. */
const struct move *move_of(const struct moves *moves, struct slot slot);

/* What a move adds to a register's number, modulo 2^32. 0 for NULL. */
static inline uint32_t move_distance(const struct move *move)
{
    return move ? move->to.number - move->from.number : 0;
}

/* Where a range's last register goes. A range that has no bound keeps none. */
static inline uint32_t moved_bound(const struct move *move, uint32_t last)
{
    return last == UINT32_MAX ? last : last + move_distance(move);
}

/* parts.c */

/* Makes the matched moves in a container whose parts are all unedited. False after an error. */
bool rebind_container(struct file_context *file_context, struct container_edit *edit,
                      const struct moves *moves);

/* dxil.c and sm4.c. They rewrite a part that holds code, and return NULL, or else why they cannot.
 */

const char *rebind_dxil(struct container_edit *edit, struct edited_part *part,
                        const struct moves *moves);
/* `needs_more_uavs` is set if a UAV of model 5.0 moves, to whether any lies beyond u7. */
const char *rebind_sm4(struct container_edit *edit, struct edited_part *part,
                       const struct moves *moves, bool *needs_more_uavs);

#endif
