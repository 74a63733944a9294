// Health, hit boxes, weapons and items.
#include <math.h>

#include "support/scene.h"

enum { ATTACK = ZM_BUTTON_ATTACK, SHOOT = ZM_BUTTON_SHOOT };

#define DUMMY "speed=0 hp=10 knock_back=0 stun_time=0"

static zm_player *player_of(const scene *s) {
    return present(zm_player_from(s->world, s->player));
}

static float value_of(const scene *s, const char *name) {
    int count;
    const zm_event *events = zm_world_events(s->world, &count);
    while (count > 0 && strcmp(events[count - 1].name, name) != 0)
        count--;
    return count > 0 ? events[count - 1].value : NAN;
}

TEST(health_is_fractional_bounded_and_told_of) {
    scene s = open_scene(
        (scene_def){hall(8, 4), {20, 48}, "player.invulnerable_time=0 player.knock_back=0"});
    assert_true(zm_entity_hurt(s.world, s.player, 1.25f) && s.player->hp == 1.75f);
    assert_true(value_of(&s, "hurt") == 1.25f && value_of(&s, "health") == -1.25f);
    assert_false(zm_entity_heal(s.world, s.player, -1) || zm_entity_heal(s.world, s.player, NAN) ||
                 zm_entity_hurt(s.world, s.player, -1));
    assert_true(zm_entity_heal(s.world, s.player, 9) && s.player->hp == 3 &&
                value_of(&s, "heal") == 1.25f);
    assert_true(!zm_entity_set_max_hp(s.world, s.player, 0) &&
                zm_entity_set_max_hp(s.world, s.player, 1) && s.player->hp == 1);
    for (int i = 0; i < 10; i++) {
        assert_int_equal(happened(&s, "die"), 0);
        zm_entity_hurt(s.world, s.player, 0.1f);
    }
    assert_int_equal(happened(&s, "die"), 1);
    assert_false(zm_entity_heal(s.world, s.player, 1));
    close_scene(&s);
}

TEST(health_regenerates_slowly_up_to_its_maximum) {
    scene s = open_scene((scene_def){hall(8, 4), {20, 48}, "player.regeneration=0.1"});
    zm_entity_hurt(s.world, s.player, 2);
    hold(&s, 0, 600);
    assert_between(s.player->hp, 1.99, 2.01);
    hold(&s, 0, 900);
    assert_true(s.player->hp == 3);
    close_scene(&s);
}

TEST(one_swing_hits_any_number_of_enemies_a_set_number_of_times) {
    for (int hits = 1; hits <= 3; hits++) {
        char settings[128];
        sprintf(
            settings,
            "walker.speed=0 walker.hp=10 walker.knock_back=0 slash.hits_each=%d slash.seconds=1",
            hits);
        scene s = open_scene((scene_def){
            hall(8, 4),
            {20, 48},
            settings,
            .variant = hits * 3,
            THINGS({"walker", "behind", {6, 48}, "damage=0"}, {"walker", "far", {60, 48}})});
        for (int i = 0; i < 200; i++)
            zm_entity_spawn(s.world, &zm_walker_type,
                            (zm_point){s.mirrored ? s.width - 40 - i % 9 : 40 + i % 9, 48});
        assert_int_equal(count_while(&s, ATTACK, 90, "hurt"), 200 * hits);
        assert_true(named(&s, "behind")->hp == 10 && named(&s, "far")->hp == 10 &&
                    s.player->hp == 3);
        close_scene(&s);
    }
}

TEST(hit_boxes_go_by_layer_and_mask) {
    scene s = open_scene(
        (scene_def){hall(8, 4),
                    {20, 48},
                    THINGS({"walker", "a", {60, 48}, DUMMY}, {"walker", "b", {80, 48}, DUMMY})});
    zm_entity_set_layers(s.world, named(&s, "b"), 1 << 9);
    static const uint32_t masks[] = {0, ZM_LAYER_ENEMIES, 1 << 9, ZM_LAYER_PLAYERS | 1 << 9};
    for (int i = 0; i < 4; i++) {
        zm_hitbox hitbox = {{.damage = 1, .attacker = {999, 1}}, masks[i], 1};
        zm_hitbox_open(s.world, &hitbox, 1);
        assert_int_equal(zm_hitbox_strike(s.world, &hitbox, (zm_box){0, 0, 128, 64}), (i + 1) / 2);
        assert_int_equal(zm_hitbox_strike(s.world, &hitbox, (zm_box){0, 0, 128, 64}), 0);
    }
    assert_true(named(&s, "a")->hp == 9 && named(&s, "b")->hp == 8 && s.player->hp == 2);
    close_scene(&s);
}

