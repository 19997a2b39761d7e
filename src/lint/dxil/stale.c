#include "lint/dxil/stale.h"

#include "code/dxil/model/module.h"
#include "container/traits.h"
#include "derive/from_code/from_code.h"
#include "parts/psv/pipeline_state.h"
#include "parts/rdat/runtime_data.h"
#include "text/text.h"
#include "tree/write.h"

#include <inttypes.h>

#define MAKE_AGAIN "to make the part again, replace its body with 'FromCode: true'"

enum {
    /* How much of a list's item a message shows. */
    LONGEST_ITEM = 240
};

struct comparison {
    struct findings *findings;
    /* The order of a signature's rows depends on the C++ library that DXC was built with. */
    bool ignores_order;
    /* For PSV0 parts that DXC once wrote differently: see allow_old_compilers(). */
    bool ignores_version;
    bool ignores_dependencies;
    size_t differences;
    /* A difference was found that makes all later fields differ too. */
    bool is_over;
};

static bool is_layout_key(struct span key)
{
    static const char *const keys[] = { "NameSlot",        "NameOffset",    "ParametersOffset",
                                        "EntryNameOffset", "StringTable",   "IndexTable",
                                        "RuntimeInfoSize", "ResourceStride" };
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (span_is(key, keys[i]))
            return true;
    return false;
}

static bool is_ignored(const struct comparison *comparison, struct span key)
{
    if (span_is(key, "InputOutputMap") || span_is(key, "OutputVectorMasks"))
        return comparison->ignores_dependencies;
    return span_is(key, "Version") ? comparison->ignores_version : is_layout_key(key);
}

static struct span node_words(struct arena *arena, const struct node *node)
{
    struct buffer text = { .arena = arena };
    if (node->kind != NODE_MAP) {
        yaml_write_inline(&text, node);
        return buffer_span(&text);
    }
    struct node *const shown = node_new(arena, NODE_MAP);
    for (size_t i = 0; i < node->entries.count; i++)
        if (!is_layout_key(node->entries.items[i].key))
            *APPEND(arena, shown->entries) = node->entries.items[i];
    yaml_write_inline(&text, shown);
    return buffer_span(&text);
}

static void blame(struct comparison *comparison, const struct path *path, const char *value,
                  const char *stated, const char *expected)
{
    struct findings *const findings = comparison->findings;
    comparison->differences++;
    findings_add(findings, RULE_STALE_PART, path, value,
                 "%s has %s, but the module gives %s; " MAKE_AGAIN,
                 text_safe(findings->arena, findings->part), stated, expected);
}

static bool have_same_items(struct arena *arena, const struct node *a, const struct node *b)
{
    struct dictionary counts = { .arena = arena };
    for (size_t i = 0; i < a->list.count; i++)
        ++*dictionary_intern(&counts, node_words(arena, a->list.items[i]), 0);
    for (size_t i = 0; i < b->list.count; i++) {
        size_t *const count = dictionary_find(&counts, node_words(arena, b->list.items[i]));
        if (!count || *count == 0)
            return false;
        --*count;
    }
    return true;
}

static void compare_nodes(struct comparison *comparison, const struct path *path,
                          const struct node *stated, const struct node *expected);

/* Names the first item that one list has and the other has not at that position. */
static void blame_length(struct comparison *comparison, const struct path *path,
                         const struct node *stated, const struct node *expected)
{
    struct arena *const arena = comparison->findings->arena;
    const bool has_more = stated->list.count > expected->list.count;
    const struct node *const longer = has_more ? stated : expected;
    const struct node *const shorter = has_more ? expected : stated;
    size_t same = 0;
    while (same < shorter->list.count && span_equal(node_words(arena, longer->list.items[same]),
                                                    node_words(arena, shorter->list.items[same])))
        same++;
    const char *const count = findings_number(comparison->findings, stated->list.count);
    blame(comparison, path, count,
          arena_printf(arena, "%s item%s here", count, stated->list.count == 1 ? "" : "s"),
          arena_printf(arena, "%zu, %s %s", expected->list.count, has_more ? "without" : "with",
                       text_safe(arena, span_slice(node_words(arena, longer->list.items[same]), 0,
                                                   LONGEST_ITEM))));
    comparison->is_over = true;
}

static void compare_records(struct comparison *comparison, const struct path *path,
                            const struct node *stated, const struct node *expected)
{
    if (stated->list.count != expected->list.count) {
        blame_length(comparison, path, stated, expected);
        return;
    }
    if (comparison->ignores_order && have_same_items(comparison->findings->arena, stated, expected))
        return;
    for (size_t i = 0; i < stated->list.count; i++)
        compare_nodes(comparison, PATH_ITEM(path->parent, path->key, i), stated->list.items[i],
                      expected->list.items[i]);
}

