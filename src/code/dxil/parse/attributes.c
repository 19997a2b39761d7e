/* Calling conventions, attributes, and the groups that #N stands for. */
#include "code/dxil/parse/parser.h"
#include "text/number.h"

enum {
    /* Of several groups together. Each user joins them anew, so that must stay cheap. */
    MOST_JOINED = 128,
};

enum attribute_place {
    ON_VALUE,
    ON_FUNCTION,
    IN_GROUP,
};

uint16_t ir_parse_convention(struct ir_parser *parser)
{
    const struct span text = parser->lexer.token.text;
    uint64_t number = 0;
    if (ir_accept(parser, "cc"))
        return (uint16_t)ir_take_count(parser, "a calling convention", DXIL_LARGEST_CONVENTION);
    if (!span_starts_with(text, "cc") ||
        parse_digits(span_from(text, 2), 10, &number) != NUMBER_OK ||
        number > DXIL_LARGEST_CONVENTION)
        return (uint16_t)ir_optional_word(parser, &dxil_conventions);
    ir_advance(parser);
    return (uint16_t)number;
}

/* `align 4` and `alignstack(8)`, which are `align=4` and `alignstack=8` in a group. */
static uint64_t parse_number(struct ir_parser *parser, uint32_t code)
{
    const bool is_bare = ir_accept(parser, "=") || code == DXIL_ATTRIBUTE_ALIGN;
    const bool aligns = code == DXIL_ATTRIBUTE_ALIGN || code == DXIL_ATTRIBUTE_ALIGNSTACK;
    if (!is_bare)
        ir_expect(parser, "(");
    const uint64_t number = aligns ? dxil_alignment_bytes(ir_take_alignment(parser))
                                   : ir_take_count(parser, "a number of bytes", UINT64_MAX);
    if (!is_bare)
        ir_expect(parser, ")");
    return number;
}

static struct span parse_text(struct ir_parser *parser)
{
    const size_t at = ir_here(parser);
    const struct span text = ir_take_text(parser);
    if (span_has(text, 0))
        ir_fail(parser, at, "an attribute cannot hold \\00, which ends its text in bitcode");
    return text;
}

/* Promises to the optimizer that a later llvm-dis adds when it prints DXIL. They change nothing. */
static const struct names later_attributes =
    NAMES({ "immarg" }, { "nofree" }, { "nosync" }, { "willreturn" }, { "nocallback" },
          { "speculatable" });

/* Pushes an attribute if one comes next. */
static bool parse_attribute(struct ir_parser *parser, enum attribute_place place)
{
    if (!ir_at_kind(parser, IR_WORD) && !ir_at_kind(parser, IR_STRING))
        return false;
    struct dxil_attribute attribute = { 0 };
    while (ir_accept_word(parser, &later_attributes))
        parser->has_later_attributes = true;
    if (ir_at_kind(parser, IR_STRING)) {
        attribute.key = parse_text(parser);
        if (ir_accept(parser, "="))
            attribute.value = parse_text(parser);
    } else {
        /* After a function's parameters, that is the alignment of its code. */
        if (place == ON_FUNCTION && ir_at(parser, "align"))
            return false;
        const bool may_name_type = ir_at(parser, "sret") || ir_at(parser, "byval");
        attribute.code = ir_optional_word(parser, &dxil_attribute_words);
        if (attribute.code == 0)
            return false;
        if (dxil_attribute_has_number(attribute.code))
            attribute.number = parse_number(parser, attribute.code);
        /* A later llvm-dis repeats what the parameter points at: sret(%struct.Ray). */
        if (may_name_type && ir_accept(parser, "(")) {
            ir_parse_type(parser);
            ir_expect(parser, ")");
        }
    }
    *APPEND(parser->arena, parser->attributes) = attribute;
    return true;
}

/* Makes a set of all that is on the stack, and pops it. */
static dxil_attribute_set_id pop_set(struct ir_parser *parser)
{
    const size_t count = parser->attributes.count - 1;
    parser->attributes.count = 1;
    return dxil_attribute_set(parser->module, parser->attributes.items + 1, count);
}

static void push_slot(struct ir_parser *parser, uint32_t slot, dxil_attribute_set_id set)
{
    if (set)
        *APPEND(parser->arena, parser->slots) = (struct dxil_attribute_group){ slot, set };
}

