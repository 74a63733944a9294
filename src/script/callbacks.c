// The C callbacks of scripted types, which call their bases' and then the script's.
#include "script/vm.h"
#include "zenmai/camera.h"
#include "zenmai/enemy.h"
#include "zenmai/health.h"
#include "zenmai/kit.h"
#include "zenmai/state.h"

typedef struct call {
    const zm_script_type *type;
    zm_entity *self;
    zm_callback callback;
    int state; // -1 for the type's own.
    zm_entity *other;
    const zm_blow *blow;
    bool declined;     // It returned false.
    zm_report *report; // For `check`.
} call;

static void spawn(zm_world *world, zm_entity *self);

const zm_script_type *zm_as_script_type(const zm_type *type) {
    return type->spawn == spawn ? type->context : NULL;
}

static bool push_callback(lua_State *lua, const call *c, zm_callback callback) {
    return zm_shelf_get(lua, ZM_SHELF_CALLBACKS, zm_callback_number(c->type, c->state, callback)) ==
           LUA_TFUNCTION;
}

static zm_shelf runs_of(const call *c) {
    return c->state < 0 ? ZM_SHELF_RUNS : ZM_SHELF_STATE_RUNS;
}

static void prepare_run(lua_State *lua, const call *c) {
    zm_push_entity(lua, c->self);
    if (push_callback(lua, c, ZM_ON_RUN)) {
        lua_insert(lua, -2);
        zm_push_task(lua, 1);
    }
    zm_shelf_set(lua, runs_of(c), c->self->handle.slot);
}

// When a state's `run` ends, what it returns is the next state.
static void advance_run(lua_State *lua, const call *c) {
    uint32_t slot = c->self->handle.slot;
    if (zm_shelf_get(lua, runs_of(c), slot) != LUA_TTHREAD)
        return;
    zm_push_entity(lua, c->self);
    lua_pushvalue(lua, -2);
    if (zm_task_advance(lua) || zm_shelf_get(lua, runs_of(c), slot) != LUA_TTHREAD ||
        !lua_rawequal(lua, -1, -4))
        return;
    lua_pushnil(lua);
    lua_copy(lua, -1, -2);
    zm_shelf_set(lua, runs_of(c), slot);
    lua_pop(lua, 1);
    if (lua_isnil(lua, -1) && c->state >= 0 && zm_type_is(c->type->native, &zm_boss_type)) {
        lua_pop(lua, 1);
        lua_pushliteral(lua, "idle");
    }
    if (lua_type(lua, -1) == LUA_TSTRING && zm_to_entity(lua, -2))
        lua_setfield(lua, -2, "state");
}

// Calls one scripted type's function, and its parents': before it for `spawn` and `update`, and
// otherwise after.
static void call_lineage(lua_State *lua, call *c, const zm_script_type *type) {
    const zm_world *world = zm_vm_of(lua)->world;
    zm_handle handle = c->self->handle;
    bool has_parent = type->parent && c->state < 0 && c->callback != ZM_ON_DRAW;
    bool is_parent_first = c->callback <= ZM_ON_UPDATE;
    int top = lua_gettop(lua);
    if (has_parent && is_parent_first)
        call_lineage(lua, c, type->parent);
    if (!c->declined &&
        zm_shelf_get(lua, ZM_SHELF_CALLBACKS, zm_callback_number(type, c->state, c->callback)) ==
            LUA_TFUNCTION) {
        zm_push_entity(lua, c->self);
        if (c->callback == ZM_ON_UPDATE)
            lua_pushinteger(lua, zm_world_tick(world));
        if (c->blow)
            zm_push_number(lua, c->blow->damage);
        if (c->blow || c->other)
            zm_push_entity(lua, c->blow ? zm_entity_get(world, c->blow->attacker) : c->other);
        lua_call(lua, lua_gettop(lua) - top - 1, 1);
        if (c->report && lua_type(lua, -1) == LUA_TSTRING && zm_entity_get(world, handle))
            zm_entity_complain(world, c->self, ZM_FLAW, lua_tostring(lua, -1), c->report);
        c->declined = (!is_parent_first && lua_isboolean(lua, -1) && !lua_toboolean(lua, -1)) ||
                      !zm_entity_get(world, handle);
    }
    lua_settop(lua, top);
    if (has_parent && !is_parent_first)
        call_lineage(lua, c, type->parent);
}

