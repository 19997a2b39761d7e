#include "rootsig/metadata/metadata.h"

#include "base/dictionary.h"
#include "code/dxil/parse/lexer.h"
#include "rootsig/elements.h"
#include "text/number.h"

#include <inttypes.h>

enum {
    /* Nodes !0 and !1 are the entry and its list of elements. */
    FIRST_NODE = 2,
    SHORT_FLOAT_DECIMALS = 5,
};

struct writer {
    struct arena *arena;
    uint32_t version;
    size_t next_number;
    /* Equal nodes are one node, as in LLVM. */
    struct dictionary numbers;
};

/* LLVM writes six digits where they are exact, and otherwise the bits of a double. */
static void write_float(struct buffer *out, uint32_t bits)
{
    const double value = float_from_bits(bits);
    if (float_is_finite(bits)) {
        struct buffer text = { .arena = out->arena };
        append_double_e(&text, value, SHORT_FLOAT_DECIMALS);
        buffer_insert(&text, span_find(buffer_span(&text), 0, 'e'), span_of("0"));
        double read = 0;
        if (parse_double(out->arena, buffer_span(&text), &read) == NUMBER_OK && read == value) {
            buffer_printf(out, ", float %s", buffer_string(&text));
            return;
        }
    }
    uint64_t wide = 0;
    memcpy(&wide, &value, sizeof wide);
    buffer_printf(out, ", float 0x%016" PRIX64, wide);
}

static struct buffer operands_of(const struct writer *writer, const struct element *element,
                                 const void *model)
{
    struct buffer text = { .arena = writer->arena };
    buffer_printf(&text, "!\"%s\"", element->metadata_name);
    const uint32_t implied = element_implied_flags(element);
    for (size_t i = 0; i < element->argument_count; i++) {
        const struct argument *const argument = &element->arguments[i];
        uint32_t value = argument_get(argument, model);
        if (argument->kind == ARGUMENT_FLAGS && writer->version == ROOT_SIGNATURE_1_0 &&
            implied != 0)
            value = implied;
        if (argument->kind == ARGUMENT_FLOAT)
            write_float(&text, value);
        else
            buffer_printf(&text, ", i32 %" PRId32, (int32_t)value);
    }
    return text;
}

/* Adds a reference to `list`, and the node's line to `lines` unless there is an equal node. */
static void add_node(struct writer *writer, struct buffer *lines, struct buffer *list,
                     const struct element *element, const void *model)
{
    struct buffer text = operands_of(writer, element, model);
    struct buffer range_lines = { .arena = writer->arena };
    /* A table is numbered before its ranges. If an equal table exists, its ranges exist too. */
    const size_t next = writer->next_number++;
    if (element_is_table(element)) {
        const struct descriptor_table *const table = &((const struct root_parameter *)model)->table;
        for (size_t i = 0; i < table->ranges.count; i++)
            add_node(writer, &range_lines, &text,
                     element_of(ELEMENT_RANGE, table->ranges.items[i].type),
                     &table->ranges.items[i]);
    }
    const char *const operands = buffer_string(&text);
    const size_t number = *dictionary_intern(&writer->numbers, span_of(operands), next);
    if (number == next)
        buffer_printf(lines, "!%zu = !{%s}\n%s", number, operands, buffer_string(&range_lines));
    else
        writer->next_number = next;
    buffer_printf(list, "%s!%zu", list->size > 0 ? ", " : "", number);
}

static void write_function(struct buffer *out, struct span name)
{
    bool is_plain = !is_digit(name.data[0]);
    for (size_t i = 0; i < name.size; i++)
        is_plain &= ir_is_name_byte(name.data[i]);
    buffer_text(out, is_plain ? "@" : "@\"");
    for (size_t i = 0; i < name.size; i++) {
        const uint8_t c = name.data[i];
        if (c < ' ' || c > '~' || c == '"' || c == '\\')
            buffer_printf(out, "\\%02X", c);
        else
            buffer_byte(out, c);
    }
    buffer_text(out, is_plain ? "" : "\"");
}

void metadata_write(const struct root_signature *signature, struct span function,
                    struct buffer *out)
{
    struct writer writer = { out->arena, signature->version, FIRST_NODE, { out->arena } };
    struct buffer lines = { .arena = out->arena };
    struct buffer list = { .arena = out->arena };
    if (signature->flags != 0)
        add_node(&writer, &lines, &list, element_of(ELEMENT_ROOT_FLAGS, 0), &signature->flags);
    for (size_t i = 0; i < signature->parameters.count; i++)
        add_node(&writer, &lines, &list,
                 element_of(ELEMENT_PARAMETER, signature->parameters.items[i].type),
                 &signature->parameters.items[i]);
    for (size_t i = 0; i < signature->samplers.count; i++)
        add_node(&writer, &lines, &list, element_of(ELEMENT_SAMPLER, 0),
                 &signature->samplers.items[i]);

    buffer_text(out, "!dx.rootsignatures = !{!0}\n\n!0 = !{ptr ");
    write_function(out, function.size > 0 ? function : span_of("main"));
    buffer_printf(out, ", !1, i32 %" PRIu32 "}\n!1 = !{%s}\n", signature->version,
                  buffer_string(&list));
    buffer_append(out, buffer_span(&lines));
}
