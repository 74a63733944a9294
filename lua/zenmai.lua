---@meta
-- Zenmai's Lua API, for editors that use LuaLS. `make reference` turns it into docs/lua-reference.md.
-- luacheck: no unused, globals zm, no max line length

---@alias Direction "left"|"right"|"up"|"down"|1|-1
---@alias Color string

---A table for zm.define. Any other function is a method; any other value is a setting, as in game.ini.
---@class Definition
---@field base? string A class to build on, or "enemy".
---@field shape? "body"|"area"|"solid"|"terrain" With no base: it falls and walks, covers its object, carries and pushes, or is part of the ground.
---@field width? integer Of its box. An area or a solid that is drawn in the map has that size instead.
---@field height? integer Likewise.
---@field hp? number Its health.
---@field gravity? number For a body with no base: how hard it falls as it moves. By default 0.
---@field max_fall_speed? number The fastest that it then falls. By default 400.
---@field surface? string What it is to others, such as "solid", "one_way", "water" or "ladder".
---@field team? "players"|"enemies" Gives it a hurt box, which attacks on that team hit.
---@field touches? boolean Whether it sets off what it meets, as the player does.
---@field stays_gone? boolean Whether a save notes that one of the map's has been removed.
---@field looks_like? string A class whose built-in art it borrows.
---@field sprite? string Its own art, from this script's folder.
---@field animations? table<string, string> Such as { walk = "0-3 fps=8" }.
---@field effects? table<string, Effect> Particles, by the name of the event that throws them.
---@field fields? table<string, number|string|boolean|Field> Its own settings, which maps can give too.
---@field states? table<string, State> More states.
---@field start? string The state that it starts in.
---@field spawn? fun(self: Entity) After its base's.
---@field update? fun(self: Entity, tick: integer) On each tick, after its base's; not while dead, asleep or stunned.
---@field run? fun(self: Entity) Its life from top to bottom. It may wait, and pauses as `update` does.
---@field touch? fun(self: Entity, visitor: Entity): false? On each tick that a player or a shot is in it.
---@field hurt? fun(self: Entity, damage: number, attacker: Entity?): false? After a hit that it survives.
---@field die? fun(self: Entity): false? When it is killed.
---@field launched? fun(self: Entity): false? When a spring throws it.
---@field draw? fun(self: Entity) Draws it, in place of its sprite.
---@field check? fun(self: Entity): string? Once, as its map loads. A text that it returns is a problem for `zenmai check`.

---The long form of a field.
---@class Field
---@field default? number|string|boolean Its value unless a setting gives another.
---@field type? "boolean"|"integer"|"number"|"color"|"text"|"link"|"channel"|"class"|"pattern" By default, that of `default`.
---@field choices? string[] Names, one of which it must be.
---@field min? number The least.
---@field max? number The most.
---@field help? string One sentence.

---One of a type's states. It plays the animation of its name.
---@class State
---@field enter? fun(self: Entity) When the state begins.
---@field update? fun(self: Entity, tick: integer) On each tick of it.
---@field run? fun(self: Entity): string? It may wait, ends with the state, and returns the next one.
---@field exit? fun(self: Entity) When the state ends.
---@field allows? string For a player: some of "jump dash attack".

---A burst of particles.
---@class Effect
---@field count? integer How many.
---@field look? "dust"|"sparkle"|"cog"|"dot" Their picture.
---@field color? Color Their tint.
---@field heading? number The middle of the fan, in degrees.
---@field spread? number Its whole width.
---@field speed? number The fastest.
---@field gravity? number Their fall.
---@field drag? number How fast they slow.
---@field seconds? number The longest life.

