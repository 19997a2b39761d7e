#include "code/fxc/assembler.h"

#include "text/number.h"

#include <inttypes.h>

enum {
    /* A message lists the names that would do, if there are no more than this. */
    MOST_NAMES_LISTED = 13,
};

static bool is_letter_or_digit(uint32_t c)
{
    return is_letter(c) || is_digit(c);
}

static bool is_word_byte(uint32_t c)
{
    return is_letter_or_digit(c) || c == '_';
}

static bool is_hex_digit(uint32_t c)
{
    return hex_digit_value((uint8_t)c) < 16;
}

bool assembler_reports(const struct assembler *assembler)
{
    return assembler->scanner.diagnostics && !assembler->has_failed;
}

void assembler_fail(struct assembler *assembler, size_t at, const char *format, ...)
{
    if (assembler_reports(assembler)) {
        va_list arguments;
        va_start(arguments, format);
        scanner_error(&assembler->scanner, at, "%s",
                      arena_vprintf(assembler->arena, format, arguments));
        va_end(arguments);
    }
    assembler->has_failed = true;
}

const char *did_you_mean(const struct assembler *assembler, const char *name)
{
    return name ? arena_printf(assembler->arena, "; did you mean '%s'?", name) : "";
}

/* What comes next, for a message. */
static const char *describe_next(struct assembler *assembler)
{
    if (assembler_at_line_end(assembler))
        return "the end of the line";
    struct scanner ahead = assembler->scanner;
    struct span found = scanner_take_while(&ahead, is_word_byte);
    if (found.size == 0)
        found = scanner_take_character(&ahead);
    return arena_printf(assembler->arena, "'%s'", text_excerpt(assembler->arena, found));
}

void assembler_expected(struct assembler *assembler, const char *wanted)
{
    if (!assembler_reports(assembler)) {
        assembler->has_failed = true;
        return;
    }
    const char *hint = "";
    const uint8_t next = assembler_peek(assembler);
    if (!assembler_at_line_end(assembler) && (next == ';' || next == '/' || next == '#'))
        hint = "; a statement ends with its line, and a comment starts with //";
    else if (assembler->example_name)
        hint = arena_printf(assembler->arena, "; write it as in '%s%s'", assembler->example_name,
                            assembler->example_rest);
    assembler_fail(assembler, assembler_here(assembler), "expected %s, but found %s%s", wanted,
                   describe_next(assembler), hint);
}

bool assembler_at_line_end(struct assembler *assembler)
{
    const uint8_t next = assembler_peek(assembler);
    const uint8_t second = scanner_peek(&assembler->scanner, 1);
    /* YAML's comments do not work inside a block, but people write them there all the same. */
    return next == '\n' || next == '\r' || (next == '/' && second == '/') ||
           (next == '#' && !is_letter(second)) || scanner_at_end(&assembler->scanner);
}

static bool is_numbering_byte(uint32_t c)
{
    return is_hex_digit(c) || is_space_or_tab(c) || c == 'x';
}

/* fxc's /Ni and /No put an instruction's number and offset in front of it, up to a colon. */
static void skip_numbering(struct assembler *assembler)
{
    if (!is_digit(assembler_peek(assembler)))
        return;
    struct scanner ahead = assembler->scanner;
    scanner_take_while(&ahead, is_numbering_byte);
    if (scanner_accept(&ahead, ":"))
        assembler->scanner = ahead;
}

/* /Zi puts #line into a listing, and /Fh puts the listing between #if 0 and #endif. */
static bool accept_directive(struct assembler *assembler)
{
    return assembler_peek(assembler) == '#' &&
           (assembler_accept(assembler, "#line") || assembler_accept(assembler, "#if 0") ||
            assembler_accept(assembler, "#endif"));
}

