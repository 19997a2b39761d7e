#include "code/fxc/d3d9/model.h"

#include "text/spelling.h"

/* Passes over the longest name that ends at an underscore or with the word. NULL after an error. */
static const struct d3d9_opcode *parse_opcode(struct assembler *text)
{
    const size_t at = assembler_here(text);
    const struct span word = assembler_word(text);
    const struct d3d9_opcode *found = NULL;
    /* In the table, if_gt comes after if. */
    for (const struct d3d9_opcode *opcode = d3d9_opcodes; opcode->name; opcode++)
        if (names_opcode(word, opcode->name))
            found = opcode;
    if (found) {
        text->scanner.at = at + strlen(found->name);
        return found;
    }
    struct suggestion suggestion = { span_slice(word, 0, span_find(word, 0, '_')) };
    for (size_t i = 0; d3d9_opcodes[i].name && assembler_reports(text); i++)
        suggestion_consider(&suggestion, d3d9_opcodes[i].name);
    if (word.size == 0)
        assembler_expected(text, "an instruction");
    assembler_fail(text, at, "unknown Direct3D 9 instruction '%s'%s",
                   text_excerpt(text->arena, word), did_you_mean(text->arena, suggestion.best));
    return NULL;
}

/* The token that follows a dcl's opcode, from its first suffix. */
static uint32_t parse_usage(struct assembler *text)
{
    const size_t at = text->scanner.at;
    if (!scanner_accept(&text->scanner, "_"))
        return 0;
    const struct name *const kind = assembler_accept_name(text, &d3d9_sampler_kinds);
    if (kind)
        return bits_put((uint32_t)kind->value, D3D9_SAMPLER_KIND_BITS);
    const struct name *const usage = assembler_accept_name(text, &d3d9_usages);
    if (usage)
        return (uint32_t)usage->value |
               bits_put(assembler_digits(text, "a usage index", 15), D3D9_USAGE_INDEX_BITS);
    text->scanner.at = at;
    return 0;
}

static void refuse_suffix(struct assembler *text, const struct d3d9_opcode *opcode)
{
    static const char *const choices[] = {
        [D3D9_SOURCES] = "; if and break take _gt, _eq, _ge, _lt, _ne and _le, and no other "
                         "instruction without a destination takes any",
        [D3D9_RESULT] = "; it takes _sat, _pp and _centroid",
        [D3D9_DECLARATION] = "; it takes a usage such as _texcoord1, or _2d, _cube or _volume, and "
                             "then _pp and _centroid",
    };
    const size_t at = text->scanner.at - 1;
    assembler_fail(text, at, "%s has no suffix '_%s'%s", opcode->name,
                   text_excerpt(text->arena, assembler_suffix(text)),
                   opcode->form < COUNT_OF(choices) ? choices[opcode->form] : "");
}

/* The bits that the suffixes add to the destination. */
static uint32_t parse_suffixes(struct assembler *text, const struct d3d9_opcode *opcode)
{
    const bool takes_any = opcode->form == D3D9_RESULT || opcode->form == D3D9_DECLARATION;
    uint32_t bits = 0;
    while (!text->has_failed && scanner_accept(&text->scanner, "_")) {
        const struct name *const name =
            assembler_accept_name(text, takes_any ? &d3d9_result_modifiers : NULL);
        if (name)
            bits |= bits_put((uint32_t)name->value, D3D9_RESULT_MODIFIER_BITS);
        else
            refuse_suffix(text, opcode);
    }
    return bits;
}

static uint32_t parse_register(struct assembler *text)
{
    const size_t at = assembler_here(text);
    const struct span word = scanner_take_while(&text->scanner, is_letter);
    const struct name *const single = name_of_word(&d3d9_single_registers, word);
    const struct name *const type = name_of_word(&d3d9_register_types, word);
    if (word.size == 0 || scanner_peek(&text->scanner, 0) == '(') {
        text->scanner.at = at;
        assembler_expected(text, "a register (Direct3D 9 has no literals; def gives a constant "
                                 "register its values)");
    } else if (single) {
        return D3D9_PARAMETER | (uint32_t)single->value;
    } else if (!type) {
        assembler_fail(text, at,
                       "unknown Direct3D 9 register '%s'; the usual ones are r0, v0, t0, c0, s0, "
                       "oPos, oT0 and oC0",
                       text_excerpt(text->arena, word));
    } else if (is_digit(scanner_peek(&text->scanner, 0))) {
        return D3D9_PARAMETER | (uint32_t)type->value |
               assembler_digits(text, "a register number", D3D9_LARGEST_REGISTER);
    } else {
        assembler_fail(text, at,
                       "%s needs a number, as in %s0; an index follows it, as in c4[a0.x]",
                       type->text, type->text);
    }
    return 0;
}

