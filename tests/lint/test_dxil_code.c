/* The rules for DXIL's instructions. Each slip must give one finding, on the line marked ";here".
 */
#include "support/lint.h"
#include "support/modules.h"

#define HANDLE "%dx.types.Handle"
#define CREATE(arguments) "call " HANDLE " @dx.op.createHandle(i32 57, " arguments ", i1 false)"
#define BIND(range, index)                                                                         \
    "call " HANDLE " @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind " range             \
    ", i32 " index ", i1 false)"
#define ANNOTATE(handle, properties)                                                               \
    "call " HANDLE " @dx.op.annotateHandle(i32 216, " HANDLE " " handle                            \
    ", %dx.types.ResourceProperties " properties ")"
#define U1 "{ i32 1, i32 1, i32 0, i8 1 }"
#define RW_RAW "{ i32 4107, i32 0 }"
#define BOUND_U1 "%b = " BIND(U1, "1") "\n%h = " ANNOTATE("%b", RW_RAW) "\n"
#define FROM_HEAP(sampler)                                                                         \
    "call " HANDLE " @dx.op.createHandleFromHeap(i32 218, i32 0, i1 " sampler ", i1 false)"
#define RESULT "call %dx.types.ResRet.f32 @dx.op."
#define XY "float %f, float %f, float undef, float undef"
#define XYZ "float %f, float %f, float %f, float undef"
#define NO_OFFSET "i32 undef, i32 undef, i32 undef"
#define PAIR(texture, sampler) HANDLE " " texture ", " HANDLE " " sampler ", "
#define SAMPLE(pair, rest) RESULT "sample.f32(i32 60, " pair rest ", float undef)"
#define TEX PAIR("%tex", "%plain")
#define SAMPLE_BIAS(bias)                                                                          \
    RESULT "sampleBias.f32(i32 61, " TEX XY ", " NO_OFFSET ", float " bias ", float undef)"
#define GATHER(pair, rest) RESULT "textureGather.f32(i32 73, " pair rest ")"
#define LOD(pair, z)                                                                               \
    "call float @dx.op.calculateLOD.f32(i32 81, " pair "float %f, float %f, float " z ", i1 true)"
#define TEXTURE_LOAD(handle, level, offsets)                                                       \
    RESULT "textureLoad.f32(i32 66, " HANDLE " " handle ", i32 " level                             \
           ", i32 0, i32 0, i32 undef, " offsets ")"
#define BUFFER_LOAD(handle, offset)                                                                \
    RESULT "bufferLoad.f32(i32 68, " HANDLE " " handle ", i32 0, i32 " offset ")"
#define STORE(handle, values, mask)                                                                \
    "call void @dx.op.bufferStore.i32(i32 69, " HANDLE " " handle ", i32 0, i32 undef, " values    \
    ", i8 " mask ")"
#define ONE_VALUE "i32 1, i32 undef, i32 undef, i32 undef"
#define ROW_OF(handle, row)                                                                        \
    "call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, " HANDLE " " handle           \
    ", i32 " row ")"
#define COUNT(handle, step)                                                                        \
    "call i32 @dx.op.bufferUpdateCounter(i32 70, " HANDLE " " handle ", i8 " step ")"
#define SIZES(handle, level)                                                                       \
    "call %dx.types.Dimensions @dx.op.getDimensions(i32 72, " HANDLE " " handle ", i32 " level ")"
#define ATOMIC(type, handle)                                                                       \
    "call " type " @dx.op.atomicBinOp." type "(i32 78, " HANDLE " " handle                         \
    ", i32 0, i32 0, i32 undef, i32 undef, " type " 1)"
#define INPUT(arguments) "call float @dx.op.loadInput.f32(i32 4, " arguments ")"
#define EVALUATE(element) "call float @dx.op.evalCentroid.f32(i32 89, i32 " element ", i32 0, i8 0)"
#define UNARY(opcode, value) "call float @dx.op.unary.f32(i32 " opcode ", float " value ")"
#define BARRIER(mode) "call void @dx.op.barrier(i32 80, i32 " mode ")"
#define NEW_BARRIER(memory, semantics)                                                             \
    "call void @dx.op.barrierByMemoryType(i32 244, i32 " memory ", i32 " semantics ")"
#define COUNTS "call void @dx.op.setMeshOutputCounts(i32 168, i32 1, i32 1)"
#define INDICES "call void @dx.op.emitIndices(i32 169, i32 0, i32 0, i32 0, i32 0)"
#define DISPATCH                                                                                   \
    "call void @dx.op.dispatchMesh.p(i32 173, i32 1, i32 1, i32 1, %p addrspace(3)* @p)"
#define PAYLOAD(type) "%p = type { " type " }\n@p = addrspace(3) global %p undef"
#define SHARED(type) "@s = addrspace(3) global " type " undef"
#define IF "br i1 %c, label %then, label %end\nthen:\n"
#define END "\nbr label %end\nend:\n"
#define HERE " ;here\n"

