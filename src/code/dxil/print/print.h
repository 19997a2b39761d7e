/* A module as the text that `dxc -dumpbin` prints from `target datalayout` on, and its hints. */
#ifndef DXCY_CODE_DXIL_PRINT_PRINT_H
#define DXCY_CODE_DXIL_PRINT_PRINT_H

#include "base/buffer.h"
#include "code/dxil/model/module.h"

enum dxil_line_kind {
    /* `target datalayout` or `target triple`; `id` is 0 or 1. */
    DXIL_LINE_TARGET,
    /* For these, `id` is the index in the module's list of that kind of thing. */
    DXIL_LINE_STRUCT,
    DXIL_LINE_COMDAT,
    DXIL_LINE_VARIABLE,
    /* The `define` or `declare` line, which the lines of its blocks and instructions follow. */
    DXIL_LINE_FUNCTION,
    DXIL_LINE_ATTRIBUTE_SET,
    DXIL_LINE_NAMED_METADATA,
    DXIL_LINE_NODE,
    /* For these, `id` is the index in the body. An entry block without a name has no line. */
    DXIL_LINE_BLOCK,
    DXIL_LINE_INSTRUCTION,
};

/* A line that says something: no empty line, comment, hint or brace. A switch has several in one.
 */
struct dxil_line {
    enum dxil_line_kind kind;
    uint32_t id;
    /* Offsets in the output. Comments and hints run from `comment` to `end`, before the line end.
     */
    size_t start;
    size_t comment;
    size_t end;
    /* Its mentions are those from this one up to the next line's first. */
    size_t first_mention;
};

/* Where the text defines or uses %7, %name, a label, !7 or #7. Those in comments are left out. */
struct dxil_mention {
    size_t start;
    uint32_t size;
    /* An argument, instruction, block or metadata node. #7 is a DXIL_VALUE_POSITION of its set. */
    dxil_value value;
};

/* What stands where in a module's text, so that texts can be compared without their numbers. */
struct dxil_text_map {
    LIST_OF(struct dxil_line) lines;
    LIST_OF(struct dxil_mention) mentions;
};

/*
 * Appends the text, which is printable ASCII, UTF-8 in comments, and line ends. `map` may be NULL.
 *
 * Bitcode spells a type, constant or name once and the text at each use, so a small module can have
 * a vast text. This gives up at a limit, and returns a phrase that says so. Else it returns NULL.
 */
const char *dxil_print(const struct dxil_module *module, struct buffer *out,
                       struct dxil_text_map *map);

/* For messages: "<4 x float>*". A very long one is cut short. */
const char *dxil_type_text(const struct dxil_module *module, dxil_type_id type);

#endif
