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
  - { Name: PSG1, FromCode: true }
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
  - Name:            STAT
    Program:
      IR:              |  # only for reflection: this module never runs
        ;! kinds dx.temp dx.dbg.varlayout
        target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
        target triple = "dxil-ms-dx"

        %dx.types.CBufRet.f32 = type { float, float, float, float }
        %dx.types.Handle = type { i8* }
        %hostlayout.Frame = type { [4 x <4 x float>], [2 x %struct.Light], float }
        %struct.Light = type { <3 x float>, float, <2 x float> }

        declare void @"\01?factors@@YA?AUFactors@@V?$InputPatch@UVarying@@$02@@@Z"()

        declare void @main()

        ; Function Attrs: nounwind readnone
        declare i32 @dx.op.outputControlPointID.i32(i32) #0

        ; Function Attrs: nounwind readnone
        declare float @dx.op.loadInput.f32(i32, i32, i32, i8, i32) #0

        ; Function Attrs: nounwind readnone
        declare i32 @dx.op.loadInput.i32(i32, i32, i32, i8, i32) #0

        ; Function Attrs: nounwind
        declare void @dx.op.storeOutput.f32(i32, i32, i32, i8, float) #1

        ; Function Attrs: nounwind
        declare void @dx.op.storeOutput.i32(i32, i32, i32, i8, i32) #1

        ; Function Attrs: nounwind
        declare void @dx.op.storePatchConstant.f32(i32, i32, i32, i8, float) #1

        ; Function Attrs: nounwind readonly
        declare %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32, %dx.types.Handle, i32) #2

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
        !dx.typeAnnotations = !{!7, !17}
        !dx.viewIdState = !{!21}
        !dx.entryPoints = !{!22}
        !dx.counters = !{!41}

        !0 = !{!"dxcoob 1.9.2607.0"}
        !1 = !{i32 1, i32 0}  ; DXIL 1.0
        !2 = !{i32 0, i32 0}  ; validator 0.0
        !3 = !{!"hs", i32 6, i32 0}
        !4 = !{null, null, !5, null}
        !5 = !{!6}
        !6 = !{i32 0, %hostlayout.Frame* undef, !"Frame", i32 0, i32 0, i32 1, i32 124, null}  ; CBV b0, space 0, 124 bytes
        !7 = !{i32 0, %struct.Light undef, !8, %hostlayout.Frame undef, !12}
        !8 = !{i32 24, !9, !10, !11}
        !9 = !{i32 6, !"direction", i32 3, i32 0, i32 7, i32 9, i32 13, i32 3}
        !10 = !{i32 6, !"range", i32 3, i32 12, i32 7, i32 9}
        !11 = !{i32 6, !"tint", i32 3, i32 16, i32 7, i32 9, i32 13, i32 2}
        !12 = !{i32 124, !13, !15, !16}
        !13 = !{i32 6, !"viewProjection", i32 2, !14, i32 3, i32 0, i32 7, i32 9}
        !14 = !{i32 4, i32 4, i32 2}
        !15 = !{i32 6, !"lights", i32 3, i32 64}
        !16 = !{i32 6, !"time", i32 3, i32 120, i32 7, i32 9, i32 9, i1 true}
        !17 = !{i32 1, void ()* @"\01?factors@@YA?AUFactors@@V?$InputPatch@UVarying@@$02@@@Z", !18, void ()* @main, !18}
        !18 = !{!19}
        !19 = !{i32 0, !20, !20}
        !20 = !{}
        !21 = !{[29 x i32] [i32 13, i32 13, i32 1, i32 2, i32 4, i32 8, i32 16, i32 32, i32 64, i32 128, i32 0, i32 0, i32 1024, i32 2048, i32 4096, i32 13, i32 0, i32 0, i32 0, i32 0, i32 8, i32 128, i32 1, i32 2, i32 0, i32 0, i32 0, i32 0, i32 0]}
        !22 = !{void ()* @main, !"main", !23, !4, !39}  ; entry function, name, signatures, resources, properties
        !23 = !{!24, !24, !34}
        !24 = !{!25, !28, !30, !32}
        !25 = !{i32 0, !"SV_Position", i8 9, i8 3, !26, i8 4, i32 1, i8 4, i32 0, i8 0, !27}  ; SV_Position0, float4, register 0.xyzw, noperspective
        !26 = !{i32 0}
        !27 = !{i32 3, i32 15}  ; used mask 0xF
        !28 = !{i32 1, !"TEXCOORD", i8 9, i8 0, !26, i8 2, i32 1, i8 2, i32 1, i8 0, !29}  ; TEXCOORD0, float2, register 1.xy, linear
        !29 = !{i32 3, i32 3}  ; used mask 0x3
        !30 = !{i32 2, !"DETAIL", i8 9, i8 0, !31, i8 2, i32 2, i8 2, i32 1, i8 2, !29}  ; DETAIL2, float2[2], register 1.zw, linear
        !31 = !{i32 2, i32 3}
        !32 = !{i32 3, !"MATERIAL", i8 5, i8 0, !26, i8 1, i32 1, i8 1, i32 3, i8 0, !33}  ; MATERIAL0, uint, register 3.x, nointerpolation
        !33 = !{i32 3, i32 1}  ; used mask 0x1
        !34 = !{!35, !37, !38}
        !35 = !{i32 0, !"SV_TessFactor", i8 9, i8 25, !36, i8 0, i32 3, i8 1, i32 0, i8 3, !33}  ; SV_TessFactor0, float[3], register 0.w
        !36 = !{i32 0, i32 1, i32 2}
        !37 = !{i32 1, !"SV_InsideTessFactor", i8 9, i8 26, !26, i8 0, i32 1, i8 1, i32 3, i8 0, !33}  ; SV_InsideTessFactor0, float, register 3.x
        !38 = !{i32 2, !"BULGE", i8 9, i8 0, !26, i8 0, i32 1, i8 2, i32 0, i8 0, !29}  ; BULGE0, float2, register 0.xy
        !39 = !{i32 3, !40}  ; hull state
        !40 = !{void ()* @"\01?factors@@YA?AUFactors@@V?$InputPatch@UVarying@@$02@@@Z", i32 3, i32 3, i32 2, i32 3, i32 3, float 6.400000e+01}  ; patch constant function, input control points 3, output control points 3, domain Tri, partitioning FractionalOdd, output TriangleCW, max factor
        !41 = !{!"floats", i32 2, !"insts", i32 43, !"sig_ld", i32 15, !"sig_st", i32 17}
  - Name:            HASH
    Hash:
      IncludesSource:  false
  - Name:            DXIL
    Program:
      IR:              |
        ;! kinds dx.temp dx.dbg.varlayout
        target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
        target triple = "dxil-ms-dx"

        %dx.types.Handle = type { i8* }
        %dx.types.CBufRet.f32 = type { float, float, float, float }
        %hostlayout.Frame = type { [4 x <4 x float>], [2 x %struct.Light], float }
        %struct.Light = type { <3 x float>, float, <2 x float> }

        define void @"\01?factors@@YA?AUFactors@@V?$InputPatch@UVarying@@$02@@@Z"() {
          %1 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 2, i32 0, i32 0, i1 false)  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
          %2 = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 0, i32 0)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %3 = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 1, i32 1)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %4 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %1, i32 7)  ; CBufferLoadLegacy(handle,regIndex)
          %5 = extractvalue %dx.types.CBufRet.f32 %4, 2
          %6 = call float @dx.op.loadInput.f32(i32 4, i32 2, i32 0, i8 0, i32 2)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %7 = call float @dx.op.loadInput.f32(i32 4, i32 2, i32 0, i8 1, i32 2)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          call void @dx.op.storePatchConstant.f32(i32 106, i32 0, i32 0, i8 0, float %2)  ; StorePatchConstant(outputSigID,row,col,value)
          call void @dx.op.storePatchConstant.f32(i32 106, i32 0, i32 1, i8 0, float %3)  ; StorePatchConstant(outputSigID,row,col,value)
          call void @dx.op.storePatchConstant.f32(i32 106, i32 0, i32 2, i8 0, float %5)  ; StorePatchConstant(outputSigID,row,col,value)
          call void @dx.op.storePatchConstant.f32(i32 106, i32 1, i32 0, i8 0, float 2.000000e+00)  ; StorePatchConstant(outputSigID,row,col,value)
          call void @dx.op.storePatchConstant.f32(i32 106, i32 2, i32 0, i8 0, float %6)  ; StorePatchConstant(outputSigID,row,col,value)
          call void @dx.op.storePatchConstant.f32(i32 106, i32 2, i32 0, i8 1, float %7)  ; StorePatchConstant(outputSigID,row,col,value)
          ret void
        }

        define void @main() {
          %1 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 2, i32 0, i32 0, i1 false)  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
          %2 = call i32 @dx.op.outputControlPointID.i32(i32 107)  ; OutputControlPointID()
          %3 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0, i32 %2)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %4 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 1, i32 %2)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %5 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 2, i32 %2)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %6 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 3, i32 %2)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %7 = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 0, i32 %2)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %8 = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 1, i32 %2)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %9 = call float @dx.op.loadInput.f32(i32 4, i32 2, i32 0, i8 0, i32 %2)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %10 = call float @dx.op.loadInput.f32(i32 4, i32 2, i32 0, i8 1, i32 %2)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %11 = call float @dx.op.loadInput.f32(i32 4, i32 2, i32 1, i8 0, i32 %2)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %12 = call float @dx.op.loadInput.f32(i32 4, i32 2, i32 1, i8 1, i32 %2)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %13 = call i32 @dx.op.loadInput.i32(i32 4, i32 3, i32 0, i8 0, i32 %2)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %14 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %1, i32 7)  ; CBufferLoadLegacy(handle,regIndex)
          %15 = extractvalue %dx.types.CBufRet.f32 %14, 2
          %16 = fmul fast float %15, %7
          %17 = fmul fast float %15, %8
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float %3)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 1, float %4)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 2, float %5)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 3, float %6)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 1, i32 0, i8 0, float %16)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 1, i32 0, i8 1, float %17)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 2, i32 0, i8 0, float %9)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 2, i32 0, i8 1, float %10)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 2, i32 1, i8 0, float %11)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 2, i32 1, i8 1, float %12)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.i32(i32 5, i32 3, i32 0, i8 0, i32 %13)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          ret void
        }

        ; Function Attrs: nounwind readnone
        declare i32 @dx.op.outputControlPointID.i32(i32) #0

        ; Function Attrs: nounwind readnone
        declare float @dx.op.loadInput.f32(i32, i32, i32, i8, i32) #0

        ; Function Attrs: nounwind readnone
        declare i32 @dx.op.loadInput.i32(i32, i32, i32, i8, i32) #0

        ; Function Attrs: nounwind
        declare void @dx.op.storeOutput.f32(i32, i32, i32, i8, float) #1

        ; Function Attrs: nounwind
        declare void @dx.op.storeOutput.i32(i32, i32, i32, i8, i32) #1

        ; Function Attrs: nounwind
        declare void @dx.op.storePatchConstant.f32(i32, i32, i32, i8, float) #1

        ; Function Attrs: nounwind readonly
        declare %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32, %dx.types.Handle, i32) #2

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
        !dx.viewIdState = !{!7}
        !dx.entryPoints = !{!8}

        !0 = !{!"dxcoob 1.9.2607.0"}
        !1 = !{i32 1, i32 0}  ; DXIL 1.0
        !2 = !{i32 1, i32 6}  ; validator 1.6
        !3 = !{!"hs", i32 6, i32 0}
        !4 = !{null, null, !5, null}
        !5 = !{!6}
        !6 = !{i32 0, %hostlayout.Frame* undef, !"", i32 0, i32 0, i32 1, i32 124, null}  ; CBV b0, space 0, 124 bytes
        !7 = !{[29 x i32] [i32 13, i32 13, i32 1, i32 2, i32 4, i32 8, i32 16, i32 32, i32 64, i32 128, i32 0, i32 0, i32 1024, i32 2048, i32 4096, i32 13, i32 0, i32 0, i32 0, i32 0, i32 8, i32 128, i32 1, i32 2, i32 0, i32 0, i32 0, i32 0, i32 0]}
        !8 = !{void ()* @main, !"main", !9, !4, !25}  ; entry function, name, signatures, resources, properties
        !9 = !{!10, !10, !20}
        !10 = !{!11, !14, !16, !18}
        !11 = !{i32 0, !"SV_Position", i8 9, i8 3, !12, i8 4, i32 1, i8 4, i32 0, i8 0, !13}  ; SV_Position0, float4, register 0.xyzw, noperspective
        !12 = !{i32 0}
        !13 = !{i32 3, i32 15}  ; used mask 0xF
        !14 = !{i32 1, !"TEXCOORD", i8 9, i8 0, !12, i8 2, i32 1, i8 2, i32 1, i8 0, !15}  ; TEXCOORD0, float2, register 1.xy, linear
        !15 = !{i32 3, i32 3}  ; used mask 0x3
        !16 = !{i32 2, !"DETAIL", i8 9, i8 0, !17, i8 2, i32 2, i8 2, i32 1, i8 2, !15}  ; DETAIL2, float2[2], register 1.zw, linear
        !17 = !{i32 2, i32 3}
        !18 = !{i32 3, !"MATERIAL", i8 5, i8 0, !12, i8 1, i32 1, i8 1, i32 3, i8 0, !19}  ; MATERIAL0, uint, register 3.x, nointerpolation
        !19 = !{i32 3, i32 1}  ; used mask 0x1
        !20 = !{!21, !23, !24}
        !21 = !{i32 0, !"SV_TessFactor", i8 9, i8 25, !22, i8 0, i32 3, i8 1, i32 0, i8 3, !19}  ; SV_TessFactor0, float[3], register 0.w
        !22 = !{i32 0, i32 1, i32 2}
        !23 = !{i32 1, !"SV_InsideTessFactor", i8 9, i8 26, !12, i8 0, i32 1, i8 1, i32 3, i8 0, !19}  ; SV_InsideTessFactor0, float, register 3.x
        !24 = !{i32 2, !"BULGE", i8 9, i8 0, !12, i8 0, i32 1, i8 2, i32 0, i8 0, !15}  ; BULGE0, float2, register 0.xy
        !25 = !{i32 3, !26}  ; hull state
        !26 = !{void ()* @"\01?factors@@YA?AUFactors@@V?$InputPatch@UVarying@@$02@@@Z", i32 3, i32 3, i32 2, i32 3, i32 3, float 6.400000e+01}  ; patch constant function, input control points 3, output control points 3, domain Tri, partitioning FractionalOdd, output TriangleCW, max factor
...