bool assembler_next_statement(struct assembler *assembler)
{
    struct scanner *const scanner = &assembler->scanner;
    assembler->has_failed = false;
    assembler->example_name = NULL;
    while (!diagnostics_full(scanner->diagnostics)) {
        scanner_take_while(scanner, is_space);
        if (scanner_at_end(scanner))
            return false;
        /* A listing that was saved on Windows may have been pasted with its byte order mark. */
        if (scanner_peek(scanner, 0) >= 0x80)
            scanner_accept(scanner, "\xEF\xBB\xBF");
        skip_numbering(assembler);
        if (!assembler_at_line_end(assembler) && !accept_directive(assembler))
            return true;
        scanner_take_line(scanner);
    }
    return false;
}

void assembler_end_statement(struct assembler *assembler)
{
    if (!assembler_at_line_end(assembler))
        assembler_expected(assembler, "the end of the line");
    scanner_take_line(&assembler->scanner);
}

/* The offset after `text` if it comes next, and otherwise 0. */
static size_t match(const struct assembler *assembler, const char *text)
{
    struct scanner ahead = assembler->scanner;
    uint8_t last = ' ';
    for (; *text; last = (uint8_t)*text++) {
        if (!is_word_byte(last) || !is_word_byte((uint8_t)*text))
            scanner_take_while(&ahead, is_space_or_tab);
        if (*text == ' ')
            continue;
        if (to_lower(scanner_peek(&ahead, 0)) != to_lower((uint8_t)*text))
            return 0;
        ahead.at++;
    }
    /* A digit may follow a word, as in fb0, but no further letter. */
    const uint8_t next = scanner_peek(&ahead, 0);
    const bool is_cut =
        is_word_byte(last) && (is_letter(next) || (is_digit(last) && is_digit(next)));
    return is_cut ? 0 : ahead.at;
}

bool assembler_accept(struct assembler *assembler, const char *text)
{
    const size_t end = assembler->has_failed ? 0 : match(assembler, text);
    if (end > 0)
        assembler->scanner.at = end;
    return end > 0;
}

void assembler_expect(struct assembler *assembler, const char *text)
{
    if (assembler_accept(assembler, text))
        return;
    text += text[0] == ' ';
    const size_t size = strlen(text);
    const int shown = (int)size - (size > 0 && text[size - 1] == ' ');
    assembler_expected(assembler, arena_printf(assembler->arena, "'%.*s'", shown, text));
}

struct span assembler_word(struct assembler *assembler)
{
    if (!is_word_byte(assembler_peek(assembler)))
        return (struct span){ NULL, 0 };
    return scanner_take_while(&assembler->scanner, is_word_byte);
}

struct span assembler_suffix(struct assembler *assembler)
{
    return scanner_take_while(&assembler->scanner, is_letter_or_digit);
}

const struct name *assembler_accept_name(struct assembler *assembler, const struct names *names)
{
    const uint32_t first = to_lower(assembler_peek(assembler));
    const struct name *best = NULL;
    size_t best_end = 0;
    for (size_t i = 0; names && i < names->count; i++) {
        const char *const text = names->items[i].text;
        const size_t end = to_lower((uint8_t)text[0]) == first ? match(assembler, text) : 0;
        if (end > best_end) {
            best = &names->items[i];
            best_end = end;
        }
    }
    if (best)
        assembler->scanner.at = best_end;
    return best;
}

bool is_same_word(struct span word, const char *name)
{
    for (size_t i = 0; i < word.size; i++)
        if (name[i] == '\0' || to_lower(word.data[i]) != to_lower((uint8_t)name[i]))
            return false;
    return name[word.size] == '\0';
}

bool numeral_is_hex(struct span numeral)
{
    const size_t at = numeral.size > 0 && !is_digit(numeral.data[0]);
    return at + 1 < numeral.size && numeral.data[at] == '0' &&
           to_lower(numeral.data[at + 1]) == 'x';
}

static enum number_status parse_magnitude(struct span text, uint64_t *value)
{
    return numeral_is_hex(text) && is_digit(text.data[0])
               ? parse_digits(span_from(text, 2), 16, value)
               : parse_digits(text, 10, value);
}

