// The world through the C API: types, handles, events, queries and snapshots.
#include <math.h>

#include "support/scene.h"

typedef struct counter {
    zm_entity entity;
    int32_t step, total;
    int32_t mood;
    bool noisy;
    char word[7];
} counter;

static const zm_field counter_fields[] = {
    ZM_INT(counter, step, 2, 0, 9, ZM_NO_UNIT, "Added each tick."),
    ZM_CHOICE(counter, mood, 0, "calm, very_cross", "How it feels."),
    ZM_BOOL(counter, noisy, false, "Whether it emits events."),
    ZM_TEXT(counter, word, "What it says."),
};

static void count(zm_world *world, zm_entity *self) {
    counter *c = (counter *)self;
    c->total += c->step + zm_random_int(zm_world_random(world), 0, 1) * 1000;
    for (int i = 0; c->noisy && i < 500000; i++)
        zm_world_emit(world, "noise", self, 0);
}

static const zm_type counter_type = {
    .name = "counter",
    .placement = ZM_PLACE_AREA,
    .size = sizeof(counter),
    .fields = ZM_FIELDS(counter_fields),
    .spare = 2,
    .update = count,
};
static const zm_type box_type = {
    .name = "box", .placement = ZM_PLACE_AREA, .surface = ZM_SOLID, .spare = 500};
static const zm_type *const own[] = {&counter_type, &box_type};

static scene open_with(const char *objects) {
    return open_scene(
        (scene_def){"....\n....\n####\n", {8, 32}, .objects = objects, .own_types = {own, 2}});
}

TEST(a_level_is_built_from_an_array) {
    static const uint8_t cells[] = {0, 0, 0, 0, 2, 0, 0, 3, 1, 1, 1, 1};
    zm_level *level = present(
        zm_level_from_grid(&(zm_grid){4, 3, 32, cells, {NULL, "solid", "player", "goal"}}, NULL));
    zm_object_def spikes = {"spikes",    .x = 60,
                            .y = 60,     .width = 2,
                            .height = 4, .properties = (const char *[]){"damage", "0.5", NULL}};
    assert_true(zm_level_add_object(level, &spikes, NULL));
    spikes.x = NAN;
    assert_false(zm_level_add_object(level, &spikes, NULL));
    assert_null(zm_level_from_grid(&(zm_grid){4, -3, 32, cells}, NULL));

    zm_stage *stage = present(zm_stage_create(level, &(zm_stage_def){zm_kit_types()}, NULL));
    scene s = {level, stage, present(zm_world_create(stage, 0))};
    s.player = zm_world_player(s.world, 0);
    assert_memory_equal(&s.player->box, (&(zm_box){4, 36, 24, 28}), sizeof(zm_box));
    hold(&s, RIGHT, 60);
    assert_between(s.player->hp, 2.5, 2.5);
    assert_true(zm_world_is_cleared(s.world));
    close_scene(&s);
}

TEST(fields_come_from_properties) {
    scene s = open_with(
        "<object name='Ada' type='counter' x='20' y='4' width='9' height='7'><properties>"
        "<property name='Step' type='int' value='7'/><property name='mood' value='Very Cross'/>"
        "<property name='word' value='やあ'/><property name='extra' type='float' value='1.5'/>"
        "</properties></object>");
    counter *c = present(zm_entity_find(s.world, "Ada"));
    assert_memory_equal(&c->entity.box, (&(zm_box){20, 4, 9, 7}), sizeof(zm_box));
    assert_int_equal(c->step, 7);
    assert_int_equal(c->mood, 1);
    assert_string_equal(c->word, "やあ");
    const zm_property *extra = present(zm_entity_property(s.world, &c->entity, "extra"));
    assert_int_equal(extra->type, ZM_PROPERTY_FLOAT);
    assert_string_equal(extra->text, "1.5");

    const zm_field *step = present(zm_fields_find(counter_type.fields, "STEP"));
    assert_false(zm_field_set(step, c, NAN) || zm_field_set(step, c, 10) ||
                 zm_field_set(step, c, 1.5));
    assert_true(zm_field_set(step, c, 9));
    assert_between(zm_field_get(step, c), 9, 9);
    close_scene(&s);
}

