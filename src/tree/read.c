#include "tree/read.h"

#include "base/dictionary.h"
#include "base/limits.h"
#include "text/number.h"
#include "text/text.h"
#include "tree/hex_blocks.h"
#include "tree/origin.h"
#include "tree/prepare.h"
#include "tree/syntax_error.h"

#include <inttypes.h>
#include <yaml.h>

enum {
    /* Shorter lists are not worth packing. */
    PACK_FROM = 256,
    /* What one node counts for when the growth by aliases is measured. */
    NODE_WEIGHT = 32,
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
    struct source source;
    struct located_text located;
    /* libyaml counts characters. This many of them take up `bytes_passed` bytes. */
    size_t characters_passed;
    size_t bytes_passed;
    /* What was taken out of the source, and how much of it libyaml has passed. */
    struct hex_blocks blocks;
    size_t blocks_passed;
    size_t lines_saved;
    yaml_parser_t parser;
    /* The event that is looked at. YAML_NO_EVENT once reading has failed. */
    yaml_event_t event;
    /* Of the event before it. */
    yaml_mark_t last_start;
    bool last_was_plain;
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

/* Frees what libyaml holds. Calling it again does nothing. */
static void stop(void *data)
{
    struct reader *const reader = data;
    yaml_event_delete(&reader->event);
    yaml_parser_delete(&reader->parser);
}

static bool at(const struct reader *reader, yaml_event_type_t type)
{
    return reader->event.type == type;
}

static bool has_failed(const struct reader *reader)
{
    return at(reader, YAML_NO_EVENT);
}

static struct place here(const struct reader *reader)
{
    return place_of_mark(&reader->source, reader->event.start_mark);
}

static struct span span_of_yaml(const yaml_char_t *text)
{
    return span_of(text ? (const char *)text : "");
}

static bool at_plain_scalar(const struct reader *reader)
{
    return at(reader, YAML_SCALAR_EVENT) &&
           reader->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
}

static struct span scalar_text(const struct reader *reader)
{
    return (struct span){ reader->event.data.scalar.value, reader->event.data.scalar.length };
}

/* The event that stands in for a value, or a whole document, that the text leaves out. */
static bool at_nothing(const struct reader *reader)
{
    return at_plain_scalar(reader) && scalar_text(reader).size == 0 &&
           !reader->event.data.scalar.tag;
}

static bool at_placeholder(const struct reader *reader)
{
    return reader->blocks.list.count > 0 && at(reader, YAML_SCALAR_EVENT) &&
           reader->event.data.scalar.style == YAML_LITERAL_SCALAR_STYLE &&
           span_is(scalar_text(reader), HEX_PLACEHOLDER);
}

/* False if the syntax is wrong. */
static bool parse_event(struct reader *reader)
{
    if (at_placeholder(reader))
        reader->lines_saved += reader->blocks.list.items[reader->blocks_passed++].lines_saved;
    yaml_event_delete(&reader->event);
    const bool parsed =
        !reader->parser.buffer.start || yaml_parser_parse(&reader->parser, &reader->event);
    if (!parsed && (reader->parser.error == YAML_MEMORY_ERROR || !reader->parser.problem))
        arena_give_up(reader->arena);
    reader->event.start_mark.line += reader->lines_saved;
    return parsed;
}

static void advance(struct reader *reader)
{
    if (!at_nothing(reader)) {
        reader->last_start = reader->event.start_mark;
        reader->last_was_plain = at_plain_scalar(reader);
    }
    if (!parse_event(reader)) {
        report_syntax_error(reader->diagnostics, &reader->source, &reader->parser,
                            reader->last_was_plain ? &reader->last_start : NULL);
        stop(reader);
    }
}

/* Counts what the text does not spell out. False, after an error, if that is too much. */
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
        stop(reader);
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
        stop(reader);
    }
}

static struct node *start_node(struct reader *reader, enum node_kind kind)
{
    struct node *const node = node_new(reader->arena, kind);
    node->place = here(reader);
    reader->weight += NODE_WEIGHT;
    return node;
}

/* Where the event starts, in bytes. */
static size_t offset_here(struct reader *reader)
{
    const struct span text = reader->source.text;
    size_t at = reader->bytes_passed;
    for (; reader->characters_passed < reader->event.start_mark.index; reader->characters_passed++)
        for (at++; at < text.size && utf8_continues(text.data[at]);)
            at++;
    reader->bytes_passed = at;
    return at;
}

/* Most scalars stand in the source just as they are, and need neither a copy nor an origin. */
static void take_text(struct reader *reader, struct node *node)
{
    const size_t start = offset_here(reader);
    const struct span value = scalar_text(reader);
    node->text = span_slice(reader->source.text, start + !node->plain, value.size);
    if (span_equal(node->text, value) && reader->source.replacements.count == 0 &&
        reader->event.start_mark.line - reader->lines_saved == reader->event.end_mark.line)
        return;
    node->text = arena_copy(reader->arena, value);
    node->origin = NEW(reader->arena, struct origin);
    *node->origin = (struct origin){ reader->arena, &reader->located, start, node->text };
}

