// What each tool does to a running game.
#include "flow/tools/tools.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/path.h"
#include "zenmai/body.h"
#include "zenmai/camera.h"

enum {
    REWIND_TICKS = 60 * ZM_TICK_RATE,
    REWIND_BYTES = 60 << 20,
    MESSAGE_FRAMES = 180,
    TICKS_A_GIF_FRAME = 2
};

void zm_tools_tell(zm_tools *tools, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(tools->message.text, sizeof tools->message.text, format, arguments);
    va_end(arguments);
    tools->message_frames = MESSAGE_FRAMES;
}

void zm_tools_leave_course(zm_tools *tools) {
    zm_replay_destroy(tools->inputs);
    tools->inputs = NULL;
}

static zm_phrase unused_name(const char *stem, const char *extension) {
    zm_phrase name;
    int number = 0;
    do
        snprintf(name.text, sizeof name.text, "%s-%d.%s", stem, ++number, extension);
    while (zm_path_exists(name.text));
    return name;
}

static void record(zm_tools *tools, zm_input input) {
    bool ok = tools->inputs && zm_replay_append(tools->inputs, input, 1);
    if (ok && !zm_game_failed(tools->game, NULL))
        return;
    zm_phrase name = ok ? unused_name("error", "inputs") : (zm_phrase){""};
    if (ok && zm_replay_save(tools->inputs, name.text, &tools->game->warnings)) {
        zm_tools_tell(tools, "The inputs so far are in %s", name.text);
        zm_report_add(&tools->game->warnings, ZM_WARNING, (zm_origin){name.text},
                      "this has the inputs that led to the error");
    }
    zm_tools_leave_course(tools);
}

static void keep_history_if(zm_tools *tools, bool ok) {
    if (ok)
        return;
    zm_history_destroy(tools->history);
    tools->history = NULL;
}

static void note_change(zm_tools *tools) {
    keep_history_if(tools, tools->history && zm_history_note_change(tools->history));
    zm_tools_leave_course(tools);
}

static void toggle_gif(zm_tools *tools) {
    if (tools->gif) {
        zm_tools_tell(tools, "%s",
                      zm_gif_close(tools->gif, &tools->game->warnings) ? "The GIF is finished"
                                                                       : "Could not write the GIF");
        tools->gif = NULL;
        return;
    }
    zm_phrase name = unused_name("clip", "gif");
    tools->gif = zm_gif_open(name.text, TICKS_A_GIF_FRAME, &tools->game->warnings);
    tools->gif_size = zm_game_size(tools->game);
    zm_tools_tell(tools, tools->gif ? "Recording %s" : "Could not write %s", name.text);
}

static void add_gif_frame(zm_tools *tools) {
    zm_image *frame = zm_game_picture(tools->game);
    if (frame && frame->width == tools->gif_size.x && frame->height == tools->gif_size.y)
        zm_gif_add(tools->gif, frame);
    zm_image_destroy(frame);
}

bool zm_tools_step(zm_tools *tools, zm_input input) {
    zm_game *game = tools->game;
    if (tools->is_frozen && !tools->may_step)
        return false;
    tools->may_step = false;
    bool had_failed = zm_game_failed(game, NULL);
    if (zm_tuning_apply(tools))
        note_change(tools);
    zm_game_step(game, &input, 1);
    if (tools->gif && zm_game_tick(game) % TICKS_A_GIF_FRAME == 0)
        add_gif_frame(tools);
    if (!had_failed)
        record(tools, input);
    if (tools->worlds_made != game->worlds_made)
        zm_tuning_renew(tools);
    keep_history_if(tools, tools->worlds_made == game->worlds_made);
    tools->worlds_made = game->worlds_made;
    if (!game->flow.has_stepped)
        return true;
    // The assist is the one thing but inputs that a step is given.
    bool is_changed = tools->was_invulnerable != game->flow.preferences.invulnerable;
    tools->was_invulnerable = game->flow.preferences.invulnerable;
    if (tools->history)
        keep_history_if(tools, zm_history_note_step(tools->history) &&
                                   (!is_changed || zm_history_note_change(tools->history)));
    else
        tools->history = zm_history_create(game->world, REWIND_TICKS, REWIND_BYTES);
    return true;
}