static dxil_attribute_list_id pop_list(struct ir_parser *parser, size_t first)
{
    const size_t count = parser->slots.count - first;
    parser->slots.count = first;
    return dxil_attribute_list(parser->module, parser->slots.items + first, count);
}

void ir_parse_slot(struct ir_parser *parser, uint32_t slot)
{
    if ((!ir_at_kind(parser, IR_WORD) && !ir_at_kind(parser, IR_STRING)) || ir_at(parser, "undef"))
        return;
    while (parse_attribute(parser, ON_VALUE)) {
    }
    push_slot(parser, slot, pop_set(parser));
}

dxil_attribute_list_id ir_parse_function_attributes(struct ir_parser *parser, size_t first,
                                                    struct ir_group_user user)
{
    do {
        for (; ir_at_kind(parser, IR_GROUP) && ir_is_number(&parser->lexer.token);
             user.group_count++) {
            const uint32_t id = ir_symbol_of(parser, &parser->groups, &parser->lexer.token);
            ir_note_use(parser, &parser->groups, id, ir_here(parser), 0);
            ir_advance(parser);
        }
    } while (parse_attribute(parser, ON_FUNCTION));
    if (user.group_count > 0)
        *APPEND(parser->arena, parser->group_users) = user;
    push_slot(parser, DXIL_SLOT_FUNCTION, pop_set(parser));
    return pop_list(parser, first);
}

void ir_parse_group_definition(struct ir_parser *parser)
{
    ir_advance(parser);
    const struct ir_token name = ir_take(parser, IR_GROUP, "a group, such as #0");
    struct ir_symbol *const symbol = ir_define(parser, &parser->groups, &name);
    ir_expect(parser, "=");
    ir_expect(parser, "{");
    while (parse_attribute(parser, IN_GROUP)) {
    }
    if (!ir_accept(parser, "}"))
        ir_expected(parser, "an attribute or '}'", &dxil_attribute_words);
    symbol->meaning = pop_set(parser);
}

static dxil_attribute_set_id joined(struct ir_parser *parser, dxil_attribute_set_id a,
                                    dxil_attribute_set_id b, size_t at)
{
    if (!a || !b || a == b)
        return a ? a : b;
    const struct dxil_attribute_set sets[] = { parser->module->attribute_sets.items[a],
                                               parser->module->attribute_sets.items[b] };
    if (sets[0].count + sets[1].count > MOST_JOINED) {
        scanner_error(&parser->lexer.scanner, at,
                      "this joins more than %d attributes; put them all in one group", MOST_JOINED);
        return a;
    }
    for (size_t i = 0; i < COUNT_OF(sets); i++)
        for (size_t j = 0; j < sets[i].count; j++)
            *APPEND(parser->arena, parser->attributes) = sets[i].items[j];
    return pop_set(parser);
}

static dxil_attribute_set_id group_of(struct ir_parser *parser, struct ir_use use)
{
    struct ir_symbol *const symbol = &parser->groups.list.items[use.symbol];
    const char *const name = symbol->is_defined ? NULL : ir_spelling(parser, use.at);
    if (name)
        scanner_warning(&parser->lexer.scanner, use.at,
                        "'%s' is not defined, so it adds no attributes; remove it, or add "
                        "'attributes %s = { ... }'",
                        name, name);
    symbol->is_defined = symbol->is_used = true;
    return symbol->meaning;
}

void ir_finish_groups(struct ir_parser *parser)
{
    struct dxil_module *const module = parser->module;
    const struct ir_use *use = parser->groups.uses.items;
    for (size_t i = 0; i < parser->group_users.count; i++) {
        const struct ir_group_user user = parser->group_users.items[i];
        dxil_attribute_list_id *const id =
            user.body ? &user.body->instructions.items[user.index].attributes
                      : &module->globals.items[user.index].attributes;
        dxil_attribute_set_id set = dxil_attributes_at(module, *id, DXIL_SLOT_FUNCTION);
        for (size_t j = 0; j < user.group_count; j++, use++)
            set = joined(parser, set, group_of(parser, *use), use->at);

        const size_t first = parser->slots.count;
        const struct dxil_attribute_list list = module->attribute_lists.items[*id];
        for (size_t j = 0; j < list.count; j++)
            if (list.groups[j].slot != DXIL_SLOT_FUNCTION)
                push_slot(parser, list.groups[j].slot, list.groups[j].set);
        push_slot(parser, DXIL_SLOT_FUNCTION, set);
        *id = pop_list(parser, first);
    }
}
