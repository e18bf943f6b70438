import type { figure as english } from '../english/figure.js';

export const figure: typeof english = {
  chart: 'Graphique',
  myRule: 'Ma règle',
  crosscheck: 'Contre-vérification',
  show: 'Afficher',
  measures: 'Mesures',
  distributions: 'Distributions',
  distributionOf: (label) => (label ? `${label}\u00a0: chaque issue` : 'Chaque issue'),
  pairs: 'Deux sorties croisées',
  pairOf: (first, second) => `${first} × ${second}`,
  newMeasure: 'Une autre mesure…',
  drawAs: 'Présentation',
  types: { heatmap: 'Grille', line: 'Courbes', bar: 'Barres' },
  views: { exactly: 'Exactement', at_least: 'Au moins', at_most: 'Au plus' },
  each: 'toutes les valeurs',
  tooManyToDraw: 'Il y a trop de chiffres pour un graphique. Réduisez les plages, ou exportez-les en CSV.',
  old: 'Ancien résultat',
  status: {
    working: 'Calcul en cours…',
    exact: 'Exact, pas encore contre-vérifié',
    checked: 'Contre-vérifié',
    partly: 'Tout n’est pas contre-vérifié',
    failed: 'Échec de la contre-vérification',
    cancelled: 'Annulé',
    old: 'Ce résultat est ancien\u00a0: il y a une erreur à corriger',
    unfinished: 'Le plan reste à terminer',
    wrong: 'Il y a une erreur à corriger',
  },
  solving: 'Résolution',
  simulating: 'Les dés roulent',
  cancel: 'Annuler',
  resume: 'Reprendre',
  withdrawn:
    'Le calcul exact et la simulation sont en désaccord\u00a0: les chiffres sont retirés. C’est un défaut de Tumble, et non de votre règle. Merci de le signaler, avec un lien.',
  leftOut: (count) =>
    count === 1
      ? '1 réglage est mis de côté, tant qu’il ne s’applique pas'
      : `${count} réglages sont mis de côté, tant qu’ils ne s’appliquent pas`,
  removeLeftOut: 'Retirer de l’analyse',
  analystStopped: 'Le calcul s’est arrêté, peut-être faute de mémoire.',
  analystStoppedHint: 'Essayez des valeurs plus petites. Tumble demande un navigateur de 2023 ou plus récent.',

  pin: 'Épingler',
  pinTip: 'Garder ce résultat, pour voir l’effet d’un changement',
  pinned: 'Épinglé',
  now: 'Actuel',
  version: 'Version',
  difference: 'Écart',
  pinnedWaiting: 'Changez la règle ou un paramètre pour voir l’écart.',
  pinnedDiffers: 'Comparaison avec le résultat épinglé',
  nothingShared: 'Le résultat épinglé n’a aucun chiffre en commun avec ce graphique.',
  onlyNow: 'Le graphique montre l’état actuel. Les écarts sont dans la liste.',
  otherMap: (label) => `${label} avant sa modification`,
  nothingMoved: 'Aucun des chiffres communs n’a bougé.',
  swap: 'Échanger',
  swapTip: 'Revenir à ce qui est épinglé, et épingler ceci à la place',
  largestChanges: 'Plus grands écarts',
  figure: 'Chiffre',
  change: 'Écart',
  changeIn: (label, chance) => `${label}\u00a0: écart avec le résultat épinglé${chance ? ', en points' : ''}`,
  simulatedOnly: 'Simulé seulement, sans contre-vérification.',
  targetChanges: { won: 'Objectif gagné', lost: 'Objectif perdu' },
  unpinTip: 'Ne plus comparer',
  chartWaits: 'Il faut d’abord un résultat',
  writtenFor: (values) =>
    `Ce texte a été écrit pour ${values ? `\`${values}\`` : 'la règle telle qu’elle était'}\u00a0: il n’est donc pas affiché.`,
  hiddenCaptions: (count) =>
    count === 1
      ? '1 texte est masqué, car il n’est peut-être plus vrai'
      : `${count} textes sont masqués, car ils ne sont peut-être plus vrais`,
  showCaption: 'Il est toujours vrai\u00a0: l’afficher',
};
