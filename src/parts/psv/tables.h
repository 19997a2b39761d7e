#include "parts/psv/pipeline_state.h"
