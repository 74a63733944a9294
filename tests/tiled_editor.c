// The games' maps, saved again by Tiled itself.
#include "support/test.h"

// A sum of the named outputs, "trace" and "shot.png", for the game's recorded run and each stage.
static outcome play(const char *extension, const char *outputs) {
    outcome run = shell(
        "cd g && { test ! -f run.inputs || zenmai run . --inputs run.inputs --trace - | cksum; } "
        "&& "
        "for map in $(find . -name '*.%s' | sort); do printf '90 right\\n30 right jump\\n' | "
        "zenmai run . --stage \"$(basename \"$map\" .%s)\" --inputs - --trace trace --screenshot "
        "shot.png && cat %s | cksum || exit; done",
        extension, extension, outputs);
    assert_string_equal(run.err, "");
    assert_int_equal(run.status, 0);
    return run;
}

// Tiled misplaces an image layer's file unless the map's path is absolute.
static void convert(const char *from, const char *format, const char *to) {
    outcome run = shell("export QT_QPA_PLATFORM=offscreen HOME=\"$PWD\" && cd g && "
                        "for map in $(find \"$PWD\" -name '*.%s'); do "
                        "tiled --export-map %s \"$map\" \"${map%%.*}.%s\" && rm \"$map\" || exit; "
                        "done && sed -i 's/[.]%s/.%s/' game.ini",
                        from, format, to, from, to);
    if (run.status != 0)
        fail_msg("%s", run.err);
}

TEST(maps_play_the_same_as_json_and_back) {
    static const char *const games[] = {"starter", "platformer", "puzzle", "shooter"};
    for (int i = 0; i < ZM_COUNT(games); i++) {
        shell("rm -rf g && cp -r '" ZENMAI_SOURCE "/games/%s' g", games[i]);
        outcome seen = play("tmx", "trace shot.png");
        outcome traced = play("tmx", "trace");
        convert("tmx", "json", "tmj");
        assert_string_equal(play("tmj", "trace shot.png").out, seen.out);
        // No pictures this time: Tiled 1.8 forgets that a JSON map's image layers repeat.
        convert("tmj", "tmx", "tmx");
        assert_string_equal(play("tmx", "trace").out, traced.out);
    }
}

int main(void) {
    if (system("command -v tiled >/dev/null") != 0)
        return SKIPPED;
    RUN_TESTS(CASE(maps_play_the_same_as_json_and_back));
}
