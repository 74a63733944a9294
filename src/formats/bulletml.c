#include "formats/bulletml.h"

#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "base/intern.h"
#include "base/name.h"
#include "base/path.h"
#include "formats/tree.h"

enum { MOST_LABELS = 10000 };

// What each element may hold.
static const struct {
    const char *name, *children;
} grammar[] = {
    {"bulletml", " action bullet fire "},
    {"action",
     " repeat fire fireRef changeSpeed changeDirection accel wait vanish action actionRef "},
    {"repeat",
     " times repeat fire fireRef changeSpeed changeDirection accel wait vanish action actionRef "},
    {"bullet", " direction speed action actionRef "},
    {"fire", " direction speed bullet bulletRef "},
    {"changeDirection", " direction term "},
    {"changeSpeed", " speed term "},
    {"accel", " horizontal vertical term "},
    {"actionRef", " param "},
    {"bulletRef", " param "},
    {"fireRef", " param "},
    {"wait", ""},
    {"vanish", ""},
    {"direction", ""},
    {"speed", ""},
    {"horizontal", ""},
    {"vertical", ""},
    {"term", ""},
    {"times", ""},
    {"param", ""},
};

typedef struct label {
    uint64_t hash;
    const zm_node *node;
    int32_t start;
} label;

typedef struct compiler {
    zm_arena *arena, scratch;
    zm_report *report;
    zm_bulletml *program;
    zm_intern labels;
    int32_t bullets;
    bool failed;
} compiler;

#define FAIL(c, node, ...) ((c)->failed = !ZM_FAIL((c)->report, (node)->origin, __VA_ARGS__))

static label *label_at(const compiler *c, int32_t number) {
    return zm_intern_record(&c->labels, number);
}

// "action" and "actionRef" share their labels.
static uint64_t hash_label(const zm_node *node, const char *text) {
    return zm_hash(text, strlen(text), (uint64_t)node->name[0]);
}

static const char *children_allowed(const char *name, zm_nearest *nearest) {
    for (int i = 0; i < ZM_COUNT(grammar); i++) {
        if (strcmp(grammar[i].name, name) == 0)
            return grammar[i].children;
        zm_nearest_offer(nearest, grammar[i].name);
    }
    return NULL;
}

static void note_label(compiler *c, const zm_node *node) {
    const char *text = zm_node_string(node, "label", NULL);
    if (!text ||
        !(zm_node_is(node, "action") || zm_node_is(node, "bullet") || zm_node_is(node, "fire")))
        return;
    int32_t number = zm_intern_add(&c->labels, &c->scratch, &(uint64_t){hash_label(node, text)});
    if (number == MOST_LABELS)
        FAIL(c, node, "the file is past the limit of %d labels", MOST_LABELS);
    if (number >= 0 && label_at(c, number)->node)
        zm_report_add(c->report, ZM_WARNING, node->origin,
                      "the %s \"%s\" is on line %d too; this later one is used", node->name, text,
                      label_at(c, number)->node->origin.line);
    if (number >= 0)
        label_at(c, number)->node = node;
}

// Checks the tags, and lists the labels.
static void survey(compiler *c, const zm_node *node, const char *allowed_here) {
    zm_nearest nearest = zm_nearest_to(node->name);
    const char *allowed = children_allowed(node->name, &nearest);
    const char *word = zm_arena_format(&c->scratch, " %s ", node->name);
    bool is_slip = !allowed && zm_nearest_is_slip(&nearest);
    if (!allowed) {
        FAIL(c, node, "<%s> is not a tag of standard BulletML%s%s", node->name,
             is_slip ? "; the nearest is " : "", is_slip ? nearest.best : "");
        return;
    }
    if (node->parent && word && !strstr(allowed_here, word))
        FAIL(c, node, "<%s> cannot stand inside <%s>", node->name, node->parent->name);
    ZM_EACH (const zm_attribute, attribute, node->attributes)
        if (node->parent && strcmp(attribute->name, "label") != 0 &&
            strcmp(attribute->name, "type") != 0 && !strchr(attribute->name, ':'))
            zm_report_add(c->report, ZM_WARNING, node->origin,
                          "<%s> has the attribute \"%s\", which is neither label nor type",
                          node->name, attribute->name);
    note_label(c, node);
    for (const zm_node *child = node->first_child; child; child = child->next)
        survey(c, child, allowed);
}

