-- luacheck: globals love
function love.draw()
  love.event.quit()
end
