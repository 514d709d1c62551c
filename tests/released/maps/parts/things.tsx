<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="things" tilewidth="32" tileheight="32" tilecount="2" columns="0">
 <tileoffset x="2" y="-3"/>
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="7">
  <image width="32" height="16" source="wide #1.png"/>
 </tile>
 <tile id="2">
  <image width="16" height="32" source="tall.png"/>
 </tile>
</tileset>
