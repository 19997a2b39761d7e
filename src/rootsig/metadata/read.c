/*
 * Reads a root signature straight from the tokens of its nodes. Other lines are never parsed, so
 * they may be those of any version of LLVM.
 */
#include "rootsig/metadata/metadata.h"

#include "base/dictionary.h"
#include "base/limits.h"
#include "code/dxil/parse/lexer.h"
#include "rootsig/elements.h"
#include "text/number.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>

#define ROOT_NODE "!dx.rootsignatures"

/* A line that starts "!name =". */
struct definition {
    struct place place;
    struct ir_lexer value;
    struct place repeated_at;
};

struct reader {
    struct arena *arena;
    struct assembly assembly;
    struct located_text source;
    LIST_OF(struct definition) definitions;
    struct dictionary index;
    /* How many more bytes may be read and stored, since a node is read again at each use. */
    uint64_t allowance;
    /* After a mistake in the syntax, nothing more is reported. */
    bool failed;
};

static struct place place_of(const struct ir_lexer *lexer)
{
    return located_place(&lexer->scanner.source, lexer->token.at);
}

PRINTF_LIKE(3) static void fail(struct reader *reader, struct place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!reader->failed)
        report_error(reader->assembly.diagnostics, place, "%s",
                     arena_vprintf(reader->arena, format, arguments));
    va_end(arguments);
    reader->failed = true;
}

static void unexpected(struct reader *reader, const struct ir_lexer *lexer, const char *wanted)
{
    if (lexer->token.kind == IR_END)
        fail(reader, place_of(lexer), "expected %s, but found the end", wanted);
    fail(reader, place_of(lexer), "expected %s, but found '%s'", wanted,
         text_excerpt(reader->arena, lexer->token.text));
}

bool metadata_recognise(struct arena *arena, struct span text)
{
    struct ir_lexer line = ir_lexer_at((struct scanner){ NULL, { lookalikes_undo(arena, text) } });
    for (; line.token.kind != IR_END; ir_lexer_next_line(&line)) {
        struct ir_lexer rest = line;
        ir_lexer_advance(&rest);
        if (span_is(rest.token.text, "=") &&
            (span_starts_with(line.token.text, "!") || span_is(line.token.text, "source_filename")))
            return true;
        if (span_is(line.token.text, "define") && span_is(rest.token.text, "void"))
            return true;
    }
    return false;
}

static void index_definitions(struct reader *reader)
{
    struct ir_lexer line = ir_lexer_at((struct scanner){ NULL, reader->source });
    for (; line.token.kind != IR_END; ir_lexer_next_line(&line)) {
        struct ir_lexer value = line;
        ir_lexer_advance(&value);
        if (line.token.kind != IR_METADATA || !ir_lexer_accept(&value, "="))
            continue;
        const size_t index =
            *dictionary_intern(&reader->index, line.token.text, reader->definitions.count);
        if (index == reader->definitions.count)
            *APPEND(reader->arena, reader->definitions) =
                (struct definition){ place_of(&line), value };
        else
            reader->definitions.items[index].repeated_at = place_of(&line);
    }
}

/* The lexer at the node of that name. `place` is where it is needed, as `what`. */
static struct ir_lexer find_node(struct reader *reader, struct span name, struct place place,
                                 const char *what)
{
    const size_t *const index = dictionary_find(&reader->index, name);
    const struct definition *const definition = index ? &reader->definitions.items[*index] : NULL;
    if (!definition) {
        fail(reader, place, "no line starts with '%s =', for %s", text_excerpt(reader->arena, name),
             what);
        return (struct ir_lexer){ { NULL, reader->source } };
    }
    if (definition->repeated_at.line != 0)
        fail(reader, definition->repeated_at, "%s is defined on line %" PRIu32 " already",
             text_excerpt(reader->arena, name), definition->place.line);
    return definition->value;
}

/* Passes over a node or a reference to one, and returns a lexer at the node. */
static struct ir_lexer take_node(struct reader *reader, struct ir_lexer *lexer, const char *what)
{
    const struct ir_lexer start = *lexer;
    if (!ir_lexer_accept(lexer, "!")) {
        if (start.token.kind != IR_METADATA)
            unexpected(reader, lexer, arena_join(reader->arena, "a node, for ", what));
        ir_lexer_advance(lexer);
        return find_node(reader, start.token.text, place_of(&start), what);
    }
    size_t depth = 0;
    do {
        depth += span_is(lexer->token.text, "{");
        depth -= span_is(lexer->token.text, "}");
        ir_lexer_advance(lexer);
    } while (depth > 0 && lexer->token.kind != IR_END);
    return start;
}

/* These two pass over what comes before an operand. False if the node ends there. */

static bool first_operand(struct reader *reader, struct ir_lexer *node)
{
    ir_lexer_accept(node, "distinct");
    if (!ir_lexer_accept(node, "!") || !ir_lexer_accept(node, "{"))
        unexpected(reader, node, "a node, which starts with '!{'");
    return !reader->failed && !span_is(node->token.text, "}");
}

