#include "compare/hunks.h"

#include "base/dictionary.h"
#include "base/limits.h"
#include "text/text.h"

static struct span without_last(struct span line, uint8_t last)
{
    return span_slice(line, 0, line.size - (line.size > 0 && line.data[line.size - 1] == last));
}

struct span without_line_end(struct span line)
{
    return without_last(without_last(line, '\n'), '\r');
}

static struct sequence hashes_of_lines(struct arena *arena, struct span text, bool trims)
{
    struct sequence hashes = { 0 };
    while (text.size > 0) {
        const struct span line = text_take_line(&text);
        *APPEND(arena, hashes) = mix_bytes(0, trims ? text_trim(line) : line);
    }
    return hashes;
}

static bool start_with_same_line(struct span old, struct span new, bool trims)
{
    old = text_take_line(&old);
    new = text_take_line(&new);
    return trims ? span_equal(text_trim(old), text_trim(new)) : span_equal(old, new);
}

struct rows rows_of_texts(struct arena *arena, struct span old, struct span new, bool trims)
{
    const size_t *const partners = common_subsequence(arena, hashes_of_lines(arena, old, trims),
                                                      hashes_of_lines(arena, new, trims));
    struct rows rows = { 0 };
    for (uint32_t i = 0, j = 0; old.size + new.size > 0;) {
        struct row *const row = APPEND(arena, rows);
        *row = (struct row){ ROW_REMOVED, { i + 1, j + 1 } };
        if (old.size == 0 || (partners[i] != UNPAIRED && partners[i] > j))
            row->kind = ROW_ADDED;
        else if (partners[i] == j && start_with_same_line(old, new, trims))
            row->kind = ROW_SAME;
        if (row->kind != ROW_ADDED)
            row->text = text_take_line(&old);
        if (row->kind != ROW_REMOVED)
            row->text = text_take_line(&new);
        i += row->kind != ROW_ADDED;
        j += row->kind != ROW_REMOVED;
    }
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

void note_line_ends(struct arena *arena, struct rows hunk)
{
    static const char *const names[] = { "no line end", "LF", "CRLF" };
    struct dictionary lines[SIDE_COUNT] = { { arena }, { arena } };
    for (size_t i = 0; i < hunk.count; i++)
        dictionary_intern(&lines[row_side(&hunk.items[i])], without_line_end(hunk.items[i].text),
                          i);
    for (struct row *row = hunk.items; row < hunk.items + hunk.count; row++) {
        const struct span bare = without_line_end(row->text);
        const size_t *const twin = dictionary_find(&lines[other_side(row_side(row))], bare);
        if (twin && !span_equal(row->text, hunk.items[*twin].text))
            row->note = span_ends_with(row->text, "\r") ? "CR" : names[row->text.size - bare.size];
    }
}

bool tally_add(struct text_tally *tally, struct span text)
{
    tally->bytes += text.size;
    for (; text.size > 0 && tally->lines <= LIMIT_COMPARED_LINES; tally->lines++)
        text_take_line(&text);
    return tally->lines <= LIMIT_COMPARED_LINES && tally->bytes <= LIMIT_LISTED_BYTES;
}
