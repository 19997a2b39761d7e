#include "container/kinds.h"
