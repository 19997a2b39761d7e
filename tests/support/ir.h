/* For tests of DXIL's text. The line numbers in their messages are those of the text itself. */
#ifndef DXCY_TESTS_IR_H
#define DXCY_TESTS_IR_H

#include "support.h"

/* The least metadata from which a program header follows: cs_6_5 and DXIL 1.5. */
#define IR_TARGET                                                                                  \
    "!dx.version = !{!{i32 1, i32 5}}\n"                                                           \
    "!dx.shaderModel = !{!{!\"cs\", i32 6, i32 5}}\n"

/* A module whose @main holds these lines, from line 2 on, and then `ret void`. */
const char *ir_main(const char *lines);
/* A document with one DXIL part. The text starts on its line 5, at column 7. */
const char *ir_document(const char *text);

/* Parses and writes. The outcome has the bitcode, and messages as in "2:7: error: ...". */
struct outcome try_assemble(const char *text);
/* The bitcode. Fails the test on any diagnostic. */
struct span assemble(const char *text);
/* The listing of that bitcode. Fails unless it assembles to the same bytes. */
const char *reassembled(const char *text);

#endif
