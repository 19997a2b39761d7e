/* Borrowed bytes, and little-endian numbers in them. */
#ifndef DXCY_BASE_SPAN_H
#define DXCY_BASE_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#if defined(__MINGW32__) && !defined(__clang__)
#define FORMATS(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#elif defined(__GNUC__)
#define FORMATS(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define FORMATS(format_at, first_at)
#endif
#define PRINTF_LIKE(format_at) FORMATS(format_at, (format_at) + 1)
#define VPRINTF_LIKE(format_at) FORMATS(format_at, 0)

/* Keeps a function's variables out of the stack frame of a recursive caller. */
#ifdef __GNUC__
#define NOT_INLINED __attribute__((noinline))
#else
#define NOT_INLINED
#endif

/* Bytes or text, with no terminator. An empty span may have no data at all. */
struct span {
    const uint8_t *data;
    size_t size;
};

static inline struct span span_of(const char *text)
{
    return (struct span){ (const uint8_t *)text, strlen(text) };
}

/* `size` bytes from `start` on, or fewer if the span ends before that. */
static inline struct span span_slice(struct span whole, size_t start, size_t size)
{
    if (start >= whole.size)
        return (struct span){ NULL, 0 };
    const size_t left = whole.size - start;
    return (struct span){ whole.data + start, size < left ? size : left };
}

static inline struct span span_from(struct span whole, size_t start)
{
    return span_slice(whole, start, SIZE_MAX);
}

static inline bool span_equal(struct span a, struct span b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

static inline bool span_is(struct span span, const char *text)
{
    return span_equal(span, span_of(text));
}

static inline bool span_starts_with(struct span span, const char *prefix)
{
    return span_is(span_slice(span, 0, strlen(prefix)), prefix);
}

static inline bool span_ends_with(struct span span, const char *suffix)
{
    return span.size >= strlen(suffix) &&
           span_is(span_from(span, span.size - strlen(suffix)), suffix);
}

/* The offset of the first such byte from `start` on, or the size if there is none. */
static inline size_t span_find(struct span span, size_t start, uint8_t byte)
{
    const uint8_t *const found =
        start < span.size ? memchr(span.data + start, byte, span.size - start) : NULL;
    return found ? (size_t)(found - span.data) : span.size;
}

static inline bool span_has(struct span span, uint8_t byte)
{
    return span_find(span, 0, byte) < span.size;
}

static inline bool span_is_all(struct span span, uint8_t byte)
{
    /* All bytes are equal if each is equal to the next. */
    return span.size == 0 ||
           (span.data[0] == byte && memcmp(span.data, span.data + 1, span.size - 1) == 0);
}

enum {
    SPAN_RUN = 16,
};

/* Compilers turn this into a few vector instructions, if `holds` is inline and has no branches. */
static inline bool run_is_all(const uint8_t *run, bool (*holds)(uint8_t byte))
{
    uint8_t fails[SPAN_RUN];
    for (size_t i = 0; i < SPAN_RUN; i++)
        fails[i] = !holds(run[i]);
    uint64_t halves[2];
    memcpy(halves, fails, sizeof halves);
    return (halves[0] | halves[1]) == 0;
}

/* How many bytes at the start `holds` is true of. It is made for long stretches. */
static inline size_t span_count_while(struct span span, bool (*holds)(uint8_t byte))
{
    size_t count = 0;
    while (span.size - count >= SPAN_RUN && run_is_all(span.data + count, holds))
        count += SPAN_RUN;
    /* The last few bytes are covered by a run that overlaps the one before. */
    if (count > 0 && span.size - count < SPAN_RUN &&
        run_is_all(span.data + span.size - SPAN_RUN, holds))
        return span.size;
    while (count < span.size && holds(span.data[count]))
        count++;
    return count;
}

/* How many bytes the two have in common at their start. */
static inline size_t span_common_prefix(struct span a, struct span b)
{
    const size_t most = a.size < b.size ? a.size : b.size;
    if (most == 0 || memcmp(a.data, b.data, most) == 0)
        return most;
    size_t same = 0;
    while (a.data[same] == b.data[same])
        same++;
    return same;
}

static inline uint32_t load_u32(const uint8_t *bytes)
{
    return (uint32_t)bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |
           (uint32_t)bytes[3] << 24;
}

/* Most numbers have four bytes, and compilers make one instruction of that case. */
static inline uint64_t load_le(const uint8_t *bytes, size_t size)
{
    if (size == sizeof(uint32_t))
        return load_u32(bytes);
    uint64_t value = 0;
    for (size_t i = 0; i < size; i++)
        value |= (uint64_t)bytes[i] << (8 * i);
    return value;
}

static inline void store_le(uint8_t *bytes, size_t size, uint64_t value)
{
    if (size == sizeof(uint32_t)) {
        const uint8_t word[] = { (uint8_t)value, (uint8_t)(value >> 8), (uint8_t)(value >> 16),
                                 (uint8_t)(value >> 24) };
        memcpy(bytes, word, sizeof word);
        return;
    }
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)(value >> (8 * i));
}

static inline size_t align4(size_t size)
{
    return (size + 3) & ~(size_t)3;
}

#endif
