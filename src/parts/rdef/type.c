/* The type of a variable in RDEF. */
#include "parts/rdef/reflection.h"
#include "text/text.h"

enum base_type {
    BASE_VOID = 0,
    BASE_BOOL = 1,
    BASE_INT = 2,
    BASE_FLOAT = 3,
    BASE_UINT = 19,
    BASE_INTERFACE_POINTER = 37,
    BASE_DOUBLE = 39,
    BASE_MIN8_FLOAT = 52,
    BASE_MIN10_FLOAT,
    BASE_MIN16_FLOAT,
    BASE_MIN12_INT,
    BASE_MIN16_INT,
    BASE_MIN16_UINT,
};

const struct names variable_class_names = PREFIXED_NAMES(
    "SVC", { "Scalar", TYPE_SCALAR }, { "Vector", TYPE_VECTOR }, { "MatrixRows", TYPE_MATRIX_ROWS },
    { "MatrixColumns", TYPE_MATRIX_COLUMNS }, { "Object", TYPE_OBJECT }, { "Struct", TYPE_STRUCT },
    { "InterfaceClass", TYPE_INTERFACE }, { "InterfacePointer", TYPE_INTERFACE_POINTER });

const struct names variable_type_names = PREFIXED_NAMES(
    "SVT", { "Void", BASE_VOID }, { "Bool", BASE_BOOL }, { "Int", BASE_INT },
    { "Float", BASE_FLOAT }, { "String", 4 }, { "Texture", 5 }, { "Texture1D", 6 },
    { "Texture2D", 7 }, { "Texture3D", 8 }, { "TextureCube", 9 }, { "Sampler", 10 },
    { "Sampler1D", 11 }, { "Sampler2D", 12 }, { "Sampler3D", 13 }, { "SamplerCube", 14 },
    { "PixelShader", 15 }, { "VertexShader", 16 }, { "PixelFragment", 17 },
    { "VertexFragment", 18 }, { "UInt", BASE_UINT }, { "UInt8", 20 }, { "GeometryShader", 21 },
    { "Rasterizer", 22 }, { "DepthStencil", 23 }, { "Blend", 24 }, { "Buffer", 25 },
    { "CBuffer", 26 }, { "TBuffer", 27 }, { "Texture1DArray", 28 }, { "Texture2DArray", 29 },
    { "RenderTargetView", 30 }, { "DepthStencilView", 31 }, { "Texture2DMS", 32 },
    { "Texture2DMSArray", 33 }, { "TextureCubeArray", 34 }, { "HullShader", 35 },
    { "DomainShader", 36 }, { "InterfacePointer", BASE_INTERFACE_POINTER }, { "ComputeShader", 38 },
    { "Double", BASE_DOUBLE }, { "RWTexture1D", 40 }, { "RWTexture1DArray", 41 },
    { "RWTexture2D", 42 }, { "RWTexture2DArray", 43 }, { "RWTexture3D", 44 }, { "RWBuffer", 45 },
    { "ByteAddressBuffer", 46 }, { "RWByteAddressBuffer", 47 }, { "StructuredBuffer", 48 },
    { "RWStructuredBuffer", 49 }, { "AppendStructuredBuffer", 50 },
    { "ConsumeStructuredBuffer", 51 }, { "Min8Float", BASE_MIN8_FLOAT },
    { "Min10Float", BASE_MIN10_FLOAT }, { "Min16Float", BASE_MIN16_FLOAT },
    { "Min12Int", BASE_MIN12_INT }, { "Min16Int", BASE_MIN16_INT },
    { "Min16UInt", BASE_MIN16_UINT }, { "Int16", 58 }, { "UInt16", 59 }, { "Float16", 60 },
    { "Int64", 61 }, { "UInt64", 62 });

static const struct names scalar_names =
    NAMES({ "float", BASE_FLOAT }, { "int", BASE_INT }, { "uint", BASE_UINT },
          { "bool", BASE_BOOL }, { "double", BASE_DOUBLE }, { "dword", BASE_UINT },
          { "half", BASE_FLOAT }, { "min10float", BASE_MIN10_FLOAT },
          { "min16float", BASE_MIN16_FLOAT }, { "min12int", BASE_MIN12_INT },
          { "min16int", BASE_MIN16_INT }, { "min16uint", BASE_MIN16_UINT });

static const struct custom member_type_custom;

static const struct field member_fields[] = {
    { "Name", AS_STRING(struct reflection_member, name), .required = true, .identifies = true },
    { NULL, AS_NUMBER(struct reflection_member, name_at), WIRE(0, 4) },
    { "Offset", AS_NUMBER(struct reflection_member, offset), WIRE(8, 4), .required = true },
    { "Type", AS_CUSTOM(struct reflection_member, type, member_type_custom), .required = true },
    { NULL, AS_NUMBER(struct reflection_member, type_at), WIRE(4, 4) },
};