---Anything in the world. Its class's settings are read and set by name, and other keys are yours to use.
---@class Entity
---@field exists boolean False once it is removed. All else about it is then an error.
---@field class string Its class's name.
---@field name string Its map object's name, or "".
---@field dead boolean Killed, but not yet removed.
---@field grounded boolean Whether its last move ended on the ground.
---@field ground Entity? The entity that it stands on.
---@field state_ticks integer Ticks since it entered its state.
---@field phase integer A boss's, from 1. It cannot be set.
---@field x integer Its left edge. This and the rest can be set.
---@field y integer Its top edge.
---@field w integer Its width.
---@field h integer Its height.
---@field vx number Its speed to the right.
---@field vy number Its speed downwards.
---@field facing 1|-1 Right or left.
---@field hp number Its health. Setting it to 0 kills it.
---@field max_hp number The most that it can have.
---@field state string? Its state. Setting it leaves one and enters another at once.
---@field ghost boolean Whether it meets nothing. An enemy that is a ghost is also hidden, and sleeps.
---@field angle number How far a solid is turned, in degrees.
---@field gold integer A player's.
---@field points integer A player's score.
---@field animation string? What a scripted type plays. nil goes back to the usual.
---@field tint Color Multiplies a scripted type's picture.
---@field scale_x number Stretches that picture.
---@field scale_y number Likewise.
---@field rotation number Turns that picture.
---@field [string] any
local Entity = {}

---Moves it for a tick, sliding along what it meets. A speed that is left out stays as it is.
---@param vx? number
---@param vy? number
---@return boolean at_wall, boolean grounded
function Entity:move(vx, vy) end

---For an enemy: falls and moves for a tick, in any mode. `vy` counts only where nothing falls.
---@param vx? number
---@param vy? number
function Entity:walk(vx, vy) end

---Puts its top-left corner there, through anything. A solid carries, pushes and crushes on the way.
---@param x number
---@param y number
function Entity:move_to(x, y) end

---Puts it there in one jump, touching nothing.
---@param x number
---@param y number
function Entity:teleport(x, y) end

---Throws it, as a spring does.
---@param vx number
---@param vy number
function Entity:launch(vx, vy) end

---Whether its last move was stopped that way. By default, ahead.
---@param direction? Direction
---@return boolean
function Entity:blocked(direction) end

---Whether a step that way would take it over an edge or into a hazard.
---@param direction? Direction
---@return boolean
function Entity:at_edge(direction) end

---Its box.
---@return integer x, integer y, integer w, integer h
function Entity:box() end

---Whether it is of a class, or of one that is built on it.
---@param class string
---@return boolean
function Entity:is(class) end

---Takes it out of the world.
function Entity:remove() end

---Changes what it is to others, as to "solid" or "none".
---@param surface string
function Entity:set_surface(surface) end

---Raises an event, for zm.on, its effects and the trace.
---@param event string
---@param value? number
function Entity:emit(event, value) end

---A property of its map object, declared or not.
---@param name string
---@return string|number|boolean|nil
function Entity:property(name) end

---The box of the object that a link field points at, if it is set. By default the field is `to`.
---@param field? string
---@return integer x, integer y, integer w, integer h
function Entity:area(field) end

---The point that is a share, from 0 to 1, along the way that a link field leads.
---@param field string
---@param share number
---@return number x, number y, number length
function Entity:along(field, share) end

---Turns on, for this tick, the channel in a field. By default the field is `channel`.
---@param field? string
function Entity:signal(field) end

---How many things have that channel on.
---@param field? string
---@return integer
function Entity:signals(field) end

---Whether a player holds a button.
---@param button string
---@return boolean
function Entity:holds(button) end

---Whether a player pressed it on this tick.
---@param button string
---@return boolean
function Entity:pressed(button) end

---The way that a player is steering, from -1 to 1 on each axis.
---@return number x, number y
function Entity:stick() end

---Returns a player to whichever ordinary state fits.
function Entity:settle() end

---Bounces a player up, as off an enemy.
function Entity:bounce() end

---How many of an item a player holds.
---@param id string
---@return integer
function Entity:count(id) end

---Adds to a player's inventory, if there is room.
---@param id string
---@param count? integer
---@return boolean
function Entity:give(id, count) end

---Uses one of them up, if there is one.
---@param id string
---@return boolean
function Entity:spend(id) end

