/*
 * The version tokens, by the names that start a listing. A listing for feature level 9 holds code
 * of both families, so each assembler must know the other's profiles too.
 */
#ifndef DXCY_CODE_FXC_COMMON_PROFILES_H
#define DXCY_CODE_FXC_COMMON_PROFILES_H

#include "schema/names.h"

/* ps_5_0 and the others of shader models 4 and 5. */
extern const struct names sm4_profile_names;
/* ps_2_0 and the others of Direct3D 9's model 2, which feature level 9 uses. */
extern const struct names d3d9_profile_names;

#endif
