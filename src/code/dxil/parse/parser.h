/*
 * What the files of the parser share.
 *
 * The first error in a statement sets `failed` and makes the text seem to end. Every loop then
 * stops and every result is 0, so a function tests `failed` only before it builds something. The
 * statement loops find the next statement and go on, so that one run reports several mistakes.
 */
#ifndef DXCY_CODE_DXIL_PARSE_PARSER_H
#define DXCY_CODE_DXIL_PARSE_PARSER_H
#include "code/dxil/model/vocabulary.h"
#include "code/dxil/parse/lexer.h"
#include "code/dxil/typing.h"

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

/* The names of one kind, such as all %values of a function. A number is a name like any other. */
struct ir_symbols {
    /* Item 0 is a blank, which a failed lookup gives. */
    LIST_OF(struct ir_symbol) list;
    LIST_OF(struct ir_use) uses;
    /* Small numbers, which are most names in a listing, need no hashing. */
    size_t small_numbers;
    LIST_OF(uint32_t) by_number;
    /* The key of a large number starts with a NUL, as no name does. */
    struct dictionary by_name;
};

/* A comment that the parser reads: a `;!` hint, or the `; <label>:7` that starts a block. */
struct ir_remark {
    /* The offsets of what follows the ";!" or the colon, and of the comment's end. */
    uint32_t start;
    uint32_t end;
    bool is_label;
    bool starts_line;
};

/* A function or call that names attribute groups, which are defined at the end of a listing. */
struct ir_group_user {
    /* For a call, its function and its index there. For a function, NULL and its global's index. */
    struct dxil_body *body;
    uint32_t index;
    /* How many of the `uses` of the parser's `groups` are its own. */
    uint32_t group_count;
};

/* A `uses` hint. Unless it names a local value, that is read once all globals are defined. */
struct ir_use_hint {
    struct dxil_orders *orders;
    struct ir_remark subject;
    struct dxil_use_list list;
};

struct ir_parser {
    struct ir_lexer lexer;
    /* Where the token before the current one ends. */
    size_t last_end;
    struct arena *arena;
    struct dxil_module *module;

    /* How many errors there were before this text. */
    size_t earlier_errors;
    bool failed;
    /* Where the parser stood when it failed. */
    struct ir_lexer failure;
    /* How deeply the current type, constant or node is nested. 0 for an instruction's operands. */
    unsigned depth;

    struct ir_symbols locals, globals, types, nodes, named_nodes, groups, comdats;
    /* Inside a type's definition, a struct may be named without its members being known. */
    bool is_defining_type;
    /* All type definitions have been read, perhaps ahead of their turn. */
    bool knows_all_types;
    /* The text has an attribute that a later llvm-dis adds to LLVM's own functions. */
    bool has_later_attributes;

    /* The function that is being read, or NULL. */
    struct dxil_body *body;
    dxil_type_id result_type;
    /* The N of the %N that the function's next unnamed value or block gets. */
    uint32_t next_number;
    /* ir_another_operand() has passed a comma, and found an attachment after it, not an operand. */
    bool passed_comma;

    /* By type and then by text. A listing repeats a few numbers, and converting them is slow. */
    struct dictionary literals[DXIL_I64 + 1];

    /* The remarks that the lexer has passed and that no statement loop has handled yet. */
    LIST_OF(struct ir_remark) remarks;
    /* `symbols` hints that wait for the end of their function, or of the text. */
    LIST_OF(struct ir_remark) symbol_hints;
    LIST_OF(struct ir_use_hint) use_hints;
    /* How many more uses the hints may list. It starts as the text's size, to bound memory. */
    size_t unhinted_uses;
    LIST_OF(struct ir_group_user) group_users;

    /* Stacks for the lists that are being read. Each has a spare item, so that it is never NULL. */
    LIST_OF(struct dxil_operand) operands;
    LIST_OF(dxil_type_id) members;
    LIST_OF(uint64_t) numbers;
    LIST_OF(struct dxil_attribute) attributes;
    LIST_OF(struct dxil_attribute_group) slots;
    LIST_OF(struct dxil_attachment) attachments;
};

/* These are functions so that the argument is parsed before APPEND, which may move the stack. */
static inline void ir_push_operand(struct ir_parser *parser, struct dxil_operand operand)
{
    *APPEND(parser->arena, parser->operands) = operand;
}

static inline void ir_push_member(struct ir_parser *parser, dxil_type_id type)
{
    *APPEND(parser->arena, parser->members) = type;
}

static inline void ir_push_number(struct ir_parser *parser, uint64_t number)
{
    *APPEND(parser->arena, parser->numbers) = number;
}

/* hints.c */

/* Notes the remarks between the last token and the current one. */
void ir_note_remarks(struct ir_parser *parser);
void ir_read_hint(struct ir_parser *parser, struct ir_remark hint);
/* Resolves the hints from these indexes on, once their function or the text has ended. */
void ir_finish_hints(struct ir_parser *parser, size_t first_symbol_hint, size_t first_use_hint);

/* parser.c: tokens and errors */