TEST(invulnerability_shuts_out_enemies_and_nothing_else) {
    for (int ending = 0; ending < 2; ending++) {
        scene s = open_scene((scene_def){
            ending ? "..........\n...oC...G.\n##########\n"
                   : "..........\n...oC...x.\n##########\n",
            {8, 32},
            "player.invulnerable_time=9 player.knock_back=0",
            THINGS({"walker", "", {30, 32}, DUMMY}, {"walker", "", {90, 32}, DUMMY},
                   {"turret", "", {150, 32}, "interval=0.1"}, {"trigger", "", {100, 0, 8, 32}})});
        hold_until(&s, RIGHT, "hurt");
        static const char *const events[] = {"pickup", "checkpoint", "trigger"};
        for (int i = 0; i < 3; i++)
            assert_between(hold_until(&s, RIGHT, events[i]), 1, 30);
        assert_true(s.player->hp == 2);
        assert_between(hold_until(&s, RIGHT, ending ? "goal" : "die"), 1, 30);
        close_scene(&s);
    }
}

TEST(a_hit_knocks_back_flashes_and_stops_both_without_losing_a_press) {
    EACH_VARIANT(variant) {
        scene s = open_scene((scene_def){hall(12, 6),
                                         {60, 80},
                                         .variant = variant,
                                         THINGS({"walker", "it", {82, 80}, "hp=2 speed=0"})});
        zm_entity *it = named(&s, "it");
        tick(&s, ATTACK);
        assert_true(it->hp == 1 && zm_entity_pose(s.world, it).flash == 1);
        assert_int_equal(count_while(&s, JUMP, 1, "jump") + count_while(&s, 0, 2, "jump"), 0);
        assert_int_equal(left_of(&s, it), 76);
        assert_int_equal(count_while(&s, 0, 1, "jump"), 1);
        hold(&s, 0, 40);
        assert_between(left_of(&s, it), 86, 96);
        hold_until(&s, RIGHT, "hurt");
        assert_true(speed_of(&s, s.player) < 0 && s.player->velocity.y < 0);
        close_scene(&s);
    }
}

TEST(landing_on_an_enemy_stomps_it_at_any_speed) {
    for (int drop = 1; drop < 300; drop += 1 + drop / 4) {
        for (int stompable = 0; stompable < 2; stompable++) {
            scene s = open_scene((scene_def){
                hall(8, 24),
                {40, 356 - drop},
                "player.max_fall_speed=2000 walker.always_awake=1",
                .variant = drop % VARIANTS,
                THINGS(
                    {"walker", "", {37, 368}, stompable ? "speed=0 hp=2" : "speed=0 stompable=no"},
                    {"walker", "", {45, 368}, "speed=0"})});
            hold_until(&s, 0, "stomp");
            assert_int_equal(happened(&s, "stomp"), 1 + stompable);
            assert_true(highest_while(&s, JUMP, 25) < 356 - (stompable ? 45 : 15));
            assert_true(s.player->hp == (stompable ? 3 : 2));
            close_scene(&s);
        }
    }
}

TEST(the_sword_strikes_up_and_bounces_off_what_is_below) {
    scene s = open_scene(
        (scene_def){hall(8, 8),
                    {40, 112},
                    THINGS({"flyer", "above", {40, 86}, "range=0 wave=0"},
                           {"turret", "below", {100, 112}, "interval=99 stompable=no"})});
    assert_int_equal(count_while(&s, ATTACK, 30, "hurt"), 0);
    assert_int_equal(count_while(&s, UP | ATTACK, 1, "die") + count_while(&s, 0, 1, "die") +
                         count_while(&s, UP | ATTACK, 30, "die"),
                     1);
    zm_body_teleport(s.world, s.player, (zm_point){94, 66});
    tick(&s, 0);
    hold_until(&s, DOWN | ATTACK, "hurt");
    assert_true(s.player->velocity.y < 0 && s.player->hp == 3 && named(&s, "below")->hp == 2);
    close_scene(&s);
}

