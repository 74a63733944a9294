#include "zenmai/kit.h"

static const zm_effect effects[] = {
    {"break",
     0.5f,
     {.count = 10,
      .look = ZM_PARTICLE_DOT,
      .color = 0xffc87a52,
      .heading = -90,
      .spread = 260,
      .speed = 170,
      .gravity = 700,
      .seconds = 0.55f}},
    {"break",
     0.5f,
     {.count = 4,
      .look = ZM_PARTICLE_DUST,
      .color = 0xd0f4e6d0,
      .spread = 360,
      .speed = 50,
      .drag = 5,
      .seconds = 0.4f}},
};

const zm_type zm_breakable_type = {
    .name = "breakable",
    .help = "Solid until it is dashed or dived into. Tiles beside a broken one change to suit, by "
            "their tileset's terrain (Wang) set.",
    .placement = ZM_PLACE_TERRAIN,
    .width = 16,
    .height = 16,
    .surface = ZM_SOLID | ZM_BREAKABLE,
    .sprite = {.art = "breakable.png", .frame_width = 16, .frame_height = 16},
    ZM_EFFECTS(effects),
};