static int dispatch(lua_State *lua) {
    call *c = lua_touserdata(lua, 1);
    if (c->callback == ZM_ON_SPAWN || c->callback == ZM_ON_ENTER)
        prepare_run(lua, c);
    call_lineage(lua, c, c->type);
    if (c->callback == ZM_ON_UPDATE && !c->declined &&
        (c->state < 0 ? c->type->callbacks >> ZM_ON_RUN & 1 : c->state == c->self->state))
        advance_run(lua, c);
    return 0;
}

// False if the script declined its base's callback, or removed the entity.
static bool call_script(zm_world *world, call c) {
    zm_vm *vm = zm_world_memory(world);
    if (vm && (c.self->flags & ZM_ENTITY_ALIVE))
        zm_vm_protect(vm, dispatch, &c);
    return !c.declined;
}

static call call_of(const zm_world *world, zm_entity *self, zm_callback callback) {
    return (call){zm_kind_of(world, self)->type->context, self, callback, -1};
}

// Doors and platforms complain of a channel that nothing else has, so a script's fields count.
static void prepare(zm_plan *plan, zm_world *world, zm_entity *self) {
    const zm_script_type *type = zm_entity_type(world, self)->context;
    zm_fields fields = zm_entity_type(world, self)->fields;
    for (const zm_field *f = fields.items + type->native->fields.count;
         f < fields.items + fields.count; f++) {
        zm_script_link *link = (void *)((char *)self + f->offset);
        bool closed;
        if (f->type == ZM_FIELD_LINK && link->link) {
            link->box = zm_plan_box(plan, link->link);
            link->path = zm_plan_follow(plan, zm_box_middle(self->box), link->link, &closed);
        } else if (f->type == ZM_FIELD_CHANNEL) {
            zm_plan_announce(plan, "signal", (zm_channel)zm_field_get(f, self));
            zm_plan_announce(plan, "listener", (zm_channel)zm_field_get(f, self));
        }
    }
    if (type->native->prepare)
        type->native->prepare(plan, world, self);
}

static void spawn(zm_world *world, zm_entity *self) {
    call c = call_of(world, self, ZM_ON_SPAWN);
    zm_scripted_of(c.type, self)->scale = (zm_vec){1, 1};
    zm_scripted_of(c.type, self)->tint = ZM_WHITE;
    if (c.type->native->spawn)
        c.type->native->spawn(world, self);
    if (call_script(world, c) && c.type->first_state > 0 && self->state == 0)
        zm_state_set(world, self, c.type->first_state);
}

static bool is_active(const zm_world *world, const call *c) {
    return c->type->is_enemy ? zm_enemy_is_active(world, (const zm_enemy *)c->self)
                             : !(c->self->flags & ZM_ENTITY_DEAD);
}

static void update(zm_world *world, zm_entity *self) {
    call c = call_of(world, self, ZM_ON_UPDATE);
    bool was_active = is_active(world, &c);
    if (c.type->native->update) {
        c.type->native->update(world, self);
    } else {
        // A solid's velocity is what it is moved by on this tick.
        if (c.type->declared.placement == ZM_PLACE_SOLID)
            self->velocity = (zm_vec){0, 0};
        if (c.type->declared.state_count > 0 || c.type->declared.base)
            zm_state_run(world, self);
    }
    uint32_t wanted = c.type->callbacks & (1u << ZM_ON_UPDATE | 1u << ZM_ON_RUN);
    if (!wanted || !was_active || !is_active(world, &c))
        return;
    if (wanted == 1u << ZM_ON_UPDATE && !c.type->parent && (self->flags & ZM_ENTITY_ALIVE))
        zm_vm_update(world->memory, zm_callback_number(c.type, -1, ZM_ON_UPDATE), self);
    else
        call_script(world, c);
}

static void touch(zm_world *world, zm_entity *self, zm_entity *visitor) {
    call c = call_of(world, self, ZM_ON_TOUCH);
    c.other = visitor;
    if (call_script(world, c) && c.type->native->touch && (visitor->flags & ZM_ENTITY_ALIVE))
        c.type->native->touch(world, self, visitor);
}

