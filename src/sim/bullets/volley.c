// Firing patterns: the shapes of volleys, and their timing.
#include <math.h>

#include "sim/bullets/store.h"

// Evenly spaced ways are found by turning the one before, and afresh this often.
enum { EXACT_EVERY = 16 };

// A chain of volleys, each in place of a bullet of the one before.
typedef struct firing {
    zm_world *world;
    const zm_volley *last;
    zm_barrel barrel;
    uint32_t mask;
    double seconds;
    float lateness; // Ticks since it should have been fired.
} firing;

// The headings of a volley's bullets.
typedef struct spread {
    double first, gap;
    int64_t count;
} spread;

static spread spread_of(const firing *f, const zm_volley *v, zm_vec at, double heading) {
    if (v->aim || v->shape == ZM_AIMED)
        heading = zm_bullet_aim(f->world, at, f->mask, (float)heading);
    heading += v->angle;
    if (v->shape == ZM_WAVE)
        heading +=
            v->sway * zm_sin((float)fmod(360 * f->seconds / fmaxf(v->sway_time, ZM_DT), 360));
    if (v->shape == ZM_SPRAY || v->shape == ZM_LINE)
        return (spread){heading, 0, v->count};
    if (v->shape == ZM_FAN || v->shape == ZM_AIMED || v->shape == ZM_WAVE)
        return v->count > 1
                   ? (spread){heading - v->spread / 2.0, v->spread / (v->count - 1.0), v->count}
                   : (spread){heading, 0, v->count};
    int64_t count = (int64_t)v->count * (v->shape == ZM_RING ? 1 : zm_max(1, v->density));
    return (spread){heading + fmod(v->rotate_speed * f->seconds, 360), 360 / fmax(1, (double)count),
                    count};
}

// What multiplies the speed of one of its bullets.
static float pace_of(zm_world *world, const zm_volley *v, int64_t index) {
    float share = v->shape >= ZM_SPIRAL
                      ? (float)(index % zm_max(1, v->density)) / (float)zm_max(1, v->density)
                      : 0;
    switch (v->shape) {
    case ZM_SPRAY:
        return zm_random_float(&world->state->random, 0.6f, 1);
    case ZM_LINE:
        return 1 - 0.6f * (float)index / (float)v->count;
    case ZM_SPIRAL:
        return 1 - 0.55f * share;
    case ZM_FLOWER:
        return 0.5f + 0.5f * fabsf(zm_cos(180 * share));
    default:
        return 1;
    }
}

// False at the limit.
static bool fire(const firing *f, const zm_volley *v, zm_vec at, double heading, float pace) {
    spread all = spread_of(f, v, at, heading);
    zm_vec turn = zm_heading((float)all.gap);
    zm_vec way = {1, 0};
    for (int64_t i = 0; i < all.count; i++) {
        double own = all.first + all.gap * (double)i;
        if (v->shape == ZM_SPRAY)
            own += zm_random_float(&f->world->state->random, -v->spread / 2, v->spread / 2);
        way = i % EXACT_EVERY == 0 || v->shape == ZM_SPRAY
                  ? zm_heading((float)own)
                  : (zm_vec){way.x * turn.x - way.y * turn.y, way.x * turn.y + way.y * turn.x};
        float own_pace = pace * pace_of(f->world, v, i);
        float step = zm_clamp(v->bullet.speed, -ZM_FAR, ZM_FAR) * own_pace * ZM_DT;
        float out = v->radius + (v == f->last ? step * f->lateness : 0);
        zm_vec from = {at.x + way.x * out, at.y + way.y * out};
        if (!(fabsf(from.x) + fabsf(from.y) < 4.0f * ZM_WORLD_EDGE) ||
            !(v == f->last ? zm_barrel_fire(f->world, &f->barrel, from, way, step)
                           : fire(f, v + 1, from, own, own_pace)))
            return false;
    }
    return true;
}

// The first volley after `first` that does not follow on from it by one of the joins up to `most`.
static const zm_volley *end_of(const zm_pattern *pattern, const zm_volley *first, int32_t most) {
    const zm_volley *end = first + 1;
    while (end < pattern->volleys + zm_min(pattern->count, ZM_PATTERN_VOLLEYS) &&
           end->join != ZM_BESIDE && end->join <= most)
        end++;
    return end;
}

