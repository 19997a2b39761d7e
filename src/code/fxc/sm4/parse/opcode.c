/* An opcode's name, its suffixes, and the brackets that are joined to it. */
#include "code/fxc/sm4/parse/parser.h"

#include "code/fxc/sm4/names.h"
#include "code/fxc/sm4/tokens.h"
#include "text/spelling.h"

enum {
    /* More than the longest opcode's name. */
    NAME_ROOM = 48,
};

/* Instructions that other assembly languages have, and what takes their place here. */
static const struct {
    const char *name;
    const char *advice;
} missing_opcodes[] = {
    { "sub", "subtract by adding a negated source, as in 'add r0.x, r1.x, -r2.x'" },
    { "isub", "subtract by adding a negated source, as in 'iadd r0.x, r1.x, -r2.x'" },
    { "neg", "negate a source instead, as in 'mov r0.x, -r1.x'" },
    { "abs", "put a source between bars instead, as in 'mov r0.x, |r1.x|'" },
    { "customdata", "give custom data as a line of raw tokens" },
    { "undecipherable",
      "fxc prints this in place of custom data, which must be given as raw tokens" },
};

/* NULL if no text assembles to that opcode. */
static const char *typed_name(size_t opcode)
{
    return opcode == SM4_CUSTOM_DATA ? NULL : sm4_opcode_info((enum sm4_opcode)opcode)->name;
}

/* The opcode with the longest name that starts the word, or else SM4_UNKNOWN. */
static enum sm4_opcode find_opcode(struct span word)
{
    size_t found = SM4_UNKNOWN;
    size_t longest = 0;
    const uint32_t initial = word.size > 0 ? to_lower(word.data[0]) : 0;
    for (size_t opcode = 0; opcode < SM4_OPCODE_COUNT; opcode++) {
        const char *const name = typed_name(opcode);
        if (name && (uint8_t)name[0] == initial && names_opcode(word, name) &&
            strlen(name) > longest) {
            found = opcode;
            longest = strlen(name);
        }
    }
    return (enum sm4_opcode)found;
}

/* Considers all opcodes but `excluded`, which may be NULL. */
static void consider_opcodes(struct suggestion *suggestion, const char *excluded)
{
    for (size_t opcode = 0; opcode < SM4_OPCODE_COUNT; opcode++)
        if (typed_name(opcode) && typed_name(opcode) != excluded)
            suggestion_consider(suggestion, typed_name(opcode));
}

static const char *opcode_advice(struct assembler *text, struct span word)
{
    const struct span stem = span_slice(word, 0, span_find(word, 0, '_'));
    for (size_t i = 0; i < COUNT_OF(missing_opcodes); i++)
        if (is_same_word(stem, missing_opcodes[i].name))
            return arena_printf(text->arena, "; %s", missing_opcodes[i].advice);
    /* The misspelled name may have suffixes, so each underscore may be its end. */
    struct suggestion best = { word };
    for (size_t size = word.size < NAME_ROOM ? word.size : NAME_ROOM; size > 0; size--) {
        struct suggestion suggestion = { span_slice(word, 0, size) };
        if (size == word.size || word.data[size] == '_')
            consider_opcodes(&suggestion, NULL);
        if (suggestion.best && (!best.best || suggestion.distance < best.distance))
            best = suggestion;
    }
    return did_you_mean(text->arena, best.best);
}

static void refuse_opcode(struct assembler *text, size_t at, struct span word)
{
    if (word.size == 0 || !assembler_reports(text))
        assembler_expected(text, "an instruction");
    else if (looks_like_profile(word))
        assembler_fail(text, at,
                       "unknown profile '%s'; a profile is ps, vs, gs, hs, ds, cs or lib, and then "
                       "_4_0, _4_1, _5_0 or _5_1",
                       text_excerpt(text->arena, word));
    else
        assembler_fail(text, at, "unknown instruction '%s'%s", text_excerpt(text->arena, word),
                       opcode_advice(text, word));
}

/* fxc extends only opcodes that read a resource, but any with a result may be extended. */
static bool takes_access(const struct sm4_opcode_info *info)
{
    return info->destination_count > 0;
}

