// Linked with each example in place of the window, to play its type and check what it does.
#include "../support/scene.h"

static bool spider_drops_and_returns(zm_game *game) {
    const zm_entity *spider = present(zm_entity_find(zm_game_world(game), "it"));
    int32_t lowest = 0;
    for (int t = 0; t < 300; t++) {
        assert_true(zm_game_step_checked(game, &(zm_input){t < 100 ? RIGHT : 0}, 1, NULL));
        lowest = zm_max(lowest, feet_of(spider));
    }
    return lowest == 112 && spider->box.y == 16;
}

static bool player_glides(zm_game *game) {
    const zm_entity *player = zm_world_player(zm_game_world(game), 0);
    for (int t = 0; t < 60; t++)
        assert_true(zm_game_step_checked(game, &(zm_input){JUMP}, 1, NULL));
    return strcmp(zm_state_of(zm_game_world(game), player)->name, "glide") == 0 &&
           player->velocity.y == 30;
}

static bool updraft_lifts(zm_game *game) {
    for (int t = 0; t < 50; t++)
        assert_true(zm_game_step_checked(game, &(zm_input){t < 18 ? RIGHT : 0}, 1, NULL));
    return zm_world_player(zm_game_world(game), 0)->box.y < 50;
}

static bool fireworks_burst(zm_game *game) {
    int32_t most = 0;
    for (int t = 0; t < 70; t++) {
        assert_true(zm_game_step_checked(game, NULL, 0, NULL));
        assert_true(t > 0 || zm_bullets_count(zm_game_world(game)) == 20);
        most = zm_max(most, zm_bullets_count(zm_game_world(game)));
    }
    return most > 60;
}

bool zm_window_play(zm_game *game, const zm_play_def *def, zm_report *report) {
    (void)def;
    (void)report;
    const zm_stage *stage = zm_world_stage(zm_game_world(game));
    if (zm_stage_type(stage, "fireworks"))
        return fireworks_burst(game);
    if (zm_stage_type(stage, "spider"))
        return spider_drops_and_returns(game);
    return zm_stage_type(stage, "updraft") ? updraft_lifts(game) : player_glides(game);
}
