#include "rootsig/elements.h"
