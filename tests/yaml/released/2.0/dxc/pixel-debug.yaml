--- !dxcontainer
Validate:        true  # A build refuses an invalid shader. Delete this line to make a broken fixture.
Header:
  Version:
    Major:           1
    Minor:           0
Parts:
  - { Name: SFI0, FromCode: true }
  - { Name: ISG1, FromCode: true }
  - { Name: OSG1, FromCode: true }
  - { Name: PSV0, FromCode: true }
  - Name:            RTS0
    RootSignature:
      Version:         2
      Parameters:
        - ParameterType:   CBV
          ShaderVisibility: All
          Descriptor:
            RegisterSpace:   0
            ShaderRegister:  0
        - ParameterType:   Constants32Bit
          ShaderVisibility: All
          Constants:
            Num32BitValues:  4
            RegisterSpace:   2
            ShaderRegister:  1
        - ParameterType:   DescriptorTable
          ShaderVisibility: All
          Table:
            Ranges:
              - RangeType:       SRV
                NumDescriptors:  16
                BaseShaderRegister: 0
                RegisterSpace:   0
                OffsetInDescriptorsFromTableStart: append
              - RangeType:       UAV
                NumDescriptors:  4
                BaseShaderRegister: 1
                RegisterSpace:   0
                OffsetInDescriptorsFromTableStart: append
              - RangeType:       SRV
                NumDescriptors:  unbounded
                BaseShaderRegister: 0
                RegisterSpace:   2
                OffsetInDescriptorsFromTableStart: append
        - ParameterType:   DescriptorTable
          ShaderVisibility: All
          Table:
            Ranges:
              - RangeType:       Sampler
                NumDescriptors:  2
                BaseShaderRegister: 0
                RegisterSpace:   0
                OffsetInDescriptorsFromTableStart: append
      Samplers:
        - Filter:          ComparisonMinMagLinearMipPoint
          AddressU:        Wrap
          AddressV:        Wrap
          AddressW:        Wrap
          MipLODBias:      0.1
          MaxAnisotropy:   16
          ComparisonFunc:  LessEqual
          BorderColor:     OpaqueWhite
          MinLOD:          0
          MaxLOD:          2
          ShaderRegister:  7
          RegisterSpace:   0
          ShaderVisibility: All
      AllowInputAssemblerInputLayout: true
  - Name:            ILDB
    Program:
      IR:              |  # only for debuggers: the code that runs is in the DXIL part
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
          %shadow_texture_2d = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 1, i32 1, i1 false), !dbg !170 ; line:5 col:11  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
          %albedo_texture_2d = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 0, i32 0, i1 false), !dbg !170 ; line:5 col:11  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
          %shadowSampler_sampler = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 3, i32 1, i32 7, i1 false), !dbg !170 ; line:5 col:11  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
          %linearWrap_sampler = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 3, i32 0, i32 0, i1 false), !dbg !170 ; line:5 col:11  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
          %1 = call i32 @dx.op.loadInput.i32(i32 4, i32 4, i32 0, i8 0, i32 undef), !dbg !171 ; line:4 col:21  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %2 = icmp eq i32 %1, 0, !dbg !171 ; line:4 col:21
          %3 = call i32 @dx.op.loadInput.i32(i32 4, i32 3, i32 0, i8 0, i32 undef), !dbg !171 ; line:4 col:21  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %4 = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 0, i32 undef), !dbg !171 ; line:4 col:21  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %5 = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 1, i32 undef), !dbg !171 ; line:4 col:21  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %6 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 2, i32 undef), !dbg !171 ; line:4 col:21  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          call void @llvm.dbg.value(metadata i32 %3, i64 0, metadata !172, metadata !173), !dbg !171 ; var:"v" !DIExpression(DW_OP_bit_piece, 320, 32) func:"main"
          call void @llvm.dbg.value(metadata float %4, i64 0, metadata !172, metadata !174), !dbg !171 ; var:"v" !DIExpression(DW_OP_bit_piece, 128, 32) func:"main"
          call void @llvm.dbg.value(metadata float %5, i64 0, metadata !172, metadata !175), !dbg !171 ; var:"v" !DIExpression(DW_OP_bit_piece, 160, 32) func:"main"
          call void @llvm.dbg.value(metadata float %6, i64 0, metadata !172, metadata !176), !dbg !171 ; var:"v" !DIExpression(DW_OP_bit_piece, 64, 32) func:"main"
          call void @llvm.dbg.value(metadata i1 %2, i64 0, metadata !177, metadata !178), !dbg !179 ; var:"front" !DIExpression() func:"main"
          %7 = call %dx.types.ResRet.f32 @dx.op.sampleCmpLevelZero.f32(i32 65, %dx.types.Handle %shadow_texture_2d, %dx.types.Handle %shadowSampler_sampler, float %4, float %5, float undef, float undef, i32 0, i32 0, i32 undef, float %6), !dbg !170 ; line:5 col:11  ; SampleCmpLevelZero(srv,sampler,coord0,coord1,coord2,coord3,offset0,offset1,offset2,compareValue)
          call void @llvm.dbg.value(metadata %dx.types.ResRet.f32 %7, i64 0, metadata !180, metadata !178), !dbg !181 ; var:"depth" !DIExpression() func:"main"
          %8 = extractvalue %dx.types.ResRet.f32 %7, 0, !dbg !170 ; line:5 col:11
          call void @dx.op.storeOutput.f32(i32 5, i32 1, i32 0, i8 0, float %8), !dbg !181 ; line:5 col:9  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          %.i0 = fptrunc float %4 to half, !dbg !182 ; line:6 col:25
          %.i1 = fptrunc float %5 to half, !dbg !182 ; line:6 col:25
          call void @llvm.dbg.value(metadata half %.i1, i64 0, metadata !183, metadata !184), !dbg !185 ; var:"motion" !DIExpression(DW_OP_bit_piece, 16, 16) func:"main"
          call void @llvm.dbg.value(metadata half %.i0, i64 0, metadata !183, metadata !186), !dbg !185 ; var:"motion" !DIExpression(DW_OP_bit_piece, 0, 16) func:"main"
          call void @llvm.dbg.value(metadata half %.i1, i64 0, metadata !183, metadata !187), !dbg !185 ; var:"motion" !DIExpression(DW_OP_bit_piece, 32, 16) func:"main"
          call void @dx.op.storeOutput.f16(i32 5, i32 2, i32 0, i8 0, half %.i0), !dbg !185 ; line:6 col:10  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f16(i32 5, i32 2, i32 0, i8 1, half %.i1), !dbg !185 ; line:6 col:10  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          br i1 %2, label %9, label %10, !dbg !188 ; line:7 col:7

        ; <label>:9                                       ; preds = %0
          call void @dx.op.discard(i32 82, i1 true), !dbg !188 ; line:7 col:7  ; Discard(condition)
          br label %10, !dbg !188 ; line:7 col:7

        ; <label>:10                                      ; preds = %0, %9
          %11 = call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %albedo_texture_2d, %dx.types.Handle %linearWrap_sampler, float %4, float %5, float undef, float undef, i32 0, i32 0, i32 undef, float undef), !dbg !189 ; line:8 col:10  ; Sample(srv,sampler,coord0,coord1,coord2,coord3,offset0,offset1,offset2,clamp)
          %12 = extractvalue %dx.types.ResRet.f32 %11, 0, !dbg !189 ; line:8 col:10
          %13 = extractvalue %dx.types.ResRet.f32 %11, 1, !dbg !189 ; line:8 col:10
          %14 = extractvalue %dx.types.ResRet.f32 %11, 2, !dbg !189 ; line:8 col:10
          %15 = extractvalue %dx.types.ResRet.f32 %11, 3, !dbg !189 ; line:8 col:10
          %16 = add i32 %3, 0, !dbg !190 ; line:8 col:44
          %bindless_texture_2d = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 2, i32 %16, i1 true), !dbg !190 ; line:8 col:44  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
          %17 = call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %bindless_texture_2d, %dx.types.Handle %linearWrap_sampler, float %4, float %5, float undef, float undef, i32 0, i32 0, i32 undef, float undef), !dbg !190 ; line:8 col:44  ; Sample(srv,sampler,coord0,coord1,coord2,coord3,offset0,offset1,offset2,clamp)
          %18 = extractvalue %dx.types.ResRet.f32 %17, 0, !dbg !190 ; line:8 col:44
          %19 = extractvalue %dx.types.ResRet.f32 %17, 1, !dbg !190 ; line:8 col:44
          %20 = extractvalue %dx.types.ResRet.f32 %17, 2, !dbg !190 ; line:8 col:44
          %21 = extractvalue %dx.types.ResRet.f32 %17, 3, !dbg !190 ; line:8 col:44
          %.i01 = fmul fast float %18, %12, !dbg !191 ; line:8 col:42
          %.i12 = fmul fast float %19, %13, !dbg !191 ; line:8 col:42
          %.i2 = fmul fast float %20, %14, !dbg !191 ; line:8 col:42
          %.i3 = fmul fast float %21, %15, !dbg !191 ; line:8 col:42
          %22 = call float @dx.op.loadInput.f32(i32 4, i32 2, i32 1, i8 0, i32 undef), !dbg !192 ; line:8 col:111  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %.i03 = fadd fast float %.i01, %22, !dbg !193 ; line:8 col:109
          %.i14 = fadd fast float %.i12, %22, !dbg !193 ; line:8 col:109
          %.i25 = fadd fast float %.i2, %22, !dbg !193 ; line:8 col:109
          %.i36 = fadd fast float %.i3, %22, !dbg !193 ; line:8 col:109
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float %.i03), !dbg !194 ; line:8 col:3  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 1, float %.i14), !dbg !194 ; line:8 col:3  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 2, float %.i25), !dbg !194 ; line:8 col:3  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 3, float %.i36), !dbg !194 ; line:8 col:3  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          ret void, !dbg !194 ; line:8 col:3
          ;! uses %5 = 1-2 0 3
          ;! uses %4 = 1-2 0 3
          ;! uses %linearWrap_sampler = 1-0
          ;! uses i32 2 = 3 0-2
          ;! uses @dx.op.storeOutput.f32 = 1-4 0
          ;! uses i32 5 = 3-6 0-2
          ;! uses @llvm.dbg.value = 0-1 5 8 6 4 2-3 7
          ;! uses i64 0 = 0-1 5 8 6 4 2-3 7
          ;! uses i8 1 = 1-0 2
          ;! uses @dx.op.loadInput.f32 = 0 3 1-2
          ;! uses @dx.op.loadInput.i32 = 1-0
          ;! uses i32 undef = 5 0-2 8 6-7 4-3
          ;! uses i32 4 = 3 6 4-5 2 0-1
          ;! uses i8 3 = 2-0
          ;! uses i32 0 = 14-21 5-6 0 7-8 11-13 9-10 27-28 25-26 24 22-23 3-4 1-2
          ;! uses @dx.op.createHandle = 0 4-1
          ;! uses i1 false = 3-0
          ;! uses i32 1 = 4-3 5-6 2 0-1
          ;! uses i8 0 = 5 8 0 3-4 9 7-6 2-1
          ;! uses i32 57 = 0 4-1
          ;! uses %10 = 1-0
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
        !dx.source.contents = !{!129, !130}
        !dx.source.defines = !{!131}
        !dx.source.mainFileName = !{!132}
        !dx.source.args = !{!133}
        !dx.version = !{!134}
        !dx.valver = !{!135}
        !dx.shaderModel = !{!136}
        !dx.resources = !{!137}
        !dx.typeAnnotations = !{!146}
        !dx.viewIdState = !{!149}
        !dx.entryPoints = !{!150}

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
        !129 = !{!"pixel.hlsl", !"// profiles: ps_6_0 ps_6_6\0A#include \22common.hlsli\22\0A[RootSignature(RS)]\0Afloat4 main(Varying v, bool front : SV_IsFrontFace, out float depth : SV_Depth, out min16float2 motion : SV_Target1) : SV_Target0 {\0A  depth = shadow.SampleCmpLevelZero(shadowSampler, v.uv, v.position.z);\0A  motion = (min16float2)v.uv;\0A  if (!front) discard;\0A  return albedo.Sample(linearWrap, v.uv) * bindless[NonUniformResourceIndex(v.id)].Sample(linearWrap, v.uv) + v.extra[1].x;\0A}\0A"}
        !130 = !{!"./common.hlsli", !"// N (1 to 4) varies registers, array sizes and interfaces, so that each value gives other containers.\0A#define CAT2(a, b) a##b\0A#define CAT(a, b) CAT2(a, b)\0A#define STR2(a) #a\0A#define STR(a) STR2(a)\0A#define floatN CAT(float, N)\0A#define SPACE CAT(space, N)\0A#define RS \22RootFlags(ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT), CBV(b0), \22 \5C\0A  \22RootConstants(num32BitConstants=4, b1, space=\22 STR(N) \22), \22 \5C\0A  \22DescriptorTable(SRV(t0, numDescriptors=16), UAV(u1, numDescriptors=4), \22 \5C\0A  \22SRV(t0, space=\22 STR(N) \22, numDescriptors=unbounded)), \22 \5C\0A  \22DescriptorTable(Sampler(s0, numDescriptors=\22 STR(N) \22)), \22 \5C\0A  \22StaticSampler(s7, filter=FILTER_COMPARISON_MIN_MAG_LINEAR_MIP_POINT, mipLODBias=0.1, maxLOD=\22 STR(N) \22)\22\0Astruct Light { float3 direction; float range; floatN tint; };\0Acbuffer Frame : register(b0) { float4x4 viewProjection; Light lights[N]; float time; };\0Acbuffer Draw : register(b1, SPACE) { uint material; float3 origin; };\0ATexture2D<float4> albedo : register(t0);\0ATexture2D<float> shadow : register(t1);\0AStructuredBuffer<Light> extraLights : register(t2);\0AByteAddressBuffer bytes : register(t3);\0ATexture2D<float4> bindless[] : register(t0, SPACE);\0ARWStructuredBuffer<uint> counters : register(u1);\0ARWTexture2D<float4> target : register(u2);\0ASamplerState linearWrap : register(s0);\0ASamplerComparisonState shadowSampler : register(s7);\0Astruct Varying { float4 position : SV_Position; float2 uv : TEXCOORD0; floatN extra[2] : CAT(DETAIL, N); nointerpolation uint id : MATERIAL; };\0AVarying makeVarying(float3 p) {\0A  Varying v = (Varying)0;\0A  v.position = mul(viewProjection, float4(p + origin, 1));\0A  v.uv = p.xy * time;\0A  v.extra[1] = lights[N - 1].tint;\0A  v.id = material;\0A  return v;\0A}\0A"}
        !131 = !{!"N=2", !"N=2"}
        !132 = !{!"pixel.hlsl"}
        !133 = !{!"-E", !"main", !"-T", !"ps_6_0", !"-D", !"N=2", !"-Zi", !"-Qembed_debug", !"-Zss", !"-Fo", !"side.dxbc", !"-D", !"N=2"}
        !134 = !{i32 1, i32 0}  ; DXIL 1.0
        !135 = !{i32 1, i32 10}  ; validator 1.10
        !136 = !{!"ps", i32 6, i32 0}
        !137 = !{!138, null, null, !143}
        !138 = !{!139, !141, !142}
        !139 = !{i32 0, %"class.Texture2D<vector<float, 4> >"* undef, !"albedo", i32 0, i32 0, i32 1, i32 2, i32 0, !140}  ; SRV t0, space 0, Texture2D<float>
        !140 = !{i32 0, i32 9}  ; element type float
        !141 = !{i32 1, %"class.Texture2D<float>"* undef, !"shadow", i32 0, i32 1, i32 1, i32 2, i32 0, !140}  ; SRV t1, space 0, Texture2D<float>
        !142 = !{i32 2, [0 x %"class.Texture2D<vector<float, 4> >"]* undef, !"bindless", i32 2, i32 0, i32 -1, i32 2, i32 0, !140}  ; SRV t0..unbounded, space 2, Texture2D<float>
        !143 = !{!144, !145}
        !144 = !{i32 0, %struct.SamplerState* undef, !"linearWrap", i32 0, i32 0, i32 1, i32 0, null}  ; Sampler s0, space 0
        !145 = !{i32 1, %struct.SamplerComparisonState* undef, !"shadowSampler", i32 0, i32 7, i32 1, i32 1, null}  ; Sampler s7, space 0, comparison
        !146 = !{i32 1, void ()* @main, !147}
        !147 = !{!148}
        !148 = !{i32 0, !2, !2}
        !149 = !{[16 x i32] [i32 14, i32 6, i32 0, i32 0, i32 0, i32 0, i32 31, i32 47, i32 0, i32 0, i32 0, i32 0, i32 15, i32 0, i32 15, i32 0]}
        !150 = !{void ()* @main, !"main", !151, !137, !169}  ; entry function, name, signatures, resources, properties
        !151 = !{!152, !163, null}
        !152 = !{!153, !156, !158, !161, !162}
        !153 = !{i32 0, !"SV_Position", i8 9, i8 3, !154, i8 4, i32 1, i8 4, i32 0, i8 0, !155}  ; SV_Position0, float4, register 0.xyzw, noperspective
        !154 = !{i32 0}
        !155 = !{i32 3, i32 4}  ; used mask 0x4
        !156 = !{i32 1, !"TEXCOORD", i8 9, i8 0, !154, i8 2, i32 1, i8 2, i32 1, i8 0, !157}  ; TEXCOORD0, float2, register 1.xy, linear
        !157 = !{i32 3, i32 3}  ; used mask 0x3
        !158 = !{i32 2, !"DETAIL", i8 9, i8 0, !159, i8 2, i32 2, i8 2, i32 1, i8 2, !160}  ; DETAIL2, float2[2], register 1.zw, linear
        !159 = !{i32 2, i32 3}
        !160 = !{i32 3, i32 1}  ; used mask 0x1
        !161 = !{i32 3, !"MATERIAL", i8 5, i8 0, !154, i8 1, i32 1, i8 1, i32 3, i8 0, !160}  ; MATERIAL0, uint, register 3.x, nointerpolation
        !162 = !{i32 4, !"SV_IsFrontFace", i8 5, i8 13, !154, i8 1, i32 1, i8 1, i32 3, i8 1, !160}  ; SV_IsFrontFace0, uint, register 3.y, nointerpolation
        !163 = !{!164, !166, !167}
        !164 = !{i32 0, !"SV_Target", i8 9, i8 16, !154, i8 0, i32 1, i8 4, i32 0, i8 0, !165}  ; SV_Target0, float4, register 0.xyzw
        !165 = !{i32 3, i32 15}  ; used mask 0xF
        !166 = !{i32 1, !"SV_Depth", i8 9, i8 17, !154, i8 0, i32 1, i8 1, i32 -1, i8 -1, !160}  ; SV_Depth0, float
        !167 = !{i32 2, !"SV_Target", i8 8, i8 16, !168, i8 0, i32 1, i8 2, i32 1, i8 0, !157}  ; SV_Target1, half2, register 1.xy
        !168 = !{i32 1}
        !169 = !{i32 0, i64 32}  ; shader flags 0x20
        !170 = !DILocation(line: 5, column: 11, scope: !15)
        !171 = !DILocation(line: 4, column: 21, scope: !15)
        !172 = !DILocalVariable(tag: DW_TAG_arg_variable, name: "v", arg: 1, scope: !15, file: !1, line: 4, type: !29)
        !173 = !DIExpression(DW_OP_bit_piece, 320, 32)
        !174 = !DIExpression(DW_OP_bit_piece, 128, 32)
        !175 = !DIExpression(DW_OP_bit_piece, 160, 32)
        !176 = !DIExpression(DW_OP_bit_piece, 64, 32)
        !177 = !DILocalVariable(tag: DW_TAG_arg_variable, name: "front", arg: 2, scope: !15, file: !1, line: 4, type: !47)
        !178 = !DIExpression()
        !179 = !DILocation(line: 4, column: 29, scope: !15)
        !180 = !DILocalVariable(tag: DW_TAG_arg_variable, name: "depth", arg: 3, scope: !15, file: !1, line: 4, type: !22)
        !181 = !DILocation(line: 5, column: 9, scope: !15)
        !182 = !DILocation(line: 6, column: 25, scope: !15)
        !183 = !DILocalVariable(tag: DW_TAG_arg_variable, name: "motion", arg: 4, scope: !15, file: !1, line: 4, type: !4)
        !184 = !DIExpression(DW_OP_bit_piece, 16, 16)
        !185 = !DILocation(line: 6, column: 10, scope: !15)
        !186 = !DIExpression(DW_OP_bit_piece, 0, 16)
        !187 = !DIExpression(DW_OP_bit_piece, 32, 16)
        !188 = !DILocation(line: 7, column: 7, scope: !15)
        !189 = !DILocation(line: 8, column: 10, scope: !15)
        !190 = !DILocation(line: 8, column: 44, scope: !15)
        !191 = !DILocation(line: 8, column: 42, scope: !15)
        !192 = !DILocation(line: 8, column: 111, scope: !15)
        !193 = !DILocation(line: 8, column: 109, scope: !15)
        !194 = !DILocation(line: 8, column: 3, scope: !15)
  - Name:            STAT
    Program:
      IR:              |  # only for reflection: this module never runs
        ;! kinds dx.temp dx.dbg.varlayout dx.nonuniform dx.break.br
        target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
        target triple = "dxil-ms-dx"

        %dx.types.ResRet.f32 = type { float, float, float, float, i32 }
        %dx.types.Handle = type { i8* }
        %"class.Texture2D<vector<float, 4> >" = type { <4 x float>, %"class.Texture2D<vector<float, 4> >::mips_type" }
        %"class.Texture2D<vector<float, 4> >::mips_type" = type { i32 }
        %"class.Texture2D<float>" = type { float, %"class.Texture2D<float>::mips_type" }
        %"class.Texture2D<float>::mips_type" = type { i32 }
        %struct.SamplerState = type { i32 }
        %struct.SamplerComparisonState = type { i32 }

        declare void @main()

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

        !llvm.ident = !{!0}
        !dx.version = !{!1}
        !dx.valver = !{!2}
        !dx.shaderModel = !{!3}
        !dx.resources = !{!4}
        !dx.typeAnnotations = !{!13}
        !dx.viewIdState = !{!17}
        !dx.entryPoints = !{!18}
        !dx.counters = !{!38}

        !0 = !{!"dxcoob 1.9.2607.0"}
        !1 = !{i32 1, i32 0}  ; DXIL 1.0
        !2 = !{i32 0, i32 0}  ; validator 0.0
        !3 = !{!"ps", i32 6, i32 0}
        !4 = !{!5, null, null, !10}
        !5 = !{!6, !8, !9}
        !6 = !{i32 0, %"class.Texture2D<vector<float, 4> >"* undef, !"albedo", i32 0, i32 0, i32 1, i32 2, i32 0, !7}  ; SRV t0, space 0, Texture2D<float>
        !7 = !{i32 0, i32 9}  ; element type float
        !8 = !{i32 1, %"class.Texture2D<float>"* undef, !"shadow", i32 0, i32 1, i32 1, i32 2, i32 0, !7}  ; SRV t1, space 0, Texture2D<float>
        !9 = !{i32 2, [0 x %"class.Texture2D<vector<float, 4> >"]* undef, !"bindless", i32 2, i32 0, i32 -1, i32 2, i32 0, !7}  ; SRV t0..unbounded, space 2, Texture2D<float>
        !10 = !{!11, !12}
        !11 = !{i32 0, %struct.SamplerState* undef, !"linearWrap", i32 0, i32 0, i32 1, i32 0, null}  ; Sampler s0, space 0
        !12 = !{i32 1, %struct.SamplerComparisonState* undef, !"shadowSampler", i32 0, i32 7, i32 1, i32 1, null}  ; Sampler s7, space 0, comparison
        !13 = !{i32 1, void ()* @main, !14}
        !14 = !{!15}
        !15 = !{i32 0, !16, !16}
        !16 = !{}
        !17 = !{[16 x i32] [i32 14, i32 6, i32 0, i32 0, i32 0, i32 0, i32 31, i32 47, i32 0, i32 0, i32 0, i32 0, i32 15, i32 0, i32 15, i32 0]}
        !18 = !{void ()* @main, !"main", !19, !4, !37}  ; entry function, name, signatures, resources, properties
        !19 = !{!20, !31, null}
        !20 = !{!21, !24, !26, !29, !30}
        !21 = !{i32 0, !"SV_Position", i8 9, i8 3, !22, i8 4, i32 1, i8 4, i32 0, i8 0, !23}  ; SV_Position0, float4, register 0.xyzw, noperspective
        !22 = !{i32 0}
        !23 = !{i32 3, i32 4}  ; used mask 0x4
        !24 = !{i32 1, !"TEXCOORD", i8 9, i8 0, !22, i8 2, i32 1, i8 2, i32 1, i8 0, !25}  ; TEXCOORD0, float2, register 1.xy, linear
        !25 = !{i32 3, i32 3}  ; used mask 0x3
        !26 = !{i32 2, !"DETAIL", i8 9, i8 0, !27, i8 2, i32 2, i8 2, i32 1, i8 2, !28}  ; DETAIL2, float2[2], register 1.zw, linear
        !27 = !{i32 2, i32 3}
        !28 = !{i32 3, i32 1}  ; used mask 0x1
        !29 = !{i32 3, !"MATERIAL", i8 5, i8 0, !22, i8 1, i32 1, i8 1, i32 3, i8 0, !28}  ; MATERIAL0, uint, register 3.x, nointerpolation
        !30 = !{i32 4, !"SV_IsFrontFace", i8 5, i8 13, !22, i8 1, i32 1, i8 1, i32 3, i8 1, !28}  ; SV_IsFrontFace0, uint, register 3.y, nointerpolation
        !31 = !{!32, !34, !35}
        !32 = !{i32 0, !"SV_Target", i8 9, i8 16, !22, i8 0, i32 1, i8 4, i32 0, i8 0, !33}  ; SV_Target0, float4, register 0.xyzw
        !33 = !{i32 3, i32 15}  ; used mask 0xF
        !34 = !{i32 1, !"SV_Depth", i8 9, i8 17, !22, i8 0, i32 1, i8 1, i32 -1, i8 -1, !28}  ; SV_Depth0, float
        !35 = !{i32 2, !"SV_Target", i8 8, i8 16, !36, i8 0, i32 1, i8 2, i32 1, i8 0, !25}  ; SV_Target1, half2, register 1.xy
        !36 = !{i32 1}
        !37 = !{i32 0, i64 32}  ; shader flags 0x20
        !38 = !{!"branches", i32 1, !"floats", i32 10, !"insts", i32 46, !"ints", i32 2, !"sig_ld", i32 6, !"sig_st", i32 7, !"tex_cmp", i32 1, !"tex_norm", i32 2}
  - Name:            ILDN
    DebugName:
      DebugName:       b6268a7838d67c0f8ea88e88ce66d35b.pdb
  - Name:            HASH
    Hash:
      IncludesSource:  true
      Digest:          b6268a7838d67c0f8ea88e88ce66d35b
  - Name:            DXIL
    Program:
      IR:              |  # this is the code that runs; dxc -dumpbin shows the copy in ILDB instead
        ;! kinds dx.temp dx.dbg.varlayout dx.nonuniform dx.break.br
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
          %1 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 1, i32 1, i1 false)  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
          %2 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 0, i32 0, i1 false)  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
          %3 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 3, i32 1, i32 7, i1 false)  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
          %4 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 3, i32 0, i32 0, i1 false)  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
          %5 = call i32 @dx.op.loadInput.i32(i32 4, i32 4, i32 0, i8 0, i32 undef)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %6 = icmp eq i32 %5, 0
          %7 = call i32 @dx.op.loadInput.i32(i32 4, i32 3, i32 0, i8 0, i32 undef)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %8 = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 0, i32 undef)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %9 = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 1, i32 undef)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %10 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 2, i32 undef)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %11 = call %dx.types.ResRet.f32 @dx.op.sampleCmpLevelZero.f32(i32 65, %dx.types.Handle %1, %dx.types.Handle %3, float %8, float %9, float undef, float undef, i32 0, i32 0, i32 undef, float %10)  ; SampleCmpLevelZero(srv,sampler,coord0,coord1,coord2,coord3,offset0,offset1,offset2,compareValue)
          %12 = extractvalue %dx.types.ResRet.f32 %11, 0
          call void @dx.op.storeOutput.f32(i32 5, i32 1, i32 0, i8 0, float %12)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          %13 = fptrunc float %8 to half
          %14 = fptrunc float %9 to half
          call void @dx.op.storeOutput.f16(i32 5, i32 2, i32 0, i8 0, half %13)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f16(i32 5, i32 2, i32 0, i8 1, half %14)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          br i1 %6, label %15, label %16

        ; <label>:15                                      ; preds = %0
          call void @dx.op.discard(i32 82, i1 true)  ; Discard(condition)
          br label %16

        ; <label>:16                                      ; preds = %15, %0
          %17 = call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %2, %dx.types.Handle %4, float %8, float %9, float undef, float undef, i32 0, i32 0, i32 undef, float undef)  ; Sample(srv,sampler,coord0,coord1,coord2,coord3,offset0,offset1,offset2,clamp)
          %18 = extractvalue %dx.types.ResRet.f32 %17, 0
          %19 = extractvalue %dx.types.ResRet.f32 %17, 1
          %20 = extractvalue %dx.types.ResRet.f32 %17, 2
          %21 = extractvalue %dx.types.ResRet.f32 %17, 3
          %22 = add i32 %7, 0
          %23 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 2, i32 %22, i1 true)  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
          %24 = call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %23, %dx.types.Handle %4, float %8, float %9, float undef, float undef, i32 0, i32 0, i32 undef, float undef)  ; Sample(srv,sampler,coord0,coord1,coord2,coord3,offset0,offset1,offset2,clamp)
          %25 = extractvalue %dx.types.ResRet.f32 %24, 0
          %26 = extractvalue %dx.types.ResRet.f32 %24, 1
          %27 = extractvalue %dx.types.ResRet.f32 %24, 2
          %28 = extractvalue %dx.types.ResRet.f32 %24, 3
          %29 = fmul fast float %25, %18
          %30 = fmul fast float %26, %19
          %31 = fmul fast float %27, %20
          %32 = fmul fast float %28, %21
          %33 = call float @dx.op.loadInput.f32(i32 4, i32 2, i32 1, i8 0, i32 undef)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %34 = fadd fast float %29, %33
          %35 = fadd fast float %30, %33
          %36 = fadd fast float %31, %33
          %37 = fadd fast float %32, %33
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float %34)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 1, float %35)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 2, float %36)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 3, float %37)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          ret void
        }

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

        !llvm.ident = !{!0}
        !dx.version = !{!1}
        !dx.valver = !{!2}
        !dx.shaderModel = !{!3}
        !dx.resources = !{!4}
        !dx.viewIdState = !{!13}
        !dx.entryPoints = !{!14}

        !0 = !{!"dxcoob 1.9.2607.0"}
        !1 = !{i32 1, i32 0}  ; DXIL 1.0
        !2 = !{i32 1, i32 10}  ; validator 1.10
        !3 = !{!"ps", i32 6, i32 0}
        !4 = !{!5, null, null, !10}
        !5 = !{!6, !8, !9}
        !6 = !{i32 0, %"class.Texture2D<vector<float, 4> >"* undef, !"", i32 0, i32 0, i32 1, i32 2, i32 0, !7}  ; SRV t0, space 0, Texture2D<float>
        !7 = !{i32 0, i32 9}  ; element type float
        !8 = !{i32 1, %"class.Texture2D<float>"* undef, !"", i32 0, i32 1, i32 1, i32 2, i32 0, !7}  ; SRV t1, space 0, Texture2D<float>
        !9 = !{i32 2, [0 x %"class.Texture2D<vector<float, 4> >"]* undef, !"", i32 2, i32 0, i32 -1, i32 2, i32 0, !7}  ; SRV t0..unbounded, space 2, Texture2D<float>
        !10 = !{!11, !12}
        !11 = !{i32 0, %struct.SamplerState* undef, !"", i32 0, i32 0, i32 1, i32 0, null}  ; Sampler s0, space 0
        !12 = !{i32 1, %struct.SamplerComparisonState* undef, !"", i32 0, i32 7, i32 1, i32 1, null}  ; Sampler s7, space 0, comparison
        !13 = !{[16 x i32] [i32 14, i32 6, i32 0, i32 0, i32 0, i32 0, i32 31, i32 47, i32 0, i32 0, i32 0, i32 0, i32 15, i32 0, i32 15, i32 0]}
        !14 = !{void ()* @main, !"main", !15, !4, !33}  ; entry function, name, signatures, resources, properties
        !15 = !{!16, !27, null}
        !16 = !{!17, !20, !22, !25, !26}
        !17 = !{i32 0, !"SV_Position", i8 9, i8 3, !18, i8 4, i32 1, i8 4, i32 0, i8 0, !19}  ; SV_Position0, float4, register 0.xyzw, noperspective
        !18 = !{i32 0}
        !19 = !{i32 3, i32 4}  ; used mask 0x4
        !20 = !{i32 1, !"TEXCOORD", i8 9, i8 0, !18, i8 2, i32 1, i8 2, i32 1, i8 0, !21}  ; TEXCOORD0, float2, register 1.xy, linear
        !21 = !{i32 3, i32 3}  ; used mask 0x3
        !22 = !{i32 2, !"DETAIL", i8 9, i8 0, !23, i8 2, i32 2, i8 2, i32 1, i8 2, !24}  ; DETAIL2, float2[2], register 1.zw, linear
        !23 = !{i32 2, i32 3}
        !24 = !{i32 3, i32 1}  ; used mask 0x1
        !25 = !{i32 3, !"MATERIAL", i8 5, i8 0, !18, i8 1, i32 1, i8 1, i32 3, i8 0, !24}  ; MATERIAL0, uint, register 3.x, nointerpolation
        !26 = !{i32 4, !"SV_IsFrontFace", i8 5, i8 13, !18, i8 1, i32 1, i8 1, i32 3, i8 1, !24}  ; SV_IsFrontFace0, uint, register 3.y, nointerpolation
        !27 = !{!28, !30, !31}
        !28 = !{i32 0, !"SV_Target", i8 9, i8 16, !18, i8 0, i32 1, i8 4, i32 0, i8 0, !29}  ; SV_Target0, float4, register 0.xyzw
        !29 = !{i32 3, i32 15}  ; used mask 0xF
        !30 = !{i32 1, !"SV_Depth", i8 9, i8 17, !18, i8 0, i32 1, i8 1, i32 -1, i8 -1, !24}  ; SV_Depth0, float
        !31 = !{i32 2, !"SV_Target", i8 8, i8 16, !32, i8 0, i32 1, i8 2, i32 1, i8 0, !21}  ; SV_Target1, half2, register 1.xy
        !32 = !{i32 1}
        !33 = !{i32 0, i64 32}  ; shader flags 0x20
...
