// Rooms that join into one map: an LDtk project's, and a Tiled world's.
#include "support/ldtk.h"

#define FLOOR "########################"
#define HOLED "########....############"

static const char *room(const char *name, int x, int y, const char *floor, const char *entities) {
    return level_of(name, (zm_point){x, y}, "",
                    text("%s,%s", entities_of(entities), floor_of(floor, "")));
}

static const char *start(int x) {
    return entity_of("Player", x, 208, "");
}

static void check_survives(outcome run, const char *place) {
    assert_string_equal(run.err, "");
    assert_contains(run.out, place);
    assert_null(strstr(run.out, "\"die\""));
}

TEST(the_camera_keeps_to_a_room_and_glides_to_the_next) {
    write_project(world_of("GridVania", text("%s,%s", room("A", 0, 0, FLOOR, start(300)),
                                             room("B", 384, 0, FLOOR, ""))));
    zm_game *game = present(zm_game_load(&(zm_game_def){"world.ldtk"}, NULL));
    int32_t before = 0;
    for (int t = 0; t < 120; t++) {
        zm_game_step(game, &(zm_input){ZM_BUTTON_RIGHT}, 1);
        zm_box view = zm_camera_box(zm_game_world(game));
        zm_box player = zm_world_player(zm_game_world(game), 0)->box;
        assert_true(zm_box_overlaps(view, player));
        assert_between(view.x - before, 0, zm_box_center(player).x < 384 ? 0 : 24);
        before = view.x;
    }
    assert_int_equal(before, 384);
    zm_game_destroy(game);
}

TEST(a_fall_kills_only_where_no_room_is_below) {
    const char *upper = room("A", 0, 0, HOLED, start(100));
    write_project(world_of("Free", text("%s,%s", upper, room("B", 0, 224, FLOOR, ""))));
    check_survives(played("world.ldtk", "22 right\n90"), "\"y\":418");
    write_project(world_of("Free", text("%s,%s", upper, room("B", 0, 2000, FLOOR, ""))));
    assert_contains(played("world.ldtk", "22 right\n30").out, "\"die\"");
}

TEST(an_edge_that_leads_to_no_room_is_a_wall) {
    write_project(world_of(
        "Free", text("%s,%s", room("A", 0, 0, FLOOR, start(300)), room("B", 500, 0, FLOOR, ""))));
    check_survives(played("world.ldtk", "90 right"), "\"x\":372,");
    write_project(world_of("Free", text("%s,%s", room("A", 0, 0, FLOOR, start(300)),
                                        room("B", 384, -500, FLOOR, ""))));
    check_survives(played("world.ldtk --set world.mode=top_down", "300 up"), "\"y\":0,\"w\"");
}

TEST(play_starts_at_the_first_start_or_in_the_named_room) {
    write_project(world_of("Free", text("%s,%s,%s", room("A", 0, 0, FLOOR, ""),
                                        room("B", 384, 0, FLOOR, start(46)),
                                        room("world", 768, 0, FLOOR, start(46)))));
    check_survives(played("world.ldtk", "1"), "\"x\":424,");
    check_survives(played("world.ldtk --stage World", "1"), "\"x\":808,");
    check_survives(played("world.ldtk --stage a", "1"), "\"x\":2,");
    assert_contains(shell("zenmai run world.ldtk --ticks 1 --stage word").err,
                    "no level \"word\"; the nearest is \"world\"");
    write_file("game.ini", "[stages]\nalone = world.ldtk#B\nall = world.ldtk\n");
    check_survives(played(". --stage alone", "200 right"), "\"x\":372,");
    check_survives(played(". --stage all", "1"), "\"x\":424,");
    check_survives(played(". --stage A", "1"), "\"x\":2,");
}

