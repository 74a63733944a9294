#include <string.h>

#include "mount.h"
#include "zenmai/kit.h"
#include "zenmai/plan.h"
#include "zenmai/world.h"

static const zm_field fields[] = {
    ZM_PATTERN(
        zm_emitter, pattern,
        "What it fires, such as `ring > fan count=3`, or a BulletML file. By default, a ring."),
    ZM_INT(zm_emitter, volleys, 0, 0, INT32_MAX, ZM_NO_UNIT,
           "How many it fires before it ends. 0 for no limit."),
    ZM_BOOL(zm_emitter, waits_for_clear, false,
            "Whether BulletML that has ended waits for all bullets to go, and not just for "
            "`interval`, before it starts again."),
    ZM_MOUNT_FIELDS(zm_emitter),
};

void zm_plan_pattern(zm_plan *plan, const zm_world *world, const char *key, const char *text,
                     const zm_volley *base) {
    zm_pattern pattern;
    zm_phrase why;
    if (!zm_pattern_parse(zm_world_stage(world), &pattern, text, base, &(zm_random){0}, &why))
        zm_plan_flaw(plan, "has a mistake in its %s: %s", key, why.text);
}

static void prepare(zm_plan *plan, zm_world *world, zm_entity *self) {
    const zm_emitter *e = (zm_emitter *)self;
    zm_mount_prepare(plan, &e->mount);
    zm_plan_pattern(plan, world, "pattern", e->pattern, &e->shooter.volley);
}

static void spawn(zm_world *world, zm_entity *self) {
    zm_emitter *e = (zm_emitter *)self;
    zm_mount_spawn(world, self, &e->mount);
    e->ranges.state = zm_random_bits(zm_world_random(world));
}

// Its ranges come out the same each time.
static bool parse(zm_world *world, zm_emitter *e) {
    if (e->parsed.count > 0 &&
        memcmp(&e->parsed_base, &e->shooter.volley, sizeof(zm_volley)) == 0 &&
        strcmp(e->parsed_text, e->pattern) == 0)
        return true;
    e->parsed_base = e->shooter.volley;
    memcpy(e->parsed_text, e->pattern, sizeof e->pattern);
    zm_random ranges = e->ranges;
    zm_phrase why;
    return zm_pattern_parse(zm_world_stage(world), &e->parsed, e->pattern, &e->parsed_base, &ranges,
                            &why);
}

static void update(zm_world *world, zm_entity *self) {
    zm_emitter *e = (zm_emitter *)self;
    if (!zm_mount_update(world, self, &e->mount, 0))
        return;
    if (!parse(world, e)) {
        zm_world_emit(world, "bad_pattern", NULL, 0);
        zm_entity_remove(world, self);
        return;
    }
    e->playback.volleys = e->volleys;
    e->playback.waits_for_clear = e->waits_for_clear;
    int32_t before = zm_bullets_count(world);
    zm_pattern_play(world, &e->parsed, zm_mount_muzzle(self, &e->mount), self, &e->playback);
    if (zm_bullets_count(world) > before)
        zm_world_emit(world, "volley", self, (float)(zm_bullets_count(world) - before));
    if (e->playback.is_done)
        zm_entity_remove(world, self);
}

static void pose(const zm_world *world, const zm_entity *self, zm_pose *pose) {
    if (((const zm_emitter *)self)->mount.carried_by.generation)
        zm_pose_unseen(world, self, pose);
}

static const zm_animation animations[] = {{"idle", 0, 4, 10, true}};

const zm_type zm_emitter_type = {
    .name = "emitter",
    .help = "Fires a pattern of bullets. Any of its numbers may be a range, such as `2..10`.",
    .base = &zm_volley_type,
    .size = sizeof(zm_emitter),
    .fields = ZM_FIELDS(fields),
    .prepare = prepare,
    .spawn = spawn,
    .update = update,
    .sprite = {.art = "emitter.png",
               .frame_width = 16,
               .frame_height = 16,
               .fit = ZM_FIT_CENTER,
               ZM_ANIMATIONS(animations)},
    .pose = pose,
};