static inline void ir_advance(struct ir_parser *parser)
{
    parser->last_end = parser->lexer.scanner.at;
    ir_lexer_advance(&parser->lexer);
    if (parser->lexer.token.follows_remark)
        ir_note_remarks(parser);
}

static inline bool ir_at(const struct ir_parser *parser, const char *text)
{
    return span_is(parser->lexer.token.text, text);
}

static inline bool ir_at_kind(const struct ir_parser *parser, enum ir_token_kind kind)
{
    return parser->lexer.token.kind == kind;
}

/* The offset of the current token. */
static inline uint32_t ir_here(const struct ir_parser *parser)
{
    return (uint32_t)parser->lexer.token.at;
}

static inline bool ir_accept(struct ir_parser *parser, const char *text)
{
    const bool is_there = ir_at(parser, text);
    if (is_there)
        ir_advance(parser);
    return is_there;
}

void ir_fail(struct ir_parser *parser, size_t at, const char *format, ...) PRINTF_LIKE(3);
/* Fails without a message, because of a mistake that has had one. */
void ir_give_up(struct ir_parser *parser);
/* Fails at the current token. `what` is as in "a type". `words`, if any, are what would fit. */
void ir_expected(struct ir_parser *parser, const char *what, const struct names *words);
void ir_expected_token(struct ir_parser *parser, const char *text);
/* Fails at a token that starts no statement. `meant` may be NULL. */
void ir_unknown_statement(struct ir_parser *parser, const char *what, const char *meant);
/* Whether the text ends here, or a line starts with what can start a statement. */
bool ir_at_statement(const struct ir_parser *parser);
/* After a failure, goes on at the next line after `start` with which a statement may begin. */
void ir_recover(struct ir_parser *parser, size_t start);

static inline void ir_expect(struct ir_parser *parser, const char *text)
{
    if (!ir_accept(parser, text))
        ir_expected_token(parser, text);
}

/* The current token, which is then passed. It must be of this kind. */
struct ir_token ir_take(struct ir_parser *parser, enum ir_token_kind kind, const char *what);
struct span ir_take_text(struct ir_parser *parser);
/* A decimal number without a sign. */
uint64_t ir_take_count(struct ir_parser *parser, const char *what, uint64_t most);
/* The number after `align`, in the form that a module stores. */
uint8_t ir_take_alignment(struct ir_parser *parser);
/* NULL if the token is none of the words. */
const struct name *ir_find_word(const struct ir_parser *parser, const struct names *words);
/* Passes the token if it is one of the words. NULL if not. */
const struct name *ir_accept_word(struct ir_parser *parser, const struct names *words);
/* The code of the word, or 0 if the token is none of them. */
uint32_t ir_optional_word(struct ir_parser *parser, const struct names *words);
uint32_t ir_take_word(struct ir_parser *parser, const char *what, const struct names *words);
/* For `for (bool first = true; ir_next_item(parser, &first, ")");)`. It passes the closing mark. */
bool ir_next_item(struct ir_parser *parser, bool *first, const char *close);
/* Passes a comma, and says whether something other than an attachment follows it. */
bool ir_another_operand(struct ir_parser *parser);
/*
 * Raises `depth` for a nested type, constant or node, or fails at the limit. If this is true, the
 * caller lowers `depth` afterwards.
 */
bool ir_enter(struct ir_parser *parser);

/* For messages: the token at an offset, the line of an offset, and a type. */
const char *ir_spelling(const struct ir_parser *parser, size_t at);
unsigned ir_line(const struct ir_parser *parser, size_t at);
const char *ir_type_text(const struct ir_parser *parser, dxil_type_id type);
const char *ir_nearest_word(struct span typed, const struct names *const *tables);

/* symbols.c */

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

/* types.c */

/* i32, float and the like. */
extern const struct names ir_usual_types;

dxil_type_id ir_parse_type(struct ir_parser *parser);
/* A type that a value may have. */
dxil_type_id ir_parse_data_type(struct ir_parser *parser);
/* Fails unless `part` may be a pointee, element, member or parameter of such a type. */
void ir_check_part(struct ir_parser *parser, size_t at, enum dxil_type_kind kind,
                   dxil_type_id part);
dxil_type_id ir_parse_part(struct ir_parser *parser, enum dxil_type_kind kind);
/* After the opening parenthesis. In the header of a `function`, they have attributes and names. */
dxil_type_id ir_parse_parameters(struct ir_parser *parser, size_t at, dxil_type_id result,
                                 struct dxil_global *function);
/* Makes a function type of the `members` from `first` on, and pops them. */
dxil_type_id ir_function_type(struct ir_parser *parser, size_t at, dxil_type_id result,
                              size_t first, bool variadic);
dxil_type_id ir_pointer_type(struct ir_parser *parser, size_t at, dxil_type_id pointee,
                             uint32_t space);
/* `addrspace(N)`, or 0 if that does not come next. */
uint32_t ir_parse_address_space(struct ir_parser *parser);
void ir_parse_type_definition(struct ir_parser *parser);
/* Looks for the structs that are used but not defined so far. False if one is nowhere. */
bool ir_settle_structs(struct ir_parser *parser);

