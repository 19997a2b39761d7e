/* Splits the lines that the printer has outlined into shapes and references. */
#include "diff/code/code.h"

#include "text/text.h"

#define DEBUG_PREFIX "llvm.dbg."

/* A reference to a line that has not come yet. */
struct promise {
    struct ir_line **reference;
    struct ir_line *const *definition;
};

struct builder {
    struct arena *arena;
    enum ir_detail detail;
    bool has_debug_info;
    /* The shapes of both listings, their indexes, and the one that is being written. */
    LIST_OF(const char *) shapes;
    struct dictionary indexes;
    struct buffer shape;

    struct code_text source;
    struct ir_lines lines;
    /* The number of the text's current line, and the offset after it. */
    uint32_t number;
    size_t next_line;
    const struct dxil_body *body;
    /* The line that defines each node, attribute set, and value of `body`. */
    struct ir_line **nodes;
    struct ir_line **attributes;
    struct ir_line **locals;
    LIST_OF(struct promise) promises;
};

static bool calls_debug_intrinsic(const struct dxil_module *module, const struct dxil_body *body,
                                  size_t index)
{
    const struct dxil_instruction *const call = &body->instructions.items[index];
    const struct dxil_global *const callee = call->opcode == DXIL_OP_CALL && call->type == DXIL_VOID
                                                 ? dxil_as_global(module, dxil_callee(body, call))
                                                 : NULL;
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

const struct dxil_metadata *ir_tuple(const struct dxil_module *module, const struct ir_line *line)
{
    const struct dxil_metadata *const node =
        dxil_metadata(module, line->kind == DXIL_LINE_NODE ? dxil_index_of(line->subject) : 0);
    return node->kind == DXIL_METADATA_TUPLE ? node : NULL;
}

/* A listing has a zeroed line after its last. */
struct ir_lines ir_body(struct ir_line *definition)
{
    struct ir_lines body = { definition + 1, definition + 1 };
    while (ir_is_in_body(body.end))
        body.end++;
    return body;
}

static struct span text_between(const struct builder *builder, uint32_t start, uint32_t end)
{
    return span_slice(builder->source.text, start, end - start);
}

static struct ir_line **definition_of(const struct builder *builder, dxil_value value)
{
    if (dxil_is_local(value))
        return &builder->locals[dxil_local_position(builder->body, value)];
    const bool is_node = dxil_kind_of(value) == DXIL_VALUE_METADATA;
    return &(is_node ? builder->nodes : builder->attributes)[dxil_index_of(value)];
}

static bool is_left_out(struct builder *builder, const struct ir_line *line)
{
    const bool is_debug =
        dxil_kind_of(line->subject) == DXIL_VALUE_INSTRUCTION
            ? calls_debug_intrinsic(builder->source.module, builder->body,
                                    dxil_index_of(line->subject))
            : (line->kind == DXIL_LINE_DECLARATION || line->kind == DXIL_LINE_NAMED_METADATA) &&
                  span_starts_with(span_from(line->name, 1), DEBUG_PREFIX);
    builder->has_debug_info |= is_debug;
    /* The entry block has a label only to show its name. */
    return builder->detail == IR_WITHOUT_DEBUG_INFO &&
           (is_debug || line->subject == dxil_value_of(DXIL_VALUE_BLOCK, 0));
}

/* Starts the shape with a stand-in for the name that the line defines, and says where that ends. */
static uint32_t add_head(struct builder *builder, const struct ir_line *line,
                         const struct dxil_line *printed)
{
    if (!ir_is_in_body(line) || line->name.size == 0)
        return ir_is_numbered(line) ? printed->name.end : printed->code.start;
    const bool is_exact = builder->detail == IR_WITH_EXACT_NAMES && !is_digit(line->name.data[0]);
    buffer_byte(&builder->shape, '%');
    for (size_t i = 0; i < line->name.size && builder->detail != IR_WITHOUT_DEBUG_INFO; i++)
        buffer_fill(&builder->shape, line->name.data[i], is_exact || !is_digit(line->name.data[i]));
    return line->kind == DXIL_LINE_LABEL ? printed->code.end : printed->name.end;
}

static void add_reference(struct builder *builder, struct ir_line *line,
                          const struct dxil_reference *reference)
{
    const struct span text = text_between(builder, reference->text.start, reference->text.end);
    /* An argument has no line, so its name stays. An entry block may have none either. */
    if (dxil_kind_of(reference->target) == DXIL_VALUE_ARGUMENT) {
        buffer_append(&builder->shape, text);
    } else if (reference->target == dxil_value_of(DXIL_VALUE_BLOCK, 0)) {
        buffer_text(&builder->shape, "entry");
    } else if (!reference->is_location || builder->detail != IR_WITHOUT_DEBUG_INFO) {
        const struct promise promise = { &line->references[line->reference_count++],
                                         definition_of(builder, reference->target) };
        *promise.reference = *promise.definition;
        if (!*promise.definition)
            *APPEND(builder->arena, builder->promises) = promise;
        buffer_append(&builder->shape, span_slice(text, 0, 1));
    }
}

static void split_line(struct builder *builder, struct ir_line *line,
                       const struct dxil_line *printed)
{
    builder->shape.size = 0;
    line->references = NEW_ARRAY(builder->arena, struct ir_line *, printed->references.count);
    uint32_t at = add_head(builder, line, printed);
    for (size_t i = 0; i < printed->references.count; i++) {
        const struct dxil_reference *const reference = &printed->references.items[i];
        buffer_append(&builder->shape, text_between(builder, at, reference->text.start));
        add_reference(builder, line, reference);
        at = reference->text.end;
    }
    buffer_append(&builder->shape, text_between(builder, at, printed->code.end));
    const size_t *const known = dictionary_find(&builder->indexes, buffer_span(&builder->shape));
    line->shape = known ? builder->shapes.items[*known] : buffer_take_string(&builder->shape);
    if (!known) {
        dictionary_intern(&builder->indexes, span_of(line->shape), builder->shapes.count);
        *APPEND(builder->arena, builder->shapes) = line->shape;
    }
}

static void add_line(void *user, const struct dxil_line *printed)
{
    struct builder *const builder = user;
    const struct dxil_module *const module = builder->source.module;
    for (; builder->next_line <= printed->code.start; builder->number++)
        builder->next_line = span_find(builder->source.text, builder->next_line, '\n') + 1;
    struct ir_line line = { (uint8_t)printed->kind, .subject = printed->subject,
                            .number = builder->number };
    line.text = text_between(builder, printed->code.start,
                             line.kind == DXIL_LINE_LABEL ? printed->code.end
                                                          : (uint32_t)builder->next_line - 1);
    if (!ir_is_numbered(&line))
        line.name = text_between(builder, printed->name.start, printed->name.end);
    const struct dxil_metadata *const tuple = ir_tuple(module, &line);
    for (size_t i = 0; tuple && i < tuple->count && line.name.size == 0; i++)
        line.name = dxil_string_of(module, (dxil_metadata_id)tuple->fields[i]);
    if (is_left_out(builder, &line))
        return;
    if (line.kind == DXIL_LINE_DEFINITION) {
        builder->body = dxil_as_global(module, line.subject)->body;
        builder->locals =
            NEW_ARRAY(builder->arena, struct ir_line *, dxil_local_count(builder->body));
    } else if (line.subject && line.kind != DXIL_LINE_DECLARATION) {
        *definition_of(builder, line.subject) = builder->lines.end;
    }
    split_line(builder, &line, printed);
    *builder->lines.end++ = line;
}

/* Metadata can be nested to any depth, so the search keeps its own stack. */
static void find_roots(struct arena *arena, struct ir_lines listing, bool from_named_metadata)
{
    LIST_OF(const struct ir_line *) stack = { 0 };
    for (const struct ir_line *root = listing.first; root < listing.end; root++) {
        if (ir_is_numbered(root) || (root->kind == DXIL_LINE_NAMED_METADATA) != from_named_metadata)
            continue;
        for (*APPEND(arena, stack) = root; stack.count > 0;) {
            const struct ir_line *const user = stack.items[--stack.count];
            for (size_t i = 0; i < user->reference_count; i++) {
                struct ir_line *const used = user->references[i];
                if (ir_is_numbered(used) && !used->root) {
                    used->root = root;
                    used->user = user;
                    *APPEND(arena, stack) = used;
                }
            }
        }
    }
}

bool ir_list(struct arena *arena, const struct code_text texts[SIDE_COUNT], enum ir_detail detail,
             struct ir_lines listings[SIDE_COUNT])
{
    struct builder builder = { arena, detail, .indexes.arena = arena, .shape.arena = arena };
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        const struct dxil_module *const module = texts[side].module;
        struct text_tally tally = { 0 };
        tally_add(&tally, texts[side].text);
        builder.source = texts[side];
        builder.lines.first = builder.lines.end = NEW_ARRAY(arena, struct ir_line, tally.lines + 1);
        builder.next_line = builder.number = 0;
        builder.nodes = NEW_ARRAY(arena, struct ir_line *, module->metadata.count);
        builder.attributes = NEW_ARRAY(arena, struct ir_line *, module->attribute_sets.count);
        dxil_outline(module, add_line, &builder);
        for (size_t i = 0; i < builder.promises.count; i++)
            *builder.promises.items[i].reference = *builder.promises.items[i].definition;
        listings[side] = builder.lines;
        /* Named metadata has the first claim to a node. */
        find_roots(arena, listings[side], true);
        find_roots(arena, listings[side], false);
    }
    return builder.has_debug_info;
}
