/* The module's own records: comdats, the target, sections, variables and functions. */
#include "code/dxil/write/writer.h"

/* The numbers, from 1, that the records of globals refer to. */
struct placements {
    uint32_t *comdats;
    struct dictionary sections;
};

/* The variables, and then the functions. */
static const struct dxil_global *global_at(const struct dxil_module *module, size_t at)
{
    return at < module->variables.count ? dxil_variable(module, at)
                                        : dxil_function(module, at - module->variables.count);
}

static size_t global_count(const struct dxil_module *module)
{
    return module->variables.count + module->functions.count;
}

static void write_comdats(struct writer *writer, uint32_t *numbers)
{
    uint32_t written = 0;
    for (size_t i = 0; i < global_count(writer->module); i++) {
        const uint32_t index = global_at(writer->module, i)->comdat;
        if (index == 0 || numbers[index] != 0)
            continue;
        numbers[index] = ++written;
        const struct dxil_comdat *const comdat = &writer->module->comdats.items[index];
        add_number(writer, comdat->selection);
        add_number(writer, comdat->name.size);
        output_text(&writer->output, comdat->name);
        output_record(&writer->output, MODULE_COMDAT);
    }
}

static void write_text(struct writer *writer, unsigned code, struct span text)
{
    if (text.size == 0)
        return;
    output_signed_text(&writer->output, text, 32);
    output_record(&writer->output, code);
}

static void write_sections(struct writer *writer, struct dictionary *numbers)
{
    for (size_t i = 0; i < global_count(writer->module); i++) {
        const struct span section = global_at(writer->module, i)->section;
        const size_t next = numbers->count + 1;
        if (section.size > 0 && *dictionary_intern(numbers, section, next) == next)
            write_text(writer, MODULE_SECTION, section);
    }
}

static struct bit_field field_up_to(uint64_t greatest)
{
    return (struct bit_field){ greatest > 0 ? BITS_FIXED : BITS_LITERAL, bits_needed(greatest) };
}

static void abbreviate_variables(struct writer *writer, size_t section_count)
{
    const struct dxil_module *const module = writer->module;
    uint32_t greatest_type = 0;
    uint8_t greatest_alignment = 0;
    for (size_t i = 0; i < global_count(module); i++) {
        const struct dxil_global *const global = global_at(module, i);
        const uint32_t type =
            writer->numbering.types.ordinals[dxil_type(module, global->type)->element] - 1;
        if (i < module->variables.count && type > greatest_type)
            greatest_type = type;
        if (global->alignment > greatest_alignment)
            greatest_alignment = global->alignment;
    }
    ABBREVIATE(&writer->output, LITERAL(MODULE_VARIABLE), FIXED(bits_needed(greatest_type)), VBR(6),
               VBR(6), FIXED(5), field_up_to(greatest_alignment), field_up_to(section_count));
}

static void add_placement(struct writer *writer, const struct placements *placements,
                          const struct dxil_global *global)
{
    add_number(writer, global->alignment);
    add_number(writer, global->section.size > 0
                           ? *dictionary_find(&placements->sections, global->section)
                           : 0);
}

static void write_variable(struct writer *writer, const struct placements *placements,
                           const struct dxil_global *variable)
{
    const struct dxil_type *const pointer = dxil_type(writer->module, variable->type);
    add_type(writer, pointer->element);
    add_number(writer, pointer->size << 2 | VARIABLE_STATES_TYPE |
                           (variable->is_constant ? VARIABLE_IS_CONSTANT : 0));
    add_number(writer, ordinal_of(&writer->numbering, variable->initializer));
    add_number(writer, variable->linkage);
    add_placement(writer, placements, variable);
    const uint32_t rare[] = { variable->visibility,   variable->thread_local_mode,
                              variable->unnamed_addr, variable->externally_initialized,
                              variable->dll_storage,  placements->comdats[variable->comdat] };
    const bool is_simple = span_is_all(DXIL_BYTES(rare, COUNT_OF(rare)), 0);
    for (size_t i = 0; !is_simple && i < COUNT_OF(rare); i++)
        add_number(writer, rare[i]);
    output_record(&writer->output, MODULE_VARIABLE);
}

static void write_function(struct writer *writer, const struct placements *placements,
                           const struct dxil_global *function)
{
    add_type(writer, dxil_type(writer->module, function->type)->element);
    add_number(writer, function->convention);
    add_number(writer, function->body == NULL);
    add_number(writer, function->linkage);
    add_number(writer, writer->numbering.attribute_lists.ordinals[function->attributes]);
    add_placement(writer, placements, function);
    /* The zeros are a garbage collector, prologue and prefix data, and an exception handler. */
    const uint32_t rest[] = { function->visibility,
                              0,
                              function->unnamed_addr,
                              0,
                              function->dll_storage,
                              placements->comdats[function->comdat],
                              0,
                              0 };
    for (size_t i = 0; i < COUNT_OF(rest); i++)
        add_number(writer, rest[i]);
    output_record(&writer->output, MODULE_FUNCTION);
}

void write_globals(struct writer *writer)
{
    const struct dxil_module *const module = writer->module;
    struct placements placements = { NEW_ARRAY(module->arena, uint32_t, module->comdats.count),
                                     { .arena = module->arena } };
    write_comdats(writer, placements.comdats);
    write_text(writer, MODULE_TRIPLE, module->triple);
    write_text(writer, MODULE_DATA_LAYOUT, module->data_layout);
    write_sections(writer, &placements.sections);
    if (module->variables.count > 0)
        abbreviate_variables(writer, placements.sections.count);
    for (size_t i = 0; i < module->variables.count; i++)
        write_variable(writer, &placements, dxil_variable(module, i));
    for (size_t i = 0; i < module->functions.count; i++)
        write_function(writer, &placements, dxil_function(module, i));
}
