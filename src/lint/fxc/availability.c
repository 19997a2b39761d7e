/* Whether the shader's stage, model and flags allow an instruction and its registers. */
#include "lint/fxc/checker.h"
#include "parts/features.h"

enum {
    /* The bits of sync that wait for a thread group, or for its memory. */
    SYNC_GROUP_BITS = 7 << 11,
    UAVS_OF_DIRECT3D_11_0 = 8,
};

/* The features that dcl_globalFlags must state as well as SFI0. */
static const struct {
    uint32_t feature;
    uint32_t flag;
} global_flags[] = {
    { SM4_DOUBLES, 1 << 1 },           { SM4_RAW_BUFFERS_IN_MODEL_4, 1 << 3 },
    { SM4_MINIMUM_PRECISION, 1 << 5 }, { SM4_DOUBLE_EXTENSIONS, 1 << 6 },
    { SM4_SHADER_EXTENSIONS, 1 << 7 },
};

static const char *stages_text(const struct fxc_checker *checker, uint32_t stages)
{
    struct buffer text = { .arena = checker->arena };
    for (uint32_t stage = 0; stage <= SHADER_COMPUTE; stage++)
        if (stages >> stage & 1)
            buffer_printf(&text, "%s%s", text.size > 0 ? " or " : "",
                          stage_text(checker->findings, stage));
    return buffer_string(&text);
}

/* A changed profile line would break many instructions, so only the first is reported. */
static void check_profile(struct fxc_checker *checker, const char *what, uint32_t stages,
                          uint32_t model)
{
    const bool is_in_stage =
        stages == 0 || checker->stage == SM4_STAGE_LIBRARY || stages >> checker->stage & 1;
    if (!checker->profile || (is_in_stage && model <= checker->model))
        return;
    if (!checker->has_wrong_profile && !is_in_stage)
        fxc_blame(checker, RULE_WRONG_STAGE, "%s belongs in a %s shader, but this is %s", what,
                  stages_text(checker, stages), checker->profile);
    else if (!checker->has_wrong_profile)
        fxc_blame(checker, RULE_SHADER_MODEL,
                  "%s needs shader model %" PRIu32 ".%" PRIu32 ", but this is %s; do without it, "
                  "or make the profile %.*s%" PRIu32 "_%" PRIu32,
                  what, model / 10, model % 10, checker->profile, (int)strlen(checker->profile) - 3,
                  checker->profile, model / 10, model % 10);
    /* A rule that is allowed must not hide the others. */
    checker->is_blamed |= checker->has_wrong_profile;
    checker->has_wrong_profile |= checker->is_blamed;
}

static void check_features(struct fxc_checker *checker, const char *what, uint32_t needed)
{
    needed &= ~checker->reported_features;
    if (checker->model >= 50 || checker->stage == SHADER_COMPUTE)
        needed &= ~(uint32_t)SM4_RAW_BUFFERS_IN_MODEL_4;
    if (needed == 0 || checker->is_blamed)
        return;
    checker->reported_features |= needed;
    const uint64_t *const stated =
        container_find(checker->subject->container, "SFI0", &features_part);
    struct buffer ways = { .arena = checker->arena };
    for (size_t i = 0; i < COUNT_OF(global_flags); i++)
        if (needed & global_flags[i].feature && !(checker->global_flags & global_flags[i].flag))
            buffer_printf(&ways, "%sadd %s to dcl_globalFlags", ways.size > 0 ? ", and " : "",
                          names_text(&sm4_global_flag_names, global_flags[i].flag));
    for (uint32_t bit = 1; bit <= needed; bit <<= 1)
        if (needed & bit && !(stated && *stated & bit))
            buffer_printf(&ways,
                          stated ? "%sset '%s: true' in SFI0"
                                 : "%sadd the part '{ Name: SFI0, Flags: { %s: true } }'",
                          ways.size > 0 ? ", and " : "", names_text(&feature_names, bit));
    if (ways.size > 0)
        fxc_blame(checker, RULE_SHADER_FLAGS,
                  "%s needs an optional feature, for which the shader does not ask; %s", what,
                  buffer_string(&ways));
}

static void check_uav(struct fxc_checker *checker, const struct sm4_binding *binding)
{
    const bool is_compute = checker->stage == SHADER_COMPUTE;
    if (!is_compute)
        check_profile(checker, "a UAV", 0, 50);
    if (!is_compute && checker->stage != SHADER_PIXEL && checker->stage != SM4_STAGE_LIBRARY)
        check_features(checker, "a UAV in this stage", SM4_UAVS_AT_EVERY_STAGE);
    if (checker->model == 50 && binding->first >= UAVS_OF_DIRECT3D_11_0)
        check_features(checker, "a UAV beyond u7", SM4_64_UAVS);
    if (binding->is_rasterizer_ordered) {
        check_profile(checker, "_rov", SM4_IN_PS, 50);
        check_features(checker, "_rov", SM4_ORDERED_VIEWS);
    }
}

void fxc_check_availability(struct fxc_checker *checker)
{
    const struct sm4_instruction *const code = checker->code;
    const struct sm4_opcode_info *const info = sm4_opcode_info(code->opcode);
    uint32_t model = code->opcode < SM4_HS_DECLS ? 41 : 50;
    if (code->opcode < SM4_FIRST_OF_MODEL_4_1 || code->opcode > SM4_UNKNOWN || info->is_in_model_4)
        model = 40;
    check_profile(checker, info->name, info->stages, model);
    check_features(checker, info->name, info->features);
    if (code->extensions[SM4_EXTENSION_DIMENSION])
        check_profile(checker, "_indexable", 0, 50);
    if (code->opcode == SM4_SYNC && code->controls & SYNC_GROUP_BITS)
        check_profile(checker, "a sync with _t, _g or _ugroup", SM4_IN_CS, 40);
    struct sm4_binding binding;
    if (sm4_binding_of(code, &binding) && binding.type == SM4_UAV)
        check_uav(checker, &binding);
    const struct sm4_operand *operand = NULL;
    for (size_t i = 0; (operand = sm4_any_operand(code, i)); i++) {
        const struct sm4_register_info *const type = &sm4_registers[operand->type];
        check_profile(checker, type->name, type->stages, type->model);
        check_features(checker, type->name, type->features);
        if (bits_get(operand->modifiers, SM4_PRECISION_BITS) != 0)
            check_features(checker, "a minimum precision", SM4_MINIMUM_PRECISION);
    }
}
