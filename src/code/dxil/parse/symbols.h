/* The names of one kind, such as all %values of a function. A number is a name like any other. */
#ifndef DXCY_CODE_DXIL_PARSE_SYMBOLS_H
#define DXCY_CODE_DXIL_PARSE_SYMBOLS_H

#include "base/dictionary.h"
#include "base/list.h"
#include "code/dxil/parse/lexer.h"

struct ir_parser;

struct ir_symbol {
    /* The value, type or node that it stands for. A forward use may already have created it. */
    uint32_t meaning;
    /* The offset of the definition. */
    uint32_t at;
    /* The number, or else an index of the module's `names`. */
    uint32_t key;
    bool is_number;
    bool is_defined;
    /* Noted only for nodes and attribute groups. */
    bool is_used;
};

/* A use that can be checked only when all definitions have been read. */
struct ir_use {
    uint32_t symbol;
    uint32_t at;
    /* The type of a value, or the kind of a node. */
    uint32_t wanted;
};

struct ir_symbols {
    /* Item 0 is a blank, which a failed lookup gives. */
    LIST_OF(struct ir_symbol) list;
    LIST_OF(struct ir_use) uses;
    /* Small numbers, which are most names in a listing, need no hashing. */
    size_t small_numbers;
    LIST_OF(uint32_t) by_number;
    struct dictionary by_large_number;
    struct dictionary by_name;
};

/* The index of the symbol, which is added if it is new. */
uint32_t ir_symbol_of(struct ir_parser *parser, struct ir_symbols *symbols,
                      const struct ir_token *token);
uint32_t ir_symbol_named(struct ir_parser *parser, struct ir_symbols *symbols, struct span name);
uint32_t ir_symbol_numbered(struct ir_parser *parser, struct ir_symbols *symbols, uint32_t number);
bool ir_is_number(const struct ir_token *token);
/* Empty for a number. */
struct span ir_symbol_name(const struct ir_parser *parser, const struct ir_symbol *symbol);

/* Marks the symbol as defined by this token. It is an error if it was before. */
struct ir_symbol *ir_define(struct ir_parser *parser, struct ir_symbols *symbols,
                            const struct ir_token *token);
void ir_note_use(struct ir_parser *parser, struct ir_symbols *symbols, uint32_t symbol, size_t at,
                 uint32_t wanted);
/* Reports "NAME is not defined", followed by a name that may have been meant or else `advice`. */
void ir_report_undefined(struct ir_parser *parser, const struct ir_symbols *symbols,
                         struct ir_use use, const char *advice);

void ir_start_symbols(struct ir_parser *parser, struct ir_symbols *symbols);
/* Forgets all symbols, in a time that depends only on how many there are. */
void ir_clear_symbols(struct ir_symbols *symbols);

#endif
