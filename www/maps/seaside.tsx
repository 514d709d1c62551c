<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="seaside" tilewidth="32" tileheight="32" tilecount="208" columns="16">
 <image source="seaside.svg" width="512" height="416"/>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="1000"/>
   <frame tileid="17" duration="1000"/>
  </animation>
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="1000"/>
   <frame tileid="18" duration="1000"/>
  </animation>
 </tile>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="1000"/>
   <frame tileid="19" duration="1000"/>
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="1000"/>
   <frame tileid="20" duration="1000"/>
  </animation>
 </tile>
 <tile id="5">
  <animation>
   <frame tileid="5" duration="1000"/>
   <frame tileid="21" duration="1000"/>
  </animation>
 </tile>
 <tile id="6">
  <animation>
   <frame tileid="6" duration="1000"/>
   <frame tileid="22" duration="1000"/>
  </animation>
 </tile>
 <tile id="7">
  <animation>
   <frame tileid="7" duration="1000"/>
   <frame tileid="23" duration="1000"/>
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="1000"/>
   <frame tileid="24" duration="1000"/>
  </animation>
 </tile>
 <tile id="9">
  <animation>
   <frame tileid="9" duration="1000"/>
   <frame tileid="25" duration="1000"/>
  </animation>
 </tile>
 <tile id="10">
  <animation>
   <frame tileid="10" duration="1000"/>
   <frame tileid="26" duration="1000"/>
  </animation>
 </tile>
 <tile id="11">
  <animation>
   <frame tileid="11" duration="1000"/>
   <frame tileid="27" duration="1000"/>
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="1000"/>
   <frame tileid="28" duration="1000"/>
  </animation>
 </tile>
 <tile id="13">
  <animation>
   <frame tileid="13" duration="1000"/>
   <frame tileid="29" duration="1000"/>
  </animation>
 </tile>
 <tile id="14">
  <animation>
   <frame tileid="14" duration="1000"/>
   <frame tileid="30" duration="1000"/>
  </animation>
 </tile>
 <tile id="65">
  <animation>
   <frame tileid="65" duration="500"/>
   <frame tileid="66" duration="500"/>
   <frame tileid="67" duration="500"/>
   <frame tileid="66" duration="500"/>
  </animation>
 </tile>
 <tile id="67">
  <animation>
   <frame tileid="67" duration="500"/>
   <frame tileid="66" duration="500"/>
   <frame tileid="65" duration="500"/>
   <frame tileid="66" duration="500"/>
  </animation>
 </tile>
 <tile id="90">
  <animation>
   <frame tileid="90" duration="1000"/>
   <frame tileid="92" duration="1000"/>
  </animation>
 </tile>
 <tile id="91">
  <animation>
   <frame tileid="91" duration="1000"/>
   <frame tileid="93" duration="1000"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Sand" type="corner" tile="15">
   <wangcolor name="Sand" color="#ff0000" tile="15" probability="1"/>
   <wangtile tileid="1" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="2" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="3" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="4" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="5" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="6" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="7" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="8" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="9" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="10" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="11" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="12" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="13" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="14" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="15" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Grass" type="corner" tile="47">
   <wangcolor name="Grass" color="#ff0000" tile="47" probability="1"/>
   <wangtile tileid="33" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="34" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="35" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="36" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="37" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="38" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="39" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="40" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="41" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="42" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="43" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="44" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="45" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="46" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="47" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Paving" type="corner" tile="63">
   <wangcolor name="Paving" color="#ff0000" tile="63" probability="1"/>
   <wangtile tileid="49" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="50" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="51" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="52" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="53" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="54" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="55" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="56" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="57" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="58" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="59" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="60" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="61" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="62" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="63" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
