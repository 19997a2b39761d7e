/* Pairs the containers of two files, and compares each pair. */
#include "diff/diff.h"

#include "compare/fingerprint.h"
#include "compare/pairing.h"
#include "diff/shaders.h"
#include "diff/surroundings.h"
#include "text/text.h"

#define UTF8_MARK "\xEF\xBB\xBF"

static uint64_t name_hash(const struct found_container *found)
{
    /* Nameless containers must not match each other. */
    return found->name.size > 0 ? mix_bytes(0, found->name) : mix(0, (uintptr_t)found);
}

static uint64_t content_hash(const struct found_container *found)
{
    return mix_bytes(0, found->bytes);
}

static void pair_by(struct arena *arena, const struct diff_input inputs[SIDE_COUNT],
                    uint64_t (*hash_of)(const struct found_container *found),
                    sequence_pairer *pairer, struct pairing *pairing)
{
    struct sequence hashes[SIDE_COUNT];
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        ALLOCATE(arena, hashes[side], inputs[side].file.containers.count);
        for (size_t i = 0; i < hashes[side].count; i++)
            hashes[side].items[i] = hash_of(&inputs[side].file.containers.items[i]);
    }
    pair_leftovers(arena, pairing, hashes[SIDE_OLD], hashes[SIDE_NEW], pairer);
}

/*
 * Pairs what is left of a gap in order. Once names have paired some arrays, two arrays with
 * different names are one that was removed and one that was added.
 */
static void pair_rest_of_gap(const struct diff_input inputs[SIDE_COUNT], struct pairing *pairing,
                             struct gap gap, bool trusts_names)
{
    while (gap.old < gap.old_end && gap.new < gap.new_end) {
        if (pairing->forward[gap.old] != UNPAIRED) {
            gap.old++;
        } else if (pairing->backward[gap.new] != UNPAIRED ||
                   (trusts_names && inputs[SIDE_OLD].file.containers.items[gap.old].name.size > 0 &&
                    inputs[SIDE_NEW].file.containers.items[gap.new].name.size > 0)) {
            gap.new ++;
        } else {
            pairing->forward[gap.old] = gap.new;
            pairing->backward[gap.new] = gap.old;
        }
    }
}

