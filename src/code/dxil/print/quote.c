/* Single lines and operands of the text, for messages. */
#include "code/dxil/print/printer.h"

#include "text/text.h"

enum {
    LONGEST_QUOTE = 200
};

struct dxil_quoter {
    struct printer printer;
    struct buffer text;
};

struct dxil_quoter *dxil_quoter_new(const struct dxil_module *module)
{
    struct dxil_quoter *const quoter = NEW(module->arena, struct dxil_quoter);
    quoter->text.arena = module->arena;
    quoter->printer = (struct printer){ module, &quoter->text, .limit = LONGEST_QUOTE };
    find_numbers(&quoter->printer);
    return quoter;
}

static struct printer *start_quote(struct dxil_quoter *quoter, const struct dxil_body *body)
{
    struct printer *const printer = &quoter->printer;
    if (body && body != printer->body)
        number_locals(printer, body);
    quoter->text.size = 0;
    return printer;
}

static const char *end_quote(const struct printer *printer)
{
    const bool is_cut = is_full(printer);
    if (is_cut)
        printer->out->size = utf8_start(buffer_span(printer->out), LONGEST_QUOTE);
    return arena_join(printer->module->arena, buffer_string(printer->out), is_cut ? "..." : "");
}

const char *dxil_quote_instruction(struct dxil_quoter *quoter, const struct dxil_body *body,
                                   size_t index)
{
    struct printer *const printer = start_quote(quoter, body);
    const struct dxil_instruction *const instruction = &body->instructions.items[index];
    if (instruction->type != DXIL_VOID) {
        put_value(printer, dxil_value_of(DXIL_VALUE_INSTRUCTION, index));
        put(printer, " = ");
    }
    /* Its cases have lines of their own. */
    if (instruction->opcode == DXIL_OP_SWITCH) {
        put(printer, "switch ");
        put_typed_list(printer, dxil_operands(body, instruction), 2);
        put(printer, " [...]");
    } else {
        put_instruction(printer, instruction);
    }
    return end_quote(printer);
}

const char *dxil_quote_value(struct dxil_quoter *quoter, const struct dxil_body *body,
                             dxil_value value)
{
    struct printer *const printer = start_quote(quoter, body);
    put_value(printer, value);
    return end_quote(printer);
}

const char *dxil_quote_node(struct dxil_quoter *quoter, dxil_metadata_id node)
{
    struct printer *const printer = start_quote(quoter, NULL);
    if (printer->nodes.ordinals[node] != 0)
        put_node_definition(printer, node);
    return end_quote(printer);
}

const char *dxil_type_text(const struct dxil_module *module, dxil_type_id type)
{
    struct buffer text = { .arena = module->arena };
    struct printer printer = { module, &text, .limit = LONGEST_QUOTE };
    put_type(&printer, type);
    return end_quote(&printer);
}
