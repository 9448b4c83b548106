<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.qtcheckers.QtCheckers</id>
  <name>QtCheckers</name>
  <summary>Chinese Checkers for one to six players</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Race your marbles across the star: with family around one screen, over a network, or against
      twenty steps of computer opponent. A short lesson teaches the game, and puzzles, a coach and a
      review of each game help you get better.
    </p>
  </description>
  <launchable type="desktop-id">org.qtcheckers.QtCheckers.desktop</launchable>
  <provides>
    <binary>qtcheckers</binary>
    <mediatype>application/x-qtcheckers-game</mediatype>
    <mediatype>application/x-chamichkrs-game</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="4.0.0" date="2026-12-31"/>
    <release version="3.0.0" date="2026-12-29"/>
    <release version="2.0.0" date="2026-12-25"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