static uint32_t parse_precision(struct assembler *text)
{
    if (!assembler_accept_byte(text, '{'))
        return 0;
    const uint32_t precision = assembler_named_value(text, "a precision", &d3d9_precisions, 3);
    assembler_expect(text, "}");
    return bits_put(precision, D3D9_PRECISION_BITS);
}

static void assemble_destination(struct assembler *text, uint32_t modifiers)
{
    const uint32_t token = parse_register(text) | modifiers;
    const struct components components = assembler_components(text);
    const uint32_t mask = components.count ? assembler_mask(text, components) : ALL_COMPONENTS;
    buffer_u32(&text->tokens, token | bits_put(mask, D3D9_MASK_BITS) | parse_precision(text));
}

static void assemble_source(struct assembler *text)
{
    enum d3d9_source_modifier modifier = D3D9_PLAIN;
    if (assembler_accept_byte(text, '!'))
        modifier = D3D9_NOT;
    else if (assembler_accept_byte(text, '-'))
        modifier = D3D9_NEGATED;
    uint32_t token = parse_register(text);
    if (modifier != D3D9_NOT && assembler_accept(text, "_abs"))
        modifier = modifier == D3D9_NEGATED ? D3D9_NEGATED_ABSOLUTE : D3D9_ABSOLUTE;
    uint32_t index = 0;
    if (assembler_accept_byte(text, '[')) {
        token |= D3D9_RELATIVE;
        index = parse_register(text);
        index |= bits_put(assembler_components(text).swizzle, D3D9_SWIZZLE_BITS);
        assembler_expect(text, "]");
    }
    token |= bits_put(assembler_components(text).swizzle, D3D9_SWIZZLE_BITS);
    buffer_u32(&text->tokens,
               token | bits_put(modifier, D3D9_SOURCE_MODIFIER_BITS) | parse_precision(text));
    if (token & D3D9_RELATIVE)
        buffer_u32(&text->tokens, index);
}

/* Unlike in shader model 4, the opcode says whether 1 is a float or an integer. */
static uint32_t parse_value(struct assembler *text, enum d3d9_form form)
{
    if (form == D3D9_BOOLEAN)
        return assembler_named_value(text, "a truth value",
                                     &(const struct names)NAMES({ "false", 0 }, { "true", 1 }), 1);
    const struct span numeral = assembler_numeral(text);
    return form == D3D9_INTEGERS || numeral_is_hex(numeral) ? assembler_integer(text, numeral)
                                                            : assembler_float(text, numeral);
}

static void assemble_instruction(struct assembler *text)
{
    struct buffer *const out = &text->tokens;
    const size_t start = out->size;
    const size_t at = assembler_here(text);
    const struct d3d9_opcode *const opcode = parse_opcode(text);
    if (!opcode)
        return;
    const bool declares = opcode->form == D3D9_DECLARATION;
    const uint32_t usage = declares ? parse_usage(text) : 0;
    const uint32_t modifiers = parse_suffixes(text, opcode);
    buffer_u32(out, 0);
    if (declares)
        buffer_u32(out, D3D9_PARAMETER | usage);
    for (unsigned i = 0;
         assembler_next_operand(text, i, opcode->name, opcode->operand_count, opcode->roles); i++) {
        if (i == 0 && opcode->form != D3D9_SOURCES)
            assemble_destination(text, modifiers);
        else if (opcode->form >= D3D9_FLOATS)
            buffer_u32(out, parse_value(text, opcode->form));
        else
            assemble_source(text);
    }
    buffer_set_u32(out, start,
                   opcode->code | (uint32_t)((out->size - start) / TOKEN_SIZE - 1) << 24);
    if (declares && bits_get(usage, D3D9_SAMPLER_KIND_BITS) == 0 &&
        (load_u32(out->data + out->size - TOKEN_SIZE) & D3D9_TYPE_MASK) == D3D9_SAMPLER)
        assembler_fail(text, at, "a sampler is declared with dcl_2d, dcl_cube or dcl_volume");
}

const struct assembly_language d3d9_language = {
    .profiles = &d3d9_profile_names,
    .other = &sm4_language,
    .parts = "an Aon9 part",
    .profile_forms = "vs_2_0, vs_2_x, ps_2_0 or ps_2_x, after lib_4_0_ in a library",
    .instruction = assemble_instruction,
    .stated_size = d3d9_stated_size,
};

struct assembled d3d9_assemble(struct diagnostics *diagnostics, struct located_text text)
{
    return assemble_text(
        &(struct assembler){ diagnostics->arena, &d3d9_language, { diagnostics, text } });
}
