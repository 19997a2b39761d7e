#include "diff/hunks.h"

#include "base/limits.h"
#include "compare/fingerprint.h"
#include "text/text.h"

struct lines {
    LIST_OF(struct span) texts;
    struct sequence hashes;
};

static struct span without_last(struct span line, uint8_t last)
{
    return span_slice(line, 0, line.size - (line.size > 0 && line.data[line.size - 1] == last));
}

struct span without_line_end(struct span line)
{
    return without_last(without_last(line, '\n'), '\r');
}

struct span without_indent(struct span line)
{
    size_t start = 0;
    while (start < line.size && line.data[start] == ' ')
        start++;
    return span_from(line, start);
}

struct span without_trailing_spaces(struct span line)
{
    while (line.size > 0 && line.data[line.size - 1] == ' ')
        line.size--;
    return line;
}

static struct span compared_text(struct span line, enum line_match match)
{
    return match == MATCH_WITHOUT_INDENT ? without_indent(line) : line;
}

static struct lines split(struct arena *arena, struct span text, enum line_match match)
{
    struct lines lines = { 0 };
    while (text.size > 0) {
        const struct span line = text_take_line(&text);
        *APPEND(arena, lines.texts) = line;
        *APPEND(arena, lines.hashes) = mix_bytes(0, compared_text(line, match));
    }
    return lines;
}

/* Adds the row for the line that `next` points at, and moves `next` past it. */
static void take_row(struct arena *arena, struct rows *rows, const struct lines lines[SIDE_COUNT],
                     uint32_t next[SIDE_COUNT], enum row_kind kind)
{
    struct row *const row = APPEND(arena, *rows);
    *row = (struct row){ kind, { next[SIDE_OLD] + 1, next[SIDE_NEW] + 1 } };
    row->text = lines[row_side(row)].texts.items[next[row_side(row)]];
    next[SIDE_OLD] += kind != ROW_ADDED;
    next[SIDE_NEW] += kind != ROW_REMOVED;
}

struct rows rows_of_texts(struct arena *arena, struct span old, struct span new,
                          enum line_match match)
{
    const struct lines lines[SIDE_COUNT] = { split(arena, old, match), split(arena, new, match) };
    const struct span *const olds = lines[SIDE_OLD].texts.items;
    const struct span *const news = lines[SIDE_NEW].texts.items;
    const size_t *const partners =
        common_subsequence(arena, lines[SIDE_OLD].hashes, lines[SIDE_NEW].hashes);
    struct rows rows = { 0 };
    uint32_t next[SIDE_COUNT] = { 0 };
    for (size_t i = 0; i < lines[SIDE_OLD].texts.count; i++) {
        const bool stays =
            partners[i] < lines[SIDE_NEW].texts.count &&
            span_equal(compared_text(olds[i], match), compared_text(news[partners[i]], match));
        while (stays && next[SIDE_NEW] < partners[i])
            take_row(arena, &rows, lines, next, ROW_ADDED);
        take_row(arena, &rows, lines, next, stays ? ROW_SAME : ROW_REMOVED);
    }
    while (next[SIDE_NEW] < lines[SIDE_NEW].texts.count)
        take_row(arena, &rows, lines, next, ROW_ADDED);
    return rows;
}

struct hunks hunks_of(struct arena *arena, struct rows rows, size_t context)
{
    struct hunks hunks = { 0 };
    size_t start = 0;
    size_t end = 0;
    for (size_t i = 0; i < rows.count; i++) {
        if (rows.items[i].kind == ROW_SAME)
            continue;
        const size_t first = i > context ? i - context : 0;
        if (hunks.count == 0 || first > end) {
            start = first;
            APPEND(arena, hunks)->items = &rows.items[start];
        }
        end = rows.count - i > context ? i + context + 1 : rows.count;
        hunks.items[hunks.count - 1].count = end - start;
    }
    return hunks;
}

bool tally_is_within_limits(const struct text_tally *tally)
{
    return tally->lines <= LIMIT_COMPARED_LINES && tally->bytes <= LIMIT_LISTED_BYTES;
}

bool tally_add(struct text_tally *tally, struct span text)
{
    tally->bytes += text.size;
    for (; text.size > 0 && tally_is_within_limits(tally); tally->lines++)
        text_take_line(&text);
    return tally_is_within_limits(tally);
}