int32_t zm_tools_rewind(zm_tools *tools, int32_t ticks) {
    zm_game *game = tools->game;
    if (!tools->history || game->flow.places[0].scene != ZM_SCENE_STAGE)
        return 0;
    ticks = zm_history_rewind(tools->history, ticks);
    zm_game_take_output(game); // It was printed the first time.
    zm_flow_return_to_play(game);
    zm_tuning_renew(tools);
    zm_tools_leave_course(tools);
    if (game->view)
        zm_view_observe(game->view);
    return ticks;
}

static void take_screenshot(zm_tools *tools) {
    zm_phrase name = unused_name("screenshot", "png");
    zm_image *picture = zm_game_picture(tools->game);
    bool ok = picture && zm_image_save(picture, name.text, &tools->game->warnings);
    zm_tools_tell(tools, ok ? "Saved %s" : "Could not save %s", name.text);
    zm_image_destroy(picture);
}

void zm_tools_use(zm_tools *tools, zm_tool tool) {
    tools->shows_boxes ^= tool == ZM_TOOL_BOXES;
    tools->shows_graph ^= tool == ZM_TOOL_GRAPH;
    tools->is_slow ^= tool == ZM_TOOL_SLOW;
    tools->may_step = tool == ZM_TOOL_STEP;
    tools->is_frozen = tools->may_step || tools->is_frozen != (tool == ZM_TOOL_FREEZE);
    tools->game->flow.changed_tick = tools->game->flow.tick;
    tools->shows_sliders ^= tool == ZM_TOOL_SLIDERS;
    if (tool == ZM_TOOL_WRITE_SLIDERS)
        zm_tuning_write(tools);
    if (tool == ZM_TOOL_GIF)
        toggle_gif(tools);
    if (tool == ZM_TOOL_SCREENSHOT)
        take_screenshot(tools);
}

double zm_tools_pace(const zm_tools *tools) {
    if (tools->is_frozen)
        return tools->may_step;
    return tools->is_slow ? 0.25 : 1;
}

static zm_point in_world(const zm_world *world, zm_point at) {
    return (zm_point){zm_camera_box(world).x + at.x, zm_camera_box(world).y + at.y};
}

void zm_tools_inspect(zm_tools *tools, zm_point at) {
    const zm_world *world = tools->game->world;
    at = in_world(world, at);
    const zm_entity *smallest = NULL;
    for (const zm_entity *e = NULL; (e = zm_entity_next(world, NULL, e));)
        if (zm_box_overlaps(e->box, (zm_box){at.x, at.y, 1, 1}) &&
            (!smallest ||
             (int64_t)e->box.w * e->box.h < (int64_t)smallest->box.w * smallest->box.h))
            smallest = e;
    tools->inspected = smallest ? smallest->handle : (zm_handle){0};
}

void zm_tools_place(zm_world *world, zm_entity *player, zm_point position) {
    zm_point before = {player->box.x, player->box.y};
    zm_body_teleport(world, player, position);
    if (!zm_body_make_room(world, player, 2 * player->box.h))
        zm_body_teleport(world, player, before);
}

void zm_tools_teleport(zm_tools *tools, zm_point at) {
    zm_world *world = tools->game->world;
    zm_entity *player = zm_world_player(world, 0);
    if (!player || !tools->shows_boxes || zm_game_is_in_menu(tools->game))
        return;
    at = in_world(world, at);
    zm_tools_place(world, player, (zm_point){at.x - player->box.w / 2, at.y - player->box.h / 2});
    player->velocity = (zm_vec){0};
    note_change(tools);
    if (tools->game->view)
        zm_view_observe(tools->game->view);
}

void zm_tools_note_frame(zm_tools *tools, double seconds) {
    tools->frames[tools->next_frame] = (float)seconds;
    tools->next_frame = (tools->next_frame + 1) % ZM_GRAPHED_FRAMES;
    if (tools->message_frames > 0 && --tools->message_frames == 0)
        tools->game->flow.changed_tick = tools->game->flow.tick;
}