static const char metadata[] =
    "%texel = type { <4 x float> }\n%word = type { i32 }\n"
    "!dx.version = !{!{i32 1, i32 MODEL}}\n!dx.valver = !{!{i32 1, i32 10}}\n"
    "!dx.shaderModel = !{!{!\"STAGE\", i32 6, i32 MODEL}}\n"
    "!dx.resources = !{!1}\n!dx.entryPoints = !{!0}\n"
    "!1 = !{!{!10, !11, !12, !13, !14}, !{!20, !21, !22}, !{!30}, !{!40, !41}}\n"
    "!10 = !{i32 0, %texel* undef, !\"\", i32 0, i32 0, i32 1, i32 2, i32 0, !{i32 0, i32 9}}\n"
    "!11 = !{i32 1, %word* undef, !\"\", i32 0, i32 1, i32 1, i32 12, i32 0, !{i32 1, i32 4}}\n"
    "!12 = !{i32 2, %texel* undef, !\"\", i32 0, i32 2, i32 1, i32 5, i32 0, !{i32 0, i32 9}}\n"
    "!13 = !{i32 3, %texel* undef, !\"\", i32 0, i32 3, i32 1, i32 3, i32 0, !{i32 0, i32 9}}\n"
    "!14 = !{i32 4, [2 x %word]* undef, !\"\", i32 0, i32 4, i32 2, i32 2, i32 0, !{i32 0, i32 "
    "5}}\n"
    "!20 = !{i32 0, %texel* undef, !\"\", i32 0, i32 0, i32 1, i32 2, i1 0, i1 0, i1 0, !{i32 0, "
    "i32 9}}\n"
    "!21 = !{i32 1, %word* undef, !\"\", i32 0, i32 1, i32 1, i32 11, i1 0, i1 0, i1 0, null}\n"
    "!22 = !{i32 2, %word* undef, !\"\", i32 0, i32 2, i32 1, i32 12, i1 0, i1 1, i1 0, !{i32 1, "
    "i32 4}}\n"
    "!30 = !{i32 0, %word* undef, !\"\", i32 0, i32 0, i32 1, i32 32, null}\n"
    "!40 = !{i32 0, %word* undef, !\"\", i32 0, i32 0, i32 1, i32 0, null}\n"
    "!41 = !{i32 1, %word* undef, !\"\", i32 0, i32 1, i32 1, i32 1, null}\n";

/* clang-format off */
static const char handles[] =
    "%tex = " CREATE("i8 0, i32 0, i32 0") "\n"
    "%structured = " CREATE("i8 0, i32 1, i32 1") "\n"
    "%cube = " CREATE("i8 0, i32 2, i32 2") "\n"
    "%ms = " CREATE("i8 0, i32 3, i32 3") "\n"
    "%uint = " CREATE("i8 0, i32 4, i32 %i") "\n"
    "%rwtex = " CREATE("i8 1, i32 0, i32 0") "\n"
    "%raw = " CREATE("i8 1, i32 1, i32 1") "\n"
    "%counted = " CREATE("i8 1, i32 2, i32 2") "\n"
    "%cb = " CREATE("i8 2, i32 0, i32 0") "\n"
    "%plain = " CREATE("i8 3, i32 0, i32 0") "\n"
    "%compare = " CREATE("i8 3, i32 1, i32 1") "\n";
/* clang-format on */

#define ELEMENT(id, name, type, kind, mode, columns)                                               \
    "!{i32 " id ", !\"" name "\", i8 " type ", i8 " kind ", !{i32 0}, i8 " mode                    \
    ", i32 1, i8 " columns ", i32 " id ", i8 0, !{i32 3, i32 1}}"
#define POSITION ELEMENT("0", "SV_Position", "9", "3", "4", "4")
#define VARYINGS                                                                                   \
    "!{" POSITION                                                                                  \
    ", " ELEMENT("1", "UV", "9", "0", "2", "2") ", " ELEMENT("2", "FLAT", "9", "0", "1", "1") "}"
#define THREADS "!{i32 8, i32 1, i32 1}"

static const struct {
    const char *stage;
    const char *signatures;
    const char *properties;
} stages[] = {
    { "ps", "!{" VARYINGS ", null, null}", "" },
    { "vs", "!{null, !{" POSITION "}, null}", "" },
    { "gs", "!{" VARYINGS ", null, null}", ", i32 1, !{i32 3, i32 3, i32 1, i32 5, i32 1}" },
    { "cs", "null", ", i32 4, " THREADS },
    { "ms", "null", ", i32 9, !{" THREADS ", i32 8, i32 8, i32 2, i32 8}" },
    { "as", "null", ", i32 10, !{" THREADS ", i32 8}" },
};

/* `profile` is as in "ps0" for ps_6_0. The body may use %i, %f and %c, and before 6.6 `handles`. */
static const char *shader_with(const char *profile, const char *body, const char *more)
{
    size_t i = 0;
    while (strncmp(stages[i].stage, profile, 2) != 0)
        i++;
    const char *const model = profile + 2;
    const char *const target = replaced(
        replaced(replaced(metadata, "MODEL", model), "MODEL", model), "STAGE", stages[i].stage);
    return format("define void @main() {\nstart:\n%%i = add i32 4, 0\n%%f = fadd float 1.0, 0.0\n"
                  "%%c = icmp eq i32 %%i, 0\n%s%s\nret void\n}\n%s\n%s"
                  "!0 = !{void ()* @main, !\"main\", %s, !1, !2}\n!2 = !{i32 0, i64 16%s}\n",
                  strlen(model) == 1 && model[0] < '6' ? handles : "", body, more ? more : "",
                  target, stages[i].signatures, stages[i].properties);
}

static void allow(const char *rule)
{
    ck_assert_int_eq(dxcy_allow_rule(test_context(), rule), DXCY_OK);
}

/* Checks the lint of a listing: no finding if `rule` is NULL, and else just that one. */
static void assert_finding(const char *listing, const char *rule, const char *words)
{
    allow("missing-part");
    allow("preview-hash");
    allow("document-warning");
    const char *const document = program_document("", listing);
    const char *const findings = lint(document);
    ck_assert_msg(strcmp(rules_of(findings), rule ? format("%s ", rule) : "") == 0,
                  "expected %s (%s), but got: %s", rule, words, findings);
    const char *const mark = strstr(document, ";here");
    unsigned line = 1;
    for (const char *at = document; mark && at < mark; at++)
        line += *at == '\n';
    if (mark)
        assert_has(findings, format("in:%u:", line));
    if (rule)
        assert_has(findings, words);
}

