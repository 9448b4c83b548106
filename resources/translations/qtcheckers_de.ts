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
      <source>&amp;Allow Hints</source>
      <translation>&amp;Tipps erlauben</translation>
    </message>
    <message>
      <source>&amp;Close Table…</source>
      <translation>Tisch s&amp;chließen…</translation>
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
      <source>&amp;Games</source>
      <translation>Partie&amp;n</translation>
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
      <source>&amp;Invite Guests…</source>
      <translation>Gäste e&amp;inladen…</translation>
    </message>
    <message>
      <source>&amp;Join…</source>
      <translation>&amp;Beitreten…</translation>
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
      <source>&amp;Light Up Destinations</source>
      <translation>Zie&amp;le aufleuchten lassen</translation>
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
      <source>&amp;Review</source>
      <translation>&amp;Rückblick</translation>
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
      <source>&amp;Study</source>
      <translation>&amp;Lernen</translation>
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
      <source>, </source>
      <translation>, </translation>
    </message>
    <message>
      <source>, in your target</source>
      <translation>, in deinem Ziel</translation>
    </message>
    <message>
      <source>A blocker in your target</source>
      <translation>Eine fremde Murmel im Ziel</translation>
    </message>
    <message>
      <source>A browser was turned away</source>
      <translation>Ein Browser wurde abgewiesen</translation>
    </message>
    <message>
      <source>A chain of {count} jumps</source>
      <translation>Eine Kette mit {count} Sprüngen</translation>
    </message>
    <message>
      <source>A chat line has up to 300 characters.</source>
      <translation>Eine Chatzeile hat höchstens 300 Zeichen.</translation>
    </message>
    <message>
      <source>A closed hole can't be entered or jumped across.</source>
      <translation>Ein gesperrtes Loch darf weder betreten noch übersprungen werden.</translation>
    </message>
    <message>
      <source>A colour that has finished moves for the others of its side.</source>
      <translation>Eine Farbe, die fertig ist, zieht für die anderen ihrer Seite.</translation>
    </message>
    <message>
      <source>A full front row shuts the door. Here the free hole is behind it, so the last marble steps up, and jumps in.</source>
      <translation>Eine volle vordere Reihe versperrt den Weg. Hier liegt das freie Loch dahinter, also tritt die letzte Murmel heran und springt hinein.</translation>
    </message>
    <message>
      <source>A full target wins, even if opponents' marbles help to fill it.</source>
      <translation>Ein volles Ziel gewinnt, auch wenn fremde Murmeln es mit füllen.</translation>
    </message>
    <message>
      <source>A helper, which another file imports.</source>
      <translation>Eine Hilfsdatei, die eine andere Datei importiert.</translation>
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
      <source>A key is never sent unencrypted: use the server's address with wss://.</source>
      <translation>Ein Schlüssel wird nie unverschlüsselt gesendet: Nimm die Adresse des Servers mit wss://.</translation>
    </message>
    <message>
      <source>A longer chain was there.</source>
      <translation>Es gab eine längere Kette.</translation>
    </message>
    <message>
      <source>A marble can also jump over its neighbour, into the free hole behind it. Nothing is captured.</source>
      <translation>Eine Murmel kann auch über ihre Nachbarin in das freie Loch dahinter springen. Geschlagen wird nichts.</translation>
    </message>
    <message>
      <source>A marble can jump over its neighbour, into the free hole behind it.</source>
      <translation>Eine Murmel kann über ihre Nachbarin in das freie Loch dahinter springen.</translation>
    </message>
    <message>
      <source>A marble can step to a free hole next to it.</source>
      <translation>Eine Murmel kann in ein freies Loch daneben gehen.</translation>
    </message>
    <message>
      <source>A marble may jump again and again. Before you move, follow every jump to its end.</source>
      <translation>Eine Murmel darf immer weiter springen. Verfolge vor dem Zug jeden Sprung bis zum Ende.</translation>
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
      <source>A name has up to 30 characters.</source>
      <translation>Ein Name hat höchstens 30 Zeichen.</translation>
    </message>
    <message>
      <source>A name needs a letter or a digit.</source>
      <translation>Ein Name braucht einen Buchstaben oder eine Ziffer.</translation>
    </message>
    <message>
      <source>A new game is ready</source>
      <translation>Eine neue Partie steht bereit</translation>
    </message>
    <message>
      <source>A player who can move may not pass.</source>
      <translation>Wer ziehen kann, darf nicht passen.</translation>
    </message>
    <message>
      <source>A rated game has no undo and no hints. The scale is this engine's own.</source>
      <translation>In einer gewerteten Partie gibt es kein Rückgängig und keine Tipps. Die Skala gilt nur für dieses Programm.</translation>
    </message>
    <message>
      <source>A rival's marble that stays at home can't stop you. You needn't fill the holes that it blocks.</source>
      <translation>Eine gegnerische Murmel, die zu Hause bleibt, hält dich nicht auf. Die Löcher, die sie versperrt, musst du nicht füllen.</translation>
    </message>
    <message>
      <source>A server runs no plugin's house rule: host this game in your own window.</source>
      <translation>Ein Server führt keine Hausregel eines Plugins aus: Lade im eigenen Fenster zu dieser Partie ein.</translation>
    </message>
    <message>
      <source>A short game on a small star, with six marbles each.</source>
      <translation>Ein kurzes Spiel auf einem kleinen Stern, mit je sechs Murmeln.</translation>
    </message>
    <message>
      <source>A slow opening</source>
      <translation>Eine langsame Eröffnung</translation>
    </message>
    <message>
      <source>A step may swap places with an opponent's marble in your target.</source>
      <translation>Ein Schritt darf mit einer fremden Murmel in deinem Ziel den Platz tauschen.</translation>
    </message>
    <message>
      <source>A tie between the teams!</source>
      <translation>Unentschieden zwischen den Teams!</translation>
    </message>
    <message>
      <source>A win against {level}</source>
      <translation>Ein Sieg gegen {level}</translation>
    </message>
    <message>
      <source>A win in {length}</source>
      <translation>Ein Sieg: {length}</translation>
    </message>
    <message>
      <source>Accept</source>
      <translation>Annehmen</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <translation>Genauigkeit</translation>
    </message>
    <message>
      <source>Accuracy {share}%; {mistakes}</source>
      <translation>Genauigkeit {share} %; {mistakes}</translation>
    </message>
    <message>
      <source>Add a name</source>
      <translation>Namen hinzufügen</translation>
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
      <source>Add it in Game ▸ Plugins, or go on by other rules with Game ▸ Variant.</source>
      <translation>Füge es unter Spiel ▸ Plugins hinzu, oder spiel über Spiel ▸ Variante nach anderen Regeln weiter.</translation>
    </message>
    <message>
      <source>Add names…</source>
      <translation>Namen eintragen…</translation>
    </message>
    <message>
      <source>Add your name, and it will remember your games and your rating.</source>
      <translation>Trag deinen Namen ein. Er merkt sich deine Partien und deine Wertung.</translation>
    </message>
    <message>
      <source>Admit {network}</source>
      <translation>{network} zulassen</translation>
    </message>
    <message>
      <source>After a jump, the same marble may jump again and again. That is a chain, and it is all one move. Long chains win the game, so look for one in every turn.</source>
      <translation>Nach einem Sprung darf dieselbe Murmel immer weiter springen. Das ist eine Kette, und alles ist ein Zug. Lange Ketten gewinnen das Spiel, also suche in jedem Zug danach.</translation>
    </message>
    <message>
      <source>Again, with head starts: {moves}</source>
      <translation>Nochmal, mit Vorsprung: {moves}</translation>
    </message>
    <message>
      <source>Against</source>
      <translation>Gegen</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Alle Dateien</translation>
    </message>
    <message>
      <source>All themes</source>
      <translation>Alle Themen</translation>
    </message>
    <message>
      <source>Allow hints and the coach</source>
      <translation>Tipps und Trainer erlauben</translation>
    </message>
    <message>
      <source>Another move went further.</source>
      <translation>Ein anderer Zug wäre weiter gekommen.</translation>
    </message>
    <message>
      <source>Another window has your seat at this game's table. Here you can only look.</source>
      <translation>Ein anderes Fenster hat deinen Platz an diesem Tisch. Hier kannst du nur zusehen.</translation>
    </message>
    <message>
      <source>Another window hosts this game's table. Here you can only look at it.</source>
      <translation>Ein anderes Fenster ist Gastgeber dieser Partie. Hier kannst du sie nur ansehen.</translation>
    </message>
    <message>
      <source>Any of twenty steps, each a little stronger than the one before.</source>
      <translation>Eine von zwanzig Stufen, jede etwas stärker als die vorige.</translation>
    </message>
    <message>
      <source>As it was</source>
      <translation>Wie bisher</translation>
    </message>
    <message>
      <source>As strong as the thinking time allows.</source>
      <translation>So stark, wie es die Bedenkzeit erlaubt.</translation>
    </message>
    <message>
      <source>As the System</source>
      <translation>Wie das System</translation>
    </message>
    <message>
      <source>Ask for the seat of {name}</source>
      <translation>Um den Platz von {name} bitten</translation>
    </message>
    <message>
      <source>Ask the host for the invitation.</source>
      <translation>Bitte den Gastgeber um die Einladung.</translation>
    </message>
    <message>
      <source>Ask the host for the link to the table.</source>
      <translation>Bitte den Gastgeber um den Link zum Tisch.</translation>
    </message>
    <message>
      <source>At your table: {names}</source>
      <translation>An deinem Tisch: {names}</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Zurück</translation>
    </message>
    <message>
      <source>Back to the game</source>
      <translation>Zurück zur Partie</translation>
    </message>
    <message>
      <source>Before you move, look at your rival's best move. Here red only thinks of racing, and the rival climbs a long ladder.</source>
      <translation>Sieh dir vor deinem Zug den besten Zug des Gegners an. Hier denkt Rot nur ans Rennen, und der Gegner steigt eine lange Leiter hinauf.</translation>
    </message>
    <message>
      <source>Begin the game with a good first move.</source>
      <translation>Beginne das Spiel mit einem guten ersten Zug.</translation>
    </message>
    <message>
      <source>Begin with an outer marble of your front row, and step it inwards. Players call this the cross caterpillar. It lets a marble from the back jump twice.</source>
      <translation>Beginne mit einer äußeren Murmel der vorderen Reihe und gehe mit ihr nach innen. Das heißt Kreuzraupe. Danach kann eine Murmel von hinten zweimal springen.</translation>
    </message>
    <message>
      <source>Best moments</source>
      <translation>Die besten Momente</translation>
    </message>
    <message>
      <source>Best moves for {name}</source>
      <translation>Beste Züge für {name}</translation>
    </message>
    <message>
      <source>Black</source>
      <translation>Schwarz</translation>
    </message>
    <message>
      <source>Blocking</source>
      <translation>Blockieren</translation>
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
      <source>Board. Arrow keys move the cursor, N goes to the next choice, and Enter picks it.</source>
      <translation>Brett. Die Pfeiltasten bewegen die Marke, N geht zur nächsten Wahl, und die Eingabetaste wählt sie.</translation>
    </message>
    <message>
      <source>Bring all your marbles into your target in {moves} moves.</source>
      <translation>Bringe alle deine Murmeln in {moves} Zügen ins Ziel.</translation>
    </message>
    <message>
      <source>Bring your {count} marbles into the opposite corner.</source>
      <translation>Bring deine {count} Murmeln in die gegenüberliegende Ecke.</translation>
    </message>
    <message>
      <source>Build a ladder with a quiet step, then climb it: gain the most in two moves.</source>
      <translation>Bau mit einem stillen Schritt eine Leiter und steig sie hinauf: Komm in zwei Zügen am weitesten.</translation>
    </message>
    <message>
      <source>Building ladders</source>
      <translation>Leitern bauen</translation>
    </message>
    <message>
      <source>Builds ladders, and misses a long chain now and then.</source>
      <translation>Baut Leitern und übersieht ab und zu eine lange Kette.</translation>
    </message>
    <message>
      <source>Bundled</source>
      <translation>Mitgeliefert</translation>
    </message>
    <message>
      <source>By how much it may overrun a move's time</source>
      <translation>Um wie viel sie die Zeit für einen Zug überziehen darf</translation>
    </message>
    <message>
      <source>CCP engine</source>
      <translation>CCP-Engine</translation>
    </message>
    <message>
      <source>Can still draw level: {names}.</source>
      <translation>Gleichziehen können noch: {names}.</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>Casual</source>
      <translation>Freizeitspieler</translation>
    </message>
    <message>
      <source>Chain</source>
      <translation>Kette</translation>
    </message>
    <message>
      <source>Chains that you miss in a game become puzzles.</source>
      <translation>Ketten, die du in einer Partie übersiehst, werden zu Aufgaben.</translation>
    </message>
    <message>
      <source>Change colours</source>
      <translation>Andere Farben</translation>
    </message>
    <message>
      <source>Change name</source>
      <translation>Namen ändern</translation>
    </message>
    <message>
      <source>Change order</source>
      <translation>Andere Folge</translation>
    </message>
    <message>
      <source>Chapters</source>
      <translation>Kapitel</translation>
    </message>
    <message>
      <source>Chat</source>
      <translation>Chat</translation>
    </message>
    <message>
      <source>Choices for {name}</source>
      <translation>Auswahl für {name}</translation>
    </message>
    <message>
      <source>Choose a colour. A click puts a marble into a hole, or takes it out. Drag one to move it.</source>
      <translation>Wähle eine Farbe. Ein Klick setzt eine Murmel in ein Loch oder nimmt sie heraus. Ziehe eine, um sie zu versetzen.</translation>
    </message>
    <message>
      <source>Choose a file</source>
      <translation>Datei wählen</translation>
    </message>
    <message>
      <source>Choose a name</source>
      <translation>Namen auswählen</translation>
    </message>
    <message>
      <source>Classic</source>
      <translation>Klassisch</translation>
    </message>
    <message>
      <source>Classic, with two or six seats, against the level that fits you.</source>
      <translation>Klassisch, zu zweit oder zu sechst, gegen die Stufe, die zu dir passt.</translation>
    </message>
    <message>
      <source>Clear the board</source>
      <translation>Brett leeren</translation>
    </message>
    <message>
      <source>Click each landing, and then Done.</source>
      <translation>Klicke jeden Landeplatz an, dann „Fertig“.</translation>
    </message>
    <message>
      <source>Click one of your marbles.</source>
      <translation>Klicke eine deiner Murmeln an.</translation>
    </message>
    <message>
      <source>Click the Destination</source>
      <translation>Auf das Zielloch klicken</translation>
    </message>
    <message>
      <source>Click to switch between human and computer. Drag to change places.</source>
      <translation>Klicken wechselt zwischen Mensch und Computer. Ziehen tauscht die Plätze.</translation>
    </message>
    <message>
      <source>Clock</source>
      <translation>Uhr</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>Close table</source>
      <translation>Tisch schließen</translation>
    </message>
    <message>
      <source>Close the table? Your guests will be sent away.</source>
      <translation>Den Tisch schließen? Deine Gäste müssen dann gehen.</translation>
    </message>
    <message>
      <source>Close to browsers</source>
      <translation>Für Browser schließen</translation>
    </message>
    <message>
      <source>Club</source>
      <translation>Klubspieler</translation>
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
      <source>Comment on this move</source>
      <translation>Kommentar zu diesem Zug</translation>
    </message>
    <message>
      <source>Computer</source>
      <translation>Computer</translation>
    </message>
    <message>
      <source>Computer's Score and &amp;Plan</source>
      <translation>Bewertung und &amp;Plan des Computers</translation>
    </message>
    <message>
      <source>Connecting…</source>
      <translation>Verbinde…</translation>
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
      <source>Copy invitation</source>
      <translation>Einladung kopieren</translation>
    </message>
    <message>
      <source>Copy link</source>
      <translation>Link kopieren</translation>
    </message>
    <message>
      <source>Cross caterpillar</source>
      <translation>Kreuzraupe</translation>
    </message>
    <message>
      <source>Cyan</source>
      <translation>Cyan</translation>
    </message>
    <message>
      <source>Damaged: {cause}</source>
      <translation>Beschädigt: {cause}</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Dunkel</translation>
    </message>
    <message>
      <source>Decline</source>
      <translation>Ablehnen</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Löschen</translation>
    </message>
    <message>
      <source>Delete line</source>
      <translation>Zweig löschen</translation>
    </message>
    <message>
      <source>Delete {name}, with their ratings and the games that no other person played in? You can undo this.</source>
      <translation>{name} löschen, samt Wertungen und den Partien, in denen sonst kein Mensch mitgespielt hat? Du kannst das rückgängig machen.</translation>
    </message>
    <message>
      <source>Delete…</source>
      <translation>Löschen…</translation>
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
      <source>Diamond Game</source>
      <translation>Diamond Game</translation>
    </message>
    <message>
      <source>Distance</source>
      <translation>Abstand</translation>
    </message>
    <message>
      <source>Do you want to resign?</source>
      <translation>Möchtest du aufgeben?</translation>
    </message>
    <message>
      <source>Does {name} want to resign?</source>
      <translation>Möchte {name} aufgeben?</translation>
    </message>
    <message>
      <source>Don't leave anyone behind. Find the best move.</source>
      <translation>Lass niemanden zurück. Finde den besten Zug.</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Fertig</translation>
    </message>
    <message>
      <source>Draw the Path</source>
      <translation>Den Weg zeichnen</translation>
    </message>
    <message>
      <source>E&amp;dit Position</source>
      <translation>Stellung &amp;aufbauen</translation>
    </message>
    <message>
      <source>Each alone</source>
      <translation>Jeder für sich</translation>
    </message>
    <message>
      <source>Edit a position</source>
      <translation>Stellung aufbauen</translation>
    </message>
    <message>
      <source>Either Way</source>
      <translation>Beides</translation>
    </message>
    <message>
      <source>Empty target</source>
      <translation>Leeres Ziel</translation>
    </message>
    <message>
      <source>Engine's name</source>
      <translation>Name der Engine</translation>
    </message>
    <message>
      <source>Enjoys a chain, misses most long ones, and leaves stragglers.</source>
      <translation>Freut sich über Sprungketten, übersieht die meisten langen und lässt Nachzügler zurück.</translation>
    </message>
    <message>
      <source>Exercises</source>
      <translation>Übungen</translation>
    </message>
    <message>
      <source>Expert</source>
      <translation>Experte</translation>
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
      <source>Export…</source>
      <translation>Exportieren…</translation>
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
      <source>Fifteen marbles</source>
      <translation>Fünfzehn Murmeln</translation>
    </message>
    <message>
      <source>Find the chain that gains the most.</source>
      <translation>Finde die Kette, die am weitesten führt.</translation>
    </message>
    <message>
      <source>Find the chain that gains the most. A jump may go sideways, or even back.</source>
      <translation>Finde die Kette, die am meisten gewinnt. Ein Sprung darf auch zur Seite oder zurück gehen.</translation>
    </message>
    <message>
      <source>Find the chain that gains the most. Your rival's marbles are rungs too.</source>
      <translation>Finde die Kette, die am meisten gewinnt. Auch die Murmeln des Gegners sind Sprossen.</translation>
    </message>
    <message>
      <source>Find the move that gets your marbles out fastest.</source>
      <translation>Finde den Zug, der deine Murmeln am schnellsten herausbringt.</translation>
    </message>
    <message>
      <source>Find the move that prepares a long chain for your next turn.</source>
      <translation>Finde den Zug, der eine lange Kette für deinen nächsten Zug vorbereitet.</translation>
    </message>
    <message>
      <source>Find your rival's best chain. Fill a hole where it lands, or take away a rung.</source>
      <translation>Finde die beste Kette des Gegners. Besetze ein Loch, in dem sie landet, oder nimm eine Sprosse weg.</translation>
    </message>
    <message>
      <source>Finish</source>
      <translation>Schluss</translation>
    </message>
    <message numerus="yes">
      <source>Finish in {count} moves.</source>
      <translation>
        <numerusform>Werde in {count} Zug fertig.</numerusform>
        <numerusform>Werde in {count} Zügen fertig.</numerusform>
      </translation>
    </message>
    <message>
      <source>Finish or resign your rated game</source>
      <translation>Gewertete Partie beenden oder aufgeben</translation>
    </message>
    <message>
      <source>Finished: {names}.</source>
      <translation>Im Ziel: {names}.</translation>
    </message>
    <message>
      <source>First into the target, in round {count}.</source>
      <translation>Zuerst im Ziel, in Runde {count}.</translation>
    </message>
    <message>
      <source>First move</source>
      <translation>Erster Zug</translation>
    </message>
    <message>
      <source>Five others move before your next turn. Take a long chain while it is there.</source>
      <translation>Fünf andere ziehen vor deinem nächsten Zug. Nimm eine lange Kette, solange sie da ist.</translation>
    </message>
    <message>
      <source>Fold the side panel away</source>
      <translation>Seitenleiste einklappen</translation>
    </message>
    <message>
      <source>Follow every jump to its end, also one that goes sideways or back.</source>
      <translation>Verfolge jeden Sprung bis zum Ende, auch einen zur Seite oder zurück.</translation>
    </message>
    <message>
      <source>Free seats: {names}.</source>
      <translation>Freie Plätze: {names}.</translation>
    </message>
    <message>
      <source>Free software under the MIT licence. It uses Qt and PySide6 under the LGPL 3, and numba, LLVM, NumPy and other libraries under their own licences.</source>
      <translation>Freie Software unter der MIT-Lizenz. Sie verwendet Qt und PySide6 unter der LGPL 3 sowie numba, LLVM, NumPy und weitere Bibliotheken unter deren eigenen Lizenzen.</translation>
    </message>
    <message>
      <source>Free the seat</source>
      <translation>Den Platz freigeben</translation>
    </message>
    <message>
      <source>Free the seat of {name}</source>
      <translation>Den Platz von {name} freigeben</translation>
    </message>
    <message>
      <source>From</source>
      <translation>Herkunft</translation>
    </message>
    <message>
      <source>From your own game</source>
      <translation>Aus deiner eigenen Partie</translation>
    </message>
    <message>
      <source>Full target</source>
      <translation>Volles Ziel</translation>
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
      <source>Games</source>
      <translation>Partien</translation>
    </message>
    <message>
      <source>Games and ratings follow. Choose another person's name to merge the two.</source>
      <translation>Partien und Wertungen folgen. Wähle den Namen einer anderen Person, um beide zusammenzulegen.</translation>
    </message>
    <message>
      <source>Get all your marbles across.</source>
      <translation>Bring alle Murmeln hinüber.</translation>
    </message>
    <message>
      <source>Give up your seat?</source>
      <translation>Deinen Platz freigeben?</translation>
    </message>
    <message>
      <source>Give up your seat? The game waits until someone takes it.</source>
      <translation>Deinen Platz freigeben? Die Partie wartet, bis ihn jemand nimmt.</translation>
    </message>
    <message>
      <source>Go deep into your target, so that the way in stays open.</source>
      <translation>Gehe tief ins Ziel, damit der Eingang frei bleibt.</translation>
    </message>
    <message>
      <source>Go on in the same way: each marble that comes out is a rung for the next one. Bring out the back of your home early. The opening book has the best lines.</source>
      <translation>Mach so weiter: Jede Murmel, die herauskommt, ist eine Sprosse für die nächste. Hole die hinteren früh heraus. Die besten Folgen stehen im Eröffnungsbuch.</translation>
    </message>
    <message>
      <source>Greedy</source>
      <translation>Gierig</translation>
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
      <source>Guest</source>
      <translation>Gast</translation>
    </message>
    <message>
      <source>Guests choose Join, and paste this invitation.</source>
      <translation>Gäste wählen „Beitreten“ und fügen diese Einladung ein.</translation>
    </message>
    <message>
      <source>Guests in a browser don't see your name or what you write.</source>
      <translation>Gäste im Browser sehen weder deinen Namen noch, was du schreibst.</translation>
    </message>
    <message>
      <source>Hardly ever misses a chain, and plans ahead.</source>
      <translation>Übersieht kaum je eine Kette und plant voraus.</translation>
    </message>
    <message>
      <source>Head start, in free moves</source>
      <translation>Vorsprung in freien Zügen</translation>
    </message>
    <message>
      <source>Help for {name}:</source>
      <translation>Hilfe für {name}:</translation>
    </message>
    <message>
      <source>Help, head start and options</source>
      <translation>Hilfen, Vorsprung und Optionen</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>Tipp</translation>
    </message>
    <message>
      <source>Hint from the Level</source>
      <translation>Tipp der Spielstufe</translation>
    </message>
    <message>
      <source>Hint: {move}</source>
      <translation>Tipp: {move}</translation>
    </message>
    <message>
      <source>Hints and the coach are allowed</source>
      <translation>Tipps und Trainer sind erlaubt</translation>
    </message>
    <message>
      <source>Hints are off for you. Move ▸ Allow Hints switches them on.</source>
      <translation>Tipps sind für dich aus. Zug ▸ Tipps erlauben schaltet sie ein.</translation>
    </message>
    <message>
      <source>Hole &amp;Numbers</source>
      <translation>Loch&amp;nummern</translation>
    </message>
    <message>
      <source>Hole {hole}, row {row}, place {place}: {content}</source>
      <translation>Loch {hole}, Reihe {row}, Stelle {place}: {content}</translation>
    </message>
    <message>
      <source>Hole {hole}: {content}</source>
      <translation>Loch {hole}: {content}</translation>
    </message>
    <message>
      <source>Holes that opponents hold or seal off inside your target needn't be filled, once all your marbles are past the middle.</source>
      <translation>Löcher, die Gegner in deinem Ziel besetzen oder abriegeln, musst du nicht füllen, sobald alle deine Murmeln die Mitte überquert haben.</translation>
    </message>
    <message>
      <source>Host</source>
      <translation>Einladen</translation>
    </message>
    <message>
      <source>Host this game</source>
      <translation>Zu dieser Partie einladen</translation>
    </message>
    <message>
      <source>House rule, from the plugin {name}</source>
      <translation>Hausregel aus dem Plugin {name}</translation>
    </message>
    <message>
      <source>House rule: {rule}</source>
      <translation>Hausregel: {rule}</translation>
    </message>
    <message>
      <source>House rules</source>
      <translation>Hausregeln</translation>
    </message>
    <message>
      <source>House rules…</source>
      <translation>Hausregeln…</translation>
    </message>
    <message>
      <source>Human</source>
      <translation>Mensch</translation>
    </message>
    <message>
      <source>If it has one</source>
      <translation>Falls er einen hat</translation>
    </message>
    <message>
      <source>If you quit now, that is lost.</source>
      <translation>Wenn du jetzt beendest, geht das verloren.</translation>
    </message>
    <message>
      <source>In QtCheckers</source>
      <translation>In QtCheckers selbst</translation>
    </message>
    <message numerus="yes">
      <source>In the last of {count} reviewed games</source>
      <translation>
        <numerusform>In {count} Partie mit Rückblick</numerusform>
        <numerusform>In der letzten von {count} Partien mit Rückblick</numerusform>
      </translation>
    </message>
    <message>
      <source>In {file}, this can't be used, and stays there for you to mend: {detail}.</source>
      <translation>In {file} ist Folgendes unbrauchbar und bleibt dort zum Ausbessern stehen: {detail}.</translation>
    </message>
    <message>
      <source>Installed package</source>
      <translation>Installiertes Paket</translation>
    </message>
    <message>
      <source>Invitation</source>
      <translation>Einladung</translation>
    </message>
    <message>
      <source>Invite guests</source>
      <translation>Gäste einladen</translation>
    </message>
    <message>
      <source>Invite the others</source>
      <translation>Lade die anderen ein</translation>
    </message>
    <message>
      <source>Invite…</source>
      <translation>Einladen…</translation>
    </message>
    <message>
      <source>It brings a marble into your target.</source>
      <translation>Er bringt eine Murmel in dein Ziel.</translation>
    </message>
    <message>
      <source>It brings your last marble into your target.</source>
      <translation>Er bringt deine letzte Murmel ins Ziel.</translation>
    </message>
    <message>
      <source>It broke your own ladder.</source>
      <translation>Der Zug hat deine eigene Leiter zerstört.</translation>
    </message>
    <message>
      <source>It builds a ladder for your next move.</source>
      <translation>Er baut eine Leiter für deinen nächsten Zug.</translation>
    </message>
    <message>
      <source>It built a ladder for {name}.</source>
      <translation>Der Zug hat {name} eine Leiter gebaut.</translation>
    </message>
    <message>
      <source>It came from {address}, which isn't on your home network.</source>
      <translation>Er kam von {address}, also nicht aus deinem Heimnetz.</translation>
    </message>
    <message>
      <source>It carries on two older programs: ChAmiChkrs for the Amiga, by Vidhyanath Rao, and CCJ, Chinese Checkers for Java.</source>
      <translation>Es führt zwei ältere Sternhalma-Programme fort: ChAmiChkrs für den Amiga von Vidhyanath Rao und CCJ, Chinese Checkers for Java.</translation>
    </message>
    <message>
      <source>It counts as one of yours</source>
      <translation>Sie zählt als deine</translation>
    </message>
    <message>
      <source>It fetches a straggler.</source>
      <translation>Er holt einen Nachzügler nach.</translation>
    </message>
    <message>
      <source>It is not your turn.</source>
      <translation>Du bist nicht am Zug.</translation>
    </message>
    <message>
      <source>It left a straggler behind.</source>
      <translation>Der Zug hat einen Nachzügler zurückgelassen.</translation>
    </message>
    <message>
      <source>It makes room in your target.</source>
      <translation>Er schafft Platz in deinem Ziel.</translation>
    </message>
    <message numerus="yes">
      <source>It needs {count} more games.</source>
      <translation>
        <numerusform>Es fehlt noch {count} Partie.</numerusform>
        <numerusform>Es fehlen noch {count} Partien.</numerusform>
      </translation>
    </message>
    <message>
      <source>It strays from the middle, where the ladders are.</source>
      <translation>Der Zug führt weg von der Mitte, wo die Leitern sind.</translation>
    </message>
    <message>
      <source>It takes a long chain while that is open.</source>
      <translation>Er nutzt eine lange Kette, solange sie offen ist.</translation>
    </message>
    <message>
      <source>It works on this network only, and without encryption.</source>
      <translation>Das geht nur in diesem Netz, und ohne Verschlüsselung.</translation>
    </message>
    <message>
      <source>Its hole needn't be filled</source>
      <translation>Ihr Loch darf frei bleiben</translation>
    </message>
    <message>
      <source>Join</source>
      <translation>Beitreten</translation>
    </message>
    <message>
      <source>Join a game</source>
      <translation>Einer Partie beitreten</translation>
    </message>
    <message>
      <source>Judges moves with the strongest level's search.</source>
      <translation>Beurteilt Züge mit der Suche der stärksten Stufe.</translation>
    </message>
    <message>
      <source>Jump on, or press Done to stop here.</source>
      <translation>Spring weiter, oder bleib mit „Fertig“ hier stehen.</translation>
    </message>
    <message>
      <source>Jump over one of your marbles, towards your target.</source>
      <translation>Springe über eine deiner Murmeln, in Richtung Ziel.</translation>
    </message>
    <message>
      <source>Jumps in any direction, but no stopping in other corners.</source>
      <translation>Sprünge in jede Richtung, aber kein Halt in fremden Ecken.</translation>
    </message>
    <message>
      <source>Jumps may go backwards</source>
      <translation>Sprünge dürfen rückwärts gehen</translation>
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
      <source>Junior</source>
      <translation>Junior</translation>
    </message>
    <message>
      <source>Keep it</source>
      <translation>Dabei bleiben</translation>
    </message>
    <message>
      <source>Keep it as a side line</source>
      <translation>Als Nebenzweig behalten</translation>
    </message>
    <message>
      <source>Keep it out</source>
      <translation>Draußen lassen</translation>
    </message>
    <message>
      <source>Keys: the arrows move the cursor, N goes to the next choice, Enter picks it, and Esc lets go.</source>
      <translation>Tasten: Die Pfeile bewegen die Marke, N geht zur nächsten Wahl, Eingabe wählt sie, und Esc lässt los.</translation>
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
      <source>Language</source>
      <translation>Sprache</translation>
    </message>
    <message>
      <source>Large</source>
      <translation>Groß</translation>
    </message>
    <message>
      <source>Large, 121 holes</source>
      <translation>Groß, 121 Löcher</translation>
    </message>
    <message>
      <source>Largest</source>
      <translation>Am größten</translation>
    </message>
    <message>
      <source>Last move</source>
      <translation>Letzter Zug</translation>
    </message>
    <message>
      <source>Latest games</source>
      <translation>Die letzten Partien</translation>
    </message>
    <message>
      <source>Learn from mistakes</source>
      <translation>Aus Fehlern lernen</translation>
    </message>
    <message>
      <source>Learn to play</source>
      <translation>Spielen lernen</translation>
    </message>
    <message>
      <source>Learn: {chapter}</source>
      <translation>Lernen: {chapter}</translation>
    </message>
    <message>
      <source>Leave gaps that a marble can jump into, and fill the far holes before the near ones.</source>
      <translation>Lass Lücken, in die eine Murmel springen kann, und fülle die fernen Löcher vor den nahen.</translation>
    </message>
    <message>
      <source>Leaving ladders to the rival</source>
      <translation>Dem Gegner Leitern lassen</translation>
    </message>
    <message>
      <source>Leaving stragglers</source>
      <translation>Nachzügler zurücklassen</translation>
    </message>
    <message>
      <source>Left the book in round {round}</source>
      <translation>Buch in Runde {round} verlassen</translation>
    </message>
    <message>
      <source>Let &amp;browsers in</source>
      <translation>&amp;Browser zulassen</translation>
    </message>
    <message>
      <source>Let everyone finish</source>
      <translation>Alle ins Ziel bringen</translation>
    </message>
    <message>
      <source>Let the computer play meanwhile</source>
      <translation>Solange den Computer spielen lassen</translation>
    </message>
    <message>
      <source>Let the computer play {name}</source>
      <translation>Computer spielt {name}</translation>
    </message>
    <message>
      <source>Let them see that</source>
      <translation>Sie dürfen das sehen</translation>
    </message>
    <message>
      <source>Let {level} play</source>
      <translation>{level} spielen lassen</translation>
    </message>
    <message>
      <source>Level</source>
      <translation>Stufe</translation>
    </message>
    <message>
      <source>Level {number}</source>
      <translation>Stufe {number}</translation>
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
      <source>Light up where a marble can go</source>
      <translation>Zeigen, wohin eine Murmel kann</translation>
    </message>
    <message>
      <source>Link…</source>
      <translation>Link…</translation>
    </message>
    <message>
      <source>Loading…</source>
      <translation>Wird geladen…</translation>
    </message>
    <message>
      <source>Long jumps</source>
      <translation>Weite Sprünge</translation>
    </message>
    <message>
      <source>Long jumps are allowed.</source>
      <translation>Weite Sprünge sind erlaubt.</translation>
    </message>
    <message>
      <source>Long jumps over distant marbles</source>
      <translation>Weite Sprünge über entfernte Murmeln</translation>
    </message>
    <message>
      <source>Long jumps over distant marbles, but no stopping in other corners.</source>
      <translation>Weite Sprünge über ferne Murmeln, aber kein Halt in fremden Ecken.</translation>
    </message>
    <message>
      <source>Long jumps, no stopping in corners</source>
      <translation>Weite Sprünge, kein Halt in Ecken</translation>
    </message>
    <message>
      <source>Longest chain: {jumps}</source>
      <translation>Längste Kette: {jumps}</translation>
    </message>
    <message>
      <source>Look for a chain of your partner's that lacks one rung, or a free hole.</source>
      <translation>Suche eine Kette deines Partners, der eine Sprosse oder ein freies Loch fehlt.</translation>
    </message>
    <message>
      <source>Look for a chain that lacks one rung, and put a marble there.</source>
      <translation>Suche eine Kette, der eine Sprosse fehlt, und setze dort eine Murmel hin.</translation>
    </message>
    <message>
      <source>Looking ahead, it gets your marbles across soonest.</source>
      <translation>Vorausgerechnet bringt er deine Murmeln am schnellsten hinüber.</translation>
    </message>
    <message>
      <source>Looking for a hint…</source>
      <translation>Suche einen Tipp…</translation>
    </message>
    <message>
      <source>Looking for the worst moments…</source>
      <translation>Die schwächsten Züge werden gesucht…</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>Verloren</translation>
    </message>
    <message>
      <source>Lost the lead in round {round}</source>
      <translation>Führung in Runde {round} verloren</translation>
    </message>
    <message>
      <source>Magenta</source>
      <translation>Magenta</translation>
    </message>
    <message>
      <source>Make a chain of three jumps. Click the marble, and then where it should end.</source>
      <translation>Mache eine Kette aus drei Sprüngen. Klicke auf die Murmel und dann auf ihr Ziel.</translation>
    </message>
    <message>
      <source>Make room at the edge of the target, so that each marble can jump in.</source>
      <translation>Schaffe Platz am Rand des Ziels, damit jede Murmel hineinspringen kann.</translation>
    </message>
    <message>
      <source>Make room in your target first, so that the others can jump in.</source>
      <translation>Schaffe erst Platz im Ziel, damit die anderen hineinspringen können.</translation>
    </message>
    <message>
      <source>Manual</source>
      <translation>Handbuch</translation>
    </message>
    <message>
      <source>Marbles each</source>
      <translation>Murmeln je Farbe</translation>
    </message>
    <message>
      <source>Marbles may go anywhere, and the whole target must be filled.</source>
      <translation>Murmeln dürfen überallhin, und das ganze Ziel muss gefüllt werden.</translation>
    </message>
    <message>
      <source>Marbles may stop in other corners</source>
      <translation>Murmeln dürfen in fremden Ecken halten</translation>
    </message>
    <message>
      <source>Marbles stay in the target once there</source>
      <translation>Murmeln bleiben im Ziel, wenn sie dort sind</translation>
    </message>
    <message>
      <source>Marbles with one free hole between them make a ladder. Here one rung is out of place. A quiet step puts it right, and then the ladder can be climbed.</source>
      <translation>Murmeln mit je einem freien Loch dazwischen bilden eine Leiter. Hier steht eine Sprosse falsch. Ein stiller Schritt richtet sie, dann kann man die Leiter hinaufsteigen.</translation>
    </message>
    <message>
      <source>Master</source>
      <translation>Meister</translation>
    </message>
    <message>
      <source>May ask for hints</source>
      <translation>Darf um Tipps bitten</translation>
    </message>
    <message>
      <source>Messages</source>
      <translation>Meldungen</translation>
    </message>
    <message>
      <source>Missing chains</source>
      <translation>Ketten übersehen</translation>
    </message>
    <message>
      <source>Mistake {number} of {count}</source>
      <translation>Fehler {number} von {count}</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Mehr</translation>
    </message>
    <message>
      <source>Most empty holes on each side: {count}.</source>
      <translation>Höchstzahl freier Löcher auf jeder Seite: {count}.</translation>
    </message>
    <message>
      <source>Most jumps</source>
      <translation>Sprünge höchstens</translation>
    </message>
    <message>
      <source>Most jumps in a chain: {count}.</source>
      <translation>Höchstzahl der Sprünge in einer Kette: {count}.</translation>
    </message>
    <message>
      <source>Move &amp;Now</source>
      <translation>&amp;Jetzt ziehen</translation>
    </message>
    <message>
      <source>Move now</source>
      <translation>Jetzt ziehen</translation>
    </message>
    <message>
      <source>Move to the seat of {name}</source>
      <translation>Auf den Platz von {name} setzen</translation>
    </message>
    <message>
      <source>Move your last marble, while there are still marbles for it to jump over.</source>
      <translation>Ziehe deine letzte Murmel, solange sie noch über andere springen kann.</translation>
    </message>
    <message>
      <source>Move {number}: {name}</source>
      <translation>Zug {number}: {name}</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>Züge</translation>
    </message>
    <message>
      <source>Moves left: {count}.</source>
      <translation>Übrige Züge: {count}.</translation>
    </message>
    <message>
      <source>Moves, review and messages</source>
      <translation>Züge, Rückblick und Meldungen</translation>
    </message>
    <message>
      <source>Moving backwards</source>
      <translation>Rückwärts ziehen</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Name</translation>
    </message>
    <message>
      <source>Name of seat {number}</source>
      <translation>Name von Platz {number}</translation>
    </message>
    <message>
      <source>Name, hand over, or resign</source>
      <translation>Benennen, übergeben oder aufgeben</translation>
    </message>
    <message>
      <source>Name…</source>
      <translation>Name…</translation>
    </message>
    <message>
      <source>Near the end, count moves and not steps. A move inside your target is worth it if it lets another marble jump in.</source>
      <translation>Zähle gegen Ende Züge, nicht Schritte. Ein Zug im Ziel lohnt sich, wenn danach eine andere Murmel hineinspringen kann.</translation>
    </message>
    <message>
      <source>Network</source>
      <translation>Netzwerk</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Weiter</translation>
    </message>
    <message>
      <source>Next move</source>
      <translation>Nächster Zug</translation>
    </message>
    <message>
      <source>Next puzzle</source>
      <translation>Nächste Aufgabe</translation>
    </message>
    <message>
      <source>No backward jumps, and no stopping in other corners.</source>
      <translation>Keine Rückwärtssprünge und kein Halt in fremden Ecken.</translation>
    </message>
    <message>
      <source>No browser can open this table.</source>
      <translation>Kein Browser kann diesen Tisch öffnen.</translation>
    </message>
    <message>
      <source>No clock</source>
      <translation>Keine Uhr</translation>
    </message>
    <message>
      <source>No computer player is available. Switch one on in Game ▸ Plugins.</source>
      <translation>Kein Computergegner verfügbar. Schalte unter Spiel ▸ Plugins einen ein.</translation>
    </message>
    <message>
      <source>No finished games yet. Pick this name in Setup, and play.</source>
      <translation>Noch keine beendete Partie. Wähle diesen Namen unter „Einrichten“ und spiele.</translation>
    </message>
    <message>
      <source>No jumping back</source>
      <translation>Keine Rücksprünge</translation>
    </message>
    <message>
      <source>No limit</source>
      <translation>Keine Grenze</translation>
    </message>
    <message>
      <source>No mistakes were found. Well played!</source>
      <translation>Keine Fehler gefunden. Gut gespielt!</translation>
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
      <source>No stopping in corners</source>
      <translation>Kein Halt in Ecken</translation>
    </message>
    <message>
      <source>No table has that invitation: check it, or ask for a new one.</source>
      <translation>Kein Tisch hat diese Einladung: Prüfe sie oder bitte um eine neue.</translation>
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
      <source>Nobody else can finish in this round.</source>
      <translation>Sonst kann in dieser Runde niemand mehr fertig werden.</translation>
    </message>
    <message>
      <source>Nobody got any closer for long, so the marbles in the target decide.</source>
      <translation>Lange kam niemand voran, also entscheiden die Murmeln im Ziel.</translation>
    </message>
    <message>
      <source>Nobody got any closer in {count} rounds, so the marbles in the target decide.</source>
      <translation>In {count} Runden ist niemand näher gekommen, also entscheiden die Murmeln im Ziel.</translation>
    </message>
    <message>
      <source>Nobody starts in their target, which is an advantage.</source>
      <translation>In diesem Ziel startet niemand. Das ist ein Vorteil.</translation>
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
      <source>None: host on this computer</source>
      <translation>Keiner: auf diesem Computer</translation>
    </message>
    <message>
      <source>Not building ladders</source>
      <translation>Keine Leitern bauen</translation>
    </message>
    <message>
      <source>Not everyone is here</source>
      <translation>Es sind nicht alle da</translation>
    </message>
    <message>
      <source>Not everything is saved yet</source>
      <translation>Noch ist nicht alles gespeichert</translation>
    </message>
    <message>
      <source>Not everything is saved: {cause}</source>
      <translation>Nicht alles ist gespeichert: {cause}</translation>
    </message>
    <message>
      <source>Not loaded: {names}. See Game ▸ Plugins.</source>
      <translation>Nicht geladen: {names}. Siehe Spiel ▸ Plugins.</translation>
    </message>
    <message>
      <source>Not quite</source>
      <translation>Nicht ganz</translation>
    </message>
    <message>
      <source>Not sent yet: {text}</source>
      <translation>Noch nicht gesendet: {text}</translation>
    </message>
    <message>
      <source>Not using others' marbles</source>
      <translation>Fremde Murmeln nicht nutzen</translation>
    </message>
    <message>
      <source>Nothing was saved: {cause}</source>
      <translation>Nichts wurde gespeichert: {cause}</translation>
    </message>
    <message>
      <source>Novice</source>
      <translation>Anfänger</translation>
    </message>
    <message>
      <source>Now click where it should go.</source>
      <translation>Klicke jetzt, wohin sie soll.</translation>
    </message>
    <message>
      <source>Now tap where it should go.</source>
      <translation>Tippe jetzt, wohin sie soll.</translation>
    </message>
    <message>
      <source>Offers</source>
      <translation>Bietet</translation>
    </message>
    <message>
      <source>On a phone, or in a browser</source>
      <translation>Auf dem Handy oder im Browser</translation>
    </message>
    <message>
      <source>One colour each</source>
      <translation>Je eine Farbe</translation>
    </message>
    <message>
      <source>One moment: the board is catching up.</source>
      <translation>Einen Moment: Das Brett holt noch auf.</translation>
    </message>
    <message>
      <source>One moment…</source>
      <translation>Einen Moment…</translation>
    </message>
    <message>
      <source>Online guest</source>
      <translation>Online-Gast</translation>
    </message>
    <message>
      <source>Only a level can play a guest's seat.</source>
      <translation>Den Platz eines Gastes kann nur eine Spielstufe übernehmen.</translation>
    </message>
    <message>
      <source>Only the host can do that.</source>
      <translation>Das kann nur der Gastgeber.</translation>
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
      <source>Open board</source>
      <translation>Offenes Brett</translation>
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
      <source>Open to browsers, unencrypted</source>
      <translation>Offen für Browser, unverschlüsselt</translation>
    </message>
    <message>
      <source>Opening book</source>
      <translation>Eröffnungsbuch</translation>
    </message>
    <message>
      <source>Opening: {name}</source>
      <translation>Eröffnung: {name}</translation>
    </message>
    <message>
      <source>Openings</source>
      <translation>Eröffnungen</translation>
    </message>
    <message>
      <source>Options for {name}</source>
      <translation>Optionen für {name}</translation>
    </message>
    <message>
      <source>Options of seat {number}</source>
      <translation>Optionen von Platz {number}</translation>
    </message>
    <message>
      <source>Or jump over a marble.</source>
      <translation>Oder spring über eine Murmel.</translation>
    </message>
    <message>
      <source>Or jump over marbles, again and again.</source>
      <translation>Oder spring über Murmeln, auch mehrmals.</translation>
    </message>
    <message>
      <source>Or stay as you are, and watch.</source>
      <translation>Oder bleib, wie du bist, und schau zu.</translation>
    </message>
    <message>
      <source>Orange</source>
      <translation>Orange</translation>
    </message>
    <message>
      <source>Our rules</source>
      <translation>Unsere Regeln</translation>
    </message>
    <message>
      <source>Overlooking the partner</source>
      <translation>Den Partner übersehen</translation>
    </message>
    <message>
      <source>P&amp;lugins…</source>
      <translation>&amp;Plugins…</translation>
    </message>
    <message>
      <source>Packing the target</source>
      <translation>Das Ziel füllen</translation>
    </message>
    <message>
      <source>Packing the target badly</source>
      <translation>Das Ziel schlecht füllen</translation>
    </message>
    <message>
      <source>Partners sit opposite each other, and win only when both have arrived. Your ladder is theirs too, so look at what your move gives your partner.</source>
      <translation>Partner sitzen einander gegenüber und gewinnen erst, wenn beide angekommen sind. Deine Leiter ist auch die deines Partners, also achte darauf, was dein Zug ihm bringt.</translation>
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
      <source>People</source>
      <translation>Personen</translation>
    </message>
    <message>
      <source>Place {place}</source>
      <translation>Platz {place}</translation>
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
      <source>Play against {level}</source>
      <translation>Gegen {level} spielen</translation>
    </message>
    <message>
      <source>Play against {level}, and bring all your marbles into your target in {moves} moves.</source>
      <translation>Spiele gegen {level} und bringe alle deine Murmeln in {moves} Zügen ins Ziel.</translation>
    </message>
    <message>
      <source>Play against {level}, and gain {steps} steps in {moves} moves.</source>
      <translation>Spiele gegen {level} und gewinne {steps} Schritte in {moves} Zügen.</translation>
    </message>
    <message>
      <source>Play against {level}. Finish in {moves} moves, and don't let your rival finish first.</source>
      <translation>Spiele gegen {level}. Werde in {moves} Zügen fertig, und lass den Gegner nicht zuerst ankommen.</translation>
    </message>
    <message>
      <source>Play all seats here</source>
      <translation>Alle Plätze hier spielen</translation>
    </message>
    <message>
      <source>Play among five of {level}</source>
      <translation>Gegen fünfmal {level} spielen</translation>
    </message>
    <message>
      <source>Play among five of {level}, and gain {steps} steps in {moves} moves.</source>
      <translation>Spiele gegen fünfmal {level} und gewinne {steps} Schritte in {moves} Zügen.</translation>
    </message>
    <message>
      <source>Play on</source>
      <translation>Weiterspielen</translation>
    </message>
    <message>
      <source>Play on for places</source>
      <translation>Um die Plätze weiterspielen</translation>
    </message>
    <message>
      <source>Play on from here</source>
      <translation>Von hier weiterspielen</translation>
    </message>
    <message>
      <source>Play on from this move</source>
      <translation>Mit diesem Zug weiterspielen</translation>
    </message>
    <message>
      <source>Play the better move</source>
      <translation>Besseren Zug abspielen</translation>
    </message>
    <message>
      <source>Play {name}</source>
      <translation>{name} spielen</translation>
    </message>
    <message>
      <source>Played against {names}</source>
      <translation>Gespielt gegen {names}</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>Spieler</translation>
    </message>
    <message>
      <source>Players: {counts}. Click a hole to close it, or to open it again.</source>
      <translation>Spieler: {counts}. Ein Klick schließt ein Loch oder öffnet es wieder.</translation>
    </message>
    <message>
      <source>Playing from another computer: {names}.</source>
      <translation>An einem anderen Computer: {names}.</translation>
    </message>
    <message>
      <source>Plays any legal move, by lot.</source>
      <translation>Spielt irgendeinen erlaubten Zug, per Los.</translation>
    </message>
    <message>
      <source>Plays on the clock</source>
      <translation>Spielt mit Uhr</translation>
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
      <source>Previous move</source>
      <translation>Voriger Zug</translation>
    </message>
    <message>
      <source>Progress of the rating</source>
      <translation>Fortschritt der Wertung</translation>
    </message>
    <message>
      <source>Progress of the review</source>
      <translation>Fortschritt des Rückblicks</translation>
    </message>
    <message>
      <source>Progress of {name}</source>
      <translation>Fortschritt von {name}</translation>
    </message>
    <message>
      <source>Promote</source>
      <translation>Zur Hauptlinie</translation>
    </message>
    <message>
      <source>Pu&amp;zzles</source>
      <translation>Auf&amp;gaben</translation>
    </message>
    <message>
      <source>Purple</source>
      <translation>Lila</translation>
    </message>
    <message>
      <source>Puzzle of the day</source>
      <translation>Aufgabe des Tages</translation>
    </message>
    <message>
      <source>Puzzle rating: {rating}</source>
      <translation>Aufgabenwertung: {rating}</translation>
    </message>
    <message>
      <source>Puzzle {number}</source>
      <translation>Aufgabe {number}</translation>
    </message>
    <message>
      <source>Puzzles</source>
      <translation>Aufgaben</translation>
    </message>
    <message>
      <source>Puzzles solved</source>
      <translation>Gelöste Aufgaben</translation>
    </message>
    <message>
      <source>Quit anyway</source>
      <translation>Trotzdem beenden</translation>
    </message>
    <message>
      <source>Random</source>
      <translation>Zufall</translation>
    </message>
    <message>
      <source>Rate</source>
      <translation>Bewerten</translation>
    </message>
    <message>
      <source>Rated game</source>
      <translation>Gewertete Partie</translation>
    </message>
    <message>
      <source>Rating: {rating}</source>
      <translation>Wertung: {rating}</translation>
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
      <source>Red can spoil that chain: by filling a hole where it lands, or by taking away a rung. A step that your rival loses is nearly as good as one that you gain.</source>
      <translation>Rot kann diese Kette verderben: ein Loch besetzen, in dem sie landet, oder eine Sprosse wegnehmen. Ein Schritt, den der Gegner verliert, ist fast so gut wie einer, den du gewinnst.</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Wiederherstellen</translation>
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
      <source>Remove from the table</source>
      <translation>Vom Tisch entfernen</translation>
    </message>
    <message>
      <source>Rename or merge…</source>
      <translation>Umbenennen oder zusammenlegen…</translation>
    </message>
    <message>
      <source>Replace it</source>
      <translation>Ersetzen</translation>
    </message>
    <message>
      <source>Resign</source>
      <translation>Aufgeben</translation>
    </message>
    <message>
      <source>Results</source>
      <translation>Ergebnisse</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>Fortsetzen</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Rückblick</translation>
    </message>
    <message>
      <source>Review this game</source>
      <translation>Rückblick auf diese Partie</translation>
    </message>
    <message>
      <source>Round {round}. Choose a move. A number says how many moves it loses.</source>
      <translation>Runde {round}. Wähle einen Zug. Die Zahl sagt, wie viele Züge er verliert.</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Regeln</translation>
    </message>
    <message>
      <source>Rules: {variant}</source>
      <translation>Regeln: {variant}</translation>
    </message>
    <message>
      <source>Runs ahead with a few marbles, and sees only a short chain now and then.</source>
      <translation>Läuft mit wenigen Murmeln voraus und sieht nur ab und zu eine kurze Kette.</translation>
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
      <source>Sav&amp;e</source>
      <translation>Sp&amp;eichern</translation>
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
      <source>Save under another name…</source>
      <translation>Unter anderem Namen speichern…</translation>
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
      <source>Say something</source>
      <translation>Schreib etwas</translation>
    </message>
    <message>
      <source>Scan this with a phone's camera, or send the link.</source>
      <translation>Scanne das mit der Handykamera, oder verschicke den Link.</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>Suchen</translation>
    </message>
    <message>
      <source>Search names, levels, variants and dates</source>
      <translation>Namen, Stufen, Varianten, Daten suchen</translation>
    </message>
    <message>
      <source>Searches ahead on a hand-made distance score.</source>
      <translation>Rechnet mit einer festen Abstandsformel voraus.</translation>
    </message>
    <message>
      <source>Seat</source>
      <translation>Platz</translation>
    </message>
    <message>
      <source>Seat {number}</source>
      <translation>Platz {number}</translation>
    </message>
    <message>
      <source>See the board</source>
      <translation>Brett ansehen</translation>
    </message>
    <message>
      <source>See what follows.</source>
      <translation>Sieh, was folgt.</translation>
    </message>
    <message>
      <source>See who led, where moves were lost, and what would have been better.</source>
      <translation>Sieh, wer führte, wo Züge verloren gingen und was besser gewesen wäre.</translation>
    </message>
    <message>
      <source>Selected. Destinations: {count}</source>
      <translation>Ausgewählt. Mögliche Ziele: {count}</translation>
    </message>
    <message>
      <source>Send</source>
      <translation>Senden</translation>
    </message>
    <message>
      <source>Server</source>
      <translation>Server</translation>
    </message>
    <message>
      <source>Server's key</source>
      <translation>Serverschlüssel</translation>
    </message>
    <message>
      <source>Setup</source>
      <translation>Einrichten</translation>
    </message>
    <message>
      <source>Shared</source>
      <translation>Geteilt</translation>
    </message>
    <message>
      <source>Show me</source>
      <translation>Zeig es mir</translation>
    </message>
    <message>
      <source>Show the move</source>
      <translation>Zug zeigen</translation>
    </message>
    <message>
      <source>Show the side panel</source>
      <translation>Seitenleiste zeigen</translation>
    </message>
    <message>
      <source>Side Pan&amp;el</source>
      <translation>S&amp;eitenleiste</translation>
    </message>
    <message>
      <source>Sides</source>
      <translation>Seiten</translation>
    </message>
    <message>
      <source>Sidewinder</source>
      <translation>Seitenwinder</translation>
    </message>
    <message>
      <source>Sit this one out</source>
      <translation>Diesmal aussetzen</translation>
    </message>
    <message>
      <source>Six players</source>
      <translation>Sechs Spieler</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>Überspringen</translation>
    </message>
    <message>
      <source>Skipped: its name is that of a test.</source>
      <translation>Übergangen: Der Name ist der eines Tests.</translation>
    </message>
    <message>
      <source>Small, 73 holes</source>
      <translation>Klein, 73 Löcher</translation>
    </message>
    <message>
      <source>So fetch it while the ladder still stands. When two moves are about as long, move the marble that is further back.</source>
      <translation>Hole sie also, solange die Leiter noch steht. Sind zwei Züge etwa gleich lang, ziehe die hintere Murmel.</translation>
    </message>
    <message>
      <source>Solitaire</source>
      <translation>Solitär</translation>
    </message>
    <message>
      <source>Someone</source>
      <translation>Jemand</translation>
    </message>
    <message>
      <source>Someone at this table has that name already.</source>
      <translation>Diesen Namen hat hier schon jemand.</translation>
    </message>
    <message>
      <source>Someone beside you can take one.</source>
      <translation>Jemand neben dir kann einen nehmen.</translation>
    </message>
    <message>
      <source>Something went wrong, and your last moves are not saved. Try Save As.</source>
      <translation>Etwas ist schiefgegangen, und deine letzten Züge sind nicht gespeichert. Versuch „Speichern unter“.</translation>
    </message>
    <message>
      <source>Something went wrong. If you restart, Resume brings your game back.</source>
      <translation>Etwas ist schiefgegangen. Nach einem Neustart holt „Fortsetzen“ deine Partie zurück.</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>Ton</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>Tempo</translation>
    </message>
    <message>
      <source>Stand Up and Watch</source>
      <translation>Aufstehen und zusehen</translation>
    </message>
    <message>
      <source>Stand up</source>
      <translation>Aufstehen</translation>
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
      <source>Step to the next hole.</source>
      <translation>Zieh ins nächste Loch.</translation>
    </message>
    <message>
      <source>Step towards the middle, so that the marbles at the back can jump out after it.</source>
      <translation>Gehe zur Mitte hin, damit die hinteren Murmeln hinterherspringen können.</translation>
    </message>
    <message>
      <source>Step your last marble into your target. Click the marble, and then the free hole.</source>
      <translation>Gehe mit deiner letzten Murmel ins Ziel. Klicke auf die Murmel und dann auf das freie Loch.</translation>
    </message>
    <message>
      <source>Stepping it outwards is the sidewinder. It is well known, but it leads away from the middle, and is about one move slower.</source>
      <translation>Der Schritt nach außen heißt Seitenwinder. Er ist bekannt, führt aber weg von der Mitte und ist etwa einen Zug langsamer.</translation>
    </message>
    <message>
      <source>Steps gained that way: {gain}. You need {best}.</source>
      <translation>So gewonnene Schritte: {gain}. Du brauchst {best}.</translation>
    </message>
    <message>
      <source>Steps gained: {count}.</source>
      <translation>Gewonnene Schritte: {count}.</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>Stopp</translation>
    </message>
    <message>
      <source>Stragglers</source>
      <translation>Nachzügler</translation>
    </message>
    <message>
      <source>Strategy to rate</source>
      <translation>Zu bewertende Strategie</translation>
    </message>
    <message>
      <source>Strength of the computer</source>
      <translation>Stärke des Computers</translation>
    </message>
    <message>
      <source>Super</source>
      <translation>Super</translation>
    </message>
    <message>
      <source>Swapping</source>
      <translation>Tauschen</translation>
    </message>
    <message>
      <source>Switched off</source>
      <translation>Ausgeschaltet</translation>
    </message>
    <message>
      <source>Symbols on the marbles</source>
      <translation>Symbole auf den Murmeln</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Tisch</translation>
    </message>
    <message>
      <source>Take a seat</source>
      <translation>Nimm Platz</translation>
    </message>
    <message>
      <source>Take back</source>
      <translation>Zurücknehmen</translation>
    </message>
    <message>
      <source>Take back the later moves?</source>
      <translation>Die späteren Züge zurücknehmen?</translation>
    </message>
    <message>
      <source>Take it back and show me</source>
      <translation>Zurücknehmen und zeigen</translation>
    </message>
    <message>
      <source>Take the seat back</source>
      <translation>Platz zurücknehmen</translation>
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
      <source>Tap a marble and then where it should go, or each landing. Or drag it.</source>
      <translation>Tippe auf eine Murmel und dann auf ihr Ziel oder auf jede Landung. Oder zieh sie hin.</translation>
    </message>
    <message>
      <source>Tap one of your marbles.</source>
      <translation>Tippe auf eine deiner Murmeln.</translation>
    </message>
    <message>
      <source>Target</source>
      <translation>Ziel</translation>
    </message>
    <message>
      <source>Te&amp;xt Size</source>
      <translation>Te&amp;xtgröße</translation>
    </message>
    <message>
      <source>Team {letter}</source>
      <translation>Team {letter}</translation>
    </message>
    <message>
      <source>Teams of three</source>
      <translation>Dreierteams</translation>
    </message>
    <message>
      <source>That address leads on to another one: ask for the host's own.</source>
      <translation>Diese Adresse leitet zu einer anderen weiter: Frag nach der eigenen Adresse des Gastgebers.</translation>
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
      <source>That ends the game for {names} too.</source>
      <translation>Damit endet die Partie auch für {names}.</translation>
    </message>
    <message>
      <source>That game didn't begin</source>
      <translation>Diese Partie hat nicht begonnen</translation>
    </message>
    <message>
      <source>That hole is taken.</source>
      <translation>Dieses Loch ist besetzt.</translation>
    </message>
    <message>
      <source>That is no invitation: one looks like 192.168.1.20/KXQ7M-2PDAB-7TQ4-XM2Z-RAKD-6WBP.</source>
      <translation>Das ist keine Einladung: Eine sieht so aus: 192.168.1.20/KXQ7M-2PDAB-7TQ4-XM2Z-RAKD-6WBP.</translation>
    </message>
    <message>
      <source>That is no server's address: one looks like wss://example.org:7121.</source>
      <translation>Das ist keine Serveradresse: Eine sieht so aus: wss://example.org:7121.</translation>
    </message>
    <message>
      <source>That is {cost} than the best.</source>
      <translation>Das ist {cost} als der beste Zug.</translation>
    </message>
    <message>
      <source>That isn't possible now.</source>
      <translation>Das geht jetzt nicht.</translation>
    </message>
    <message>
      <source>That isn't possible while others have a seat.</source>
      <translation>Das geht nicht, solange andere mitspielen.</translation>
    </message>
    <message>
      <source>That isn't your seat.</source>
      <translation>Das ist nicht dein Platz.</translation>
    </message>
    <message>
      <source>That jump is longer than this variant allows.</source>
      <translation>Dieser Sprung ist weiter, als die Variante erlaubt.</translation>
    </message>
    <message numerus="yes">
      <source>That leaves {count} marbles outside.</source>
      <translation>
        <numerusform>So bleibt {count} Murmel draußen.</numerusform>
        <numerusform>So bleiben {count} Murmeln draußen.</numerusform>
      </translation>
    </message>
    <message>
      <source>That link is for a browser. Ask the host for the invitation to the app.</source>
      <translation>Dieser Link ist für einen Browser. Bitte den Gastgeber um die Einladung für die App.</translation>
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
      <source>That message can't be read.</source>
      <translation>Diese Nachricht ist nicht lesbar.</translation>
    </message>
    <message>
      <source>That moment has passed.</source>
      <translation>Dafür ist es zu spät.</translation>
    </message>
    <message>
      <source>That seat is taken.</source>
      <translation>Dieser Platz ist besetzt.</translation>
    </message>
    <message>
      <source>That went backwards. Your target is over there, ringed in your colour.</source>
      <translation>Das ging rückwärts. Dein Ziel ist dort drüben, mit Ringen in deiner Farbe.</translation>
    </message>
    <message>
      <source>That would leave nobody a place to play.</source>
      <translation>Dann hätte niemand mehr Platz zum Spielen.</translation>
    </message>
    <message>
      <source>The Diamond Game of Japan and Korea: ten marbles on a small star.</source>
      <translation>Das Diamond Game aus Japan und Korea: zehn Murmeln auf einem kleinen Stern.</translation>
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
      <source>The better move builds a ladder for the next turn.</source>
      <translation>Der bessere Zug baut eine Leiter für die nächste Runde.</translation>
    </message>
    <message>
      <source>The better move gets your marbles out of their home faster.</source>
      <translation>Der bessere Zug bringt deine Murmeln schneller von zu Hause weg.</translation>
    </message>
    <message>
      <source>The better move gives your partner {name} a ladder.</source>
      <translation>Der bessere Zug gibt deinem Partner {name} eine Leiter.</translation>
    </message>
    <message>
      <source>The better move leads to a long chain a little later.</source>
      <translation>Der bessere Zug führt etwas später zu einer langen Kette.</translation>
    </message>
    <message>
      <source>The better move leaves your marbles better placed for what follows.</source>
      <translation>Nach dem besseren Zug stehen deine Murmeln günstiger für das, was folgt.</translation>
    </message>
    <message>
      <source>The book ends here.</source>
      <translation>Hier endet das Buch.</translation>
    </message>
    <message>
      <source>The closed holes cut a player off from their target. Open a way through.</source>
      <translation>Die geschlossenen Löcher schneiden jemanden vom Ziel ab. Öffne einen Durchgang.</translation>
    </message>
    <message>
      <source>The coach speaks up after a costly move</source>
      <translation>Der Trainer meldet sich nach einem teuren Zug</translation>
    </message>
    <message>
      <source>The computer moves for {name}</source>
      <translation>Der Computer zieht für {name}</translation>
    </message>
    <message>
      <source>The connection is lost</source>
      <translation>Die Verbindung ist unterbrochen</translation>
    </message>
    <message>
      <source>The engine is getting ready</source>
      <translation>Die Engine macht sich bereit</translation>
    </message>
    <message>
      <source>The fast game: long jumps over distant marbles.</source>
      <translation>Das schnelle Spiel: weite Sprünge über ferne Murmeln.</translation>
    </message>
    <message>
      <source>The full table and partners</source>
      <translation>Voller Tisch und Partner</translation>
    </message>
    <message>
      <source>The game ends only when your last marble has arrived. A marble that was left behind has nothing to jump over, and has to walk every step.</source>
      <translation>Das Spiel endet erst, wenn deine letzte Murmel angekommen ist. Eine zurückgelassene Murmel hat nichts zum Überspringen und muss jeden Schritt gehen.</translation>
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
      <source>The game is paused</source>
      <translation>Die Partie ist pausiert</translation>
    </message>
    <message>
      <source>The game stays over</source>
      <translation>Die Partie bleibt beendet</translation>
    </message>
    <message>
      <source>The game took {length}.</source>
      <translation>Die Partie dauerte {length}.</translation>
    </message>
    <message>
      <source>The game waits until every seat is taken.</source>
      <translation>Die Partie wartet, bis jeder Platz besetzt ist.</translation>
    </message>
    <message>
      <source>The greatest depth of a search; 0 for no limit</source>
      <translation>Größte Suchtiefe; 0 für unbegrenzt</translation>
    </message>
    <message>
      <source>The host</source>
      <translation>Der Gastgeber</translation>
    </message>
    <message>
      <source>The host can't be reached: check the invitation and the network.</source>
      <translation>Der Gastgeber ist nicht erreichbar: Prüfe die Einladung und das Netzwerk.</translation>
    </message>
    <message>
      <source>The host has closed the table.</source>
      <translation>Der Gastgeber hat den Tisch geschlossen.</translation>
    </message>
    <message>
      <source>The host has left the board for a moment</source>
      <translation>Der Gastgeber ist kurz nicht am Brett</translation>
    </message>
    <message>
      <source>The host has paused the game.</source>
      <translation>Der Gastgeber hat die Partie pausiert.</translation>
    </message>
    <message>
      <source>The host has removed you from the table.</source>
      <translation>Der Gastgeber hat dich vom Tisch entfernt.</translation>
    </message>
    <message>
      <source>The host has switched hints off.</source>
      <translation>Der Gastgeber hat Tipps ausgeschaltet.</translation>
    </message>
    <message>
      <source>The host is setting up the next game</source>
      <translation>Der Gastgeber baut die nächste Partie auf</translation>
    </message>
    <message>
      <source>The host runs another version of QtCheckers: update the older one.</source>
      <translation>Der Gastgeber hat eine andere Version von QtCheckers: Aktualisiert die ältere.</translation>
    </message>
    <message>
      <source>The host sent something against the rules, so you have left the table.</source>
      <translation>Der Gastgeber hat etwas Regelwidriges geschickt, deshalb hast du den Tisch verlassen.</translation>
    </message>
    <message>
      <source>The host's certificate can't be verified.</source>
      <translation>Das Zertifikat des Gastgebers lässt sich nicht bestätigen.</translation>
    </message>
    <message>
      <source>The house rule</source>
      <translation>Die Hausregel</translation>
    </message>
    <message>
      <source>The house rule of {name} has failed</source>
      <translation>Die Hausregel von {name} hat versagt</translation>
    </message>
    <message>
      <source>The last round is played out, and all who finish in it win.</source>
      <translation>Die letzte Runde wird zu Ende gespielt; alle, die darin fertig werden, gewinnen.</translation>
    </message>
    <message>
      <source>The link as a QR code</source>
      <translation>Der Link als QR-Code</translation>
    </message>
    <message>
      <source>The longest chains come when the two armies meet. They mix both colours, and they last only one turn, so look again after each of your rival's moves.</source>
      <translation>Die längsten Ketten gibt es, wenn sich beide Seiten treffen. Sie nutzen beide Farben und halten nur einen Zug, also schau nach jedem Zug des Gegners neu.</translation>
    </message>
    <message>
      <source>The longest move isn't always the best. This one gains most now, but it leaves little for the next turn.</source>
      <translation>Der längste Zug ist nicht immer der beste. Dieser gewinnt jetzt am meisten, lässt aber wenig für den nächsten Zug.</translation>
    </message>
    <message>
      <source>The main line is saved. ChAmiChkrs's format leaves out {things}.</source>
      <translation>Die Hauptlinie ist gespeichert. Im Format von ChAmiChkrs fehlt: {things}.</translation>
    </message>
    <message>
      <source>The move stays</source>
      <translation>Der Zug bleibt</translation>
    </message>
    <message>
      <source>The move that led here</source>
      <translation>Der Zug, der hierher führte</translation>
    </message>
    <message>
      <source>The moves</source>
      <translation>Die Züge</translation>
    </message>
    <message>
      <source>The player opposite is your partner. Find the move that helps your side most.</source>
      <translation>Gegenüber sitzt dein Partner. Finde den Zug, der eurer Seite am meisten hilft.</translation>
    </message>
    <message>
      <source>The proxy that https_proxy names can't be used: check that setting.</source>
      <translation>Der Proxy aus https_proxy ist nicht nutzbar: Prüfe diese Einstellung.</translation>
    </message>
    <message>
      <source>The rules are now: {variant}.</source>
      <translation>Jetzt gelten die Regeln: {variant}.</translation>
    </message>
    <message>
      <source>The server can't read this table. Its operator's log says why.</source>
      <translation>Der Server kann diesen Tisch nicht lesen. Der Grund steht in seinem Protokoll.</translation>
    </message>
    <message>
      <source>The server is full: try again later.</source>
      <translation>Der Server ist voll: Versuch es später noch einmal.</translation>
    </message>
    <message>
      <source>The step of the ladder</source>
      <translation>Die Stufe</translation>
    </message>
    <message>
      <source>The table is full, so you are watching.</source>
      <translation>Der Tisch ist voll, du schaust zu.</translation>
    </message>
    <message>
      <source>The table is full.</source>
      <translation>Der Tisch ist voll.</translation>
    </message>
    <message>
      <source>The table stays open.</source>
      <translation>Der Tisch bleibt offen.</translation>
    </message>
    <message>
      <source>The usual game: short jumps in any direction.</source>
      <translation>Das übliche Sternhalma: kurze Sprünge in jede Richtung.</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>Thema</translation>
    </message>
    <message>
      <source>There have been too many tries: wait a minute.</source>
      <translation>Es gab zu viele Versuche: Warte eine Minute.</translation>
    </message>
    <message>
      <source>There is a variant of that name already.</source>
      <translation>Eine Variante mit diesem Namen gibt es schon.</translation>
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
      <source>There is no move to go to.</source>
      <translation>Dort gibt es keinen Zug.</translation>
    </message>
    <message>
      <source>There is no rematch for now</source>
      <translation>Vorerst gibt es keine Revanche</translation>
    </message>
    <message>
      <source>Thinking time</source>
      <translation>Bedenkzeit</translation>
    </message>
    <message>
      <source>This computer is on no network. The invitation appears as soon as it is.</source>
      <translation>Dieser Computer ist in keinem Netzwerk. Sobald er es ist, erscheint die Einladung.</translation>
    </message>
    <message>
      <source>This game can be reviewed once it is over.</source>
      <translation>Den Rückblick gibt es, sobald die Partie vorbei ist.</translation>
    </message>
    <message>
      <source>This game can't be reviewed: it went from one house rule in code to another.</source>
      <translation>Diese Partie lässt sich nicht auswerten: Sie wechselte von einer programmierten Hausregel zu einer anderen.</translation>
    </message>
    <message>
      <source>This game can't be reviewed: the plugin with its house rule is missing or off.</source>
      <translation>Diese Partie lässt sich nicht auswerten: Das Plugin mit ihrer Hausregel fehlt oder ist aus.</translation>
    </message>
    <message>
      <source>This game doesn't allow that.</source>
      <translation>Diese Partie erlaubt das nicht.</translation>
    </message>
    <message>
      <source>This game is over. Take back its end, and change its result?</source>
      <translation>Diese Partie ist zu Ende. Das Ende zurücknehmen und das Ergebnis ändern?</translation>
    </message>
    <message>
      <source>This game is too long for a table.</source>
      <translation>Diese Partie ist zu lang für einen Tisch.</translation>
    </message>
    <message>
      <source>This game needs the plugin {name}</source>
      <translation>Diese Partie braucht das Plugin {name}</translation>
    </message>
    <message>
      <source>This goes on as a new game. The one in the library stays as it is.</source>
      <translation>Es geht als neue Partie weiter. Die gespeicherte bleibt, wie sie ist.</translation>
    </message>
    <message>
      <source>This invitation is for the QtCheckers app. For a browser, ask the host for the link or the QR code.</source>
      <translation>Diese Einladung ist für die App QtCheckers. Für den Browser bitte den Gastgeber um den Link oder den QR-Code.</translation>
    </message>
    <message>
      <source>This is the last round</source>
      <translation>Das ist die letzte Runde</translation>
    </message>
    <message>
      <source>This move gains less, but it prepares a long chain. Always ask what you can do in your next turn. Stay near the middle line, where the ladders are.</source>
      <translation>Dieser Zug gewinnt weniger, bereitet aber eine lange Kette vor. Frage immer, was du im nächsten Zug tun kannst. Bleibe nahe der Mittellinie, wo die Leitern sind.</translation>
    </message>
    <message>
      <source>This server takes a key to open a table, and that isn't it.</source>
      <translation>Dieser Server verlangt einen Schlüssel, um einen Tisch zu öffnen, und das ist er nicht.</translation>
    </message>
    <message>
      <source>This table only lets in devices on the host's own network. Join the host's Wi-Fi, or ask the host to let your network in, and then load this page again.</source>
      <translation>Dieser Tisch lässt nur Geräte aus dem Netz des Gastgebers herein. Geh in sein WLAN oder bitte ihn, dein Netz zuzulassen, und lade diese Seite dann neu.</translation>
    </message>
    <message>
      <source>This variant has no backward jumps.</source>
      <translation>In dieser Variante gibt es keine Rückwärtssprünge.</translation>
    </message>
    <message>
      <source>Threads; 0 for all cores but one</source>
      <translation>Threads; 0 für alle Kerne bis auf einen</translation>
    </message>
    <message>
      <source>Three colours each</source>
      <translation>Je drei Farben</translation>
    </message>
    <message>
      <source>Tied with {names}</source>
      <translation>Unentschieden gegen {names}</translation>
    </message>
    <message>
      <source>Tiny, 37 holes</source>
      <translation>Winzig, 37 Löcher</translation>
    </message>
    <message>
      <source>Too many messages came too fast.</source>
      <translation>Es kamen zu viele Nachrichten zu schnell.</translation>
    </message>
    <message>
      <source>Took the lead in round {round}</source>
      <translation>Führung in Runde {round} übernommen</translation>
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
      <source>Try it</source>
      <translation>Ausprobieren</translation>
    </message>
    <message>
      <source>Trying to get back to your seat…</source>
      <translation>Versuche, an deinen Platz zurückzukommen…</translation>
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
      <source>Two colours each</source>
      <translation>Je zwei Farben</translation>
    </message>
    <message>
      <source>Two colours sit opposite, three a corner apart, and four in two opposite pairs.</source>
      <translation>Zwei Farben sitzen einander gegenüber, drei mit je einer Ecke Abstand und vier in zwei Paaren gegenüber.</translation>
    </message>
    <message>
      <source>Two or three players with fifteen marbles each.</source>
      <translation>Zwei oder drei Spieler mit je fünfzehn Murmeln.</translation>
    </message>
    <message>
      <source>Two players</source>
      <translation>Zwei Spieler</translation>
    </message>
    <message>
      <source>Two seats are called {name}. People would count them as one person.</source>
      <translation>Zwei Plätze heißen {name}. Sie würden als eine Person gezählt.</translation>
    </message>
    <message>
      <source>Type your name first, so that the rating is yours.</source>
      <translation>Gib zuerst deinen Namen ein, damit die Wertung dir gehört.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Rückgängig</translation>
    </message>
    <message>
      <source>Undo &amp;One Move</source>
      <translation>&amp;Einen Zug zurück</translation>
    </message>
    <message>
      <source>Undo deleting {name}</source>
      <translation>Löschen von {name} zurücknehmen</translation>
    </message>
    <message>
      <source>Undo deletion</source>
      <translation>Zurückholen</translation>
    </message>
    <message>
      <source>Undo renaming {name}</source>
      <translation>Umbenennen von {name} zurücknehmen</translation>
    </message>
    <message>
      <source>Unfinished</source>
      <translation>Nicht beendet</translation>
    </message>
    <message>
      <source>Using others' marbles</source>
      <translation>Fremde Murmeln nutzen</translation>
    </message>
    <message>
      <source>Variant</source>
      <translation>Variante</translation>
    </message>
    <message>
      <source>Waiting for the others</source>
      <translation>Warten auf die anderen</translation>
    </message>
    <message>
      <source>Waiting for the others.</source>
      <translation>Warten auf die anderen.</translation>
    </message>
    <message>
      <source>Waiting for {names}.</source>
      <translation>Warten auf {names}.</translation>
    </message>
    <message>
      <source>Way to move</source>
      <translation>Zugweise</translation>
    </message>
    <message>
      <source>Welcome!</source>
      <translation>Willkommen!</translation>
    </message>
    <message>
      <source>Well done!</source>
      <translation>Gut gemacht!</translation>
    </message>
    <message>
      <source>Well found!</source>
      <translation>Gut gefunden!</translation>
    </message>
    <message>
      <source>What answers there is no QtCheckers host.</source>
      <translation>Was dort antwortet, ist kein QtCheckers-Gastgeber.</translation>
    </message>
    <message>
      <source>What answers there isn't the host of this invitation, so nothing was sent.</source>
      <translation>Dort antwortet nicht der Gastgeber dieser Einladung, deshalb wurde nichts gesendet.</translation>
    </message>
    <message>
      <source>What cost most in reviewed games</source>
      <translation>Was in ausgewerteten Partien am meisten kostete</translation>
    </message>
    <message>
      <source>What cost most: {habit}, {moves} moves in all.</source>
      <translation>Am meisten kostete: {habit}, insgesamt {moves} Züge.</translation>
    </message>
    <message>
      <source>What is the idea?</source>
      <translation>Was ist die Idee?</translation>
    </message>
    <message>
      <source>What {copy} holds has been added to {file}.</source>
      <translation>Der Inhalt von {copy} wurde in {file} übernommen.</translation>
    </message>
    <message>
      <source>Which marble?</source>
      <translation>Welche Murmel?</translation>
    </message>
    <message>
      <source>Which seats are for guests?</source>
      <translation>Welche Plätze sind für Gäste?</translation>
    </message>
    <message>
      <source>White</source>
      <translation>Weiß</translation>
    </message>
    <message>
      <source>Who is at the table</source>
      <translation>Wer am Tisch ist</translation>
    </message>
    <message>
      <source>Who leads, in moves</source>
      <translation>Wer führt, in Zügen</translation>
    </message>
    <message>
      <source>Who learns</source>
      <translation>Wer lernt</translation>
    </message>
    <message>
      <source>Who moves</source>
      <translation>Am Zug</translation>
    </message>
    <message>
      <source>Who played?</source>
      <translation>Wer hat gespielt?</translation>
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
      <source>Whoever has resigned or run out of time stays out, so the game can't go back there.</source>
      <translation>Wer aufgegeben oder die Zeit überschritten hat, bleibt draußen. Dorthin kann die Partie also nicht zurück.</translation>
    </message>
    <message>
      <source>Widest gap</source>
      <translation>Größte Lücke</translation>
    </message>
    <message numerus="yes">
      <source>Wins in {count} games: {tally}</source>
      <translation>
        <numerusform>Siege in {count} Partie: {tally}</numerusform>
        <numerusform>Siege in {count} Partien: {tally}</numerusform>
      </translation>
    </message>
    <message>
      <source>With a name, this game counts on that person's page.</source>
      <translation>Mit einem Namen zählt diese Partie auf der Seite dieser Person.</translation>
    </message>
    <message>
      <source>With partners</source>
      <translation>Mit Partnern</translation>
    </message>
    <message>
      <source>With six players the middle is crowded, and the chains are long. But five others move before your next turn, so take a long chain at once, and keep your last marbles coming.</source>
      <translation>Zu sechst ist die Mitte voll, und die Ketten sind lang. Aber fünf andere ziehen vor deinem nächsten Zug, also nimm eine lange Kette sofort und hole deine letzten Murmeln nach.</translation>
    </message>
    <message>
      <source>Withdraw</source>
      <translation>Zurückziehen</translation>
    </message>
    <message>
      <source>Without jumps, marbles wall each other in. Allow at least one jump.</source>
      <translation>Ohne Sprünge mauern sich die Murmeln gegenseitig ein. Erlaube mindestens einen Sprung.</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>Gewonnen</translation>
    </message>
    <message>
      <source>Won against {names}</source>
      <translation>Gewonnen gegen {names}</translation>
    </message>
    <message>
      <source>Won by {names}</source>
      <translation>Gewonnen von {names}</translation>
    </message>
    <message>
      <source>Won the last game: {names}.</source>
      <translation>Die letzte Partie gewann: {names}.</translation>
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
      <source>You are hosting a table. Close it before you go to another.</source>
      <translation>Du bist Gastgeber eines Tisches. Schließe ihn, bevor du zu einem anderen gehst.</translation>
    </message>
    <message>
      <source>You are invited to a game of Chinese Checkers.</source>
      <translation>Du bist zu einer Partie Sternhalma eingeladen.</translation>
    </message>
    <message>
      <source>You are looking at an earlier move.</source>
      <translation>Du siehst gerade einen früheren Zug.</translation>
    </message>
    <message>
      <source>You are watching, and have no marbles.</source>
      <translation>Du schaust zu und hast keine Murmeln.</translation>
    </message>
    <message>
      <source>You can wait for them.</source>
      <translation>Du kannst warten.</translation>
    </message>
    <message>
      <source>You could have finished.</source>
      <translation>Du hättest fertig werden können.</translation>
    </message>
    <message>
      <source>You could have jumped over other players' marbles too.</source>
      <translation>Du hättest auch über fremde Murmeln springen können.</translation>
    </message>
    <message>
      <source>You didn't get that seat</source>
      <translation>Du hast den Platz nicht bekommen</translation>
    </message>
    <message>
      <source>You have finished when your marbles fill the whole target.</source>
      <translation>Du bist fertig, wenn deine Murmeln das ganze Ziel füllen.</translation>
    </message>
    <message>
      <source>You have finished!</source>
      <translation>Du bist im Ziel!</translation>
    </message>
    <message>
      <source>You have finished! Now you move the marbles of {names}.</source>
      <translation>Du bist im Ziel! Jetzt ziehst du die Murmeln von {names}.</translation>
    </message>
    <message>
      <source>You have joined from somewhere else.</source>
      <translation>Du bist von anderswo beigetreten.</translation>
    </message>
    <message>
      <source>You have left the table</source>
      <translation>Du bist nicht mehr am Tisch</translation>
    </message>
    <message>
      <source>You may jump over any marble, whatever its colour. The ladder that your rival has built works for you too, from its other end.</source>
      <translation>Du darfst über jede Murmel springen, egal welcher Farbe. Die Leiter des Gegners funktioniert vom anderen Ende auch für dich.</translation>
    </message>
    <message>
      <source>You swap places with it</source>
      <translation>Du tauschst den Platz mit ihr</translation>
    </message>
    <message>
      <source>You wait until it leaves</source>
      <translation>Du wartest, bis sie geht</translation>
    </message>
    <message>
      <source>You were looking at an earlier position. The game has gone on since.</source>
      <translation>Du hast eine frühere Stellung angesehen. Die Partie ist inzwischen weitergegangen.</translation>
    </message>
    <message>
      <source>You won {won} of {games}</source>
      <translation>{won} von {games} gewonnen</translation>
    </message>
    <message>
      <source>Your answer is needed</source>
      <translation>Deine Antwort ist gefragt</translation>
    </message>
    <message>
      <source>Your marbles race to the holes that are ringed in your colour. Whoever fills them first wins. In a turn you move one marble. It can step to a free hole next to it.</source>
      <translation>Deine Murmeln laufen um die Wette zu den Löchern mit Ringen in deiner Farbe. Wer sie zuerst füllt, gewinnt. In einem Zug bewegst du eine Murmel. Sie kann in ein freies Loch daneben gehen.</translation>
    </message>
    <message>
      <source>Your move</source>
      <translation>Dein Zug</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Dein Name</translation>
    </message>
    <message>
      <source>Your record is {count}.</source>
      <translation>Dein Rekord ist {count}.</translation>
    </message>
    <message>
      <source>Your request wasn't accepted.</source>
      <translation>Deine Bitte wurde nicht angenommen.</translation>
    </message>
    <message>
      <source>Your rival has a long chain ready. Find the best way to spoil it.</source>
      <translation>Dein Gegner hat eine lange Kette bereit. Finde den besten Weg, sie zu verderben.</translation>
    </message>
    <message>
      <source>Your rival's marbles are rungs too. Follow the jumps over them.</source>
      <translation>Auch die Murmeln des Gegners sind Sprossen. Verfolge die Sprünge über sie.</translation>
    </message>
    <message>
      <source>Your seat is waiting</source>
      <translation>Dein Platz wartet auf dich</translation>
    </message>
    <message>
      <source>Your table is open. Nobody has come yet.</source>
      <translation>Dein Tisch ist offen. Noch ist niemand gekommen.</translation>
    </message>
    <message>
      <source>Your turn</source>
      <translation>Du bist dran</translation>
    </message>
    <message>
      <source>a chain of {count} jumps</source>
      <translation>eine Kette mit {count} Sprüngen</translation>
    </message>
    <message>
      <source>a human</source>
      <translation>ein Mensch</translation>
    </message>
    <message>
      <source>a mistake</source>
      <translation>ein Fehler</translation>
    </message>
    <message>
      <source>a pass</source>
      <translation>gepasst</translation>
    </message>
    <message>
      <source>a step</source>
      <translation>ein Schritt</translation>
    </message>
    <message>
      <source>another colour</source>
      <translation>einer anderen Farbe</translation>
    </message>
    <message>
      <source>away</source>
      <translation>abwesend</translation>
    </message>
    <message>
      <source>begins, once everyone is ready</source>
      <translation>beginnt, sobald alle bereit sind</translation>
    </message>
    <message>
      <source>clocks stopped</source>
      <translation>Uhren angehalten</translation>
    </message>
    <message>
      <source>comments</source>
      <translation>Kommentare</translation>
    </message>
    <message>
      <source>elsewhere</source>
      <translation>anderswo</translation>
    </message>
    <message>
      <source>empty</source>
      <translation>leer</translation>
    </message>
    <message>
      <source>failed</source>
      <translation>ausgefallen</translation>
    </message>
    <message>
      <source>getting ready for this computer, just this once…</source>
      <translation>macht sich für diesen Computer bereit, nur dieses eine Mal…</translation>
    </message>
    <message numerus="yes">
      <source>head start: {count} moves left</source>
      <translation>
        <numerusform>Vorsprung: noch {count} Zug</numerusform>
        <numerusform>Vorsprung: noch {count} Züge</numerusform>
      </translation>
    </message>
    <message>
      <source>hints off</source>
      <translation>Tipps aus</translation>
    </message>
    <message>
      <source>hints on</source>
      <translation>Tipps an</translation>
    </message>
    <message>
      <source>host</source>
      <translation>Gastgeber</translation>
    </message>
    <message>
      <source>is away</source>
      <translation>ist weg</translation>
    </message>
    <message>
      <source>it starts from other homes</source>
      <translation>beginnt mit anderer Aufstellung</translation>
    </message>
    <message>
      <source>moves</source>
      <translation>zieht</translation>
    </message>
    <message>
      <source>one moment…</source>
      <translation>einen Moment…</translation>
    </message>
    <message>
      <source>out of time</source>
      <translation>Zeit abgelaufen</translation>
    </message>
    <message>
      <source>paused</source>
      <translation>pausiert</translation>
    </message>
    <message>
      <source>rated</source>
      <translation>gewertet</translation>
    </message>
    <message>
      <source>resigned</source>
      <translation>aufgegeben</translation>
    </message>
    <message>
      <source>side line</source>
      <translation>Nebenzweig</translation>
    </message>
    <message>
      <source>side lines</source>
      <translation>Nebenzweige</translation>
    </message>
    <message>
      <source>sideways</source>
      <translation>seitwärts</translation>
    </message>
    <message>
      <source>swap</source>
      <translation>tauschen</translation>
    </message>
    <message>
      <source>swap with {name}</source>
      <translation>mit {name} tauschen</translation>
    </message>
    <message>
      <source>the clocks</source>
      <translation>die Uhren</translation>
    </message>
    <message>
      <source>the longest chain: {count} jumps</source>
      <translation>die längste Kette: {count} Sprünge</translation>
    </message>
    <message>
      <source>the person to move</source>
      <translation>die Person am Zug</translation>
    </message>
    <message>
      <source>the players' names</source>
      <translation>die Namen der Spieler</translation>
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
      <source>to move, earlier in the game</source>
      <translation>am Zug, früher in der Partie</translation>
    </message>
    <message>
      <source>to move, in a side line</source>
      <translation>am Zug, in einem Nebenzweig</translation>
    </message>
    <message>
      <source>to move, in the last round</source>
      <translation>am Zug, in der letzten Runde</translation>
    </message>
    <message>
      <source>watching</source>
      <translation>schaut zu</translation>
    </message>
    <message>
      <source>which moves were taken back</source>
      <translation>welche Züge zurückgenommen wurden</translation>
    </message>
    <message>
      <source>with {names}</source>
      <translation>mit {names}</translation>
    </message>
    <message>
      <source>you</source>
      <translation>du</translation>
    </message>
    <message>
      <source>{cause}. The defaults apply.</source>
      <translation>{cause}. Es gelten die Standardwerte.</translation>
    </message>
    <message>
      <source>{copy} can't be read ({detail}). It is a copy of {file}: mend it to get its contents back, or delete it.</source>
      <translation>{copy} ist nicht lesbar ({detail}). Es ist eine Kopie von {file}: Bessere sie aus, um ihren Inhalt zurückzubekommen, oder lösche sie.</translation>
    </message>
    <message numerus="yes">
      <source>{count} games</source>
      <translation>
        <numerusform>{count} Partie</numerusform>
        <numerusform>{count} Partien</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} jumps</source>
      <translation>
        <numerusform>{count} Sprung</numerusform>
        <numerusform>{count} Sprünge</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} marbles in the target</source>
      <translation>
        <numerusform>{count} Murmel im Ziel</numerusform>
        <numerusform>{count} Murmeln im Ziel</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} marbles to go</source>
      <translation>
        <numerusform>noch {count} Murmel</numerusform>
        <numerusform>noch {count} Murmeln</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} mistakes</source>
      <translation>
        <numerusform>{count} Fehler</numerusform>
        <numerusform>{count} Fehler</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} moves</source>
      <translation>
        <numerusform>{count} Zug</numerusform>
        <numerusform>{count} Züge</numerusform>
      </translation>
    </message>
    <message>
      <source>{count} of {total} solved. The next one fits your rating, and failed ones come back.</source>
      <translation>{count} von {total} gelöst. Die nächste passt zu deiner Wertung, und ungelöste kommen wieder.</translation>
    </message>
    <message numerus="yes">
      <source>{count} players</source>
      <translation>
        <numerusform>{count} Spieler</numerusform>
        <numerusform>{count} Spieler</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} puzzles solved</source>
      <translation>
        <numerusform>{count} Aufgabe gelöst</numerusform>
        <numerusform>{count} Aufgaben gelöst</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} rated games</source>
      <translation>
        <numerusform>{count} gewertete Partie</numerusform>
        <numerusform>{count} gewertete Partien</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} rounds</source>
      <translation>
        <numerusform>{count} Runde</numerusform>
        <numerusform>{count} Runden</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} rows back</source>
      <translation>
        <numerusform>{count} Reihe zurück</numerusform>
        <numerusform>{count} Reihen zurück</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} rows forward</source>
      <translation>
        <numerusform>{count} Reihe vor</numerusform>
        <numerusform>{count} Reihen vor</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} ties</source>
      <translation>
        <numerusform>{count} Unentschieden</numerusform>
        <numerusform>{count} Unentschieden</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} wins</source>
      <translation>
        <numerusform>{count} Sieg</numerusform>
        <numerusform>{count} Siege</numerusform>
      </translation>
    </message>
    <message>
      <source>{file} can't be read ({detail}), so the defaults apply.</source>
      <translation>{file} ist nicht lesbar ({detail}), daher gelten die Voreinstellungen.</translation>
    </message>
    <message>
      <source>{file} isn't UTF-8, so it was read as Windows-1252. If letters look wrong, save it as UTF-8.</source>
      <translation>{file} ist kein UTF-8 und wurde als Windows-1252 gelesen. Sehen Buchstaben falsch aus, speichere die Datei als UTF-8.</translation>
    </message>
    <message>
      <source>{file} was damaged, and is kept as {copy}. There is a new one, so earlier invitations no longer work.</source>
      <translation>{file} war beschädigt und liegt jetzt als {copy} daneben. Es gibt eine neue, frühere Einladungen gelten daher nicht mehr.</translation>
    </message>
    <message>
      <source>{habit}: {moves} moves</source>
      <translation>{habit}: {moves} Züge</translation>
    </message>
    <message>
      <source>{help} (−{points} rating)</source>
      <translation>{help} (−{points} Wertung)</translation>
    </message>
    <message>
      <source>{how}, {where}</source>
      <translation>{how}, {where}</translation>
    </message>
    <message>
      <source>{level} made {count} of {name}'s {total} moves.</source>
      <translation>{level} hat {count} der {total} Züge von {name} gemacht.</translation>
    </message>
    <message>
      <source>{level} moves for you</source>
      <translation>{level} zieht für dich</translation>
    </message>
    <message>
      <source>{level} would play: {move}</source>
      <translation>{level} würde spielen: {move}</translation>
    </message>
    <message>
      <source>{minutes} min, and {seconds} s a move</source>
      <translation>{minutes} min und {seconds} s pro Zug</translation>
    </message>
    <message>
      <source>{moves} moves slower</source>
      <translation>{moves} Züge langsamer</translation>
    </message>
    <message>
      <source>{names} share the win!</source>
      <translation>{names} teilen sich den Sieg!</translation>
    </message>
    <message>
      <source>{names} win as a team!</source>
      <translation>{names} gewinnen als Team!</translation>
    </message>
    <message>
      <source>{name} (with {computers})</source>
      <translation>{name} (mit {computers})</translation>
    </message>
    <message>
      <source>{name} asks for a rematch</source>
      <translation>{name} bittet um eine Revanche</translation>
    </message>
    <message>
      <source>{name} asks for the seat of {seat}</source>
      <translation>{name} bittet um den Platz von {seat}</translation>
    </message>
    <message>
      <source>{name} asks to play on</source>
      <translation>{name} möchte weiterspielen</translation>
    </message>
    <message>
      <source>{name} asks to take a move back</source>
      <translation>{name} möchte einen Zug zurücknehmen</translation>
    </message>
    <message>
      <source>{name} can't be opened: {cause}</source>
      <translation>{name} lässt sich nicht öffnen: {cause}</translation>
    </message>
    <message numerus="yes">
      <source>{name} crossed in {count} moves!</source>
      <translation>
        <numerusform>{name} ist in {count} Zug hinüber!</numerusform>
        <numerusform>{name} ist in {count} Zügen hinüber!</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} didn't have to fill the marked holes: others were in the way.</source>
      <translation>{name} musste die markierten Löcher nicht füllen: Andere waren im Weg.</translation>
    </message>
    <message numerus="yes">
      <source>{name} didn't have to fill the {count} marked holes: marbles of {blockers} were in the way.</source>
      <translation>
        <numerusform>{name} musste das markierte Loch nicht füllen: Eine Murmel von {blockers} war im Weg.</numerusform>
        <numerusform>{name} musste die {count} markierten Löcher nicht füllen: Murmeln von {blockers} waren im Weg.</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} had that colour, and is now {colour}.</source>
      <translation>{name} hatte diese Farbe und ist jetzt {colour}.</translation>
    </message>
    <message>
      <source>{name} has a long chain ready, and you could have blocked it.</source>
      <translation>{name} hat eine lange Kette bereit, und du hättest sie blockieren können.</translation>
    </message>
    <message>
      <source>{name} has been changed by something else. Replace it?</source>
      <translation>{name} wurde von anderer Seite geändert. Ersetzen?</translation>
    </message>
    <message>
      <source>{name} has failed, and is out of the running.</source>
      <translation>{name} ist ausgefallen und aus dem Rennen.</translation>
    </message>
    <message>
      <source>{name} has finished.</source>
      <translation>{name} ist fertig.</translation>
    </message>
    <message>
      <source>{name} has resigned.</source>
      <translation>{name} hat aufgegeben.</translation>
    </message>
    <message>
      <source>{name} has run out of time.</source>
      <translation>{name} hat die Zeit überschritten.</translation>
    </message>
    <message>
      <source>{name} has set up a new game</source>
      <translation>{name} hat eine neue Partie aufgebaut</translation>
    </message>
    <message>
      <source>{name} is away</source>
      <translation>{name} ist abwesend</translation>
    </message>
    <message>
      <source>{name} is to move</source>
      <translation>{name} ist am Zug</translation>
    </message>
    <message>
      <source>{name} is to move.</source>
      <translation>{name} ist am Zug.</translation>
    </message>
    <message>
      <source>{name} moves</source>
      <translation>{name} zieht</translation>
    </message>
    <message>
      <source>{name} needs {wanted} marbles, and has {count}.</source>
      <translation>{name} braucht {wanted} Murmeln und hat {count}.</translation>
    </message>
    <message>
      <source>{name} passes.</source>
      <translation>{name} passt.</translation>
    </message>
    <message>
      <source>{name} played {move}. A good move.</source>
      <translation>{name} spielte {move}. Ein guter Zug.</translation>
    </message>
    <message>
      <source>{name} played {move}. Find a better move.</source>
      <translation>{name} spielte: {move}. Finde einen besseren Zug.</translation>
    </message>
    <message>
      <source>{name} wins!</source>
      <translation>{name} gewinnt!</translation>
    </message>
    <message>
      <source>{name}, there was a better move</source>
      <translation>{name}, es gab einen besseren Zug</translation>
    </message>
    <message>
      <source>{name}: {detail}</source>
      <translation>{name}: {detail}</translation>
    </message>
    <message>
      <source>{name}: {move}</source>
      <translation>{name}: {move}</translation>
    </message>
    <message>
      <source>{name}: {rating} ± {margin}, about step {step}</source>
      <translation>{name}: {rating} ± {margin}, etwa Stufe {step}</translation>
    </message>
    <message>
      <source>{others} and {last}</source>
      <translation>{others} und {last}</translation>
    </message>
    <message>
      <source>{place}.</source>
      <translation>{place}.</translation>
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
    <message>
      <source>★ Better: {move}.</source>
      <translation>★ Besser: {move}.</translation>
    </message>
    <message>
      <source>✕ {name} played {move}, which is {cost}.</source>
      <translation>✕ {name} spielte {move}, das ist {cost}.</translation>
    </message>
  </context>
</TS>