#include "code/dxil/typing.h"

#include "code/dxil/model/vocabulary.h"
#include "code/dxil/parse/places.h"
#include "code/dxil/print/print.h"
#include "text/spelling.h"

#include <inttypes.h>

enum number_class {
    OTHER,
    INTEGER,
    FLOATING,
    POINTER,
};

/* How the width of a cast's result must compare with that of its operand. */
enum width_rule {
    ANY_WIDTH,
    NARROWER,
    WIDER,
};

/* By enum dxil_cast. bitcast has rules of its own. */
static const struct {
    enum number_class from;
    enum number_class to;
    enum width_rule width;
} cast_rules[] = {
    [DXIL_TRUNC] = { INTEGER, INTEGER, NARROWER },
    [DXIL_ZEXT] = { INTEGER, INTEGER, WIDER },
    [DXIL_SEXT] = { INTEGER, INTEGER, WIDER },
    [DXIL_FPTOUI] = { FLOATING, INTEGER },
    [DXIL_FPTOSI] = { FLOATING, INTEGER },
    [DXIL_UITOFP] = { INTEGER, FLOATING },
    [DXIL_SITOFP] = { INTEGER, FLOATING },
    [DXIL_FPTRUNC] = { FLOATING, FLOATING, NARROWER },
    [DXIL_FPEXT] = { FLOATING, FLOATING, WIDER },
    [DXIL_PTRTOINT] = { POINTER, INTEGER },
    [DXIL_INTTOPTR] = { INTEGER, POINTER },
    [DXIL_ADDRSPACECAST] = { POINTER, POINTER },
};

/* Of a scalar, or of a vector's elements. */
static enum number_class class_of(const struct dxil_module *module, dxil_type_id type)
{
    const struct dxil_type *const scalar = dxil_scalar_type(module, type);
    if (scalar->kind == DXIL_TYPE_INTEGER)
        return INTEGER;
    if (scalar->kind == DXIL_TYPE_POINTER)
        return POINTER;
    return dxil_is_floating(scalar) ? FLOATING : OTHER;
}

/* 0 for what is no vector. */
static uint64_t lanes_of(const struct dxil_module *module, dxil_type_id type)
{
    return dxil_type(module, type)->kind == DXIL_TYPE_VECTOR ? dxil_type(module, type)->size : 0;
}

/* 0 for what is no number or vector of numbers. */
static uint64_t bits_of(const struct dxil_module *module, dxil_type_id type)
{
    const enum number_class class = class_of(module, type);
    const uint64_t lanes = lanes_of(module, type);
    return class == INTEGER || class == FLOATING
               ? dxil_scalar_type(module, type)->size * (lanes > 0 ? lanes : 1)
               : 0;
}

static bool can_cast(const struct dxil_module *module, enum dxil_cast cast, dxil_type_id from,
                     dxil_type_id to)
{
    /* For a pointer, this is its address space. */
    const uint64_t from_size = dxil_scalar_type(module, from)->size;
    const uint64_t to_size = dxil_scalar_type(module, to)->size;
    const bool has_same_lanes = lanes_of(module, from) == lanes_of(module, to);
    if (cast == DXIL_BITCAST && class_of(module, from) == POINTER)
        return class_of(module, to) == POINTER && has_same_lanes && from_size == to_size;
    if (cast == DXIL_BITCAST)
        return bits_of(module, from) > 0 && bits_of(module, from) == bits_of(module, to);
    if (cast == DXIL_ADDRSPACECAST && from_size == to_size)
        return false;
    const enum width_rule width = cast_rules[cast].width;
    return has_same_lanes && class_of(module, from) == cast_rules[cast].from &&
           class_of(module, to) == cast_rules[cast].to &&
           (width == ANY_WIDTH || (width == WIDER ? to_size > from_size : to_size < from_size));
}