TEST(holding_shoot_fires_on_a_cooldown_while_magic_lasts) {
    scene s = open_scene((scene_def){hall(24, 4), {20, 48}, "player.shot_cooldown=0.25"});
    assert_int_equal(count_while(&s, SHOOT, 120, "shoot"), 8);
    player_of(&s)->shot_magic = 2;
    player_of(&s)->magic = 5;
    assert_int_equal(count_while(&s, SHOOT, 120, "shoot"), 2);
    close_scene(&s);
}

static zm_entity *fire(scene *s, zm_input input) {
    zm_world_step(s->world, &input, 1);
    return present(zm_entity_next(s->world, &zm_shot_type, NULL));
}

TEST(a_shot_starts_at_the_muzzle_eases_and_ends_by_time_wall_or_view) {
    static const struct {
        const char *settings;
        int ticks;
    } ends[] = {{"shot.lifetime=0.5 shot.speed=60", 31},
                {"shot.lifetime=9 shot.speed=600", 38},
                {"shot.lifetime=9 shot.speed=600 view.width=900", 61}};
    for (int i = 0; i < 3; i++) {
        scene s = open_scene((scene_def){
            hall(60, 4), {20, 48}, ends[i].settings, THINGS({"solid", "", {640, 0, 1, 48}})});
        zm_entity *shot = fire(&s, (zm_input){SHOOT});
        assert_true(zm_box_center(shot->box).x == 28 && zm_box_center(shot->box).y == 41);
        int ticks = 0;
        for (; zm_entity_next(s.world, &zm_shot_type, NULL); ticks++)
            tick(&s, 0);
        assert_int_equal(ticks, ends[i].ticks);
        close_scene(&s);
    }
    scene s = open_scene(
        (scene_def){hall(60, 4), {20, 48}, "shot.speed=100 shot.end_speed=3 shot.easing=in_quad"});
    const zm_entity *shot = fire(&s, (zm_input){SHOOT});
    hold(&s, 0, 15);
    assert_between(shot->velocity.x, 150, 150);
    hold(&s, 0, 20);
    assert_between(shot->velocity.x, 300, 300);
    close_scene(&s);
}

TEST(a_shot_of_any_speed_hits_the_nearest_and_pierces_as_many_as_it_may) {
    for (int speed = 200; speed < 90000; speed *= 3) {
        for (int pierce = 0; pierce < 3; pierce++) {
            char settings[128];
            sprintf(settings, "shot.speed=%d shot.pierce=%d", speed, pierce);
            scene s = open_scene((scene_def){
                hall(12, 4),
                {20, 48},
                settings,
                .variant = speed % VARIANTS,
                THINGS({"walker", "2", {83, 48}, DUMMY}, {"walker", "0", {80, 48}, DUMMY},
                       {"walker", "1", {81, 48}, DUMMY}, {"walker", "3", {120, 48}, DUMMY})});
            tick(&s, SHOOT);
            hold(&s, 0, 60);
            for (int i = 0; i < 4; i++)
                assert_true(named(&s, (char[]){(char)('0' + i), 0})->hp == (i <= pierce ? 9 : 10));
            close_scene(&s);
        }
    }
}

