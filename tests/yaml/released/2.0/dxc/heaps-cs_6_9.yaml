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
      Parameters:      []
      CBVSRVUAVHeapDirectlyIndexed: true
      SamplerHeapDirectlyIndexed: true
  - Name:            STAT
    Program:
      IR:              |  # only for reflection: this module never runs
        ;! kinds dx.temp dx.dbg.varlayout
        target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
        target triple = "dxil-ms-dx"

        %dx.types.Handle = type { i8* }
        %dx.types.ResRet.f32 = type { float, float, float, float, i32 }
        %dx.types.ResourceProperties = type { i32, i32 }

        declare void @main()

        ; Function Attrs: nounwind readnone
        declare i32 @dx.op.threadId.i32(i32, i32) #0

        ; Function Attrs: nounwind readnone
        declare %dx.types.Handle @dx.op.createHandleFromHeap(i32, i32, i1, i1) #0

        ; Function Attrs: nounwind readonly
        declare %dx.types.ResRet.f32 @dx.op.sampleLevel.f32(i32, %dx.types.Handle, %dx.types.Handle, float, float, float, float, i32, i32, i32, float) #1

        ; Function Attrs: nounwind
        declare i64 @dx.op.atomicBinOp.i64(i32, %dx.types.Handle, i32, i32, i32, i32, i64) #2

        ; Function Attrs: nounwind readnone
        declare %dx.types.Handle @dx.op.annotateHandle(i32, %dx.types.Handle, %dx.types.ResourceProperties) #0

        attributes #0 = { nounwind readnone }
        attributes #1 = { nounwind readonly }
        attributes #2 = { nounwind }

        !llvm.ident = !{!0}
        !dx.version = !{!1}
        !dx.valver = !{!2}
        !dx.shaderModel = !{!3}
        !dx.typeAnnotations = !{!4}
        !dx.entryPoints = !{!8}
        !dx.counters = !{!12}

        !0 = !{!"dxcoob 1.9.2607.0"}
        !1 = !{i32 1, i32 9}  ; DXIL 1.9
        !2 = !{i32 0, i32 0}  ; validator 0.0
        !3 = !{!"cs", i32 6, i32 9}
        !4 = !{i32 1, void ()* @main, !5}
        !5 = !{!6}
        !6 = !{i32 0, !7, !7}
        !7 = !{}
        !8 = !{void ()* @main, !"main", null, null, !9}  ; entry function, name, signatures, resources, properties
        !9 = !{i32 0, i64 16115564576, i32 4, !10, i32 23, !11}  ; shader flags 0x3C0900020, threads, wave sizes
        !10 = !{i32 32, i32 2, i32 1}  ; threads 32x2x1
        !11 = !{i32 32, i32 0, i32 0}  ; wave size 32, up to 0, preferred 0
        !12 = !{!"atomic", i32 1, !"floats", i32 5, !"insts", i32 21, !"tex_norm", i32 1}
  - Name:            HASH
    Hash:
      IncludesSource:  false
  - Name:            DXIL
    Program:
      IR:              |
        ;! kinds dx.temp dx.dbg.varlayout
        target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
        target triple = "dxil-ms-dx"

        %dx.types.Handle = type { i8* }
        %dx.types.ResourceProperties = type { i32, i32 }
        %dx.types.ResRet.f32 = type { float, float, float, float, i32 }

        define void @main() {
          %1 = call i32 @dx.op.threadId.i32(i32 93, i32 0)  ; ThreadId(component)
          %2 = insertelement <2 x i32> undef, i32 %1, i64 0
          %3 = call i32 @dx.op.threadId.i32(i32 93, i32 1)  ; ThreadId(component)
          %4 = insertelement <2 x i32> %2, i32 %3, i64 1
          %5 = call %dx.types.Handle @dx.op.createHandleFromHeap(i32 218, i32 2, i1 false, i1 false)  ; CreateHandleFromHeap(index,samplerHeap,nonUniformIndex)
          %6 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %5, %dx.types.ResourceProperties { i32 4107, i32 0 })  ; AnnotateHandle(res,props)  resource: RWByteAddressBuffer
          %7 = call %dx.types.Handle @dx.op.createHandleFromHeap(i32 218, i32 %3, i1 false, i1 false)  ; CreateHandleFromHeap(index,samplerHeap,nonUniformIndex)
          %8 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %7, %dx.types.ResourceProperties { i32 2, i32 1033 })  ; AnnotateHandle(res,props)  resource: Texture2D<4xF32>
          %9 = call %dx.types.Handle @dx.op.createHandleFromHeap(i32 218, i32 0, i1 true, i1 false)  ; CreateHandleFromHeap(index,samplerHeap,nonUniformIndex)
          %10 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %9, %dx.types.ResourceProperties { i32 14, i32 0 })  ; AnnotateHandle(res,props)  resource: SamplerState
          %11 = uitofp <2 x i32> %4 to <2 x float>
          %12 = fmul fast <2 x float> %11, <float 5.000000e-01, float 5.000000e-01>
          %13 = extractelement <2 x float> %12, i64 0
          %14 = extractelement <2 x float> %12, i64 1
          %15 = call %dx.types.ResRet.f32 @dx.op.sampleLevel.f32(i32 62, %dx.types.Handle %8, %dx.types.Handle %10, float %13, float %14, float undef, float undef, i32 0, i32 0, i32 undef, float 0.000000e+00)  ; SampleLevel(srv,sampler,coord0,coord1,coord2,coord3,offset0,offset1,offset2,LOD)
          %16 = extractvalue %dx.types.ResRet.f32 %15, 0
          %17 = fptrunc float %16 to half
          %18 = fmul fast half %17, 0xH4000
          %19 = fptoui half %18 to i64
          %20 = call i64 @dx.op.atomicBinOp.i64(i32 78, %dx.types.Handle %6, i32 0, i32 0, i32 undef, i32 undef, i64 %19)  ; AtomicBinOp(handle,atomicOp,offset0,offset1,offset2,newValue)
          ret void
        }

        ; Function Attrs: nounwind readnone
        declare i32 @dx.op.threadId.i32(i32, i32) #0

        ; Function Attrs: nounwind readnone
        declare %dx.types.Handle @dx.op.createHandleFromHeap(i32, i32, i1, i1) #0

        ; Function Attrs: nounwind readonly
        declare %dx.types.ResRet.f32 @dx.op.sampleLevel.f32(i32, %dx.types.Handle, %dx.types.Handle, float, float, float, float, i32, i32, i32, float) #1

        ; Function Attrs: nounwind
        declare i64 @dx.op.atomicBinOp.i64(i32, %dx.types.Handle, i32, i32, i32, i32, i64) #2

        ; Function Attrs: nounwind readnone
        declare %dx.types.Handle @dx.op.annotateHandle(i32, %dx.types.Handle, %dx.types.ResourceProperties) #0

        attributes #0 = { nounwind readnone }
        attributes #1 = { nounwind readonly }
        attributes #2 = { nounwind }

        !llvm.ident = !{!0}
        !dx.version = !{!1}
        !dx.valver = !{!2}
        !dx.shaderModel = !{!3}
        !dx.entryPoints = !{!4}

        !0 = !{!"dxcoob 1.9.2607.0"}
        !1 = !{i32 1, i32 9}  ; DXIL 1.9
        !2 = !{i32 1, i32 10}  ; validator 1.10
        !3 = !{!"cs", i32 6, i32 9}
        !4 = !{void ()* @main, !"main", null, null, !5}  ; entry function, name, signatures, resources, properties
        !5 = !{i32 0, i64 16115564576, i32 4, !6, i32 23, !7}  ; shader flags 0x3C0900020, threads, wave sizes
        !6 = !{i32 32, i32 2, i32 1}  ; threads 32x2x1
        !7 = !{i32 32, i32 0, i32 0}  ; wave size 32, up to 0, preferred 0
...
