/* Many pairs of files in short: the changes for the application, the sizes, and what files share.
 */
#include "diff/output/output.h"

#include "text/text.h"

#include <inttypes.h>

enum {
    /* Beside those for the application, the text lists no more changes. The JSON has all. */
    MOST_LISTED = 40,
    /* A longer path pushes its own line to the right, and no other. */
    WIDEST_PATH = 120,
};

void summary_add(struct pieces *changes, const char *path, const struct file_diff *diff,
                 unsigned kinds)
{
    struct arena *const scratch = diff->pieces->indexes.arena;
    const char *const name = text_safe(scratch, span_of(path));
    const size_t file = pieces_add_owner(changes, name, path);
    const struct piece_list groups = pieces_grouped(scratch, diff->pieces, kinds);
    for (size_t i = 0; i < groups.list.count; i++) {
        const char *const names =
            owners_text(scratch, diff->pieces, groups.list.items[i], SIZE_MAX);
        const size_t containers =
            names ? pieces_add_owner(changes, arena_printf(scratch, "%s (%s)", name, names), path)
                  : file;
        for (const struct piece *piece = groups.list.items[i]; piece; piece = piece->next)
            pieces_add(changes, scratch, *piece, "",
                       piece->kind == PIECE_APPLICATION ? containers : file);
    }
    if (diff->surroundings && kinds & PIECE_OTHER)
        pieces_add(changes, scratch, (struct piece){ PIECE_OTHER, diff->surroundings }, "", file);
}

/* Changes that are otherwise equal keep the order in which they were met. */
static int by_rank(const void *a, const void *b)
{
    const struct piece *const first = *(const struct piece *const *)a;
    const struct piece *const second = *(const struct piece *const *)b;
    if ((first->kind == PIECE_APPLICATION) != (second->kind == PIECE_APPLICATION))
        return first->kind == PIECE_APPLICATION ? -1 : 1;
    if (first->owners.count != second->owners.count)
        return first->owners.count > second->owners.count ? -1 : 1;
    return (first > second) - (first < second);
}

struct piece_list summary_listed_changes(struct arena *arena, const struct pieces *changes)
{
    struct pieces merged = { .indexes.arena = arena };
    for (size_t i = 0; i < changes->list.count; i++) {
        const struct piece *const change = &changes->list.items[i];
        /* A field that has another value in each file, such as a count, becomes one change. */
        if (change->owners.count == 1 && change->field) {
            struct piece *const field =
                pieces_add(&merged, arena, (struct piece){ PIECE_OTHER, change->field }, "",
                           change->owners.items[0]);
            field->text = field->field
                              ? arena_join(arena, change->field, ": changed in various ways")
                              : change->text;
            field->field = change->field;
        } else if (change->owners.count > 1 || change->kind != PIECE_SHARED_EDIT) {
            *APPEND(arena, merged.list) = *change;
        }
    }
    struct piece_list sorted = { { 0 } };
    for (size_t i = 0; i < merged.list.count; i++)
        *APPEND(arena, sorted.list) = &merged.list.items[i];
    SORT(sorted.list, by_rank);
    return sorted;
}

/* As in "2520 -> 2744 (+8.9%)". */
static const char *measure_text(struct arena *arena, const uint64_t value[SIDE_COUNT],
                                enum verdict verdict)
{
    const uint64_t old = value[SIDE_OLD];
    const uint64_t new = value[SIDE_NEW];
    if (verdict != VERDICT_CHANGED)
        return arena_printf(arena, "%s, %" PRIu64, verdict_names[verdict], old + new);
    if (old == new || old == 0)
        return arena_printf(arena, "%s%" PRIu64, old == new ? "" : "0 -> ", new);
    const uint64_t permille = ((old > new ? old - new : new - old) * 1000 + old / 2) / old;
    return arena_printf(arena, "%" PRIu64 " -> %" PRIu64 " (%c%" PRIu64 ".%" PRIu64 "%%)", old, new,
                        old > new ? '-' : '+', permille / 10, permille % 10);
}

