<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>AmendmentForm</name>
    <message>
        <source>%1, still open</source>
        <translation>%1, en cours</translation>
    </message>
    <message>
        <source>&amp;Battle</source>
        <translation>&amp;Bataille</translation>
    </message>
    <message>
        <source>Who &amp;held the field?</source>
        <translation>Qui a &amp;tenu le terrain&#xa0;?</translation>
    </message>
    <message>
        <source>Nobody: it was a draw</source>
        <translation>Personne&#xa0;: partie nulle</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>BP before</source>
        <translation>BP avant</translation>
    </message>
    <message>
        <source>Booked</source>
        <translation>Enregistré</translation>
    </message>
    <message>
        <source>Should be</source>
        <translation>Devrait être</translation>
    </message>
</context>
<context>
    <name>ChartsPrinter</name>
    <message>
        <source>%1: reference sheet</source>
        <translation>%1&#xa0;: aide de jeu</translation>
    </message>
    <message>
        <source>Every die is a d10 that reads 0 to 9. Distances are in inches. The turn: initiative (the higher roll must move first), first move, second move (as long as the first took, and at least %1 seconds), artillery, fire, melee, rally.</source>
        <translation>Tous les dés sont des d10, lus de 0 à 9. Distances en pouces. Le tour&#xa0;: initiative (le plus haut jet doit bouger en premier), premier mouvement, second mouvement (même durée que le premier, %1 secondes au moins), artillerie, tir, mêlée, ralliement.</translation>
    </message>
    <message>
        <source>Fire and melee: the modified roll, less the target&apos;s BP</source>
        <translation>Tir et mêlée&#xa0;: le jet modifié, moins les BP de la cible</translation>
    </message>
    <message>
        <source>Target is</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Modifiers: long range %1; target in cover %2, or in fieldworks %7; in march column %3; in flank or rear %4; mounted %5. In melee only cover and flank count, and %6 for each stand more than the enemy.</source>
        <translation>Modificateurs&#xa0;: longue portée %1&#xa0;; cible à couvert %2, retranchée %7&#xa0;; en colonne de marche %3&#xa0;; de flanc ou de dos %4&#xa0;; montée %5. En mêlée, seuls comptent le couvert et le flanc, et %6 par socle de plus que l’ennemi.</translation>
    </message>
    <message>
        <source>Halt: a charge stops, and the unit may not advance next turn. Fall back: a charge stops, and the unit goes half a move back. Run or rout: a full move back, until rallied. A unit at 0 BP is removed.</source>
        <translation>Halte&#xa0;: la charge s’arrête, et l’unité n’avance pas au tour suivant. Recul&#xa0;: la charge s’arrête, et l’unité recule d’un demi-mouvement. Fuite ou déroute&#xa0;: un mouvement entier en arrière, jusqu’au ralliement. À 0 BP, l’unité est retirée.</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Tir</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Arme</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Courte</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Longue</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Modif.</translation>
    </message>
    <message>
        <source>Of several dice, one counts; guns roll for each stand. To fire at a unit already hit, first roll under your own BP.</source>
        <translation>Sur plusieurs dés, un seul compte&#xa0;; les canons lancent par socle. Pour tirer sur une unité déjà touchée, faites d’abord moins que vos BP.</translation>
    </message>
    <message>
        <source>A 0 sends the target a full move forward. In cover it stays, on a roll at or under its BP.</source>
        <translation>Un 0 fait avancer la cible d’un mouvement entier. À couvert, elle reste sur un jet inférieur ou égal à ses BP.</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Mêlée</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Who rolls first</source>
        <translation>Qui lance en premier</translation>
    </message>
    <message>
        <source>Frontal</source>
        <translation>De front</translation>
    </message>
    <message>
        <source>The defender; later rounds together</source>
        <translation>Le défenseur&#xa0;; ensuite, ensemble</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Couvert</translation>
    </message>
    <message>
        <source>The defender, in every round. Cavalry may not attack</source>
        <translation>Le défenseur, à chaque reprise. Cavalerie&#xa0;: attaque interdite</translation>
    </message>
    <message>
        <source>Flank, rear</source>
        <translation>Flanc, dos</translation>
    </message>
    <message>
        <source>The attacker; later rounds together</source>
        <translation>L’attaquant&#xa0;; ensuite, ensemble</translation>
    </message>
    <message>
        <source>Cavalry on cavalry</source>
        <translation>Entre cavaliers</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Ensemble</translation>
    </message>
    <message>
        <source>Late flanker</source>
        <translation>Flanc tardif</translation>
    </message>
    <message>
        <source>The flanker, the defender, the attacker</source>
        <translation>L’unité de flanc, le défenseur, l’attaquant</translation>
    </message>
    <message>
        <source>Charge in a straight line; the target is pinned. Two against one: the single roll hits both, and the pair keep their better die. March column counts as running. Cavalry destroys runners, and pursues a beaten enemy unless it is held.</source>
        <translation>On charge en ligne droite&#xa0;; la cible est fixée. À deux contre un, le jet de l’isolé touche les deux, qui gardent leur meilleur dé. Une colonne de marche compte comme en fuite. La cavalerie détruit les fuyards et poursuit l’ennemi battu, sauf si elle est retenue.</translation>
    </message>
    <message>
        <source>Movement and dice</source>
        <translation>Mouvement et dés</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Col.</source>
        <translation>Col.</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Rough</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Form.</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>½d</source>
        <translation>½d</translation>
    </message>
    <message>
        <source>½d+%1</source>
        <translation>½d+%1</translation>
    </message>
    <message>
        <source>Rough ground costs half a die, and what is shown. Form is the cost of the turn&apos;s one change of formation, at the start or the end of the move. Facing is free. Dice are for a unit that has not moved, and one that has.</source>
        <translation>Le terrain difficile coûte un demi-dé, plus le chiffre indiqué. Form.&#xa0;: coût du seul changement de formation du tour, au début ou à la fin du mouvement. Pivoter est gratuit. Dés&#xa0;: unité immobile, puis unité ayant bougé.</translation>
    </message>
    <message>
        <source>Commanders, rally and rebuilding</source>
        <translation>Chefs, ralliement et reconstitution</translation>
    </message>
    <message>
        <source>Poor</source>
        <translation>Médiocre</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Bon</translation>
    </message>
    <message>
        <source>Quality roll</source>
        <translation>Jet de valeur</translation>
    </message>
    <message>
        <source>%1 BP</source>
        <translation>BP %1</translation>
    </message>
    <message>
        <source>Initiative (C-in-C)</source>
        <translation>Initiative (gén. en chef)</translation>
    </message>
    <message>
        <source>Cavalry is held on</source>
        <translation>Cavalerie retenue sur</translation>
    </message>
    <message>
        <source>Rally roll</source>
        <translation>Jet de ralliement</translation>
    </message>
    <message>
        <source>Rebuilding (C-in-C)</source>
        <translation>Reconst. (gén. en chef)</translation>
    </message>
    <message>
        <source>A running unit rallies when its commander reaches it, and loses its next move. A routed one must roll under its BP: it regains %1, or else is removed.</source>
        <translation>Une unité en fuite se rallie quand son chef la rejoint, et perd son prochain mouvement. En déroute, elle doit faire moins que ses BP&#xa0;: elle en regagne %1, sinon elle est retirée.</translation>
    </message>
    <message>
        <source>%1 BP from %2</source>
        <translation>%1 BP à partir de %2</translation>
    </message>
    <message>
        <source>A unit at rest and out of range rebuilds toward its starting BP: %1.</source>
        <translation>Au repos et hors de portée, une unité remonte vers ses BP de départ&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Fire is simultaneous within its phase. Guns that are hit still reply; other units hit by artillery do not fire. Chargers do not fire.</source>
        <translation>Le tir est simultané dans sa phase. Les canons touchés ripostent&#xa0;; les autres unités touchées par l’artillerie ne tirent pas. Qui charge ne tire pas.</translation>
    </message>
    <message>
        <source>Mitrailleuses fire with small arms.</source>
        <translation>Les mitrailleuses tirent avec les fusils.</translation>
    </message>
</context>
<context>
    <name>ChitTextsForm</name>
    <message>
        <source>A line for each result, such as: 1-3 No effect</source>
        <translation>Une ligne par résultat, comme&#xa0;: 1-3 Sans effet</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Texte</translation>
    </message>
    <message>
        <source>Ta&amp;ble</source>
        <translation>Ta&amp;ble</translation>
    </message>
    <message>
        <source>Ten-sided &amp;dice</source>
        <translation>&amp;Dés à dix faces</translation>
    </message>
</context>
<context>
    <name>ClubForm</name>
    <message>
        <source> minutes</source>
        <translation> minutes</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>&amp;Add a table</source>
        <translation>&amp;Ajouter une table</translation>
    </message>
    <message>
        <source>6 feet by 4 is 183 by 122 cm.</source>
        <translation>6 pieds sur 4 font 183 cm sur 122.</translation>
    </message>
    <message>
        <source>Stands of figures that the club can field:</source>
        <translation>Socles de figurines que le club peut aligner&#xa0;:</translation>
    </message>
    <message>
        <source>Usual &amp;rules</source>
        <translation>&amp;Règles habituelles</translation>
    </message>
    <message>
        <source>A table&apos;s &amp;time for a TO</source>
        <translation>&amp;Temps de jeu par table et par TO</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Table %1</translation>
    </message>
    <message>
        <source> cm long</source>
        <translation> cm de long</translation>
    </message>
    <message>
        <source> cm deep</source>
        <translation> cm de large</translation>
    </message>
    <message>
        <source>Table&apos;s name</source>
        <translation>Nom de la table</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Plenty</source>
        <translation>À volonté</translation>
    </message>
    <message>
        <source>Tables throw real &amp;dice, and are asked for each</source>
        <translation>Les tables lancent de vrais &amp;dés, demandés un à un</translation>
    </message>
    <message>
        <source>&amp;Levels of hill</source>
        <translation>&amp;Niveaux de colline</translation>
    </message>
</context>
<context>
    <name>CombatSheetPrinter</name>
    <message>
        <source>%1: combat sheet for %2</source>
        <translation>%1&#xa0;: fiche de combat pour %2</translation>
    </message>
    <message>
        <source>%1, %2. Fought by %3%4. Weather: %5.</source>
        <translation>%1, %2. Règles&#xa0;: %3%4. Météo&#xa0;: %5.</translation>
    </message>
    <message>
        <source>, on %1</source>
        <translation>&#xa0;; table&#xa0;: %1</translation>
    </message>
    <message>
        <source>In command</source>
        <translation>Commandement</translation>
    </message>
    <message>
        <source>Figures needed</source>
        <translation>Figurines nécessaires</translation>
    </message>
    <message>
        <source>Bring</source>
        <translation>À apporter</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>Le plan</translation>
    </message>
    <message>
        <source>Draw an arrow for each further move that you plan.</source>
        <translation>Tracez une flèche pour chaque autre mouvement prévu.</translation>
    </message>
    <message>
        <source>Arrival timetable</source>
        <translation>Horaire des arrivées</translation>
    </message>
    <message>
        <source>All your units in this battle start on the table.</source>
        <translation>Toutes vos unités dans cette bataille commencent sur la table.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>Pawn</source>
        <translation>Pion</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>N°</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>Socles</translation>
    </message>
    <message>
        <source>BP</source>
        <translation>BP</translation>
    </message>
    <message>
        <source>Fatigue</source>
        <translation>Fatigue</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Arme</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Carré</translation>
    </message>
    <message>
        <source>%1. Line of retreat: %2</source>
        <translation>%1. Ligne de retraite&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>%1, %2 in</source>
        <translation>%1, %2 po</translation>
    </message>
    <message>
        <source>Supply sheet for %1</source>
        <translation>Fiche de ravitaillement pour %1</translation>
    </message>
    <message>
        <source>Keep this from the enemy. Tick one box for each shot; dark ones are spent. A unit with none left cannot fire until a caisson reaches it. Tick losses too, and give the sheet to the umpire.</source>
        <translation>À cacher à l’ennemi. Cochez une case par tir&#xa0;; les cases sombres sont déjà dépensées. Une unité qui n’en a plus ne tire pas avant qu’un caisson la rejoigne. Cochez aussi les pertes, puis remettez la fiche à l’arbitre.</translation>
    </message>
    <message>
        <source>Ammunition</source>
        <translation>Munitions</translation>
    </message>
    <message>
        <source>Stands lost</source>
        <translation>Socles perdus</translation>
    </message>
    <message>
        <source>BP lost</source>
        <translation>BP perdus</translation>
    </message>
    <message>
        <source>no firearms</source>
        <translation>pas d’armes à feu</translation>
    </message>
    <message>
        <source>The turn in hand</source>
        <translation>Le tour en cours</translation>
    </message>
    <message>
        <source>In melee: %1</source>
        <translation>En mêlée&#xa0;: %1</translation>
    </message>
    <message>
        <source>After each square are the centimetres from the table&apos;s left edge and from its near edge.</source>
        <translation>Après chaque case viennent les centimètres depuis le bord gauche et depuis le bord proche de la table.</translation>
    </message>
    <message>
        <source>After each square are the inches from the table&apos;s left edge and from its near edge.</source>
        <translation>Après chaque case viennent les pouces depuis le bord gauche et depuis le bord proche de la table.</translation>
    </message>
    <message>
        <source>Keep this from the enemy. Tick losses, and give the sheet to the umpire. No ammunition is counted.</source>
        <translation>Ne montrez pas ceci à l’ennemi. Cochez les pertes, et rendez la feuille à l’arbitre. Les munitions ne sont pas comptées.</translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>Pertes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Order of battle, with each pawn&apos;s units in their order of march</source>
        <translation>Ordre de bataille, avec les unités de chaque pion dans leur ordre de marche</translation>
    </message>
</context>
<context>
    <name>CutForm</name>
    <message>
        <source>1: the table that is built</source>
        <translation>1&#xa0;: la table déjà dressée</translation>
    </message>
    <message>
        <source>%1: a new table</source>
        <translation>%1&#xa0;: une nouvelle table</translation>
    </message>
    <message>
        <source>Its far edge, from north</source>
        <translation>Son bord d’en face, depuis le nord</translation>
    </message>
</context>
<context>
    <name>FireForm</name>
    <message>
        <source>Target is %1</source>
        <translation>Cible&#xa0;: %1</translation>
    </message>
    <message>
        <source>Keep the best die</source>
        <translation>Garder le meilleur dé</translation>
    </message>
    <message>
        <source>Keep the %1</source>
        <translation>Garder le %1</translation>
    </message>
    <message>
        <source>%1 at %2. Now click the range.</source>
        <translation>%1 sur %2. Cliquez sur la portée.</translation>
    </message>
    <message>
        <source>%1 fires. Now click its target.</source>
        <translation>%1 tire. Cliquez sur sa cible.</translation>
    </message>
    <message>
        <source>Click the firer, then its target, then the range.</source>
        <translation>Cliquez sur le tireur, puis sur sa cible, puis sur la portée.</translation>
    </message>
    <message>
        <source>&amp;Short: to %1 inches</source>
        <translation>Court&amp;e&#xa0;: %1 pouces</translation>
    </message>
    <message>
        <source>&amp;Short range</source>
        <translation>Court&amp;e portée</translation>
    </message>
    <message>
        <source>&amp;Long: to %1 inches</source>
        <translation>&amp;Longue&#xa0;: %1 pouces</translation>
    </message>
    <message>
        <source>&amp;Long range</source>
        <translation>&amp;Longue portée</translation>
    </message>
    <message>
        <source>%1 Long range is %2.</source>
        <translation>%1 À longue portée&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Firer moved</source>
        <translation>Le tireur a bougé</translation>
    </message>
    <message>
        <source>Flank or rear</source>
        <translation>Flanc ou dos</translation>
    </message>
    <message>
        <source>March column</source>
        <translation>Colonne de marche</translation>
    </message>
</context>
<context>
    <name>HistoryForm</name>
    <message>
        <source>&amp;Branch a new campaign from there instead…</source>
        <translation>&amp;Créer plutôt une branche à partir de là…</translation>
    </message>
    <message>
        <source>has been shown this</source>
        <translation>a vu ceci</translation>
    </message>
    <message>
        <source>has read this if you handed him a pack</source>
        <translation>a lu ceci si vous lui avez remis son dossier</translation>
    </message>
    <message>
        <source>is away, but may have seen this</source>
        <translation>est absent, mais a pu voir ceci</translation>
    </message>
    <message>
        <source>has no device; he has seen this only if he was shown it here</source>
        <translation>n’a pas d’appareil&#xa0;; il n’a vu ceci que si on le lui a montré ici</translation>
    </message>
    <message>
        <source>Undo %1 steps</source>
        <translation>Revenir de %1 actions</translation>
    </message>
    <message>
        <source>Undo this step</source>
        <translation>Revenir d’une action</translation>
    </message>
    <message>
        <source>The campaign would stand at %1. Played again, the dice fall the same.</source>
        <translation>La campagne reviendrait à %1. Si vous rejouez, les dés donneront les mêmes résultats.</translation>
    </message>
    <message>
        <source>No news, but his clock, map or sheets have changed.</source>
        <translation>Pas de nouvelles, mais son horloge, sa carte ou ses fiches ont changé.</translation>
    </message>
    <message>
        <source>He will have to write these again:</source>
        <translation>Il devra récrire ceci&#xa0;:</translation>
    </message>
    <message>
        <source>Somebody has done something meanwhile, so nothing was taken back. The list is up to date again.</source>
        <translation>Quelqu’un a agi entre-temps&#xa0;: rien n’a été repris. La liste est de nouveau à jour.</translation>
    </message>
    <message>
        <source>Keep the new campaign in</source>
        <translation>Enregistrer la nouvelle campagne sous</translation>
    </message>
    <message>
        <source>Campaigns (*.campaign)</source>
        <translation>Campagnes (*.campaign)</translation>
    </message>
    <message>
        <source>%1, branch</source>
        <translation>%1, branche</translation>
    </message>
    <message>
        <source>%1 is made, with seat cards of its own. Open it from the Campaign menu. This campaign is unchanged.</source>
        <translation>La campagne %1 est créée, avec ses propres cartes de rôle. Ouvrez-la par le menu Campagne. Celle-ci reste inchangée.</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Nothing has been done yet.</source>
        <translation>Rien n’a encore été fait.</translation>
    </message>
    <message>
        <source>No general has been shown anything of this.</source>
        <translation>Aucun général n’en a rien vu.</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>Replace the units that these pawns have now</source>
        <translation>Remplacer les unités actuelles de ces pions</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Ignorée</translation>
    </message>
    <message>
        <source>Two columns are taken for %1.</source>
        <translation>Deux colonnes sont lues comme «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>No column is taken for %1.</source>
        <translation>Aucune colonne n’est lue comme «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A new pawn, under %1</source>
        <translation>Un nouveau pion, sous %1</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>The type “%1” is</source>
        <translation>Le type «&#xa0;%1&#xa0;» est</translation>
    </message>
    <message>
        <source>Units with no pawn go to%1</source>
        <translation>Les unités sans pion vont à%1</translation>
    </message>
    <message>
        <source>The pawn “%1” is</source>
        <translation>Le pion «&#xa0;%1&#xa0;» est</translation>
    </message>
    <message>
        <source>Every type and pawn is known.</source>
        <translation>Tous les types et tous les pions sont connus.</translation>
    </message>
    <message>
        <source>Units with no type are%1</source>
        <translation>Type des unités qui n’en ont pas%1</translation>
    </message>
    <message>
        <source>The top row says what each column is taken for. A unit&apos;s general is shown all that is used.</source>
        <translation>La première ligne dit à quoi sert chaque colonne. Le général d’une unité voit tout ce qui est utilisé.</translation>
    </message>
    <message>
        <source>The sheet</source>
        <translation>La feuille</translation>
    </message>
