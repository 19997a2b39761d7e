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
  - Name:            STAT
    Program:
      IR:              |  # only for reflection: this module never runs
        ;! kinds dx.temp dx.dbg.varlayout
        target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
        target triple = "dxil-ms-dx"

        %dx.types.Handle = type { i8* }
        %dx.types.ResRet.f32 = type { float, float, float, float, i32 }
        %dx.types.CBufRet.f32 = type { float, float, float, float }
        %"class.Texture2D<vector<float, 4> >" = type { <4 x float>, %"class.Texture2D<vector<float, 4> >::mips_type" }
        %"class.Texture2D<vector<float, 4> >::mips_type" = type { i32 }
        %"class.RWStructuredBuffer<unsigned int>" = type { i32 }
        %"class.RWTexture2D<vector<float, 4> >" = type { <4 x float> }
        %hostlayout.Frame = type { [4 x <4 x float>], [2 x %struct.Light], float }
        %struct.Light = type { <3 x float>, float, <2 x float> }

        @"\01?tile@@3PAIA" = external addrspace(3) global [128 x i32], align 4

        declare void @main()

        ; Function Attrs: nounwind readnone
        declare i32 @dx.op.threadId.i32(i32, i32) #0

        ; Function Attrs: nounwind readnone
        declare i32 @dx.op.flattenedThreadIdInGroup.i32(i32) #0

        ; Function Attrs: nounwind
        declare i32 @dx.op.waveActiveOp.i32(i32, i32, i8, i8) #1

        ; Function Attrs: nounwind
        declare i32 @dx.op.bufferUpdateCounter(i32, %dx.types.Handle, i8) #1

        ; Function Attrs: noduplicate nounwind
        declare void @dx.op.barrier(i32, i32) #2

        ; Function Attrs: nounwind
        declare void @dx.op.textureStore.f32(i32, %dx.types.Handle, i32, i32, i32, float, float, float, float, i8) #1

        ; Function Attrs: nounwind readonly
        declare %dx.types.ResRet.f32 @dx.op.textureLoad.f32(i32, %dx.types.Handle, i32, i32, i32, i32, i32, i32, i32) #3

        ; Function Attrs: nounwind readonly
        declare %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32, %dx.types.Handle, i32) #3

        ; Function Attrs: nounwind readonly
        declare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1) #3

        attributes #0 = { nounwind readnone }
        attributes #1 = { nounwind }
        attributes #2 = { noduplicate nounwind }
        attributes #3 = { nounwind readonly }

        !llvm.ident = !{!0}
        !dx.version = !{!1}
        !dx.valver = !{!2}
        !dx.shaderModel = !{!3}
        !dx.resources = !{!4}
        !dx.typeAnnotations = !{!14, !29}
        !dx.entryPoints = !{!33}
        !dx.counters = !{!36}

        !0 = !{!"dxcoob 1.9.2607.0"}
        !1 = !{i32 1, i32 0}  ; DXIL 1.0
        !2 = !{i32 0, i32 0}  ; validator 0.0
        !3 = !{!"cs", i32 6, i32 0}
        !4 = !{!5, !8, !12, null}
        !5 = !{!6}
        !6 = !{i32 0, %"class.Texture2D<vector<float, 4> >"* undef, !"albedo", i32 0, i32 0, i32 1, i32 2, i32 0, !7}  ; SRV t0, space 0, Texture2D<float>
        !7 = !{i32 0, i32 9}  ; element type float
        !8 = !{!9, !11}
        !9 = !{i32 0, %"class.RWStructuredBuffer<unsigned int>"* undef, !"counters", i32 0, i32 1, i32 1, i32 12, i1 false, i1 true, i1 false, !10}  ; UAV u1, space 0, RWStructuredBuffer, stride 4, counter
        !10 = !{i32 1, i32 4}  ; stride 4
        !11 = !{i32 1, %"class.RWTexture2D<vector<float, 4> >"* undef, !"target", i32 0, i32 2, i32 1, i32 2, i1 false, i1 false, i1 false, !7}  ; UAV u2, space 0, RWTexture2D<float>
        !12 = !{!13}
        !13 = !{i32 0, %hostlayout.Frame* undef, !"Frame", i32 0, i32 0, i32 1, i32 124, null}  ; CBV b0, space 0, 124 bytes
        !14 = !{i32 0, %struct.Light undef, !15, %"class.RWStructuredBuffer<unsigned int>" undef, !19, %hostlayout.Frame undef, !24}
        !15 = !{i32 24, !16, !17, !18}
        !16 = !{i32 6, !"direction", i32 3, i32 0, i32 7, i32 9, i32 13, i32 3}
        !17 = !{i32 6, !"range", i32 3, i32 12, i32 7, i32 9}
        !18 = !{i32 6, !"tint", i32 3, i32 16, i32 7, i32 9, i32 13, i32 2}
        !19 = !{i32 4, !20, !21}
        !20 = !{i32 6, !"h", i32 3, i32 0, i32 7, i32 5}
        !21 = !{i32 0, !22}
        !22 = !{!23}
        !23 = !{i32 0, i32 undef}
        !24 = !{i32 124, !25, !27, !28}
        !25 = !{i32 6, !"viewProjection", i32 2, !26, i32 3, i32 0, i32 7, i32 9}
        !26 = !{i32 4, i32 4, i32 2}
        !27 = !{i32 6, !"lights", i32 3, i32 64}
        !28 = !{i32 6, !"time", i32 3, i32 120, i32 7, i32 9, i32 9, i1 true}
        !29 = !{i32 1, void ()* @main, !30}
        !30 = !{!31}
        !31 = !{i32 0, !32, !32}
        !32 = !{}
        !33 = !{void ()* @main, !"main", null, !4, !34}  ; entry function, name, signatures, resources, properties
        !34 = !{i32 0, i64 524372, i32 4, !35}  ; shader flags 0x80054, threads
        !35 = !{i32 8, i32 8, i32 2}  ; threads 8x8x2
        !36 = !{!"array_tgsm_bytes", i32 512, !"array_tgsm_ldst", i32 2, !"atomic", i32 1, !"barrier", i32 1, !"floats", i32 8, !"insts", i32 33, !"tex_load", i32 1, !"tex_store", i32 1, !"uints", i32 2}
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
        %dx.types.ResRet.f32 = type { float, float, float, float, i32 }
        %dx.types.CBufRet.f32 = type { float, float, float, float }
        %"class.Texture2D<vector<float, 4> >" = type { <4 x float>, %"class.Texture2D<vector<float, 4> >::mips_type" }
        %"class.Texture2D<vector<float, 4> >::mips_type" = type { i32 }
        %"class.RWStructuredBuffer<unsigned int>" = type { i32 }
        %"class.RWTexture2D<vector<float, 4> >" = type { <4 x float> }
        %hostlayout.Frame = type { [4 x <4 x float>], [2 x %struct.Light], float }
        %struct.Light = type { <3 x float>, float, <2 x float> }

        @"\01?tile@@3PAIA" = external addrspace(3) global [128 x i32], align 4

        define void @main() {
          %1 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 1, i32 2, i1 false)  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
          %2 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 1, i1 false)  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
          %3 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 0, i32 0, i1 false)  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
          %4 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 2, i32 0, i32 0, i1 false)  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
          %5 = call i32 @dx.op.threadId.i32(i32 93, i32 0)  ; ThreadId(component)
          %6 = call i32 @dx.op.threadId.i32(i32 93, i32 1)  ; ThreadId(component)
          %7 = call i32 @dx.op.flattenedThreadIdInGroup.i32(i32 96)  ; FlattenedThreadIdInGroup()
          %8 = call i32 @dx.op.bufferUpdateCounter(i32 70, %dx.types.Handle %2, i8 1)  ; BufferUpdateCounter(uav,inc)
          %9 = call i32 @dx.op.waveActiveOp.i32(i32 119, i32 %8, i8 0, i8 1)  ; WaveActiveOp(value,op,sop)
          %10 = getelementptr [128 x i32], [128 x i32] addrspace(3)* @"\01?tile@@3PAIA", i32 0, i32 %7
          store i32 %9, i32 addrspace(3)* %10, align 4, !tbaa !17
          call void @dx.op.barrier(i32 80, i32 9)  ; Barrier(barrierMode)
          %11 = call %dx.types.ResRet.f32 @dx.op.textureLoad.f32(i32 66, %dx.types.Handle %3, i32 0, i32 %5, i32 %6, i32 undef, i32 undef, i32 undef, i32 undef)  ; TextureLoad(srv,mipLevelOrSampleCount,coord0,coord1,coord2,offset0,offset1,offset2)
          %12 = extractvalue %dx.types.ResRet.f32 %11, 0
          %13 = extractvalue %dx.types.ResRet.f32 %11, 1
          %14 = extractvalue %dx.types.ResRet.f32 %11, 2
          %15 = extractvalue %dx.types.ResRet.f32 %11, 3
          %16 = and i32 %7, 63
          %17 = xor i32 %16, 63
          %18 = getelementptr [128 x i32], [128 x i32] addrspace(3)* @"\01?tile@@3PAIA", i32 0, i32 %17
          %19 = load i32, i32 addrspace(3)* %18, align 4, !tbaa !17
          %20 = uitofp i32 %19 to double
          %21 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %4, i32 7)  ; CBufferLoadLegacy(handle,regIndex)
          %22 = extractvalue %dx.types.CBufRet.f32 %21, 2
          %23 = fpext float %22 to double
          %24 = fdiv fast double %20, %23
          %25 = fptrunc double %24 to float
          %26 = fmul fast float %25, %12
          %27 = fmul fast float %25, %13
          %28 = fmul fast float %25, %14
          %29 = fmul fast float %25, %15
          call void @dx.op.textureStore.f32(i32 67, %dx.types.Handle %1, i32 %5, i32 %6, i32 undef, float %26, float %27, float %28, float %29, i8 15)  ; TextureStore(srv,coord0,coord1,coord2,value0,value1,value2,value3,mask)
          ret void
        }

        ; Function Attrs: nounwind readnone
        declare i32 @dx.op.threadId.i32(i32, i32) #0

        ; Function Attrs: nounwind readnone
        declare i32 @dx.op.flattenedThreadIdInGroup.i32(i32) #0

        ; Function Attrs: nounwind
        declare i32 @dx.op.waveActiveOp.i32(i32, i32, i8, i8) #1

        ; Function Attrs: nounwind
        declare i32 @dx.op.bufferUpdateCounter(i32, %dx.types.Handle, i8) #1

        ; Function Attrs: noduplicate nounwind
        declare void @dx.op.barrier(i32, i32) #2

        ; Function Attrs: nounwind
        declare void @dx.op.textureStore.f32(i32, %dx.types.Handle, i32, i32, i32, float, float, float, float, i8) #1

        ; Function Attrs: nounwind readonly
        declare %dx.types.ResRet.f32 @dx.op.textureLoad.f32(i32, %dx.types.Handle, i32, i32, i32, i32, i32, i32, i32) #3

        ; Function Attrs: nounwind readonly
        declare %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32, %dx.types.Handle, i32) #3

        ; Function Attrs: nounwind readonly
        declare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1) #3

        attributes #0 = { nounwind readnone }
        attributes #1 = { nounwind }
        attributes #2 = { noduplicate nounwind }
        attributes #3 = { nounwind readonly }

        !llvm.ident = !{!0}
        !dx.version = !{!1}
        !dx.valver = !{!2}
        !dx.shaderModel = !{!3}
        !dx.resources = !{!4}
        !dx.entryPoints = !{!14}

        !0 = !{!"dxcoob 1.9.2607.0"}
        !1 = !{i32 1, i32 0}  ; DXIL 1.0
        !2 = !{i32 1, i32 10}  ; validator 1.10
        !3 = !{!"cs", i32 6, i32 0}
        !4 = !{!5, !8, !12, null}
        !5 = !{!6}
        !6 = !{i32 0, %"class.Texture2D<vector<float, 4> >"* undef, !"", i32 0, i32 0, i32 1, i32 2, i32 0, !7}  ; SRV t0, space 0, Texture2D<float>
        !7 = !{i32 0, i32 9}  ; element type float
        !8 = !{!9, !11}
        !9 = !{i32 0, %"class.RWStructuredBuffer<unsigned int>"* undef, !"", i32 0, i32 1, i32 1, i32 12, i1 false, i1 true, i1 false, !10}  ; UAV u1, space 0, RWStructuredBuffer, stride 4, counter
        !10 = !{i32 1, i32 4}  ; stride 4
        !11 = !{i32 1, %"class.RWTexture2D<vector<float, 4> >"* undef, !"", i32 0, i32 2, i32 1, i32 2, i1 false, i1 false, i1 false, !7}  ; UAV u2, space 0, RWTexture2D<float>
        !12 = !{!13}
        !13 = !{i32 0, %hostlayout.Frame* undef, !"", i32 0, i32 0, i32 1, i32 124, null}  ; CBV b0, space 0, 124 bytes
        !14 = !{void ()* @main, !"main", null, !4, !15}  ; entry function, name, signatures, resources, properties
        !15 = !{i32 0, i64 524372, i32 4, !16}  ; shader flags 0x80054, threads
        !16 = !{i32 8, i32 8, i32 2}  ; threads 8x8x2
        !17 = !{!18, !18, i64 0}
        !18 = !{!"int", !19, i64 0}
        !19 = !{!"omnipotent char", !20, i64 0}
        !20 = !{!"Simple C/C++ TBAA"}
...
