#include "code/dxil/operations.h"

#include "code/dxil/analysis/flags.h"
#include "text/number.h"
#include "text/text.h"

enum {
    CORE_COUNT = 312,
};

/* Overloads. */
enum {
    F16 = 1 << DXIL_HALF,
    F32 = 1 << DXIL_FLOAT,
    F64 = 1 << DXIL_DOUBLE,
    I1 = 1 << DXIL_I1,
    I8 = 1 << DXIL_I8,
    I16 = 1 << DXIL_I16,
    I32 = 1 << DXIL_I32,
    I64 = 1 << DXIL_I64,
    FLOATS = F16 | F32 | F64,
    INTEGERS = I16 | I32 | I64,
    NUMBERS = FLOATS | INTEGERS,
    UP_TO_32 = F16 | F32 | I16 | I32,
    VECTORS = DXIL_VECTOR_OVERLOADS,
    ONLY_VECTORS = DXIL_VECTOR_OVERLOADS | DXIL_NO_SCALAR_OVERLOADS,
};

/* Stages. */
enum {
    LIB = DXIL_STAGE(SHADER_LIBRARY),
    PS = DXIL_STAGE(SHADER_PIXEL),
    VS = DXIL_STAGE(SHADER_VERTEX),
    GS = DXIL_STAGE(SHADER_GEOMETRY),
    HS = DXIL_STAGE(SHADER_HULL),
    DS = DXIL_STAGE(SHADER_DOMAIN),
    CS = DXIL_STAGE(SHADER_COMPUTE),
    MS = DXIL_STAGE(SHADER_MESH),
    AS = DXIL_STAGE(SHADER_AMPLIFICATION),
    NODE = DXIL_STAGE(SHADER_NODE),
    RAYGEN = DXIL_STAGE(SHADER_RAY_GENERATION),
    INTERSECTION = DXIL_STAGE(SHADER_INTERSECTION),
    ANY_HIT = DXIL_STAGE(SHADER_ANY_HIT),
    CLOSEST_HIT = DXIL_STAGE(SHADER_CLOSEST_HIT),
    MISS = DXIL_STAGE(SHADER_MISS),
    CALLABLE = DXIL_STAGE(SHADER_CALLABLE),
    ALL = 0,
    GROUPS = DXIL_GROUP_STAGES,
    QUADS = LIB | PS | GROUPS,
    HITS = LIB | INTERSECTION | ANY_HIT | CLOSEST_HIT,
    TRACERS = LIB | RAYGEN | CLOSEST_HIT | MISS,
    RAYS = HITS | TRACERS | CALLABLE,
};

#define WRITES 0
#define READS DXIL_ATTRIBUTE_READONLY
#define PURE DXIL_ATTRIBUTE_READNONE
#define UNIQUE DXIL_ATTRIBUTE_NODUPLICATE
#define WAVE DXIL_FLAG_WAVE_OPS
#define DERIVES DXIL_FLAG_USES_DERIVATIVES

/* How the parameters of a sample or gather start, and the classes that many rows have. */
#define SAMPLED "srv,sampler,coord0,coord1,coord2,coord3,offset0,offset1"
#define QUERY_SCALAR "rayQuery_StateScalar", "rayQueryHandle", "Ti", READS
#define QUERY_VECTOR "rayQuery_StateVector", "rayQueryHandle,component", "Tic", READS
#define HIT_SCALAR "hitObject_StateScalar", "hitObject", "TO", PURE

/*
 * The core operations by opcode, then the experimental ones. A row with N names stands for N
 * opcodes, and is followed by N - 1 blank rows.
 */