/* A whole line. `color` may be NULL. */
static void put_line(const struct printer *printer, const char *color, const char *text)
{
    if (color)
        put_in_color(printer, color, text);
    buffer_printf(printer->out, "%s\n", color ? "" : text);
}

static int widen(int width, const char *cell)
{
    return strlen(cell) > (size_t)width && strlen(cell) <= WIDEST_PATH ? (int)strlen(cell) : width;
}

static void put_table(const struct printer *printer, const struct report *report, size_t file_count)
{
    struct arena *const arena = printer->arena;
    struct table_row {
        const char *path;
        const char *bytes;
        const char *instructions;
    } *const rows = NEW_ARRAY(arena, struct table_row, file_count + 2);
    rows[0] = (struct table_row){ "File", "Bytes", "Instructions" };
    int path_width = widen(0, rows[0].path);
    int bytes_width = widen(0, rows[0].bytes);
    for (size_t i = 0; i <= file_count; i++) {
        const struct reported_file *const file =
            i < file_count ? &report->files.items[i] : &report->total;
        rows[i + 1] =
            (struct table_row){ file->path ? text_safe(arena, span_of(file->path)) : "Total",
                                measure_text(arena, file->bytes, file->verdict),
                                measure_text(arena, file->instructions, file->verdict) };
        path_width = widen(path_width, rows[i + 1].path);
        bytes_width = widen(bytes_width, rows[i + 1].bytes);
    }
    for (size_t i = 0; i < file_count + 2; i++)
        put_line(printer, i == 0 || i > file_count ? COLOR_TITLE : NULL,
                 arena_printf(arena, "%-*s  %-*s  %s", path_width, rows[i].path, bytes_width,
                              rows[i].bytes, rows[i].instructions));
}

static void put_piece(const struct printer *printer, const struct piece *piece)
{
    append_indented(printer->out, span_of(piece->text));
    buffer_byte(printer->out, '\n');
}

void put_application_changes(const struct printer *printer, const struct pieces *changes,
                             const char *start, size_t most_files)
{
    struct arena *const arena = printer->arena;
    const struct piece_list groups = pieces_grouped(arena, changes, PIECE_APPLICATION);
    for (size_t i = 0; i < groups.list.count; i++) {
        const char *const files = owners_text(arena, changes, groups.list.items[i], most_files);
        put_line(printer, COLOR_FILE, arena_printf(arena, "%s%s:", start, files));
        for (const struct piece *piece = groups.list.items[i]; piece; piece = piece->next)
            put_piece(printer, piece);
    }
}

/* Changes that are in the same number of files share a heading, as do those of a single file. */
static void put_other_changes(const struct printer *printer, const struct pieces *changes)
{
    struct arena *const arena = printer->arena;
    const struct piece_list listed = summary_listed_changes(arena, changes);
    const char *heading = "";
    size_t count = 0;
    for (size_t i = 0; i < listed.list.count; i++) {
        const struct piece *const change = listed.list.items[i];
        const size_t files = change->owners.count;
        if (change->kind == PIECE_APPLICATION)
            continue;
        if (++count > MOST_LISTED) {
            buffer_printf(printer->out, "Not listed: %zu more, each in %s%zu file%s\n",
                          listed.list.count - i, files > 1 ? "at most " : "", files, plural(files));
            break;
        }
        const char *const own =
            files > 1 ? arena_printf(arena, "In %zu files:", files)
                      : arena_printf(arena, "Only in %s:", owners_text(arena, changes, change, 1));
        if (strcmp(own, heading) != 0)
            put_line(printer, COLOR_FILE, own);
        heading = own;
        put_piece(printer, change);
    }
    buffer_fill(printer->out, '\n', count > 0);
}

void put_summary(const struct printer *printer, const struct report *report, bool is_brief)
{
    const size_t start = printer->out->size;
    put_application_changes(printer, &report->changes, "For the application, in ", SIZE_MAX);
    buffer_fill(printer->out, '\n', printer->out->size > start);
    put_table(printer, report, is_brief ? 0 : report->files.count);
    buffer_byte(printer->out, '\n');
    put_other_changes(printer, &report->changes);
}
