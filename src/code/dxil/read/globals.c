/* The records of variables and functions. */
#include "code/dxil/read/reader.h"

/* Takes an operand that older writers leave out, or gives 0. Its value must be below `count`. */
static uint32_t take_optional(struct reader *reader, size_t count, const char *what)
{
    const uint64_t number = input_take_optional(&reader->input);
    return check_number(reader, number, count, what) ? (uint32_t)number : 0;
}

static void take_placement(struct reader *reader, struct dxil_global *global)
{
    global->alignment = check_alignment(reader, input_take(&reader->input));
    const uint32_t section = take_optional(reader, reader->sections.count + 1, "section");
    if (section > 0)
        global->section = reader->sections.items[section - 1];
    global->visibility = (uint8_t)take_optional(reader, dxil_visibilities.count, "visibility");
}

static void take_storage(struct reader *reader, struct dxil_global *global)
{
    global->dll_storage = (uint8_t)take_optional(reader, dxil_dll_storages.count + 1, "DLL class");
    global->comdat = take_optional(reader, reader->module->comdats.count, "comdat");
}

static uint32_t add_global(struct reader *reader, const struct dxil_global *global)
{
    const uint32_t index = dxil_add_global(reader->module);
    reader->module->globals.items[index] = *global;
    *APPEND(reader->arena, reader->values) = dxil_value_of(DXIL_VALUE_GLOBAL, index);
    return index;
}

void read_variable(struct reader *reader)
{
    struct bit_input *const input = &reader->input;
    struct dxil_global variable = { .type = take_data_type(reader) };
    const uint64_t bits = input_take(input);
    variable.is_constant = bits & VARIABLE_IS_CONSTANT;
    if (bits & VARIABLE_STATES_TYPE) {
        check_number(reader, bits >> 2, DXIL_LARGEST_ADDRESS_SPACE + 1, "address space");
        variable.type = dxil_pointer_type(reader->module, variable.type, (uint32_t)(bits >> 2));
    }
    check_data_type(reader,
                    check_kind(reader, variable.type, DXIL_TYPE_POINTER, "a pointer")->element);
    /* It stays a value number plus 1 until the constants have been read. */
    variable.initializer = take_optional(reader, UINT32_MAX, "value");
    variable.linkage = take_code(reader, &dxil_linkages, "linkage");
    take_placement(reader, &variable);
    variable.thread_local_mode =
        (uint8_t)take_optional(reader, dxil_thread_local_modes.count + 2, "thread-local mode");
    variable.unnamed_addr = input_take_optional(input) != 0;
    variable.externally_initialized = input_take_optional(input) != 0;
    take_storage(reader, &variable);
    *APPEND(reader->arena, reader->module->variables) = add_global(reader, &variable);
}

static void refuse_if_set(struct reader *reader, const char *what)
{
    if (input_take_optional(&reader->input) != 0)
        input_fail(&reader->input, "a function has %s, which DXIL does not allow", what);
}

void read_function(struct reader *reader)
{
    struct bit_input *const input = &reader->input;
    struct dxil_module *const module = reader->module;
    dxil_type_id type = take_type(reader);
    if (dxil_type(module, type)->kind == DXIL_TYPE_POINTER)
        type = dxil_type(module, type)->element;
    check_kind(reader, type, DXIL_TYPE_FUNCTION, "the type of a function");
    struct dxil_global function = { .type = dxil_pointer_type(module, type, 0) };
    function.convention =
        (uint16_t)take_optional(reader, DXIL_LARGEST_CONVENTION + 1, "calling convention");
    if (input_take(input) == 0)
        function.body = NEW(reader->arena, struct dxil_body);
    function.linkage = take_code(reader, &dxil_linkages, "linkage");
    function.attributes = take_attribute_list(reader);
    take_placement(reader, &function);
    refuse_if_set(reader, "a garbage collector");
    function.unnamed_addr = input_take_optional(input) != 0;
    refuse_if_set(reader, "prologue data");
    take_storage(reader, &function);
    refuse_if_set(reader, "prefix data");
    refuse_if_set(reader, "an exception handler");
    *APPEND(reader->arena, module->functions) = add_global(reader, &function);
}
