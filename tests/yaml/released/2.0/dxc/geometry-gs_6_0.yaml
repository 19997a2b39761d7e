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
  - Name:            STAT
    Program:
      IR:              |  # only for reflection: this module never runs
        ;! kinds dx.temp dx.dbg.varlayout dx.break.br
        target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
        target triple = "dxil-ms-dx"

        declare void @main()

        ; Function Attrs: nounwind readnone
        declare i32 @dx.op.primitiveID.i32(i32) #0

        ; Function Attrs: nounwind readnone
        declare float @dx.op.loadInput.f32(i32, i32, i32, i8, i32) #0

        ; Function Attrs: nounwind readnone
        declare i32 @dx.op.loadInput.i32(i32, i32, i32, i8, i32) #0

        ; Function Attrs: nounwind
        declare void @dx.op.storeOutput.f32(i32, i32, i32, i8, float) #1

        ; Function Attrs: nounwind
        declare void @dx.op.storeOutput.i32(i32, i32, i32, i8, i32) #1

        ; Function Attrs: nounwind
        declare void @dx.op.emitStream(i32, i8) #1

        attributes #0 = { nounwind readnone }
        attributes #1 = { nounwind }

        !llvm.ident = !{!0}
        !dx.version = !{!1}
        !dx.valver = !{!2}
        !dx.shaderModel = !{!3}
        !dx.typeAnnotations = !{!4}
        !dx.viewIdState = !{!8}
        !dx.entryPoints = !{!9}
        !dx.counters = !{!27}

        !0 = !{!"dxcoob 1.9.2607.0"}
        !1 = !{i32 1, i32 0}  ; DXIL 1.0
        !2 = !{i32 0, i32 0}  ; validator 0.0
        !3 = !{!"gs", i32 6, i32 0}
        !4 = !{i32 1, void ()* @main, !5}
        !5 = !{!6}
        !6 = !{i32 0, !7, !7}
        !7 = !{}
        !8 = !{[31 x i32] [i32 13, i32 13, i32 1, i32 2, i32 4, i32 8, i32 16, i32 32, i32 64, i32 128, i32 0, i32 0, i32 1024, i32 2048, i32 4096, i32 2, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 1, i32 2, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0]}
        !9 = !{void ()* @main, !"main", !10, null, !25}  ; entry function, name, signatures, resources, properties
        !10 = !{!11, !22, null}
        !11 = !{!12, !15, !17, !19, !21}
        !12 = !{i32 0, !"SV_Position", i8 9, i8 3, !13, i8 4, i32 1, i8 4, i32 0, i8 0, !14}  ; SV_Position0, float4, register 0.xyzw, noperspective
        !13 = !{i32 0}
        !14 = !{i32 3, i32 15}  ; used mask 0xF
        !15 = !{i32 1, !"TEXCOORD", i8 9, i8 0, !13, i8 2, i32 1, i8 2, i32 1, i8 0, !16}  ; TEXCOORD0, float2, register 1.xy, linear
        !16 = !{i32 3, i32 3}  ; used mask 0x3
        !17 = !{i32 2, !"DETAIL", i8 9, i8 0, !18, i8 2, i32 2, i8 2, i32 1, i8 2, !16}  ; DETAIL2, float2[2], register 1.zw, linear
        !18 = !{i32 2, i32 3}
        !19 = !{i32 3, !"MATERIAL", i8 5, i8 0, !13, i8 1, i32 1, i8 1, i32 3, i8 0, !20}  ; MATERIAL0, uint, register 3.x, nointerpolation
        !20 = !{i32 3, i32 1}  ; used mask 0x1
        !21 = !{i32 4, !"SV_PrimitiveID", i8 5, i8 10, !13, i8 0, i32 1, i8 1, i32 -1, i8 -1, null}  ; SV_PrimitiveID0, uint
        !22 = !{!12, !15, !17, !19, !23}
        !23 = !{i32 4, !"CAPTURE", i8 9, i8 0, !13, i8 2, i32 1, i8 2, i32 0, i8 0, !24}  ; CAPTURE0, float2, register 0.xy, linear
        !24 = !{i32 0, i32 1, i32 3, i32 3}  ; stream 1, used mask 0x3
        !25 = !{i32 1, !26}  ; geometry state
        !26 = !{i32 3, i32 5, i32 3, i32 1, i32 2}  ; input Triangle, max vertices 5, stream mask 0x3, output PointList, instances 2
        !27 = !{!"branches", i32 1, !"floats", i32 3, !"gs_emit", i32 2, !"insts", i32 38, !"ints", i32 2, !"sig_ld", i32 13, !"sig_st", i32 13}
  - Name:            HASH
    Hash:
      IncludesSource:  false
  - Name:            DXIL
    Program:
      IR:              |
        ;! kinds dx.temp dx.dbg.varlayout dx.break.br
        target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
        target triple = "dxil-ms-dx"

        define void @main() {
          br label %1

        ; <label>:1                                       ; preds = %1, %0
          %2 = phi i32 [ 0, %0 ], [ %14, %1 ]
          %3 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0, i32 %2)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %4 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 1, i32 %2)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %5 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 2, i32 %2)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %6 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 3, i32 %2)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float %3)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 1, float %4)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 2, float %5)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 3, float %6)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          %7 = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 0, i32 %2)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %8 = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 1, i32 %2)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          call void @dx.op.storeOutput.f32(i32 5, i32 1, i32 0, i8 0, float %7)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 1, i32 0, i8 1, float %8)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          %9 = call float @dx.op.loadInput.f32(i32 4, i32 2, i32 0, i8 0, i32 %2)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %10 = call float @dx.op.loadInput.f32(i32 4, i32 2, i32 0, i8 1, i32 %2)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          call void @dx.op.storeOutput.f32(i32 5, i32 2, i32 0, i8 0, float %9)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 2, i32 0, i8 1, float %10)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          %11 = call float @dx.op.loadInput.f32(i32 4, i32 2, i32 1, i8 0, i32 %2)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %12 = call float @dx.op.loadInput.f32(i32 4, i32 2, i32 1, i8 1, i32 %2)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          call void @dx.op.storeOutput.f32(i32 5, i32 2, i32 1, i8 0, float %11)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 2, i32 1, i8 1, float %12)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          %13 = call i32 @dx.op.loadInput.i32(i32 4, i32 3, i32 0, i8 0, i32 %2)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          call void @dx.op.storeOutput.i32(i32 5, i32 3, i32 0, i8 0, i32 %13)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.emitStream(i32 97, i8 0)  ; EmitStream(streamId)
          %14 = add nuw nsw i32 %2, 1
          %15 = icmp eq i32 %14, 3
          br i1 %15, label %16, label %1

        ; <label>:16                                      ; preds = %1
          %17 = call i32 @dx.op.primitiveID.i32(i32 108)  ; PrimitiveID()
          %18 = call float @dx.op.loadInput.f32(i32 4, i32 2, i32 0, i8 0, i32 0)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %19 = call float @dx.op.loadInput.f32(i32 4, i32 2, i32 0, i8 1, i32 0)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %20 = uitofp i32 %17 to float
          %21 = fadd fast float %18, %20
          %22 = fadd fast float %19, %20
          call void @dx.op.storeOutput.f32(i32 5, i32 4, i32 0, i8 0, float %21)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 4, i32 0, i8 1, float %22)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.emitStream(i32 97, i8 1)  ; EmitStream(streamId)
          ret void
        }

        ; Function Attrs: nounwind readnone
        declare i32 @dx.op.primitiveID.i32(i32) #0

        ; Function Attrs: nounwind readnone
        declare float @dx.op.loadInput.f32(i32, i32, i32, i8, i32) #0

        ; Function Attrs: nounwind readnone
        declare i32 @dx.op.loadInput.i32(i32, i32, i32, i8, i32) #0

        ; Function Attrs: nounwind
        declare void @dx.op.storeOutput.f32(i32, i32, i32, i8, float) #1

        ; Function Attrs: nounwind
        declare void @dx.op.storeOutput.i32(i32, i32, i32, i8, i32) #1

        ; Function Attrs: nounwind
        declare void @dx.op.emitStream(i32, i8) #1

        attributes #0 = { nounwind readnone }
        attributes #1 = { nounwind }

        !llvm.ident = !{!0}
        !dx.version = !{!1}
        !dx.valver = !{!2}
        !dx.shaderModel = !{!3}
        !dx.viewIdState = !{!4}
        !dx.entryPoints = !{!5}

        !0 = !{!"dxcoob 1.9.2607.0"}
        !1 = !{i32 1, i32 0}  ; DXIL 1.0
        !2 = !{i32 1, i32 10}  ; validator 1.10
        !3 = !{!"gs", i32 6, i32 0}
        !4 = !{[31 x i32] [i32 13, i32 13, i32 1, i32 2, i32 4, i32 8, i32 16, i32 32, i32 64, i32 128, i32 0, i32 0, i32 1024, i32 2048, i32 4096, i32 2, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 1, i32 2, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0]}
        !5 = !{void ()* @main, !"main", !6, null, !21}  ; entry function, name, signatures, resources, properties
        !6 = !{!7, !18, null}
        !7 = !{!8, !11, !13, !15, !17}
        !8 = !{i32 0, !"SV_Position", i8 9, i8 3, !9, i8 4, i32 1, i8 4, i32 0, i8 0, !10}  ; SV_Position0, float4, register 0.xyzw, noperspective
        !9 = !{i32 0}
        !10 = !{i32 3, i32 15}  ; used mask 0xF
        !11 = !{i32 1, !"TEXCOORD", i8 9, i8 0, !9, i8 2, i32 1, i8 2, i32 1, i8 0, !12}  ; TEXCOORD0, float2, register 1.xy, linear
        !12 = !{i32 3, i32 3}  ; used mask 0x3
        !13 = !{i32 2, !"DETAIL", i8 9, i8 0, !14, i8 2, i32 2, i8 2, i32 1, i8 2, !12}  ; DETAIL2, float2[2], register 1.zw, linear
        !14 = !{i32 2, i32 3}
        !15 = !{i32 3, !"MATERIAL", i8 5, i8 0, !9, i8 1, i32 1, i8 1, i32 3, i8 0, !16}  ; MATERIAL0, uint, register 3.x, nointerpolation
        !16 = !{i32 3, i32 1}  ; used mask 0x1
        !17 = !{i32 4, !"SV_PrimitiveID", i8 5, i8 10, !9, i8 0, i32 1, i8 1, i32 -1, i8 -1, null}  ; SV_PrimitiveID0, uint
        !18 = !{!8, !11, !13, !15, !19}
        !19 = !{i32 4, !"CAPTURE", i8 9, i8 0, !9, i8 2, i32 1, i8 2, i32 0, i8 0, !20}  ; CAPTURE0, float2, register 0.xy, linear
        !20 = !{i32 0, i32 1, i32 3, i32 3}  ; stream 1, used mask 0x3
        !21 = !{i32 1, !22}  ; geometry state
        !22 = !{i32 3, i32 5, i32 3, i32 1, i32 2}  ; input Triangle, max vertices 5, stream mask 0x3, output PointList, instances 2
...
