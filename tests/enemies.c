// The built-in enemies and the boss.
#include "support/scene.h"

typedef struct range {
    int32_t low, high;
} range;

static range roams(scene *s, int ticks) {
    const zm_entity *it = named(s, "it");
    range seen = {INT32_MAX, INT32_MIN};
    for (int t = 0; t < ticks; t++, tick(s, 0))
        seen = (range){zm_min(seen.low, left_of(s, it)), zm_max(seen.high, left_of(s, it))};
    return seen;
}

TEST(a_walker_crosses_slopes_and_turns_at_walls_ledges_and_hazards) {
    static const char *const ends[] = {
        "#...../`..ab#`.#....\n################....\n####################\n",
        "#...../`..ab#`......\n###############.....\n####################\n",
        "#...../`..ab#`.^....\n####################\n####################\n"};
    for (int i = 0; i < 3 * VARIANTS; i++) {
        scene s = open_scene((scene_def){
            ends[i % 3], {310, 16}, .variant = i / 3, THINGS({"walker", "it", {40, 16}})});
        range seen = roams(&s, 800);
        assert_int_equal(seen.low, 16);
        assert_between(seen.high, 225, 229);
        close_scene(&s);
    }
    scene s = open_scene(
        (scene_def){"....\n##..\n",
                    {8, 16},
                    THINGS({"walker", "", {26, 16}, "facing=right turns_at_edges=no damage=0"})});
    hold_until(&s, 0, "die");
    close_scene(&s);
}

TEST(an_enemy_sleeps_until_the_camera_is_near_unless_always_awake) {
    scene s =
        open_scene((scene_def){hall(100, 4),
                               {8, 48},
                               THINGS({"walker", "it", {600, 48}},
                                      {"walker", "restless", {900, 48}, "always_awake=yes"})});
    assert_int_equal(roams(&s, 60).low, 594);
    assert_int_equal(named(&s, "restless")->box.x, 854);
    while (named(&s, "it")->box.x == 594)
        tick(&s, RIGHT);
    assert_between(zm_camera_box(s.world).x + 384, 546, 556);
    close_scene(&s);
}

TEST(enemies_can_be_painted_ride_platforms_and_press_switches) {
    write_file(
        "painted.tmx",
        "<map width='6' height='2' tilewidth='16' tileheight='16'><tileset firstgid='1' "
        "tilewidth='16' tileheight='16'><tile id='0'/></tileset>"
        "<layer name='solid'><data encoding='csv'>0,0,0,0,0,0,1,1,1,1,1,1</data></layer><layer "
        "name='Walkers'><data encoding='csv'>0,0,0,1,0,1,0,0,0,0,0,0</data></layer></map>");
    assert_string_equal(
        shell("echo 300 shoot | zenmai run painted.tmx --inputs - --trace - | grep -c walker.die")
            .out,
        "2\n");
    scene s = open_scene(
        (scene_def){hall(20, 12),
                    {8, 176},
                    THINGS({"moving_platform", "lift", {60, 150, 48, 8}, "to=end"},
                           {"", "end", {200, 60}}, {"walker", "it", {80, 150}},
                           {"switch", "", {170, 40, 60, 16}}, {"door", "", {300, 176}})});
    for (int t = 0; t < 600; t++, tick(&s, 0))
        assert_int_equal(feet_of(named(&s, "it")), named(&s, "lift")->box.y);
    assert_false(is_solid_at(&s, 300, 170));
    close_scene(&s);
}

TEST(an_enemy_drops_items_and_what_it_carries) {
    for (int chance = 0; chance < 2; chance++) {
        scene s = open_scene(
            (scene_def){hall(20, 8),
                        {8, 112},
                        chance ? "" : "flyer.drop_chance=0",
                        THINGS({"flyer", "it", {100, 60}, "drops=Coins carries=prize range=0"},
                               {"key", "prize", {20, 112}}, {"lock", "", {200, 112}})});
        assert_int_equal(count_while(&s, RIGHT, 15, "pickup"), 0);
        zm_entity_kill(s.world, named(&s, "it"));
        assert_int_equal(count_while(&s, RIGHT, 60, "pickup"), 1 + chance);
        hold_until(&s, RIGHT, "unlock");
        assert_int_equal(zm_player_from(s.world, s.player)->score, 100);
        close_scene(&s);
    }
}

