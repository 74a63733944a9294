// What is read from an LDtk project. The cases are 27 and 30.
#include "support/ldtk.h"

#define FLOOR "########################"
#define TILE(x, y, u, v, more) "{'px':[" #x "," #y "],'src':[" #u "," #v "]" more "}"

static void write_level(const char *extra, const char *layers) {
    write_project(world_of("Free", level_of("One", (zm_point){0, 0}, extra, layers)));
}

static void write_hall(const char *extra, const char *entities) {
    write_level(extra, text("%s,\n%s", entities_of(entities), floor_of(FLOOR, "")));
}

static const char *tiles_of(const char *members, const char *tiles) {
    return layer_of("Art", "Tiles", 2, text("%s'gridTiles':[%s],", members, tiles));
}

TEST(tiles_stack_in_file_order_and_may_lie_off_the_grid) {
    write_level("", tiles_of("", TILE(0, 0, 1, 1, "") "," TILE(0, 0, 37, 1, "") "," //
                             TILE(36, 3, 1, 19, "") "," TILE(48, 0, 37, 19, "") "," //
                             TILE(96, 0, 1, 1, ",'f':1") "," TILE(112, 0, 1, 1, ",'f':2") "," TILE(
                                 -4, 32, 1, 1, "") "," TILE(128, 0, 1, 1, ",'a':0")));
    zm_image *map = rendered("world.ldtk --no-objects");
    assert_int_equal(map->width, 384);
    assert_int_equal(pixel_of(map, 2, 3), color_at(39, 4));
    assert_int_equal(pixel_of(map, 36, 3), color_at(1, 19));
    assert_int_equal(pixel_of(map, 49, 5), color_at(38, 24));
    assert_int_equal(pixel_of(map, 96, 0), color_at(16, 1));
    assert_int_equal(pixel_of(map, 112, 0), color_at(1, 16));
    assert_int_equal(pixel_of(map, 0, 32), color_at(5, 1));
    assert_int_equal(pixel_of(map, 128, 0), 0xff102030u);
    zm_image_destroy(map);
}

TEST(layers_have_offsets_opacity_visibility_and_grids_of_their_own) {
    write_level(
        "", text("%s,%s,%s,%s", tiles_of("'visible':false,", TILE(0, 0, 1, 1, "")),
                 tiles_of("'__pxTotalOffsetX':5,'__pxTotalOffsetY':-2,", TILE(32, 32, 1, 1, "")),
                 tiles_of("'__gridSize':8,", TILE(72, 8, 1, 1, "")),
                 floor_of(FLOOR, "'__opacity':0.5,")));
    zm_image *map = rendered("world.ldtk");
    assert_int_equal(map->height, 224);
    assert_int_equal(pixel_of(map, 0, 0), 0xff102030u);
    assert_int_equal(pixel_of(map, 37, 30), color_at(1, 1));
    assert_int_equal(pixel_of(map, 87, 23), color_at(16, 16));
    assert_between(pixel_of(map, 0, 210) >> 16 & 255, 133, 138);
    zm_image_destroy(map);
}

TEST(a_far_layer_moves_less_than_the_camera) {
    write_level("",
                text("%s,%s", floor_of(FLOOR, ""),
                     layer_of("Far", "Tiles", 3, "'gridTiles':[" TILE(96, 160, 1, 1, "") "],")));
    played("world.ldtk --set view.width=184 --set view.height=224", "1");
    zm_image *shot = present(zm_image_load("shot.png", NULL));
    assert_int_equal(pixel_of(shot, 96 - 50, 160), color_at(1, 1));
    zm_image_destroy(shot);
}

TEST(a_background_is_cropped_and_scaled) {
    write_level("'bgRelPath':'tiles.png','__bgPos':{'topLeftPx':[10,0],'scale':[2,2],"
                "'cropRect':[4,6,20,20]},",
                "");
    zm_image *map = rendered("world.ldtk");
    assert_int_equal(pixel_of(map, 13, 1), color_at(5, 6));
    assert_int_equal(pixel_of(map, 50, 1), 0xff102030u);
    zm_image_destroy(map);
}