static void annotate_member(struct mapper *mapper, const void *model, struct node *map)
{
    (void)mapper;
    const struct reflection_member *const member = model;
    map->flow = !type_is_nested(member->type);
}

const struct record reflection_member_record = { "a member",
                                                 RECORD_OF(struct reflection_member, member_fields),
                                                 .annotate = annotate_member };

static const struct field type_fields[] = {
    { "Name", AS_STRING(struct reflection_type, name), .quiet = true },
    { "Class", AS_ENUM(struct reflection_type, shape.type_class, variable_class_names),
      WIRE(0, 2) },
    { "BaseType", AS_ENUM(struct reflection_type, shape.base_type, variable_type_names),
      WIRE(2, 2) },
    { "Rows", AS_NUMBER(struct reflection_type, shape.rows), WIRE(4, 2) },
    { "Columns", AS_NUMBER(struct reflection_type, shape.columns), WIRE(6, 2) },
    { "Elements", AS_NUMBER(struct reflection_type, elements), WIRE(8, 2), .quiet = true },
    { "Copy", AS_NUMBER(struct reflection_type, copy) },
    { "Subtype", AS_CUSTOM(struct reflection_type, subtype, reflection_type_custom) },
    { "BaseClass", AS_CUSTOM(struct reflection_type, base_class, reflection_type_custom) },
    { "Interfaces",
      AS_LIST(struct reflection_type, interfaces, .kind = FIELD_CUSTOM,
              .custom = &reflection_type_custom),
      .quiet = true },
    { "Members", AS_RECORDS(struct reflection_type, members, reflection_member_record),
      .quiet = true },
    { NULL, AS_NUMBER(struct reflection_type, member_count), WIRE(10, 2) },
    { NULL, AS_NUMBER(struct reflection_type, members_at), WIRE(12, 4) },
    { NULL, AS_NUMBER(struct reflection_type, subtype_at), WIRE(16, 4) },
    { NULL, AS_NUMBER(struct reflection_type, base_class_at), WIRE(20, 4) },
    { NULL, AS_NUMBER(struct reflection_type, interface_count), WIRE(24, 4) },
    { NULL, AS_NUMBER(struct reflection_type, interfaces_at), WIRE(28, 4) },
    { NULL, AS_NUMBER(struct reflection_type, name_at), WIRE(32, 4) },
    { NULL, AS_PLACE(struct reflection_type, place) },
};

const struct record reflection_type_record = { "a type",
                                               RECORD_OF(struct reflection_type, type_fields) };

bool type_inherits(const struct reflection_type *type)
{
    return type->members.count > 0 && span_is(type->members.items[0].name, "$super");
}

enum number_kind type_number_kind(const struct reflection_type *type)
{
    const uint16_t base = type->shape.base_type;
    if (base == BASE_FLOAT || (base >= BASE_MIN8_FLOAT && base <= BASE_MIN16_FLOAT))
        return NUMBERS_FLOAT;
    if (base == BASE_BOOL || base == BASE_INT || base == BASE_MIN12_INT || base == BASE_MIN16_INT)
        return NUMBERS_SIGNED;
    return base == BASE_UINT || base == BASE_MIN16_UINT ? NUMBERS_UNSIGNED : NUMBERS_OTHER;
}

bool type_holds_floats(const struct reflection_type *type)
{
    bool holds = type_number_kind(type) == NUMBERS_FLOAT || type->shape.base_type == BASE_DOUBLE;
    for (size_t i = 0; i < type->members.count && !holds; i++)
        holds = type->members.items[i].type && type_holds_floats(type->members.items[i].type);
    return holds;
}

bool type_is_nested(const struct reflection_type *type)
{
    return type->members.count > 0 || type->interfaces.count > 0 || type->subtype ||
           type->base_class;
}

static bool is_dimension(unsigned count)
{
    return count >= 1 && count <= 4;
}

/* What may follow a scalar's name: nothing, "4" or "4x4". */
static bool read_dimensions(struct span text, struct type_shape *shape)
{
    if (text.size == 1) {
        shape->type_class = TYPE_VECTOR;
        shape->columns = (uint16_t)(text.data[0] - '0');
    } else if (text.size == 3 && text.data[1] == 'x') {
        shape->type_class = TYPE_MATRIX_COLUMNS;
        shape->rows = (uint16_t)(text.data[0] - '0');
        shape->columns = (uint16_t)(text.data[2] - '0');
    } else if (text.size > 0) {
        return false;
    }
    return is_dimension(shape->rows) && is_dimension(shape->columns);
}

bool shape_of_name(struct span name, struct type_shape *shape)
{
    for (size_t i = 0; i < scalar_names.count; i++) {
        const struct name *const scalar = &scalar_names.items[i];
        *shape = (struct type_shape){ TYPE_SCALAR, (uint16_t)scalar->value, 1, 1 };
        if (span_starts_with(name, scalar->text))
            return read_dimensions(span_from(name, strlen(scalar->text)), shape);
    }
    return false;
}