TEST(handles_go_stale_and_a_full_pool_says_so) {
    scene s = open_with("");
    zm_entity *first = present(zm_entity_spawn(s.world, &counter_type, (zm_point){0, 0}));
    zm_handle handle = first->handle;
    assert_ptr_equal(zm_entity_get(s.world, handle), first);
    assert_null(zm_entity_get(s.world, (zm_handle){0}));
    assert_null(zm_entity_get(s.world, (zm_handle){~0u, 1}));
    zm_entity_remove(s.world, first);
    zm_entity_remove(s.world, first);
    assert_non_null(zm_entity_spawn(s.world, &counter_type, (zm_point){0, 0}));
    assert_non_null(zm_entity_spawn(s.world, &counter_type, (zm_point){0, 0}));
    assert_null(zm_entity_get(s.world, handle));
    assert_null(zm_entity_spawn(s.world, &counter_type, (zm_point){0, 0}));
    assert_int_equal(happened(&s, "pool_full"), 1);
    close_scene(&s);
}

TEST(too_many_events_are_not_lost_in_silence) {
    scene s = open_with("<object type='counter'><properties><property name='noisy' "
                        "value='yes'/></properties></object>");
    tick(&s, 0);
    assert_between(happened(&s, "noise"), 1024, 100000);
    assert_int_equal(happened(&s, "events_lost"), 1);
    close_scene(&s);
}

TEST(a_snapshot_brings_back_entities_and_random_numbers) {
    scene s = open_with("<object name='c' type='counter'/>");
    scene other = open_with("");
    zm_snapshot snapshot = {0};
    assert_false(zm_world_restore(s.world, &snapshot));
    assert_true(zm_world_snapshot(s.world, &snapshot));
    assert_false(zm_world_restore(other.world, &snapshot));
    uint64_t start = zm_world_hash(s.world);
    hold(&s, RIGHT, 30);
    uint64_t later = zm_world_hash(s.world);
    assert_true(later != start);

    zm_entity_remove(s.world, zm_entity_find(s.world, "c"));
    zm_handle added = zm_entity_spawn(s.world, &box_type, (zm_point){40, 32})->handle;
    assert_true(zm_world_restore(s.world, &snapshot));
    assert_true(zm_world_hash(s.world) == start);
    assert_null(zm_entity_get(s.world, added));
    hold(&s, RIGHT, 30);
    assert_true(zm_world_hash(s.world) == later);

    zm_world *reseeded = present(zm_world_create(s.stage, 1));
    assert_true(zm_world_hash(reseeded) != start);
    zm_world_destroy(reseeded);
    zm_snapshot_free(&snapshot);
    close_scene(&other);
    close_scene(&s);
}

static zm_box random_box(zm_random *random) {
    int32_t most = zm_random_int(random, 0, 20) ? 60 : 3000;
    zm_box box;
    box.x = zm_random_int(random, 1000, 9000);
    box.y = zm_random_int(random, -9000, -4000);
    box.w = zm_random_int(random, 1, most);
    box.h = zm_random_int(random, 1, most);
    return box;
}

TEST(queries_find_what_a_search_of_every_entity_finds) {
    scene s = open_with("");
    zm_random random = {5};
    zm_entity *boxes[400] = {0};
    for (int i = 0; i < 6000; i++) {
        zm_entity **slot = &boxes[zm_random_int(&random, 0, ZM_COUNT(boxes) - 1)];
        if (*slot && i % 3 == 0)
            zm_entity_remove(s.world, *slot);
        if (!*slot || i % 3 == 0)
            *slot = present(zm_entity_spawn(s.world, &box_type, (zm_point){0, 0}));
        zm_box place = random_box(&random);
        (*slot)->box = place;
        zm_body_teleport(s.world, *slot, (zm_point){place.x, place.y});

        zm_box asked = random_box(&random);
        zm_entity *first = zm_entity_next(s.world, &box_type, NULL);
        while (first && !zm_box_overlaps(first->box, asked))
            first = zm_entity_next(s.world, &box_type, first);
        assert_ptr_equal(zm_world_overlap(s.world, asked, ZM_SOLID, NULL).entity, first);
    }
    close_scene(&s);
}

TEST(nan_and_huge_speeds_do_no_harm) {
    scene s = open_with("");
    zm_entity *body = launch_probe(&s, (zm_box){20, 4, 4, 4}, (zm_vec){NAN, INFINITY});
    tick(&s, 0);
    assert_memory_equal(&body->box, (&(zm_box){20, 28, 4, 4}), sizeof(zm_box));
    assert_false(zm_entity_hurt(s.world, s.player, NAN) || zm_entity_hurt(s.world, s.player, -1));
    body = launch_probe(&s, (zm_box){20, 4, 4, 4}, (zm_vec){0, -1e30f});
    hold(&s, 0, 1100);
    assert_true(zm_body_blocked(body, ZM_UP));
    close_scene(&s);
}

typedef struct diary {
    zm_entity entity;
    char calls[16];
} diary;

