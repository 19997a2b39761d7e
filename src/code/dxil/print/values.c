/* Types, constants and the names of values. */
#include "code/dxil/print/printer.h"

enum {
    /* Most types and values are shorter, and copying this much takes no call and no branch. */
    SHORT_TEXT = 16
};

/* Repeats the earlier text of a type or value. False if there is none, and it has to be spelled. */
static inline bool put_again(struct printer *printer, const struct dxil_stretch *texts,
                             uint32_t index)
{
    const size_t size = texts ? texts[index].end - texts[index].start : 0;
    if (size == 0 || is_full(printer))
        return is_full(printer);
    uint8_t *const end = buffer_extend(printer->out, size + SHORT_TEXT);
    const uint8_t *const earlier = printer->out->data + printer->start + texts[index].start;
    if (size <= SHORT_TEXT)
        memmove(end, earlier, SHORT_TEXT);
    else
        memcpy(end, earlier, size);
    printer->out->size -= SHORT_TEXT;
    return true;
}

static void put_type_list(struct printer *printer, const struct dxil_type *type)
{
    for (size_t i = 0; i < type->member_count && !is_full(printer); i++) {
        put_comma(printer, i);
        put_type(printer, type->members[i]);
    }
}

/* A struct's types, or with `constant` its values. */
static void put_struct(struct printer *printer, const struct dxil_type *type,
                       const struct dxil_constant *constant)
{
    const char *const space = type->member_count > 0 ? " " : "";
    put(printer, type->packed ? "<{" : "{");
    put(printer, space);
    if (constant)
        put_typed_list(printer, constant->operands, constant->count);
    else
        put_type_list(printer, type);
    put(printer, space);
    put(printer, type->packed ? "}>" : "}");
}

void put_members(struct printer *printer, const struct dxil_type *type)
{
    if (type->opaque)
        put(printer, "opaque");
    else
        put_struct(printer, type, NULL);
}

static void put_struct_name(struct printer *printer, dxil_type_id id)
{
    const struct span name = dxil_type(printer->module, id)->name;
    put(printer, "%");
    if (name.size > 0)
        put_name(printer, name);
    else if (printer->unnamed_structs.ordinals)
        put_number(printer, "", printer->unnamed_structs.ordinals[id] - 1);
    else
        put(printer, "(unnamed)");
}

void put_address_space(struct printer *printer, const struct dxil_type *pointer)
{
    if (pointer->size != 0) {
        put_number(printer, " addrspace(", pointer->size);
        put(printer, ")");
    }
}

static void put_sequence_type(struct printer *printer, const struct dxil_type *type)
{
    put_number(printer, type->kind == DXIL_TYPE_ARRAY ? "[" : "<", type->size);
    put(printer, " x ");
    put_type(printer, type->element);
    put(printer, type->kind == DXIL_TYPE_ARRAY ? "]" : ">");
}

static void put_function_type(struct printer *printer, const struct dxil_type *type)
{
    put_type(printer, type->element);
    put(printer, " (");
    put_type_list(printer, type);
    if (type->variadic)
        put(printer, type->member_count > 0 ? ", ..." : "...");
    put(printer, ")");
}

static void spell_type(struct printer *printer, dxil_type_id id)
{
    const struct dxil_type *const type = dxil_type(printer->module, id);
    switch (type->kind) {
    case DXIL_TYPE_INTEGER:
        put_number(printer, "i", type->size);
        break;
    case DXIL_TYPE_POINTER:
        put_type(printer, type->element);
        put_address_space(printer, type);
        put(printer, "*");
        break;
    case DXIL_TYPE_ARRAY:
    case DXIL_TYPE_VECTOR:
        put_sequence_type(printer, type);
        break;
    case DXIL_TYPE_STRUCT:
        if (type->identified)
            put_struct_name(printer, id);
        else
            put_members(printer, type);
        break;
    case DXIL_TYPE_FUNCTION:
        put_function_type(printer, type);
        break;
    default:
        put_word(printer, "", &dxil_simple_types, id, "");
    }
}

void put_type(struct printer *printer, dxil_type_id type)
{
    if (put_again(printer, printer->type_texts, type))
        return;
    const uint32_t start = offset_reached(printer);
    spell_type(printer, type);
    if (printer->type_texts)
        printer->type_texts[type] = (struct dxil_stretch){ start, offset_reached(printer) };
}

void put_operation(struct printer *printer, enum dxil_opcode opcode, uint8_t operation,
                   uint8_t flags)
{
    const bool is_operator = opcode <= DXIL_OP_CAST;
    put(printer, is_operator ? names_text(dxil_operation_words(opcode), operation)
                             : names_text(&dxil_opcodes, opcode));
    const struct names *const words = dxil_flag_words(opcode, operation);
    for (unsigned i = 0, left = flags; left != 0 && i < words->count; i++) {
        /* A flag of several bits, which `fast` is, is set if its lowest is. */
        const uint32_t bits = (uint32_t)words->items[i].value;
        if (left & bits & (0 - bits)) {
            put(printer, " ");
            put(printer, words->items[i].text);
            left &= ~bits;
        }
    }
    if (opcode == DXIL_OP_ICMP || opcode == DXIL_OP_FCMP)
        put_word(printer, " ", dxil_operation_words(opcode), operation, "");
    put(printer, " ");
}

