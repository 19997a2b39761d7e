/* Pairs the containers of two files, and compares each pair. */
#include "diff/steps.h"

#include "compare/pairing.h"
#include "text/text.h"

#define UTF8_MARK "\xEF\xBB\xBF"

struct comparison {
    const struct diff_options *options;
    const struct diff_input *inputs;
    diff_listener *listener;
    void *user;
    struct file_diff *result;
    /* The same options, but with memory that lasts for one pair of containers. */
    struct diff_options scratch_options;
    struct diagnostics scratch_diagnostics;
    struct arena scratch;
};

static void free_scratch(void *comparison)
{
    arena_free(&((struct comparison *)comparison)->scratch);
}

/* A file may hold thousands of shaders, and comparing one takes fifty times its size. */
static const struct diff_options *start_pair(struct comparison *comparison)
{
    const struct diagnostics *const outer = comparison->options->decoding.diagnostics;
    comparison->scratch.escape = outer->arena->escape;
    comparison->scratch_diagnostics =
        (struct diagnostics){ &comparison->scratch, .option_names = outer->option_names };
    comparison->scratch_options = *comparison->options;
    comparison->scratch_options.decoding.diagnostics = &comparison->scratch_diagnostics;
    return &comparison->scratch_options;
}

static void end_pair(struct comparison *comparison)
{
    struct diagnostics *const outer = comparison->options->decoding.diagnostics;
    for (size_t i = 0; i < comparison->scratch_diagnostics.list.count; i++) {
        const struct diagnostic *const item = &comparison->scratch_diagnostics.list.items[i];
        outer->file = item->file;
        report(outer, item->severity, item->place, "%s", item->message);
    }
    free_scratch(comparison);
}

