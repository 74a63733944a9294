// The field tables of the settings that belong to no type.
#include "sim/stage.h"

static const zm_field game_fields[] = {
    ZM_TEXT(zm_game_settings, title,
            "The name on the window and the title screen. By default, the folder's or map's."),
    ZM_TEXT(zm_game_settings, author,
            "Shown at the start if there are no `[logos]`, and in the staff roll if there are no "
            "`[credits]`."),
    ZM_TEXT(zm_game_settings, id,
            "The name of the folder that saves go in. By default, the title."),
    ZM_TEXT(zm_game_settings, language,
            "The language that stands in where a translation is missing. By default, `en`."),
};

static const zm_field flow_fields[] = {
    ZM_TEXT(zm_flow_settings, opening,
            "The screens that the game starts with. By default, `logo, title`."),
    ZM_TEXT(zm_flow_settings, before_stage, "By default, `cutscene, intro`."),
    ZM_TEXT(zm_flow_settings, after_stage, "By default, `clear`."),
    ZM_TEXT(zm_flow_settings, ending, "After the last stage. By default, `ending, credits`."),
    ZM_TEXT(zm_flow_settings, title_menu, "By default, `new_game, continue, settings, quit`."),
    ZM_TEXT(zm_flow_settings, pause_menu, "By default, `resume, retry, settings, title`."),
    ZM_TEXT(zm_flow_settings, game_over_menu, "By default, `retry, title`."),
    ZM_CHOICE(
        zm_flow_settings, death, ZM_DEATH_GAME_OVER, "game_over, respawn",
        "Whether a death shows that screen, or the player comes straight back, as in a lone map."),
};

static const zm_field theme_fields[] = {
    ZM_TEXT(zm_theme_settings, font,
            "A TrueType or OpenType file. A string file's `font` overrides it."),
    ZM_FLOAT(zm_theme_settings, font_size, 12, 4, 32, ZM_NO_UNIT,
             "Its em, where lines are 14 apart."),
    ZM_TEXT(zm_theme_settings, title_picture,
            "An image behind the title's menus. By default, the stage."),
    ZM_TEXT(zm_theme_settings, title_logo, "An image in place of the title's words."),
    ZM_COLOR(zm_theme_settings, text, 0xfffff4dcu, "The colour of words."),
    ZM_COLOR(zm_theme_settings, accent, 0xfff7c94eu, "Of headings, frames and the chosen row."),
    ZM_COLOR(zm_theme_settings, panel, 0xe61e1b3au, "Behind menus and dialogue."),
    ZM_COLOR(zm_theme_settings, backdrop, 0xff14122bu,
             "Behind logos and credits, and the shade over a paused stage."),
};

static const zm_field world_fields[] = {
    ZM_CHOICE(zm_world_settings, mode, ZM_MODE_PLATFORM, "platform, top_down, grid",
              "The kind of movement."),
    ZM_INT(zm_world_settings, unit, 16, 1, 4096, ZM_PIXELS,
           "What counts as one tile, and so scales the other defaults. By default, the map's tile "
           "height."),
    ZM_CHOICE(zm_world_settings, edges, ZM_EDGES_WALL, "wall, open",
              "Whether the map's sides stop bodies. Seen from above that is all four, and `open` "
              "makes the world unbounded."),
    ZM_FLOAT(zm_world_settings, max_slope, 63, 45, 85, ZM_DEGREES,
             "The steepest ground that can be walked up, rounded down to a slope of whole pixels. "
             "Bodies slide off steeper ground."),
    ZM_FLOAT(zm_world_settings, gravity, 1200, 0, ZM_FAR, ZM_ACCELERATION,
             "The pull on everything but the player, which has its own."),
    ZM_INT(
        zm_world_settings, nudge, 4, 0, 4096, ZM_PIXELS,
        "A body that a moving solid would crush slips aside if it is caught by no more than this."),
};

static const zm_field grid_fields[] = {
    ZM_BOOL(zm_grid_settings, gravity, false,
            "Whether the grid is seen from the side, so that things fall and up needs a ladder."),
    ZM_FLOAT(zm_grid_settings, step_time, 0.15, 0, 60, ZM_SECONDS,
             "How long a step to the next cell takes."),
    ZM_FLOAT(zm_grid_settings, fall_time, 0.1, 0, 60, ZM_SECONDS, "The same for a fall."),
    ZM_FLOAT(zm_grid_settings, hole_time, 5, 0, 3600, ZM_SECONDS,
             "How long a dug hole stays open. 0 is for ever."),
};

static const zm_field camera_fields[] = {
    ZM_FLOAT(zm_camera_settings, height, 26, -ZM_FAR, ZM_FAR, ZM_PIXELS,
             "How far above the player's feet the middle of the view is, where there is gravity."),
    ZM_FLOAT(zm_camera_settings, margin_x, 10, 0, ZM_FAR, ZM_PIXELS,
             "How far the player moves sideways before dragging the camera along."),
    ZM_FLOAT(zm_camera_settings, margin_y, 52, 0, ZM_FAR, ZM_PIXELS,
             "The same for a jump. A fall gets a quarter of it, and on the ground there is none."),
    ZM_FLOAT(zm_camera_settings, smoothing, 0.12, 0, 10, ZM_SECONDS,
             "The time in which the camera makes up about two thirds of its lag."),
    ZM_FLOAT(zm_camera_settings, look_ahead, 52, 0, ZM_FAR, ZM_PIXELS,
             "How far it aims ahead of a running player."),
    ZM_FLOAT(zm_camera_settings, look_ahead_time, 0.5, 0, 10, ZM_SECONDS,
             "How long the aim takes to swing out that far."),
    ZM_FLOAT(zm_camera_settings, peek, 64, 0, ZM_FAR, ZM_PIXELS,
             "How far the right stick moves it."),
    ZM_FLOAT(zm_camera_settings, shake, 1, 0, 10, ZM_NO_UNIT, "Multiplies every shake."),
    ZM_FLOAT(
        zm_camera_settings, scroll_x, 0, -10000, 10000, ZM_SPEED,
        "Scrolls the view to the right by itself. Its edges then push the player, and may crush."),
    ZM_FLOAT(zm_camera_settings, scroll_y, 0, -10000, 10000, ZM_SPEED,
             "The same, downwards. With gravity, a fall below a scrolling view kills."),
    ZM_BOOL(zm_camera_settings, carries, false,
            "Whether a scrolling view takes players and bullets along, as in a shooter."),
    ZM_BOOL(zm_camera_settings, limits, true, "Whether it stays inside the map."),
};

