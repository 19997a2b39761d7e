/* DXCY_IR: a whole shader from a bare DXIL module. */
#ifndef DXCY_API_BUILD_IR_H
#define DXCY_API_BUILD_IR_H

#include "api/context.h"

/* Takes a listing or bitcode, and appends a container to an empty buffer. False after an error. */
bool build_from_ir(dxcy_context *context, const struct input *input, struct buffer *out);

#endif
