// Shorthands for reporting an error and returning false in one expression.
#ifndef ZM_BASE_FAIL_H
#define ZM_BASE_FAIL_H

#include <stddef.h>

#include "zenmai/report.h"

static inline bool zm_failed(void) {
    return false;
}

#define ZM_FAIL(report, origin, ...)                                                               \
    (zm_report_add(report, ZM_ERROR, origin, __VA_ARGS__), zm_failed())

static inline zm_origin zm_in_file(const char *path) {
    return (zm_origin){path, 0};
}

static inline bool zm_fail_memory(zm_report *report) {
    return ZM_FAIL(report, zm_in_file(NULL), "out of memory");
}

#endif
