<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="atlas" tilewidth="16" tileheight="16" spacing="2" margin="1" tilecount="8" columns="4">
 <image source="atlas.png" trans="ff00ff" width="72" height="36"/>
 <tile id="3">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="4">
  <objectgroup draworder="index">
   <object id="1" x="2" y="2" width="4" height="4"/>
  </objectgroup>
 </tile>
 <tile id="5">
  <animation>
   <frame tileid="5" duration="100"/>
   <frame tileid="6" duration="300"/>
  </animation>
 </tile>
</tileset>