static const struct dxil_operation operations[] = {
    [0] = { "TempRegLoad", "", "index", "Ti", READS, UP_TO_32 },
    { "TempRegStore", "", "index,value", "viT", WRITES, UP_TO_32 },
    { "MinPrecXRegLoad", "", "regIndex,index,component", "Tpic", READS, F16 | I16 },
    { "MinPrecXRegStore", "", "regIndex,index,component,value", "vpicT", WRITES, F16 | I16 },
    { "LoadInput", "", "inputSigId,rowIndex,colIndex,gsVertexAxis", "Tiici", PURE, UP_TO_32 },
    { "StoreOutput", "", "outputSigId,rowIndex,colIndex,value", "viicT", WRITES, UP_TO_32 },
    { "FAbs Saturate", "unary", "value", "TT", PURE, FLOATS | VECTORS },
    [8] = { "IsNaN IsInf IsFinite IsNormal", "isSpecialFloat", "value", "BT", PURE,
            F16 | F32 | VECTORS },
    [12] = { "Cos Sin Tan Acos Asin Atan Hcos Hsin Htan Exp Frc Log Sqrt Rsqrt Round_ne Round_ni "
             "Round_pi Round_z",
             "unary", "value", "TT", PURE, F16 | F32 | VECTORS },
    [30] = { "Bfrev", "unary", "value", "TT", PURE, INTEGERS | VECTORS },
    { "Countbits FirstbitLo FirstbitHi FirstbitSHi", "unaryBits", "value", "IT", PURE,
      INTEGERS | VECTORS },
    [35] = { "FMax FMin", "binary", "a,b", "TTT", PURE, FLOATS | VECTORS },
    [37] = { "IMax IMin UMax UMin", "binary", "a,b", "TTT", PURE, INTEGERS | VECTORS },
    [41] = { "IMul UMul UDiv", "binaryWithTwoOuts", "a,b", "2TT", PURE, I32 },
    [44] = { "UAddc USubb", "binaryWithCarryOrBorrow", "a,b", "ATT", PURE, I32 },
    [46] = { "FMad", "tertiary", "a,b,c", "TTTT", PURE, FLOATS | VECTORS },
    { "Fma", "tertiary", "a,b,c", "TTTT", PURE, F64 | VECTORS, ALL, DXIL_FLAG_DOUBLE_EXTENSIONS },
    { "IMad UMad", "tertiary", "a,b,c", "TTTT", PURE, INTEGERS | VECTORS },
    [50] = { "Msad", "tertiary", "a,b,c", "TTTT", PURE, I32, ALL, DXIL_FLAG_MSAD },
    { "Ibfe Ubfe", "tertiary", "a,b,c", "TTTT", PURE, I32 },
    [53] = { "Bfi", "quaternary", "width,offset,value,replacedValue", "TTTTT", PURE, I32 },
    { "Dot2", "", "ax,ay,bx,by", "TTTTT", PURE, F16 | F32 },
    { "Dot3", "", "ax,ay,az,bx,by,bz", "TTTTTTT", PURE, F16 | F32 },
    { "Dot4", "", "ax,ay,az,aw,bx,by,bz,bw", "TTTTTTTTT", PURE, F16 | F32 },
    { "CreateHandle", "", "resourceClass,rangeId,index,nonUniformIndex", "Hciib", READS },
    { "CBufferLoad", "cbufferLoad", "handle,byteOffset,alignment", "THii", READS, NUMBERS | I8 },
    { "CBufferLoadLegacy", "cbufferLoadLegacy", "handle,regIndex", "CHi", READS, NUMBERS },
    { "Sample", "", SAMPLED ",offset2,clamp", "RHHffffiiif", READS, UP_TO_32, QUADS, DERIVES },
    { "SampleBias", "", SAMPLED ",offset2,bias,clamp", "RHHffffiiiff", READS, UP_TO_32, QUADS,
      DERIVES },
    { "SampleLevel", "", SAMPLED ",offset2,LOD", "RHHffffiiif", READS, UP_TO_32 },
    { "SampleGrad", "", SAMPLED ",offset2,ddx0,ddx1,ddx2,ddy0,ddy1,ddy2,clamp", "RHHffffiiifffffff",
      READS, UP_TO_32 },
    { "SampleCmp", "", SAMPLED ",offset2,compareValue,clamp", "RHHffffiiiff", READS, F16 | F32,
      QUADS, DERIVES },
    { "SampleCmpLevelZero", "", SAMPLED ",offset2,compareValue", "RHHffffiiif", READS, F16 | F32 },
    { "TextureLoad", "", "srv,mipLevelOrSampleCount,coord0,coord1,coord2,offset0,offset1,offset2",
      "RHiiiiiii", READS, UP_TO_32 },
    { "TextureStore", "", "srv,coord0,coord1,coord2,value0,value1,value2,value3,mask", "vHiiiTTTTc",
      WRITES, UP_TO_32 },
    { "BufferLoad", "", "srv,index,wot", "RHii", READS, UP_TO_32 },
    { "BufferStore", "", "uav,coord0,coord1,value0,value1,value2,value3,mask", "vHiiTTTTc", WRITES,
      UP_TO_32 },
    { "BufferUpdateCounter", "", "uav,inc", "iHc" },
    { "CheckAccessFullyMapped", "", "status", "bT", READS, I32, ALL, DXIL_FLAG_TILED_RESOURCES },
    { "GetDimensions", "", "handle,mipLevel", "DHi", READS },
    { "TextureGather", "", SAMPLED ",channel", "RHHffffiii", READS, UP_TO_32 },
    { "TextureGatherCmp", "", SAMPLED ",channel,compareValue", "RHHffffiiif", READS, UP_TO_32 },
    { "Texture2DMSGetSamplePosition", "", "srv,index", "SHi", READS },
    { "RenderTargetGetSamplePosition", "", "index", "Si", READS, 0, PS },
    { "RenderTargetGetSampleCount", "", "", "i", READS, 0, PS },
    { "AtomicBinOp", "", "handle,atomicOp,offset0,offset1,offset2,newValue", "THiiiiT", WRITES,
      I32 | I64 },
    { "AtomicCompareExchange", "", "handle,offset0,offset1,offset2,compareValue,newValue",
      "THiiiTT", WRITES, I32 | I64 },
    { "Barrier", "", "barrierMode", "vi", UNIQUE },
    { "CalculateLOD", "", "handle,sampler,coord0,coord1,coord2,clamped", "fHHTTTb", READS, F32,
      QUADS, DERIVES },
    { "Discard", "", "condition", "vb", WRITES, 0, PS },
    { "DerivCoarseX DerivCoarseY DerivFineX DerivFineY", "unary", "value", "TT", PURE,
      F16 | F32 | VECTORS, QUADS, DERIVES },
    [87] = { "EvalSnapped", "", "inputSigId,inputRowIndex,inputColIndex,offsetX,offsetY", "Tiicii",
             PURE, F16 | F32, PS },
    { "EvalSampleIndex", "", "inputSigId,inputRowIndex,inputColIndex,sampleIndex", "Tiici", PURE,
      F16 | F32, PS },
    { "EvalCentroid", "", "inputSigId,inputRowIndex,inputColIndex", "Tiic", PURE, F16 | F32, PS },
    { "SampleIndex Coverage", "", "", "T", PURE, I32, PS },
    [92] = { "InnerCoverage", "", "", "T", PURE, I32, PS, DXIL_FLAG_INNER_COVERAGE },
    { "ThreadId GroupId ThreadIdInGroup", "", "component", "Ti", PURE, I32, GROUPS },
    [96] = { "FlattenedThreadIdInGroup", "", "", "T", PURE, I32, GROUPS },
    { "EmitStream CutStream EmitThenCutStream", "", "streamId", "vc", WRITES, 0, GS },
    [100] = { "GSInstanceID", "gsInstanceID", "", "T", PURE, I32, GS },
    { "MakeDouble", "", "lo,hi", "Tii", PURE, F64 },
    { "SplitDouble", "", "value", "XT", PURE, F64 },
    { "LoadOutputControlPoint", "", "inputSigId,row,col,index", "Tiici", PURE, UP_TO_32, HS | DS },
    { "LoadPatchConstant", "", "inputSigId,row,col", "Tiic", PURE, UP_TO_32, HS | DS },
    { "DomainLocation", "", "component", "Tc", PURE, F32, DS },
    { "StorePatchConstant", "", "outputSigID,row,col,value", "viicT", WRITES, UP_TO_32, HS },
    { "OutputControlPointID", "", "", "T", PURE, I32, HS },
    { "PrimitiveID", "", "", "T", PURE, I32, GS | HS | DS },
    { "CycleCounterLegacy", "", "", "2" },
    { "WaveIsFirstLane", "", "", "b", WRITES, 0, ALL, WAVE },
    { "WaveGetLaneIndex", "", "", "i", READS, 0, ALL, WAVE },
    { "WaveGetLaneCount", "", "", "i", PURE, 0, ALL, WAVE },
    { "WaveAnyTrue WaveAllTrue", "", "cond", "bb", WRITES, 0, ALL, WAVE },
    [115] = { "WaveActiveAllEqual", "", "value", "BT", WRITES, NUMBERS | I1 | I8 | VECTORS, ALL,
              WAVE },
    { "WaveActiveBallot", "", "cond", "4b", WRITES, 0, ALL, WAVE },
    { "WaveReadLaneAt", "", "value,lane", "TTi", WRITES, NUMBERS | I1 | I8 | VECTORS, ALL, WAVE },
    { "WaveReadLaneFirst", "", "value", "TT", WRITES, NUMBERS | I1 | I8 | VECTORS, ALL, WAVE },
    { "WaveActiveOp", "", "value,op,sop", "TTcc", WRITES, NUMBERS | I1 | I8 | VECTORS, ALL, WAVE },
    { "WaveActiveBit", "", "value,op", "TTc", WRITES, INTEGERS | I8 | VECTORS, ALL, WAVE },
    { "WavePrefixOp", "", "value,op,sop", "TTcc", WRITES, NUMBERS | I8 | VECTORS, ALL, WAVE },
    { "QuadReadLaneAt", "", "value,quadLane", "TTi", WRITES, NUMBERS | I1 | I8 | VECTORS, QUADS,
      WAVE },
    { "QuadOp", "", "value,op", "TTc", WRITES, NUMBERS | I8 | VECTORS, QUADS, WAVE },
    { "BitcastI16toF16", "", "value", "hs", PURE },
    { "BitcastF16toI16", "", "value", "sh", PURE },
    { "BitcastI32toF32", "", "value", "fi", PURE },
    { "BitcastF32toI32", "", "value", "if", PURE },
    { "BitcastI64toF64", "", "value", "dl", PURE },
    { "BitcastF64toI64", "", "value", "ld", PURE },
    { "LegacyF32ToF16", "", "value", "if", PURE },
    { "LegacyF16ToF32", "", "value", "fi", PURE },
    { "LegacyDoubleToFloat", "", "value", "fd", PURE },
    { "LegacyDoubleToSInt32 LegacyDoubleToUInt32", "", "value", "id", PURE },
    [135] = { "WaveAllBitCount", "waveAllOp", "value", "ib", WRITES, 0, ALL, WAVE },
    { "WavePrefixBitCount", "wavePrefixOp", "value", "ib", WRITES, 0, ALL, WAVE },
    { "AttributeAtVertex", "", "inputSigId,inputRowIndex,inputColIndex,VertexID", "Tiicc", PURE,
      UP_TO_32, PS, DXIL_FLAG_BARYCENTRICS },
    { "ViewID", "", "", "T", PURE, I32, PS | VS | GS | HS | DS | MS, DXIL_FLAG_VIEW_ID },
    { "RawBufferLoad", "", "srv,index,elementOffset,mask,alignment", "RHiici", READS, NUMBERS },
    { "RawBufferStore", "", "uav,index,elementOffset,value0,value1,value2,value3,mask,alignment",
      "vHiiTTTTci", WRITES, NUMBERS },
    { "InstanceID InstanceIndex HitKind", "", "", "T", PURE, I32, HITS },
    [144] = { "RayFlags", "", "", "T", PURE, I32, HITS | MISS },
    { "DispatchRaysIndex DispatchRaysDimensions", "", "col", "Tc", PURE, I32, RAYS },
    [147] = { "WorldRayOrigin WorldRayDirection", "", "col", "Tc", PURE, F32, HITS | MISS },
    [149] = { "ObjectRayOrigin ObjectRayDirection", "", "col", "Tc", PURE, F32, HITS },
    [151] = { "ObjectToWorld WorldToObject", "", "row,col", "Tic", PURE, F32, HITS },
    [153] = { "RayTMin", "", "", "T", PURE, F32, HITS | MISS },
    { "RayTCurrent", "", "", "T", READS, F32, HITS | MISS },
    { "IgnoreHit AcceptHitAndEndSearch", "", "", "v", DXIL_ATTRIBUTE_NORETURN, 0, ANY_HIT },
    [157] = { "TraceRay", "",
              "AccelerationStructure,RayFlags,InstanceInclusionMask,RayContributionToHitGroupIndex,"
              "MultiplierForGeometryContributionToShaderIndex,MissShaderIndex,Origin_X,Origin_Y,"
              "Origin_Z,TMin,Direction_X,Direction_Y,Direction_Z,TMax,payload",
              "vHiiiiiffffffff*", WRITES, 0, TRACERS },
    { "ReportHit", "", "THit,HitKind,Attributes", "bfi*", WRITES, 0, LIB | INTERSECTION },
    { "CallShader", "", "ShaderIndex,Parameter", "vi*", WRITES, 0, TRACERS | CALLABLE },
    { "CreateHandleForLib", "", "Resource", "H*", READS },
    { "PrimitiveIndex", "", "", "T", PURE, I32, HITS },
    { "Dot2AddHalf", "", "acc,ax,ay,bx,by", "TThhhh", PURE, F32 },
    { "Dot4AddI8Packed Dot4AddU8Packed", "dot4AddPacked", "acc,a,b", "TTii", PURE, I32 },
    [165] = { "WaveMatch", "", "value", "4T", WRITES, NUMBERS | I8 | VECTORS, ALL, WAVE },
    { "WaveMultiPrefixOp", "", "value,mask0,mask1,mask2,mask3,op,sop", "TTiiiicc", WRITES,
      NUMBERS | I8 | VECTORS, ALL, WAVE },
    { "WaveMultiPrefixBitCount", "", "value,mask0,mask1,mask2,mask3", "ibiiii", WRITES, 0, ALL,
      WAVE },
    { "SetMeshOutputCounts", "", "numVertices,numPrimitives", "vii", WRITES, 0, MS },
    { "EmitIndices", "", "PrimitiveIndex,VertexIndex0,VertexIndex1,VertexIndex2", "viiii", WRITES,
      0, MS },
    { "GetMeshPayload", "", "", "*", READS, 0, MS },
    { "StoreVertexOutput", "", "outputSigId,rowIndex,colIndex,value,vertexIndex", "viicTi", WRITES,
      UP_TO_32, MS },
    { "StorePrimitiveOutput", "", "outputSigId,rowIndex,colIndex,value,primitiveIndex", "viicTi",
      WRITES, UP_TO_32, MS },
    { "DispatchMesh", "", "threadGroupCountX,threadGroupCountY,threadGroupCountZ,payload", "viii*",
      WRITES, 0, AS },
    { "WriteSamplerFeedback", "", "feedbackTex,sampledTex,sampler,c0,c1,c2,c3,clamp", "vHHHfffff",
      WRITES, 0, LIB | PS, DXIL_FLAG_SAMPLER_FEEDBACK },
    { "WriteSamplerFeedbackBias", "", "feedbackTex,sampledTex,sampler,c0,c1,c2,c3,bias,clamp",
      "vHHHffffff", WRITES, 0, LIB | PS, DXIL_FLAG_SAMPLER_FEEDBACK },
    { "WriteSamplerFeedbackLevel", "", "feedbackTex,sampledTex,sampler,c0,c1,c2,c3,lod",
      "vHHHfffff", WRITES, 0, ALL, DXIL_FLAG_SAMPLER_FEEDBACK },
    { "WriteSamplerFeedbackGrad", "",
      "feedbackTex,sampledTex,sampler,c0,c1,c2,c3,ddx0,ddx1,ddx2,ddy0,ddy1,ddy2,clamp",
      "vHHHfffffffffff", WRITES, 0, ALL, DXIL_FLAG_SAMPLER_FEEDBACK },
    { "AllocateRayQuery", "", "constRayFlags", "ii", WRITES, 0, ALL, DXIL_FLAG_RAYTRACING_1_1 },
    { "RayQuery_TraceRayInline", "",
      "rayQueryHandle,accelerationStructure,rayFlags,instanceInclusionMask,origin_X,origin_Y,"
      "origin_Z,tMin,direction_X,direction_Y,direction_Z,tMax",
      "viHiiffffffff" },
    { "RayQuery_Proceed", "", "rayQueryHandle", "Ti", WRITES, I1 },
    { "RayQuery_Abort RayQuery_CommitNonOpaqueTriangleHit", "", "rayQueryHandle", "vi" },
    [183] = { "RayQuery_CommitProceduralPrimitiveHit", "", "rayQueryHandle,t", "vif" },
    { "RayQuery_CommittedStatus RayQuery_CandidateType", QUERY_SCALAR, I32 },
    [186] = { "RayQuery_CandidateObjectToWorld3x4 RayQuery_CandidateWorldToObject3x4 "
              "RayQuery_CommittedObjectToWorld3x4 RayQuery_CommittedWorldToObject3x4",
              "rayQuery_StateMatrix", "rayQueryHandle,row,col", "Tiic", READS, F32 },
    [190] = { "RayQuery_CandidateProceduralPrimitiveNonOpaque RayQuery_CandidateTriangleFrontFace "
              "RayQuery_CommittedTriangleFrontFace",
              QUERY_SCALAR, I1 },
    [193] = { "RayQuery_CandidateTriangleBarycentrics RayQuery_CommittedTriangleBarycentrics",
              QUERY_VECTOR, F32 },
    [195] = { "RayQuery_RayFlags", QUERY_SCALAR, I32 },
    { "RayQuery_WorldRayOrigin RayQuery_WorldRayDirection", QUERY_VECTOR, F32 },
    [198] = { "RayQuery_RayTMin RayQuery_CandidateTriangleRayT RayQuery_CommittedRayT",
              QUERY_SCALAR, F32 },
    [201] = { "RayQuery_CandidateInstanceIndex RayQuery_CandidateInstanceID "
              "RayQuery_CandidateGeometryIndex RayQuery_CandidatePrimitiveIndex",
              QUERY_SCALAR, I32 },
    [205] = { "RayQuery_CandidateObjectRayOrigin RayQuery_CandidateObjectRayDirection",
              QUERY_VECTOR, F32 },
    [207] = { "RayQuery_CommittedInstanceIndex RayQuery_CommittedInstanceID "
              "RayQuery_CommittedGeometryIndex RayQuery_CommittedPrimitiveIndex",
              QUERY_SCALAR, I32 },
    [211] = { "RayQuery_CommittedObjectRayOrigin RayQuery_CommittedObjectRayDirection",
              QUERY_VECTOR, F32 },
    [213] = { "GeometryIndex", "", "", "T", PURE, I32, HITS, DXIL_FLAG_RAYTRACING_1_1 },
    { "RayQuery_CandidateInstanceContributionToHitGroupIndex "
      "RayQuery_CommittedInstanceContributionToHitGroupIndex",
      QUERY_SCALAR, I32 },
    [216] = { "AnnotateHandle", "", "res,props", "HHP", PURE },
    { "CreateHandleFromBinding", "", "bind,index,nonUniformIndex", "HGib", PURE },
    { "CreateHandleFromHeap", "", "index,samplerHeap,nonUniformIndex", "Hibb", PURE },
    { "Unpack4x8", "", "unpackMode,pk", "*ci", PURE, I16 | I32 },
    { "Pack4x8", "", "packMode,x,y,z,w", "icTTTT", PURE, I16 | I32 },
    { "IsHelperLane", "", "", "T", READS, I1 },
    { "QuadVote", "", "cond,op", "Tbc", WRITES, I1, QUADS, WAVE },
    { "TextureGatherRaw", "", SAMPLED, "RHHffffii", READS, INTEGERS, ALL,
      DXIL_FLAG_ADVANCED_TEXTURE_OPS },
    { "SampleCmpLevel", "", SAMPLED ",offset2,compareValue,lod", "RHHffffiiiff", READS, F16 | F32,
      ALL, DXIL_FLAG_ADVANCED_TEXTURE_OPS },
    { "TextureStoreSample", "",
      "srv,coord0,coord1,coord2,value0,value1,value2,value3,mask,sampleIdx", "vHiiiTTTTci", WRITES,
      UP_TO_32, ALL, DXIL_FLAG_ADVANCED_TEXTURE_OPS | DXIL_FLAG_WRITABLE_MSAA },
    { "Reserved0 Reserved1 Reserved2 Reserved3 Reserved4 Reserved5 Reserved6 Reserved7 Reserved8 "
      "Reserved9 Reserved10 Reserved11",
      "reserved", "", "v" },
    [238] = { "AllocateNodeOutputRecords", "", "output,numRecords,perThread", "MNib", WRITES, 0,
              NODE },
    { "GetNodeRecordPtr", "", "recordhandle,arrayIndex", "*Mi", PURE, 0, NODE },
    { "IncrementOutputCount", "", "output,count,perThread", "vNib", WRITES, 0, NODE },
    { "OutputComplete", "", "output", "vM", WRITES, 0, NODE },
    { "GetInputRecordCount", "", "input", "iM", READS, 0, NODE },
    { "FinishedCrossGroupSharing", "", "input", "bM", WRITES, 0, NODE },
    { "BarrierByMemoryType", "", "MemoryTypeFlags,SemanticFlags", "vii", UNIQUE },
    { "BarrierByMemoryHandle", "", "object,SemanticFlags", "vHi", UNIQUE },
    { "BarrierByNodeRecordHandle", "", "object,SemanticFlags", "vMi", UNIQUE, 0, NODE },
    { "CreateNodeOutputHandle", "", "MetadataIdx", "Ni", PURE, 0, NODE },
    { "IndexNodeHandle", "", "NodeOutputHandle,ArrayIndex", "NNi", PURE, 0, NODE },
    { "AnnotateNodeHandle", "", "node,props", "NNK", PURE, 0, NODE },
    { "CreateNodeInputRecordHandle", "", "MetadataIdx", "Mi", PURE, 0, NODE },
    { "AnnotateNodeRecordHandle", "", "noderecord,props", "MML", PURE, 0, NODE },
    { "NodeOutputIsValid", "", "output", "bN", READS, 0, NODE },
    { "GetRemainingRecursionLevels", "", "", "i", READS, 0, NODE },
    { "SampleCmpGrad", "", SAMPLED ",offset2,compareValue,ddx0,ddx1,ddx2,ddy0,ddy1,ddy2,clamp",
      "RHHffffiiiffffffff", READS, F16 | F32, ALL, DXIL_FLAG_SAMPLE_CMP_GRADIENT },
    { "SampleCmpBias", "", SAMPLED ",offset2,compareValue,bias,clamp", "RHHffffiiifff", READS,
      F16 | F32, QUADS, DERIVES | DXIL_FLAG_SAMPLE_CMP_GRADIENT },
    { "StartVertexLocation StartInstanceLocation", "", "", "T", PURE, I32, VS,
      DXIL_FLAG_EXTENDED_COMMAND_INFO },
    [258] = { "AllocateRayQuery2", "", "constRayFlags,constRayQueryFlags", "iii", WRITES, 0, ALL,
              DXIL_FLAG_RAYTRACING_1_1 },
    { "ReservedA0 ReservedA1 ReservedA2", "reserved", "", "v" },
    [262] = { "HitObject_TraceRay", "",
              "accelerationStructure,rayFlags,instanceInclusionMask,rayContributionToHitGroupIndex,"
              "multiplierForGeometryContributionToHitGroupIndex,missShaderIndex,Origin_X,Origin_Y,"
              "Origin_Z,TMin,Direction_X,Direction_Y,Direction_Z,TMax,payload",
              "OHiiiiiffffffff*", WRITES, 0, TRACERS },
    { "HitObject_FromRayQuery", "", "rayQueryHandle", "Oi", READS, 0, TRACERS },
    { "HitObject_FromRayQueryWithAttrs", "", "rayQueryHandle,HitKind,CommittedAttribs", "Oii*",
      READS, 0, TRACERS },
    { "HitObject_MakeMiss", "",
      "RayFlags,MissShaderIndex,Origin_X,Origin_Y,Origin_Z,TMin,Direction_X,Direction_Y,Direction_"
      "Z,TMax",
      "Oiiffffffff", PURE, 0, TRACERS },
    { "HitObject_MakeNop", "", "", "O", PURE, 0, TRACERS },
    { "HitObject_Invoke", "", "hitObject,payload", "vO*", WRITES, 0, TRACERS },
    { "MaybeReorderThread", "", "hitObject,coherenceHint,numCoherenceHintBitsFromLSB", "vOii",
      WRITES, 0, LIB | RAYGEN },
    { "HitObject_IsMiss HitObject_IsHit HitObject_IsNop", HIT_SCALAR, I1, TRACERS },
    [272] = { "HitObject_RayFlags", HIT_SCALAR, I32, TRACERS },
    { "HitObject_RayTMin HitObject_RayTCurrent", HIT_SCALAR, F32, TRACERS },
    [275] = { "HitObject_WorldRayOrigin HitObject_WorldRayDirection HitObject_ObjectRayOrigin "
              "HitObject_ObjectRayDirection",
              "hitObject_StateVector", "hitObject,component", "TOi", PURE, F32, TRACERS },
    [279] = { "HitObject_ObjectToWorld3x4 HitObject_WorldToObject3x4", "hitObject_StateMatrix",
              "hitObject,row,col", "TOii", PURE, F32, TRACERS },
    [281] = { "HitObject_GeometryIndex HitObject_InstanceIndex HitObject_InstanceID "
              "HitObject_PrimitiveIndex HitObject_HitKind HitObject_ShaderTableIndex",
              HIT_SCALAR, I32, TRACERS },
    [287] = { "HitObject_SetShaderTableIndex", "", "hitObject,shaderTableIndex", "OOi", PURE, 0,
              TRACERS },
    { "HitObject_LoadLocalRootTableConstant", "", "hitObject,offset", "iOi", READS, 0, TRACERS },
    { "HitObject_Attributes", "", "hitObject,attributes", "vO*", DXIL_ATTRIBUTE_ARGMEMONLY, 0,
      TRACERS },
    { "ReservedB28 ReservedB29 ReservedB30 ReservedC0 ReservedC1 ReservedC2 ReservedC3 ReservedC4 "
      "ReservedC5 ReservedC6 ReservedC7 ReservedC8 ReservedC9",
      "reserved", "", "v" },
    [303] = { "RawBufferVectorLoad", "", "buf,index,elementOffset,alignment", "RHiii", READS,
              NUMBERS | VECTORS },
    { "RawBufferVectorStore", "", "uav,index,elementOffset,value0,alignment", "vHiiTi", WRITES,
      NUMBERS | VECTORS },
    { "ReservedD0 ReservedD1 ReservedD2 ReservedD3", "reserved", "", "v" },
    [309] = { "VectorReduceAnd VectorReduceOr", "vectorReduce", "a", "ET", PURE,
              INTEGERS | I1 | I8 | ONLY_VECTORS },
    [311] = { "FDot", "dot", "a,b", "ETT", PURE, F16 | F32 | ONLY_VECTORS },
    [CORE_COUNT] = { "ExperimentalNop", "nop", "", "v", PURE },
    { "GetGroupWaveIndex GetGroupWaveCount", "", "", "i", PURE, 0, GROUPS,
      WAVE | DXIL_FLAG_REQUIRES_GROUP },
    [CORE_COUNT + 3] = { "ClusterID", "", "", "i", PURE, 0, LIB | ANY_HIT | CLOSEST_HIT },
    { "RayQuery_CandidateClusterID RayQuery_CommittedClusterID", QUERY_SCALAR, I32 },
    [CORE_COUNT + 6] = { "HitObject_ClusterID", HIT_SCALAR, I32, TRACERS },
    { "TriangleObjectPosition", "", "", "*", PURE, F32, LIB | ANY_HIT | CLOSEST_HIT },
    { "RayQuery_CandidateTriangleObjectPosition RayQuery_CommittedTriangleObjectPosition", "",
      "rayQueryHandle", "*i", READS, F32 },
    [CORE_COUNT + 10] = { "HitObject_TriangleObjectPosition", "", "hitObject", "*O", PURE, F32,
                          TRACERS },
    { "LinAlgMatrixMultiplyAccumulate", "", "matrixA,matrixB,matrixC", "****", WRITES, 0, CS },
    { "LinAlgFillMatrix", "", "value", "**", WRITES, 0, CS },
    { "LinAlgCopyConvertMatrix", "", "srcMatrix,transpose", "**b", WRITES, 0, CS },
    { "LinAlgMatrixLoadFromDescriptor", "", "handle,offset,stride,layout,align", "*Hiiii" },
    { "LinAlgMatrixLoadFromMemory", "", "memory,offset,stride,layout", "**iii", WRITES, 0, CS },
    { "LinAlgMatrixLength", "", "matrix", "i*", WRITES, 0, CS },
    { "LinAlgMatrixGetCoordinate LinAlgMatrixGetElement", "", "matrix,threadLocalIndex", "**i",
      WRITES, 0, CS },
    [CORE_COUNT + 19] = { "LinAlgMatrixSetElement", "", "matrix,threadLocalIndex,value", "**i*",
                          WRITES, 0, CS },
    { "LinAlgMatrixStoreToDescriptor", "", "matrix,handle,offset,stride,layout,align", "v*Hiiii",
      WRITES, 0, CS },
    { "LinAlgMatrixStoreToMemory", "", "matrix,memory,offset,stride,layout", "v**iii", WRITES, 0,
      CS },
    { "LinAlgMatrixQueryAccumulatorLayout", "", "", "i" },
    { "LinAlgMatrixMultiply", "", "matrixA,matrixB", "***", WRITES, 0, CS },
    { "LinAlgMatrixAccumulate", "", "matrixLHS,matrixRHS", "***", WRITES, 0, CS },
    { "LinAlgMatVecMul", "", "matrix,isOutputSigned,inputVector,interpretation", "**b*i" },
    { "LinAlgMatVecMulAdd", "", "matrix,isOutputSigned,inputVector,inputInterpretation,biasVector",
      "**b*i*" },
    { "LinAlgMatrixAccumulateToDescriptor", "", "matrix,handle,offset,stride,layout,align",
      "v*Hiiii" },
    { "LinAlgMatrixAccumulateToMemory", "", "matrix,memory,targetType,offset,stride,layout",
      "v**iiii", WRITES, 0, CS },
    { "LinAlgMatrixOuterProduct", "", "vectorA,vectorB", "***" },
    { "LinAlgConvert", "", "inputVector,inputInterpretation,outputInterpretation", "**ii" },
    { "LinAlgVectorAccumulateToDescriptor", "", "handle,offset,align,vector", "vHiiT", WRITES,
      NUMBERS | ONLY_VECTORS },
    { "ReservedE0", "reserved", "", "v" },
    { "DebugBreak", "", "", "v", UNIQUE },
    { "IsDebuggingEnabled", "", "", "b" },
};