static const struct {
    const char *profile;
    const char *body;
    const char *rule;
    const char *words;
    /* More lines outside @main, and an edit of the whole text. */
    const char *more;
    const char *old;
    const char *new;
} slips[] = {
    { "ps0", "%a = add i32 %twice, 1" HERE "%b = add i32 %twice, 2\n%twice = add i32 1, 1",
      "use-before-definition", ":22: error: '%twice' is used here, before line 23 defines it" },
    { "ps0", "%70 = add i32 %70, 1" HERE, "use-before-definition",
      "'%70' is used to compute itself" },
    { "ps0", IF "%a = add i32 1, 1\n%b = add i32 1, 1" END "add i32 %a, 1" HERE "add i32 %b, 1",
      "use-before-definition", "not every path to this use passes line" },
    { "ps0", IF "%a = add i32 1, 1" END "phi i32 [ %a, %start ], [ %a, %then ]" HERE,
      "use-before-definition", "'%a' is used here" },
    { "ps0", "ret void\ndead:\n%a = add i32 %b, %a\n%b = add i32 1, 1\nbr label %dead\nlast:" },
    { "ps0", IF END "phi i32 [ 1, %then ]" HERE "phi i32 [ 1, %then ]", "phi-edges",
      "add '[ VALUE, %start ]'" },
    { "ps0", IF END "phi i32 [ 1, %start ], [ 1, %end ]" HERE, "phi-edges",
      "'%end', which does not branch to '%end'" },
    { "ps0", "br i1 %c, label %end, label %end\nend:\nphi i32 [ 1, %start ], [ 2, %start ]" HERE,
      "phi-edges", "a second value for '%start'" },
    { "ps0", "br i1 %c, label %end, label %end\nend:\nphi i32 [ 1, %start ], [ 1, %start ]" },
    { "ps0", END "add i32 1, 1\nphi i32 [ 1, %start ]" HERE, "phi-edges", "must come first" },
    { "ps0", "ret void\ndead:\nphi i32" HERE, "phi-edges", "has no values" },
    { "ps0", "br i1 %c, label %start, label %end" HERE "end:", "control-flow",
      "'%start' is the function's first block" },
    { "ps0", END "br label %end" HERE "last:", "control-flow", "has no exit" },
    { "ps0", IF END "br i1 %c, label %then, label %last" HERE "last:", "control-flow",
      "can also be entered" },
    { "ps0", END "%n = phi i32 [ 0, %start ], [ %m, %end ]\n%m = add i32 %n, 1\nbr i1 %c, label "
                 "%end, label %last\nlast:" },
    { "ps0", "call void @f()", "control-flow", "has no recursion",
      "define void @f() {\ncall void @main()\nret void\n}" },

    { "ps0", "call void @f()", "function-signature", "'@f' is no dx.op function",
      "declare void @f()" HERE },
    { "ps0", "", "function-signature", "must be 'void ()', not 'i32 ()'",
      "define i32 @f() {" HERE "ret i32 0\n}", "void ()* @main", "i32 ()* @f" },
    { "ps0", "", "function-signature", "may take a struct such as %word*",
      "define void @f(%word* %w) {" HERE "ret void\n}" },
    { "ps0", "", "function-signature", "may take or return %dx.types.Handle",
      "define void @f(" HANDLE " %h) {" HERE "ret void\n}" },
    { "ps0", "", "function-signature", "no attribute \"fp32-denorm-mode\"=\"off\"",
      "define void @f() \"fp32-denorm-mode\"=\"off\" {" HERE "ret void\n}" },
    { "ps0", "", NULL, NULL,
      "define void @f() nounwind \"fp32-denorm-mode\"=\"ftz\" \"waveops-include-helper-lanes\" "
      "{\nret void\n}" },
    { "ps0", "", "instruction-metadata", "remove its !dx.precise",
      "define void @f() !dx.precise !{} {" HERE "ret void\n}" },
    { "ps0", "", "unused-declaration", "the variable @g is declared but never used",
      "@g = internal global i32 0" HERE },
    { "ps0", "", "unused-declaration", "the function @dx.op.barrier",
      "declare void @dx.op.barrier(i32, i32)" HERE },
    { "ps0", "call void @llvm.lifetime.start(i64 4, i8* null)" HERE, "shader-model",
      "a lifetime marker needs shader model 6.6" },
    { "ps6", "%a = alloca i32\n%p = bitcast i32* %a to i8*\ncall void @llvm.lifetime.start(i64 4, "
             "i8* %p)" },

    { "ps0", "fence seq_cst" HERE "fence seq_cst", "illegal-instruction",
      "DXIL has no 'fence'; call @dx.op.barrier" },
    { "ps0", "inttoptr i32 %i to i32*" HERE, "illegal-instruction", "no 'inttoptr'" },
    { "ps0", IF "unreachable" HERE "end:", "illegal-instruction", "end the block with ret or br" },
    { "ps0", "extractvalue %word { i32 1 }, 0" HERE, "illegal-instruction", "not for %word" },
    { "ps0", "call void null()" HERE, "illegal-instruction", "no calls through a pointer" },
    { "ps0", "icmp eq void (i32, i32)* @dx.op.barrier, null" HERE, "illegal-instruction",
      "can only be called" },
    { "ps8", "extractelement <2 x i32> <i32 1, i32 2>, i32 0" HERE, "shader-model",
      "'extractelement' needs shader model 6.9" },
    { "ps9", "%v = insertelement <2 x i32> undef, i32 1, i32 0\nshufflevector <2 x i32> %v, <2 x "
             "i32> undef, <2 x i32> zeroinitializer" },
    { "ps0", "%a = trunc i32 %i to i8" HERE "add i8 %a, 1", "illegal-type",
      "does not compute with i8" },
    { "ps0", "alloca [2 x [2 x i32]]" HERE, "illegal-type", "no arrays of arrays" },
    { "ps0", "alloca { [2 x [2 x i32]], " HANDLE " }" },
    { "ps0", "alloca { i32* }" HERE, "illegal-type", "no pointers inside" },
    { "ps0", "alloca { i24 }" HERE, "illegal-type", "have 1, 16, 32 or 64 bits" },
    { "ps0", "alloca %texel" HERE, "illegal-type", "vectors need shader model 6.9" },
    { "ps9", "alloca <1 x i32>" HERE, "illegal-type", "at least two elements" },
    { "ps0", "alloca %dx.types.Dimensions" HERE, "illegal-type", "belongs to DXIL's operations" },
    { "ps0", "bitcast i16 1 to half" HERE, "illegal-type", "native 16-bit types" },
    { "ps0", "fadd float %f, undef" HERE, "undefined-value", "computes with undef" },
    { "ps0", "add i32 1, ptrtoint (i32* undef to i32)" HERE, "undefined-value",
      "computes with undef" },
    { "ps0", "%a = alloca i32\nstore i32 undef, i32* %a\nurem i32 %i, 0" },
    { "ps0", "sdiv i32 %i, 0" HERE, "undefined-value", "by 0" },
    { "ps0", UNARY("23", "0xFFF0000000000000") HERE, "undefined-value", "Log of infinity" },

    { "ps0", "load i32, i32* @g" HERE "load i32, i32* @g", "memory-access",
      "'@g' is neither static nor groupshared", "@g = global i32 0" },
    { "ps0", "%a = alloca [4 x i32]\ngetelementptr [4 x i32], [4 x i32]* %a, i32 0, i32 4" HERE,
      "memory-access", "the index 4 is outside [4 x i32]" },
    { "ps0",
      "%a = alloca { [4 x i32], i32 }\ngetelementptr { [4 x i32], i32 }, { [4 x i32], i32 }* %a, "
      "i32 0, i32 0, i32 4" HERE,
      "suspect-code", "it must be below 4" },
    { "ps0", "%a = alloca i32\nbitcast i32* %a to [2 x i32]*" HERE, "memory-access",
      "i32 has 4 bytes and [2 x i32] has 8" },
    { "ps0", "%a = alloca i32\nbitcast i32* %a to %word*" HERE, "memory-access",
      "cannot involve a struct" },
    { "ps0", "%a = alloca i32\naddrspacecast i32* %a to i32 addrspace(1)*" HERE, "memory-access",
      "addrspace(4)" },
    { "ps0", "%a = alloca i32\natomicrmw add i32* %a, i32 1 seq_cst" HERE, "memory-access",
      "'%a' is not in addrspace(3)" },
    { "cs0", "atomicrmw add i32 addrspace(3)* @s, i32 1 seq_cst" HERE, "memory-access",
      "'@s', which is 'constant'", "@s = addrspace(3) constant i32 0" },
    { "cs0", "atomicrmw add i64 addrspace(3)* @s, i64 1 seq_cst" HERE, "shader-model",
      "64-bit atomic", SHARED("i64") },
    { "cs0",
      "%r = cmpxchg i32 addrspace(3)* @s, i32 0, i32 1 seq_cst seq_cst\nextractvalue { i32, i1 } "
      "%r, 0",
      NULL, NULL, SHARED("i32") },
    { "cs0",
      "%p = select i1 %c, i32 addrspace(3)* @s, i32 addrspace(3)* @s" HERE
      "bitcast i32 addrspace(3)* %p to float addrspace(3)*",
      "memory-access", "must come from one variable", SHARED("i32") },
    { "ps0", "load i32, i32 addrspace(3)* @s" HERE, "wrong-stage",
      "a Pixel shader has no groupshared memory; make '@s'", SHARED("i32") },
#define READ_SHARED(length)                                                                        \
    "load i32, i32 addrspace(3)* getelementptr ([" length " x i32], [" length                      \
    " x i32] addrspace(3)* @s, i32 0, i32 1)"
    { "cs0", READ_SHARED("8192"), NULL, NULL, SHARED("[8192 x i32]") },
    { "cs0", "call void @f()", "group-shared-size", "'@main' uses 32772 bytes",
      SHARED("[8193 x i32]") HERE "define void @f() {\n" READ_SHARED("8193") "\nret void\n}" },
    { "ms5", READ_SHARED("7169"), "group-shared-size", "it may use 28672",
      SHARED("[7169 x i32]") HERE },

#define HINTS(list) "br label %end, !dx.controlflow.hints !{null, null, " list "}" HERE "end:"
#define LOOP(option)                                                                               \
    "br label %end, !llvm.loop !9" HERE "end:", "instruction-metadata", "has an unknown option",   \
        "!9 = distinct !{!9, !{" option "}}"
    { "ps0", "add i32 1, 1, !prof !9" HERE, "instruction-metadata",
      "'!prof !9' is not metadata that DXIL knows", "!9 = !{}" },
    { "ps0", "add i32 1, 1, !dx.controlflow.hints !{}" HERE, "instruction-metadata",
      "belongs on br or switch" },
    { "ps0", HINTS("i32 3"), "instruction-metadata", "may only list" },
    { "ps0", HINTS("i32 1, i32 2"), "instruction-metadata", "keep one" },
    { "ps0", HINTS("i32 5"), "instruction-metadata", "only for a switch" },
    { "ps0", "add i32 1, 1, !llvm.loop !{}" HERE, "instruction-metadata",
      "must name itself first" },
    { "ps0", LOOP("!\"llvm.loop.vectorize.enable\"") },
    { "ps0", LOOP("!\"llvm.loop.unroll.count\"") },
    { "ps0", "add i32 1, 1, !llvm.loop !9", NULL, NULL,
      "!9 = distinct !{!9, !{!\"llvm.loop.unroll.count\", i32 2}}" },
    { "ps0", "add i32 1, 1, !dx.nonuniform !{i32 1}" HERE, "instruction-metadata",
      "only for getelementptr in a library" },
    { "ps0", "add i32 1, 1, !tbaa !{i32 1}" HERE, "instruction-metadata", "alias analysis" },
    { "ps0", "add i16 1, 1, !dx.precise !{i32 1}" HERE, "instruction-metadata", "minimum precision",
      NULL, "i64 16", "i64 48" },
    { "ps0", "add i32 1, 1, !dx.precise !{}" HERE, "instruction-metadata", "must be !{i32 1}", NULL,
      "i64 16", "i64 48" },

    { "ps0", UNARY("35", "%f") HERE, "wrong-opcode",
      "opcode 35 is FMax(a,b), which needs @dx.op.binary and not '@dx.op.unary.f32'; this function "
      "is for 6 (FAbs), 7 (Saturate), 12 (Cos), 13 (Sin), " },
    { "ps0", "call void @dx.op.barrier(i32 %i, i32 2)" HERE, "wrong-opcode",
      "'%i' is not the opcode of any operation; this function is for 80 (Barrier)" },
    { "ps0", UNARY("6", "%f") "\n" UNARY("30", "%f") HERE, "wrong-overload",
      "Bfrev, which does not exist for float; it takes i16, i32, i64" },
    { "ps0", "call float @dx.op.unary.f32(i32 6)" HERE "call float @dx.op.unary.f32(i32 6)",
      "wrong-overload", "1 more arguments (value), but this call has 0",
      "declare float @dx.op.unary.f32(i32)" },
    { "ps0", "call float @dx.op.unary.f32(i32 6, i32 1)" HERE, "wrong-overload",
      "the value of '@dx.op.unary.f32' must be float, not i32",
      "declare float @dx.op.unary.f32(i32, i32)" },
    { "ps0", "call float @dx.op.unary.f16(i32 6, float %f)" HERE, "wrong-overload",
      "the result of '@dx.op.unary.f16' must be half, not float",
      "declare float @dx.op.unary.f16(i32, float)" },
    { "ps9", "call i1 @dx.op.isSpecialFloat.v2f32(i32 8, <2 x float> zeroinitializer)" HERE,
      "wrong-overload", "must be <2 x i1>, not i1",
      "declare i1 @dx.op.isSpecialFloat.v2f32(i32, <2 x float>)" },
    { "ps0", "call float @dx.op.unary(i32 6, float %f)" HERE, "wrong-overload",
      "is @dx.op.unary and a type", "declare float @dx.op.unary(i32, float)" },
    { "ps7", "call i1 @dx.op.quadVote.i1(i32 222, i1 %c, i8 0)" },
    { "cs0",
      "call void @dx.op.discard(i32 82, i1 %c)" HERE "call void @dx.op.discard(i32 82, i1 %c)",
      "wrong-stage", "Discard is for a Pixel shader, but this is a Compute shader" },
    { "ps0", BARRIER("9") HERE, "wrong-stage",
      "Barrier with these flags is for a Compute, Mesh, Amplification or Node shader" },
    { "cs8", NEW_BARRIER("4", "4") HERE, "wrong-stage", "is for a Node shader" },
    { "cs9", NEW_BARRIER("1", "8") HERE, "wrong-stage", "is for a RayGeneration shader" },
    { "ps8", NEW_BARRIER("15", "4") },
    { "cs8", NEW_BARRIER("16", "1") HERE, "constant-argument", "from 0 to 15, not '16'" },
    { "cs0", BARRIER("1") HERE, "constant-argument", "write 'i32 9', not 1" },
    { "cs0", BARRIER("7") HERE, "constant-argument", "write 'i32 3', not 7" },
    { "cs0", BARRIER("%i") HERE, "constant-argument",
      "the barrierMode of Barrier must be a literal number, not '%i'" },
    { "cs5", "call i32 @dx.op.allocateRayQuery(i32 178, i32 %i)" HERE, "constant-argument",
      "constRayFlags" },
    { "cs0", "call i32 @dx.op.threadId.i32(i32 93, i32 3)" HERE, "suspect-code", "from 0 to 2" },
    { "ps0", "call i32 @dx.op.viewID.i32(i32 138)\ncall i1 @dx.op.isHelperLane.i1(i32 221)" HERE,
      "shader-model", "IsHelperLane needs shader model 6.6, but the shader has 6.0" },
    { "cs5", UNARY("83", "%f") HERE, "shader-model", "takes derivatives outside a pixel shader" },
    { "cs6", UNARY("83", "%f") HERE, "wrong-stage", "but the entry point has (6, 1, 1)", NULL,
      THREADS, "!{i32 6, i32 1, i32 1}" },
    { "cs6", UNARY("83", "%f"), NULL, NULL, NULL, THREADS, "!{i32 6, i32 2, i32 1}" },
    { "ps2",
      "call %dx.types.ResRet.i64 @dx.op.rawBufferLoad.i64(i32 139, " HANDLE
      " %raw, i32 0, i32 undef, i8 1, i32 8)" HERE,
      "shader-model", "RawBufferLoad of 64 bits needs shader model 6.3" },
    { "ps8", "call i1 @dx.op.isSpecialFloat.f16(i32 8, half 1.0)" HERE, "shader-model",
      "IsNaN of half" },
    { "ps8", "call i1 @dx.op.isSpecialFloat.f16(i32 8, half 1.0)", NULL, NULL, NULL,
      "i32 1, i32 10", "i32 1, i32 8" },
    { "ps5", ATOMIC("i64", "%raw") HERE, "shader-model", "AtomicBinOp with these arguments needs" },
    { "ps1", "add i16 1, 1" HERE, "shader-model", "NativeLowPrecision needs shader model 6.2", NULL,
      "i64 16", "i64 8388656" },
    { "ps6", CREATE("i8 0, i32 0, i32 0") HERE, "shader-model",
      "CreateHandle ends with shader model 6.5" },
    { "ps3", "call " HANDLE " @dx.op.createHandleForLib.word(i32 160, %word undef)" HERE,
      "wrong-stage", "no other shader does" },

    { "ps0", "%h = " CREATE("i8 0, i32 0, i32 3") HERE BUFFER_LOAD("%h", "0"),
      "undeclared-register",
      "for SRV t3 in space 0, but !dx.resources gives that resource as SRV t0 in space 0; write "
      "'i32 0'" },
    { "ps0", "%h = " CREATE("i8 1, i32 3, i32 3") HERE BUFFER_LOAD("%h", "0"),
      "undeclared-register", "the UAV with ID 3, but !dx.resources has only 3" },
    { "ps0", CREATE("i8 4, i32 0, i32 0") HERE, "constant-argument", "4 is no class of resource" },
    { "ps0", CREATE("i8 0, i32 0, i32 %i") HERE, "constant-argument",
      "the resource of !10 is no array" },
    { "ps6", BIND(U1, "0") HERE, "undeclared-register",
      "its binding gives that resource as UAV u1" },
    { "ps6", BIND("{ i32 7, i32 8, i32 0, i8 1 }", "7") HERE, "undeclared-register",
      "UAV u7-u8 in space 0, but !dx.resources has no resource" },
    { "ps6", BIND("undef", "0") HERE, "constant-argument", "a binding must be a literal" },
    { "ps6", BOUND_U1 STORE("%b", ONE_VALUE, "1") HERE, "invalid-handle",
      "'%b' does not say what kind" },
    { "ps6", BOUND_U1 "%n = " ANNOTATE("%b", "zeroinitializer") HERE STORE("%n", ONE_VALUE, "1"),
      "invalid-handle", "a kind of resource" },
    { "ps6", BOUND_U1 ANNOTATE("%b", "{ i32 2, i32 1033 }") HERE, "suspect-code",
      "annotated as a Texture2D, but !21 declares a RWRawBuffer" },
    { "ps6", "%b = " BIND("zeroinitializer", "0") "\n" ANNOTATE("%b", "{ i32 2, i32 1038 }") HERE,
      "suspect-code",
      "with 14 as its element type (the second number's lowest byte), but !10 declares 9" },
    { "ps6",
      "%b = " BIND("{ i32 1, i32 1, i32 0, i8 0 }", "1") "\n" ANNOTATE("%b", "{ i32 12, i32 8 }")
          HERE,
      "suspect-code", "with 8 as its stride (the second number), but !11 declares 4" },
    { "ps6",
      "%b = " BIND("{ i32 0, i32 0, i32 0, i8 2 }", "0") "\n" ANNOTATE("%b", "{ i32 13, i32 48 }")
          HERE,
      "suspect-code", "with 48 as its size (the second number), but !30 declares 32" },
    { "ps6",
      "%b = " BIND("{ i32 1, i32 1, i32 0, i8 3 }", "1") "\n" ANNOTATE("%b", "{ i32 14, i32 0 }")
          HERE,
      "suspect-code", "as a SamplerState, but !41 declares a SamplerComparisonState" },
    { "ps6", ANNOTATE("undef", RW_RAW) HERE, "suspect-code", "'undef' is no handle" },
    { "ps8",
      BOUND_U1 "%n = " ANNOTATE("%b", "{ i32 69643, i32 0 }") "\n" STORE("%n", ONE_VALUE, "1") HERE,
      "shader-model", "reordercoherent" },
    { "ps0",
      "%h = select i1 %c, " PAIR("%raw", "%raw") "!range !{}\n" STORE("%h", ONE_VALUE, "1") HERE,
      "invalid-handle",
      "the uav of BufferStore must be the direct result of CreateHandle, but '%h'" },

    { "ps0", SAMPLE(PAIR("%tex", "%tex"), XY ", " NO_OFFSET) HERE, "operand-class",
      "Sample takes a SamplerState as its sampler, but '%tex' is a Texture2D (!10)" },
    { "ps0", SAMPLE(PAIR("%plain", "%tex"), XY ", " NO_OFFSET) HERE, "operand-class",
      "as its srv, but '%plain' is a SamplerState" },
    { "ps0", RESULT "sampleCmpLevelZero.f32(i32 65, " TEX XY ", " NO_OFFSET ", float %f)" HERE,
      "operand-class", "takes a SamplerComparisonState" },
    { "ps0", SAMPLE(PAIR("%uint", "%plain"), XY ", " NO_OFFSET) HERE, "operand-class",
      "the element type of '%uint' is 5" },
    { "ps0", SAMPLE(TEX, XYZ ", " NO_OFFSET) HERE SAMPLE(TEX, XYZ ", " NO_OFFSET),
      "resource-arguments", "Sample of a Texture2D does not use its coord2; write undef" },
    { "ps0", SAMPLE(PAIR("%cube", "%plain"), XY ", " NO_OFFSET) HERE, "resource-arguments",
      "needs its coord2" },
    { "ps0", SAMPLE(TEX, XY ", i32 1, i32 undef, i32 undef") HERE, "resource-arguments",
      "needs its offset1" },
    { "ps0", SAMPLE(TEX, XY ", i32 7, i32 8, i32 undef") HERE, "constant-argument",
      "from -8 to 7, not '8'" },
    { "ps0", SAMPLE(TEX, XY ", i32 -8, i32 7, i32 undef") "\n" SAMPLE_BIAS(
                 "-16.0") "\n" SAMPLE_BIAS("15.99") },
    { "ps0", SAMPLE_BIAS("16.0") HERE, "constant-argument", "bias must be from -16 to 15.99" },
    { "ps0", SAMPLE_BIAS("-16.5") HERE, "constant-argument", "bias must be from -16 to 15.99" },
    { "ps0", GATHER(TEX, XY ", i32 %i, i32 30, i32 0") },
    { "ps0", GATHER(PAIR("%cube", "%plain"), XYZ ", i32 0, i32 0, i32 0") HERE,
      "resource-arguments", "does not use its offset0" },
    { "ps0", LOD(PAIR("%tex", "%compare"), "undef") HERE, "operand-class",
      "is a SamplerComparisonState" },
    { "ps0", LOD(TEX, "%f") HERE, "resource-arguments", "does not use its coord2" },
    { "ps0", TEXTURE_LOAD("%cube", "0", NO_OFFSET) HERE, "operand-class",
      "a texture that is no cube" },
    { "ps0", TEXTURE_LOAD("%rwtex", "0", NO_OFFSET) HERE, "resource-arguments",
      "does not use its mipLevelOrSampleCount" },
    { "ps0", TEXTURE_LOAD("%ms", "undef", NO_OFFSET) HERE, "resource-arguments",
      "needs its mipLevelOrSampleCount" },
    { "ps0", BUFFER_LOAD("%structured", "undef") HERE, "resource-arguments",
      "BufferLoad of a StructuredBuffer needs" },
    { "ps0", STORE("%structured", ONE_VALUE, "1") HERE, "operand-class", "takes a UAV buffer" },
    { "ps0", STORE("%raw", ONE_VALUE, "3") HERE, "resource-arguments", "write 'i8 1'" },
    { "ps0", STORE("%raw", "i32 1, i32 undef, i32 1, i32 undef", "5") HERE, "resource-arguments",
      "where there is a gap" },
    { "ps0",
      "call void @dx.op.textureStore.i32(i32 67, " HANDLE
      " %rwtex, i32 0, i32 0, i32 undef, " ONE_VALUE ", i8 1)" HERE,
      "resource-arguments", "needs 'i8 15' and four values" },
    { "ps9",
      BOUND_U1 "call void @dx.op.rawBufferVectorStore.v2i32(i32 304, " HANDLE
               " %h, i32 0, i32 undef, <2 x i32> undef, i32 4)" HERE,
      "resource-arguments", "needs its value0" },
    { "ps0", ROW_OF("%cb", "1") "\n" ROW_OF("%cb", "2") HERE, "resource-arguments",
      "at byte 32, but the constant buffer '%cb' has only 32" },
    { "ps0", ROW_OF("%tex", "0") HERE, "operand-class", "takes a constant buffer" },
    { "ps0", ROW_OF("%tex", "%i") HERE, "suspect-code", "takes a constant buffer" },
    { "ps0", COUNT("%counted", "1") "\n" COUNT("%counted", "-1") HERE, "resource-arguments",
      "moves this one the other way" },
    { "ps0", COUNT("%counted", "1") HERE, "operand-class", "declared with a counter", NULL,
      "i1 0, i1 1", "i1 0, i1 0" },
    { "ps0", ATOMIC("i32", "%tex") HERE, "operand-class", "takes a UAV" },
    { "ps0", SIZES("%raw", "0") HERE, "resource-arguments", "does not use its mipLevel" },
    { "ps0",
      "%d = " SIZES("%tex", "0") "\nextractvalue %dx.types.Dimensions %d, 3\nextractvalue "
                                 "%dx.types.Dimensions %d, 2" HERE,
      "resource-arguments", "no member 2 for a Texture2D" },
    { "ps0",
      "%d = " SIZES("%tex",
                    "0") "\nselect i1 %c, %dx.types.Dimensions %d, %dx.types.Dimensions %d" HERE,
      "illegal-instruction", "between its members" },
#define MAPPED(member)                                                                             \
    "%r = call %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32 68, " HANDLE                         \
    " %raw, i32 0, i32 undef)\n%s = extractvalue %dx.types.ResRet.i32 %r, " member                 \
    "\ncall i1 @dx.op.checkAccessFullyMapped.i32(i32 71, i32 %s)"
    { "ps0", MAPPED("4") },
    { "ps0", MAPPED("3") HERE, "operand-class", "takes the status" },

    { "ps0", INPUT("i32 3, i32 0, i8 0, i32 undef") HERE, "undeclared-register",
      "element 3, but the input signature in !dx.entryPoints has only 3" },
    { "ps0", INPUT("i32 1, i32 1, i8 0, i32 undef") HERE, "undeclared-register", "row 1 of UV" },
    { "ps0", INPUT("i32 1, i32 %i, i8 2, i32 undef") HERE, "undeclared-register",
      "which has only 2 columns" },
    { "ps0", INPUT("i32 %i, i32 0, i8 0, i32 undef") HERE, "constant-argument", "inputSigId" },
    { "ps0", INPUT("i32 0, i32 0, i8 0, i32 0") HERE, "signature-access", "write 'i32 undef'" },
    { "gs0", INPUT("i32 0, i32 0, i8 0, i32 2") "\n" INPUT("i32 0, i32 0, i8 0, i32 3") HERE,
      "signature-access", "vertex 3, but the input has only 3" },
    { "gs0", "call void @dx.op.emitStream(i32 97, i8 1)" HERE, "signature-access", "stream 1" },
    { "ps0", EVALUATE("1") "\n" EVALUATE("2") HERE, "signature-access",
      "2 to 7 (linear), but FLAT" },
    { "ps0", EVALUATE("0") HERE, "signature-access", "cannot evaluate SV_Position" },
    { "ps0", EVALUATE("9") HERE, "undeclared-register", "element 9" },
    { "ps1", "call float @dx.op.attributeAtVertex.f32(i32 137, i32 1, i32 0, i8 0, i8 0)" HERE,
      "signature-access", "1 (constant), but UV" },
    { "ps0", "call i32 @dx.op.coverage.i32(i32 91)\ncall i32 @dx.op.innerCoverage.i32(i32 92)" HERE,
      "signature-access", "but not both" },
    { "ps0", "", "wrong-stage", "only the entry point's own function may call LoadInput",
      "define void @f() {\n" INPUT("i32 0, i32 0, i8 0, i32 undef") HERE "ret void\n}" },
    { "vs0", "call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float %f)",
      "unwritten-output", "'@main' never stores column 1 of SV_Position" },
    { "vs0", "", "suspect-code", "never stores column 0 of UV", NULL,
      "!\"SV_Position\", i8 9, i8 3", "!\"UV\", i8 9, i8 0" },

    { "ms5", COUNTS "\n" IF INDICES END },
    { "ms5", INDICES HERE INDICES, "mesh-calls", "without a call of SetMeshOutputCounts" },
    { "ms5", IF COUNTS END INDICES HERE, "mesh-calls", "on every path" },
    { "ms5", COUNTS "\n" COUNTS HERE, "mesh-calls", "SetMeshOutputCounts only once" },
    { "ms5", "call %p* @dx.op.getMeshPayload.p(i32 170)" HERE, "group-shared-size",
      "has 12 bytes, but the entry point declares 8; write 'i32 12'", "%p = type { [3 x i32] }" },
    { "as5", IF END DISPATCH, NULL, NULL, PAYLOAD("i32") },
    { "as5", IF DISPATCH END "ret void" HERE "dead:", "mesh-calls", "can end here without",
      PAYLOAD("i32") },
    { "as5", DISPATCH HERE, "suspect-code", "write 'i32 12'", PAYLOAD("[3 x i32]") },
    { "as5", DISPATCH HERE, "group-shared-size", "may have 16384 bytes, but %p has 16388",
      PAYLOAD("[4097 x i32]") },
};

