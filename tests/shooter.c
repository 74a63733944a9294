// The rules of the sample shooter's endless mode.
#include "support/scene.h"

static zm_game *endless(void) {
    return present(
        zm_game_load(&(zm_game_def){ZENMAI_SOURCE "/games/shooter", .stage = "endless"}, NULL));
}

static const zm_entity *living(const zm_world *world, const char *class) {
    for (const zm_entity *e = NULL; (e = zm_entity_next(world, NULL, e));)
        if (strstr(zm_entity_type(world, e)->name, class) && !(e->flags & ZM_ENTITY_DEAD))
            return e;
    return NULL;
}

TEST(space_or_a_click_casts_a_spell_that_lasts_a_second) {
    static const uint32_t casts[] = {JUMP, ZM_BUTTON_CLICK};
    for (int i = 0; i < ZM_COUNT(casts); i++) {
        zm_game *game = endless();
        int lasted = 0;
        for (int tick = 0; tick < 90; tick++) {
            // The wizard follows it, as a spell that leaves the view ends early.
            zm_game_step(
                game,
                &(zm_input){RIGHT | (tick == 1 ? casts[i] : 0), .pointer_x = 380, .pointer_y = 108},
                1);
            lasted += living(zm_game_world(game), "shot") != NULL;
        }
        assert_between(lasted, 59, 61);
        zm_game_destroy(game);
    }
}

TEST(ten_hits_end_the_game) {
    assert_string_equal(
        shell("zenmai run '" ZENMAI_SOURCE
              "/games/shooter' --stage endless --ticks 2000 --check-rollback --trace trace; grep "
              "-c '\"hurt\"' trace; tail -1 trace | cut -d'\"' -f10")
            .out,
        "10\ngame_over\n");
}

TEST(a_monster_takes_five_hits_apart_and_then_another_comes) {
    zm_game *game = endless();
    zm_handle first = {0};
    uint32_t hurt_tick = 0;
    int hits = 0;
    const zm_entity *monster = NULL;
    for (int tick = 0; tick < 900; tick++) {
        const zm_world *world = zm_game_world(game);
        monster = living(world, "monster");
        first = monster && !first.generation ? monster->handle : first;
        const zm_entity *victim = zm_entity_get(world, first);
        if (victim && victim->hurt_tick != hurt_tick) {
            assert_between(victim->hurt_tick - hurt_tick, 24, 900);
            hurt_tick = victim->hurt_tick;
            hits++;
        }
        if (monster && monster != victim)
            break;
        zm_box view = zm_camera_box(world);
        zm_point aim = zm_box_center(monster ? monster->box : view);
        zm_game_step(game,
                     &(zm_input){ZM_BUTTON_CLICK, .pointer_x = (int16_t)(aim.x - view.x),
                                 .pointer_y = (int16_t)(aim.y - view.y)},
                     1);
    }
    assert_int_equal(hits, 5);
    assert_true(monster && monster != zm_entity_get(zm_game_world(game), first));
    zm_game_destroy(game);
}

int main(void) {
    RUN_TESTS(CASE(space_or_a_click_casts_a_spell_that_lasts_a_second), CASE(ten_hits_end_the_game),
              CASE(a_monster_takes_five_hits_apart_and_then_another_comes));
}