static bool next_operand(struct reader *reader, struct ir_lexer *node)
{
    const bool has_more = ir_lexer_accept(node, ",");
    if (!has_more && !span_is(node->token.text, "}"))
        unexpected(reader, node, "',' or '}'");
    return has_more && !reader->failed;
}

/* For the node that was read from offset `start` up to the lexer, and for what it adds. */
static void charge(struct reader *reader, const struct ir_lexer *node, size_t start)
{
    const uint64_t size = node->scanner.at - start + sizeof(union element_model);
    if (size > reader->allowance)
        fail(reader, place_of(node),
             "nodes that are used many times grow past the limit of %" PRIu64 " MiB",
             LIMIT_GROWTH_BYTES / MIB);
    reader->allowance -= size;
}

static bool parse_i32(struct span text, uint32_t *value)
{
    const bool negative = span_starts_with(text, "-");
    const bool is_hex = span_starts_with(text, "u0x");
    uint64_t size = 0;
    if (parse_digits(span_from(text, is_hex ? 3 : negative), is_hex ? 16 : 10, &size) != NUMBER_OK)
        return false;
    *value = (uint32_t)(negative ? 0 - size : size);
    return size <= (negative ? UINT64_C(1) << 31 : UINT32_MAX);
}

/* 0x is followed by the bits of a double; f0x, in LLVM's later versions, by those of the float. */
static bool parse_llvm_float(struct arena *arena, struct span text, uint32_t *bits)
{
    if (span_is(text, "+inf") || span_is(text, "-inf")) {
        *bits = FLOAT_INFINITY_BITS | (text.data[0] == '-' ? FLOAT_SIGN_BIT : 0);
        return true;
    }
    uint64_t wide = 0;
    const bool is_hex =
        parse_digits(span_from(text, span_find(text, 0, 'x') + 1), 16, &wide) == NUMBER_OK;
    if (is_hex && span_starts_with(text, "f0x")) {
        *bits = (uint32_t)wide;
        return wide <= UINT32_MAX;
    }
    if (!span_starts_with(text, "0x") || span_has(text, 'p'))
        return parse_float(arena, text, bits) == NUMBER_OK;
    double value = 0;
    memcpy(&value, &wide, sizeof value);
    if (!is_hex || (isfinite(value) && (value > FLT_MAX || value < -FLT_MAX)))
        return false;
    *bits = float_to_bits((float)value);
    return isnan(value) || (double)float_from_bits(*bits) == value;
}

/* An i32, or the bits of a float. It is the `name` of `owner`. */
static uint32_t take_number(struct reader *reader, struct ir_lexer *node, bool is_float,
                            const char *name, const char *owner)
{
    uint32_t value = 0;
    if (!ir_lexer_accept(node, is_float ? "float" : "i32"))
        fail(reader, place_of(node), "the %s of %s must be %s", name, owner,
             is_float ? "a float" : "an i32");
    else if (is_float && !parse_llvm_float(reader->arena, node->token.text, &value))
        unexpected(reader, node, "a float, in decimal or as the 16 hex digits of an equal double");
    else if (!is_float && !parse_i32(node->token.text, &value))
        unexpected(reader, node, "a decimal number of 32 bits");
    ir_lexer_advance(node);
    return value;
}

/* The element that the node's first operand names. NULL after a failure. */
static const struct element *take_kind(struct reader *reader, struct ir_lexer *node, bool is_range)
{
    struct enumeration kinds = { .text.arena = reader->arena };
    const bool is_named = first_operand(reader, node) && node->token.kind == IR_METADATA_STRING;
    const struct span name = ir_token_name(reader->arena, &node->token);
    for (const struct element *element = elements; is_named && element->metadata_name; element++) {
        if ((element->kind == ELEMENT_RANGE) == is_range && span_is(name, element->metadata_name)) {
            ir_lexer_advance(node);
            return element;
        }
    }
    for (const struct element *element = elements; element->metadata_name; element++)
        if ((element->kind == ELEMENT_RANGE) == is_range)
            enumeration_add(&kinds, span_of(element->metadata_name));
    unexpected(reader, node,
               arena_printf(reader->arena, "the kind of %s as a !\"string\" (%s)",
                            is_range ? "range" : "element", buffer_string(&kinds.text)));
    return NULL;
}

