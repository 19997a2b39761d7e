/* A summary as text and as JSON. */
#include "diff/output/output.h"

#include "text/text.h"

#include <inttypes.h>

enum {
    /* Beside those for the application, the text lists no more changes. The JSON has all. */
    MOST_LISTED = 40,
    /* A longer path pushes its own line to the right, and no other. */
    WIDEST_PATH = 60,
};

enum column {
    COLUMN_PATH,
    COLUMN_BYTES,
    COLUMN_INSTRUCTIONS,
    COLUMN_COUNT,
};

struct table_row {
    const char *cells[COLUMN_COUNT];
};

/* As in "2520 -> 2744 (+8.9%)". */
static const char *measure_text(struct arena *arena, const uint64_t value[SIDE_COUNT],
                                const bool exists[SIDE_COUNT])
{
    const uint64_t old = value[SIDE_OLD];
    const uint64_t new = value[SIDE_NEW];
    if (!exists[SIDE_OLD] || !exists[SIDE_NEW])
        return arena_printf(arena, "%s, %" PRIu64, verb_of(exists[SIDE_NEW] ? SIDE_NEW : SIDE_OLD),
                            old + new);
    if (old == new)
        return arena_printf(arena, "%" PRIu64, old);
    if (old == 0)
        return arena_printf(arena, "0 -> %" PRIu64, new);
    const uint64_t permille = ((old > new ? old - new : new - old) * 1000 + old / 2) / old;
    return arena_printf(arena, "%" PRIu64 " -> %" PRIu64 " (%c%" PRIu64 ".%" PRIu64 "%%)", old, new,
                        old > new ? '-' : '+', permille / 10, permille % 10);
}

static struct table_row row_of(struct arena *arena, const struct summary_file *file)
{
    return (struct table_row){ { text_safe(arena, span_of(file->path)),
                                 measure_text(arena, file->bytes, file->exists),
                                 measure_text(arena, file->instructions, file->exists) } };
}

static void put_table(const struct printer *printer, const struct summary *summary, bool is_brief)
{
    struct arena *const arena = printer->arena;
    LIST_OF(struct table_row) rows = { 0 };
    *APPEND(arena, rows) = (struct table_row){ { "File", "Bytes", "Instructions" } };
    for (size_t i = 0; i < summary->files.count && !is_brief; i++)
        *APPEND(arena, rows) = row_of(arena, &summary->files.items[i]);
    struct summary_file total = summary->total;
    total.path = "Total";
    total.exists[SIDE_OLD] = total.exists[SIDE_NEW] = true;
    *APPEND(arena, rows) = row_of(arena, &total);

    int widths[COLUMN_COUNT] = { 0 };
    for (size_t i = 0; i < rows.count; i++) {
        for (enum column column = COLUMN_PATH; column < COLUMN_COUNT; column++) {
            const size_t width = strlen(rows.items[i].cells[column]);
            if (width > (size_t)widths[column] && width <= WIDEST_PATH)
                widths[column] = (int)width;
        }
    }
    for (size_t i = 0; i < rows.count; i++) {
        const char *const *const cells = rows.items[i].cells;
        const char *const line =
            arena_printf(arena, "%-*s  %-*s  %s", widths[COLUMN_PATH], cells[COLUMN_PATH],
                         widths[COLUMN_BYTES], cells[COLUMN_BYTES], cells[COLUMN_INSTRUCTIONS]);
        if (i == 0 || i == rows.count - 1)
            put_in_color(printer, COLOR_TITLE, line);
        else
            buffer_text(printer->out, line);
        buffer_byte(printer->out, '\n');
    }
}

static void put_piece(const struct printer *printer, const struct piece *piece)
{
    append_indented(printer->out, span_of(piece->text));
    buffer_byte(printer->out, '\n');
}