/* The value of the word that was passed over last. */
static uint32_t number_of(struct assembler *assembler, struct span word, const char *noun,
                          uint32_t maximum)
{
    uint64_t value = 0;
    const enum number_status status = parse_magnitude(word, &value);
    if (status == NUMBER_OK && value <= maximum)
        return (uint32_t)value;
    assembler->scanner.at -= word.size;
    if (status == NUMBER_MALFORMED)
        assembler_expected(assembler, noun);
    else
        assembler_fail(assembler, assembler->scanner.at,
                       "%s is too large for %s, which can be at most %" PRIu32,
                       text_excerpt(assembler->arena, word), noun, maximum);
    return 0;
}

uint32_t assembler_number(struct assembler *assembler, const char *noun, uint32_t maximum)
{
    return number_of(assembler, assembler_word(assembler), noun, maximum);
}

uint32_t assembler_digits(struct assembler *assembler, const char *noun, uint32_t maximum)
{
    const struct span digits = scanner_take_while(&assembler->scanner, is_digit);
    return digits.size > 0 ? number_of(assembler, digits, noun, maximum) : 0;
}

static const char *list_names(struct arena *arena, const struct names *names)
{
    struct buffer text = { .arena = arena };
    const size_t count = names->count < MOST_NAMES_LISTED ? names->count : MOST_NAMES_LISTED;
    for (size_t i = 0; i < count; i++)
        buffer_printf(&text, "%s%s", i == 0 ? "; use one of: " : ", ", names->items[i].text);
    buffer_text(&text, count < names->count ? ", ..." : "");
    return buffer_string(&text);
}

uint32_t assembler_named_value(struct assembler *assembler, const char *noun,
                               const struct names *names, uint32_t maximum)
{
    const size_t at = assembler_here(assembler);
    const struct name *const name = assembler_accept_name(assembler, names);
    if (name && !is_word_byte(scanner_peek(&assembler->scanner, 0)))
        return (uint32_t)name->value;
    assembler->scanner.at = at;
    if (!names || !is_letter(assembler_peek(assembler)) || !assembler_reports(assembler))
        return assembler_number(assembler, noun, maximum);
    const struct span word = assembler_word(assembler);
    const char *const nearest = names_nearest(names, word);
    assembler_fail(assembler, at, "'%s' is not %s%s", text_excerpt(assembler->arena, word), noun,
                   nearest ? did_you_mean(assembler, nearest)
                           : list_names(assembler->arena, names));
    return 0;
}

static void refuse_operand_count(struct assembler *assembler, const struct operand_list *list,
                                 const char *found)
{
    if (list->count == 0)
        assembler_fail(assembler, assembler->scanner.at, "%s takes no operands", list->opcode);
    else
        assembler_fail(assembler, assembler->scanner.at, "%s takes %u operand%s (%s), but has %s",
                       list->opcode, list->count, list->count > 1 ? "s" : "", list->roles, found);
}

bool assembler_next_operand(struct assembler *assembler, const struct operand_list *list,
                            unsigned position)
{
    if (position == list->count) {
        const uint8_t next = assembler_peek(assembler);
        if (position > 0 ? next == ',' : is_letter(next))
            refuse_operand_count(assembler, list, "more");
        return false;
    }
    const bool is_separated = position == 0 || assembler_accept_byte(assembler, ',');
    if (assembler_at_line_end(assembler))
        refuse_operand_count(assembler, list, arena_printf(assembler->arena, "%u", position));
    else if (!is_separated)
        assembler_expected(assembler, "',' before the next operand");
    return !assembler->has_failed;
}

struct span assembler_numeral(struct assembler *assembler)
{
    struct scanner *const scanner = &assembler->scanner;
    const size_t start = assembler_here(assembler);
    for (uint8_t last = 'e'; !assembler->has_failed; scanner->at++) {
        const uint8_t c = scanner_peek(scanner, 0);
        const bool is_sign = (c == '-' || c == '+') && to_lower(last) == 'e';
        if (!is_word_byte(c) && c != '.' && !is_sign && (c != '#' || last != '.'))
            break;
        last = c;
    }
    if (scanner->at == start)
        assembler_expected(assembler, "a number");
    return scanner_since(scanner, start);
}

