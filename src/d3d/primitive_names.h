/* The primitives that geometry, hull, domain and mesh shaders read and write. */
#ifndef DXCY_D3D_PRIMITIVE_NAMES_H
#define DXCY_D3D_PRIMITIVE_NAMES_H

#include "schema/names.h"

/* D3D_PRIMITIVE. */
extern const struct names input_primitive_names;
/* The values of D3D_PRIMITIVE_TOPOLOGY that a geometry shader can write. */
extern const struct names topology_names;
extern const struct names tessellator_domain_names;
extern const struct names tessellator_output_names;
extern const struct names mesh_topology_names;

#endif
