#include "bulletml_host.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// libbulletml's C functions, which it ships with no header.
void *BulletMLParserTinyXML_new(const char *path);
void BulletMLParserTinyXML_parse(void *parser);
void BulletMLParserTinyXML_delete(void *parser);
void *BulletMLRunner_new_parser(void *parser);
void *BulletMLRunner_new_state(void *state);
void BulletMLRunner_delete(void *runner);
void BulletMLRunner_run(void *runner);
bool BulletMLRunner_isEnd(void *runner);

#define CALLBACKS(X)                                                                               \
    X(getBulletDirection)                                                                          \
    X(getAimDirection)                                                                             \
    X(getBulletSpeed)                                                                              \
    X(getDefaultSpeed)                                                                             \
    X(getRank)                                                                                     \
    X(createSimpleBullet)                                                                          \
    X(createBullet)                                                                                \
    X(getTurn)                                                                                     \
    X(doVanish)                                                                                    \
    X(doChangeDirection)                                                                           \
    X(doChangeSpeed) X(doAccelX) X(doAccelY) X(getBulletSpeedX) X(getBulletSpeedY) X(getRand)

enum { WIDTH = 300, HEIGHT = 400, MARGIN = 4, MOST = 300000, MOST_COPIES = 64 };
static const zm_vec source = {150, 100};
static const zm_vec target = {150, 350};
static const double radians = 0.017453292519943295;

typedef struct shot {
    double x, y, direction, speed, extra_x, extra_y, way_x, way_y;
    void *runner;
    bool is_gone, is_top;
} shot;

struct host {
    void *parser;
    double rank;
    zm_random random;
    int turn, copies;
    int32_t count;
    shot tops[MOST_COPIES], *running, shots[MOST];
};

static host *now; // The callbacks are given no context.

static void *connected(void *runner);

static void point(shot *s, double direction) {
    s->direction = direction;
    s->way_x = sin(direction * radians);
    s->way_y = -cos(direction * radians);
}

#define GETTER(name, value)                                                                        \
    static double name(void *runner) {                                                             \
        (void)runner;                                                                              \
        return value;                                                                              \
    }
#define SETTER(name, statement)                                                                    \
    static void name(void *runner, double value) {                                                 \
        (void)runner;                                                                              \
        statement;                                                                                 \
    }

GETTER(getBulletDirection, now->running->direction)
GETTER(getAimDirection,
       atan2(target.y - now->running->y, target.x - now->running->x) / radians + 90)
GETTER(getBulletSpeed, now->running->speed)
GETTER(getDefaultSpeed, 1)
GETTER(getRank, now->rank)
GETTER(getBulletSpeedX, now->running->extra_x)
GETTER(getBulletSpeedY, now->running->extra_y)
GETTER(getRand, zm_random_bits(&now->random) * 0x1p-32)
SETTER(doChangeDirection, point(now->running, value))
SETTER(doChangeSpeed, now->running->speed = value)
SETTER(doAccelX, now->running->extra_x = value)
SETTER(doAccelY, now->running->extra_y = value)

static int getTurn(void *runner) {
    (void)runner;
    return now->turn;
}

static void doVanish(void *runner) {
    (void)runner;
    now->running->is_gone = true;
}

static void createBullet(void *runner, void *state, double direction, double speed) {
    (void)runner;
    if (now->count == MOST)
        abort();
    shot *s = &now->shots[now->count++];
    *s = (shot){now->running->x, now->running->y, .speed = speed,
                .runner = state ? connected(BulletMLRunner_new_state(state)) : NULL};
    point(s, direction);
}

static void createSimpleBullet(void *runner, double direction, double speed) {
    createBullet(runner, NULL, direction, speed);
}

#define DECLARE(name) void BulletMLRunner_set_##name(void *runner, __typeof__(name) *callback);
CALLBACKS(DECLARE)

static void *connected(void *runner) {
#define CONNECT(name) BulletMLRunner_set_##name(runner, name);
    CALLBACKS(CONNECT)
    return runner;
}

static void drop_runner(shot *s) {
    if (s->runner)
        BulletMLRunner_delete(s->runner);
    s->runner = NULL;
}

static void clear(host *h) {
    for (int i = 0; i < h->copies; i++)
        drop_runner(&h->tops[i]);
    while (h->count > 0)
        drop_runner(&h->shots[--h->count]);
}