struct span name_of_shape(struct arena *arena, struct type_shape shape)
{
    const char *const scalar = names_text(&scalar_names, shape.base_type);
    if (!scalar || shape.type_class > TYPE_MATRIX_COLUMNS || !is_dimension(shape.rows) ||
        !is_dimension(shape.columns))
        return (struct span){ NULL, 0 };
    const char matrix[] = { (char)('0' + shape.rows), 'x', (char)('0' + shape.columns), 0 };
    const char *const suffix = shape.type_class == TYPE_VECTOR ? &matrix[2] : matrix;
    return span_of(shape.type_class == TYPE_SCALAR ? scalar : arena_join(arena, scalar, suffix));
}

/*
 * The default class, base type, rows and columns: those of a name such as float3, or else those of
 * a struct with these members. False if the type has neither, so that Class must be stated.
 */
static bool imply_shape(const struct reflection_type *type, struct type_shape *shape)
{
    if (shape_of_name(type->name, shape))
        return true;
    uint64_t numbers = 0;
    for (size_t i = 0; i < type->members.count; i++) {
        const struct reflection_type *const inner = type->members.items[i].type;
        if (inner)
            numbers += (uint64_t)inner->shape.rows * inner->shape.columns *
                       (inner->elements > 0 ? inner->elements : 1);
    }
    *shape = (struct type_shape){ TYPE_STRUCT, BASE_VOID, 1, (uint16_t)numbers };
    return type->members.count > 0;
}

static enum usual_copy usual_copy(const struct field *field)
{
    return field->custom == &member_type_custom ? MEMBER_COPY : VARIABLE_COPY;
}

static void read_type(struct mapper *mapper, const struct field *field, const struct node *node,
                      void *value)
{
    struct reflection_type *const type = NEW(mapper->arena, struct reflection_type);
    *(struct reflection_type **)value = type;
    const size_t errors = mapper->diagnostics->errors;
    if (node->kind == NODE_TEXT && !is_null(node))
        *type = (struct reflection_type){ .name = node->text, .place = node->place };
    else
        record_read(mapper, &reflection_type_record, node, type);
    if (mapper->diagnostics->errors > errors)
        return;

    if (!node_get(node, "Copy"))
        type->copy = usual_copy(field);
    struct type_shape implied;
    if (!imply_shape(type, &implied) && !node_get(node, "Class"))
        report_error(mapper->diagnostics, node->place,
                     "'%s' is no numeric type such as uint, float3 or float4x4; any other type "
                     "needs Members or a Class, and an array is { Name: float3, Elements: 2 }",
                     text_excerpt(mapper->arena, type->name));
    type->shape.type_class = node_get(node, "Class") ? type->shape.type_class : implied.type_class;
    type->shape.base_type = node_get(node, "BaseType") ? type->shape.base_type : implied.base_type;
    type->shape.rows = node_get(node, "Rows") ? type->shape.rows : implied.rows;
    type->shape.columns = node_get(node, "Columns") ? type->shape.columns : implied.columns;
}

static void omit_if(bool is_usual, struct node *map, const char *key)
{
    size_t kept = 0;
    for (size_t i = 0; i < map->entries.count; i++)
        if (!is_usual || !span_is(map->entries.items[i].key, key))
            map->entries.items[kept++] = map->entries.items[i];
    map->entries.count = kept;
}

static struct node *write_type(struct mapper *mapper, const struct field *field, const void *value)
{
    const struct reflection_type *const type = *(struct reflection_type *const *)value;
    if (!type)
        return NULL;
    if (mapper->shows_defaults)
        return record_write(mapper, &reflection_type_record, type);
    struct type_shape implied;
    const bool class_implied = imply_shape(type, &implied);
    const bool nested = type_is_nested(type);
    if (class_implied && !nested && type->elements == 0 && type->copy == usual_copy(field) &&
        memcmp(&type->shape, &implied, sizeof type->shape) == 0)
        return node_text(mapper->arena, type->name);

    struct node *const map = record_write(mapper, &reflection_type_record, type);
    map->flow = !nested;
    omit_if(type->copy == usual_copy(field), map, "Copy");
    omit_if(class_implied && type->shape.type_class == implied.type_class, map, "Class");
    omit_if(type->shape.base_type == implied.base_type, map, "BaseType");
    omit_if(type->shape.rows == implied.rows, map, "Rows");
    omit_if(type->shape.columns == implied.columns, map, "Columns");
    return map;
}

static const struct field type_forms[] = {
    { .kind = FIELD_STRING },
    { .kind = FIELD_RECORD, .record = &reflection_type_record },
};

static const struct custom member_type_custom = { read_type, write_type, type_forms,
                                                  COUNT_OF(type_forms) };
const struct custom reflection_type_custom = { read_type, write_type, type_forms,
                                               COUNT_OF(type_forms) };
