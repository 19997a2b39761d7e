/* How D3D12 and DXIL classify the resources that a shader binds. */
#ifndef DXCY_D3D_RESOURCE_NAMES_H
#define DXCY_D3D_RESOURCE_NAMES_H

#include "schema/names.h"

/* Numbered as the lists of DXIL's !dx.resources and D3D12's descriptor range types are. */
enum resource_class {
    CLASS_SRV,
    CLASS_UAV,
    CLASS_CBV,
    CLASS_SAMPLER,
    CLASS_COUNT,
};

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

enum resource_kind {
    KIND_INVALID,
    KIND_TEXTURE_1D,
    KIND_TEXTURE_2D,
    KIND_TEXTURE_2D_MS,
    KIND_TEXTURE_3D,
    KIND_TEXTURE_CUBE,
    KIND_TEXTURE_1D_ARRAY,
    KIND_TEXTURE_2D_ARRAY,
    KIND_TEXTURE_2D_MS_ARRAY,
    KIND_TEXTURE_CUBE_ARRAY,
    KIND_TYPED_BUFFER,
    KIND_RAW_BUFFER,
    KIND_STRUCTURED_BUFFER,
    KIND_CBUFFER,
    KIND_SAMPLER,
    KIND_TBUFFER,
    KIND_ACCELERATION_STRUCTURE,
    KIND_FEEDBACK_TEXTURE_2D,
    KIND_FEEDBACK_TEXTURE_2D_ARRAY,
};

extern const struct names resource_type_names;
extern const struct names resource_kind_names;

/* "SRV", "UAV", "CBV" or "Sampler". */
const char *resource_class_name(enum resource_class resource_class);
/* The letter of its registers in HLSL: t, u, b or s. */
char resource_class_letter(enum resource_class resource_class);

#endif
