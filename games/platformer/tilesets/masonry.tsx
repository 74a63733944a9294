<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="masonry" tilewidth="16" tileheight="16" tilecount="144" columns="16">
 <image source="../art/masonry.png" width="256" height="144"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="solid"/>
 <tile id="3" type="solid"/>
 <tile id="4" type="solid"/>
 <tile id="5" type="solid"/>
 <tile id="6" type="solid"/>
 <tile id="7" type="solid"/>
 <tile id="8" type="solid"/>
 <tile id="9" type="solid"/>
 <tile id="10" type="solid"/>
 <tile id="11" type="solid"/>
 <tile id="12" type="solid"/>
 <tile id="13" type="solid"/>
 <tile id="14" type="solid"/>
 <tile id="15" type="solid"/>
 <tile id="16" type="solid"/>
 <tile id="17" type="solid"/>
 <tile id="18" type="solid"/>
 <tile id="19" type="solid"/>
 <tile id="20" type="solid"/>
 <tile id="21" type="solid"/>
 <tile id="22" type="solid"/>
 <tile id="23" type="solid"/>
 <tile id="24" type="solid"/>
 <tile id="25" type="solid"/>
 <tile id="26" type="solid"/>
 <tile id="27" type="solid"/>
 <tile id="28" type="solid"/>
 <tile id="29" type="solid"/>
 <tile id="30" type="solid"/>
 <tile id="31" type="solid"/>
 <tile id="32" type="solid"/>
 <tile id="33" type="solid"/>
 <tile id="34" type="solid"/>
 <tile id="35" type="solid"/>
 <tile id="36" type="solid"/>
 <tile id="37" type="solid"/>
 <tile id="38" type="solid"/>
 <tile id="39" type="solid"/>
 <tile id="40" type="solid"/>
 <tile id="41" type="solid"/>
 <tile id="42" type="solid"/>
 <tile id="43" type="solid"/>
 <tile id="44" type="solid"/>
 <tile id="45" type="solid"/>
 <tile id="46" type="solid"/>
 <tile id="47" type="solid"/>
 <tile id="48" type="solid"/>
 <tile id="49" type="solid"/>
 <tile id="50" type="solid"/>
 <tile id="51" type="solid"/>
 <tile id="52" type="solid"/>
 <tile id="53" type="solid"/>
 <tile id="54" type="solid"/>
 <tile id="55" type="solid"/>
 <tile id="56" type="solid"/>
 <tile id="57" type="solid"/>
 <tile id="58" type="solid"/>
 <tile id="59" type="solid"/>
 <tile id="60" type="solid"/>
 <tile id="61" type="solid"/>
 <tile id="62" type="solid"/>
 <tile id="63" type="solid"/>
 <tile id="64" type="solid"/>
 <tile id="65" type="solid"/>
 <tile id="66" type="solid"/>
 <tile id="67" type="solid"/>
 <tile id="68" type="solid"/>
 <tile id="69" type="solid"/>
 <tile id="70" type="solid"/>
 <tile id="71" type="solid"/>
 <tile id="72" type="solid"/>
 <tile id="73" type="solid"/>
 <tile id="74" type="solid"/>
 <tile id="75" type="solid"/>
 <tile id="76" type="solid"/>
 <tile id="77" type="solid"/>
 <tile id="78" type="solid"/>
 <tile id="79" type="solid"/>
 <tile id="80" type="solid"/>
 <tile id="81" type="solid"/>
 <tile id="82" type="solid"/>
 <tile id="83" type="solid"/>
 <tile id="84" type="solid"/>
 <tile id="85" type="solid"/>
 <tile id="86" type="solid"/>
 <tile id="87" type="solid"/>
 <tile id="88" type="solid"/>
 <tile id="89" type="solid"/>
 <tile id="90" type="solid"/>
 <tile id="91" type="solid"/>
 <tile id="92" type="solid"/>
 <tile id="93" type="solid"/>
 <tile id="94" type="solid"/>
 <tile id="95" type="solid"/>
 <tile id="96" type="solid"/>
 <tile id="97" type="solid"/>
 <tile id="98" type="solid"/>
 <tile id="99" type="solid"/>
 <tile id="100" type="solid"/>
 <tile id="101" type="solid"/>
 <tile id="102" type="solid"/>
 <tile id="103" type="solid"/>
 <tile id="104" type="solid"/>
 <tile id="105" type="solid"/>
 <tile id="106" type="solid"/>
 <tile id="107" type="solid"/>
 <tile id="108" type="solid"/>
 <tile id="109" type="solid"/>
 <tile id="110" type="solid"/>
 <tile id="111" type="solid"/>
 <tile id="112" type="water">
  <animation>
   <frame tileid="112" duration="170"/>
   <frame tileid="113" duration="170"/>
   <frame tileid="114" duration="170"/>
   <frame tileid="115" duration="170"/>
  </animation>
 </tile>
 <tile id="113" type="water"/>
 <tile id="114" type="water"/>
 <tile id="115" type="water"/>
 <tile id="116" type="water"/>
 <tile id="117" type="water">
  <animation>
   <frame tileid="117" duration="220"/>
   <frame tileid="118" duration="220"/>
   <frame tileid="119" duration="220"/>
   <frame tileid="120" duration="220"/>
  </animation>
 </tile>
 <tile id="118" type="water"/>
 <tile id="119" type="water"/>
 <tile id="120" type="water"/>
 <tile id="121" type="conveyor">
  <properties>
   <property name="speed" type="int" value="60"/>
  </properties>
  <animation>
   <frame tileid="121" duration="33"/>
   <frame tileid="122" duration="33"/>
   <frame tileid="123" duration="33"/>
   <frame tileid="124" duration="33"/>
  </animation>
 </tile>
 <tile id="122" type="conveyor">
  <properties>
   <property name="speed" type="int" value="60"/>
  </properties>
 </tile>
 <tile id="123" type="conveyor">
  <properties>
   <property name="speed" type="int" value="60"/>
  </properties>
 </tile>
 <tile id="124" type="conveyor">
  <properties>
   <property name="speed" type="int" value="60"/>
  </properties>
 </tile>
 <tile id="125" type="conveyor">
  <properties>
   <property name="speed" type="int" value="-60"/>
  </properties>
  <animation>
   <frame tileid="125" duration="33"/>
   <frame tileid="126" duration="33"/>
   <frame tileid="127" duration="33"/>
   <frame tileid="128" duration="33"/>
  </animation>
 </tile>
 <tile id="126" type="conveyor">
  <properties>
   <property name="speed" type="int" value="-60"/>
  </properties>
 </tile>
 <tile id="127" type="conveyor">
  <properties>
   <property name="speed" type="int" value="-60"/>
  </properties>
 </tile>
 <tile id="128" type="conveyor">
  <properties>
   <property name="speed" type="int" value="-60"/>
  </properties>
 </tile>
 <tile id="129" type="ice"/>
 <tile id="130" type="ice"/>
 <tile id="131" type="spikes">
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="8" width="14" height="8"/>
  </objectgroup>
 </tile>
 <tile id="132" type="ladder"/>
 <tile id="133" type="one_way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="6"/>
  </objectgroup>
 </tile>
 <tile id="134" type="breakable"/>
 <tile id="135" type="diggable"/>
 <tile id="136" type="climbable"/>
 <tile id="137" type="climbable"/>
 <wangsets>
  <wangset name="Brick" type="mixed" tile="-1">
   <wangcolor name="Brick" color="#b3735f" tile="-1" probability="1"/>
   <wangtile tileid="1" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="2" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="3" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="4" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="5" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="6" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="7" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="8" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="9" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="10" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="11" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="12" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="13" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="14" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="15" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="16" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="17" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="18" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="19" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="20" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="21" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="22" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="23" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="24" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="25" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="26" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="27" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="28" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="29" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="30" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="31" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="32" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="33" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="34" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="35" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="36" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="37" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="38" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="39" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="40" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="41" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="42" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="43" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="44" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="45" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="46" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="47" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="48" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="49" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="50" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="51" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="52" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="53" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="54" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="55" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="56" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="57" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="58" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="59" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="60" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="61" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="62" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="63" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Brass" type="mixed" tile="-1">
   <wangcolor name="Brass" color="#f7c94e" tile="-1" probability="1"/>
   <wangtile tileid="65" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="66" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="67" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="68" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="69" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="70" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="71" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="72" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="73" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="74" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="75" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="76" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="77" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="78" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="79" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="80" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="81" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="82" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="83" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="84" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="85" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="86" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="87" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="88" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="89" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="90" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="91" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="92" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="93" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="94" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="95" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="96" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="97" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="98" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="99" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="100" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="101" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="102" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="103" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="104" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="105" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="106" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="107" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="108" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="109" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="110" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="111" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
