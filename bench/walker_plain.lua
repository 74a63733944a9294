-- The walkers in plain Lua, with tile collision of their own. It returns a function that starts them
-- afresh, and one that runs some ticks and gives the counts of turns and jumps so far.
local solid = {}
for y = 0, 255 do
  local row = {}
  for x = 0, 1023 do
    row[x] = x == 0 or x == 1023 or y == 0 or y % 16 == 15 or (x % 32 == 0 and y % 16 >= 11)
      or (y % 16 == 12 and x % 16 >= 6 and x % 16 <= 10)
  end
  solid[y] = row
end

local function hits(x, y)
  local left, right = x // 16, (x + 11.99) // 16
  local top, bottom = solid[y // 16], solid[(y + 13.99) // 16]
  return top[left] or top[right] or bottom[left] or bottom[right]
end

local walkers, tick, turns, jumps

local function start()
  walkers, tick, turns, jumps = {}, 0, 0, 0
  for i = 0, 999 do
    local k = i // 16 * 37 % 960
    walkers[i + 1] = { x = (k // 30 * 32 + 1 + k % 30) * 16 + 2, y = (i % 16 * 16 + 14) * 16 + 1, vy = 0,
      way = i // 16 % 2 == 1 and -1 or 1, number = i, grounded = false }
  end
end

local function update(self)
  local vy = self.vy + 15
  if vy > 480 then vy = 480 end
  if self.grounded and (tick + self.number) % 90 == 0 then
    vy, jumps = -330, jumps + 1
  end
  local x, y = self.x + self.way * 1.5, self.y
  if hits(x, y) then
    x, self.way, turns = self.x, -self.way, turns + 1
  end
  y = y + vy / 60
  local grounded = false
  if hits(x, y) then
    grounded = vy > 0
    y, vy = grounded and (y + 14) // 16 * 16 - 14 or y // 16 * 16 + 16, 0
  end
  self.x, self.y, self.vy, self.grounded = x, y, vy, grounded
end

return start, function(ticks)
  for _ = 1, ticks do
    tick = tick + 1
    for i = 1, #walkers do update(walkers[i]) end
  end
  return turns, jumps
end
