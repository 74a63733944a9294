// Keys, gamepads that come and go, and fitting the picture to the window.
#include "platform/devices.h"
#include "platform/display.h"
#include "support/scene.h"

static zm_game *game;

static void open_game(void) {
    scene s = open_scene((scene_def){hall(24, 14), {40, 208}});
    close_scene(&s);
    zm_game_destroy(game);
    game = present(zm_game_load(&(zm_game_def){"scene.tmx"}, NULL));
}

static zm_input poll_input(zm_devices *devices) {
    SDL_Event event;
    while (SDL_PollEvent(&event))
        zm_devices_handle(devices, game, &event);
    return zm_devices_take(devices, game);
}

static SDL_Joystick *plug_in(zm_devices *devices) {
    int index =
        SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, 15, 0);
    assert_int_equal(poll_input(devices).buttons & JUMP, 0);
    return present(SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index)));
}

TEST(pads_can_be_plugged_and_unplugged_during_play) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    assert_int_equal(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    open_game();
    zm_devices devices = {0};
    int first_index = SDL_NumJoysticks();
    SDL_Joystick *first = plug_in(&devices);
    SDL_Joystick *second = plug_in(&devices);
    SDL_JoystickSetVirtualButton(first, SDL_CONTROLLER_BUTTON_A, 1);
    SDL_JoystickSetVirtualAxis(first, SDL_CONTROLLER_AXIS_LEFTX, 32767);
    SDL_JoystickSetVirtualAxis(first, SDL_CONTROLLER_AXIS_LEFTY, 5000);
    SDL_JoystickSetVirtualAxis(second, SDL_CONTROLLER_AXIS_RIGHTY, -32768);
    SDL_JoystickSetVirtualButton(second, SDL_CONTROLLER_BUTTON_DPAD_UP, 1);
    zm_input input = poll_input(&devices);
    assert_memory_equal(&input, (&(zm_input){JUMP | UP, .move_x = 127, .aim_y = -127}),
                        sizeof input);

    SDL_JoystickDetachVirtual(first_index);
    input = poll_input(&devices);
    assert_memory_equal(&input, (&(zm_input){UP | ZM_BUTTON_PAUSE, .aim_y = -127}), sizeof input);
    SDL_JoystickSetVirtualButton(plug_in(&devices), SDL_CONTROLLER_BUTTON_DPAD_LEFT, 1);
    assert_int_equal(poll_input(&devices).buttons, LEFT | UP);
    zm_devices_close(&devices);
    SDL_Quit();
}

static void key(zm_devices *devices, SDL_Scancode code, bool down) {
    zm_devices_handle(
        devices, game,
        &(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym.scancode = code}});
}

TEST(a_button_is_held_while_any_of_its_keys_is) {
    open_game();
    zm_devices devices = {0};
    key(&devices, SDL_SCANCODE_Z, true);
    key(&devices, SDL_SCANCODE_SPACE, true);
    key(&devices, SDL_SCANCODE_Z, false);
    key(&devices, SDL_SCANCODE_D, true);
    key(&devices, SDL_SCANCODE_D, false);
    assert_int_equal(zm_devices_take(&devices, game).buttons, JUMP | RIGHT);
    assert_int_equal(zm_devices_take(&devices, game).buttons, JUMP);
}

TEST(losing_focus_pauses_once) {
    open_game();
    zm_devices devices = {0};
    zm_devices_handle(
        &devices, game,
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    for (int i = 0; i < 5; i++) {
        zm_input input = zm_devices_take(&devices, game);
        zm_game_step(game, &input, 1);
        assert_string_equal(zm_game_scene(game), "pause");
    }
}

TEST(pixels_stay_square_and_equal_in_any_window) {
    zm_view_settings view = {.width = 384, .height = 216};
    for (int width = 384; width < 8000; width += 97) {
        zm_fit fit = zm_display_fit(&view, (zm_point){width, width * 5 / 8});
        assert_int_equal(fit.place.w, width / 384 * 384);
        assert_int_equal(fit.place.h, width / 384 * 216);
        assert_int_equal(fit.place.w % (384 * (int)fit.scale), 0);
    }
    view.scaling = ZM_SCALING_FILL;
    assert_int_equal(zm_display_fit(&view, (zm_point){1280, 720}).place.w, 1280);
    view = (zm_view_settings){.width = 3072, .height = 1728};
    assert_between(zm_display_fit(&view, (zm_point){1280, 720}).scale, 0.5, 0.5);
}

int main(void) {
    RUN_TESTS(CASE(pads_can_be_plugged_and_unplugged_during_play),
              CASE(a_button_is_held_while_any_of_its_keys_is), CASE(losing_focus_pauses_once),
              CASE(pixels_stay_square_and_equal_in_any_window));
}
