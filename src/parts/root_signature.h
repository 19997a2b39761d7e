#include "parts/part.h"
#include "rootsig/model.h"
