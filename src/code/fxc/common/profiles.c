#include "code/fxc/common/assembler.h"

#include "code/fxc/sm4/model.h"
#include "d3d/shader_kind.h"

static const struct name sm4_profiles[] = {
    PROFILE_NAMES("ps", SHADER_PIXEL, 4),       PROFILE_NAMES("vs", SHADER_VERTEX, 4),
    PROFILE_NAMES("gs", SHADER_GEOMETRY, 4),    PROFILE_NAMES("hs", SHADER_HULL, 4),
    PROFILE_NAMES("ds", SHADER_DOMAIN, 4),      PROFILE_NAMES("cs", SHADER_COMPUTE, 4),
    PROFILE_NAMES("lib", SM4_STAGE_LIBRARY, 4),
};
const struct names sm4_profile_names = { NAMES_OF(sm4_profiles) };

static const struct name d3d9_profiles[] = {
    { "vs_2_0", 0xFFFE0200 },         { "vs_2_x", 0xFFFE0201 },
    { "ps_2_0", 0xFFFF0200 },         { "ps_2_x", 0xFFFF0201 },
    { "lib_4_0_vs_2_0", 0x4C560200 }, { "lib_4_0_vs_2_x", 0x4C560201 },
    { "lib_4_0_ps_2_0", 0x4C500200 }, { "lib_4_0_ps_2_x", 0x4C500201 },
};
const struct names d3d9_profile_names = { NAMES_OF(d3d9_profiles) };
