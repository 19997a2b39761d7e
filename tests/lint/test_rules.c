/* Each rule, fired by one value and just passed by another. */
#include "support/lint.h"

#include "lint/findings.h"

struct boundary {
    const char *rule;
    const char *severity;
    /* The @ stands for one of the next two. */
    const char *document;
    const char *passing;
    const char *failing;
    const char *path;
    const char *value;
    /* The rules that the failing document must break first. */
    const char *before;
};

#define ERROR "error"
#define WARNING "warning"

#define HEADER(fields) "Header: { " fields " }\nParts: [{ Name: PRIV, Data: 01020304 }]\n"
#define PARTS(parts) "Parts:\n" parts
#define PROGRAM(name, bitcode, more)                                                               \
    "- { Name: " name ", Program: { MajorVersion: 6, MinorVersion: 0, ShaderKind: Compute, "       \
    "DXILMajorVersion: 1, DXILMinorVersion: 0, DXIL: '" bitcode "'" more " } }\n"
#define COMPUTE_SHADER(header, more) PARTS(EMPTY_MODULE(header, more) DERIVED_PARTS)
#define STATED_PARTS(inputs, pipeline)                                                             \
    "- { Name: SFI0, Flags: {} }\n- { Name: ISG1, " inputs " }\n- { Name: OSG1 }\n"                \
    "- { Name: PSV0, PSVInfo: { Version: 3, ShaderStage: Compute, EntryName: main, "               \
    "NumThreadsY: 1, NumThreadsZ: 1, " pipeline " } }\n"
#define SIGNATURE(fields) PARTS("- { Name: RTS0, RootSignature: { " fields " } }\n")
#define PARAMETER(fields) SIGNATURE("Parameters: [{ " fields " }]")
#define DESCRIPTOR(fields) PARAMETER("ParameterType: SRV, Descriptor: { " fields " }")
#define CONSTANTS(fields) PARAMETER("ParameterType: Constants32Bit, Constants: { " fields " }")
#define RANGES(ranges) PARAMETER("ParameterType: DescriptorTable, Table: { Ranges: [" ranges "] }")
#define SRV(base, more) "{ RangeType: SRV, BaseShaderRegister: " base ", " more " },"
#define SAMPLERS(more) "{ RangeType: Sampler, BaseShaderRegister: 0, " more " },"
#define OFFSET "OffsetInDescriptorsFromTableStart"
#define BOUNDS_CHECKS "DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS"
#define SAMPLER(fields) SIGNATURE("Version: 3, Samplers: [{ ShaderRegister: 0, " fields " }]")
#define UNNORMALIZED(filter, u, v, least, greatest)                                                \
    SAMPLER("NON_NORMALIZED_COORDINATES: true, Filter: " filter ", AddressU: " u ", AddressV: " v  \
            ", MinLOD: " least ", MaxLOD: " greatest)
#define TEXTURES(signature)                                                                        \
    PARTS(DXIL_SHADER("Pixel", RESOURCE("SRVTyped", "0", "4", "7")) HLSL_SIGNATURE(signature))
#define HEAPS(feature)                                                                             \
    PARTS("- { Name: SFI0, Flags: { " feature ": true } }\n" DXIL_SHADER("Compute", "")            \
              HLSL_SIGNATURE("RootFlags(@_HEAP_DIRECTLY_INDEXED)"))

#define IN_SIGNATURE "Parts[0].RootSignature."
#define IN_PARAMETER IN_SIGNATURE "Parameters[0]."
#define IN_RANGE(index) IN_PARAMETER "Table.Ranges[" #index "]"
#define IN_SAMPLER IN_SIGNATURE "Samplers[0]."
#define THE_RESOURCE "Parts[0].PSVInfo.Resources[0]"

