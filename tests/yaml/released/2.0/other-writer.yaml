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
      OriginalBitcode: |  # DXC did not write this; a build uses it until the IR is edited
        4243c0de 210c0080 cf020000 0b822000 02000000 13000000 07812391 41c80449
        06103239 9201840c 25050819 1e048b62 80184502 42920b42 c4103214 3808184b
        0a326288 48901420 434688a5 00193242 e4480e90 1123c450 4151818c e183e58a
        04314606 51180000 08000000 1b8ce0ff ffffff07 4002a80d 84f0ffff ffff0320
        6d3086ff ffffff1f 0009a800 49180000 03000000 13826042 204c0806 00000000
        89200000 57000000 32228809 20648504 1323a484 041323e3 84a19014 124c8c8c
        0b84c44c 10c8c108 4009000a 6600e608 c0608e00 29c64010 44419051 0c822088
        8220a418 004110c5 404a3100 82200a82 98a386cb 9fb08790 7c6ea38a 9598fce2
        b611310c c340c53d c3e54fd8 43487e08 34c342a0 e0298443 40044547 0d973f61
        0f21f9dc 46152b31 f9c86d23 822008a2 10130111 44956220 8661206b 8e202806
        44140481 5176d370 f913f610 92bf12d2 4a4c7e71 dba81886 61204ab1 11104110
        77d370f9 13f61092 bf12d24a 4c3e72db a8200882 204ae111 1041d037 10308c30
        0cc308c2 708c3445 9430f925 621c131a c4619ca9 1b077608 87799807 3798057a
        90877a18 077aa807 79280772 10857a30 07732807 79e00356 48877340 077af003
        1490541e 264d1125 4cfe864d 84360c11 21491b55 14448402 82ce6104 62488234
        05c8830e 479a1600 73a8c9ff 228021d0 a0ae03b1 47741160 218110c9 cd05628e
        00140000 131472c0 87746087 36688779 680372c0 870daf50 0e6dd00e 7a500e6d
        000f7a30 0772a007 7320076d 900e71a0 07732007 6d900e78 a0077320 076d900e
        7160077a 300772d0 06e93007 72a00773 20076d90 0e764007 7a600774 d006e610
        0776a007 7320076d 600e7320 077a3007 72d006e6 600774a0 07764007 6de00e78
        a0077160 077a3007 72a00776 4007439e 00000000 00000000 00000086 3c061000
        01000000 00000000 0c791020 00020000 00000000 0018f228 40000800 00000000
        000030e4 61800010 00000000 00000060 c8130101 30000000 00000000 c0908702
        02600000 00000000 0080218f 05044000 00000000 00000043 9e0c0880 01000000
        00000000 863c1c10 00030000 00000000 000c793e 20000600 00000000 0000c802
        01000000 16000000 321e9818 19114c90 8c092647 c6044322 4a6004a0 288aa108
        0aa360ca a02c0a3f a040caa1 3c0a818a 92180128 83222885 12288462 a0b84008
        9d01a076 0680de19 0082c75a 92e87b83 07004150 0000e00f 4181cc19 00000000
        79180000 94000000 1a034c90 460213c4 880c6fec ed4d0c24 c625c745 c606e6c6
        05664310 4c108865 8240301b 84819820 10cd0661 3028d8cd 4d100867 c38024c4
        04c10ccc 80c00481 78260804 344120a2 0dc2f06c 48888521 9ac121a0 09021a88
        c1048190 2608c4b4 21192486 98068a00 36085135 41688331 982010d4 0684b818
        82183060 82f00664 304120aa 0dc8a031 cd306cc0 0621e336 1016d001 13043828
        830dc137 41100012 6d61696e 44a09ea6 92a8929e 9c260845 364128b4 0d013141
        28b60902 616d1026 34d8b010 63400665 60066530 9c015106 69c04588 a9c889e8
        aa28e908 896a8250 701b8469 d8b00c6b 40066560 066530b0 c150066d c066caea
        2bc96d8e 2ecc6dac 2c896882 50741384 c2dbb034 6f00076c 60066530 c4415306
        6db06150 03379003 2e53565f 506f7369 74696f6e 1384e29b 2010d706 61b2830d
        0b410764 70066650 07431d10 65700744 a88ab086 9e9ea488 3608d3b4 6119f280
        0ccac00c d8606083 a10cf480 06511155 5012d306 a199362c 0d1f9041 19f4011b
        346c30b0 811e1069 0aa22a92 4a0a62da b04c7f00 07656006 7130c4c1 54066d30
        4120303e 53565f43 6c697044 69737461 6e636513 84020c36 2ca1200a 64300a66
        c006431c 844219b4 c186020f f6c00f40 8114360c 73500ac0 04210ec2 6083409c
        c286220c c4c0143c 54a8c2c6 66d7e692 4656e646 372508aa 90e1b9d8 95c9cda5
        bdb94d09 88266478 2e76616c 76657253 02a30e19 9ecb1c5a 1859995c d31b5919
        db942029 4386e722 5736f756 27375636 3725e8ea 90e1b9d8 a595dd25 914dd185
        d1954d09 be3a6478 2e656e74 7279506f 696e7473 53025400 79180000 4c000000
        3308801c c4e11c66 14013d88 433884c3 8c428007 79780773 98710ce6 000fed10
        0ef4800e 330c421e c2c11dce a11c6630 053d8843 3884831b cc033dc8 433d8c03
        3dcc788c 7470077b 08077948 87707007 7a700376 78877020 8719cc11 0eec900e
        e1300f6e 300fe3f0 0ef0500e 3310c41d de211cd8 211dc261 1e663089 3bbc833b
        d04339b4 033cbc83 3c84033b ccf01476 60077b68 07376887 72680737 80877090
        87706007 76280776 f8057678 87778087 5f088771 18877298 87799881 2ceef00e
        eee00ef5 c00eec30 0362c8a1 1ce4a11c cca11ce4 a11cdc61 1cca211c c4811dca
        6106d690 4339c843 39984339 c84339b8 c3389443 3888033b 94c32fbc 833cfc82
        3bd4033b b0c30cc4 21077c70 037a2887 76808719 d1430ef8 e006e420 0ee7e006
        f6100ef2 c00ee190 0fef500f f4000000 71200000 2f000000 96400d97 ef3c7e40
        15051195 0e30f8c5 6d9b0235 5cbef3f8 01551444 543ac0e0 23b76d05 db70f9ce
        e30b0155 1444543a c0501206 20607e71 db66b00d 97ef3cbe 10504541 44a5030c
        25610002 e623b76d 08d270f9 cee30b11 014c4408 34c34258 c0345cbe f3f88b03
        0c62f350 935fdcb6 094cc3e5 3b8fbf38 c020360f 35f9c86d db40355c bef3f8d2
        e444044a 4d0f35f9 c56d1b41 355cbef3 f8d2e444 044a4d0f 35f9c86d db81345c
        bef3f813 114d0810 617e71db 06403000 d2000000 61200000 da000000 1304412c
        10000000 05000000 848d0010 510a6557 5c330025 57880134 8c000000 23060900
        8260909d c1509141 878c1824 00088241 86068445 0661908c 18240008 82419606
        45650666 a08c1824 00088241 a6068665 0666b08c 18240008 82011207 1b199c41
        868c1824 00088281 31075c1a a081968c 18240008 82814107 5d1aa4c1 a68c1824
        00088281 51079e1a a801b68c 18240008 82816107 df1aacc1 c68c1820 00088201
        f7060b52 a0c16842 005860c0 67c42001 40100c14 3c98c6e0 0dc22028 640d64c4
        00014010 0c3e3978 9a201a4d 0880d104 21184d18 841b86bd 61d81b86 b5c1818f
        0d0e7c6c 70e03362 90002008 06ca2878 7aa0076c 808d1824 00088281 320a9e1e
        e8011a60 23060900 8260a08c 82a7077a a006d888 41028020 1828a3e0 e9811eac
        01366290 00200806 ca28787b a0076c80 8d182400 08828132 0ade1ee8 011a6023
        06090082 60a08c82 77077ac0 06d88841 02802018 28a3e0dd 811ea001 36629000
        200806ca 287877b0 076c808d 18240008 8281320a de1dec01 1a602306 09008260
        c0888247 077ac006 7a306270 00200806 51287495 1e8c2604 c1688220 8c260c83
        0d077c6c 38e063c7 009f1183 03004130 8850810c b650184d 0880d104 21184d18
        84d10462 18313800 100483a8 15d2000c 4e613421 00461384 60346110 46138861
        c4e00040 100c2259 70833240 85d18400 184d1082 d1844118 4d208611 83030041
        30886e61 0ed44015 46130260 34410846 13066134 81186cba e4336280 00200806
        d62ee0c1 73052306 08008260 60f1421e 2c5760c1 011db336 f98c1820 00088281
        f50b7c20 6dc18801 02802018 58e0d007 ce1658a0 40c7b24f 3e230608 00826060
        8d032854 5f306280 00200806 16398442 f4051634 d0316e0c e4336280 00200806
        d6399002 3606c188 01028020 1858e850 0ad41804 1640d019 31480010 0403c51d
        52a11cca e1169a11 83040041 3050dc21 15caa11c 66211931 48001004 03c51d52
        a11ccaa1 168a1183 04004130 50dc2115 caa11c6c 21183138 00100483 881d50e1
        0f766134 21102c80 03f99800 07f21931 48001004 03451e5a 411dd261 17841183
        04004130 50e4a115 d4211d6e 21183138 00100483 081e5861 147e6134 21004613
        8460c420 0140100c 947a8085 7468075f 10460c12 0004c140 a9075848 8776d085
        60c4e000 40100c28 79788553 6087d184 00183148 00100403 c61e6401 1ddc011c
        02040000 00000000
...