const char *dxil_fitting_cast(const struct dxil_module *module, dxil_type_id from, dxil_type_id to)
{
    for (size_t i = 0; i < dxil_casts.count && from != to; i++)
        if (can_cast(module, (enum dxil_cast)dxil_casts.items[i].value, from, to))
            return dxil_casts.items[i].text;
    return NULL;
}

struct typing {
    struct dxil_module *module;
    const struct dxil_instruction *instruction;
    struct dxil_operand *operands;
    size_t count;
    struct dxil_misfit misfit;
};

/* Only the first misfit counts. `operand` may be `count`, for the instruction as a whole. */
PRINTF_LIKE(3) static void refuse(struct typing *typing, size_t operand, const char *format, ...)
{
    if (typing->misfit.message)
        return;
    va_list arguments;
    va_start(arguments, format);
    typing->misfit.message = arena_vprintf(typing->module->arena, format, arguments);
    va_end(arguments);
    typing->misfit.at = operand < typing->count ? typing->operands[operand].at : 0;
}

static const char *type_text(const struct typing *typing, dxil_type_id type)
{
    return typing->misfit.message ? "" : dxil_type_text(typing->module, type);
}

static const char *own_name(const struct typing *typing)
{
    const enum dxil_opcode opcode = typing->instruction->opcode;
    return opcode <= DXIL_OP_CAST
               ? names_text(dxil_operation_words(opcode), typing->instruction->operation)
               : names_text(&dxil_opcodes, opcode);
}

/* "'%x' has type i32", or for a constant "the type is i32". */
static const char *describe(const struct typing *typing, size_t operand)
{
    struct arena *const arena = typing->module->arena;
    const struct span name = dxil_token_at(typing->module, typing->operands[operand].value_at + 1);
    const char *const type = type_text(typing, typing->operands[operand].type);
    return span_starts_with(name, "%") || span_starts_with(name, "@")
               ? arena_printf(arena, "'%s' has type %s", text_excerpt(arena, name), type)
               : arena_join(arena, "the type is ", type);
}

static void require(struct typing *typing, size_t operand, bool fits, const char *wanted)
{
    if (!fits && !typing->misfit.message)
        refuse(typing, operand, "expected %s here, but %s", wanted, describe(typing, operand));
}

static dxil_type_id require_type(struct typing *typing, size_t operand, dxil_type_id type)
{
    if (!typing->operands[operand].type)
        typing->operands[operand].type = type;
    else if (typing->operands[operand].type != type)
        require(typing, operand, false, type_text(typing, type));
    return type;
}

static const struct dxil_type *require_kind(struct typing *typing, size_t operand,
                                            enum dxil_type_kind kind, const char *wanted)
{
    const struct dxil_type *const type = dxil_type(typing->module, typing->operands[operand].type);
    require(typing, operand, type->kind == kind, wanted);
    return type;
}

/* Gives the pointee, which must be `stated` unless that is 0. */
static dxil_type_id require_pointer(struct typing *typing, size_t operand, dxil_type_id stated)
{
    const dxil_type_id type = typing->operands[operand].type;
    const struct dxil_type *const pointer = typing->instruction->opcode == DXIL_OP_GETELEMENTPTR
                                                ? dxil_scalar_type(typing->module, type)
                                                : dxil_type(typing->module, type);
    if (pointer->kind != DXIL_TYPE_POINTER ||
        (stated ? pointer->element != stated
                : !dxil_is_data_type(typing->module, pointer->element)))
        refuse(typing, operand, "this %s needs a pointer to %s, but %s", own_name(typing),
               stated ? type_text(typing, stated) : "data", describe(typing, operand));
    return pointer->element;
}

/* `scalar`, or a vector of it if `model` is a vector. */
static dxil_type_id shaped_like(struct dxil_module *module, dxil_type_id model, dxil_type_id scalar)
{
    const uint64_t lanes = lanes_of(module, model);
    return lanes > 0 ? dxil_vector_type(module, scalar, (uint32_t)lanes) : scalar;
}

