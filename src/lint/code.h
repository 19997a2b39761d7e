/* Whether a shader's parts agree with its code. */
#ifndef DXCY_LINT_CODE_H
#define DXCY_LINT_CODE_H

#include "lint/agreement.h"

#endif
