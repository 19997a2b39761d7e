#include "lint/findings.h"

#include "d3d/shader_kind.h"
#include "text/number.h"

#include <inttypes.h>

/* Users' scripts match these names. */
const struct rule_traits rule_traits[RULE_COUNT] = {
    [RULE_DOCUMENT_WARNING] = { "document-warning", SEVERITY_WARNING },
    [RULE_DAMAGED_CONTAINER] = { "damaged-container", SEVERITY_ERROR },
    [RULE_CONTAINER_VERSION] = { "container-version", SEVERITY_ERROR },
    [RULE_PART_PLACEMENT] = { "part-placement", SEVERITY_ERROR },
    [RULE_EXTRA_BYTES] = { "extra-bytes", SEVERITY_WARNING },
    [RULE_DAMAGED_PART] = { "damaged-part", SEVERITY_ERROR },
    [RULE_UNREADABLE_PART] = { "unreadable-part", SEVERITY_WARNING },
    [RULE_REPEATED_PART] = { "repeated-part", SEVERITY_WARNING },
    [RULE_UNKNOWN_PART] = { "unknown-part", SEVERITY_WARNING },
    [RULE_STALE_HASH] = { "stale-hash", SEVERITY_ERROR },
    [RULE_UNSIGNED] = { "unsigned", SEVERITY_WARNING },
    [RULE_BYPASS_HASH] = { "bypass-hash", SEVERITY_WARNING },
    [RULE_PREVIEW_HASH] = { "preview-hash", SEVERITY_WARNING },
    [RULE_WRONG_DIGEST] = { "wrong-digest", SEVERITY_WARNING },

    [RULE_MISSING_PART] = { "missing-part", SEVERITY_ERROR },
    [RULE_FOREIGN_PART] = { "foreign-part", SEVERITY_WARNING },
    [RULE_MISSING_BITCODE] = { "missing-bitcode", SEVERITY_ERROR },
    [RULE_UNREADABLE_CODE] = { "unreadable-code", SEVERITY_WARNING },
    [RULE_STALE_HEADER] = { "stale-header", SEVERITY_ERROR },
    [RULE_DXIL_VERSION] = { "dxil-version", SEVERITY_WARNING },
    [RULE_STALE_PART] = { "stale-part", SEVERITY_ERROR },
    [RULE_PART_LAYOUT] = { "part-layout", SEVERITY_WARNING },
    [RULE_STALE_REFLECTION] = { "stale-reflection", SEVERITY_WARNING },
    [RULE_UNUSED_DECLARATION] = { "unused-declaration", SEVERITY_WARNING },
    [RULE_UNDECLARED_REGISTER] = { "undeclared-register", SEVERITY_ERROR },
    [RULE_SIGNATURE_MISMATCH] = { "signature-mismatch", SEVERITY_ERROR },
    [RULE_SIGNATURE_OVERLAP] = { "signature-overlap", SEVERITY_ERROR },

    [RULE_SIGNATURE_VERSION] = { "signature-version", SEVERITY_ERROR },
    [RULE_DAMAGED_SIGNATURE] = { "damaged-signature", SEVERITY_ERROR },
    [RULE_EMPTY_LIST_OFFSET] = { "empty-list-offset", SEVERITY_WARNING },
    [RULE_ROOT_FLAGS] = { "root-flags", SEVERITY_ERROR },
    [RULE_PARAMETER_TYPE] = { "parameter-type", SEVERITY_ERROR },
    [RULE_RANGE_TYPE] = { "range-type", SEVERITY_ERROR },
    [RULE_VISIBILITY] = { "visibility", SEVERITY_ERROR },
    [RULE_RESERVED_SPACE] = { "reserved-space", SEVERITY_ERROR },
    [RULE_RESERVED_REGISTER] = { "reserved-register", SEVERITY_ERROR },
    [RULE_DESCRIPTOR_FLAGS] = { "descriptor-flags", SEVERITY_ERROR },
    [RULE_RANGE_FLAGS] = { "range-flags", SEVERITY_ERROR },
    [RULE_SWAPPED_RANGE_FIELDS] = { "swapped-range-fields", SEVERITY_WARNING },
    [RULE_SAMPLER_DATA_FLAG] = { "sampler-data-flag", SEVERITY_ERROR },
    [RULE_VOLATILE_STATIC_DATA] = { "volatile-static-data", SEVERITY_ERROR },
    [RULE_VOLATILE_BOUNDS_CHECKS] = { "volatile-bounds-checks", SEVERITY_ERROR },
    [RULE_EMPTY_RANGE] = { "empty-range", SEVERITY_ERROR },
    [RULE_MIXED_TABLE] = { "mixed-table", SEVERITY_ERROR },
    [RULE_REGISTER_OVERFLOW] = { "register-overflow", SEVERITY_ERROR },
    [RULE_OFFSET_OVERFLOW] = { "offset-overflow", SEVERITY_ERROR },
    [RULE_APPEND_AFTER_UNBOUNDED] = { "append-after-unbounded", SEVERITY_ERROR },
    [RULE_APPEND_OVERFLOW] = { "append-overflow", SEVERITY_ERROR },
    [RULE_REGISTER_OVERLAP] = { "register-overlap", SEVERITY_ERROR },
    [RULE_FILTER] = { "filter", SEVERITY_ERROR },
    [RULE_RECENT_FILTER] = { "recent-filter", SEVERITY_WARNING },
    [RULE_ADDRESS_MODE] = { "address-mode", SEVERITY_ERROR },
    [RULE_LOD_BIAS] = { "lod-bias", SEVERITY_ERROR },
    [RULE_MAX_ANISOTROPY] = { "max-anisotropy", SEVERITY_ERROR },
    [RULE_COMPARISON] = { "comparison", SEVERITY_ERROR },
    [RULE_UNUSED_COMPARISON] = { "unused-comparison", SEVERITY_WARNING },
    [RULE_BORDER_COLOR] = { "border-color", SEVERITY_ERROR },
    [RULE_LOD_CLAMP] = { "lod-clamp", SEVERITY_ERROR },
    [RULE_SAMPLER_FLAGS] = { "sampler-flags", SEVERITY_ERROR },
    [RULE_UINT_BORDER_COLOR] = { "uint-border-color", SEVERITY_WARNING },
    [RULE_NON_NORMALIZED_COORDINATES] = { "non-normalized-coordinates", SEVERITY_WARNING },
    [RULE_SIGNATURE_SIZE] = { "signature-size", SEVERITY_ERROR },
    [RULE_LOCAL_FLAG] = { "local-flag", SEVERITY_WARNING },

    [RULE_INVISIBLE_BINDING] = { "invisible-binding", SEVERITY_ERROR },
    [RULE_MISSING_BINDING] = { "missing-binding", SEVERITY_ERROR },
    [RULE_PARTIAL_BINDING] = { "partial-binding", SEVERITY_ERROR },
    [RULE_ROOT_DESCRIPTOR_TYPE] = { "root-descriptor-type", SEVERITY_ERROR },
    [RULE_SHORT_ROOT_CONSTANTS] = { "short-root-constants", SEVERITY_WARNING },
    [RULE_DENIED_STAGE] = { "denied-stage", SEVERITY_ERROR },
    [RULE_HEAP_INDEXING] = { "heap-indexing", SEVERITY_WARNING },
    [RULE_COVERAGE_UNCHECKED] = { "coverage-unchecked", SEVERITY_WARNING },
};

