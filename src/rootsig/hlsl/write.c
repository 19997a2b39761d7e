#include "rootsig/hlsl/hlsl.h"

#include "rootsig/elements.h"
#include "text/number.h"

#include <float.h>

struct printer {
    struct diagnostics *diagnostics;
    const struct root_signature *signature;
    /* Whose spelling to use where DXC and clang have none in common. */
    enum compiler compiler;
    struct buffer text;
    /* The index of the parameter or sampler that is being written. */
    size_t index;
};

/* The order of an element's arguments. */
enum rank {
    RANK_REGISTER,
    RANK_REQUIRED,
    RANK_OTHER,
    RANK_VISIBILITY,
    RANK_COUNT,
};

static enum rank rank_of(const struct argument *argument)
{
    if (argument->required)
        return argument->kind == ARGUMENT_REGISTER ? RANK_REGISTER : RANK_REQUIRED;
    return argument->vocabulary == &visibility_words ? RANK_VISIBILITY : RANK_OTHER;
}

/* In a valid signature, only a static sampler can hold a value that a compiler cannot read. */
static void report_sampler(const struct printer *printer, enum severity severity,
                           const struct argument *argument, const char *problem)
{
    report(printer->diagnostics, severity, printer->signature->samplers.items[printer->index].place,
           "the %s of static sampler %zu %s", argument->name, printer->index, problem);
}

/* The fewest digits that give these bits in a compiler, which parses a double and rounds it. */
static void write_float(struct printer *printer, const struct argument *argument, uint32_t bits)
{
    struct buffer *const out = &printer->text;
    if (!float_is_finite(bits)) {
        report_sampler(printer, SEVERITY_ERROR, argument,
                       "is infinite, which HLSL cannot say; the other forms can");
        return;
    }
    buffer_text(out, bits & FLOAT_SIGN_BIT ? "-" : "");
    bits &= ~FLOAT_SIGN_BIT;
    if (bits == FLOAT_MAX_BITS) {
        buffer_text(out, HLSL_FLOAT_MAX);
        return;
    }
    const size_t start = out->size;
    append_float(out, bits);
    double value = 0;
    parse_double(out->arena, span_from(buffer_span(out), start), &value);
    if (float_to_bits((float)value) != bits) {
        out->size = start;
        append_float_rounded(out, bits, FLT_DECIMAL_DIG);
    }
    const struct span digits = span_from(buffer_span(out), start);
    buffer_text(out, span_has(digits, '.') || span_has(digits, 'e') ? "f" : ".0f");
}

static void write_keyword(struct printer *printer, const struct argument *argument, uint32_t value)
{
    const struct keyword keyword = keyword_of(argument->vocabulary, value);
    const bool mirrors_once =
        argument->vocabulary == &address_mode_words && value == ADDRESS_MIRROR_ONCE;
    const bool for_clang = printer->compiler == COMPILER_CLANG;
    if (!*keyword.text)
        report_sampler(printer, SEVERITY_ERROR, argument,
                       "has no word in HLSL; the other forms can hold it");
    else if (argument->vocabulary == &comparison_words && value == COMPARISON_NONE)
        report_sampler(printer, SEVERITY_WARNING, argument,
                       "is COMPARISON_NONE, which clang 22 does not know");
    else if (mirrors_once && printer->compiler == COMPILER_EITHER)
        report_sampler(printer, SEVERITY_WARNING, argument,
                       arena_printf(printer->diagnostics->arena,
                                    "is written for DXC, but clang 22 spells it " CLANG_MIRROR_ONCE
                                    "%s",
                                    advice(printer->diagnostics,
                                           "; {DXCY_CLANG_DEFAULTS} writes it for clang")));
    buffer_text(&printer->text, mirrors_once && for_clang ? CLANG_MIRROR_ONCE : keyword.text);
}

/* Starts an argument or a range. */
static void separate(struct buffer *out)
{
    buffer_text(out, span_ends_with(buffer_span(out), "(") ? "" : ", ");
}

static void write_argument(struct printer *printer, const struct element *element,
                           const struct argument *argument, uint32_t value)
{
    struct buffer *const out = &printer->text;
    separate(out);
    if (argument->kind == ARGUMENT_REGISTER)
        buffer_byte(out, (uint8_t)element->register_letter);
    else
        buffer_printf(out, "%s=", argument->name);

    if (argument->kind == ARGUMENT_FLOAT)
        write_float(printer, argument, value);
    else if (argument->kind == ARGUMENT_ENUM)
        write_keyword(printer, argument, value);
    else if (argument->kind == ARGUMENT_FLAGS)
        buffer_text(out, flags_text(out->arena, argument->vocabulary, value));
    else if (argument->all_ones && value == UINT32_MAX)
        buffer_text(out, argument->all_ones);
    else
        append_decimal(out, value);
}

