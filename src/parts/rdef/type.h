#include "parts/rdef/reflection.h"
