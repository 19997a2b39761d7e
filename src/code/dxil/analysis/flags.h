/* The shader flags: tag 0 of an entry point's properties, from which SFI0 follows. */
#ifndef DXCY_CODE_DXIL_ANALYSIS_FLAGS_H
#define DXCY_CODE_DXIL_ANALYSIS_FLAGS_H

#include "code/dxil/shader/shader.h"

/* shader.h has bits 5, 21 and 23. */
#define DXIL_FLAG_DOUBLES (UINT64_C(1) << 2)
#define DXIL_FLAG_RAW_BUFFERS (UINT64_C(1) << 4)
#define DXIL_FLAG_DOUBLE_EXTENSIONS (UINT64_C(1) << 6)
#define DXIL_FLAG_MSAD (UINT64_C(1) << 7)
#define DXIL_FLAG_ARRAY_INDEX (UINT64_C(1) << 9)
#define DXIL_FLAG_INNER_COVERAGE (UINT64_C(1) << 10)
#define DXIL_FLAG_STENCIL_REF (UINT64_C(1) << 11)
#define DXIL_FLAG_TILED_RESOURCES (UINT64_C(1) << 12)
#define DXIL_FLAG_TYPED_UAV_LOADS (UINT64_C(1) << 13)
#define DXIL_FLAG_64_UAVS (UINT64_C(1) << 15)
#define DXIL_FLAG_UAVS_AT_EVERY_STAGE (UINT64_C(1) << 16)
#define DXIL_FLAG_WAVE_OPS (UINT64_C(1) << 19)
#define DXIL_FLAG_INT64 (UINT64_C(1) << 20)
#define DXIL_FLAG_BARYCENTRICS (UINT64_C(1) << 22)
#define DXIL_FLAG_SHADING_RATE (UINT64_C(1) << 24)
#define DXIL_FLAG_RAYTRACING_1_1 (UINT64_C(1) << 25)
#define DXIL_FLAG_SAMPLER_FEEDBACK (UINT64_C(1) << 26)
#define DXIL_FLAG_ATOMIC64_TYPED (UINT64_C(1) << 27)
#define DXIL_FLAG_ATOMIC64_GROUP_SHARED (UINT64_C(1) << 28)
#define DXIL_FLAG_MESH_DERIVATIVES (UINT64_C(1) << 29)
#define DXIL_FLAG_RESOURCE_HEAP (UINT64_C(1) << 30)
#define DXIL_FLAG_SAMPLER_HEAP (UINT64_C(1) << 31)
#define DXIL_FLAG_ATOMIC64_HEAP (UINT64_C(1) << 32)
#define DXIL_FLAG_NO_ALIASING (UINT64_C(1) << 33)
#define DXIL_FLAG_ADVANCED_TEXTURE_OPS (UINT64_C(1) << 34)
#define DXIL_FLAG_WRITABLE_MSAA (UINT64_C(1) << 35)
#define DXIL_FLAG_SAMPLE_CMP_GRADIENT (UINT64_C(1) << 37)
#define DXIL_FLAG_EXTENDED_COMMAND_INFO (UINT64_C(1) << 38)
/* Only a function has these two, in RDAT. A module never does. */
#define DXIL_FLAG_USES_DERIVATIVES (UINT64_C(1) << 39)
#define DXIL_FLAG_REQUIRES_GROUP (UINT64_C(1) << 40)

enum {
    DXIL_FLAG_COUNT = 41
};

/* The bits that DXC's validator takes as stated: 0, 1, 3, 8, 14, 18, 23, 36, and all from 41. */
#define DXIL_FREE_FLAGS UINT64_C(0xFFFFFE100084410B)

/* The N of the first shader model 6.N that has all these flags. */
uint32_t dxil_model_for_flags(uint64_t flags);

#endif
