/* What the parts of the printer share. */
#ifndef DXCY_CODE_DXIL_PRINT_PRINTER_H
#define DXCY_CODE_DXIL_PRINT_PRINTER_H

#include "base/buffer.h"
#include "code/dxil/model/order.h"
#include "code/dxil/model/vocabulary.h"
#include "code/dxil/print/print.h"
#include "text/number.h"

/* Among the `local_numbers`. */
#define LOCAL_HAS_NAME UINT32_MAX

struct printer {
    const struct dxil_module *module;
    struct buffer *out;
    /* Where the text starts in `out`, and the size of `out` at which the printer gives up. */
    size_t start;
    size_t limit;
    /* For dxil_outline(), and otherwise NULL. It hears of `line` when that line's code has ended.
     */
    dxil_line_listener *listener;
    void *user;
    struct dxil_line line;

    /*
     * By the module's index of each: where it was first printed, so that later uses can copy that.
     * NULL when only a quote is printed, for a message.
     */
    struct dxil_stretch *type_texts;
    struct dxil_stretch *constant_texts;
    struct dxil_stretch *global_texts;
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

/* From then on, whatever a module can have many times over must be skipped. */
static inline bool is_full(const struct printer *printer)
{
    return printer->out->size > printer->limit;
}

/* For the printer's own words. */
static inline void put(struct printer *printer, const char *text)
{
    buffer_text(printer->out, text);
}

/* The comma before an item of a list, unless it is the first. */
static inline void put_comma(struct printer *printer, size_t index)
{
    if (index > 0)
        put(printer, ", ");
}

static inline uint32_t offset_reached(const struct printer *printer)
{
    return (uint32_t)(printer->out->size - printer->start);
}

/* These describe the current line, and print nothing. Its name runs from its start, or
 * start_name(). */

static inline void start_name(struct printer *printer)
{
    if (printer->listener)
        printer->line.name.start = printer->line.name.end = offset_reached(printer);
}

static inline void end_name(struct printer *printer)
{
    if (printer->listener)
        printer->line.name.end = offset_reached(printer);
}

static inline void note_reference(struct printer *printer, uint32_t start, dxil_value target,
                                  bool is_location)
{
    if (printer->listener)
        *APPEND(printer->module->arena, printer->line.references) =
            (struct dxil_reference){ target, { start, offset_reached(printer) }, is_location };
}

static inline void start_line(struct printer *printer, enum dxil_line_kind kind, dxil_value subject)
{
    if (!printer->listener)
        return;
    printer->line.kind = kind;
    printer->line.subject = subject;
    printer->line.code.start = offset_reached(printer);
    printer->line.references.count = 0;
    start_name(printer);
}

static inline void end_code(struct printer *printer)
{
    if (printer->listener) {
        printer->line.code.end = offset_reached(printer);
        printer->listener(printer->user, &printer->line);
    }
}

/* A number in decimal, after `before`. */
static inline void put_number(struct printer *printer, const char *before, uint64_t value)
{
    put(printer, before);
    append_decimal(printer->out, value);
}

/* For text from the module. It stops just past the limit. */
void put_span(struct printer *printer, struct span text);
/* The word for a code, between `before` and `after`. Nothing at all if it has none. */
void put_word(struct printer *printer, const char *before, const struct names *words, uint64_t code,
              const char *after);
/* The word for a code, or else the number. */
void put_word_or_number(struct printer *printer, const struct names *words, uint64_t code);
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
/* " addrspace(3)", unless it is 0. */
void put_address_space(struct printer *printer, const struct dxil_type *pointer);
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

void put_scalar(struct printer *printer, const struct dxil_constant *number);
void put_wide_integer(struct printer *printer, const struct dxil_constant *integer);

/* metadata.c */

/* As an operand: null, !7, !"text" or a typed value. */
void put_metadata(struct printer *printer, dxil_metadata_id id);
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

/* What stands between the braces. */
void put_body(struct printer *printer);
void put_instruction(struct printer *printer, const struct dxil_instruction *instruction);
/* The hint and the comments that follow an instruction. */
void put_comments(struct printer *printer, const struct dxil_instruction *instruction);
/* The `uses` and `symbols` hints, a line each. */
void put_order_hints(struct printer *printer, const char *indent, const struct dxil_orders *orders);

#endif
