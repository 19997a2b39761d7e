#include "rootsig/metadata/metadata.h"

#include "base/dictionary.h"
#include "base/limits.h"
#include "code/dxil/parse/lexer.h"
#include "rootsig/elements.h"
#include "rootsig/keywords.h"
#include "text/number.h"
#include "text/text.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>

#define ROOT_NODE "!dx.rootsignatures"

enum {
    /* How many functions a message names. */
    MOST_LISTED = 8,
    /* The nodes nest at most so: the root, an entry, its list of elements, a table, a range. */
    DEEPEST_NODE = 5,
};

enum operand_kind {
    OPERAND_NUMBER,
    OPERAND_FLOAT,
    OPERAND_STRING,
    OPERAND_FUNCTION,
    OPERAND_REFERENCE,
    /* A node that is written in place of a reference. */
    OPERAND_TUPLE,
};

struct operand {
    enum operand_kind kind;
    struct place place;
    /* A number, or the bits of a float. */
    uint32_t value;
    /* A string, a function's name (empty for null), or a reference with its '!'. */
    struct span text;
    const struct tuple *tuple;
};

struct tuple {
    struct place place;
    LIST_OF(struct operand) operands;
};

/* A line that starts "!name =". It is parsed only if the signature needs it. */
struct definition {
    struct place place;
    struct ir_lexer value;
    const struct tuple *tuple;
    struct place repeated_at;
};

struct reader {
    struct arena *arena;
    struct assembly assembly;
    struct located_text source;
    LIST_OF(struct definition) definitions;
    struct dictionary index;
    /* How much more memory the signature may take: nodes can be used many times over. */
    uint64_t allowance;
};

static const struct tuple *parse_tuple(struct reader *reader, struct ir_lexer *lexer,
                                       unsigned depth);

static struct place place_of(const struct ir_lexer *lexer)
{
    return located_place(&lexer->scanner.source, lexer->token.at);
}

