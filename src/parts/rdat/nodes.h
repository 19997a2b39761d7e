#include "parts/rdat/runtime_data.h"
