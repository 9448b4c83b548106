<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-qtcheckers-game">
    <comment>Chinese Checkers game</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.qtcheckers.QtCheckers"/>
    <magic><match type="string" offset="0:3" value="QtCheckers game version"/></magic>
    <glob pattern="*.qtc"/>
  </mime-type>
  <mime-type type="application/x-chamichkrs-game">
    <comment>ChAmiChkrs game</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.qtcheckers.QtCheckers"/>
    <glob pattern="*.cac"/>
  </mime-type>
</mime-info>
