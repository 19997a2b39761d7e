#include "diff/code/ir_listing.h"

#include "text/text.h"

#define DEBUG_PREFIX "llvm.dbg."

struct builder {
    struct arena *arena;
    const struct ir_text *source;
    enum ir_detail detail;
    struct ir_shapes *shapes;
    struct ir_listing listing;
    /* The line that defines each node, attribute set, and value of `body`, plus 1; or else 0. */
    uint32_t *nodes;
    uint32_t *attributes;
    uint32_t *locals;
    const struct dxil_body *body;
    struct buffer shape;
};

static bool calls_debug_intrinsic(const struct dxil_module *module, const struct dxil_body *body,
                                  size_t index)
{
    const struct dxil_instruction *const call = &body->instructions.items[index];
    const struct dxil_global *const callee =
        call->opcode == DXIL_OP_CALL ? dxil_as_global(module, dxil_callee(body, call)) : NULL;
    return callee && span_starts_with(callee->name, DEBUG_PREFIX);
}

size_t ir_count_instructions(const struct dxil_module *module)
{
    size_t count = 0;
    for (size_t i = 0; i < module->functions.count; i++) {
        const struct dxil_body *const body = dxil_function(module, i)->body;
        for (size_t k = 0; body && k < body->instructions.count; k++)
            count += !calls_debug_intrinsic(module, body, k);
    }
    return count;
}

const struct dxil_metadata *ir_tuple(const struct ir_listing *listing, const struct ir_line *line)
{
    const struct dxil_metadata *const node = dxil_metadata(
        listing->module, line->kind == DXIL_LINE_NODE ? dxil_index_of(line->subject) : 0);
    return node->kind == DXIL_METADATA_TUPLE ? node : NULL;
}

struct span ir_first_string(const struct ir_listing *listing, const struct ir_line *line)
{
    const struct dxil_metadata *const tuple = ir_tuple(listing, line);
    struct span string = { NULL, 0 };
    for (size_t i = 0; tuple && i < tuple->count && string.size == 0; i++)
        string = dxil_string_of(listing->module, (dxil_metadata_id)tuple->fields[i]);
    return string;
}

size_t ir_body_end(const struct ir_listing *listing, size_t definition)
{
    size_t end = definition + 1;
    while (end < listing->lines.count && ir_is_in_body(&listing->lines.items[end]))
        end++;
    return end;
}

static struct span text_between(const struct builder *builder, uint32_t start, uint32_t end)
{
    return span_slice(builder->source->text, start, end - start);
}

static uint32_t *definition_of(const struct builder *builder, dxil_value value)
{
    if (dxil_is_local(value))
        return &builder->locals[dxil_local_position(builder->body, value)];
    const bool is_node = dxil_kind_of(value) == DXIL_VALUE_METADATA;
    return &(is_node ? builder->nodes : builder->attributes)[dxil_index_of(value)];
}

static bool is_debug_line(const struct builder *builder, const struct ir_line *line)
{
    if (dxil_kind_of(line->subject) == DXIL_VALUE_INSTRUCTION)
        return calls_debug_intrinsic(builder->source->module, builder->body,
                                     dxil_index_of(line->subject));
    return (line->kind == DXIL_LINE_DECLARATION || line->kind == DXIL_LINE_NAMED_METADATA) &&
           span_starts_with(span_from(line->name, 1), DEBUG_PREFIX);
}

/* Returns, for each line that it keeps, its index in the outline. */
static const uint32_t *collect_lines(struct builder *builder)
{
    const struct ir_text *const source = builder->source;
    uint32_t *const origins = NEW_ARRAY(builder->arena, uint32_t, source->outline.lines.count);
    RESERVE(builder->arena, builder->listing.lines, source->outline.lines.count);
    uint32_t number = 1;
    size_t line_end = span_find(source->text, 0, '\n');
    for (uint32_t i = 0; i < source->outline.lines.count; i++) {
        const struct dxil_line *const printed = &source->outline.lines.items[i];
        for (; line_end < printed->code.start; number++)
            line_end = span_find(source->text, line_end + 1, '\n');
        const uint32_t end =
            printed->kind == DXIL_LINE_LABEL ? printed->code.end : (uint32_t)line_end;
        const struct ir_line line = { text_between(builder, printed->code.start, end),
                                      text_between(builder, printed->name.start, printed->name.end),
                                      printed->kind,
                                      printed->subject,
                                      number,
                                      .root = NO_LINE };
        if (line.kind == DXIL_LINE_DEFINITION)
            builder->body = dxil_as_global(source->module, line.subject)->body;
        const bool is_debug = is_debug_line(builder, &line);
        /* The entry block has a label only to show its name. */
        const bool is_entry_label = line.subject == dxil_value_of(DXIL_VALUE_BLOCK, 0);
        builder->listing.has_debug_info |= is_debug;
        if ((is_debug || is_entry_label) && builder->detail == IR_WITHOUT_DEBUG_INFO)
            continue;
        origins[builder->listing.lines.count] = i;
        *APPEND(builder->arena, builder->listing.lines) = line;
        if (ir_is_numbered(&line))
            *definition_of(builder, line.subject) = (uint32_t)builder->listing.lines.count;
    }
    return origins;
}

