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
  - Name:            STAT
    Program:
      IR:              |  # only for reflection: this module never runs
        ;! kinds dx.temp dx.dbg.varlayout dx.break.br
        target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
        target triple = "dxil-ms-dx"

        %struct.Payload = type { [2 x i32] }
        %dx.types.CBufRet.f32 = type { float, float, float, float }
        %dx.types.Handle = type { i8* }
        %dx.types.CBufRet.i32 = type { i32, i32, i32, i32 }
        %hostlayout.Frame = type { [4 x <4 x float>], [2 x %struct.Light], float }
        %struct.Light = type { <3 x float>, float, <2 x float> }
        %Draw = type { i32, <3 x float> }

        declare void @main()

        ; Function Attrs: nounwind
        declare void @dx.op.emitIndices(i32, i32, i32, i32, i32) #0

        ; Function Attrs: nounwind readonly
        declare %struct.Payload* @dx.op.getMeshPayload.struct.Payload(i32) #1

        ; Function Attrs: nounwind readnone
        declare i32 @dx.op.flattenedThreadIdInGroup.i32(i32) #2

        ; Function Attrs: nounwind readnone
        declare i32 @dx.op.viewID.i32(i32) #2

        ; Function Attrs: nounwind
        declare void @dx.op.storeVertexOutput.f32(i32, i32, i32, i8, float, i32) #0

        ; Function Attrs: nounwind
        declare void @dx.op.storeVertexOutput.i32(i32, i32, i32, i8, i32, i32) #0

        ; Function Attrs: nounwind
        declare void @dx.op.storePrimitiveOutput.f32(i32, i32, i32, i8, float, i32) #0

        ; Function Attrs: nounwind
        declare void @dx.op.storePrimitiveOutput.i32(i32, i32, i32, i8, i32, i32) #0

        ; Function Attrs: nounwind
        declare void @dx.op.setMeshOutputCounts(i32, i32, i32) #0

        ; Function Attrs: nounwind readonly
        declare %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32, %dx.types.Handle, i32) #1

        ; Function Attrs: nounwind readonly
        declare %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32, %dx.types.Handle, i32) #1

        ; Function Attrs: nounwind readnone
        declare float @dx.op.tertiary.f32(i32, float, float, float) #2

        ; Function Attrs: nounwind readonly
        declare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1) #1

        attributes #0 = { nounwind }
        attributes #1 = { nounwind readonly }
        attributes #2 = { nounwind readnone }

        !llvm.ident = !{!0}
        !dx.version = !{!1}
        !dx.valver = !{!2}
        !dx.shaderModel = !{!3}
        !dx.resources = !{!4}
        !dx.typeAnnotations = !{!8, !23}
        !dx.viewIdState = !{!27}
        !dx.entryPoints = !{!28}
        !dx.counters = !{!46}

        !0 = !{!"dxcoob 1.9.2607.0"}
        !1 = !{i32 1, i32 5}  ; DXIL 1.5
        !2 = !{i32 0, i32 0}  ; validator 0.0
        !3 = !{!"ms", i32 6, i32 5}
        !4 = !{null, null, !5, null}
        !5 = !{!6, !7}
        !6 = !{i32 0, %hostlayout.Frame* undef, !"Frame", i32 0, i32 0, i32 1, i32 124, null}  ; CBV b0, space 0, 124 bytes
        !7 = !{i32 1, %Draw* undef, !"Draw", i32 2, i32 1, i32 1, i32 16, null}  ; CBV b1, space 2, 16 bytes
        !8 = !{i32 0, %struct.Light undef, !9, %struct.Payload undef, !13, %Draw undef, !15, %hostlayout.Frame undef, !18}
        !9 = !{i32 24, !10, !11, !12}
        !10 = !{i32 6, !"direction", i32 3, i32 0, i32 7, i32 9, i32 13, i32 3}
        !11 = !{i32 6, !"range", i32 3, i32 12, i32 7, i32 9}
        !12 = !{i32 6, !"tint", i32 3, i32 16, i32 7, i32 9, i32 13, i32 2}
        !13 = !{i32 20, !14}
        !14 = !{i32 6, !"meshlet", i32 3, i32 0, i32 7, i32 5}
        !15 = !{i32 16, !16, !17}
        !16 = !{i32 6, !"material", i32 3, i32 0, i32 7, i32 5, i32 9, i1 true}
        !17 = !{i32 6, !"origin", i32 3, i32 4, i32 7, i32 9, i32 9, i1 true, i32 13, i32 3}
        !18 = !{i32 124, !19, !21, !22}
        !19 = !{i32 6, !"viewProjection", i32 2, !20, i32 3, i32 0, i32 7, i32 9, i32 9, i1 true}
        !20 = !{i32 4, i32 4, i32 2}
        !21 = !{i32 6, !"lights", i32 3, i32 64, i32 9, i1 true}
        !22 = !{i32 6, !"time", i32 3, i32 120, i32 7, i32 9, i32 9, i1 true}
        !23 = !{i32 1, void ()* @main, !24}
        !24 = !{!25}
        !25 = !{i32 0, !26, !26}
        !26 = !{}
        !27 = !{[5 x i32] [i32 0, i32 13, i32 63, i32 2, i32 0]}
        !28 = !{void ()* @main, !"main", !29, !4, !43}  ; entry function, name, signatures, resources, properties
        !29 = !{null, !30, !40}
        !30 = !{!31, !34, !36, !38}
        !31 = !{i32 0, !"SV_Position", i8 9, i8 3, !32, i8 4, i32 1, i8 4, i32 0, i8 0, !33}  ; SV_Position0, float4, register 0.xyzw, noperspective
        !32 = !{i32 0}
        !33 = !{i32 3, i32 15}  ; used mask 0xF
        !34 = !{i32 1, !"TEXCOORD", i8 9, i8 0, !32, i8 2, i32 1, i8 2, i32 1, i8 0, !35}  ; TEXCOORD0, float2, register 1.xy, linear
        !35 = !{i32 3, i32 3}  ; used mask 0x3
        !36 = !{i32 2, !"DETAIL", i8 9, i8 0, !37, i8 2, i32 2, i8 2, i32 1, i8 2, !35}  ; DETAIL2, float2[2], register 1.zw, linear
        !37 = !{i32 2, i32 3}
        !38 = !{i32 3, !"MATERIAL", i8 5, i8 0, !32, i8 1, i32 1, i8 1, i32 3, i8 0, !39}  ; MATERIAL0, uint, register 3.x, nointerpolation
        !39 = !{i32 3, i32 1}  ; used mask 0x1
        !40 = !{!41, !42}
        !41 = !{i32 0, !"NORMAL", i8 9, i8 0, !32, i8 1, i32 1, i8 2, i32 0, i8 0, !35}  ; NORMAL0, float2, register 0.xy, nointerpolation
        !42 = !{i32 1, !"SV_CullPrimitive", i8 1, i8 30, !32, i8 1, i32 1, i8 1, i32 -1, i8 -1, !39}  ; SV_CullPrimitive0, bool, nointerpolation
        !43 = !{i32 0, i64 2097152, i32 9, !44}  ; shader flags 0x200000, mesh state
        !44 = !{!45, i32 32, i32 16, i32 2, i32 8}  ; threads, max vertices 32, max primitives 16, output Triangle, payload bytes 8
        !45 = !{i32 32, i32 1, i32 1}  ; threads 32x1x1
        !46 = !{!"branches", i32 1, !"floats", i32 13, !"insts", i32 88, !"ints", i32 5, !"sig_st", i32 14, !"uints", i32 4}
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
        %struct.Payload = type { [2 x i32] }
        %dx.types.CBufRet.f32 = type { float, float, float, float }
        %dx.types.CBufRet.i32 = type { i32, i32, i32, i32 }
        %hostlayout.Frame = type { [4 x <4 x float>], [2 x %struct.Light], float }
        %struct.Light = type { <3 x float>, float, <2 x float> }
        %Draw = type { i32, <3 x float> }

        define void @main() {
          %1 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 2, i32 1, i32 1, i1 false)  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
          %2 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 2, i32 0, i32 0, i1 false)  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
          %3 = call i32 @dx.op.viewID.i32(i32 138)  ; ViewID()
          %4 = call i32 @dx.op.flattenedThreadIdInGroup.i32(i32 96)  ; FlattenedThreadIdInGroup()
          %5 = call %struct.Payload* @dx.op.getMeshPayload.struct.Payload(i32 170)  ; GetMeshPayload()
          call void @dx.op.setMeshOutputCounts(i32 168, i32 32, i32 16)  ; SetMeshOutputCounts(numVertices,numPrimitives)
          %6 = getelementptr inbounds %struct.Payload, %struct.Payload* %5, i32 0, i32 0, i32 0
          %7 = load i32, i32* %6, align 4, !tbaa !27
          %8 = add i32 %7, %3
          %9 = uitofp i32 %8 to float
          %10 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %1, i32 0)  ; CBufferLoadLegacy(handle,regIndex)
          %11 = extractvalue %dx.types.CBufRet.f32 %10, 1
          %12 = extractvalue %dx.types.CBufRet.f32 %10, 2
          %13 = extractvalue %dx.types.CBufRet.f32 %10, 3
          %14 = fadd fast float %9, %11
          %15 = fadd fast float %9, %12
          %16 = fadd fast float %9, %13
          %17 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %2, i32 0)  ; CBufferLoadLegacy(handle,regIndex)
          %18 = extractvalue %dx.types.CBufRet.f32 %17, 0
          %19 = extractvalue %dx.types.CBufRet.f32 %17, 1
          %20 = extractvalue %dx.types.CBufRet.f32 %17, 2
          %21 = extractvalue %dx.types.CBufRet.f32 %17, 3
          %22 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %2, i32 1)  ; CBufferLoadLegacy(handle,regIndex)
          %23 = extractvalue %dx.types.CBufRet.f32 %22, 0
          %24 = extractvalue %dx.types.CBufRet.f32 %22, 1
          %25 = extractvalue %dx.types.CBufRet.f32 %22, 2
          %26 = extractvalue %dx.types.CBufRet.f32 %22, 3
          %27 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %2, i32 2)  ; CBufferLoadLegacy(handle,regIndex)
          %28 = extractvalue %dx.types.CBufRet.f32 %27, 0
          %29 = extractvalue %dx.types.CBufRet.f32 %27, 1
          %30 = extractvalue %dx.types.CBufRet.f32 %27, 2
          %31 = extractvalue %dx.types.CBufRet.f32 %27, 3
          %32 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %2, i32 3)  ; CBufferLoadLegacy(handle,regIndex)
          %33 = extractvalue %dx.types.CBufRet.f32 %32, 0
          %34 = extractvalue %dx.types.CBufRet.f32 %32, 1
          %35 = extractvalue %dx.types.CBufRet.f32 %32, 2
          %36 = extractvalue %dx.types.CBufRet.f32 %32, 3
          %37 = fmul fast float %18, %14
          %38 = call float @dx.op.tertiary.f32(i32 46, float %23, float %15, float %37)  ; FMad(a,b,c)
          %39 = call float @dx.op.tertiary.f32(i32 46, float %28, float %16, float %38)  ; FMad(a,b,c)
          %40 = fadd fast float %39, %33  ;! fast=29
          %41 = fmul fast float %19, %14
          %42 = call float @dx.op.tertiary.f32(i32 46, float %24, float %15, float %41)  ; FMad(a,b,c)
          %43 = call float @dx.op.tertiary.f32(i32 46, float %29, float %16, float %42)  ; FMad(a,b,c)
          %44 = fadd fast float %43, %34  ;! fast=29
          %45 = fmul fast float %20, %14
          %46 = call float @dx.op.tertiary.f32(i32 46, float %25, float %15, float %45)  ; FMad(a,b,c)
          %47 = call float @dx.op.tertiary.f32(i32 46, float %30, float %16, float %46)  ; FMad(a,b,c)
          %48 = fadd fast float %47, %35  ;! fast=29
          %49 = fmul fast float %21, %14
          %50 = call float @dx.op.tertiary.f32(i32 46, float %26, float %15, float %49)  ; FMad(a,b,c)
          %51 = call float @dx.op.tertiary.f32(i32 46, float %31, float %16, float %50)  ; FMad(a,b,c)
          %52 = fadd fast float %51, %36  ;! fast=29
          %53 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %2, i32 7)  ; CBufferLoadLegacy(handle,regIndex)
          %54 = extractvalue %dx.types.CBufRet.f32 %53, 2
          %55 = fmul fast float %54, %9
          %56 = extractvalue %dx.types.CBufRet.f32 %53, 0
          %57 = extractvalue %dx.types.CBufRet.f32 %53, 1
          %58 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %1, i32 0)  ; CBufferLoadLegacy(handle,regIndex)
          %59 = extractvalue %dx.types.CBufRet.i32 %58, 0
          call void @dx.op.storeVertexOutput.f32(i32 171, i32 0, i32 0, i8 0, float %40, i32 %4)  ; StoreVertexOutput(outputSigId,rowIndex,colIndex,value,vertexIndex)
          call void @dx.op.storeVertexOutput.f32(i32 171, i32 0, i32 0, i8 1, float %44, i32 %4)  ; StoreVertexOutput(outputSigId,rowIndex,colIndex,value,vertexIndex)
          call void @dx.op.storeVertexOutput.f32(i32 171, i32 0, i32 0, i8 2, float %48, i32 %4)  ; StoreVertexOutput(outputSigId,rowIndex,colIndex,value,vertexIndex)
          call void @dx.op.storeVertexOutput.f32(i32 171, i32 0, i32 0, i8 3, float %52, i32 %4)  ; StoreVertexOutput(outputSigId,rowIndex,colIndex,value,vertexIndex)
          call void @dx.op.storeVertexOutput.f32(i32 171, i32 1, i32 0, i8 0, float %55, i32 %4)  ; StoreVertexOutput(outputSigId,rowIndex,colIndex,value,vertexIndex)
          call void @dx.op.storeVertexOutput.f32(i32 171, i32 1, i32 0, i8 1, float %55, i32 %4)  ; StoreVertexOutput(outputSigId,rowIndex,colIndex,value,vertexIndex)
          call void @dx.op.storeVertexOutput.f32(i32 171, i32 2, i32 0, i8 0, float 0.000000e+00, i32 %4)  ; StoreVertexOutput(outputSigId,rowIndex,colIndex,value,vertexIndex)
          call void @dx.op.storeVertexOutput.f32(i32 171, i32 2, i32 0, i8 1, float 0.000000e+00, i32 %4)  ; StoreVertexOutput(outputSigId,rowIndex,colIndex,value,vertexIndex)
          call void @dx.op.storeVertexOutput.f32(i32 171, i32 2, i32 1, i8 0, float %56, i32 %4)  ; StoreVertexOutput(outputSigId,rowIndex,colIndex,value,vertexIndex)
          call void @dx.op.storeVertexOutput.f32(i32 171, i32 2, i32 1, i8 1, float %57, i32 %4)  ; StoreVertexOutput(outputSigId,rowIndex,colIndex,value,vertexIndex)
          call void @dx.op.storeVertexOutput.i32(i32 171, i32 3, i32 0, i8 0, i32 %59, i32 %4)  ; StoreVertexOutput(outputSigId,rowIndex,colIndex,value,vertexIndex)
          %60 = icmp ult i32 %4, 16
          br i1 %60, label %61, label %71

        ; <label>:61                                      ; preds = %0
          %62 = add i32 %4, 1
          %63 = add i32 %4, 2
          %64 = and i32 %4, 31
          %65 = and i32 %62, 31
          %66 = and i32 %63, 31
          call void @dx.op.emitIndices(i32 169, i32 %4, i32 %64, i32 %65, i32 %66)  ; EmitIndices(PrimitiveIndex,VertexIndex0,VertexIndex1,VertexIndex2)
          %67 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %2, i32 7)  ; CBufferLoadLegacy(handle,regIndex)
          %68 = extractvalue %dx.types.CBufRet.f32 %67, 2
          call void @dx.op.storePrimitiveOutput.f32(i32 172, i32 0, i32 0, i8 0, float %68, i32 %4)  ; StorePrimitiveOutput(outputSigId,rowIndex,colIndex,value,primitiveIndex)
          call void @dx.op.storePrimitiveOutput.f32(i32 172, i32 0, i32 0, i8 1, float %68, i32 %4)  ; StorePrimitiveOutput(outputSigId,rowIndex,colIndex,value,primitiveIndex)
          %69 = icmp eq i32 %3, 1
          %70 = zext i1 %69 to i32
          call void @dx.op.storePrimitiveOutput.i32(i32 172, i32 1, i32 0, i8 0, i32 %70, i32 %4)  ; StorePrimitiveOutput(outputSigId,rowIndex,colIndex,value,primitiveIndex)
          br label %71

        ; <label>:71                                      ; preds = %61, %0
          ret void
        }

        ; Function Attrs: nounwind
        declare void @dx.op.emitIndices(i32, i32, i32, i32, i32) #0

        ; Function Attrs: nounwind readonly
        declare %struct.Payload* @dx.op.getMeshPayload.struct.Payload(i32) #1

        ; Function Attrs: nounwind readnone
        declare i32 @dx.op.flattenedThreadIdInGroup.i32(i32) #2

        ; Function Attrs: nounwind readnone
        declare i32 @dx.op.viewID.i32(i32) #2

        ; Function Attrs: nounwind
        declare void @dx.op.storeVertexOutput.f32(i32, i32, i32, i8, float, i32) #0

        ; Function Attrs: nounwind
        declare void @dx.op.storeVertexOutput.i32(i32, i32, i32, i8, i32, i32) #0

        ; Function Attrs: nounwind
        declare void @dx.op.storePrimitiveOutput.f32(i32, i32, i32, i8, float, i32) #0

        ; Function Attrs: nounwind
        declare void @dx.op.storePrimitiveOutput.i32(i32, i32, i32, i8, i32, i32) #0

        ; Function Attrs: nounwind
        declare void @dx.op.setMeshOutputCounts(i32, i32, i32) #0

        ; Function Attrs: nounwind readonly
        declare %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32, %dx.types.Handle, i32) #1

        ; Function Attrs: nounwind readonly
        declare %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32, %dx.types.Handle, i32) #1

        ; Function Attrs: nounwind readnone
        declare float @dx.op.tertiary.f32(i32, float, float, float) #2

        ; Function Attrs: nounwind readonly
        declare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1) #1

        attributes #0 = { nounwind }
        attributes #1 = { nounwind readonly }
        attributes #2 = { nounwind readnone }

        !llvm.ident = !{!0}
        !dx.version = !{!1}
        !dx.valver = !{!2}
        !dx.shaderModel = !{!3}
        !dx.resources = !{!4}
        !dx.viewIdState = !{!8}
        !dx.entryPoints = !{!9}

        !0 = !{!"dxcoob 1.9.2607.0"}
        !1 = !{i32 1, i32 5}  ; DXIL 1.5
        !2 = !{i32 1, i32 10}  ; validator 1.10
        !3 = !{!"ms", i32 6, i32 5}
        !4 = !{null, null, !5, null}
        !5 = !{!6, !7}
        !6 = !{i32 0, %hostlayout.Frame* undef, !"", i32 0, i32 0, i32 1, i32 124, null}  ; CBV b0, space 0, 124 bytes
        !7 = !{i32 1, %Draw* undef, !"", i32 2, i32 1, i32 1, i32 16, null}  ; CBV b1, space 2, 16 bytes
        !8 = !{[5 x i32] [i32 0, i32 13, i32 63, i32 2, i32 0]}
        !9 = !{void ()* @main, !"main", !10, !4, !24}  ; entry function, name, signatures, resources, properties
        !10 = !{null, !11, !21}
        !11 = !{!12, !15, !17, !19}
        !12 = !{i32 0, !"SV_Position", i8 9, i8 3, !13, i8 4, i32 1, i8 4, i32 0, i8 0, !14}  ; SV_Position0, float4, register 0.xyzw, noperspective
        !13 = !{i32 0}
        !14 = !{i32 3, i32 15}  ; used mask 0xF
        !15 = !{i32 1, !"TEXCOORD", i8 9, i8 0, !13, i8 2, i32 1, i8 2, i32 1, i8 0, !16}  ; TEXCOORD0, float2, register 1.xy, linear
        !16 = !{i32 3, i32 3}  ; used mask 0x3
        !17 = !{i32 2, !"DETAIL", i8 9, i8 0, !18, i8 2, i32 2, i8 2, i32 1, i8 2, !16}  ; DETAIL2, float2[2], register 1.zw, linear
        !18 = !{i32 2, i32 3}
        !19 = !{i32 3, !"MATERIAL", i8 5, i8 0, !13, i8 1, i32 1, i8 1, i32 3, i8 0, !20}  ; MATERIAL0, uint, register 3.x, nointerpolation
        !20 = !{i32 3, i32 1}  ; used mask 0x1
        !21 = !{!22, !23}
        !22 = !{i32 0, !"NORMAL", i8 9, i8 0, !13, i8 1, i32 1, i8 2, i32 0, i8 0, !16}  ; NORMAL0, float2, register 0.xy, nointerpolation
        !23 = !{i32 1, !"SV_CullPrimitive", i8 1, i8 30, !13, i8 1, i32 1, i8 1, i32 -1, i8 -1, !20}  ; SV_CullPrimitive0, bool, nointerpolation
        !24 = !{i32 0, i64 2097152, i32 9, !25}  ; shader flags 0x200000, mesh state
        !25 = !{!26, i32 32, i32 16, i32 2, i32 8}  ; threads, max vertices 32, max primitives 16, output Triangle, payload bytes 8
        !26 = !{i32 32, i32 1, i32 1}  ; threads 32x1x1
        !27 = !{!28, !28, i64 0}
        !28 = !{!"int", !29, i64 0}
        !29 = !{!"omnipotent char", !30, i64 0}
        !30 = !{!"Simple C/C++ TBAA"}
...
