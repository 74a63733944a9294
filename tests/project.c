// The Tiled project and palette that `zenmai new` and `zenmai project` write.
#include <cjson/cJSON.h>

#include "support/test.h"

#define GUARD "zm.define('guard', {base = 'walker', hp = 3, fields = {reload = 0.1}})\n"

static outcome succeeded(outcome run) {
    if (run.status != 0)
        fail_msg("%s%s", run.out, run.err);
    return run;
}

static void start_game(void) {
    succeeded(shell("rm -rf g && zenmai new g"));
}

static cJSON *named(const cJSON *owner, const char *list, const char *name) {
    cJSON *item = ((cJSON *)present(cJSON_GetObjectItem(owner, list)))->child;
    while (item && strcmp(cJSON_GetObjectItem(item, "name")->valuestring, name) != 0)
        item = item->next;
    return present(item);
}

// Looks in the compact JSON of a type, or of one of its members.
static void expect(const char *type, const char *member, const char *part) {
    static char text[1 << 20];
    FILE *file = present(fopen("g/game.tiled-project", "rb"));
    cJSON *project = present(cJSON_ParseWithLength(text, fread(text, 1, sizeof text, file)));
    fclose(file);
    cJSON *found = named(project, "propertyTypes", type);
    char *printed = cJSON_PrintUnformatted(member ? named(found, "members", member) : found);
    assert_contains(printed, part);
    cJSON_free(printed);
    cJSON_Delete(project);
}

TEST(classes_have_the_games_defaults_and_not_a_maps) {
    start_game();
    write_file("g/main.lua", GUARD);
    succeeded(shell("printf '[player]\\nhp = 7\\n[one_way]\\npass = left\\n[door]\\nchannel = "
                    "red\\n' >>g/game.ini && "
                    "sed -i '2a<properties><property name=\"player.hp\" "
                    "value=\"9\"/></properties>' g/level.tmx && cd g && zenmai project"));
    expect("player", "hp", "\"value\":7");
    expect("guard", "hp", "\"value\":3");
    expect("guard", "reload", "\"value\":0.1}");
    expect("door", "channel", "\"value\":\"red\"");
    expect("moving_platform", "to", "\"type\":\"object\"");
    expect("one_way", "pass", "\"propertyType\":\"one_way.pass\",\"value\":\"left\"");
    expect("one_way.pass", NULL, "\"right\"");
    expect("zenmai.map", "world", "\"propertyType\":\"zenmai.world\"");
}

TEST(an_update_keeps_what_is_the_users) {
    start_game();
    write_file("g/game.tiled-project",
               "{\"folders\":[\"art\"],\"commands\":[{\"name\":\"Try\"}],\"propertyTypes\":["
               "{\"id\":40,\"name\":\"mood\",\"type\":\"enum\",\"values\":[\"sad\"]},"
               "{\"id\":2,\"name\":\"coin\",\"type\":\"class\",\"color\":\"#ff010203\","
               "\"members\":[{\"name\":\"note\",\"type\":\"string\",\"value\":\"mine\"}]}]}");
    succeeded(shell("zenmai project g && grep '\\[\"art\"\\]' g/*project && grep Try g/*project"));
    expect("mood", NULL, "{\"id\":40,\"name\":\"mood\",\"type\":\"enum\",\"values\":[\"sad\"]}");
    expect("coin", NULL, "\"id\":2,\"name\":\"coin\",\"type\":\"class\",\"color\":\"#ff010203\"");
    expect("coin", "note", "mine");
    assert_string_equal(shell("grep '\"id\":' g/*project | tr -d , | sort | uniq -d").out, "");
    succeeded(shell("rm -rf h && cp -r g h && zenmai project g && diff -r g h"));
}

TEST(what_cannot_be_read_or_written_changes_nothing) {
    static const char *const damage[] = {"echo '{\"folders\": [' >game.tiled-project",
                                         "echo '[]' >game.tiled-project",
                                         "echo '{\"propertyTypes\": 3}' >game.tiled-project",
                                         "sed -i s/class/enum/ game.tiled-project",
                                         "echo '{}' >object-types.json",
                                         "echo '<tileset' >markers.tsx",
                                         "cp tiles.tsx markers.tsx",
                                         "rm markers.tsx",
                                         "echo 'zm.define(' >main.lua",
                                         "printf '[player]\\nhp = lots\\n' >game.ini",
                                         "mkdir .game.tiled-project.part"};
    for (int i = 0; i < ZM_COUNT(damage); i++) {
        start_game();
        write_file("g/main.lua", GUARD);
        succeeded(shell("(cd g && %s) && rm -rf h && cp -r g h", damage[i]));
        outcome run = shell("zenmai project g");
        assert_int_equal(run.status, 1);
        assert_contains(run.err, "error");
        succeeded(shell("diff -r g h"));
    }
    assert_string_equal(
        shell("mkdir n && echo mine >n/markers.png; zenmai new n; echo $? n/*; cat n/*").out,
        "1 n/markers.png\nmine\n");
}

TEST(tiles_keep_their_ids) {
    start_game();
    write_file("g/main.lua", GUARD);
    succeeded(shell("zenmai project g && cp g/markers.tsx before"));
    write_file("g/main.lua", "zm.define('bell', {})\n");
    outcome change = shell("zenmai project g && diff before g/markers.tsx");
    assert_contains(change.out, "type=\"bell\"");
    assert_null(strstr(change.out, "\n<"));
}