static const zm_field view_fields[] = {
    ZM_INT(zm_view_settings, width, 384, 16, 8192, ZM_PIXELS,
           "How much of the map is in view. By default, no more than there is."),
    ZM_INT(zm_view_settings, height, 216, 16, 8192, ZM_PIXELS, "The same, from top to bottom."),
    ZM_CHOICE(zm_view_settings, scaling, ZM_SCALING_WHOLE, "whole, fill",
              "Whether the picture grows by whole multiples, or as far as the window allows."),
    ZM_CHOICE(
        zm_view_settings, terrain_art, ZM_ART_AUTO, "auto, always, never",
        "When terrain is painted with the built-in art; `auto` is where it has none of its own."),
    ZM_COLOR(zm_view_settings, background, 0xff2b2d54u,
             "What is behind everything. By default, the map's background colour or the top of its "
             "repeating sky, if it has either."),
    ZM_BOOL(zm_view_settings, floor, true,
            "Whether a map that is seen from above, and has no art, gets a floor."),
    ZM_BOOL(zm_view_settings, hud, true,
            "Whether life, magic, gold, score and health bars are shown."),
};

static const zm_field bullet_fields[] = {
    ZM_INT(zm_bullet_settings, limit, 300000, 0, ZM_MAX_BULLETS, ZM_NO_UNIT,
           "The most that there can be at once. No more are fired, with a warning."),
    ZM_INT(zm_bullet_settings, graze_score, 10, 0, ZM_FAR, ZM_NO_UNIT,
           "What a player scores for each that nearly hits."),
    ZM_INT(zm_bullet_settings, cancel_score, 10, 0, ZM_FAR, ZM_NO_UNIT,
           "The same for each that a bomb or the end of a boss's phase cancels."),
    ZM_CHOICE(zm_bullet_settings, vectors, ZM_VECTORS_AUTO, "auto, avx2, baseline, none",
              "The widest instructions that may move them. The results are the same with all."),
};

static const zm_section sections[] = {
    {"game", offsetof(zm_config, game), ZM_FIELDS(game_fields)},
    {"flow", offsetof(zm_config, flow), ZM_FIELDS(flow_fields)},
    {"theme", offsetof(zm_config, theme), ZM_FIELDS(theme_fields)},
    {"world", offsetof(zm_config, world), ZM_FIELDS(world_fields)},
    {"grid", offsetof(zm_config, grid), ZM_FIELDS(grid_fields)},
    {"camera", offsetof(zm_config, camera), ZM_FIELDS(camera_fields)},
    {"view", offsetof(zm_config, view), ZM_FIELDS(view_fields)},
    {"bullets", offsetof(zm_config, bullets), ZM_FIELDS(bullet_fields)},
};

const zm_section *zm_config_section(int index) {
    return index >= 0 && index < ZM_COUNT(sections) ? &sections[index] : NULL;
}

static const zm_field look_fields[] = {
    ZM_TEXT(zm_look, sprite,
            "A file to draw it with: an image, an .aseprite file or Aseprite's JSON."),
    ZM_INT(zm_look, frame_width, 0, 0, 16384, ZM_NO_UNIT,
           "Cuts a plain image into frames this wide. 0 is all of it."),
    ZM_INT(zm_look, frame_height, 0, 0, 16384, ZM_NO_UNIT, "The same, from top to bottom."),
    ZM_TEXT(zm_look, animation, "An animation to play always, whatever its state."),
    ZM_TEXT(zm_look, sprite_layers,
            "The layers or groups of an .aseprite file to show, with commas between. By default, "
            "the visible ones."),
    ZM_FLOAT(zm_look, sprite_scale, 1, 0.001, 1000, ZM_NO_UNIT, "Multiplies the picture's size."),
    ZM_FLOAT(zm_look, sprite_x, 0, -16384, 16384, ZM_NO_UNIT,
             "Moves the picture forwards, in pixels."),
    ZM_FLOAT(zm_look, sprite_y, 0, -16384, 16384, ZM_NO_UNIT, "Moves it down."),
    ZM_CHOICE(zm_look, sprite_faces, 0, "right, left", "The way that it faces in its file."),
    ZM_CHOICE(zm_look, sprite_fit, 0, "auto, foot, center, stretch, repeat",
              "How the picture is put on the box. `auto` is as the class's own art is."),
    ZM_CHOICE(
        zm_look, art, ZM_LOOK_AUTO, "auto, tile, built_in",
        "Whether a thing placed with a tile shows that tile. With `auto`, tile objects do unless "
        "they are the player or have a `sprite`, and painted tiles are hidden markers."),
    ZM_INT(zm_look, spare, 0, 0, 1 << 22, ZM_NO_UNIT,
           "As a setting: room for this many more than the map places. 0 is the class's own "
           "number, mostly 256."),
};

zm_fields zm_look_fields(void) {
    return (zm_fields)ZM_FIELDS(look_fields);
}
