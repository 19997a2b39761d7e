%0 = type { i8 }
%list = type { %list*, %hidden* }
%hidden = type opaque
%"struct.K\C3\A4se" = type <{ i32, %0, {} }>

$main = comdat any

$"a b" = comdat largest

@0 = private unnamed_addr constant [3 x i8] c"hi\00"
@seven = constant [3 x i8] c"a-\00", section "text", align 1
@eight = weak_odr hidden constant [2 x i8] c"\FF\00", comdat($"a b")
@bytes = linkonce dllexport constant [3 x i8] c"\00\22\5C", section "data"
@tls = external thread_local(initialexec) addrspace(3) externally_initialized global i32
@plain = extern_weak thread_local global %list
@cheese = common global %"struct.K\C3\A4se" zeroinitializer
@packed = appending global [1 x <{ i1, half }>] [<{ i1, half }> <{ i1 true, half 0xH3C00 }>]
@wide = global [4 x i128] [i128 0, i128 1, i128 -2, i128 18446744073709551616]
@odd = global { i65, i7, i64 } { i65 -18446744073709551616, i7 -64, i64 -9223372036854775808 }
@small = global <2 x i8> <i8 1, i8 -1>
@sum = global i32 add nuw nsw (i32 ptrtoint (i32* @sum to i32), i32 1)
@product = global float fmul (float bitcast (i32 ptrtoint (i32* @sum to i32) to float), float 2.000000e+00)
@chosen = global i32 select (i1 icmp ult (i32 ptrtoint (i32* @sum to i32), i32 7), i32 1, i32 2)
@member = global %hidden** getelementptr (%list, %list* @plain, i32 1, i32 1)
@taken = global i32 extractelement (<2 x i32> <i32 1, i32 2>, i32 ptrtoint (i32* @sum to i32))
@put = global <2 x i32> insertelement (<2 x i32> zeroinitializer, i32 1, i32 ptrtoint (i32* @sum to i32))
@swapped = global <2 x i32> shufflevector (<2 x i32> bitcast (i64 ptrtoint (i32* @sum to i64) to <2 x i32>), <2 x i32> undef, <2 x i32> <i32 1, i32 0>)
@longer = global <3 x i32> shufflevector (<2 x i32> bitcast (i64 ptrtoint (i32* @sum to i64) to <2 x i32>), <2 x i32> undef, <3 x i32> <i32 1, i32 0, i32 1>)
@nothing = global void (...)* null

; Function Attrs: noinline alignstack(8)
define protected fastcc zeroext i8 @main(i32* nocapture align 4 dereferenceable(16) %p, i32) unnamed_addr #0 section "code" comdat align 16 !note !1 {
  br label %"d\C3\A9f"

use:                                              ; preds = %"d\C3\A9f"
  %2 = add i32 %late, 1
  %3 = trunc i32 %late to i8
  %4 = load i32, i32* %place
  %5 = fcmp nnan arcp oeq float 1.000000e+00, 0x7FF4000000000000
  %6 = tail call cc99 signext i8 (i32, ...) @1(i32 inreg 1, i32 %late, float -0.000000e+00) #1
  %7 = musttail call fastcc i8 @main(i32* null, i32 %0)
  ret i8 %result

"d\C3\A9f":                                       ; preds = %1
  %late = load atomic volatile i32, i32* %p singlethread acquire, align 4
  %place = alloca inalloca i32, i64 2
  %result = udiv exact i8 1, 2
  %a-b = cmpxchg weak volatile i32* %p, i32 0, i32 1 singlethread seq_cst monotonic
  %8 = getelementptr i32, <2 x i32*> undef, <2 x i32> <i32 0, i32 1>
  %9 = icmp eq <2 x i32*> %8, %8
  store atomic i32 1, i32* %p release, align 4
  fence singlethread acq_rel
  br label %use
                                                  ; No predecessors!
  unreachable
}

declare cc99 signext i8 @1(i32, ...) #1

attributes #0 = { noinline alignstack=8 "bare" "key"="Käse \22\5C\1B" }
attributes #1 = { "only"="strings" }

!\31st\20name = !{!0, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16}
!empty = !{}

!0 = !GenericDINode(tag: DW_TAG_entry_point, header: "h", operands: {!1, null, !"s"})
!1 = distinct !{!1}
!2 = !DIModule(scope: null, name: "m", configMacros: "-DX", includePath: "/i", isysroot: "/")
!3 = !DIObjCProperty(name: "p", line: 2, setter: "s", getter: "g", attributes: 7)
!4 = !DISubrange(count: -1, lowerBound: -3)
!5 = !DIEnumerator(name: "e", value: -9223372036854775808)
!6 = !DIBasicType(tag: DW_TAG_unspecified_type, name: "b", encoding: 32766)
!7 = !DIDerivedType(tag: 16383, baseType: null, flags: DIFlagPublic | DIFlagVirtual | 1048576)
!8 = !DILexicalBlockFile(scope: !1, discriminator: 0)
!9 = !DINamespace(name: "n", scope: null, line: 1)
!10 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !9, entity: !2)
!11 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_parameter_pack, value: i32 3)
!12 = !DILocalVariable(tag: DW_TAG_arg_variable, arg: 0, scope: !1)
!13 = !DIExpression(DW_OP_deref, DW_OP_plus, 6, DW_OP_bit_piece, 0, 32)
!14 = !DIExpression(157, 0, 32, 6)
!15 = !DIExpression(34)
!16 = distinct !DILocation(line: 0, column: 3, scope: !1)
