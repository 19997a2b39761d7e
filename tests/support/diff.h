/* What the tests of dxcy_diff() share. The two inputs are called "a" and "b". */
#ifndef DXCY_TESTS_DIFF_H
#define DXCY_TESTS_DIFF_H

#include "support.h"

struct outcome try_diff(struct span old, struct span new, unsigned flags);
/* The result. Fails the test unless the two differ. */
const char *changes(struct span old, struct span new, unsigned flags);
/* The same for a document, and that document with the first `piece` replaced. */
const char *changes_by(const char *document, const char *piece, const char *replacement);
void assert_same(struct span old, struct span new, unsigned flags);

/* The file tests/bin/dxc/NAME.dxbc. */
struct span dxc_shader(const char *name);
/* `before` and `after` around a container, as an engine keeps it. */
struct span packed(const char *before, struct span container, const char *after);
/* The bytes as a C array, sixteen to a line. */
const char *as_array(const char *name, struct span bytes);

#endif
