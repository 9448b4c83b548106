<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="de">
  <!-- Model-translated. -->
  <context>
    <name>QtCheckers</name>
    <message>
      <source>&amp;About QtCheckers</source>
      <translation>Ü&amp;ber QtCheckers</translation>
    </message>
    <message>
      <source>&amp;Analyse Game</source>
      <translation>Partie &amp;analysieren</translation>
    </message>
    <message>
      <source>&amp;Coach</source>
      <translation>&amp;Trainer</translation>
    </message>
    <message>
      <source>&amp;Colour-Blind Palette</source>
      <translation>&amp;Farben für Farbenblinde</translation>
    </message>
    <message>
      <source>&amp;Computer Plays</source>
      <translation>&amp;Computer spielt</translation>
    </message>
    <message>
      <source>&amp;Copy Position</source>
      <translation>Stellung &amp;kopieren</translation>
    </message>
    <message>
      <source>&amp;Follow the Human to Move</source>
      <translation>Zum &amp;Menschen am Zug drehen</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>&amp;Spiel</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>&amp;Hilfe</translation>
    </message>
    <message>
      <source>&amp;Hint</source>
      <translation>T&amp;ipp</translation>
    </message>
    <message>
      <source>&amp;Learn to Play</source>
      <translation>Spielen &amp;lernen</translation>
    </message>
    <message>
      <source>&amp;Level</source>
      <translation>&amp;Stufe</translation>
    </message>
    <message>
      <source>&amp;Light or Dark</source>
      <translation>&amp;Hell oder dunkel</translation>
    </message>
    <message>
      <source>&amp;Move</source>
      <translation>&amp;Zug</translation>
    </message>
    <message>
      <source>&amp;New</source>
      <translation>&amp;Neu</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
      <source>&amp;Pause</source>
      <translation>&amp;Pause</translation>
    </message>
    <message>
      <source>&amp;Playing</source>
      <translation>&amp;Bedienung</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>&amp;Beenden</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
      <source>&amp;Reduced Motion</source>
      <translation>&amp;Weniger Bewegung</translation>
    </message>
    <message>
      <source>&amp;Rules and Variants</source>
      <translation>&amp;Regeln und Varianten</translation>
    </message>
    <message>
      <source>&amp;Solitaire</source>
      <translation>&amp;Solitär</translation>
    </message>
    <message>
      <source>&amp;Sound</source>
      <translation>&amp;Ton</translation>
    </message>
    <message>
      <source>&amp;Strategy</source>
      <translation>&amp;Strategie</translation>
    </message>
    <message>
      <source>&amp;Theme</source>
      <translation>&amp;Design</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Rückgängig</translation>
    </message>
    <message>
      <source>&amp;Variant</source>
      <translation>&amp;Variante</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Ansicht</translation>
    </message>
    <message>
      <source>&amp;Way to Move</source>
      <translation>&amp;Zugweise</translation>
    </message>
    <message>
      <source>1 move slower</source>
      <translation>1 Zug langsamer</translation>
    </message>
    <message>
      <source>A closed hole can't be entered or jumped across.</source>
      <translation>Ein gesperrtes Loch darf weder betreten noch übersprungen werden.</translation>
    </message>
    <message>
      <source>A jump goes over an adjacent marble into the empty hole right behind it.</source>
      <translation>Ein Sprung geht über eine benachbarte Murmel in das freie Loch direkt dahinter.</translation>
    </message>
    <message>
      <source>A jump goes over exactly one marble, which stands halfway.</source>
      <translation>Ein Sprung geht über genau eine Murmel, die in der Mitte steht.</translation>
    </message>
    <message>
      <source>A jump goes over one marble at any distance, with as many empty holes on each side.</source>
      <translation>Ein Sprung geht über eine beliebig ferne Murmel, mit gleich vielen freien Löchern auf beiden Seiten.</translation>
    </message>
    <message>
      <source>A marble can jump over its neighbour, of any colour. Nothing is captured.</source>
      <translation>Eine Murmel kann über ihre Nachbarin springen, gleich welcher Farbe. Geschlagen wird nicht.</translation>
    </message>
    <message>
      <source>A marble may leave its target again.</source>
      <translation>Eine Murmel darf ihr Ziel wieder verlassen.</translation>
    </message>
    <message>
      <source>A marble may pass through another corner, but not stop there.</source>
      <translation>Eine Murmel darf eine fremde Ecke durchqueren, aber nicht dort anhalten.</translation>
    </message>
    <message>
      <source>A marble moves along the lines of the board.</source>
      <translation>Eine Murmel zieht entlang der Linien des Bretts.</translation>
    </message>
    <message>
      <source>A marble that has reached its target may not leave it.</source>
      <translation>Eine Murmel, die ihr Ziel erreicht hat, darf es nicht verlassen.</translation>
    </message>
    <message>
      <source>A move is one step or a chain of jumps, never both.</source>
      <translation>Ein Zug ist ein Schritt oder eine Sprungkette, nie beides.</translation>
    </message>
    <message>
      <source>A move is one step to an empty hole, or a chain of jumps. Nothing is captured.</source>
      <translation>Ein Zug ist ein Schritt in ein freies Loch oder eine Sprungkette. Geschlagen wird nicht.</translation>
    </message>
    <message>
      <source>A move may end in any corner.</source>
      <translation>Ein Zug darf in jeder Ecke enden.</translation>
    </message>
    <message>
      <source>A move must end in another hole than it began in.</source>
      <translation>Ein Zug muss in einem anderen Loch enden, als er begann.</translation>
    </message>
    <message>
      <source>A player who can move may not pass.</source>
      <translation>Wer ziehen kann, darf nicht passen.</translation>
    </message>
    <message>
      <source>Add engine</source>
      <translation>Engine hinzufügen</translation>
    </message>
    <message>
      <source>Add file…</source>
      <translation>Datei hinzufügen…</translation>
    </message>
    <message>
      <source>After a jump, the same marble may jump again and again. It is all one move.</source>
      <translation>Nach einem Sprung darf dieselbe Murmel immer weiter springen. Alles zusammen ist ein Zug.</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Alle Dateien</translation>
    </message>
    <message>
      <source>Analyse Game</source>
      <translation>Partie analysieren</translation>
    </message>
    <message>
      <source>Analysis</source>
      <translation>Analyse</translation>
    </message>
    <message>
      <source>Arrow keys move the cursor, N goes to the next choice, and Enter picks it.</source>
      <translation>Die Pfeiltasten bewegen den Cursor, N geht zur nächsten Möglichkeit, und Eingabe wählt sie.</translation>
    </message>
    <message>
      <source>As the System</source>
      <translation>Wie das System</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Zurück</translation>
    </message>
    <message>
      <source>Black</source>
      <translation>Schwarz</translation>
    </message>
    <message>
      <source>Blue</source>
      <translation>Blau</translation>
    </message>
    <message>
      <source>Board</source>
      <translation>Brett</translation>
    </message>
    <message>
      <source>Bring your {count} marbles into the opposite corner.</source>
      <translation>Bring deine {count} Murmeln in die gegenüberliegende Ecke.</translation>
    </message>
    <message>
      <source>Bundled</source>
      <translation>Mitgeliefert</translation>
    </message>
    <message>
      <source>CCP engine</source>
      <translation>CCP-Engine</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>Chain</source>
      <translation>Kette</translation>
    </message>
    <message>
      <source>Change the colours</source>
      <translation>Farben ändern</translation>
    </message>
    <message>
      <source>Change the order</source>
      <translation>Reihenfolge ändern</translation>
    </message>
    <message>
      <source>Click a marble, then each landing. Double-click the last.</source>
      <translation>Klicke auf eine Murmel, dann auf jeden Landepunkt, auf den letzten doppelt.</translation>
    </message>
    <message>
      <source>Click a marble, then where it should go.</source>
      <translation>Klicke auf eine Murmel und dann dorthin, wo sie hin soll.</translation>
    </message>
    <message>
      <source>Click the Destination</source>
      <translation>Auf das Zielloch klicken</translation>
    </message>
    <message>
      <source>Click to switch between human and computer</source>
      <translation>Klicken, um zwischen Mensch und Computer zu wechseln</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>Colour of seat {number}</source>
      <translation>Farbe von Platz {number}</translation>
    </message>
    <message>
      <source>Command that starts it</source>
      <translation>Befehl zum Starten</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>Weiter</translation>
    </message>
    <message>
      <source>Copy details</source>
      <translation>Details kopieren</translation>
    </message>
    <message>
      <source>Cyan</source>
      <translation>Cyan</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Dunkel</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>Details</translation>
    </message>
    <message>
      <source>Details…</source>
      <translation>Details…</translation>
    </message>
    <message>
      <source>Draw the Path</source>
      <translation>Den Weg zeichnen</translation>
    </message>
    <message>
      <source>Earlier games</source>
      <translation>Frühere Partien</translation>
    </message>
    <message>
      <source>Engine's name</source>
      <translation>Name der Engine</translation>
    </message>
    <message>
      <source>Expected moves to finish</source>
      <translation>Erwartete Züge bis zum Ziel</translation>
    </message>
    <message>
      <source>Export &amp;Picture…</source>
      <translation>Bi&amp;ld exportieren…</translation>
    </message>
    <message>
      <source>Export for ChAmiChkrs…</source>
      <translation>Für ChAmiChkrs exportieren…</translation>
    </message>
    <message>
      <source>F&amp;ull Screen</source>
      <translation>&amp;Vollbild</translation>
    </message>
    <message>
      <source>Failed: {cause}</source>
      <translation>Fehlgeschlagen: {cause}</translation>
    </message>
    <message>
      <source>Fill the target from the tip. Make room, then bring the last marble in.</source>
      <translation>Fülle das Ziel von der Spitze her. Mach Platz und bring dann die letzte Murmel hinein.</translation>
    </message>
    <message>
      <source>Finishing</source>
      <translation>Ins Ziel</translation>
    </message>
    <message>
      <source>Free software under the MIT licence. It uses Qt and PySide6 under the LGPL 3, and numba, LLVM, NumPy and pluggy under their own licences.</source>
      <translation>Freie Software unter der MIT-Lizenz. Sie nutzt Qt und PySide6 unter der LGPL 3 sowie numba, LLVM, NumPy und pluggy unter deren eigenen Lizenzen.</translation>
    </message>
    <message>
      <source>From</source>
      <translation>Herkunft</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Partie</translation>
    </message>
    <message>
      <source>Game Setup</source>
      <translation>Sternhalma einrichten</translation>
    </message>
    <message>
      <source>Game over</source>
      <translation>Spielende</translation>
    </message>
    <message>
      <source>Green</source>
      <translation>Grün</translation>
    </message>
    <message>
      <source>Grey</source>
      <translation>Grau</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>Tipp</translation>
    </message>
    <message>
      <source>Hint: {move}</source>
      <translation>Tipp: {move}</translation>
    </message>
    <message>
      <source>Hole {hole}, row {row}, place {place}: {content}</source>
      <translation>Loch {hole}, Reihe {row}, Stelle {place}: {content}</translation>
    </message>
    <message>
      <source>Holes of your target that opponents hold or seal off needn't be filled.</source>
      <translation>Ziellöcher, die Gegner besetzen oder abriegeln, musst du nicht füllen.</translation>
    </message>
    <message>
      <source>Human</source>
      <translation>Mensch</translation>
    </message>
    <message>
      <source>Installed package</source>
      <translation>Installiertes Paket</translation>
    </message>
    <message>
      <source>It carries on two older programs: ChAmiChkrs for the Amiga, by Vidhyanath Rao, and CCJ, Chinese Checkers for Java.</source>
      <translation>Es führt zwei ältere Sternhalma-Programme fort: ChAmiChkrs für den Amiga von Vidhyanath Rao und CCJ, Chinese Checkers for Java.</translation>
    </message>
    <message>
      <source>Judges moves as the strongest level does.</source>
      <translation>Beurteilt Züge wie die stärkste Stufe.</translation>
    </message>
    <message>
      <source>Jump</source>
      <translation>Sprung</translation>
    </message>
    <message>
      <source>Jumps in any direction, but no stopping in other corners.</source>
      <translation>Sprünge in jede Richtung, aber kein Halt in fremden Ecken.</translation>
    </message>
    <message>
      <source>Jumps may go forward or sideways, never back.</source>
      <translation>Sprünge gehen vorwärts oder seitwärts, nie zurück.</translation>
    </message>
    <message>
      <source>Jumps may go in any direction.</source>
      <translation>Sprünge dürfen in jede Richtung gehen.</translation>
    </message>
    <message>
      <source>Keep it</source>
      <translation>Dabei bleiben</translation>
    </message>
    <message>
      <source>L&amp;anguage</source>
      <translation>&amp;Sprache</translation>
    </message>
    <message>
      <source>Ladder</source>
      <translation>Leiter</translation>
    </message>
    <message>
      <source>Learn to play</source>
      <translation>Spielen lernen</translation>
    </message>
    <message>
      <source>Let {level} play</source>
      <translation>{level} spielen lassen</translation>
    </message>
    <message>
      <source>Level 1: sees single jumps, and seldom a chain.</source>
      <translation>Stufe 1: sieht einzelne Sprünge und selten eine Kette.</translation>
    </message>
    <message>
      <source>Level 2: sees short chains, and misses most long ones.</source>
      <translation>Stufe 2: sieht kurze Ketten und übersieht die meisten langen.</translation>
    </message>
    <message>
      <source>Level 3: builds ladders, and misses a long chain now and then.</source>
      <translation>Stufe 3: baut Leitern und übersieht ab und zu eine lange Kette.</translation>
    </message>
    <message>
      <source>Level 4: sees every chain, and plans a few moves ahead.</source>
      <translation>Stufe 4: sieht jede Kette und plant einige Züge voraus.</translation>
    </message>
    <message>
      <source>Level 5: as strong as the thinking time allows.</source>
      <translation>Stufe 5: so stark, wie die Bedenkzeit es erlaubt.</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Hell</translation>
    </message>
    <message>
      <source>Light blue</source>
      <translation>Hellblau</translation>
    </message>
    <message>
      <source>Loading…</source>
      <translation>Wird geladen…</translation>
    </message>
    <message>
      <source>Long jumps over distant marbles, but no stopping in other corners.</source>
      <translation>Weite Sprünge über ferne Murmeln, aber kein Halt in fremden Ecken.</translation>
    </message>
    <message>
      <source>Looking for a hint…</source>
      <translation>Suche einen Tipp…</translation>
    </message>
    <message>
      <source>Magenta</source>
      <translation>Magenta</translation>
    </message>
    <message>
      <source>Manual</source>
      <translation>Handbuch</translation>
    </message>
    <message>
      <source>Marbles may go anywhere, and the whole target must be filled.</source>
      <translation>Murmeln dürfen überallhin, und das ganze Ziel muss gefüllt werden.</translation>
    </message>
    <message>
      <source>Marbles with gaps between them make a ladder. Step to complete it, then climb it.</source>
      <translation>Murmeln mit Lücken dazwischen bilden eine Leiter. Vollende sie mit einem Schritt und steig dann hinauf.</translation>
    </message>
    <message>
      <source>Messages</source>
      <translation>Meldungen</translation>
    </message>
    <message>
      <source>Messages, moves and analysis</source>
      <translation>Meldungen, Züge und Analyse</translation>
    </message>
    <message>
      <source>Most empty holes on each side: {count}.</source>
      <translation>Höchstzahl freier Löcher auf jeder Seite: {count}.</translation>
    </message>
    <message>
      <source>Most jumps in a chain: {count}.</source>
      <translation>Höchstzahl der Sprünge in einer Kette: {count}.</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>Züge</translation>
    </message>
    <message>
      <source>Name of seat {number}</source>
      <translation>Name von Platz {number}</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Weiter</translation>
    </message>
    <message>
      <source>No backward jumps, and no stopping in other corners.</source>
      <translation>Keine Rückwärtssprünge und kein Halt in fremden Ecken.</translation>
    </message>
    <message>
      <source>No computer player is available. Switch one on in Game ▸ Plugins.</source>
      <translation>Kein Computergegner verfügbar. Schalte unter Spiel ▸ Plugins einen ein.</translation>
    </message>
    <message>
      <source>No move cost much.</source>
      <translation>Kein Zug hat viel gekostet.</translation>
    </message>
    <message>
      <source>No plugin offers {variant} like this, so the game keeps its own rules.</source>
      <translation>Kein Plugin bietet {variant} in dieser Form an, daher behält die Partie ihre eigenen Regeln.</translation>
    </message>
    <message>
      <source>No plugin that can analyse this game is switched on.</source>
      <translation>Kein Plugin, das diese Partie analysieren kann, ist eingeschaltet.</translation>
    </message>
    <message>
      <source>No step or chain of jumps leads there.</source>
      <translation>Kein Schritt und keine Sprungkette führt dorthin.</translation>
    </message>
    <message>
      <source>No variant is available.</source>
      <translation>Keine Variante verfügbar.</translation>
    </message>
    <message>
      <source>No variant is available. Switch one on in Game ▸ Plugins.</source>
      <translation>Keine Variante verfügbar. Schalte unter Spiel ▸ Plugins eine ein.</translation>
    </message>
    <message>
      <source>Nobody got any closer in {count} rounds.</source>
      <translation>In {count} Runden ist niemand näher gekommen.</translation>
    </message>
    <message>
      <source>Nobody wins.</source>
      <translation>Niemand gewinnt.</translation>
    </message>
    <message>
      <source>Nodes a move, in place of a time; 0 for no limit</source>
      <translation>Knoten pro Zug statt einer Zeit; 0 für unbegrenzt</translation>
    </message>
    <message>
      <source>None yet</source>
      <translation>Noch keine</translation>
    </message>
    <message>
      <source>Not loaded: {names}. See Game ▸ Plugins.</source>
      <translation>Nicht geladen: {names}. Siehe Spiel ▸ Plugins.</translation>
    </message>
    <message>
      <source>Nothing was saved: {cause}</source>
      <translation>Nichts wurde gespeichert: {cause}</translation>
    </message>
    <message>
      <source>Offers</source>
      <translation>Bietet</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Öffnen</translation>
    </message>
    <message>
      <source>Open &amp;Recent</source>
      <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
      <source>Open folder</source>
      <translation>Ordner öffnen</translation>
    </message>
    <message>
      <source>Open the moves up to there ({count})</source>
      <translation>Die Züge bis dorthin öffnen ({count})</translation>
    </message>
    <message>
      <source>Options</source>
      <translation>Optionen</translation>
    </message>
    <message>
      <source>Options of seat {number}</source>
      <translation>Optionen von Platz {number}</translation>
    </message>
    <message>
      <source>Options of {strategy}</source>
      <translation>Optionen von {strategy}</translation>
    </message>
    <message>
      <source>Orange</source>
      <translation>Orange</translation>
    </message>
    <message>
      <source>P&amp;lugins…</source>
      <translation>&amp;Plugins…</translation>
    </message>
    <message>
      <source>Partners sit opposite. Whoever finishes first moves for the other.</source>
      <translation>Partner sitzen einander gegenüber. Wer zuerst fertig ist, zieht für den anderen.</translation>
    </message>
    <message>
      <source>Pas&amp;te Position</source>
      <translation>Stellung &amp;einfügen</translation>
    </message>
    <message>
      <source>Pass</source>
      <translation>Passen</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Pause</translation>
    </message>
    <message>
      <source>Plain</source>
      <translation>Schlicht</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>Spielen</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>Noch einmal spielen</translation>
    </message>
    <message>
      <source>Play on for places</source>
      <translation>Um die Plätze weiterspielen</translation>
    </message>
    <message>
      <source>Play with partners</source>
      <translation>Mit Partnern spielen</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>Spieler</translation>
    </message>
    <message>
      <source>Plays any legal move, by lot.</source>
      <translation>Spielt irgendeinen erlaubten Zug, per Los.</translation>
    </message>
    <message>
      <source>Plugin</source>
      <translation>Plugin</translation>
    </message>
    <message>
      <source>Plugins</source>
      <translation>Plugins</translation>
    </message>
    <message>
      <source>Plugins folder</source>
      <translation>Plugin-Ordner</translation>
    </message>
    <message>
      <source>Plugins run in a process of their own, which guards your game against their bugs, not against malice: a plugin is a program with all your rights. Add only those you trust.</source>
      <translation>Plugins laufen in einem eigenen Prozess. Das schützt deine Partie vor ihren Fehlern, nicht vor böser Absicht: Ein Plugin ist ein Programm mit all deinen Rechten. Füge nur solche hinzu, denen du vertraust.</translation>
    </message>
    <message>
      <source>Progress of the analysis</source>
      <translation>Fortschritt der Analyse</translation>
    </message>
    <message>
      <source>Progress of {name}</source>
      <translation>Fortschritt von {name}</translation>
    </message>
    <message>
      <source>Purple</source>
      <translation>Lila</translation>
    </message>
    <message>
      <source>Re&amp;play</source>
      <translation>N&amp;och einmal zeigen</translation>
    </message>
    <message>
      <source>Red</source>
      <translation>Rot</translation>
    </message>
    <message>
      <source>Redo O&amp;ne Move</source>
      <translation>Einen Zug vo&amp;r</translation>
    </message>
    <message>
      <source>Reload</source>
      <translation>Neu laden</translation>
    </message>
    <message>
      <source>Remove engine</source>
      <translation>Engine entfernen</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>Fortsetzen</translation>
    </message>
    <message>
      <source>Rules: {variant}</source>
      <translation>Regeln: {variant}</translation>
    </message>
    <message>
      <source>S&amp;tep</source>
      <translation>S&amp;chritt</translation>
    </message>
    <message>
      <source>S&amp;ymbols on Marbles</source>
      <translation>S&amp;ymbole auf den Murmeln</translation>
    </message>
    <message>
      <source>Sa&amp;ve</source>
      <translation>Spei&amp;chern</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Speichern</translation>
    </message>
    <message>
      <source>Save &amp;As…</source>
      <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
      <source>Saved as {name}.</source>
      <translation>Gespeichert als {name}.</translation>
    </message>
    <message>
      <source>Saved games</source>
      <translation>Gespeicherte Partien</translation>
    </message>
    <message>
      <source>Searches ahead on a hand-made distance score.</source>
      <translation>Rechnet mit einer festen Abstandsformel voraus.</translation>
    </message>
    <message>
      <source>Selected. Destinations: {count}</source>
      <translation>Ausgewählt. Mögliche Ziele: {count}</translation>
    </message>
    <message>
      <source>Setup</source>
      <translation>Einrichten</translation>
    </message>
    <message>
      <source>Solitaire</source>
      <translation>Solitär</translation>
    </message>
    <message>
      <source>Something went wrong. If you restart, Resume brings your game back.</source>
      <translation>Etwas ist schiefgegangen. Nach einem Neustart holt „Fortsetzen“ deine Partie zurück.</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>Tempo</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Anfang</translation>
    </message>
    <message>
      <source>Started with --no-plugins: only the bundled ones are loaded.</source>
      <translation>Mit --no-plugins gestartet: Nur die mitgelieferten sind geladen.</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>Schritt</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>Stopp</translation>
    </message>
    <message>
      <source>Switched off</source>
      <translation>Ausgeschaltet</translation>
    </message>
    <message>
      <source>Take it back and show me</source>
      <translation>Zurücknehmen und zeigen</translation>
    </message>
    <message>
      <source>Take the seat myself</source>
      <translation>Selbst übernehmen</translation>
    </message>
    <message>
      <source>Takes the move that gains most, and looks no further.</source>
      <translation>Nimmt den Zug, der am meisten bringt, und schaut nicht weiter.</translation>
    </message>
    <message>
      <source>That can't be pasted: {cause}</source>
      <translation>Das lässt sich nicht einfügen: {cause}</translation>
    </message>
    <message>
      <source>That chain has more jumps than this variant allows.</source>
      <translation>Diese Kette hat mehr Sprünge, als die Variante erlaubt.</translation>
    </message>
    <message>
      <source>That hole is taken.</source>
      <translation>Dieses Loch ist besetzt.</translation>
    </message>
    <message>
      <source>That is a legal move, but not the one that the arrow shows.</source>
      <translation>Der Zug ist erlaubt, aber nicht der, den der Pfeil zeigt.</translation>
    </message>
    <message>
      <source>That jump is longer than this variant allows.</source>
      <translation>Dieser Sprung ist weiter, als die Variante erlaubt.</translation>
    </message>
    <message>
      <source>That marble belongs to another player.</source>
      <translation>Diese Murmel gehört jemand anderem.</translation>
    </message>
    <message>
      <source>That marble has nowhere to go.</source>
      <translation>Diese Murmel kann nirgendwohin.</translation>
    </message>
    <message>
      <source>The German and Chinese texts are model-translated.</source>
      <translation>Die deutschen und chinesischen Texte hat ein Sprachmodell übersetzt.</translation>
    </message>
    <message>
      <source>The analysis has failed: {cause}</source>
      <translation>Die Analyse ist fehlgeschlagen: {cause}</translation>
    </message>
    <message>
      <source>The best possible is {count}.</source>
      <translation>Das bestmögliche Ergebnis ist {count}.</translation>
    </message>
    <message>
      <source>The engine is still getting ready, so it makes quick moves for now.</source>
      <translation>Die Engine wird noch vorbereitet und macht vorerst schnelle Züge.</translation>
    </message>
    <message>
      <source>The fast game: long jumps over distant marbles.</source>
      <translation>Das schnelle Spiel: weite Sprünge über ferne Murmeln.</translation>
    </message>
    <message>
      <source>The game goes on.</source>
      <translation>Die Partie geht weiter.</translation>
    </message>
    <message>
      <source>The game is over.</source>
      <translation>Die Partie ist zu Ende.</translation>
    </message>
    <message>
      <source>The greatest depth of a search; 0 for no limit</source>
      <translation>Größte Suchtiefe; 0 für unbegrenzt</translation>
    </message>
    <message>
      <source>The language changes when you next start QtCheckers.</source>
      <translation>Die Sprache wechselt beim nächsten Start von QtCheckers.</translation>
    </message>
    <message>
      <source>The last round is played out, and all who finish in it win.</source>
      <translation>Die letzte Runde wird zu Ende gespielt; alle, die darin fertig werden, gewinnen.</translation>
    </message>
    <message>
      <source>The moves that cost most</source>
      <translation>Die teuersten Züge</translation>
    </message>
    <message>
      <source>The rules are now {variant}.</source>
      <translation>Jetzt gelten die Regeln von {variant}.</translation>
    </message>
    <message>
      <source>The usual game: short jumps in any direction.</source>
      <translation>Das übliche Sternhalma: kurze Sprünge in jede Richtung.</translation>
    </message>
    <message>
      <source>There is no marble to jump over.</source>
      <translation>Dort ist keine Murmel zum Überspringen.</translation>
    </message>
    <message>
      <source>There is no marble to move there.</source>
      <translation>Dort ist keine Murmel zum Ziehen.</translation>
    </message>
    <message>
      <source>There was a better move</source>
      <translation>Es gab einen besseren Zug</translation>
    </message>
    <message>
      <source>Thinking time</source>
      <translation>Bedenkzeit</translation>
    </message>
    <message>
      <source>This game isn't being autosaved: {cause}</source>
      <translation>Diese Partie wird nicht automatisch gespeichert: {cause}</translation>
    </message>
    <message>
      <source>This variant has no backward jumps.</source>
      <translation>In dieser Variante gibt es keine Rückwärtssprünge.</translation>
    </message>
    <message>
      <source>Threads for a two-player game</source>
      <translation>Threads für eine Partie zu zweit</translation>
    </message>
    <message>
      <source>Toss for it</source>
      <translation>Auslosen</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Noch einmal versuchen</translation>
    </message>
    <message>
      <source>Turn Anticlockwise</source>
      <translation>Gegen den Uhrzeigersinn drehen</translation>
    </message>
    <message>
      <source>Turn Clockwise</source>
      <translation>Im Uhrzeigersinn drehen</translation>
    </message>
    <message>
      <source>Two players with fifteen marbles each.</source>
      <translation>Zwei Spieler mit je fünfzehn Murmeln.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Zurück</translation>
    </message>
    <message>
      <source>Undo &amp;One Move</source>
      <translation>&amp;Einen Zug zurück</translation>
    </message>
    <message>
      <source>Variant</source>
      <translation>Variante</translation>
    </message>
    <message>
      <source>Well done!</source>
      <translation>Gut gemacht!</translation>
    </message>
    <message>
      <source>Well done! You know all that you need for a game.</source>
      <translation>Gut gemacht! Du weißt alles, was du für eine Partie brauchst.</translation>
    </message>
    <message>
      <source>White</source>
      <translation>Weiß</translation>
    </message>
    <message>
      <source>Who plays seat {number}</source>
      <translation>Wer auf Platz {number} spielt</translation>
    </message>
    <message>
      <source>Who starts</source>
      <translation>Wer beginnt</translation>
    </message>
    <message>
      <source>Wood</source>
      <translation>Holz</translation>
    </message>
    <message>
      <source>Yellow</source>
      <translation>Gelb</translation>
    </message>
    <message>
      <source>You have finished when your marbles fill the whole target.</source>
      <translation>Du bist fertig, wenn deine Murmeln das ganze Ziel füllen.</translation>
    </message>
    <message>
      <source>Your marbles race to the opposite corner. Move one a step along the arrow.</source>
      <translation>Deine Murmeln laufen in die gegenüberliegende Ecke. Zieh eine davon einen Schritt entlang des Pfeils.</translation>
    </message>
    <message>
      <source>Your record is {count}.</source>
      <translation>Dein Rekord ist {count}.</translation>
    </message>
    <message>
      <source>Yours is {cost}.</source>
      <translation>Deiner ist {cost}.</translation>
    </message>
    <message>
      <source>a human</source>
      <translation>ein Mensch</translation>
    </message>
    <message>
      <source>empty</source>
      <translation>leer</translation>
    </message>
    <message>
      <source>half a move slower</source>
      <translation>einen halben Zug langsamer</translation>
    </message>
    <message>
      <source>it starts from other homes</source>
      <translation>beginnt mit anderer Aufstellung</translation>
    </message>
    <message>
      <source>move {count}</source>
      <translation>Zug {count}</translation>
    </message>
    <message>
      <source>moves</source>
      <translation>zieht</translation>
    </message>
    <message>
      <source>paused</source>
      <translation>pausiert</translation>
    </message>
    <message>
      <source>thinking…</source>
      <translation>denkt nach…</translation>
    </message>
    <message>
      <source>to move</source>
      <translation>ist am Zug</translation>
    </message>
    <message>
      <source>{cause}. The defaults apply.</source>
      <translation>{cause}. Es gelten die Standardwerte.</translation>
    </message>
    <message>
      <source>{count} moves slower</source>
      <translation>{count} Züge langsamer</translation>
    </message>
    <message>
      <source>{count} players</source>
      <translation>{count} Spieler</translation>
    </message>
    <message>
      <source>{names} share the win!</source>
      <translation>{names} teilen sich den Sieg!</translation>
    </message>
    <message>
      <source>{names} win!</source>
      <translation>{names} gewinnen!</translation>
    </message>
    <message>
      <source>{name} can't be opened: {cause}</source>
      <translation>{name} lässt sich nicht öffnen: {cause}</translation>
    </message>
    <message>
      <source>{name} crossed in {count} moves!</source>
      <translation>{name} hat es in {count} Zügen geschafft!</translation>
    </message>
    <message>
      <source>{name} has finished.</source>
      <translation>{name} ist fertig.</translation>
    </message>
    <message>
      <source>{name} is to move.</source>
      <translation>{name} ist am Zug.</translation>
    </message>
    <message>
      <source>{name} makes a chain of {count} jumps.</source>
      <translation>{name} macht eine Kette aus {count} Sprüngen.</translation>
    </message>
    <message>
      <source>{name} passes.</source>
      <translation>{name} passt.</translation>
    </message>
    <message>
      <source>{name} wins!</source>
      <translation>{name} gewinnt!</translation>
    </message>
    <message>
      <source>{others} and {last}</source>
      <translation>{others} und {last}</translation>
    </message>
    <message>
      <source>{seconds} s a move</source>
      <translation>{seconds} s pro Zug</translation>
    </message>
    <message>
      <source>{state}, with the marbles of {partner}</source>
      <translation>{state}, mit den Murmeln von {partner}</translation>
    </message>
    <message>
      <source>{strategy} has failed</source>
      <translation>{strategy} ist ausgefallen</translation>
    </message>
    <message>
      <source>{strategy} isn't available for this game, so {substitute} plays for {name}.</source>
      <translation>{strategy} ist für diese Partie nicht verfügbar, daher spielt {substitute} für {name}.</translation>
    </message>
  </context>
</TS>