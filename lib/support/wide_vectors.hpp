#pragma once

/// Compiles a hot loop once for each vector width, and picks one when the program starts.
#if defined(__x86_64__) && !defined(__clang__)
#define KMR_WIDE_VECTORS __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define KMR_WIDE_VECTORS
#endif
