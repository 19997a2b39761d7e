/* An opcode's name, its suffixes, and the brackets that are joined to it. */
#include "code/fxc/sm4/parse/parser.h"

#include "text/spelling.h"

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

/* The opcode, other than `excluded`, of which the word may be a misspelling. May be NULL. */
static const char *nearest_opcode(struct span word, const char *excluded)
{
    struct suggestion suggestion = { word };
    for (size_t opcode = 0; opcode < SM4_OPCODE_COUNT; opcode++)
        if (typed_name(opcode) && typed_name(opcode) != excluded)
            suggestion_consider(&suggestion, typed_name(opcode));
    return suggestion.best;
}

static const char *opcode_advice(struct arena *arena, struct span word)
{
    const struct span stem = span_slice(word, 0, span_find(word, 0, '_'));
    for (size_t i = 0; i < COUNT_OF(missing_opcodes); i++)
        if (same_but_for_case(stem, missing_opcodes[i].name))
            return arena_join(arena, "; ", missing_opcodes[i].advice);
    const char *const nearest = nearest_opcode(word, NULL);
    return did_you_mean(arena, nearest ? nearest : nearest_opcode(stem, NULL));
}

/* `word` is the opcode with a suffix that it does not have. */
static const char *suffix_advice(const struct sm4_parser *parser, struct span word)
{
    struct arena *const arena = parser->text.arena;
    struct enumeration known = { .text.arena = arena };
    for (size_t i = 0; sm4_suffix(parser->info, i); i++)
        for (size_t j = 0; j < sm4_suffix(parser->info, i)->names->count; j++)
            enumeration_add(&known, span_of(sm4_suffix(parser->info, i)->names->items[j].text));
    const char *const nearest = nearest_opcode(word, parser->info->name);
    return nearest || known.count == 0
               ? did_you_mean(arena, nearest)
               : arena_join(arena, "; it takes ", buffer_string(&known.text));
}

void sm4_set_field(struct sm4_parser *parser, const struct sm4_field *field, uint32_t value)
{
    struct sm4_instruction *const instruction = &parser->instruction;
    if (field->word >= SM4_FIRST_EXTENSION_WORD)
        instruction->extensions[field->word - SM4_FIRST_EXTENSION_WORD] |=
            bits_put(value, field->bits);
    else
        *(field->word ? &instruction->numbers[field->word - 1] : &instruction->controls) |=
            bits_put(value, field->bits);
}

/* After an underscore. `is_given` says which suffixes have been read, by their position. */
static void parse_suffix(struct sm4_parser *parser, size_t opcode_at, bool *is_given)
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
        sm4_set_field(parser, field, (uint32_t)name->value);
        return;
    }
    const char *const suffix = text_excerpt(text->arena, assembler_suffix(text));
    assembler_fail(text, at, "%s has no suffix '_%s'%s", parser->info->name, suffix,
                   assembler_reports(text)
                       ? suffix_advice(parser, scanner_since(&text->scanner, opcode_at))
                       : "");
}

static uint32_t parse_offsets(struct assembler *text)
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
    return SM4_EXTENSION_OFFSETS | bits_put(offsets, SM4_OFFSETS_BITS);
}

static uint32_t parse_dimension(struct assembler *text)
{
    assembler_expect(text, "(");
    uint32_t token =
        bits_put(assembler_named_value(text, "a resource dimension", &sm4_dimension_names,
                                       bits_maximum(SM4_DIMENSION_BITS)),
                 SM4_DIMENSION_BITS);
    if (assembler_accept_byte(text, ',')) {
        assembler_expect(text, "stride=");
        token |= bits_put(assembler_number(text, "a stride", bits_maximum(SM4_STRIDE_BITS)),
                          SM4_STRIDE_BITS);
    }
    assembler_expect(text, ")");
    return SM4_EXTENSION_DIMENSION | token;
}

uint32_t sm4_parse_return_types(struct assembler *text)
{
    uint32_t types = 0;
    for (unsigned i = 0; i < 4; i++) {
        assembler_expect(text, i == 0 ? "(" : ",");
        types |= assembler_named_value(text, "a return type", &sm4_return_type_names, 0xF) << 4 * i;
    }
    assembler_expect(text, ")");
    return types;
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

static void parse_brackets(struct sm4_parser *parser)
{
    struct assembler *const text = &parser->text;
    uint32_t *const extensions = parser->instruction.extensions;
    /* The fxc of the June 2010 SDK lists offsets without the word _aoffimmi. */
    const bool has_offsets = extensions[SM4_EXTENSION_OFFSETS] || is_before_offsets(text);
    text->example_name = parser->info->name;
    text->example_rest = has_offsets
                             ? "_aoffimmi_indexable(1,-1,0)(texture2d)(float,float,float,float)"
                             : "_indexable(texture2d)(float,float,float,float)";
    if (has_offsets)
        extensions[SM4_EXTENSION_OFFSETS] = parse_offsets(text);
    if (extensions[SM4_EXTENSION_DIMENSION])
        extensions[SM4_EXTENSION_DIMENSION] = parse_dimension(text);
    if (extensions[SM4_EXTENSION_DIMENSION] && assembler_peek(text) == '(')
        extensions[SM4_EXTENSION_RETURN_TYPES] =
            SM4_EXTENSION_RETURN_TYPES |
            bits_put(sm4_parse_return_types(text), SM4_RETURN_TYPES_BITS);
    if (assembler_peek(text) == '(')
        assembler_expected(text, "an operand");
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
    struct sm4_instruction *const instruction = &parser->instruction;
    const size_t at = assembler_here(text);
    const struct span word = assembler_word(text);
    instruction->opcode = find_opcode(word);
    if (word.size == 0)
        assembler_expected(text, "an instruction");
    if (instruction->opcode == SM4_UNKNOWN) {
        assembler_fail(text, at, "unknown instruction '%s'%s", text_excerpt(text->arena, word),
                       assembler_reports(text) ? opcode_advice(text->arena, word) : "");
        return;
    }
    const struct sm4_opcode_info *const info = parser->info = sm4_opcode_info(instruction->opcode);
    text->scanner.at = at + strlen(info->name);

    bool is_given[SM4_MOST_SUFFIXES] = { false };
    while (!text->has_failed && scanner_accept(&text->scanner, "_"))
        parse_suffix(parser, at, is_given);
    parse_precise(parser);
    if (info->destination_count > 0) {
        parse_brackets(parser);
        const struct sm4_instruction before = *instruction;
        /* fxc puts some suffixes after the brackets, and people put [precise] there. */
        while (!text->has_failed && scanner_accept(&text->scanner, "_"))
            parse_suffix(parser, at, is_given);
        parse_precise(parser);
        if (memcmp(before.extensions, instruction->extensions, sizeof before.extensions) != 0)
            assembler_fail(text, at, "_aoffimmi and _indexable must come before the brackets");
    }
    for (size_t i = 0; sm4_suffix(info, i); i++) {
        const struct names *const names = sm4_suffix(info, i)->names;
        if (sm4_suffix(info, i)->is_required && !is_given[i])
            assembler_fail(text, at, "%s needs a suffix, as in %s_%s or %s_%s", info->name,
                           info->name, names->items[0].text, info->name, names->items[1].text);
    }
}
