#include "lint/dxil/blame.h"

#include "code/dxil/parse/places.h"
#include "code/dxil/print/print.h"
#include "lint/agreement.h"
#include "text/text.h"

#include <inttypes.h>

static struct dxil_quoter *quoter_of(struct module_lint *lint)
{
    if (!lint->quoter)
        lint->quoter = dxil_quoter_new(lint->module);
    return lint->quoter;
}

static const struct dxil_body *body_of(const struct module_lint *lint, uint32_t function)
{
    return lint->module->globals.items[function].body;
}

/* Where the text defines the value. 0 for a constant or an argument, and for bitcode. */
static uint32_t definition_at(const struct module_lint *lint, uint32_t function, dxil_value value)
{
    const uint32_t index = dxil_index_of(value);
    switch (dxil_kind_of(value)) {
    case DXIL_VALUE_GLOBAL:
        return lint->module->globals.items[index].source_at;
    case DXIL_VALUE_METADATA:
        return dxil_metadata(lint->module, index)->source_at;
    case DXIL_VALUE_INSTRUCTION:
        return body_of(lint, function)->instructions.items[index].source_at;
    case DXIL_VALUE_BLOCK:
        return body_of(lint, function)->blocks.items[index].source_at;
    default:
        return 0;
    }
}

const char *value_text(struct module_lint *lint, uint32_t function, dxil_value value)
{
    /* A text may skip or reorder the numbers of %7 and !7, which a listing would not. */
    const struct span typed = dxil_token_at(lint->module, definition_at(lint, function, value));
    if (typed.size > 1 && (typed.data[0] == '%' || typed.data[0] == '!'))
        return text_excerpt(lint->arena, typed);
    return dxil_quote_value(quoter_of(lint), dxil_is_local(value) ? body_of(lint, function) : NULL,
                            value);
}

static struct place place_of(struct module_lint *lint, struct site site)
{
    uint32_t at = definition_at(lint, site.function, site.subject);
    if (!site.subject)
        at = site.source_at != 0 ? site.source_at : lint->module->source.text.size > 0;
    else if (at != 0 && site.item != 0)
        at = dxil_item_at(lint->module, at, site.item - 1);
    else if (at != 0 && site.operand != 0)
        at = dxil_mention_at(lint->module, at,
                             span_of(value_text(lint, site.function, site.operand)));
    return dxil_place(lint->module, at);
}

/* Empty for the whole module. */
static const char *quotation(struct module_lint *lint, struct site site)
{
    const enum dxil_value_kind kind = dxil_kind_of(site.subject);
    const uint32_t index = dxil_index_of(site.subject);
    if (kind == DXIL_VALUE_INSTRUCTION)
        return arena_printf(
            lint->arena, "'%s'",
            dxil_quote_instruction(quoter_of(lint), body_of(lint, site.function), index));
    if (kind == DXIL_VALUE_METADATA)
        return arena_printf(lint->arena, "'%s'", dxil_quote_node(quoter_of(lint), index));
    return site.subject ? value_text(lint, site.function, site.subject) : "";
}

const char *site_text(struct module_lint *lint, struct site site)
{
    const uint32_t line = place_of(lint, site).line;
    return line != 0 ? arena_printf(lint->arena, "line %" PRIu32, line) : quotation(lint, site);
}

dxil_metadata_id field_of(const struct module_lint *lint, dxil_metadata_id tuple, uint32_t index)
{
    const struct dxil_metadata *const node = dxil_metadata(lint->module, tuple);
    return node->kind == DXIL_METADATA_TUPLE && index < node->count
               ? (dxil_metadata_id)node->fields[index]
               : 0;
}

/* The one value that the site picks out, or 0. */
static dxil_value value_at(const struct module_lint *lint, struct site site)
{
    const uint32_t index = dxil_index_of(site.subject);
    if (dxil_kind_of(site.subject) == DXIL_VALUE_GLOBAL)
        return site.subject;
    if (site.item == 0 || site.subject == 0)
        return site.operand;
    if (dxil_kind_of(site.subject) == DXIL_VALUE_METADATA) {
        const dxil_metadata_id id = field_of(lint, index, site.item - 1);
        const struct dxil_metadata *const field = dxil_metadata(lint->module, id);
        return field->kind == DXIL_METADATA_VALUE ? field->value
                                                  : dxil_value_of(DXIL_VALUE_METADATA, id);
    }
    const struct dxil_body *const body = body_of(lint, site.function);
    const struct dxil_instruction *const call = &body->instructions.items[index];
    return site.item <= call->operand_count ? dxil_operands(body, call)[site.item - 1] : 0;
}

bool is_blamed(const struct module_lint *lint, struct site site)
{
    return numbers_find(&lint->blamed, (struct numbers){ { site.subject, site.function } });
}

void blame(struct module_lint *lint, struct site site, enum rule rule, const char *format, ...)
{
    const struct numbers cause = { { (uint32_t)site.cause, (uint32_t)(site.cause >> 32), rule,
                                     1 } };
    if ((site.cause != 0 && ++*numbers_intern(&lint->blamed, cause, 0) > 1) ||
        is_blamed(lint, site) || findings_only_count(lint->findings, rule))
        return;
    const bool is_fault = rule_traits[rule].level == LEVEL_ERROR;
    lint->faults += is_fault;
    if (is_fault && site.subject != 0)
        numbers_intern(&lint->blamed, (struct numbers){ { site.subject, site.function } }, 0);

    const struct place place = place_of(lint, site);
    const dxil_value value = value_at(lint, site);
    struct buffer message = { .arena = lint->arena };
    if (place.line == 0 && site.function != 0)
        buffer_printf(&message, "%s: ", value_text(lint, 0, at_global(site.function).subject));
    if (place.line == 0 && site.subject)
        buffer_printf(&message, "%s: ", quotation(lint, site));
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&message, format, arguments);
    va_end(arguments);

    struct finding *const finding = findings_add(
        lint->findings, rule, lint->path, value ? value_text(lint, site.function, value) : NULL,
        "%s", buffer_string(&message));
    finding->is_in_code = site.subject || place.line != 0;
    if (place.line != 0)
        finding->place = place;
}
