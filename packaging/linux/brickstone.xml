<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- Other games also end their files in .replay, so ours are known by their first line as well. -->
  <mime-type type="application/x-brickstone-replay">
    <comment>Brickstone replay</comment>
    <comment xml:lang="zh_CN">Brickstone 录像</comment>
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
  <!-- Programs' libraries also end in .lib, so RenLib's are known by their first bytes. -->
  <mime-type type="application/x-renlib">
    <comment>RenLib library</comment>
    <comment xml:lang="zh_CN">RenLib 棋谱库</comment>
    <icon name="brickstone"/>
    <magic>
      <match type="string" offset="0" value="\xffRenLib\xff"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-renju-database">
    <comment>Database of renju games</comment>
    <comment xml:lang="zh_CN">连珠对局数据库</comment>
    <sub-class-of type="text/plain"/>
    <icon name="brickstone"/>
    <glob pattern="*.rif" weight="40"/>
    <glob pattern="*.bdt" weight="40"/>
  </mime-type>
</mime-info>
