-- The walkers as a game would write them.
zm.define("bench_walker", {
  width = 12,
  height = 14,
  gravity = 900,
  max_fall_speed = 480,
  spare = 10000,
  spawn = function(self) self.number, self.way, self.turns, self.jumps = 0, 1, 0, 0 end,
  update = function(self, tick)
    local at_wall, grounded = self:move(self.way * 90)
    if grounded and (tick + 1 + self.number) % 90 == 0 then
      self.vy = -345 -- The next move's gravity makes it 330.
      self.jumps = self.jumps + 1
    end
    if at_wall then
      self.way = -self.way
      self.turns = self.turns + 1
    end
  end,
})

zm.on("start", function()
  for i = 0, 999 do
    local k = i // 16 * 37 % 960
    zm.spawn("bench_walker", (k // 30 * 32 + 1 + k % 30) * 16 + 8, (i % 16 * 16 + 14) * 16 + 15,
      { number = i, way = i // 16 % 2 == 1 and -1 or 1 })
  end
  zm.wait(4)
  local turns, jumps = 0, 0
  for _, walker in ipairs(zm.all("bench_walker")) do
    turns, jumps = turns + walker.turns, jumps + walker.jumps
  end
  print(turns, jumps)
end)
