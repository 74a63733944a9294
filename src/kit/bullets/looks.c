// The built-in looks of bullets. A sheet's frame size sets their hit radius, so each size has its
// own.
#include "zenmai/kit.h"

#define LOOKS(picture, width, height, animations)                                                  \
    .placement = ZM_PLACE_AREA, .role = ZM_ROLE_BULLET, .internal = true, .spare = 1,              \
    .sprite = {                                                                                    \
        .art = picture, .frame_width = width, .frame_height = height, ZM_ANIMATIONS(animations)}

static const zm_animation small[] = {
    {"orb", 0, 1, 1, true},   {"rice", 1, 1, 1, true},   {"needle", 2, 1, 1, true},
    {"shard", 3, 1, 1, true}, {"spark", 4, 4, 12, true}, {"flame", 5, 4, 14, true},
};

const zm_type zm_bullet_type = {
    .name = "bullet",
    .help = "Its animations are the looks that bullets can have. So are those of any class that is "
            "built on it.",
    LOOKS("bullet.png", 16, 8, small),
};

static const zm_animation medium[] = {
    {"ball", 0, 1, 1, true}, {"hoop", 1, 1, 1, true},  {"star", 2, 4, 12, true},
    {"cog", 3, 4, 14, true}, {"petal", 4, 1, 1, true},
};

const zm_type zm_medium_bullet_type = {
    .name = "medium_bullet",
    .help = "More looks.",
    LOOKS("medium_bullet.png", 16, 14, medium),
};

static const zm_animation large[] = {{"moon", 0, 1, 1, true}};

const zm_type zm_large_bullet_type = {
    .name = "large_bullet",
    .help = "More looks.",
    LOOKS("large_bullet.png", 32, 32, large),
};