void path_append(struct buffer *out, const struct path *path)
{
    if (!path)
        return;
    path_append(out, path->parent);
    if (path->parent)
        buffer_byte(out, '.');
    buffer_text(out, path->key);
    if (path->index == NO_INDEX)
        return;
    buffer_byte(out, '[');
    append_decimal(out, path->index);
    buffer_byte(out, ']');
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
    return findings->strict || (rule_traits[rule].severity == SEVERITY_ERROR && !findings->lenient);
}

static size_t *count_of(struct findings *findings, enum rule rule)
{
    return is_error(findings, rule) ? &findings->errors : &findings->warnings;
}

bool findings_only_count(struct findings *findings, enum rule rule)
{
    size_t *const count = count_of(findings, rule);
    const bool is_full = *count >= LIMIT_FINDINGS;
    *count += is_full;
    return is_full;
}

void findings_add(struct findings *findings, enum rule rule, const struct path *path,
                  const char *value, const char *format, ...)
{
    if (findings_only_count(findings, rule))
        return;
    ++*count_of(findings, rule);

    va_list arguments;
    va_start(arguments, format);
    const char *const message = arena_vprintf(findings->arena, format, arguments);
    va_end(arguments);
    *APPEND(findings->arena, findings->list) = (struct finding){
        .rule = rule,
        .severity = is_error(findings, rule) ? SEVERITY_ERROR : SEVERITY_WARNING,
        .file = findings->file,
        .part = findings->part,
        .path = copy_path(findings->arena, path),
        .place = nearest_place(path, findings->source),
        .value = value,
        .message = message,
    };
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
