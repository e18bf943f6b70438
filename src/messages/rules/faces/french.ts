import type { Translation } from '../../catalogue.js';
import { didYouMean, fr, numeral } from '../../french-style.js';
import { shown } from '../syntax/french.js';
import type { english } from './english.js';

export const french: Translation<typeof english> = {
  'expected-faces': ({ keyword, name, found }) => [
    fr`Il faut \`=\` ou \`{\` ici, et non ${shown(found)}.`,
    fr`Écrivez \`${keyword} ${name} = ${keyword === 'die' ? '4d6kh3' : '[1, 1, 2]'}\`, ou des lignes comme \`2 of touche\` entre accolades.`,
  ],
  'expected-copies': ({ found }) => [
    fr`Il faut un nombre d'exemplaires suivi de \`of\` ici, et non ${shown(found)}.`,
    fr`Une ligne s'écrit \`2 of touche\`. Un nombre d'exemplaires calculé se met entre parenthèses : \`(60 - terrains) of sort\`.`,
  ],
  'expected-face': ({ found }) => [
    fr`Il faut une face ici, et non ${shown(found)}.`,
    fr`Une face, c'est un nombre ou un intervalle, puis des symboles : \`1 of 3\`, \`2 of touche\`, \`1 of 2..14, cœur\` ou \`1 of touche: 2, critique\`.`,
  ],
  'expected-face-end': ({ found }) => [
    fr`Il faut une virgule ou la fin de la ligne ici, et non ${shown(found)}.`,
    fr`Écrivez un seul \`of\` par ligne. Un symbole qui compte double s'écrit \`touche: 2\`, et un calcul se met entre parenthèses : \`(bonus + 1)\`.`,
  ],
  'expected-symbol': ({ inRow, found }) => [
    fr`Il faut le nom d'un symbole ici, et non ${shown(found)}.`,
    inRow
      ? fr`Une face n'a qu'un nombre ou un intervalle, placé en premier : \`1 of 2..14, cœur\`. Écrivez un seul \`of\` par ligne.`
      : fr`Le point donne le total d'un symbole : \`main.cœur\`.`,
  ],
  'no-faces-listed': ({ keyword, name }) => [
    keyword === 'die' ? fr`Le dé \`${name}\` n'a aucune face.` : fr`Le paquet \`${name}\` n'a aucune carte.`,
    fr`Énumérez-les entre les accolades, ligne par ligne : \`2 of touche\` ou \`4 of 1..13\`.`,
  ],
  'bare-name-in-face': ({ name, isSymbol }) => [
    isSymbol
      ? fr`\`${name}\` est un paramètre : il ne peut pas servir aussi de symbole.`
      : fr`Dans une face, un nombre donné par un nom se met entre parenthèses.`,
    isSymbol
      ? fr`Pour sa valeur, écrivez \`(${name})\`. Pour un symbole, choisissez un autre nom.`
      : fr`Écrivez \`(${name})\`.`,
  ],
  'negative-copies': ({ name, copies }) => [
    fr`Cette ligne de \`${name}\` a un nombre d'exemplaires négatif : ${copies}.`,
    fr`Il en faut 0 ou plus. Bornez le paramètre avec \`in\`, ou écrivez \`(max(0, …))\`.`,
  ],
  'too-many-copies': ({ keyword, name, total, limit }) => [
    keyword === 'deck'
      ? fr`Le paquet \`${name}\` a trop de cartes : ${numeral(total)}, alors que la limite est de ${numeral(limit)}.`
      : fr`Le dé \`${name}\` a trop de faces : ${numeral(total)}, alors que la limite est de ${numeral(limit)}.`,
    keyword === 'deck'
      ? fr`Piocher ne change presque rien à un paquet aussi gros : déclarez-le avec \`die\`, et lancez-le avec \`roll\`.`
      : fr`Seules les proportions comptent : divisez tous les nombres d'exemplaires par un même nombre.`,
  ],
  'too-many-faces': ({ limit }) => [
    fr`Les dés et les paquets de cette règle énumèrent trop de faces : la limite est de ${numeral(limit)}.`,
    fr`Un intervalle compte une face par nombre. Pour un dé ordinaire de cette taille, écrivez \`d100000\`.`,
  ],
  'too-many-symbols': ({ limit }) => [
    fr`Cette règle a trop de symboles : la limite est de ${limit}.`,
    fr`Donnez le même symbole aux cartes que la règle traite de la même façon, ou distinguez-les par leur valeur.`,
  ],
  'unknown-symbol': ({ name, known, nearest }) => [
    fr`Aucun dé ni aucun paquet ne porte le symbole \`${name}\`.`,
    didYouMean(nearest) ??
      (known.length > 0
        ? fr`Voici les symboles : ${known.join(', ')}.`
        : fr`Les symboles viennent des lignes d'un \`die\` ou d'un \`deck\`, comme \`2 of ${name}\`.`),
  ],
  'symbol-as-value': ({ name }) => [
    fr`\`${name}\` est un symbole : seul, il n'a pas de valeur.`,
    fr`Pour son total dans une réserve \`r\`, écrivez \`r.${name}\`. Pour les dés ou les cartes qui le portent, écrivez \`keep(r, ${name})\`.`,
  ],
  'symbol-tested-on-each': ({ name }) => [
    fr`Seul \`keep(r, ${name})\` cherche un symbole sur chaque dé ou chaque carte.`,
    fr`Comptez ceux qui le portent avec \`len(keep(r, ${name}))\`. \`r.${name}\` est un seul nombre : son total dans la réserve.`,
  ],
  'symbol-of-number': ({ name }) => [
    fr`\`.${name}\` attend des dés ou des cartes, et ceci est une simple valeur, sans symboles.`,
    fr`\`for\`, \`highest\` et les éléments d'une liste ne donnent que des nombres. Pour garder les symboles, écrivez \`keep(r, ${name})\`, ou \`pool(r)kh1\` pour le meilleur dé ou la meilleure carte.`,
  ],
  'symbols-lost': ({ name }) => [
    fr`Ces dés ne portent aucun symbole : on n'y trouvera jamais \`${name}\`.`,
    fr`Une liste, une somme, un dé en paramètre et un dé défini avec \`=\` ne gardent que des nombres. Réunissez les dés avec \`pool(…)\`, et nommez un jet de plusieurs dés avec une fonction.`,
  ],
  'faces-lack-numbers': () => [
    fr`Ces faces n'ont pas de nombre, et comptent donc ici comme toutes identiques : les symboles ne sont pas comparés.`,
    fr`Donnez un nombre à chaque sorte, par exemple \`4 of 1, crâne\` et \`6 of 2, trésor\`.`,
  ],
  'name-read-as-symbol': ({ name, isDie }) => [
    fr`Ici, \`${name}\` est un symbole, sans rapport avec le ${isDie ? 'dé' : 'nombre'} du même nom.`,
    isDie
      ? fr`Une face ne peut pas lancer de dé. Testez le symbole dans la règle, et lancez le dé à cet endroit. Renommez le symbole pour ne plus voir cet avertissement.`
      : fr`Pour le nombre, écrivez \`(${name})\`. Pour un symbole, choisissez un autre nom.`,
  ],
  'range-outside-row': ({ keyword, name }) => [
    fr`Un intervalle de faces s'écrit dans une ligne, entre accolades.`,
    fr`Écrivez \`${keyword} ${name} { 1 of 1..10 }\`.`,
  ],
  'die-or-deck-comes-first': ({ keyword, call }) => [
    keyword === 'die' ? fr`Le dé se place en premier.` : fr`Le paquet se place en premier.`,
    fr`Écrivez \`${call}\`.`,
  ],
  'die-not-rolled': ({ name }) => [
    fr`\`${name}\` est un dé : il n'a pas de valeur tant qu'on ne l'a pas lancé.`,
    fr`Écrivez \`roll(${name})\`, ou \`roll(${name}, 3)\` pour en lancer trois.`,
  ],
  'deck-not-drawn': ({ name }) => [
    fr`\`${name}\` est un paquet, dont l'ordre n'est jamais connu.`,
    fr`Piochez avec \`draw(${name})\` ou \`draw(${name}, 5)\`. \`len(${name})\` compte les cartes qui restent.`,
  ],
  'die-needed': ({ text, given }) => [
    fr`\`roll\` attend le nom d'un dé, et \`${text}\` n'en est pas un.`,
    {
      deck: fr`C'est un paquet : écrivez \`draw(${text})\`.`,
      param: fr`Un paramètre n'est un dé que si sa valeur par défaut lance des dés : \`param ${text} = 2d6\`.`,
      name: fr`\`let\` garde le résultat d'un jet. Pour nommer un jet qui se refait à chaque fois, écrivez \`die ${text} = 2d6\`.`,
      expression: fr`Les dés sont lancés là où ils sont écrits, sans \`roll\`. Pour les lancer comme un seul dé, nommez-les d'abord : \`die mon_dé = ${text}\`.`,
    }[given],
  ],
  'deck-needed': ({ builtin, text, isDie }) => [
    fr`\`${builtin}\` attend d'abord le nom d'un paquet, et \`${text}\` n'en est pas un.`,
    isDie
      ? fr`C'est un dé : écrivez \`roll(${text})\`, ou déclarez-le avec \`deck\`.`
      : fr`Déclarez-en un au-dessus de cette ligne : \`deck sac = [1, 1, 2]\`.`,
  ],
  'die-from-list': ({ name }) => [
    fr`Le dé \`${name}\` donne un seul nombre, et ceci est une liste.`,
    fr`Pour un dé ayant ces faces, écrivez \`d[1, 1, 2]\`. Pour leur total, écrivez \`sum(…)\`.`,
  ],
  'modifier-after-name': ({ name, modifier }) => [
    fr`Un modificateur ne peut pas suivre un nom.`,
    fr`Écrivez \`pool(${name})${modifier}\`, sans espace.`,
  ],
  'modifier-needs-plain-dice': ({ modifier }) => [
    modifier === 'explode'
      ? fr`Seuls les dés écrits avec un \`d\` peuvent exploser.`
      : fr`Seuls les dés écrits avec un \`d\` peuvent se relancer ainsi.`,
    fr`Écrivez-le sur les dés eux-mêmes, comme dans \`pool(${modifier === 'explode' ? 'd6!, d8!' : 'd6ro1, d8ro1'})\`. Après une parenthèse, les modificateurs sont \`kh\`, \`kl\`, \`dh\`, \`dl\`, \`min\`, \`max\` et \`cs\`.`,
  ],
};
