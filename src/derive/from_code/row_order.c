/* The order of a signature's rows, which DXC sorts by stream, register and name offset. */
#include "derive/from_code/builders.h"

enum {
    /* GNU's quicksort leaves runs of up to this many rows to a final, stable insertion sort. */
    LONGEST_UNSPLIT_RUN = 16,
};

static bool precedes(const struct io_parameter *a, const struct io_parameter *b)
{
    if (a->stream != b->stream)
        return a->stream < b->stream;
    if (a->first_register != b->first_register)
        return a->first_register < b->first_register;
    return a->name_slot < b->name_slot;
}

static void swap(struct io_parameter *a, struct io_parameter *b)
{
    const struct io_parameter held = *a;
    *a = *b;
    *b = held;
}

/* Which of two equal rows is chosen matters, because it is the one that moves. */
static struct io_parameter *median(struct io_parameter *a, struct io_parameter *b,
                                   struct io_parameter *c)
{
    struct io_parameter *const low = precedes(a, b) ? a : b;
    struct io_parameter *const high = low == a ? b : a;
    if (precedes(high, c))
        return high;
    return precedes(low, c) ? c : low;
}

/* Hoare's partition around a pivot that is first moved to the front. Returns where it splits. */
static size_t partition(struct io_parameter *rows, size_t count)
{
    swap(rows, median(&rows[1], &rows[count / 2], &rows[count - 1]));
    size_t left = 0;
    size_t right = count;
    for (;;) {
        do
            left++;
        while (precedes(&rows[left], rows));
        do
            right--;
        while (precedes(rows, &rows[right]));
        if (left >= right)
            return left;
        swap(&rows[left], &rows[right]);
    }
}

/* `budget` halves at each level, so that no input makes the recursion deep or slow. */
static void split_runs(struct io_parameter *rows, size_t count, uint64_t budget)
{
    if (count <= LONGEST_UNSPLIT_RUN || budget <= 1)
        return;
    const size_t cut = partition(rows, count);
    split_runs(rows, cut, budget / 2);
    split_runs(rows + cut, count - cut, budget / 2);
}

static int by_key_then_position(const void *left, const void *right)
{
    const struct io_parameter *const a = *(const struct io_parameter *const *)left;
    const struct io_parameter *const b = *(const struct io_parameter *const *)right;
    const int order = (int)precedes(b, a) - (int)precedes(a, b);
    return order != 0 ? order : (a > b) - (a < b);
}

void sort_rows(struct arena *arena, struct io_signature *signature, bool imitates_gnu)
{
    struct io_parameter *const rows = signature->parameters.items;
    const size_t count = signature->parameters.count;
    if (imitates_gnu)
        split_runs(rows, count, (uint64_t)count * count);
    LIST_OF(const struct io_parameter *) order = { NULL };
    for (size_t i = 0; i < count; i++)
        *APPEND(arena, order) = &rows[i];
    SORT(order, by_key_then_position);
    ALLOCATE(arena, signature->parameters, count);
    for (size_t i = 0; i < count; i++)
        signature->parameters.items[i] = *order.items[i];
}
