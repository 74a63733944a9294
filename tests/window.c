// The real window, under Xvfb.
#include <SDL.h>

#include "support/scene.h"

static char self[4096]; // Some tests run this program again, under Xvfb.

#define STARTER "'" ZENMAI_SOURCE "/games/starter'"

// Runs xdotool's commands on a game's window, and then quits from the title.
static outcome play(const char *layout, const char *flags, const char *keys) {
    // The keys wait for a picture: a blank window compresses to almost nothing.
    write_file(
        "session.sh",
        "setxkbmap %s\n"
        "SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=heard.raw '" ZENMAI_PROGRAM "' play " STARTER
        " %s &\n"
        "until window=$(xdotool search --onlyvisible --name -- -test) &&\n"
        "  [ $(xwd -silent -id $window | gzip | wc -c) -gt 8000 ]; do kill -0 $! || exit; done\n"
        "xdotool windowfocus --sync $window\n"
        "xdotool getwindowname $window sleep 0.7\n"
        "for key in %s; do xdotool key $key sleep 0.15; done\n"
        "wait $!\n",
        layout, flags, keys);
    outcome played = shell("ASAN_OPTIONS=detect_leaks=0 LC_ALL=C.UTF-8 xvfb-run -a -s '-noreset "
                           "-screen 0 900x600x24' sh session.sh");
    if (played.status != 0)
        fail_msg("%s", played.err);
    return played;
}

#define TITLED                                                                                     \
    "--set game.title=ぜんまい-test --set flow.opening=title --set flow.before_stage=none "    \
    "--ticks 3600 "
#define QUIT " Escape Up Return Up Return"

static int jumps_in(const char *inputs) {
    return (int)strtol(
        shell("zenmai run " STARTER " " TITLED "--inputs %s --trace - | grep -c '\"jump\"'", inputs)
            .out,
        NULL, 10);
}

TEST(a_key_is_rebound_for_good_and_the_game_is_heard) {
    outcome first = play(
        "us", TITLED "--record first.inputs",
        "Down Down Return Return Down Down Down Down Return j Escape Escape Up Up Return j" QUIT);
    assert_contains(first.out, "ぜんまい-test");
    assert_int_equal(jumps_in("first.inputs"), 1);
    assert_between(strtol(shell("tr -d '\\0' <heard.raw | wc -c").out, NULL, 10), 20000, 1e9);

    play("us", TITLED "--record second.inputs", "Return z Left Left Left Left Left j" QUIT);
    assert_string_equal(shell("grep -c jump second.inputs").out, "1\n");
    assert_int_equal(shell("test -e zenmai/ぜんまい-test/settings.json").status, 0);
}

TEST(keys_go_by_position_and_are_named_by_the_layout) {
    play("fr", TITLED "--record french.inputs --save-dir french", "Return z" QUIT);
    assert_string_equal(shell("grep -c ' up' french.inputs; grep -c jump french.inputs").out,
                        "3\n0\n");
    assert_string_equal(
        shell(
            "xvfb-run -a -s -noreset sh -c \"setxkbmap fr; ASAN_OPTIONS=detect_leaks=0 %s names\"",
            self)
            .out,
        "Z\n");
}

static int name_the_key_at_w(void) {
    zm_game *game = present(
        zm_game_load(&(zm_game_def){ZENMAI_SOURCE "/games/starter", .pictures = true}, NULL));
    bool ok = zm_window_play(game, &(zm_play_def){.last_tick = 1}, NULL);
    puts(zm_game_control_name(game, (zm_control){false, SDL_SCANCODE_W}).text);
    zm_game_destroy(game);
    return !ok;
}

// Called on each tick. It starts a game with a pad, holds right and jump, and pulls the pad out.
static void work_pad(const char *printed) {
    static int tick;
    static SDL_Joystick *pad;
    (void)printed;
    if (++tick == 1)
        pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                         SDL_CONTROLLER_AXIS_MAX, 15, 0));
    if (tick < 140) {
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, tick / 16 % 2 || tick > 120);
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, tick > 120);
    } else if (tick == 140) {
        SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    }
}

static int play_with_a_pad(void) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    zm_game *game = present(
        zm_game_load(&(zm_game_def){ZENMAI_SOURCE "/games/starter", .pictures = true}, NULL));
    zm_replay *recording = present(zm_replay_create());
    bool ok = zm_window_play(game, &(zm_play_def){NULL, recording, 170, work_pad}, NULL);
    printf("%s %u %u\n", zm_game_scene(game),
           zm_replay_input(recording, 139).buttons & (RIGHT | JUMP),
           zm_replay_input(recording, 170).buttons);
    zm_replay_destroy(recording);
    zm_game_destroy(game);
    return !ok;
}

TEST(a_pad_starts_a_game_which_pauses_when_it_is_pulled_out) {
    assert_string_equal(
        shell("SDL_AUDIODRIVER=none ASAN_OPTIONS=detect_leaks=0 xvfb-run -a %s pad", self).out,
        "pause 18 0\n");
}

TEST(with_no_display_play_says_so) {
    outcome played = shell("unset DISPLAY WAYLAND_DISPLAY XDG_RUNTIME_DIR; "
                           "ASAN_OPTIONS=detect_leaks=0 zenmai play " STARTER " --ticks 1");
    assert_int_equal(played.status, 1);
    assert_contains(played.err, "cannot show a window");
}

int main(int argc, char **argv) {
    if (argc > 1)
        return *argv[1] == 'n' ? name_the_key_at_w() : play_with_a_pad();
    present(realpath(argv[0], self));
    RUN_TESTS(CASE(a_key_is_rebound_for_good_and_the_game_is_heard),
              CASE(keys_go_by_position_and_are_named_by_the_layout),
              CASE(a_pad_starts_a_game_which_pauses_when_it_is_pulled_out),
              CASE(with_no_display_play_says_so));
}