static struct pairing pair_containers(struct arena *arena,
                                      const struct diff_input inputs[SIDE_COUNT])
{
    struct pairing pairs = pairing_new(arena, inputs[SIDE_OLD].file.containers.count,
                                       inputs[SIDE_NEW].file.containers.count);
    pair_by(arena, inputs, name_hash, pair_unique_items, &pairs);
    /* The branches of an #if may each have an array of the same name. */
    pair_by(arena, inputs, name_hash, common_subsequence, &pairs);
    bool trusts_names = false;
    for (size_t i = 0; i < pairs.old_count; i++)
        trusts_names |= pairs.forward[i] != UNPAIRED;
    pair_by(arena, inputs, content_hash, closest_alignment, &pairs);
    pair_by(arena, inputs, content_hash, pair_unique_items, &pairs);
    pairs.in_order = partners_in_order(arena, pairs.forward, pairs.old_count);
    for (struct gap gap = first_gap(&pairs); is_gap(&pairs, gap); gap = next_gap(&pairs, gap))
        pair_rest_of_gap(inputs, &pairs, gap, trusts_names);
    return pairs;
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

static void compare_pair(const struct diff_options *options,
                         const struct diff_input inputs[SIDE_COUNT], size_t old_index,
                         size_t new_index, struct file_diff *diff)
{
    const struct input_file *const old_file = &inputs[SIDE_OLD].file;
    const struct input_file *const new_file = &inputs[SIDE_NEW].file;
    const struct found_container *const old =
        old_index != UNPAIRED ? &old_file->containers.items[old_index] : NULL;
    const struct found_container *const new =
        new_index != UNPAIRED ? &new_file->containers.items[new_index] : NULL;
    const bool has_both = old && new;
    if (has_both && span_equal(old->bytes, new->bytes))
        return;
    const struct shader_input pair[SIDE_COUNT] = { { inputs[SIDE_OLD].name, old },
                                                   { inputs[SIDE_NEW].name, new } };
    struct arena *const arena = diff_arena(options);
    const bool is_lone = !has_both && inputs[SIDE_OLD].name && inputs[SIDE_NEW].name;
    const bool is_one_of_several = old_file->containers.count > 1 || new_file->containers.count > 1;
    struct shader_diff shader = { NULL };
    if (is_lone || (is_one_of_several && !has_both))
        shader.fields = diff_wholes(arena, old ? node_bytes(arena, old->bytes) : NULL,
                                    new ? node_bytes(arena, new->bytes) : NULL);
    else
        shader = diff_shaders(options, pair);
    if (is_lone || is_one_of_several)
        shader.name = name_of_pair(arena, old, new);
    if (shader.fields.count > 0)
        *APPEND(arena, diff->shaders) = shader;
}

static void compare_containers(const struct diff_options *options,
                               const struct diff_input inputs[SIDE_COUNT], struct file_diff *diff)
{
    const struct pairing pairs = pair_containers(diff_arena(options), inputs);
    for (size_t i = 0; i < pairs.old_count; i++)
        if (pairs.forward[i] == UNPAIRED)
            compare_pair(options, inputs, i, UNPAIRED, diff);
    for (size_t i = 0; i < pairs.new_count; i++)
        compare_pair(options, inputs, pairs.backward[i], i, diff);
    if (!options->has_chosen_containers)
        diff->surroundings = diff_surroundings(options, &inputs[SIDE_OLD].file,
                                               &inputs[SIDE_NEW].file, diff->shaders.count > 0);
}

/* As lines if both are text, and otherwise as bytes. */
static void compare_as_written(const struct diff_options *options,
                               const struct diff_input inputs[SIDE_COUNT], struct file_diff *diff)
{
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
    const struct changes changes = diff_wholes(arena, nodes[SIDE_OLD], nodes[SIDE_NEW]);
    if (changes.count > 0)
        APPEND(arena, diff->shaders)->fields = changes;
    if (is_text && is_plain && !options->is_brief)
        diff->plain_text =
            hunks_of(arena, rows_of_texts(arena, texts[SIDE_OLD], texts[SIDE_NEW], MATCH_EXACTLY),
                     options->context_lines);
}

/* A header may gain its first array or lose its last, and is then a source with no containers. */
static bool has_containers(const struct diff_input *input, const struct diff_input *other)
{
    return !input->name || input->file.containers.count > 0 ||
           (other->file.kind == INPUT_C_SOURCE && input_is_text(&input->file) && !input->is_shader);
}

static void measure(const struct diff_options *options, const struct input_file *file,
                    enum side side, struct file_diff *diff)
{
    for (size_t i = 0; i < file->containers.count; i++) {
        diff->bytes[side] += file->containers.items[i].bytes.size;
        diff->instructions[side] += shader_instructions(options, file->containers.items[i].bytes);
    }
}

struct file_diff diff_files(const struct diff_options *options,
                            const struct diff_input inputs[SIDE_COUNT])
{
    const struct diff_input *const old = &inputs[SIDE_OLD];
    const struct diff_input *const new = &inputs[SIDE_NEW];
    struct file_diff diff = { { old->name, new->name } };
    if (has_containers(old, new) && has_containers(new, old))
        compare_containers(options, inputs, &diff);
    else
        compare_as_written(options, inputs, &diff);
    diff.differs = diff.shaders.count > 0 || diff.surroundings.summary;
    for (enum side side = SIDE_OLD; side < SIDE_COUNT && options->measures; side++)
        measure(options, &inputs[side].file, side, &diff);
    return diff;
}
