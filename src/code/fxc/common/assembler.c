#include "code/fxc/common/assembler.h"

#include "text/number.h"

#include <inttypes.h>

static bool is_letter_or_digit(uint32_t c)
{
    return is_letter(c) || is_digit(c);
}

static bool is_hex_digit(uint32_t c)
{
    return hex_digit_value((uint8_t)c) < 16;
}

struct place assembled_place(const struct assembled *assembled, size_t token_at)
{
    size_t low = 0;
    for (size_t high = assembled->statements.count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (assembled->statements.items[middle].token_at <= token_at)
            low = middle + 1;
        else
            high = middle;
    }
    return low > 0 ? assembled->statements.items[low - 1].place : NOWHERE;
}

bool assembler_reports(const struct assembler *assembler)
{
    return assembler->scanner.diagnostics && !assembler->has_failed;
}

void assembler_fail(struct assembler *assembler, size_t at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (assembler_reports(assembler))
        scanner_error(&assembler->scanner, at, "%s",
                      arena_vprintf(assembler->arena, format, arguments));
    va_end(arguments);
    assembler->has_failed = true;
}

void assembler_warn(struct assembler *assembler, size_t at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (assembler_reports(assembler) && !assembler->has_warned)
        scanner_warning(&assembler->scanner, at, "%s",
                        arena_vprintf(assembler->arena, format, arguments));
    va_end(arguments);
    assembler->has_warned = true;
}

