<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- Other games also end their files in .replay, so ours are known by their first line as well. -->
  <mime-type type="application/x-brickstone-replay">
    <comment>Brickstone replay</comment>
    <comment xml:lang="zh_CN">Brickstone 回放</comment>
    <sub-class-of type="text/plain"/>
    <icon name="brickstone"/>
    <glob pattern="*.replay" weight="40"/>
    <magic>
      <match type="string" offset="0:3" value="kind = &quot;replay&quot;"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-brickstone-bricks">
    <comment>Brickstone brick set</comment>
    <comment xml:lang="zh_CN">Brickstone 方块组</comment>
    <sub-class-of type="text/plain"/>
    <icon name="brickstone"/>
    <glob pattern="*.bricks"/>
  </mime-type>
  <mime-type type="application/x-piskvork-psq">
    <comment>Gomoku record</comment>
    <comment xml:lang="zh_CN">五子棋棋谱</comment>
    <sub-class-of type="text/plain"/>
    <icon name="brickstone"/>
    <glob pattern="*.psq"/>
  </mime-type>
</mime-info>
