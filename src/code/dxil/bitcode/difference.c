#include "code/dxil/bitcode/bitcode.h"

#include "code/dxil/bitcode/input.h"
#include "code/dxil/model/index.h"

static struct span contents_of_found(const struct bit_input *input)
{
    return span_slice(input->bytes, (size_t)(input->at / 8),
                      (size_t)((input->found.bound - input->at) / 8));
}

static bool same_item(enum input_item item, const struct bit_input *a, const struct bit_input *b)
{
    if (a->at != b->at)
        return false;
    if (item == INPUT_BLOCK)
        return a->found.block == b->found.block && a->found.id_width == b->found.id_width &&
               span_equal(contents_of_found(a), contents_of_found(b));
    return a->code == b->code &&
           span_equal(DXIL_BYTES(a->operands, a->count), DXIL_BYTES(b->operands, b->count));
}

/* Compares the items of the modules, since the first byte to differ is mostly a block's length. */
static const char *first_differing_item(struct bit_input *original, struct bit_input *other)
{
    size_t bodies = 0;
    for (;;) {
        const enum input_item item = input_next(original);
        const bool same_kind = input_next(other) == item;
        if (item == INPUT_END)
            return same_kind ? "the bytes around the module's blocks" : "the end of the module";
        const bool is_body = item == INPUT_BLOCK && original->found.block == BLOCK_FUNCTION;
        bodies += is_body;
        if (!same_kind || !same_item(item, original, other))
            return is_body ? arena_printf(original->arena, "function body %zu", bodies)
                           : block_name(item == INPUT_BLOCK ? original->found.block : BLOCK_MODULE);
        if (item == INPUT_BLOCK) {
            input_skip(original);
            input_skip(other);
        }
    }
}

const char *dxil_first_difference(struct arena *arena, struct span original, struct span other)
{
    if (span_equal(original, other))
        return NULL;
    struct bit_input a;
    struct bit_input b;
    input_open(&a, arena, original);
    input_open(&b, arena, other);
    const char *const where = first_differing_item(&a, &b);
    return where;
}
