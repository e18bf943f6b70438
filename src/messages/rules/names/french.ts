import type { Translation } from '../../catalogue.js';
import { counted, didYouMean, fr } from '../../french-style.js';
import { typed } from '../quoting.js';
import type { NameGuess } from '../variants.js';
import type { english } from './english.js';

function adviceOn(name: string, guess: NameGuess): string | undefined {
  switch (guess.kind) {
    case 'dice-count':
      return fr`Pour lancer ce nombre de dés, écrivez \`(${guess.count})${guess.die}\`.`;
    case 'die-sides':
      return fr`Pour un dé ayant ce nombre de faces, écrivez \`d(${guess.sides})\`.`;
    case 'declared-later':
      return fr`Ce nom est déclaré plus bas. Remontez sa déclaration au-dessus de cette ligne.`;
    case 'mistyped':
      return didYouMean(guess.nearest);
    case 'dice-modifier':
      return fr`S'il s'agit d'un jet, les modificateurs sont \`kh\`, \`kl\`, \`dh\`, \`dl\`, \`!\`, \`ro\`, \`rr\`, \`min\`, \`max\` et \`cs\`.`;
    case 'function':
      return fr`Les fonctions intégrées sont ${guess.builtins.join(', ')}.`;
    case 'undeclared':
      return fr`Déclarez d'abord ce nom avec \`param\`, ou avec \`let\` (qui vaut jusqu'à la fin de son bloc). Un choix s'écrit entre guillemets : "${name}".`;
    case 'in-die':
      return fr`Un dé en paramètre attend un jet comme \`2d6+4\`, qui ne peut utiliser que les paramètres déclarés avant lui.`;
    case 'no-value':
      return fr`Un nom doit recevoir une valeur, par exemple \`${name}=3\` après l'expression. Un choix s'écrit entre guillemets : "${name}".`;
  }
}

const inMeasure = fr`\`P\`, \`mean\` et les fonctions du même genre s'emploient dans une mesure.`;

const foreignFunctions = {
  floor: fr`\`/\` arrondit déjà à l'inférieur.`,
  ceil: fr`Pour arrondir au supérieur, écrivez \`(a + b - 1) / b\`.`,
  round: fr`\`/\` arrondit à l'inférieur. Pour arrondir au plus proche, écrivez \`(2 * a + b) / (2 * b)\`.`,
  P: inMeasure,
  mean: inMeasure,
};

const misuses = {
  'max-of-pool': fr`Pour le meilleur dé d'une réserve, écrivez \`highest(réserve)\`.`,
  'min-of-pool': fr`Pour le moins bon dé d'une réserve, écrivez \`lowest(réserve)\`.`,
  'no-comparison': fr`Il lui faut une comparaison, avec une espace avant le signe. Pour en faire deux, écrivez \`count(keep(p >= 2) <= 4)\`.`,
  'pool-on-right': fr`La réserve se place à gauche.`,
  'several-pools': fr`Réunissez d'abord les différents dés : \`pool(d6, d8, d10)\`.`,
  'keep-by-rank': fr`Pour les deux meilleurs dés, écrivez \`pool(réserve)kh2\`.`,
};

const usages = {
  columns: ['columns(plan)'],
  rows: ['rows(plan)'],
  squares_of: ['squares_of(plan, "goal")'],
  number_at: ['number_at(plan, ici)'],
  square: ['square(4, 7)'],
  column: ['column(ici)'],
  row: ['row(ici)'],
  toward: ['toward(ici, "nord")'],
  distance: ['distance(ici, là)'],
  min: ['min(a, b)'],
  max: ['max(a, b)'],
  abs: ['abs(x)'],
  len: ['len(liste)', 'len(réserve)', 'len(paquet)'],
  sum: ['sum(réserve)', 'sum(liste)'],
  count: ['count(réserve >= 4)'],
  highest: ['highest(réserve)', 'highest(réserve, 2)'],
  lowest: ['lowest(réserve)', 'lowest(réserve, 2)'],
  nth: ['nth(réserve, 2)'],
  count_pairs: ['count_pairs(attaque > défense)'],
  largest_set: ['largest_set(réserve)'],
  longest_straight: ['longest_straight(réserve)'],
  pool: ['pool(2d6, d8)'],
  keep: ['keep(réserve >= 4)', 'keep(réserve, symbole)'],
  without: ['without(réserve, autres)'],
  matching: ['matching(réserve, 2)'],
  unique: ['unique(réserve)'],
  list: ['list(6, 3d6)'],
  roll: ['roll(dé)', 'roll(dé, 3)'],
  draw: ['draw(paquet)', 'draw(paquet, 5)'],
  shuffle: ['shuffle(paquet)'],
  put_back: ['put_back(paquet, cartes)'],
};

