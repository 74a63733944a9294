-- luacheck: globals love
-- Any colour but black, so that its first frame can be seen.
love.graphics.setBackgroundColor(0, 0, 1)