static void refuse_numeral(struct assembler *assembler, struct span numeral, const char *why)
{
    assembler_fail(assembler, assembler->scanner.at - numeral.size, "'%s' %s",
                   text_excerpt(assembler->arena, numeral), why);
}

uint32_t assembler_integer(struct assembler *assembler, struct span numeral)
{
    const bool is_negative = span_starts_with(numeral, "-");
    uint64_t value = 0;
    const enum number_status status =
        parse_magnitude(span_from(numeral, is_negative || span_starts_with(numeral, "+")), &value);
    if (status == NUMBER_MALFORMED)
        refuse_numeral(assembler, numeral, "is no integer; write it as in 12, -3 or 0x3f800000");
    else if (status != NUMBER_OK || value > (is_negative ? UINT32_C(1) << 31 : UINT32_MAX))
        refuse_numeral(assembler, numeral, "does not fit in 32 bits");
    return (uint32_t)(is_negative ? 0 - value : value);
}

uint32_t assembler_float(struct assembler *assembler, struct span numeral)
{
    /* Microsoft's printf spells infinity so, padded with zeros to the precision. */
    const bool is_negative = span_starts_with(numeral, "-");
    if (span_starts_with(span_from(numeral, is_negative), "1.#INF"))
        return FLOAT_INFINITY_BITS | (is_negative ? FLOAT_SIGN_BIT : 0);
    if (span_has(numeral, '#')) {
        refuse_numeral(assembler, numeral,
                       "is a NaN whose bits the listing does not give; write them in hex, as in "
                       "0x7fc00000");
        return 0;
    }
    const bool has_suffix = numeral.size > 0 && to_lower(numeral.data[numeral.size - 1]) == 'f';
    uint32_t bits = 0;
    const enum number_status status =
        parse_float(assembler->arena, span_slice(numeral, 0, numeral.size - has_suffix), &bits);
    if (status == NUMBER_MALFORMED)
        refuse_numeral(assembler, numeral,
                       "is no number; write it as in 1.5, -2e-3, or as bits, as in 0x7f800000");
    else if (status != NUMBER_OK)
        refuse_numeral(assembler, numeral, "is too large for a float; infinity is 0x7f800000");
    return bits;
}

struct components assembler_letters(struct assembler *assembler)
{
    struct components components = { .at = assembler_here(assembler) };
    const struct span letters = assembler_word(assembler);
    if (letters.size == 0)
        assembler_expected(assembler, "some of the letters x, y, z and w");
    for (unsigned i = 0; i < 4 && !assembler->has_failed; i++) {
        const uint8_t letter = letters.data[i < letters.size ? i : letters.size - 1];
        const size_t found = span_find(span_of("xyzwrgba"), 0, (uint8_t)to_lower(letter));
        if (found == 8)
            assembler_fail(assembler, components.at + i,
                           "'%c' in '.%s' is no component; the components are x, y, z and w",
                           letter, text_excerpt(assembler->arena, letters));
        components.swizzle |= (uint8_t)(found % 4 << 2 * i);
    }
    if (letters.size > 4)
        assembler_fail(assembler, components.at,
                       "'.%s' has %zu letters, but a register has only 4 components",
                       text_excerpt(assembler->arena, letters), letters.size);
    components.count = assembler->has_failed ? 0 : (unsigned)letters.size;
    return components;
}

struct components assembler_components(struct assembler *assembler)
{
    return assembler_accept_byte(assembler, '.') ? assembler_letters(assembler)
                                                 : (struct components){ .swizzle = SWIZZLE_XYZW };
}

uint8_t assembler_mask(struct assembler *assembler, struct components components)
{
    unsigned mask = 0;
    for (unsigned i = 0; i < components.count; i++) {
        const unsigned bit = 1U << (components.swizzle >> 2 * i & 3);
        if (bit <= mask)
            assembler_fail(assembler, components.at,
                           "'%.*s' is no mask: each letter may come once, in the order xyzw; only "
                           "a source can be swizzled",
                           (int)components.count,
                           (const char *)assembler->scanner.source.text.data + components.at);
        mask |= bit;
    }
    return (uint8_t)mask;
}