static struct node *read_scalar(struct reader *reader)
{
    struct node *const node = start_node(reader, NODE_TEXT);
    node->plain = at_plain_scalar(reader);
    if (at_placeholder(reader)) {
        node->kind = NODE_BYTES;
        node->bytes = reader->blocks.list.items[reader->blocks_passed].bytes;
        reader->weight += 2 * (uint64_t)node->bytes.size;
    } else if (node->plain && scalar_text(reader).size == 0) {
        node->kind = NODE_EMPTY;
    } else {
        take_text(reader, node);
        reader->weight += node->text.size;
    }
    advance(reader);
    return node;
}

static struct node *read_alias(struct reader *reader)
{
    const struct span name = span_of_yaml(reader->event.data.alias.anchor);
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

static bool is_byte(struct span text, uint8_t *byte)
{
    /* 010 is eight as a number, but not as a float, as hex or as a name. */
    if (text.size > 1 && text.data[0] == '0' && to_lower(text.data[1]) != 'x')
        return false;
    uint64_t value = 0;
    const bool fits = parse_unsigned(text, &value) == NUMBER_OK && value <= UINT8_MAX;
    *byte = (uint8_t)value;
    return fits;
}

/* Goes on with a list of bytes as bytes. LLVM writes whole shaders so, at 60 bytes a node. */
static void pack_list(struct reader *reader, struct node *list)
{
    struct buffer bytes = { .arena = reader->arena };
    uint8_t byte = 0;
    for (size_t i = 0; i < list->list.count; i++) {
        const struct node *const item = list->list.items[i];
        if (item->kind != NODE_TEXT || !item->plain || !is_byte(item->text, &byte))
            return;
        buffer_byte(&bytes, byte);
    }
    for (; at_plain_scalar(reader) && !reader->event.data.scalar.anchor &&
           !reader->event.data.scalar.tag && is_byte(scalar_text(reader), &byte);
         advance(reader)) {
        buffer_byte(&bytes, byte);
        reader->weight += NODE_WEIGHT;
    }
    *list = (struct node){
        .kind = NODE_BYTES, .flow = true, .place = list->place, .bytes = buffer_span(&bytes)
    };
    if (!at(reader, YAML_SEQUENCE_END_EVENT) && !has_failed(reader))
        *list = *node_unpack(reader->arena, list);
}

static void read_items(struct reader *reader, struct node *list)
{
    while (!at(reader, YAML_SEQUENCE_END_EVENT) && !has_failed(reader)) {
        node_push(reader->arena, list, read_node(reader));
        if (list->list.count == PACK_FROM)
            pack_list(reader, list);
    }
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

static struct node *read_node(struct reader *reader)
{
    if (has_failed(reader))
        return start_node(reader, NODE_EMPTY);
    if (at(reader, YAML_ALIAS_EVENT))
        return read_alias(reader);

    const struct properties properties = properties_of(&reader->event);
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

/* Anything may follow the wanted document, as in yaml2obj, so a syntax error here is none. */
static struct place find_next_document(struct reader *reader)
{
    while (parse_event(reader) && at(reader, YAML_DOCUMENT_START_EVENT)) {
        const struct place start = here(reader);
        if (!parse_event(reader) || !at_nothing(reader))
            return start;
        parse_event(reader);
    }
    return NOWHERE;
}

/* Moves to the root of that document. As in yaml2obj, an empty one stands for the next. */
static void find_document(struct reader *reader, size_t number)
{
    size_t passed = 0;
    for (; at(reader, YAML_DOCUMENT_START_EVENT); passed++) {
        advance(reader);
        if (passed + 1 >= number && !at_nothing(reader))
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
    stop(reader);
}

/* False after an error, or if one of the blocks turned out to be none. */
static bool read_document(struct diagnostics *diagnostics, struct source source,
                          struct hex_blocks blocks, size_t number, struct document *document)
{
    struct arena *const arena = diagnostics->arena;
    struct reader *const reader = NEW(arena, struct reader);
    *reader = (struct reader){ .arena = arena,
                               .diagnostics = diagnostics,
                               .source = source,
                               .blocks = blocks,
                               .anchor_names = { .arena = arena } };
    reader->located = source_located(arena, &reader->source);
    arena_defer(arena, stop, reader);
    if (!yaml_parser_initialize(&reader->parser)) {
        reader->parser = (yaml_parser_t){ 0 };
        arena_give_up(arena);
    }
    const struct span text = source.text.size > 0 ? source.text : span_of("");
    yaml_parser_set_input_string(&reader->parser, text.data, text.size);
    yaml_parser_set_encoding(&reader->parser, YAML_UTF8_ENCODING);

    const size_t errors = diagnostics->errors;
    advance(reader);
    advance(reader);
    find_document(reader, number);
    document->tag = arena_copy(arena, span_of_yaml(properties_of(&reader->event).tag));
    document->root = read_node(reader);
    document->next = find_next_document(reader);
    stop(reader);
    return diagnostics->errors == errors && reader->blocks_passed == blocks.list.count;
}

bool yaml_read(struct diagnostics *diagnostics, const struct source *source, size_t number,
               struct document *document)
{
    struct source whole = *source;
    if (!yaml_prepare(diagnostics, &whole))
        return false;
    const struct hex_blocks blocks = hex_blocks_take_out(diagnostics->arena, whole.text);
    struct source shortened = whole;
    shortened.text = blocks.rest;
    struct diagnostics unheard = { .arena = diagnostics->arena };
    return (blocks.list.count > 0 &&
            read_document(&unheard, shortened, blocks, number, document)) ||
           read_document(diagnostics, whole, (struct hex_blocks){ 0 }, number, document);
}
