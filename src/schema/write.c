/* Writes a model as a tree of nodes. */
#include "schema/mapper.h"

/* Whether the field is left out when it has its default value. */
static bool is_quiet(const struct mapper *mapper, const struct field *field)
{
    return field->quiet && !mapper->shows_defaults;
}

static struct node *write_number(struct arena *arena, const struct field *field, uint64_t number)
{
    struct node *const node = node_number(arena, number);
    node->hex = field->hex;
    node->name = field->numeric ? NULL : names_text(field->names, number);
    return node;
}

static struct node *write_scalar(struct mapper *mapper, const struct field *field, uint64_t number)
{
    if (is_quiet(mapper, field) && number == field->default_value)
        return NULL;
    if (field->kind == FIELD_BOOL)
        return node_bool(mapper->arena, number != 0);
    struct node *const node = write_number(mapper->arena, field, number);
    if (field->kind == FIELD_FLOAT)
        node->kind = NODE_FLOAT;
    return node;
}

static struct node *write_derived(struct arena *arena, const struct field *field,
                                  const struct derived *derived)
{
    struct node *const number = write_number(arena, field, derived->written);
    return derived->state == DERIVED_FORCED ? node_wrap(arena, "force", number) : number;
}

static struct node *write_item(struct mapper *mapper, const struct field *field,
                               struct any_list list, size_t index)
{
    const void *const item = (const char *)list.items + index * field->item->size;
    return field->item->kind == FIELD_DERIVED ? write_derived(mapper->arena, field->item, item)
                                              : field_write(mapper, field->item, item);
}

static bool is_list_shown(const struct mapper *mapper, const struct field *field,
                          struct any_list list)
{
    if (field->item->kind != FIELD_DERIVED)
        return !is_quiet(mapper, field) || list.count > 0;
    /* A list of derived values is printed whole or not at all. */
    bool is_shown = mapper->shows_derived;
    for (size_t i = 0; i < list.count && !is_shown; i++)
        is_shown = ((const struct derived *)list.items)[i].state != DERIVED_ABSENT;
    return is_shown;
}

static struct node *write_list(struct mapper *mapper, const struct field *field, const void *value)
{
    struct any_list list;
    memcpy(&list, value, sizeof list);
    if (!is_list_shown(mapper, field, list))
        return NULL;
    struct node *const node = node_new(mapper->arena, NODE_LIST);
    ALLOCATE(mapper->arena, node->list, list.count);
    for (size_t i = 0; i < list.count; i++)
        node->list.items[i] = write_item(mapper, field, list, i);
    node->flow = field->flow;
    node->positional = field->positional;
    return node;
}

static struct node *write_nested(struct mapper *mapper, const struct field *field,
                                 const void *model)
{
    if (!model)
        return NULL;
    struct node *const map = record_write(mapper, field->record, model);
    map->flow |= field->flow;
    return is_quiet(mapper, field) && map->entries.count == 0 ? NULL : map;
}

static struct node *write_span(struct mapper *mapper, const struct field *field, struct span span)
{
    if (is_quiet(mapper, field) && span.size == 0)
        return NULL;
    return field->kind == FIELD_STRING ? node_text(mapper->arena, span)
                                       : node_bytes(mapper->arena, span);
}

static struct node *write_value(struct mapper *mapper, const struct field *field, const void *value)
{
    switch (field->kind) {
    case FIELD_DERIVED:
        if (((const struct derived *)value)->state == DERIVED_ABSENT && !mapper->shows_derived)
            return NULL;
        return write_derived(mapper->arena, field, value);
    case FIELD_STRING:
    case FIELD_BYTES:
        return write_span(mapper, field, *(const struct span *)value);
    case FIELD_TEXT: {
        const struct span text = ((const struct located_text *)value)->text;
        return text.data ? node_text(mapper->arena, text) : NULL;
    }
    case FIELD_RECORD:
        return write_nested(mapper, field, value);
    case FIELD_POINTER: {
        const void *model = NULL;
        memcpy(&model, value, sizeof model);
        return write_nested(mapper, field, model);
    }
    case FIELD_LIST:
        return write_list(mapper, field, value);
    case FIELD_CUSTOM:
        return field->custom->write(mapper, field, value);
    default:
        return write_scalar(mapper, field, field_load(field, value));
    }
}

struct node *field_write(struct mapper *mapper, const struct field *field, const void *value)
{
    struct node *const node = write_value(mapper, field, value);
    if (node && field->identifies)
        node->identifies = true;
    return node;
}

static void write_flags(struct mapper *mapper, const struct field *field, uint64_t bits,
                        struct node *map)
{
    struct arena *const arena = mapper->arena;
    for (size_t i = 0; i < field->names->count && bits != 0; i++) {
        const struct name *const flag = &field->names->items[i];
        if (flag->value != 0 && (bits & flag->value) == flag->value) {
            node_add(mapper->arena, map, flag->text, node_bool(arena, true));
            bits &= ~flag->value;
        }
    }
    if (bits != 0) {
        struct node *const others = node_number(arena, bits);
        others->hex = true;
        node_add(mapper->arena, map, field->key, others);
    }
}

static void write_entry(struct mapper *mapper, const struct field *field, const void *value,
                        struct node *map)
{
    if (field->kind == FIELD_CHOICE) {
        const struct choice *const choice = value;
        if (choice->field)
            write_entry(mapper, choice->field, choice->value, map);
    } else if (field->kind == FIELD_FLAGS) {
        write_flags(mapper, field, field_load(field, value), map);
    } else if (field->key && field->kind != FIELD_PLACE) {
        struct node *const node = field_write(mapper, field, value);
        if (node)
            node_add(mapper->arena, map, field->key, node);
    }
}

struct node *record_write(struct mapper *mapper, const struct record *record, const void *model)
{
    const uint32_t outer_version = mapper->version;
    struct node *const map = node_new(mapper->arena, NODE_MAP);
    for (size_t i = 0; i < record->field_count; i++) {
        const struct field *const field = &record->fields[i];
        if (!field_applies(field, mapper->version, model))
            continue;
        const void *const value = (const char *)model + field->offset;
        write_entry(mapper, field, value, map);
        if (field->sets_version)
            mapper->version = (uint32_t)field_load(field, value);
    }
    if (record->annotate)
        record->annotate(mapper, model, map);
    mapper->version = outer_version;
    return map;
}
