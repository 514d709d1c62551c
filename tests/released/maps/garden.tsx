<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="garden" tilewidth="32" tileheight="32" tilecount="5" columns="5">
 <image source="garden.svg" width="160" height="32"/>
</tileset>
