/* SFI0. Each feature is a bit of the entry point's shader flags, at another position. */
#include "derive/from_code/builders.h"

enum {
    MINIMUM_PRECISION = 4,
    NATIVE_LOW_PRECISION = 18,
};

/* Both are bit numbers. The comments give the feature's key. */
static const struct {
    uint8_t flag;
    uint8_t feature;
} features[] = {
    { 2, 0 },   /* Doubles */
    { 6, 5 },   /* DX11_1_DoubleExtensions */
    { 7, 6 },   /* DX11_1_ShaderExtensions */
    { 9, 13 },  /* ViewportAndRTArrayIndexFromAnyShaderFeedingRasterizer */
    { 10, 10 }, /* InnerCoverage */
    { 11, 9 },  /* StencilRef */
    { 12, 8 },  /* TiledResources */
    { 13, 11 }, /* TypedUAVLoadAdditionalFormats */
    { 14, 7 },  /* LEVEL9ComparisonFiltering */
    { 15, 3 },  /* Max64UAVs */
    { 16, 2 },  /* UAVsAtEveryStage */
    { 17, 1 },  /* ComputeShadersPlusRawAndStructuredBuffers */
    { 18, 12 }, /* ROVs */
    { 19, 14 }, /* WaveOps */
    { 20, 15 }, /* Int64Ops */
    { 21, 16 }, /* ViewID */
    { 22, 17 }, /* Barycentrics */
    { 24, 19 }, /* ShadingRate */
    { 25, 20 }, /* Raytracing_Tier_1_1 */
    { 26, 21 }, /* SamplerFeedback */
    { 27, 22 }, /* AtomicInt64OnTypedResource */
    { 28, 23 }, /* AtomicInt64OnGroupShared */
    { 29, 24 }, /* DerivativesInMeshAndAmpShaders */
    { 30, 25 }, /* ResourceDescriptorHeapIndexing */
    { 31, 26 }, /* SamplerDescriptorHeapIndexing */
    { 32, 28 }, /* AtomicInt64OnHeapResource */
    { 34, 29 }, /* AdvancedTextureOps */
    { 35, 30 }, /* WriteableMSAATextures */
    { 37, 31 }, /* SampleCmpWithGradientOrBias */
    { 38, 32 }, /* ExtendedCommandInfo */
    { 39, 40 }, /* UsesDerivatives */
    { 40, 41 }, /* RequiresGroup */
};

uint64_t features_from_flags(uint64_t flags)
{
    uint64_t bits = 0;
    for (size_t i = 0; i < COUNT_OF(features); i++)
        bits |= (flags >> features[i].flag & 1) << features[i].feature;
    if (flags & DXIL_FLAG_LOW_PRECISION)
        bits |= UINT64_C(1) << (flags & DXIL_FLAG_NATIVE_16_BITS ? NATIVE_LOW_PRECISION
                                                                 : MINIMUM_PRECISION);
    return bits;
}
