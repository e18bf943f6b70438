import type { Translation } from '../../catalogue.js';
import { fr } from '../../french-style.js';
import { asCode, tidied } from '../dialects/variants.js';
import type { english } from './english.js';

const anyDiceCall = fr`Contrairement à AnyDice, Tumble n'appelle pas les fonctions entre crochets.`;
const spacedDice = fr`Un jet de dés s'écrit sans espace.`;

export const french: Translation<typeof english> = {
  'anydice-notation': ({ instead, explodes }) => [
    fr`Cette notation est celle d'AnyDice.`,
    tidied(fr`Écrivez ${asCode(instead)}. ${explodes ? fr`Ici, le nombre d'explosions n'est pas limité.` : ''}`),
  ],
  'anydice-call': () => [
    anyDiceCall,
    fr`Les siennes prennent des parenthèses : \`highest\`, \`lowest\`, \`nth\`, \`count\`, \`min\`, \`max\` et \`abs\`. Les dés explosent avec \`!\`.`,
  ],
  'anydice-explode-pool': () => [
    anyDiceCall,
    fr`AnyDice fait exploser ces dés sur leur total maximal : pour cela, utilisez une boucle \`while\`. Un \`!\` ferait exploser chaque dé.`,
  ],
  'anydice-output': ({ value }) => [
    fr`Une sortie doit avoir un nom.`,
    value === null
      ? fr`Commencez la ligne par \`output total =\`. Hors d'un fichier de règle, l'expression seule suffit.`
      : fr`Dans un fichier de règle, écrivez \`output total = ${value}\`. Ailleurs, \`${value}\` suffit.`,
  ],
  'anydice-loop': ({ name }) => [
    fr`\`loop … over\` n'existe pas dans Tumble.`,
    fr`Pour comparer des valeurs, écrivez \`param ${name} = 1\`, puis balayez ce paramètre : \`${name}=1..10\`. Au sein d'un essai, utilisez \`for ${name} in 1..10 { … }\`.`,
  ],
  'anydice-function': () => [
    fr`Le nom d'une fonction tient en un mot, suivi de ses arguments entre parenthèses.`,
    fr`Écrivez \`function attaque(bonus) { return d20 + bonus }\`.`,
  ],
  'anydice-result': () => [
    fr`\`result:\` n'existe pas dans Tumble.`,
    fr`Une fonction renvoie sa valeur avec \`return\`.`,
  ],
  'anydice-set': () => [
    fr`\`set\` n'existe pas dans Tumble.`,
    fr`Les explosions et les boucles n'ont pas de limite de profondeur : il n'y a donc rien à régler.`,
  ],
  'anydice-assignment': ({ name, value }) => [
    fr`Le deux-points ne sert pas à donner une valeur à un nom.`,
    fr`${value === null ? fr`Commencez la ligne par \`let ${name} =\`.` : fr`Écrivez \`let ${name} = ${value}\`.`} Les dés sont lancés à cet endroit, une seule fois, et le nom garde le résultat.`,
  ],
  'anydice-position': () => [
    fr`\`@\` n'existe pas dans Tumble.`,
    fr`Pour des dés, \`nth(4d6, 2)\` donne le deuxième meilleur. Pour une liste, \`xs[2]\` donne le deuxième élément.`,
  ],
  'faces-in-braces': () => [fr`Les faces d'un dé spécial s'écrivent entre crochets.`, fr`Écrivez \`d[0, 0, 1, 2]\`.`],
  'list-in-braces': () => [fr`Une liste s'écrit entre crochets.`, fr`Écrivez \`[1, 2, 3]\`.`],
  'decimal-in-rule': () => [
    fr`Une règle n'utilise que des nombres entiers.`,
    fr`Pour x × 1,5, écrivez \`x * 3 / 2\`, qui arrondit à l'inférieur. Une mesure accepte les décimales : \`mean(x) * 1.5\`.`,
  ],
  'comparison-reversed': () => [fr`Cette comparaison est écrite à l'envers.`, fr`Écrivez \`>=\` ou \`<=\`.`],
  'foreign-comparison': () => [
    fr`Tumble ne connaît pas cette comparaison.`,
    fr`Utilisez \`==\`, \`!=\`, \`<\`, \`<=\`, \`>\` ou \`>=\`.`,
  ],
  'foreign-short-assignment': () => [
    fr`Les seules formes abrégées sont \`+=\` et \`-=\`.`,
    fr`Écrivez le calcul en entier : \`x = x * 2\`.`,
  ],
  'single-equals-compares': () => [
    fr`Un \`=\` seul donne une valeur à un nom ; il ne compare pas.`,
    fr`Pour comparer, écrivez \`==\`.`,
  ],
  'space-in-dice': () => [spacedDice, fr`Écrivez-le en un seul mot : \`3d6\`.`],
  'space-before-modifier': () => [spacedDice, fr`Un modificateur se place juste après les dés auxquels il s'applique.`],
  'named-count-unbracketed': ({ count, die }) => [
    fr`Un nombre de dés qui n'est pas écrit en chiffres se met entre parenthèses.`,
    fr`Écrivez \`(${count})${die}\`, sans espace.`,
  ],
  'computed-count-unbracketed': () => [
    fr`Un nombre de dés issu d'un calcul prend ses propres parenthèses.`,
    fr`Écrivez \`(max(n, 1))d6\`.`,
  ],
  'foreign-increment': ({ name, sign }) => [
    fr`\`++\` et \`--\` n'existent pas dans Tumble.`,
    fr`Écrivez \`${name} ${sign}= 1\`.`,
  ],
  'foreign-sign': ({ sign, instead }) => [fr`\`${sign}\` n'existe pas dans Tumble.`, fr`Écrivez \`${instead}\`.`],
  'foreign-negation': () => [
    fr`Un \`!\` ne se place que juste après des dés, pour les faire exploser.`,
    fr`Écrivez \`d6!\` sans espace ; pour le contraire d'une condition, écrivez \`not\`.`,
  ],
  'foreign-percent': () => [
    fr`\`%\` n'existe pas dans Tumble.`,
    fr`Pour un reste, écrivez \`a mod b\` ; pour 30 % de chances, \`d100 <= 30\`.`,
  ],
  'foreign-power': () => [fr`Les puissances n'existent pas dans Tumble.`, fr`Multipliez : \`x * x\`.`],
  'foreign-membership': () => [
    fr`\`in\` ne teste pas si un nombre figure parmi d'autres.`,
    fr`Pour une liste ou une réserve, écrivez \`count(xs == n) > 0\`. Pour un intervalle, écrivez \`n >= 2 and n <= 4\`.`,
  ],
  'foreign-semicolon': () => [fr`On écrit une instruction par ligne, sans \`;\`.`, fr`Passez plutôt à la ligne.`],
  'foreign-comment': () => [
    fr`Un commentaire ne commence pas ainsi.`,
    fr`Un commentaire commence par \`#\`. Un \`/\` seul divise, en arrondissant à l'inférieur.`,
  ],
  'foreign-else-if': () => [fr`Dans Tumble, cela s'écrit en deux mots.`, fr`Écrivez \`else if\`.`],
  'keyword-in-french': ({ word, keyword }) => [
    fr`Les mots-clés sont en anglais : \`${word}\` n'en est pas un.`,
    fr`Écrivez \`${keyword}\`.`,
  ],
  'text-in-single-quotes': () => [fr`Un texte s'écrit entre guillemets doubles.`, fr`Écrivez \`"comme ceci"\`.`],
  'range-with-three-dots': () => [fr`Un intervalle s'écrit avec deux points, pas trois.`, fr`Écrivez \`1..6\`.`],
  'product-without-sign': () => [fr`Il manque le signe de la multiplication.`, fr`Multipliez avec \`*\`.`],
};
