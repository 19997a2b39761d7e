/* The search for the root signature's string in whatever HLSL was given. */
#ifndef DXCY_ROOTSIG_HLSL_SEARCH_H
#define DXCY_ROOTSIG_HLSL_SEARCH_H

#include "rootsig/hlsl/hlsl.h"
#include "rootsig/hlsl/lexer.h"

/*
 * Turns a lexer at the start of a file into one at the start of the string, and says whether that
 * is a LocalRootSignature subobject's. False after an error.
 */
bool hlsl_find_string(struct lexer *lexer, const struct hlsl_options *options, bool *is_local);

#endif
