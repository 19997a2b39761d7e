/* The shader flags, and the shader model and thread counts that the features in them need. */
#include "parts/features.h"
#include "derive/from_code/from_code.h"
#include "lint/dxil/code/code.h"

#include <inttypes.h>

enum {
    DERIVATIVES_BIT = 39
};

/* Its key in SFI0, where that has the flag. */
static const char *flag_name(unsigned bit)
{
    const uint64_t flag = UINT64_C(1) << bit;
    if (flag == DXIL_FLAG_LOW_PRECISION)
        return "16-bit types";
    if (flag == DXIL_FLAG_RAW_BUFFERS)
        return "EnableRawAndStructuredBuffers";
    const char *const name = names_text(&feature_names, features_from_flags(flag));
    return name ? name : "ResMayNotAlias";
}

/* The first instruction that needs the flag, or else `otherwise`. */
static struct site at_first_need(const struct code_check *check, unsigned bit,
                                 struct site otherwise)
{
    const struct dxil_site site = check->analysis->first_needs[bit];
    return site.function ? at_instruction(site.function, site.instruction) : otherwise;
}

static void check_feature_models(struct code_check *check, const struct dxil_function_facts *facts)
{
    const uint64_t native = facts->flags & DXIL_FLAG_NATIVE_16_BITS;
    /* Validators before 1.8 know only the features of models 6.1 and 6.2. */
    const bool is_old = dxil_validator_before(&check->shader->target, 8);
    for (unsigned bit = 0;
         bit < DXIL_FLAG_COUNT && dxil_model_for_flags(facts->flags) > check->model; bit++) {
        const uint32_t model = dxil_model_for_flags((facts->flags & UINT64_C(1) << bit) | native);
        if (model > check->model && !(is_old && model > 2))
            require_model(check, at_first_need(check, bit, at_node(facts->entry->node)), model,
                          arena_join(check->arena, "the feature ",
                                     model == 2 ? "NativeLowPrecision" : flag_name(bit)));
    }
}

/* Derivatives are taken within quads: four threads in a row, or two by two. */
static void check_quads(struct code_check *check, const struct dxil_function_facts *facts)
{
    const uint32_t *const threads = facts->entry->threads;
    const bool is_row = threads[1] == 1 && threads[2] == 1;
    /* Before validator 1.8 no function has the flag, but the instruction that needs it is known. */
    const struct site first = at_first_need(check, DERIVATIVES_BIT, at_node(0));
    const bool has_derivatives =
        check->is_library ? facts->flags & DXIL_FLAG_USES_DERIVATIVES : first.subject;
    if (has_derivatives && DXIL_STAGE(facts->entry->stage) & DXIL_GROUP_STAGES &&
        (is_row ? threads[0] % 4 : (threads[0] | threads[1]) % 2) != 0)
        blame(
            check->lint, check->is_library ? at_node(facts->entry->node) : first, RULE_WRONG_STAGE,
            "derivatives need the threads (4n, 1, 1), or an even X and Y, but the entry point has "
            "(%" PRIu32 ", %" PRIu32 ", %" PRIu32 ")",
            threads[0], threads[1], threads[2]);
}

static const char *flag_reason(struct code_check *check, unsigned bit)
{
    const struct site need = at_first_need(check, bit, at_node(0));
    if (!(check->analysis->flags >> bit & 1))
        return arena_printf(check->arena, "nothing needs %s", flag_name(bit));
    return arena_printf(check->arena, "%s %s",
                        need.subject
                            ? arena_join(check->arena, site_text(check->lint, need), " needs")
                            : "the shader's declarations need",
                        flag_name(bit));
}

static void check_flags(struct code_check *check)
{
    const struct dxil_entry *const entry = &check->shader->main;
    const uint64_t needed = check->analysis->flags;
    if (entry->flags == needed)
        return;
    struct buffer reasons = { .arena = check->arena };
    for (unsigned bit = 0; bit < DXIL_FLAG_COUNT; bit++)
        if ((entry->flags ^ needed) >> bit & 1)
            buffer_printf(&reasons, "%s%s", reasons.size ? ", and " : "", flag_reason(check, bit));
    if (entry->flags_index)
        blame(check->lint, at_field(entry->properties, entry->flags_index), RULE_SHADER_FLAGS,
              "the shader flags are 0x%" PRIx64 ", but %s; write 'i64 %" PRIu64 "'", entry->flags,
              buffer_string(&reasons), needed);
    else if (entry->properties)
        blame(check->lint, at_node(entry->properties), RULE_SHADER_FLAGS,
              "there are no shader flags, but %s; start this node with 'i32 0, i64 %" PRIu64 "'",
              buffer_string(&reasons), needed);
    else
        blame(check->lint, at_field(entry->node, 4), RULE_SHADER_FLAGS,
              "there are no shader flags, but %s; write '!{i32 0, i64 %" PRIu64
              "}' in place of the last null",
              buffer_string(&reasons), needed);
}

void check_features(struct code_check *check)
{
    for (size_t i = 1; i < check->module->globals.count; i++) {
        const struct dxil_function_facts *const facts = &check->analysis->functions[i];
        if (facts->entry && !facts->is_patch_function) {
            check_feature_models(check, facts);
            check_quads(check, facts);
        }
    }
    if (check->newest.model == 0)
        check_flags(check);
}
