/* Global variables, the headers of functions, and comdats. */
#include "code/dxil/parse/parser.h"

static uint32_t comdat_of(struct ir_parser *parser, struct ir_symbol *symbol)
{
    struct dxil_module *const module = parser->module;
    if (!symbol->meaning && !parser->failed) {
        symbol->meaning = (uint32_t)module->comdats.count;
        APPEND(parser->arena, module->comdats)->name = ir_symbol_name(parser, symbol);
    }
    return symbol->meaning;
}

void ir_parse_comdat_definition(struct ir_parser *parser)
{
    struct ir_token name = ir_take(parser, IR_COMDAT, "a name");
    /* A comdat's name is never a number. */
    name.is_quoted = true;
    const uint32_t comdat = comdat_of(parser, ir_define(parser, &parser->comdats, &name));
    ir_expect(parser, "=");
    ir_expect(parser, "comdat");
    parser->module->comdats.items[comdat].selection =
        (uint8_t)ir_take_word(parser, "a selection", &dxil_comdat_selections);
}

/* After `comdat`. Without a name of its own, it has the global's. */
static uint32_t parse_comdat(struct ir_parser *parser, const struct ir_token *owner)
{
    struct ir_token name = *owner;
    if (ir_accept(parser, "(")) {
        name = ir_take(parser, IR_COMDAT, "a comdat, such as $name");
        ir_expect(parser, ")");
    }
    name.is_quoted = true;
    const uint32_t id = ir_symbol_of(parser, &parser->comdats, &name);
    ir_note_use(parser, &parser->comdats, id, name.at, 0);
    return comdat_of(parser, &parser->comdats.list.items[id]);
}

/* Reads a section, comdat or alignment, if one comes next. */
static bool parse_placement(struct ir_parser *parser, struct dxil_global *global,
                            const struct ir_token *name)
{
    if (ir_accept(parser, "section"))
        global->section = ir_take_text(parser);
    else if (ir_accept(parser, "comdat"))
        global->comdat = parse_comdat(parser, name);
    else if (ir_accept(parser, "align"))
        global->alignment = ir_take_alignment(parser);
    else
        return false;
    return true;
}

static void parse_linkage(struct ir_parser *parser, struct dxil_global *global)
{
    global->linkage = (uint8_t)ir_optional_word(parser, &dxil_linkages);
    global->visibility = (uint8_t)ir_optional_word(parser, &dxil_visibilities);
    global->dll_storage = (uint8_t)ir_optional_word(parser, &dxil_dll_storages);
}

/* Gives the index that uses have already given the global, or a new one, and sets its name. */
static uint32_t define_global(struct ir_parser *parser, const struct ir_token *name,
                              struct dxil_global *global)
{
    struct ir_symbol *const symbol = ir_define(parser, &parser->globals, name);
    if (!symbol->meaning && !parser->failed)
        symbol->meaning = dxil_add_global(parser->module);
    global->name = ir_symbol_name(parser, symbol);
    global->source_at = (uint32_t)name->at + 1;
    return symbol->meaning;
}

static uint8_t parse_thread_local(struct ir_parser *parser)
{
    if (!ir_accept(parser, "thread_local"))
        return 0;
    if (!ir_accept(parser, "("))
        return 1;
    const uint32_t mode = ir_take_word(parser, "a mode", &dxil_thread_local_modes);
    ir_expect(parser, ")");
    return (uint8_t)mode;
}

static bool at_initial_value(const struct ir_parser *parser)
{
    return ir_at_kind(parser, IR_NUMBER) || ir_at(parser, "[") || ir_at(parser, "undef") ||
           ir_at(parser, "zeroinitializer");
}

void ir_parse_variable(struct ir_parser *parser)
{
    const struct ir_token name = ir_take(parser, IR_GLOBAL, "a name");
    struct dxil_global variable = { 0 };
    ir_expect(parser, "=");
    const uint32_t index = define_global(parser, &name, &variable);
    const bool is_external = ir_at(parser, "external") || ir_at(parser, "extern_weak");
    parse_linkage(parser, &variable);
    variable.thread_local_mode = parse_thread_local(parser);
    variable.unnamed_addr = ir_accept(parser, "unnamed_addr");
    const uint32_t space = ir_parse_address_space(parser);
    variable.externally_initialized = ir_accept(parser, "externally_initialized");
    variable.is_constant = ir_accept(parser, "constant");
    if (!variable.is_constant && !ir_accept(parser, "global"))
        ir_expected(parser, "'global' or 'constant'", &dxil_linkages);
    const dxil_type_id type = ir_parse_data_type(parser);
    variable.type = ir_pointer_type(parser, name.at, type, space);
    if (!is_external && (ir_at(parser, ",") || ir_starts_definition(&parser->lexer)))
        ir_fail(parser, name.at,
                "'%s' needs an initial value after its type, such as undef, or else the linkage "
                "external",
                ir_spelling(parser, name.at));
    if (!is_external)
        variable.initializer = ir_parse_value(parser, type);
    else if (at_initial_value(parser))
        ir_fail(parser, ir_here(parser),
                "an external variable has no initial value; remove the value, or the linkage");
    while (ir_accept(parser, ",")) {
        if (ir_at(parser, "!dbg"))
            ir_fail(
                parser, ir_here(parser),
                "'!dbg' on a variable is from a later LLVM than DXIL's 3.7; remove it, and name "
                "the variable in the 'variable:' of its !DIGlobalVariable");
        if (!parse_placement(parser, &variable, &name))
            ir_expected(parser, "'align', 'section' or 'comdat'", NULL);
    }
    if (parser->failed)
        return;
    parser->module->globals.items[index] = variable;
    *APPEND(parser->arena, parser->module->variables) = index;
}

