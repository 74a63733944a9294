<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="waterworks" tilewidth="16" tileheight="16" tilecount="240" columns="16">
 <image source="../art/waterworks.png" width="256" height="240"/>
 <tile id="13">
  <animation>
   <frame tileid="13" duration="130"/>
   <frame tileid="54" duration="130"/>
   <frame tileid="57" duration="130"/>
   <frame tileid="60" duration="130"/>
   <frame tileid="64" duration="130"/>
   <frame tileid="67" duration="130"/>
  </animation>
 </tile>
 <tile id="14">
  <animation>
   <frame tileid="14" duration="130"/>
   <frame tileid="55" duration="130"/>
   <frame tileid="58" duration="130"/>
   <frame tileid="61" duration="130"/>
   <frame tileid="65" duration="130"/>
   <frame tileid="68" duration="130"/>
  </animation>
 </tile>
 <tile id="15">
  <animation>
   <frame tileid="15" duration="130"/>
   <frame tileid="56" duration="130"/>
   <frame tileid="59" duration="130"/>
   <frame tileid="62" duration="130"/>
   <frame tileid="66" duration="130"/>
   <frame tileid="69" duration="130"/>
  </animation>
 </tile>
 <tile id="29">
  <animation>
   <frame tileid="29" duration="130"/>
   <frame tileid="70" duration="130"/>
   <frame tileid="73" duration="130"/>
   <frame tileid="76" duration="130"/>
   <frame tileid="80" duration="130"/>
   <frame tileid="83" duration="130"/>
  </animation>
 </tile>
 <tile id="30">
  <animation>
   <frame tileid="30" duration="130"/>
   <frame tileid="71" duration="130"/>
   <frame tileid="74" duration="130"/>
   <frame tileid="77" duration="130"/>
   <frame tileid="81" duration="130"/>
   <frame tileid="84" duration="130"/>
  </animation>
 </tile>
 <tile id="31">
  <animation>
   <frame tileid="31" duration="130"/>
   <frame tileid="72" duration="130"/>
   <frame tileid="75" duration="130"/>
   <frame tileid="78" duration="130"/>
   <frame tileid="82" duration="130"/>
   <frame tileid="85" duration="130"/>
  </animation>
 </tile>
 <tile id="45">
  <animation>
   <frame tileid="45" duration="130"/>
   <frame tileid="86" duration="130"/>
   <frame tileid="89" duration="130"/>
   <frame tileid="92" duration="130"/>
   <frame tileid="96" duration="130"/>
   <frame tileid="99" duration="130"/>
  </animation>
 </tile>
 <tile id="46">
  <animation>
   <frame tileid="46" duration="130"/>
   <frame tileid="87" duration="130"/>
   <frame tileid="90" duration="130"/>
   <frame tileid="93" duration="130"/>
   <frame tileid="97" duration="130"/>
   <frame tileid="100" duration="130"/>
  </animation>
 </tile>
 <tile id="47">
  <animation>
   <frame tileid="47" duration="130"/>
   <frame tileid="88" duration="130"/>
   <frame tileid="91" duration="130"/>
   <frame tileid="94" duration="130"/>
   <frame tileid="98" duration="130"/>
   <frame tileid="101" duration="130"/>
  </animation>
 </tile>
 <tile id="114">
  <animation>
   <frame tileid="114" duration="80"/>
   <frame tileid="116" duration="80"/>
   <frame tileid="144" duration="80"/>
   <frame tileid="146" duration="80"/>
  </animation>
 </tile>
 <tile id="115">
  <animation>
   <frame tileid="115" duration="80"/>
   <frame tileid="117" duration="80"/>
   <frame tileid="145" duration="80"/>
   <frame tileid="147" duration="80"/>
  </animation>
 </tile>
 <tile id="130">
  <animation>
   <frame tileid="130" duration="80"/>
   <frame tileid="132" duration="80"/>
   <frame tileid="160" duration="80"/>
   <frame tileid="162" duration="80"/>
  </animation>
 </tile>
 <tile id="131">
  <animation>
   <frame tileid="131" duration="80"/>
   <frame tileid="133" duration="80"/>
   <frame tileid="161" duration="80"/>
   <frame tileid="163" duration="80"/>
  </animation>
 </tile>
 <tile id="148">
  <animation>
   <frame tileid="148" duration="80"/>
   <frame tileid="164" duration="80"/>
   <frame tileid="166" duration="80"/>
   <frame tileid="176" duration="80"/>
  </animation>
 </tile>
 <tile id="149">
  <animation>
   <frame tileid="149" duration="80"/>
   <frame tileid="165" duration="80"/>
   <frame tileid="167" duration="80"/>
   <frame tileid="177" duration="80"/>
  </animation>
 </tile>
 <tile id="178">
  <animation>
   <frame tileid="178" duration="80"/>
   <frame tileid="180" duration="80"/>
   <frame tileid="182" duration="80"/>
   <frame tileid="192" duration="80"/>
  </animation>
 </tile>
 <tile id="179">
  <animation>
   <frame tileid="179" duration="80"/>
   <frame tileid="181" duration="80"/>
   <frame tileid="183" duration="80"/>
   <frame tileid="193" duration="80"/>
  </animation>
 </tile>
 <tile id="209">
  <animation>
   <frame tileid="209" duration="260"/>
   <frame tileid="212" duration="260"/>
   <frame tileid="213" duration="260"/>
   <frame tileid="214" duration="260"/>
  </animation>
 </tile>
 <tile id="218">
  <animation>
   <frame tileid="218" duration="260"/>
   <frame tileid="219" duration="260"/>
   <frame tileid="220" duration="260"/>
   <frame tileid="221" duration="260"/>
  </animation>
 </tile>
</tileset>