---Damages it, unless it is invulnerable, and knocks it away from the attacker.
---@param damage? number
---@param attacker? Entity
---@return boolean
function Entity:take_hit(damage, attacker) end

---Gives it health.
---@param amount number
function Entity:heal(amount) end

---Kills it, invulnerable or not.
function Entity:kill() end

---Stops its updates for a time.
---@param seconds number
function Entity:freeze(seconds) end

---Makes it invulnerable for a time.
---@param seconds number
function Entity:shield(seconds) end

---Hits its opponents in a box, and says how many.
---@param x number
---@param y number
---@param w number
---@param h number
---@param damage? number
---@return integer
function Entity:strike(x, y, w, h, damage) end

---Fires a "shot", "pellet", "bubble" or one of your own: ahead, or towards (dx, dy).
---@param class string
---@param dx? number
---@param dy? number
---@param values? table
---@return Entity?
function Entity:fire(class, dx, dy, values) end

---Swings a "slash", or one of your own.
---@param class string
---@param direction? Direction
function Entity:swing(class, direction) end

---Fires a pattern of bullets once, from its middle or from the `x` and `y` among the values. The rest are a volley's settings.
---@param pattern string
---@param values? table
function Entity:volley(pattern, values) end

---Gives it an "emitter", a "laser" or one of your own, which goes along with it until it dies.
---@param class string
---@param values? table
---@return Entity?
function Entity:attach(class, values) end

---Removes all of those.
function Entity:detach_all() end

---Ends the enemies' bullets near it, or else all of them, and says how many. A player scores for each.
---@param radius? number
---@return integer
function Entity:cancel_bullets(radius) end

---From its middle to the nearest living player's; or, with none, far off ahead.
---@return number dx, number dy
function Entity:to_player() end

---Turns it that way.
function Entity:face_player() end

---In `draw`: draws it as usual.
function Entity:draw_sprite() end

---In `draw`: draws one of its animations around a point. Places are from its top-left corner.
---@param animation string
---@param x number
---@param y number
---@param tint? Color
function Entity:draw_frame(animation, x, y, tint) end

---In `draw`: fills a box.
---@param x number
---@param y number
---@param w number
---@param h number
---@param color? Color
function Entity:draw_box(x, y, w, h, color) end

---In `draw`: draws a line.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param color? Color
---@param width? number
function Entity:draw_line(x1, y1, x2, y2, color, width) end

---In `draw`: writes up to 95 bytes of text, centred under a point.
---@param text string
---@param x number
---@param y number
---@param color? Color
function Entity:draw_text(text, x, y, color) end

---The engine. Functions that you add to `zm.Entity` are methods of every entity.
---@class zm
---@field save table Your own data, which goes into saves and from stage to stage.

zm = { Entity = Entity, save = {} }

---Makes a class, or replaces the one of that name. Only while the script loads.
---@param name string
---@param definition Definition
---@return Definition
function zm.define(name, definition) end

---Adds a stage after those of game.ini. Each row is a text or a list, and the legend gives its symbols' classes.
---@param name string
---@param rows (string|table)[]
---@param legend table<string|integer, string>
---@param cell_size? integer
function zm.stage(name, rows, legend, cell_size) end

---Makes a cutscene. Each step is words to say, or a table of a step's keys. Only while the script loads.
---@param name string
---@param steps (string|table)[]
function zm.cutscene(name, steps) end

---Plays a cutscene while the stage stands still. A function that may wait goes on once it is over.
---@param name string
function zm.play(name) end

---The same for one line of dialogue.
---@param text string
---@param who? string
function zm.say(text, who) end

---Does what a menu item of that name does, or goes to a stage; or "save" or "game_over".
---@param name string
function zm.go(name) end

---Changes to a piece from [music] or, with none, to silence.
---@param name? string
function zm.music(name) end

---Plays a sound from [sounds], or a built-in one.
---@param name string
function zm.sound(name) end