/* A dump leaves out flags that are not set. Any other missing key is of another version. */
static const struct node *unset_flag(struct arena *arena, const struct node *other)
{
    if (other->kind == NODE_BOOL)
        return node_bool(arena, false);
    return other->kind == NODE_NUMBER && other->hex ? node_number(arena, 0) : NULL;
}

static void compare_maps(struct comparison *comparison, const struct path *path,
                         const struct node *stated, const struct node *expected)
{
    struct arena *const arena = comparison->findings->arena;
    for (size_t i = 0; i < stated->entries.count + expected->entries.count; i++) {
        const bool is_stated = i < stated->entries.count;
        const struct entry *const entry = is_stated
                                              ? &stated->entries.items[i]
                                              : &expected->entries.items[i - stated->entries.count];
        const char *const key = text_safe(arena, entry->key);
        const struct node *const other = node_get(is_stated ? expected : stated, key);
        if (is_ignored(comparison, entry->key))
            continue;
        if (is_stated)
            compare_nodes(comparison, PATH_KEY(path, key), entry->value,
                          other ? other : unset_flag(arena, entry->value));
        else if (!other)
            compare_nodes(comparison, PATH_KEY(path, key), unset_flag(arena, entry->value),
                          entry->value);
    }
}

static bool holds_records(const struct node *node)
{
    return node->kind == NODE_LIST && node->list.count > 0 && node->list.items[0]->kind == NODE_MAP;
}

static void compare_nodes(struct comparison *comparison, const struct path *path,
                          const struct node *stated, const struct node *expected)
{
    struct arena *const arena = comparison->findings->arena;
    if (!stated || !expected || comparison->is_over)
        return;
    if (stated->kind == NODE_MAP && expected->kind == NODE_MAP) {
        compare_maps(comparison, path, stated, expected);
    } else if (stated->kind == expected->kind &&
               (holds_records(stated) || holds_records(expected))) {
        compare_records(comparison, path, stated, expected);
    } else {
        const struct span has = node_words(arena, stated);
        const struct span gives = node_words(arena, expected);
        if (span_equal(has, gives))
            return;
        const char *const value = text_excerpt(arena, has);
        blame(comparison, path, value, value, text_excerpt(arena, gives));
        comparison->is_over = strcmp(path->key, "ShaderStage") == 0;
    }
}

static void allow_old_compilers(struct comparison *comparison, const struct dxil_shader *shader,
                                const struct pipeline_state *pipeline)
{
    /* Previews of validator 1.8 still had version 2, and "no validator" has had every version. */
    const struct dxil_version validator = shader->target.validator;
    comparison->ignores_version =
        validator.major == 0 || (validator.minor == 8 && pipeline->version == 2);
    /* Before 1.7.2308, DXC wrote the tables of all of a geometry shader's streams over the last. */
    comparison->ignores_dependencies = shader->main.stream_mask > 1 && validator.minor < 8;
}

static void check_part(struct findings *findings, const struct lint_subject *subject,
                       const struct dxil_shader *shader, const struct part *part,
                       const struct expected_part *expected)
{
    const struct part_kind *const kind = expected->kind;
    struct mapper mapper = { .arena = findings->arena, .shows_defaults = true };
    struct comparison comparison = { findings, kind == &io_signature_part };
    if (kind == &pipeline_state_part)
        allow_old_compilers(&comparison, shader, part->decoded.value);
    const struct path *const body = lint_turn_to(findings, subject, part);
    compare_nodes(&comparison, body, record_write(&mapper, kind->body.record, part->decoded.value),
                  record_write(&mapper, kind->body.record, expected->body));

    /* The validator compares PSV0 by its fields, and the others by their bytes. */
    if (comparison.differences > 0 || kind == &pipeline_state_part || findings->lenient ||
        part->data.size == expected->data.size)
        return;
    const char *const size = findings_number(findings, part->data.size);
    findings_add(findings, RULE_PART_LAYOUT, PATH_KEY(body->parent, "Size"), size,
                 "%s has the right values in %s bytes, but DXC's validator lays them out in "
                 "%zu; " MAKE_AGAIN,
                 text_safe(findings->arena, part->name), size, expected->data.size);
}

