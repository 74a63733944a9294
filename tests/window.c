// The real window, under Xvfb.
#include "support/test.h"

#define STARTER "'" ZENMAI_SOURCE "/games/starter'"

TEST(keys_play_the_game_and_the_recording_repeats_it) {
    // The keys wait for a picture: a blank window compresses to almost nothing.
    write_file(
        "session.sh",
        "'%s' play " STARTER
        " --record played.inputs --ticks 3600 --set game.title=ぜんまい-test &\n"
        "until window=$(xdotool search --onlyvisible --name -- -test) &&\n"
        "  [ $(xwd -silent -id $window | gzip | wc -c) -gt 8000 ]; do kill -0 $! || exit; done\n"
        "xdotool windowfocus --sync $window\n"
        "xdotool getwindowname $window sleep 0.5 keydown Right sleep 1 key z sleep 0.5 "
        "keyup Right key Escape\n"
        "wait $!\n",
        ZENMAI_PROGRAM);
    outcome played =
        shell("ASAN_OPTIONS=detect_leaks=0 LC_ALL=C.UTF-8 xvfb-run -a -s '-noreset -screen 0 "
              "900x600x24' sh session.sh");
    if (played.status != 0)
        fail_msg("%s", played.err);
    assert_contains(played.out, "ぜんまい-test");
    assert_contains(shell("cat played.inputs").out, " right jump");
    assert_string_equal(
        shell("zenmai run " STARTER " --inputs played.inputs --trace - | grep -c '\"jump\"'").out,
        "1\n");
}

TEST(with_no_display_play_says_so) {
    outcome played = shell("unset DISPLAY WAYLAND_DISPLAY XDG_RUNTIME_DIR; "
                           "ASAN_OPTIONS=detect_leaks=0 zenmai play " STARTER " --ticks 1");
    assert_int_equal(played.status, 1);
    assert_contains(played.err, "cannot show a window");
}

int main(void) {
    RUN_TESTS(CASE(keys_play_the_game_and_the_recording_repeats_it),
              CASE(with_no_display_play_says_so));
}
