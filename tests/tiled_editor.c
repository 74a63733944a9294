// The games' maps, saved again by Tiled itself.
#include "support/test.h"

// Their state on every tick, and a picture, in the whole game and in each stage.
static outcome play(const char *extension) {
    outcome run = shell(
        "cd g && { test ! -f run.inputs || zenmai run . --inputs run.inputs --trace - | cksum; } "
        "&& "
        "for map in $(find . -name '*.%s' | sort); do printf '90 right\\n30 right jump\\n' | "
        "zenmai run . --stage \"$(basename \"$map\" .%s)\" --inputs - --trace trace --screenshot "
        "shot.png && cat trace shot.png | cksum || exit; done",
        extension, extension);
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
    static const char *const games[] = {"starter", "platformer", "puzzle"};
    for (int i = 0; i < ZM_COUNT(games); i++) {
        shell("rm -rf g && cp -r '" ZENMAI_SOURCE "/games/%s' g", games[i]);
        outcome original = play("tmx");
        convert("tmx", "json", "tmj");
        assert_string_equal(play("tmj").out, original.out);
        convert("tmj", "tmx", "tmx");
        assert_string_equal(play("tmx").out, original.out);
    }
}

int main(void) {
    if (system("command -v tiled >/dev/null") != 0)
        return SKIPPED;
    RUN_TESTS(CASE(maps_play_the_same_as_json_and_back));
}
