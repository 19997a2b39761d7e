#include "code/fxc/d3d9/text.h"

#include "code/fxc/common/operands.h"
#include "code/fxc/d3d9/tokens.h"
#include "text/spelling.h"

/* The longest opcode name that ends at an underscore or at the end of the word, or NULL. */
static const struct d3d9_opcode *find_opcode(struct span word)
{
    const struct d3d9_opcode *found = NULL;
    /* In the table, if_gt comes after if. */
    for (const struct d3d9_opcode *opcode = d3d9_opcodes; opcode->name; opcode++)
        if (names_opcode(word, opcode->name))
            found = opcode;
    return found;
}

static void refuse_opcode(struct assembler *text, size_t at, struct span word)
{
    struct suggestion suggestion = { span_slice(word, 0, span_find(word, 0, '_')) };
    for (const struct d3d9_opcode *opcode = d3d9_opcodes; opcode->name; opcode++)
        suggestion_consider(&suggestion, opcode->name);
    if (word.size == 0)
        assembler_expected(text, "an instruction");
    else if (looks_like_profile(word))
        assembler_fail(text, at,
                       "unknown profile '%s'; this part takes vs_2_0, vs_2_x, ps_2_0 or ps_2_x, "
                       "after lib_4_0_ in a library",
                       text_excerpt(text->arena, word));
    else
        assembler_fail(text, at, "unknown Direct3D 9 instruction '%s'%s",
                       text_excerpt(text->arena, word), did_you_mean(text->arena, suggestion.best));
}

