#include <math.h>

#include "zenmai/kit.h"

typedef struct conveyor {
    float speed, speed_y;
} conveyor;

static const zm_field fields[] = {
    ZM_FLOAT(conveyor, speed, 60, -100000, 100000, ZM_SPEED, "Positive is to the right."),
    ZM_FLOAT(conveyor, speed_y, 0, -100000, 100000, ZM_SPEED,
             "Positive is down the screen, in a world that is seen from above."),
};

static zm_footing footing(const void *data) {
    const conveyor *belt = data;
    return (zm_footing){1, {belt->speed, belt->speed_y}};
}

// The picture moves 2 px a frame, and would seem to run backwards if frames were skipped.
static void pose(const void *data, zm_pose *pose) {
    float speed = ((const conveyor *)data)->speed;
    pose->seconds *= fminf(fabsf(speed) / 60, 2);
    pose->mirrored = speed < 0;
}

static const zm_animation animations[] = {{"run", 0, 4, 30, true}};

const zm_type zm_conveyor_type = {
    .name = "conveyor",
    .help = "Ground that carries whatever stands on it.",
    .placement = ZM_PLACE_TERRAIN,
    .size = sizeof(conveyor),
    .fields = ZM_FIELDS(fields),
    .terrain_surface = zm_floor_surface,
    .terrain_footing = footing,
    .terrain_pose = pose,
    .sprite = {.art = "conveyor.png",
               .frame_width = 16,
               .frame_height = 16,
               ZM_ANIMATIONS(animations)},
};
