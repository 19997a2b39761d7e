/* The tokens of LLVM's text, as far as metadata needs them. */
#ifndef DXCY_ROOTSIG_METADATA_LEXER_H
#define DXCY_ROOTSIG_METADATA_LEXER_H

#include "base/diagnostics.h"

/* A copy of one is a bookmark. */
struct metadata_lexer {
    /* A word, a quoted string or a number, each with any ! or @ in front; or one character. */
    struct span token;
    struct place place;
    struct span rest;
};

bool metadata_is_name_byte(uint8_t c);

/* At the first token of `text`, which is at `place`. At the end, the token is empty. */
struct metadata_lexer metadata_lexer_at(struct span text, struct place place);
void metadata_lexer_advance(struct metadata_lexer *scanner);
/* Advances if the token is this one. */
bool metadata_lexer_accept(struct metadata_lexer *scanner, const char *token);
/* Goes on to the first token of a later line. */
void metadata_lexer_next_line(struct metadata_lexer *scanner);

/* The token's name or string: no ! or @, no quotes, and its escapes undone. */
struct span metadata_lexer_name(struct arena *arena, const struct metadata_lexer *scanner);

#endif