static void put_string(struct printer *printer, const struct dxil_constant *constant)
{
    put(printer, "c\"");
    for (size_t i = 0; i < constant->count; i++) {
        const uint8_t byte = (uint8_t)constant->numbers[i];
        put_escaped(printer, (struct span){ &byte, 1 });
    }
    put(printer, "\"");
}

static void put_data(struct printer *printer, const struct dxil_constant *constant)
{
    struct dxil_constant element = { .type = dxil_type(printer->module, constant->type)->element };
    for (size_t i = 0; i < constant->count; i++) {
        put_comma(printer, i);
        put_type(printer, element.type);
        put(printer, " ");
        element.bits = constant->numbers[i];
        put_scalar(printer, &element);
    }
}

static void put_aggregate(struct printer *printer, const struct dxil_constant *constant)
{
    const struct dxil_type *const type = dxil_type(printer->module, constant->type);
    const bool is_array = type->kind == DXIL_TYPE_ARRAY;
    if (type->kind == DXIL_TYPE_STRUCT) {
        put_struct(printer, type, constant);
    } else if (constant->kind == DXIL_CONSTANT_DATA && is_array && type->element == DXIL_I8) {
        put_string(printer, constant);
    } else {
        put(printer, is_array ? "[" : "<");
        if (constant->kind == DXIL_CONSTANT_DATA)
            put_data(printer, constant);
        else
            put_typed_list(printer, constant->operands, constant->count);
        put(printer, is_array ? "]" : ">");
    }
}

static void put_expression(struct printer *printer, const struct dxil_constant *constant)
{
    put_operation(printer, constant->opcode, constant->operation, constant->flags);
    put(printer, "(");
    if (constant->opcode == DXIL_OP_GETELEMENTPTR) {
        put_type(printer, dxil_pointee_of(printer->module, NULL, constant->operands[0]));
        put(printer, ", ");
    }
    put_typed_list(printer, constant->operands, constant->count);
    if (constant->opcode == DXIL_OP_CAST) {
        put(printer, " to ");
        put_type(printer, constant->type);
    }
    put(printer, ")");
}

static const char *zero_of(const struct dxil_type *type)
{
    if (type->kind == DXIL_TYPE_INTEGER)
        return "0";
    return type->kind == DXIL_TYPE_POINTER ? "null" : "zeroinitializer";
}

static void spell_constant(struct printer *printer, const struct dxil_constant *constant)
{
    switch (constant->kind) {
    case DXIL_CONSTANT_UNDEF:
        put(printer, "undef");
        break;
    case DXIL_CONSTANT_NUMBER:
        put_scalar(printer, constant);
        break;
    case DXIL_CONSTANT_ZERO:
        put(printer, zero_of(dxil_type(printer->module, constant->type)));
        break;
    case DXIL_CONSTANT_WIDE:
        put_wide_integer(printer, constant);
        break;
    case DXIL_CONSTANT_EXPRESSION:
        put_expression(printer, constant);
        break;
    default:
        put_aggregate(printer, constant);
    }
}

static void spell_global(struct printer *printer, uint32_t index)
{
    const struct span name = printer->module->globals.items[index].name;
    put(printer, "@");
    if (name.size > 0)
        put_name(printer, name);
    else
        put_number(printer, "", printer->unnamed_globals.ordinals[index] - 1);
}

static void put_shared(struct printer *printer, dxil_value value)
{
    const uint32_t index = dxil_index_of(value);
    const bool is_global = dxil_kind_of(value) == DXIL_VALUE_GLOBAL;
    struct dxil_stretch *const texts = is_global ? printer->global_texts : printer->constant_texts;
    if (put_again(printer, texts, index))
        return;
    const uint32_t start = offset_reached(printer);
    if (is_global)
        spell_global(printer, index);
    else
        spell_constant(printer, &printer->module->constants.items[index]);
    if (texts)
        texts[index] = (struct dxil_stretch){ start, offset_reached(printer) };
}

void put_label(struct printer *printer, dxil_value value)
{
    const struct dxil_body *const body = printer->body;
    const uint32_t number = printer->local_numbers[dxil_local_position(body, value)];
    if (number == LOCAL_HAS_NAME)
        put_name(printer, dxil_name_of(printer->module, body, value));
    else
        put_number(printer, "", number);
}

void put_value(struct printer *printer, dxil_value value)
{
    const uint32_t start = offset_reached(printer);
    switch (dxil_kind_of(value)) {
    case DXIL_VALUE_GLOBAL:
    case DXIL_VALUE_CONSTANT:
        put_shared(printer, value);
        break;
    case DXIL_VALUE_METADATA:
        put_metadata(printer, dxil_index_of(value));
        break;
    default:
        put(printer, "%");
        put_label(printer, value);
        note_reference(printer, start, value, false);
    }
}

void put_typed(struct printer *printer, dxil_value value)
{
    if (dxil_kind_of(value) == DXIL_VALUE_POSITION) {
        put_number(printer, "", dxil_index_of(value));
        return;
    }
    put_type(printer, dxil_type_of(printer->module, printer->body, value));
    put(printer, " ");
    put_value(printer, value);
}

void put_typed_list(struct printer *printer, const dxil_value *values, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        put_comma(printer, i);
        put_typed(printer, values[i]);
    }
}
