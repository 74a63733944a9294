#include "zenmai/report.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LISTED_PER_SEVERITY = 1000 };

static bool is_listed(const zm_report *report, zm_origin origin, const char *message) {
    for (int i = 0; i < report->count; i++) {
        const zm_problem *old = &report->problems[i];
        if (old->origin.line == origin.line && strcmp(old->message, message) == 0 &&
            strcmp(old->origin.file ? old->origin.file : "", origin.file ? origin.file : "") == 0)
            return true;
    }
    return false;
}

static bool list(zm_report *report, zm_severity severity, zm_origin origin, const char *message) {
    zm_problem *problems = realloc(report->problems, sizeof *problems * (report->count + 1u));
    if (!problems)
        return false;
    report->problems = problems;

    // One block holds the message, then the file's name.
    size_t message_size = strlen(message) + 1;
    size_t file_size = origin.file ? strlen(origin.file) + 1 : 0;
    char *block = malloc(message_size + file_size);
    if (!block)
        return false;
    memcpy(block, message, message_size);
    if (origin.file)
        origin.file = memcpy(block + message_size, origin.file, file_size);
    problems[report->count++] = (zm_problem){severity, origin, block};
    return true;
}

void zm_report_add(zm_report *report, zm_severity severity, zm_origin origin, const char *format,
                   ...) {
    if (!report)
        return;
    bool listed = false;
    if (report->totals[severity] < LISTED_PER_SEVERITY) {
        char message[2048];
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(message, sizeof message, format, arguments);
        va_end(arguments);
        if (is_listed(report, origin, message))
            return;
        listed = list(report, severity, origin, message);
    }
    report->totals[severity]++;
    report->unlisted += !listed;
}

void zm_report_clear(zm_report *report) {
    for (int i = 0; i < report->count; i++)
        free((void *)report->problems[i].message);
    free(report->problems);
    *report = (zm_report){0};
}

void zm_report_add_all(zm_report *report, const zm_report *other) {
    for (int i = 0; other && i < other->count; i++)
        zm_report_add(report, other->problems[i].severity, other->problems[i].origin, "%s",
                      other->problems[i].message);
}
