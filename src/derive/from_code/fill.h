#include "derive/from_code/from_code.h"
