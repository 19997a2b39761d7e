#include "tree/yaml/events.h"

#include "base/limits.h"
#include "tree/spliced.h"

void events_stop(struct events *events)
{
    yaml_event_delete(&events->event);
    yaml_parser_delete(&events->parser);
}

static void clean_up(void *events)
{
    events_stop(events);
}

struct events *events_start(struct diagnostics *diagnostics, const struct source *source,
                            bool takes_blocks)
{
    struct arena *const arena = diagnostics->arena;
    struct events *const events = NEW(arena, struct events);
    events->diagnostics = diagnostics;
    if (!yaml_prepare(diagnostics, source, takes_blocks, &events->prepared))
        return NULL;
    events->located = source_located(arena, &events->prepared.source);
    arena_defer(arena, clean_up, events);
    if (!yaml_parser_initialize(&events->parser)) {
        events->parser = (yaml_parser_t){ 0 };
        arena_give_up(arena);
    }
    if (events->located.text.size == 0)
        events->located.text = span_of("");
    const struct span text = events->located.text;
    events->passage = (struct passage){ arena, text.data };
    events->is_ascii = text_ascii_lines(text) == text.size;
    yaml_parser_set_input_string(&events->parser, text.data, text.size);
    yaml_parser_set_encoding(&events->parser, YAML_UTF8_ENCODING);
    return events;
}

struct place events_place(const struct events *events)
{
    return place_of_mark(&events->prepared.source, events->event.start_mark);
}

bool events_at_nothing(const struct events *events)
{
    return events_at_plain_scalar(events) && events_text(events).size == 0 &&
           !events->event.data.scalar.tag;
}

/* The offset in bytes of a mark that is not before the last one asked for. */
static size_t offset_of(struct events *events, yaml_mark_t mark)
{
    if (events->is_ascii)
        return mark.index;
    const struct span text = events->located.text;
    size_t at = events->bytes_passed;
    size_t passed = events->characters_passed;
    for (; passed < mark.index; passed++)
        for (at++; at < text.size && utf8_continues(text.data[at]);)
            at++;
    events->characters_passed = passed;
    events->bytes_passed = at;
    return at;
}

/* The next block that was taken out, if libyaml has got past it by that offset. */
static const struct taken_block *block_before(const struct events *events, size_t offset)
{
    if (events->blocks_confirmed == events->prepared.blocks.count)
        return NULL;
    const struct taken_block *const next = &events->prepared.blocks.items[events->blocks_confirmed];
    return next->at < offset ? next : NULL;
}

static bool at_placeholder(const struct events *events)
{
    return events_at(events, YAML_SCALAR_EVENT) &&
           events->event.data.scalar.style == YAML_LITERAL_SCALAR_STYLE &&
           (span_is(events_text(events), BLOCK_PLACEHOLDER "\n") ||
            span_is(events_text(events), BLOCK_PLACEHOLDER));
}

/* Lines were rightly taken out if their placeholder comes back as the whole of a literal block. */
static void confirm_block(struct events *events)
{
    events->has_false_block = block_before(events, events->start) != NULL;
    if (events->has_false_block) {
        events_stop(events);
    } else if (at_placeholder(events)) {
        const struct taken_block *const block =
            block_before(events, offset_of(events, events->event.end_mark));
        events->block = block ? &block->value : NULL;
        events->blocks_confirmed += block != NULL;
    }
}

static bool starts_flow(const yaml_event_t *event)
{
    if (event->type == YAML_SEQUENCE_START_EVENT)
        return event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
    return event->type == YAML_MAPPING_START_EVENT &&
           event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE;
}

/* For each token, libyaml goes through all the open brackets and braces. */
static void check_flow_work(struct events *events)
{
    if (starts_flow(&events->event))
        events->flow_depth++;
    else if (events_at(events, YAML_SEQUENCE_END_EVENT) ||
             events_at(events, YAML_MAPPING_END_EVENT))
        events->flow_depth -= events->flow_depth > 0;
    events->flow_work += events->flow_depth;
    if (events->flow_work >
        LIMIT_FLOW_WORK + (uint64_t)LIMIT_FLOW_WORK_PER_BYTE * events->event.start_mark.index) {
        report_error(events->diagnostics, events_place(events),
                     "too many values are nested deep inside [ ] and { }, here %u levels; the "
                     "limit is %d levels for each byte of text, so nest them by indentation",
                     events->flow_depth, LIMIT_FLOW_WORK_PER_BYTE);
        events_stop(events);
    }
}

bool events_try_advance(struct events *events)
{
    yaml_event_delete(&events->event);
    events->block = NULL;
    const bool is_stopped = !events->parser.buffer.start;
    const bool parsed = is_stopped || yaml_parser_parse(&events->parser, &events->event);
    if (!parsed && (events->parser.error == YAML_MEMORY_ERROR || !events->parser.problem))
        arena_give_up(events->diagnostics->arena);
    return parsed;
}

void events_advance(struct events *events)
{
    if (!events_at_nothing(events)) {
        events->last_start = events->event.start_mark;
        events->last_was_plain = events_at_plain_scalar(events);
    }
    if (!events_try_advance(events)) {
        events->has_false_block =
            block_before(events, offset_of(events, events->parser.problem_mark)) != NULL;
        report_syntax_error(events->diagnostics, &events->prepared.source, &events->parser,
                            events->last_was_plain ? &events->last_start : NULL);
        events_stop(events);
    } else if (!events_at(events, YAML_NO_EVENT)) {
        events->start = offset_of(events, events->event.start_mark);
        passage_reach(&events->passage, events->located.text.data + events->start);
        confirm_block(events);
        check_flow_work(events);
    }
}

/* Whether the scalar takes up as many columns of one line in the user's file as it does here. */
static bool is_on_one_line(const struct events *events, struct place start)
{
    const yaml_event_t *const event = &events->event;
    const struct place end = place_of_mark(&events->prepared.source, event->end_mark);
    return event->start_mark.line == event->end_mark.line && start.line == end.line &&
           end.column - start.column == event->end_mark.column - event->start_mark.column;
}

/* Most scalars stand in the user's file just as they are, and need no origin. */
static bool is_verbatim(const struct events *events, const struct node *node)
{
    const struct span written =
        span_slice(events->located.text, events->start + !node->plain, node->text.size);
    return span_equal(written, node->text) && !events->event.data.scalar.anchor &&
           is_on_one_line(events, node->place);
}

struct node events_scalar(struct events *events)
{
    struct arena *const arena = events->diagnostics->arena;
    struct node node = events->block ? *events->block : (struct node){ .kind = NODE_TEXT };
    node.place = events_place(events);
    node.plain = events_at_plain_scalar(events) && !events->event.data.scalar.tag;
    if (events_at_nothing(events)) {
        node.kind = NODE_EMPTY;
    } else if (!events->block) {
        node.text = arena_copy(arena, events_text(events));
        if (!is_verbatim(events, &node))
            node.origin = origin_new(arena, &events->located, events->start, node.text);
    }
    return node;
}
