// Bullets, patterns, emitters, lasers, bombs and timed phases.
#include <math.h>

#include "support/scene.h"

#define ABOVE "world.mode=top_down player.hp=99 player.knock_back=0 "

static zm_bullet listed[4096];

static int32_t list(const scene *s) {
    return zm_bullets_list(s->world, listed, ZM_COUNT(listed));
}

static float heading_of(zm_bullet bullet) {
    return zm_atan2(bullet.velocity.y, bullet.velocity.x);
}

static float speed_in(zm_bullet bullet) {
    return hypotf(bullet.velocity.x, bullet.velocity.y);
}

// An emitter at (320, 160) in a room of 640x352, far from the player.
static scene room(const char *properties) {
    return open_scene((scene_def){hall(40, 23),
                                  {30, 30},
                                  ABOVE "emitter.always_awake=true",
                                  THINGS({"emitter", "it", {320, 160}, properties})});
}

static void fire_text(scene *s, const char *text, zm_vec at, uint32_t mask) {
    zm_volley base = zm_volley_defaults(s->stage);
    zm_pattern pattern;
    zm_phrase why = {""};
    zm_pattern_parse(s->stage, &pattern, text, &base, zm_world_random(s->world), &why);
    assert_string_equal(why.text, "");
    zm_pattern_fire(s->world, &pattern, (zm_muzzle){at, 0, mask}, 0);
}

// The same room, with one volley fired from that point.
static scene after_volley(const char *text, int ticks) {
    scene s = room("count=0");
    fire_text(&s, text, (zm_vec){320, 160}, ZM_LAYER_PLAYERS);
    hold(&s, 0, ticks);
    return s;
}

TEST(the_usual_emitter_is_a_turning_ring) {
    scene s = room("");
    tick(&s, 0);
    assert_int_equal(list(&s), 4);
    for (int i = 0; i < 4; i++) {
        assert_between(remainderf(heading_of(listed[i]) - 90 * (float)i, 360), -0.01, 0.01);
        assert_between(hypotf(listed[i].at.x - 320, listed[i].at.y - 160), 22.49, 22.51);
        assert_between(speed_in(listed[i]), 149.99, 150.01);
    }
    hold(&s, 0, 23);
    assert_int_equal(list(&s), 4);
    tick(&s, 0);
    assert_int_equal(list(&s), 8);
    assert_between(heading_of(listed[4]), 15.99, 16.01);
    close_scene(&s);
}

TEST(any_interval_keeps_its_rate) {
    static const struct {
        const char *properties;
        int count;
    } cases[] = {{"interval=0.001", 9984}, {"interval=0", 600},  {"interval=0.025", 400},
                 {"interval=0.1", 100},    {"interval=1e12", 1}, {"interval=0.1 volleys=7", 7}};
    for (int i = 0; i < ZM_COUNT(cases); i++) {
        char properties[128];
        snprintf(properties, sizeof properties, "count=1 speed=0 %s", cases[i].properties);
        scene s = room(properties);
        hold(&s, 0, 600);
        assert_int_equal(zm_bullets_count(s.world), cases[i].count);
        close_scene(&s);
    }
}

TEST(ranges_are_drawn_for_each_emitter_with_both_ends) {
    static const char *const spellings[] = {"count=2..4", "count=2-4", "count=4〜2",
                                            "pattern=count=2~4"};
    for (int i = 0; i < ZM_COUNT(spellings); i++) {
        scene s = room(spellings[i]);
        uint32_t seen = 0;
        for (uint64_t seed = 0; seed < 40; seed++) {
            zm_world *world = present(zm_world_create(s.stage, seed));
            zm_world_step(world, NULL, 0);
            seen |= 1u << zm_bullets_count(world);
            zm_world_destroy(world);
        }
        assert_int_equal(seen, 4 | 8 | 16);
        close_scene(&s);
    }
}

TEST(shapes_nest_combine_and_split) {
    static const struct {
        const char *text;
        int ticks, count;
    } cases[] = {
        {"ring count=5 > fan count=3 > line count=2", 1, 30},
        {"flower count=5 + spiral count=2 density=3 + spray + wave", 1, 54},
        {"Ring Count = 3, speed=10　then ring count=7", 59, 3},
        {"ring count=3 speed=10 then ring count=7", 61, 21},
        {"ring count=2 speed=10 lifetime=0.1 then fan count=2 lifetime=0.1 then ring count=3", 20,
         12},
        {"count=1 angle=90 speed=600 lifetime=9 then count=1 angle=180", 40, 1},
        {"speed=10 lifetime=0.5", 29, 4},
        {"speed=10 lifetime=0.5", 31, 0}};
    for (int i = 0; i < ZM_COUNT(cases); i++) {
        scene s = after_volley(cases[i].text, cases[i].ticks);
        assert_int_equal(list(&s), cases[i].count);
        close_scene(&s);
    }
}