/* literals.c and values.c */

/* The current token, as a number of this type. */
dxil_value ir_parse_literal(struct ir_parser *parser, dxil_type_id type);
dxil_value ir_parse_value(struct ir_parser *parser, dxil_type_id type);
/* A type, and then a value of it. */
struct dxil_operand ir_parse_operand(struct ir_parser *parser);
/* A constant expression, which says what its own type is. */
struct dxil_operand ir_parse_expression(struct ir_parser *parser);
/* A %name or @name that is used as a value of this type. */
dxil_value ir_use_name(struct ir_parser *parser, const struct ir_token *name, dxil_type_id type);
/* Says that the name at `at` is used as another type than its own. */
const char *ir_describe_mismatch(const struct ir_parser *parser, size_t at, dxil_type_id own,
                                 dxil_type_id used);

/* instructions.c. These push on `operands`, which the caller pops. */

/* Sets the opcode and operation that the token stands for. False if it is no instruction. */
bool ir_find_instruction(const struct ir_parser *parser, struct dxil_instruction *instruction);
/* From the name of an instruction up to its attachments. At a `depth` above 0, it is a constant. */
void ir_parse_instruction(struct ir_parser *parser, struct dxil_instruction *instruction);
/* dxil_apply_types(), with the operands from `first` on, for what starts at the offset `at`. */
void ir_apply_types(struct ir_parser *parser, struct dxil_instruction *instruction, size_t first,
                    size_t at);

/* attributes.c */

uint16_t ir_parse_convention(struct ir_parser *parser);
/* Pushes the attributes of a result or parameter on `slots`, if any come next. */
void ir_parse_slot(struct ir_parser *parser, uint32_t slot);
/*
 * Reads the attributes of a function or call, and makes a list of them and of the `slots` from
 * `first` on, which it pops. What #N stands for is added to that list by ir_finish_groups().
 */
dxil_attribute_list_id ir_parse_function_attributes(struct ir_parser *parser, size_t first,
                                                    struct ir_group_user user);
void ir_parse_group_definition(struct ir_parser *parser);
void ir_finish_groups(struct ir_parser *parser);

/* metadata.c and merge.c */

/* Reads an operand of a tuple, or a call's `metadata` argument. Only the latter may be a %value. */
dxil_metadata_id ir_parse_metadata(struct ir_parser *parser);
/*
 * Reads attachments such as `!dx.precise !7`. An instruction has commas between them, and its !dbg
 * goes to `location`. A function has none, and passes NULL.
 */
dxil_attachments_id ir_parse_attachments(struct ir_parser *parser, dxil_metadata_id *location);
void ir_parse_metadata_definition(struct ir_parser *parser);
void ir_finish_metadata(struct ir_parser *parser);
/* As in LLVM, equal nodes become one unless they are distinct. */
void ir_merge_nodes(struct dxil_module *module);

/* body.c and globals.c */

/* Gives a value of the function its name, or with no token the next number. Returns the name. */
uint32_t ir_define_local(struct ir_parser *parser, const struct ir_token *name, dxil_value value);
/* From the opening brace to the closing one. */
void ir_parse_body(struct ir_parser *parser);
bool ir_starts_instruction(const struct ir_parser *parser);
bool ir_starts_definition(const struct ir_lexer *lexer);
/* Passes a `uselistorder` directive if one comes next. */
bool ir_skip_use_list_order(struct ir_parser *parser);

void ir_parse_parameter(struct ir_parser *parser, uint32_t position, struct dxil_body *body);
void ir_parse_variable(struct ir_parser *parser);
void ir_parse_function(struct ir_parser *parser);
void ir_parse_comdat_definition(struct ir_parser *parser);
void ir_finish_globals(struct ir_parser *parser);

/* slips.c: warnings */

/* Warns if the name of named metadata or of an attachment looks like a misspelt dx.* name. */
void ir_check_metadata_name(const struct ir_parser *parser, const struct ir_token *name);
/* Warns that named metadata is defined again, which adds to the nodes of the line at `first_at`. */
void ir_check_joined_name(const struct ir_parser *parser, const struct ir_token *name,
                          size_t first_at);
void ir_check_unused(const struct ir_parser *parser);

/* builtins.c: what needs no definition */

/* Gives a struct such as %dx.types.Handle its members. False if DXC has none of that name. */
bool ir_define_known_struct(struct ir_parser *parser, dxil_type_id type);
/*
 * `function` has a name and the type of its first use. This gives it the type and attributes of
 * DXC's declaration, or returns false if the name is not known.
 */
bool ir_declare_known_function(struct ir_parser *parser, struct dxil_global *function);
/* Gives LLVM 3.7's attributes to each llvm.* function that has none, or has a later LLVM's. */
void ir_finish_intrinsics(const struct ir_parser *parser);
/* The way out for an unknown dx.op.* function, to end a message. NULL for other names. */
const char *ir_advise_on_operation(const struct ir_parser *parser, struct span name);

#endif
