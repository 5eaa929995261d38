/* The part of a host that has a file system of its own. The commands use it too. */
#ifndef PLYSCOPE_HOST_NATIVE_H
#define PLYSCOPE_HOST_NATIVE_H

#include "plyscope/app/host.h"

extern const Files NATIVE_FILES;
extern const Settings NATIVE_SETTINGS;
extern const Spares NATIVE_SPARES;

/* With no window yet. */
Host native_host(Measurer measurer);

#endif