TEST(a_tag_is_a_class_in_a_tileset_with_spacing_and_padding) {
    for (int tagged = 0; tagged < 2; tagged++) {
        write_level(
            "", text("%s,%s", floor_of(FLOOR, ""),
                     tiles_of("", tagged ? TILE(64, 192, 19, 1, "") : TILE(64, 192, 1, 19, ""))));
        outcome run = played("world.ldtk", "60 right");
        assert_string_equal(run.err, "");
        assert_int_equal(strstr(run.out, "hurt") != NULL, tagged);
    }
}

TEST(the_tiles_of_rules_are_only_the_art_of_their_values) {
    const char *art =
        "'autoLayerTiles':[" TILE(64, 192, 1, 1, "") "," TILE(320, 208, 1, 1, "") "],";
    write_level("", floor_of("####################B###", art));
    assert_contains(played("world.ldtk --set alias.Grid=solid", "60 right").out, "\"x\":13");
    zm_image *shot = present(zm_image_load("shot.png", NULL));
    assert_int_equal(pixel_of(shot, 322, 202), color_at(3, 3));
    zm_image_destroy(shot);
    // A value that spawns something hides its art, as a marker tile does.
    played("world.ldtk --set alias.breakable=camera_zone", "1");
    shot = present(zm_image_load("shot.png", NULL));
    assert_int_equal(pixel_of(shot, 322, 202), 0xff102030u);
    zm_image_destroy(shot);
}

TEST(the_art_of_a_broken_value_goes_with_it) {
    write_level("", floor_of("####################B###",
                             "'autoLayerTiles':[" TILE(304, 208, 1, 1, "") "," TILE(
                                 320, 208, 1, 1, "") "," TILE(320, 208, 1, 19, "") "],"));
    zm_game *game = present(zm_game_load(&(zm_game_def){"world.ldtk", .pictures = true}, NULL));
    assert_int_equal(zm_world_break((zm_world *)zm_game_world(game), (zm_box){300, 208, 40, 1}), 1);
    zm_image *shot = present(zm_game_picture(game));
    assert_int_equal(pixel_of(shot, 304, 200), color_at(1, 1));
    assert_int_equal(pixel_of(shot, 322, 202), 0xff102030u);
    zm_image_destroy(shot);
    zm_game_destroy(game);
}

TEST(entities_keep_their_pivots_sizes_and_pictures) {
    write_hall(
        "",
        "{'__identifier':'Goal','defUid':6,'px':[200,100],'__pivot':[0.5,0.5],'width':64,"
        "'height':16,'__tile':{'tilesetUid':9,'x':1,'y':1,'w':16,'h':16},"
        "'fieldInstances':[{'__identifier':'Name','__value':'出口'}]},"
        "{'__identifier':'Ladder','defUid':5,'px':[32,0],'width':16,'height':40,"
        "'__tile':{'tilesetUid':9,'srcRect':[1,1,16,16]}},"
        "{'__identifier':'Coin','px':[0,0],'__tile':{'tilesetUid':8,'x':0,'y':0,'w':16,'h':16}}");
    outcome run = played("world.ldtk", "1");
    assert_string_equal(run.err, "");
    assert_contains(run.out, "\"出口\":{\"x\":168,\"y\":92,\"w\":64,\"h\":16}");
    zm_image *map = rendered("world.ldtk");
    assert_int_equal(pixel_of(map, 192, 92), color_at(1, 1));
    assert_int_equal(pixel_of(map, 191, 92), 0xff102030u);
    assert_int_equal(pixel_of(map, 33, 35), color_at(2, 4));
    zm_image_destroy(map);
}

