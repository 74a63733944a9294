// How the library tells of problems. It never prints or exits: a function that can fail takes a
// report, adds to it, and returns NULL or false. Any report argument may be NULL.
#ifndef ZENMAI_REPORT_H
#define ZENMAI_REPORT_H

#include <stdbool.h>

#if defined(__GNUC__)
#define ZM_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#else
#define ZM_PRINTF(format_index)
#endif

typedef enum zm_severity {
    ZM_WARNING,
    ZM_FLAW,  // The game runs without the thing at fault. An error to `check`, else a warning.
    ZM_ERROR, // The call failed.
} zm_severity;

// Where something was written. The file may be NULL, and the line 0, where there is none.
typedef struct zm_origin {
    const char *file;
    int line;
} zm_origin;

typedef struct zm_problem {
    zm_severity severity;
    zm_origin origin;
    const char *message;
} zm_problem;

typedef struct zm_watch zm_watch;

// Start from {0}, and finish with zm_report_clear. The report owns its strings.
typedef struct zm_report {
    zm_problem *problems;
    int count;
    int unlisted;             // Problems past the first 1,000 of their severity.
    int totals[ZM_ERROR + 1]; // By severity, the unlisted included.
    zm_watch *watch;          // The engine's own: it is told of each file that the call looks for.
} zm_report;

// Adds a problem, unless the same one is listed already.
void zm_report_add(zm_report *report, zm_severity severity, zm_origin origin, const char *format,
                   ...) ZM_PRINTF(4);

// Adds each of the problems that another report lists.
void zm_report_add_all(zm_report *report, const zm_report *other);

// Frees the problems and leaves the report ready for use again.
void zm_report_clear(zm_report *report);

#endif
