/* What the tests of dxcy_lint() share. */
#ifndef DXCY_TESTS_LINT_H
#define DXCY_TESTS_LINT_H

#include "support.h"

/* A shader part, to follow "Parts:", with these PSV0 resources or RDEF bindings. */
#define DXIL_SHADER(stage, resources)                                                              \
    "- { Name: PSV0, PSVInfo: { Version: 1, ShaderStage: " stage ", Resources: [" resources        \
    "] } }\n"
#define FXC_SHADER(profile, bindings)                                                              \
    "- { Name: RDEF, Reflection: { Profile: " profile ", Bindings: [" bindings "] } }\n"
#define RESOURCE(type, space, first, last)                                                         \
    "{ Type: " type ", Space: " space ", LowerBound: " first ", UpperBound: " last " },"
#define HLSL_SIGNATURE(text) "- { Name: RTS0, RootSignature: { HLSL: '" text "' } }\n"

/* The parts that DXC's validator wants beside a module. */
#define DERIVED_PARTS                                                                              \
    "- { Name: SFI0, FromCode: true }\n- { Name: ISG1, FromCode: true }\n"                         \
    "- { Name: OSG1, FromCode: true }\n- { Name: PSV0, FromCode: true }\n"
/* A compute shader of 8 by 1 by 1 threads that does nothing. `more` is further lines of IR. */
#define EMPTY_MODULE(header, more)                                                                 \
    "- { Name: DXIL, Program: { " header " IR: \"" more "\\n"                                      \
    "define void @main() { ret void }\\n"                                                          \
    "!dx.version = !{!0}\\n!dx.valver = !{!1}\\n!dx.shaderModel = !{!2}\\n"                        \
    "!dx.entryPoints = !{!3}\\n!0 = !{i32 1, i32 0}\\n!1 = !{i32 1, i32 8}\\n"                     \
    "!2 = !{!\\\"cs\\\", i32 6, i32 0}\\n"                                                         \
    "!3 = !{void ()* @main, !\\\"main\\\", null, null, !4}\\n"                                     \
    "!4 = !{i32 4, !5}\\n!5 = !{i32 8, i32 1, i32 1}\\n\" } }\n"
/* fxc's code, with \\n between the lines, and a signature of fxc's. */
#define ASSEMBLY(lines) "- { Name: SHEX, Code: { Assembly: \"" lines "\" } }\n"
#define IO_SIGNATURE(name, rows) "- { Name: " name ", Signature: { Parameters: [" rows "] } }\n"
#define ROW(name, number, mask, more)                                                              \
    "{ Name: " name ", CompType: Float32, Register: " number ", Mask: " mask ", " more " },"

/* The input is called "in", and the test's context gives the settings. */
struct outcome try_lint(struct span input, unsigned flags);
/* The findings in a YAML document, a line each. It must be one that builds. */
const char *lint(const char *yaml);
/* Only their rules, with a space after each. */
const char *rules_of(const char *findings);
/* Makes later calls check against this root signature, which is called "rs". */
void give_signature(struct span signature);

#endif