#define EACH_PART(part, pattern)                                                                   \
    for (const zm_volley *part = (pattern)->volleys;                                               \
         (part) < (pattern)->volleys + zm_min((pattern)->count, ZM_PATTERN_VOLLEYS);               \
         (part) = end_of(pattern, part, ZM_AFTER))

static bool load(zm_world *world, firing *f, const zm_pattern *pattern, const zm_volley *first,
                 zm_muzzle muzzle) {
    *f = (firing){world, end_of(pattern, first, ZM_EACH_OF) - 1, .mask = muzzle.mask};
    for (const zm_volley *v = first; v <= f->last; v++)
        if (v->count <= 0)
            return false;
    zm_pattern split;
    split.count = 0;
    for (const zm_volley *v = f->last + 1; v < end_of(pattern, first, ZM_AFTER); v++)
        split.volleys[split.count++] = *v;
    world->state->bullets.source = (zm_point){zm_round(muzzle.at.x), zm_round(muzzle.at.y)};
    return zm_barrel_load(world, &f->barrel, &f->last->bullet, muzzle.mask,
                          split.count ? &split : NULL);
}

static bool is_bulletml(const zm_world *world, const zm_volley *volley) {
    return volley->shape == ZM_BULLETML && volley->file > 0 &&
           volley->file <= world->stage->pattern_files.count;
}

void zm_pattern_fire(zm_world *world, const zm_pattern *pattern, zm_muzzle muzzle, float seconds) {
    EACH_PART(part, pattern) {
        firing f;
        if (is_bulletml(world, part)) {
            zm_bulletml_start(world, part, muzzle, NULL, NULL);
        } else if (load(world, &f, pattern, part, muzzle)) {
            f.seconds = seconds;
            fire(&f, part, muzzle.at, muzzle.heading, 1);
        }
    }
}

static void play_bulletml(zm_world *world, const zm_volley *volley, zm_muzzle muzzle,
                          const zm_entity *owner, zm_playback *p) {
    uint32_t tick = world->state->tick;
    bool is_running = p->rounds > 0 && p->running_tick + 1 >= tick;
    p->idle_ticks = is_running || (p->waits_for_clear && world->state->bullets.alive > 0)
                        ? 0
                        : p->idle_ticks + 1;
    p->is_done = !is_running && p->volleys > 0 && p->rounds >= (uint32_t)p->volleys;
    if (!p->is_done && (p->rounds == 0 || (int64_t)p->idle_ticks > zm_ticks(volley->interval))) {
        p->rounds++;
        p->drift = p->step = (zm_vec){0, 0};
        zm_bulletml_start(world, volley, muzzle, owner, p);
    }
    if (is_running && p->played_tick + 1 == tick)
        p->drift = (zm_vec){zm_clamp(p->drift.x + p->step.x, -ZM_FAR, ZM_FAR),
                            zm_clamp(p->drift.y + p->step.y, -ZM_FAR, ZM_FAR)};
    p->at = (zm_vec){muzzle.at.x + p->drift.x, muzzle.at.y + p->drift.y};
    p->played_tick = tick;
}

// How many volleys are due by an age. The allowance is for an interval's rounding to a float.
static double due_by(double age, double interval, int32_t most) {
    double count = age < 0 ? 0 : floor(age / interval * (1 + 3e-7)) + 1;
    return most > 0 ? fmin(count, most) : count;
}

void zm_pattern_play(zm_world *world, const zm_pattern *pattern, zm_muzzle muzzle,
                     const zm_entity *owner, zm_playback *playback) {
    double age = playback->age++;
    playback->is_done = playback->volleys > 0;
    EACH_PART(part, pattern) {
        double interval =
            part->interval > 0 ? fmax((double)part->interval * ZM_TICK_RATE, 1e-6) : 1;
        int64_t next = (int64_t)due_by(age - 1, interval, playback->volleys);
        int64_t end = (int64_t)due_by(age, interval, playback->volleys);
        playback->is_done &= end == playback->volleys;
        firing f;
        if (is_bulletml(world, part))
            play_bulletml(world, part, muzzle, owner, playback);
        else if (next < end && load(world, &f, pattern, part, muzzle))
            do {
                f.seconds = (double)next * interval / ZM_TICK_RATE;
                f.lateness = (float)(age - (double)next * interval);
                f.lateness = f.lateness > 0.001f ? f.lateness : 0;
            } while (fire(&f, part, muzzle.at, muzzle.heading, 1) && ++next < end);
    }
}
