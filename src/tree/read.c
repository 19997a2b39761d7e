#include "tree/read.h"

#include "base/dictionary.h"
#include "base/limits.h"
#include "text/text.h"
#include "tree/yaml/events.h"

#include <inttypes.h>

enum {
    /* The bytes that one node counts for against LIMIT_GROWTH_BYTES. */
    NODE_WEIGHT = 32,
    /* In place of a document's number. */
    EVERY_DOCUMENT = 0,
};

struct anchor {
    /* NULL until the node is complete. */
    struct node *node;
    uint64_t weight;
    unsigned height;
};

struct reader {
    struct arena *arena;
    struct diagnostics *diagnostics;
    struct events *events;
    /* The keys and values so far, against LIMIT_YAML_NODES. */
    size_t node_count;
    struct dictionary anchor_names;
    LIST_OF(struct anchor) anchors;
    /* The size of the document so far, with every alias written out. */
    uint64_t weight;
    /* What aliases and merge keys have added. */
    uint64_t growth;
    unsigned depth;
    /* The greatest depth reached inside the node that is being read. */
    unsigned deepest;
};

static bool at(const struct reader *reader, yaml_event_type_t type)
{
    return events_at(reader->events, type);
}

static bool has_failed(const struct reader *reader)
{
    return at(reader, YAML_NO_EVENT);
}

static struct place here(const struct reader *reader)
{
    return events_place(reader->events);
}

static void advance(struct reader *reader)
{
    events_advance(reader->events);
}

static struct span span_of_yaml(const yaml_char_t *text)
{
    return span_of(text ? (const char *)text : "");
}

/* Counts what an alias or a merge key adds to the document. False after an error. */
static bool grow(struct reader *reader, struct place place, uint64_t weight)
{
    if (has_failed(reader))
        return false;
    reader->growth += weight;
    if (reader->growth > LIMIT_GROWTH_BYTES) {
        report_error(reader->diagnostics, place,
                     "by here, aliases and merge keys add more than the limit of %" PRIu64
                     " MiB to the document; write the values out",
                     LIMIT_GROWTH_BYTES / MIB);
        events_stop(reader->events);
    }
    return !has_failed(reader);
}

static void reach_depth(struct reader *reader, unsigned depth)
{
    if (depth > reader->deepest)
        reader->deepest = depth;
    if (depth > LIMIT_YAML_DEPTH) {
        report_error(reader->diagnostics, here(reader),
                     "lists and maps are nested deeper than the limit of %d", LIMIT_YAML_DEPTH);
        events_stop(reader->events);
    }
}

static struct node *start_node(struct reader *reader, enum node_kind kind)
{
    struct node *const node = node_new(reader->arena, kind);
    node->place = here(reader);
    reader->weight += NODE_WEIGHT;
    return node;
}

NOT_INLINED static struct node *read_scalar(struct reader *reader)
{
    struct node *const node = NEW(reader->arena, struct node);
    *node = events_scalar(reader->events);
    reader->weight += NODE_WEIGHT + (uint64_t)node->text.size * (node->kind == NODE_BYTES ? 2 : 1);
    advance(reader);
    return node;
}

NOT_INLINED static struct node *read_alias(struct reader *reader)
{
    const struct span name = span_of_yaml(reader->events->event.data.alias.anchor);
    const size_t *const index = dictionary_find(&reader->anchor_names, name);
    const struct anchor *const anchor = index ? &reader->anchors.items[*index] : NULL;
    if (!anchor || !anchor->node) {
        const char *const shown = text_excerpt(reader->arena, name);
        if (anchor)
            report_error(reader->diagnostics, here(reader),
                         "alias '*%s' is inside the value that it stands for", shown);
        else
            report_error(reader->diagnostics, here(reader),
                         "alias '*%s' has no anchor; put '&%s' before an earlier value", shown,
                         shown);
        struct node *const nothing = start_node(reader, NODE_MAP);
        advance(reader);
        return nothing;
    }
    reader->weight += anchor->weight;
    if (grow(reader, here(reader), anchor->weight))
        reach_depth(reader, reader->depth + anchor->height);
    advance(reader);
    return anchor->node;
}

static struct node *read_node(struct reader *reader);

static void read_items(struct reader *reader, struct node *list)
{
    while (!at(reader, YAML_SEQUENCE_END_EVENT) && !has_failed(reader))
        node_push(reader->arena, list, read_node(reader));
}

static void merge(struct reader *reader, struct node *map, const struct node *other)
{
    if (other->kind != NODE_MAP) {
        report_error(reader->diagnostics, other->place,
                     "the merge key '<<' takes a map or a list of maps, as in '<<: *name'");
        return;
    }
    if (!grow(reader, map->place, (uint64_t)other->entries.count * NODE_WEIGHT))
        return;
    for (size_t i = 0; i < other->entries.count; i++)
        *APPEND(reader->arena, map->entries) = other->entries.items[i];
}

