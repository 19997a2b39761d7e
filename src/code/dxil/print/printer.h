/* What the parts of the printer share. */
#ifndef DXCY_CODE_DXIL_PRINT_PRINTER_H
#define DXCY_CODE_DXIL_PRINT_PRINTER_H

#include "base/buffer.h"
#include "code/dxil/model/order.h"
#include "code/dxil/model/vocabulary.h"
#include "code/dxil/print/print.h"

/* Where a type or constant was first printed, so that later uses can copy it. Empty until then. */
struct printed {
    uint32_t start;
    uint32_t size;
};

/* Among the `local_numbers`. */
#define LOCAL_HAS_NAME UINT32_MAX

struct printer {
    const struct dxil_module *module;
    struct buffer *out;
    /* Where the text starts in `out`, how far it can go without growing, and its limit. */
    size_t start;
    size_t room;
    size_t limit;
    /* Set at the limit. From then on nothing is printed, and long work should be skipped. */
    bool full;
    /* NULL unless the caller wants one. `line` is its last, until that line's code has ended. */
    struct dxil_outline *outline;
    struct dxil_line *line;

    /* By the module's index of each. NULL when only a quote is printed, for a message. */
    struct printed *type_texts;
    struct printed *constant_texts;
    struct printed *global_texts;
    /* For each lexical block that a comment has looked through, the scope that it found. */
    dxil_metadata_id *outermost_scopes;

    /* From find_numbers(). Only structs and globals without a name have a number. */
    LIST_OF(dxil_type_id) named_structs;
    struct dxil_order unnamed_structs;
    struct dxil_order unnamed_globals;
    struct dxil_order attribute_sets;
    struct dxil_order nodes;
    bool needs_kinds_hint;
    /* From find_roles(): for each node, the first of the things that it stands for. */
    struct node_role **roles;

    /* The body being printed, and its %N by dxil_local_position(). */
    const struct dxil_body *body;
    uint32_t *local_numbers;
};

/* output.c */

enum {
    /* Most pieces of text are shorter, and copying this much takes no call and no branch. */
    SHORT_TEXT = 16
};

/* Grows the output, or else sets `full`. */
bool make_room(struct printer *printer, size_t size);

static inline bool has_room(struct printer *printer, size_t size)
{
    return size <= printer->room - printer->out->size || make_room(printer, size);
}

static inline void put_span(struct printer *printer, struct span text)
{
    struct buffer *const out = printer->out;
    if (text.size > 0 && has_room(printer, text.size)) {
        memcpy(out->data + out->size, text.data, text.size);
        out->size += text.size;
    }
}

static inline void put(struct printer *printer, const char *text)
{
    put_span(printer, span_of(text));
}

/* Repeats earlier text. False if there is none yet: print it, and then call remember(). */
static inline bool put_again(struct printer *printer, struct printed text)
{
    struct buffer *const out = printer->out;
    if (text.size > 0 && has_room(printer, text.size + SHORT_TEXT)) {
        const uint8_t *const earlier = out->data + printer->start + text.start;
        if (text.size <= SHORT_TEXT)
            memmove(out->data + out->size, earlier, SHORT_TEXT);
        else
            memcpy(out->data + out->size, earlier, text.size);
        out->size += text.size;
    }
    return text.size > 0 || printer->full;
}

struct printed remember(const struct printer *printer, size_t start);

/* The text from offset `start` of `out` to its end. */
struct dxil_stretch stretch_from(const struct printer *printer, size_t start);

/* These four fill in the outline, if there is one, and print nothing. */

static inline void start_line(struct printer *printer, enum dxil_line_kind kind, dxil_value subject)
{
    struct dxil_outline *const outline = printer->outline;
    if (!outline)
        return;
    printer->line = APPEND(printer->module->arena, outline->lines);
    *printer->line = (struct dxil_line){ kind, subject, stretch_from(printer, printer->out->size),
                                         .first_reference = (uint32_t)outline->references.count };
}

static inline void note_name(struct printer *printer, size_t start)
{
    if (printer->line)
        printer->line->name = stretch_from(printer, start);
}

static inline void note_reference(struct printer *printer, size_t start, dxil_value target,
                                  bool is_location)
{
    if (printer->line)
        *APPEND(printer->module->arena, printer->outline->references) =
            (struct dxil_reference){ target, stretch_from(printer, start), is_location };
}

