#include "code/dxil/model/constants.h"

#include "code/dxil/model/module.h"
#include "text/number.h"

static uint32_t depth_of(const struct dxil_module *module, const struct dxil_constant *constant)
{
    uint32_t deepest = 0;
    for (size_t i = 0; i < constant->count; i++) {
        const struct dxil_constant *const operand = dxil_as_constant(module, constant->operands[i]);
        if (operand && operand->depth > deepest)
            deepest = operand->depth;
    }
    return deepest + 1;
}

dxil_value dxil_constant(struct dxil_module *module, struct dxil_constant constant)
{
    const uint64_t head[] = { (uint64_t)constant.type << 32 | (uint64_t)constant.flags << 24 |
                                  (uint64_t)constant.operation << 16 |
                                  (uint64_t)constant.opcode << 8 | constant.kind,
                              constant.count == 0 ? constant.bits : 0 };
    struct span contents = dxil_has_operands(&constant)
                               ? DXIL_BYTES(constant.operands, constant.count)
                               : DXIL_BYTES(constant.numbers, constant.count);
    const uint32_t id =
        dxil_intern(module, DXIL_CONSTANTS, head, &contents, module->constants.count);
    if (id == module->constants.count) {
        if (dxil_has_operands(&constant)) {
            constant.depth = depth_of(module, &constant);
            constant.operands = (const void *)contents.data;
        } else if (constant.count > 0) {
            constant.numbers = (const void *)contents.data;
        }
        *APPEND(module->arena, module->constants) = constant;
    }
    return dxil_value_of(DXIL_VALUE_CONSTANT, id);
}

static uint64_t cut(uint64_t bits, uint64_t width)
{
    return width < 64 ? bits & ((UINT64_C(1) << width) - 1) : bits;
}

static bool is_number_type(const struct dxil_type *type)
{
    return dxil_is_floating(type) || (type->kind == DXIL_TYPE_INTEGER && type->size <= 64);
}

dxil_value dxil_undef(struct dxil_module *module, dxil_type_id type)
{
    return dxil_constant(module, (struct dxil_constant){ DXIL_CONSTANT_UNDEF, .type = type });
}

dxil_value dxil_zero(struct dxil_module *module, dxil_type_id type)
{
    const bool is_number = is_number_type(dxil_type(module, type));
    return dxil_constant(
        module, (struct dxil_constant){ is_number ? DXIL_CONSTANT_NUMBER : DXIL_CONSTANT_ZERO,
                                        .type = type });
}

dxil_value dxil_number(struct dxil_module *module, dxil_type_id type, uint64_t bits)
{
    const uint64_t width = dxil_type(module, type)->size;
    if (width > 64)
        return dxil_wide_integer(module, type, &bits, 1);
    return dxil_constant(module, (struct dxil_constant){ DXIL_CONSTANT_NUMBER, .type = type,
                                                         .bits = cut(bits, width) });
}

dxil_value dxil_wide_integer(struct dxil_module *module, dxil_type_id type, uint64_t *words,
                             size_t count)
{
    const uint64_t width = dxil_type(module, type)->size;
    if (count > 0 && width <= 64)
        return dxil_number(module, type, words[0]);
    const size_t last = (size_t)(width - 1) / 64;
    if (count > last) {
        words[last] = cut(words[last], width - 64 * last);
        count = last + 1;
    }
    while (count > 0 && words[count - 1] == 0)
        count--;
    if (count == 0)
        return dxil_zero(module, type);
    return dxil_constant(module,
                         (struct dxil_constant){ DXIL_CONSTANT_WIDE, .type = type,
                                                 .count = (uint32_t)count, .numbers = words });
}

bool dxil_holds_data(const struct dxil_module *module, dxil_type_id type)
{
    const struct dxil_type *const sequence = dxil_type(module, type);
    return (sequence->kind == DXIL_TYPE_ARRAY || sequence->kind == DXIL_TYPE_VECTOR) &&
           sequence->element >= DXIL_FLOAT && sequence->element <= DXIL_I64 &&
           sequence->element != DXIL_I1;
}

