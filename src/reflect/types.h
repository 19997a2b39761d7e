#include "reflect/readers.h"
