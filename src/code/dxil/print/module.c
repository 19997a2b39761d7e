/* The module's text from top to bottom. */
#include "code/dxil/print/print.h"

#include "base/limits.h"
#include "code/dxil/print/printer.h"

/* A module's text may have this size, and this many bytes more for each byte of its bitcode. */
#define TEXT_ALLOWANCE (64 * MIB)
#define TEXT_PER_BITCODE_BYTE 64

/* An empty line stands between two groups of lines. `count` is the size of the second. */
static void start_group(struct printer *printer, size_t count)
{
    if (count > 0 && offset_reached(printer) > 0)
        put(printer, "\n");
}

static void end_line(struct printer *printer)
{
    end_code(printer);
    put(printer, "\n");
}

static void put_opening_hints(struct printer *printer)
{
    const struct dxil_module *const module = printer->module;
    if (printer->needs_kinds_hint) {
        put(printer, ";! kinds");
        for (size_t i = DXIL_FIXED_KINDS; i < module->kinds.count; i++) {
            put(printer, " ");
            put_metadata_name(printer, module->kinds.items[i]);
        }
        put(printer, "\n");
    }
    if (module->constants_unsorted)
        put(printer, ";! constants unsorted\n");
}

static void put_target(struct printer *printer, const char *name, struct span text)
{
    if (text.size == 0)
        return;
    start_line(printer, DXIL_LINE_TARGET, 0);
    put(printer, name);
    end_name(printer);
    put(printer, " = ");
    put_quoted_utf8(printer, text);
    end_line(printer);
}

static void put_structs(struct printer *printer, const dxil_type_id *structs, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        start_line(printer, DXIL_LINE_TYPE, 0);
        put_type(printer, structs[i]);
        end_name(printer);
        put(printer, " = type ");
        put_members(printer, dxil_type(printer->module, structs[i]));
        end_line(printer);
    }
}

/* Defines the comdats that these globals are the first to use. */
static void put_comdats(struct printer *printer, const uint32_t *globals, size_t count,
                        bool *defined)
{
    for (size_t i = 0; i < count; i++) {
        const uint32_t index = printer->module->globals.items[globals[i]].comdat;
        if (index == 0 || defined[index])
            continue;
        defined[index] = true;
        const struct dxil_comdat *const comdat = &printer->module->comdats.items[index];
        start_group(printer, 1);
        start_line(printer, DXIL_LINE_GLOBAL, 0);
        put(printer, "$");
        put_name(printer, comdat->name);
        end_name(printer);
        put_word(printer, " = comdat ", &dxil_comdat_selections, comdat->selection, "");
        end_line(printer);
    }
}

static void put_linkage(struct printer *printer, const struct dxil_global *global)
{
    if (global->linkage != 0)
        put_word(printer, " ", &dxil_linkages, global->linkage, "");
    if (global->visibility != 0)
        put_word(printer, " ", &dxil_visibilities, global->visibility, "");
    put_word(printer, " ", &dxil_dll_storages, global->dll_storage, "");
}

static void put_placement(struct printer *printer, const char *separator,
                          const struct dxil_global *global)
{
    if (global->section.size > 0) {
        put(printer, separator);
        put(printer, "section ");
        put_quoted(printer, global->section);
    }
    if (global->comdat != 0) {
        const struct span name = printer->module->comdats.items[global->comdat].name;
        put(printer, separator);
        put(printer, "comdat");
        if (name.size == 0 || !span_equal(name, global->name)) {
            put(printer, "($");
            put_name(printer, name);
            put(printer, ")");
        }
    }
    if (global->alignment != 0) {
        put(printer, separator);
        put_number(printer, "align ", dxil_alignment_bytes(global->alignment));
    }
}

