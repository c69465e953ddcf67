/* A formula that a flame gives as text, as a tree whose constant parts are folded. */
#pragma once

#include <stdbool.h>

enum {
    LIMIT_FORMULA_LENGTH = 4096,    /* bytes */
    LIMIT_FORMULA_DEPTH = 64,       /* brackets, signs and conditions within each other */
    LIMIT_FORMULA_OPERATIONS = 500, /* not counting those on constants alone */
    EXPRESSION_MAX_INPUTS = 4,
};

typedef enum { TYPE_REAL, TYPE_WHOLE, TYPE_TRUTH } TermType;

typedef struct {
    enum { TERM_NUMBER, TERM_INPUT, TERM_NODE } kind;
    TermType type;
    int index; /* of the input or the node */
    double number;
} Term;

typedef struct {
    int operation;    /* of kernel/operations.h, whose precision is each includer's choice */
    int values;       /* how many the stack holds at most while it is computed */
    Term operands[3]; /* those to spare are zero */
} ExpressionNode;

typedef struct {
    ExpressionNode nodes[LIMIT_FORMULA_OPERATIONS]; /* each after its operands */
    int node_count;
    Term root;
    char fault[160]; /* empty, or why and where the text was refused */
} Expression;

/* The names that a formula may use, besides Java's and JWildfire's own. */
typedef struct {
    const char *inputs[EXPRESSION_MAX_INPUTS]; /* those to spare are NULL */
    bool is_whole[EXPRESSION_MAX_INPUTS];
    double params[8]; /* param_a and so on */
    int param_count;
} ExpressionScope;

/* Reads an expression of Java. Returns false if it has a fault. */
bool expression_read(Expression *expression, const char *text, const ExpressionScope *scope);

/* Reads one on complex numbers, such as ((z^n)+c), whose inputs are z, c and i. */
bool expression_read_complex(Expression *expression, const char *text, double n);

/* Of a real expression, in double, with each operation rounded as in Java. */
double expression_value(const Expression *expression, const double inputs[EXPRESSION_MAX_INPUTS]);

/* Each node takes one instruction of three floats, and each number or input at most one. */
enum { EXPRESSION_MAX_CODE = 3 * (3 * LIMIT_FORMULA_OPERATIONS + 1) };

/* Writes instructions that push the value of an expression of up to three inputs. Returns the count
 * of floats. */
int expression_compile(const Expression *expression, float code[EXPRESSION_MAX_CODE]);
