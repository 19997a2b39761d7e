/* Words for a file that is not what a call needs: what it seems to be, and what to do with it. */
#ifndef DXCY_WRAPPERS_DESCRIBE_H
#define DXCY_WRAPPERS_DESCRIBE_H

#include "base/diagnostics.h"
#include "wrappers/input.h"

/* For a file in which no container was found, or none was opened. */
const char *describe_lack_of_containers(const struct diagnostics *diagnostics,
                                        const struct input_file *file);
/* For a file that is taken as it is, but is too short for a container's header or has none. */
const char *describe_lack_of_header(const struct diagnostics *diagnostics,
                                    const struct input_file *file);
/* For a file that failed as YAML. NULL if it may be YAML all the same, with a mistake in it. */
const char *describe_lack_of_yaml(const struct diagnostics *diagnostics,
                                  const struct input_file *file);

/* Whether a text is plainly meant as a document of ours, even one with mistakes. */
bool input_is_document(const struct input_file *file);
/* Whether it is packed in a format that has checksums, such as ZIP. */
bool input_is_archive(const struct input_file *file);

#endif
