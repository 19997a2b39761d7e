#include "schema/field.h"

uint64_t field_maximum(const struct field *field)
{
    size_t bits = 8 * (field->kind == FIELD_DERIVED ? sizeof(uint32_t) : field->size);
    const size_t wire_bits = field->wire.bits ? field->wire.bits : 8U * field->wire.size;
    if (wire_bits > 0 && wire_bits < bits)
        bits = wire_bits;
    return bits >= 64 ? UINT64_MAX : (UINT64_C(1) << bits) - 1;
}

uint64_t field_load(const struct field *field, const void *value)
{
    if (field->kind == FIELD_BOOL)
        return *(const bool *)value;
    switch (field->size) {
    case sizeof(uint8_t):
        return *(const uint8_t *)value;
    case sizeof(uint16_t):
        return *(const uint16_t *)value;
    case sizeof(uint32_t):
        return *(const uint32_t *)value;
    default:
        return *(const uint64_t *)value;
    }
}

void field_store(const struct field *field, void *value, uint64_t number)
{
    if (field->kind == FIELD_BOOL)
        *(bool *)value = number != 0;
    else if (field->size == sizeof(uint8_t))
        *(uint8_t *)value = (uint8_t)number;
    else if (field->size == sizeof(uint16_t))
        *(uint16_t *)value = (uint16_t)number;
    else if (field->size == sizeof(uint32_t))
        *(uint32_t *)value = (uint32_t)number;
    else
        *(uint64_t *)value = number;
}

void record_set_defaults(const struct record *record, void *model)
{
    for (size_t i = 0; i < record->field_count; i++) {
        const struct field *const field = &record->fields[i];
        void *const value = (char *)model + field->offset;
        if (field->kind == FIELD_RECORD)
            record_set_defaults(field->record, value);
        else if (field->default_value != 0)
            field_store(field, value, field->default_value);
    }
}
