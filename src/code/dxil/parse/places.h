/*
 * Finds things in the text that a module was parsed from, for messages.
 *
 * Instructions, labels, globals and metadata nodes each keep one number, `source_at`: 1 more than
 * the offset at which they start in that text. It is 0 in a module that was read from bitcode, and
 * then every answer here is empty too. Operands keep nothing: their statement is lexed again.
 */
#ifndef DXCY_CODE_DXIL_PARSE_PLACES_H
#define DXCY_CODE_DXIL_PARSE_PLACES_H

#include "code/dxil/model/module.h"

/* The line and column in the user's file, or NOWHERE. */
struct place dxil_place(const struct dxil_module *module, uint32_t source_at);

/* The token that starts there, such as `%twice`, `@main` or `!7`. */
struct span dxil_token_at(const struct dxil_module *module, uint32_t source_at);

/*
 * Where an operand of the tuple, or an argument of the call, at `source_at` starts. They count from
 * 0. Gives `source_at` itself if there is no such item.
 */
uint32_t dxil_item_at(const struct dxil_module *module, uint32_t source_at, size_t index);

/* Where the statement at `source_at` has this token after its first. Otherwise `source_at`. */
uint32_t dxil_mention_at(const struct dxil_module *module, uint32_t source_at, struct span token);

#endif