TEST(shots_are_aimed_by_facing_stick_or_mouse) {
    static const struct {
        const char *settings;
        zm_input input;
        float degrees;
    } cases[] = {
        {"", {SHOOT | LEFT}, 180},
        {"", {SHOOT | UP}, -90},
        {"", {SHOOT | UP | RIGHT}, -45},
        {"", {SHOOT, .aim_x = -100, .aim_y = -100}, -135},
        {"player.aim=facing", {SHOOT, .aim_y = -100}, 0},
        {"", {ZM_BUTTON_CLICK, .pointer_x = 158, .pointer_y = 55}, -45},
        {"player.aim=mouse", {SHOOT, .pointer_x = 0, .pointer_y = 105}, 180},
        {"world.mode=top_down", {SHOOT | DOWN}, 90},
    };
    for (int i = 0; i < ZM_COUNT(cases); i++) {
        scene s = open_scene((scene_def){hall(12, 8), {100, 112}, cases[i].settings});
        zm_vec heading = ((zm_projectile *)fire(&s, cases[i].input))->heading;
        assert_between(fabsf(remainderf(zm_atan2(heading.y, heading.x) - cases[i].degrees, 360)), 0,
                       0.1);
        close_scene(&s);
    }
}

TEST(a_shot_presses_switches_breaks_and_digs_but_never_passes_a_wall) {
    scene s = open_scene((scene_def){
        "........D\n..!.B.dd.\n#########\n", {8, 32}, "shot.breaks=1 shot.dig_radius=9"});
    assert_int_equal(count_while(&s, SHOOT, 12, "open"), 1);
    hold(&s, SHOOT, 30);
    assert_true(!is_solid_at(&s, 70, 25) && !is_solid_at(&s, 100, 25));
    close_scene(&s);
    s = open_scene(
        (scene_def){hall(8, 4),
                    {20, 48},
                    "player.muzzle_x=30",
                    THINGS({"solid", "", {26, 0, 1, 48}}, {"walker", "it", {50, 48}, DUMMY})});
    assert_int_equal(count_while(&s, SHOOT, 60, "hurt"), 0);
    close_scene(&s);
}

TEST(items_add_to_what_their_kind_says) {
    scene s = open_scene((scene_def){
        hall(20, 4),
        {8, 48},
        THINGS({"item", "", {30, 48}, "value=250"}, {"item", "", {50, 48}, "kind=magic value=99"},
               {"item", "", {70, 48}, "kind=gold value=5 importance=minor"}, {"coin", "", {90, 48}},
               {"heart", "", {110, 48}}, {"item", "", {130, 48}, "kind=life value=0.5"},
               {"item", "", {200, 48}, "importance=major"})});
    s.player->hp = 1;
    assert_int_equal(count_while(&s, RIGHT, 60, "won"), 4);
    const zm_player *player = player_of(&s);
    assert_true(player->score == 250 && player->magic == 10 && player->gold == 6 &&
                s.player->hp == 2.5f);
    hold_until(&s, RIGHT, "fanfare");
    int32_t stood_at = s.player->box.x;
    hold(&s, RIGHT, 30);
    assert_int_equal(s.player->box.x, stood_at);
    close_scene(&s);
}

TEST(an_inventory_item_heals_or_sets_off_a_switch) {
    scene s = open_scene(
        (scene_def){hall(20, 4),
                    {8, 48},
                    THINGS({"item", "", {20, 48}, "kind=inventory id=薬 heals=1 value=2"},
                           {"item", "", {20, 48}, "kind=inventory id=elixir heals=9"},
                           {"item", "", {100, 48}, "kind=inventory id=oil"},
                           {"switch", "", {40, 32, 90, 16}, "item=oil"}, {"door", "", {200, 48}})});
    hold(&s, RIGHT, 20);
    assert_int_equal(count_while(&s, USE, 9, "use") + count_while(&s, 0, 9, "open"), 0);
    s.player->hp = 2;
    assert_int_equal(count_while(&s, USE, 9, "heal"), 1);
    assert_true(zm_player_count(player_of(&s), "薬") == 1 &&
                zm_player_count(player_of(&s), "elixir") == 1);
    hold_until(&s, RIGHT, "pickup");
    s.player->hp = 1;
    assert_int_equal(count_while(&s, USE, 9, "open"), 1);
    assert_true(s.player->hp == 1 && zm_player_count(player_of(&s), "oil") == 0);
    close_scene(&s);
}

