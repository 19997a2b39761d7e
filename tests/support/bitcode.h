/* Bitcode that a test spells out by hand, and the records of bitcode as text. */
#ifndef DXCY_TESTS_SUPPORT_BITCODE_H
#define DXCY_TESTS_SUPPORT_BITCODE_H

#include "base/span.h"

/*
 * Follows the format by itself, with no help from the library. The script is the contents of the
 * module's block after its version, in these words:
 *
 *   17{ ... }        a block whose items start with four bits
 *   (19 7 "name")    a plain record: its code, numbers, and an operand for each character
 *   f3:5  v6:100     a field of fixed width, and one in chunks
 *   |                zero bits up to a multiple of 32
 */
struct span bitcode_from(const char *script);

/* The blocks and records in that notation, without abbreviations and with numbers only. */
const char *records_of(struct span bitcode);

/* The text of the module. If it cannot be read or printed, "problem: " and why. */
const char *bitcode_text(struct span bitcode);
/* The module, read and written again. It must be readable. */
struct span rewritten(struct span bitcode);

/* The bitcode in a container's first part of that name. */
struct span bitcode_of(struct span container, const char *name);

#endif
