#include "hot_fixes.h"

#include "text/text.h"

#define GAP "..."

struct player {
    struct span rest;
    /* The dump that is being edited, and the part that the last `@@` named. */
    const char *file;
    const char *part;
    int builds;
};

static bool at(const struct player *player, const char *mark)
{
    return span_starts_with(player->rest, mark);
}

/* The next line, without its mark and its line end. */
static const char *take(struct player *player, const char *mark)
{
    const struct span line = span_from(text_take_line(&player->rest), strlen(mark));
    return text_of(span_slice(line, 0, line.size - 1));
}

static const char *without_gaps(const char *text)
{
    text = strncmp(text, GAP " ", 4) == 0 ? text + 4 : text;
    return strstr(text, " " GAP) ? replaced(text, " " GAP, "") : text;
}

/* The page wraps long lines, so any run of white space counts as one space. */
static const char *squeezed(const char *text)
{
    struct buffer out = { .arena = test_arena() };
    for (bool is_due = false; *text; text++) {
        const bool is_space = *text == ' ' || *text == '\n';
        if (!is_space && is_due && out.size > 0)
            buffer_byte(&out, ' ');
        if (!is_space)
            buffer_byte(&out, (uint8_t)*text);
        is_due = is_space;
    }
    return buffer_string(&out);
}

static void assert_shown(const char *printed, const char *shown)
{
    if (!*shown)
        ck_assert_str_eq(printed, "");
    const char *rest = squeezed(printed);
    for (const char *piece = shown; *piece;) {
        const char *const gap = strstr(piece, GAP);
        const size_t size = gap ? (size_t)(gap - piece) : strlen(piece);
        const char *const wanted = squeezed(format("%.*s", (int)size, piece));
        rest = strstr(rest, wanted);
        ck_assert_msg(rest, "no '%s' in: %s", wanted, printed);
        piece += size + (gap ? strlen(GAP) : 0);
    }
}

static void play_command(struct player *player)
{
    const char *const command = take(player, "$ ");
    const char *shown = "";
    while (!at(player, "$ ") && !at(player, "@@ ") && !at(player, ".Ed"))
        shown = format("%s %s", shown, take(player, at(player, "\\&") ? "\\&" : ""));
    const struct outcome outcome = run("{ %s; } 2>&1", command);
    assert_shown(outcome.text, shown);
    if (strncmp(command, "dxc2yaml ", 9) == 0)
        player->file = strrchr(command, ' ') + 1;
    if (strncmp(command, "yaml2dxc ", 9) == 0) {
        ck_assert_int_eq(outcome.status, *shown ? 1 : 0);
        ck_assert_int_eq(run("dxclint --strict patched.cso").status == 0, !*shown);
        player->builds += !*shown;
    }
}

static void play_edit(struct player *player)
{
    const char *const old = without_gaps(take(player, "- "));
    const char *new = without_gaps(take(player, "+ "));
    while (at(player, "+ "))
        new = format("%s\n        %s", new, take(player, "+ "));
    const char *const text = run("cat %s", player->file).text;
    const char *const start = strstr(text, format("Name:            %s", player->part));
    ck_assert_ptr_nonnull(start);
    save(player->file,
         span_of(format("%.*s%s", (int)(start - text), text, replaced(start, old, new))));
}

int play_hot_fixes(const char *page)
{
    struct player player = { read_file(page) };
    while (player.rest.size > 0) {
        if (at(&player, "$ "))
            play_command(&player);
        else if (at(&player, "@@ "))
            player.part = take(&player, "@@ ");
        else if (at(&player, "- "))
            play_edit(&player);
        else if (strcmp(take(&player, ""), ".Ed") == 0)
            run("rm -f patched.cso");
    }
    return player.builds;
}
