/* libyaml's events for a prepared text, with their places in the user's file. */
#ifndef DXCY_TREE_YAML_EVENTS_H
#define DXCY_TREE_YAML_EVENTS_H

#include "tree/spliced.h"
#include "tree/yaml/prepare.h"

#include <yaml.h>

struct events {
    struct diagnostics *diagnostics;
    struct prepared prepared;
    struct located_text located;
    struct passage passage;
    yaml_parser_t parser;
    /* The current event. YAML_NO_EVENT once reading has failed. */
    yaml_event_t event;
    /* Its offset in the prepared text. */
    size_t start;
    /* The value of the block that was taken out here, if the event is its placeholder. */
    const struct node *block;
    size_t blocks_confirmed;
    /* Lines were taken out that libyaml does not see as a block, so the text must be read whole. */
    bool has_false_block;

    /* libyaml counts characters. The first `characters_passed` take up `bytes_passed` bytes. */
    size_t characters_passed;
    size_t bytes_passed;
    bool is_ascii;
    /* Where the previous event started, and whether it was text without quotes. */
    yaml_mark_t last_start;
    bool last_was_plain;
    /* The open brackets and braces, and the sum of their number over all events so far. */
    unsigned flow_depth;
    uint64_t flow_work;
};

/* Starts before the first event. NULL after an error. */
struct events *events_start(struct diagnostics *diagnostics, const struct source *source,
                            bool takes_blocks);
/* Frees what libyaml holds, and leaves no event. Calling it again does nothing. */
void events_stop(struct events *events);

/* Moves to the next event, or reports why there is none and stops. */
void events_advance(struct events *events);
/* The same with no report and no checks. False if the syntax is wrong. */
bool events_try_advance(struct events *events);

static inline bool events_at(const struct events *events, yaml_event_type_t type)
{
    return events->event.type == type;
}

static inline bool events_at_plain_scalar(const struct events *events)
{
    return events_at(events, YAML_SCALAR_EVENT) &&
           events->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
}

/* A scalar event's text, which lasts until the next event. */
static inline struct span events_text(const struct events *events)
{
    return (struct span){ events->event.data.scalar.value, events->event.data.scalar.length };
}

/* Whether the event stands in for a value, or a whole document, that the text leaves out. */
bool events_at_nothing(const struct events *events);
struct place events_place(const struct events *events);
/* A node for a scalar event. Its text is a copy. */
struct node events_scalar(struct events *events);

/* syntax_error.c, which names the likely typing mistake behind an error of libyaml. */

/* The place in the user's file. */
struct place place_of_mark(const struct source *source, yaml_mark_t mark);

/*
 * Says why `parser` failed. `last_plain` is the start of the last event if that was text without
 * quotes, and otherwise NULL: a mistyped line is often read as such text, and found out later.
 */
void report_syntax_error(struct diagnostics *diagnostics, const struct source *source,
                         const yaml_parser_t *parser, const yaml_mark_t *last_plain);

#endif
