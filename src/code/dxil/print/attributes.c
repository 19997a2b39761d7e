/* Attributes and calling conventions, which functions and calls both have. */
#include "code/dxil/print/printer.h"

static void put_attribute(struct printer *printer, const struct dxil_attribute *attribute,
                          enum attribute_style style)
{
    put(printer, " ");
    if (attribute->code == 0) {
        put_quoted_utf8(printer, attribute->key);
        if (attribute->value.size > 0) {
            put(printer, "=");
            put_quoted_utf8(printer, attribute->value);
        }
        return;
    }
    put(printer, names_text(&dxil_attribute_words, attribute->code));
    if (!dxil_attribute_has_number(attribute->code))
        return;
    const bool is_bracketed =
        style != ATTRIBUTES_IN_GROUP && attribute->code != DXIL_ATTRIBUTE_ALIGN;
    const char *const sign = style == ATTRIBUTES_IN_GROUP ? "=" : " ";
    put_number(printer, is_bracketed ? "(" : sign, attribute->number);
    put(printer, is_bracketed ? ")" : "");
}

void put_attributes(struct printer *printer, dxil_attribute_set_id set, enum attribute_style style)
{
    const struct dxil_attribute_set *const all = &printer->module->attribute_sets.items[set];
    for (size_t i = 0; i < all->count && !is_full(printer); i++) {
        if (style == ATTRIBUTES_IN_COMMENT && all->items[i].code == 0)
            break;
        put_attribute(printer, &all->items[i], style);
    }
}

void put_slot(struct printer *printer, dxil_attribute_list_id list, uint32_t slot)
{
    if (list != 0)
        put_attributes(printer, dxil_attributes_at(printer->module, list, slot),
                       ATTRIBUTES_IN_LINE);
}

void put_attribute_number(struct printer *printer, dxil_attribute_list_id list)
{
    const dxil_attribute_set_id set = dxil_attributes_at(printer->module, list, DXIL_SLOT_FUNCTION);
    if (set != 0) {
        const uint32_t start = offset_reached(printer) + 1;
        put_number(printer, " #", printer->attribute_sets.ordinals[set] - 1);
        note_reference(printer, start, dxil_value_of(DXIL_VALUE_POSITION, set), false);
    }
}

void put_convention(struct printer *printer, unsigned convention)
{
    if (convention == 0)
        return;
    put(printer, names_text(&dxil_conventions, convention) ? " " : " cc");
    put_word_or_number(printer, &dxil_conventions, convention);
}