static int32_t emit(compiler *c, const zm_node *node, zm_op op) {
    op.line = node->origin.line;
    c->failed |= !ZM_APPEND(c->arena, c->program->ops, op);
    return c->program->ops.count - 1;
}

// An instruction whose operand is an element's text. Nothing for a NULL element.
static void emit_value(compiler *c, const zm_node *node, zm_opcode code) {
    if (!node)
        return;
    bool is_direction = zm_node_is(node, "direction");
    const char *type = zm_node_string(node, "type", is_direction ? "aim" : "absolute");
    int reckoning = zm_choice_index("aim, absolute, relative, sequence", type);
    if (reckoning < (is_direction ? ZM_AIM : ZM_ABSOLUTE))
        FAIL(c, node, "<%s> has the type \"%s\", which must be %sabsolute, relative or sequence",
             node->name, type, is_direction ? "aim, " : "");
    emit(c, node, (zm_op){code, (zm_reckoning)zm_max(0, reckoning), c->program->terms.count});
    const char *fault = zm_expression_compile(c->arena, &c->program->terms, zm_node_text(node));
    if (fault)
        FAIL(c, node, "<%s> has the bad expression \"%.80s\": %s", node->name, zm_node_text(node),
             fault);
}

static const zm_node *required(compiler *c, const zm_node *node, const char *name) {
    const zm_node *child = zm_node_child(node, name);
    if (!child)
        FAIL(c, node, "<%s> needs a <%s>", node->name, name);
    return child;
}

// Its target is the label's number until all have their places.
static void emit_reference(compiler *c, const zm_node *node) {
    const char *text = zm_node_string(node, "label", "");
    zm_op call = {ZM_OP_CALL,
                  .target = zm_intern_find(&c->labels, &(uint64_t){hash_label(node, text)})};
    if (call.target < 0) {
        zm_nearest nearest = zm_nearest_to(text);
        for (int32_t i = 0; i < c->labels.count && !c->failed; i++)
            if (label_at(c, i)->node->name[0] == node->name[0])
                zm_nearest_offer(&nearest, zm_node_string(label_at(c, i)->node, "label", ""));
        FAIL(c, node, "no <%.*s> has the label \"%s\"%s%s", (int)strlen(node->name) - 3, node->name,
             text, nearest.best ? "; the nearest is " : "", nearest.best ? nearest.best : "");
    }
    ZM_EACH_CHILD (parameter, node, "param") {
        emit_value(c, parameter, ZM_OP_PUSH);
        call.count++;
    }
    emit(c, node, call);
}

static void emit_element(compiler *c, const zm_node *node);

static void emit_bullet(compiler *c, const zm_node *node) {
    bool acts = zm_node_child(node, "action") || zm_node_child(node, "actionRef");
    emit(c, node,
         (zm_op){ZM_OP_SHOOT, .target = acts ? c->program->ops.count + 2 : -1,
                 .count = c->bullets++});
    if (!acts)
        return;
    int32_t jump = emit(c, node, (zm_op){ZM_OP_JUMP});
    for (const zm_node *child = node->first_child; child; child = child->next) {
        if (strncmp(child->name, "action", 6) != 0)
            continue;
        if (c->program->ops.count > jump + 1)
            emit(c, child, (zm_op){ZM_OP_YIELD});
        emit_element(c, child);
    }
    emit(c, node, (zm_op){ZM_OP_RETURN});
    if (!c->failed)
        c->program->ops.items[jump].target = c->program->ops.count;
}

static void emit_shot(compiler *c, const zm_node *node) {
    bool is_fire = zm_node_is(node, "fire");
    if (is_fire)
        emit(c, node, (zm_op){ZM_OP_LOAD});
    emit_value(c, zm_node_child(node, "speed"), ZM_OP_SPEED);
    emit_value(c, zm_node_child(node, "direction"), ZM_OP_DIRECTION);
    const zm_node *reference = zm_node_child(node, "bulletRef");
    if (!is_fire)
        emit_bullet(c, node);
    else if (reference || required(c, node, "bullet"))
        emit_element(c, reference ? reference : zm_node_child(node, "bullet"));
}