TEST(a_hopper_chooses_by_its_weights) {
    static const char *const weights[] = {"shoot_weight=0", "jump_weight=0", "jump_weight=3"};
    for (int i = 0; i < 3; i++) {
        scene s = open_scene((scene_def){hall(12, 6),
                                         {8, 80},
                                         "hopper.damage=0 hopper.rest_time=0 hopper.stompable=no",
                                         THINGS({"hopper", "", {100, 80}, weights[i]})});
        int jumps = 0;
        int shots = 0;
        while (jumps + shots < 400) {
            tick(&s, 0);
            jumps += happened(&s, "jump");
            shots += happened(&s, "shoot");
        }
        assert_between(jumps, i == 2 ? 270 : 400 - 400 * i, i == 2 ? 330 : 400 - 400 * i);
        close_scene(&s);
    }
}

TEST(a_flyer_keeps_to_its_range_and_its_wave) {
    scene s = open_scene((scene_def){hall(20, 10), {8, 144}, THINGS({"flyer", "it", {160, 60}})});
    range seen = roams(&s, 900);
    assert_true(abs(seen.low - 106) <= 1 && abs(seen.high - 202) <= 1);
    assert_between(feet_of(named(&s, "it")), 50, 70);
    close_scene(&s);
}

TEST(a_chaser_comes_once_it_sees_the_player_in_every_mode) {
    static const char *const modes[] = {"", "world.mode=top_down", "world.mode=grid",
                                        "world.mode=grid grid.gravity=1"};
    for (int i = 0; i < 4; i++) {
        scene s =
            open_scene((scene_def){i == 1 ? hall(12, 3)
                                          : (i == 3 ? "............\n......#H....\n############\n"
                                                    : "............\n......#.....\n############\n"),
                                   {8, 32},
                                   modes[i],
                                   THINGS({"chaser", "it", {184, 32}})});
        assert_int_equal(count_while(&s, 0, 60, "alert"), 0);
        hold_until(&s, RIGHT, "alert");
        assert_between(hold_until(&s, 0, "hurt"), 30, 200);
        close_scene(&s);
    }
}

TEST(a_turret_fires_on_its_interval_with_its_own_damage) {
    scene s = open_scene((scene_def){hall(12, 8),
                                     {8, 112},
                                     "player.knock_back=0 player.hp=99",
                                     THINGS({"solid", "", {140, 40, 20, 4}},
                                            {"turret", "", {143, 40}, "interval=1.5 damage=2.5"})});
    hold_until(&s, 0, "shoot");
    assert_int_equal(hold_until(&s, 0, "shoot"), 90);
    assert_true(s.player->hp == 96.5f);
    close_scene(&s);
}

TEST(a_spawner_keeps_to_its_numbers) {
    scene s =
        open_scene((scene_def){hall(20, 4),
                               {8, 48},
                               "walker.speed=0",
                               THINGS({"spawner", "", {200, 48}, "interval=0.2 most=2 total=3"})});
    assert_int_equal(count_while(&s, 0, 200, "spawn"), 2);
    for (int i = 0; i < 2; i++) {
        zm_entity_kill(s.world, zm_entity_next(s.world, &zm_walker_type, NULL));
        assert_int_equal(count_while(&s, 0, 200, "spawn"), 1 - i);
    }
    close_scene(&s);
}

TEST(a_full_pool_is_reported_with_the_setting_to_raise) {
    scene s = open_scene((scene_def){
        hall(20, 4), {8, 48}, THINGS({"spawner", "", {200, 48}, "interval=0 most=9 spawns=coin"})});
    assert_contains(
        shell("zenmai run scene.tmx --ticks 60 --set coin.spare=4").err,
        "no room for another coin, so it was not spawned; raise the setting coin.spare");
    close_scene(&s);
}

static scene open_arena(const char *settings, const char *properties) {
    return open_scene(
        (scene_def){hall(60, 14),
                    {8, 208},
                    settings,
                    THINGS({"boss", "it", {500, 208}, properties}, {"", "ring", {300, 0, 320, 224}},
                           {"door", "", {800, 208}, "channel=won"}, {"goal", "", {350, 208}})});
}

static const char *state_of_boss(const scene *s) {
    return zm_state_of(s->world, named(s, "it"))->name;
}

