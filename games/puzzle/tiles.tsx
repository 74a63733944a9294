<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tiles" tilewidth="16" tileheight="16" tilecount="32" columns="8">
 <image source="tiles.png" width="128" height="64"/>
 <tile id="4" type="solid"/>
 <tile id="5" type="solid"/>
 <tile id="6" type="solid"/>
 <tile id="7" type="solid"/>
 <tile id="8" type="diggable"/>
 <tile id="9" type="diggable"/>
 <tile id="10" type="diggable"/>
 <tile id="11" type="solid"/>
 <tile id="12" type="ladder"/>
 <tile id="13" type="ladder"/>
</tileset>
