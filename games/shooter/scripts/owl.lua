-- The built-in hover goes from side to side, which suits a stage that scrolls upwards.
local function drift(self, height)
  return zm.tween(self, { y = 84 + height }, 1.6, "in_out_sine")
end

local function sway(self)
  for turn = 1, math.huge do
    zm.wait(drift(self, turn % 2 == 0 and 30 or -30) + 0.8)
  end
end

local function perch(self)
  drift(self, 0)
  zm.wait(self.time_limit)
end

zm.define("hand", { base = "laser", angle = 250, rotate_speed = -29, duration = 1.2, interval = 0, tint = "#c88cff" })
zm.define("lower_hand", { base = "hand", angle = 110, rotate_speed = 29 })

local function close(self)
  zm.wait(drift(self, 0))
  while true do
    self:attach("hand")
    self:attach("lower_hand")
    zm.wait(3.2)
  end
end

local function chime(self)
  drift(self, 0)
  for hour = 1, math.huge do
    local way = hour % 2 * 2 - 1
    for stroke = 1, 5 do
      self:volley("ring count=26 look=rice radius=24", {
        angle = hour * 7 + stroke * way * 2,
        speed = 48 + stroke * 10,
        turn = way * 12,
        tint = way > 0 and "#f7c94e" or "#ff6f9c",
      })
      zm.wait(0.08)
    end
    if hour % 3 == 0 then self:volley("aimed count=1 look=moon speed=70 tint=#e84a4a") end
    zm.wait(0.7)
  end
end

zm.define("owl", {
  base = "boss",
  sprite = "../art/owl.png",
  frame_width = 104,
  frame_height = 84,
  sprite_fit = "center",
  animations = { idle = "0-5 fps=10", roar = "6-11 fps=16" },
  width = 36,
  height = 48,
  gravity_scale = 0,
  invulnerable_time = 0,
  hp = 600,
  phases = 4,
  time_limit = 30,
  rest_time = 0,
  windup_time = 0.2,

  title = "Mainspring",
  bonus = 10000,
  attacks = "sway",
  pattern = "flower count=6 density=10 interval=1.1 speed=80 look=petal tint=#ff6f9c"
    .. " + aimed count=3 spread=24 interval=2.2 speed=110 look=star tint=#f7c94e",

  title_2 = "Escapement",
  bonus_2 = 20000,
  attacks_2 = "perch",
  pattern_2 = "../patterns/escapement.xml",

  title_3 = "Closing Hands",
  bonus_3 = 30000,
  attacks_3 = "close",
  pattern_3 = "ring count=5 interval=1.6 speed=110 drag=1 lifetime=1.2 look=cog tint=#f7c94e"
    .. " then ring count=14 speed=55 drag=0 look=rice tint=#ff8a66"
    .. " + aimed count=1 interval=1.6 speed=90 look=ball tint=#c88cff",

  title_4 = "Twelve Chimes",
  bonus_4 = 50000,
  attacks_4 = "chime",
  pattern_4 = "ring count=12 interval=2.2 speed=40 look=hoop tint=#b0779f",

  states = { sway = { run = sway }, perch = { run = perch }, close = { run = close }, chime = { run = chime } },

  -- Under steady fire, the usual flash would keep it white.
  draw = function(self)
    if self.dead then return self:draw_sprite() end
    local alpha = self.state == "enter" and math.min(255, self.state_ticks * 5) or 255
    local angry = self.state == "roar" or self.hp <= self.max_hp / 4
    self:draw_frame(angry and "roar" or "idle", self.w / 2, self.h / 2, ("#%02xffffff"):format(alpha))
  end,
})