TEST(a_boss_enters_locks_its_arena_goes_through_phases_and_opens_the_way) {
    scene s = open_arena("boss.damage=0", "arena=ring channel=won hp=9");
    zm_entity *boss = named(&s, "it");
    hold(&s, RIGHT, 100);
    assert_int_equal(count_while(&s, ZM_BUTTON_SHOOT, 90, "hurt"), 0);
    assert_null(zm_world_gauge(s.world));
    hold_until(&s, RIGHT, "enter");
    assert_ptr_equal(zm_world_gauge(s.world), boss);
    assert_int_equal(count_while(&s, RIGHT | ZM_BUTTON_SHOOT, 85, "hurt"), 0);
    hold(&s, RIGHT, 200);
    assert_int_equal(s.player->box.x, 608);
    hold(&s, LEFT, 300);
    assert_true(s.player->box.x == 300 && zm_camera_box(s.world).x == 268 &&
                !zm_world_is_cleared(s.world));
    for (int phase = 1; phase < 3; phase++) {
        assert_true(zm_entity_hurt(s.world, boss, 3));
        assert_between(hold_until(&s, LEFT, "phase"), 1, 60);
        hold(&s, LEFT, 100);
    }
    zm_entity_hurt(s.world, boss, 3);
    hold_until(&s, 0, "open");
    hold_until(&s, RIGHT, "goal");
    hold(&s, RIGHT, 200);
    assert_true(s.player->box.x > 700);
    close_scene(&s);
}

TEST(a_boss_starts_over_when_the_player_dies) {
    scene s = open_arena("", "arena=ring channel=won");
    hold_until(&s, RIGHT, "enter");
    hold(&s, 0, 100);
    zm_entity_hurt(s.world, named(&s, "it"), 10);
    hold_until(&s, 0, "respawn");
    assert_true(named(&s, "it")->hp == 24 && named(&s, "it")->box.x == 485 &&
                !zm_world_gauge(s.world));
    assert_string_equal(state_of_boss(&s), "wait");
    assert_int_equal(s.player->box.x, 2);
    close_scene(&s);
}

TEST(a_boss_is_fought_in_an_arena_that_stops_short_of_the_floor) {
    scene s = open_scene(
        (scene_def){hall(60, 14),
                    {8, 208},
                    THINGS({"boss", "it", {500, 208}, "arena=ring"},
                           {"", "ring", {300, 0, 320, 203}}, {"spikes", "", {490, 192, 16, 16}})});
    assert_int_equal(count_while(&s, 0, 200, "hurt"), 0);
    hold_until(&s, RIGHT, "enter");
    assert_true(s.player->box.x < 304);
    close_scene(&s);
}

TEST(a_boss_does_not_leap_into_a_pit) {
    scene s =
        open_scene((scene_def){"....................\n....................\n....................\n."
                               "...................\n....................\n....................\n"
                               "##.......###########\n",
                               {8, 96},
                               "boss.attacks=leap boss.damage=0",
                               THINGS({"boss", "it", {250, 96}})});
    int leaps = 0;
    for (int t = 0; t < 900; t++) {
        zm_body_teleport(s.world, s.player, (zm_point){70, 20});
        s.player->velocity.y = 0;
        tick(&s, 0);

        assert_true(feet_of(named(&s, "it")) <= 96);
        leaps += happened(&s, "jump");
    }
    assert_true(leaps > 3);
    close_scene(&s);
}

static int count_walkers(const scene *s) {
    int count = 0;
    for (const zm_entity *e = NULL; (e = zm_entity_next(s->world, &zm_walker_type, e)); count++)
        assert_between(e->box.x, 300, 608);
    return count;
}

TEST(what_a_boss_summons_stays_in_the_arena_and_goes_with_the_fight) {
    for (int wins = 0; wins < 2; wins++) {
        scene s = open_arena("enemy.damage=0 boss.attacks=summon", "arena=ring channel=won");
        hold_until(&s, RIGHT, "enter");
        assert_int_equal(count_while(&s, 0, 1500, "spawn"), 4);
        assert_true(count_walkers(&s) == 4 && s.player->hp == 3);
        zm_entity_kill(s.world, wins ? named(&s, "it") : s.player);
        hold(&s, 0, 60);
        assert_int_equal(count_walkers(&s), 0);
        close_scene(&s);
    }
}