/* The two operands of a binary operator or a comparison. */
static dxil_type_id check_pair(struct typing *typing, enum number_class wanted)
{
    static const char *const advice[] = {
        "",
        "; integers have add, sub, mul, sdiv, udiv and icmp",
        "; floats have fadd, fsub, fmul, fdiv and fcmp",
        "",
    };
    const enum number_class class = class_of(typing->module, typing->operands[0].type);
    if (class != wanted && (class != POINTER || typing->instruction->opcode != DXIL_OP_ICMP))
        refuse(typing, 0, "%s works on %s, but %s%s", own_name(typing),
               wanted == FLOATING ? "half, float and double" : "integers", describe(typing, 0),
               advice[class]);
    return require_type(typing, 1, typing->operands[0].type);
}

static dxil_type_id check_cast(struct typing *typing, dxil_type_id from, dxil_type_id to)
{
    if (!can_cast(typing->module, typing->instruction->operation, from, to))
        refuse(typing, 0, "%s cannot turn %s into %s%s", own_name(typing), type_text(typing, from),
               type_text(typing, to),
               did_you_mean(typing->module->arena, dxil_fitting_cast(typing->module, from, to)));
    return to;
}

static dxil_type_id check_select(struct typing *typing, dxil_type_id condition)
{
    const dxil_type_id type = require_type(typing, 2, typing->operands[1].type);
    require(typing, 0,
            condition == DXIL_I1 || condition == shaped_like(typing->module, type, DXIL_I1),
            "the condition of select, an i1 or one for each element,");
    return type;
}

/* The vector that extractelement or insertelement starts with, and the index that ends it. */
static dxil_type_id check_element(struct typing *typing)
{
    const dxil_type_id element = require_kind(typing, 0, DXIL_TYPE_VECTOR, "a vector")->element;
    require_kind(typing, typing->count - 1, DXIL_TYPE_INTEGER, "an integer index");
    return element;
}

static dxil_type_id check_shuffle(struct typing *typing)
{
    const struct dxil_type *const vector = require_kind(typing, 0, DXIL_TYPE_VECTOR, "a vector");
    const struct dxil_type *const shape = require_kind(typing, 2, DXIL_TYPE_VECTOR, "a vector");
    const dxil_value mask = typing->operands[2].value;
    const struct dxil_constant *const constant = dxil_as_constant(typing->module, mask);
    require_type(typing, 1, typing->operands[0].type);
    require(typing, 2, constant && shape->element == DXIL_I32,
            "the mask of shufflevector, a constant vector of i32,");
    for (size_t i = 0; constant && i < constant->count; i++) {
        uint64_t lane = 0;
        if (dxil_integer_part(typing->module, mask, i, &lane) && lane >= 2 * vector->size)
            refuse(typing, 2,
                   "the mask of shufflevector has %" PRIu64
                   ", but the two vectors have the elements 0 to %" PRIu64,
                   lane, 2 * vector->size - 1);
    }
    return dxil_vector_type(typing->module, vector->element, (uint32_t)shape->size);
}

static dxil_type_id member_of(struct typing *typing, size_t operand, dxil_type_id whole,
                              uint64_t position)
{
    const struct dxil_type *const type = dxil_type(typing->module, whole);
    if (position >= dxil_part_count(type))
        refuse(typing, operand,
               "%s index %" PRIu64 " is out of range: %s has %" PRIu64 " members, counted from 0",
               own_name(typing), position, type_text(typing, whole), dxil_part_count(type));
    return dxil_part_type(type, position);
}

/* The type that the positions of extractvalue or insertvalue select. */
static dxil_type_id check_positions(struct typing *typing, size_t first)
{
    dxil_type_id reached = typing->operands[0].type;
    for (size_t i = first; i < typing->count; i++) {
        const enum dxil_type_kind kind = dxil_type(typing->module, reached)->kind;
        if (kind != DXIL_TYPE_STRUCT && kind != DXIL_TYPE_ARRAY)
            refuse(typing, i, "%s works on a struct or an array, but here the type is %s%s",
                   own_name(typing), type_text(typing, reached),
                   kind == DXIL_TYPE_VECTOR ? "; use extractelement or insertelement" : "");
        reached = member_of(typing, i, reached, dxil_index_of(typing->operands[i].value));
    }
    return reached;
}