static void put_variable(struct printer *printer, uint32_t index)
{
    const struct dxil_global *const variable = &printer->module->globals.items[index];
    const struct dxil_type *const pointer = dxil_type(printer->module, variable->type);
    start_line(printer, DXIL_LINE_GLOBAL, 0);
    put_value(printer, dxil_value_of(DXIL_VALUE_GLOBAL, index));
    end_name(printer);
    put(printer, variable->linkage == 0 && !variable->initializer ? " = external" : " =");
    put_linkage(printer, variable);
    if (variable->thread_local_mode != 0)
        put(printer, " thread_local");
    put_word(printer, "(", &dxil_thread_local_modes, variable->thread_local_mode, ")");
    if (variable->unnamed_addr)
        put(printer, " unnamed_addr");
    put_address_space(printer, pointer);
    if (variable->externally_initialized)
        put(printer, " externally_initialized");
    put(printer, variable->is_constant ? " constant " : " global ");
    if (variable->initializer)
        put_typed(printer, variable->initializer);
    else
        put_type(printer, pointer->element);
    put_placement(printer, ", ", variable);
    end_line(printer);
}

static void put_attribute_comment(struct printer *printer, dxil_attribute_list_id list)
{
    const dxil_attribute_set_id set = dxil_attributes_at(printer->module, list, DXIL_SLOT_FUNCTION);
    /* Strings come last, and are left out. */
    if (set == 0 || printer->module->attribute_sets.items[set].items[0].code == 0)
        return;
    put(printer, "; Function Attrs:");
    put_attributes(printer, set, ATTRIBUTES_IN_COMMENT);
    put(printer, "\n");
}

static void put_parameters(struct printer *printer, const struct dxil_global *function,
                           const struct dxil_type *signature)
{
    put(printer, "(");
    for (uint32_t i = 0; i < signature->member_count && !is_full(printer); i++) {
        put_comma(printer, i);
        put_type(printer, signature->members[i]);
        put_slot(printer, function->attributes, i + 1);
        if (function->body && function->body->arguments.items[i].name) {
            put(printer, " ");
            put_value(printer, dxil_value_of(DXIL_VALUE_ARGUMENT, i));
        }
    }
    if (signature->variadic)
        put(printer, signature->member_count > 0 ? ", ..." : "...");
    put(printer, ")");
}

static void put_function(struct printer *printer, uint32_t index)
{
    const struct dxil_module *const module = printer->module;
    const struct dxil_global *const function = &module->globals.items[index];
    const struct dxil_type *const signature =
        dxil_type(module, dxil_type(module, function->type)->element);
    if (function->body)
        number_locals(printer, function->body);
    start_group(printer, 1);
    put_attribute_comment(printer, function->attributes);
    const dxil_value value = dxil_value_of(DXIL_VALUE_GLOBAL, index);
    start_line(printer, function->body ? DXIL_LINE_DEFINITION : DXIL_LINE_DECLARATION, value);
    put(printer, function->body ? "define" : "declare");
    put_linkage(printer, function);
    put_convention(printer, function->convention);
    put_slot(printer, function->attributes, DXIL_SLOT_RESULT);
    put(printer, " ");
    put_type(printer, signature->element);
    put(printer, " ");
    start_name(printer);
    put_value(printer, value);
    end_name(printer);
    put_parameters(printer, function, signature);
    if (function->unnamed_addr)
        put(printer, " unnamed_addr");
    put_attribute_number(printer, function->attributes);
    put_placement(printer, " ", function);
    if (function->body) {
        put_attachments(printer, " ", function->body->attachments);
        put(printer, " {");
        end_code(printer);
        put_body(printer);
        put(printer, "}\n");
    } else {
        end_line(printer);
    }
}

static void put_definitions(struct printer *printer)
{
    const struct dxil_module *const module = printer->module;
    start_group(printer, printer->unnamed_structs.ids.count + printer->named_structs.count);
    put_structs(printer, printer->unnamed_structs.ids.items, printer->unnamed_structs.ids.count);
    put_structs(printer, printer->named_structs.items, printer->named_structs.count);
    bool *const defined = NEW_ARRAY(module->arena, bool, module->comdats.count);
    put_comdats(printer, module->functions.items, module->functions.count, defined);
    put_comdats(printer, module->variables.items, module->variables.count, defined);
    start_group(printer, module->variables.count);
    for (size_t i = 0; i < module->variables.count && !is_full(printer); i++)
        put_variable(printer, module->variables.items[i]);
    for (size_t i = 0; i < module->functions.count && !is_full(printer); i++)
        put_function(printer, module->functions.items[i]);
}