/* clang-format off */
static const struct boundary boundaries[] = {
    { "document-warning", WARNING, HEADER("PartCount: @"), "1", "2" },
    { "damaged-container", ERROR, HEADER("Magic: @"), "DXBC", "DXBD", "Header.Magic", "DXBD" },
    { "damaged-container", ERROR, PARTS("- { Name: PRIV, Size: { force: @ }, Data: 01020304 }"),
      "4", "5", "Parts[0].Size", "5" },
    { "damaged-container", ERROR, HEADER("PartCount: { force: @ }"), "1", "2",
      "Header.PartCount", "2" },
    { "container-version", ERROR, HEADER("Version: { Major: @, Minor: 1 }"), "1", "2",
      "Header.Version", "2.1" },
    { "part-placement", ERROR, HEADER("PartOffsets: [@]"), "36", "37",
      "Header.PartOffsets[0]", "37" },
    { "part-placement", ERROR, HEADER("FileSize: { force: @ }"), "48", "49",
      "Header.FileSize", "49" },
    { "extra-bytes", WARNING, HEADER("") "Tail: '@'", "", "00", "Tail", "1" },
    { "damaged-part", ERROR, PARTS("- { Name: SFI0, Data: '00000000000000@' }"), "00", "",
      "Parts[0]" },
    { "damaged-part", ERROR, COMPUTE_SHADER("@", ""), "", "Size: { force: 9000 },",
      "Parts[0].Program.Size", "9000" },
    { "unreadable-part", WARNING,
      PARTS("- { Name: HASH, Data: '00000000 00000000 00000000 00000000 000000@' }"), "00", "",
      "Parts[0]" },
    { "repeated-part", WARNING, PARTS("- { Name: PRIV, Data: '' }\n- { Name: @, Data: '' }"), "ABCD", "PRIV",
      "Parts[1].Name", "PRIV" },
    { "unknown-part", WARNING, PARTS("- { Name: @, Data: '' }\n" EMPTY_MODULE("", "") DERIVED_PARTS),
      "PRIV", "MINE", "Parts[0].Name", "MINE" },
    /* The right hash is the format's test vector. */
    { "stale-hash", ERROR,
      "Header: { Hash: 1dfc4ad63577c25d4acbda9efaa7d86@ }\n" SIGNATURE("Version: 1"), "b", "c",
      "Header.Hash", "1dfc4ad63577c25d4acbda9efaa7d86c" },
    { "unsigned", WARNING, HEADER("Hash: @"), "debug", "zero", "Header.Hash", "zero" },
    { "bypass-hash", WARNING, HEADER("Hash: @"), "retail", "bypass", "Header.Hash", "bypass" },
    { "preview-hash", WARNING, HEADER("Hash: @"), "retail", "preview", "Header.Hash", "preview" },
    { "wrong-digest", WARNING,
      PARTS("- { Name: HASH, Hash: { @ } }\n" EMPTY_MODULE("", "") DERIVED_PARTS),
      "", "Digest: e2fc714c4727ee9395f324cd2e7f331e", "Parts[0].Hash.Digest",
      "e2fc714c4727ee9395f324cd2e7f331e" },

    { "missing-part", ERROR,
      PARTS("@- { Name: PSV0, FromCode: true }\n- { Name: SFI0, Flags: {} }\n- { Name: ISG1 }\n"
            "- { Name: OSG1 }\n" EMPTY_MODULE("", "")), "", "#", "Parts", "PSV0" },
    { "missing-part", ERROR,
      PARTS("@" IO_SIGNATURE("OSGN", ROW("SV_Target", "0", "15", ""))
            ASSEMBLY("ps_5_0\\ndcl_output o0.xy\\ndcl_output o0.zw\\nmov o0, l(0)")), "", "#", "Parts", "OSGN" },
    { "foreign-part", WARNING, PARTS("- { Name: @, Data: '' }\n" EMPTY_MODULE("", "") DERIVED_PARTS),
      "PRIV", "FX10", "Parts[0].Name", "FX10" },
    { "foreign-part", WARNING, PARTS("@" DXIL_SHADER("Pixel", "") ASSEMBLY("ps_5_0\\nret")),
      "#", "", "Parts[0].Name", "PSV0" },
    { "missing-bitcode", ERROR, PARTS("@" STATED_PARTS("", "NumThreadsX: 8")),
      EMPTY_MODULE("", ""), PROGRAM("DXIL", "", ""), "Parts[0].Program" },
    { "missing-bitcode", ERROR, PARTS("@" STATED_PARTS("", "NumThreadsX: 8")),
      EMPTY_MODULE("", ""), PROGRAM("DXIL", "61626364", ""), "Parts[0].Program" },
    { "unreadable-code", WARNING, PARTS("@" STATED_PARTS("", "NumThreadsX: 8")),
      EMPTY_MODULE("", ""), PROGRAM("DXIL", "4243c0de", ""), "Parts[0].Program" },
    { "unreadable-code", WARNING,
      PARTS("- { Name: SHEX, Code: { Profile: ps_5_0, Instructions: ['01000@'] } }"),
      "03e", "7fe", "Parts[0].Code.Instructions[0]", "0x10007FE" },
    { "stale-header", ERROR, COMPUTE_SHADER("MinorVersion: @,", ""), "0", "{ force: 1 }",
      "Parts[0].Program.MinorVersion", "1" },
    { "stale-header", ERROR, COMPUTE_SHADER("ShaderKind: @,", ""), "Compute", "{ force: Pixel }",
      "Parts[0].Program.ShaderKind", "Pixel" },
    { "stale-part", ERROR, PARTS(STATED_PARTS("", "NumThreadsX: @") EMPTY_MODULE("", "")),
      "8", "9", "Parts[3].PSVInfo.NumThreadsX", "9" },
    { "part-layout", WARNING, PARTS(STATED_PARTS("Size: @", "NumThreadsX: 8") EMPTY_MODULE("", "")),
      "8", "12, Signature: {}", "Parts[1].Size", "12" },
    { "part-layout", WARNING,
      PARTS("- { Name: HASH, Size: @, Hash: {} }\n" EMPTY_MODULE("", "") DERIVED_PARTS),
      "20", "24", "Parts[0].Size", "24" },
    { "stale-reflection", WARNING,
      PARTS(FXC_SHADER("ps_5_0", "{ Name: s, Type: Sampler, Register: @ }")
            ASSEMBLY("ps_5_0\\ndcl_sampler s0, mode_default")),
      "0", "5", "Parts[0].Reflection.Bindings[0]", "sampler s5 in space 0" },
    { "unused-declaration", ERROR, COMPUTE_SHADER("", "@"), "", "@spare = internal global i32 0",
      "Parts[0].Program", "@spare" },
    { "undeclared-register", ERROR, PARTS(ASSEMBLY("ps_5_0\\ndcl_temps @\\nmov r1.x, l(0)")),
      "2", "1", "Parts[0].Code.Instructions[1]", "r1.x" },
    { "signature-mismatch", ERROR,
      PARTS(IO_SIGNATURE("ISGN", ROW("A", "1", "@", "")) ASSEMBLY("vs_5_0\\ndcl_input v1.xy")),
      "7", "1", "Parts[0].Signature.Parameters", "x" },
    { "signature-overlap", ERROR,
      PARTS(IO_SIGNATURE("ISGN", ROW("A", "1", "3", "") ROW("B", "1", "@", "")) ASSEMBLY("vs_5_0")),
      "12", "6", "Parts[0].Signature.Parameters[1].Mask", "yz" },

    { "signature-version", ERROR, SIGNATURE("Version: @"), "3", "4", IN_SIGNATURE "Version", "4" },
    { "signature-version", ERROR, SIGNATURE("Version: @"), "1", "0", IN_SIGNATURE "Version", "0" },
    { "damaged-signature", ERROR, SIGNATURE("NumStaticSamplers: { force: @ }"), "0", "1",
      "Parts[0].RootSignature" },
    { "damaged-signature", ERROR, PARTS("- { Name: RTS0, Data: '@' }"),
      "01000000 00000000 18000000 00000000 18000000 00000000", "0100", "Parts[0].RootSignature" },
    { "empty-list-offset", WARNING, SIGNATURE("StaticSamplersOffset: { force: @ }"), "24", "25",
      IN_SIGNATURE "StaticSamplersOffset", "25" },
    { "empty-list-offset", WARNING, SIGNATURE("RootParametersOffset: { force: @ }"), "0", "4000",
      IN_SIGNATURE "RootParametersOffset", "4000" },
    { "empty-list-offset", WARNING, RANGES("@"), SRV("0", ""), "", IN_PARAMETER "Table", "44" },
    { "root-flags", ERROR, SIGNATURE("OtherFlags: @"), "0x80000FFF", "0x80001FFF",
      IN_SIGNATURE "OtherFlags", "0x1000" },
    { "local-flag", WARNING, SIGNATURE("LocalRootSignature: @") DXIL_SHADER("Pixel", ""),
      "false", "true", IN_SIGNATURE "LocalRootSignature", "true" },
    { "parameter-type", ERROR, PARAMETER("ParameterType: @"),
      "4, Descriptor: { ShaderRegister: 0 }", "5", IN_PARAMETER "ParameterType", "5" },
    { "range-type", ERROR, RANGES("{ RangeType: @, BaseShaderRegister: 0 }"), "3", "4",
      IN_RANGE(0) ".RangeType", "4" },
    { "visibility", ERROR,
      PARAMETER("ParameterType: CBV, ShaderVisibility: @, Descriptor: { ShaderRegister: 0 }"),
      "7", "8", IN_PARAMETER "ShaderVisibility", "8" },
    { "visibility", ERROR, SAMPLER("ShaderVisibility: @"), "7", "8",
      IN_SAMPLER "ShaderVisibility", "8" },
    { "reserved-space", ERROR, DESCRIPTOR("ShaderRegister: 0, RegisterSpace: @"),
      "0xFFFFFFEF", "0xFFFFFFF0", IN_PARAMETER "Descriptor.RegisterSpace", "4294967280" },
    { "reserved-space", ERROR, CONSTANTS("Num32BitValues: 0, ShaderRegister: 0, RegisterSpace: @"),
      "0xFFFFFFEF", "0xFFFFFFF8", IN_PARAMETER "Constants.RegisterSpace", "4294967288" },
    { "reserved-space", ERROR, RANGES(SRV("0", "RegisterSpace: @")), "0xFFFFFFEF", "0xFFFFFFF0",
      IN_RANGE(0) ".RegisterSpace", "4294967280" },
    { "reserved-space", ERROR, SAMPLER("RegisterSpace: @"), "0xFFFFFFEF", "-1",
      IN_SAMPLER "RegisterSpace", "4294967295" },
    { "reserved-register", ERROR, DESCRIPTOR("ShaderRegister: @"), "0xFFFFFFFE", "-1",
      IN_PARAMETER "Descriptor.ShaderRegister", "4294967295" },
    { "reserved-register", ERROR, CONSTANTS("Num32BitValues: 1, ShaderRegister: @"),
      "0xFFFFFFFE", "-1", IN_PARAMETER "Constants.ShaderRegister", "4294967295" },
    { "reserved-register", ERROR, RANGES(SRV("@", "")), "0xFFFFFFFE", "-1",
      IN_RANGE(0) ".BaseShaderRegister", "4294967295" },
    { "reserved-register", ERROR, SIGNATURE("Samplers: [{ ShaderRegister: @ }]"),
      "0xFFFFFFFE", "-1", IN_SAMPLER "ShaderRegister", "4294967295" },
    { "descriptor-flags", ERROR, DESCRIPTOR("ShaderRegister: 0, OtherFlags: @"), "2", "1",
      IN_PARAMETER "Descriptor.OtherFlags", "0x1" },
    { "descriptor-flags", ERROR,
      DESCRIPTOR("ShaderRegister: 0, DATA_VOLATILE: @, DATA_STATIC: true"), "false", "true",
      IN_PARAMETER "Descriptor.DATA_STATIC", "DATA_STATIC" },
    { "range-flags", ERROR, RANGES(SRV("0", "OtherFlags: @")), "0x10008", "0x10010",
      IN_RANGE(0) ".OtherFlags", "0x10" },
    { "range-flags", ERROR, RANGES(SRV("0", "DATA_VOLATILE: @, DATA_STATIC: true, " OFFSET ": 4")),
      "false", "true", IN_RANGE(0) ".DATA_STATIC", "DATA_STATIC" },
    { "swapped-range-fields", WARNING, RANGES(SRV("0", "@")),
      "OtherFlags: 8, " OFFSET ": -1", "OtherFlags: 0xFFFFFFFF, " OFFSET ": 8",
      IN_RANGE(0), "0xFFFFFFFF", "range-flags " },
    { "sampler-data-flag", ERROR, RANGES(SAMPLERS("@: true")), BOUNDS_CHECKS, "DATA_VOLATILE",
      IN_RANGE(0) ".DATA_VOLATILE", "DATA_VOLATILE" },
    { "volatile-static-data", ERROR, RANGES(SRV("0", "DESCRIPTORS_VOLATILE: true, @: true")),
      "DATA_STATIC_WHILE_SET_AT_EXECUTE", "DATA_STATIC", IN_RANGE(0) ".DATA_STATIC",
      "DATA_STATIC" },
    { "volatile-bounds-checks", ERROR,
      RANGES(SAMPLERS("DESCRIPTORS_VOLATILE: true, " BOUNDS_CHECKS ": @")), "false", "true",
      IN_RANGE(0) "." BOUNDS_CHECKS, BOUNDS_CHECKS },
    { "empty-range", ERROR, RANGES(SRV("0", "NumDescriptors: @")), "1", "0",
      IN_RANGE(0) ".NumDescriptors", "0" },
    { "mixed-table", ERROR, RANGES(SRV("0", "") "{ RangeType: @, BaseShaderRegister: 0 }"),
      "CBV", "Sampler", IN_RANGE(1) ".RangeType", "Sampler" },
    { "mixed-table", ERROR, RANGES(SAMPLERS("") "{ RangeType: @, BaseShaderRegister: 1 }"),
      "Sampler", "UAV", IN_RANGE(1) ".RangeType", "UAV" },
    { "register-overflow", ERROR, RANGES(SRV("0xFFFFFFF0", "NumDescriptors: @")), "16", "17",
      IN_RANGE(0) ".NumDescriptors", "17" },
    { "register-overflow", ERROR, RANGES(SRV("3", "NumDescriptors: @")), "unbounded", "0xFFFFFFFE",
      IN_RANGE(0) ".NumDescriptors", "4294967294" },
    { "offset-overflow", ERROR, RANGES(SRV("0", "NumDescriptors: @, " OFFSET ": 0xFFFFFFF0")),
      "16", "17", IN_RANGE(0) ".NumDescriptors", "17" },
    { "offset-overflow", ERROR,
      RANGES(SRV("0", OFFSET ": 0xFFFFFFF0") SRV("1", "NumDescriptors: @")), "15", "16",
      IN_RANGE(1) ".NumDescriptors", "16" },
    { "append-after-unbounded", ERROR,
      RANGES(SRV("1", "NumDescriptors: unbounded") SRV("0", OFFSET ": @")), "0", "append",
      IN_RANGE(1) "." OFFSET, "append" },
    { "append-overflow", ERROR,
      RANGES(SRV("0", "NumDescriptors: @, " OFFSET ": 0xFFFFFFFE") SRV("2", "NumDescriptors: -1")),
      "1", "2", IN_RANGE(1) "." OFFSET, "append" },
    { "register-overlap", ERROR, RANGES(SRV("0", "NumDescriptors: @") SRV("4", "")), "4", "5",
      IN_RANGE(1), "SRV t4 in space 0" },
    { "register-overlap", ERROR,
      PARTS(HLSL_SIGNATURE("DescriptorTable(Sampler(s0, numDescriptors=unbounded), visibility="
                           "SHADER_VISIBILITY_@), StaticSampler(s9, visibility="
                           "SHADER_VISIBILITY_PIXEL)")),
      "MESH", "ALL", IN_SIGNATURE "Samplers[0]", "sampler s9 in space 0" },
    { "register-overlap", ERROR,
      PARTS(HLSL_SIGNATURE("CBV(b3), RootConstants(b3, num32BitConstants=1, space=@)")), "1", "0",
      IN_SIGNATURE "Parameters[1]", "CBV b3 in space 0" },
    { "filter", ERROR, SAMPLER("Filter: @"), "0x1D5", "0x1D6", IN_SAMPLER "Filter", "470" },
    { "recent-filter", WARNING, SAMPLER("Filter: @"), "0x55", "0x54", IN_SAMPLER "Filter",
      "MinMagAnisotropicMipPoint" },
    { "address-mode", ERROR, SAMPLER("AddressU: @"), "1", "0", IN_SAMPLER "AddressU", "0" },
    { "address-mode", ERROR, SAMPLER("AddressV: @"), "5", "6", IN_SAMPLER "AddressV", "6" },
    { "address-mode", ERROR, SAMPLER("AddressW: @"), "5", "6", IN_SAMPLER "AddressW", "6" },
    { "lod-bias", ERROR, SAMPLER("MipLODBias: @"), "15.99", "15.990001", IN_SAMPLER "MipLODBias",
      "15.990001" },
    { "lod-bias", ERROR, SAMPLER("MipLODBias: @"), "-16", "-16.000002", IN_SAMPLER "MipLODBias",
      "-16.000002" },
    { "lod-bias", ERROR, SAMPLER("MipLODBias: @"), "0", ".nan", IN_SAMPLER "MipLODBias", "NaN" },
    { "lod-bias", ERROR, SAMPLER("MipLODBias: @"), "0", "-.inf", IN_SAMPLER "MipLODBias",
      "-infinity" },
    { "max-anisotropy", ERROR, SAMPLER("MaxAnisotropy: @"), "16", "17", IN_SAMPLER "MaxAnisotropy",
      "17" },
    { "comparison", ERROR, SAMPLER("Filter: 0x80, ComparisonFunc: @"), "1", "0",
      IN_SAMPLER "ComparisonFunc", "None" },
    { "comparison", ERROR, SAMPLER("Filter: 0xD5, ComparisonFunc: @"), "8", "9",
      IN_SAMPLER "ComparisonFunc", "9" },
    { "unused-comparison", WARNING, SAMPLER("Filter: 0x180, ComparisonFunc: @"), "1", "0",
      IN_SAMPLER "ComparisonFunc", "None" },
    { "border-color", ERROR, SIGNATURE("Samplers: [{ ShaderRegister: 0, BorderColor: @ }]"),
      "4", "5", IN_SAMPLER "BorderColor", "5" },
    { "lod-clamp", ERROR, SAMPLER("MinLOD: @, MaxLOD: 0"), ".inf", ".nan", IN_SAMPLER "MinLOD",
      "NaN" },
    { "lod-clamp", ERROR, SAMPLER("MaxLOD: @"), "-.inf", ".nan", IN_SAMPLER "MaxLOD", "NaN" },
    { "sampler-flags", ERROR, SAMPLER("BorderColor: 0, OtherFlags: @"), "1", "5",
      IN_SAMPLER "OtherFlags", "0x4" },
    { "uint-border-color", WARNING, SAMPLER("BorderColor: @"), "2", "3", IN_SAMPLER "BorderColor",
      "OpaqueBlackUint" },
    { "uint-border-color", WARNING, SAMPLER("UINT_BORDER_COLOR: true, BorderColor: @"), "3", "2",
      IN_SAMPLER "BorderColor", "OpaqueWhite" },
    { "non-normalized-coordinates", WARNING, UNNORMALIZED("@", "Clamp", "Border", "0", "0"),
      "0x14", "0x15", IN_SAMPLER "Filter", "MinMagMipLinear" },
    { "non-normalized-coordinates", WARNING, UNNORMALIZED("@", "Clamp", "Border", "0", "0"),
      "0x100", "0x80", IN_SAMPLER "Filter", "ComparisonMinMagMipPoint" },
    { "non-normalized-coordinates", WARNING, UNNORMALIZED("0", "@", "Clamp", "0", "0"),
      "Border", "Mirror", IN_SAMPLER "AddressU", "Mirror" },
    { "non-normalized-coordinates", WARNING, UNNORMALIZED("0", "Clamp", "@", "0", "0"),
      "Clamp", "Wrap", IN_SAMPLER "AddressV", "Wrap" },
    { "non-normalized-coordinates", WARNING, UNNORMALIZED("0", "Clamp", "Clamp", "@", "0"),
      "-0.0", "0.5", IN_SAMPLER "MinLOD", "0.5" },
    { "non-normalized-coordinates", WARNING, UNNORMALIZED("0", "Clamp", "Clamp", "0", "@"),
      "0", ".inf", IN_SAMPLER "MaxLOD", "infinity" },
    { "signature-size", ERROR,
      PARTS(HLSL_SIGNATURE("RootConstants(b0, num32BitConstants=@), DescriptorTable(SRV(t0)), "
                           "UAV(u0), StaticSampler(s0)")),
      "61", "62", IN_SIGNATURE "Parameters[2]", "65" },
    { "signature-size", ERROR,
      PARTS(HLSL_SIGNATURE("RootFlags(LOCAL_ROOT_SIGNATURE), "
                           "RootConstants(b0, num32BitConstants=@), DescriptorTable(SRV(t0))")),
      "1014", "1015", IN_SIGNATURE "Parameters[1]", "1018" },
    { "signature-size", ERROR,
      PARTS(HLSL_SIGNATURE("RootConstants(b0, num32BitConstants=@), CBV(b1)")),
      "62", "4294967295", IN_SIGNATURE "Parameters[0]", "4294967297" },

    { "missing-binding", ERROR, TEXTURES("DescriptorTable(SRV(t4, numDescriptors=4, space=@))"),
      "0", "1", THE_RESOURCE, "SRV t4-t7 in space 0" },
    { "invisible-binding", ERROR,
      TEXTURES("DescriptorTable(SRV(t4, numDescriptors=4), visibility=SHADER_VISIBILITY_@)"),
      "PIXEL", "VERTEX", THE_RESOURCE, "SRV t4-t7 in space 0" },
    { "partial-binding", ERROR, TEXTURES("DescriptorTable(SRV(t0, numDescriptors=@))"), "8", "7",
      THE_RESOURCE, "SRV t4-t7 in space 0" },
    { "root-descriptor-type", ERROR,
      PARTS(DXIL_SHADER("Pixel", RESOURCE("@", "0", "1", "1")) HLSL_SIGNATURE("SRV(t1)")),
      "SRVRaw", "SRVTyped", THE_RESOURCE, "SRV t1 in space 0" },
    { "short-root-constants", WARNING,
      PARTS(HLSL_SIGNATURE("RootConstants(b0, num32BitConstants=@)")
            ASSEMBLY("ps_5_0\\ndcl_constantbuffer cb0[2], immediateIndexed\\ndiscard_z cb0[1].y")),
      "6", "5", "Parts[1].Code.Instructions[0]", "CBV b0 in space 0" },
    { "denied-stage", ERROR,
      TEXTURES("RootFlags(DENY_@_SHADER_ROOT_ACCESS), DescriptorTable(SRV(t4, numDescriptors=4))"),
      "VERTEX", "PIXEL", THE_RESOURCE, "SRV t4-t7 in space 0" },
    { "heap-indexing", WARNING, HEAPS("ResourceDescriptorHeapIndexing"), "CBV_SRV_UAV", "SAMPLER",
      "Parts[0].Flags.ResourceDescriptorHeapIndexing", "true" },
    { "heap-indexing", WARNING, HEAPS("SamplerDescriptorHeapIndexing"), "SAMPLER", "CBV_SRV_UAV",
      "Parts[0].Flags.SamplerDescriptorHeapIndexing", "true" },
    { "coverage-unchecked", WARNING, SIGNATURE("") ASSEMBLY("@_5_0"), "ps", "lib", "Parts" },
};
/* clang-format on */

