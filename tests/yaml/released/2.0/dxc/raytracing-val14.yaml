--- !dxcontainer
Validate:        true  # A build refuses an invalid shader. Delete this line to make a broken fixture.
Header:
  Version:
    Major:           1
    Minor:           0
Parts:
  - { Name: SFI0, FromCode: true }
  - Name:            RDAT
    RuntimeData:
      Resources:
        - { Name: Frame, Class: CBV, Kind: CBuffer, ID: 0, Space: 0, LowerBound: 0, UpperBound: 0 }
        - { Name: Draw, Class: CBV, Kind: CBuffer, ID: 1, Space: 2, LowerBound: 1, UpperBound: 1 }
        - { Name: linearWrap, Class: Sampler, Kind: Sampler, ID: 0, Space: 0, LowerBound: 0, UpperBound: 0 }
        - { Name: albedo, Class: SRV, Kind: Texture2D, ID: 0, Space: 0, LowerBound: 0, UpperBound: 0 }
        - { Name: scene, Class: SRV, Kind: RTAccelerationStructure, ID: 1, Space: 0, LowerBound: 4, UpperBound: 4 }
        - { Name: target, Class: UAV, Kind: Texture2D, ID: 0, Space: 0, LowerBound: 2, UpperBound: 2 }
      FunctionStride:  44
      Functions:
        - Name:            "\u0001?attenuate@@YAMM@Z"
          ShaderKind:      Library
          MinShaderModel:  { Major: 6, Minor: 0 }
          Stages:          AllBeforeMesh
          Resources:       [ Frame ]
          Dependencies:
            - "\u0001?external@@YAMM@Z"
        - Name:            "\u0001?generate@@YAXXZ"
          ShaderKind:      RayGeneration
          MinShaderModel:  { Major: 6, Minor: 3 }
          Resources:       [ Frame, Draw, scene, target ]
        - Name:            "\u0001?closestHit@@YAXUHit@@UBuiltInTriangleIntersectionAttributes@@@Z"
          ShaderKind:      ClosestHit
          MinShaderModel:  { Major: 6, Minor: 0 }
          Resources:       [ Frame ]
          Dependencies:
            - "\u0001?external@@YAMM@Z"
          PayloadSizeInBytes: 8
          AttributeSizeInBytes: 8
        - Name:            "\u0001?anyHit@@YAXUHit@@UBuiltInTriangleIntersectionAttributes@@@Z"
          ShaderKind:      AnyHit
          MinShaderModel:  { Major: 6, Minor: 3 }
          Resources:       [ linearWrap, albedo ]
          PayloadSizeInBytes: 8
          AttributeSizeInBytes: 8
        - Name:            "\u0001?missed@@YAXUHit@@@Z"
          ShaderKind:      Miss
          MinShaderModel:  { Major: 6, Minor: 0 }
          Resources:       [ Frame ]
          PayloadSizeInBytes: 8
      Subobjects:
        - Name:            globalSignature
          Kind:            GlobalRootSignature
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
        - Name:            localSignature
          Kind:            LocalRootSignature
          RootSignature:
            Version:         2
            Parameters:
              - ParameterType:   Constants32Bit
                ShaderVisibility: All
                Constants:
                  Num32BitValues:  2
                  RegisterSpace:   0
                  ShaderRegister:  4
            LocalRootSignature: true
        - Name:            opaque
          Kind:            HitGroup
          Type:            Triangles
          AnyHit:          anyHit
          ClosestHit:      closestHit
        - Name:            association
          Kind:            SubobjectToExportsAssociation
          Subobject:       localSignature
          Exports:         [ opaque, missed ]
        - Name:            shaderConfig
          Kind:            RaytracingShaderConfig
          MaxPayloadSizeInBytes: 16
          MaxAttributeSizeInBytes: 8
        - Name:            pipelineConfig
          Kind:            RaytracingPipelineConfig
          MaxTraceRecursionDepth: 2
        - Name:            objectConfig
          Kind:            StateObjectConfig
          AllowLocalDependenciesOnExternalDefinitions: true
  - Name:            STAT
    Program:
      IR:              |  # only for reflection: this module never runs
        ;! kinds dx.temp dx.dbg.varlayout dx.break.br
        target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
        target triple = "dxil-ms-dx"

        %"class.Texture2D<vector<float, 4> >" = type { <4 x float>, %"class.Texture2D<vector<float, 4> >::mips_type" }
        %"class.Texture2D<vector<float, 4> >::mips_type" = type { i32 }
        %"class.RWTexture2D<vector<float, 4> >" = type { <4 x float> }
        %struct.SamplerState = type { i32 }
        %struct.RaytracingAccelerationStructure = type { i32 }
        %Draw = type { i32, <3 x float> }
        %hostlayout.Frame = type { [4 x <4 x float>], [2 x %struct.Light], float }
        %struct.Light = type { <3 x float>, float, <2 x float> }
        %struct.Hit = type { <2 x float> }
        %struct.BuiltInTriangleIntersectionAttributes = type { <2 x float> }
        %dx.types.Handle = type { i8* }
        %dx.types.ResRet.f32 = type { float, float, float, float, i32 }
        %dx.types.CBufRet.f32 = type { float, float, float, float }

        @"\01?albedo@@3V?$Texture2D@V?$vector@M$03@@@@A" = external constant %"class.Texture2D<vector<float, 4> >", align 4
        @"\01?target@@3V?$RWTexture2D@V?$vector@M$03@@@@A" = external constant %"class.RWTexture2D<vector<float, 4> >", align 4
        @"\01?linearWrap@@3USamplerState@@A" = external constant %struct.SamplerState, align 4
        @"\01?scene@@3URaytracingAccelerationStructure@@A" = external constant %struct.RaytracingAccelerationStructure, align 4
        @Draw = external constant %Draw
        @Frame_legacy = external global %hostlayout.Frame

        ; Function Attrs: alwaysinline nounwind
        declare float @"\01?attenuate@@YAMM@Z"(float) #0

        declare float @"\01?external@@YAMM@Z"(float)

        ; Function Attrs: nounwind
        declare void @"\01?generate@@YAXXZ"() #1

        ; Function Attrs: nounwind
        declare void @"\01?closestHit@@YAXUHit@@UBuiltInTriangleIntersectionAttributes@@@Z"(%struct.Hit* noalias nocapture, %struct.BuiltInTriangleIntersectionAttributes* nocapture readonly) #1

        ; Function Attrs: nounwind
        declare void @"\01?anyHit@@YAXUHit@@UBuiltInTriangleIntersectionAttributes@@@Z"(%struct.Hit* noalias nocapture, %struct.BuiltInTriangleIntersectionAttributes* nocapture readonly) #1

        ; Function Attrs: nounwind
        declare void @"\01?missed@@YAXUHit@@@Z"(%struct.Hit* noalias nocapture) #1

        ; Function Attrs: nounwind
        declare void @dx.op.textureStore.f32(i32, %dx.types.Handle, i32, i32, i32, float, float, float, float, i8) #1

        ; Function Attrs: nounwind readnone
        declare i32 @dx.op.dispatchRaysIndex.i32(i32, i8) #2

        ; Function Attrs: nounwind readonly
        declare %dx.types.ResRet.f32 @dx.op.sampleLevel.f32(i32, %dx.types.Handle, %dx.types.Handle, float, float, float, float, i32, i32, i32, float) #3

        ; Function Attrs: noreturn nounwind
        declare void @dx.op.ignoreHit(i32) #4

        ; Function Attrs: nounwind readonly
        declare %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32, %dx.types.Handle, i32) #3

        ; Function Attrs: nounwind
        declare void @dx.op.traceRay.struct.Hit(i32, %dx.types.Handle, i32, i32, i32, i32, i32, float, float, float, float, float, float, float, float, %struct.Hit*) #1

        ; Function Attrs: nounwind readonly
        declare %dx.types.Handle @dx.op.createHandleForLib.Draw(i32, %Draw) #3

        ; Function Attrs: nounwind readonly
        declare %dx.types.Handle @dx.op.createHandleForLib.struct.RaytracingAccelerationStructure(i32, %struct.RaytracingAccelerationStructure) #3

        ; Function Attrs: nounwind readonly
        declare %dx.types.Handle @"dx.op.createHandleForLib.class.RWTexture2D<vector<float, 4> >"(i32, %"class.RWTexture2D<vector<float, 4> >") #3

        ; Function Attrs: nounwind readonly
        declare %dx.types.Handle @"dx.op.createHandleForLib.class.Texture2D<vector<float, 4> >"(i32, %"class.Texture2D<vector<float, 4> >") #3

        ; Function Attrs: nounwind readonly
        declare %dx.types.Handle @dx.op.createHandleForLib.struct.SamplerState(i32, %struct.SamplerState) #3

        ; Function Attrs: nounwind readonly
        declare %dx.types.Handle @dx.op.createHandleForLib.hostlayout.Frame(i32, %hostlayout.Frame) #3

        attributes #0 = { alwaysinline nounwind }
        attributes #1 = { nounwind }
        attributes #2 = { nounwind readnone }
        attributes #3 = { nounwind readonly }
        attributes #4 = { noreturn nounwind }

        !llvm.ident = !{!0}
        !dx.version = !{!1}
        !dx.valver = !{!2}
        !dx.shaderModel = !{!3}
        !dx.resources = !{!4}
        !dx.typeAnnotations = !{!17, !34}
        !dx.entryPoints = !{!46, !48, !51, !53, !55}
        !dx.counters = !{!57}

        !0 = !{!"dxcoob 1.9.2607.0"}
        !1 = !{i32 1, i32 3}  ; DXIL 1.3
        !2 = !{i32 0, i32 0}  ; validator 0.0
        !3 = !{!"lib", i32 6, i32 3}
        !4 = !{!5, !10, !12, !15}
        !5 = !{!6, !8}
        !6 = !{i32 0, %"class.Texture2D<vector<float, 4> >"* @"\01?albedo@@3V?$Texture2D@V?$vector@M$03@@@@A", !"albedo", i32 0, i32 0, i32 1, i32 2, i32 0, !7}  ; SRV t0, space 0, Texture2D<float>
        !7 = !{i32 0, i32 9}  ; element type float
        !8 = !{i32 1, %struct.RaytracingAccelerationStructure* @"\01?scene@@3URaytracingAccelerationStructure@@A", !"scene", i32 0, i32 4, i32 1, i32 16, i32 0, !9}  ; SRV t4, space 0, RTAccelerationStructure<int>
        !9 = !{i32 0, i32 4}  ; element type int
        !10 = !{!11}
        !11 = !{i32 0, %"class.RWTexture2D<vector<float, 4> >"* @"\01?target@@3V?$RWTexture2D@V?$vector@M$03@@@@A", !"target", i32 0, i32 2, i32 1, i32 2, i1 false, i1 false, i1 false, !7}  ; UAV u2, space 0, RWTexture2D<float>
        !12 = !{!13, !14}
        !13 = !{i32 0, %hostlayout.Frame* @Frame_legacy, !"Frame", i32 0, i32 0, i32 1, i32 124, null}  ; CBV b0, space 0, 124 bytes
        !14 = !{i32 1, %Draw* @Draw, !"Draw", i32 2, i32 1, i32 1, i32 16, null}  ; CBV b1, space 2, 16 bytes
        !15 = !{!16}
        !16 = !{i32 0, %struct.SamplerState* @"\01?linearWrap@@3USamplerState@@A", !"linearWrap", i32 0, i32 0, i32 1, i32 0, null}  ; Sampler s0, space 0
        !17 = !{i32 0, %struct.Light undef, !18, %struct.Hit undef, !22, %struct.BuiltInTriangleIntersectionAttributes undef, !24, %Draw undef, !26, %hostlayout.Frame undef, !29}
        !18 = !{i32 24, !19, !20, !21}
        !19 = !{i32 6, !"direction", i32 3, i32 0, i32 7, i32 9, i32 13, i32 3}
        !20 = !{i32 6, !"range", i32 3, i32 12, i32 7, i32 9}
        !21 = !{i32 6, !"tint", i32 3, i32 16, i32 7, i32 9, i32 13, i32 2}
        !22 = !{i32 8, !23}
        !23 = !{i32 6, !"color", i32 3, i32 0, i32 7, i32 9, i32 13, i32 2}
        !24 = !{i32 8, !25}
        !25 = !{i32 6, !"barycentrics", i32 3, i32 0, i32 7, i32 9, i32 13, i32 2}
        !26 = !{i32 16, !27, !28}
        !27 = !{i32 6, !"material", i32 3, i32 0, i32 7, i32 5}
        !28 = !{i32 6, !"origin", i32 3, i32 4, i32 7, i32 9, i32 9, i1 true, i32 13, i32 3}
        !29 = !{i32 124, !30, !32, !33}
        !30 = !{i32 6, !"viewProjection", i32 2, !31, i32 3, i32 0, i32 7, i32 9}
        !31 = !{i32 4, i32 4, i32 2}
        !32 = !{i32 6, !"lights", i32 3, i32 64, i32 9, i1 true}
        !33 = !{i32 6, !"time", i32 3, i32 120, i32 7, i32 9, i32 9, i1 true}
        !34 = !{i32 1, float (float)* @"\01?attenuate@@YAMM@Z", !35, float (float)* @"\01?external@@YAMM@Z", !35, void ()* @"\01?generate@@YAXXZ", !40, void (%struct.Hit*, %struct.BuiltInTriangleIntersectionAttributes*)* @"\01?closestHit@@YAXUHit@@UBuiltInTriangleIntersectionAttributes@@@Z", !42, void (%struct.Hit*, %struct.BuiltInTriangleIntersectionAttributes*)* @"\01?anyHit@@YAXUHit@@UBuiltInTriangleIntersectionAttributes@@@Z", !42, void (%struct.Hit*)* @"\01?missed@@YAXUHit@@@Z", !45}
        !35 = !{!36, !39}
        !36 = !{i32 1, !37, !38}
        !37 = !{i32 7, i32 9}
        !38 = !{}
        !39 = !{i32 0, !37, !38}
        !40 = !{!41}
        !41 = !{i32 1, !38, !38}
        !42 = !{!41, !43, !44}
        !43 = !{i32 2, !38, !38}
        !44 = !{i32 0, !38, !38}
        !45 = !{!41, !43}
        !46 = !{null, !"", null, !4, !47}  ; entry function, name, signatures, resources, properties
        !47 = !{i32 0, i64 65536}  ; shader flags 0x10000
        !48 = !{void (%struct.Hit*, %struct.BuiltInTriangleIntersectionAttributes*)* @"\01?anyHit@@YAXUHit@@UBuiltInTriangleIntersectionAttributes@@@Z", !"\01?anyHit@@YAXUHit@@UBuiltInTriangleIntersectionAttributes@@@Z", null, null, !49}  ; entry function, name, signatures, resources, properties
        !49 = !{i32 8, i32 9, i32 6, i32 8, i32 7, i32 8, i32 5, !50}  ; stage AnyHit, payload bytes 8, attribute bytes 8, auto binding space
        !50 = !{i32 0}
        !51 = !{void (%struct.Hit*, %struct.BuiltInTriangleIntersectionAttributes*)* @"\01?closestHit@@YAXUHit@@UBuiltInTriangleIntersectionAttributes@@@Z", !"\01?closestHit@@YAXUHit@@UBuiltInTriangleIntersectionAttributes@@@Z", null, null, !52}  ; entry function, name, signatures, resources, properties
        !52 = !{i32 8, i32 10, i32 6, i32 8, i32 7, i32 8, i32 5, !50}  ; stage ClosestHit, payload bytes 8, attribute bytes 8, auto binding space
        !53 = !{void ()* @"\01?generate@@YAXXZ", !"\01?generate@@YAXXZ", null, null, !54}  ; entry function, name, signatures, resources, properties
        !54 = !{i32 8, i32 7, i32 5, !50}  ; stage RayGeneration, auto binding space
        !55 = !{void (%struct.Hit*)* @"\01?missed@@YAXUHit@@@Z", !"\01?missed@@YAXUHit@@@Z", null, null, !56}  ; entry function, name, signatures, resources, properties
        !56 = !{i32 8, i32 11, i32 6, i32 8, i32 5, !50}  ; stage Miss, payload bytes 8, auto binding space
        !57 = !{!"branches", i32 1, !"floats", i32 3, !"insts", i32 75, !"tex_norm", i32 1, !"tex_store", i32 1}
  - Name:            DXIL
    Program:
      IR:              |
        ;! kinds dx.temp dx.dbg.varlayout dx.break.br
        target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
        target triple = "dxil-ms-dx"

        %"class.Texture2D<vector<float, 4> >" = type { <4 x float>, %"class.Texture2D<vector<float, 4> >::mips_type" }
        %"class.Texture2D<vector<float, 4> >::mips_type" = type { i32 }
        %"class.RWTexture2D<vector<float, 4> >" = type { <4 x float> }
        %struct.SamplerState = type { i32 }
        %struct.RaytracingAccelerationStructure = type { i32 }
        %Draw = type { i32, <3 x float> }
        %hostlayout.Frame = type { [4 x <4 x float>], [2 x %struct.Light], float }
        %struct.Light = type { <3 x float>, float, <2 x float> }
        %dx.types.Handle = type { i8* }
        %dx.types.CBufRet.f32 = type { float, float, float, float }
        %struct.Hit = type { <2 x float> }
        %struct.BuiltInTriangleIntersectionAttributes = type { <2 x float> }
        %dx.types.ResRet.f32 = type { float, float, float, float, i32 }

        @"\01?albedo@@3V?$Texture2D@V?$vector@M$03@@@@A" = external constant %"class.Texture2D<vector<float, 4> >", align 4
        @"\01?target@@3V?$RWTexture2D@V?$vector@M$03@@@@A" = external constant %"class.RWTexture2D<vector<float, 4> >", align 4
        @"\01?linearWrap@@3USamplerState@@A" = external constant %struct.SamplerState, align 4
        @"\01?scene@@3URaytracingAccelerationStructure@@A" = external constant %struct.RaytracingAccelerationStructure, align 4
        @Draw = external constant %Draw
        @Frame_legacy = external global %hostlayout.Frame

        ; Function Attrs: alwaysinline nounwind
        define float @"\01?attenuate@@YAMM@Z"(float %d) #0 {
          %1 = load %hostlayout.Frame, %hostlayout.Frame* @Frame_legacy
          %2 = call %dx.types.Handle @dx.op.createHandleForLib.hostlayout.Frame(i32 160, %hostlayout.Frame %1)  ; CreateHandleForLib(Resource)
          %3 = call float @"\01?external@@YAMM@Z"(float %d) #1
          %4 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %2, i32 4)  ; CBufferLoadLegacy(handle,regIndex)
          %5 = extractvalue %dx.types.CBufRet.f32 %4, 3
          %6 = fdiv fast float %3, %5
          ret float %6
        }

        declare float @"\01?external@@YAMM@Z"(float)

        ; Function Attrs: nounwind
        define void @"\01?generate@@YAXXZ"() #1 {
          %1 = load %struct.RaytracingAccelerationStructure, %struct.RaytracingAccelerationStructure* @"\01?scene@@3URaytracingAccelerationStructure@@A", align 4
          %2 = load %"class.RWTexture2D<vector<float, 4> >", %"class.RWTexture2D<vector<float, 4> >"* @"\01?target@@3V?$RWTexture2D@V?$vector@M$03@@@@A", align 4
          %3 = load %Draw, %Draw* @Draw, align 4
          %4 = load %hostlayout.Frame, %hostlayout.Frame* @Frame_legacy
          %5 = alloca %struct.Hit, align 8
          %6 = call %dx.types.Handle @dx.op.createHandleForLib.Draw(i32 160, %Draw %3)  ; CreateHandleForLib(Resource)
          %7 = call %dx.types.Handle @dx.op.createHandleForLib.hostlayout.Frame(i32 160, %hostlayout.Frame %4)  ; CreateHandleForLib(Resource)
          %8 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %6, i32 0)  ; CBufferLoadLegacy(handle,regIndex)
          %9 = extractvalue %dx.types.CBufRet.f32 %8, 1
          %10 = extractvalue %dx.types.CBufRet.f32 %8, 2
          %11 = extractvalue %dx.types.CBufRet.f32 %8, 3
          %12 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %7, i32 4)  ; CBufferLoadLegacy(handle,regIndex)
          %13 = extractvalue %dx.types.CBufRet.f32 %12, 0
          %14 = extractvalue %dx.types.CBufRet.f32 %12, 1
          %15 = extractvalue %dx.types.CBufRet.f32 %12, 2
          %16 = call %dx.types.Handle @dx.op.createHandleForLib.struct.RaytracingAccelerationStructure(i32 160, %struct.RaytracingAccelerationStructure %1)  ; CreateHandleForLib(Resource)
          %17 = getelementptr inbounds %struct.Hit, %struct.Hit* %5, i32 0, i32 0
          store <2 x float> zeroinitializer, <2 x float>* %17, align 8
          call void @dx.op.traceRay.struct.Hit(i32 157, %dx.types.Handle %16, i32 0, i32 255, i32 0, i32 1, i32 0, float %9, float %10, float %11, float 0.000000e+00, float %13, float %14, float %15, float 1.000000e+03, %struct.Hit* nonnull %5)  ; TraceRay(AccelerationStructure,RayFlags,InstanceInclusionMask,RayContributionToHitGroupIndex,MultiplierForGeometryContributionToShaderIndex,MissShaderIndex,Origin_X,Origin_Y,Origin_Z,TMin,Direction_X,Direction_Y,Direction_Z,TMax,payload)
          %18 = load <2 x float>, <2 x float>* %17, align 8
          %19 = extractelement <2 x float> %18, i32 0
          %20 = call i32 @dx.op.dispatchRaysIndex.i32(i32 145, i8 0)  ; DispatchRaysIndex(col)
          %21 = call i32 @dx.op.dispatchRaysIndex.i32(i32 145, i8 1)  ; DispatchRaysIndex(col)
          %22 = call %dx.types.Handle @"dx.op.createHandleForLib.class.RWTexture2D<vector<float, 4> >"(i32 160, %"class.RWTexture2D<vector<float, 4> >" %2)  ; CreateHandleForLib(Resource)
          call void @dx.op.textureStore.f32(i32 67, %dx.types.Handle %22, i32 %20, i32 %21, i32 undef, float %19, float %19, float %19, float %19, i8 15)  ; TextureStore(srv,coord0,coord1,coord2,value0,value1,value2,value3,mask)
          ret void
        }

        ; Function Attrs: nounwind
        define void @"\01?closestHit@@YAXUHit@@UBuiltInTriangleIntersectionAttributes@@@Z"(%struct.Hit* noalias nocapture %h, %struct.BuiltInTriangleIntersectionAttributes* nocapture readonly %a) #1 {
          %1 = load %hostlayout.Frame, %hostlayout.Frame* @Frame_legacy
          %2 = call %dx.types.Handle @dx.op.createHandleForLib.hostlayout.Frame(i32 160, %hostlayout.Frame %1)  ; CreateHandleForLib(Resource)
          %3 = getelementptr inbounds %struct.BuiltInTriangleIntersectionAttributes, %struct.BuiltInTriangleIntersectionAttributes* %a, i32 0, i32 0
          %4 = load <2 x float>, <2 x float>* %3, align 4
          %5 = extractelement <2 x float> %4, i32 0
          %6 = call float @"\01?external@@YAMM@Z"(float %5) #1
          %7 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %2, i32 4)  ; CBufferLoadLegacy(handle,regIndex)
          %8 = extractvalue %dx.types.CBufRet.f32 %7, 3
          %9 = fdiv fast float %6, %8
          %10 = insertelement <2 x float> undef, float %9, i32 0
          %11 = insertelement <2 x float> %10, float %9, i32 1
          %12 = getelementptr inbounds %struct.Hit, %struct.Hit* %h, i32 0, i32 0
          store <2 x float> %11, <2 x float>* %12, align 4
          ret void
        }

        ; Function Attrs: nounwind
        define void @"\01?anyHit@@YAXUHit@@UBuiltInTriangleIntersectionAttributes@@@Z"(%struct.Hit* noalias nocapture %h, %struct.BuiltInTriangleIntersectionAttributes* nocapture readonly %a) #1 {
          %1 = load %struct.SamplerState, %struct.SamplerState* @"\01?linearWrap@@3USamplerState@@A", align 4
          %2 = load %"class.Texture2D<vector<float, 4> >", %"class.Texture2D<vector<float, 4> >"* @"\01?albedo@@3V?$Texture2D@V?$vector@M$03@@@@A", align 4
          %3 = getelementptr inbounds %struct.Hit, %struct.Hit* %h, i32 0, i32 0
          %4 = load <2 x float>, <2 x float>* %3, align 4
          %5 = getelementptr inbounds %struct.BuiltInTriangleIntersectionAttributes, %struct.BuiltInTriangleIntersectionAttributes* %a, i32 0, i32 0
          %6 = load <2 x float>, <2 x float>* %5, align 4, !tbaa !40
          %7 = call %dx.types.Handle @"dx.op.createHandleForLib.class.Texture2D<vector<float, 4> >"(i32 160, %"class.Texture2D<vector<float, 4> >" %2)  ; CreateHandleForLib(Resource)
          %8 = call %dx.types.Handle @dx.op.createHandleForLib.struct.SamplerState(i32 160, %struct.SamplerState %1)  ; CreateHandleForLib(Resource)
          %9 = extractelement <2 x float> %6, i64 0
          %10 = extractelement <2 x float> %6, i64 1
          %11 = call %dx.types.ResRet.f32 @dx.op.sampleLevel.f32(i32 62, %dx.types.Handle %7, %dx.types.Handle %8, float %9, float %10, float undef, float undef, i32 0, i32 0, i32 undef, float 0.000000e+00)  ; SampleLevel(srv,sampler,coord0,coord1,coord2,coord3,offset0,offset1,offset2,LOD)
          %12 = extractvalue %dx.types.ResRet.f32 %11, 3
          %13 = fcmp fast olt float %12, 5.000000e-01
          br i1 %13, label %14, label %15

        ; <label>:14                                      ; preds = %0
          store <2 x float> %4, <2 x float>* %3, align 4
          call void @dx.op.ignoreHit(i32 155)  ; IgnoreHit()
          unreachable

        ; <label>:15                                      ; preds = %0
          store <2 x float> %4, <2 x float>* %3, align 4
          ret void
        }

        ; Function Attrs: nounwind
        define void @"\01?missed@@YAXUHit@@@Z"(%struct.Hit* noalias nocapture %h) #1 {
          %1 = load %hostlayout.Frame, %hostlayout.Frame* @Frame_legacy
          %2 = call %dx.types.Handle @dx.op.createHandleForLib.hostlayout.Frame(i32 160, %hostlayout.Frame %1)  ; CreateHandleForLib(Resource)
          %3 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %2, i32 7)  ; CBufferLoadLegacy(handle,regIndex)
          %4 = extractvalue %dx.types.CBufRet.f32 %3, 2
          %5 = insertelement <2 x float> undef, float %4, i32 0
          %6 = insertelement <2 x float> %5, float %4, i32 1
          %7 = getelementptr inbounds %struct.Hit, %struct.Hit* %h, i32 0, i32 0
          store <2 x float> %6, <2 x float>* %7, align 4
          ret void
        }

        ; Function Attrs: nounwind
        declare void @dx.op.textureStore.f32(i32, %dx.types.Handle, i32, i32, i32, float, float, float, float, i8) #1

        ; Function Attrs: nounwind readnone
        declare i32 @dx.op.dispatchRaysIndex.i32(i32, i8) #2

        ; Function Attrs: nounwind readonly
        declare %dx.types.ResRet.f32 @dx.op.sampleLevel.f32(i32, %dx.types.Handle, %dx.types.Handle, float, float, float, float, i32, i32, i32, float) #3

        ; Function Attrs: noreturn nounwind
        declare void @dx.op.ignoreHit(i32) #4

        ; Function Attrs: nounwind readonly
        declare %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32, %dx.types.Handle, i32) #3

        ; Function Attrs: nounwind
        declare void @dx.op.traceRay.struct.Hit(i32, %dx.types.Handle, i32, i32, i32, i32, i32, float, float, float, float, float, float, float, float, %struct.Hit*) #1

        ; Function Attrs: nounwind readonly
        declare %dx.types.Handle @dx.op.createHandleForLib.Draw(i32, %Draw) #3

        ; Function Attrs: nounwind readonly
        declare %dx.types.Handle @dx.op.createHandleForLib.struct.RaytracingAccelerationStructure(i32, %struct.RaytracingAccelerationStructure) #3

        ; Function Attrs: nounwind readonly
        declare %dx.types.Handle @"dx.op.createHandleForLib.class.RWTexture2D<vector<float, 4> >"(i32, %"class.RWTexture2D<vector<float, 4> >") #3

        ; Function Attrs: nounwind readonly
        declare %dx.types.Handle @"dx.op.createHandleForLib.class.Texture2D<vector<float, 4> >"(i32, %"class.Texture2D<vector<float, 4> >") #3

        ; Function Attrs: nounwind readonly
        declare %dx.types.Handle @dx.op.createHandleForLib.struct.SamplerState(i32, %struct.SamplerState) #3

        ; Function Attrs: nounwind readonly
        declare %dx.types.Handle @dx.op.createHandleForLib.hostlayout.Frame(i32, %hostlayout.Frame) #3

        attributes #0 = { alwaysinline nounwind }
        attributes #1 = { nounwind }
        attributes #2 = { nounwind readnone }
        attributes #3 = { nounwind readonly }
        attributes #4 = { noreturn nounwind }

        !llvm.ident = !{!0}
        !dx.version = !{!1}
        !dx.valver = !{!2}
        !dx.shaderModel = !{!3}
        !dx.resources = !{!4}
        !dx.typeAnnotations = !{!17}
        !dx.entryPoints = !{!29, !31, !34, !36, !38}

        !0 = !{!"dxcoob 1.9.2607.0"}
        !1 = !{i32 1, i32 3}  ; DXIL 1.3
        !2 = !{i32 1, i32 4}  ; validator 1.4
        !3 = !{!"lib", i32 6, i32 3}
        !4 = !{!5, !10, !12, !15}
        !5 = !{!6, !8}
        !6 = !{i32 0, %"class.Texture2D<vector<float, 4> >"* @"\01?albedo@@3V?$Texture2D@V?$vector@M$03@@@@A", !"albedo", i32 0, i32 0, i32 1, i32 2, i32 0, !7}  ; SRV t0, space 0, Texture2D<float>
        !7 = !{i32 0, i32 9}  ; element type float
        !8 = !{i32 1, %struct.RaytracingAccelerationStructure* @"\01?scene@@3URaytracingAccelerationStructure@@A", !"scene", i32 0, i32 4, i32 1, i32 16, i32 0, !9}  ; SRV t4, space 0, RTAccelerationStructure<int>
        !9 = !{i32 0, i32 4}  ; element type int
        !10 = !{!11}
        !11 = !{i32 0, %"class.RWTexture2D<vector<float, 4> >"* @"\01?target@@3V?$RWTexture2D@V?$vector@M$03@@@@A", !"target", i32 0, i32 2, i32 1, i32 2, i1 false, i1 false, i1 false, !7}  ; UAV u2, space 0, RWTexture2D<float>
        !12 = !{!13, !14}
        !13 = !{i32 0, %hostlayout.Frame* @Frame_legacy, !"Frame", i32 0, i32 0, i32 1, i32 124, null}  ; CBV b0, space 0, 124 bytes
        !14 = !{i32 1, %Draw* @Draw, !"Draw", i32 2, i32 1, i32 1, i32 16, null}  ; CBV b1, space 2, 16 bytes
        !15 = !{!16}
        !16 = !{i32 0, %struct.SamplerState* @"\01?linearWrap@@3USamplerState@@A", !"linearWrap", i32 0, i32 0, i32 1, i32 0, null}  ; Sampler s0, space 0
        !17 = !{i32 1, float (float)* @"\01?attenuate@@YAMM@Z", !18, float (float)* @"\01?external@@YAMM@Z", !18, void ()* @"\01?generate@@YAXXZ", !23, void (%struct.Hit*, %struct.BuiltInTriangleIntersectionAttributes*)* @"\01?closestHit@@YAXUHit@@UBuiltInTriangleIntersectionAttributes@@@Z", !25, void (%struct.Hit*, %struct.BuiltInTriangleIntersectionAttributes*)* @"\01?anyHit@@YAXUHit@@UBuiltInTriangleIntersectionAttributes@@@Z", !25, void (%struct.Hit*)* @"\01?missed@@YAXUHit@@@Z", !28}
        !18 = !{!19, !22}
        !19 = !{i32 1, !20, !21}
        !20 = !{i32 7, i32 9}
        !21 = !{}
        !22 = !{i32 0, !20, !21}
        !23 = !{!24}
        !24 = !{i32 1, !21, !21}
        !25 = !{!24, !26, !27}
        !26 = !{i32 2, !21, !21}
        !27 = !{i32 0, !21, !21}
        !28 = !{!24, !26}
        !29 = !{null, !"", null, !4, !30}  ; entry function, name, signatures, resources, properties
        !30 = !{i32 0, i64 65536}  ; shader flags 0x10000
        !31 = !{void (%struct.Hit*, %struct.BuiltInTriangleIntersectionAttributes*)* @"\01?anyHit@@YAXUHit@@UBuiltInTriangleIntersectionAttributes@@@Z", !"\01?anyHit@@YAXUHit@@UBuiltInTriangleIntersectionAttributes@@@Z", null, null, !32}  ; entry function, name, signatures, resources, properties
        !32 = !{i32 8, i32 9, i32 6, i32 8, i32 7, i32 8, i32 5, !33}  ; stage AnyHit, payload bytes 8, attribute bytes 8, auto binding space
        !33 = !{i32 0}
        !34 = !{void (%struct.Hit*, %struct.BuiltInTriangleIntersectionAttributes*)* @"\01?closestHit@@YAXUHit@@UBuiltInTriangleIntersectionAttributes@@@Z", !"\01?closestHit@@YAXUHit@@UBuiltInTriangleIntersectionAttributes@@@Z", null, null, !35}  ; entry function, name, signatures, resources, properties
        !35 = !{i32 8, i32 10, i32 6, i32 8, i32 7, i32 8, i32 5, !33}  ; stage ClosestHit, payload bytes 8, attribute bytes 8, auto binding space
        !36 = !{void ()* @"\01?generate@@YAXXZ", !"\01?generate@@YAXXZ", null, null, !37}  ; entry function, name, signatures, resources, properties
        !37 = !{i32 8, i32 7, i32 5, !33}  ; stage RayGeneration, auto binding space
        !38 = !{void (%struct.Hit*)* @"\01?missed@@YAXUHit@@@Z", !"\01?missed@@YAXUHit@@@Z", null, null, !39}  ; entry function, name, signatures, resources, properties
        !39 = !{i32 8, i32 11, i32 6, i32 8, i32 5, !33}  ; stage Miss, payload bytes 8, auto binding space
        !40 = !{!41, !41, i64 0}
        !41 = !{!"omnipotent char", !42, i64 0}
        !42 = !{!"Simple C/C++ TBAA"}
...