export const french: Translation<typeof english> = {
  'unknown-name': ({ name, guess }) => [fr`\`${name}\` n'existe pas ici.`, adviceOn(name, guess)],
  'foreign-function': ({ name }) => [fr`La fonction \`${name}\` n'existe pas.`, foreignFunctions[name]],
  'measure-in-aim': ({ name }) => [
    fr`Un \`aim\` est déjà une probabilité ou une moyenne : il s'écrit sans \`${name}\`.`,
    fr`Ne gardez que ce qui est entre parenthèses, comme dans \`aim highest score\` ou \`aim highest score >= 10\`.`,
  ],
  'name-declared-twice': ({ name, first }) => [
    fr`\`${name}\` est déclaré deux fois : il figure déjà en ${first}.`,
    fr`Choisissez un autre nom. Pour modifier un \`let\` ou une sortie, écrivez simplement \`${name} = …\`.`,
  ],
  'used-name-clashes': ({ name, first, second }) => [
    fr`\`${name}\` est déclaré deux fois : en ${first} et en ${second}.`,
    fr`Renommez l'un des deux.`,
  ],
  'name-not-brought-by-use': ({ name }) => [
    fr`\`${name}\` n'existe pas ici : \`use\` n'importe ni les sorties ni les noms déclarés par \`let\`.`,
    fr`Faites-en un paramètre, ou passez-le en argument à la fonction.`,
  ],
  'name-cannot-change': ({ name, holds }) => [
    {
      param: fr`\`${name}\` est un paramètre : il ne peut pas changer en cours de jeu.`,
      function: fr`\`${name}\` est une fonction : elle ne peut pas changer en cours de jeu.`,
      die: fr`\`${name}\` est un dé : il ne peut pas changer en cours de jeu.`,
      deck: fr`\`${name}\` est un paquet : on ne peut pas lui donner de valeur.`,
    }[holds],
    {
      param: fr`Modifiez une copie : \`let actuel = ${name}\`.`,
      function: fr`Choisissez un autre nom.`,
      die: fr`Gardez son jet sous un autre nom : \`let résultat = roll(${name})\`.`,
      deck: fr`Seuls \`draw\`, \`put_back\` et \`shuffle\` modifient un paquet.`,
    }[holds],
  ],
  'function-not-called': ({ name }) => [
    fr`\`${name}\` est une fonction.`,
    fr`Appelez-la avec des parenthèses : \`${name}(…)\`.`,
  ],
  'value-called': ({ name }) => [
    fr`\`${name}\` est une valeur, pas une fonction.`,
    fr`Pour refaire un jet ou un calcul à chaque fois, déclarez \`function ${name}() { … }\`.`,
  ],
  'builtin-gives-nothing': ({ builtin }) => [
    fr`\`${builtin}\` ne donne aucune valeur, alors qu'il en faut une ici.`,
    fr`Écrivez-le seul sur sa ligne.`,
  ],
  'argument-never-read': ({ name, callee }) => [
    fr`Ceci ne modifie que la copie de \`${name}\` reçue par \`${callee}\`, et reste sans effet.`,
    fr`Terminez la fonction par \`return ${name}\`, et récupérez le résultat à l'appel : \`x = ${callee}(…)\`. Ou supprimez l'argument, et modifiez directement le nom d'origine.`,
  ],
  'item-never-read': ({ name }) => [
    fr`\`${name}\` n'est qu'une copie de l'élément de la liste : ceci reste sans effet.`,
    fr`Pour modifier la liste, parcourez-la par indice : \`for i in 1..len(pv) { pv[i] -= d6 }\`.`,
  ],
  'builtin-misused': ({ name, slip }) => [
    fr`\`${name}\` ne s'emploie pas ainsi.`,
    [fr`Écrivez ${usages[name].map(typed).join(' ou ')}.`, ...(slip ? [misuses[slip]] : [])].join(' '),
  ],
  'wrong-argument-count': ({ name, wanted, given }) => [
    fr`\`${name}\` attend ${counted(wanted.length, 'argument')}, et non ${given}.`,
    fr`Écrivez \`${name}(${wanted.join(', ')})\`.`,
  ],
  'function-calls-itself': () => [
    fr`Une fonction ne peut pas s'appeler elle-même.`,
    fr`Utilisez une boucle \`while\` : elle n'a pas de limite de profondeur.`,
  ],
  'function-may-give-nothing': ({ name, place }) => [
    fr`\`${name}\` peut se terminer sans renvoyer de valeur, alors qu'il en faut une ici.`,
    fr`Terminez chaque branche de la fonction (${place}) par \`return\` et une valeur.`,
  ],
  'return-without-value': () => [
    fr`Ce \`return\` ne renvoie pas de valeur, alors que l'appel en attend une.`,
    fr`Écrivez la valeur après \`return\`.`,
  ],
  'return-outside-function': () => [fr`Ce \`return\` n'est pas dans une fonction.`, fr`\`stop\` met fin à l'essai.`],
  'break-outside-loop': () => [
    fr`Ce \`break\` n'est pas dans une boucle.`,
    fr`\`stop\` met fin à l'essai, et \`return\` quitte une fonction.`,
  ],
  'output-after-stop': ({ name, stop }) => [
    fr`\`${name}\` n'a pas de valeur si l'essai s'arrête au \`stop\` situé en ${stop}.`,
    fr`Déclarez cette sortie au début, avec \`output ${name} = …\`, et donnez-lui sa valeur ici.`,
  ],
};