void check_derived_parts(struct findings *findings, const struct lint_subject *subject,
                         const struct dxil_shader *shader)
{
    size_t position = 0;
    for (const char *name; (name = part_with_trait(TRAIT_IN_DXIL_SHADER, &position));) {
        const struct part *const part = container_part(subject->container, span_of(name));
        if (!part || part->is_from_code)
            continue;
        const struct expected_part expected = from_code_expect(findings->arena, shader, part->name);
        if (!expected.kind)
            continue;
        if (expected.problem.message)
            findings_add(findings, RULE_UNREADABLE_CODE, lint_turn_to(findings, subject, part),
                         NULL, "%s was not compared with the module: %s", name,
                         expected.problem.message);
        else if (part->decoded.field == &expected.kind->body &&
                 !span_equal(part->data, expected.data))
            check_part(findings, subject, shader, part, &expected);
    }
}

static void check_threads(struct findings *findings, const struct path *path,
                          const struct description *description)
{
    const uint32_t *const stated = description->described.threads;
    const uint32_t *const declared = description->declared.threads;
    if (memcmp(stated, declared, sizeof description->declared.threads) == 0)
        return;
    const char *const value = arena_printf(findings->arena, "%" PRIu32 ", %" PRIu32 ", %" PRIu32,
                                           stated[0], stated[1], stated[2]);
    findings_add(findings, description->rule, path, value,
                 "STAT has the thread counts %s, but the code has %" PRIu32 ", %" PRIu32
                 ", %" PRIu32 "; %s",
                 value, declared[0], declared[1], declared[2], description->remedy);
}

static void check_functions(struct findings *findings, const struct path *body,
                            const struct runtime_data *library, const struct dxil_shader *shader,
                            const char *remedy)
{
    const struct dxil_module *const module = shader->module;
    const struct dxil_entry **const entries =
        NEW_ARRAY(findings->arena, const struct dxil_entry *, module->globals.count);
    for (size_t i = 0; i < shader->library_entries.count; i++) {
        const struct dxil_entry *const entry = &shader->library_entries.items[i];
        if (dxil_kind_of(entry->function) == DXIL_VALUE_GLOBAL)
            entries[dxil_index_of(entry->function)] = entry;
    }
    struct dictionary stages = { .arena = findings->arena };
    for (size_t i = 1; i < module->globals.count; i++)
        if (module->globals.items[i].body)
            dictionary_intern(&stages, module->globals.items[i].name,
                              entries[i] ? entries[i]->stage : SHADER_LIBRARY);

    for (size_t i = 0; i < library->functions.count; i++) {
        const struct library_function *const function = &library->functions.items[i];
        const struct path *const path = PATH_ITEM(body, "Functions", i);
        const size_t *const stage = dictionary_find(&stages, function->name);
        const char *const name = text_excerpt(findings->arena, unmangled(function->name));
        if (!stage) {
            findings_add(findings, RULE_STALE_PART, PATH_KEY(path, "Name"), name,
                         "RDAT lists the function '%s', but the module does not define it; %s",
                         name, remedy);
        } else if (*stage != function->kind && *stage != SHADER_LIBRARY) {
            const char *const kind = stage_text(findings, function->kind);
            findings_add(findings, RULE_STALE_PART, PATH_KEY(path, "ShaderKind"), kind,
                         "RDAT has %s for '%s', but the module gives %s; %s", kind, name,
                         stage_text(findings, *stage), remedy);
        }
    }
}

void check_reflection(struct findings *findings, const struct lint_subject *subject,
                      const struct dxil_shader *shader)
{
    const struct container *const container = subject->container;
    struct view_builder builder = view_builder_for(findings->arena, container);
    builder.is_brief = true;
    struct shader_view declared = { .stage = SHADER_INVALID };
    view_take_dxil(&builder, container_part(container, span_of("DXIL")), shader, &declared);

    struct description stat = {
        .part = container_part(container, span_of("STAT")),
        .declared = declared,
        .rule = RULE_STALE_REFLECTION,
        .remedy = "make the same edit in STAT's module, or strip that part",
    };
    if (view_take_module(&builder, container, "STAT", &stat.described)) {
        check_threads(findings, lint_turn_to(findings, subject, stat.part), &stat);
        check_bindings_agree(findings, subject, &stat);
    }

    struct description rdat = {
        .part = container_part(container, span_of("RDAT")),
        .declared = declared,
        .rule = RULE_STALE_PART,
        .remedy = "make the same edit in RDAT, or compile the library again",
    };
    if (shader->target.stage == SHADER_LIBRARY &&
        view_take_rdat(&builder, container, &rdat.described)) {
        check_bindings_agree(findings, subject, &rdat);
        check_functions(findings, lint_turn_to(findings, subject, rdat.part),
                        rdat.part->decoded.value, shader, rdat.remedy);
    }
}