---Handles "start", "tick" or an event, such as "die"; "walker.die" and "NAME.enter" are of one class or object. The handler gets the entity (nil if it is gone), the event's value, and the x and y of its foot.
---@param event string
---@param handler fun(entity: Entity?, value: number, x: integer, y: integer)
function zm.on(event, handler) end

---Runs a function that may wait.
---@param task function
function zm.start(task, ...) end

---Waits for some seconds, until a function returns true, or else for one tick.
---@param seconds? number|function
function zm.wait(seconds) end

---Moves numbers of an entity or a table to new values, and returns at once with how long that takes. A later tween of a key takes it over.
---@param target table
---@param values table<string, number>
---@param seconds number
---@param easing? string
---@return number
function zm.tween(target, values, seconds, easing) end

---Ticks since the stage began. There are 60 a second.
---@return integer
function zm.tick() end

---A player. By default, the first.
---@param number? integer
---@return Entity?
function zm.player(number) end

---The entity whose map object has this name.
---@param name string
---@return Entity?
function zm.find(name) end

---All entities, or those of a class.
---@param class? string
---@return Entity[]
function zm.all(class) end

---The entities in a box that have one of some surfaces. By default, bodies.
---@param x number
---@param y number
---@param w number
---@param h number
---@param surfaces? string
---@return Entity[]
function zm.within(x, y, w, h, surfaces) end

---The class of some terrain or entity in a box, and the entity. By default it looks for solids.
---@param x number
---@param y number
---@param w number
---@param h number
---@param surfaces? string
---@return string? class, Entity? entity
function zm.overlap(x, y, w, h, surfaces) end

---How far a box can go before it is blocked, up to a distance.
---@param x number
---@param y number
---@param w number
---@param h number
---@param direction Direction
---@param distance number
---@param surfaces? string
---@return integer
function zm.sweep(x, y, w, h, direction, distance, surfaces) end

---Adds an entity that stands on a point, and sets values on it. nil, with a warning, if its pool is full.
---@param class string
---@param x number
---@param y number
---@param values? table
---@return Entity?
function zm.spawn(class, x, y, values) end

---Digs a box, or the ellipse in it, out of diggable ground, and says how many pixels.
---@param x number
---@param y number
---@param w number
---@param h number
---@param round? boolean
---@return integer
function zm.carve(x, y, w, h, round) end

---Adds diggable ground, likewise.
---@param x number
---@param y number
---@param w number
---@param h number
---@param round? boolean
---@return integer
function zm.fill(x, y, w, h, round) end

---Breaks the breakable blocks in a box, and says how many.
---@param x number
---@param y number
---@param w number
---@param h number
---@return integer
function zm.smash(x, y, w, h) end

---Puts the terrain in a box back as the map has it.
---@param x number
---@param y number
---@param w number
---@param h number
function zm.mend(x, y, w, h) end

---How many bullets there are.
---@return integer
function zm.bullets() end

---The map's box.
---@return integer x, integer y, integer w, integer h
function zm.bounds() end

---What is in view.
---@return integer x, integer y, integer w, integer h
function zm.view() end

---Moves the camera to an entity or, with none, holds it still.
---@param entity? Entity
function zm.follow(entity) end

---Keeps the camera and the players in a box or, with none, lets them go.
---@param x? number
---@param y? number
---@param w? number
---@param h? number
function zm.lock(x, y, w, h) end

---Shakes the picture.
---@param pixels? number
---@param seconds? number
function zm.shake(pixels, seconds) end

---Shows an entity's health as the large gauge or, with none, hides that.
---@param entity? Entity
function zm.gauge(entity) end

---Wins the stage.
function zm.clear() end

---A setting of the game, world, grid, camera or view, such as "world.gravity".
---@param name string
---@return any
function zm.setting(name) end

---Progress along an easing curve, for a time from 0 to 1.
---@param easing string
---@param time number
---@return number
function zm.ease(easing, time) end

---A key of a table at random, each as likely as its value.
---@param weights table<any, number>
---@return any
function zm.pick(weights) end