static bool accept_usage(struct assembler *text, struct d3d9_instruction *declaration)
{
    const struct name *const kind = assembler_accept_name(text, &d3d9_sampler_kinds);
    const struct name *const usage = kind ? NULL : assembler_accept_name(text, &d3d9_usages);
    if (kind)
        declaration->sampler_kind = (uint8_t)kind->value;
    if (usage) {
        declaration->usage = (uint8_t)usage->value;
        declaration->usage_index =
            (uint8_t)assembler_digits(text, "a usage index", D3D9_LARGEST_USAGE_INDEX);
    }
    return kind || usage;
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

static void parse_suffixes(struct assembler *text, struct d3d9_instruction *instruction)
{
    const enum d3d9_form form = instruction->opcode->form;
    for (bool is_first = true; !text->has_failed && scanner_accept(&text->scanner, "_");
         is_first = false) {
        if (is_first && form == D3D9_DECLARATION && accept_usage(text, instruction))
            continue;
        const struct name *const modifier =
            form == D3D9_RESULT || form == D3D9_DECLARATION
                ? assembler_accept_name(text, &d3d9_result_modifiers)
                : NULL;
        if (modifier)
            instruction->result_modifiers |= (uint8_t)modifier->value;
        else
            refuse_suffix(text, instruction->opcode);
    }
}

static struct d3d9_register parse_register(struct assembler *text)
{
    const size_t at = assembler_here(text);
    const struct span name = scanner_take_while(&text->scanner, is_letter);
    const struct d3d9_register_name *row = d3d9_register_names;
    while (row->name && !is_same_word(name, row->name))
        row++;
    if (name.size == 0 || scanner_peek(&text->scanner, 0) == '(') {
        text->scanner.at = at;
        assembler_expected(text, "a register (Direct3D 9 has no literals; def gives a constant "
                                 "register its values)");
    } else if (!row->name) {
        assembler_fail(text, at,
                       "unknown Direct3D 9 register '%s'; the usual ones are r0, v0, t0, c0, s0, "
                       "oPos, oT0 and oC0",
                       text_excerpt(text->arena, name));
    } else if (row->is_single) {
        return (struct d3d9_register){ row->type, row->number };
    } else if (!is_digit(scanner_peek(&text->scanner, 0))) {
        assembler_fail(text, at,
                       "%s needs a number, as in %s0; an index follows it, as in c4[a0.x]",
                       row->name, row->name);
    }
    return (struct d3d9_register){ row->type, (uint16_t)assembler_digits(text, "a register number",
                                                                         D3D9_LARGEST_REGISTER) };
}

static void parse_destination(struct assembler *text, struct d3d9_register *destination)
{
    *destination = parse_register(text);
    const struct components components = assembler_components(text);
    destination->components = components.count ? assembler_mask(text, components) : ALL_COMPONENTS;
}

static void parse_source(struct assembler *text, struct d3d9_operand *source)
{
    if (assembler_accept_byte(text, '!'))
        source->modifier = D3D9_NOT;
    else if (assembler_accept_byte(text, '-'))
        source->modifier = D3D9_NEGATED;
    source->base = parse_register(text);
    if (source->modifier != D3D9_NOT && assembler_accept(text, "_abs"))
        source->modifier = source->modifier == D3D9_NEGATED ? D3D9_NEGATED_ABSOLUTE : D3D9_ABSOLUTE;
    source->is_relative = assembler_accept_byte(text, '[');
    if (source->is_relative) {
        source->index = parse_register(text);
        source->index.components = assembler_components(text).swizzle;
        assembler_expect(text, "]");
    }
    source->base.components = assembler_components(text).swizzle;
}

static void parse_operand(struct assembler *text, struct d3d9_operand *operand, bool is_destination)
{
    if (is_destination)
        parse_destination(text, &operand->base);
    else
        parse_source(text, operand);
    if (assembler_accept_byte(text, '{')) {
        operand->precision =
            (uint8_t)assembler_named_value(text, "a precision", &d3d9_precisions, 3);
        assembler_expect(text, "}");
    }
}

/* Unlike in shader model 4, the opcode says whether 1 is a float or an integer. */
static uint32_t parse_value(struct assembler *text, enum d3d9_form form)
{
    static const struct name truths[] = { { "false", 0 }, { "true", 1 } };
    if (form == D3D9_BOOLEAN)
        return assembler_named_value(text, "a truth value",
                                     &(const struct names){ NAMES_OF(truths) }, 1);
    const struct span numeral = assembler_numeral(text);
    return form == D3D9_INTEGERS || numeral_is_hex(numeral) ? assembler_integer(text, numeral)
                                                            : assembler_float(text, numeral);
}

static void assemble_instruction(struct assembler *text, void *state)
{
    (void)state;
    const size_t at = assembler_here(text);
    const struct span word = assembler_word(text);
    const struct d3d9_opcode *const opcode = find_opcode(word);
    if (!opcode) {
        refuse_opcode(text, at, word);
        return;
    }
    struct d3d9_instruction instruction = { opcode };
    text->scanner.at = at + strlen(opcode->name);
    parse_suffixes(text, &instruction);
    const struct operand_list list = { opcode->name, opcode->operand_count, opcode->roles };
    for (unsigned i = 0; assembler_next_operand(text, &list, i); i++) {
        if (d3d9_is_value(opcode, i))
            instruction.values[i] = parse_value(text, opcode->form);
        else
            parse_operand(text, &instruction.registers[i], d3d9_is_destination(opcode, i));
    }
    if (opcode->form == D3D9_DECLARATION && instruction.registers[0].base.type == D3D9_SAMPLER &&
        instruction.sampler_kind == 0)
        assembler_fail(text, at, "a sampler is declared with dcl_2d, dcl_cube or dcl_volume");
    d3d9_write_instruction(&text->tokens, &instruction);
}

bool d3d9_assembles_to(struct arena *arena, struct span text, struct span tokens)
{
    struct assembler assembler = assembler_over(arena, NULL, (struct located_text){ text });
    assemble_instruction(&assembler, NULL);
    return assembler_gave(&assembler, tokens);
}

/* A wrong length is built as it is, since the tokens are the truth, but it derails what follows. */
static void assemble_raw_line(struct assembler *text, void *state)
{
    (void)state;
    const struct buffer *const out = &text->tokens;
    const size_t start = out->size;
    const size_t at = assembler_here(text);
    assembler_tokens(text);
    if (text->has_failed || !out->data)
        return;
    const size_t stated = d3d9_stated_size(load_u32(out->data + start));
    if (stated != out->size - start)
        scanner_warning(&text->scanner, at,
                        "this line's first token says that %zu more follow, but %zu do; give each "
                        "instruction a line, with that number in bits 24 to 27",
                        stated / TOKEN_SIZE - 1, (out->size - start) / TOKEN_SIZE - 1);
}

struct assembled d3d9_assemble(struct diagnostics *diagnostics, struct located_text text)
{
    static const struct assembly_language language = {
        &d3d9_profile_names,
        &sm4_profile_names,
        "is a profile whose code belongs in a SHDR or SHEX part; this part takes Direct3D 9 code, "
        "such as ps_2_0",
        assemble_instruction,
        assemble_raw_line,
    };
    struct assembler assembler = assembler_over(diagnostics->arena, diagnostics, text);
    return assemble_text(&assembler, &language, NULL);
}
