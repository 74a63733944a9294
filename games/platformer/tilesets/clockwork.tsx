<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="clockwork" tilewidth="16" tileheight="16" tilecount="352" columns="16">
 <image source="../art/clockwork.png" width="256" height="352"/>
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
 <tile id="49" type="one_way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="6"/>
  </objectgroup>
 </tile>
 <tile id="50" type="spikes">
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="8" width="14" height="8"/>
  </objectgroup>
 </tile>
 <tile id="51" type="conveyor">
  <properties>
   <property name="speed" type="int" value="-20"/>
  </properties>
  <animation>
   <frame tileid="51" duration="100"/>
   <frame tileid="52" duration="100"/>
   <frame tileid="53" duration="100"/>
   <frame tileid="54" duration="100"/>
  </animation>
 </tile>
 <tile id="52" type="conveyor">
  <properties>
   <property name="speed" type="int" value="-20"/>
  </properties>
 </tile>
 <tile id="53" type="conveyor">
  <properties>
   <property name="speed" type="int" value="-20"/>
  </properties>
 </tile>
 <tile id="54" type="conveyor">
  <properties>
   <property name="speed" type="int" value="-20"/>
  </properties>
 </tile>
 <tile id="55" type="walker">
  <properties>
   <property name="drops" value="coin"/>
  </properties>
 </tile>
 <tile id="75">
  <animation>
   <frame tileid="75" duration="130"/>
   <frame tileid="96" duration="130"/>
   <frame tileid="115" duration="130"/>
   <frame tileid="121" duration="130"/>
   <frame tileid="124" duration="130"/>
   <frame tileid="134" duration="130"/>
  </animation>
 </tile>
 <tile id="76">
  <animation>
   <frame tileid="76" duration="130"/>
   <frame tileid="97" duration="130"/>
   <frame tileid="116" duration="130"/>
   <frame tileid="122" duration="130"/>
   <frame tileid="125" duration="130"/>
   <frame tileid="135" duration="130"/>
  </animation>
 </tile>
 <tile id="77">
  <animation>
   <frame tileid="77" duration="130"/>
   <frame tileid="98" duration="130"/>
   <frame tileid="117" duration="130"/>
   <frame tileid="123" duration="130"/>
   <frame tileid="126" duration="130"/>
   <frame tileid="136" duration="130"/>
  </animation>
 </tile>
 <tile id="78">
  <animation>
   <frame tileid="78" duration="98"/>
   <frame tileid="144" duration="98"/>
   <frame tileid="162" duration="98"/>
   <frame tileid="164" duration="98"/>
  </animation>
 </tile>
 <tile id="79">
  <animation>
   <frame tileid="79" duration="98"/>
   <frame tileid="145" duration="98"/>
   <frame tileid="163" duration="98"/>
   <frame tileid="165" duration="98"/>
  </animation>
 </tile>
 <tile id="91">
  <animation>
   <frame tileid="91" duration="130"/>
   <frame tileid="112" duration="130"/>
   <frame tileid="131" duration="130"/>
   <frame tileid="137" duration="130"/>
   <frame tileid="140" duration="130"/>
   <frame tileid="150" duration="130"/>
  </animation>
 </tile>
 <tile id="92">
  <animation>
   <frame tileid="92" duration="130"/>
   <frame tileid="113" duration="130"/>
   <frame tileid="132" duration="130"/>
   <frame tileid="138" duration="130"/>
   <frame tileid="141" duration="130"/>
   <frame tileid="151" duration="130"/>
  </animation>
 </tile>
 <tile id="93">
  <animation>
   <frame tileid="93" duration="130"/>
   <frame tileid="114" duration="130"/>
   <frame tileid="133" duration="130"/>
   <frame tileid="139" duration="130"/>
   <frame tileid="142" duration="130"/>
   <frame tileid="152" duration="130"/>
  </animation>
 </tile>
 <tile id="94">
  <animation>
   <frame tileid="94" duration="98"/>
   <frame tileid="160" duration="98"/>
   <frame tileid="178" duration="98"/>
   <frame tileid="180" duration="98"/>
  </animation>
 </tile>
 <tile id="95">
  <animation>
   <frame tileid="95" duration="98"/>
   <frame tileid="161" duration="98"/>
   <frame tileid="179" duration="98"/>
   <frame tileid="181" duration="98"/>
  </animation>
 </tile>
 <tile id="107">
  <animation>
   <frame tileid="107" duration="130"/>
   <frame tileid="128" duration="130"/>
   <frame tileid="147" duration="130"/>
   <frame tileid="153" duration="130"/>
   <frame tileid="156" duration="130"/>
   <frame tileid="166" duration="130"/>
  </animation>
 </tile>
 <tile id="108">
  <animation>
   <frame tileid="108" duration="130"/>
   <frame tileid="129" duration="130"/>
   <frame tileid="148" duration="130"/>
   <frame tileid="154" duration="130"/>
   <frame tileid="157" duration="130"/>
   <frame tileid="167" duration="130"/>
  </animation>
 </tile>
 <tile id="109">
  <animation>
   <frame tileid="109" duration="130"/>
   <frame tileid="130" duration="130"/>
   <frame tileid="149" duration="130"/>
   <frame tileid="155" duration="130"/>
   <frame tileid="158" duration="130"/>
   <frame tileid="168" duration="130"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Steel" type="mixed" tile="-1">
   <wangcolor name="Steel" color="#a0a2c0" tile="-1" probability="1"/>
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
   <wangtile tileid="47" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="48" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
