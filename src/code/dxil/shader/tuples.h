/*
 * Checked reading of metadata tuples. As with a cursor, the first problem sticks and a failed read
 * gives zero, an empty string or an empty tuple, so callers need not test each step.
 */
#ifndef DXCY_CODE_DXIL_SHADER_TUPLES_H
#define DXCY_CODE_DXIL_SHADER_TUPLES_H

#include "base/buffer.h"
#include "code/dxil/shader/shader.h"

struct tuple_reader {
    struct arena *arena;
    const struct dxil_module *module;
    struct dxil_problem *problem;
    /* The named metadata that is being read, as in "dx.version". */
    const char *root;
    /* How many more operands may be read. Nodes can be shared, so the walk could be quadratic. */
    uint64_t allowance;
};

/* What a tuple is expected to look like. */
struct tuple_shape {
    /* For messages, with its article: "a signature element". */
    const char *noun;
    /* The exact number of operands. 0 allows any. */
    uint32_t count;
    /* It is a list of tags, each followed by its value. */
    bool has_pairs;
    /* It may be `null`, which reads as an empty tuple. */
    bool is_optional;
};

struct tuple {
    struct tuple_reader *reader;
    /* 0 for `null`, and after a problem. */
    dxil_metadata_id id;
    const char *noun;
    size_t count;
};

struct tuple_reader tuple_reader_over(struct arena *arena, const struct dxil_module *module,
                                      struct dxil_problem *problem);
/* Records a problem with a node, unless there is one already. */
void tuple_fail(struct tuple_reader *reader, dxil_metadata_id node, const char *format, ...)
    PRINTF_LIKE(3);

/* Finds named metadata, and makes it the root that messages name. NULL if there is none. */
const struct dxil_named_metadata *tuple_find_root(struct tuple_reader *reader, const char *name);
/* An operand of that named metadata. */
struct tuple tuple_open(struct tuple_reader *reader, dxil_metadata_id id,
                        const struct tuple_shape *shape);
/* The only operand of named metadata, which must exist unless the shape is optional. */
struct tuple tuple_open_root(struct tuple_reader *reader, const char *name,
                             const struct tuple_shape *shape);

/* These read one operand. `what` names it for a message, as in "the row count". */
struct tuple tuple_child(struct tuple tuple, size_t index, const struct tuple_shape *shape);
uint64_t tuple_u64(struct tuple tuple, size_t index, const char *what);
/* Gives its bits. */
uint32_t tuple_float(struct tuple tuple, size_t index, const char *what);
struct span tuple_string(struct tuple tuple, size_t index, const char *what);
/* A global or a constant. */
dxil_value tuple_value(struct tuple tuple, size_t index, const char *what);
/* A function, or 0 for `null`. */
dxil_value tuple_function(struct tuple tuple, size_t index, const char *what);
/* A constant array of that integer type. NULL if it is zeroinitializer. */
const struct dxil_constant *tuple_array(struct tuple tuple, size_t index, const char *what,
                                        dxil_type_id element);

/* In a list of pairs: the index of the last value under a tag, and that value. 0 for none. */
size_t tuple_tagged(struct tuple pairs, uint32_t tag);
uint32_t tuple_tagged_u32(struct tuple pairs, uint32_t tag, const char *what);

/* DXC takes an integer of any type, and drops the bits that it has no room for. */
static inline uint32_t tuple_u32(struct tuple tuple, size_t index, const char *what)
{
    return (uint32_t)tuple_u64(tuple, index, what);
}

static inline uint8_t tuple_u8(struct tuple tuple, size_t index, const char *what)
{
    return (uint8_t)tuple_u64(tuple, index, what);
}

/* In a list of pairs, the tag at an even index. */
static inline uint32_t tuple_tag(struct tuple tuple, size_t index)
{
    return tuple_u32(tuple, index, "a tag");
}

#endif