/* What comes next, for a message. */
static const char *describe_next(struct assembler *assembler)
{
    if (assembler_at_line_end(assembler))
        return "the end of the line";
    struct scanner ahead = assembler->scanner;
    struct span found = scanner_take_while(&ahead, is_identifier_character);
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

/* The offset after `text` if it comes next, and otherwise 0. */
static size_t match(const struct assembler *assembler, const char *text)
{
    struct scanner ahead = assembler->scanner;
    uint8_t last = ' ';
    for (; *text; last = (uint8_t)*text++) {
        if (!is_identifier_character(last) || !is_identifier_character((uint8_t)*text))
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
        is_identifier_character(last) && (is_letter(next) || (is_digit(last) && is_digit(next)));
    return is_cut ? 0 : ahead.at;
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

/* Reports the error, and gives up on the rest of the text. */
static void stop(struct assembler *assembler, size_t at, const char *message)
{
    assembler_fail(assembler, at, "%s", message);
    assembler->scanner.at = assembler->scanner.source.text.size;
}

/*
 * /Zi puts #line into a listing, and /Fh puts the listing between #if 0 and #endif. Around only
 * some of the lines, those two would be meant to disable them, which they do not.
 */
static bool accept_directive(struct assembler *assembler)
{
    const size_t at = assembler_here(assembler);
    if (assembler_accept(assembler, "#endif"))
        assembler->progress = AFTER_LISTING;
    else if (!assembler_accept(assembler, "#if 0"))
        return assembler_accept(assembler, "#line");
    else if (assembler->progress != BEFORE_LISTING)
        stop(assembler, at,
             "#if 0 may only come before a whole listing, and disables nothing; to disable a line, "
             "start it with //");
    return true;
}

/* Passes over comments, empty lines, directives and line numbers. False if nothing else is left. */
static bool next_statement(struct assembler *assembler)
{
    struct scanner *const scanner = &assembler->scanner;
    assembler->has_failed = assembler->has_warned = false;
    assembler->example_name = NULL;
    while (!diagnostics_full(scanner->diagnostics)) {
        scanner_take_while(scanner, is_space);
        if (scanner_at_end(scanner))
            return false;
        /* A listing that was saved on Windows may have been pasted with its byte order mark. */
        scanner_accept(scanner, "\xEF\xBB\xBF");
        skip_numbering(assembler);
        if (assembler_at_line_end(assembler) || accept_directive(assembler)) {
            scanner_take_line(scanner);
        } else if (assembler->progress == BEFORE_LISTING && match(assembler, "Shader hash")) {
            stop(assembler, scanner->at,
                 "this is RenderDoc's disassembly, which rounds floats and leaves out facts such "
                 "as interpolation modes; save the shader's bytes from RenderDoc's pipeline "
                 "state, and disassemble that file");
        } else if (assembler->progress == AFTER_LISTING) {
            stop(assembler, scanner->at,
                 "the listing ended at #endif; remove what follows it, such as a header's array "
                 "(to disable a line, start it with //)");
        } else {
            assembler->progress = IN_LISTING;
            return true;
        }
    }
    return false;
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
    if (!assembler_accept(assembler, text))
        assembler_expected(assembler,
                           arena_printf(assembler->arena, "'%s'",
                                        text_safe(assembler->arena, text_trim(span_of(text)))));
}

struct span assembler_word(struct assembler *assembler)
{
    if (!is_identifier_character(assembler_peek(assembler)))
        return (struct span){ NULL, 0 };
    return scanner_take_while(&assembler->scanner, is_identifier_character);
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

const struct name *name_of_word(const struct names *names, struct span word)
{
    for (size_t i = 0; i < names->count; i++)
        if (same_but_for_case(word, names->items[i].text))
            return &names->items[i];
    return NULL;
}

bool names_opcode(struct span word, const char *name)
{
    const size_t size = strlen(name);
    return same_but_for_case(span_slice(word, 0, size), name) &&
           (size == word.size || word.data[size] == '_');
}

/* Whether the statement is raw tokens: it starts with a digit, or with eight hex digits. */
static bool at_tokens(struct assembler *assembler)
{
    const bool starts_with_digit = is_digit(assembler_peek(assembler));
    struct scanner ahead = assembler->scanner;
    /* Fewer digits would not do, since add and dadd are hex numbers too. */
    return starts_with_digit || (scanner_take_while(&ahead, is_hex_digit).size == TOKEN_DIGITS &&
                                 !is_identifier_character(scanner_peek(&ahead, 0)));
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

/* Appends the tokens on the rest of the line. */
static void take_tokens(struct assembler *assembler)
{
    while (!assembler->has_failed && !assembler_at_line_end(assembler)) {
        const size_t at = assembler_here(assembler);
        uint32_t token = 0;
        if (!parse_token(assembler_word(assembler), &token)) {
            assembler->scanner.at = at;
            assembler_expected(assembler, "a raw token of up to 8 hex digits");
        }
        buffer_u32(&assembler->tokens, token);
        assembler_accept_byte(assembler, ',');
    }
}

/* Passes over a word that starts as "ps_5" or "lib_4" does, which no opcode does. May be empty. */
static struct span take_profile(struct assembler *assembler)
{
    const size_t stage = to_lower(assembler_peek(assembler)) == 'l' ? 3 : 2;
    struct scanner ahead = assembler->scanner;
    const struct span word = scanner_take_while(&ahead, is_identifier_character);
    if (stage + 1 >= word.size || word.data[stage] != '_' || !is_digit(word.data[stage + 1]))
        return span_of("");
    assembler->scanner = ahead;
    return word;
}

/* Takes note of the profile that was passed over last. */
static void set_profile(struct assembler *assembler, const struct name *profile,
                        struct assembled *result)
{
    const size_t at = assembler->scanner.at - strlen(profile->text);
    if (result->profile)
        stop(assembler, at,
             arena_printf(assembler->arena,
                          "%s starts a second program, after %s on line %" PRIu32
                          "; a part holds one program, so keep only one of them",
                          profile->text, result->profile->text, result->profile_place.line));
    if (is_letter(assembler_peek(assembler)))
        assembler_fail(
            assembler, assembler->scanner.at,
            "the profile needs a line of its own; in YAML, only a block that starts with "
            "'|' keeps its lines apart");
    if (assembler->tokens.size > 0)
        assembler_fail(assembler, at, "the profile %s must come before the first instruction",
                       profile->text);
    result->profile = assembler->profile = profile;
    result->profile_place = located_place(&assembler->scanner.source, at);
}

/* `word` was passed over last. A program in the other language is passed over whole. */
static void read_profile(struct assembler *assembler, struct span word, struct assembled *result)
{
    const struct assembly_language *const language = assembler->language;
    const size_t at = assembler->scanner.at - word.size;
    const struct name *const other = name_of_word(language->other->profiles, word);
    const struct name *profile = name_of_word(language->profiles, word);
    while (other && !profile) {
        scanner_take_line(&assembler->scanner);
        if (!next_statement(assembler))
            break;
        profile = name_of_word(language->profiles, take_profile(assembler));
    }
    if (profile)
        set_profile(assembler, profile, result);
    else if (!other)
        assembler_fail(assembler, at, "unknown profile '%s'; this part takes %s",
                       text_excerpt(assembler->arena, word), language->profile_forms);
    /* In a listing, model 4 code follows that of Direct3D 9, but never the reverse. */
    else if (!result->profile || language == &sm4_language)
        assembler_fail(assembler, at,
                       "%s is a profile whose code belongs in %s; this part takes %s", other->text,
                       language->other->parts, language->profile_forms);
}

/* An instruction keeps its length in its second token, or else from bit 24 of its first. */
static const char *length_advice(struct arena *arena, const struct assembly_language *language,
                                 struct span tokens, uint64_t stated)
{
    const uint32_t first = load_u32(tokens.data);
    const uint32_t count = tokens.size > TOKEN_SIZE ? (uint32_t)(tokens.size / TOKEN_SIZE) : 2;
    struct buffer trial = { .arena = arena };
    buffer_u32(&trial, first);
    buffer_u32(&trial, count);
    if (language->stated_size(buffer_span(&trial)) != stated)
        return arena_printf(arena, "make its second token %08" PRIx32, count);
    const uint32_t mended = first + (uint32_t)((tokens.size - stated) / TOKEN_SIZE << 24);
    buffer_set_u32(&trial, 0, mended);
    return language->stated_size(buffer_span(&trial)) == tokens.size
               ? arena_printf(arena,
                              "if it is one instruction, change its first token to %08" PRIx32,
                              mended)
               : "give each instruction a line of its own";
}

static struct span statement_tokens(const struct assembled *code, size_t index)
{
    const struct statement_start *const start = &code->statements.items[index];
    const size_t end = index + 1 < code->statements.count ? start[1].token_at : code->tokens.size;
    return span_slice(code->tokens, start->token_at, end - start->token_at);
}

void check_lengths(struct diagnostics *diagnostics, const struct assembly_language *language,
                   const struct assembled *code)
{
    for (size_t i = 0; i < code->statements.count;) {
        const struct place place = code->statements.items[i].place;
        struct span tokens = statement_tokens(code, i++);
        if (!tokens.data)
            continue;
        const uint64_t stated = language->stated_size(tokens);
        /* A dump gives each further row of a table a line. */
        while (load_u32(tokens.data) == TABLE_TOKEN && tokens.size < stated &&
               i < code->statements.count && statement_tokens(code, i).size == TABLE_ROW_SIZE)
            tokens.size += statement_tokens(code, i++).size;
        if (tokens.size != stated)
            report_warning(diagnostics, place,
                           "this instruction gives its length as %" PRIu64
                           ", but has %zu tokens; %s",
                           stated / TOKEN_SIZE, tokens.size / TOKEN_SIZE,
                           length_advice(diagnostics->arena, language, tokens, stated));
    }
}

struct assembled assemble_text(struct assembler *assembler)
{
    struct scanner *const scanner = &assembler->scanner;
    const size_t errors = scanner->diagnostics->errors;
    struct assembled result = { .profile = NULL };
    assembler->tokens.arena = assembler->arena;
    while (next_statement(assembler)) {
        const struct span profile = take_profile(assembler);
        if (profile.size > 0) {
            read_profile(assembler, profile, &result);
        } else {
            *APPEND(assembler->arena, result.statements) =
                (struct statement_start){ assembler->tokens.size,
                                          located_place(&scanner->source, scanner->at) };
            (at_tokens(assembler) ? take_tokens : assembler->language->instruction)(assembler);
        }
        if (!assembler_at_line_end(assembler))
            assembler_expected(assembler, "the end of the line");
        scanner_take_line(scanner);
    }
    result.tokens = buffer_span(&assembler->tokens);
    if (scanner->diagnostics->errors == errors)
        check_lengths(scanner->diagnostics, assembler->language, &result);
    return result;
}
