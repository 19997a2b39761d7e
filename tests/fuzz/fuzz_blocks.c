/*
 * Any text as YAML: with its literal blocks taken out, it gives the same events on the same lines
 * as libyaml gives for the untouched text, and each value's last byte is traced back to the text.
 */
#include "checks.h"

#include "base/limits.h"
#include "tree/yaml/events.h"

#include <stdio.h>
#include <stdlib.h>

struct trial {
    struct arena arena;
    struct span text;
    bool has_wrong_place;
};

static void expect(bool holds, const char *promise)
{
    if (!holds) {
        (void)fprintf(stderr, "broken: %s\n", promise);
        abort();
    }
}

static void log_event(struct buffer *log, const yaml_event_t *event, size_t line, struct span text)
{
    /* The end of a collection is placed at whatever follows, or after the last line. */
    const bool has_place = event->type == YAML_SCALAR_EVENT && text.size > 0;
    buffer_printf(log, "\n%d %zu %zu:", (int)event->type, has_place ? line : 0, text.size);
    buffer_append(log, text);
}

static bool log_plain_libyaml(struct span text, struct buffer *log)
{
    yaml_parser_t parser;
    expect(yaml_parser_initialize(&parser), "there is memory for a parser");
    yaml_parser_set_input_string(&parser, text.data, text.size);
    yaml_parser_set_encoding(&parser, YAML_UTF8_ENCODING);
    yaml_event_t event;
    bool is_whole = false;
    while (!is_whole && yaml_parser_parse(&parser, &event)) {
        struct span value = { NULL, 0 };
        if (event.type == YAML_SCALAR_EVENT)
            value = (struct span){ event.data.scalar.value, event.data.scalar.length };
        log_event(log, &event, event.start_mark.line + 1, value);
        is_whole = event.type == YAML_STREAM_END_EVENT;
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&parser);
    return is_whole;
}

static bool is_last_byte_placed(struct arena *arena, struct span text, const struct node *node)
{
    const struct located_text value = node_located_text(arena, node);
    size_t end = value.text.size;
    while (end > 0 && is_space(value.text.data[end - 1]))
        end--;
    /* An escape, and any line end but LF, would need a second implementation here. */
    if (end == 0 || node->kind == NODE_BYTES || text_ascii_lines(text) < text.size ||
        span_has(text, '\\'))
        return true;
    const struct place place = located_place(&value, end - 1);
    for (uint32_t line = 1; line < place.line && text.size > 0; line++)
        text_take_line(&text);
    return span_equal(span_slice(text, place.column - 1, 1), span_slice(value.text, end - 1, 1));
}

static bool log_events(struct trial *trial, struct events *events, struct buffer *log)
{
    for (events_advance(events); !events_at(events, YAML_NO_EVENT); events_advance(events)) {
        struct span value = { NULL, 0 };
        if (events_at(events, YAML_SCALAR_EVENT)) {
            const struct node node = events_scalar(events);
            value = node_unpack(log->arena, &node)->text;
            trial->has_wrong_place |= !is_last_byte_placed(log->arena, trial->text, &node);
        }
        log_event(log, &events->event, events_place(events).line, value);
        if (events_at(events, YAML_STREAM_END_EVENT))
            return true;
    }
    return false;
}

static void compare(void *data)
{
    struct trial *const trial = data;
    struct diagnostics diagnostics = { .arena = &trial->arena };
    const struct source source = { trial->text };
    struct events *const events = events_start(&diagnostics, &source, true);
    /* JSON and the line ends that draw a warning are read otherwise on purpose. */
    if (!events || diagnostics.warnings > 0 || text_is_json(trial->text))
        return;
    struct buffer ours = { .arena = &trial->arena };
    struct buffer theirs = { .arena = &trial->arena };
    const bool we_read = log_events(trial, events, &ours);
    if (events->has_false_block || events->flow_work > LIMIT_FLOW_WORK)
        return;
    expect(!trial->has_wrong_place, "a byte of a value is placed at that byte of the text");
    if (log_plain_libyaml(trial->text, &theirs))
        expect(we_read && span_equal(buffer_span(&ours), buffer_span(&theirs)),
               "what libyaml reads gives the same events");
    else
        expect(!we_read || span_has(trial->text, '\t'), "only tabs are taken more kindly");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct trial trial = { .text = size > 0 ? (struct span){ data, size } : span_of("") };
    expect(arena_guard(&trial.arena, compare, &trial), "there is enough memory");
    arena_free(&trial.arena);
    return 0;
}
