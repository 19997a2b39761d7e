#include "lint/rootsig/coverage.h"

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

typedef const struct claim *claim_search(const struct claim_index *index,
                                         struct registers registers, enum visibility visibility);

static const struct claim *find_visible(const struct coverage *coverage, claim_search *search,
                                        const struct claim_index *index, struct registers needed)
{
    const struct claim *const claim = search(index, needed, VISIBLE_TO_ALL);
    return claim ? claim : search(index, needed, coverage->stage.visibility);
}

static const struct claim *find_hidden(const struct coverage *coverage, struct registers needed)
{
    const struct claim *claim = NULL;
    for (enum visibility other = VISIBLE_TO_VERTEX; !claim && other < VISIBILITY_COUNT; other++)
        claim = claim_containing(&coverage->by_space, needed, other);
    return claim;
}

/* `fault` follows the binding's description. */
static void blame(const struct coverage *coverage, const struct binding *binding, enum rule rule,
                  const char *fault)
{
    struct arena *const arena = coverage->findings->arena;
    const char *const text = registers_text(arena, binding->registers);
    const char *const name =
        binding->name.size ? arena_printf(arena, " ('%s')", text_excerpt(arena, binding->name))
                           : "";
    findings_add(coverage->findings, rule, binding->path, text, "%s%s %s", text, name, fault);
}

/* Words about an entry that nearly has the registers: in another space, or next to them. */
static const char *near_miss(const struct coverage *coverage, struct registers needed)
{
    struct arena *const arena = coverage->findings->arena;
    struct registers around = needed;
    around.first -= around.first > 0;
    around.last += around.last < LAST_REGISTER;
    const struct claim *const beside =
        find_visible(coverage, claim_meeting, &coverage->by_space, around);
    const struct claim *const elsewhere =
        find_visible(coverage, claim_containing, &coverage->any_space, needed);
    if (elsewhere)
        return arena_printf(arena, "; %s has it, but in space %" PRIu32,
                            claim_name(arena, elsewhere), elsewhere->registers.space);
    if (beside)
        return arena_printf(arena, "; %s just misses it, with %s", claim_name(arena, beside),
                            registers_text(arena, beside->registers));
    return "";
}

static void blame_uncovered(const struct coverage *coverage, const struct binding *binding,
                            struct registers needed)
{
    struct arena *const arena = coverage->findings->arena;
    const struct claim *const hidden = find_hidden(coverage, needed);
    const struct claim *const partial =
        find_visible(coverage, claim_meeting, &coverage->by_space, binding->registers);

    if (hidden) {
        const enum visibility own = coverage->stage.visibility;
        blame(coverage, binding, RULE_INVISIBLE_BINDING,
              arena_printf(arena, "is bound, but visible to %s only, in %s; this shader needs %s%s",
                           names_text(&visibility_names, hidden->visibility),
                           claim_name(arena, hidden), names_text(&visibility_names, own),
                           own == VISIBLE_TO_ALL ? "" : " or All"));
    } else if (partial) {
        blame(coverage, binding, RULE_PARTIAL_BINDING,
              arena_printf(arena, "must lie inside one entry, but %s binds only %s",
                           claim_name(arena, partial), registers_text(arena, partial->registers)));
    } else {
        blame(coverage, binding, RULE_MISSING_BINDING,
              arena_printf(arena, "is not in the root signature%s", near_miss(coverage, needed)));
    }
}

/* D3D12 accepts this, and the shader then reads undefined values. */
static void check_constants(const struct coverage *coverage, const struct binding *binding,
                            const struct claim *claim)
{
    struct arena *const arena = coverage->findings->arena;
    const uint32_t count = coverage->signature->parameters.items[claim->index].constants.count;
    const uint64_t needed = ((uint64_t)binding->bytes_read + 3) / 4;
    if (needed <= count)
        return;
    const struct span member = binding->last_member_read;
    blame(coverage, binding, RULE_SHORT_ROOT_CONSTANTS,
          arena_printf(arena,
                       "is read up to byte %zu%s, but %s has only %" PRIu32 " root constant%s of 4 "
                       "bytes; make Num32BitValues %" PRIu64,
                       binding->bytes_read,
                       member.size ? arena_printf(arena, ", in '%s'", text_excerpt(arena, member))
                                   : "",
                       claim_name(arena, claim), count, count == 1 ? "" : "s", needed));
}

static void check_binding(const struct coverage *coverage, const struct binding *binding)
{
    struct arena *const arena = coverage->findings->arena;
    /* How much of an unbounded array is used is known only at run time. */
    struct registers needed = binding->registers;
    if (needed.last == LAST_REGISTER)
        needed.last = needed.first;

    const struct claim *const claim =
        find_visible(coverage, claim_containing, &coverage->by_space, needed);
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
              arena_printf(arena, "%s, so it needs a descriptor table, but %s is a root descriptor",
                           binding->need == NEEDS_FORMAT ? "is a texture or typed buffer"
                                                         : "has a counter",
                           claim_name(arena, claim)));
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
              arena_printf(findings->arena,
                           "is out of reach, like any other resource: the root signature has %s",
                           names_text(&root_flag_names, coverage.stage.deny_flag)));
    for (size_t i = 0; i < shader->list.count; i++)
        check_binding(&coverage, &shader->list.items[i]);
}