TEST(items_that_heal_differently_keep_apart_and_ids_ignore_case) {
    scene s = open_scene((scene_def){
        hall(20, 4),
        {8, 48},
        "player.hp=20",
        THINGS({"item", "", {10, 48}, "kind=inventory heals=1"},
               {"item", "", {10, 48}, "kind=inventory heals=5"},
               {"item", "", {10, 48}, "kind=inventory"},
               {"item", "", {10, 48}, "kind=inventory id=Gem"}, {"item", "", {60, 48}, "heals=2"},
               {"switch", "", {80, 32, 90, 16}, "item=gem mode=hold"}, {"door", "", {200, 48}})});
    s.player->hp = 1;
    for (int i = 0; i < 4; i++) {
        tick(&s, 0);
        tick(&s, USE);
    }
    assert_true(s.player->hp == 7 && zm_player_count(player_of(&s), "") == 1);
    hold(&s, RIGHT, 45);
    assert_true(s.player->hp == 9);
    assert_int_equal(count_while(&s, USE, 9, "on"), 1);
    assert_int_equal(count_while(&s, 0, 60, "off"), 0);
    close_scene(&s);
}

TEST(hit_stop_does_not_take_the_player_out_of_a_trigger) {
    scene s =
        open_scene((scene_def){hall(20, 4), {40, 48}, THINGS({"trigger", "", {0, 0, 99, 48}})});
    hold_until(&s, 0, "enter");
    zm_entity_freeze(s.player, 0.3f);
    assert_int_equal(count_while(&s, 0, 40, "leave"), 0);
    hold_until(&s, RIGHT, "leave");
    close_scene(&s);
}

TEST(an_enemy_that_jumps_up_into_a_standing_player_is_not_stomped) {
    scene s = open_scene((scene_def){
        "....\n....\n....\n....\n####\n",
        {24, 32},
        THINGS({"one_way", "", {0, 32, 64, 4}}, {"walker", "it", {24, 64}, "speed=0"})});
    hold(&s, 0, 5);
    zm_body_launch(s.world, named(&s, "it"), (zm_vec){0, -330});
    hold_until(&s, 0, "hurt");
    assert_true(s.player->hp == 2 && !happened(&s, "stomp"));
    close_scene(&s);
}

TEST(magic_is_spent_to_its_last_fraction) {
    scene s = open_scene((scene_def){hall(20, 4), {8, 48}, "player.magic=1 player.shot_magic=0.1"});
    assert_int_equal(count_while(&s, ZM_BUTTON_SHOOT, 600, "shoot"), 10);
    close_scene(&s);
}

TEST(a_sword_stops_at_a_wall_but_not_at_a_step) {
    EACH_VARIANT(variant) {
        int32_t height = variant / 6 == 1 ? 6 : 40;
        scene s = open_scene((scene_def){
            hall(20, 4),
            {40, 48},
            "walker.speed=0",
            .variant = variant,
            THINGS({"solid", "", {47, 48 - height, 4, height}}, {"walker", "", {58, 48}})});
        assert_int_equal(count_while(&s, ATTACK, 20, "die"), height == 6);
        close_scene(&s);
    }
}

TEST(a_full_inventory_leaves_an_item_where_it_is) {
    scene s = open_scene((scene_def){
        hall(8, 4), {8, 48}, THINGS({"item", "it", {10, 48}, "kind=inventory id=new"})});
    for (int i = 0; i < ZM_INVENTORY_SIZE; i++)
        assert_true(zm_player_stow(player_of(&s), (zm_stack){{(char)('a' + i)}, 1}));
    assert_int_equal(count_while(&s, 0, 5, "pickup"), 0);
    assert_true(zm_player_use(s.world, player_of(&s), "c"));
    assert_int_equal(count_while(&s, 0, 5, "pickup"), 1);
    close_scene(&s);
}

TEST(a_tween_follows_its_easing_and_ends_exactly) {
    scene s = open_scene((scene_def){hall(8, 4), {8, 48}});
    zm_tween tween = zm_tween_start(s.world, 0.1f, 8.1f, 1, ZM_EASE_IN_CUBIC);
    hold(&s, 0, 30);
    assert_between(zm_tween_value(s.world, tween), 1.0999, 1.1001);
    assert_false(zm_tween_is_done(s.world, tween));
    hold(&s, 0, 30);
    assert_true(zm_tween_is_done(s.world, tween) && zm_tween_value(s.world, tween) == 8.1f);
    close_scene(&s);
}

