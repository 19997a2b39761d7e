/*
 * Warnings about text that assembles, but probably not to what its author meant. They change no
 * byte, since a fixture may be wrong on purpose.
 */
#include "base/limits.h"
#include "code/dxil/parse/parser.h"
#include "text/spelling.h"

#define DXIL_PREFIX "dx."

/* The named metadata and attachments that DXC and clang read, without the prefix. */
static const char *const dxil_names[] = {
    "binding.table",     "break.br",
    "controlflow.hints", "counters",
    "dbg.varlayout",     "dxrPayloadAnnotations",
    "entryPoints",       "intermediateOptions",
    "nonuniform",        "precise",
    "resources",         "rootSignature",
    "rootsignatures",    "shaderModel",
    "source.args",       "source.contents",
    "source.defines",    "source.mainFileName",
    "subobjects",        "targetTypes",
    "typeAnnotations",   "valver",
    "version",           "viewIdState",
};

/* Warnings past the limit are not shown, so the work of wording one is skipped too. */
static bool can_warn(const struct ir_parser *parser)
{
    const struct diagnostics *const diagnostics = parser->lexer.scanner.diagnostics;
    return !parser->failed && !diagnostics_full(diagnostics) &&
           diagnostics->warnings <= LIMIT_DIAGNOSTICS;
}

void ir_check_metadata_name(const struct ir_parser *parser, const struct ir_token *name)
{
    if (!span_starts_with(name->name, DXIL_PREFIX) || !can_warn(parser))
        return;
    struct suggestion suggestion = { .typed = span_from(name->name, strlen(DXIL_PREFIX)) };
    for (size_t i = 0; i < COUNT_OF(dxil_names); i++)
        if (span_is(suggestion.typed, dxil_names[i]))
            return;
    for (size_t i = 0; i < COUNT_OF(dxil_names); i++) {
        const size_t size = strlen(dxil_names[i]);
        if (suggestion.typed.size + 2 >= size && suggestion.typed.size <= size + 2)
            suggestion_consider(&suggestion, dxil_names[i]);
    }
    /* A name that is further off may belong to a newer DXC. */
    if (suggestion.best && suggestion.distance <= strlen(suggestion.best) / 4)
        scanner_warning(&parser->lexer.scanner, name->at,
                        "'%s' means nothing in DXIL; did you mean '!" DXIL_PREFIX "%s'?",
                        ir_spelling(parser, name->at), suggestion.best);
}

void ir_check_joined_name(const struct ir_parser *parser, const struct ir_token *name,
                          size_t first_at)
{
    if (span_starts_with(name->name, DXIL_PREFIX) && can_warn(parser))
        scanner_warning(&parser->lexer.scanner, name->at,
                        "'%s' is also on line %u, so these nodes are added to that line's and do "
                        "not replace them; keep one line",
                        ir_spelling(parser, name->at), ir_line(parser, first_at));
}

static void report_unused(const struct ir_parser *parser, const struct ir_symbol *symbol,
                          const char *user)
{
    if (symbol->is_defined && !symbol->is_used && can_warn(parser))
        scanner_warning(&parser->lexer.scanner, symbol->at,
                        "nothing uses '%s', so it is not stored; name it in %s, or remove it",
                        ir_spelling(parser, symbol->at), user);
}

void ir_check_unused(const struct ir_parser *parser)
{
    /* Debug nodes are left alone: nearly every instruction that is deleted leaves one behind. */
    for (size_t i = 1; i < parser->nodes.list.count; i++) {
        const struct ir_symbol *const node = &parser->nodes.list.items[i];
        if (dxil_metadata(parser->module, node->meaning)->kind == DXIL_METADATA_TUPLE)
            report_unused(parser, node, "another node or an attachment");
    }
    /* So is a group like { nounwind }. A string attribute, which sorts last, was meant for use. */
    for (size_t i = 1; i < parser->groups.list.count; i++) {
        const struct ir_symbol *const group = &parser->groups.list.items[i];
        const struct dxil_attribute_set set = parser->module->attribute_sets.items[group->meaning];
        if (set.count > 0 && set.items[set.count - 1].code == 0)
            report_unused(parser, group, "a function or a call");
    }
}
