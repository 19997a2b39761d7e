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
  - { Name: RDAT, FromCode: true }
  - Name:            STAT
    Program:
      IR:              |  # only for reflection: this module never runs
        ;! kinds dx.temp dx.dbg.varlayout
        target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
        target triple = "dxil-ms-dx"

        %dx.types.Handle = type { i8* }
        %hostlayout.Frame = type { [4 x <4 x float>], [2 x %struct.Light], float }
        %struct.Light = type { <3 x float>, float, <2 x float> }
        %struct.Seed.0 = type { [3 x i32], i32 }
        %dx.types.NodeRecordHandle = type { i8* }
        %struct.Item.1 = type { [2 x float] }
        %dx.types.NodeHandle = type { i8* }
        %dx.types.ResRet.f32 = type { float, float, float, float, i32 }
        %dx.types.CBufRet.f32 = type { float, float, float, float }
        %dx.types.NodeRecordInfo = type { i32, i32 }
        %dx.types.ResourceProperties = type { i32, i32 }
        %dx.types.NodeInfo = type { i32, i32 }
        %"class.Texture2D<vector<float, 4> >" = type { <4 x float>, %"class.Texture2D<vector<float, 4> >::mips_type" }
        %"class.Texture2D<vector<float, 4> >::mips_type" = type { i32 }
        %"class.RWStructuredBuffer<unsigned int>" = type { i32 }
        %"class.RWTexture2D<vector<float, 4> >" = type { <4 x float> }
        %struct.SamplerState = type { i32 }

        @"\01?albedo@@3V?$Texture2D@V?$vector@M$03@@@@A" = external constant %dx.types.Handle, align 4
        @"\01?counters@@3V?$RWStructuredBuffer@I@@A" = external constant %dx.types.Handle, align 4
        @"\01?target@@3V?$RWTexture2D@V?$vector@M$03@@@@A" = external constant %dx.types.Handle, align 4
        @"\01?linearWrap@@3USamplerState@@A" = external constant %dx.types.Handle, align 4
        @Frame_legacy = external global %hostlayout.Frame

        declare void @spread()

        declare void @gather()

        declare void @clear()

        declare void @shade()

        ; Function Attrs: nounwind readnone
        declare i32 @dx.op.threadId.i32(i32, i32) #0

        ; Function Attrs: nounwind readnone
        declare float @dx.op.loadInput.f32(i32, i32, i32, i8, i32) #0

        ; Function Attrs: nounwind
        declare void @dx.op.storeOutput.f32(i32, i32, i32, i8, float) #1

        ; Function Attrs: nounwind readnone
        declare %struct.Seed.0 addrspace(6)* @dx.op.getNodeRecordPtr.struct.Seed.0(i32, %dx.types.NodeRecordHandle, i32) #0

        ; Function Attrs: nounwind readnone
        declare %struct.Item.1 addrspace(6)* @dx.op.getNodeRecordPtr.struct.Item.1(i32, %dx.types.NodeRecordHandle, i32) #0

        ; Function Attrs: nounwind
        declare %dx.types.NodeRecordHandle @dx.op.allocateNodeOutputRecords(i32, %dx.types.NodeHandle, i32, i1) #1

        ; Function Attrs: nounwind
        declare void @dx.op.outputComplete(i32, %dx.types.NodeRecordHandle) #1

        ; Function Attrs: nounwind
        declare void @dx.op.rawBufferStore.i32(i32, %dx.types.Handle, i32, i32, i32, i32, i32, i32, i8, i32) #1

        ; Function Attrs: nounwind readonly
        declare %dx.types.ResRet.f32 @dx.op.sample.f32(i32, %dx.types.Handle, %dx.types.Handle, float, float, float, float, i32, i32, i32, float) #2

        ; Function Attrs: nounwind
        declare void @dx.op.textureStore.f32(i32, %dx.types.Handle, i32, i32, i32, float, float, float, float, i8) #1

        ; Function Attrs: nounwind readonly
        declare %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32, %dx.types.Handle, i32) #2

        ; Function Attrs: nounwind readnone
        declare %dx.types.NodeRecordHandle @dx.op.annotateNodeRecordHandle(i32, %dx.types.NodeRecordHandle, %dx.types.NodeRecordInfo) #0

        ; Function Attrs: nounwind readnone
        declare %dx.types.Handle @dx.op.annotateHandle(i32, %dx.types.Handle, %dx.types.ResourceProperties) #0

        ; Function Attrs: nounwind readnone
        declare %dx.types.NodeRecordHandle @dx.op.createNodeInputRecordHandle(i32, i32) #0

        ; Function Attrs: nounwind readnone
        declare %dx.types.NodeHandle @dx.op.createNodeOutputHandle(i32, i32) #0

        ; Function Attrs: nounwind readnone
        declare %dx.types.NodeHandle @dx.op.annotateNodeHandle(i32, %dx.types.NodeHandle, %dx.types.NodeInfo) #0

        ; Function Attrs: nounwind readonly
        declare %dx.types.Handle @dx.op.createHandleForLib.dx.types.Handle(i32, %dx.types.Handle) #2

        ; Function Attrs: nounwind readonly
        declare %dx.types.Handle @dx.op.createHandleForLib.hostlayout.Frame(i32, %hostlayout.Frame) #2

        attributes #0 = { nounwind readnone }
        attributes #1 = { nounwind }
        attributes #2 = { nounwind readonly }

        !llvm.ident = !{!0}
        !dx.version = !{!1}
        !dx.valver = !{!2}
        !dx.shaderModel = !{!3}
        !dx.resources = !{!4}
        !dx.typeAnnotations = !{!16, !31}
        !dx.entryPoints = !{!35, !37, !41, !48, !59}
        !dx.counters = !{!70}

        !0 = !{!"dxcoob 1.9.2607.0"}
        !1 = !{i32 1, i32 8}  ; DXIL 1.8
        !2 = !{i32 0, i32 0}  ; validator 0.0
        !3 = !{!"lib", i32 6, i32 8}
        !4 = !{!5, !8, !12, !14}
        !5 = !{!6}
        !6 = !{i32 0, %"class.Texture2D<vector<float, 4> >"* bitcast (%dx.types.Handle* @"\01?albedo@@3V?$Texture2D@V?$vector@M$03@@@@A" to %"class.Texture2D<vector<float, 4> >"*), !"albedo", i32 0, i32 0, i32 1, i32 2, i32 0, !7}  ; SRV t0, space 0, Texture2D<float>
        !7 = !{i32 0, i32 9}  ; element type float
        !8 = !{!9, !11}
        !9 = !{i32 0, %"class.RWStructuredBuffer<unsigned int>"* bitcast (%dx.types.Handle* @"\01?counters@@3V?$RWStructuredBuffer@I@@A" to %"class.RWStructuredBuffer<unsigned int>"*), !"counters", i32 0, i32 1, i32 1, i32 12, i1 false, i1 false, i1 false, !10}  ; UAV u1, space 0, RWStructuredBuffer, stride 4
        !10 = !{i32 1, i32 4}  ; stride 4
        !11 = !{i32 1, %"class.RWTexture2D<vector<float, 4> >"* bitcast (%dx.types.Handle* @"\01?target@@3V?$RWTexture2D@V?$vector@M$03@@@@A" to %"class.RWTexture2D<vector<float, 4> >"*), !"target", i32 0, i32 2, i32 1, i32 2, i1 false, i1 false, i1 false, !7}  ; UAV u2, space 0, RWTexture2D<float>
        !12 = !{!13}
        !13 = !{i32 0, %hostlayout.Frame* @Frame_legacy, !"Frame", i32 0, i32 0, i32 1, i32 124, null}  ; CBV b0, space 0, 124 bytes
        !14 = !{!15}
        !15 = !{i32 0, %struct.SamplerState* bitcast (%dx.types.Handle* @"\01?linearWrap@@3USamplerState@@A" to %struct.SamplerState*), !"linearWrap", i32 0, i32 0, i32 1, i32 0, null}  ; Sampler s0, space 0
        !16 = !{i32 0, %struct.Light undef, !17, %"class.RWStructuredBuffer<unsigned int>" undef, !21, %hostlayout.Frame undef, !26}
        !17 = !{i32 24, !18, !19, !20}
        !18 = !{i32 6, !"direction", i32 3, i32 0, i32 7, i32 9, i32 13, i32 3}
        !19 = !{i32 6, !"range", i32 3, i32 12, i32 7, i32 9}
        !20 = !{i32 6, !"tint", i32 3, i32 16, i32 7, i32 9, i32 13, i32 2}
        !21 = !{i32 4, !22, !23}
        !22 = !{i32 6, !"h", i32 3, i32 0, i32 7, i32 5}
        !23 = !{i32 0, !24}
        !24 = !{!25}
        !25 = !{i32 0, i32 undef}
        !26 = !{i32 124, !27, !29, !30}
        !27 = !{i32 6, !"viewProjection", i32 2, !28, i32 3, i32 0, i32 7, i32 9}
        !28 = !{i32 4, i32 4, i32 2}
        !29 = !{i32 6, !"lights", i32 3, i32 64}
        !30 = !{i32 6, !"time", i32 3, i32 120, i32 7, i32 9, i32 9, i1 true}
        !31 = !{i32 1, void ()* @spread, !32, void ()* @gather, !32, void ()* @clear, !32, void ()* @shade, !32}
        !32 = !{!33}
        !33 = !{i32 0, !34, !34}
        !34 = !{}
        !35 = !{null, !"", null, !4, !36}  ; entry function, name, signatures, resources, properties
        !36 = !{i32 0, i64 8589934608}  ; shader flags 0x200000010
        !37 = !{void ()* @clear, !"clear", null, null, !38}  ; entry function, name, signatures, resources, properties
        !38 = !{i32 8, i32 5, i32 4, !39, i32 5, !40}  ; stage Compute, threads, auto binding space
        !39 = !{i32 2, i32 2, i32 1}  ; threads 2x2x1
        !40 = !{i32 0}
        !41 = !{void ()* @gather, !"gather", null, null, !42}  ; entry function, name, signatures, resources, properties
        !42 = !{i32 8, i32 15, i32 13, i32 3, i32 15, !43, i32 16, i32 -1, i32 20, !44, i32 4, !47, i32 5, !40}  ; stage Node, launch Thread, node ID, local root table 4294967295, node inputs, threads, auto binding space
        !43 = !{!"gather", i32 0}
        !44 = !{!45}
        !45 = !{i32 1, i32 33, i32 2, !46}
        !46 = !{i32 0, i32 8, i32 2, i32 4}
        !47 = !{i32 1, i32 1, i32 1}  ; threads 1x1x1
        !48 = !{void ()* @shade, !"shade", !49, null, !58}  ; entry function, name, signatures, resources, properties
        !49 = !{!50, !56, null}
        !50 = !{!51, !52, !53, !55}
        !51 = !{i32 0, !"SV_Position", i8 9, i8 3, !40, i8 4, i32 1, i8 4, i32 0, i8 0, null}  ; SV_Position0, float4, register 0.xyzw, noperspective
        !52 = !{i32 1, !"TEXCOORD", i8 9, i8 0, !40, i8 2, i32 1, i8 2, i32 1, i8 0, null}  ; TEXCOORD0, float2, register 1.xy, linear
        !53 = !{i32 2, !"DETAIL", i8 9, i8 0, !54, i8 2, i32 2, i8 2, i32 1, i8 2, null}  ; DETAIL2, float2[2], register 1.zw, linear
        !54 = !{i32 2, i32 3}
        !55 = !{i32 3, !"MATERIAL", i8 5, i8 0, !40, i8 1, i32 1, i8 1, i32 3, i8 0, null}  ; MATERIAL0, uint, register 3.x, nointerpolation
        !56 = !{!57}
        !57 = !{i32 0, !"SV_Target", i8 9, i8 16, !40, i8 0, i32 1, i8 4, i32 0, i8 0, null}  ; SV_Target0, float4, register 0.xyzw
        !58 = !{i32 8, i32 0, i32 5, !40}  ; stage Pixel, auto binding space
        !59 = !{void ()* @spread, !"spread", null, null, !60}  ; entry function, name, signatures, resources, properties
        !60 = !{i32 8, i32 15, i32 13, i32 1, i32 14, i1 true, i32 15, !61, i32 16, i32 -1, i32 22, !62, i32 20, !63, i32 21, !67, i32 4, !69, i32 5, !40}  ; stage Node, launch Broadcasting, program entry 1, node ID, local root table 4294967295, max dispatch grid, node inputs, node outputs, threads, auto binding space
        !61 = !{!"spread", i32 0}
        !62 = !{i32 16, i32 2, i32 1}
        !63 = !{!64}
        !64 = !{i32 1, i32 97, i32 2, !65}
        !65 = !{i32 0, i32 16, i32 1, !66, i32 2, i32 4}
        !66 = !{i32 0, i32 5, i32 3}
        !67 = !{!68}
        !68 = !{i32 1, i32 6, i32 2, !46, i32 3, i32 8, i32 0, !43}
        !69 = !{i32 8, i32 1, i32 1}  ; threads 8x1x1
        !70 = !{!"floats", i32 3, !"insts", i32 59, !"sig_ld", i32 2, !"sig_st", i32 4, !"tex_norm", i32 1, !"tex_store", i32 2}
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
        %hostlayout.Frame = type { [4 x <4 x float>], [2 x %struct.Light], float }
        %struct.Light = type { <3 x float>, float, <2 x float> }
        %dx.types.ResourceProperties = type { i32, i32 }
        %dx.types.NodeHandle = type { i8* }
        %dx.types.NodeInfo = type { i32, i32 }
        %dx.types.NodeRecordHandle = type { i8* }
        %dx.types.NodeRecordInfo = type { i32, i32 }
        %struct.Seed.0 = type { [3 x i32], i32 }
        %dx.types.CBufRet.f32 = type { float, float, float, float }
        %struct.Item.1 = type { [2 x float] }
        %dx.types.ResRet.f32 = type { float, float, float, float, i32 }
        %"class.Texture2D<vector<float, 4> >" = type { <4 x float>, %"class.Texture2D<vector<float, 4> >::mips_type" }
        %"class.Texture2D<vector<float, 4> >::mips_type" = type { i32 }
        %"class.RWStructuredBuffer<unsigned int>" = type { i32 }
        %"class.RWTexture2D<vector<float, 4> >" = type { <4 x float> }
        %struct.SamplerState = type { i32 }

        @"\01?albedo@@3V?$Texture2D@V?$vector@M$03@@@@A" = external constant %dx.types.Handle, align 4
        @"\01?counters@@3V?$RWStructuredBuffer@I@@A" = external constant %dx.types.Handle, align 4
        @"\01?target@@3V?$RWTexture2D@V?$vector@M$03@@@@A" = external constant %dx.types.Handle, align 4
        @"\01?linearWrap@@3USamplerState@@A" = external constant %dx.types.Handle, align 4
        @Frame_legacy = external global %hostlayout.Frame

        define void @spread() {
          %1 = load %hostlayout.Frame, %hostlayout.Frame* @Frame_legacy
          %2 = call %dx.types.Handle @dx.op.createHandleForLib.hostlayout.Frame(i32 160, %hostlayout.Frame %1)  ; CreateHandleForLib(Resource)
          %3 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %2, %dx.types.ResourceProperties { i32 13, i32 124 })  ; AnnotateHandle(res,props)  resource: CBuffer
          %4 = call %dx.types.NodeHandle @dx.op.createNodeOutputHandle(i32 247, i32 0)  ; CreateNodeOutputHandle(MetadataIdx)
          %5 = call %dx.types.NodeHandle @dx.op.annotateNodeHandle(i32 249, %dx.types.NodeHandle %4, %dx.types.NodeInfo { i32 6, i32 8 })  ; AnnotateNodeHandle(node,props)
          %6 = call %dx.types.NodeRecordHandle @dx.op.createNodeInputRecordHandle(i32 250, i32 0)  ; CreateNodeInputRecordHandle(MetadataIdx)
          %7 = call %dx.types.NodeRecordHandle @dx.op.annotateNodeRecordHandle(i32 251, %dx.types.NodeRecordHandle %6, %dx.types.NodeRecordInfo { i32 97, i32 16 })  ; AnnotateNodeRecordHandle(noderecord,props)
          %8 = call %dx.types.NodeRecordHandle @dx.op.allocateNodeOutputRecords(i32 238, %dx.types.NodeHandle %5, i32 1, i1 true)  ; AllocateNodeOutputRecords(output,numRecords,perThread)
          %9 = call %dx.types.NodeRecordHandle @dx.op.annotateNodeRecordHandle(i32 251, %dx.types.NodeRecordHandle %8, %dx.types.NodeRecordInfo { i32 38, i32 8 })  ; AnnotateNodeRecordHandle(noderecord,props)
          %10 = call %struct.Seed.0 addrspace(6)* @dx.op.getNodeRecordPtr.struct.Seed.0(i32 239, %dx.types.NodeRecordHandle %7, i32 0)  ; GetNodeRecordPtr(recordhandle,arrayIndex)
          %11 = getelementptr %struct.Seed.0, %struct.Seed.0 addrspace(6)* %10, i32 0, i32 1
          %12 = load i32, i32 addrspace(6)* %11, align 4
          %13 = uitofp i32 %12 to float
          %14 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %3, i32 7)  ; CBufferLoadLegacy(handle,regIndex)
          %15 = extractvalue %dx.types.CBufRet.f32 %14, 2
          %16 = fmul fast float %15, %13
          %17 = call %struct.Item.1 addrspace(6)* @dx.op.getNodeRecordPtr.struct.Item.1(i32 239, %dx.types.NodeRecordHandle %9, i32 0)  ; GetNodeRecordPtr(recordhandle,arrayIndex)
          %18 = getelementptr inbounds %struct.Item.1, %struct.Item.1 addrspace(6)* %17, i32 0, i32 0, i32 0
          store float %16, float addrspace(6)* %18, align 4
          %19 = getelementptr inbounds %struct.Item.1, %struct.Item.1 addrspace(6)* %17, i32 0, i32 0, i32 1
          store float %16, float addrspace(6)* %19, align 4
          call void @dx.op.outputComplete(i32 241, %dx.types.NodeRecordHandle %9)  ; OutputComplete(output)
          ret void
        }

        define void @gather() {
          %1 = load %dx.types.Handle, %dx.types.Handle* @"\01?counters@@3V?$RWStructuredBuffer@I@@A", align 4
          %2 = call %dx.types.NodeRecordHandle @dx.op.createNodeInputRecordHandle(i32 250, i32 0)  ; CreateNodeInputRecordHandle(MetadataIdx)
          %3 = call %dx.types.NodeRecordHandle @dx.op.annotateNodeRecordHandle(i32 251, %dx.types.NodeRecordHandle %2, %dx.types.NodeRecordInfo { i32 33, i32 8 })  ; AnnotateNodeRecordHandle(noderecord,props)
          %4 = call %struct.Item.1 addrspace(6)* @dx.op.getNodeRecordPtr.struct.Item.1(i32 239, %dx.types.NodeRecordHandle %3, i32 0)  ; GetNodeRecordPtr(recordhandle,arrayIndex)
          %5 = getelementptr inbounds %struct.Item.1, %struct.Item.1 addrspace(6)* %4, i32 0, i32 0, i32 0
          %6 = load float, float addrspace(6)* %5, align 4
          %7 = fptoui float %6 to i32
          %8 = call %dx.types.Handle @dx.op.createHandleForLib.dx.types.Handle(i32 160, %dx.types.Handle %1)  ; CreateHandleForLib(Resource)
          %9 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %8, %dx.types.ResourceProperties { i32 4108, i32 4 })  ; AnnotateHandle(res,props)  resource: RWStructuredBuffer<stride=4>
          call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %9, i32 2, i32 0, i32 %7, i32 undef, i32 undef, i32 undef, i8 1, i32 4)  ; RawBufferStore(uav,index,elementOffset,value0,value1,value2,value3,mask,alignment)
          ret void
        }

        define void @clear() {
          %1 = load %dx.types.Handle, %dx.types.Handle* @"\01?target@@3V?$RWTexture2D@V?$vector@M$03@@@@A", align 4
          %2 = call i32 @dx.op.threadId.i32(i32 93, i32 0)  ; ThreadId(component)
          %3 = call i32 @dx.op.threadId.i32(i32 93, i32 1)  ; ThreadId(component)
          %4 = call %dx.types.Handle @dx.op.createHandleForLib.dx.types.Handle(i32 160, %dx.types.Handle %1)  ; CreateHandleForLib(Resource)
          %5 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %4, %dx.types.ResourceProperties { i32 4098, i32 1033 })  ; AnnotateHandle(res,props)  resource: RWTexture2D<4xF32>
          call void @dx.op.textureStore.f32(i32 67, %dx.types.Handle %5, i32 %2, i32 %3, i32 undef, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, i8 15)  ; TextureStore(srv,coord0,coord1,coord2,value0,value1,value2,value3,mask)
          ret void
        }

        define void @shade() {
          %1 = load %dx.types.Handle, %dx.types.Handle* @"\01?linearWrap@@3USamplerState@@A", align 4
          %2 = load %dx.types.Handle, %dx.types.Handle* @"\01?albedo@@3V?$Texture2D@V?$vector@M$03@@@@A", align 4
          %3 = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 0, i32 undef)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %4 = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 1, i32 undef)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %5 = call %dx.types.Handle @dx.op.createHandleForLib.dx.types.Handle(i32 160, %dx.types.Handle %2)  ; CreateHandleForLib(Resource)
          %6 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %5, %dx.types.ResourceProperties { i32 2, i32 1033 })  ; AnnotateHandle(res,props)  resource: Texture2D<4xF32>
          %7 = call %dx.types.Handle @dx.op.createHandleForLib.dx.types.Handle(i32 160, %dx.types.Handle %1)  ; CreateHandleForLib(Resource)
          %8 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %7, %dx.types.ResourceProperties { i32 14, i32 0 })  ; AnnotateHandle(res,props)  resource: SamplerState
          %9 = call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %6, %dx.types.Handle %8, float %3, float %4, float undef, float undef, i32 0, i32 0, i32 undef, float undef)  ; Sample(srv,sampler,coord0,coord1,coord2,coord3,offset0,offset1,offset2,clamp)
          %10 = extractvalue %dx.types.ResRet.f32 %9, 0
          %11 = extractvalue %dx.types.ResRet.f32 %9, 1
          %12 = extractvalue %dx.types.ResRet.f32 %9, 2
          %13 = extractvalue %dx.types.ResRet.f32 %9, 3
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float %10)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 1, float %11)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 2, float %12)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 3, float %13)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          ret void
        }

        ; Function Attrs: nounwind readnone
        declare i32 @dx.op.threadId.i32(i32, i32) #0

        ; Function Attrs: nounwind readnone
        declare float @dx.op.loadInput.f32(i32, i32, i32, i8, i32) #0

        ; Function Attrs: nounwind
        declare void @dx.op.storeOutput.f32(i32, i32, i32, i8, float) #1

        ; Function Attrs: nounwind readnone
        declare %struct.Seed.0 addrspace(6)* @dx.op.getNodeRecordPtr.struct.Seed.0(i32, %dx.types.NodeRecordHandle, i32) #0

        ; Function Attrs: nounwind readnone
        declare %struct.Item.1 addrspace(6)* @dx.op.getNodeRecordPtr.struct.Item.1(i32, %dx.types.NodeRecordHandle, i32) #0

        ; Function Attrs: nounwind
        declare %dx.types.NodeRecordHandle @dx.op.allocateNodeOutputRecords(i32, %dx.types.NodeHandle, i32, i1) #1

        ; Function Attrs: nounwind
        declare void @dx.op.outputComplete(i32, %dx.types.NodeRecordHandle) #1

        ; Function Attrs: nounwind
        declare void @dx.op.rawBufferStore.i32(i32, %dx.types.Handle, i32, i32, i32, i32, i32, i32, i8, i32) #1

        ; Function Attrs: nounwind readonly
        declare %dx.types.ResRet.f32 @dx.op.sample.f32(i32, %dx.types.Handle, %dx.types.Handle, float, float, float, float, i32, i32, i32, float) #2

        ; Function Attrs: nounwind
        declare void @dx.op.textureStore.f32(i32, %dx.types.Handle, i32, i32, i32, float, float, float, float, i8) #1

        ; Function Attrs: nounwind readonly
        declare %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32, %dx.types.Handle, i32) #2

        ; Function Attrs: nounwind readnone
        declare %dx.types.NodeRecordHandle @dx.op.annotateNodeRecordHandle(i32, %dx.types.NodeRecordHandle, %dx.types.NodeRecordInfo) #0

        ; Function Attrs: nounwind readnone
        declare %dx.types.Handle @dx.op.annotateHandle(i32, %dx.types.Handle, %dx.types.ResourceProperties) #0

        ; Function Attrs: nounwind readnone
        declare %dx.types.NodeRecordHandle @dx.op.createNodeInputRecordHandle(i32, i32) #0

        ; Function Attrs: nounwind readnone
        declare %dx.types.NodeHandle @dx.op.createNodeOutputHandle(i32, i32) #0

        ; Function Attrs: nounwind readnone
        declare %dx.types.NodeHandle @dx.op.annotateNodeHandle(i32, %dx.types.NodeHandle, %dx.types.NodeInfo) #0

        ; Function Attrs: nounwind readonly
        declare %dx.types.Handle @dx.op.createHandleForLib.dx.types.Handle(i32, %dx.types.Handle) #2

        ; Function Attrs: nounwind readonly
        declare %dx.types.Handle @dx.op.createHandleForLib.hostlayout.Frame(i32, %hostlayout.Frame) #2

        attributes #0 = { nounwind readnone }
        attributes #1 = { nounwind }
        attributes #2 = { nounwind readonly }

        !llvm.ident = !{!0}
        !dx.version = !{!1}
        !dx.valver = !{!2}
        !dx.shaderModel = !{!3}
        !dx.resources = !{!4}
        !dx.typeAnnotations = !{!16, !31}
        !dx.entryPoints = !{!35, !37, !41, !48, !59}

        !0 = !{!"dxcoob 1.9.2607.0"}
        !1 = !{i32 1, i32 8}  ; DXIL 1.8
        !2 = !{i32 1, i32 10}  ; validator 1.10
        !3 = !{!"lib", i32 6, i32 8}
        !4 = !{!5, !8, !12, !14}
        !5 = !{!6}
        !6 = !{i32 0, %"class.Texture2D<vector<float, 4> >"* bitcast (%dx.types.Handle* @"\01?albedo@@3V?$Texture2D@V?$vector@M$03@@@@A" to %"class.Texture2D<vector<float, 4> >"*), !"albedo", i32 0, i32 0, i32 1, i32 2, i32 0, !7}  ; SRV t0, space 0, Texture2D<float>
        !7 = !{i32 0, i32 9}  ; element type float
        !8 = !{!9, !11}
        !9 = !{i32 0, %"class.RWStructuredBuffer<unsigned int>"* bitcast (%dx.types.Handle* @"\01?counters@@3V?$RWStructuredBuffer@I@@A" to %"class.RWStructuredBuffer<unsigned int>"*), !"counters", i32 0, i32 1, i32 1, i32 12, i1 false, i1 false, i1 false, !10}  ; UAV u1, space 0, RWStructuredBuffer, stride 4
        !10 = !{i32 1, i32 4}  ; stride 4
        !11 = !{i32 1, %"class.RWTexture2D<vector<float, 4> >"* bitcast (%dx.types.Handle* @"\01?target@@3V?$RWTexture2D@V?$vector@M$03@@@@A" to %"class.RWTexture2D<vector<float, 4> >"*), !"target", i32 0, i32 2, i32 1, i32 2, i1 false, i1 false, i1 false, !7}  ; UAV u2, space 0, RWTexture2D<float>
        !12 = !{!13}
        !13 = !{i32 0, %hostlayout.Frame* @Frame_legacy, !"Frame", i32 0, i32 0, i32 1, i32 124, null}  ; CBV b0, space 0, 124 bytes
        !14 = !{!15}
        !15 = !{i32 0, %struct.SamplerState* bitcast (%dx.types.Handle* @"\01?linearWrap@@3USamplerState@@A" to %struct.SamplerState*), !"linearWrap", i32 0, i32 0, i32 1, i32 0, null}  ; Sampler s0, space 0
        !16 = !{i32 0, %struct.Light undef, !17, %"class.RWStructuredBuffer<unsigned int>" undef, !21, %hostlayout.Frame undef, !26}
        !17 = !{i32 24, !18, !19, !20}
        !18 = !{i32 6, !"direction", i32 3, i32 0, i32 7, i32 9, i32 13, i32 3}
        !19 = !{i32 6, !"range", i32 3, i32 12, i32 7, i32 9}
        !20 = !{i32 6, !"tint", i32 3, i32 16, i32 7, i32 9, i32 13, i32 2}
        !21 = !{i32 4, !22, !23}
        !22 = !{i32 6, !"h", i32 3, i32 0, i32 7, i32 5}
        !23 = !{i32 0, !24}
        !24 = !{!25}
        !25 = !{i32 0, i32 undef}
        !26 = !{i32 124, !27, !29, !30}
        !27 = !{i32 6, !"viewProjection", i32 2, !28, i32 3, i32 0, i32 7, i32 9}
        !28 = !{i32 4, i32 4, i32 2}
        !29 = !{i32 6, !"lights", i32 3, i32 64}
        !30 = !{i32 6, !"time", i32 3, i32 120, i32 7, i32 9, i32 9, i1 true}
        !31 = !{i32 1, void ()* @spread, !32, void ()* @gather, !32, void ()* @clear, !32, void ()* @shade, !32}
        !32 = !{!33}
        !33 = !{i32 0, !34, !34}
        !34 = !{}
        !35 = !{null, !"", null, !4, !36}  ; entry function, name, signatures, resources, properties
        !36 = !{i32 0, i64 8589934608}  ; shader flags 0x200000010
        !37 = !{void ()* @clear, !"clear", null, null, !38}  ; entry function, name, signatures, resources, properties
        !38 = !{i32 8, i32 5, i32 4, !39, i32 5, !40}  ; stage Compute, threads, auto binding space
        !39 = !{i32 2, i32 2, i32 1}  ; threads 2x2x1
        !40 = !{i32 0}
        !41 = !{void ()* @gather, !"gather", null, null, !42}  ; entry function, name, signatures, resources, properties
        !42 = !{i32 8, i32 15, i32 13, i32 3, i32 15, !43, i32 16, i32 -1, i32 20, !44, i32 4, !47, i32 5, !40}  ; stage Node, launch Thread, node ID, local root table 4294967295, node inputs, threads, auto binding space
        !43 = !{!"gather", i32 0}
        !44 = !{!45}
        !45 = !{i32 1, i32 33, i32 2, !46}
        !46 = !{i32 0, i32 8, i32 2, i32 4}
        !47 = !{i32 1, i32 1, i32 1}  ; threads 1x1x1
        !48 = !{void ()* @shade, !"shade", !49, null, !58}  ; entry function, name, signatures, resources, properties
        !49 = !{!50, !56, null}
        !50 = !{!51, !52, !53, !55}
        !51 = !{i32 0, !"SV_Position", i8 9, i8 3, !40, i8 4, i32 1, i8 4, i32 0, i8 0, null}  ; SV_Position0, float4, register 0.xyzw, noperspective
        !52 = !{i32 1, !"TEXCOORD", i8 9, i8 0, !40, i8 2, i32 1, i8 2, i32 1, i8 0, null}  ; TEXCOORD0, float2, register 1.xy, linear
        !53 = !{i32 2, !"DETAIL", i8 9, i8 0, !54, i8 2, i32 2, i8 2, i32 1, i8 2, null}  ; DETAIL2, float2[2], register 1.zw, linear
        !54 = !{i32 2, i32 3}
        !55 = !{i32 3, !"MATERIAL", i8 5, i8 0, !40, i8 1, i32 1, i8 1, i32 3, i8 0, null}  ; MATERIAL0, uint, register 3.x, nointerpolation
        !56 = !{!57}
        !57 = !{i32 0, !"SV_Target", i8 9, i8 16, !40, i8 0, i32 1, i8 4, i32 0, i8 0, null}  ; SV_Target0, float4, register 0.xyzw
        !58 = !{i32 8, i32 0, i32 5, !40}  ; stage Pixel, auto binding space
        !59 = !{void ()* @spread, !"spread", null, null, !60}  ; entry function, name, signatures, resources, properties
        !60 = !{i32 8, i32 15, i32 13, i32 1, i32 14, i1 true, i32 15, !61, i32 16, i32 -1, i32 22, !62, i32 20, !63, i32 21, !67, i32 4, !69, i32 5, !40}  ; stage Node, launch Broadcasting, program entry 1, node ID, local root table 4294967295, max dispatch grid, node inputs, node outputs, threads, auto binding space
        !61 = !{!"spread", i32 0}
        !62 = !{i32 16, i32 2, i32 1}
        !63 = !{!64}
        !64 = !{i32 1, i32 97, i32 2, !65}
        !65 = !{i32 0, i32 16, i32 1, !66, i32 2, i32 4}
        !66 = !{i32 0, i32 5, i32 3}
        !67 = !{!68}
        !68 = !{i32 1, i32 6, i32 2, !46, i32 3, i32 8, i32 0, !43}
        !69 = !{i32 8, i32 1, i32 1}  ; threads 8x1x1
...
