#include "lint/rootsig/rules.h"
