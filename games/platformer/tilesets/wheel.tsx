<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="wheel" tilewidth="176" tileheight="176" tilecount="1" columns="1">
 <image source="../art/wheel.png" width="176" height="176"/>
 <tile id="0" type="moving_platform">
  <objectgroup draworder="index" id="2">
   <object id="1" x="78" y="78" width="20" height="20">
    <ellipse/>
   </object>
  </objectgroup>
 </tile>
</tileset>
