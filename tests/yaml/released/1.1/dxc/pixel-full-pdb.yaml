--- !dxcontainer
Header:
  Hash:            zero
  Version:
    Major:           1
    Minor:           0
Parts:
  - Name:            ILDN
    DebugName:
      DebugName:       side.pdb
  - Name:            HASH
    Hash:
      IncludesSource:  false
      Digest:          c25d11ecb1f3fbbf1136f5e65453b228
  - Name:            SRCI
    SourceInfo:
      Names:
        Entries:
          - FileName:        pixel.hlsl
          - FileName:        './common.hlsli'
      Contents:
        Header:
          AlignedSizeInBytes: 0
          Type:            Zlib
        Entries:
          - FileContent:     |  # pixel.hlsl
              // profiles: ps_6_0 ps_6_6
              #include "common.hlsli"
              [RootSignature(RS)]
              float4 main(Varying v, bool front : SV_IsFrontFace, out float depth : SV_Depth, out min16float2 motion : SV_Target1) : SV_Target0 {
                depth = shadow.SampleCmpLevelZero(shadowSampler, v.uv, v.position.z);
                motion = (min16float2)v.uv;
                if (!front) discard;
                return albedo.Sample(linearWrap, v.uv) * bindless[NonUniformResourceIndex(v.id)].Sample(linearWrap, v.uv) + v.extra[1].x;
              }
          - FileContent:     |  # ./common.hlsli
              // N (1 to 4) varies registers, array sizes and interfaces, so that each value gives other containers.
              #define CAT2(a, b) a##b
              #define CAT(a, b) CAT2(a, b)
              #define STR2(a) #a
              #define STR(a) STR2(a)
              #define floatN CAT(float, N)
              #define SPACE CAT(space, N)
              #define RS "RootFlags(ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT), CBV(b0), " \
                "RootConstants(num32BitConstants=4, b1, space=" STR(N) "), " \
                "DescriptorTable(SRV(t0, numDescriptors=16), UAV(u1, numDescriptors=4), " \
                "SRV(t0, space=" STR(N) ", numDescriptors=unbounded)), " \
                "DescriptorTable(Sampler(s0, numDescriptors=" STR(N) ")), " \
                "StaticSampler(s7, filter=FILTER_COMPARISON_MIN_MAG_LINEAR_MIP_POINT, mipLODBias=0.1, maxLOD=" STR(N) ")"
              struct Light { float3 direction; float range; floatN tint; };
              cbuffer Frame : register(b0) { float4x4 viewProjection; Light lights[N]; float time; };
              cbuffer Draw : register(b1, SPACE) { uint material; float3 origin; };
              Texture2D<float4> albedo : register(t0);
              Texture2D<float> shadow : register(t1);
              StructuredBuffer<Light> extraLights : register(t2);
              ByteAddressBuffer bytes : register(t3);
              Texture2D<float4> bindless[] : register(t0, SPACE);
              RWStructuredBuffer<uint> counters : register(u1);
              RWTexture2D<float4> target : register(u2);
              SamplerState linearWrap : register(s0);
              SamplerComparisonState shadowSampler : register(s7);
              struct Varying { float4 position : SV_Position; float2 uv : TEXCOORD0; floatN extra[2] : CAT(DETAIL, N); nointerpolation uint id : MATERIAL; };
              Varying makeVarying(float3 p) {
                Varying v = (Varying)0;
                v.position = mul(viewProjection, float4(p + origin, 1));
                v.uv = p.xy * time;
                v.extra[1] = lights[N - 1].tint;
                v.id = material;
                return v;
              }
        Compressed:      |
          78017d55 ef6ee246 104fbff4 034f3125 5fec9672 40504e3a 8e48e64f 2a2402c8
          3849db6b 84167b81 6ded5d6b 774dc89d ee35fa04 7d97be40 1fa8b36b 1b4ca236
          52f0eefc 9f9d99df fcf3cd85 fdfb1bbf efde412a c586c554 7d8054ad ae57adfc
          735dbb64 3c8cb388 423d1449 22787317 ab98d56b 9f7c21f4 926d39d1 99a48ebf
          749f6a9b 5810dd85 8430ee3c 10f9c2f8 16f60d58 0b11c346 0aaee103 2c1f5613
          756b2eb7 24a40d10 9906ab07 114df52e 97189963 ce4b186f 5f5b810e 244233c1
          739180c8 2dd56db7 7a6bc197 1a1476fa a0762412 cfcd2549 d2980e93 744af734
          fe954ae1 e49c9c21 1bb06f66 18e5be99 0ac58c83 e667b787 760a6f7d 702a31b8
          46d870d9 069cef6c 522e444c 85444686 2c293e07 0712af69 240adf4e cc3825f2
          51923477 e6c2f7b0 663cc2e7 569f6682 df73b611 32f1a912 990ce984 47f4e0ec
          9b2c729f fedbc40f f8a5072d c9a7f653 f3d0ab7d ad5d5cfc f56d5ed3 3ff18b35
          9d81d306 2da0ebc2 9e484615 86b7654a 53a91a40 a4242fa0 d8672413 1e01e348
          df604d90 a704e81d 96849270 87aa7146 61cbf628 28f48e4a 08316bac 319a69d6
          2e23bac1 230cbda0 e3102cb6 0be4f272 5da517e4 93c491b9 0c7c24b9 7049aa24
          43293847 b27dfd99 b5668f0d 9855cc2c bce1d8f2 546a9baa c2f39750 37ad7a1b
          93ad72bc e974feb8 9acc16f7 c1ca5b2e c77783e9 d82fee53 ef97f97d e0366038
          7870d62d 3cd4e137 2ca9551f 0aae34e1 5a393c4b ae3a0376 a2f4bb98 531b1fcd
          f8eed76d 063317ea 270323aa 42c9522d 6440d658 cca5ffe0 e85603d0 d489a5fa
          ed6b54b9 f71e9c0c adbde275 4fd64aed d7fedee8 647c2d32 eca5c8fd 9f50f221
          70d4db70 2a99549c 6ba25978 d47adf00 440d6c9c feed641a e0530ee7 770bcf9f
          2ce7b3d5 dd04ffbd 9f56d3c9 6cecf978 5dac16f3 c92c68e0 4ca7d3f9 68c088ea
          b79a986b 420e78af 3aacd794 9659a861 cab63b0d 5ff2fa5f e1a4491a 9ab1ec15
          a02109df d2e23203 8d4ddc83 afbd5ab8 ce361bec d45b4912 8a1051f6 bda96b69
          ad7be8c2 9ed1e785 14bf9746 7377b1f9 c5c97c2a bd6896a0 938add91 24cf6766
          310bdb85 c67a8651 604e4867 242e4c5c 81906ccb d0055a09 706e1134 3ba38f79
          2037055e 542dea16 82d02bc1 9b02d3ce e4da28b7 b48f8592 d1c0c6f7 d1e67103
          161fec59 9de97450 67f0a2a9 17451231 28578235 52cee5ae dec680c1 1ea1ebe9
          3ce0f209 7a35fff1 4d44e651 6e103932 0333675e 329381ff f8d68fb6 a07e266a
          022f9acf 7422c552 95b85895 53e6f10a b9a14852 043f2578 ae7106fe 674aef51
          a968bb72 7b95ad02 e56ec8d7 cda2b815 c5ed40b6 474630fe 79389ffb a3d6b11f
          737cee98 7732e834 1a07de64 6ae0a907 5c58c04d 458c0385 766dd3b0 0825ef3c
          1ca48937 b5ad5206 92903f68 71ce01f0 0a52ec35 1cc9e3a2 359baab8 b82db38b
          4e1b0d59 49163be7 dd8ea36b 737352dc 25797736 a0eddadd 67560c2a a5cdc30b
          ee2adbfe 965a2e1c e4954302 3f022e20 3b795604 73406f65 f79f5622 6e4db3a2
          2efe05ea 3fc08f
      Args:
        Args:
          - { Arg: E, Value: main }
          - { Arg: T, Value: ps_6_0 }
          - { Arg: D, Value: 'N=2' }
          - { Arg: Zi, Value: '' }
          - { Arg: Fd, Value: side.pdb }
          - { Arg: Fo, Value: side.dxbc }
          - { Arg: D, Value: 'N=2' }
  - Name:            VERS
    CompilerVersion:
      Major:           1
      Minor:           10
      CommitCount:     0
      CommitSha:       ''
      CustomVersionString: '1.9.2607.0'
  - Name:            ILDB
    Program:
      IR:              |
        ;! kinds dx.temp dx.dbg.varlayout dx.nonuniform dx.break.br
        ;! constants unsorted
        target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
        target triple = "dxil-ms-dx"

        %dx.types.Handle = type { i8* }
        %dx.types.ResRet.f32 = type { float, float, float, float, i32 }
        %"class.Texture2D<vector<float, 4> >" = type { <4 x float>, %"class.Texture2D<vector<float, 4> >::mips_type" }
        %"class.Texture2D<vector<float, 4> >::mips_type" = type { i32 }
        %"class.Texture2D<float>" = type { float, %"class.Texture2D<float>::mips_type" }
        %"class.Texture2D<float>::mips_type" = type { i32 }
        %struct.SamplerState = type { i32 }
        %struct.SamplerComparisonState = type { i32 }

        define void @main() {
          %shadow_texture_2d = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 1, i32 1, i1 false), !dbg !168 ; line:5 col:11  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
          %albedo_texture_2d = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 0, i32 0, i1 false), !dbg !168 ; line:5 col:11  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
          %shadowSampler_sampler = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 3, i32 1, i32 7, i1 false), !dbg !168 ; line:5 col:11  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
          %linearWrap_sampler = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 3, i32 0, i32 0, i1 false), !dbg !168 ; line:5 col:11  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
          %1 = call i32 @dx.op.loadInput.i32(i32 4, i32 4, i32 0, i8 0, i32 undef), !dbg !169 ; line:4 col:21  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %2 = icmp eq i32 %1, 0, !dbg !169 ; line:4 col:21
          %3 = call i32 @dx.op.loadInput.i32(i32 4, i32 3, i32 0, i8 0, i32 undef), !dbg !169 ; line:4 col:21  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %4 = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 0, i32 undef), !dbg !169 ; line:4 col:21  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %5 = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 1, i32 undef), !dbg !169 ; line:4 col:21  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %6 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 2, i32 undef), !dbg !169 ; line:4 col:21  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          call void @llvm.dbg.value(metadata i32 %3, i64 0, metadata !170, metadata !171), !dbg !169 ; var:"v" !DIExpression(DW_OP_bit_piece, 320, 32) func:"main"
          call void @llvm.dbg.value(metadata float %4, i64 0, metadata !170, metadata !172), !dbg !169 ; var:"v" !DIExpression(DW_OP_bit_piece, 128, 32) func:"main"
          call void @llvm.dbg.value(metadata float %5, i64 0, metadata !170, metadata !173), !dbg !169 ; var:"v" !DIExpression(DW_OP_bit_piece, 160, 32) func:"main"
          call void @llvm.dbg.value(metadata float %6, i64 0, metadata !170, metadata !174), !dbg !169 ; var:"v" !DIExpression(DW_OP_bit_piece, 64, 32) func:"main"
          call void @llvm.dbg.value(metadata i1 %2, i64 0, metadata !175, metadata !176), !dbg !177 ; var:"front" !DIExpression() func:"main"
          %7 = call %dx.types.ResRet.f32 @dx.op.sampleCmpLevelZero.f32(i32 65, %dx.types.Handle %shadow_texture_2d, %dx.types.Handle %shadowSampler_sampler, float %4, float %5, float undef, float undef, i32 0, i32 0, i32 undef, float %6), !dbg !168 ; line:5 col:11  ; SampleCmpLevelZero(srv,sampler,coord0,coord1,coord2,coord3,offset0,offset1,offset2,compareValue)
          call void @llvm.dbg.value(metadata %dx.types.ResRet.f32 %7, i64 0, metadata !178, metadata !176), !dbg !179 ; var:"depth" !DIExpression() func:"main"
          %8 = extractvalue %dx.types.ResRet.f32 %7, 0, !dbg !168 ; line:5 col:11
          call void @dx.op.storeOutput.f32(i32 5, i32 1, i32 0, i8 0, float %8), !dbg !179 ; line:5 col:9  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          %.i0 = fptrunc float %4 to half, !dbg !180 ; line:6 col:25
          %.i1 = fptrunc float %5 to half, !dbg !180 ; line:6 col:25
          call void @llvm.dbg.value(metadata half %.i1, i64 0, metadata !181, metadata !182), !dbg !183 ; var:"motion" !DIExpression(DW_OP_bit_piece, 16, 16) func:"main"
          call void @llvm.dbg.value(metadata half %.i0, i64 0, metadata !181, metadata !184), !dbg !183 ; var:"motion" !DIExpression(DW_OP_bit_piece, 0, 16) func:"main"
          call void @llvm.dbg.value(metadata half %.i1, i64 0, metadata !181, metadata !185), !dbg !183 ; var:"motion" !DIExpression(DW_OP_bit_piece, 32, 16) func:"main"
          call void @dx.op.storeOutput.f16(i32 5, i32 2, i32 0, i8 0, half %.i0), !dbg !183 ; line:6 col:10  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f16(i32 5, i32 2, i32 0, i8 1, half %.i1), !dbg !183 ; line:6 col:10  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          br i1 %2, label %9, label %10, !dbg !186 ; line:7 col:7

        ; <label>:9                                       ; preds = %0
          call void @dx.op.discard(i32 82, i1 true), !dbg !186 ; line:7 col:7  ; Discard(condition)
          br label %10, !dbg !186 ; line:7 col:7

        ; <label>:10                                      ; preds = %9, %0
          %11 = call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %albedo_texture_2d, %dx.types.Handle %linearWrap_sampler, float %4, float %5, float undef, float undef, i32 0, i32 0, i32 undef, float undef), !dbg !187 ; line:8 col:10  ; Sample(srv,sampler,coord0,coord1,coord2,coord3,offset0,offset1,offset2,clamp)
          %12 = extractvalue %dx.types.ResRet.f32 %11, 0, !dbg !187 ; line:8 col:10
          %13 = extractvalue %dx.types.ResRet.f32 %11, 1, !dbg !187 ; line:8 col:10
          %14 = extractvalue %dx.types.ResRet.f32 %11, 2, !dbg !187 ; line:8 col:10
          %15 = extractvalue %dx.types.ResRet.f32 %11, 3, !dbg !187 ; line:8 col:10
          %16 = add i32 %3, 0, !dbg !188 ; line:8 col:44
          %bindless_texture_2d = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 2, i32 %16, i1 true), !dbg !188 ; line:8 col:44  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
          %17 = call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %bindless_texture_2d, %dx.types.Handle %linearWrap_sampler, float %4, float %5, float undef, float undef, i32 0, i32 0, i32 undef, float undef), !dbg !188 ; line:8 col:44  ; Sample(srv,sampler,coord0,coord1,coord2,coord3,offset0,offset1,offset2,clamp)
          %18 = extractvalue %dx.types.ResRet.f32 %17, 0, !dbg !188 ; line:8 col:44
          %19 = extractvalue %dx.types.ResRet.f32 %17, 1, !dbg !188 ; line:8 col:44
          %20 = extractvalue %dx.types.ResRet.f32 %17, 2, !dbg !188 ; line:8 col:44
          %21 = extractvalue %dx.types.ResRet.f32 %17, 3, !dbg !188 ; line:8 col:44
          %.i01 = fmul fast float %18, %12, !dbg !189 ; line:8 col:42
          %.i12 = fmul fast float %19, %13, !dbg !189 ; line:8 col:42
          %.i2 = fmul fast float %20, %14, !dbg !189 ; line:8 col:42
          %.i3 = fmul fast float %21, %15, !dbg !189 ; line:8 col:42
          %22 = call float @dx.op.loadInput.f32(i32 4, i32 2, i32 1, i8 0, i32 undef), !dbg !190 ; line:8 col:111  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %.i03 = fadd fast float %.i01, %22, !dbg !191 ; line:8 col:109
          %.i14 = fadd fast float %.i12, %22, !dbg !191 ; line:8 col:109
          %.i25 = fadd fast float %.i2, %22, !dbg !191 ; line:8 col:109
          %.i36 = fadd fast float %.i3, %22, !dbg !191 ; line:8 col:109
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float %.i03), !dbg !192 ; line:8 col:3  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 1, float %.i14), !dbg !192 ; line:8 col:3  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 2, float %.i25), !dbg !192 ; line:8 col:3  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 3, float %.i36), !dbg !192 ; line:8 col:3  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          ret void, !dbg !192 ; line:8 col:3
        }

        ; Function Attrs: nounwind readnone
        declare void @llvm.dbg.value(metadata, i64, metadata, metadata) #0

        ; Function Attrs: nounwind readnone
        declare float @dx.op.loadInput.f32(i32, i32, i32, i8, i32) #0

        ; Function Attrs: nounwind readnone
        declare i32 @dx.op.loadInput.i32(i32, i32, i32, i8, i32) #0

        ; Function Attrs: nounwind
        declare void @dx.op.storeOutput.f32(i32, i32, i32, i8, float) #1

        ; Function Attrs: nounwind
        declare void @dx.op.storeOutput.f16(i32, i32, i32, i8, half) #1

        ; Function Attrs: nounwind
        declare void @dx.op.discard(i32, i1) #1

        ; Function Attrs: nounwind readonly
        declare %dx.types.ResRet.f32 @dx.op.sampleCmpLevelZero.f32(i32, %dx.types.Handle, %dx.types.Handle, float, float, float, float, i32, i32, i32, float) #2

        ; Function Attrs: nounwind readonly
        declare %dx.types.ResRet.f32 @dx.op.sample.f32(i32, %dx.types.Handle, %dx.types.Handle, float, float, float, float, i32, i32, i32, float) #2

        ; Function Attrs: nounwind readonly
        declare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1) #2

        attributes #0 = { nounwind readnone }
        attributes #1 = { nounwind }
        attributes #2 = { nounwind readonly }

        !llvm.dbg.cu = !{!0}
        !llvm.module.flags = !{!126, !127}
        !llvm.ident = !{!128}
        !dx.version = !{!129}
        !dx.valver = !{!130}
        !dx.shaderModel = !{!131}
        !dx.resources = !{!132}
        !dx.typeAnnotations = !{!141}
        !dx.viewIdState = !{!144}
        !dx.entryPoints = !{!145}
        !dx.rootSignature = !{!165}
        !dx.source.contents = !{!166}
        !dx.source.defines = !{!2}
        !dx.source.mainFileName = !{!167}
        !dx.source.args = !{!2}

        !0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !1, producer: "dxcoob 1.9.2607.0", isOptimized: false, runtimeVersion: 0, emissionKind: 1, enums: !2, retainedTypes: !3, subprograms: !14, globals: !52)
        !1 = !DIFile(filename: "pixel.hlsl", directory: "")
        !2 = !{}
        !3 = !{!4}
        !4 = !DIDerivedType(tag: DW_TAG_typedef, name: "min16float2", file: !1, line: 16, baseType: !5)
        !5 = !DICompositeType(tag: DW_TAG_class_type, name: "vector<min16float, 2>", file: !1, line: 16, size: 64, align: 32, elements: !6, templateParams: !10)
        !6 = !{!7, !9}
        !7 = !DIDerivedType(tag: DW_TAG_member, name: "x", scope: !5, file: !1, line: 16, baseType: !8, size: 16, align: 32, flags: DIFlagPublic)
        !8 = !DIBasicType(name: "min16float", size: 16, align: 32, encoding: DW_ATE_float)
        !9 = !DIDerivedType(tag: DW_TAG_member, name: "y", scope: !5, file: !1, line: 16, baseType: !8, size: 16, align: 32, offset: 32, flags: DIFlagPublic)
        !10 = !{!11, !12}
        !11 = !DITemplateTypeParameter(name: "element", type: !8)
        !12 = !DITemplateValueParameter(name: "element_count", type: !13, value: i32 2)
        !13 = !DIBasicType(name: "int", size: 32, align: 32, encoding: DW_ATE_signed)
        !14 = !{!15}
        !15 = !DISubprogram(name: "main", scope: !1, file: !1, line: 4, type: !16, isLocal: false, isDefinition: true, scopeLine: 4, flags: DIFlagPrototyped, isOptimized: false, function: void ()* @main)
        !16 = !DISubroutineType(types: !17)
        !17 = !{!18, !29, !47, !48, !50}
        !18 = !DIDerivedType(tag: DW_TAG_typedef, name: "float4", file: !1, line: 16, baseType: !19)
        !19 = !DICompositeType(tag: DW_TAG_class_type, name: "vector<float, 4>", file: !1, line: 16, size: 128, align: 32, elements: !20, templateParams: !26)
        !20 = !{!21, !23, !24, !25}
        !21 = !DIDerivedType(tag: DW_TAG_member, name: "x", scope: !19, file: !1, line: 16, baseType: !22, size: 32, align: 32, flags: DIFlagPublic)
        !22 = !DIBasicType(name: "float", size: 32, align: 32, encoding: DW_ATE_float)
        !23 = !DIDerivedType(tag: DW_TAG_member, name: "y", scope: !19, file: !1, line: 16, baseType: !22, size: 32, align: 32, offset: 32, flags: DIFlagPublic)
        !24 = !DIDerivedType(tag: DW_TAG_member, name: "z", scope: !19, file: !1, line: 16, baseType: !22, size: 32, align: 32, offset: 64, flags: DIFlagPublic)
        !25 = !DIDerivedType(tag: DW_TAG_member, name: "w", scope: !19, file: !1, line: 16, baseType: !22, size: 32, align: 32, offset: 96, flags: DIFlagPublic)
        !26 = !{!27, !28}
        !27 = !DITemplateTypeParameter(name: "element", type: !22)
        !28 = !DITemplateValueParameter(name: "element_count", type: !13, value: i32 4)
        !29 = !DICompositeType(tag: DW_TAG_structure_type, name: "Varying", file: !30, line: 26, size: 352, align: 32, elements: !31)
        !30 = !DIFile(filename: "./common.hlsli", directory: "")
        !31 = !{!32, !33, !40, !44}
        !32 = !DIDerivedType(tag: DW_TAG_member, name: "position", scope: !29, file: !30, line: 26, baseType: !18, size: 128, align: 32)
        !33 = !DIDerivedType(tag: DW_TAG_member, name: "uv", scope: !29, file: !30, line: 26, baseType: !34, size: 64, align: 32, offset: 128)
        !34 = !DIDerivedType(tag: DW_TAG_typedef, name: "float2", file: !1, line: 15, baseType: !35)
        !35 = !DICompositeType(tag: DW_TAG_class_type, name: "vector<float, 2>", file: !1, line: 15, size: 64, align: 32, elements: !36, templateParams: !39)
        !36 = !{!37, !38}
        !37 = !DIDerivedType(tag: DW_TAG_member, name: "x", scope: !35, file: !1, line: 15, baseType: !22, size: 32, align: 32, flags: DIFlagPublic)
        !38 = !DIDerivedType(tag: DW_TAG_member, name: "y", scope: !35, file: !1, line: 15, baseType: !22, size: 32, align: 32, offset: 32, flags: DIFlagPublic)
        !39 = !{!27, !12}
        !40 = !DIDerivedType(tag: DW_TAG_member, name: "extra", scope: !29, file: !30, line: 26, baseType: !41, size: 128, align: 32, offset: 192)
        !41 = !DICompositeType(tag: DW_TAG_array_type, baseType: !34, size: 128, align: 32, elements: !42)
        !42 = !{!43}
        !43 = !DISubrange(count: 2)
        !44 = !DIDerivedType(tag: DW_TAG_member, name: "id", scope: !29, file: !30, line: 26, baseType: !45, size: 32, align: 32, offset: 320)
        !45 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint", file: !1, line: 16, baseType: !46)
        !46 = !DIBasicType(name: "unsigned int", size: 32, align: 32, encoding: DW_ATE_unsigned)
        !47 = !DIBasicType(name: "bool", size: 32, align: 32, encoding: DW_ATE_boolean)
        !48 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !49)
        !49 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !22)
        !50 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !51)
        !51 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !4)
        !52 = !{!53, !77, !93, !95, !97, !99, !103, !106, !110, !112, !116, !120, !122, !124}
        !53 = !DIGlobalVariable(name: "viewProjection", linkageName: "\01?viewProjection@Frame@@3V?$matrix@M$03$03@@B", scope: !0, file: !30, line: 15, type: !54, isLocal: false, isDefinition: true)
        !54 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !55)
        !55 = !DIDerivedType(tag: DW_TAG_typedef, name: "float4x4", file: !1, line: 15, baseType: !56)
        !56 = !DICompositeType(tag: DW_TAG_class_type, name: "matrix<float, 4, 4>", file: !1, line: 15, size: 512, align: 32, elements: !57, templateParams: !74)
        !57 = !{!58, !59, !60, !61, !62, !63, !64, !65, !66, !67, !68, !69, !70, !71, !72, !73}
        !58 = !DIDerivedType(tag: DW_TAG_member, name: "_11", scope: !56, file: !1, line: 15, baseType: !22, size: 32, align: 32, flags: DIFlagPublic)
        !59 = !DIDerivedType(tag: DW_TAG_member, name: "_12", scope: !56, file: !1, line: 15, baseType: !22, size: 32, align: 32, offset: 32, flags: DIFlagPublic)
        !60 = !DIDerivedType(tag: DW_TAG_member, name: "_13", scope: !56, file: !1, line: 15, baseType: !22, size: 32, align: 32, offset: 64, flags: DIFlagPublic)
        !61 = !DIDerivedType(tag: DW_TAG_member, name: "_14", scope: !56, file: !1, line: 15, baseType: !22, size: 32, align: 32, offset: 96, flags: DIFlagPublic)
        !62 = !DIDerivedType(tag: DW_TAG_member, name: "_21", scope: !56, file: !1, line: 15, baseType: !22, size: 32, align: 32, offset: 128, flags: DIFlagPublic)
        !63 = !DIDerivedType(tag: DW_TAG_member, name: "_22", scope: !56, file: !1, line: 15, baseType: !22, size: 32, align: 32, offset: 160, flags: DIFlagPublic)
        !64 = !DIDerivedType(tag: DW_TAG_member, name: "_23", scope: !56, file: !1, line: 15, baseType: !22, size: 32, align: 32, offset: 192, flags: DIFlagPublic)
        !65 = !DIDerivedType(tag: DW_TAG_member, name: "_24", scope: !56, file: !1, line: 15, baseType: !22, size: 32, align: 32, offset: 224, flags: DIFlagPublic)
        !66 = !DIDerivedType(tag: DW_TAG_member, name: "_31", scope: !56, file: !1, line: 15, baseType: !22, size: 32, align: 32, offset: 256, flags: DIFlagPublic)
        !67 = !DIDerivedType(tag: DW_TAG_member, name: "_32", scope: !56, file: !1, line: 15, baseType: !22, size: 32, align: 32, offset: 288, flags: DIFlagPublic)
        !68 = !DIDerivedType(tag: DW_TAG_member, name: "_33", scope: !56, file: !1, line: 15, baseType: !22, size: 32, align: 32, offset: 320, flags: DIFlagPublic)
        !69 = !DIDerivedType(tag: DW_TAG_member, name: "_34", scope: !56, file: !1, line: 15, baseType: !22, size: 32, align: 32, offset: 352, flags: DIFlagPublic)
        !70 = !DIDerivedType(tag: DW_TAG_member, name: "_41", scope: !56, file: !1, line: 15, baseType: !22, size: 32, align: 32, offset: 384, flags: DIFlagPublic)
        !71 = !DIDerivedType(tag: DW_TAG_member, name: "_42", scope: !56, file: !1, line: 15, baseType: !22, size: 32, align: 32, offset: 416, flags: DIFlagPublic)
        !72 = !DIDerivedType(tag: DW_TAG_member, name: "_43", scope: !56, file: !1, line: 15, baseType: !22, size: 32, align: 32, offset: 448, flags: DIFlagPublic)
        !73 = !DIDerivedType(tag: DW_TAG_member, name: "_44", scope: !56, file: !1, line: 15, baseType: !22, size: 32, align: 32, offset: 480, flags: DIFlagPublic)
        !74 = !{!27, !75, !76}
        !75 = !DITemplateValueParameter(name: "row_count", type: !13, value: i32 4)
        !76 = !DITemplateValueParameter(name: "col_count", type: !13, value: i32 4)
        !77 = !DIGlobalVariable(name: "lights", linkageName: "\01?lights@Frame@@3QBULight@@B", scope: !0, file: !30, line: 15, type: !78, isLocal: false, isDefinition: true)
        !78 = !DICompositeType(tag: DW_TAG_array_type, baseType: !79, size: 384, align: 32, elements: !42)
        !79 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !80)
        !80 = !DICompositeType(tag: DW_TAG_structure_type, name: "Light", file: !30, line: 14, size: 192, align: 32, elements: !81)
        !81 = !{!82, !91, !92}
        !82 = !DIDerivedType(tag: DW_TAG_member, name: "direction", scope: !80, file: !30, line: 14, baseType: !83, size: 96, align: 32)
        !83 = !DIDerivedType(tag: DW_TAG_typedef, name: "float3", file: !1, line: 15, baseType: !84)
        !84 = !DICompositeType(tag: DW_TAG_class_type, name: "vector<float, 3>", file: !1, line: 15, size: 96, align: 32, elements: !85, templateParams: !89)
        !85 = !{!86, !87, !88}
        !86 = !DIDerivedType(tag: DW_TAG_member, name: "x", scope: !84, file: !1, line: 15, baseType: !22, size: 32, align: 32, flags: DIFlagPublic)
        !87 = !DIDerivedType(tag: DW_TAG_member, name: "y", scope: !84, file: !1, line: 15, baseType: !22, size: 32, align: 32, offset: 32, flags: DIFlagPublic)
        !88 = !DIDerivedType(tag: DW_TAG_member, name: "z", scope: !84, file: !1, line: 15, baseType: !22, size: 32, align: 32, offset: 64, flags: DIFlagPublic)
        !89 = !{!27, !90}
        !90 = !DITemplateValueParameter(name: "element_count", type: !13, value: i32 3)
        !91 = !DIDerivedType(tag: DW_TAG_member, name: "range", scope: !80, file: !30, line: 14, baseType: !22, size: 32, align: 32, offset: 96)
        !92 = !DIDerivedType(tag: DW_TAG_member, name: "tint", scope: !80, file: !30, line: 14, baseType: !34, size: 64, align: 32, offset: 128)
        !93 = !DIGlobalVariable(name: "time", linkageName: "\01?time@Frame@@3MB", scope: !0, file: !30, line: 15, type: !94, isLocal: false, isDefinition: true)
        !94 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !22)
        !95 = !DIGlobalVariable(name: "material", linkageName: "\01?material@Draw@@3IB", scope: !0, file: !30, line: 16, type: !96, isLocal: false, isDefinition: true)
        !96 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !45)
        !97 = !DIGlobalVariable(name: "origin", linkageName: "\01?origin@Draw@@3V?$vector@M$02@@B", scope: !0, file: !30, line: 16, type: !98, isLocal: false, isDefinition: true)
        !98 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !83)
        !99 = !DIGlobalVariable(name: "albedo", linkageName: "\01?albedo@@3V?$Texture2D@V?$vector@M$03@@@@A", scope: !0, file: !30, line: 17, type: !100, isLocal: false, isDefinition: true)
        !100 = !DICompositeType(tag: DW_TAG_class_type, name: "Texture2D<vector<float, 4> >", file: !1, line: 17, size: 160, align: 32, elements: !2, templateParams: !101)
        !101 = !{!102}
        !102 = !DITemplateTypeParameter(name: "element", type: !19)
        !103 = !DIGlobalVariable(name: "shadow", linkageName: "\01?shadow@@3V?$Texture2D@M@@A", scope: !0, file: !30, line: 18, type: !104, isLocal: false, isDefinition: true)
        !104 = !DICompositeType(tag: DW_TAG_class_type, name: "Texture2D<float>", file: !1, line: 18, size: 64, align: 32, elements: !2, templateParams: !105)
        !105 = !{!27}
        !106 = !DIGlobalVariable(name: "extraLights", linkageName: "\01?extraLights@@3V?$StructuredBuffer@ULight@@@@A", scope: !0, file: !30, line: 19, type: !107, isLocal: false, isDefinition: true)
        !107 = !DICompositeType(tag: DW_TAG_class_type, name: "StructuredBuffer<Light>", file: !1, line: 19, size: 192, align: 32, elements: !2, templateParams: !108)
        !108 = !{!109}
        !109 = !DITemplateTypeParameter(name: "element", type: !80)
        !110 = !DIGlobalVariable(name: "bytes", linkageName: "\01?bytes@@3UByteAddressBuffer@@A", scope: !0, file: !30, line: 20, type: !111, isLocal: false, isDefinition: true)
        !111 = !DICompositeType(tag: DW_TAG_structure_type, name: "ByteAddressBuffer", file: !1, line: 20, size: 32, align: 32, elements: !2)
        !112 = !DIGlobalVariable(name: "bindless", linkageName: "\01?bindless@@3PAV?$Texture2D@V?$vector@M$03@@@@A", scope: !0, file: !30, line: 21, type: !113, isLocal: false, isDefinition: true)
        !113 = !DICompositeType(tag: DW_TAG_array_type, baseType: !100, size: 160, align: 32, elements: !114)
        !114 = !{!115}
        !115 = !DISubrange(count: 1)
        !116 = !DIGlobalVariable(name: "counters", linkageName: "\01?counters@@3V?$RWStructuredBuffer@I@@A", scope: !0, file: !30, line: 22, type: !117, isLocal: false, isDefinition: true)
        !117 = !DICompositeType(tag: DW_TAG_class_type, name: "RWStructuredBuffer<unsigned int>", file: !1, line: 22, size: 32, align: 32, elements: !2, templateParams: !118)
        !118 = !{!119}
        !119 = !DITemplateTypeParameter(name: "element", type: !46)
        !120 = !DIGlobalVariable(name: "target", linkageName: "\01?target@@3V?$RWTexture2D@V?$vector@M$03@@@@A", scope: !0, file: !30, line: 23, type: !121, isLocal: false, isDefinition: true)
        !121 = !DICompositeType(tag: DW_TAG_class_type, name: "RWTexture2D<vector<float, 4> >", file: !1, line: 23, size: 128, align: 32, elements: !2, templateParams: !101)
        !122 = !DIGlobalVariable(name: "linearWrap", linkageName: "\01?linearWrap@@3USamplerState@@A", scope: !0, file: !30, line: 24, type: !123, isLocal: false, isDefinition: true)
        !123 = !DICompositeType(tag: DW_TAG_structure_type, name: "SamplerState", file: !1, line: 24, size: 32, align: 32, elements: !2)
        !124 = !DIGlobalVariable(name: "shadowSampler", linkageName: "\01?shadowSampler@@3USamplerComparisonState@@A", scope: !0, file: !30, line: 25, type: !125, isLocal: false, isDefinition: true)
        !125 = !DICompositeType(tag: DW_TAG_structure_type, name: "SamplerComparisonState", file: !1, line: 25, size: 32, align: 32, elements: !2)
        !126 = !{i32 2, !"Dwarf Version", i32 4}
        !127 = !{i32 2, !"Debug Info Version", i32 3}
        !128 = !{!"dxcoob 1.9.2607.0"}
        !129 = !{i32 1, i32 0}
        !130 = !{i32 1, i32 10}
        !131 = !{!"ps", i32 6, i32 0}
        !132 = !{!133, null, null, !138}
        !133 = !{!134, !136, !137}
        !134 = !{i32 0, %"class.Texture2D<vector<float, 4> >"* undef, !"albedo", i32 0, i32 0, i32 1, i32 2, i32 0, !135}
        !135 = !{i32 0, i32 9}
        !136 = !{i32 1, %"class.Texture2D<float>"* undef, !"shadow", i32 0, i32 1, i32 1, i32 2, i32 0, !135}
        !137 = !{i32 2, [0 x %"class.Texture2D<vector<float, 4> >"]* undef, !"bindless", i32 2, i32 0, i32 -1, i32 2, i32 0, !135}
        !138 = !{!139, !140}
        !139 = !{i32 0, %struct.SamplerState* undef, !"linearWrap", i32 0, i32 0, i32 1, i32 0, null}
        !140 = !{i32 1, %struct.SamplerComparisonState* undef, !"shadowSampler", i32 0, i32 7, i32 1, i32 1, null}
        !141 = !{i32 1, void ()* @main, !142}
        !142 = !{!143}
        !143 = !{i32 0, !2, !2}
        !144 = !{[16 x i32] [i32 14, i32 6, i32 0, i32 0, i32 0, i32 0, i32 31, i32 47, i32 0, i32 0, i32 0, i32 0, i32 15, i32 0, i32 15, i32 0]}
        !145 = !{void ()* @main, !"main", !146, !132, !164}
        !146 = !{!147, !158, null}
        !147 = !{!148, !151, !153, !156, !157}
        !148 = !{i32 0, !"SV_Position", i8 9, i8 3, !149, i8 4, i32 1, i8 4, i32 0, i8 0, !150}
        !149 = !{i32 0}
        !150 = !{i32 3, i32 4}
        !151 = !{i32 1, !"TEXCOORD", i8 9, i8 0, !149, i8 2, i32 1, i8 2, i32 1, i8 0, !152}
        !152 = !{i32 3, i32 3}
        !153 = !{i32 2, !"DETAIL", i8 9, i8 0, !154, i8 2, i32 2, i8 2, i32 1, i8 2, !155}
        !154 = !{i32 2, i32 3}
        !155 = !{i32 3, i32 1}
        !156 = !{i32 3, !"MATERIAL", i8 5, i8 0, !149, i8 1, i32 1, i8 1, i32 3, i8 0, !155}
        !157 = !{i32 4, !"SV_IsFrontFace", i8 5, i8 13, !149, i8 1, i32 1, i8 1, i32 3, i8 1, !155}
        !158 = !{!159, !161, !162}
        !159 = !{i32 0, !"SV_Target", i8 9, i8 16, !149, i8 0, i32 1, i8 4, i32 0, i8 0, !160}
        !160 = !{i32 3, i32 15}
        !161 = !{i32 1, !"SV_Depth", i8 9, i8 17, !149, i8 0, i32 1, i8 1, i32 -1, i8 -1, !155}
        !162 = !{i32 2, !"SV_Target", i8 8, i8 16, !163, i8 0, i32 1, i8 2, i32 1, i8 0, !152}
        !163 = !{i32 1}
        !164 = !{i32 0, i64 32}
        !165 = !{[260 x i8] c"\02\00\00\00\04\00\00\00\18\00\00\00\01\00\00\00\D0\00\00\00\01\00\00\00\02\00\00\00\00\00\00\00H\00\00\00\01\00\00\00\00\00\00\00T\00\00\00\00\00\00\00\00\00\00\00`\00\00\00\00\00\00\00\00\00\00\00\B0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\02\00\00\00\04\00\00\00\03\00\00\00h\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\01\00\00\00\04\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\00\00\00\00\02\00\00\00\00\00\00\00\FF\FF\FF\FF\01\00\00\00\B8\00\00\00\03\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\94\00\00\00\01\00\00\00\01\00\00\00\01\00\00\00\CD\CC\CC=\10\00\00\00\04\00\00\00\02\00\00\00\00\00\00\00\00\00\00@\07\00\00\00\00\00\00\00\00\00\00\00"}
        !166 = !{!"", !""}
        !167 = !{!""}
        !168 = !DILocation(line: 5, column: 11, scope: !15)
        !169 = !DILocation(line: 4, column: 21, scope: !15)
        !170 = !DILocalVariable(tag: DW_TAG_arg_variable, name: "v", arg: 1, scope: !15, file: !1, line: 4, type: !29)
        !171 = !DIExpression(DW_OP_bit_piece, 320, 32)
        !172 = !DIExpression(DW_OP_bit_piece, 128, 32)
        !173 = !DIExpression(DW_OP_bit_piece, 160, 32)
        !174 = !DIExpression(DW_OP_bit_piece, 64, 32)
        !175 = !DILocalVariable(tag: DW_TAG_arg_variable, name: "front", arg: 2, scope: !15, file: !1, line: 4, type: !47)
        !176 = !DIExpression()
        !177 = !DILocation(line: 4, column: 29, scope: !15)
        !178 = !DILocalVariable(tag: DW_TAG_arg_variable, name: "depth", arg: 3, scope: !15, file: !1, line: 4, type: !22)
        !179 = !DILocation(line: 5, column: 9, scope: !15)
        !180 = !DILocation(line: 6, column: 25, scope: !15)
        !181 = !DILocalVariable(tag: DW_TAG_arg_variable, name: "motion", arg: 4, scope: !15, file: !1, line: 4, type: !4)
        !182 = !DIExpression(DW_OP_bit_piece, 16, 16)
        !183 = !DILocation(line: 6, column: 10, scope: !15)
        !184 = !DIExpression(DW_OP_bit_piece, 0, 16)
        !185 = !DIExpression(DW_OP_bit_piece, 32, 16)
        !186 = !DILocation(line: 7, column: 7, scope: !15)
        !187 = !DILocation(line: 8, column: 10, scope: !15)
        !188 = !DILocation(line: 8, column: 44, scope: !15)
        !189 = !DILocation(line: 8, column: 42, scope: !15)
        !190 = !DILocation(line: 8, column: 111, scope: !15)
        !191 = !DILocation(line: 8, column: 109, scope: !15)
        !192 = !DILocation(line: 8, column: 3, scope: !15)
...
