/* Pairs the containers of two files, and compares each pair. */
#include "diff/output/output.h"
#include "text/text.h"

#define UTF8_MARK "\xEF\xBB\xBF"

struct comparison {
    const struct diff_options *options;
    const struct diff_input *inputs;
    struct file_diff *result;
    /*
     * The same options, but with memory that lasts for one pair of containers. A file may hold
     * thousands of shaders, and comparing one takes fifty times its size.
     */
    struct diff_options for_pair;
    struct diagnostics diagnostics;
};

static void free_scratch(void *scratch)
{
    arena_free(scratch);
}

struct arena *scratch_new(struct arena *parent)
{
    struct arena *const scratch = NEW(parent, struct arena);
    scratch->escape = parent->escape;
    arena_defer(parent, free_scratch, scratch);
    return scratch;
}

void scratch_clear(struct arena *scratch)
{
    jmp_buf *const escape = scratch->escape;
    arena_free(scratch);
    scratch->escape = escape;
}

/* Passes on the warnings about a pair, and frees its memory for the next. */
static void end_pair(struct comparison *comparison)
{
    struct diagnostics *const outer = comparison->options->decoding.diagnostics;
    for (size_t i = 0; i < comparison->diagnostics.list.count; i++) {
        const struct diagnostic *const item = &comparison->diagnostics.list.items[i];
        outer->file = item->file;
        report(outer, item->severity, item->place, "%s", item->message);
    }
    struct arena *const scratch = comparison->diagnostics.arena;
    scratch_clear(scratch);
    comparison->diagnostics = (struct diagnostics){ scratch, .option_names = outer->option_names };
}

/* Each container as an item with its bytes and, if they are to count, its array's name. */
static const struct node *as_list(struct arena *arena, const struct input_file *file,
                                  bool with_names)
{
    struct node *const list = node_new(arena, NODE_LIST);
    for (size_t i = 0; i < file->containers.count; i++) {
        const struct found_container *const found = &file->containers.items[i];
        struct node *const item = node_wrap(arena, "Bytes", node_bytes(arena, found->bytes));
        struct node *const name = node_text(arena, found->name);
        name->identifies = true;
        if (with_names && found->name.size > 0)
            node_add(arena, item, "Name", name);
        node_push(arena, list, item);
    }
    return list;
}

/* If the files have no name in common, their arrays were renamed, and are paired in order. */
static struct pairing pair_containers(struct arena *arena, const struct input_file *old,
                                      const struct input_file *new)
{
    struct dictionary names = { .arena = arena };
    for (size_t i = 0; i < old->containers.count; i++)
        if (old->containers.items[i].name.size > 0)
            dictionary_intern(&names, old->containers.items[i].name, i);
    bool share_a_name = false;
    for (size_t i = 0; i < new->containers.count; i++)
        share_a_name |= dictionary_find(&names, new->containers.items[i].name) != NULL;
    return pair_items(arena, as_list(arena, old, share_a_name), as_list(arena, new, share_a_name));
}

/* As in "array g_blur", or "offset 0x26 -> offset 0x2a" if the two sides differ. */
static const char *name_of_pair(struct arena *arena, const struct found_container *old,
                                const struct found_container *new)
{
    const char *const before = old ? old->origin : NULL;
    const char *const after = new ? new->origin : NULL;
    if (before && after && strcmp(before, after) != 0)
        return arena_printf(arena, "%s -> %s", before, after);
    return after ? after : before;
}

/* One is NULL if the container was added or removed. */
static void compare_pair(struct comparison *comparison, const struct found_container *old,
                         const struct found_container *new)
{
    const struct diff_input *const inputs = comparison->inputs;
    const bool is_lone = !old || !new;
    if (!is_lone && span_equal(old->bytes, new->bytes))
        return;
    struct shader_diff shader = { NULL };
    if (inputs[SIDE_OLD].file.containers.count > 1 || inputs[SIDE_NEW].file.containers.count > 1 ||
        (is_lone && inputs[SIDE_OLD].name && inputs[SIDE_NEW].name))
        shader.name = name_of_pair(comparison->diagnostics.arena, old, new);
    diff_shaders(&comparison->for_pair, inputs, (const struct found_container *[]){ old, new },
                 &shader);
    report_shader(&comparison->for_pair, comparison->result, &shader);
    end_pair(comparison);
}

static void compare_containers(struct comparison *comparison, const struct input_file *old,
                               const struct input_file *new)
{
    const struct pairing pairs = pair_containers(diff_arena(comparison->options), old, new);
    for (size_t i = 0; i < old->containers.count; i++)
        if (pairs.partners[SIDE_OLD][i] == UNPAIRED)
            compare_pair(comparison, &old->containers.items[i], NULL);
    for (size_t i = 0; i < new->containers.count; i++) {
        const size_t partner = pairs.partners[SIDE_NEW][i];
        compare_pair(comparison, partner != UNPAIRED ? &old->containers.items[partner] : NULL,
                     &new->containers.items[i]);
    }
    if (!comparison->options->has_chosen_containers)
        diff_surroundings(comparison->options, old, new, comparison->result);
}