dxil_value dxil_data(struct dxil_module *module, dxil_type_id type, uint64_t *numbers, size_t count)
{
    const uint64_t width = dxil_type(module, dxil_type(module, type)->element)->size;
    uint64_t any = 0;
    for (size_t i = 0; i < count; i++) {
        numbers[i] = cut(numbers[i], width);
        any |= numbers[i];
    }
    if (any == 0)
        return dxil_zero(module, type);
    return dxil_constant(module,
                         (struct dxil_constant){ DXIL_CONSTANT_DATA, .type = type,
                                                 .count = (uint32_t)count, .numbers = numbers });
}

dxil_value dxil_aggregate(struct dxil_module *module, dxil_type_id type, const dxil_value *operands,
                          size_t count)
{
    size_t zeros = 0;
    size_t undefs = 0;
    size_t numbers = 0;
    for (size_t i = 0; i < count; i++) {
        const struct dxil_constant *const operand = dxil_as_constant(module, operands[i]);
        zeros += dxil_is_zero(module, operands[i]);
        undefs += operand && operand->kind == DXIL_CONSTANT_UNDEF;
        numbers += operand && operand->kind == DXIL_CONSTANT_NUMBER;
    }
    if (zeros == count)
        return dxil_zero(module, type);
    if (undefs == count)
        return dxil_undef(module, type);
    if (numbers == count && dxil_holds_data(module, type)) {
        uint64_t *const data = NEW_ARRAY(module->arena, uint64_t, count);
        for (size_t i = 0; i < count; i++)
            data[i] = module->constants.items[dxil_index_of(operands[i])].bits;
        return dxil_data(module, type, data, count);
    }
    return dxil_constant(module,
                         (struct dxil_constant){ DXIL_CONSTANT_AGGREGATE, .type = type,
                                                 .count = (uint32_t)count, .operands = operands });
}

bool dxil_is_zero(const struct dxil_module *module, dxil_value value)
{
    const struct dxil_constant *const constant = dxil_as_constant(module, value);
    return constant && (constant->kind == DXIL_CONSTANT_ZERO ||
                        (constant->kind == DXIL_CONSTANT_NUMBER && constant->bits == 0));
}

bool dxil_integer_value(const struct dxil_module *module, dxil_value value, uint64_t *bits)
{
    const struct dxil_constant *const constant = dxil_as_constant(module, value);
    if (!constant || constant->kind != DXIL_CONSTANT_NUMBER ||
        dxil_type(module, constant->type)->kind != DXIL_TYPE_INTEGER)
        return false;
    *bits = constant->bits;
    return true;
}

bool dxil_integer_part(const struct dxil_module *module, dxil_value aggregate, uint64_t position,
                       uint64_t *bits)
{
    const struct dxil_constant *const whole = dxil_as_constant(module, aggregate);
    const dxil_type_id part = whole ? dxil_part_type(dxil_type(module, whole->type), position) : 0;
    if (!whole || dxil_type(module, part)->kind != DXIL_TYPE_INTEGER)
        return false;
    if (whole->kind == DXIL_CONSTANT_AGGREGATE)
        return dxil_integer_value(module, whole->operands[position], bits);
    if (whole->kind != DXIL_CONSTANT_DATA && whole->kind != DXIL_CONSTANT_ZERO)
        return false;
    *bits = whole->kind == DXIL_CONSTANT_DATA ? whole->numbers[position] : 0;
    return true;
}

/* A NaN is widened on its bits, since the processor would make a signalling one quiet. */
uint64_t dxil_widen_float(uint32_t bits)
{
    if (!float_is_finite(bits))
        return (uint64_t)(bits & FLOAT_SIGN_BIT) << 32 | DXIL_DOUBLE_EXPONENT |
               (uint64_t)(bits & 0x7FFFFF) << 29;
    const double value = float_from_bits(bits);
    uint64_t wide = 0;
    memcpy(&wide, &value, sizeof wide);
    return wide;
}