TEST(linear_layouts_go_end_to_end_in_any_of_several_worlds) {
    const char *levels =
        text("%s,%s", room("A", -1, -1, HOLED, start(100)), room("B", -1, -1, FLOOR, start(46)));
    write_project(text("'worldLayout':null,'levels':[],'worlds':[{'identifier':'Across',%s},"
                       "{'identifier':'Down',%s}]",
                       world_of("LinearHorizontal", levels), world_of("LinearVertical", levels)));
    check_survives(played("world.ldtk --stage B", "1"), "\"x\":424,\"y\":194");
    check_survives(played("world.ldtk --stage Down/B", "1"), "\"x\":40,\"y\":418");
    check_survives(played("world.ldtk --stage Down", "22 right\n90"), "\"y\":418");
}

TEST(depths_do_not_mix_but_a_warp_joins_them) {
    const char *warp =
        entity_of("Warp", 60, 208, field_of("to", "EntityRef", "{'entityIid':'Warp-200'}"));
    const char *above =
        level_of("Above", (zm_point){0, 0}, "'worldDepth':1,",
                 text("%s,%s", entities_of(entity_of("Warp", 200, 208, "")), floor_of(FLOOR, "")));
    write_project(world_of(
        "Free", text("%s,%s", room("A", 0, 0, HOLED, text("%s,%s", start(100), warp)), above)));
    assert_contains(played("world.ldtk", "22 right\n30").out, "\"die\"");
    check_survives(played("world.ldtk", "16 left\n9"), "\"camera\":{\"x\":2432,");
}

// Each has a platform that goes to its own object 2.
static void write_map(const char *path, const char *name, const char *more) {
    write_file(
        path,
        "<map width='24' height='14' tilewidth='16' tileheight='16'><objectgroup>"
        "<object id='1' name='%s' type='moving_platform' x='0' y='16' width='32' height='8'>"
        "<properties><property name='to' type='object' value='2'/></properties></object>"
        "<object id='2' x='116' y='20'><point/></object>"
        "<object id='3' type='solid' y='208' width='384' height='16'/>%s</objectgroup></map>",
        name, more);
}

TEST(a_tiled_world_joins_the_maps_that_it_lists_or_matches) {
    write_map("first 面.tmx", "a", "");
    write_map("m_x01-y0.tmx", "b", "<object type='player' x='46' y='208'><point/></object>");
    write_map("m_x-1-y0.tmx", "c", "");
    write_file("w.world",
               "\xef\xbb\xbf{\"maps\":[{\"fileName\":\".\\\\first 面.tmx\",\"x\":0,\"y\":0}],\r\n"
               "\"patterns\":[{\"regexp\":\"(?:m|n)_x0*([\\\\-\\\\d]+?)-y(\\\\d+)\\\\.tmx\","
               "\"multiplierX\":384,\"multiplierY\":224}]}");
    outcome run = played("w.world", "180 left");
    check_survives(run, "\"a\":{\"x\":100,");
    assert_contains(run.out, "\"b\":{\"x\":484,");
    assert_contains(run.out, "\"c\":{\"x\":-284,");
    assert_contains(run.out, "\"camera\":{\"x\":0,");
    check_survives(played("w.world --stage m_x-1-y0", "1"), "\"x\":-382,");
    write_file("w.world", "{\"patterns\":[\n{\"regexp\":\"(\\\\d+\"}]}");
    assert_contains(shell("zenmai check w.world").err, "w.world:2: error");
    write_file("w.world", "{\"maps\":[\n\n{\"fileName\":\"gone.tmx\"}]}");
    assert_contains(shell("zenmai check w.world").err, "w.world:3: error");
}

int main(void) {
    RUN_TESTS(CASE(the_camera_keeps_to_a_room_and_glides_to_the_next),
              CASE(a_fall_kills_only_where_no_room_is_below),
              CASE(an_edge_that_leads_to_no_room_is_a_wall),
              CASE(play_starts_at_the_first_start_or_in_the_named_room),
              CASE(linear_layouts_go_end_to_end_in_any_of_several_worlds),
              CASE(depths_do_not_mix_but_a_warp_joins_them),
              CASE(a_tiled_world_joins_the_maps_that_it_lists_or_matches));
}