static void emit_sequence(compiler *c, const zm_node *node) {
    bool repeats = zm_node_is(node, "repeat");
    if (repeats)
        emit_value(c, required(c, node, "times"), ZM_OP_PUSH);
    int32_t start = c->program->ops.count;
    for (const zm_node *child = node->first_child; child; child = child->next)
        if (!zm_node_is(child, "times"))
            emit_element(c, child);
    if (repeats)
        emit(c, node, (zm_op){ZM_OP_LOOP, .target = start});
}

static void emit_element(compiler *c, const zm_node *node) {
    if (zm_node_is(node, "action") || zm_node_is(node, "repeat")) {
        emit_sequence(c, node);
    } else if (zm_node_is(node, "fire") || zm_node_is(node, "bullet")) {
        emit_shot(c, node);
    } else if (strstr(node->name, "Ref")) {
        emit_reference(c, node);
    } else if (zm_node_is(node, "wait")) {
        emit_value(c, node, ZM_OP_WAIT);
    } else if (zm_node_is(node, "vanish")) {
        emit(c, node, (zm_op){ZM_OP_VANISH});
    } else {
        emit_value(c, required(c, node, "term"), ZM_OP_TERM);
        if (zm_node_is(node, "changeDirection"))
            emit_value(c, required(c, node, "direction"), ZM_OP_CHANGE_DIRECTION);
        if (zm_node_is(node, "changeSpeed"))
            emit_value(c, required(c, node, "speed"), ZM_OP_CHANGE_SPEED);
        emit_value(c, zm_node_child(node, "horizontal"), ZM_OP_ACCELERATE_X);
        emit_value(c, zm_node_child(node, "vertical"), ZM_OP_ACCELERATE_Y);
    }
}

static void compile(compiler *c, const zm_node *root) {
    zm_bulletml *program = c->program;
    if (!zm_node_is(root, "bulletml"))
        FAIL(c, root, "a BulletML file starts with <bulletml>, not <%s>", root->name);
    else
        survey(c, root, "");
    if (c->failed || c->scratch.failed)
        return;
    program->is_horizontal = zm_name_equal(zm_node_string(root, "type", ""), "horizontal");
    for (int32_t i = 0; i < c->labels.count; i++) {
        const zm_node *node = label_at(c, i)->node;
        label_at(c, i)->start = program->ops.count;
        if (zm_node_is(node, "action") && strncmp(zm_node_string(node, "label", ""), "top", 3) == 0)
            c->failed |= !ZM_APPEND(c->arena, program->tops, program->ops.count);
        emit_element(c, node);
        emit(c, node, (zm_op){ZM_OP_RETURN});
    }
    if (program->tops.count == 0)
        FAIL(c, root,
             "nothing starts the pattern: it needs an <action> whose label begins with \"top\"");
    ZM_EACH (zm_op, op, program->ops)
        if (op->code == ZM_OP_CALL && !c->failed)
            op->target = label_at(c, op->target)->start;
    c->failed = c->failed || !zm_bulletml_measure(&c->scratch, program, c->report);
}

const zm_bulletml *zm_bulletml_load(zm_arena *arena, const char *path, zm_report *report) {
    compiler c = {arena, .report = report, .program = ZM_NEW(arena, zm_bulletml, 1),
                  .labels = {.key_size = sizeof(uint64_t), .record_size = sizeof(label)}};
    path = zm_arena_string(arena, path);
    zm_bytes text = {0};
    const zm_node *root = c.program && path && zm_file_read(path, &text, report)
                              ? zm_xml_parse(&c.scratch, text, path, report)
                              : NULL;
    if (root) {
        c.program->path = path;
        compile(&c, root);
    }
    bool ok = arena->failed || c.scratch.failed ? zm_fail_memory(report) : root && !c.failed;
    free(text.data);
    zm_arena_free(&c.scratch);
    return ok ? c.program : NULL;
}

bool zm_is_bulletml_file(const char *path) {
    zm_arena arena = {0};
    zm_bytes text = {0};
    bool is_xml = zm_path_has_extension(path, ".xml") && zm_file_read(path, &text, NULL);
    const zm_node *root = is_xml ? zm_xml_parse(&arena, text, path, NULL) : NULL;
    bool found =
        zm_path_has_extension(path, ".bulletml") || (is_xml && !(root && zm_node_is(root, "map")));
    free(text.data);
    zm_arena_free(&arena);
    return found;
}
