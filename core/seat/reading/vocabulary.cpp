#include "core/seat/reading/vocabulary.h"

namespace estafette::reading {

std::string_view vocabulary() {
    return R"(
the = the|a|an|any|some|le|la|les|l|un|une|des|du
of = of|de|d|du
and = and|et
please = please|pls|plz|thanks|svp|s il vous plait|merci
then = [<and>] (then|after that|after which|afterwards|thereafter|next|from there|thence|finally|puis|ensuite|apres quoi
 |apres cela|de la|enfin) | [<and>] ((on|upon) (arrival|arriving) [there]|(once|when) (there|arrived|done|finished|ready)
 |(once|when) (you|they|he|it) (arrive|arrives|get there|gets there)|a (l|son|leur|votre) arrivee
 |une fois (sur place|arrive|arrives|arrivee|la [bas]|termine|termines|fini))
otherwise = otherwise|if not|meanwhile|until then|sinon|autrement|en attendant
padding = first|firstly|now|at once|immediately|straight away|right away|asap|forthwith|today|this morning
 |(is|are) to|will|shall|should|must|you|they|he|to|there|d abord|aussitot|immediatement|tout de suite|sans delai|sans tarder
 |maintenant|aujourd hui|ce matin|doit|doivent|devra|devront|veuillez|vous|y|sur place|de|d
 |<please>|kindly|instead|with (his|its|your) (brigade|division|troops)|just|it|il|ils|elle|elles|(break|breaks|strike) camp
 |quit (his|its|their|your) (bivouac|bivouacs)|(lever|levez|leve) le camp
dangling = <then>|<and>|<if>|to|de|d|until|unless|with|that|after|once|for|behind|by|while|before|but|or|the|que|avec|apres|ou|mais
negation = not|never|no|don|dont|doesn|cannot|won|without|avoid|avoiding|except|ne|n|pas|jamais|sans|aucun|eviter|evitez|evitant
 |sauf|cancel|ignore|annuler|annulez
proviso = if|unless|when|whenever|while|until|once|after|before|provided|should|in case|as soon as|or|but|only|otherwise
 |si|s il|a moins|quand|lorsque|lorsqu|des que|tant que|en cas|apres|avant|ou|mais|seulement|sinon
goes-on = <then>|<if>|<otherwise>|<via>|unless|but|except|only|provided|however|sauf|mais|a moins|seulement|au contact

place-at = at|in|near|nr|around|a|au|pres <of>|dans
toward = to|toward|towards|twd|twds|on [to]|onto|upon|for|into|as far as|up to|>|sur|vers|a|au|aux|pour|jusqu (a|au|aux)|jusque vers
 |[en] direction [<of>]|in the direction of
depart = set (off|out)|depart|departs|leave|leaves|start|starts|partir|part|partent|partez
go = march|marches|move|moves|go|goes|advance|advances|proceed|proceeds|head|heads|push|pushes|press|continue|continues
 |carry on|return|returns|come|comes|travel|hurry|make for|occupy|occupies|mo|mv|marcher|marche|marchez|marchent|marchera|aller
 |allez|va|vont|avancer|avance|avancez|avancent|continuer|continuez|poursuivre|poursuivez|revenir|revenez|revient|retourner
 |retournez|retour|se (porter|porte|portent|rendre|rend|rendent|diriger|dirige|dirigent|deplacer|deplace)
 |(portez|rendez|dirigez|deplacez) vous|[faire|faites|fait] mouvement|(faire|faites|fait) route|pousser|poussez|gagner|gagnez
 |gagne|rejoindre|rejoignez|rejoint|occuper|occupez|occupe|ira|iront|reviendra|en (route|avant|marche)|forward|hasten|get|make (your|its|his|their) way
 |(concentrate|assemble|gather) [at]|se (concentrer|rassembler)|s (etablir|installer)|(etablissez|installez) vous
cross = cross|crosses|traverser|traversez|traverse|franchir|franchissez|franchit|passer|passez
crossing = [<the>] (river|bridge|riviere|pont)
cross-at = at|by|via|a|au|par
ride = ride|rides|riding|chevaucher|chevauche|galoper
retire = (fall|falls|pull|pulls) back|retire|retires|withdraw|withdraws|retreat|retreats|disengage|break off
 |se (replier|replie|replient|retirer|retire|retirent)|(repliez|retirez) vous|repli|reculer|reculez|recule
 |(battre|battez|bat) en retraite|retraite|decrocher|decrochez
turn-back = (turn|turns) (back|round|around)|(faire|faites|fait) demi tour|(rebrousser|rebroussez) chemin
adverb = on|up|back|ahead|forward|over|down|out|directly|direct|straight|directement|droit|<compass>
compass = <north>|<south>|<east>|<west>|<north-east>|<north-west>|<south-east>|<south-west>
north = north|nord|n
south = south|sud|s
east = east|est|e
west = west|ouest|w|o
north-east = north east|northeast|nord est|ne
north-west = north west|northwest|nord ouest|nw
south-east = south east|southeast|sud est|se
south-west = south west|southwest|sud ouest|sw
a-point = a point|un point a|un point
to-the = to the|au|a l
miles = mile|miles|mi|mille|milles
km = km|kms|kilometre|kilometres|kilometer|kilometers
from = from|de|d|depuis
via = [going|passing] (via|by|through|thru)|by way of|by the road (through|via|by)|[en passant|passant|passez] par
forced = [at|by|as|with|using|in|on] [a] (forced|force) [march|marches|pace]|at the double|force the (march|pace)
 |[a|en|par] (marche|marches) (forcee|forcees)|(forcer|forcez|en forcant) la marche
off-road = off road|offroad|(across|cross) country|crosscountry|across [the] fields|hors (route|des routes)
 |a travers (champs|les champs|la campagne)
by-road = (by|on|along|via) [the] road|par [la] route
by-rail = by (rail|train|railway|railroad)|par [le|la] (rail|train|chemin de fer|voie ferree)|en (train|chemin de fer)
entrain = entrain|entrains|rail|train|(take|takes|board|catch) [a|the] (train|trains|railway)|mo f
 |(prendre|prenez|prend) le train|[s] (embarquer|embarque)|embarquez
exit = (leave|leaves|exit|exits|leaving|quit) [the] map|exit|[<go>] off [the] map|(quitter|quittez|quitte) la carte
 |(sortir|sortez|sort) de la carte
scout = [go [and]] (scout|reconnoitre|reconnoiter|recce|recon|patrol|probe)|scouts|[make a|carry out a] [deep] reconnaissance
 |[va|aller|allez|ira] (reconnaitre|eclairer)|reconnaissez|reconnait|eclairez|eclaire|[pousser une|poussez une|faire une|partir en|en] reconnaissance [profonde]
 |patrouiller|explorer
as-scouts = deep reconnaissance|reconnaissance profonde|en reconnaissance
hunt = (hunt|hunts|shadow|shadows|follow|follows|track|trail|pister|pistez|piste|suivre|suivez|suit|filer) [<the>]
 (enemy [column|contact]|column|contact|colonne [ennemie]|ennemi) [[last] (seen|sighted|reported)|vue|vu|apercue|apercu|signalee]
as-hunters = hunt|pistage
to-guns = [<go>] (to|toward|towards|on|au|vers|sur) [the sound of|[le] (son|bruit) (du|des)] <guns>
to-them = <go> (to|toward|towards|vers|sur) (them|it|the sound [of (them|it)]|lui|eux|le bruit|le son)|y (marcher|aller|marchez|allez)
 |(marchez|allez) y

rest = rest|rests|wait|waits|await|halt|halts|stop|stops|pause|stay|stays|remain|remains|stand down|rp|repos|halte|arret
 |(faire|faites|fait) [une] (halte|pause)|se (reposer|repose|reposent)|reposez vous|attendre|attendez|attend|rester|restez|reste
 |restent|demeurer|demeurez|stationner|s (arreter|arrete|arretent)|arretez [vous]
camp = [make] camp|camps|encamp|bivouac|bivouacs|bivouaquer|bivouaquez|bivouaque|camper|cantonner
hold = hold|holds|defend|defends|stand|stands|guard|guards|garrison|sit tight|<take-post>|tenir|tenez|tient|tiennent|tiendra|tiendront
 |defendre|defendez|resister|resistez|se defendre|garder|gardez
take-post = (take|takes) [up] [a] (position|post)|[va|ira|aller|allez] (prendre|prenez|prend) position|(occupy|take|seize) and hold
 |(occuper|occupez) et (tenir|tenez)
in-place = put|here|there|fast|firm|still|it|and fight|where (you are|it is|they are|he is)|in (place|position|reserve)
 |[your|its|his|their|the] [present|current] (position|positions|ground)|the (village|town)|[for] [further] orders
 |until further (orders|notice)|sur place|en (place|position|reserve)|au repos|ici|bon|[sur] [la|sa|les|vos|ses] (position|positions)
 |at all costs|coute que coute
 |le (village|terrain)|jusqu a nouvel ordre|[les|des] ordres
all-day = [for] the night|overnight|[for] [the] rest of the day|all day|for the day|(until|till) (tomorrow|morning|nightfall)
 |[pour] la nuit|[toute|pour] la journee|[pour] le reste de la journee|jusqu a demain
attack = attack|attacks|engage|engages|assault|attaquer|attaquez|attaque|attaquent|l (attaquer|attaquez)
attacked-one = (<foe>|him|them) [there|found|met|wherever (found|met|<who> (find|finds|meet|meets) (him|them))]|it|le|les
seize = take|takes|seize|seizes|capture|captures|storm|prendre|prenez|enlever|enlevez|(s emparer|emparez vous) <of>
carry-on = no (change|changes|new orders|orders)|nothing to change|unchanged|carry on [as before]|as before|as you were
 |continue [as before|as ordered]|same (orders [as before]|as before)|(pas de|aucun|sans) changement|rien a changer|inchange|ras
 |(continuer|continuez) [comme avant]
duplicate = [send|sent] [it] in duplicate|[by|with|send|use] (two|2) couriers|[in] (duplicate|dup|dupl)|[envoyer|envoye] en double [exemplaire]
 |[par] (deux|2) (estafettes|courriers)
surrender = surrender|surrenders|lay down (its|their|your) arms|capituler|capitule|capitulez|(mettre|mettez) bas les armes
detach = detach|detaches|split off|detacher|detachez|detache
called = as|called|named|to form|comme|pour former|sous le nom <of>|nomme
merge = (merge|merges|combine|rejoin|rejoins) [into|with]|(fusionner|fusionnez|fusionne) [avec]|reintegrer
regroup = <detach>|<merge>|join
hand-units = (give|gives|pass|hand over|ceder|cedez|donner|donnez)

engineers = [rp] [the|le|les] (engineers|sappers|pontoniers|genie|sapeurs|pontonniers) [to]
build = build|builds|make|construct|dig|digs|lay|lays|prepare|prepares|throw [up]|erect|place|construire|construisez|construit
 |jeter|jetez|etablir|etablissez|creuser|creusez|poser|posez|preparer|preparez|faire
work = work|works|travaux|travail
dig-in = (dig|digs) in|entrench|entrenches|(se|s y) (retrancher|retranche|retranchent)|retranchez vous
which-work = bridge|pontoon bridge|pont|charges|mines|fieldworks|earthworks|trenches|retranchements
mine = mine|miner|minez
light = light|lt|lgt
heavy = heavy|hvy
work light bridge = <light> [pontoon] bridge|foot bridge|footbridge|pont leger|passerelle
work heavy bridge = <heavy> [pontoon] bridge|pont lourd
work light fieldworks = <light> (fieldworks|field works|earthworks|works)|retranchements legers
work heavy fieldworks = <heavy> (fieldworks|field works|earthworks|works)|retranchements lourds
work embrasures = embrasures
work loopholed wall = loopholed (wall|walls)|loophole [<the>] (wall|walls)|(mur|murs) (crenele|creneles)|creneler <the> (mur|murs)
work heavy charges = <heavy> charges|(mines|charges) lourdes
work light charges = <light> charges|(mines|charges) legeres
work fortified building = fortified building|fortify <the> (building|farm|house)|batiment fortifie|fortifier <the> (batiment|ferme)
site-of = <place-at>|<of>
on-bridge = (on|under|sur|sous) [<the>] [road] (bridge|pont)
on-railway = (on|under|sur|sous) [<the>] (railway [bridge|line]|rail bridge|track|line|voie [ferree]|chemin de fer)
demolish = (fire|fires|blow|detonate|set off) ([the] charges|them)|(blow|blows|destroy|demolish) [up] ([the] (bridge|railway|track|line)|it) [up]
 |[le|la|les] (faire|faites) [le|la|les] sauter [(le|la|les) (pont|mines|voie|charges)]|mise a feu|(detruire|detruisez) le pont|demolish
repair = (repair|repairs|mend|mends|fix) [the] [cut] (railway [line|track]|track|line|rails)
 |(reparer|reparez|repare|reparation de) la voie [ferree]

if = if|when|should|on|upon|in case of|in the event of|as soon as|si|s|quand|lorsque|lorsqu|des (que|qu)|en cas <of>
who = you|he|it|they|we|vous|il|ils|elle|on|tu
is = is|are|be|re|etes|est|sont|has been|a ete|a
foe = [<the>|d] (enemy [troops|forces]|enemies|ennemi|ennemis)
guns = [<the>] (guns|gunfire|gun fire|firing|cannon|cannons|cannon fire|cannonade|artillery [fire]|canon|canons|canonnade)
on-contact = (on|upon|at|au|en cas de|in case of|in the event of|if) [enemy|first|any] contact [(with|de|avec) <foe>|is made]
 |<if> [<who>] (meet|meets|meeting|encounter|encounters|encountering|(run|runs|bump) into|(come|comes) (across|upon)|(make|makes) contact [with]|rencontrez|rencontre
 |rencontrent) [<foe>]|<if> [<who> <is>] (engaged|engage|engages|engagee)|<if> <foe> [<is>] (met|encountered|rencontre)
if-attacked = <if> [<who> <is>] (attacked|attaque|attaques|attaquee)|<if> <foe> (attacks|attaque)
on-seeing = <if> [<who>] (see|sees|seeing|sight|sighting|spot|spots|spotting|voyez|voit|voient|apercevez|apercoit|reperez) <foe>
 |<if> <foe> [<is>|comes] (seen|sighted|spotted|appears|appear|(in|into) (sight|view)|visible|en vue|vu|apercu|apparait|parait|repere)
 |a la vue <of> <foe>|(on|at) [first] sight of <foe>|en (voyant|apercevant) <foe>
if-near = <if> <foe> [<is>|comes|come|gets|approaches|approche]
within = within|closer than|less than|a moins de|dans un rayon de
on-hearing = <if> [<who>] (hear|hears|hearing|entendez|entend|entendent) [the sound of] <guns>|<if> <guns> [<is>|se fait] (heard|entendu|entendre|tonne)
 |(at|on) the sound of <guns>|au (son|bruit) du canon|en entendant <guns>
if-you-hear-them = <if> <who> (hear|hears) (them|any|it)|si vous (l|les) entendez
if-bridge = <if> [<who>] [find|finds|finding|trouvez|trouve|trouvent] [that] [<the>] (bridge|pont)
bridge-at = at|a|de|d|au|near
down = [<is>] (down|blown [up]|destroyed|broken|cut|out|gone|demolished|coupe|detruit|saute|rompu)

at = at|from|not before|no earlier than|a|des|a partir <of>|pas avant|starting
 |(starting|start|leaving|leave|departing|depart|departure|(setting|set|moving|move) (off|out)|beginning|begin) (at|from)
 |([en] partant|depart|partir|partez) (a|des|au)|depart
until = until|till|til|jusqu (a|au)
by = by|before|no later than|avant|pour|d ici
dawn = dawn|daybreak|first light|sunrise|[l] aube|[le] lever du jour
noon = noon|midday|midi
today = today|this morning|aujourd hui|ce matin
tomorrow = (tomorrow|tmrw|tmr) [morning]|demain [matin]
am = am|a m|in the morning|du matin
pm = pm|p m|in the (afternoon|evening)|this (afternoon|evening)|de l apres midi|du soir
o-clock = o clock|oclock
for = for|pendant|durant|pour
hours = h|hr|hrs|hour|hours|heure|heures
minutes = m|mn|min|mins|minute|minutes
days = day|days|jour|jours|journee
half-past = half past
half-an-hour = half an hour|a half hour|une demi heure
and-a-half = and a half|et (demie|demi)
1 = one|a|an|un|une
2 = two|deux
3 = three|trois
4 = four|quatre
5 = five|cinq
6 = six
7 = seven|sept
8 = eight|huit
9 = nine|neuf
10 = ten|dix
11 = eleven|onze
12 = twelve|douze

everyone = all [[my|the] (units|pawns|troops|forces)]|everyone|everybody|[the] (whole|entire) corps|tous [les pions]
 |tout le (monde|corps)|toutes les (troupes|unites)
the-others = (everyone|everybody|all) else|[all] [the] others|all other (units|pawns|troops)|the rest|[tous] les autres|le reste
every = all|both|toute|toutes|tous|les deux
corps-troops = [the] corps (art|arty|artillery|guns|cavalry|cav|engineers|reserve)
himself-unsaid = (ride|riding) (to|with|over)
myself = i|me|myself|[my] (hq|headquarters)|je|j|moi [meme]|[mon|le] (qg|quartier general)
am-to = am (going|riding|moving)|(will|ll|shall) (ride|go|move|be|stay|remain)|m (going|riding|moving)|reste|resterai|irai|vais|me (rends|porte|dirige)|rejoins|accompagne
with = with|join|joins|accompany|stay with|avec|rejoindre|aupres de|to join
order-for = (order|orders|ordre|ordres) (for|to|pour|a|au)|order|send|have|let|envoyer|envoyez|que|to|a|pour|for
letter = (letter|message|dispatch|note|report|write|lettre|depeche|rapport|ecrire) (to|for|a|au|pour)|tell|inform|dire a|dites a
 |informer|informez
article = the|les
addressed = to|for|dear|a|au|pour|cher
directive = directive [to|for|a|au|pour]|(order|orders|ordre|ordres) (for|to|pour|a|au)
report = report|sitrep|rapport|compte rendu
that = that|que|qu
umpire = [<addressed>|<letter>|question for] [the|l] (umpire|referee|arbitre)
behave = (but|mais) (be|soyez)|be|being|act|stay|remain|proceed|soyez|sois|etre|sera|se (montrer|montrera)|montrez vous|restez|attitude
aggressive = [<behave>] (aggressive|aggressively|offensive|offensif|agressif|offensivement)
cautious = [<behave>] (cautious|cautiously|careful|prudent|prudente|prudemment)|[<behave>] [with] caution|[avec] prudence
all-corps = all [my|the] (corps [commanders]|commanders|generals)|tous les (corps|commandants de corps|generaux)
take-the-road = take the road (by|via|through)|<via>
transferred = is transferred|is (placed|put) under|(passes|comes) under [the (command|orders) of]|est (transfere|transferee|affecte|affectee)
 |passe (sous les ordres|sous le commandement|aux ordres) <of>
transfer = transfer|hand over|attach|transferer|transferez|reassign|affecter|affectez
to = to|into|a|au|vers|sur
send-trains = send|move|envoyer|envoyez|deplacer
trains = [empty] (train|trains) [vides|vide]

greeting = hi|hello|hey|dear|greetings|good (morning|afternoon|evening)|morning|evening|[re] bonjour|rebonjour|bonsoir|salut|cher|chere
preface = [here are|here is|these are|please find|voici] [my|the|mes|les] [new|nouveaux] (orders|ordres) [below|follow|are as follows|as follows]
apology = oops|sorry|pardon|desole|oups
lead-in = here goes|here we go|second thoughts|as follows|[my|new] orders|[mes|nouveaux] ordres|voici|c est parti
nothing-more = <carry-on>|ready|done|ok|okay|that s all|that is all|pret|c est tout
sign-off = [kind|best|many|warm] (regards|wishes|thanks)|thank you|cheers|[all the] best|yours [sincerely|faithfully|truly]|sincerely
 |signed|[bien] (cordialement|amicalement)|bien a (vous|toi)|amities|merci|a bientot|signe|sent from|envoye (de|depuis)|get outlook
correction = oops|meant|instead|ignore|cancel|scrap|forget|disregard|correction|actually|rather|second thoughts|mistake|typo
 |plutot|annule|annuler|annulez|oubliez|ignorez|erreur|finalement|en fait|rectification|correctif|reflexion faite
to-the-umpire = cheers|thanks|sent from|get outlook|envoye (de|depuis)
postscript = ps|p s
)";
}

}  // namespace estafette::reading
