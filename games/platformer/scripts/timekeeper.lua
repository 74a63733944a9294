-- A boss with two attacks of its own, `chime` and `weights`. The map lists them among the built-in ones.
-- Each is a state whose `run` reads from top to bottom. When that ends, the boss rests.

local DIAL_RADIUS = 34

-- An hour's place on the dial around the boss, from its middle. Twelve is at the angle `aim`.
local function mark(self, hour)
  local angle = self.aim + hour * math.pi / 6
  return math.cos(angle) * DIAL_RADIUS, math.sin(angle) * DIAL_RADIUS
end

-- A clock weight. It hangs over a beam that shows where it will land, and then drops.
zm.define("clock_weight", {
  shape = "area",
  width = 12,
  height = 24,
  fields = { warning = 0.9 },
  effects = { thud = { look = "dust", count = 10, heading = -90, spread = 170, speed = 90 } },

  run = function(self)
    self.beam = zm.sweep(self.x, self.y, self.w, self.h, "down", 400, "solid")
    local floor = self.y + self.beam
    zm.wait(self.warning)
    self.beam = nil
    zm.wait(zm.tween(self, { y = floor }, 0.45, "in_quad"))
    self:emit("thud")
    zm.shake(2, 0.15)
    self:remove()
  end,

  touch = function(self, visitor)
    if not self.beam and visitor:is("player") then visitor:take_hit(1, self) end
  end,

  draw = function(self)
    if self.beam then
      self:draw_box(0, self.h, self.w, self.beam, zm.tick() // 8 % 2 == 0 and "#60ff6040" or "#40ff6040")
      self:draw_box(-2, self.h + self.beam - 2, self.w + 4, 2, "#ff6040")
    end
    self:draw_box(4, -4, 4, 4, "#9098b8")
    self:draw_box(0, 0, self.w, self.h, "#2a1c30")
    self:draw_box(1, 1, self.w - 2, self.h - 2, "#c07828")
    self:draw_box(3, 1, 2, self.h - 2, "#ffd870")
    self:draw_box(1, 4, self.w - 2, 1, "#5a3020")
    self:draw_box(1, self.h - 5, self.w - 2, 1, "#5a3020")
  end,
})

zm.define("timekeeper", {
  base = "boss",
  attacks = "chime, weights, charge, leap",
  cutscene = "timekeeper",
  fields = { weight_count = 3 },

  states = {
    -- Twelve marks light up around it, and fly out as pellets. The last is aimed at where the player was.
    chime = {
      run = function(self)
        self.animation = "roar"
        local to_x, to_y = self:to_player()
        self.aim = math.atan(to_y, to_x)
        for hour = 1, 12 do
          self.hours = hour
          zm.wait(0.06)
        end
        zm.wait(0.3)
        self.hours = nil
        self:emit("chime")
        for hour = 1, 12 do
          local dx, dy = mark(self, hour)
          local pellet = self:fire("pellet", dx, dy)
          if pellet then
            pellet:teleport(self.x + (self.w - pellet.w) / 2 + dx, self.y + (self.h - pellet.h) / 2 + dy)
          end
        end
        zm.wait(0.5)
      end,
      -- A new phase can cut an attack short, so tidy up here and not at the end of `run`.
      exit = function(self) self.animation, self.hours = nil, nil end,
    },

    -- Hangs weights over the player, one after another. Keep moving.
    weights = {
      run = function(self)
        self.animation = "shoot"
        for _ = 1, self.weight_count do
          local dx = self:to_player()
          self:face_player()
          zm.spawn("clock_weight", self.x + self.w / 2 + dx, self.y + self.h - 120)
          zm.wait(0.6)
        end
        zm.wait(0.6)
      end,
      exit = function(self) self.animation = nil end,
    },
  },

  draw = function(self)
    self:draw_sprite()
    for hour = 1, not self.dead and self.hours or 0 do
      local dx, dy = mark(self, hour)
      local x, y = self.w / 2 + dx, self.h / 2 + dy
      self:draw_box(x - 3, y - 3, 6, 6, "#c03828")
      self:draw_box(x - 2, y - 2, 4, 4, "#ffe890")
    end
  end,
})