static void announce(struct comparison *comparison, struct arena *arena,
                     const struct shader_diff *shader)
{
    if (shader->fields.count + shader->interface.count == 0)
        return;
    comparison->result->differs = true;
    comparison->listener(comparison->user, arena, shader);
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

static void compare_pair(struct comparison *comparison, size_t old_index, size_t new_index)
{
    const struct diff_input *const inputs = comparison->inputs;
    const struct input_file *const old_file = &inputs[SIDE_OLD].file;
    const struct input_file *const new_file = &inputs[SIDE_NEW].file;
    const struct found_container *const old =
        old_index != UNPAIRED ? &old_file->containers.items[old_index] : NULL;
    const struct found_container *const new =
        new_index != UNPAIRED ? &new_file->containers.items[new_index] : NULL;
    if (old && new &&span_equal(old->bytes, new->bytes))
        return;
    const struct shader_input pair[SIDE_COUNT] = { { inputs[SIDE_OLD].name, old },
                                                   { inputs[SIDE_NEW].name, new } };
    struct arena *const arena = &comparison->scratch;
    struct shader_diff shader = diff_shaders(start_pair(comparison), pair);
    if (old_file->containers.count > 1 || new_file->containers.count > 1 ||
        (shader.is_lone && inputs[SIDE_OLD].name && inputs[SIDE_NEW].name))
        shader.name = name_of_pair(arena, old, new);
    /* The parts' lines would not say that the container itself came or went. */
    if (shader.is_lone && shader.name && shader.fields.items[0].path) {
        const struct changes parts = shader.fields;
        shader.fields = diff_wholes(arena, old ? node_bytes(arena, old->bytes) : NULL,
                                    new ? node_bytes(arena, new->bytes) : NULL);
        for (size_t i = 0; i < parts.count; i++)
            *APPEND(arena, shader.fields) = parts.items[i];
    }
    announce(comparison, arena, &shader);
    end_pair(comparison);
}

static void compare_containers(struct comparison *comparison)
{
    const struct diff_options *const options = comparison->options;
    const struct diff_input *const inputs = comparison->inputs;
    struct file_diff *const diff = comparison->result;
    const struct pairing pairs =
        pair_containers(diff_arena(options), &inputs[SIDE_OLD].file, &inputs[SIDE_NEW].file);
    for (size_t i = 0; i < pairs.old_count; i++)
        if (pairs.forward[i] == UNPAIRED)
            compare_pair(comparison, i, UNPAIRED);
    for (size_t i = 0; i < pairs.new_count; i++)
        compare_pair(comparison, pairs.backward[i], i);
    if (!options->has_chosen_containers)
        diff->surroundings = diff_surroundings(options, &inputs[SIDE_OLD].file,
                                               &inputs[SIDE_NEW].file, diff->differs);
    diff->differs |= diff->surroundings.summary != NULL;
}

/* As lines if both are text, and otherwise as bytes. */
static void compare_as_written(struct comparison *comparison)
{
    const struct diff_options *const options = comparison->options;
    const struct diff_input *const inputs = comparison->inputs;
    struct arena *const arena = diff_arena(options);
    struct span texts[SIDE_COUNT];
    bool is_text = true;
    bool is_plain = true;
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        const struct input_file *const file = &inputs[side].file;
        const bool is_wide = span_has(file->bytes, 0);
        /* A byte order mark is shown only if it was added or removed. */
        const bool are_marked = span_starts_with(file->bytes, UTF8_MARK) &&
                                span_starts_with(inputs[other_side(side)].file.bytes, UTF8_MARK);
        texts[side] =
            is_wide ? file->text : span_from(file->bytes, are_marked ? strlen(UTF8_MARK) : 0);
        struct text_tally tally = { 0 };
        is_text &= (!is_wide || input_is_text(file)) && tally_add(&tally, texts[side]);
        is_plain &= !inputs[side].name || (input_is_text(file) && !inputs[side].is_shader);
    }
    is_text &= !span_equal(texts[SIDE_OLD], texts[SIDE_NEW]);
    const struct node *nodes[SIDE_COUNT] = { NULL };
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++)
        if (inputs[side].name)
            nodes[side] = is_text ? node_text(arena, texts[side])
                                  : node_bytes(arena, inputs[side].file.bytes);
    announce(
        comparison, arena,
        &(struct shader_diff){ .fields = diff_wholes(arena, nodes[SIDE_OLD], nodes[SIDE_NEW]) });
    if (is_text && is_plain && !options->is_brief) {
        const struct rows rows =
            rows_of_texts(arena, texts[SIDE_OLD], texts[SIDE_NEW], MATCH_EXACTLY);
        comparison->result->plain_text =
            (struct text_hunks){ rows, hunks_of(arena, rows, options->context_lines) };
    }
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
        comparison->result->instructions[side] +=
            shader_instructions(start_pair(comparison), bytes);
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
        return !options->measures && (are_containers || options->salvages);
    return are_containers && options->is_brief && !diff_ignores_parts(options) &&
           !options->has_chosen_containers;
}

bool diff_files(const struct diff_options *options, struct diff_input inputs[SIDE_COUNT],
                diff_listener *listener, void *user, struct file_diff *diff)
{
    const struct diff_input *const old = &inputs[SIDE_OLD];
    const struct diff_input *const new = &inputs[SIDE_NEW];
    const bool is_same = span_equal(old->file.bytes, new->file.bytes) && !old->name == !new->name;
    *diff = (struct file_diff){ { old->name, new->name } };
    if (needs_no_decoding(options, inputs, is_same)) {
        diff->differs = !is_same;
        return true;
    }
    if (!diff_load(options, inputs))
        return false;
    struct comparison *const comparison = NEW(diff_arena(options), struct comparison);
    *comparison = (struct comparison){ options, inputs, listener, user, diff };
    arena_defer(diff_arena(options), free_scratch, comparison);
    if (has_containers(old, new) && has_containers(new, old))
        compare_containers(comparison);
    else
        compare_as_written(comparison);
    for (enum side side = SIDE_OLD; side < SIDE_COUNT && options->measures; side++)
        measure(comparison, side);
    return options->decoding.diagnostics->errors == 0;
}