START_TEST(a_slip_gives_one_finding_on_its_line)
{
    const char *const text = shader_with(slips[_i].profile, slips[_i].body, slips[_i].more);
    allow("shader-flags");
    assert_finding(slips[_i].old ? replaced(text, slips[_i].old, slips[_i].new) : text,
                   slips[_i].rule, slips[_i].words);
}
END_TEST

/* Each value is the sum of 16, for the raw buffers, and the bits that the comment gives. */
static const struct {
    const char *profile;
    const char *body;
    const char *words;
} needs[] = {
    /* 19 */
    { "ps0", "call i1 @dx.op.waveIsFirstLane(i32 110)",
      "the shader flags are 0x10, but line 21 needs WaveOps; write 'i64 524304'" },
    /* 2; 2 and 6; 5; 20 */
    { "ps0", "fpext float %f to double", "'i64 20'" },
    { "ps0", "fdiv double 1.0, 2.0", "'i64 84'" },
    { "ps0", "fptosi double 1.0 to i32", "'i64 84'" },
    { "ps0", "fptrunc float %f to half", "'i64 48'" },
    { "ps0", "zext i32 %i to i64", "'i64 1048592'" },
    /* 12; 13 */
    { "ps0", RESULT "sample.f32(i32 60, " TEX XY ", " NO_OFFSET ", float %f)", "'i64 4112'" },
    { "ps0", TEXTURE_LOAD("%rwtex", "undef", NO_OFFSET), "'i64 8208'" },
    /* 16 */
    { "gs0", "", "the shader's declarations need UAVsAtEveryStage; write 'i64 65552'" },
    /* 20; 20, 30 and 32; 29; 31 */
    { "cs6", BOUND_U1 ATOMIC("i64", "%h"), "'i64 1048592'" },
    { "cs6", "%b = " FROM_HEAP("false") "\n%h = " ANNOTATE("%b", RW_RAW) "\n" ATOMIC("i64", "%h"),
      "'i64 5369757712'" },
    { "ms6", UNARY("83", "%f"), "'i64 536870928'" },
    { "ps6", FROM_HEAP("true"), "'i64 2147483664'" },
};

