#include "code/dxil/shader/tuples.h"

#include "text/text.h"

#include <inttypes.h>

enum {
    /* A large library may share a few signatures among thousands of entry points. */
    FREE_READS = 1 << 20,
    READS_FOR_EACH_OPERAND = 8,
};

struct tuple_reader tuple_reader_over(struct arena *arena, const struct dxil_module *module,
                                      struct dxil_problem *problem)
{
    uint64_t operands = 0;
    for (size_t i = 0; i < module->metadata.count; i++)
        operands += module->metadata.items[i].count + UINT64_C(1);
    for (size_t i = 0; i < module->constants.count; i++)
        operands += module->constants.items[i].count;
    return (struct tuple_reader){ arena, module, problem, NULL,
                                  FREE_READS + READS_FOR_EACH_OPERAND * operands };
}

void tuple_fail(struct tuple_reader *reader, dxil_metadata_id node, const char *format, ...)
{
    if (reader->problem->message)
        return;
    va_list arguments;
    va_start(arguments, format);
    *reader->problem = (struct dxil_problem){ arena_vprintf(reader->arena, format, arguments), node,
                                              reader->root };
    va_end(arguments);
}

static bool charge(struct tuple_reader *reader, dxil_metadata_id node, uint64_t count)
{
    const bool is_allowed = count < reader->allowance;
    reader->allowance = is_allowed ? reader->allowance - count - 1 : 0;
    if (!is_allowed)
        tuple_fail(reader, node,
                   "!%s uses the same nodes so often that reading it would take too long",
                   reader->root);
    return is_allowed;
}

static const char *describe(const struct dxil_module *module, dxil_metadata_id id)
{
    const struct dxil_metadata *const item = dxil_metadata(module, id);
    static const char *const nouns[] = { "null", "a string", "another kind of constant",
                                         "a tuple" };
    uint64_t ignored = 0;
    if (item->kind == DXIL_METADATA_VALUE && dxil_integer_value(module, item->value, &ignored))
        return "an integer";
    if (item->kind == DXIL_METADATA_VALUE && dxil_as_global(module, item->value))
        return "a global";
    return item->kind < COUNT_OF(nouns) ? nouns[item->kind] : "a debug node";
}

const struct dxil_named_metadata *tuple_find_root(struct tuple_reader *reader, const char *name)
{
    reader->root = name;
    return dxil_find_named(reader->module, name);
}

struct tuple tuple_open(struct tuple_reader *reader, dxil_metadata_id id,
                        const struct tuple_shape *shape)
{
    const struct dxil_metadata *const node = dxil_metadata(reader->module, id);
    if (node->kind != DXIL_METADATA_TUPLE)
        tuple_fail(reader, id, "%s in !%s is %s, not a tuple", shape->noun, reader->root,
                   describe(reader->module, id));
    else if (shape->count > 0 && node->count != shape->count)
        tuple_fail(reader, id, "%s in !%s must have %" PRIu32 " operand%s, but has %" PRIu32,
                   shape->noun, reader->root, shape->count, plural(shape->count), node->count);
    else if (shape->has_pairs && node->count % 2 != 0)
        tuple_fail(reader, id,
                   "%s in !%s must hold pairs of a tag and a value, but has an odd number of "
                   "operands, %" PRIu32,
                   shape->noun, reader->root, node->count);
    else if (charge(reader, id, node->count))
        return (struct tuple){ reader, id, shape->noun, node->count };
    return (struct tuple){ reader };
}

struct tuple tuple_open_root(struct tuple_reader *reader, const char *name,
                             const struct tuple_shape *shape)
{
    const struct dxil_named_metadata *const root = tuple_find_root(reader, name);
    if (!root && !shape->is_optional)
        tuple_fail(reader, 0, "the module has no !%s, which gives %s", name, shape->noun);
    if (root && root->operands.count != 1)
        tuple_fail(reader, 0, "!%s must list one node, but lists %zu", name, root->operands.count);
    return root && root->operands.count > 0 ? tuple_open(reader, root->operands.items[0], shape)
                                            : (struct tuple){ reader };
}

static dxil_metadata_id operand_id(struct tuple tuple, size_t index)
{
    return index < tuple.count
               ? (dxil_metadata_id)dxil_metadata(tuple.reader->module, tuple.id)->fields[index]
               : 0;
}