struct dxil_limits dxil_limits_of(uint32_t opcode)
{
    /* The first opcode of shader models 6.1, 6.2 and so on. */
    static const uint32_t firsts[] = { 137, 139, 141, 162, 165,
                                       216, 222, 238, 258, DXIL_FIRST_EXPERIMENTAL };
    const struct dxil_operation *const operation = dxil_operation(opcode);
    uint8_t model = 0;
    while (model < COUNT_OF(firsts) && opcode >= firsts[model])
        model++;
    return (struct dxil_limits){ model, operation->stages ? operation->stages : DXIL_ALL_STAGES,
                                 operation->flags };
}

/* Of an opcode's own row, which may be blank. */
static uint64_t position_of(uint64_t opcode)
{
    if (opcode >= DXIL_FIRST_EXPERIMENTAL)
        return opcode - DXIL_FIRST_EXPERIMENTAL + CORE_COUNT;
    return opcode < CORE_COUNT ? opcode : UINT64_MAX;
}

static const struct dxil_operation *row_of(uint64_t opcode)
{
    const struct dxil_operation *row = &operations[position_of(opcode)];
    while (!row->names[0])
        row--;
    return row;
}

const struct dxil_operation *dxil_operation(uint64_t opcode)
{
    return position_of(opcode) < COUNT_OF(operations) ? row_of(opcode) : NULL;
}