void host_restart(host *h) {
    clear(h);
    h->turn = 0;
    h->random.state = 0;
    for (int i = 0; i < h->copies; i++) {
        h->tops[i] =
            (shot){source.x, source.y, .runner = connected(BulletMLRunner_new_parser(h->parser)),
                   .is_top = true};
        point(&h->tops[i], 180);
    }
}

host *host_open(const char *path, double rank, int copies) {
    host *h = calloc(1, sizeof *h);
    if (!h)
        abort();
    h->rank = rank;
    h->copies = zm_min(copies, MOST_COPIES);
    h->parser = BulletMLParserTinyXML_new(path);
    BulletMLParserTinyXML_parse(h->parser);
    host_restart(h);
    return h;
}

static void run(shot *s) {
    now->running = s;
    if (s->runner)
        BulletMLRunner_run(s->runner);
    // Of several top actions, it says that they have ended when any has.
    if (s->runner && (s->is_gone || (!s->is_top && BulletMLRunner_isEnd(s->runner))))
        drop_runner(s);
}

static void move(shot *s) {
    s->x += s->way_x * s->speed + s->extra_x;
    s->y += s->way_y * s->speed + s->extra_y;
}

void host_step(host *h) {
    now = h;
    int32_t old = h->count;
    for (int i = 0; i < h->copies && i <= h->turn; i++) {
        run(&h->tops[i]);
        move(&h->tops[i]);
    }
    for (int32_t i = 0; i < old; i++)
        run(&h->shots[i]);
    for (int32_t i = h->count - 1; i >= 0; i--) {
        shot *s = &h->shots[i];
        move(s);
        if (s->is_gone || s->x < -MARGIN || s->x > WIDTH + MARGIN || s->y < -MARGIN ||
            s->y > HEIGHT + MARGIN) {
            drop_runner(s);
            *s = h->shots[--h->count];
        }
    }
    h->turn++;
}

int32_t host_bullets(const host *h, zm_bullet *bullets, int32_t most) {
    for (int32_t i = 0; bullets && i < zm_min(most, h->count); i++)
        bullets[i] = (zm_bullet){{(float)h->shots[i].x, (float)h->shots[i].y}};
    return h->count;
}

void host_close(host *h) {
    clear(h);
    BulletMLParserTinyXML_delete(h->parser);
    free(h);
}

static bool is_horizontal(const char *path) {
    char start[1024] = "";
    FILE *file = fopen(path, "rb");
    if (file) {
        start[fread(start, 1, sizeof start - 1, file)] = '\0';
        fclose(file);
    }
    return strstr(start, "type=\"horizontal\"") != NULL;
}

arena arena_open(const char *path, double rank, zm_report *report) {
    static const uint8_t cells[15 * 20];
    char given[2][1024];
    snprintf(given[0], sizeof given[0], "emitter.pattern=%s", path);
    snprintf(given[1], sizeof given[1], "emitter.rank=%g", rank);
    const char *lines[] = {given[0],
                           given[1],
                           is_horizontal(path) ? "emitter.angle=-90" : "emitter.angle=0",
                           "world.mode=top_down",
                           "world.unit=16",
                           "emitter.volleys=1",
                           "emitter.damage=0",
                           "emitter.always_awake=true",
                           "player.graze_radius=0"};
    zm_settings *settings = zm_settings_create();
    for (int i = 0; i < ZM_COUNT(lines); i++)
        zm_settings_set(settings, lines[i], report);
    arena a = {zm_level_from_grid(&(zm_grid){15, 20, 20, cells}, report)};
    zm_level_add_object(
        a.level, &(zm_object_def){"emitter", NULL, ZM_SHAPE_POINT, source.x, source.y}, report);
    zm_level_add_object(
        a.level, &(zm_object_def){"player", NULL, ZM_SHAPE_POINT, target.x, target.y + 7}, report);
    a.stage =
        zm_stage_create(a.level, &(zm_stage_def){zm_kit_types(), .settings = settings}, report);
    a.world = a.stage ? zm_world_create(a.stage, 0) : NULL;
    zm_settings_destroy(settings);
    return a;
}

void arena_add(arena *a) {
    zm_entity_spawn(a->world, &zm_emitter_type, (zm_point){(int32_t)source.x, (int32_t)source.y});
}

void arena_close(arena *a) {
    zm_world_destroy(a->world);
    zm_stage_destroy(a->stage);
    zm_level_destroy(a->level);
}
