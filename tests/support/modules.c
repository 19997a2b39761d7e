#include "modules.h"

#include "text/text.h"

#define HEAD                                                                                       \
    "target datalayout = "                                                                         \
    "\"e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64\"\n"                    \
    "define void @main() {\n"                                                                      \
    "  ret void\n"                                                                                 \
    "}\n"                                                                                          \
    "!dx.version = !{!0}\n"                                                                        \
    "!dx.valver = !{!1}\n"                                                                         \
    "!dx.shaderModel = !{!2}\n"                                                                    \
    "!dx.entryPoints = !{!3}\n"                                                                    \
    "!0 = !{i32 1, i32 5}\n"                                                                       \
    "!1 = !{i32 1, i32 8}\n"

/* Tests count on node !N being in line N + 9. */
const char pixel_listing[] = HEAD
    "!2 = !{!\"ps\", i32 6, i32 5}\n"
    "!3 = !{void ()* @main, !\"main\", !4, !12, !{i32 0, i64 36}}\n"
    "!4 = !{!5, !6, null}\n"
    "!5 = !{!7, !8}\n"
    "!6 = !{!9, !10}\n"
    "!7 = !{i32 0, !\"UV\", i8 9, i8 0, !{i32 2, i32 3}, i8 2, i32 2, i8 2, i32 0, i8 0, !{i32 3, "
    "i32 1}}\n"
    "!8 = !{i32 1, !\"UV\", i8 8, i8 0, !11, i8 6, i32 1, i8 2, i32 0, i8 2, !{i32 2, i32 1, i32 "
    "3, i32 3}}\n"
    "!9 = !{i32 0, !\"sv_target\", i8 9, i8 16, !11, i8 0, i32 1, i8 3, i32 0, i8 0, !{i32 3, i32 "
    "3}}\n"
    "!10 = !{i32 1, !\"SV_Depth\", i8 9, i8 17, !{}, i8 0, i32 1, i8 1, i32 -1, i8 -1, null}\n"
    "!11 = !{i32 0}\n"
    "!12 = !{!{!13}, !{!14}, !{!15}, !{!16}}\n"
    "!13 = !{i32 0, %T* undef, !\"maps\", i32 2, i32 3, i32 -1, i32 2, i32 0, !{i32 0, i32 9}}\n"
    "!14 = !{i32 0, %T* undef, !\"log\", i32 0, i32 1, i32 2, i32 12, i1 false, i1 true, i1 false, "
    "!{i32 1, i32 16, i32 3, i32 1}}\n"
    "!15 = !{i32 0, %T* undef, !\"Frame\", i32 0, i32 4, i32 1, i32 80, null}\n"
    "!16 = !{i32 0, %T* undef, !\"wrap\", i32 0, i32 5, i32 1, i32 0, null}\n"
    "!17 = !{[8 x i32] [i32 6, i32 3, i32 1, i32 2, i32 4, i32 0, i32 7, i32 0]}\n"
    "!dx.viewIdState = !{!17}\n"
    "%T = type { float, [4 x <4 x float>], i32 }\n";

const char *listing_of(const char *stage, const char *signatures, const char *properties)
{
    return format(HEAD "!2 = !{!\"%s\", i32 6, i32 5}\n"
                       "!3 = !{void ()* @main, !\"main\", %s, null, %s}\n",
                  stage, signatures, properties);
}

const char *with_validator(const char *listing, const char *version)
{
    return replaced(listing, "!1 = !{i32 1, i32 8}", format("!1 = !{%s}", version));
}

const char *program_document(const char *other_parts, const char *listing)
{
    struct buffer out = { .arena = test_arena() };
    buffer_printf(&out, "Parts:\n%s  - Name: DXIL\n    Program:\n      IR: |\n", other_parts);
    for (struct span rest = span_of(listing); rest.size > 0;) {
        buffer_text(&out, "        ");
        buffer_append(&out, text_take_line(&rest));
    }
    return buffer_string(&out);
}
