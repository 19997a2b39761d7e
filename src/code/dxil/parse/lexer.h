/*
 * The tokens of LLVM's text, of any version. The lexer knows no keywords, allocates nothing and
 * reports nothing: whatever it cannot place is a token for the parser to complain about.
 */
#ifndef DXCY_CODE_DXIL_PARSE_LEXER_H
#define DXCY_CODE_DXIL_PARSE_LEXER_H

#include "text/scanner.h"

enum ir_token_kind {
    IR_END,
    /* define, i32, u0xFF, ... (three dots are a word too). */
    IR_WORD,
    /* What starts with a digit or a sign: 7, -1.5e+00, 0xH3C00, +inf. */
    IR_NUMBER,
    /* entry:, "a b":, 7: and the line: of a debug node. */
    IR_LABEL,
    IR_STRING,
    /* A quote, with any sigil before it, that its line does not close. */
    IR_OPEN_STRING,
    /* %x, %"a b", %7. */
    IR_LOCAL,
    /* @main. */
    IR_GLOBAL,
    /* $name. */
    IR_COMDAT,
    /* #0. */
    IR_GROUP,
    /* !7, !dx.version, !DIFile. */
    IR_METADATA,
    /* !"text". */
    IR_METADATA_STRING,
    /* Any other character, such as the ! and the { that start a tuple. */
    IR_MARK,
};

struct ir_token {
    enum ir_token_kind kind;
    bool is_quoted;
    /* A comment between the last token and this one starts with ";!" or "; <". */
    bool follows_remark;
    /* The offset of the token. That of the end is where the last token ended. */
    size_t at;
    /* As written. */
    struct span text;
    /* Without the sigil, the quotes and a label's colon. Escapes are still in it. */
    struct span name;
};

/* A copy of one is a bookmark. The scanner stands just after the token. */
struct ir_lexer {
    struct scanner scanner;
    struct ir_token token;
};

/* What a name may hold without quotes. */
bool ir_is_name_byte(uint32_t c);
/* The same for the name of metadata, which has escapes and no quotes. */
bool ir_is_metadata_byte(uint32_t c);

/* At the first token from the scanner's position on. */
struct ir_lexer ir_lexer_at(struct scanner scanner);
void ir_lexer_advance(struct ir_lexer *lexer);
/* Goes on to the first token of a later line. */
void ir_lexer_next_line(struct ir_lexer *lexer);

/* Advances if the token is written exactly so. */
static inline bool ir_lexer_accept(struct ir_lexer *lexer, const char *text)
{
    const bool is_there = span_is(lexer->token.text, text);
    if (is_there)
        ir_lexer_advance(lexer);
    return is_there;
}

/* The token's name with its escapes undone. Without any, that is a part of the text itself. */
struct span ir_token_name(struct arena *arena, const struct ir_token *token);

#endif