uint32_t dxil_next_opcode(uint32_t opcode)
{
    return opcode + 1 == CORE_COUNT ? DXIL_FIRST_EXPERIMENTAL : opcode + 1;
}

struct span dxil_operation_name(uint32_t opcode)
{
    const struct dxil_operation *const row = row_of(opcode);
    const char *name = row->names;
    for (const struct dxil_operation *own = &operations[position_of(opcode)]; own > row; own--)
        name = strchr(name, ' ') + 1;
    const struct span rest = span_of(name);
    return span_slice(rest, 0, span_find(rest, 0, ' '));
}

/* But for the case of its first letter. */
static struct span class_of(uint32_t opcode)
{
    const char *const shared = row_of(opcode)->class_name;
    return shared[0] ? span_of(shared) : dxil_operation_name(opcode);
}

bool dxil_has_class(uint32_t opcode, struct span name)
{
    const struct span own = class_of(opcode);
    return name.size == own.size && name.data[0] == to_lower(own.data[0]) &&
           span_equal(span_from(name, 1), span_from(own, 1));
}

const char *dxil_function_name(struct arena *arena, uint32_t opcode)
{
    const char *const name = text_safe(arena, class_of(opcode));
    return arena_printf(arena, DXIL_OPERATION_PREFIX "%c%s", (char)to_lower((uint8_t)name[0]),
                        name + 1);
}