static const char *json_string(const char *text)
{
    return text ? format("\"%s\"", text) : "null";
}

START_TEST(one_value_just_passes)
{
    const struct boundary *const boundary = &boundaries[_i];
    ck_assert_str_eq(lint(replaced(boundary->document, "@", boundary->passing)), "");
}
END_TEST

START_TEST(the_next_fires_the_rule)
{
    const struct boundary *const boundary = &boundaries[_i];
    const char *const document = replaced(boundary->document, "@", boundary->failing);
    ck_assert_str_eq(rules_of(lint(document)),
                     format("%s%s ", boundary->before ? boundary->before : "", boundary->rule));

    const char *const json = try_lint(span_of(document), DXCY_JSON).text;
    const char *const finding = strstr(json, format("\"rule\": \"%s\"", boundary->rule));
    ck_assert_ptr_nonnull(finding);
    assert_has(finding, format("\"severity\": \"%s\"", boundary->severity));
    assert_has(finding, format("\"path\": %s,", json_string(boundary->path)));
    assert_has(finding, format("\"value\": %s,", json_string(boundary->value)));
    assert_lacks(finding, "\"line\": null");
}
END_TEST

START_TEST(the_bytes_break_the_same_rule)
{
    const struct boundary *const boundary = &boundaries[_i];
    const struct span bytes =
        try_build(replaced(boundary->document, "@", boundary->failing), 0).bytes;
    assert_has(try_lint(bytes, 0).text, format("[%s]\n", boundary->rule));
}
END_TEST

