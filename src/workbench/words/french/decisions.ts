import type { decisions as english } from '../english/decisions.js';

export const decisions: typeof english = {
  holds: { best: 'Meilleur jeu', random: 'Au hasard', first: 'Première option permise' },
  always: 'Toujours, si c’est permis',
  alwaysOption: (option) => `Toujours\u00a0: ${option}`,
  alwaysNumber: 'Toujours un nombre',
  whatToDo: 'Que faire',
  whatToDoAbout: (label) => `Que faire\u00a0: ${label}`,
  play: 'Le jeu',
  playAtBest: 'Revenir au meilleur jeu',
  decisionIsHeld: (label) =>
    `La décision «\u00a0${label}\u00a0» n’est pas jouée au mieux\u00a0: il n’y a donc pas de conseil à donner.`,
  sides: { x: 'En colonnes', y: 'En lignes' },
  automatic: 'automatique',
  tooManySquares: 'Ce graphique a trop de cases pour être dessiné. Le tableau ci-dessous dit quoi faire.',
  whichTable: 'Quel tableau',
  strategyTables: { costs: 'Les coûts', squares: 'Les cases du graphique' },
  copyAdvice: 'Copier ce tableau',
  notCopied: 'Le navigateur a refusé de le copier. Sélectionnez le tableau, et copiez-le à la main.',
  winner: 'Gagnant',
  among: 'Parmi',
  wins: 'Le gagnant est',
  winningEnds: { highest: 'le plus haut', lowest: 'le plus bas' },
};
