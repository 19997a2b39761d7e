#include "lint/findings.h"

#include "d3d/shader_kind.h"

#include <inttypes.h>

#define RULE_TRAITS(id, name, level) { name, level },
const struct rule_traits rule_traits[RULE_COUNT] = { RULES(RULE_TRAITS) };

#define PLUS_ONE_IF_CLOSED(id, name, level) +((level) >= LEVEL_BUILD_ERROR) /* NOLINT */
_Static_assert(0 RULES(PLUS_ONE_IF_CLOSED) == 83,
               "stored documents with Validate must go on building: use LEVEL_LATER_ERROR");

const struct path *path_new(struct arena *arena, const struct path *parent, const char *key,
                            size_t index)
{
    struct path *const path = NEW(arena, struct path);
    *path = (struct path){ parent, key, index };
    return path;
}

void path_append(struct buffer *out, const struct path *path)
{
    if (!path)
        return;
    path_append(out, path->parent);
    buffer_printf(out, "%s%s", path->parent ? "." : "", path->key);
    if (path->index != NO_INDEX)
        buffer_printf(out, "[%zu]", path->index);
}

const char *path_text(struct arena *arena, const struct path *path)
{
    struct buffer text = { .arena = arena };
    path_append(&text, path);
    return buffer_string(&text);
}

const struct node *path_node(const struct path *path, const struct node *root)
{
    if (!path)
        return root;
    const struct node *const value = node_get(path_node(path->parent, root), path->key);
    if (!value || path->index == NO_INDEX)
        return value;
    return value->kind == NODE_LIST && path->index < value->list.count
               ? value->list.items[path->index]
               : NULL;
}

static const struct path *copy_path(struct arena *arena, const struct path *path)
{
    if (!path)
        return NULL;
    struct path *const copy = NEW(arena, struct path);
    *copy = *path;
    copy->parent = copy_path(arena, path->parent);
    return copy;
}

static struct place nearest_place(const struct path *path, const struct node *source)
{
    const struct node *const node = path_node(path, source);
    if (node)
        return node->place;
    if (!path)
        return NOWHERE;
    return path->place.line != 0 ? path->place : nearest_place(path->parent, source);
}

static bool is_error(const struct findings *findings, enum rule rule)
{
    const enum rule_level level = rule_traits[rule].level;
    const bool is_grave =
        level == LEVEL_ERROR ||
        level == (findings->for_validate_key ? LEVEL_BUILD_ERROR : LEVEL_LATER_ERROR);
    return findings->strict || (is_grave && !findings->lenient);
}

bool findings_only_count(struct findings *findings, enum rule rule)
{
    const bool is_grave = is_error(findings, rule);
    if ((findings->is_allowed && findings->is_allowed[rule]) ||
        (findings->drops_warnings && !is_grave))
        return true;
    size_t *const count = is_grave ? &findings->errors : &findings->warnings;
    const bool is_full = *count >= LIMIT_FINDINGS;
    *count += is_full;
    return is_full;
}

struct finding *findings_add(struct findings *findings, enum rule rule, const struct path *path,
                             const char *value, const char *format, ...)
{
    if (findings_only_count(findings, rule))
        return NULL;
    ++*(is_error(findings, rule) ? &findings->errors : &findings->warnings);

    va_list arguments;
    va_start(arguments, format);
    const char *const message = arena_vprintf(findings->arena, format, arguments);
    va_end(arguments);
    struct finding *const finding = APPEND(findings->arena, findings->list);
    *finding = (struct finding){
        .rule = rule,
        .severity = is_error(findings, rule) ? SEVERITY_ERROR : SEVERITY_WARNING,
        .file = findings->file,
        .part = findings->part,
        .path = copy_path(findings->arena, path),
        .place = nearest_place(path, findings->source),
        .value = value,
        .message = message,
    };
    return finding;
}

const char *findings_number(const struct findings *findings, uint64_t number)
{
    return arena_printf(findings->arena, "%" PRIu64, number);
}

const char *findings_hex(const struct findings *findings, uint32_t number)
{
    return arena_printf(findings->arena, "0x%" PRIX32, number);
}

const char *findings_name(const struct findings *findings, const struct names *names,
                          uint64_t number)
{
    const char *const name = names_text(names, number);
    return name ? name : findings_number(findings, number);
}

const char *stage_text(const struct findings *findings, uint64_t stage)
{
    return findings_name(findings, &shader_kind_names, stage);
}