// The first letter of each of its next attacks.
static void watch_attacks(const char *settings, const char *properties, int32_t distance,
                          char *letters, int count) {
    scene s = open_arena(settings, properties);
    hold_until(&s, RIGHT, "enter");
    for (int i = 0; i < count; i++) {
        while (!happened(&s, "windup")) {
            const zm_entity *boss = named(&s, "it");
            zm_body_teleport(
                s.world, s.player,
                (zm_point){boss->box.x + (boss->box.x > 450 ? -distance : distance), 194});
            tick(&s, 0);
        }
        while (strcmp(state_of_boss(&s), "windup") == 0)
            tick(&s, 0);
        letters[i] = *state_of_boss(&s);
    }
    letters[count] = '\0';
    close_scene(&s);
}

TEST(a_boss_chooses_in_a_loop_by_weight_or_by_situation) {
    char letters[201];
    watch_attacks(
        "boss.damage=0 boss.attacks=volley,Leap,summon,charge walker.damage=0 walker.stompable=0",
        "arena=ring channel=won", 100, letters, 9);
    assert_string_equal(letters, "vlscvlscv");
    watch_attacks("boss.damage=0 boss.attacks=volley,leap,leap,leap",
                  "arena=ring channel=won choose=weight", 100, letters, 200);
    int leaps = 0;
    for (int i = 0; i < 200; i++)
        leaps += letters[i] == 'l';
    assert_between(leaps, 130, 170);
    assert_non_null(strstr(letters, "vv"));
    watch_attacks("boss.damage=0", "arena=ring channel=won choose=situation", 40, letters, 6);
    assert_string_equal(letters, "llllll");
    watch_attacks("boss.damage=0", "arena=ring channel=won choose=situation", 120, letters, 6);
    assert_string_equal(letters, "cccccc");
    assert_contains(shell("zenmai check scene.tmx --set 'boss.attacks=leap 2, chrage'").err,
                    "has \"chrage\" among its attacks");
    assert_int_equal(
        shell("zenmai check scene.tmx --set 'boss.attacks=leap 2.5 near, far charge,'").status, 0);
}

TEST(a_whole_fight_repeats_from_every_tick_and_clears_a_stage_with_no_goal) {
    scene s = open_scene(
        (scene_def){hall(24, 14),
                    {8, 208},
                    THINGS({"boss",
                            "",
                            {300, 208},
                            "choose=weight drops=heart attacks_3=summon,volley,leap,charge"})});
    FILE *file = present(fopen("fight.inputs", "w"));
    for (int i = 0; i < 400; i++)
        fprintf(file, "20 shoot %s\n3 attack jump\n", i % 4 < 2 ? "right" : "left");
    fclose(file);
    outcome run = shell("zenmai run scene.tmx --inputs fight.inputs --set player.hp=999 "
                        "--check-rollback --screenshot end.png --trace trace && grep -o "
                        "'boss.phase\\|boss.beaten\\|\"goal\"' trace");
    assert_string_equal(run.out, "boss.phase\nboss.phase\n\"goal\"\nboss.beaten\n");
    close_scene(&s);
}

int main(void) {
    RUN_TESTS(CASE(a_walker_crosses_slopes_and_turns_at_walls_ledges_and_hazards),
              CASE(an_enemy_sleeps_until_the_camera_is_near_unless_always_awake),
              CASE(enemies_can_be_painted_ride_platforms_and_press_switches),
              CASE(an_enemy_drops_items_and_what_it_carries), CASE(a_hopper_chooses_by_its_weights),
              CASE(a_flyer_keeps_to_its_range_and_its_wave),
              CASE(a_chaser_comes_once_it_sees_the_player_in_every_mode),
              CASE(a_turret_fires_on_its_interval_with_its_own_damage),
              CASE(a_spawner_keeps_to_its_numbers),
              CASE(a_full_pool_is_reported_with_the_setting_to_raise),
              CASE(a_boss_enters_locks_its_arena_goes_through_phases_and_opens_the_way),
              CASE(a_boss_starts_over_when_the_player_dies),
              CASE(a_boss_is_fought_in_an_arena_that_stops_short_of_the_floor),
              CASE(a_boss_does_not_leap_into_a_pit),
              CASE(what_a_boss_summons_stays_in_the_arena_and_goes_with_the_fight),
              CASE(a_boss_chooses_in_a_loop_by_weight_or_by_situation),
              CASE(a_whole_fight_repeats_from_every_tick_and_clears_a_stage_with_no_goal));
}
