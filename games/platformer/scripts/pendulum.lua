-- A platform that swings on a rod. Draw it in the map where it hangs at rest.

-- Draws a rod between two points as a row of small boxes.
local function draw_rod(self, x1, y1, x2, y2, width, color)
  for y = y1, y2, 2 do
    local x = x1 + (x2 - x1) * (y - y1) / (y2 - y1)
    self:draw_box(math.floor(x - width / 2 + 0.5), y, width, 2, color)
  end
end

zm.define("pendulum", {
  shape = "solid",
  surface = "one_way",
  looks_like = "moving_platform",
  fields = {
    length = { default = 88, min = 16, help = "From the pivot to the platform, in pixels." },
    arc = { default = 28, min = 0, max = 45, help = "How far it swings each way, in degrees." },
    period = { default = 3.0, min = 0.5, help = "Seconds there and back." },
  },

  spawn = function(self)
    self.pivot_x, self.pivot_y = self.x + self.w // 2, self.y - self.length
  end,

  -- Moving a solid carries whoever stands on it.
  update = function(self)
    local angle = math.rad(self.arc) * math.sin(2 * math.pi * zm.tick() / 60 / self.period)
    self:move_to(self.pivot_x + self.length * math.sin(angle) - self.w // 2,
                 self.pivot_y + self.length * math.cos(angle))
  end,

  -- Places are from the platform's top-left corner.
  draw = function(self)
    local x, y = self.pivot_x - self.x, math.floor(self.pivot_y - self.y)
    draw_rod(self, x, y, self.w // 2, 0, 4, "#5a3020")
    draw_rod(self, x, y, self.w // 2, 0, 2, "#e8a83c")
    self:draw_box(x - 5, y - 5, 10, 10, "#2a1c30")
    self:draw_box(x - 4, y - 4, 8, 8, "#e8a83c")
    self:draw_box(x - 1, y - 1, 2, 2, "#5a3020")
    self:draw_sprite()
  end,
})
