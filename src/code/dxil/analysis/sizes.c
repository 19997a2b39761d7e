#include "code/dxil/analysis/sizes.h"

#include "text/number.h"

enum {
    /* Scalars have 1 to 64 bits. Wider integers are aligned as i64 is. */
    WIDEST_SCALAR = 64,
    LARGEST_ALIGNMENT_BITS = 1 << 16,
};

/* In bytes. An alignment of 0 means that the type has not been measured yet. */
struct extent {
    uint64_t size;
    uint32_t alignment;
};

struct dxil_layout {
    const struct dxil_module *module;
    /* The alignments in bytes of scalars by their bits, 0 where none is stated. */
    uint32_t integers[WIDEST_SCALAR + 1];
    uint32_t floats[WIDEST_SCALAR + 1];
    uint32_t struct_alignment;
    struct extent pointer;
    /* An item for each type, so that each is measured once. */
    struct extent *extents;
};

/* Takes the text up to the next separator off `*text`, and the separator too. */
static struct span take_until(struct span *text, uint8_t separator)
{
    const struct span piece = span_slice(*text, 0, span_find(*text, 0, separator));
    *text = span_from(*text, piece.size + 1);
    return piece;
}

/* 0 for a missing number, and for one too large to be meant. */
static uint32_t take_bits(struct span *text)
{
    uint64_t bits = 0;
    const bool is_number = parse_digits(take_until(text, ':'), 10, &bits) == NUMBER_OK;
    return is_number && bits <= LARGEST_ALIGNMENT_BITS ? (uint32_t)bits : 0;
}

/* One item of `target datalayout`, such as "f16:32": a half is aligned to 32 bits. */
static void apply_specification(struct dxil_layout *layout, struct span text)
{
    const uint8_t letter = text.size > 0 ? text.data[0] : 0;
    text = span_from(text, 1);
    const uint32_t bits = take_bits(&text);
    const uint32_t bytes = take_bits(&text) / 8;
    if (bytes == 0 || bits > WIDEST_SCALAR)
        return;
    if (letter == 'i')
        layout->integers[bits] = bytes;
    else if (letter == 'f')
        layout->floats[bits] = bytes;
    else if (letter == 'a')
        layout->struct_alignment = bytes;
    else if (letter == 'p' && bits == 0)
        layout->pointer = (struct extent){ bytes, bytes };
}

/* Sizes stop at DXIL_NO_SIZE, so that sums and products cannot wrap around. */
static uint64_t capped(uint64_t size)
{
    return size < DXIL_NO_SIZE ? size : DXIL_NO_SIZE;
}

static uint64_t aligned(uint64_t size, uint32_t alignment)
{
    return capped((size + alignment - 1) / alignment * alignment);
}

/* An integer with no stated alignment takes that of the next wider one. */
static uint32_t integer_alignment(const struct dxil_layout *layout, uint64_t bits)
{
    while (bits < WIDEST_SCALAR && layout->integers[bits] == 0)
        bits++;
    return layout->integers[bits < WIDEST_SCALAR ? bits : WIDEST_SCALAR];
}

static struct extent measure(struct dxil_layout *layout, dxil_type_id id, unsigned depth);

static struct extent measure_struct(struct dxil_layout *layout, const struct dxil_type *type,
                                    unsigned depth)
{
    struct extent whole = { 0, type->packed ? 1 : layout->struct_alignment };
    for (size_t i = 0; i < type->member_count && whole.size < DXIL_NO_SIZE; i++) {
        const struct extent member = measure(layout, type->members[i], depth + 1);
        const uint32_t alignment = type->packed ? 1 : member.alignment;
        whole.size = aligned(whole.size, alignment) + member.size;
        if (alignment > whole.alignment)
            whole.alignment = alignment;
    }
    return whole;
}

static struct extent measure(struct dxil_layout *layout, dxil_type_id id, unsigned depth)
{
    if (layout->extents[id].alignment != 0)
        return layout->extents[id];
    const struct dxil_type *const type = dxil_type(layout->module, id);
    /* A struct that holds itself finds this. */
    struct extent extent = layout->extents[id] = (struct extent){ DXIL_NO_SIZE, 1 };
    if (depth > DXIL_LIMIT_DEPTH || type->opaque)
        return extent;
    if (type->kind == DXIL_TYPE_STRUCT) {
        extent = measure_struct(layout, type, depth);
    } else if (type->kind == DXIL_TYPE_ARRAY || type->kind == DXIL_TYPE_VECTOR) {
        /* Unlike other LLVMs, DXC lays a vector out as an array. */
        extent = measure(layout, type->element, depth + 1);
        extent.size = capped(extent.size * (type->size < UINT32_MAX ? type->size : UINT32_MAX));
    } else if (type->kind == DXIL_TYPE_INTEGER) {
        extent = (struct extent){ (type->size + 7) / 8, integer_alignment(layout, type->size) };
    } else if (dxil_is_floating(type)) {
        extent = (struct extent){ type->size / 8, layout->floats[type->size] };
    } else {
        extent = layout->pointer;
    }
    extent.size = aligned(extent.size, extent.alignment);
    layout->extents[id] = extent;
    return extent;
}

struct dxil_layout *dxil_layout_of(struct arena *arena, const struct dxil_module *module)
{
    struct dxil_layout *const layout = NEW(arena, struct dxil_layout);
    /* LLVM's defaults. */
    *layout = (struct dxil_layout){
        .module = module,
        .integers = { [1] = 1, [8] = 1, [16] = 2, [32] = 4, [64] = 4 },
        .floats = { [16] = 2, [32] = 4, [64] = 8 },
        .struct_alignment = 1,
        .pointer = { 8, 8 },
        .extents = NEW_ARRAY(arena, struct extent, module->types.count),
    };
    for (struct span rest = module->data_layout; rest.size > 0;)
        apply_specification(layout, take_until(&rest, '-'));
    return layout;
}

uint64_t dxil_size_of(struct dxil_layout *layout, dxil_type_id type)
{
    return measure(layout, type, 0).size;
}

uint64_t dxil_group_shared_size(struct dxil_layout *layout, const struct dxil_global *global)
{
    const struct dxil_type *const pointer = dxil_type(layout->module, global->type);
    return pointer->size == DXIL_GROUP_SHARED_SPACE ? dxil_size_of(layout, pointer->element) : 0;
}