struct span dxil_operation_class(struct span name, struct span *overload)
{
    const bool is_operation = span_starts_with(name, DXIL_OPERATION_PREFIX);
    const struct span rest =
        span_from(name, is_operation ? strlen(DXIL_OPERATION_PREFIX) : SIZE_MAX);
    const size_t dot = span_find(rest, 0, '.');
    *overload = span_from(rest, dot + 1);
    return span_slice(rest, 0, dot);
}

static const struct names scalars =
    NAMES({ "f16", DXIL_HALF }, { "f32", DXIL_FLOAT }, { "f64", DXIL_DOUBLE }, { "i1", DXIL_I1 },
          { "i8", DXIL_I8 }, { "i16", DXIL_I16 }, { "i32", DXIL_I32 }, { "i64", DXIL_I64 });

struct dxil_shape dxil_overload_named(struct span name)
{
    size_t digits = 0;
    while (span_starts_with(name, "v") && digits + 1 < name.size && is_digit(name.data[digits + 1]))
        digits++;
    uint64_t lanes = 0;
    const bool is_vector = parse_digits(span_slice(name, 1, digits), 10, &lanes) == NUMBER_OK &&
                           lanes > 0 && lanes <= UINT32_MAX;
    const struct name *const scalar =
        names_find_exactly(&scalars, span_from(name, is_vector ? digits + 1 : 0));
    if (!scalar)
        return (struct dxil_shape){ 0 };
    return (struct dxil_shape){ (dxil_type_id)scalar->value, is_vector ? (uint32_t)lanes : 0 };
}