static void hurt(zm_world *world, zm_entity *self, const zm_blow *blow) {
    call c = call_of(world, self, ZM_ON_HURT);
    c.blow = blow;
    if (call_script(world, c) && c.type->native->hurt)
        c.type->native->hurt(world, self, blow);
}

static void die(zm_world *world, zm_entity *self) {
    call c = call_of(world, self, ZM_ON_DIE);
    if (call_script(world, c) && (self->flags & ZM_ENTITY_DEAD))
        (c.type->native->die ? c.type->native->die : zm_entity_remove)(world, self);
}

static void launched(zm_world *world, zm_entity *self) {
    call c = call_of(world, self, ZM_ON_LAUNCHED);
    if (call_script(world, c) && c.type->native->launched)
        c.type->native->launched(world, self);
}

static void pose(const zm_world *world, const zm_entity *self, zm_pose *pose) {
    const zm_script_type *type = zm_entity_type(world, self)->context;
    const zm_scripted *own = zm_scripted_of(type, self);
    if (type->native->pose)
        type->native->pose(world, self, pose);
    if (*own->animation && !(self->flags & ZM_ENTITY_DEAD))
        pose->animation = own->animation;
    pose->scale = (zm_vec){pose->scale.x * own->scale.x, pose->scale.y * own->scale.y};
    pose->rotation += own->rotation;
    pose->tint = zm_color_multiply(pose->tint, own->tint);
}

void zm_connect_type(zm_script_type *type) {
    zm_type *t = &type->declared;
    t->plays_any_animation = true;
    t->prepare = prepare;
    t->spawn = spawn;
    t->update = update;
    t->pose = pose;
    t->touch = type->callbacks >> ZM_ON_TOUCH & 1 ? touch : NULL;
    t->hurt = type->callbacks >> ZM_ON_HURT & 1 ? hurt : NULL;
    t->die = type->callbacks >> ZM_ON_DIE & 1 ? die : NULL;
    t->launched = type->callbacks >> ZM_ON_LAUNCHED & 1 ? launched : NULL;
    t->draw = type->callbacks >> ZM_ON_DRAW & 1 ? zm_draw_strokes : NULL;
    t->drawn_anywhere = t->draw != NULL;
}

static void call_state(zm_world *world, zm_entity *self, zm_callback callback) {
    call c = call_of(world, self, callback);
    c.state = self->state;
    call_script(world, c);
}

static void enter_state(zm_world *world, zm_entity *self) {
    call_state(world, self, ZM_ON_ENTER);
}

static void update_state(zm_world *world, zm_entity *self) {
    call_state(world, self, ZM_ON_UPDATE);
}

static void exit_state(zm_world *world, zm_entity *self) {
    call_state(world, self, ZM_ON_EXIT);
}

zm_state zm_connected_state(const char *name, uint32_t allows) {
    return (zm_state){name, allows, .enter = enter_state, .update = update_state,
                      .exit = exit_state};
}

void zm_script_check(zm_world *world, zm_report *report) {
    for (zm_entity *e = NULL; (e = zm_entity_next(world, NULL, e));) {
        const zm_script_type *type = zm_script_type_of(world, e);
        if (type && (type->callbacks >> ZM_ON_CHECK & 1))
            call_script(world, (call){type, e, ZM_ON_CHECK, -1, .report = report});
    }
}

void zm_record_drawings(zm_vm *vm) {
    enum { MARGIN = 256 };
    zm_world *world = vm->world;
    zm_box seen = zm_box_grown(zm_camera_box(world), MARGIN);
    vm->stroke_count = 0;
    for (int32_t i = vm->script->base_count; i < vm->script->types.count; i++) {
        const zm_type *type = vm->script->types.items[i];
        for (zm_entity *e = NULL; type->draw && (e = zm_entity_next(world, type, e)) &&
                                  zm_entity_type(world, e)->context == type->context;) {
            call c = call_of(world, e, ZM_ON_DRAW);
            zm_scripted *own = zm_scripted_of(c.type, e);
            own->first_stroke = vm->stroke_count;
            vm->is_drawing = true;
            if (zm_box_overlaps(e->box, seen) && !(e->flags & ZM_ENTITY_INERT))
                call_script(world, c);
            vm->is_drawing = false;
            own->stroke_count = vm->stroke_count - own->first_stroke;
        }
    }
}