</context>
<context>
    <name>MapTiler</name>
    <message>
        <source>Map at 1:%1</source>
        <translation>Carte au 1:%1</translation>
    </message>
    <message>
        <source>The map at 1:%L1</source>
        <translation>La carte au 1:%L1</translation>
    </message>
    <message>
        <source>Print at actual size (100%), cut along each page&apos;s frame, and join the pages as shown. A kilometre should then measure %1 cm.</source>
        <translation>Imprimez en taille réelle (100&#xa0;%), découpez chaque page le long de son cadre et assemblez-les comme indiqué. Un kilomètre doit alors mesurer %1 cm.</translation>
    </message>
    <message>
        <source>Page %1 of the map, at 1:%L2. North is up. %3</source>
        <translation>Page %1 de la carte, au 1:%L2. Le nord est en haut. %3</translation>
    </message>
    <message>
        <source>Counters of %1. Keep them from the other side.</source>
        <translation>Pions&#xa0;: %1. À cacher à l’autre camp.</translation>
    </message>
    <message>
        <source>Counters: %1</source>
        <translation>Pions&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>MeleeForm</name>
    <message>
        <source>No melee is left to fight in this turn.</source>
        <translation>Plus aucune mêlée à livrer ce tour-ci.</translation>
    </message>
    <message>
        <source>Cavalry that wins pursues even if it is held</source>
        <translation>La cavalerie victorieuse poursuit même si elle est retenue</translation>
    </message>
    <message>
        <source>&amp;Fight this round</source>
        <translation>Jouer cet &amp;assaut</translation>
    </message>
</context>
<context>
    <name>MoveForm</name>
    <message>
        <source>Keeps its formation</source>
        <translation>Garde sa formation</translation>
    </message>
    <message>
        <source>Changes to %1</source>
        <translation>Formation&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Advances</source>
        <translation>&amp;Avance</translation>
    </message>
    <message>
        <source>Goes bac&amp;k</source>
        <translation>Recul&amp;e</translation>
    </message>
    <message>
        <source>&amp;Stands</source>
        <translation>I&amp;mmobile</translation>
    </message>
    <message>
        <source>Charges the front</source>
        <translation>Charge de front</translation>
    </message>
    <message>
        <source>Flank or rear</source>
        <translation>Flanc ou dos</translation>
    </message>
    <message>
        <source>%1 against %2. A charge goes straight, and halts an inch short.</source>
        <translation>%1 contre %2. Une charge va tout droit et s’arrête à un pouce de sa cible.</translation>
    </message>
    <message>
        <source>%1. To charge, now click its target.</source>
        <translation>%1. Pour charger, cliquez sur sa cible.</translation>
    </message>
    <message>
        <source>%1 units.</source>
        <translation>%1 unités.</translation>
    </message>
    <message>
        <source>Click a unit, or a pawn for all its units, to note a move or see its allowance. You need not enter every move.</source>
        <translation>Cliquez sur une unité, ou sur un pion pour toutes ses unités, pour noter un mouvement ou voir la distance permise. Inutile de tous les saisir.</translation>
    </message>
    <message>
        <source>at the end</source>
        <translation>à la fin</translation>
    </message>
    <message>
        <source>Rough ground</source>
        <translation>Terrain difficile</translation>
    </message>
    <message>
        <source>On a road</source>
        <translation>Sur route</translation>
    </message>
    <message>
        <source>Ends in cover</source>
        <translation>Finit à couvert</translation>
    </message>
    <message>
        <source>Keeps its cover if it stands</source>
        <translation>Reste à couvert si elle ne bouge pas</translation>
    </message>
    <message>
        <source>Ends in the open</source>
        <translation>Finit à découvert</translation>
    </message>
</context>
<context>
    <name>NightPrinter</name>
    <message>
        <source>For the umpire only. %1, %2.</source>
        <translation>Réservé à l’arbitre. %1, %2.</translation>
    </message>
    <message>
        <source>The true map</source>
        <translation>La vraie carte</translation>
    </message>
    <message>
        <source>%1, as it stood at %2</source>
        <translation>%1&#xa0;: situation au %2</translation>
    </message>
    <message>
        <source>These pages hold every secret: the tables&apos; layouts, the true map, every unit and order, the couriers on the road, and then what each general knows.</source>
        <translation>Ces pages contiennent tous les secrets&#xa0;: la mise en place des tables, la vraie carte, chaque unité et chaque ordre, les estafettes en route, puis ce que sait chaque général.</translation>
    </message>
    <message>
        <source>To carry on</source>
        <translation>Pour reprendre</translation>
    </message>
    <message>
        <source>Open the first of these files in the referee app. Any of the others will do in its place, on any machine, with the same seat cards.</source>
        <translation>Ouvrez le premier de ces fichiers dans l’application de l’arbitre. Chacun des autres peut le remplacer, sur n’importe quel ordinateur, avec les mêmes cartes de rôle.</translation>
    </message>
    <message>
        <source>You need print these pages only if you must go on without a computer.</source>
        <translation>N’imprimez ces pages que s’il faut continuer sans ordinateur.</translation>
    </message>
    <message>
        <source>Seal on the dice: %1</source>
        <translation>Sceau des dés&#xa0;: %1</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Météo</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Batailles</translation>
    </message>
    <message>
        <source>Still to be settled: %1</source>
        <translation>Reste à trancher&#xa0;: %1</translation>
    </message>
    <message>
        <source>In melee: %1</source>
        <translation>En mêlée&#xa0;: %1</translation>
    </message>
    <message>
        <source>None is open.</source>
        <translation>Aucune n’est ouverte.</translation>
    </message>
    <message>
        <source>If it ended now</source>
        <translation>Si l’on s’arrêtait là</translation>
    </message>
    <message>
        <source>the umpire</source>
        <translation>l’arbitre</translation>
    </message>
    <message>
        <source>%L1 km east, %L2 km north</source>
        <translation>%L1 km est, %L2 km nord</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Troupes</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>BP</source>
        <translation>BP</translation>
    </message>
    <message>
        <source>Fatigue</source>
        <translation>Fatigue</translation>
    </message>
    <message>
        <source>Ammunition</source>
        <translation>Munitions</translation>
    </message>
    <message>
        <source>Rations</source>
        <translation>Vivres</translation>
    </message>
    <message>
        <source>%1, under %2, at %3 (%4). Marched today: %5 TT. Order: %6.</source>
        <translation>%1, sous %2, à %3 (%4). Marche du jour&#xa0;: %5 TT. Ordre&#xa0;: %6.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>hungry</source>
        <translation>sans vivres</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>Encore à venir</translation>
    </message>
    <message>
        <source>Generals</source>
        <translation>Généraux</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Rides with</source>
        <translation>Accompagne</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>personne</translation>
    </message>
    <message>
        <source>Couriers on the road</source>
        <translation>Estafettes en route</translation>
    </message>
    <message>
        <source>%1 to %2, due at %3. %4.</source>
        <translation>%1 à %2, arrivée prévue&#xa0;: %3. %4.</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Aucune.</translation>
    </message>
    <message>
        <source>Railways and works</source>
        <translation>Chemins de fer et travaux</translation>
    </message>
    <message>
        <source>Trains of %1 at %2: %3.</source>
        <translation>Trains à %2 (%1)&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1, from %2 at %3, unloaded at %4 at %5: %6.</source>
        <translation>%1, départ&#xa0;: %2 (%3), débarquement&#xa0;: %4 (%5)&#xa0;; %6.</translation>
    </message>
    <message>
        <source>%1: %2 TT done, and the secret die is %3. %4</source>
        <translation>%1&#xa0;: %2 TT de travail, dé secret %3. %4</translation>
    </message>
    <message>
        <source>What %1 knows: these pages may be handed to him.</source>
        <translation>Ce que sait %1&#xa0;: ces pages peuvent lui être remises.</translation>
    </message>
    <message>
        <source>Objectives, depots and fortresses</source>
        <translation>Objectifs, dépôts et places fortes</translation>
    </message>
    <message>
        <source>Before a table is cleared, have its players put the plan right and photograph the table, from their phones. Then close for the night again, and these pages will have both.</source>
        <translation>Avant de débarrasser une table, demandez à ses joueurs de corriger le plan et de la photographier avec leurs téléphones. Fermez alors de nouveau pour la nuit, et ces pages auront le tout.</translation>
    </message>
    <message>
        <source>Works</source>
        <translation>Travaux</translation>
    </message>
    <message>
        <source>Men</source>
        <translation>Hommes</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>Leaves</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Unloaded</source>
        <translation>Débarqué</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Carries</source>
        <translation>Chargement</translation>
    </message>
    <message>
        <source>No trains are booked. To move by rail, march a pawn to a station that has trains, and add the step Go by rail.</source>
        <translation>Aucun train n’est réservé. Pour aller par rail, menez un pion à une gare qui a des trains, puis ajoutez l’étape «&#xa0;Aller par rail&#xa0;».</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Embarquement</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En route</translation>
    </message>
    <message>
        <source>Unloading</source>
        <translation>Débarquement</translation>
    </message>
    <message>
        <source>In</source>
        <translation>Arrivé</translation>
    </message>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1&#xa0;: %2 – %3</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Avancement</translation>
    </message>
    <message>
        <source>Chance of being done</source>
        <translation>Chances d’aboutir</translation>
    </message>
    <message>
        <source>No work is in hand. A pawn with engineers can be given the step Engineering work.</source>
        <translation>Aucun chantier en cours. Un pion doté de génie peut recevoir l’étape «&#xa0;Travaux du génie&#xa0;».</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Abandonné</translation>
    </message>
    <message>
        <source>%1 (the secret die is %2)</source>
        <translation>%1 (dé secret&#xa0;: %2)</translation>
    </message>
    <message>
        <source>%v TT</source>
        <translation>%v TT</translation>
    </message>
    <message>
        <source>%v of %m TT</source>
        <translation>%v TT sur %m</translation>
    </message>
    <message>
        <source>Sent back by the umpire, to be written again.</source>
        <translation>Renvoyée par l’arbitre, à récrire.</translation>
    </message>
    <message>
        <source>Directive</source>
        <translation>Directive</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>Conflit</translation>
    </message>
    <message>
        <source>No orders written today.</source>
        <translation>Aucun ordre écrit aujourd’hui.</translation>
    </message>
    <message>
        <source>Written: %1</source>
        <translation>Fichier écrit&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your secrets</source>
        <translation>Vos secrets</translation>
    </message>
    <message>
        <source>How it is won</source>
        <translation>Conditions de victoire</translation>
    </message>
    <message>
        <source>Your choices</source>
        <translation>Vos choix</translation>
    </message>
    <message>
        <source>What you choose in secret is kept here.</source>
        <translation>Vos choix secrets sont gardés ici.</translation>
    </message>
    <message>
        <source>Nobody else is due.</source>
        <translation>Plus personne n’est attendu.</translation>
    </message>
    <message>
        <source>&amp;Tracks and arrivals</source>
        <translation>&amp;Pistes et arrivées</translation>
    </message>
    <message>
        <source>&amp;Score</source>
        <translation>&amp;Score</translation>
    </message>
    <message>
        <source>R&amp;ules</source>
        <translation>&amp;Règles</translation>
    </message>
    <message>
        <source>Rolls, arrivals and your own choices are noted here.</source>
        <translation>Les jets, les arrivées et vos propres choix sont notés ici.</translation>
    </message>
    <message>
        <source>&amp;Journal</source>
        <translation>&amp;Journal</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Pistes</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>Arrivée</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Lieux</translation>
    </message>
    <message>
        <source>Formations</source>
        <translation>Formations</translation>
    </message>
    <message>
        <source>%1  A letter of %2&apos;s has been captured.</source>
        <translation>%1  Une lettre signée %2 a été interceptée.</translation>
    </message>
    <message>
        <source>%1  A report has come from %2.</source>
        <translation>%1  %2 vous envoie un compte rendu.</translation>
    </message>
    <message>
        <source>%1  A letter has come from %2.</source>
        <translation>%1  %2 vous envoie une lettre.</translation>
    </message>
    <message>
        <source>The umpire has turned the clock back to %1. Check your orders.</source>
        <translation>L’arbitre est revenu en arrière (%1). Vérifiez vos ordres.</translation>
    </message>
    <message>
        <source>The umpire has taken this back: %1</source>
        <translation>L’arbitre a annulé ceci&#xa0;: %1</translation>
    </message>
    <message>
        <source>The campaign is over. %1 The Briefing tab says why.</source>
        <translation>La campagne est terminée. %1 L’onglet Instructions en donne les raisons.</translation>
    </message>
    <message>
        <source>The umpire has sent your order sheet back. His note is in Letters.</source>
        <translation>L’arbitre vous a renvoyé votre feuille d’ordres. Son mot est dans Lettres.</translation>
    </message>
    <message>
        <source>Engaged: %1. Click each, and choose attack, hold or withdraw.</source>
        <translation>Pions engagés&#xa0;: %1. Cliquez sur chacun et choisissez&#xa0;: attaquer, tenir ou se replier.</translation>
    </message>
    <message>
        <source>%1: %2 commands your side.</source>
        <translation>%1&#xa0;: %2 commande votre camp.</translation>
    </message>
    <message>
        <source>The staff&apos;s plan</source>
        <translation>Le plan de l’état-major</translation>
    </message>
    <message>
        <source>Make the orders my &amp;drafts</source>
        <translation>En faire mes &amp;brouillons</translation>
    </message>
    <message>
        <source>Your staff know only what you do. Untick what you do not want. Orders to pawns can become drafts, for you to change and send one by one.</source>
        <translation>Votre état-major n’en sait pas plus que vous. Décochez ce que vous ne voulez pas. Les ordres aux pions peuvent devenir des brouillons, à modifier et à envoyer un par un.</translation>
    </message>
    <message>
        <source>&amp;Send all that is ticked</source>
        <translation>&amp;Envoyer tout ce qui est coché</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Your staff would change nothing just now.</source>
        <translation>Votre état-major ne changerait rien pour l’instant.</translation>
    </message>
    <message>
        <source>&amp;Attack</source>
        <translation>&amp;Attaquer</translation>
    </message>
    <message>
        <source>&amp;Hold</source>
        <translation>&amp;Tenir</translation>
    </message>
    <message>
        <source>&amp;Withdraw</source>
        <translation>Se &amp;replier</translation>
    </message>
    <message>
        <source>A general&apos;s desk. It asks for the address and seat code that the umpire reads out.</source>
        <translation>Le bureau d’un général. Il demande l’adresse et le code du rôle que dicte l’arbitre.</translation>
    </message>
    <message>
        <source>Guns, %1</source>
        <translation>Canon, %1</translation>
    </message>
    <message>
        <source>Trains: %1</source>
        <translation>Trains&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: %2, for %3</source>
        <translation>%1&#xa0;: %2, vers %3</translation>
    </message>
    <message>
        <source>now</source>
        <translation>à l’instant</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>il y a %1</translation>
    </message>
    <message>
        <source>%1
Last heard of at %2 (%3)</source>
        <translation>%1
Dernières nouvelles&#xa0;: %2 (%3)</translation>
    </message>
    <message>
        <source>Enemy at %1
Seen at %2 (%3)</source>
        <translation>Ennemi à %1
Vu&#xa0;: %2 (%3)</translation>
    </message>
    <message>
        <source>%1 comes on %2: %3.</source>
        <translation>%1 entre %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Figures.</source>
        <translation>Figurines.</translation>
    </message>
    <message>
        <source>Bring.</source>
        <translation>À apporter.</translation>
    </message>
    <message>
        <source>In command.</source>
        <translation>Commandement.</translation>
    </message>
    <message>
        <source>Weather.</source>
        <translation>Météo.</translation>
    </message>
    <message>
        <source>Lines of retreat.</source>
        <translation>Lignes de retraite.</translation>
    </message>
    <message>
        <source>The plan.</source>
        <translation>Le plan.</translation>
    </message>
    <message>
        <source>Nach Paris.</source>
        <translation>Nach Paris.</translation>
    </message>
    <message>
        <source>%1 is at %2</source>
        <translation>%1 en est à %2</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>La table</translation>
    </message>
    <message>
        <source>%1, and time is up.</source>
        <translation>%1, et le temps est écoulé.</translation>
    </message>
    <message>
        <source>%1, and waits for the map.</source>
        <translation>%1, et attend la carte.</translation>
    </message>
    <message>
        <source>%1: the chit drawn is for %2.</source>
        <translation>%1&#xa0;: le jeton tiré désigne %2.</translation>
    </message>
    <message>
        <source>%1 %2 moves.</source>
        <translation>%1 Camp qui joue&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 %2 has moved, and the other side has %3 seconds.</source>
        <translation>%1 Mouvement fait pour %2&#xa0;; l’autre camp a %3 secondes.</translation>
    </message>
    <message>
        <source>Keep the PDF as</source>
        <translation>Enregistrer le PDF sous</translation>
    </message>
    <message>
        <source>Making the PDF…</source>
        <translation>Création du PDF…</translation>
    </message>
    <message>
        <source>More of %1 from %2</source>
        <translation>%1 (suite) dès %2</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 dès %2</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>1 inch to %1 yards</source>
        <translation>1 pouce pour %1 yards</translation>
    </message>
    <message>
        <source>%1 by %2 cm, at %3. Each square is a foot (30.5 cm).</source>
        <translation>%1 × %2 cm, à raison de %3. Chaque carré fait un pied (30,5 cm).</translation>
    </message>
    <message>
        <source>Solid blocks are yours, numbered as in the roster; hollow ones are friends and enemies in sight. A stroke marks cavalry and a dot guns. Rings show where and when troops come on. Broad arrows are continuing orders, and dashed ones lines of retreat. A zigzag is a fieldwork.</source>
        <translation>Les blocs pleins sont les vôtres, numérotés comme dans les effectifs&#xa0;; les creux, les amis et ennemis en vue. Un trait marque la cavalerie, un point l’artillerie. Les cercles indiquent où et quand des troupes entrent. Les flèches larges sont les ordres en cours&#xa0;; en tirets, les lignes de retraite. Un zigzag est un retranchement.</translation>
    </message>
    <message>
        <source>%1. For %2 only. %3</source>
        <translation>%1. Pour %2 uniquement. %3</translation>
    </message>
    <message>
        <source>Your figures, a tape measure, your badge, a d10 and a d30, an angle gauge, your order sheet, and these sheets.</source>
        <translation>Vos figurines, un mètre ruban, votre badge, un d10 et un d30, un gabarit d’angle, votre feuille d’ordres et ces fiches.</translation>
    </message>
    <message>
        <source>comes on at %1</source>
        <translation>entre à %1</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>BP</source>
        <translation>BP</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Tirs</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>No troops here.</source>
        <translation>Pas de troupes ici.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1: %2, to %3</source>
        <translation>%1&#xa0;: %2, mission&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1; lent to %2</source>
        <translation>%1&#xa0;; en prêt à %2</translation>
    </message>
    <message>
        <source>Charts of the figures below</source>
        <translation>Graphiques des chiffres ci-dessous</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Who wins, with the 95% interval</source>
        <translation>Qui gagne, avec l’intervalle à 95&#xa0;%</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Nul</translation>
    </message>
    <message>
        <source>Men lost, with the range of eight runs in ten</source>
        <translation>Hommes perdus, avec la fourchette de 8 parties sur 10</translation>
    </message>
    <message>
        <source>Battles begun in each turn of an average run</source>
        <translation>Batailles engagées par tour, en moyenne</translation>
    </message>
    <message>
        <source>Map of likely battlefields</source>
        <translation>Carte des champs de bataille probables</translation>
    </message>
    <message>
        <source>%1 (forged)</source>
        <translation>%1 (fausse lettre)</translation>
    </message>
    <message>
        <source>%1 (by ruling)</source>
        <translation>%1 (décision de l’arbitre)</translation>
    </message>
    <message>
        <source>The command &apos;estafette log&apos; prints the earlier lines.</source>
        <translation>La commande «&#xa0;estafette log&#xa0;» affiche les lignes précédentes.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>km</source>
        <translation>km</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>Fate</source>
        <translation>Sort</translation>
    </message>
    <message>
        <source>Says</source>
        <translation>Contenu</translation>
    </message>
    <message>
        <source>No courier has ridden in the last day. Each is listed here with his die; those still riding are in bold.</source>
        <translation>Aucune estafette n’est partie depuis un jour. Chacune figure ici avec son dé&#xa0;; celles qui sont encore en route sont en gras.</translation>
    </message>
    <message>
        <source>Double-click a courier who is still riding to delay him, lose him or change what he carries</source>
        <translation>Double-cliquez sur une estafette en route pour la retarder, la perdre ou modifier sa dépêche</translation>
    </message>
    <message>
        <source>That courier&apos;s ride is over.</source>
        <translation>Cette estafette a fini sa course.</translation>
    </message>
    <message>
        <source>The side that holds the field wins.</source>
        <translation>Le camp qui reste maître du terrain gagne.</translation>
    </message>
    <message>
        <source>The battle is over.</source>
        <translation>La bataille est terminée.</translation>
    </message>
    <message>
        <source>The campaign is over.</source>
        <translation>La campagne est terminée.</translation>
    </message>
    <message>
        <source>If it ended now:</source>
        <translation>Si l’on s’arrêtait là&#xa0;:</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Dés réels</translation>
    </message>
    <message>
        <source>To throw your own dice, type their faces here first, such as 10 3. They are used in order. Left empty, Estafette rolls.</source>
        <translation>Pour lancer vos propres dés, saisissez d’abord ici leurs résultats, par exemple 10 3. Ils servent dans l’ordre. Si le champ est vide, Estafette lance les dés.</translation>
    </message>
    <message>
        <source>The PF of each counter, such as: 6 5</source>
        <translation>Les PF de chaque pion, par exemple&#xa0;: 6 5</translation>
    </message>
    <message>
        <source>All of one grand battery</source>
        <translation>Tous d’une même grande batterie</translation>
    </message>
    <message>
        <source>Check a stack</source>
        <translation>Vérifier une pile</translation>
    </message>
    <message>
        <source>Infantry</source>
        <translation>Infanterie</translation>
    </message>
    <message>
        <source>Artillery</source>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>Cavalry counters</source>
        <translation>Pions de cavalerie</translation>
    </message>
    <message>
        <source>PF gained by a rally</source>
        <translation>PF gagnés par ralliement</translation>
    </message>
    <message>
        <source>In the cup, in no order</source>
        <translation>Dans le gobelet, en vrac</translation>
    </message>
    <message>
        <source>The cup is empty.</source>
        <translation>Le gobelet est vide.</translation>
    </message>
    <message>
        <source>Neither side has a secret just now.</source>
        <translation>Aucun camp n’a de secret pour l’instant.</translation>
    </message>
    <message>
        <source>This one came out of a real cup</source>
        <translation>Celui-ci est sorti d’un vrai gobelet</translation>
    </message>
    <message>
        <source>Take it out</source>
        <translation>Le retirer</translation>
    </message>
    <message>
        <source>Amend the game</source>
        <translation>Modifier la partie</translation>
    </message>
    <message>
        <source>For the effect of a chit, or a ruling of your own. It is logged.</source>
        <translation>Pour l’effet d’un jeton, ou une décision de votre part. C’est inscrit au registre.</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Set the chits on</source>
        <translation>Fixer les jetons sur</translation>
    </message>
    <message>
        <source>Move the arrival of</source>
        <translation>Décaler l’arrivée de</translation>
    </message>
    <message>
        <source>Put in a chit for</source>
        <translation>Ajouter un jeton pour</translation>
    </message>
    <message>
        <source>Chosen.</source>
        <translation>Choix fait.</translation>
    </message>
    <message>
        <source>Left to the program.</source>
        <translation>Laissé au programme.</translation>
    </message>
    <message>
        <source>Secret: the other player should look away.</source>
        <translation>Secret&#xa0;: l’autre joueur doit détourner les yeux.</translation>
    </message>
    <message>
        <source>Waiting for the player.</source>
        <translation>En attente du joueur.</translation>
    </message>
    <message>
        <source>The player may, if he likes.</source>
        <translation>Au gré du joueur.</translation>
    </message>
    <message>
        <source>First select units, or a whole formation.</source>
        <translation>Sélectionnez d’abord des unités, ou toute une formation.</translation>
    </message>
    <message>
        <source>Formation, or unit</source>
        <translation>Formation ou unité</translation>
    </message>
    <message>
        <source>Mark as</source>
        <translation>Marquer comme</translation>
    </message>
    <message>
        <source>Battleworn</source>
        <translation>Éprouvée</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Brisée</translation>
    </message>
    <message>
        <source>Fresh</source>
        <translation>Fraîche</translation>
    </message>
    <message>
        <source>Escaped</source>
        <translation>Échappée</translation>
    </message>
    <message>
        <source>Back on the board</source>
        <translation>De retour sur le plateau</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>Tenu par</translation>
    </message>
    <message>
        <source>Now held by</source>
        <translation>Désormais tenu par</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>First select a place.</source>
        <translation>Sélectionnez d’abord un lieu.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est terminée.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Sujet</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Write a note on the right, or add photographs of the tables.</source>
        <translation>Écrivez une note à droite, ou ajoutez des photos des tables.</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>&amp;Effacer</translation>
    </message>
    <message>
        <source>Notes and photographs</source>
        <translation>Notes et photos</translation>
    </message>
    <message>
        <source>What the dice did not record</source>
        <translation>Ce que les dés n’ont pas retenu</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>&amp;Sujet</translation>
    </message>
    <message>
        <source>They are kept in the campaign file, and go into the report but never into a side&apos;s edition.</source>
        <translation>Elles sont gardées dans le fichier de la campagne et figurent dans le rapport, mais jamais dans l’édition d’un camp.</translation>
    </message>
    <message>
        <source>&amp;New note</source>
        <translation>&amp;Nouvelle note</translation>
    </message>
    <message>
        <source>Add &amp;photographs…</source>
        <translation>Ajouter des &amp;photos…</translation>
    </message>
    <message>
        <source>Close, and lose this note?</source>
        <translation>Fermer et perdre cette note&#xa0;?</translation>
    </message>
    <message>
        <source>Lose it</source>
        <translation>La perdre</translation>
    </message>
    <message>
        <source>The game as a whole</source>
        <translation>La partie dans son ensemble</translation>
    </message>
    <message>
        <source>Photograph: %1</source>
        <translation>Photo&#xa0;: %1</translation>
    </message>
    <message>
        <source>Erase this note for good?</source>
        <translation>Effacer cette note pour de bon&#xa0;?</translation>
    </message>
    <message>
        <source>Erase it</source>
        <translation>L’effacer</translation>
    </message>
    <message>
        <source>Photographs of the tables</source>
        <translation>Photos des tables</translation>
    </message>
    <message>
        <source>Pictures (*.jpg *.jpeg *.png *.JPG *.JPEG *.PNG);;All files (*)</source>
        <translation>Images (*.jpg *.jpeg *.png *.JPG *.JPEG *.PNG);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Reading the campaign…</source>
        <translation>Lecture de la campagne…</translation>
    </message>
    <message>
        <source>The after-action report</source>
        <translation>Le rapport de fin de partie</translation>
    </message>
    <message>
        <source>The whole truth</source>
        <translation>Toute la vérité</translation>
    </message>
    <message>
        <source>Only what %1 knows</source>
        <translation>Seulement ce que sait le camp %1</translation>
    </message>
    <message>
        <source>A web page</source>
        <translation>Une page web</translation>
    </message>
    <message>
        <source>A web page with the replay, for any phone or computer</source>
        <translation>Une page web avec la relecture, pour téléphone ou ordinateur</translation>
    </message>
    <message>
        <source>A PDF, to print</source>
        <translation>Un PDF, à imprimer</translation>
    </message>
    <message>
        <source>Markdown with pictures, for a blog</source>
        <translation>Du Markdown illustré, pour un blog</translation>
    </message>
    <message>
        <source>The losses, for a spreadsheet</source>
        <translation>Les pertes, pour un tableur</translation>
    </message>
    <message>
        <source>The dispatches, for a spreadsheet</source>
        <translation>Les dépêches, pour un tableur</translation>
    </message>
    <message>
        <source>&amp;Edition</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;As</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>&amp;Write it</source>
        <translation>&amp;Rédiger</translation>
    </message>
    <message>
        <source>&amp;Notes and photographs…</source>
        <translation>&amp;Notes et photos…</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 pour %2</translation>
    </message>
    <message>
        <source>The campaign is still in play, and this edition gives away every secret.</source>
        <translation>La campagne est en cours, et cette édition dévoile tous les secrets.</translation>
    </message>
    <message>
        <source>Keep it as</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>%1 is there already.</source>
        <translation>%1 existe déjà.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>Rédaction du rapport…</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>Routes</translation>
    </message>
    <message>
        <source>Railways</source>
        <translation>Voies ferrées</translation>
    </message>
    <message>
        <source>Rivers</source>
        <translation>Cours d’eau</translation>
    </message>
    <message>
        <source>Frontiers</source>
        <translation>Frontières</translation>
    </message>
    <message>
        <source>Woods</source>
        <translation>Bois</translation>
    </message>
    <message>
        <source>Weather regions</source>
        <translation>Régions météo</translation>
    </message>
    <message>
        <source>Neutral countries</source>
        <translation>Pays neutres</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>Altitudes</translation>
    </message>
    <message>
        <source>Names written on the map</source>
        <translation>Noms écrits sur la carte</translation>
    </message>
    <message>
        <source>Stations</source>
        <translation>Gares</translation>
    </message>
    <message>
        <source>Say what each layer is. Roads and railways are cut where they pass a place or meet, so import the places first or with them.</source>
        <translation>Indiquez la nature de chaque couche. Routes et voies ferrées sont coupées aux lieux traversés et aux croisements&#xa0;: importez donc les lieux avant elles, ou en même temps.</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>Ignorer</translation>
    </message>
    <message>
        <source>%1 (points: %2)</source>
        <translation>%1 (points&#xa0;: %2)</translation>
    </message>
    <message>
        <source>%1 (lines: %2)</source>
        <translation>%1 (lignes&#xa0;: %2)</translation>
    </message>
    <message>
        <source>%1 (areas: %2)</source>
        <translation>%1 (surfaces&#xa0;: %2)</translation>
    </message>
    <message>
        <source>Import GeoJSON</source>
        <translation>Importer du GeoJSON</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>There are no cells in it. Copy some in your spreadsheet first.</source>
        <translation>Il n’y a aucune cellule. Copiez-en d’abord dans votre tableur.</translation>
    </message>
    <message>
        <source>Import an order of battle</source>
        <translation>Importer un ordre de bataille</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Village</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>Ville</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Grande ville</translation>
    </message>
    <message>
        <source>Junction or pass</source>
        <translation>Carrefour ou col</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Cours d’eau</translation>
    </message>
    <message>
        <source>Great river</source>
        <translation>Grand cours d’eau</translation>
    </message>
    <message>
        <source>Stream, which can be forded</source>
        <translation>Ruisseau guéable</translation>
    </message>
    <message>
        <source>Country road</source>
        <translation>Chemin</translation>
    </message>
    <message>
        <source>Main road</source>
        <translation>Grand-route</translation>
    </message>
    <message>
        <source>Play by these from now</source>
        <translation>Appliquer dès maintenant</translation>
    </message>
    <message>
        <source>Play by these from %1</source>
        <translation>Appliquer à partir de %1</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>No battle is open yet</source>
        <translation>Aucune bataille n’est encore ouverte</translation>
    </message>
    <message>
        <source>No battle</source>
        <translation>Aucune bataille</translation>
    </message>
    <message>
        <source>Assistant umpires</source>
        <translation>Arbitres adjoints</translation>
    </message>
    <message>
        <source>An assistant runs one battle from the browser of his own phone, tablet or laptop. He sees both sides of that battle, and nothing of the map. His card serves all day: give him each battle here.</source>
        <translation>Un adjoint mène une bataille depuis le navigateur de son téléphone, de sa tablette ou de son portable. Il en voit les deux camps, mais rien de la carte. Sa carte de rôle sert toute la journée&#xa0;: confiez-lui ici chaque bataille.</translation>
    </message>
    <message>
        <source>Browsers are turned off, so no assistant can join. The Hall menu turns them on.</source>
        <translation>Les navigateurs sont désactivés&#xa0;: aucun adjoint ne peut se connecter. Activez-les dans le menu Salle.</translation>
    </message>
    <message>
        <source>&amp;Add an assistant</source>
        <translation>&amp;Ajouter un adjoint</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Heure limite</translation>
    </message>
    <message>
        <source>Every screen counts down to it. Seats that are not ready by then keep their standing orders.</source>
        <translation>Tous les écrans affichent le compte à rebours. Les rôles qui ne sont pas prêts à temps gardent leurs ordres en cours.</translation>
    </message>
    <message>
        <source>&amp;Play the turn when it runs out</source>
        <translation>&amp;Jouer le tour à l’échéance</translation>
    </message>
    <message>
        <source>&amp;Minutes from now</source>
        <translation>Délai en &amp;minutes</translation>
    </message>
    <message>
        <source>&amp;Lift the present deadline</source>
        <translation>&amp;Lever l’heure limite actuelle</translation>
    </message>
    <message>
        <source>Start the countdown</source>
        <translation>Lancer le compte à rebours</translation>
    </message>
    <message>
        <source>Public display (F11 fills the screen)</source>
        <translation>Écran public (F11&#xa0;: plein écran)</translation>
    </message>
    <message>
        <source>Share this screen</source>
        <translation>Partager cet écran</translation>
    </message>
    <message>
        <source>These seats take turns at this machine, behind a cover screen. Everyone else plays on as before.</source>
        <translation>Ces rôles se relaient sur cet ordinateur, l’écran étant masqué entre deux. Les autres jouent comme avant.</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>&amp;Mot de passe</translation>
    </message>
    <message>
        <source>Cover the screen</source>
        <translation>Masquer l’écran</translation>
    </message>
    <message>
        <source>No seat is played on paper. Choose a general, and then Seat › Played on paper.</source>
        <translation>Aucun rôle n’est joué sur papier. Choisissez un général, puis Rôle › Joué sur papier.</translation>
    </message>
    <message>
        <source>%1 turn packs</source>
        <translation>%1, dossiers de tour</translation>
    </message>
    <message>
        <source>A paper map</source>
        <translation>Une carte sur papier</translation>
    </message>
    <message>
        <source>What the umpire&apos;s map shows now</source>
        <translation>Ce que montre la carte de l’arbitre</translation>
    </message>
    <message>
        <source>Round the armies</source>
        <translation>Autour des armées</translation>
    </message>
    <message>
        <source>The whole map</source>
        <translation>Toute la carte</translation>
    </message>
    <message>
        <source>&amp;Scale</source>
        <translation>É&amp;chelle</translation>
    </message>
    <message>
        <source>&amp;Area</source>
        <translation>&amp;Zone</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>&amp;Papier</translation>
    </message>
    <message>
        <source>Make the PDF</source>
        <translation>Créer le PDF</translation>
    </message>
    <message>
        <source>%1, map</source>
        <translation>%1, carte</translation>
    </message>
    <message>
        <source>%1 pages, %2 across and %3 down: %4 m by %5 m when joined.</source>
        <translation>%1 pages, %2 en largeur et %3 en hauteur&#xa0;: %4 m sur %5 m une fois assemblées.</translation>
    </message>
    <message>
        <source>The most is %1: choose a smaller scale or area.</source>
        <translation>Le maximum est de %1&#xa0;: réduisez l’échelle ou la zone.</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sauvegardes</translation>
    </message>
    <message>
        <source>A backup is made as each turn ends, and the latest %1 are kept in:
%2

Any of them opens on a spare laptop, with the same seat cards. They hold every secret.</source>
        <translation>Une sauvegarde est faite à la fin de chaque tour, et les %1 dernières sont gardées dans&#xa0;:
%2

Chacune s’ouvre sur un portable de secours, avec les mêmes cartes de rôle. Elles contiennent tous les secrets.</translation>
    </message>
    <message>
        <source>None; a memory stick is best</source>
        <translation>Aucun&#xa0;; l’idéal est une clé USB</translation>
    </message>
    <message>
        <source>A second folder for backups</source>
        <translation>Un second dossier de sauvegarde</translation>
    </message>
    <message>
        <source>Also in</source>
        <translation>Aussi dans</translation>
    </message>
    <message>
        <source>Back up now</source>
        <translation>Sauvegarder maintenant</translation>
    </message>
    <message>
        <source>The seal on the dice</source>
        <translation>Le sceau des dés</translation>
    </message>
    <message>
        <source>Every die that Estafette rolls follows from one secret seed. This seal was made from it when the campaign began, and is on every seat card and screen. It gives nothing away.</source>
        <translation>Tous les dés que lance Estafette découlent d’une seule graine secrète. Ce sceau en a été tiré au début de la campagne&#xa0;; il figure sur chaque carte de rôle et chaque écran. Il ne dévoile rien.</translation>
    </message>
    <message>
        <source>Seal</source>
        <translation>Sceau</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>Preuve</translation>
    </message>
    <message>
        <source>Give the players the proof. Its SHA-256, which any checksum tool works out, is the seal.</source>
        <translation>Donnez la preuve aux joueurs. Son SHA-256, que calcule tout outil de somme de contrôle, est le sceau.</translation>
    </message>
    <message>
        <source>When the campaign is over, the proof that the seed never changed appears here.</source>
        <translation>À la fin de la campagne, la preuve que la graine n’a jamais changé s’affichera ici.</translation>
    </message>
    <message>
        <source>This machine is on no network, so no other device can reach that address.</source>
        <translation>Cet ordinateur n’est sur aucun réseau&#xa0;: aucun autre appareil ne peut joindre cette adresse.</translation>
    </message>
    <message>
        <source>Players cannot join. %1</source>
        <translation>Les joueurs ne peuvent pas se connecter. %1</translation>
    </message>
    <message>
        <source>%1 (of the other side!)</source>
        <translation>%1 (du camp adverse&#xa0;!)</translation>
    </message>
    <message>
        <source>No other player is connected.</source>
        <translation>Aucun autre joueur n’est connecté.</translation>
    </message>
    <message>
        <source>Give the seat to another player</source>
        <translation>Donner le rôle à un autre joueur</translation>
    </message>
    <message>
        <source>%1&apos;s seat opens on that player&apos;s device, beside his own. Whoever holds it now is locked out, and so is its card.</source>
        <translation>Le rôle «&#xa0;%1&#xa0;» s’ouvre sur l’appareil de ce joueur, à côté du sien. Son détenteur actuel en perd l’accès, et sa carte ne vaut plus.</translation>
    </message>
    <message>
        <source>To the &amp;player of</source>
        <translation>Au &amp;joueur qui tient</translation>
    </message>
    <message>
        <source>Give it to him</source>
        <translation>Le lui donner</translation>
    </message>
    <message>
        <source>Version %1!</source>
        <translation>Version %1&#xa0;!</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Connecté</translation>
    </message>
    <message>
        <source>In a browser</source>
        <translation>Sur navigateur</translation>
    </message>
    <message>
        <source>On paper</source>
        <translation>Sur papier</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Absent</translation>
    </message>
    <message>
        <source>Assistant umpire</source>
        <translation>Arbitre adjoint</translation>
    </message>
    <message>
        <source>Seat cards</source>
        <translation>Cartes de rôle</translation>
    </message>
    <message>
        <source>A card for each seat and assistant, with its code and a square for a phone to scan. The address on it is this machine&apos;s on this network: if it changes, players type the new one, and the codes still work.</source>
        <translation>Une carte par rôle et par adjoint, avec son code et un QR code à scanner. Elle porte l’adresse de cet ordinateur sur ce réseau&#xa0;: si l’adresse change, les joueurs saisissent la nouvelle, et les codes restent valables.</translation>
    </message>
    <message>
        <source>Let players use a phone, tablet or &amp;browser</source>
        <translation>Autoriser téléphones, tablettes et &amp;navigateurs</translation>
    </message>
    <message>
        <source>%1, seat cards</source>
        <translation>%1, cartes de rôle</translation>
    </message>
    <message>
        <source>Seat card</source>
        <translation>Carte de rôle</translation>
    </message>
    <message>
        <source>He can scan or copy it from here.</source>
        <translation>Il peut la scanner ou la recopier ici.</translation>
    </message>
    <message>
        <source>&amp;Show the card…</source>
        <translation>&amp;Montrer la carte…</translation>
    </message>
    <message>
        <source>&amp;Let this card in again…</source>
        <translation>&amp;Réactiver cette carte…</translation>
    </message>
    <message>
        <source>Let %1&apos;s card be used once more, as when he changes phones? The device that holds the seat now is locked out.</source>
        <translation>Laisser %1 réutiliser sa carte, par exemple pour changer de téléphone&#xa0;? L’appareil qui tient ce rôle en perdra l’accès.</translation>
    </message>
    <message>
        <source>Let it in</source>
        <translation>Réactiver</translation>
    </message>
    <message>
        <source>&amp;Free it, with a new card…</source>
        <translation>&amp;Libérer, avec une nouvelle carte…</translation>
    </message>
    <message>
        <source>Make a new card for %1? The old card, and whoever holds the seat now, will be locked out.</source>
        <translation>Créer une nouvelle carte pour %1&#xa0;? L’ancienne ne vaudra plus, et le détenteur actuel du rôle en perdra l’accès.</translation>
    </message>
    <message>
        <source>Make a new card</source>
        <translation>Créer une nouvelle carte</translation>
    </message>
    <message>
        <source>&amp;Give it to another player…</source>
        <translation>&amp;Donner à un autre joueur…</translation>
    </message>
    <message>
        <source>Played on &amp;paper</source>
        <translation>Joué sur &amp;papier</translation>
    </message>
    <message>
        <source>Played by the s&amp;taff</source>
        <translation>Joué par l’é&amp;tat-major</translation>
    </message>
    <message>
        <source>A campaign to open at once, or a scenario to start.</source>
        <translation>Une campagne à ouvrir aussitôt, ou un scénario à lancer.</translation>
    </message>
    <message>
        <source>Let players in only on this IP address.</source>
        <translation>N’accepter les joueurs que sur cette adresse IP.</translation>
    </message>
    <message>
        <source>Let players in on this port.</source>
        <translation>Accepter les joueurs sur ce port.</translation>
    </message>
    <message>
        <source>--port must be a number from 0 to 65535.</source>
        <translation>--port doit être un nombre de 0 à 65535.</translation>
    </message>
    <message>
        <source>%1, %2 BP</source>
        <translation>%1, %2 BP</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 ou moins</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 ou plus</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Seat code: keep it to yourself</source>
        <translation>Code du rôle&#xa0;: gardez-le pour vous</translation>
    </message>
    <message>
        <source>Seal on the dice: %1</source>
        <translation>Sceau des dés&#xa0;: %1</translation>
    </message>
    <message>
        <source>For %1 only. %2, %3.</source>
        <translation>Pour %1 uniquement. %2, %3.</translation>
    </message>
    <message>
        <source>New letters</source>
        <translation>Nouvelles lettres</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Aucune.</translation>
    </message>
    <message>
        <source>Taken from an enemy courier: %1 to %2. Written at %3, received at %4.</source>
        <translation>Prise sur une estafette ennemie&#xa0;: %1 à %2. Écrite&#xa0;: %3. Reçue&#xa0;: %4.</translation>
    </message>
    <message>
        <source>%1 to %2. Written at %3, received at %4.</source>
        <translation>%1 à %2. Écrite&#xa0;: %3. Reçue&#xa0;: %4.</translation>
    </message>
    <message>
        <source>Train to %1, leaving at %2 and unloaded at %3: %4</source>
        <translation>Train pour %1, départ %2, débarqué %3&#xa0;: %4</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>Journal de marche</translation>
    </message>
    <message>
        <source>Your report to %1: strike out, or add, what you like</source>
        <translation>Votre compte rendu pour %1&#xa0;: rayez ou ajoutez à votre gré</translation>
    </message>
    <message>
        <source>Friends, as last heard of</source>
        <translation>Amis, aux dernières nouvelles</translation>
    </message>
    <message>
        <source>Order sheet of %1: %2</source>
        <translation>Feuille d’ordres – %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Pawn</source>
        <translation>Pion</translation>
    </message>
    <message>
        <source>Its order now</source>
        <translation>Ordre en cours</translation>
    </message>
    <message>
        <source>New order</source>
        <translation>Nouvel ordre</translation>
    </message>
    <message>
        <source>On contact</source>
        <translation>Au contact</translation>
    </message>
    <message>
        <source>☐ attack
☐ hold
☐ withdraw</source>
        <translation>☐ attaquer
☐ tenir
☐ se replier</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>You may write to: %1.</source>
        <translation>Vous pouvez écrire à&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Two couriers</source>
        <translation>Deux estafettes</translation>
    </message>
    <message>
        <source>This side is blank.</source>
        <translation>Cette page est laissée blanche.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Weather: %1. Solid blocks are yours, hollow ones friends as last heard of, and black discs the enemy.</source>
        <translation>Météo&#xa0;: %1. Les blocs pleins sont les vôtres, les creux les amis aux dernières nouvelles, les disques noirs l’ennemi.</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>Instructions</translation>
    </message>
    <message>
        <source>Turn packs</source>
        <translation>Dossiers de tour</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Relecture</translation>
    </message>
    <message>
        <source>The replay needs a browser that runs scripts.</source>
        <translation>La relecture demande un navigateur qui exécute les scripts.</translation>
    </message>
    <message>
        <source>&amp;Pawn</source>
        <translation>&amp;Pion</translation>
    </message>
    <message>
        <source>Click the map, or type a place</source>
        <translation>Cliquez sur la carte ou tapez un lieu</translation>
    </message>
    <message>
        <source>Undo, or branch</source>
        <translation>Annuler, ou créer une branche</translation>
    </message>
    <message>
        <source>Choose the earliest step to take back: it goes with every step above it. What a player has read cannot be unread.</source>
        <translation>Choisissez la plus ancienne action à reprendre&#xa0;: toutes celles du dessus partent avec elle. Ce qu’un joueur a lu reste lu.</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>Po&amp;ur</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>This is what Play would do. No player has been shown any of it, and Cancel leaves no trace.</source>
        <translation>Voici ce que ferait «&#xa0;Jouer&#xa0;». Aucun joueur n’en a rien vu, et «&#xa0;Annuler&#xa0;» ne laisse aucune trace.</translation>
    </message>
    <message>
        <source>Release it</source>
        <translation>Diffuser</translation>
    </message>
    <message>
        <source>The club&apos;s tables and figures</source>
        <translation>Tables et figurines du club</translation>
    </message>
    <message>
        <source>Enter these once: later campaigns on this computer start with them. Battles are cut to fit the first table, and you are warned when they need more than you have.</source>
        <translation>Saisissez-les une fois&#xa0;: les prochaines campagnes sur cet ordinateur les reprendront. Les batailles sont taillées pour la première table, et vous êtes averti quand elles demandent plus que vous n’avez.</translation>
    </message>
    <message>
        <source>Keep these</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>In the open</source>
        <translation>À découvert</translation>
    </message>
    <message>
        <source>In cover</source>
        <translation>À couvert</translation>
    </message>
    <message>
        <source>In fieldworks</source>
        <translation>Dans des retranchements</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation>Résultat&#xa0;: %1</translation>
    </message>
    <message>
        <source>Split the battle</source>
        <translation>Scinder la bataille</translation>
    </message>
    <message>
        <source>Click the pawns or units, of both sides, that are to fight on a table of their own.</source>
        <translation>Cliquez sur les pions ou unités, des deux camps, qui combattront sur une table à part.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Scinder</translation>
    </message>
    <message>
        <source>There is no other battle or sector to join to this one.</source>
        <translation>Il n’y a ni autre bataille ni autre secteur à réunir à celui-ci.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Réunir</translation>
    </message>
    <message>
        <source>Another sector of this battle comes on to this table. Another battle becomes a sector of this one, and can then be joined to it in the same way.</source>
        <translation>Un autre secteur de cette bataille vient sur cette table. Une autre bataille devient un secteur de celle-ci, et peut ensuite lui être réunie de la même façon.</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>&amp;Réunir à</translation>
    </message>
    <message>
        <source>This battle has only one sector.</source>
        <translation>Cette bataille n’a qu’un secteur.</translation>
    </message>
    <message>
        <source>Send troops to another sector</source>
        <translation>Envoyer des troupes dans un autre secteur</translation>
    </message>
    <message>
        <source>Click the pawns or units that go. They come on to the other table when they have marched there.</source>
        <translation>Cliquez sur les pions ou unités qui partent. Ils entrent sur l’autre table au terme de leur marche.</translation>
    </message>
    <message>
        <source>Send them</source>
        <translation>Les envoyer</translation>
    </message>
    <message>
        <source>Lend a division</source>
        <translation>Prêter une division</translation>
    </message>
    <message>
        <source>An idle player of the same side gets its combat sheet until the battle ends, and nothing else that its own general knows.</source>
        <translation>Un joueur inoccupé du même camp reçoit sa fiche de combat jusqu’à la fin de la bataille, et rien d’autre de ce que sait son général.</translation>
    </message>
    <message>
        <source>Nobody: its own general has it</source>
        <translation>Personne&#xa0;: son général la garde</translation>
    </message>
    <message>
        <source>Lend it</source>
        <translation>La prêter</translation>
    </message>
    <message>
        <source>A commander&apos;s quality</source>
        <translation>Valeur d’un chef</translation>
    </message>
    <message>
        <source>Each commander&apos;s quality is set by the scenario or rolled at the start. Set it here, or throw a real die for it. Before a single battle begins, BP that were left blank follow it.</source>
        <translation>La valeur de chaque chef est fixée par le scénario ou tirée au dé au départ. Fixez-la ici, ou lancez un dé réel. Avant le début d’une bataille isolée, les BP laissés en blanc en découlent.</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>By the die</source>
        <translation>Selon le dé</translation>
    </message>
    <message>
        <source>&amp;Commander</source>
        <translation>&amp;Chef</translation>
    </message>
    <message>
        <source>&amp;Quality</source>
        <translation>&amp;Valeur</translation>
    </message>
    <message>
        <source>&amp;Die</source>
        <translation>&amp;Dé</translation>
    </message>
    <message>
        <source>Rate him</source>
        <translation>Fixer sa valeur</translation>
    </message>
    <message>
        <source>Quick settlement: %1</source>
        <translation>Résolution rapide&#xa0;: %1</translation>
    </message>
    <message>
        <source>The program plays Nach Paris for both sides, turn by turn, and tells what happened. These odds use other dice, and do not foretell the result.</source>
        <translation>Le programme joue Nach Paris pour les deux camps, tour par tour, et raconte ce qui s’est passé. Ces chances sont calculées avec d’autres dés et ne prédisent pas le résultat.</translation>
    </message>
    <message>
        <source>Settle it</source>
        <translation>Résoudre</translation>
    </message>
    <message>
        <source>Nothing has happened in it yet.</source>
        <translation>Il ne s’y est encore rien passé.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>The bundled rules could not be read, or their charts have fewer than two armies.</source>
        <translation>Les règles fournies sont illisibles, ou leurs tableaux comptent moins de deux armées.</translation>
    </message>
    <message>
        <source>A battle of your own</source>
        <translation>Votre propre bataille</translation>
    </message>
    <message>
        <source>Infantry divisions</source>
        <translation>Divisions d’infanterie</translation>
    </message>
    <message>
        <source>Cavalry divisions</source>
        <translation>Divisions de cavalerie</translation>
    </message>
    <message>
        <source>Corps troops and guns</source>
        <translation>Troupes et canons de corps</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Make the scenario</source>
        <translation>Créer le scénario</translation>
    </message>
    <message>
        <source>The divisions are those of Nach Paris. The order of battle is kept as a spreadsheet, which you can change, in %1.</source>
        <translation>Les divisions sont celles de Nach Paris. L’ordre de bataille, modifiable dans un tableur, est enregistré dans %1.</translation>
    </message>
    <message>
        <source>Without a property called “name”, and so to be named by you: %1</source>
        <translation>Sans propriété «&#xa0;name&#xa0;», donc à nommer par vous&#xa0;: %1</translation>
    </message>
    <message>
        <source>PDF on %1 paper (*.pdf)</source>
        <translation>PDF sur papier %1 (*.pdf)</translation>
    </message>
    <message>
        <source>Needed to get back to the true map</source>
        <translation>Nécessaire pour revenir à la vraie carte</translation>
    </message>
    <message>
        <source>Choose a password, or any player could open the true map.</source>
        <translation>Choisissez un mot de passe, sans quoi tout joueur pourrait ouvrir la vraie carte.</translation>
    </message>
    <message>
        <source>%1, every seat&apos;s pack, for the umpire only</source>
        <translation>%1, dossiers de tous les rôles, pour l’arbitre seul</translation>
    </message>
    <message>
        <source>%1 umpire&apos;s printing</source>
        <translation>%1 impressions de l’arbitre</translation>
    </message>
    <message>
        <source>Every copy of this campaign is on this computer. Keep its backups on a memory stick too?</source>
        <translation>Toutes les copies de cette campagne sont sur cet ordinateur. Les garder aussi sur une clé USB&#xa0;?</translation>
    </message>
    <message>
        <source>Choose a second folder…</source>
        <translation>Choisir un second dossier…</translation>
    </message>
    <message>
        <source>Not for this campaign</source>
        <translation>Pas pour cette campagne</translation>
    </message>
    <message>
        <source>An earlier seal</source>
        <translation>Un sceau antérieur</translation>
    </message>
    <message>
        <source>Its proof</source>
        <translation>Sa preuve</translation>
    </message>
    <message>
        <source>The seed was changed when the campaign was branched, or went on after its end, since the old one would have foretold the dice.</source>
        <translation>La graine a été changée quand la campagne a bifurqué, ou a repris après sa fin, car l’ancienne aurait annoncé les dés.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Quoi</translation>
    </message>
    <message>
        <source>Engaged: choose attack, hold or withdraw</source>
        <translation>Engagé&#xa0;: choisissez d’attaquer, de tenir ou de vous replier</translation>
    </message>
    <message>
        <source>Your troops</source>
        <translation>Vos troupes</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Supply</source>
        <translation>Ravitaillement</translation>
    </message>
    <message>
        <source>Doing</source>
        <translation>Activité</translation>
    </message>
    <message>
        <source>None is known.</source>
        <translation>Aucun n’est connu.</translation>
    </message>
    <message>
        <source>The enemy</source>
        <translation>L’ennemi</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Vu</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Buts</translation>
    </message>
    <message>
        <source>Places that matter</source>
        <translation>Lieux qui comptent</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>No battle has been fought.</source>
        <translation>Aucune bataille n’a été livrée.</translation>
    </message>
    <message>
        <source>Amend a battle&apos;s result</source>
        <translation>Corriger le résultat d’une bataille</translation>
    </message>
    <message>
        <source>Give the BP that each unit should have had at the end. Nothing else is undone: marches and other battles since then stand, and no pawn is moved.</source>
        <translation>Donnez les BP que chaque unité aurait dû avoir à la fin. Rien d’autre n’est annulé&#xa0;: les marches et les batailles qui ont suivi demeurent, et aucun pion n’est déplacé.</translation>
    </message>
    <message>
        <source>See what it does…</source>
        <translation>Voir les conséquences…</translation>
    </message>
    <message>
        <source>Every pawn is in a battle already.</source>
        <translation>Tous les pions sont déjà dans une bataille.</translation>
    </message>
    <message>
        <source>%1 (%2), %3 km from the table&apos;s middle</source>
        <translation>%1 (%2), à %3 km du milieu de la table</translation>
    </message>
    <message>
        <source>Bring a pawn into the battle</source>
        <translation>Faire entrer un pion dans la bataille</translation>
    </message>
    <message>
        <source>It joins the battle, and comes on to this table when it has marched there.</source>
        <translation>Il rejoint la bataille, et entre sur cette table quand il y a marché.</translation>
    </message>
    <message>
        <source>Bring it</source>
        <translation>Le faire entrer</translation>
    </message>
    <message>
        <source>%1; or Shift-click</source>
        <translation>%1&#xa0;; ou Maj-clic</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>If the accents are wrong, read it as</source>
        <translation>Si les accents sont faux, le lire en</translation>
    </message>
    <message>
        <source>They are my players</source>
        <translation>Ce sont mes joueurs</translation>
    </message>
    <message>
        <source>Forget the spare</source>
        <translation>Oublier l’ordinateur de secours</translation>
    </message>
    <message>
        <source>Take it back…</source>
        <translation>La reprendre…</translation>
    </message>
    <message>
        <source>Turn it away</source>
        <translation>Le refouler</translation>
    </message>
    <message>
        <source>Cards that have just been used: %1.</source>
        <translation>Cartes qui viennent de servir&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Play on here? The other machine stops, and whatever has been played on it is not brought along. To keep that, close this campaign and follow the other machine as its spare.</source>
        <translation>Continuer ici&#xa0;? L’autre ordinateur s’arrête, et ce qui y a été joué n’est pas repris. Pour le garder, fermez cette campagne et suivez l’autre ordinateur comme secours.</translation>
    </message>
    <message>
        <source>Play on here</source>
        <translation>Continuer ici</translation>
    </message>
    <message>
        <source>this machine alone</source>
        <translation>cet ordinateur seul</translation>
    </message>
    <message>
        <source>a tunnel or virtual network, seldom the hall&apos;s</source>
        <translation>tunnel ou réseau virtuel, rarement celui de la salle</translation>
    </message>
    <message>
        <source>no router has given it an address</source>
        <translation>aucun routeur ne lui a donné d’adresse</translation>
    </message>
    <message>
        <source>Wi-Fi</source>
        <translation>Wi-Fi</translation>
    </message>
    <message>
        <source>cable</source>
        <translation>câble</translation>
    </message>
    <message>
        <source>network</source>
        <translation>réseau</translation>
    </message>
    <message>
        <source>If the phone shows nothing, try these in order.
1. Put the phone on the same Wi-Fi as this machine. If it says that there is no internet, tell it to stay connected, and turn off its mobile data and any VPN.
2. Try each other address in the list.
3. Let Estafette, or TCP port %1, through this machine&apos;s firewall. It may be taking the hall for a public network.
4. Many halls&apos; guest networks keep devices apart. Use a phone&apos;s hotspot or a router of your own; it needs no internet.</source>
        <translation>Si le téléphone n’affiche rien, essayez dans l’ordre.
1. Mettez le téléphone sur le même Wi-Fi que cet ordinateur. S’il signale l’absence d’Internet, dites-lui de rester connecté, et coupez ses données mobiles et tout VPN.
2. Essayez chacune des autres adresses de la liste.
3. Laissez passer Estafette, ou le port TCP %1, dans le pare-feu de cet ordinateur. Il prend peut-être la salle pour un réseau public.
4. Bien des réseaux d’invités isolent les appareils. Utilisez le partage de connexion d’un téléphone, ou votre propre routeur&#xa0;; Internet est inutile.</translation>
    </message>
    <message>
        <source>Scan the square with a phone, or open:</source>
        <translation>Scannez le carré avec un téléphone, ou ouvrez&#xa0;:</translation>
    </message>
    <message>
        <source>%1 (for players elsewhere)</source>
        <translation>%1 (pour les joueurs à distance)</translation>
    </message>
    <message>
        <source>No phone has come yet.</source>
        <translation>Aucun téléphone ne s’est encore présenté.</translation>
    </message>
    <message>
        <source>Phones are turned off. Tick Hall › Allow phones and browsers.</source>
        <translation>Les téléphones sont interdits. Cochez Salle › Autoriser téléphones et navigateurs.</translation>
    </message>
    <message>
        <source>That address does not lead to this campaign (%1). Is the proxy or tunnel running, and does it lead to 127.0.0.1:%2?</source>
        <translation>Cette adresse ne mène pas à cette campagne (%1). Le proxy ou le tunnel est-il lancé, et mène-t-il à 127.0.0.1:%2&#xa0;?</translation>
    </message>
    <message>
        <source>This machine has reached itself, which proves nothing. Try a phone.</source>
        <translation>Cet ordinateur s’est joint lui-même, ce qui ne prouve rien. Essayez avec un téléphone.</translation>
    </message>
    <message>
        <source>A device at %1 has fetched the page, but has opened no line yet.</source>
        <translation>Un appareil à %1 a reçu la page, mais n’a pas encore ouvert de ligne.</translation>
    </message>
    <message>
        <source>A device at %1 has got through, by plain requests since its WebSockets fail. It can play.</source>
        <translation>Un appareil à %1 est passé, par de simples requêtes car ses WebSockets échouent. Il peut jouer.</translation>
    </message>
    <message>
        <source>A device at %1 has got through. The hall is ready.</source>
        <translation>Un appareil à %1 est passé. La salle est prête.</translation>
    </message>
    <message>
        <source>Hall check</source>
        <translation>Essai du réseau de la salle</translation>
    </message>
    <message>
        <source>Do this before the players come, on the network that they will use. The first address is the likeliest.</source>
        <translation>À faire avant l’arrivée des joueurs, sur le réseau qu’ils utiliseront. La première adresse est la plus probable.</translation>
    </message>
    <message>
        <source>Players who are elsewhere</source>
        <translation>Joueurs à distance</translation>
    </message>
    <message>
        <source>Run a reverse proxy or a tunnel on this machine that supplies HTTPS and leads to 127.0.0.1:%1, and give its address here. Seat cards can then carry it. Leave it empty if everyone is in the hall.</source>
        <translation>Lancez sur cet ordinateur un proxy inverse ou un tunnel qui fournit HTTPS et mène à 127.0.0.1:%1, et donnez ici son adresse. Les cartes de rôle pourront alors la porter. Laissez vide si tout le monde est dans la salle.</translation>
    </message>
    <message>
        <source>&amp;Public address</source>
        <translation>Adresse &amp;publique</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>L’utiliser</translation>
    </message>
    <message>
        <source>A spare machine</source>
        <translation>Un ordinateur de secours</translation>
    </message>
    <message>
        <source>A second laptop can keep a live copy, and take over in one click if this one dies. On it, start Estafette, choose Be the spare, and type these. The code gives away every secret, so let no player see it. It works for one machine.</source>
        <translation>Un second portable peut garder une copie à jour, et prendre le relais en un clic si celui-ci lâche. Lancez-y Estafette, choisissez Servir de secours, et tapez ceci. Le code livre tous les secrets&#xa0;: qu’aucun joueur ne le voie. Il vaut pour un seul ordinateur.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> ou </translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Check words</source>
        <translation>Mots de contrôle</translation>
    </message>
    <message>
        <source>Or the link</source>
        <translation>Ou le lien</translation>
    </message>
    <message>
        <source>No spare is following yet.</source>
        <translation>Aucun ordinateur de secours ne suit encore.</translation>
    </message>
    <message>
        <source>&amp;Address on the card</source>
        <translation>&amp;Adresse sur la carte</translation>
    </message>
    <message>
        <source>Nobody who listens on the network can read a seat. But a browser fetches its page unprotected, so someone able to alter the network&apos;s traffic could hand it a false one. The player app has no such weakness.</source>
        <translation>Qui écoute sur le réseau ne peut lire aucun rôle. Mais un navigateur reçoit sa page sans protection&#xa0;: qui peut modifier le trafic du réseau pourrait lui en donner une fausse. L’application du joueur n’a pas cette faiblesse.</translation>
    </message>
    <message>
        <source>This card has been used. A new device that scans it shows a number, and waits for you to let it in.</source>
        <translation>Cette carte a déjà servi. Un nouvel appareil qui la scanne affiche un numéro, et attend que vous le fassiez entrer.</translation>
    </message>
    <message>
        <source>Join the hall&apos;s network.</source>
        <translation>Rejoignez le réseau de la salle.</translation>
    </message>
    <message>
        <source>Open the Estafette player app, and type these.</source>
        <translation>Ouvrez l’application du joueur d’Estafette, et tapez ceci.</translation>
    </message>
    <message>
        <source>Scan the square, or type the address into a browser.</source>
        <translation>Scannez le carré, ou tapez l’adresse dans un navigateur.</translation>
    </message>
    <message>
        <source>Scan the square, or type the address into a browser or the Estafette player app.</source>
        <translation>Scannez le carré, ou tapez l’adresse dans un navigateur ou l’application du joueur.</translation>
    </message>
    <message>
        <source>Keep this card: it gets you back in.</source>
        <translation>Gardez cette carte&#xa0;: elle permet de revenir.</translation>
    </message>
    <message>
        <source>Check words, if you type the code</source>
        <translation>Mots de contrôle, si vous tapez le code</translation>
    </message>
    <message>
        <source>Cut them out, and hand each to its player face down. A second device that uses one must be let in by you.</source>
        <translation>Découpez-les, et remettez chacune face cachée. Un second appareil n’entre avec une carte que si vous l’acceptez.</translation>
    </message>
    <message>
        <source>Others waiting: %1.</source>
        <translation>Autres en attente&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Taken back:</source>
        <translation>Repris&#xa0;:</translation>
    </message>
    <message>
        <source>in reserve, off the table</source>
        <translation>en réserve, hors table</translation>
    </message>
    <message>
        <source>Throw a die</source>
        <translation>Lancez un dé</translation>
    </message>
    <message>
        <source>Click its face, or type it. Esc leaves it for now.</source>
        <translation>Cliquez sur sa face, ou tapez-la. Échap remet à plus tard.</translation>
    </message>
    <message>
        <source>Flank or rear</source>
        <translation>Flanc ou dos</translation>
    </message>
    <message>
        <source> in</source>
        <translation> po</translation>
    </message>
    <message>
        <source>Beyond %1 inches is long range</source>
        <translation>Au-delà de %1 pouces, c’est la longue portée</translation>
    </message>
    <message>
        <source>The shots of this phase</source>
        <translation>Les tirs de cette phase</translation>
    </message>
    <message>
        <source>Fire those that are ticked, and go on</source>
        <translation>Exécuter les tirs cochés et continuer</translation>
    </message>
    <message>
        <source>Each unit has its last shot again or, failing that, an enemy that the plan has in range. Change what the table shows to be otherwise.</source>
        <translation>Chaque unité reprend son dernier tir ou, à défaut, vise un ennemi à portée sur le plan. Corrigez ce que la table montre autrement.</translation>
    </message>
    <message>
        <source>Your phone</source>
        <translation>Votre téléphone</translation>
    </message>
    <message>
        <source>Your phone can show this list as you walk between rooms, answer it, and run any table. It can see every battle from both sides, so keep it as you keep this screen. Its card is never printed.</source>
        <translation>Votre téléphone peut montrer cette liste quand vous passez d’une salle à l’autre, y répondre et mener n’importe quelle table. Il voit chaque bataille des deux côtés&#xa0;: gardez-le comme vous gardez cet écran. Sa carte n’est jamais imprimée.</translation>
    </message>
    <message>
        <source>No phone has it.</source>
        <translation>Aucun téléphone ne l’a.</translation>
    </message>
    <message>
        <source>A phone has it, and is connected.</source>
        <translation>Un téléphone l’a, et il est connecté.</translation>
    </message>
    <message>
        <source>A phone has it, and is out of touch.</source>
        <translation>Un téléphone l’a, mais il ne répond pas.</translation>
    </message>
    <message>
        <source>Its card has not been used yet.</source>
        <translation>Sa carte n’a pas encore servi.</translation>
    </message>
    <message>
        <source>Withdraw it</source>
        <translation>Le retirer</translation>
    </message>
    <message>
        <source>Show a new card to scan</source>
        <translation>Montrer une nouvelle carte à scanner</translation>
    </message>
    <message>
        <source>It holds every secret</source>
        <translation>Il détient tous les secrets</translation>
    </message>
    <message>
        <source>Scan it now, and let nobody else see it.</source>
        <translation>Scannez-la maintenant, et ne la laissez voir à personne.</translation>
    </message>
    <message>
        <source>Drag a frame to move its table. Click a pawn to send it to the next table. A dashed frame is settled quickly, as when the club has no table or figures left for it.</source>
        <translation>Faites glisser un cadre pour déplacer sa table. Cliquez sur un pion pour l’envoyer à la table suivante. Un cadre en tirets est résolu rapidement, par exemple quand le club n’a plus de table ou de figurines.</translation>
    </message>
    <message>
        <source>A new cut: %1</source>
        <translation>Nouveau découpage&#xa0;: %1</translation>
    </message>
    <message>
        <source>Cut it so</source>
        <translation>Découper ainsi</translation>
    </message>
    <message>
        <source>Open a pawn, and enter only what has changed and is not booked yet. If a side holds the field, the other falls back. If a side has counted its losses, the lines must agree with its count.</source>
        <translation>Ouvrez un pion et saisissez seulement ce qui a changé et n’est pas encore inscrit. Si un camp reste maître du terrain, l’autre se replie. Si un camp a compté ses pertes, les lignes doivent s’accorder avec son décompte.</translation>
    </message>
    <message>
        <source>The hills are simplified from measured heights.</source>
        <translation>Le relief est simplifié d’après des altitudes mesurées.</translation>
    </message>
    <message>
        <source>The map has no heights.</source>
        <translation>La carte n’a pas d’altitudes.</translation>
    </message>
    <message>
        <source>The hills are approximate.</source>
        <translation>Le relief est approximatif.</translation>
    </message>
    <message>
        <source>A star marks what the program has invented.</source>
        <translation>Une étoile signale ce que le programme a inventé.</translation>
    </message>
    <message>
        <source>From real ground</source>
        <translation>D’après le terrain réel</translation>
    </message>
    <message>
        <source>Make it</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>The hills are simplified from measured heights, but part of the table lies beyond those.</source>
        <translation>Les collines sont simplifiées d’après des altitudes mesurées, mais une partie de la table s’étend au-delà.</translation>
    </message>
    <message>
        <source>Write orders</source>
        <translation>Écrire des ordres</translation>
    </message>
    <message>
        <source>F1 shows all that you can write.</source>
        <translation>F1 montre tout ce que vous pouvez écrire.</translation>
    </message>
    <message>
        <source>Line %1 is not understood.</source>
        <translation>La ligne %1 n’est pas comprise.</translation>
    </message>
    <message>
        <source>What is understood is shown here, with its route and hours, before you send anything.</source>
        <translation>Ce qui est compris s’affiche ici, avec l’itinéraire et ses heures, avant tout envoi.</translation>
    </message>
    <message>
        <source>&amp;Send them</source>
        <translation>Les &amp;envoyer</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>La réponse</translation>
    </message>
    <message>
        <source>Pass this on to the player, unless he has an address and you have a mail account.</source>
        <translation>Transmettez ceci au joueur, sauf s’il a une adresse et que vous avez un compte de courriel.</translation>
    </message>
    <message>
        <source>Copy it</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Players by post</source>
        <translation>Joueurs par correspondance</translation>
    </message>
    <message>
        <source>Give each player&apos;s address. For one who uses a messenger, tick his seat and leave the address blank.</source>
        <translation>Donnez l’adresse de chaque joueur. Si l’un d’eux utilise une messagerie instantanée, cochez son rôle et laissez l’adresse vide.</translation>
    </message>
    <message>
        <source>No deadline</source>
        <translation>Pas de délai</translation>
    </message>
    <message>
        <source>The &amp;staff play every seat that has no player</source>
        <translation>L’é&amp;tat-major joue tous les rôles sans joueur</translation>
    </message>
    <message>
        <source>&amp;Days to reply</source>
        <translation>&amp;Jours pour répondre</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Mail account</source>
        <translation>Compte de courriel</translation>
    </message>
    <message>
        <source>Turns are sent from this account, and replies are fetched from its inbox. Nothing there is ever deleted. Your provider&apos;s help pages name its servers, and may have you make an &quot;app password&quot;. The password is kept in this computer&apos;s keychain, and never in the campaign.</source>
        <translation>Les tours partent de ce compte, et les réponses sont relevées dans sa boîte de réception. Rien n’y est jamais supprimé. L’aide de votre fournisseur donne ses serveurs, et peut vous faire créer un «&#xa0;mot de passe d’application&#xa0;». Le mot de passe est gardé dans le trousseau de cet ordinateur, et jamais dans la campagne.</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>&amp;Adresse</translation>
    </message>
    <message>
        <source>&amp;Outgoing server (SMTP)</source>
        <translation>Serveur &amp;sortant (SMTP)</translation>
    </message>
    <message>
        <source>&amp;Incoming server (IMAP)</source>
        <translation>Serveur &amp;entrant (IMAP)</translation>
    </message>
    <message>
        <source>&amp;User name</source>
        <translation>Nom d’&amp;utilisateur</translation>
    </message>
    <message>
        <source>Only if it is not the address</source>
        <translation>Seulement s’il diffère de l’adresse</translation>
    </message>
    <message>
        <source>&amp;Certificate file</source>
        <translation>Fichier de &amp;certificat</translation>
    </message>
    <message>
        <source>Only for a private server</source>
        <translation>Seulement pour un serveur privé</translation>
    </message>
    <message>
        <source>Try it, and keep it</source>
        <translation>Essayer et enregistrer</translation>
    </message>
    <message>
        <source>This computer has no keychain that will take the password, so you will be asked for it each time you open the campaign.</source>
        <translation>Cet ordinateur n’a pas de trousseau qui accepte le mot de passe. Il vous sera donc demandé à chaque ouverture de la campagne.</translation>
    </message>
    <message>
        <source>A player&apos;s reply</source>
        <translation>Réponse d’un joueur</translation>
    </message>
    <message>
        <source>These are given as his orders for this turn, on your word that they are his.</source>
        <translation>Ces lignes seront ses ordres pour ce tour. Vous garantissez qu’elles sont bien de lui.</translation>
    </message>
    <message>
        <source>Paste his message here</source>
        <translation>Collez son message ici</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;De</translation>
    </message>
    <message>
        <source>Give these orders</source>
        <translation>Donner ces ordres</translation>
    </message>
    <message>
        <source>%1 post</source>
        <translation>%1, courrier</translation>
    </message>
    <message>
        <source>Choose his general…</source>
        <translation>Choisissez son général…</translation>
    </message>
    <message>
        <source>Your figures, a tape measure, dice, your order sheet, and these sheets.</source>
        <translation>Vos figurines, un mètre ruban, des dés, votre feuille d’ordres et ces feuilles.</translation>
    </message>
    <message>
        <source>1 cm to %1 metres</source>
        <translation>1 cm pour %1 mètres</translation>
    </message>
    <message>
        <source>%1 cm to the kilometre</source>
        <translation>%1 cm par kilomètre</translation>
    </message>
    <message>
        <source>Hills and ridges</source>
        <translation>Collines et crêtes</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Bâtiments</translation>
    </message>
    <message>
        <source>Sheet %1 of %2: %3</source>
        <translation>Feuille %1 sur %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Leave this sheet out</source>
        <translation>Laisser cette feuille de côté</translation>
    </message>
    <message>
        <source>For any other war, take the nearest. You can change its words, measures, troops and weapons under House rules.</source>
        <translation>Pour toute autre guerre, prenez la plus proche. Vous pourrez en changer les mots, les mesures, les troupes et les armes sous Règles maison.</translation>
    </message>
    <message>
        <source>Choose a period</source>
        <translation>Choisir une période</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>The ground, in pages to be joined, and a counter for each pawn. At 1:20,000 a kilometre is 5 cm.</source>
        <translation>Le terrain, en pages à assembler, et un marqueur pour chaque pion. Au 1:20 000, un kilomètre fait 5 cm.</translation>
    </message>
    <message>
        <source>A pawn with no new order keeps its old one. You may write: march to a place (by way of others, forced, or off road), rest, scout, or any other order that the rules allow; and when to start.</source>
        <translation>Un pion sans nouvel ordre garde l’ancien. Vous pouvez écrire&#xa0;: marcher sur un lieu (par d’autres, à marche forcée ou hors route), se reposer, reconnaître, ou tout autre ordre permis par les règles&#xa0;; et quand partir.</translation>
    </message>
    <message>
        <source>Points for %1: %2.</source>
        <translation>Points pour %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Your game&apos;s own texts</source>
        <translation>Les textes de votre jeu</translation>
    </message>
    <message>
        <source>Type each chit&apos;s effect from your copy of the game. It is shown when the chit is drawn, and its table is rolled on. Later games on this computer start with what you type.</source>
        <translation>Tapez l’effet de chaque jeton d’après votre exemplaire du jeu. Il s’affiche quand le jeton est tiré, et les dés sont lancés sur sa table. Les parties suivantes, sur cet ordinateur, reprennent ce que vous tapez.</translation>
    </message>
    <message>
        <source>Let it in</source>
        <comment>a device that knocks</comment>
        <translation>Le laisser entrer</translation>
    </message>
    <message>
        <source>Large, for a district</source>
        <translation>Grande, pour une région</translation>
    </message>
    <message>
        <source>Small, for a battlefield</source>
        <translation>Petite, pour un champ de bataille</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>La carte</translation>
    </message>
    <message>
        <source>The rules of the campaign</source>
        <translation>Les règles de la campagne</translation>
    </message>
    <message>
        <source>The charts for battles</source>
        <translation>Les tables des batailles</translation>
    </message>
    <message>
        <source>The credits are printed in the report. Keep those of any work that you still use, and add your own.</source>
        <translation>Les mentions sont imprimées dans le rapport. Gardez celles de tout travail dont vous vous servez encore, et ajoutez les vôtres.</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Mentions</translation>
    </message>
    <message>
        <source>Titles and credits</source>
        <translation>Titres et mentions</translation>
    </message>
    <message>
        <source>%1, the end</source>
        <translation>%1, la fin</translation>
    </message>
</context>
<context>
    <name>RallyForm</name>
    <message>
        <source>Click a unit that is running, has BP to rebuild, or needs ammunition.</source>
        <translation>Cliquez sur une unité qui fuit, a des BP à reconstituer ou manque de munitions.</translation>
    </message>
    <message>
        <source>Its commander has reached it: r&amp;ally</source>
        <translation>Son c&amp;hef l’a rejointe&#xa0;: rallier</translation>
    </message>
    <message>
        <source>It is at rest and out of range: rebui&amp;ld</source>
        <translation>Au repos et hors de portée&#xa0;: r&amp;econstituer</translation>
    </message>
    <message>
        <source>A cai&amp;sson has reached it</source>
        <translation>Un c&amp;aisson l’a rejointe</translation>
    </message>
</context>
<context>
    <name>ResultSheet</name>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Has</source>
        <translation>Actuel</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Pertes</translation>
    </message>
    <message>
        <source>Only tired</source>
        <translation>Dont fatigue</translation>
    </message>
    <message>
        <source>Shots left</source>
        <translation>Tirs restants</translation>
    </message>
    <message>
        <source>The loser is &amp;pursued (untick if that was played on the table)</source>
        <translation>Le vaincu est &amp;poursuivi (décochez si cela s’est joué sur la table)</translation>
    </message>
    <message>
        <source>BP</source>
        <translation>BP</translation>
    </message>
    <message>
        <source>Stands: a battalion, a battery or two squadrons</source>
        <translation>Socles&#xa0;: un bataillon, une batterie ou deux escadrons</translation>
    </message>
    <message>
        <source>Who &amp;holds the field?</source>
        <translation>Qui reste &amp;maître du terrain&#xa0;?</translation>
    </message>
    <message>
        <source>Losses are in</source>
        <translation>Pertes en</translation>
    </message>
    <message>
        <source>How many of the BP lost come back at dawn</source>
        <translation>Combien des BP perdus reviennent à l’aube</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>non compté</translation>
    </message>
    <message>
        <source>Its own count:</source>
        <translation>Son propre décompte&#xa0;:</translation>
    </message>
    <message>
        <source>Stands lost: %1</source>
        <translation>Socles perdus&#xa0;: %1</translation>
    </message>
    <message>
        <source>BP lost: %1</source>
        <translation>BP perdus&#xa0;: %1</translation>
    </message>
    <message>
        <source>Neither: it is over, and a draw</source>
        <translation>Aucun des deux&#xa0;: c’est fini, partie nulle</translation>
    </message>
    <message>
        <source>Nobody yet: only book these losses</source>
        <translation>Personne encore&#xa0;: inscrire seulement ces pertes</translation>
    </message>
    <message>
        <source>Nobody yet, and this TO is fought</source>
        <translation>Personne encore, et ce TO est joué</translation>
    </message>
    <message>
        <source>%1 (no. %2)</source>
        <translation>%1 (no %2)</translation>
    </message>
    <message>
        <source>%1 (nos. %2 to %3)</source>
        <translation>%1 (nos %2 à %3)</translation>
    </message>
    <message>
        <source>%1 lost: %2</source>
        <translation>%1 en moins&#xa0;: %2</translation>
    </message>
    <message>
        <source>The fighting &amp;ended at</source>
        <translation>Le combat a c&amp;essé à</translation>
    </message>
    <message>
        <source>%1, from a table that it has won</source>
        <translation>%1, venu d’une table qu’il a gagnée</translation>
    </message>
    <message>
        <source>%1, from a table that it has left</source>
        <translation>%1, venu d’une table qu’il a quittée</translation>
    </message>
    <message>
        <source>%1, not on the printed sheets</source>
        <translation>%1, absent des fiches imprimées</translation>
    </message>
    <message>
        <source>Choose a pawn in the list, and click where it ended. You can also drag it, or one unit with Shift.</source>
        <translation>Choisissez un pion dans la liste, et cliquez sur sa position finale. Vous pouvez aussi le faire glisser, ou une seule unité avec Maj.</translation>
    </message>
    <message>
        <source>The map counts in BP. A unit loses the same share of those as of its %1.</source>
        <translation>La carte compte en BP. Une unité en perd la même part que dans votre mesure (%1).</translation>
    </message>
</context>
<context>
    <name>SettleForm</name>
    <message>
        <source>All the battle&apos;s &amp;sectors, as one field</source>
        <translation>Tous les &amp;secteurs, en un seul champ de bataille</translation>
    </message>
    <message>
        <source>Only to the end of this &amp;TO</source>
        <translation>Seulement jusqu’à la fin de ce &amp;TO</translation>
    </message>
    <message>
        <source>Each pawn does as it is ordered</source>
        <translation>Chaque pion suit ses ordres</translation>
    </message>
    <message>
        <source>%1 attacks</source>
        <translation>%1 attaque</translation>
    </message>
    <message>
        <source>%v of %m runs</source>
        <translation>%v parties sur %m</translation>
    </message>
    <message>
        <source>&amp;Who attacks</source>
        <translation>&amp;Qui attaque</translation>
    </message>
    <message>
        <source>%1 wins the field in %2% of the runs. It loses about %3 of %4 men (%5 to %6, in eight runs of ten).</source>
        <translation>%1 l’emporte dans %2&#xa0;% des simulations, et perd environ %3 hommes sur %4 (de %5 à %6, huit fois sur dix).</translation>
    </message>
    <message>
        <source>It is still undecided in %1%.</source>
        <translation>L’issue reste indécise dans %1&#xa0;% des cas.</translation>
    </message>
</context>
<context>
    <name>TableRulesPage</name>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>None: the program helps to play Nach Paris</source>
        <translation>Aucune&#xa0;: le programme aide à jouer à Nach Paris</translation>
    </message>
    <message>
        <source>Start afresh from an example</source>
        <translation>Repartir d’un exemple</translation>
    </message>
    <message>
        <source>You play your own rules at the table. Here you say how the campaign&apos;s men become their units, what a roster shows, and how losses come back.</source>
        <translation>Vous jouez vos propres règles sur la table. Dites ici comment les hommes de la campagne deviennent leurs unités, ce que montre une feuille, et comment les pertes reviennent.</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Stands on the table</source>
        <translation>Socles sur la table</translation>
    </message>
    <message>
        <source>Has to lose: %1</source>
        <translation>Peut perdre&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>TerrainPrinter</name>
    <message>
        <source>The ground, with no troops: anyone may see it. %1</source>
        <translation>Le terrain, sans les troupes&#xa0;: tout le monde peut le voir. %1</translation>
    </message>
    <message>
        <source>%1: the table</source>
        <translation>%1&#xa0;: la table</translation>
    </message>
    <message>
        <source>Lay the lowest level first; each higher one stands on it. Sizes are across by deep. Row 1 is at the near edge.</source>
        <translation>Posez d’abord le niveau le plus bas&#xa0;; chacun des suivants repose dessus. Les tailles sont en largeur puis en profondeur. La rangée 1 longe le bord proche.</translation>
    </message>
    <message>
        <source>Page %1 of %2: strip %3 from the far edge, and %4 from the left. Print at actual size.</source>
        <translation>Page %1 sur %2&#xa0;: bande %3 depuis le bord opposé, et %4 depuis la gauche. Imprimez en taille réelle.</translation>
    </message>
    <message>
        <source>%1: the table at full size</source>
        <translation>%1&#xa0;: la table en vraie grandeur</translation>
    </message>
    <message>
        <source>Print at actual size (100%), and cut along each page&apos;s dashed frame. Join the pages as they are numbered here, or print only those of a hill that you mean to cut out. A square should measure a foot (30.5 cm).</source>
        <translation>Imprimez en taille réelle (100 %), et découpez chaque page le long de son cadre en tirets. Assemblez les pages selon leur numéro, ou n’imprimez que celles d’une colline à découper. Une case doit mesurer un pied (30,5 cm).</translation>
    </message>
</context>
<context>
    <name>TheatreForm</name>
    <message>
        <source>Make a new map, in place of this one</source>
        <translation>Créer une nouvelle carte, à la place de celle-ci</translation>
    </message>
    <message>
        <source>Make a new map</source>
        <translation>Créer une nouvelle carte</translation>
    </message>
    <message>
        <source>Lay real heights and woods under this map</source>
        <translation>Placer le relief et les bois réels sous cette carte</translation>
    </message>
    <message>
        <source>All of it; or west, south, east, north, as 5.9,49.0,6.3,49.2</source>
        <translation>Tout&#xa0;; ou ouest, sud, est, nord, comme 5.9,49.0,6.3,49.2</translation>
    </message>
    <message>
        <source>Only for a GeoTIFF whose licence asks for one</source>
        <translation>Seulement pour un GeoTIFF dont la licence en demande une</translation>
    </message>
    <message>
        <source>You need two kinds of file, both free. An OpenStreetMap extract has the places, roads, rivers and woods: draw a box at extract.bbbike.org, and choose Protocolbuffer (PBF). Height tiles have the hills: get SRTM or Copernicus heights for the same box at opentopography.org, as GeoTIFF.</source>
        <translation>Il faut deux sortes de fichiers, tous gratuits. Un extrait d’OpenStreetMap contient les lieux, les routes, les cours d’eau et les bois&#xa0;: tracez un cadre sur extract.bbbike.org, et choisissez Protocolbuffer (PBF). Les dalles d’altitudes contiennent le relief&#xa0;: prenez les altitudes SRTM ou Copernicus du même cadre sur opentopography.org, en GeoTIFF.</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Que faire</translation>
    </message>
    <message>
        <source>Extract</source>
        <translation>Extrait</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>Altitudes</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Ajouter…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vider</translation>
    </message>
    <message>
        <source>Box, in degrees</source>
        <translation>Cadre, en degrés</translation>
    </message>
    <message>
        <source>Credit for the heights</source>
        <translation>Mention pour les altitudes</translation>
    </message>
    <message>
        <source>Reading the ground…</source>
        <translation>Lecture du terrain…</translation>
    </message>
    <message>
        <source>An OpenStreetMap extract</source>
        <translation>Un extrait d’OpenStreetMap</translation>
    </message>
    <message>
        <source>OpenStreetMap (*.pbf *.osm *.gz);;All files (*)</source>
        <translation>OpenStreetMap (*.pbf *.osm *.gz);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Height tiles</source>
        <translation>Dalles d’altitudes</translation>
    </message>
    <message>
        <source>Heights (*.hgt *.zip *.tif *.tiff);;All files (*)</source>
        <translation>Altitudes (*.hgt *.zip *.tif *.tiff);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Aucun pour l’instant</translation>
    </message>
</context>
<context>
    <name>TurnPreview</name>
    <message>
        <source>What happens</source>
        <translation>Ce qui se passe</translation>
    </message>
    <message>
        <source>Who is told what</source>
        <translation>Qui apprend quoi</translation>
    </message>
    <message>
        <source>To throw any of these by hand, type its face. The turn is worked out again.</source>
        <translation>Pour lancer un de ces dés à la main, saisissez son résultat. Le tour est recalculé.</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>De %1 à %2</translation>
    </message>
    <message>
        <source>The deadline has played that turn meanwhile. This is the next.</source>
        <translation>L’heure limite a fait jouer ce tour entre-temps. Voici le suivant.</translation>
    </message>
    <message>
        <source>A player has done something meanwhile, so this has been worked out again. Nothing is released yet.</source>
        <translation>Un joueur a agi entre-temps&#xa0;: le tour a été recalculé. Rien n’est encore diffusé.</translation>
    </message>
    <message>
        <source>Nothing worth a line in the log.</source>
        <translation>Rien à noter au registre.</translation>
    </message>
    <message>
        <source>No general has any news.</source>
        <translation>Aucun général ne reçoit de nouvelles.</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Pour</translation>
    </message>
    <message>
        <source>No die is rolled.</source>
        <translation>Aucun dé n’est lancé.</translation>
    </message>
</context>
<context>
    <name>estafette::AgendaPanel</name>
    <message>
        <source>Take this list on a phone…</source>
        <translation>Emporter sur un téléphone…</translation>
    </message>
    <message>
        <source>Nothing needs you just now. Objections, tables to lay out and idle players are listed here, the most urgent first.</source>
        <translation>Rien ne vous attend pour l’instant. Objections, tables à mettre en place et joueurs inoccupés sont listés ici, le plus urgent d’abord.</translation>
    </message>
</context>
<context>
    <name>estafette::BattleBoard</name>
    <message>
        <source>Battle</source>
        <translation>Bataille</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Its clock</source>
        <translation>Son heure</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>No battle is open. One opens here when two enemy pawns meet.</source>
        <translation>Aucune bataille en cours. Il s’en ouvre une ici quand deux pions ennemis se rencontrent.</translation>
    </message>
    <message>
        <source>Go to its table</source>
        <translation>Aller à sa table</translation>
    </message>
    <message>
        <source>Settle quickly…</source>
        <translation>Résolution rapide…</translation>
    </message>
    <message>
        <source>Enter the result…</source>
        <translation>Saisir le résultat…</translation>
    </message>
    <message>
        <source>Its story…</source>
        <translation>Son récit…</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Terminée</translation>
    </message>
    <message>
        <source>Amend its result…</source>
        <translation>Corriger son résultat…</translation>
    </message>
</context>
<context>
    <name>estafette::BattlePanel</name>
    <message>
        <source>Rub out its arrow</source>
        <translation>Effacer sa flèche</translation>
    </message>
    <message>
        <source>Sheets as &amp;PDF…</source>
        <translation>Fiches en PD&amp;F…</translation>
    </message>
    <message>
        <source>What befalls your troops is noted here.</source>
        <translation>Ce qui arrive à vos troupes est noté ici.</translation>
    </message>
    <message>
        <source>Roster and supply</source>
        <translation>Effectifs et munitions</translation>
    </message>
    <message>
        <source>Arrivals and notes</source>
        <translation>Arrivées et notes</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Récit</translation>
    </message>
    <message>
        <source>%1 (not laid out yet)</source>
        <translation>%1 (mise en place à venir)</translation>
    </message>
    <message>
        <source>Your troops are engaged. Say what each pawn is to do. If it is fought on a table, the plan will be shown here.</source>
        <translation>Vos troupes sont engagées. Indiquez ce que doit faire chaque pion. Si le combat se joue sur table, le plan s’affichera ici.</translation>
    </message>
    <message>
        <source>For %1. Click the plan to draw its arrow; Shift-click to lengthen it.</source>
        <translation>Pour %1. Cliquez sur le plan pour tracer sa flèche&#xa0;; Maj+clic pour la prolonger.</translation>
    </message>
    <message>
        <source>For %1.</source>
        <translation>Pour %1.</translation>
    </message>
    <message>
        <source>Every die and result is written here.</source>
        <translation>Chaque dé et chaque résultat s’inscrivent ici.</translation>
    </message>
</context>
<context>
    <name>estafette::ChitPanel</name>
    <message>
        <source>Arrivals, rolls and the chits already drawn are listed here.</source>
        <translation>Les arrivées, les jets et les jetons déjà tirés s’affichent ici.</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>La partie est terminée</translation>
    </message>
    <message>
        <source>Drawn before, the latest first</source>
        <translation>Déjà tirés, du dernier au premier</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>estafette::ClockBar</name>
    <message>
        <source>A TO is a turn of three hours. Each has six TT of half an hour.</source>
        <translation>Un TO est un tour de trois heures. Il compte six TT d’une demi-heure.</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>La partie est terminée</translation>
    </message>
    <message>
        <source>The battle is over</source>
        <translation>La bataille est terminée</translation>
    </message>
    <message>
        <source>The campaign is over</source>
        <translation>La campagne est terminée</translation>
    </message>
    <message>
        <source>%1, day %2 of %3</source>
        <translation>%1, jour %2 sur %3</translation>
    </message>
    <message>
        <source>%1: %2, on a roll of %3</source>
        <translation>%1&#xa0;: %2, sur un jet de %3</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Météo</translation>
    </message>
    <message>
        <source>Day %1 of %2</source>
        <translation>Jour %1 sur %2</translation>
    </message>
</context>
<context>
    <name>estafette::Coach</name>
    <message>
        <source>Close the guide</source>
        <translation>Fermer le guide</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>You are the umpire, and this is the true map: no player sees it. The program plays the enemy today, and you will stand in for %1. Choose him on the left, and press See as.</source>
        <translation>Vous êtes l’arbitre, et voici la vraie carte&#xa0;: aucun joueur ne la voit. Aujourd’hui le programme joue l’ennemi, et vous tiendrez le rôle de %1. Choisissez-le à gauche, et appuyez sur Voir comme.</translation>
    </message>
    <message>
        <source>Look round as long as you like. The guide goes on from the true map, with %1.</source>
        <translation>Regardez autant que vous voulez. Le guide reprend à la vraie carte, avec %1.</translation>
    </message>
    <message>
        <source>Play out the day</source>
        <translation>Finir la journée</translation>
    </message>
    <message>
        <source>This is %1&apos;s desk, as his player would have it. The enemy has vanished, since nobody has seen him yet. Click %3 in the list, then click %2 (a gold star), read the route, and press Send order.</source>
        <translation>Voici le bureau de %1, tel que l’aurait son joueur. L’ennemi a disparu, car personne ne l’a encore vu. Cliquez sur %3 dans la liste, puis sur %2 (une étoile d’or), lisez l’itinéraire, et appuyez sur Envoyer l’ordre.</translation>
    </message>
    <message>
        <source>The order is given. Send the other blocks after it if you like; then go back to the true map.</source>
        <translation>L’ordre est donné. Faites suivre les autres pions si vous le voulez, puis revenez à la vraie carte.</translation>
    </message>
    <message>
        <source>Press the green button. It plays a turn of three hours, called a TO: weather, couriers, marches and scouting, for everybody at once.</source>
        <translation>Appuyez sur le bouton vert. Il joue un tour de trois heures, appelé TO&#xa0;: météo, estafettes, marches et reconnaissances, pour tout le monde à la fois.</translation>
    </message>
    <message>
        <source>Contact! Both sides have marched, and play has stopped where two columns met. The log below gives each rule and die. How much of this does %1 know? Choose him, and press See as again.</source>
        <translation>Contact&#xa0;! Les deux camps ont marché, et le jeu s’est arrêté à la rencontre de deux colonnes. Le journal, en bas, donne chaque règle et chaque dé. Qu’en sait %1&#xa0;? Choisissez-le, et appuyez de nouveau sur Voir comme.</translation>
    </message>
    <message>
        <source>On his map an enemy is only a black disc, with the hour it was seen. From now on his orders go by courier, and may be late or caught. Go back to the true map.</source>
        <translation>Sur sa carte, un ennemi n’est qu’un disque noir, avec l’heure où il a été vu. Désormais ses ordres partent par estafette, et peuvent être retardés ou pris. Revenez à la vraie carte.</translation>
    </message>
    <message>
        <source>The green button always says what comes next. Press it to play on.</source>
        <translation>Le bouton vert dit toujours ce qui vient ensuite. Appuyez dessus pour continuer.</translation>
    </message>
    <message>
        <source>The map now waits for the battle to be fought. Press the green button to go to its table.</source>
        <translation>La carte attend maintenant que la bataille soit livrée. Appuyez sur le bouton vert pour aller à sa table.</translation>
    </message>
    <message>
        <source>This is the ground to build on your table, with the troops on it. Press Hand out the sheets. Each player would get a plan and a roster of his own.</source>
        <translation>Voici le terrain à monter sur votre table, avec les troupes. Appuyez sur Distribuer les fiches. Chaque joueur recevrait son plan et ses effectifs.</translation>
    </message>
    <message>
        <source>Open the Play tab. Your figures would move on the real table, while the program keeps the sequence and the dice. Press the green button through the phases of one half hour, called a TT.</source>
        <translation>Ouvrez l’onglet Jeu. Vos figurines bougeraient sur la vraie table, tandis que le programme tient la séquence et les dés. Appuyez sur le bouton vert pour passer les phases d’une demi-heure, appelée TT.</translation>
    </message>
    <message>
        <source>That was one turn at the table. With no figures to hand, let the program fight the rest of these three hours: press Settle quickly, read the odds, and then the story.</source>
        <translation>C’était un tour à la table. Faute de figurines, laissez le programme livrer le reste de ces trois heures&#xa0;: appuyez sur Résolution rapide, lisez les chances, puis le récit.</translation>
    </message>
    <message>
        <source>The losses are booked on the map. Play on with the green button, or press Play out the day, and the program will command for %1 until nightfall.</source>
        <translation>Les pertes sont reportées sur la carte. Continuez avec le bouton vert, ou appuyez sur Finir la journée, et le programme commandera pour %1 jusqu’à la nuit.</translation>
    </message>
    <message>
        <source>The day is over, and the score is below. Press the green button to write the report, with all that each side never knew. That ends the lesson. With players, hand out the Seat cards; F1 opens the manual.</source>
        <translation>La journée est finie, et le score est en bas. Appuyez sur le bouton vert pour écrire le rapport, avec tout ce que chaque camp ignorait. La leçon s’arrête là. Avec des joueurs, distribuez les Cartes de rôle&#xa0;; F1 ouvre le manuel.</translation>
    </message>
    <message>
        <source>He knows only what his troops have seen. They can attack, hold their ground or withdraw. He must fight for the village, so press Attack.</source>
        <translation>Il ne sait que ce que ses troupes ont vu. Elles peuvent attaquer, tenir ou se replier. Il doit se battre pour le village&#xa0;: appuyez sur Attaquer.</translation>
    </message>
</context>
<context>
    <name>estafette::CommandDialog</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Nothing else changes.</source>
        <translation>Rien d’autre ne change.</translation>
    </message>
    <message>
        <source>Nothing is booked yet. This is what it will do:</source>
        <translation>Rien n’est encore enregistré. Voici ce qui se passera&#xa0;:</translation>
    </message>
    <message>
        <source>Book it</source>
        <translation>Enregistrer</translation>
    </message>
</context>
<context>
    <name>estafette::CommandForms</name>
    <message>
        <source>Ordered at %1.</source>
        <translation>Ordre donné&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>estafette::Countdown</name>
    <message>
        <source>At the deadline, pawns that have no new order keep their standing one</source>
        <translation>À l’heure limite, les pions sans nouvel ordre gardent leur ordre en cours</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>Orders due in %1:%2</source>
        <translation>Ordres à rendre dans %1:%2</translation>
    </message>
</context>
<context>
    <name>estafette::Cover</name>
    <message>
        <source>Whose turn is it at this screen?</source>
        <translation>À qui le tour sur cet écran&#xa0;?</translation>
    </message>
    <message>
        <source>Choose your own seat. When you have done, press Cover the screen before you get up.</source>
        <translation>Choisissez votre rôle. Quand vous avez fini, appuyez sur «&#xa0;Masquer l’écran&#xa0;» avant de vous lever.</translation>
    </message>
    <message>
        <source>Are you %1, and is nobody else looking?</source>
        <translation>Êtes-vous bien %1, à l’abri des regards&#xa0;?</translation>
    </message>
    <message>
        <source>Yes, uncover it</source>
        <translation>Oui, afficher</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>Code secret</translation>
    </message>
    <message>
        <source>Choose a PIN, which the cover will ask for before it shows your seat.
Leave it empty to have none.</source>
        <translation>Choisissez un code secret, qui sera demandé avant de montrer votre rôle.
Laissez vide pour ne pas en avoir.</translation>
    </message>
    <message>
        <source>%1, type your PIN when nobody else is looking.</source>
        <translation>%1, tapez votre code secret à l’abri des regards.</translation>
    </message>
    <message>
        <source>That is not it, or it came too soon after a wrong one. Wait %1 seconds. If it is forgotten, ask the umpire.</source>
        <translation>Ce n’est pas le bon, ou il suit de trop près une erreur. Attendez %1 secondes. S’il est oublié, demandez à l’arbitre.</translation>
    </message>
</context>
<context>
    <name>estafette::CupRoom</name>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Nobody else can see this screen</source>
        <translation>Personne d’autre ne voit cet écran</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>Tracks, due</source>
        <translation>Pistes, arrivées</translation>
    </message>
    <message>
        <source>Rosters</source>
        <translation>Effectifs</translation>
    </message>
    <message>
        <source>Places, score</source>
        <translation>Lieux, score</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Rôles</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Secrets</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registre</translation>
    </message>
    <message>
        <source>It shows both sides&apos; secrets</source>
        <translation>On y voit les secrets des deux camps</translation>
    </message>
    <message>
        <source>Still to choose: %1. The choices are on the left.</source>
        <translation>Reste à choisir&#xa0;: %1. Les choix sont à gauche.</translation>
    </message>
    <message>
        <source>Choose at random, and go on</source>
        <translation>Choisir au hasard et continuer</translation>
    </message>
    <message>
        <source>It is over: write the re&amp;port…</source>
        <translation>C’est fini&#xa0;: rédiger le ra&amp;pport…</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>En attente&#xa0;: %1</translation>
    </message>
    <message>
        <source>Type in your game&apos;s texts…</source>
        <translation>Saisir les textes de votre jeu…</translation>
    </message>
</context>
<context>
    <name>estafette::Desk</name>
    <message>
        <source>You have no written briefing. Ask the umpire.</source>
        <translation>Vous n’avez pas d’instructions écrites. Voyez l’arbitre.</translation>
    </message>
    <message>
        <source>What your troops see and do is noted here as turns are played.</source>
        <translation>Ce que voient et font vos troupes est noté ici au fil des tours.</translation>
    </message>
    <message>
        <source>Tell the umpire that your orders are written</source>
        <translation>Signaler à l’arbitre que vos ordres sont écrits</translation>
    </message>
    <message>
        <source>Ask the staff</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>Draft a &amp;plan…</source>
        <translation>Préparer un &amp;plan…</translation>
    </message>
    <message>
        <source>&amp;Let the staff play my seat</source>
        <translation>&amp;Confier mon rôle à l’état-major</translation>
    </message>
    <message>
        <source>&amp;Orders</source>
        <translation>&amp;Ordres</translation>
    </message>
    <message>
        <source>Rost&amp;er</source>
        <translation>&amp;Effectifs</translation>
    </message>
    <message>
        <source>Sta&amp;ff</source>
        <translation>État-&amp;major</translation>
    </message>
    <message>
        <source>&amp;Briefing</source>
        <translation>&amp;Instructions</translation>
    </message>
    <message>
        <source>&amp;Journal</source>
        <translation>&amp;Journal</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Bataille</translation>
    </message>
    <message>
        <source>&amp;Goals</source>
        <translation>B&amp;uts</translation>
    </message>
    <message>
        <source>&amp;Letters (%1)</source>
        <translation>&amp;Lettres (%1)</translation>
    </message>
    <message>
        <source>&amp;Letters</source>
        <translation>&amp;Lettres</translation>
    </message>
    <message>
        <source>&amp;Ready: waiting for the umpire</source>
        <translation>&amp;Prêt&#xa0;: en attente de l’arbitre</translation>
    </message>
    <message>
        <source>I am &amp;ready</source>
        <translation>Je suis &amp;prêt</translation>
    </message>
    <message>
        <source>The staff play: take the seat bac&amp;k</source>
        <translation>L’état-major joue&#xa0;: re&amp;prendre le rôle</translation>
    </message>
    <message>
        <source>It is over</source>
        <translation>C’est terminé</translation>
    </message>
    <message>
        <source>Your briefing at the start.</source>
        <translation>Vos instructions de départ.</translation>
    </message>
    <message>
        <source>Victory.</source>
        <translation>Victoire.</translation>
    </message>
    <message>
        <source>Fortresses and depots.</source>
        <translation>Places fortes et dépôts.</translation>
    </message>
    <message>
        <source>You have not sent your order to: %1.</source>
        <translation>Vous n’avez pas envoyé votre ordre à&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Variants.</source>
        <translation>Variantes.</translation>
    </message>
    <message>
        <source>A command that you gave earlier has been refused. %1</source>
        <translation>Une commande que vous aviez donnée a été refusée. %1</translation>
    </message>
    <message>
        <source>Discard it, and be ready</source>
        <translation>L’abandonner, et être prêt</translation>
    </message>
</context>
<context>
    <name>estafette::FoldingTabs</name>
    <message>
        <source>Show the boards</source>
        <translation>Montrer les tableaux</translation>
    </message>
    <message>
        <source>Hide the boards</source>
        <translation>Cacher les tableaux</translation>
    </message>
</context>
<context>
    <name>estafette::FormWidget</name>
    <message>
        <source>Restore the draft</source>
        <translation>Rétablir le brouillon</translation>
    </message>
    <message>
        <source>Fill in &quot;%1&quot; first.</source>
        <translation>Remplissez d’abord «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Put my text back</source>
        <translation>Remettre mon texte</translation>
    </message>
</context>
<context>
    <name>estafette::GeneralsPanel</name>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Seat code</source>
        <translation>Code du rôle</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Prêt</translation>
    </message>
    <message>
        <source>This scenario has no generals.</source>
        <translation>Ce scénario n’a pas de généraux.</translation>
    </message>
    <message>
        <source>Choose a general to read his order sheet. To play him yourself, press See as.</source>
        <translation>Choisissez un général pour lire sa feuille d’ordres. Pour le jouer vous-même, appuyez sur «&#xa0;Voir comme&#xa0;».</translation>
    </message>
    <message>
        <source>&amp;See as</source>
        <translation>V&amp;oir comme</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>Note…</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Rôle</translation>
    </message>
    <message>
        <source>Print the turn packs (F9)</source>
        <translation>Imprimer les dossiers (F9)</translation>
    </message>
    <message>
        <source>Send this sheet &amp;back…</source>
        <translation>Re&amp;nvoyer cette feuille…</translation>
    </message>
    <message>
        <source>See only what he knows, and give his orders</source>
        <translation>Ne voir que ce qu’il sait, et donner ses ordres</translation>
    </message>
    <message>
        <source>Tell him something, as the umpire</source>
        <translation>Lui dire quelque chose, en tant qu’arbitre</translation>
    </message>
    <message>
        <source>Show his card, give the seat to another player or device, or play it on paper</source>
        <translation>Montrer sa carte de rôle, passer le rôle à un autre joueur ou appareil, ou le jouer sur papier</translation>
    </message>
    <message>
        <source>Players cannot join. %1</source>
        <translation>Les joueurs ne peuvent pas se connecter. %1</translation>
    </message>
    <message>
        <source>Each player needs his code.</source>
        <translation>À chaque joueur son code.</translation>
    </message>
    <message>
        <source>Seat cards…</source>
        <translation>Cartes de rôle…</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source> or </source>
        <translation> ou </translation>
    </message>
    <message>
        <source>Check words</source>
        <translation>Mots de contrôle</translation>
    </message>
    <message>
        <source>The staff</source>
        <translation>L’état-major</translation>
    </message>
    <message>
        <source>Yours to play</source>
        <translation>À vous de le jouer</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Pas encore</translation>
    </message>
    <message>
        <source>His orders go against his directive. Choose him to read how.</source>
        <translation>Ses ordres vont contre sa directive. Choisissez-le pour savoir en quoi.</translation>
    </message>
    <message>
        <source>Order sheet: %1</source>
        <translation>Feuille d’ordres&#xa0;: %1</translation>
    </message>
    <message>
        <source>By post</source>
        <translation>Par courrier</translation>
    </message>
</context>
<context>
    <name>estafette::GroundPanel</name>
    <message>
        <source>Show the troops</source>
        <translation>Montrer les troupes</translation>
    </message>
    <message>
        <source>Show the scan, to trace it</source>
        <translation>Montrer le fond, pour le décalquer</translation>
    </message>
    <message>
        <source>&amp;Levels of hill that the club owns</source>
        <translation>&amp;Niveaux de colline que possède le club</translation>
    </message>
    <message>
        <source>&amp;Fill in detail</source>
        <translation>&amp;Compléter</translation>
    </message>
    <message>
        <source>Invent knolls, copses and farms where the map has nothing. They are marked with a star</source>
        <translation>Inventer des buttes, des bosquets et des fermes là où la carte n’a rien. Une étoile les signale</translation>
    </message>
    <message>
        <source>Take &amp;back</source>
        <translation>&amp;Reprendre</translation>
    </message>
    <message>
        <source>As on the map</source>
        <translation>Comme la carte</translation>
    </message>
    <message>
        <source>Remove all that has been drawn on this table?</source>
        <translation>Retirer tout ce qui a été dessiné sur cette table&#xa0;?</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Le retirer</translation>
    </message>
    <message>
        <source>Pro&amp;jector</source>
        <translation>Pro&amp;jeter</translation>
    </message>
    <message>
        <source>Fill a screen with the ground, and no troops. Esc closes it</source>
        <translation>Remplir un écran avec le terrain, sans les troupes. Échap le ferme</translation>
    </message>
    <message>
        <source>P&amp;rint the plan</source>
        <translation>&amp;Imprimer le plan</translation>
    </message>
    <message>
        <source>Print full si&amp;ze</source>
        <translation>Vraie &amp;grandeur</translation>
    </message>
    <message>
        <source>The arrow keys and Space do the same.</source>
        <translation>Les flèches et Espace font de même.</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>Colline</translation>
    </message>
    <message>
        <source>Drag round a new hill, or click for a small one. It stands one level above what is there.</source>
        <translation>Faites glisser autour d’une nouvelle colline, ou cliquez pour une petite. Elle domine d’un niveau ce qui s’y trouve.</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Bois</translation>
    </message>
    <message>
        <source>Drag round a new wood, or click for a copse.</source>
        <translation>Faites glisser autour d’un nouveau bois, ou cliquez pour un bosquet.</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Bâtiment</translation>
    </message>
    <message>
        <source>Click for a farm, or drag round a village.</source>
        <translation>Cliquez pour une ferme, ou faites glisser autour d’un village.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Drag a hill, a wood or a building to another spot.</source>
        <translation>Faites glisser une colline, un bois ou un bâtiment vers un autre point.</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Click a building, a wood or a hill. The uppermost goes.</source>
        <translation>Cliquez un bâtiment, un bois ou une colline. Celui du dessus disparaît.</translation>
    </message>
    <message>
        <source>The map has little detail here. Fill in detail invents some, or you can draw your own.</source>
        <translation>La carte a peu de détails ici. Compléter en invente, ou vous pouvez dessiner les vôtres.</translation>
    </message>
    <message>
        <source>%1, the table at full size</source>
        <translation>%1, la table en vraie grandeur</translation>
    </message>
    <message>
        <source>%1, the table</source>
        <translation>%1, la table</translation>
    </message>
    <message>
        <source>%1 combat sheets</source>
        <translation>%1 fiches de combat</translation>
    </message>
</context>
<context>
    <name>estafette::HotSeat</name>
    <message>
        <source>Cover the screen (F12)</source>
        <translation>Masquer l’écran (F12)</translation>
    </message>
    <message>
        <source>I am the umpire…</source>
        <translation>Je suis l’arbitre…</translation>
    </message>
    <message>
        <source>Back to the umpire</source>
        <translation>Retour à l’arbitre</translation>
    </message>
    <message>
        <source>This shows the true map. Players must look away.</source>
        <translation>La vraie carte va s’afficher. Les joueurs doivent détourner les yeux.</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>&amp;Mot de passe</translation>
    </message>
    <message>
        <source>Show the true map</source>
        <translation>Afficher la vraie carte</translation>
    </message>
    <message>
        <source>PIN…</source>
        <translation>Code secret…</translation>
    </message>
    <message>
        <source>The umpire&apos;s password is no longer asked for.</source>
        <translation>Le mot de passe de l’arbitre n’est plus demandé.</translation>
    </message>
    <message>
        <source>I have forgotten it</source>
        <translation>Je l’ai oublié</translation>
    </message>
    <message>
        <source>Somebody has asked for the true map without the password. It can be opened from %1. Fetch the umpire if it was not he.</source>
        <translation>Quelqu’un a demandé la vraie carte sans le mot de passe. Elle pourra être ouverte à partir de %1. Allez chercher l’arbitre si ce n’est pas lui.</translation>
    </message>
    <message>
        <source>That is not it.</source>
        <translation>Ce n’est pas le bon.</translation>
    </message>
</context>
<context>
    <name>estafette::Interpreter</name>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
</context>
<context>
    <name>estafette::JoinPage</name>
    <message>
        <source>Calling the umpire&apos;s machine…</source>
        <translation>Appel de l’ordinateur de l’arbitre…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>&amp;Yes, the same words</source>
        <translation>&amp;Oui, ce sont les mêmes</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Non</translation>
    </message>
    <message>
        <source>such as 192.168.1.20</source>
        <translation>par exemple 192.168.1.20</translation>
    </message>
    <message>
        <source>such as ABCD-2345</source>
        <translation>par exemple ABCD-2345</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>&amp;Adresse</translation>
    </message>
    <message>
        <source>Seat &amp;code</source>
        <translation>&amp;Code du rôle</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>Re&amp;joindre</translation>
    </message>
    <message>
        <source>Or go back to a seat that you have held; it needs no code. If the umpire&apos;s address has changed, correct it above.</source>
        <translation>Ou reprenez un rôle que vous avez déjà tenu, sans code. Si l’adresse de l’arbitre a changé, corrigez-la ci-dessus.</translation>
    </message>
    <message>
        <source>&amp;Go back to this seat</source>
        <translation>Re&amp;prendre ce rôle</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Retour</translation>
    </message>
    <message>
        <source>Type the address and the seat code from your seat card, or as the umpire reads them out.</source>
        <translation>Saisissez l’adresse et le code du rôle, inscrits sur votre carte ou dictés par l’arbitre.</translation>
    </message>
    <message>
        <source>Type the umpire&apos;s address, such as 192.168.1.20 or 192.168.1.20:18701.</source>
        <translation>Saisissez l’adresse de l’arbitre, par exemple 192.168.1.20 ou 192.168.1.20:18701.</translation>
    </message>
    <message>
        <source>Type your seat code: eight letters and figures.</source>
        <translation>Saisissez le code de votre rôle&#xa0;: huit lettres et chiffres.</translation>
    </message>
    <message>
        <source>Does your seat card, or the umpire&apos;s screen, show these words? They prove that it is his machine you have reached.</source>
        <translation>Votre carte de rôle, ou l’écran de l’arbitre, montre-t-il ces mots&#xa0;? Ils prouvent que c’est bien son ordinateur que vous avez joint.</translation>
    </message>
    <message>
        <source>This card has been used before, so the umpire must let you in. Tell him this number.</source>
        <translation>Cette carte a déjà servi&#xa0;; l’arbitre doit donc vous faire entrer. Donnez-lui ce numéro.</translation>
    </message>
</context>
<context>
    <name>estafette::LayoutPanel</name>
    <message>
        <source>&amp;Hand out the sheets</source>
        <translation>Distribuer les &amp;fiches</translation>
    </message>
    <message>
        <source>° from north</source>
        <translation>° du nord</translation>
    </message>
    <message>
        <source>Moves the table on the map</source>
        <translation>Déplace la table sur la carte</translation>
    </message>
    <message>
        <source>Moves a pawn (Shift: a unit)</source>
        <translation>Déplace un pion (Maj&#xa0;: une unité)</translation>
    </message>
    <message>
        <source>&amp;Fought by</source>
        <translation>&amp;Méthode</translation>
    </message>
    <message>
        <source>A roll for initiative</source>
        <translation>Un jet d’initiative</translation>
    </message>
    <message>
        <source>A cup, with a chit for each pawn</source>
        <translation>Un gobelet, un jeton par pion</translation>
    </message>
    <message>
        <source>Moves &amp;by</source>
        <translation>Sé&amp;quence</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sur</translation>
    </message>
    <message>
        <source>Club…</source>
        <translation>Club…</translation>
    </message>
    <message>
        <source>Far e&amp;dge</source>
        <translation>Bord d’&amp;en face</translation>
    </message>
    <message>
        <source>&amp;A drag</source>
        <translation>L&amp;a souris</translation>
    </message>
    <message>
        <source>Sho&amp;w</source>
        <translation>Mo&amp;ntrer</translation>
    </message>
    <message>
        <source>P&amp;rint the sheets</source>
        <translation>&amp;Imprimer les fiches</translation>
    </message>
    <message>
        <source>Open a PDF for each side: its plan, timetable, order of battle and supply sheet</source>
        <translation>Ouvre un PDF par camp&#xa0;: plan, horaire des arrivées, ordre de bataille et fiche de munitions</translation>
    </message>
    <message>
        <source>A table 6 feet by 4</source>
        <translation>Une table de 6 pieds sur 4</translation>
    </message>
    <message>
        <source>No table</source>
        <translation>Pas de table</translation>
    </message>
    <message>
        <source>The first free table</source>
        <translation>La première table libre</translation>
    </message>
    <message>
        <source>Everything (for the umpire only)</source>
        <translation>Tout (pour l’arbitre seul)</translation>
    </message>
    <message>
        <source>The sheet for %1</source>
        <translation>Fiche&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 combat sheets</source>
        <translation>%1 fiches de combat</translation>
    </message>
    <message>
        <source>You or an assistant</source>
        <translation>Vous ou un adjoint</translation>
    </message>
    <message>
        <source>Its players, from their own devices</source>
        <translation>Ses joueurs, sur leurs appareils</translation>
    </message>
    <message>
        <source>R&amp;un by</source>
        <translation>Menée par</translation>
    </message>
</context>
<context>
    <name>estafette::LetterForm</name>
    <message>
        <source>&amp;Send</source>
        <translation>Envo&amp;yer</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>You have begun another dispatch.</source>
        <translation>Vous avez commencé une autre dépêche.</translation>
    </message>
    <message>
        <source>Discard it, and write this one</source>
        <translation>L’abandonner, et écrire celle-ci</translation>
    </message>
</context>
<context>
    <name>estafette::LettersPanel</name>
    <message>
        <source>Came</source>
        <translation>Reçue</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>Says</source>
        <translation>Contenu</translation>
    </message>
    <message>
        <source>No courier has come yet. Letters appear here as they arrive.</source>
        <translation>Aucune estafette n’est encore venue. Les lettres s’affichent ici à leur arrivée.</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Envoyée</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>Copies of the orders and letters that you send are kept here.</source>
        <translation>Les copies des ordres et des lettres que vous envoyez sont gardées ici.</translation>
    </message>
    <message>
        <source>Choose a letter to read it.</source>
        <translation>Choisissez une lettre pour la lire.</translation>
    </message>
    <message>
        <source>&amp;Write…</source>
        <translation>É&amp;crire…</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Répondre</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>Reçues</translation>
    </message>
    <message>
        <source>Outbox</source>
        <translation>Envoyées</translation>
    </message>
    <message>
        <source>Captured: %1</source>
        <translation>Interceptée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your side has no other general to write to.</source>
        <translation>Votre camp n’a pas d’autre général à qui écrire.</translation>
    </message>
    <message>
        <source>Taken from an enemy courier.</source>
        <translation>Prise sur une estafette ennemie.</translation>
    </message>
    <message>
        <source>Written at %1, received at %2.</source>
        <translation>Écrite&#xa0;: %1. Reçue&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Written at %1. You are not told whether it arrives.</source>
        <translation>Écrite&#xa0;: %1. Vous ne saurez pas si elle arrive.</translation>
    </message>
    <message>
        <source>%1 to %2.</source>
        <translation>%1 à %2.</translation>
    </message>
</context>
<context>
    <name>estafette::MapWidget</name>
    <message>
        <source>Layers</source>
        <translation>Couches</translation>
    </message>
    <message>
        <source>Choose what is drawn on the map</source>
        <translation>Choisir ce qui figure sur la carte</translation>
    </message>
    <message>
        <source>Patrol squares</source>
        <translation>Carrés de patrouille</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Itinéraires</translation>
    </message>
    <message>
        <source>Couriers</source>
        <translation>Estafettes</translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation>Zoom avant (+)</translation>
    </message>
    <message>
        <source>Zoom out (−)</source>
        <translation>Zoom arrière (−)</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Troupes</translation>
    </message>
    <message>
        <source>Show all the troops (Home)</source>
        <translation>Montrer toutes les troupes (touche Début)</translation>
    </message>
</context>
<context>
    <name>estafette::MovableMap</name>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
</context>
<context>
    <name>estafette::NetworkConnection</name>
    <message>
        <source>Another campaign is open at that address</source>
        <translation>Une autre campagne est ouverte à cette adresse</translation>
    </message>
    <message>
        <source>Could not reach the umpire at %1 (%2). Check the address, that the campaign is open, and that you are both on the same network.</source>
        <translation>Impossible de joindre l’arbitre à l’adresse %1 (%2). Vérifiez l’adresse, que la campagne est ouverte et que vous êtes sur le même réseau.</translation>
    </message>
    <message>
        <source>Out of touch with the umpire (%1). Trying again; what you send now will go when he is back.</source>
        <translation>Liaison perdue avec l’arbitre (%1). Nouvel essai en cours&#xa0;; ce que vous envoyez partira à son retour.</translation>
    </message>
    <message>
        <source>This is Estafette %1, and the umpire has %2. You can play, but some things may be missing until you have the same version.</source>
        <translation>Vous avez Estafette %1, et l’arbitre la version %2. Vous pouvez jouer, mais des éléments peuvent manquer tant que vos versions diffèrent.</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, dans «&#xa0;%2&#xa0;»</translation>
    </message>
</context>
<context>
    <name>estafette::OrderEditor</name>
    <message>
        <source>&amp;Send order</source>
        <translation>Envo&amp;yer l’ordre</translation>
    </message>
    <message>
        <source>D&amp;iscard</source>
        <translation>Aban&amp;donner</translation>
    </message>
    <message>
        <source>Halt</source>
        <translation>Halte</translation>
    </message>
    <message>
        <source>Order the pawn to stop where it is</source>
        <translation>Ordonner au pion de s’arrêter sur place</translation>
    </message>
    <message>
        <source>Click a place on the map. You will see the route and the time before you send anything.</source>
        <translation>Cliquez sur un lieu de la carte. Vous verrez l’itinéraire et la durée avant tout envoi.</translation>
    </message>
    <message>
        <source>%L1 km in all.</source>
        <translation>%L1 km en tout.</translation>
    </message>
    <message>
        <source>%1. Leaves %2, unloaded %3: %4</source>
        <translation>%1. Départ %2, débarqué %3&#xa0;: %4</translation>
    </message>
    <message>
        <source>Trains</source>
        <translation>Trains</translation>
    </message>
    <message>
        <source>&amp;Send to %1 pawns</source>
        <translation>&amp;Envoyer à %1 pions</translation>
    </message>
</context>
<context>
    <name>estafette::OrdersPanel</name>
    <message>
        <source>Pawn</source>
        <translation>Pion</translation>
    </message>
    <message>
        <source>Doing</source>
        <translation>Activité</translation>
    </message>
    <message>
        <source>You have no troops in hand. Command through the Letters tab.</source>
        <translation>Vous n’avez pas de troupes sous la main. Commandez par l’onglet Lettres.</translation>
    </message>
    <message>
        <source>Order not sent yet</source>
        <translation>Ordre pas encore envoyé</translation>
    </message>
    <message>
        <source>A courier is on his way</source>
        <translation>Une estafette est en route</translation>
    </message>
    <message>
        <source>%1, at %2: %3. %4, %5.</source>
        <translation>%1, à %2&#xa0;: %3. %4, %5.</translation>
    </message>
    <message>
        <source>Its order: %1.</source>
        <translation>Son ordre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Order waiting to go</source>
        <translation>Ordre en attente d’envoi</translation>
    </message>
    <message>
        <source>Order refused</source>
        <translation>Ordre refusé</translation>
    </message>
    <message>
        <source>Order sent. %1</source>
        <translation>Ordre envoyé. %1</translation>
    </message>
    <message>
        <source>To give an order, click one of your pawns, here or on the map, and then click where it should go. Ctrl-click others to give them the same order.</source>
        <translation>Pour donner un ordre, cliquez sur un de vos pions, ici ou sur la carte, puis là où il doit aller. Ctrl-clic sur d’autres leur donne le même ordre.</translation>
    </message>
    <message>
        <source>&amp;Write orders…</source>
        <translation>Écrire des ordre&amp;s…</translation>
    </message>
    <message>
        <source>Type them in your own words, with any conditions</source>
        <translation>Tapez-les avec vos propres mots, et des conditions si vous le voulez</translation>
    </message>
</context>
<context>
    <name>estafette::PlaceEdit</name>
    <message>
        <source>near %1</source>
        <translation>vers %1</translation>
    </message>
</context>
<context>
    <name>estafette::PlanWidget</name>
    <message>
        <source>Terrain plan</source>
        <translation>Plan du terrain</translation>
    </message>
    <message>
        <source>%1, %2
BP %3</source>
        <translation>%1, %2
BP %3</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Vue</translation>
    </message>
    <message>
        <source>Click a spot, and the ground that cannot be seen from it is shaded</source>
        <translation>Cliquez un point, et le terrain qui en est invisible est grisé</translation>
    </message>
    <message>
        <source>Sight: click a spot. Click here to stop</source>
        <translation>Vue&#xa0;: cliquez un point. Cliquez ici pour arrêter</translation>
    </message>
</context>
<context>
    <name>estafette::PlayPanel</name>
    <message>
        <source>Take back</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Each die, modifier and result is written here.</source>
        <translation>Chaque dé, modificateur et résultat s’inscrit ici.</translation>
    </message>
    <message>
        <source>Time is up. Units that have not moved stay where they are.</source>
        <translation>Le temps est écoulé. Les unités qui n’ont pas bougé restent sur place.</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>First move</source>
        <translation>1er mouvement</translation>
    </message>
    <message>
        <source>Second move</source>
        <translation>2e mouvement</translation>
    </message>
    <message>
        <source>Artillery</source>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Tir</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Mêlée</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Ralliement</translation>
    </message>
    <message>
        <source>Nothing in this turn to take back</source>
        <translation>Rien à reprendre dans ce tour</translation>
    </message>
    <message>
        <source>Roll for i&amp;nitiative</source>
        <translation>Lancer l’i&amp;nitiative</translation>
    </message>
    <message>
        <source>E&amp;nd the turn</source>
        <translation>Fi&amp;nir le tour</translation>
    </message>
    <message>
        <source>&amp;Next TT</source>
        <translation>TT suiva&amp;nt</translation>
    </message>
    <message>
        <source>Fill the cup a&amp;nd draw</source>
        <translation>Remplir le gobelet et tirer u&amp;n jeton</translation>
    </message>
    <message>
        <source>Draw the &amp;next chit</source>
        <translation>Tirer le jeto&amp;n suivant</translation>
    </message>
    <message>
        <source>Go o&amp;n with the map</source>
        <translation>&amp;Reprendre sur la carte</translation>
    </message>
    <message>
        <source>This table has played all that it may for now. If a side has won the field, enter the result.</source>
        <translation>Cette table ne peut pas aller plus loin pour l’instant. Si un camp est maître du terrain, saisissez le résultat.</translation>
    </message>
    <message>
        <source>Each pawn on the table has a chit in the cup, and moves when it is drawn.</source>
        <translation>Chaque pion de la table a un jeton dans le gobelet, et bouge quand ce jeton sort.</translation>
    </message>
    <message>
        <source>Play on the table by your own rules. Press Next TT as each half hour ends, so that arrivals and dispatches are announced on time. At the end, enter the result.</source>
        <translation>Jouez sur la table avec vos propres règles. Appuyez sur «&#xa0;TT suivant&#xa0;» à la fin de chaque demi-heure, pour que les arrivées et les dépêches soient annoncées à temps. À la fin, saisissez le résultat.</translation>
    </message>
    <message>
        <source>%1 moves: %2</source>
        <translation>%1 joue&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 has %2 left</source>
        <translation>%1&#xa0;: encore %2</translation>
    </message>
    <message>
        <source>Allow it</source>
        <translation>Autoriser</translation>
    </message>
    <message>
        <source>&amp;Volley…</source>
        <translation>Sal&amp;ve…</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Dés réels</translation>
    </message>
    <message>
        <source>You are asked for each die by name, and none is rolled for you</source>
        <translation>Chaque dé vous est demandé par son nom, et aucun n’est lancé pour vous</translation>
    </message>
    <message>
        <source>E&amp;nd the first move</source>
        <translation>Fi&amp;nir le premier mouvement</translation>
    </message>
    <message>
        <source>E&amp;nd the second move</source>
        <translation>Fi&amp;nir le second mouvement</translation>
    </message>
    <message>
        <source>E&amp;nd the artillery phase</source>
        <translation>Fi&amp;nir l’artillerie</translation>
    </message>
    <message>
        <source>E&amp;nd the fire phase</source>
        <translation>Fi&amp;nir le tir</translation>
    </message>
    <message>
        <source>Fight all, a&amp;nd go on</source>
        <translation>Tout jouer et co&amp;ntinuer</translation>
    </message>
    <message>
        <source>The higher roll must move first. A phase with nothing in it is passed over.</source>
        <translation>Le jet le plus haut doit bouger le premier. Une phase vide est sautée.</translation>
    </message>
</context>
<context>
    <name>estafette::PlayerWindow</name>
    <message>
        <source>Several people share this screen</source>
        <translation>Plusieurs joueurs partagent cet écran</translation>
    </message>
    <message>
        <source>Cover the screen (F12)</source>
        <translation>Masquer l’écran (F12)</translation>
    </message>
    <message>
        <source>Take another seat…</source>
        <translation>Prendre un autre rôle…</translation>
    </message>
    <message>
        <source>Change address…</source>
        <translation>Changer d’adresse…</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Rôle</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Join a campaign – Estafette</source>
        <translation>Rejoindre une campagne – Estafette</translation>
    </message>
    <message>
        <source>Seal on the dice: %1…</source>
        <translation>Sceau des dés&#xa0;: %1…</translation>
    </message>
    <message>
        <source>%1
When the campaign is over, the umpire can show with this that the dice were never changed.</source>
        <translation>%1
À la fin de la campagne, ce sceau permet à l’arbitre de prouver que les dés n’ont jamais été changés.</translation>
    </message>
    <message>
        <source>%1 – %2 – Estafette</source>
        <translation>%1 – %2 – Estafette</translation>
    </message>
    <message>
        <source>Change address</source>
        <translation>Changer d’adresse</translation>
    </message>
    <message>
        <source>If the umpire has moved to another machine, type its address. Your seat goes with you.</source>
        <translation>Si l’arbitre a changé d’ordinateur, saisissez la nouvelle adresse. Vous gardez votre rôle.</translation>
    </message>
    <message>
        <source>That is not an address.</source>
        <translation>Ce n’est pas une adresse.</translation>
    </message>
    <message>
        <source>PIN…</source>
        <translation>Code secret…</translation>
    </message>
</context>
<context>
    <name>estafette::PromptForm</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Chosen; it can still be changed.</source>
        <translation>Choix fait&#xa0;; vous pouvez encore le changer.</translation>
    </message>
    <message>
        <source>Optional.</source>
        <translation>Facultatif.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Changer…</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Plus tôt</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>In this order</source>
        <translation>Dans cet ordre</translation>
    </message>
    <message>
        <source>Choose none</source>
        <translation>Ne rien choisir</translation>
    </message>
    <message>
        <source>Choose these (%1)</source>
        <translation>Valider ce choix (%1)</translation>
    </message>
</context>
<context>
    <name>estafette::PromptList</name>
    <message>
        <source>There is nothing to choose just now.</source>
        <translation>Rien à choisir pour l’instant.</translation>
    </message>
    <message>
        <source>Optional.</source>
        <translation>Facultatif.</translation>
    </message>
</context>
<context>
    <name>estafette::RehearsalDialog</name>
    <message>
        <source>The first runs are being played…</source>
        <translation>Les premières parties se jouent…</translation>
    </message>
    <message>
        <source>Rehearsal of %1</source>
        <translation>Simulation&#xa0;: %1</translation>
    </message>
    <message>
        <source> runs</source>
        <translation> parties</translation>
    </message>
    <message>
        <source>%v of %m runs</source>
        <translation>%v parties sur %m</translation>
    </message>
    <message>
        <source>Automated generals play every seat, and battles are settled quickly; players will do otherwise. A disc marks each battlefield, with the share of runs in which it was fought over.</source>
        <translation>Des généraux automatiques tiennent tous les rôles et les batailles passent en résolution rapide&#xa0;; des joueurs feront autrement. Un disque marque chaque champ de bataille, avec la part des parties où l’on s’y est battu.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>&amp;Rehearse again</source>
        <translation>&amp;Simuler à nouveau</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Arrêter</translation>
    </message>
    <message>
        <source>No run was finished.</source>
        <translation>Aucune partie n’a été terminée.</translation>
    </message>
</context>
<context>
    <name>estafette::ReplayWindow</name>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Lire</translation>
    </message>
    <message>
        <source>Replay of %1</source>
        <translation>Relecture&#xa0;: %1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Plein é&amp;cran</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Ce qui s’est passé</translation>
    </message>
    <message>
        <source>What he believed:</source>
        <translation>Ce qu’il croyait&#xa0;:</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Whose map</source>
        <translation>Carte de quel général</translation>
    </message>
    <message>
        <source>No battle or turning point yet</source>
        <translation>Ni bataille ni tournant pour l’instant</translation>
    </message>
    <message>
        <source>Jump to a battle or turning point…</source>
        <translation>Aller à une bataille ou à un tournant…</translation>
    </message>
    <message>
        <source>On the right, hollow blocks are friends as he last heard of them, and black discs the enemy. A dotted line runs from each to where it really was. Envelopes are couriers.</source>
        <translation>À droite, les blocs creux sont les amis d’après ses dernières nouvelles, et les disques noirs l’ennemi. Un pointillé relie chacun à sa vraie position. Les enveloppes sont des estafettes.</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
</context>
<context>
    <name>estafette::ReportForm</name>
    <message>
        <source>Your staff draft a report when each TO ends. You can amend it here until the next turn is played, when it leaves.</source>
        <translation>Votre état-major rédige un compte rendu à la fin de chaque TO. Vous pouvez le retoucher ici&#xa0;; il part quand le tour suivant est joué.</translation>
    </message>
    <message>
        <source>You report to nobody. Reports from generals under you come to Letters, and are marked on your map.</source>
        <translation>Vous ne rendez compte à personne. Les comptes rendus de vos subordonnés arrivent dans Lettres et sont reportés sur votre carte.</translation>
    </message>
    <message>
        <source>The turn was played before this reached the umpire, so the report left without your last changes. You can copy it into a letter.</source>
        <translation>Le tour a été joué avant que ceci ne parvienne à l’arbitre&#xa0;; le rapport est parti sans vos dernières modifications. Vous pouvez le copier dans une lettre.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
</context>
<context>
    <name>estafette::RosterPanel</name>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>BP</source>
        <translation>BP</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Caissons</translation>
    </message>
    <message>
        <source>You have no troops in hand.</source>
        <translation>Vous n’avez pas de troupes sous la main.</translation>
    </message>
    <message>
        <source>Breaking point: its fighting strength</source>
        <translation>Points de rupture&#xa0;: sa force au combat</translation>
    </message>
    <message>
        <source>Ammunition</source>
        <translation>Munitions</translation>
    </message>
    <message>
        <source>Mo&amp;ve to</source>
        <translation>&amp;Verser à</translation>
    </message>
    <message>
        <source>&amp;Split off</source>
        <translation>&amp;Détacher</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1, à %2</translation>
    </message>
    <message>
        <source>General %1</source>
        <translation>Général %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Hungry.</source>
        <translation>Sans vivres.</translation>
    </message>
    <message>
        <source>Approximate: not checked against a source.</source>
        <translation>Approximatif&#xa0;: non vérifié dans une source.</translation>
    </message>
    <message>
        <source>Drag units, or a whole pawn, onto a pawn in the same place. Drag them out of the list to split them off. Drag a general to send him to any pawn.</source>
        <translation>Faites glisser des unités, ou tout un pion, sur un pion situé au même endroit. Sortez-les de la liste pour les détacher. Faites glisser un général pour l’envoyer à n’importe quel pion.</translation>
    </message>
    <message>
        <source>Units can be regrouped only as a TO starts. A general can be dragged to another pawn at any time.</source>
        <translation>Les unités ne se regroupent qu’au début d’un TO. Vous pouvez à tout moment faire glisser un général sur un autre pion.</translation>
    </message>
    <message>
        <source>No other pawn is in the same place</source>
        <translation>Aucun autre pion au même endroit</translation>
    </message>
    <message>
        <source>Choose units first</source>
        <translation>Choisissez d’abord des unités</translation>
    </message>
    <message>
        <source>Choose the units that are to be split off. Ctrl-click chooses several.</source>
        <translation>Choisissez les unités à détacher. Ctrl+clic pour en choisir plusieurs.</translation>
    </message>
    <message>
        <source>Men</source>
        <translation>Hommes</translation>
    </message>
    <message>
        <source>Killed, wounded or taken: %1. Stragglers: %2.</source>
        <translation>Tués, blessés ou prisonniers&#xa0;: %1. Traînards&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>estafette::SeatPage</name>
    <message>
        <source>Orders need no courier</source>
        <translation>Ordres sans estafette</translation>
    </message>
    <message>
        <source>Give orders as the umpire: they reach the pawn at once, and the log says so</source>
        <translation>Donner des ordres en tant qu’arbitre&#xa0;: le pion les reçoit aussitôt, et le registre le mentionne</translation>
    </message>
    <message>
        <source>You see only what %1 knows, and act in his name.</source>
        <translation>Vous ne voyez que ce que sait %1, et agissez en son nom.</translation>
    </message>
    <message>
        <source>Back to the &amp;cup</source>
        <translation>Retour au &amp;gobelet</translation>
    </message>
    <message>
        <source>Back to the true &amp;map</source>
        <translation>Retour à la vraie &amp;carte</translation>
    </message>
</context>
<context>
    <name>estafette::SoloWindow</name>
    <message>
        <source>Play until news</source>
        <translation>Jouer jusqu’aux nouvelles</translation>
    </message>
    <message>
        <source>%1, alone – Estafette</source>
        <translation>%1, en solo – Estafette</translation>
    </message>
    <message>
        <source>The program plays every other general, and fights the battles. Ready, or Play until news, goes on.</source>
        <translation>Le programme joue les autres généraux et livre les batailles. Pour avancer&#xa0;: «&#xa0;Je suis prêt&#xa0;» ou «&#xa0;Jouer jusqu’aux nouvelles&#xa0;».</translation>
    </message>
    <message>
        <source>Stop as soon as a letter comes or the enemy is seen</source>
        <translation>S’arrêter dès qu’une lettre arrive ou que l’ennemi est en vue</translation>
    </message>
    <message>
        <source>Lift the fog…</source>
        <translation>Lever le brouillard…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>See the true map and everybody&apos;s letters, as the umpire? This cannot be taken back.</source>
        <translation>Voir la vraie carte et les lettres de tous, comme l’arbitre&#xa0;? C’est sans retour.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Tout voir</translation>
    </message>
    <message>
        <source>It is over. Lift the fog to see what really happened, with the replay and the report.</source>
        <translation>C’est fini. Levez le brouillard pour voir ce qui s’est vraiment passé, revoir la partie et lire le rapport.</translation>
    </message>
    <message>
        <source>Lift the fog</source>
        <translation>Lever le brouillard</translation>
    </message>
</context>
<context>
    <name>estafette::SpareWindow</name>
    <message>
        <source>&amp;Take over</source>
        <translation>&amp;Prendre le relais</translation>
    </message>
    <message>
        <source>Spare machine – Estafette</source>
        <translation>Ordinateur de secours – Estafette</translation>
    </message>
    <message>
        <source>Does the umpire&apos;s screen show these words? They prove that it is his machine you have reached.</source>
        <translation>L’écran de l’arbitre montre-t-il ces mots&#xa0;? Ils prouvent que c’est bien son ordinateur que vous avez joint.</translation>
    </message>
    <message>
        <source>&amp;Yes, the same words</source>
        <translation>&amp;Oui, ce sont les mêmes</translation>
    </message>
    <message>
        <source>Calling the umpire&apos;s machine…</source>
        <translation>Appel de l’ordinateur de l’arbitre…</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Non</translation>
    </message>
    <message>
        <source>Leave this window open, and the machine plugged in. If the umpire&apos;s machine dies, take over: the campaign opens here as it stood, and the players come across by themselves.</source>
        <translation>Laissez cette fenêtre ouverte, et l’ordinateur branché. Si celui de l’arbitre lâche, prenez le relais&#xa0;: la campagne s’ouvre ici telle qu’elle était, et les joueurs suivent d’eux-mêmes.</translation>
    </message>
    <message>
        <source>&amp;Stop following</source>
        <translation>&amp;Cesser de suivre</translation>
    </message>
    <message>
        <source>The spare machine</source>
        <translation>L’ordinateur de secours</translation>
    </message>
    <message>
        <source>such as 192.168.1.20:18700</source>
        <translation>par exemple 192.168.1.20:18700</translation>
    </message>
    <message>
        <source>&amp;Address, or the link</source>
        <translation>&amp;Adresse, ou lien</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>&amp;Code</translation>
    </message>
    <message>
        <source>&amp;Follow</source>
        <translation>&amp;Suivre</translation>
    </message>
    <message>
        <source>Type the address and the code that the umpire&apos;s machine shows.</source>
        <translation>Tapez l’adresse et le code qu’affiche l’ordinateur de l’arbitre.</translation>
    </message>
    <message>
        <source>This machine keeps a live copy of a campaign that is open on another. There, choose Hall › A spare machine, and type here what it shows.</source>
        <translation>Cet ordinateur garde une copie à jour d’une campagne ouverte sur un autre. Sur celui-là, choisissez Salle › Un ordinateur de secours, et tapez ici ce qu’il affiche.</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Retour</translation>
    </message>
    <message>
        <source>The copy is kept in %1</source>
        <translation>La copie est gardée dans %1</translation>
    </message>
    <message>
        <source>Copying the campaign: %1%</source>
        <translation>Copie de la campagne&#xa0;: %1&#xa0;%</translation>
    </message>
    <message>
        <source>Following. The copy is up to date.</source>
        <translation>Suivi en cours. La copie est à jour.</translation>
    </message>
    <message>
        <source>The umpire&apos;s machine does not answer.</source>
        <translation>L’ordinateur de l’arbitre ne répond pas.</translation>
    </message>
    <message>
        <source>The umpire&apos;s machine is still answering. If you take over, it stops, and play goes on here.</source>
        <translation>L’ordinateur de l’arbitre répond encore. Si vous prenez le relais, il s’arrête, et la partie continue ici.</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Prendre le relais</translation>
    </message>
    <message>
        <source>The umpire&apos;s machine does not answer. It was last heard at %1 by your watch, and the copy has everything up to then.</source>
        <translation>L’ordinateur de l’arbitre ne répond pas. Il a été entendu pour la dernière fois à %1, à votre montre, et la copie contient tout jusque-là.</translation>
    </message>
</context>
<context>
    <name>estafette::StaffPanel</name>
    <message>
        <source>Mo is a march, Mo(F) a move by rail, and Rp a rest or work.</source>
        <translation>Mo&#xa0;: marche&#xa0;; Mo(F)&#xa0;: mouvement par rail&#xa0;; Rp&#xa0;: repos ou travaux.</translation>
    </message>
    <message>
        <source>Order sheet</source>
        <translation>Feuille d’ordres</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Compte rendu</translation>
    </message>
    <message>
        <source>Trains</source>
        <translation>Trains</translation>
    </message>
    <message>
        <source>Works</source>
        <translation>Travaux</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commandement</translation>
    </message>
    <message>
        <source>Your side has no trains.</source>
        <translation>Votre camp n’a pas de trains.</translation>
    </message>
    <message>
        <source>Your side&apos;s trains: %1.</source>
        <translation>Trains de votre camp&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>estafette::StartWindow</name>
    <message>
        <source>The bundled scenarios were not found. Choose a scenario file below.</source>
        <translation>Les scénarios fournis sont introuvables. Choisissez un fichier de scénario ci-dessous.</translation>
    </message>
    <message>
        <source>&amp;Start as umpire, and host the players</source>
        <translation>&amp;Arbitrer et accueillir les joueurs</translation>
    </message>
    <message>
        <source>Play &amp;alone, as:</source>
        <translation>Jouer en so&amp;lo&#xa0;:</translation>
    </message>
    <message>
        <source>Re&amp;hearse…</source>
        <translation>&amp;Simuler…</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campagne</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>Dernière séance</translation>
    </message>
    <message>
        <source>Campaigns that you start are listed here. There is no Save button: everything is kept as it happens.</source>
        <translation>Les campagnes que vous lancez figurent ici. Il n’y a pas de bouton Enregistrer&#xa0;: tout est conservé au fur et à mesure.</translation>
    </message>
    <message>
        <source>From a &amp;file…</source>
        <translation>D’un &amp;fichier…</translation>
    </message>
    <message>
        <source>Choose a scenario</source>
        <translation>Choisir un scénario</translation>
    </message>
    <message>
        <source>Scenarios (*.estafette *.toml)</source>
        <translation>Scénarios (*.estafette *.toml)</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Changer…</translation>
    </message>
    <message>
        <source>Keep the campaign in</source>
        <translation>Enregistrer la campagne sous</translation>
    </message>
    <message>
        <source>Campaigns (*.campaign)</source>
        <translation>Campagnes (*.campaign)</translation>
    </message>
    <message>
        <source>A &amp;battle of your own…</source>
        <translation>Une &amp;bataille…</translation>
    </message>
    <message>
        <source>Keep it in</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>The general whom you play</source>
        <translation>Le général que vous jouez</translation>
    </message>
    <message>
        <source>Against the program, which is also the umpire</source>
        <translation>Contre le programme, qui est aussi l’arbitre</translation>
    </message>
    <message>
        <source>Have the program play it many times, to see who wins and where the battles fall</source>
        <translation>Le faire jouer de nombreuses fois par le programme, pour voir qui gagne et où se livrent les batailles</translation>
    </message>
    <message>
        <source>Start a campaign, a battle or a board game</source>
        <translation>Lancer une campagne, une bataille ou un jeu</translation>
    </message>
    <message>
        <source>Your own:</source>
        <translation>Vos créations&#xa0;:</translation>
    </message>
    <message>
        <source>A &amp;new campaign…</source>
        <translation>&amp;Nouvelle campagne…</translation>
    </message>
    <message>
        <source>&amp;Edit this one…</source>
        <translation>&amp;Modifier ce scénario…</translation>
    </message>
    <message>
        <source>&amp;Reopen</source>
        <translation>&amp;Rouvrir</translation>
    </message>
    <message>
        <source>&amp;Open another…</source>
        <translation>En &amp;ouvrir une autre…</translation>
    </message>
    <message>
        <source>Open a campaign</source>
        <translation>Ouvrir une campagne</translation>
    </message>
    <message>
        <source>Campaigns (*.campaign);;All files (*)</source>
        <translation>Campagnes (*.campaign);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Carry on with one</source>
        <translation>Reprendre une partie</translation>
    </message>
    <message>
        <source>Your own: %1 (%2)</source>
        <translation>À vous&#xa0;: %1 (%2)</translation>
    </message>
    <message>
        <source>Single battle: %1</source>
        <translation>Bataille isolée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Board game aid: %1</source>
        <translation>Aide pour jeu de plateau&#xa0;: %1</translation>
    </message>
    <message>
        <source>Our campaign</source>
        <translation>Notre campagne</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 à %2</translation>
    </message>
    <message>
        <source>one turn</source>
        <translation>un tour</translation>
    </message>
    <message>
        <source>%1 turns</source>
        <translation>%1 tours</translation>
    </message>
    <message>
        <source>From %1: %2, %3 seats. You or the program play any seat that no player takes.
</source>
        <translation>Début le %1&#xa0;: %2, %3 rôles. Tout rôle sans joueur est tenu par vous ou par le programme.
</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>This scenario cannot be played until these are mended:

%1</source>
        <translation>Pour jouer ce scénario, il faut d’abord corriger ceci&#xa0;:

%1</translation>
    </message>
    <message>
        <source>Restored from %1,</source>
        <translation>Restauration de %1,</translation>
    </message>
    <message>
        <source>As &amp;printed</source>
        <translation>Règles im&amp;primées</translation>
    </message>
    <message>
        <source>Untick every variant</source>
        <translation>Décocher toutes les variantes</translation>
    </message>
    <message>
        <source>No variant is in force.</source>
        <translation>Aucune variante n’est en vigueur.</translation>
    </message>
    <message>
        <source>Variants in force: %1.</source>
        <translation>Variantes en vigueur&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Be the spare for another &amp;machine…</source>
        <translation>Servir de secours à un a&amp;utre ordinateur…</translation>
    </message>
    <message>
        <source>Spare copy</source>
        <translation>Copie de secours</translation>
    </message>
    <message>
        <source>Keep a live copy of a campaign that is open on another laptop, and take over if that one dies</source>
        <translation>Garder une copie à jour d’une campagne ouverte sur un autre portable, et prendre le relais s’il lâche</translation>
    </message>
    <message>
        <source>That was a backup. It is left as it is, and play goes on in:
%1

Orders given since it was made must be given again. Every seat stays good.</source>
        <translation>C’était une sauvegarde. Elle reste telle quelle, et la partie continue dans&#xa0;:
%1

Les ordres donnés depuis sont à redonner. Tous les rôles restent valables.</translation>
    </message>
    <message>
        <source>When you first host, Windows asks whether to let Estafette through its firewall. Tick both private and public networks, and allow it, or no phone will get in.</source>
        <translation>À la première campagne, Windows demande s’il faut laisser Estafette passer son pare-feu. Cochez les réseaux privés et publics, puis autorisez, sinon aucun téléphone n’entrera.</translation>
    </message>
    <message>
        <source>New here? Take a &amp;guided first game</source>
        <translation>Vous débutez&#xa0;? Faites une première partie &amp;guidée</translation>
    </message>
    <message>
        <source>Ten minutes with First Contact, and no players needed</source>
        <translation>Dix minutes avec Premier contact, sans aucun joueur</translation>
    </message>
    <message>
        <source>Guided game</source>
        <translation>Partie guidée</translation>
    </message>
</context>
<context>
    <name>estafette::TableControls</name>
    <message>
        <source>Rough ground</source>
        <translation>Terrain difficile</translation>
    </message>
    <message>
        <source>On a road</source>
        <translation>Sur route</translation>
    </message>
    <message>
        <source>Flank or rear</source>
        <translation>Flanc ou dos</translation>
    </message>
    <message>
        <source>Keeps its formation</source>
        <translation>Garde sa formation</translation>
    </message>
    <message>
        <source>Changes to %1</source>
        <translation>Formation&#xa0;: %1</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>Reste en place</translation>
    </message>
    <message>
        <source>Charges</source>
        <translation>Charge</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Rallier</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <translation>Reconstituer</translation>
    </message>
    <message>
        <source>A caisson comes</source>
        <translation>Un caisson arrive</translation>
    </message>
    <message>
        <source>Fight, and pursue</source>
        <translation>Combattre et poursuivre</translation>
    </message>
    <message>
        <source>The table waits for the umpire</source>
        <translation>La table attend l’arbitre</translation>
    </message>
    <message>
        <source>Nothing more to play for now</source>
        <translation>Plus rien à jouer pour l’instant</translation>
    </message>
    <message>
        <source>Next TT</source>
        <translation>TT suivant</translation>
    </message>
    <message>
        <source>Fill the cup and draw</source>
        <translation>Remplir le gobelet et tirer</translation>
    </message>
    <message>
        <source>Roll for initiative</source>
        <translation>Lancer l’initiative</translation>
    </message>
    <message>
        <source>Done moving</source>
        <translation>Mouvements finis</translation>
    </message>
    <message>
        <source>Fire…</source>
        <translation>Tirer…</translation>
    </message>
    <message>
        <source>Fight the melees</source>
        <translation>Jouer les mêlées</translation>
    </message>
    <message>
        <source>End the turn</source>
        <translation>Finir le tour</translation>
    </message>
    <message>
        <source>Choose a pawn or a unit, and click the plan where it ends its move.</source>
        <translation>Choisissez un pion ou une unité, puis cliquez sur le plan là où son mouvement s’arrête.</translation>
    </message>
    <message>
        <source>Choose a unit to rally it, rebuild it or bring it a caisson. Ctrl-click the plan to put a block right.</source>
        <translation>Choisissez une unité pour la rallier, la reconstituer ou lui amener un caisson. Ctrl-clic sur le plan corrige la place d’un bloc.</translation>
    </message>
    <message>
        <source>Object…</source>
        <translation>Contester…</translation>
    </message>
    <message>
        <source>Agree to take it back</source>
        <translation>Accepter de reprendre</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Left for the second move: %1</source>
        <translation>Reste pour le second mouvement&#xa0;: %1</translation>
    </message>
    <message>
        <source>The first move has taken %1</source>
        <translation>Le premier mouvement dure depuis %1</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Contester</translation>
    </message>
    <message>
        <source>We would give up the field</source>
        <translation>Nous proposons d’abandonner le terrain</translation>
    </message>
    <message>
        <source>Call the umpire</source>
        <translation>Appeler l’arbitre</translation>
    </message>
    <message>
        <source>This stops the table and calls the umpire. Say why: both sides will read it.</source>
        <translation>Cela arrête la table et appelle l’arbitre. Dites pourquoi&#xa0;: les deux camps le liront.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Withdraw it, and play on</source>
        <translation>Y renoncer, et continuer</translation>
    </message>
</context>
<context>
    <name>estafette::TablePage</name>
    <message>
        <source>Settle &amp;quickly…</source>
        <translation>Résolution rapi&amp;de…</translation>
    </message>
    <message>
        <source>The story of the fighting is written here as it goes.</source>
        <translation>Le récit des combats s’écrit ici au fur et à mesure.</translation>
    </message>
    <message>
        <source>&amp;Plan and sheets</source>
        <translation>&amp;Plan et fiches</translation>
    </message>
    <message>
        <source>Pla&amp;y</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>St&amp;ory</source>
        <translation>&amp;Récit</translation>
    </message>
    <message>
        <source>&amp;Enter the result…</source>
        <translation>&amp;Saisir le résultat…</translation>
    </message>
    <message>
        <source>Arran&amp;ge</source>
        <translation>Or&amp;ganiser</translation>
    </message>
    <message>
        <source>&amp;Join another to it…</source>
        <translation>En &amp;réunir une autre à celle-ci…</translation>
    </message>
    <message>
        <source>Send &amp;troops to another sector…</source>
        <translation>Envoyer des &amp;troupes dans un autre secteur…</translation>
    </message>
    <message>
        <source>&amp;Lend a division to an idle player…</source>
        <translation>&amp;Prêter une division à un joueur inoccupé…</translation>
    </message>
    <message>
        <source>A commander&apos;s &amp;quality…</source>
        <translation>&amp;Valeur d’un chef…</translation>
    </message>
    <message>
        <source>&amp;Put it off until the next TO</source>
        <translation>La re&amp;mettre au prochain TO</translation>
    </message>
    <message>
        <source>&amp;Waive it for this TO…</source>
        <translation>Y re&amp;noncer pour ce TO…</translation>
    </message>
    <message>
        <source>Let the map go on with no more fighting here in this TO?</source>
        <translation>Continuer sur la carte, sans autre combat ici pendant ce TO&#xa0;?</translation>
    </message>
    <message>
        <source>Waive it</source>
        <translation>Y renoncer</translation>
    </message>
    <message>
        <source>Left for this TO: %1</source>
        <translation>Reste pour ce TO&#xa0;: %1</translation>
    </message>
    <message>
        <source>This table&apos;s time for the TO is up. Settle the rest quickly, or let it play on.</source>
        <translation>Cette table a épuisé son temps pour le TO. Finissez par une résolution rapide, ou laissez-la continuer.</translation>
    </message>
    <message>
        <source>&amp;Bring a pawn into the battle…</source>
        <translation>&amp;Faire entrer un pion dans la bataille…</translation>
    </message>
    <message>
        <source>&amp;Recut it on the map…</source>
        <translation>&amp;Redécouper sur la carte…</translation>
    </message>
    <message>
        <source>&amp;Split it, unit by unit…</source>
        <translation>&amp;Scinder, unité par unité…</translation>
    </message>
    <message>
        <source>%1 Arrange › Recut shows a new cut.</source>
        <translation>%1 Organiser › Redécouper montre un nouveau découpage.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Terrain</translation>
    </message>
</context>
<context>
    <name>estafette::TacticalRoom</name>
    <message>
        <source>Back to the &amp;map</source>
        <translation>Ret&amp;our à la carte</translation>
    </message>
    <message>
        <source>%1 Your list is beside the map.</source>
        <translation>%1 Votre liste est à côté de la carte.</translation>
    </message>
</context>
<context>
    <name>estafette::TurnBar</name>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Play one TT</source>
        <translation>Jouer un TT</translation>
    </message>
    <message>
        <source>Play until news</source>
        <translation>Jouer jusqu’aux nouvelles</translation>
    </message>
    <message>
        <source>Weather die…</source>
        <translation>Dé météo…</translation>
    </message>
    <message>
        <source>Preview…</source>
        <translation>Aperçu…</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Relecture</translation>
    </message>
    <message>
        <source>Deadline…</source>
        <translation>Heure limite…</translation>
    </message>
    <message>
        <source>See the turn, and throw any of its dice by hand, before the players do</source>
        <translation>Voir le tour avant les joueurs, et lancer à la main les dés de votre choix</translation>
    </message>
    <message>
        <source>Stop when a letter reaches a general or the enemy is seen, so that he can answer</source>
        <translation>S’arrêter quand un général reçoit une lettre ou voit l’ennemi, pour qu’il puisse réagir</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Météo</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Ordres</translation>
    </message>
    <message>
        <source>Execution</source>
        <translation>Exécution</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>Comptes rendus</translation>
    </message>
    <message>
        <source>The deadline has passed, but the turn was not played. %1</source>
        <translation>L’heure limite est passée, mais le tour n’a pas été joué. %1</translation>
    </message>
    <message>
        <source>Se&amp;ttle: %1</source>
        <translation>&amp;Résoudre&#xa0;: %1</translation>
    </message>
    <message>
        <source>Go to the &amp;table: %1</source>
        <translation>&amp;Aller à la table&#xa0;: %1</translation>
    </message>
    <message>
        <source>It is over: write the re&amp;port…</source>
        <translation>C’est fini&#xa0;: rédiger le ra&amp;pport…</translation>
    </message>
    <message>
        <source>&amp;Play the night, to %1</source>
        <translation>&amp;Jouer la nuit, jusqu’à %1</translation>
    </message>
    <message>
        <source>&amp;Play %1, to %2</source>
        <translation>&amp;Jouer %1, jusqu’à %2</translation>
    </message>
    <message>
        <source>&amp;Play the rest of %1, to %2</source>
        <translation>&amp;Jouer la fin du %1, jusqu’à %2</translation>
    </message>
    <message>
        <source>Engaged, and yet to choose attack, hold or withdraw: %1.</source>
        <translation>Engagés, sans avoir encore choisi d’attaquer, de tenir ou de se replier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Orders: %1 of %2 players ready</source>
        <translation>Ordres&#xa0;: %1 sur %2 prêts</translation>
    </message>
    <message>
        <source>Not ready yet: %1.</source>
        <translation>On attend encore&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Play all the same</source>
        <translation>Jouer quand même</translation>
    </message>
    <message>
        <source>&amp;Play on to %1</source>
        <translation>&amp;Jouer jusqu’au %1</translation>
    </message>
</context>
<context>
    <name>estafette::UmpireWindow</name>
    <message>
        <source>Debrief</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>&amp;Replay the campaign</source>
        <translation>&amp;Relecture de la campagne</translation>
    </message>
    <message>
        <source>&amp;Write the report, or a spreadsheet…</source>
        <translation>Écrire le rapport, ou un &amp;tableau CSV…</translation>
    </message>
    <message>
        <source>&amp;Notes and photographs…</source>
        <translation>&amp;Notes et photos…</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vue</translation>
    </message>
    <message>
        <source>The &amp;cup</source>
        <translation>Le &amp;gobelet</translation>
    </message>
    <message>
        <source>The true &amp;map</source>
        <translation>La vraie &amp;carte</translation>
    </message>
    <message>
        <source>See as %1</source>
        <translation>Voir comme %1</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>The &amp;manual</source>
        <translation>Le &amp;manuel</translation>
    </message>
    <message>
        <source>This window opens again, and any deadline is lifted. Players come back by themselves.</source>
        <translation>Cette fenêtre va se rouvrir, et l’heure limite éventuelle est levée. Les joueurs reviennent d’eux-mêmes.</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>À &amp;propos</translation>
    </message>
    <message>
        <source>About Estafette</source>
        <translation>À propos d’Estafette</translation>
    </message>
    <message>
        <source>Estafette %1. Everything is saved as it happens, in:
%2

%3

%4</source>
        <translation>Estafette %1. Tout est enregistré au fur et à mesure, dans&#xa0;:
%2

%3

%4</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campagne</translation>
    </message>
    <message>
        <source>&amp;Start or open another…</source>
        <translation>En lancer ou en &amp;ouvrir une autre…</translation>
    </message>
    <message>
        <source>Close this campaign? It is saved, and players come back by themselves when you reopen it.</source>
        <translation>Fermer cette campagne&#xa0;? Elle est enregistrée, et les joueurs se reconnecteront tout seuls quand vous la rouvrirez.</translation>
    </message>
    <message>
        <source>Close it</source>
        <translation>La fermer</translation>
    </message>
    <message>
        <source>B&amp;ranch from a past turn…</source>
        <translation>Créer une &amp;branche depuis un tour passé…</translation>
    </message>
    <message>
        <source>&amp;Backups…</source>
        <translation>&amp;Sauvegardes…</translation>
    </message>
    <message>
        <source>Close for the &amp;night: the whole game as PDF…</source>
        <translation>Fermer pour la &amp;nuit&#xa0;: toute la partie en PDF…</translation>
    </message>
    <message>
        <source>The seal on the &amp;dice…</source>
        <translation>Le sceau des &amp;dés…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>Hall</source>
        <translation>Salle</translation>
    </message>
    <message>
        <source>Seat &amp;cards…</source>
        <translation>&amp;Cartes de rôle…</translation>
    </message>
    <message>
        <source>&amp;Assistant umpires…</source>
        <translation>&amp;Arbitres adjoints…</translation>
    </message>
    <message>
        <source>Have the staff play every &amp;free seat</source>
        <translation>Confier tous les rôles &amp;libres à l’état-major</translation>
    </message>
    <message>
        <source>Take every seat bac&amp;k from the staff</source>
        <translation>&amp;Reprendre tous les rôles à l’état-major</translation>
    </message>
    <message>
        <source>Print the paper seats&apos; &amp;turn packs</source>
        <translation>Imprimer les &amp;dossiers des rôles sur papier</translation>
    </message>
    <message>
        <source>A paper &amp;map, with counters…</source>
        <translation>Une carte sur papier, avec ses &amp;pions…</translation>
    </message>
    <message>
        <source>&amp;Share this screen among players…</source>
        <translation>Partager cet écran entre &amp;joueurs…</translation>
    </message>
    <message>
        <source>Open the public &amp;display</source>
        <translation>&amp;Ouvrir l’écran public</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>&amp;Preview…</source>
        <translation>A&amp;perçu…</translation>
    </message>
    <message>
        <source>Play &amp;one TT</source>
        <translation>Jouer &amp;un TT</translation>
    </message>
    <message>
        <source>Play until &amp;news</source>
        <translation>Jouer jusqu’aux &amp;nouvelles</translation>
    </message>
    <message>
        <source>Play on without the battles&apos; &amp;results</source>
        <translation>Continuer sans les &amp;résultats des batailles</translation>
    </message>
    <message>
        <source>&amp;Deadline…</source>
        <translation>&amp;Heure limite…</translation>
    </message>
    <message>
        <source>&amp;Weather die…</source>
        <translation>Dé &amp;météo…</translation>
    </message>
    <message>
        <source>&amp;Undo…</source>
        <translation>&amp;Annuler…</translation>
    </message>
    <message>
        <source>&amp;End the campaign now…</source>
        <translation>Mettre &amp;fin à la campagne…</translation>
    </message>
    <message>
        <source>End the campaign as it stands, and tell every player who has won?</source>
        <translation>Terminer la campagne en l’état, et annoncer le vainqueur à tous les joueurs&#xa0;?</translation>
    </message>
    <message>
        <source>End it</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>&amp;Draw, or go on</source>
        <translation>&amp;Tirer, ou continuer</translation>
    </message>
    <message>
        <source>Go on, making awaited choices at &amp;random</source>
        <translation>Continuer, en faisant au &amp;hasard les choix attendus</translation>
    </message>
    <message>
        <source>&amp;Amend a track, an arrival or the cup…</source>
        <translation>&amp;Modifier une piste, une arrivée ou le gobelet…</translation>
    </message>
    <message>
        <source>&amp;End the game now…</source>
        <translation>Mettre &amp;fin à la partie…</translation>
    </message>
    <message>
        <source>End the game as it stands, and tell both players who has won?</source>
        <translation>Terminer la partie en l’état, et annoncer le vainqueur aux deux joueurs&#xa0;?</translation>
    </message>
    <message>
        <source>Rulings</source>
        <translation>Décisions</translation>
    </message>
    <message>
        <source>&amp;House rules…</source>
        <translation>&amp;Règles maison…</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>Go to the &amp;tables</source>
        <translation>Aller aux &amp;tables</translation>
    </message>
    <message>
        <source>No battle is open.</source>
        <translation>Aucune bataille en cours.</translation>
    </message>
    <message>
        <source>&amp;Settle every battle that the map waits for…</source>
        <translation>&amp;Résoudre toutes les batailles en attente…</translation>
    </message>
    <message>
        <source>Settle them all quickly, up to the map&apos;s clock? Their stories will be under Battles.</source>
        <translation>Les résoudre toutes rapidement, jusqu’à l’heure de la carte&#xa0;? Leurs récits seront sous Batailles.</translation>
    </message>
    <message>
        <source>Settle them</source>
        <translation>Les résoudre</translation>
    </message>
    <message>
        <source>Give a battle to an &amp;assistant…</source>
        <translation>Confier une bataille à un &amp;adjoint…</translation>
    </message>
    <message>
        <source>The &amp;club&apos;s tables and figures…</source>
        <translation>Tables et figurines du &amp;club…</translation>
    </message>
    <message>
        <source>The Nach Paris charts as &amp;PDF…</source>
        <translation>Les tableaux de Nach Paris en &amp;PDF…</translation>
    </message>
    <message>
        <source>%1 – %2 – Estafette</source>
        <translation>%1 – %2 – Estafette</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registre</translation>
    </message>
    <message>
        <source>Couriers</source>
        <translation>Estafettes</translation>
    </message>
    <message>
        <source>Trains</source>
        <translation>Trains</translation>
    </message>
    <message>
        <source>Works</source>
        <translation>Travaux</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Buts</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Generals</source>
        <translation>Généraux</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Tableaux</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Batailles</translation>
    </message>
    <message>
        <source>Battles (%1)</source>
        <translation>Batailles (%1)</translation>
    </message>
    <message>
        <source>&amp;Paper size</source>
        <translation>Format du &amp;papier</translation>
    </message>
    <message>
        <source>Print them all as &amp;one PDF</source>
        <translation>Les imprimer tous en &amp;un seul PDF</translation>
    </message>
    <message>
        <source>Amend a battle&apos;s &amp;result…</source>
        <translation>Corriger le résu&amp;ltat d’une bataille…</translation>
    </message>
    <message>
        <source>C&amp;heck the hall&apos;s network…</source>
        <translation>Essayer le &amp;réseau de la salle…</translation>
    </message>
    <message>
        <source>Allow phones and &amp;browsers</source>
        <translation>Autoriser téléphones et &amp;navigateurs</translation>
    </message>
    <message>
        <source>Players who are &amp;elsewhere…</source>
        <translation>&amp;Joueurs à distance…</translation>
    </message>
    <message>
        <source>A s&amp;pare machine…</source>
        <translation>Un ordinateur de sec&amp;ours…</translation>
    </message>
    <message>
        <source>&amp;Your phone…</source>
        <translation>&amp;Votre téléphone…</translation>
    </message>
    <message>
        <source>What needs you</source>
        <translation>Ce qui vous attend</translation>
    </message>
    <message>
        <source>Post</source>
        <translation>Courrier</translation>
    </message>
    <message>
        <source>Play by &amp;post</source>
        <translation>Jouer par &amp;correspondance</translation>
    </message>
</context>
<context>
    <name>estafette::editor::Canvas</name>
    <message>
        <source>On the Map page, load a scan or import GeoJSON; or choose Place, and click here.</source>
        <translation>Sur la page Carte, chargez une carte numérisée ou importez du GeoJSON&#xa0;; ou choisissez Lieu et cliquez ici.</translation>
    </message>
</context>
<context>
    <name>estafette::editor::EditorWindow</name>
    <message>
        <source>Nothing to mend: it can be played.</source>
        <translation>Rien à corriger&#xa0;: le scénario est jouable.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>%1 – Estafette&apos;s editor</source>
        <translation>%1 – Éditeur d’Estafette</translation>
    </message>
    <message>
        <source>&amp;1  Map</source>
        <translation>&amp;1  Carte</translation>
    </message>
    <message>
        <source>&amp;2  Sides, generals and pawns</source>
        <translation>&amp;2  Camps, généraux et pions</translation>
    </message>
    <message>
        <source>&amp;3  Order of battle</source>
        <translation>&amp;3  Ordre de bataille</translation>
    </message>
    <message>
        <source>&amp;4  House rules</source>
        <translation>&amp;4  Règles maison</translation>
    </message>
    <message>
        <source>First mend the problems in red, at the foot of the window. Click one to go to it.</source>
        <translation>Corrigez d’abord les problèmes en rouge, au bas de la fenêtre. Cliquez sur l’un d’eux pour y aller.</translation>
    </message>
    <message>
        <source>Save a copy to share…</source>
        <translation>Copie à partager…</translation>
    </message>
    <message>
        <source>One file, with the map and the rules</source>
        <translation>Un seul fichier, avec la carte et les règles</translation>
    </message>
    <message>
        <source>Estafette scenarios (*.estafette)</source>
        <translation>Scénarios Estafette (*.estafette)</translation>
    </message>
    <message>
        <source>It is kept as you work, in %1</source>
        <translation>Enregistré au fur et à mesure dans %1</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>Retour à l’accueil</translation>
    </message>
    <message>
        <source>Re&amp;hearse…</source>
        <translation>&amp;Simuler…</translation>
    </message>
    <message>
        <source>&amp;Play it</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Order of battle, row %1</source>
        <translation>Ordre de bataille, ligne %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>&amp;5  Your tactical rules</source>
        <translation>&amp;5  Vos règles tactiques</translation>
    </message>
</context>
<context>
    <name>estafette::editor::ForcesPage</name>
    <message>
        <source>Pawn</source>
        <translation>Pion</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>BP</source>
        <translation>BP</translation>
    </message>
    <message>
        <source>Approximate</source>
        <translation>Approximatif</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Paste cells…</source>
        <translation>Coller des cellules…</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>Le presse-papiers</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv *.tsv *.txt *.xlsx *.ods);;All files (*)</source>
        <translation>Feuilles de calcul (*.csv *.tsv *.txt *.xlsx *.ods);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Import a spreadsheet…</source>
        <translation>Importer d’un tableur…</translation>
    </message>
    <message>
        <source>An order of battle</source>
        <translation>Un ordre de bataille</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Export the order of battle</source>
        <translation>Exporter l’ordre de bataille</translation>
    </message>
    <message>
        <source>Add a unit</source>
        <translation>Ajouter une unité</translation>
    </message>
    <message>
        <source>Delete the selected units</source>
        <translation>Supprimer les unités choisies</translation>
    </message>
    <message>
        <source>Unit %1</source>
        <translation>Unité %1</translation>
    </message>
    <message>
        <source>Men</source>
        <translation>Hommes</translation>
    </message>
    <message>
        <source>Guns</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualité</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Armement</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Chef</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Arme</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>Your own, printed</source>
        <translation>À vous, imprimée</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx);;CSV (*.csv)</source>
        <translation>Classeur Excel (*.xlsx);;CSV (*.csv)</translation>
    </message>
    <message>
        <source>Double-click a cell to change it. Give each unit its men or guns, or a count of battalions, squadrons, batteries or companies. A blank BP follows the unit&apos;s quality, or else its general&apos;s.</source>
        <translation>Double-cliquez sur une case pour la changer. Donnez à chaque unité ses hommes ou ses pièces, ou un nombre de bataillons, d’escadrons, de batteries ou de compagnies. Laissés vides, les BP suivent la qualité de l’unité, ou sinon celle de son général.</translation>
    </message>
    <message>
        <source>Order of battle</source>
        <translation>Ordre de bataille</translation>
    </message>
</context>
<context>
    <name>estafette::editor::MapPage</name>
    <message>
        <source>Click a place, then any bends, then the next place. Double-click to stop. An end in open country makes a junction.</source>
        <translation>Cliquez sur un lieu, sur les virages éventuels, puis sur le lieu suivant. Double-cliquez pour finir. Une extrémité en rase campagne crée un carrefour.</translation>
    </message>
    <message>
        <source>Click round its edge, and double-click to close it.</source>
        <translation>Cliquez le long du contour, puis double-cliquez pour le fermer.</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Sélection</translation>
    </message>
    <message>
        <source>Click a thing to change it. Drag a place, or a point of the selected line, to move it. Drag the paper to move the map.</source>
        <translation>Cliquez sur un élément pour le modifier. Faites glisser un lieu, ou un point de la ligne choisie, pour le déplacer. Faites glisser le fond pour déplacer la carte.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Click where it is, and type its name. A place on a road joins it.</source>
        <translation>Cliquez à son emplacement et tapez son nom. Un lieu posé sur une route s’y raccorde.</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Railway</source>
        <translation>Voie ferrée</translation>
    </message>
    <message>
        <source>Station</source>
        <translation>Gare</translation>
    </message>
    <message>
        <source>Click a place to give it a station, or to take that away.</source>
        <translation>Cliquez sur un lieu pour lui donner une gare, ou la lui retirer.</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Cours d’eau</translation>
    </message>
    <message>
        <source>Click along it, and double-click to end it. A road or railway that crosses it has a bridge.</source>
        <translation>Cliquez le long de son cours, puis double-cliquez pour finir. Toute route ou voie ferrée qui le franchit a un pont.</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Bois</translation>
    </message>
    <message>
        <source>Weather region</source>
        <translation>Région météo</translation>
    </message>
    <message>
        <source>Each region has weather of its own.</source>
        <translation>Chaque région a sa propre météo.</translation>
    </message>
    <message>
        <source>Set the scale</source>
        <translation>Fixer l’échelle</translation>
    </message>
    <message>
        <source>Click two points whose distance you know, such as the ends of the scan&apos;s scale bar.</source>
        <translation>Cliquez sur deux points dont vous connaissez la distance, comme les deux bouts de l’échelle de la carte numérisée.</translation>
    </message>
    <message>
        <source>It has a station</source>
        <translation>Possède une gare</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Players see the scan too</source>
        <translation>Montrer le fond aux joueurs</translation>
    </message>
    <message>
        <source>Show it all</source>
        <translation>Tout afficher</translation>
    </message>
    <message>
        <source>Load a scan…</source>
        <translation>Carte numérisée…</translation>
    </message>
    <message>
        <source>A scanned map</source>
        <translation>Une carte numérisée</translation>
    </message>
    <message>
        <source>Pictures (*.jpg *.jpeg *.png *.bmp);;All files (*)</source>
        <translation>Images (*.jpg *.jpeg *.png *.bmp);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altitude</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Entre %1 et %2</translation>
    </message>
    <message>
        <source>Height, m</source>
        <translation>Altitude, m</translation>
    </message>
    <message>
        <source>Length, km</source>
        <translation>Longueur, km</translation>
    </message>
    <message>
        <source>%L1, as drawn</source>
        <translation>%L1, d’après le tracé</translation>
    </message>
    <message>
        <source>The scale</source>
        <translation>L’échelle</translation>
    </message>
    <message>
        <source>How many km apart are those two points?</source>
        <translation>Combien de km séparent ces deux points&#xa0;?</translation>
    </message>
    <message>
        <source>Fit the scan</source>
        <translation>Caler le fond</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>Colline</translation>
    </message>
    <message>
        <source>Click round its foot, and double-click to close it. Then type how far it rises.</source>
        <translation>Cliquez autour de son pied, et double-cliquez pour la fermer. Tapez ensuite sa hauteur.</translation>
    </message>
    <message>
        <source>Ridge</source>
        <translation>Crête</translation>
    </message>
    <message>
        <source>Click along its crest, and double-click to end it. A rise of less than nought makes a ravine.</source>
        <translation>Cliquez le long de sa crête, et double-cliquez pour la terminer. Une hauteur négative fait un ravin.</translation>
    </message>
    <message>
        <source>Farm</source>
        <translation>Ferme</translation>
    </message>
    <message>
        <source>Click where it is, and type its name. It is shown on tables, and when the map is enlarged.</source>
        <translation>Cliquez à son emplacement, et tapez son nom. Elle figure sur les tables, et sur la carte agrandie.</translation>
    </message>
    <message>
        <source>Click a town on the scan, and then its place on your map. Do the same with two more, in a wide triangle. The scan is moved, turned and stretched to fit.</source>
        <translation>Cliquez une ville sur le fond, puis son lieu sur votre carte. Faites de même avec deux autres, en un large triangle. Le fond est déplacé, tourné et étiré pour s’ajuster.</translation>
    </message>
    <message>
        <source>From real ground…</source>
        <translation>D’après le terrain réel…</translation>
    </message>
    <message>
        <source>Make the map from OpenStreetMap and height tiles, or lay those under it</source>
        <translation>Créer la carte d’après OpenStreetMap et des dalles d’altitudes, ou les placer dessous</translation>
    </message>
    <message>
        <source>Width, km</source>
        <translation>Largeur, km</translation>
    </message>
    <message>
        <source>Rise, m</source>
        <translation>Hauteur, m</translation>
    </message>
    <message>
        <source>GeoJSON, KML…</source>
        <translation>GeoJSON, KML…</translation>
    </message>
    <message>
        <source>From QGIS, geojson.io or Google Earth</source>
        <translation>De QGIS, geojson.io ou Google Earth</translation>
    </message>
    <message>
        <source>GeoJSON and KML (*.geojson *.json *.kml *.kmz);;All files (*)</source>
        <translation>GeoJSON et KML (*.geojson *.json *.kml *.kmz);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>Frontière</translation>
    </message>
    <message>
        <source>Click along it, and double-click to end it. It is only drawn, and stops nobody.</source>
        <translation>Cliquez le long de son tracé, et double-cliquez pour le finir. Elle n’est que dessinée, et n’arrête personne.</translation>
    </message>
    <message>
        <source>Neutral land</source>
        <translation>Pays neutre</translation>
    </message>
    <message>
        <source>No troops may enter it.</source>
        <translation>Aucune troupe n’y entre.</translation>
    </message>
    <message>
        <source>Contour</source>
        <translation>Courbe de niveau</translation>
    </message>
    <message>
        <source>Click along a contour and double-click to end it, or just double-click for a spot height. Then type its height. Click one that is there to change it.</source>
        <translation>Cliquez le long d’une courbe et double-cliquez pour la finir, ou double-cliquez seulement pour un point coté. Tapez ensuite son altitude. Cliquez sur une courbe existante pour la modifier.</translation>
    </message>
    <message>
        <source>Lettering</source>
        <translation>Inscription</translation>
    </message>
    <message>
        <source>Click where a name is to be written on the map, and type it.</source>
        <translation>Cliquez là où un nom doit s’écrire sur la carte, et tapez-le.</translation>
    </message>
    <message>
        <source>Spot height</source>
        <translation>Point coté</translation>
    </message>
</context>
<context>
    <name>estafette::editor::RecordForm</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Nation</source>
        <translation>Nation</translation>
    </message>
    <message>
        <source>The nation gives its troops their weapons. Add your own under House rules.</source>
        <translation>La nation détermine les armes de ses troupes. Ajoutez les vôtres dans Règles maison.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Jours</translation>
    </message>
    <message>
        <source>Points for an enemy BP</source>
        <translation>Points par BP ennemi</translation>
    </message>
    <message>
        <source>Lead needed to win</source>
        <translation>Avance pour gagner</translation>
    </message>
    <message>
        <source>What the start screen says of it</source>
        <translation>Sa présentation sur l’écran d’accueil</translation>
    </message>
    <message>
        <source>Decide it by objectives and losses</source>
        <translation>Juger aux objectifs et aux pertes</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>II Corps</source>
        <translation>IIe corps</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Échelon</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Armée</translation>
    </message>
    <message>
        <source>Corps</source>
        <translation>Corps</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>Division</translation>
    </message>
    <message>
        <source>Under</source>
        <translation>Supérieur</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Rides with</source>
        <translation>Accompagne</translation>
    </message>
    <message>
        <source>Nobody: click where he is</source>
        <translation>Personne&#xa0;: cliquez sur sa position</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Rolled</source>
        <translation>Tirée au dé</translation>
    </message>
    <message>
        <source>Poor</source>
        <translation>Médiocre</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Bon</translation>
    </message>
    <message>
        <source>A seat: a player takes him</source>
        <translation>Un rôle&#xa0;: un joueur l’incarne</translation>
    </message>
    <message>
        <source>His briefing, which only he is shown</source>
        <translation>Ses instructions, qu’il est seul à voir</translation>
    </message>
    <message>
        <source>On its block</source>
        <translation>Sur son bloc</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Son nom</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Its side&apos;s</source>
        <translation>Celle de son camp</translation>
    </message>
    <message>
        <source>Arrives</source>
        <translation>Arrivée</translation>
    </message>
    <message>
        <source>It is there from the start</source>
        <translation>Présent dès le début</translation>
    </message>
    <message>
        <source>On contact</source>
        <translation>Au contact</translation>
    </message>
    <message>
        <source>Ask its general</source>
        <translation>Demander à son général</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaquer</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Tenir</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Se replier</translation>
    </message>
    <message>
        <source>Trains</source>
        <translation>Trains</translation>
    </message>
    <message>
        <source>Radius, km</source>
        <translation>Rayon, km</translation>
    </message>
    <message>
        <source>Points for each 10 BP</source>
        <translation>Points pour 10 BP</translation>
    </message>
    <message>
        <source>Units sheltered</source>
        <translation>Unités abritées</translation>
    </message>
    <message>
        <source>Points, if held at the end</source>
        <translation>Points, si tenu à la fin</translation>
    </message>
    <message>
        <source>Held at first by</source>
        <translation>Tenu au début par</translation>
    </message>
    <message>
        <source>His superior&apos;s</source>
        <translation>Celui de son supérieur</translation>
    </message>
    <message>
        <source>Alliance</source>
        <translation>Alliance</translation>
    </message>
    <message>
        <source>It has no ally</source>
        <translation>Il n’a pas d’allié</translation>
    </message>
    <message>
        <source>Sides with the same alliance do not fight each other, and win or lose together.</source>
        <translation>Les camps d’une même alliance ne se combattent pas, et gagnent ou perdent ensemble.</translation>
    </message>
    <message>
        <source>Days, if it is ticked</source>
        <translation>Jours, si elle est cochée</translation>
    </message>
    <message>
        <source>It is decided by these daily goals. Change what they score, or add one, under House rules.</source>
        <translation>Elle se décide par ces objectifs du jour. Changez ce qu’ils rapportent, ou ajoutez-en un, sous Règles maison.</translation>
    </message>
    <message>
        <source>Titles and credits…</source>
        <translation>Titres et mentions…</translation>
    </message>
    <message>
        <source>Temper</source>
        <translation>Tempérament</translation>
    </message>
    <message>
        <source>Successor</source>
        <translation>Successeur</translation>
    </message>
    <message>
        <source>If he is captured</source>
        <translation>S’il est pris</translation>
    </message>
</context>
<context>
    <name>estafette::editor::RulesGrid</name>
    <message>
        <source>Add a row like the selected one…</source>
        <translation>Dupliquer la ligne choisie…</translation>
    </message>
    <message>
        <source>Delete the row</source>
        <translation>Supprimer la ligne</translation>
    </message>
    <message>
        <source>Put this table back as bundled</source>
        <translation>Rétablir le tableau d’origine</translation>
    </message>
    <message>
        <source>A new row</source>
        <translation>Nouvelle ligne</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Son nom</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>Sur la carte</translation>
    </message>
    <message>
        <source>At the table: Nach Paris</source>
        <translation>Sur la table&#xa0;: Nach Paris</translation>
    </message>
    <message>
        <source>%1 (changed: %2)</source>
        <translation>%1 (modifications&#xa0;: %2)</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Whose it is</source>
        <translation>Origine</translation>
    </message>
    <message>
        <source>The bundled rules have nothing here</source>
        <translation>Les règles fournies n’ont rien ici</translation>
    </message>
    <message>
        <source>The bundled rules have: %1</source>
        <translation>Dans les règles fournies&#xa0;: %1</translation>
    </message>
    <message>
        <source>Type over a cell to change it. Yellow ones differ from the bundled rules.</source>
        <translation>Tapez dans une cellule pour la modifier. Les jaunes diffèrent des règles fournies.</translation>
    </message>
    <message>
        <source>Your own tactical rules</source>
        <translation>Vos propres règles tactiques</translation>
    </message>
</context>
<context>
    <name>estafette::editor::ScenarioPage</name>
    <message>
        <source>Objective</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>Depot</source>
        <translation>Dépôt</translation>
    </message>
    <message>
        <source>Trains</source>
        <translation>Trains</translation>
    </message>
    <message>
        <source>Fortress</source>
        <translation>Place forte</translation>
    </message>
    <message>
        <source>Fieldworks</source>
        <translation>Retranchements</translation>
    </message>
    <message>
        <source>The scenario: %1</source>
        <translation>Le scénario&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 (a seat)</source>
        <translation>%1 (rôle)</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Autre</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>+ General</source>
        <translation>+ Général</translation>
    </message>
    <message>
        <source>+ Pawn</source>
        <translation>+ Pion</translation>
    </message>
    <message>
        <source>Click the map where this is to stand: %1</source>
        <translation>Cliquez sur la carte pour placer&#xa0;: %1</translation>
    </message>
    <message>
        <source>Choose a side and add its generals, each under the one that is selected. Then add their pawns.</source>
        <translation>Choisissez un camp et ajoutez ses généraux, chacun sous celui qui est sélectionné. Ajoutez ensuite leurs pions.</translation>
    </message>
    <message>
        <source>Variant: %1</source>
        <translation>Variante&#xa0;: %1</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
</context>
<context>
    <name>estafette::help::Manual</name>
    <message>
        <source>No page has that.</source>
        <translation>Aucune page ne contient cela.</translation>
    </message>
    <message>
        <source>Estafette&apos;s manual</source>
        <translation>Manuel d’Estafette</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Chercher dans le manuel</translation>
    </message>
    <message>
        <source>Manual (F1)</source>
        <translation>Manuel (F1)</translation>
    </message>
    <message>
        <source>Words of the hobby</source>
        <translation>Les mots du jeu</translation>
    </message>
</context>
<context>
    <name>estafette::post::ClubNightPanel</name>
    <message>
        <source>The day has stopped for this battle, and nobody is told what follows until it has been fought. At a table that uses the program, the map keeps up by itself. On paper, print the sheets, which have all the day&apos;s reinforcements, and enter the result afterwards.</source>
        <translation>La journée s’est arrêtée pour cette bataille, et personne n’apprend la suite avant qu’elle soit livrée. Si la table utilise le programme, la carte suit d’elle-même. Sur papier, imprimez les fiches, qui donnent tous les renforts de la journée, et saisissez ensuite le résultat.</translation>
    </message>
    <message>
        <source>Go to the table</source>
        <translation>Aller à la table</translation>
    </message>
    <message>
        <source>Print the day&apos;s sheets</source>
        <translation>Imprimer les fiches</translation>
    </message>
    <message>
        <source>Enter the result…</source>
        <translation>Saisir le résultat…</translation>
    </message>
    <message>
        <source>Settle it quickly</source>
        <translation>Résolution rapide</translation>
    </message>
    <message>
        <source>Who comes into it, if it lasts until %1</source>
        <translation>Qui y entre, si elle dure jusqu’à %1</translation>
    </message>
    <message>
        <source>%1 combat sheets</source>
        <translation>%1 fiches de combat</translation>
    </message>
    <message>
        <source>The fighting &amp;ended at</source>
        <translation>Le combat a &amp;cessé à</translation>
    </message>
    <message>
        <source>Go on to the result</source>
        <translation>Passer au résultat</translation>
    </message>
    <message>
        <source>Play on to the next battle</source>
        <translation>Jouer jusqu’à la bataille suivante</translation>
    </message>
    <message>
        <source>Other battles that begin meanwhile</source>
        <translation>Autres batailles qui commencent entre-temps</translation>
    </message>
    <message>
        <source>The map is played up to that hour, and goes on from your result. If it is past that hour already, it is played again from there.</source>
        <translation>La carte est jouée jusqu’à cette heure, et repart de votre résultat. Si elle a déjà dépassé cette heure, elle est rejouée à partir de là.</translation>
    </message>
    <message>
        <source>The whole battle</source>
        <translation>Toute la bataille</translation>
    </message>
    <message>
        <source>The result is &amp;for</source>
        <translation>Le résultat vaut &amp;pour</translation>
    </message>
    <message>
        <source>The players&apos; troops will have left this battle. To fight it all the same, go to the table and hand out the sheets.</source>
        <translation>Les troupes des joueurs auront quitté cette bataille. Pour la jouer quand même, allez à la table et distribuez les fiches.</translation>
    </message>
    <message>
        <source>Orders that reach the table: tell each player at that hour</source>
        <translation>Ordres qui parviennent à la table&#xa0;: prévenez chaque joueur à l’heure dite</translation>
    </message>
    <message>
        <source>There since %1</source>
        <translation>Sur place depuis %1</translation>
    </message>
</context>
<context>
    <name>estafette::post::MattersPanel</name>
    <message>
        <source>Nothing needs you.</source>
        <translation>Rien ne vous attend.</translation>
    </message>
    <message>
        <source>What needs you</source>
        <translation>Ce qui vous attend</translation>
    </message>
    <message>
        <source>Set it aside</source>
        <translation>Écarter</translation>
    </message>
    <message>
        <source>Change his address…</source>
        <translation>Changer son adresse…</translation>
    </message>
    <message>
        <source>Answer in his next turn…</source>
        <translation>Répondre au prochain tour…</translation>
    </message>
    <message>
        <source>Take it as his orders…</source>
        <translation>En faire ses ordres…</translation>
    </message>
    <message>
        <source>A message to %1 may not have gone.</source>
        <translation>Un message pour %1 n’est peut-être pas parti.</translation>
    </message>
    <message>
        <source>The line broke before the server had answered. Ask him whether it came.</source>
        <translation>La connexion a été coupée avant la réponse du serveur. Demandez au joueur s’il a reçu le message.</translation>
    </message>
    <message>
        <source>It did not: let it go again</source>
        <translation>Pas reçu&#xa0;: le renvoyer</translation>
    </message>
    <message>
        <source>It came</source>
        <translation>Bien reçu</translation>
    </message>
    <message>
        <source>Messages left in the mailbox: %1</source>
        <translation>Messages laissés dans la boîte&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>estafette::post::PostPage</name>
    <message>
        <source>He wrote</source>
        <translation>Il a écrit</translation>
    </message>
    <message>
        <source>He was answered</source>
        <translation>Il lui a été répondu</translation>
    </message>
    <message>
        <source>His turn</source>
        <translation>Son tour</translation>
    </message>
    <message>
        <source>To %1, with his map and pack</source>
        <translation>À %1, avec sa carte et son dossier</translation>
    </message>
    <message>
        <source>Play would take the game to %1. Nobody has been shown this.</source>
        <translation>Jouer mènerait la partie jusqu’à ce moment&#xa0;: %1. Ceci n’a été montré à personne.</translation>
    </message>
    <message>
        <source>Open:</source>
        <translation>En cours&#xa0;:</translation>
    </message>
    <message>
        <source>No orders have come from: %1. Shall the staff command for them today?</source>
        <translation>Aucun ordre n’est venu de&#xa0;: %1. L’état-major doit-il commander à leur place aujourd’hui&#xa0;?</translation>
    </message>
    <message>
        <source>Play all the same</source>
        <translation>Jouer quand même</translation>
    </message>
    <message>
        <source>This turn has not yet been sent to everybody.</source>
        <translation>Ce tour n’a pas encore été envoyé à tout le monde.</translation>
    </message>
    <message>
        <source>1  &amp;Fetch</source>
        <translation>1  &amp;Relever</translation>
    </message>
    <message>
        <source>2  &amp;Look</source>
        <translation>2  &amp;Voir</translation>
    </message>
    <message>
        <source>3  &amp;Play</source>
        <translation>3  &amp;Jouer</translation>
    </message>
    <message>
        <source>4  &amp;Send</source>
        <translation>4  &amp;Envoyer</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Goes to</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>This turn</source>
        <translation>Ce tour</translation>
    </message>
    <message>
        <source>Nobody plays by post yet. Press Players.</source>
        <translation>Personne ne joue encore par correspondance. Appuyez sur Joueurs.</translation>
    </message>
    <message>
        <source>Choose a general, to read what he is sent and what he has replied.</source>
        <translation>Choisissez un général, pour lire ce qui lui est envoyé et ce qu’il a répondu.</translation>
    </message>
    <message>
        <source>Press Look to see what the day would bring, before anybody is told.</source>
        <translation>Appuyez sur Voir pour savoir ce qu’apporterait la journée, avant que personne en soit informé.</translation>
    </message>
    <message>
        <source>There is a gazette when a day has been played.</source>
        <translation>La gazette paraît quand une journée a été jouée.</translation>
    </message>
    <message>
        <source>His mail</source>
        <translation>Son courrier</translation>
    </message>
    <message>
        <source>The day</source>
        <translation>La journée</translation>
    </message>
    <message>
        <source>Club night</source>
        <translation>Soirée du club</translation>
    </message>
    <message>
        <source>Gazette</source>
        <translation>Gazette</translation>
    </message>
    <message>
        <source>The true &amp;map</source>
        <translation>La vraie &amp;carte</translation>
    </message>
    <message>
        <source>%1 turn packs</source>
        <translation>%1, dossiers de tour</translation>
    </message>
    <message>
        <source>Paste his reply…</source>
        <translation>Coller sa réponse…</translation>
    </message>
    <message>
        <source>See his pack</source>
        <translation>Voir son dossier</translation>
    </message>
    <message>
        <source>Let his turn go again</source>
        <translation>Renvoyer son tour</translation>
    </message>
    <message>
        <source>Players…</source>
        <translation>Joueurs…</translation>
    </message>
    <message>
        <source>Mail account…</source>
        <translation>Compte de courriel…</translation>
    </message>
    <message>
        <source>Write a folder instead</source>
        <translation>Écrire dans un répertoire</translation>
    </message>
    <message>
        <source>For the club&apos;s blog. It has only what both sides know: no strengths, no losses and no marches.</source>
        <translation>Pour le blog du club. Elle ne dit que ce que savent les deux camps&#xa0;: ni effectifs, ni pertes, ni marches.</translation>
    </message>
    <message>
        <source>Copy it</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>The staff play</source>
        <translation>L’état-major joue</translation>
    </message>
    <message>
        <source>Nothing to send</source>
        <translation>Rien à envoyer</translation>
    </message>
    <message>
        <source>Orders given</source>
        <translation>Ordres donnés</translation>
    </message>
    <message>
        <source>Orders given; lines handed back: %1</source>
        <translation>Ordres donnés&#xa0;; lignes refusées&#xa0;: %1</translation>
    </message>
    <message>
        <source>Nothing understood</source>
        <translation>Rien n’est compris</translation>
    </message>
    <message>
        <source>To be sent</source>
        <translation>À envoyer</translation>
    </message>
    <message>
        <source>Could not be sent</source>
        <translation>Échec de l’envoi</translation>
    </message>
    <message>
        <source>May not have gone</source>
        <translation>Envoi incertain</translation>
    </message>
    <message>
        <source>Going…</source>
        <translation>Envoi en cours…</translation>
    </message>
    <message>
        <source>Sent; he is away</source>
        <translation>Envoyé&#xa0;; il est absent</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Envoyé</translation>
    </message>
    <message>
        <source>Press Players, and give each player&apos;s address.</source>
        <translation>Appuyez sur Joueurs, et donnez l’adresse de chacun.</translation>
    </message>
    <message>
        <source>Messages to be sent: %1. The list shows who gets each; choose a general to read his. Then press Send.</source>
        <translation>Messages à envoyer&#xa0;: %1. La liste en montre les destinataires&#xa0;; choisissez un général pour lire le sien. Appuyez ensuite sur Envoyer.</translation>
    </message>
    <message>
        <source>It is over. The report is under Debrief.</source>
        <translation>La campagne est finie. Le rapport est sous Bilan.</translation>
    </message>
    <message>
        <source>The day waits for club night.</source>
        <translation>La journée attend la soirée du club.</translation>
    </message>
    <message>
        <source>No battle waits. Press Play for the rest of the day.</source>
        <translation>Aucune bataille n’attend. Appuyez sur Jouer pour finir la journée.</translation>
    </message>
    <message>
        <source>Everyone has replied. Press Look, and then Play.</source>
        <translation>Tous ont répondu. Appuyez sur Voir, puis sur Jouer.</translation>
    </message>
    <message>
        <source>No orders yet from: %1.</source>
        <translation>Pas encore d’ordres de&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The deadline has passed, so the staff will cover.</source>
        <translation>Le délai est passé&#xa0;: l’état-major commandera à leur place.</translation>
    </message>
    <message>
        <source>They have until %1.</source>
        <translation>Ils ont jusqu’au %1.</translation>
    </message>
    <message>
        <source>By post: %1</source>
        <translation>Courrier&#xa0;: %1</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>À la main</translation>
    </message>
    <message>
        <source>Left out, because not every army knows of them: %1.</source>
        <translation>Passées sous silence, car toutes les armées n’en ont pas connaissance&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>estafette::post::Postman</name>
    <message>
        <source>Fetching the mail…</source>
        <translation>Relève du courrier…</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Envoi en cours…</translation>
    </message>
    <message>
        <source>Writing to %1…</source>
        <translation>Envoi à %1…</translation>
    </message>
</context>
</TS>
