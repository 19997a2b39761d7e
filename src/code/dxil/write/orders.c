/* Symbol tables and use lists, in the order of the hints as far as those still apply. */
#include "code/dxil/write/writer.h"

struct symbol {
    struct span name;
    dxil_value value;
    /* Its position in the hint; or SIZE_MAX, which puts it after those. */
    size_t rank;
};

struct symbols {
    LIST_OF(struct symbol) list;
    /* By value. */
    struct dictionary ranks;
};

static const struct dxil_orders *current_orders(const struct writer *writer)
{
    return writer->body ? &writer->body->orders : &writer->module->orders;
}

static unsigned entry_code(dxil_value value)
{
    return dxil_kind_of(value) == DXIL_VALUE_BLOCK ? ENTRY_FOR_BLOCK : ENTRY_FOR_VALUE;
}

static void collect(const struct writer *writer, struct symbols *symbols, dxil_value value)
{
    const struct span name = dxil_name_of(writer->module, writer->body, value);
    if (name.size == 0)
        return;
    const size_t *const rank = dictionary_find(&symbols->ranks, DXIL_BYTES(&value, 1));
    *APPEND(writer->module->arena, symbols->list) =
        (struct symbol){ name, value, rank ? *rank : SIZE_MAX };
}

static void collect_all(const struct writer *writer, struct symbols *symbols)
{
    const struct dxil_body *const body = writer->body;
    if (!body) {
        for (size_t i = 0; i < writer->module->globals.count; i++)
            if (writer->numbering.global_ordinals[i] != 0)
                collect(writer, symbols, dxil_value_of(DXIL_VALUE_GLOBAL, i));
        return;
    }
    for (size_t i = 0; i < body->arguments.count; i++)
        collect(writer, symbols, dxil_value_of(DXIL_VALUE_ARGUMENT, i));
    for (size_t i = 0; i < body->blocks.count; i++)
        collect(writer, symbols, dxil_value_of(DXIL_VALUE_BLOCK, i));
    for (size_t i = 0; i < body->instructions.count; i++)
        if (body->instructions.items[i].name != 0)
            collect(writer, symbols, dxil_value_of(DXIL_VALUE_INSTRUCTION, i));
}

static int compare_symbols(const void *left, const void *right)
{
    const struct symbol *const a = left;
    const struct symbol *const b = right;
    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    const int order = dxil_compare_names(a->name, b->name);
    return order != 0 ? order : compare_numbers(a->value, b->value);
}

void write_symbols(struct writer *writer)
{
    struct bit_output *const output = &writer->output;
    const struct dxil_orders *const orders = current_orders(writer);
    struct symbols symbols = { .ranks.arena = writer->module->arena };
    for (size_t i = 0; i < orders->symbols.count; i++)
        dictionary_intern(&symbols.ranks, DXIL_BYTES(&orders->symbols.items[i], 1), i);
    collect_all(writer, &symbols);
    if (symbols.list.count == 0)
        return;
    SORT(symbols.list, compare_symbols);
    output_enter(output, BLOCK_SYMBOLS, 4);
    for (size_t i = 0; i < symbols.list.count; i++) {
        const struct symbol *const symbol = &symbols.list.items[i];
        add_absolute(writer, symbol->value);
        output_text(output, symbol->name);
        output_record(output, entry_code(symbol->value));
    }
    output_leave(output);
}

/* How many uses the value has, or 0 if it has no number in this block. */
static uint32_t uses_of(const struct writer *writer, const uint32_t *local_uses, dxil_value value)
{
    if (dxil_is_local(value))
        return local_uses ? local_uses[dxil_local_position(writer->body, value)] : 0;
    if (ordinal_of(&writer->numbering, value) == 0)
        return 0;
    return dxil_kind_of(value) == DXIL_VALUE_GLOBAL ? writer->uses.globals[dxil_index_of(value)]
                                                    : writer->uses.constants[dxil_index_of(value)];
}

void write_use_lists(struct writer *writer)
{
    const struct dxil_orders *const orders = current_orders(writer);
    if (orders->use_lists.count == 0)
        return;
    if (!writer->uses.globals)
        writer->uses = dxil_count_uses(writer->module);
    const uint32_t *const local_uses =
        writer->body ? dxil_count_local_uses(writer->module->arena, writer->body) : NULL;
    size_t written = 0;
    for (size_t i = 0; i < orders->use_lists.count; i++) {
        const struct dxil_use_list *const list = &orders->use_lists.items[i];
        if (list->count == 0 || list->count != uses_of(writer, local_uses, list->value))
            continue;
        if (written++ == 0)
            output_enter(&writer->output, BLOCK_USE_LISTS, 3);
        for (size_t k = 0; k < list->count; k++)
            add_number(writer, list->order[k]);
        add_absolute(writer, list->value);
        output_record(&writer->output, entry_code(list->value));
    }
    if (written > 0)
        output_leave(&writer->output);
}
