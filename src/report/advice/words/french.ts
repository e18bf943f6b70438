import { fr, inFrench } from '../../../messages/index.js';
import type { english } from './english.js';

const { counted, numeral } = inFrench;

function listed(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ni ${items.at(-1)}` : items.join();
}

export const french: typeof english = {
  bestPlay: 'Meilleur jeu',
  aim: (aims) => fr`But : ${aims.join(', puis ')}.`,
  ends: {
    chance: {
      highest: (what) => fr`la plus forte probabilité de « ${what} »`,
      lowest: (what) => fr`la plus faible probabilité de « ${what} »`,
    },
    number: {
      highest: (what) => fr`la plus haute moyenne de « ${what} »`,
      lowest: (what) => fr`la plus basse moyenne de « ${what} »`,
    },
  },

  facts: {
    place: 'Endroit de la règle',
    turn: (line) => `Tour (ligne ${line})`,
    unnamed: (line) => `Valeur à la ligne ${line}`,
    sum: (pool) => fr`${pool} : total`,
    size: (pool) => fr`${pool} : nombre`,
    left: (deck, cards) => fr`${deck} : exemplaires restants de ${cards}`,
  },
  line: (line, use) => `ligne ${line}${use === null ? '' : `, appel ${use}`}`,
  any: 'peu importe',
  otherwise: 'sinon',
  orMore: (value) => `${value} ou plus`,
  orLess: (value) => `${value} ou moins`,
  through: (from, to) => `${from} à ${to}`,
  either: (first, second) => `${first} ou ${second}`,
  andMore: (shown, count) => `${shown} et ${counted(count, 'autre')}`,
  noDice: 'rien',
  keep: (dice) => (dice === 'rien' ? 'ne rien garder' : `garder ${dice}`),
  alike: (dice, several) =>
    dice === 1 ? 'le plus haut dé' : `${dice} dés identiques${several ? fr`, les plus hauts d'abord` : ''}`,
  total: (dice, least) => fr`les ${dice} plus hauts dés, s'ils totalisent ${least} ou plus`,
  between: fr` ; `,

  howOften: 'Fréquence',
  never: 'jamais',
  costOf: (option) => fr`Coût : ${option}`,
  otherCosts: fr`Coût de l'autre option`,
  othersCost: 'Coût des autres options',
  nextBestCosts: 'Coût du second choix',
  best: 'meilleur',
  tied: 'ex æquo',
  mayNotEnd: 'peut ne jamais finir',
  theRest: 'les autres',
  upTo: (cost) => fr`jusqu'à ${cost}`,
  points: 'points de pourcentage',
  endlessly: 'sans fin',

  costNote: (unit) => fr`Un coût est ce que fait perdre ce choix, fait une fois et suivi du meilleur jeu, en ${unit}.`,
  pointsOf: (what) => fr`points de pourcentage de « ${what} »`,
  averageOf: (what) => fr`moyenne de « ${what} »`,
  inOrder: (pool) => fr`Descendez la liste, et prenez le premier choix que permet « ${pool} ».`,
  neverMet: fr`Les situations que le meilleur jeu ne rencontre jamais sont omises.`,
  otherwiseMet: fr`Les situations que le meilleur jeu ne rencontre jamais sont omises : « sinon » peut y être faux.`,
  leftOut: (rows, share) =>
    fr`Non reproduit : ${counted(rows, 'ligne plus rare', 'lignes plus rares')}, soit ${share} des décisions.`,
  closeTies: fr`Les options trop proches pour être départagées sans fractions comptent comme ex æquo.`,
  held: fr`Cela ne vaut que là où l'option imposée n'est pas permise.`,
  notMet: (decision) => fr`Le jeu n'arrive jamais à « ${decision} ».`,
  quoted: (option) => fr`« ${option} »`,
  neverBest: (options) => fr`Jamais le meilleur choix : ${options}.`,
  partsNeverBest: (count, all) =>
    fr`Sur les ${numeral(all)} choix possibles, ${numeral(count)} ne sont jamais les meilleurs.`,
  neverBetter: (option, than) => fr`${option} ne vaut jamais mieux que ${listed(than)}.`,
  equal: (first, second) => fr`${first} et ${second} se valent toujours.`,
  stalls: (options) =>
    fr`S'en tenir à ${options} peut ne jamais finir, même si ce choix, fait une fois, ne coûte rien.`,
  everyOption: fr`Chaque option est la meilleure dans au moins une situation.`,

  bestOption: (decision) => fr`${decision} : la meilleure option`,
  firstOption: (decision) => fr`${decision} : la meilleure option au départ`,
  depends: 'cela dépend',
  dependsNote: fr`Là où cela dépend, aucune option n'est la meilleure dans toutes les situations de la case.`,
};
