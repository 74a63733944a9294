// A `draw` callback runs in the tick, and what it draws is kept for the view. So it can do anything
// that other callbacks can, and a game is the same whether or not it is being looked at.
#include <stdio.h>

#include "script/vm.h"
#include "zenmai/canvas.h"

static zm_stroke *add_stroke(lua_State *lua, zm_stroke stroke) {
    zm_vm *vm = zm_vm_of(lua);
    zm_check_entity(lua, 1);
    if (!vm->is_drawing)
        zm_raise(lua, "drawing can be done only in a type's `draw` function");
    if (vm->stroke_count == vm->stroke_capacity) {
        int32_t capacity = zm_max(16, 2 * vm->stroke_capacity);
        zm_stroke *more =
            zm_heap_allocate(&vm->heap, vm->strokes, (size_t)vm->stroke_capacity * sizeof stroke,
                             (size_t)capacity * sizeof stroke);
        if (!more)
            zm_raise(lua, "out of memory");
        vm->strokes = more;
        vm->stroke_capacity = capacity;
    }
    vm->strokes[vm->stroke_count] = stroke;
    return &vm->strokes[vm->stroke_count++];
}

static zm_color optional_color(lua_State *lua, int index) {
    return lua_isnoneornil(lua, index) ? ZM_WHITE : zm_check_color(lua, index);
}

static int draw_sprite(lua_State *lua) {
    add_stroke(lua, (zm_stroke){ZM_STROKE_SPRITE});
    return 0;
}

static int draw_box(lua_State *lua) {
    add_stroke(lua, (zm_stroke){ZM_STROKE_BOX, zm_check_box(lua, 2), optional_color(lua, 6)});
    return 0;
}

static int draw_line(lua_State *lua) {
    zm_point from = zm_check_point(lua, 2);
    zm_point to = zm_check_point(lua, 4);
    add_stroke(lua, (zm_stroke){ZM_STROKE_LINE,
                                {from.x, from.y, to.x, to.y},
                                optional_color(lua, 6),
                                zm_optional_float(lua, 7, 1)});
    return 0;
}

static int draw_named(lua_State *lua, zm_stroke stroke) {
    size_t length;
    const char *text = luaL_checklstring(lua, 2, &length);
    luaL_argcheck(lua, length < sizeof stroke.text, 2, "longer than 95 bytes");
    zm_point at = zm_check_point(lua, 3);
    stroke.box = (zm_box){at.x, at.y};
    stroke.color = optional_color(lua, 5);
    snprintf(stroke.text, sizeof stroke.text, "%s", text);
    add_stroke(lua, stroke);
    return 0;
}

static int draw_frame(lua_State *lua) {
    return draw_named(lua, (zm_stroke){ZM_STROKE_FRAME});
}

static int draw_text(lua_State *lua) {
    return draw_named(lua, (zm_stroke){ZM_STROKE_TEXT});
}

void zm_draw_strokes(zm_canvas *canvas, const zm_world *world, const zm_entity *self,
                     zm_pose pose) {
    const zm_vm *vm = zm_world_memory(world);
    const zm_scripted *own = zm_scripted_of(zm_script_type_of(world, self), self);
    for (int32_t i = own->first_stroke;
         i < zm_min(own->first_stroke + own->stroke_count, vm->stroke_count); i++) {
        const zm_stroke *stroke = &vm->strokes[i];
        zm_vec at = {(float)stroke->box.x, (float)stroke->box.y};
        if (stroke->kind == ZM_STROKE_SPRITE)
            zm_canvas_pose(canvas, pose);
        else if (stroke->kind == ZM_STROKE_FRAME)
            zm_canvas_frame(canvas,
                            (zm_pose){stroke->text, pose.seconds, .scale = {1, 1},
                                      .tint = stroke->color, .flash = pose.flash,
                                      .mirrored = pose.mirrored},
                            at);
        else if (stroke->kind == ZM_STROKE_BOX)
            zm_canvas_fill(canvas, stroke->box, stroke->color);
        else if (stroke->kind == ZM_STROKE_LINE)
            zm_canvas_line(canvas, at, (zm_vec){(float)stroke->box.w, (float)stroke->box.h},
                           stroke->width, stroke->color);
        else
            zm_canvas_text(canvas, stroke->text, at,
                           (zm_text_style){stroke->color, 0xff14122b, 1, ZM_ALIGN_CENTER});
    }
}

void zm_open_drawing(lua_State *lua) {
    luaL_setfuncs(lua,
                  (const luaL_Reg[]){{"draw_sprite", draw_sprite},
                                     {"draw_frame", draw_frame},
                                     {"draw_box", draw_box},
                                     {"draw_line", draw_line},
                                     {"draw_text", draw_text},
                                     {NULL}},
                  0);
}