/* An index may lie outside an array, but it must name a member of a struct by a constant. */
static dxil_type_id step_into(struct typing *typing, size_t operand, dxil_type_id whole)
{
    const struct dxil_operand index = typing->operands[operand];
    const struct dxil_type *const type = dxil_type(typing->module, whole);
    uint64_t position = 0;
    if (type->kind == DXIL_TYPE_ARRAY || type->kind == DXIL_TYPE_VECTOR)
        return type->element;
    if (type->kind != DXIL_TYPE_STRUCT)
        refuse(typing, operand,
               "this index of getelementptr is one too many: those before it reach %s",
               type_text(typing, whole));
    else if (index.type != DXIL_I32 || !dxil_integer_value(typing->module, index.value, &position))
        refuse(typing, operand, "getelementptr needs a constant i32 to select a member of %s",
               type_text(typing, whole));
    return member_of(typing, operand, whole, position);
}

static dxil_type_id check_address(struct typing *typing, dxil_type_id base, dxil_type_id stated)
{
    struct dxil_module *const module = typing->module;
    dxil_type_id reached = require_pointer(typing, 0, stated);
    for (size_t i = 1; i < typing->count; i++) {
        const dxil_type_id index = typing->operands[i].type;
        require(typing, i,
                class_of(module, index) == INTEGER &&
                    lanes_of(module, index) == lanes_of(module, base),
                "an integer index");
        /* The first index steps over whole pointees. */
        reached = i == 1 ? reached : step_into(typing, i, reached);
    }
    const uint32_t space = (uint32_t)dxil_scalar_type(module, base)->size;
    return shaped_like(module, base, dxil_pointer_type(module, reached, space));
}

/* atomicrmw and cmpxchg. */
static dxil_type_id check_atomic(struct typing *typing)
{
    const dxil_type_id type = require_pointer(typing, 0, typing->operands[1].type);
    for (size_t i = 1; i < typing->count; i++)
        require_type(typing, i, type);
    if (dxil_type(typing->module, type)->kind != DXIL_TYPE_INTEGER)
        refuse(typing, 1, "%s works on integers, but %s", own_name(typing), describe(typing, 1));
    const struct dxil_type pair = { DXIL_TYPE_STRUCT, .members = (dxil_type_id[]){ type, DXIL_I1 },
                                    2 };
    return typing->count == 2 ? type : dxil_make_type(typing->module, pair);
}

static dxil_type_id check_aggregate(struct typing *typing, dxil_type_id stated)
{
    const struct dxil_type *const type = dxil_type(typing->module, stated);
    if (typing->count != dxil_part_count(type))
        refuse(typing, typing->count,
               "this constant has %zu element%s, but its type %s has %" PRIu64, typing->count,
               plural(typing->count), type_text(typing, stated), dxil_part_count(type));
    for (size_t i = 0; i < typing->count; i++)
        require_type(typing, i, dxil_part_type(type, i));
    return stated;
}

static void check_switch(struct typing *typing, dxil_type_id selector)
{
    require_kind(typing, 0, DXIL_TYPE_INTEGER, "the integer that switch selects by");
    for (size_t i = 2; i < typing->count; i += 2) {
        const struct dxil_constant *const constant =
            dxil_as_constant(typing->module, typing->operands[i].value);
        require_type(typing, i, selector);
        if (!constant || constant->kind == DXIL_CONSTANT_UNDEF || dxil_has_operands(constant))
            refuse(typing, i, "a case of switch must be a constant number, such as 7");
    }
}