TEST(fields_of_every_type_are_properties) {
    static const struct {
        const char *type, *value, *name, *text;
        zm_property_type kind;
    } fields[] = {
        {"Int", "3", "f", "3", ZM_PROPERTY_INT},
        {"Float", "2", "f", "2", ZM_PROPERTY_FLOAT},
        {"Bool", "true", "f", "true", ZM_PROPERTY_BOOL},
        {"Multilines", "'a\\nb'", "f", "a\nb", ZM_PROPERTY_STRING},
        {"LocalEnum.Item", "'Key'", "f", "Key", ZM_PROPERTY_STRING},
        {"Color", "'#ff0000'", "f", "#ff0000", ZM_PROPERTY_COLOR},
        {"FilePath", "'a.png'", "f", "a.png", ZM_PROPERTY_FILE},
        {"Array<Int>", "[4,null,6]", "f.2", "6", ZM_PROPERTY_INT},
        {"Tile", "{'tilesetUid':9,'x':19}", "f.x", "19", ZM_PROPERTY_FLOAT},
        {"Point", "{'cx':1,'cy':2}", "f", "1", ZM_PROPERTY_OBJECT},
        {"Array<EntityRef>", "[{'entityIid':'a-1'}]", "f.0", "a-1", ZM_PROPERTY_OBJECT},
    };
    for (int i = 0; i < ZM_COUNT(fields); i++) {
        write_hall(text("'fieldInstances':[%s,%s],", field_of("f", fields[i].type, fields[i].value),
                        field_of("unset", "Int", "null")),
                   "");
        zm_level *level = present(zm_level_load("world.ldtk", NULL));
        const zm_property *property = present(zm_level_property(level, fields[i].name));
        assert_string_equal(property->text, fields[i].text);
        assert_int_equal(property->type, fields[i].kind);
        assert_null(zm_level_property(level, "unset"));
        zm_level_destroy(level);
    }
}

TEST(a_levels_fields_are_settings) {
    write_hall(text("'fieldInstances':[%s,%s,%s,%s,%s],", field_of("Player_dash", "Bool", "true"),
                    field_of("playerHp", "Int", "7"), field_of("alias_Hero", "String", "'player'"),
                    field_of("moving_platform_seconds", "Float", "1"),
                    field_of("world_name", "String", "'not ours'")),
               entity_of("Hero", 100, 208, ""));
    outcome run = played("world.ldtk", "5\n1 dash");
    assert_string_equal(run.err, "");
    assert_contains(run.out, "\"hp\":7");
    assert_contains(run.out, "\"dash\"]");
}

TEST(points_and_references_are_links) {
    const char *links[] = {field_of("To", "Point", "{'cx':12,'cy':2}"),
                           field_of("path", "Array<Point>", "[{'cx':6,'cy':2},{'cx':12,'cy':2}]"),
                           field_of("target", "EntityRef", "{'entityIid':'none-200'}")};
    for (int i = 0; i < ZM_COUNT(links); i++) {
        const char *fields = text("%s,%s", links[i], field_of("name", "String", "'lift'"));
        write_hall("", text("%s,%s", entity_of("MovingPlatform", 40, 48, fields),
                            entity_of("none", 200, 48, "")));
        assert_contains(played("world.ldtk", "180").out, "\"lift\":{\"x\":192,\"y\":32,");
    }
}

TEST(an_old_file_lists_its_cells) {
    write_project("'levels':[{'identifier':'Old','pxWid':32,'pxHei':16,'layerInstances':[{'__type':"
                  "'IntGrid','layerDefUid':1,'__gridSize':16,'__cWid':2,'__cHei':1,"
                  "'intGrid':[{'coordId':1,'v':0}]}]}]");
    assert_int_equal(shell("mv world.ldtk world.json").status, 0);
    zm_image *map = rendered("world.json");
    assert_int_equal(pixel_of(map, 0, 0), 0xff010203u);
    assert_int_equal(pixel_of(map, 16, 0), 0xffff0000u);
    zm_image_destroy(map);
}

// With its level in a file of its own.
static outcome play_after(const char *change) {
    const char *player =
        entity_of("Player", 40, 208, field_of("sprite", "FilePath", "'tiles.png'"));
    write_file("level", "%s\n",
               level_of("One", (zm_point){0, 0}, "",
                        text("%s,\n%s,\n%s", entities_of(player), floor_of(FLOOR, ""),
                             tiles_of("", TILE(0, 0, 1, 1, "")))));
    write_project(world_of("Free", "{'identifier':'One','pxWid':384,'pxHei':224,"
                                   "'layerInstances':null,'externalRelPath':'w/One.ldtkl'}"));
    return shell(
        "rm -rf w && mkdir w && tr \\' '\"' <level >w/One.ldtkl && %s && zenmai run "
        "world.ldtk --ticks 9 --trace trace --screenshot shot.png && cat trace shot.png | cksum",
        change);
}