bool metadata_recognise(struct arena *arena, struct span text)
{
    struct ir_lexer line = ir_lexer_at((struct scanner){ NULL, { lookalikes_undo(arena, text) } });
    for (; line.token.text.size > 0; ir_lexer_next_line(&line)) {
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
    for (; line.token.text.size > 0; ir_lexer_next_line(&line)) {
        struct ir_lexer value = line;
        ir_lexer_advance(&value);
        if (!span_starts_with(line.token.text, "!") || !ir_lexer_accept(&value, "="))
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

static bool unexpected(const struct reader *reader, const struct ir_lexer *lexer,
                       const char *wanted)
{
    report_error(
        reader->assembly.diagnostics, place_of(lexer), "expected %s, but found %s", wanted,
        lexer->token.text.size > 0
            ? arena_printf(reader->arena, "'%s'", text_excerpt(reader->arena, lexer->token.text))
            : "the end");
    return false;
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
    uint64_t wide = 0;
    if (span_is(text, "+inf") || span_is(text, "-inf")) {
        *bits = FLOAT_INFINITY_BITS | (text.data[0] == '-' ? FLOAT_SIGN_BIT : 0);
        return true;
    }
    if (span_starts_with(text, "f0x")) {
        const bool is_hex = parse_digits(span_from(text, 3), 16, &wide) == NUMBER_OK;
        *bits = (uint32_t)wide;
        return is_hex && wide <= UINT32_MAX;
    }
    if (!span_starts_with(text, "0x") || span_has(text, 'p'))
        return parse_float(arena, text, bits) == NUMBER_OK;

    double value = 0;
    const bool is_hex = parse_digits(span_from(text, 2), 16, &wide) == NUMBER_OK;
    memcpy(&value, &wide, sizeof value);
    if (!is_hex || (isfinite(value) && (value > FLT_MAX || value < -FLT_MAX)))
        return false;
    *bits = float_to_bits((float)value);
    return isnan(value) || (double)float_from_bits(*bits) == value;
}

/* Passes over "ptr", or over the "void ()*" that came before it. */
static bool accept_pointer_type(struct ir_lexer *lexer)
{
    return ir_lexer_accept(lexer, "ptr") ||
           (ir_lexer_accept(lexer, "void") && ir_lexer_accept(lexer, "(") &&
            ir_lexer_accept(lexer, ")") && ir_lexer_accept(lexer, "*"));
}

static bool parse_operand(struct reader *reader, struct ir_lexer *lexer, unsigned depth,
                          struct operand *operand)
{
    *operand = (struct operand){ .place = place_of(lexer), .text = lexer->token.text };
    if (span_is(lexer->token.text, "!")) {
        operand->kind = OPERAND_TUPLE;
        operand->tuple = parse_tuple(reader, lexer, depth + 1);
        return operand->tuple != NULL;
    }
    if (ir_lexer_accept(lexer, "i32")) {
        operand->kind = OPERAND_NUMBER;
        if (!parse_i32(lexer->token.text, &operand->value))
            return unexpected(reader, lexer, "a decimal number of 32 bits");
    } else if (ir_lexer_accept(lexer, "float")) {
        operand->kind = OPERAND_FLOAT;
        if (!parse_llvm_float(reader->arena, lexer->token.text, &operand->value))
            return unexpected(reader, lexer,
                              "a float, in decimal or as the 16 hex digits of an equal double");
    } else if (accept_pointer_type(lexer) || span_is(lexer->token.text, "null")) {
        const bool is_null = span_is(lexer->token.text, "null");
        if (!is_null && !span_starts_with(lexer->token.text, "@"))
            return unexpected(reader, lexer, "a function, such as @main");
        operand->kind = OPERAND_FUNCTION;
        operand->text = is_null ? span_of("") : ir_token_name(reader->arena, &lexer->token);
    } else if (span_starts_with(lexer->token.text, "!\"")) {
        operand->kind = OPERAND_STRING;
        operand->text = ir_token_name(reader->arena, &lexer->token);
    } else if (span_starts_with(lexer->token.text, "!")) {
        operand->kind = OPERAND_REFERENCE;
    } else {
        return unexpected(reader, lexer, "an operand: i32, float, ptr, a !\"string\" or a !node");
    }
    ir_lexer_advance(lexer);
    return true;
}

static const struct tuple *parse_tuple(struct reader *reader, struct ir_lexer *lexer,
                                       unsigned depth)
{
    struct tuple *const tuple = NEW(reader->arena, struct tuple);
    tuple->place = place_of(lexer);
    if (depth > DEEPEST_NODE) {
        report_error(reader->assembly.diagnostics, place_of(lexer),
                     "this node is nested more deeply than any of a root signature");
        return NULL;
    }
    ir_lexer_accept(lexer, "distinct");
    if (!ir_lexer_accept(lexer, "!") || !ir_lexer_accept(lexer, "{")) {
        unexpected(reader, lexer, "a node, which starts with '!{'");
        return NULL;
    }
    if (ir_lexer_accept(lexer, "}"))
        return tuple;
    do {
        if (!parse_operand(reader, lexer, depth, APPEND(reader->arena, tuple->operands)))
            return NULL;
    } while (ir_lexer_accept(lexer, ","));
    return ir_lexer_accept(lexer, "}") || unexpected(reader, lexer, "',' or '}'") ? tuple : NULL;
}

/*
 * A node may only seem undefined: a line copied from a diff or a terminal has something in front.
 */
static void report_undefined(struct reader *reader, const struct operand *reference,
                             const char *what)
{
    struct diagnostics *const diagnostics = reader->assembly.diagnostics;
    const char *const name = text_excerpt(reader->arena, reference->text);
    struct ir_lexer lexer = ir_lexer_at((struct scanner){ NULL, reader->source });
    /* Searching again for each missing node would take quadratic time, and one shows the cause. */
    reader->source.text = (struct span){ 0 };
    while (lexer.token.text.size > 0) {
        const struct ir_lexer first = lexer;
        ir_lexer_advance(&lexer);
        if (span_equal(first.token.text, reference->text) && span_is(lexer.token.text, "=")) {
            report_error(diagnostics, place_of(&first),
                         "%s must start its line; remove what comes before it", name);
            return;
        }
    }
    report_error(diagnostics, reference->place, "no line defines %s, %s", name, what);
}

/* The node that an operand is or refers to. NULL after an error. */
static const struct tuple *resolve(struct reader *reader, const struct operand *operand,
                                   const char *what)
{
    struct diagnostics *const diagnostics = reader->assembly.diagnostics;
    if (operand->kind == OPERAND_TUPLE)
        return operand->tuple;
    if (operand->kind != OPERAND_REFERENCE) {
        report_error(diagnostics, operand->place, "expected a node here, for %s", what);
        return NULL;
    }
    const size_t *const index = dictionary_find(&reader->index, operand->text);
    struct definition *const definition = index ? &reader->definitions.items[*index] : NULL;
    if (!definition) {
        report_undefined(reader, operand, what);
        return NULL;
    }
    if (definition->repeated_at.line != 0) {
        report_error(diagnostics, definition->repeated_at,
                     "%s is defined on line %" PRIu32 " already",
                     text_excerpt(reader->arena, operand->text), definition->place.line);
    } else if (!definition->tuple) {
        struct ir_lexer lexer = definition->value;
        definition->tuple = parse_tuple(reader, &lexer, 1);
    }
    return definition->tuple;
}

static const struct element *element_for(const struct reader *reader, const struct tuple *tuple,
                                         bool is_range)
{
    struct diagnostics *const diagnostics = reader->assembly.diagnostics;
    const char *const noun = is_range ? "range" : "element";
    if (tuple->operands.count == 0 || tuple->operands.items[0].kind != OPERAND_STRING) {
        report_error(diagnostics, tuple->place, "this %s must start with its kind, such as !\"%s\"",
                     noun, is_range ? "CBV" : "RootCBV");
        return NULL;
    }
    const struct operand *const name = &tuple->operands.items[0];
    struct buffer list = { .arena = reader->arena };
    for (const struct element *element = elements; element->metadata_name; element++)
        if ((element->kind == ELEMENT_RANGE) == is_range &&
            span_is(name->text, element->metadata_name))
            return element;
    for (const struct element *element = elements; element->metadata_name; element++)
        if ((element->kind == ELEMENT_RANGE) == is_range)
            buffer_printf(&list, "%s%s", list.size > 0 ? ", " : "", element->metadata_name);
    report_error(diagnostics, name->place, "'%s' is no kind of %s; there are %s",
                 text_excerpt(reader->arena, name->text), noun, buffer_string(&list));
    return NULL;
}

static bool has_operands(const struct reader *reader, const struct element *element,
                         const struct tuple *tuple)
{
    const size_t given = tuple->operands.count - 1;
    const size_t wanted = element->argument_count;
    /* LLVM 21's samplers have no flags. */
    if (given == wanted || (element_is_table(element) && given > wanted) ||
        (element->kind == ELEMENT_SAMPLER && given == wanted - 1))
        return true;
    struct buffer list = { .arena = reader->arena };
    for (size_t i = 0; i < wanted; i++)
        buffer_printf(&list, "%s%s", i > 0 ? ", " : "", element->arguments[i].name);
    report_error(reader->assembly.diagnostics, tuple->place,
                 "%s needs %zu operand%s after its name (%s), but has %zu", element->metadata_name,
                 wanted, wanted == 1 ? "" : "s", buffer_string(&list), given);
    return false;
}

static bool read_arguments(const struct reader *reader, const struct element *element,
                           const struct tuple *tuple, union element_model *model)
{
    for (size_t i = 0; i < element->argument_count && i + 1 < tuple->operands.count; i++) {
        const struct argument *const argument = &element->arguments[i];
        const struct operand *const operand = &tuple->operands.items[i + 1];
        const bool is_float = argument->kind == ARGUMENT_FLOAT;
        if (operand->kind != (is_float ? OPERAND_FLOAT : OPERAND_NUMBER)) {
            report_error(reader->assembly.diagnostics, operand->place, "the %s of %s must be %s",
                         argument->name, element->metadata_name, is_float ? "a float" : "an i32");
            return false;
        }
        argument_set(argument, model, operand->value);
    }
    return true;
}

static bool charge(struct reader *reader, struct place place, size_t size)
{
    if (size >= reader->allowance && reader->allowance > 0)
        report_error(reader->assembly.diagnostics, place,
                     "nodes that are used many times grow past the limit of %" PRIu64 " MiB",
                     LIMIT_GROWTH_BYTES / MIB);
    reader->allowance -= size < reader->allowance ? size : reader->allowance;
    return reader->allowance > 0;
}

/* The elements that a node lists from operand `first` on; with a `parent`, its ranges. */
static void read_elements(struct reader *reader, const struct tuple *list, size_t first,
                          struct descriptor_table *parent)
{
    for (size_t i = first; i < list->operands.count; i++) {
        const struct operand *const operand = &list->operands.items[i];
        if (diagnostics_full(reader->assembly.diagnostics) ||
            !charge(reader, operand->place, sizeof(union element_model)))
            return;
        const struct tuple *const tuple =
            resolve(reader, operand, parent ? "a range" : "an element");
        const struct element *const element = tuple ? element_for(reader, tuple, parent) : NULL;
        if (!element || !has_operands(reader, element, tuple))
            continue;
        union element_model model = element_new(element, tuple->place);
        if (!read_arguments(reader, element, tuple, &model))
            continue;
        if (element_is_table(element))
            read_elements(reader, tuple, 1 + element->argument_count, &model.parameter.table);
        assembly_add(&reader->assembly, element, &model, tuple->place, parent);
    }
}

static bool is_entry(const struct reader *reader, const struct tuple *entry)
{
    const size_t count = entry->operands.count;
    if ((count == 2 || (count == 3 && entry->operands.items[2].kind == OPERAND_NUMBER)) &&
        entry->operands.items[0].kind == OPERAND_FUNCTION)
        return true;
    report_error(reader->assembly.diagnostics, entry->place,
                 "an entry must be a function, a list of elements and a version, as in "
                 "!{ptr @main, !1, i32 2}");
    return false;
}

/* The only entry, or the only one of that function. NULL after an error. */
static const struct tuple *pick_entry(struct reader *reader, const struct tuple *root,
                                      struct span function)
{
    const struct tuple *picked = NULL;
    size_t matches = 0;
    struct buffer names = { .arena = reader->arena };
    for (size_t i = 0; i < root->operands.count; i++) {
        const struct tuple *const entry = resolve(reader, &root->operands.items[i], "an entry");
        if (!entry || !is_entry(reader, entry))
            return NULL;
        const struct span name = entry->operands.items[0].text;
        if (entry != picked && (function.size == 0 || span_equal(name, function))) {
            picked = entry;
            matches++;
        }
        if (i < MOST_LISTED)
            buffer_printf(&names, "%s%s", i > 0 ? ", " : "",
                          name.size > 0 ? text_excerpt(reader->arena, name) : "null");
    }
    if (matches == 1)
        return picked;

    struct diagnostics *const diagnostics = reader->assembly.diagnostics;
    buffer_text(&names, root->operands.count > MOST_LISTED ? ", ..." : "");
    if (root->operands.count == 0)
        report_error(diagnostics, root->place, ROOT_NODE " lists no root signature");
    else if (function.size == 0)
        report_error(diagnostics, root->place, "several functions have a root signature%s: %s",
                     advice(diagnostics, "; pick one of these with {dxcy_set_signature_function}"),
                     buffer_string(&names));
    else
        report_error(diagnostics, root->place, "function '%s' has %s root signature; there are: %s",
                     text_excerpt(reader->arena, function), matches == 0 ? "no" : "more than one",
                     buffer_string(&names));
    return NULL;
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
        .allowance = LIMIT_GROWTH_BYTES + 4 * (uint64_t)text.size,
    };
    index_definitions(&reader);
    const struct operand name = { OPERAND_REFERENCE, .text = span_of(ROOT_NODE) };
    const struct tuple *const root = resolve(&reader, &name, "which lists the root signatures");
    const struct tuple *const entry = root ? pick_entry(&reader, root, *function) : NULL;
    if (!entry)
        return false;

    const struct operand *const operands = entry->operands.items;
    *function = operands[0].text;
    signature->place = entry->place;
    /* LLVM's first entries had no version, and meant 1.1. */
    signature->version = entry->operands.count > 2 ? operands[2].value : ROOT_SIGNATURE_1_1;
    const struct tuple *const list = resolve(&reader, &operands[1], "the list of elements");
    if (list)
        read_elements(&reader, list, 0, NULL);
    return diagnostics->errors == errors;
}