static void read_entries(struct reader *reader, struct node *map)
{
    const struct node *merged = NULL;
    while (!at(reader, YAML_MAPPING_END_EVENT) && !has_failed(reader)) {
        const struct place place = here(reader);
        const struct node *const key = read_node(reader);
        struct node *const value = read_node(reader);
        if (has_failed(reader))
            return;
        /* libyaml puts a missing value where the next thing starts, maybe lines later. */
        if (value->kind == NODE_EMPTY)
            value->place = place;
        if (key->kind != NODE_TEXT)
            report_error(reader->diagnostics, place, "a key must be a name");
        else if (!key->plain || !span_is(key->text, "<<"))
            *APPEND(reader->arena, map->entries) = (struct entry){ key->text, place, value, map };
        else if (merged)
            report_error(reader->diagnostics, place,
                         "duplicate merge key '<<'; merge several maps with '<<: [ *a, *b ]'");
        else
            merged = value;
    }
    if (merged && merged->kind != NODE_LIST)
        merge(reader, map, merged);
    for (size_t i = 0; merged && merged->kind == NODE_LIST && i < merged->list.count; i++)
        merge(reader, map, merged->list.items[i]);
}

static struct node *read_collection(struct reader *reader)
{
    struct node *const node =
        start_node(reader, at(reader, YAML_MAPPING_START_EVENT) ? NODE_MAP : NODE_LIST);
    reach_depth(reader, ++reader->depth);
    advance(reader);
    if (node->kind == NODE_MAP)
        read_entries(reader, node);
    else
        read_items(reader, node);
    reader->depth--;
    advance(reader);
    return node;
}

/* The anchor and the tag of the node that starts here. */
struct properties {
    const yaml_char_t *anchor;
    const yaml_char_t *tag;
};

static struct properties properties_of(const yaml_event_t *event)
{
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        return (struct properties){ event->data.scalar.anchor, event->data.scalar.tag };
    case YAML_SEQUENCE_START_EVENT:
        return (struct properties){ event->data.sequence_start.anchor,
                                    event->data.sequence_start.tag };
    case YAML_MAPPING_START_EVENT:
        return (struct properties){ event->data.mapping_start.anchor,
                                    event->data.mapping_start.tag };
    default:
        return (struct properties){ NULL, NULL };
    }
}

/* Other tags, such as !!binary, would change what a value means. */
static void check_tag(struct reader *reader, struct span tag)
{
    static const char *const harmless[] = {
        "!",           "!dxcontainer", YAML_STR_TAG, YAML_INT_TAG, YAML_FLOAT_TAG,
        YAML_BOOL_TAG, YAML_SEQ_TAG,   YAML_MAP_TAG,
    };
    for (size_t i = 0; i < COUNT_OF(harmless); i++)
        if (span_is(tag, harmless[i]))
            return;
    report_error(reader->diagnostics, here(reader), "the tag '%s' has no meaning here; remove it",
                 text_excerpt(reader->arena, tag));
}

static void count_node(struct reader *reader)
{
    if (++reader->node_count <= LIMIT_YAML_NODES || has_failed(reader))
        return;
    report_error(reader->diagnostics, here(reader),
                 "by here, the document has more than the limit of %d keys and values; give the "
                 "largest parts as Data, in hex",
                 LIMIT_YAML_NODES);
    events_stop(reader->events);
}

static struct node *read_node(struct reader *reader)
{
    count_node(reader);
    if (has_failed(reader))
        return start_node(reader, NODE_EMPTY);
    if (at(reader, YAML_ALIAS_EVENT))
        return read_alias(reader);

    const struct properties properties = properties_of(&reader->events->event);
    if (properties.tag && reader->depth > 0)
        check_tag(reader, span_of_yaml(properties.tag));
    const size_t index = reader->anchors.count;
    if (properties.anchor) {
        const struct span name = arena_copy(reader->arena, span_of_yaml(properties.anchor));
        *dictionary_intern(&reader->anchor_names, name, index) = index;
        *APPEND(reader->arena, reader->anchors) = (struct anchor){ NULL, 0, 0 };
    }
    const bool has_anchor = properties.anchor != NULL;
    const uint64_t weight = reader->weight;
    const unsigned deepest = reader->deepest;
    reader->deepest = reader->depth;

    struct node *const node =
        at(reader, YAML_SCALAR_EVENT) ? read_scalar(reader) : read_collection(reader);
    if (has_anchor)
        reader->anchors.items[index] =
            (struct anchor){ node, reader->weight - weight, reader->deepest - reader->depth };
    if (deepest > reader->deepest)
        reader->deepest = deepest;
    return node;
}

