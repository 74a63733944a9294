local looks = require("scripts.toys")

local tints = {
  moth = "#ff6f9c", bat = "#e84a4a", alarm = "#f7c94e", lantern = "#ff8a66", teapot = "#c88cff", jack = "#cfe578",
}

zm.define("rune", {
  shape = "area",
  sprite = "../art/rune.png",
  frame_width = 40,
  frame_height = 24,
  sprite_fit = "center",
  animations = { idle = "0-7 4-7 4-7 3-0 fps=15 once" },
  run = function(self)
    zm.wait(1.3)
    self:remove()
  end,
})

zm.define("monster", {
  base = "toy",
  hp = 5,
  speed = 170,
  invulnerable_time = 0.4,
  fields = { bullet_tint = "#ffffff" },
  spawn = function(self)
    self.damage, self.scale_x, self.scale_y = 0, 0, 0
  end,
  -- The usual flash is over long before it can be hurt again.
  hurt = function(self) self.safe_until = zm.tick() + self.invulnerable_time * 60 end,
  update = function(self)
    local flashing = zm.tick() < (self.safe_until or 0) and zm.tick() % 6 < 3
    self.tint = flashing and "#50ffffff" or "#ffffff"
  end,
  run = function(self)
    self:shield(1.1)
    zm.wait(0.4)
    zm.wait(zm.tween(self, { scale_x = 1, scale_y = 1 }, 0.7, "out_back"))
    self.damage = 1
    self:attach("emitter", {
      pattern = "ring count=2..10 interval=0.2..0.8 rotate_speed=20..80 speed=80 radius=10 tint=" .. self.bullet_tint,
    })
    while true do
      zm.wait(0.9)
      -- The crouch warns of the lunge, and its aim is fixed first so that a step aside avoids it.
      local dx, dy = self:to_player()
      local heading = math.atan(dy, dx)
      -- From far off it lunges harder, so that it cannot be left behind.
      local top_speed = math.max(self.speed, math.sqrt(dx * dx + dy * dy) * 1.5)
      self:face_player()
      zm.wait(zm.tween(self, { scale_x = 1.25, scale_y = 0.75 }, 0.35))
      zm.tween(self, { scale_x = 1, scale_y = 1 }, 0.3, "out_back")
      for left = 45, 1, -1 do
        local speed = top_speed * left / 45
        self:walk(math.cos(heading) * speed, math.sin(heading) * speed)
        zm.wait()
      end
    end
  end,
})

local monsters = {}
for name, tint in pairs(tints) do
  zm.define(name .. "_monster", { base = "monster", animations = looks[name], bullet_tint = tint })
  monsters[name .. "_monster"] = 1
end

zm.define("summoner", {
  shape = "area",
  draw = function() end,
  run = function()
    while true do
      zm.wait(0.6)
      local wizard, way = zm.player(), math.random() * 2 * math.pi
      local x, y = wizard.x + math.cos(way) * 120, wizard.y + math.sin(way) * 70
      zm.spawn("rune", x, y + 10)
      local monster = zm.spawn(zm.pick(monsters), x, y)
      zm.wait(function() return not monster.exists or monster.dead end)
    end
  end,
})