static void note(zm_entity *self, char call) {
    char *calls = ((diary *)self)->calls;
    calls[strlen(calls)] = call;
}

static void note_enter(zm_world *world, zm_entity *self) {
    note(self, zm_state_of(world, self)->name[0]);
}

static void note_input(zm_world *world, zm_entity *self) {
    note(self, 'i');
    zm_state_set(world, self, 1);
}

static void note_update(zm_world *world, zm_entity *self) {
    note(self, (char)('0' + zm_state_age(world, self)));
}

static void note_exit(zm_world *world, zm_entity *self) {
    (void)world;
    note(self, 'x');
}

TEST(states_run_input_exit_enter_and_update_in_order) {
    static const zm_state states[] = {
        {"A", 0, note_enter, note_input, note_update, note_exit},
        {"B", ZM_MAY_ATTACK, note_enter, note_input, note_update, note_exit}};
    static const zm_type type = {
        .name = "diary", .size = sizeof(diary), ZM_STATES(states), .update = zm_state_run};
    scene s =
        open_scene((scene_def){"..\n##\n", {8, 16}, .own_types = {(const zm_type *[]){&type}, 1}});
    diary *d = present(zm_entity_spawn(s.world, &type, (zm_point){8, 16}));
    hold(&s, 0, 2);
    assert_string_equal(d->calls, "AixB0i1");
    assert_true(zm_state_allows(s.world, &d->entity, ZM_MAY_ATTACK));
    close_scene(&s);
}

TEST(each_player_has_an_input) {
    scene s = open_with("<object type='player' x='40' y='32'><properties><property name='number' "
                        "value='1'/></properties></object>");
    for (int i = 0; i < 30; i++)
        zm_world_step(s.world, (zm_input[]){{.buttons = RIGHT}, {.buttons = LEFT}}, 2);
    assert_int_equal(zm_world_player(s.world, 0)->box.x, 52);
    assert_int_equal(zm_world_player(s.world, 1)->box.x, 0);
    close_scene(&s);
}

static void keep_state_outside(zm_world *world, zm_entity *self) {
    (void)world;
    static int calls;
    self->hp = (float)++calls;
}

TEST(the_rollback_check_catches_state_outside_the_world) {
    static const zm_type cheat = {
        .name = "cheat", .placement = ZM_PLACE_AREA, .update = keep_state_outside};
    write_file("cheat.tmx",
               "<map width='4' height='4' tilewidth='16' tileheight='16'><objectgroup><object "
               "type='cheat'/></objectgroup></map>");
    zm_game *game = present(zm_game_load(
        &(zm_game_def){"cheat.tmx", .own_types = {(const zm_type *[]){&cheat}, 1}}, NULL));
    zm_report report = {0};
    assert_false(zm_game_step_checked(game, NULL, 0, &report));
    assert_contains(report.problems[0].message, "tick 1 came out differently");
    zm_report_clear(&report);
    zm_game_destroy(game);
}

static void multiply(zm_world *world, zm_entity *self) {
    zm_entity_spawn(world, zm_entity_type(world, self), zm_box_foot(self->box));
}

TEST(a_game_warns_once_of_a_full_pool) {
    static const zm_type germ = {.name = "germ", .placement = ZM_PLACE_AREA, .update = multiply};
    write_file("germ.tmx",
               "<map width='4' height='4' tilewidth='16' tileheight='16'><objectgroup><object "
               "type='germ'/></objectgroup></map>");
    zm_game *game = present(zm_game_load(
        &(zm_game_def){"germ.tmx", .own_types = {(const zm_type *[]){&germ}, 1}}, NULL));
    for (int i = 0; i < 20; i++)
        zm_game_step(game, NULL, 0);
    zm_report report = {0};
    zm_game_take_warnings(game, &report);
    assert_int_equal(report.count, 1);
    assert_contains(report.problems[0].message, "no room for another germ");
    zm_report_clear(&report);
    zm_game_destroy(game);
}

int main(void) {
    RUN_TESTS(CASE(a_level_is_built_from_an_array), CASE(fields_come_from_properties),
              CASE(handles_go_stale_and_a_full_pool_says_so),
              CASE(too_many_events_are_not_lost_in_silence),
              CASE(a_snapshot_brings_back_entities_and_random_numbers),
              CASE(queries_find_what_a_search_of_every_entity_finds),
              CASE(nan_and_huge_speeds_do_no_harm),
              CASE(states_run_input_exit_enter_and_update_in_order), CASE(each_player_has_an_input),
              CASE(the_rollback_check_catches_state_outside_the_world),
              CASE(a_game_warns_once_of_a_full_pool));
}
