--- !dxcontainer
Validate:        true  # A build refuses an invalid shader. Delete this line to make a broken fixture.
Header:
  Version:
    Major:           1
    Minor:           0
Parts:
  - { Name: SFI0, FromCode: true }
  - Name:            VERS
    CompilerVersion:
      Major:           1
      Minor:           10
      CommitCount:     0
      CommitSha:       ''
      CustomVersionString: '1.9.2607.0'
  - Name:            RDAT
    RuntimeData:
      Resources:
        - { Name: Frame, Class: CBV, Kind: CBuffer, ID: 0, Space: 0, LowerBound: 0, UpperBound: 0 }
        - { Name: Draw, Class: CBV, Kind: CBuffer, ID: 1, Space: 2, LowerBound: 1, UpperBound: 1 }
        - { Name: linearWrap, Class: Sampler, Kind: Sampler, ID: 0, Space: 0, LowerBound: 0, UpperBound: 0 }
        - { Name: albedo, Class: SRV, Kind: Texture2D, ID: 0, Space: 0, LowerBound: 0, UpperBound: 0 }
        - { Name: scene, Class: SRV, Kind: RTAccelerationStructure, ID: 1, Space: 0, LowerBound: 4, UpperBound: 4 }
        - { Name: target, Class: UAV, Kind: Texture2D, ID: 0, Space: 0, LowerBound: 2, UpperBound: 2 }
      Functions:
        - Name:            "\u0001?attenuate@@YAMM@Z"
          ShaderKind:      Library
          MinShaderModel:  { Major: 6, Minor: 0 }
          Resources:       [ Frame ]
          Dependencies:
            - "\u0001?external@@YAMM@Z"
        - Name:            "\u0001?generate@@YAXXZ"
          ShaderKind:      RayGeneration
          MinShaderModel:  { Major: 6, Minor: 3 }
          Resources:       [ Frame, Draw, scene, target ]
        - Name:            "\u0001?closestHit@@YAXUHit@@UBuiltInTriangleIntersectionAttributes@@@Z"
          ShaderKind:      ClosestHit
          MinShaderModel:  { Major: 6, Minor: 3 }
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
          MinShaderModel:  { Major: 6, Minor: 3 }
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

        %dx.types.Handle = type { i8* }
        %hostlayout.Frame = type { [4 x <4 x float>], [2 x %struct.Light], float }
        %struct.Light = type { <3 x float>, float, <2 x float> }
        %struct.Hit = type { <2 x float> }
        %struct.BuiltInTriangleIntersectionAttributes = type { <2 x float> }
        %dx.types.ResRet.f32 = type { float, float, float, float, i32 }
        %dx.types.CBufRet.f32 = type { float, float, float, float }
        %dx.types.ResourceProperties = type { i32, i32 }
        %"class.Texture2D<vector<float, 4> >" = type { <4 x float>, %"class.Texture2D<vector<float, 4> >::mips_type" }
        %"class.Texture2D<vector<float, 4> >::mips_type" = type { i32 }
        %struct.RaytracingAccelerationStructure = type { i32 }
        %"class.RWTexture2D<vector<float, 4> >" = type { <4 x float> }
        %Draw = type { i32, <3 x float> }
        %struct.SamplerState = type { i32 }

        @"\01?albedo@@3V?$Texture2D@V?$vector@M$03@@@@A" = external constant %dx.types.Handle, align 4
        @"\01?target@@3V?$RWTexture2D@V?$vector@M$03@@@@A" = external constant %dx.types.Handle, align 4
        @"\01?linearWrap@@3USamplerState@@A" = external constant %dx.types.Handle, align 4
        @"\01?scene@@3URaytracingAccelerationStructure@@A" = external constant %dx.types.Handle, align 4
        @Draw = external constant %dx.types.Handle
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

        ; Function Attrs: nounwind readnone
        declare %dx.types.Handle @dx.op.annotateHandle(i32, %dx.types.Handle, %dx.types.ResourceProperties) #2

        ; Function Attrs: nounwind readonly
        declare %dx.types.Handle @dx.op.createHandleForLib.dx.types.Handle(i32, %dx.types.Handle) #3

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
        !dx.entryPoints = !{!46, !47, !50, !52, !54}
        !dx.counters = !{!56}

        !0 = !{!"dxcoob 1.9.2607.0"}
        !1 = !{i32 1, i32 6}  ; DXIL 1.6
        !2 = !{i32 0, i32 0}  ; validator 0.0
        !3 = !{!"lib", i32 6, i32 6}
        !4 = !{!5, !10, !12, !15}
        !5 = !{!6, !8}
        !6 = !{i32 0, %"class.Texture2D<vector<float, 4> >"* bitcast (%dx.types.Handle* @"\01?albedo@@3V?$Texture2D@V?$vector@M$03@@@@A" to %"class.Texture2D<vector<float, 4> >"*), !"albedo", i32 0, i32 0, i32 1, i32 2, i32 0, !7}  ; SRV t0, space 0, Texture2D<float>
        !7 = !{i32 0, i32 9}  ; element type float
        !8 = !{i32 1, %struct.RaytracingAccelerationStructure* bitcast (%dx.types.Handle* @"\01?scene@@3URaytracingAccelerationStructure@@A" to %struct.RaytracingAccelerationStructure*), !"scene", i32 0, i32 4, i32 1, i32 16, i32 0, !9}  ; SRV t4, space 0, RTAccelerationStructure<int>
        !9 = !{i32 0, i32 4}  ; element type int
        !10 = !{!11}
        !11 = !{i32 0, %"class.RWTexture2D<vector<float, 4> >"* bitcast (%dx.types.Handle* @"\01?target@@3V?$RWTexture2D@V?$vector@M$03@@@@A" to %"class.RWTexture2D<vector<float, 4> >"*), !"target", i32 0, i32 2, i32 1, i32 2, i1 false, i1 false, i1 false, !7}  ; UAV u2, space 0, RWTexture2D<float>
        !12 = !{!13, !14}
        !13 = !{i32 0, %hostlayout.Frame* @Frame_legacy, !"Frame", i32 0, i32 0, i32 1, i32 124, null}  ; CBV b0, space 0, 124 bytes
        !14 = !{i32 1, %Draw* bitcast (%dx.types.Handle* @Draw to %Draw*), !"Draw", i32 2, i32 1, i32 1, i32 16, null}  ; CBV b1, space 2, 16 bytes
        !15 = !{!16}
        !16 = !{i32 0, %struct.SamplerState* bitcast (%dx.types.Handle* @"\01?linearWrap@@3USamplerState@@A" to %struct.SamplerState*), !"linearWrap", i32 0, i32 0, i32 1, i32 0, null}  ; Sampler s0, space 0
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
        !46 = !{null, !"", null, !4, null}  ; entry function, name, signatures, resources, properties
        !47 = !{void (%struct.Hit*, %struct.BuiltInTriangleIntersectionAttributes*)* @"\01?anyHit@@YAXUHit@@UBuiltInTriangleIntersectionAttributes@@@Z", !"\01?anyHit@@YAXUHit@@UBuiltInTriangleIntersectionAttributes@@@Z", null, null, !48}  ; entry function, name, signatures, resources, properties
        !48 = !{i32 8, i32 9, i32 6, i32 8, i32 7, i32 8, i32 5, !49}  ; stage AnyHit, payload bytes 8, attribute bytes 8, auto binding space
        !49 = !{i32 0}
        !50 = !{void (%struct.Hit*, %struct.BuiltInTriangleIntersectionAttributes*)* @"\01?closestHit@@YAXUHit@@UBuiltInTriangleIntersectionAttributes@@@Z", !"\01?closestHit@@YAXUHit@@UBuiltInTriangleIntersectionAttributes@@@Z", null, null, !51}  ; entry function, name, signatures, resources, properties
        !51 = !{i32 8, i32 10, i32 6, i32 8, i32 7, i32 8, i32 5, !49}  ; stage ClosestHit, payload bytes 8, attribute bytes 8, auto binding space
        !52 = !{void ()* @"\01?generate@@YAXXZ", !"\01?generate@@YAXXZ", null, null, !53}  ; entry function, name, signatures, resources, properties
        !53 = !{i32 8, i32 7, i32 5, !49}  ; stage RayGeneration, auto binding space
        !54 = !{void (%struct.Hit*)* @"\01?missed@@YAXUHit@@@Z", !"\01?missed@@YAXUHit@@@Z", null, null, !55}  ; entry function, name, signatures, resources, properties
        !55 = !{i32 8, i32 11, i32 6, i32 8, i32 5, !49}  ; stage Miss, payload bytes 8, auto binding space
        !56 = !{!"branches", i32 1, !"floats", i32 3, !"insts", i32 84, !"tex_norm", i32 1, !"tex_store", i32 1}
  - Name:            HASH
    Hash:
      IncludesSource:  false
  - Name:            DXIL
    Program:
      IR:              |
        ;! kinds dx.temp dx.dbg.varlayout dx.break.br
        target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
        target triple = "dxil-ms-dx"

        %dx.types.Handle = type { i8* }
        %hostlayout.Frame = type { [4 x <4 x float>], [2 x %struct.Light], float }
        %struct.Light = type { <3 x float>, float, <2 x float> }
        %dx.types.ResourceProperties = type { i32, i32 }
        %dx.types.CBufRet.f32 = type { float, float, float, float }
        %struct.Hit = type { <2 x float> }
        %struct.BuiltInTriangleIntersectionAttributes = type { <2 x float> }
        %dx.types.ResRet.f32 = type { float, float, float, float, i32 }
        %"class.Texture2D<vector<float, 4> >" = type { <4 x float>, %"class.Texture2D<vector<float, 4> >::mips_type" }
        %"class.Texture2D<vector<float, 4> >::mips_type" = type { i32 }
        %struct.RaytracingAccelerationStructure = type { i32 }
        %"class.RWTexture2D<vector<float, 4> >" = type { <4 x float> }
        %Draw = type { i32, <3 x float> }
        %struct.SamplerState = type { i32 }

        @"\01?albedo@@3V?$Texture2D@V?$vector@M$03@@@@A" = external constant %dx.types.Handle, align 4
        @"\01?target@@3V?$RWTexture2D@V?$vector@M$03@@@@A" = external constant %dx.types.Handle, align 4
        @"\01?linearWrap@@3USamplerState@@A" = external constant %dx.types.Handle, align 4
        @"\01?scene@@3URaytracingAccelerationStructure@@A" = external constant %dx.types.Handle, align 4
        @Draw = external constant %dx.types.Handle
        @Frame_legacy = external global %hostlayout.Frame

        ; Function Attrs: alwaysinline nounwind
        define float @"\01?attenuate@@YAMM@Z"(float %d) #0 {
          %1 = load %hostlayout.Frame, %hostlayout.Frame* @Frame_legacy
          %2 = call %dx.types.Handle @dx.op.createHandleForLib.hostlayout.Frame(i32 160, %hostlayout.Frame %1)  ; CreateHandleForLib(Resource)
          %3 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %2, %dx.types.ResourceProperties { i32 13, i32 124 })  ; AnnotateHandle(res,props)  resource: CBuffer
          %4 = call float @"\01?external@@YAMM@Z"(float %d) #1
          %5 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %3, i32 4)  ; CBufferLoadLegacy(handle,regIndex)
          %6 = extractvalue %dx.types.CBufRet.f32 %5, 3
          %7 = fdiv fast float %4, %6
          ret float %7
        }

        declare float @"\01?external@@YAMM@Z"(float)

        ; Function Attrs: nounwind
        define void @"\01?generate@@YAXXZ"() #1 {
          %1 = load %dx.types.Handle, %dx.types.Handle* @"\01?scene@@3URaytracingAccelerationStructure@@A", align 4
          %2 = load %dx.types.Handle, %dx.types.Handle* @"\01?target@@3V?$RWTexture2D@V?$vector@M$03@@@@A", align 4
          %3 = load %dx.types.Handle, %dx.types.Handle* @Draw, align 4
          %4 = load %hostlayout.Frame, %hostlayout.Frame* @Frame_legacy
          %5 = alloca %struct.Hit, align 8
          %6 = call %dx.types.Handle @dx.op.createHandleForLib.dx.types.Handle(i32 160, %dx.types.Handle %3)  ; CreateHandleForLib(Resource)
          %7 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %6, %dx.types.ResourceProperties { i32 13, i32 16 })  ; AnnotateHandle(res,props)  resource: CBuffer
          %8 = call %dx.types.Handle @dx.op.createHandleForLib.hostlayout.Frame(i32 160, %hostlayout.Frame %4)  ; CreateHandleForLib(Resource)
          %9 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %8, %dx.types.ResourceProperties { i32 13, i32 124 })  ; AnnotateHandle(res,props)  resource: CBuffer
          %10 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %7, i32 0)  ; CBufferLoadLegacy(handle,regIndex)
          %11 = extractvalue %dx.types.CBufRet.f32 %10, 1
          %12 = extractvalue %dx.types.CBufRet.f32 %10, 2
          %13 = extractvalue %dx.types.CBufRet.f32 %10, 3
          %14 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %9, i32 4)  ; CBufferLoadLegacy(handle,regIndex)
          %15 = extractvalue %dx.types.CBufRet.f32 %14, 0
          %16 = extractvalue %dx.types.CBufRet.f32 %14, 1
          %17 = extractvalue %dx.types.CBufRet.f32 %14, 2
          %18 = call %dx.types.Handle @dx.op.createHandleForLib.dx.types.Handle(i32 160, %dx.types.Handle %1)  ; CreateHandleForLib(Resource)
          %19 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %18, %dx.types.ResourceProperties { i32 16, i32 0 })  ; AnnotateHandle(res,props)  resource: RTAccelerationStructure
          %20 = getelementptr inbounds %struct.Hit, %struct.Hit* %5, i32 0, i32 0
          store <2 x float> zeroinitializer, <2 x float>* %20, align 8
          call void @dx.op.traceRay.struct.Hit(i32 157, %dx.types.Handle %19, i32 0, i32 255, i32 0, i32 1, i32 0, float %11, float %12, float %13, float 0.000000e+00, float %15, float %16, float %17, float 1.000000e+03, %struct.Hit* nonnull %5)  ; TraceRay(AccelerationStructure,RayFlags,InstanceInclusionMask,RayContributionToHitGroupIndex,MultiplierForGeometryContributionToShaderIndex,MissShaderIndex,Origin_X,Origin_Y,Origin_Z,TMin,Direction_X,Direction_Y,Direction_Z,TMax,payload)
          %21 = load <2 x float>, <2 x float>* %20, align 8
          %22 = extractelement <2 x float> %21, i32 0
          %23 = call i32 @dx.op.dispatchRaysIndex.i32(i32 145, i8 0)  ; DispatchRaysIndex(col)
          %24 = call i32 @dx.op.dispatchRaysIndex.i32(i32 145, i8 1)  ; DispatchRaysIndex(col)
          %25 = call %dx.types.Handle @dx.op.createHandleForLib.dx.types.Handle(i32 160, %dx.types.Handle %2)  ; CreateHandleForLib(Resource)
          %26 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %25, %dx.types.ResourceProperties { i32 4098, i32 1033 })  ; AnnotateHandle(res,props)  resource: RWTexture2D<4xF32>
          call void @dx.op.textureStore.f32(i32 67, %dx.types.Handle %26, i32 %23, i32 %24, i32 undef, float %22, float %22, float %22, float %22, i8 15)  ; TextureStore(srv,coord0,coord1,coord2,value0,value1,value2,value3,mask)
          ret void
        }

        ; Function Attrs: nounwind
        define void @"\01?closestHit@@YAXUHit@@UBuiltInTriangleIntersectionAttributes@@@Z"(%struct.Hit* noalias nocapture %h, %struct.BuiltInTriangleIntersectionAttributes* nocapture readonly %a) #1 {
          %1 = load %hostlayout.Frame, %hostlayout.Frame* @Frame_legacy
          %2 = call %dx.types.Handle @dx.op.createHandleForLib.hostlayout.Frame(i32 160, %hostlayout.Frame %1)  ; CreateHandleForLib(Resource)
          %3 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %2, %dx.types.ResourceProperties { i32 13, i32 124 })  ; AnnotateHandle(res,props)  resource: CBuffer
          %4 = getelementptr inbounds %struct.BuiltInTriangleIntersectionAttributes, %struct.BuiltInTriangleIntersectionAttributes* %a, i32 0, i32 0
          %5 = load <2 x float>, <2 x float>* %4, align 4
          %6 = extractelement <2 x float> %5, i32 0
          %7 = call float @"\01?external@@YAMM@Z"(float %6) #1
          %8 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %3, i32 4)  ; CBufferLoadLegacy(handle,regIndex)
          %9 = extractvalue %dx.types.CBufRet.f32 %8, 3
          %10 = fdiv fast float %7, %9
          %11 = insertelement <2 x float> undef, float %10, i32 0
          %12 = insertelement <2 x float> %11, float %10, i32 1
          %13 = getelementptr inbounds %struct.Hit, %struct.Hit* %h, i32 0, i32 0
          store <2 x float> %12, <2 x float>* %13, align 4
          ret void
        }

        ; Function Attrs: nounwind
        define void @"\01?anyHit@@YAXUHit@@UBuiltInTriangleIntersectionAttributes@@@Z"(%struct.Hit* noalias nocapture %h, %struct.BuiltInTriangleIntersectionAttributes* nocapture readonly %a) #1 {
          %1 = load %dx.types.Handle, %dx.types.Handle* @"\01?linearWrap@@3USamplerState@@A", align 4
          %2 = load %dx.types.Handle, %dx.types.Handle* @"\01?albedo@@3V?$Texture2D@V?$vector@M$03@@@@A", align 4
          %3 = getelementptr inbounds %struct.Hit, %struct.Hit* %h, i32 0, i32 0
          %4 = load <2 x float>, <2 x float>* %3, align 4
          %5 = getelementptr inbounds %struct.BuiltInTriangleIntersectionAttributes, %struct.BuiltInTriangleIntersectionAttributes* %a, i32 0, i32 0
          %6 = load <2 x float>, <2 x float>* %5, align 4, !tbaa !39
          %7 = call %dx.types.Handle @dx.op.createHandleForLib.dx.types.Handle(i32 160, %dx.types.Handle %2)  ; CreateHandleForLib(Resource)
          %8 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %7, %dx.types.ResourceProperties { i32 2, i32 1033 })  ; AnnotateHandle(res,props)  resource: Texture2D<4xF32>
          %9 = call %dx.types.Handle @dx.op.createHandleForLib.dx.types.Handle(i32 160, %dx.types.Handle %1)  ; CreateHandleForLib(Resource)
          %10 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %9, %dx.types.ResourceProperties { i32 14, i32 0 })  ; AnnotateHandle(res,props)  resource: SamplerState
          %11 = extractelement <2 x float> %6, i64 0
          %12 = extractelement <2 x float> %6, i64 1
          %13 = call %dx.types.ResRet.f32 @dx.op.sampleLevel.f32(i32 62, %dx.types.Handle %8, %dx.types.Handle %10, float %11, float %12, float undef, float undef, i32 0, i32 0, i32 undef, float 0.000000e+00)  ; SampleLevel(srv,sampler,coord0,coord1,coord2,coord3,offset0,offset1,offset2,LOD)
          %14 = extractvalue %dx.types.ResRet.f32 %13, 3
          %15 = fcmp fast olt float %14, 5.000000e-01
          br i1 %15, label %16, label %17

        ; <label>:16                                      ; preds = %0
          store <2 x float> %4, <2 x float>* %3, align 4
          call void @dx.op.ignoreHit(i32 155)  ; IgnoreHit()
          unreachable

        ; <label>:17                                      ; preds = %0
          store <2 x float> %4, <2 x float>* %3, align 4
          ret void
        }

        ; Function Attrs: nounwind
        define void @"\01?missed@@YAXUHit@@@Z"(%struct.Hit* noalias nocapture %h) #1 {
          %1 = load %hostlayout.Frame, %hostlayout.Frame* @Frame_legacy
          %2 = call %dx.types.Handle @dx.op.createHandleForLib.hostlayout.Frame(i32 160, %hostlayout.Frame %1)  ; CreateHandleForLib(Resource)
          %3 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %2, %dx.types.ResourceProperties { i32 13, i32 124 })  ; AnnotateHandle(res,props)  resource: CBuffer
          %4 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %3, i32 7)  ; CBufferLoadLegacy(handle,regIndex)
          %5 = extractvalue %dx.types.CBufRet.f32 %4, 2
          %6 = insertelement <2 x float> undef, float %5, i32 0
          %7 = insertelement <2 x float> %6, float %5, i32 1
          %8 = getelementptr inbounds %struct.Hit, %struct.Hit* %h, i32 0, i32 0
          store <2 x float> %7, <2 x float>* %8, align 4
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

        ; Function Attrs: nounwind readnone
        declare %dx.types.Handle @dx.op.annotateHandle(i32, %dx.types.Handle, %dx.types.ResourceProperties) #2

        ; Function Attrs: nounwind readonly
        declare %dx.types.Handle @dx.op.createHandleForLib.dx.types.Handle(i32, %dx.types.Handle) #3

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
        !dx.entryPoints = !{!29, !30, !33, !35, !37}

        !0 = !{!"dxcoob 1.9.2607.0"}
        !1 = !{i32 1, i32 6}  ; DXIL 1.6
        !2 = !{i32 1, i32 10}  ; validator 1.10
        !3 = !{!"lib", i32 6, i32 6}
        !4 = !{!5, !10, !12, !15}
        !5 = !{!6, !8}
        !6 = !{i32 0, %"class.Texture2D<vector<float, 4> >"* bitcast (%dx.types.Handle* @"\01?albedo@@3V?$Texture2D@V?$vector@M$03@@@@A" to %"class.Texture2D<vector<float, 4> >"*), !"albedo", i32 0, i32 0, i32 1, i32 2, i32 0, !7}  ; SRV t0, space 0, Texture2D<float>
        !7 = !{i32 0, i32 9}  ; element type float
        !8 = !{i32 1, %struct.RaytracingAccelerationStructure* bitcast (%dx.types.Handle* @"\01?scene@@3URaytracingAccelerationStructure@@A" to %struct.RaytracingAccelerationStructure*), !"scene", i32 0, i32 4, i32 1, i32 16, i32 0, !9}  ; SRV t4, space 0, RTAccelerationStructure<int>
        !9 = !{i32 0, i32 4}  ; element type int
        !10 = !{!11}
        !11 = !{i32 0, %"class.RWTexture2D<vector<float, 4> >"* bitcast (%dx.types.Handle* @"\01?target@@3V?$RWTexture2D@V?$vector@M$03@@@@A" to %"class.RWTexture2D<vector<float, 4> >"*), !"target", i32 0, i32 2, i32 1, i32 2, i1 false, i1 false, i1 false, !7}  ; UAV u2, space 0, RWTexture2D<float>
        !12 = !{!13, !14}
        !13 = !{i32 0, %hostlayout.Frame* @Frame_legacy, !"Frame", i32 0, i32 0, i32 1, i32 124, null}  ; CBV b0, space 0, 124 bytes
        !14 = !{i32 1, %Draw* bitcast (%dx.types.Handle* @Draw to %Draw*), !"Draw", i32 2, i32 1, i32 1, i32 16, null}  ; CBV b1, space 2, 16 bytes
        !15 = !{!16}
        !16 = !{i32 0, %struct.SamplerState* bitcast (%dx.types.Handle* @"\01?linearWrap@@3USamplerState@@A" to %struct.SamplerState*), !"linearWrap", i32 0, i32 0, i32 1, i32 0, null}  ; Sampler s0, space 0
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
        !29 = !{null, !"", null, !4, null}  ; entry function, name, signatures, resources, properties
        !30 = !{void (%struct.Hit*, %struct.BuiltInTriangleIntersectionAttributes*)* @"\01?anyHit@@YAXUHit@@UBuiltInTriangleIntersectionAttributes@@@Z", !"\01?anyHit@@YAXUHit@@UBuiltInTriangleIntersectionAttributes@@@Z", null, null, !31}  ; entry function, name, signatures, resources, properties
        !31 = !{i32 8, i32 9, i32 6, i32 8, i32 7, i32 8, i32 5, !32}  ; stage AnyHit, payload bytes 8, attribute bytes 8, auto binding space
        !32 = !{i32 0}
        !33 = !{void (%struct.Hit*, %struct.BuiltInTriangleIntersectionAttributes*)* @"\01?closestHit@@YAXUHit@@UBuiltInTriangleIntersectionAttributes@@@Z", !"\01?closestHit@@YAXUHit@@UBuiltInTriangleIntersectionAttributes@@@Z", null, null, !34}  ; entry function, name, signatures, resources, properties
        !34 = !{i32 8, i32 10, i32 6, i32 8, i32 7, i32 8, i32 5, !32}  ; stage ClosestHit, payload bytes 8, attribute bytes 8, auto binding space
        !35 = !{void ()* @"\01?generate@@YAXXZ", !"\01?generate@@YAXXZ", null, null, !36}  ; entry function, name, signatures, resources, properties
        !36 = !{i32 8, i32 7, i32 5, !32}  ; stage RayGeneration, auto binding space
        !37 = !{void (%struct.Hit*)* @"\01?missed@@YAXUHit@@@Z", !"\01?missed@@YAXUHit@@@Z", null, null, !38}  ; entry function, name, signatures, resources, properties
        !38 = !{i32 8, i32 11, i32 6, i32 8, i32 5, !32}  ; stage Miss, payload bytes 8, auto binding space
        !39 = !{!40, !40, i64 0}
        !40 = !{!"omnipotent char", !41, i64 0}
        !41 = !{!"Simple C/C++ TBAA"}
...
