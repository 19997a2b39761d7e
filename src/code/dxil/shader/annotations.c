#include "code/dxil/shader/annotations.h"

#include "code/dxil/shader/tuples.h"

enum {
    /* The first operand of the node that annotates structs. The other node is for functions. */
    STRUCT_LIST = 0,
    ROW_MAJOR = 1,
};

enum member_tag {
    TAG_MATRIX = 2,
    TAG_OFFSET = 3,
    TAG_NAME = 6,
    TAG_COMPONENT = 7,
    TAG_USED = 9,
    TAG_BIT_FIELDS = 11,
    TAG_BIT_WIDTH = 12,
    TAG_VECTOR_SIZE = 13,
};

static const struct tuple_shape member_shape = { "a member's annotation", .has_pairs = true };

static void read_matrix(struct tuple matrix, struct dxil_member *member)
{
    member->matrix_rows = tuple_u32(matrix, 0, "the row count");
    member->matrix_columns = tuple_u32(matrix, 1, "the column count");
    member->is_row_major = tuple_u32(matrix, 2, "the orientation") == ROW_MAJOR;
}

/* Returns the list of its bit fields, which may be empty. */
static struct tuple read_member(struct tuple tuple, struct dxil_member *member)
{
    static const struct tuple_shape matrix_shape = { "a matrix's annotation", 3 };
    static const struct tuple_shape bit_field_list = { "the list of bit fields" };
    struct tuple bit_fields = { tuple.reader };
    for (size_t i = 0; i < tuple.count; i += 2) {
        switch (tuple_tag(tuple, i)) {
        case TAG_MATRIX:
            read_matrix(tuple_child(tuple, i + 1, &matrix_shape), member);
            break;
        case TAG_OFFSET:
            member->offset = tuple_u32(tuple, i + 1, "the offset");
            break;
        case TAG_NAME:
            member->name = tuple_string(tuple, i + 1, "the name");
            break;
        case TAG_COMPONENT:
            member->component = tuple_u32(tuple, i + 1, "the component type");
            break;
        case TAG_USED:
            member->is_used = tuple_u64(tuple, i + 1, "the usage flag") != 0;
            break;
        case TAG_BIT_FIELDS:
            bit_fields = tuple_child(tuple, i + 1, &bit_field_list);
            break;
        case TAG_BIT_WIDTH:
            member->width = tuple_u32(tuple, i + 1, "the width");
            break;
        case TAG_VECTOR_SIZE:
            member->vector_size = tuple_u32(tuple, i + 1, "the vector size");
            break;
        default:
            break;
        }
    }
    return bit_fields;
}

/* The size comes first, then the members, and last the template arguments if there are any. */
static const struct dxil_struct *read_struct(struct tuple tuple, const struct dxil_type *type)
{
    struct tuple_reader *const reader = tuple.reader;
    /* An empty HLSL struct has a placeholder member in LLVM, with no annotation. */
    const size_t count = tuple.count == 1 ? 0 : type->member_count;
    if (tuple.count != count + 1 && tuple.count != count + 2) {
        tuple_fail(reader, tuple.id,
                   "a struct's annotation in !%s has %zu operands, but needs its size and one for "
                   "each of the type's %zu members",
                   reader->root, tuple.count, count);
        return NULL;
    }
    struct dxil_struct *const result = NEW(reader->arena, struct dxil_struct);
    result->size = tuple_u32(tuple, 0, "the size");
    ALLOCATE(reader->arena, result->members, count);
    for (size_t i = 0; i < count; i++) {
        struct dxil_member *const member = &result->members.items[i];
        member->type = type->members[i];
        const struct tuple fields = read_member(tuple_child(tuple, i + 1, &member_shape), member);
        ALLOCATE(reader->arena, member->bit_fields, fields.count);
        for (size_t j = 0; j < fields.count; j++)
            read_member(tuple_child(fields, j, &member_shape), &member->bit_fields.items[j]);
    }
    return result;
}

static void read_structs(struct tuple list, struct dxil_annotations *annotations)
{
    static const struct tuple_shape struct_shape = { "a struct's annotation" };
    const struct dxil_module *const module = list.reader->module;
    for (size_t i = 1; i < list.count; i += 2) {
        const dxil_type_id id = dxil_type_of(module, NULL, tuple_value(list, i, "the struct"));
        if (dxil_type(module, id)->kind != DXIL_TYPE_STRUCT)
            tuple_fail(list.reader, list.id, "operand %zu of %s in !%s is not of a struct type", i,
                       list.noun, list.reader->root);
        else if (!annotations->by_type.items[id])
            annotations->by_type.items[id] =
                read_struct(tuple_child(list, i + 1, &struct_shape), dxil_type(module, id));
    }
}

const struct dxil_annotations *dxil_read_annotations(struct arena *arena,
                                                     const struct dxil_module *module)
{
    static const struct tuple_shape shape = { "a list of annotations" };
    struct dxil_annotations *const annotations = NEW(arena, struct dxil_annotations);
    struct tuple_reader reader = tuple_reader_over(arena, module, &annotations->problem);
    const struct dxil_named_metadata *const root = tuple_find_root(&reader, "dx.typeAnnotations");
    annotations->by_type.count = module->types.count;
    annotations->by_type.items = NEW_ARRAY(arena, const struct dxil_struct *, module->types.count);
    for (size_t i = 0; root && i < root->operands.count; i++) {
        const struct tuple list = tuple_open(&reader, root->operands.items[i], &shape);
        if (tuple_tag(list, 0) == STRUCT_LIST)
            read_structs(list, annotations);
    }
    return annotations;
}