TEST(the_way_a_project_is_saved_changes_nothing) {
    static const char *const changes[] = {
        "sed -i '1s/^/\\xef\\xbb\\xbf/; s/$/\\r/' world.ldtk w/*",
        "sed -i 's/,/ ,\\r\\n\\t/g' world.ldtk w/*",
        "mv w/One.ldtkl 'w/面 1.ldtkl' && sed -i 's|w/One|.\\\\\\\\w\\\\\\\\面 1|' world.ldtk",
        "sed -i 's/,1,1,/,1.0,1e0,/' w/*",
        "mv w/One.ldtkl w/one.LDTKL",
    };
    outcome clean = play_after("true");
    assert_string_equal(clean.err, "");
    for (int i = 0; i < ZM_COUNT(changes); i++)
        assert_string_equal(play_after(changes[i]).out, clean.out);
}

TEST(a_bad_project_is_named_with_its_line_and_cause) {
    static const char *const cases[][3] = {
        {"rm w/*", "world.ldtk:6: error", "One.ldtkl"},
        {"rm tiles.png", "world.ldtk:5: error", "tiles.png"},
        {": >world.ldtk", "world.ldtk:1: error", "empty"},
        {"cp w/One.ldtkl world.ldtk", "world.ldtk:1: error", "it is one level"},
        {"echo '{\"levels\":[]}' >world.ldtk", "world.ldtk:1: error", "no levels"},
        {"echo '{\"levels\":[1]}' >world.ldtk", "world.ldtk:1: error", "list of objects"},
        {"echo '{}' >w/One.ldtkl", "One.ldtkl:1: error", "not an LDtk level"},
        {"truncate -s 600 w/*", "One.ldtkl:3: error", "cut off"},
        {"sed -i 's/\\[1,1]}/&,\\n{}/' w/*", "One.ldtkl:5: error", "\"px\""},
        {"sed -i 's/\\[1,1]}/&\\n{}/' w/*", "One.ldtkl:5: error", "malformed"},
        {"sed -i 's/384/1e99/' world.ldtk", "world.ldtk:6: error", "pxWid"},
        {"sed -i 's/\\[0,0,0,/[0,/' w/*", "One.ldtkl:3: error", "334 values"},
        {"sed -i 's/\\[0,0,0,/[0,0,-1,/' w/*", "One.ldtkl:3: error", "whole numbers"},
        {"sed -i 's/Size\":16/Size\":0/' w/*", "One.ldtkl:4: error", "__gridSize"},
        {"sed -i 's/Uid\":9/Uid\":77/' w/*", "One.ldtkl:4: error", "no tileset"},
        {"sed -i 's/\\[40,208/[40/' w/*", "One.ldtkl:2: error", "\"px\""},
        {"sed -i 's/:24,/:99999,/; s/:14,/:99999,/' w/*", "One.ldtkl:4: error", "limit"},
    };
    for (int i = 0; i < ZM_COUNT(cases); i++) {
        outcome run = play_after(cases[i][0]);
        assert_int_equal(run.status, 1);
        assert_contains(run.err, cases[i][1]);
        assert_contains(run.err, cases[i][2]);
    }
}

int main(void) {
    RUN_TESTS(CASE(tiles_stack_in_file_order_and_may_lie_off_the_grid),
              CASE(layers_have_offsets_opacity_visibility_and_grids_of_their_own),
              CASE(a_far_layer_moves_less_than_the_camera),
              CASE(a_background_is_cropped_and_scaled),
              CASE(a_tag_is_a_class_in_a_tileset_with_spacing_and_padding),
              CASE(the_tiles_of_rules_are_only_the_art_of_their_values),
              CASE(the_art_of_a_broken_value_goes_with_it),
              CASE(entities_keep_their_pivots_sizes_and_pictures),
              CASE(fields_of_every_type_are_properties), CASE(a_levels_fields_are_settings),
              CASE(points_and_references_are_links), CASE(an_old_file_lists_its_cells),
              CASE(the_way_a_project_is_saved_changes_nothing),
              CASE(a_bad_project_is_named_with_its_line_and_cause));
}
