/* How DXIL classifies the resources that a shader binds. */
#ifndef DXCY_D3D_RESOURCE_NAMES_H
#define DXCY_D3D_RESOURCE_NAMES_H

#include "schema/names.h"

enum resource_type {
    RESOURCE_INVALID,
    RESOURCE_SAMPLER,
    RESOURCE_CBV,
    RESOURCE_SRV_TYPED,
    RESOURCE_SRV_RAW,
    RESOURCE_SRV_STRUCTURED,
    RESOURCE_UAV_TYPED,
    RESOURCE_UAV_RAW,
    RESOURCE_UAV_STRUCTURED,
    RESOURCE_UAV_WITH_COUNTER,
};

extern const struct names resource_type_names;
extern const struct names resource_kind_names;

#endif