TEST(each_motion_does_what_it_says) {
    static const struct {
        const char *text;
        zm_vec at;
        float speed, heading;
    } cases[] = {
        {"count=1 speed=60", {380, 160}, 60, 0},
        {"count=1 speed=0 acceleration=120 max_speed=60", {365.5f, 160}, 60, 0},
        {"count=1 speed=60 acceleration=-240 min_speed=-60", {289, 160}, 60, 180},
        {"count=1 speed=60 turn=90", {357.7f, 198.7f}, 60, 90},
        {"count=1 speed=100 drag=1", {382.7f, 160}, 36.8f, 0},
        {"count=1 speed=0 gravity=100", {320, 210.8f}, 100, 90},
        {"count=1 speed=60 delay=0.5", {350, 160}, 60, 0},
        {"count=1 speed=60 wave=10 wave_time=4", {380, 170}, 60, 0.2f},
        {"count=1 speed=240 angle=90 bounces=1", {320, 304}, 240, -90},
        {"count=1 speed=400 bounces=1", {560, 160}, 400, 180},
    };
    for (int i = 0; i < ZM_COUNT(cases); i++) {
        scene s = after_volley(cases[i].text, 60);
        assert_int_equal(list(&s), 1);
        float slack = strstr(cases[i].text, "bounces") ? 7 : 0.3f;
        assert_between(hypotf(listed[0].at.x - cases[i].at.x, listed[0].at.y - cases[i].at.y), 0,
                       slack);
        assert_between(speed_in(listed[0]) - cases[i].speed, -0.2, 0.2);
        assert_between(remainderf(heading_of(listed[0]) - cases[i].heading, 360), -0.2, 0.2);
        close_scene(&s);
    }
}

TEST(no_speed_skips_the_player_or_a_thin_wall) {
    zm_random random = {6};
    for (int i = 0; i < 60; i++) {
        bool is_walled = i % 2;
        scene s = open_scene(
            (scene_def){hall(40, 23),
                        {320, 160},
                        i % 4 < 2 ? ABOVE : "player.hp=99 player.gravity=1",
                        THINGS({is_walled ? "solid" : "trigger", "", {280, 0, 1, 352}})});
        zm_bullet_def def = zm_volley_defaults(s.stage).bullet;
        def.turn = i % 3 ? 0 : 0.001f;
        zm_vec from = {zm_random_float(&random, 10, 260), zm_random_float(&random, 10, 340)};
        zm_vec to = zm_box_middle(s.player->box);
        float haste = zm_exp2(zm_random_float(&random, 0, 10));
        zm_bullets_add(s.world, &def, ZM_LAYER_PLAYERS,
                       &(zm_bullet){from, {(to.x - from.x) * haste, (to.y - from.y) * haste}}, 1);
        assert_int_equal(count_while(&s, 0, 70, "hurt"), !is_walled);
        assert_int_equal(zm_bullets_count(s.world), 0);
        close_scene(&s);
    }
}

TEST(a_near_miss_is_one_graze_and_focus_is_slow) {
    scene s = open_scene((scene_def){hall(40, 23), {320, 167}, ABOVE});
    fire_text(&s, "count=1", (zm_vec){200, 169}, ZM_LAYER_PLAYERS);
    fire_text(&s, "count=1 speed=20 lifetime=0.9", (zm_vec){100, 30}, ZM_LAYER_PLAYERS);
    assert_int_equal(count_while(&s, 0, 90, "graze"), 1);
    assert_between(s.player->hp, 99, 99);
    assert_int_equal(((zm_player *)s.player)->score, 10);
    hold(&s, RIGHT | ZM_BUTTON_FOCUS, 20);
    assert_between(s.player->velocity.x, 55, 55);
    close_scene(&s);
}

