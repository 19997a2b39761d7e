#include "code/dxil/parse/lexer.h"

#include "text/number.h"

bool ir_is_name_byte(uint32_t c)
{
    /* A bit for each of $ - . 0-9 below 64, and for each of A-Z _ a-z from there on. */
    static const uint64_t bits[4] = { UINT64_C(0x03FF601000000000), UINT64_C(0x07FFFFFE87FFFFFE) };
    return bits[c >> 6 & 3] >> (c & 63) & 1;
}

bool ir_is_metadata_byte(uint32_t c)
{
    return ir_is_name_byte(c) || c == '\\';
}

static bool is_in_string(uint32_t c)
{
    return c != '"' && c != '\n' && c != '\r';
}

/* Passes over white space and comments, and says whether one of those may be a remark. */
static bool skip_blanks(struct scanner *scanner)
{
    bool has_remark = false;
    for (;;) {
        scanner_take_while(scanner, is_space);
        if (scanner_peek(scanner, 0) != ';')
            return has_remark;
        const struct span comment = scanner_take_line(scanner);
        has_remark |= span_starts_with(comment, ";!") || span_starts_with(comment, "; <");
    }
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
    scanner->at++;
    if (scanner_peek(scanner, 0) == '"')
        return scan_quoted(lexer, kind == IR_METADATA ? IR_METADATA_STRING : kind);
    lexer->token.name = kind == IR_METADATA ? scanner_take_while(scanner, ir_is_metadata_byte)
                                            : scanner_take_while(scanner, ir_is_name_byte);
    return lexer->token.name.size > 0 ? kind : IR_MARK;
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
    const size_t start = scanner->at++;
    const bool is_number = is_digit(first) || first == '-' || first == '+';
    scanner_take_while(scanner, ir_is_name_byte);
    if (is_number && scanner_peek(scanner, 0) == '+') {
        scanner->at++;
        scanner_take_while(scanner, ir_is_name_byte);
    }
    lexer->token.name = scanner_since(scanner, start);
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

static inline enum ir_token_kind scan(struct ir_lexer *lexer)
{
    struct scanner *const scanner = &lexer->scanner;
    const uint8_t first = scanner_peek(scanner, 0);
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
        return or_label(scanner, scan_quoted(lexer, IR_STRING));
    default:
        break;
    }
    if (ir_is_name_byte(first) || first == '+')
        return scan_word(lexer, first);
    if (first < 0x80)
        scanner->at++;
    else
        scanner_take_character(scanner);
    return IR_MARK;
}

void ir_lexer_advance(struct ir_lexer *lexer)
{
    struct scanner *const scanner = &lexer->scanner;
    struct ir_token *const token = &lexer->token;
    *token = (struct ir_token){ .kind = IR_END, .at = scanner->at };
    token->follows_remark = skip_blanks(scanner);
    if (scanner_at_end(scanner))
        return;
    token->at = scanner->at;
    token->kind = scan(lexer);
    token->text = scanner_since(scanner, token->at);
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