bool assembler_at_tokens(struct assembler *assembler)
{
    const bool starts_with_digit = is_digit(assembler_peek(assembler));
    struct scanner ahead = assembler->scanner;
    /* Fewer digits would not do, since add and dadd are hex numbers too. */
    return starts_with_digit || (scanner_take_while(&ahead, is_hex_digit).size == TOKEN_DIGITS &&
                                 !is_word_byte(scanner_peek(&ahead, 0)));
}

bool parse_token(struct span word, uint32_t *token)
{
    const bool has_prefix = span_starts_with(word, "0x") || span_starts_with(word, "0X");
    const struct span digits = span_from(word, has_prefix ? 2 : 0);
    uint64_t value = 0;
    if (digits.size > TOKEN_DIGITS || parse_digits(digits, 16, &value) != NUMBER_OK)
        return false;
    *token = (uint32_t)value;
    return true;
}

void assembler_tokens(struct assembler *assembler, struct buffer *out)
{
    while (!assembler->has_failed && !assembler_at_line_end(assembler)) {
        const size_t at = assembler_here(assembler);
        uint32_t token = 0;
        if (!parse_token(assembler_word(assembler), &token)) {
            assembler->scanner.at = at;
            assembler_expected(assembler, "a raw token of up to 8 hex digits");
        }
        buffer_u32(out, token);
        assembler_accept_byte(assembler, ',');
    }
}

bool assembler_gave(const struct assembler *assembler, struct span tokens, struct span wanted)
{
    return !assembler->has_failed && scanner_at_end(&assembler->scanner) &&
           span_equal(tokens, wanted);
}

bool looks_like_profile(struct span word)
{
    const size_t stage = word.size > 0 && to_lower(word.data[0]) == 'l' ? 3 : 2;
    return stage + 1 < word.size && word.data[stage] == '_' && is_digit(word.data[stage + 1]);
}

const struct name *assembler_accept_profile(struct assembler *assembler,
                                            const struct names *profiles)
{
    const size_t at = assembler_here(assembler);
    if (!looks_like_profile(scanner_rest(&assembler->scanner)))
        return NULL;
    const struct span word = assembler_word(assembler);
    for (size_t i = 0; i < profiles->count; i++)
        if (is_same_word(word, profiles->items[i].text))
            return &profiles->items[i];
    assembler->scanner.at = at;
    return NULL;
}

const struct name *assembler_skip_to_profile(struct assembler *assembler,
                                             const struct names *profiles)
{
    for (;;) {
        scanner_take_line(&assembler->scanner);
        if (!assembler_next_statement(assembler))
            return NULL;
        const struct name *const profile = assembler_accept_profile(assembler, profiles);
        if (profile)
            return profile;
    }
}

void assembler_set_profile(struct assembler *assembler, const struct name *profile,
                           struct span tokens, struct assembled *result)
{
    const size_t at = assembler->scanner.at - strlen(profile->text);
    if (result->profile) {
        assembler_fail(assembler, at,
                       "%s starts a second program, after %s on line %" PRIu32
                       "; a part holds one program, so keep only one of them",
                       profile->text, result->profile->text, result->profile_place.line);
        /* Whatever follows belongs to that other program. */
        assembler->scanner.at = assembler->scanner.source.text.size;
        return;
    }
    if (is_letter(assembler_peek(assembler)))
        assembler_fail(
            assembler, assembler->scanner.at,
            "the profile needs a line of its own; in YAML, only a block that starts with "
            "'|' keeps its lines apart");
    if (tokens.size > 0)
        assembler_fail(assembler, at, "the profile %s must come before the first instruction",
                       profile->text);
    result->profile = profile;
    result->profile_place = located_place(&assembler->scanner.source, at);
}
