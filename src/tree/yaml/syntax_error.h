/* Turns libyaml's syntax errors into messages that name the likely typing mistake. */
#ifndef DXCY_TREE_YAML_SYNTAX_ERROR_H
#define DXCY_TREE_YAML_SYNTAX_ERROR_H

#include "tree/spliced.h"

#include <yaml.h>

/* The place in the user's file. */
struct place place_of_mark(const struct source *source, yaml_mark_t mark);

/*
 * Says why `parser` failed. `last_plain` is the start of the last event if that was text without
 * quotes, and otherwise NULL: a mistyped line is often read as such text, and found out later.
 */
void report_syntax_error(struct diagnostics *diagnostics, const struct source *source,
                         const yaml_parser_t *parser, const yaml_mark_t *last_plain);

#endif
