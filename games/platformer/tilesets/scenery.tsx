<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="scenery" tilewidth="16" tileheight="16" tilecount="256" columns="16">
 <image source="../art/scenery.png" width="256" height="256"/>
 <tile id="218">
  <animation>
   <frame tileid="218" duration="140"/>
   <frame tileid="219" duration="140"/>
   <frame tileid="220" duration="140"/>
   <frame tileid="221" duration="140"/>
  </animation>
 </tile>
 <tile id="222">
  <animation>
   <frame tileid="222" duration="140"/>
   <frame tileid="224" duration="140"/>
   <frame tileid="226" duration="140"/>
   <frame tileid="228" duration="140"/>
   <frame tileid="230" duration="140"/>
   <frame tileid="232" duration="140"/>
  </animation>
 </tile>
 <tile id="223">
  <animation>
   <frame tileid="223" duration="140"/>
   <frame tileid="225" duration="140"/>
   <frame tileid="227" duration="140"/>
   <frame tileid="229" duration="140"/>
   <frame tileid="231" duration="140"/>
   <frame tileid="233" duration="140"/>
  </animation>
 </tile>
 <tile id="234">
  <animation>
   <frame tileid="234" duration="260"/>
   <frame tileid="235" duration="260"/>
   <frame tileid="236" duration="260"/>
   <frame tileid="237" duration="260"/>
  </animation>
 </tile>
 <tile id="238">
  <animation>
   <frame tileid="238" duration="140"/>
   <frame tileid="240" duration="140"/>
   <frame tileid="242" duration="140"/>
   <frame tileid="244" duration="140"/>
   <frame tileid="246" duration="140"/>
   <frame tileid="248" duration="140"/>
  </animation>
 </tile>
 <tile id="239">
  <animation>
   <frame tileid="239" duration="140"/>
   <frame tileid="241" duration="140"/>
   <frame tileid="243" duration="140"/>
   <frame tileid="245" duration="140"/>
   <frame tileid="247" duration="140"/>
   <frame tileid="249" duration="140"/>
  </animation>
 </tile>
</tileset>
