/* A verdict as text, and as JSON. */
#include "lint/lint.h"

#include "reflect/view.h"
#include "text/text.h"
#include "tree/write.h"

#include <inttypes.h>

static const struct {
    const char *name;
    const char *words;
} hash_states[] = {
    [HASH_RETAIL] = { "retail", "signed with the retail hash" },
    [HASH_DEBUG] = { "debug", "signed with the debug hash" },
    [HASH_ZERO] = { "zero", "not signed" },
    [HASH_BYPASS] = { "bypass", "not signed, but marked to bypass the check" },
    [HASH_PREVIEW] = { "preview", "not signed, but marked as a preview" },
    [STATE_STALE] = { "stale", "changed since it was signed" },
    [STATE_PDB] = { "pdb", "the container of a PDB, which needs no signing" },
    [STATE_NO_CONTAINER] = { "none", "no container, so no hash" },
    [STATE_NOT_READ] = { "none", "not read any further" },
};

static const char *severity_name(const struct finding *finding)
{
    return finding->severity == SEVERITY_ERROR ? "error" : "warning";
}

/* `file` is the verdict's own, or that of the root signature which was given. */
static void write_file(struct buffer *out, const struct verdict *verdict, const char *file)
{
    text_append_safely(out, span_of(file));
    if (file == verdict->file && verdict->origin)
        buffer_printf(out, " (%s)", text_safe(out->arena, span_of(verdict->origin)));
}

static void write_finding(struct buffer *out, const struct verdict *verdict,
                          const struct finding *finding)
{
    /* Editors look for "file:line", and a line says which document it is in. */
    if (finding->place.line == 0) {
        write_file(out, verdict, finding->file);
    } else {
        text_append_safely(out, span_of(finding->file));
        buffer_printf(out, ":%" PRIu32 ":%" PRIu32, finding->place.line, finding->place.column);
    }
    buffer_printf(out, ": %s: ", severity_name(finding));
    const size_t before_path = out->size;
    if (!finding->is_in_code)
        path_append(out, finding->path);
    buffer_printf(out, "%s%s [%s]\n", out->size > before_path ? ": " : "", finding->message,
                  rule_traits[finding->rule].name);
}

void lint_write_text(struct buffer *out, const struct verdict *verdict, bool with_summary)
{
    const struct findings *const findings = &verdict->findings;
    const size_t left_out = findings->errors + findings->warnings - findings->list.count;
    for (size_t i = 0; i < findings->list.count; i++)
        write_finding(out, verdict, &findings->list.items[i]);
    if (!with_summary && left_out == 0)
        return;

    write_file(out, verdict, verdict->file);
    if (findings->list.count == 0)
        buffer_text(out, ": ok");
    else
        buffer_printf(out, ": %zu error%s, %zu warning%s", findings->errors,
                      plural(findings->errors), findings->warnings, plural(findings->warnings));
    if (left_out > 0)
        buffer_printf(out, " (%zu not shown)", left_out);
    buffer_printf(out, "; %s", hash_states[verdict->hash].words);
    if (verdict->bindings != UNCHECKED)
        buffer_printf(out, "; %zu binding%s checked against the root signature", verdict->bindings,
                      plural(verdict->bindings));
    buffer_byte(out, '\n');
}

bool lint_enforce(struct diagnostics *diagnostics, const struct findings *findings,
                  const char *way_out)
{
    for (size_t i = 0; i < findings->list.count; i++) {
        const struct finding *const finding = &findings->list.items[i];
        const struct rule_traits *const rule = &rule_traits[finding->rule];
        if (rule->level == LEVEL_REMARK)
            continue;
        const bool needs_path = !finding->is_in_code && finding->place.line == 0 && finding->path;
        const bool is_error = finding->severity == SEVERITY_ERROR;
        report(diagnostics, finding->severity, finding->place, "%s%s%s%s [%s]",
               needs_path ? path_text(findings->arena, finding->path) : "", needs_path ? ": " : "",
               finding->message, is_error ? way_out : "", rule->name);
        if (is_error)
            way_out = "";
    }
    return findings->errors == 0;
}

static void add_text(struct arena *arena, struct node *map, const char *key, const char *text)
{
    node_add(arena, map, key, string_or_null(arena, text));
}

static struct node *number_if(struct arena *arena, bool is_known, size_t number)
{
    return number_or_null(arena, is_known ? number : VIEW_UNKNOWN);
}

static struct node *finding_node(struct arena *arena, const struct finding *finding)
{
    const struct place place = finding->place;
    struct node *const map = node_new(arena, NODE_MAP);
    add_text(arena, map, "rule", rule_traits[finding->rule].name);
    add_text(arena, map, "severity", severity_name(finding));
    add_text(arena, map, "file", finding->file);
    node_add(arena, map, "line", number_if(arena, place.line != 0, place.line));
    node_add(arena, map, "column", number_if(arena, place.line != 0, place.column));
    node_add(arena, map, "part", text_or_null(arena, finding->part));
    add_text(arena, map, "path", path_text(arena, finding->path));
    add_text(arena, map, "value", finding->value);
    add_text(arena, map, "message", finding->message);
    return map;
}

void lint_write_json(struct buffer *out, const struct verdict *verdict)
{
    const struct findings *const findings = &verdict->findings;
    struct arena *const arena = findings->arena;
    struct node *const map = node_new(arena, NODE_MAP);
    struct node *const list = node_new(arena, NODE_LIST);
    for (size_t i = 0; i < findings->list.count; i++)
        node_push(arena, list, finding_node(arena, &findings->list.items[i]));
    add_text(arena, map, "file", verdict->file);
    add_text(arena, map, "origin", verdict->origin);
    add_text(arena, map, "hash", hash_states[verdict->hash].name);
    node_add(arena, map, "bindings",
             number_if(arena, verdict->bindings != UNCHECKED, verdict->bindings));
    node_add(arena, map, "errors", node_number(arena, findings->errors));
    node_add(arena, map, "warnings", node_number(arena, findings->warnings));
    node_add(arena, map, "findings", list);
    json_write(out, map);
}
