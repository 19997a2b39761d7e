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
        %dx.types.ResRet.i32 = type { i32, i32, i32, i32, i32 }
        %dx.types.CBufRet.f32 = type { float, float, float, float }
        %dx.types.CBufRet.i32 = type { i32, i32, i32, i32 }
        %"class.StructuredBuffer<Light>" = type { %struct.Light }
        %struct.Light = type { <3 x float>, float, <2 x float> }
        %struct.ByteAddressBuffer = type { i32 }
        %hostlayout.Frame = type { [4 x <4 x float>], [2 x %struct.Light], float }
        %Draw = type { i32, <3 x float> }

        define void @main() {
          %1 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 1, i32 3, i1 false)  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
          %2 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 0, i32 2, i1 false)  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
          %3 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 2, i32 1, i32 1, i1 false)  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
          %4 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 2, i32 0, i32 0, i1 false)  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
          %5 = call i32 @dx.op.loadInput.i32(i32 4, i32 2, i32 0, i8 0, i32 undef)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %6 = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 0, i32 undef)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %7 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0, i32 undef)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %8 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 1, i32 undef)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %9 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 2, i32 undef)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %10 = call %dx.types.ResRet.f32 @dx.op.bufferLoad.f32(i32 68, %dx.types.Handle %2, i32 %5, i32 12)  ; BufferLoad(srv,index,wot)
          %11 = extractvalue %dx.types.ResRet.f32 %10, 0
          %12 = fadd fast float %11, %6
          call void @dx.op.storeOutput.f32(i32 5, i32 4, i32 0, i8 0, float %12)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          %13 = mul i32 %5, 12
          %14 = call %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32 68, %dx.types.Handle %1, i32 %13, i32 undef)  ; BufferLoad(srv,index,wot)
          %15 = extractvalue %dx.types.ResRet.i32 %14, 0
          %16 = extractvalue %dx.types.ResRet.i32 %14, 1
          %17 = extractvalue %dx.types.ResRet.i32 %14, 2
          %18 = bitcast i32 %15 to float
          %19 = bitcast i32 %16 to float
          %20 = bitcast i32 %17 to float
          %21 = fadd fast float %18, %7
          %22 = fadd fast float %19, %8
          %23 = fadd fast float %20, %9
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float 0.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 1, float 0.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 2, float 0.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 3, float 0.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 1, i32 0, i8 0, float 0.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 1, i32 0, i8 1, float 0.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 2, i32 0, i8 0, float 0.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 2, i32 0, i8 1, float 0.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 2, i32 1, i8 0, float 0.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 2, i32 1, i8 1, float 0.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.i32(i32 5, i32 3, i32 0, i8 0, i32 0)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          %24 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %3, i32 0)  ; CBufferLoadLegacy(handle,regIndex)
          %25 = extractvalue %dx.types.CBufRet.f32 %24, 1
          %26 = extractvalue %dx.types.CBufRet.f32 %24, 2
          %27 = extractvalue %dx.types.CBufRet.f32 %24, 3
          %28 = fadd fast float %25, %21
          %29 = fadd fast float %26, %22
          %30 = fadd fast float %23, %27
          %31 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %4, i32 0)  ; CBufferLoadLegacy(handle,regIndex)
          %32 = extractvalue %dx.types.CBufRet.f32 %31, 0
          %33 = extractvalue %dx.types.CBufRet.f32 %31, 1
          %34 = extractvalue %dx.types.CBufRet.f32 %31, 2
          %35 = extractvalue %dx.types.CBufRet.f32 %31, 3
          %36 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %4, i32 1)  ; CBufferLoadLegacy(handle,regIndex)
          %37 = extractvalue %dx.types.CBufRet.f32 %36, 0
          %38 = extractvalue %dx.types.CBufRet.f32 %36, 1
          %39 = extractvalue %dx.types.CBufRet.f32 %36, 2
          %40 = extractvalue %dx.types.CBufRet.f32 %36, 3
          %41 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %4, i32 2)  ; CBufferLoadLegacy(handle,regIndex)
          %42 = extractvalue %dx.types.CBufRet.f32 %41, 0
          %43 = extractvalue %dx.types.CBufRet.f32 %41, 1
          %44 = extractvalue %dx.types.CBufRet.f32 %41, 2
          %45 = extractvalue %dx.types.CBufRet.f32 %41, 3
          %46 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %4, i32 3)  ; CBufferLoadLegacy(handle,regIndex)
          %47 = extractvalue %dx.types.CBufRet.f32 %46, 0
          %48 = extractvalue %dx.types.CBufRet.f32 %46, 1
          %49 = extractvalue %dx.types.CBufRet.f32 %46, 2
          %50 = extractvalue %dx.types.CBufRet.f32 %46, 3
          %51 = fmul fast float %32, %28
          %52 = call float @dx.op.tertiary.f32(i32 46, float %37, float %29, float %51)  ; FMad(a,b,c)
          %53 = call float @dx.op.tertiary.f32(i32 46, float %42, float %30, float %52)  ; FMad(a,b,c)
          %54 = fadd fast float %53, %47  ;! fast=29
          %55 = fmul fast float %33, %28
          %56 = call float @dx.op.tertiary.f32(i32 46, float %38, float %29, float %55)  ; FMad(a,b,c)
          %57 = call float @dx.op.tertiary.f32(i32 46, float %43, float %30, float %56)  ; FMad(a,b,c)
          %58 = fadd fast float %57, %48  ;! fast=29
          %59 = fmul fast float %34, %28
          %60 = call float @dx.op.tertiary.f32(i32 46, float %39, float %29, float %59)  ; FMad(a,b,c)
          %61 = call float @dx.op.tertiary.f32(i32 46, float %44, float %30, float %60)  ; FMad(a,b,c)
          %62 = fadd fast float %61, %49  ;! fast=29
          %63 = fmul fast float %35, %28
          %64 = call float @dx.op.tertiary.f32(i32 46, float %40, float %29, float %63)  ; FMad(a,b,c)
          %65 = call float @dx.op.tertiary.f32(i32 46, float %45, float %30, float %64)  ; FMad(a,b,c)
          %66 = fadd fast float %65, %50  ;! fast=29
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float %54)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 1, float %58)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 2, float %62)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 3, float %66)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          %67 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %4, i32 7)  ; CBufferLoadLegacy(handle,regIndex)
          %68 = extractvalue %dx.types.CBufRet.f32 %67, 2
          %69 = fmul fast float %68, %21
          %70 = fmul fast float %68, %22
          call void @dx.op.storeOutput.f32(i32 5, i32 1, i32 0, i8 0, float %69)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 1, i32 0, i8 1, float %70)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          %71 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %4, i32 7)  ; CBufferLoadLegacy(handle,regIndex)
          %72 = extractvalue %dx.types.CBufRet.f32 %71, 0
          %73 = extractvalue %dx.types.CBufRet.f32 %71, 1
          call void @dx.op.storeOutput.f32(i32 5, i32 2, i32 1, i8 0, float %72)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 2, i32 1, i8 1, float %73)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          %74 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %3, i32 0)  ; CBufferLoadLegacy(handle,regIndex)
          %75 = extractvalue %dx.types.CBufRet.i32 %74, 0
          call void @dx.op.storeOutput.i32(i32 5, i32 3, i32 0, i8 0, i32 %75)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          ret void
        }

        ; Function Attrs: nounwind readnone
        declare float @dx.op.loadInput.f32(i32, i32, i32, i8, i32) #0

        ; Function Attrs: nounwind readnone
        declare i32 @dx.op.loadInput.i32(i32, i32, i32, i8, i32) #0

        ; Function Attrs: nounwind
        declare void @dx.op.storeOutput.f32(i32, i32, i32, i8, float) #1

        ; Function Attrs: nounwind
        declare void @dx.op.storeOutput.i32(i32, i32, i32, i8, i32) #1

        ; Function Attrs: nounwind readonly
        declare %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32, %dx.types.Handle, i32) #2

        ; Function Attrs: nounwind readonly
        declare %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32, %dx.types.Handle, i32) #2

        ; Function Attrs: nounwind readnone
        declare float @dx.op.tertiary.f32(i32, float, float, float) #0

        ; Function Attrs: nounwind readonly
        declare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1) #2

        ; Function Attrs: nounwind readonly
        declare %dx.types.ResRet.f32 @dx.op.bufferLoad.f32(i32, %dx.types.Handle, i32, i32) #2

        ; Function Attrs: nounwind readonly
        declare %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32, %dx.types.Handle, i32, i32) #2

        attributes #0 = { nounwind readnone }
        attributes #1 = { nounwind }
        attributes #2 = { nounwind readonly }

        !llvm.ident = !{!0}
        !dx.version = !{!1}
        !dx.valver = !{!2}
        !dx.shaderModel = !{!3}
        !dx.resources = !{!4}
        !dx.viewIdState = !{!12}
        !dx.entryPoints = !{!13}

        !0 = !{!"dxcoob 1.9.2607.0"}
        !1 = !{i32 1, i32 0}  ; DXIL 1.0
        !2 = !{i32 1, i32 10}  ; validator 1.10
        !3 = !{!"vs", i32 6, i32 0}
        !4 = !{!5, null, !9, null}
        !5 = !{!6, !8}
        !6 = !{i32 0, %"class.StructuredBuffer<Light>"* undef, !"", i32 0, i32 2, i32 1, i32 12, i32 0, !7}  ; SRV t2, space 0, StructuredBuffer, stride 24
        !7 = !{i32 1, i32 24}  ; stride 24
        !8 = !{i32 1, %struct.ByteAddressBuffer* undef, !"", i32 0, i32 3, i32 1, i32 11, i32 0, null}  ; SRV t3, space 0, ByteAddressBuffer
        !9 = !{!10, !11}
        !10 = !{i32 0, %hostlayout.Frame* undef, !"", i32 0, i32 0, i32 1, i32 124, null}  ; CBV b0, space 0, 124 bytes
        !11 = !{i32 1, %Draw* undef, !"", i32 2, i32 1, i32 1, i32 16, null}  ; CBV b1, space 2, 16 bytes
        !12 = !{[11 x i32] [i32 9, i32 17, i32 31, i32 47, i32 15, i32 0, i32 65536, i32 0, i32 0, i32 0, i32 65599]}
        !13 = !{void ()* @main, !"main", !14, !4, !31}  ; entry function, name, signatures, resources, properties
        !14 = !{!15, !22, null}
        !15 = !{!16, !19, !21}
        !16 = !{i32 0, !"POSITION", i8 9, i8 0, !17, i8 0, i32 1, i8 3, i32 0, i8 0, !18}  ; POSITION0, float3, register 0.xyz
        !17 = !{i32 0}
        !18 = !{i32 3, i32 7}  ; used mask 0x7
        !19 = !{i32 1, !"BLENDWEIGHT", i8 9, i8 0, !17, i8 0, i32 1, i8 2, i32 1, i8 0, !20}  ; BLENDWEIGHT0, float2, register 1.xy
        !20 = !{i32 3, i32 1}  ; used mask 0x1
        !21 = !{i32 2, !"SV_InstanceID", i8 5, i8 2, !17, i8 0, i32 1, i8 1, i32 2, i8 0, !20}  ; SV_InstanceID0, uint, register 2.x
        !22 = !{!23, !25, !27, !29, !30}
        !23 = !{i32 0, !"SV_Position", i8 9, i8 3, !17, i8 4, i32 1, i8 4, i32 0, i8 0, !24}  ; SV_Position0, float4, register 0.xyzw, noperspective
        !24 = !{i32 3, i32 15}  ; used mask 0xF
        !25 = !{i32 1, !"TEXCOORD", i8 9, i8 0, !17, i8 2, i32 1, i8 2, i32 1, i8 0, !26}  ; TEXCOORD0, float2, register 1.xy, linear
        !26 = !{i32 3, i32 3}  ; used mask 0x3
        !27 = !{i32 2, !"DETAIL", i8 9, i8 0, !28, i8 2, i32 2, i8 2, i32 1, i8 2, !26}  ; DETAIL2, float2[2], register 1.zw, linear
        !28 = !{i32 2, i32 3}
        !29 = !{i32 3, !"MATERIAL", i8 5, i8 0, !17, i8 1, i32 1, i8 1, i32 3, i8 0, !20}  ; MATERIAL0, uint, register 3.x, nointerpolation
        !30 = !{i32 4, !"SV_ClipDistance", i8 9, i8 6, !17, i8 2, i32 1, i8 1, i32 4, i8 0, !20}  ; SV_ClipDistance0, float, register 4.x, linear
        !31 = !{i32 0, i64 16}  ; shader flags 0x10
...
