local looks = require("scripts.toys")

local PINK, GOLD, FIRE, VIOLET = "#ff6f9c", "#f7c94e", "#ff8a66", "#c88cff"

zm.define("spell", { base = "bullet", sprite = "../art/spell.png", frame_width = 16, frame_height = 8 })

-- Flies at a speed on the screen, so the scrolling is added.
function zm.Entity:fly(seconds, vx, vy)
  for _ = 1, seconds * 60 do
    self:walk(vx + zm.setting("camera.scroll_x"), vy or 0)
    zm.wait()
  end
end

-- Things that the view has left behind would otherwise stay for ever.
local function leave(self)
  if self.x < zm.view() - 64 then self:remove() end
end

local function pickup(name, frames, definition)
  definition.base = "item"
  definition.sprite, definition.frame_width, definition.frame_height = "../art/pickups.png", 16, 16
  definition.animations = { [definition.kind or "score"] = frames .. " fps=8" }
  definition.update = function(self)
    local dx, dy = self:to_player()
    if dx * dx + dy * dy < 56 * 56 then self:move_to(self.x + dx / 6, self.y + dy / 6) end
    leave(self)
  end
  zm.define(name, definition)
end

pickup("gem", "0-3", { value = 200, importance = "minor" })
pickup("spare_bomb", "4-7", { value = 500, touch = function(_, visitor)
  if visitor:is("player") then visitor.bombs = visitor.bombs + 1 end
end })
pickup("spare_heart", "8-11", { kind = "life" })

zm.define("flier", { base = "toy", facing = "left", drops = "gem", update = leave })

zm.define("moth", {
  base = "flier",
  animations = looks.moth,
  hp = 0.8,
  run = function(self)
    for step = 0, math.huge do
      self:fly(0.1, -85, math.cos(step / 3) * 70)
      if step == 10 then self:volley("aimed count=1 speed=90 radius=4", { tint = PINK }) end
    end
  end,
})

zm.define("bat", {
  base = "flier",
  animations = looks.bat,
  hp = 1.5,
  run = function(self)
    self:fly(0.6, -150)
    self:fly(0.3, 0)
    self:volley("aimed count=3 spread=30 radius=4 > line count=3 speed=120 look=rice", { tint = FIRE })
    self:fly(0.4, 0)
    local _, dy = self:to_player()
    self:fly(9, -190, dy * 0.6)
  end,
})

zm.define("alarm", {
  base = "flier",
  animations = looks.alarm,
  hp = 10,
  score = 500,
  run = function(self)
    self:fly(1, -90)
    self:attach("emitter", {
      pattern = "ring count=16 speed=60 radius=8 look=rice interval=0.8 tint=" .. GOLD,
      volleys = 6,
    })
    self:fly(5, -6)
    self:fly(9, -90)
  end,
})

zm.define("beam", { base = "laser", angle = 180, duration = 1.2, tint = FIRE })

zm.define("lantern", {
  base = "flier",
  animations = looks.lantern,
  hp = 12,
  score = 500,
  run = function(self)
    self:fly(0.8, -70)
    self:attach("beam")
    self:fly(5.4, 0)
    self:detach_all()
    self:fly(9, -110)
  end,
})

zm.define("teapot", {
  base = "flier",
  animations = looks.teapot,
  hp = 8,
  score = 500,
  run = function(self)
    self:attach("emitter", {
      pattern = "spray count=5 angle=-120 spread=40 speed=150 gravity=70 radius=8 interval=0.7 tint=" .. VIOLET,
    })
    self:fly(20, -45)
  end,
})

zm.define("whisker", { base = "laser", angle = 140, speed = 190, interval = 0, offset_x = -20, tint = PINK })
zm.define("upper_whisker", { base = "whisker", angle = 220 })

zm.define("carp", {
  base = "flier",
  sprite = "../art/carp.png",
  frame_width = 62,
  frame_height = 40,
  facing = "right", -- Its art looks left already, because draw_frame does not mirror.
  animations = { walk = "0-3 fps=8" },
  width = 44,
  height = 22,
  hp = 85,
  score = 3000,
  drops = "spare_heart",
  -- Under steady fire, the usual flash would keep it white.
  draw = function(self)
    if self.dead then self:draw_sprite() else self:draw_frame("walk", self.w / 2, self.h / 2) end
  end,
  die = function(self)
    self:cancel_bullets()
    zm.shake()
  end,
  run = function(self)
    self:fly(1.5, -65)
    self:attach("emitter", {
      pattern = "wave count=5 angle=180 spread=100 speed=70 look=hoop interval=0.6 tint=" .. GOLD,
    })
    for turn = 1, 6 do
      local bend = 90 + turn % 3 * 35
      self:attach("whisker", { bend = bend })
      self:attach("upper_whisker", { bend = -bend })
      self:fly(1.8, 0, (turn % 4 < 2 and -16 or 16))
    end
    self:detach_all()
    self:fly(9, -120)
  end,
})