static int count_of_color(const char *flags, zm_box box, zm_color color) {
    assert_int_equal(
        shell("printf '1 attack\\n30' | zenmai run scene.tmx --inputs - --screenshot shot.png %s",
              flags)
            .status,
        0);
    zm_image *picture = present(zm_image_load("shot.png", NULL));
    int count = 0;
    for (int i = 0; i < box.w * box.h; i++)
        count += pixel_of(picture, box.x + i % box.w, box.y + i / box.w) == color;
    zm_image_destroy(picture);
    return count;
}

TEST(the_hud_shows_an_item_in_its_own_picture) {
    scene s = open_scene(
        (scene_def){hall(24, 8), {100, 112}, THINGS({"item", "", {100, 112}, "kind=inventory"})});
    zm_image *art = present(zm_image_create(32, 32));
    for (int i = 0; i < 32 * 32; i++)
        art->pixels[i] = 0xff123456;
    assert_true(zm_image_save(art, "art.png", NULL));
    zm_image_destroy(art);
    assert_int_equal(
        count_of_color("--set item.sprite=art.png", (zm_box){340, 0, 44, 50}, 0xff123456), 16 * 16);
    close_scene(&s);
}

TEST(the_hud_shows_magic_and_a_hurt_enemy_has_a_bar) {
    scene s = open_scene((scene_def){
        hall(24, 8), {100, 112}, THINGS({"walker", "", {120, 112}, "speed=0 hp=2 knock_back=0"})});
    assert_int_equal(count_of_color("", (zm_box){110, 88, 20, 8}, 0xffe04a4a), 12);
    assert_int_equal(
        count_of_color("--set player.sword=false", (zm_box){110, 88, 20, 8}, 0xffe04a4a), 0);
    assert_int_equal(count_of_color("--set player.magic=5", (zm_box){18, 17, 60, 12}, 0xff5fcfc4),
                     60);
    close_scene(&s);
}

int main(void) {
    RUN_TESTS(
        CASE(health_is_fractional_bounded_and_told_of),
        CASE(health_regenerates_slowly_up_to_its_maximum),
        CASE(one_swing_hits_any_number_of_enemies_a_set_number_of_times),
        CASE(hit_boxes_go_by_layer_and_mask),
        CASE(invulnerability_shuts_out_enemies_and_nothing_else),
        CASE(a_hit_knocks_back_flashes_and_stops_both_without_losing_a_press),
        CASE(landing_on_an_enemy_stomps_it_at_any_speed),
        CASE(the_sword_strikes_up_and_bounces_off_what_is_below),
        CASE(holding_shoot_fires_on_a_cooldown_while_magic_lasts),
        CASE(a_shot_starts_at_the_muzzle_eases_and_ends_by_time_wall_or_view),
        CASE(a_shot_of_any_speed_hits_the_nearest_and_pierces_as_many_as_it_may),
        CASE(shots_are_aimed_by_facing_stick_or_mouse),
        CASE(a_shot_presses_switches_breaks_and_digs_but_never_passes_a_wall),
        CASE(items_add_to_what_their_kind_says), CASE(an_inventory_item_heals_or_sets_off_a_switch),
        CASE(items_that_heal_differently_keep_apart_and_ids_ignore_case),
        CASE(hit_stop_does_not_take_the_player_out_of_a_trigger),
        CASE(an_enemy_that_jumps_up_into_a_standing_player_is_not_stomped),
        CASE(magic_is_spent_to_its_last_fraction), CASE(a_sword_stops_at_a_wall_but_not_at_a_step),
        CASE(a_full_inventory_leaves_an_item_where_it_is),
        CASE(a_tween_follows_its_easing_and_ends_exactly),
        CASE(the_hud_shows_an_item_in_its_own_picture),
        CASE(the_hud_shows_magic_and_a_hurt_enemy_has_a_bar));
}
