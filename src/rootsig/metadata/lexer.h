/* The tokens of LLVM's text, as far as metadata needs them. */
#ifndef DXCY_ROOTSIG_METADATA_LEXER_H
#define DXCY_ROOTSIG_METADATA_LEXER_H

#include "base/diagnostics.h"

/* A copy of one is a bookmark. */
struct scanner {
    /* A word, a quoted string or a number, each with any ! or @ in front; or one character. */
    struct span token;
    struct place place;
    struct span rest;
};

bool metadata_is_name_byte(uint8_t c);

/* At the first token of `text`, which is at `place`. At the end, the token is empty. */
struct scanner scanner_at(struct span text, struct place place);
void scanner_advance(struct scanner *scanner);
/* Advances if the token is this one. */
bool scanner_accept(struct scanner *scanner, const char *token);
/* Goes on to the first token of a later line. */
void scanner_next_line(struct scanner *scanner);

/* The token's name or string: no ! or @, no quotes, and its escapes undone. */
struct span scanner_name(struct arena *arena, const struct scanner *scanner);

#endif