static void write_element(struct printer *printer, const struct element *element,
                          const void *model);

static void write_ranges(struct printer *printer, const struct root_parameter *parameter)
{
    if (parameter->table.ranges.count == 0)
        report_warning(printer->diagnostics, parameter->place,
                       "root parameter %zu is a table with no ranges, which DXC does not compile",
                       printer->index);
    for (size_t i = 0; i < parameter->table.ranges.count; i++) {
        const struct descriptor_range *const range = &parameter->table.ranges.items[i];
        separate(&printer->text);
        write_element(printer, element_of(ELEMENT_RANGE, range->type), range);
    }
}

static void write_element(struct printer *printer, const struct element *element, const void *model)
{
    const union element_model defaults = element_new(element, NOWHERE);
    buffer_printf(&printer->text, "%s(", element->hlsl_name);
    if (element_is_table(element))
        write_ranges(printer, model);
    for (enum rank rank = RANK_REGISTER; rank < RANK_COUNT; rank++) {
        for (size_t i = 0; i < element->argument_count; i++) {
            const struct argument *const argument = &element->arguments[i];
            const uint32_t value = argument_get(argument, model);
            bool is_written = argument->required || value != argument_get(argument, &defaults);
            /* DXC and clang give omitted flags different values, so flags are always written. */
            if (argument->kind == ARGUMENT_FLAGS && element->kind != ELEMENT_SAMPLER)
                is_written = printer->signature->version != ROOT_SIGNATURE_1_0;
            if (is_written && rank_of(argument) == rank)
                write_argument(printer, element, argument, value);
        }
    }
    buffer_byte(&printer->text, ')');
}

static void write_root_flags(struct printer *printer)
{
    const struct root_signature *const signature = printer->signature;
    if (signature->flags & ALLOW_LOW_TIER_CB_LIMIT)
        report_error(printer->diagnostics, signature->place,
                     "the root flag %s has no word in HLSL; the other forms can hold it",
                     names_text(&root_flag_names, ALLOW_LOW_TIER_CB_LIMIT));
    /* No output at all would look like a failure. */
    if (signature->flags != 0 || signature->parameters.count + signature->samplers.count == 0)
        buffer_printf(&printer->text, "RootFlags(%s)",
                      flags_text(printer->text.arena, &root_flag_words, signature->flags));
}

/* Each line becomes a quoted piece, because DXC allows only spaces between the string's tokens. */
static void write_macro(struct buffer *out, const char *name, struct span text)
{
    buffer_printf(out, "#define %s \\\n    \"", name);
    for (size_t i = 0; i < text.size; i++) {
        if (text.data[i] == '\n')
            buffer_text(out, " \" \\\n    \"");
        else
            buffer_byte(out, text.data[i]);
    }
    buffer_byte(out, '"');
}

void hlsl_write(struct diagnostics *diagnostics, const struct root_signature *signature,
                const struct hlsl_options *options, struct buffer *out)
{
    struct printer printer = { diagnostics, signature, options->compiler, { diagnostics->arena } };
    /* DXC has no version 1.2. */
    if (printer.compiler == COMPILER_EITHER && signature->version == ROOT_SIGNATURE_1_2)
        printer.compiler = COMPILER_CLANG;

    write_root_flags(&printer);
    for (printer.index = 0; printer.index < signature->parameters.count; printer.index++) {
        const struct root_parameter *const parameter = &signature->parameters.items[printer.index];
        buffer_text(&printer.text, printer.text.size > 0 ? ",\n" : "");
        write_element(&printer, element_of(ELEMENT_PARAMETER, parameter->type), parameter);
    }
    for (printer.index = 0; printer.index < signature->samplers.count; printer.index++) {
        buffer_text(&printer.text, printer.text.size > 0 ? ",\n" : "");
        write_element(&printer, element_of(ELEMENT_SAMPLER, 0),
                      &signature->samplers.items[printer.index]);
    }

    if (options->macro)
        write_macro(out, options->macro, buffer_span(&printer.text));
    else
        buffer_append(out, buffer_span(&printer.text));
    buffer_byte(out, '\n');
}