void put_application_changes(const struct printer *printer, const struct summary *summary,
                             const char *start, size_t most_files)
{
    struct arena *const arena = printer->arena;
    const struct piece_groups groups =
        pieces_grouped(arena, &summary->changes, 1U << PIECE_APPLICATION);
    for (size_t i = 0; i < groups.count; i++) {
        const char *const files =
            owners_text(arena, &summary->changes, groups.items[i].owners, most_files);
        put_in_color(printer, COLOR_FILE, arena_printf(arena, "%s%s:", start, files));
        buffer_byte(printer->out, '\n');
        for (size_t k = 0; k < groups.items[i].pieces.count; k++)
            put_piece(printer, groups.items[i].pieces.items[k]);
    }
}

/* Changes that are in the same number of files share a heading, as do those of a single file. */
static void put_other_changes(const struct printer *printer, const struct summary *summary)
{
    struct arena *const arena = printer->arena;
    const struct piece_group listed = summary_listed_changes(arena, summary);
    const char *heading = "";
    size_t count = 0;
    for (size_t i = 0; i < listed.pieces.count; i++) {
        const struct piece *const change = listed.pieces.items[i];
        const size_t files = change->owners.count;
        if (change->kind == PIECE_APPLICATION)
            continue;
        if (++count > MOST_LISTED) {
            buffer_printf(printer->out, "Not listed: %zu more, each in %s%zu file%s\n",
                          listed.pieces.count - i, files > 1 ? "at most " : "", files,
                          plural(files));
            break;
        }
        const char *const own =
            files > 1 ? arena_printf(arena, "In %zu files:", files)
                      : arena_printf(arena, "Only in %s:",
                                     owners_text(arena, &summary->changes, change->owners, 1));
        if (strcmp(own, heading) != 0) {
            put_in_color(printer, COLOR_FILE, own);
            buffer_byte(printer->out, '\n');
        }
        heading = own;
        put_piece(printer, change);
    }
    buffer_fill(printer->out, '\n', count > 0);
}

void put_summary(const struct printer *printer, const struct summary *summary, bool is_brief)
{
    const size_t start = printer->out->size;
    put_application_changes(printer, summary, "For the application, in ", SIZE_MAX);
    buffer_fill(printer->out, '\n', printer->out->size > start);
    put_table(printer, summary, is_brief);
    buffer_byte(printer->out, '\n');
    put_other_changes(printer, summary);
}

static void add_measures(struct arena *arena, struct node *map, const struct summary_file *file,
                         bool is_total)
{
    static const char *const keys[SIDE_COUNT][2] = { { "old_size", "old_instructions" },
                                                     { "new_size", "new_instructions" } };
    for (size_t i = 0; i < 2; i++) {
        for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
            const uint64_t value = (i == 0 ? file->bytes : file->instructions)[side];
            node_add(arena, map, keys[side][i],
                     is_total || file->exists[side] ? node_number(arena, value)
                                                    : node_new(arena, NODE_EMPTY));
        }
    }
}

void summary_add_json(struct arena *arena, const struct summary *summary, struct node *map)
{
    struct node *const files = node_new(arena, NODE_LIST);
    for (size_t i = 0; i < summary->files.count; i++) {
        const struct summary_file *const file = &summary->files.items[i];
        struct node *const entry = node_wrap(arena, "path", name_as_json(arena, file->path));
        add_measures(arena, entry, file, false);
        node_push(arena, files, entry);
    }
    struct node *const changes = node_new(arena, NODE_LIST);
    const struct piece_group listed = summary_listed_changes(arena, summary);
    for (size_t i = 0; i < listed.pieces.count; i++) {
        const struct piece *const change = listed.pieces.items[i];
        struct node *const paths = node_new(arena, NODE_LIST);
        for (size_t k = 0; k < change->owners.count; k++)
            node_push(arena, paths,
                      name_as_json(arena, summary->paths.items[change->owners.items[k]]));
        struct node *const entry = node_wrap(arena, "count", node_number(arena, paths->list.count));
        node_add(arena, entry, "text", node_text(arena, span_of(change->text)));
        node_add(arena, entry, "first_file", paths->list.items[0]);
        if (change->kind == PIECE_APPLICATION)
            node_add(arena, entry, "files", paths);
        node_push(arena, changes, entry);
    }
    node_add(arena, map, "files", files);
    add_measures(arena, map, &summary->total, true);
    node_add(arena, map, "changes", changes);
}