START_TEST(the_flags_to_write_are_given)
{
    const char *const text = shader_with(needs[_i].profile, needs[_i].body, NULL);
    assert_finding(replaced(text, "i64 16", "i64 16 ;here\n"), "shader-flags", needs[_i].words);
}
END_TEST

START_TEST(flags_that_are_absent_or_needless_are_found)
{
    const char *const text = shader_with("ps0", "", NULL);
    assert_finding(replaced(text, "i64 16", "i64 277"), "shader-flags",
                   "are 0x115, but nothing needs Doubles; write 'i64 273'");
    assert_finding(replaced(text, "!1, !2}", "!1, null}"), "shader-flags",
                   "write '!{i32 0, i64 16}' in place of the last null");
    assert_finding(replaced(shader_with("cs0", "", NULL), "i32 0, i64 16, ", ""), "shader-flags",
                   "start this node with 'i32 0, i64 16'");
}
END_TEST

/* Edits of compiled shaders. */
static const struct {
    const char *file;
    const char *old;
    const char *new;
    const char *rule;
    const char *words;
} edits[] = {
    { "hull-hs_6_0", "  ret void",
      "call i32 @dx.op.outputControlPointID.i32(i32 107)" HERE "ret void", "wrong-stage",
      "only a hull shader's control point function" },
    { "hull-hs_6_0", "@main() {",
      "@main() {\ncall void @dx.op.storePatchConstant.f32(i32 106, i32 0, i32 0, i8 0, float "
      "1.0)" HERE,
      "wrong-stage", "only a hull shader's patch constant function" },
    { "hull-hs_6_0", "(i32 106, i32 1, i32 0", "(i32 106, i32 0, i32 0", "unwritten-output",
      "SV_InsideTessFactor" },
    { "domain-ds_6_0", "(i32 105, i8 0)", "(i32 105, i8 2)", "signature-access", "no component 2" },
    { "domain-ds_6_0", "(i32 104, i32 2,", "(i32 104, i32 3,", "undeclared-register", "element 3" },
    { "raytracing-lib_6_3", "  ret void",
      "call i32 @dx.op.threadId.i32(i32 93, i32 0)" HERE "ret void", "wrong-stage",
      "ThreadId is for a Compute" },
    { "raytracing-lib_6_6", "  ret void", "%own = add i32 %own, 1" HERE "ret void",
      "use-before-definition", "'%own'" },
};