/* Only the syntax of a document that is not wanted is checked. */
static void skip_document(struct reader *reader)
{
    for (; !at(reader, YAML_DOCUMENT_END_EVENT) && !has_failed(reader); advance(reader)) {
        if (at(reader, YAML_MAPPING_START_EVENT) || at(reader, YAML_SEQUENCE_START_EVENT))
            reach_depth(reader, ++reader->depth);
        else if (at(reader, YAML_MAPPING_END_EVENT) || at(reader, YAML_SEQUENCE_END_EVENT))
            reader->depth--;
    }
    advance(reader);
}

/* As in yaml2obj, anything may follow the wanted document, so syntax errors there are ignored. */
static struct place find_next_document(struct events *events)
{
    while (events_try_advance(events) && events_at(events, YAML_DOCUMENT_START_EVENT)) {
        const struct place start = events_place(events);
        if (!events_try_advance(events) || !events_at_nothing(events))
            return start;
        events_try_advance(events);
    }
    return NOWHERE;
}

/* Moves to the root of that document. If it is empty, yaml2obj takes the next one, and so do we. */
static void find_document(struct reader *reader, size_t number)
{
    size_t passed = 0;
    for (; at(reader, YAML_DOCUMENT_START_EVENT); passed++) {
        advance(reader);
        if (passed + 1 >= number && !events_at_nothing(reader->events))
            return;
        skip_document(reader);
    }
    if (has_failed(reader))
        return;
    if (number == 1)
        report_error(reader->diagnostics, NOWHERE, "there is no YAML document in the input");
    else if (passed >= number)
        report_error(reader->diagnostics, NOWHERE, "document %zu is empty", number);
    else
        report_error(reader->diagnostics, NOWHERE,
                     "there is no document %zu: the input has only %zu", number, passed);
    events_stop(reader->events);
}

static struct document read_root(struct reader *reader)
{
    const struct span tag = span_of_yaml(properties_of(&reader->events->event).tag);
    struct document document = { .tag = arena_copy(reader->arena, tag) };
    reader->anchor_names = (struct dictionary){ .arena = reader->arena };
    document.root = read_node(reader);
    return document;
}

/* The reader is at the end of a document. */
static void read_later_documents(struct reader *reader, struct documents *documents)
{
    for (advance(reader); at(reader, YAML_DOCUMENT_START_EVENT);) {
        const struct place start = here(reader);
        advance(reader);
        if (!events_at_nothing(reader->events)) {
            documents->list.items[documents->list.count - 1].next = start;
            const struct document document = read_root(reader);
            *APPEND(reader->arena, documents->list) = document;
        }
        skip_document(reader);
    }
}

/*
 * With `is_void`, literal blocks bypass libyaml. It is set if lines were wrongly taken for a block,
 * so that the result and the messages mean nothing.
 */
static bool read_stream(struct diagnostics *diagnostics, const struct source *source, size_t number,
                        struct documents *documents, bool *is_void)
{
    const size_t errors = diagnostics->errors;
    struct reader reader = { .arena = diagnostics->arena,
                             .diagnostics = diagnostics,
                             .events = events_start(diagnostics, source, is_void != NULL) };
    ALLOCATE(reader.arena, documents->list, 1);
    if (!reader.events)
        return false;
    advance(&reader);
    advance(&reader);
    find_document(&reader, number == EVERY_DOCUMENT ? 1 : number);
    documents->list.items[0] = read_root(&reader);
    if (number == EVERY_DOCUMENT)
        read_later_documents(&reader, documents);
    else
        documents->list.items[0].next = find_next_document(reader.events);
    events_stop(reader.events);
    if (is_void)
        *is_void = reader.events->has_false_block;
    return diagnostics->errors == errors;
}

static bool read_documents(struct diagnostics *diagnostics, const struct source *source,
                           size_t number, struct documents *documents)
{
    /* The nodes' origins point at it. */
    struct source *const kept = NEW(diagnostics->arena, struct source);
    *kept = *source;
    /* With no capacity, the list is copied before it changes. */
    const struct diagnostics before = *diagnostics;
    diagnostics->list.capacity = 0;
    bool is_void = false;
    const bool is_read = read_stream(diagnostics, kept, number, documents, &is_void);
    if (!is_void)
        return is_read;
    *diagnostics = before;
    return read_stream(diagnostics, kept, number, documents, NULL);
}

bool yaml_read(struct diagnostics *diagnostics, const struct source *source, size_t number,
               struct document *document)
{
    struct documents documents;
    const bool is_read = read_documents(diagnostics, source, number, &documents);
    *document = documents.list.items[0];
    return is_read;
}

bool yaml_read_all(struct diagnostics *diagnostics, const struct source *source,
                   struct documents *documents)
{
    return read_documents(diagnostics, source, EVERY_DOCUMENT, documents);
}