static int tile_of(const char *name) {
    outcome id =
        succeeded(shell("grep 'type=\"%s\"' g/markers.tsx | cut -d'\"' -f2 | grep .", name));
    return (int)strtol(id.out, NULL, 10) + 1;
}

// With classes and enums as Tiled saves them.
static void write_marked_map(void) {
    start_game();
    write_file("g/main.lua", GUARD);
    succeeded(shell("zenmai project g"));
    write_file(
        "g/level.tmx",
        "<map version='1.8' orientation='orthogonal' width='8' height='4' tilewidth='16' "
        "tileheight='16' class='zenmai.map'>"
        "<properties><property name='player' type='class' propertytype='player'><properties>"
        "<property name='hp' type='int' value='8'/></properties></property>"
        "<property name='world' type='class' propertytype='zenmai.world'/>"
        "</properties>"
        "<tileset firstgid='1' source='markers.tsx'/><objectgroup id='1'>"
        "<object id='1' gid='%d' x='0' y='64' width='128' height='16'/>"
        "<object id='2' gid='%d' x='0' y='48' width='16' height='16'/>"
        "<object id='3' name='bob' gid='%d' x='80' y='48' width='16' height='16'><properties>"
        "<property name='facing' propertytype='enemy.facing' value='right'/>"
        "</properties></object></objectgroup></map>",
        tile_of("solid"), tile_of("player"), tile_of("guard"));
}

static outcome play_marked_map(void) {
    assert_string_equal(succeeded(shell("zenmai check g")).err, "");
    outcome run = succeeded(shell("zenmai run g --stage first --ticks 20 --trace - | tail -n 1"));
    assert_contains(run.out, "\"grounded\":true,\"state\":\"idle\",\"hp\":8");
    assert_contains(run.out, "\"bob\"");
    return run;
}

TEST(markers_place_their_classes) {
    write_marked_map();
    play_marked_map();
    succeeded(shell("rm g/markers.* && zenmai project g"));
    play_marked_map();
}

TEST(an_unset_colour_is_the_default) {
    write_marked_map();
    succeeded(shell("sed -i \"s|<properties>|&<property name='view.background' type='color' "
                    "value=''/>|\" g/level.tmx"));
    play_marked_map();
}

TEST(tiled_offers_the_classes_and_saves_what_we_read) {
    if (shell("command -v tiled").status != 0)
        skip();
    write_marked_map();
    outcome before = play_marked_map();
    succeeded(shell("mkdir -p home/.config/tiled/extensions home/.config/mapeditor.org"));
    // Or Tiled would go to the network.
    write_file("home/.config/mapeditor.org/tiled.conf",
               "[Install]\nCheckForUpdates=false\nDisplayNews=false\n");
    // Tiled 1.8 opens a project from its command line only by way of a session.
    write_file("g/game.tiled-session", "{\"project\": \"game.tiled-project\"}");
    // It sets every property that the guard is offered, so that all of them are saved.
    write_file("home/.config/tiled/extensions/save.js",
               "tiled.assetOpened.connect(function(map) {\n"
               "  if (!map.isTileMap) return;\n"
               "  var guard = map.layerAt(0).objectAt(2);\n"
               "  guard.setProperties(guard.resolvedProperties());\n"
               "  var folder = map.fileName.replace('level.tmx', '');\n"
               "  tiled.mapFormat('tmx').write(map, folder + 'saved.tmx');\n"
               "  tiled.mapFormat('json').write(map, folder + 'saved.tmj');\n"
               "  new TextFile(folder + 'done', TextFile.WriteOnly).commit();\n"
               "});\n");
    succeeded(shell(
        "export QT_QPA_PLATFORM=offscreen HOME=\"$PWD/home\" "
        "XDG_CONFIG_HOME=\"$PWD/home/.config\"; "
        "timeout 40 tiled --new-instance \"$PWD/g/game.tiled-project\" \"$PWD/g/level.tmx\" & "
        "for i in $(seq 300); do test -f g/done || sleep 0.1; done; kill $!; wait; test -f "
        "g/done"));
    outcome saved = shell("cat g/saved.tmx");
    assert_contains(saved.out, "name=\"reload\" type=\"float\" value=\"0.1\"");
    assert_contains(saved.out,
                    "name=\"sprite_faces\" propertytype=\"zenmai.sprite_faces\" value=\"right\"");
    succeeded(shell("sed -i s/level.tmx/saved.tmx/ g/game.ini"));
    assert_string_equal(play_marked_map().out, before.out);
    succeeded(shell("sed -i s/saved.tmx/saved.tmj/ g/game.ini"));
    assert_string_equal(play_marked_map().out, before.out);
}

int main(void) {
    RUN_TESTS(CASE(classes_have_the_games_defaults_and_not_a_maps),
              CASE(an_update_keeps_what_is_the_users),
              CASE(what_cannot_be_read_or_written_changes_nothing), CASE(tiles_keep_their_ids),
              CASE(markers_place_their_classes), CASE(an_unset_colour_is_the_default),
              CASE(tiled_offers_the_classes_and_saves_what_we_read));
}