START_TEST(an_edit_of_a_compiled_shader_is_checked)
{
    const struct outcome listing =
        run("dxc2yaml --listing --part DXIL $TOP/tests/bin/dxc/%s.dxbc", edits[_i].file);
    assert_finding(listing.text, NULL, NULL);
    assert_finding(replaced(listing.text, edits[_i].old, edits[_i].new), edits[_i].rule,
                   edits[_i].words);
}
END_TEST

START_TEST(a_finding_in_bytes_quotes_the_instructions)
{
    const char *const text = shader_with("ps0", "%a = add i32 %b, 1\n%b = add i32 1, 1", NULL);
    assert_has(try_lint(build(program_document("", text)), DXCY_BRIEF).text,
               "error: @main: '%a = add i32 %b, 1': '%b' is used here, before '%b = add i32 1, 1' "
               "defines it");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_slip_gives_one_finding_on_its_line, 0, COUNT_OF(slips));
    tcase_add_loop_test(tests, the_flags_to_write_are_given, 0, COUNT_OF(needs));
    tcase_add_test(tests, flags_that_are_absent_or_needless_are_found);
    tcase_add_loop_test(tests, an_edit_of_a_compiled_shader_is_checked, 0, COUNT_OF(edits));
    tcase_add_test(tests, a_finding_in_bytes_quotes_the_instructions);
}