static const struct dxil_metadata *operand(struct tuple tuple, size_t index)
{
    return dxil_metadata(tuple.reader->module, operand_id(tuple, index));
}

static dxil_value value_at(struct tuple tuple, size_t index)
{
    const struct dxil_metadata *const item = operand(tuple, index);
    return item->kind == DXIL_METADATA_VALUE ? item->value : 0;
}

static void mismatch(struct tuple tuple, size_t index, const char *what, const char *wanted)
{
    struct tuple_reader *const reader = tuple.reader;
    if (tuple.id != 0)
        tuple_fail(reader, tuple.id, "%s (operand %zu of %s in !%s) is %s, but must be %s", what,
                   index, tuple.noun, reader->root,
                   index < tuple.count ? describe(reader->module, operand_id(tuple, index))
                                       : "missing",
                   wanted);
}

struct tuple tuple_child(struct tuple tuple, size_t index, const struct tuple_shape *shape)
{
    const uint8_t kind = operand(tuple, index)->kind;
    if (kind == DXIL_METADATA_TUPLE)
        return tuple_open(tuple.reader, operand_id(tuple, index), shape);
    if (kind != DXIL_METADATA_NULL || !shape->is_optional)
        mismatch(tuple, index, shape->noun, shape->is_optional ? "a tuple or null" : "a tuple");
    return (struct tuple){ tuple.reader };
}

uint64_t tuple_u64(struct tuple tuple, size_t index, const char *what)
{
    uint64_t number = 0;
    if (!dxil_integer_value(tuple.reader->module, value_at(tuple, index), &number))
        mismatch(tuple, index, what, "an integer");
    return number;
}

size_t tuple_tagged(struct tuple pairs, uint32_t tag)
{
    size_t index = 0;
    for (size_t i = 0; i < pairs.count; i += 2)
        index = tuple_tag(pairs, i) == tag ? i + 1 : index;
    return index;
}

uint32_t tuple_tagged_u32(struct tuple pairs, uint32_t tag, const char *what)
{
    uint32_t number = 0;
    for (size_t i = 0; i < pairs.count; i += 2)
        number = tuple_tag(pairs, i) == tag ? tuple_u32(pairs, i + 1, what) : number;
    return number;
}

uint32_t tuple_float(struct tuple tuple, size_t index, const char *what)
{
    const struct dxil_constant *const number =
        dxil_as_constant(tuple.reader->module, value_at(tuple, index));
    if (number && number->type == DXIL_FLOAT && number->kind == DXIL_CONSTANT_NUMBER)
        return (uint32_t)number->bits;
    mismatch(tuple, index, what, "a float");
    return 0;
}

struct span tuple_string(struct tuple tuple, size_t index, const char *what)
{
    const struct dxil_metadata *const item = operand(tuple, index);
    if (item->kind == DXIL_METADATA_STRING)
        return item->string;
    mismatch(tuple, index, what, "a string");
    return (struct span){ NULL, 0 };
}

dxil_value tuple_value(struct tuple tuple, size_t index, const char *what)
{
    const dxil_value value = value_at(tuple, index);
    if (!value)
        mismatch(tuple, index, what, "a global or a constant");
    return value;
}

dxil_value tuple_function(struct tuple tuple, size_t index, const char *what)
{
    const struct dxil_module *const module = tuple.reader->module;
    const struct dxil_global *const global = dxil_as_global(module, value_at(tuple, index));
    if (global &&
        dxil_type(module, dxil_type(module, global->type)->element)->kind == DXIL_TYPE_FUNCTION)
        return value_at(tuple, index);
    if (operand_id(tuple, index) != 0)
        mismatch(tuple, index, what, "a function");
    return 0;
}

const struct dxil_constant *tuple_array(struct tuple tuple, size_t index, const char *what,
                                        dxil_type_id element)
{
    const struct dxil_module *const module = tuple.reader->module;
    const struct dxil_constant *const array = dxil_as_constant(module, value_at(tuple, index));
    if (array && array->kind == DXIL_CONSTANT_ZERO)
        return NULL;
    if (array && array->kind == DXIL_CONSTANT_DATA &&
        dxil_type(module, array->type)->element == element)
        return charge(tuple.reader, tuple.id, array->count) ? array : NULL;
    mismatch(tuple, index, what, element == DXIL_I8 ? "an array of i8" : "an array of i32");
    return NULL;
}
