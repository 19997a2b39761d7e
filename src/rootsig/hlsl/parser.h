/* Parses a root signature's string, such as "CBV(b0), StaticSampler(s0)". */
#ifndef DXCY_ROOTSIG_HLSL_PARSER_H
#define DXCY_ROOTSIG_HLSL_PARSER_H

#include "rootsig/hlsl/hlsl.h"
#include "rootsig/hlsl/lexer.h"

bool hlsl_names_element(const struct token *token);
/* Reports the first error of each element, and goes on to the next. */
void hlsl_parse(struct lexer lexer, enum compiler compiler, struct root_signature *signature);

#endif
