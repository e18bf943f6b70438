import type { Translation } from '../../catalogue.js';
import { fr } from '../../french-style.js';
import type { english } from './english.js';

export const french: Translation<typeof english> = {
  'too-many-modifiers': ({ limit }) => fr`Un jet accepte au plus ${limit} modificateurs.`,
  'roll-without-die': ({ dice, name }) => [
    fr`Ce jet ne dit pas quel dé lancer.`,
    name
      ? fr`Un nombre de faces donné par un nom se met entre parenthèses : \`${dice}(${name})\`.`
      : fr`Écrivez \`${dice}6\` sans espace, ou \`${dice}[0, 1, 2]\` pour choisir vous-même les faces.`,
  ],
  'ambiguous-explosion': ({ dice }) => [
    fr`\`!!=\` peut se lire de deux façons.`,
    fr`Écrivez \`${dice}! != 6\` pour comparer le total, ou \`${dice}!!6\` pour exploser sur un 6.`,
  ],
  'ambiguous-reroll': ({ foundry, roll20 }) => [
    fr`Un \`r\` seul relance une fois dans Foundry, mais sans limite dans Roll20 : Tumble ne tranche pas à votre place.`,
    fr`À la place, écrivez \`${foundry}\` pour relancer comme Foundry, ou \`${roll20}\` comme Roll20.`,
  ],
  'die-test-without-number': ({ sign }) => [
    fr`Une condition sur un dé doit être suivie d'un nombre, sans espace.`,
    fr`Pour tester chaque dé, écrivez \`${sign}5\` ou \`${sign}(seuil)\`. Pour comparer le total, mettez une espace avant \`${sign}\`.`,
  ],
  'modifier-without-number': ({ example }) => [
    fr`Ce modificateur doit être immédiatement suivi d'un nombre.`,
    fr`Par exemple : \`${example}\`.`,
  ],
  'dice-after-dice': ({ dice, rest }) => [
    fr`\`${rest}\` ne peut pas suivre ces dés.`,
    fr`Pour écarter les dés les plus faibles, écrivez \`${dice}dl${rest.slice(1)}\`. Pour lancer autant de dés que le résultat, écrivez \`(${dice})${rest}\`.`,
  ],
  'unknown-modifier': ({ rest }) => [
    fr`\`${rest}\` ne peut pas suivre ces dés.`,
    fr`Les modificateurs sont \`kh\`, \`kl\`, \`dh\`, \`dl\`, \`!\`, \`!!\`, \`ro\`, \`rr\`, \`min\`, \`max\` et, toujours en dernier, \`cs\`.`,
  ],
  'die-never-explodes': ({ sides, dice, comparison, value }) => [
    sides === null
      ? fr`Aucune face de ce dé ne remplit cette condition : il n'exploserait jamais.`
      : fr`Aucune face d'un d${sides} ne remplit cette condition : il n'exploserait jamais.`,
    fr`Pour comparer le total, laissez des espaces : \`${dice} ${comparison} ${value}\`.`,
  ],
  'die-never-rerolled': ({ sides, dice, comparison, value }) => [
    sides === null
      ? fr`Aucune face de ce dé ne remplit cette condition : il ne serait jamais relancé.`
      : fr`Aucune face d'un d${sides} ne remplit cette condition : il ne serait jamais relancé.`,
    fr`Pour comparer le total, donnez à la relance sa propre condition et laissez des espaces : \`${dice}1 ${comparison} ${value}\`.`,
  ],
  'sum-compared-with-face': ({ dice, comparison, value }) => [
    fr`C'est la somme des dés qui est comparée à ${value}.`,
    comparison === '<' || comparison === '>'
      ? fr`Pour compter les dés qui remplissent la condition, écrivez \`count(${dice} ${comparison} ${value})\`. Dans Roll20, \`${comparison}\` inclut le nombre : pour ce sens-là, écrivez \`count(${dice} ${comparison}= ${value})\`.`
      : fr`Pour compter les dés qui remplissent la condition, écrivez \`count(${dice} ${comparison} ${value})\`.`,
  ],
  'each-die-against-sum': ({ dice }) => [
    fr`Chaque dé est comparé ici à la somme de \`${dice}\`, et non à ses dés.`,
    fr`Pour les prendre un par un, écrivez \`for die in ${dice} { … }\`. \`without\` annule les dés égaux, et \`count_pairs\` les oppose deux à deux. Si vous voulez bien la somme, écrivez \`sum(${dice})\`.`,
  ],
  'roll-used-as-count': ({ builtin }) => [
    fr`Ce jet indique combien de dés \`${builtin}\` additionne ; il n'en fait pas partie.`,
    fr`Pour le meilleur ou le pire de deux jets, écrivez \`max(d6, d8)\` ou \`min(d6, d8)\`.`,
  ],
  'stored-roll-reused': ({ name, inLoop }) => [
    inLoop
      ? fr`\`${name}\` garde le résultat du jet : c'est donc le même nombre à chaque tour de cette boucle.`
      : fr`\`${name}\` garde le résultat du jet : c'est donc le même nombre à chaque utilisation.`,
    fr`Pour relancer, écrivez les dés ici, ou faites-en une fonction : \`function ${name}() { return d20 }\`.`,
  ],
};
