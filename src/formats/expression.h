// BulletML's sums, such as "0.7 + 0.9*$rand".
#ifndef ZM_FORMATS_EXPRESSION_H
#define ZM_FORMATS_EXPRESSION_H

#include "base/arena.h"
#include "zenmai/random.h"

// An expression is a run of these, with each operator after its operands.
typedef struct zm_term {
    char kind; // An operator, or one of those below.
    double number;
} zm_term;

enum {
    ZM_TERM_END,
    ZM_TERM_NUMBER,
    ZM_TERM_PARAMETER,
    ZM_TERM_RANK,
    ZM_TERM_RANDOM,
    ZM_TERM_NEGATE
};

typedef ZM_LIST(zm_term) zm_terms;

// Adds an expression to the list. Returns what is wrong with the text, or NULL.
const char *zm_expression_compile(zm_arena *arena, zm_terms *terms, const char *text);

typedef struct zm_variables {
    const double *parameters;
    int32_t parameter_count;
    double rank;
    zm_random *random;
} zm_variables;

// Always within a billion of zero. A division by zero gives 0.
double zm_expression_value(const zm_term *terms, const zm_variables *variables);

#endif