TEST(bullets_end_off_screen_only_where_the_world_has_no_bounds) {
    static const char *const worlds[] = {ABOVE, ABOVE "world.edges=open",
                                         ABOVE "camera.scroll_x=1"};
    for (int i = 0; i < ZM_COUNT(worlds); i++) {
        scene s = open_scene((scene_def){hall(80, 14), {40, 100}, worlds[i]});
        fire_text(&s, "count=1 speed=600", (zm_vec){80, 50}, ZM_LAYER_PLAYERS);
        hold(&s, 0, 60);
        assert_int_equal(list(&s), i == 0);
        hold(&s, 0, 62);
        assert_int_equal(list(&s), 0);
        close_scene(&s);
    }
}

TEST(the_players_bullets_home_in_on_enemies_and_a_door_stops_others) {
    scene s = open_scene(
        (scene_def){hall(24, 13),
                    {40, 100},
                    ABOVE "player.pattern=count=1,angle=-60,homing=300",
                    THINGS({"walker", "it", {300, 100}, "speed=0 hp=2"}, {"crate", "", {40, 40}})});
    tick(&s, ZM_BUTTON_SHOOT);
    fire_text(&s, "count=1 angle=90", (zm_vec){40, 5}, ZM_LAYER_PLAYERS);
    hold(&s, 0, 150);
    assert_between(named(&s, "it")->hp, 1, 1);
    assert_between(s.player->hp, 99, 99);
    close_scene(&s);
}

TEST(a_bomb_cancels_bullets_into_score) {
    scene s = open_scene((scene_def){hall(24, 13),
                                     {40, 100},
                                     ABOVE "player.bombs=1",
                                     THINGS({"walker", "it", {300, 100}, "speed=0 hp=9"})});
    fire_text(&s, "count=50 speed=0 radius=30", (zm_vec){200, 100}, ZM_LAYER_PLAYERS);
    for (int i = 0; i < 2; i++) {
        tick(&s, ZM_BUTTON_BOMB);
        assert_int_equal(happened(&s, "bomb"), i == 0);
        hold(&s, 0, 70);
    }
    assert_int_equal(list(&s), 0);
    assert_int_equal(((zm_player *)s.player)->score, 500);
    assert_between(named(&s, "it")->hp, 4, 4);
    close_scene(&s);
}

TEST(a_laser_warns_first_bends_and_stops_at_walls) {
    static const struct {
        const char *properties, *obstacle;
        zm_point player;
        int tick;
    } cases[] = {{"", "trigger", {250, 107}, 49},
                 {"", "solid", {250, 107}, 0},
                 {"", "trigger", {250, 114}, 0},
                 {"bend=180 length=157", "trigger", {250, 107}, 0},
                 {"bend=180 length=157", "trigger", {150, 157}, 49},
                 {"speed=300", "trigger", {250, 107}, 77}};
    for (int i = 0; i < ZM_COUNT(cases); i++) {
        scene s = open_scene((scene_def){hall(24, 13), cases[i].player, ABOVE,
                                         THINGS({"laser", "", {100, 100}, cases[i].properties},
                                                {cases[i].obstacle, "", {200, 90, 2, 20}})});
        hold(&s, 0, 100);
        assert_int_equal(s.player->hurt_tick, cases[i].tick);
        close_scene(&s);
    }
}

TEST(a_phase_gives_its_bonus_only_if_it_is_beaten_in_time) {
    scene s = open_scene((scene_def){
        hall(24, 13),
        {30, 100},
        ABOVE,
        THINGS(
            {"boss", "it", {250, 100}, "phases=3 hp=30 pattern=speed=0 time_limit=2 bonus=777"})});
    hold_until(&s, 0, "volley");
    zm_entity_hurt(s.world, named(&s, "it"), 10);
    hold_until(&s, 0, "bonus");
    assert_int_equal(((zm_player *)s.player)->score, 777 + 4 * 10);
    assert_int_equal(list(&s), 0);
    hold_until(&s, 0, "volley");
    assert_between(hold_until(&s, 0, "time_up"), 118, 120);
    assert_int_equal(count_while(&s, 0, 400, "bonus"), 0);
    assert_true(zm_world_is_cleared(s.world));
    close_scene(&s);
}