static void consider_suffixes(struct assembler *text, struct suggestion *suggestion,
                              struct span stem, const struct names *names)
{
    for (size_t i = 0; i < names->count; i++)
        suggestion_consider(suggestion,
                            arena_printf(text->arena, "%s_%s", text_excerpt(text->arena, stem),
                                         names->items[i].text));
}

static const struct name access_suffix_list[] = {
    { "aoffimmi", SM4_EXTENSION_OFFSETS },
    { "indexable", SM4_EXTENSION_DIMENSION },
};
static const struct names access_suffixes = { NAMES_OF(access_suffix_list) };

/* The position is after the underscore of a suffix that the opcode does not have. */
static void refuse_suffix(struct sm4_parser *parser, size_t opcode_at)
{
    struct assembler *const text = &parser->text;
    const size_t at = text->scanner.at - 1;
    const struct span stem = span_slice(text->scanner.source.text, opcode_at, at - opcode_at);
    const struct span suffix = assembler_suffix(text);
    struct suggestion suggestion = { { stem.data, stem.size + 1 + suffix.size } };
    if (assembler_reports(text)) {
        for (size_t i = 0; sm4_suffix(parser->info, i); i++)
            consider_suffixes(text, &suggestion, stem, sm4_suffix(parser->info, i)->names);
        if (takes_access(parser->info))
            consider_suffixes(text, &suggestion, stem, &access_suffixes);
        consider_opcodes(&suggestion, parser->info->name);
    }
    assembler_fail(text, at, "%s has no suffix '_%s'%s", parser->info->name,
                   text_excerpt(text->arena, suffix), did_you_mean(text->arena, suggestion.best));
}

/* False if none of the opcode's own suffixes comes next. */
static bool accept_suffix(struct sm4_parser *parser, bool *is_given)
{
    struct assembler *const text = &parser->text;
    const size_t at = text->scanner.at - 1;
    for (size_t i = 0; sm4_suffix(parser->info, i); i++) {
        const struct sm4_field *const field = sm4_suffix(parser->info, i);
        const struct name *const name = assembler_accept_name(text, field->names);
        if (!name)
            continue;
        const uint32_t earlier = sm4_field_get(&parser->instruction, field);
        if (is_given[i] && earlier != name->value)
            assembler_fail(text, at, "_%s contradicts _%s; keep one of them", name->text,
                           names_text(field->names, earlier));
        is_given[i] = true;
        sm4_field_set(&parser->instruction, field, (uint32_t)name->value);
        return true;
    }
    return false;
}

static void parse_suffixes(struct sm4_parser *parser, size_t opcode_at, bool *is_given)
{
    struct assembler *const text = &parser->text;
    struct sm4_access *const access = &parser->instruction.access;
    while (!text->has_failed && scanner_accept(&text->scanner, "_")) {
        if (accept_suffix(parser, is_given))
            continue;
        const struct name *const name =
            takes_access(parser->info) ? assembler_accept_name(text, &access_suffixes) : NULL;
        if (!name)
            refuse_suffix(parser, opcode_at);
        else if (name->value == SM4_EXTENSION_OFFSETS)
            access->has_offsets = true;
        else
            access->has_dimension = true;
    }
}

static void check_required_suffixes(struct sm4_parser *parser, size_t opcode_at,
                                    const bool *is_given)
{
    const char *const name = parser->info->name;
    for (size_t i = 0; sm4_suffix(parser->info, i); i++) {
        const struct sm4_field *const field = sm4_suffix(parser->info, i);
        if (field->is_required && !is_given[i])
            assembler_fail(&parser->text, opcode_at, "%s needs a suffix, as in %s_%s or %s_%s",
                           name, name, field->names->items[0].text, name,
                           field->names->items[1].text);
    }
}

static uint16_t parse_offsets(struct assembler *text)
{
    uint32_t offsets = 0;
    for (unsigned i = 0; i < 3; i++) {
        assembler_expect(text, i == 0 ? "(" : ",");
        const size_t at = assembler_here(text);
        const struct span numeral = assembler_numeral(text);
        const uint32_t offset = assembler_integer(text, numeral);
        if (offset + 8 > 15)
            assembler_fail(text, at, "the texel offset %s is outside -8 to 7",
                           text_excerpt(text->arena, numeral));
        offsets |= bits_put(offset, BITS(4 * i, 4));
    }
    assembler_expect(text, ")");
    return (uint16_t)offsets;
}