static void enter_function(struct builder *builder, size_t definition)
{
    const struct ir_line *const lines = builder->listing.lines.items;
    builder->body = dxil_as_global(builder->source->module, lines[definition].subject)->body;
    builder->locals = NEW_ARRAY(builder->arena, uint32_t, dxil_local_count(builder->body));
    for (size_t i = definition + 1, end = ir_body_end(&builder->listing, definition); i < end; i++)
        if (lines[i].subject)
            *definition_of(builder, lines[i].subject) = (uint32_t)i + 1;
}

/* Starts the shape with a stand-in for the name that the line defines, and says where that ends. */
static uint32_t add_head(struct builder *builder, const struct ir_line *line,
                         const struct dxil_line *printed)
{
    if (ir_is_numbered(line))
        return printed->name.end;
    if (!ir_is_in_body(line) || line->name.size == 0)
        return printed->code.start;
    const bool is_exact = builder->detail == IR_WITH_EXACT_NAMES && !is_digit(line->name.data[0]);
    buffer_byte(&builder->shape, '%');
    for (size_t i = 0; i < line->name.size && builder->detail != IR_WITHOUT_DEBUG_INFO; i++)
        buffer_fill(&builder->shape, line->name.data[i], is_exact || !is_digit(line->name.data[i]));
    return line->kind == DXIL_LINE_LABEL ? printed->code.end : printed->name.end;
}

static void add_reference(struct builder *builder, const struct dxil_reference *reference)
{
    const struct span text = text_between(builder, reference->text.start, reference->text.end);
    const uint32_t definition = *definition_of(builder, reference->target);
    if (reference->is_location && builder->detail == IR_WITHOUT_DEBUG_INFO)
        return;
    if (definition > 0) {
        *APPEND(builder->arena, builder->listing.references) = definition - 1;
        buffer_append(&builder->shape, span_slice(text, 0, 1));
    } else {
        /* An argument has no line, so its name stays. A phi may name an entry block without one. */
        const bool is_entry = reference->target == dxil_value_of(DXIL_VALUE_BLOCK, 0);
        buffer_append(&builder->shape, is_entry ? span_of("entry") : text);
    }
}

static uint32_t intern_shape(struct builder *builder)
{
    struct ir_shapes *const shapes = builder->shapes;
    const size_t *const known = dictionary_find(&shapes->indexes, buffer_span(&builder->shape));
    if (known)
        return (uint32_t)*known;
    const struct span text = arena_copy(builder->arena, buffer_span(&builder->shape));
    *APPEND(builder->arena, shapes->texts) = text;
    return (uint32_t)*dictionary_intern(&shapes->indexes, text, shapes->texts.count - 1);
}

static void split_line(struct builder *builder, struct ir_line *line, size_t origin)
{
    const struct dxil_outline *const outline = &builder->source->outline;
    const struct dxil_line *const printed = &outline->lines.items[origin];
    const size_t end =
        origin + 1 < outline->lines.count ? printed[1].first_reference : outline->references.count;
    builder->shape.size = 0;
    line->first_reference = (uint32_t)builder->listing.references.count;
    uint32_t at = add_head(builder, line, printed);
    for (size_t i = printed->first_reference; i < end; i++) {
        const struct dxil_reference *const reference = &outline->references.items[i];
        buffer_append(&builder->shape, text_between(builder, at, reference->text.start));
        add_reference(builder, reference);
        at = reference->text.end;
    }
    buffer_append(&builder->shape, text_between(builder, at, printed->code.end));
    line->reference_count = (uint32_t)builder->listing.references.count - line->first_reference;
    line->shape = intern_shape(builder);
}

/* Metadata can be nested to any depth, so the search keeps its own stack. */
static void find_roots(struct arena *arena, struct ir_listing *listing)
{
    struct ir_line *const lines = listing->lines.items;
    LIST_OF(uint32_t) stack = { 0 };
    /* Named metadata comes last in a listing, and has the first claim to a node. */
    for (size_t turn = 0; turn < 2 * listing->lines.count; turn++) {
        const uint32_t root = (uint32_t)(turn % listing->lines.count);
        if (ir_is_numbered(&lines[root]) ||
            (lines[root].kind == DXIL_LINE_NAMED_METADATA) != (turn < listing->lines.count))
            continue;
        for (*APPEND(arena, stack) = root; stack.count > 0;) {
            const uint32_t user = stack.items[--stack.count];
            for (size_t i = 0; i < lines[user].reference_count; i++) {
                const uint32_t used = ir_references(listing, user)[i];
                if (ir_is_numbered(&lines[used]) && lines[used].root == NO_LINE) {
                    lines[used].root = root;
                    lines[used].user = user;
                    *APPEND(arena, stack) = used;
                }
            }
        }
    }
}

struct ir_listing ir_listing_of(struct ir_shapes *shapes, const struct ir_text *source,
                                enum ir_detail detail)
{
    struct arena *const arena = shapes->indexes.arena;
    const struct dxil_module *const module = source->module;
    struct builder builder = { arena,
                               source,
                               detail,
                               shapes,
                               { module },
                               NEW_ARRAY(arena, uint32_t, module->metadata.count),
                               NEW_ARRAY(arena, uint32_t, module->attribute_sets.count),
                               .shape = { .arena = arena } };
    const uint32_t *const origins = collect_lines(&builder);
    for (size_t i = 0; i < builder.listing.lines.count; i++) {
        if (builder.listing.lines.items[i].kind == DXIL_LINE_DEFINITION)
            enter_function(&builder, i);
        split_line(&builder, &builder.listing.lines.items[i], origins[i]);
    }
    find_roots(arena, &builder.listing);
    return builder.listing;
}
