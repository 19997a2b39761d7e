#include "wrappers/input.h"