START_TEST(every_rule_is_in_the_manual)
{
    const struct rule_traits *const rule = &rule_traits[_i];
    const bool is_error = rule->level == LEVEL_ERROR || rule->level == LEVEL_LATER_ERROR;
    assert_has(text_of(read_file("man/dxclint.1")),
               format(".It Cm %s Pq %s\n", rule->name, is_error ? ERROR : WARNING));
}
END_TEST

START_TEST(every_rule_is_named_in_a_test)
{
    const char *const name = rule_traits[_i].name;
    bool is_named = false;
    for (const char *const *path = files_matching("tests/lint/*.c"); *path && !is_named; path++) {
        const char *const text = text_of(read_file(*path));
        is_named = strstr(text, format("\"%s", name)) || strstr(text, format("[%s]", name));
    }
    ck_assert_msg(is_named, "no test expects %s", name);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_rule_is_named_in_a_test, 0, RULE_COUNT);
    tcase_add_loop_test(tests, one_value_just_passes, 0, COUNT_OF(boundaries));
    tcase_add_loop_test(tests, the_next_fires_the_rule, 0, COUNT_OF(boundaries));
    /* The first is about the text alone. */
    tcase_add_loop_test(tests, the_bytes_break_the_same_rule, 1, COUNT_OF(boundaries));
    tcase_add_loop_test(tests, every_rule_is_in_the_manual, 0, RULE_COUNT);
}