#define RESULT_PREFIX "dx.types.ResRet."
#define ROW_PREFIX "dx.types.CBufRet."

/* Letters are those of an operation's signature, and also `q` i8* and `m` metadata. */
static const struct {
    char letter;
    const char *name;
    const char *members;
} structs[] = {
    { 'H', "dx.types.Handle", "q" },
    { 'N', "dx.types.NodeHandle", "q" },
    { 'M', "dx.types.NodeRecordHandle", "q" },
    { 'O', "dx.types.HitObject", "q" },
    { 'P', "dx.types.ResourceProperties", "ii" },
    { 'G', "dx.types.ResBind", "iiic" },
    { 'K', "dx.types.NodeInfo", "ii" },
    { 'L', "dx.types.NodeRecordInfo", "ii" },
    { 'D', "dx.types.Dimensions", "iiii" },
    { 'S', "dx.types.SamplePos", "ff" },
    { 'A', "dx.types.i32c", "ib" },
    { '2', "dx.types.twoi32", "ii" },
    { '4', "dx.types.fouri32", "iiii" },
    { 'X', "dx.types.splitdouble", "ii" },
    { 0, "dx.types.fouri16", "ssss" },
    { 0, ROW_PREFIX "f16.8", "hhhhhhhh" },
    { 0, ROW_PREFIX "i16.8", "ssssssss" },
};