/* As lines if both are text, and otherwise as bytes. */
static void compare_as_written(const struct diff_options *options,
                               const struct diff_input inputs[SIDE_COUNT], struct file_diff *diff)
{
    struct arena *const arena = diff_arena(options);
    /* A byte order mark is shown only if it was added or removed. */
    const bool are_marked = span_starts_with(inputs[SIDE_OLD].file.bytes, UTF8_MARK) &&
                            span_starts_with(inputs[SIDE_NEW].file.bytes, UTF8_MARK);
    struct span texts[SIDE_COUNT];
    bool is_text = true;
    bool is_plain = true;
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        const struct input_file *const file = &inputs[side].file;
        const bool is_wide = span_has(file->bytes, 0);
        texts[side] =
            is_wide ? file->text : span_from(file->bytes, are_marked ? strlen(UTF8_MARK) : 0);
        is_text &=
            (!is_wide || input_is_text(file)) && tally_add(&(struct text_tally){ 0 }, texts[side]);
        is_plain &= !inputs[side].name || (input_is_text(file) && !inputs[side].is_shader);
    }
    is_text &= !span_equal(texts[SIDE_OLD], texts[SIDE_NEW]);
    const struct node *nodes[SIDE_COUNT] = { NULL };
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++)
        if (inputs[side].name)
            nodes[side] = is_text ? node_text(arena, texts[side])
                                  : node_bytes(arena, inputs[side].file.bytes);
    struct shader_diff whole = { NULL };
    compare_values(&(struct tree_comparison){ arena, &whole.fields }, NULL, nodes[SIDE_OLD],
                   nodes[SIDE_NEW]);
    report_shader(options, diff, &whole);
    if (is_text && is_plain && !options->is_brief)
        diff->text = rows_of_texts(arena, texts[SIDE_OLD], texts[SIDE_NEW], false);
}

/* Beside a header with arrays, other text counts as a header that has none. */
static bool has_containers(const struct diff_input *input, const struct diff_input *other)
{
    return !input->name || input->file.containers.count > 0 ||
           (other->file.kind == INPUT_C_SOURCE && input_is_text(&input->file) && !input->is_shader);
}

static void measure(struct comparison *comparison, enum side side)
{
    const struct input_file *const file = &comparison->inputs[side].file;
    for (size_t i = 0; i < file->containers.count; i++) {
        const struct span bytes = file->containers.items[i].bytes;
        comparison->result->bytes[side] += bytes.size;
        comparison->result->instructions[side] += count_instructions(
            comparison->diagnostics.arena, diff_examine(&comparison->for_pair, bytes));
        end_pair(comparison);
    }
}

/* Whether comparing the bytes is enough, as it is for most pairs of two folders. */
static bool needs_no_decoding(const struct diff_options *options,
                              const struct diff_input inputs[SIDE_COUNT], bool is_same)
{
    const bool are_containers = span_starts_with(inputs[SIDE_OLD].file.bytes, CONTAINER_MAGIC) &&
                                span_starts_with(inputs[SIDE_NEW].file.bytes, CONTAINER_MAGIC);
    if (is_same)
        return !options->is_summary && (are_containers || options->salvages);
    return are_containers && diff_is_only_verdict(options) && !diff_ignores_parts(options) &&
           !options->has_chosen_containers;
}

bool diff_files(const struct diff_options *options, struct diff_input inputs[SIDE_COUNT],
                struct file_diff *diff)
{
    struct arena *const arena = diff_arena(options);
    const struct diff_input *const old = &inputs[SIDE_OLD];
    const struct diff_input *const new = &inputs[SIDE_NEW];
    const bool is_same = span_equal(old->file.bytes, new->file.bytes) && !old->name == !new->name;
    *diff = report_start_file(arena, old->name, new->name);
    if (needs_no_decoding(options, inputs, is_same)) {
        diff->differs = !is_same;
        return true;
    }
    if (!diff_load(options, inputs))
        return false;
    struct comparison comparison = {
        options,
        inputs,
        diff,
        *options,
        { scratch_new(arena), .option_names = options->decoding.diagnostics->option_names }
    };
    comparison.for_pair.decoding.diagnostics = &comparison.diagnostics;
    comparison.for_pair.decoding.salvage = true;
    if (has_containers(old, new) && has_containers(new, old))
        compare_containers(&comparison, &old->file, &new->file);
    else
        compare_as_written(options, inputs, diff);
    for (enum side side = SIDE_OLD; side < SIDE_COUNT && options->is_summary; side++)
        measure(&comparison, side);
    return options->decoding.diagnostics->errors == 0;
}