static void parse_dimension(struct assembler *text, struct sm4_access *access)
{
    assembler_expect(text, "(");
    access->dimension = (enum sm4_dimension)assembler_named_value(
        text, "a resource dimension", &sm4_dimension_names, bits_maximum(SM4_DIMENSION_BITS));
    if (assembler_accept_byte(text, ',')) {
        assembler_expect(text, "stride=");
        access->stride =
            (uint16_t)assembler_number(text, "a stride", bits_maximum(SM4_STRIDE_BITS));
    }
    assembler_expect(text, ")");
}

uint16_t sm4_parse_return_types(struct assembler *text)
{
    uint32_t types = 0;
    for (unsigned i = 0; i < 4; i++) {
        assembler_expect(text, i == 0 ? "(" : ",");
        types |= assembler_named_value(text, "a return type", &sm4_return_type_names, 0xF) << 4 * i;
    }
    assembler_expect(text, ")");
    return (uint16_t)types;
}

/* Whether "(1, -" or the like comes next. A dimension has "stride" after its comma. */
static bool is_before_offsets(const struct assembler *text)
{
    struct assembler ahead = *text;
    if (!assembler_accept_byte(&ahead, '('))
        return false;
    assembler_accept_byte(&ahead, '-');
    return is_digit(assembler_peek(&ahead)) && assembler_word(&ahead).size > 0 &&
           assembler_accept_byte(&ahead, ',') && !is_letter(assembler_peek(&ahead));
}

static void parse_access(struct sm4_parser *parser)
{
    struct assembler *const text = &parser->text;
    struct sm4_access *const access = &parser->instruction.access;
    /* The fxc of the June 2010 SDK lists offsets without the word _aoffimmi. */
    access->has_offsets |= is_before_offsets(text);
    text->example_name = parser->info->name;
    text->example_rest = access->has_offsets
                             ? "_aoffimmi_indexable(1,-1,0)(texture2d)(float,float,float,float)"
                             : "_indexable(texture2d)(float,float,float,float)";
    if (access->has_offsets)
        access->offsets = parse_offsets(text);
    if (access->has_dimension)
        parse_dimension(text, access);
    if (assembler_peek(text) == '(') {
        if (!access->has_dimension)
            assembler_expected(text, "an operand");
        access->has_return_types = true;
        access->return_types = sm4_parse_return_types(text);
    }
    text->example_name = NULL;
}

static void parse_precise(struct sm4_parser *parser)
{
    struct assembler *const text = &parser->text;
    if (parser->info->pieces || parser->instruction.opcode > SM4_UNKNOWN ||
        !assembler_accept_byte(text, '['))
        return;
    assembler_expect(text, "precise");
    uint32_t mask = ALL_COMPONENTS;
    if (assembler_accept_byte(text, '(')) {
        mask = assembler_mask(text, assembler_letters(text));
        assembler_expect(text, ")");
    }
    assembler_expect(text, "]");
    parser->instruction.controls |= bits_put(mask, SM4_PRECISE_BITS);
}

void sm4_parse_opcode(struct sm4_parser *parser)
{
    struct assembler *const text = &parser->text;
    const size_t at = assembler_here(text);
    const struct span word = assembler_word(text);
    parser->instruction.opcode = find_opcode(word);
    if (parser->instruction.opcode == SM4_UNKNOWN) {
        refuse_opcode(text, at, word);
        return;
    }
    parser->info = sm4_opcode_info(parser->instruction.opcode);
    text->scanner.at = at + strlen(parser->info->name);

    /* Which of the opcode's suffixes have been read, by their position. */
    bool is_given[SM4_MOST_SUFFIXES] = { false };
    parse_suffixes(parser, at, is_given);
    parse_precise(parser);
    if (takes_access(parser->info)) {
        parse_access(parser);
        /* fxc puts some suffixes after the brackets. */
        const struct sm4_access access = parser->instruction.access;
        parse_suffixes(parser, at, is_given);
        if (access.has_offsets != parser->instruction.access.has_offsets ||
            access.has_dimension != parser->instruction.access.has_dimension)
            assembler_fail(text, at, "_aoffimmi and _indexable must come before the brackets");
        /* fxc puts this before them, but people put it next to the operands. */
        parse_precise(parser);
    }
    check_required_suffixes(parser, at, is_given);
}