static dxil_type_id result_of(struct typing *typing, dxil_type_id stated)
{
    struct dxil_module *const module = typing->module;
    const dxil_type_id first = typing->count > 0 ? typing->operands[0].type : DXIL_VOID;
    switch (typing->instruction->opcode) {
    case DXIL_OP_NONE:
        return check_aggregate(typing, stated);
    case DXIL_OP_BINARY:
        return check_pair(typing, INTEGER);
    case DXIL_OP_FLOATING_BINARY:
        return check_pair(typing, FLOATING);
    case DXIL_OP_ICMP:
        return shaped_like(module, check_pair(typing, INTEGER), DXIL_I1);
    case DXIL_OP_FCMP:
        return shaped_like(module, check_pair(typing, FLOATING), DXIL_I1);
    case DXIL_OP_CAST:
        return check_cast(typing, first, stated);
    case DXIL_OP_SELECT:
        return check_select(typing, first);
    case DXIL_OP_PHI:
        for (size_t i = 0; i < typing->count; i += 2)
            require_type(typing, i, stated);
        return stated;
    case DXIL_OP_CALL:
        return dxil_type(module, require_pointer(typing, typing->count - 1, stated))->element;
    case DXIL_OP_EXTRACTVALUE:
        return check_positions(typing, 1);
    case DXIL_OP_INSERTVALUE:
        require_type(typing, 1, check_positions(typing, 2));
        return first;
    case DXIL_OP_EXTRACTELEMENT:
        return check_element(typing);
    case DXIL_OP_INSERTELEMENT:
        require_type(typing, 1, check_element(typing));
        return first;
    case DXIL_OP_SHUFFLEVECTOR:
        return check_shuffle(typing);
    case DXIL_OP_GETELEMENTPTR:
        return check_address(typing, first, stated);
    case DXIL_OP_ALLOCA:
        require_kind(typing, 0, DXIL_TYPE_INTEGER, "an integer count");
        return dxil_pointer_type(module, stated, 0);
    case DXIL_OP_LOAD:
        return require_pointer(typing, 0, stated);
    case DXIL_OP_ATOMICRMW:
    case DXIL_OP_CMPXCHG:
        return check_atomic(typing);
    case DXIL_OP_STORE:
        require_pointer(typing, 1, first);
        break;
    case DXIL_OP_RET:
        if (first != stated)
            refuse(typing, 0, "this ret gives %s, but the function returns %s",
                   type_text(typing, first), type_text(typing, stated));
        break;
    case DXIL_OP_BR:
        require_type(typing, 0, typing->count > 1 ? DXIL_I1 : DXIL_LABEL);
        break;
    case DXIL_OP_SWITCH:
        check_switch(typing, first);
        break;
    default:
        break;
    }
    return DXIL_VOID;
}

struct dxil_misfit dxil_apply_types(struct dxil_module *module,
                                    struct dxil_instruction *instruction,
                                    struct dxil_operand *operands)
{
    struct typing typing = { module, instruction, operands, instruction->operand_count };
    instruction->type = result_of(&typing, instruction->type);
    return typing.misfit;
}

void dxil_add_instruction(struct arena *arena, struct dxil_body *body,
                          const struct dxil_instruction *instruction,
                          const struct dxil_operand *operands)
{
    struct dxil_instruction *const added = APPEND(arena, body->instructions);
    *added = *instruction;
    added->first_operand = (uint32_t)body->operands.count;
    for (size_t i = 0; i < instruction->operand_count; i++)
        *APPEND(arena, body->operands) = operands[i].value;
}

dxil_value dxil_compound_constant(struct dxil_module *module, const struct dxil_instruction *form,
                                  const struct dxil_operand *operands)
{
    dxil_value *const values = NEW_ARRAY(module->arena, dxil_value, form->operand_count);
    for (size_t i = 0; i < form->operand_count; i++)
        values[i] = operands[i].value;
    if (form->opcode == DXIL_OP_NONE)
        return dxil_aggregate(module, form->type, values, form->operand_count);
    return dxil_constant(module, (struct dxil_constant){ DXIL_CONSTANT_EXPRESSION, form->opcode,
                                                         form->operation, form->flags, form->type,
                                                         form->operand_count, .operands = values });
}