static inline void end_code(struct printer *printer)
{
    if (printer->line)
        printer->line->code.end = (uint32_t)(printer->out->size - printer->start);
    printer->line = NULL;
}

/* The word for a code, between `before` and `after`. Nothing at all if it has none. */
void put_word(struct printer *printer, const char *before, const struct names *words, uint64_t code,
              const char *after);
/* The word for a code, or else the number. */
void put_word_or_number(struct printer *printer, const struct names *words, uint64_t code);
void put_unsigned(struct printer *printer, uint64_t value);
void put_signed(struct printer *printer, uint64_t value);
/* Upper case, with at least `digits`. */
void put_hex(struct printer *printer, uint64_t value, unsigned digits);
/* What stands between quotes: \XX for a quote, a backslash and all but printable ASCII. */
void put_escaped(struct printer *printer, struct span text);
void put_quoted(struct printer *printer, struct span text);
/* Quoted, for text that DXC prints unescaped. Printable UTF-8 stays as it is. */
void put_quoted_utf8(struct printer *printer, struct span text);
/* A name after its sigil, in quotes if it needs them. */
void put_name(struct printer *printer, struct span name);
/* The name of named metadata or of an attachment kind, which is never quoted. */
void put_metadata_name(struct printer *printer, struct span name);

/* numbers.c */

/* Finds what the text lists, and in which order. */
void find_numbers(struct printer *printer);
/* Makes this the current body. */
void number_locals(struct printer *printer, const struct dxil_body *body);

/* values.c */

void put_type(struct printer *printer, dxil_type_id type);
/* What follows `type` in the definition of a struct. */
void put_members(struct printer *printer, const struct dxil_type *type);
void put_value(struct printer *printer, dxil_value value);
/* A local value's name or number, without its %. */
void put_label(struct printer *printer, dxil_value value);
void put_typed(struct printer *printer, dxil_value value);
/* With commas between them. */
void put_typed_list(struct printer *printer, const dxil_value *values, size_t count);
/* The name of an instruction or expression, its flags and predicate, and a space. */
void put_operation(struct printer *printer, enum dxil_opcode opcode, uint8_t operation,
                   uint8_t flags);

/* numerals.c */

void put_number(struct printer *printer, const struct dxil_constant *number);
void put_wide_integer(struct printer *printer, const struct dxil_constant *integer);

/* metadata.c */

/* As an operand: null, !7, !"text" or a typed value. */
void put_metadata(struct printer *printer, dxil_metadata_id id);
/* "!7", where that is no operand. */
void put_node_number(struct printer *printer, dxil_metadata_id id);
/* What follows `!7 = ` and `distinct`. */
void put_node(struct printer *printer, const struct dxil_metadata *node);
/* All of `!7 = distinct !{...}`. */
void put_node_definition(struct printer *printer, dxil_metadata_id id);
void put_attachments(struct printer *printer, const char *separator,
                     dxil_attachments_id attachments);

/* field_names.c */

void find_roles(struct printer *printer);
/* What the numbers of a resource, a signature element or an entry point mean. */
void put_node_comment(struct printer *printer, dxil_metadata_id id);

/* attributes.c */

enum attribute_style {
    ATTRIBUTES_IN_LINE,
    /* In `attributes #0 = { ... }`. */
    ATTRIBUTES_IN_GROUP,
    /* In the comment above a function, which leaves out strings. */
    ATTRIBUTES_IN_COMMENT,
};

/* A space before each. */
void put_attributes(struct printer *printer, dxil_attribute_set_id set, enum attribute_style style);
/* Those of a parameter or the result, in line. */
void put_slot(struct printer *printer, dxil_attribute_list_id list, uint32_t slot);
/* " #0", if the list has attributes for the function itself. */
void put_attribute_number(struct printer *printer, dxil_attribute_list_id list);
/* A space before it, unless it is the usual one. */
void put_convention(struct printer *printer, unsigned convention);

/* body.c, instructions.c and comments.c, for the current body */

/* From the opening brace to the closing one. */
void put_body(struct printer *printer);
void put_instruction(struct printer *printer, const struct dxil_instruction *instruction);
/* The hint and the comments that follow an instruction. */
void put_comments(struct printer *printer, const struct dxil_instruction *instruction);
/* The `uses` and `symbols` hints, a line each. */
void put_order_hints(struct printer *printer, const char *indent, const struct dxil_orders *orders);

#endif