struct dxil_shape dxil_shape_of(struct arena *arena, char letter, struct span suffix)
{
    /* In the order of the types with fixed indexes. */
    static const char plain[] = "v.mhfdbcsil";
    if (strchr(plain, letter))
        return (struct dxil_shape){ DXIL_VOID + (dxil_type_id)(strchr(plain, letter) - plain) };
    const struct dxil_shape overload = dxil_overload_named(suffix);
    if (letter == 'T' || letter == 'E')
        return (struct dxil_shape){ overload.scalar, letter == 'T' ? overload.lanes : 0 };
    if (letter == 'B' || letter == 'I')
        return (struct dxil_shape){ letter == 'B' ? DXIL_I1 : DXIL_I32, overload.lanes };
    if (letter == 'p' || letter == 'q')
        return (struct dxil_shape){ letter == 'p' ? DXIL_FLOAT : DXIL_I8, .is_pointer = true };
    struct dxil_shape shape = { 0 };
    if (letter == 'R' || letter == 'C')
        shape.struct_name =
            arena_join(arena, letter == 'R' ? RESULT_PREFIX : ROW_PREFIX, text_safe(arena, suffix));
    for (size_t i = 0; i < COUNT_OF(structs); i++)
        if (structs[i].letter == letter)
            shape.struct_name = structs[i].name;
    return shape;
}

const char *dxil_struct_members(struct span name, struct span *suffix)
{
    const bool is_row = span_starts_with(name, ROW_PREFIX);
    *suffix = span_from(name, strlen(is_row ? ROW_PREFIX : RESULT_PREFIX));
    for (size_t i = 0; i < COUNT_OF(structs); i++)
        if (span_is(name, structs[i].name))
            return structs[i].members;
    const struct dxil_shape overload = dxil_overload_named(*suffix);
    if (overload.scalar && span_starts_with(name, RESULT_PREFIX))
        return overload.lanes ? "Ti" : "TTTTi";
    if (overload.scalar && is_row && !overload.lanes)
        return overload.scalar == DXIL_DOUBLE || overload.scalar == DXIL_I64 ? "TT" : "TTTT";
    return NULL;
}
