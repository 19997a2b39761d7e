/* Whether a root signature gives a shader everything that it binds. */
#include "lint/agreement.h"
#include "lint/rootsig/rules.h"
#include "text/text.h"

#include <inttypes.h>

struct stage {
    enum visibility visibility;
    uint32_t deny_flag;
};

/* Any other kind of shader, compute included, sees only what is visible to all. */
static const struct stage stages[SHADER_INVALID] = {
    [SHADER_VERTEX] = { VISIBLE_TO_VERTEX, DENY_VERTEX },
    [SHADER_HULL] = { VISIBLE_TO_HULL, DENY_HULL },
    [SHADER_DOMAIN] = { VISIBLE_TO_DOMAIN, DENY_DOMAIN },
    [SHADER_GEOMETRY] = { VISIBLE_TO_GEOMETRY, DENY_GEOMETRY },
    [SHADER_PIXEL] = { VISIBLE_TO_PIXEL, DENY_PIXEL },
    [SHADER_AMPLIFICATION] = { VISIBLE_TO_AMPLIFICATION, DENY_AMPLIFICATION },
    [SHADER_MESH] = { VISIBLE_TO_MESH, DENY_MESH },
};

enum visibility visibility_of(enum shader_kind kind)
{
    return kind < COUNT_OF(stages) ? stages[kind].visibility : VISIBLE_TO_ALL;
}

struct coverage {
    struct findings *findings;
    const struct root_signature *signature;
    struct stage stage;
    struct claim_index by_space;
    struct claim_index any_space;
};

static const struct claim *find_visible(const struct coverage *coverage,
                                        const struct claim_index *index, struct registers needed)
{
    const struct claim *const claim = claim_holding(index, needed, VISIBLE_TO_ALL, NULL);
    return claim ? claim : claim_holding(index, needed, coverage->stage.visibility, NULL);
}

/* A claim that has any of the registers, or any within `margin` of them. */
static const struct claim *find_near(const struct coverage *coverage, struct registers needed,
                                     bool margin)
{
    const struct registers swapped = { needed.type, needed.space,
                                       needed.last + (margin && needed.last < LAST_REGISTER),
                                       needed.first - (margin && needed.first > 0) };
    return find_visible(coverage, &coverage->by_space, swapped);
}

/* The formatted words follow the binding's description. */
PRINTF_LIKE(4)
static void blame(const struct coverage *coverage, const struct binding *binding, enum rule rule,
                  const char *format, ...)
{
    struct arena *const arena = coverage->findings->arena;
    va_list arguments;
    va_start(arguments, format);
    findings_add(coverage->findings, rule, binding->path, registers_text(arena, binding->registers),
                 "%s %s", named_registers_text(arena, binding->registers, binding->name),
                 arena_vprintf(arena, format, arguments));
    va_end(arguments);
}

/* Names the entry that comes nearest to having the registers. */
static void blame_uncovered(const struct coverage *coverage, const struct binding *binding,
                            struct registers needed)
{
    struct arena *const arena = coverage->findings->arena;
    const enum visibility own = coverage->stage.visibility;
    const struct claim *hidden = NULL;
    for (enum visibility other = VISIBLE_TO_VERTEX; !hidden && other < VISIBILITY_COUNT; other++)
        hidden = claim_holding(&coverage->by_space, needed, other, NULL);
    const struct claim *const partial = find_near(coverage, binding->registers, false);
    const struct claim *const elsewhere = find_visible(coverage, &coverage->any_space, needed);
    const struct claim *const beside = find_near(coverage, needed, true);
    if (hidden)
        blame(coverage, binding, RULE_INVISIBLE_BINDING,
              "is bound, but visible to %s only, in %s; this shader needs %s%s",
              names_text(&visibility_names, hidden->visibility), claim_name(arena, hidden),
              names_text(&visibility_names, own), own == VISIBLE_TO_ALL ? "" : " or All");
    else if (partial)
        blame(coverage, binding, RULE_PARTIAL_BINDING,
              "must lie inside one entry, but %s binds only %s", claim_name(arena, partial),
              registers_text(arena, partial->registers));
    else if (elsewhere)
        blame(coverage, binding, RULE_MISSING_BINDING,
              "is not in the root signature; %s has it, but in space %" PRIu32,
              claim_name(arena, elsewhere), elsewhere->registers.space);
    else if (beside)
        blame(coverage, binding, RULE_MISSING_BINDING,
              "is not in the root signature; %s just misses it, with %s", claim_name(arena, beside),
              registers_text(arena, beside->registers));
    else
        blame(coverage, binding, RULE_MISSING_BINDING, "is not in the root signature");
}

/* D3D12 accepts this, and the shader then reads undefined values. */
static void check_constants(const struct coverage *coverage, const struct binding *binding,
                            const struct claim *claim)
{
    struct arena *const arena = coverage->findings->arena;
    const uint32_t count = coverage->signature->parameters.items[claim->index].constants.count;
    const uint64_t needed = ((uint64_t)binding->bytes_read + 3) / 4;
    const struct span member = binding->last_member_read;
    if (needed > count)
        blame(coverage, binding, RULE_SHORT_ROOT_CONSTANTS,
              "is read up to byte %zu%s, but %s has only %" PRIu32 " root constant%s of 4 bytes; "
              "make Num32BitValues %" PRIu64,
              binding->bytes_read,
              member.size ? arena_printf(arena, ", in '%s'", text_excerpt(arena, member)) : "",
              claim_name(arena, claim), count, plural(count), needed);
}

static void check_binding(const struct coverage *coverage, const struct binding *binding)
{
    /* How much of an unbounded array is used is known only at run time. */
    struct registers needed = binding->registers;
    if (needed.last == LAST_REGISTER)
        needed.last = needed.first;

    const struct claim *const claim = find_visible(coverage, &coverage->by_space, needed);
    if (claim && claim->kind == CLAIM_CONSTANTS)
        check_constants(coverage, binding, claim);
    const bool is_served =
        claim && (claim->kind != CLAIM_DESCRIPTOR || binding->need == NEEDS_NOTHING);
    if (is_served || findings_only_count(coverage->findings, RULE_MISSING_BINDING))
        return;
    if (!claim)
        blame_uncovered(coverage, binding, needed);
    else
        blame(coverage, binding, RULE_ROOT_DESCRIPTOR_TYPE,
              "%s, so it needs a descriptor table, but %s is a root descriptor",
              binding->need == NEEDS_FORMAT ? "is a texture or typed buffer" : "has a counter",
              claim_name(coverage->findings->arena, claim));
}

void coverage_check(struct findings *findings, const struct shader_bindings *shader,
                    const struct root_signature *signature)
{
    if (shader->list.count == 0)
        return;
    const struct claims claims = claims_of(findings->arena, signature);
    const struct coverage coverage = {
        .findings = findings,
        .signature = signature,
        .stage = shader->kind < COUNT_OF(stages) ? stages[shader->kind] : (struct stage){ 0 },
        .any_space = claim_index_of(findings->arena, &claims, false),
        .by_space = claim_index_of(findings->arena, &claims, true),
    };
    if (signature->flags & coverage.stage.deny_flag)
        blame(&coverage, &shader->list.items[0], RULE_DENIED_STAGE,
              "is out of reach, like any other resource: the root signature has %s",
              names_text(&root_flag_names, coverage.stage.deny_flag));
    for (size_t i = 0; i < shader->list.count; i++)
        check_binding(&coverage, &shader->list.items[i]);
}