/* A declaration's parameters may have names too, but they mean nothing. */
void ir_parse_parameter(struct ir_parser *parser, uint32_t position, struct dxil_body *body)
{
    const size_t at = ir_here(parser);
    const dxil_type_id type = ir_parse_part(parser, DXIL_TYPE_FUNCTION);
    ir_push_member(parser, type);
    ir_parse_slot(parser, position + 1);
    const struct ir_token name = parser->lexer.token;
    if (name.kind == IR_LOCAL)
        ir_advance(parser);
    if (!body)
        return;
    if (type == DXIL_METADATA)
        ir_fail(parser, at, "only a declared function can take metadata");
    const uint32_t text = ir_define_local(parser, name.kind == IR_LOCAL ? &name : NULL,
                                          dxil_value_of(DXIL_VALUE_ARGUMENT, position));
    *APPEND(parser->arena, body->arguments) = (struct dxil_argument){ type, text };
}

void ir_parse_function(struct ir_parser *parser)
{
    struct dxil_module *const module = parser->module;
    struct dxil_global function = { 0 };
    function.body = ir_at(parser, "define") ? NEW(parser->arena, struct dxil_body) : NULL;
    ir_clear_symbols(&parser->locals);
    parser->next_number = 0;
    ir_advance(parser);
    parse_linkage(parser, &function);
    function.convention = ir_parse_convention(parser);
    const size_t first_slot = parser->slots.count;
    ir_parse_slot(parser, DXIL_SLOT_RESULT);
    const size_t at = ir_here(parser);
    parser->result_type = ir_parse_type(parser);
    const struct ir_token name = ir_take(parser, IR_GLOBAL, "the function's name, such as @main");
    const uint32_t index = define_global(parser, &name, &function);
    ir_expect(parser, "(");
    const dxil_type_id type = ir_parse_parameters(parser, at, parser->result_type, &function);
    function.type = ir_pointer_type(parser, at, type, 0);
    function.unnamed_addr = ir_accept(parser, "unnamed_addr");

    function.attributes =
        ir_parse_function_attributes(parser, first_slot, (struct ir_group_user){ NULL, index });

    while (parse_placement(parser, &function, &name)) {
    }
    if (function.body && ir_at_kind(parser, IR_METADATA))
        function.body->attachments = ir_parse_attachments(parser, NULL);
    if (function.body && ir_at_kind(parser, IR_WORD))
        ir_expected(parser, "an attribute or '{'", &dxil_attribute_words);
    if (parser->failed)
        return;
    module->globals.items[index] = function;
    *APPEND(parser->arena, module->functions) = index;
    parser->body = function.body;
    if (function.body)
        ir_parse_body(parser);
    parser->body = NULL;
}

/* Declares a global that the text only uses, if it is a function that DXC knows. */
static void declare_by_use(struct ir_parser *parser, struct ir_use use)
{
    struct dxil_module *const module = parser->module;
    const struct ir_symbol symbol = parser->globals.list.items[use.symbol];
    struct dxil_global function = { ir_symbol_name(parser, &symbol), use.wanted,
                                    .source_at = use.at + 1 };
    const bool is_function =
        dxil_type(module, dxil_type(module, use.wanted)->element)->kind == DXIL_TYPE_FUNCTION;
    if (is_function && ir_declare_known_function(parser, &function)) {
        module->globals.items[symbol.meaning] = function;
        *APPEND(parser->arena, module->functions) = symbol.meaning;
    } else {
        const char *const advice = ir_advise_on_operation(parser, function.name);
        if (advice)
            scanner_error(&parser->lexer.scanner, use.at, "'%s' is not declared, and %s",
                          ir_spelling(parser, use.at), advice);
        else
            ir_report_undefined(parser, &parser->globals, use,
                                is_function ? "add a 'declare' or a 'define' for it"
                                            : "add a line that defines the variable");
        module->globals.items[symbol.meaning].type = 0;
    }
    parser->globals.list.items[use.symbol].is_defined = true;
}

void ir_finish_globals(struct ir_parser *parser)
{
    const struct scanner *const scanner = &parser->lexer.scanner;
    const struct ir_symbols *const globals = &parser->globals;
    for (size_t i = 0; i < globals->uses.count && !diagnostics_full(scanner->diagnostics); i++) {
        const struct ir_use use = globals->uses.items[i];
        if (!globals->list.items[use.symbol].is_defined)
            declare_by_use(parser, use);
        const dxil_type_id own =
            parser->module->globals.items[globals->list.items[use.symbol].meaning].type;
        if (own && own != use.wanted)
            scanner_error(scanner, use.at, "%s",
                          ir_describe_mismatch(parser, use.at, own, use.wanted));
    }
    for (size_t i = 0; i < parser->comdats.uses.count; i++) {
        const struct ir_use use = parser->comdats.uses.items[i];
        if (!parser->comdats.list.items[use.symbol].is_defined)
            scanner_error(scanner, use.at,
                          "the comdat of '%s' is not defined; add a line '$NAME = comdat any'",
                          ir_spelling(parser, use.at));
    }
}
