#include "parts/part.h"
