#include "code/dxil/parse/lexer.h"

#include "text/number.h"

#define IS_NAME_BYTE(c)                                                                            \
    (((c) >= '0' && (c) <= '9') || (((c) | 0x20) >= 'a' && ((c) | 0x20) <= 'z') || (c) == '-' ||   \
     (c) == '$' || (c) == '.' || (c) == '_')
#define FOUR(c) IS_NAME_BYTE(c), IS_NAME_BYTE((c) + 1), IS_NAME_BYTE((c) + 2), IS_NAME_BYTE((c) + 3)
#define SIXTEEN(c) FOUR(c), FOUR((c) + 4), FOUR((c) + 8), FOUR((c) + 12)

/* Most of a listing's bytes are looked up here, which is twice as fast as comparing. */
static const bool name_bytes[256] = { SIXTEEN(0x00), SIXTEEN(0x10), SIXTEEN(0x20), SIXTEEN(0x30),
                                      SIXTEEN(0x40), SIXTEEN(0x50), SIXTEEN(0x60), SIXTEEN(0x70) };

bool ir_is_name_byte(uint32_t c)
{
    return name_bytes[c & 0xFF];
}

bool ir_is_metadata_byte(uint32_t c)
{
    return ir_is_name_byte(c) || c == '\\';
}

static bool is_in_string(uint32_t c)
{
    return c != '"' && c != '\n' && c != '\r';
}

static inline size_t end_of_name(struct span text, size_t at)
{
    while (at < text.size && name_bytes[text.data[at]])
        at++;
    return at;
}

/* Passes over comments and the space after them, and says whether one may be a remark. */
static bool skip_comments(struct scanner *scanner)
{
    bool has_remark = false;
    while (scanner_peek(scanner, 0) == ';') {
        const struct span comment = scanner_take_line(scanner);
        has_remark |= span_starts_with(comment, ";!") || span_starts_with(comment, "; <");
        scanner_take_while(scanner, is_space);
    }
    return has_remark;
}

/* The scanner is at the opening quote. */
static enum ir_token_kind scan_quoted(struct ir_lexer *lexer, enum ir_token_kind kind)
{
    lexer->scanner.at++;
    lexer->token.is_quoted = true;
    lexer->token.name = scanner_take_while(&lexer->scanner, is_in_string);
    return scanner_accept(&lexer->scanner, "\"") ? kind : IR_OPEN_STRING;
}

/* The scanner is at the sigil. */
static inline enum ir_token_kind scan_name(struct ir_lexer *lexer, enum ir_token_kind kind)
{
    struct scanner *const scanner = &lexer->scanner;
    const struct span text = scanner->source.text;
    const size_t start = scanner->at + 1;
    size_t end = end_of_name(text, start);
    while (kind == IR_METADATA && end < text.size && text.data[end] == '\\')
        end = end_of_name(text, end + 1);
    scanner->at = end;
    lexer->token.name = (struct span){ text.data + start, end - start };
    if (end > start)
        return kind;
    if (scanner_peek(scanner, 0) != '"')
        return IR_MARK;
    return scan_quoted(lexer, kind == IR_METADATA ? IR_METADATA_STRING : kind);
}

static inline enum ir_token_kind or_label(struct scanner *scanner, enum ir_token_kind kind)
{
    if (scanner_peek(scanner, 0) != ':')
        return kind;
    scanner->at++;
    return IR_LABEL;
}

static inline enum ir_token_kind scan_word(struct ir_lexer *lexer, uint8_t first)
{
    struct scanner *const scanner = &lexer->scanner;
    const struct span text = scanner->source.text;
    const size_t start = scanner->at;
    const bool is_number = first <= '9' && first != '.';
    size_t end = end_of_name(text, start + 1);
    if (is_number && end < text.size && text.data[end] == '+')
        end = end_of_name(text, end + 1);
    scanner->at = end;
    lexer->token.name = (struct span){ text.data + start, end - start };
    return or_label(scanner, is_number ? IR_NUMBER : IR_WORD);
}

static enum ir_token_kind scan_comdat(struct ir_lexer *lexer)
{
    const size_t start = lexer->scanner.at;
    const enum ir_token_kind kind = scan_name(lexer, IR_COMDAT);
    if (lexer->token.is_quoted || scanner_peek(&lexer->scanner, 0) != ':')
        return kind;
    lexer->token.name = scanner_since(&lexer->scanner, start);
    return or_label(&lexer->scanner, kind);
}

static inline enum ir_token_kind scan(struct ir_lexer *lexer, uint8_t first)
{
    if ((name_bytes[first] && first != '$') || first == '+')
        return scan_word(lexer, first);
    switch (first) {
    case '%':
        return scan_name(lexer, IR_LOCAL);
    case '@':
        return scan_name(lexer, IR_GLOBAL);
    case '!':
        return scan_name(lexer, IR_METADATA);
    case '#':
        return scan_name(lexer, IR_GROUP);
    case '$':
        return scan_comdat(lexer);
    case '"':
        return or_label(&lexer->scanner, scan_quoted(lexer, IR_STRING));
    default:
        lexer->token.name = (struct span){ NULL, 0 };
        if (first < 0x80)
            lexer->scanner.at++;
        else
            scanner_take_character(&lexer->scanner);
        return IR_MARK;
    }
}

void ir_lexer_advance(struct ir_lexer *lexer)
{
    struct scanner *const scanner = &lexer->scanner;
    struct ir_token *const token = &lexer->token;
    const struct span text = scanner->source.text;
    const size_t last_end = scanner->at;
    size_t at = last_end;
    while (at < text.size && text.data[at] <= ' ' && is_space(text.data[at]))
        at++;
    scanner->at = at;
    token->follows_remark = at < text.size && text.data[at] == ';' && skip_comments(scanner);
    at = scanner->at;
    if (at >= text.size) {
        *token = (struct ir_token){ IR_END, false, token->follows_remark, last_end };
        return;
    }
    token->is_quoted = false;
    token->at = at;
    token->kind = scan(lexer, text.data[at]);
    token->text = (struct span){ text.data + at, scanner->at - at };
}

struct ir_lexer ir_lexer_at(struct scanner scanner)
{
    struct ir_lexer lexer = { scanner };
    ir_lexer_advance(&lexer);
    return lexer;
}

void ir_lexer_next_line(struct ir_lexer *lexer)
{
    scanner_take_line(&lexer->scanner);
    ir_lexer_advance(lexer);
}

struct span ir_token_name(struct arena *arena, const struct ir_token *token)
{
    const struct span text = token->name;
    if (!span_has(text, '\\'))
        return text;
    uint8_t *const name = NEW_ARRAY(arena, uint8_t, text.size);
    size_t size = 0;
    for (size_t i = 0; i < text.size; i++) {
        uint64_t byte = text.data[i];
        if (byte == '\\' && i + 2 < text.size &&
            parse_digits(span_slice(text, i + 1, 2), 16, &byte) == NUMBER_OK)
            i += 2;
        else if (text.data[i] == '\\')
            byte = text.data[i += span_starts_with(span_from(text, i), "\\\\")];
        name[size++] = (uint8_t)byte;
    }
    return (struct span){ name, size };
}
