#include "formats/expression.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { DEEPEST = 32, STACK = 2 * DEEPEST + 4 };

typedef struct parser {
    zm_arena *arena;
    zm_terms *terms;
    const char *at, *fault;
} parser;

static char peek(parser *p) {
    p->at += strspn(p->at, " \t\r\n");
    return (char)(p->fault ? '\0' : *p->at);
}

static void fail(parser *p, const char *fault) {
    p->fault = p->fault ? p->fault : fault;
}

static void add(parser *p, char kind, double number) {
    if (!ZM_APPEND(p->arena, *p->terms, (zm_term){kind, number}))
        fail(p, "memory ran out");
}

static void read_sum(parser *p, int depth);

static void read_variable(parser *p) {
    size_t digits = strspn(++p->at, "0123456789");
    bool is_rank = strncmp(p->at, "rank", 4) == 0;
    double number = digits ? (double)strtol(p->at, NULL, 10) : 0;
    if (!is_rank && strncmp(p->at, "rand", 4) != 0 && (number < 1 || number > 99)) {
        fail(p, "the variables are $rand, $rank, and $1 to $99");
        return;
    }
    add(p, digits ? ZM_TERM_PARAMETER : (is_rank ? ZM_TERM_RANK : ZM_TERM_RANDOM), number);
    p->at += digits ? digits : 4;
}

static void read_operand(parser *p, int depth) {
    char first = peek(p);
    char *end = NULL;
    double number = first && strchr("0123456789.", first) ? strtod(p->at, &end) : 0;
    if (depth > DEEPEST) {
        fail(p, "it is nested more than 32 deep");
    } else if (first == '-' || first == '+') {
        p->at++;
        read_operand(p, depth + 1);
        if (first == '-')
            add(p, ZM_TERM_NEGATE, 0);
    } else if (first == '(') {
        p->at++;
        read_sum(p, depth + 1);
        if (peek(p) == ')')
            p->at++;
        else
            fail(p, "a bracket is not closed");
    } else if (first == '$') {
        read_variable(p);
    } else if (end && end != p->at) {
        add(p, ZM_TERM_NUMBER, number);
        p->at = end;
    } else {
        fail(p, "a number or a variable is missing");
    }
}

static void read_product(parser *p, int depth) {
    read_operand(p, depth);
    for (char sign; (sign = peek(p)) && strchr("*/%", sign);) {
        p->at++;
        read_operand(p, depth);
        add(p, sign, 0);
    }
}

static void read_sum(parser *p, int depth) {
    read_product(p, depth);
    for (char sign; (sign = peek(p)) && strchr("+-", sign);) {
        p->at++;
        read_product(p, depth);
        add(p, sign, 0);
    }
}

const char *zm_expression_compile(zm_arena *arena, zm_terms *terms, const char *text) {
    parser p = {arena, terms, text};
    read_sum(&p, 0);
    if (peek(&p))
        fail(&p, "something other than + - * / or % follows a value");
    add(&p, ZM_TERM_END, 0);
    return p.fault;
}

static double combine(char sign, double left, double right) {
    switch (sign) {
    case '+':
        return left + right;
    case '-':
        return left - right;
    case '*':
        return left * right;
    case '/':
        return right == 0 ? 0 : left / right;
    default:
        return right == 0 ? 0 : fmod(left, right);
    }
}

static double value_of(const zm_term *term, const zm_variables *variables) {
    switch (term->kind) {
    case ZM_TERM_PARAMETER:
        return term->number <= variables->parameter_count
                   ? variables->parameters[(int)term->number - 1]
                   : 1;
    case ZM_TERM_RANK:
        return variables->rank;
    case ZM_TERM_RANDOM:
        return zm_random_bits(variables->random) * 0x1p-32;
    default:
        return term->number;
    }
}

double zm_expression_value(const zm_term *terms, const zm_variables *variables) {
    double below[STACK];
    double top = 0;
    for (int count = 0; terms->kind != ZM_TERM_END; terms++) {
        if (terms->kind < ZM_TERM_NEGATE) {
            below[count++] = top;
            top = value_of(terms, variables);
        } else if (terms->kind == ZM_TERM_NEGATE) {
            top = -top;
        } else if (count > 0) {
            top = combine(terms->kind, below[--count], top);
        }
    }
    return fabs(top) <= 1e9 ? top : 1e9 * ((top > 0) - (top < 0));
}