static void put_attribute_groups(struct printer *printer)
{
    start_group(printer, printer->attribute_sets.ids.count);
    for (size_t i = 0; i < printer->attribute_sets.ids.count; i++) {
        const dxil_attribute_set_id set = printer->attribute_sets.ids.items[i];
        start_line(printer, DXIL_LINE_ATTRIBUTES, dxil_value_of(DXIL_VALUE_POSITION, set));
        put_number(printer, "attributes #", i);
        end_name(printer);
        put(printer, " = {");
        put_attributes(printer, set, ATTRIBUTES_IN_GROUP);
        put(printer, " }");
        end_line(printer);
    }
}

static void put_named_metadata(struct printer *printer)
{
    start_group(printer, printer->module->named_metadata.count);
    for (size_t i = 0; i < printer->module->named_metadata.count; i++) {
        const struct dxil_named_metadata *const named = &printer->module->named_metadata.items[i];
        start_line(printer, DXIL_LINE_NAMED_METADATA, 0);
        put(printer, "!");
        put_metadata_name(printer, named->name);
        end_name(printer);
        put(printer, " = !{");
        for (size_t k = 0; k < named->operands.count; k++) {
            put_comma(printer, k);
            put_metadata(printer, named->operands.items[k]);
        }
        put(printer, "}");
        end_line(printer);
    }
}

static void put_nodes(struct printer *printer)
{
    start_group(printer, printer->nodes.ids.count);
    for (size_t i = 0; i < printer->nodes.ids.count && !is_full(printer); i++) {
        const dxil_metadata_id id = printer->nodes.ids.items[i];
        start_line(printer, DXIL_LINE_NODE, dxil_value_of(DXIL_VALUE_METADATA, id));
        put_node_definition(printer, id);
        end_code(printer);
        put_node_comment(printer, id);
        put(printer, "\n");
    }
}

/* `printer` has only its module, its output and any listener. */
static void put_module(struct printer *printer)
{
    const struct dxil_module *const module = printer->module;
    struct arena *const arena = module->arena;
    const uint64_t allowed =
        TEXT_ALLOWANCE + TEXT_PER_BITCODE_BYTE * (uint64_t)module->bitcode_size;
    printer->start = printer->out->size;
    printer->limit = printer->start + (size_t)(allowed < GIB ? allowed : GIB);
    printer->type_texts = NEW_ARRAY(arena, struct dxil_stretch, module->types.count);
    printer->constant_texts = NEW_ARRAY(arena, struct dxil_stretch, module->constants.count);
    printer->global_texts = NEW_ARRAY(arena, struct dxil_stretch, module->globals.count);
    printer->outermost_scopes = NEW_ARRAY(arena, dxil_metadata_id, module->metadata.count);
    find_numbers(printer);
    find_roles(printer);
    put_opening_hints(printer);
    put_target(printer, "target datalayout", module->data_layout);
    put_target(printer, "target triple", module->triple);
    put_definitions(printer);
    put_attribute_groups(printer);
    put_named_metadata(printer);
    put_nodes(printer);
    start_group(printer, module->orders.use_lists.count + module->orders.symbols.count);
    put_order_hints(printer, "", &module->orders);
}

const char *dxil_print(const struct dxil_module *module, struct buffer *out)
{
    struct printer printer = { module, out };
    put_module(&printer);
    if (!is_full(&printer))
        return NULL;
    out->size = printer.start;
    return arena_printf(module->arena,
                        "the text of %zu bytes of bitcode would be longer than %zu MiB",
                        module->bitcode_size, (printer.limit - printer.start) / (size_t)MIB);
}

void dxil_outline(const struct dxil_module *module, dxil_line_listener *listener, void *user)
{
    struct buffer text = { .arena = module->arena };
    put_module(&(struct printer){ module, &text, .listener = listener, .user = user });
    buffer_release(&text);
}