TEST(every_width_of_vector_gives_the_same_hashes) {
    static const char *const widths[] = {"auto", "avx2", "baseline", "none"};
    scene s = open_scene((scene_def){hall(24, 13),
                                     {60, 100},
                                     THINGS({"emitter", "", {200, 80}}, {"crate", "", {120, 100}},
                                            {"solid", "", {260, 40, 30, 70}})});
    close_scene(&s);
    write_file("inputs", "40 right\n30 jump focus\n50 left shoot\n100\n");
    for (int i = 0; i < ZM_COUNT(widths); i++) {
        outcome run =
            shell("zenmai run scene.tmx --inputs inputs %s --set player.hp=99 --set "
                  "bullets.vectors=%s --set 'emitter.pattern=count=333 + spiral turn=30 "
                  "acceleration=-50 bounces=2 + spray count=41 homing=50 wave=5 drag=1 gravity=40 "
                  "delay=0.2 bounces=1 lifetime=2 then flower count=1' --trace %d",
                  i ? "" : "--check-rollback", widths[i], i);
        assert_string_equal(run.err, "");
        assert_int_equal(shell("cmp 0 %d && grep -q '\"bullets\":[0-9]\\{4\\}' 0", i).status, 0);
    }
}

TEST(the_limit_is_reported_and_a_million_fit) {
    scene s = room("");
    close_scene(&s);
    const char *run = "zenmai run scene.tmx --set emitter.always_awake=true --ticks 2 --trace - "
                      "--set emitter.count";
    outcome full = shell("%s=300001", run);
    assert_contains(full.out, "\"bullets\":300000,");
    assert_contains(full.err, "the bullet limit of 300000 was reached");
    outcome raised = shell("%s=1000000 --set bullets.limit=1000000", run);
    assert_contains(raised.out, "\"bullets\":1000000,");
    assert_string_equal(raised.err, "");
}

TEST(a_mistake_in_a_pattern_is_named) {
    static const char *const cases[][2] = {
        {"ring cuont=3", "the nearest is \"count\""}, {"ring fan", "must come before \"fan\""},
        {"look=rize", "the nearest is \"rice\""},     {"count=-1", "followed by a whole number"},
        {"spirl", "not one of the shapes: ring"},     {"ring +", "a volley must follow"},
        {"+++++++++ring", "may have 8 volleys"},      {"missing.xml", "missing.xml"}};
    scene s = room("");
    close_scene(&s);
    for (int i = 0; i < ZM_COUNT(cases); i++) {
        outcome check = shell("zenmai check scene.tmx --set 'emitter.pattern=%s'", cases[i][0]);
        assert_contains(check.err, cases[i][1]);
        assert_int_equal(check.status, 1);
    }
}

TEST(a_bullet_is_drawn_in_its_tint_around_a_white_core_and_turned) {
    scene s = room("count=0");
    zm_view *view = present(zm_view_create(s.world));
    fire_text(&s, "count=1 speed=0.001 angle=90 look=needle size=2 tint=#00ff00",
              (zm_vec){100, 100}, ZM_LAYER_PLAYERS);
    zm_draw_list drawn = {0};
    zm_image *image = present(zm_image_create(384, 216));
    zm_view_draw(view, &drawn, 1, 1);
    zm_draw_list_render(&drawn, image, 1);
    assert_int_equal(pixel_of(image, 100, 100), ZM_WHITE);
    assert_int_equal(pixel_of(image, 100, 110), 0xff00fa00);
    assert_int_not_equal(pixel_of(image, 110, 100), 0xff00fa00);
    zm_image_destroy(image);
    zm_draw_list_free(&drawn);
    zm_view_destroy(view);
    close_scene(&s);
}

int main(void) {
    RUN_TESTS(
        CASE(the_usual_emitter_is_a_turning_ring), CASE(any_interval_keeps_its_rate),
        CASE(ranges_are_drawn_for_each_emitter_with_both_ends), CASE(shapes_nest_combine_and_split),
        CASE(each_motion_does_what_it_says), CASE(no_speed_skips_the_player_or_a_thin_wall),
        CASE(a_near_miss_is_one_graze_and_focus_is_slow),
        CASE(bullets_end_off_screen_only_where_the_world_has_no_bounds),
        CASE(the_players_bullets_home_in_on_enemies_and_a_door_stops_others),
        CASE(a_bomb_cancels_bullets_into_score), CASE(a_laser_warns_first_bends_and_stops_at_walls),
        CASE(a_phase_gives_its_bonus_only_if_it_is_beaten_in_time),
        CASE(every_width_of_vector_gives_the_same_hashes),
        CASE(the_limit_is_reported_and_a_million_fit), CASE(a_mistake_in_a_pattern_is_named),
        CASE(a_bullet_is_drawn_in_its_tint_around_a_white_core_and_turned));
}
