// How things get their classes, and settings their values.
#include "support/test.h"

// A player above a one-cell floor.
static void write_map(const char *tile, const char *layer, const char *objects) {
    write_file("map.tmx",
               "<map tilewidth='16' tileheight='16' width='1' height='3'>\n<tileset firstgid='1' "
               "tilewidth='16' tileheight='16'><tile id='0' %s</tile></tileset>\n"
               "<layer %s><data encoding='csv'>0,0,1</data></layer>\n<objectgroup><object "
               "type='player' x='8' y='16'/></objectgroup>\n%s</map>",
               tile, layer, objects);
}

static outcome last_tick(const char *arguments) {
    return shell("zenmai run %s --ticks 20 --trace trace && tail -n 1 trace", arguments);
}

static bool stands(const char *flags) {
    char arguments[256];
    sprintf(arguments, "map.tmx %s", flags);
    outcome run = last_tick(arguments);
    assert_int_equal(run.status, 0);
    return strstr(run.out, "\"grounded\":true") != NULL;
}

TEST(names_are_matched_as_people_type_them) {
    static const char *const names[] = {
        "name='Solid'",     "name='COLLISIONS'", "class='walls' name='coin'",
        "name=' One-Way '", "name='one ways'",   "name='ｓｏｌｉｄ'"};
    for (int i = 0; i < ZM_COUNT(names); i++) {
        write_map(">", names[i], "");
        assert_true(stands(""));
    }
    write_map(">", "name='Ground'", "");
    assert_false(stands(""));
    assert_contains(last_tick("map.tmx").err, "--set \"alias.Ground=solid\"");
    assert_true(stands("--set alias.ground=Solid"));
    write_map(">", "name='地面'", "");
    assert_true(stands("--set alias.地面=solid"));
}

TEST(the_first_known_class_wins) {
    static const struct {
        const char *layer, *object;
        bool solid;
    } cases[] = {
        {"name='kill'", "class='solid' name='kill'", true},
        {"name='kill'", "type='solid'", true},
        {"name='kill'", "type='mine' name='solid'", true},
        {"class='solid' name='kill'", "", true},
        {"name='solid'", "type='mine' name='hill'", true},
        {"name='solid'", "type='kill'", false},
        {"name='solid'", "type='none'", false},
    };
    for (int i = 0; i < ZM_COUNT(cases); i++) {
        char objects[256];
        sprintf(objects, "<objectgroup %s><object %s y='32' width='16' height='16'/></objectgroup>",
                cases[i].layer, cases[i].object);
        write_map(">", "", objects);
        assert_int_equal(stands(""), cases[i].solid);
    }
    write_map("class='solid'>", "name='kill'", "");
    assert_true(stands(""));
    assert_false(stands("--set alias.solid=none"));
}

TEST(a_tile_with_shapes_is_solid_by_them) {
    write_map("><objectgroup><object y='5' width='16' height='11'/></objectgroup>", "", "");
    assert_contains(last_tick("map.tmx").out, "\"y\":23,");
}

TEST(slips_get_a_suggestion) {
    write_map(
        "type='solid'>", "",
        "<objectgroup><object type='spiks'/>\n<object type='spikes' y='99'><properties><property "
        "name='damge' value='2'/></properties></object></objectgroup>");
    outcome check = shell("zenmai check map.tmx");
    assert_int_equal(check.status, 0);
    assert_contains(check.err,
                    "map.tmx:5: warning: unknown class \"spiks\"; the nearest is \"spikes\"");
    assert_contains(check.err, "map.tmx:6: warning: the class spikes has no property \"damge\"; "
                               "the nearest is \"damage\"");
}

TEST(an_unusable_property_is_an_error_only_to_check) {
    write_map("type='solid'>", "",
              "<objectgroup><object type='spikes' x='8' y='32'><properties><property name='damage' "
              "value='lots'/></properties></object></objectgroup>");
    outcome check = shell("zenmai check map.tmx");
    assert_int_equal(check.status, 1);
    assert_contains(check.err, "map.tmx:5: error: ");
    outcome run = last_tick("map.tmx");
    assert_contains(run.err, "map.tmx:5: warning: ");
    assert_contains(run.out, "\"hp\":3");
}

TEST(set_beats_the_map_which_beats_game_ini) {
    write_map("type='solid'>", "",
              "<properties><property name='player.hp' value='5'/><property name='player.width' "
              "value='5'/></properties>");
    write_file("game.ini", "[player]\nhp = 4\nwidth = 4\nheight = 4\n");
    outcome run = last_tick(". --stage map --set player.hp=6");
    assert_contains(run.out, "\"w\":5,\"h\":4,");
    assert_contains(run.out, "\"hp\":6");
}

TEST(defaults_scale_with_the_unit_and_given_values_do_not) {
    write_map("type='solid'>", "", "");
    assert_contains(last_tick("map.tmx --set world.unit=8").out, "\"w\":6,\"h\":7,");
    assert_contains(last_tick("map.tmx --set player.height=10 --set world.unit=8").out,
                    "\"w\":6,\"h\":10,");
}

TEST(bad_settings_name_their_line) {
    write_map("type='solid'>", "", "");
    write_file("game.ini", "[player]\nhp = three\njump_hieght = 3\n[camra]\npeek = 1\n");
    outcome run = last_tick(".");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "game.ini:2: error: player.hp is \"three\", but must be a number");
    assert_contains(run.err, "game.ini:3: warning: unknown setting \"player.jump_hieght\"; the "
                             "nearest is \"jump_height\"");
    assert_contains(run.err, "the nearest is \"camera\"");
    assert_int_equal(last_tick("map.tmx --set player.hp=nan").status, 1);
    assert_int_equal(last_tick("map.tmx --set player.hpp=1").status, 1);
}

int main(void) {
    RUN_TESTS(CASE(names_are_matched_as_people_type_them), CASE(the_first_known_class_wins),
              CASE(a_tile_with_shapes_is_solid_by_them), CASE(slips_get_a_suggestion),
              CASE(an_unusable_property_is_an_error_only_to_check),
              CASE(set_beats_the_map_which_beats_game_ini),
              CASE(defaults_scale_with_the_unit_and_given_values_do_not),
              CASE(bad_settings_name_their_line));
}