/* Reads the element at the lexer or, with a `parent`, one of its ranges. */
static void take_element(struct reader *reader, struct ir_lexer *list,
                         struct descriptor_table *parent)
{
    struct ir_lexer node = take_node(reader, list, parent ? "a range" : "an element");
    const struct ir_lexer start = node;
    const struct element *const element = take_kind(reader, &node, parent != NULL);
    if (!element)
        return;
    union element_model model = element_new(element, place_of(&start));
    for (size_t i = 0; i < element->argument_count; i++) {
        const struct argument *const argument = &element->arguments[i];
        if (next_operand(reader, &node))
            argument_set(argument, &model,
                         take_number(reader, &node, argument->kind == ARGUMENT_FLOAT,
                                     argument->name, element->metadata_name));
        /* LLVM 21's samplers have no flags. */
        else if (element->kind != ELEMENT_SAMPLER || argument->kind != ARGUMENT_FLAGS)
            fail(reader, place_of(&node), "%s needs a further operand, for its %s",
                 element->metadata_name, argument->name);
    }
    while (next_operand(reader, &node)) {
        if (element_is_table(element))
            take_element(reader, &node, &model.parameter.table);
        else
            unexpected(reader, &node, "no further operand");
    }
    charge(reader, &node, start.token.at);
    if (!reader->failed)
        assembly_add(&reader->assembly, element, &model, place_of(&start), parent);
}

/* As in !{ptr @main, !1, i32 2}. */
struct signature_entry {
    struct place place;
    /* Empty for null. */
    struct span function;
    struct ir_lexer elements;
    uint32_t version;
};

static struct signature_entry take_entry(struct reader *reader, struct ir_lexer *root)
{
    struct ir_lexer node = take_node(reader, root, "an entry");
    const size_t start = node.token.at;
    /* LLVM's first entries had no version, and meant 1.1. */
    struct signature_entry entry = { place_of(&node), .version = ROOT_SIGNATURE_1_1 };
    first_operand(reader, &node);
    const bool is_pointer = ir_lexer_accept(&node, "ptr") ||
                            (ir_lexer_accept(&node, "void") && ir_lexer_accept(&node, "(") &&
                             ir_lexer_accept(&node, ")") && ir_lexer_accept(&node, "*"));
    if (is_pointer && node.token.kind == IR_GLOBAL)
        entry.function = ir_token_name(reader->arena, &node.token);
    else if (!span_is(node.token.text, "null"))
        unexpected(reader, &node, "a function, as in !{ptr @main, !1, i32 2}");
    ir_lexer_advance(&node);
    next_operand(reader, &node);
    entry.elements = take_node(reader, &node, "the list of elements");
    if (next_operand(reader, &node))
        entry.version = take_number(reader, &node, false, "version", "an entry");
    if (next_operand(reader, &node))
        unexpected(reader, &node, "no further operand");
    charge(reader, &node, start);
    return entry;
}

/* The only entry, or the only one of that function. */
static struct signature_entry pick_entry(struct reader *reader, struct span function)
{
    struct ir_lexer root =
        find_node(reader, span_of(ROOT_NODE), NOWHERE, "the list of root signatures");
    const struct place place = place_of(&root);
    struct signature_entry picked = { .elements = root };
    struct enumeration names = { .text.arena = reader->arena };
    size_t matches = 0;
    for (bool more = first_operand(reader, &root); more; more = next_operand(reader, &root)) {
        const struct signature_entry entry = take_entry(reader, &root);
        /* An entry may be listed twice. */
        if (memcmp(&entry.place, &picked.place, sizeof entry.place) != 0 &&
            (function.size == 0 || span_equal(entry.function, function))) {
            picked = entry;
            matches++;
        }
        enumeration_add(&names, entry.function.size > 0 ? entry.function : span_of("null"));
    }
    if (names.count == 0)
        fail(reader, place, ROOT_NODE " lists no root signature");
    else if (matches != 1 && function.size == 0)
        fail(reader, place, "several functions have a root signature%s: %s",
             advice(reader->assembly.diagnostics,
                    "; pick one of these with {dxcy_set_signature_function}"),
             buffer_string(&names.text));
    else if (matches != 1)
        fail(reader, place, "function '%s' has %s root signature; there are: %s",
             text_excerpt(reader->arena, function), matches == 0 ? "no" : "more than one",
             buffer_string(&names.text));
    return picked;
}

bool metadata_read(struct diagnostics *diagnostics, struct span text, struct span *function,
                   struct root_signature *signature)
{
    const size_t errors = diagnostics->errors;
    struct reader reader = {
        .arena = diagnostics->arena,
        .assembly = { diagnostics, signature },
        .source = located_file(diagnostics->arena, lookalikes_undo(diagnostics->arena, text)),
        .index.arena = diagnostics->arena,
        .allowance = LIMIT_GROWTH_BYTES + 8 * (uint64_t)text.size,
    };
    index_definitions(&reader);
    struct signature_entry entry = pick_entry(&reader, *function);
    *function = entry.function;
    signature->place = entry.place;
    signature->version = entry.version;
    for (bool more = !reader.failed && first_operand(&reader, &entry.elements); more;
         more = next_operand(&reader, &entry.elements))
        take_element(&reader, &entry.elements, NULL);
    return diagnostics->errors == errors;
}
